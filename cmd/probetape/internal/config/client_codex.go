package config

import (
	"strconv"
	"time"

	"github.com/probetape/probetape/internal/protocol/wire"
)

var codex = &client{
	top:    func(_ *topLevel, known fields) { known["mcp_servers"] = known["servers"] },
	entry:  codexEntry,
	expand: literally,
}

func literally(_ *expander, t template, _ bool) string { return t.text }

// passed is a variable or a header whose value is that of an environment variable.
type passed struct {
	name     string
	variable template
}

func codexEntry(s *Server, _ node, known fields) {
	r := &s.reach
	startup := func(unit time.Duration) func(node) {
		return func(n node) {
			amount, err := strconv.ParseFloat(n.Raw(), 64)
			if err != nil || amount <= 0 || amount > float64(24*time.Hour/unit) {
				n.fail("must be a number without quotes, above 0 and at most a day")
			}
			s.Timeouts.Connect = time.Duration(amount * float64(unit))
		}
	}
	known["http_headers"] = known["headers"]
	known["headers"] = notApplied("headers", "Codex reads http_headers")
	known["tools"] = ignored // It holds approvals, and must not be read as calls to make.
	known["startup_timeout_sec"], known["startup_timeout_ms"] = startup(time.Second), startup(time.Millisecond)
	known["enabled_tools"] = func(n node) { s.shownTools = n.toolNames() }
	known["disabled_tools"] = func(n node) { s.hiddenTools = n.toolNames() }
	known["bearer_token_env_var"] = func(n node) { r.bearerVariable = n.filledTemplate() }
	known["env_http_headers"] = func(n node) {
		for _, header := range readSettings(n) {
			r.passedHeaders = append(r.passedHeaders, passed{header.name, header.value})
		}
	}
	known["env_vars"] = func(n node) {
		r.passedEnv = list(n, func(n node) passed {
			if n.Is(wire.Object) {
				n = n.child("name", n.Get("name"))
			}
			variable := n.filledTemplate()
			return passed{variable.text, variable}
		})
	}
}
