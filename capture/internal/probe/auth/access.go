package auth

import (
	"cmp"
	"net/http"
	"strings"

	"github.com/probetape/probetape/capture/internal/conn"
	"github.com/probetape/probetape/capture/internal/probe"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/oauthspec"
	"github.com/probetape/probetape/internal/protocol/spec"
)

// inventedToken has no digits, so that the redactor does not take an echo of it for a leak.
const inventedToken = "probetape-invented-credential-never-issued"

func bearer(token string) http.Header { return http.Header{"Authorization": {"Bearer " + token}} }

// invented has the headers and scheme of the user's credential, and nothing of its value.
func invented(credential http.Header) http.Header {
	if len(credential) == 0 {
		return bearer(inventedToken)
	}
	header := http.Header{}
	for name := range credential {
		value := inventedToken
		if strings.HasPrefix(strings.ToLower(credential.Get(name)), "bearer ") {
			value = "Bearer " + value
		} else if name == "Cookie" {
			cookies, _ := http.ParseCookie(credential.Get(name)) // With none, the bare token is sent.
			var pairs []string
			for _, cookie := range cookies {
				pairs = append(pairs, cookie.Name+"="+inventedToken)
			}
			value = cmp.Or(strings.Join(pairs, "; "), value)
		}
		header.Set(name, value)
	}
	return header
}

// earlierChallenge finds a 401 in the run so far.
func earlierChallenge(s *probe.Session) (header http.Header, found bool) {
	for _, e := range s.Log.Evidence().Events {
		if e.Kind == evidence.Response && e.HTTP.Status == http.StatusUnauthorized {
			return e.HTTP.Header, true
		}
	}
	return nil, false
}

func (v *survey) access(s *probe.Session) {
	header, challenged := earlierChallenge(s)
	credential := s.Endpoint.Credential
	if len(credential) == 0 && !challenged && !locked(s) {
		return // The run's own handshake was the one with no credential.
	}
	reply, admitted := visit(s, spec.ProbeAccess, spec.StepNoCredential, nil)
	if !admitted {
		header = reply.Header
	}
	v.guarded, v.challenge = !admitted || challenged, oauthspec.Bearer(header.Values("Www-Authenticate"))
	visit(s, spec.ProbeAccess, spec.StepInventedCredential, invented(credential))
	if !admitted {
		visit(s, spec.ProbeAccess, spec.StepMalformedCredential, bearer(`two "words"`))
	}
}

// locked reports whether the run's handshake was refused.
func locked(s *probe.Session) bool { return s.Revision == "" && !s.Hello.Exists() }

// sessionAccess finds servers that look at the credential only in the handshake.
func (v *survey) sessionAccess(s *probe.Session) {
	if !v.guarded || len(s.Endpoint.Credential) == 0 {
		s.Inapplicable("no credential opened the session")
		return
	}
	// A server may end a session that a stranger has touched.
	own := s.Fork()
	defer own.Close()
	if !own.Reconnect() {
		s.Abort("could not open a second session")
		return
	}
	listing := firstListing(s, s.Hello)
	own.Request(spec.StepControl, listing, nil)
	ask := func(step string, header http.Header, out conn.Out) {
		out.Probe, out.Step, out.Header, out.Anonymous, out.Irregular = spec.ProbeSessionAccess, step, header, true,
			true
		await(s, own.Conn.Start(out))
	}
	ask(spec.StepNoCredential, nil, conn.Out{Body: s.Encode(listing, nil)})
	ask(spec.StepInventedCredential, invented(s.Endpoint.Credential), conn.Out{Body: s.Encode(listing, nil)})
	if own.Conn.SessionID() != "" {
		ask(spec.StepNoCredential, nil, conn.Out{Method: http.MethodGet})
	}
}

func (v *survey) foreignToken(s *probe.Session) {
	switch {
	case !v.guarded:
		s.Inapplicable(noAuthorization)
	case v.ForeignToken == "":
		s.Skip("needs " + string(evidence.SettingForeignToken))
	default:
		visit(s, spec.ProbeForeignToken, spec.StepForeignToken, bearer(v.ForeignToken))
	}
}
