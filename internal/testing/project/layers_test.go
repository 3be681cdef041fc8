package project

import (
	"go/ast"
	"go/parser"
	"go/token"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// goPackage is one of the module's packages, without its tests.
type goPackage struct {
	path, dir      string
	files, imports []string
}

// reachedBy lists the module's packages that a package needs, and the package itself.
func reachedBy(name string) (all []goPackage) {
	list := exec.Command("go", "list", "-deps", "-f",
		`{{.ImportPath}}|{{.Dir}}|{{join .GoFiles " "}}|{{join .Imports " "}}`, module+"/"+name)
	for line := range strings.Lines(string(must(list.Output()))) {
		if f := strings.Split(line, "|"); strings.HasPrefix(f[0], module) {
			all = append(all, goPackage{f[0], f[1], strings.Fields(f[2]), strings.Fields(f[3])})
		}
	}
	return all
}

func (p goPackage) parse() (files []*ast.File) {
	for _, name := range p.files {
		files = append(files,
			must(parser.ParseFile(token.NewFileSet(), filepath.Join(p.dir, name), nil, parser.SkipObjectResolution)))
	}
	return files
}

func TestLayers(t *testing.T) {
	impure := []string{"os", "os/exec", "os/signal", "net", "net/http", "math/rand", "math/rand/v2", "crypto/rand",
		"syscall", "hash/maphash"}
	for name, forbidden := range map[string][]string{
		"analyzers":     append(impure, module+"/capture", module+"/cassettes"),
		"capture":       {module + "/analyzers", module + "/cassettes"},
		"cassettes":     {module + "/analyzers", module + "/capture", "os/exec"},
		"cmd/probetape": {module + "/internal/testing/fakemcp", module + "/internal/testing/fakeauth", "testing"},
	} {
		for _, p := range reachedBy(name) {
			for _, imported := range p.imports {
				if slices.Contains(forbidden, imported) {
					t.Errorf("%s reaches %s through %s", name, imported, p.path)
				}
			}
		}
	}
	for _, imported := range reachedBy("evidence")[0].imports {
		if strings.Contains(imported, ".") {
			t.Errorf("evidence imports %s", imported)
		}
	}
}

func TestAnalyzersReadNoClock(t *testing.T) {
	clock := []string{"Now", "Since", "Until", "After", "AfterFunc", "Sleep", "Tick", "NewTimer", "NewTicker", "Local",
		"WithTimeout", "WithDeadline", "MatchTimeout"}
	for _, p := range reachedBy("analyzers") {
		for _, file := range p.parse() {
			for node := range ast.Preorder(file) {
				if use, ok := node.(*ast.SelectorExpr); ok && slices.Contains(clock, use.Sel.Name) {
					if from, _ := use.X.(*ast.Ident); use.Sel.Name == "MatchTimeout" ||
						from != nil && (from.Name == "time" || from.Name == "context") {
						t.Errorf("%s uses %s", p.path, use.Sel.Name)
					}
				}
			}
		}
	}
}

// A library refers to an evidence.Setting, and the command names the flag.
func TestLibrariesNameNoFlag(t *testing.T) {
	flags := map[string]bool{}
	for _, word := range commandsAndFlags(t) {
		_, flag, _ := strings.Cut(word, " ")
		flags[flag] = true
	}
	inSentence := regexp.MustCompile(`[a-z,:;] \(?(--[a-z-]+)`)
	for _, p := range slices.Concat(reachedBy("analyzers"), reachedBy("capture"), reachedBy("cassettes")) {
		if p.path == module+"/internal/system/launch" {
			continue // It lists the flags of other programs.
		}
		for _, file := range p.parse() {
			for node := range ast.Preorder(file) {
				if text, ok := node.(*ast.BasicLit); ok {
					for _, m := range inSentence.FindAllStringSubmatch(text.Value, -1) {
						if flags[m[1]] {
							t.Errorf("%s names the flag %s", p.path, m[1])
						}
					}
				}
			}
		}
	}
}
