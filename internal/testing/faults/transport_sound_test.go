package faults

import (
	"cmp"
	"net/http"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
)

// TestHTTPMishapsAreNoFaults does to a sound server what networks, gateways and
// the specification allow.
func TestHTTPMishapsAreNoFaults(t *testing.T) {
	var sockets, ended sync.Map
	var requests atomic.Int64
	for _, c := range []fault{
		{name: "sockets close when used again", wrap: hangingUp(func(h *hop) bool {
			_, used := sockets.LoadOrStore(h.req.RemoteAddr, nil)
			return used && h.sent.Method != "tools/call"
		})},
		{name: "a session is ended after bad input", wrap: answeringWith(http.StatusNotFound, func(h *hop) bool {
			id := h.req.Header.Get(spec.HeaderSession)
			_, gone := ended.Load(id)
			if id != "" && h.req.Method == http.MethodPost && !h.sent.JSON.Exists() {
				ended.Store(id, nil)
			}
			return gone
		})},
		{name: "the quota runs out", outcome: evidence.Incomplete,
			wrap: answeringWith(http.StatusTooManyRequests, func(h *hop) bool {
				h.Header().Set("Retry-After", "0")
				return requests.Add(1) > 30
			})},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			c.over = evidence.HTTP
			got := c.examine(t, -1, true)
			if ev := got.evidence; ev.Outcome != cmp.Or(c.outcome, evidence.Complete) {
				t.Errorf("the capture is %s: %s", ev.Outcome, ev.Reason)
			}
			for id, r := range got.results {
				for _, found := range r.Findings {
					if found.Severity != analyzers.Info {
						t.Errorf("%s: %+v", id, found)
					}
				}
			}
		})
	}
}
