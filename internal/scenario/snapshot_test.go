package scenario

import (
	"testing"
	"time"

	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/wire"
)

func testMasker() Masker {
	return MaskerOf(&evidence.ProbeEvidence{CapturedAt: time.Date(2026, 3, 4, 5, 6, 7, 0, time.UTC)})
}

func TestTwoRunsMaskAlike(t *testing.T) {
	for one, other := range map[string]string{
		`{"id":1}`:                                      `{"id":22}`,
		`{"ticketId":"T-1"}`:                            `{"ticketId":"T-22"}`,
		`{"at":"2026-03-04T05:06:07.123Z"}`:             `{"at":"2026-03-04T06:06:09+01:00"}`,
		`{"created_at":1772600767}`:                     `{"created_at":1772600769}`,
		`{"updatedAt":1772600767123}`:                   `{"updatedAt":1772600769999}`,
		`{"elapsedMs":3}`:                               `{"elapsedMs":4.5}`,
		`"at 5:06:07 AM on 2026-03-04"`:                 `"at 11:00:00 PM on 2026-03-03"`,
		`"made 0b9f3c1e-5d7a-4c2b-9e8f-1a2b3c4d5e6f."`:  `"made 7c1d2e3f-0a9b-4d8c-8b7a-6f5e4d3c2b1a."`,
		`"01ARZ3NDEKTSV4RRFFQ69G5FAV"`:                  `"01BX5ZZKBKACTAV9WEVGEMMVRZ"`,
		`"cus_9s6XKzkNRiz8i3"`:                          `"cus_4fdAW5ftNQow1a"`,
		`{"0b9f3c1e-5d7a-4c2b-9e8f-1a2b3c4d5e6f":true}`: `{"7c1d2e3f-0a9b-4d8c-8b7a-6f5e4d3c2b1a":true}`,
	} {
		if a, b := testMasker().Value(wire.JSON(one)), testMasker().Value(wire.JSON(other)); !a.Equal(b) {
			t.Errorf("%s and %s differ as %s and %s", one, other, a, b)
		}
	}
}

func TestOrdinaryValuesAreNotMasked(t *testing.T) {
	for _, text := range []string{
		`{"count":3,"price":1999.5,"paid":true,"valid":12,"population":1400000000}`, `{"id":"alice"}`, `{"id":null}`,
		`{"born":"1815-12-10"}`, `"internationalization_settings"`, `"version 1.2.3 of utf8Decoder"`,
		`{"duration":90}`,
	} {
		if got := testMasker().Value(wire.JSON(text)); !got.Equal(wire.JSON(text)) {
			t.Errorf("%s becomes %s", text, got)
		}
	}
	if m := testMasker(); m.Value(wire.JSON(`{"id":1}`)).Equal(m.Value(wire.JSON(`{"id":"1"}`))) {
		t.Error("an id that changes its type is not seen")
	}
}

func TestWhatASnapshotHolds(t *testing.T) {
	beside := func(structured, text string) Answer {
		return result(`{"structuredContent":` + structured +
			`,"content":[{"type":"text","text":` + wire.Encode(text) + `}]}`)
	}
	for _, c := range []struct {
		answer Answer
		want   string
	}{
		{beside(`{"a":1}`, `{"a": 1}`), `{"data":{"a":1}}`},
		{beside(`{"result":"hi"}`, "hi"), `{"data":{"result":"hi"}}`},
		{beside(`{"a":1}`, "One row."), `{"data":{"a":1},"text":["One row."]}`},
		{saying("a\nb"), `{"text":["a","b"]}`},
		{failing("no"), `{"error":true,"text":["no"]}`},
		{Answer{Error: wire.JSON(`{"code":-1,"message":"no"}`)}, `{"error":{"code":-1,"message":"no"}}`},
		{result(`{"content":[{"type":"image","mimeType":"image/png","data":"AAAA"}],"_meta":{"a":1}}`),
			`{"other":["image image/png"]}`},
		{Answer{Action: evidence.ActionPrompt,
			Result: wire.JSON(`{"messages":[{"role":"user","content":{"type":"text","text":"Hi"}}]}`)},
			`{"text":["user: Hi"]}`},
	} {
		if got := testMasker().Snapshot(c.answer); !got.Equal(wire.JSON(c.want)) {
			t.Errorf("%s gives %s, want %s", c.answer.Result, got, c.want)
		}
	}
}

func TestIgnoring(t *testing.T) {
	s := evidence.Snapshot{Ignore: []string{"$.rows[*].score", "$.pair[0]"}, IgnoreText: []string{`\d+ rows|no`}}
	want := wire.JSON(`{"data":{"rows":[{"a":1}],"pair":["{ignored}",2]},"text":["{ignored} found"]}`)
	// What was stored with these placeholders must stay as it is.
	for _, snapshot := range []wire.Value{want,
		wire.JSON(`{"data":{"rows":[{"a":1,"score":0.3}],"pair":[1,2]},"text":["17 rows found"]}`)} {
		if got, err := Ignoring(snapshot, s); err != nil || !got.Equal(want) {
			t.Errorf("got %s, %v", got.Raw(), err)
		}
	}
}

func TestASavedValueThatIsSentBackIsAnID(t *testing.T) {
	steps := []evidence.Step{
		{Input: `{"room":"B12"}`, Save: []evidence.Save{{Name: "n", Path: "$.number"}, {Name: "ref", Path: "$.ref"},
			{Name: "room", Path: "$.room"}, {Name: "price", Path: "$.price"}, {Name: "who", Path: "$.who"}}},
		{Input: `["{{n}}","{{ref}}","{{room}}","{{who}}"]`},
	}
	const data = `{"number":2,"count":2,"ref":"TK-7","room":"B12","price":199,"who":"Ada",` +
		`"say":"TK-7, not TK-70, has 2"}`
	values := saved(`{}`)
	values.Save(steps[0].Save, saying(data))
	want := `{"number":"{numeric id}","count":2,"ref":"{id}","room":"B12","price":199,"who":"Ada",` +
		`"say":"{id}, not TK-70, has 2"}`
	if got := testMasker().Knowing(values.IDs(steps)).Value(wire.JSON(data)); !got.Equal(wire.JSON(want)) {
		t.Errorf("got %s", got.Raw())
	}
}
