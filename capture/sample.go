package capture

import (
	"context"
	"slices"

	"github.com/probetape/probetape/capture/internal/probe"
	"github.com/probetape/probetape/capture/internal/probe/basic"
	"github.com/probetape/probetape/capture/internal/probe/steps"
	"github.com/probetape/probetape/capture/internal/probe/transport"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/scenario"
)

// Sample is a tool call that the user wrote down. The same value, in an
// analysis's contract, says what is expected of the answer.
type Sample = evidence.Sample

// Expect holds the assertions of a Sample.
type Expect = evidence.Expect

// Retry says when a failed Sample is tried again.
type Retry = evidence.Retry

func sampleProbes(run *probe.Run, opts Options) []probe.Probe {
	keepOwnFolders(run, scenario.Steps(opts.Samples, opts.Scenarios))
	return steps.Probes(run, opts.Samples, opts.Scenarios)
}

// Test is Run for the samples and scenarios alone: it starts the server once, lists
// what they need, and makes their requests in the newest era that the server speaks.
func Test(ctx context.Context, target Target, opts Options) (*evidence.ProbeEvidence, error) {
	lists := []spec.List{spec.Tools}
	if slices.ContainsFunc(scenario.Steps(nil, opts.Scenarios), func(step evidence.Step) bool {
		return step.Action == evidence.ActionPrompt
	}) {
		lists = append(lists, spec.Prompts)
	}
	ev, err := drive(ctx, target, opts, func(run *probe.Run) (evidence.Outcome, error) {
		return run.Only(slices.Concat(opening(lists...), sampleProbes(run, opts))...)
	})
	return ev, withSettings(err)
}

// opening returns what a client does before its first request. Over HTTP that
// includes opening the stream on which a legacy server may send requests of its own.
func opening(lists ...spec.List) []probe.Probe {
	stream := slices.DeleteFunc(transport.Probes(), func(p probe.Probe) bool { return p.ID != spec.ProbeGetStream })
	return append(stream, basic.Catalog(lists...))
}
