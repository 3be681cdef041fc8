package project

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/probetape/probetape/internal/testing/golden"
)

const (
	root   = "../../.."
	module = "github.com/probetape/probetape"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// generated compares a file of the project with what the code generates for it.
func generated(t *testing.T, name, text string) {
	t.Helper()
	golden.File(t, filepath.Join(root, name), text)
}

func glob(t *testing.T, pattern string) []string {
	t.Helper()
	paths := must(filepath.Glob(filepath.Join(root, pattern)))
	if len(paths) == 0 {
		t.Fatalf("nothing matches %s", pattern)
	}
	return paths
}

func lines(all []string) string { return strings.Join(all, "\n") + "\n" }
