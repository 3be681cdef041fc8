// Package compat holds the rules about legal behaviour that named clients reject.
// Each rule says who breaks and how much, and cites a public report of it.
package compat

import (
	"github.com/probetape/probetape/analyzers/internal/published"
	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/protocol/schema"
)

// Rules lists them.
func Rules() []*rule.Rule {
	return []*rule.Rule{
		rootCombinator, rootProperties, propertyKeys, arrayItems, booleanSchema, untypedProperty, hugeInteger,
		enumValues, requiredUndefined, typeList, geminiKeywords, stringFormat, unsignedFormat,
		nestedCombinator, anyOfSiblings, objectProperties, untypedNullable, schemaDepth, schemaID,
		refTarget, recursiveSchema, patternSyntax, patternFeatures, declaredDialect, olderSyntax,
		toolName, toolDescription, toolCount, pagedTools, emptyCursor, catalogSize, longInstructions, promptName,
		lineEndings, numberSpelling, extraMembers, loneSurrogate, lineSeparators, emptyEvent, stderrVolume,
		discoverFallback, clientCapabilities, earlyNotification, olderClients,
		imageType, fractionalPriority, unsafeInteger, jsonText, resultSize, emptyText, structuredError,
	}
}

var ofTools = rule.Scope{Capability: "tools"}

// inSchemas makes a check of a function that says what is wrong with a
// subschema, or nothing.
func inSchemas(expected string, observe func(*schema.Node) string, fields ...string) func(*rule.Pass) {
	return func(p *rule.Pass) {
		for _, s := range published.Schemas(p, fields...) {
			s.Inspect(p, func(n *schema.Node) rule.Finding {
				return rule.Finding{Observed: observe(n), Expected: expected}
			})
		}
	}
}

// habitsOfInputs is for what a schema generator writes everywhere: it gives one
// finding for each subject that judge names, however many tools have it.
func habitsOfInputs(judge habitJudge) func(*rule.Pass) { return habits(judge, published.Input) }

type habitJudge func(n *schema.Node, report func(rule.Finding))

func habits(judge habitJudge, field string) func(*rule.Pass) {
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
