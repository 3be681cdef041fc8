package evidence

import "time"

// Sample is a tool call that the user wrote down. Capture makes the call, and
// an analysis judges its answer by Expect.
type Sample struct {
	Tool string
	// Name tells several calls of one tool apart. It may be empty.
	Name string
	// Input is the JSON object of arguments. {sandbox} in it becomes the run's
	// temporary folder.
	Input  string
	Retry  Retry
	Expect Expect
	// Unreviewed marks a generated call that nobody has read yet. It is not made.
	Unreviewed bool
	// ExtraArguments, Answers and Place are as in Step.
	ExtraArguments bool
	Answers        Answers
	Place          string
}

// Retry says when a request is made again. The zero value never does.
type Retry struct {
	// Attempts counts the first call too, and is at most 100.
	Attempts int
	Delay    time.Duration
	// On lists the codes and words of the failures that are worth another
	// attempt. Nil stands for overload, gateway errors and timeouts.
	On []string
	// Until, if set, repeats the request until the answer meets it, and On is not
	// used. The last answer is judged by it too.
	Until *Expect
}

// SampleStatus is the verdict on a call.
type SampleStatus string

// The verdicts.
const (
	SamplePass SampleStatus = "pass"
	SampleWarn SampleStatus = "warn" // refused for want of a credential or a permission
	SampleFail SampleStatus = "fail"
)

// Expect holds the assertions on a call's answer. A zero field asserts nothing.
type Expect struct {
	Status         SampleStatus
	RequiredFields []string
	MaxRows        *int
	ErrorCode      string
	Contains       []string
	NotContains    []string
	// WarnCodes are further codes that make an error a warning.
	WarnCodes []string
	// Schema is a JSON Schema, as JSON.
	Schema string
	Checks []Check
	// MaxTime bounds the time from the request to its answer.
	MaxTime       time.Duration
	Notifications []Notification
	Snapshot      *Snapshot
	// Places says where the user wrote each assertion, by its key in the config
	// ("contains"), or for a Check by predicate and path ("equals $.id").
	Places map[string]string
}
