package capture

import (
	"github.com/probetape/probetape/capture/internal/probe"
	sampling "github.com/probetape/probetape/capture/internal/probe/sample"
	"github.com/probetape/probetape/evidence"
)

// Sample is a tool call that the user wrote down. The same value, in an
// analysis's contract, says what is expected of the answer.
type Sample = evidence.Sample

// Expect holds the assertions of a Sample.
type Expect = evidence.Expect

// Retry says when a failed Sample is tried again.
type Retry = evidence.Retry

func sampleProbes(opts Options) []probe.Probe { return sampling.Probes(opts.Samples) }
