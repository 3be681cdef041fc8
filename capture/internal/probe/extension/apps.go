package extension

import (
	"fmt"
	"slices"

	"github.com/probetape/probetape/capture/internal/probe"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
)

// Limits of one run of appPages. A page with its scripts bundled in often has a megabyte.
const (
	maxPages     = 100
	maxPageBytes = 32 << 20
)

var appPages = probe.Probe{
	ID: spec.ProbeAppPages,
	Run: func(s *probe.Session) {
		tools := s.Catalog[spec.Tools]
		// The listing is all that had to have it, and each modern request would repeat it.
		if s.Revision.IsModern() && !slices.ContainsFunc(tools, spec.UsesApps) {
			s.Declare(spec.Apps, false)
		}
		pages, bytes := spec.AppPages(tools), 0
		if len(pages) == 0 {
			s.Inapplicable("no tool links to a ui:// resource")
		}
		for i, uri := range pages {
			if i == maxPages || bytes > maxPageBytes {
				s.Abort(fmt.Sprintf("only %d of %d pages were read within the limit of %d pages or %d MiB", i,
					len(pages), maxPages, maxPageBytes>>20))
				return
			}
			reply := s.Complete("", "resources/read", wire.Map{"uri": uri})
			if bytes += len(reply.Result.Raw()); !reply.Answered && !reply.Ended && i+1 < len(pages) {
				s.Abort("the server did not serve a page in time, and the others were not read")
				return
			}
		}
	},
}
