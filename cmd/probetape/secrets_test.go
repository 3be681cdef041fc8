//go:build unix

package main

import (
	"bytes"
	"encoding/base64"
	"encoding/hex"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"net/url"
	"os"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/probetape/probetape/cassettes"
	"github.com/probetape/probetape/cmd/probetape/internal/report"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/testing/fakemcp"
)

// leaker is a server's knack of repeating its credentials.
type leaker struct {
	secrets []string
	mu      sync.Mutex
	rng     *rand.Rand
}

// newLeaker makes the same secrets for the same seed.
func newLeaker(seed uint64) *leaker {
	const alphanumerics = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
	l := &leaker{rng: rand.New(rand.NewPCG(seed, 0))}
	word := func() (word string) {
		for range 14 + l.intN(6) {
			word += string(alphanumerics[l.intN(len(alphanumerics))])
		}
		return word
	}
	for _, joint := range []string{"7", "/+7", `"7<\`} {
		l.secrets = append(l.secrets, word()+joint+word())
	}
	return l
}

func (l *leaker) intN(n int) int {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.rng.IntN(n)
}

func unicodeEscapes(text string) (escaped string) {
	for _, c := range text {
		escaped += fmt.Sprintf(`\u%04x`, c)
	}
	return escaped
}

func ofBytes(encode func([]byte) string) func(string) string {
	return func(text string) string { return encode([]byte(text)) }
}

var spellings = []func(string) string{
	func(text string) string { return text }, url.QueryEscape, unicodeEscapes, ofBytes(hex.EncodeToString),
	ofBytes(base64.StdEncoding.EncodeToString), ofBytes(base64.RawURLEncoding.EncodeToString),
}

// text returns a secret in some spelling, at any distance from the start, so
// that it lies across each place where a text may be cut short.
func (l *leaker) text() string {
	secret := l.secrets[l.intN(len(l.secrets))]
	return strings.Repeat("-", l.intN(200)) + spellings[l.intN(len(spellings))]("((("[:l.intN(3)]+secret+")")
}

func (l *leaker) texts() (all string) {
	for range 12 {
		all += l.text() + " "
	}
	return all
}

// found returns a piece of a secret that a text holds, in any spelling or case.
func (l *leaker) found(text string) string {
	const piece = 9
	normal := func(s string) string { return strings.ToLower(strings.ReplaceAll(s, `\`, "")) }
	text = normal(text)
	for _, secret := range l.secrets {
		for i := range len(secret) - piece + 1 {
			for _, spell := range spellings {
				if at := strings.Index(text, normal(spell(secret[i:i+piece]))); at >= 0 {
					return text[max(0, at-300):min(len(text), at+40)]
				}
			}
		}
	}
	return ""
}

// inPieces writes a few bytes at a time.
func (l *leaker) inPieces(data []byte, write func([]byte)) {
	for piece := range slices.Chunk(data, max(5+l.intN(30), len(data)/50)) {
		write(piece)
	}
}

type choppedFile struct {
	*leaker
	to *os.File
}

func (c choppedFile) Write(data []byte) (int, error) {
	c.inPieces(data, func(piece []byte) { _, _ = c.to.Write(piece) })
	return len(data), nil
}

type choppedResponse struct {
	*leaker
	http.ResponseWriter
}

func (c choppedResponse) Unwrap() http.ResponseWriter { return c.ResponseWriter }

func (c choppedResponse) Write(data []byte) (int, error) {
	c.inPieces(data, func(piece []byte) {
		_, _ = c.ResponseWriter.Write(piece)
		_ = http.NewResponseController(c.ResponseWriter).Flush()
	})
	return len(data), nil
}

// inject puts the secrets in every part of the messages, also in those that the client sends back.
func (l *leaker) inject(s *fakemcp.Server, refuses bool) {
	s.Info, s.Instructions, s.PageSize = wire.Map{"name": l.text(), "version": l.text()}, l.texts(), 2
	tool := fakemcp.NewTool("get_"+l.text(),
		wire.Map{l.text(): wire.Map{"type": "string", "default": l.text(), "enum": []string{l.text()}}},
		func(*fakemcp.Request, wire.Value) wire.Map { return fakemcp.Text(l.texts()) })
	s.Tools = append(s.Tools, tool,
		fakemcp.NewTool("get_other", wire.Map{l.text(): wire.Map{"type": l.text(), "$ref": l.text()}}, tool.Run))
	s.Resources = append(s.Resources, wire.Map{"uri": "fake://notes/" + l.text(), "name": l.text()})
	s.Prompts = append(s.Prompts, wire.Map{"name": l.text()})
	s.Before("tools/list", func(r *fakemcp.Request) {
		r.Notify("notifications/message", wire.Map{"level": l.text(), "data": l.texts()})
		r.Write(l.text())
		r.Write(`{"jsonrpc":"2.0",` + l.text())
	})
	s.Edit("", func(_ *fakemcp.Request, response wire.Map) {
		if _, failed := response["error"]; failed || refuses {
			delete(response, "result")
			response["error"] = wire.Map{"code": -32602, "message": l.texts()}
		}
		if refuses { // The reason of the outcome quotes the first 120 bytes.
			fakemcp.At(response, "error")["message"] = strings.Repeat("-", 75) + l.secrets[0]
		}
	})
}

// leakOnStdio is the server process of the test below.
func leakOnStdio(s *fakemcp.Server, args []string) {
	seed, _ := strconv.ParseUint(args[0], 10, 64)
	l := newLeaker(seed)
	fmt.Fprintln(choppedFile{l, os.Stderr}, os.Args, os.Environ(), l.texts())
	if args[1] == "exits" {
		os.Exit(1)
	}
	l.inject(s, args[1] == "refuses")
	s.ServeStdio(os.Stdin, choppedFile{l, os.Stdout})
}

func (l *leaker) onStdio(b *bench, seed int, how string) []string {
	b.env = []string{"SERVICE_TOKEN=" + l.secrets[2]}
	database := url.URL{Scheme: "postgres", User: url.UserPassword("app", l.secrets[1]), Host: "localhost"}
	return append([]string{"--env", "SERVICE_TOKEN"},
		b.stdio("leaky", strconv.Itoa(seed), how, "--api-key", l.secrets[0], database.String())...)
}

func (l *leaker) onHTTP(b *bench, how string) []string {
	s := fakemcp.New()
	l.inject(s, how == "refuses")
	sound, path := s.Handler(), "/mcp"
	if how == "serves SSE" {
		sound, path = s.SSEHandler(), "/sse"
	}
	server := b.listen(http.HandlerFunc(func(w http.ResponseWriter, req *http.Request) {
		var sent bytes.Buffer
		_ = req.Header.Write(&sent)
		w.Header().Set("X-Debug", strconv.Quote(req.URL.String()+sent.String())+l.text())
		w.Header().Set("X-"+l.secrets[0], "a name can hold one too")
		w.Header().Set("Set-Cookie", "id="+url.QueryEscape(l.text()))
		switch how {
		case "denies":
			w.Header().Set("WWW-Authenticate", `Bearer error_description="`+l.text()+`", resource_metadata="http://`+
				req.Host+"/metadata?"+url.QueryEscape(l.text())+`"`)
			http.Error(choppedResponse{l, w}, l.texts(), http.StatusUnauthorized)
		case "redirects":
			http.Redirect(w, req, "/elsewhere?from="+url.QueryEscape(l.text()), http.StatusTemporaryRedirect)
		case "garbles":
			socket, _, _ := http.NewResponseController(w).Hijack()
			_, _ = io.WriteString(socket, strings.ReplaceAll(l.texts(), " ", "|")+"\r\n\r\n")
			socket.Close()
		default:
			sound.ServeHTTP(choppedResponse{l, w}, req)
		}
	}))
	b.env = []string{"BEARER=" + l.secrets[0], "CUSTOM=" + l.secrets[2]}
	return []string{"--bearer-env", "BEARER", "--header-env", "X-Custom=CUSTOM",
		server.URL + path + "?api_key=" + url.QueryEscape(l.secrets[1])}
}

// outputs returns all that the binary says of a server, by where it says it.
func (b *bench) outputs(target []string) map[string]string {
	args := slices.Concat([]string{"check", "--verbose", "--cassette", "tape.yaml", "--write-baseline", "baseline"},
		calls)
	for _, format := range report.Formats() {
		args = append(args, "--emit", format+":"+format)
	}
	check, show := b.run(append(args, target...)...), b.run("show", "--full", "tape.yaml")
	ev, err := cassettes.Load(b.path("tape.yaml"))
	if err != nil {
		b.Fatalf("%v: %s", err, &check.stderr)
	}
	all := map[string]string{"stdout": check.stdout.String(), "stderr": check.stderr.String(),
		"show": show.stdout.String(), "evidence": wire.Encode(ev)}
	for _, file := range append(report.Formats(), "tape.yaml") {
		all[file] = b.read(file)
	}
	if len(b.matches("baseline")) > 0 {
		all["baseline"] = b.read("baseline")
	}
	return all
}

func TestNoCredentialReachesAnyOutput(t *testing.T) {
	t.Parallel()
	for seed := range rounds(1, 8) {
		for _, name := range []string{
			"stdio serves", "stdio refuses", "stdio exits",
			"HTTP serves", "HTTP serves SSE", "HTTP refuses", "HTTP denies", "HTTP redirects", "HTTP garbles",
		} {
			t.Run(fmt.Sprint(name, " ", seed), func(t *testing.T) {
				t.Parallel()
				b, l := newBench(t), newLeaker(uint64(seed))
				if text := l.text(); l.found(text) == "" {
					t.Fatalf("the search misses the secret in %s", text)
				}
				var all map[string]string
				if transport, how, _ := strings.Cut(name, " "); transport == "stdio" {
					all = b.outputs(l.onStdio(b, seed, how))
				} else {
					all = b.outputs(l.onHTTP(b, how))
				}
				if !strings.Contains(all["evidence"], evidence.Redacted) {
					t.Error("nothing was redacted")
				}
				for place, text := range all {
					if leak := l.found(text); leak != "" {
						t.Errorf("%s has …%s…", place, leak)
					}
				}
			})
		}
	}
}
