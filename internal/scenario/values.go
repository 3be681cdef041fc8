package scenario

import (
	"fmt"
	"regexp"
	"strings"
	"sync"
	"unicode"

	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/schema"
	"github.com/probetape/probetape/internal/protocol/wire"
)

// Values are what a step's texts may refer to.
type Values struct {
	// Saved is nil outside a scenario, where {{name}} is ordinary text.
	Saved map[string]wire.Value
	// Sandbox replaces {sandbox}, unless it is empty.
	Sandbox string
}

const (
	sandbox = "{sandbox}"
	// LiteralBraces is how a scenario writes "{{" that begins no reference.
	LiteralBraces = "{{{{"
)

func pattern(text string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(text) })
}

var reference = pattern(`\{\{\{\{|\{\{ *([\pL_][\pL\d_.-]*) *\}\}|\{sandbox\}`)

// References returns the names of the saved values that a text uses.
func References(text string) []string {
	var names []string
	for _, match := range reference().FindAllStringSubmatch(text, -1) {
		if match[1] != "" {
			names = append(names, match[1])
		}
	}
	return names
}

// Lacks returns the first of the names that has no saved value, or "".
func (v Values) Lacks(names []string) string {
	for _, name := range names {
		if v.Saved != nil && !v.Saved[name].Exists() {
			return name
		}
	}
	return ""
}

// plain gives a string without its quotes, and any other value as JSON.
func plain(v wire.Value) string {
	if v.Is(wire.String) {
		return v.Str()
	}
	return wire.Encode(v)
}

// fill puts the values into a text, each written by the given function.
func (v Values) fill(text string, write func(wire.Value) string) string {
	if !strings.Contains(text, "{") {
		return text
	}
	return reference().ReplaceAllStringFunc(text, func(match string) string {
		switch saved := v.Saved[strings.Trim(match, "{ }")]; {
		case match == sandbox && v.Sandbox != "":
			return write(wire.JSON(wire.Encode(v.Sandbox)))
		case match == LiteralBraces && v.Saved != nil:
			return "{{"
		case match != sandbox && saved.Exists():
			return write(saved)
		}
		return match
	})
}

// Text puts the values into a text.
func (v Values) Text(text string) string { return v.fill(text, plain) }

// JSON puts the values into every string of a JSON text. A string that is one
// reference and nothing else becomes the value, with its type.
func (v Values) JSON(text string) wire.Value {
	var filled strings.Builder
	done := 0
	for s := range wire.JSON(text).Texts() {
		start, end := s.Span()
		replacement := wire.Encode(v.Text(s.Str()))
		isKey := strings.HasPrefix(strings.TrimSpace(text[end:]), ":")
		if m := reference().FindStringSubmatch(s.Str()); m != nil && m[0] == s.Str() && !isKey &&
			v.Saved[m[1]].Exists() {
			replacement = v.Saved[m[1]].Raw()
		}
		filled.WriteString(text[done:start] + replacement)
		done = end
	}
	return wire.JSON(filled.String() + text[done:])
}

// Pattern compiles an ECMAScript pattern in which each value matches only itself.
func (v Values) Pattern(source string) (*regexp.Regexp, error) {
	return schema.CompilePattern(v.fill(source, func(value wire.Value) string {
		return regexp.QuoteMeta(plain(value))
	}))
}

// inPath writes a value so that a server's text cannot become the syntax of a path.
func inPath(value wire.Value) string {
	if value.Is(wire.Number) {
		return value.Raw()
	}
	var escaped strings.Builder
	for _, r := range plain(value) {
		if r > unicode.MaxASCII || unicode.IsLetter(r) || unicode.IsDigit(r) || r == '_' {
			escaped.WriteRune(r)
		} else {
			fmt.Fprintf(&escaped, `\u%04x`, r)
		}
	}
	return escaped.String()
}

// Save keeps what a step saves of its answer. It returns an assertion for each
// value that is not there, whose name then has no value.
func (v Values) Save(saves []evidence.Save, a Answer) (missing []Assertion) {
	for _, save := range saves {
		value, problem := v.extract(save, a)
		if v.Saved[save.Name] = value; !value.Exists() {
			missing = append(missing, Assertion{Name: "save", Value: save.Name, Verdict: Broken, Observed: problem,
				Expected: fmt.Sprintf("a value to save as {{%s}}", save.Name)})
		}
	}
	return missing
}

func (v Values) extract(save evidence.Save, a Answer) (value wire.Value, problem string) {
	found, err := v.Select(save.Path, a.Data())
	switch {
	case err != nil:
		return value, err.Error()
	case len(found.nodes) == 0:
		return value, found.describe()
	case len(found.nodes) == 1:
		value = found.nodes[0] // A filter is the way to pick one item.
	default:
		value = found.value()
	}
	if save.Pattern != "" {
		pattern, err := v.Pattern(save.Pattern)
		if err != nil {
			return wire.Value{}, err.Error()
		}
		match := pattern.FindStringSubmatch(plain(value))
		if match == nil {
			return wire.Value{}, found.describe() + ", which does not match " + wire.Quote(save.Pattern)
		}
		value = wire.JSON(wire.Encode(match[min(1, len(match)-1)]))
	}
	if !save.Number {
		return value, ""
	}
	if number := wire.JSON(plain(value)); number.Is(wire.Number) {
		return number, ""
	}
	return wire.Value{}, value.String() + " is no number"
}

// AsTexts returns an object's members as text, which is all that a prompt's arguments can be.
func AsTexts(arguments wire.Value) wire.Map {
	texts := wire.Map{}
	for name, value := range arguments.Members() {
		texts[name] = plain(value)
	}
	return texts
}
