package config

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"time"

	"github.com/probetape/probetape/internal/clients"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
)

// Gate decides the exit code of a whole run.
type Gate struct {
	FailOn   string
	Strict   bool
	Baseline string
}

func (g *Gate) fields() fields {
	return fields{
		"failOn":   func(n node) { g.FailOn = n.oneOf("error", "warning", "never") },
		"strict":   func(n node) { g.Strict = n.flag() },
		"baseline": func(n node) { g.Baseline = n.path() },
	}
}

// Policy says how a server is judged. Its keys are rule ids, aliases or families.
type Policy struct {
	Severities map[string]string
	// Skip holds the reason for each rule that is not to run.
	Skip             map[string]string
	Clients          []string
	Profile          string
	RequireRevision  string
	MaxResponseBytes int
	MaxCatalogBytes  int
	AttestationKey   string
}

func (p *Policy) fields() fields {
	return fields{
		"severities": func(n node) {
			p.Severities = byRule(n, func(n node) string { return n.oneOf("error", "warning", "info") })
		},
		"skip": func(n node) {
			if n.Is(wire.Array) {
				n.fail(`each skip needs a reason: write "RULE: why it is skipped"`)
				return
			}
			p.Skip = byRule(n, func(n node) string {
				if n.Str() == "" {
					n.fail("needs the reason for skipping this rule, as text")
				}
				return n.Str()
			})
		},
		"requireRevision": func(n node) {
			var known []string
			for _, revision := range spec.Revisions {
				known = append(known, string(revision))
			}
			p.RequireRevision = n.oneOf(known...)
		},
		"clients": func(n node) {
			p.Clients = list(n, func(n node) string { return n.oneOf(clients.IDs()...) })
		},
		"profile":          func(n node) { p.Profile = n.oneOf("default", "spec") },
		"maxResponseBytes": func(n node) { p.MaxResponseBytes = n.integer(1, math.MaxInt32) },
		"maxCatalogBytes":  func(n node) { p.MaxCatalogBytes = n.integer(1, math.MaxInt32) },
		"attestationKey":   func(n node) { p.AttestationKey = n.text() },
	}
}

func byRule(n node, read func(node) string) map[string]string {
	values := map[string]string{}
	n.members(func(id string, value node) {
		if n.in.CheckRule != nil {
			if err := n.in.CheckRule(id); err != nil {
				value.fail("%v", err)
			}
		}
		values[id] = read(value)
	})
	return values
}

// over returns p, with base for whatever p leaves out.
func (p Policy) over(base Policy) Policy {
	return Policy{
		Severities:       joined(base.Severities, p.Severities),
		Skip:             joined(base.Skip, p.Skip),
		Clients:          slices.Concat(base.Clients, p.Clients),
		Profile:          cmp.Or(p.Profile, base.Profile),
		RequireRevision:  cmp.Or(p.RequireRevision, base.RequireRevision),
		MaxResponseBytes: cmp.Or(p.MaxResponseBytes, base.MaxResponseBytes),
		MaxCatalogBytes:  cmp.Or(p.MaxCatalogBytes, base.MaxCatalogBytes),
		AttestationKey:   cmp.Or(p.AttestationKey, base.AttestationKey),
	}
}

// joined returns the entries of both maps. Those of the second win.
func joined[M ~map[string]V, V any](first, second M) M {
	if len(second) == 0 {
		return first
	}
	both := make(M, len(first)+len(second))
	maps.Copy(both, first)
	maps.Copy(both, second)
	return both
}

// maxMillis is a day.
const maxMillis = 86_400_000

// Timeouts are zero where the file sets none.
type Timeouts struct {
	Request, Connect, Run time.Duration
}

func (t *Timeouts) fields() fields {
	millis := func(d *time.Duration) func(node) {
		return func(n node) { *d = time.Duration(n.integer(1, maxMillis)) * time.Millisecond }
	}
	return fields{"timeoutMs": millis(&t.Request), "connectTimeoutMs": millis(&t.Connect), "maxTimeMs": millis(&t.Run)}
}
