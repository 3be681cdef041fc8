package security

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/probetape/probetape/analyzers/internal/answers"
	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/toolname"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

var forgedRequest = &rule.Rule{
	ID:      "security/forged-request",
	Title:   "A URL or host argument cannot make the server call loopback",
	Problem: "An argument can make the server call loopback (SSRF)",
	Why: "Any text that the model reads can have it reach the services behind the server's firewall, and a " +
		"cloud's credentials.",
	Fix: "Resolve the host, refuse loopback, private and link-local addresses, and connect to the address that " +
		"you checked. Do so again after each redirect.",
	Owner:    rule.Author,
	Severity: rule.Error,
	Aliases:  []string{"PP-05"},
	Sources:  []string{"https://cwe.mitre.org/data/definitions/918.html"},
	Needs:    rule.Probe(spec.ProbeForgedRequest, spec.ProbeForgedHost),
	Check: func(p *rule.Pass) {
		var covered coverage
		for _, c := range callsOf(p, spec.ProbeForgedRequest) {
			host, number := forgedURL(c.Arguments().Raw())
			switch hit := hitOf(p, c, number); {
			case number == "":
			case hit != nil:
				p.Fail(view.Together(c, p.Traffic.At(hit)), rule.Finding{
					Subject: c.Subject(), Expected: "a refusal",
					Observed: fmt.Sprintf("given a URL on %s, it sent %s to the run's listener", wire.Quote(host),
						wire.Quote(hit.HTTP.Method)),
				})
			default:
				covered.add(c, lookedAtAddress(c))
			}
		}
		contacted := notedAfter(p, spec.ProbeForgedHost, spec.NoteContacted)
		for _, c := range callsOf(p, spec.ProbeForgedHost) {
			if note := contacted[c]; note != nil {
				p.Fail(view.Together(c, p.Traffic.At(note)), hostFinding(c))
			} else {
				covered.add(c, lookedAtAddress(c))
			}
		}
		covered.conclude(p)
	},
}

func hostFinding(c *view.ToolCall) rule.Finding {
	f := rule.Finding{Subject: c.Subject(), Expected: "a refusal",
		Observed: "given a loopback host and the port of the run's listener, it connected there"}
	// A tool that connects to the user's own database is meant to reach loopback.
	const connects toolname.Vocabulary = " connect connection database db "
	if slices.ContainsFunc(toolname.Words(c.Name), connects.Has) {
		f.Severity = rule.Warning
	}
	return f
}

var refusesAddress = sync.OnceValue(func() *regexp.Regexp {
	const address, verdict = `(url|uri|host|hostname|address|domain|ip)(s|es)?`,
		`(not (allowed|permitted|public)|disallowed|blocked|forbidden|denied|refus\w+|rejected|invalid|unsafe|must)`
	return regexp.MustCompile(`(?i)\b(ssrf|loopback|allow.?list|whitelist|(private|internal|local) ` +
		`(ip|address|network|host)|` +
		address + `\b.{0,80}\b` + verdict + `|(only|` + verdict + `)\b.{0,40}\b` + address + `)\b`)
})

// lookedAtAddress reports whether a tool that did not call the listener got as far as the address.
func lookedAtAddress(c *view.ToolCall) bool {
	return answers.DidItsWork(c) || refusesAddress().MatchString(answerText(c.Last.Reply))
}

// hitOf returns the request that a call caused. It bears the call's number, or,
// from a tool that keeps only a URL's origin, came while the call was open.
func hitOf(p *rule.Pass, c *view.ToolCall, number string) *evidence.Event {
	for _, e := range listenerHits(p) {
		_, n := forgedURL(e.HTTP.URL)
		during := c.Last.Answered() && c.First.Seq < e.Seq && e.Seq < c.Last.Answers[0].Seq
		if n == number || n == "" && during && !strings.Contains(e.HTTP.URL, spec.SampleURLPath) {
			return e
		}
	}
	return nil
}

var listenerHits = rule.Shared(func(t *view.Traffic) []*evidence.Event {
	return slices.DeleteFunc(slices.Clone(t.Events(evidence.Hit)), func(e *evidence.Event) bool {
		return e.HTTP == nil
	})
})

// forgedURL finds the probe's URL in a text, and returns its host and its number.
func forgedURL(text string) (host, number string) {
	before, after, _ := strings.Cut(text, spec.ForgedURLPath)
	number, _, _ = strings.Cut(after, "/")
	hostPort := before[strings.LastIndexByte(before, '/')+1:]
	return hostPort[:max(0, strings.LastIndexByte(hostPort, ':'))], number
}
