package cli

import (
	"errors"
	"fmt"
	"maps"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/hashicorp/go-multierror"

	"github.com/probetape/probetape/capture"
	"github.com/probetape/probetape/cmd/probetape/internal/config"
	"github.com/probetape/probetape/cmd/probetape/internal/credential"
	"github.com/probetape/probetape/evidence"
)

// configuredTarget fills in a server's variables, and says how to reach it.
func configuredTarget(a *app, s *config.Server) (capture.Target, config.Launch, error) {
	l, err := s.Launch(os.LookupEnv)
	for _, notice := range l.Notices {
		a.notice("%s", notice)
	}
	if err != nil {
		return capture.Target{}, l, err
	}
	var t capture.Target
	switch {
	case l.URL != "" || isURL(l.Target) && !strings.Contains(l.Target, " "):
		if t, err = urlTarget(a, l); err == nil && l.Start != "" {
			t.Dir, t.Env = l.Dir, l.Env
			t.Start, err = splitCommand("start", l.Start)
		}
	case l.Start != "":
		err = errors.New("start runs an HTTP server, so the entry needs its url")
	case l.Transport != "" && l.Transport != string(evidence.Stdio):
		err = fmt.Errorf("the transport %s needs a URL", l.Transport)
	case len(l.Headers) > 0 || l.HeadersHelper != "":
		err = errors.New("headers are for a URL; a command gets credentials through env")
	case l.Login != nil || l.Certificates != config.Certificates{}:
		err = errors.New("login, caCert, clientCert and clientKey are for a URL")
	default:
		t = capture.Target{Dir: l.Dir, Env: l.Env}
		t.Command, err = configuredCommand(l)
	}
	if err != nil {
		return t, l, multierror.Prefix(err, s.Place+":")
	}
	t.Roots = l.Roots
	for _, name := range slices.Sorted(maps.Keys(l.Variables)) {
		t.Variables = append(t.Variables, name+"="+l.Variables[name])
	}
	return t, l, nil
}

// configuredCommand does not insist that a script exists: one server of a fleet
// that cannot start is that server's trouble alone.
func configuredCommand(l config.Launch) ([]string, error) {
	script := l.Target
	if !filepath.IsAbs(script) {
		script = filepath.Join(l.Base, script)
	}
	switch {
	case l.Command != "":
		return append([]string{l.Command}, l.Args...), nil
	case isFile(script):
		return scriptCommand(script, l.Args), nil
	case strings.ContainsAny(l.Target, " \t"):
		words, err := splitCommand("target", l.Target)
		return append(words, l.Args...), err
	case isPackage(l.Target):
		return packageCommand(l.Target, l.Args), nil
	case interpreter(script) != nil || strings.ContainsAny(l.Target, `/\`):
		return scriptCommand(script, l.Args), nil
	case l.BareIsPackage:
		return packageCommand(l.Target, l.Args), nil
	}
	return nil, errors.New("the target is neither a URL nor a file: write npm:NAME for a package, or use the key " +
		"command for a program")
}

func urlTarget(a *app, l config.Launch) (capture.Target, error) {
	if l.Transport == string(evidence.Stdio) {
		return capture.Target{}, errors.New("the transport stdio needs a command")
	}
	headers, err := resolveHeaders(l.Headers, func(value string) bool {
		return slices.ContainsFunc(slices.Collect(maps.Values(l.Variables)), func(v string) bool {
			return strings.Contains(value, v)
		})
	})
	for _, warning := range headers.Warnings {
		a.notice("warning: %s", warning)
	}
	if l.Login != nil && headers.Secret.Get("Authorization") != "" {
		return capture.Target{}, errors.New("has both login and an Authorization header: keep one")
	}
	certificates, tlsErr := readCertificates(l.Certificates, credential.TLS{}, "caCert", "clientCert and clientKey")
	return capture.Target{URL: l.URL + l.Target, Transport: evidence.Transport(l.Transport), Header: headers.Public,
			Credential: headers.Secret, RootCAs: certificates.Authorities, ClientCertificate: certificates.Client},
		multierror.Append(err, tlsErr).ErrorOrNil()
}

// resolveHeaders sorts headers into public and secret ones. A value that was filled
// in is a credential, as one from a variable is for --header.
func resolveHeaders(headers map[string]string, wasFilled func(value string) bool) (credential.Headers, error) {
	var lines []string
	filled := map[string]string{}
	for i, name := range slices.Sorted(maps.Keys(headers)) {
		value := headers[name]
		if strings.ContainsFunc(value, func(r rune) bool { return unicode.IsControl(r) && r != '\t' }) {
			return credential.Headers{}, fmt.Errorf("the header %s has a line break or another control character, "+
				"perhaps from a variable that was read from a file with CRLF line ends", name)
		}
		// Resolve must not fill in what the config's client left as written.
		if wasFilled(value) || strings.Contains(value, "${") {
			variable := fmt.Sprintf("HEADER_%d", i+1)
			filled[variable], value = value, "${"+variable+"}"
		}
		lines = append(lines, name+": "+value)
	}
	return credential.Resolve(lines, "", nil, func(name string) (string, bool) {
		return filled[name], filled[name] != ""
	})
}

// inheritHeaders gives a target those of the config's headers that no flag has set.
func inheritHeaders(t *capture.Target, configured capture.Target) {
	inherit := func(own *http.Header, from http.Header) {
		for name, values := range from {
			if t.Header[name] == nil && t.Credential[name] == nil {
				if *own == nil {
					*own = http.Header{}
				}
				(*own)[name] = values
			}
		}
	}
	inherit(&t.Header, configured.Header)
	inherit(&t.Credential, configured.Credential)
}
