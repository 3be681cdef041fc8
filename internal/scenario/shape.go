package scenario

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/probetape/probetape/internal/protocol/schema"
	"github.com/probetape/probetape/internal/protocol/wire"
)

// children returns the objects and arrays directly inside the values.
func children(values []wire.Value) []wire.Value {
	var all []wire.Value
	add := func(v wire.Value) {
		if v.Is(wire.Object) || v.Is(wire.Array) {
			all = append(all, v)
		}
	}
	for _, v := range values {
		for _, member := range v.Members() {
			add(member)
		}
		for _, item := range v.Items() {
			add(item)
		}
	}
	return all
}

func requiredFields(a Answer, names []string, values Values) []Assertion {
	if len(names) == 0 {
		return nil
	}
	keys := map[string]bool{}
	for level := a.payloads(); len(level) > 0; level = children(level) {
		for _, v := range level {
			for key := range v.Members() {
				keys[key] = true
			}
		}
	}
	var all []Assertion
	for _, written := range names {
		name := values.Text(written)
		x := Assertion{Name: "requiredFields", Value: written, Verdict: holdsIf(keys[name]),
			Observed: "the field is there", Expected: "a field " + wire.Quote(name)}
		if !keys[name] {
			x.Observed = "no such field in " + a.Describe()
		}
		all = append(all, x)
	}
	return all
}

func maxRows(a Answer, most int) Assertion {
	x := Assertion{Name: "maxRows", Verdict: Broken, Expected: fmt.Sprintf("at most %d rows", most),
		Observed: "no rowCount or rowsReturned, and no list named rows, data, items or records"}
	rows := -1.0
	for _, payload := range a.payloads() {
		if n, key := countRows(payload); n > rows {
			rows = n
			x.Verdict, x.Observed = holdsIf(n <= float64(most)), fmt.Sprintf("the count by %s is %.0f", key, n)
		}
	}
	return x
}

// countRows returns the largest count at the outermost level that has one, or -1.
// Deeper lists belong to a row; and a server may return more than it admits to.
func countRows(payload wire.Value) (rows float64, by string) {
	rows = -1
	if payload.Is(wire.Array) {
		return float64(payload.Len()), "the length of the list"
	}
	for level := []wire.Value{payload}; len(level) > 0 && rows < 0; level = children(level) {
		for _, v := range level {
			for key, member := range v.Members() {
				n := -1.0
				switch key {
				case "rowCount", "rowsReturned":
					if f, ok := member.Float(); ok {
						n = f
					}
				case "rows", "data", "items", "records":
					if member.Is(wire.Array) {
						n = float64(member.Len())
					}
				}
				if n > rows {
					rows, by = n, key
				}
			}
		}
	}
	return rows, by
}

// fitsSchema judges $. A schema for an object applies to each block of JSON, where there are several.
func fitsSchema(a Answer, written string, values Values) Assertion {
	root, subjects := values.JSON(written), []wire.Value{a.Data()}
	x := Assertion{Name: "jsonSchema", Verdict: Holds, Observed: "the data fits", Expected: "data that fits the schema"}
	implied := impliedKind(root)
	if blocks := a.jsonBlocks(); !a.structured().Exists() && len(blocks) > 1 &&
		(implied == wire.Object || slices.Equal(schema.Types(root), []string{"object"})) {
		subjects = blocks
	}
	validator, key := schema.Compile(root), Key(x.Name, written)
	for _, data := range subjects {
		// JSON Schema lets any other kind of value pass such a schema unread.
		if !data.Exists() || implied != wire.Missing && !data.Is(implied) {
			x.Verdict, x.Observed = Broken, fmt.Sprintf("the data is %s: %s", data.Kind(), a.Describe())
			return x
		}
		switch fit := validator.Validate(data); fit.Outcome {
		case schema.Undecided:
			x.Verdict, x.Observed = Undecided, fit.Reason
			return x
		case schema.Invalid:
			x.Verdict, x.Observed = Broken, fit.String()
			return a.despiteRedaction(x, key, at(data, fit.Pointer).Str())
		case schema.Valid:
		}
	}
	return a.despiteRedaction(x, key)
}

// impliedKind returns the kind of value that a schema with no "type" is written
// for, or Missing if it has a type or does not tell.
func impliedKind(root wire.Value) wire.Kind {
	resolver, implied := schema.NewResolver(root), wire.Missing
	for _, part := range parts(resolver, root) {
		switch {
		case part.Has("type"):
			return wire.Missing
		case part.Has("properties") || part.Has("required") || part.Has("patternProperties"):
			implied = wire.Object
		case part.Has("items") || part.Has("minItems") || part.Has("maxItems") || part.Has("contains"):
			implied = wire.Array
		}
	}
	return implied
}

// at returns the value that a JSON Pointer leads to.
func at(v wire.Value, pointer string) wire.Value {
	unescape := strings.NewReplacer("~1", "/", "~0", "~")
	for _, token := range strings.Split(pointer, "/")[1:] {
		if i, err := strconv.Atoi(token); err == nil && v.Is(wire.Array) {
			v = v.Index(i)
		} else {
			v = v.Get(unescape.Replace(token))
		}
	}
	return v
}
