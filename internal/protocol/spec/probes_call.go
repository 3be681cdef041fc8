package spec

// The probes that call tools to see whether they conform.
const (
	// ProbeCall calls each tool that looks read-only, with input that fits its schema.
	ProbeCall Probe = "call"
	// ProbeCallMutating does the same for the other tools.
	ProbeCallMutating Probe = "call-mutating"
	// ProbeBadArguments leaves an argument out, and gives one the wrong type.
	ProbeBadArguments Probe = "bad-arguments"
	// ProbeNoArguments calls a tool that needs no argument without the arguments member.
	ProbeNoArguments Probe = "no-arguments"
	// ProbeNameCase calls a tool by its name in other letter case.
	ProbeNameCase Probe = "name-case"
	// ProbeParamHeaders varies the Mcp-Param headers of a call.
	ProbeParamHeaders Probe = "param-headers"
	// ProbeBareClient calls the tools that ask for input, as a client that can give none.
	ProbeBareClient Probe = "bare-client"
	// ProbeBareCalls calls the other tools that worked, as a client that declares no capability.
	ProbeBareCalls Probe = "bare-calls"
	// ProbeOptionalInput calls the tools that failed again, with their optional arguments too.
	ProbeOptionalInput Probe = "optional-input"
	// ProbeRoundTrips varies the retry that answers an input_required result.
	ProbeRoundTrips Probe = "round-trips"
	// ProbeBadFormAnswer accepts a form with content that does not fit it.
	ProbeBadFormAnswer Probe = "bad-form-answer"
	// ProbeRetryElsewhere sends that retry on a new connection.
	ProbeRetryElsewhere Probe = "retry-elsewhere"
)

// The probes of tasks.
const (
	// ProbeTaskParam asks for a listing as a task.
	ProbeTaskParam Probe = "task-param"
	// ProbeUnknownTask names a task and a cursor that do not exist.
	ProbeUnknownTask Probe = "unknown-task"
	// ProbeTasks takes tasks of read-only tools through their lives.
	ProbeTasks Probe = "tasks"
	// ProbeTasksMutating does the same with the other tools.
	ProbeTasksMutating Probe = "tasks-mutating"
)

// Steps of the probes above that rules tell apart.
const (
	StepWatch   = "watch"   // opens the stream that announces changed listings
	StepBefore  = "before"  // a listing ahead of the calls
	StepAfter   = "after"   // the same listing after them
	StepDialect = "dialect" // input that only a keyword of the schema's own dialect rules out

	StepMismatch = "mismatch" // a header that differs from its argument
	StepBase64   = "base64"   // a header in the encoded form
	StepRawBytes = "raw"      // a header that needs that form and lacks it
	StepDecimal  = "decimal"  // an integer header with ".0"
	StepAbsent   = "absent"   // neither the argument nor its header

	StepAsk          = "ask"           // a call that is expected to ask for input
	StepAlteredState = "altered-state" // requestState with one character changed
	StepMovedState   = "moved-state"   // requestState on a call with other arguments
	StepExtra        = "extra"         // one response more than was asked for
	StepDismissed    = "dismissed"     // an elicitation answered with cancel

	StepPlain     = "plain"      // a call that lacks the task which its tool requires
	StepForbidden = "forbidden"  // a task for a tool that takes none
	StepOtherTask = "other-task" // related-task metadata that names another task
)

// Steps of a tool call, in whichever probe it is made.
const (
	// StepTaskResult fetches the result of a tool that runs only as a task.
	StepTaskResult = "task-result"
	// StepCancel cancels a call or a task that took too long.
	StepCancel = "cancel"
)

// Notes about tool calls.
const (
	// NoteSlowTool names a tool that did not answer in time, and is not called again.
	NoteSlowTool = "slow-tool"
	// NoteSampledTool names a tool that the user wrote a call for.
	NoteSampledTool = "sampled-tool"
	// NoteNoInput names a tool that no safe input was found for, and after ": " says why.
	NoteNoInput = "no-input"
)

// SampleURLPath is the listener's path in the URLs of ordinary input.
const SampleURLPath = "/sample"
