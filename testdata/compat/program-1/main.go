// This program was written against the first release, and prints output.txt.
package main

import (
	"context"
	"fmt"
	"log"
	"net"
	"time"

	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/capture"
	"github.com/probetape/probetape/cassettes"
	"github.com/probetape/probetape/evidence"
)

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func main() {
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	stored := must(cassettes.Load("../cassette-1-demo.yaml"))
	fmt.Println(stored.Outcome == evidence.Complete, len(stored.Events))

	sample := capture.Sample{Tool: "absent", Input: "{}"}
	sample.Expect.Status, sample.Expect.Contains, sample.Retry.Attempts = "pass", []string{"a"}, 1
	policy := analyzers.Policy{
		Only:     []string{"compat/array-items", "contract/expected-tools"},
		Bounds:   analyzers.Bounds{ResponseBytes: 1 << 20},
		Contract: analyzers.Contract{ExpectedTools: []string{"absent"}, Samples: []analyzers.Sample{sample}},
	}
	for _, r := range must(analyzers.Analyze(stored, policy)).Results {
		for _, f := range r.Findings {
			fmt.Println(r.Rule, r.Status == analyzers.Failed, f.Subject)
		}
	}
	fmt.Println(len(must(analyzers.Diff(stored, stored, policy)).Changes), analyzers.Equivalent(stored, stored))

	listener := must(net.Listen("tcp", "127.0.0.1:0"))
	go cassettes.Replay(ctx, stored, cassettes.ReplayOptions{Listener: listener})
	target := capture.Target{URL: "http://" + listener.Addr().String() + "/mcp"}
	live := must(capture.Run(ctx, target, capture.Options{Timeout: 20 * time.Second, Samples: []capture.Sample{sample}}))
	fmt.Println(live.Target.Transport, must(analyzers.Analyze(live, policy)).Catalog.Tools)
}
