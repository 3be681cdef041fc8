package project

import (
	"errors"
	"net/http"
	"net/http/httptest"
	"os/exec"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/probetape/probetape/internal/testing/fakemcp"
)

// TestTranscripts runs the command as a user does. In them, "exits N ARG..."
// runs probetape and wants that exit code.
func TestTranscripts(t *testing.T) {
	legacy, locked := fakemcp.New(), fakemcp.New().Handler()
	fakemcp.Legacy(legacy)
	mux := http.NewServeMux()
	mux.Handle("/mcp", fakemcp.New().Handler())
	mux.Handle("/legacy/mcp", http.StripPrefix("/legacy", legacy.Handler()))
	mux.Handle("/moved", http.RedirectHandler("/mcp", http.StatusTemporaryRedirect))
	mux.HandleFunc("/locked/mcp", func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Authorization") != "Bearer open-sesame-1234" {
			w.WriteHeader(http.StatusUnauthorized)
			return
		}
		http.StripPrefix("/locked", locked).ServeHTTP(w, r)
	})
	server := httptest.NewServer(mux)
	t.Cleanup(server.Close)

	testscript.Run(t, testscript.Params{
		Dir: "testdata",
		Setup: func(env *testscript.Env) error {
			env.Setenv("SERVER", server.URL)
			env.Setenv("HOME", env.WorkDir+"/home")
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"exits": func(ts *testscript.TestScript, _ bool, args []string) {
				code, err := 0, ts.Exec("probetape", args[1:]...)
				if failed, ok := errors.AsType[*exec.ExitError](err); ok {
					code, err = failed.ExitCode(), nil
				}
				if ts.Check(err); strconv.Itoa(code) != args[0] {
					ts.Fatalf("exit %d, want %s", code, args[0])
				}
			}},
	})
}
