package harm

import (
	"slices"
	"strings"

	"github.com/probetape/probetape/internal/clients"
	"github.com/probetape/probetape/internal/protocol/wire"
)

// toolPath leads from the result of tools/list to each tool.
const toolPath = "tools.[]."

// readMembers looks for members of a method's result that are missing, null or of
// the wrong type. With toolPath as under, v is one tool's definition.
func (p place) readMembers(method string, v wire.Value, under string) {
	for _, m := range clients.Members {
		if m.Method == method && strings.HasPrefix(m.Path, toolPath) == (under == toolPath) {
			p.readMember(m, v, strings.Split(strings.TrimPrefix(m.Path, under), "."))
		}
	}
}

func (p place) readMember(m clients.Member, holder wire.Value, keys []string) {
	if wanted, inArray := strings.CutPrefix(keys[0], "["); inArray {
		for _, item := range holder.Items() {
			if wanted == "]" || wanted == item.Get("type").Str()+"]" {
				p.readMember(m, item, keys[1:])
			}
		}
		return
	}
	switch v := holder.Get(keys[0]); {
	case !holder.Is(wire.Object), len(keys) == 1 && v.Is(m.Kind):
	case len(keys) > 1:
		p.readMember(m, v, keys[1:])
	case v.Is(wire.Null):
		p.see(m.Fault(clients.Null))
	case v.Exists():
		// Any value will do for structuredContent in the modern era.
		if !p.modern || m.Path != "structuredContent" {
			p.see(m.Fault(clients.Mistyped))
		}
	case m.Required && !p.mayLack(m, holder):
		p.see(m.Fault(clients.Absent))
	}
}

// mayLack reports whether a missing member is no fault here, or has a fault of its own.
func (p place) mayLack(m clients.Member, holder wire.Value) bool {
	return m.Path == "capabilities.tools" && !slices.ContainsFunc(p.traffic.Exchanges, listsTools) ||
		m.Path == "content" && holder.Get("structuredContent").Is(wire.Object)
}
