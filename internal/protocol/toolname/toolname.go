// Package toolname reads what the names in a tool's definition suggest.
package toolname

import (
	"slices"
	"strings"
	"unicode"

	"github.com/probetape/probetape/internal/protocol/wire"
)

// Vocabulary is a list of words, each between spaces.
type Vocabulary string

// Has reports whether the word is in the list.
func (v Vocabulary) Has(word string) bool { return strings.Contains(string(v), " "+word+" ") }

const (
	// changes suggest a change wherever they stand in a name.
	changes Vocabulary = " abort accept acknowledge activate add alter append apply approve assign attach ban buy " +
		"cancel checkin checkout chmod chown clean cleanup clear clone configure confirm create deactivate decrement " +
		"del delete deny destroy detach disable discard dismiss drop edit empty enable enqueue erase eval evict exec " +
		"execute expire flush forget grant increment init initialize insert install invalidate invite invoke kick " +
		"kill login logout mark migrate mkdir modify move mutate mv notify nuke overwrite pause pay persist pop " +
		"prune publish purge put reboot reject remember remove rename renew replace reserve reset restart restore " +
		"resume revert revoke rm rmdir rollback rotate save sell send set setup shutdown signup spawn stop submit " +
		"subscribe suspend terminate toggle truncate undo unlink update upgrade upload upsert wipe withdraw write "
	// acts are nouns too, as in get_build and list_commits.
	acts Vocabulary = " archive backup block book build bump call change charge click close comment commit complete " +
		"connect copy deploy deposit dispatch download drag email export fill follow fork generate import index join " +
		"label launch leave like link load lock make manage merge message mint mount mute navigate new open order " +
		"patch pin place play post press process provision pull purchase push rebase record refresh refund register " +
		"release reload reply rerun retry run scale schedule share sign star start store swap switch sync tag trade " +
		"transfer trash trigger tweet vote "
	// reads clearly ask for something.
	reads Vocabulary = " calculate compare describe echo fetch find get grep inspect lookup ls retrieve search show " +
		"summarize validate whoami "
	// readsFirst do so unless they end a longer name, as in shuffle_list.
	readsFirst Vocabulary = " check count list read view "
	// mayRead are verbs that show the rest of a name to be nouns, as in
	// preview_link. They are too vague to stand in for an annotation.
	mayRead Vocabulary = " analyse analyze audit browse classify convert decode detect diff estimate examine expand " +
		"explain explore extract filter measure parse peek preview query render resolve review scan scrape summarise " +
		"trace translate unfurl verify "
	// joins bring in a second verb, as in find_and_merge.
	joins Vocabulary = " and or then "
)

// LooksReadOnly holds when neither a tool's annotations nor its name suggest a change.
// Without an annotation that says so, the name has to read.
func LooksReadOnly(definition wire.Value) bool {
	hints := definition.Get("annotations")
	readOnly, destructive := hints.Get("readOnlyHint"), hints.Get("destructiveHint").True()
	// mcp-go writes out the defaults of the other hints, which mean nothing
	// beside readOnlyHint. Such a tool is taken at its name.
	defaults := readOnly.True() && hints.Get("idempotentHint").Raw() == "false" && hints.Get("openWorldHint").Exists()
	if (destructive && !defaults) || (readOnly.Exists() && !readOnly.True()) {
		return false
	}
	reading, nouns, name := false, false, Words(definition.Get("name").Str())
	for i, word := range name {
		switch {
		case isChange(word), i > 0 && changes.Has(name[i-1]+word), acts.Has(word) && !reading && !nouns:
			return false
		case joins.Has(word):
			reading, nouns = false, false
		case mayRead.Has(word):
			nouns = nouns || (readOnly.True() && !destructive)
		case reads.Has(word), readsFirst.Has(word) && (i == 0 || i < len(name)-1):
			reading = true
		}
	}
	return reading || (readOnly.True() && !destructive)
}

// isChange also knows unassign, recreate and deleteall.
func isChange(word string) bool {
	if stem, undoes := strings.CutPrefix(word, "un"); undoes && (changes.Has(stem) || acts.Has(stem)) {
		return true
	}
	const shortestStem, shortestRest = 5, 3
	for end := shortestStem; end <= len(word)-shortestRest; end++ {
		if rest := word[end:]; changes.Has(word[:end]) &&
			!slices.Contains([]string{"ing", "ation", "ations", "ment", "ments"}, rest) {
			return true
		}
	}
	return changes.Has(word) || changes.Has(strings.TrimPrefix(word, "re"))
}

// maxWordsOf bounds the text that is split, since a name may be of any length.
const maxWordsOf = 1024

// Words splits a name in any of the usual cases into words in lower case.
func Words(name string) []string {
	var spaced strings.Builder
	letters := []rune(name[:min(len(name), maxWordsOf)])
	for i, r := range letters {
		beginsWord := i > 0 && unicode.IsUpper(r) && (unicode.IsLower(letters[i-1]) ||
			(i+2 < len(letters) && unicode.IsLower(letters[i+1]) && unicode.IsLower(letters[i+2])))
		if beginsWord || !unicode.IsLetter(r) {
			spaced.WriteByte(' ')
		}
		if unicode.IsLetter(r) {
			spaced.WriteRune(unicode.ToLower(r))
		}
	}
	return strings.Fields(spaced.String())
}

// SuggestsChange reports whether a name has a verb that changes something.
func SuggestsChange(name string) bool { return slices.ContainsFunc(Words(name), isChange) }

// Destroys reports whether a name has a verb that removes or ends something.
func Destroys(name string) bool {
	const verbs Vocabulary = " clear del delete destroy drop erase flush kill nuke overwrite prune purge remove " +
		"revoke rm rmdir terminate truncate uninstall unlink wipe "
	return slices.ContainsFunc(Words(name), verbs.Has)
}

// Singular drops the ending of a regular English plural from a word, or from the last word of a name.
func Singular(word string) string {
	for _, ending := range [][2]string{{"ss", "ss"}, {"us", "us"}, {"ies", "y"}, {"sses", "ss"}, {"xes", "x"},
		{"ches", "ch"}, {"s", ""}} {
		if stem, found := strings.CutSuffix(word, ending[0]); found {
			return stem + ending[1]
		}
	}
	return word
}
