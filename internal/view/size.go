package view

import "github.com/probetape/probetape/internal/protocol/wire"

// ModelBytes measures what a model is sent of a tool: its name, description and
// input schema, as JSON without spaces or needless escapes.
func (it *Item) ModelBytes() int {
	size := len(`{"name":,"description":,"inputSchema":}`)
	for _, member := range []string{"name", "description", "inputSchema"} {
		size += CompactSize(it.JSON.Get(member))
	}
	return size
}

// CompactSize is the size of a value as JSON without spaces or needless escapes.
func CompactSize(v wire.Value) int {
	if v.Is(wire.String) {
		return len(v.Str()) + len(`""`)
	}
	size := 0
	for key, member := range v.Members() {
		size += len(key) + len(`"":,`) + CompactSize(member)
	}
	for _, item := range v.Items() {
		size += len(",") + CompactSize(item)
	}
	if size == 0 {
		return len(v.Raw())
	}
	return size + len("{}") - len(",")
}
