package cli

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/probetape/probetape/cassettes"
	"github.com/probetape/probetape/cmd/probetape/internal/scaffold"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/scenario/recorded"
	"github.com/probetape/probetape/internal/view"
)

// draftScenario turns the recording at a path into a scenario, and tells the user
// what to look at. Without a path, it returns no recording.
func draftScenario(a *app, path string) (ev *evidence.ProbeEvidence, none evidence.Scenario, err error) {
	if path == "" {
		return nil, none, nil
	}
	if ev, err = cassettes.Load(path); err != nil {
		return nil, none, err
	}
	if !ev.Recorded {
		return nil, none, fmt.Errorf("%s is no recording of a client: make one with `probetape record`", path)
	}
	draft := recorded.DraftOf(view.New(ev))
	for _, note := range draft.Notes {
		a.notice("%s", note)
	}
	if len(draft.Steps) == 0 {
		return nil, none, fmt.Errorf("%s has no call, read or prompt that was answered", path)
	}
	return ev, draft.Scenario, nil
}

// describeDraft says what running a scenario would do.
func describeDraft(one evidence.Scenario) string {
	var tools []string
	saved := 0
	for _, step := range one.Steps {
		if saved += len(step.Save); step.Action == evidence.ActionCall && !slices.Contains(tools, step.Target) {
			tools = append(tools, step.Target)
		}
	}
	text := fmt.Sprintf("steps: %d, values that flow from one to another: %d", len(one.Steps), saved)
	if len(tools) > 0 {
		text += ", tools that it calls: " + strings.Join(tools, ", ")
	}
	return text
}

// addScenarioFile writes the scenario to a file of its own, beside a config that stays as it is.
func (c *initCmd) addScenarioFile(a *app, one evidence.Scenario) error {
	text, err := scaffold.ScenarioFile(one)
	if err != nil {
		return err
	}
	name := "scenarios/" + strings.TrimSuffix(filepath.Base(c.From), filepath.Ext(c.From)) + ".yaml"
	path := filepath.Join(filepath.Dir(c.Config), name)
	if isFile(path) {
		return fmt.Errorf("%s exists: remove it, or rename the recording", path)
	}
	if err := create(path, text, false); err != nil {
		return err
	}
	a.notice("wrote %s (%s)", path, describeDraft(one))
	a.notice("%s is as it was: read the scenario, then put `scenarioFiles: [scenarios/*.yaml]` into the server's "+
		"entry", c.Config)
	return nil
}
