//go:build unix

package main

import (
	"path/filepath"
	"slices"
	"testing"

	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/cassettes"
	"github.com/probetape/probetape/evidence"
)

// probesIn returns the probes that sent something, in a cassette that the pattern finds.
func (b *bench) probesIn(pattern string) (path string, probes []string) {
	b.Helper()
	paths, _ := filepath.Glob(b.path(pattern))
	if len(paths) != 1 {
		b.Fatalf("%s matches %s", pattern, paths)
	}
	ev, err := cassettes.Load(paths[0])
	if err != nil {
		b.Fatal(err)
	}
	for _, e := range ev.Events {
		if e.Kind == evidence.Send && e.Probe != "" {
			probes = append(probes, e.Probe)
		}
	}
	slices.Sort(probes)
	return paths[0], slices.Compact(probes)
}

func TestOnlyNarrowsTheCapture(t *testing.T) {
	for only, want := range map[string][]string{
		"compat/array-items":   {"catalog"},
		"protocol/parse-error": {"catalog", "not-json", "unknown-method"},
	} {
		t.Run(only, func(t *testing.T) {
			t.Parallel()
			b := newBench(t)
			b.env = []string{"XDG_CACHE_HOME=" + b.dir}
			// Consent to calls makes none that the rule does not need.
			run := b.run(append([]string{"check", "--only", only, "--format", "json", "--i-own-this-server",
				"--call-tools"}, b.stdio("sound")...)...)
			if results := run.report().Results; run.code() != 0 || results[0].Status != analyzers.Passed {
				t.Errorf("exit %d: %+v", run.code(), results)
			}
			path, probes := b.probesIn("probetape/*.only.yaml")
			probes = slices.DeleteFunc(probes, func(probe string) bool {
				return !slices.Contains([]string{"catalog", "not-json", "unknown-method", "bad-request", "call"}, probe)
			})
			if !slices.Equal(probes, want) {
				t.Errorf("the probes are %s, want %s", probes, want)
			}
			for _, r := range b.run("analyze", path, "--format", "json", "--only",
				"protocol/invalid-params,protocol/invalid-request").report().Results {
				if r.Status != analyzers.NotMeasured {
					t.Errorf("%s is %s on a capture that left its probe out", r.Rule, r.Status)
				}
			}
		})
	}
}

func TestAKeptCassetteIsNeverNarrowed(t *testing.T) {
	t.Parallel()
	b := newBench(t)
	b.run(append([]string{"check", "--only", "compat/array-items", "--cassette", "tape.yaml"}, b.stdio("sound")...)...)
	if _, probes := b.probesIn("tape.yaml"); !slices.Contains(probes, "not-json") {
		t.Errorf("the probes are only %s", probes)
	}
}
