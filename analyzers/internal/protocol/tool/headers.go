package tool

import (
	"slices"
	"strings"

	"github.com/probetape/probetape/analyzers/internal/published"
	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/schema"
	"github.com/probetape/probetape/internal/protocol/spec"
)

const headerKeyword = "x-mcp-header"

var headerAnnotations = &rule.Rule{
	ID:      "protocol/header-annotations",
	Title:   "Each x-mcp-header is a distinct header name, on a plain property",
	Problem: "An x-mcp-header annotation is invalid",
	Why:     "Over HTTP, clients have to drop a tool with a faulty annotation from the list.",
	Fix: "Annotate only string, integer and boolean properties that are reached through properties alone, " +
		"each with a different token.",
	Owner:    rule.Author,
	Severity: rule.Error,
	Requirements: []spec.Requirement{"tools-header-name-token", "tools-header-name-unique",
		"tools-header-primitive-type", "tools-header-reachable"},
	Scope: ofTools,
	Needs: published.ToolList,
	Check: func(p *rule.Pass) {
		for _, s := range published.Schemas(p, published.Input) {
			if !slices.ContainsFunc(s.Nodes, func(n *schema.Node) bool { return n.Schema.Has(headerKeyword) }) {
				continue
			}
			taken := map[string]bool{}
			s.Inspect(p, func(n *schema.Node) rule.Finding {
				f := judgeHeader(n, taken)
				if p.Traffic.Evidence.Target.Transport == evidence.Stdio {
					f.Severity = rule.Warning // There a client may ignore the annotation.
				}
				return f
			})
		}
		p.NotApplicable("no tool uses " + headerKeyword)
	},
}

func judgeHeader(n *schema.Node, taken map[string]bool) rule.Finding {
	header := n.Schema.Get(headerKeyword)
	if !header.Exists() {
		return rule.Finding{}
	}
	name, annotation := strings.ToLower(header.Str()), headerKeyword+" "+header.String()
	repeated := taken[name]
	taken[name] = true
	// A null value sends no header, so a nullable property is as good as a plain one.
	unfit := func(t string) bool { return t == "number" || t == "object" || t == "array" }
	switch {
	case name == "" || published.Outside(header.Str(), "!#$%&'*+-.^_`|~") != "":
		return rule.Finding{Requirement: "tools-header-name-token", Observed: annotation + " is not an HTTP token",
			Expected: "a name of letters, digits and hyphens"}
	case !reachable(n):
		return rule.Finding{Requirement: "tools-header-reachable", Observed: annotation + " is not on a property " +
			"that is reached through properties alone", Expected: "no items, $ref, combinator or condition on the way"}
	case slices.ContainsFunc(schema.Types(n.Schema), unfit):
		return rule.Finding{Requirement: "tools-header-primitive-type", Observed: annotation + " is on the type " +
			n.Schema.Get("type").String(), Expected: "string, integer or boolean"}
	case repeated:
		return rule.Finding{Requirement: "tools-header-name-unique",
			Observed: annotation + " is used twice, whatever the case", Expected: "a different name for each property"}
	}
	return rule.Finding{}
}

func reachable(n *schema.Node) bool {
	return n.Keyword == "properties" && (n.Parent.Parent == nil || reachable(n.Parent))
}
