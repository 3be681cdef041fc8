package spec

// The probes that make the requests which the user wrote down. Every attempt at
// one is a request with no step.
const (
	ProbeSample   Probe = "sample"
	ProbeScenario Probe = "scenario"
)

// StepListen marks what asks for the notifications that the user expects.
const StepListen = "listen"

// The notes of these probes.
const (
	// NoteSample comes before a sample call's attempts, and holds the call's key.
	NoteSample = "sample"
	// NoteScenario comes before a scenario's steps, and holds the key of its name.
	NoteScenario = "scenario"
	// NoteStep comes before a step's attempts, and holds the step's key.
	NoteStep = "step"
	// NoteSnippets follows an answer that redaction changed. It maps the key of
	// each text or value that the user looks for to whether the answer had it.
	NoteSnippets = "snippets"
	// NoteInterrupted follows a request that was cut short by the end of the run.
	NoteInterrupted = "interrupted"
)
