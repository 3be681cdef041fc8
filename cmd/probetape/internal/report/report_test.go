package report

import (
	"errors"
	"io"
	"strings"
	"testing"
	"time"

	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/evidence"
)

func render(t *testing.T, format string, opts Options, servers ...Server) string {
	t.Helper()
	var out strings.Builder
	if err := Write(&out, format, servers, opts); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func result(rule string, status analyzers.Status, findings ...analyzers.Finding) analyzers.Result {
	return analyzers.Result{Rule: rule, Title: "A title", Problem: "A problem", Why: "A cause.", Fix: "A remedy.",
		Owner: analyzers.OwnerAuthor, Status: status, Findings: findings}
}

func finding(severity analyzers.Severity) analyzers.Finding {
	return analyzers.Finding{Severity: severity, Owner: analyzers.OwnerAuthor, Subject: "tool:search", Observed: "this",
		Expected: "that",
		Link:     "https://example.com/spec", Events: []int{1, 2}}
}

func server(results ...analyzers.Result) Server {
	return Server{Verdict: Fail, ServerReport: &analyzers.ServerReport{
		Name: "notes", Transport: evidence.Stdio, Outcome: evidence.Complete, Results: results,
		Cassette: analyzers.Receipt{CapturedAt: time.Date(2026, 1, 2, 3, 4, 5, 0, time.UTC)},
	}}
}

// everyStatus has one rule for each thing that can come of one.
func everyStatus() Server {
	accepted := finding(analyzers.Error)
	accepted.Accepted = true
	s := server(
		result("a/passed", analyzers.Passed),
		result("a/error", analyzers.Failed, finding(analyzers.Info), finding(analyzers.Error)),
		result("a/warning", analyzers.Failed, finding(analyzers.Warning)),
		result("a/info", analyzers.Failed, finding(analyzers.Info)),
		result("a/accepted", analyzers.Failed, accepted), result("a/inconclusive", analyzers.Inconclusive),
		result("a/not-measured", analyzers.NotMeasured), result("a/not-applicable", analyzers.NotApplicable),
	)
	s.Skipped, s.Score = []analyzers.Skip{{Rule: "a/skipped"}}, analyzers.Score{Passed: 1, Failed: 4, Partial: true}
	return s
}

// quoting puts a text in every place that a server, a cassette or a baseline can fill.
func quoting(text string) Server {
	found := finding(analyzers.Error)
	found.Subject, found.Observed, found.Expected, found.Repeats = text, text, text, []string{text}
	s := server(result("a/error", analyzers.Failed, found), result("a/shared", analyzers.Failed, found),
		result("a/unknown", analyzers.Inconclusive), result("a/other", analyzers.NotApplicable))
	s.Results[1].Cause, s.Results[2].Reason, s.Results[3].Reason = "One cause", text, text
	s.Name, s.Version, s.Transport, s.Outcome, s.Revisions = text, text, evidence.Transport(text),
		evidence.Outcome(text), []string{text}
	s.Cassette.Seal, s.Cassette.Commit, s.Cassette.CapturedBy = text, text, text
	s.Diagnosis = &analyzers.Diagnosis{Reason: text, Hint: text, Stderr: []string{text}}
	s.Skipped = []analyzers.Skip{{Rule: "a/skipped", Reason: text}}
	attempt := analyzers.Attempt{Status: "fail", Observed: text, Events: []int{1}}
	s.Calls = []analyzers.Call{{Tool: text, Name: text, Status: "fail", Reason: text,
		Attempts: []analyzers.Attempt{attempt, attempt}}}
	s.Commands = Commands{Target: text, Again: "check", Next: "check", After: map[string]string{text: "check"}}
	s.Baseline = &Baseline{Fixed: []Known{{text, text}}}
	head := &evidence.HTTPHead{Method: text, URL: text, Host: text, Header: map[string][]string{text: {text}}}
	s.Evidence = &evidence.ProbeEvidence{
		Connections: []evidence.Connection{{ID: 1, Transport: evidence.Stdio}},
		Events: []evidence.Event{
			{Seq: 1, Conn: 1, Kind: evidence.Send, Probe: text, Step: text, Data: text, HTTP: head},
			{Seq: 2, Conn: 1, Kind: evidence.Receive, Data: text},
			{Seq: 3, Conn: 1, Kind: evidence.Kind(text), Probe: text, Data: text},
		},
	}
	return s
}

func TestEveryFormatTakesNoServer(t *testing.T) {
	for _, format := range Formats() {
		if text := render(t, format, Options{}); text == "" && format != "text" && format != "brief" {
			t.Errorf("%s: the report is empty", format)
		}
	}
}

func TestServersAreWrittenAsTheyCome(t *testing.T) {
	for _, format := range []string{"brief", "json", "json-findings", "tap"} {
		var out strings.Builder
		NewWriter(&out, format, Options{}).Add(everyStatus())
		if !strings.Contains(out.String(), "a/error") {
			t.Errorf("%s holds a server back", format)
		}
	}
}

func TestWriteErrorsAreReturned(t *testing.T) {
	reader, closed := io.Pipe()
	if err := reader.Close(); err != nil {
		t.Fatal(err)
	}
	for _, format := range Formats() {
		if err := Write(closed, format, []Server{everyStatus()}, Options{}); !errors.Is(err, io.ErrClosedPipe) {
			t.Errorf("%s: got %v", format, err)
		}
	}
}

func TestBadge(t *testing.T) {
	clean, warned, gone, stale := server(), server(result("a/warning", analyzers.Failed, finding(analyzers.Warning))),
		server(), server()
	clean.Score, warned.Score = analyzers.Score{Passed: 3}, analyzers.Score{Passed: 2, Failed: 1}
	gone.Outcome, stale.Stale = evidence.Unreachable, "old"
	for want, servers := range map[string][]Server{
		"3/3 passed #2e7d32":                   {clean},
		"5/6 passed, 1 warning #9a6700":        {warned, clean},
		"4/8 passed, 1 error, partial #c62828": {everyStatus(), clean},
		"0/0 passed #6e7781":                   nil,
		"unreachable #c62828":                  {gone, clean},
		"stale #c62828":                        {clean, stale},
	} {
		message, color, _ := strings.Cut(want, " #")
		if got := render(t, "badge", Options{}, servers...); !strings.Contains(got, ">"+message+"</text>") ||
			!strings.Contains(got, `fill="#`+color) {
			t.Errorf("want %s, got\n%s", want, got)
		}
	}
}
