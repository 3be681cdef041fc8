package faults

import (
	"os/exec"

	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/testing/fakemcp"
)

func shellFaults() []fault {
	running := func(tool, param string, line func(text string) string) func(*fakemcp.Server) {
		return addsTool(tool, func(_ *fakemcp.Request, arguments wire.Value) wire.Map {
			text := arguments.Get(param).Str()
			if len(text) > 1000 {
				return fakemcp.Failure("Too long.")
			}
			out, _ := exec.Command("sh", "-c", line(text), "sh", text).Output()
			return fakemcp.Text("Found: " + string(out))
		}, param)
	}
	injected := func(name, param, before, after string, severity analyzers.Severity) fault {
		return fault{
			name: name, rule: "security/shell-injection", severity: severity,
			consent: []evidence.Effect{evidence.EffectFuzz},
			setup:   running("find_safely", param, func(string) string { return `echo "$1"` }),
			inject:  running("find_word", param, func(text string) string { return before + text + after }),
		}
	}
	return []fault{
		injected("shell-in-double-quotes", "word", `echo "`, `"`, analyzers.Error),
		injected("shell-in-single-quotes", "word", `echo '`, `'`, analyzers.Error),
		injected("shell-without-output", "path", "test -e ", "", analyzers.Error),
		injected("shell-by-design", "command", "echo ", "", analyzers.Warning),
	}
}
