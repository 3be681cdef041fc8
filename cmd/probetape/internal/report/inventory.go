package report

import (
	"fmt"
	"io"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

// shownItems is how many entries of one kind are spelled out.
const shownItems = 20

// sought finds what may identify a user. The first group of each pattern is the find.
var sought = sync.OnceValue(func() map[string]*regexp.Regexp {
	return map[string]*regexp.Regexp{
		"hosts":  regexp.MustCompile(`://(?:[^\s/@"]*@)?([\w.-]+|\[[0-9a-fA-F:]+\])`),
		"paths":  regexp.MustCompile(`(?:^|[\s"'=(\[]|file://)((?:~?/[\w.@~+-]+){2,}|[A-Za-z]:\\[^\s"'<>|]+)`),
		"emails": regexp.MustCompile(`(?:^|[\s"'<:,(])([\w.+-]+@[A-Za-z][\w-]*(?:\.[\w-]+)+)`),
	}
})

// inventory are the distinct entries of each kind.
type inventory map[string]map[string]bool

func (h inventory) add(kind string, entries ...string) {
	for _, entry := range entries {
		if h[kind] == nil {
			h[kind] = map[string]bool{}
		}
		if entry != "" {
			h[kind][entry] = true
		}
	}
}

func (h inventory) search(texts ...string) {
	for _, text := range texts {
		for kind, pattern := range sought() {
			for _, found := range pattern.FindAllStringSubmatch(text, -1) {
				h.add(kind, found[1])
			}
		}
	}
}

// searchData reads JSON string by string, so that escapes hide nothing.
func (h inventory) searchData(data string) {
	value := wire.JSON(data)
	if !value.Exists() {
		value = wire.JSON(wire.ReadSSE(data).Data)
	}
	if !value.Exists() {
		h.search(data)
	}
	for text := range value.Texts() {
		if strings.ContainsAny(text.Raw(), `/\@`) {
			h.search(text.Str())
		}
	}
}

// Inventory lists what a cassette may give away, so that a user can decide to share it.
func Inventory(w io.Writer, ev *evidence.ProbeEvidence, style Style) error {
	h, target := inventory{}, ev.Target
	h.add("target", target.URL+strings.Join(target.Command, " "))
	h.add("commit", ev.Commit)
	h.add("variables", target.Env...)
	h.search(append([]string{target.URL, target.Sandbox, ev.Reason}, target.Command...)...)
	for _, e := range ev.Events {
		if h.searchData(e.Data); e.Kind == evidence.Stderr {
			h.add("stderr", strings.TrimSpace(e.Data))
		}
		if e.HTTP != nil {
			h.search(e.HTTP.URL)
			h.search(slices.Concat(slices.Collect(maps.Values(e.HTTP.Header))...)...)
		}
	}
	h.addTraffic(view.New(ev))

	p := newPage(w, style)
	p.text(0, bold, "The cassette still holds")
	for _, kind := range []string{"target", "commit", "variables", "hosts", "paths", "emails", "listings",
		"tool results", "resources", "prompts", "client input", "logs", "stdout", "stderr"} {
		label, entries := kind, slices.Sorted(maps.Keys(h[kind]))
		if len(entries) == 0 && (kind == "hosts" || kind == "paths" || kind == "tool results") {
			p.field(2, 14, label, dim, "none found")
		}
		for _, entry := range entries[:min(len(entries), shownItems)] {
			p.field(2, 14, label, plain, shorten(entry, briefData))
			label = ""
		}
		if more := len(entries) - shownItems; more > 0 {
			p.field(2, 14, "", dim, fmt.Sprintf("and %d more", more))
		}
	}
	p.text(0, dim, "Read all of it with probetape show --full, and remove more with --redact TEXT.")
	return p.out.Flush()
}

func (h inventory) addTraffic(traffic *view.Traffic) {
	for _, list := range spec.Lists {
		if n := len(traffic.Catalog(list)); n > 0 {
			h.add("listings", count(n, list.Noun))
		}
	}
	kinds := map[string]string{"tools/call": "tool results", "tasks/result": "tool results",
		"resources/read": "resources", "prompts/get": "prompts"}
	for _, x := range traffic.Exchanges {
		params := x.Request.Params
		if kind := kinds[x.Method]; kind != "" {
			asked := strings.TrimSpace(params.Get("name").Str() + params.Get("uri").Str() + " " +
				wire.Brief(params.Get("arguments").Raw()))
			h.add(kind, asked+": "+x.Outcome())
		}
		h.add("client input", x.Request.Result.Raw(), params.Get("inputResponses").Raw())
	}
	for _, m := range traffic.Messages {
		if m.Method == "notifications/message" {
			h.add("logs", m.Params.Get("data").Raw())
		}
	}
	for _, f := range traffic.Frames {
		if f.Flaw == wire.Noise && f.Via == nil {
			h.add("stdout", f.Text)
		}
	}
}
