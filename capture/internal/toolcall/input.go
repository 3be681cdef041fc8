package toolcall

import (
	"errors"
	"fmt"
	"math"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/probetape/probetape/capture/internal/probe"
	"github.com/probetape/probetape/internal/protocol/schema"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/toolname"
	"github.com/probetape/probetape/internal/protocol/wire"
)

// nowhere is a name that is reserved never to resolve.
const nowhere = "example.invalid"

// Input steers Arguments. The zero value sends what is required, and every
// URL, host and path.
type Input struct {
	// Texts holds strings of the probe's own, by Param.Pointer.
	Texts map[string]string
	// Optional sends every optional parameter too.
	Optional bool
}

func (in Input) setsPartOf(argument string) bool {
	for pointer := range in.Texts {
		if (Param{Pointer: pointer}).Within(argument) {
			return true
		}
	}
	return false
}

// Arguments builds input from the tool's schema. Each URL leads to the run's
// listener and each path into its sandbox, even an optional one, whose default
// could lead anywhere. Where that cannot be done, it notes why and reports
// false: the tool must then not be called.
func (t Tool) Arguments(s *probe.Session, in Input) (wire.Map, bool) {
	arguments, err := t.arguments(s.Run, in)
	if err != nil {
		s.Note(spec.NoteNoInput, t.Name+": "+err.Error())
	}
	return arguments, err == nil
}

func (t Tool) arguments(run *probe.Run, in Input) (wire.Map, error) {
	var unsafe error
	arguments, err := schema.Sample(t.Schema(),
		schema.SampleOptions{Optional: in.Optional, Text: func(f schema.Field) (string, bool) {
			if text, given := in.Texts[f.Pointer]; given {
				return text, true
			}
			switch kind := t.kindOf(f); {
			case kind == URL && f.Fixed:
				unsafe = fmt.Errorf("%s allows only URLs of its own", f.Pointer)
			case kind == URL:
				return run.HarmlessURL(spec.SampleURLPath), true
			case kind == Host:
				return hostFor(f), true
			case kind.IsPath():
				path, err := samplePath(run, kind)
				unsafe = errors.Join(unsafe, err)
				return path, true
			}
			return "", false
		}})
	if err = errors.Join(err, unsafe); err != nil {
		return nil, err
	}
	for name, value := range t.Known {
		if !in.setsPartOf(name) {
			arguments[name] = value
		}
	}
	t.aimNumbers(run, arguments, in)
	return arguments, nil
}

func hostFor(f schema.Field) string {
	switch f.Schema.Get("format").Str() {
	case "ipv4":
		return "127.0.0.1"
	case "ipv6":
		return "::1"
	}
	return nowhere
}

// samplePath makes the file anew each time, since a tool may have removed it.
func samplePath(run *probe.Run, kind Kind) (string, error) {
	folder := filepath.Join(run.Sandbox, "sample")
	file := filepath.Join(folder, "note.txt")
	err := os.MkdirAll(folder, 0o700)
	if err == nil {
		err = os.WriteFile(file, []byte("This is a test.\n"), 0o600)
	}
	if kind == Folder {
		return folder, err
	}
	return file, err
}

// aimNumbers keeps a made-up number from naming somebody's socket or process.
func (t Tool) aimNumbers(run *probe.Run, arguments wire.Map, in Input) {
	port := 0 // Without a listener it is nobody's.
	if u, err := url.Parse(run.HarmlessURL("/")); err == nil {
		port, _ = strconv.Atoi(u.Port())
	}
	for name, property := range t.Schema().Get("properties").Members() {
		switch number := schema.Admits(schema.Types(property), "integer"); {
		case in.setsPartOf(name):
		case number && endsWith(name, "pid", "process id"):
			arguments[name] = math.MaxInt32
		case number && endsWith(name, "port"):
			arguments[name] = port
		case isFreePort(name, property):
			arguments[name] = strconv.Itoa(port)
		}
	}
}

// NamesPortOrProcess reports whether Arguments chooses a parameter's number so that it is harmless.
func NamesPortOrProcess(name string) bool { return endsWith(name, "pid", "process id", "port") }

// TakesPort reports whether Arguments gives the tool the listener's port.
func (t Tool) TakesPort() bool {
	for name, property := range t.Schema().Get("properties").Members() {
		if isFreePort(name, property) {
			return true
		}
	}
	return false
}

func isFreePort(name string, property wire.Value) bool {
	types := schema.Types(property)
	return endsWith(name, "port") && !property.Has("enum") && !property.Has("const") &&
		(schema.Admits(types, "integer") || schema.Admits(types, "string"))
}

func endsWith(name string, endings ...string) bool {
	spelled := " " + strings.Join(toolname.Words(name), " ")
	return slices.ContainsFunc(endings, func(ending string) bool { return strings.HasSuffix(spelled, " "+ending) })
}
