package fleet

import (
	"fmt"
	"slices"
	"strings"

	"github.com/probetape/probetape/analyzers/internal/published"
	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/protocol/wire"
)

// Family is the family of these rules.
const Family = "fleet"

// maxFindings bounds the findings of one rule.
const maxFindings = 1000

// setRule is a rule whose check reads a set, where that of other rules reads one capture.
type setRule struct {
	rule.Rule
	check func(*pass)
}

// all has the gravest first, since reports keep this order within a severity.
var all = []*setRule{steering, lookAlike, nameCollision, sameName, dataPath, toolCount, totalSize}

var needsTools = published.ToolList

// Rules lists the rules. They have no Check: Set.Run applies them.
func Rules() (rules []*rule.Rule) {
	for _, r := range all {
		rules = append(rules, &r.Rule)
	}
	return rules
}

// Finding is one thing that is wrong between servers.
type Finding struct {
	rule.Finding
	// Repeats are further subjects that the same remedy covers.
	Repeats []string
	// Servers and Tools name all that it is about.
	Servers, Tools []string
}

// Set is the servers that one client uses together.
type Set struct {
	servers []*Server
	// clients are the ids of those that the servers have to work in.
	clients []string
	// byKey holds each server's first tool with a Tool.key, and keys lists those in the order of the set.
	byKey  map[string][]owned
	keys   []string
	copies map[[2]*Server]bool
}

// owned is a tool with its server.
type owned struct {
	server *Server
	*Tool
}

func (o owned) subject() string { return "tool:" + o.Name + " of " + o.server.Name }

func (o owned) String() string { return wire.Quote(o.Name) + " of " + wire.Brief(o.server.Name) }

// NewSet prepares to judge servers. Whatever harms one of the clients is an error.
func NewSet(servers []*Server, clients []string) *Set {
	// Subjects must not depend on the order of a config or of files.
	servers = slices.SortedStableFunc(slices.Values(servers), func(a, b *Server) int {
		return strings.Compare(a.Name, b.Name)
	})
	set := &Set{servers: servers, clients: clients, byKey: map[string][]owned{}, copies: map[[2]*Server]bool{}}
	for _, s := range servers {
		for i, tool := range s.Tools {
			if set.byKey[tool.key] == nil {
				set.keys = append(set.keys, tool.key)
			}
			if !set.has(s, tool.key) {
				set.byKey[tool.key] = append(set.byKey[tool.key], owned{s, &s.Tools[i]})
			}
		}
	}
	return set
}

// pass is one rule's look at a set.
type pass struct {
	*Set
	findings []Finding
	// undecided says why finding nothing is no pass.
	undecided string
}

// Run applies one of Rules. The reason explains any status but passed and failed.
func (set *Set) Run(r *rule.Rule) (status rule.Status, reason string, findings []Finding) {
	p := &pass{Set: set}
	all[slices.IndexFunc(all, func(own *setRule) bool { return own.ID == r.ID })].check(p)
	var partial []string
	for _, s := range set.servers {
		if !s.whole {
			partial = append(partial, wire.Brief(s.Name))
		}
	}
	switch {
	case len(p.findings) > 0:
		return rule.Failed, "", p.findings
	case len(partial) > 0:
		return rule.Inconclusive, "there is no whole list of the tools of " + some(partial), nil
	case p.undecided != "":
		return rule.Inconclusive, p.undecided, nil
	}
	return rule.Passed, "", nil
}

// fail adds a finding about some tools.
func (p *pass) fail(f Finding, about ...owned) {
	if len(p.findings) >= maxFindings {
		// A serious finding must not be crowded out by notes.
		at := slices.IndexFunc(p.findings, func(earlier Finding) bool { return f.Severity.Above(earlier.Severity) })
		if at < 0 {
			return
		}
		p.findings = slices.Delete(p.findings, at, at+1)
	}
	for _, o := range about {
		f.Servers, f.Tools = append(f.Servers, o.server.Name), append(f.Tools, o.Name)
	}
	f.Servers, f.Tools = distinct(f.Servers), distinct(f.Tools)
	p.findings = append(p.findings, f)
}

// severityFor is Error for a client that the servers have to work in.
func (p *pass) severityFor(client string, otherwise rule.Severity) rule.Severity {
	if slices.ContainsFunc(p.clients, func(id string) bool { return strings.EqualFold(id, client) }) {
		return rule.Error
	}
	return otherwise
}

// areCopies reports whether two entries are one server, such as for two accounts. It
// goes by the tools, since a server can give itself any name.
func (set *Set) areCopies(a, b *Server) bool {
	const fewestByName = 3
	if a == b {
		return true
	}
	if known, found := set.copies[[2]*Server{a, b}]; found {
		return known
	}
	descriptions := map[string]uint64{}
	for _, tool := range a.Tools {
		descriptions[tool.Name] = tool.description
	}
	named, equal := 0, 0
	for _, tool := range b.Tools {
		if description, found := descriptions[tool.Name]; found {
			if named++; description == tool.description {
				equal++
			}
		}
	}
	smaller, larger := min(len(a.Tools), len(b.Tools)), max(len(a.Tools), len(b.Tools))
	// One may be a later version, name its database in its descriptions, or have its writing tools switched off.
	copies := 2*equal > larger || named >= fewestByName && (5*named >= 4*larger || equal == smaller)
	set.copies[[2]*Server{a, b}] = copies
	return copies
}

// has reports whether a server has a tool with a key.
func (set *Set) has(s *Server, key string) bool {
	return slices.ContainsFunc(set.byKey[key], func(o owned) bool { return o.server == s })
}

// ofOthers returns the tools that are not of a server or a copy of it.
func (set *Set) ofOthers(s *Server, tools []owned) []owned {
	return slices.DeleteFunc(slices.Clone(tools), func(o owned) bool { return set.areCopies(s, o.server) })
}

func distinct(names []string) []string { return slices.Compact(slices.Sorted(slices.Values(names))) }

// some lists the first few of some things.
func some[T any](things []T) string {
	const shown = 3
	var names []string
	for _, thing := range things[:min(len(things), shown)] {
		names = append(names, fmt.Sprint(thing))
	}
	if rest := len(things) - shown; rest > 0 {
		return fmt.Sprintf("%s and %d more", strings.Join(names, ", "), rest)
	}
	return strings.Join(names, ", ")
}
