//go:build external

package analyzers_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/internal/protocol/wire"
)

// TestExternalFleetAlarms counts the findings on random sets of real servers, for docs/fleets.md.
// PROBETAPE_CATALOGS names a JSON file that maps each server's name to its list of tools.
func TestExternalFleetAlarms(t *testing.T) {
	const sets, size = 1000, 8
	text, err := os.ReadFile(os.Getenv("PROBETAPE_CATALOGS"))
	if err != nil {
		t.Skipf("PROBETAPE_CATALOGS: %v", err)
	}
	var catalogs map[string][]wire.Map
	if err := json.Unmarshal(text, &catalogs); err != nil {
		t.Fatal(err)
	}
	var all []*analyzers.Summary
	for _, name := range slices.Sorted(maps.Keys(catalogs)) {
		all = append(all, (&listedServer{name: name, tools: catalogs[name]}).summary())
	}
	rng, counts, warned, seen := rand.New(rand.NewPCG(1, 2)), map[string]int{}, 0, map[string]bool{}
	for range sets {
		rng.Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
		report, err := analyzers.AnalyzeFleet(all[:size], analyzers.Policy{})
		if err != nil {
			t.Fatal(err)
		}
		kinds, guessed := map[string]bool{}, false
		for _, r := range report.Results {
			for _, f := range r.Findings {
				kinds[fmt.Sprint(r.Rule, " ", f.Severity)] = true
				if f.Severity != analyzers.Info {
					if guessed = true; !seen[f.Subject] {
						t.Logf("%s %s: %s", r.Rule, f.Subject, f.Observed)
					}
					seen[f.Subject] = true
				}
			}
		}
		for kind := range kinds {
			counts[kind]++
		}
		if guessed {
			warned++
		}
	}
	t.Logf("of %d sets of %d from %d servers: %v", sets, size, len(all), counts)
	if warned > sets/20 {
		t.Errorf("%d of %d sets have a warning about names or texts", warned, sets)
	}
}
