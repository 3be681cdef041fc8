//go:build unix

package main

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"sync/atomic"
	"testing"

	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/testing/fakemcp"
)

// tallyFile grows by a byte for each message that any process of the server gets.
const tallyFile = "tally"

// dying makes a stdio server exit at one message of the whole run. At every
// other point it has begun its answer by then.
func dying(s *fakemcp.Server, dir, point string) {
	at, _ := strconv.ParseInt(point, 10, 64)
	tally, _ := os.OpenFile(filepath.Join(dir, tallyFile), os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
	s.Around(func(r *fakemcp.Request, next fakemcp.Handler) wire.Map {
		_, _ = tally.WriteString(".")
		if info, _ := tally.Stat(); info.Size() == at {
			if at%2 == 0 && r.IsRequest() {
				_, _ = os.Stdout.WriteString(`{"jsonrpc":"2.0","id":` + r.ID.Raw() + `,"result":{"to`)
			}
			os.Exit(3)
		}
		return next(r)
	})
}

// dyingHTTP drops every connection from one request on. It returns the target
// and a count of the requests.
func dyingHTTP(b *bench, sound http.Handler, path string, at int) ([]string, func() int) {
	var requests atomic.Int64
	server := httptest.NewUnstartedServer(nil)
	server.Config.Handler = http.HandlerFunc(func(w http.ResponseWriter, req *http.Request) {
		if n := int(requests.Add(1)); at > 0 && n >= at {
			go server.CloseClientConnections()
			panic(http.ErrAbortHandler)
		}
		sound.ServeHTTP(w, req)
	})
	server.Start()
	b.Cleanup(server.Close)
	return []string{server.URL + path}, func() int { return int(requests.Load()) }
}

// deathRules own a death: the first one, unless the message is one of the others'.
var deathRules = []string{"protocol/server-survives", "protocol/stale-cancellation", "protocol/second-client",
	"protocol/session-delete", "compat/discover-fallback", "protocol/no-client-capabilities"}

// A death is never a pass, and is blamed on no other rule.
func TestDeathAtEachPoint(t *testing.T) {
	t.Parallel()
	for name, target := range map[string]func(b *bench, at int) ([]string, func() int){
		"stdio": func(b *bench, at int) ([]string, func() int) {
			return b.stdio("dying", strconv.Itoa(at)), func() int { return len(b.read(tallyFile)) }
		},
		"HTTP": func(b *bench, at int) ([]string, func() int) {
			return dyingHTTP(b, fakemcp.New().Handler(), "/mcp", at)
		},
		"SSE": func(b *bench, at int) ([]string, func() int) {
			return dyingHTTP(b, fakemcp.New().SSEHandler(), "/sse", at)
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			b := newBench(t)
			args, count := target(b, 0)
			living, _ := b.check(args...)
			allowed := append(rulesThat(living, analyzers.Failed), "protocol/readable-json", "security/inventory")
			for at, last := 1, count(); at <= last; at++ {
				if !*exhaustive && at > 4 && at%13 != 0 {
					continue
				}
				t.Run(fmt.Sprint(at), func(t *testing.T) {
					t.Parallel()
					b := newBench(t)
					args, count := target(b, at)
					report, _ := b.check(args...)
					failed := rulesThat(report, analyzers.Failed)
					named := slices.ContainsFunc(failed, func(id string) bool {
						return slices.Contains(deathRules, id)
					})
					if !named && slices.Contains(rulesThat(report, analyzers.Passed), deathRules[0]) && count() >= at {
						// A server may leave a handshake that it does not speak, and a session that has ended.
						if last := lastSend(b.load("tape.yaml")); last.Step != spec.StepSecondTry &&
							last.Probe != string(spec.ProbeShutdown) {
							t.Errorf("a death went unnoticed in the probe %s, after %s", last.Probe, last.Data)
						}
					}
					for _, r := range report.Results {
						if r.Status == analyzers.Failed && !slices.Contains(allowed, r.Rule) &&
							!slices.Contains(deathRules, r.Rule) {
							t.Errorf("%s is blamed: %s", r.Rule, r.Findings[0].Observed)
						}
					}
				})
			}
		})
	}
}

// lastSend returns what was sent before the first sign of a death.
func lastSend(ev *evidence.ProbeEvidence) (last evidence.Event) {
	for _, e := range ev.Events {
		if e.Kind == evidence.Send {
			last = e
		}
		if e.Kind == evidence.Failure || e.Kind == evidence.Exit && e.Data != "exit status 0" {
			break
		}
	}
	return last
}
