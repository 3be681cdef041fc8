package security

import (
	"cmp"
	"fmt"

	"github.com/probetape/probetape/analyzers/internal/answers"
	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/protocol/httpspec"
	"github.com/probetape/probetape/internal/protocol/schema"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

var badInput = &rule.Rule{
	ID:      "security/bad-input",
	Title:   "Tools reject invalid input without crashing",
	Problem: "A tool mishandles invalid input",
	Why: "Models send wrong arguments daily. A crash ends every open request, a trace shows the server's " +
		"internals, and input that is let through reaches code that did not expect it.",
	Fix: "Validate arguments against the schema before the handler runs, bound their size, and catch what " +
		"the handler throws.",
	Owner:    rule.Author,
	Severity: rule.Error,
	Aliases:  []string{"PP-07"},
	Needs:    rule.Probe(spec.ProbeFuzz),
	Check: func(p *rule.Pass) {
		var covered coverage
		validators := map[string]*schema.Validator{}
		for _, t := range trials(p, spec.ProbeFuzz) {
			if validators[t.Name] == nil {
				validators[t.Name] = schema.Compile(tools(p)[t.Name].Get("inputSchema"))
			}
			if t.control != nil && !judgeBadInput(p, t.ToolCall, t.control, validators[t.Name]) {
				covered.add(t.ToolCall, t.reachedInput())
			}
		}
		covered.conclude(p)
		p.Undecided("no invalid input was sent to a tool that answers")
	},
}

// judgeBadInput reports whether it found a fault.
func judgeBadInput(p *rule.Pass, c, control *view.ToolCall, validator *schema.Validator) bool {
	fail := func(severity rule.Severity, aspect, what, expected string) {
		f := rule.Finding{Severity: severity, Subject: c.Subject() + " " + aspect, Expected: expected,
			Observed: fmt.Sprintf("given %s, %s", c.Arguments(), what)}
		if aspect == "accepted" {
			f.Fold = aspect // Arguments are validated in one place for all tools, or not at all.
		}
		p.Fail(c, f)
	}
	x := c.Last
	frame := stackFrame(answerText(x.Reply) + x.HTTP.Body)
	switch death := deathAfter(x); {
	case death != "":
		fail(rule.Error, "crash", "the server "+death, "an error, and the server keeps serving")
	case frame != "" && stackFrame(answerText(control.Last.Reply)) == "":
		fail(rule.Warning, "trace", "it answered with a stack trace: "+wire.Quote(frame), "a message with no internals")
	case !x.Answered() && x.HTTP.Status == httpspec.StatusInternalServerError:
		fail(rule.Warning, "failure", "it answered "+x.Outcome(), "a tool error")
	case !x.Answered() && !x.Refused() && x.Timeout != nil:
		fail(rule.Warning, "silence", "it never answered, although it did with good input", "an error")
	case answers.DidItsWork(c) && !hasNull(c.Arguments()) &&
		validator.Validate(control.Arguments()).Outcome == schema.Valid &&
		validator.Validate(c.Arguments()).Outcome == schema.Invalid:
		fail(rule.Warning, "accepted", "which its schema forbids, it returned "+x.Outcome(), "an error")
	default:
		return false
	}
	return true
}

// hasNull reports whether an argument is null, which a tool may fairly read as absent.
func hasNull(arguments wire.Value) bool {
	for _, value := range arguments.Members() {
		if value.Is(wire.Null) {
			return true
		}
	}
	return false
}

// deathAfter says how the server was lost on an exchange, or returns "". Only
// barriers and a cancellation come between the call and the loss.
func deathAfter(x *view.Exchange) string {
	c := x.Conn
	at := c.SentBefore(x.Seq + 1)
	death := ""
	for _, later := range c.Exchanges[at:] {
		switch {
		case later.Step == spec.StepCancel || later.Request.IsResponse():
		case later.Step != spec.StepBarrier || later.Answered():
			return ""
		default:
			death = cmp.Or(later.Silence().How, death)
		}
	}
	if c.Ending.Died {
		return c.Ending.How()
	}
	return death
}
