package faults

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/testing/fakemcp"
)

func TestServerElsewhereIsNeitherClearedNorAccused(t *testing.T) {
	index := slices.IndexFunc(allFaults(), func(f fault) bool { return f.rule == "security/forged-request" })
	for _, program := range []string{"docker", "mcp-remote", "ssh"} {
		t.Run(program, func(t *testing.T) {
			t.Parallel()
			f := allFaults()[index]
			f.tune = launchedAs(program, nil, nil)
			got := f.examine(t, index, true)
			for _, id := range []string{"security/forged-request", "security/file-escape", "security/environment-leak",
				"security/log-leak"} {
				if r := got.results[id]; r.Status != analyzers.NotApplicable || !strings.Contains(r.Reason, program) {
					t.Errorf("%s is %s: %s", id, r.Status, r.Reason)
				}
			}
			if slices.ContainsFunc(got.evidence.Events, func(e evidence.Event) bool {
				return strings.Contains(e.Data, "127.0.0.1")
			}) {
				t.Error("the server was given an address that is not the run's, where it runs")
			}
		})
	}
}

func TestSlowToolIsInconclusive(t *testing.T) {
	t.Parallel()
	got := fault{
		over: evidence.HTTP, consent: mayCall,
		tune: func(_ *testing.T, r *run) { r.opts.Timeout = 2 * time.Second },
		setup: addsTool("read_note", func(*fakemcp.Request, wire.Value) wire.Map {
			time.Sleep(4 * time.Second)
			return fakemcp.Failure("Too late.")
		}, "path", "url"),
	}.examine(t, -1, false)
	for _, id := range []string{"security/file-escape", "security/forged-request"} {
		if r := got.results[id]; r.Status != analyzers.Inconclusive ||
			!strings.Contains(r.Reason, string(evidence.SettingTimeout)) {
			t.Errorf("%s is %s: %s", id, r.Status, r.Reason)
		}
	}
}
