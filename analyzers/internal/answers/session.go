package answers

import (
	"slices"
	"strings"

	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/httpspec"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/view"
)

// NoSessionIssued is why a rule cannot judge a request that WantsUnissuedSession.
const NoSessionIssued = "the server requires a session id and issues none: fix protocol/session-issued first"

// WantsUnissuedSession reports whether a request was refused for lack of a session
// id, by a server whose answer to initialize had none.
func WantsUnissuedSession(x *view.Exchange) bool {
	hello, h := x.Conn.Hello, x.HTTP
	return x.Conn.Transport == evidence.HTTP && hello != nil && hello.Method == "initialize" && hello.Seq < x.Seq &&
		hello.HTTP.Header.Get(spec.HeaderSession) == "" && h.RequestHeader.Get(spec.HeaderSession) == "" &&
		slices.Contains([]int{httpspec.StatusOK, httpspec.StatusBadRequest, httpspec.StatusNotFound}, h.Status) &&
		x.Refused() && namesSession(strings.ToLower(x.Reply.Error.Get("message").Str()+h.Body))
}

func namesSession(text string) bool {
	return slices.ContainsFunc([]string{"session id", "session-id", "sessionid", "session_id", "session not found",
		"invalid session", "missing session", "no session", "unknown session",
		"server not initialized"},
		func(words string) bool { return strings.Contains(text, words) })
}
