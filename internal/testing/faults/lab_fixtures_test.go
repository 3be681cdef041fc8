//go:build linux && clients

package faults

import (
	"fmt"
	"net/http"
	"os"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/probetape/probetape/internal/clients"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/testing/fakemcp"
)

// labFixtures tell apart what one rule lumps together and clients treat differently.
func labFixtures() []trial {
	return slices.Concat(labOpenings(), labMessages(), labStreams(), labMembers(), labNames(), labSchemas(),
		labOutputs(), labResults())
}

// lab makes a fixture of changes to the server. Unless it is given a setup, it is tried on stdio in each era.
func lab(rule, name string, changes ...func(*fakemcp.Server)) trial {
	return trial{fault: fault{rule: rule, name: name, inject: func(s *fakemcp.Server) {
		for _, change := range changes {
			change(s)
		}
	}}}
}

func (trial trial) on(setup clients.Setup) trial {
	trial.setup = setup
	return trial
}

func (trial trial) keeping(detail string) trial {
	trial.detail = detail
	return trial
}

func (trial trial) among(group string) trial {
	trial.group = group
	return trial
}

func (trial trial) behind(wrap func(http.Handler) http.Handler) trial {
	trial.wrap = wrap
	return trial.on(clients.HTTP)
}

// reframing replaces a pattern in the text of each message.
func reframing(pattern, replacement string) func(*fakemcp.Server) {
	return func(s *fakemcp.Server) {
		re := regexp.MustCompile(pattern)
		s.Frame = func(text string) string { return re.ReplaceAllString(text, replacement) }
	}
}

// giving makes the first tool return a result.
func giving(result string) func(*fakemcp.Server) {
	return func(s *fakemcp.Server) {
		s.Tools[0].Run = func(*fakemcp.Request, wire.Value) wire.Map { return wire.JSON(result).Decode().(wire.Map) }
	}
}

func givingText(text string) func(*fakemcp.Server) { return giving(wire.Encode(fakemcp.Text(text))) }

func handling(method string, h fakemcp.Handler) func(*fakemcp.Server) {
	return func(s *fakemcp.Server) { s.Methods[method] = h }
}

func resultsEdited(method string, edit func(result wire.Map)) func(*fakemcp.Server) {
	return func(s *fakemcp.Server) {
		s.EditResult(method, func(_ *fakemcp.Request, result wire.Map) { edit(result) })
	}
}

func labOpenings() []trial {
	const fallback, revision = "compat/discover-fallback", "readiness/revision"
	only := func(r spec.Revision) func(*fakemcp.Server) {
		return func(s *fakemcp.Server) { s.Revisions = []spec.Revision{r} }
	}
	failing := func(method string, when func(*fakemcp.Request) bool) func(*fakemcp.Server) {
		return func(s *fakemcp.Server) {
			s.Intercept(method, func(r *fakemcp.Request, next fakemcp.Handler) wire.Map {
				if when(r) {
					return internalError(r)
				}
				return next(r)
			})
		}
	}
	refusing := func(code int) fakemcp.Handler {
		return func(r *fakemcp.Request) wire.Map { return r.Fail(code, "No.") }
	}
	always := func(*fakemcp.Request) bool { return true }
	declaring := func(path ...string) func(*fakemcp.Server) {
		return failing("initialize", func(r *fakemcp.Request) bool { return r.Params.Get("capabilities").Has(path...) })
	}
	return []trial{
		lab("-", "sound"),
		lab("-", "sound").on(clients.HTTP),
		lab("readiness/http-sse", "only-http-sse", fakemcp.Legacy).on(clients.SSE),
		lab(revision, "only-modern", fakemcp.Modern).on(clients.Stdio),
		lab(revision, "only-modern", fakemcp.Modern).on(clients.HTTP),
		lab(revision, "only-2024-11-05", only(spec.Rev20241105)).on(clients.Stdio),
		lab("protocol/lists-served", "modern-list-fails",
			failing("tools/list", func(r *fakemcp.Request) bool { return r.Revision.IsModern() })).on(clients.Stdio),
		lab("protocol/lists-served", "modern-list-fails",
			failing("tools/list", func(r *fakemcp.Request) bool { return r.Revision.IsModern() })).on(clients.HTTP),
		lab("protocol/lists-served", "tool-list-fails", failing("tools/list", always)),
		lab("protocol/lists-served", "resource-list-fails", failing("resources/list", always)),
		lab("protocol/lists-served", "prompt-list-fails", failing("prompts/list", always)),
		lab("protocol/lists-served", "resource-list-unknown",
			handling("resources/list", refusing(spec.CodeMethodNotFound))),
		lab("protocol/lists-served", "prompt-list-unknown",
			handling("prompts/list", refusing(spec.CodeMethodNotFound))),
		lab(fallback, "internal-error-for-discover", fakemcp.Legacy,
			handling("server/discover", internalError)).on(clients.Stdio),
		lab("protocol/version-offer", "modern-revision", fakemcp.Legacy, resultsEdited("initialize",
			func(result wire.Map) { result["protocolVersion"] = spec.Modern })).on(clients.Stdio),
		lab("protocol/version-offer", "unknown-revision",
			resultsEdited("initialize", func(result wire.Map) { result["protocolVersion"] = "1.0" })),
		lab(fallback, "result-for-discover", fakemcp.Legacy, handling("server/discover",
			func(r *fakemcp.Request) wire.Map { return r.Result(wire.Map{}) })).on(clients.Stdio),
		lab("compat/client-capabilities", "refuses-roots", declaring("roots")),
		lab("compat/client-capabilities", "refuses-elicitation", declaring("elicitation")),
		lab("protocol/result-type", "list-without-result-type",
			resultsEdited("tools/list", func(result wire.Map) { delete(result, "resultType") })).on(clients.Stdio),
		lab("protocol/result-type", "call-without-result-type",
			resultsEdited("tools/call", func(result wire.Map) { delete(result, "resultType") })).on(clients.Stdio),
		lab("protocol/cache-hints", "list-without-cache-hints", resultsEdited("tools/list", func(result wire.Map) {
			delete(result, "ttlMs")
			delete(result, "cacheScope")
		})).on(clients.Stdio),
	}
}

func labMessages() []trial {
	const noise, lines, shape = "protocol/stdout-noise", "protocol/one-line-per-message", "protocol/response-shape"
	banner := func(text string) func(*fakemcp.Server) { return func(s *fakemcp.Server) { s.Banner = text } }
	inResult := func(text string) []func(*fakemcp.Server) {
		return []func(*fakemcp.Server){giving(`{"content":[],"_meta":{"x":"HERE"}}`), reframing(`"HERE"`, text)}
	}
	logging := func(size int) trial {
		return lab("compat/stderr-volume", fmt.Sprint(size, "-bytes"), func(s *fakemcp.Server) {
			var once sync.Once
			s.Before(spec.Tools.Method, func(*fakemcp.Request) {
				once.Do(func() { fmt.Fprint(os.Stderr, strings.Repeat(filler(100, "\n"), size/100)) })
			})
		}).on(clients.Stdio)
	}
	const levels = 200
	return []trial{
		lab("protocol/jsonrpc-version", "no-jsonrpc", reframing(`"jsonrpc":"2.0",`, "")),
		lab("compat/extra-members", "in-every-message", reframing(`^\{`, `{"elapsed":3,`)),
		lab("compat/number-spelling", "float-id", reframing(`^\{"id":(\d+),`, `{"id":$1.0,`)),
		lab(shape, "null-error-beside-result", reframing(`"jsonrpc":"2.0","result"`,
			`"jsonrpc":"2.0","error":null,"result"`)),
		lab("protocol/response-id", "id-as-string", reframing(`^\{"id":(\d+),`, `{"id":"$1",`)),
		lab("protocol/unasked-batch", "in-an-array", reframing(`^(.*)\n`, "[$1]\n")),
		lab("protocol/unique-keys", "repeated-envelope-key", reframing(`^\{`, `{"jsonrpc":"2.0",`)),
		lab("protocol/unique-keys", "repeated-key-in-result", inResult(`1,"x":2`)...),
		lab("protocol/readable-json", "not-json", inResult(`NaN`)...),
		lab("protocol/readable-json", "raw-tab-in-string", inResult("\"a\tb\"")...),
		lab("protocol/readable-json", "200-levels",
			inResult(strings.Repeat("[", levels)+strings.Repeat("]", levels))...),
		lab("protocol/utf8", "in-a-result", inResult("\"caf\xe9\"")...),
		lab("protocol/utf8", "in-the-tool-list", reframing(`Serves as the echo`, "Caf\xe9")),
		lab("compat/lone-surrogate", "in-a-result", givingText("HERE"), reframing(`HERE`, `cut \ud83d`)),
		lab("compat/lone-surrogate", "in-the-tool-list", reframing(`Serves as the echo`, `Cut \ud83d`)),
		lab("compat/line-separators", "in-a-result", givingText("HERE"), reframing(`HERE`, "a\u2028b\u0085c")),
		lab(noise, "text-line", banner("Listening on stdio\n")),
		lab(noise, "json-line", banner(`{"level":"info","msg":"up"}`+"\n")),
		lab(noise, "line-that-is-not-utf8", banner("D\xe9marrage\n")),
		lab(noise, "text-before-first-message", banner("Ready: ")),
		lab(noise, "bom-before-first-message", banner("\ufeff")),
		lab(noise, "text-before-every-message", reframing(`^\{`, "out: {")),
		lab(noise, "line-before-every-message", reframing(`^\{`, "Answering\n{")),
		lab(noise, "line-during-a-call", reframing(`^(.*"content":)`, "Working\n$1")),
		lab(noise, "text-before-a-result", givingText("HERE"), reframing(`^(.*HERE)`, "Working... $1")),
		logging(70_000), logging(150_000), logging(400_000),
		lab(lines, "several-lines", reframing(`,"jsonrpc"`, ",\n\"jsonrpc\"")),
		lab(lines, "shared-line", reframing(`^\{`,
			`{"jsonrpc":"2.0","method":"notifications/message","params":{"level":"info","data":"x"}}{`)),
	}
}

func labStreams() []trial {
	const framing, status = "protocol/event-framing", "protocol/notification-status"
	labelled := func(contentType string) func(http.Handler) http.Handler {
		return rewriting(func(p *piece) {
			if p.status == http.StatusOK {
				p.Header().Set("Content-Type", contentType)
			}
		})
	}
	notified := func(code int, contentType, body string) func(http.Handler) http.Handler {
		return passing(func(h *hop) {
			if !h.sent.IsNotification() {
				h.serve()
				return
			}
			h.Header()["Content-Type"] = strings.Fields(contentType)
			h.WriteHeader(code)
			fmt.Fprint(h, body)
		})
	}
	got := func(code int) func(http.Handler) http.Handler {
		return answeringWith(code, verb(http.MethodGet))
	}
	moved := func(code int) func(http.Handler) http.Handler {
		return passing(func(h *hop) {
			if h.req.URL.Path == "/mcp" {
				http.Redirect(h, h.req, "/mcp/", code)
				return
			}
			h.req.URL.Path = strings.TrimSuffix(h.req.URL.Path, "/")
			h.serve()
		})
	}
	const json = "application/json"
	return []trial{
		lab("compat/sse-line-endings", "bare-cr", streamingAll).behind(replacingText("\n", "\r")),
		lab("compat/sse-line-endings", "cr-lf", streamingAll).behind(replacingText("\n", "\r\n")),
		lab(framing, "no-blank-line", streamingAll).behind(replacingText("}\n\n", "}\n")),
		lab(framing, "other-event-name", streamingAll).behind(replacingText("event: message", "event: result")),
		lab("protocol/response-type", "json-as-text").behind(labelled("text/plain")),
		lab("protocol/response-type", "stream-as-json", streamingAll).behind(labelled(json)),
		lab(status, "status-200", fakemcp.Legacy).behind(notified(http.StatusOK, "", "")),
		lab(status, "status-200-with-json", fakemcp.Legacy).behind(notified(http.StatusOK, json, "{}")),
		lab(status, "status-202-with-text", fakemcp.Legacy).behind(notified(http.StatusAccepted, "text/plain", "OK")),
		lab(status, "status-204", fakemcp.Legacy).behind(notified(http.StatusNoContent, "", "")),
		lab(status, "error-status", fakemcp.Legacy).behind(notified(http.StatusBadRequest, "", "")),
		lab("compat/endpoint-redirect", "status-307").behind(moved(http.StatusTemporaryRedirect)),
		lab("compat/endpoint-redirect", "status-301").behind(moved(http.StatusMovedPermanently)),
		lab("protocol/get-stream", "status-400", fakemcp.Legacy).behind(got(http.StatusBadRequest)),
		lab("protocol/get-stream", "status-404", fakemcp.Legacy).behind(got(http.StatusNotFound)),
		lab("protocol/get-stream", "status-500", fakemcp.Legacy).behind(got(http.StatusInternalServerError)),
	}
}

const onePixel = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=="

var soundBlocks = map[string]string{
	"[]":              `{"type":"text","text":"a"}`,
	"[text]":          `{"type":"text","text":"a"}`,
	"[image]":         `{"type":"image","mimeType":"image/png","data":"` + onePixel + `"}`,
	"[resource]":      `{"type":"resource","resource":{"uri":"fake://a","text":"a"}}`,
	"[resource_link]": `{"type":"resource_link","uri":"fake://a","name":"a"}`,
}

// mistyped has, for each kind, what servers most often write in its place.
var mistyped = map[wire.Kind]string{
	wire.String: `7`, wire.Bool: `"true"`, wire.Number: `"1"`, wire.Object: `[]`, wire.Array: `{}`,
}

// labMembers gets each member wrong in each way: in the last tool's definition, or in the first tool's result.
func labMembers() (all []trial) {
	for _, m := range clients.Members {
		for _, d := range m.Deviations() {
			trial := lab(m.Rule, m.Fault(d).Name, func(s *fakemcp.Server) {
				if keys := m.Keys(); keys[0] == "content" && len(keys) > 1 {
					giving(`{"content":[` + soundBlocks[keys[1]] + `]}`)(s)
				}
				s.EditResult(m.Method, func(r *fakemcp.Request, result wire.Map) {
					if m.Method != "tools/call" || r.Params.Get("name").Str() == "echo" {
						deviate(result, m, d)
					}
				})
			})
			switch m.Method {
			case "initialize":
				inject := trial.inject
				trial.setup, trial.inject = clients.Stdio, func(s *fakemcp.Server) { fakemcp.Legacy(s); inject(s) }
			case "server/discover", spec.Resources.Method, spec.Prompts.Method:
				trial.setup = clients.Stdio
			}
			all = append(all, trial)
		}
	}
	return all
}

func deviate(result wire.Map, m clients.Member, d clients.Deviation) {
	keys, holder := m.Keys(), result
	for i := 0; i < len(keys)-1; i++ {
		switch next := holder[keys[i]].(type) {
		case []any:
			holder, i = next[len(next)-1].(wire.Map), i+1
		case wire.Map:
			holder = next
		default:
			created := wire.Map{}
			holder[keys[i]], holder = created, created
		}
	}
	switch last := keys[len(keys)-1]; d {
	case clients.Absent:
		delete(holder, last)
	case clients.Null:
		holder[last] = nil
	case clients.Mistyped:
		holder[last] = wire.JSON(mistyped[m.Kind])
	}
}
