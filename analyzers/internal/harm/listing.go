package harm

import (
	"slices"

	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

func listsTools(x *view.Exchange) bool {
	return x.Method == spec.Tools.Method && x.Reply.Result.Get(spec.Tools.Field).Len() > 0
}

func (s *session) readListing() {
	const uniqueNames = "protocol/tool-name-unique"
	if s.listing == nil {
		return
	}
	for _, page := range s.listing.Pages {
		s.readAnswer(page, nil)
		s.at(page, nil).readMembers(spec.Tools.Method, page.Reply.Result, "")
	}
	first := s.listing.Pages[0]
	if p, result := s.at(first, nil), first.Reply.Result; s.modern {
		const hints = "protocol/cache-hints"
		ttl, _ := result.Get("ttlMs").Float()
		p.seeIf(!result.Has("resultType"), "protocol/result-type", "list-without-result-type")
		p.seeIf(result.Has("resultType") && result.Get("resultType").Str() != "complete", "protocol/result-type",
			"result-type-known")
		p.seeIf(ttl < 0, hints, "cache-ttl-non-negative")
		if !p.seeIf(!result.Has("ttlMs") || !result.Has("cacheScope"), hints, "list-without-cache-hints") {
			p.seeIf(!slices.Contains([]string{"public", "private"}, result.Get("cacheScope").Str()), hints,
				"cache-scope-value")
		}
	}
	s.readCursors()
	for _, x := range s.traffic.Exchanges {
		if x.Method == spec.Tools.Method && !x.Irregular && s.inEra(x) && !x.Request.Params.Exists() {
			s.at(x, nil).seeIf(x.Refused() && x.Disturbance == "", "protocol/optional-params", "needs-params")
		}
	}
	for _, tool := range s.listing.Items {
		first := s.byName[tool.Name]
		s.at(tool, first).seeIf(tool != first && tool.Name != "" && !tool.JSON.Equal(first.JSON), uniqueNames,
			"two-tools-one-name")
	}

	onFirstPage := map[string]int{}
	for _, tool := range first.Reply.Result.Get(spec.Tools.Field).Items() {
		onFirstPage[tool.Get("name").Str()]++
	}
	for _, tool := range s.tools {
		p := s.at(tool, tool)
		p.seeIf(onFirstPage[tool.Name] == 0, "compat/paged-tools", "paged-tools")
		p.seeIf(onFirstPage[tool.Name] > 1, uniqueNames, "listed-twice")
		p.seeIf(tool.JSON.Get("name").Raw() == `""`, "protocol/tool-name", "empty")
		p.seeIf(tool.JSON.Get("execution", "taskSupport").Str() == "required", "protocol/task-support", "task-required")
		for _, icon := range tool.JSON.Get("icons").Items() {
			p.seeIf(icon.Get("sizes").Is(wire.String), "protocol/icon-shape", "sizes-as-string")
		}
		p.readMembers(spec.Tools.Method, tool.JSON, toolPath)
		s.schemas.read(p, "input")
		s.schemas.read(p, "output")
	}
}

// readCursors looks at how the walk through the tools ended.
func (s *session) readCursors() {
	const empty, paging = "compat/empty-cursor", "protocol/pagination"
	last := s.listing.Pages[len(s.listing.Pages)-1]
	p, cursor := s.at(last, nil), last.Reply.Result.Get("nextCursor")
	p.seeIf(!cursor.Exists() && last.Reply.Result.Get("next_cursor").Str() != "", "protocol/cursor-string",
		"snake-case-cursor")
	if !cursor.Is(wire.String) {
		return
	}
	var followed *view.Exchange
	for _, x := range s.traffic.Exchanges {
		if x.Method == spec.Tools.Method && !x.Throttled() && x.Request.Params.Get("cursor").Equal(cursor) &&
			(followed == nil || !followed.Succeeded()) {
			followed = x
		}
	}
	switch {
	case cursor.Str() != "":
		p.seeIf(followed != nil && followed.Refused(), paging, "second-page-fails")
		p.seeIf(slices.Contains(s.listing.Pages, followed), paging, "cursor-never-ends")
	case followed != nil && followed.Refused():
		p.seeIf(true, empty, "refuses-the-cursor")
	// Where nobody asked, the server is taken to read an empty cursor as none, as most do.
	case followed == nil || followed.Reply.Result.Get("nextCursor").Equal(cursor):
		p.seeIf(true, empty, "repeats-the-page")
	}
}
