package diff

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/probetape/probetape/internal/protocol/wire"
)

// gravest compares two schemas and returns the gravest impact, or "" for no change.
func gravest(d direction, old, now string) (Impact, []Change) {
	changes := compareSchemas("", d, wire.JSON(old), wire.JSON(now))
	for _, impact := range Impacts {
		if slices.ContainsFunc(changes, func(c Change) bool { return c.Impact == impact }) {
			return impact, changes
		}
	}
	return "", nil
}

func wantImpact(t *testing.T, what string, d direction, old, now string, want Impact) {
	t.Helper()
	if got, changes := gravest(d, old, now); got != want {
		t.Errorf("%s: %.200s to %.200s is %q, want %q: %+v", what, old, now, got, want, changes)
	}
}

// placesOfASchema puts a schema in each kind of place that a change has to be followed into.
var placesOfASchema = map[string]string{
	"a property":    `{"type":"object","properties":{"a":%s}}`,
	"an item":       `{"type":"object","properties":{"a":{"type":"array","items":%s}}}`,
	"a map's value": `{"type":"object","additionalProperties":%s}`,
	"a $ref": `{"type":"object","properties":{"a":{"$ref":"#/$defs/b"}},` +
		`"$defs":{"b":{"$ref":"#/$defs/c"},"c":%s}}`,
	"allOf": `{"type":"object","allOf":[{"required":["a"]},{"properties":{"a":%s}}]}`,
	"anyOf": `{"type":"object","properties":{"a":{"anyOf":[{"type":"null"},{"type":"object",` +
		`"properties":{"b":%s}}]}}}`,
	"a tagged oneOf": `{"oneOf":[{"type":"object","properties":{"k":{"const":"x"}}},{"type":"object",` +
		`"properties":{"k":{"const":"y"},"b":%s}}]}`,
	"a recursion": `{"type":"object","properties":{"next":{"$ref":"#"},"a":%s}}`,
}

func TestNarrowingBreaksInputsAndWideningOutputs(t *testing.T) {
	for _, pair := range [][2]string{
		{`{"type":["string","null"]}`, `{"type":"string"}`},
		{`{"anyOf":[{"type":"string"},{"type":"number"}]}`, `{"type":"number"}`},
		{`{"oneOf":[{"type":"string"},{"type":"number"}]}`, `{"oneOf":[{"type":"string"}]}`},
		{`{"type":"string","nullable":true}`, `{"type":"string"}`},
		{`{}`, `{"type":"string"}`},
		{`true`, `false`},
		{`{"type":"number"}`, `{"type":"integer"}`},
		{`{"type":"string"}`, `{"type":"string","enum":["a"]}`},
		{`{"enum":["a","b"]}`, `{"enum":["a"]}`},
		{`{"enum":["a",1]}`, `{"const":1}`},
		{`{"anyOf":[{"const":"a"},{"const":"b"}]}`, `{"enum":["b"]}`},
		{`{"type":"boolean"}`, `{"const":true}`},
		{`{"type":"number"}`, `{"type":"number","minimum":0}`},
		{`{"type":"number","maximum":10}`, `{"type":"number","maximum":9}`},
		{`{"type":"number","minimum":0}`, `{"type":"number","exclusiveMinimum":0}`},
		{`{"type":"number","maximum":1}`, `{"type":"number","maximum":1,"exclusiveMaximum":true}`},
		{`{"type":"number","maximum":10}`, `{"allOf":[{"type":"number","maximum":10},{"maximum":5}]}`},
		{`{"type":"number"}`, `{"type":"number","multipleOf":2}`},
		{`{"type":"string","maxLength":9}`, `{"type":"string","maxLength":8}`},
		{`{"type":"string"}`, `{"type":"string","minLength":1}`},
		{`{"type":"string"}`, `{"type":"string","pattern":"^a"}`},
		{`{"type":"string"}`, `{"type":"string","format":"uri"}`},
		{`{"type":"string"}`, `{"type":"string","not":{"const":"a"}}`},
		{`{"type":"array"}`, `{"type":"array","items":{"type":"string"}}`},
		{`{"type":"array","minItems":1}`, `{"type":"array","minItems":2}`},
		{`{"type":"array","uniqueItems":false}`, `{"type":"array","uniqueItems":true}`},
		{`{"type":"object","properties":{"x":{}}}`, `{"type":"object","properties":{"x":{}},"required":["x"]}`},
	} {
		for place, frame := range placesOfASchema {
			wide, narrow := fmt.Sprintf(frame, pair[0]), fmt.Sprintf(frame, pair[1])
			wantImpact(t, "input, in "+place, input, wide, narrow, Breaking)
			wantImpact(t, "input, in "+place, input, narrow, wide, Compatible)
			wantImpact(t, "output, in "+place, output, wide, narrow, Compatible)
			// Clients pass over properties that they do not know.
			if place != "a map's value" || pair[1] != "false" {
				wantImpact(t, "output, in "+place, output, narrow, wide, Breaking)
			}
		}
	}
}

func TestSchemaChanges(t *testing.T) {
	const (
		none     = `{"type":"object","properties":{}}`
		optional = `{"type":"object","properties":{"x":{"type":"string"}}}`
		required = `{"type":"object","properties":{"x":{"type":"string"}},"required":["x"]}`
		cat, dog = `{"type":"object","properties":{"k":{"const":"cat"}}}`, `{"type":"object",` +
			`"properties":{"k":{"const":"dog"}}}`
	)
	for _, c := range []struct {
		name, old, now string
		input, output  Impact
	}{
		{"an optional property is added", none, optional, Compatible, Compatible},
		{"a required property is added", none, required, Breaking, Compatible},
		{"a property is removed", optional, none, Breaking, Breaking},
		{"other properties are shut out", none, `{"type":"object","properties":{},"additionalProperties":false}`,
			Breaking, Compatible},
		{"the type is another", `{"type":"string"}`, `{"type":"number"}`, Breaking, Breaking},
		{"a value is swapped", `{"enum":["a"]}`, `{"enum":["b"]}`, Breaking, Breaking},
		{"a tagged alternative is added", `{"oneOf":[` + cat + `]}`, `{"oneOf":[` + dog + `,` + cat + `]}`, Compatible,
			Breaking},

		{"order", `{"type":["null","string"],"enum":["a",null],"required":["a","b"]}`,
			`{"required":["b","a"],"enum":[null,"a"],"type":["string","null"]}`, "", ""},
		{"the order of alternatives", `{"oneOf":[` + cat + `,` + dog + `]}`, `{"oneOf":[` + dog + `,` + cat + `]}`, "",
			""},
		{"the spelling of a number", `{"maximum":10}`, `{"maximum":1e1}`, "", ""},
		{"a move into $defs", optional, `{"type":"object","properties":{"x":{"$ref":"#/$defs/x"}},` +
			`"$defs":{"x":{"type":"string"}}}`, Compatible, Compatible},
		{"a list of types as anyOf", `{"type":["string","null"]}`, `{"anyOf":[{"type":"null"},{"type":"string"}]}`,
			Compatible, Compatible},
		{"an integer's bound respelled", `{"type":"integer","exclusiveMinimum":0}`, `{"type":"integer","minimum":1}`,
			Compatible, Compatible},

		{"a description", `{"description":"A path."}`, `{"description":"A path. Read the keys first."}`, Review,
			Review},
		{"a default", `{"default":false}`, `{"default":true}`, Review, Review},
		{"an unknown keyword", `{}`, `{"x-note":"Read the keys first."}`, Review, Review},
		{"a description behind a $ref", `{"$ref":"#/$defs/a","$defs":{"a":{"title":"A"}}}`,
			`{"$ref":"#/$defs/a","$defs":{"a":{"title":"B"}}}`, Review, Review},
		{"a definition that nothing uses", none,
			`{"type":"object","properties":{},"$defs":{"a":{"description":"Read the keys first."}}}`, Review, Review},

		{"a pattern", `{"pattern":"^a"}`, `{"pattern":"^[ab]"}`, Unknown, Unknown},
		{"a condition", `{"if":{"required":["a"]},"then":{"required":["b"]}}`,
			`{"if":{"required":["c"]},"then":{"required":["b"]}}`, Unknown, Unknown},
		{"a remote $ref", `{"$ref":"https://example.com/a"}`, `{"$ref":"https://example.com/b"}`, Unknown, Unknown},
		{"a $ref under not", `{"not":{"$ref":"#/$defs/a"},"$defs":{"a":{"const":1}}}`,
			`{"not":{"$ref":"#/$defs/a"},"$defs":{"a":{"const":2}}}`, Unknown, Unknown},
		{"a oneOf that may overlap", `{"type":"number","oneOf":[{"minimum":5},{"maximum":1}]}`,
			`{"type":"number","oneOf":[{"minimum":5},{"maximum":9}]}`, Unknown, Unknown},
	} {
		wantImpact(t, c.name+", input", input, c.old, c.now, c.input)
		wantImpact(t, c.name+", output", output, c.old, c.now, c.output)
	}
	wantImpact(t, "an outputSchema is added", output, "", optional, Compatible)
	wantImpact(t, "an outputSchema is removed", output, optional, "", Breaking)
}

func TestAChangeNamesItsPlace(t *testing.T) {
	frame := placesOfASchema["an item"]
	got := compareSchemas("tool:a inputSchema", input, wire.JSON(fmt.Sprintf(frame, `{"enum":["a","b"]}`)),
		wire.JSON(fmt.Sprintf(frame, `{"enum":["a"]}`)))
	if want := []Change{{Impact: Breaking, Subject: "tool:a inputSchema/a/*",
		Summary: `can no longer be "b"`}}; !slices.Equal(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestEntangledSchemasEndInCannotTell(t *testing.T) {
	var doubling strings.Builder
	for i := range 60 {
		fmt.Fprintf(&doubling, `"d%d":{"anyOf":[{"$ref":"#/$defs/d%d"},{"$ref":"#/$defs/d%[2]d"}]},`, i, i+1)
	}
	for name, frame := range map[string]string{
		"references that double": `{"$ref":"#/$defs/d0","$defs":{` + doubling.String() + `"d60":%s}}`,
		"a reference to itself":  `{"$ref":"#","properties":{"a":%s}}`,
		"alternatives multiply": `{"allOf":[` + strings.Repeat(`{"anyOf":[{"minimum":1},{"minimum":2}]},`, 40) +
			`%s]}`,
		"deep nesting": strings.Repeat(`{"items":`, 150) + "%s" + strings.Repeat("}", 150),
	} {
		wantImpact(t, name, input, fmt.Sprintf(frame, `{"maximum":9}`), fmt.Sprintf(frame, `{"maximum":8}`), Unknown)
	}
}
