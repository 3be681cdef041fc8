package conn

import (
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"net/http"

	"github.com/probetape/probetape/internal/protocol/spec"
)

// roundTrip speaks HTTP/1.1, as the official SDKs' clients do, unless the server refuses it from the start.
func (e *Endpoint) roundTrip(req *http.Request, ownSocket bool) (*http.Response, error) {
	if req.URL.Host != e.URL.Host {
		return e.sockets(ownSocket).RoundTrip(req)
	}
	if e.needsHTTP2.Load() {
		return e.http2.RoundTrip(req)
	}
	resp, err := e.sockets(ownSocket).RoundTrip(req)
	if !e.responded.Load() && req.Context().Err() == nil {
		if refusal := refusalOfHTTP1(resp, err); refusal != "" {
			resp, err = e.tryHTTP2(req, refusal, resp, err)
		}
		e.noteCertificates(resp, err)
		e.responded.Store(err == nil)
	}
	return resp, err
}

// refusalOfHTTP1 describes an outcome that a server which speaks only HTTP/2 would cause, or returns "".
func refusalOfHTTP1(resp *http.Response, err error) string {
	_, untrusted := errors.AsType[*tls.CertificateVerificationError](err)
	network, isNetwork := errors.AsType[*net.OpError](err)
	switch {
	case untrusted, isNetwork && (network.Op == "dial" || network.Op == "proxyconnect"):
		return ""
	case err != nil:
		return "a failed connection"
	case resp.StatusCode == http.StatusHTTPVersionNotSupported, resp.StatusCode == http.StatusUpgradeRequired,
		resp.StatusCode == http.StatusForbidden && resp.TLS != nil && resp.ProtoMinor == 0: // Node's http2 server
		return fmt.Sprintf("HTTP %d", resp.StatusCode)
	}
	return ""
}

// tryHTTP2 returns the response over HTTP/2, or else what HTTP/1.1 had brought.
func (e *Endpoint) tryHTTP2(req *http.Request, refusal string, first *http.Response, firstErr error) (*http.Response,
	error) {
	again := req.Clone(req.Context())
	if req.GetBody != nil {
		again.Body, _ = req.GetBody() // The body is a string.
	}
	resp, err := e.http2.RoundTrip(again)
	switch {
	case err != nil:
		return first, firstErr
	case resp.ProtoMajor != 2:
		resp.Body.Close()
		return first, firstErr
	case first != nil:
		first.Body.Close()
	}
	e.needsHTTP2.Store(true)
	e.facts.Store(spec.NoteHTTP2Only, refusal)
	return resp, nil
}
