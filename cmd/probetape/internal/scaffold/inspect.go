package scaffold

import (
	"path"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"
	"mvdan.cc/sh/v3/syntax"
)

// step is a step of a GitHub workflow. Its scalars are read as text, since any
// may be an expression.
type step struct {
	Uses            string            `yaml:"uses"`
	Run             string            `yaml:"run"`
	If              string            `yaml:"if"`
	ContinueOnError string            `yaml:"continue-on-error"`
	With            map[string]string `yaml:"with"`
}

// Inspect reports whether a workflow runs probetape as a gate, and what weakens it.
func Inspect(text []byte) (runs bool, weaknesses []string, err error) {
	var workflow struct {
		Jobs map[string]struct {
			Steps []step `yaml:"steps"`
		} `yaml:"jobs"`
	}
	if err := yaml.Load(text, &workflow); err != nil {
		return false, nil, err
	}
	for _, job := range workflow.Jobs {
		for i, s := range job.Steps {
			words, ignored := s.gate()
			if words == nil {
				continue
			}
			runs = true
			line := strings.Join(words, " ")
			if ignored || s.ContinueOnError == "true" || strings.Contains(line, "--fail-on never") ||
				strings.Contains(line, "--fail-on=never") {
				weaknesses = append(weaknesses, "findings cannot fail the job")
			}
			if s.Uses == "" {
				weaknesses = append(weaknesses, uploadWeakness(line, job.Steps[i+1:])...)
			}
		}
	}
	return runs, slices.Compact(slices.Sorted(slices.Values(weaknesses))), nil
}

func uploadWeakness(line string, later []step) []string {
	at := slices.IndexFunc(later, func(s step) bool {
		return strings.Contains(s.Uses, "/upload-sarif@") || strings.Contains(s.Uses, "/upload-artifact@")
	})
	switch {
	case !strings.Contains(line, "--emit") && !strings.Contains(line, "--output") &&
		!strings.Contains(line, "--github-summary"):
		return []string{"it keeps no report: add --github-summary and --emit sarif:FILE"}
	case at < 0 && strings.Contains(line, "sarif"):
		return []string{"no later step uploads the SARIF report"}
	case at >= 0 && !strings.Contains(later[at].If, "always()") && !strings.Contains(later[at].If, "!cancelled()"):
		return []string{"the upload is skipped when there are findings: give its step `if: always()`"}
	}
	return nil
}

// gate returns the words with which the step runs probetape, or nil, and
// whether its script discards the exit code. A comment or an echo runs nothing.
func (s step) gate() (words []string, ignored bool) {
	if action, _, _ := strings.Cut(s.Uses, "@"); strings.Contains(strings.ToLower(path.Base(action)), "probetape") {
		return append([]string{"probetape"}, strings.Fields(s.With["args"])...), false
	}
	// An expression of GitHub's is no shell syntax.
	script, err := syntax.NewParser().Parse(strings.NewReader(strings.ReplaceAll(s.Run, "${{", "{{")), "")
	if err != nil {
		return nil, false
	}
	for node := range syntax.Preorder(script) {
		switch n := node.(type) {
		case *syntax.BinaryCmd:
			if other, ok := n.Y.Cmd.(*syntax.CallExpr); ok && n.Op == syntax.OrStmt && len(other.Args) > 0 {
				ignored = ignored || gateWords(n.X.Cmd) != nil &&
					slices.Contains([]string{"true", ":", "echo"}, other.Args[0].Lit())
			}
		case *syntax.CallExpr:
			words = append(words, gateWords(n)...)
		}
	}
	return words, ignored
}

func gateWords(cmd syntax.Command) []string {
	call, ok := cmd.(*syntax.CallExpr)
	if !ok {
		return nil
	}
	var words []string
	for _, arg := range call.Args {
		var b strings.Builder
		_ = syntax.NewPrinter().Print(&b, arg) // It fails only when the writer does.
		words = append(words, strings.Trim(b.String(), `"'`))
	}
	if len(words) > 2 && words[0] == "go" && (words[1] == "run" || words[1] == "tool") {
		words = words[2:]
	}
	if len(words) < 2 || !strings.HasPrefix(path.Base(words[0]), "probetape") ||
		!slices.Contains([]string{"check", "test", "analyze", "verify"}, words[1]) {
		return nil
	}
	return words
}
