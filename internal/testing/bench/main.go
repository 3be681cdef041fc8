//go:build bench

// Command bench measures a probetape binary against what it should be compared
// with, side by side in one run. The script run, beside it, sets it up.
package main

import (
	"fmt"
	"log"
	"os"
	"strconv"

	"gopkg.in/dnaeon/go-vcr.v4/pkg/cassette"
)

func main() {
	log.SetFlags(0)
	// Work that takes memory runs in a child: a child's peak starts at its parent's.
	switch args := os.Args[1:]; {
	case len(args) == 2 && args[0] == "go-vcr":
		must(cassette.Load(args[1]))
	case len(args) == 2 && args[0] == "serve":
		withTools(must(strconv.Atoi(args[1]))).ServeStdio(os.Stdin, os.Stdout)
	case len(args) == 3 && args[0] == "session":
		saveSession(args[1], must(strconv.Atoi(args[2])))
	case len(args) > 1:
		os.Exit(measure(args[0], args[1:]))
	default:
		log.Fatal("usage: bench PROBETAPE CONFORMANCE-COMMAND...")
	}
}

func measure(probetape string, conformance []string) int {
	b := &bench{probetape: probetape, self: must(os.Executable()), dir: must(os.MkdirTemp("", "probetape-bench-"))}
	defer os.RemoveAll(b.dir)
	b.againstConformance(conformance)
	b.cassetteSizes()
	b.catalogSizes()
	b.manyCassettes()
	if b.missed > 0 {
		fmt.Println(b.missed, "ratios are past their bounds")
		return 1
	}
	return 0
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
