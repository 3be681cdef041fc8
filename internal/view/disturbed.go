package view

import (
	"cmp"
	"slices"

	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/disturbance"
	"github.com/probetape/probetape/internal/protocol/httpspec"
	"github.com/probetape/probetape/internal/protocol/spec"
)

// Answer returns what came back, to be asked what it says of a refusal.
func (x *Exchange) Answer() disturbance.Answer {
	return disturbance.Answer{Status: x.HTTP.Status, Header: x.HTTP.Header, Body: x.HTTP.Body, Reply: x.Reply,
		Failed: x.HTTP.Status == 0 && x.HTTP.End != nil && x.HTTP.End.Kind == evidence.Failure}
}

// Opening returns the first initialize, or else the first exchange, as it went on
// its last try. With no exchange at all it returns an empty one.
func (t *Traffic) Opening() *Exchange {
	all := slices.SortedStableFunc(slices.Values(slices.Concat(t.Exchanges, t.Disturbed)), func(a, b *Exchange) int {
		return a.Seq - b.Seq
	})
	all = slices.DeleteFunc(all, func(x *Exchange) bool {
		return x.Repeat != nil || x.Probe != "" && x.Probe != spec.ProbeHandshake
	})
	if len(all) == 0 {
		return &Exchange{HTTP: &HTTP{}, Conn: &Conn{}}
	}
	return all[max(0, slices.IndexFunc(all, func(x *Exchange) bool { return x.Method == "initialize" }))]
}

// CatalogRefusal returns the first listing, if every listing got 401 or 403: the
// server shakes hands with anybody, and guards all else. Otherwise it returns nil.
func (t *Traffic) CatalogRefusal() (first *Exchange) {
	for _, x := range slices.Concat(t.Exchanges, t.Disturbed) {
		switch status := x.HTTP.Status; {
		case x.Probe != spec.ProbeCatalog || x.Repeat != nil || x.Throttled() || status == 0 && !x.Answered():
		case status != httpspec.StatusUnauthorized && status != httpspec.StatusForbidden:
			return nil
		case first == nil:
			first = x
		}
	}
	return first
}

// Entry returns the exchange that shows whether the run was let in.
func (t *Traffic) Entry() *Exchange { return cmp.Or(t.CatalogRefusal(), t.Opening()) }

// AsksForCredential reports whether the run had no credential, and was not let in for that.
func (t *Traffic) AsksForCredential() bool {
	ev := t.Evidence
	return len(ev.Target.Credentials) == 0 && (ev.Outcome == evidence.Unreachable || t.CatalogRefusal() != nil) &&
		t.Entry().Answer().AsksForCredential()
}

// readDisturbances sets Disturbance and Repeat. credentials names the headers that hold the user's.
func (c *Conn) readDisturbances(credentials []string) {
	type request struct {
		probe                   spec.Probe
		step, method, url, body string
	}
	waiting := map[request]*Exchange{}
	for _, x := range c.Exchanges {
		key := request{x.Probe, x.Step, x.HTTP.Method, x.HTTP.URL, x.Request.JSON.Raw()}
		if !x.Request.JSON.Exists() {
			key.body = x.Send.Data
		}
		if len(waiting) > 0 && waiting[key] != nil && waiting[key].Seq != x.Seq {
			waiting[key].Repeat = x
			delete(waiting, key)
		}
		if !x.Refused() && x.HTTP.Status/100 != 3 && !x.Answer().Failed {
			continue
		}
		answer, header := x.Answer(), x.HTTP.RequestHeader
		answer.WithCredential = c.Transport != evidence.Fetch && slices.ContainsFunc(credentials,
			func(name string) bool { return header.Get(name) != "" })
		answer.WithSession = header.Get(spec.HeaderSession) != "" ||
			c.Transport == evidence.SSE && x.HTTP.Method == httpspec.MethodPost
		x.Disturbance = answer.Kind()
		if x.Disturbance != "" && x.Disturbance != disturbance.Scope {
			waiting[key] = x
		}
		// A 403 for one tool is about the user's rights, whether or not it names a scope.
		if (x.Disturbance == "" || x.Disturbance == disturbance.Blocked) && answer.WithCredential &&
			answer.Status == httpspec.StatusForbidden && disturbance.RunsItem(x.Method) {
			x.Disturbance = disturbance.Scope
		}
	}
}

// aboutAccess are the probes that show whom a server lets in.
var aboutAccess = []spec.Probe{spec.ProbeHandshake, spec.ProbeCatalog, spec.ProbeAccess, spec.ProbeSessionAccess,
	spec.ProbeForeignToken, spec.ProbeForgedToken}

// disturbed returns the exchanges that no rule should take for the server's
// answer to their request. A recording stays as its client saw it.
func (t *Traffic) disturbed() (all []*Exchange) {
	if t.Evidence.Recorded {
		return nil
	}
	locked, lockout, replicas := t.CatalogRefusal(), t.lockout(), cmp.Or(t.SessionLoss(), t.NewSessionLoss())
	usersOwn := map[spec.Probe]bool{}
	for _, run := range t.Evidence.Probes {
		usersOwn[spec.Probe(run.Probe)] = run.Effect == evidence.EffectSample
	}
	discovered, dropped := 0, map[*Exchange]bool{}
	for _, x := range t.Exchanges {
		if x.Method == "server/discover" && x.Disturbance == "" && x.HTTP.Status != 0 {
			discovered = x.Seq
		}
	}
	for _, x := range t.Exchanges {
		// A server that guards its listings answers so to all else too, whatever the probe is about.
		leftOut := x.Repeat != nil || locked != nil && t.Evidence.Outcome == evidence.Incomplete &&
			x.HTTP.Status == locked.HTTP.Status && x.Conn.Transport != evidence.Fetch &&
			!slices.Contains(aboutAccess, x.Probe)
		switch x.Disturbance {
		case disturbance.RateLimit:
			// The error of one tool may be that of a service behind it, and is then the tool's answer.
			ofItem := x.Answer().InReply() && disturbance.RunsItem(x.Method) && t.Evidence.Outcome == evidence.Complete
			leftOut = leftOut || !ofItem && x.Probe != spec.ProbeBurst
		case disturbance.Gateway, disturbance.Unavailable:
			// What always gets it may be what brings the server down.
			leftOut = leftOut || !x.Irregular && x.Probe != spec.ProbeBurst &&
				(x.Method != "server/discover" || x.Seq < discovered)
		case disturbance.Credential, disturbance.Blocked:
			leftOut = leftOut || lockout != nil && x.Seq >= lockout.Seq
		case disturbance.Scope:
			leftOut = leftOut || x.Probe != spec.ProbeHandshake && !usersOwn[x.Probe] &&
				(!x.Irregular || disturbance.RunsItem(x.Method))
		case disturbance.Dropped:
			// If no try got through, the first shows what the server does.
			leftOut, dropped[x.Repeat] = dropped[x] || x.lastTry().HTTP.Status != 0, true
		case disturbance.UnknownSession:
			leftOut = leftOut || replicas != nil
		}
		if leftOut {
			all = append(all, x)
		}
	}
	return all
}

// eventsOf returns the Seq of each event that belongs to one of the exchanges.
func eventsOf(exchanges []*Exchange) map[int]bool {
	events, sends, conns := map[int]bool{}, map[int]bool{}, map[*Conn]bool{}
	for _, x := range exchanges {
		sends[x.Seq], conns[x.Conn] = true, true
	}
	for c := range conns {
		for _, e := range c.Events {
			events[e.Seq] = sends[e.Seq] || sends[e.Ref]
		}
		for _, m := range c.Messages {
			events[m.Seq] = events[m.Seq] || m.To != nil && sends[m.To.Seq]
		}
	}
	return events
}

// lockout returns the first of the refusals that ended an unfinished run after it
// had been let in, or nil. The credential has expired, or a firewall has stepped in.
func (t *Traffic) lockout() (first *Exchange) {
	if t.Evidence.Outcome != evidence.Incomplete || t.CatalogRefusal() != nil {
		return nil
	}
	regular := false
	for _, x := range t.Exchanges {
		switch {
		// Servers let anybody shake hands and ping.
		case x.Succeeded() && !slices.Contains([]string{"initialize", "server/discover", "ping"}, x.Method):
			first, regular = nil, false
		case x.Disturbance == disturbance.Credential, x.Disturbance == disturbance.Blocked:
			if regular = regular || !x.Irregular && x.Repeat == nil; first == nil {
				first = x
			}
		}
	}
	if !regular {
		return nil
	}
	return first
}

func (x *Exchange) lastTry() *Exchange {
	for x.Repeat != nil {
		x = x.Repeat
	}
	return x
}

// NewSessionLoss returns a request of an unfinished run that was refused, however
// often it was sent, in a session that was issued and never served. Otherwise it returns nil.
func (t *Traffic) NewSessionLoss() *Exchange {
	if t.Evidence.Outcome != evidence.Incomplete {
		return nil
	}
	served := map[int]bool{}
	for _, x := range t.Exchanges {
		served[x.Conn.ID] = served[x.Conn.ID] || x.Method != "initialize" && x.Answered() && x.HTTP.Status/100 == 2
	}
	for _, x := range slices.Concat(t.Exchanges, t.Disturbed) {
		if x.Disturbance == disturbance.UnknownSession && x.Repeat != nil && x.Conn.Transport == evidence.HTTP &&
			!served[x.Conn.ID] && x.Request.IsRequest() && !x.Irregular && x.Answer().LosesNewSession(x.Probe) {
			return x
		}
	}
	return nil
}

// SessionLoss returns a request that was refused for an unknown session and then
// served in that session, or nil. Another replica of the server got the first try.
func (t *Traffic) SessionLoss() *Exchange {
	for _, x := range slices.Concat(t.Exchanges, t.Disturbed) {
		if x.Disturbance != disturbance.UnknownSession || x.Repeat == nil {
			continue
		}
		// On HTTP+SSE the answer may overtake the status.
		if status := x.Repeat.HTTP.Status; status/100 == 2 || status == 0 && x.Repeat.Answered() {
			return x
		}
	}
	return nil
}
