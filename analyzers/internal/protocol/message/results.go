package message

import (
	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/protocol/spec"
)

// omitNull ends the fix of each rule about a shape, since null is the usual cause.
const omitNull = " Leave an optional member out; do not write it as null."

// everyRevision widens a rule beyond the revisions that spell its requirement out.
var everyRevision = rule.Scope{Since: spec.Rev20241105}

var initializeResult = shapeRule("result for initialize", rule.Rule{
	ID:      "protocol/initialize-result",
	Title:   "The initialize result has a revision, capabilities and serverInfo",
	Problem: "The initialize result is malformed",
	Why:     "A client that validates it does not connect.",
	Fix: "Send protocolVersion, serverInfo with a string name and version, and each capability as an " +
		"object: {}, not true or []." + omitNull,
	Owner:        rule.Author,
	Severity:     rule.Error,
	Requirements: []spec.Requirement{"init-result"},
	Aliases:      []string{"lifecycle-001", "lifecycle-003", "version-002"},
	Scope:        everyRevision,
	Needs:        rule.Method("initialize"),
})

var discoverResult = shapeRule("result for server/discover", rule.Rule{
	ID:      "protocol/discover-result",
	Title:   "The server/discover result has supportedVersions and capabilities",
	Problem: "The server/discover result is malformed",
	Why:     "A client that cannot read it assumes a legacy server, or does not connect.",
	Fix: "Send supportedVersions as an array of strings, each capability as an object, and extension ids " +
		"with a prefix such as com.example/." + omitNull,
	Owner:        rule.SDK,
	Severity:     rule.Error,
	Requirements: []spec.Requirement{"discover-result-shape", "extension-id-format"},
	Needs:        rule.Method("server/discover"),
})

var toolsList = shapeRule("tool listing", rule.Rule{
	ID:      "protocol/tools-list-shape",
	Title:   "tools/list gives an array of well-formed tools",
	Problem: "The tools/list result is malformed",
	Why: "A client that validates results rejects the page as a whole, so one mistyped member of one tool hides " +
		"every tool.",
	Fix: "Send tools as an array, even when it is empty, and give each tool a string name and boolean hints." +
		omitNull,
	Owner:        rule.Author,
	Severity:     rule.Error,
	Requirements: []spec.Requirement{"tools-list-shape"},
	Aliases:      []string{"tools-001"},
	Needs:        rule.Method(spec.Tools.Method),
})

var resourcesList = shapeRule("resource listing", rule.Rule{
	ID:      "protocol/resources-list-shape",
	Title:   "resources/list gives an array of well-formed resources",
	Problem: "The resources/list result is malformed",
	Why: "A client that validates results rejects the page as a whole, so one mistyped member hides every " +
		"resource.",
	Fix:          "Send resources as an array, even when it is empty, and give each a string uri and name." + omitNull,
	Owner:        rule.Author,
	Severity:     rule.Error,
	Requirements: []spec.Requirement{"resources-list-shape"},
	Aliases:      []string{"resources-001"},
	Needs:        rule.Method(spec.Resources.Method),
})

var templatesList = shapeRule("template listing", rule.Rule{
	ID:      "protocol/templates-list-shape",
	Title:   "resources/templates/list gives an array of well-formed templates",
	Problem: "The resources/templates/list result is malformed",
	Why: "A client that validates results rejects the page as a whole, and no client can fill in a template that " +
		"it cannot parse.",
	Fix: "Send resourceTemplates as an array, and give each a name and an RFC 6570 uriTemplate " +
		"such as notes://{id}." + omitNull,
	Owner:        rule.Author,
	Severity:     rule.Error,
	Requirements: []spec.Requirement{"resources-templates-shape"},
	Aliases:      []string{"resources-005"},
	Needs:        rule.Method(spec.Templates.Method),
})

var promptsList = shapeRule("prompt listing", rule.Rule{
	ID:      "protocol/prompts-list-shape",
	Title:   "prompts/list gives an array of well-formed prompts",
	Problem: "The prompts/list result is malformed",
	Why: "A client that validates results rejects the page as a whole, so one mistyped member " +
		"hides every prompt.",
	Fix:          "Send prompts and their arguments as arrays, and give each a string name." + omitNull,
	Owner:        rule.Author,
	Severity:     rule.Error,
	Requirements: []spec.Requirement{"prompts-list-shape"},
	Aliases:      []string{"prompts-001"},
	Needs:        rule.Method(spec.Prompts.Method),
})

var cursorString = shapeRule("listing", rule.Rule{
	ID:           "protocol/cursor-string",
	Title:        "nextCursor is a string, or absent",
	Problem:      "nextCursor is not a string",
	Why:          "A client that validates results rejects the whole page, and with tools/list it loses the server.",
	Fix:          "Leave nextCursor out on the last page, and write an offset as a string.",
	Owner:        rule.Author,
	Severity:     rule.Error,
	Requirements: []spec.Requirement{"pagination-cursor-string"},
	Needs:        rule.Method(spec.Tools.Method, spec.Resources.Method, spec.Templates.Method, spec.Prompts.Method),
})

var readResult = shapeRule("resource's contents", rule.Rule{
	ID:           "protocol/resources-read-shape",
	Title:        "resources/read gives an array of contents, each with a uri and text or a blob",
	Problem:      "The resources/read result is malformed",
	Why:          "A client that validates results rejects it, so the resource cannot be opened.",
	Fix:          `Send {"contents": [{"uri": ..., "text": ...}]}, with JSON data serialized into the text.` + omitNull,
	Owner:        rule.Author,
	Severity:     rule.Error,
	Requirements: []spec.Requirement{"resources-read-shape"},
	Aliases:      []string{"resources-002"},
	Needs:        rule.Method("resources/read"),
})

var promptResult = shapeRule("prompt", rule.Rule{
	ID:      "protocol/prompts-get-shape",
	Title:   "prompts/get gives messages, each with a role and one content block",
	Problem: "The prompts/get result is malformed",
	Why:     "A client that validates results rejects it, so the prompt cannot be used.",
	Fix: `Use the roles "user" and "assistant" only, and a block such as {"type": "text", "text": ...} as ` +
		`content. Give an embedded resource a uri, a mimeType, and text or a blob.` + omitNull,
	Owner:        rule.Author,
	Severity:     rule.Error,
	Requirements: []spec.Requirement{"prompts-get-shape", "prompts-embedded-resource"},
	Aliases:      []string{"prompts-002"},
	Needs:        rule.Method("prompts/get"),
})

var completionResult = shapeRule("completion", rule.Rule{
	ID:      "protocol/completion-shape",
	Title:   "A completion is an array of at most 100 strings",
	Problem: "The completion/complete result is malformed",
	Why:     "A client that validates results rejects it, and the user gets no suggestions.",
	Fix: `Send {"completion": {"values": [...]}}, also when there are none. Cut the values at ` +
		`100 and set hasMore.` + omitNull,
	Owner:        rule.Author,
	Severity:     rule.Error,
	Requirements: []spec.Requirement{"completion-result-shape", "completion-max-100"},
	Needs:        rule.Method("completion/complete"),
})

var callResult = shapeRule("result of a tool", rule.Rule{
	ID:      "protocol/tool-result-shape",
	Title:   "A tool's result has an array of content blocks",
	Problem: "A tool's result is malformed",
	Why:     "A client rejects it or shows the model nothing, although the tool has run.",
	Fix: `Send {"content": [{"type": "text", "text": ...}]}, with JSON data serialized into the text, and ` +
		`isError as a boolean.` + omitNull,
	Owner:        rule.Author,
	Severity:     rule.Error,
	Requirements: []spec.Requirement{"tools-call-result-shape"},
	Aliases:      []string{"tools-003"},
})
