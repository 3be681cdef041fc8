package spec

import (
	"cmp"
	_ "embed"
	"strings"
	"sync"
)

// Requirement is the id of one demand that the specification makes of servers.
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
	page       string
}

// ledger has one model-labelled row for each requirement of the specification.
//
//go:embed requirements.tsv
var ledger string

// Clauses lists every requirement, in the ledger's order.
var Clauses = sync.OnceValue(func() []Clause {
	var all []Clause
	for _, row := range strings.Split(strings.TrimSpace(ledger), "\n")[1:] {
		f := strings.Fields(row)
		until := Revision(strings.TrimPrefix(f[3], "-"))
		all = append(all, Clause{Requirement(f[0]), f[1], Revision(f[2]), until, f[4], f[5], f[6]})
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
	page := strings.Replace(c.page, "/index", "", 1)
	return "https://modelcontextprotocol.io/specification/" + string(cmp.Or(c.Until, Modern)) + "/" + page
}

// Clause returns the ledger's row, which is empty for an unknown id.
func (r Requirement) Clause() Clause { return clauseByID()[r] }
