//go:build unix

package main

import (
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/probetape/probetape/internal/testing/fakeca"
	"github.com/probetape/probetape/internal/testing/fakemcp"
)

// tunnelTo is a proxy that joins each CONNECT with the right password to one address, and resolves no name.
func tunnelTo(address string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Proxy-Authorization") != "Basic bWU6cmlnaHQ=" { // me:right
			w.WriteHeader(http.StatusProxyAuthRequired)
			return
		}
		server, err := net.Dial("tcp", address)
		if err != nil {
			return
		}
		defer server.Close()
		client, _, err := http.NewResponseController(w).Hijack()
		if err != nil {
			return
		}
		_, _ = io.WriteString(client, "HTTP/1.1 200 OK\r\n\r\n")
		go func() {
			defer client.Close()
			_, _ = io.Copy(client, server)
		}()
		_, _ = io.Copy(server, client)
	}
}

// The variable is read once in a process, so this needs the binary.
func TestHTTPSProxy(t *testing.T) {
	root, server := fakeca.Root(t), httptest.NewUnstartedServer(fakemcp.New().Handler())
	server.TLS = root.Issue(t, 60*fakeca.Day).Serving()
	handler := server.Config.Handler
	server.Config.Handler = http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		r.Host = "localhost" // The fake server serves no other.
		handler.ServeHTTP(w, r)
	})
	server.StartTLS()
	defer server.Close()
	proxy := httptest.NewServer(tunnelTo(server.Listener.Addr().String()))
	defer proxy.Close()
	trusted, _ := root.Files(t)
	for password, want := range map[string]string{"right": "PASS", "mistaken": "HTTPS_PROXY"} {
		b := newBench(t)
		b.env = []string{"HTTPS_PROXY=http://me:" + password + "@" + proxy.Listener.Addr().String()}
		done := b.run("check", "--ca-cert", trusted, "https://"+fakeca.Host+"/mcp")
		if said := done.stdout.String() + done.stderr.String(); !strings.Contains(said, want) ||
			strings.Contains(said, "mistaken") {
			t.Errorf("with the %s password:\n%s", password, said)
		}
	}
}
