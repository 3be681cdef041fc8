package replay

import (
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/probetape/probetape/evidence"
)

func numberedCall(n int) string {
	return fmt.Sprintf(`{"jsonrpc":"2.0","id":%d,"method":"tools/call","params":{"name":"get",`+
		`"arguments":{"n":%[1]d}}}`+"\n", n)
}

// BenchmarkAnswer shows that the cost of one request does not grow with the
// cassette: a match is a look-up, and the nearest to a miss a binary search.
func BenchmarkAnswer(b *testing.B) {
	for _, size := range []int{100, 10_000, 100_000} {
		ev := &evidence.ProbeEvidence{
			Recorded: true, Target: evidence.Target{Transport: evidence.Stdio},
			Connections: []evidence.Connection{{ID: 1, Transport: evidence.Stdio}},
		}
		for n := range size {
			ev.Events = append(ev.Events,
				evidence.Event{Seq: 2*n + 1, Conn: 1, Kind: evidence.Send, Data: numberedCall(n)},
				evidence.Event{Seq: 2*n + 2, Conn: 1, Kind: evidence.Receive,
					Data: fmt.Sprintf(`{"jsonrpc":"2.0","id":%d,"result":{"found":%[1]d}}`+"\n", n)})
		}
		s, err := newScript(ev, evidence.Stdio, Options{})
		if err != nil {
			b.Fatal(err)
		}
		for _, kind := range []struct{ name, request, want string }{
			{"last", numberedCall(size - 1), fmt.Sprintf(`"found":%d`, size-1)},
			{"miss", numberedCall(size), "the nearest is"},
		} {
			b.Run(fmt.Sprintf("%s/%d", kind.name, size), func(b *testing.B) {
				var answer string
				opts := Options{Stderr: io.Discard, Missed: func(string) {}}
				c := newSession(newRun(s, opts)).open(b.Context(), func(text string) error {
					answer = text
					return nil
				})
				for b.Loop() {
					c.take(kind.request)
				}
				if !strings.Contains(answer, kind.want) {
					b.Errorf("the answer is %q", answer)
				}
			})
		}
	}
}
