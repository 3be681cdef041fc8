package cli

import (
	"bytes"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/probetape/probetape/internal/testing/fakeauth"
	"github.com/probetape/probetape/internal/testing/fakemcp"
)

// agreeingUser reads the terminal, and agrees at each authorization URL on it.
type agreeingUser struct{ seen bytes.Buffer }

func (u *agreeingUser) Write(text []byte) (int, error) {
	for word := range strings.FieldsSeq(string(text)) {
		if strings.Contains(word, "/authorize?") {
			go func() {
				if resp, err := http.PostForm(word, nil); err == nil {
					resp.Body.Close()
				}
			}()
		}
	}
	return u.seen.Write(text)
}

func TestLoginConsentAndProofExitCodes(t *testing.T) {
	t.Setenv("PROBETAPE_STATE_DIR", t.TempDir())
	t.Setenv("STALE_TOKEN", "stale-12345")
	auth := fakeauth.New()
	server := httptest.NewServer(auth.Guard("/mcp", fakemcp.New().Handler()))
	defer server.Close()
	cassette := filepath.Join(t.TempDir(), "tape.yaml")
	var written []byte
	for _, step := range []struct {
		line string
		code int
		says string
	}{
		{"check", exitDenied, "probetape login"},
		{"check --allow-registration", exitTrouble, "--allow-registration needs --i-own-this-server"},
		{"login --no-browser", exitOK, "logged in"},
		{"check --i-own-this-server --allow-registration", exitOK, "using the token"},
		{"check --bearer-env STALE_TOKEN", exitDenied, "refused the credential"},
		{"check --require-proof", exitProof, "\nprobetape-proof=pt1-"},
		{"check --require-proof", exitDenied, "proof was not shown"},
		{"check --require-proof --new-proof", exitProof, "\nprobetape-proof=pt1-"},
		{"login --forget", exitOK, "deleted"},
		{"check", exitDenied, "probetape login"},
	} {
		args, terminal := append(strings.Fields(step.line), server.URL+"/mcp"), &agreeingUser{}
		if args[0] == "check" {
			args = append(args, "--cassette", cassette)
		}
		if code := Run(t.Context(), args, nil, terminal, terminal); code != step.code ||
			!strings.Contains(terminal.seen.String(), step.says) {
			t.Fatalf("%s: exit %d, want %d and %q:\n%s", step.line, code, step.code, step.says, &terminal.seen)
		}
		traffic, _ := os.ReadFile(cassette)
		written = append(append(written, traffic...), terminal.seen.Bytes()...)
	}
	tokens := 0
	for _, r := range auth.Requests() {
		if token, issued := strings.CutPrefix(r.Header.Get("Authorization"), "Bearer access-"); issued {
			if tokens++; bytes.Contains(written, []byte(token)) {
				t.Fatal("the token is in a cassette or in the output")
			}
		}
	}
	if tokens == 0 {
		t.Error("the login's token was never sent")
	}
}
