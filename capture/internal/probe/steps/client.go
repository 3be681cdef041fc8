package steps

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/probetape/probetape/capture/internal/conn"
	"github.com/probetape/probetape/capture/internal/probe"
	"github.com/probetape/probetape/capture/internal/toolcall"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/scenario"
)

// Client makes steps on a session.
type Client struct {
	*probe.Session
	// Ask, if set, answers the server's requests that the step has no answer
	// for, or returns Missing. The time that it takes is not the server's.
	Ask func(method string, params wire.Value) wire.Value
	// Notified, if set, is told of the server's notifications as they come.
	Notified func(wire.Message)

	// stop is done when a step's answer is no longer to be waited for.
	stop context.Context
	// hold is as in toolcall.Call. A scenario has none, since it holds the run throughout.
	hold   func() (release func())
	values scenario.Values
	// redacted is set once redaction has changed an answer, and so perhaps a saved value.
	redacted bool
	// first is the step's first request, and told counts the messages since then that Notified has had.
	first *conn.Pending
	told  int
	// limit bounds the wait for each request of the step.
	limit time.Duration
	// answered counts the answers that the step or the user gave. asking is set while the user thinks.
	answered atomic.Int64
	asking   atomic.Bool
}

// Make makes one step by itself, as a sample call is made.
func (c *Client) Make(step evidence.Step, end *Ending) scenario.Answer {
	c.stop, c.hold, c.values = end.asked, end.hold, scenario.Values{Sandbox: c.Sandbox}
	answer := c.perform(step)
	end.hold()() // If the run is to end, it has from here on.
	return answer
}

// perform makes a step's attempts, and returns the last answer.
func (c *Client) perform(step evidence.Step) (answer scenario.Answer) {
	// A step that may take longer than the run's timeout has to be waited for.
	c.first, c.told, c.limit = nil, 0, max(c.Timeout, step.Expect.MaxTime)
	meta, unsubscribe := c.subscribe(scenario.Notifications(step))
	defer unsubscribe()
	defer c.SetAnswers(nil)
	target, arguments := c.values.Text(step.Target), c.values.JSON(scenario.Input(step))
	var tool toolcall.Tool
	if step.Action == evidence.ActionCall {
		tool = toolcall.Sampled(c.Session, target)
	}
	for attempt := 1; ; attempt++ {
		c.SetAnswers(c.answers(step))
		began := time.Now()
		reply := c.request(step.Action, target, tool, arguments, meta)
		answer = answerOf(reply)
		answer.Action, answer.Took, answer.Seen = step.Action, time.Since(began), c.seen()
		answer.Params = wire.JSON(wire.Encode(wire.Map{"uri": target, "arguments": arguments}))
		again := scenario.Again(step, attempt, answer, c.values)
		if again && c.values.Saved != nil && (c.Lost() || c.Conn.Broken() != nil) {
			return answer // Another process would not have the scenario's state.
		}
		if again && c.pause(step.Retry.Delay) {
			continue
		}
		if c.stop.Err() != nil && (again || !reply.Answered) {
			c.Note(spec.NoteInterrupted, "")
			return answer
		}
		break
	}
	if !answer.Unanswered() {
		c.awaitNotifications(step.Expect.Notifications)
	}
	// A server that fails and then exits has crashed, which only a further request shows.
	if answer.Failed() && !scenario.Stops(step, answer) && c.Conn.Transport == evidence.Stdio {
		c.Barrier()
	}
	c.noteRedacted(step, answer)
	return answer
}

func (c *Client) pause(d time.Duration) bool {
	select {
	case <-time.After(d):
		return c.stop.Err() == nil
	case <-c.stop.Done():
		return false
	}
}

// maxRounds bounds how often a read or a prompt is sent again with harmless input.
const maxRounds = 4

// request makes one attempt, and supplies the input that the server asks for.
func (c *Client) request(action evidence.Action, target string, tool toolcall.Tool, arguments wire.Value,
	meta wire.Map) conn.Reply {
	if action == evidence.ActionCall {
		call := toolcall.Call{Tool: tool, Arguments: wire.Map{}, Meta: meta, Timeout: c.limit, Waiter: c.wait,
			Pause: c.pause, Hold: c.hold}
		for name, value := range arguments.Members() {
			call.Arguments[name] = value
		}
		before := c.answered.Load()
		reply := call.Do(c.Session)
		for probe.NeedsInput(reply) && c.answered.Load() > before {
			before = c.answered.Load()
			reply = call.Finish(c.Session, reply)
		}
		return reply
	}
	params := wire.Map{"uri": target}
	if action == evidence.ActionPrompt {
		params = wire.Map{"name": target, "arguments": scenario.AsTexts(arguments)}
	}
	c.EnsureConnected()
	next, step := params, ""
	for round := 0; ; round++ {
		meta["progressToken"], next["_meta"] = c.Token(), meta
		call := c.Start(conn.Out{Step: step, Body: c.Encode(scenario.Methods[action], next)})
		c.wait(call, c.limit)
		reply := c.AwaitFor(call, 0)
		if !probe.NeedsInput(reply) || round >= maxRounds+int(c.answered.Load()) {
			return reply
		}
		next, step = c.WithInput(params, reply.Result), spec.StepInput
	}
}

// progressInterval is how often notifications are passed on during a wait.
const progressInterval = 50 * time.Millisecond

// wait returns when the answer has come, the server's time is up, or the step is to stop.
func (c *Client) wait(call *conn.Pending, limit time.Duration) {
	c.first = cmp.Or(c.first, call)
	defer c.tell()
	tick := time.NewTicker(progressInterval)
	defer tick.Stop()
	for inTime, before := false, int64(-1); !inTime && (c.asking.Load() || c.answered.Load() > before); {
		before = c.answered.Load()
		over := make(chan bool, 1)
		go func() {
			_, inTime := call.Wait(limit)
			over <- inTime
		}()
		for waiting := true; waiting; {
			select {
			case inTime = <-over:
				waiting = false
			case <-tick.C:
				c.tell()
			case <-c.stop.Done():
				return
			}
		}
	}
}

// seen returns the server's other messages since the step began.
func (c *Client) seen() []wire.Message {
	if c.first == nil {
		return nil
	}
	return c.first.Reply().Seen
}

func (c *Client) tell() {
	for seen := c.seen(); c.Notified != nil && c.told < len(seen); c.told++ {
		if seen[c.told].IsNotification() {
			c.Notified(seen[c.told])
		}
	}
}

// answers returns what answers the server's requests during one attempt.
func (c *Client) answers(step evidence.Step) probe.Answers {
	var mu sync.Mutex
	scripted := map[string][]wire.Value{}
	for method, texts := range scenario.Scripted(step) {
		for _, text := range texts {
			scripted[method] = append(scripted[method], c.values.JSON(text))
		}
	}
	return func(method string, params wire.Value) (result wire.Value) {
		mu.Lock()
		defer mu.Unlock()
		if left := scripted[method]; len(left) > 0 {
			result, scripted[method] = left[0], left[1:]
		} else if c.Ask != nil {
			c.asking.Store(true)
			defer c.asking.Store(false)
			result = c.Ask(method, params)
		}
		if result.Exists() {
			c.answered.Add(1)
		}
		return result
	}
}

func answerOf(reply conn.Reply) scenario.Answer {
	answer := scenario.Answer{Result: reply.Result, Error: reply.Error, HTTPStatus: reply.Status}
	switch {
	case reply.Answered:
	case reply.Ended:
		if answer.Trouble = cmp.Or(reply.Body, scenario.NoAnswer); reply.Err != nil {
			answer.Detail = reply.Err.Error()
		}
	default:
		answer.Trouble, answer.InTask = scenario.TimedOut, errors.Is(reply.Err, toolcall.ErrTaskGivenUp)
	}
	return answer
}

// noteRedacted keeps what redaction would destroy of the facts that the user asks about.
func (c *Client) noteRedacted(step evidence.Step, answer scenario.Answer) {
	assertions := scenario.Evaluate(answer, step.Expect, c.values)
	if until := step.Retry.Until; until != nil {
		assertions = slices.Concat(assertions, scenario.Evaluate(answer, *until, c.values))
	}
	facts := scenario.Note(assertions)
	if len(facts)+len(step.Save) == 0 {
		return
	}
	raw := answer.Result.Raw() + answer.Error.Raw() + answer.Trouble
	if c.redacted = c.redacted || c.Log.Redactor.Text(raw) != raw; c.redacted && len(facts) > 0 {
		c.Note(spec.NoteSnippets, wire.Encode(facts))
	}
}
