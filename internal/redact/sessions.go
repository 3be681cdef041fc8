package redact

import (
	"strconv"
	"strings"

	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/wire"
)

const sessionHeader = "mcp-session-id"

// sessions follows the ids that a server issues.
type sessions struct {
	issued map[string]bool
	last   string
	// sent holds the id that each unanswered request carried, by its Seq.
	sent map[int]string
}

// observe returns the facts of an id that an event issues, and nil for one
// that it only carries or echoes.
func (s *sessions) observe(e evidence.Event, id string) *evidence.SessionFacts {
	if s.sent == nil {
		s.sent, s.issued = map[int]string{}, map[string]bool{}
	}
	switch {
	case e.Kind == evidence.Send:
		s.sent[e.Seq] = id
		return nil
	case e.Kind == evidence.Hit, e.Kind == evidence.Response && s.sent[e.Ref] == id:
		return nil
	}
	facts := &evidence.SessionFacts{
		Length: len(id), Distinct: distinctBytes(id), Alphabet: alphabet(id),
		CountsUp: countsUp(s.last, id), Repeated: s.issued[id],
	}
	s.issued[id], s.last = true, id
	return facts
}

func alphabet(id string) string {
	switch {
	case digits.all(id):
		return "digits"
	case hexDigits.all(strings.ReplaceAll(id, "-", "")):
		return "hex"
	case !strings.ContainsFunc(id, func(c rune) bool { return c < '!' || c > '~' }):
		return "visible"
	}
	return "other"
}

// smallStep allows for other clients' sessions, and for a clock in milliseconds.
const smallStep = 10_000

// countsUp reports whether two ids differ only in one number, which rose a little.
func countsUp(before, id string) bool {
	for before != "" && id != "" && before[0] == id[0] {
		before, id = before[1:], id[1:]
	}
	for len(before) > 1 && len(id) > 1 && before[len(before)-1] == id[len(id)-1] && !digits.all(id) {
		before, id = before[:len(before)-1], id[:len(id)-1]
	}
	for _, base := range []int{10, 16, 36} {
		a, errA := strconv.ParseUint("0"+before, base, 64)
		b, errB := strconv.ParseUint(id, base, 64)
		if errA == nil && errB == nil {
			return before != "" && b > a && b-a <= smallStep
		}
	}
	return false
}

func namesSession(parameter string) bool {
	return isOneOf(strings.Join(words(parameter), ""), "sessionid session sid mcpsessionid")
}

// findInEndpoint finds the session id that the HTTP+SSE transport issues in
// the URL of its first event.
func (r *Redactor) findInEndpoint(e evidence.Event) []edit {
	const longest = 8 << 10
	if e.Kind != evidence.Receive || e.Ref == 0 || len(e.Data) > longest || !strings.Contains(e.Data, "endpoint") {
		return nil
	}
	event := wire.ReadSSE(e.Data)
	offset := strings.LastIndex(e.Data, event.Data)
	if event.Name != "endpoint" || offset < 0 {
		return nil
	}
	var edits []edit
	if at, ok := endpointSession(event.Data); ok {
		id := unescapeURL(at.of(event.Data))
		edits = append(edits, edit{span: at, secret: r.learn(LabelSession, id), session: r.sessions.observe(e, id)})
	}
	edits = append(edits, r.findInURL(event.Data)...)
	for i := range edits {
		edits[i].start += offset
		edits[i].end += offset
	}
	return edits
}

func endpointSession(endpoint string) (span, bool) {
	const shortestInPath = 16
	for name, at := range parameters(endpoint) {
		if namesSession(name) || isOneOf(name, "id s") {
			return at, true
		}
	}
	path, _, _ := strings.Cut(endpoint, "?")
	at := span{strings.LastIndexByte(path, '/') + 1, len(path)}
	return at, at.length() >= shortestInPath && tokenChars.all(at.of(path)) && looksRandom(at.of(path)) &&
		!isStandIn(at.of(path))
}
