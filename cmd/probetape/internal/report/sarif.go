package report

import (
	"bufio"
	"bytes"
	"cmp"
	"crypto/sha256"
	"fmt"
	"net/url"
	"strings"

	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/release"
)

const (
	// maxSARIFResults is the most that GitHub takes in one run. It rejects a file with more.
	maxSARIFResults = 25_000
	// noAnchor stands in for a file, since GitHub rejects a whole report in which one result has no location.
	noAnchor = "mcp-server"
)

// sarifRanks spells a severity in each of the ways that GitHub reads. It shows the scores as high, medium and low.
var sarifRanks = map[analyzers.Severity]struct{ level, problem, securityScore string }{
	analyzers.Error:   {"error", "error", "8.0"},
	analyzers.Warning: {"warning", "warning", "5.0"},
	analyzers.Info:    {"note", "recommendation", "2.0"},
}

const sarifOpening = `{
  "$schema": "https://json.schemastore.org/sarif-2.1.0.json",
  "version": "2.1.0",
  "runs": [
    {
      "results": [`

// sarifWriter puts all servers in one run, since GitHub takes one for each upload.
// The results come first, as they are made, and the rest of the run follows.
type sarifWriter struct {
	out           *bufio.Writer
	opts          Options
	run           sarifRun
	ruleIndex     map[string]int
	worst         map[string]analyzers.Severity
	results       int
	anyComplete   bool
	notifications []sarifNotification
}

func sarifLayout(out *bufio.Writer, opts Options) layout {
	w := &sarifWriter{out: out, opts: opts, ruleIndex: map[string]int{}, worst: map[string]analyzers.Severity{}}
	w.run.Tool.Driver = sarifDriver{Name: "probetape", Version: release.Version, Rules: []sarifRule{}}
	w.run.Properties.Servers = []sarifServer{}
	fmt.Fprint(out, sarifOpening)
	return layout{add: w.add, end: w.end}
}

func (w *sarifWriter) add(s Server) error {
	if s.Fleet == nil {
		w.run.Properties.Servers = append(w.run.Properties.Servers, newSARIFServer(s))
	}
	w.anyComplete = w.anyComplete || s.Outcome == evidence.Complete || s.judgedAtLogin()
	var results []analyzers.Result
	if trouble := s.trouble(); trouble != "" && s.Fleet == nil {
		w.notifications = append(w.notifications, sarifNotification{"error", sarifMessage(s.Name + ": " + trouble)})
		results = append(results, notChecked(trouble))
	}
	// GitHub ignores SARIF's suppressions, so what a baseline accepts has to be left out.
	for _, f := range failuresOf(s, true) {
		results = append(results, f.results...)
	}
	location := w.location(s)
	for _, r := range results {
		for _, f := range r.Findings {
			if isSDKNote(f) && !w.opts.Verbose {
				continue
			}
			if w.results++; w.results > maxSARIFResults {
				continue
			}
			result := newSARIFResult(s, r, f)
			result.RuleIndex, result.Locations = w.listRule(r, f.Severity), []sarifLocation{location}
			text, err := indented("        ", result)
			if err != nil {
				return err
			}
			fmt.Fprintf(w.out, "%s\n        %s", strings.Repeat(",", min(1, w.results-1)), text)
		}
	}
	return nil
}

func (w *sarifWriter) end() error {
	if over := w.results - maxSARIFResults; over > 0 {
		w.notifications = append(w.notifications, sarifNotification{"warning", sarifMessage(fmt.Sprintf(
			"GitHub takes at most %d results, so this file lacks %s", maxSARIFResults, count(over, "finding")))})
	}
	// GitHub drops an unsuccessful run and keeps the old alerts. That is right only if no server was checked.
	successful := w.anyComplete || len(w.run.Properties.Servers) == 0
	w.run.Invocations = []sarifInvocation{{ExecutionSuccessful: successful, Notifications: w.notifications}}
	rest, err := indented("    ", w.run)
	fmt.Fprintf(w.out, "\n      ],%s\n  ]\n}\n", bytes.TrimPrefix(rest, []byte("{")))
	return err
}

// notChecked makes an alert of a run that went wrong. Otherwise that server's alerts would close as if fixed.
func notChecked(trouble string) analyzers.Result {
	return analyzers.Result{
		Rule: "probetape/not-checked", Problem: "A server was not fully checked",
		Why: "Its findings may be missing, or out of date.",
		Fix: "Read the cause in the text report or the job summary, and run the check again.",
		Findings: []analyzers.Finding{{Severity: analyzers.Error, Subject: "capture", Observed: trouble,
			Expected: "a complete and current capture"}},
	}
}

// listRule returns a rule's index. GitHub ranks security alerts by rule, so a rule has its worst result's rank.
func (w *sarifWriter) listRule(r analyzers.Result, severity analyzers.Severity) int {
	rules := &w.run.Tool.Driver.Rules
	worst, listed := w.worst[r.Rule]
	if !listed {
		w.ruleIndex[r.Rule], *rules = len(*rules), append(*rules, sarifRule{})
	}
	if !listed || rank(severity) < rank(worst) {
		w.worst[r.Rule], (*rules)[w.ruleIndex[r.Rule]] = severity, newSARIFRule(r, severity)
	}
	return w.ruleIndex[r.Rule]
}

func (w *sarifWriter) location(s Server) (at sarifLocation) {
	anchor := noAnchor
	if w.opts.Anchor != nil {
		anchor = cmp.Or(w.opts.Anchor(s), noAnchor)
	}
	at.Physical.Artifact.URI, at.Physical.Region = (&url.URL{Path: anchor}).String(), sarifRegion{1, 1, 1, 1}
	return at
}

func newSARIFServer(s Server) sarifServer {
	described := sarifServer{Name: s.Name, Verdict: s.Verdict, Outcome: s.Outcome, Score: s.Score,
		Seal: s.Cassette.Seal, NotRun: []string{}}
	for _, status := range []analyzers.Status{analyzers.Crashed, analyzers.NotMeasured, analyzers.Inconclusive} {
		for _, r := range s.withStatus(status) {
			described.NotRun = append(described.NotRun, r.Rule)
		}
	}
	for _, skip := range s.Skipped {
		described.NotRun = append(described.NotRun, skip.Rule)
	}
	if s.Baseline != nil {
		described.Accepted = s.Baseline.Accepted
	}
	return described
}

// sarifMessage escapes what SARIF reads as a link or a placeholder.
func sarifMessage(text string) sarifText {
	escape := strings.NewReplacer(`\`, `\\`, "[", `\[`, "]", `\]`, "{", "{{", "}", "}}")
	return sarifText{Text: escape.Replace(Printable(text))}
}

func newSARIFRule(r analyzers.Result, severity analyzers.Severity) sarifRule {
	family, _, _ := strings.Cut(r.Rule, "/")
	link, ranks := r.Findings[0].Link, sarifRanks[severity]
	rule := sarifRule{ID: r.Rule, Short: sarifText{Text: cmp.Or(r.Problem, r.Title)}, Full: sarifText{Text: r.Why},
		Help: sarifText{r.Fix, prose(r.Why) + "\n\n**Fix:** " + prose(r.Fix)}, HelpURI: link}
	if link != "" {
		rule.Help.Markdown += "\n\n[Source](" + link + ")"
	}
	rule.Default.Level, rule.Properties.Tags = ranks.level, []string{family}
	if family == "security" || family == "fleet" && severity != analyzers.Info {
		rule.Properties.SecuritySeverity = ranks.securityScore
	} else {
		rule.Properties.ProblemSeverity = ranks.problem
	}
	return rule
}

// fingerprint identifies a finding from capture to capture.
func fingerprint(s Server, rule string, f analyzers.Finding) string {
	return fmt.Sprintf("%x",
		sha256.Sum256(fmt.Appendf(nil, "%q %q %q %q", s.Name, rule, f.Subject, f.Requirement)))[:32]
}

func newSARIFResult(s Server, r analyzers.Result, f analyzers.Finding) sarifResult {
	id := fingerprint(s, r.Rule, f)
	// A finding with no event is about the target itself, and may quote its command line.
	if len(f.Events) == 0 && s.Transport == evidence.Stdio && r.Status == analyzers.Failed {
		f.Subject, f.Repeats = "", nil
		f.Observed = cmp.Or(r.Cause, r.Problem, r.Title) + " (the other formats have the details)"
	}
	message := s.Name + ": " + sentence(f) + eventList(f.Events)
	if harms := s.harms(f, len(f.Harms)); harms != "" {
		message += ". " + harms + "."
	}
	return sarifResult{
		RuleID: r.Rule, Level: sarifRanks[f.Severity].level, Message: sarifMessage(message),
		// GitHub reads the first, and would otherwise derive one from the anchor's first line.
		Fingerprints: map[string]string{"primaryLocationLineHash": id, "probetape/v1": id},
	}
}
