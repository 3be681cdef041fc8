package cli

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/probetape/probetape/internal/protocol/schema"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/scenario"
)

// argumentFlags give the arguments of a tool or a prompt.
type argumentFlags struct {
	Input string   `group:"Arguments" placeholder:"JSON" help:"All arguments as a JSON object, or @FILE, or - for stdin."`
	Arg   []string `group:"Arguments" sep:"none" placeholder:"NAME=VALUE" help:"One argument, with the type that the schema gives it. Repeat it for each item of a list."`
	Force bool     `group:"Arguments" help:"Send the request even if the server does not declare the name or an argument."`

	input wire.Value
}

// misplacedArgument recognises an argument that stands where the target does, as other tools take it.
func misplacedArgument(target string) error {
	switch name, _, assigns := strings.Cut(target, "="); {
	case isFile(target):
	case strings.HasPrefix(target, "{"):
		return errors.New("arguments as JSON go after --input")
	case assigns && !strings.Contains(name, ":"):
		return errors.New("each NAME=VALUE goes after --arg")
	}
	return nil
}

// maxInput bounds the file of --input.
const maxInput = 16 << 20

// load reads --input, and finds what is wrong without the server's schema.
func (f *argumentFlags) load(a *app) error {
	for _, arg := range f.Arg {
		if name, _, ok := strings.Cut(arg, "="); !ok || name == "" {
			return errors.New("--arg takes NAME=VALUE")
		}
	}
	if f.Input == "" {
		return nil
	}
	text, err := f.inputText(a)
	if err == nil {
		f.input, err = wire.Parse(strings.TrimSpace(text))
	}
	switch {
	case err != nil:
		return fmt.Errorf(`--input takes a JSON object such as '{"id": 7}', @FILE or -: %w`, err)
	case !f.input.Is(wire.Object):
		return fmt.Errorf("--input takes a JSON object, not %s", f.input.Kind())
	}
	return nil
}

func (f *argumentFlags) inputText(a *app) (string, error) {
	source := a.stdin
	if path, isFile := strings.CutPrefix(f.Input, "@"); isFile {
		file, err := os.Open(path)
		if err != nil {
			return "", err
		}
		defer file.Close()
		source = file
	} else if f.Input != "-" {
		return f.Input, nil
	}
	data, err := io.ReadAll(io.LimitReader(transform.NewReader(source, unicode.BOMOverride(transform.Nop)), maxInput+1))
	if len(data) > maxInput {
		return "", fmt.Errorf("it is larger than the limit of %d MiB", maxInput>>20)
	}
	return string(data), err
}

// build returns the arguments as JSON: those of --arg on top of those of --input.
func (f *argumentFlags) build(a *app, noun string, root wire.Value) (string, error) {
	arguments, given := maps.Collect(f.input.Members()), map[string][]string{}
	for _, arg := range f.Arg {
		name, text, _ := strings.Cut(arg, "=")
		given[name] = append(given[name], text)
	}
	declared := scenario.Properties(root)
	for _, name := range slices.Sorted(maps.Keys(given)) {
		value, err := typedArgument(root, declared[name], given[name])
		if err != nil {
			return "", fmt.Errorf("--arg %s: %w", name, err)
		}
		arguments[name] = value
	}
	input := wire.Encode(arguments)
	for _, u := range scenario.UnknownArguments(root, wire.JSON(input)) {
		problem := fmt.Sprintf("the %s has no argument %s; %s", noun, wire.Quote(u.Name), u.Hint())
		if !f.Force {
			return "", errors.New(problem + " (--force sends it anyway)")
		}
		a.notice("warning: %s", problem)
	}
	return input, nil
}

// typesOf returns the types that any of a value's schemas names, also by its enum.
func typesOf(schemas []wire.Value) []string {
	var types []string
	for _, s := range schemas {
		types = append(types, schema.Types(s)...)
		for _, value := range s.Get("enum").Items() {
			types = append(types, schema.TypeOf(value))
		}
		if s.Has("const") {
			types = append(types, schema.TypeOf(s.Get("const")))
		}
	}
	slices.Sort(types)
	return slices.Compact(types)
}

// typedArgument reads the texts that were given for one argument. They are the
// items of a list where the schema wants one, unless the one text is that list.
func typedArgument(root wire.Value, schemas []wire.Value, texts []string) (wire.Value, error) {
	types := typesOf(schemas)
	whole, err := typed(types, texts[0])
	switch {
	case len(texts) == 1 && (err == nil || !slices.Contains(types, "array")):
		return whole, err
	case len(types) > 0 && !slices.Contains(types, "array"):
		return wire.Value{}, errors.New("it is given twice, and takes no list")
	}
	var items []wire.Value
	for _, text := range texts {
		item, err := typed(typesOf(scenario.Items(root, schemas)), text)
		if err != nil {
			return wire.Value{}, fmt.Errorf("as an item of the list, %w", err)
		}
		items = append(items, item)
	}
	return wire.JSON(wire.Encode(items)), nil
}

// typed reads a text as JSON if that gives one of the types, and else as a string if that is one.
func typed(types []string, text string) (wire.Value, error) {
	parsed := wire.JSON(strings.TrimSpace(text))
	switch {
	case parsed.Exists() && !parsed.Is(wire.String) && (len(types) == 0 || schema.Admits(types, schema.TypeOf(parsed))):
		return parsed, nil
	case len(types) == 0 || slices.Contains(types, "string"):
		return wire.JSON(wire.Encode(text)), nil
	}
	// The text is not quoted: it may be a password.
	return wire.Value{}, fmt.Errorf("the value must be of the type %s, written as in JSON", strings.Join(types, " or "))
}
