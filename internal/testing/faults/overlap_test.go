package faults

import (
	"os"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/testing/fakemcp"
)

// slowTool makes a legacy server with one tool, which takes a second. begin runs at the start of each call.
func slowTool(begin func(*fakemcp.Request)) func(*fakemcp.Server) {
	return func(s *fakemcp.Server) {
		fakemcp.Legacy(s)
		s.Tools = nil
		addsTool("get_report", func(r *fakemcp.Request, _ wire.Value) wire.Map {
			begin(r)
			select {
			case <-time.After(time.Second):
			case <-r.Ctx.Done():
			}
			return fakemcp.Text("Done.")
		}, "week")(s)
	}
}

func inBackground(r *fakemcp.Request) { r.Detach() }

// onCancel runs something when a call that is running is cancelled.
func onCancel(do func()) func(*fakemcp.Server) {
	return func(s *fakemcp.Server) {
		var running sync.Map
		slowTool(func(r *fakemcp.Request) {
			running.Store(r.ID.Raw(), true)
			r.Detach()
		})(s)
		s.Before("notifications/cancelled", func(r *fakemcp.Request) {
			if _, found := running.Load(r.Params.Get("requestId").Raw()); found {
				do()
			}
		})
	}
}

// keepsRequestsByID swaps the answers of two requests that have the same id, whichever clients sent them.
func keepsRequestsByID(methods ...string) func(*fakemcp.Server) {
	type meeting struct{ first, second chan wire.Map }
	return func(s *fakemcp.Server) {
		var waiting sync.Map
		s.Around(func(r *fakemcp.Request, next fakemcp.Handler) wire.Map {
			response := next(r)
			// Only irregular requests close their socket, so no other has to wait.
			if !slices.Contains(methods, r.Method) || r.Header.Get("Connection") != "close" {
				return response
			}
			stored, found := waiting.LoadOrStore(r.ID.Raw(), meeting{make(chan wire.Map, 1), make(chan wire.Map, 1)})
			own, other := stored.(meeting).first, stored.(meeting).second
			if found {
				own, other = other, own
			}
			other <- response
			select {
			case response = <-own:
			case <-time.After(300 * time.Millisecond):
			}
			return response
		})
	}
}

func overlapFaults() []fault {
	const cancelling, sameID = "protocol/running-cancellation", "protocol/same-request-id"
	return []fault{
		{rule: "protocol/serves-during-call", consent: mayCall, setup: slowTool(inBackground),
			inject: slowTool(func(*fakemcp.Request) {})},
		{name: "dies-on-cancel", rule: cancelling, severity: analyzers.Error, consent: mayCall,
			setup: slowTool(inBackground), inject: onCancel(func() { os.Exit(1) })},
		{name: "cancel-stays-in-force", rule: cancelling, severity: analyzers.Error, consent: mayCall,
			inject: func(s *fakemcp.Server) {
				var cancelled atomic.Bool
				onCancel(func() { cancelled.Store(true) })(s)
				s.Intercept("tools/call", func(r *fakemcp.Request, next fakemcp.Handler) wire.Map {
					if cancelled.Load() && r.Params.Get("name").Str() == "get_report" {
						return r.Result(fakemcp.Failure("This operation was aborted."))
					}
					return next(r)
				})
			}},
		{name: "requests-kept-by-id", rule: sameID, severity: analyzers.Error, over: evidence.HTTP,
			setup: fakemcp.Legacy, inject: keepsRequestsByID("ping", spec.Templates.Method)},
		{name: "calls-kept-by-id", rule: sameID, severity: analyzers.Error, over: evidence.HTTP, consent: mayCall,
			setup: fakemcp.Legacy, inject: keepsRequestsByID("tools/call")},
	}
}

// withoutCapabilities answers a method in its own way to a client that declares none.
func withoutCapabilities(method string, handle fakemcp.Handler) func(*fakemcp.Server) {
	return func(s *fakemcp.Server) {
		s.Intercept(method, func(r *fakemcp.Request, next fakemcp.Handler) wire.Map {
			if r.Params.Get("capabilities").Raw() == "{}" || r.Method != "initialize" && r.Client.Len() == 0 {
				return handle(r)
			}
			return next(r)
		})
	}
}

func bareClientFaults() []fault {
	const bare = "protocol/no-client-capabilities"
	throws := func(r *fakemcp.Request) wire.Map {
		return r.Fail(spec.CodeInternal, "Cannot read properties of undefined (reading 'listChanged')")
	}
	return []fault{
		{name: "bare-initialize-kills", rule: bare, severity: analyzers.Error, setup: fakemcp.Legacy,
			inject: withoutCapabilities("initialize", func(*fakemcp.Request) wire.Map {
				os.Exit(1)
				return nil
			})},
		{name: "bare-listing-throws", rule: bare, severity: analyzers.Error,
			inject: withoutCapabilities("tools/list", throws)},
		{name: "bare-call-throws", rule: bare, severity: analyzers.Warning, consent: mayCall,
			inject: withoutCapabilities("tools/call", throws)},
		{name: "roots-of-a-bare-client", rule: "protocol/client-capabilities", consent: mayCall, unseen: true,
			breaks: "client-capabilities-respected-should", setup: fakemcp.Legacy,
			inject: addsTool("get_root", func(r *fakemcp.Request, _ wire.Value) wire.Map {
				r.Ask("roots/list", nil)
				return fakemcp.Text("Done.")
			})},
	}
}
