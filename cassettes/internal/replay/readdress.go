package replay

import (
	"bufio"
	"cmp"
	"strings"

	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

// Readdress turns an HTTP body that answered the request then into the answer
// to the request now, by changing ids and progress tokens.
func Readdress(body, contentType, then, now string) string {
	recorded, sent := readRequest(then).messages, readRequest(now).messages
	ids, tokens, live := map[string]*view.Exchange{}, map[string]*view.Exchange{}, map[*view.Exchange]wire.Message{}
	for i, m := range recorded[:min(len(recorded), len(sent))] {
		x := &view.Exchange{Request: m}
		ids[wire.LooseIDKey(m.ID)], tokens[wire.LooseIDKey(progressToken(m))], live[x] = x, x, sent[i]
	}
	rewrite := func(message, raw string) string {
		t := template{text: message}
		for _, m := range wire.ReadMessages(wire.JSON(message)) {
			if m.IsResponse() {
				t.mark(m.ID, ids[wire.LooseIDKey(m.ID)], false)
			}
			subscription := cmp.Or(m.Params.Get("_meta", spec.MetaSubscription),
				m.Result.Get("_meta", spec.MetaSubscription))
			t.mark(subscription, ids[wire.LooseIDKey(subscription)], false)
			token := m.Params.Get("progressToken")
			t.mark(token, tokens[wire.LooseIDKey(token)], true)
		}
		text, _ := t.within(raw).fill(func(x *view.Exchange) wire.Message { return live[x] })
		return text
	}
	if wire.MediaType(contentType) != eventStream {
		return rewrite(body, body)
	}
	var out strings.Builder
	blocks := bufio.NewScanner(strings.NewReader(body))
	blocks.Buffer(nil, len(body)+1)
	blocks.Split(new(wire.SSESplitter).Split)
	for blocks.Scan() {
		out.WriteString(rewrite(wire.ReadSSE(blocks.Text()).Data, blocks.Text()))
	}
	return out.String()
}
