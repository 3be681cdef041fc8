package diff

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/probetape/probetape/internal/noise"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

// stock is what one era of a capture shows of a listing.
type stock struct {
	// items holds the distinct definitions of each name: one, in a sound server.
	items map[string][]wire.Value
	// known is set when nothing can be missing from items.
	known bool
	// refused is the request for a declared listing, if it failed.
	refused *view.Exchange
}

func (e era) stock(list spec.List) stock {
	plain := func(x *view.Exchange) bool {
		return e.has(x.Revision) && (x.Probe == spec.ProbeCatalog || x.Probe == spec.ProbeUndeclared || x.Probe == "")
	}
	var best *view.Listing
	for _, l := range e.Listings(list) {
		if plain(l.Pages[0]) && (best == nil || l.Complete && !best.Complete) {
			best = l
		}
	}
	s := stock{items: map[string][]wire.Value{}}
	if best != nil {
		seen := map[*view.Item]bool{}
		for _, it := range best.Items {
			if name := e.noise.Text(it.Name); !seen[it] {
				seen[it], s.items[name] = true, append(s.items[name], it.JSON)
			}
		}
		s.known = best.Complete && !e.Evidence.Trimmed
		return s
	}
	capabilities := e.greeting().Get("capabilities")
	declared := capabilities.Get(list.Capability).Is(wire.Object)
	s.known = capabilities.Exists() && !declared
	for _, x := range e.Exchanges {
		if x.Method == list.Method && plain(x) && x.Refused() && !x.Throttled() {
			if s.known = true; declared {
				s.refused = x
			}
		}
	}
	return s
}

// neverAsked reports whether the side is a recording of a client that does without a listing.
func (s side) neverAsked(list spec.List) bool {
	return s.Evidence.Recorded && !slices.ContainsFunc(s.Exchanges, func(x *view.Exchange) bool {
		return x.Method == list.Method
	})
}

func (c *Comparison) catalog(list spec.List, old, now era) {
	before, after := old.stock(list), now.stock(list)
	if after.refused != nil && len(before.items) > 0 {
		c.add(Breaking, list.Method, "now gets "+now.noise.Text(after.refused.Outcome()))
		return
	}
	if (!before.known || !after.known) && !old.neverAsked(list) {
		c.missing(list.Method, "a whole answer to it", before.known, after.known)
	}
	for _, name := range keysOf(before.items, after.items) {
		subject := list.Noun + ":" + name
		was, is := before.items[name], after.items[name]
		if slices.EqualFunc(was, is, func(a, b wire.Value) bool { return a.Raw() == b.Raw() }) {
			continue
		}
		was, is = cleaned(old.noise, was), cleaned(now.noise, is)
		switch {
		case is == nil && after.known:
			c.add(Breaking, subject, "removed")
		case was == nil && before.known:
			c.Changes = append(c.Changes,
				Change{Impact: Compatible, Subject: subject, Summary: "added", New: is[0].Get("description").Str()})
		case was == nil || is == nil:
		case len(was) != len(is):
			c.add(Unknown, subject, fmt.Sprintf("the name had %d definitions, and has %d", len(was), len(is)))
		default:
			for i := range was {
				c.item(list, subject, was[i], is[i])
			}
		}
	}
}

// cleaned takes the noise out of one name's definitions, and puts them in order.
func cleaned(n noise.Filter, definitions []wire.Value) (all []wire.Value) {
	for _, v := range definitions {
		all = append(all, n.Value(v))
	}
	slices.SortFunc(all, func(a, b wire.Value) int { return strings.Compare(a.Raw(), b.Raw()) })
	return all
}

func (c *Comparison) item(list spec.List, subject string, old, now wire.Value) {
	for _, m := range differing(old, now) {
		at, summary := subject+" "+wire.Brief(m.key), fmt.Sprintf("was %s, is %s", m.old, m.now)
		switch {
		case list == spec.Tools && m.key == "inputSchema":
			c.Changes = append(c.Changes, compareSchemas(at, input, m.old, m.now)...)
		case list == spec.Tools && m.key == "outputSchema":
			c.Changes = append(c.Changes, compareSchemas(at, output, m.old, m.now)...)
		case list == spec.Tools && m.key == "execution":
			c.execution(at, m)
		case list == spec.Prompts && m.key == "arguments":
			c.arguments(subject, m.old, m.now)
		case m.key == "mimeType" && m.old.Str() != "":
			c.add(Breaking, at, summary)
		case m.key == "mimeType", m.key == "size" && m.now.Is(wire.Number):
			c.add(Compatible, at, summary)
		default:
			c.text(at, m.old, m.now)
		}
	}
}

func (c *Comparison) execution(subject string, execution member) {
	for _, m := range differing(execution.old, execution.now) {
		if m.key != "taskSupport" {
			c.text(subject+"/"+wire.Brief(m.key), m.old, m.now)
			continue
		}
		was, is := cmp.Or(m.old.Str(), "forbidden"), cmp.Or(m.now.Str(), "forbidden")
		impact := Breaking
		if is == "optional" {
			impact = Compatible
		}
		if was != is {
			c.add(impact, subject,
				fmt.Sprintf("running it as a task was %s, and is %s", wire.Brief(was), wire.Brief(is)))
		}
	}
}

func (c *Comparison) arguments(prompt string, old, now wire.Value) {
	byName := func(arguments wire.Value) map[string]wire.Value {
		named := map[string]wire.Value{}
		for _, argument := range arguments.Items() {
			named[argument.Get("name").Str()] = argument
		}
		return named
	}
	before, after := byName(old), byName(now)
	for _, name := range keysOf(before, after) {
		subject, was, is := prompt+" arguments/"+wire.Brief(name), before[name], after[name]
		switch required := is.Get("required").True(); {
		case !is.Exists():
			c.add(Breaking, subject, "removed")
			continue
		case required && !was.Get("required").True():
			c.add(Breaking, subject, "now required")
		case !was.Exists():
			c.Changes = append(c.Changes,
				Change{Impact: Compatible, Subject: subject, Summary: "added", New: is.Get("description").Str()})
		case !required && was.Get("required").True():
			c.add(Compatible, subject, "no longer required")
		}
		for _, m := range differing(was, is) {
			if was.Exists() && m.key != "required" {
				c.text(subject+" "+wire.Brief(m.key), m.old, m.now)
			}
		}
	}
}
