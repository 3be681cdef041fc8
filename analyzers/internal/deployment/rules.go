// Package deployment holds the rules about what stands between a client and a
// remote server: proxies, TLS and the version of HTTP.
package deployment

import "github.com/probetape/probetape/analyzers/internal/rule"

// Rules lists them.
func Rules() []*rule.Rule {
	return []*rule.Rule{proxyBuffering, streamCut, http2Only, certificateExpiry}
}

const nginxProxyPage = "https://nginx.org/en/docs/http/ngx_http_proxy_module.html"
