package cli

import (
	"errors"
	"fmt"
	"os"
	"slices"

	"github.com/hashicorp/go-multierror"

	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/cmd/probetape/internal/config"
	"github.com/probetape/probetape/evidence"
)

// defaultConfigs are looked for in the working folder, in this order.
var defaultConfigs = []string{"probetape.yaml", "probetape.yml", "probetape.json"}

// configFlags name the files in which the user says what is expected.
type configFlags struct {
	Config       string   `group:"Config" placeholder:"FILE" help:"The config: probetape's, mcp-probe's, or that of an MCP client, such as .mcp.json. The default is probetape.yaml, if it is there."`
	Server       []string `group:"Config" sep:"none" placeholder:"NAME" help:"Take only this server of the config. Repeatable."`
	ToolsFile    string   `group:"Config" placeholder:"FILE" help:"Sample calls and their assertions, in place of the config's. These calls are really made."`
	ScenarioFile []string `group:"Config" sep:"none" placeholder:"FILE" help:"Scenarios, in place of the config's. Their calls are really made. Repeatable."`
}

// project is what those files say.
type project struct {
	// Config is empty when there is no file.
	*config.Config
	flags configFlags
	// samples are those of --tools-file.
	samples config.Samples
	// scenarios are those of --scenario-file.
	scenarios []evidence.Scenario
}

// findConfig returns the file that was given, else a default one that exists, else "".
func findConfig(given string) string {
	if given != "" {
		return given
	}
	for _, name := range defaultConfigs {
		if _, err := os.Stat(name); err == nil {
			return name
		}
	}
	return ""
}

// offerClientFiles names the clients' configs in the working folder. None is used unasked, since it starts commands.
func offerClientFiles() (offer string) {
	for _, name := range config.ClientFiles {
		if isFile(name) {
			offer += fmt.Sprintf("\n%s is here: to start its servers, add --config %[1]s", name)
		}
	}
	return offer
}

func checkRule(id string) error {
	_, err := analyzers.Rules(id)
	return errors.Join(eachError(err)...)
}

// load reads the files, and reports all that is wrong with them.
func (f configFlags) load(a *app) (*project, error) {
	p := &project{Config: &config.Config{}, flags: f}
	var configErr, samplesErr error
	if path := findConfig(f.Config); path != "" {
		if p.Config, configErr = config.Load(path, config.Options{CheckRule: checkRule}); configErr == nil &&
			len(f.Server) > 0 {
			_, configErr = p.Select(f.Server)
		}
	} else if len(f.Server) > 0 {
		configErr = errors.New("--server names a server of a config, and there is none: give --config (for a " +
			"command line, use --stdio)" + offerClientFiles())
	}
	if f.ToolsFile != "" {
		p.samples, samplesErr = config.LoadSamples(f.ToolsFile)
	}
	if len(f.ScenarioFile) > 0 && configErr == nil {
		p.scenarios, configErr = p.LoadScenarios(f.ScenarioFile, f.Server)
	}
	if err := multierror.Append(configErr, samplesErr).ErrorOrNil(); err != nil {
		return nil, err
	}
	for _, notice := range p.Notices {
		a.notice("%s", notice)
	}
	return p, nil
}

// entry returns what the files say of the server with a name. A target of the
// command line has none. The result is never nil, and listed says whether it
// is the config's.
func (p *project) entry(name string) (s *config.Server, listed bool) {
	switch {
	case len(p.flags.Server) == 1 && !p.lists(name):
		name = p.flags.Server[0]
	case name == "" && p.flags.Config != "" && len(p.Servers) == 1:
		name = p.Servers[0].Name
	}
	entry := config.Server{Timeouts: p.Timeouts, Policy: p.Policy}
	at := slices.IndexFunc(p.Servers, func(s *config.Server) bool { return s.Name == name })
	if at >= 0 {
		entry = *p.Servers[at]
	}
	if p.samples.Given {
		entry.Samples = p.samples
	}
	if len(p.flags.ScenarioFile) > 0 {
		entry.Scenarios = p.scenarios
	}
	return &entry, at >= 0
}

func (p *project) lists(name string) bool {
	return slices.ContainsFunc(p.Servers, func(s *config.Server) bool { return s.Name == name })
}

// chosen returns the config's servers that the command is about.
func (p *project) chosen() ([]*config.Server, error) {
	servers, err := p.Select(p.flags.Server)
	if len(servers) > 1 && (p.samples.Given || len(p.flags.ScenarioFile) > 0) {
		return nil, fmt.Errorf("--tools-file and --scenario-file are for one server, and %s has more: name it "+
			"with --server", p.Path)
	}
	return servers, err
}

// ownFiles lists the config, and the files of sample calls, scenarios and snapshots.
func (p *project) ownFiles() []string {
	own := append([]string{p.Path, p.flags.ToolsFile}, p.flags.ScenarioFile...)
	for _, s := range p.Servers {
		own = append(append(own, s.ToolsFile), s.ScenarioFiles...)
		for _, snapshot := range s.Snapshots() {
			own = append(own, snapshot.File)
		}
	}
	return own
}

// isOwnFile reports whether a path is one of those, which may lie among the cassettes.
func (p *project) isOwnFile(path string) bool {
	return slices.ContainsFunc(p.ownFiles(), func(own string) bool { return sameFile(own, path) })
}
