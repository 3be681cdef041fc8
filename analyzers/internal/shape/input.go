package shape

import (
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
)

var (
	// requestParams is what the params of any legacy request may have.
	requestParams = legacy(
		added(spec.Rev20251125, may("task", object(may("ttl", integer)))), requestMeta,
	)
	requestMeta = meta(legacy(may("progressToken", under("progress-own-token", id))))

	samplingBlock = tagged("type", textBlock, imageBlock, audioBlock,
		variant{"tool_use", spec.Rev20251125,
			all(must("id", text), must("name", text), must("input", anyObject), itemMeta)},
		variant{"tool_result", spec.Rev20251125, all(
			must("toolUseId", text), must("content", toolContent), may("isError", boolean),
			legacy(may("structuredContent", anyObject)), itemMeta,
		)},
	)

	sampling = under("sampling-request-shape", object(
		requestParams, must("maxTokens", integer),
		must("messages",
			arrayOf(object(must("role", role), must("content", samplingContent), added(spec.Rev20251125, meta())))),
		may("systemPrompt", text), may("temperature", number), may("stopSequences", texts), may("metadata", anyObject),
		may("includeContext", word("none", "thisServer", "allServers")),
		may("modelPreferences", object(
			may("hints", arrayOf(object(may("name", text)))), may("costPriority", fraction),
			may("speedPriority", fraction), may("intelligencePriority", fraction),
		)),
		added(spec.Rev20251125,
			may("tools", arrayOf(object(tool, must("inputSchema", object(must("type", word("object"))))))),
			may("toolChoice", object(may("mode", word("auto", "required", "none")))),
		),
	))
)

func samplingContent(w *walk, v wire.Value) {
	if v.Is(wire.Array) && w.revision >= spec.Rev20251125 {
		arrayOf(samplingBlock)(w, v)
	} else {
		samplingBlock(w, v)
	}
}

var (
	options     = arrayOf(object(must("const", text), must("title", text)))
	textDefault = added(spec.Rev20251125, may("default", text))
	numberField = all(may("minimum", number), may("maximum", number), added(spec.Rev20251125, may("default", number)))

	formField = all(tagged("type",
		variant{"string", "", anyOf(
			all(may("format", word("email", "uri", "date", "date-time")), may("minLength", integer),
				may("maxLength", integer), textDefault),
			all(must("enum", texts), from(spec.Rev20251125, textDefault, may("enumNames", texts))),
			from(spec.Rev20251125, all(must("oneOf", options), textDefault), must("enum", texts)),
		)},
		variant{"number", "", numberField}, variant{"integer", "", numberField},
		variant{"boolean", "", may("default", boolean)},
		variant{"array", spec.Rev20251125, all(
			must("items",
				anyOf(object(must("type", word("string")), must("enum", texts)), object(must("anyOf", options)))),
			may("minItems", integer), may("maxItems", integer), may("default", texts),
		)},
	), may("title", text), may("description", text))

	formElicitation = under("elicit-form-params", all(
		added(spec.Rev20251125, may("mode", word("form"))),
		must("requestedSchema", object(under("elicit-form-flat-schema", all(
			must("type", word("object")), must("properties", mapOf(formField)), may("required", texts),
			added(spec.Rev20251125, may("$schema", text)),
		)))),
	))

	urlElicitation = all(under("elicit-url-params", must("url", uri)),
		legacy(under("elicit-url-id", must("elicitationId", text))))

	elicitation = under("elicit-message", object(requestParams, must("message", text), func(w *walk, v wire.Value) {
		switch {
		case v.Get("mode").Str() != "url":
			formElicitation(w, v)
		case w.revision < spec.Rev20251125:
			premature(must("mode", word("form")))(w, v)
		default:
			urlElicitation(w, v)
		}
	}))

	inputRequests = all(under("mrtr-keys-unique", distinctKeys), under("mrtr-request-kinds", mapOf(tagged("method",
		variant{"elicitation/create", "", must("params", elicitation)},
		variant{"sampling/createMessage", "", must("params", sampling)},
		variant{"roots/list", "", may("params", object(meta()))},
	))))

	inputRequired = under("mrtr-not-empty", all(
		resultMeta, may("requestState", text), may("inputRequests", inputRequests),
		func(w *walk, v wire.Value) {
			if !v.Has("inputRequests") && !v.Has("requestState") {
				w.report(Problem{Grade: Breaking, Observed: "asks for input, and has neither " +
					"inputRequests nor requestState", Expected: "one of them, or both"})
			}
		},
	))

	elicitationsRequired = under("elicit-required-error-shape", must("data", object(must("elicitations", arrayOf(object(
		requestParams, must("mode", word("url")), must("elicitationId", text), must("message", text), must("url", uri),
	))))))
)

func distinctKeys(w *walk, v wire.Value) {
	seen := map[string]bool{}
	for key := range v.Members() {
		if seen[key] {
			w.report(Problem{Grade: Breaking, Observed: "has the key " + wire.Quote(key) + " twice",
				Expected: "each key once"})
		}
		seen[key] = true
	}
}

// InputRequired checks a modern result that asks for input.
func InputRequired(result wire.Value) Report { return check(inputRequired, spec.Modern, result) }

// ElicitationsRequired checks an error object with the code spec.CodeURLElicitation.
func ElicitationsRequired(failure wire.Value) Report {
	return check(elicitationsRequired, spec.Rev20251125, failure)
}
