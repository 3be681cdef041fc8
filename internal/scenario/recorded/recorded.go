// Package recorded finds the calls, reads and prompts in a cassette, as the attempts
// at steps that they were or could be.
package recorded

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/scenario"
	"github.com/probetape/probetape/internal/view"
)

// Attempt is one request, followed through its rounds of input or its task.
type Attempt struct {
	scenario.Answer
	// First began it, and Last has the outcome.
	First, Last *view.Exchange
}

// Cite points at the outcome.
func (a Attempt) Cite() view.Citation { return a.Last.Cite() }

// Target returns the tool's name, the resource's URI or the prompt's name.
func (a Attempt) Target() string {
	if a.Action == evidence.ActionRead {
		return a.Params.Get("uri").Str()
	}
	return a.Params.Get("name").Str()
}

// Attempts returns the regular requests of the given probes, in order. Those of
// a recorded client have the probe "".
func Attempts(t *view.Traffic, probes ...spec.Probe) []Attempt {
	var all []Attempt
	for _, call := range t.ToolCalls() {
		if slices.Contains(probes, call.First.Probe) && !call.First.Irregular {
			a := attempt(t, evidence.ActionCall, call.First, call.Last)
			if why := call.Unfinished(); why != "" {
				a.Result, a.Trouble, a.Detail = wire.Value{}, scenario.NoAnswer, why
			}
			all = append(all, a)
		}
	}
	for _, action := range []evidence.Action{evidence.ActionRead, evidence.ActionPrompt} {
		latest := -1
		for _, x := range t.Exchanges {
			switch {
			case x.Method != scenario.Methods[action] || x.Irregular || !slices.Contains(probes, x.Probe):
			case x.IsRetry() && latest >= 0 && all[latest].Last.AsksForInput():
				all[latest] = attempt(t, action, all[latest].First, x)
			default:
				latest, all = len(all), append(all, attempt(t, action, x, x))
			}
		}
	}
	slices.SortStableFunc(all, func(a, b Attempt) int { return a.First.Seq - b.First.Seq })
	return all
}

func attempt(t *view.Traffic, action evidence.Action, first, last *view.Exchange) Attempt {
	a := scenario.Answer{Action: action, Params: first.Request.Params, HTTPStatus: last.HTTP.Status}
	switch {
	case last.Timeout != nil:
		a.Trouble, a.Detail = scenario.TimedOut, last.Timeout.Data // also if the answer came later
	case last.Answered():
		answer := t.Event(last.Answers[0].Seq)
		a.Result, a.Error, a.Took = last.Reply.Result, last.Reply.Error, answer.At-first.Send.At
		labels := map[string]bool{}
		for _, mark := range answer.Marks {
			labels[mark.Label] = true
		}
		a.Redacted = slices.Sorted(maps.Keys(labels))
	default:
		if a.Trouble = cmp.Or(last.HTTP.Body, scenario.NoAnswer); strings.Contains(a.Trouble, evidence.Redacted) {
			a.Redacted = []string{""}
		}
		if last.HTTP.Response != nil {
			a.Took = last.HTTP.Response.At - first.Send.At
		}
		if last.Conn.Ending.Died {
			a.Detail = "the server " + last.Conn.Ending.How()
		} else if end := last.HTTP.End; end != nil && end.Kind == evidence.Failure {
			a.Detail = end.Data
		}
	}
	return Attempt{a, first, last}
}

// Step is a sample call or a scenario's step, as capture made it.
type Step struct {
	// Key is its scenario.SampleKey, or its entry of scenario.StepKeys.
	Key      string
	Attempts []Attempt
	// Interrupted is set when the run ended before the step did.
	Interrupted bool
	// Asked counts the server's requests during the last attempt, by method.
	Asked map[string]int

	noted      wire.Value
	begin, end int
}

// Last returns the attempt that is judged.
func (s *Step) Last() Attempt { return s.Attempts[len(s.Attempts)-1] }

// Scenario is the steps and clean-up that capture made of one scenario.
type Scenario struct {
	// Key is the scenario.Key of its name.
	Key   string
	Steps []*Step
}

// Steps returns what capture made of the user's samples and scenarios, in order.
// Each step has an attempt at least.
func Steps(t *view.Traffic) (samples []*Step, scenarios []*Scenario) {
	var all []*Step
	current := &Step{}
	for _, e := range t.Evidence.Events {
		ours := e.Probe == string(spec.ProbeSample) || e.Probe == string(spec.ProbeScenario)
		switch {
		case e.Kind == evidence.Send && e.Probe != "" && e.Probe != string(spec.ProbeHandshake) && !ours:
			current.end = min(current.end, e.Seq)
		case e.Kind != evidence.Note || !ours:
		case e.Step == spec.NoteScenario:
			scenarios = append(scenarios, &Scenario{Key: e.Data})
		case e.Step == spec.NoteSample, e.Step == spec.NoteStep && len(scenarios) > 0:
			current.end = min(current.end, e.Seq)
			current = &Step{Key: e.Data, begin: e.Seq, end: math.MaxInt}
			if all = append(all, current); e.Step == spec.NoteSample {
				samples = append(samples, current)
			} else {
				latest := scenarios[len(scenarios)-1]
				latest.Steps = append(latest.Steps, current)
			}
		case e.Step == spec.NoteSnippets:
			current.noted = wire.JSON(e.Data)
		case e.Step == spec.NoteInterrupted:
			current.Interrupted = true
		}
	}
	for _, a := range Attempts(t, spec.ProbeSample, spec.ProbeScenario) {
		if next, _ := slices.BinarySearchFunc(all, a.First.Seq, func(s *Step, seq int) int {
			return s.begin - seq
		}); next > 0 {
			all[next-1].Attempts = append(all[next-1].Attempts, a)
		}
	}
	unsent := func(s *Step) bool { return len(s.Attempts) == 0 }
	for _, s := range slices.DeleteFunc(all, unsent) {
		s.observe()
	}
	for _, s := range scenarios {
		s.Steps = slices.DeleteFunc(s.Steps, unsent)
	}
	return slices.DeleteFunc(samples, unsent), scenarios
}

// observe adds what else the server sent during the step.
func (s *Step) observe() {
	last := &s.Attempts[len(s.Attempts)-1]
	last.Noted, s.Asked = s.noted, map[string]int{}
	for _, m := range between(last.Last.Conn, s.Attempts[0].First.Seq, s.end) {
		if m.IsNotification() {
			last.Seen = append(last.Seen, m.Message)
		}
	}
	for _, request := range last.Requests() {
		s.Asked[request.Method]++
	}
}

// between returns the server's messages from one event to before another.
func between(c *view.Conn, from, to int) []*view.Message {
	index := func(seq int) int {
		at, _ := slices.BinarySearchFunc(c.Messages, seq, func(m *view.Message, seq int) int {
			return cmp.Compare(m.Seq, seq)
		})
		return at
	}
	return c.Messages[index(from):index(max(from, to))]
}

// Request is something that the server asked of the client.
type Request struct {
	Method string
	// Result is what the client answered, or Missing.
	Result wire.Value
}

// Requests returns what the server asked during an attempt, in either era's way.
func (a Attempt) Requests() []Request {
	var all []Request
	end := math.MaxInt
	if a.Last.Answered() {
		end = a.Last.Answers[0].Seq
	}
	for _, m := range between(a.Last.Conn, a.First.Seq, end) {
		if m.IsRequest() {
			all = append(all, Request{m.Method, cmp.Or(m.Response, &view.Exchange{}).Request.Result})
		}
	}
	c, asked, task := a.First.Conn, wire.Value{}, wire.Value{}
	for _, x := range c.Exchanges[c.SentBefore(a.First.Seq):c.SentBefore(a.Last.Seq+1)] {
		responses := x.Request.Params.Get("inputResponses")
		if x.Method != a.First.Method && (!task.Exists() || !x.Request.Params.Get("taskId").Equal(task)) {
			continue
		}
		for key, request := range asked.Members() {
			// A task repeats its open requests on each poll, and may be answered in parts.
			if x.Method == a.First.Method || responses.Has(key) {
				all = append(all, Request{request.Get("method").Str(), responses.Get(key)})
			}
		}
		if x.Method != "tasks/update" {
			asked = x.Reply.Result.Get("inputRequests")
		}
		if x.GotTask() && !task.Exists() {
			task = x.Reply.Result.Get("taskId")
		}
	}
	return all
}
