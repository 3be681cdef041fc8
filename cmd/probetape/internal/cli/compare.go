package cli

import (
	"cmp"
	"fmt"
	"os"
	"slices"

	"github.com/hashicorp/go-multierror"

	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/cmd/probetape/internal/config"
	"github.com/probetape/probetape/cmd/probetape/internal/report"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/view"
)

type compareCommands struct {
	Diff   diffCmd   `cmd:"" help:"Show what changed for clients between two cassettes, or two folders of them."`
	Verify verifyCmd `cmd:"" help:"Capture servers again, and show what changed since their cassettes."`
}

// comparedServer is the comparison of one server, or the error that prevented it.
type comparedServer struct {
	report.ServerComparison
	// incomplete is set when a capture on either side did not finish.
	incomplete bool
	err        error
	// before and after are set in a comparison of folders, for the sides that have the server.
	before, after *analyzers.Summary
}

// compareServer compares two captures. One of them is nil for a server that was added or removed.
func compareServer(label string, old, now *evidence.ProbeEvidence, policy analyzers.Policy,
	offered func(tool string) bool) comparedServer {
	done := comparedServer{ServerComparison: report.ServerComparison{Name: label, Comparison: &analyzers.Comparison{}}}
	if label != "" && old != nil {
		done.before = analyzers.Summarize(old, offered)
	}
	if label != "" && now != nil {
		done.after = analyzers.Summarize(now, offered)
	}
	switch {
	case old == nil && policy.Pinned:
		added := analyzers.Change{Impact: analyzers.ImpactReview, Subject: "server", Summary: "added",
			Diff: []string{"+" + launchLine(now.Target)}}
		for _, tool := range view.New(now).Catalog(spec.Tools) {
			added.Diff = append(added.Diff, "+tool:"+tool.Name)
		}
		done.Changes = []analyzers.Change{added}
	case old == nil:
		done.Changes = []analyzers.Change{{Impact: analyzers.ImpactCompatible, Subject: "server", Summary: "added"}}
		done.NotCompared = []analyzers.Gap{{Subject: "server", Reason: "there is no earlier cassette"}}
	case now == nil:
		done.Changes = []analyzers.Change{{Impact: analyzers.ImpactBreaking, Subject: "server", Summary: "removed"}}
		return done
	default:
		done.Comparison, done.err = analyzers.Diff(old, now, policy)
		done.incomplete = old.Outcome != evidence.Complete
	}
	done.incomplete = done.incomplete || now.Outcome != evidence.Complete
	return done
}

// compareFleet adds what is newly wrong between the servers, if anything is.
func compareFleet(servers []comparedServer, policy analyzers.Policy) []comparedServer {
	var before, after []*analyzers.Summary
	for _, s := range servers {
		if s.before != nil {
			before = append(before, s.before)
		}
		if s.after != nil {
			after = append(after, s.after)
		}
	}
	if len(after) < 2 {
		return servers
	}
	c, err := analyzers.DiffFleet(before, after, policy)
	if err == nil && len(c.Changes) == 0 {
		return servers
	}
	return append(servers,
		comparedServer{ServerComparison: report.ServerComparison{Name: report.FleetName, Comparison: c}, err: err})
}

// notCaptured keeps a server that gave no evidence from reading as unchanged in a report on several.
func notCaptured(label string) comparedServer {
	done := comparedServer{incomplete: true}
	if done.Name = label; label != "" {
		done.Comparison = &analyzers.Comparison{
			NotCompared: []analyzers.Gap{{Subject: "server", Reason: "it could not be captured"}}}
	}
	return done
}

// comparisonFlags say where a comparison goes, and what in it fails the run.
type comparisonFlags struct {
	FailOn        string `group:"Policy" enum:"error,warning,never" default:"error" placeholder:"error|warning|never" help:"error fails on a change that breaks clients, needs review or cannot be judged; warning also on a new warning."`
	Strict        bool   `group:"Policy" help:"Also fail when something could not be compared."`
	Pin           bool   `group:"Policy" help:"Take the earlier cassettes as approved: any change fails the run, also a new tool, server or launch argument."`
	LiveData      bool   `group:"Policy" help:"Let the values in results change. A result that loses a field or becomes an error still counts."`
	Format        string `group:"Output" enum:"text,json,markdown" default:"text" help:"The report's format: ${enum}."`
	Output        string `group:"Output" short:"o" placeholder:"FILE" help:"Write the report to a file, not to stdout."`
	GithubSummary bool   `group:"Output" help:"Add the report to the job summary of GitHub Actions."`
	NoColor       bool   `group:"Output" help:"Use no colour. NO_COLOR does the same."`
}

// publish reports the changes, and returns the command's result. No report
// takes the place of the cassettes at the paths.
func (f comparisonFlags) publish(a *app, results []comparedServer, paths []string) error {
	var errs *multierror.Error
	var c []report.ServerComparison
	code := exitOK
	for _, done := range results {
		if errs = multierror.Append(errs, done.err); done.Comparison != nil {
			done.Changes = slices.DeleteFunc(done.Changes, f.allows)
			c = append(c, done.ServerComparison)
		}
		switch {
		case done.incomplete || done.err != nil:
			code = exitTrouble
		case f.Strict && len(done.NotCompared) > 0 || slices.ContainsFunc(done.Changes, f.fails):
			code = max(code, exitFindings)
		}
	}
	if len(c) == 0 {
		return cmp.Or(errs.ErrorOrNil(), exit(code))
	}
	if errs.ErrorOrNil() != nil {
		c = append(c, report.ServerComparison{Comparison: &analyzers.Comparison{NotCompared: []analyzers.Gap{
			{Subject: "cassettes", Reason: "some could not be read"}}}})
	}
	printed := f.Output == ""
	if !printed {
		err := destination{f.Format, f.Output, os.O_TRUNC}.writeComparison(c, paths)
		errs, printed = multierror.Append(errs, err), err != nil
	}
	if summary := os.Getenv("GITHUB_STEP_SUMMARY"); f.GithubSummary && summary != "" {
		errs = multierror.Append(errs, destination{"markdown", summary, os.O_APPEND}.writeComparison(c, paths))
	} else if f.GithubSummary {
		a.notice("no job summary was written: GITHUB_STEP_SUMMARY is not set")
	}
	if printed {
		if err := report.WriteComparison(a.stdout, f.Format, c, styleFor(a.stdout, f.NoColor)); err != nil {
			errs = multierror.Append(errs, fmt.Errorf("write the report: %w", err))
		}
	}
	return cmp.Or(errs.ErrorOrNil(), exit(code))
}

// policy returns the one by which a server is compared.
func (f comparisonFlags) policy(flags policyFlags, s *config.Server) analyzers.Policy {
	policy := flags.over(s)
	policy.Pinned = f.Pin
	return policy
}

// allows reports whether a change is only one of a result's values, and the user expects those.
func (f comparisonFlags) allows(c analyzers.Change) bool {
	return f.LiveData && c.OfResult && c.Impact == analyzers.ImpactReview
}

func (f comparisonFlags) fails(c analyzers.Change) bool {
	if c.Impact == analyzers.ImpactWarning {
		return f.FailOn == "warning"
	}
	return f.FailOn != "never" && c.Impact != analyzers.ImpactCompatible
}

func (d destination) writeComparison(c []report.ServerComparison, cassettePaths []string) error {
	file, err := d.open(cassettePaths)
	if err == nil {
		defer file.Discard()
		if err = report.WriteComparison(file, d.format, c, report.Style{}); err == nil {
			err = file.Commit()
		}
	}
	if err != nil {
		return fmt.Errorf("write the %s report: %w", d.format, err)
	}
	return nil
}
