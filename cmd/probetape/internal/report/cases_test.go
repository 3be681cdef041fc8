package report

import (
	"encoding/xml"
	"fmt"
	"maps"
	"regexp"
	"strings"
	"testing"

	"go.yaml.in/yaml/v4"

	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/evidence"
)

// tapPoint has a verdict of "ok" or "not ok", and then its directive if it has one.
type tapPoint struct{ name, verdict string }

var tapGrammar = regexp.MustCompile(`^(ok|not ok) (\d+) - ((?:[^\\#\n]|\\[\\#])*?)(?: #( SKIP| TODO) ` +
	`(?:[^\\#\n]|\\[\\#])*)?\n(?:  ---\n((?:  .*\n)*?)  \.\.\.\n)?`)

// readTAP accepts nothing but numbered test points of TAP 14, their YAML blocks and a right plan.
func readTAP(t *testing.T, text string) (points []tapPoint) {
	t.Helper()
	rest, versioned := strings.CutPrefix(text, "TAP version 14\n")
	for rest != fmt.Sprintf("1..%d\n", len(points)) || !versioned {
		match := tapGrammar.FindStringSubmatch(rest)
		if match == nil || match[2] != fmt.Sprint(len(points)+1) {
			t.Fatalf("no TAP 14 at:\n%s", rest)
		}
		if match[5] != "" {
			var block struct{ Message, Details string }
			if err := yaml.Load([]byte(match[5]), &block, yaml.WithKnownFields()); err != nil || block.Message == "" {
				t.Fatalf("%v in:\n%s", err, match[5])
			}
		}
		points, rest = append(points, tapPoint{match[3], match[1] + match[4]}), rest[len(match[0]):]
	}
	return points
}

// verdicts returns what TAP and JUnit say of each test of a server.
func verdicts(t *testing.T, opts Options, s Server) map[string]string {
	t.Helper()
	var root struct {
		junitCounts
		Cases []struct {
			Name  string                     `xml:"name,attr"`
			Child struct{ XMLName xml.Name } `xml:",any"`
		} `xml:"testsuite>testcase"`
	}
	if err := xml.Unmarshal([]byte(render(t, "junit", opts, s)), &root); err != nil {
		t.Fatal(err)
	}
	said, counted := map[string]string{}, map[string]int{}
	for _, point := range readTAP(t, render(t, "tap", opts, s)) {
		said[strings.TrimPrefix(point.name, s.Name+": ")] = point.verdict
	}
	for _, c := range root.Cases {
		said[c.Name] += "/" + c.Child.XMLName.Local
		counted[c.Child.XMLName.Local]++
	}
	if want := (junitCounts{len(root.Cases), counted["failure"], counted["error"],
		counted["skipped"]}); root.junitCounts != want {
		t.Errorf("the totals are %+v, want %+v", root.junitCounts, want)
	}
	return said
}

func TestOnlyAPassIsAPass(t *testing.T) {
	const skipped, tolerated, failed = "ok SKIP/skipped", "not ok TODO/skipped", "not ok/failure"
	want := map[string]string{
		"capture": "ok/", "a/passed": "ok/", "a/error": failed, "a/warning": tolerated, "a/info": tolerated,
		"a/accepted":     tolerated,
		"a/inconclusive": skipped, "a/not-measured": skipped, "a/not-applicable": skipped, "a/skipped": skipped,
	}
	if got := verdicts(t, Options{}, everyStatus()); !maps.Equal(got, want) {
		t.Errorf("got %v", got)
	}
	want["a/warning"] = failed
	if got := verdicts(t, Options{FailWarnings: true}, everyStatus()); !maps.Equal(got, want) {
		t.Errorf("where warnings fail, got %v", got)
	}
}

func TestTroubleIsAnError(t *testing.T) {
	gone, cut, stale, crashed := server(), server(), server(), server(result("a/crashed", analyzers.Crashed))
	gone.Outcome, cut.Outcome, stale.Stale = evidence.Unreachable, evidence.Incomplete, "old"
	for _, s := range []Server{gone, cut, stale, crashed} {
		got := verdicts(t, Options{}, s)
		for name, verdict := range got {
			if verdict != "not ok/error" {
				t.Errorf("%s: %s is %s", s.trouble(), name, verdict)
			}
		}
		if got["capture"] == "" || len(readSARIF(t, Options{}, s).Results) != 1 {
			t.Errorf("%s, and a report does not say so", s.trouble())
		}
	}
}

func TestALongJUnitReportIsWholeWithoutTotals(t *testing.T) {
	s := Server{ServerReport: &analyzers.ServerReport{Name: strings.Repeat("n", maxHeldBack/4),
		Outcome: evidence.Complete}}
	var root struct {
		junitCounts
		Suites []junitCounts `xml:"testsuite"`
	}
	if err := xml.Unmarshal([]byte(render(t, "junit", Options{}, s, s, s, s, s)), &root); err != nil ||
		len(root.Suites) != 5 || root.Tests != 0 {
		t.Errorf("%v: %+v", err, root)
	}
}
