package faults

import (
	"encoding/gob"
	"io"
	"os"
	"path/filepath"
	"testing"

	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/system/atomicfile"
)

// captured is a fixture's evidence, with the policy to judge it by.
type captured struct {
	Evidence *evidence.ProbeEvidence
	Policy   analyzers.Policy
}

// cached keeps captures in the folder that FIXTURE_CACHE names, if it is set. That
// is for runs in which only rules change: the folder is stale once a probe or a fixture has.
func cached(t *testing.T, key string, capture func() captured) (c captured) {
	dir := os.Getenv("FIXTURE_CACHE")
	if dir == "" {
		return capture()
	}
	path := filepath.Join(dir, key)
	file, err := os.Open(path)
	if err == nil {
		defer file.Close()
		err = gob.NewDecoder(file).Decode(&c)
	} else {
		c = capture()
		err = atomicfile.Write(path, 0o600, func(w io.Writer) error { return gob.NewEncoder(w).Encode(c) })
	}
	if err != nil {
		t.Fatal(err)
	}
	return c
}
