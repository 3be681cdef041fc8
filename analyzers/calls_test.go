package analyzers_test

import (
	"fmt"
	"strings"

	"github.com/probetape/probetape/analyzers"
)

// callsOf writes a report's Calls and Scenarios, for TestCases to pin.
func callsOf(report *analyzers.ServerReport) string {
	var text strings.Builder
	line := func(indent, head, place, reason string) {
		if place != "" {
			head += " at " + place
		}
		if reason != "" {
			head += ": " + reason
		}
		text.WriteString(indent + head + "\n")
	}
	step := func(indent, label string, s analyzers.StepResult) {
		line(indent, fmt.Sprintf("%s %s %q %s", label, s.Target, s.Name, s.Status), s.Place, s.Reason)
		for _, a := range s.Attempts {
			line(indent, fmt.Sprint("  attempt ", a.Status, " ", a.Events), "", a.Observed)
		}
		for _, a := range s.Assertions {
			line(indent, fmt.Sprintf("  %s %q %s", a.Name, a.Value, a.Status), a.Place, a.Observed+" | "+a.Expected)
			if n := len(a.Diff); n > 0 {
				line(indent, fmt.Sprintf("    %d lines of diff, from %q to %q", n, a.Diff[0], a.Diff[n-1]), "", "")
			}
			if a.Snapshot != nil {
				line(indent, "    to store", a.Snapshot.File, strings.Join(strings.Fields(a.Snapshot.Text), " "))
			}
		}
	}
	for _, c := range report.Calls {
		step("", "sample", analyzers.StepResult{Target: c.Tool, Name: c.Name, Place: c.Place, Status: c.Status,
			Reason: c.Reason, Attempts: c.Attempts, Assertions: c.Assertions})
	}
	for _, s := range report.Scenarios {
		line("", fmt.Sprintf("scenario %q %s", s.Name, s.Status), "", s.Reason)
		for _, one := range s.Steps {
			step("  ", string(one.Action), one)
		}
		for _, one := range s.Cleanup {
			step("  ", "cleanup "+string(one.Action), one)
		}
	}
	return text.String()
}
