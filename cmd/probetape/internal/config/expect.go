package config

import (
	"maps"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/schema"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/scenario"
)

// stepReader reads the keys that sample calls and the steps of scenarios share.
type stepReader struct {
	// values has a stand-in for each value that earlier steps save, so that a path
	// or a pattern which uses one can be checked.
	values scenario.Values
}

func (r stepReader) fields(s *evidence.Step) fields {
	return fields{
		"name": func(n node) { s.Name = n.text() },
		"input": func(n node) {
			if n.members(func(string, node) {}) {
				s.Input = n.json()
			}
		},
		"extraArguments": func(n node) { s.ExtraArguments = n.flag() },
		"answers":        func(n node) { n.object(answerFields(&s.Answers)) },
		"retry": func(n node) {
			if n.object(r.retryFields(&s.Retry)) && n.Get("attempts").Kind() <= wire.Null {
				n.fail(`needs "attempts"`)
			}
		},
		"expect": func(n node) { r.readExpect(n, &s.Expect) },
	}
}

func (r stepReader) retryFields(retry *evidence.Retry) fields {
	return fields{
		"attempts": func(n node) { retry.Attempts = n.integer(1, scenario.MaxAttempts) },
		"delayMs":  func(n node) { retry.Delay = time.Duration(n.integer(0, maxMillis)) * time.Millisecond },
		"retryOn":  func(n node) { retry.On = n.texts() },
		"until": func(n node) {
			retry.Until = &evidence.Expect{}
			if r.readExpect(n, retry.Until); retry.Until.Snapshot != nil {
				n.fail(`a snapshot goes under "expect"`)
			}
		},
	}
}

func (r stepReader) readExpect(n node, e *evidence.Expect) {
	e.Places = map[string]string{}
	known := r.expectFields(e)
	n.object(known)
	for key, member := range n.Members() {
		if known[key] == nil {
			continue
		}
		e.Places[key] = n.child(key, member).place()
		// An assertion with nothing in it, as after a wrong indentation, would always hold.
		if _, isPredicate := scenario.Predicates[evidence.Predicate(key)]; isPredicate && member.Len() == 0 &&
			(member.Is(wire.Null) || member.Is(wire.Object) || member.Is(wire.Array) && key == "exists") {
			n.child(key, member).fail("needs at least one path, such as $.id")
		} else if member.Is(wire.Null) && r.values.Saved != nil { // In a sample call, it counts as absent.
			n.child(key, member).fail("is empty")
		}
	}
}

func (r stepReader) expectFields(e *evidence.Expect) fields {
	known := fields{
		"status": func(n node) {
			e.Status = evidence.SampleStatus(n.oneOf(string(evidence.SamplePass), string(evidence.SampleWarn),
				string(evidence.SampleFail)))
		},
		"requiredFields": func(n node) { e.RequiredFields = n.texts() },
		"maxRows":        func(n node) { e.MaxRows = new(n.integer(0, math.MaxInt32)) },
		"errorCode":      func(n node) { e.ErrorCode = n.text() },
		"contains":       func(n node) { e.Contains = n.texts() },
		"notContains":    func(n node) { e.NotContains = n.texts() },
		"not_error_code": func(n node) { e.WarnCodes = n.texts() },
		"jsonSchema": func(n node) {
			e.Schema = n.json()
			if fit := schema.Validate(r.values.JSON(e.Schema), wire.JSON("null")); fit.Outcome == schema.Undecided {
				n.fail("not a usable JSON Schema: %s", fit.Reason)
			}
		},
		"maxMs":         func(n node) { e.MaxTime = time.Duration(n.integer(1, maxMillis)) * time.Millisecond },
		"notifications": func(n node) { e.Notifications = list(n, readNotification) },
		"snapshot":      func(n node) { e.Snapshot = readSnapshot(n) },
	}
	for predicate := range scenario.Predicates {
		known[string(predicate)] = func(n node) { r.readChecks(n, predicate, e) }
	}
	return known
}

func (r stepReader) readChecks(n node, predicate evidence.Predicate, e *evidence.Expect) {
	add := func(path string, at node, operand string) {
		r.checkPath(at, path)
		e.Checks = append(e.Checks, evidence.Check{Predicate: predicate, Path: path, Value: operand})
		e.Places[string(predicate)+" "+path] = at.place()
	}
	if predicate == evidence.Exists && n.Is(wire.Array) {
		list(n, func(n node) node {
			add(n.text(), n, "true")
			return n
		})
		return
	}
	n.members(func(path string, operand node) { add(path, operand, r.readOperand(operand, predicate)) })
}

func (r stepReader) readOperand(n node, predicate evidence.Predicate) string {
	isSaved := len(scenario.References(n.Str())) > 0 && r.values.Saved != nil
	switch predicate {
	case evidence.Equals, evidence.NotEquals:
	case evidence.Matches:
		return wire.Encode(r.pattern(n))
	case evidence.Exists:
		n.flag()
	case evidence.HasType:
		if n.Is(wire.Null) { // YAML reads the type name null as the value.
			return `"null"`
		}
		return wire.Encode(n.oneOf("string", "number", "integer", "boolean", "array", "object", "null"))
	case evidence.HasLength:
		if !isSaved {
			return wire.Encode(n.integer(0, math.MaxInt32))
		}
	default:
		if !n.Is(wire.Number) && !isSaved {
			n.mustBe("a number")
		}
	}
	return n.json()
}

func (r stepReader) checkPath(n node, path string) string {
	if _, err := r.values.Select(path, wire.Value{}); err != nil {
		n.fail("%v", err)
	}
	return path
}

func (r stepReader) pattern(n node) string {
	text := n.text()
	if _, err := r.values.Pattern(text); err != nil {
		n.fail("not a regular expression: %v", err)
	}
	return text
}

func readNotification(n node) evidence.Notification {
	var notification evidence.Notification
	if !n.Is(wire.Object) {
		notification.Method = n.text()
	} else if n.object(notificationFields(&notification)); n.Get("method").Kind() <= wire.Null {
		n.fail(`needs a "method"`)
	}
	const prefix = "notifications/"
	if notification.Method != "" && !strings.HasPrefix(notification.Method, prefix) {
		notification.Method = prefix + notification.Method
	}
	if notification.Method == prefix+"resources/updated" && !n.Get("params", "uri").Is(wire.String) {
		n.fail("needs params.uri, the resource to subscribe to")
	}
	return notification
}

func notificationFields(notification *evidence.Notification) fields {
	return fields{
		"method": func(n node) { notification.Method = n.text() },
		"params": func(n node) {
			if n.members(func(string, node) {}) {
				notification.Params = n.json()
			}
		},
	}
}

func answerFields(a *evidence.Answers) fields {
	return fields{
		"elicitation": func(n node) { a.Elicitation = oneOrList(n, readElicitation) },
		"sampling":    func(n node) { a.Sampling = oneOrList(n, readSampling) },
	}
}

func oneOrList[T any](n node, read func(node) T) []T {
	if n.Is(wire.Array) {
		return list(n, read)
	}
	return []T{read(n)}
}

// readElicitation reads an action, or the result as the protocol has it.
func readElicitation(n node) string {
	result := wire.Map{"action": "accept"}
	known := elicitationFields(result)
	if n.Is(wire.Object) {
		n.object(known)
	} else {
		known["action"](n)
	}
	return wire.Encode(result)
}

func elicitationFields(result wire.Map) fields {
	return fields{
		"action": func(n node) { result["action"] = n.oneOf("accept", "decline", "cancel") },
		"content": func(n node) {
			if n.members(func(string, node) {}) {
				result["content"] = wire.JSON(n.json())
			}
		},
	}
}

// readSampling reads the model's text, or members of the result as the protocol has it.
func readSampling(n node) string {
	if !n.Is(wire.Object) {
		return scenario.ModelAnswer(n.word())
	}
	if !n.Has("content") {
		n.fail(`needs "content", or write the model's text in place of the map`)
	}
	result := maps.Collect(wire.JSON(scenario.ModelAnswer("")).Members())
	maps.Insert(result, wire.JSON(n.json()).Members())
	return wire.Encode(result)
}

// checkReferences reports each {{name}} in a step that no earlier step saves.
func (r stepReader) checkReferences(step node) {
	for text := range step.Texts() {
		name := r.values.Lacks(scenario.References(text.Str()))
		if name == "" {
			continue
		}
		hint := "write " + scenario.LiteralBraces + " for a literal {{"
		if saved := slices.Sorted(maps.Keys(r.values.Saved)); len(saved) > 0 {
			hint = "they save " + strings.Join(saved, ", ")
		}
		node{text, step.key, step.in}.fail("no earlier step saves {{%s}}; %s", name, hint)
	}
}
