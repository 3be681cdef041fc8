package fleet

import (
	"fmt"
	"slices"

	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/protocol/toolname"
	"github.com/probetape/probetape/internal/protocol/wire"
)

var dataPath = &setRule{rule.Rule{
	ID:      "fleet/private-data-path",
	Title:   "The set does not join private data, text by strangers and a way to send data out",
	Problem: "A stranger's text could have private data sent out",
	Why: "A model may follow instructions that it finds in a web page or a message. With all three kinds of tool, " +
		"these can have it read private data and send that away, though no server is at fault. The kinds are " +
		"guessed from the tools' names and arguments.",
	Fix:      "Have the client ask before each call of the tools that send, or use these servers in separate sessions.",
	Owner:    rule.Author,
	Severity: rule.Info,
	Sources:  []string{"https://simonwillison.net/2025/Jun/16/the-lethal-trifecta/"},
	Needs:    needsTools,
}, func(p *pass) {
	having := func(r role) (tools []owned) {
		for _, s := range p.servers {
			for i, tool := range s.Tools {
				if tool.roles&r != 0 {
					tools = append(tools, owned{s, &s.Tools[i]})
				}
			}
		}
		return tools
	}
	// Whoever chooses a URL can put data in it.
	outbound := append(having(sends), having(fetches)...)
	private, untrusted := having(readsPrivate), having(readsUntrusted)
	about := slices.Concat(private, untrusted, outbound)
	if len(private) == 0 || len(untrusted) == 0 || len(outbound) == 0 || len(p.ofOthers(about[0].server, about)) == 0 {
		return
	}
	p.fail(Finding{Finding: rule.Finding{
		Severity: rule.Info, Subject: "tools",
		Observed: fmt.Sprintf("private data from %s; a stranger's text from %s; a way out by %s", some(private),
			some(untrusted), some(outbound)),
		Expected: "at most two of the three",
	}}, about...)
}}

// role is a set of things that a tool seems to do.
type role uint8

const (
	readsPrivate role = 1 << iota
	readsUntrusted
	sends   // a message or money, to someone else
	fetches // a URL of the caller's choice
	runs    // a command, or writes a file
)

// The words of tool names. Nouns are in the singular.
const (
	readVerbs   toolname.Vocabulary = " get read list search find fetch query retrieve download export view show "
	sendVerbs   toolname.Vocabulary = " send post publish reply forward share transfer pay tweet "
	runVerbs    toolname.Vocabulary = " run exec execute eval "
	fetchVerbs  toolname.Vocabulary = " fetch scrape crawl browse navigate visit download extract open read request "
	messages    toolname.Vocabulary = " email mail inbox gmail message sms dm "
	privateData toolname.Vocabulary = " file secret credential password calendar contact note sql env customer drive "
	byStrangers toolname.Vocabulary = " web webpage website tweet issue comment ticket review feed rss "
	programs    toolname.Vocabulary = " command shell bash terminal script code python "
)

// isIn also finds a word that is in the plural.
func isIn(v toolname.Vocabulary, word string) bool {
	return v.Has(word) || v.Has(toolname.Singular(word))
}

func rolesOf(definition wire.Value) (roles role) {
	words := toolname.Words(definition.Get("name").Str())
	has := func(v toolname.Vocabulary) bool {
		return slices.ContainsFunc(words, func(word string) bool { return isIn(v, word) })
	}
	arguments := definition.Get("inputSchema", "properties")
	takesURL := arguments.Has("url") || arguments.Has("urls")
	reads := has(readVerbs)
	for r, holds := range map[role]bool{
		readsPrivate:   reads && (has(privateData) || has(messages)),
		readsUntrusted: reads && (has(byStrangers) || has(messages)),
		// In get_post and list_transfers the verb is a noun.
		sends: !reads && len(words) > 1 && (sendVerbs.Has(words[0]) || has(" send ")),
		fetches | readsUntrusted: has(fetchVerbs) && (takesURL || has(" url webpage ")) ||
			has(" fetch scrape crawl ") && has(" page web "),
		runs: has(runVerbs) && has(programs) || has(" write edit ") && has(" file "),
	} {
		if holds {
			roles |= r
		}
	}
	return roles
}
