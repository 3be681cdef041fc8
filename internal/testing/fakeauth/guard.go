package fakeauth

import (
	"bytes"
	"fmt"
	"io"
	"maps"
	"net/http"
	"slices"
	"strings"

	"github.com/probetape/probetape/internal/protocol/oauthspec"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
)

// Guard protects an MCP handler whose endpoint is at a path, and serves its
// metadata. Unless Issuer is set, it serves the authorization server too.
func (s *Server) Guard(path string, mcp http.Handler) http.Handler {
	mux := http.NewServeMux()
	if s.Issuer == "" {
		s.mountAuthority(mux)
	}
	mux.HandleFunc("GET "+oauthspec.ResourcePath+path, func(w http.ResponseWriter, r *http.Request) {
		reply(w, http.StatusOK, wire.Map{
			"resource": base(r) + path, "authorization_servers": []string{s.issuer(r)},
			"scopes_supported": []string{"notes:read"},
		}, s.EditResource)
	})
	mux.Handle("/.well-known/", http.NotFoundHandler())
	mux.HandleFunc("/", func(w http.ResponseWriter, r *http.Request) {
		refusal := s.check(r, base(r)+path)
		if refusal.Status == 0 {
			mcp.ServeHTTP(w, r)
			return
		}
		refusal.Scheme, refusal.Params = "Bearer",
			map[string]string{"resource_metadata": base(r) + oauthspec.ResourcePath + path, "scope": "notes:read"}
		if refusal.Error != "" {
			refusal.Params["error"] = refusal.Error
		}
		if refusal.Status == http.StatusForbidden {
			refusal.Params["scope"] = "notes:write"
		}
		if s.EditRefusal != nil {
			s.EditRefusal(&refusal)
		}
		refusal.write(w)
	})
	return s.routed(mux)
}

// check returns the zero Refusal for a request that may pass.
func (s *Server) check(r *http.Request, resource string) Refusal {
	token, isBearer := strings.CutPrefix(r.Header.Get("Authorization"), "Bearer ")
	s.mu.Lock()
	audience := s.audience[token]
	s.mu.Unlock()
	claims := JWT[strings.Index(JWT, ".") : strings.LastIndex(JWT, ".")+1]
	switch {
	case s.has(TrustsSession) && r.Header.Get(spec.HeaderSession) != "":
	case !isBearer:
		return Refusal{Status: http.StatusUnauthorized}
	case strings.ContainsAny(token, ` "`):
		return Refusal{Status: http.StatusBadRequest, Error: "invalid_request"}
	case token == ReadToken && method(r) == "tools/call":
		return Refusal{Status: http.StatusForbidden, Error: "insufficient_scope"}
	case token == JWT, s.has(AnySignature) && strings.Contains(token, claims),
		s.has(NoAlgorithm) && strings.HasSuffix(token, claims):
	case token == Token, token == OtherToken, token == ReadToken, audience == resource, s.has(AnyToken),
		s.has(AnyAudience) && token == ForeignToken:
	default:
		return Refusal{Status: http.StatusUnauthorized, Error: "invalid_token"}
	}
	return Refusal{}
}

func method(r *http.Request) string {
	body, _ := io.ReadAll(r.Body)
	r.Body = io.NopCloser(bytes.NewReader(body))
	return wire.JSON(string(body)).Get("method").Str()
}

func (f Refusal) write(w http.ResponseWriter) {
	var params []string
	for _, name := range slices.Sorted(maps.Keys(f.Params)) {
		params = append(params, fmt.Sprintf("%s=%q", name, f.Params[name]))
	}
	if f.Scheme != "" {
		w.Header().Set("WWW-Authenticate", f.Scheme+" "+strings.Join(params, ", "))
	}
	reply(w, f.Status, wire.Map{"error": f.Error}, nil)
}
