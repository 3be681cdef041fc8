package message

import (
	"cmp"
	"slices"
	"strings"

	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/analyzers/internal/shape"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

// shaped is a message, and what came of checking its shape.
type shaped struct {
	*view.Message
	shape.Report
	// member is the part that was checked: result, error or params.
	member string
}

// shapes checks each distinct message once: a capture lists the same catalog many times.
var shapes = rule.Shared(func(t *view.Traffic) (all []shaped) {
	type text struct {
		revision        spec.Revision
		subject, member string
		harm            rule.Severity
		raw             string
	}
	seen := map[text]bool{}
	for _, m := range t.Messages {
		member, check := shapeOf(m)
		if check == nil {
			continue
		}
		if key := (text{m.Revision, subject(m), member, shapeHarm(m), m.JSON.Get(member).Raw()}); !seen[key] {
			seen[key], all = true, append(all, shaped{m, check(), member})
		}
	}
	return all
})

// shapeOf returns no check for a message whose envelope is at fault, or whose
// shape is not the protocol's to say.
func shapeOf(m *view.Message) (member string, check func() shape.Report) {
	switch {
	case !m.IsResponse() && (m.Params.Is(wire.Object) || !m.Params.Exists()):
		return "params", func() shape.Report { return shape.Params(m.Revision, m.Method, m.Params) }
	case m.Code() == spec.CodeURLElicitation && m.Revision == spec.Rev20251125:
		return "error", func() shape.Report { return shape.ElicitationsRequired(m.Error) }
	case !isResult(m):
		return "", nil
	case asksForInput(m):
		return "result", func() shape.Report { return shape.InputRequired(m.Result) }
	case isTaskState(m):
		return "result", func() shape.Report { return shape.InsideTask(m.Result) }
	case !isFinal(m):
		return "", nil
	case m.To.Method == "tasks/result" && m.Revision == spec.Rev20251125:
		return "result", func() shape.Report { return shape.Result(m.Revision, "tools/call", m.Result) }
	}
	return "result", func() shape.Report { return shape.Result(m.Revision, m.To.Method, m.Result) }
}

// isResult reports whether a message is a result object for a correct request
// of its era. That anything else was served at all is another rule's finding.
func isResult(m *view.Message) bool {
	x := m.To
	switch {
	case x == nil || x.Irregular || !x.Request.IsRequest() || x.Probe == spec.ProbeUnknownMethod || !m.Succeeded() ||
		!m.Result.Is(wire.Object):
		return false
	case undeclared(x) && m.Result.Len() == 0, fromCatchAll(m):
		return false // The rule about unknown methods reports the catch-all.
	case m.Revision.IsModern():
		return x.Method != "initialize" && x.Enveloped()
	}
	return x.Method != "server/discover"
}

// fromCatchAll reports whether a result is a refusal in disguise, as the one for an unknown method is.
func fromCatchAll(m *view.Message) bool {
	disguised := m.Result.Has("error")
	if !disguised && (m.To.Method != "subscriptions/listen" || m.Result.Len() > 0) {
		return false
	}
	return slices.ContainsFunc(m.Conn.Exchanges, func(x *view.Exchange) bool {
		return x.Probe == spec.ProbeUnknownMethod && x.Succeeded() && x.Reply.Result.Has("error") == disguised
	})
}

func undeclared(x *view.Exchange) bool {
	return x.Probe == spec.ProbeUndeclared || x.Step == spec.StepUndeclared
}

func asksForInput(m *view.Message) bool {
	return m.Revision.IsModern() && m.Result.Get("resultType").Str() == spec.InputRequired
}

// isTaskState reports whether a result is a task of the tasks extension, as it is polled.
func isTaskState(m *view.Message) bool { return m.Revision.IsModern() && m.To.Method == "tasks/get" }

// isFinal reports whether a result is the one that its method has, and not a task's handle.
func isFinal(m *view.Message) bool {
	if kind := m.Result.Get("resultType"); m.Revision.IsModern() {
		return (!kind.Is(wire.String) || kind.Str() == spec.Complete) &&
			(!m.To.GotTask() || !spec.Tasks.In(m.To.Client()))
	}
	return m.To.Method != "tools/call" || !m.Result.Has("task") && !m.To.Request.Params.Has("task") ||
		m.Result.Has("content")
}

// shapeHarm is harm, lessened for a feature that well-behaved clients do not ask for.
func shapeHarm(m *view.Message) rule.Severity {
	if m.To != nil && undeclared(m.To) {
		return rule.Info
	}
	return harm(m)
}

// reportShapes reports the problems that are filed under some requirements.
// Where the same problem is seen in a revision that spells the requirement out
// and in one that does not, it is reported for the first.
func reportShapes(p *rule.Pass, requirements ...spec.Requirement) {
	wanted := func(r spec.Requirement) bool { return slices.Contains(requirements, r) }
	type unbound struct {
		at      view.Witness
		finding rule.Finding
	}
	var rest []unbound
	bound := map[string]bool{}
	for _, s := range shapes(p) {
		// "No such tool" shows nothing of how the real ones answer.
		if slices.ContainsFunc(s.Checked, wanted) && (s.To == nil || s.To.Probe != spec.ProbeUnknownItem) {
			p.OK(s)
		}
		for _, problem := range s.Problems {
			if !wanted(problem.Requirement) {
				continue
			}
			if f := s.finding(problem, p.Severity()); f.Requirement == rule.NoRequirement {
				rest = append(rest, unbound{s, f})
			} else {
				bound[f.Subject] = true
				p.Fail(s, f)
			}
		}
	}
	for _, u := range rest {
		if !bound[u.finding.Subject] {
			p.Fail(u.at, u.finding)
		}
	}
}

func (s shaped) finding(problem shape.Problem, worst rule.Severity) rule.Finding {
	f := rule.Finding{
		Severity: shapeHarm(s.Message).AtMost(worst), Revision: s.Revision, Expected: problem.Expected,
		// One serializer or helper makes the same mistake in every item.
		Fold:     strings.Join([]string{describe(s.Message), problem.Place, problem.Observed}, " "),
		Subject:  strings.TrimSpace(cmp.Or(problem.Subject, subject(s.Message)) + " " + problem.Place),
		Observed: "in " + describe(s.Message) + ", " + s.member + problem.Pointer + " " + problem.Observed,
	}
	if problem.Requirement == "init-result" {
		f.Revision = cmp.Or(f.Revision, spec.LastLegacy) // A result without protocolVersion agrees on none.
	}
	if s.To != nil && slices.Contains(sdkWide, problem.Requirement) {
		f.Subject = s.To.Method + " " + problem.Place
	}
	if f.Requirement = whereBinding(problem.Requirement, f.Revision); problem.Grade == shape.Legal {
		f.Requirement = rule.NoRequirement
	}
	if problem.Grade != shape.Breaking {
		f.Severity = f.Severity.AtMost(rule.Warning)
	}
	return f
}

// sdkWide lists what is written the same for every item that a method is called with.
var sdkWide = []spec.Requirement{"cache-hints-present", "cache-ttl-non-negative", "cache-scope-value",
	"meta-server-info"}

// shapeRule completes a rule that reports the problems filed under its
// requirements. what names the traffic that it judges.
func shapeRule(what string, r rule.Rule) *rule.Rule {
	r.Check = func(p *rule.Pass) {
		if len(r.Needs.Methods) == 0 {
			p.NeverSeen(what)
		} else {
			p.NotApplicable("the server sent no " + what)
		}
		reportShapes(p, r.Requirements...)
	}
	return &r
}
