package proxy

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"io"
	"log"
	"maps"
	"net"
	"net/http"
	"net/http/httputil"
	"net/url"
	"strings"
	"sync"
	"time"

	"github.com/probetape/probetape/internal/system/browser"
)

// maxHeaderBytes bounds the headers of one request or response.
const maxHeaderBytes = 256 << 10

// Upstream is the server behind an HTTP proxy. Nothing is sent to another origin.
type Upstream struct {
	URL *url.URL
	// Header and Credential are added to each request.
	Header, Credential http.Header
	RootCAs            *x509.CertPool
	ClientCertificate  *tls.Certificate
}

// HTTP proxies for the clients of a listener until the context ends.
func HTTP(ctx context.Context, recorder *Recorder, server Upstream, listener net.Listener) error {
	transport := &http.Transport{
		TLSClientConfig: &tls.Config{RootCAs: server.RootCAs}, DisableCompression: true,
		Proxy: http.ProxyFromEnvironment, ForceAttemptHTTP2: true,
		MaxIdleConnsPerHost: 16, MaxResponseHeaderBytes: maxHeaderBytes,
	}
	if server.ClientCertificate != nil {
		transport.TLSClientConfig.Certificates = []tls.Certificate{*server.ClientCertificate}
	}
	defer transport.CloseIdleConnections()
	quiet := log.New(io.Discard, "", 0) // Its lines could hold a URL with a credential.
	forward := &httputil.ReverseProxy{
		Rewrite: server.aim, Transport: newTap(recorder, server.URL, transport), FlushInterval: -1, ErrorLog: quiet,
		ErrorHandler: func(w http.ResponseWriter, _ *http.Request, err error) {
			http.Error(w, "probetape record: no response from the server: "+recorder.Log.Redactor.Text(err.Error()),
				http.StatusBadGateway)
		},
	}
	// Each request holds the lock for reading, so that the end can wait for all.
	var serving sync.RWMutex
	front := &http.Server{ReadHeaderTimeout: time.Minute, MaxHeaderBytes: maxHeaderBytes, ErrorLog: quiet}
	front.Handler = http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		// The server cannot see the Host, and the user's credential is not for lending.
		if browser.Rebound(r) || (len(server.Credential) > 0 && browser.Foreign(r)) {
			http.Error(w, "probetape record: requests from foreign sites are refused", http.StatusForbidden)
			return
		}
		serving.RLock()
		defer serving.RUnlock()
		w.Header()["Content-Type"] = nil // Else one is guessed for a response that has none.
		forward.ServeHTTP(w, r.WithContext(context.WithValue(r.Context(), frontKey{}, "http://"+r.Host)))
	})
	defer context.AfterFunc(ctx, func() { front.Close() })()
	err := front.Serve(listener)
	front.Close()
	serving.Lock()
	defer serving.Unlock()
	if errors.Is(err, http.ErrServerClosed) {
		return nil
	}
	return err
}

// frontKey holds the origin by which the client knows the proxy.
type frontKey struct{}

// aim sends "/" to the server's URL, and any other path to that path on its origin.
func (u Upstream) aim(r *httputil.ProxyRequest) {
	to := *r.In.URL
	if to.Scheme, to.Host = u.URL.Scheme, u.URL.Host; to.Path == "/" {
		to.Path, to.RawPath = u.URL.Path, u.URL.RawPath
	}
	if to.Path == u.URL.Path && !strings.Contains(to.RawQuery, u.URL.RawQuery) {
		to.RawQuery = strings.TrimSuffix(u.URL.RawQuery+"&"+to.RawQuery, "&")
	}
	r.Out.URL, r.Out.Host = &to, ""
	// A compressed body could be neither redacted nor analyzed.
	r.Out.Header.Del("Accept-Encoding")
	maps.Copy(r.Out.Header, u.Header)
	maps.Copy(r.Out.Header, u.Credential)
}
