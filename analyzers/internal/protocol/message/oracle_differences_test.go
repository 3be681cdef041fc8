//go:build external

package message

import (
	"regexp"
	"slices"

	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/protocol/spec"
)

// difference is a deliberate departure from the official schemas.
type difference struct {
	// at matches "REVISION DEFINITION /place=JSON", where a removal has no JSON.
	at *regexp.Regexp
	// ours is the worst severity of our findings, and is empty where we accept what the schema rejects.
	ours rule.Severity
	why  string
}

func differs(ours rule.Severity, at, why string) *difference {
	return &difference{regexp.MustCompile(at), ours, why}
}

const accepted rule.Severity = ""

var differences = []*difference{
	differs(accepted, `/(in|out)putSchema[/=]`, "The rules about tool schemas judge these, in more depth."),
	differs(accepted, `^2025\S+ CallToolResult /result/structuredContent=`,
		"The rule protocol/structured-object judges it, across the rounds of a call."),
	differs(accepted, `^2026\S+ \S+ \S+/(capabilities|metadata)(/\S+)?=(null|\{"x":null\}|0\.5)$`,
		"JSONValue has null and fractions in schema.ts, which is the source of truth, and lost them on its "+
			"way into JSON Schema."),
	differs(accepted, `URLElicitationRequiredError /error/code=-?\d+$`,
		"With another code it is another error, whose data is free."),
	differs(rule.Warning, `/uriTemplate="x y"`,
		"RFC 6570 allows no space, which the validator of the oracle overlooks."),
	differs(rule.Warning, `/lastModified="`, "The TypeScript SDK rejects a text that is no time with an offset."),
	differs(rule.Error, `/mimeType="`, "The prose requires a valid media type of images and audio."),
	differs(rule.Warning, `GetPromptResult .*/resource/mimeType=$`,
		"The page on prompts requires the media type of an embedded resource."),
	differs(rule.Error, `^202[45]\S+ CompleteResult /result/completion/values=\["user",`,
		"The prose has always had the limit of 100, and the schema only from 2026-07-28."),
	differs(rule.Warning, `DiscoverResult /result/_meta(/io.modelcontextprotocol/serverInfo)?=`,
		"The prose says that the answer to server/discover should name the server."),
	differs(rule.Info, `/result/_meta(/io.modelcontextprotocol/serverInfo)?=`,
		"The prose says that every modern result should name the server."),
	differs(rule.Error, `/result/resultType="`,
		"The prose lists the values of resultType, where the schema takes any string."),
}

func explain(revision spec.Revision, definition string, m mutation, found []rule.Finding) *difference {
	ours := accepted
	for _, f := range found {
		if ours != rule.Error {
			ours = f.Severity
		}
	}
	at := slices.IndexFunc(differences, func(d *difference) bool {
		return d.ours == ours && d.at.MatchString(string(revision)+" "+definition+" "+m.place+"="+m.to)
	})
	if at < 0 {
		return nil
	}
	return differences[at]
}
