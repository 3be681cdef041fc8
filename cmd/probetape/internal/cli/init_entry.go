package cli

import (
	"cmp"
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/probetape/probetape/capture"
	"github.com/probetape/probetape/cmd/probetape/internal/scaffold"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/redact"
)

// entry says how to reach the server, as the config will. A credential becomes
// a variable, since the file is to be committed.
func (c *initCmd) entry(a *app, ev *evidence.ProbeEvidence) (scaffold.Server, error) {
	if !c.Target.named(a) {
		return entryOfCassette(ev.Target)
	}
	target, err := c.Target.target(a)
	if err != nil {
		return scaffold.Server{}, err
	}
	folder := filepath.Dir(c.Config)
	millis := func(d *time.Duration) int64 { return cmp.Or(d, new(time.Duration)).Milliseconds() }
	file := func(path string) string {
		if path == "" {
			return ""
		}
		return relativeTo(folder, path)
	}
	tls := c.Reach.Certificates
	s := scaffold.Server{
		CACert: file(tls.CACert), ClientCert: file(tls.ClientCert), ClientKey: file(tls.ClientKey),
		Rate:  *cmp.Or(c.Reach.Rate, new(float64)),
		Start: c.Reach.Start, Transport: c.Reach.Transport, TimeoutMs: millis(c.Reach.Timeout),
		ConnectTimeoutMs: millis(c.Reach.ConnectTimeout), MaxTimeMs: millis(c.Reach.MaxTime),
	}
	switch word := c.Target.Target; {
	case target.URL != "":
		s.URL = target.URL
	case isPackage(word):
		s.Target, s.Args = word, a.command
	case word != "" && filepath.IsLocal(relativeTo(".", word)):
		s.Target, s.Args = "./"+relativeTo(folder, word), a.command
	default:
		s.Command, s.Args = target.Command[0], target.Command[1:]
	}
	if cwd := relativeTo(folder, cmp.Or(c.Reach.Cwd, ".")); cwd != "." && (s.URL == "" || s.Start != "") {
		s.Cwd = cwd
	}
	for _, root := range c.Reach.Root {
		s.Roots = append(s.Roots, file(root))
	}
	if s.Start != "" {
		if s.URL == "" {
			return s, errStartNeedsURL
		}
		if target.Command, err = splitCommand("--start", s.Start); err != nil {
			return s, err
		}
	}
	if s.Env, s.Headers, err = c.settings(a, target); err != nil {
		return s, err
	}
	if marks := redact.New().Target(evidence.Target{URL: target.URL, Command: target.Command}).Marks; len(marks) > 0 {
		a.notice("warning: the target seems to hold a secret: put ${VARIABLE} in its place in %s "+
			"before you commit that", c.Config)
	}
	return s, nil
}

func reference(variable string) string { return "${" + variable + "}" }

// settings turns the flags for variables and headers into the config's maps.
func (c *initCmd) settings(a *app, target capture.Target) (env, headers map[string]string, err error) {
	r := c.Reach
	env, headers = map[string]string{}, map[string]string{}
	withheld := func(name, variable string) string {
		a.notice("the value of %s was not saved in the config: set the variable %s", name, variable)
		return reference(variable)
	}
	for _, entry := range r.Env {
		switch name, value, given := strings.Cut(entry, "="); {
		case !given:
			env[name] = reference(name)
		case holdsSecret(name, value):
			env[name] = withheld(name, name)
		default:
			env[name] = value
		}
	}
	for _, line := range r.Header {
		name, value, ok := strings.Cut(line, ":")
		if !ok {
			return nil, nil, errors.New("--header takes 'Name: value'")
		}
		if headers[name] = strings.TrimSpace(value); !strings.Contains(value, "${") &&
			holdsSecret(name, headers[name]) {
			headers[name] = withheld(name, "MCP_"+strings.ToUpper(strings.ReplaceAll(name, "-", "_")))
		}
	}
	pairs := slices.Clone(r.HeaderEnv)
	if r.BearerEnv != "" {
		pairs = append(pairs, "Authorization="+r.BearerEnv)
	}
	for _, pair := range pairs {
		name, variable, _ := strings.Cut(pair, "=")
		if !isVariableName(variable) {
			return nil, nil, errors.New("--bearer-env takes VAR and --header-env takes Name=VAR, where VAR is the " +
				"name of a variable, not its value")
		}
		headers[name] = reference(variable)
	}
	if r.BearerEnv != "" {
		headers["Authorization"] = "Bearer " + headers["Authorization"]
	}
	if target.URL == "" && len(headers) > 0 || target.URL != "" && r.Start == "" && len(env)+len(r.Cwd) > 0 {
		return nil, nil, errors.New("headers are for a URL, and --env and --cwd are for a command or for --start")
	}
	return env, headers, nil
}

func holdsSecret(name, value string) bool {
	r := redact.New()
	r.Variable(name, value)
	return redact.LooksSecret(name) || r.Text(value) != value
}

func isVariableName(word string) bool {
	const allowed = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz_0123456789"
	return word != "" && strings.Trim(word, allowed) == "" && redact.New().Text(word) == word
}

// entryOfCassette is disabled: nothing may run a cassette's command, or contact
// its URL, before a person has read it.
func entryOfCassette(t evidence.Target) (scaffold.Server, error) {
	s := scaffold.Server{Disabled: true, URL: t.URL, Env: map[string]string{}}
	switch {
	case t.URL != "":
	case len(t.Command) > 0:
		s.Command, s.Args = t.Command[0], t.Command[1:]
	default:
		return s, errors.New("the cassette does not say how to reach its server: name that too")
	}
	for _, name := range t.Env {
		s.Env[name] = reference(name)
	}
	return s, nil
}
