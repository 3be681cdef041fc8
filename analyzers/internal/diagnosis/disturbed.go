package diagnosis

import (
	"fmt"
	"slices"
	"time"

	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/disturbance"
	"github.com/probetape/probetape/internal/protocol/httpspec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

// turnedAway returns the tries that one of the kinds of disturbance kept from the server.
func turnedAway(t *view.Traffic, kinds ...disturbance.Kind) []*view.Exchange {
	return slices.DeleteFunc(slices.Clone(t.Disturbed), func(x *view.Exchange) bool {
		return !slices.Contains(kinds, x.Disturbance)
	})
}

// neverServed returns the first of the tries that was its request's last, or nil.
func neverServed(tries []*view.Exchange) *view.Exchange {
	if at := slices.IndexFunc(tries, func(x *view.Exchange) bool { return x.Repeat == nil }); at >= 0 {
		return tries[at]
	}
	return nil
}

func lostSessions(t *view.Traffic) string {
	switch {
	case t.SessionLoss() != nil:
		return "A load balancer spreads one session over replicas that each keep their own, so clients fail at " +
			"random. Run the server stateless, keep sessions in a shared store, or make the balancer sticky."
	case t.NewSessionLoss() != nil:
		return "Sessions are lost between replicas, as when a balancer is sticky by Mcp-Session-Id, which initialize " +
			"lacks: balance by client address, share the sessions, or run stateless. With one replica, check that no " +
			"proxy removes that header, and that the server keeps its sessions."
	}
	return ""
}

func expiredCredential(t *view.Traffic) string {
	x := neverServed(turnedAway(t, disturbance.Credential))
	if x == nil {
		return ""
	}
	return fmt.Sprintf("The server began to answer HTTP %d to the credential that it had accepted. Use a token that "+
		"does not expire so soon, or `probetape login`, whose token is renewed during a run.", x.HTTP.Status)
}

func blocked(t *view.Traffic) string {
	if neverServed(turnedAway(t, disturbance.Blocked)) == nil {
		return ""
	}
	return "A firewall or rate limiter began to block this client, or its credential ran out. Set " +
		string(evidence.SettingRate) + " below the limit, or exempt this client: the probes look like abuse to some."
}

func rateLimit(t *view.Traffic) string {
	const remedy = "Set " + string(evidence.SettingRate) + " below the server's limit, allow more time with " +
		string(evidence.SettingMaxTime) + ", or exempt this client from the limit."
	limited := turnedAway(t, disturbance.RateLimit)
	if x := neverServed(limited); x != nil {
		if wait := x.HTTP.Header.Get("Retry-After"); wait != "" {
			return "A rate limiter turned requests away, with Retry-After: " + wire.Brief(wait) + ". " + remedy
		}
		return "A rate limiter turned requests away; the last got " + x.Outcome() + ". " + remedy
	}
	limited = turnedAway(t, disturbance.RateLimit, disturbance.Unavailable, disturbance.Blocked)
	if len(limited) > 0 && mentions(t.Evidence.Reason, string(evidence.SettingMaxTime)) {
		return fmt.Sprintf("A rate limiter slowed the run down (refusals: %d). %s", len(limited), remedy)
	}
	return ""
}

func gateway(t *view.Traffic) string {
	x := neverServed(turnedAway(t, disturbance.Gateway, disturbance.Unavailable))
	if x == nil {
		return ""
	}
	repeated := slices.ContainsFunc(t.Disturbed, func(earlier *view.Exchange) bool { return earlier.Repeat == x })
	var hint string
	switch status := x.HTTP.Status; {
	case status == httpspec.StatusGatewayTimeout, status == 524: // Cloudflare's
		return fmt.Sprintf("A proxy gave up waiting for the server behind it after %s. Raise its read timeout (nginx: "+
			"proxy_read_timeout), or have the server send progress or SSE comments while it works.",
			(x.HTTP.Response.At - x.Send.At).Round(time.Second))
	case x.Disturbance == disturbance.Unavailable:
		hint = "HTTP 503 comes from a proxy that has no healthy server behind it, or from a rate limiter: nginx's " +
			"answers 503 by default. Check the upstream, or set " + string(evidence.SettingRate) + "."
	case t.Evidence.Outcome == evidence.Unreachable:
		hint = "A proxy answered, and could not reach the server behind it. Check that the server runs, and the " +
			"proxy's upstream address and port."
	default:
		hint = "A proxy got no answer from the server behind it. Its error log says whether the server crashed, " +
			"restarted or closed the socket."
	}
	if !repeated && x.Method == "tools/call" {
		hint += " The call was not repeated, since the tool may have run."
	}
	return hint
}

// cutStream explains the loss of an HTTP+SSE session, which ends with its stream.
func cutStream(t *view.Traffic) string {
	for _, x := range t.Exchanges {
		if quiet, cut := x.CutAfterQuiet(); cut && x.Conn.Transport == evidence.SSE && t.BehindProxy() {
			return fmt.Sprintf("A proxy cut the event stream after %s of quiet. Raise its read timeout (nginx: "+
				"proxy_read_timeout), or send an SSE comment more often than that.", quiet.Round(time.Second))
		}
	}
	return ""
}

func slowAnswer(t *view.Traffic) string {
	if !mentions(t.Evidence.Reason, "stopped answering") {
		return ""
	}
	return "If the server is only slow, and serves one request at a time, raise " + string(evidence.SettingTimeout) +
		"."
}
