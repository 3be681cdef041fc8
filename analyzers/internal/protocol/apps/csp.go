package apps

import (
	"fmt"
	"net/url"
	"slices"
	"strings"

	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/analyzers/internal/shape"
	"github.com/probetape/probetape/analyzers/internal/webpage"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
)

// maxSources is how many entries of one list of origins are compared.
const maxSources = 200

var csp = &rule.Rule{
	ID:      "protocol/app-csp",
	Title:   "An MCP App's CSP covers what its page loads",
	Problem: "An MCP App's page loads something that hosts block",
	Why: "A host builds the page's Content Security Policy from _meta.ui.csp, and blocks every origin that is not " +
		"there. The page has no address on your server, so a relative URL leads nowhere. Addresses that a script " +
		"computes, and what other files load in turn, are not seen by this rule.",
	Fix: "Name each origin in _meta.ui.csp of the contents that resources/read returns: resourceDomains for scripts, " +
		"styles, images, fonts and media, connectDomains for fetch and WebSocket, frameDomains for frames. Or " +
		"bundle the files into the page.",
	Owner:        rule.Author,
	Severity:     rule.Error,
	Requirements: []spec.Requirement{"apps-csp-complete", "apps-page-meta"},
	Needs:        needsPages,
	Check: func(p *rule.Pass) {
		all := pages(p)
		judged := 0
		for _, s := range all {
			if judgeLoads(p, s) {
				judged++
			}
		}
		for _, s := range all {
			if judged == len(all) {
				p.OK(s)
			}
		}
	},
}

// listFor names the list of origins that covers each kind of load. Hosts allow no embedded object.
var listFor = map[webpage.Kind]string{
	webpage.Script: "resourceDomains", webpage.Stylesheet: "resourceDomains", webpage.Image: "resourceDomains",
	webpage.Media: "resourceDomains", webpage.Asset: "resourceDomains", webpage.Frame: "frameDomains",
	webpage.Base: "baseUriDomains", webpage.Connection: "connectDomains",
}

var originLists = []string{"resourceDomains", "connectDomains", "frameDomains", "baseUriDomains"}

// policy is the origins of one _meta.ui.csp, by list.
type policy map[string][]webpage.Source

func policyOf(holder wire.Value) policy {
	all := policy{}
	for _, list := range originLists {
		for _, text := range holder.Get("_meta", "ui", "csp", list).Strings() {
			// Hosts join the entries with spaces.
			for word := range strings.FieldsSeq(text) {
				if source, valid := webpage.ParseSource(word); valid && len(all[list]) <= maxSources {
					all[list] = append(all[list], source)
				}
			}
		}
	}
	return all
}

func (c policy) allows(load webpage.Load, address *url.URL) bool {
	return slices.ContainsFunc(c[listFor[load.Kind]], func(s webpage.Source) bool {
		return s.Allows(address, load.Partial)
	})
}

// judgeLoads reports whether all of a page's loads could be judged.
func judgeLoads(p *rule.Pass, s served) bool {
	own := policyOf(s.contents)
	switch {
	case s.html == nil || !s.html.HasElements || slices.ContainsFunc(shape.AppPage(s.contents).Problems,
		func(problem shape.Problem) bool { return strings.HasPrefix(problem.Pointer, "/_meta/ui/csp") }):
		p.Undecided("a page or its csp is malformed")
		return false
	case slices.ContainsFunc(originLists, func(list string) bool { return len(own[list]) > maxSources }):
		p.Undecided(fmt.Sprintf("a page's csp has more origins in one list than the limit of %d", maxSources))
		return false
	case !judgeSources(p, s):
		return false
	}
	// A page is served over HTTPS, from an origin that has none of the server's files.
	base := &url.URL{Scheme: "https"}
	if declared, err := base.Parse(s.html.Base); err == nil {
		base = declared
	}
	elsewhere := misplacedPolicies(p, s)
	for _, load := range s.html.Loads {
		address, err := base.Parse(load.URL)
		switch {
		case err != nil, !slices.Contains([]string{"http", "https", "ws", "wss"}, address.Scheme),
			strings.HasPrefix(load.URL, "#"), strings.ContainsAny(load.URL, "{}"),
			strings.Contains(load.URL, evidence.Redacted) && !strings.Contains(address.RawQuery, evidence.Redacted):
		case address.Host == "":
			reportRelative(p, s, load)
		case !own.allows(load, address):
			p.Fail(s, blocked(s, load, address, elsewhere))
		}
	}
	if s.html.Overfull {
		p.Undecided(fmt.Sprintf("a page names more addresses than the limit of %d", webpage.MaxLoads))
	}
	return !s.html.Overfull
}

// judgeSources reports whether each entry of a page's csp is one that a browser reads.
func judgeSources(p *rule.Pass, s served) bool {
	valid := true
	for _, list := range originLists {
		for _, text := range s.contents.Get("_meta", "ui", "csp", list).Strings() {
			if _, ok := webpage.ParseSource(text); ok || strings.Contains(text, evidence.Redacted) {
				continue
			}
			valid = false
			p.Fail(s, rule.Finding{
				Severity: rule.Warning, Requirement: "apps-page-meta", Subject: s.subject() + " " + list,
				Observed: "csp." + list + " has " + wire.Quote(text), Fold: list + " " + text,
				Expected: `an origin such as "https://cdn.example.com" or "https://*.example.com"`,
			})
		}
	}
	return valid
}

// misplaced is a csp that stands where not every host looks for one.
type misplaced struct {
	policy
	where string
}

func misplacedPolicies(p *rule.Pass, s served) (all []misplaced) {
	if listed := found(p).listed[s.uri]; listed != nil {
		all = append(all, misplaced{policyOf(listed.JSON), inListing})
	}
	all = append(all, misplaced{policyOf(s.Reply.Result), "on the result, outside its contents"})
	return append(all, misplaced{policyOf(found(p).tools[s.uri][0].JSON), "on the tool"})
}

const inListing = "in resources/list"

func blocked(s served, load webpage.Load, address *url.URL, elsewhere []misplaced) rule.Finding {
	origin, list := address.Scheme+"://"+address.Host, listFor[load.Kind]
	f := rule.Finding{
		Severity: rule.Warning, Subject: s.subject() + " " + wire.Brief(origin), Suspected: load.Conditional,
		Observed: describe(load) + ", which its CSP does not allow",
		Expected: wire.Quote(origin) + " in _meta.ui.csp." + list + " of the page's contents",
	}
	if list != "resourceDomains" {
		f.Subject = strings.TrimSpace(f.Subject + " " + list)
	}
	if isEssential(load) {
		f.Severity = rule.Error
	}
	at := slices.IndexFunc(elsewhere, func(m misplaced) bool { return m.allows(load, address) })
	switch {
	case load.Kind == webpage.Plugin:
		f.Observed, f.Expected = describe(load)+", which no CSP of a host allows", "an img, video or iframe element"
	case at >= 0:
		f.Observed = describe(load) + ", and the CSP that allows it is only " + elsewhere[at].where
		// The extension's draft makes hosts fall back on the listing.
		if f.Fold = elsewhere[at].where; f.Fold == inListing {
			f.Severity = rule.Warning
		}
	}
	return f
}

func reportRelative(p *rule.Pass, s served, load webpage.Load) {
	// Stylesheets of libraries name many files that a page never uses.
	if load.Conditional || load.Kind == webpage.Base {
		return
	}
	f := rule.Finding{
		Severity: rule.Warning, Requirement: rule.NoRequirement, Subject: s.subject() + " relative",
		Observed: describe(load) + ", a relative URL that no host serves",
		Expected: "the file inside the page, or an absolute URL whose origin is in the CSP",
	}
	if isEssential(load) {
		f.Severity = rule.Error
	}
	p.Fail(s, f)
}

// isEssential reports whether a page is unlikely to work at all without a load.
func isEssential(load webpage.Load) bool { return load.Kind == webpage.Script && !load.Conditional }

func describe(load webpage.Load) string {
	verb := "loads"
	switch {
	case load.Kind == webpage.Base:
		verb = "takes"
	case load.Conditional:
		verb = "may load"
	}
	return fmt.Sprintf("the page %s %s from %s", verb, load.Kind, wire.Quote(load.URL))
}
