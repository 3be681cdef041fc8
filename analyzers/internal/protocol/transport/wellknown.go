package transport

import (
	"fmt"
	"strings"

	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/protocol/httpspec"
	"github.com/probetape/probetape/internal/protocol/oauthspec"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
)

var openMetadata = &rule.Rule{
	ID:      "compat/open-server-metadata",
	Title:   "A server that needs no login answers the OAuth well-known paths with 404",
	Problem: "The OAuth well-known paths suggest a login that the server does not have",
	Why: "Some clients look there before they connect. They take a page with status " +
		"200, or another service's metadata, for a reason to start OAuth, and then fail to connect.",
	Fix: "Answer /.well-known/oauth-* with 404, ahead of any route that catches all paths. If the host has an " +
		"authorization server for other purposes, serve MCP from a host of its own.",
	Owner:    rule.Author,
	Severity: rule.Warning,
	Sources: []string{
		"https://github.com/earthobservations/wetterdienst/pull/1772",
		"https://github.com/anthropics/claude-ai-mcp/issues/925",
	},
	Scope: rule.Scope{Transports: rule.OnAnyHTTP},
	Needs: rule.Probe(spec.ProbeOpenMetadata),
	Check: func(p *rule.Pass) {
		for _, x := range p.Exchanges() {
			h, document := x.HTTP, wire.JSON(x.HTTP.Body)
			_, path := oauthspec.Split(h.URL)
			answer := fmt.Sprintf("HTTP %d", h.Status)
			switch {
			case h.Status == 0 || h.Status > httpspec.StatusNotImplemented:
				p.Undecided(path + " got no answer from the server itself")
				continue
			case h.Status == httpspec.StatusOK && document.Has("resource"):
				// A login is optional, or only some tools need one.
				p.OK(x)
				return
			case h.Status == httpspec.StatusOK && document.Has("issuer"):
				answer = "an authorization server's metadata, although the server publishes none for itself"
			case h.Status/100 == 2:
				answer += " with " + wire.Quote(h.Header.Get("Content-Type")) + ", which is no OAuth metadata"
			case h.Status/100 == 3 && !strings.Contains(h.Header.Get("Location"), "/.well-known/"):
				answer += ", a redirect to " + wire.Quote(h.Header.Get("Location"))
			case h.Status != httpspec.StatusUnauthorized && h.Status != httpspec.StatusInternalServerError:
				p.OK(x)
				continue
			}
			p.Fail(x,
				rule.Finding{Subject: "well-known", Observed: "GET " + path + " got " + answer, Expected: "HTTP 404"})
		}
	},
}
