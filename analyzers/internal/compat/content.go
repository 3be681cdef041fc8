package compat

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/probetape/probetape/analyzers/internal/published"
	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/clients"
	"github.com/probetape/probetape/internal/protocol/schema"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

const (
	maxResultTokens = 25_000
	maxResultBytes  = 1 << 20
)

var resultSize = &rule.Rule{
	ID:      "compat/result-size",
	Title:   "A tool result has at most about 25,000 tokens of text, and 1 MB in all",
	Problem: "A tool result is too large",
	Why:     "Clients cut such a result, save it to a file that the model has to search, or fail the call.",
	Fix: "Return a page at a time, with an argument for the next. Scale images down, or link " +
		"to them as resources.",
	Owner:    rule.Author,
	Severity: rule.Warning,
	Sources: []string{
		"https://github.com/anthropics/claude-code/issues/45766",
		"https://github.com/mui/material-ui/issues/46778",
		"https://github.com/anthropics/claude-code/issues/66519",
	},
	Scope: ofTools,
	Check: inResults("tool result", func(p *rule.Pass, x *view.Exchange) {
		characters := 0
		for _, block := range x.Reply.Result.Get("content").Items() {
			characters += utf8.RuneCountInString(block.Get("text").Str() + block.Get("resource", "text").Str())
		}
		f := rule.Finding{Subject: subject(x), Fault: clients.SizeFault(characters).Name}
		switch size := len(x.Reply.Result.Raw()); {
		// A tool may hand back what it was given.
		case len(x.Send.Data) > maxResultTokens:
			return
		case characters/bytesPerToken > maxResultTokens:
			f.Observed, f.Expected = fmt.Sprintf("the result has %d characters of text, roughly %d tokens", characters,
				characters/bytesPerToken), "at most 25,000 tokens"
		case size > maxResultBytes:
			f.Observed, f.Expected = fmt.Sprintf("the result has %d bytes", size), "at most 1 MB"
			f.Fault = "1-megabyte"
		}
		p.Expect(f.Observed == "", x, f)
	}),
}

var emptyText = &rule.Rule{
	ID:       "compat/empty-text",
	Title:    "No text block of a tool result is empty",
	Problem:  "A text block of a tool result is empty",
	Why:      "Some model providers refuse an empty block, so a client that passes it on fails the whole request.",
	Fix:      `Say that there is nothing, such as "No files."`,
	Owner:    rule.Author,
	Severity: rule.Info,
	Sources: []string{
		"https://github.com/HKUDS/nanobot/pull/949",
		"https://github.com/google/adk-go/pull/1579",
	},
	Scope: ofTools,
	Check: inResults("text in a tool result", func(p *rule.Pass, x *view.Exchange) {
		// An echo of empty or missing input is the caller's doing.
		if x.Irregular || strings.Contains(x.Request.Params.Get("arguments").Raw(), `""`) {
			return
		}
		for _, block := range x.Reply.Result.Get("content").Items() {
			if text := block.Get("text"); block.Get("type").Str() == "text" && text.Is(wire.String) {
				p.Expect(text.Str() != "", x,
					rule.Finding{Subject: subject(x), Observed: "a text block is empty", Expected: "some text"})
			}
		}
	}),
}

var structuredError = &rule.Rule{
	ID:      "compat/structured-error",
	Title:   "The structuredContent of a failed call fits the outputSchema, or is left out",
	Problem: "A failed call has structuredContent that does not fit the outputSchema",
	Why: "Some clients validate it in spite of isError, so the model is told of a schema mismatch and never of " +
		"the failure.",
	Fix:      "Leave structuredContent out when isError is set, and say what went wrong in a text block.",
	Owner:    rule.Author,
	Severity: rule.Warning,
	Sources: []string{
		"https://github.com/modelcontextprotocol/typescript-sdk/issues/1943",
		"https://github.com/cyanheads/mcp-ts-core/issues/241",
	},
	Scope: ofTools,
	Needs: rule.Method(spec.Tools.Method),
	Check: func(p *rule.Pass) {
		p.NeverSeen("failed call of a tool with an outputSchema")
		declared, validators := map[string]wire.Value{}, map[string]*schema.Validator{}
		for _, tool := range published.Tools(p) {
			declared[tool.Name] = tool.JSON.Get(published.Output)
		}
		for _, c := range p.Traffic.ToolCalls() {
			structured := c.Result().Get("structuredContent")
			switch {
			case !c.Result().Get("isError").True() || !declared[c.Name].Is(wire.Object):
				continue
			case !structured.Is(wire.Object):
				p.OK(c)
				continue
			case validators[c.Name] == nil:
				validators[c.Name] = schema.Compile(declared[c.Name])
			}
			if verdict := validators[c.Name].Validate(structured); verdict.Outcome == schema.Undecided {
				p.Undecided(verdict.Reason)
			} else {
				p.Expect(verdict.Outcome == schema.Valid, c, rule.Finding{
					Subject: c.Subject(), Observed: "a result with isError has structuredContent that does not fit: " +
						verdict.String(), Expected: "no structuredContent",
				})
			}
		}
	},
}
