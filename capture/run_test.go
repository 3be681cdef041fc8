package capture

import (
	"net/http/httptest"
	"slices"
	"testing"

	"github.com/probetape/probetape/capture/internal/probe"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/testing/fakemcp"
	"github.com/probetape/probetape/internal/view"
)

func TestAPlanSendsOnlyItsSteps(t *testing.T) {
	server := httptest.NewServer(fakemcp.New().Handler())
	defer server.Close()
	opts := Options{Samples: []Sample{{Tool: "echo", Input: `{"text":"a"}`}}}
	ev, err := drive(t.Context(), Target{URL: server.URL + "/mcp"}, opts,
		func(run *probe.Run) (evidence.Outcome, error) {
			return run.Only(sampleProbes(run, opts)...)
		})
	if err != nil || ev.Outcome != evidence.Complete {
		t.Fatalf("%v, %+v", err, ev)
	}
	var sent []string
	for _, x := range view.New(ev).Exchanges {
		sent = append(sent, x.Method)
	}
	if want := []string{"server/discover", "tools/call"}; !slices.Equal(sent, want) {
		t.Errorf("sent %q, want %q", sent, want)
	}
}
