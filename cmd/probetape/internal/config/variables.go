package config

import (
	"fmt"
	"path/filepath"
	"regexp"
	"strings"
	"sync"

	"github.com/probetape/probetape/internal/protocol/wire"
)

// template is a text with variables in it, and its place for when one is unset.
type template struct {
	text string
	at   problem
}

func (n node) template() template { return template{n.word(), *n.problem("")} }

func (n node) filledTemplate() template { return template{n.text(), *n.problem("")} }

// scope is what a file's variables can refer to, besides the environment.
type scope struct {
	workspace string
	// inputs holds the defaults of VS Code's inputs.
	inputs map[string]string
}

// variable matches $${, and ${NAME}, ${KIND:NAME} and either with :-DEFAULT. Other
// uses of ${, such as a shell's ${1} and ${x%y}, are left as they are.
var variable = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\$\$\{|\$\{(?:([A-Za-z_]\w*|/)|([A-Za-z]+):(\w[\w. -]*))(:-[^}]*)?\}`)
})

// expander fills in the variables of one server.
type expander struct {
	scope
	lookup func(name string) (string, bool)
	// used maps the environment variables that were read to their values.
	used   map[string]string
	errors problems
}

func (x *expander) fail(t template, format string, args ...any) {
	t.at.text = fmt.Sprintf(format, args...)
	x.errors.add(&t.at)
}

// expand reads the text once: what a variable holds is never expanded again.
// A credential may not be empty, which is how CI passes a secret that it lacks.
func (x *expander) expand(t template, credential bool) string {
	if !strings.Contains(t.text, "${") {
		return t.text
	}
	return variable().ReplaceAllStringFunc(t.text, func(form string) string {
		if form == "$${" {
			return "${"
		}
		m := variable().FindStringSubmatch(form)
		kind, name := m[2], m[1]+m[3]
		fallback, hasFallback := strings.CutPrefix(m[4], ":-")
		switch kind {
		case "":
			if value, ok := x.builtIn(name); ok {
				return value
			}
		case "env":
		case "input":
			if !hasFallback {
				fallback, hasFallback = x.inputs[name]
			}
			name = inputVariable(name)
		default:
			x.fail(t, "%s has a value only inside the editor: use ${env:NAME}", wire.Brief(form))
			return ""
		}
		value, set := x.lookup(name)
		switch {
		case value != "":
			x.used[name] = value
		case hasFallback:
			return fallback
		case !set:
			x.fail(t, "the environment variable %s is not set", wire.Brief(name))
		case credential:
			x.fail(t, "the environment variable %s is empty", wire.Brief(name))
		}
		return value
	})
}

func (x *expander) builtIn(name string) (string, bool) {
	switch name {
	case "workspaceFolder", "workspaceRoot":
		return x.workspace, true
	case "workspaceFolderBasename":
		return filepath.Base(x.workspace), true
	case "pathSeparator", "/":
		return string(filepath.Separator), true
	case "userHome":
		if home, ok := x.lookup("HOME"); ok {
			return home, true
		}
		return x.lookup("USERPROFILE")
	}
	return "", false
}

// InputPrefix begins the environment variables that answer VS Code's prompts.
const InputPrefix = "PROBETAPE_INPUT_"

func inputVariable(id string) string {
	return InputPrefix + strings.ToUpper(strings.NewReplacer("-", "_", ".", "_", " ", "_").Replace(id))
}
