package disturbance

import (
	"testing"

	"github.com/probetape/probetape/internal/protocol/httpspec"
	"github.com/probetape/probetape/internal/protocol/wire"
)

func TestKind(t *testing.T) {
	failing := func(status int, code, message string) Answer {
		return Answer{Status: status, WithSession: true, WithCredential: true, Reply: wire.ReadMessage(
			wire.JSON(`{"jsonrpc":"2.0","id":1,"error":{"code":` + code + `,"message":"` + message + `"}}`))}
	}
	redirect := func(to string) Answer {
		return Answer{Status: 302, WithCredential: true, Header: httpspec.Header{"Location": {to}}}
	}
	wait := httpspec.Header{"Retry-After": {"1"}}
	for name, c := range map[string]struct {
		answer Answer
		want   Kind
	}{
		"served, with such words":      {Answer{Status: 200, Body: "rate limit"}, ""},
		"429":                          {Answer{Status: 429}, RateLimit},
		"503 with a wait":              {Answer{Status: 503, Header: wait}, RateLimit},
		"403 that speaks of a limit":   {Answer{Status: 403, Body: "API rate limit exceeded"}, RateLimit},
		"an error on stdio":            {failing(0, "-32000", "Too Many Requests"), RateLimit},
		"an error with the code 429":   {failing(200, "429", "no"), RateLimit},
		"a limit under invalid params": {failing(200, "-32602", "Unknown argument: rate limit"), ""},
		"another limit":                {failing(200, "-32000", "Size limit exceeded"), ""},
		"a bare 503":                   {Answer{Status: 503}, Unavailable},
		"the server's own 503":         {failing(503, "-32603", "The database is down"), ""},
		"Envoy's 503":                  {Answer{Status: 503, Body: "no healthy upstream"}, Gateway},
		"a server that is busy":        {failing(503, "-32000", "Server busy"), RateLimit},
		"a wait in the error":          {failing(200, `-32029,"data":{"retryAfter":2}`, "No"), RateLimit},
		"420":                          {Answer{Status: 420}, RateLimit},
		"400 that speaks of a limit":   {Answer{Status: 400, Body: "ThrottlingException"}, RateLimit},
		"404 that quotes such words":   {Answer{Status: 404, Body: "Cannot POST /rate-limit"}, ""},
		"a gateway's JSON-RPC": {Answer{Status: 502, Reply: wire.ReadMessage(wire.JSON(
			`{"jsonrpc":"2.0","id":null,"error":{"code":-32603,"message":"Bad gateway"}}`))}, Gateway},
		"nginx's 500":              {Answer{Status: 500, Body: "<center>nginx</center>"}, Gateway},
		"a bare 403":               {Answer{Status: 403}, Blocked},
		"403 for an expired token": {Answer{Status: 403, WithCredential: true, Body: "Token expired"}, Credential},
		"403 for an expired trial": {failing(403, "-32000", "The trial has expired"), ""},
		"a redirect to a login":    {redirect("https://a.example/oauth2/start"), Credential},
		"a host of that name":      {redirect("https://login.example/mcp/?to=login"), ""},
		"502":                      {Answer{Status: 502}, Gateway},
		"the server's own 502":     {failing(502, "-32603", "The API is down"), ""},
		"Cloudflare":               {Answer{Status: 521}, Gateway},
		"500":                      {Answer{Status: 500}, ""},
		"401 for the credential":   {Answer{Status: 401, WithCredential: true}, Credential},
		"401 for none":             {Answer{Status: 401}, ""},
		"401 for the scope":        {failing(401, "-32000", "Insufficient scope"), ""},
		"403 for the scope":        {failing(403, "-32000", "Needs the scope write"), Scope},
		"403 for the Origin":       {failing(403, "-32000", "Forbidden origin"), ""},
		"404 in a session":         {Answer{Status: 404, WithSession: true}, UnknownSession},
		"404 with no session":      {Answer{Status: 404}, ""},
		"404 for the method":       {failing(404, "-32601", "Method not found"), ""},
		"the TypeScript SDK's 400": {failing(400, "-32000", "Server not initialized"), UnknownSession},
		"a second initialize":      {failing(400, "-32600", "Session already initialized"), ""},
	} {
		if got := c.answer.Kind(); got != c.want {
			t.Errorf("%s: %q, want %q", name, got, c.want)
		}
	}
}
