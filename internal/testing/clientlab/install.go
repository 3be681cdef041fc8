//go:build linux

package clientlab

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"

	"github.com/probetape/probetape/internal/protocol/wire"
)

// Install puts a version of a client into the lab, unless it is there. It needs micromamba and the network.
func (l Lab) Install(ctx context.Context, client, version string) error {
	p, known := programs[client]
	if !known {
		return fmt.Errorf("the lab cannot run %q", client)
	}
	if !l.has("conda/bin/node") {
		if err := l.conda(ctx, "create", "nodejs=24", "python=3.12"); err != nil {
			return err
		}
	}
	if p.npm == "" {
		if l.has("conda/conda-meta/mcp-" + version + "-*.json") {
			return nil
		}
		return l.conda(ctx, "install", "mcp="+version)
	}
	manifest, _ := os.ReadFile(l.module(p.folder, p.npm+"/package.json"))
	if wire.JSON(string(manifest)).Get("version").Str() == version {
		return nil
	}
	return l.run(ctx, filepath.Join(l.Dir, "conda/bin/npm"), "install", "--prefix",
		filepath.Join(l.Dir, "pkgs", p.folder), "--no-audit", "--no-fund", "--ignore-scripts", p.npm+"@"+version)
}

func (l Lab) has(pattern string) bool {
	found, _ := filepath.Glob(filepath.Join(l.Dir, pattern))
	return len(found) > 0
}

func (l Lab) module(folder, path string) string {
	return filepath.Join(l.Dir, "pkgs", folder, "node_modules", path)
}

func (l Lab) conda(ctx context.Context, verb string, packages ...string) error {
	return l.run(ctx, "micromamba", append([]string{verb, "--yes", "--quiet", "--channel", "conda-forge",
		"--prefix", filepath.Join(l.Dir, "conda")}, packages...)...)
}

func (l Lab) run(ctx context.Context, program string, args ...string) error {
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Env = append(os.Environ(), "PATH="+filepath.Join(l.Dir, "conda/bin")+":"+os.Getenv("PATH"))
	if output, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("%s: %w\n%s", cmd, err, output)
	}
	return nil
}
