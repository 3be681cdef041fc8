package process

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// program looks a bare name up in the PATH that the server gets, as clients do. exec.Command would use ours alone.
func (spec Spec) program() string {
	name, path := spec.Command[0], ""
	for _, entry := range spec.Env {
		if variable, value, _ := strings.Cut(entry, "="); strings.EqualFold(variable, "PATH") {
			path = value
		}
	}
	if filepath.Base(name) != name || path == os.Getenv("PATH") {
		return name
	}
	for _, dir := range filepath.SplitList(path) {
		if found, err := exec.LookPath(filepath.Join(dir, name)); err == nil && filepath.IsAbs(dir) {
			return found
		}
	}
	return name
}
