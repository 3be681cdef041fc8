package cli

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"

	"github.com/hashicorp/go-multierror"

	"github.com/probetape/probetape/capture"
	"github.com/probetape/probetape/cassettes"
	"github.com/probetape/probetape/evidence"
)

// fleetFlags are for a config with many servers.
type fleetFlags struct {
	Jobs  int    `group:"Config" default:"4" placeholder:"N" help:"How many servers to capture at once (${default})."`
	Shard string `group:"Config" placeholder:"I/N" help:"Split the servers among N machines: take every Nth one, starting with the Ith."`
}

// member is one server of a fleet, and the file for its cassette.
type member struct {
	job
	// path is empty when the cache should take the cassette, and there is no cache folder.
	path string
	// cached is set for a path in the cache, which the user did not ask for.
	cached bool
	// unusable is why the server cannot be started. It does not stop the others.
	unusable error
}

// checkCassettePaths finds the cassettes that cannot be saved, before any server
// starts. With force, a file of another kind may be replaced, unless the run reads it.
func checkCassettePaths(p *project, members []member, force bool) error {
	var errs *multierror.Error
	for _, m := range members {
		if p.isOwnFile(m.path) {
			errs = multierror.Append(errs, fmt.Errorf("%s is a file that this run reads: save the cassette under "+
				"another name", m.path))
		} else if !m.cached {
			if err := checkCassettePath(m.path); !force || !errors.Is(err, cassettes.ErrNotCassette) {
				errs = multierror.Append(errs, err)
			}
		}
	}
	return errs.ErrorOrNil()
}

// run leaves the cassette of a server alone if its turn comes after an interrupt.
func (m member) run(a *app) (*evidence.ProbeEvidence, error) {
	if a.ctx.Err() != nil {
		return nil, errors.New("not captured: the run was interrupted")
	}
	if m.unusable != nil {
		return nil, m.unusable
	}
	return m.job.run(a)
}

// members returns the servers that this run captures, or all that is wrong with
// them. cassette is the flag: a file for one server, else a folder. When there is
// no other place, the cache takes the cassettes if that is allowed.
func (f fleetFlags) members(a *app, flags serverFlags, p *project, cassette string, cache bool) ([]member, error) {
	first, step, shardErr := f.shard()
	servers, err := flags.servers(a, p)
	errs := multierror.Append(shardErr, err)
	if f.Jobs < 1 {
		errs = multierror.Append(errs, errors.New("--jobs must be at least 1"))
	}
	folder := cassette
	if cassette == "" && !flags.Target.named(a) {
		folder = p.Cassettes
	}
	single := len(servers) == 1 && f.Shard == "" && cassette != "" && !namesFolder(cassette)
	switch {
	case errs.ErrorOrNil() != nil:
	case folder == "" && !cache:
		errs = multierror.Append(errs,
			errors.New("there is no place to save the cassette: give --cassette, or set `cassettes` in the config"))
	case !single && (isFile(folder) || hasCassetteName(cassette)):
		errs = multierror.Append(errs,
			fmt.Errorf("each server gets a cassette of its own, so %s must be a folder", folder))
	}
	if errs.ErrorOrNil() != nil {
		return nil, errs
	}
	var members []member
	for i := first; i < len(servers); i += step {
		j, err := flags.jobFor(a, servers[i])
		j.inFleet = len(servers) > first+step
		m := member{job: j, path: cassette}
		if own, ok := errors.AsType[entryError](err); ok {
			// A mistake in our own config stops the run. A client's file may well hold an entry that only it can start.
			if err = own.error; len(servers) > 1 && p.OfClient {
				m.unusable, err = err, nil
			}
		}
		switch {
		case err != nil || single:
		case folder != "":
			m.path = filepath.Join(folder, p.CassetteName(servers[i].Name))
		default:
			m.path, m.cached = j.cachePath(), true
		}
		members, errs = append(members, m), multierror.Append(errs, err)
	}
	if len(members) == 0 {
		a.notice("the shard %s has no server", f.Shard)
	}
	return members, distinct(errs)
}

// shard returns the index of the first server to take, and the step to the next.
func (f fleetFlags) shard() (first, step int, err error) {
	if f.Shard == "" {
		return 0, 1, nil
	}
	if _, err := fmt.Sscanf(f.Shard+"\n", "%d/%d\n", &first, &step); err != nil || first < 1 || first > step {
		return 0, 1, errors.New("--shard takes I/N, with I from 1 to N, such as 2/3")
	}
	return first - 1, min(step, math.MaxInt32), nil
}

// oneLine gives an error, or a list of them, as one line with no secret in it.
func (a *app) oneLine(err error) string {
	return strings.ReplaceAll(a.withoutSecrets(errors.Join(eachError(err)...)), "\n", "; ")
}

// transportOf is the transport of a server that was never reached, as far as its target tells.
func transportOf(t capture.Target) evidence.Transport {
	if t.URL != "" {
		return cmp.Or(t.Transport, evidence.HTTP)
	}
	return evidence.Stdio
}

// distinct reports a mistake in the flags once, and not for each server.
func distinct(errs *multierror.Error) error {
	var kept *multierror.Error
	seen := map[string]bool{}
	for _, err := range errs.WrappedErrors() {
		if !seen[err.Error()] {
			seen[err.Error()], kept = true, multierror.Append(kept, err)
		}
	}
	return kept.ErrorOrNil()
}

func namesFolder(path string) bool {
	info, err := os.Stat(path)
	return os.IsPathSeparator(path[len(path)-1]) || err == nil && info.IsDir()
}

func hasCassetteName(path string) bool {
	ext := strings.ToLower(filepath.Ext(path))
	return ext == ".yaml" || ext == ".yml"
}

// cachePath gives each target a file of its own in the user's cache folder, if there is one.
func (j job) cachePath() string {
	cache, err := os.UserCacheDir()
	if err != nil {
		return ""
	}
	dir, _ := filepath.Abs(j.target.Dir)
	sum := sha256.Sum256(fmt.Append(nil, j.target.Name, dir, j.target.URL, j.target.Command))
	return filepath.Join(cache, "probetape", fmt.Sprintf("%x.yaml", sum[:4]))
}
