package wire

import "strings"

// Frame returns the message that a block carries, and reports whether it has
// one. It also recovers an answer that a strict client would lose, under
// another event name or in lines without "data:", so that the rest of the
// server is still examined.
func (e SSEEvent) Frame() (Frame, bool) {
	f := ReadFrame(e.Data)
	if e.IsMessage() && f.Flaw == Sound {
		return f, true
	}
	if whole := ReadFrame(strings.Join(append([]string{e.Data}, e.Stray...),
		"\n")); ReadMessages(whole.JSON)[0].IsResponse() {
		return whole, true
	}
	return f, e.IsMessage()
}
