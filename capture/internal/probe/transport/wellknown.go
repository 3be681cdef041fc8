package transport

import (
	"net/http"
	"slices"

	"github.com/probetape/probetape/capture/internal/conn"
	"github.com/probetape/probetape/capture/internal/probe"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/oauthspec"
	"github.com/probetape/probetape/internal/protocol/spec"
)

// openMetadata looks for OAuth metadata where none is due, as clients do before
// they connect. It follows nothing that it finds.
var openMetadata = probe.Probe{
	ID: spec.ProbeOpenMetadata, Phase: probe.Apart, Transports: probe.OnAnyHTTP, Once: true,
	Run: func(s *probe.Session) {
		if len(s.Endpoint.Credential) > 0 || slices.ContainsFunc(s.Log.Evidence().Events, func(e evidence.Event) bool {
			return e.Kind == evidence.Response && e.HTTP.Header["Www-Authenticate"] != nil
		}) {
			s.Inapplicable("the server takes a credential")
			return
		}
		fetch := conn.OpenFetch(s.Ctx, s.Log, s.Endpoint)
		defer fetch.Close(0)
		endpoint := s.Endpoint.URL.String()
		base, _ := oauthspec.Split(endpoint)
		for _, url := range append(oauthspec.ResourceMetadataURLs(endpoint), base+oauthspec.IssuerPath) {
			lookup := fetch.Start(conn.Out{Probe: spec.ProbeOpenMetadata, URL: url})
			reply, _ := lookup.Until(patience(s), func(r conn.Reply) bool {
				return begun(r) && (r.Status != http.StatusOK || r.IsStream())
			})
			if lookup.Close(); !begun(reply) {
				return
			}
		}
	},
}
