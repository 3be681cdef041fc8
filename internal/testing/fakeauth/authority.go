package fakeauth

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"io"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/probetape/probetape/internal/protocol/oauthspec"
	"github.com/probetape/probetape/internal/protocol/origin"
	"github.com/probetape/probetape/internal/protocol/wire"
)

// grant is what a code or a refresh token can be traded for, once.
type grant struct{ client, resource, challenge string }

// Authority serves the authorization server alone. GET /authorize shows a
// consent page, and a POST to the same URL is the user agreeing.
func (s *Server) Authority() http.Handler {
	mux := http.NewServeMux()
	s.mountAuthority(mux)
	return s.routed(mux)
}

func (s *Server) mountAuthority(mux *http.ServeMux) {
	mux.HandleFunc("GET "+oauthspec.IssuerPath, s.ServeMetadata)
	for pattern, handle := range map[string]http.HandlerFunc{
		"POST /register": s.register, "DELETE /register/{id}": s.unregister, "/authorize": s.authorize,
		"POST /token": s.token,
	} {
		mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
			s.mu.Lock()
			defer s.mu.Unlock()
			handle(w, r)
		})
	}
}

// ServeMetadata serves the authorization server's metadata, for use in Routes.
func (s *Server) ServeMetadata(w http.ResponseWriter, r *http.Request) {
	at := s.issuer(r)
	reply(w, http.StatusOK, wire.Map{
		"issuer": at, "authorization_endpoint": at + "/authorize", "token_endpoint": at + "/token",
		"registration_endpoint": at + "/register",
		"jwks_uri":              at + "/keys", "subject_types_supported": []string{"public"},
		"id_token_signing_alg_values_supported": []string{"RS256"},
		"response_types_supported":              []string{"code"}, "code_challenge_methods_supported": []string{"S256"},
		"authorization_response_iss_parameter_supported": true, "client_id_metadata_document_supported": true,
	}, s.EditIssuer)
}

func refuse(w http.ResponseWriter, code string) {
	reply(w, http.StatusBadRequest, wire.Map{"error": code}, nil)
}

func (s *Server) register(w http.ResponseWriter, r *http.Request) {
	body, _ := io.ReadAll(r.Body)
	uris := wire.JSON(string(body)).Get("redirect_uris").Strings()
	if len(uris) != 1 || !origin.Secure(uris[0]) && !s.has(PlainRedirect) {
		refuse(w, "invalid_redirect_uri")
		return
	}
	id := rand.Text()
	s.clients[id] = uris
	reply(w, http.StatusCreated, wire.Map{
		"client_id": id, "redirect_uris": uris, "registration_client_uri": s.issuer(r) + "/register/" + id,
		"registration_access_token": managerOf(id),
	}, nil)
}

func managerOf(client string) string { return "manage-" + digest(client) }

func digest(text string) string {
	sum := sha256.Sum256([]byte(text))
	return base64.RawURLEncoding.EncodeToString(sum[:])
}

func (s *Server) unregister(w http.ResponseWriter, r *http.Request) {
	if id := r.PathValue("id"); r.Header.Get("Authorization") == "Bearer "+managerOf(id) {
		delete(s.clients, id)
	}
	w.WriteHeader(http.StatusNoContent)
}

func (s *Server) authorize(w http.ResponseWriter, r *http.Request) {
	q := r.URL.Query()
	asked, resource := q.Get("redirect_uri"), q.Get("resource")
	to, err := url.Parse(asked)
	if err != nil || !slices.ContainsFunc(s.clients[q.Get("client_id")], func(uri string) bool {
		return asked == uri || s.has(AnyRedirect) || s.has(PrefixRedirect) && strings.HasPrefix(asked, uri)
	}) {
		refuse(w, "invalid_request")
		return
	}
	answer := to.Query()
	switch {
	case q.Get("response_type") != "code", q.Get("code_challenge_method") != "S256":
		answer.Set("error", "invalid_request")
	case resource == "", s.has(ExactResource) && resource != strings.ToLower(resource):
		answer.Set("error", "invalid_target")
	case s.has(Deputy):
		http.Redirect(w, r, "https://provider.invalid/authorize?client_id=fixed&redirect_uri="+
			url.QueryEscape(s.issuer(r)+"/back"), http.StatusFound)
		return
	case r.Method == http.MethodGet && !s.has(NoConsent):
		_, _ = io.WriteString(w, `<!doctype html><form method="post"><button>Allow</button></form>`)
		return
	default:
		code := rand.Text()
		s.grants[code] = grant{q.Get("client_id"), resource, q.Get("code_challenge")}
		answer.Set("code", code)
	}
	answer.Set("state", q.Get("state"))
	answer.Set("iss", s.issuer(r))
	to.RawQuery = answer.Encode()
	http.Redirect(w, r, to.String(), http.StatusFound)
}

func (s *Server) token(w http.ResponseWriter, r *http.Request) {
	if r.FormValue("grant_type") == "client_credentials" {
		s.tokenForMachine(w, r)
		return
	}
	key := r.FormValue("code") + r.FormValue("refresh_token")
	g, known := s.grants[key]
	delete(s.grants, key)
	if !known || g.client != r.FormValue("client_id") || g.resource != r.FormValue("resource") ||
		g.challenge != "" && g.challenge != digest(r.FormValue("code_verifier")) {
		refuse(w, "invalid_grant")
		return
	}
	access, refresh := "access-"+rand.Text(), "refresh-"+rand.Text()
	s.audience[access], s.grants[refresh] = g.resource, grant{client: g.client, resource: g.resource}
	reply(w, http.StatusOK,
		wire.Map{"access_token": access, "refresh_token": refresh, "token_type": "Bearer", "expires_in": 3600}, nil)
}

func (s *Server) tokenForMachine(w http.ResponseWriter, r *http.Request) {
	if id, secret, _ := r.BasicAuth(); id != MachineID || secret != MachineSecret {
		refuse(w, "invalid_client")
		return
	}
	access := "access-" + rand.Text()
	s.audience[access] = r.FormValue("resource")
	reply(w, http.StatusOK, wire.Map{"access_token": access, "token_type": "Bearer", "expires_in": 3600}, nil)
}
