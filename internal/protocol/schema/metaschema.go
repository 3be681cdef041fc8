package schema

import (
	"slices"
	"strings"
	"sync"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/probetape/probetape/internal/protocol/wire"
)

// maxProblems bounds what Check reports of one schema.
const maxProblems = 20

// metaschemas compiles each dialect's metaschema on first use.
var metaschemas = func() (all [Draft2020 + 1]func() *jsonschema.Schema) {
	for d := Draft4; d <= Draft2020; d++ {
		all[d] = sync.OnceValue(func() *jsonschema.Schema { return newCompiler(false).MustCompile(d.URL()) })
	}
	return all
}()

// Checker checks schemas against their metaschemas. A metaschema judges each
// keyword apart from the rest, so the Checker asks about one keyword at a time
// and remembers the answers: a catalog repeats the same few thousands of times.
// The zero Checker is ready. It is not safe for concurrent use.
type Checker struct {
	answers map[question][]Problem
}

type question struct {
	dialect        Dialect
	keyword, value string
}

// Check returns the first places, in written order, where a schema breaks the
// metaschema of a dialect. Formats are not asserted, so the syntax of patterns
// and references is no part of it. The dialect must be known.
func (c *Checker) Check(root wire.Value, d Dialect) []Problem {
	if c.answers == nil {
		c.answers = map[question][]Problem{}
	}
	var found []Problem
	c.check(&Node{Schema: root}, d, &found)
	return found[:min(len(found), maxProblems)]
}

func (c *Checker) check(n *Node, d Dialect, found *[]Problem) {
	if len(*found) >= maxProblems {
		return
	}
	if !n.Schema.Is(wire.Object) {
		if !mayStand(n, d) {
			*found = append(*found, Problem{n.Pointer(), "got " + n.Schema.String() + ", want a schema"})
		}
		return
	}
	if n.Schema.Get("$id").Is(wire.String) && n.Schema.Has("$schema") && n.Parent != nil {
		if d = DialectOf(n.Schema); d == UnknownDialect {
			return
		}
	}
	for keyword, value := range n.Schema.Members() {
		for _, p := range c.ask(question{d, keyword, outline(keyword, value, d)}, n.Schema) {
			if len(*found) < maxProblems {
				*found = append(*found, Problem{n.Pointer() + p.Pointer, p.Reason})
			}
		}
	}
	for child := range n.children {
		// 2020-12 has dropped additionalItems, and has refused a list of items above.
		dropped := d == Draft2020 && (child.Keyword == "additionalItems" || child.Keyword == "items" && child.named)
		if _, since := holds(child.Keyword, wire.Value{}); since <= d && !dropped {
			c.check(child, d, found)
		}
	}
}

// mayStand reports whether something other than an object may stand in a node's place.
func mayStand(n *Node, d Dialect) bool {
	if n.Keyword == "dependencies" && n.Schema.Is(wire.Array) {
		return len(n.Schema.Strings()) == n.Schema.Len()
	}
	return n.Schema.Is(wire.Bool) &&
		(d > Draft4 || n.Keyword == "additionalProperties" || n.Keyword == "additionalItems")
}

// outline reduces a keyword's value to what the metaschema can find fault
// with, leaving subschemas to be checked in their turn. It returns "" when
// nothing can be wrong.
func outline(keyword string, value wire.Value, d Dialect) string {
	switch how, _ := holds(keyword, value); {
	case how == holdsOne, how == holdsNamed && value.Is(wire.Object):
		return ""
	case how == holdsList && value.Index(0).Exists():
		return "[{}]"
	case keyword == "default", keyword == "const", hasExtremeNumber(value):
		return ""
	case keyword == "enum" && d > Draft4 && value.Is(wire.Array):
		// Copies of the draft-06 and draft-07 metaschemas disagree on empty and
		// repeating lists, and the text of both only advises against them.
		return ""
	case plainlyRight(keyword, value, d):
		return ""
	}
	return value.Raw()
}

// plainlyRight knows the everyday uses of the everyday keywords, so that a
// sound catalog is checked without compiling a metaschema.
func plainlyRight(keyword string, value wire.Value, d Dialect) bool {
	switch keyword {
	case "description", "title", "pattern", "format", "$ref", "$schema", "$comment":
		return value.Is(wire.String)
	case "type":
		return isTypeName(value.Str()) || distinctStrings(value) && value.Len() > 0 &&
			!slices.ContainsFunc(value.Strings(), func(name string) bool { return !isTypeName(name) })
	case "required":
		return distinctStrings(value) && (d > Draft4 || value.Len() > 0)
	case "minimum", "maximum":
		return value.Is(wire.Number)
	case "exclusiveMinimum", "exclusiveMaximum":
		return value.Is(wire.Number) && d > Draft4
	case "minLength", "maxLength", "minItems", "maxItems":
		n, whole := value.Int()
		return whole && n >= 0
	case "uniqueItems", "deprecated", "readOnly", "nullable":
		return value.Is(wire.Bool)
	case "examples":
		return value.Is(wire.Array)
	}
	return strings.HasPrefix(keyword, "x-")
}

func isTypeName(name string) bool {
	return name != "" && slices.Contains(typeNames[:], name) || name == "integer"
}

func distinctStrings(list wire.Value) bool {
	return list.Is(wire.Array) && len(slices.Compact(slices.Sorted(slices.Values(list.Strings())))) == list.Len()
}

func (c *Checker) ask(q question, s wire.Value) []Problem {
	if q.value == "" {
		return nil
	}
	lone := wire.Map{}
	// The one place where a metaschema ties two keywords together.
	if q.dialect == Draft4 && (q.keyword == "exclusiveMinimum" || q.keyword == "exclusiveMaximum") {
		if bound := "m" + q.keyword[len("exclusiveM"):]; s.Has(bound) {
			lone[bound] = 0
			q.value += " "
		}
	}
	answer, known := c.answers[q]
	if !known {
		lone[q.keyword] = wire.JSON(q.value).Decode()
		answer = problems(metaschemas[q.dialect]().Validate(lone))
		c.answers[q] = answer
	}
	return answer
}
