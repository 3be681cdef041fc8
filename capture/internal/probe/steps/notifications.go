package steps

import (
	"slices"
	"time"

	"github.com/probetape/probetape/capture/internal/conn"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/scenario"
)

// notificationTime is how long a server has, after its answer, for a notification that is expected.
const notificationTime = 2 * time.Second

// filterKeys names each notification of a changed list as a subscription does.
var filterKeys = map[string]string{
	"notifications/tools/list_changed":     "toolsListChanged",
	"notifications/prompts/list_changed":   "promptsListChanged",
	"notifications/resources/list_changed": "resourcesListChanged",
}

// subscribe asks for the notifications that a step expects, since a server sends
// most only to a client that did. It returns what the step's request needs in _meta.
func (c *Client) subscribe(expected []evidence.Notification) (meta wire.Map, unsubscribe func()) {
	meta, filter, modern := wire.Map{}, wire.Map{}, c.Revision.IsModern()
	var uris []string
	for _, n := range expected {
		switch uri := c.values.JSON(n.Params).Get("uri").Str(); {
		case n.Method == "notifications/message" && modern:
			meta[spec.MetaLogLevel] = "debug"
		case n.Method == "notifications/message" && c.Declares("logging"):
			c.Request(spec.StepListen, "logging/setLevel", wire.Map{"level": "debug"})
		case n.Method == "notifications/resources/updated" && uri != "":
			uris = append(uris, uri)
			filter["resourceSubscriptions"] = uris
		case filterKeys[n.Method] != "":
			filter[filterKeys[n.Method]] = true
		}
	}
	if modern && len(filter) > 0 {
		return meta, c.listen(filter)
	}
	forEach := func(method string) {
		for _, uri := range uris {
			c.Request(spec.StepListen, method, wire.Map{"uri": uri})
		}
	}
	forEach("resources/subscribe")
	return meta, func() { forEach("resources/unsubscribe") }
}

// listen opens a subscription of the modern era, and returns what ends it.
func (c *Client) listen(filter wire.Map) (end func()) {
	call := c.Start(conn.Out{Step: spec.StepListen,
		Body: c.Encode("subscriptions/listen", wire.Map{"notifications": filter})})
	call.Until(c.Timeout, func(r conn.Reply) bool {
		return r.Answered || slices.ContainsFunc(r.Seen, func(m wire.Message) bool {
			return m.Method == "notifications/subscriptions/acknowledged"
		})
	})
	return func() {
		if c.Conn.Transport != evidence.Stdio {
			call.Close()
		} else if !call.Reply().Answered && !c.Lost() {
			c.Notify(spec.StepListen, "notifications/cancelled", wire.Map{"requestId": call.Request.ID})
		}
	}
}

func (c *Client) awaitNotifications(expected []evidence.Notification) {
	if len(expected) == 0 || c.first == nil {
		return
	}
	c.first.Watch(min(c.Timeout, notificationTime), func(seen []wire.Message) bool {
		return !slices.ContainsFunc(expected, func(n evidence.Notification) bool {
			return scenario.Notified(seen, n, c.values).Verdict != scenario.Holds
		})
	})
}
