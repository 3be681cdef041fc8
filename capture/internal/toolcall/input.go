package toolcall

import (
	"errors"
	"fmt"
	"math"
	"net/url"
	"os"
	"path/filepath"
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
	t.aimNumbers(run, arguments)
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
func (t Tool) aimNumbers(run *probe.Run, arguments wire.Map) {
	for name, property := range t.Schema().Get("properties").Members() {
		if !schema.Admits(schema.Types(property), "integer") {
			continue
		}
		switch spelled := " " + strings.Join(toolname.Words(name), " "); {
		case strings.HasSuffix(spelled, " pid"), strings.HasSuffix(spelled, " process id"):
			arguments[name] = math.MaxInt32
		case strings.HasSuffix(spelled, " port"):
			if u, err := url.Parse(run.HarmlessURL("/")); err == nil {
				arguments[name], _ = strconv.Atoi(u.Port()) // Without a listener it is 0, which is nobody's.
			}
		}
	}
}
