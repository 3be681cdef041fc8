package config

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/probetape/probetape/internal/protocol/wire"
)

// Launch is how to reach a server, with its variables filled in. One of URL,
// Command and Target is set.
type Launch struct {
	URL     string
	Command string
	// Target is a URL, a script relative to Base, an npm package or a command line.
	Target string
	// Start is a command line that runs the server for a URL.
	Start string
	// BareIsPackage is set for a JSON file: to mcp-probe, a bare name is an npm package.
	BareIsPackage bool
	// Args follow the Command or the Target.
	Args []string
	// Transport is "stdio", "http", "sse", or "" to find out.
	Transport string
	// Base is the folder of the config, and Dir the one that the server runs in.
	Base, Dir string
	// Roots are the folders to name when the server asks for roots.
	Roots []string
	// Env holds NAME=VALUE. Of a repeated name, the last counts.
	Env          []string
	Headers      map[string]string
	Certificates Certificates
	// Login is nil unless the server is to be logged in to as a machine.
	Login *MachineLogin
	// HeadersHelper is a shell command that prints more headers as JSON.
	HeadersHelper string
	// Variables holds what was read from the environment, so that it can be redacted.
	Variables map[string]string
	// Notices tell of variables that are not set, where the client goes on without them.
	Notices []string
}

// Launch fills in the server's variables. Its error names every one that is unset.
func (s *Server) Launch(lookupEnv func(string) (string, bool)) (Launch, error) {
	r := s.reach
	x := &expander{reach: r, lookup: lookupEnv, used: map[string]string{}}
	l := Launch{Transport: transports[r.transport.text], Base: r.workspace, Dir: r.workspace, Variables: x.used}
	if r.transport.text != "" && l.Transport == "" {
		x.fail(r.transport, "the transport %s is not one of stdio, http and sse", wire.Quote(r.transport.text))
	}
	switch {
	case r.target.text != "":
		l.Target, l.BareIsPackage = x.expand(r.target, true), strings.EqualFold(filepath.Ext(r.target.at.file), ".json")
	case r.command.text != "" && (r.url.text == "" || l.Transport == "" || l.Transport == "stdio"):
		l.Command = x.expand(r.command, true)
	case r.url.text != "":
		l.URL = x.expand(r.url, true)
	default:
		x.fail(r.target, "%s", cmp.Or(r.missing, `needs a "command" or a "url"`))
	}
	if l.Target+l.Command+l.URL == "" && x.errors.found == nil {
		x.fail(r.target, "the command or URL is empty once its variables are filled in")
	}
	l.Start = x.expand(r.start, false)
	for _, arg := range r.args {
		l.Args = append(l.Args, x.expand(arg, false))
	}
	for _, root := range r.roots {
		l.Roots = append(l.Roots, resolve(r.workspace, x.expand(root, true)))
	}
	if dir := x.expand(r.cwd, false); dir != "" {
		l.Dir = resolve(r.workspace, dir)
	}
	if path := x.expand(r.envFile, false); path != "" {
		var err error
		l.Env, err = readEnvFile(resolve(r.workspace, path))
		if bad, ok := errors.AsType[*problem](err); ok {
			x.errors.add(bad)
		} else if err != nil {
			x.fail(r.envFile, "%v", err)
		}
	}
	for _, v := range r.passedEnv {
		if value, set := x.lookup(v.variable.text); set {
			l.Env = append(l.Env, v.name+"="+value)
		}
	}
	for _, v := range r.env {
		l.Env = append(l.Env, v.name+"="+x.expand(v.value, false))
	}
	l.Headers, l.HeadersHelper = x.expandHeaders(), r.headersHelper.text
	l.Certificates, l.Login = r.remote.expand(x)
	if r.client.launch != nil {
		r.client.launch(x, &l)
	}
	l.Notices = x.notices
	return l, x.errors.err()
}

func (x *expander) expandHeaders() map[string]string {
	headers := map[string]string{}
	for _, h := range x.headers {
		headers[h.name] = x.expand(h.value, true)
	}
	for _, h := range x.passedHeaders {
		if value, _ := x.lookup(h.variable.text); value != "" {
			headers[h.name], x.used[h.variable.text] = value, value
		} else {
			x.notice(h.variable, "%s is not set, so the header is left out", describeVariable(h.variable.text))
		}
	}
	if name := x.bearerVariable.text; name != "" {
		token, _ := x.lookup(name)
		if token == "" {
			x.fail(x.bearerVariable, "%s is not set", describeVariable(name))
		}
		headers["Authorization"] = "Bearer " + token
		x.keepSecret(token)
	}
	return headers
}

// readEnvFile reads NAME=VALUE lines, where a value may be quoted.
func readEnvFile(path string) ([]string, error) {
	data, err := readText(path)
	if err != nil {
		return nil, err
	}
	var env []string
	for rest, line := string(data), 1; rest != ""; line++ {
		text, after, _ := strings.Cut(rest, "\n")
		if trimmed := strings.TrimSpace(text); trimmed == "" || trimmed[0] == '#' {
			rest = after
			continue
		}
		name, value, ok := strings.Cut(text, "=")
		value = strings.TrimLeft(value, " \t")
		if name = strings.TrimSpace(strings.TrimPrefix(strings.TrimSpace(name), "export ")); !ok || name == "" {
			return nil, &problem{file: path, line: line, text: "must be NAME=VALUE"}
		}
		if value != "" && (value[0] == '"' || value[0] == '\'') {
			quoted := rest[len(text)-len(value):]
			end := closingQuote(quoted)
			if end < 0 {
				return nil,
					&problem{file: path, line: line, text: fmt.Sprintf("the quote %c is never closed", value[0])}
			}
			value = quoted[1:end]
			line += strings.Count(value, "\n")
			if quoted[0] == '"' {
				value = strings.NewReplacer(`\n`, "\n", `\"`, `"`, `\\`, `\`).Replace(value)
			}
			_, after, _ = strings.Cut(quoted[end:], "\n")
		} else {
			value, _, _ = strings.Cut(" "+value, " #")
			value = strings.TrimSpace(value)
		}
		env, rest = append(env, name+"="+value), after
	}
	return env, nil
}

// closingQuote returns the offset of the quote that ends a quoted text, or -1.
func closingQuote(text string) int {
	for i := 1; i < len(text); i++ {
		if text[i] == text[0] {
			return i
		}
		if text[i] == '\\' && text[0] == '"' {
			i++
		}
	}
	return -1
}
