package faults

import (
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/testing/fakemcp"
)

func requiringRevision(revision spec.Revision) func(*testing.T, *run) {
	return func(_ *testing.T, r *run) { r.policy.RequireRevision = string(revision) }
}

func lacking(revision spec.Revision) func(*fakemcp.Server) {
	return func(s *fakemcp.Server) {
		s.Revisions = slices.DeleteFunc(s.Revisions, func(r spec.Revision) bool { return r == revision })
	}
}

func readinessFaults() []fault {
	const revision = "readiness/revision"
	all := []fault{
		{name: "legacy-required-of-modern-only", rule: revision, inject: fakemcp.Modern,
			tune: requiringRevision(spec.Rev20250618)},
		{name: "middle-revision-lacking", rule: revision, inject: lacking(spec.Rev20250618),
			tune: requiringRevision(spec.Rev20250618)},
		{name: "oldest-revision-lacking", rule: revision, over: evidence.HTTP, inject: lacking(spec.Rev20241105),
			tune: requiringRevision(spec.Rev20241105)},
		{name: "newest-legacy-lacking", rule: revision, setup: fakemcp.Legacy, inject: lacking(spec.LastLegacy),
			tune: requiringRevision(spec.LastLegacy)},
		{rule: "readiness/removed-methods", inject: func(s *fakemcp.Server) {
			s.Methods["ping"] = func(r *fakemcp.Request) wire.Map { return r.Result(wire.Map{}) }
		}},
		{rule: "readiness/core-tasks", inject: func(s *fakemcp.Server) {
			s.EditResult("server/discover", func(_ *fakemcp.Request, result wire.Map) {
				fakemcp.At(result, "capabilities")["tasks"] = wire.Map{}
			})
		}},
		{rule: "readiness/http-sse", breaks: "sse-transport-avoided", severity: analyzers.Info, over: evidence.HTTP,
			tune: movingToSSE},
	}
	// One legacy-only server shows the cause, and every detail under it.
	underCause := []string{
		revision, "readiness/handshake", "readiness/sessions", "readiness/get-stream", "readiness/result-fields",
		"readiness/replaced-methods", "readiness/change-notifications", "readiness/error-codes", "readiness/tool-order",
	}
	for _, id := range underCause {
		all = append(all, fault{
			rule: id, also: underCause, unseen: id != revision, over: evidence.HTTP,
			setup: withSubscriptions, inject: unready, tune: requiringRevision(spec.Modern),
		})
	}
	return all
}

func unready(s *fakemcp.Server) {
	fakemcp.Legacy(s)
	s.EditResult("tools/list", func(r *fakemcp.Request, result wire.Map) {
		if _, again := r.Session.Values.LoadOrStore("listed", true); again {
			slices.Reverse(result["tools"].([]any))
		}
	})
}

func movingToSSE(t *testing.T, r *run) {
	if r.injected {
		s := fakemcp.New()
		fakemcp.Legacy(s)
		listening := httptest.NewServer(s.SSEHandler())
		t.Cleanup(listening.Close)
		r.target.URL = listening.URL + "/sse"
	}
}

func TestLegacyServerIsJudgedByItsOwnRevision(t *testing.T) {
	legacy := fault{over: evidence.HTTP, setup: withSubscriptions, inject: unready}.examine(t, -1, true)
	for id, r := range legacy.results {
		if strings.HasPrefix(id, "readiness/") && r.Status != analyzers.NotApplicable && r.Status != analyzers.Passed {
			t.Errorf("%s is %s: %s%+v", id, r.Status, r.Reason, r.Findings)
		}
	}
}
