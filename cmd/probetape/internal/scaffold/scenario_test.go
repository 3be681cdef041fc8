package scaffold

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/probetape/probetape/cmd/probetape/internal/config"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/wire"
)

// TestADraftReadsBackAsItWas uses values that YAML would take for others, or for its own syntax.
func TestADraftReadsBackAsItWas(t *testing.T) {
	values := []string{"1e21", "-0", "12345678901234567890", "1.0", "null", "true", "[]", "{}",
		`{"<<":{"a":[{}]},"":1}`}
	for _, text := range []string{"", " ", "true", "no", "~", "null", "007", "0x1F", "1e3", "1_000", "2026-01-02",
		"- a",
		"a: b", "a #b", "*a", "!a", "a,b]", "'", "\"", "a\nb\n", " a\n\tb", "a\r\nb", "\x1b\x00", "\u0085\u2028\ufeff",
		"<<<<<<< HEAD\n=======\n>>>>>>> b", "${HOME}", "crème 👍"} {
		values = append(values, wire.Encode(text), "{"+wire.Encode(text)+":"+wire.Encode(text)+"}")
	}
	path := filepath.Join(t.TempDir(), "draft.yaml")
	for _, value := range values {
		step := evidence.Step{Action: evidence.ActionCall, Target: "007", Input: `{"a":` + value + "}",
			Expect: evidence.Expect{Checks: []evidence.Check{{Predicate: evidence.Equals, Path: `$["a b"]`,
				Value: value}}}}
		text, err := ScenarioFile(evidence.Scenario{Steps: []evidence.Step{step}})
		if err == nil {
			err = os.WriteFile(path, text, 0o600)
		}
		if err != nil {
			t.Fatal(err)
		}
		read, err := (&config.Config{}).LoadScenarios([]string{path}, nil)
		if err != nil {
			t.Errorf("%v\n%s", err, text)
			continue
		}
		if got := read[0].Steps[0]; got.Target != step.Target || !wire.JSON(got.Input).Equal(wire.JSON(step.Input)) ||
			!wire.JSON(got.Expect.Checks[0].Value).Equal(wire.JSON(value)) {
			t.Errorf("%s reads back as %s and %s from\n%s", value, got.Input, got.Expect.Checks[0].Value, text)
		}
	}
}
