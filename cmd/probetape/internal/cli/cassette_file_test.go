package cli

import (
	"net/http"
	"os"
	"strings"
	"syscall"
	"testing"
)

func TestFailedRunKeepsTheCassette(t *testing.T) {
	w := newWorkspace(t)
	url := w.serve(nil)
	w.run(0, "capture --cassette tapes/a.yaml "+url)
	good := w.read("tapes/a.yaml")
	for _, command := range []string{"capture", "capture --force", "check"} {
		w.run(2, command+" --cassette tapes/a.yaml -- ./no-such-program").says("is kept as it was", "a.yaml.failed")
		if w.read("tapes/a.yaml") != good {
			t.Fatalf("%s replaced the cassette", command)
		}
	}
	if got := w.run(2, "analyze tapes/a.yaml.failed"+contractOnly).servers()[0].Outcome; got != "unreachable" {
		t.Errorf("the failed run is %s", got)
	}
	w.run(0, "analyze tapes"+contractOnly).wantServers("fake")
	w.run(0, "capture --cassette tapes/a.yaml "+url)
	if isFile("tapes/a.yaml.failed") {
		t.Error("a good run left the failed one in place")
	}

	w.run(2, "capture --cassette b.yaml -- ./no-such-program").says("saved b.yaml")
	w.run(2, "capture --force --cassette b.yaml -- ./no-other-program").says("saved b.yaml")
}

func TestOnlyACassetteIsReplaced(t *testing.T) {
	w := newWorkspace(t)
	url := w.serve(nil)
	w.run(0, "capture --cassette a.yaml "+url)
	files := map[string]string{"a.yaml": w.read("a.yaml"), "compose.yaml": "services: {}\n",
		"later.yaml":     "version: 2\nevidence:\n  schema: 99\n",
		"probetape.yaml": "servers: [{name: a, url: '" + url + "'}]\n"}
	for name, text := range files {
		w.write(name, text)
	}
	for line, want := range map[string]string{
		"check --cassette compose.yaml":                    "not a probetape cassette",
		"capture --cassette compose.yaml":                  "not a probetape cassette",
		"demo --cassette compose.yaml":                     "not a probetape cassette",
		"trim a.yaml --cassette compose.yaml":              "not a probetape cassette",
		"record --cassette compose.yaml -- server":         "not a probetape cassette",
		"capture --force --cassette ./probetape.yaml":      "a file that this run reads",
		"check --output a.yaml":                            "a.yaml is a cassette",
		"check --output later.yaml":                        "later.yaml is a cassette",
		"verify a.yaml --output probetape.yaml":            "a file that this run reads",
		"check --cassette new.yaml --emit json:./new.yaml": "a file that this run reads",
	} {
		w.run(2, line).says(want)
		for name, text := range files {
			if w.read(name) != text {
				t.Fatalf("%s changed %s", line, name)
			}
		}
	}
	w.run(0, "capture --force --cassette compose.yaml").says("saved compose.yaml")
}

func TestUnwritableFilesStartNothing(t *testing.T) {
	w := newWorkspace(t)
	url := w.serve(func(http.Handler) http.Handler {
		return http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("the server was contacted") })
	})
	w.write("file", "in the way")
	w.write("folder/file")
	w.run(2, "capture --cassette file/c.yaml "+url).says("c.yaml cannot be saved")
	w.run(2, "check --cassette file/c.yaml --output absent/r --emit tap:folder "+url).says("c.yaml cannot be saved",
		"write the text report", "write the tap report")
}

func TestAReportMayGoIntoTheCassettesNewFolder(t *testing.T) {
	w := newWorkspace(t)
	w.run(0, "check --cassette out/a.yaml --output out/report.json "+w.serve(nil)+contractOnly)
	printed{t, w.read("out/report.json"), ""}.wantServers("fake")
}

func TestCheckNeedsNoCache(t *testing.T) {
	w := newWorkspace(t)
	w.write("file", "in the way")
	here, _ := os.Getwd()
	for _, folder := range []string{here + "/file", ""} {
		for _, cache := range []string{"XDG_CACHE_HOME", "HOME", "LocalAppData"} {
			t.Setenv(cache, folder)
		}
		w.run(0, "check "+w.serve(nil)+contractOnly).says("no cassette was kept").wantServers("fake")
	}
}

type closedPipe struct{}

func (closedPipe) Write([]byte) (int, error) { return 0, syscall.EPIPE }

func TestAReaderThatLeavesCostsNoFile(t *testing.T) {
	w := newWorkspace(t)
	w.forbid(w.serve(nil), "echo")
	var said strings.Builder
	code := Run(t.Context(), []string{"check", "--emit", "sarif:a.sarif"}, nil, closedPipe{}, &said)
	if code != exitFindings || w.read("a.sarif") != w.run(1, "analyze --format sarif").stdout {
		t.Errorf("exit %d, or the file is not whole: %s", code, &said)
	}
}

func TestWhatGitLeftIsNamed(t *testing.T) {
	w := newWorkspace(t)
	w.run(0, "capture --cassette a.yaml "+w.serve(nil))
	w.write("conflict.yaml", "<<<<<<< HEAD\n", w.read("a.yaml"), "=======\n>>>>>>> topic\n")
	w.write("conflict.json", "{\n<<<<<<< HEAD\n\"a\": 1\n=======\n>>>>>>> topic\n}")
	w.write("pointer.yaml", "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 5\n")
	w.run(2, "analyze conflict.yaml").says("line 1 is a marker of a merge conflict", "capture again")
	for _, line := range []string{"analyze ", "check --config ", "analyze a.yaml --tools-file ",
		"analyze a.yaml --baseline "} {
		w.run(2, line+"conflict.json").says("line 2 is a marker of a merge conflict")
		w.run(2, line+"pointer.yaml").says("Git LFS pointer")
	}
}
