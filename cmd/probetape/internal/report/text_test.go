package report

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/evidence"
)

func wantText(t *testing.T, got, want string) {
	t.Helper()
	if want = strings.TrimPrefix(want, "\n"); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func client(name string, basis analyzers.Basis, verdict analyzers.Support, summary string) analyzers.ClientVerdict {
	c := analyzers.ClientVerdict{Verdict: verdict, Summary: summary,
		Client: analyzers.Client{ID: strings.ToLower(name), Name: name, Version: "1.0", Basis: basis}}
	if verdict == analyzers.Degraded || verdict == analyzers.Broken {
		c.Losses = []analyzers.Loss{{Rule: "a/error", Fault: "a fault"}}
	}
	return c
}

// sound has everything that a good server's report may hold.
func sound() Server {
	stock := finding(analyzers.Info)
	stock.Owner = analyzers.OwnerSDK
	s := server(result("a/passed", analyzers.Passed), result("a/advice", analyzers.Failed, finding(analyzers.Info)),
		result("a/batch", analyzers.Failed, stock, stock), result("a/parse-error", analyzers.Failed, stock),
		result("a/calls", analyzers.NotMeasured), result("a/slow", analyzers.Inconclusive))
	s.Verdict, s.Version, s.Score = Pass, "1.2", analyzers.Score{Passed: 1, Failed: 3, Partial: true}
	s.Catalog = analyzers.Catalog{Tools: 5, ToolBytes: 1540, Prompts: 1}
	s.Revisions = []string{"2025-11-25", "2025-06-18", "2025-03-26", "2024-11-05"}
	s.Commands = Commands{Target: "-- node server.js", Next: "probetape check --call-tools", NextRules: 1}
	for _, name := range []string{"Ash", "Birch", "Cedar", "Elm"} {
		s.Clients = append(s.Clients, client(name, analyzers.Measured, analyzers.Works, "works"))
	}
	s.ClientsCover = "listing only"
	return s
}

func TestSoundServerTakesAFewLines(t *testing.T) {
	wantText(t, render(t, "text", Options{}, sound()), `
PASS  notes 1.2: no errors or warnings
stdio · 5 tools (1.5 KB), 1 prompt · 2025-11-25, 2025-06-18 and 2 older
Works in Ash, Birch and 2 more. This covers listing only.

1 note: A problem
3 notes on behaviour that SDKs bring: batch, parse-error
Not measured: 2 rules. Measure 1 with: probetape check --call-tools -- node server.js
--verbose lists everything.
`)
	verbose := render(t, "text", Options{Verbose: true}, sound())
	for _, want := range []string{"note: A problem (a/parse-error)", "1 of 4 rules passed (PARTIAL)", "a/calls",
		"a/passed", "works     Elm 1.0"} {
		if !strings.Contains(verbose, want) {
			t.Errorf("%q is not in\n%s", want, verbose)
		}
	}
	if summary := render(t, "markdown", Options{}, sound()); strings.Contains(summary, "server.js") ||
		!strings.Contains(summary, "`probetape check --call-tools TARGET`") {
		t.Errorf("the summary shows the target, or no command:\n%s", summary)
	}
}

func TestACatalogThatWasNotSeenWholeIsNotCounted(t *testing.T) {
	for _, c := range []struct {
		cassette analyzers.Receipt
		tools    int
		want     string
	}{
		{analyzers.Receipt{}, 0, "stdio · 0 tools"},
		{analyzers.Receipt{Trimmed: true}, 0, "stdio"},
		{analyzers.Receipt{Trimmed: true}, 2, "stdio"},
		{analyzers.Receipt{Recorded: true}, 0, "stdio"},
		{analyzers.Receipt{Recorded: true}, 2, "stdio · 2 tools (0 B)"},
	} {
		s := server()
		s.Cassette, s.Catalog, s.Revisions = c.cassette, analyzers.Catalog{Tools: c.tools}, nil
		if s.facts() != c.want {
			t.Errorf("%+v with %d tools: got %q, want %q", c.cassette, c.tools, s.facts(), c.want)
		}
	}
}

func harming(rule string, severity analyzers.Severity, harms ...analyzers.Harm) analyzers.Result {
	found := finding(severity)
	found.Harms = harms
	return result(rule, analyzers.Failed, found)
}

func harmTo(id string, effect analyzers.Effect, basis analyzers.Basis) analyzers.Harm {
	return analyzers.Harm{Client: id, Effect: effect, Basis: basis}
}

func TestFindingsAreOrderedByHarm(t *testing.T) {
	breaks := harmTo("ash", analyzers.LosesServer, analyzers.Measured)
	degrades := harmTo("ash", analyzers.LosesTool, analyzers.Measured)
	ofSDK := harming("a/of-the-sdk", analyzers.Warning)
	ofSDK.Findings[0].Owner = analyzers.OwnerSDK
	worstFirst := []analyzers.Result{
		harming("a/error", analyzers.Error),
		harming("a/breaks-two", analyzers.Warning, breaks, breaks),
		harming("a/breaks-one", analyzers.Warning, breaks),
		harming("security/risk", analyzers.Warning),
		harming("a/degrades", analyzers.Warning, degrades),
		harming("a/reported", analyzers.Warning, harmTo("fir", analyzers.LosesServer, analyzers.Reported)),
		harming("a/of-the-author", analyzers.Warning), ofSDK,
	}
	var want []string
	for _, r := range worstFirst {
		want = append(want, r.Rule)
	}
	slices.Reverse(worstFirst)
	for _, format := range []string{"text", "brief", "markdown", "html"} {
		text := render(t, format, Options{}, server(worstFirst...))
		if got := regexp.MustCompile(`\b(a|security)/[a-z-]+`).FindAllString(text, -1); !slices.Equal(got, want) {
			t.Errorf("%s has the order %q", format, got)
		}
	}
}

func TestLaterWarningsAreShort(t *testing.T) {
	first := harming("a/error", analyzers.Error, harmTo("ash", analyzers.LosesServer, analyzers.Measured),
		harmTo("birch", analyzers.LosesServer, analyzers.Measured),
		harmTo("fir", analyzers.LosesTool, analyzers.Reported))
	first.Findings[0].Repeats = []string{"tool:b", "tool:c", "tool:d"}
	s := server(first)
	s.Clients = []analyzers.ClientVerdict{
		client("Ash", analyzers.Measured, analyzers.Broken, "loses the server"),
		client("Birch", analyzers.Measured, analyzers.Broken, "loses the server"),
		client("Cedar", analyzers.Measured, analyzers.Works, "works"),
		client("Fir", analyzers.Reported, analyzers.Degraded, "loses 3 of 9 tools"),
		client("Oak", analyzers.Reported, analyzers.Works, "works"),
		client("Api", analyzers.Reported, analyzers.Broken, "loses the server"),
	}
	s.Clients[5].Provider = true
	for i := range 4 {
		s.Results = append(s.Results, result(fmt.Sprint("a/warning-", i), analyzers.Failed,
			slices.Repeat([]analyzers.Finding{finding(analyzers.Warning)}, 1+i*i)...))
	}
	const explained = `
  why       A cause.
  fix       A remedy.
  source    https://example.com/spec`
	wantText(t, render(t, "text", Options{}, s), `
FAIL  notes: 1 error, 18 warnings
stdio · 0 tools
Works in Cedar. Ash and Birch lose the server (a/error). Fir reportedly loses 3
of 9 tools (a/error).

error: A problem (a/error)
  at        tool:search · events 1,2
            the same in 3 more places: tool:b, tool:c, …
  observed  this
  expected  that
  clients   Ash and Birch lose the server; Fir reportedly loses a tool`+explained+`

warning: A problem (a/warning-0)
  at        tool:search · events 1,2
  observed  this
  expected  that`+explained+`

warning: A problem (a/warning-1)
  at        tool:search · events 1,2
  observed  this
  at        tool:search · events 1,2
  observed  this
  expected  that`+explained+`

warning: A problem (a/warning-2)
  tool:search: this (and 4 more)
warning: A problem (a/warning-3)
  tool:search: this (and 9 more)

--verbose lists everything. For the traffic: probetape show CASSETTE --event N
`)
	table := "| Fir 1.0 | **degraded** | `loses 3 of 9 tools` | `a/error` | reported |"
	if summary := render(t, "markdown", Options{}, s); !strings.Contains(summary, table) {
		t.Errorf("the summary has no table of clients:\n%s", summary)
	}
}

// several has a server for each verdict, the worst last.
func several() []Server {
	gone, warned := server(), server(harming("a/warning", analyzers.Warning))
	gone.Verdict, gone.Outcome, gone.Label = Unknown, evidence.Unreachable, "node a|b.js"
	gone.Diagnosis = &analyzers.Diagnosis{Reason: "it exited", Hint: "Build it.",
		Stderr: []string{"Error: no module", "  at main", "Node.js v20"}}
	warned.Verdict, warned.Name = Pass, "mail"
	failing := everyStatus()
	failing.Name = "files"
	return []Server{sound(), warned, gone, failing}
}

func TestSeveralServersOpenWithALineEach(t *testing.T) {
	overview, _, _ := strings.Cut(render(t, "text", Options{}, several()...), "\n──")
	wantText(t, overview, `
UNKNOWN  4 servers: 1 fail, 1 unknown, 2 pass

FAIL    files         0 tools      0 B  1 error, 1 warning: A problem (a/error)
UNKNOWN node a|b.js                     the server was unreachable: it exited
PASS    mail          0 tools      0 B  1 warning: A problem (a/warning)
PASS    notes         5 tools   1.5 KB  no errors or warnings
`)
	summary, _, _ := strings.Cut(render(t, "markdown", Options{}, several()...), "\n## ")
	if want := "| **UNKNOWN** | `node a\\x7cb.js` |"; !strings.Contains(summary, want) {
		t.Errorf("%s is not in\n%s", want, summary)
	}
}

func TestBodyPastItsLimitWaitsNoLonger(t *testing.T) {
	var out strings.Builder
	body := &heldBack{out: &out, limit: 4}
	for _, step := range [][2]string{{"ab", ""}, {"cd", ""}, {"e", "abcde"}, {"f", "abcdef"}} {
		if fmt.Fprint(body, step[0]); out.String() != step[1] {
			t.Errorf("after %s, %q is written", step[0], &out)
		}
	}
}

func TestBrief(t *testing.T) {
	wantText(t, render(t, "brief", Options{}, several()[2:]...), `
UNKNOWN node a|b.js: the server was unreachable. Reason: it exited. Build it. stderr: Error: no module |   at main | `+
		`Node.js v20
FAIL files: 1 error, 1 warning. Not measured: 2 rules.
error a/error tool:search: this; expected that. Fix: A remedy.
warning a/warning tool:search: this; expected that. Fix: A remedy.
`)
}

func TestJSONFindingsCountsWhatItLeavesOut(t *testing.T) {
	s := everyStatus()
	var report struct{ Servers []Server }
	if err := json.Unmarshal([]byte(render(t, "json-findings", Options{}, s)), &report); err != nil {
		t.Fatal(err)
	}
	var rules []string
	got := report.Servers[0]
	for _, r := range got.Results {
		rules = append(rules, r.Rule)
	}
	if !slices.Equal(rules, []string{"a/error", "a/warning", "a/info", "a/accepted", "a/inconclusive"}) ||
		*got.Omitted != (Omitted{1, 1, 1, 1}) || got.Skipped != nil || got.Verdict != Fail {
		t.Errorf("got %q, %+v", rules, got)
	}
	if len(s.Results) != 8 || len(s.Skipped) != 1 {
		t.Error("the other formats have lost rules")
	}
}

func TestEmojiAreShownAndHideNothing(t *testing.T) {
	for text, want := range map[string]string{
		"⚠\ufe0f 1\ufe0f\u20e3 👩🏽\u200d💻 ❤\ufe0f\u200d🔥": "",
		"⚠\ufe0f\ufe0f":   "⚠\ufe0f" + `\ufe0f`,
		"a\ufe0f 1\ufe0f": `a\ufe0f 1\ufe0f`,
		"🙂\ufe01":         `🙂\ufe01`,
		"🙂\u200da\u200d🙂": `🙂\u200da\u200d🙂`,
		"a\ufe0f\u200d🙂":  `a\ufe0f\u200d🙂`,
	} {
		if want == "" {
			want = text
		}
		if got := Printable(text); got != want {
			t.Errorf("%+q became %+q", text, got)
		}
	}
}
