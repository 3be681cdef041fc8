package faults

import (
	"path/filepath"
	"regexp"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/probetape/probetape/internal/testing/golden"
)

func findingsFile(rule string) string { return filepath.Join("testdata/findings", rule+".txtar") }

// varying matches what differs between two runs of a fixture.
var varying = []struct {
	pattern     *regexp.Regexp
	placeholder string
}{
	{regexp.MustCompile(`(127\.0\.0\.1|localhost)(:|%3A)\d+`), "$1:PORT"},
	{regexp.MustCompile(`[^ "]*probetape-\d+`), "TEMP"},
	{regexp.MustCompile(`\b[A-Z2-7]{26}\b|\b[A-Z2-7]{4,25}…`), "RANDOM"},
	{regexp.MustCompile(`(goroutine |"id\\?":|"requestId":|the token "|id, |the request |\bid (?:is )?"?|which is ` +
		`"?|progress-|stderr had )\d{1,7}\b`), "${1}N"},
	{regexp.MustCompile(`\b\d+(\.\d+)?m?s\b`), "TIME"},
}

// said returns what a rule said of a fixture, the same on every run.
func (e examined) said(rule string) string {
	text := golden.Result(e.results[rule])
	for _, v := range varying {
		text = v.pattern.ReplaceAllString(text, v.placeholder)
	}
	return text
}

func TestEachStoredFindingHasOneFixture(t *testing.T) {
	fixtures := map[[2]string]int{}
	for _, f := range allFaults() {
		fixtures[[2]string{findingsFile(f.rule), f.name}]++
	}
	paths, _ := filepath.Glob(findingsFile("*/*"))
	for _, path := range paths {
		archive, err := txtar.ParseFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, section := range archive.Files {
			if n := fixtures[[2]string{path, section.Name}]; n != 1 {
				t.Errorf("%s: %d fixtures are named %s", path, n, section.Name)
			}
		}
	}
}
