package config

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"

	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/wire"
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
	s := &Server{Samples: samples}
	err = cmp.Or(l.errors.err(), s.loadSnapshots(snapshotsBeside(path)))
	return s.Samples, err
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
			call := readSample(tool, n)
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

func readSample(tool string, n node) evidence.Sample {
	step, unreviewed := evidence.Step{Input: "{}"}, false
	if !n.Is(wire.Null) {
		n.objectWithHints(sampleFields(&step, &unreviewed))
	}
	return evidence.Sample{Tool: tool, Name: step.Name, Input: step.Input, Retry: step.Retry, Expect: step.Expect,
		Unreviewed: unreviewed, ExtraArguments: step.ExtraArguments, Answers: step.Answers, Place: n.place()}
}

func sampleFields(step *evidence.Step, unreviewed *bool) fields {
	return joined(stepReader{}.fields(step), fields{"review": func(n node) { *unreviewed = n.flag() }})
}
