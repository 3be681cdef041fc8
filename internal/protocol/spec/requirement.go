package spec

import (
	"cmp"
	_ "embed"
	"strings"
	"sync"
)

// Requirement is the id of one demand that the specification, or an extension, makes of servers.
type Requirement string

// Clause is what is known of a requirement.
type Clause struct {
	ID Requirement
	// Level is MUST or SHOULD.
	Level string
	// Since and Until bound the revisions that have it. Until may be empty.
	Since, Until Revision
	// Transport is any, stdio or http.
	Transport string
	// Observable says how a client can see it: probe, passive, call or no.
	Observable string
	// Extension is the one whose text states it, and is empty for the core specification.
	Extension Extension
	// Summary says what an extension demands.
	Summary string
	page    string
}

// ledger has one model-labelled row for each requirement of the specification.
//
//go:embed requirements.tsv
var ledger string

// extensionLedger is the same for the extensions, with two more columns.
//
//go:embed extensions.tsv
var extensionLedger string

// Clauses lists every requirement, in the ledgers' order.
var Clauses = sync.OnceValue(func() []Clause {
	var all []Clause
	for _, table := range []string{ledger, extensionLedger} {
		for _, row := range strings.Split(strings.TrimSpace(table), "\n")[1:] {
			f := append(strings.Split(strings.TrimSpace(row), "\t"), "", "")
			all = append(all, Clause{
				ID: Requirement(f[0]), Level: f[1], Since: Revision(f[2]),
				Until: Revision(strings.TrimPrefix(f[3], "-")), Transport: f[4], Observable: f[5], page: f[6],
				Extension: Extension(f[7]), Summary: f[8],
			})
		}
	}
	return all
})

var clauseByID = sync.OnceValue(func() map[Requirement]Clause {
	byID := map[Requirement]Clause{}
	for _, c := range Clauses() {
		byID[c.ID] = c
	}
	return byID
})

// Known reports whether the ledger has the requirement.
func (r Requirement) Known() bool { return clauseByID()[r].ID != "" }

// Binds reports whether a server that speaks the revision has to meet the requirement.
func (r Requirement) Binds(revision Revision) bool {
	c, ok := clauseByID()[r]
	return ok && revision.Within(c.Since, c.Until)
}

// Link returns the page that states the requirement, in its newest revision.
func (r Requirement) Link() string {
	c, ok := clauseByID()[r]
	if !ok {
		return ""
	}
	if c.Extension != "" {
		return c.Extension.Source() + "#" + c.page
	}
	page := strings.Replace(c.page, "/index", "", 1)
	return "https://modelcontextprotocol.io/specification/" + string(cmp.Or(c.Until, Modern)) + "/" + page
}

// Clause returns the ledger's row, which is empty for an unknown id.
func (r Requirement) Clause() Clause { return clauseByID()[r] }
