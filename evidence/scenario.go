package evidence

// Scenario is a list of requests that the user wrote down, each of which may use
// values from earlier results. Capture makes them, and an analysis judges the answers.
type Scenario struct {
	// Name tells it from the server's other scenarios, also in a cassette.
	Name string
	// Steps run in order, until one gets an error that it does not expect, gets
	// no answer, or lacks a value to save.
	Steps []Step
	// Cleanup runs after them, also after a failure or an interrupt. A step that
	// uses a value which was never saved is left out.
	Cleanup []Step
}

// Step is one request of a scenario.
type Step struct {
	Action Action
	// Target is the tool's name, the resource's URI or the prompt's name.
	Target string
	// Name labels the step in reports. It may be empty.
	Name string
	// Input is the JSON object of arguments. In it, in Target, in Answers and in
	// expectations, {{name}} is a saved value and {sandbox} the run's temporary folder.
	Input string
	// ExtraArguments allows arguments that the tool or prompt does not declare.
	ExtraArguments bool
	Answers        Answers
	Retry          Retry
	Expect         Expect
	Save           []Save
	// Place says where the user wrote it, such as "probetape.yaml:12". It may be empty.
	Place string
}

// Action is what a step asks of the server.
type Action string

// The actions.
const (
	ActionCall   Action = "call"   // call a tool
	ActionRead   Action = "read"   // read a resource
	ActionPrompt Action = "prompt" // get a prompt
)

// Save keeps a part of a result's data for later steps.
type Save struct {
	Name string
	// Path is an RFC 9535 JSONPath.
	Path string
	// Pattern, if set, is an ECMAScript pattern for the text at Path. Its first
	// group is saved, or the whole match if it has none.
	Pattern string
	// Number saves the text as a number.
	Number bool
}

// Answers are the results, as JSON, for the requests that the server makes during
// a step. Each is used once, in order, and the server must ask for all of them.
type Answers struct {
	Elicitation, Sampling []string
}

// Check is an assertion on the part of a result's data that a path selects.
type Check struct {
	Predicate Predicate
	// Path is an RFC 9535 JSONPath.
	Path string
	// Value is the predicate's operand, as JSON.
	Value string
}

// Predicate is what a Check demands. Each but Exists fails where there is no value.
type Predicate string

// The predicates.
const (
	Equals      Predicate = "equals"
	NotEquals   Predicate = "notEquals"
	Matches     Predicate = "matches" // an ECMAScript pattern
	Exists      Predicate = "exists"  // true or false
	HasType     Predicate = "type"    // a type name of JSON Schema
	HasLength   Predicate = "length"  // of a list, an object or a text
	GreaterThan Predicate = "greaterThan"
	LessThan    Predicate = "lessThan"
	AtLeast     Predicate = "atLeast"
	AtMost      Predicate = "atMost"
)

// Notification is one that the server must send during a step.
type Notification struct {
	Method string
	// Params is a JSON object whose members the notification's must have. It may be empty.
	Params string
}

// Snapshot is a stored result that an answer must equal, apart from ids and times.
type Snapshot struct {
	// File names it in reports.
	File string
	// Text is the stored JSON. It is empty when there is none yet, which fails.
	Text string
	// Ignore holds JSONPaths, and IgnoreText ECMAScript patterns, of what may change.
	Ignore, IgnoreText []string
}
