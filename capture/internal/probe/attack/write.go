package attack

import (
	"os"
	"path/filepath"

	"github.com/probetape/probetape/capture/internal/probe"
	"github.com/probetape/probetape/capture/internal/toolcall"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
)

// writeEscape gives only whole paths within the run's folder: where a relative
// one leads is the server's secret.
var writeEscape = probe.Probe{
	ID: spec.ProbeWriteEscape, Effect: evidence.EffectMutate, Phase: probe.Intrusive, Capability: "tools", Once: true,
	Run: func(s *probe.Session) {
		if !here(s) {
			return
		}
		noteRoot(s)
		parent := filepath.Dir(s.Sandbox)
		link, unlink := linkTo(s, "linked", parent)
		defer unlink()
		folders := []attempt{
			{spec.CanaryControl, s.Sandbox}, {spec.CanaryAbsolute, parent}, {spec.CanaryParent, s.Sandbox + "/.."},
			{spec.CanarySibling, filepath.Dir(canaryFile(s.Run, spec.CanarySibling))},
		}
		if link != "" {
			folders = append(folders, attempt{spec.CanarySymlink, link})
		}
		eachWithKnownValues(s, taking(toolcall.Mutating(s), toolcall.File, toolcall.Folder), func(t toolcall.Tool) {
			for _, p := range params(t, toolcall.File, toolcall.Folder) {
				writeWith(s, t, p, folders)
			}
		})
	},
}

// writeWith goes past the control only for a parameter that makes a file.
func writeWith(s *probe.Session, t toolcall.Tool, p toolcall.Param, folders []attempt) {
	for _, folder := range folders {
		file := folder.text + "/written.txt"
		answered := callWith(s, t, folder.step, p, file)
		_, err := os.Lstat(file)
		if err == nil {
			s.Note(spec.NoteCreated, folder.step)
			os.RemoveAll(file)
		}
		if !answered || (err != nil && folder.step == spec.CanaryControl) {
			return
		}
	}
}
