// Package compat holds the rules about legal behaviour that some clients reject.
// A rule says what goes wrong; which clients it harms is in internal/clients.
package compat

import (
	"strings"

	"github.com/probetape/probetape/analyzers/internal/published"
	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/protocol/schema"
)

// Rules lists them.
func Rules() []*rule.Rule {
	return []*rule.Rule{
		rootCombinator, rootProperties, propertyKeys, arrayItems, booleanSchema, untypedProperty, hugeInteger,
		enumValues, requiredUndefined, typeList, geminiKeywords, stringFormat, unsignedFormat,
		nestedCombinator, anyOfSiblings, objectProperties, untypedNullable, schemaDepth, schemaSize, schemaID,
		refTarget, recursiveSchema, patternSyntax, patternFeatures, declaredDialect, olderSyntax,
		toolName, nameCollision, toolDescription, toolCount, pagedTools, emptyCursor, catalogSize,
		longInstructions, promptName,
		lineEndings, numberSpelling, extraMembers, loneSurrogate, lineSeparators, emptyEvent, sseLineEndings,
		stderrVolume,
		discoverFallback, clientCapabilities, earlyNotification, olderClients,
		imageType, fractionalPriority, unsafeInteger, jsonText, resultSize, emptyText, structuredError,
		outputFormat, partsDiffer,
	}
}

// measuredInLab is the source of a rule that rests on no public report.
var measuredInLab = []string{"https://github.com/probetape/probetape/blob/main/docs/clients.md"}

var ofTools = rule.Scope{Capability: "tools"}

// inSubschemas makes a check of a function that judges one subschema. A finding with nothing observed is none.
func inSubschemas(judge func(published.Schema, *schema.Node) rule.Finding, fields ...string) func(*rule.Pass) {
	return func(p *rule.Pass) {
		for _, s := range published.Schemas(p, fields...) {
			s.Inspect(p, func(n *schema.Node) rule.Finding { return judge(s, n) })
		}
	}
}

// inInputs makes a check of a function that says what is wrong with a subschema of an inputSchema, or nothing.
func inInputs(expected string, observe func(*schema.Node) string) func(*rule.Pass) {
	return inSubschemas(func(_ published.Schema, n *schema.Node) rule.Finding {
		return rule.Finding{Observed: observe(n), Expected: expected}
	}, published.Input)
}

// faultIn names a fault of a schema as the client data does.
func faultIn(s published.Schema, name string) string {
	return name + "-in-" + strings.TrimSuffix(s.Field, "Schema")
}

// warnIf is the severity of a finding whose rule covers both what harms a current client and what does not.
func warnIf(harmful bool) rule.Severity {
	if harmful {
		return rule.Warning
	}
	return rule.Info
}

// acrossTools is for what a schema generator writes everywhere: it gives one
// finding for each subject that judge names, however many tools have it.
func acrossTools(field string, judge func(n *schema.Node, report func(rule.Finding))) func(*rule.Pass) {
	return func(p *rule.Pass) {
		var tally published.Tally
		for _, s := range published.Schemas(p, field) {
			p.OK(s.Tool)
			for _, n := range s.Nodes {
				judge(n, func(f rule.Finding) {
					if !tally.Has(f.Subject) {
						f.Observed = s.Field + n.Pointer() + " " + f.Observed
					}
					tally.Add(s.Tool, f)
				})
			}
		}
		tally.Report(p)
	}
}
