//go:build unix && external

package main

import (
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

func realServer(t *testing.T, path string) string {
	t.Helper()
	dir := os.Getenv("PROBETAPE_REAL")
	if dir == "" {
		t.Fatal("PROBETAPE_REAL must name the folder of the real servers")
	}
	return filepath.Join(dir, path)
}

// goServer starts the mcp-go server on loopback, and returns its URL.
func goServer(b *bench) string {
	free, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		b.Fatal(err)
	}
	address := free.Addr().String()
	free.Close()
	_, port, _ := net.SplitHostPort(address)
	server := exec.CommandContext(b.Context(), realServer(b.T, "bin/mcpgo"), "http", port)
	if err := server.Start(); err != nil {
		b.Fatal(err)
	}
	b.Cleanup(func() { _ = server.Wait() })
	b.eventually("the server listened", func() bool {
		c, err := net.Dial("tcp", address)
		return err == nil && c.Close() == nil
	})
	return "http://" + address + "/mcp"
}

// Two rows at once keep two cores busy.
func TestExternalFiftyChecksInARowAgree(t *testing.T) {
	t.Run("Node on stdio", func(t *testing.T) {
		t.Parallel()
		newBench(t).steady(50, "--", "node",
			realServer(t, "node_modules/@modelcontextprotocol/server-memory/dist/index.js"))
	})
	t.Run("Go over HTTP", func(t *testing.T) {
		t.Parallel()
		b := newBench(t)
		b.steady(50, goServer(b))
	})
}
