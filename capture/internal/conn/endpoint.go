package conn

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"net"
	"net/http"
	"net/url"
	"sync"
	"sync/atomic"
)

// maxHeaderBytes bounds the headers of one HTTP response.
const maxHeaderBytes = 256 << 10

// Endpoint is the URL under test, shared by all HTTP connections of a run. It
// resolves each host once, uses no proxy and follows no redirect, so that a
// credential goes nowhere but where the user sent it.
type Endpoint struct {
	URL *url.URL
	// Header goes with every request to the URL.
	Header http.Header
	// Credential does too, unless a request is anonymous.
	Credential http.Header
	UserAgent  string

	transport *http.Transport
	mu        sync.Mutex
	pinned    map[string]string // host:port to the address that first answered
	sawTLS    sync.Once
	failing   atomic.Bool
	noReuse   atomic.Bool
}

// NewEndpoint prepares for requests to u. roots may be nil for the system's.
func NewEndpoint(u *url.URL, roots *x509.CertPool) *Endpoint {
	e := &Endpoint{URL: u, pinned: map[string]string{}}
	e.transport = &http.Transport{
		DialContext:            e.dial,
		TLSClientConfig:        &tls.Config{RootCAs: roots},
		MaxIdleConnsPerHost:    16,
		MaxResponseHeaderBytes: maxHeaderBytes,
	}
	return e
}

func (e *Endpoint) dial(ctx context.Context, network, hostPort string) (net.Conn, error) {
	e.mu.Lock()
	address, known := e.pinned[hostPort]
	if known {
		e.mu.Unlock()
		return new(net.Dialer).DialContext(ctx, network, address)
	}
	defer e.mu.Unlock()
	c, err := new(net.Dialer).DialContext(ctx, network, hostPort)
	if err == nil {
		e.pinned[hostPort] = c.RemoteAddr().String()
	}
	return c, err
}

// sockets returns what carries a request.
func (e *Endpoint) sockets(own bool) *http.Transport {
	if !own && !e.noReuse.Load() {
		return e.transport
	}
	single := e.transport.Clone()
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
func (e *Endpoint) Close() { e.transport.CloseIdleConnections() }
