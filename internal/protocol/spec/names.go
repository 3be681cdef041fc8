package spec

// Keys of _meta that the protocol reserves.
const (
	MetaVersion      = "io.modelcontextprotocol/protocolVersion"
	MetaCapabilities = "io.modelcontextprotocol/clientCapabilities"
	MetaClientInfo   = "io.modelcontextprotocol/clientInfo"
	MetaServerInfo   = "io.modelcontextprotocol/serverInfo"
	MetaLogLevel     = "io.modelcontextprotocol/logLevel"
	MetaSubscription = "io.modelcontextprotocol/subscriptionId"
	MetaRelatedTask  = "io.modelcontextprotocol/related-task"
)

// HTTP headers of the protocol, in Go's canonical spelling.
const (
	HeaderSession     = "Mcp-Session-Id"
	HeaderVersion     = "Mcp-Protocol-Version"
	HeaderMethod      = "Mcp-Method"
	HeaderName        = "Mcp-Name"
	HeaderParamPrefix = "Mcp-Param-"
	HeaderLastEvent   = "Last-Event-Id"
)

// Error codes of JSON-RPC and of the protocol.
const (
	CodeParse              = -32700
	CodeInvalidRequest     = -32600
	CodeMethodNotFound     = -32601
	CodeInvalidParams      = -32602
	CodeInternal           = -32603
	CodeResourceNotFound   = -32002
	CodeHeaderMismatch     = -32020
	CodeMissingCapability  = -32021
	CodeUnsupportedVersion = -32022
	CodeURLElicitation     = -32042
)

// The values of resultType. InputRequired is also a status of a task.
const (
	Complete      = "complete"
	InputRequired = "input_required"
)

// LogLevels lists the log levels, least severe first.
var LogLevels = []string{"debug", "info", "notice", "warning", "error", "critical", "alert", "emergency"}

// List describes one of the four listings of a server's catalog.
type List struct {
	// Noun names one item, and begins the subject of a finding about it.
	Noun       string
	Method     string
	Capability string
	// Field is the result's array, and Key the member that identifies an item.
	Field, Key string
}

// The listings.
var (
	Tools     = List{"tool", "tools/list", "tools", "tools", "name"}
	Resources = List{"resource", "resources/list", "resources", "resources", "uri"}
	Templates = List{"template", "resources/templates/list", "resources", "resourceTemplates", "uriTemplate"}
	Prompts   = List{"prompt", "prompts/list", "prompts", "prompts", "name"}

	Lists = []List{Tools, Resources, Templates, Prompts}
)
