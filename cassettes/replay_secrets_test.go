package cassettes

import (
	"fmt"
	"strings"
	"testing"

	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/redact"
)

func TestReplayMatchesRequestsWhoseSecretsWereRemoved(t *testing.T) {
	call := func(id int, arguments string) string {
		return fmt.Sprintf(`{"jsonrpc":"2.0","id":%d,"method":"tools/call","params":{"name":"t","arguments":%s}}`+"\n",
			id, arguments)
	}
	recorded := []string{
		`{"password":"wrong","user":"a"}`, `{"password":"correct \"horse\"","user":"a"}`,
		`{"otp":123456,"pin":4711,"text":"use given-12345 at https://a.test/?sig=abc123&b=1","token":"abc"}`,
	}
	r := redact.New()
	r.Variable("API_KEY", "given-12345")
	ev := &evidence.ProbeEvidence{Recorded: true, Target: evidence.Target{Transport: evidence.Stdio},
		Connections: []evidence.Connection{{ID: 1, Transport: evidence.Stdio}}}
	for i, arguments := range recorded {
		ev.Events = append(ev.Events,
			r.Event(evidence.Event{Seq: 2*i + 1, Conn: 1, Kind: evidence.Send, Data: call(i, arguments)}),
			evidence.Event{Seq: 2*i + 2, Conn: 1, Kind: evidence.Receive,
				Data: fmt.Sprintf(`{"jsonrpc":"2.0","id":%d,"result":{"n":%[1]d}}`+"\n", i)})
	}
	live := []struct{ arguments, want string }{
		{recorded[2], "2"}, {`{"password":"wrong","user":"b"}`, ""}, {`{"password":"x","q":"y","user":"a"}`, ""},
		{recorded[0], "0"}, {recorded[1], "1"}, {recorded[0], "0"}, {`{"password":"third-1","user":"a"}`, ""},
	}
	var in, out, misses strings.Builder
	for i, step := range live {
		in.WriteString(call(i, step.arguments))
	}
	if _, err := Replay(t.Context(), ev, ReplayOptions{Stdin: strings.NewReader(in.String()), Stdout: &out,
		OnMiss: func(reason string) { misses.WriteString(reason) }}); err != nil {
		t.Fatal(err)
	}
	if strings.Count(out.String(), "\n") != len(live) || strings.Contains(misses.String(), "third-1") {
		t.Fatalf("the answers are %s, and the misses %s", &out, &misses)
	}
	for line := range strings.Lines(out.String()) {
		id, _ := wire.JSON(line).Get("id").Int()
		if got := wire.JSON(line).Get("result", "n").Raw(); got != live[id].want {
			t.Errorf("%s got %s", live[id].arguments, line)
		}
	}
}
