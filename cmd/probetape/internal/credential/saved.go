package credential

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"strings"
	"time"

	"github.com/mark3labs/mcp-go/client/transport"

	"github.com/probetape/probetape/internal/protocol/origin"
	"github.com/probetape/probetape/internal/redact"
	"github.com/probetape/probetape/internal/system/state"
)

// requestTime bounds each request of a login or a refresh.
const requestTime = 30 * time.Second

// saved is a login, with all that a refresh needs.
type saved struct {
	Resource     string           `json:"resource"`
	MetadataURL  string           `json:"metadataUrl,omitempty"`
	ClientID     string           `json:"clientId"`
	ClientSecret string           `json:"clientSecret,omitempty"`
	AuthMethod   string           `json:"authMethod,omitempty"`
	Token        *transport.Token `json:"token"`
}

// account is one URL's login, and the token store of its OAuth handler.
type account struct {
	saved
	file   state.File[saved]
	client *http.Client
}

func accountFor(url string) (*account, error) {
	url, _, _ = strings.Cut(url, "#")
	file, err := state.For[saved]("", "login", url)
	return &account{file: file, client: &http.Client{
		Timeout: requestTime, Transport: guard{url},
		CheckRedirect: func(_ *http.Request, via []*http.Request) error {
			// Only metadata may have moved: a POST carries a code or a token.
			if via[0].Method != http.MethodGet || len(via) > 3 {
				return http.ErrUseLastResponse
			}
			return nil
		},
	}}, err
}

// guard keeps the URLs that a server names from leading to plain http, and a
// remote server's from leading to this machine.
type guard struct{ server string }

func (g guard) check(url string) error {
	switch {
	case !origin.Secure(url):
		return errors.New("a login goes over https only, or over plain http to loopback")
	case origin.Loopback(url) && !origin.Loopback(g.server):
		return errors.New("a remote server may not send the login to this machine")
	}
	return nil
}

func (g guard) RoundTrip(r *http.Request) (*http.Response, error) {
	if err := g.check(r.URL.String()); err != nil {
		return nil, err
	}
	return http.DefaultTransport.RoundTrip(r)
}

func (a *account) GetToken(context.Context) (*transport.Token, error) {
	if a.Token == nil {
		return nil, transport.ErrNoToken
	}
	return a.Token, nil
}

func (a *account) SaveToken(_ context.Context, token *transport.Token) error {
	if token.AccessToken == "" || hasControl(token.AccessToken) {
		return errors.New("the authorization server sent no usable access token")
	}
	a.Token = token
	return a.file.Save(a.saved)
}

func (a *account) handler(redirect string, scopes []string) *transport.OAuthHandler {
	h := transport.NewOAuthHandler(transport.OAuthConfig{
		ClientID: a.ClientID, ClientSecret: a.ClientSecret, TokenEndpointAuthMethod: a.AuthMethod,
		RedirectURI: redirect, Scopes: scopes,
		ProtectedResourceMetadataURL: a.MetadataURL, PKCEEnabled: true, TokenStore: a, HTTPClient: a.client,
	})
	h.SetBaseURL(a.Resource)
	return h
}

// redacted removes secrets from an error, which may quote the authorization server.
func (a *account) redacted(err error, more ...string) error {
	if err == nil {
		return nil
	}
	r := redact.New()
	for _, secret := range append(more, a.ClientSecret) {
		r.Secret(redact.LabelCredential, secret)
	}
	return errors.New(r.Text(err.Error()))
}

// Saved returns the Authorization header of the login for exactly this URL,
// refreshed if that is due. It is empty when there is no login.
func Saved(ctx context.Context, url string) (string, error) {
	a, err := accountFor(url)
	if err != nil {
		return "", nil // With no state folder, nothing was ever saved.
	}
	if a.saved, err = a.file.Load(); errors.Is(err, fs.ErrNotExist) {
		return "", nil
	} else if err != nil {
		return "", fmt.Errorf("read the saved login: %w", err)
	}
	header, err := a.handler("", nil).GetAuthorizationHeader(ctx)
	if errors.Is(err, transport.ErrOAuthAuthorizationRequired) {
		return "", errors.New("the saved login has expired and could not be refreshed")
	}
	return header, a.redacted(err)
}

// Forget deletes a URL's login, and reports whether there was one.
func Forget(url string) (bool, error) {
	a, err := accountFor(url)
	if err == nil {
		err = a.file.Remove()
	}
	if errors.Is(err, fs.ErrNotExist) {
		return false, nil
	}
	return err == nil, err
}
