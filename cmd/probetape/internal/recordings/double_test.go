package recordings

import (
	"bufio"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/probetape/probetape/cassettes"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/wire"
)

func callWith(id, tool, arguments string) string {
	return request(id, "tools/call", `"name":"`+tool+`","arguments":`+arguments)
}

// written saves a stdio recording in which the lines with a method are the client's.
func written(t *testing.T, lines ...string) string {
	t.Helper()
	ev := &evidence.ProbeEvidence{Recorded: true, Outcome: evidence.Complete,
		Target:      evidence.Target{Transport: evidence.Stdio},
		Connections: []evidence.Connection{{ID: 1, Transport: evidence.Stdio}}}
	for i, line := range lines {
		kind := evidence.Send
		if !wire.JSON(line).Has("method") {
			kind = evidence.Receive
		}
		ev.Events = append(ev.Events, evidence.Event{Seq: i + 1, Conn: 1, Kind: kind, Data: line})
	}
	path := newCassette(t)
	if err := cassettes.Save(path, ev); err != nil {
		t.Fatal(err)
	}
	return path
}

func result(id, value string) string {
	return `{"jsonrpc":"2.0","id":` + id + `,"result":` + value + "}\n"
}

func textResult(id, text string) string {
	return result(id, `{"content":[{"type":"text","text":"`+text+`"}]}`)
}

// shop has a list of tools, a search in two variants, and a count that an order changes.
func shop(t *testing.T) string {
	return written(t,
		request("1", "tools/list", ""), result("1", `{"tools":[{"name":"search","inputSchema":{"properties":{`+
			`"limit":{"default":10},"page":{"properties":{"size":{"default":5}}}}}}]}`),
		callWith("2", "search", `{"a":"first","words":"lamp","page":{"from":1},"trace":{"id":"x1"}}`),
		textResult("2", "lamps"),
		callWith("3", "search", `{"a":"second","words":"chair","limit":10}`), textResult("3", "chairs"),
		call("4", "count"), textResult("4", "none"),
		call("5", "order"), textResult("5", "ordered"),
		call("6", "count"), textResult("6", "one"))
}

func TestLooseMatching(t *testing.T) {
	t.Parallel()
	path := shop(t)
	lamp := func(more string) string { return `{"a":"first","words":"lamp",` + more + "}" }
	for name, c := range map[string]struct{ flags, arguments, want string }{
		"a default left out":   {"", `{"a":"second","words":"chair"}`, "chairs"},
		"defaults spelled out": {"", lamp(`"limit":10.0,"page":{"from":1,"size":5},"trace":{"id":"x1"}`), "lamps"},
		"no default":           {"", `{"a":"second","words":"chair","limit":11}`, "event 5, where $.limit is absent"},
		"nearest by structure": {"", `{"a":"first","words":"chair"}`,
			`event 5, where $.a is "second" and not "first"`},
		"a nested difference": {"", lamp(`"page":{"from":1},"trace":{"id":"x2"}`),
			`event 3, where $.trace.id is "x1" and not "x2"`},
		"a missing argument": {"", lamp(`"page":{"from":1}`), `$.trace is given as {"id":"x1"}`},
		"a path":             {"--ignore-arg $.trace.id", lamp(`"page":{"from":1},"trace":{"id":"x2"}`), "lamps"},
		"any depth":          {"--ignore-arg $..id", lamp(`"page":{"from":1},"trace":{}`), "lamps"},
		"a name":             {"--ignore-arg trace", lamp(`"page":{"from":1}`), "lamps"},
		"not the others":     {"--ignore-arg trace", lamp(`"page":{"from":2}`), "where $.page.from is 1 and not 2"},
		"the name alone":     {"--match name", `{"words":"sofa"}`, "lamps"},
		"exact comes first":  {"--match name", `{"a":"second","words":"chair","limit":10}`, "chairs"},
	} {
		t.Run(name, func(t *testing.T) {
			got := probetape(t, callWith("9", "search", c.arguments), append([]string{"replay", path},
				strings.Fields(c.flags)...)...)
			answer := wire.JSON(got.stdout)
			wantIn(t, answer.Get("error", "message").Str()+answer.Get("result").Raw(), c.want)
		})
	}
	wantIn(t, probetape(t, call("9", "serach"), "replay", path, "--match", "name").stderr,
		`it has tools/call for "count", "order", "search"`)
}

func TestTheSummaryListsMissesAndUnusedRecordings(t *testing.T) {
	t.Parallel()
	path, discover := shop(t), request("8", "server/discover",
		`"_meta":{"io.modelcontextprotocol/protocolVersion":"2026-07-28"}`)
	got := probetape(t, discover+request("1", "ping", "")+call("2", "order"), "replay", path, "--fail-on-miss")
	if wantIn(t, got.stdout, "-32601", `{"id":1,"jsonrpc":"2.0","result":{}}`, "ordered"); got.code != 0 {
		t.Errorf("a ping and a question for the era give exit %d: %s", got.code, got.stderr)
	}
	wantIn(t, got.stderr, "never asked for (4)", "event 3, tools/call", "event 11, tools/call")
	wantNotIn(t, got.stderr, "event 9,", "no recording")

	misses := call("1", "pay") + call("2", "pay")
	got = probetape(t, misses, "replay", path, "--fail-on-miss")
	if wantIn(t, got.stderr, "requests with no recording (1)", "(2 times)"); got.code != 1 ||
		probetape(t, misses, "replay", path).code != 0 {
		t.Errorf("a miss gives exit %d with the flag, or fails without it", got.code)
	}
	replay, url := listen(t, "replay", path, "--fail-on-miss")
	wantIn(t, must(fetch(t, url, call("1", "pay"))), "no recording")
	if code := replay.end(os.Interrupt); code != 1 {
		t.Errorf("over HTTP the exit code is %d", code)
	}
}

func TestOrderedReplayGivesNoStaleAnswer(t *testing.T) {
	t.Parallel()
	path := written(t, call("1", "count"), textResult("1", "none"),
		call("2", "order"), callWith("3", "note", `{"n":1}`), textResult("3", "noted"), textResult("2", "ordered"),
		call("4", "count"), textResult("4", "one"))
	wantIn(t, probetape(t, call("1", "order")+call("2", "count"), "replay", path).stdout, "none")

	replay := start(t, binary, "replay", path, "--ordered")
	for _, step := range [][2]string{
		{call("1", "order"), "out of order: the next recorded call is event 1"},
		{call("2", "count"), "none"},
		{call("3", "count"), "out of order: the next recorded call is event 3"},
		// These two overlapped, so either may come first.
		{callWith("4", "note", `{"n":1}`), "noted"},
		{callWith("5", "order", `{"n":1}`), "which is event 3, where $.n is absent"},
		{call("6", "order"), "ordered"},
		{request("7", "ping", ""), `"result":{}`},
		{call("8", "count"), "one"},
		{call("9", "count"), "after the last recorded call"},
	} {
		wantIn(t, replay.say(step[0], 1), step[1])
	}
}

func TestInjectedFaultsOnStdio(t *testing.T) {
	t.Parallel()
	path := shop(t)
	for fault, c := range map[string]struct {
		want []string
		code int
	}{
		"count=error":         {[]string{`"isError":true`, "ordered", `"isError":true`}, 0},
		"*=error,times=2":     {[]string{`"isError":true`, `"isError":true`, "none"}, 0},
		"tools/call=429":      {[]string{"429", "429", "429"}, 0},
		"count=hang":          {[]string{"ordered"}, 0},
		"order=disconnect":    {[]string{"none"}, 1},
		"tools/list=error":    {[]string{"none", "ordered", "one"}, 0},
		"count=delay:1ms":     {[]string{"", "", ""}, 0},
		"count=hang,times=1":  {[]string{"ordered", "none"}, 0},
		"search=429,times=10": {[]string{"none", "ordered", "one"}, 0},
	} {
		got := probetape(t, call("1", "count")+call("2", "order")+call("3", "count"), "replay", path, "--fault", fault)
		lines := strings.Split(strings.TrimSpace(got.stdout), "\n")
		if len(lines) != len(c.want) || got.code != c.code {
			t.Errorf("%s gives exit %d and\n%s%s", fault, got.code, got.stdout, got.stderr)
			continue
		}
		for i, want := range c.want {
			wantIn(t, lines[i], want)
		}
	}
	wantIn(t, probetape(t, request("1", "tools/list", ""), "replay", path, "--fault", "tools/list=error").stdout,
		"-32603")
	delayed := start(t, binary, "replay", path, "--fault", "count=delay:1h")
	wantIn(t, delayed.say(call("1", "count")+call("2", "order"), 1), "ordered")
}

func TestInjectedFaultsOverHTTP(t *testing.T) {
	t.Parallel()
	_, url := listen(t, "replay", shop(t), "--fault", "count=429,times=1", "--fault", "order=disconnect")
	resp := post(t, url, call("1", "count"))
	if resp.Body.Close(); resp.StatusCode != http.StatusTooManyRequests || resp.Header.Get("Retry-After") != "1" {
		t.Errorf("got %s with %v", resp.Status, resp.Header)
	}
	req := must(http.NewRequestWithContext(bounded(t), http.MethodPost, url, strings.NewReader(call("2", "order"))))
	if resp, err := http.DefaultClient.Do(req); err == nil {
		resp.Body.Close()
		t.Errorf("a disconnect gives %s", resp.Status)
	}
	wantIn(t, must(fetch(t, url, call("3", "count"))), "none")
}

func fileWith(t *testing.T, name, text string) string {
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestStubsLieOverACassette(t *testing.T) {
	t.Parallel()
	stubs := fileWith(t, "stubs.yaml", "\ufeff"+strings.ReplaceAll(`# Cases that the server would not give.
stubs:
  - {call: order, input: {item: {kind: sofa}}, error: {code: -32602, message: Sold out}}
  - {call: pay, result: {content: [], structuredContent: {paid: true}}}
  - {read: "shop://hours", text: closed}
  - {prompt: greet, text: Hello}
  - {method: resources/list, result: {resources: []}}
  - {call: refund, text: never}
`, "\n", "\r\n"))
	replay := start(t, binary, "replay", shop(t), "--stubs", stubs)
	for _, step := range [][2]string{
		{callWith("1", "order", `{"item":{"kind":"sofa","colour":"red"}}`), `"message":"Sold out"`},
		{callWith("2", "order", `{"item":{"kind":"lamp"}}`), "no recording"},
		{call("3", "order"), "ordered"},
		{call("4", "pay"), `"paid":true`},
		{request("5", "resources/read", `"uri":"shop://hours"`), `"contents":[{"text":"closed","uri":"shop://hours"}]`},
		{request("6", "prompts/get", `"name":"greet"`), `"role":"user"`},
		{request("7", "resources/list", `"_meta":{"io.modelcontextprotocol/protocolVersion":"2026-07-28"}`),
			`"resultType":"complete","ttlMs":0`},
	} {
		wantIn(t, replay.say(step[0], 1), step[1])
	}
	replay.stdin.Close()
	summary := string(must(io.ReadAll(bufio.NewReader(replay.stderr))))
	wantIn(t, summary, "stub 6, tools/call refund")
	wantNotIn(t, summary, "stub 2,")
}

func TestMistakesInTheOptionsAreNamed(t *testing.T) {
	t.Parallel()
	path := shop(t)
	for flags, want := range map[string]string{
		"--fault count":                      "write TOOL=KIND",
		"--fault count=delay":                "write TOOL=KIND",
		"--fault count=error,times=0":        "write TOOL=KIND",
		"--fault count=explode":              "the faults are error, hang",
		"--fault cuont=error":                `no such tool or method; it has tools/call for "count"`,
		"--ignore-arg $[":                    "is no JSONPath",
		"--record-missing":                   "name a server",
		"-- server":                          "only with --record-missing",
		"--ordered --record-missing -- true": "cannot record what is missing",
		"--record-missing http://127.0.0.1/": "was made over stdio",
		"--stubs " + fileWith(t, "a.yaml", "stubs:\n- {call: a, txet: b}\n"):       `did you mean "text"`,
		"--stubs " + fileWith(t, "b.yaml", "stubs:\n- {call: a, error: {x: 1}}\n"): "without a code and a message",
	} {
		got := probetape(t, "", append([]string{"replay", path}, strings.Fields(flags)...)...)
		if wantIn(t, got.stderr, want); got.code != 2 {
			t.Errorf("%s gives exit %d", flags, got.code)
		}
	}
}

func TestRecordMissingAddsToTheCassette(t *testing.T) {
	t.Parallel()
	path := taped(t, "sound", opening("1")+echo("2", "first"))
	before := contents(path)
	recordMissing := append([]string{binary, "replay", path, "--record-missing", "--"}, serving("sound")...)
	if pipe(t, opening("1")+echo("2", "first"), recordMissing...); contents(path) != before {
		t.Error("the cassette changed although nothing was missing")
	}
	for _, argv := range [][]string{recordMissing, {binary, "replay", path, "--fail-on-miss"}} {
		p := start(t, argv...)
		p.say(opening("1"), 1)
		wantIn(t, p.say(echo("2", "first"), 1), "first")
		wantIn(t, p.say(call("3", "next")+call("4", "next"), 2), `"id":3`, "call 1", "call 2")
		question := wire.JSON(p.say(call("5", "ask"), 1))
		wantIn(t, p.say(result(question.Get("id").Raw(), "{}"), 1), "answered")
		if code := p.end(nil); code != 0 {
			t.Errorf("%v gives exit %d", argv, code)
		}
	}
	for id, f := range failing(t, path) {
		t.Errorf("the joined sessions fail %s: %+v", id, f)
	}
}

func TestRecordMissingOverHTTPKeepsNoCredential(t *testing.T) {
	t.Setenv("SHOP_TOKEN", "a-token-of-the-shop")
	path, live := newCassette(t), host(t, fake("sound").Handler())
	session := opening("1") + echo("2", "a-token-of-the-shop") + call("3", "next")
	got := probetape(t, session, "replay", path, "--record-missing", live, "--bearer-env", "SHOP_TOKEN")
	wantIn(t, got.stdout+got.stderr, "serverInfo", "call 1", "requests added to")
	wantNotIn(t, contents(path), "a-token-of-the-shop")
	wantIn(t, probetape(t, opening("1")+call("2", "next"), "replay", path).stdout, "call 1")
}

func TestALiveServerThatFailsCostsNoCassette(t *testing.T) {
	t.Parallel()
	path := shop(t)
	before := contents(path)
	got := probetape(t, opening("1")+call("2", "pay")+call("3", "order"), "replay", path, "--fail-on-miss",
		"--record-missing", "--", filepath.Join(t.TempDir(), "absent"))
	if wantIn(t, got.stdout, "the live server gave none", "absent", "ordered"); got.code != 1 ||
		contents(path) != before {
		t.Errorf("exit %d, or the cassette changed", got.code)
	}
}

// A capture makes the user's calls once, in the newest era.
func TestALegacyClientGetsTheCallsOfACapture(t *testing.T) {
	t.Parallel()
	samples := fileWith(t, "calls.json", `{"tools":{"ticket":{"input":{"queue":"A"}}}}`)
	for _, target := range [][]string{append([]string{"--"}, serving("mcp-go")...), {mcpGoServer().url(t)}} {
		path := newCassette(t)
		probetape(t, "", append([]string{"capture", "--cassette", path, "--tools-file", samples}, target...)...)
		for _, flag := range []string{"--fail-on-miss", "--ordered"} {
			got := probetape(t, callWith("1", "ticket", `{"queue":"B"}`)+callWith("2", "ticket", `{"queue":"A"}`),
				"replay", path, flag)
			wantIn(t, got.stdout, `where $.queue is \"A\" and not \"B\""`, `"text":"A1"`)
			wantNotIn(t, got.stderr, "never asked for")
		}
	}
}
