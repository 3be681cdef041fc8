package shape

import (
	"maps"
	"slices"

	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
)

// method is one that a server can send.
type method struct {
	since, until spec.Revision
	// params is given a Missing value for a message that has none.
	params shape
}

var (
	notificationMeta = meta(modern(may(spec.MetaSubscription, id)))
	lateMeta         = added(spec.Rev20251125, notificationMeta)
	changeNotice     = method{params: optional(notificationMeta)}
	taskMethod       = method{spec.Rev20251125, spec.Rev20251125, all()} // The rules about tasks judge these.
)

var methods = map[string]method{
	"ping":                   {until: spec.LastLegacy, params: optional(requestMeta)},
	"roots/list":             {until: spec.LastLegacy, params: optional(requestMeta)},
	"sampling/createMessage": {until: spec.LastLegacy, params: sampling},
	"elicitation/create":     {spec.Rev20250618, spec.LastLegacy, elicitation},

	"notifications/tools/list_changed":     changeNotice,
	"notifications/resources/list_changed": changeNotice,
	"notifications/prompts/list_changed":   changeNotice,
	"notifications/resources/updated":      {params: object(lateMeta, must("uri", resourceURI))},
	"notifications/progress": {params: object(
		lateMeta, must("progressToken", id), must("progress", number), may("total", number),
		added(spec.Rev20250326, may("message", text)),
	)},
	"notifications/cancelled": {params: object(
		lateMeta, may("reason", text), from(spec.Rev20251125,
			from(spec.Modern, must("requestId", id), may("requestId", id)), must("requestId", id)),
	)},
	"notifications/message": {params: under("logging-message-shape", object(
		lateMeta, must("level", word(spec.LogLevels...)), must("data", anything), may("logger", text),
	))},
	"notifications/elicitation/complete": {spec.Rev20251125, spec.Rev20251125, object(must("elicitationId", text))},
	"notifications/subscriptions/acknowledged": {since: spec.Modern,
		params: object(notificationMeta, must("notifications", object(
			may("toolsListChanged", boolean), may("resourcesListChanged", boolean), may("promptsListChanged", boolean),
			may("resourceSubscriptions", texts),
		)))},

	"notifications/tasks/status": taskMethod,
	"tasks/get":                  taskMethod,
	"tasks/result":               taskMethod,
	"tasks/list":                 taskMethod,
	"tasks/cancel":               taskMethod,
}

func optional(members ...shape) shape {
	present := object(members...)
	return func(w *walk, v wire.Value) {
		if v.Exists() {
			present(w, v)
		}
	}
}

// Methods lists those that a server can send in some revision.
func Methods() []string { return slices.Sorted(maps.Keys(methods)) }

// Introduced returns the first revision in which a server can send a method.
// It is empty for one that is as old as the protocol, or not part of it.
func Introduced(name string) spec.Revision { return methods[name].since }

// Params checks the params of a server's request or notification. It checks
// nothing of a method that the revision does not have.
func Params(revision spec.Revision, name string, params wire.Value) Report {
	m, known := methods[name]
	if !known || revision.Known() && !revision.Within(m.since, m.until) {
		return Report{}
	}
	return check(under("jsonrpc-outbound-shape", m.params), revision, params)
}
