package call

import (
	"fmt"
	"slices"
	"strings"

	"github.com/probetape/probetape/analyzers/internal/answers"
	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

var toolsRun = &rule.Rule{
	ID:      "protocol/tools-run",
	Title:   "Listed tools run, and report a failure in their result",
	Problem: "A listed tool does not run, or its failure is not in a result",
	Why: "A model picks tools from the listing, and wastes a turn on one that does not exist. A client need not " +
		"show it a JSON-RPC error, so it may not learn why a call failed.",
	Fix: "Serve every tool under the name that you list. Catch what a tool throws, and return the message " +
		"in a result with isError.",
	Owner:        rule.Author,
	Severity:     rule.Error,
	Requirements: []spec.Requirement{"tools-failure-in-result"},
	Aliases:      []string{"PP-03"},
	Scope:        rule.Scope{Capability: "tools"},
	Needs:        rule.Probe(spec.ProbeCall, spec.ProbeCallMutating),
	Check: func(p *rule.Pass) {
		var ran []*view.ToolCall
		slow := false
		for _, c := range calls(p, spec.ProbeCall, spec.ProbeCallMutating) {
			if c.Last.Timeout != nil {
				slow = true
				p.Undecided(fmt.Sprintf("the tool %s had not answered after %s ("+string(evidence.SettingTimeout)+")",
					wire.Quote(c.Name), c.Last.Timeout.Data))
			} else if answers.Decisive(p, c.Last) && judgeRun(p, c) {
				ran = append(ran, c)
			}
		}
		for _, c := range ran {
			if !slow {
				p.OK(c)
			}
		}
		for _, note := range p.Notes(spec.NoteNoInput) {
			name, why, _ := strings.Cut(note.Data, ": ")
			p.Undecided(fmt.Sprintf("no safe input was found for the tool %s (%s)", wire.Quote(name), wire.Brief(why)))
		}
	},
}

// fairCodes refuse the request, and say nothing of a failure inside the tool.
var fairCodes = []int{spec.CodeInvalidParams, spec.CodeInvalidRequest, spec.CodeHeaderMismatch,
	spec.CodeMissingCapability, spec.CodeURLElicitation}

// judgeRun reports whether the tool worked, and otherwise says what came instead.
func judgeRun(p *rule.Pass, c *view.ToolCall) bool {
	x, defined := c.Last, definition(p, c)
	f := rule.Finding{
		Severity: rule.Warning, Requirement: rule.NoRequirement, Subject: c.Subject(),
		Observed: fmt.Sprintf("a call with %s got %s", c.Arguments(), x.Outcome()), Expected: "the listed tool runs",
	}
	direct := x == c.First
	switch {
	case defined.Get("execution", "taskSupport").Str() == "required" && !c.First.Request.Params.Has("task"):
		p.Undecided("the tool " + wire.Quote(c.Name) + " requires a task, and the server takes none")
	case direct && saysUnknown(c):
		f.Fault = "listed-tool-unknown"
		// A tool may leave the listing at any time, if the server says so.
		if !x.Conn.Declares("tools", "listChanged") || stillListed(p)[toolKey{x.Revision, c.Name}] {
			f.Severity = rule.Error
		}
		p.Fail(c, f)
	case c.Worked():
		return true
	case direct && x.Reply.Failed() && x.HTTP.Status != 403 && !slices.Contains(fairCodes, x.Reply.Code()):
		f.Requirement, f.Expected = "tools-failure-in-result", "a result, with isError if the tool failed"
		p.Fail(c, f)
	case direct && c.Result().Exists() && takesNothing(defined) && !asksClient(p)[x.Conn]:
		f.Expected = "a tool without parameters works"
		p.Fail(c, f)
	default:
		p.Undecided(fmt.Sprintf("the tool %s did not work on made-up input: to try real input, use "+
			string(evidence.SettingSamples), wire.Quote(c.Name)))
	}
	return false
}

func takesNothing(defined wire.Value) bool {
	for keyword, value := range defined.Get("inputSchema").Members() {
		if value.Len() > 0 || keyword == "$ref" {
			return false
		}
	}
	return defined.Exists()
}

// asksClient holds the connections on which a tool may have failed for want of a real user or model.
var asksClient = rule.Shared(func(t *view.Traffic) map[*view.Conn]bool {
	asks := map[*view.Conn]bool{}
	for _, m := range t.Messages {
		asks[m.Conn] = asks[m.Conn] || m.Method == "elicitation/create" || m.Method == "sampling/createMessage"
	}
	return asks
})

// stillListed holds the tools that were listed again after the read-only calls.
var stillListed = rule.Shared(func(t *view.Traffic) map[toolKey]bool {
	listed := map[toolKey]bool{}
	for _, l := range t.Listings(spec.Tools) {
		if page := l.Pages[0]; page.Step == spec.StepAfter && page.Probe == spec.ProbeCall {
			for _, it := range l.Items {
				listed[toolKey{page.Revision, it.Name}] = true
			}
		}
	}
	return listed
})

// saysUnknown reports whether the answer is that this very tool does not exist.
// A tool that looks other tools up may say so of its argument.
func saysUnknown(c *view.ToolCall) bool {
	const longest = 200
	if c.Last.Reply.Code() == spec.CodeMethodNotFound {
		return true
	}
	said := c.Last.Reply.Error.Get("message").Str() + strings.Join(answers.Texts(c.Result()), " ")
	if len(said) > longest+len(c.Name) || strings.Contains(c.Arguments().Raw(), wire.Encode(c.Name)) {
		return false
	}
	plain := func(text string) string {
		return " " + strings.Join(strings.FieldsFunc(text, func(r rune) bool {
			return strings.ContainsRune(" \n:'\"`.[]", r)
		}), " ") + " "
	}
	said, name := plain(strings.ToLower(said)), strings.TrimSpace(plain(strings.ToLower(c.Name)))
	for _, phrase := range []string{"unknown tool", "unknown tool name", "no such tool", "tool not found",
		"unsupported tool"} {
		// Without a name it is about this tool, unless the tool deals in tools.
		if strings.Contains(said, " "+phrase+" "+name+" ") ||
			(strings.HasSuffix(said, " "+phrase+" ") && !strings.Contains(name, "tool")) {
			return true
		}
	}
	return strings.Contains(said, " tool "+name+" not found ")
}
