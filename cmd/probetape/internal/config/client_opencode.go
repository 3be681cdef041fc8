package config

import (
	"path/filepath"
	"regexp"
	"strings"
	"sync"

	"github.com/probetape/probetape/internal/protocol/wire"
)

var openCode = &client{
	top: func(_ *topLevel, known fields) {
		known["mcp"], known["server"] = known["servers"], ignored
	},
	entry:  openCodeEntry,
	expand: expandForOpenCode,
}

func openCodeEntry(s *Server, n node, known fields) {
	r := &s.reach
	known["environment"] = known["env"]
	known["env"], known["args"] = notApplied("env", "OpenCode reads environment"),
		notApplied("args", "OpenCode reads the arguments from command")
	if n.Get("type").Str() == "remote" { // Over HTTP, or else SSE.
		known["type"] = ignored
	}
	known["command"] = func(n node) {
		if words := list(n, node.template); len(words) > 0 {
			r.command, r.args = words[0], words[1:]
		} else if n.Is(wire.Array) {
			n.fail("must not be empty")
		}
	}
}

var openCodeVariable = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\{(env|file):([^}]+)\}`) })

func expandForOpenCode(x *expander, t template, _ bool) string {
	return openCodeVariable().ReplaceAllStringFunc(t.text, func(form string) string {
		m := openCodeVariable().FindStringSubmatch(form)
		if m[1] == "env" {
			return x.orEmpty(t, m[2], "OpenCode")
		}
		text, err := readText(resolve(filepath.Dir(t.at.file), x.inHome(m[2])))
		if err != nil {
			x.fail(t, "%v", err)
		}
		value := strings.TrimSpace(string(text))
		x.keepSecret(value)
		return value
	})
}
