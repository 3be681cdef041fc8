// Package report renders analyses, rules and transcripts. Whatever came from a
// server or a cassette stays text in every format.
package report

import (
	"bufio"
	"cmp"
	"io"
	"maps"
	"slices"

	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/evidence"
)

// Server is one analysis, and what some formats need beside it.
type Server struct {
	Verdict Verdict `json:"verdict"`
	*analyzers.ServerReport
	// Baseline is set when one was applied.
	Baseline *Baseline `json:"baseline,omitempty"`
	// Stale says how the cassette is older than the user allows, if it is.
	Stale string `json:"stale,omitempty"`
	// Omitted is set where Results lacks some rules.
	Omitted *Omitted `json:"omitted,omitempty"`

	// Fleet is set for the entry that holds the findings between the servers, and is no server.
	Fleet *Fleet `json:"-"`
	// VerdictReason names the setting behind a verdict that the findings do not explain.
	VerdictReason string `json:"-"`
	// Label is shown in place of the name of a server that never gave one.
	Label    string   `json:"-"`
	Commands Commands `json:"-"`
	// Evidence is nil unless the report quotes traffic.
	Evidence *evidence.ProbeEvidence `json:"-"`
	// Command is the server's redacted command line, in which SARIF looks for a file to point at.
	Command []string `json:"-"`
	// Path is the cassette's file. A report does not depend on it.
	Path string `json:"-"`
}

// Verdict is one server's part in the exit code.
type Verdict string

// The verdicts.
const (
	Pass    Verdict = "pass"    // exit code 0
	Fail    Verdict = "fail"    // exit code 1
	Unknown Verdict = "unknown" // the capture or the analysis did not finish
)

// Commands are the command lines that a report offers. They lack the target, and any may be empty.
type Commands struct {
	// Target is quoted for a shell. It is empty when the cassette does not hold all of it.
	Target string
	// Again repeats the run.
	Again string
	// After has the command that follows a diagnosis's hint, or the reason why a rule has no verdict.
	After map[string]string
	// Next is the one of those that measures the most rules, and NextRules their number.
	Next      string
	NextRules int
}

// complete adds the target to a command, if there is a command.
func (c Commands) complete(command string) string {
	if command == "" {
		return ""
	}
	return command + " " + cmp.Or(c.Target, "TARGET")
}

// Baseline is what a baseline did to one server's findings.
type Baseline struct {
	Accepted int `json:"accepted"`
	// Fixed lists the entries that no longer match a finding.
	Fixed []Known `json:"fixed"`
	// NewRules are newer than the baseline, and so fail no run.
	NewRules []string `json:"newRules"`
}

// Known identifies a finding from run to run.
type Known struct {
	Rule    string `json:"rule"`
	Subject string `json:"subject"`
}

// Options adjust a report.
type Options struct {
	Verbose bool
	// Tests says that the run made only scenarios and sample calls, which then take the place of their rules.
	Tests bool
	Style Style
	// FailWarnings makes a warning a failed test in TAP and JUnit, as an error always is.
	FailWarnings bool
	// Anchor, if set, returns the file that a server's SARIF results point at, or "".
	Anchor func(Server) string
}

// layout is a format at work on one report. It writes what it can as each
// server comes, and keeps no more of one than its end needs. Errors of writing
// stay in the buffer that it was given.
type layout struct {
	add func(Server) error
	end func() error
}

var layouts = map[string]func(*bufio.Writer, Options) layout{
	"text": textLayout, "brief": briefLayout, "json": jsonLayout, "json-findings": jsonFindingsLayout,
	"sarif": sarifLayout, "markdown": markdownLayout, "tap": tapLayout, "junit": junitLayout, "html": htmlLayout,
	"badge": badgeLayout,
}

// Formats lists the formats.
func Formats() []string { return slices.Sorted(maps.Keys(layouts)) }

// Writer renders a report server by server, so that a fleet need not fit in memory.
type Writer struct {
	layout
	out *bufio.Writer
	err error
}

// NewWriter begins a report in one of Formats.
func NewWriter(w io.Writer, format string, opts Options) *Writer {
	out := bufio.NewWriter(w)
	return &Writer{layout: layouts[format](out, opts), out: out}
}

// Add puts a server in the report. The entry of a Fleet comes after all servers.
func (w *Writer) Add(s Server) {
	if w.err == nil {
		w.err = cmp.Or(w.add(s), w.out.Flush())
	}
}

// Close ends the report, and returns the first error in writing it.
func (w *Writer) Close() error {
	if w.err != nil {
		return w.err
	}
	return cmp.Or(w.end(), w.out.Flush())
}

// Write renders a whole report in one of Formats.
func Write(to io.Writer, format string, servers []Server, opts Options) error {
	w := NewWriter(to, format, opts)
	for _, s := range servers {
		w.Add(s)
	}
	return w.Close()
}
