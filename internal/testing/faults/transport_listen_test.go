package faults

import (
	"sync"

	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/testing/fakemcp"
)

const toolsChanged = "notifications/tools/list_changed"

// listeningBy replaces the server's subscriptions/listen.
func listeningBy(listen fakemcp.Handler) func(*fakemcp.Server) {
	return func(s *fakemcp.Server) { s.Methods["subscriptions/listen"] = listen }
}

// afterAcknowledging does something on each subscription, and leaves it open.
func afterAcknowledging(do func(r *fakemcp.Request)) func(*fakemcp.Server) {
	return endingWith(func(r *fakemcp.Request) wire.Map {
		do(r)
		return fakemcp.Hang(r)
	})
}

func endingWith(end fakemcp.Handler) func(*fakemcp.Server) {
	return listeningBy(func(r *fakemcp.Request) wire.Map {
		r.Acknowledge(r.Params.Get("notifications"))
		return end(r)
	})
}

func listenFaults() []fault {
	graceful := func(s *fakemcp.Server) {
		withSubscriptions(s)
		endingWith(func(r *fakemcp.Request) wire.Map {
			return r.Result(wire.Map{"_meta": wire.Map{spec.MetaSubscription: r.ID}})
		})(s)
	}
	all := []fault{
		{rule: "protocol/listen-served", breaks: "listen-served", inject: listeningBy(fakemcp.NotFound)},
		{rule: "protocol/listen-acknowledged", breaks: "listen-ack-first",
			inject: listeningBy(func(r *fakemcp.Request) wire.Map {
				r.Publish(toolsChanged, nil)
				r.Acknowledge(r.Params.Get("notifications"))
				return fakemcp.Hang(r)
			})},
		{name: "listen-answered-at-once", rule: "protocol/listen-acknowledged", breaks: "listen-ack-first",
			over: evidence.HTTP, inject: listeningBy(func(r *fakemcp.Request) wire.Map {
				return r.Result(wire.Map{"_meta": wire.Map{spec.MetaSubscription: r.ID}})
			})},
		{rule: "protocol/listen-acknowledged", breaks: "listen-ack-subset",
			inject: listeningBy(func(r *fakemcp.Request) wire.Map {
				r.Acknowledge(wire.Map{"toolsListChanged": true, "promptsListChanged": true})
				return fakemcp.Hang(r)
			})},
		{rule: "protocol/subscription-id", breaks: "listen-subscription-id", over: evidence.HTTP,
			inject: afterAcknowledging(func(r *fakemcp.Request) { r.Notify(toolsChanged, nil) })},
		{
			rule: "protocol/subscription-id", breaks: "listen-result-subscription-id", over: evidence.HTTP,
			inject: endingWith(func(r *fakemcp.Request) wire.Map { return r.Result(wire.Map{}) }),
		},
		{rule: "protocol/listen-filter", breaks: "listen-filter-respected", unseen: true,
			inject: afterAcknowledging(func(r *fakemcp.Request) {
				r.Publish("notifications/prompts/list_changed", nil)
			})},
		{name: "change-outside-subscription", rule: "protocol/listen-filter", breaks: "listen-filter-respected",
			unseen: true, inject: func(s *fakemcp.Server) {
				s.Before("server/discover", func(r *fakemcp.Request) { r.Notify(toolsChanged, nil) })
			}},
		{rule: "protocol/listen-end", breaks: "listen-graceful-close", over: evidence.HTTP, setup: graceful,
			inject: endingWith(func(*fakemcp.Request) wire.Map { return nil })},
		{name: "acknowledgment-as-body", rule: "protocol/listen-end", breaks: "listen-graceful-close",
			over: evidence.HTTP, setup: graceful, inject: endingWith(func(*fakemcp.Request) wire.Map {
				return nil
			}), wrap: rewriting(func(p *piece) {
				if p.sent.Method == "subscriptions/listen" {
					p.Header().Set("Content-Type", "application/json")
					p.text = wire.ReadSSE(p.text).Data
				}
			})},
		{rule: "protocol/listen-end", breaks: "cancel-on-listen-teardown", unseen: true,
			inject: endingWith(func(r *fakemcp.Request) wire.Map {
				return r.Fail(spec.CodeInternal, "The subscription was dropped")
			})},
		{rule: "protocol/listen-cancelled", breaks: "stdio-silent-after-cancel", unseen: true,
			inject: func(s *fakemcp.Server) {
				var kept sync.Map
				afterAcknowledging(func(r *fakemcp.Request) { kept.Store(r, nil) })(s)
				s.Before("server/discover", func(*fakemcp.Request) {
					for r := range kept.Range {
						r.(*fakemcp.Request).Publish(toolsChanged, nil)
					}
				})
			}},
	}
	for i, f := range all {
		if f.setup == nil {
			all[i].setup = withSubscriptions
		}
	}
	return all
}
