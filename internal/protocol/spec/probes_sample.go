package spec

// ProbeSample makes the tool calls that the user wrote down. Every attempt at
// one is a request with no step.
const ProbeSample Probe = "sample"

// The notes of ProbeSample.
const (
	// NoteSample comes before a call's attempts, and holds the call's key.
	NoteSample = "sample"
	// NoteSnippets follows an answer that redaction changed. It maps the key of
	// each text that the user looks for to whether the answer had it.
	NoteSnippets = "snippets"
)
