//go:build linux && clients

package faults

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"slices"
	"strings"
	"sync"

	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/clients"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/testing/fakemcp"
)

// trial is a fixture as the lab serves it.
type trial struct {
	fault
	setup clients.Setup
	// detail is a text that a client has to let through, besides the tools and their results.
	detail string
	// group keeps a fixture that could use up a limit of the whole client away from the others.
	group string
}

func (trial trial) key() clients.Trial {
	return clients.Trial{Fault: clients.Fault{Rule: trial.rule, Name: trial.name}, Setup: trial.setup}
}

func (trial trial) String() string { return fmt.Sprint(trial.rule, " ", trial.name, " ", trial.setup) }

// Protocol rules whose fixtures a client can meet when it connects, lists tools and calls
// them. The others need a request that is wrong, or a feature that a user has to ask for.
var (
	metOnStdio = strings.Fields(`stdout-noise one-line-per-message exit-on-eof server-survives`)
	metAlways  = strings.Fields(`binary-content cache-hints capability-declared client-info concurrent-requests
		content-annotations cursor-string discover discover-result distinct-items embedded-resources error-shape
		icon-shape initialize-result input-schema-object jsonrpc-version list-changed-loop lists-served
		log-level-served meta-keys negotiated-revision no-early-requests no-prior-context notification-unanswered
		optional-params outbound-envelope outbound-params output-schema output-schema-object own-capabilities
		own-methods pagination ping prompts-list-shape readable-json request-answered resource-uri
		resources-list-shape response-id response-shape result-type schema-default schema-dialect schema-references
		schema-satisfiable schema-valid server-info server-request-id stable-order structured-object
		structured-text-copy templates-list-shape templates-served tool-name tool-name-unique tool-result-shape
		tools-list-shape tools-run unasked-batch unique-keys utf8 version-echo version-offer header-annotations
		listen-served listen-acknowledged listen-end subscription-id
		endpoint-event sse-channels error-status event-framing event-ids get-stream header-spelling
		notification-status one-endpoint response-type right-stream session-delete session-id-steady
		session-id-text stream-answers stream-ends stream-primed stream-unbuffered`)
)

// allTrials begins with a sound server.
var allTrials = sync.OnceValue(func() (all []trial) {
	for _, own := range labFixtures() {
		setups := []clients.Setup{own.setup}
		if own.setup == "" {
			setups = []clients.Setup{clients.Stdio, clients.Legacy}
		}
		for _, own.setup = range setups {
			all = append(all, own)
		}
	}
	for _, f := range allFaults() {
		for _, setup := range setupsOf(f) {
			trial := trial{fault: f, setup: setup}
			if len(f.server(true).Tools) > len(fakemcp.New().Tools)+10 {
				trial.group = f.name
			}
			all = append(all, trial)
		}
	}
	return all
})

func setupsOf(f fault) []clients.Setup {
	family, slug, _ := strings.Cut(f.rule, "/")
	onlyStdio := slices.Contains(metOnStdio, slug) || slug == "line-endings" || slug == "stderr-volume"
	switch {
	case f.inject == nil && f.wrap == nil:
		return nil
	case family != "compat" && (family != "protocol" || !onlyStdio && !slices.Contains(metAlways, slug)):
		return nil
	case f.over == evidence.HTTP || f.over == evidence.SSE:
		return []clients.Setup{clients.Setup(f.over)}
	case onlyStdio:
		return []clients.Setup{clients.Stdio}
	}
	return []clients.Setup{clients.Stdio, clients.HTTP}
}

// serveArgument makes the test binary a trial's server.
const serveArgument = "serve-trial"

func init() {
	if len(os.Args) != 4 || os.Args[1] != serveArgument {
		return
	}
	trials := allTrials()
	trial := trials[slices.IndexFunc(trials, func(trial trial) bool { return trial.String() == os.Args[2] })]
	s := trial.marked(os.Args[3])
	switch trial.setup {
	case clients.HTTP:
		trial.listen(s.Handler(), "/mcp")
	case clients.SSE:
		trial.listen(s.SSEHandler(), "/sse")
	default:
		s.ServeStdio(os.Stdin, os.Stdout)
	}
	os.Exit(0)
}

func (trial trial) listen(handler http.Handler, path string) {
	if trial.wrap != nil {
		handler = trial.wrap(handler)
	}
	fmt.Println(httptest.NewServer(handler).URL + path)
	select {}
}

// markHere in the first tool's result says where its mark goes.
const markHere = "$MARK"

// mark is put into a tool's answer, to be looked for in what the client lets through.
func mark(server string, tool int) string { return fmt.Sprintf("MARK%sx%dx", server, tool) }

// legacyMark follows the mark when a server that has the modern era is called in the legacy one.
func legacyMark(server string) string { return "LEGACY" + server + "x" }

// marked returns the trial's server, with a mark in every part of each tool's answer.
func (trial trial) marked(name string) *fakemcp.Server {
	s := trial.server(true)
	if trial.setup == clients.Legacy {
		fakemcp.Legacy(s)
	}
	for _, tool := range s.Tools {
		// A fixture that renames a tool does so in raw JSON, under which it cannot be called.
		if name, isRaw := tool.Definition["name"].(wire.Value); isRaw && name.Is(wire.String) {
			tool.Definition["name"] = name.Str()
		}
	}
	frame := s.Frame
	s.Frame = func(text string) string {
		if frame != nil {
			text = frame(text)
		}
		return strings.ReplaceAll(text, markHere, mark(name, 0))
	}
	s.Edit("tools/call", func(r *fakemcp.Request, response wire.Map) {
		own := mark(name, slices.IndexFunc(s.Tools, func(tool fakemcp.Tool) bool {
			return tool.Definition["name"] == r.Params.Get("name").Str()
		}))
		if r.Revision.IsLegacy() && slices.Contains(s.Revisions, spec.Modern) {
			own += legacyMark(name)
		}
		result, _ := response["result"].(wire.Map)
		if strings.Contains(wire.Encode(result), markHere) {
			return
		}
		if content, isList := result["content"].([]any); isList {
			result["content"] = append(content, wire.Map{"type": "text", "text": own})
		}
		if structured, isObject := result["structuredContent"].(wire.Map); isObject {
			structured["mark"] = own
		}
	})
	return s
}
