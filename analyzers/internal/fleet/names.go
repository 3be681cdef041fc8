package fleet

import (
	"fmt"
	"slices"
	"strings"

	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/clients"
	"github.com/probetape/probetape/internal/protocol/toolname"
	"github.com/probetape/probetape/internal/protocol/wire"
)

var nameCollision = &setRule{rule.Rule{
	ID:      "fleet/name-collision",
	Title:   "Each tool keeps a name of its own after a client adds the server's name",
	Problem: "A client gives two servers' tools one name",
	Why: "A client joins the server's name to the tool's, replaces some characters and may shorten the result. " +
		"Of two tools that end up with one name, the model gets only one.",
	Fix:      "Rename one of the servers in the config. Short names of letters and digits are safest.",
	Owner:    rule.Author,
	Severity: rule.Warning,
	Needs:    needsTools,
}, func(p *pass) {
	var pairs [][2]owned
	harmed := map[[2]owned][]clients.Client{}
	for _, c := range clients.All() {
		if !c.IsMeasured() || c.Naming.Format == "" || c.Naming.Disambiguates {
			continue
		}
		first := map[string]owned{}
		for _, s := range p.servers {
			for i, tool := range s.Tools {
				name, offered := c.Naming.ToolName(s.Name, tool.Name)
				earlier, taken := first[name]
				// Two captures under one name are not two entries of a config.
				switch pair := [2]owned{earlier, {s, &s.Tools[i]}}; {
				case !taken:
					first[name] = pair[1]
				case offered && earlier.server.Name != s.Name:
					if harmed[pair] == nil {
						pairs = append(pairs, pair)
					}
					harmed[pair] = append(harmed[pair], c)
				}
			}
		}
	}
	for _, group := range groupBy(pairs, func(pair [2]owned) [2]*Server {
		return [2]*Server{pair[0].server, pair[1].server}
	}) {
		f := Finding{Finding: rule.Finding{Severity: rule.Warning, Expected: "a name for each"}}
		var about []owned
		for _, pair := range group {
			about, f.Repeats = append(about, pair[:]...), append(f.Repeats, pair[1].subject())
			for _, c := range harmed[pair] {
				f.Severity = p.severityFor(c.ID, f.Severity)
			}
		}
		var names []string
		for _, c := range harmed[group[0]] {
			name, _ := c.Naming.ToolName(about[0].server.Name, about[0].Name)
			names = append(names, wire.Quote(name)+" in "+c.Name)
		}
		f.Subject, f.Repeats = f.Repeats[0], f.Repeats[1:]
		f.Observed = fmt.Sprintf("%s and %s are both %s", about[0], about[1], strings.Join(names, ", "))
		p.fail(f, about...)
	}
}}

var sameName = &setRule{rule.Rule{
	ID:      "fleet/same-name",
	Title:   "Different servers do not offer a tool of the same name",
	Problem: "Several servers offer the same tool name",
	Why: "A client that puts the server's name in front keeps both tools, and the model chooses between them. So " +
		"one server can get the calls and the data that were meant for another. It is a warning for a tool that " +
		"sends messages or money, runs commands or writes files. Copies of one server, and names as general as " +
		"search, are left out.",
	Fix:      "Switch one of the tools off in the client, or remove the server that you trust less.",
	Owner:    rule.Author,
	Severity: rule.Warning,
	Needs:    needsTools,
}, func(p *pass) {
	var shared [][]owned
	for _, key := range p.keys {
		tools := p.byKey[key]
		if !isGeneral(tools[0].Name) && len(p.ofOthers(tools[0].server, tools)) > 0 {
			shared = append(shared, tools)
		}
	}
	for _, group := range groupBy(shared, func(tools []owned) string {
		return strings.Join(serversOf(tools), "\x00")
	}) {
		f := Finding{Finding: rule.Finding{Severity: rule.Info, Expected: "one server for each name"}}
		sensitive := slices.DeleteFunc(slices.Clone(group), func(tools []owned) bool { return !isSensitive(tools) })
		if len(sensitive) > 0 {
			f.Severity = rule.Warning
		}
		var names []string
		for _, tools := range append(sensitive, slices.DeleteFunc(slices.Clone(group), isSensitive)...) {
			f.Repeats = append(f.Repeats, "tool:"+tools[0].Name+" of "+strings.Join(serversOf(tools), " and "))
			names = append(names, wire.Quote(tools[0].Name))
		}
		f.Subject, f.Repeats = f.Repeats[0], f.Repeats[1:]
		f.Observed = fmt.Sprintf("%s each offer %s", some(serversOf(group[0])), some(names))
		p.fail(f, slices.Concat(group...)...)
	}
}}

func isSensitive(tools []owned) bool {
	return slices.ContainsFunc(tools, func(o owned) bool { return o.roles&(sends|runs) != 0 })
}

// general has the words of names that say nothing of what a server is for.
const general toolname.Vocabulary = " get list search find fetch query check show read create update delete add set " +
	"health status info version ping help about config server tool connection test current me user item record " +
	"data doc documentation resource time all "

// isGeneral is true of a name that any server may have.
func isGeneral(name string) bool {
	words := toolname.Words(name)
	return len(words) == 1 || !slices.ContainsFunc(words, func(word string) bool { return !isIn(general, word) })
}

func serversOf(tools []owned) (names []string) {
	for _, o := range tools {
		names = append(names, o.server.Name)
	}
	return distinct(names)
}

// groupBy gathers the things that have one key, in the order of each group's first.
func groupBy[T any, K comparable](things []T, key func(T) K) (groups [][]T) {
	places := map[K]int{}
	for _, thing := range things {
		k := key(thing)
		if _, found := places[k]; !found {
			places[k], groups = len(groups), append(groups, nil)
		}
		groups[places[k]] = append(groups[places[k]], thing)
	}
	return groups
}
