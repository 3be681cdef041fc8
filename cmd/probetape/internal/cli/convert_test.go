package cli

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
)

func TestConvertKeepsTheFindings(t *testing.T) {
	samples := map[string]string{}
	for _, name := range []string{"cassette-1-demo.yaml", "cassette-1-consented.yaml", "journal-1.txt"} {
		text, err := os.ReadFile(filepath.Join("../../../../testdata/compat", name))
		if err != nil {
			t.Fatal(err)
		}
		samples[name] = string(text)
	}
	w := newWorkspace(t)
	for name, text := range samples {
		w.write("tapes/"+name, text)
	}
	const analyze = "analyze tapes --format json --fail-on never"
	before := w.run(0, analyze).servers()
	w.run(0, "convert tapes").says("cassette-1-demo.yaml is in format 2")
	for i, after := range w.run(0, analyze).servers() {
		if !reflect.DeepEqual(after.Results, before[i].Results) {
			t.Errorf("the results of %s changed", after.Name)
		}
	}
	converted := w.read("tapes/cassette-1-demo.yaml")
	if !strings.Contains(converted, "schema: 2") || len(converted) > len(samples["cassette-1-demo.yaml"])/2 {
		t.Errorf("it has %d bytes, and begins\n%.200s", len(converted), converted)
	}
	if w.run(0, "convert tapes"); w.read("tapes/cassette-1-demo.yaml") != converted {
		t.Error("a second conversion changed the file")
	}
	w.run(2, "convert tapes/journal-1.txt").says("may still be written to")
}
