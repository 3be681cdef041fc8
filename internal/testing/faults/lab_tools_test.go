//go:build linux && clients

package faults

import (
	"fmt"
	"strings"

	"github.com/probetape/probetape/internal/clients"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/testing/fakemcp"
)

// filler returns text of a length, with another text at its end.
func filler(length int, end string) string {
	return strings.Repeat("some more words ", length)[:length-len(end)] + end
}

func labNames() []trial {
	const rule, collision, cursor = "compat/tool-name", "compat/tool-name-collision", "compat/empty-cursor"
	named := func(names ...string) func(*fakemcp.Server) {
		return func(s *fakemcp.Server) {
			for i, name := range names {
				s.Tools[i].Definition["name"] = name
			}
		}
	}
	long := func(length int) string { return strings.Repeat("get_item_", length)[:length] }
	described := func(length int) trial {
		end := fmt.Sprintf("DESCRIPTION%dx", length)
		return lab("compat/tool-description", fmt.Sprint(length, "-characters"),
			defining("description", wire.Encode(filler(length, end)))).keeping(end).on(clients.Stdio)
	}
	instructed := func(length int) trial {
		end := fmt.Sprintf("INSTRUCTIONS%dx", length)
		return lab("compat/long-instructions", fmt.Sprint(length, "-characters"), func(s *fakemcp.Server) {
			s.Instructions = filler(length, end)
		}).keeping(end).on(clients.Stdio)
	}
	// The server ends its list with an empty cursor, and answers a request for that page by next.
	emptyCursor := func(next func(r *fakemcp.Request, first wire.Map) wire.Map) func(*fakemcp.Server) {
		return func(s *fakemcp.Server) {
			s.Methods["tools/list"] = func(r *fakemcp.Request) wire.Map {
				first := wire.Map{"tools": []wire.Map{s.Tools[0].Definition, s.Tools[1].Definition}, "nextCursor": ""}
				if r.Params.Has("cursor") {
					return next(r, first)
				}
				return r.Result(first)
			}
		}
	}
	return []trial{
		lab(rule, "space", named("echo text")),
		lab(rule, "slash", named("text/echo")),
		lab(rule, "not-ascii", named("écho_文字")),
		lab(rule, "digit-first", named("2echo")),
		lab(rule, "64-characters", named(long(64))),
		lab(rule, "118-characters", named(long(118))),
		lab(rule, "119-characters", named(long(119))),
		lab(rule, "128-characters", named(long(128))),
		lab("protocol/tool-name", "empty", named("")),
		lab(collision, "dot-and-underscore", named("get.item", "get_item")),
		lab(collision, "slash-and-underscore", named("get/item", "get_item")),
		lab(collision, "hyphen-and-underscore", named("get-item", "get_item")),
		lab(collision, "letter-case", named("getItem", "getitem")),
		lab(collision, "same-start", named(long(70)+"a", long(70)+"b")),
		lab(collision, "same-start-and-end", named(long(40)+"a"+long(40), long(40)+"b"+long(40))),
		lab("protocol/tool-name-unique", "listed-twice", resultsEdited("tools/list", func(result wire.Map) {
			result["tools"] = append(result["tools"].([]any), fakemcp.At(result, "tools", 0))
		})),
		lab("protocol/tool-name-unique", "two-tools-one-name", named("get_item", "get_item"), func(s *fakemcp.Server) {
			s.Tools = append(s.Tools, fakemcp.NewTool("other", nil, s.Tools[0].Run))
		}),
		lab("protocol/icon-shape", "sizes-as-string",
			defining("icons", `[{"src":"https://a.test/i.png","sizes":"48x48"}]`)),
		lab("protocol/task-support", "needs-tasks-extension", func(s *fakemcp.Server) {
			s.Intercept("tools/call", func(r *fakemcp.Request, next fakemcp.Handler) wire.Map {
				if r.Params.Get("name").Str() != "echo" || r.Client.Has("extensions", string(spec.Tasks)) ||
					r.Revision.IsLegacy() {
					return next(r)
				}
				return r.Fail(spec.CodeMissingCapability, "The tasks extension is needed",
					wire.Map{"requiredCapabilities": wire.Map{"extensions": wire.Map{string(spec.Tasks): wire.Map{}}}})
			})
		}),
		lab("protocol/task-support", "task-required", defining("execution", `{"taskSupport":"required"}`)),
		described(4000), described(4200), instructed(100), instructed(4000), instructed(4200),
		lab(cursor, "repeats-the-page",
			emptyCursor(func(r *fakemcp.Request, first wire.Map) wire.Map { return r.Result(first) })),
		lab(cursor, "refuses-the-cursor",
			emptyCursor(func(r *fakemcp.Request, _ wire.Map) wire.Map { return internalError(r) })),
		lab("protocol/pagination", "cursor-never-ends", func(s *fakemcp.Server) {
			emptyCursor(func(r *fakemcp.Request, first wire.Map) wire.Map { return r.Result(first) })(s)
			resultsEdited("tools/list", func(result wire.Map) { result["nextCursor"] = "more" })(s)
		}),
		lab("protocol/pagination", "second-page-fails", func(s *fakemcp.Server) {
			emptyCursor(func(r *fakemcp.Request, _ wire.Map) wire.Map { return internalError(r) })(s)
			resultsEdited("tools/list", func(result wire.Map) { result["nextCursor"] = "more" })(s)
		}),
	}
}

const draft7 = `"$schema":"http://json-schema.org/draft-07/schema#",`

// objectWith returns a schema with more at its root, and with a property v. A sound value for v is "a".
func objectWith(more, v string) string {
	return `{` + more + `"type":"object","properties":{"text":{"type":"string"},"v":` + v + `}}`
}

// structuring gives the first tool an outputSchema, and a result in which v has a value.
func structuring(schema, value string) func(*fakemcp.Server) {
	return func(s *fakemcp.Server) {
		structured := `{"text":"` + markHere + `","v":` + value + `}`
		defining("outputSchema", schema)(s)
		giving(`{"structuredContent":` + structured + `,"content":[{"type":"text","text":` +
			wire.Encode(structured) + `}]}`)(s)
	}
}

// labSchemas tries what may be wrong with a schema in both of a tool's schemas.
func labSchemas() (all []trial) {
	const text, valid, refs = `{"type":"string"}`, "protocol/schema-valid", "protocol/schema-references"
	const patterns, dialects = "compat/pattern-syntax", "compat/declared-dialect"
	pattern := func(source string) string { return wire.Encode(wire.Map{"type": "string", "pattern": source}) }
	declaring := func(url string) string { return `"$schema":"` + url + `",` }
	for _, c := range []struct{ rule, name, more, v string }{
		{"compat/boolean-schema", "top-level", "", `true`},
		{"compat/boolean-schema", "nested", "", `{"properties":{"w":true}}`},
		{"compat/untyped-nullable", "nullable", "", `{"nullable":true}`},
		{"compat/recursive-schema", "recursion", "", `{"anyOf":[` + text + `,{"$ref":"#"}]}`},
		{"compat/older-syntax", "tuple", draft7, `{"type":["array","string"],"items":[` + text + `]}`},
		{valid, "undeclared-tuple", "", `{"type":["array","string"],"items":[` + text + `]}`},
		{valid, "boolean-bound", "", `{"type":["number","string"],"minimum":0,"exclusiveMinimum":true}`},
		{valid, "unknown-type", "", `{"type":["text","string"]}`},
		{valid, "required-as-boolean", "", `{"type":"string","required":true}`},
		{valid, "bound-as-string", "", `{"type":["number","string"],"minimum":"1"}`},
		{valid, "numeric-description", "", `{"type":"string","description":5}`},
		{valid, "repeated-required", `"required":["text","text"],`, text},
		{valid, "null-description", "", `{"type":"string","description":null}`},
		{valid, "property-as-string", "", `"string"`},
		{valid, "id-keyword", "", `{"type":"string","id":"v"}`},
		{"protocol/schema-satisfiable", "empty-enum", "", `{"anyOf":[` + text + `,{"enum":[]}]}`},
		{refs, "dangling-reference", "", `{"$ref":"#/$defs/none"}`},
		{refs, "outside-reference", "", `{"$ref":"urn:example:none"}`},
		{patterns, "needless-escape", "", pattern(`^a\_?`)},
		{patterns, "python-group", "", pattern(`(?P<x>a)`)},
		{patterns, "unknown-property", "", pattern(`a|\p{Han}`)},
		{patterns, "unicode-property", "", pattern(`\p{L}`)},
		{patterns, "named-group", "", pattern(`(?<x>a)`)},
		{dialects, "draft-07", draft7, text},
		{dialects, "2020-12", declaring("https://json-schema.org/draft/2020-12/schema"), text},
		{dialects, "draft-04", declaring("http://json-schema.org/draft-04/schema#"), text},
		{dialects, "2019-09", declaring("https://json-schema.org/draft/2019-09/schema"), text},
		{dialects, "inexact", declaring("https://json-schema.org/draft-07/schema"), text},
		{dialects, "unknown", declaring("urn:example:dialect"), text},
	} {
		schema := objectWith(c.more, c.v)
		all = append(all, lab(c.rule, c.name+"-in-input", defining("inputSchema", schema)),
			lab(c.rule, c.name+"-in-output", structuring(schema, `"a"`)))
	}
	input := func(rule, name, schema string) trial { return lab(rule, name, defining("inputSchema", schema)) }
	keyed := func(name, key string) trial {
		return input("compat/property-keys", name,
			`{"type":"object","properties":{"text":`+text+`,"`+key+`":`+text+`}}`)
	}
	sized := func(size int) trial {
		end := fmt.Sprintf("ARGUMENT%dx", size)
		schema := objectWith("", `{"type":"string","description":"%s"}`)
		return input("compat/schema-size", fmt.Sprint(size, "-bytes"),
			fmt.Sprintf(schema, filler(size-len(schema)+len("%s"), end))).keeping(end).on(clients.Stdio)
	}
	padded := func(name, more string) trial {
		end := "ARGUMENT" + name
		return input("compat/schema-size", name, objectWith(more, `{"type":"string","description":"`+end+`"}`)).
			keeping(end).on(clients.Stdio)
	}
	const root, alternative = "compat/root-combinator", `{"properties":{"text":` + text + `},"required":["text"]}`
	return append(all, keyed("dollar", "$top"), keyed("65-characters", strings.Repeat("k", 65)),
		sized(4900), sized(5100),
		padded("unused-definition", `"$defs":{"a":{"description":"`+filler(6000, "")+`"}},`),
		padded("other-keywords", `"title":"`+filler(3000, "")+`","examples":["`+filler(3000, "")+`"],`),
		input(root, "any-of-alone", `{"type":"object","anyOf":[`+alternative+`]}`),
		input(root, "all-of", objectWith(`"allOf":[`+alternative+`],`, text)),
		input(root, "not", objectWith(`"not":{"required":["v"]},`, text)),
		input("compat/older-syntax", "plain-tuple", objectWith(draft7, `{"type":"array","items":[`+text+`]}`)),
		input(valid, "plain-unknown-type", objectWith("", `{"type":"int"}`)),
		input("compat/array-items", "prefix-items", objectWith("", `{"type":"array","prefixItems":[`+text+`]}`)),
		lab("protocol/input-schema-object", "other-type", defining("inputSchema", `{"type":"array"}`)),
		lab("compat/schema-id", "shared-in-output", structuring(objectWith(`"$id":"urn:example:shared",`+
			`"required":["v"],`, text), `"a"`), func(s *fakemcp.Server) {
			s.Tools[1].Definition["outputSchema"].(wire.Map)["$id"] = "urn:example:shared"
		}).among("shared-id"),
	)
}

// labOutputs are results that do not fit their outputSchema, in some validator's eyes.
func labOutputs() (all []trial) {
	const rule, text = "protocol/output-schema", `{"type":"string"}`
	for _, format := range clients.Formats {
		kind, value := "string", `"~ ( \\ {"`
		if format == "int32" {
			kind, value = "integer", "3000000000"
		}
		all = append(all, lab("compat/output-format", format,
			structuring(objectWith("", `{"type":"`+kind+`","format":"`+format+`"}`), value)))
	}
	dated := func(name, value string) trial {
		return lab("compat/output-format", name,
			structuring(objectWith("", `{"type":"string","format":"date-time"}`), `"`+value+`"`))
	}
	declared := defining("outputSchema", objectWith(`"required":["v"],`, text))
	const said = `"content":[{"type":"text","text":"` + markHere + `"}]`
	return append(all,
		dated("date-time-without-zone", "2026-01-01T10:00:00"),
		dated("date-time-with-space", "2026-01-01 10:00:00+0100"),
		lab(rule, "mismatch", structuring(objectWith("", text), "7")),
		lab(rule, "null-for-nullable", structuring(objectWith("", `{"type":"string","nullable":true}`), "null")),
		lab(rule, "mismatch-in-2020-12", structuring(objectWith("", `{"prefixItems":[`+text+`]}`), "[7]")),
		lab("compat/declared-dialect", "mismatch-in-draft-07",
			structuring(objectWith("", `{"prefixItems":[`+text+`],"items":false}`), `["a"]`)),
		lab(rule, "no-structured-content", declared, giving(`{`+said+`}`)),
		lab(rule, "json-only-as-text", declared,
			givingText(`{"text":"`+markHere+`","v":"a"}`)),
		lab("compat/structured-error", "error-as-text", declared, giving(`{"isError":true,`+said+`}`)),
		lab("compat/structured-error", "error-that-does-not-fit", declared,
			giving(`{"isError":true,"structuredContent":{"error":"`+markHere+`"},`+said+`}`)),
		lab("protocol/output-schema-object", "other-type", defining("outputSchema", `{"type":"array"}`),
			giving(`{"structuredContent":["`+markHere+`"],`+said+`}`)),
	)
}

func labResults() []trial {
	const differ, binary = "compat/result-parts-differ", "protocol/binary-content"
	const structured = `"structuredContent":{"v":"` + markHere + `"}`
	block := func(rule, name, text string) trial { return lab(rule, name, giving(`{"content":[`+text+`]}`)) }
	image := func(mimeType, data string) string {
		return `{"type":"image","mimeType":"` + mimeType + `","data":"` + data + `"}`
	}
	// The text is made only when it is asked for, since every server process lists all the fixtures.
	sized := func(size int) trial {
		middle := fmt.Sprintf("MIDDLE%dx", size)
		return lab("compat/result-size", clients.SizeFault(size).Name, func(s *fakemcp.Server) {
			s.Tools[0].Run = func(*fakemcp.Request, wire.Value) wire.Map {
				return fakemcp.Text(markHere + " " + filler(size/2-len(markHere)-1, middle) + filler(size/2, ""))
			}
		}).keeping(middle).on(clients.Stdio).among(fmt.Sprint("size", size/100_000))
	}
	all := []trial{
		lab(differ, "only-in-text",
			giving(`{"structuredContent":{"v":"a"},"content":[{"type":"text","text":"`+markHere+`"}]}`)),
		lab(differ, "only-in-structured", giving(`{`+structured+`,"content":[{"type":"text","text":"Done."}]}`)),
		lab("protocol/structured-text-copy", "empty-content", giving(`{`+structured+`,"content":[]}`)),
		lab("protocol/tool-result-shape", "structured-without-content", giving(`{`+structured+`}`)),
		lab("compat/unsafe-integer", "rounded", giving(`{"structuredContent":{"id":9007199254740995},`+
			`"content":[{"type":"text","text":"{\"id\":9007199254740995}"}]}`)).
			keeping("9007199254740995").on(clients.Stdio),
		block("protocol/tool-result-shape", "unknown-block", `{"type":"json","json":{}}`),
		block("protocol/tool-result-shape", "string-as-block", `"a"`),
		block("protocol/resource-uri", "link-without-scheme", `{"type":"resource_link","uri":"a b.txt","name":"a"}`),
		block("protocol/content-annotations", "priority-past-1",
			`{"type":"text","text":"a","annotations":{"priority":5}}`),
		block("protocol/content-annotations", "unknown-audience",
			`{"type":"text","text":"a","annotations":{"audience":["model"]}}`),
		block("protocol/content-annotations", "modified-without-zone",
			`{"type":"text","text":"a","annotations":{"lastModified":"2026-01-01T10:00:00"}}`),
		block(binary, "not-base64", image("image/png", "data:image/png;base64,"+onePixel)),
		block("compat/image-type", "svg", image("image/svg+xml", "PHN2Zy8+")),
		block("compat/image-type", "wrong-type", image("image/jpeg", onePixel)),
	}
	for _, size := range clients.ResultSizes {
		all = append(all, sized(size))
	}
	return all
}
