package cli

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/capture"
	"github.com/probetape/probetape/cassettes"
	"github.com/probetape/probetape/cmd/probetape/internal/demo"
	"github.com/probetape/probetape/cmd/probetape/internal/report"
	"github.com/probetape/probetape/evidence"
)

type demoCmd struct {
	Cassette string `placeholder:"FILE" help:"Where to save the cassette. The default is in the temporary folder."`
	Verbose  bool   `short:"v" help:"Show every finding with its traffic."`
	Serve    bool   `hidden:"" help:"Run the demo's server on stdio."`
}

// Run exits 0 on the planted findings: they are what the demo is for.
func (c *demoCmd) Run(a *app) error {
	if c.Serve {
		return demo.Serve(a.ctx, a.stdin, a.stdout)
	}
	if c.Cassette != "" {
		if err := checkCassettePath(c.Cassette); err != nil {
			return err
		}
	}
	self, err := os.Executable()
	if err != nil {
		return fmt.Errorf("find this program, to start it as the demo's server: %w", err)
	}
	ev, err := job{target: capture.Target{Command: []string{self, "demo", "--serve"}}}.run(a)
	if err != nil {
		return err
	}
	if c.Cassette == "" {
		dir, err := os.MkdirTemp("", "probetape-demo-")
		if err != nil {
			return err
		}
		c.Cassette = filepath.Join(dir, "demo.yaml")
	}
	if err := cassettes.Save(c.Cassette, ev); err != nil {
		return err
	}
	server, err := analyzeFile(c.Cassette, analyzers.Policy{}, c.Verbose)
	if err != nil {
		return err
	}
	new(verdictFlags).settle(&server)
	if err := report.Write(a.stdout, "text", []report.Server{server},
		report.Options{Verbose: c.Verbose, Style: styleFor(a.stdout, false)}); err != nil {
		return err
	}
	if server.Outcome != evidence.Complete {
		return errors.New("the capture of the demo's server did not finish")
	}
	a.notice("that was a built-in server with deliberate faults. Try next:\n  probetape show %s\n  probetape "+
		"check -- node server.js", c.Cassette)
	return nil
}
