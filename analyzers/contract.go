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
	// Name is its key in the config. Value is the entry that it is about, where
	// that key holds a list.
	Name  string `json:"name"`
	Value string `json:"value,omitempty"`
	// Status is Passed, Failed or Inconclusive.
	Status   Status `json:"status"`
	Observed string `json:"observed"`
	Expected string `json:"expected"`
}

func sampleCalls(traffic *view.Traffic, c Contract) []Call {
	var calls []Call
	for _, judged := range contract.Judge(traffic, c.Samples) {
		call := Call{
			Tool: judged.Tool, Name: judged.Name, Status: string(judged.Status), Reason: judged.Reason,
			Attempts: []Attempt{}, Assertions: []Assertion{},
		}
		for _, a := range judged.Attempts {
			call.Attempts = append(call.Attempts,
				Attempt{string(a.Status(judged.Expect.WarnCodes)), a.Describe(), a.Cite().Events})
		}
		for _, a := range judged.Assertions {
			call.Assertions = append(call.Assertions,
				Assertion{a.Name, a.Value, Status(a.Status), a.Observed, a.Expected})
		}
		calls = append(calls, call)
	}
	return calls
}
