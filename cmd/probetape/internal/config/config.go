// Package config reads the files that name servers and say what is expected of
// them: probetape.yaml, mcp-probe's config and sidecar files, and the server
// lists of MCP clients, each as its client reads it.
//
// Loading fills in no variable, so analysis works without credentials.
// Server.Launch fills them in.
package config

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/spelling"
)

// Version is the format of config and sidecar files. A file that names none has it.
const Version = 1

// Config is a loaded file. Its paths are absolute or relative to the working folder.
type Config struct {
	Path string
	// OfClient is set for the file of an MCP client.
	OfClient bool
	// Cassettes is the folder for the servers' cassettes, or "".
	Cassettes string
	Gate      Gate
	// Timeouts and Policy hold for every server, also one that the file does not list.
	Timeouts Timeouts
	Policy   Policy
	Servers  []*Server
	// Notices tell of what was accepted but will not do what it seems to.
	Notices []string
}

// Options adjust loading.
type Options struct {
	// CheckRule, if set, refuses a rule id, alias or family that does not exist.
	CheckRule func(id string) error
	// AllowMissingFiles accepts a toolsFile that is yet to be written.
	AllowMissingFiles bool
}

type loader struct {
	Options
	errors, notices problems
	sidecars        map[string]Samples
	// named holds the keys that a notice has said are not applied.
	named map[string]bool
}

func newLoader(options Options) *loader {
	return &loader{Options: options, sidecars: map[string]Samples{}, named: map[string]bool{}}
}

func (l *loader) open(path string) (node, error) {
	doc, err := readDocument(path)
	if err != nil {
		return node{}, err
	}
	return node{Value: doc.root, in: &source{path: path, doc: doc, loader: l}}, nil
}

// Load reads a config and its sidecar files. Its error lists every problem.
func Load(path string, options Options) (*Config, error) {
	l := newLoader(options)
	root, err := l.open(path)
	if err != nil {
		return nil, err
	}
	absolute, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	owner := clientOf(absolute, root.Value)
	workspace, err := workspaceOf(filepath.Dir(absolute), owner)
	if err != nil {
		return nil, err
	}
	c := &Config{Path: path, OfClient: owner != nil}
	root.in.borrowed = owner != nil
	top := &topLevel{Config: c, scope: scope{cmp.Or(owner, anyClient), workspace, map[string]input{}}}
	top.read(root)
	if err := l.errors.err(); err != nil {
		return nil, err
	}
	for _, s := range c.Servers {
		if err := s.loadSnapshots(c.snapshotsOf(s.Name)); err != nil {
			return nil, err
		}
	}
	for _, notice := range l.notices.found {
		c.Notices = append(c.Notices, notice.Error())
	}
	return c, nil
}

// topLevel gathers the top of a file, since servers inherit from it wherever it stands.
type topLevel struct {
	*Config
	scope  scope
	groups []node
}

func (t *topLevel) read(root node) {
	known, c := t.fields(), t.scope.client
	if root.in.borrowed {
		delete(known, "version") // the client's, if any
	}
	if c.top != nil {
		c.top(t, known)
	}
	switch {
	case !root.readFields(known, root.in.borrowed):
	case c.servers != nil:
		c.servers(t, root)
	default:
		t.readServers(root)
	}
}

func (t *topLevel) fields() fields {
	known := fields{
		"$schema":    func(n node) { n.text() },
		"version":    readVersion,
		"cassettes":  func(n node) { t.Cassettes = n.path() },
		"policy":     func(n node) { n.object(joined(t.Policy.fields(), t.Gate.fields())) },
		"servers":    func(n node) { t.groups = append(t.groups, n) },
		"mcpServers": func(n node) { t.groups = append(t.groups, n) },
		"inputs":     t.readInputs,
		"mcp": func(n node) { // VS Code's settings.json
			n.readFields(fields{"servers": t.fields()["servers"], "inputs": t.readInputs}, true)
		},
	}
	return joined(known, t.Timeouts.fields())
}

func readVersion(n node) {
	if v, _ := n.Int(); v > Version {
		n.fail("format %d needs a newer probetape; this one reads format %d", v, Version)
	} else if v != Version {
		n.fail("must be %d or left out, not %s", Version, n.Value)
	}
}

func (t *topLevel) readInputs(n node) {
	for _, prompt := range list(n, func(n node) node { return n }) {
		fallback := prompt.Get("default")
		t.scope.inputs[prompt.Get("id").Str()] = input{fallback.Str(), fallback.Is(wire.String),
			prompt.Get("password").True()}
	}
}

func (t *topLevel) readServers(root node) {
	switch t.Servers = t.readGroups(t.groups...); {
	case len(t.Servers) > 0:
	case root.in.borrowed:
		root.fail("no servers: the file names no MCP server")
	default:
		root.fail(`no servers: list at least one under "servers"`)
	}
}

// readGroups reads lists and maps of servers.
func (t *topLevel) readGroups(groups ...node) (servers []*Server) {
	named := map[string]node{}
	add := func(name string, n node) *Server {
		s := t.readServer(name, n)
		if first, taken := named[s.Name]; taken && s.Name != "" {
			n.fail("the name %s is taken by the server on line %d", wire.Quote(s.Name), n.in.doc.line(first.Value))
		}
		named[s.Name] = n
		servers = append(servers, s)
		return s
	}
	for _, group := range groups {
		if group.Is(wire.Object) {
			group.members(func(name string, n node) { add(name, n) })
		} else {
			list(group, func(n node) *Server { return add("", n) })
		}
	}
	return servers
}

// Select returns the servers of the given names, or with none, all that are not disabled.
func (c *Config) Select(names []string) ([]*Server, error) {
	var all []string
	var chosen []*Server
	for _, s := range c.Servers {
		all = append(all, s.Name)
		if slices.Contains(names, s.Name) || (len(names) == 0 && !s.Disabled) {
			chosen = append(chosen, s)
		}
	}
	for _, name := range names {
		if slices.Contains(all, name) {
			continue
		}
		if near := spelling.Nearest(name, all); near != "" {
			return nil, fmt.Errorf("%s has no server %q; did you mean %s?", c.Path, name, wire.Quote(near))
		}
		return nil, fmt.Errorf("%s has no server %q; it has %s", c.Path, name, wire.Quote(strings.Join(all, ", ")))
	}
	if len(chosen) == 0 {
		return nil, fmt.Errorf("every server of %s is disabled: name one with --server", c.Path)
	}
	return chosen, nil
}
