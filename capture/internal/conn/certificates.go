package conn

import (
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
)

// present answers a server that asks for a client certificate.
func (e *Endpoint) present(client *tls.Certificate) *tls.Certificate {
	if client == nil {
		e.facts.Store(spec.NoteClientCertificate, spec.ClientCertificateMissing)
		return &tls.Certificate{}
	}
	e.facts.Store(spec.NoteClientCertificate, spec.ClientCertificateSent)
	return client
}

func (e *Endpoint) noteCertificates(resp *http.Response, err error) {
	var chain []*x509.Certificate
	if untrusted, ok := errors.AsType[*tls.CertificateVerificationError](err); ok {
		chain = untrusted.UnverifiedCertificates
	} else if err == nil && resp.TLS != nil && len(resp.TLS.VerifiedChains) > 0 {
		// A server may also send certificates that no client needs.
		verified := resp.TLS.VerifiedChains[0]
		chain = verified[:min(len(verified), len(resp.TLS.PeerCertificates))]
	}
	if len(chain) == 0 {
		return
	}
	own := chain[0]
	from, until := own.NotBefore, own.NotAfter
	for _, c := range chain {
		if from = later(from, c.NotBefore); c.NotAfter.Before(until) {
			until = c.NotAfter
		}
	}
	facts := spec.Certificate{Subject: own.Subject.String(), Issuer: own.Issuer.String(), Presented: len(chain),
		NotBefore: from.UTC().Format(time.RFC3339), NotAfter: until.UTC().Format(time.RFC3339),
		OwnAuthorities: e.ownAuthorities}
	if len(own.IssuingCertificateURL) > 0 {
		facts.IssuerURL = own.IssuingCertificateURL[0]
	}
	e.facts.Store(spec.NoteCertificate, wire.Encode(facts))
}

// newFacts visits the notes about the connection that are not yet in the log.
func (e *Endpoint) newFacts(visit func(name, value string)) {
	for _, name := range []string{spec.NoteCertificate, spec.NoteClientCertificate, spec.NoteHTTP2Only} {
		if value, known := e.facts.Load(name); known {
			if _, done := e.noted.LoadOrStore(name, nil); !done {
				visit(name, fmt.Sprint(value))
			}
		}
	}
}
