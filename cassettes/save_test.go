package cassettes

import (
	"io"
	"net/http"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"

	"gopkg.in/dnaeon/go-vcr.v4/pkg/cassette"
	"gopkg.in/dnaeon/go-vcr.v4/pkg/recorder"

	"github.com/probetape/probetape/cassettes/internal/specimen"
)

func TestStockGoVCRServesTheResponses(t *testing.T) {
	name := filepath.Join(t.TempDir(), "tape")
	if err := Save(name+".yaml", specimen.Plain()); err != nil {
		t.Fatal(err)
	}
	vcr, err := recorder.New(name, recorder.WithMode(recorder.ModeReplayOnly), recorder.WithSkipRequestLatency(true),
		recorder.WithMatcher(func(r *http.Request, stored cassette.Request) bool {
			return r.URL.String() == stored.URL
		}))
	if err != nil {
		t.Fatal(err)
	}
	response, err := vcr.GetDefaultClient().Post("http://127.0.0.1:9/mcp", "application/json", nil)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	if body, _ := io.ReadAll(response.Body); response.StatusCode != http.StatusOK ||
		string(body) != "some textsome text" {
		t.Errorf("got %d %q", response.StatusCode, body)
	}
}

func TestSavesAtOnceLeaveOneWholePrivateFile(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new")
	path := filepath.Join(dir, "tape.yaml")
	var savers sync.WaitGroup
	for i := range 8 {
		savers.Go(func() {
			if err := Save(path, specimen.With(func() string { return strings.Repeat("x", i*100) })); err != nil {
				t.Error(err)
			}
		})
	}
	savers.Wait()
	if _, err := Load(path); err != nil {
		t.Error(err)
	}
	entries, _ := os.ReadDir(dir)
	if info, _ := os.Stat(path); len(entries) != 1 || runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
		t.Errorf("the folder holds %v, and the mode is %v", entries, info.Mode())
	}
}
