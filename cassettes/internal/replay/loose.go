package replay

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/theory/jsonpath"

	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

// matcher says which parts of a request's arguments count when no recording has exactly those.
type matcher struct {
	// tools holds the definitions that the cassette lists, by name.
	tools     map[string]wire.Value
	ignored   []*jsonpath.Path
	matchName bool
}

func newMatcher(traffic *view.Traffic, opts Options) (matcher, error) {
	m := matcher{tools: map[string]wire.Value{}, matchName: opts.MatchName}
	for _, tool := range traffic.Catalog(spec.Tools) {
		m.tools[tool.Name] = tool.JSON
	}
	for _, text := range opts.IgnoreArgs {
		query := text
		if !strings.HasPrefix(text, "$") {
			query = "$[" + wire.Encode(text) + "]"
		}
		path, err := jsonpath.Parse(query)
		if err != nil {
			return m, fmt.Errorf("the argument to ignore, %s, is no JSONPath such as $.id: %w", wire.Quote(text), err)
		}
		m.ignored = append(m.ignored, path)
	}
	return m, nil
}

// looseIdentity is messageIdentity with only the arguments that count.
func (m matcher) looseIdentity(request wire.Message) string {
	if m.matchName && nameOf(request) != "" {
		// The retry that brings the input which a server asked for is still another request.
		return fmt.Sprintln(request.Method, nameOf(request), request.Params.Has("inputResponses"), era(request))
	}
	return requestIdentity(request, m.arguments(request).Raw())
}

// withoutEra is the looseIdentity that a request would have in the legacy era.
func (m matcher) withoutEra(request wire.Message) string {
	request.Params = wire.JSON("{" + without(request.Params, "_meta") + "}")
	return m.looseIdentity(request)
}

// arguments returns a request's arguments in a canonical form, without those that are
// ignored or that only spell out the default of the tool's schema.
func (m matcher) arguments(request wire.Message) wire.Value {
	given, schema := request.Params.Get("arguments"), wire.Value{}
	if request.Method == "tools/call" {
		schema = m.tools[nameOf(request)].Get("inputSchema")
	}
	ignored := map[string]bool{}
	for _, path := range m.ignored {
		for _, node := range path.SelectLocated(given.Decode()) {
			ignored[node.Path.Pointer()] = true
		}
	}
	if !given.Exists() || given.Is(wire.Null) || ignored[""] {
		return wire.JSON("{}")
	}
	return wire.JSON(counted(given, schema, "", ignored))
}

func counted(v, schema wire.Value, pointer string, ignored map[string]bool) string {
	var parts []string
	switch v.Kind() {
	case wire.Object:
		for name, member := range v.Members() {
			at, inner := wire.Pointer(pointer, name), schema.Get("properties", name)
			if fallback := inner.Get("default"); !ignored[at] && (!fallback.Exists() || !fallback.Equal(member)) {
				parts = append(parts, wire.Encode(name)+":"+counted(member, inner, at, ignored))
			}
		}
		slices.Sort(parts)
		return "{" + strings.Join(parts, ",") + "}"
	case wire.Array:
		for i, item := range v.Items() {
			if at := wire.Pointer(pointer, strconv.Itoa(i)); !ignored[at] {
				parts = append(parts, counted(item, schema.Get("items"), at, ignored))
			}
		}
		return "[" + strings.Join(parts, ",") + "]"
	}
	return v.Canonical()
}
