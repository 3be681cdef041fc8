// Package disturbance recognises answers that say nothing about their request:
// they come from a rate limiter or a gateway, or are about the credential or the
// session. Capture repeats such a request, and analysis keeps it from the rules.
package disturbance

import (
	"slices"
	"strings"

	"github.com/probetape/probetape/internal/protocol/httpspec"
	"github.com/probetape/probetape/internal/protocol/oauthspec"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
)

// Kind is what kept a request from being served. The empty Kind is none.
type Kind string

// The kinds.
const (
	RateLimit Kind = "rate-limit"
	// Unavailable is a bare 503, which limiters and gateways both send.
	Unavailable Kind = "unavailable"
	// Gateway is a proxy that got no answer from the server behind it.
	Gateway Kind = "gateway"
	// Dropped is a socket that was closed with no response, as with nginx's status 444.
	Dropped Kind = "dropped"
	// Blocked is a 403 with no challenge and no JSON-RPC, as firewalls and some limiters send.
	Blocked Kind = "blocked"
	// Credential is a 401, or the like of a gateway, for a request that had the user's credential.
	Credential Kind = "credential"
	// Scope is a 403 that asks for a token with more scope.
	Scope Kind = "scope"
	// UnknownSession is a server that does not know the session that was issued.
	UnknownSession Kind = "unknown-session"
)

// Answer is what came back for one request. Status, Header and Body are empty on stdio.
type Answer struct {
	Status int
	Header httpspec.Header
	Body   string
	// Reply is the JSON-RPC response, if there was one.
	Reply wire.Message
	// Failed says that the HTTP request ended with no response.
	Failed bool

	// WithCredential and WithSession say that the request had the user's
	// credential, and the id of a session that the client has not ended.
	WithCredential, WithSession bool
}

// searched bounds the text in which words are looked for. An error page has them at its top.
const searched = 4 << 10

// Kind returns what the answer shows to have been in the request's way.
func (a Answer) Kind() Kind {
	isRPC := a.Reply.JSON.Has("jsonrpc")
	// A gateway that writes JSON-RPC errors has not read the request's id.
	ofServer := isRPC && a.Reply.ID.Kind() > wire.Null
	switch {
	case a.Failed:
		return Dropped
	case a.WithCredential && a.LeadsToLogin():
		return Credential
	case a.Status < httpspec.StatusBadRequest && !a.Reply.Failed():
	case a.limitsRate():
		return RateLimit
	case a.Status == httpspec.StatusServiceUnavailable && !ofServer && !a.says("upstream"):
		return Unavailable
	case (isGatewayStatus(a.Status) || a.Status == httpspec.StatusServiceUnavailable) && !ofServer,
		a.Status == httpspec.StatusInternalServerError && a.says("<center>nginx", "<center>openresty", "cloudflare"):
		return Gateway
	case a.Status == httpspec.StatusUnauthorized && a.WithCredential && !a.AsksForScope():
		return Credential
	case a.Status == httpspec.StatusForbidden && a.WithCredential && a.AsksForScope():
		return Scope
	case a.Status == httpspec.StatusForbidden && a.WithCredential && a.SaysExpired() && a.says("token"):
		return Credential
	case a.Status == httpspec.StatusForbidden && !isRPC && a.Header.Get("Www-Authenticate") == "":
		return Blocked
	case a.WithSession && a.lacksSession():
		return UnknownSession
	}
	return ""
}

// InReply reports whether the JSON-RPC error alone turns the request away, and not the HTTP status.
func (a Answer) InReply() bool {
	return a.Reply.Failed() && a.Status != httpspec.StatusTooManyRequests &&
		a.Status != httpspec.StatusServiceUnavailable
}

// isGatewayStatus includes Cloudflare's 520 to 530.
func isGatewayStatus(status int) bool {
	return status == httpspec.StatusBadGateway || status == httpspec.StatusGatewayTimeout ||
		status >= 520 && status <= 530
}

// limiterStatuses are 429, and the unofficial 420 and 509.
var limiterStatuses = []int{httpspec.StatusTooManyRequests, 420, 509}

func (a Answer) limitsRate() bool {
	data, unavailable := a.Reply.Error.Get("data"), a.Status == httpspec.StatusServiceUnavailable
	switch {
	case slices.Contains(limiterStatuses, a.Status), a.Reply.Code() == httpspec.StatusTooManyRequests,
		a.Header.Get("Retry-After") != "" && (a.Status == httpspec.StatusForbidden || unavailable):
		return true
	// These errors quote the request, and a tool or an argument may be named rate_limit.
	case a.isAboutRequest(), a.Status == httpspec.StatusNotFound:
		return false
	case data.Has("retryAfter"), data.Has("retry_after"), data.Has("retryAfterMs"),
		unavailable && a.Reply.Failed() && a.says("busy", "overloaded", "try again"):
		return true
	}
	return a.says("rate limit", "rate-limit", "ratelimitexceeded", "rate_limited", "rate_limit_e", "rate exceeded",
		"too many requests", "too many calls", "too_many_requests", "throttled", "throttling", "slow down",
		"request limit", "requests per ", "quota exceeded", "too frequent")
}

func (a Answer) isAboutRequest() bool {
	return slices.Contains([]int{spec.CodeMethodNotFound, spec.CodeInvalidParams}, a.Reply.Code())
}

func (a Answer) lacksSession() bool {
	switch a.Status {
	case httpspec.StatusNotFound:
		return a.says("session") || a.text() == "" || a.Reply.Code() == -32001
	case httpspec.StatusBadRequest:
		return a.says("session", "not initialized", "no transport") && !a.says("already")
	}
	return false
}

// Challenge returns the Bearer challenge, or nil.
func (a Answer) Challenge() oauthspec.Challenge {
	return oauthspec.Bearer(a.Header.Values("Www-Authenticate"))
}

// AsksForScope reports whether the answer says that the token has too little scope.
func (a Answer) AsksForScope() bool {
	challenge := a.Challenge()
	if challenge["error"] == "invalid_token" {
		return a.says("insufficient scope")
	}
	return challenge["error"] == "insufficient_scope" || a.says("insufficient_scope", "insufficient scope") ||
		a.Status == httpspec.StatusForbidden && (a.says("scope") && !a.IsPage() || len(challenge.Scopes()) > 0)
}

// RefusesToken reports whether the answer says that the token is no longer, or never was, valid.
func (a Answer) RefusesToken() bool {
	return a.Challenge()["error"] == "invalid_token" || a.SaysExpired()
}

// SaysExpired reports whether the answer speaks of an expired credential.
func (a Answer) SaysExpired() bool {
	return strings.Contains(strings.ToLower(a.Challenge()["error_description"]), "expired") || a.says("expired")
}

// LeadsToLogin reports whether the answer sends a browser to a login page.
func (a Answer) LeadsToLogin() bool {
	to, _, _ := strings.Cut(strings.ToLower(a.Header.Get("Location")), "?")
	if _, rest, absolute := strings.Cut(to, "//"); absolute {
		_, to, _ = strings.Cut(rest, "/")
	}
	return a.Status/100 == 3 && slices.ContainsFunc([]string{"login", "signin", "sign_in", "authorize", "oauth2"},
		func(word string) bool { return strings.Contains(to, word) })
}

// RefusesHost reports whether the answer turns down the Host or Origin header.
func (a Answer) RefusesHost() bool {
	if a.Status == httpspec.StatusMisdirectedRequest {
		return true
	}
	refused := a.Status == httpspec.StatusForbidden || a.Status == httpspec.StatusBadRequest
	return refused && (a.says("host header", "invalid host", "invalid hostname", "blocked host", "disallowedhost",
		"rebinding") || a.Status == httpspec.StatusForbidden && !a.IsPage() && a.hasWord("host", "hostname", "origin"))
}

// AsksForCredential reports whether the answer is about a missing or wrong credential.
func (a Answer) AsksForCredential() bool {
	if a.Status != httpspec.StatusForbidden {
		return a.Status == httpspec.StatusUnauthorized
	}
	return a.Header.Get("Www-Authenticate") != "" || !a.IsPage() && !a.RefusesHost() &&
		a.says("authenticat", "authoriz", "token", "key", "credential", "scope")
}

// IsPage reports whether the answer is a page for a browser, which no MCP server writes.
func (a Answer) IsPage() bool { return wire.MediaType(a.Header.Get("Content-Type")) == "text/html" }

func (a Answer) text() string {
	text := a.Body
	if a.Reply.Failed() {
		text = a.Reply.Error.Raw()
	}
	return strings.ToLower(text[:min(len(text), searched)])
}

func (a Answer) says(phrases ...string) bool {
	text := a.text()
	return slices.ContainsFunc(phrases, func(phrase string) bool { return strings.Contains(text, phrase) })
}

func (a Answer) hasWord(words ...string) bool {
	all := strings.FieldsFunc(a.text(), func(r rune) bool { return r < 'a' || r > 'z' })
	return slices.ContainsFunc(all, func(word string) bool { return slices.Contains(words, word) })
}

// LosesNewSession reports whether a refusal in a session that has served nothing shows
// that session to be lost. A server may also be made for one client at a time.
func (a Answer) LosesNewSession(probe spec.Probe) bool {
	return a.text() != "" &&
		!slices.Contains([]spec.Probe{spec.ProbeSecondClient, spec.ProbeSameID, spec.ProbeSameIDCall}, probe)
}

// RunsItem reports whether a method runs a tool, a resource or a prompt. Its error
// may be about a service behind that one item, and not about the server.
func RunsItem(method string) bool {
	return slices.Contains([]string{"tools/call", "resources/read", "prompts/get", "completion/complete"}, method)
}
