package faults

import (
	"fmt"
	"net/http"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/testing/fakemcp"
)

func compatFaults() []fault {
	return slices.Concat(compatSchemaFaults(), compatCatalogFaults(), compatMessageFaults(), compatOpeningFaults(),
		compatResultFaults())
}

// promising replaces the outputSchema of the tool that has one.
func promising(schema string) func(*fakemcp.Server) {
	return func(s *fakemcp.Server) { s.Tools[1].Definition["outputSchema"] = wire.JSON(schema) }
}

func compatSchemaFaults() []fault {
	const draft7 = `{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":`
	nested := func(arrays int) func(*fakemcp.Server) {
		return taking(`{"a":` + strings.Repeat(`{"type":"array","items":`, arrays) + `{"type":"string"}` +
			strings.Repeat("}", arrays+1))
	}
	withRef := []string{"compat/gemini-keywords"}
	return []fault{
		{rule: "compat/root-combinator",
			inject: defining("inputSchema",
				`{"type":"object","properties":{"text":{"type":"string"}},"oneOf":[{"required":["text"]}]}`)},
		{rule: "compat/root-properties", inject: defining("inputSchema", `{"type":"object"}`)},
		{rule: "compat/property-keys", severity: analyzers.Warning, inject: taking(`{"filter[id]":{"type":"string"}}`)},
		{rule: "compat/array-items", inject: taking(`{"tags":{"type":"array"}}`)},
		{rule: "compat/boolean-schema", inject: taking(`{"payload":true}`)},
		{rule: "compat/untyped-property", inject: taking(`{"mode":{"enum":["a"]}}`)},
		{rule: "compat/huge-integer", inject: taking(`{"n":{"type":"integer","maximum":9223372036854775807}}`)},
		{rule: "compat/enum-values", inject: taking(`{"mode":{"type":"string","enum":["","fast"]}}`)},
		{rule: "compat/required-undefined",
			inject: defining("inputSchema", `{"type":"object","properties":{},"required":["text"]}`)},
		{rule: "compat/type-list", inject: taking(`{"a":{"type":["string","null"]}}`)},
		{rule: "compat/gemini-keywords", inject: taking(`{"n":{"type":"number","exclusiveMinimum":0}}`)},
		{name: "nested-property-key", rule: "compat/property-keys", severity: analyzers.Info,
			inject: taking(`{"link":{"type":"object","properties":{"$ref":{"type":"string"}}}}`)},
		{name: "items-through-ref", rule: "compat/array-items", also: withRef, inject: defining("inputSchema",
			`{"type":"object","properties":{"a":{"$ref":"#/$defs/a"}},"$defs":{"a":{"anyOf":[{"type":"array"}]}}}`)},
		{rule: "compat/string-format", setup: taking(`{"a":{"type":"string","format":"date-time"}}`),
			inject: taking(`{"a":{"type":"string","format":"uri"}}`)},
		{rule: "compat/unsigned-format", inject: promising(
			`{"type":"object","properties":{"words":{"type":"integer","format":"uint64"}}}`)},
		{rule: "compat/nested-combinator", inject: taking(`{"a":{"oneOf":[{"type":"string"},{"type":"number"}]}}`)},
		{rule: "compat/anyof-siblings", setup: taking(`{"a":{"anyOf":[{"type":"string"},{"type":"null"}]}}`),
			inject: taking(`{"a":{"anyOf":[{"type":"string"},{"type":"null"}],"default":null}}`)},
		{rule: "compat/object-properties", inject: taking(`{"query":{"type":"object"}}`)},
		{name: "properties-of-a-string", rule: "compat/object-properties",
			inject: taking(`{"data":{"type":"string","properties":{}}}`)},
		{rule: "compat/untyped-nullable", setup: taking(`{"a":{"type":"string","nullable":true}}`),
			inject: promising(`{"type":"object","properties":{"a":{"nullable":true}}}`)},
		{rule: "compat/schema-depth", setup: nested(8), inject: nested(9)},
		{rule: "compat/schema-id",
			inject: defining("inputSchema", `{"$id":"Parameters Schema","type":"object","properties":{}}`)},
		{name: "shared-schema-id", rule: "compat/schema-id", inject: func(s *fakemcp.Server) {
			for i, tool := range s.Tools {
				tool.Definition["inputSchema"] = wire.Map{"$id": "input", "type": "object",
					"properties": wire.Map{fmt.Sprint("a", i): wire.Map{"type": "string"}}}
			}
		}},
		{rule: "compat/ref-target", also: withRef,
			inject: taking(`{"a":{"type":"string"},"b":{"$ref":"#/properties/a"}}`)},
		{rule: "compat/recursive-schema", also: withRef, inject: taking(`{"child":{"$ref":"#"}}`)},
		{rule: "compat/pattern-syntax", inject: taking(`{"a":{"type":"string","pattern":"^https\\:"}}`)},
		{rule: "compat/pattern-features", inject: taking(`{"a":{"type":"string","pattern":"^(?!x)"}}`)},
		{rule: "compat/declared-dialect", also: []string{"protocol/schema-dialect"},
			inject: promising(`{"$schema":"http://json-schema.org/draft-04/schema#","type":"object"}`)},
		{rule: "compat/schema-size", inject: taking(
			`{"a":{"type":"string","description":"` + strings.Repeat("A word. ", 700) + `"}}`)},
		{name: "tuple", rule: "compat/older-syntax", also: []string{"protocol/schema-dialect"},
			inject: defining("inputSchema", draft7+`{"a":{"type":"array","items":[{"type":"number"}]}}}`)},
	}
}

func compatCatalogFaults() []fault {
	moreTools := func(count int) func(*fakemcp.Server) {
		return func(s *fakemcp.Server) {
			for i := range count {
				s.Tools = append(s.Tools, fakemcp.NewTool(fmt.Sprint("tool_", i), nil, s.Tools[0].Run))
			}
		}
	}
	return []fault{
		{rule: "compat/tool-name", inject: defining("name", `"text.echo"`)},
		{rule: "compat/tool-name-collision", also: []string{"compat/tool-name"}, inject: func(s *fakemcp.Server) {
			s.Tools[0].Definition["name"] = "count.words"
		}},
		{rule: "compat/tool-description", severity: analyzers.Info, inject: defining("description", `""`)},
		{rule: "compat/long-instructions", inject: func(s *fakemcp.Server) {
			s.Instructions = strings.Repeat("Echoes text. ", 320)
		}},
		{rule: "compat/prompt-name", inject: func(s *fakemcp.Server) { s.Prompts[0]["name"] = "greet someone" }},
		{rule: "compat/tool-count", inject: moreTools(129)},
		{rule: "compat/paged-tools", inject: func(s *fakemcp.Server) { s.PageSize = 1 }},
		{rule: "compat/empty-cursor", inject: func(s *fakemcp.Server) {
			s.EditResult(spec.Tools.Method, func(r *fakemcp.Request, result wire.Map) {
				if r.Revision.IsLegacy() {
					result["nextCursor"] = ""
				}
			})
		}},
		{rule: "compat/catalog-size", severity: analyzers.Info, inject: moreTools(80)},
		{
			name: "catalog-past-its-bound", rule: "compat/catalog-size", severity: analyzers.Error,
			inject: moreTools(10),
			tune:   func(_ *testing.T, r *run) { r.policy.Bounds.CatalogBytes = 1500 },
		},
	}
}

func compatMessageFaults() []fault {
	respelling := func(pattern, replacement string) func(*fakemcp.Server) {
		return func(s *fakemcp.Server) {
			re := regexp.MustCompile(pattern)
			s.Frame = func(text string) string { return re.ReplaceAllString(text, replacement) }
		}
	}
	return []fault{
		{rule: "compat/line-endings", inject: respelling(`\n$`, "\r\n")},
		{rule: "compat/number-spelling", inject: respelling(`"id":(\d{1,6}),`, `"id":$1.0,`)},
		{rule: "compat/lone-surrogate", inject: respelling(`a greeting`, `a \ud83d`)},
		{rule: "compat/line-separators", setup: respelling(`a greeting`, `a\u2028greeting`),
			inject: respelling(`a greeting`, "a\u2028greeting")},
		{rule: "compat/empty-event", over: evidence.HTTP, setup: func(s *fakemcp.Server) {
			s.Streams = true
		}, inject: func(s *fakemcp.Server) {
			s.Before(spec.Tools.Method, func(r *fakemcp.Request) { r.Write("") })
		}},
		{rule: "compat/sse-line-endings", over: evidence.HTTP, setup: streamingAll, wrap: replacingText("\n", "\r")},
		{rule: "compat/stderr-volume", inject: func(s *fakemcp.Server) {
			s.Before(spec.Tools.Method, func(*fakemcp.Request) {
				fmt.Fprint(os.Stderr, strings.Repeat(strings.Repeat("log ", 500)+"\n", 150))
			})
		}},
		{rule: "compat/extra-members", inject: func(s *fakemcp.Server) {
			s.Edit(spec.Tools.Method, func(_ *fakemcp.Request, response wire.Map) { response["elapsed"] = 3 })
		}},
	}
}

func compatOpeningFaults() []fault {
	const fallback = "compat/discover-fallback"
	onDiscover := func(h fakemcp.Handler) func(*fakemcp.Server) {
		return func(s *fakemcp.Server) { s.Methods["server/discover"] = h }
	}
	return []fault{
		{name: "dies-on-discover", rule: fallback, setup: fakemcp.Legacy,
			inject: onDiscover(func(*fakemcp.Request) wire.Map { os.Exit(1); return nil })},
		{
			name: "silent-on-discover", rule: fallback, setup: fakemcp.Legacy,
			inject: onDiscover(func(*fakemcp.Request) wire.Map { return nil }),
			tune:   func(_ *testing.T, r *run) { r.opts.Timeout = 3 * time.Second },
		},
		{name: "fails-on-discover", rule: fallback, over: evidence.HTTP, setup: fakemcp.Legacy,
			wrap: func(next http.Handler) http.Handler {
				return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
					if r.Header.Get(spec.HeaderMethod) == "server/discover" {
						http.Error(w, "unexpected", http.StatusInternalServerError)
						return
					}
					next.ServeHTTP(w, r)
				})
			}},
		{rule: "compat/early-notification", inject: func(s *fakemcp.Server) {
			s.Before("initialize", func(r *fakemcp.Request) { r.Notify("notifications/tools/list_changed", nil) })
		}, setup: func(s *fakemcp.Server) {
			fakemcp.Legacy(s)
			s.Capabilities["tools"] = wire.Map{"listChanged": true}
		}},
		{rule: "compat/older-clients", setup: fakemcp.Legacy, inject: func(s *fakemcp.Server) {
			s.Revisions = s.Revisions[:1]
		}},
		{name: "experimental-capability", rule: "compat/client-capabilities", setup: fakemcp.Legacy,
			inject: func(s *fakemcp.Server) {
				s.Around(func(r *fakemcp.Request, next fakemcp.Handler) wire.Map {
					if r.Params.Get("capabilities", "experimental").Len() > 0 {
						return r.Fail(spec.CodeInternal, "The data could not be read.")
					}
					return next(r)
				})
			}, also: []string{"protocol/version-offer"}},
		{rule: "compat/client-capabilities", setup: fakemcp.Legacy, also: []string{"protocol/version-offer"},
			inject: func(s *fakemcp.Server) {
				s.Around(func(r *fakemcp.Request, next fakemcp.Handler) wire.Map {
					if r.Params.Has("capabilities", "elicitation", "form") {
						return r.Fail(spec.CodeInternal, `Unrecognized field "form"`)
					}
					return next(r)
				})
			}},
	}
}

func compatResultFaults() []fault {
	calls := []evidence.Effect{evidence.EffectCall}
	returning := func(result string) func(*fakemcp.Server) {
		return func(s *fakemcp.Server) {
			s.Tools[0].Run = func(*fakemcp.Request, wire.Value) wire.Map {
				return wire.JSON(result).Decode().(wire.Map)
			}
		}
	}
	dated := func(at string) func(*fakemcp.Server) {
		return func(s *fakemcp.Server) {
			defining("outputSchema", `{"type":"object","properties":{"at":{"type":"string","format":"date-time"}}}`)(s)
			returning(`{"structuredContent":{"at":"` + at + `"},"content":[{"type":"text","text":"` + at + `"}]}`)(s)
		}
	}
	const failed = `{"isError":true,"content":[{"type":"text","text":"It is gone."}]`
	const png = `{"content":[{"type":"image","mimeType":"image/png","data":"iVBORw0KGgo="}]}`
	return []fault{
		{rule: "compat/image-type", consent: calls, setup: returning(png),
			inject: returning(strings.Replace(png, "png", "jpeg", 1))},
		{rule: "compat/result-size", consent: calls,
			inject: returning(`{"content":[{"type":"text","text":"` + strings.Repeat("word ", 21_000) + `"}]}`)},
		{rule: "compat/empty-text", consent: calls, inject: returning(`{"content":[{"type":"text","text":""}]}`)},
		{rule: "compat/structured-error", consent: calls,
			inject: returning(failed + `,"structuredContent":{"error":"gone"}}`), setup: func(s *fakemcp.Server) {
				defining("outputSchema",
					`{"type":"object","properties":{"text":{"type":"string"}},"required":["text"]}`)(s)
				returning(failed + `}`)(s)
			}},
		{rule: "compat/output-format", consent: calls, setup: dated("2026-01-01T10:00:00Z"),
			inject: dated("2026-01-01T10:00:00")},
		{rule: "compat/result-parts-differ", consent: calls, inject: returning(`{"structuredContent":{"id":1},` +
			`"content":[{"type":"text","text":` +
			`"The printer on the second floor has been out of toner since Monday."}]}`)},
		{rule: "compat/fractional-priority", consent: calls,
			inject: returning(`{"content":[{"type":"text","text":"a","annotations":{"priority":0.6}}]}`)},
		{rule: "compat/unsafe-integer", consent: calls, inject: returning(`{"content":[{"type":"text",` +
			`"text":"{\"id\":9007199254740995}"}],"structuredContent":{"id":9007199254740995}}`)},
	}
}
