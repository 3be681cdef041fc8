package fakemcp

import (
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
)

// Listeners are a server's open subscriptions/listen requests.
type Listeners struct {
	open sync.Map // has each *Request as a key
}

// Subscriptions makes the server declare every kind of change, and serve the
// streams that tell of them.
func Subscriptions(s *Server) *Listeners {
	s.Capabilities["tools"] = wire.Map{"listChanged": true}
	s.Capabilities["prompts"] = wire.Map{"listChanged": true}
	s.Capabilities["resources"] = wire.Map{"listChanged": true, "subscribe": true}
	l := &Listeners{}
	s.Methods["subscriptions/listen"] = func(r *Request) wire.Map {
		if !r.Revision.IsModern() {
			return NotFound(r)
		}
		l.open.Store(r, nil)
		defer l.open.Delete(r)
		r.Acknowledge(r.Params.Get("notifications"))
		return Hang(r)
	}
	return l
}

// Acknowledge begins the subscription that the request asks for, with a filter as JSON.
func (r *Request) Acknowledge(filter any) {
	r.Publish("notifications/subscriptions/acknowledged", wire.Map{"notifications": filter})
}

// Publish sends a notification of the subscription that the request opened.
func (r *Request) Publish(method string, params wire.Map) {
	tagged := wire.Map{"_meta": wire.Map{spec.MetaSubscription: r.ID}}
	maps.Copy(tagged, params)
	r.Notify(method, tagged)
}

// Announce tells of a change that a request made: in the modern era to those
// who listen for it, and otherwise to the request's own session.
func (l *Listeners) Announce(r *Request, method string, params wire.Map) {
	if !r.Revision.IsModern() {
		unasked := *r
		if streams := r.GetStreams(); len(streams) > 0 {
			unasked.send = streams[0]
		}
		unasked.Notify(method, params)
		return
	}
	list, change, _ := strings.Cut(strings.TrimPrefix(method, "notifications/"), "/")
	uri, _ := params["uri"].(string)
	for key := range l.open.Range {
		listener := key.(*Request)
		filter := listener.Params.Get("notifications")
		wanted := change == "list_changed" && filter.Get(list+"ListChanged").True() ||
			slices.Contains(filter.Get("resourceSubscriptions").Strings(), uri)
		if wanted && listener.Ctx.Err() == nil {
			listener.Publish(method, params)
		}
	}
}
