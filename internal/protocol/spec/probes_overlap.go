package spec

// The probes of what happens while a request is being served.
const (
	// ProbeDuringCall sends a ping, or its modern equal, while a slow tool runs.
	ProbeDuringCall Probe = "during-call"
	// ProbeCancelRunning cancels one of two running calls, and then calls again.
	ProbeCancelRunning Probe = "cancel-running"
	// ProbeSameID has two clients send different requests at once, with the same id.
	ProbeSameID Probe = "same-id"
	// ProbeSameIDCall does the same with two tool calls.
	ProbeSameIDCall Probe = "same-id-call"
)

// Steps of those probes.
const (
	StepRunning = "running" // a call that something else is sent during
	StepSameID  = "same-id" // a request whose id another client is using
)
