package cli

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/probetape/probetape/cassettes"
	"github.com/probetape/probetape/evidence"
)

// cassetteSet is one side of a comparison: a cassette or a folder of them, on disk or in a git commit.
type cassetteSet struct {
	// path is the file or folder as the user named it, and ref the commit that it is read from, if any.
	path, ref string
	folder    bool
	// files holds each cassette by its path inside the folder. A single one has the name "".
	files map[string]func() (*evidence.ProbeEvidence, error)
	// onDisk lists the files that no report may replace.
	onDisk []string
}

func (s *cassetteSet) names() []string { return slices.Sorted(maps.Keys(s.files)) }

// load returns nil and no error for a cassette that the set does not have.
func (s *cassetteSet) load(name string) (ev *evidence.ProbeEvidence, err error) {
	if load := s.files[name]; load != nil {
		ev, err = load()
	}
	return ev, err
}

func (s *cassetteSet) String() string {
	if s.ref == "" {
		return s.path
	}
	return s.path + " at " + s.ref
}

// openCassettes lists the cassettes at a path: in the commit ref, or on disk when that is empty.
func openCassettes(a *app, p *project, at, ref string) (*cassetteSet, error) {
	s := &cassetteSet{path: at, ref: ref, folder: at == p.Cassettes || namesFolder(at),
		files: map[string]func() (*evidence.ProbeEvidence, error){}}
	switch {
	case ref != "":
		return s, s.listCommit(a, p)
	case !s.folder:
		s.files[""], s.onDisk = func() (*evidence.ProbeEvidence, error) { return cassettes.Load(at) }, []string{at}
		return s, nil
	}
	found, err := cassettesIn(at)
	for _, f := range found {
		if name, err := filepath.Rel(at, f.path); err == nil && !p.isOwnFile(f.path) {
			s.files[filepath.ToSlash(name)] = func() (*evidence.ProbeEvidence, error) { return cassettes.Load(f.path) }
			s.onDisk = append(s.onDisk, f.path)
		}
	}
	if errors.Is(err, fs.ErrNotExist) {
		err = fmt.Errorf("there is no folder %s: probetape capture writes the cassettes", at)
	}
	return s, err
}

func (s *cassetteSet) listCommit(a *app, p *project) error {
	dir, inside, err := existingParent(s.path)
	if err != nil {
		return err
	}
	var commit, listing strings.Builder
	if err := git(a, dir, &commit, "rev-parse", "--verify", "--end-of-options", s.ref+"^{commit}"); err != nil {
		return fmt.Errorf("cannot find the commit %s (a shallow clone may have to fetch it): %w", s.ref, err)
	}
	id := strings.TrimSpace(commit.String())
	if err := git(a, dir, &listing, "ls-tree", "-r", "-z", "--name-only", id, "--", inside); err != nil {
		return fmt.Errorf("list %s: %w", s, err)
	}
	for file := range strings.SplitSeq(listing.String(), "\x00") {
		name, inFolder := strings.CutPrefix(file, inside+"/")
		switch {
		case file == inside:
			name, s.folder = "", false
		case inside != "." && !inFolder, !hasCassetteName(name), isHidden(name), p.isOwnFile(filepath.Join(dir, file)):
			continue
		default:
			s.folder = true
		}
		s.files[name] = func() (*evidence.ProbeEvidence, error) {
			ev, err := loadFromGit(a, dir, id+":./"+file)
			if err != nil {
				return nil, fmt.Errorf("%s at %s: %w", filepath.Join(s.path, name), s.ref, err)
			}
			return ev, nil
		}
		s.onDisk = append(s.onDisk, filepath.Join(dir, file))
	}
	// A path that is only in the working tree is new. One that is nowhere is a mistake, and must not pass.
	if _, err := os.Stat(s.path); err != nil && len(s.files) == 0 {
		return fmt.Errorf("there is no cassette in %s, nor in the working tree", s)
	}
	return nil
}

// isHidden reports whether cassettesIn would pass over a path.
func isHidden(name string) bool {
	return slices.ContainsFunc(strings.Split(name, "/"), func(part string) bool {
		return strings.HasPrefix(part, ".") || part == "node_modules"
	})
}

// existingParent splits a path into a folder that git can run in, and the rest with slashes.
func existingParent(at string) (dir, inside string, err error) {
	if dir, err = filepath.Abs(at); err != nil {
		return "", "", fmt.Errorf("find %s: %w", at, err)
	}
	for inside = "."; !namesFolder(dir) && dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		inside = path.Join(filepath.Base(dir), inside)
	}
	return dir, inside, nil
}

// loadFromGit reads a file as a checkout would write it, which also resolves a Git LFS pointer.
func loadFromGit(a *app, dir, object string) (*evidence.ProbeEvidence, error) {
	file, err := os.CreateTemp("", "probetape-*.yaml")
	if err != nil {
		return nil, err
	}
	defer os.Remove(file.Name())
	if err := errors.Join(git(a, dir, file, "cat-file", "--filters", object), file.Close()); err != nil {
		return nil, err
	}
	ev, err := cassettes.Load(file.Name())
	return ev, cmp.Or(errors.Unwrap(err), err) // The outer error names the temporary file.
}

func git(a *app, dir string, stdout io.Writer, args ...string) error {
	var stderr bytes.Buffer
	cmd := exec.CommandContext(a.ctx, "git", append([]string{"--literal-pathspecs"}, args...)...)
	cmd.Dir, cmd.Stdout, cmd.Stderr = dir, stdout, &stderr
	if err := cmd.Run(); err != nil {
		return fmt.Errorf("git: %s", cmp.Or(strings.TrimSpace(stderr.String()), err.Error()))
	}
	return nil
}
