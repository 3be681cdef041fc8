// Package gate holds the ownership proof: a fresh random value that a server
// has to show before a run may do more than read.
package gate

import (
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"time"

	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/system/state"
)

// ProofLife is how long a proof may wait to be shown.
const ProofLife = 30 * time.Minute

const proofPrefix = "probetape-proof="

// Why a proof was not shown.
var (
	ErrExpired = fmt.Errorf("it is older than %.0f minutes. Run again for a new one", ProofLife.Minutes())
	ErrMissing = errors.New("the server's instructions have no " + proofPrefix +
		" line. Deploy it, or get a new one with " + string(evidence.SettingNewProof))
	ErrWrong = errors.New("the value in the server's instructions is not the one pending for this exact URL. " +
		"Deploy that one, or get a new one with " + string(evidence.SettingNewProof))
	ErrNotAlone = errors.New("in the server's instructions it must be on a line of its own")
	ErrSpent    = errors.New("another run has used or replaced it")
)

// pending is all that is stored of a proof.
type pending struct {
	Hash   string    `json:"hash"`
	Issued time.Time `json:"issued"`
}

// Proof is the ownership proof of one exact URL.
type Proof struct {
	url  string
	file state.File[pending]
}

// ProofFor finds a URL's proof in a folder, by default the user's state folder.
func ProofFor(dir, url string) (Proof, error) {
	file, err := state.For[pending](dir, "proof", url)
	return Proof{url, file}, err
}

// hash takes the URL in, so that a record copied to another URL's file is void.
func (p Proof) hash(line string) string {
	return fmt.Sprintf("%x", sha256.Sum256([]byte(p.url+"\n"+line)))
}

// Issue replaces any pending proof, and returns the line that the server has to show.
func (p Proof) Issue(now time.Time) (string, error) {
	line := proofPrefix + "pt1-" + strings.ToLower(rand.Text())
	if err := p.file.Save(pending{p.hash(line), now}); err != nil {
		return "", fmt.Errorf("store the ownership proof: %w", err)
	}
	return line, nil
}

// Pending reports whether a proof waits to be shown. An expired one is
// discarded, with ErrExpired.
func (p Proof) Pending(now time.Time) (bool, error) {
	record, err := p.load(now)
	if errors.Is(err, fs.ErrNotExist) {
		return false, nil
	}
	return record.Hash != "", err
}

func (p Proof) load(now time.Time) (pending, error) {
	record, err := p.file.Load()
	if err != nil {
		return pending{},
			fmt.Errorf("read the ownership proof ("+string(evidence.SettingNewProof)+" replaces it): %w", err)
	}
	// A clock that was set back must not lengthen a proof's life.
	if now.Sub(record.Issued).Abs() > ProofLife {
		return pending{}, errors.Join(ErrExpired, p.file.Remove())
	}
	return record, nil
}

// Spend uses the proof up if the server's instructions show it. Otherwise it
// stays pending.
func (p Proof) Spend(instructions string, now time.Time) error {
	record, err := p.load(now)
	if errors.Is(err, fs.ErrNotExist) {
		return ErrSpent
	} else if err != nil {
		return err
	}
	why := ErrMissing
	for line := range strings.Lines(instructions) {
		switch line = strings.TrimSpace(line); {
		case !strings.Contains(line, proofPrefix):
		case p.hash(line) == record.Hash:
			if err = p.file.Remove(); errors.Is(err, fs.ErrNotExist) {
				return ErrSpent
			}
			return err
		case strings.HasPrefix(line, proofPrefix) && !strings.ContainsAny(line, " \t\\"):
			why = ErrWrong
		default:
			why = ErrNotAlone
		}
	}
	return why
}
