package exchange

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/view"
)

var inputEncoding = &rule.Rule{
	ID:      "protocol/utf8-input",
	Title:   "The server reads messages as UTF-8",
	Problem: "The server does not decode its input as UTF-8",
	Why:     "Every argument with a character beyond ASCII reaches the tool corrupted, and nothing reports it.",
	Fix: "Decode stdin and request bodies as UTF-8 whatever the locale or code page is: " +
		`sys.stdin.reconfigure(encoding="utf-8") in Python, Console.InputEncoding in .NET.`,
	Owner:        rule.Author,
	Severity:     rule.Error,
	Requirements: []spec.Requirement{"utf8-messages"},
	Scope:        rule.Scope{Since: spec.Rev20241105},
	Needs:        rule.Probe(spec.ProbeIDs),
	Check: func(p *rule.Pass) {
		p.NotApplicable("no id with a character beyond ASCII came back")
		for _, x := range p.Exchanges() {
			switch id := x.Request.ID; {
			case asciiOf(id.Str()) == id.Str():
			case x.Reply.ID.Equal(id):
				p.OK(x)
			case misdecoded(x):
				p.Fail(x, rule.Finding{
					Requirement: whereBinding("utf8-messages", x), Subject: "encoding", Expected: "the same text",
					Observed: fmt.Sprintf("the id %s came back as %s", id, x.Reply.ID),
				})
			}
		}
	},
}

// misdecoded reports whether an id came back with only its characters beyond ASCII changed. Bytes
// that are no UTF-8 are the output's fault, which has a rule of its own.
func misdecoded(x *view.Exchange) bool {
	id, back := x.Request.ID.Str(), x.Reply.ID.Str()
	return back != id && asciiOf(id) != id && utf8.ValidString(x.Reply.ID.Raw()) &&
		strings.ReplaceAll(asciiOf(back), "?", "") == asciiOf(id)
}

func asciiOf(text string) string {
	return strings.Map(func(r rune) rune {
		if r >= utf8.RuneSelf {
			return -1
		}
		return r
	}, text)
}
