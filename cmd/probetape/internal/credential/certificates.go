package credential

import (
	"bytes"
	"cmp"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// maxPEM bounds a file of certificates or keys.
const maxPEM = 4 << 20

// TLS says whom to trust and which certificate to present. The zero value is the system's trust, and none.
type TLS struct {
	Authorities *x509.CertPool
	Client      *tls.Certificate
}

func (t TLS) transport() http.RoundTripper {
	config := &tls.Config{RootCAs: t.Authorities}
	if t.Client != nil {
		config.Certificates = []tls.Certificate{*t.Client}
	}
	return &http.Transport{Proxy: http.ProxyFromEnvironment, TLSClientConfig: config, ForceAttemptHTTP2: true,
		DisableKeepAlives: true}
}

// ReadAuthorities returns the system's certificate authorities and those in a PEM
// file, since a private server may well use a public authorization server.
func ReadAuthorities(path string) (*x509.CertPool, error) {
	data, err := readPEM(path)
	if err != nil {
		return nil, err
	}
	pool, err := x509.SystemCertPool()
	if err != nil {
		pool = x509.NewCertPool()
	}
	if !pool.AppendCertsFromPEM(data) {
		return nil, fmt.Errorf("%s holds no certificate that can be read", path)
	}
	return pool, nil
}

// ReadClientCertificate reads a certificate and its key, which by default is in the same file.
func ReadClientCertificate(certPath, keyPath string) (*tls.Certificate, error) {
	if certPath == "" {
		return nil, errors.New("a client key needs its certificate")
	}
	keyPath = cmp.Or(keyPath, certPath)
	cert, certErr := readPEM(certPath)
	key, keyErr := readPEM(keyPath)
	switch {
	case certErr != nil || keyErr != nil:
		return nil, cmp.Or(certErr, keyErr)
	case bytes.Contains(key, []byte("ENCRYPTED")):
		return nil, fmt.Errorf("the key in %s is encrypted: write a plain copy with `openssl pkey`", keyPath)
	case !bytes.Contains(key, []byte("PRIVATE KEY")):
		return nil, fmt.Errorf("%s holds no private key", keyPath)
	}
	pair, err := tls.X509KeyPair(cert, key)
	if err != nil {
		return nil, fmt.Errorf("%s and %s: %w", certPath, keyPath, err)
	}
	return &pair, nil
}

func readPEM(path string) ([]byte, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	data, err := io.ReadAll(io.LimitReader(transform.NewReader(f, unicode.BOMOverride(transform.Nop)), maxPEM+1))
	switch {
	case err != nil:
		return nil, err
	case len(data) > maxPEM:
		return nil, fmt.Errorf("%s is larger than the limit of %d MiB", path, maxPEM>>20)
	case !bytes.Contains(data, []byte("-----BEGIN ")):
		return nil, fmt.Errorf("%s is not PEM: it has no -----BEGIN line (openssl converts DER and PKCS #12)", path)
	}
	return data, nil
}
