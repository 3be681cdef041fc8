package analyzers

import (
	"github.com/probetape/probetape/analyzers/internal/contract"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/view"
)

// Contract is what the user expects of a server's tools. The zero value expects nothing.
type Contract struct {
	// ExpectedTools must be listed, and ForbiddenTools must not.
	ExpectedTools, ForbiddenTools []string
	// AllowedTools, unless nil, are the only ones that may be listed.
	AllowedTools []string

	// Samples are judged by the recorded calls with the same tool and input.
	// Unless it is nil, each expected tool needs one, or a place in Unsampled.
	Samples   []Sample
	Unsampled []string

	// StderrFatal holds ECMAScript patterns for lines that the server must not
	// write to stderr, and StderrAllow the exceptions.
	StderrFatal, StderrAllow []string

	// Scenarios are judged by the recorded ones with the same name and steps.
	Scenarios []evidence.Scenario
}

// Sample is a tool call that the user wrote down, with its assertions. It is
// the same type as capture.Sample.
type Sample = evidence.Sample

// Call is what came of one sample.
type Call struct {
	Tool string `json:"tool"`
	// Name tells several calls of one tool apart: the user's name, or a number.
	Name string `json:"name,omitempty"`
	// Status is pass, warn, fail, inconclusive or not-measured. Reason explains any but pass.
	Status string `json:"status"`
	Reason string `json:"reason,omitempty"`
	// Attempts are in order. The last is the one that was judged.
	Attempts   []Attempt   `json:"attempts"`
	Assertions []Assertion `json:"assertions"`
	// Place is where the user wrote it.
	Place string `json:"place,omitempty"`
}

// Attempt is one try at a call.
type Attempt struct {
	// Status is pass, warn or fail, before any assertion.
	Status string `json:"status"`
	// Observed quotes the server, so escape it for wherever it is shown.
	Observed string `json:"observed"`
	Events   []int  `json:"events"`
}

// Assertion is one expectation of a call, judged.
type Assertion struct {
	// Name is its key in the config. Value is the entry or path that it is about,
	// where that key holds several.
	Name  string `json:"name"`
	Value string `json:"value,omitempty"`
	// Status is Passed, Failed or Inconclusive.
	Status   Status `json:"status"`
	Observed string `json:"observed"`
	Expected string `json:"expected"`
	// Place is where the user wrote it.
	Place string `json:"place,omitempty"`
	// Diff holds the lines in which the answer differs from its snapshot, as in Change.
	Diff []string `json:"diff,omitempty"`
	// Snapshot is the snapshot that the answer would meet, to be stored if the user wants.
	Snapshot *evidence.Snapshot `json:"-"`
}

func sampleCalls(traffic *view.Traffic, c Contract) []Call {
	var calls []Call
	for _, r := range contract.JudgeSamples(traffic, c.Samples) {
		calls = append(calls, Call{Tool: r.Target, Name: r.Name, Status: string(r.Status), Reason: r.Reason,
			Attempts: attempts(r), Assertions: assertions(r), Place: r.Place})
	}
	return calls
}
