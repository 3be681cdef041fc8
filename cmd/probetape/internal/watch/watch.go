// Package watch runs something again whenever files change.
package watch

import (
	"context"
	"fmt"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/fsnotify/fsnotify"
)

const (
	// settleTime lets an editor or a compiler finish a burst of writes.
	settleTime = 100 * time.Millisecond
	maxFolders = 10_000
)

// skippedFolders hold dependencies and caches. Hidden folders are skipped too.
var skippedFolders = []string{"node_modules", "__pycache__", "venv", "vendor"}

// skippedSuffixes are those of logs, of editors' temporary files and of a failed run's cassette.
// Hidden files are skipped too, except .env.
var skippedSuffixes = []string{"~", ".swp", ".tmp", ".log", ".pyc", ".failed"}

// Options say what to watch.
type Options struct {
	// Folders are watched with all that is below them.
	Folders []string
	// Outputs are files and folders that a run writes, which are ignored.
	Outputs []string
	// Waiting is called when a run is over and nothing has changed since.
	Waiting func()
}

// Loop calls run at once, and again with the files that changed, until the context ends.
//
// A change during a run may be the user's or the server's own. It leads to one
// more run, unless the same file changed during the run before.
func Loop(ctx context.Context, opts Options, run func(changed []string)) error {
	notifier, err := fsnotify.NewWatcher()
	if err != nil {
		return fmt.Errorf("watch for changes: %w", err)
	}
	defer notifier.Close()
	w := &watcher{Options: opts, notifier: notifier}
	for _, folder := range opts.Folders {
		if err := w.add(folder); err != nil {
			return err
		}
	}
	var changed, duringLast []string
	for repeated := false; ctx.Err() == nil; {
		run(changed)
		during, err := w.collect(ctx, false)
		if err != nil {
			return err
		}
		changed = slices.DeleteFunc(slices.Clone(during), func(path string) bool {
			return slices.Contains(duringLast, path)
		})
		// A server that writes a file with a new name each time must not keep the loop running.
		duringLast, repeated = during, len(changed) > 0 && !repeated
		if !repeated && ctx.Err() == nil {
			opts.Waiting()
			if changed, err = w.collect(ctx, true); err != nil {
				return err
			}
		}
	}
	return nil
}

type watcher struct {
	Options
	notifier *fsnotify.Watcher
	folders  int
}

func (w *watcher) skips(path string) bool {
	name := filepath.Base(path)
	return strings.HasPrefix(name, ".") && !strings.HasPrefix(name, ".env") || slices.Contains(skippedFolders, name) ||
		slices.ContainsFunc(skippedSuffixes, func(suffix string) bool { return strings.HasSuffix(name, suffix) }) ||
		slices.ContainsFunc(w.Outputs, func(output string) bool { return within(path, output) })
}

func within(path, folder string) bool {
	return path == folder || strings.HasPrefix(path, folder+string(filepath.Separator))
}

// add watches a folder and those below it. Any other file is left to its folder's watch.
func (w *watcher) add(root string) error {
	watched := w.notifier.WatchList()
	return filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || !entry.IsDir():
			return nil // What cannot be read, or is gone again, holds nothing of the user's to watch.
		case path != root && w.skips(path), slices.Contains(watched, path):
			return filepath.SkipDir
		}
		if w.folders++; w.folders > maxFolders {
			return fmt.Errorf("%s has more than %d folders to watch: run in the server's own folder", root, maxFolders)
		}
		if err := w.notifier.Add(path); err != nil {
			return fmt.Errorf("watch %s: %w", path, err)
		}
		return nil
	})
}

// collect returns the files that changed, once the changes pause. With wait, it waits for a first one.
func (w *watcher) collect(ctx context.Context, wait bool) ([]string, error) {
	changed := map[string]bool{}
	var settled <-chan time.Time
	if !wait {
		settled = time.After(settleTime)
	}
	for {
		select {
		case <-ctx.Done():
			return nil, nil
		case <-settled:
			return slices.Sorted(maps.Keys(changed)), nil
		case err := <-w.notifier.Errors:
			return nil, fmt.Errorf("watch for changes: %w", err)
		case event := <-w.notifier.Events:
			if event.Op == fsnotify.Chmod || w.skips(event.Name) {
				continue
			}
			if event.Has(fsnotify.Create) {
				if err := w.add(event.Name); err != nil {
					return nil, err
				}
			}
			// A file that is written without pause must not put the run off for good.
			if !changed[event.Name] {
				changed[event.Name], settled = true, time.After(settleTime)
			}
		}
	}
}
