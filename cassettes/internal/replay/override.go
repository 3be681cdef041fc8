package replay

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
)

// The kinds of fault.
const (
	FaultError      = "error"
	FaultHang       = "hang"
	FaultDisconnect = "disconnect"
	FaultDelay      = "delay"
	FaultRateLimit  = "429"
)

const (
	anyTool           = "*"
	retryAfterSeconds = 1
	// codeRateLimited is the first of the codes that JSON-RPC leaves to servers.
	codeRateLimited = -32000
)

// Fault is a failure that is injected.
type Fault struct {
	Target, Kind string
	Delay        time.Duration
	Times        int
}

// Stub is an answer that takes the place of the cassette's.
type Stub struct{ Method, Name, Input, Text, Result, Error string }

// override is what faults and stubs do to one request. With only a delay, the cassette then answers.
type override struct {
	delay  time.Duration
	fault  string
	answer string
}

func (r *run) checkFaults() error {
	var errs []error
	for _, f := range r.opts.Faults {
		kinds := []string{FaultError, FaultHang, FaultDisconnect, FaultDelay, FaultRateLimit}
		switch {
		case !slices.Contains(kinds, f.Kind):
			errs = append(errs, fmt.Errorf("%s is no fault: the faults are %s", wire.Quote(f.Kind),
				strings.Join(kinds, ", ")))
		case f.Kind == FaultDelay && f.Delay <= 0:
			errs = append(errs, fmt.Errorf("the delay of %s needs a time, such as 2s", wire.Quote(f.Target)))
		case !r.knows(f.Target):
			errs = append(errs, fmt.Errorf("the fault of %s can never happen: the cassette has no such tool or "+
				"method%s", wire.Quote(f.Target), r.knownNames("tools/call")))
		}
	}
	return errors.Join(errs...)
}

// knows reports whether a client could ask for a tool or a method, so that a typing error fails no test silently.
func (r *run) knows(target string) bool {
	return target == anyTool || target == "ping" || r.opts.Live != nil && target != "" || r.tools[target].Exists() ||
		r.names["tools/call"][target] || r.names[target] != nil ||
		slices.ContainsFunc(r.opts.Stubs, func(s Stub) bool { return s.Name == target || s.method() == target })
}

func (s Stub) method() string { return cmp.Or(s.Method, "tools/call") }

func (s Stub) describe() string { return strings.TrimSpace(s.method() + " " + wire.Brief(s.Name)) }

func (r *run) checkStubs() error {
	var errs []error
	for i, s := range r.opts.Stubs {
		failure, problem := wire.JSON(s.Error), ""
		answers := slices.DeleteFunc([]string{s.Text, s.Result, s.Error}, func(text string) bool { return text == "" })
		switch {
		case len(answers) != 1:
			problem = "needs one of a text, a result and an error"
		case s.Text != "" && !slices.Contains(callMethods, s.method()):
			problem = "needs a result, since only a tool, a resource or a prompt answers with a text"
		case s.Input != "" && !wire.JSON(s.Input).Is(wire.Object), s.Result != "" && !wire.JSON(s.Result).Exists():
			problem = "has an input or a result that is no JSON object"
		case s.Error != "" && (!failure.Get("code").IsInteger() || !failure.Get("message").Is(wire.String)):
			problem = "has an error without a code and a message"
		default:
			continue
		}
		errs = append(errs, fmt.Errorf("stub %d, %s, %s", i+1, s.describe(), problem))
	}
	return errors.Join(errs...)
}

// override applies every delay that fits a request, then the first other fault, or else the first stub.
func (r *run) override(req request) (o override) {
	if !req.isSingle() || len(r.opts.Faults)+len(r.opts.Stubs) == 0 {
		return o
	}
	m := req.messages[0]
	r.tally.Lock()
	defer r.tally.Unlock()
	for i, f := range r.opts.Faults {
		fits := f.Target == m.Method || m.Method == "tools/call" && (f.Target == anyTool || f.Target == nameOf(m))
		switch {
		case !fits || f.Times > 0 && r.injected[i] >= f.Times:
		case f.Kind == FaultDelay:
			o.delay, r.injected[i] = o.delay+f.Delay, r.injected[i]+1
		case o.fault == "":
			o.fault, o.answer, r.injected[i] = f.Kind, injectedAnswer(f.Kind, m), r.injected[i]+1
		}
	}
	if at := slices.IndexFunc(r.opts.Stubs, func(s Stub) bool { return s.fits(m) }); at >= 0 && o.fault == "" {
		o.answer, r.stubbed[at] = r.opts.Stubs[at].answer(m), true
	}
	return o
}

func injectedAnswer(kind string, m wire.Message) string {
	const injected = "an injected error"
	switch {
	case kind == FaultRateLimit:
		return wire.Encode(failure(m.ID, codeRateLimited,
			fmt.Sprintf("429 Too Many Requests: retry after %d s (injected)", retryAfterSeconds)))
	case kind != FaultError:
		return ""
	case m.Method != "tools/call":
		return wire.Encode(failure(m.ID, spec.CodeInternal, injected))
	}
	return success(m, wire.Map{"isError": true, "content": []wire.Map{textContent(messagePrefix + injected)}})
}

func (s Stub) fits(m wire.Message) bool {
	given := m.Params
	if isCall(m) {
		given = given.Get("arguments")
	}
	return m.Method == s.method() && (s.Name == "" || s.Name == nameOf(m)) &&
		(s.Input == "" || contains(given, wire.JSON(s.Input)))
}

// contains reports whether a value has all the members of a wanted object, at any depth.
func contains(v, wanted wire.Value) bool {
	if !wanted.Is(wire.Object) {
		return v.Equal(wanted)
	}
	for name, member := range wanted.Members() {
		if !v.Has(name) || !contains(v.Get(name), member) {
			return false
		}
	}
	return v.Is(wire.Object) || !v.Exists()
}

func (s Stub) answer(m wire.Message) string {
	result := wire.Map{}
	switch {
	case s.Error != "":
		return wire.Encode(wire.Map{"jsonrpc": "2.0", "id": m.ID, "error": wire.JSON(s.Error)})
	case s.Result != "" && !wire.JSON(s.Result).Is(wire.Object):
		return wire.Encode(wire.Map{"jsonrpc": "2.0", "id": m.ID, "result": wire.JSON(s.Result)})
	case s.Result != "":
		for name, member := range wire.JSON(s.Result).Members() {
			result[name] = member
		}
	case m.Method == "resources/read":
		result["contents"] = []wire.Map{{"uri": nameOf(m), "text": s.Text}}
	case m.Method == "prompts/get":
		result["messages"] = []wire.Map{{"role": "user", "content": textContent(s.Text)}}
	default:
		result["content"] = []wire.Map{textContent(s.Text)}
	}
	return success(m, result)
}

func textContent(text string) wire.Map { return wire.Map{"type": "text", "text": text} }

// success answers a request with a result, and adds the members that its revision requires.
func success(m wire.Message, result wire.Map) string {
	required := wire.Map{}
	if era(m) != "" {
		required["resultType"] = "complete"
		if m.Method == "resources/read" || m.Method == "server/discover" || strings.HasSuffix(m.Method, "/list") {
			required["ttlMs"], required["cacheScope"] = 0, "private"
		}
	}
	for name, value := range required {
		if _, given := result[name]; !given {
			result[name] = value
		}
	}
	return wire.Encode(wire.Map{"jsonrpc": "2.0", "id": m.ID, "result": result})
}
