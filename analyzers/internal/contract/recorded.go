package contract

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/sample"
	"github.com/probetape/probetape/internal/view"
)

// Attempt is one try at a call, as a cassette has it.
type Attempt struct {
	sample.Answer
	view.Citation
	// last is the exchange that ended it, after any rounds of input or a task.
	last *view.Exchange
	// redacted holds the labels of what capture removed from the answer.
	redacted []string
}

// recording is one call in a cassette.
type recording struct {
	attempts []Attempt
	// snippets is the note on which texts the answer had before redaction.
	snippets wire.Value
}

// recordings returns the calls that the sample probe made, in order, by key.
func recordings(t *view.Traffic) map[string][]*recording {
	sent := map[int]*view.Exchange{}
	for _, call := range t.ToolCalls() {
		if call.First.Probe == spec.ProbeSample {
			sent[call.First.Seq] = call.Last
		}
	}
	byKey, current := map[string][]*recording{}, &recording{}
	for _, e := range t.Evidence.Events {
		note := e.Kind == evidence.Note && e.Probe == string(spec.ProbeSample)
		switch x := sent[e.Seq]; {
		case note && e.Step == spec.NoteSample:
			current = &recording{}
			byKey[e.Data] = append(byKey[e.Data], current)
		case note && e.Step == spec.NoteSnippets:
			current.snippets = wire.JSON(e.Data)
		case x != nil:
			current.attempts = append(current.attempts, attemptOf(t, x))
		}
	}
	return byKey
}

func attemptOf(t *view.Traffic, x *view.Exchange) Attempt {
	a := Attempt{Answer: sample.Answer{HTTPStatus: x.HTTP.Status}, Citation: x.Cite(), last: x}
	switch {
	case x.Timeout != nil:
		a.Trouble = sample.TimedOut // also if the answer came later
	case x.Answered():
		a.Result, a.Error = x.Reply.Result, x.Reply.Error
		for _, mark := range t.Event(x.Answers[0].Seq).Marks {
			a.redacted = append(a.redacted, mark.Label)
		}
		a.redacted = slices.Compact(slices.Sorted(slices.Values(a.redacted)))
	default:
		if a.Trouble = cmp.Or(x.HTTP.Body, sample.NoAnswer); strings.Contains(a.Trouble, evidence.Redacted) {
			a.redacted = []string{""}
		}
	}
	return a
}

// unfinished says why an attempt shows nothing of the tool, if that is so.
func (a Attempt) unfinished(ev *evidence.ProbeEvidence) string {
	switch {
	case a.last.Garbled != nil:
		return "the answer could not be read"
	case spec.AsksForInput(a.Result):
		return "the tool went on asking for input"
	case a.Trouble == sample.NoAnswer && a.HTTPStatus < 400 && (ev.Trimmed || ev.Outcome != evidence.Complete):
		return "the cassette ends before the answer"
	}
	return ""
}

// Describe puts the answer into a phrase.
func (a Attempt) Describe() string {
	var prefix string
	if a.HTTPStatus >= 400 {
		prefix = "HTTP " + strconv.Itoa(a.HTTPStatus) + " with "
	}
	said := strings.Join(a.Texts(), " ")
	if text := a.Result.Get("content").Index(0).Get("text"); text.Is(wire.String) {
		said = text.Str()
	}
	switch {
	case a.Error.Kind() > wire.Null:
		return prefix + "the error " + a.Error.String()
	case a.Trouble == sample.TimedOut:
		return "a timeout after " + wire.Brief(a.last.Timeout.Data)
	case a.Trouble == sample.NoAnswer:
		return prefix + sample.NoAnswer
	case a.Trouble != "":
		return prefix + "the body " + wire.Quote(a.Trouble)
	case a.Failed():
		return prefix + "the error result " + wire.Quote(said)
	}
	return "the result " + wire.Quote(said)
}
