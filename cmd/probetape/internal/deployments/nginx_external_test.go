//go:build unix && external

package deployments

import (
	"fmt"
	"strings"
	"testing"

	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/internal/testing/fakeca"
	"github.com/probetape/probetape/internal/testing/fakemcp"
)

func TestExternalBehindNginx(t *testing.T) {
	one, two := []string{node(t, "notes.mjs")}, node(t, "notes.mjs")
	stateful := []string{two, node(t, "notes.mjs")}
	stateless := []string{node(t, "notes.mjs", "STATELESS=1"), node(t, "notes.mjs", "STATELESS=1")}
	slow := func(kind string) []string { return []string{node(t, "notes.mjs", "SLOW="+kind)} }
	subscribing := fakemcp.New()
	fakemcp.Modern(subscribing)
	fakemcp.Subscriptions(subscribing)
	modern := []string{strings.TrimPrefix(serve(t, nil, subscribing.Handler()), "http://")}
	const (
		zone      = "limit_req_zone $server_port zone=z:1m rate=10r/s;"
		limiter   = soundProxy + "limit_req zone=z burst=10 nodelay; "
		buffering = "proxy_set_header Host $http_host; proxy_ignore_headers X-Accel-Buffering; "
	)
	call := []string{"--tools-file",
		write(t, t.TempDir(), "calls.json", `{"tools": {"get_report": {"input": {"id": "1"}}}}`)}
	for name, c := range map[string]struct {
		gateway
		path   string
		flags  []string
		code   int
		says   string
		blames []string
	}{
		"sound":              {gateway: gateway{replicas: one, proxy: soundProxy}},
		"sound for HTTP+SSE": {gateway: gateway{replicas: one, proxy: soundProxy}, path: "/sse"},
		"sound for progress": {gateway: gateway{replicas: slow("progress"), proxy: soundProxy}, flags: call},
		"stateless replicas": {gateway: gateway{replicas: stateless, proxy: soundProxy}},
		"sticky replicas":    {gateway: gateway{replicas: append(one, two), proxy: soundProxy, balance: "ip_hash;"}},
		"limiter with 429":   {gateway: gateway{replicas: one, http: zone, proxy: limiter + "limit_req_status 429;"}},
		"limiter with 503":   {gateway: gateway{replicas: one, http: zone, proxy: limiter}},
		"limiter with 403":   {gateway: gateway{replicas: one, http: zone, proxy: limiter + "limit_req_status 403;"}},
		"limiter with 444":   {gateway: gateway{replicas: one, http: zone, proxy: limiter + "limit_req_status 444;"}},
		"one in ten gets 502": {gateway: gateway{replicas: one, proxy: soundProxy + "if ($lost) { return 502; }",
			http: "split_clients $request_id $lost { 10% 1; * 0; }"}},

		"round robin": {gateway: gateway{replicas: append(stateful, one...), proxy: soundProxy}, code: 2,
			says: "between replicas"},
		"round robin for HTTP+SSE": {gateway: gateway{replicas: append(one, two), proxy: soundProxy}, path: "/sse",
			code: 2, says: "between replicas"},
		"no session id in responses": {gateway: gateway{replicas: one,
			proxy: soundProxy + "proxy_hide_header Mcp-Session-Id;"}, code: 1, says: "no Mcp-Session-Id header",
			blames: []string{"protocol/session-issued"}},
		"no session id in requests": {gateway: gateway{replicas: one,
			proxy: soundProxy + `proxy_set_header Mcp-Session-Id "";`}, code: 2, says: "removes that header"},
		"nothing behind it": {gateway: gateway{replicas: []string{"127.0.0.1:" + freePort(t)}}, code: 2,
			says: "could not reach the server behind it"},
		"the upstream's name as Host": {gateway: gateway{replicas: one}, code: 2, says: "allowed hosts"},
		"an address rule":             {gateway: gateway{replicas: one, proxy: "deny all;"}, code: 2, says: "firewall"},
		"buffered HTTP+SSE": {gateway: gateway{replicas: one, proxy: buffering}, path: "/sse",
			flags: []string{"--timeout", "3s"}, code: 2, says: "buffering"},
		"buffered progress": {gateway: gateway{replicas: slow("progress"), proxy: buffering}, flags: call,
			says: "all arrived at the end", blames: []string{"compat/proxy-buffering"}},
		"buffered subscription": {gateway: gateway{replicas: modern, proxy: buffering}, code: 1,
			says: "nothing came through the proxy", blames: []string{"compat/proxy-buffering"}},
		"short read timeout": {gateway: gateway{replicas: slow("quiet"), proxy: soundProxy + "proxy_read_timeout 2s;"},
			flags: call, code: 1, says: "the answer was lost",
			blames: []string{"compat/stream-cut", "contract/sample-call"}},
		"lost prefix": {gateway: gateway{replicas: one, proxy: soundProxy, location: "/notes/", to: "/"},
			path: "/notes/sse", code: 2, says: `lacks the path prefix "/notes"`},
		"kept prefix": {gateway: gateway{replicas: one, proxy: soundProxy, location: "/notes/"}, path: "/notes/mcp",
			code: 2, says: `passes the prefix "/notes"`},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			if c.path == "" {
				c.path = "/mcp"
			}
			r := check(t, append(c.flags, nginx(t, c.gateway)+c.path)...).exits(c.code, c.says)
			if r.blamesOnly(analyzers.Error, c.blames...); c.code == 0 && r.Catalog.Resources != 1 {
				t.Errorf("%d resources", r.Catalog.Resources)
			}
		})
	}
}

func TestExternalTLSAtNginx(t *testing.T) {
	root, replicas := fakeca.Root(t), []string{node(t, "notes.mjs")}
	trusted, _ := root.Files(t)
	cert, key := root.Issue(t, twoMonths).Files(t)
	otherCert, otherKey := fakeca.Root(t).Issue(t, twoMonths).Files(t)
	secure := fmt.Sprintf("ssl_certificate %s; ssl_certificate_key %s; ", cert, key)

	url := nginx(t, gateway{replicas: replicas, proxy: soundProxy,
		server: secure + "ssl_verify_client on; ssl_client_certificate " + trusted + ";"}) + "/mcp"
	check(t, "--ca-cert", trusted, url).exits(2, "demands a client certificate")
	check(t, "--ca-cert", trusted, "--client-cert", otherCert, "--client-key", otherKey, url).
		exits(2, "refused the client certificate")
	check(t, "--ca-cert", trusted, "--client-cert", cert, "--client-key", key, url).exits(0)
	check(t, strings.Replace(url, "https", "http", 1)).exits(2, "use https://")

	url = nginx(t, gateway{replicas: replicas, server: secure, proxy: "return 307 http://$http_host/mcp/;"}) + "/mcp"
	check(t, "--ca-cert", trusted, url).exits(2, "downgrade from https to plain http")
}
