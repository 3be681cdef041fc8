package recordings

import (
	"context"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"

	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/testing/fakemcp"
)

// delay is how long the tool "slow" takes.
const delay = 300 * time.Millisecond

func serveStdio(name string) {
	switch name {
	case "mcp-go":
		_ = server.ServeStdio(realServer()) // The client sees any failure.
	case "mirror":
		must(io.Copy(os.Stdout, os.Stdin))
		fmt.Fprintln(os.Stderr, "mirrored")
		os.Exit(7)
	default:
		fake(name).ServeStdio(os.Stdin, os.Stdout)
	}
}

// realServer is built on mcp-go. Its tool "greet" asks for a name in the way of each era.
func realServer() *server.MCPServer {
	s := server.NewMCPServer("desk", "1.0.0", server.WithElicitation())
	var tickets atomic.Int64
	s.AddTool(mcp.NewTool("ticket", mcp.WithDescription("Draws the next number."),
		mcp.WithString("queue", mcp.Required())),
		func(_ context.Context, r mcp.CallToolRequest) (*mcp.CallToolResult, error) {
			return mcp.NewToolResultText(fmt.Sprint(r.GetString("queue", ""), tickets.Add(1))), nil
		})
	s.AddTool(mcp.NewTool("greet", mcp.WithDescription("Greets the user.")),
		func(_ context.Context, r mcp.CallToolRequest) (*mcp.CallToolResult, error) {
			if answer := server.ElicitationResponse(r.Params.InputResponses, "who"); answer != nil {
				return mcp.NewToolResultText("Hello, " + wire.JSON(wire.Encode(answer.Content)).Get("name").Str()), nil
			}
			form := wire.Map{"type": "object", "properties": wire.Map{"name": wire.Map{"type": "string"}}}
			return server.NewInputRequestBuilder("asked").Elicit("who",
				mcp.ElicitationParams{Message: "Who are you?", RequestedSchema: form}).ToolResult(), nil
		})
	s.AddResource(mcp.NewResource("desk://hours", "hours"),
		func(context.Context, mcp.ReadResourceRequest) ([]mcp.ResourceContents, error) {
			return []mcp.ResourceContents{mcp.TextResourceContents{URI: "desk://hours", Text: "9 to 5"}}, nil
		})
	return s
}

// fake is a correct server, or one with the fault that it is named for.
func fake(name string) *fakemcp.Server {
	s := fakemcp.New()
	var calls atomic.Int64
	runs := map[string]func(*fakemcp.Request) string{
		"next": func(r *fakemcp.Request) string {
			if token := r.Params.Get("_meta", "progressToken"); token.Exists() {
				r.Notify("notifications/progress", wire.Map{"progressToken": token, "progress": 1})
			}
			return "call " + strconv.FormatInt(calls.Add(1), 10)
		},
		"slow": func(*fakemcp.Request) string { time.Sleep(delay); return "at last" },
		"ask": func(r *fakemcp.Request) string {
			r.Ask("ping", nil)
			return "answered"
		},
	}
	for _, tool := range slices.Sorted(maps.Keys(runs)) {
		s.Tools = append(s.Tools, fakemcp.NewTool(tool, nil, func(r *fakemcp.Request, _ wire.Value) wire.Map {
			return fakemcp.Text(runs[tool](r))
		}))
	}
	inject := func(change func(string) string) {
		s.Frame = func(text string) string {
			if strings.Contains(text, "trigger") {
				return change(text)
			}
			return text
		}
	}
	switch name {
	case "banner":
		s.Banner = "Listening \xff\x1b[0m\r\n"
	case "noise":
		inject(func(text string) string { return "debug: echoing\n" + text })
	case "malformed":
		inject(func(text string) string { return strings.Replace(text, `"trigger"`, "NaN", 1) })
	case "multiline":
		inject(func(text string) string { return strings.ReplaceAll(text, ",", ",\r\n  ") })
	case "cut":
		inject(func(text string) string {
			fmt.Print(text[:len(text)-8])
			os.Exit(1)
			return ""
		})
	case "crash":
		inject(func(string) string {
			fmt.Fprintln(os.Stderr, "panic: out of echoes")
			os.Exit(3)
			return ""
		})
	}
	return s
}

func request(id, method, params string) string {
	return `{"jsonrpc":"2.0","id":` + id + `,"method":"` + method + `","params":{` + params + "}}\n"
}

func opening(id string) string {
	return request(id, "initialize", `"protocolVersion":"2025-11-25","capabilities":{},`+
		`"clientInfo":{"version":"1","name":`+strconv.Quote("client "+id)+"}") +
		`{"jsonrpc":"2.0","method":"notifications/initialized"}` + "\n"
}

func call(id, tool string) string { return request(id, "tools/call", `"name":"`+tool+`"`) }

func echo(id, text string) string {
	return request(id, "tools/call", `"name":"echo","arguments":{"text":`+strconv.Quote(text)+"}")
}
