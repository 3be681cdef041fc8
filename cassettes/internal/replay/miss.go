package replay

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
)

const (
	messagePrefix = "probetape replay: "
	// maxCompared is how many recordings on each side of a miss, in sorted order, are compared with it.
	maxCompared = 100
	// maxNamed is how many differences or names a message lists.
	maxNamed = 5
)

// unrecorded answers a request that is not on the cassette. It returns nothing for what needs no answer.
func (r *run) unrecorded(req request) string {
	var answers []wire.Value
	for _, m := range req.messages {
		code, reason := spec.CodeInvalidParams, ""
		switch {
		case !m.JSON.Exists():
			code, reason = spec.CodeParse, "what the client sent is not JSON"
		case m.IsNotification(), m.IsResponse():
			continue
		case !m.IsRequest():
			code, reason = spec.CodeInvalidRequest, "what the client sent is no JSON-RPC message"
		case m.Method == "ping":
			answers = append(answers, wire.JSON(success(m, wire.Map{})))
			continue
		default:
			// By this code a client that tries the other era first knows to fall back.
			if !r.methods[m.Method+era(m)] {
				code = spec.CodeMethodNotFound
			}
			reason = r.explainMiss(r.withoutSecrets(m))
		}
		if !r.triesOtherEra(m) {
			r.noteMiss(reason)
		}
		answers = append(answers, wire.JSON(wire.Encode(failure(m.ID, code, reason))))
	}
	switch {
	case answers == nil:
		return ""
	case wire.JSON(req.text).Is(wire.Array) && req.expectsAnswer():
		return wire.Encode(answers)
	}
	return answers[0].Raw()
}

func (r *run) withoutSecrets(m wire.Message) wire.Message {
	return wire.ReadMessage(wire.JSON(r.redactor.Text(m.JSON.Raw())))
}

// triesOtherEra reports whether a client only asks if the server is modern, which the recorded one was not.
func (s *script) triesOtherEra(m wire.Message) bool {
	return m.Method == "server/discover" && !s.servesModern && !s.isEmpty()
}

func failure(id wire.Value, code int, reason string) wire.Map {
	return wire.Map{"jsonrpc": "2.0", "id": id, "error": wire.Map{"code": code, "message": messagePrefix + reason}}
}

func (r *run) explainMiss(m wire.Message) string {
	if r.opts.Ordered && isCall(m) {
		return r.outOfOrder(m)
	}
	reason := "the cassette has no recording of " + describe(m)
	switch near, differences := r.nearest(m); {
	case near != nil:
		return fmt.Sprintf("%s; the nearest is event %d%s", reason, near.Seq, where(differences))
	case nameOf(m) != "":
		return reason + r.knownNames(m.Method)
	}
	return reason
}

// knownNames lists what the cassette has requests of a method for, to end a sentence with.
func (s *script) knownNames(method string) string {
	if len(s.names[method]) == 0 {
		return ""
	}
	return fmt.Sprintf("; it has %s for %s", method, listed(slices.Sorted(maps.Keys(s.names[method])), wire.Quote))
}

func listed(all []string, write func(string) string) string {
	var shown []string
	for _, one := range all[:min(len(all), maxNamed)] {
		shown = append(shown, write(one))
	}
	if more := len(all) - maxNamed; more > 0 {
		shown = append(shown, fmt.Sprintf("and %d more", more))
	}
	return strings.Join(shown, ", ")
}

func where(differences []string) string {
	if len(differences) == 0 {
		return ""
	}
	return ", where " + listed(differences, strings.Clone)
}

// nearest returns the recording of the same method and name that differs in the fewest places.
func (s *script) nearest(m wire.Message) (near *recording, differences []string) {
	at, _ := slices.BinarySearch(s.identities, messageIdentity(m))
	for _, identity := range s.identities[max(0, at-maxCompared):min(len(s.identities), at+maxCompared)] {
		r := s.queues[key{tier: sameIdentity, identity: identity}].recordings[0]
		if r.Method != m.Method || nameOf(r.Request) != nameOf(m) || r.Irregular {
			continue
		}
		if found := s.differences(m, r); near == nil || len(found) < len(differences) ||
			len(found) == len(differences) && r.Seq < near.Seq {
			near, differences = r, found
		}
	}
	return near, differences
}

// differences says what a recorded request has in place of a live one's arguments, other params and revision.
func (s *script) differences(live wire.Message, r *recording) []string {
	recorded := r.Request
	others := func(m wire.Message) wire.Value {
		if !m.Params.Is(wire.Object) {
			return wire.JSON("{}")
		}
		return wire.JSON("{" + without(m.Params, "_meta", "name", "uri", "arguments") + "}")
	}
	var all []string
	if !s.matchName || nameOf(live) == "" {
		all = slices.Concat(compare("$", s.arguments(live), s.arguments(recorded)),
			compare("params", others(live), others(recorded)))
	}
	if era(live) != era(recorded) && (era(live) != "" || !slices.Contains(s.calls, r) || !s.servesEarlierEra(r)) {
		revision := "2025-11-25 or earlier"
		if era(recorded) != "" {
			revision = wire.Brief(era(recorded)[1:])
		}
		all = append(all, "the revision is "+revision)
	}
	return all
}

var plainName = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[A-Za-z_]\w*$`) })

// compare names each place where two values differ, as a JSONPath.
func compare(path string, live, recorded wire.Value) (all []string) {
	switch {
	case live.Is(wire.Object) && recorded.Is(wire.Object):
		sides := map[string][2]wire.Value{}
		for name, member := range live.Members() {
			sides[name] = [2]wire.Value{member}
		}
		for name, member := range recorded.Members() {
			sides[name] = [2]wire.Value{sides[name][0], member}
		}
		for _, name := range slices.Sorted(maps.Keys(sides)) {
			step := "[" + wire.Quote(name) + "]"
			if plainName().MatchString(name) {
				step = "." + wire.Brief(name)
			}
			all = append(all, compare(path+step, sides[name][0], sides[name][1])...)
		}
	case live.Is(wire.Array) && recorded.Is(wire.Array) && live.Len() == recorded.Len():
		var items []wire.Value
		for _, item := range recorded.Items() {
			items = append(items, item)
		}
		for i, item := range live.Items() {
			all = append(all, compare(fmt.Sprintf("%s[%d]", path, i), item, items[i])...)
		}
	case !recorded.Exists():
		all = []string{path + " is absent"}
	case !live.Exists():
		all = []string{fmt.Sprintf("%s is given as %s", path, wire.Brief(recorded.Raw()))}
	case !live.Equal(recorded):
		all = []string{fmt.Sprintf("%s is %s and not %s", path, wire.Brief(recorded.Raw()), wire.Brief(live.Raw()))}
	}
	return all
}
