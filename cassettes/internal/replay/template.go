package replay

import (
	"regexp"
	"slices"
	"strings"

	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

// template is recorded output, with the places that name the client's requests.
type template struct {
	text  string
	slots []slot
}

// slot is the span of an id or a progress token.
type slot struct {
	start, end int
	of         *view.Exchange
	token      bool
}

func (t *template) mark(v wire.Value, of *view.Exchange, token bool) {
	if start, end := v.Span(); of != nil && v.Exists() {
		t.slots = append(t.slots, slot{start, end, of, token})
		slices.SortFunc(t.slots, func(a, b slot) int { return a.start - b.start })
	}
}

// markGarbled finds the id in a message that is not JSON: among its first
// members, or else its last.
func (t *template) markGarbled(id wire.Value, of *view.Exchange) {
	const longestPrefix = len(`{ "jsonrpc": "2.0", `)
	pattern, err := regexp.Compile(`"id"\s*:\s*(` + regexp.QuoteMeta(id.Raw()) + `)\s*[,}]`)
	if err != nil || of == nil || !id.Exists() {
		return
	}
	if found := pattern.FindAllStringSubmatchIndex(t.text, -1); found != nil {
		at := found[len(found)-1]
		if found[0][0] <= longestPrefix {
			at = found[0]
		}
		t.slots = []slot{{start: at[2], end: at[3], of: of}}
	}
}

// within moves the slots into the bytes that carried the message, where each of
// its lines may have a prefix, as in an SSE event.
func (t template) within(raw string) template {
	outer := template{text: raw}
	slots, inner, at := t.slots, 0, 0
	for line := range strings.SplitSeq(t.text, "\n") {
		skipped := strings.Index(raw[at:], line)
		if skipped < 0 || len(slots) == 0 {
			break
		}
		at += skipped
		for ; len(slots) > 0 && slots[0].end <= inner+len(line); slots = slots[1:] {
			if s := slots[0]; s.start >= inner {
				outer.slots = append(outer.slots, slot{s.start - inner + at, s.end - inner + at, s.of, s.token})
			}
		}
		inner, at = inner+len(line)+1, at+len(line)
	}
	return outer
}

// fill writes the live requests' ids and tokens into the slots. It reports
// false for output about a request or token that this client never sent.
func (t template) fill(live func(*view.Exchange) wire.Message) (string, bool) {
	var b strings.Builder
	done := 0
	for _, s := range t.slots {
		then, now := s.of.Request.ID, live(s.of).ID
		if s.token {
			then, now = progressToken(s.of.Request), progressToken(live(s.of))
		}
		if then.Exists() && !now.Exists() {
			return "", false
		}
		b.WriteString(t.text[done:s.start])
		b.WriteString(echo(then, wire.JSON(t.text[s.start:s.end]), now))
		done = s.end
	}
	return b.String() + t.text[done:], true
}

func progressToken(m wire.Message) wire.Value { return m.Params.Get("_meta", "progressToken") }

// echo returns now as the server would have: a server that was sent then and
// gave back echoed, which may have lost its type or may be something else.
func echo(then, echoed, now wire.Value) string {
	switch {
	case then.Raw() == now.Raw(), wire.LooseIDKey(then) != wire.LooseIDKey(echoed):
		return echoed.Raw()
	case then.Is(wire.Number) && echoed.Is(wire.String) && now.Is(wire.Number):
		return `"` + now.Raw() + `"`
	case then.Is(wire.String) && echoed.Is(wire.Number) && wire.JSON(now.Str()).Is(wire.Number):
		return now.Str()
	case echoed.Raw() == then.Raw()+".0" && now.Is(wire.Number) && !strings.ContainsAny(now.Raw(), ".eE"):
		return now.Raw() + ".0"
	}
	return now.Raw()
}
