package compat

import (
	"slices"
	"strings"

	"github.com/probetape/probetape/analyzers/internal/published"
	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/protocol/schema"
	"github.com/probetape/probetape/internal/protocol/wire"
)

var openAIFormats = []string{"date-time", "time", "date", "duration", "email", "hostname", "ipv4", "ipv6", "uuid"}

var stringFormat = &rule.Rule{
	ID:    "compat/string-format",
	Title: "No string in an inputSchema has a format other than date-time",
	Why: "Gemini's API has refused every request that carries a tool with any other, as users of Gemini CLI saw. " +
		"OpenAI's strict mode knows nine, and refuses the whole request over one such as uri.",
	Fix: "Name the format in the description, and check it inside the tool. Zod's url() and " +
		"Pydantic's AnyUrl write uri.",
	Owner:    rule.Author,
	Severity: rule.Warning,
	Sources: []string{
		"https://github.com/google-gemini/gemini-cli/issues/2237",
		"https://github.com/cyanheads/git-mcp-server/issues/47",
		"https://github.com/tailcallhq/forgecode/issues/2974",
	},
	Scope: ofTools,
	Needs: published.ToolList,
	Check: habitsOfInputs(func(n *schema.Node, report func(rule.Finding)) {
		format := n.Schema.Get("format").Str()
		if format == "" || format == "date-time" || !slices.Contains(schema.Types(n.Schema), "string") {
			return
		}
		who := "Gemini and OpenAI's strict mode refuse"
		if format == "enum" {
			who = "OpenAI's strict mode refuses"
		} else if slices.Contains(openAIFormats, format) {
			who = "Gemini refuses"
		}
		report(rule.Finding{Subject: wire.Brief(format),
			Observed: "has the format " + wire.Quote(format) + ", which " + who, Expected: "no format"})
	}),
}

var unsignedFormat = &rule.Rule{
	ID:    "compat/unsigned-format",
	Title: "No number in an outputSchema has a format such as uint64",
	Why: "The tool works, but clients that validate with Ajv, such as OpenCode and Kimi Code, print a warning " +
		"over their display for each such place.",
	Fix:      `Leave the format out and keep "minimum": 0. In Rust, schemars writes it for every unsigned type.`,
	Owner:    rule.SDK,
	Severity: rule.Warning,
	Sources: []string{
		"https://github.com/anomalyco/opencode/issues/31002",
		"https://github.com/Piebald-AI/splitrail/issues/113",
	},
	Scope: ofTools,
	Needs: published.ToolList,
	Check: habits(func(n *schema.Node, report func(rule.Finding)) {
		if format := n.Schema.Get("format"); strings.HasPrefix(format.Str(), "uint") {
			report(rule.Finding{Subject: "format", Observed: "has the format " + format.String(),
				Expected: "no format"})
		}
	}, published.Output),
}
