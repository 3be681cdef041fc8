package credential

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"strings"

	"github.com/mark3labs/mcp-go/client/transport"
	"golang.org/x/oauth2"
	"golang.org/x/oauth2/clientcredentials"

	"github.com/probetape/probetape/internal/protocol/wire"
)

// ErrRefused is an authorization server that turns the client down.
var ErrRefused = errors.New("the authorization server refused the client")

// machine is what the client credentials grant needs to get a token again.
type machine struct {
	TokenURL string   `json:"tokenUrl"`
	Issuer   string   `json:"issuer"`
	Scopes   []string `json:"scopes,omitempty"`
}

// RunAsMachine gets a token with the client credentials grant, and saves it for the URL.
func (l Login) RunAsMachine(ctx context.Context) error {
	a, err := l.machineAccount(ctx)
	if err != nil {
		return err
	}
	if err := a.grantToMachine(ctx); err != nil {
		return err
	}
	if a.file, err = fileFor(l.URL); err != nil {
		return err
	}
	return a.file.Save(a.saved)
}

// MachineTokens returns a function that gets a new Authorization header with the
// client credentials grant at each call. It saves nothing, and is not safe for concurrent use.
func (l Login) MachineTokens() func(context.Context) (string, error) {
	var a *account
	return func(ctx context.Context) (header string, err error) {
		if a == nil {
			a, err = l.machineAccount(ctx)
		}
		if err == nil {
			err = a.grantToMachine(ctx)
		}
		if err != nil {
			return "", err
		}
		return a.header(), nil
	}
}

func (l Login) machineAccount(ctx context.Context) (*account, error) {
	a, scopes, err := l.begin(ctx)
	if err != nil {
		return nil, err
	}
	metadata, err := l.issuerMetadata(ctx, a)
	if err != nil {
		return nil, err
	}
	a.Machine = &machine{TokenURL: metadata.TokenEndpoint, Issuer: metadata.Issuer, Scopes: scopes}
	return a, nil
}

func (a *account) grantToMachine(ctx context.Context) error {
	grant := clientcredentials.Config{ClientID: a.ClientID, ClientSecret: a.ClientSecret, TokenURL: a.Machine.TokenURL,
		Scopes: a.Machine.Scopes, EndpointParams: url.Values{"resource": {a.Resource}}}
	token, err := grant.Token(context.WithValue(ctx, oauth2.HTTPClient, a.client))
	if refusal, ok := errors.AsType[*oauth2.RetrieveError](err); ok && refusal.ErrorCode != "" {
		said := a.redacted(errors.New(strings.TrimSpace(refusal.ErrorCode + " " + refusal.ErrorDescription)))
		return fmt.Errorf("%w: %s", ErrRefused, wire.Quote(said.Error()))
	} else if ok {
		return fmt.Errorf("the token endpoint answered HTTP %d", refusal.Response.StatusCode)
	}
	if err != nil {
		return a.redacted(fmt.Errorf("get a token: %w", err))
	}
	return a.take(&transport.Token{Issuer: a.Machine.Issuer, AccessToken: token.AccessToken, TokenType: token.Type(),
		ExpiresAt: token.Expiry})
}
