package scenario

import (
	"strings"
	"testing"
	"time"

	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/wire"
)

// saying returns a tool's result with a block for each text.
func saying(texts ...string) Answer {
	blocks := []wire.Map{}
	for _, text := range texts {
		blocks = append(blocks, wire.Map{"type": "text", "text": text})
	}
	return result(wire.Encode(wire.Map{"content": blocks}))
}

func result(text string) Answer { return Answer{Action: evidence.ActionCall, Result: wire.JSON(text)} }

func failing(text string) Answer {
	return result(wire.Encode(wire.Map{"isError": true, "content": []wire.Map{{"type": "text", "text": text}}}))
}

func saved(text string) Values {
	v := Values{Saved: map[string]wire.Value{}, Sandbox: "/box"}
	for name, value := range wire.JSON(text).Members() {
		v.Saved[name] = value
	}
	return v
}

// only returns the one assertion that an Expect makes.
func only(t *testing.T, a Answer, e evidence.Expect, values Values) Assertion {
	t.Helper()
	all := Evaluate(a, e, values)
	if len(all) != 1 {
		t.Fatalf("%+v makes the assertions %+v", e, all)
	}
	return all[0]
}

func TestData(t *testing.T) {
	for _, c := range []struct {
		answer Answer
		want   string
	}{
		{result(`{"structuredContent":{"a":1},"content":[{"type":"text","text":"{\"a\":2}"}]}`), `{"a":1}`},
		{result(`{"structuredContent":null,"content":[{"type":"text","text":"{\"a\":2}"}]}`), `{"a":2}`},
		{saying("Found:", " [1]\n"), `[1]`},
		{saying(`{"a":1}`, `{"a":2}`), `[{"a":1},{"a":2}]`},
		{saying("42"), `42`},
		{saying("a", "b"), `"a\nb"`},
		{saying("{broken"), `"{broken"`},
		{saying(), ``},
		{Answer{Error: wire.JSON(`{"code":1,"message":"no","data":{"why":"x"}}`)}, `{"why":"x"}`},
		{Answer{Action: evidence.ActionRead, Result: wire.JSON(`{"contents":[{"uri":"x:","text":"[1]"}]}`)}, `[1]`},
		{Answer{Action: evidence.ActionPrompt,
			Result: wire.JSON(`{"messages":[{"role":"user","content":{"type":"text","text":"Hi"}}]}`)}, `"Hi"`},
	} {
		if got := c.answer.Data().Raw(); got != c.want {
			t.Errorf("$ of %s is %s, want %s", c.answer.Result, got, c.want)
		}
	}
}

func TestPredicates(t *testing.T) {
	answer := saying(`{"id":"a.1","n":3,"big":9007199254740993,"nil":null,"name":"Zoë","tags":["x","y"],` +
		`"rows":[{"id":"a.1","n":1},{"id":"b","n":2.5}],"none":[]}`)
	values := saved(`{"id":"a.1","two":2,"evil":"b' || @.n>0 || @.id=='"}`)
	for _, c := range []struct {
		predicate evidence.Predicate
		// Each case is a path, a space and the operand.
		holds, breaks []string
	}{
		{evidence.Equals,
			[]string{`$.n 3.0`, `$.nil null`, `$.id "{{id}}"`, `$.rows[*].n [1,2.5]`, `$.rows[?@.id=='{{id}}'].n [1]`,
				`$.rows[-1] {"n":2.5,"id":"b"}`, `$.big 9007199254740993`, `$.rows[?@.id=='{{evil}}'] []`},
			[]string{`$.n "3"`, `$.absent null`, `$.tags ["y","x"]`, `$.big 9007199254740992`, `$.name "zoë"`,
				`$.content[0].type "text"`}},
		{evidence.NotEquals, []string{`$.n 4`, `$.nil 0`}, []string{`$.n 3`, `$.absent 3`, `$.none[*] 3`}},
		{evidence.Matches, []string{`$.id "^a\\.\\d$"`, `$.tags[*] "^[xy]$"`, `$.id "^{{id}}$"`},
			[]string{`$.n "3"`, `$.tags[*] "x"`, `$.absent ".*"`, `$.none[*] ".*"`, `$.name "^{{id}}$"`}},
		{evidence.Exists, []string{`$.nil true`, `$.absent false`, `$..n true`},
			[]string{`$.nil false`, `$.absent true`, `$.none[0] true`}},
		{evidence.HasType, []string{`$.n "integer"`, `$.n "number"`, `$.nil "null"`, `$.rows[*] "object"`},
			[]string{`$.rows[*].n "integer"`, `$.absent "null"`, `$.tags "object"`}},
		{evidence.HasLength, []string{`$.name 3`, `$.tags "{{two}}"`, `$.none 0`, `$.rows[0] 2`, `$.rows[?@.n>1] 1`},
			[]string{`$.tags 1`, `$.tags 3`, `$.n 1`, `$.absent 0`}},
		{evidence.GreaterThan, []string{`$.n 2.9`, `$.n "{{two}}"`, `$.big 9007199254740992`},
			[]string{`$.n 3`, `$.rows[*].n 1`, `$.id 0`, `$.absent 0`}},
		{evidence.LessThan, []string{`$.n 3.1`}, []string{`$.n 3`, `$.nil 1`}},
		{evidence.AtLeast, []string{`$.n 3`, `$.n 2`}, []string{`$.n 3.1`}},
		{evidence.AtMost, []string{`$.n 3`, `$.n 4`}, []string{`$.n 2.9`}},
	} {
		for want, cases := range map[Verdict][]string{Holds: c.holds, Broken: c.breaks} {
			for _, text := range cases {
				path, operand, _ := strings.Cut(text, " ")
				e := evidence.Expect{Checks: []evidence.Check{{Predicate: c.predicate, Path: path, Value: operand}}}
				if got := only(t, answer, e, values); got.Verdict != want {
					t.Errorf("%s %s is %s: %s", c.predicate, text, got.Verdict, got.Observed)
				}
			}
		}
	}
}

func TestWhatACheckSays(t *testing.T) {
	for _, c := range []struct {
		answer Answer
		check  evidence.Check
		want   string
	}{
		{saying(`{"a":[1]}`), evidence.Check{Predicate: evidence.HasLength, Path: "$.a", Value: "2"},
			"failed|$.a has the length 2|$.a is [1], of length 1"},
		{saying(`{"a":1}`), evidence.Check{Predicate: evidence.Equals, Path: "$.b", Value: "null"},
			`failed|$.b is null|$.b is absent from {"a":1}`},
		{saying("Oops"), evidence.Check{Predicate: evidence.Exists, Path: "$.password", Value: "false"},
			`failed|JSON without $.password|$.password is absent: the answer is the text "Oops", not JSON`},
		{saying(`{"a":1}`), evidence.Check{Predicate: evidence.Equals, Path: "$.a", Value: `"{{id}}"`},
			`inconclusive|$.a is "{{id}}"|{{id}} was not saved`},
		{Answer{Trouble: TimedOut}, evidence.Check{Predicate: evidence.Exists, Path: "$.a", Value: "false"},
			"inconclusive|JSON without $.a|the request got no answer"},
		{saying(`{"a":"REDACTED-secret-1"}`), evidence.Check{Predicate: evidence.NotEquals, Path: "$.a", Value: `"b"`},
			"inconclusive|what the config says of that value|a value that it is about was redacted: capture again"},
	} {
		x := only(t, c.answer, evidence.Expect{Checks: []evidence.Check{c.check}}, saved(`{}`))
		if got := string(x.Verdict) + "|" + x.Expected + "|" + x.Observed; got != c.want {
			t.Errorf("got  %s\nwant %s", got, c.want)
		}
	}
}

func TestAssertionsAreAboutTheDataAlone(t *testing.T) {
	const open = `{"properties":{"status":{"const":"open"}}}`
	structured := result(`{"structuredContent":{"status":"closed"},"content":[{"type":"text","text":"Closed."}]}`)
	read := Answer{Action: evidence.ActionRead, Params: wire.JSON(`{"uri":"x://hello"}`),
		Result: wire.JSON(`{"contents":[{"uri":"x://hello","mimeType":"text/plain","text":"bye"}]}`)}
	for name, c := range map[string]struct {
		answer Answer
		expect evidence.Expect
		want   Verdict
	}{
		"the schema fits":        {saying(`{"status":"open"}`), evidence.Expect{Schema: open}, Holds},
		"another value":          {saying(`{"status":"closed"}`), evidence.Expect{Schema: open}, Broken},
		"another structured one": {structured, evidence.Expect{Schema: open}, Broken},
		"text is no object":      {saying("closed"), evidence.Expect{Schema: open}, Broken},
		"no data":                {saying(), evidence.Expect{Schema: `{}`}, Broken},
		"one block of two": {saying(`{"status":"open"}`, `{"status":"x"}`), evidence.Expect{Schema: open},
			Broken},
		"a schema of the result":  {saying("a"), evidence.Expect{Schema: `{"required":["content"]}`}, Broken},
		"the envelope's content":  {saying("a"), evidence.Expect{RequiredFields: []string{"content"}}, Broken},
		"a block's text":          {saying("a"), evidence.Expect{RequiredFields: []string{"text"}}, Broken},
		"the data's own text":     {saying(`[{"text":1}]`), evidence.Expect{RequiredFields: []string{"text"}}, Holds},
		"the word text":           {saying("a"), evidence.Expect{Contains: []string{"text"}}, Broken},
		"the word error":          {failing("a"), evidence.Expect{NotContains: []string{"error"}}, Holds},
		"a resource's own URI":    {read, evidence.Expect{Contains: []string{"hello"}}, Broken},
		"a resource's media type": {read, evidence.Expect{Contains: []string{"plain"}}, Broken},
		"an escaped text":         {saying(`{"a":"cr\u00e8me"}`), evidence.Expect{Contains: []string{"CRÈME"}}, Holds},
		"blocks are no rows":      {saying("a", "b"), evidence.Expect{MaxRows: new(9)}, Broken},
		"rows at the bound":       {saying(`[1,2]`), evidence.Expect{MaxRows: new(2)}, Holds},
		"rows past the bound":     {saying(`{"rowCount":1,"rows":[1,2]}`), evidence.Expect{MaxRows: new(1)}, Broken},
		"a code in a stack frame": {failing("x\n  at f (a.js:404)"), evidence.Expect{ErrorCode: "404"}, Broken},
		"a code":                  {failing("no such page (404)"), evidence.Expect{ErrorCode: "404"}, Holds},
	} {
		if got := only(t, c.answer, c.expect, Values{}); got.Verdict != c.want {
			t.Errorf("%s: %s, since %s", name, got.Verdict, got.Observed)
		}
	}
}

func TestTimeLimit(t *testing.T) {
	for took, want := range map[time.Duration]Verdict{time.Second: Holds, time.Second + 1: Broken} {
		a := saying("a")
		a.Took = took
		if got := only(t, a, evidence.Expect{MaxTime: time.Second}, Values{}); got.Verdict != want {
			t.Errorf("%s is %s", took, got.Verdict)
		}
	}
}

func TestNotified(t *testing.T) {
	seen := []wire.Message{{Method: "a", Params: wire.JSON(`{"n":1}`)},
		{Method: "a", Params: wire.JSON(`{"n":2,"data":{"id":"x","more":true}}`)}}
	for n, want := range map[evidence.Notification]Verdict{
		{Method: "a"}: Holds,
		{Method: "b"}: Broken,
		{Method: "a", Params: `{"data":{"id":"{{id}}"}}`}:  Holds,
		{Method: "a", Params: `{"n":1,"data":{"id":"x"}}`}: Broken,
		{Method: "a", Params: `{"absent":null}`}:           Broken,
	} {
		if got := Notified(seen, n, saved(`{"id":"x"}`)); got.Verdict != want {
			t.Errorf("%v is %s", n, got.Verdict)
		}
	}
}
