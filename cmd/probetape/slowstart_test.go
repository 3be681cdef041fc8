//go:build unix

package main

import (
	"slices"
	"testing"

	"github.com/probetape/probetape/evidence"
)

func TestAStartIsGivenTheConnectTimeout(t *testing.T) {
	for name, c := range map[string]struct {
		script, connectTimeout, newest string
	}{
		"an install that must not be killed": {
			`[ -e lock ] && exit 1; [ -e ready ] || { touch lock; sleep 8; mv lock ready; }; exec "$@"`, "60s",
			"2026-07-28"},
		"an install that ends with stdin": {`[ -e ready ] || { touch ready; cat >/dev/null; exit; }; exec "$@"`, "60s",
			"2026-07-28"},
		"a server that ignores all but initialize": {`grep --line-buffered -v 2026-07-28 | "$@"`, "60s", "2025-11-25"},
		"a first process that hangs": {`[ -e tried ] || { touch tried; exec sleep 60; }; exec "$@"`, "9s",
			"2026-07-28"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			b := newBench(t)
			target := b.stdio("sound")
			target = slices.Insert(target, slices.Index(target, "--")+1, "sh", "-c", c.script, "sh")
			done := b.run(append([]string{"check", "--format", "json", "--timeout", "3s", "--connect-timeout",
				c.connectTimeout}, target...)...)
			if r := done.report(); r.Outcome != evidence.Complete || r.Revisions[0] != c.newest {
				t.Errorf("%s in %v: %+v", r.Outcome, r.Revisions, r.Diagnosis)
			}
		})
	}
}
