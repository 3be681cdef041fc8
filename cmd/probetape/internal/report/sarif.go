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

var sarifLevels = map[analyzers.Severity]string{analyzers.Error: "error", analyzers.Warning: "warning",
	analyzers.Info: "note"}

const sarifOpening = `{
  "$schema": "https://json.schemastore.org/sarif-2.1.0.json",
  "version": "2.1.0",
  "runs": [
    {
      "results": [`

// sarifLayout puts all servers in one run, since GitHub takes one for each upload.
// The results come first, as they are made, and the rest of the run follows.
func sarifLayout(out *bufio.Writer, opts Options) layout {
	run := sarifRun{Invocations: []sarifInvocation{{ExecutionSuccessful: true}}}
	run.Tool.Driver = sarifDriver{Name: "probetape", Version: release.Version, Rules: []sarifRule{}}
	run.Properties.Servers = []sarifServer{}
	index, comma := map[string]int{}, ""
	fmt.Fprint(out, sarifOpening)
	add := func(s Server) error {
		run.describe(s)
		locations := sarifLocations(s, opts)
		for _, r := range s.Results {
			if _, listed := index[r.Rule]; !listed && len(r.Findings) > 0 {
				index[r.Rule], run.Tool.Driver.Rules = len(index), append(run.Tool.Driver.Rules, newSARIFRule(r))
			}
			for _, f := range r.Findings {
				result := newSARIFResult(s, r, f)
				result.RuleIndex, result.Locations = index[r.Rule], locations
				text, err := indented("        ", result)
				if err != nil {
					return err
				}
				fmt.Fprintf(out, "%s\n        %s", comma, text)
				comma = ","
			}
		}
		return nil
	}
	return layout{add, func() error {
		rest, err := indented("    ", run)
		fmt.Fprintf(out, "\n      ],%s\n  ]\n}\n", bytes.TrimPrefix(rest, []byte("{")))
		return err
	}}
}

func (run *sarifRun) describe(s Server) {
	described := sarifServer{Name: s.Name, Outcome: s.Outcome, Score: s.Score, Seal: s.Cassette.Seal,
		NotRun: []string{}}
	for _, g := range s.groups() {
		if g.Title != "Passed" && g.Title != "Not applicable" {
			described.NotRun = append(described.NotRun, g.Rules...)
		}
	}
	run.Properties.Servers = append(run.Properties.Servers, described)
	if trouble, invocation := s.trouble(), &run.Invocations[0]; trouble != "" {
		invocation.ExecutionSuccessful = false
		invocation.Notifications = append(invocation.Notifications,
			sarifNotification{"error", sarifMessage(s.Name + ": " + trouble)})
	}
}

// sarifMessage escapes what SARIF reads as a link or a placeholder.
func sarifMessage(text string) sarifText {
	return sarifText{strings.NewReplacer(`\`, `\\`, "[", `\[`, "]", `\]`, "{", "{{", "}",
		"}}").Replace(Printable(text))}
}

func sarifLocations(s Server, opts Options) []sarifLocation {
	var at sarifLocation
	if opts.Anchor != nil {
		at.Physical.Artifact.URI, at.Physical.Region.StartLine = (&url.URL{Path: opts.Anchor(s)}).String(), 1
	}
	if at.Physical.Artifact.URI == "" {
		return nil
	}
	return []sarifLocation{at}
}

func newSARIFRule(r analyzers.Result) sarifRule {
	family, _, _ := strings.Cut(r.Rule, "/")
	rule := sarifRule{ID: r.Rule, Short: sarifText{r.Title}, Full: sarifText{r.Why}, Help: sarifText{r.Fix},
		HelpURI: r.Findings[0].Link}
	rule.Properties.Tags = []string{family}
	return rule
}

func newSARIFResult(s Server, r analyzers.Result, f analyzers.Finding) sarifResult {
	fingerprint := fmt.Sprintf("%x",
		sha256.Sum256(fmt.Appendf(nil, "%q %q %q %q", s.Name, r.Rule, f.Subject, f.Requirement)))[:32]
	// A finding with no event is about the target itself, and may quote its command line.
	if len(f.Events) == 0 && s.Transport == evidence.Stdio {
		f.Subject, f.Observed = "", cmp.Or(r.Cause, "the rule failed (the other formats have the details)")
	}
	result := sarifResult{
		RuleID: r.Rule, Level: sarifLevels[f.Severity],
		Message: sarifMessage(s.Name + ": " + sentence(f) + eventList(f.Events)),
		// GitHub reads the first, and would otherwise derive one from the anchor's first line.
		Fingerprints: map[string]string{"primaryLocationLineHash": fingerprint, "probetape/v1": fingerprint},
	}
	if f.Accepted {
		result.Suppressions = []sarifSuppression{{"external", "accepted by the baseline"}}
	}
	return result
}
