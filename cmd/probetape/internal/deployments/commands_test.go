package deployments

import (
	"crypto/tls"
	"net/http"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/testing/fakeauth"
	"github.com/probetape/probetape/internal/testing/fakeca"
	"github.com/probetape/probetape/internal/testing/fakemcp"
)

func serverWithTool() http.Handler {
	s := legacyServer()
	s.Tools = append(s.Tools, fakemcp.NewTool("get_note", nil, func(*fakemcp.Request, wire.Value) wire.Map {
		return fakemcp.Text("A note.")
	}))
	return s.Handler()
}

func TestEachCommandGetsThroughTLSALoginAndALimiter(t *testing.T) {
	root := fakeca.Root(t)
	trusted, _ := root.Files(t)
	cert, key := root.Issue(t, twoMonths).Files(t)
	for _, command := range [][]string{{"list"}, {"call", "get_note"}, {"test"}} {
		config, auth := root.Issue(t, twoMonths).Serving(), fakeauth.New()
		config.ClientAuth, config.ClientCAs = tls.RequireAndVerifyClientCert, root.Pool()
		limited, expires := once("initialize", "tools/call"), once("tools/list")
		url := serve(t, config, inFront(auth.Guard("/mcp", serverWithTool()),
			func(w http.ResponseWriter, m wire.Message) bool {
				if expires(m.Method) {
					auth.Expire()
				}
				return limited(m.Method) && page(w, http.StatusTooManyRequests, "429")
			}))
		dir := t.TempDir()
		file := write(t, dir, "probetape.json", wire.Encode(wire.Map{"servers": []wire.Map{{
			"name": "s", "url": url + "/mcp", "clientCert": cert, "clientKey": key, "rate": 100,
			"login": wire.Map{"clientId": fakeauth.MachineID, "clientSecret": "${MACHINE_SECRET}"},
			"tools": wire.Map{"get_note": wire.Map{"input": wire.Map{}}}}}}))
		args := slices.Concat(command, []string{"--config", file, "--cassette", filepath.Join(dir, "s.yaml")})
		if r, out := run(t, args...); r.code != 2 || !strings.Contains(out+r.stderr, "--ca-cert") {
			t.Errorf("%s with no authority: exit %d\n%s%s", command[0], r.code, out, r.stderr)
		}
		r, _ := run(t, append(args, "--ca-cert", trusted)...)
		r.exits(0)
	}
}

func TestACallNamesTheScopeThatItLacks(t *testing.T) {
	url := serve(t, nil, inFront(serverWithTool(), func(w http.ResponseWriter, m wire.Message) bool {
		if m.Method != "tools/call" {
			return false
		}
		w.Header().Set("WWW-Authenticate", `Bearer error="insufficient_scope", scope="notes:write"`)
		return page(w, http.StatusForbidden, "403")
	}))
	r, _ := run(t, "call", "get_note", "--bearer-env", "READ_TOKEN", url+"/mcp")
	r.exits(4, `lacks the scope "notes:write"`, "login --scope")
}
