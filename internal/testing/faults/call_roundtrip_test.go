package faults

import (
	"net/http"
	"strings"

	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/testing/fakemcp"
)

func paramHeaderFaults() []fault {
	const checked, accepted = "protocol/param-headers-checked", "protocol/param-headers-accepted"
	when := func(name string, matches func(header string) bool, respond fakemcp.Handler) func(*fakemcp.Server) {
		return callsWhere(func(r *fakemcp.Request) bool {
			return callOf("get_weather")(r) && r.Params.Get("arguments", "region").Is(wire.String) &&
				matches(r.Header.Get(spec.HeaderParamPrefix+name))
		}, respond)
	}
	is := func(text string) func(string) bool { return func(header string) bool { return header == text } }
	has := func(text string) func(string) bool {
		return func(header string) bool { return strings.Contains(header, text) }
	}
	refuse := callFails(spec.CodeHeaderMismatch, "Header mismatch")
	all := []fault{
		{rule: checked, breaks: "http-param-header-mismatch", inject: when("Region", has("mismatch"), callWorks)},
		{rule: checked, breaks: "http-param-header-missing", inject: when("Region", is(""), callWorks)},
		{rule: checked, breaks: "http-param-header-invalid-chars", inject: when("Region", has("é"), callWorks)},
		{rule: accepted, breaks: "http-param-header-base64", severity: analyzers.Error,
			inject: when("Region", has("=?base64?"), refuse)},
		{rule: accepted, breaks: "http-param-header-not-expected", severity: analyzers.Error,
			inject: when("Shard", is(""), refuse)},
		{rule: accepted, breaks: "http-param-header-numeric", severity: analyzers.Warning,
			inject: when("Shard", has("."), refuse)},
		{name: "param-headers-always-refused", rule: accepted, inject: when("Region", has(""), refuse)},
	}
	for i := range all {
		all[i].over, all[i].setup = evidence.HTTP, fakemcp.ParamHeaders
	}
	return all
}

// okInstead turns an HTTP 400 to a client without capabilities into a 200.
type okInstead struct {
	http.ResponseWriter
	status int
}

func (w *okInstead) WriteHeader(status int) { w.status = status }

func (w *okInstead) Write(body []byte) (int, error) {
	if wire.ReadMessage(wire.JSON(string(body))).Code() != spec.CodeMissingCapability {
		w.ResponseWriter.WriteHeader(w.status)
	}
	return w.ResponseWriter.Write(body)
}

func roundTripFaults() []fault {
	const (
		missing   = "protocol/missing-capability"
		state     = "protocol/request-state"
		responses = "protocol/input-responses"
	)
	bare := func(r *fakemcp.Request) bool { return callOf(fakemcp.AskingTool)(r) && !r.Client.Has("elicitation") }
	answer := func(matches func(responses wire.Value) bool) func(*fakemcp.Request) bool {
		return func(r *fakemcp.Request) bool {
			return r.Params.Has("inputResponses") && matches(r.Params.Get("inputResponses"))
		}
	}
	action := func(name string) func(*fakemcp.Request) bool {
		return answer(func(v wire.Value) bool { return v.Get("who", "action").Str() == name })
	}
	invalid := callFails(spec.CodeInvalidParams, "Not valid")
	all := []fault{
		{rule: missing, breaks: "missing-capability-error",
			inject: callsWhere(bare, callFails(spec.CodeInternal, "Cannot ask"))},
		{name: "missing-capability-no-data", rule: missing, breaks: "missing-capability-error",
			inject: callsWhere(bare, callFails(spec.CodeMissingCapability, "Cannot ask"))},
		{rule: missing, breaks: "missing-capability-400", over: evidence.HTTP,
			wrap: func(next http.Handler) http.Handler {
				return http.HandlerFunc(func(w http.ResponseWriter, req *http.Request) {
					if req.Header.Get(spec.HeaderName) == fakemcp.AskingTool {
						w = &okInstead{ResponseWriter: w}
					}
					next.ServeHTTP(w, req)
				})
			}},
		{rule: state, breaks: "mrtr-state-integrity", inject: callsWhere(action("decline"), callWorks)},
		{rule: state, breaks: "mrtr-state-request-bound", inject: callsWhere(func(r *fakemcp.Request) bool {
			return r.Params.Get("arguments", "text").Str() == "other" && r.Params.Has("requestState")
		}, callWorks)},
		{rule: responses, breaks: "mrtr-responses-validated", inject: callsWhere(answer(func(v wire.Value) bool {
			return v.Get("who").Is(wire.Number)
		}), callWorks)},
		{rule: responses, breaks: "mrtr-extra-responses-ignored", inject: callsWhere(answer(func(v wire.Value) bool {
			return v.Len() > 1
		}), invalid)},
		{rule: responses, breaks: "mrtr-missing-responses-reasked", inject: callsWhere(answer(func(v wire.Value) bool {
			return v.Len() == 0
		}), invalid)},
		{
			rule: "protocol/form-answer-checked", breaks: "elicit-form-answer-validated",
			inject:  callsWhere(action("accept"), callWorks),
			consent: []evidence.Effect{evidence.EffectCall, evidence.EffectFuzz},
		},
		{rule: "protocol/elicitation-refused", breaks: "elicit-refusal-handled",
			inject: callsWhere(action("cancel"), callFails(spec.CodeInternal, "Internal error"))},
		{
			rule: "protocol/retry-elsewhere", breaks: "stateless-no-connection-affinity",
			inject: callHook(func(r *fakemcp.Request, next fakemcp.Handler) wire.Map {
				if _, asked := r.Session.Values.LoadOrStore("asked", true); !asked && r.Params.Has("requestState") {
					return invalid(r)
				}
				return next(r)
			}),
		},
	}
	for i := range all {
		all[i].setup = fakemcp.RoundTrips
	}
	return all
}
