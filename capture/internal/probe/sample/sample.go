// Package sample makes the tool calls that the user wrote down.
package sample

import (
	"cmp"
	"slices"
	"strings"

	"github.com/probetape/probetape/capture/internal/conn"
	"github.com/probetape/probetape/capture/internal/probe"
	"github.com/probetape/probetape/capture/internal/toolcall"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/sample"
)

// Probes returns the probe that makes the calls, if there are any to make.
func Probes(calls []evidence.Sample) []probe.Probe {
	pending := slices.DeleteFunc(slices.Clone(calls), func(c evidence.Sample) bool { return c.Unreviewed })
	if len(pending) == 0 {
		return nil
	}
	return []probe.Probe{{
		ID: spec.ProbeSample, Effect: evidence.EffectSample, Phase: probe.Calls, Once: true,
		// A call may change data, so none is repeated when the probe is cut short
		// and runs again in the other era.
		Run: func(s *probe.Session) {
			for ; len(pending) > 0; pending = pending[1:] {
				if s.Ctx.Err() != nil || !s.EnsureConnected() {
					s.Abort("the server was lost before the last sample call")
					return
				}
				perform(s, pending[0])
			}
		},
	}}
}

func perform(s *probe.Session, call evidence.Sample) {
	made := toolcall.Call{Tool: toolcall.Sampled(s, call.Tool), Arguments: wire.Map{}}
	quoted := wire.Encode(s.Sandbox)
	for name, value := range wire.JSON(strings.ReplaceAll(sample.Arguments(call).Raw(), "{sandbox}",
		quoted[1:len(quoted)-1])).Members() {
		made.Arguments[name] = value
	}
	s.Note(spec.NoteSample, sample.Key(call))
	for attempt := 1; ; attempt++ {
		answer := answerOf(made.Do(s))
		if !sample.Again(call.Retry, attempt, answer) || !s.Pause(call.Retry.Delay) {
			noteSnippets(s, call.Expect, answer)
			return
		}
	}
}

func answerOf(reply conn.Reply) sample.Answer {
	answer := sample.Answer{Result: reply.Result, Error: reply.Error, HTTPStatus: reply.Status}
	switch {
	case reply.Answered:
	case reply.Ended:
		answer.Trouble = cmp.Or(reply.Body, sample.NoAnswer)
	default:
		answer.Trouble = sample.TimedOut
	}
	return answer
}

// noteSnippets keeps what redaction would destroy: a leak check looks for the
// very texts that are removed.
func noteSnippets(s *probe.Session, expect evidence.Expect, answer sample.Answer) {
	snippets := slices.Concat(expect.Contains, expect.NotContains)
	raw := answer.Result.Raw() + answer.Error.Raw() + answer.Trouble
	if len(snippets) == 0 || s.Log.Redactor.Text(raw) == raw {
		return
	}
	has, found := answer.Finder(), wire.Map{}
	for _, snippet := range snippets {
		found[sample.SnippetKey(snippet)] = has(snippet)
	}
	s.Note(spec.NoteSnippets, wire.Encode(found))
}
