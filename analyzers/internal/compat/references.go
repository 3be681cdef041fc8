package compat

import (
	"strings"

	"github.com/probetape/probetape/analyzers/internal/published"
	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/protocol/schema"
	"github.com/probetape/probetape/internal/protocol/wire"
)

var refTarget = &rule.Rule{
	ID:      "compat/ref-target",
	Title:   "References in an inputSchema point into $defs",
	Problem: "A $ref points at another property",
	Why: "Some model providers follow references only into $defs. A client that passes the schema on to such a " +
		"provider fails every request while the server is enabled.",
	Fix: "Write the schema in place, or move it under $defs. zod-to-json-schema makes such references when one " +
		"Zod object is used twice.",
	Owner:    rule.Author,
	Severity: rule.Info,
	Sources: []string{
		"https://github.com/Softeria/ms-365-mcp-server/pull/576",
		"https://github.com/modelcontextprotocol/typescript-sdk/pull/1082",
	},
	Scope: ofTools,
	Needs: published.ToolList,
	Check: inInputs("a reference to #/$defs/NAME", func(n *schema.Node) string {
		if ref := n.Schema.Get("$ref"); strings.HasPrefix(ref.Str(), "#/properties/") {
			return "the $ref is " + ref.String()
		}
		return ""
	}),
}

var recursiveSchema = &rule.Rule{
	ID:       "compat/recursive-schema",
	Title:    "No inputSchema contains itself",
	Problem:  "An inputSchema contains itself",
	Why:      "Some model providers refuse such a schema, and a client that writes references out never finishes.",
	Fix:      "Write the schema out to the depth that you need, or take the nested part as JSON in a string.",
	Owner:    rule.Author,
	Severity: rule.Info,
	Sources: []string{
		"https://github.com/google-gemini/gemini-cli/issues/14945",
		"https://github.com/google/adk-python/issues/3870",
	},
	Scope: ofTools,
	Needs: published.ToolList,
	Check: func(p *rule.Pass) {
		for _, s := range published.Schemas(p, published.Input) {
			if n := circle(s); n == nil {
				p.OK(s.Tool)
			} else {
				p.Fail(s.Tool, rule.Finding{Subject: s.Subject(n.Pointer()),
					Observed: "following $ref from here leads back here", Expected: "a schema of finite depth"})
			}
		}
	},
}

// circle returns a subschema in use that leads back to itself, or nil. It
// visits each subschema once, however many references lead to it.
func circle(s published.Schema) *schema.Node {
	if !strings.Contains(s.Root.Raw(), "ref") {
		return nil
	}
	nodes, inside := map[wire.Value]*schema.Node{}, map[*schema.Node][]*schema.Node{}
	for _, n := range s.Nodes {
		if nodes[n.Schema] = n; n.Keyword != "$defs" && n.Keyword != "definitions" && n.Keyword != "$ref" {
			inside[n.Parent] = append(inside[n.Parent], n)
		}
	}
	type step struct {
		node    *schema.Node
		leaving bool
	}
	// onPath is false for a node that has been left, and lacks one not yet reached.
	onPath := map[*schema.Node]bool{}
	for stack := []step{{node: s.Nodes[0]}}; len(stack) > 0; {
		at := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		switch open, reached := onPath[at.node]; {
		case at.leaving:
			onPath[at.node] = false
		case open:
			return at.node
		case !reached:
			onPath[at.node], stack = true, append(stack, step{at.node, true})
			for _, next := range inside[at.node] {
				stack = append(stack, step{node: next})
			}
			if target, _ := s.Refs.Target(at.node.Schema); nodes[target] != nil {
				stack = append(stack, step{node: nodes[target]})
			}
		}
	}
	return nil
}
