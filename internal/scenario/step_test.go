package scenario

import (
	"fmt"
	"slices"
	"testing"

	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/wire"
)

func TestValuesFillJSON(t *testing.T) {
	values := saved(`{"n":7,"s":"a\"b","o":{"k":[1]},"loop":"{{n}}"}`)
	for text, want := range map[string]string{
		`{"a":"{{n}}","b":"{{ o }}"}`:  `{"a":7,"b":{"k":[1]}}`,
		`["#{{n}}","{{s}}!","{{o}}."]`: `["#7","a\"b!","{\"k\":[1]}."]`,
		`{"{{n}}": "{sandbox}/a"}`:     `{"7": "/box/a"}`,
		`"{{{{n}}"`:                    `"{{n}}"`,
		`["{{loop}}","x{{loop}}"]`:     `["{{n}}","x{{n}}"]`,
	} {
		if got := values.JSON(text).Raw(); got != want {
			t.Errorf("%s gives %s, want %s", text, got, want)
		}
	}
	if got := (Values{}).Text("{{n}} {{{{"); got != "{{n}} {{{{" {
		t.Errorf("outside a scenario, the braces become %s", got)
	}
}

func TestSave(t *testing.T) {
	answer := saying(`{"rows":[{"id":1,"name":"a"},{"id":2,"name":"b"}],"note":"made #42.","nil":null}`)
	for save, want := range map[evidence.Save]string{
		{Path: "$.rows[?@.name=='b'].id"}:              "2",
		{Path: "$.rows[*].id"}:                         "[1,2]",
		{Path: "$.nil"}:                                "null",
		{Path: "$.note", Pattern: `#(\d+)`}:            `"42"`,
		{Path: "$.note", Pattern: `\d+`, Number: true}: "42",
		{Path: "$.note", Pattern: `^\d+`}:              `$.note is "made #42.", which does not match "^\\d+"`,
		{Path: "$.rows[0].name", Number: true}:         `"a" is no number`,
		{Path: "$.rows[2]"}:                            "$.rows[2] is absent from " + answer.Data().String(),
	} {
		values := saved(`{"":"old"}`)
		missing := values.Save([]evidence.Save{save}, answer)
		got := values.Saved[""].Raw()
		if len(missing) > 0 {
			got += missing[0].Observed
		}
		if got != want {
			t.Errorf("%+v gives %s, want %s", save, got, want)
		}
	}
}

func TestKeysFollowWhatIsSent(t *testing.T) {
	keys := func(edit func(steps []evidence.Step)) []string {
		steps := []evidence.Step{
			{Action: evidence.ActionCall, Target: "a", Input: `{"x":1,"y":2}`,
				Save: []evidence.Save{{Name: "id", Path: "$.id"}}},
			{Action: evidence.ActionCall, Target: "b", Input: `{"id":"{{id}}"}`},
			{Action: evidence.ActionRead, Target: "c:"},
		}
		edit(steps)
		return StepKeys(evidence.Scenario{Steps: steps})
	}
	original := keys(func([]evidence.Step) {})
	for name, c := range map[string]struct {
		edit func([]evidence.Step)
		kept int
	}{
		"an expectation":      {func(s []evidence.Step) { s[0].Expect.Contains = []string{"a"} }, 3},
		"the order of keys":   {func(s []evidence.Step) { s[0].Input = `{"y":2, "x":1}` }, 3},
		"an unused value":     {func(s []evidence.Step) { s[1].Save = []evidence.Save{{Name: "n", Path: "$"}} }, 3},
		"the last target":     {func(s []evidence.Step) { s[2].Target = "d:" }, 2},
		"a used value's path": {func(s []evidence.Step) { s[0].Save[0].Path = "$.key" }, 1},
		"a scripted answer":   {func(s []evidence.Step) { s[1].Answers.Sampling = []string{"{}"} }, 1},
		"the first input":     {func(s []evidence.Step) { s[0].Input = `{"x":2,"y":2}` }, 0},
	} {
		got := slices.DeleteFunc(keys(c.edit), func(key string) bool { return !slices.Contains(original, key) })
		if !slices.Equal(got, original[:c.kept]) {
			t.Errorf("an edit of %s keeps %v of %v", name, got, original)
		}
	}
}

func TestAgain(t *testing.T) {
	ready := &evidence.Expect{Contains: []string{"ready"}}
	gone := &evidence.Expect{Status: evidence.SampleFail}
	for name, c := range map[string]struct {
		retry   evidence.Retry
		attempt int
		answer  Answer
		want    bool
	}{
		"a busy server":        {evidence.Retry{Attempts: 2}, 1, failing("HTTP 503"), true},
		"the last attempt":     {evidence.Retry{Attempts: 2}, 2, failing("HTTP 503"), false},
		"another error":        {evidence.Retry{Attempts: 2}, 1, failing("no ticket 15030"), false},
		"a result with 503":    {evidence.Retry{Attempts: 2}, 1, saying("503"), false},
		"a timeout":            {evidence.Retry{Attempts: 2}, 1, Answer{Trouble: TimedOut}, true},
		"the user's own word":  {evidence.Retry{Attempts: 2, On: []string{"Locked"}}, 1, failing("it is locked"), true},
		"not yet":              {evidence.Retry{Attempts: 2, Until: ready}, 1, saying("pending"), true},
		"now":                  {evidence.Retry{Attempts: 2, Until: ready}, 1, saying("ready"), false},
		"the word in an error": {evidence.Retry{Attempts: 2, Until: ready}, 1, failing("not ready"), true},
		"still there":          {evidence.Retry{Attempts: 2, Until: gone}, 1, saying("a"), true},
		"gone":                 {evidence.Retry{Attempts: 2, Until: gone}, 1, failing("a"), false},
	} {
		if got := Again(evidence.Step{Retry: c.retry}, c.attempt, c.answer, Values{}); got != c.want {
			t.Errorf("%s: %t", name, got)
		}
	}
}

func TestUnknownArguments(t *testing.T) {
	const query = `"properties":{"query":{},"limit":{},"filter":{"$ref":"#/$defs/f"},` +
		`"rows":{"items":{"$ref":"#/$defs/f"}},` +
		`"free":{"properties":{}}},"$defs":{"f":{"properties":{"status":{}}}}`
	for _, c := range []struct{ schema, arguments, want string }{
		{"{" + query + "}", `{"query":1,"filter":{"status":1},"free":{"a":1}}`, "[]"},
		{"{" + query + "}", `{"limt":1}`, `[limt: did you mean "limit"?]`},
		{"{" + query + "}", `{"Query":1}`, `[Query: did you mean "query"?]`},
		{"{" + query + "}", `{"page":1}`, "[page: there are filter, free, limit, query, rows]"},
		{"{" + query + "}", `{"filter":{"stauts":1}}`, `[filter.stauts: did you mean "status"?]`},
		{"{" + query + "}", `{"rows":[{"stauts":1}]}`, `[rows.stauts: did you mean "status"?]`},
		{`{"additionalProperties":true,` + query + "}", `{"page":1,"limit":1,"limits":2}`, "[]"},
		{`{"additionalProperties":true,` + query + "}", `{"limt":1}`, `[limt: did you mean "limit"?]`},
		{`{"anyOf":[{"properties":{"a":{}}},{"properties":{"b":{}}}]}`, `{"b":1}`, "[]"},
		{`{"type":"object"}`, `{"a":1}`, "[]"},
		{`{"properties":{}}`, `{"a":1}`, "[a: there are none]"},
		{`{"$ref":"#"}`, `{"a":1}`, "[]"},
	} {
		got := []string{}
		for _, u := range UnknownArguments(wire.JSON(c.schema), wire.JSON(c.arguments)) {
			got = append(got, u.Name+": "+u.Hint())
		}
		if fmt.Sprint(got) != c.want {
			t.Errorf("%s: got %v, want %s", c.arguments, got, c.want)
		}
	}
}
