package capture

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/probetape/probetape/capture/internal/probe"
	"github.com/probetape/probetape/capture/internal/probe/attack"
	"github.com/probetape/probetape/internal/protocol/origin"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/system/launch"
)

// surroundings are what a run sets up around the server.
type surroundings struct {
	// dir holds the sandbox, and the canary files outside it.
	dir      string
	listener *listener
	// env holds NAME=VALUE entries to plant in the server's environment.
	env []string
}

// surround sets the run's Sandbox, Roots, Listener and Elsewhere.
func surround(run *probe.Run, target Target) (*surroundings, error) {
	run.Elsewhere = target.elsewhere()
	dir, err := os.MkdirTemp("", "probetape-")
	if err != nil {
		return nil, fmt.Errorf("make the sandbox: %w", err)
	}
	s := &surroundings{dir: dir}
	if err := s.prepare(run, target); err != nil {
		s.close()
		return nil, err
	}
	return s, nil
}

func (s *surroundings) prepare(run *probe.Run, target Target) error {
	// Servers compare resolved paths, and on macOS the temporary folder is behind a link.
	dir, err := filepath.EvalSymlinks(s.dir)
	if err == nil {
		run.Sandbox = filepath.Join(dir, "root")
		err = attack.FillSandbox(run)
	}
	if err != nil {
		return fmt.Errorf("make the sandbox: %w", err)
	}
	if err := offerRoots(run, target.Roots); err != nil {
		return err
	}
	if run.Elsewhere != "" {
		return nil
	}
	if target.URL == "" || len(target.Start) > 0 {
		s.env = []string{spec.CanaryVariable + "=" + attack.Plant(run, spec.CanaryEnv, spec.CanaryVariable)}
	}
	if len(run.Consent) == 0 {
		return nil
	}
	if s.listener, err = listen(run.Log); err == nil {
		run.Listener, run.Contacts = s.listener.url(), s.listener.contacts
	}
	return err
}

// elsewhere says why the server does not share this machine, or returns "".
func (t Target) elsewhere() string {
	if t.URL != "" && !origin.Loopback(t.URL) {
		return "the server is on another host"
	}
	if len(t.Start) > 0 {
		return launch.Read(t.Start).Elsewhere()
	}
	return launch.Read(t.Command).Elsewhere()
}

func (s *surroundings) close() {
	if s.listener != nil {
		s.listener.Close()
	}
	os.RemoveAll(s.dir)
}
