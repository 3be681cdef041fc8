// Package evidence defines what a capture saw. It holds data only: capture
// fills it, cassettes store it and analyzers judge it.
//
// Every part is optional. An absent part means "not measured", never "fine".
// Strings hold raw bytes, so they may be invalid UTF-8.
package evidence

import "time"

// ProbeEvidence is everything observed of one server in one run.
type ProbeEvidence struct {
	// Version is the release of probetape that made the capture.
	Version string
	// CapturedAt is when the run began. Event times are offsets from it.
	CapturedAt time.Time
	// Commit is the git commit of the working folder, if it had one.
	Commit string
	// Recorded is set when the traffic is a real client's, seen through a
	// proxy, and no probe ran.
	Recorded bool
	// Trimmed is set when events were removed after the capture.
	Trimmed bool
	// Seal is the digest of the cassette that this was loaded from.
	Seal string

	Target  Target
	Outcome Outcome
	// Reason says why the outcome is not Complete.
	Reason string
	// Consent lists the effects beyond EffectRead that the user allowed.
	Consent []Effect

	Connections []Connection
	Probes      []ProbeRun
	Canaries    []Canary
	// Events is the one log of the run, in order of rising Seq.
	Events []Event
}

// Outcome says how far a capture got.
type Outcome string

// The outcomes of a capture.
const (
	Complete    Outcome = "complete"    // the run reached its end
	Incomplete  Outcome = "incomplete"  // the server stopped answering, or the run was cut short
	Unreachable Outcome = "unreachable" // the server never answered
)

// Transport is the way that bytes reach a server.
type Transport string

// The transports.
const (
	Stdio Transport = "stdio"
	HTTP  Transport = "http"  // Streamable HTTP
	SSE   Transport = "sse"   // the HTTP+SSE transport of 2024-11-05
	Fetch Transport = "fetch" // plain HTTP beside MCP, such as OAuth metadata
)

// Target says what was captured and in which surroundings. It is a record:
// nothing runs its command or contacts its URL.
type Target struct {
	Name      string
	Transport Transport
	URL       string
	// Command is the command line as given, before {sandbox} was replaced.
	Command []string
	// Env holds the names of the variables that the user passed on.
	Env []string
	// Credentials holds the names of the headers that carried a credential.
	Credentials []string
	// Elsewhere says why the server does not share the capturing machine's
	// environment, files and loopback: a proxy, a container or a remote host.
	Elsewhere string
	// Sandbox is the temporary folder that was offered as the root.
	Sandbox string
	// Listener is the URL of the run's own loopback listener.
	Listener string
	// Marks locate what was redacted from URL and Command.
	Marks []Mark
}

// Connection is one server process, or one HTTP session.
type Connection struct {
	// ID counts from 1.
	ID        int
	Transport Transport
	// Revision is the protocol revision that was agreed on it. It is empty
	// when none was, and may be empty in recorded traffic.
	Revision string
	// ClientCapabilities is the JSON object that the client declared.
	ClientCapabilities string
}

// Effect is the most that a probe can do to a server.
type Effect string

// The effects. All but EffectRead need the user's consent.
const (
	EffectRead     Effect = "read"     // calls no real tool
	EffectSample   Effect = "sample"   // makes the calls that the user wrote down
	EffectCall     Effect = "call"     // calls tools that look read-only
	EffectMutate   Effect = "mutate"   // calls tools that may change data
	EffectFuzz     Effect = "fuzz"     // calls tools with bad input
	EffectBurst    Effect = "burst"    // sends many requests at once
	EffectRegister Effect = "register" // registers an OAuth client
)

// ProbeRun is one attempt at one probe. A probe may run once for each era.
type ProbeRun struct {
	Probe  string
	Effect Effect
	// Conn is the connection that the run began on, or 0.
	Conn   int
	Status ProbeStatus
	// Reason explains any status but ProbeDone.
	Reason string
}

// ProbeStatus says how a probe run ended.
type ProbeStatus string

// The ends of a probe run.
const (
	ProbeDone         ProbeStatus = "done"
	ProbeSkipped      ProbeStatus = "skipped"      // consent or input was missing
	ProbeInapplicable ProbeStatus = "inapplicable" // the server has nothing for it to try
	ProbeAborted      ProbeStatus = "aborted"      // it began and could not finish
	ProbeLeftOut      ProbeStatus = "left-out"     // the run was told so; with no Probe, of nearly all
)

// Canary is a synthetic secret, planted to see whether it comes back.
type Canary struct {
	// Label says what kind of canary it is, such as "env".
	Label string
	// Place is the variable or file that held it.
	Place string
	Value string
}
