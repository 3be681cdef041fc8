//go:build bench

package main

import (
	"fmt"
	"log"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
)

// linear bounds what ten times the input may cost.
const linear = 12

type bench struct {
	probetape, self, dir string
	missed               int
}

func (b *bench) ratio(name string, value, most float64, detail ...any) {
	verdict := "holds"
	if value > most {
		verdict = "MISSED"
		b.missed++
	}
	fmt.Printf("%-52s %6.2f  at most %-5.2f %-6s %v\n", name, value, most, verdict, detail)
}

func (b *bench) analyze(path string) []string {
	return []string{b.probetape, "analyze", "--format", "json", path}
}

func (b *bench) againstConformance(conformance []string) {
	server := httptest.NewServer(mcpGoHandler())
	defer server.Close()
	theirs := slices.Concat(conformance, []string{"server", "--url", server.URL})
	// It exits 1 both for failed scenarios and when it cannot start.
	if out, _ := exec.Command(theirs[0], theirs[1:]...).CombinedOutput(); !strings.Contains(string(out), "Total:") {
		log.Panicf("the conformance suite did not run:\n%.2000s", out)
	}
	c := medians([]string{b.probetape, "check", "--cassette", filepath.Join(b.dir, "http.yaml"), server.URL}, theirs)
	b.ratio("check / conformance suite", c[0].seconds/c[1].seconds, 1.0/3, c[0], c[1])
}

func (b *bench) cassetteSizes() {
	var commands [][]string
	var sizes []float64
	for _, megabytes := range []string{"1", "10", "100"} {
		path := filepath.Join(b.dir, megabytes+".yaml")
		once(b.self, "session", path, megabytes)
		commands, sizes = append(commands, b.analyze(path)), append(sizes, float64(must(os.Stat(path)).Size()))
	}
	c := medians(append(commands, []string{b.self, "go-vcr", filepath.Join(b.dir, "10")})...)
	b.ratio("analyze 10 MB / 1 MB", c[1].seconds/c[0].seconds, linear, c[1], c[0])
	b.ratio("analyze 100 MB / 10 MB", c[2].seconds/c[1].seconds, linear, c[2], c[1])
	b.ratio("analyze 10 MB / go-vcr's load of it", c[1].seconds/c[3].seconds, 2, c[1], c[3])
	b.ratio("peak memory at 100 MB / the file", c[2].memory/sizes[2], 6, fmt.Sprintf("%.1f MB file", sizes[2]/1e6))
}

func (b *bench) catalogSizes() {
	var commands [][]string
	for _, tools := range []string{"100", "1000", "10000"} {
		commands = append(commands, []string{b.probetape, "check", "--format", "json", "--cassette",
			filepath.Join(b.dir, "tools"+tools+".yaml"), "--", b.self, "serve", tools})
	}
	c := medians(commands...)
	b.ratio("check 1,000 tools / 100", c[1].seconds/c[0].seconds, linear, c[1], c[0])
	b.ratio("check 10,000 tools / 1,000", c[2].seconds/c[1].seconds, linear, c[2], c[1])
}

func (b *bench) manyCassettes() {
	var c []cost
	for _, count := range []int{100, 1000} {
		folder := filepath.Join(b.dir, "fleet"+strconv.Itoa(count))
		check(os.Mkdir(folder, 0o700))
		for i := range count {
			check(os.Link(filepath.Join(b.dir, "http.yaml"), filepath.Join(folder, strconv.Itoa(i)+".yaml")))
		}
		c = append(c, once(b.analyze(folder)...))
	}
	b.ratio("1,000 cassettes: cores / cores kept busy", float64(runtime.NumCPU())*c[1].seconds/c[1].cpu, 1.25, c[1])
	b.ratio("peak memory of 1,000 cassettes / 100", c[1].memory/c[0].memory, 1.5, c[1], c[0])
}
