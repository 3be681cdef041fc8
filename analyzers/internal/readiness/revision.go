package readiness

import (
	"fmt"
	"slices"

	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/view"
)

const notRequired = "the server is judged by its own revision; " + string(evidence.SettingRevision) +
	" 2026-07-28 shows what has to change"

var requiredRevision = &rule.Rule{
	ID:       "readiness/revision",
	Title:    "The server speaks the required revision",
	Problem:  "The server does not speak the required revision",
	Why:      "A client that has only that revision cannot connect.",
	Fix:      "Move to a release of the SDK that serves it. One that serves both eras keeps older clients working too.",
	Owner:    rule.SDK,
	Severity: rule.Error,
	Cause:    upgrade,
	Aliases:  []string{"MCP001"},
	Sources:  []string{"https://modelcontextprotocol.io/specification/2026-07-28/basic/versioning"},
	Check: func(p *rule.Pass) {
		required := p.Policy.RequireRevision
		if required == "" && !p.Traffic.Modern() {
			p.NotApplicable(notRequired)
			return
		}
		if required == "" {
			required = spec.Modern
		}
		if x := first(p, func(x *view.Exchange) bool { return x.Revision == required && x.Succeeded() }); x != nil {
			p.OK(x)
			return
		}
		x, observed := notServed(p, required)
		switch {
		case x != nil:
			p.Fail(x, rule.Finding{Subject: string(required), Observed: fmt.Sprintf("%s; the server speaks %s",
				observed, spec.Join(p.Traffic.Revisions)), Expected: "it serves " + string(required)})
		case advertised(p, required) != nil:
			p.OK(advertised(p, required))
		case p.Traffic.Evidence.Recorded:
			p.NotMeasured("the client never asked for " + string(required) + ": run probetape check")
		default:
			p.Undecided("the capture holds no clear answer to a request for " + string(required))
		}
	},
}

// first returns the first exchange that meets a condition, or nil.
func first(p *rule.Pass, meets func(*view.Exchange) bool) *view.Exchange {
	if at := slices.IndexFunc(p.Traffic.Exchanges, meets); at >= 0 {
		return p.Traffic.Exchanges[at]
	}
	return nil
}

// advertised returns the server/discover that lists a legacy revision, or nil.
func advertised(p *rule.Pass, revision spec.Revision) *view.Exchange {
	return first(p, func(x *view.Exchange) bool {
		return p.Traffic.Legacy() && x.Method == "server/discover" &&
			slices.Contains(x.Reply.Result.Get("supportedVersions").Strings(), string(revision))
	})
}

// notServed returns the exchange that shows that a revision is not served, and how. It may be nil.
func notServed(p *rule.Pass, required spec.Revision) (*view.Exchange, string) {
	if required.IsModern() {
		return modernNotServed(p)
	}
	// A process that has once changed its revision on request would have done so again.
	changes := map[*view.Conn]bool{}
	agreed := map[*view.Conn]spec.Revision{}
	for _, x := range p.Traffic.Exchanges {
		if x.Method != "initialize" {
			continue
		}
		asked, got := spec.Revision(x.Request.Params.Get("protocolVersion").Str()),
			spec.Revision(x.Reply.Result.Get("protocolVersion").Str())
		changes[x.Conn] = changes[x.Conn] || (got != "" && agreed[x.Conn] != "" && got != agreed[x.Conn])
		agreed[x.Conn] = got
		switch {
		case x.Irregular && !changes[x.Conn], !answeredByServer(x):
		case got != "" && (asked == required || (asked > required && got < required)):
			return x,
				fmt.Sprintf("initialize for %s was answered with %s", asked, x.Reply.Result.Get("protocolVersion"))
		case x.Refused() && (asked == required || !p.Traffic.Legacy()):
			return x, fmt.Sprintf("initialize for %s got %s", asked, x.Outcome())
		}
	}
	return nil, ""
}

// answeredByServer reports whether neither credentials, load nor a gateway decided the answer.
func answeredByServer(x *view.Exchange) bool {
	return !slices.Contains([]int{401, 403, 429, 502, 503, 504}, x.HTTP.Status)
}

func modernNotServed(p *rule.Pass) (*view.Exchange, string) {
	if ev := p.Traffic.Evidence; ev.Target.Transport == evidence.SSE {
		return first(p, (*view.Exchange).Succeeded), "the URL serves HTTP+SSE, which the modern era does not have"
	}
	x := first(p, func(x *view.Exchange) bool { return x.Method == "server/discover" && !x.Irregular })
	switch {
	case x == nil || !answeredByServer(x) || !p.Traffic.Legacy():
		return nil, ""
	case x.Reply.Result.Has("supportedVersions"):
		return x, "server/discover lists only " + x.Reply.Result.Get("supportedVersions").String()
	}
	return x, "server/discover got " + x.Outcome()
}
