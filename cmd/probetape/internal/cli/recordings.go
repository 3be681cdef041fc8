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
	Record recordCmd `cmd:"" help:"Pass a real client's traffic on to a server, and save their session."`
	Replay replayCmd `cmd:"" help:"Serve a cassette as an MCP server, to reproduce a bug or to test a client."`
	Trim   trimCmd   `cmd:"" help:"Cut a cassette down to what some findings need, and list what it still holds."`

	Convert convertCmd `cmd:"" help:"Rewrite cassettes of an earlier release in the current format."`
}

// listen opens the address of --listen, which is on loopback unless it names a host.
func (a *app) listen(address string) (net.Listener, error) {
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
	return listener, nil
}

// announce tells the user where clients connect.
func (a *app) announce(url string) {
	if a.notice("listening on %s", url); !origin.Loopback(url) {
		a.notice("warning: other machines can reach that address, and no credential is asked of them")
	}
}

// printable escapes the control characters in a cassette's text.
type printable struct{ to io.Writer }

func (p printable) Write(text []byte) (int, error) {
	_, err := io.WriteString(p.to, report.PrintableLines(strings.ReplaceAll(string(text), "\r\n", "\n")))
	return len(text), err
}
