package recordings

import (
	"io"
	"maps"
	"net/http"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/probetape/probetape/cassettes"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/wire"
)

// taped records a piped session with a fake server.
func taped(t *testing.T, server, requests string) string {
	t.Helper()
	path := newCassette(t)
	pipe(t, requests, recording(path, serving(server)...)...)
	return path
}

func TestStdioFaultsReproduce(t *testing.T) {
	t.Parallel()
	session := func(a, b, c string) string { return opening(a) + echo(b, "calm") + echo(c, "trigger") }
	for _, server := range []string{"sound", "banner", "noise", "malformed", "multiline", "cut", "crash"} {
		t.Run(server, func(t *testing.T) {
			t.Parallel()
			path, other := taped(t, server, session("1", "2", "3")), session(`"a"`, "1", `"long id"`)
			if live, replayed := pipe(t, other, serving(server)...),
				pipe(t, other, binary, "replay", path); replayed != live {
				t.Errorf("the replay gives\n%#v\nand the server\n%#v", replayed, live)
			}
		})
	}
}

func TestHTTPFaultsReproduce(t *testing.T) {
	t.Parallel()
	for name, f := range map[string]struct {
		status            int
		contentType, body string
		cut               bool
	}{
		"cut stream": {200, "text/event-stream", "data: {\"jsonrpc\":\"2.0\",\"id\":ID,\"resu", true},
		"cut body":   {200, "application/json", `{"jsonrpc":"2.0","id":ID,"resu`, true},
		"malformed":  {200, "application/json", `{"jsonrpc":"2.0","id":ID,"result":NaN}`, false},
		"noise": {200, "text/event-stream",
			"debug\r\n\r\nevent: message\r\ndata: {\"id\":ID,\r\ndata: \"result\":{}}\r\n\r\n", false},
		"no answer":   {200, "text/event-stream", ": nothing\n\n", false},
		"gateway":     {502, "text/html", "<h1>Bad Gateway</h1>", false},
		"wrong label": {200, "text/plain", `{"jsonrpc":"2.0","id":ID,"result":{}}`, false},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			live := host(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
				id := wire.JSON(string(must(io.ReadAll(r.Body)))).Get("id").Raw()
				w.Header().Set("Content-Type", f.contentType)
				w.WriteHeader(f.status)
				must(io.WriteString(w, strings.Replace(f.body, "ID", id, 1)))
				if w.(http.Flusher).Flush(); f.cut {
					panic(http.ErrAbortHandler)
				}
			}))
			expect := func(who, url, id string) {
				resp := post(t, url, request(id, "ping", ""))
				defer resp.Body.Close()
				body, err := io.ReadAll(resp.Body)
				if resp.StatusCode != f.status || resp.Header.Get("Content-Type") != f.contentType ||
					string(body) != strings.Replace(f.body, "ID", id, 1) || (err != nil) != f.cut {
					t.Errorf("%s gives %d %s %q, ending in %v", who, resp.StatusCode, resp.Header.Get("Content-Type"),
						body, err)
				}
			}
			path := newCassette(t)
			proxy, url := listen(t, "record", "--cassette", path, live)
			expect("the proxy", url, "1")
			proxy.end(os.Interrupt)
			_, url = listen(t, "replay", path)
			expect("the replay", url, `"other"`)
		})
	}
}

func TestACrashReproducesOverHTTP(t *testing.T) {
	t.Parallel()
	_, url := listen(t, "replay", taped(t, "crash", opening("1")+echo("2", "trigger")))
	if body, err := fetch(t, url, echo("5", "trigger")); err == nil {
		t.Errorf("the stream ends in good order, with %q", body)
	}
}

func TestReplayMatches(t *testing.T) {
	t.Parallel()
	tracked := func(id, token string) string {
		return request(id, "tools/call", `"name":"next","_meta":{"progressToken":`+token+"}")
	}
	path := taped(t, "sound", opening("1")+echo("2", "apples")+tracked("3", "3")+tracked("4", "4")+echo("5", "pears"))
	replay := start(t, binary, "replay", path)
	wantIn(t, replay.say(opening(`"x"`), 1), `"id":"x"`, "serverInfo")
	reordered := `{"params":{"_meta":{"trace":1},"arguments":{"text":"p\u0065ars"},"name":"echo"},` +
		`"method":"tools/call","id":9,"jsonrpc":"2.0"}` + "\n"
	wantIn(t, replay.say(reordered, 1), `"id":9`, `"text":"pears"`)
	wantIn(t, replay.say(tracked("10", `"mine"`), 2), `"progressToken":"mine"`, "call 1")
	// Without a token there is no progress, and after the last answer comes the last again.
	wantIn(t, replay.say(call("11", "next"), 1), "call 2")
	wantIn(t, replay.say(call("12", "next"), 1), `"id":12`, "call 2")

	miss := wire.ReadMessage(wire.JSON(replay.say(echo("13", "apricots"), 1)))
	if miss.Code() != -32602 || miss.ID.Raw() != "13" {
		t.Errorf("a miss gives %s", miss.JSON.Raw())
	}
	wantIn(t, miss.Error.Get("message").Str(), "no recording of tools/call", "apricots", "the nearest is event",
		"apples")
	wantIn(t, must(replay.stderr.ReadString('\n')), "apricots")
	wantIn(t, replay.say(request("14", "prompts/list", ""), 1), "-32601")
	wantIn(t, replay.say("not JSON\n", 1), "-32700")
	wantIn(t, replay.say(echo("15", "apples"), 1), `"text":"apples"`)
	if code := replay.end(nil); code != 0 {
		t.Errorf("the exit code is %d", code)
	}

	_, url := listen(t, "replay", path)
	wantIn(t, must(fetch(t, url, echo("1", "apricots"))), "-32602", "the nearest is event")
}

func TestReplayWaitsForTheClientsAnswer(t *testing.T) {
	t.Parallel()
	path := newCassette(t)
	for _, argv := range [][]string{recording(path, serving("sound")...), {binary, "replay", path}} {
		p := start(t, argv...)
		p.say(opening("1"), 1)
		question := wire.JSON(p.say(call("2", "ask"), 1))
		wantIn(t, p.say(echo("3", "meanwhile"), 1), "meanwhile")
		wantIn(t, p.say(`{"jsonrpc":"2.0","id":`+question.Get("id").Raw()+`,"result":{}}`+"\n", 1), "answered")
		p.end(nil)
	}
}

func TestDelaysOnlyWithTiming(t *testing.T) {
	t.Parallel()
	session := opening("1") + call("2", "slow")
	path := taped(t, "sound", session)
	began := time.Now()
	wantIn(t, probetape(t, session, "replay", "--timing", path).stdout, "at last")
	if took := time.Since(began); took < delay {
		t.Errorf("--timing took %v for a call of %v", took, delay)
	}

	ev := load(t, path)
	answer := slices.IndexFunc(ev.Events, func(e evidence.Event) bool { return strings.Contains(e.Data, "at last") })
	for i := range ev.Events[answer:] {
		ev.Events[answer+i].At += 10 * patience
	}
	if err := cassettes.Save(path, ev); err != nil {
		t.Fatal(err)
	}
	wantIn(t, probetape(t, session, "replay", path).stdout, "at last")
}

func TestCheckFindsTheSameInAReplay(t *testing.T) {
	t.Parallel()
	for name, target := range map[string][]string{"stdio": append([]string{"--"}, serving("banner")...),
		"http": {host(t, fake("sound").Handler())}} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			first, second := newCassette(t), newCassette(t)
			probetape(t, "", append([]string{"capture", "--cassette", first}, target...)...)
			again := []string{"--", binary, "replay", first}
			if name == "http" {
				_, url := listen(t, "replay", first)
				again = []string{url}
			}
			probetape(t, "", append([]string{"capture", "--cassette", second}, again...)...)
			live, replayed := slices.Sorted(maps.Keys(failing(t, first))), failing(t, second)
			if !slices.Equal(live, slices.Sorted(maps.Keys(replayed))) || load(t, second).Outcome != evidence.Complete {
				t.Errorf("the server fails %v, and its replay %+v", live, replayed)
			}
		})
	}
}
