package faults

import (
	"strings"

	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/testing/fakemcp"
)

// defining sets a member of the first tool's definition to a JSON text.
func defining(member, text string) func(*fakemcp.Server) {
	return func(s *fakemcp.Server) { s.Tools[0].Definition[member] = wire.JSON(text) }
}

// taking gives the first tool these properties.
func taking(properties string) func(*fakemcp.Server) {
	return defining("inputSchema", `{"type":"object","properties":`+properties+`}`)
}

func toolFaults() []fault {
	const headers = "protocol/header-annotations"
	annotated := taking(`{"region":{"type":"string","x-mcp-header":"Region"}}`)
	return []fault{
		{rule: "protocol/input-schema-object", breaks: "tools-input-schema-object",
			inject: defining("inputSchema", `{}`)},
		{rule: "protocol/output-schema-object", breaks: "tools-output-schema-object",
			inject: defining("outputSchema", `{"type":"string"}`)},
		{rule: "protocol/schema-valid", breaks: "schema-valid-for-dialect", severity: analyzers.Error,
			inject: taking(`{"n":{"type":"int"}}`)},
		{rule: "protocol/schema-dialect", breaks: "schema-dialect-preferred", inject: defining("inputSchema",
			`{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{}}`)},
		{rule: "protocol/schema-references", severity: analyzers.Error,
			inject: defining("outputSchema", `{"type":"object","properties":{"a":{"$ref":"#/$defs/a"}}}`)},
		{rule: "protocol/tool-described", severity: analyzers.Info, inject: defining("description", `"Does stuff"`)},
		{rule: "protocol/schema-satisfiable", inject: taking(`{"n":{"type":"integer","minimum":2,"maximum":1}}`)},
		{rule: "protocol/schema-default", setup: taking(`{"n":{"type":"integer","default":10}}`),
			inject: taking(`{"n":{"type":"integer","default":"10"}}`)},
		{name: "default-outside-enum", rule: "protocol/schema-default",
			setup:  taking(`{"n":{"type":"string","enum":["a"],"default":"a"}}`),
			inject: taking(`{"n":{"type":"string","enum":["a"],"default":"b"}}`)},
		{rule: "protocol/tool-name", breaks: "tools-name-length", also: []string{"compat/tool-name"},
			inject: defining("name", `"`+strings.Repeat("e", 129)+`"`)},
		{rule: "protocol/tool-name", breaks: "tools-name-charset", also: []string{"compat/tool-name"},
			inject: defining("name", `"echo text"`)},
		{rule: "protocol/tool-name-unique", breaks: "tools-name-unique", inject: func(s *fakemcp.Server) {
			s.Tools = append(s.Tools, s.Tools[0])
		}},
		{rule: headers, breaks: "tools-header-name-token", over: evidence.HTTP, severity: analyzers.Error,
			setup: annotated, inject: taking(`{"a":{"type":"string","x-mcp-header":"A B"}}`)},
		{rule: headers, breaks: "tools-header-name-unique", severity: analyzers.Warning, setup: annotated,
			inject: taking(
				`{"a":{"type":"string","x-mcp-header":"Zone"},"b":{"type":"string","x-mcp-header":"ZONE"}}`)},
		{rule: headers, breaks: "tools-header-primitive-type", setup: annotated,
			inject: taking(`{"a":{"type":"number","x-mcp-header":"A"}}`)},
		{rule: headers, breaks: "tools-header-reachable", setup: annotated,
			inject: taking(`{"a":{"type":"array","items":{"type":"string","x-mcp-header":"A"}}}`)},
	}
}
