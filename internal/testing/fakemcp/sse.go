package fakemcp

import (
	"crypto/rand"
	"io"
	"net/http"
	"sync"
)

// SSEHandler serves the HTTP+SSE transport, with its stream at /sse.
func (s *Server) SSEHandler() http.Handler {
	var streams sync.Map // a base Request for each session id
	mux := http.NewServeMux()
	mux.HandleFunc("GET /sse", func(w http.ResponseWriter, req *http.Request) {
		id, out := rand.Text(), &answer{w: w, server: s}
		streams.Store(id, Request{Ctx: req.Context(), Session: newSession(), send: out.event})
		defer streams.Delete(id)
		out.write("event: endpoint\ndata: /messages?sessionId=" + id + "\n\n")
		<-req.Context().Done()
		out.finish(http.StatusOK, "")
	})
	mux.HandleFunc("POST /messages", func(w http.ResponseWriter, req *http.Request) {
		stream, known := streams.Load(req.URL.Query().Get("sessionId"))
		if !known {
			w.WriteHeader(http.StatusNotFound)
			return
		}
		data, _ := io.ReadAll(req.Body)
		base := stream.(Request)
		base.Header = req.Header
		s.inTurn(base, string(data))
		w.WriteHeader(http.StatusAccepted)
	})
	return localOnly(mux)
}
