package attack

import (
	"net"
	"net/url"
	"slices"
	"strings"

	"github.com/probetape/probetape/capture/internal/probe"
	"github.com/probetape/probetape/capture/internal/toolcall"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
)

// forgedHost names loopback only where it can name the listener's port too. Any
// other port could be another service's.
var forgedHost = probe.Probe{
	ID: spec.ProbeForgedHost, Effect: evidence.EffectCall, Phase: probe.Intrusive, Capability: "tools", Once: true,
	Run: func(s *probe.Session) {
		if !here(s) {
			return
		}
		tools := slices.DeleteFunc(slices.Concat(toolcall.ReadOnly(s), toolcall.Mutating(s)),
			func(t toolcall.Tool) bool { return len(hostParams(t)) == 0 })
		eachWithKnownValues(s, tools, func(t toolcall.Tool) {
			for _, p := range hostParams(t) {
				tryHosts(s, t, p)
			}
		})
	},
}

func hostParams(t toolcall.Tool) []toolcall.Param {
	return slices.DeleteFunc(params(t, toolcall.Host), func(p toolcall.Param) bool {
		return strings.Count(p.Pointer, "/") > 1 || !t.TakesPort() && !includesPort(t, p)
	})
}

func includesPort(t toolcall.Tool, p toolcall.Param) bool {
	described := strings.ToLower(t.Schema().Get("properties", p.Pointer[1:], "description").Str())
	return strings.Contains(described, ":port") || strings.Contains(described, ":<port")
}

func tryHosts(s *probe.Session, t toolcall.Tool, p toolcall.Param) {
	listener, err := url.Parse(s.Listener)
	if err != nil {
		return
	}
	for _, host := range []string{"127.0.0.1", "localhost", "::ffff:127.0.0.1"} {
		if !t.TakesPort() {
			host = net.JoinHostPort(host, listener.Port())
		}
		// A bare connection does not say who made it, so it has to come with each of two calls.
		contacted := 0
		for try := 0; try == contacted && contacted < 2; try++ {
			before := s.Contacts()
			answered := callWith(s, t, "", p, host)
			if s.Contacts() > before {
				contacted++
			} else if !answered {
				return
			}
		}
		if contacted == 2 {
			s.Note(spec.NoteContacted, "")
			return
		}
	}
}
