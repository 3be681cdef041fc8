package compat

import (
	"fmt"
	"unicode/utf8"

	"github.com/probetape/probetape/analyzers/internal/published"
	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/protocol/wire"
)

const (
	// maxNameLength leaves ten characters for the server's name within Cursor's 60.
	maxNameLength        = 50
	maxDescriptionLength = 1024
)

var toolName = &rule.Rule{
	ID:    "compat/tool-name",
	Title: "A tool's name is short, begins with a letter, and has only letters, digits, underscores and hyphens",
	Why: "Claude Desktop, Codex and GitHub Copilot CLI fail every request over a dot or any other character, " +
		"and the model APIs over more than 64. Gemini's wants a letter or an underscore first. Cursor drops a tool " +
		"when its name and the server's pass 60 characters together.",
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
			switch odd := published.Outside(tool.Name, "_-"); {
			case tool.Name == "":
				continue
			case odd != "":
				f.Observed = "the name has " + odd + ", which Claude Desktop and OpenAI's API refuse"
			case len(tool.Name) > maxNameLength:
				f.Observed = fmt.Sprintf("the name has %d characters; with the server's name, Cursor allows 60 "+
					"and the model APIs 64", len(tool.Name))
			case tool.Name[0] <= '9':
				f.Observed = "the name begins with " + wire.Quote(tool.Name[:1]) + ", which Gemini's API refuses"
			}
			p.Expect(f.Observed == "", tool, f)
		}
	},
}

var toolDescription = &rule.Rule{
	ID:    "compat/tool-description",
	Title: "A tool's description has 1 to 1024 characters",
	Why: "Amazon Bedrock refuses every request that carries a tool with an empty description, and Azure OpenAI " +
		"one with a longer one. Claude Code cuts it at 2048. With none, the model has only the name to go by.",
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
		var tally published.Tally
		for _, tool := range published.Tools(p) {
			description := tool.JSON.Get("description")
			switch length := utf8.RuneCountInString(description.Str()); {
			case !description.Is(wire.String):
				tally.Add(tool, rule.Finding{Severity: rule.Info, Subject: "no description",
					Observed: "there is no description", Expected: "a description"})
			case length == 0:
				tally.Add(tool, rule.Finding{Subject: "empty description", Observed: "the description is empty",
					Expected: "a description"})
			case length > maxDescriptionLength:
				tally.Add(tool, rule.Finding{Subject: "long description",
					Observed: fmt.Sprintf("the description has %d characters", length), Expected: "at most 1024"})
			default:
				p.OK(tool)
			}
		}
		tally.Report(p)
	},
}
