package capture

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/probetape/probetape/capture/internal/probe"
	"github.com/probetape/probetape/capture/internal/probe/steps"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/redact"
	"github.com/probetape/probetape/internal/scenario"
)

// Request is one call, read or prompt for Send. Giving it is the consent to make it.
type Request struct {
	// Step is what to send. Without an Action, the whole catalog is listed and nothing is sent.
	Step evidence.Step
	// Prepare, if set, sees the catalog first and may change the step. Its error stops Send.
	Prepare func(Catalog, *evidence.Step) error
	// Ask, if set, returns the result for a request of the server that the step has
	// no answer for, or nil for a harmless one. It is called from another goroutine.
	Ask func(method string, params json.RawMessage) json.RawMessage
	// Notified, if set, is told of the server's notifications as they come.
	Notified func(method string, params json.RawMessage)
}

// Catalog holds the items of each listing that was asked for and served, under
// "tools", "resources", "resourceTemplates" and "prompts".
type Catalog map[string][]json.RawMessage

// Response is what a server answered. Unlike in evidence, nothing is removed from
// it but the target's own credentials.
type Response struct {
	Catalog Catalog
	// Result or Error is set when the server answered the step.
	Result, Error json.RawMessage
}

// exitTime is how long a process has to exit by itself after Send. Whether it does is for Run to find out.
const exitTime = 250 * time.Millisecond

// Send connects, makes one request, and closes. The evidence is as Run's, with no
// probes. The error also tells of a step that the server did not answer.
func Send(ctx context.Context, target Target, opts Options, r Request) (Response, *evidence.ProbeEvidence, error) {
	lists := map[evidence.Action][]spec.List{
		"": spec.Lists, evidence.ActionCall: {spec.Tools}, evidence.ActionPrompt: {spec.Prompts},
	}[r.Step.Action]
	opts.Samples, opts.Scenarios, opts.Consent = nil, nil, nil
	send := probe.Probe{ID: spec.ProbeSample, Phase: probe.Calls}
	if r.Step.Action != "" {
		send.Effect, opts.Consent = evidence.EffectSample, []evidence.Effect{evidence.EffectSample}
	}
	var response Response
	var stepErr error
	var end *steps.Ending
	send.Run = func(s *probe.Session) {
		response, stepErr = r.send(s, end, target.withoutCredentials)
		if s.Conn.Transport == evidence.Stdio {
			s.Conn.Close(exitTime)
		}
	}
	ev, err := drive(ctx, target, opts, func(run *probe.Run) (evidence.Outcome, error) {
		keepOwnFolders(run, []evidence.Step{r.Step})
		end = steps.PostponeEnd(run)
		return run.Only(append(opening(lists...), send)...)
	})
	if err == nil {
		err = stepErr
	}
	return response, ev, withSettings(err)
}

func (r Request) send(s *probe.Session, end *steps.Ending, clean func(wire.Value) json.RawMessage) (Response, error) {
	response := Response{Catalog: Catalog{}}
	for list, items := range s.Catalog {
		response.Catalog[list.Field] = []json.RawMessage{}
		for _, item := range items {
			response.Catalog[list.Field] = append(response.Catalog[list.Field], clean(item))
		}
	}
	if r.Step.Action == "" {
		return response, nil
	}
	if r.Prepare != nil {
		if err := r.Prepare(response.Catalog, &r.Step); err != nil {
			return response, err
		}
	}
	c := &steps.Client{Session: s}
	if r.Ask != nil {
		c.Ask = func(method string, params wire.Value) wire.Value {
			return wire.JSON(string(r.Ask(method, clean(params))))
		}
	}
	if r.Notified != nil {
		c.Notified = func(m wire.Message) { r.Notified(m.Method, clean(m.Params)) }
	}
	if r.Step.Action == evidence.ActionCall { // A sample call with the same input can then be judged by it.
		s.Note(spec.NoteSample, scenario.SampleKey(Sample{Tool: r.Step.Target, Input: r.Step.Input}))
	}
	answer := c.Make(r.Step, end)
	response.Result, response.Error = clean(answer.Result), clean(answer.Error)
	return response, unanswered(s, answer)
}

// unanswered returns the error for an answer that is neither a result nor an error of the server's.
func unanswered(s *probe.Session, a scenario.Answer) error {
	a.Trouble = s.Log.Redactor.Text(a.Trouble)
	switch locked := a.HTTPStatus == 401 || a.HTTPStatus == 403; {
	case s.Ctx.Err() != nil && a.Trouble != "":
		return context.Cause(s.Ctx)
	case a.HTTPStatus == 403 && demandedScope(s) != "":
		return fmt.Errorf("%w: the token lacks the scope %s: get one that has it, such as with %s", ErrDenied,
			wire.Quote(demandedScope(s)), evidence.SettingScope)
	case locked && len(s.Endpoint.Credential) > 0:
		return fmt.Errorf("%w: the server refused the credential for this request (HTTP %d)", ErrDenied, a.HTTPStatus)
	case locked:
		return fmt.Errorf("%w: the server wants a credential for this request: use "+
			string(evidence.SettingCredential), ErrDenied)
	case a.InTask:
		return fmt.Errorf("the task had not ended after %s ("+string(evidence.SettingTimeout)+")", s.Timeout)
	case a.Trouble == scenario.TimedOut:
		return fmt.Errorf("the server did not answer within %s ("+string(evidence.SettingTimeout)+")", s.Timeout)
	case a.Trouble != "" || a.Unanswered():
		return errors.New("the request got " + s.Log.Redactor.Text(a.Describe()))
	case spec.AsksForInput(a.Result):
		return errors.New("the server went on asking for input")
	}
	return nil
}

// shortestCredential keeps a value such as "1" from being removed wherever it stands.
const shortestCredential = 8

// withoutCredentials returns a value's JSON without the secrets that the target holds.
func (t Target) withoutCredentials(v wire.Value) json.RawMessage {
	if v.Kind() <= wire.Null {
		return nil
	}
	var secrets []string
	for _, values := range t.Credential {
		for _, value := range values {
			secrets = append(secrets, value[strings.LastIndex(value, " ")+1:])
		}
	}
	for _, entry := range slices.Concat(t.Env, t.Variables) {
		if name, value, _ := strings.Cut(entry, "="); redact.LooksSecret(name) {
			secrets = append(secrets, value)
		}
	}
	text := v.Raw()
	for _, secret := range secrets {
		if quoted := wire.Encode(secret); len(secret) >= shortestCredential {
			text = strings.ReplaceAll(text, quoted[1:len(quoted)-1], evidence.Redacted+redact.LabelCredential)
		}
	}
	if !json.Valid([]byte(text)) { // A secret of digits stood as a number.
		text = t.redactor().Text(v.Raw())
	}
	return json.RawMessage(text)
}
