package watch

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// script watches a folder. It writes during[n] in the nth run, and edits[n] the nth time that the loop waits.
// It returns what each run was told had changed.
func script(t *testing.T, during func(run int) string, edits ...[]string) (runs []string) {
	dir := t.TempDir()
	write := func(name string) {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(name), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	write("src/deep/a.js")
	write("node_modules/m/index.js")
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	outputs := []string{filepath.Join(dir, "out.yaml")}
	err := Loop(ctx, Options{Folders: []string{dir}, Outputs: outputs, Waiting: func() {
		if len(edits) == 0 {
			stop()
			return
		}
		for _, name := range edits[0] {
			write(name)
		}
		edits = edits[1:]
	}}, func(changed []string) {
		if name := during(len(runs)); name != "" {
			write(name)
		}
		runs = append(runs, filepath.ToSlash(strings.ReplaceAll(strings.Join(changed, " "), dir, "")))
	})
	if err != nil {
		t.Fatal(err)
	}
	return runs
}

func TestLoop(t *testing.T) {
	always := func(name string) func(int) string { return func(int) string { return name } }
	for name, c := range map[string]struct {
		during func(int) string
		edits  [][]string
		want   []string
	}{
		"an edit deep down": {always(""), [][]string{{"src/deep/a.js"}}, []string{"", "/src/deep/a.js"}},
		"a new folder":      {always(""), [][]string{{"new/.keep"}, {"new/b.js"}}, []string{"", "/new", "/new/b.js"}},
		"files that do not count": {always(""),
			[][]string{{"node_modules/m/index.js", ".a.js.swp", "server.log", "out.yaml.failed", ".env"}},
			[]string{"", "/.env"}},
		"the run's own output": {always("out.yaml"), nil, []string{""}},
		"a server that keeps state": {always("state.json"), [][]string{{"src/deep/a.js"}},
			[]string{"", "/state.json", "/src/deep/a.js"}},
		"a server that names each file anew": {func(run int) string { return fmt.Sprint("trace", run) }, nil,
			[]string{"", "/trace0"}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			if got := script(t, c.during, c.edits...); !slices.Equal(got, c.want) {
				t.Errorf("got the runs %q, want %q", got, c.want)
			}
		})
	}
}
