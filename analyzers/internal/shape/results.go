package shape

import (
	"fmt"

	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
)

// maxCompletions is how many values one completion may hold.
const maxCompletions = 100

var (
	implementation = object(
		must("name", text), must("version", text), added(spec.Rev20250618, may("title", text)),
		added(spec.Rev20251125, may("description", text), may("websiteUrl", link)), icons,
	)

	listChanged = may("listChanged", boolean)

	capabilities = object(
		may("tools", object(listChanged)), may("prompts", object(listChanged)),
		may("resources", object(listChanged, may("subscribe", boolean))),
		may("logging", anyObject), may("experimental", mapOf(anyObject)),
		added(spec.Rev20250326, may("completions", anyObject)),
		legacy(added(spec.Rev20251125, may("tasks", object(
			may("list", anyObject), may("cancel", anyObject),
			may("requests", object(may("tools", object(may("call", anyObject))))),
		)))),
		modern(may("extensions", all(mapOf(anyObject), extensionIDs))),
	)

	// tool leaves inputSchema, and the inside of outputSchema, to the rules about schemas.
	tool = object(
		named, icons, itemMeta, added(spec.Rev20250618, may("outputSchema", anyObject)),
		added(spec.Rev20250326, may("annotations", object(
			may("title", text), may("readOnlyHint", boolean), may("destructiveHint", boolean),
			may("idempotentHint", boolean), may("openWorldHint", boolean),
		))),
		legacy(added(spec.Rev20251125,
			may("execution", object(may("taskSupport", word("forbidden", "optional", "required")))))),
	)

	template = object(must("uriTemplate", uriTemplate), named, may("mimeType", text), annotations, icons, itemMeta)
	prompt   = object(named, may("arguments", arrayOf(object(named, may("required", boolean)))), icons, itemMeta)

	cacheHints = modern(
		cacheHint("ttlMs", "cache-ttl-non-negative", is("an integer of 0 or more", func(v wire.Value) bool {
			f, _ := v.Float()
			return v.IsInteger() && f >= 0
		})),
		cacheHint("cacheScope", "cache-scope-value", word("public", "private")),
	)

	callResult = under("tools-call-result-shape",
		all(resultMeta, must("content", toolContent), may("isError", boolean)))

	// Whether serverInfo is there at all is no matter of shape.
	resultMeta = meta(modern(may(spec.MetaServerInfo, under("meta-server-info", atWorst(Tolerated, implementation)))))
)

// results has the result of each method that a client can call.
var results = map[string]shape{
	"initialize": under("init-result", all(
		resultMeta, must("protocolVersion", text), must("capabilities", capabilities),
		must("serverInfo", implementation), may("instructions", text),
	)),
	"server/discover": under("discover-result-shape", all(
		resultMeta, cacheHints, must("supportedVersions", texts), must("capabilities", capabilities),
		may("instructions", text),
	)),
	spec.Tools.Method:     page("tools-list-shape", spec.Tools, tool),
	spec.Resources.Method: page("resources-list-shape", spec.Resources, resource),
	spec.Templates.Method: page("resources-templates-shape", spec.Templates, template),
	spec.Prompts.Method:   page("prompts-list-shape", spec.Prompts, prompt),
	"tools/call":          callResult,
	"resources/read": under("resources-read-shape",
		all(resultMeta, cacheHints, must("contents", arrayOf(resourceContents)))),
	"prompts/get": under("prompts-get-shape", all(
		resultMeta, may("description", text),
		must("messages", arrayOf(object(must("role", role), must("content", promptContent)))),
	)),
	"completion/complete": under("completion-result-shape", all(resultMeta, must("completion", object(
		must("values", all(texts, under("completion-max-100", fewEnough))), may("total", integer),
		may("hasMore", boolean),
	)))),
}

// plainResult is that of any other method.
var plainResult = under("jsonrpc-result-object", resultMeta)

func page(requirement spec.Requirement, list spec.List, item shape) shape {
	return under(requirement, all(
		resultMeta, cacheHints, must(list.Field, arrayOf(listed(list, item))),
		under("pagination-cursor-string", may("nextCursor", text)),
	))
}

func cacheHint(key string, requirement spec.Requirement, s shape) shape {
	present, valid := under("cache-hints-present", must(key, s)), under(requirement, must(key, s))
	return func(w *walk, v wire.Value) {
		if v.Has(key) {
			valid(w, v)
		} else {
			present(w, v)
		}
	}
}

func fewEnough(w *walk, v wire.Value) {
	if n := v.Len(); v.Is(wire.Array) && n > maxCompletions {
		w.report(Problem{Grade: Breaking, Observed: fmt.Sprintf("has %d entries", n),
			Expected: fmt.Sprintf("%d at most, with hasMore set", maxCompletions)})
	}
}

// Result checks a result object that is the final answer to a method. Its
// resultType, which says that it is, is the caller's to judge.
func Result(revision spec.Revision, method string, result wire.Value) Report {
	if s, known := results[method]; known {
		return check(s, revision, result)
	}
	return check(plainResult, revision, result)
}
