package faults

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/testing/fakemcp"
)

func exchangeFaults() []fault {
	return slices.Concat(survivalFaults(), jsonrpcFaults(), dispatchFaults(), lifecycleFaults(), modernFaults(),
		catalogFaults(), featureFaults())
}

// condition picks the messages that a fault is about.
type condition func(*fakemcp.Request) bool

func methodIs(method string) condition {
	return func(r *fakemcp.Request) bool { return r.Method == method && r.JSON.Get("jsonrpc").Str() == "2.0" }
}

func mentions(method, text string) condition {
	return func(r *fakemcp.Request) bool { return r.Method == method && strings.Contains(r.Params.Raw(), text) }
}

func (c condition) modern() condition {
	return func(r *fakemcp.Request) bool { return r.Revision.IsModern() && c(r) }
}

func (c condition) legacy() condition {
	return func(r *fakemcp.Request) bool { return r.Revision.IsLegacy() && c(r) }
}

// gets hands the messages to another handler.
func (c condition) gets(h fakemcp.Handler) func(*fakemcp.Server) {
	return func(s *fakemcp.Server) {
		s.Around(func(r *fakemcp.Request, next fakemcp.Handler) wire.Map {
			if c(r) {
				return h(r)
			}
			return next(r)
		})
	}
}

// refusedWith changes the code of the errors that the messages get.
func (c condition) refusedWith(code int) func(*fakemcp.Server) {
	return func(s *fakemcp.Server) {
		s.Edit("", func(r *fakemcp.Request, response wire.Map) {
			if response["error"] != nil && c(r) {
				fakemcp.At(response, "error")["code"] = code
			}
		})
	}
}

// servedAs answers the messages as if they had other params.
func (c condition) servedAs(params string) func(*fakemcp.Server) {
	return func(s *fakemcp.Server) {
		s.Around(func(r *fakemcp.Request, next fakemcp.Handler) wire.Map {
			if c(r) {
				replaced := wire.JSON(params).Decode().(wire.Map)
				if meta := r.Params.Get("_meta"); meta.Exists() {
					replaced["_meta"] = meta
				}
				r.Params = wire.JSON(wire.Encode(replaced))
			}
			return next(r)
		})
	}
}

func death(*fakemcp.Request) wire.Map {
	os.Exit(1)
	return nil
}

func noAnswer(*fakemcp.Request) wire.Map { return nil }

func internalError(r *fakemcp.Request) wire.Map { return r.Fail(spec.CodeInternal, "Internal error") }

func waitingOneSecond(_ *testing.T, r *run) { r.opts.Timeout = time.Second }

var (
	unparsed       condition = func(r *fakemcp.Request) bool { return !r.JSON.Exists() }
	withoutVersion condition = func(r *fakemcp.Request) bool {
		return r.JSON.Is(wire.Object) && !r.JSON.Has("jsonrpc")
	}
	unknownToServer = methodIs("probetape/unknown")
)

func survivalFaults() []fault {
	const rule = "protocol/server-survives"
	return []fault{
		{name: "dies-on-text", rule: rule, breaks: "jsonrpc-parse-error", severity: analyzers.Warning,
			inject: unparsed.gets(death)},
		{name: "dies-on-bad-request", rule: rule, breaks: "jsonrpc-invalid-request", severity: analyzers.Warning,
			inject: withoutVersion.gets(death)},
		{name: "dies-on-unknown-method", rule: rule, breaks: "jsonrpc-method-not-found", severity: analyzers.Error,
			inject: unknownToServer.gets(death)},
		{name: "dies-on-read", rule: rule, breaks: "jsonrpc-request-answered", severity: analyzers.Error,
			outcome: evidence.Incomplete, inject: mentions("resources/read", "first").legacy().gets(death)},
		{rule: "protocol/stale-cancellation", breaks: "cancel-race-tolerated", severity: analyzers.Error,
			inject: mentions("notifications/cancelled", "no longer").gets(death)},
		{rule: "protocol/stale-cancellation", breaks: "cancel-invalid-ignored", severity: analyzers.Warning,
			inject: mentions("notifications/cancelled", "never-sent").gets(death)},
		{name: "death-on-changed-roots", rule: "protocol/server-survives", severity: analyzers.Error,
			inject: mentions("notifications/roots/list_changed", "").gets(death)},
		{rule: "protocol/exit-on-eof", breaks: "stdio-exit-on-eof", inject: func(s *fakemcp.Server) {
			s.Lingers = true
		}},
	}
}

func jsonrpcFaults() []fault {
	editID := func(edit func(r *fakemcp.Request) (string, bool)) func(*fakemcp.Server) {
		return func(s *fakemcp.Server) {
			s.Edit("", func(r *fakemcp.Request, response wire.Map) {
				if id, change := edit(r); change {
					response["id"] = json.RawMessage(id)
				}
			})
		}
	}
	return []fault{
		{name: "ignores-id-zero", rule: "protocol/request-answered", breaks: "jsonrpc-request-answered",
			tune: waitingOneSecond, setup: fakemcp.Legacy,
			inject: condition(func(r *fakemcp.Request) bool { return r.ID.Raw() == "0" }).gets(noAnswer)},
		{name: "answers-twice", rule: "protocol/request-answered", breaks: "jsonrpc-request-answered",
			inject: func(s *fakemcp.Server) { s.Edit("prompts/list", (*fakemcp.Request).Send) }},
		{name: "accepts-without-answer", rule: "protocol/request-answered", breaks: "jsonrpc-request-answered",
			over: evidence.HTTP, inject: unknownToServer.legacy().gets(noAnswer)},
		{rule: "protocol/response-id", breaks: "jsonrpc-response-id", severity: analyzers.Error,
			inject: editID(func(r *fakemcp.Request) (string, bool) {
				return r.ID.Str(), wire.JSON(r.ID.Str()).IsInteger()
			})},
		{name: "one-id-for-all", rule: "protocol/response-id", breaks: "jsonrpc-response-id", severity: analyzers.Error,
			setup:  fakemcp.Legacy,
			inject: editID(func(*fakemcp.Request) (string, bool) { return "1", true })},
		{name: "ids-counted-by-the-server", rule: "protocol/response-id", breaks: "jsonrpc-response-id",
			severity: analyzers.Error, setup: fakemcp.Legacy,
			inject: func(s *fakemcp.Server) {
				var count atomic.Int64
				editID(func(r *fakemcp.Request) (string, bool) {
					return fmt.Sprint(count.Add(1)), r.IsRequest()
				})(s)
			}},
		{name: "rounds-long-id", rule: "protocol/response-id", breaks: "jsonrpc-response-id",
			severity: analyzers.Info,
			inject: editID(func(r *fakemcp.Request) (string, bool) {
				return "9007199254740992", r.ID.Raw() == "9007199254740993"
			})},
		{rule: "protocol/response-id", breaks: "jsonrpc-unreadable-id",
			inject: editID(func(r *fakemcp.Request) (string, bool) { return `"error"`, unparsed(r) })},
		{rule: "protocol/notification-unanswered", breaks: "jsonrpc-notification-unanswered", severity: analyzers.Error,
			inject: methodIs("notifications/initialized").gets(fakemcp.NotFound)},
		{name: "answers-notification-as-zero", rule: "protocol/notification-unanswered",
			breaks: "jsonrpc-notification-unanswered", severity: analyzers.Error,
			inject: methodIs("notifications/initialized").gets(func(*fakemcp.Request) wire.Map {
				return wire.Map{"jsonrpc": "2.0", "id": 0, "result": wire.Map{}}
			})},
		{name: "read-never-ends", rule: "protocol/request-answered", breaks: "jsonrpc-request-answered",
			severity: analyzers.Warning, tune: waitingOneSecond,
			setup: fakemcp.Modern, inject: mentions("resources/read", "first").gets(noAnswer)},
		{name: "refuses-string-ids", rule: "protocol/request-ids", breaks: "jsonrpc-response-id",
			severity: analyzers.Error,
			inject: condition(func(r *fakemcp.Request) bool {
				return r.ID.Is(wire.String)
			}).gets(callFails(spec.CodeInvalidRequest, "Invalid request"))},
		{name: "ignores-negative-ids", rule: "protocol/request-ids", breaks: "jsonrpc-response-id",
			severity: analyzers.Info,
			inject: condition(func(r *fakemcp.Request) bool {
				return strings.HasPrefix(r.ID.Raw(), "-")
			}).gets(noAnswer)},
		{name: "prompt-needs-arguments", rule: "protocol/optional-params", severity: analyzers.Warning,
			setup: func(s *fakemcp.Server) { s.Prompts = append(s.Prompts, wire.Map{"name": "plain"}) },
			inject: condition(func(r *fakemcp.Request) bool {
				return r.Params.Get("name").Str() == "plain" && !r.Params.Has("arguments")
			}).gets(internalError)},
		{rule: "protocol/concurrent-requests", breaks: "stateless-interleaving", setup: fakemcp.Modern,
			inject: busyAfterLargeID},
		{rule: "protocol/optional-params", inject: condition(func(r *fakemcp.Request) bool {
			return r.Params.Has("_meta", "com.example/trace")
		}).gets(internalError)},
		{rule: "protocol/large-request", inject: condition(func(r *fakemcp.Request) bool {
			return len(r.JSON.Raw()) > 64<<10
		}).gets(
			func(r *fakemcp.Request) wire.Map { return r.Fail(spec.CodeParse, "Parse error") })},
		{rule: "protocol/batch", breaks: "jsonrpc-batch-receive", inject: func(s *fakemcp.Server) {
			s.Frame = func(text string) string { return map[bool]string{false: text}[text[0] == '['] }
		}},
		{rule: "protocol/unknown-method", breaks: "jsonrpc-method-not-found", severity: analyzers.Warning,
			inject: unknownToServer.refusedWith(spec.CodeInvalidParams)},
		{name: "serves-unknown-method", rule: "protocol/unknown-method", breaks: "jsonrpc-method-not-found",
			severity: analyzers.Error,
			inject:   unknownToServer.legacy().gets(func(r *fakemcp.Request) wire.Map { return r.Result(wire.Map{}) })},
		{rule: "protocol/invalid-params", breaks: "jsonrpc-invalid-params",
			inject: condition(func(r *fakemcp.Request) bool {
				return r.Method == "tools/call" && !r.Params.Has("name")
			}).gets(internalError)},
		{rule: "protocol/invalid-request", breaks: "jsonrpc-invalid-request", inject: withoutVersion.gets(noAnswer)},
		{rule: "protocol/parse-error", breaks: "jsonrpc-parse-error", inject: unparsed.gets(noAnswer)},
	}
}

// busyAfterLargeID fails the third of the requests that are sent together,
// which follow the probe of ids.
func busyAfterLargeID(s *fakemcp.Server) {
	since := -1000
	condition(func(r *fakemcp.Request) bool {
		if r.ID.Raw() == "9007199254740993" {
			since = 0
		} else if id, _ := r.ID.Int(); since > 0 || since == 0 && r.Method == "server/discover" && id > 0 {
			since++
		}
		return since == 3
	}).gets(internalError)(s)
}
