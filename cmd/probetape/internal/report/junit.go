package report

import (
	"bufio"
	"bytes"
	"encoding/xml"
	"fmt"
	"strings"
)

type junitCounts struct {
	Tests    int `xml:"tests,attr"`
	Failures int `xml:"failures,attr"`
	Errors   int `xml:"errors,attr"`
	Skipped  int `xml:"skipped,attr"`
}

type junitSuite struct {
	XMLName   xml.Name `xml:"testsuite"`
	Name      string   `xml:"name,attr"`
	Timestamp string   `xml:"timestamp,attr"`
	junitCounts
	Cases []junitCase `xml:"testcase"`
}

type junitCase struct {
	Name    string     `xml:"name,attr"`
	Class   string     `xml:"classname,attr"`
	Failure *junitNote `xml:"failure"`
	Error   *junitNote `xml:"error"`
	Skipped *junitNote `xml:"skipped"`
}

type junitNote struct {
	Message string `xml:"message,attr"`
	Text    string `xml:",chardata"`
}

func (n *junitCounts) add(v verdict) {
	switch n.Tests++; v {
	case fail:
		n.Failures++
	case broken:
		n.Errors++
	case skip, tolerated:
		n.Skipped++
	case pass:
	}
}

// maxHeldBack bounds the suites that wait for the totals, which come before them.
// A longer report goes without: readers add the suites up.
const maxHeldBack = 4 << 20

func junitLayout(out *bufio.Writer, opts Options) layout {
	var held bytes.Buffer
	var total junitCounts
	begun := false
	release := func(totals string) {
		if !begun {
			fmt.Fprintf(out, "%s<testsuites name=\"probetape\"%s>\n", xml.Header, totals)
		}
		begun = true
		_, _ = held.WriteTo(out)
	}
	add := func(s Server) error {
		suite := junitSuite{Name: Printable(s.Name),
			Timestamp: s.Cassette.CapturedAt.UTC().Format("2006-01-02T15:04:05")}
		for _, c := range testCases(s, opts) {
			written, note := junitCase{Name: c.name, Class: suite.Name},
				&junitNote{c.message, strings.Join(c.details, "\n")}
			switch c.verdict {
			case fail:
				written.Failure = note
			case broken:
				written.Error = note
			case skip, tolerated:
				written.Skipped = note
			case pass:
			}
			suite.Cases = append(suite.Cases, written)
			suite.add(c.verdict)
			total.add(c.verdict)
		}
		text, err := xml.MarshalIndent(suite, "  ", "  ")
		if fmt.Fprintf(&held, "%s\n", text); begun || held.Len() > maxHeldBack {
			release("")
		}
		return err
	}
	return layout{add, func() error {
		release(fmt.Sprintf(` tests="%d" failures="%d" errors="%d" skipped="%d"`, total.Tests, total.Failures,
			total.Errors, total.Skipped))
		_, err := out.WriteString("</testsuites>\n")
		return err
	}}
}
