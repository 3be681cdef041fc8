package deployments

import (
	"crypto/tls"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/internal/testing/fakeca"
	"github.com/probetape/probetape/internal/testing/fakemcp"
)

const twoMonths = 60 * fakeca.Day

func TestEachCertificateFaultHasItsOwnHint(t *testing.T) {
	root := fakeca.Root(t)
	middle := root.Authority(t, "intermediate")
	trusted, _ := root.Files(t)
	at := func(config *tls.Config) string { return serve(t, config, fakemcp.New().Handler()) + "/mcp" }
	sound := at(middle.Issue(t, twoMonths).Serving(middle))

	check(t, "--ca-cert", trusted, sound).exits(0).blamesOnly(analyzers.Warning)
	login, _ := run(t, "login", sound)
	login.exits(2, "unknown authority", "--ca-cert")
	check(t, sound).exits(2, "its authority is unknown", "--ca-cert").without("intermediate")
	check(t, "--ca-cert", trusted, strings.Replace(sound, "127.0.0.1", "localhost", 1)).exits(2, "another host name")
	check(t, "--ca-cert", trusted, at(middle.Issue(t, twoMonths).Serving())).exits(2, "intermediate certificate")
	check(t, "--ca-cert", trusted, at(root.Issue(t, -fakeca.Day).Serving())).exits(2, "expired on").without("--ca-cert")
	check(t, "--ca-cert", trusted, at(root.Issue(t, 5*fakeca.Day).Serving())).exits(0, "security/certificate-expiry")
}

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestMutualTLS(t *testing.T) {
	root := fakeca.Root(t)
	trusted, _ := root.Files(t)
	cert, key := root.Issue(t, twoMonths).Files(t)
	otherCert, otherKey := fakeca.Root(t).Issue(t, twoMonths).Files(t)
	var url string
	for _, version := range []uint16{tls.VersionTLS12, tls.VersionTLS13} {
		config := root.Issue(t, twoMonths).Serving()
		config.ClientAuth, config.ClientCAs, config.MaxVersion = tls.RequireAndVerifyClientCert, root.Pool(), version
		url = serve(t, config, legacyServer().Handler()) + "/mcp"
		check(t, "--ca-cert", trusted, url).exits(2, "demands a client certificate", "--client-cert")
		check(t, "--ca-cert", trusted, "--client-cert", otherCert, "--client-key", otherKey, url).
			exits(2, "refused the client certificate")
		check(t, "--ca-cert", trusted, "--client-cert", cert, "--client-key", key, url).exits(0)
	}

	// One file for both, as an editor on Windows saves it, and paths that are relative to the config.
	dir := filepath.Dir(trusted)
	write(t, dir, "both.pem", "\ufeff"+strings.ReplaceAll(read(t, cert)+read(t, key), "\n", "\r\n"))
	check(t, "--config", write(t, dir, "probetape.yaml",
		"servers:\n  - {name: s, url: '"+url+"', caCert: cert.pem, clientCert: both.pem, rate: 1000}\n")).exits(0)

	encrypted := write(t, dir, "encrypted.pem", "-----BEGIN ENCRYPTED PRIVATE KEY-----\n")
	for says, flags := range map[string][]string{
		"holds no private key":  {"--client-cert", cert},
		"does not match":        {"--client-cert", cert, "--client-key", otherKey},
		"is encrypted":          {"--client-cert", cert, "--client-key", encrypted},
		"needs its certificate": {"--client-key", key},
		"holds no certificate":  {"--ca-cert", key},
		"is not PEM":            {"--ca-cert", write(t, dir, "cert.der", "0\x82\x01")},
	} {
		check(t, append(flags, url)...).exits(2, says)
	}
}

func TestAServerThatSpeaksOnlyHTTP2(t *testing.T) {
	s := httptest.NewUnstartedServer(legacyServer().Handler())
	s.Config.Protocols = new(http.Protocols)
	s.Config.Protocols.SetUnencryptedHTTP2(true)
	s.Start()
	defer s.Close()
	check(t, s.URL+"/mcp").exits(0, "compat/http2-only").blamesOnly(analyzers.Warning, "compat/http2-only")
}
