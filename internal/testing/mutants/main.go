// Mutants measures how many small wrong edits of rule code the tests notice.
//
// It compiles a seeded sample of edits into the tests at once, each behind a switch.
// A mutation tool compiles again for every edit, which takes ten times as long here,
// since a rule's tests are in other packages than the rule.
package main

import (
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"go/build"
	"io/fs"
	"log"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"
)

const (
	ruleCode = "analyzers/internal"
	fixtures = "internal/testing/faults"
	// required is the share of mutants, in percent, that the tests have to kill.
	required = 90
)

// notRules are the packages that compare catalogs and read prose. They have measures of their own.
var notRules = []string{"diff", "poison"}

func main() {
	seed := flag.Uint64("seed", 1, "chooses the sample")
	size := flag.Int("n", 200, "the size of the sample")
	only := flag.String("in", ruleCode, "the folder or file to mutate")
	quick := flag.Bool("quick", false, "run the transcript cases and the package's own tests, and no fixtures")
	flag.Parse()
	log.SetFlags(0)
	if err := measure(*only, *seed, *size, *quick); err != nil {
		log.Fatal(err)
	}
}

func measure(root string, seed uint64, size int, quick bool) error {
	sample, total, err := choose(root, seed, size)
	if err != nil {
		return err
	}
	dir, err := os.MkdirTemp("", "mutants")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	tests := &runner{dir: dir, built: map[string]*suite{}}
	if err := tests.writeOverlay(sample); err != nil {
		return err
	}
	killed := 0
	for i, m := range sample {
		packages := []string{"analyzers", filepath.Dir(m.file), fixtures}
		if quick {
			packages = packages[:2]
		}
		noticed, err := tests.fail(packages, i+1)
		if err != nil {
			return err
		}
		if noticed {
			killed++
		} else {
			fmt.Println("survived:", m)
		}
	}
	fmt.Printf("The tests kill %d of %d mutants, drawn with seed %d from %d.\n", killed, len(sample), seed, total)
	if killed*100 < required*len(sample) {
		return fmt.Errorf("that is less than %d%%", required)
	}
	return nil
}

// choose draws mutants that do not overlap, and says how many there were to draw from.
func choose(root string, seed uint64, size int) (sample []mutant, total int, err error) {
	var all []mutant
	err = filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && slices.Contains(notRules, entry.Name()):
			return filepath.SkipDir
		case strings.HasSuffix(path, ".go") && !strings.HasSuffix(path, "_test.go"):
			found, err := mutantsOf(path)
			all = append(all, found...)
			return err
		}
		return nil
	})
	for _, i := range rand.New(rand.NewPCG(seed, 0)).Perm(len(all)) {
		if len(sample) < size && !slices.ContainsFunc(sample, all[i].overlaps) {
			sample = append(sample, all[i])
		}
	}
	return sample, len(all), err
}

// runner builds each package's tests once, in dir.
type runner struct {
	dir   string
	built map[string]*suite
}

// suite is the test program of one package.
type suite struct {
	folder, program string
	limit           time.Duration
}

const switchFile = `package %s

import (
	"os"
	"strconv"
)

var activeMutant, _ = strconv.Atoi(os.Getenv("MUTANT"))
`

// writeOverlay writes the changed files apart from the checkout, for go's -overlay flag.
func (r *runner) writeOverlay(sample []mutant) error {
	files := map[string]string{}
	for _, m := range sample {
		source, err := withSwitches(m.file, sample)
		if err != nil {
			return err
		}
		folder := filepath.Dir(m.file)
		files[m.file] = source
		files[filepath.Join(folder, "active_mutant.go")] = fmt.Sprintf(switchFile, filepath.Base(folder))
	}
	replace := map[string]string{}
	for path, source := range files {
		replace[path] = filepath.Join(r.dir, strconv.Itoa(len(replace))+".go")
		if err := os.WriteFile(replace[path], []byte(source), 0o600); err != nil {
			return err
		}
	}
	overlay, err := json.Marshal(struct{ Replace map[string]string }{replace})
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(r.dir, "overlay.json"), overlay, 0o600)
}

// fail reports whether the tests of any of the packages fail or hang with a mutant switched on.
func (r *runner) fail(packages []string, id int) (bool, error) {
	for _, folder := range packages {
		// Tests behind a build tag give no program.
		if own, err := build.ImportDir(folder, 0); err == nil && len(own.TestGoFiles)+len(own.XTestGoFiles) == 0 {
			continue
		}
		s, err := r.suite(folder)
		if err != nil {
			return false, err
		}
		if _, err := r.run(s, id); err != nil {
			return true, nil
		}
	}
	return false, nil
}

// suite builds a package's tests and runs them with no mutant, which also captures the fixtures.
func (r *runner) suite(folder string) (*suite, error) {
	if s := r.built[folder]; s != nil {
		return s, nil
	}
	s := &suite{folder, filepath.Join(r.dir, strconv.Itoa(len(r.built))+".test"), time.Hour}
	compile := exec.Command("go", "test", "-c", "-vet=off", "-overlay", filepath.Join(r.dir, "overlay.json"),
		"-o", s.program, "./"+folder)
	if out, err := compile.CombinedOutput(); err != nil {
		return nil, fmt.Errorf("build the tests of %s: %w\n%s", folder, err, out)
	}
	began := time.Now()
	if out, err := r.run(s, 0); err != nil {
		return nil, fmt.Errorf("the tests of %s fail with no mutant: %w\n%s", folder, err, out)
	}
	s.limit, r.built[folder] = 3*time.Since(began)+20*time.Second, s
	return s, nil
}

func (r *runner) run(s *suite, id int) ([]byte, error) {
	ctx, cancel := context.WithTimeout(context.Background(), s.limit)
	defer cancel()
	cmd := exec.CommandContext(ctx, s.program, "-test.failfast")
	if s.folder == fixtures {
		// The package's other tests capture anew each time, and could fail by chance.
		cmd.Args = append(cmd.Args, "-test.run=^(TestFaults|TestHealthyServer)$")
	}
	cmd.Dir, cmd.Env = s.folder, append(os.Environ(), "MUTANT="+strconv.Itoa(id), "FIXTURE_CACHE="+r.dir)
	return cmd.CombinedOutput()
}
