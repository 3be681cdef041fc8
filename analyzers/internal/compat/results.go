package compat

import (
	"encoding/base64"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

// imageSignatures has the types that model APIs take, each with its first bytes.
var imageSignatures = [][2]string{{"image/png", "\x89PNG"}, {"image/jpeg", "\xff\xd8\xff"}, {"image/gif", "GIF8"},
	{"image/webp", "RIFF"}}

var imageType = &rule.Rule{
	ID:      "compat/image-type",
	Title:   "An image in a tool result is a PNG, JPEG, GIF or WebP, and says which",
	Problem: "An image is of a type that model providers refuse, or not of its mimeType",
	Why: "A client that passes such an image on has every later request refused too, because the image stays in " +
		"the conversation.",
	Fix:      "Convert the image, or return it as a resource. Take mimeType from the bytes.",
	Owner:    rule.Author,
	Severity: rule.Info,
	Sources: []string{
		"https://github.com/anthropics/claude-code/issues/58330",
		"https://github.com/anthropics/claude-code/issues/12009",
	},
	Scope: ofTools,
	Check: inResults("image in a tool result", func(p *rule.Pass, x *view.Exchange) {
		for _, block := range x.Reply.Result.Get("content").Items() {
			if block.Get("type").Str() != "image" || !block.Get("mimeType").Is(wire.String) {
				continue
			}
			declared, data := block.Get("mimeType").Str(), block.Get("data").Str()
			head, _ := base64.StdEncoding.DecodeString(data[:min(len(data), 8)])
			f := rule.Finding{Subject: subject(x), Observed: "an image has the type " + wire.Quote(declared),
				Expected: "image/png, image/jpeg, image/gif or image/webp"}
			fits := slices.ContainsFunc(imageSignatures, func(s [2]string) bool { return s[0] == declared })
			for _, s := range imageSignatures {
				if strings.HasPrefix(string(head), s[1]) && s[0] != declared {
					fits, f.Expected = false, s[0]+", which its bytes are"
				}
			}
			p.Expect(fits, x, f)
		}
	}),
}

var fractionalPriority = &rule.Rule{
	ID:       "compat/fractional-priority",
	Title:    "The priority of a block in a tool result is 0 or 1",
	Problem:  "A content block has a priority between 0 and 1",
	Why:      "That is correct, but an older client fails the call over it.",
	Fix:      "Leave priority out of the annotations, or round it.",
	Owner:    rule.Author,
	Severity: rule.Info,
	Sources:  []string{"https://github.com/openai/codex/issues/38979"},
	Scope:    ofTools,
	Check: inResults("tool result", func(p *rule.Pass, x *view.Exchange) {
		p.OK(x)
		for _, block := range x.Reply.Result.Get("content").Items() {
			if priority := block.Get("annotations", "priority"); priority.Is(wire.Number) && !priority.IsInteger() {
				p.Fail(x, rule.Finding{Subject: subject(x), Observed: "a block has the priority " + priority.String(),
					Expected: "0, 1, or none"})
			}
		}
	}),
}

var unsafeInteger = &rule.Rule{
	ID:       "compat/unsafe-integer",
	Title:    "No integer in structuredContent is past 2^53",
	Problem:  "structuredContent has an integer past 2^53",
	Why:      "A client in JavaScript rounds it and does not say so, and the model gets a wrong id.",
	Fix:      "Return 64-bit ids as strings.",
	Owner:    rule.Author,
	Severity: rule.Warning,
	Sources:  []string{"https://github.com/anthropics/claude-code/issues/78762"},
	Scope:    ofTools,
	Check: inResults("structuredContent", func(p *rule.Pass, x *view.Exchange) {
		if content := x.Reply.Result.Get("structuredContent"); content.Exists() {
			// A tool may hand back what it was given.
			found := firstUnsafe(content)
			p.Expect(!found.Exists() || strings.Contains(x.Send.Data, found.Raw()), x, rule.Finding{
				Subject: subject(x), Fault: "rounded",
				Observed: "structuredContent" + content.PointerTo(found) + " is " + found.String(),
				Expected: "a string, or an integer within 2^53",
			})
		}
	}),
}

func firstUnsafe(v wire.Value) wire.Value {
	if f, _ := v.Float(); math.Abs(f) >= 1<<53 && !strings.ContainsAny(v.Raw(), ".eE") &&
		strconv.FormatFloat(f, 'f', -1, 64) != v.Raw() {
		return v
	}
	for _, member := range v.Members() {
		if found := firstUnsafe(member); found.Exists() {
			return found
		}
	}
	for _, item := range v.Items() {
		if found := firstUnsafe(item); found.Exists() {
			return found
		}
	}
	return wire.Value{}
}

// inResults makes a check of a function that judges one result of a real tool.
func inResults(what string, judge func(*rule.Pass, *view.Exchange)) func(*rule.Pass) {
	return func(p *rule.Pass) {
		p.NeverSeen(what)
		for _, x := range p.Exchanges() {
			if x = x.AsCall(); x.Method == "tools/call" && x.Succeeded() && !x.GotTask() &&
				x.Probe != spec.ProbeUnknownItem && x.Probe != spec.ProbeBadParams {
				judge(p, x)
			}
		}
	}
}
