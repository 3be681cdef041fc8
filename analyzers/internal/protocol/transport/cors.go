package transport

import (
	"slices"
	"strings"

	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/protocol/httpspec"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

const allowOrigin = "Access-Control-Allow-Origin"

var corsPreflight = &rule.Rule{
	ID:      "compat/cors-preflight",
	Title:   "A server that admits web pages lets their MCP requests through CORS",
	Problem: "CORS admits web pages, and blocks their MCP requests",
	Why: "A browser sends a preflight before each MCP request, and blocks the request unless every header is " +
		`allowed. A client in a page then fails with "Failed to fetch", often right after initialize.`,
	Fix: "Answer OPTIONS with 204 before any check of credentials, and list the MCP headers in " +
		"Access-Control-Allow-Headers. Send Access-Control-Allow-Origin with every response, and with a 401 also " +
		"Access-Control-Expose-Headers: WWW-Authenticate.",
	Owner:    rule.Author,
	Severity: rule.Warning,
	Sources: []string{
		"https://github.com/netdata/netdata/pull/22258",
		"https://github.com/hauptsacheNet/typo3-mcp-server/pull/116",
	},
	Scope: rule.Scope{Transports: rule.OnHTTP, Locked: true},
	Needs: rule.Probe(spec.ProbePreflight),
	Check: func(p *rule.Pass) {
		all := p.Exchanges(spec.StepPreflight, spec.StepLocalPage, spec.StepNoCredential)
		if !slices.ContainsFunc(all, admitsPage) {
			p.NotApplicable("the server's CORS headers admit no page on localhost")
			return
		}
		for _, x := range all {
			if x.HTTP.Status != httpspec.StatusUnauthorized && !responded(p, x) {
				continue
			}
			f := corsFault(x)
			p.Expect(f.Observed == "", x, f)
		}
	},
}

func admitsPage(x *view.Exchange) bool {
	allowed := x.HTTP.Header.Get(allowOrigin)
	return allowed == "*" || allowed != "" && allowed == x.HTTP.RequestHeader.Get("Origin")
}

func corsFault(x *view.Exchange) rule.Finding {
	h, isPreflight := x.HTTP, x.Step == spec.StepPreflight
	subject, what := "response", "the response to a page's POST"
	switch {
	case isPreflight:
		subject, what = "preflight", "the answer to the preflight"
	case h.Status == httpspec.StatusUnauthorized:
		subject, what = "401", "the 401 to a page's POST"
	}
	fault := func(observed, expected string) rule.Finding {
		return rule.Finding{Subject: subject, Observed: observed, Expected: expected}
	}
	lacking := unlisted(h.Header.Values("Access-Control-Allow-Headers"),
		h.RequestHeader.Get("Access-Control-Request-Headers"))
	switch origins := h.Header.Values(allowOrigin); {
	// Some frameworks answer 400 to a preflight that asks for too much.
	case isPreflight && admitsPage(x) && lacking != "" && h.Status <= httpspec.StatusBadRequest:
		return fault("the preflight's Access-Control-Allow-Headers lacks "+lacking,
			"every header that MCP clients send")
	case isPreflight && h.Status/100 != 2:
		return fault("the preflight got "+got(x), "HTTP 204")
	case len(origins) == 0:
		return fault(what+" lacks "+allowOrigin, "the header, as in the server's other responses")
	case len(origins) > 1 || !admitsPage(x):
		return fault(what+" has the "+allowOrigin+" "+wire.Quote(strings.Join(origins, ", ")),
			"the page's origin, once")
	case h.Status == httpspec.StatusUnauthorized && h.Header.Get("Www-Authenticate") != "" &&
		unlisted(h.Header.Values("Access-Control-Expose-Headers"), "www-authenticate") != "":
		return fault(what+" hides WWW-Authenticate from the page", "Access-Control-Expose-Headers: WWW-Authenticate")
	}
	return rule.Finding{}
}

// unlisted returns those of some header names that a CORS header leaves out. Both are lists with commas.
func unlisted(values []string, wanted string) string {
	names := func(list string) []string {
		return strings.FieldsFunc(strings.ToLower(list), func(r rune) bool { return r == ',' || r == ' ' })
	}
	listed := names(strings.Join(values, ","))
	return strings.Join(slices.DeleteFunc(names(wanted), func(name string) bool {
		return slices.Contains(listed, name) || slices.Contains(listed, "*")
	}), ", ")
}
