package security

import (
	"cmp"
	"fmt"

	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/protocol/httpspec"
	"github.com/probetape/probetape/internal/protocol/schema"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

var badInput = &rule.Rule{
	ID:    "security/bad-input",
	Title: "Tools turn bad input down, and live",
	Why: "Models send wrong arguments daily. A crash ends every open request, a trace shows the server's " +
		"insides, and input that is let through reaches code that did not expect it.",
	Fix: "Validate arguments against the schema before the handler runs, bound their size, and catch what " +
		"the handler throws.",
	Owner:    rule.Author,
	Severity: rule.Error,
	Aliases:  []string{"PP-07"},
	Needs:    rule.Probe(spec.ProbeFuzz),
	Check: func(p *rule.Pass) {
		var control *view.ToolCall
		var validator *schema.Validator
		for _, c := range callsOf(p, spec.ProbeFuzz) {
			if c.First.Step == spec.StepControl {
				control, validator = c, schema.Compile(tools(p)[c.Name].Get("inputSchema"))
				p.Undecided("no bad input was sent to a tool that answers")
			} else if control != nil && control.Name == c.Name {
				judgeBadInput(p, c, control, validator)
			}
		}
	},
}

func judgeBadInput(p *rule.Pass, c, control *view.ToolCall, validator *schema.Validator) {
	fail := func(severity rule.Severity, aspect, what, expected string) {
		p.Fail(c, rule.Finding{
			Severity: severity, Subject: c.Subject() + " " + aspect, Expected: expected,
			Observed: fmt.Sprintf("given %s, %s", c.Arguments(), what),
		})
	}
	x := c.Last
	frame := stackFrame(answerText(x.Reply) + x.HTTP.Body)
	switch death := deathAfter(x); {
	case death != "":
		fail(rule.Error, "crash", "the server "+death, "an error, from a server that goes on")
	case frame != "" && stackFrame(answerText(control.Last.Reply)) == "":
		fail(rule.Warning, "trace", "it answered with a stack trace: "+wire.Quote(frame), "a message with no internals")
	case !x.Answered() && x.HTTP.Status == httpspec.StatusInternalServerError:
		fail(rule.Warning, "failure", "it answered "+x.Outcome(), "a tool error")
	case !x.Answered() && !x.Refused() && x.Timeout != nil:
		fail(rule.Warning, "silence", "it never answered, although it did with good input", "an error")
	case c.Worked() && !isLenience(c) && validator.Validate(control.Arguments()).Outcome == schema.Valid &&
		validator.Validate(c.Arguments()).Outcome == schema.Invalid:
		fail(rule.Warning, "accepted", "which its schema forbids, it returned "+x.Outcome(), "an error")
	case x.Answered() || x.Refused():
		p.OK(c)
	}
}

// isLenience reports whether a success is harmless: a null may be read as
// nothing, and some tools say that they failed in words alone.
func isLenience(c *view.ToolCall) bool {
	for _, value := range c.Arguments().Members() {
		if value.Is(wire.Null) {
			return true
		}
	}
	text := c.Result().Get("content").Index(0).Get("text").Str()
	return mentions(text[:min(len(text), len("Validation error"))], "error", "invalid")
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
