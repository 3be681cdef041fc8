package call

import (
	"net/http"
	"slices"
	"time"

	"github.com/probetape/probetape/capture/internal/conn"
	"github.com/probetape/probetape/capture/internal/probe"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
)

// streamPatience is how long a stream may take to open, and a server to
// announce a change that it has already made: some gather changes first.
const streamPatience = time.Second

// watchListings reads the listings whose changes the server promises to
// announce, and listens. What it returns reads them again, and stops listening.
func watchListings(s *probe.Session) (finish func()) {
	lists := slices.DeleteFunc([]spec.List{spec.Tools, spec.Resources, spec.Prompts}, func(l spec.List) bool {
		_, served := s.Catalog[l]
		return !served || !s.Declares(l.Capability, "listChanged")
	})
	// Tools are read again in any case: a description may turn once they are in use.
	unwatched := func() {
		if !slices.Contains(lists, spec.Tools) && !s.Lost() {
			s.Request(spec.StepAfter, spec.Tools.Method, nil)
		}
	}
	if len(lists) == 0 {
		return unwatched
	}
	watched, stream := s.Conn, listen(s, lists)
	var before []*conn.Pending
	for _, list := range lists {
		before = append(before, s.Start(conn.Out{Step: spec.StepBefore, Body: s.Encode(list.Method, nil)}))
		s.Await(before[len(before)-1])
	}
	return func() {
		defer unwatched()
		for i, list := range lists {
			if s.Conn == watched && !s.Lost() {
				relist(s, list, before[i])
			}
		}
		switch {
		case stream == nil || s.Conn != watched || s.Lost():
		case s.Conn.Transport == evidence.HTTP:
			stream.Close()
		case !stream.Reply().Answered:
			s.Notify(spec.StepWatch, "notifications/cancelled", wire.Map{"requestId": stream.Request.ID})
			s.Barrier()
		}
	}
}

// listen opens the stream for announcements. Legacy stdio and HTTP+SSE need none.
func listen(s *probe.Session, lists []spec.List) *conn.Pending {
	out := conn.Out{Step: spec.StepWatch, Method: http.MethodGet}
	if s.Revision.IsModern() {
		filter := wire.Map{}
		for _, list := range lists {
			filter[list.Capability+"ListChanged"] = true
		}
		out.Method, out.Body = "", s.Encode("subscriptions/listen", wire.Map{"notifications": filter})
	} else if s.Conn.Transport != evidence.HTTP {
		return nil
	}
	stream := s.Start(out)
	stream.Until(streamPatience, func(r conn.Reply) bool {
		return r.Answered || saw(r, "notifications/subscriptions/acknowledged") || (out.Body == "" && r.Status != 0)
	})
	return stream
}

// relist gives a change time to be announced. It polls, since that may happen on
// any of the connection's streams.
func relist(s *probe.Session, list spec.List, before *conn.Pending) {
	const polls = 20
	same := s.Request(spec.StepAfter, list.Method,
		nil).Result.Get(list.Field).Equal(before.Reply().Result.Get(list.Field))
	for range polls {
		if same || saw(before.Reply(), "notifications/"+list.Capability+"/list_changed") ||
			!s.Pause(streamPatience/polls) {
			return
		}
	}
}

func saw(r conn.Reply, method string) bool {
	return slices.ContainsFunc(r.Seen, func(m wire.Message) bool { return m.Method == method })
}
