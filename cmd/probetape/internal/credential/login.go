package credential

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"net"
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

// Login is one run of OAuth's authorization code flow.
type Login struct {
	URL string
	// ClientID, unless empty, is used in place of dynamic registration.
	ClientID, ClientSecret string
	// Scopes default to those that the server asks for.
	Scopes []string
	// Port is that of the redirect URI on 127.0.0.1. Zero takes a free one.
	Port int
	// Visit brings the user to the authorization URL. It must not wait for them.
	Visit func(url string)
}

// Run gets a token and saves it for the URL. An earlier login stays until then.
func (l Login) Run(ctx context.Context) error {
	if u, err := url.Parse(l.URL); err != nil || u.User != nil || !origin.Secure(l.URL) {
		return errors.New("login takes the server's URL: https, or plain http to loopback, with no user name in it")
	}
	a, err := accountFor(l.URL)
	if err != nil {
		return err
	}
	a.ClientID, a.ClientSecret = l.ClientID, l.ClientSecret
	scopes, err := a.discover(ctx, l.URL)
	if err != nil {
		return a.redacted(err)
	}
	if len(l.Scopes) > 0 {
		scopes = l.Scopes
	}
	listener, err := net.Listen("tcp", fmt.Sprintf("127.0.0.1:%d", l.Port))
	if err != nil {
		return fmt.Errorf("listen for the browser's return: %w", err)
	}
	defer listener.Close()
	h := a.handler("http://"+listener.Addr().String()+"/callback", scopes)
	if err := a.enrol(ctx, h); err != nil {
		return a.redacted(err)
	}
	state, verifier := rand.Text(), rand.Text()+rand.Text()
	page, err := h.GetAuthorizationURL(ctx, state, transport.GenerateCodeChallenge(verifier))
	if err = errors.Join(err, guard{l.URL}.check(page)); err != nil {
		return a.redacted(err)
	}
	l.Visit(page)
	answer, err := awaitBrowser(ctx, listener, state)
	if err != nil {
		return err
	}
	return a.redacted(h.ProcessAuthorizationCallback(ctx, answer, verifier), verifier, answer.Get("code"))
}

// discover finds the resource's metadata, and returns the scopes to ask for.
// mcp-go's handler reads no scopes, and does not try the root's well-known path.
func (a *account) discover(ctx context.Context, endpoint string) (scopes []string, err error) {
	_, header, _, err := a.fetch(ctx, http.MethodPost, endpoint, `{"jsonrpc":"2.0","id":1,"method":"ping"}`)
	if err != nil {
		return nil, fmt.Errorf("reach the server: %w", err)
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

// awaitBrowser returns the query of the authorization response. Any page can
// send the browser here, so a request without the state ends nothing.
func awaitBrowser(ctx context.Context, listener net.Listener, state string) (url.Values, error) {
	answers := make(chan url.Values, 1)
	server := &http.Server{ReadHeaderTimeout: requestTime,
		Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if r.URL.Path != "/callback" || r.URL.Query().Get("state") != state {
				http.NotFound(w, r)
				return
			}
			const text = "You can close this page. probetape goes on in the terminal.\n"
			// The page has to be whole before the server is closed.
			w.Header().Set("Content-Length", fmt.Sprint(len(text)))
			_, _ = io.WriteString(w, text)
			_ = http.NewResponseController(w).Flush()
			select {
			case answers <- r.URL.Query():
			default:
			}
		})}
	defer server.Close()
	go func() { _ = server.Serve(listener) }()
	select {
	case answer := <-answers:
		return answer, nil
	case <-ctx.Done():
		return nil, fmt.Errorf("the browser did not come back: %w", context.Cause(ctx))
	}
}
