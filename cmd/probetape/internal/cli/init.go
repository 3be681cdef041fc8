package cli

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"

	"github.com/hashicorp/go-multierror"

	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/cassettes"
	"github.com/probetape/probetape/cmd/probetape/internal/config"
	"github.com/probetape/probetape/cmd/probetape/internal/scaffold"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/view"
)

type initCmd struct {
	Target        targetFlags   `embed:""`
	Cassette      string        `placeholder:"FILE" help:"Take the tools from a cassette. Without a target, take the server from it too."`
	From          string        `placeholder:"RECORDING" help:"Turn a client's recorded session into a scenario. Beside a config that exists, it gets a file of its own."`
	Config        string        `default:"probetape.yaml" placeholder:"FILE" help:"The YAML file to write (${default})."`
	Name          string        `help:"The server's name. The default is the name that it gives, else the folder's name."`
	Discover      bool          `help:"Expect the tools that the server lists, and draft a sample call for each read-only one. No tool is called."`
	LockTools     bool          `help:"Expect the tools that the server lists, and allow no others."`
	GithubActions bool          `help:"Also write a GitHub workflow."`
	Workflow      workflowFlags `embed:""`
	Force         bool          `help:"Overwrite files that exist."`
	Reach         reachFlags    `embed:""`
}

func (c *initCmd) Run(a *app) error {
	if c.Cassette == "" && hasCassetteName(c.Target.Target) && !isURL(c.Target.Target) {
		c.Cassette, c.Target.Target = c.Target.Target, ""
	}
	recording, draft, err := draftScenario(a, c.From)
	if err != nil {
		return err
	}
	if recording != nil && !c.Force && isFile(c.Config) {
		return c.addScenarioFile(a, draft)
	}
	if err := c.check(a); err != nil {
		return err
	}
	ev, err := c.evidence(a)
	if err != nil {
		return err
	}
	known := cmp.Or(ev, recording)
	server, err := c.entry(a, known)
	if err != nil {
		return err
	}
	drafted, ownName := 0, ""
	if ev != nil {
		drafted = server.Learn(ev, c.Discover, c.LockTools)
	}
	if recording != nil {
		server.AddScenario(draft)
	}
	if known != nil {
		ownName, _ = view.New(known).ServerInfo()
		ownName = cmp.Or(known.Target.Name, ownName)
	}
	folder, _ := filepath.Abs(filepath.Dir(c.Config))
	server.Name = cmp.Or(c.Name, filepath.Base(cmp.Or(ownName, folder)))
	text, err := scaffold.Config(server)
	if err != nil {
		return err
	}
	if err := create(c.Config, text, c.Force); err != nil {
		return err
	}
	a.notice("wrote %s", c.Config)
	if recording != nil {
		a.notice("read its scenario (%s)", describeDraft(draft))
	}
	if drafted > 0 {
		a.notice("the drafted sample calls (%d) are not made until you read them and remove `review`", drafted)
	}
	written, err := config.Load(c.Config, config.Options{})
	if err == nil && c.GithubActions {
		err = c.Workflow.write(a, written, c.Force)
	}
	if err != nil {
		return err
	}
	switch {
	case server.Disabled:
		a.notice("the server's entry was copied from the cassette: read it, then remove `disabled`")
	case recording != nil:
		a.notice("next: probetape test%s", configFlag(c.Config))
	default:
		a.notice("next: probetape check%s", configFlag(c.Config))
	}
	return nil
}

// configFlag returns what a suggested command needs, if anything, to read a config.
func configFlag(path string) string {
	if path == findConfig("") {
		return ""
	}
	return " --config " + shellWord(path)
}

// check finds what would stop the command after it has started a server.
func (c *initCmd) check(a *app) error {
	var errs *multierror.Error
	if !c.Target.named(a) && c.Cassette+c.From == "" {
		errs = multierror.Append(errs,
			errors.New("name a server: a URL, a script, npm:NAME, a command after --, or --cassette"))
	}
	if !hasCassetteName(c.Config) {
		errs = multierror.Append(errs, errors.New("init writes YAML: give --config a name that ends in .yaml"))
	}
	if !c.Force && isFile(c.Config) {
		errs = multierror.Append(errs, errExists(c.Config))
	}
	if !c.Force && c.GithubActions && isFile(scaffold.WorkflowPath) {
		errs = multierror.Append(errs, errExists(scaffold.WorkflowPath))
	}
	return errs.ErrorOrNil()
}

// evidence returns a capture to learn the tools from, or nil when none is wanted.
func (c *initCmd) evidence(a *app) (ev *evidence.ProbeEvidence, err error) {
	switch {
	case c.Cassette != "":
		ev, err = cassettes.Load(c.Cassette)
	case c.Discover || c.LockTools:
		var j job
		if j, err = (serverFlags{Target: c.Target, Reach: c.Reach}).jobFor(a, &config.Server{}); err == nil {
			ev, err = j.run(a)
		}
	}
	if ev == nil || ev.Outcome == evidence.Complete && !ev.Trimmed {
		return ev, err
	}
	if ev.Trimmed {
		return nil, fmt.Errorf("%s was trimmed, so it may lack tools", c.Cassette)
	}
	if server, err := judge(ev, analyzers.Policy{}, false); err == nil {
		server.WriteDiagnosis(a.stderr, styleFor(a.stderr, false))
	}
	return nil, cmp.Or(err, errors.New("nothing was written, since the capture is not complete"))
}
