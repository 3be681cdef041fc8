package compat

import (
	"fmt"
	"unicode/utf8"

	"github.com/probetape/probetape/analyzers/internal/published"
	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/protocol/wire"
)

// Lengths of a tool's own name. Clients add the server's name, which may be short.
const (
	roomyNameLength = 50
	// maxNameLength is what most model providers allow for the whole name.
	maxNameLength = 64
	// droppedNameLength leaves ten characters for a prefix within the 128 that the most generous allow.
	droppedNameLength = 118
)

const (
	roomyDescriptionLength = 1024
	// maxTextLength is where clients cut a description or the instructions.
	maxTextLength = 4096
)

var toolName = &rule.Rule{
	ID:      "compat/tool-name",
	Title:   "A tool's name is short, begins with a letter, and has only letters, digits, underscores and hyphens",
	Problem: "A tool's name is one that some clients refuse",
	Why: "Clients put the server's name in front, and model providers limit the length and the characters of the" +
		" whole. Most clients rewrite the name to fit; the others leave the tool out or fail every request.",
	Fix:      "Use underscores for dots, and keep to 50 characters: clients put the server's name in front.",
	Owner:    rule.Author,
	Severity: rule.Warning,
	Cause:    published.UnusualNames,
	Sources: []string{
		"https://github.com/openai/codex/issues/8174",
		"https://github.com/l22-io/orchard-mcp/issues/14",
		"https://github.com/awslabs/mcp/issues/1283",
		"https://github.com/mixelpixx/KiCAD-MCP-Server/issues/7",
	},
	Scope: ofTools,
	Needs: published.ToolList,
	Check: func(p *rule.Pass) {
		for _, tool := range published.Tools(p) {
			f := rule.Finding{Subject: tool.Subject(), Expected: "a match for ^[a-zA-Z_][a-zA-Z0-9_-]{0,49}$"}
			length := fmt.Sprintf("the name has %d characters", len(tool.Name))
			switch odd := published.Outside(tool.Name, "_-"); {
			case tool.Name == "":
				continue
			case len(tool.Name) > droppedNameLength:
				f.Fault, f.Observed = "128-characters", length
			case odd != "":
				f.Observed, f.Fold = "the name has "+odd, odd
			case len(tool.Name) > maxNameLength:
				f.Fault, f.Observed = "65-characters", length
			case len(tool.Name) > roomyNameLength:
				f.Severity, f.Fault, f.Observed = rule.Info, "51-characters", length
			case tool.Name[0] <= '9':
				f.Severity, f.Fault = rule.Info, "digit-first"
				f.Observed = "the name begins with " + wire.Quote(tool.Name[:1])
			}
			p.Expect(f.Observed == "", tool, f)
		}
	},
}

var toolDescription = &rule.Rule{
	ID:      "compat/tool-description",
	Title:   "A tool's description has 1 to 1,024 characters",
	Problem: "A tool's description is missing, empty or long",
	Why: "Some clients cut a description at 4,096 characters, and the model never sees the rest. An empty one, " +
		"or one past 1,024 characters, is only noted: some model providers have refused those.",
	Fix: "Say in a few sentences what the tool does and when to use it. Put details in the descriptions of its " +
		"arguments, or in a resource.",
	Owner:    rule.Author,
	Severity: rule.Warning,
	Sources: []string{
		"https://github.com/danny-avila/LibreChat/issues/13209",
		"https://github.com/modelcontextprotocol/servers/issues/799",
		"https://github.com/anthropics/claude-code/issues/41593",
	},
	Scope: ofTools,
	Needs: published.ToolList,
	Check: func(p *rule.Pass) {
		var tally, cut published.Tally
		for _, tool := range published.Tools(p) {
			description := tool.JSON.Get("description")
			switch length := utf8.RuneCountInString(description.Str()); {
			case !description.Is(wire.String):
				tally.Add(tool, rule.Finding{Severity: rule.Info, Subject: "no description",
					Observed: "there is no description", Expected: "a description"})
			case length == 0:
				tally.Add(tool, rule.Finding{Severity: rule.Info, Subject: "empty description",
					Observed: "the description is empty", Expected: "a description"})
			case length > maxTextLength:
				cut.Add(tool, rule.Finding{Subject: "long description", Fault: "4200-characters",
					Observed: fmt.Sprintf("the description has %d characters", length), Expected: "at most 4,096"})
			case length > roomyDescriptionLength:
				tally.Add(tool, rule.Finding{Severity: rule.Info, Subject: "long description",
					Observed: fmt.Sprintf("the description has %d characters", length), Expected: "at most 1,024"})
			default:
				p.OK(tool)
			}
		}
		// Both have one subject, and of two such findings the worse is kept.
		cut.Report(p)
		tally.Report(p)
	},
}
