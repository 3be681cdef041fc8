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

const noise = "protocol/stdout-noise"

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
	p.readMembers(s.hello.Method, result, "")
	s.readAnswer(s.hello, nil)
	s.readStdout()
	s.readInitialized()

	const lists = "protocol/lists-served"
	for list, fault := range map[spec.List]string{spec.Tools: "tool-list-fails", spec.Resources: "resource-list-fails",
		spec.Prompts: "prompt-list-fails"} {
		x := s.first(list.Method)
		if x == nil || x.Throttled() || !s.declares(list.Capability) ||
			slices.ContainsFunc(s.traffic.Listings(list), func(l *view.Listing) bool { return s.inEra(l.Pages[0]) }) {
			continue
		}
		if s.at(x, nil).seeIf(x.Refused(), lists, fault); list == spec.Tools {
			s.readAnswer(x, nil)
		}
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

// readStdout looks at what a process wrote until it had answered the handshake.
func (s *session) readStdout() {
	for _, f := range s.traffic.Frames {
		if f.Conn != s.hello.Conn || f.Via != nil || f.Flaw != wire.Noise || f.Event.Seq > s.hello.Answers[0].Seq {
			continue
		}
		p := s.at(f, nil)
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
	if x == nil || x.Conn.Transport != evidence.HTTP || x.Throttled() {
		return
	}
	p, ok := s.at(x, nil), x.HTTP.Status == httpspec.StatusOK
	p.seeIf(ok && x.HTTP.Body == "", rule, "status-200")
	p.seeIf(ok && x.HTTP.Body != "", rule, "status-200-with-json")
	p.seeIf(x.HTTP.Status >= httpspec.StatusBadRequest, rule, "error-status")
}
