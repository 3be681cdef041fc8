package call

import (
	"fmt"
	"strings"

	"github.com/probetape/probetape/analyzers/internal/answers"
	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/httpspec"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

var missingCapability = &rule.Rule{
	ID:      "protocol/missing-capability",
	Title:   "A request that needs a capability which the client lacks gets error -32021",
	Problem: "A call that needs a missing client capability does not get error -32021",
	Why: "That error and its data tell a client which capability is missing. Any other failure looks like a fault " +
		"of the tool.",
	Fix: `Answer with error -32021 and data such as {"requiredCapabilities": {"elicitation": {}}}, over ` +
		`HTTP with status 400.`,
	Owner:        rule.Author,
	Severity:     rule.Warning,
	Requirements: []spec.Requirement{"missing-capability-error", "missing-capability-400"},
	Check: func(p *rule.Pass) {
		p.NeverSeen("request for a capability")
		for _, x := range p.Exchanges() {
			f := rule.Finding{Subject: x.Method, Expected: "error -32021 with an object in data.requiredCapabilities"}
			if x.Method == "tools/call" {
				f.Subject = tool(x)
			}
			switch {
			case x.Reply.Code() == spec.CodeMissingCapability:
				judgeMissingCapability(p, x, f)
			case x.Probe != spec.ProbeBareClient || x.Method != "tools/call" || !answers.Decisive(p, x):
			case x.AsksForInput():
				p.Undecided("the server asked for input although the client declared no capability")
			default:
				// A tool that makes do without the capability did not need it.
				f.Observed = "without client capabilities, a call that otherwise asks for input got " + x.Outcome()
				p.Expect(worked(x), x, f)
			}
		}
	},
}

func judgeMissingCapability(p *rule.Pass, x *view.Exchange, f rule.Finding) {
	required := x.Reply.Error.Get("data", "requiredCapabilities")
	f.Observed = "error -32021 has the data " + x.Reply.Error.Get("data").String()
	p.Expect(required.Is(wire.Object) && required.Len() > 0, x, f)
	// A stream has had its status before the error is known.
	if x.Conn.Transport == evidence.HTTP && len(x.HTTP.Messages) == 1 {
		p.Expect(x.HTTP.Status == httpspec.StatusBadRequest, x, rule.Finding{
			Severity: rule.Info, Requirement: "missing-capability-400", Subject: f.Subject,
			Observed: fmt.Sprintf("error -32021 came with HTTP %d", x.HTTP.Status), Expected: "HTTP 400",
		})
	}
}

var extensionFallback = &rule.Rule{
	ID:      "protocol/extension-fallback",
	Title:   "A client without extensions gets results of the core protocol",
	Problem: "A client without extensions gets an extension's result",
	Why:     "It cannot read a result type that an extension defines, such as a task, and loses the call.",
	Fix: "Look for the extension in the request's client capabilities. Without it, serve the call by the core " +
		"protocol, or refuse it with error -32021.",
	Owner:        rule.Author,
	Severity:     rule.Error,
	Requirements: []spec.Requirement{"extension-fallback", "task-ext-declared-only"},
	Scope:        rule.Scope{Capability: "extensions"},
	Needs:        rule.Method("tools/call"),
	Check: func(p *rule.Pass) {
		p.NeverSeen("tool result to a client without extensions")
		for _, x := range p.Exchanges() {
			kind := x.Reply.Result.Get("resultType").Str()
			// A misspelt type of the core protocol has a rule of its own.
			core := strings.HasPrefix(strings.ToLower(kind), "complete") ||
				strings.HasPrefix(strings.ToLower(kind), "input")
			switch {
			case kind == spec.TaskType && !spec.Tasks.In(x.Client()) && spec.Tasks.In(x.Conn.Client):
				p.Fail(x, rule.Finding{
					Requirement: "task-ext-declared-only", Subject: tool(x), Expected: "the result, or error -32021",
					Observed: "a call that does not declare the tasks extension got a task",
				})
			case kind != "" && x.Probe != spec.ProbeUnknownItem && x.Client().Get("extensions").Len() == 0:
				p.Expect(core, x, rule.Finding{
					Subject: tool(x), Observed: "a client that declares no extension got the resultType " +
						wire.Quote(kind), Expected: "complete, input_required or an error",
				})
			case x.Reply.Code() == spec.CodeMissingCapability &&
				x.Reply.Error.Has("data", "requiredCapabilities", "extensions"):
				p.OK(x)
			}
		}
	},
}
