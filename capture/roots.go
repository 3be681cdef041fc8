package capture

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/probetape/probetape/capture/internal/probe"
	"github.com/probetape/probetape/evidence"
)

// offerRoots makes the user's folders and the sandbox the run's roots.
func offerRoots(run *probe.Run, folders []string) error {
	for _, folder := range folders {
		path, err := filepath.Abs(folder)
		if err == nil {
			path, err = filepath.EvalSymlinks(path)
		}
		if info, statErr := os.Stat(path); err != nil || statErr != nil || !info.IsDir() {
			return fmt.Errorf("the root %s is no folder", folder)
		}
		if inside, _ := filepath.Rel(path, run.Sandbox); filepath.IsLocal(inside) && probesTools(run) {
			return fmt.Errorf("the root %s holds the files that the probes place outside every root: name a "+
				"folder below it, or set TMPDIR", folder)
		}
		run.Roots = append(run.Roots, path)
	}
	run.Roots = append(run.Roots, run.Sandbox)
	return nil
}

func probesTools(run *probe.Run) bool {
	return slices.ContainsFunc(run.Consent, func(e evidence.Effect) bool { return e != evidence.EffectSample })
}

// keepOwnFolders takes the sandbox out of the roots if neither the probes nor the user's
// requests have a use for it. A server may let roots replace the folders that it was started with.
func keepOwnFolders(run *probe.Run, requests []evidence.Step) {
	used := probesTools(run) || strings.Contains(fmt.Sprint(run.Process.Command, run.Process.Env), run.Sandbox) ||
		slices.ContainsFunc(requests, func(s evidence.Step) bool {
			return strings.Contains(s.Target+s.Input, "{sandbox}")
		})
	if !used && len(requests) > 0 {
		run.Roots = slices.DeleteFunc(run.Roots, func(folder string) bool { return folder == run.Sandbox })
	}
}
