package recordings

import (
	"io"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/evidence"
)

func joined(ev *evidence.ProbeEvidence, kind evidence.Kind) (all string) {
	for _, e := range ev.Events {
		if e.Kind == kind {
			all += e.Data
		}
	}
	return all
}

func TestRecordPassesBytesUnchanged(t *testing.T) {
	t.Parallel()
	path := newCassette(t)
	odd := "{ \"id\" : 1.0 }\r\n\n\xff\x00\x1b[2J\r" + strings.Repeat("long ", 50_000) + "\nno line end"
	got := pipe(t, odd, recording(path, serving("mirror")...)...)
	if got.stdout != odd || got.code != 7 {
		t.Errorf("%d of %d bytes came back, and the exit code is %d", len(got.stdout), len(odd), got.code)
	}
	wantIn(t, got.stderr, "mirrored\n", "saved "+path)
	if ev := load(t, path); joined(ev, evidence.Send) != odd || joined(ev, evidence.Receive) != odd {
		t.Error("the cassette holds other bytes")
	}
}

func TestRecordHoldsNoEventBack(t *testing.T) {
	t.Parallel()
	chunks := []string{": open\r\n\r\n", "data: {\"jsonrpc\":\"2.0\",\n", "data: \"id\":1,\"result\":{}}\n\n"}
	seen, path := make(chan struct{}, len(chunks)), newCassette(t)
	proxy, url := listen(t, "record", "--cassette", path,
		host(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			w.Header()["Content-Type"], w.Header()["X-Asked"] = []string{"text/event-stream"},
				[]string{r.URL.Path + " " + string(must(io.ReadAll(r.Body)))}
			for _, chunk := range chunks {
				must(io.WriteString(w, chunk))
				w.(http.Flusher).Flush()
				select {
				case <-seen:
				case <-r.Context().Done():
				}
			}
		})))
	const asked = `{ "method":"ping", "id":1, "jsonrpc":"2.0" }`
	resp := post(t, url, asked)
	defer resp.Body.Close()
	if got := resp.Header.Get("X-Asked"); got != "/mcp "+asked {
		t.Errorf("the server was asked %s", got)
	}
	// The server writes each chunk only once the one before it has arrived.
	for _, chunk := range chunks {
		got := make([]byte, len(chunk))
		if _, err := io.ReadFull(resp.Body, got); string(got) != chunk {
			t.Fatalf("got %q (%v), want %q", got, err, chunk)
		}
		seen <- struct{}{}
	}
	must(io.ReadAll(resp.Body))
	proxy.end(os.Interrupt)
	if got := joined(load(t, path), evidence.Receive); got != strings.Join(chunks, "") {
		t.Errorf("the cassette holds %q", got)
	}
}

func TestRecordSavesHoweverItEnds(t *testing.T) {
	const secret = "correct-horse-battery-staple"
	t.Setenv("DESK_API_KEY", secret)
	for name, signal := range map[string]os.Signal{"EOF": nil, "INT": os.Interrupt, "TERM": syscall.SIGTERM,
		"HUP": syscall.SIGHUP, "KILL": os.Kill} {
		t.Run(name, func(t *testing.T) {
			path := newCassette(t)
			proxy := start(t, recording(path, serving("sound")...)...)
			wantIn(t, proxy.say(opening("1")+echo("2", "the key is "+secret), 2), secret)
			code, want := proxy.end(signal), evidence.Complete
			if signal == os.Kill {
				want = evidence.Incomplete
			} else if code != 0 {
				t.Errorf("the exit code is %d", code)
			}
			wantNotIn(t, contents(path), secret)
			if ev := load(t, path); ev.Outcome != want || !ev.Recorded {
				t.Errorf("the recording is %s: %s", ev.Outcome, ev.Reason)
			}
			// What was recovered can be sealed and served like any cassette.
			sealed := newCassette(t)
			probetape(t, "", "trim", path, "--cassette", sealed)
			replayed := probetape(t, opening("1")+strings.SplitAfter(joined(load(t, path), evidence.Send), "\n")[2],
				"replay", sealed)
			wantIn(t, replayed.stdout, `"text":"the key is `+evidence.Redacted)
		})
	}
}

func TestKilledHTTPRecordingHoldsNoCredential(t *testing.T) {
	t.Parallel()
	const token = "opaque-value-of-the-client"
	path := newCassette(t)
	proxy, url := listen(t, "record", "--cassette", path, host(t, fake("sound").Handler()))
	hello := post(t, url, strings.SplitAfter(opening("1"), "\n")[0], "Authorization", "Bearer "+token)
	hello.Body.Close()
	session := hello.Header.Get("Mcp-Session-Id")
	wantIn(t, must(fetch(t, url, echo("2", "it is "+token), "Authorization", "Bearer "+token, "Mcp-Session-Id",
		session)), token)
	proxy.end(os.Kill)
	wantNotIn(t, contents(path), token, session)
	wantIn(t, joined(load(t, path), evidence.Receive), "it is "+evidence.Redacted)
}

func TestRecordKeepsTheSessionBefore(t *testing.T) {
	t.Parallel()
	path := newCassette(t)
	for _, text := range []string{"first", "second"} {
		pipe(t, opening("1")+echo("2", text), recording(path, serving("sound")...)...)
	}
	wantIn(t, contents(path), "second")
	wantIn(t, contents(strings.TrimSuffix(path, "yaml")+"1.yaml"), "first")
}

func TestRecordJoinsAProcessThatOnlyAskedForTheEra(t *testing.T) {
	t.Parallel()
	const meta = `"_meta":{"io.modelcontextprotocol/protocolVersion":"2026-07-28",` +
		`"io.modelcontextprotocol/clientCapabilities":{}}`
	path, steps := newCassette(t), []string{request("1", "server/discover", meta), request("1", "tools/list", meta)}
	var live []string
	for _, step := range steps {
		live = append(live, pipe(t, step, recording(path, serving("sound")...)...).stdout)
	}
	for i, step := range steps {
		if got := probetape(t, step, "replay", path); got.stdout != live[i] {
			t.Errorf("the replay gives %+v for %s", got, live[i])
		}
	}
	if files := must(os.ReadDir(filepath.Dir(path))); len(files) != 1 || len(failing(t, path)) > 0 {
		t.Errorf("the folder holds %v, and the session fails %+v", files, failing(t, path))
	}
}

func TestRecordSavesWhenTheClientVanishes(t *testing.T) {
	t.Parallel()
	path := newCassette(t)
	proxy := start(t, recording(path, serving("sound")...)...)
	proxy.say(opening("1"), 1)
	proxy.output.Close()
	proxy.say(call("2", "slow"), 0)
	proxy.end(nil)
	if ev := load(t, path); ev.Outcome != evidence.Complete ||
		!slices.ContainsFunc(ev.Events, func(e evidence.Event) bool { return strings.Contains(e.Data, "at last") }) {
		t.Errorf("the recording is %s, with %q", ev.Outcome, joined(ev, evidence.Receive))
	}
}

func TestPipedRequestsDoNotSoftenAFault(t *testing.T) {
	t.Parallel()
	for server, rule := range map[string]string{"noise": "protocol/stdout-noise", "crash": "protocol/server-survives"} {
		path := taped(t, server, opening("1")+call("2", "slow")+echo("3", "trigger"))
		if failed := failing(t, path); len(failed) != 1 || failed[rule].Severity != analyzers.Error {
			t.Errorf("%s fails %+v", server, failed)
		}
		wantNotIn(t, probetape(t, "", "analyze", path).stdout, "the traffic holds no prompts/")
		wantIn(t, probetape(t, "", "analyze", "--verbose", path).stdout, "the traffic holds no prompts/")
	}
}

func TestAnalyzeBlamesTheClient(t *testing.T) {
	t.Parallel()
	path := newCassette(t)
	pipe(t, opening("1")+"hello?\n"+request("2", "tools/list", "")+
		request("3", "tools/call", `"name":"echo","arguments":{"text":5}`), recording(path, serving("sound")...)...)
	got := probetape(t, "", "analyze", path)
	wantIn(t, got.stdout, "in the client", "client/valid-messages", "client/tool-arguments")
	if failed := failing(t, path); len(failed) != 2 || got.code != 1 {
		t.Errorf("analyze exits %d, with %+v", got.code, failed)
	}
}
