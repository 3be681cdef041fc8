package faults

import (
	"slices"
	"strings"

	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/testing/fakemcp"
)

const (
	colourForm = `{"message":"Pick a ` +
		`colour.","requestedSchema":{"type":"object","properties":{"colour":{"type":"string"}}}}`
	linkPrompt = `{"mode":"url","message":"Connect.","url":"https://example.com/a","elicitationId":"first"}`
	question   = `{"role":"user","content":{"type":"text","text":"Hello?"}}`
	toolTurns  = question + `,{"role":"assistant","content":[{"type":"tool_use","id":"u1","name":"a","input":{}}]},` +
		`{"role":"user","content":[{"type":"tool_result","toolUseId":"u1","content":[]}]}`
)

// requesting sends requests with one method during each read of a revision.
func requesting(revision spec.Revision, method string, params ...string) func(*fakemcp.Server) {
	return whileReading(inRevision(revision), func(r *fakemcp.Request) {
		for _, one := range params {
			r.Ask(method, wire.JSON(one).Decode().(wire.Map))
		}
	})
}

// requiringInput answers the first try of each successful modern request with a method.
func requiringInput(method, result string) func(*fakemcp.Server) {
	return modernResults(method, func(r *fakemcp.Request, answer wire.Map) {
		if !r.Params.Has("inputResponses") && !r.Params.Has("requestState") {
			meta := answer["_meta"]
			clear(answer)
			for key, value := range wire.JSON(result).Members() {
				answer[key] = value
			}
			answer["_meta"], answer["resultType"] = meta, "input_required"
		}
	})
}

func inputShapeFaults() []fault {
	return slices.Concat(roundTripShapeFaults(), elicitationShapeFaults(), samplingShapeFaults(),
		undeclaredInputFaults())
}

func roundTripShapeFaults() []fault {
	const rule, entry = "input-required-shape", `"a":{"method":"elicitation/create","params":` + colourForm + `}`
	asking := requiringInput("prompts/get", `{"inputRequests":{`+entry+`}}`)
	return []fault{
		respelled(rule, "mrtr-not-empty", analyzers.Error, asking, `"inputRequests"`, `"requests"`),
		respelled(rule, "mrtr-keys-unique", analyzers.Error, asking, entry, entry+","+entry),
		respelled(rule, "mrtr-request-kinds", analyzers.Error, asking, "elicitation/create", "ping"),
		{rule: "protocol/" + rule, breaks: "mrtr-allowed-methods", setup: asking,
			inject: requiringInput("completion/complete", `{"requestState":"a"}`)},
	}
}

func elicitationShapeFaults() []fault {
	const shape, links, ids = "elicitation-shape", "elicitation-links", "elicitation-id"
	const completion = `{"jsonrpc":"2.0","method":"notifications/elicitation/complete",` +
		`"params":{"elicitationId":"first"}}`
	eliciting := func(params ...string) func(*fakemcp.Server) {
		return requesting(spec.LastLegacy, "elicitation/create", params...)
	}
	form, link := eliciting(colourForm), eliciting(linkPrompt)
	completing := func(s *fakemcp.Server) { writing(inRevision(spec.LastLegacy), completion)(s); link(s) }
	required := func(s *fakemcp.Server) {
		s.Around(func(r *fakemcp.Request, next fakemcp.Handler) wire.Map {
			if r.Method == "prompts/get" && r.Revision == spec.LastLegacy && r.Params.Has("_meta", "progressToken") {
				return r.Fail(spec.CodeURLElicitation, "Connect first",
					wire.Map{"elicitations": []wire.Value{wire.JSON(linkPrompt)}})
			}
			return next(r)
		})
	}
	return []fault{
		respelled(shape, "elicit-message", analyzers.Error, form, `"message":"Pick`, `"prompt":"Pick`),
		respelled(shape, "elicit-form-params", analyzers.Error, form, "requestedSchema", "schema"),
		respelled(shape, "elicit-form-flat-schema", analyzers.Error, form, `"colour":{"type":"string"}`,
			`"colour":{"type":"object"}`),
		respelled(shape, "elicit-url-params", analyzers.Error, link, "https://example.com/a", "/a"),
		respelled(shape, "elicit-url-id", analyzers.Error, link, "elicitationId", "id"),
		respelled(shape, "elicit-required-error-shape", analyzers.Error, required, `"elicitations"`, `"urls"`),
		respelled(links, "elicit-form-no-links", analyzers.Warning, form, "Pick a colour.",
			"Click https://example.com/a first."),
		respelled(links, "elicit-url-https", analyzers.Warning, link, "https://example.com/a", "http://example.com/a"),
		respelled(ids, "elicit-url-id", analyzers.Warning, eliciting(linkPrompt,
			`{"mode":"url","message":"Pay.","url":"https://example.com/b","elicitationId":"second"}`), `"second"`,
			`"first"`).called("elicitation-id-reused"),
		respelled(ids, "elicit-complete-id", analyzers.Warning, completing, `{"elicitationId":"first"}`,
			`{"elicitationId":"other"}`),
		{rule: "protocol/" + ids, breaks: "elicit-complete-same-client", setup: onlyIn(spec.LastLegacy, linkForCapable),
			inject: whileReading(inLegacy, func(r *fakemcp.Request) {
				if r.Client.Len() == 0 {
					r.Write(completion)
				}
			})},
		{rule: "protocol/negotiated-revision", breaks: "negotiated-version-respected", setup: onlyIn(spec.Rev20250618),
			inject: linkForCapable},
		{name: "elicitation-before-its-revision", rule: "protocol/negotiated-revision",
			breaks: "negotiated-version-respected-should",
			inject: requesting(spec.Rev20250326, "elicitation/create", colourForm)},
	}
}

// onlyIn keeps the server to one revision, and so also the capture's last
// client, which declares no capability.
func onlyIn(revision spec.Revision, more ...func(*fakemcp.Server)) func(*fakemcp.Server) {
	return func(s *fakemcp.Server) {
		s.Revisions = []spec.Revision{revision}
		for _, change := range more {
			change(s)
		}
	}
}

var linkForCapable = whileReading(inLegacy, func(r *fakemcp.Request) {
	if r.Client.Has("elicitation", "url") {
		r.Ask("elicitation/create", wire.JSON(linkPrompt).Decode().(wire.Map))
	}
})

func samplingShapeFaults() []fault {
	const shape, capabilities, budget = "sampling-shape", "client-capabilities", `"maxTokens":100`
	sampling := requesting(spec.LastLegacy, "sampling/createMessage", `{`+budget+`,"messages":[`+toolTurns+`]}`)
	typed := requesting(spec.LastLegacy, "sampling/createMessage", `{`+budget+`,"messages":[`+
		strings.Replace(toolTurns, `"content":[]`, `"content":[],"structuredContent":{"count":1}`, 1)+`],`+
		`"tools":[{"name":"a","inputSchema":{"type":"object"},"outputSchema":{"type":"object",`+
		`"properties":{"count":{"type":"integer"}}}}]}`)
	withContext := func(rule string, requirement spec.Requirement, severity analyzers.Severity, also string) fault {
		f := respelled(rule, requirement, severity, sampling, budget, budget+`,"includeContext":"thisServer"`)
		f.also = []string{"protocol/" + also}
		return f
	}
	return []fault{
		respelled(shape, "sampling-request-shape", analyzers.Error, sampling, budget, `"max_tokens":100`),
		respelled(shape, "sampling-tool-results-alone", analyzers.Error, sampling, `"type":"tool_result"}`,
			`"type":"tool_result"},{"type":"text","text":"Go on."}`),
		respelled(shape, "sampling-tool-results-match", analyzers.Error, sampling, `"toolUseId":"u1"`,
			`"toolUseId":"u2"`),
		respelled(shape, "sampling-tool-result-schema", analyzers.Warning, typed, `{"count":1}`, `{"count":"one"}`),
		withContext(shape, "sampling-context-avoided", analyzers.Info, capabilities),
		withContext(capabilities, "sampling-context-declared", analyzers.Warning, shape),
		respelled(capabilities, "sampling-tools-declared", analyzers.Error, sampling, budget,
			budget+`,"toolChoice":{"mode":"auto"}`),
	}
}

func undeclaredInputFaults() []fault {
	const rule = "protocol/client-capabilities"
	calls := []evidence.Effect{evidence.EffectCall}
	capable := onlyIn(spec.LastLegacy, linkForCapable)
	embedding := func(s *fakemcp.Server) {
		s.Tools = []fakemcp.Tool{fakemcp.NewTool("get_note", nil, func(*fakemcp.Request, wire.Value) wire.Map {
			return wire.Map{"content": wire.JSON(`[{"type":"resource","resource":{"uri":"fake://notes/first",` +
				`"text":"A note."}}]`)}
		})}
	}
	return []fault{
		{rule: rule, breaks: "client-capabilities-respected", severity: analyzers.Error, setup: capable,
			inject: requesting(spec.LastLegacy, "roots/list", "{}")},
		{rule: rule, breaks: "client-capabilities-respected-should", severity: analyzers.Warning,
			setup:  requesting(spec.LastLegacy, "roots/list", "{}"),
			inject: requesting(spec.Rev20250326, "roots/list", "{}")},
		{rule: rule, breaks: "elicit-mode-declared", severity: analyzers.Error, setup: capable,
			inject: requesting(spec.LastLegacy, "elicitation/create", linkPrompt)},
		{rule: "protocol/embedded-resources", breaks: "tools-embedded-needs-resources", consent: calls,
			setup: embedding, inject: func(s *fakemcp.Server) {
				delete(s.Capabilities, "resources")
				s.Resources, s.Templates = nil, nil
			}},
	}
}
