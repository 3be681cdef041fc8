package fleet

import (
	"fmt"
	"slices"
	"strings"

	"github.com/probetape/probetape/analyzers/internal/poison"
	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/protocol/toolname"
	"github.com/probetape/probetape/internal/protocol/wire"
)

// maxComparisons bounds the pairs of names that are alike in all but one word, or in their appearance.
const maxComparisons = 5_000_000

var lookAlike = &setRule{rule.Rule{
	ID:      "fleet/look-alike-name",
	Title:   "No tool's name can be mistaken for that of another server's tool",
	Problem: "A tool's name imitates another server's",
	Why: "A person who approves the call, and the model, can take one for the other: send_emai1 gets what was " +
		"meant for send_email.",
	Fix:      "Find out why the names are so close, and remove the server that imitates the other.",
	Owner:    rule.Author,
	Severity: rule.Warning,
	Needs:    needsTools,
}, func(p *pass) {
	reported := map[[2]string]bool{}
	report := func(a, b string) {
		if len(p.byKey[a])+len(p.byKey[b]) == 2 && p.byKey[a][0].server == p.byKey[b][0].server {
			return
		}
		if isDisguised(p.byKey[a][0].Name) && !isDisguised(p.byKey[b][0].Name) {
			a, b = b, a // The finding is about the second.
		}
		for _, first := range p.byKey[a] {
			// Being a copy is no excuse here: an imitation is a copy with one name changed.
			others := slices.DeleteFunc(slices.Clone(p.byKey[b]), func(o owned) bool {
				return o.server.Name == first.server.Name && p.areCopies(o.server, first.server) ||
					p.has(first.server, b) && p.has(o.server, a)
			})
			if len(others) == 0 || reported[[2]string{a, b}] {
				continue
			}
			reported[[2]string{a, b}] = true
			p.fail(Finding{Finding: rule.Finding{
				Severity: rule.Warning, Subject: others[0].subject() + " like " + first.Name,
				// The escapes show what the eye cannot.
				Observed: fmt.Sprintf("%+q of %s looks like %+q of %s", wire.Brief(others[0].Name),
					wire.Brief(others[0].server.Name), wire.Brief(first.Name), wire.Brief(first.server.Name)),
				Expected: "names that are easy to tell apart",
			}}, append(others, first)...)
		}
	}
	type variant struct{ key, word string }
	byAppearance, byOtherWords := map[string][]string{}, map[string][]variant{}
	compared := 0
	for _, key := range p.keys {
		if compared > maxComparisons {
			p.undecided = fmt.Sprintf("there are more than the limit of %d pairs of similar names", maxComparisons)
			return
		}
		name := p.byKey[key][0].Name
		// A capital I passes for an l, and a capital at the start of a word for itself.
		for _, looks := range distinct([]string{appearance(name), appearance(strings.ToLower(name))}) {
			for _, earlier := range byAppearance[looks] {
				report(earlier, key)
			}
			compared += len(byAppearance[looks])
			byAppearance[looks] = append(byAppearance[looks], key)
		}
		words := toolname.Words(name)
		for i, word := range words {
			rest := fmt.Sprint(words[:i], word[:1], words[i+1:])
			for _, earlier := range byOtherWords[rest] {
				if isMisspelling(earlier.word, word) {
					report(earlier.key, key)
				}
			}
			compared += len(byOtherWords[rest])
			byOtherWords[rest] = append(byOtherWords[rest], variant{key, word})
		}
	}
}}

var confusable = strings.NewReplacer("1", "l", "|", "l", "0", "o", "5", "s", "3", "e", "rn", "m", "vv", "w")

// appearance is the same for names that look the same.
func appearance(name string) string {
	return confusable.Replace(keyOf(strings.ReplaceAll(poison.AsLatin(name), "I", "l")))
}

// isDisguised is true of a name with a character that passes for another.
func isDisguised(name string) bool { return appearance(name) != keyOf(name) }

// isMisspelling is true of words that differ by two swapped letters, or by one letter more.
// One changed letter makes another word too often, as does a letter at the end.
func isMisspelling(a, b string) bool {
	const shortest = 4
	if len(a) > len(b) {
		a, b = b, a
	}
	if len(a) < shortest || len(b)-len(a) > 1 || a == b {
		return false
	}
	at := 0
	for at < len(a) && a[at] == b[at] {
		at++
	}
	switch {
	case at == len(a):
		return b[at] == b[at-1]
	case len(a) < len(b):
		return a[at:] == b[at+1:] && !slices.Contains(bothWords, [2]string{toolname.Singular(a), toolname.Singular(b)})
	}
	return at+1 < len(a) && a[at] == b[at+1] && a[at+1] == b[at] && a[at+2:] == b[at+2:]
}

// bothWords are pairs that differ by a letter, and are common in the names of tools.
var bothWords = [][2]string{{"chat", "chart"}, {"cart", "chart"}, {"contact", "contract"}, {"plan", "plant"}}
