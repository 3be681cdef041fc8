//go:build unix

package main

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"net"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/cassettes"
	"github.com/probetape/probetape/cmd/probetape/internal/report"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/testing/fakemcp"
)

// forger changes evidence at random, within what a cassette can hold.
type forger struct {
	*rand.Rand
	*evidence.ProbeEvidence
}

func pick[T any](f forger, from ...T) T { return from[f.IntN(len(from))] }

var (
	oddJSON = []string{"null", "0", "-1", "1e999", "1.5", `""`, `"\u0000"`, "true", "[]", "{}", "[null]", "[[]]",
		`[{}]`, `{"":null}`, `"2026-07-28"`, `"tools/call"`}
	oddText = []string{"", "\n", "\xff", "{", "[]\n", "null\n", "{}\n", "data:\n\n", "event: endpoint\ndata: %\n\n",
		"%zz://"}
	kinds = []evidence.Kind{
		evidence.Response, evidence.Receive, evidence.End, evidence.Close, evidence.Failure, evidence.Timeout,
		evidence.Limit,
		evidence.Stderr, evidence.Kill, evidence.Exit, evidence.TLS, evidence.Hit, evidence.Note, evidence.Send,
		"novel",
	}
	transports = []evidence.Transport{evidence.Stdio, evidence.HTTP, evidence.SSE, evidence.Fetch, ""}
	jsonInText = regexp.MustCompile(`\{.*\}`)
)

// oddValue replaces one value, at any depth, of the JSON in a text.
func (f forger) oddValue(text string) string {
	v := wire.JSON(jsonInText.FindString(text))
	for v.Exists() {
		var inner []wire.Value
		for _, member := range v.Members() {
			inner = append(inner, member)
		}
		for _, item := range v.Items() {
			inner = append(inner, item)
		}
		if len(inner) == 0 {
			break
		}
		if v = pick(f, inner...); f.IntN(3) == 0 {
			break
		}
	}
	return strings.Replace(text, ":"+v.Raw(), ":"+pick(f, oddJSON...), 1)
}

func (f forger) event() {
	at := f.IntN(len(f.Events))
	e, other := &f.Events[at], pick(f, f.Events...)
	if e.HTTP != nil && f.IntN(3) == 0 {
		head := *e.HTTP
		e.HTTP = pick(f, nil, other.HTTP, &head, &head, &evidence.HTTPHead{})
		head.Status, head.Method, head.URL = pick(f, 0, -1, 99, 101, 200, 202, 307, 401, 404, 1000),
			pick(f, "GET", "POST", "DELETE", ""), pick(f, head.URL, "%zz://", "")
		head.Header = pick(f, head.Header, nil, map[string][]string{"Content-Type": {}, "Mcp-Session-Id": {""}},
			map[string][]string{"Content-Type": {"text/event-stream"}})
		return
	}
	pick(f,
		func() { e.Data, e.Marks = f.oddValue(e.Data), nil },
		func() { e.Data, e.Marks = f.oddValue(e.Data), nil },
		func() { e.Data, e.Marks = f.oddValue(e.Data), nil },
		func() {
			e.Data, e.Marks = pick(f, other.Data, e.Data[:len(e.Data)/2], "["+e.Data+"]", pick(f, oddText...)), nil
		},
		func() { e.Probe, e.Step = other.Probe, pick(f, other.Step, e.Step) },
		func() { e.Irregular, e.At = !e.Irregular, pick[time.Duration](f, 0, -1, math.MaxInt64) },
		func() { e.Conn = f.IntN(len(f.Connections) + 1) },
		func() { e.Kind = pick(f, kinds...) },
		func() { e.Ref = other.Seq },
		func() {
			e.Marks = []evidence.Mark{{Label: pick(f, "session", "credential", "env", "home", "token-"),
				Length: len(e.Data)}}
			if place := pick(f, "", "url", "header:Mcp-Session-Id", "arg:99"); place != "" {
				e.Marks[0].Place, e.Marks[0].Offset, e.Marks[0].Session = place, math.MaxInt,
					pick(f, nil, &evidence.SessionFacts{Length: -1})
			}
		},
		func() { f.Events = slices.Delete(f.Events, at, min(len(f.Events), at+pick(f, 1, 1, 5))) },
	)()
}

func (f forger) frame() {
	c, run := &f.Connections[f.IntN(len(f.Connections))], &f.Probes[f.IntN(len(f.Probes))]
	pick(f,
		func() { c.Transport = pick(f, transports...) },
		func() {
			c.Revision, c.ClientCapabilities = pick(f, "", "2024-11-05", "2026-07-28", "x"), pick(f, oddJSON...)
		},
		func() {
			run.Status, run.Conn = pick(f, evidence.ProbeDone, evidence.ProbeAborted, ""), pick(f, 0, -1, 99)
		},
		func() {
			for i := range f.Probes {
				f.Probes[i].Status = evidence.ProbeDone
			}
		},
		func() { f.Target.Transport, f.Target.URL = pick(f, transports...), pick(f, oddText...) },
		func() { f.Target.Command = pick(f, nil, []string{""}, []string{"sh", "-c"}, []string{"npx"}) },
		func() {
			f.Target.Marks = []evidence.Mark{{Place: pick(f, "url", "arg:0", "arg:-1", "arg:99"),
				Offset: pick(f, -1, 0, 999), Length: 999}}
		},
		func() { f.Canaries = append(f.Canaries, evidence.Canary{Label: "env", Value: pick(f, oddText...)}) },
		func() { f.Recorded = true },
		func() { f.Outcome = pick(f, "", evidence.Incomplete, evidence.Unreachable) },
	)()
}

// forge makes some changes, and then mends the references that Load would refuse.
func (f forger) forge() {
	for range 1 + f.IntN(len(f.Events)/2) {
		f.event()
	}
	for range f.IntN(4) {
		f.frame()
	}
	sends := map[int]bool{}
	for i, e := range f.Events {
		if !sends[e.Ref] {
			f.Events[i].Ref = 0
		}
		sends[e.Seq] = e.Kind == evidence.Send
	}
}

func (b *bench) load(name string) *evidence.ProbeEvidence {
	b.Helper()
	ev, err := cassettes.Load(b.path(name))
	if err != nil {
		b.Fatal(err)
	}
	return ev
}

// Anyone can compute a seal, so a cassette that opens may still hold anything.
func TestNonsenseUnderASoundSeal(t *testing.T) {
	t.Parallel()
	rich := func() *fakemcp.Server {
		s := fakemcp.New()
		s.PageSize, s.Streams = 1, true
		return s
	}
	for name, target := range map[string]func(b *bench) []string{
		"stdio": func(b *bench) []string { return b.stdio("sound") },
		"HTTP":  func(b *bench) []string { return []string{b.listen(rich().Handler()).URL + "/mcp"} },
		"SSE":   func(b *bench) []string { return []string{b.listen(rich().SSEHandler()).URL + "/sse"} },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			source := newBench(t)
			source.capture(slices.Concat(calls, target(source))...)
			for seed := range rounds(2, 40) {
				t.Run(fmt.Sprint(seed), func(t *testing.T) {
					b, ev := newBench(t), source.load("tape.yaml")
					sent := slices.DeleteFunc(slices.Clone(ev.Events), func(e evidence.Event) bool {
						return e.Kind != evidence.Send
					})
					forger{rand.New(rand.NewPCG(uint64(seed), 0)), ev}.forge()
					if err := cassettes.Save(b.path("forged.yaml"), ev); err != nil {
						t.Fatal(err)
					}
					b.useInEveryWay("forged.yaml", source.path("tape.yaml"), sent)
					replayOverHTTP(t, b.load("forged.yaml"), sent)
				})
			}
		})
	}
}

// useInEveryWay runs the commands that read a cassette. Any may refuse it, and none may panic.
func (b *bench) useInEveryWay(forged, original string, sent []evidence.Event) {
	args := []string{"analyze", "--format", "json", "--verbose", forged}
	for _, format := range report.Formats() {
		args = append(args, "--emit", format+":"+format)
	}
	failed := rulesThat(b.run(args...).report(), analyzers.Failed)
	b.run("show", forged)
	b.run("diff", original, forged)
	b.run("diff", forged, original)
	b.run("trim", forged, "--cassette", "trimmed.yaml", "--redact", "fake")
	if len(failed) > 0 {
		b.run("trim", forged, "--cassette", "trimmed.yaml", "--only", failed[len(failed)/2])
	}
	var requests strings.Builder
	for _, e := range sent {
		fmt.Fprintln(&requests, strings.TrimSpace(e.Data))
	}
	replay := b.command("replay", forged)
	replay.Stdin = strings.NewReader(requests.String())
	replay.start().finish()
}

// panics fails a test with what net/http logs of a handler that panicked.
type panics struct{ *testing.T }

func (p panics) Write(text []byte) (int, error) {
	if strings.Contains(string(text), "panic serving") {
		p.Errorf("%.3000s", text)
	}
	return len(text), nil
}

func replayOverHTTP(t *testing.T, ev *evidence.ProbeEvidence, sent []evidence.Event) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	ctx, stop := context.WithCancel(t.Context())
	done := make(chan struct{})
	go func() {
		defer close(done)
		_, _ = cassettes.Replay(ctx, ev, cassettes.ReplayOptions{Listener: listener, Stderr: panics{t}})
	}()
	client, session := &http.Client{Timeout: 200 * time.Millisecond}, "" // A replay is silent where the server was.
	client.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	for _, e := range sent {
		req, _ := http.NewRequestWithContext(ctx, http.MethodPost, "http://"+listener.Addr().String()+"/mcp",
			strings.NewReader(e.Data))
		req.Header.Set("Content-Type", "application/json")
		if e.HTTP != nil {
			req.Method, req.Header = e.HTTP.Method, http.Header(e.HTTP.Header).Clone()
		}
		if session != "" {
			req.Header.Set("Mcp-Session-Id", session)
		}
		if resp, err := client.Do(req); err == nil {
			if issued := resp.Header.Get("Mcp-Session-Id"); issued != "" {
				session = issued
			}
			resp.Body.Close()
		}
	}
	stop()
	<-done
}
