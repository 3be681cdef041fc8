package security

import (
	"html"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/redact"
	"github.com/probetape/probetape/internal/view"
)

var errorLeak = &rule.Rule{
	ID:      "security/error-leak",
	Title:   "Errors hold no stack trace and no secret",
	Problem: "An error shows a stack trace or a secret",
	Why:     "A trace shows any caller the server's files, libraries and logic, and fills the model's context.",
	Fix: "Log the details on the server, and return a short message. Run the web framework in " +
		"its production mode.",
	Owner:    rule.Author,
	Severity: rule.Warning,
	Aliases:  []string{"SEC-020"},
	Sources:  []string{"https://cwe.mitre.org/data/definitions/209.html"},
	Scope:    rule.Scope{Locked: true},
	Check: func(p *rule.Pass) {
		p.NeverSeen("error")
		for _, m := range p.Messages() {
			if answer := m.Unwrapped(); answer.Failed() || answer.Result.Get("isError").True() {
				judgeError(p, m, topic(m), answerText(answer), m.Frame.Event)
			}
		}
		for _, x := range p.Traffic.Exchanges {
			if x.Refused() && !x.Answered() && x.HTTP.Body != "" && x.Conn.Transport != evidence.Fetch {
				judgeError(p, x, "HTTP error", html.UnescapeString(x.HTTP.Body), bodies(p)[x.Seq])
			}
		}
	},
}

func judgeError(p *rule.Pass, at view.Witness, subject, text string, e *evidence.Event) {
	f := rule.Finding{Subject: subject, Expected: "a message with no internals"}
	token := slices.IndexFunc(e.Marks, func(m evidence.Mark) bool {
		return strings.HasPrefix(m.Label, redact.LabelToken)
	})
	if frame := stackFrame(text); frame != "" {
		f.Observed = "the error holds a stack trace: " + wire.Quote(frame)
	} else if token >= 0 {
		f.Observed = "the error holds what looks like a secret, marked " + wire.Quote(e.Marks[token].Label)
	}
	p.Expect(f.Observed == "", at, f)
}

var framePattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(strings.Join([]string{
		`\bat [^\n()]+ \([^\n()]*[/\\.:][^\n()]*:\d+:\d+\)`, // JavaScript
		`\bat (async )?(file:|node:|/|[A-Z]:\\)\S+:\d+:\d+`, // JavaScript, outside a function
		`File \\?"[^"\n]+", line \d+, in \S+`,               // Python
		`Traceback \(most recent call last\)`,               // Python
		`goroutine \d+ \[running\]|\S+\.go:\d+ \+0x`,        // Go
		`\bat [\w$.<>/]+\(\w+\.(java|kt|scala):\d+\)`,       // the JVM
		` in [^\n]+\.(cs|fs|vb):line \d+`,                   // .NET
		`\S+\.rb:\d+:in |#\d+ \S+\.php\(\d+\)`,              // Ruby, PHP
		`panicked at [^\n]*\.rs:\d+`,                        // Rust
	}, "|"))
})

// stackFrame returns the first line of a stack trace in a text, or "".
func stackFrame(text string) string {
	// Most errors have none of these, and are spared the pattern.
	if !mentions(text, "at ", "line ", "traceback", "goroutine", ".go:", ".rb:", ".php") {
		return ""
	}
	return framePattern().FindString(text)
}
