package cli

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/probetape/probetape/capture"
	"github.com/probetape/probetape/cassettes"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/testing/fakemcp"
)

// recordSession saves session.yaml, a recording of a client that makes calls through the given function.
func (w *workspace) recordSession(url string, session func(call func(tool, arguments string) wire.Value)) {
	w.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		w.Fatal(err)
	}
	ctx, stop := context.WithCancel(w.Context())
	go func() {
		defer stop()
		session(func(tool, arguments string) wire.Value {
			var out strings.Builder
			Run(ctx, []string{"call", tool, "--input", arguments, "http://" + listener.Addr().String() + "/"}, nil,
				&out, &strings.Builder{})
			return wire.JSON(strings.TrimSpace(out.String())).Get("structuredContent")
		})
	}()
	ev, _, err := capture.Record(ctx, capture.Target{URL: url, Header: http.Header{}},
		capture.RecordOptions{Listener: listener})
	if err == nil {
		err = cassettes.Save("session.yaml", ev)
	}
	if err != nil {
		w.Fatal(err)
	}
}

func ticketSession(call func(tool, arguments string) wire.Value) {
	id := `{"id":` + call("create_ticket", `{"title":"Printer"}`).Get("id").Raw() + "}"
	for _, tool := range []string{"get_ticket", "delete_ticket", "get_ticket"} {
		call(tool, id)
	}
}

const sessionCalls = "create_ticket get_ticket delete_ticket get_ticket"

func TestARecordingBecomesAScenario(t *testing.T) {
	w := newWorkspace(t)
	url, desk := w.serveTickets(modernHTTP)
	w.recordSession(url, ticketSession)
	w.wantCalls(desk, sessionCalls)
	w.run(0, "init --from session.yaml "+url).says("steps: 4, values that flow from one to another: 1",
		"next: probetape test")
	w.wantCalls(desk, "")
	config := w.read("probetape.yaml")
	printed{t, config, ""}.says("id: $.id\n", `input: {id: "{{id}}"}`, `$.id: "{{id}}"`, "$.createdAt: string",
		"status: fail")
	w.run(0, "test")
	for _, regression := range []func(*fakemcp.Server, *fakemcp.Desk){wrongTitle, lostStatus, keepsDeleted} {
		changed, _ := w.serveTickets(modernHTTP, regression)
		w.run(1, "test "+changed)
	}

	w.run(0, "init --from session.yaml").says("wrote scenarios/session.yaml")
	w.run(2, "init --from session.yaml").says("exists")
	if w.read("probetape.yaml") != config {
		t.Error("the config changed")
	}
	w.run(0, "test --scenario-file scenarios/session.yaml").says("pass  session  scenario")

	// Only the user may say which server gets the calls.
	w.run(0, "init --from session.yaml --config other.yaml").says("remove `disabled`")
	w.run(0, "capture --cassette capture.yaml "+url)
	w.run(2, "init --from capture.yaml").says("is no recording of a client")
}

func TestVerifySendsARecordingAgainOnlyWithConsent(t *testing.T) {
	w := newWorkspace(t)
	url, _ := w.serveTickets(modernHTTP)
	w.recordSession(url, ticketSession)
	changed, desk := w.serveTickets(modernHTTP, wrongTitle)
	w.run(0, "verify session.yaml "+changed).says("--resend would send", "the recording's calls were not sent again")
	w.wantCalls(desk, "")
	w.run(1, "verify session.yaml --resend "+changed).says("tool:get_ticket result",
		`$.title was "Printer" and is "Untitled"`)
	w.wantCalls(desk, sessionCalls)
	same := w.run(0, "verify session.yaml --resend "+url).says("holds only what its client asked", "PARTIAL")
	for _, implied := range []string{"revision:", "passed in the new capture", "consent"} {
		if strings.Contains(same.stdout, implied) {
			t.Errorf("%q follows from its being a recording:\n%s", implied, same.stdout)
		}
	}
	changed, _ = w.serveTickets(modernHTTP, keepsDeleted)
	w.run(1, "verify session.yaml --resend "+changed).says("it is no longer an error")

	w.run(0, "capture --cassette capture.yaml "+url)
	w.run(2, "verify capture.yaml --resend "+url).says("--resend is for a recording")
}

func TestARedactedValueIsNotSentAgain(t *testing.T) {
	w := newWorkspace(t)
	url, desk := w.serveTickets(modernHTTP)
	w.recordSession(url, func(call func(tool, arguments string) wire.Value) {
		call("get_ticket", `{"id":"x"}`)
		call("create_ticket", `{"title":"ghp_`+strings.Repeat("a1B2c3", 6)+`"}`)
	})
	desk.Calls()
	w.run(0, "verify session.yaml --resend "+url).says("request 2 of the recording has a redacted value")
	w.wantCalls(desk, "get_ticket")
}

func TestChangedResults(t *testing.T) {
	w := newWorkspace(t)
	url, _ := w.serveTickets(modernHTTP)
	w.withScenarios(url, steps("s", createStep, getStep))
	w.run(0, "capture")
	w.run(0, "verify").is("No changes\n")
	for _, c := range []struct {
		show         func(wire.Map)
		want         string
		code, ofLive int
	}{
		{func(t wire.Map) { t["title"] = "Untitled" }, `"review"`, 1, 0},
		{func(t wire.Map) { delete(t, "status") }, `"$.status is gone"`, 1, 1},
		{func(t wire.Map) { t["status"] = 1 }, `"breaking"`, 1, 1},
		{func(t wire.Map) { t["owner"] = "Ada" }, `"$.owner is new"`, 0, 0},
	} {
		changed, _ := w.serveTickets(modernHTTP, func(_ *fakemcp.Server, d *fakemcp.Desk) { d.Show = c.show })
		w.run(c.code, "verify --format json "+changed).says(c.want, `"subject": "tool:get_ticket result"`)
		w.run(c.ofLive, "verify --live-data "+changed)
		w.run(0, "capture --server desk --cassette new.yaml "+changed)
		w.run(c.code, "diff cassettes/desk.yaml new.yaml --format json").says(c.want)
	}
}

// notes are tools whose ids are numbers that stand in plain text, and short names that stand in JSON.
func notes(s *fakemcp.Server, _ *fakemcp.Desk) {
	var last atomic.Int64
	last.Store(500)
	add := func(name string, properties wire.Map, run func(arguments wire.Value) wire.Map) {
		s.Tools = append(s.Tools, fakemcp.NewTool(name, properties,
			func(_ *fakemcp.Request, arguments wire.Value) wire.Map { return run(arguments) }))
	}
	file := func() string { return fmt.Sprintf("/up/n%d.txt", last.Load()) }
	add("add_note", nil, func(wire.Value) wire.Map {
		return fakemcp.Text(fmt.Sprint("Created note #", last.Add(1), "."))
	})
	add("export", wire.Map{"note_id": wire.Map{"type": "number"}}, func(arguments wire.Value) wire.Map {
		if id, _ := arguments.Get("note_id").Int(); id != last.Load() {
			return fakemcp.Failure("no such note")
		}
		return fakemcp.Data(wire.Map{"path": file(), "pages": 1})
	})
	add("print", wire.Map{"file": wire.Map{"type": "string"}, "copies": wire.Map{"type": "number"}},
		func(arguments wire.Value) wire.Map {
			if arguments.Get("file").Str() != file() {
				return fakemcp.Failure("no such file")
			}
			return fakemcp.Text("Printed " + file())
		})
}

func TestIDsThatLookLikeNone(t *testing.T) {
	w := newWorkspace(t)
	url, _ := w.serveTickets(modernHTTP, notes)
	w.recordSession(url, func(call func(tool, arguments string) wire.Value) {
		call("add_note", "{}")
		call("print", `{"copies":1,"file":`+call("export", `{"note_id":501}`).Get("path").Raw()+"}")
	})
	w.run(0, "verify session.yaml --resend "+url)
	w.run(0, "init --from session.yaml "+url).says("flow from one to another: 2")
	config := w.read("probetape.yaml")
	printed{t, config, ""}.says(`input: {copies: 1, file: "{{path}}"}`, "number: true", "$.pages: 1")
	w.run(0, "test")
	w.write("probetape.yaml", strings.ReplaceAll(config, "expect:\n", "expect:\n        snapshot: true\n"))
	w.run(0, "test -u").says("add_note.json")
	w.run(0, "test")
	w.run(0, "capture")
	w.run(0, "verify")
}
