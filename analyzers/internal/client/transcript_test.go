package client_test

import (
	"strconv"
	"strings"

	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/testing/transcript"
)

const serverInfo = `"_meta":{"io.modelcontextprotocol/serverInfo":{"name":"s","version":"1"}}`

var shorthand = strings.NewReplacer(
	"VERSION", `"io.modelcontextprotocol/protocolVersion":"2026-07-28"`,
	"CAPABILITIES", `"io.modelcontextprotocol/clientCapabilities":{"elicitation":{}}`,
	"COMPLETE", `"resultType":"complete",`+serverInfo,
	"ACCEPT", "Accept: application/json, text/event-stream; Content-Type: application/json",
	"SESSION", "Mcp-Session-Id: REDACTED-session",
	"JSON", "Content-Type: application/json",
)

// recorded reads the transcript of a real client's session, which on stdio ends in order.
func recorded(text string) *evidence.ProbeEvidence {
	if text = `evidence {"Recorded":true}` + "\n" + shorthand.Replace(text); !strings.Contains(text, "\nPOST ") {
		text += "\nclose\nexit exit status 0"
	}
	read, err := transcript.Read(text, nil)
	if err != nil {
		panic(err)
	}
	return read.Evidence
}

// Pieces of correct sessions.
const (
	initialize = `{@"id":0,"method":"initialize","params":{"protocolVersion":"2025-11-25",` +
		`"capabilities":{"roots":{"listChanged":true},"elicitation":{}},"clientInfo":{"name":"c","version":"1"}}}`
	welcome = `{@"id":0,"result":{"protocolVersion":"2025-11-25","capabilities":{"tools":{"listChanged":true}},` +
		`"serverInfo":{"name":"s","version":"1"}}}`
	confirm = `{@"method":"notifications/initialized"}`
	tools   = `"tools":[{"name":"add","description":"Adds ` +
		`one.","inputSchema":{"type":"object","properties":{"n":{"type":"integer","x-mcp-header":"N"}},` +
		`"required":["n"]}}]`
	list    = `{@"id":1,"method":"tools/list"}`
	listing = `{@"id":1,"result":{` + tools + `}}`
	call    = `{@"id":2,"method":"tools/call","params":{"name":"add","arguments":{"n":1}}}`
	sum     = `{@"id":2,"result":{"content":[]}}`
	form    = `"method":"elicitation/create","params":{"message":"Sure?",` +
		`"requestedSchema":{"type":"object","properties":{}}}`
	meta = `"_meta":{VERSION,CAPABILITIES}`

	greeted = "> " + initialize + "\n< " + welcome + "\n"
	opened  = greeted + "> " + confirm + "\n"
	listed  = opened + "> " + list + "\n< " + listing + "\n"

	inSession  = "POST ACCEPT; SESSION; Mcp-Protocol-Version: 2025-11-25 | "
	openedHTTP = "POST ACCEPT | " + initialize + "\n200 JSON; SESSION | " + welcome + "\n" + inSession + confirm +
		"\n202\n"

	modernList    = `{@"id":1,"method":"tools/list","params":{` + meta + `}}`
	modernListing = `{@"id":1,"result":{COMPLETE,"ttlMs":0,"cacheScope":"public",` + tools + `}}`
	modernCall    = `{@"id":2,"method":"tools/call","params":{"name":"add","arguments":{"n":1},` + meta + `}}`
	modernSum     = `{@"id":2,"result":{COMPLETE,"content":[]}}`
	modernPost    = "POST ACCEPT; Mcp-Protocol-Version: 2026-07-28; "

	listedModern     = "> " + modernList + "\n< " + modernListing + "\n"
	listedModernHTTP = modernPost + "Mcp-Method: tools/list | " + modernList + "\n200 JSON | " + modernListing + "\n"
)

func refusal(id, code int) string {
	return `{@"id":` + strconv.Itoa(id) + `,"error":{"code":` + strconv.Itoa(code) + `,"message":"No."}}`
}

func lines(all ...string) string { return strings.Join(all, "\n") + "\n" }

// with changes one text in a piece.
func with(piece, old, replacement string) string {
	if !strings.Contains(piece, old) {
		panic(old + " is not in " + piece)
	}
	return strings.Replace(piece, old, replacement, 1)
}
