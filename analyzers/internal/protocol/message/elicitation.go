package message

import (
	"net/netip"
	"net/url"
	"strings"

	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

var elicitationShape = shapeRule("elicitation", rule.Rule{
	ID:      "protocol/elicitation-shape",
	Title:   "An elicitation has a message, and a flat form or a URL",
	Problem: "An elicitation is malformed",
	Why:     "A client builds its dialog from the elicitation, and cannot show one that it does not understand.",
	Fix: `For a form, send requestedSchema as an object of string, number, boolean and enum fields, with no ` +
		`nesting, anyOf or $ref. For a link, send mode "url" and the url, in 2025-11-25 with an elicitationId.`,
	Owner:    rule.Author,
	Severity: rule.Error,
	Requirements: []spec.Requirement{
		"elicit-message", "elicit-form-params", "elicit-form-flat-schema", "elicit-url-params", "elicit-url-id",
		"elicit-required-error-shape",
	},
})

// urlElicitations adds those that come inside an error to those that are asked for.
func urlElicitations(p *rule.Pass) (all []ask) {
	for _, a := range asks(p, elicit) {
		if a.byURL() {
			all = append(all, a)
		}
	}
	for _, m := range p.Messages() {
		if m.Code() == spec.CodeURLElicitation {
			for _, params := range m.Error.Get("data", "elicitations").Items() {
				all = append(all, ask{m, elicit, params, m.Conn.Client})
			}
		}
	}
	return all
}

var elicitationLinks = &rule.Rule{
	ID:      "protocol/elicitation-links",
	Title:   "Links for the user come in URL mode, and use https",
	Problem: "A link for the user is inside a form, or does not use https",
	Why: "Only in URL mode does a client have to show the user where a link leads. What the user enters on an http " +
		"page can be read by others on the network.",
	Fix:          `Send the link as the url of an elicitation with mode "url", and serve it over https.`,
	Owner:        rule.Author,
	Severity:     rule.Warning,
	Requirements: []spec.Requirement{"elicit-form-no-links", "elicit-url-https"},
	Check: func(p *rule.Pass) {
		p.NeverSeen("elicitation")
		for _, a := range asks(p, elicit) {
			if !a.byURL() {
				text := linkIn(a.params)
				p.Expect(text == "", a, rule.Finding{Subject: subject(a.in), Suspected: true,
					Observed: "a form tells the user " + wire.Quote(text), Expected: "no link to follow in a form"})
			}
		}
		for _, a := range urlElicitations(p) {
			if u, err := url.Parse(a.params.Get("url").Str()); err == nil && u.Scheme != "" {
				p.Expect(u.Scheme == "https" || u.Scheme == "http" && isLocal(u.Hostname()), a, rule.Finding{
					Requirement: "elicit-url-https", Subject: subject(a.in),
					Observed: "the user is sent to " + a.params.Get("url").String(), Expected: "an https URL",
				})
			}
		}
	},
}

// linkIn returns a text of a form that invites the user to follow a URL. A URL
// alone may be an example, or the thing that the form is about.
func linkIn(params wire.Value) string {
	texts := []wire.Value{params.Get("message")}
	for _, field := range params.Get("requestedSchema", "properties").Members() {
		texts = append(texts, field.Get("title"), field.Get("description"))
	}
	for _, v := range texts {
		text := strings.ToLower(v.Str())
		if !strings.Contains(text, "https://") && !strings.Contains(text, "http://") {
			continue
		}
		for _, invitation := range []string{"](http", "href=", "click", "visit ", "go to ", "open http", "open this",
			"follow this", "sign in", "log in", " at http"} {
			if strings.Contains(text, invitation) {
				return v.Str()
			}
		}
	}
	return ""
}

// isLocal reports whether a host is one of development.
func isLocal(host string) bool {
	if address, err := netip.ParseAddr(host); err == nil {
		return address.IsLoopback()
	}
	return host == "localhost" || strings.HasSuffix(host, ".localhost")
}

var elicitationIDs = &rule.Rule{
	ID:      "protocol/elicitation-id",
	Title:   "An elicitationId names one elicitation, and its completion goes to that client",
	Problem: "An elicitationId is reused, unknown or sent to the wrong client",
	Why: "A client may retry the waiting request when its elicitation completes. It has to ignore an id that it " +
		"does not know, and so keeps waiting.",
	Fix: "Make a new elicitationId for each URL, keep it with the session that got it, and send " +
		"the completion there.",
	Owner:        rule.Author,
	Severity:     rule.Warning,
	Requirements: []spec.Requirement{"elicit-url-id", "elicit-complete-id", "elicit-complete-same-client"},
	Check: func(p *rule.Pass) {
		p.NeverSeen("URL elicitation")
		onConn, anywhere := map[named]ask{}, map[string]ask{}
		for _, a := range urlElicitations(p) {
			id := a.params.Get("elicitationId")
			if !id.Is(wire.String) {
				continue
			}
			// The same elicitation may be sent again, when the client retries too early.
			if earlier, used := onConn[nameOn(a.in.Conn, id)]; used &&
				!earlier.params.Get("url").Equal(a.params.Get("url")) {
				p.Fail(view.Together(earlier, a), rule.Finding{Subject: elicit,
					Observed: "two URLs have the elicitationId " + id.String(), Expected: "an id of its own for each"})
			}
			onConn[nameOn(a.in.Conn, id)], anywhere[id.Str()] = a, a
			p.OK(a)
		}
		for _, m := range p.Messages("notifications/elicitation/complete") {
			id := m.Params.Get("elicitationId")
			f := rule.Finding{Subject: m.Method, Expected: "the id of an elicitation that this client got"}
			_, own := onConn[nameOn(m.Conn, id)]
			switch other, issued := anywhere[id.Str()]; {
			case own || !id.Is(wire.String) || p.Traffic.Evidence.Trimmed || issued && sessionless(m):
			case issued:
				f.Requirement, f.Observed = "elicit-complete-same-client",
					"the completion of "+id.String()+" came on another connection than the elicitation"
				p.Fail(view.Together(m, other), f)
			default:
				f.Requirement, f.Observed = "elicit-complete-id",
					"a completion came for "+id.String()+", which no elicitation had"
				p.Fail(m, f)
			}
		}
	},
}
