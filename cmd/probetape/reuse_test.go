//go:build unix

package main

import (
	"os"
	"slices"
	"sync/atomic"
	"testing"

	"github.com/probetape/probetape/cassettes"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/testing/fakemcp"
)

// secondHandshake makes a legacy server that treats a repeated handshake in the named way.
func secondHandshake(s *fakemcp.Server, way string) {
	fakemcp.Legacy(s)
	var finished atomic.Bool
	s.Before("tools/list", func(r *fakemcp.Request) {
		if !finished.Swap(true) && way == "notifies" {
			r.Notify("notifications/tools/list_changed", nil)
		}
	})
	s.Edit("initialize", func(r *fakemcp.Request, response wire.Map) {
		switch {
		case !finished.Load():
		case way == "keeps":
			fakemcp.At(response, "result")["protocolVersion"] = spec.LastLegacy
		case way == "refuses":
			delete(response, "result")
			response["error"] = r.Fail(spec.CodeInvalidRequest, "Already initialized")["error"]
		case way == "exits":
			os.Exit(1)
		}
	})
}

func TestAProcessIsReusedOnlyIfItShakesHandsAnew(t *testing.T) {
	for way, want := range map[string]int{"renegotiates": 1, "keeps": 2, "refuses": 2, "exits": 2, "notifies": 2} {
		t.Run(way, func(t *testing.T) {
			t.Parallel()
			b := newBench(t)
			run := b.run(append([]string{"check", "--cassette", "tape.yaml", "--format", "json"},
				b.stdio("second-handshake", way)...)...)
			ev, err := cassettes.Load(b.path("tape.yaml"))
			if err != nil {
				t.Fatal(err)
			}
			exits := slices.DeleteFunc(slices.Clone(ev.Events), func(e evidence.Event) bool {
				return e.Kind != evidence.Exit
			})
			if len(exits) != want {
				t.Errorf("the server was started %d times, want %d", len(exits), want)
			}
			report := run.report()
			if !slices.Contains(report.Revisions, "2025-03-26") {
				t.Errorf("the revisions are %s", report.Revisions)
			}
			asking := func(seq int) bool { return ev.Events[seq-1].Probe == string(spec.ProbeRenegotiate) }
			for _, result := range report.Results {
				for _, f := range result.Findings {
					if slices.ContainsFunc(f.Events, asking) {
						t.Errorf("%s blames the server for the second handshake: %s", result.Rule, f.Observed)
					}
				}
			}
		})
	}
}
