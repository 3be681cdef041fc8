package message

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/schema"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
)

func (a ask) includesContext() bool {
	include := a.params.Get("includeContext").Str()
	return a.method == createMessage && (include == "thisServer" || include == "allServers")
}

var samplingShape = &rule.Rule{
	ID:      "protocol/sampling-shape",
	Title:   "A sampling request has maxTokens and a well-formed conversation",
	Problem: "A sampling request is malformed",
	Why: "A client that validates messages refuses it, and the specification requires a result for each tool use " +
		"in the next message.",
	Fix: `Send maxTokens, and messages with the role "user" or "assistant". Answer every tool_use in the ` +
		`next message, with tool_result blocks alone. Leave includeContext out.`,
	Owner:    rule.Author,
	Severity: rule.Error,
	Requirements: []spec.Requirement{"sampling-request-shape", "sampling-tool-results-alone",
		"sampling-tool-results-match", "sampling-tool-result-schema", "sampling-context-avoided"},
	Check: func(p *rule.Pass) {
		p.NeverSeen("sampling request")
		reportShapes(p, "sampling-request-shape")
		for _, a := range asks(p, createMessage) {
			if a.includesContext() {
				p.Fail(a, rule.Finding{
					Severity: rule.Info, Requirement: "sampling-context-avoided", Subject: subject(a.in),
					Observed: "a sampling request has the deprecated includeContext " +
						a.params.Get("includeContext").String(), Expected: `"none", or no includeContext`,
				})
			}
			judgeToolTurns(p, a)
			judgeToolOutput(p, a)
		}
	},
}

// turn is what one message of a sampling request says about tools.
type turn struct {
	uses, results map[string]bool
	others        int
}

func readTurn(message wire.Value) turn {
	t := turn{uses: map[string]bool{}, results: map[string]bool{}}
	for _, block := range blocksOf(message) {
		switch block.Get("type").Str() {
		case "tool_result":
			t.results[block.Get("toolUseId").Str()] = true
			continue
		case "tool_use":
			t.uses[block.Get("id").Str()] = true
		}
		t.others++
	}
	return t
}

func blocksOf(message wire.Value) (blocks []wire.Value) {
	content := message.Get("content")
	if content.Is(wire.Object) {
		return []wire.Value{content}
	}
	for _, block := range content.Items() {
		blocks = append(blocks, block)
	}
	return blocks
}

// judgeToolOutput holds each tool_result to the outputSchema of the tool that was used.
func judgeToolOutput(p *rule.Pass, a ask) {
	byName, byUse := map[string]*schema.Validator{}, map[string]*schema.Validator{}
	for _, tool := range a.params.Get("tools").Items() {
		if declared := tool.Get("outputSchema"); declared.Is(wire.Object) {
			byName[tool.Get("name").Str()] = schema.Compile(declared)
		}
	}
	for _, message := range a.params.Get("messages").Items() {
		for _, block := range blocksOf(message) {
			if block.Get("type").Str() == "tool_use" {
				byUse[block.Get("id").Str()] = byName[block.Get("name").Str()]
			}
			validator, structured := byUse[block.Get("toolUseId").Str()], block.Get("structuredContent")
			if validator == nil || !structured.Exists() || strings.Contains(structured.Raw(), evidence.Redacted) {
				continue
			}
			if verdict := validator.Validate(structured); verdict.Outcome == schema.Invalid {
				p.Fail(a, rule.Finding{
					Severity: rule.Warning, Requirement: "sampling-tool-result-schema", Subject: subject(a.in),
					Observed: "in a sampling request, structuredContent does not fit: " + verdict.String(),
					Expected: "what the tool's outputSchema describes",
				})
			}
		}
	}
}

func judgeToolTurns(p *rule.Pass, a ask) {
	var turns []turn
	for _, message := range a.params.Get("messages").Items() {
		turns = append(turns, readTurn(message))
	}
	var previous turn
	for i, t := range append(turns, turn{}) {
		if len(t.results) > 0 && t.others > 0 {
			p.Fail(a, rule.Finding{
				Requirement: "sampling-tool-results-alone", Subject: subject(a.in),
				Observed: fmt.Sprintf("message %d of a sampling request mixes tool_result with other blocks", i),
				Expected: "tool_result blocks alone",
			})
		}
		if !maps.Equal(previous.uses, t.results) {
			p.Fail(a, rule.Finding{
				Requirement: "sampling-tool-results-match", Subject: subject(a.in),
				Expected: "one tool_result for each tool_use, in the next message",
				Observed: fmt.Sprintf("a sampling request answers the tool uses %s with results for %s",
					listIDs(previous.uses), listIDs(t.results)),
			})
		}
		previous = t
	}
}

func listIDs(ids map[string]bool) string {
	return wire.Brief(fmt.Sprintf("%q", slices.Sorted(maps.Keys(ids))))
}
