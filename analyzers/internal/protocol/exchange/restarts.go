package exchange

import (
	"fmt"
	"slices"

	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

// How many probes must have lost the server, for no message to be taken for the cause.
const (
	// afterSameRequest counts losses after a request that the server also served, or after none.
	afterSameRequest = 2
	// afterSameMethod counts losses after a correct request for a method that it also served.
	afterSameMethod = 3
	// atSameAge counts losses of any kind, if each came after about as many answers as the others.
	atSameAge = 3
)

// ageSpread is how many answers two connections of about the same age may differ by.
const ageSpread = 2

// keepsDying reports whether the server is lost again and again, whatever it is sent.
var keepsDying = rule.Shared(func(t *view.Traffic) bool {
	all := allLosses(t)
	return len(all) > 1 && (lostAtSameAge(all) || lostOnServedRequests(t, all))
})

func lostAtSameAge(all []loss) bool {
	probes, ages := map[spec.Probe]bool{}, []int{}
	for _, l := range all {
		answered := slices.DeleteFunc(slices.Clone(l.after.Conn.Exchanges), func(x *view.Exchange) bool {
			return !x.Answered()
		})
		probes[l.after.Probe], ages = true, append(ages, len(answered))
	}
	return len(probes) >= atSameAge && slices.Max(ages)-slices.Min(ages) <= ageSpread
}

func lostOnServedRequests(t *view.Traffic, all []loss) bool {
	type request struct{ method, params string }
	servedMethods, servedRequests := map[string]bool{}, map[request]bool{}
	last := map[*view.Exchange]bool{}
	for _, l := range all {
		last[l.after] = true
	}
	for _, x := range t.Exchanges {
		if x.Succeeded() && !last[x] {
			servedMethods[x.Method], servedRequests[request{x.Method, x.Request.Params.Raw()}] = true, true
		}
	}
	sameRequest, sameMethod := map[spec.Probe]bool{}, map[spec.Probe]bool{}
	for _, l := range all {
		x := l.after
		if x.Irregular || x.Method == "tools/call" || x.Probe == spec.ProbeCancelRunning || !servedMethods[x.Method] {
			continue
		}
		sameMethod[x.Probe] = true
		if servedRequests[request{x.Method, x.Request.Params.Raw()}] && wire.IsCountedID(x.Request.ID) {
			sameRequest[x.Probe] = true
		}
	}
	return len(sameRequest) >= afterSameRequest || len(sameMethod) >= afterSameMethod
}

func reportRestarts(p *rule.Pass) {
	all := allLosses(p.Traffic)
	first, last := all[0], all[len(all)-1]
	f := rule.Finding{
		Subject: "restarts", Requirement: rule.NoRequirement, Owner: rule.Author, Expected: "it goes on serving",
		Observed: fmt.Sprintf("the server %s, and was lost %d times in all, after different messages: none "+
			"of them seems to be the cause", first.how, len(all)),
	}
	if line := lastStderr(first.after.Conn); line != "" {
		f.Observed += "; its last line on stderr was " + wire.Quote(line)
	}
	p.Fail(view.Together(first, last), f)
}
