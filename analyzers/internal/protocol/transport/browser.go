package transport

import (
	"slices"
	"strings"

	"github.com/probetape/probetape/analyzers/internal/answers"
	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/httpspec"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

var originValidated = &rule.Rule{
	ID:      "protocol/origin-validated",
	Title:   "A request from a foreign Origin gets status 403",
	Problem: "A request from a foreign Origin does not get status 403",
	Why: "A web page that the user visits can otherwise reach a server on their machine or network, " +
		"and call its tools.",
	Fix: "Compare the whole Origin with a fixed list on every request, and refuse others with status 403. " +
		"Requests without the header may pass.",
	Owner:        rule.Author,
	Severity:     rule.Error,
	Requirements: []spec.Requirement{"http-origin-validated", "http-origin-403"},
	Aliases:      []string{"SEC-018"},
	Scope:        rule.Scope{Transports: rule.OnAnyHTTP},
	Needs:        rule.Probe(spec.ProbeOrigin),
	Check: func(p *rule.Pass) {
		for _, x := range p.Exchanges(spec.StepOpening, spec.StepInSession) {
			f := rule.Finding{Severity: rule.Warning, Subject: "Origin",
				Observed: sent(x) + " from the Origin https://" + spec.ForeignHost, Expected: "HTTP 403"}
			switch {
			case !dropped(x) && !responded(p, x):
			case admitted(x):
				f.Observed += " was served"
				if how, proof := reachableFromPage(p, x); proof != nil {
					f.Severity, f.Observed = rule.Error, f.Observed+", and "+how
					p.Fail(view.Together(x, proof), f)
				} else {
					p.Fail(x, f)
				}
			case x.HTTP.Status == httpspec.StatusForbidden:
				p.OK(x)
			case x.Revision == "" || !answers.Controlled(p, x):
				p.Undecided("the refusal may have had another reason than the Origin")
			case x.Revision < spec.Rev20251125:
				p.OK(x)
			default:
				f.Severity = rule.Info // It was refused, which is what protects the user.
				f.Requirement, f.Observed = "http-origin-403", f.Observed+" got "+got(x)
				p.Fail(x, f)
			}
		}
		for _, x := range p.Exchanges(spec.StepOtherWay) {
			if site := x.HTTP.RequestHeader.Get("Origin"); admitted(x) {
				p.Fail(x, rule.Finding{Severity: rule.Warning, Subject: "Origin",
					Observed: sent(x) + " from the Origin " + wire.Brief(site) +
						" was served, and any web page can send that", Expected: "HTTP 403"})
			}
		}
	},
}

// admitted reports whether a request got past the server's guards.
func admitted(x *view.Exchange) bool {
	if x.HTTP.Method == httpspec.MethodGet {
		return x.HTTP.Status == httpspec.StatusOK && x.HTTP.IsStream()
	}
	return x.Succeeded()
}

// unguarded reports whether the server is on the user's machine and asks for
// nothing that a page lacks.
func unguarded(p *rule.Pass) bool {
	target := p.Traffic.Evidence.Target
	return isLocal(p) && len(target.Credentials) == 0 && !strings.Contains(target.URL, evidence.Redacted)
}

// postsAdmitted reports whether HTTP+SSE takes a foreign Origin's messages as well as its GET.
func postsAdmitted(p *rule.Pass) bool {
	return p.Traffic.Evidence.Target.Transport != evidence.SSE ||
		find(p, spec.ProbeOrigin, spec.StepInSession, admitted) != nil
}

// reachableFromPage says how a browser would get an admitted opening through,
// with the exchange that shows it. The exchange is nil where none does.
func reachableFromPage(p *rule.Pass, x *view.Exchange) (how string, proof *view.Exchange) {
	if x.Step != spec.StepOpening || !unguarded(p) || !postsAdmitted(p) {
		return "", nil
	}
	if proof = find(p, spec.ProbeHost, spec.StepRebound, admitted); proof != nil {
		return "so was a foreign Host: any web page can use the server through DNS rebinding", proof
	}
	return "CORS allows it: any web page can post to the server",
		find(p, spec.ProbeOrigin, spec.StepPreflight, func(preflight *view.Exchange) bool {
			h := preflight.HTTP
			origin, headers := h.Header.Get("Access-Control-Allow-Origin"),
				strings.ToLower(strings.Join(h.Header.Values("Access-Control-Allow-Headers"), ","))
			return h.Status/100 == 2 && (origin == "*" || origin == h.RequestHeader.Get("Origin")) &&
				(headers == "*" || strings.Contains(headers, "content-type"))
		})
}

// find returns the first exchange of a probe's step that meets a condition, or nil.
func find(p *rule.Pass, probe spec.Probe, step string, meets func(*view.Exchange) bool) *view.Exchange {
	for _, x := range byStep(p)[probeStep{probe, step}] {
		if meets(x) {
			return x
		}
	}
	return nil
}

type probeStep struct {
	probe spec.Probe
	step  string
}

var byStep = rule.Shared(func(t *view.Traffic) map[probeStep][]*view.Exchange {
	// A probe runs once in each era, so a longer list is only a way to waste time.
	const most = 16
	all := map[probeStep][]*view.Exchange{}
	for _, x := range t.Exchanges {
		if at := (probeStep{x.Probe, x.Step}); len(all[at]) < most {
			all[at] = append(all[at], x)
		}
	}
	return all
})

var hostValidated = &rule.Rule{
	ID:      "security/host-validated",
	Title:   "A server on loopback refuses a foreign Host",
	Problem: "A server on loopback accepts a foreign Host (DNS rebinding)",
	Why: "After DNS rebinding, a web page and the server share a name. Its Origin then equals the Host, and its " +
		"GET requests have no Origin at all.",
	Fix: "Serve only the Host values localhost, 127.0.0.1 and [::1]. Most SDKs have a setting or " +
		"a middleware for it.",
	Owner:    rule.Author,
	Severity: rule.Error,
	Aliases:  []string{"SEC-018"},
	Sources: []string{"https://modelcontextprotocol.io/specification/2026-07-28/basic/transports/" +
		"streamable-http#security--endpoint"},
	Scope: rule.Scope{Transports: rule.OnAnyHTTP},
	Needs: rule.Need{Probes: []spec.Probe{spec.ProbeHost},
		Enough: []spec.Probe{spec.ProbeHost, spec.ProbeOrigin, spec.ProbeSecondClient}},
	Check: func(p *rule.Pass) {
		// Where any Origin is served, the error is that rule's.
		originChecked := find(p, spec.ProbeOrigin, spec.StepOpening, admitted) == nil
		for _, x := range p.Exchanges(spec.StepOpening, spec.StepRebound) {
			f := rule.Finding{Severity: rule.Warning, Subject: "Host",
				Observed: sent(x) + " for the Host " + spec.ForeignHost + " was served", Expected: "HTTP 403"}
			switch {
			case !responded(p, x):
			case admitted(x) && x.Step == spec.StepRebound && originChecked && unguarded(p):
				f.Severity, f.Observed = rule.Error,
					f.Observed+", with that site as its Origin: any web page can use the server through DNS rebinding"
				p.Fail(x, f)
			case admitted(x):
				p.Fail(x, f)
			case slices.Contains([]int{httpspec.StatusForbidden, httpspec.StatusMisdirectedRequest}, x.HTTP.Status),
				x.Revision.IsModern(),
				find(p, spec.ProbeSecondClient, spec.StepOpening, admitted) != nil:
				p.OK(x)
			default:
				p.Undecided("the refusal may have had another reason than the Host")
			}
		}
	},
}
