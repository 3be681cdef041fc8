package format2

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"github.com/probetape/probetape/cassettes/internal/format1"
)

const samples = "../../../testdata/compat"

func sample(t *testing.T, name string) []byte {
	t.Helper()
	file, err := os.ReadFile(filepath.Join(samples, name))
	if err != nil {
		t.Fatal(err)
	}
	return file
}

// The writer may come to lay files out better. What it once wrote must keep its meaning.
func TestTheReleasedSamplesOpenWhole(t *testing.T) {
	for _, name := range []string{"consented", "demo", "recorded", "trimmed"} {
		want, err := format1.Read(bytes.NewReader(sample(t, "cassette-1-"+name+".yaml")))
		if err != nil {
			t.Fatal(err)
		}
		want.Seal = ""
		mustRead(t, sample(t, "cassette-2-"+name+".yaml"), want)
	}
	mustRead(t, sample(t, "cassette-2-placeholders.yaml"), withEveryKey())
}
