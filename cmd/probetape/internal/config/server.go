package config

import (
	"slices"
	"strings"

	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/schema"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/scenario"
)

// Server is one entry of a config, with what it inherits filled in.
type Server struct {
	Name string
	// Place is the file, line and key of the entry, to begin a message with.
	Place    string
	Disabled bool
	Timeouts Timeouts
	// Rate is the most requests a second, or zero for any number.
	Rate   float64
	Policy Policy

	ExpectedTools []string
	// AllowedTools is nil when any tool is allowed.
	AllowedTools   []string
	ForbiddenTools []string
	// StderrFatal and StderrAllow are ECMAScript patterns for lines of stderr.
	StderrFatal, StderrAllow []string

	Samples   Samples
	ToolsFile string
	// Scenarios holds those of the entry and of its ScenarioFiles.
	Scenarios     []evidence.Scenario
	ScenarioFiles []string

	reach reach
	// shownTools, unless it is nil, and hiddenTools choose the tools that the client passes on to the model.
	shownTools, hiddenTools []string
}

// HasContract reports whether anything is expected of the server's tools or stderr.
func (s *Server) HasContract() bool {
	return s.Samples.Given || s.AllowedTools != nil ||
		len(s.Scenarios)+len(s.ExpectedTools)+len(s.ForbiddenTools)+len(s.StderrFatal) > 0
}

// UnsampledTools returns the expected tools that the samples do not mention.
func (s *Server) UnsampledTools() []string {
	var missing []string
	for _, tool := range s.ExpectedTools {
		if !slices.Contains(s.Samples.Exempt, tool) && !scenario.Calls(s.Scenarios, tool) &&
			!slices.ContainsFunc(s.Samples.Calls, func(c evidence.Sample) bool { return c.Tool == tool }) {
			missing = append(missing, tool)
		}
	}
	return missing
}

// reach is how to get to a server, before variables are filled in.
type reach struct {
	scope
	target, command, url template
	args                 []template
	start                template
	cwd, envFile         template
	roots                []template
	transport            template
	env, headers         []setting
	remote               remote

	// The rest is only in the files of clients.
	headersHelper, bearerVariable template
	passedEnv, passedHeaders      []passed
	// missing says why there is no command, if that is known.
	missing string
}

// setting is a variable or a header.
type setting struct {
	name  string
	value template
}

// transports maps the spellings of the clients to ours.
var transports = map[string]string{
	"stdio": "stdio", "local": "stdio", "sse": "sse",
	"http": "http", "streamable-http": "http", "streamableHttp": "http", "streamable_http": "http",
}

func (t *topLevel) readServer(name string, n node) *Server {
	s := &Server{Name: name, Place: strings.TrimSuffix(n.problem("").Error(), ": "), Timeouts: t.Timeouts,
		reach: reach{scope: t.scope}}
	known := s.fields()
	if name != "" {
		known["name"] = ignored
	}
	if n.in.borrowed {
		s.borrow(known, n)
	}
	if n.readFields(known, n.in.borrowed) {
		s.check(n)
	}
	s.Policy = s.Policy.over(t.Policy)
	return s
}

func (s *Server) fields() fields {
	r := &s.reach
	args := func(n node) { r.args = append(r.args, list(n, node.template)...) }
	transport := func(n node) {
		// A client's file may well hold a server that we cannot reach beside those that we can.
		if r.transport = n.filledTemplate(); transports[r.transport.text] == "" && !n.in.borrowed {
			n.oneOf("stdio", "http", "sse")
		}
	}
	return joined(joined(s.Timeouts.fields(), r.remote.fields()), fields{
		"name":       func(n node) { s.Name = n.text() },
		"disabled":   func(n node) { s.Disabled = n.flag() || s.Disabled },
		"target":     func(n node) { r.target = n.filledTemplate() },
		"command":    func(n node) { r.command = n.filledTemplate() },
		"url":        func(n node) { r.url = n.filledTemplate() },
		"start":      func(n node) { r.start = n.filledTemplate() },
		"args":       args,
		"serverArgs": args,
		"transport":  transport,
		"type":       transport,
		"roots":      func(n node) { r.roots = list(n, node.filledTemplate) },
		"cwd":        func(n node) { r.cwd = n.filledTemplate() },
		"envFile":    func(n node) { r.envFile = n.filledTemplate() },
		"env":        func(n node) { r.env = readSettings(n) },
		"headers":    func(n node) { r.headers = readHeaders(n) },
		"rate":       func(n node) { s.Rate = readRate(n) },

		"expectedTools":  func(n node) { s.ExpectedTools = n.toolNames() },
		"allowedTools":   func(n node) { s.AllowedTools = n.toolNames() },
		"forbiddenTools": func(n node) { s.ForbiddenTools = n.toolNames() },
		"stderr":         func(n node) { n.object(s.stderrFields()) },
		"tools":          func(n node) { s.Samples.add(readTools(n)) },
		"toolsFile":      func(n node) { readToolsFile(n, s) },
		"scenarios":      s.readScenarios,
		"scenarioFiles":  s.readScenarioFiles,
		"policy":         func(n node) { n.object(s.Policy.fields()) },
		"probeTools": func(n node) {
			if n.flag() {
				n.notice("a config cannot give consent to call tools that have no sample: pass " +
					"--i-own-this-server --call-tools")
			}
		},
	})
}

func (s *Server) stderrFields() fields {
	pattern := func(n node) string {
		text := n.text()
		if _, err := schema.CompilePattern(text); err != nil {
			n.fail("not a regular expression: %v", err)
		}
		return text
	}
	return fields{
		"fatal": func(n node) { s.StderrFatal = list(n, pattern) },
		"allow": func(n node) { s.StderrAllow = list(n, pattern) },
	}
}

func readSettings(n node) []setting {
	var all []setting
	n.members(func(name string, value node) {
		switch {
		case name == "" || strings.ContainsAny(name, "=\x00"):
			value.fail("is not a valid name")
		case !value.Is(wire.Null):
			t := value.template()
			t.isSetting = true
			all = append(all, setting{name, t})
		case !n.in.borrowed: // To VS Code, null means unset.
			value.fail("needs a value; to pass a variable on, write ${NAME}")
		}
	})
	return all
}

func readHeaders(n node) []setting {
	headers := readSettings(n)
	for _, h := range headers {
		if strings.Contains(h.value.text, noBreakSpace) {
			h.value.at.text = "has a no-break space: type an ordinary one"
			n.in.errors.add(&h.value.at)
		}
	}
	return headers
}

// check reports what is wrong between keys.
func (s *Server) check(n node) {
	var ways []string
	for _, key := range []string{"target", "command", "url", "serverUrl", "httpUrl"} {
		if n.Get(key).Kind() > wire.Null {
			ways = append(ways, key)
		}
	}
	switch {
	case n.in.borrowed:
		s.reach.target.at = *n.problem("")
	case len(ways) == 0:
		n.fail(`needs one of "target", "command" and "url"`)
	case len(ways) > 1:
		n.fail("has both %q and %q: keep one", ways[0], ways[1])
	}
	if s.Name == "" && n.Get("name").Kind() <= wire.Null {
		n.fail(`needs a "name"`)
	}
	if n.Has("args") && n.Has("serverArgs") {
		n.fail(`has both "args" and "serverArgs": keep one`)
	}
	forbidden := map[string]bool{}
	for _, tool := range s.ForbiddenTools {
		forbidden[tool] = true
	}
	if i := slices.IndexFunc(s.ExpectedTools, func(tool string) bool { return forbidden[tool] }); i >= 0 {
		n.notice("the tool %s is both expected and forbidden, so one of the two will fail",
			wire.Quote(s.ExpectedTools[i]))
	}
}
