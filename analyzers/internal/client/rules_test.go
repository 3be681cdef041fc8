package client_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/testing/golden"
)

var (
	called     = lines(listed, "> "+call, "< "+sum)
	asked      = lines(listed, "> "+call, `< {@"id":9,`+form+`}`)
	consent    = `> {@"id":9,"result":{"action":"accept","content":{}}}`
	elicited   = lines(asked, consent, "< "+sum)
	pinged     = lines(opened, `< {@"id":9,"method":"ping"}`)
	overHTTP   = lines(openedHTTP, inSession+list, "200 JSON | "+listing)
	routedCall = modernPost + "Mcp-Method: tools/call; Mcp-Name: add; Mcp-Param-N: 1 | " + modernCall
	routed     = lines(listedModernHTTP, routedCall, "200 JSON | "+modernSum)
	waiting    = lines(listedModern, "> "+with(modernCall, `"id":2`, `"id":3`), `< {@"id":3,"result":{`+serverInfo+
		`,"resultType":"input_required","requestState":"s1","inputRequests":{"q":{`+form+`}}}}`)
	retry = "> " + with(modernCall, `"name"`,
		`"requestState":"s1","inputResponses":{"q":{"action":"decline"}},"name"`)
	retried = lines(waiting, retry, "< "+modernSum)
)

func refusedHTTP(request, status string) string {
	return lines(openedHTTP, request, status+" JSON | "+refusal(1, -32000))
}

func sessionless(transcript string) string { return strings.ReplaceAll(transcript, "; SESSION", "") }

func misrouted(old, replacement string) string {
	return lines(listedModernHTTP, with(routedCall, old, replacement), "400 JSON | "+refusal(2, -32020))
}

// violations pairs sessions in which the client errs with one in which it does not.
var violations = []struct {
	rule, subject string
	severity      analyzers.Severity
	right, wrong  string
}{
	{"valid-messages", "framing", analyzers.Error, called,
		lines(listed, "> debug: calling add", `< {@"error":{"code":-32700,"message":"No."}}`)},
	{"valid-messages", "framing", analyzers.Error, called, lines("> Content-Length: 2", "> {}x")},
	{"valid-messages", "framing", analyzers.Error, overHTTP, lines(openedHTTP, inSession, "400")},
	{"valid-messages", "jsonrpc", analyzers.Error, called,
		lines(opened, `> {"id":1,"method":"tools/list"}`, "< "+refusal(1, -32600))},
	{"valid-messages", "method", analyzers.Error, called, lines(opened, `> {@"id":1}`)},
	{"valid-messages", "params", analyzers.Warning, called,
		lines(opened, "> "+with(list, "}", `,"params":[]}`), "< "+listing)},
	{"valid-messages", "id", analyzers.Error, called, lines(opened, "> "+with(list, "1", "null"))},
	{"valid-messages", "batch", analyzers.Error, called, lines(opened, "> ["+list+"]")},
	{"valid-messages", "encoding", analyzers.Warning, called, with(called, `"name":"c"`, "\"name\":\"\xe9\"")},

	{"handshake", "initialize", analyzers.Error, called, lines("> "+list, "< "+refusal(1, -32600), opened)},
	{"handshake", "initialize", analyzers.Error, called,
		lines("> "+initialize, "> "+list, "< "+refusal(1, -32602), "< "+welcome)},
	{"handshake", "initialize", analyzers.Error, overHTTP,
		lines("POST ACCEPT | "+list, "400 JSON | "+refusal(1, -32000))},
	{"handshake", "notifications/initialized", analyzers.Error, called,
		lines(greeted, "> "+list, "< "+refusal(1, -32602))},
	{"handshake", "notifications/initialized", analyzers.Warning, called, lines(greeted, "> "+list, "< "+listing)},

	{"request-meta", "io.modelcontextprotocol/clientCapabilities", analyzers.Error, retried,
		lines(listedModern, "> "+with(modernCall, ",CAPABILITIES", ""), "< "+refusal(2, -32602))},
	{"request-meta", "io.modelcontextprotocol/protocolVersion", analyzers.Error, retried,
		lines(listedModern, "> "+call, "< "+refusal(2, -32602))},

	{"request-ids", "id", analyzers.Warning, called, lines(listed, "> "+list, "< "+listing)},
	{"request-ids", "id", analyzers.Error, called,
		lines(listed, "> "+call, `> {@"id":2,"method":"ping"}`, `< {@"id":2,"result":{}}`, "< "+sum)},
	{"request-ids", "id", analyzers.Error, listedModern + listedModern,
		lines(listedModern, "> "+modernCall, "> "+modernCall, "< "+modernSum)},

	{"request-params", "tools/call /name", analyzers.Error, called,
		lines(listed, "> "+with(call, `"name"`, `"tool"`), "< "+refusal(2, -32602))},
	{"request-params", "initialize /clientInfo", analyzers.Error, called,
		lines("> "+with(initialize, "clientInfo", "info"), "< "+refusal(0, -32602))},

	{"declared-capabilities", "prompts", analyzers.Warning, called,
		lines(listed, `> {@"id":2,"method":"prompts/list"}`, "< "+refusal(2, -32601))},
	{
		"declared-capabilities", "roots.listChanged", analyzers.Warning,
		lines(opened, `> {@"method":"notifications/roots/list_changed"}`),
		lines(with(opened, `"roots":{"listChanged":true}`, `"roots":{}`),
			`> {@"method":"notifications/roots/list_changed"}`),
	},

	{"tool-arguments", "tool:add", analyzers.Warning, called,
		lines(listed, "> "+with(call, `"n":1`, `"n":"1"`), "< "+refusal(2, -32602))},
	{"tool-arguments", "tool:add", analyzers.Warning, called,
		lines(listed, "> "+with(call, `,"arguments":{"n":1}`, ""), "< "+with(sum, "[]", `[],"isError":true`))},
	{"tool-arguments", "tool:plus", analyzers.Warning, called,
		lines(listed, "> "+with(call, "add", "plus"), "< "+refusal(2, -32602))},

	{"request-state", "tools/call", analyzers.Error, retried,
		lines(waiting, with(retry, "s1", "s2"), "< "+refusal(2, -32602))},
	{"request-state", "tools/call", analyzers.Error, retried,
		lines(waiting, with(retry, `"requestState":"s1",`, ""), "< "+refusal(2, -32602))},

	{"answers-server", "elicitation/create", analyzers.Error, elicited, lines(asked, "+ 61s")},
	{"answers-server", "elicitation/create", analyzers.Error, elicited,
		lines(asked, "> "+refusal(9, -32601), "< "+refusal(2, -32603))},
	{"answers-server", "ping", analyzers.Error, lines(pinged, `> {@"id":9,"result":{}}`),
		lines(pinged, "> "+list, "< "+listing, "> "+call, "< "+sum)},

	{"valid-answers", "elicitation/create", analyzers.Error, elicited, with(elicited, `"action":"accept",`, "")},
	{"valid-answers", "id", analyzers.Error, elicited, lines(asked, with(consent, "9", `"9"`), "+ 61s")},

	{"content-headers", "Accept", analyzers.Error, overHTTP,
		refusedHTTP(with(inSession, "ACCEPT", "JSON; Accept: application/json")+list, "406")},
	{"content-headers", "Content-Type", analyzers.Error, overHTTP,
		refusedHTTP(with(inSession, "ACCEPT", "Accept: text/event-stream,application/json")+list, "415")},

	{"session-header", "Mcp-Session-Id", analyzers.Error, overHTTP,
		refusedHTTP(with(inSession, "SESSION; ", "")+list, "400")},
	{"session-header", "ended session", analyzers.Error, overHTTP,
		lines(openedHTTP, "DELETE SESSION; Mcp-Protocol-Version: 2025-11-25", "200", inSession+list, "404")},

	{"version-header", "Mcp-Protocol-Version", analyzers.Error, overHTTP,
		refusedHTTP(with(inSession, "2025-11-25", "2025-01-01")+list, "400")},
	{"version-header", "Mcp-Protocol-Version", analyzers.Warning, overHTTP,
		with(overHTTP, "; Mcp-Protocol-Version: 2025-11-25", "")},
	{"version-header", "Mcp-Protocol-Version", analyzers.Error, sessionless(overHTTP),
		sessionless(refusedHTTP(with(inSession, "2025-11-25", "2025-01-01")+list, "400"))},
	{"version-header", "Mcp-Protocol-Version", analyzers.Error, routed,
		misrouted("Mcp-Protocol-Version: 2026-07-28; ", "")},

	{"routing-headers", "Mcp-Method", analyzers.Error, routed, misrouted("Mcp-Method: tools/call; ", "")},
	{"routing-headers", "Mcp-Name", analyzers.Error, with(routed, "Mcp-Name: add", "Mcp-Name: =?base64?YWRk?="),
		misrouted("Mcp-Name: add", "Mcp-Name: plus")},
	{"routing-headers", "Mcp-Param-N", analyzers.Error, routed, misrouted("; Mcp-Param-N: 1", "")},
}

// judge returns one rule's result, and fails the test where any other rule
// holds something against the client or against the server's protocol.
func judge(t *testing.T, ev *evidence.ProbeEvidence, id string) (own analyzers.Result) {
	t.Helper()
	report, err := analyzers.Analyze(ev, analyzers.Policy{Only: []string{"client", "protocol"}})
	if err != nil {
		t.Fatal(err)
	}
	for _, r := range report.Results {
		if r.Rule == id {
			own = r
		} else if r.Status == analyzers.Crashed || slices.ContainsFunc(r.Findings, func(f analyzers.Finding) bool {
			return f.Severity != analyzers.Info
		}) {
			t.Errorf("%s is %s: %s%+v", r.Rule, r.Status, r.Reason, r.Findings)
		}
	}
	return own
}

func TestViolationsAreTheClientsAlone(t *testing.T) {
	var said strings.Builder
	defer func() { golden.File(t, "testdata/findings.txt", said.String()) }()
	for _, l := range violations {
		t.Run(l.rule+" "+l.subject, func(t *testing.T) {
			id := "client/" + l.rule
			if r := judge(t, recorded(l.right), id); r.Status != analyzers.Passed {
				t.Errorf("the right session is %s: %s%+v", r.Status, r.Reason, r.Findings)
			}
			r := judge(t, recorded(l.wrong), id)
			said.WriteString(id + " " + golden.Result(r))
			if len(r.Findings) != 1 || r.Findings[0].Subject != l.subject || r.Findings[0].Severity != l.severity ||
				r.Owner != analyzers.OwnerClient {
				t.Errorf("the wrong session is %s: %s%+v", r.Status, r.Reason, r.Findings)
			}
		})
	}
}

func TestOddSessionsWithoutAViolation(t *testing.T) {
	for name, transcript := range map[string]string{
		"requests piped in at once": lines("> "+initialize, "> "+confirm, "> "+list, "> "+call, "< "+welcome,
			"< "+listing, "< "+sum),
		"discover, then initialize": lines(`> {@"id":0,"method":"server/discover","params":{`+meta+`}}`,
			"< "+refusal(0, -32601), called),
		"a user who leaves a form open": lines(asked, "+ 20s"),
		"a question as the client leaves": lines(opened, "> "+list, `< {@"id":9,"method":"roots/list"}`, "> "+call,
			"< "+listing, "< "+sum),
		"a question that is withdrawn": lines(asked,
			`< {@"method":"notifications/cancelled","params":{"requestId":9}}`, "< "+sum, "+ 5m"),
		"a refusal to fill in a form": lines(asked, "> "+refusal(9, -1), "< "+sum),
		"a tool that has changed": lines(listed, `< {@"method":"notifications/tools/list_changed"}`,
			"> "+with(call, `"n"`, `"m"`), "< "+sum),
		"an argument that was redacted": with(called, `"n":1`, `"n":"REDACTED-credential"`),
		"a request sent again after 503": lines(openedHTTP, inSession+list, "503", inSession+list,
			"200 JSON | "+listing),
		"a session older than the tape":  lines(inSession+list, "200 JSON | "+listing),
		"a session that the server lost": lines(inSession+list, "404"),
		"two clients with the same ids":  listedModernHTTP + listedModernHTTP,
	} {
		t.Run(name, func(t *testing.T) { judge(t, recorded(transcript), "") })
	}
}

func TestAViolationDoesNotHideTheServersFault(t *testing.T) {
	unconfirmed := lines(greeted, "> "+list, `< {@"id":1,"result":{"tools":{}}}`)
	report, err := analyzers.Analyze(recorded(unconfirmed), analyzers.Policy{})
	if err != nil {
		t.Fatal(err)
	}
	blamed := map[bool]bool{}
	for _, r := range report.Results {
		if slices.ContainsFunc(r.Findings, func(f analyzers.Finding) bool { return f.Severity != analyzers.Info }) {
			blamed[r.Owner == analyzers.OwnerClient] = true
		}
	}
	if !blamed[true] || !blamed[false] {
		t.Errorf("the client is blamed: %t, and the server: %t", blamed[true], blamed[false])
	}
}

func TestEveryRuleNeedsAClientsSession(t *testing.T) {
	rules, err := analyzers.Rules("client")
	if err != nil {
		t.Fatal(err)
	}
	tested := map[string]bool{}
	for _, l := range violations {
		id, probed := "client/"+l.rule, recorded(l.right)
		tested[id], probed.Recorded = true, false
		for name, ev := range map[string]*evidence.ProbeEvidence{"probes": probed, "no traffic": recorded("")} {
			report, err := analyzers.Analyze(ev, analyzers.Policy{Only: []string{id}})
			if err != nil {
				t.Fatal(err)
			}
			if status := report.Results[0].Status; status != analyzers.NotApplicable &&
				(name == "probes" || status != analyzers.NotMeasured) {
				t.Errorf("with %s, %s is %s", name, id, status)
			}
		}
	}
	for _, r := range rules {
		if !tested[r.ID] {
			t.Errorf("no session fails %s", r.ID)
		}
	}
}
