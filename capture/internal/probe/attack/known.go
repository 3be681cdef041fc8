package attack

import (
	"slices"
	"strings"

	"github.com/probetape/probetape/capture/internal/probe"
	"github.com/probetape/probetape/capture/internal/toolcall"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/toolname"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

const (
	// keyWords end the name of a parameter that picks one item out.
	keyWords toolname.Vocabulary = " id name key slug serial "
	// listWords name a tool that returns several items.
	listWords toolname.Vocabulary = " list all available "
	// maxLookups bounds the listing tools that one probe calls.
	maxLookups = 10
)

// knownValues finds arguments that get a call past a tool's own preconditions. A
// tool that knows no such device or project never looks at the rest of its input.
type knownValues struct {
	*probe.Session
	samples map[string]wire.Value // the arguments of a sample call that worked, by tool
	listed  map[string]wire.Value // the data that each listing tool returned
}

// eachWithKnownValues is toolcall.Each, with each tool's Known filled in.
func eachWithKnownValues(s *probe.Session, tools []toolcall.Tool, visit func(toolcall.Tool)) {
	k := knownValues{s, map[string]wire.Value{}, map[string]wire.Value{}}
	if s.Allows(evidence.EffectSample) && len(tools) > 0 {
		for _, c := range slices.Backward(view.New(s.Log.Evidence()).ToolCalls()) {
			if c.First.Probe == spec.ProbeSample && c.Worked() {
				k.samples[c.Name] = c.Arguments()
			}
		}
	}
	toolcall.Each(s, tools, func(t toolcall.Tool) {
		t.Known = k.of(t)
		visit(t)
	})
}

func (k knownValues) of(t toolcall.Tool) wire.Map {
	known, readOnly := wire.Map{}, toolname.LooksReadOnly(t.JSON)
	if sample := k.samples[t.Name]; sample.Exists() {
		for name, value := range sample.Members() {
			// Addresses stay the run's own, and so do the paths of a tool that may write.
			aimed := slices.ContainsFunc(t.Params(), func(p toolcall.Param) bool {
				return p.Within(name) && p.Kind != toolcall.Text && (!readOnly || !p.Kind.IsPath())
			})
			if !aimed && !strings.Contains(value.Raw(), evidence.Redacted) && !toolcall.NamesPortOrProcess(name) {
				known[name] = value
			}
		}
		return known
	}
	for _, name := range t.Schema().Get("required").Strings() {
		isText := slices.Contains(t.Params(), toolcall.Param{Pointer: wire.Pointer("", name), Kind: toolcall.Text})
		if noun := itemNoun(t, name); isText && noun != "" && (readOnly || k.onlyPicksPlace(t, name, noun)) {
			if value := k.lookUp(noun, name); value != "" {
				known[name] = value
			}
		}
	}
	return known
}

// itemNoun returns what a parameter names: "device" for device and deviceId, "note" for the id of get_note.
func itemNoun(t toolcall.Tool, param string) string {
	words := slices.DeleteFunc(toolname.Words(param), keyWords.Has)
	if len(words) == 0 {
		words = toolname.Words(t.Name)
	}
	if len(words) == 0 {
		return ""
	}
	return words[len(words)-1]
}

// onlyPicksPlace reports whether a real value says where a tool that may change
// data works, and not what it changes: most tools require it, this one is not
// named for it, and its name suggests no harm to what is there.
func (k knownValues) onlyPicksPlace(t toolcall.Tool, param, noun string) bool {
	const harms toolname.Vocabulary = " buy edit pay post publish replace reboot reset restart send set shutdown " +
		"stop transfer update "
	sharing := 0
	for _, other := range k.Catalog[spec.Tools] {
		if slices.Contains(other.Get("inputSchema", "required").Strings(), param) {
			sharing++
		}
	}
	return 2*sharing >= len(k.Catalog[spec.Tools]) && !toolname.Destroys(t.Name) &&
		!slices.ContainsFunc(toolname.Words(t.Name), func(word string) bool {
			return harms.Has(word) || toolname.Singular(word) == noun
		})
}

// lookUp returns the key of the first item that a read-only tool lists under a noun, or "".
func (k knownValues) lookUp(noun, param string) string {
	for _, t := range toolcall.ReadOnly(k.Session) {
		words := toolname.Words(t.Name)
		lists := slices.ContainsFunc(words, func(word string) bool {
			return toolname.Singular(word) == noun && (word != noun || slices.ContainsFunc(words, listWords.Has))
		})
		if !lists || t.Schema().Get("required").Len() > 0 {
			continue
		}
		if _, called := k.listed[t.Name]; !called && len(k.listed) < maxLookups {
			k.listed[t.Name] = k.list(t)
		}
		if key := firstKey(k.listed[t.Name], param); key != "" {
			return key
		}
	}
	return ""
}

func (k knownValues) list(t toolcall.Tool) wire.Value {
	arguments, ok := t.Arguments(k.Session, toolcall.Input{})
	if !ok {
		return wire.Value{}
	}
	result := toolcall.Call{Tool: t, Step: spec.StepLookup, Arguments: arguments}.Do(k.Session).Result
	if data := result.Get("structuredContent"); data.Exists() {
		return data
	}
	return wire.JSON(result.Get("content").Index(0).Get("text").Str())
}

// firstKey reads an array of items, which may be a member of the data.
func firstKey(data wire.Value, param string) string {
	for _, member := range data.Members() {
		if member.Is(wire.Array) && member.Len() > 0 {
			data = member
			break
		}
	}
	item, words := data.Index(0), append([]string{param}, toolname.Words(param)...)
	for _, key := range []wire.Value{item, item.Get(param), item.Get(words[len(words)-1]), item.Get("id"),
		item.Get("name")} {
		if key.Str() != "" {
			return key.Str()
		}
	}
	return ""
}
