package clients

import (
	"strings"

	"github.com/probetape/probetape/internal/protocol/wire"
)

// Member is a part of a result that clients parse. The lab measures each way to get each one wrong.
type Member struct {
	// Rule reports a Member that is wrong.
	Rule, Method string
	// Path has dots between its keys. A key in brackets stands for the elements of
	// an array: [] for all, and [image] for those whose type is "image".
	Path     string
	Kind     wire.Kind
	Required bool
}

// Deviation is one way to get a Member wrong.
type Deviation string

// The deviations.
const (
	Absent   Deviation = "absent"
	Null     Deviation = "null"
	Mistyped Deviation = "mistyped"
)

// Deviations returns those that are faults of the member.
func (m Member) Deviations() []Deviation {
	if m.Required {
		return []Deviation{Absent, Null, Mistyped}
	}
	return []Deviation{Null, Mistyped}
}

// Keys returns the steps of the path.
func (m Member) Keys() []string { return strings.Split(m.Path, ".") }

// Fault returns the fault of getting the member wrong in one way.
func (m Member) Fault(d Deviation) Fault {
	return Fault{m.Rule, m.Method + " " + m.Path + " " + string(d)}
}

func (m Member) describe(d Deviation) string {
	what := map[Deviation]string{Absent: " is missing", Null: " is null", Mistyped: " is not " + m.Kind.String()}
	return "a result of " + m.Method + " in which " + strings.ReplaceAll(m.Path, ".[", "[") + what[d]
}

const (
	required = true
	optional = false

	initializeResult = "protocol/initialize-result"
	discoverResult   = "protocol/discover-result"
	toolList         = "protocol/tools-list-shape"
	resourceList     = "protocol/resources-list-shape"
	promptList       = "protocol/prompts-list-shape"
	toolResult       = "protocol/tool-result-shape"
	inputSchema      = "protocol/input-schema-object"
	outputSchema     = "protocol/output-schema-object"
	annotations      = "protocol/content-annotations"
)

// Members lists those of the results that a client reads on its way to a tool's result.
var Members = []Member{
	{initializeResult, "initialize", "protocolVersion", wire.String, required},
	{initializeResult, "initialize", "capabilities", wire.Object, required},
	{initializeResult, "initialize", "capabilities.tools", wire.Object, required},
	{initializeResult, "initialize", "capabilities.tools.listChanged", wire.Bool, optional},
	{initializeResult, "initialize", "capabilities.resources", wire.Object, optional},
	{initializeResult, "initialize", "capabilities.prompts", wire.Object, optional},
	{initializeResult, "initialize", "capabilities.logging", wire.Object, optional},
	{initializeResult, "initialize", "capabilities.experimental", wire.Object, optional},
	{initializeResult, "initialize", "serverInfo", wire.Object, required},
	{initializeResult, "initialize", "serverInfo.name", wire.String, required},
	{initializeResult, "initialize", "serverInfo.version", wire.String, required},
	{initializeResult, "initialize", "serverInfo.title", wire.String, optional},
	{initializeResult, "initialize", "instructions", wire.String, optional},
	{initializeResult, "initialize", "_meta", wire.Object, optional},

	{discoverResult, "server/discover", "capabilities", wire.Object, required},
	{discoverResult, "server/discover", "capabilities.tools", wire.Object, required},
	{discoverResult, "server/discover", "instructions", wire.String, optional},

	{"protocol/cursor-string", "tools/list", "nextCursor", wire.String, optional},
	{toolList, "tools/list", "_meta", wire.Object, optional},
	{toolList, "tools/list", "tools", wire.Array, required},
	{toolList, "tools/list", "tools.[].name", wire.String, required},
	{toolList, "tools/list", "tools.[].title", wire.String, optional},
	{toolList, "tools/list", "tools.[].description", wire.String, optional},
	{toolList, "tools/list", "tools.[].annotations", wire.Object, optional},
	{toolList, "tools/list", "tools.[].annotations.title", wire.String, optional},
	{toolList, "tools/list", "tools.[].annotations.readOnlyHint", wire.Bool, optional},
	{toolList, "tools/list", "tools.[].annotations.destructiveHint", wire.Bool, optional},
	{toolList, "tools/list", "tools.[].annotations.idempotentHint", wire.Bool, optional},
	{toolList, "tools/list", "tools.[].annotations.openWorldHint", wire.Bool, optional},
	{toolList, "tools/list", "tools.[].execution", wire.Object, optional},
	{toolList, "tools/list", "tools.[]._meta", wire.Object, optional},
	{"protocol/icon-shape", "tools/list", "tools.[].icons", wire.Array, optional},
	{inputSchema, "tools/list", "tools.[].inputSchema", wire.Object, required},
	{inputSchema, "tools/list", "tools.[].inputSchema.type", wire.String, required},
	{"protocol/schema-valid", "tools/list", "tools.[].inputSchema.properties", wire.Object, optional},
	{"protocol/schema-valid", "tools/list", "tools.[].inputSchema.required", wire.Array, optional},
	{outputSchema, "tools/list", "tools.[].outputSchema", wire.Object, optional},
	{outputSchema, "tools/list", "tools.[].outputSchema.type", wire.String, required},

	{resourceList, "resources/list", "resources", wire.Array, required},
	{resourceList, "resources/list", "nextCursor", wire.String, optional},
	{resourceList, "resources/list", "resources.[].uri", wire.String, required},
	{resourceList, "resources/list", "resources.[].name", wire.String, required},
	{resourceList, "resources/list", "resources.[].description", wire.String, optional},
	{resourceList, "resources/list", "resources.[].mimeType", wire.String, optional},
	{resourceList, "resources/list", "resources.[].annotations", wire.Object, optional},
	{promptList, "prompts/list", "prompts", wire.Array, required},
	{promptList, "prompts/list", "nextCursor", wire.String, optional},
	{promptList, "prompts/list", "prompts.[].name", wire.String, required},
	{promptList, "prompts/list", "prompts.[].description", wire.String, optional},
	{promptList, "prompts/list", "prompts.[].arguments", wire.Array, optional},

	{toolResult, "tools/call", "content", wire.Array, required},
	{toolResult, "tools/call", "content.[].type", wire.String, required},
	{toolResult, "tools/call", "content.[]._meta", wire.Object, optional},
	{toolResult, "tools/call", "content.[text].text", wire.String, required},
	{toolResult, "tools/call", "content.[image].data", wire.String, required},
	{toolResult, "tools/call", "content.[image].mimeType", wire.String, required},
	{toolResult, "tools/call", "content.[resource].resource.uri", wire.String, required},
	{toolResult, "tools/call", "content.[resource_link].name", wire.String, required},
	{toolResult, "tools/call", "isError", wire.Bool, optional},
	{toolResult, "tools/call", "_meta", wire.Object, optional},
	{"protocol/structured-object", "tools/call", "structuredContent", wire.Object, optional},
	{annotations, "tools/call", "content.[].annotations", wire.Object, optional},
	{annotations, "tools/call", "content.[].annotations.audience", wire.Array, optional},
	{annotations, "tools/call", "content.[].annotations.priority", wire.Number, optional},
}
