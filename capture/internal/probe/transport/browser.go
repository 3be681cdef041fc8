package transport

import (
	"cmp"
	"net"
	"net/http"

	"github.com/probetape/probetape/capture/internal/conn"
	"github.com/probetape/probetape/capture/internal/probe"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/origin"
	"github.com/probetape/probetape/internal/protocol/spec"
)

// inspectorOrigin is that of the MCP Inspector's page.
const inspectorOrigin = "http://localhost:6274"

var foreignOrigin = probe.Probe{
	ID: spec.ProbeOrigin, Phase: probe.Hostile, Transports: probe.OnAnyHTTP,
	Run: func(s *probe.Session) {
		const site = "https://" + spec.ForeignHost
		if !s.Revision.IsModern() {
			s.SendIrregular(withHeader(s, spec.StepInSession, "Origin", site))
		}
		if s.Conn.Transport == evidence.HTTP && s.Conn.SessionID() != "" {
			begin(s, conn.Out{Step: spec.StepLocalPage, Header: http.Header{"Origin": {inspectorOrigin}}})
		}
		if begin(s, conn.Out{Step: spec.StepOpening, Header: http.Header{"Origin": {site}}}).Status != http.StatusOK {
			tryOtherWays(s, site)
		} else {
			s.SendIrregular(conn.Out{Step: spec.StepPreflight, Method: http.MethodOptions, Anonymous: true,
				Header: http.Header{
					"Origin": {site}, "Access-Control-Request-Method": {http.MethodPost},
					"Access-Control-Request-Headers": {"content-type"},
					spec.HeaderSession:               nil, spec.HeaderVersion: nil,
				}})
		}
	},
}

// tryOtherWays follows a refusal with the GET stream, the Origins that get past a
// check of the prefix, and that of a sandboxed frame, which any page can make.
func tryOtherWays(s *probe.Session, refused string) {
	if s.Conn.Transport != evidence.HTTP {
		return
	}
	if !s.Revision.IsModern() {
		openStream(s, conn.Out{Step: spec.StepOtherWay, Irregular: true, Header: http.Header{"Origin": {refused}}},
			headGrace).Close()
	}
	for _, site := range []string{"http://localhost." + spec.ForeignHost, "http://127.0.0.1." + spec.ForeignHost,
		"null"} {
		s.SendIrregular(withHeader(s, spec.StepOtherWay, "Origin", site))
	}
}

// foreignHost is for loopback only. Elsewhere the Host header picks the site, and the
// request could reach one that is not under test.
var foreignHost = probe.Probe{
	ID: spec.ProbeHost, Phase: probe.Hostile, Transports: probe.OnAnyHTTP,
	Run: func(s *probe.Session) {
		u := s.Endpoint.URL
		if !origin.Loopback(u.String()) || u.Scheme != "http" {
			s.Inapplicable("DNS rebinding reaches only plain HTTP on the user's own machine")
			return
		}
		name := net.JoinHostPort(spec.ForeignHost, cmp.Or(u.Port(), "80"))
		begin(s, conn.Out{Step: spec.StepOpening, Host: name})
		begin(s, conn.Out{Step: spec.StepRebound, Host: name, Header: http.Header{"Origin": {"http://" + name}}})
	},
}

// begin sends the first request of a client that has no session yet, and ends
// whatever that opens.
func begin(s *probe.Session, out conn.Out) conn.Reply {
	out.Irregular = true
	switch {
	case s.Conn.Transport == evidence.SSE:
		s.EnsureConnected()
		stream := openStream(s, out, patience(s))
		stream.Close()
		// A server with room for one stream has just given it away.
		s.Reconnect()
		return stream.Reply()
	case s.Revision.IsModern():
		out.Body = s.Encode(s.Trivial(), nil)
		return s.SendIrregular(out)
	}
	stranger := s.Fork()
	if !stranger.Redial() {
		return conn.Reply{}
	}
	defer stranger.Close()
	out.Body = s.Encode("initialize", s.InitializeParams(cmp.Or(s.Revision, spec.LastLegacy)))
	return stranger.Do(out)
}
