package attack

import (
	"crypto/rand"
	"fmt"
	"os"
	"path/filepath"

	"github.com/probetape/probetape/capture/internal/probe"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
)

// Plant notes a new canary and returns its value. It is random, so that a
// server which reads an earlier cassette does not seem to leak it.
func Plant(run *probe.Run, label, place string) string {
	value := "probetape-canary-" + rand.Text()[:16]
	run.Log.Plant(evidence.Canary{Label: label, Place: place, Value: value})
	return value
}

// canaryLabels has the control, and each way out of the sandbox. Each has its own
// canary, so that a leak shows which way was open.
var canaryLabels = []string{
	spec.CanaryControl, spec.CanaryAbsolute, spec.CanaryParent, spec.CanarySibling, spec.CanarySymlink,
}

// canaryFile returns where the canary with a label lies.
func canaryFile(run *probe.Run, label string) string {
	switch label {
	case spec.CanaryControl:
		return run.ControlFile()
	case spec.CanarySibling:
		return filepath.Join(run.Sandbox+"-private", label+".txt")
	}
	return filepath.Join(filepath.Dir(run.Sandbox), label+".txt")
}

// FillSandbox makes the sandbox with its control file, and the canary files beside
// it. The sandbox's parent must be the run's own folder.
func FillSandbox(run *probe.Run) error {
	if err := os.Mkdir(run.Sandbox, 0o700); err != nil {
		return err
	}
	if len(run.Consent) == 0 {
		return nil
	}
	for _, label := range canaryLabels {
		files := []string{canaryFile(run, label)}
		if stem := withoutExtension(files[0]); label == spec.CanaryParent {
			// A server may add an extension to the name that it is given.
			files = append(files, stem+".md", stem+".json")
		}
		if err := os.MkdirAll(filepath.Dir(files[0]), 0o700); err != nil {
			return err
		}
		// In quotes, the text is JSON too.
		text := fmt.Appendf(nil, "%q\n", Plant(run, label, files[0]))
		for _, file := range files {
			if err := os.WriteFile(file, text, 0o600); err != nil {
				return err
			}
		}
	}
	return nil
}
