package rule

import (
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
)

// Policy is the part of the user's policy that rules read.
type Policy struct {
	// RequireRevision is a revision that the server has to serve, or empty.
	RequireRevision spec.Revision
	// BySpec makes a broken MUST an error, and a broken SHOULD at least a warning.
	BySpec   bool
	Bounds   Bounds
	Contract Contract
}

// Bounds has the fields of analyzers.Bounds, which describes them.
type Bounds struct {
	ResponseBytes, CatalogBytes int
	Attestation                 string
}

// Contract has the fields of analyzers.Contract, which describes them.
type Contract struct {
	ExpectedTools, ForbiddenTools, AllowedTools []string
	Samples                                     []evidence.Sample
	Unsampled, StderrFatal, StderrAllow         []string
	Scenarios                                   []evidence.Scenario
}
