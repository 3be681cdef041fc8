package recordings

import (
	"encoding/base64"
	"net/url"
	"os"
	"strings"
	"testing"

	"github.com/probetape/probetape/analyzers"
)

const noiseRule = "stdio-stdout-only-mcp"

func TestTrimKeepsTheFindingAndPassesNothing(t *testing.T) {
	t.Parallel()
	captured := newCassette(t)
	probetape(t, "", append([]string{"capture", "--cassette", captured, "--"}, serving("banner")...)...)
	sources := map[string]string{"capture": captured}
	for _, server := range []string{"noise", "malformed", "multiline"} {
		sources[server] = taped(t, server,
			opening("1")+request("2", "tools/list", "")+echo("3", "private")+echo("4", "trigger"))
	}
	sources["client"] = taped(t, "sound",
		opening("1")+request("2", "tools/list", "")+echo("3", "private")+call("4", "echo"))
	for name, source := range sources {
		failed := failing(t, source)
		if len(failed) == 0 {
			t.Errorf("%s has no finding", name)
		}
		for id, want := range failed {
			t.Run(name+" "+id, func(t *testing.T) {
				path := newCassette(t)
				if got := probetape(t, "", "trim", source, "--only", id, "--cassette", path); got.code != 0 {
					t.Fatalf("%+v", got)
				}
				trimmed := load(t, path)
				if got := failing(t, path)[id]; got.Observed != want.Observed ||
					len(trimmed.Events) >= len(load(t, source).Events) {
					t.Errorf("%d events are left, with %+v for %+v", len(trimmed.Events), got, want)
				}
				wantNotIn(t, contents(path), "private")
				for _, r := range must(analyzers.Analyze(trimmed, analyzers.Policy{})).Results {
					if _, failedBefore := failed[r.Rule]; r.Status == analyzers.Passed ||
						r.Status == analyzers.Failed && !failedBefore && r.Findings[0].Severity != analyzers.Info {
						t.Errorf("%s is %s", r.Rule, r.Status)
					}
				}
			})
		}
	}
}

func TestATrimmedCassetteReplaysItsFault(t *testing.T) {
	t.Parallel()
	for server, rule := range map[string]string{"noise": noiseRule, "crash": "protocol/server-survives"} {
		t.Run(server, func(t *testing.T) {
			t.Parallel()
			source, path := taped(t, server, opening("1")+echo("2", "private")+echo("3", "trigger")), newCassette(t)
			if got := probetape(t, "", "trim", source, "--only", rule, "--cassette", path); got.code != 0 {
				t.Fatalf("%+v", got)
			}
			wantNotIn(t, contents(path), "private")
			short := opening("7") + echo("8", "trigger")
			if live, replayed := pipe(t, short, serving(server)...),
				pipe(t, short, binary, "replay", path); replayed != live {
				t.Errorf("the replay gives\n%#v\nand the server\n%#v", replayed, live)
			}
		})
	}
}

func TestTrimRedactsAndListsWhatIsLeft(t *testing.T) {
	t.Parallel()
	const project = "Project Ivy/2"
	forms := []string{project, url.QueryEscape(project), base64.StdEncoding.EncodeToString([]byte(project))}
	text := strings.Join(forms, " or ") + " at https://wiki.corp.test/x and /srv/plans/q3.txt for owner@corp.test"
	source, path := taped(t, "banner", opening("1")+echo("2", text)), newCassette(t)
	got := probetape(t, "", "trim", source, "--redact", project, "--cassette", path)
	wantNotIn(t, contents(path)+got.stdout, forms...)
	wantIn(t, got.stdout, "wiki.corp.test", "/srv/plans/q3.txt", "owner@corp.test", "tool results", "echo")
	wantNotIn(t, got.stdout, "\x1b")
	if len(failing(t, path)) != len(failing(t, source)) || got.code != 0 {
		t.Errorf("trim exits %d, and leaves %+v", got.code, failing(t, path))
	}

	got = probetape(t, "", "trim", source, "--only", noiseRule, "--cassette", path)
	wantNotIn(t, got.stdout, "corp.test", "/srv/plans")
	wantIn(t, got.stdout, "none found", "Listening")
}

func TestTrimWritesNothingThatDoesNotReproduce(t *testing.T) {
	t.Parallel()
	source := taped(t, "sound", opening("1")+request("2", "tools/list", "")+
		request("3", "tools/call", `"name":"echo","arguments":{"surplus":1}`))
	for complaint, flags := range map[string][]string{
		"has no finding of":  {"--only", noiseRule},
		"does not reproduce": {"--only", "client/tool-arguments", "--redact", "surplus"},
		"unknown rule":       {"--only", "client/none"},
		"needs a text":       {"--redact", ""},
	} {
		path := newCassette(t)
		got := probetape(t, "", append([]string{"trim", source, "--cassette", path}, flags...)...)
		wantIn(t, got.stderr, complaint)
		if _, err := os.Stat(path); err == nil || got.code != 2 {
			t.Errorf("%v exits %d, and the file is there: %t", flags, got.code, err == nil)
		}
	}
}
