//go:build bench

package main

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"

	"github.com/probetape/probetape/capture"
	"github.com/probetape/probetape/cassettes"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/testing/fakemcp"
)

func mcpGoHandler() http.Handler {
	s := server.NewMCPServer("bench", "1.0.0")
	s.AddTool(mcp.NewTool("echo", mcp.WithDescription("Returns its text."), mcp.WithString("text", mcp.Required())),
		func(_ context.Context, r mcp.CallToolRequest) (*mcp.CallToolResult, error) {
			return mcp.NewToolResultText(r.GetString("text", "")), nil
		})
	return server.NewStreamableHTTPServer(s)
}

// withTools returns a server whose tools all differ in name, description and schema.
func withTools(count int) *fakemcp.Server {
	s := fakemcp.New()
	s.Tools, s.PageSize = nil, 500
	for i := range count {
		tool := fakemcp.NewTool(fmt.Sprint("find_orders_", i), wire.Map{
			"query": wire.Map{"type": "string",
				"description": fmt.Sprint("Words to look for in the orders of shop ", i, ".")},
			"limit": wire.Map{"type": "integer", "minimum": 1, "maximum": 10 + i},
			"tags": wire.Map{"type": "array",
				"items": wire.Map{"type": "string", "enum": []string{"open", "paid", "sent"}}},
		}, nil)
		tool.Definition["description"] = fmt.Sprint("Finds the orders of shop ",
			i, " that match a query, newest first. Use it before you read one order in full.")
		s.Tools = append(s.Tools, tool)
	}
	return s
}

// saveSession writes an HTTP capture that goes on with tool calls of about 2 KB
// each, until the file has a size. It is saved as a recording, of which go-vcr
// loads every exchange. Of a capture it would decode almost nothing.
func saveSession(path string, megabytes int) {
	const needle = "order 000000"
	s := fakemcp.New()
	s.Tools = []fakemcp.Tool{fakemcp.NewTool("list_orders", nil, func(*fakemcp.Request, wire.Value) wire.Map {
		return fakemcp.Text(strings.Repeat(needle+": two lamps and a chair, paid on Monday and sent the day after.\n",
			26))
	})}
	listening := httptest.NewServer(s.Handler())
	defer listening.Close()
	ev := must(capture.Run(context.Background(), capture.Target{URL: listening.URL + "/mcp"},
		capture.Options{Consent: []evidence.Effect{evidence.EffectCall}}))

	ev.Recorded = true
	answer := ev.Events[slices.IndexFunc(ev.Events, func(e evidence.Event) bool {
		return strings.Contains(e.Data, needle)
	})]
	call := slices.DeleteFunc(slices.Clone(ev.Events), func(e evidence.Event) bool {
		return e.Seq != answer.Ref && e.Ref != answer.Ref
	})
	id, calls := `"id":`+wire.JSON(call[0].Data).Get("id").Raw(), 0
	grow := func(by int) int {
		for range by {
			calls++
			renumber := strings.NewReplacer(id, `"id":`+strconv.Itoa(1e6+calls), needle,
				fmt.Sprintf("order %06d", calls))
			first := len(ev.Events) + 1
			for i, e := range call {
				e.Seq, e.Ref, e.Data = first+i, min(i, 1)*first, renumber.Replace(e.Data)
				ev.Events = append(ev.Events, e)
			}
		}
		check(cassettes.Save(path, ev))
		return int(must(os.Stat(path)).Size())
	}
	const sample = 100
	base, sampled := grow(0), grow(sample)
	grow((megabytes*1e6 - sampled) * sample / (sampled - base))
}
