package redact

import (
	"reflect"
	"testing"

	"github.com/probetape/probetape/evidence"
)

type header = map[string][]string

func TestHeaders(t *testing.T) {
	challenge := `Bearer resource_metadata="https://a.example/.well-known/x1", error="invalid_token"`
	in := evidence.Event{Kind: evidence.Response, HTTP: &evidence.HTTPHead{Header: header{
		"Authorization":                    {"Bearer s3cr3t/T0ken+x"},
		"X-Api-Key":                        {"abc"},
		"Set-Cookie":                       {"a=cookie-12345; HttpOnly; Path=/", "lang=en"},
		"Location":                         {"https://a.example/cb?code=xyz&state=1"},
		"Www-Authenticate":                 {challenge},
		"Access-Control-Allow-Credentials": {"true"},
	}}, Data: "en cookie-12345"}
	got := configured().Event(in)
	want := header{
		"Authorization":                    {"Bearer REDACTED-credential"},
		"X-Api-Key":                        {"REDACTED-header"},
		"Set-Cookie":                       {"a=REDACTED-cookie; HttpOnly; Path=/", "lang=REDACTED-cookie-2"},
		"Location":                         {"https://a.example/cb?code=REDACTED-token-oauth&state=1"},
		"Www-Authenticate":                 {challenge},
		"Access-Control-Allow-Credentials": {"true"},
	}
	if !reflect.DeepEqual(got.HTTP.Header, want) || got.Data != "en REDACTED-cookie" {
		t.Errorf("got %q and %q", got.HTTP.Header, got.Data)
	}
	if first := (evidence.Mark{Label: LabelCredential, Place: "header:Authorization", Offset: 7,
		Length: 19}); got.Marks[0] != first {
		t.Errorf("first mark: %+v", got.Marks[0])
	}
	if in.HTTP.Header["X-Api-Key"][0] != "abc" {
		t.Error("the caller's headers were changed")
	}
	if again := New().Event(got); !reflect.DeepEqual(again, got) {
		t.Errorf("a second pass gave %+v", again)
	}
}

func TestSessions(t *testing.T) {
	r, seq := New(), 0
	for _, step := range []struct {
		sent, answered, standIn string
		facts                   *evidence.SessionFacts
	}{
		{"", "1000", "REDACTED-session-1", &evidence.SessionFacts{Length: 4, Distinct: 2, Alphabet: "digits"}},
		{"1000", "1000", "REDACTED-session-1", nil},
		{"", "1001", "REDACTED-session-2",
			&evidence.SessionFacts{Length: 4, Distinct: 2, Alphabet: "digits", CountsUp: true}},
		{"", "1001", "REDACTED-session-2",
			&evidence.SessionFacts{Length: 4, Distinct: 2, Alphabet: "digits", Repeated: true}},
		{"", "ab-12-cd-34", "REDACTED-session-3", &evidence.SessionFacts{Length: 11, Distinct: 9, Alphabet: "hex"}},
		{"", "a b", "REDACTED-session-4", &evidence.SessionFacts{Length: 3, Distinct: 3, Alphabet: "other"}},
	} {
		seq += 2
		r.Event(evidence.Event{Seq: seq, Kind: evidence.Send,
			HTTP: &evidence.HTTPHead{Header: header{"Mcp-Session-Id": {step.sent}}}})
		got := r.Event(evidence.Event{Seq: seq + 1, Ref: seq, Kind: evidence.Response,
			HTTP: &evidence.HTTPHead{Header: header{"Mcp-Session-Id": {step.answered}}}})
		if id := got.HTTP.Header["Mcp-Session-Id"][0]; id != step.standIn ||
			!reflect.DeepEqual(got.Marks[0].Session, step.facts) {
			t.Errorf("%+v: got %s with %+v", step, id, got.Marks[0].Session)
		}
	}
	if got := r.Text(`{"ttlMs":1000,"m":"1000 ab-12-cd-34"}`); got != `{"ttlMs":1000,"m":"1000 REDACTED-session-3"}` {
		t.Errorf("body: %s", got)
	}
}

func TestCountsUp(t *testing.T) {
	for pair, want := range map[[2]string]bool{
		{"s-9", "s-10"}: true, {"s-19-x", "s-20-x"}: true, {"00ff", "0100"}: true,
		{"1766000000900", "1766000001250"}: true,
		{"", "1"}:                          false, {"7", "7"}: false, {"9", "8"}: false,
		{"3f9a61c2d07e", "8b1e55a0c3d9"}: false,
	} {
		if countsUp(pair[0], pair[1]) != want {
			t.Errorf("countsUp%q = %v", pair, !want)
		}
	}
}

func TestEndpointEvent(t *testing.T) {
	r := New()
	got := r.Event(evidence.Event{Kind: evidence.Receive, Ref: 1,
		Data: "event: endpoint\ndata: /message?sessionId=42\n\n"})
	if got.Data != "event: endpoint\ndata: /message?sessionId=REDACTED-session-1\n\n" || len(got.Marks) != 1 ||
		got.Marks[0].Session.Length != 2 {
		t.Errorf("got %+v", got)
	}
	got = r.Event(evidence.Event{Kind: evidence.Send, Data: `{"id":42}`,
		HTTP: &evidence.HTTPHead{URL: "http://h:42/message?sessionId=42"}})
	if got.HTTP.URL != "http://h:42/message?sessionId=REDACTED-session-1" || got.Data != `{"id":42}` {
		t.Errorf("got %s %s", got.HTTP.URL, got.Data)
	}
}

func TestEarlierMarksMove(t *testing.T) {
	first := configured().Event(evidence.Event{Data: "RED Acme /root/x"})
	r := New()
	r.Secret(LabelText, "RED")
	got := r.Event(first)
	if got.Data != "REDACTED-text Acme /REDACTED-home/x" {
		t.Fatalf("got %s", got.Data)
	}
	for _, m := range got.Marks {
		if standIn := got.Data[m.Offset : m.Offset+m.Length]; standIn != evidence.Redacted+m.Label {
			t.Errorf("%+v points at %q", m, standIn)
		}
	}
	if len(got.Marks) != 2 || first.Marks[0].Offset != 10 {
		t.Errorf("marks %+v, and before %+v", got.Marks, first.Marks)
	}
}
