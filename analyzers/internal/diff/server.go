package diff

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

func (c *Comparison) revisions() {
	for _, r := range spec.Revisions {
		before, after := slices.Contains(c.old.Revisions, r), slices.Contains(c.now.Revisions, r)
		lacking, impact, summary := c.now, Breaking, "no longer served"
		if after {
			lacking, impact, summary = c.old, Compatible, "now served"
		}
		switch subject := "revision:" + string(r); {
		case before == after:
		case lacking.declined(r):
			c.add(impact, subject, summary)
		case !lacking.Evidence.Recorded: // One gap stands for all that a recording lacks.
			c.gap(subject, "the "+lacking.label+" capture did not ask for it")
		}
	}
}

// declined reports whether a revision that was not served had its chance. A
// capture does not ask for each one.
func (s side) declined(r spec.Revision) bool {
	return slices.ContainsFunc(s.Exchanges, func(x *view.Exchange) bool {
		if x.Irregular || x.Throttled() || !x.Answered() && !s.Whole() {
			return false
		}
		if r.IsModern() {
			return x.Method == "server/discover" &&
				!slices.Contains(x.Reply.Result.Get("supportedVersions").Strings(), string(r))
		}
		asked, got := spec.Revision(x.Request.Params.Get("protocolVersion").Str()),
			spec.Revision(x.Reply.Result.Get("protocolVersion").Str())
		// A counter-offer is the newest that the server has.
		return x.Method == "initialize" &&
			(asked == r || got.IsLegacy() && got < r && asked > r || !s.Legacy() && s.Whole())
	})
}

// greeting returns the era's first answer to initialize or server/discover.
func (e era) greeting() wire.Value {
	for _, c := range e.Conns {
		if c.Hello != nil && e.has(c.Revision) {
			return c.Hello.Reply.Result
		}
	}
	return wire.Value{}
}

func (c *Comparison) hello(old, now era) {
	before, after := old.noise.Value(old.greeting()), now.noise.Value(now.greeting())
	if !before.Exists() || !after.Exists() {
		c.missing("capabilities", "the server's capabilities and instructions", before.Exists(), after.Exists())
		return
	}
	c.capabilities("capability:", before.Get("capabilities"), after.Get("capabilities"))
	c.text("instructions", before.Get("instructions"), after.Get("instructions"))

	info := func(hello wire.Value) wire.Value {
		return cmp.Or(spec.ServerInfos(hello)...)
	}
	for _, m := range differing(info(before), info(after)) {
		if m.key == "name" || m.key == "version" {
			c.add(Compatible, "server "+m.key, fmt.Sprintf("was %s, is %s", m.old, m.now))
		} else {
			c.text("server "+wire.Brief(m.key), m.old, m.now)
		}
	}
}

// missing tells of evidence that is not on both sides. Where one side has it,
// anything may have changed.
func (c *Comparison) missing(subject, what string, inOld, inNew bool) {
	switch {
	case inOld:
		c.add(Unknown, subject, "the new capture lacks "+what)
	case inNew:
		c.add(Unknown, subject, "the old capture lacks "+what)
	default:
		c.gap(subject, "both captures lack "+what)
	}
}

func (c *Comparison) capabilities(prefix string, old, now wire.Value) {
	declared := func(v wire.Value) bool { return v.Exists() && !v.Is(wire.Null) && v.Raw() != "false" }
	for _, m := range differing(old, now) {
		switch subject := prefix + wire.Brief(m.key); {
		case m.old.Is(wire.Object) && m.now.Is(wire.Object):
			c.capabilities(subject+".", m.old, m.now)
		case declared(m.old) && declared(m.now):
			c.add(Unknown, subject, fmt.Sprintf("was %s, is %s", m.old, m.now))
		// An empty slot for experiments offers nothing.
		case m.key == "experimental" && m.old.Len()+m.now.Len() == 0:
		case declared(m.old):
			c.add(Breaking, subject, "no longer declared")
		case declared(m.now):
			c.add(Compatible, subject, "now declared")
		}
	}
}

// member is one key of two objects. Either value may be Missing.
type member struct {
	key      string
	old, now wire.Value
}

// differing returns the members in which two objects differ, by key.
func differing(old, now wire.Value) []member {
	before, after := maps.Collect(old.Members()), maps.Collect(now.Members())
	var all []member
	for _, key := range keysOf(before, after) {
		if !before[key].Equal(after[key]) {
			all = append(all, member{key, before[key], after[key]})
		}
	}
	return all
}

// keysOf returns the keys that either map has, in order.
func keysOf[V any](a, b map[string]V) []string {
	keys := slices.AppendSeq(slices.Collect(maps.Keys(a)), maps.Keys(b))
	slices.Sort(keys)
	return slices.Compact(keys)
}
