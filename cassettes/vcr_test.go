package cassettes_test

import (
	"errors"
	"io"
	"net/http"
	"path/filepath"
	"strings"
	"testing"

	"gopkg.in/dnaeon/go-vcr.v4/pkg/cassette"
	"gopkg.in/dnaeon/go-vcr.v4/pkg/recorder"

	"github.com/probetape/probetape/cassettes"
	"github.com/probetape/probetape/evidence"
)

func TestGoVCRAnswersWithLiveIDs(t *testing.T) {
	const (
		asked = `{"jsonrpc":"2.0","id":7,"method":"tools/call","params":{"name":"sum","arguments":{"a":7,"b":0},` +
			`"_meta":{"progressToken":7}}}`
		stream = ": hello\r\n\r\n" +
			`data: {"jsonrpc":"2.0","method":"notifications/progress","params":{"progressToken":TOKEN,"progress":7}}` +
			"\n\n" +
			`data: {"jsonrpc":"2.0","id":7,"method":"ping"}` + "\n\n" +
			"data: {\"jsonrpc\":\"2.0\",\ndata: \"id\": ID,\"result\":{\"id\":7}}\n\ndata: cut"
	)
	ev := &evidence.ProbeEvidence{Connections: []evidence.Connection{{ID: 1, Transport: evidence.HTTP}}}
	exchange := func(header http.Header, status int, contentType, body string) {
		seq := len(ev.Events) + 1
		ev.Events = append(ev.Events,
			evidence.Event{Seq: seq, Conn: 1, Kind: evidence.Send, Data: asked,
				HTTP: &evidence.HTTPHead{Method: http.MethodPost, URL: "http://127.0.0.1:1/mcp", Header: header}},
			evidence.Event{Seq: seq + 1, Conn: 1, Ref: seq, Kind: evidence.Response,
				HTTP: &evidence.HTTPHead{Status: status, Header: http.Header{"Content-Type": {contentType}}}},
			evidence.Event{Seq: seq + 2, Conn: 1, Ref: seq, Kind: evidence.Receive, Data: body})
	}
	exchange(http.Header{"Origin": {"http://foreign.test"}}, http.StatusForbidden, "text/plain", "a probe's answer")
	exchange(nil, http.StatusOK, "text/event-stream", strings.NewReplacer("TOKEN", "7", "ID", "7").Replace(stream))
	exchange(nil, http.StatusOK, "application/json", `{"result":{"id":7}, "id":7}`)
	name := filepath.Join(t.TempDir(), "sum")
	if err := cassettes.Save(name+".yaml", ev); err != nil {
		t.Fatal(err)
	}
	vcr, err := recorder.New(name, recorder.WithMode(recorder.ModeReplayOnly), recorder.WithMatcher(cassettes.Match))
	if err != nil {
		t.Fatal(err)
	}
	post := func(arguments string) (string, error) {
		body := `{"method":"tools/call","params":{"_meta":{"progressToken":"p"},"arguments":` + arguments +
			`,"name":"sum"},"id":"live","jsonrpc":"2.0"}`
		req, _ := http.NewRequestWithContext(t.Context(), http.MethodPost, "http://localhost/mcp",
			strings.NewReader(body))
		resp, err := cassettes.LiveIDs(vcr).RoundTrip(req)
		if err != nil {
			return "", err
		}
		defer resp.Body.Close()
		answer, err := io.ReadAll(resp.Body)
		return string(answer), err
	}
	if _, err := post(`{"a":8,"b":0}`); !errors.Is(err, cassette.ErrInteractionNotFound) {
		t.Errorf("other arguments gave %v", err)
	}
	for _, want := range []string{strings.NewReplacer("TOKEN", `"p"`, "ID", `"live"`).Replace(stream),
		`{"result":{"id":7}, "id":"live"}`} {
		if got, err := post(`{"b":0,"a":7}`); got != want {
			t.Errorf("got %q (%v), want %q", got, err, want)
		}
	}
}
