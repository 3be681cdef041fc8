package auth

import (
	"net/http"

	"github.com/probetape/probetape/capture/internal/conn"
	"github.com/probetape/probetape/capture/internal/probe"
	"github.com/probetape/probetape/internal/protocol/oauthspec"
	"github.com/probetape/probetape/internal/protocol/spec"
)

// metadata discovers the authorization servers as a client does.
func (v *survey) metadata(s *probe.Session) {
	if !v.guarded && len(s.Endpoint.Credential) == 0 {
		s.Inapplicable(noAuthorization)
		return
	}
	f := v.fetcher(s, spec.ProbeOAuthMetadata)
	defer f.close()
	if named := v.challenge.Metadata(); named != "" {
		v.resource = f.document(spec.StepNamedMetadata, "resource", named)
	}
	if !v.resource.Exists() {
		v.resource = f.document(spec.StepResourceMetadata, "resource",
			oauthspec.ResourceMetadataURLs(s.Endpoint.URL.String())...)
	}
	issuers := v.resource.Get("authorization_servers").Strings()
	for _, issuer := range issuers[:min(len(issuers), oauthspec.MaxIssuers)] {
		if doc := f.document(spec.StepIssuerMetadata, "issuer",
			oauthspec.IssuerMetadataURLs(issuer)...); !v.issuer.Exists() {
			v.issuer = doc
		}
	}
	if v.guarded && len(issuers) == 0 {
		f.ownIssuer()
	}
}

// ownIssuer looks where revision 2025-03-26 has the server be its own
// authorization server.
func (f fetcher) ownIssuer() {
	base, path := oauthspec.Split(f.s.Endpoint.URL.String())
	if f.issuer = f.document(spec.StepRootMetadata, "issuer", base+oauthspec.IssuerPath); f.issuer.Has("issuer") ||
		f.s.Revision != spec.Rev20250326 {
		return
	}
	if path != "" {
		f.document(spec.StepMisplacedMetadata, "issuer", base+oauthspec.IssuerPath+path, base+path+oauthspec.IssuerPath)
	}
	// /register is left alone: even an empty request might register a client.
	f.do(conn.Out{Step: spec.StepDefaultEndpoint, URL: base + "/authorize"})
	f.do(conn.Out{
		Step: spec.StepDefaultEndpoint, URL: base + "/token", Method: http.MethodPost,
		Header: http.Header{"Content-Type": {"application/x-www-form-urlencoded"}},
	})
}
