// Package tasks holds the rules of the tasks extension, in which a modern server answers a
// call with a task that the client polls. The tasks of revision 2025-11-25 are package call's.
package tasks

import "github.com/probetape/probetape/analyzers/internal/rule"

// Rules lists them.
func Rules() []*rule.Rule { return []*rule.Rule{results, lifecycle, refusals, ids} }
