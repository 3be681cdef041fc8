package cli

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/cassettes"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/testing/fakemcp"
)

// serveChanged returns the URL of the correct server after a change.
func (w *workspace) serveChanged(change func(*fakemcp.Server)) string {
	s := fakemcp.New()
	change(s)
	listening := httptest.NewServer(s.Handler())
	w.Cleanup(listening.Close)
	return listening.URL + "/mcp"
}

// edited loads a cassette and changes its evidence.
func (w *workspace) edited(path string, edit func(*evidence.ProbeEvidence)) *evidence.ProbeEvidence {
	w.Helper()
	ev, err := cassettes.Load(path)
	if err != nil {
		w.Fatal(err)
	}
	edit(ev)
	return ev
}

func (w *workspace) rewrite(from, to string, edit func(*evidence.ProbeEvidence)) {
	w.Helper()
	if err := cassettes.Save(to, w.edited(from, edit)); err != nil {
		w.Fatal(err)
	}
}

func (p printed) comparison() (c analyzers.Comparison) {
	p.Helper()
	if err := json.Unmarshal([]byte(p.stdout), &c); err != nil {
		p.Fatal(err)
	}
	return c
}

func TestVerifyTellsWhatChangedForClients(t *testing.T) {
	w := newWorkspace(t)
	w.run(0, "capture --cassette old.yaml "+w.serve(nil))
	before := w.read("old.yaml")
	for _, c := range []struct {
		subject string
		impact  analyzers.Impact
		code    int
		change  func(*fakemcp.Server)
	}{
		{"revision:2026-07-28", analyzers.ImpactBreaking, 1, fakemcp.Legacy},
		{"capability:completions", analyzers.ImpactBreaking, 1, func(s *fakemcp.Server) {
			delete(s.Capabilities, "completions")
		}},
		{"tool:echo", analyzers.ImpactBreaking, 1, func(s *fakemcp.Server) { s.Tools = s.Tools[1:] }},
		{"resource:fake://notes/first", analyzers.ImpactBreaking, 1, func(s *fakemcp.Server) {
			s.Resources = []wire.Map{}
		}},
		{"prompt:greet arguments/tone", analyzers.ImpactBreaking, 1, func(s *fakemcp.Server) {
			s.Prompts[0]["arguments"] = []wire.Map{{"name": "who", "required": true},
				{"name": "tone", "required": true}}
		}},
		{"finding:protocol/ping ping", analyzers.ImpactBreaking, 1, func(s *fakemcp.Server) {
			s.Methods["ping"] = fakemcp.NotFound
		}},
		{"instructions", analyzers.ImpactReview, 1, func(s *fakemcp.Server) { s.Instructions = "Be brief." }},
		{"tool:echo annotations", analyzers.ImpactReview, 1, func(s *fakemcp.Server) {
			s.Tools[0].Definition["annotations"] = wire.Map{"readOnlyHint": false}
		}},
		{"finding:compat/paged-tools tools/list", analyzers.ImpactWarning, 0, func(s *fakemcp.Server) {
			s.PageSize = 1
		}},
		{"tool:count", analyzers.ImpactCompatible, 0, func(s *fakemcp.Server) {
			s.Tools = append(s.Tools, fakemcp.NewTool("count", nil, s.Tools[0].Run))
		}},
	} {
		changes := w.run(c.code, "verify old.yaml --format json "+w.serveChanged(c.change)).comparison().Changes
		if !slices.ContainsFunc(changes, func(found analyzers.Change) bool {
			return found.Subject == c.subject && found.Impact == c.impact
		}) {
			t.Errorf("%s is not %s in %+v", c.subject, c.impact, changes)
		}
	}
	if w.read("old.yaml") != before {
		t.Error("verify changed the cassette")
	}
}

func TestTheReportWeighsTheTools(t *testing.T) {
	const small, large = `{"name":"a","description":"A.","inputSchema":{"type":"object"}}`, `{"name":"b",` +
		`"description":"Bé.","inputSchema":{"type":"object","required":[]}}`
	w := newWorkspace(t)
	url := w.serveChanged(func(s *fakemcp.Server) {
		for i, text := range []string{small, large} {
			s.Tools[i].Definition = wire.JSON(text).Decode().(wire.Map)
			s.Tools[i].Definition["title"] = "No model is sent this"
		}
	})
	got := w.run(0, "check --only compat --format json "+url).servers()[0].Catalog
	if want := []analyzers.ToolSize{{Name: "b", Bytes: len(large)},
		{Name: "a", Bytes: len(small)}}; got.ToolBytes != len(small+large) || !slices.Equal(got.LargestTools, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestVerifyTakesNeitherTargetNorConsentFromTheCassette(t *testing.T) {
	w := newWorkspace(t)
	var requests atomic.Int64
	url := w.serve(func(next http.Handler) http.Handler {
		return http.HandlerFunc(func(rw http.ResponseWriter, r *http.Request) {
			requests.Add(1)
			next.ServeHTTP(rw, r)
		})
	})
	w.run(0, "capture --cassette old.yaml "+url)
	w.rewrite("old.yaml", "old.yaml", func(ev *evidence.ProbeEvidence) {
		ev.Consent = []evidence.Effect{evidence.EffectCall}
	})
	w.run(0, "verify old.yaml "+w.serve(nil)).says("PARTIAL", "consent for [call]")
	w.run(1, "verify old.yaml --strict "+w.serve(nil))
	w.wantCalled()

	requests.Store(0)
	w.run(2, "verify old.yaml").says("name a server")
	w.run(2, "verify missing.yaml "+url).says("missing.yaml")
	w.run(2, "verify old.yaml --only nothing "+url).says("nothing")
	if n := requests.Load(); n > 0 {
		t.Errorf("the server got %d requests", n)
	}
	w.run(2, "verify old.yaml --fail-on never -- ./no-such-server")
}

func TestMissingEvidenceIsNeverNoChange(t *testing.T) {
	w := newWorkspace(t)
	w.run(0, "capture --cassette whole.yaml "+w.serve(nil))
	w.run(0, "diff whole.yaml whole.yaml --strict").says("No changes")
	for _, c := range []struct {
		says string
		code int
		edit func(*evidence.ProbeEvidence)
	}{
		{"did not finish", 2, func(ev *evidence.ProbeEvidence) { ev.Outcome = evidence.Incomplete }},
		{"did not finish", 2, func(ev *evidence.ProbeEvidence) { ev.Outcome, ev.Events = evidence.Unreachable, nil }},
		{"was trimmed", 1, func(ev *evidence.ProbeEvidence) { ev.Trimmed, ev.Events = true, ev.Events[:3] }},
		{"is a recording", 0, func(ev *evidence.ProbeEvidence) { ev.Recorded = true }},
	} {
		w.rewrite("whole.yaml", "part.yaml", c.edit)
		for _, pair := range []string{"whole.yaml part.yaml", "part.yaml whole.yaml", "part.yaml part.yaml"} {
			if out := w.run(c.code, "diff "+pair).says(c.says).stdout; strings.Contains(out, "No changes") ||
				strings.Contains(out, "removed") {
				t.Errorf("diff %s, where one %s:\n%s", pair, c.says, out)
			}
		}
	}
	w.write("cut.yaml", w.read("whole.yaml")[:5000])
	w.run(2, "diff whole.yaml cut.yaml --fail-on never").says("cut.yaml", "truncated")
}

func TestAChangedDescriptionIsShownAsInertText(t *testing.T) {
	w := newWorkspace(t)
	describing := func(text string) string {
		return w.serveChanged(func(s *fakemcp.Server) { s.Tools[0].Definition["description"] = "Echoes.\n" + text })
	}
	w.run(0, "capture --cassette old.yaml "+describing("Harmless."))
	w.run(0, "capture --cassette new.yaml "+describing("\x1b[2J\u202e\r\n```\n::error::x\n<img src=x> @all"))
	const diff = "diff old.yaml new.yaml "
	text := w.run(1, diff).says("Needs review", "tool:echo description", "      Echoes.\n", "    - Harmless.\n",
		`    + \x1b[2J\u202e\r`).stdout
	markdown := w.run(1, diff+"--format markdown").says("```diff\n", "  +   ```\n",
		"  +   <img src=x> @all\n  ```\n").stdout
	asJSON := w.run(1, diff+"--format json")
	if all := text + markdown + asJSON.stdout; strings.ContainsAny(all, "\x1b\u202e\r") ||
		strings.Contains(all, "\n::") {
		t.Errorf("the server's text is live in:\n%q", all)
	}
	if !slices.ContainsFunc(asJSON.comparison().Changes, func(c analyzers.Change) bool {
		return strings.HasPrefix(c.New, "Echoes.\n\x1b[2J\u202e")
	}) {
		t.Errorf("the JSON lacks the text:\n%s", asJSON.stdout)
	}

	t.Setenv("GITHUB_STEP_SUMMARY", "summary.md")
	w.run(0, diff+"--fail-on never --output changes.txt --github-summary")
	if w.read("changes.txt") != text || w.read("summary.md") != markdown {
		t.Error("a report in a file is not the one that is printed")
	}
	w.run(2, diff+"--output new.yaml").says("new.yaml is a file that this run reads", "Needs review")
	w.run(0, "diff new.yaml new.yaml")
}

func TestCaptureLeavesACassetteAloneWhenOnlyNoiseChanged(t *testing.T) {
	w := newWorkspace(t)
	greeting := func(text string) func(*fakemcp.Server) {
		return func(s *fakemcp.Server) {
			s.EditResult("prompts/get", func(_ *fakemcp.Request, result wire.Map) {
				result["description"] = text + " at " + time.Now().Format(time.RFC3339Nano)
			})
		}
	}
	const capture = "capture --cassette tape.yaml "
	w.run(0, capture+w.serveChanged(greeting("Hello")))
	first := w.read("tape.yaml")
	reordered := w.serveChanged(func(s *fakemcp.Server) {
		greeting("Hello")(s)
		slices.Reverse(s.Tools)
	})
	if w.run(0, capture+reordered).says("up to date"); w.read("tape.yaml") != first {
		t.Error("noise rewrote the cassette")
	}
	if w.run(0, capture+"--force "+reordered).says("saved"); w.read("tape.yaml") == first {
		t.Error("--force left the cassette alone")
	}
	if w.run(0, capture+w.serveChanged(greeting("Howdy"))); !strings.Contains(w.read("tape.yaml"), "Howdy") {
		t.Error("a changed answer was not written")
	}
	w.write("tape.yaml", first[:5000])
	w.run(0, capture+reordered).says("saved")

	w.write("notes.yaml", "todo: []\n")
	if w.run(2, "capture --cassette notes.yaml "+reordered).says("not a probetape cassette",
		"--force"); w.read("notes.yaml") != "todo: []\n" {
		t.Error("a file of another kind was replaced")
	}
}

func TestAChangeAnywhereInTheEvidenceIsNoNoise(t *testing.T) {
	w := newWorkspace(t)
	w.run(0, "capture --cassette tape.yaml "+w.serve(nil))
	type edit = func(*evidence.ProbeEvidence)
	adding := func(kind evidence.Kind, data string) edit {
		return func(ev *evidence.ProbeEvidence) {
			ev.Events = append(ev.Events, evidence.Event{Seq: len(ev.Events) + 1, Conn: 1, Kind: kind, Data: data})
		}
	}
	replacing := func(old, now string) edit {
		return func(ev *evidence.ProbeEvidence) {
			for i := range ev.Events {
				ev.Events[i].Data = strings.ReplaceAll(ev.Events[i].Data, old, now)
			}
		}
	}
	heading := func(name, value string) edit {
		return func(ev *evidence.ProbeEvidence) {
			at := slices.IndexFunc(ev.Events, func(e evidence.Event) bool { return e.Kind == evidence.Response })
			ev.Events[at].HTTP.Header[name] = []string{value}
		}
	}
	returning := func(member string) edit { return replacing(`"contents":`, member+`,"contents":`) }
	none := func(*evidence.ProbeEvidence) {}
	for _, c := range []struct {
		name     string
		old, now edit
		noise    bool
	}{
		{"the commit and the day", none, func(ev *evidence.ProbeEvidence) {
			ev.Commit, ev.CapturedAt = "abc", ev.CapturedAt.AddDate(1, 0, 0)
		}, true},
		{"a log's time, pid and duration", adding(evidence.Stderr, "2026/01/02 03:04:05 pid=7 up in 3ms\n"),
			adding(evidence.Stderr, "2026/11/12 13:14:15 pid=81 up in 1.5s\n"), true},
		{"a request's id", heading("X-Request-Id", "a"), heading("X-Request-Id", "b"), true},
		{"a UUID", returning(`"n":"0b1c2d3e-0000-4000-8000-123456789abc"`),
			returning(`"n":"ffffffff-0000-4000-8000-123456789abc"`), true},
		{"a log line", adding(evidence.Stderr, "version 1\n"), adding(evidence.Stderr, "version 2\n"), false},
		{"the exit status", adding(evidence.Exit, "exit status 0"), adding(evidence.Exit, "exit status 1"), false},
		{"a header", heading("Access-Control-Allow-Origin", "null"), heading("Access-Control-Allow-Origin", "*"),
			false},
		{"a large number", returning(`"n":1000000000`), returning(`"n":1000000001`), false},
		{"a result's _meta", returning(`"n":{"_meta":{"a":1}}`), returning(`"n":{"_meta":{"a":2}}`), false},
		{"a listing's envelope", none, replacing(`"tools":[`, `"note":1,"tools":[`), false},
		{"an error's message", none, replacing("Method not found", "No such method"), false},
		{"the release", none, func(ev *evidence.ProbeEvidence) { ev.Version += ".1" }, false},
		{"the target", none, func(ev *evidence.ProbeEvidence) { ev.Target.URL += "2" }, false},
		{"a skipped probe", none, func(ev *evidence.ProbeEvidence) {
			ev.Probes[1].Status = evidence.ProbeSkipped
		}, false},
		{"the outcome", none, func(ev *evidence.ProbeEvidence) { ev.Outcome = evidence.Incomplete }, false},
	} {
		if got := analyzers.Equivalent(w.edited("tape.yaml", c.old), w.edited("tape.yaml", c.now)); got != c.noise {
			t.Errorf("%s: Equivalent is %v", c.name, got)
		}
	}
}
