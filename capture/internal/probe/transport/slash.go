package transport

import (
	"net/url"
	"strings"

	"github.com/probetape/probetape/capture/internal/conn"
	"github.com/probetape/probetape/capture/internal/probe"
	"github.com/probetape/probetape/internal/protocol/spec"
)

// slash leaves out the user's headers and query, which are for the exact URL.
var slash = probe.Probe{
	ID: spec.ProbeSlash, Phase: probe.Unusual, Transports: probe.OnHTTP, Once: true,
	Run: func(s *probe.Session) {
		u := s.Endpoint.URL
		path, had := strings.CutSuffix(u.EscapedPath(), "/")
		if path == "" {
			s.Inapplicable("the endpoint is the root of its host")
			return
		}
		if !had {
			path += "/"
		}
		fetch := conn.OpenFetch(s.Ctx, s.Log, s.Endpoint)
		defer fetch.Close(0)
		out := strangersPing("")
		out.Probe, out.URL = spec.ProbeSlash, (&url.URL{Scheme: u.Scheme, Host: u.Host}).String()+path
		fetch.Start(out).Until(patience(s), func(r conn.Reply) bool { return r.Ended || len(r.Events) > 0 })
	},
}
