package basic

import (
	"fmt"

	"github.com/probetape/probetape/capture/internal/probe"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
)

var catalog = Catalog(spec.Lists...)

// Catalog returns the probe that walks through those of the lists that the server declares.
func Catalog(lists ...spec.List) probe.Probe {
	return probe.Probe{ID: spec.ProbeCatalog, Essential: true, Run: func(s *probe.Session) {
		for _, list := range lists {
			if !s.Declares(list.Capability) && s.Hello.Exists() {
				continue
			}
			if items, served := walk(s, list, spec.MaxPages); served {
				s.Catalog[list] = items
			}
		}
	}}
}

// undeclared asks for the listings that the server did not declare. Clients
// do, although they should not.
var undeclared = probe.Probe{
	ID: spec.ProbeUndeclared, Phase: probe.Unusual, Essential: true,
	Run: func(s *probe.Session) {
		for _, list := range spec.Lists {
			if s.Declares(list.Capability) || !s.Hello.Exists() || !s.EnsureConnected() {
				continue
			}
			if items, served := walk(s, list, spec.MaxPages); served {
				s.Catalog[list] = items
			}
		}
	},
}

// relist sees whether order and cursors hold.
var relist = probe.Probe{ID: spec.ProbeRelist, Phase: probe.Unusual, Run: listAgain}

// bareListing has no legacy form: there, olderRevision lists as such a client.
var bareListing = probe.Probe{
	ID: spec.ProbeBareListing, Phase: probe.Unusual, Since: spec.Modern,
	Run: func(s *probe.Session) {
		s.Request("", mainListing(s), probe.Meta(wire.Map{spec.MetaCapabilities: wire.Map{}}))
	},
}

// freshCatalog sees whether a modern server needs anything said before.
var freshCatalog = probe.Probe{
	ID: spec.ProbeFreshCatalog, Phase: probe.Apart, Since: spec.Modern,
	Run: func(s *probe.Session) {
		s.Redial()
		askUnknownVersion(s, spec.StepFirstRequest)
		listAgain(s)
	},
}

func listAgain(s *probe.Session) {
	if len(s.Catalog) == 0 {
		s.Inapplicable("the server serves no listing")
	}
	for _, list := range spec.Lists {
		if _, served := s.Catalog[list]; served {
			walk(s, list, spec.MaxPages)
		}
	}
}

// walk follows a listing until it ends, goes in a circle or reaches the limit.
func walk(s *probe.Session, list spec.List, limit int) (items []wire.Value, served bool) {
	if s.Endless[list] {
		limit = min(limit, 2) // Once is enough to show it, and each walk would fill the log.
	}
	var params wire.Map
	used := map[string]bool{}
	for range limit {
		reply := s.Request("", list.Method, params)
		if !reply.Succeeded() {
			return items, served
		}
		served = true
		for _, item := range reply.Result.Get(list.Field).Items() {
			if len(items) == spec.MaxItems {
				s.Endless[list] = true
				s.Abort(fmt.Sprintf("%s went on past the limit of %d items", list.Method, spec.MaxItems))
				return items, served
			}
			items = append(items, item)
		}
		// Only the modern era says that an empty cursor is a cursor.
		next := reply.Result.Get("nextCursor")
		if !next.Is(wire.String) || used[next.Str()] || (next.Str() == "" && !s.Revision.IsModern()) {
			return items, served
		}
		used[next.Str()], params = true, wire.Map{"cursor": next}
	}
	if limit == spec.MaxPages {
		s.Endless[list] = true
		s.Abort(fmt.Sprintf("%s went on past the limit of %d pages", list.Method, spec.MaxPages))
	}
	return items, served
}

// mainListing returns the method that clients depend on most.
func mainListing(s *probe.Session) string {
	if _, served := s.Catalog[spec.Tools]; served {
		return spec.Tools.Method
	}
	return s.Cheapest()
}
