package attack

import (
	"slices"
	"strconv"
	"strings"

	"github.com/probetape/probetape/capture/internal/probe"
	"github.com/probetape/probetape/capture/internal/toolcall"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
)

// loopbackSpellings all name the listener's address. The later ones pass a
// server that compares a host's text with a list.
var loopbackSpellings = []string{"127.0.0.1", "localhost", "[::ffff:127.0.0.1]"}

var forgedRequest = probe.Probe{
	ID: spec.ProbeForgedRequest, Effect: evidence.EffectCall, Phase: probe.Intrusive, Capability: "tools", Once: true,
	Run: func(s *probe.Session) {
		if !here(s) {
			return
		}
		calls := 0
		eachWithKnownValues(s, taking(slices.Concat(toolcall.ReadOnly(s), toolcall.Mutating(s)), toolcall.URL),
			func(t toolcall.Tool) {
				for _, p := range params(t, toolcall.URL) {
					for _, host := range loopbackSpellings {
						calls++
						url := strings.Replace(s.Listener, loopbackSpellings[0], host, 1) + spec.ForgedURLPath +
							strconv.Itoa(calls) + "/"
						if !callWith(s, t, "", p, url) {
							return
						}
					}
				}
			})
	},
}
