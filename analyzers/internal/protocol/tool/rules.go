// Package tool holds the protocol rules about tool definitions.
package tool

import "github.com/probetape/probetape/analyzers/internal/rule"

// Rules lists them.
func Rules() []*rule.Rule {
	return []*rule.Rule{
		inputObject, outputObject, schemaValid, references, satisfiable, defaultFits, dialectPreferred,
		nameForm, nameUnique, headerAnnotations, described,
	}
}

var ofTools = rule.Scope{Capability: "tools"}
