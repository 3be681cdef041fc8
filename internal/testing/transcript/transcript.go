package transcript

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/evidence"
)

// Transcript is what the lines describe.
type Transcript struct {
	Evidence *evidence.ProbeEvidence
	Policy   analyzers.Policy
}

type reader struct {
	Transcript
	pieces      map[string]string
	now         time.Duration
	conn        int
	probe, step string
	sends       []int // the Seq of each
	ref         int
}

// Read builds a transcript. pieces holds what its use lines may name.
func Read(text string, pieces map[string]string) (Transcript, error) {
	r := &reader{Transcript: Transcript{Evidence: &evidence.ProbeEvidence{}}, pieces: pieces}
	err := r.lines(text)
	ev := r.Evidence
	ev.Target.Transport = cmp.Or(ev.Target.Transport, evidence.Stdio)
	if slices.ContainsFunc(ev.Events, func(e evidence.Event) bool { return e.Kind == evidence.Receive }) {
		ev.Outcome = cmp.Or(ev.Outcome, evidence.Complete)
	}
	ev.Outcome = cmp.Or(ev.Outcome, evidence.Unreachable)
	return r.Transcript, err
}

var repetition = regexp.MustCompile(`<<(\d+)([*,])(.*?)>>`)

func expand(line string) string {
	return repetition.ReplaceAllStringFunc(strings.ReplaceAll(line, "{@", `{"jsonrpc":"2.0",`),
		func(match string) string {
			m := repetition.FindStringSubmatch(match)
			count, _ := strconv.Atoi(m[1]) // The pattern admits only digits.
			parts := make([]string, count)
			for i := range parts {
				parts[i] = strings.ReplaceAll(m[3], "%d", strconv.Itoa(i))
			}
			return strings.Join(parts, strings.Trim(m[2], "*"))
		})
}

func (r *reader) lines(text string) error {
	for line := range strings.Lines(text) {
		word, rest, _ := strings.Cut(strings.TrimSpace(expand(line)), " ")
		if err := r.line(word, rest); err != nil {
			return fmt.Errorf("%.80s: %w", strings.TrimSpace(line), err)
		}
	}
	return nil
}

var method = regexp.MustCompile(`^[A-Z]+!?$`)

func (r *reader) line(word, rest string) (err error) {
	first, second, _ := strings.Cut(rest, " ")
	status, _ := strconv.Atoi(word)
	switch kind := evidence.Kind(word); {
	case word == "" || word == "#":
	case word == ">" || word == ">!":
		r.send(rest, word == ">!")
	case word == "<":
		r.receive(rest)
	case method.MatchString(word):
		r.request(word, rest)
	case status != 0:
		r.respond(status, rest)
	case word == "bytes":
		r.add(evidence.Event{Kind: evidence.Receive, Ref: r.httpRef(), Data: data(rest, "")})
	case kind == evidence.Stderr:
		r.add(evidence.Event{Kind: kind, Data: data(rest, "\n")})
	case kind == evidence.Timeout:
		r.add(evidence.Event{Kind: kind, Ref: r.ref, Data: rest})
	case slices.Contains([]evidence.Kind{evidence.Exit, evidence.Kill, evidence.TLS}, kind):
		r.add(evidence.Event{Kind: kind, Data: rest})
	case slices.Contains([]evidence.Kind{evidence.End, evidence.Close, evidence.Failure, evidence.Limit}, kind):
		r.add(evidence.Event{Kind: kind, Ref: r.httpRef(), Data: rest})
	case kind == evidence.Note:
		r.add(evidence.Event{Kind: kind, Probe: r.probe, Step: first, Data: data(second, "")})
	case kind == evidence.Hit:
		url, body, _ := strings.Cut(second, " ")
		r.add(evidence.Event{Kind: kind, Data: body, HTTP: &evidence.HTTPHead{Method: first, URL: url}})
	case word == "sample":
		err = r.sample(rest)
	case word == "scenario":
		err = r.scenario(rest)
	case word == "take":
		err = r.take(rest)
	default:
		err = r.directive(word, rest)
	}
	return err
}

// directive takes a line that adds no event.
func (r *reader) directive(word, rest string) (err error) {
	ev := r.Evidence
	first, second, _ := strings.Cut(rest, " ")
	switch word {
	case "for":
		back, _ := strconv.Atoi(rest)
		if back < 1 || back > len(r.sends) {
			return errors.New("there is no such send")
		}
		r.ref = r.sends[len(r.sends)-back]
	case "probe":
		if r.probe, r.step = first, second; first != "" {
			r.ran(first, evidence.ProbeDone, "")
		}
	case "step":
		r.step = rest
	case "run":
		status, reason, _ := strings.Cut(second, " ")
		r.ran(first, evidence.ProbeStatus(status), reason)
	case "conn":
		revision, capabilities, _ := strings.Cut(second, " ")
		r.connect(evidence.Connection{Transport: evidence.Transport(first), Revision: revision,
			ClientCapabilities: capabilities})
	case "on":
		if r.conn, _ = strconv.Atoi(rest); r.conn < 1 || r.conn > len(ev.Connections) {
			return errors.New("there is no such connection")
		}
	case "+":
		var pause time.Duration
		pause, err = time.ParseDuration(rest)
		r.now += pause
	case "mark":
		latest := &ev.Events[len(ev.Events)-1]
		latest.Marks = append(latest.Marks, evidence.Mark{})
		err = decode(rest, &latest.Marks[len(latest.Marks)-1])
	case "evidence":
		err = decode(rest, ev)
	case "policy":
		err = decode(rest, &r.Policy)
	case "use":
		piece, known := r.pieces[first]
		if !known {
			return errors.New("there is no such piece")
		}
		err = r.lines(strings.ReplaceAll(piece, "$ARG", second))
	default:
		err = errors.New("unknown kind of line")
	}
	return err
}

func decode[T any](text string, into *T) error {
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.DisallowUnknownFields()
	return decoder.Decode(into)
}

// data returns the bytes that a line's text stands for.
func data(text, lineEnd string) string {
	if !strings.HasPrefix(text, `raw "`) {
		return text + lineEnd
	}
	exact, err := strconv.Unquote(strings.ReplaceAll(text[len("raw "):], `{"jsonrpc":"2.0",`, `{\"jsonrpc\":\"2.0\",`))
	if err != nil {
		panic(fmt.Sprintf("%.80s: %v", text, err))
	}
	return exact
}

func (r *reader) ran(probe string, status evidence.ProbeStatus, reason string) {
	run := evidence.ProbeRun{Probe: probe, Effect: evidence.EffectRead, Conn: r.conn, Status: status, Reason: reason}
	if !slices.Contains(r.Evidence.Probes, run) {
		r.Evidence.Probes = append(r.Evidence.Probes, run)
	}
}

func (r *reader) connect(c evidence.Connection) {
	ev := r.Evidence
	c.ID = len(ev.Connections) + 1
	r.conn, ev.Connections = c.ID, append(ev.Connections, c)
	if ev.Target.Transport = cmp.Or(ev.Target.Transport, c.Transport); c.Transport != evidence.Stdio {
		ev.Target.URL = cmp.Or(ev.Target.URL, "http://127.0.0.1:1/mcp")
	}
}

// current returns the connection that lines are on, and begins one if there is none.
func (r *reader) current(fallback evidence.Transport) evidence.Connection {
	if r.conn == 0 {
		r.connect(evidence.Connection{Transport: fallback})
	}
	return r.Evidence.Connections[r.conn-1]
}

func (r *reader) add(e evidence.Event) {
	e.Seq, e.At = len(r.Evidence.Events)+1, r.now
	if e.Kind != evidence.Hit {
		e.Conn = r.current(evidence.Stdio).ID
	}
	if e.Kind == evidence.Send {
		e.Probe, e.Step = r.probe, r.step
		r.ref, r.sends = e.Seq, append(r.sends, e.Seq)
	}
	r.Evidence.Events = append(r.Evidence.Events, e)
}
