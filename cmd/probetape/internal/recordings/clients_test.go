package recordings

import (
	"context"
	"fmt"
	"net/http"
	"os"
	"strings"
	"testing"

	"github.com/mark3labs/mcp-go/client"
	"github.com/mark3labs/mcp-go/client/transport"
	"github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"
	"gopkg.in/dnaeon/go-vcr.v4/pkg/recorder"

	"github.com/probetape/probetape/cassettes"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
)

// visit is a real client's whole session with a target, which is a URL or a
// command line. It returns all that the client got.
type visit func(t *testing.T, revision spec.Revision, target ...string) string

// helpServer is the server that is visited. Each call of url gives a new one.
type helpServer struct {
	command []string
	url     func(*testing.T) string
}

func mcpGoServer() helpServer {
	return helpServer{serving("mcp-go"), func(t *testing.T) string {
		return host(t, server.NewStreamableHTTPServer(realServer()))
	}}
}

// compareWithReplays has a client visit a server, visit it through the
// recorder, and visit the replay of that on both transports.
func compareWithReplays(t *testing.T, d helpServer, visit visit) {
	for _, revision := range []spec.Revision{spec.LastLegacy, spec.Modern} {
		for _, over := range []string{"stdio", "http"} {
			t.Run(string(revision)+" "+over, func(t *testing.T) {
				t.Parallel()
				var live string
				path, got := newCassette(t), map[string]string{}
				if over == "stdio" {
					live, got["the recorder"] = visit(t, revision, d.command...),
						visit(t, revision, recording(path, d.command...)...)
				} else {
					proxy, url := listen(t, "record", "--cassette", path, d.url(t))
					live, got["the recorder"] = visit(t, revision, d.url(t)), visit(t, revision, url)
					proxy.end(os.Interrupt)
				}
				wantIn(t, live, string(revision), "A1", "A2", "Who are you?", "Hello, tester", "9 to 5")
				_, url := listen(t, "replay", path)
				got["the replay on stdio"], got["the replay on HTTP"] = visit(t, revision, binary, "replay", path),
					visit(t, revision, url)
				for who, results := range got {
					if results != live {
						t.Errorf("%s gives\n%s\nand the server\n%s", who, results, live)
					}
				}
				for id, f := range failing(t, path) {
					t.Errorf("a sound session fails %s: %+v", id, f)
				}
			})
		}
	}
}

func TestMCPGoGetsTheSameFromAReplay(t *testing.T) {
	t.Parallel()
	compareWithReplays(t, mcpGoServer(), visitWithMCPGo)
}

// formFiller answers each form, and passes its message on.
type formFiller chan string

func (f formFiller) Elicit(_ context.Context, r mcp.ElicitationRequest) (*mcp.ElicitationResult, error) {
	f <- r.Params.Message
	return &mcp.ElicitationResult{ElicitationResponse: mcp.ElicitationResponse{Action: "accept",
		Content: wire.Map{"name": "tester"}}}, nil
}

func visitWithMCPGo(t *testing.T, revision spec.Revision, target ...string) string {
	t.Helper()
	var link transport.Interface = transport.NewStdio(target[0], nil, target[1:]...)
	if strings.HasPrefix(target[0], "http://") {
		link = must(transport.NewStreamableHTTP(target[0]))
	}
	ctx, forms := bounded(t), make(formFiller, 1)
	c := client.NewClient(link, client.WithProtocolVersion(string(revision)), client.WithDiscoverTimeout(patience),
		client.WithElicitationHandler(forms))
	var got []string
	note := func(result any, err error) {
		t.Helper()
		if err != nil {
			t.Fatalf("%v: %v, after %s", target, err, got)
		}
		got = append(got, wire.Encode(result))
	}
	note(nil, c.Start(ctx))
	defer c.Close()
	note(c.Initialize(ctx, mcp.InitializeRequest{
		Params: mcp.InitializeParams{ClientInfo: mcp.Implementation{Name: "visitor", Version: "1"}}}))
	note(c.ListTools(ctx, mcp.ListToolsRequest{}))
	for range 2 {
		note(c.CallTool(ctx,
			mcp.CallToolRequest{Params: mcp.CallToolParams{Name: "ticket", Arguments: wire.Map{"queue": "A"}}}))
	}
	note(c.CallTool(ctx, mcp.CallToolRequest{Params: mcp.CallToolParams{Name: "greet"}}))
	for len(forms) > 0 {
		note(<-forms, nil)
	}
	note(c.ReadResource(ctx, mcp.ReadResourceRequest{Params: mcp.ReadResourceParams{URI: "desk://hours"}}))
	return c.ProtocolVersion() + "\n" + strings.Join(got, "\n")
}

// A capture holds the answers to hostile probes too, which no client may get.
func TestMCPGoBrowsesACapture(t *testing.T) {
	t.Parallel()
	live, path := mcpGoServer().url(t), newCassette(t)
	probetape(t, "", "capture", "--cassette", path, live)
	_, replayed := listen(t, "replay", path)
	for _, revision := range []spec.Revision{spec.LastLegacy, spec.Modern} {
		browse := func(link transport.Interface) string {
			ctx, c := bounded(t), client.NewClient(link, client.WithProtocolVersion(string(revision)),
				client.WithDiscoverTimeout(patience))
			if err := c.Start(ctx); err != nil {
				t.Fatal(err)
			}
			defer c.Close()
			return fmt.Sprint(
				described(c.Initialize(ctx, mcp.InitializeRequest{})),
				described(c.ListTools(ctx, mcp.ListToolsRequest{})),
				described(c.ReadResource(ctx,
					mcp.ReadResourceRequest{Params: mcp.ReadResourceParams{URI: "desk://hours"}})),
			)
		}
		want := browse(must(transport.NewStreamableHTTP(live)))
		wantIn(t, want, string(revision), "ticket", "9 to 5")
		vcr := must(recorder.New(strings.TrimSuffix(path, ".yaml"), recorder.WithMode(recorder.ModeReplayOnly),
			recorder.WithMatcher(cassettes.Match), recorder.WithSkipRequestLatency(true)))
		for name, link := range map[string]transport.Interface{
			"stdio": transport.NewStdio(binary, nil, "replay", path),
			"HTTP":  must(transport.NewStreamableHTTP(replayed)),
			"go-vcr": must(transport.NewStreamableHTTP(live,
				transport.WithHTTPBasicClient(&http.Client{Transport: cassettes.LiveIDs(vcr)}))),
		} {
			if got := browse(link); got != want {
				t.Errorf("in %s, %s gives\n%s\nand the server\n%s", revision, name, got, want)
			}
		}
	}
}

func described(result any, err error) string { return fmt.Sprintln(wire.Encode(result), err) }
