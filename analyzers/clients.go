package analyzers

// Client is a program that uses MCP servers, or a model provider's API, to which
// such programs pass tool definitions on.
type Client struct {
	// ID is what Policy.Clients takes, such as "gemini-cli".
	ID   string `json:"id"`
	Name string `json:"name"`
	// Version is the one that was measured, or whose source was read. It is empty for a hosted service.
	Version string `json:"version"`
	Basis   Basis  `json:"basis"`
	// Provider is set for a model provider's API.
	Provider bool `json:"provider,omitempty"`
}

// ClientVerdict says how one client fares with a server.
type ClientVerdict struct {
	Client
	Verdict Support `json:"verdict"`
	// Required is set for one of Policy.Clients.
	Required bool `json:"required,omitempty"`
	// Summary says it in words that follow the client's name: "works", "loses 3 of 9 tools",
	// "loses the results of 1 of 9 tools", "loses the server", or "is not judged: " and the reason.
	Summary string `json:"summary"`
	// Losses are the causes, the worst first. A client that works may still lose a detail.
	Losses []Loss `json:"losses,omitempty"`
}

// Loss is what one fault of a server costs one client.
type Loss struct {
	Effect Effect `json:"effect"`
	// Rule is the id of the rule that reports the fault.
	Rule string `json:"rule"`
	// Fault says what the server does, such as "tools on a second page of tools/list".
	Fault string `json:"fault"`
	// Tools are those affected, by the server's names for them: escape them for wherever
	// they are shown. There are none when the whole server is lost.
	Tools []string `json:"tools,omitempty"`
	// Source backs a claim that was not measured.
	Source string `json:"source,omitempty"`
}

// Harm is what a finding costs one client.
type Harm struct {
	// Client is the ID of one of ServerReport.Clients.
	Client string `json:"client"`
	Effect Effect `json:"effect"`
	Basis  Basis  `json:"basis"`
}

// Support is the verdict on one client.
type Support string

// The verdicts on a client.
const (
	Works    Support = "works"    // what was captured holds no fault that is known to cost it a tool or a result
	Degraded Support = "degraded" // it loses some tools or results
	Broken   Support = "broken"   // it loses the server
	Unknown  Support = "unknown"  // the capture does not show enough
)

// Effect is what a fault costs a client.
type Effect string

// The effects, from the least to the worst.
const (
	LosesDetail Effect = "loses-detail" // everything can be used, but a part is cut or changed
	LosesResult Effect = "loses-result" // a tool is offered to the model, and its result does not get there
	LosesTool   Effect = "loses-tool"   // a tool is not offered to the model
	LosesServer Effect = "loses-server" // no tool can be used
)

// Basis says how a claim about a client is known.
type Basis string

// The bases.
const (
	Measured Basis = "measured" // the client was run
	Reported Basis = "reported" // its source or a public report says so
)
