package config

import (
	"errors"
	"fmt"
	"io/fs"
	"math"
	"time"

	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/schema"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/sample"
)

// Samples are the calls of a tools map or a sidecar file.
type Samples struct {
	Calls []evidence.Sample
	// Exempt names the tools whose list of calls is empty on purpose.
	Exempt []string
	// Given is set when there was a tools map, even an empty one.
	Given bool
}

func (s *Samples) add(more Samples) {
	s.Calls = append(s.Calls, more.Calls...)
	s.Exempt = append(s.Exempt, more.Exempt...)
	s.Given = s.Given || more.Given
}

// LoadSamples reads a sidecar file. Its error lists every problem.
func LoadSamples(path string) (Samples, error) {
	l := newLoader(Options{})
	samples, err := l.sidecar(path)
	if err != nil {
		return Samples{}, err
	}
	return samples, l.errors.err()
}

// sidecar reads a file once, however many servers name it. Its error is for a
// file that cannot be read at all.
func (l *loader) sidecar(path string) (Samples, error) {
	if samples, ok := l.sidecars[path]; ok {
		return samples, nil
	}
	var samples Samples
	root, err := l.open(path)
	if bad, ok := errors.AsType[*problem](err); ok {
		l.errors.add(bad)
	} else if err != nil {
		return samples, err
	} else if root.object(sidecarFields(&samples)) && !root.Has("tools") {
		root.fail(`needs a "tools" map of tool names to sample calls`)
	}
	samples.Given = true
	l.sidecars[path] = samples
	return samples, nil
}

func sidecarFields(s *Samples) fields {
	return fields{
		"$schema": func(n node) { n.text() },
		"version": readVersion,
		"tools":   func(n node) { s.add(readTools(n)) },
	}
}

func readToolsFile(n node, s *Server) {
	if s.ToolsFile = n.path(); s.ToolsFile == "" {
		return
	}
	samples, err := n.in.sidecar(s.ToolsFile)
	if err != nil && (!n.in.AllowMissingFiles || !errors.Is(err, fs.ErrNotExist)) {
		if errors.Is(err, fs.ErrNotExist) {
			err = fmt.Errorf("%w (`probetape doctor --fix` creates it)", err)
		}
		n.fail("%v", err)
	}
	s.Samples.add(samples)
}

func readTools(n node) Samples {
	samples := Samples{Given: true}
	n.members(func(tool string, calls node) {
		names := map[string]bool{}
		read := func(n node) evidence.Sample {
			call := evidence.Sample{Tool: tool, Input: "{}"}
			if !n.Is(wire.Null) {
				n.object(callFields(&call))
			}
			if call.Name != "" && names[call.Name] {
				n.fail("another call of this tool has the name %s", wire.Quote(call.Name))
			}
			names[call.Name] = true
			return call
		}
		switch {
		case !calls.Is(wire.Array):
			samples.Calls = append(samples.Calls, read(calls))
		case calls.Len() == 0:
			samples.Exempt = append(samples.Exempt, tool)
		default:
			samples.Calls = append(samples.Calls, list(calls, read)...)
		}
	})
	return samples
}

func callFields(c *evidence.Sample) fields {
	return fields{
		"name":   func(n node) { c.Name = n.text() },
		"review": func(n node) { c.Unreviewed = n.flag() },
		"input": func(n node) {
			if n.members(func(string, node) {}) {
				c.Input = n.json()
			}
		},
		"retry": func(n node) {
			if n.object(retryFields(&c.Retry)) && n.Get("attempts").Kind() <= wire.Null {
				n.fail(`needs "attempts"`)
			}
		},
		"expect": func(n node) { n.object(expectFields(&c.Expect)) },
	}
}

func retryFields(r *evidence.Retry) fields {
	return fields{
		"attempts": func(n node) { r.Attempts = n.integer(1, sample.MaxAttempts) },
		"delayMs":  func(n node) { r.Delay = time.Duration(n.integer(0, maxMillis)) * time.Millisecond },
		"retryOn":  func(n node) { r.On = n.texts() },
	}
}

func expectFields(e *evidence.Expect) fields {
	return fields{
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
			if fit := schema.Validate(n.Value, wire.JSON("null")); fit.Outcome == schema.Undecided {
				n.fail("not a usable JSON Schema: %s", fit.Reason)
			}
		},
	}
}
