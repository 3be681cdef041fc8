// Package scaffold writes a project's first config, sidecar and workflow, and
// reads workflows to see whether they make a gate.
package scaffold

import (
	"fmt"
	"slices"

	"go.yaml.in/yaml/v4"

	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/schema"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/toolname"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

// Server is an entry of a config.
type Server struct {
	Name      string            `yaml:"name"`
	Disabled  bool              `yaml:"disabled,omitempty"`
	URL       string            `yaml:"url,omitempty"`
	Target    string            `yaml:"target,omitempty"`
	Command   string            `yaml:"command,omitempty"`
	Args      []string          `yaml:"args,omitempty,flow"`
	Start     string            `yaml:"start,omitempty"`
	Transport string            `yaml:"transport,omitempty"`
	Cwd       string            `yaml:"cwd,omitempty"`
	Roots     []string          `yaml:"roots,omitempty,flow"`
	Env       map[string]string `yaml:"env,omitempty"`
	Headers   map[string]string `yaml:"headers,omitempty"`

	CACert     string  `yaml:"caCert,omitempty"`
	ClientCert string  `yaml:"clientCert,omitempty"`
	ClientKey  string  `yaml:"clientKey,omitempty"`
	Rate       float64 `yaml:"rate,omitempty"`

	TimeoutMs        int64 `yaml:"timeoutMs,omitempty"`
	ConnectTimeoutMs int64 `yaml:"connectTimeoutMs,omitempty"`
	MaxTimeMs        int64 `yaml:"maxTimeMs,omitempty"`

	ExpectedTools []string `yaml:"expectedTools,omitempty"`
	// AllowedTools is a pointer because an empty list allows nothing.
	AllowedTools *[]string         `yaml:"allowedTools,omitempty"`
	Tools        map[string][]call `yaml:"tools,omitempty"`
	Scenarios    []*yaml.Node      `yaml:"scenarios,omitempty"`
}

type call struct {
	Review bool      `yaml:"review"`
	Input  yaml.Node `yaml:"input"`
}

// Learn expects the tools that a capture saw. With lock it allows no others, and
// with samples it drafts a call for each read-only one, and returns how many.
func (s *Server) Learn(ev *evidence.ProbeEvidence, samples, lock bool) (drafted int) {
	s.ExpectedTools, s.Tools = []string{}, map[string][]call{}
	for _, tool := range view.New(ev).Catalog(spec.Tools) {
		if tool.Name == "" {
			continue
		}
		s.ExpectedTools = append(s.ExpectedTools, tool.Name)
		if samples {
			s.Tools[tool.Name] = draft(tool.JSON)
			drafted += len(s.Tools[tool.Name])
		}
	}
	if slices.Sort(s.ExpectedTools); lock {
		s.AllowedTools = &s.ExpectedTools
	}
	return drafted
}

// draft returns one call of a read-only tool, or none.
func draft(tool wire.Value) []call {
	if !toolname.LooksReadOnly(tool) {
		return nil
	}
	arguments, err := schema.Sample(tool.Get("inputSchema"), schema.SampleOptions{})
	var input yaml.Node
	if err != nil || yaml.Load([]byte(wire.Encode(arguments)), &input) != nil {
		return nil
	}
	return []call{{Review: true, Input: *input.Content[0]}}
}

// Config returns the text of a config with one server.
func Config(s Server) ([]byte, error) {
	head := "# What probetape checks, and what it expects. Every key is in probetape's docs/config.md.\n"
	if s.Disabled {
		head += "# The server below is as a cassette described it, and a cassette can say anything.\n" +
			"# Read how it is started or reached, then remove `disabled`.\n"
	}
	if len(s.Tools) > 0 {
		head += "# The calls under `tools` are drafts, and none is made yet. Read one, give it an input\n" +
			"# that means something, and remove `review`. An empty list leaves a tool out.\n"
	}
	if len(s.Scenarios) > 0 {
		head += draftHead
	}
	body, err := yaml.Dump(struct {
		Cassettes string   `yaml:"cassettes"`
		Servers   []Server `yaml:"servers"`
	}{"cassettes", []Server{s}}, yaml.WithLineWidth(-1))
	if err != nil {
		return nil, fmt.Errorf("write the config: %w", err)
	}
	return append([]byte(head), body...), nil
}

// Sidecar returns a file with an empty draft of a call for each tool. It is
// JSON, so a file of any name may hold it.
func Sidecar(tools []string) []byte {
	text := "{\n  \"tools\": {"
	for i, tool := range slices.Compact(slices.Sorted(slices.Values(tools))) {
		if i > 0 {
			text += ","
		}
		text += "\n    " + wire.Encode(tool) + `: {"review": true, "input": {}}`
	}
	return []byte(text + "\n  }\n}\n")
}
