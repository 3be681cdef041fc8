package format1

import (
	"bufio"
	"bytes"
	"os"
	"reflect"
	"testing"

	"github.com/probetape/probetape/cassettes/internal/specimen"
)

// The seal covers every key of the format, so the specimen's shows any change to one.
func TestTheSealNeverChanges(t *testing.T) {
	const released = "sha256:717cdef1ff6aed0ddaaaea9394b31000cf14e0000e9ccca2c553768a4e3cc7e5"
	if got := pack(specimen.Plain()).seal(); got != released {
		t.Errorf("the seal is %s, and the first release gave %s", got, released)
	}
}

func TestAJournalOfTheFirstReleaseOpens(t *testing.T) {
	file, err := os.Open("../../../testdata/compat/journal-1.txt")
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	got, err := ReadJournal(bufio.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	want := specimen.Plain()
	if !reflect.DeepEqual(got.Events, want.Events) || !reflect.DeepEqual(got.Connections, want.Connections) ||
		!reflect.DeepEqual(got.Target, want.Target) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

// A journal is JSON whose unknown keys are ignored, so a new field of these types gets a key of
// its own there, with the tag yaml:"-" to keep it out of format 1's seal.
func TestAJournalKeepsEveryFieldOfARecording(t *testing.T) {
	want, file := specimen.Full(), bytes.NewBufferString(JournalPreamble)
	if err := AppendToJournal(file, want); err != nil {
		t.Fatal(err)
	}
	got, err := ReadJournal(bufio.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	if !reflect.DeepEqual(got.Events, want.Events) || !reflect.DeepEqual(got.Connections, want.Connections) ||
		!reflect.DeepEqual(got.Target, want.Target) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
