package capture

import (
	"context"
	"crypto/rand"
	"errors"
	"maps"
	"net/http"
	"net/url"
	"os"
	"slices"
	"strings"

	"github.com/probetape/probetape/capture/internal/conn"
	"github.com/probetape/probetape/capture/internal/probe"
	"github.com/probetape/probetape/capture/internal/process"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/redact"
	"github.com/probetape/probetape/internal/release"
)

// inherited names the variables that a server gets without being asked for.
var inherited = []string{
	"PATH", "HOME", "USER", "LOGNAME", "SHELL", "TERM", "LANG", "LC_ALL", "TMPDIR", "TZ",
	"APPDATA", "LOCALAPPDATA", "USERPROFILE", "USERNAME", "HOMEDRIVE", "HOMEPATH", "SYSTEMDRIVE", "SYSTEMROOT",
	"PROGRAMFILES", "PROCESSOR_ARCHITECTURE", "COMSPEC", "PATHEXT", "TEMP", "TMP",
}

func (t Target) parseURL() (*url.URL, error) {
	u, err := url.Parse(t.URL)
	// The URL is not quoted: it may hold a credential.
	switch {
	case err != nil || (u.Scheme != "http" && u.Scheme != "https") || u.Hostname() == "":
		return nil, errors.New("the server's URL must have the form http(s)://host/path")
	case u.User != nil:
		return nil, errors.New("the server's URL holds a user name or password: pass credentials with " +
			string(evidence.SettingCredential))
	case t.Transport != "" && t.Transport != evidence.HTTP && t.Transport != evidence.SSE:
		return nil, errors.New("a URL's transport must be http or sse")
	}
	u.Fragment = ""
	return u, nil
}

// reach tells the run how to connect, and returns what undoes it. planted
// holds NAME=VALUE entries for the server's environment.
func (t Target) reach(run *probe.Run, planted []string) (undo func()) {
	if t.URL == "" {
		run.Transport = evidence.Stdio
		return prepareProcess(run, t, t.Command, planted)
	}
	u, _ := t.parseURL()
	run.Transport, run.Endpoint = t.Transport, conn.NewEndpoint(u, t.RootCAs, t.ClientCertificate)
	run.Endpoint.Header, run.Endpoint.Credential = t.Header, t.Credential
	if t.RenewAuthorization != nil && t.Credential.Get("Authorization") == "" {
		run.Endpoint.Credential = http.Header{}
		maps.Copy(run.Endpoint.Credential, t.Credential)
		run.Endpoint.Credential.Set("Authorization", "") // It is fetched once the server is up.
	}
	run.Endpoint.UserAgent = "probetape/" + release.Version
	run.Endpoint.Pacer, run.Endpoint.Renew = run.Pacer, t.renewal(run.Log.Redactor)
	if len(t.Start) == 0 {
		return run.Endpoint.Close
	}
	endStrays := prepareProcess(run, t, t.Start, planted)
	return func() {
		run.Endpoint.Close()
		endStrays()
	}
}

// prepareProcess tells the run how to start a command, and returns what ends the
// processes that have left its tree.
func prepareProcess(run *probe.Run, t Target, command, planted []string) (endStrays func()) {
	inSandbox := func(words []string) []string {
		words = slices.Clone(words)
		for i, word := range words {
			words[i] = strings.ReplaceAll(word, "{sandbox}", run.Sandbox)
		}
		return words
	}
	var env []string
	for _, name := range inherited {
		if value, set := os.LookupEnv(name); set {
			env = append(env, name+"="+value)
		}
	}
	runMarker := "PROBETAPE_RUN=" + rand.Text()
	run.Process = process.Spec{Command: inSandbox(command), Dir: t.Dir,
		Env: slices.Concat(env, inSandbox(t.Env), planted, []string{runMarker})}
	return func() { process.EndStrays(runMarker) }
}

// renewal is RenewAuthorization, with each new token known to the redactor before it is sent.
func (t Target) renewal(redactor *redact.Redactor) func(context.Context, string) (string, error) {
	if t.RenewAuthorization == nil {
		return nil
	}
	return func(ctx context.Context, refused string) (string, error) {
		fresh, err := t.RenewAuthorization(ctx, refused)
		if err == nil {
			redactor.Secret(redact.LabelCredential, fresh)
		}
		return fresh, err
	}
}

// describe returns the target as the evidence holds it, still to be redacted.
func (t Target) describe(run *probe.Run) evidence.Target {
	described := evidence.Target{
		Name: t.Name, URL: t.URL, Command: t.Command,
		Elsewhere: run.Elsewhere, Sandbox: run.Sandbox, Listener: run.Listener,
	}
	if run.Endpoint != nil {
		described.Credentials = slices.Sorted(maps.Keys(run.Endpoint.Credential))
	}
	for _, entry := range t.Env {
		name, _, _ := strings.Cut(entry, "=")
		described.Env = append(described.Env, name)
	}
	return described
}
