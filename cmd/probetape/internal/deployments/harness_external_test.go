//go:build unix && external

package deployments

import (
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"
)

// installed returns the folder with a server on the TypeScript SDK, and with oidc-provider.
var installed = sync.OnceValues(func() (string, error) {
	out, err := exec.Command(filepath.Join(os.Getenv("PROBETAPE_SHARED"), "remote", "setup")).Output()
	return strings.TrimSpace(string(out)), err
})

func nodeFolder(t *testing.T) string {
	t.Helper()
	dir, err := installed()
	if err != nil {
		t.Fatalf("PROBETAPE_SHARED must name the reference folder, and nginx be installed: %v", err)
	}
	return dir
}

func freePort(t *testing.T) string {
	t.Helper()
	free, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer free.Close()
	_, port, _ := net.SplitHostPort(free.Addr().String())
	return port
}

// start runs a server until the test ends, and returns its host and port once it listens.
func start(t *testing.T, port string, env []string, name string, args ...string) string {
	t.Helper()
	server := exec.CommandContext(t.Context(), name, args...)
	server.Env = append(os.Environ(), env...)
	if err := server.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = server.Wait() })
	address := "127.0.0.1:" + port
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
		if c, err := net.Dial("tcp", address); err == nil {
			c.Close()
			return address
		}
	}
	t.Fatalf("%s did not listen", name)
	return ""
}

func node(t *testing.T, script string, env ...string) string {
	t.Helper()
	port := freePort(t)
	return start(t, port, append(env, "PORT="+port), "node", filepath.Join(nodeFolder(t), script))
}

// soundProxy holds the settings that docs/remote.md recommends.
const soundProxy = `proxy_http_version 1.1; proxy_set_header Connection ""; proxy_set_header Host $http_host;
	proxy_buffering off; `

// gateway is the part of nginx's configuration that a test chooses.
type gateway struct {
	replicas []string
	// location defaults to "/", and to is added to the upstream in proxy_pass.
	location, to string
	// http, server and proxy are settings for the blocks of those levels.
	http, server, proxy string
	// balance is a setting of the upstream.
	balance string
}

// nginx returns the gateway's origin.
func nginx(t *testing.T, g gateway) string {
	t.Helper()
	dir, port, scheme, listen := t.TempDir(), freePort(t), "http://", ""
	if strings.Contains(g.server, "ssl_certificate") {
		scheme, listen = "https://", "ssl"
	}
	if g.location == "" {
		g.location = "/"
	}
	var folders, upstream strings.Builder
	for _, kind := range []string{"client_body", "proxy", "fastcgi", "uwsgi", "scgi"} {
		fmt.Fprintf(&folders, "%s_temp_path %s/%[1]s; ", kind, dir)
	}
	for _, replica := range g.replicas {
		fmt.Fprintf(&upstream, "server %s max_fails=0; ", replica)
	}
	config := write(t, dir, "nginx.conf", fmt.Sprintf(`daemon off; master_process off; pid %s/pid; events {}
		http { access_log off; %s %s upstream app { %s %s }
			server { listen 127.0.0.1:%s %s; %s location %s { proxy_pass http://app%s; %s } } }`,
		dir, &folders, g.http, g.balance, &upstream, port, listen, g.server, g.location, g.to, g.proxy))
	return scheme + start(t, port, nil, "nginx", "-e", filepath.Join(dir, "errors"), "-c", config)
}
