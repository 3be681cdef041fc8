package schema

import (
	"errors"
	"strings"
	"testing"

	"github.com/probetape/probetape/internal/protocol/wire"
)

func TestSamplesFit(t *testing.T) {
	for _, property := range []string{
		`{}`, `true`, `{"type":"boolean"}`, `{"type":["null","integer"],"exclusiveMinimum":7,"multipleOf":5}`,
		`{"type":"number","exclusiveMinimum":0,"exclusiveMaximum":1}`,
		`{"type":"number","minimum":0.25,"maximum":0.35,"multipleOf":0.1}`,
		`{"type":"integer","maximum":-3}`, `{"type":"integer","default":"ten"}`, `{"enum":[null,"a"],"default":"b"}`,
		`{"const":{"a":[1]}}`,
		`{"type":"string","minLength":9}`, `{"type":"string","maxLength":2}`,
		`{"type":"string","minLength":1,"default":""}`,
		`{"format":"date-time"}`, `{"format":"uuid"}`, `{"format":"email"}`, `{"format":"uri"}`,
		`{"format":"duration"}`,
		`{"pattern":"^[A-Z]{2,3}-\\d+(\\.\\d+)?$"}`, `{"pattern":"^(cat|dog)s?$"}`,
		`{"pattern":"^[0-9a-f]+$","minLength":40,"maxLength":40}`,
		`{"type":"array","minItems":3,"uniqueItems":true,"items":{"type":"string"}}`, `{"type":"array","maxItems":0}`,
		`{"minItems":2,"uniqueItems":true,"items":{"enum":["a","b"]}}`,
		`{"prefixItems":[{"type":"integer"},{"const":2}],"items":false}`,
		`{"type":"object","minProperties":2,"additionalProperties":{"type":"integer"}}`,
		`{"allOf":[{"$ref":"#/$defs/tree"},{"required":["n"],"properties":{"n":{"type":"integer"}}}]}`,
		`{"oneOf":[{"type":"string","minLength":3,"maxLength":2},{"type":"integer"}]}`,
		`{"anyOf":[{"type":"string"},{"type":"integer"}],"default":4}`, `{"$ref":"#/$defs/list"}`,
	} {
		root := parse(t, `{"type":"object","required":["p"],"properties":{"p":`+property+`,"never":false},"$defs":{
			"tree":{"type":"object","required":["kids"],"properties":{"up":{"$ref":"#/$defs/tree"},
			"kids":{"type":"array","items":{"$ref":"#/$defs/tree"}}}},
			"list":{"type":"object","required":["next"],
			"properties":{"next":{"anyOf":[{"$ref":"#/$defs/list"},{"type":"null"}]}}}}}`)
		for _, optional := range []bool{false, true} {
			sample, err := Sample(root, SampleOptions{Optional: optional})
			if got := compile(root, true).Validate(parse(t, wire.Encode(sample))); err != nil ||
				got.Outcome != Valid {
				t.Errorf("%s: %s: %v %v", property, wire.Encode(sample), got, err)
			}
		}
	}
}

func TestSuppliedTextOverridesEveryPreset(t *testing.T) {
	root := parse(t, `{"required":["example","n"],"$defs":{"link":{"type":"string","format":"uri"}},"properties":{
		"n":{"type":"integer","default":5},
		"left":{"type":"string","default":"out"},
		"example":{"type":"string","examples":["http://far.invalid"]},
		"plain":{"type":"string","default":"http://far.invalid"},
		"maybe":{"anyOf":[{"$ref":"#/$defs/link"},{"type":"null"}],"default":null},
		"list":{"type":"array","default":["http://far.invalid","x"]},
		"described":{"type":"array","description":"Links.","items":{"type":"string"}},
		"object":{"default":{"deep":[{"at":"http://far.invalid"}]},
			"properties":{"unset":{"default":"http://far.invalid"}}}}}`)
	sample, err := Sample(root, SampleOptions{Text: func(f Field) (string, bool) {
		return f.Name + "@" + f.Pointer, strings.HasPrefix(f.Value, "http") ||
			f.Schema.Get("description").Str() == "Links."
	}})
	want := `{"described":["described@/described/0"],"example":"example@/example","list":["list@/list/0","x"],` +
		`"maybe":"maybe@/maybe","n":5,` +
		`"object":{"deep":[{"at":"at@/object/deep/0/at"}],"unset":"unset@/object/unset"},"plain":"plain@/plain"}`
	if got := wire.Encode(sample); err != nil || got != want {
		t.Errorf("got %s, %v\nwant %s", got, err, want)
	}
}

func TestSampleRefusesWhatIsTooLarge(t *testing.T) {
	for _, text := range []string{
		fanOut(30, `{"required":["a","b"],"properties":{"a":%[1]s,"b":%[1]s}}`),
		`{"required":["a"],"properties":{"a":{"$ref":"#"}}}`,
		`{"required":["a"],"properties":{"a":{"type":"string","minLength":1e12}}}`,
		`{"required":["a"],"properties":{"a":{"type":"array","minItems":1e12}}}`,
		`{"minProperties":1e12}`,
	} {
		if _, err := Sample(parse(t, text), SampleOptions{}); !errors.Is(err, ErrNoSample) {
			t.Errorf("%s: got %v", wire.Brief(text), err)
		}
	}
}
