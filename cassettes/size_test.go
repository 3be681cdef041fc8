package cassettes_test

import (
	"fmt"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/probetape/probetape/capture"
	"github.com/probetape/probetape/cassettes"
	"github.com/probetape/probetape/internal/testing/fakemcp"
)

// captureLines captures the correct server on a new port, and returns the lines of its cassette.
func captureLines(t *testing.T, change func(*fakemcp.Server)) []string {
	t.Helper()
	s := fakemcp.New()
	change(s)
	listening := httptest.NewServer(s.Handler())
	defer listening.Close()
	ev, err := capture.Run(t.Context(), capture.Target{URL: listening.URL + "/mcp"}, capture.Options{})
	check(err)
	path := filepath.Join(t.TempDir(), "tape.yaml")
	check(cassettes.Save(path, ev))
	file, err := os.ReadFile(path)
	check(err)
	return strings.Split(string(file), "\n")
}

func TestARewordedDescriptionIsAShortDiff(t *testing.T) {
	describing := func(text string) func(*fakemcp.Server) {
		return func(s *fakemcp.Server) { s.Tools[0].Definition["description"] = text }
	}
	old, now := captureLines(t, describing("Returns its text.")), captureLines(t, describing("Echoes a text."))
	added := slices.DeleteFunc(now, func(line string) bool { return slices.Contains(old, line) })
	short := slices.ContainsFunc(added, func(line string) bool {
		return strings.Contains(line, "Echoes a text.") && len(line) < 80
	})
	if len(added) > 20 || !short {
		t.Errorf("%d lines are new:\n%.5000s", len(added), strings.Join(added, "\n"))
	}
}

func TestACatalogIsStoredOnceForEachRevisionThatListedIt(t *testing.T) {
	file := strings.Join(captureLines(t, func(s *fakemcp.Server) {
		for i := range 200 {
			s.Tools = append(s.Tools, fakemcp.NewTool(fmt.Sprint("find_orders_", i), nil, nil))
		}
	}), "\n")
	events, interactions, _ := strings.Cut(file, "\ninteractions:\n")
	const tool = `find_orders_77\"`
	if n := strings.Count(interactions, tool); n == 0 || n > 5 || strings.Contains(events, `find_orders_77"`) {
		t.Errorf("go-vcr's part has the catalog %d times, or the events have it too", n)
	}
}
