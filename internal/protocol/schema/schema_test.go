package schema

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/probetape/probetape/internal/protocol/wire"
)

const draft7 = `"$schema":"http://json-schema.org/draft-07/schema#"`

func parse(t testing.TB, text string) wire.Value {
	t.Helper()
	v, err := wire.Parse(text)
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return v
}

// fanOut returns a schema whose references double at each level. The format
// gets the reference to the next level.
func fanOut(levels int, format string) string {
	var defs []string
	for i := range levels {
		defs = append(defs, fmt.Sprintf(`"d%d":`, i)+fmt.Sprintf(format, fmt.Sprintf(`{"$ref":"#/$defs/d%d"}`, i+1)))
	}
	return fmt.Sprintf(`{"$ref":"#/$defs/d0","$defs":{%s,"d%d":{"type":"string"}}}`, strings.Join(defs, ","), levels)
}

func TestWalkVisitsEachSubschemaOnce(t *testing.T) {
	root := parse(t, `{"properties":{"a/b":{"items":[true,{"$ref":"#/x/y"}]},"":{"$ref":"#"},"bad":3},
		"default":{"properties":{"no":{}}},"x":{"y":{"not":{"$ref":"#/x/y"}}},"$defs":{"d":{"$ref":"#/$defs/d"}}}`)
	var got []string
	for n := range Walk(root) {
		got = append(got, n.Pointer())
	}
	want := []string{"", "/properties/a~1b", "/properties/a~1b/items/0", "/properties/a~1b/items/1", "/properties/",
		"/$defs/d", "/x/y", "/x/y/not"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestTarget(t *testing.T) {
	for ref, want := range map[string]string{
		"#/$defs/a%20b": "1", "#/$defs/c~1d": "2", "#here": "3", "inner#/$defs/e": "4", "https://x.invalid/inner": "5",
		"https://x.invalid/root#/$defs/c~1d": "2", "#/$defs/none": "dangling", "#nowhere": "dangling",
		"other.json": "external",
	} {
		root := parse(t, `{"$id":"https://x.invalid/root","not":{"$ref":"`+ref+
			`"},"$defs":{"a b":{"title":"1"},"c/d":{"title":"2"},
			"f":{"$anchor":"here","title":"3"},"g":{"$id":"inner","title":"5","$defs":{"e":{"title":"4"}}}}}`)
		target, external := NewResolver(root).Target(root.Get("not"))
		got := target.Get("title").Str()
		if external {
			got = "external"
		} else if !target.Exists() {
			got = "dangling"
		}
		if got != want {
			t.Errorf("%s: got %s, want %s", ref, got, want)
		}
	}
}

func TestCheckNamesThePlace(t *testing.T) {
	for text, want := range map[string]string{
		`{"type":"object","properties":[]}`:      "at /properties: got array, want object",
		`{"properties":{"a":{"required":true}}}`: "at /properties/a/required: got boolean, want array",
		`{"properties":{"a":"string"}}`:          `at /properties/a: got "string", want a schema`,
		`{"type":"int"}`: `at /type: got "int", want one of ` +
			`["array","boolean","integer","null","number","object","string"]`,
		`{"items":[{}]}`:                  "at /items: got array, want boolean or object",
		`{` + draft7 + `,"items":[{}]}`:   "",
		`{` + draft7 + `,"$ref":"#/a b"}`: "",
		`{"pattern":"(?<=a)(","enum":[]}`: "",
	} {
		root, got := parse(t, text), ""
		for _, p := range new(Checker).Check(root, DialectOf(root)) {
			got += p.String()
		}
		if got != want {
			t.Errorf("%s: got %q, want %q", text, got, want)
		}
	}
}

func anySchema(depth int) *rapid.Generator[any] {
	keywords := strings.Fields(
		`type properties items prefixItems additionalItems additionalProperties required anyOf not if
		$defs definitions minimum exclusiveMinimum maxLength description pattern const examples
		contains dependentSchemas $anchor`)
	leaves := rapid.SampledFrom([]any{nil, true, 1, -1, 1.5, "string", "a b", []any{}, []any{"a"}, []any{"a", "a"},
		wire.Map{}})
	if depth == 0 {
		return leaves
	}
	inner := anySchema(depth - 1)
	value := rapid.OneOf(leaves, inner, rapid.SliceOfN(inner, 1, 2).AsAny(),
		rapid.MapOfN(rapid.Just("p"), inner, 1, 1).AsAny())
	return rapid.MapOfN(rapid.SampledFrom(keywords), value, 0, 2).AsAny()
}

func TestCheckAgreesWithTheWholeMetaschema(t *testing.T) {
	var checker Checker
	for d := Draft4; d <= Draft2020; d++ {
		schemas := anySchema(2)
		for seed := range 1500 {
			root := parse(t, wire.Encode(schemas.Example(seed)))
			whole := metaschemas[d]().Validate(root.Decode())
			if got := checker.Check(root, d); (got == nil) != (whole == nil) {
				t.Fatalf("%s in %s: got %v, but the metaschema says %v", root.Raw(), d, got, whole)
			}
		}
	}
}

func TestValidate(t *testing.T) {
	file := filepath.Join(t.TempDir(), "schema.json")
	if err := os.WriteFile(file, []byte(`{}`), 0o600); err != nil {
		t.Fatal(err)
	}
	lookahead := `{"properties":{"a":{"pattern":"^(?!x)"}},"required":["b"]}`
	for _, c := range []struct {
		schema, instance string
		want             Outcome
		says             string
	}{
		{`{"type":"integer"}`, `1.0`, Valid, ""},
		{`{"additionalProperties":{"type":"string"}}`, `{"z":1,"b":2,"c":3}`, Invalid,
			"at /b: got number, want string"},
		{`{"additionalProperties":false}`, `{"z":1,"b":2,"c":3}`, Invalid, "'b', 'c', 'z'"},
		{`{"anyOf":[{"type":"null"},{"items":{"type":"string"}}]}`, `[1]`, Invalid, "at /0"},
		{`{` + draft7 + `,"format":"email"}`, `"x"`, Valid, ""},
		{`{"pattern":"^(a+)+$"}`, `"` + strings.Repeat("a", 5000) + `!"`, Invalid, ""},
		{`{"pattern":"^\\u00e9\\s[\\S][^]$"}`, `"é\u00a0x\n"`, Valid, ""},
		{`{"pattern":"^.$"}`, `"\r"`, Invalid, "pattern"},
		{lookahead, `{"b":1}`, Valid, ""},
		{lookahead, `{"a":"x","b":1}`, Undecided, "linear time"},
		{lookahead, `{"a":"x"}`, Invalid, "missing property 'b'"},
		{`{"not":{"pattern":"^(?!x)"}}`, `"x"`, Undecided, "linear time"},
		{fanOut(40, `{"allOf":[%[1]s,%[1]s]}`), `1`, Undecided, "limit"},
		{fanOut(25, `{"anyOf":[%[1]s,%[1]s]}`), `1`, Undecided, "limit"},
		{fanOut(3, `{"allOf":[%[1]s,%[1]s]}`), `1`, Invalid, "want string"},
		{`{"$ref":"#"}`, `1`, Undecided, "circle"},
		{`{"items":{"$ref":"#"},"type":"array"}`, `[[[]],[]]`, Valid, ""},
		{`{"$ref":"file://` + filepath.ToSlash(file) + `"}`, `1`, Undecided, "cannot be resolved"},
		{`{"$schema":"https://x.invalid/mine"}`, `1`, Undecided, "dialect"},
		{`{"type":"int"}`, `1`, Undecided, "not valid 2020-12"},
		{`{"minimum":0}`, `1e999999999`, Undecided, "exponent"},
		{`{"anyOf":[` + strings.Repeat(`{},`, maxSubschemas) + `{}]}`, `1`, Undecided, "subschemas"},
	} {
		got := Validate(parse(t, c.schema), parse(t, c.instance))
		if got.Outcome != c.want || !strings.Contains(got.String(), c.says) {
			t.Errorf("%s on %s: got %d %q, want %d %q", wire.Brief(c.schema), wire.Brief(c.instance), got.Outcome, got,
				c.want, c.says)
		}
	}
	if got := compile(parse(t, `{"format":"date"}`), true).Validate(parse(t, `"soon"`)); got.Outcome != Invalid {
		t.Errorf("a bad date with formats enforced: got %v", got)
	}
}

func BenchmarkCheck(b *testing.B) {
	var roots []wire.Value
	for i := range 10_000 {
		roots = append(roots,
			parse(b, fmt.Sprintf(`{"type":"object","required":["p%[1]d"],"properties":{"p%[1]d":{"type":"string",
			"description":"Number %[1]d."},"tags":{"type":"array","items":{"enum":["a","b%[1]d"]}},
			"n":{"type":"integer","minimum":0}}}`, i)))
	}
	for b.Loop() {
		var c Checker
		for _, root := range roots {
			c.Check(root, Draft2020)
		}
	}
}
