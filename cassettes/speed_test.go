package cassettes_test

import (
	"fmt"
	"net/http/httptest"
	"path/filepath"
	"testing"

	"github.com/probetape/probetape/capture"
	"github.com/probetape/probetape/cassettes"
	"github.com/probetape/probetape/internal/testing/fakemcp"
)

// benchCassettes returns the paths of a capture on stdio, one on HTTP, and one of a large catalog.
func benchCassettes(b *testing.B) map[string]string {
	s := fakemcp.New()
	s.PageSize = 500
	for i := range 2000 {
		s.Tools = append(s.Tools, fakemcp.NewTool(fmt.Sprint("find_orders_", i), nil, nil))
	}
	listening := httptest.NewServer(s.Handler())
	defer listening.Close()
	ev, err := capture.Run(b.Context(), capture.Target{URL: listening.URL + "/mcp"}, capture.Options{})
	check(err)
	large := filepath.Join(b.TempDir(), "large.yaml")
	check(cassettes.Save(large, ev))
	return map[string]string{"stdio": "../testdata/real/memory.yaml", "http": "../testdata/real/everything-http.yaml",
		"catalog": large}
}

func BenchmarkSaveAndLoad(b *testing.B) {
	for name, source := range benchCassettes(b) {
		ev, err := cassettes.Load(source)
		check(err)
		path := filepath.Join(b.TempDir(), "tape.yaml")
		check(cassettes.Save(path, ev))
		b.Run("save/"+name, func(b *testing.B) {
			for b.Loop() {
				check(cassettes.Save(path, ev))
			}
		})
		b.Run("load/"+name, func(b *testing.B) {
			for b.Loop() {
				_, err := cassettes.Load(path)
				check(err)
			}
		})
	}
}
