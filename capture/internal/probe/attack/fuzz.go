package attack

import (
	"encoding/json"
	"hash/fnv"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/probetape/probetape/capture/internal/probe"
	"github.com/probetape/probetape/capture/internal/toolcall"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/schema"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/toolname"
	"github.com/probetape/probetape/internal/protocol/wire"
)

// Limits of fuzzing, beside those of any walk through the tools.
const (
	// casesPerStep bounds one tool's calls with each kind of bad input.
	casesPerStep = 4
	// oversized is past the usual buffers. Each such call stays in the cassette,
	// so a run makes few.
	oversized    = 128 << 10
	maxOversized = 20
)

// mutation is one change to good arguments.
type mutation struct {
	step, name string
	// value is JSON, and empty to leave the argument out.
	value string
}

var fuzz = probe.Probe{
	ID: spec.ProbeFuzz, Effect: evidence.EffectFuzz, Phase: probe.Intrusive, Capability: "tools", Once: true,
	Run: func(s *probe.Session) {
		tools := slices.DeleteFunc(slices.Concat(toolcall.ReadOnly(s), toolcall.Mutating(s)),
			func(t toolcall.Tool) bool {
				return t.Schema().Get("properties").Len() == 0
			})
		f := fuzzer{Session: s}
		eachWithKnownValues(s, tools, f.try)
	},
}

type fuzzer struct {
	*probe.Session
	large int
}

// try stops at a tool's first silence: each death costs a start, and each hang a timeout.
func (f *fuzzer) try(t toolcall.Tool) {
	if !toolname.LooksReadOnly(t.JSON) {
		t.Known = nil // With an argument left out, a change could reach more than was meant.
	}
	good, ok := t.Arguments(f.Session, toolcall.Input{})
	if !ok || !(toolcall.Call{Tool: t, Step: spec.StepControl, Arguments: good}).Do(f.Session).Answered {
		return
	}
	for _, m := range mutations(t) {
		if m.step == spec.StepOversized {
			if f.large++; f.large > maxOversized {
				return
			}
		}
		bad := maps.Clone(good)
		if bad[m.name] = json.RawMessage(m.value); m.value == "" {
			delete(bad, m.name)
		}
		reply := toolcall.Call{Tool: t, Step: m.step, Arguments: bad, Irregular: true}.Do(f.Session)
		// A server may also die just after it has answered.
		if !reply.Answered && reply.Status == 0 || !f.Barrier() {
			return
		}
	}
}

// mutations picks a tool's cases. Its name is the seed, so each run picks the same.
func mutations(t toolcall.Tool) []mutation {
	seed := fnv.New64a()
	seed.Write([]byte(t.Name))
	random := rand.New(rand.NewPCG(seed.Sum64(), 0))
	byStep := candidates(t)
	var picked []mutation
	for _, step := range []string{spec.StepMissing, spec.StepMistyped, spec.StepOdd, spec.StepOversized} {
		all, most := byStep[step], casesPerStep
		random.Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
		if step == spec.StepOversized {
			most = 1
		}
		picked = append(picked, all[:min(len(all), most)]...)
	}
	return picked
}

// Values by the type that a parameter has. No number is a process, a port or a
// long delay, and no text is code.
var (
	mistyped = map[string][]string{
		"string": {`2147483647`, `{"a":1}`, `null`}, "integer": {`"text"`, `{"a":1}`, `null`},
		"number":  {`"text"`, `{"a":1}`, `null`},
		"boolean": {`{"a":1}`}, "array": {`{"a":1}`, `null`}, "object": {`"text"`, `null`},
	}
	odd = map[string][]string{
		"string": {`""`, `"a\u0000b"`, `"%s ([{\\ 😀"`}, "array": {`[null]`},
	}
)

func candidates(t toolcall.Tool) map[string][]mutation {
	aimed := map[string]bool{}
	for _, p := range t.Params() {
		top, _, _ := strings.Cut(strings.TrimPrefix(p.Pointer, "/"), "/")
		aimed["/"+top] = aimed["/"+top] || p.Kind != toolcall.Text
	}
	required := map[string]bool{}
	for _, name := range t.Schema().Get("required").Strings() {
		required[name] = true
	}
	byStep, longText := map[string][]mutation{}, wire.Encode(strings.Repeat("A", oversized))
	for name, property := range t.Schema().Get("properties").Members() {
		add := func(step string, values ...string) {
			for _, value := range values {
				byStep[step] = append(byStep[step], mutation{step, name, value})
			}
		}
		kind := append(schema.Types(property), "")[0]
		if aimed[wire.Pointer("", name)] {
			// Any text or number could be taken for an address or a file, and the
			// lack of one for the default. An object is none of these.
			if required[name] && !property.Has("default") && kind != "object" {
				add(spec.StepMistyped, `{"a":1}`)
			}
			continue
		}
		if required[name] {
			add(spec.StepMissing, "")
		}
		add(spec.StepMistyped, mistyped[kind]...)
		add(spec.StepOdd, odd[kind]...)
		if kind == "string" {
			add(spec.StepOversized, longText)
		}
	}
	return byStep
}
