package fakemcp

import (
	"maps"
	"slices"
	"strings"

	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
)

// Tool is a definition as listed, and what a call does.
type Tool struct {
	Definition wire.Map
	// Run returns the result, or nil for no response. Its arguments fit the schema's top level.
	Run func(r *Request, arguments wire.Value) wire.Map
	// Unchecked lets any arguments through to Run.
	Unchecked bool
}

// NewTool returns a read-only tool whose parameters, given by their schemas, are all required.
func NewTool(name string, properties wire.Map, run func(r *Request, arguments wire.Value) wire.Map) Tool {
	schema := wire.Map{"type": "object", "properties": wire.Map{}, "additionalProperties": false}
	if len(properties) > 0 {
		schema["properties"], schema["required"] = properties, slices.Sorted(maps.Keys(properties))
	}
	return Tool{Run: run, Definition: wire.Map{
		"name": name, "description": "Serves as the " + name + " of a test.", "inputSchema": schema,
		"annotations": wire.Map{"readOnlyHint": true, "openWorldHint": false},
	}}
}

// Text returns a tool result with one block of text.
func Text(text string) wire.Map {
	return wire.Map{"content": []wire.Map{{"type": "text", "text": text}}}
}

// Failure returns the result of a tool that failed.
func Failure(text string) wire.Map {
	result := Text(text)
	result["isError"] = true
	return result
}

func defaultTools() []Tool {
	text := func() wire.Map { return wire.Map{"text": wire.Map{"type": "string", "description": "Any text."}} }
	echo := NewTool("echo", text(), func(_ *Request, arguments wire.Value) wire.Map {
		return Text(arguments.Get("text").Str())
	})
	count := NewTool("count_words", text(), func(_ *Request, arguments wire.Value) wire.Map {
		counted := wire.Map{"words": len(strings.Fields(arguments.Get("text").Str()))}
		result := Text(wire.Encode(counted))
		result["structuredContent"] = counted
		return result
	})
	count.Definition["outputSchema"] = wire.Map{"type": "object",
		"properties": wire.Map{"words": wire.Map{"type": "integer"}}, "required": []string{"words"}}
	return []Tool{echo, count}
}

// Intercept wraps the handler of one method. Unlike with Around, what the hook
// returns is completed as any handler's response is.
func (s *Server) Intercept(method string, hook func(r *Request, next Handler) wire.Map) {
	next := s.Methods[method]
	s.Methods[method] = func(r *Request) wire.Map { return hook(r, next) }
}

func (s *Server) callTool(r *Request) wire.Map {
	name, arguments := r.Params.Get("name"), r.Params.Get("arguments")
	at := slices.IndexFunc(s.Tools, func(t Tool) bool {
		return name.Is(wire.String) && t.Definition["name"] == name.Str()
	})
	if at < 0 || arguments.Exists() && !arguments.Is(wire.Object) {
		return r.Fail(spec.CodeInvalidParams, "Unknown tool, or arguments that are no object")
	}
	tool := s.Tools[at]
	if !tool.Unchecked && !fits(arguments, wire.JSON(wire.Encode(tool.Definition["inputSchema"]))) {
		return r.Result(Failure("An argument is missing, mistyped or unknown."))
	}
	if result := tool.Run(r, arguments); result != nil {
		return r.Result(result)
	}
	return nil
}

var kinds = map[string]wire.Kind{
	"string": wire.String, "number": wire.Number, "integer": wire.Number, "boolean": wire.Bool, "array": wire.Array,
	"object": wire.Object,
}

func fits(arguments, schema wire.Value) bool {
	for name, value := range arguments.Members() {
		property := schema.Get("properties", name)
		if kind, typed := kinds[property.Get("type").Str()]; typed && !value.Is(kind) ||
			!property.Exists() && schema.Get("additionalProperties").Raw() == "false" {
			return false
		}
	}
	return !slices.ContainsFunc(schema.Get("required").Strings(), func(name string) bool {
		return !arguments.Has(name)
	})
}
