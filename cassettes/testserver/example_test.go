package testserver_test

import (
	"context"
	"fmt"
	"log"

	"github.com/mark3labs/mcp-go/client"
	"github.com/mark3labs/mcp-go/mcp"

	"github.com/probetape/probetape/cassettes/testserver"
)

// Test a client against a recorded session. The cassette has calls of the tool ticket for the
// queues A and B, each with a request id that the client makes up.
func Example() {
	ctx := context.Background()
	server, err := testserver.Start(ctx, "testdata/desk.yaml", testserver.Options{
		IgnoreArgs: []string{"$.requestId"},
		Faults:     []testserver.Fault{{Target: "ticket", Kind: testserver.Error, Times: 1}},
		Stubs:      []testserver.Stub{{Name: "ticket", Input: `{"queue":"VIP"}`, Text: "VIP1"}},
	})
	if err != nil {
		log.Fatal(err)
	}

	runAgent(ctx, server.URL, "A", "A", "VIP", "C")

	summary, err := server.Close()
	fmt.Println(len(summary.Misses), "miss,", len(summary.Unused), "unused,", err)
	// Output:
	// probetape replay: an injected error
	// A1
	// VIP1
	// no answer for C
	// 1 miss, 1 unused, <nil>
}

// runAgent stands for the code under test.
func runAgent(ctx context.Context, url string, queues ...string) {
	c, err := client.NewStreamableHttpClient(url)
	if err == nil {
		_, err = c.Initialize(ctx, mcp.InitializeRequest{})
	}
	if err != nil {
		log.Panic(err)
	}
	defer c.Close()
	for i, queue := range queues {
		result, err := c.CallTool(ctx, mcp.CallToolRequest{Params: mcp.CallToolParams{Name: "ticket",
			Arguments: map[string]string{"queue": queue, "requestId": fmt.Sprint("fresh-", i)}}})
		if err != nil {
			fmt.Println("no answer for", queue)
		} else {
			fmt.Println(mcp.GetTextFromContent(result.Content[0]))
		}
	}
}
