package config

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/hashicorp/go-multierror"

	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/wire"
)

// snapshotFolder is the folder beside a config that holds its snapshots.
const snapshotFolder = "snapshots"

// MaxSnapshotBytes bounds a snapshot's file, as it does every file of a config.
const MaxSnapshotBytes = maxBytes

func readSnapshot(n node) *evidence.Snapshot {
	s := &evidence.Snapshot{}
	if n.Is(wire.Object) {
		n.object(snapshotFields(s))
	} else if !n.flag() {
		return nil
	}
	return s
}

func snapshotFields(s *evidence.Snapshot) fields {
	var r stepReader // What is ignored cannot depend on a saved value: the stored file has none.
	return fields{
		"ignore": func(n node) {
			s.Ignore = list(n, func(n node) string { return r.checkPath(n, n.text()) })
		},
		"ignoreText": func(n node) { s.IgnoreText = list(n, r.pattern) },
	}
}

// loadSnapshots gives each snapshot of the server's samples and scenarios a file
// below a folder, and reads those that exist. It changes nothing that the server shares.
func (s *Server) loadSnapshots(folder string) error {
	var errs *multierror.Error
	taken := map[string]int{}
	load := func(e *evidence.Expect, dir, name string) {
		if e.Snapshot == nil {
			return
		}
		stem := filepath.Join(folder, dir, fileName(name))
		if taken[stem]++; taken[stem] > 1 {
			stem += fmt.Sprint(".", taken[stem])
		}
		snapshot := *e.Snapshot
		text, err := readText(stem + ".json")
		if bad, ok := errors.AsType[*problem](err); ok {
			text = []byte(bad.Error()) // It is not JSON, so it fails its step alone, and can be written again.
		} else if !errors.Is(err, fs.ErrNotExist) {
			errs = multierror.Append(errs, err)
		}
		snapshot.File, snapshot.Text, e.Snapshot = filepath.ToSlash(stem+".json"), string(text), &snapshot
	}
	s.Samples.Calls, s.Scenarios = slices.Clone(s.Samples.Calls), slices.Clone(s.Scenarios)
	for i, call := range s.Samples.Calls {
		load(&s.Samples.Calls[i].Expect, "", call.Tool+" "+call.Name)
	}
	for i := range s.Scenarios {
		one := &s.Scenarios[i]
		one.Steps, one.Cleanup = slices.Clone(one.Steps), slices.Clone(one.Cleanup)
		for _, steps := range [][]evidence.Step{one.Steps, one.Cleanup} {
			for j, step := range steps {
				load(&steps[j].Expect, fileName(one.Name), cmp.Or(step.Name, step.Target))
			}
		}
	}
	return errs.ErrorOrNil()
}

// snapshotsBeside returns the folder for the snapshots of a file that stands by itself.
func snapshotsBeside(path string) string { return filepath.Join(filepath.Dir(path), snapshotFolder) }

// snapshotsOf returns the folder for the snapshots of one of the config's servers.
func (c *Config) snapshotsOf(server string) string {
	return filepath.Join(filepath.Dir(c.Path), snapshotFolder, strings.TrimSuffix(c.CassetteName(server), ".yaml"))
}

// fileName keeps of a name what every file system takes, in one case.
func fileName(name string) string {
	words := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '_'
	})
	stem := strings.Join(words, "-")
	return cmp.Or(strings.ToValidUTF8(stem[:min(len(stem), maxStem)], ""), "snapshot")
}

// Snapshots returns those of the server's samples and scenarios.
func (s *Server) Snapshots() []*evidence.Snapshot {
	var all []*evidence.Snapshot
	for _, call := range s.Samples.Calls {
		all = append(all, call.Expect.Snapshot)
	}
	for _, one := range s.Scenarios {
		for _, step := range slices.Concat(one.Steps, one.Cleanup) {
			all = append(all, step.Expect.Snapshot)
		}
	}
	return slices.DeleteFunc(all, func(s *evidence.Snapshot) bool { return s == nil })
}
