package report

import (
	"encoding/base64"
	"io"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

type jsonTranscript struct {
	Name        string             `json:"name,omitempty"`
	URL         string             `json:"url,omitempty"`
	Command     []string           `json:"command,omitempty"`
	Transport   evidence.Transport `json:"transport"`
	Outcome     evidence.Outcome   `json:"outcome"`
	CapturedAt  time.Time          `json:"capturedAt"`
	Connections []jsonConnection   `json:"connections"`
	Events      []jsonEvent        `json:"events"`
}

type jsonConnection struct {
	ID        int                `json:"id"`
	Transport evidence.Transport `json:"transport"`
	Revision  string             `json:"revision,omitempty"`
}

type jsonEvent struct {
	Seq        int           `json:"seq"`
	AtMs       float64       `json:"atMs"`
	Connection int           `json:"connection,omitempty"`
	Kind       evidence.Kind `json:"kind"`
	For        int           `json:"for,omitempty"`
	Probe      string        `json:"probe,omitempty"`
	Step       string        `json:"step,omitempty"`
	Irregular  bool          `json:"irregular,omitempty"`
	HTTP       *jsonHead     `json:"http,omitempty"`
	// Data is the event's bytes, or DataBase64 where they are not UTF-8.
	Data       string `json:"data,omitempty"`
	DataBase64 string `json:"dataBase64,omitempty"`
	// Messages are the JSON-RPC messages that begin in it.
	Messages []wire.Value `json:"messages,omitempty"`
}

type jsonHead struct {
	Method string              `json:"method,omitempty"`
	URL    string              `json:"url,omitempty"`
	Host   string              `json:"host,omitempty"`
	Status int                 `json:"status,omitempty"`
	Header map[string][]string `json:"headers,omitempty"`
}

// TranscriptJSON writes some of a cassette's events for a program to read.
func TranscriptJSON(w io.Writer, ev *evidence.ProbeEvidence, events []evidence.Event) error {
	t := jsonTranscript{Name: ev.Target.Name, URL: ev.Target.URL, Command: ev.Target.Command,
		Transport: ev.Target.Transport, Outcome: ev.Outcome, CapturedAt: ev.CapturedAt,
		Connections: []jsonConnection{}, Events: []jsonEvent{}}
	for _, c := range ev.Connections {
		t.Connections = append(t.Connections, jsonConnection{c.ID, c.Transport, c.Revision})
	}
	messages := messagesByEvent(view.Unfiltered(ev))
	for _, e := range events {
		written := jsonEvent{Seq: e.Seq, AtMs: float64(e.At.Microseconds()) / 1000, Connection: e.Conn, Kind: e.Kind,
			For: e.Ref, Probe: e.Probe, Step: e.Step, Irregular: e.Irregular, HTTP: (*jsonHead)(e.HTTP), Data: e.Data,
			Messages: messages[e.Seq]}
		if !utf8.ValidString(e.Data) {
			written.Data, written.DataBase64 = "", base64.StdEncoding.EncodeToString([]byte(e.Data))
		}
		t.Events = append(t.Events, written)
	}
	return WriteJSON(w, t)
}

func messagesByEvent(t *view.Traffic) map[int][]wire.Value {
	messages := map[int][]wire.Value{}
	add := func(seq int, message wire.Value) {
		if message.Exists() {
			messages[seq] = append(messages[seq], wire.JSON(strings.ToValidUTF8(message.Raw(), "\uFFFD")))
		}
	}
	for _, x := range t.Exchanges {
		add(x.Seq, x.Request.JSON)
	}
	for _, m := range t.Messages {
		add(m.Seq, m.JSON)
	}
	return messages
}
