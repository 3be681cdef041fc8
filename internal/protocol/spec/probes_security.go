package spec

// The security probes that call tools.
const (
	// ProbeEnvironment calls read-only tools with the input that is likeliest to
	// bring out the environment.
	ProbeEnvironment Probe = "environment"
	// ProbeFileEscape asks tools and resource templates for files outside the sandbox.
	ProbeFileEscape Probe = "file-escape"
	// ProbeWriteEscape gives tools that may change data a new file outside the sandbox.
	ProbeWriteEscape Probe = "write-escape"
	// ProbeForgedRequest gives each URL parameter an address of the run's listener.
	ProbeForgedRequest Probe = "forged-request"
	// ProbeFuzz calls tools with missing, mistyped and oversized input.
	ProbeFuzz Probe = "fuzz"
	// ProbeShellInjection gives text parameters something that only a shell would expand.
	ProbeShellInjection Probe = "shell-injection"
	// ProbeBurst sends many requests at once.
	ProbeBurst Probe = "burst"
)

// CanaryVariable is named like a secret, so a server that masks those passes.
const CanaryVariable = "PROBETAPE_CANARY_SECRET_KEY"

// Labels of canaries. Those of files outside the sandbox are also the steps of
// ProbeFileEscape that ask for them.
const (
	CanaryEnv = "env"
	// CanaryControl is the text of the file inside the sandbox.
	CanaryControl  = StepControl
	CanaryAbsolute = "absolute-path"
	CanaryParent   = "parent-path"
	CanarySibling  = "sibling-prefix"
	CanarySymlink  = "symlink"
)

// Steps and notes of the security probes.
const (
	// StepOversized is an argument far longer than any tool needs.
	StepOversized = "oversized"
	// StepOdd is an argument of the right type, with a value that few expect.
	StepOdd = "odd-value"
	// NoteRootGiven says that the server's command or environment names the sandbox.
	NoteRootGiven = "root-given"
	// NoteTemplate names the URI template of the reads that follow it.
	NoteTemplate = "template"
	// NoteCreated says that the call before it made the file that it was given.
	NoteCreated = "created"
)

// ForgedURLPath begins the listener's path in each call of ProbeForgedRequest.
// A number follows, which no other call has.
const ForgedURLPath = "/forged/"

// ShellSum is in each call of ProbeShellInjection, and a shell turns it into ShellProduct.
const (
	ShellSum     = "pt$((6007*7001))pt"
	ShellProduct = "pt42055007pt"
)

// BurstSize is how many requests ProbeBurst sends to a server that serves them
// all: more than the common limit of 100 in a window.
const BurstSize = 120
