package transport

import (
	"slices"

	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

const (
	listenMethod = "subscriptions/listen"
	ackMethod    = "notifications/subscriptions/acknowledged"
	cancelMethod = "notifications/cancelled"
	// resourceFilter is the one field of a filter that holds URIs, and no boolean.
	resourceFilter = "resourceSubscriptions"
)

// changeFilters names the field of a filter that asks for each change notification.
var changeFilters = map[string]string{
	"notifications/tools/list_changed":     "toolsListChanged",
	"notifications/prompts/list_changed":   "promptsListChanged",
	"notifications/resources/list_changed": "resourcesListChanged",
	"notifications/resources/updated":      resourceFilter,
}

// filterCapabilities names the capability behind each field of a filter.
var filterCapabilities = map[string][]string{
	"toolsListChanged":     {"tools", "listChanged"},
	"promptsListChanged":   {"prompts", "listChanged"},
	"resourcesListChanged": {"resources", "listChanged"},
	resourceFilter:         {"resources", "subscribe"},
}

// subscription is one subscriptions/listen request, with what came of it.
type subscription struct {
	*view.Exchange
	// notifications are the server's, in order. ack and cancelled are among them, or nil.
	notifications  []*view.Message
	ack, cancelled *view.Message
}

func (s *subscription) filter() wire.Value { return s.Request.Params.Get("notifications") }

// promised reports whether the server declared any change that the filter asks for.
func (s *subscription) promised() bool {
	for field, capability := range filterCapabilities {
		if asks(s.filter().Get(field)) && s.Conn.Declares(capability...) {
			return true
		}
	}
	return false
}

func asks(field wire.Value) bool { return field.True() || field.Index(0).Exists() }

func tagOf(m *view.Message) wire.Value { return m.Params.Get("_meta", spec.MetaSubscription) }

// listening is the subscriptions of a capture.
type listening struct {
	all []*subscription
	// strays are change notifications on stdio that name no subscription.
	strays []*view.Message
}

var subscriptions = rule.Shared(func(t *view.Traffic) (l listening) {
	for _, c := range t.Conns {
		l.read(c)
	}
	return l
})

func (l *listening) read(c *view.Conn) {
	byID, byExchange := map[string]*subscription{}, map[*view.Exchange]*subscription{}
	var latest *subscription
	unseen := c.Exchanges
	for _, m := range append(slices.Clone(c.Messages), nil) {
		for ; len(unseen) > 0 && (m == nil || unseen[0].Seq < m.Seq); unseen = unseen[1:] {
			if x := unseen[0]; x.Method == listenMethod && x.Request.IsRequest() && !x.Irregular &&
				x.Revision.IsModern() {
				latest = &subscription{Exchange: x}
				l.all, byID[wire.LooseIDKey(x.Request.ID)], byExchange[x] = append(l.all, latest), latest, latest
			}
		}
		if m == nil || !m.IsNotification() || !m.Revision.IsModern() {
			continue
		}
		s := byID[wire.LooseIDKey(tagOf(m))]
		switch {
		case m.Frame.Via != nil:
			s = byExchange[m.Frame.Via]
		case m.Method == cancelMethod:
			s = byID[wire.LooseIDKey(m.Params.Get("requestId"))]
		case s == nil && m.Method == ackMethod:
			s = latest
		case s == nil && changeFilters[m.Method] != "":
			l.strays = append(l.strays, m)
		}
		if s != nil {
			s.add(m)
		}
	}
}

func (s *subscription) add(m *view.Message) {
	s.notifications = append(s.notifications, m)
	switch {
	case m.Method == ackMethod && s.ack == nil:
		s.ack = m
	case m.Method == cancelMethod:
		s.cancelled = m
	}
}

// acknowledged returns the subscriptions that the server took up.
func acknowledged(p *rule.Pass) []*subscription {
	p.NotApplicable("the server took up no subscription")
	return slices.DeleteFunc(slices.Clone(subscriptions(p).all), func(s *subscription) bool {
		return len(s.notifications) == 0
	})
}
