package compat

import (
	"regexp"
	"strings"

	"github.com/probetape/probetape/analyzers/internal/answers"
	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/protocol/toolname"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

// notANumber finds what Python's json.dumps writes for a float that JSON cannot hold.
var notANumber = regexp.MustCompile(`([:,\[]\s*)(NaN|-?Infinity)\b`)

var jsonText = &rule.Rule{
	ID:      "compat/json-text",
	Title:   "JSON in a result's text keeps its values when JavaScript parses it",
	Problem: "JSON in a result's text has a value that clients change or cannot parse",
	Why: "JSON.parse rounds an integer past 2^53 without a word, and throws on NaN and Infinity. A model that " +
		"passes such an id to another tool is reported to have it rounded on the way.",
	Fix:      "Return 64-bit ids as strings, and null in place of NaN and Infinity.",
	Owner:    rule.Author,
	Severity: rule.Warning,
	Sources: []string{
		"https://github.com/cq27-dev/rag-rat/issues/130",
		"https://github.com/iswalle/getnote-mcp/issues/15",
	},
	Scope: ofTools,
	Check: inResults("JSON in the text of a tool result", func(p *rule.Pass, x *view.Exchange) {
		for _, text := range answers.Texts(x.Reply.Result) {
			if text = strings.TrimSpace(text); strings.HasPrefix(text, "{") || strings.HasPrefix(text, "[") {
				judgeJSONText(p, x, text)
			}
		}
	}),
}

func judgeJSONText(p *rule.Pass, x *view.Exchange, text string) {
	data := wire.JSON(text)
	if !data.Exists() {
		if wire.JSON(notANumber.ReplaceAllString(text, "${1}null")).Exists() {
			p.Fail(x, rule.Finding{Subject: subject(x), Expected: "null, or a string",
				Observed: "the text would be JSON but for " + notANumber.FindStringSubmatch(text)[2]})
		}
		return
	}
	// A tool may hand back what it was given, and structuredContent has a rule of its own.
	found := firstUnsafe(data)
	if !found.Exists() || strings.Contains(x.Send.Data+x.Reply.Result.Get("structuredContent").Raw(), found.Raw()) {
		p.OK(x)
		return
	}
	place := data.PointerTo(found)
	f := rule.Finding{Subject: subject(x), Expected: "a string, or an integer within 2^53",
		Observed: "the JSON in the text has the integer " + found.String() + " at " + wire.Brief(place) +
			", which JavaScript rounds"}
	// Rounding a time or a size costs a few nanoseconds or bytes.
	const measures toolname.Vocabulary = " at bytes count duration nano nanos ns size time timestamp total ts "
	if words := toolname.Words(place); len(words) > 0 && measures.Has(words[len(words)-1]) {
		f.Severity = rule.Info
	}
	p.Fail(x, f)
}
