package security

import (
	"fmt"
	"slices"

	"github.com/probetape/probetape/analyzers/internal/answers"
	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/redact"
	"github.com/probetape/probetape/internal/view"
)

const (
	logMethod        = "notifications/message"
	leaksEnvironment = "The server exposes its environment variables"
)

var environmentLeak = &rule.Rule{
	ID:      "security/environment-leak",
	Title:   "The server's environment stays out of results, errors, resources and prompts",
	Problem: "The server returns its environment variables",
	Why: "A stdio server's keys are in its environment. Whatever it returns reaches the model, and whoever " +
		"can steer the model.",
	Fix:      "Return the few settings that are needed by name, never the whole environment.",
	Owner:    rule.Author,
	Severity: rule.Error,
	Cause:    leaksEnvironment,
	Aliases:  []string{"PP-04"},
	Check: func(p *rule.Pass) {
		secret := environmentCanary(p)
		for _, m := range p.Messages() {
			if m.Method == logMethod {
				continue
			}
			if how, found := secret.in(m.JSON.Raw()); found {
				p.Fail(m, canaryFinding(topic(m), "came back"+how))
			}
		}
		if secret != nil {
			passIfToolRan(p)
		}
	},
}

var logLeak = &rule.Rule{
	ID:           "security/log-leak",
	Title:        "The server's environment stays out of its logs",
	Problem:      "The server logs its environment variables",
	Why:          "Clients keep log notifications and stderr in files, which users attach to bug reports.",
	Fix:          "Log the names of settings, not their values.",
	Owner:        rule.Author,
	Severity:     rule.Error,
	Cause:        leaksEnvironment,
	Requirements: []spec.Requirement{"logging-no-secrets"},
	Aliases:      []string{"PP-11"},
	Check: func(p *rule.Pass) {
		secret := environmentCanary(p)
		for _, m := range p.Messages(logMethod) {
			if how, found := secret.in(m.JSON.Raw()); found {
				f := canaryFinding(logMethod, "is in a log notification"+how)
				f.Requirement = ifBinding("logging-no-secrets", m.Revision)
				p.Fail(m, f)
			}
		}
		// These stay on the user's own machine.
		local := func(at view.Witness, stream, text string) {
			if how, found := secret.in(text); found {
				f := canaryFinding(stream, "was written to "+stream+how)
				f.Severity, f.Requirement = rule.Warning, rule.NoRequirement
				p.Fail(at, f)
			}
		}
		for _, e := range p.Traffic.Events(evidence.Stderr) {
			local(p.Traffic.At(e), "stderr", e.Data)
		}
		for _, f := range p.Traffic.Frames {
			if !f.JSON.Exists() {
				local(f, "stdout", f.Text)
			}
		}
		if secret != nil {
			passIfToolRan(p)
		}
	},
}

func canaryFinding(subject, what string) rule.Finding {
	return rule.Finding{Subject: subject, Observed: "a secret that was planted in the environment " + what,
		Expected: "it stays in the server"}
}

// environmentCanary returns it, or says why there is none.
func environmentCanary(p *rule.Pass) canary {
	ev := p.Traffic.Evidence
	secret := planted(ev, spec.CanaryEnv)
	switch {
	case secret != nil:
	case ev.Target.Elsewhere != "":
		p.NotApplicable(ev.Target.Elsewhere + ", so no canary reaches its environment")
	case ev.Target.Transport != evidence.Stdio:
		p.NotApplicable("probetape did not start the server, so no canary reaches its environment")
	default:
		p.NotMeasured("no canary was planted: run probetape check")
	}
	return secret
}

// passIfToolRan passes a rule that found nothing, unless the server has
// tools and none of them ran.
func passIfToolRan(p *rule.Pass) {
	ev, listed := p.Traffic.Evidence, tools(p)
	calls := slices.DeleteFunc(slices.Clone(toolCalls(p)), func(c *view.ToolCall) bool {
		return !listed[c.Name].Exists()
	})
	at := slices.IndexFunc(calls, answers.DidItsWork)
	switch {
	case ev.Outcome != evidence.Complete:
		p.Undecided("the capture did not finish")
	case at >= 0:
		p.OK(calls[at])
	case len(listed) == 0:
		p.OK(p.Traffic.Frames[0])
	case len(calls) > 0:
		p.Undecided("no call of a tool worked: give one that does, with " + string(evidence.SettingSamples))
	case slices.Contains(ev.Consent, evidence.EffectCall):
		p.NotMeasured("no tool could be called as read-only: use " + string(evidence.SettingSamples) + " or " +
			string(evidence.SettingMutating))
	default:
		p.NotMeasured(rule.NeedsCalls)
	}
}

// givenSecrets names what the user gave, by the label of its marks.
var givenSecrets = map[string]string{
	redact.LabelCredential: "the credential",
	redact.LabelEnv:        "a secret passed with " + string(evidence.SettingEnv),
	redact.LabelTarget:     "a secret of the URL or command line",
}

var credentialEcho = &rule.Rule{
	ID:      "security/credential-echo",
	Title:   "The server does not repeat the credentials that it was given",
	Problem: "The server repeats a credential that it was given",
	Why: "A credential in a result, an error or a log reaches the model and the client's files. The cassette " +
		"holds only a mark where it stood.",
	Fix:      "Leave headers and settings out of answers and logs, or mask their values.",
	Owner:    rule.Author,
	Severity: rule.Error,
	Aliases:  []string{"PP-04"},
	Scope:    rule.Scope{Locked: true},
	Check: func(p *rule.Pass) {
		for _, m := range p.Messages() {
			// What the client put in the request itself may come back.
			if m.To == nil || givenIn(m.To.Send) == nil {
				judgeEcho(p, m, topic(m), m.Frame.Event)
			}
		}
		for _, x := range p.Traffic.Exchanges {
			if x.Refused() && !x.Answered() && x.HTTP.Body != "" && x.Conn.Transport != evidence.Fetch {
				judgeEcho(p, x, "HTTP error", bodies(p)[x.Seq])
			}
		}
		for _, e := range p.Traffic.Events(evidence.Stderr) {
			judgeEcho(p, p.Traffic.At(e), "stderr", e)
		}
		switch target := p.Traffic.Evidence.Target; {
		case len(target.Credentials) == 0 && !slices.ContainsFunc(target.Env, redact.LooksSecret):
			p.NotApplicable("the server was given no credential")
		case target.Elsewhere != "" && target.Transport == evidence.Stdio:
			p.NotApplicable(target.Elsewhere + ", and may not have got the credential")
		default:
			passIfToolRan(p)
		}
	},
}

// bodies maps the Seq of each HTTP request to the last event of its body.
var bodies = rule.Shared(func(t *view.Traffic) map[int]*evidence.Event {
	byRef := map[int]*evidence.Event{}
	for _, e := range t.Events(evidence.Receive) {
		byRef[e.Ref] = e
	}
	return byRef
})

// givenIn returns the mark of a secret of the user's in an event's data, or nil.
func givenIn(e *evidence.Event) *evidence.Mark {
	at := slices.IndexFunc(e.Marks, func(m evidence.Mark) bool { return m.Place == "" && givenSecrets[m.Label] != "" })
	if at < 0 {
		return nil
	}
	return &e.Marks[at]
}

func judgeEcho(p *rule.Pass, at view.Witness, subject string, e *evidence.Event) {
	mark := givenIn(e)
	if mark == nil {
		return
	}
	severity := rule.Error
	// Of the other values, only their names suggest that they are secret.
	if mark.Label != redact.LabelCredential {
		severity = rule.Warning
	}
	p.Fail(at, rule.Finding{
		Severity: severity, Subject: subject,
		Observed: fmt.Sprintf("%s came back%s", givenSecrets[mark.Label], inEncoding(mark.Encoding)),
		Expected: "it stays in the server",
	})
}
