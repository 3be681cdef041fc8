package credential

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"os"
	"strings"
	"time"

	"github.com/mark3labs/mcp-go/client/transport"
	"github.com/rogpeppe/go-internal/lockedfile"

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
	// Machine is set for a login with the client credentials grant.
	Machine *machine `json:"machine,omitempty"`
}

// account is one URL's login, and the token store of its OAuth handler.
type account struct {
	saved
	file   state.File[saved]
	client *http.Client
}

func fileFor(url string) (state.File[saved], error) {
	url, _, _ = strings.Cut(url, "#")
	return state.For[saved]("", "login", url)
}

func newAccount(url string, t TLS) *account {
	return &account{client: &http.Client{
		Timeout: requestTime, Transport: guard{url, t.transport()},
		CheckRedirect: func(_ *http.Request, via []*http.Request) error {
			// Only metadata may have moved: a POST carries a code or a token.
			if via[0].Method != http.MethodGet || len(via) > 3 {
				return http.ErrUseLastResponse
			}
			return nil
		},
	}}
}

// guard keeps the URLs that a server names from leading to plain http, and a
// remote server's from leading to this machine.
type guard struct {
	server string
	next   http.RoundTripper
}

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
	return g.next.RoundTrip(r)
}

func (a *account) GetToken(context.Context) (*transport.Token, error) {
	if a.Token == nil {
		return nil, transport.ErrNoToken
	}
	return a.Token, nil
}

func (a *account) SaveToken(_ context.Context, token *transport.Token) error {
	if err := a.take(token); err != nil {
		return err
	}
	return a.file.Save(a.saved)
}

func (a *account) take(token *transport.Token) error {
	if token.AccessToken == "" || hasControl(token.AccessToken) {
		return errors.New("the authorization server sent no usable access token")
	}
	a.Token = token
	return nil
}

func (a *account) header() string {
	scheme := a.Token.TokenType
	if scheme == "" || strings.EqualFold(scheme, "bearer") {
		scheme = "Bearer"
	}
	return scheme + " " + a.Token.AccessToken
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
	if a.Token != nil {
		more = append(more, a.Token.AccessToken, a.Token.RefreshToken)
	}
	for _, secret := range append(more, a.ClientSecret) {
		r.Secret(redact.LabelCredential, secret)
	}
	return errors.New(r.Text(err.Error()))
}

// Saved returns the Authorization header of the login for exactly this URL. It
// is empty when there is no login. A token is renewed first if it has expired,
// or if it is the one that the server has refused.
func Saved(ctx context.Context, url string, t TLS, refused string) (string, error) {
	a := newAccount(url, t)
	var err error
	if a.file, err = fileFor(url); err != nil {
		return "", nil // With no state folder, nothing was ever saved.
	}
	if header, err := a.load(refused); !errors.Is(err, errStale) {
		return header, err
	}
	// A refresh token may be good for one use, and a second use revokes the login.
	unlock, err := lockedfile.MutexAt(lockOf(a.file)).Lock()
	if err != nil {
		return "", fmt.Errorf("lock the saved login: %w", err)
	}
	defer unlock()
	if header, err := a.load(refused); !errors.Is(err, errStale) {
		return header, err // Another run has renewed it.
	}
	// An interrupt must not lose the new refresh token on its way.
	if err := a.renew(context.WithoutCancel(ctx)); err != nil {
		return "", fmt.Errorf("the saved login has expired and could not be renewed: %w", a.redacted(err))
	}
	return a.header(), nil
}

func lockOf(file state.File[saved]) string { return string(file) + ".lock" }

var errStale = errors.New("the token has to be renewed")

// load reads the login, and returns its header or errStale.
func (a *account) load(refused string) (header string, err error) {
	switch a.saved, err = a.file.Load(); {
	case errors.Is(err, fs.ErrNotExist):
		return "", nil
	case err != nil:
		return "", fmt.Errorf("read the saved login: %w", err)
	case a.Token == nil:
		return "", errors.New("the saved login holds no token")
	case a.Token.IsExpired() || a.header() == refused:
		return "", errStale
	}
	return a.header(), nil
}

func (a *account) renew(ctx context.Context) error {
	switch {
	case a.Machine != nil:
		if err := a.grantToMachine(ctx); err != nil {
			return err
		}
		return a.file.Save(a.saved)
	case a.Token.RefreshToken == "":
		return errors.New("it has no refresh token")
	}
	_, err := a.handler("", nil).RefreshToken(ctx, a.Token.RefreshToken)
	return err
}

// Forget deletes a URL's login, and reports whether there was one.
func Forget(url string) (bool, error) {
	file, err := fileFor(url)
	if err == nil {
		_ = os.Remove(lockOf(file)) // It is empty, and is there only after a renewal.
		err = file.Remove()
	}
	if errors.Is(err, fs.ErrNotExist) {
		return false, nil
	}
	return err == nil, err
}
