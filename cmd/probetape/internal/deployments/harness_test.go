package deployments

import (
	"bytes"
	"crypto/tls"
	"encoding/json"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/cmd/probetape/internal/cli"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/testing/fakeauth"
	"github.com/probetape/probetape/internal/testing/fakemcp"
)

// TestMain keeps logins out of the user's state folder. Each test has URLs of its own, so they can share one.
func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "probetape-state-")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(dir)
	for name, value := range map[string]string{"PROBETAPE_STATE_DIR": dir, "MACHINE_SECRET": fakeauth.MachineSecret,
		"WRONG_SECRET": "not-the-secret", "READ_TOKEN": fakeauth.ReadToken, "OWN_TOKEN": fakeauth.Token} {
		os.Setenv(name, value)
	}
	m.Run()
}

// result is what came of one command.
type result struct {
	*testing.T
	analyzers.ServerReport
	code     int
	stderr   string
	cassette string
}

func run(t *testing.T, args ...string) (r result, stdout string) {
	var out, messages bytes.Buffer
	code := cli.Run(t.Context(), args, nil, &out, &messages)
	return result{T: t, code: code, stderr: messages.String()}, out.String()
}

func check(t *testing.T, args ...string) result {
	t.Helper()
	cassette := filepath.Join(t.TempDir(), "server.yaml")
	r, out := run(t, slices.Concat([]string{"check", "--format", "json", "--cassette", cassette}, args)...)
	r.cassette = cassette
	var report struct{ Servers []analyzers.ServerReport }
	if json.Unmarshal([]byte(out), &report) == nil && len(report.Servers) == 1 {
		r.ServerReport = report.Servers[0]
	}
	return r
}

// findings returns those of a severity or worse, each as "rule: observed".
func (r result) findings(floor analyzers.Severity) (all []string) {
	for _, result := range r.Results {
		for _, f := range result.Findings {
			if f.Severity.AtLeast(floor) {
				all = append(all, result.Rule+": "+f.Observed)
			}
		}
	}
	return all
}

func (r result) said() string {
	text := strings.Join(r.findings(analyzers.Warning), "\n") + "\n" + r.stderr
	if d := r.Diagnosis; d != nil {
		text += d.Reason + "\n" + d.Hint
	}
	return text
}

// exits expects an exit code, and phrases in the messages, the diagnosis, an error or a warning.
func (r result) exits(code int, phrases ...string) result {
	r.Helper()
	if r.code != code || slices.ContainsFunc(phrases, func(p string) bool { return !strings.Contains(r.said(), p) }) {
		r.Errorf("exit %d, want %d and %q:\n%s", r.code, code, phrases, r.said())
	}
	return r
}

func (r result) without(phrase string) result {
	r.Helper()
	if strings.Contains(r.said(), phrase) {
		r.Errorf("it says %q:\n%s", phrase, r.said())
	}
	return r
}

// blamesOnly expects findings of a severity or worse from no other rules than these.
func (r result) blamesOnly(floor analyzers.Severity, rules ...string) result {
	r.Helper()
	for _, found := range r.findings(floor) {
		if id, _, _ := strings.Cut(found, ":"); !slices.Contains(rules, id) {
			r.Error(found)
		}
	}
	return r
}

// serve returns the origin of a new server. config may be nil for plain HTTP.
func serve(t *testing.T, config *tls.Config, h http.Handler) string {
	s := httptest.NewUnstartedServer(h)
	s.Config.ErrorLog, s.TLS = log.New(io.Discard, "", 0), config
	if config == nil {
		s.Start()
	} else {
		s.StartTLS()
	}
	t.Cleanup(s.Close)
	return s.URL
}

// inFront lets a function answer in the server's place. It reports whether it did.
func inFront(next http.Handler, answer func(http.ResponseWriter, wire.Message) bool) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		r.Body = io.NopCloser(bytes.NewReader(body))
		if !answer(w, wire.ReadMessage(wire.JSON(string(body)))) {
			next.ServeHTTP(w, r)
		}
	})
}

// page answers with a gateway's error page.
func page(w http.ResponseWriter, status int, title string) bool {
	w.Header().Set("Content-Type", "text/html")
	w.WriteHeader(status)
	_, _ = io.WriteString(w, "<html><head><title>"+title+"</title></head></html>")
	return true
}

func legacyServer() *fakemcp.Server {
	s := fakemcp.New()
	fakemcp.Legacy(s)
	return s
}

func write(t *testing.T, dir, name, text string) string {
	t.Helper()
	path := filepath.Join(dir, name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}
