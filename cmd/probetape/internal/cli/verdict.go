package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"time"

	"github.com/hashicorp/go-multierror"

	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/cmd/probetape/internal/baseline"
	"github.com/probetape/probetape/cmd/probetape/internal/report"
	"github.com/probetape/probetape/evidence"
)

// verdictFlags draw the line between exit codes 0 and 1.
type verdictFlags struct {
	FailOn        string `group:"Policy" enum:",error,warning,never" default:"" placeholder:"error|warning|never" help:"The lowest severity that fails the run. The default is error."`
	Strict        bool   `group:"Policy" help:"Also fail when a rule is inconclusive or not measured."`
	Baseline      string `group:"Policy" placeholder:"FILE" help:"Accept the findings that this file lists."`
	WriteBaseline string `group:"Policy" placeholder:"FILE" help:"Accept all of this run's findings, and list them in this file."`
	MaxAge        string `group:"Policy" placeholder:"30d" help:"Fail a cassette that is older than this, in days or as a duration such as 12h."`

	known       *baseline.Baseline
	maxAge      time.Duration
	beforeLogin bool
}

// check reads the baseline and the age.
func (f *verdictFlags) check() error {
	var baselineErr, ageErr error
	if path := cmp.Or(f.WriteBaseline, f.Baseline); path != "" {
		if f.known, baselineErr = baseline.Load(path); f.WriteBaseline != "" &&
			(errors.Is(baselineErr, fs.ErrNotExist) || errors.Is(baselineErr, baseline.ErrEmpty)) {
			f.known, baselineErr = &baseline.Baseline{}, nil
		}
	}
	if f.MaxAge != "" {
		f.maxAge, ageErr = parseAge(f.MaxAge)
	}
	return multierror.Append(baselineErr, ageErr).ErrorOrNil()
}

func parseAge(text string) (time.Duration, error) {
	written, scale := text, time.Duration(1)
	if days, inDays := strings.CutSuffix(text, "d"); inDays {
		written, scale = days+"h", 24
	}
	age, err := time.ParseDuration(written)
	if err != nil || age <= 0 || age*scale/scale != age {
		return 0, fmt.Errorf("--max-age: %q is not an age such as 30d or 12h", text)
	}
	return age * scale, nil
}

// settle applies the baseline and the age limit to an analysis, and gives it its verdict.
func (f *verdictFlags) settle(s *report.Server) {
	if f.WriteBaseline != "" {
		s.Baseline = f.known.Admit(*s)
	} else if f.known != nil {
		s.Baseline = f.known.Apply(*s)
	}
	if at := s.Cassette.CapturedAt; f.maxAge > 0 && time.Since(at) > f.maxAge && s.Fleet == nil {
		s.Stale = fmt.Sprintf("the cassette of %s is older than --max-age %s: capture again, with --force",
			at.UTC().Format(time.DateOnly), f.MaxAge)
	}
	s.Verdict, s.VerdictReason = f.verdict(*s)
}

// saveBaseline does what --write-baseline asks, once every server is settled.
func (f *verdictFlags) saveBaseline(a *app) error {
	if f.WriteBaseline == "" {
		return nil
	}
	if err := f.known.Save(f.WriteBaseline); err != nil {
		return err
	}
	a.notice("wrote %s (accepted findings: %d)", f.WriteBaseline, len(f.known.Accepted))
	return nil
}

// verdict also returns the flag that decided it, where the findings alone would give another.
func (f *verdictFlags) verdict(s report.Server) (verdict report.Verdict, reason string) {
	floor, found, undecided := analyzers.Error, false, 0
	if f.FailOn == "warning" {
		floor = analyzers.Warning
	}
	for _, r := range s.Results {
		switch {
		case r.Status == analyzers.Crashed:
			return report.Unknown, ""
		case r.Status != analyzers.Inconclusive && r.Status != analyzers.NotMeasured:
			found = found || slices.ContainsFunc(r.Findings, func(finding analyzers.Finding) bool {
				return !finding.Accepted && finding.Severity.AtLeast(floor)
			})
		case s.Baseline == nil || !slices.Contains(s.Baseline.NewRules, r.Rule):
			undecided++
		}
	}
	switch failing := s.Stale != "" || found && f.FailOn != "never"; {
	case s.AsksForCredential():
		return f.verdictAtLogin(s, failing)
	case s.Outcome != evidence.Complete:
		return report.Unknown, ""
	case f.beforeLogin && s.Fleet == nil:
		return report.Fail, "with --before-login, the server has to ask for a credential at the handshake"
	case failing:
		return report.Fail, ""
	case f.Strict && undecided > 0:
		return report.Fail, "with --strict, a rule that is not measured or inconclusive fails the run"
	case slices.ContainsFunc(s.Clients, requiredAndUnknown):
		return report.Unknown, "the capture does not show whether a required client works"
	case found:
		return report.Pass, "with --fail-on never, no finding fails the run"
	case s.Baseline == nil && slices.ContainsFunc(s.Clients, requiredAndHarmed):
		return report.Pass, "a required client is harmed, but the policy leaves out or lowers that rule"
	}
	return report.Pass, ""
}

func requiredAndHarmed(c analyzers.ClientVerdict) bool {
	return c.Required && (c.Verdict == analyzers.Broken || c.Verdict == analyzers.Degraded)
}

func requiredAndUnknown(c analyzers.ClientVerdict) bool {
	return c.Required && c.Verdict == analyzers.Unknown
}

// code is a settled server's part in the exit code.
func (f *verdictFlags) code(s report.Server) int {
	return map[report.Verdict]int{report.Pass: exitOK, report.Fail: exitFindings,
		report.Unknown: exitTrouble}[s.Verdict]
}
