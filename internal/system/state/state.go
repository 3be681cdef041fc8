// Package state keeps the small private files that outlive a run: one for each
// kind of record and exact URL.
package state

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"

	"github.com/probetape/probetape/internal/system/atomicfile"
)

// File is the place of one record.
type File[T any] string

// For returns the file for a kind of record and a URL. The name is a hash,
// since a URL may hold a secret. An empty dir means the user's state folder.
func For[T any](dir, kind, url string) (File[T], error) {
	if dir == "" {
		var err error
		if dir, err = defaultDir(); err != nil {
			return "", fmt.Errorf("find the state folder (or set PROBETAPE_STATE_DIR): %w", err)
		}
	}
	return File[T](filepath.Join(dir, fmt.Sprintf("%s-%x.json", kind, sha256.Sum256([]byte(url))))), nil
}

func defaultDir() (string, error) {
	if dir := os.Getenv("PROBETAPE_STATE_DIR"); dir != "" {
		return dir, nil
	}
	var base string
	var err error
	switch xdg := os.Getenv("XDG_STATE_HOME"); {
	case runtime.GOOS == "windows":
		base, err = os.UserCacheDir() // %LOCALAPPDATA%, which does not roam.
	case runtime.GOOS == "darwin":
		base, err = os.UserConfigDir()
	case filepath.IsAbs(xdg):
		base = xdg
	default:
		base, err = os.UserHomeDir()
		base = filepath.Join(base, ".local", "state")
	}
	return filepath.Join(base, "probetape"), err
}

// Load reads the record. The error is fs.ErrNotExist when there is none.
func (f File[T]) Load() (record T, err error) {
	data, err := os.ReadFile(string(f))
	if err == nil && json.Unmarshal(data, &record) != nil {
		err = fmt.Errorf("%s is damaged", f) // The decoder's message could quote a secret.
	}
	return record, err
}

// Save replaces the record in one step. Only the user can read it.
func (f File[T]) Save(record T) error {
	if err := os.MkdirAll(filepath.Dir(string(f)), 0o700); err != nil {
		return err
	}
	return atomicfile.Write(string(f), 0o600, func(w io.Writer) error { return json.NewEncoder(w).Encode(record) })
}

// Remove deletes the record. Of several callers, one succeeds.
func (f File[T]) Remove() error { return os.Remove(string(f)) }
