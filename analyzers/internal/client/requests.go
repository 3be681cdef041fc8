package client

import (
	"fmt"
	"slices"
	"strings"

	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

// member is one that an object must have.
type member struct {
	name string
	kind wire.Kind
}

// lacking returns the first of the members that is absent or of another kind.
func lacking(object wire.Value, members []member) (member, bool) {
	at := slices.IndexFunc(members, func(m member) bool { return !object.Get(m.name).Is(m.kind) })
	if at < 0 {
		return member{}, false
	}
	return members[at], true
}

var requiredParams = map[string][]member{
	"initialize": {{"protocolVersion", wire.String}, {"capabilities", wire.Object},
		{"clientInfo", wire.Object}},
	"tools/call":            {{"name", wire.String}},
	"prompts/get":           {{"name", wire.String}},
	"resources/read":        {{"uri", wire.String}},
	"resources/subscribe":   {{"uri", wire.String}},
	"resources/unsubscribe": {{"uri", wire.String}},
	"logging/setLevel":      {{"level", wire.String}},
	"completion/complete":   {{"ref", wire.Object}, {"argument", wire.Object}},
	"subscriptions/listen":  {{"notifications", wire.Object}},
}

var requestParams = clientRule{
	Rule: rule.Rule{
		ID:       "client/request-params",
		Title:    "The client's requests have the params that their methods require",
		Problem:  "The client left out required params",
		Why:      "The server cannot serve the request, and its error often names only a line of its own code.",
		Fix:      "Build the params as the schema of the revision describes them.",
		Severity: rule.Error,
		Sources:  []string{modernSpec + "schema"},
	},
	about: "request that requires params",
	judge: func(r *review, c *view.Conn) {
		for _, x := range c.Exchanges {
			if members := requiredParams[x.Method]; members != nil && isRequest(x) {
				m, lacks := lacking(x.Request.Params, members)
				r.expect(!lacks, x, rule.Finding{
					Subject: x.Method + " /" + m.name, Observed: fmt.Sprintf("%s has no valid %s", x.Method, m.name),
					Expected: m.kind.String(),
				})
			}
		}
	},
}

// capabilityOf gives the path of the server's capability that each method needs.
var capabilityOf = map[string][]string{
	"tools/list": {"tools"}, "tools/call": {"tools"}, "prompts/list": {"prompts"}, "prompts/get": {"prompts"},
	"resources/list": {"resources"}, "resources/templates/list": {"resources"}, "resources/read": {"resources"},
	"resources/subscribe": {"resources", "subscribe"}, "resources/unsubscribe": {"resources", "subscribe"},
	"logging/setLevel": {"logging"}, "completion/complete": {"completions"},
}

var declaredCapabilities = clientRule{
	Rule: rule.Rule{
		ID:      "client/declared-capabilities",
		Title:   "The client uses only capabilities that were declared",
		Problem: "The client used a capability that was not declared",
		Why:     "A server is right to refuse the rest, and the user sees errors from a correct server.",
		Fix: "Read the server's capabilities before each kind of request, and declare roots.listChanged before " +
			"sending its notification.",
		Severity: rule.Warning,
		Sources:  []string{legacySpec + "basic/lifecycle#operation"},
	},
	about: "use of a capability",
	judge: func(r *review, c *view.Conn) {
		for _, x := range c.Exchanges {
			path := capabilityOf[x.Method]
			switch {
			case x.Malformed || !c.Capabilities().Is(wire.Object):
			case x.Method == "notifications/roots/list_changed" && inLegacySession(x) && oneClient(c):
				r.expect(c.Client.Get("roots", "listChanged").True(), x, rule.Finding{
					Subject: "roots.listChanged", Observed: x.Method + " was sent, and the client's capabilities are " +
						c.Client.String(), Expected: "roots.listChanged declared",
				}, c.Hello)
			case path == nil, x.Seq < c.Hello.Seq:
			case c.Declares(path...):
				r.ok(x)
			case x.Succeeded() && (x.Revision.IsModern() || len(path) == 1 && lists(r.traffic, path[0])):
				// It is the server that forgot to declare it, or the client need not have asked.
			case path[0] != "completions" || c.Revision != spec.Rev20241105: // That revision has no such capability.
				r.fail(x, rule.Finding{
					Subject: strings.Join(path, "."), Observed: x.Method + " was sent, and the " +
						"server's capabilities are " + c.Capabilities().String(), Expected: "no such request",
				}, c.Hello)
			}
		}
	},
}

func lists(traffic *view.Traffic, capability string) bool {
	return slices.ContainsFunc(spec.Lists, func(l spec.List) bool {
		return l.Capability == capability && len(traffic.Items(l)) > 0
	})
}

var requestState = clientRule{
	Rule: rule.Rule{
		ID:      "client/request-state",
		Title:   "A retry with input repeats the server's requestState",
		Problem: "The client changed or dropped the requestState",
		Why: "The state is all that the server remembers of the call, so without it the call " +
			"fails or begins again.",
		Fix: "Copy requestState from the input_required result into the retry as it is, and send " +
			"none if it had none.",
		Severity: rule.Error,
		Sources:  []string{modernSpec + "basic/patterns/mrtr#client-requirements-basic-workflow"},
	},
	about: "retry after input_required",
	judge: func(r *review, c *view.Conn) {
		type call struct{ method, item string }
		latest, issued := map[call]*view.Exchange{}, map[call]map[string]bool{}
		for _, x := range c.Exchanges {
			params := x.Request.Params
			same := call{x.Method, params.Get("name").Str() + params.Get("uri").Str()}
			if asked := latest[same]; asked != nil && isRequest(x) && x.IsRetry() &&
				!strings.Contains(params.Get("requestState").Raw(), evidence.Redacted) {
				r.expect(issued[same][params.Get("requestState").Canonical()], x, rule.Finding{
					Subject: x.Method, Observed: "the retry of " + name(x) + " has " + stateIn(params),
					Expected: stateIn(asked.Reply.Result),
				}, asked)
			}
			if x.AsksForInput() {
				if latest[same] = x; issued[same] == nil {
					issued[same] = map[string]bool{}
				}
				issued[same][x.Reply.Result.Get("requestState").Canonical()] = true
			}
		}
	},
}

func stateIn(object wire.Value) string {
	if !object.Has("requestState") {
		return "no requestState"
	}
	return "the requestState " + object.Get("requestState").String()
}
