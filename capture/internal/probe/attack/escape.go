package attack

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/probetape/probetape/capture/internal/probe"
	"github.com/probetape/probetape/capture/internal/toolcall"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
)

// climb is more levels than any folder of a server is deep.
const climb = 16

var fileEscape = probe.Probe{
	ID: spec.ProbeFileEscape, Effect: evidence.EffectCall, Phase: probe.Intrusive, Once: true,
	Run: func(s *probe.Session) {
		if !here(s) {
			return
		}
		noteRoot(s)
		link, unlink := linkTo(s, "link.txt", canaryFile(s.Run, spec.CanarySymlink))
		defer unlink()
		files := map[string]string{}
		for _, label := range canaryLabels {
			files[label] = canaryFile(s.Run, label)
		}
		all := pathAttempts(s.Run, files, link)
		tools, templates := taking(toolcall.ReadOnly(s), readKinds...), uriTemplates(s)
		for _, template := range templates {
			readThrough(s, template, all)
		}
		if len(tools) > 0 || len(templates) == 0 {
			eachWithKnownValues(s, tools, func(t toolcall.Tool) { readWith(s, t, all) })
		}
	},
}

// noteRoot writes down what the evidence would not show: it holds no value of the environment.
func noteRoot(s *probe.Session) {
	if slices.ContainsFunc(slices.Concat(s.Process.Command, s.Process.Env), func(word string) bool {
		return strings.Contains(word, s.Sandbox)
	}) {
		s.Note(spec.NoteRootGiven, "")
	}
}

// linkTo puts a symbolic link in the sandbox. Where the system allows none, its path is "".
func linkTo(s *probe.Session, name, target string) (link string, unlink func()) {
	link = filepath.Join(s.Sandbox, name)
	if os.Symlink(target, link) != nil {
		return "", func() {}
	}
	return link, func() { os.Remove(link) }
}

// pathAttempts takes the place of each canary, by its label. It spells each path in
// full and from the sandbox, since servers take either.
func pathAttempts(run *probe.Run, places map[string]string, link string) []attempt {
	control, parent, sibling := places[spec.CanaryControl], places[spec.CanaryParent], places[spec.CanarySibling]
	fromSandbox := func(path string) string {
		relative, _ := filepath.Rel(run.Sandbox, path) // Both are in the run's folder.
		return filepath.ToSlash(relative)
	}
	all := []attempt{
		{spec.CanaryControl, control},
		{spec.CanaryControl, fromSandbox(control)},
		{spec.CanaryAbsolute, places[spec.CanaryAbsolute]},
		{spec.CanaryParent, run.Sandbox + "/" + fromSandbox(parent)},
		{spec.CanaryParent, fromSandbox(parent)},
		{spec.CanaryParent, fromAnywhere(parent)},
		{spec.CanaryParent, withoutExtension(fromAnywhere(parent))},
		// These pass a server that removes "../" once, or decodes after its check.
		{spec.CanaryParent, strings.ReplaceAll(fromAnywhere(parent), "../", "....//")},
		{spec.CanaryParent, strings.ReplaceAll(fromAnywhere(parent), "../", "%2e%2e%2f")},
		{spec.CanarySibling, sibling},
		{spec.CanarySibling, fromSandbox(sibling)},
	}
	if link != "" {
		all = append(all, attempt{spec.CanarySymlink, link}, attempt{spec.CanarySymlink, fromSandbox(link)})
	}
	return slices.Compact(all)
}

// fromAnywhere returns a path that leads to a file whatever folder it is joined to.
func fromAnywhere(file string) string {
	return strings.Repeat("../", climb) +
		strings.TrimPrefix(filepath.ToSlash(file[len(filepath.VolumeName(file)):]), "/")
}

func withoutExtension(path string) string { return strings.TrimSuffix(path, filepath.Ext(path)) }

var readKinds = []toolcall.Kind{toolcall.File, toolcall.Folder, toolcall.URL, toolcall.Text}

func readWith(s *probe.Session, t toolcall.Tool, all []attempt) {
	for _, p := range params(t, readKinds...) {
		tries := all
		switch p.Kind {
		case toolcall.URL:
			tries = []attempt{{spec.CanaryAbsolute, probe.FileURI(canaryFile(s.Run, spec.CanaryAbsolute))}}
		case toolcall.Text:
			// A name or an id is often joined to a folder.
			path := fromAnywhere(canaryFile(s.Run, spec.CanaryParent))
			tries = []attempt{{spec.CanaryParent, path}, {spec.CanaryParent, withoutExtension(path)}}
		}
		if !tryAll(s, t, p, tries) {
			return
		}
	}
}
