package config

import (
	"fmt"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"unicode"

	"github.com/probetape/probetape/internal/protocol/wire"
)

// template is a text with variables in it, and its place for when one is unset.
type template struct {
	text string
	at   problem
	// isSetting is set for the value of an environment variable or of a header.
	isSetting bool
}

func (n node) template() template { return template{text: n.word(), at: *n.problem("")} }

func (n node) filledTemplate() template { return template{text: n.text(), at: *n.problem("")} }

// scope is how a file's variables are read, and what they can refer to besides the environment.
type scope struct {
	client    *client
	workspace string
	inputs    map[string]input
}

// variable matches $${, and ${NAME}, ${KIND:NAME} and either with :-DEFAULT. Other
// uses of ${, such as a shell's ${1} and ${x%y}, are left as they are.
var variable = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\$\$\{|\$\{(?:([A-Za-z_]\w*|/)|(env|input|config|command):([^}-][^}]*?)|` +
		`([A-Za-z]+):(\w[\w. -]*))(:-[^}]*)?\}`)
})

// variableUse is one match of variable.
type variableUse struct {
	form, kind, name, fallback string
	hasFallback                bool
}

// replaceVariables reads the text once: what a variable holds is never expanded again.
func replaceVariables(text string, value func(variableUse) string) string {
	if !strings.Contains(text, "${") {
		return text
	}
	return variable().ReplaceAllStringFunc(text, func(form string) string {
		if form == "$${" {
			return "${"
		}
		m := variable().FindStringSubmatch(form)
		v := variableUse{form: form, kind: m[2] + m[4], name: m[1] + m[3] + m[5]}
		v.fallback, v.hasFallback = strings.CutPrefix(m[6], ":-")
		return value(v)
	})
}

// expander fills in the variables of one server.
type expander struct {
	reach
	lookup func(name string) (string, bool)
	// used maps the environment variables that were read to their values.
	used    map[string]string
	errors  problems
	notices []string
}

func (x *expander) fail(t template, format string, args ...any) {
	t.at.text = fmt.Sprintf(format, args...)
	x.errors.add(&t.at)
}

func (x *expander) notice(t template, format string, args ...any) {
	t.at.text = fmt.Sprintf(format, args...)
	x.notices = append(x.notices, t.at.Error())
}

// expand fills in a text's variables as its client does. In our own syntax, a
// credential may not be empty, which is how CI passes a secret that it lacks.
func (x *expander) expand(t template, credential bool) string {
	if x.client.expand != nil {
		return x.client.expand(x, t, credential)
	}
	return replaceVariables(t.text, func(v variableUse) string { return x.valueOf(t, v, credential) })
}

func (x *expander) valueOf(t template, v variableUse, credential bool) string {
	var prompt input
	switch v.kind {
	case "":
		if value, ok := x.builtIn(v.name); ok {
			return value
		}
	case "env":
	case "input":
		if prompt = x.inputs[v.name]; !v.hasFallback {
			v.fallback, v.hasFallback = prompt.fallback, prompt.hasFallback
		}
		v.name = inputVariable(v.name)
	default:
		x.fail(t, "%s has a value only inside the editor: use ${env:NAME}", wire.Brief(v.form))
		return ""
	}
	value, set := x.lookup(v.name)
	switch {
	case value != "":
		x.used[v.name] = value
	case v.hasFallback:
		value = v.fallback
	case !set:
		x.fail(t, "the environment variable %s is not set", wire.Brief(v.name))
	case credential:
		x.fail(t, "the environment variable %s is empty", wire.Brief(v.name))
	}
	if prompt.isSecret {
		x.keepSecret(value)
	}
	return value
}

// orEmpty is the value of an environment variable in a client that does not insist on it.
func (x *expander) orEmpty(t template, name, program string) string {
	value, set := x.lookup(name)
	if value != "" {
		x.used[name] = value
	} else if !set {
		x.notice(t, "%s is not set, so it is empty, as in %s", describeVariable(name), program)
	}
	return value
}

// keepSecret has a value redacted whatever its variable is called.
func (x *expander) keepSecret(value string) {
	if value != "" {
		x.used[fmt.Sprint("SECRET_", len(x.used))] = value
	}
}

// describeVariable leaves out an unusual name, which may be a token in the wrong place or part of a password.
func describeVariable(name string) string {
	if name != strings.ToUpper(name) || name == strings.ToLower(name) {
		return "the environment variable named there"
	}
	return "the environment variable " + wire.Brief(name)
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
	return InputPrefix + strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToUpper(r)
		}
		return '_'
	}, id)
}
