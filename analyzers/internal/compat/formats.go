package compat

import (
	"slices"
	"strings"

	"github.com/probetape/probetape/analyzers/internal/harm"
	"github.com/probetape/probetape/analyzers/internal/published"
	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/protocol/schema"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
)

// commonFormats are those that more providers than one know.
var commonFormats = []string{"date-time", "time", "date", "duration", "email", "hostname", "ipv4", "ipv6", "uuid"}

var stringFormat = &rule.Rule{
	ID:      "compat/string-format",
	Title:   "No string in an inputSchema has a format other than date-time",
	Problem: "A string has a format that some model providers refuse",
	Why: "Model providers know only a few formats. A client that passes the schema on to such a provider fails " +
		"every request while the server is enabled.",
	Fix: "Name the format in the description, and check it inside the tool. Zod's url() and " +
		"Pydantic's AnyUrl write uri.",
	Owner:    rule.Author,
	Severity: rule.Info,
	Sources: []string{
		"https://github.com/google-gemini/gemini-cli/issues/2237",
		"https://github.com/cyanheads/git-mcp-server/issues/47",
		"https://github.com/tailcallhq/forgecode/issues/2974",
	},
	Scope: ofTools,
	Needs: published.ToolList,
	Check: acrossTools(published.Input, func(n *schema.Node, report func(rule.Finding)) {
		format := n.Schema.Get("format").Str()
		if format == "" || format == "date-time" || !slices.Contains(schema.Types(n.Schema), "string") {
			return
		}
		f := rule.Finding{Subject: wire.Brief(format), Observed: "has the format " + wire.Quote(format),
			Expected: "no format"}
		if format == "enum" {
			f.Fault = "enum"
		} else if slices.Contains(commonFormats, format) {
			f.Fault = "common"
		}
		report(f)
	}),
}

var unsignedFormat = &rule.Rule{
	ID:       "compat/unsigned-format",
	Title:    "No number in an outputSchema has a format such as uint64",
	Problem:  "An outputSchema has a format such as uint64",
	Why:      "The tool works, but clients that validate with Ajv print a warning for each such place.",
	Fix:      `Leave the format out and keep "minimum": 0. In Rust, schemars writes it for every unsigned type.`,
	Owner:    rule.SDK,
	Severity: rule.Info,
	Sources: []string{
		"https://github.com/anomalyco/opencode/issues/31002",
		"https://github.com/Piebald-AI/splitrail/issues/113",
	},
	Scope: ofTools,
	Needs: published.ToolList,
	Check: acrossTools(published.Output, func(n *schema.Node, report func(rule.Finding)) {
		if format := n.Schema.Get("format"); strings.HasPrefix(format.Str(), "uint") {
			report(rule.Finding{Subject: "format", Observed: "has the format " + format.String(),
				Expected: "no format"})
		}
	}),
}

var outputFormat = &rule.Rule{
	ID:      "compat/output-format",
	Title:   "Values in structuredContent have the formats that the outputSchema names",
	Problem: "A value in structuredContent does not have its format",
	Why: "JSON Schema treats format as a note, but many clients enforce it and fail the call. A date-time " +
		"without a time zone is the usual case.",
	Fix:      "Return the value in that format, such as 2026-01-01T10:00:00Z, or leave the format out of the schema.",
	Owner:    rule.Author,
	Severity: rule.Warning,
	Sources:  []string{"https://ajv.js.org/packages/ajv-formats.html"},
	Scope:    ofTools,
	Needs:    rule.Method(spec.Tools.Method),
	Check: func(p *rule.Pass) {
		p.NeverSeen("result of a tool whose outputSchema names a format")
		validators := map[string]*harm.Validators{}
		for _, s := range published.Schemas(p, published.Output) {
			if slices.ContainsFunc(s.Nodes, func(n *schema.Node) bool { return n.Schema.Has("format") }) {
				validators[s.Tool.Name] = harm.NewValidators(s.Root)
			}
		}
		for _, c := range p.Traffic.ToolCalls() {
			structured := c.Result().Get("structuredContent")
			if validators[c.Name] == nil || !c.Worked() || !structured.Exists() || c.First.Irregular {
				continue
			}
			switch format, result := validators[c.Name].BrokenFormat(structured); {
			case format != "":
				p.Fail(c, rule.Finding{Subject: c.Subject(), Observed: "in structuredContent, " + result.String(),
					Expected: "a value of the format " + format})
			case result.Outcome == schema.Valid:
				p.OK(c)
			default:
				p.Undecided("structuredContent could not be checked for formats: " + result.String())
			}
		}
	},
}
