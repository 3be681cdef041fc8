package config

import (
	"errors"
	"slices"

	"github.com/probetape/probetape/cassettes/testserver"
	"github.com/probetape/probetape/internal/protocol/wire"
)

// LoadStubs reads a file of answers that take the place of a cassette's. Its error lists every problem.
func LoadStubs(path string) ([]testserver.Stub, error) {
	l := newLoader(Options{})
	var stubs []testserver.Stub
	root, err := l.open(path)
	if bad, ok := errors.AsType[*problem](err); ok {
		l.errors.add(bad)
	} else if err != nil {
		return nil, err
	} else if root.object(fields{"stubs": func(n node) { stubs = list(n, readStub) }}) && !root.Has("stubs") {
		root.fail(`needs a "stubs" list`)
	}
	return stubs, l.errors.err()
}

func readStub(n node) (s testserver.Stub) {
	request := func(method string) func(node) { return func(n node) { s.Method, s.Name = method, n.text() } }
	object := func(into *string) func(node) {
		return func(n node) {
			if n.members(func(string, node) {}) {
				*into = n.json()
			}
		}
	}
	if !n.object(fields{
		"call": request("tools/call"), "read": request("resources/read"), "prompt": request("prompts/get"),
		"method": func(n node) { s.Method = n.text() },
		"input":  object(&s.Input),
		"text":   func(n node) { s.Text = n.text() },
		"result": object(&s.Result),
		"error":  object(&s.Error),
	}) {
		return s
	}
	hasOne := func(keys ...string) bool {
		return len(slices.DeleteFunc(keys, func(key string) bool { return n.Get(key).Kind() <= wire.Null })) == 1
	}
	if !hasOne("call", "read", "prompt", "method") {
		n.fail(`needs one of "call", "read", "prompt" and "method"`)
	}
	if !hasOne("text", "result", "error") {
		n.fail(`needs one of "text", "result" and "error"`)
	}
	return s
}
