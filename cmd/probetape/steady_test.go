//go:build unix

package main

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/internal/testing/fakemcp"
)

// verdicts returns all of a report that must not depend on timing.
func verdicts(report *analyzers.ServerReport) []string {
	lines := []string{fmt.Sprint(report.Outcome, report.Revisions, report.Catalog)}
	for _, r := range report.Results {
		lines = append(lines, r.Rule+" "+string(r.Status))
		for _, f := range r.Findings {
			lines = append(lines,
				fmt.Sprint(r.Rule, " ", f.Severity, " ", f.Subject, " ", f.Requirement, " ", f.Revision))
		}
	}
	return lines
}

// missing returns the lines of a that b lacks.
func missing(a, b []string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(a), func(line string) bool {
		return slices.Contains(b, line)
	}), "\n")
}

// steady checks a server again and again, and expects the first verdicts each time.
func (b *bench) steady(times int, args ...string) {
	report, _ := b.check(args...)
	first := verdicts(report)
	for i := 1; i < times; i++ {
		report, _ = b.check(args...)
		if now := verdicts(report); !slices.Equal(now, first) {
			b.Errorf("check %d lost\n%s\nand gained\n%s", i+1, missing(first, now), missing(now, first))
		}
	}
}

// The load comes from the tests that run beside it.
func TestChecksInARowAgree(t *testing.T) {
	t.Parallel()
	for name, target := range map[string]func(b *bench) []string{
		"stdio": func(b *bench) []string { return b.stdio("sound") },
		"HTTP":  func(b *bench) []string { return []string{b.listen(fakemcp.New().Handler()).URL + "/mcp"} },
		"SSE":   func(b *bench) []string { return []string{b.listen(fakemcp.New().SSEHandler()).URL + "/sse"} },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			b := newBench(t)
			b.steady(rounds(4, 50), slices.Concat(calls, target(b))...)
		})
	}
}
