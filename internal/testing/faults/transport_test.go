package faults

import (
	"bytes"
	"io"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/testing/fakemcp"
)

func transportFaults() []fault {
	overHTTP := slices.Concat(postFaults(), headerFaults(), browserFaults(), sessionFaults(), streamFaults(),
		streamRoutingFaults(), realClientFaults())
	for i, f := range overHTTP {
		if f.over == "" {
			overHTTP[i].over = evidence.HTTP
		}
	}
	return slices.Concat(overHTTP, listenFaults())
}

// hop is one HTTP exchange on its way through a fault.
type hop struct {
	http.ResponseWriter
	req  *http.Request
	sent wire.Message
	next http.Handler
}

// passing lets a fault see each exchange. It calls serve, or answers by itself.
func passing(inject func(h *hop)) func(http.Handler) http.Handler {
	return func(next http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, req *http.Request) {
			body, _ := io.ReadAll(req.Body)
			req.Body = io.NopCloser(bytes.NewReader(body))
			inject(&hop{w, req, wire.ReadMessage(wire.JSON(string(body))), next})
		})
	}
}

func (h *hop) serve() { h.next.ServeHTTP(h.ResponseWriter, h.req) }

func (h *hop) modern() bool { return h.sent.Params.Has("_meta", spec.MetaVersion) }

// answeringWith gives a bare status to the exchanges that meet a condition.
func answeringWith(status int, when func(*hop) bool) func(http.Handler) http.Handler {
	return passing(func(h *hop) {
		if when(h) {
			h.WriteHeader(status)
		} else {
			h.serve()
		}
	})
}

// hangingUp closes the socket on the exchanges that meet a condition.
func hangingUp(when func(*hop) bool) func(http.Handler) http.Handler {
	return passing(func(h *hop) {
		if when(h) {
			panic(http.ErrAbortHandler)
		}
		h.serve()
	})
}

func verb(method string) func(*hop) bool {
	return func(h *hop) bool { return h.req.Method == method }
}

func asking(method string) func(*hop) bool {
	return func(h *hop) bool { return h.sent.Method == method }
}

// mending changes each request before the server sees it.
func mending(edit func(h *hop, header http.Header)) func(http.Handler) http.Handler {
	return passing(func(h *hop) {
		edit(h, h.req.Header)
		h.serve()
	})
}

// piece is one write of a response. Its status and header count in the first.
type piece struct {
	*hop
	status int
	text   string
}

// rewriting changes each write of each response, and holds none back.
func rewriting(edit func(*piece)) func(http.Handler) http.Handler {
	return passing(func(h *hop) {
		w := &rewriter{ResponseWriter: h.ResponseWriter, hop: h, edit: edit, status: http.StatusOK}
		if h.next.ServeHTTP(w, h.req); !w.begun {
			_, _ = w.Write(nil)
		}
	})
}

type rewriter struct {
	http.ResponseWriter
	hop    *hop
	edit   func(*piece)
	status int
	begun  bool
}

func (w *rewriter) Unwrap() http.ResponseWriter { return w.ResponseWriter }

func (w *rewriter) WriteHeader(status int) { w.status = status }

func (w *rewriter) Write(data []byte) (int, error) {
	p := &piece{w.hop, w.status, string(data)}
	if w.edit(p); !w.begun {
		w.begun = true
		w.ResponseWriter.WriteHeader(p.status)
	}
	_, err := io.WriteString(w.ResponseWriter, p.text)
	return len(data), err
}

// restatusing changes a status, in the responses that hold a text.
func restatusing(from, to int, text string) func(http.Handler) http.Handler {
	return rewriting(func(p *piece) {
		if p.status == from && strings.Contains(p.text, text) {
			p.status = to
		}
	})
}

// replacingText changes the text of every response.
func replacingText(pairs ...string) func(http.Handler) http.Handler {
	return rewriting(func(p *piece) { p.text = strings.NewReplacer(pairs...).Replace(p.text) })
}

func streamingAll(s *fakemcp.Server) { s.Streams = true }

func withSubscriptions(s *fakemcp.Server) { fakemcp.Subscriptions(s) }

// waitingBriefly is for a fault that shows only as silence.
func waitingBriefly(_ *testing.T, r *run) {
	if r.injected {
		r.opts.Timeout = 2 * time.Second
	}
}
