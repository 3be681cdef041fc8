// Package auth holds the probes of authorization. None of them sends a credential
// to another server, and a server that was open to a run without one gets no request.
package auth

import (
	"github.com/probetape/probetape/capture/internal/probe"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/oauthspec"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
)

// Settings are the user's say in these probes.
type Settings struct {
	// Origins may be contacted beside the server's own. They are as origin.Of writes them.
	Origins []string
	// ForeignToken is a valid token for another resource, or empty.
	ForeignToken string
	// OtherUserToken is a valid token of a second user of this server, or empty.
	OtherUserToken string
}

// survey is what the probes of one run learn, each for the next.
type survey struct {
	Settings
	// guarded is set when a stranger was turned away.
	guarded   bool
	challenge oauthspec.Challenge
	// resource is the server's RFC 9728 metadata, and issuer the RFC 8414
	// metadata of its first authorization server that answered.
	resource, issuer wire.Value
	// withheld is the first origin that the user has not allowed.
	withheld string
}

const noAuthorization = "the server asks for no credential"

// Probes lists them, for one run. They come after the tool calls, which may be
// the first requests that a server challenges.
func Probes(settings Settings) []probe.Probe {
	v := &survey{Settings: settings}
	all := []probe.Probe{
		{ID: spec.ProbeAccess, Once: true, Sessionless: true, Run: v.access},
		{ID: spec.ProbeSessionAccess, Run: v.sessionAccess},
		{ID: spec.ProbeForgedToken, Once: true, Run: v.forgedToken},
		{ID: spec.ProbeForeignToken, Once: true, Sessionless: true, Run: v.foreignToken},
		{ID: spec.ProbeOtherUser, Since: spec.Rev20251125, Run: v.otherUser},
		{ID: spec.ProbeOAuthMetadata, Once: true, Sessionless: true, Run: v.metadata},
		{ID: spec.ProbeOAuthClient, Once: true, Sessionless: true, Run: v.client, Effect: evidence.EffectRegister},
	}
	earlier := []spec.Probe{spec.ProbeSample, spec.ProbeScenario, spec.ProbeCall, spec.ProbeTasks}
	for i, p := range all {
		all[i].Phase, all[i].Transports, all[i].After = probe.Hostile, probe.OnAnyHTTP, earlier
		earlier = []spec.Probe{p.ID}
	}
	return all
}
