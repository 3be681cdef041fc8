package transport

import (
	"net/http"
	"slices"
	"strings"

	"github.com/probetape/probetape/capture/internal/conn"
	"github.com/probetape/probetape/capture/internal/probe"
	"github.com/probetape/probetape/internal/protocol/spec"
)

// preflight sends what a browser does for a client that runs in a page.
var preflight = probe.Probe{
	ID: spec.ProbePreflight, Phase: probe.Hostile, Transports: probe.OnHTTP, Sessionless: true,
	Run: func(s *probe.Session) {
		fetch := conn.OpenFetch(s.Ctx, s.Log, s.Endpoint)
		defer fetch.Close(0)
		fromPage := func(out conn.Out) {
			out.Probe, out.Irregular, out.URL = spec.ProbePreflight, true, s.Endpoint.URL.String()
			out.Header.Set("Origin", inspectorOrigin)
			fetch.Start(out).Until(patience(s), begun)
		}
		fromPage(conn.Out{Step: spec.StepPreflight, Method: http.MethodOptions, Header: http.Header{
			"Accept": {"*/*"}, "Access-Control-Request-Method": {http.MethodPost},
			"Access-Control-Request-Headers": {strings.Join(pageHeaders(s), ",")},
		}})
		locked := s.Revision == "" && !s.Hello.Exists()
		if !locked {
			s.SendIrregular(withHeader(s, spec.StepLocalPage, "Origin", inspectorOrigin))
		}
		if locked || len(s.Endpoint.Credential) > 0 {
			fromPage(strangersPing(spec.StepNoCredential))
		}
	},
}

// pageHeaders returns the headers that a page needs leave to send, as a browser lists them.
func pageHeaders(s *probe.Session) []string {
	names := []string{"Content-Type"}
	if s.Revision >= spec.Rev20250618 {
		names = append(names, spec.HeaderVersion)
	}
	if s.Revision.IsModern() {
		names = append(names, spec.HeaderMethod, spec.HeaderName)
	}
	if s.Conn.SessionID() != "" {
		names = append(names, spec.HeaderSession)
	}
	for name := range s.Endpoint.Credential {
		if name != "Cookie" { // The browser adds that itself.
			names = append(names, name)
		}
	}
	for i, name := range names {
		names[i] = strings.ToLower(name)
	}
	slices.Sort(names)
	return names
}
