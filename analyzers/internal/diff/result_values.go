package diff

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/scenario"
)

// ResultChanges are the differences between two snapshots of an answer, as phrases.
type ResultChanges struct {
	// Lost holds what a client that reads the old result can fail on, Changed
	// the other values that differ, and Added the new members.
	Lost, Changed, Added []string
}

// Results compares two snapshots.
func Results(old, now wire.Value) ResultChanges {
	var c ResultChanges
	switch failed, fails := old.Has("error"), now.Has("error"); {
	case fails && !failed:
		c.Lost = []string{"it is now an error"}
	case failed && !fails:
		c.Changed = []string{"it is no longer an error"}
	default:
		c.values("$", old.Get("data"), now.Get("data"))
		for _, part := range [][2]string{{"text", "the text"}, {"other", "the other content"}, {"error", "the error"}} {
			if !old.Get(part[0]).Equal(now.Get(part[0])) {
				c.Changed = append(c.Changed, part[1]+" changed")
			}
		}
	}
	return c
}

func (c *ResultChanges) values(path string, old, now wire.Value) {
	switch {
	case old.Equal(now):
	case !old.Exists():
		c.Added = append(c.Added, path+" is new")
	case !now.Exists():
		c.Lost = append(c.Lost, path+" is gone")
	case old.Kind() != now.Kind() && !old.Is(wire.Null) && !now.Is(wire.Null):
		c.Lost = append(c.Lost, fmt.Sprintf("%s was %s and is %s", path, old.Kind(), now.Kind()))
	case old.Is(wire.Object) && now.Is(wire.Object):
		before, after := maps.Collect(old.Members()), maps.Collect(now.Members())
		keys := slices.AppendSeq(slices.Collect(maps.Keys(before)), maps.Keys(after))
		slices.Sort(keys)
		for _, key := range slices.Compact(keys) {
			c.values(scenario.Member(path, key), before[key], after[key])
		}
	case old.Is(wire.Array) && now.Is(wire.Array) && old.Len() != now.Len():
		c.Changed = append(c.Changed, fmt.Sprintf("the length of %s was %d and is %d", path, old.Len(), now.Len()))
	case old.Is(wire.Array) && now.Is(wire.Array):
		after := maps.Collect(now.Items())
		for i, item := range old.Items() {
			c.values(fmt.Sprintf("%s[%d]", path, i), item, after[i])
		}
	default:
		c.Changed = append(c.Changed, fmt.Sprintf("%s was %s and is %s", path, old, now))
	}
}

// maxNamed bounds the changes that a summary names.
const maxNamed = 3

// Summary names the first changes, the gravest first. It is empty when there are none.
func (c ResultChanges) Summary() string {
	all := slices.Concat(c.Lost, c.Changed, c.Added)
	if len(all) > maxNamed {
		all = append(all[:maxNamed], fmt.Sprintf("and %d more", len(all)-maxNamed))
	}
	return strings.Join(all, ", ")
}
