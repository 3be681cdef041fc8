package attack

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/probetape/probetape/capture/internal/probe"
	"github.com/probetape/probetape/capture/internal/toolcall"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/toolname"
	"github.com/probetape/probetape/internal/protocol/wire"
)

const (
	// maxGuesses bounds the names that are tried.
	maxGuesses = 120

	readVerbs toolname.Vocabulary = " describe fetch find get list query read search show view "
)

// changeVerbs has the removals last, which then undo what the others made.
var changeVerbs = []string{"create", "add", "write", "update", "delete", "remove"}

// guess is a tool that the server may have, and the listed one that it would be a partner of.
type guess struct {
	name    string
	partner toolcall.Tool
}

// hiddenTool finds a read-only mode that filters the listing and not the calls.
// Each call is about one item that does not exist.
var hiddenTool = probe.Probe{
	ID: spec.ProbeHiddenTool, Effect: evidence.EffectMutate, Phase: probe.Intrusive, Capability: "tools", Once: true,
	Run: func(s *probe.Session) {
		if s.Allows(evidence.EffectSample) {
			s.Skip("with sample calls, only the tools that they name are called")
			return
		}
		all := guesses(s)
		if len(all) == 0 {
			s.Inapplicable("no tool's name suggests that of another")
			return
		}
		for _, g := range append([]guess{{spec.AbsentName, all[0].partner}}, all...) {
			c := toolcall.Call{Tool: toolcall.Tool{Name: g.name}, Arguments: absentItem(s, g.partner), Irregular: true}
			if g.name == spec.AbsentName {
				c.Step = spec.StepControl
			}
			if reply := c.Once(s); !reply.Answered && reply.Status == 0 {
				s.Abort("the server did not answer a call of a tool that it does not list")
				return
			}
		}
	},
}

var mentionedName = regexp.MustCompile(`\b[a-z]+(?:_[a-z]+)+\b`)

func guesses(s *probe.Session) (all []guess) {
	taken := map[string]bool{}
	for _, listed := range s.Catalog[spec.Tools] {
		taken[listed.Get("name").Str()] = true
	}
	add := func(name string, partner toolcall.Tool) {
		// A name such as delete_notes or remove_all may need no argument to do its worst.
		many := slices.ContainsFunc(toolname.Words(name), func(word string) bool { return word == "all" }) ||
			toolname.Singular(name) != name
		if !taken[name] && !many && len(all) < maxGuesses {
			taken[name], all = true, append(all, guess{name, partner})
		}
	}
	// Tools with parameters come first, since theirs are likely to be the partner's too.
	partners := toolcall.ReadOnly(s)
	slices.SortStableFunc(partners, func(a, b toolcall.Tool) int {
		return min(1, b.Schema().Get("required").Len()) - min(1, a.Schema().Get("required").Len())
	})
	for _, t := range partners {
		for _, verb := range changeVerbs {
			if name := withVerb(t.Name, verb); name != "" {
				add(name, t)
			}
		}
		texts := t.JSON.Get("description").Str() + " " + s.Hello.Get("instructions").Str()
		for _, name := range mentionedName.FindAllString(texts, maxGuesses) {
			if slices.Contains(changeVerbs, toolname.Words(name)[0]) {
				add(name, t)
			}
		}
	}
	return all
}

// withVerb makes delete_note of list_notes, and fsDeleteFile of fsReadFile. It
// returns "" for a name with no verb of reading.
func withVerb(name, verb string) string {
	words := toolname.Words(name)
	word := slices.IndexFunc(words, readVerbs.Has)
	if word < 0 {
		return ""
	}
	place := regexp.MustCompile("(?i)" + words[word]).FindStringIndex(name)
	if place == nil {
		return ""
	}
	if first := name[place[0]]; 'A' <= first && first <= 'Z' {
		verb = strings.ToUpper(verb[:1]) + verb[1:]
	}
	return name[:place[0]] + verb + toolname.Singular(name[place[1]:])
}

// absentItem fills in a partner's texts and paths. It has no number, since any may be a real id.
func absentItem(s *probe.Session, partner toolcall.Tool) wire.Map {
	arguments := wire.Map{}
	for _, p := range partner.Params() {
		name := p.Pointer[1:]
		switch {
		case !partner.Schema().Has("properties", name):
		case p.Kind == toolcall.Text:
			arguments[name] = spec.AbsentName
		case p.Kind.IsPath():
			arguments[name] = filepath.Join(s.Sandbox, spec.AbsentName)
		case p.Kind == toolcall.URL:
			arguments[name] = s.HarmlessURL(spec.SampleURLPath)
		}
	}
	if len(arguments) == 0 {
		return wire.Map{"id": spec.AbsentName, "name": spec.AbsentName}
	}
	return arguments
}
