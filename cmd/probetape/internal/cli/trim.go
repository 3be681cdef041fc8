package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/cassettes"
	"github.com/probetape/probetape/cmd/probetape/internal/report"
	"github.com/probetape/probetape/evidence"
)

type trimCmd struct {
	Source   string   `arg:"" name:"source" help:"The cassette to trim."`
	Cassette string   `required:"" placeholder:"FILE" help:"Where to save the result."`
	Only     []string `placeholder:"RULE" help:"Keep what these rules' findings need: ids, aliases or families. Without it every event stays."`
	Redact   []string `sep:"none" placeholder:"TEXT" help:"Remove this text too, however it is encoded."`
}

func (c *trimCmd) Run(a *app) error {
	if slices.Contains(c.Redact, "") {
		return errors.New("--redact needs a text")
	}
	chosen, err := analyzers.Rules(c.Only...)
	if err != nil {
		return err
	}
	source, err := cassettes.Load(c.Source)
	if err != nil {
		return err
	}
	if err := checkCassettePath(c.Cassette); err != nil {
		return err
	}
	ev, found := source, findingsOf(source)
	if len(c.Redact) > 0 {
		ev = cassettes.Redact(source, c.Redact...)
		before := found
		found = findingsOf(ev)
		if err := c.compare(a, chosen, before, found); err != nil {
			return err
		}
	}
	if len(c.Only) > 0 {
		if ev, err = c.trim(ev, found, found.of(chosen)); err != nil {
			return err
		}
	}
	if err := cassettes.Save(c.Cassette, ev); err != nil {
		return err
	}
	a.notice("saved %s (%d of %d events)", c.Cassette, len(ev.Events), len(source.Events))
	return report.Inventory(a.stdout, ev, styleFor(a.stdout, false))
}

// compare tells what redaction did to the findings. It goes by their number,
// since their subjects may have held the text.
func (c *trimCmd) compare(a *app, chosen []analyzers.Rule, before, after findings) error {
	was, is := before.perRule(), after.perRule()
	for _, r := range chosen {
		if len(c.Only) > 0 && is[r.ID] < was[r.ID] {
			return fmt.Errorf("a finding of %s does not reproduce without the text of --redact; nothing was written",
				r.ID)
		}
	}
	all, err := analyzers.Rules()
	for _, r := range all {
		if is[r.ID] != was[r.ID] {
			a.notice("warning: --redact changes the number of findings of %s from %d to %d", r.ID, was[r.ID], is[r.ID])
		}
	}
	return err
}

// trim keeps the wanted findings, and lets in none beyond all that there were.
func (c *trimCmd) trim(ev *evidence.ProbeEvidence, all, wanted findings) (*evidence.ProbeEvidence, error) {
	if len(wanted) == 0 {
		return nil,
			fmt.Errorf("%s has no finding of %s to keep: probetape analyze --verbose lists its findings", c.Source,
				strings.Join(c.Only, " or "))
	}
	var cited []int
	for _, events := range wanted {
		cited = append(cited, events...)
	}
	trimmed, err := cassettes.Trim(ev, cited, func(part *evidence.ProbeEvidence) bool {
		found := findingsOf(part)
		return wanted.within(found) && found.within(all)
	})
	if err != nil {
		return nil, fmt.Errorf("the findings of %s need the whole capture, so share it untrimmed: %w",
			strings.Join(c.Only, " or "), err)
	}
	return trimmed, nil
}

// findings holds the events of each finding.
type findings map[findingKey][]int

type findingKey struct {
	rule, subject, requirement string
	severity                   analyzers.Severity
}

func findingsOf(ev *evidence.ProbeEvidence) findings {
	verdict, _ := analyzers.Analyze(ev, analyzers.Policy{}) // Only a policy can be wrong.
	found := findings{}
	for _, result := range verdict.Results {
		if result.Status == analyzers.Crashed {
			found[findingKey{rule: result.Rule}] = nil
		}
		for _, f := range result.Findings {
			found[findingKey{result.Rule, f.Subject, f.Requirement, f.Severity}] = f.Events
		}
	}
	return found
}

func (f findings) of(rules []analyzers.Rule) findings {
	own := findings{}
	for key, events := range f {
		if slices.ContainsFunc(rules, func(r analyzers.Rule) bool { return r.ID == key.rule }) {
			own[key] = events
		}
	}
	return own
}

func (f findings) within(other findings) bool {
	for key := range f {
		if _, found := other[key]; !found {
			return false
		}
	}
	return true
}

func (f findings) perRule() map[string]int {
	counts := map[string]int{}
	for key := range f {
		counts[key.rule]++
	}
	return counts
}
