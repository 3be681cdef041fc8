package credential

import (
	"cmp"
	"context"
	"crypto/rand"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/mark3labs/mcp-go/client/transport"

	"github.com/probetape/probetape/internal/protocol/oauthspec"
	"github.com/probetape/probetape/internal/protocol/origin"
	"github.com/probetape/probetape/internal/protocol/wire"
)

// maxMetadata bounds the resource's metadata.
const maxMetadata = 1 << 20

// offlineAccess is the scope that asks for a refresh token.
const offlineAccess = "offline_access"

// Login says how to get a token for a server.
type Login struct {
	URL string
	TLS TLS
	// ClientID, unless empty, is used in place of dynamic registration.
	ClientID, ClientSecret string
	// Issuer, unless empty, is the authorization server that the metadata has to name.
	Issuer string
	// Scopes default to those that the server asks for.
	Scopes []string
	// RedirectURI defaults to http://127.0.0.1/callback. If it has no port, Port is
	// put in, or for zero a free one.
	RedirectURI string
	Port        int
	// Visit brings the user to the authorization URL. It must not wait for them.
	Visit func(url string)
}

// Run gets a token with the authorization code flow, and saves it for the URL.
// An earlier login stays until then.
func (l Login) Run(ctx context.Context) error {
	listener, redirect, err := l.listen()
	if err != nil {
		return err
	}
	defer listener.Close()
	a, scopes, err := l.begin(ctx)
	if err != nil {
		return err
	}
	if a.file, err = fileFor(l.URL); err != nil {
		return err
	}
	metadata, err := l.issuerMetadata(ctx, a)
	if err != nil {
		return err
	}
	// A client that was registered by hand may not be allowed the scope.
	if l.ClientID == "" && len(l.Scopes) == 0 && len(scopes) > 0 && !slices.Contains(scopes, offlineAccess) &&
		slices.Contains(metadata.ScopesSupported, offlineAccess) {
		scopes = append(scopes, offlineAccess)
	}
	h := a.handler(redirect.String(), scopes)
	if err := a.enrol(ctx, h); err != nil {
		return a.redacted(err)
	}
	state, verifier := rand.Text(), rand.Text()+rand.Text()
	page, err := h.GetAuthorizationURL(ctx, state, transport.GenerateCodeChallenge(verifier))
	if err = errors.Join(err, guard{server: l.URL}.check(page)); err != nil {
		return a.redacted(err)
	}
	if slices.Contains(scopes, offlineAccess) {
		page += "&prompt=consent" // OpenID Connect drops the scope without it.
	}
	l.Visit(page)
	answer, err := awaitBrowser(ctx, listener, cmp.Or(redirect.Path, "/"), state)
	if err != nil {
		return err
	}
	return a.redacted(h.ProcessAuthorizationCallback(ctx, answer, verifier), verifier, answer.Get("code"))
}

// begin returns an account that knows its resource, and the scopes to ask for.
func (l Login) begin(ctx context.Context) (*account, []string, error) {
	if u, err := url.Parse(l.URL); err != nil || u.User != nil || !origin.Secure(l.URL) {
		return nil, nil,
			errors.New("login takes the server's URL: https, or plain http to loopback, with no user name in it")
	}
	a := newAccount(l.URL, l.TLS)
	a.ClientID, a.ClientSecret = l.ClientID, l.ClientSecret
	scopes, err := a.discover(ctx, l.URL)
	if len(l.Scopes) > 0 {
		scopes = l.Scopes
	}
	return a, scopes, a.redacted(err)
}

func (l Login) issuerMetadata(ctx context.Context, a *account) (*transport.AuthServerMetadata, error) {
	metadata, err := a.handler("", nil).GetServerMetadata(ctx)
	switch {
	case err != nil:
		return nil, a.redacted(fmt.Errorf("find the authorization server: %w", err))
	case l.Issuer != "" && strings.TrimSuffix(metadata.Issuer, "/") != strings.TrimSuffix(l.Issuer, "/"):
		return nil, fmt.Errorf("the server names the authorization server %s, and not %s", wire.Quote(metadata.Issuer),
			wire.Quote(l.Issuer))
	}
	return metadata, nil
}

// discover finds the resource's metadata, and returns the scopes to ask for.
// mcp-go's handler reads no scopes, and does not try the root's well-known path.
func (a *account) discover(ctx context.Context, endpoint string) (scopes []string, err error) {
	status, header, _, err := a.fetch(ctx, http.MethodPost, endpoint, `{"jsonrpc":"2.0","id":1,"method":"ping"}`)
	switch _, untrusted := errors.AsType[*tls.CertificateVerificationError](err); {
	case untrusted:
		return nil, fmt.Errorf("reach the server: %w (--ca-cert names a private authority)", err)
	case err != nil:
		return nil, fmt.Errorf("reach the server: %w", err)
	case status == http.StatusTooManyRequests, status > http.StatusNotImplemented:
		return nil, fmt.Errorf("reach the server: a gateway or limiter answered HTTP %d %s", status,
			http.StatusText(status))
	}
	challenge := oauthspec.Bearer(header.Values("Www-Authenticate"))
	places := oauthspec.ResourceMetadataURLs(endpoint)
	if challenge.Metadata() != "" {
		places = slices.Insert(places, 0, challenge.Metadata())
	}
	scopes = challenge.Scopes()
	for _, place := range places {
		status, _, doc, _ := a.fetch(ctx, http.MethodGet, place, "")
		if status != http.StatusOK || !doc.Has("resource") {
			continue
		}
		if a.Resource, a.MetadataURL = doc.Get("resource").Str(), place; !oauthspec.Covers(a.Resource, endpoint) {
			return nil, fmt.Errorf("the server's metadata is for another resource, %s", doc.Get("resource"))
		}
		if len(scopes) == 0 {
			scopes = doc.Get("scopes_supported").Strings()
		}
		return scopes, nil
	}
	a.Resource = origin.Of(endpoint) // As revision 2025-03-26 has it.
	return scopes, nil
}

// fetch reads the body of a GET only: the answer to a POST may be a stream.
func (a *account) fetch(ctx context.Context, method, to, body string) (int, http.Header, wire.Value, error) {
	req, err := http.NewRequestWithContext(ctx, method, to, strings.NewReader(body))
	if err != nil {
		return 0, nil, wire.Value{}, err
	}
	req.Header = http.Header{"Accept": {"application/json, text/event-stream"}, "Content-Type": {"application/json"}}
	resp, err := a.client.Do(req)
	if err != nil {
		return 0, nil, wire.Value{}, errors.Unwrap(err) // Without the URL, whose query may hold a secret.
	}
	defer resp.Body.Close()
	var data []byte
	if method == http.MethodGet {
		data, err = io.ReadAll(io.LimitReader(resp.Body, maxMetadata))
	}
	return resp.StatusCode, resp.Header, wire.JSON(string(data)), err
}

// enrol makes sure of PKCE, and of a client id.
func (a *account) enrol(ctx context.Context, h *transport.OAuthHandler) error {
	metadata, err := h.GetServerMetadata(ctx)
	switch {
	case err != nil:
		return fmt.Errorf("find the authorization server: %w", err)
	case !slices.Contains(metadata.CodeChallengeMethodsSupported, "S256"):
		return fmt.Errorf("found no OAuth metadata at %s that offers PKCE with S256; `probetape check` says more",
			origin.Of(metadata.Issuer))
	case a.ClientID != "":
		return nil
	}
	if err := h.RegisterClient(ctx, "probetape"); err != nil {
		return fmt.Errorf("register a client (or give --client-id): %w", err)
	}
	a.ClientID, a.ClientSecret, a.AuthMethod = h.GetClientID(), h.GetClientSecret(), h.GetTokenEndpointAuthMethod()
	return nil
}
