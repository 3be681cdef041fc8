package scenario

import (
	"testing"

	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/wire"
)

func TestWhichErrorsDenyAccess(t *testing.T) {
	for want, texts := range map[evidence.SampleStatus][]string{
		evidence.SampleWarn: {
			"401", "401 Unauthorized", "HTTP 403", "Request failed with status code 401", "Error: 403",
			`{"status": 401}`, "GitHub API error (403): no", "UnauthorizedError: token expired", "Forbidden",
			"403 Client Error for url", "access is forbidden for this user", "HTTP/1.1 401", "unauthorised",
		},
		evidence.SampleFail: {
			"no ticket 401", "ticket #401 does not exist", "order 84012 failed", "took 401 ms", "version 1.403.2",
			"TypeError: x is undefined\n    at get (/app/server.js:401:7)", `File "server.py", line 401, in get`,
			"syntax error on line 403", "forbidden character in the name", "the disk is full", `{"id": 401}`,
			"boom\n    at unauthorizedHandler (a.js:1:1)",
		},
	} {
		for _, text := range texts {
			if got := failing(text).Status(nil); got != want {
				t.Errorf("%q is %s, want %s", text, got, want)
			}
		}
	}
}

func TestAnErrorThatQuotesTheRequestDeniesNothing(t *testing.T) {
	for text, want := range map[string]evidence.SampleStatus{
		"not found (401)":          evidence.SampleFail,
		"no such word: forbidden":  evidence.SampleFail,
		"ticket 401: HTTP 401":     evidence.SampleWarn,
		"forbidden":                evidence.SampleWarn,
		"upstream said 402, sorry": evidence.SampleWarn,
	} {
		a := failing(text)
		a.Params = wire.JSON(`{"arguments":{"id":401,"word":"forbidden"}}`)
		if got := a.Status([]string{"402"}); got != want {
			t.Errorf("%q is %s, want %s", text, got, want)
		}
	}
}

func TestOnlyARefusalIsTheExpectedFailure(t *testing.T) {
	for name, c := range map[string]struct {
		answer Answer
		want   Verdict
	}{
		"an error result":    {failing("no"), Holds},
		"a JSON-RPC error":   {Answer{Error: wire.JSON(`{"code":-32602,"message":"no"}`)}, Holds},
		"HTTP 400":           {Answer{HTTPStatus: 400, Trouble: "bad input"}, Holds},
		"a result":           {saying("no"), Broken},
		"a hang":             {Answer{Trouble: TimedOut}, Broken},
		"a crash":            {Answer{Trouble: NoAnswer}, Broken},
		"an empty response":  {Answer{}, Broken},
		"a gateway's error":  {Answer{HTTPStatus: 502, Trouble: "Bad Gateway"}, Broken},
		"a lost session":     {Answer{HTTPStatus: 404, Trouble: NoAnswer}, Broken},
		"a rate limit":       {Answer{HTTPStatus: 429, Trouble: NoAnswer}, Broken},
		"a refused password": {Answer{HTTPStatus: 401, Trouble: NoAnswer}, Broken},
	} {
		if got := only(t, c.answer, evidence.Expect{Status: evidence.SampleFail}, Values{}); got.Verdict != c.want {
			t.Errorf("%s: %s", name, got.Verdict)
		}
	}
}
