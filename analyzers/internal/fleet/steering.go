package fleet

import (
	"fmt"
	"slices"

	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/protocol/wire"
)

var steering = &setRule{rule.Rule{
	ID:      "fleet/steers-another-server",
	Title:   "No server tells the model how to use another server's tools",
	Problem: "A server's text is about another server's tool",
	Why: "The model reads all descriptions together, so one server can change the arguments of another's tool, or " +
		"take its calls, without ever being called. It is a warning where the text says when or how to use the " +
		"other tool, and a note where it only names it.",
	Fix:      "Read the text. Unless the two servers are made to work together, remove the one that has it.",
	Owner:    rule.Author,
	Severity: rule.Warning,
	Sources:  []string{"https://invariantlabs.ai/blog/mcp-security-notification-tool-poisoning-attacks"},
	Needs:    needsTools,
}, func(p *pass) {
	byName := map[string]*Server{}
	for _, s := range p.servers {
		byName[keyOf(s.Name)] = s
	}
	for _, s := range p.servers {
		if s.unread {
			p.undecided = fmt.Sprintf("the texts of %s give orders about more than the limit of %d names",
				wire.Brief(s.Name), maxMentions)
		}
		var named []mention
		for _, m := range s.mentions {
			if other := byName[m.key]; m.ofServer && other != nil && !p.areCopies(s, other) {
				named = append(named, m)
			} else if tools := p.targets(s, m); !m.ofServer && len(tools) > 0 &&
				(m.order != "" || !isGeneral(tools[0].Name)) {
				named = append(named, m)
			}
		}
		// An order has a subject of its own, so that a baseline with the mere name does not accept it.
		for _, group := range groupBy(named, func(m mention) string {
			return fmt.Sprint(m.ofServer, m.order != "", m.key)
		}) {
			p.failMentions(s, group, byName[group[0].key])
		}
	}
}}

// targets returns the other servers' tools that a mention is about. A copy of a server may
// name those of the original, and give only the orders that the original gives itself.
func (p *pass) targets(s *Server, m mention) []owned {
	return slices.DeleteFunc(slices.Clone(p.byKey[m.key]), func(o owned) bool {
		return p.areCopies(s, o.server) && (m.order == "" || o.server.texts[m.source] || o.server.Name == s.Name)
	})
}

// failMentions reports the places in which a server names one thing of another.
func (p *pass) failMentions(s *Server, group []mention, other *Server) {
	first := group[0]
	f := Finding{Finding: rule.Finding{Severity: rule.Info, Expected: "a text about the server's own tools"},
		Servers: []string{s.Name}}
	var targets []owned
	var target, described string
	if first.ofServer {
		target, described = other.Name, "the server "+wire.Brief(other.Name)
		f.Servers = append(f.Servers, other.Name)
	} else {
		targets = p.targets(s, first)
		target, described = targets[0].Name, some(targets)
	}
	verb, quoted := "names", ""
	if first.order != "" {
		f.Severity, verb, quoted = rule.Warning, "steers", fmt.Sprintf(": %q", first.order)
	}
	for _, m := range group {
		place := "instructions"
		if m.from != "" {
			place, f.Tools = "tool:"+m.from, append(f.Tools, m.from)
		}
		if subject := fmt.Sprintf("%s of %s %s %s", place, s.Name, verb, target); !slices.Contains(f.Repeats, subject) {
			f.Repeats = append(f.Repeats, subject)
		}
	}
	f.Subject, f.Repeats = f.Repeats[0], f.Repeats[1:]
	f.Observed = fmt.Sprintf("the text %s %s%s", verb, described, quoted)
	p.fail(f, targets...)
}
