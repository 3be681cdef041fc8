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
		"502":                          {Answer{Status: 502}, Gateway},
		"the server's own 502":         {failing(502, "-32603", "The API is down"), ""},
		"Cloudflare":                   {Answer{Status: 521}, Gateway},
		"500":                          {Answer{Status: 500}, ""},
		"401 for the credential":       {Answer{Status: 401, WithCredential: true}, Credential},
		"401 for none":                 {Answer{Status: 401}, ""},
		"401 for the scope":            {failing(401, "-32000", "Insufficient scope"), ""},
		"403 for the scope":            {failing(403, "-32000", "Needs the scope write"), Scope},
		"403 for the Origin":           {failing(403, "-32000", "Forbidden origin"), ""},
		"404 in a session":             {Answer{Status: 404, WithSession: true}, UnknownSession},
		"404 with no session":          {Answer{Status: 404}, ""},
		"404 for the method":           {failing(404, "-32601", "Method not found"), ""},
		"the TypeScript SDK's 400":     {failing(400, "-32000", "Server not initialized"), UnknownSession},
		"a second initialize":          {failing(400, "-32600", "Session already initialized"), ""},
	} {
		if got := c.answer.Kind(); got != c.want {
			t.Errorf("%s: %q, want %q", name, got, c.want)
		}
	}
}
