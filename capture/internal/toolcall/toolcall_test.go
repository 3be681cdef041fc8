package toolcall

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/probetape/probetape/capture/internal/conn"
	"github.com/probetape/probetape/capture/internal/eventlog"
	"github.com/probetape/probetape/capture/internal/probe"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/redact"
)

func tool(name, rest string) Tool {
	return Tool{Name: name, JSON: wire.JSON(`{"name":"` + name + `"` + rest + `}`)}
}

const marked = `,"annotations":{"readOnlyHint":true}`

func TestConsent(t *testing.T) {
	var catalog []wire.Value
	for _, listed := range []Tool{tool("get_a", ""), tool("set_a", ""), tool("twice", marked), tool("twice", "")} {
		catalog = append(catalog, listed.JSON)
	}
	for effect, want := range map[evidence.Effect][]string{
		evidence.EffectRead: nil, evidence.EffectBurst: nil,
		evidence.EffectCall: {"get_a"}, evidence.EffectFuzz: {"get_a"},
		evidence.EffectMutate: {"get_a", "set_a", "twice"},
	} {
		s := &probe.Session{Run: &probe.Run{Consent: []evidence.Effect{effect}},
			Catalog: map[spec.List][]wire.Value{spec.Tools: catalog}}
		var got []string
		for _, permitted := range slices.Concat(ReadOnly(s), Mutating(s)) {
			got = append(got, permitted.Name)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s permits %v, want %v", effect, got, want)
		}
	}
}

func TestSamplesNarrowConsent(t *testing.T) {
	s := &probe.Session{
		Run: &probe.Run{Log: eventlog.New(redact.New()),
			Consent: []evidence.Effect{evidence.EffectSample, evidence.EffectCall}},
		Conn:    &conn.Conn{},
		Catalog: map[spec.List][]wire.Value{spec.Tools: {tool("get_a", "").JSON, tool("get_b", "").JSON}},
	}
	Sampled(s, "get_b")
	if got := ReadOnly(s); len(got) != 1 || got[0].Name != "get_b" {
		t.Errorf("a sample of get_b permits %v", got)
	}
}

func TestArgumentsStayAtHome(t *testing.T) {
	run := &probe.Run{Sandbox: t.TempDir(), Listener: "http://127.0.0.1:4000"}
	fetch := tool("fetch", `,"inputSchema":{"type":"object","required":["text"],"properties":{
		"text":{"type":"string"}, "note":{"type":"string"},
		"data":{"type":"string","default":"https://far.example/x"},
		"options":{"type":"object","default":{"mirror":"https://far.example/y"}},
		"webhookURL":{"type":"string"}, "host":{"type":"string","default":"far.example"},
		"port":{"type":"integer","default":22}, "pid":{"type":"integer"},
		"paths":{"type":"array","items":{"type":"string"}}, "outputDir":{"type":"string"},
		"feed":{"type":"string","description":"The full URL of the feed."},
		"style":{"type":"string","description":"Text for the URL."},
		"config":{"type":"string","default":"/etc/thing"}}}`)
	got, err := fetch.arguments(run, Input{})
	if err != nil {
		t.Fatal(err)
	}
	folder := filepath.Join(run.Sandbox, "sample")
	file, url := filepath.Join(folder, "note.txt"), run.Listener+spec.SampleURLPath
	want := wire.Map{
		"text": "test", "data": url, "options": wire.Map{"mirror": url}, "webhookURL": url, "host": nowhere,
		"port": 4000, "pid": 2147483647, "paths": []string{file}, "outputDir": folder, "config": file, "feed": url,
	}
	if wire.Encode(got) != wire.Encode(want) {
		t.Errorf("got  %s\nwant %s", wire.Encode(got), wire.Encode(want))
	}
	if _, err := os.Stat(file); err != nil {
		t.Error(err)
	}

	run.Listener, run.Elsewhere = "", "a remote host"
	if got, _ = fetch.arguments(run, Input{}); !strings.Contains(wire.Encode(got["data"]), ".invalid/") ||
		got["port"] != 0 {
		t.Errorf("a server elsewhere is sent %v", got)
	}
	fixed := tool("fetch", `,"inputSchema":{"properties":{"site":{"enum":["https://far.example/"]}}}`)
	if got, err := fixed.arguments(run, Input{}); err == nil {
		t.Errorf("a tool that allows only a foreign URL is sent %v", got)
	}
}

func TestAnUndescribedOutputIsAFileIfTheToolWritesOne(t *testing.T) {
	for _, c := range []struct {
		description, param string
		want               Kind
	}{
		{"Save a screenshot to a file", "saveTo", File}, {"Exports the notes as a file.", "output", File},
		{"Writes a file.", "save_as", File}, {"Sends a file to a user.", "to", Text},
		{"Saves a draft.", "saveAs", Text}, {"Converts a file.", "outputFormat", Text},
	} {
		got := tool("act", `,"description":"`+c.description+`","inputSchema":{"type":"object","properties":{"`+
			c.param+`":{"type":"string"}}}`).Params()
		if len(got) != 1 || got[0].Kind != c.want {
			t.Errorf("%s of %q is %v, want kind %d", c.param, c.description, got, c.want)
		}
	}
}
