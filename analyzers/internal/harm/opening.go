package harm

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/httpspec"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

const (
	noise       = "protocol/stdout-noise"
	listsServed = "protocol/lists-served"
)

func (s *session) readOpening() {
	ev := s.traffic.Evidence
	if s.hello == nil {
		// Only probes show that an era is missing: a recorded client may just not have asked for it.
		if refusal := s.first("initialize"); refusal != nil && !s.modern && !ev.Recorded {
			s.at(refusal, nil).seeIf(s.traffic.Modern() && refusal.Refused(), "readiness/revision", "only-modern")
		}
		return
	}
	p, result := s.at(s.hello, nil), s.hello.Reply.Result
	p.seeIf(ev.Target.Transport == evidence.SSE, "readiness/http-sse", "only-http-sse")
	revision := result.Get("protocolVersion")
	p.seeIf(!s.modern && revision.Is(wire.String) && !spec.Revision(revision.Str()).Known(),
		"protocol/version-offer", "unknown-revision")
	p.seeIf(s.hello.Method == "initialize" && spec.Revision(revision.Str()) == spec.Modern, "protocol/version-offer",
		"modern-revision")
	p.readMembers(s.hello.Method, result, "")
	s.readAnswer(s.hello, nil)
	s.readStdout()
	s.readInitialized()
	s.readGetStream()
	s.readIDZero()
	if x := s.first(spec.Tools.Method); x != nil && s.listing == nil && !x.Throttled() && s.declares("tools") {
		s.at(x, nil).seeIf(x.Refused() || x.Timeout != nil && !x.Answered(), listsServed, "tool-list-fails")
		s.readAnswer(x, nil)
	}
	s.readOtherList(spec.Resources)
	s.readOtherList(spec.Prompts)
}

// readOtherList looks at a list that some clients need before they offer any tool.
func (s *session) readOtherList(list spec.List) {
	x := s.first(list.Method)
	if x == nil || !s.declares(list.Capability) {
		return
	}
	p, result := s.at(x, nil), x.Reply.Result
	switch {
	case x.Disturbance != "":
	case x.Reply.Code() == spec.CodeMethodNotFound:
		p.seeIf(true, listsServed, list.Noun+"-list-unknown")
	case !p.seeIf(x.Refused() || x.Answered() && !result.Is(wire.Object), listsServed, list.Noun+"-list-fails"):
		p.readMembers(list.Method, result, "")
		for _, resource := range result.Get(spec.Resources.Field).Items() {
			p.seeIf(hasBadTime(resource), "protocol/content-annotations", "time-without-offset")
		}
		p.seeIf(len(x.Answers) > 1, "protocol/request-answered", "answers-twice")
	}
}

// first returns the era's first regular request with a method, or nil.
func (s *session) first(method string) *view.Exchange {
	for _, x := range s.traffic.Exchanges {
		if x.Method == method && !x.Irregular && (s.inEra(x) || method == "initialize") {
			return x
		}
	}
	return nil
}

// readStdout looks at what a process wrote until it had listed its tools.
func (s *session) readStdout() {
	greeted := s.hello.Answers[0].Seq
	listed := greeted
	if s.listing != nil && s.listing.Pages[0].Conn == s.hello.Conn {
		listed = s.listing.Pages[0].Answers[0].Seq
	}
	for _, f := range s.traffic.Frames {
		if f.Conn != s.hello.Conn || f.Via != nil || f.Flaw != wire.Noise || f.Event.Seq > listed {
			continue
		}
		p := s.at(f, nil)
		if f.Event.Seq > greeted {
			p.seeIf(true, noise, "line-before-every-message")
			continue
		}
		switch ownLine := strings.TrimRight(f.Event.Data, "\r\n") == f.Text; {
		case ownLine:
			p.seeIf(utf8.ValidString(f.Text), noise, "text-line")
			p.seeIf(!utf8.ValidString(f.Text), noise, "line-that-is-not-utf8")
		case !p.seeIf(f.Text == "\ufeff", noise, "bom-before-first-message"):
			p.seeIf(true, noise, "text-before-first-message")
		}
	}
}

func (s *session) readInitialized() {
	const rule = "protocol/notification-status"
	x := s.first("notifications/initialized")
	if x == nil || x.Throttled() {
		return
	}
	if s.at(x, nil).seeIf(x.Answered() && x.HTTP.Status < httpspec.StatusBadRequest, "protocol/notification-unanswered",
		"jsonrpc-notification-unanswered") || x.Conn.Transport != evidence.HTTP {
		return
	}
	p, ok := s.at(x, nil), x.HTTP.Status == httpspec.StatusOK
	p.seeIf(ok && x.HTTP.Body == "", rule, "status-200")
	p.seeIf(ok && x.HTTP.Body != "", rule, "status-200-with-json")
	p.seeIf(x.HTTP.Status >= httpspec.StatusBadRequest, rule, "error-status")
}

// readGetStream looks at the stream that a legacy client opens right after its handshake.
func (s *session) readGetStream() {
	const rule = "protocol/get-stream"
	for _, x := range s.traffic.Exchanges {
		h := x.HTTP
		if s.modern || x.Probe != spec.ProbeGetStream || x.Step != "" || h.Method != httpspec.MethodGet ||
			x.Disturbance != "" || !s.inEra(x) {
			continue
		}
		p := s.at(x, nil)
		p.seeIf(h.Status == 0 && h.End != nil && h.End.Kind == evidence.Failure, rule, "get-hung-up-on")
		p.seeIf(h.Status == httpspec.StatusNotFound, rule, "status-404")
		p.seeIf(h.Status == httpspec.StatusBadRequest, rule, "status-400")
		p.seeIf(h.Status >= httpspec.StatusInternalServerError, rule, "status-500")
		return
	}
}

// readIDZero looks at a request with the id that most clients give their first one.
func (s *session) readIDZero() {
	for _, x := range s.traffic.Exchanges {
		if x.Request.IsRequest() && x.Request.ID.Raw() == "0" && !x.Irregular && x.Disturbance == "" && s.inEra(x) {
			// Among stray output, the answer may have been taken for an echo.
			noisy := slices.ContainsFunc(s.traffic.Frames, func(f *view.Frame) bool {
				return f.Conn == x.Conn && f.Flaw == wire.Noise
			})
			s.at(x, nil).seeIf(x.Waiting() && !x.Refused() && x.Outlived() && !noisy, "protocol/request-answered",
				"ignores-id-zero")
			return
		}
	}
}
