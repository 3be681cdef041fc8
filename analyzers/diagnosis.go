package analyzers

import (
	"cmp"

	"github.com/probetape/probetape/analyzers/internal/diagnosis"
	"github.com/probetape/probetape/analyzers/internal/oauth"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/setting"
	"github.com/probetape/probetape/internal/view"
)

// Diagnosis says why a capture is not complete.
type Diagnosis struct {
	Reason string `json:"reason"`
	// Hint is the likely remedy, where the evidence suggests one.
	Hint string `json:"hint,omitempty"`
	// AsksFor is set when the run had no credential, and the server refused it for that.
	AsksFor Access `json:"asksFor,omitempty"`
	// Settings are those that Reason and Hint refer to.
	Settings []evidence.Setting `json:"-"`
	// Stderr holds the last lines that the server wrote there.
	Stderr []string `json:"stderr,omitempty"`
}

// Access is what a server wants of a client that has no credential.
type Access string

// The kinds of access.
const (
	AccessOAuth      Access = "oauth"      // it points to OAuth metadata, or publishes some
	AccessCredential Access = "credential" // it does not say how to get one
)

func diagnose(traffic *view.Traffic) *Diagnosis {
	ev := traffic.Evidence
	if ev.Outcome == evidence.Complete {
		return nil
	}
	d := &Diagnosis{Reason: cmp.Or(ev.Reason, "the capture did not finish"), Hint: diagnosis.Hint(traffic),
		Stderr: diagnosis.FinalStderr(traffic)}
	if traffic.AsksForCredential() {
		if d.AsksFor = AccessCredential; oauth.Offered(traffic) {
			d.AsksFor = AccessOAuth
		}
	}
	d.Settings = setting.In(d.Reason, d.Hint)
	return d
}
