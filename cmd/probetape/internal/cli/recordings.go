package cli

import (
	"fmt"
	"io"
	"net"
	"strings"

	"github.com/probetape/probetape/cmd/probetape/internal/report"
	"github.com/probetape/probetape/internal/protocol/origin"
)

type recordingCommands struct {
	Record recordCmd `cmd:"" help:"Stand between a real client and a server, and save their session."`
	Replay replayCmd `cmd:"" help:"Serve a cassette as an MCP server."`
	Trim   trimCmd   `cmd:"" help:"Cut a cassette down to what some findings need, and list what it still holds."`

	Convert convertCmd `cmd:"" help:"Rewrite cassettes of an earlier release in the current format."`
}

// listen opens the address of --listen, which is on loopback unless it names a
// host, and tells the user its URL.
func (a *app) listen(address, path string) (net.Listener, error) {
	if !strings.Contains(address, ":") {
		address = ":" + address
	}
	if strings.HasPrefix(address, ":") {
		address = "127.0.0.1" + address
	}
	listener, err := new(net.ListenConfig).Listen(a.ctx, "tcp", address)
	if err != nil {
		return nil, fmt.Errorf("--listen takes PORT or HOST:PORT: %w", err)
	}
	url := "http://" + listener.Addr().String() + path
	if a.notice("listening on %s", url); !origin.Loopback(url) {
		a.notice("warning: other machines can reach that address, and no credential is asked of them")
	}
	return listener, nil
}

// printable keeps a cassette's text from steering the terminal.
type printable struct{ to io.Writer }

func (p printable) Write(text []byte) (int, error) {
	_, err := io.WriteString(p.to, report.PrintableLines(strings.ReplaceAll(string(text), "\r\n", "\n")))
	return len(text), err
}
