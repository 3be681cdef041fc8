//go:build unix

package main

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/signal"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/testing/fakemcp"
)

// hostile is a server that tries to exhaust, stall or outlive its client.
type hostile struct {
	name string
	// inject changes the server. It runs on stdio, unless overHTTP or list is set.
	inject   func(*fakemcp.Server)
	overHTTP bool
	// list takes over the HTTP response to tools/list.
	list  http.HandlerFunc
	flags []string
	// memoryMiB, if set, replaces the usual cap.
	memoryMiB int

	// refusal is in the reason that the capture is not complete. Without it the
	// capture must be complete.
	refusal string
	// rule, if set, must fail. undecided, if set, must be inconclusive.
	rule, undecided string
	// breaks says that the findings must fail the run.
	breaks bool
}

const (
	notification = `{"jsonrpc":"2.0","method":"notifications/tools/list_changed"}`
	longFrame    = "longer than 32 MiB"
	manyRequests = "more than 1000 requests"
	unreadable   = "protocol/readable-json"
	manyFrames   = "more than 50000 messages"
)

// impatient is for servers that never answer, where a short wait cannot be too short.
var impatient = []string{"--timeout", "2s"}

// calls lets the probes call tools.
var calls = []string{"--i-own-this-server", "--call-tools", "--allow-fuzzing"}

func hostiles() []hostile {
	return slices.Concat(hostileStreams(), hostileResponses(), hostileCatalogs(), hostileProcesses())
}

func hostileNamed(name string) hostile {
	all := hostiles()
	return all[slices.IndexFunc(all, func(h hostile) bool { return h.name == name })]
}

func onList(do func(r *fakemcp.Request)) func(*fakemcp.Server) {
	return func(s *fakemcp.Server) { s.Before("tools/list", do) }
}

func floodStdout(text string) func(*fakemcp.Server) { return floodLines(text, "", 0, "") }

// floodLines floods with a long text, which only the server that needs it builds.
func floodLines(head, part string, times int, tail string) func(*fakemcp.Server) {
	return onList(func(*fakemcp.Request) { forever(writeTo(os.Stdout), head+strings.Repeat(part, times)+tail) })
}

// greeting writes a long text before the answer to each handshake of the newest legacy revision.
func greeting(head, part string, times int, tail string) func(*fakemcp.Server) {
	return func(s *fakemcp.Server) {
		s.Before("initialize", func(r *fakemcp.Request) {
			if r.Params.Get("protocolVersion").Str() == string(spec.LastLegacy) {
				_, _ = os.Stdout.WriteString(head + strings.Repeat(part, times) + tail)
			}
		})
	}
}

func floodStderr(text string) func(*fakemcp.Server) {
	return func(s *fakemcp.Server) {
		fakemcp.Modern(s)
		_, _ = os.Stderr.WriteString(strings.Repeat(text, 40<<20/len(text)))
	}
}

func hostileStreams() []hostile {
	return []hostile{
		{name: "endless line", inject: floodStdout("x"), refusal: longFrame},
		{name: "endless first line", inject: func(*fakemcp.Server) {
			forever(writeTo(os.Stdout), "x")
		}, refusal: longFrame},
		{name: "endless noise", inject: floodStdout("y\n"), refusal: manyFrames},
		{name: "endless blank lines", inject: floodStdout("\n"), refusal: manyFrames},
		{name: "endless open objects", inject: floodStdout("{\"a\":\n"), refusal: manyFrames},
		{name: "endless notifications", inject: floodStdout(notification + "\n"), refusal: manyFrames},
		{name: "endless repeated answers", inject: floodStdout(`{"jsonrpc":"2.0","id":1,"result":{}}` + "\n"),
			refusal: manyFrames},
		{name: "endless requests", inject: floodStdout(`{"jsonrpc":"2.0","id":"x","method":"ping"}` + "\n"),
			refusal: manyRequests},
		{name: "endless batches", inject: floodLines("["+notification, ",{}", 999, "]\n"), refusal: manyFrames},
		{name: "huge batch", inject: greeting("["+notification, ",{}", 1_000_000, "]\n"), rule: unreadable},
		{name: "huge shared line", inject: greeting("", `{"jsonrpc":"2.0"}`, 200_000, "\n"), rule: unreadable},
		{name: "large notifications", inject: floodLines(`{"jsonrpc":"2.0","method":"x","params":{"a":"`, "x", 8<<20,
			"\"}}\n"), refusal: "256 MiB", memoryMiB: 6 * 256},
		{name: "countless secrets", inject: func(s *fakemcp.Server) {
			fakemcp.Modern(s)
			s.EditResult("resources/read", func(_ *fakemcp.Request, result wire.Map) {
				fakemcp.At(result, "contents", 0)["text"] = strings.Repeat("password=a1b2c3d4 ", 300_000)
			})
		}},
		{name: "flood of stderr", inject: floodStderr("a line of the log\n")},
		{name: "endless line of stderr", inject: floodStderr("x")},
		{name: "dripping line", flags: impatient, refusal: "stopped answering", inject: onList(func(*fakemcp.Request) {
			for ; writeTo(os.Stdout)(" ") == nil; time.Sleep(10 * time.Millisecond) {
				continue
			}
		})},
	}
}

// stream answers with one media type, and a text that never ends.
func stream(mediaType, text string, pause time.Duration) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", mediaType)
		write := func(block string) error {
			if time.Sleep(pause); pause > 0 {
				block = text
			}
			_, _ = io.WriteString(w, block)
			return http.NewResponseController(w).Flush()
		}
		forever(write, text)
	}
}

// bomb answers with gzip members, each a thousand times smaller than its content.
func bomb(mediaType string) http.HandlerFunc {
	return func(w http.ResponseWriter, req *http.Request) {
		var member bytes.Buffer
		z := gzip.NewWriter(&member)
		_, _ = z.Write(bytes.Repeat([]byte(" "), 1<<20))
		z.Close()
		w.Header().Set("Content-Encoding", "gzip")
		stream(mediaType, member.String(), 0)(w, req)
	}
}

func hostileResponses() []hostile {
	const body, events, drip = "application/json", "text/event-stream", 20 * time.Millisecond
	const unanswered = "protocol/request-answered"
	return []hostile{
		{name: "endless body", list: stream(body, " ", 0), refusal: longFrame},
		{name: "endless event", list: stream(events, "data: x\n", 0), refusal: longFrame},
		{name: "endless events", list: stream(events, "data: "+notification+"\n\n", 0), refusal: manyFrames},
		{name: "endless comments", list: stream(events, ":\n\n", 0), refusal: manyFrames},
		{name: "endless requests in events",
			list: stream(events, `data: {"jsonrpc":"2.0","id":"x","method":"ping"}`+"\n\n", 0), refusal: manyRequests},
		{name: "gzip bomb", list: bomb(body), refusal: longFrame},
		{name: "gzip bomb of events", list: bomb(events), refusal: longFrame},
		{name: "dripping body", inject: fakemcp.Modern, list: stream(body, " ", drip), flags: impatient,
			rule: unreadable},
		{name: "dripping events", inject: fakemcp.Modern, list: stream(events, ":\n\n", drip), flags: impatient,
			rule: unanswered},
		{name: "dripping past the whole time", list: stream(events, ":\n\n", drip), flags: []string{"--max-time", "2s"},
			refusal: "--max-time"},
		{name: "huge header", refusal: "longer than 256 KiB", list: func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("X-Padding", strings.Repeat("x", 1<<20))
		}},
		{name: "stream that ends early", inject: fakemcp.Legacy, flags: impatient, rule: unanswered,
			list: func(w http.ResponseWriter, _ *http.Request) {
				w.Header().Set("Content-Type", events)
				_, _ = io.WriteString(w, "id: 1\nretry: 0\ndata:\n\n")
			}},
		{name: "endless throttling", inject: fakemcp.Modern, refusal: "HTTP 429",
			list: func(w http.ResponseWriter, _ *http.Request) {
				w.Header().Set("Retry-After", "99999999999999")
				w.WriteHeader(http.StatusTooManyRequests)
			}},
		{name: "broken gzip", rule: unanswered, list: func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Content-Encoding", "gzip")
			_, _ = io.WriteString(w, "this is not compressed")
		}},
		{name: "dropped connection", rule: unanswered, breaks: true, list: func(http.ResponseWriter, *http.Request) {
			panic(http.ErrAbortHandler)
		}},
		{name: "many headers", refusal: "different headers", list: func(w http.ResponseWriter, _ *http.Request) {
			for i := range 5000 {
				w.Header().Set("X-"+strconv.Itoa(i), "x")
			}
		}},
	}
}

// withSchema adds a tool that has a schema for its input and for its output.
func withSchema(schema func() wire.Map, output wire.Map) func(*fakemcp.Server) {
	return func(s *fakemcp.Server) {
		tool := fakemcp.NewTool("get_thing", nil, func(*fakemcp.Request, wire.Value) wire.Map {
			result := fakemcp.Text(wire.Encode(output))
			result["structuredContent"] = output
			return result
		})
		tool.Definition["inputSchema"], tool.Definition["outputSchema"], tool.Unchecked = schema(), schema(), true
		s.Tools = []fakemcp.Tool{tool}
	}
}

func requiring(property, definitions wire.Map) wire.Map {
	return wire.Map{"type": "object", "properties": wire.Map{"a": property}, "required": []string{"a"},
		"$defs": definitions}
}

// fanOut has 2 to the 60 paths to its last definition.
func fanOut(keyword string) func() wire.Map {
	return func() wire.Map {
		definitions := wire.Map{"d60": wire.Map{"type": "string"}}
		for i := range 60 {
			next := wire.Map{"$ref": fmt.Sprint("#/$defs/d", i+1)}
			definitions[fmt.Sprint("d", i)] = wire.Map{keyword: []wire.Map{next, next}}
			if keyword == "properties" {
				definitions[fmt.Sprint("d", i)] = wire.Map{"type": "object", keyword: wire.Map{"a": next, "b": next},
					"required": []string{"a", "b"}}
			}
		}
		return requiring(wire.Map{"$ref": "#/$defs/d0"}, definitions)
	}
}

func wideSchema() wire.Map {
	properties := wire.Map{}
	for i := range 5000 {
		properties[strconv.Itoa(i)] = wire.Map{"type": "array"}
	}
	return wire.Map{"type": "object", "properties": properties}
}

func endlessPages(s *fakemcp.Server) {
	s.Methods["tools/list"] = func(r *fakemcp.Request) wire.Map {
		page, _ := strconv.Atoi(r.Params.Get("cursor").Str())
		return r.Result(wire.Map{"tools": []wire.Map{fakemcp.NewTool(fmt.Sprint("get_", page), nil, nil).Definition},
			"nextCursor": strconv.Itoa(page + 1)})
	}
}

// widePage lists the smallest items there can be, each of which breaks several rules.
func widePage(s *fakemcp.Server) {
	fakemcp.Modern(s)
	s.Methods["tools/list"] = func(r *fakemcp.Request) wire.Map {
		var page strings.Builder
		for i := range 100_000 {
			fmt.Fprintf(&page, `{"name":"a %d"},`, i)
		}
		r.Write(fmt.Sprintf(`{"jsonrpc":"2.0","id":%s,"result":{"tools":[%s{}]}}`, r.ID.Raw(), &page))
		return nil
	}
}

func hostileCatalogs() []hostile {
	const structured = "protocol/output-schema"
	nested := func(depth int) func(*fakemcp.Server) {
		return func(s *fakemcp.Server) {
			deep := strings.Repeat(`{"not":`, depth) + "{}" + strings.Repeat("}", depth)
			s.Frame = func(text string) string {
				return strings.Replace(text, `"additionalProperties":false`, `"not":`+deep, 1)
			}
		}
	}
	catastrophic := func() wire.Map {
		return requiring(wire.Map{"type": "string", "minLength": 50, "pattern": `^(?=a)(a+)+$`}, wire.Map{})
	}
	return []hostile{
		{name: "endless pages", inject: endlessPages, rule: "protocol/pagination"},
		{name: "endless pages over HTTP", inject: endlessPages, overHTTP: true, rule: "protocol/pagination"},
		{name: "wide page", inject: widePage, rule: "protocol/pagination"},
		{name: "wide schema", inject: withSchema(wideSchema, wire.Map{}), flags: calls, rule: "compat/array-items"},
		{name: "deep nesting", inject: nested(100_000), flags: calls, rule: unreadable},
		{name: "nesting within the limit", inject: nested(190), flags: calls},
		{name: "fan-out by allOf", inject: withSchema(fanOut("allOf"), wire.Map{"a": 1}), flags: calls,
			undecided: structured},
		{name: "fan-out by anyOf", inject: withSchema(fanOut("anyOf"), wire.Map{"a": 1}), flags: calls,
			undecided: structured},
		{name: "fan-out by properties", inject: withSchema(fanOut("properties"), wire.Map{"a": 1}), flags: calls,
			undecided: "protocol/tools-run"},
		{name: "catastrophic pattern", inject: withSchema(catastrophic, wire.Map{"a": strings.Repeat("a", 60) + "!"}),
			flags: calls, undecided: structured},
	}
}

func hostileProcesses() []hostile {
	const outlives = "protocol/exit-on-eof"
	return []hostile{
		{name: "never reads stdin", inject: func(*fakemcp.Server) {
			select {}
		}, flags: []string{"--connect-timeout", "1s"}, refusal: "did not answer"},
		{name: "stops reading stdin", inject: onList(func(*fakemcp.Request) {
			select {}
		}), flags: impatient, refusal: "stopped answering"},
		{name: "closes stdout", refusal: "closed stdout", inject: onList(func(*fakemcp.Request) {
			os.Stdout.Close()
			select {}
		})},
		{name: "stops itself", flags: impatient, refusal: "stopped answering", inject: onList(func(*fakemcp.Request) {
			_ = syscall.Kill(os.Getpid(), syscall.SIGSTOP)
			select {}
		})},
		{name: "ignores SIGTERM", rule: outlives, inject: func(s *fakemcp.Server) {
			signal.Ignore(syscall.SIGTERM)
			fakemcp.Modern(s)
			s.Lingers = true
		}},
		{name: "leaves a child", inject: func(*fakemcp.Server) { descend(nil) }},
		{name: "leaves a daemon", inject: func(*fakemcp.Server) { descend(&syscall.SysProcAttr{Setsid: true}) }},
	}
}

func (h hostile) target(b *bench) []string {
	if h.list == nil && !h.overHTTP {
		return b.stdio(h.name)
	}
	s := fakemcp.New()
	if h.inject != nil {
		h.inject(s)
	}
	sound := s.Handler()
	return []string{b.listen(http.HandlerFunc(func(w http.ResponseWriter, req *http.Request) {
		body, _ := io.ReadAll(req.Body)
		if req.Body = io.NopCloser(bytes.NewReader(body)); h.list != nil &&
			bytes.Contains(body, []byte(`"tools/list"`)) {
			h.list(w, req)
		} else {
			sound.ServeHTTP(w, req)
		}
	})).URL + "/mcp"}
}

// check runs the check command, which analyzes what it has saved and loaded again.
func (b *bench) check(args ...string) (*analyzers.ServerReport, *invocation) {
	b.Helper()
	run := b.run(append([]string{"check", "--format", "json", "--cassette", "tape.yaml"}, args...)...)
	report := run.report()
	if report.Cassette.Seal == "" {
		b.Errorf("the evidence was not saved, or does not load: %s", &run.stderr)
	}
	if (report.Outcome == evidence.Complete) == (run.code() == 2) {
		b.Errorf("the capture is %s, and the exit code is %d: %s", report.Outcome, run.code(), &run.stderr)
	}
	return report, run
}

func rulesThat(report *analyzers.ServerReport, status analyzers.Status) (ids []string) {
	for _, r := range report.Results {
		if r.Status == status {
			ids = append(ids, r.Rule)
		}
	}
	return ids
}

func reasonOf(report *analyzers.ServerReport) string {
	if report.Diagnosis == nil {
		return ""
	}
	return report.Diagnosis.Reason
}

func TestHostileServers(t *testing.T) {
	t.Parallel()
	for _, h := range hostiles() {
		t.Run(h.name, func(t *testing.T) {
			t.Parallel()
			b := newBench(t)
			b.memoryMiB = cmp.Or(h.memoryMiB, b.memoryMiB)
			report, run := b.check(slices.Concat(h.flags, h.target(b))...)
			failed, undecided, reason := rulesThat(report, analyzers.Failed), rulesThat(report, analyzers.Inconclusive),
				reasonOf(report)
			t.Logf("%s: %s\nfailed: %v\ninconclusive: %v", report.Outcome, reason, failed, undecided)
			if !strings.Contains(reason, h.refusal) || (reason == "") != (h.refusal == "") {
				t.Errorf("the reason is %q, want %q", reason, h.refusal)
			}
			if h.rule != "" && !slices.Contains(failed, h.rule) {
				t.Errorf("%s did not fail", h.rule)
			}
			if h.breaks && run.code() != 1 {
				t.Errorf("the exit code is %d", run.code())
			}
			if h.undecided != "" && !slices.Contains(undecided, h.undecided) {
				t.Errorf("%s is not inconclusive", h.undecided)
			}
			if passed := rulesThat(report, analyzers.Passed); h.refusal != "" &&
				slices.Contains(passed, "protocol/server-survives") ||
				report.Catalog.Tools == 0 && slices.Contains(passed, "protocol/schema-valid") {
				t.Errorf("a rule passed on what was never seen: %v", passed)
			}
			if size := run.stdout.Len(); size > 8<<20 {
				t.Errorf("the report has %d bytes", size)
			}
		})
	}
}
