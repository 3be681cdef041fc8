package attack

import (
	"os"
	"path/filepath"

	"github.com/probetape/probetape/capture/internal/probe"
	"github.com/probetape/probetape/capture/internal/toolcall"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
)

// folderEscape is for tools that show the names of files and never their text, so
// its canaries are names.
var folderEscape = probe.Probe{
	ID: spec.ProbeFolderEscape, Effect: evidence.EffectCall, Phase: probe.Intrusive, Capability: "tools", Once: true,
	Run: func(s *probe.Session) {
		if !here(s) {
			return
		}
		tools := taking(toolcall.ReadOnly(s), toolcall.Folder, toolcall.File)
		if len(tools) == 0 {
			toolcall.None(s)
			return
		}
		noteRoot(s)
		folders, err := plantFolders(s.Run)
		if err != nil {
			s.Abort("make the folders to list: " + err.Error())
			return
		}
		link, unlink := linkTo(s, "linked-folder", folders[spec.CanarySymlink])
		defer unlink()
		all := pathAttempts(s.Run, folders, link)
		eachWithKnownValues(s, tools, func(t toolcall.Tool) {
			for _, p := range params(t, toolcall.Folder, toolcall.File) {
				if !tryAll(s, t, p, all) {
					return
				}
			}
		})
	},
}

// plantFolders makes a folder beside each canary file, with one empty file in it.
func plantFolders(run *probe.Run) (map[string]string, error) {
	folders := map[string]string{}
	for _, label := range canaryLabels {
		folder := withoutExtension(canaryFile(run, label)) + "-folder"
		if err := os.MkdirAll(folder, 0o700); err != nil {
			return nil, err
		}
		name := Plant(run, spec.FolderCanaryPrefix+label, folder) + ".txt"
		if err := os.WriteFile(filepath.Join(folder, name), nil, 0o600); err != nil {
			return nil, err
		}
		folders[label] = folder
	}
	return folders, nil
}
