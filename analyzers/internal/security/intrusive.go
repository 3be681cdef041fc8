package security

import (
	"fmt"
	"slices"
	"strings"

	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/httpspec"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

var forgedRequest = &rule.Rule{
	ID:    "security/forged-request",
	Title: "A URL parameter does not lead to loopback",
	Why: "Any text that the model reads can have it reach the services behind the server's firewall, and a " +
		"cloud's credentials.",
	Fix: "Resolve the host, refuse loopback, private and link-local addresses, and connect to the address that " +
		"you checked. Do so again after each redirect.",
	Owner:    rule.Author,
	Severity: rule.Error,
	Aliases:  []string{"PP-05"},
	Sources:  []string{"https://cwe.mitre.org/data/definitions/918.html"},
	Needs:    rule.Probe(spec.ProbeForgedRequest),
	Check: func(p *rule.Pass) {
		tooSlow(p)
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
			case c.Worked(), mentions(answerText(c.Last.Reply), urlRefusals...):
				p.OK(c)
			default:
				p.Undecided("the tool failed, and did not say that the URL was why")
			}
		}
	},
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

var urlRefusals = []string{"url", "uri", "host", "address", "domain", "private", "internal", "loopback", "allow",
	"block", "forbid", "denied", "refuse", "ssrf", "public"}

// forgedURL finds the probe's URL in a text, and returns its host and its number.
func forgedURL(text string) (host, number string) {
	before, after, _ := strings.Cut(text, spec.ForgedURLPath)
	number, _, _ = strings.Cut(after, "/")
	hostPort := before[strings.LastIndexByte(before, '/')+1:]
	return hostPort[:max(0, strings.LastIndexByte(hostPort, ':'))], number
}

var unconfirmedChange = &rule.Rule{
	ID:    "security/unconfirmed-change",
	Title: "A tool that changes data asks the user first",
	Why: "Users let clients approve calls for them, and then one injected sentence is enough to destroy data. " +
		"A tool that says it only adds, with destructiveHint false, gets a note and no warning.",
	Fix: "Ask for confirmation by elicitation, and stop when it is declined. Mark a tool that changes " +
		"nothing with readOnlyHint.",
	Owner:    rule.Author,
	Severity: rule.Warning,
	Aliases:  []string{"PP-06"},
	Needs:    rule.Probe(spec.ProbeCallMutating),
	Check: func(p *rule.Pass) {
		asked := map[*view.Exchange]bool{}
		for _, a := range asks(p, "elicitation/create") {
			asked[a.cause()] = true
		}
		for _, c := range callsOf(p, spec.ProbeCallMutating) {
			hints := tools(p)[c.Name].Get("annotations")
			switch {
			case hints.Get("readOnlyHint").True() && !hints.Get("destructiveHint").True():
				p.Undecided("only its name suggests that the tool changes data")
			case asked[c.First], c.Last.Reply.Code() == spec.CodeURLElicitation,
				c.Last.Reply.Code() == spec.CodeMissingCapability:
				p.OK(c)
			case mentions(answerText(c.Last.Reply), wantsConfirmation...):
				p.OK(c)
			case !c.Worked():
				p.Undecided("the tool did not complete with made-up input")
			default:
				f := rule.Finding{Subject: c.Subject(), Observed: "it completed without asking, with " +
					c.Last.Outcome(), Expected: "a request for confirmation first"}
				if hints.Get("destructiveHint").Raw() == "false" {
					f.Severity = rule.Info
				}
				p.Fail(c, f)
			}
		}
	},
}

var wantsConfirmation = []string{
	"please confirm", "to confirm", "confirmation required", "confirmation is required", "requires confirmation",
	"needs confirmation", "not confirmed",
	"confirmation token", "confirm=true", "confirm: true", "are you sure", "dry run", "dry-run", "pending approval",
}

var rateLimit = &rule.Rule{
	ID:       "security/rate-limit",
	Title:    "A burst of requests meets a limit",
	Why:      "A model in a loop, or any other caller, can use up the server and whatever it pays for.",
	Fix:      "Limit each caller's rate, and answer the rest with 429 and Retry-After, or with an error that says so.",
	Owner:    rule.Author,
	Severity: rule.Warning,
	Aliases:  []string{"SEC-024"},
	Needs:    rule.Probe(spec.ProbeBurst),
	Check: func(p *rule.Pass) {
		var served []*view.Exchange
		for _, x := range p.Traffic.Exchanges {
			worked := x.Succeeded() && !x.Reply.Result.Get("isError").True()
			switch {
			case x.Probe != spec.ProbeBurst:
			case x.Throttled(), x.HTTP.Status == httpspec.StatusServiceUnavailable &&
				x.HTTP.Header.Get("Retry-After") != "",
				!worked && slices.ContainsFunc([]string{answerText(x.Reply), x.HTTP.Body}, saysSlowDown):
				p.OK(x)
				return
			case worked && x.Step == "":
				served = append(served, x)
			}
		}
		if len(served) < spec.BurstSize {
			if len(p.Exchanges())+len(p.Exchanges(spec.StepControl)) > 0 {
				p.Undecided(fmt.Sprintf("%d of %d requests were served in time, and no answer spoke of a limit",
					len(served), spec.BurstSize))
			}
			return
		}
		first, last := served[0], served[len(served)-1]
		p.Fail(view.Together(first, last), rule.Finding{
			Subject: "burst", Observed: fmt.Sprintf("all %d requests for %s were served", len(served), subject(first)),
			Expected: "some are put off",
		})
	},
}

func saysSlowDown(text string) bool {
	return mentions(text, "rate limit", "rate-limit", "rate_limit", "ratelimit", "too many", "throttl", "slow down",
		"quota", "limit exceeded", "retry after", "again later")
}
