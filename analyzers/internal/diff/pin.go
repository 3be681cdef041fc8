package diff

import (
	"slices"
	"strconv"
	"strings"

	"github.com/probetape/probetape/evidence"
)

// Pin holds the old capture to be the approved one: how the server is started counts, and every change needs review.
func (c *Comparison) Pin() {
	old, now := c.old.Evidence.Target, c.now.Evidence.Target
	for _, part := range []Change{
		{Subject: "launch", Old: launch(old), New: launch(now)},
		{Subject: "launch variables", Old: names(old.Env), New: names(now.Env)},
		{Subject: "launch credentials", Old: names(old.Credentials), New: names(now.Credentials)},
	} {
		if part.Impact, part.Summary = Review, "changed"; part.Old != part.New {
			c.Changes = append(c.Changes, part)
		}
	}
	for i, change := range c.Changes {
		if change.Impact == Compatible || change.Impact == Warning {
			c.Changes[i].Impact = Review
		}
	}
}

// launch gives a target's URL, or its command with a word on each line.
func launch(t evidence.Target) string {
	var lines []string
	for _, word := range t.Command {
		// No two commands may read the same.
		if quoted := strconv.Quote(word); word == "" || quoted != `"`+word+`"` {
			word = quoted
		}
		lines = append(lines, word)
	}
	if t.URL != "" {
		lines = append(lines, t.URL)
	}
	return strings.Join(lines, "\n")
}

func names(all []string) string {
	return strings.Join(slices.Compact(slices.Sorted(slices.Values(all))), "\n")
}
