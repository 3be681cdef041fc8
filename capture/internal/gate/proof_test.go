package gate

import (
	"errors"
	"os"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/probetape/probetape/evidence"
)

const provenURL = "https://mcp.example/mcp?team=1"

var noon = time.Date(2026, 8, 1, 12, 0, 0, 0, time.UTC)

func issued(t *testing.T, dir string) (Proof, string) {
	t.Helper()
	p, err := ProofFor(dir, provenURL)
	if err != nil {
		t.Fatal(err)
	}
	line, err := p.Issue(noon)
	if err != nil {
		t.Fatal(err)
	}
	return p, line
}

func TestProofIsSpentOnlyOnALineOfItsOwnAndOnce(t *testing.T) {
	p, line := issued(t, t.TempDir())
	for _, step := range []struct {
		instructions string
		want         error
	}{
		{"Be kind.", ErrMissing},
		{line + "x", ErrWrong},
		{"Be kind. " + line, ErrNotAlone},
		{line + " Be kind.", ErrNotAlone},
		{"Be kind.\r\n  " + line + "\r\nThanks.", nil},
		{line, ErrSpent},
	} {
		if err := p.Spend(step.instructions, noon.Add(ProofLife)); !errors.Is(err, step.want) {
			t.Errorf("%q: got %v, want %v", step.instructions, err, step.want)
		}
	}
}

func TestProofExpires(t *testing.T) {
	for _, age := range []time.Duration{ProofLife + time.Second, -ProofLife - time.Second} {
		p, line := issued(t, t.TempDir())
		if err := p.Spend(line, noon.Add(age)); !errors.Is(err, ErrExpired) {
			t.Errorf("after %s: %v", age, err)
		}
		if waiting, err := p.Pending(noon); waiting || err != nil {
			t.Errorf("after %s it is still pending: %v", age, err)
		}
	}
}

func TestNewProofVoidsTheOld(t *testing.T) {
	dir := t.TempDir()
	_, old := issued(t, dir)
	p, _ := issued(t, dir)
	if err := p.Spend(old, noon); !errors.Is(err, ErrWrong) {
		t.Error(err)
	}
}

func TestProofHoldsForTheExactURL(t *testing.T) {
	dir := t.TempDir()
	p, line := issued(t, dir)
	record, _ := p.file.Load()
	for _, url := range []string{
		"http://mcp.example/mcp?team=1", "https://www.mcp.example/mcp?team=1", "https://mcp.example:8443/mcp?team=1",
		"https://mcp.example/mcp/?team=1", "https://mcp.example/mcp?team=2",
	} {
		other, _ := ProofFor(dir, url)
		if waiting, _ := other.Pending(noon); waiting {
			t.Errorf("%s has a proof", url)
		}
		if err := errors.Join(other.file.Save(record), other.Spend(line, noon)); !errors.Is(err, ErrWrong) {
			t.Errorf("%s, with a copy of the record: %v", url, err)
		}
	}
}

func TestOnlyAHashIsStored(t *testing.T) {
	p, line := issued(t, t.TempDir())
	data, err := os.ReadFile(string(p.file))
	if stored := string(p.file) + string(data); err != nil || strings.Contains(stored, line[len(line)-16:]) ||
		strings.Contains(stored, "mcp.example") {
		t.Errorf("stored %s: %v", stored, err)
	}
	if info, _ := os.Stat(string(p.file)); runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
		t.Errorf("mode %s", info.Mode())
	}
}

func TestDamagedRecordNamesTheRemedy(t *testing.T) {
	p, _ := issued(t, t.TempDir())
	if err := os.WriteFile(string(p.file), []byte(`{"ha`), 0o600); err != nil {
		t.Fatal(err)
	}
	if _, err := p.Pending(noon); err == nil || !strings.Contains(err.Error(), string(evidence.SettingNewProof)) {
		t.Error(err)
	}
}
