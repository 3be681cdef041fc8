//go:build linux && clients

package faults

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/capture"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/clients"
	"github.com/probetape/probetape/internal/testing/clientlab"
)

var verdictFor = map[clients.Effect]analyzers.Support{
	clients.Unharmed: analyzers.Works, clients.LosesDetail: analyzers.Works, clients.LosesResult: analyzers.Degraded,
	clients.LosesTool: analyzers.Degraded, clients.LosesServer: analyzers.Broken,
}

// TestClientVerdicts checks each of the lab's servers with probetape, and compares the verdicts with
// what the real clients lost. It runs no client. A capture that cannot finish gives no verdict.
func TestClientVerdicts(t *testing.T) {
	const leastPercent = 95
	var agreed, differed, unknown atomic.Int64
	t.Cleanup(func() {
		fmt.Printf("%d verdicts agree with the real clients, %d differ and %d are unknown\n", agreed.Load(),
			differed.Load(), unknown.Load())
		if agreed.Load()*100 < leastPercent*(agreed.Load()+differed.Load()+unknown.Load()) {
			t.Errorf("fewer than %d%% agree", leastPercent)
		}
	})
	wanted := regexp.MustCompile(os.Getenv("FIXTURES"))
	for _, trial := range allTrials() {
		if !wanted.MatchString(trial.String()) {
			continue
		}
		t.Run(trial.String(), func(t *testing.T) {
			t.Parallel()
			var differences []string
			for _, v := range trial.analyze(t).Clients {
				switch truth := verdictFor[clients.Measured().Effects[trial.key()][v.ID]]; {
				case truth == "":
				case truth == v.Verdict:
					agreed.Add(1)
				case v.Verdict == analyzers.Unknown:
					unknown.Add(1)
					differences = append(differences, v.ID+" is unknown, really "+string(truth))
				default:
					differed.Add(1)
					said := fmt.Sprintf("%s is %s, really %s", v.ID, v.Verdict, truth)
					if v.Losses != nil {
						said += ": " + v.Losses[0].Fault
					}
					differences = append(differences, said)
				}
			}
			if differences != nil {
				fmt.Printf("%s: %q\n", trial, differences)
			}
		})
	}
}

func (trial trial) analyze(t *testing.T) *analyzers.ServerReport {
	c := cached(t, fmt.Sprintf("lab-%x", trial.String()), func() captured {
		server, stop := trial.start(t, clientlab.ServerName(0))
		defer stop()
		ev, err := capture.Run(t.Context(), capture.Target{Command: server.Command, URL: server.URL},
			capture.Options{Consent: []evidence.Effect{evidence.EffectCall}, Timeout: 5 * time.Second})
		if ev == nil {
			t.Fatal(err)
		}
		return captured{Evidence: ev}
	})
	report, err := analyzers.Analyze(c.Evidence, analyzers.Policy{})
	if err != nil {
		t.Fatal(err)
	}
	return report
}

// TestClientDataIsWhole needs no client either.
func TestClientDataIsWhole(t *testing.T) {
	for _, trial := range allTrials() {
		for _, c := range clients.All() {
			needed := c.IsMeasured() &&
				(trial.setup != clients.Legacy || clients.Measured().PrefersModern(c.ID, clients.Stdio))
			if needed && clients.Measured().Effects[trial.key()][c.ID] == clients.NotMeasured {
				t.Errorf("%s is not measured on %s: run make test-clients UPDATE=1 FIXTURES=new", trial, c.ID)
				break
			}
		}
	}
	for _, key := range clients.Measured().Trials() {
		if !slices.ContainsFunc(allTrials(), func(trial trial) bool { return trial.key() == key }) {
			t.Errorf("the data has %v, and the lab has no such fixture", key)
		}
	}
}
