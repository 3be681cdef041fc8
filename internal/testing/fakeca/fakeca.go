// Package fakeca issues certificates for tests.
package fakeca

import (
	"cmp"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/pem"
	"net"
	"os"
	"path/filepath"
	"testing"
	"time"
)

// Day is the unit of a certificate's life.
const Day = 24 * time.Hour

// Host is the name that each certificate is for, beside 127.0.0.1.
const Host = "mcp.probetape.test"

// Cert is a certificate and its key.
type Cert struct {
	*x509.Certificate
	key *ecdsa.PrivateKey
}

// Root returns a new authority.
func Root(t testing.TB) *Cert { return (*Cert)(nil).Authority(t, "root") }

// Authority returns an intermediate authority.
func (c *Cert) Authority(t testing.TB, name string) *Cert {
	return c.sign(t, &x509.Certificate{Subject: pkix.Name{CommonName: name}, IsCA: true, BasicConstraintsValid: true,
		KeyUsage: x509.KeyUsageCertSign}, 365*Day)
}

// Issue returns a certificate for a server or a client, which has so long left.
func (c *Cert) Issue(t testing.TB, left time.Duration) *Cert {
	return c.sign(t, &x509.Certificate{Subject: pkix.Name{CommonName: Host}, DNSNames: []string{Host},
		IPAddresses: []net.IP{net.IPv4(127, 0, 0, 1)}}, left)
}

func (c *Cert) sign(t testing.TB, template *x509.Certificate, left time.Duration) *Cert {
	t.Helper()
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	if err != nil {
		t.Fatal(err)
	}
	template.NotBefore, template.NotAfter = time.Now().Add(-30*Day), time.Now().Add(left)
	issuer := cmp.Or(c, &Cert{template, key})
	der, err := x509.CreateCertificate(rand.Reader, template, issuer.Certificate, key.Public(), issuer.key)
	if err != nil {
		t.Fatal(err)
	}
	signed, err := x509.ParseCertificate(der)
	if err != nil {
		t.Fatal(err)
	}
	return &Cert{signed, key}
}

// Pool trusts the certificate alone.
func (c *Cert) Pool() *x509.CertPool {
	pool := x509.NewCertPool()
	pool.AddCert(c.Certificate)
	return pool
}

// Serving returns the settings of a server that presents the certificate, and then the intermediates.
func (c *Cert) Serving(intermediates ...*Cert) *tls.Config {
	chain := tls.Certificate{Certificate: [][]byte{c.Raw}, PrivateKey: c.key}
	for _, i := range intermediates {
		chain.Certificate = append(chain.Certificate, i.Raw)
	}
	return &tls.Config{Certificates: []tls.Certificate{chain}}
}

// Files writes the certificate and its key as PEM, and returns the two paths.
func (c *Cert) Files(t testing.TB) (cert, key string) {
	t.Helper()
	dir := t.TempDir()
	write := func(name, kind string, der []byte) string {
		path := filepath.Join(dir, name)
		if err := os.WriteFile(path, pem.EncodeToMemory(&pem.Block{Type: kind, Bytes: der}), 0o600); err != nil {
			t.Fatal(err)
		}
		return path
	}
	der, err := x509.MarshalPKCS8PrivateKey(c.key)
	if err != nil {
		t.Fatal(err)
	}
	return write("cert.pem", "CERTIFICATE", c.Raw), write("key.pem", "PRIVATE KEY", der)
}
