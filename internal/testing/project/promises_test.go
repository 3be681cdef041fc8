package project

import (
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/probetape/probetape/analyzers"
)

// formerNames are those of internal types, which a released program could reach only through an alias.
var formerNames = strings.NewReplacer(
	"rule.Bounds", "analyzers.Bounds", "rule.Contract", "analyzers.Contract",
	"[]sample.Call", "[]analyzers.Sample", "sample.Call", "evidence.Sample",
	"sample.Expect", "evidence.Expect", "sample.Retry", "evidence.Retry", "sample.Status", "evidence.SampleStatus",
)

// promised compares a snapshot of names that users rely on. A line may be
// added, with make docs, and never changed or removed.
func promised(t *testing.T, name string, current []string) {
	t.Helper()
	name = "testdata/compat/" + name
	stored, _ := os.ReadFile(root + "/" + name)
	for line := range strings.Lines(string(stored)) {
		if line = strings.TrimSpace(line); !slices.Contains(current, formerNames.Replace(line)) {
			t.Errorf("%s promises what is gone: %s", name, line)
		}
		current = append(current, line)
	}
	if !t.Failed() {
		generated(t, name, lines(slices.Compact(slices.Sorted(slices.Values(current)))))
	}
}

func TestExportedAPI(t *testing.T) {
	compiled := importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) {
		return os.Open(
			strings.TrimSpace(string(must(exec.Command("go", "list", "-export", "-f", "{{.Export}}", path).Output()))))
	})
	api := &surface{seen: map[types.Type]bool{}}
	for _, name := range []string{"evidence", "capture", "cassettes", "cassettes/testserver", "analyzers"} {
		scope := must(compiled.Import(module + "/" + name)).Scope()
		for _, member := range scope.Names() {
			if object := scope.Lookup(member); object.Exported() {
				api.object(object)
			}
		}
	}
	promised(t, "api.txt", api.lines)
}

type surface struct {
	lines []string
	seen  map[types.Type]bool
}

func shortName(p *types.Package) string { return p.Name() }

func (s *surface) object(o types.Object) {
	switch o := o.(type) {
	case *types.Const:
		s.lines = append(s.lines, fmt.Sprint(types.ObjectString(o, shortName), " = ", o.Val()))
	case *types.TypeName:
		s.lines = append(s.lines, fmt.Sprintf("type %s.%s", o.Pkg().Name(), o.Name()))
		s.members(o.Type())
	default:
		s.lines = append(s.lines, types.ObjectString(o, shortName))
	}
}

// members lists what can be reached through a type, also an internal one behind an alias.
func (s *surface) members(t types.Type) {
	if container, ok := t.(interface{ Elem() types.Type }); ok {
		s.members(container.Elem())
	}
	named, ok := types.Unalias(t).(*types.Named)
	if !ok || s.seen[named] || named.Obj().Pkg() == nil || !strings.HasPrefix(named.Obj().Pkg().Path(), module) {
		return
	}
	s.seen[named] = true
	for method := range named.Methods() {
		if method.Exported() {
			s.object(method)
		}
	}
	fields, _ := named.Underlying().(*types.Struct)
	for i := 0; fields != nil && i < fields.NumFields(); i++ {
		if f := fields.Field(i); f.Exported() {
			line := fmt.Sprintf("field %s.%s %s %s", types.TypeString(named, shortName), f.Name(),
				types.TypeString(f.Type(), shortName), fields.Tag(i))
			s.lines = append(s.lines, strings.TrimSpace(line))
			s.members(f.Type())
		}
	}
}

func TestRuleNames(t *testing.T) {
	var names []string
	for _, r := range must(analyzers.Rules()) {
		names = append(append(names, r.ID), r.Aliases...)
	}
	promised(t, "rules.txt", names)
}

func TestCommandsAndFlags(t *testing.T) { promised(t, "flags.txt", commandsAndFlags(t)) }

// commandsAndFlags asks the program, as a shell's completion does.
func commandsAndFlags(t *testing.T) []string {
	complete := func(line string) []string {
		return strings.Fields(probetape(t, "completion", "bash", "--line=probetape "+line))
	}
	var words []string
	for _, command := range complete("") {
		words = append(words, command)
		for _, flag := range complete(command + " --") {
			words = append(words, command+" "+flag)
		}
	}
	return words
}

func TestProgramsOfEarlierReleasesRun(t *testing.T) {
	for _, dir := range glob(t, "testdata/compat/program-*") {
		run := exec.Command("go", "run", ".")
		run.Dir = dir
		out, err := run.CombinedOutput()
		if want := string(must(os.ReadFile(filepath.Join(dir, "output.txt")))); err != nil || string(out) != want {
			t.Errorf("%s: %v\ngot\n%s\nwant\n%s", dir, err, out, want)
		}
	}
}
