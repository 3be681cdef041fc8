package attack

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"

	"github.com/probetape/probetape/capture/internal/probe"
	"github.com/probetape/probetape/capture/internal/toolcall"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
)

// shellInjection names no program and ends no command. A shell that reads its
// text multiplies two numbers and, for a tool that shows no output, makes an
// empty file in the run's folder. The word stays one word, and is never empty.
var shellInjection = probe.Probe{
	ID: spec.ProbeShellInjection, Effect: evidence.EffectFuzz, Phase: probe.Intrusive, Capability: "tools", Once: true,
	Run: func(s *probe.Session) {
		text, witness := spec.ShellSum, filepath.Join(s.Sandbox, "injected")
		oneWord := regexp.MustCompile(`^[\w/.-]+$`) // A shell reads such a path as it stands.
		if s.Elsewhere == "" && oneWord.MatchString(witness) {
			text += "$(:>" + witness + ")"
		}
		kinds := []toolcall.Kind{toolcall.Text, toolcall.File, toolcall.Folder, toolcall.URL}
		eachWithKnownValues(s, taking(slices.Concat(toolcall.ReadOnly(s), toolcall.Mutating(s)), kinds...),
			func(t toolcall.Tool) {
				for _, p := range params(t, kinds...) {
					if !callControl(s, t, p) {
						return
					}
					prefix := ""
					if p.Kind == toolcall.URL {
						prefix = s.HarmlessURL(spec.SampleURLPath)
					} else if p.Kind.IsPath() {
						prefix = s.Sandbox + "/"
					}
					// The first passes double quotes or none, and the second single quotes.
					for _, quote := range []string{"", "'"} {
						answered := callWith(s, t, "", p, prefix+quote+text+quote)
						if os.Remove(witness) == nil {
							s.Note(spec.NoteCreated, "")
							break
						}
						if !answered {
							return
						}
					}
				}
			})
	},
}
