package cli

import (
	"errors"
	"slices"

	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/scenario/recorded"
	"github.com/probetape/probetape/internal/view"
)

// planResend makes a recording's requests the first scenario of the new capture, if the user consents.
func (v *verification) planResend(a *app, consent bool) error {
	if v.old == nil || !v.old.Recorded {
		if consent && v.label == "" {
			return errors.New("--resend is for a recording of a client: a capture's calls come from the config")
		}
		return nil
	}
	draft := recorded.DraftOf(view.New(v.old))
	if !consent {
		if len(draft.Steps) > 0 {
			a.notice("--resend would send the recording's requests again and compare the results (%s)",
				describeDraft(draft.Scenario))
		}
		return nil
	}
	// A stand-in for a secret would be stored by the server as if it were the value.
	if at := slices.IndexFunc(draft.Steps, recorded.SendsRedacted); at >= 0 {
		a.notice("request %d of the recording has a redacted value, so it and those after it are not sent", at+1)
		draft.Steps = draft.Steps[:at]
	}
	if len(draft.Steps) > 0 {
		a.notice("sending the recording's requests again (%s)", describeDraft(draft.Scenario))
		others := slices.DeleteFunc(slices.Clone(v.opts.Scenarios), func(s evidence.Scenario) bool {
			return s.Name == draft.Name
		})
		v.opts.Scenarios = append([]evidence.Scenario{draft.Scenario}, others...)
	}
	return nil
}
