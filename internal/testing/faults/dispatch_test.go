package faults

import (
	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/testing/fakemcp"
)

// dispatchFaults spoil many answers at once, and each still has to be one finding.
func dispatchFaults() []fault {
	const unknown, notFound = "protocol/unknown-method", "jsonrpc-method-not-found"
	refusals := func(edit func(r *fakemcp.Request, response wire.Map)) func(*fakemcp.Server) {
		return func(s *fakemcp.Server) {
			s.Edit("", func(r *fakemcp.Request, response wire.Map) {
				if response["error"] != nil && r.IsRequest() {
					edit(r, response)
				}
			})
		}
	}
	recoded := func(change func(code int) int) func(*fakemcp.Server) {
		return refusals(func(_ *fakemcp.Request, response wire.Map) {
			code, _ := wire.JSON(wire.Encode(response)).Get("error", "code").Int()
			fakemcp.At(response, "error")["code"] = change(int(code))
		})
	}
	return []fault{
		{name: "one-code-for-all", rule: unknown, breaks: notFound, inject: recoded(func(int) int {
			return spec.CodeInternal
		})},
		{name: "positive-codes", rule: unknown, breaks: notFound, inject: recoded(func(code int) int { return -code })},
		{name: "never-invalid-params", rule: "protocol/invalid-params", breaks: "jsonrpc-invalid-params",
			inject: respell("-32602", "-32603")},
		{name: "errors-inside-results", rule: unknown, breaks: notFound, severity: analyzers.Error,
			inject: refusals(func(_ *fakemcp.Request, response wire.Map) {
				response["result"] = wire.Map{"error": response["error"]}
				delete(response, "error")
			})},
		{name: "errors-with-id-zero", rule: "protocol/response-id", breaks: "jsonrpc-response-id",
			severity: analyzers.Error, setup: fakemcp.Legacy,
			inject: refusals(func(_ *fakemcp.Request, response wire.Map) { response["id"] = 0 })},
		{name: "needs-params", rule: "protocol/optional-params", severity: analyzers.Error, setup: fakemcp.Legacy,
			inject: condition(func(r *fakemcp.Request) bool {
				return r.IsRequest() && !r.Params.Exists()
			}).gets(internalError)},
		{name: "prints-its-input", rule: "protocol/stdout-noise", breaks: "stdio-stdout-only-mcp",
			severity: analyzers.Error, inject: func(s *fakemcp.Server) {
				s.Around(func(r *fakemcp.Request, next fakemcp.Handler) wire.Map {
					if r.Method != "" {
						r.Write(r.JSON.Raw())
					}
					return next(r)
				})
			}},
		{name: "misreads-a-request", rule: "protocol/request-answered", breaks: "jsonrpc-request-answered",
			severity: analyzers.Error,
			inject: methodIs("prompts/list").legacy().gets(func(*fakemcp.Request) wire.Map {
				return wire.Map{"jsonrpc": "2.0", "id": nil,
					"error": wire.Map{"code": spec.CodeParse, "message": "Parse error"}}
			})},
		{name: "dies-on-notifications", rule: "protocol/server-survives", severity: analyzers.Error,
			setup:  fakemcp.Modern,
			inject: condition(func(r *fakemcp.Request) bool { return r.IsNotification() }).gets(death)},
		{name: "wants-initialize", rule: "protocol/no-prior-context", breaks: "stateless-no-prior-context",
			also: []string{unknown},
			inject: condition(func(r *fakemcp.Request) bool {
				return r.IsRequest() && r.Method != "server/discover"
			}).modern().gets(
				callFails(spec.CodeInvalidRequest, "Server not initialized"))},
	}
}
