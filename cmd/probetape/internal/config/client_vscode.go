package config

import (
	"path/filepath"
	"slices"
	"strings"
)

var vsCode = &client{expand: expandForVSCode, launch: vsCodeLaunch}

// editorVariables stand for the open file, or for the editor itself.
var editorVariables = strings.Fields(`columnNumber execInstallFolder execPath file fileBasename
	fileBasenameNoExtension fileDirname fileDirnameBasename fileExtname fileWorkspaceFolder
	fileWorkspaceFolderBasename lineNumber relativeFile relativeFileDirname selectedText`)

func expandForVSCode(x *expander, t template, credential bool) string {
	text := replaceVariables(t.text, func(v variableUse) string {
		switch {
		case v.hasFallback:
		case v.kind == "env":
			return x.orEmpty(t, v.name, "VS Code")
		case v.kind != "":
		case v.name == "cwd":
			return x.workspace
		case v.name == "workspaceRootFolderName":
			return filepath.Base(x.workspace)
		case slices.Contains(editorVariables, v.name):
			v.kind = "editor"
		}
		return x.valueOf(t, v, credential)
	})
	if t.isSetting {
		return text
	}
	return x.inHome(text)
}

func vsCodeLaunch(x *expander, l *Launch) {
	// Those of envFile come first, and replace the variable.
	for i := len(l.Env) - len(x.env); i < len(l.Env); i++ {
		name, added, _ := strings.Cut(l.Env[i], "=")
		if !strings.EqualFold(name, "PATH") {
			continue
		}
		if inherited, _ := x.lookup(name); inherited != "" {
			l.Env[i] = name + "=" + inherited + string(filepath.ListSeparator) + added
		}
	}
}

// input is one of the prompts that a file of VS Code defines.
type input struct {
	fallback              string
	hasFallback, isSecret bool
}
