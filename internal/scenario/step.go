// Package scenario is the one model of the requests that a user writes down, and
// the one evaluator of their answers. Capture makes the requests and analysis
// judges them, so both must read a step and an answer in the same way.
package scenario

import (
	"cmp"
	"fmt"
	"hash/fnv"
	"slices"
	"strings"

	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/wire"
)

// Methods maps each action to its JSON-RPC method.
var Methods = map[evidence.Action]string{
	evidence.ActionCall: "tools/call", evidence.ActionRead: "resources/read", evidence.ActionPrompt: "prompts/get",
}

// The requests of a server that a step can script the answers to.
const (
	Elicitation = "elicitation/create"
	Sampling    = "sampling/createMessage"
)

// OfSample returns a sample call as a step. It has no saved values to use.
func OfSample(c evidence.Sample) evidence.Step {
	return evidence.Step{Action: evidence.ActionCall, Target: c.Tool, Name: c.Name, Input: c.Input,
		ExtraArguments: c.ExtraArguments, Answers: c.Answers, Retry: c.Retry, Expect: c.Expect, Place: c.Place}
}

// Input returns a step's arguments, which are an empty object unless some were given.
func Input(s evidence.Step) string { return cmp.Or(s.Input, "{}") }

// Scripted returns a step's answers by the method that they answer.
func Scripted(s evidence.Step) map[string][]string {
	return map[string][]string{Elicitation: s.Answers.Elicitation, Sampling: s.Answers.Sampling}
}

// Notifications returns all that a step expects.
func Notifications(s evidence.Step) []evidence.Notification {
	if s.Retry.Until == nil {
		return s.Expect.Notifications
	}
	return slices.Concat(s.Expect.Notifications, s.Retry.Until.Notifications)
}

// sent returns the texts that decide what is sent for a step. All but progress
// has to be subscribed to, so expecting another notification changes the requests.
func sent(s evidence.Step) []string {
	texts := []string{s.Target, wire.JSON(Input(s)).Canonical()}
	for _, answer := range slices.Concat(s.Answers.Elicitation, s.Answers.Sampling) {
		texts = append(texts, wire.JSON(answer).Canonical())
	}
	for _, n := range Notifications(s) {
		if n.Method != "notifications/progress" {
			texts = append(texts, n.Method+wire.JSON(n.Params).Get("uri").Str())
		}
	}
	return texts
}

// Needs returns the names of the saved values without which a step cannot be sent.
func Needs(s evidence.Step) []string { return References(strings.Join(sent(s), "\x00")) }

// SampleKey finds a sample call again in a cassette, where redaction and {sandbox}
// have changed its arguments. It depends on what is sent alone.
func SampleKey(c evidence.Sample) string { return Key(sent(OfSample(c))...) }

// StepKeys does the same for a scenario's steps and then its clean-up. A step's key
// also covers the steps before it, since they make the state that it meets.
func StepKeys(s evidence.Scenario) []string {
	var keys []string
	previous, origins := "", map[string]string{}
	for _, step := range slices.Concat(s.Steps, s.Cleanup) {
		texts := append([]string{previous, string(step.Action)}, sent(step)...)
		for _, name := range Needs(step) {
			texts = append(texts, origins[name])
		}
		previous = Key(texts...)
		keys = append(keys, previous)
		for _, save := range step.Save {
			origins[save.Name] = fmt.Sprint(previous, save)
		}
	}
	return keys
}

// Key stands for texts that may hold a secret. It is long enough to notice an
// edit, and too short to identify the secret.
func Key(texts ...string) string {
	h := fnv.New32a()
	h.Write([]byte(strings.Join(texts, "\x00")))
	return fmt.Sprintf("%06x", (h.Sum32()>>24^h.Sum32())&0xffffff)
}

// MaxAttempts bounds Retry.Attempts.
const MaxAttempts = 100

// synonyms widens the two kinds of failure that have no single spelling.
var synonyms = map[string][]string{
	"timeout":    {"timed out", "timedout", "deadline exceeded"},
	"rate limit": {"rate_limit", "rate-limit", "ratelimit", "too many requests"},
}

// Again reports whether the answer to an attempt, counted from 1, calls for another.
func Again(s evidence.Step, attempt int, a Answer, values Values) bool {
	switch r := s.Retry; {
	case attempt >= min(r.Attempts, MaxAttempts):
		return false
	case r.Until != nil:
		until := *r.Until
		until.Status = cmp.Or(until.Status, s.Expect.Status, evidence.SamplePass)
		return slices.ContainsFunc(Evaluate(a, until, values), func(x Assertion) bool { return x.Verdict != Holds })
	case !a.Failed():
		return false
	}
	on := s.Retry.On
	if on == nil {
		on = []string{"429", "500", "502", "503", "504", "rate limit", "timeout"}
	}
	var codes []string
	for _, code := range on {
		codes = append(append(codes, code), synonyms[strings.ToLower(code)]...)
	}
	return carries(a.reason(), codes...)
}

// Stops reports whether an answer ends its scenario: later steps may change data
// that this one was to create or protect.
func Stops(s evidence.Step, a Answer) bool {
	status := cmp.Or(s.Expect.Status, cmp.Or(s.Retry.Until, &evidence.Expect{}).Status, evidence.SamplePass)
	return a.Unanswered() || a.Failed() && status == evidence.SamplePass
}

// ModelAnswer returns the result of a sampling request that is answered with a text.
func ModelAnswer(text string) string {
	return wire.Encode(wire.Map{"role": "assistant", "model": "scripted", "stopReason": "endTurn",
		"content": wire.Map{"type": "text", "text": text}})
}

// Steps returns all steps of some sample calls and scenarios.
func Steps(samples []evidence.Sample, scenarios []evidence.Scenario) []evidence.Step {
	var all []evidence.Step
	for _, call := range samples {
		all = append(all, OfSample(call))
	}
	for _, one := range scenarios {
		all = slices.Concat(all, one.Steps, one.Cleanup)
	}
	return all
}

// Calls reports whether a step of any of the scenarios calls a tool.
func Calls(scenarios []evidence.Scenario, tool string) bool {
	return slices.ContainsFunc(Steps(nil, scenarios), func(step evidence.Step) bool {
		return step.Action == evidence.ActionCall && step.Target == tool
	})
}
