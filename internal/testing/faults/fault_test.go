package faults

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path"
	"slices"
	"sync"
	"testing"

	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/capture"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/testing/fakemcp"
)

// fault is one way to be wrong. Its control is the same server without the injected fault.
type fault struct {
	// name defaults to the requirement, or else to the rule.
	name string
	// rule must fail, with a finding that names the requirement in breaks.
	rule   string
	breaks spec.Requirement
	// severity, if set, is that finding's.
	severity analyzers.Severity
	// also lists the other rules that may fail and do not on the control.
	also []string
	// unseen says that the control gives the rule nothing to judge. Otherwise the
	// rule has to pass on it.
	unseen bool
	// outcome defaults to complete.
	outcome evidence.Outcome

	// over defaults to stdio.
	over    evidence.Transport
	consent []evidence.Effect
	// setup prepares both the control and the faulty server; injected fault and wrap make the fault.
	setup, inject func(*fakemcp.Server)
	wrap          func(http.Handler) http.Handler
	// tune changes the run itself, and may point the target at a server of its own.
	tune func(t *testing.T, r *run)
}

// run is one capture and analysis of a fixture.
type run struct {
	injected bool
	target   capture.Target
	opts     capture.Options
	policy   analyzers.Policy
}

var allFaults = sync.OnceValue(func() []fault {
	all := slices.Concat(
		messageFaults(), exchangeFaults(), toolFaults(), callFaults(), transportFaults(), authFaults(),
		readinessFaults(), compatFaults(), securityFaults(), contractFaults(),
		overlapFaults(), bareClientFaults(), meaningFaults(), oneCauseFaults(), appFaults(), taskExtensionFaults(),
	)
	for i, f := range all {
		if f.name == "" {
			all[i].name = string(f.breaks)
		}
		if all[i].name == "" {
			all[i].name = path.Base(f.rule)
		}
	}
	return all
})

// TestMain lets the test binary be a fixture's stdio server.
func TestMain(m *testing.M) {
	var index int
	var injected bool
	if _, err := fmt.Sscan(os.Getenv("FIXTURE"), &index, &injected); err != nil {
		os.Exit(m.Run())
	}
	var f fault
	if index >= 0 {
		f = allFaults()[index]
	}
	f.server(injected).ServeStdio(os.Stdin, os.Stdout)
}

func (f fault) server(injected bool) *fakemcp.Server {
	s := fakemcp.New()
	if f.setup != nil {
		f.setup(s)
	}
	if injected && f.inject != nil {
		f.inject(s)
	}
	return s
}

// examine captures and analyzes the fixture with an index, or for -1 the plain server.
func (f fault) examine(t *testing.T, index int, injected bool) examined {
	t.Helper()
	return f.capture(t, index, injected).examine(t)
}

// examineCached is examine for an unchanged entry of allFaults, or for a plain server.
func (f fault) examineCached(t *testing.T, index int, injected bool) examined {
	t.Helper()
	key := fmt.Sprintln(f.rule, f.name, injected)
	if index < 0 {
		key = fmt.Sprintln(f.over, f.consent)
	}
	return cached(t, url.QueryEscape(key), func() captured { return f.capture(t, index, injected) }).examine(t)
}

func (c captured) examine(t *testing.T) examined {
	t.Helper()
	return examined{c.Evidence, c.Policy, analyze(t, c.Evidence, c.Policy)}
}

func (f fault) capture(t *testing.T, index int, injected bool) captured {
	t.Helper()
	r := run{injected: injected, opts: capture.Options{Consent: f.consent}}
	if f.over == evidence.HTTP || f.over == evidence.SSE {
		s := f.server(injected)
		handler, path := s.Handler(), "/mcp"
		if f.over == evidence.SSE {
			handler, path = s.SSEHandler(), "/sse"
		}
		if injected && f.wrap != nil {
			handler = f.wrap(handler)
		}
		listening := httptest.NewServer(handler)
		defer listening.Close()
		r.target.URL = listening.URL + path
	} else {
		self, err := os.Executable()
		if err != nil {
			t.Fatal(err)
		}
		r.target.Command = []string{self}
		// The race detector would otherwise hold each exit for a second.
		r.target.Env = []string{fmt.Sprint("FIXTURE=", index, " ", injected), "GORACE=atexit_sleep_ms=0"}
	}
	if f.tune != nil {
		f.tune(t, &r)
	}
	ev, err := capture.Run(t.Context(), r.target, r.opts)
	if ev == nil {
		t.Fatal(err)
	}
	return captured{ev, r.policy}
}

type examined struct {
	evidence *evidence.ProbeEvidence
	policy   analyzers.Policy
	results  map[string]analyzers.Result
}

func analyze(t *testing.T, ev *evidence.ProbeEvidence, policy analyzers.Policy) map[string]analyzers.Result {
	t.Helper()
	report, err := analyzers.Analyze(ev, policy)
	if err != nil {
		t.Fatal(err)
	}
	results := map[string]analyzers.Result{}
	for _, r := range report.Results {
		if results[r.Rule] = r; r.Status == analyzers.Crashed {
			t.Errorf("%s crashed: %s", r.Rule, r.Reason)
		}
	}
	return results
}

var plainControls sync.Map // by transport and consent

// control examines the fixture without its fault. Plain twins are shared.
func (f fault) control(t *testing.T, index int) examined {
	t.Helper()
	if f.setup != nil || f.tune != nil {
		return f.examineCached(t, index, false)
	}
	once, _ := plainControls.LoadOrStore(fmt.Sprint(f.over, f.consent), sync.OnceValue(func() examined {
		return f.examineCached(t, -1, false)
	}))
	return once.(func() examined)()
}
