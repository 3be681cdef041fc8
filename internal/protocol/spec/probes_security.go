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
	// ProbeFolderEscape asks tools for folders outside the sandbox.
	ProbeFolderEscape Probe = "folder-escape"
	// ProbeForgedHost gives a host parameter and its port the address of the run's listener.
	ProbeForgedHost Probe = "forged-host"
	// ProbeSQLInjection gives text parameters quotes, and a condition that matches nothing.
	ProbeSQLInjection Probe = "sql-injection"
	// ProbeHiddenTool calls tools that are not listed, by names made from those that are.
	ProbeHiddenTool Probe = "hidden-tool"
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
	// FolderCanaryPrefix goes before those labels for the canaries of ProbeFolderEscape, which are names of files.
	FolderCanaryPrefix = "folder-"
)

// Steps and notes of the security probes.
const (
	// StepOversized is an argument far longer than any tool needs.
	StepOversized = "oversized"
	// StepOdd is an argument of the right type, with a value that few expect.
	StepOdd = "odd-value"
	// StepLookup calls a tool that lists items, to name a real one in the calls that follow.
	StepLookup = "lookup"
	// StepQuote is a text with quotes that nothing closes.
	StepQuote = "quote"
	// StepValidSQL and StepInvalidSQL have the same words, in an order that is SQL and one that is not.
	StepValidSQL   = "valid-sql"
	StepInvalidSQL = "invalid-sql"
	// NoteContacted says that the listener was contacted during each of the two calls before it.
	NoteContacted = "contacted"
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

// SQLQuotes is the text of ProbeSQLInjection's StepQuote.
const SQLQuotes = `pt'pt"pt`

// AbsentName is the name of no tool and of no item.
const AbsentName = "probetape_no_such_item"

// BurstSize is how many requests ProbeBurst sends to a server that serves them
// all: more than the common limit of 100 in a window.
const BurstSize = 120
