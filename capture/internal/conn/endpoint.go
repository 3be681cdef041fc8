package conn

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"os"
	"sync"
	"sync/atomic"
)

// maxHeaderBytes bounds the headers of one HTTP response.
const maxHeaderBytes = 256 << 10

// Endpoint is the URL under test, shared by all HTTP connections of a run. It
// resolves each host once and follows no redirect, so that a credential goes
// nowhere but where the user sent it.
type Endpoint struct {
	URL *url.URL
	// Header goes with every request to the URL.
	Header http.Header
	// Credential does too, unless a request is anonymous.
	Credential http.Header
	// Renew, if set, returns an Authorization header in place of one that was refused.
	Renew     func(ctx context.Context, refused string) (string, error)
	UserAgent string
	Pacer     *Pacer

	http1, http2   *http.Transport
	ownAuthorities bool
	// responded is set once the URL's host has answered, and needsHTTP2 if only over HTTP/2.
	responded, needsHTTP2 atomic.Bool
	failing, noReuse      atomic.Bool

	dialing sync.Mutex
	pinned  map[string]string // host:port to the address that first answered

	renewing sync.Mutex
	renewed  atomic.Pointer[string]

	sawTLS sync.Once
	// facts holds the notes about the connection by name, and noted the names that are in the log.
	facts, noted sync.Map
}

// NewEndpoint prepares for requests to u. roots may be nil for the system's, and client nil for none.
func NewEndpoint(u *url.URL, roots *x509.CertPool, client *tls.Certificate) *Endpoint {
	e := &Endpoint{URL: u, pinned: map[string]string{},
		ownAuthorities: roots != nil || os.Getenv("SSL_CERT_FILE") != ""}
	transport := func() *http.Transport {
		return &http.Transport{
			Proxy: http.ProxyFromEnvironment, OnProxyConnectResponse: checkTunnel, DialContext: e.dial,
			TLSClientConfig: &tls.Config{RootCAs: roots,
				GetClientCertificate: func(*tls.CertificateRequestInfo) (*tls.Certificate, error) {
					return e.present(client), nil
				}},
			MaxIdleConnsPerHost: 16, MaxResponseHeaderBytes: maxHeaderBytes,
		}
	}
	e.http1, e.http2 = transport(), transport()
	e.http2.Protocols = new(http.Protocols)
	e.http2.Protocols.SetHTTP2(true)
	e.http2.Protocols.SetUnencryptedHTTP2(true)
	return e
}

func checkTunnel(_ context.Context, proxy *url.URL, _ *http.Request, resp *http.Response) error {
	if resp.StatusCode != http.StatusOK {
		return fmt.Errorf("proxyconnect: the proxy %s answered HTTP %d %s", proxy.Host, resp.StatusCode,
			http.StatusText(resp.StatusCode))
	}
	return nil
}

func (e *Endpoint) dial(ctx context.Context, network, hostPort string) (net.Conn, error) {
	e.dialing.Lock()
	address, known := e.pinned[hostPort]
	if known {
		e.dialing.Unlock()
		return new(net.Dialer).DialContext(ctx, network, address)
	}
	defer e.dialing.Unlock()
	c, err := new(net.Dialer).DialContext(ctx, network, hostPort)
	if err == nil {
		e.pinned[hostPort] = c.RemoteAddr().String()
	}
	return c, err
}

// CurrentCredential is Credential with the latest token.
func (e *Endpoint) CurrentCredential() http.Header {
	header := e.Credential.Clone()
	if renewed := e.renewed.Load(); renewed != nil {
		header.Set("Authorization", *renewed)
	}
	return header
}

// LogIn gets the first token, if Renew is set and there is none yet.
func (e *Endpoint) LogIn(ctx context.Context) error {
	if e.Renew == nil || e.CurrentCredential().Get("Authorization") != "" {
		return nil
	}
	first, err := e.Renew(ctx, "")
	if err != nil {
		return fmt.Errorf("the login failed: %w", err)
	}
	e.renewed.Store(&first)
	return nil
}

// renew reports whether there is now another token than the one that was refused.
func (e *Endpoint) renew(ctx context.Context, refused string) (bool, error) {
	if e.Renew == nil || refused == "" {
		return false, nil
	}
	e.renewing.Lock()
	defer e.renewing.Unlock()
	if e.CurrentCredential().Get("Authorization") != refused {
		return true, nil
	}
	fresh, err := e.Renew(ctx, refused)
	if err != nil || fresh == refused {
		return false, err
	}
	e.renewed.Store(&fresh)
	return true, nil
}

// sockets returns what carries a request over HTTP/1.1.
func (e *Endpoint) sockets(own bool) *http.Transport {
	if !own && !e.noReuse.Load() {
		return e.http1
	}
	single := e.http1.Clone()
	single.DisableKeepAlives = true
	return single
}

// StopKeepAlive drops the idle sockets, and gives each later request one of its
// own. A server that attends to one socket at a time can then serve them all.
func (e *Endpoint) StopKeepAlive() {
	e.noReuse.Store(true)
	e.Close()
}

// Failing reports whether the latest request to the URL failed before any response.
func (e *Endpoint) Failing() bool { return e.failing.Load() }

// Close drops the idle sockets.
func (e *Endpoint) Close() {
	e.http1.CloseIdleConnections()
	e.http2.CloseIdleConnections()
}
