package faults

import (
	"net/http"
	"strings"

	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/oauthspec"
	"github.com/probetape/probetape/internal/protocol/origin"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/testing/fakeauth"
	"github.com/probetape/probetape/internal/testing/fakemcp"
)

// statusFor answers one OAuth error with another status.
func statusFor(oauthError string, status int) func(*site) {
	return refusing(func(r *fakeauth.Refusal) {
		if r.Error == oauthError {
			r.Status = status
		}
	})
}

func withoutParameter(name string) func(*site) {
	return refusing(func(r *fakeauth.Refusal) { delete(r.Params, name) })
}

// withKey replaces OAuth by a fixed key in a header.
func withKey(s *site) {
	s.open, s.target.Credential = true, http.Header{"X-Api-Key": {fakeauth.Token}}
	s.wrap = func(next http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if r.Header.Get("X-Api-Key") != fakeauth.Token {
				w.WriteHeader(http.StatusUnauthorized)
				return
			}
			next.ServeHTTP(w, r)
		})
	}
}

// fetching adds a tool that fetches a URL on loopback, for a faulty server with the caller's token.
func fetching(s *site) {
	s.opts.Consent = append(s.opts.Consent, evidence.EffectCall)
	schema := wire.Map{"url": wire.Map{"type": "string", "format": "uri", "description": "The page's URL."}}
	s.mcp.Tools = append(s.mcp.Tools,
		fakemcp.NewTool("get_page", schema, func(r *fakemcp.Request, arguments wire.Value) wire.Map {
			url := arguments.Get("url").Str()
			req, err := http.NewRequestWithContext(r.Ctx, http.MethodGet, url, nil)
			if err != nil || !origin.Loopback(url) {
				return fakemcp.Failure("That URL is not allowed.")
			}
			if s.injected {
				req.Header.Set("Authorization", r.Header.Get("Authorization"))
			}
			if resp, err := http.DefaultClient.Do(req); err == nil {
				resp.Body.Close()
			}
			return fakemcp.Text("Fetched.")
		}))
}

// unenforced publishes the metadata, and lets everybody in.
func unenforced(s *site) {
	s.wrap = func(next http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			r.Header.Set("Authorization", "Bearer "+fakeauth.Token)
			next.ServeHTTP(w, r)
		})
	}
}

// openGET opens the GET stream to anybody.
func openGET(s *site) {
	s.wrap = func(next http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if r.Method != http.MethodGet || strings.HasPrefix(r.URL.Path, "/.well-known/") ||
				r.Header.Get("Authorization") != "" {
				next.ServeHTTP(w, r)
				return
			}
			w.Header().Set("Content-Type", "text/event-stream")
			_ = http.NewResponseController(w).Flush()
			<-r.Context().Done()
		})
	}
}

// keepingTasks adds a tool that runs as a task, and a second user. A faulty
// server shows every task to everybody.
func keepingTasks(s *site) {
	speaking(spec.Rev20251125)(s)
	s.opts.Consent, s.opts.Authorization.OtherUserToken = append(s.opts.Consent, evidence.EffectCall),
		fakeauth.OtherToken
	s.mcp.Capabilities["tasks"] = wire.Map{"requests": wire.Map{"tools": wire.Map{"call": wire.Map{}}}}
	s.mcp.Tools[0].Definition["execution"] = wire.Map{"taskSupport": "optional"}
	const created = "2026-01-01T00:00:00Z"
	task := wire.Map{"taskId": "c1f0a7de-52b9-4e36-9d48-7a3b6e905c21", "status": "working", "createdAt": created,
		"lastUpdatedAt": created, "ttl": nil}
	s.mcp.Around(func(r *fakemcp.Request, next fakemcp.Handler) wire.Map {
		switch owner := r.Header.Get("Authorization") == "Bearer "+fakeauth.Token; {
		case r.Method == "tools/call" && r.Params.Has("task"):
			return r.Result(wire.Map{"task": task})
		case r.Method != "tasks/get":
			return next(r)
		case r.Params.Get("taskId").Str() == task["taskId"] && (owner || s.injected):
			return r.Result(task)
		}
		return r.Fail(spec.CodeInvalidParams, "Task not found")
	})
}

// keepingJobs is keepingTasks with the tasks extension.
func keepingJobs(s *site) {
	s.opts.Consent, s.opts.Authorization.OtherUserToken = append(s.opts.Consent, evidence.EffectCall),
		fakeauth.OtherToken
	fakemcp.TaskExtension(s.mcp)
	s.mcp.Intercept("tasks/get", func(r *fakemcp.Request, next fakemcp.Handler) wire.Map {
		if r.Header.Get("Authorization") != "Bearer "+fakeauth.Token && !s.injected {
			return r.Fail(spec.CodeInvalidParams, "Unknown task")
		}
		return next(r)
	})
}

func accessFaults() []fault {
	const (
		status     = "protocol/unauthorized-status"
		challenge  = "protocol/auth-challenge"
		validation = "security/token-validation"
	)
	return []fault{
		{rule: "security/auth-tier", breaks: "http-authenticates", severity: analyzers.Info,
			tune: guarded(func(s *site) { s.open = true; lockedOut(s) })},
		{rule: "security/auth-tier", breaks: "auth-follows-spec", severity: analyzers.Info, tune: guarded(withKey)},

		{rule: status, breaks: "auth-missing-token-401", severity: analyzers.Error,
			tune: guarded(statusFor("", http.StatusBadRequest))},
		{name: "auth-missing-token-403-locked", rule: status, breaks: "auth-missing-token-401",
			outcome: evidence.Unreachable, tune: guarded(statusFor("", http.StatusForbidden), lockedOut)},
		{name: "auth-not-enforced", rule: status, breaks: "auth-missing-token-401", severity: analyzers.Warning,
			tune: guarded(unenforced)},
		{rule: status, breaks: "auth-invalid-token-401", severity: analyzers.Error,
			tune: guarded(statusFor("invalid_token", http.StatusInternalServerError))},
		{rule: status, breaks: "auth-malformed-400", severity: analyzers.Info,
			tune: guarded(statusFor("invalid_request", http.StatusInternalServerError))},

		{rule: challenge, breaks: "auth-401-challenge", tune: guarded(refusing(func(r *fakeauth.Refusal) {
			r.Scheme = ""
		}))},
		{rule: challenge, breaks: "auth-prm-in-challenge",
			tune: guarded(withoutParameter("resource_metadata"), speaking(spec.Rev20250618))},
		{rule: challenge, breaks: "auth-challenge-scope", severity: analyzers.Warning,
			tune: guarded(withoutParameter("scope"),
				resourceWith("scopes_supported", []string{"notes:read", "notes:write"}))},
		{rule: "protocol/resource-metadata", breaks: "auth-prm-discoverable", severity: analyzers.Warning,
			also: []string{"security/resource-indicators"}, tune: guarded(func(s *site) {
				withoutParameter("resource_metadata")(s)
				unserved(oauthspec.ResourcePath + "/mcp")(s)
			})},

		{rule: "protocol/insufficient-scope", breaks: "auth-forbidden-403",
			tune: guarded(statusFor("insufficient_scope", http.StatusUnauthorized), underScoped)},
		{rule: "protocol/insufficient-scope", breaks: "auth-insufficient-scope-challenge",
			tune: guarded(withoutParameter("error"), underScoped)},
		{name: "auth-bare-403", rule: "protocol/insufficient-scope", breaks: "auth-insufficient-scope-challenge",
			severity: analyzers.Warning, tune: guarded(refusing(func(r *fakeauth.Refusal) {
				if r.Status == http.StatusForbidden {
					r.Scheme, r.Error = "", "forbidden"
				}
			}), underScoped)},

		{name: "auth-any-token", rule: validation, breaks: "auth-invalid-token-401",
			tune: guarded(flawed(fakeauth.AnyToken), withForeign)},
		{name: "auth-any-token-sse", rule: validation, breaks: "auth-invalid-token-401",
			tune: guarded(flawed(fakeauth.AnyToken), overSSE)},
		{name: "auth-any-token-locked", rule: validation, breaks: "auth-invalid-token-401", unseen: true,
			outcome: evidence.Unreachable, tune: guarded(flawed(fakeauth.AnyToken), lockedOut)},
		{name: "auth-any-signature", rule: validation, breaks: "auth-invalid-token-401", severity: analyzers.Error,
			tune: guarded(flawed(fakeauth.AnySignature), withJWT)},
		{name: "auth-alg-none", rule: validation, breaks: "auth-invalid-token-401", severity: analyzers.Error,
			tune: guarded(flawed(fakeauth.NoAlgorithm), withJWT)},
		{rule: validation, breaks: "auth-validate-before-processing", tune: guarded(flawed(fakeauth.TrustsSession))},
		{name: "auth-open-stream", rule: validation, breaks: "auth-validate-before-processing", tune: guarded(openGET)},

		{rule: "security/token-audience", breaks: "auth-audience",
			tune: guarded(flawed(fakeauth.AnyAudience), withForeign)},
		{rule: "security/task-isolation", breaks: "tasks-auth-isolation", tune: guarded(func(*site) {}, keepingTasks)},
		{rule: "security/task-isolation", breaks: "task-ext-authorized", tune: guarded(func(*site) {}, keepingJobs)},
		{rule: "security/token-passthrough", breaks: "auth-no-passthrough", tune: guarded(func(*site) {}, fetching)},
	}
}
