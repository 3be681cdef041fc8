package cli

import (
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/cassettes"
	"github.com/probetape/probetape/cmd/probetape/internal/config"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/schema"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/scenario"
	"github.com/probetape/probetape/internal/view"
)

func (c *checkup) server(loaded *config.Config, s *config.Server) {
	c.launch(s)
	c.samples(s)
	switch path := filepath.Join(loaded.Cassettes, loaded.CassetteName(s.Name)); {
	case loaded.Cassettes == "":
	case isFile(path):
		c.cassette(s, path)
	default:
		c.warn("%s has no cassette yet: `probetape capture%s` writes %s", s.Name, configFlag(loaded.Path), path)
	}
}

// launch only warns: a machine that analyzes cassettes need not start the server.
func (c *checkup) launch(s *config.Server) {
	target, _, err := configuredTarget(c.app, s)
	for _, problem := range eachError(err) {
		c.warn("%s cannot be captured here: %v", s.Name, problem)
	}
	command := slices.Concat(target.Command, target.Start) // A target has one of them at most.
	if err != nil || len(command) == 0 {
		return
	}
	inDir := func(path string) string {
		if filepath.IsAbs(path) {
			return path
		}
		return filepath.Join(target.Dir, path)
	}
	program := command[0]
	if strings.ContainsAny(program, `/\`) {
		program = inDir(program)
	}
	if _, err := exec.LookPath(program); err != nil {
		c.warn("%s cannot be captured here: the program %s was not found", s.Name, filepath.Base(program))
	} else if script := command[min(1, len(command)-1)]; interpreter(script) != nil &&
		!strings.HasPrefix(script, "-") && !isFile(inDir(script)) {
		c.warn("%s cannot be captured here: %s is missing; build the server first", s.Name,
			relativeTo(".", inDir(script)))
	} else {
		c.ok("%s: its program is installed", s.Name)
	}
}

func (c *checkup) samples(s *config.Server) {
	if !s.Samples.Given {
		return
	}
	var drafts []string
	for _, call := range s.Samples.Calls {
		if call.Unreviewed {
			drafts = append(drafts, call.Tool)
		}
	}
	if drafts != nil {
		c.warn("%s: these sample calls are not made until you remove `review`: %s", s.Name,
			strings.Join(slices.Compact(drafts), ", "))
	}
	if missing := s.UnsampledTools(); missing != nil {
		c.fail("%s: these expected tools have no sample call (an empty list leaves one out): %s", s.Name,
			strings.Join(missing, ", "))
	} else if len(s.ExpectedTools) > 0 {
		c.ok("%s: each expected tool has a sample call, or is left out on purpose", s.Name)
	}
}

func (c *checkup) cassette(s *config.Server, path string) {
	ev, err := cassettes.Load(path)
	switch {
	case err != nil:
		c.fail("%v", err)
		return
	case ev.Target.Name != s.Name:
		c.fail("%s was not captured as %s, so its contract would not apply: capture again", path, s.Name)
		return
	case ev.Outcome != evidence.Complete:
		c.fail("%s is %s: capture again", path, ev.Outcome)
		return
	}
	c.ok("%s is complete, and was captured on %s", path, ev.CapturedAt.Format("2006-01-02"))

	policy := policyFlags{Only: []string{"contract"}}.over(&config.Server{Samples: s.Samples, Scenarios: s.Scenarios})
	verdict, err := analyze(ev, policy)
	if err != nil {
		c.fail("%v", err)
		return
	}
	for _, one := range verdict.Scenarios {
		if one.Status == string(analyzers.NotMeasured) {
			c.warn("%s: %s", s.Name, one.Reason)
		}
	}
	tools := view.New(ev).Catalog(spec.Tools)
	for i, call := range s.Samples.Calls {
		label := strings.TrimSpace(call.Tool + " " + verdict.Calls[i].Name)
		at := slices.IndexFunc(tools, func(tool *view.Item) bool { return tool.Name == call.Tool })
		if at < 0 {
			c.warn("%s: there is a sample call of %s, and the cassette lists no such tool", s.Name, call.Tool)
		} else if fit := schema.Validate(tools[at].JSON.Get("inputSchema"),
			wire.JSON(scenario.Input(scenario.OfSample(call)))); fit.Outcome == schema.Invalid &&
			call.Expect.Status != evidence.SampleFail {
			c.warn("%s: the input of %s does not fit the tool's schema: %s", s.Name, label, fit)
		}
		if !call.Unreviewed && len(verdict.Calls[i].Attempts) == 0 {
			c.warn("%s: the cassette has no call of %s with this input: capture again", s.Name, label)
		}
	}
}
