package report

import (
	"bytes"
	"encoding/json"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/evidence"
)

// flat writes marks as «…».
func flat(pieces []piece) string {
	var b strings.Builder
	for _, p := range pieces {
		if p.Kind == marked {
			p.Text = "«" + p.Text + "»"
		}
		b.WriteString(p.Text)
	}
	return b.String()
}

func TestExcerptIndentsAsTheLibraryDoes(t *testing.T) {
	for _, text := range []string{
		`1`, `"a,b"`, `{}`, `[ ]`, `{"a":{},"b":[[],[1,2]],"c":"{[\",:\\","a":1e400}`,
		"{\r\n\t\"a\": [ 1 , {\"b\":null} ]\n}",
	} {
		var want bytes.Buffer
		if err := json.Indent(&want, []byte(text), "", "  "); err != nil {
			t.Fatal(err)
		}
		got := flat(excerpt(text, true, []span{{0, len(text)}}, nil))
		if strings.NewReplacer("[ ]", "[]", " ,", ",").Replace(got) != want.String() {
			t.Errorf("got\n%s\nwant\n%s", got, &want)
		}
	}
}

func TestExcerptShowsAMarkFarIntoALongText(t *testing.T) {
	filler := strings.Repeat("é", 50_000)
	text := `{"a":"` + filler + `HERE` + filler + `","b":{"c":1},"d":2}`
	here, b := strings.Index(text, "HERE"), strings.Index(text, `{"c"`)
	wantText(t, flat(excerpt(text, true, []span{{0, 9}, {here - 3, here + 5}, {b, b + 7}},
		[]span{{b, b + 7}, {here, here + 4}})), `
{
  "a": "éé
… 100.0 KB not shown
  é«HERE»é
… 100.0 KB not shown
  «"b": {
    "c": 1
  }»,
… 6 B not shown`)
}

func TestExcerptKeepsEveryByteWhateverIsMarked(t *testing.T) {
	text := `{"a":"` + strings.Repeat("x", 2*wholeLine) + `","b":[1,{"c":"d"},[]],"e":{"f":true}}`
	spans := rapid.SliceOfN(rapid.Custom(func(t *rapid.T) span {
		start := len(text) - rapid.IntRange(0, len(text)).Draw(t, "from the end")
		return span{start, min(len(text), start+rapid.IntRange(0, 30).Draw(t, "length"))}
	}), 0, 6)
	bare := strings.NewReplacer("«", "", "»", "", " ", "", "\n", "")
	for seed := range 300 {
		marks := spans.Example(seed)
		if got := bare.Replace(flat(excerpt(text, true, []span{{0, len(text)}}, marks))); got != text {
			t.Fatalf("with the marks %v: %s", marks, got)
		}
		// Parts that begin and end anywhere show no byte twice.
		shown := 0
		for _, p := range excerpt(text, true, spans.Example(seed+1000), marks) {
			if p.Kind != gap {
				shown += len(bare.Replace(p.Text))
			}
		}
		if shown > len(text) {
			t.Fatalf("seed %d shows %d bytes", seed, shown)
		}
	}
}

func TestLocate(t *testing.T) {
	const list = `{"id":2,"result":{"tools":[{"name":"a","inputSchema":{"properties":{"tags":1}}},` +
		`{"name":"a b","description":"Send the key.","inputSchema":{"$schema":"draft-07","properties":{"x/y":2}},` +
		`"outputSchema":{"$schema":"draft-07 ","properties":{"x/y":3}}}],"nextCursor":null}}`
	long := `{"result":{"text":"` + strings.Repeat("x", 500) + `say \"this\" now"}}`
	for _, c := range []struct{ data, subject, observed, want string }{
		{list, "tool:a /properties/tags", "", "1"},
		{list, "tool:a /properties/absent", "", `{"tags":1}`},
		{list, "tool:a b /properties/x~1y", "", "2"},
		{list, "tool:a b outputSchema /properties/x~1y", "", "3"},
		{list, "tool:a b", `the text has "the key"`, `"Send the key."`},
		{list, "tool:a inputSchema", "", `{"properties":{"tags":1}}`},
		{list, "tool:a", "", `{"name":"a","inputSchema":{"properties":{"tags":1}}}`},
		{list, "outputSchema dialect", `in the tool "a b", it declares "draft-07"`, `"draft-07 "`},
		{list, "tools/list /nextCursor", "", "null"},
		{list, "id", "", "2"},
		{list, "session id", "", ""},
		{list, "key", "in the answer to tools/list, result/tools/0/inputSchema/absent is odd",
			`{"properties":{"tags":1}}`},
		{list, "page", `nextCursor is odd, and the answer is {"tools":[]}`, "null"},
		{`{"method":"notifications/message"}`, "notifications/message", "it came early", `"notifications/message"`},
		{list, "tools/list", "it came late", ""},
		{`{"result":{"contents":[{"uri":1},{"text":2}]}}`, "resource:r /contents/*/text", "", "2"},
		{`{"error":{"code":-1,"message":"nope"}}`, "ping", `ping got error -1 "nope"`, `{"code":-1,"message":"nope"}`},
		{`{"result":{}}`, "cursor", "it got the result {}", "{}"},
		{"event: message\ndata: {\"id\":7}\n\n", "id", "", "7"},
		{"[log] server is ready\n", "stdout", `stdout has the text "server is…"`, "server is"},
		{long, "tool:t", `it has "say \"this\""`, `say \"this\"`},
	} {
		m := readMessage(&evidence.Event{Kind: evidence.Receive, Ref: 1, Data: c.data})
		at, _ := m.locate(analyzers.Finding{Subject: c.subject, Observed: c.observed})
		if got := m.text[at.start:at.end]; got != c.want {
			t.Errorf("%s, %s: got %s, want %s", c.subject, c.observed, got, c.want)
		}
	}
	sent := readMessage(&evidence.Event{Kind: evidence.Send, Data: `{"id":1}`})
	for owner, want := range map[analyzers.Owner]string{analyzers.OwnerAuthor: "", analyzers.OwnerClient: "/id"} {
		if _, got := sent.locate(analyzers.Finding{Subject: "id", Owner: owner}); got != want {
			t.Errorf("for the %s, the request is marked at %q", owner, got)
		}
	}
}

func TestStatusAndHeadersAreMarked(t *testing.T) {
	m := readMessage(&evidence.Event{Kind: evidence.Response, HTTP: &evidence.HTTPHead{Status: 200,
		Header: map[string][]string{"Content-Type": {"text/html"}, "Date": {"today"}}}})
	for observed, want := range map[string]string{
		"it got HTTP 200":                       "«HTTP 200»\nContent-Type: text/html\nDate: today",
		"the date is fine, content-type is not": "HTTP 200\n«Content-Type: text/html»\nDate: today",
	} {
		wantText(t, flat(m.show(nil, nil, []*htmlFinding{{Finding: analyzers.Finding{Observed: observed}}}).Head), want)
	}
}
