package cli

import (
	"net/http"
	"strings"
	"testing"
)

func TestAUsageErrorRepeatsNoSecret(t *testing.T) {
	w := newWorkspace(t)
	w.write("bad.yaml", "servers: [{name: a, command: b, transport: 'mysql://app:hunter22@db'}]")
	for _, line := range []string{
		"check server.js postgres://app:hunter22#1@db/x", "check app:hunter22@tcp(db)/x",
		"check Server=db;Pwd=hunter22", "check --timeout redis://:hunter22@db", "check --config bad.yaml",
		"analyze https://a.test/mcp?profile=hunter22",
	} {
		if got := w.run(2, line).stderr; strings.Contains(got, "hunter22") {
			t.Errorf("%s: %s", line, got)
		}
	}
}

func TestACookieIsACredential(t *testing.T) {
	w := newWorkspace(t)
	const session = "s3ssion-0123456789"
	url := w.serve(func(next http.Handler) http.Handler {
		return http.HandlerFunc(func(out http.ResponseWriter, r *http.Request) {
			if cookie, err := r.Cookie("sid"); err != nil || cookie.Value != session {
				out.WriteHeader(http.StatusUnauthorized)
				return
			}
			out.Header().Set("X-Debug", session)
			next.ServeHTTP(out, r)
		})
	})
	t.Setenv("COOKIES", "lang=en; sid="+session)
	w.run(0, "check --header-env Cookie=COOKIES --cassette a.yaml "+url+contractOnly)
	if kept := w.run(0, "show --full a.yaml").says("sid=REDACTED-credential").stdout; strings.Contains(kept+
		w.read("a.yaml"), session) {
		t.Error("the cookie is in the cassette")
	}
}
