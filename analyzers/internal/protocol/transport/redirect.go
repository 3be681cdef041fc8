package transport

import (
	"fmt"
	"net/url"
	"strings"

	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/protocol/httpspec"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
)

var endpointRedirect = &rule.Rule{
	ID:      "compat/endpoint-redirect",
	Title:   "The endpoint does not redirect over a trailing slash",
	Problem: "The endpoint redirects over a trailing slash",
	Why: "Users and clients write the URL with and without the slash. A redirect to another origin, or one that " +
		"turns the POST into a GET, loses the whole server. Current clients follow a 307 or 308 within the " +
		"origin, so that is only noted.",
	Fix: "Serve both spellings of the path directly. In Starlette, use a Route in place of a Mount. Behind a " +
		"proxy, redirect with a relative Location.",
	Owner:    rule.Author,
	Severity: rule.Warning,
	Sources: []string{
		"https://github.com/anomalyco/opencode/issues/6247",
		"https://github.com/BerriAI/litellm/issues/23688",
		"https://github.com/opensearch-project/opensearch-mcp-server-py/issues/271",
		"https://github.com/agentic-community/mcp-gateway-registry/issues/1606",
	},
	Scope: rule.Scope{Transports: rule.OnHTTP},
	Needs: rule.Probe(spec.ProbeSlash),
	Check: func(p *rule.Pass) {
		for _, x := range p.Exchanges() {
			h := x.HTTP
			from, err := url.Parse(h.URL)
			if err != nil || h.Status == 0 {
				p.Undecided("no HTTP response came")
				continue
			}
			location := h.Header.Get("Location")
			to, err := from.Parse(location)
			// A redirect to another path, such as a login page, is not about the slash.
			if h.Status/100 != 3 || err != nil ||
				strings.TrimSuffix(to.Path, "/") != strings.TrimSuffix(from.Path, "/") {
				p.OK(x)
				continue
			}
			f := rule.Finding{Subject: "slash", Observed: fmt.Sprintf("POST %s got HTTP %d, a redirect to %s",
				wire.Brief(from.Path), h.Status, wire.Quote(location)), Expected: "it is served with no redirect"}
			switch {
			case to.Scheme != from.Scheme || !strings.EqualFold(to.Host, from.Host):
				f.Observed += ", which is another origin"
			case h.Status != httpspec.StatusTemporaryRedirect && h.Status != httpspec.StatusPermanentRedirect:
				f.Observed += ", which turns the POST into a GET"
			default:
				f.Severity = rule.Info
			}
			p.Fail(x, f)
		}
	},
}
