package faults

import (
	"net/http"

	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/testing/fakemcp"
)

func lifecycleFaults() []fault {
	granting := func(asked, granted spec.Revision) func(*fakemcp.Server) {
		return func(s *fakemcp.Server) {
			s.EditResult("initialize", func(r *fakemcp.Request, result wire.Map) {
				if r.Params.Get("protocolVersion").Str() == string(asked) {
					result["protocolVersion"] = granted
				}
			})
		}
	}
	return []fault{
		{rule: "protocol/version-offer", breaks: "init-version-counteroffer", severity: analyzers.Error,
			inject: granting(spec.UnknownRevision, spec.UnknownRevision)},
		{rule: "protocol/version-offer", breaks: "init-version-latest", severity: analyzers.Warning,
			inject: granting(spec.UnknownRevision, spec.Rev20241105)},
		{rule: "protocol/version-echo", breaks: "init-version-echo",
			inject: granting(spec.Rev20250326, spec.Rev20250618)},
		{rule: "protocol/no-early-requests", breaks: "init-no-early-requests", inject: func(s *fakemcp.Server) {
			s.Before("initialize", func(r *fakemcp.Request) {
				if r.Params.Has("capabilities", "roots") {
					r.Send(wire.Map{"jsonrpc": "2.0", "id": "early", "method": "roots/list"})
				}
			})
		}},
		{rule: "protocol/ping", breaks: "ping-empty-result", inject: methodIs("ping").gets(fakemcp.NotFound)},
		{name: "pong", rule: "protocol/ping", breaks: "ping-empty-result", inject: func(s *fakemcp.Server) {
			s.EditResult("ping", func(_ *fakemcp.Request, result wire.Map) { result["pong"] = true })
		}},
	}
}

func modernFaults() []fault {
	var (
		fromTheFuture condition = func(r *fakemcp.Request) bool {
			return r.Params.Get("_meta", spec.MetaVersion).Str() == string(spec.UnknownRevision)
		}
		noCapabilities condition = func(r *fakemcp.Request) bool { return r.IsRequest() && !r.Client.Exists() }
		anonymous      condition = func(r *fakemcp.Request) bool {
			return r.IsRequest() && !r.Params.Has("_meta", spec.MetaClientInfo)
		}
	)
	return []fault{
		{rule: "protocol/discover", breaks: "discover-implemented", setup: fakemcp.Modern,
			inject: methodIs("server/discover").gets(fakemcp.NotFound)},
		{name: "dual-era-without-discover", rule: "protocol/discover", breaks: "discover-implemented",
			severity: analyzers.Warning, inject: methodIs("server/discover").gets(fakemcp.NotFound)},
		{name: "dual-era-without-discover-over-http", rule: "protocol/discover", breaks: "discover-implemented",
			over: evidence.HTTP, inject: methodIs("server/discover").gets(fakemcp.NotFound)},
		{name: "no-supported-versions", rule: "protocol/discover", breaks: "discover-implemented",
			severity: analyzers.Error, inject: func(s *fakemcp.Server) {
				s.EditResult("server/discover", func(_ *fakemcp.Request, result wire.Map) {
					result["supportedVersions"] = []any{}
				})
			}},
		{rule: "protocol/unsupported-version", breaks: "version-unsupported-error", severity: analyzers.Warning,
			inject: fromTheFuture.refusedWith(spec.CodeInvalidParams)},
		{name: "serves-any-version", rule: "protocol/unsupported-version", breaks: "version-unsupported-error",
			severity: analyzers.Error, inject: func(s *fakemcp.Server) {
				s.Around(func(r *fakemcp.Request, next fakemcp.Handler) wire.Map {
					if fromTheFuture(r) {
						r.Params = wire.JSON(wire.Encode(wire.Map{"_meta": wire.Map{spec.MetaVersion: spec.Modern}}))
					}
					return next(r)
				})
			}},
		{rule: "protocol/versions-named", breaks: "version-named-to-legacy-client", setup: fakemcp.Modern,
			inject: methodIs("initialize").gets(fakemcp.NotFound)},
		{rule: "protocol/envelope-required", breaks: "meta-required-fields",
			inject: noCapabilities.modern().refusedWith(spec.CodeInternal)},
		{rule: "protocol/envelope-required", breaks: "meta-required-fields-400", over: evidence.HTTP,
			wrap: invalidParamsAs200},
		{rule: "protocol/client-info", breaks: "meta-client-info-optional", severity: analyzers.Error,
			inject: anonymous.modern().gets(internalError)},
		{rule: "protocol/client-info", breaks: "meta-client-info-inert", severity: analyzers.Warning,
			inject: func(s *fakemcp.Server) {
				s.EditResult("tools/list", func(r *fakemcp.Request, result wire.Map) {
					if r.Params.Get("_meta", spec.MetaClientInfo, "name").Str() == "another-client" {
						result["tools"] = []any{}
					}
				})
			}},
		{rule: "protocol/no-prior-context", breaks: "stateless-no-prior-context",
			inject: condition(func(r *fakemcp.Request) bool {
				return !discovered(r) && r.Method == "tools/list" && !fromTheFuture(r)
			}).modern().gets(internalError)},
	}
}

// discovered reports whether the process has seen server/discover, this message included.
func discovered(r *fakemcp.Request) bool {
	if r.Method == "server/discover" {
		r.Session.Values.Store("discovered", true)
	}
	_, seen := r.Session.Values.Load("discovered")
	return seen
}

// lateStatus holds a status back until the body is known.
type lateStatus struct {
	http.ResponseWriter
	status int
}

func (w *lateStatus) Unwrap() http.ResponseWriter { return w.ResponseWriter }

func (w *lateStatus) WriteHeader(status int) {
	if w.status = status; status != http.StatusBadRequest {
		w.ResponseWriter.WriteHeader(status)
	}
}

func (w *lateStatus) Write(body []byte) (int, error) {
	if w.status == http.StatusBadRequest && wire.ReadMessage(wire.JSON(string(body))).Code() != spec.CodeInvalidParams {
		w.ResponseWriter.WriteHeader(w.status)
	}
	w.status = 0
	return w.ResponseWriter.Write(body)
}

func invalidParamsAs200(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		next.ServeHTTP(&lateStatus{ResponseWriter: w}, r)
	})
}
