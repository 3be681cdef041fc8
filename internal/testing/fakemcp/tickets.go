package fakemcp

import (
	"crypto/rand"
	"encoding/hex"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/probetape/probetape/internal/protocol/wire"
)

// Desk is the state of the tools that Tickets adds. Its ids and times differ in every run.
type Desk struct {
	// Show, if set, changes a ticket before get_ticket returns it.
	Show func(ticket wire.Map)
	// KeepsDeleted makes delete_ticket report success and delete nothing.
	KeepsDeleted bool

	mu      sync.Mutex
	tickets map[string]wire.Map
	calls   []string
}

// Tickets adds create_ticket(title), get_ticket(id) and delete_ticket(id).
func Tickets(s *Server) *Desk {
	d := &Desk{tickets: map[string]wire.Map{}}
	add := func(name, argument string, run func(string) wire.Map) {
		s.Tools = append(s.Tools, NewTool(name, wire.Map{argument: wire.Map{"type": "string"}},
			func(_ *Request, arguments wire.Value) wire.Map {
				d.mu.Lock()
				defer d.mu.Unlock()
				d.calls = append(d.calls, name)
				return run(arguments.Get(argument).Str())
			}))
	}
	add("create_ticket", "title", d.create)
	add("get_ticket", "id", d.get)
	add("delete_ticket", "id", d.delete)
	return d
}

// Calls returns the names of the tools that were called since it was last asked.
func (d *Desk) Calls() []string {
	d.mu.Lock()
	defer d.mu.Unlock()
	calls := slices.Clone(d.calls)
	d.calls = nil
	return calls
}

// Data returns a tool result with a value as structuredContent and as text.
func Data(value wire.Map) wire.Map {
	result := Text(wire.Encode(value))
	result["structuredContent"] = value
	return result
}

func (d *Desk) create(title string) wire.Map {
	id := hex.EncodeToString([]byte(rand.Text()[:16]))
	d.tickets[id] = wire.Map{"id": id, "title": title, "status": "open",
		"createdAt": time.Now().UTC().Format(time.RFC3339Nano)}
	return Data(d.tickets[id])
}

func (d *Desk) get(id string) wire.Map {
	ticket := maps.Clone(d.tickets[id])
	if ticket == nil {
		return Failure("NOT_FOUND: no ticket " + id)
	}
	if d.Show != nil {
		d.Show(ticket)
	}
	return Data(ticket)
}

func (d *Desk) delete(id string) wire.Map {
	if d.tickets[id] == nil {
		return Failure("NOT_FOUND: no ticket " + id)
	}
	if !d.KeepsDeleted {
		delete(d.tickets, id)
	}
	return Text("Deleted.")
}
