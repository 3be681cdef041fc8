package scaffold

import (
	"fmt"
	"strings"
	"testing"
)

func TestInspect(t *testing.T) {
	const upload = "\n- {uses: github/codeql-action/upload-sarif@v4"
	for steps, want := range map[string]string{
		"- run: '# probetape check'":                            "false []",
		"- run: echo probetape check":                           "false []",
		"- run: probetape doctor":                               "false []",
		"- {uses: a/probetape@v1, with: {upload-sarif: false}}": "true []",
		"- {uses: ./tools/probetape, continue-on-error: true}": "true [findings " +
			"cannot fail the job]",
		"- {uses: a/probetape@v1, with: {args: --fail-on never}}": "true [findings " +
			"cannot fail the job]",
		"- run: cd x && ./bin/probetape analyze --github-summary ${{ matrix.folder }}": "true []",
		"- run: go run ./cmd/probetape check": "true [it keeps no report: " +
			"add --github-summary and --emit sarif:FILE]",
		"- run: probetape check --emit sarif:a.sarif": "true [no later step " +
			"uploads the SARIF report]",
		"- run: probetape check --emit sarif:a.sarif" + upload + "}": "true [the upload is skipped " +
			"when there are findings: give its step `if: always()`]",
		"- run: probetape check --emit sarif:a.sarif" + upload + ", if: 'always()'}": "true []",
	} {
		runs, weaknesses, err := Inspect([]byte("jobs:\n  gate:\n    steps:\n" + indent(steps)))
		if got := fmt.Sprint(runs, weaknesses); err != nil || got != want {
			t.Errorf("%s: got %s, %v; want %s", steps, got, err, want)
		}
	}
}

func indent(text string) (indented string) {
	for line := range strings.Lines(text) {
		indented += "    " + line
	}
	return indented
}
