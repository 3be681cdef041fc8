package conn

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/disturbance"
	"github.com/probetape/probetape/internal/protocol/httpspec"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
)

// How often one request is sent at most, and the first wait, which doubles.
const (
	limiterTries   = 12
	limiterBackoff = 250 * time.Millisecond
	// itemTries is for the error of one tool, which may be that of a service behind it.
	itemTries = 4

	gatewayTries   = 7
	gatewayBackoff = 50 * time.Millisecond
	// irregularTries is low because such a request may be what brings the server down.
	irregularTries = 3

	// sessionTries gets round that many replicas.
	sessionTries = 8

	// maxStatedWait bounds the wait that a server may ask for.
	maxStatedWait = 2 * time.Minute
)

// Errors that end a run.
var (
	ErrRateLimited = errors.New("the server's rate limit did not let the run finish")
	ErrExpired     = errors.New("the credential was accepted at first, and has expired or was revoked during the run")
	ErrBlocked     = errors.New("requests that were served at first got HTTP 403 later in the run")
	ErrNewSession  = errors.New("the server does not know a session that it has just issued")
	ErrReplicas    = errors.New("sessions are lost between replicas: a request was refused for an unknown session, " +
		"and then served in that same session")
)

// review looks at an answer before its caller can see it, and sends the request
// again if it was turned away for a reason that may pass. It reports whether it does.
func (c *Conn) review(try *Pending, r Reply) bool {
	c.mu.Lock()
	first, repeated := !try.reviewed, try.next != nil
	try.reviewed = true
	c.mu.Unlock()
	if !first || try.out.Probe == spec.ProbeShutdown || try.out.inBurst() {
		return repeated
	}
	answer := disturbance.Answer{Status: r.Status, Header: httpspec.Header(r.Header), Body: r.Body, Reply: r.Message,
		Failed: r.Err != nil, WithCredential: try.withCredential, WithSession: try.withSession}
	kind := answer.Kind()
	wait, again := c.decide(try, kind, answer)
	if !again {
		if kind != "" {
			c.update(func() { try.reply.Disturbance = kind })
		}
		return false
	}
	next := &Pending{conn: c, out: try.out, Request: try.Request, life: try.life, cancel: try.cancel,
		seenFrom: try.seenFrom, earlier: try.earlier + 1, waited: try.waited + wait, follows: kind}
	c.pacer.hold(wait)
	if wait > 0 && c.pacer.OnWait != nil {
		c.pacer.OnWait(wait, describe(answer))
	}
	c.update(func() {
		try.next = next
		// An initialize that was refused in JSON-RPC may have been given a session all the same.
		if link, ok := c.link.(*httpLink); ok && try.Request.Method == "initialize" && !try.withSession &&
			!try.out.Irregular {
			link.session = ""
		}
	})
	go func() {
		c.pacer.awaitTurn(next.life)
		c.send(next)
	}()
	return true
}

// decide returns whether to send a request again, and after how long.
func (c *Conn) decide(try *Pending, kind disturbance.Kind, a disturbance.Answer) (wait time.Duration, again bool) {
	var everServed bool
	c.pacer.remember(func() { everServed = len(c.pacer.served) > 0 })
	switch kind {
	case "":
		c.noteServed(try, a)
	case disturbance.RateLimit:
		return c.afterLimiter(try, a)
	case disturbance.Unavailable:
		// Other gateways than nginx also say 503 of a request that they have passed on.
		if everServed && (!try.out.Changes || strings.Contains(a.Body, "Service Temporarily Unavailable")) {
			return c.afterLimiter(try, a)
		}
		return afterGateway(try)
	case disturbance.Gateway:
		return afterGateway(try)
	case disturbance.Blocked:
		if everServed && c.Transport != evidence.Fetch {
			return c.afterBlock(try, a)
		}
	case disturbance.Credential:
		return 0, c.afterUnauthorized(try, a)
	case disturbance.UnknownSession:
		return 0, c.afterUnknownSession(try, a)
	case disturbance.Dropped:
		if everServed && c.Transport != evidence.Fetch {
			return c.afterDrop(try)
		}
	case disturbance.Scope:
	}
	return 0, false
}

func (c *Conn) noteServed(try *Pending, a disturbance.Answer) {
	c.pacer.remember(func() {
		c.pacer.justBlocked = false
		c.pacer.blocksPass = c.pacer.blocksPass || try.follows == disturbance.Blocked
		c.pacer.dropsPass = c.pacer.dropsPass || try.follows == disturbance.Dropped
	})
	if try.withSession && try.Request.IsRequest() && a.Status/100 == 2 {
		c.sessionServed.Store(true)
	}
	if a.Status >= http.StatusMultipleChoices || c.Transport == evidence.Fetch || try.out.Anonymous {
		return
	}
	c.pacer.remember(func() { c.pacer.served[try.Request.Method] = true })
	if try.follows == disturbance.UnknownSession {
		c.pacer.Stop(ErrReplicas)
	}
}

func (c *Conn) afterLimiter(try *Pending, a disturbance.Answer) (wait time.Duration, again bool) {
	p := c.pacer
	ofItem := a.InReply() && disturbance.RunsItem(try.Request.Method)
	var hopeless bool
	p.remember(func() {
		p.limited = p.limited || !ofItem
		ofItem = ofItem && !p.limited
		// A tool that fails on another service's limit may have done half of its work.
		hopeless = p.burst || ofItem && (p.itemsLimited || try.out.Changes)
	})
	if hopeless {
		return 0, false
	}
	switch {
	case try.earlier > 0:
	case a.Kind() == disturbance.RateLimit:
		p.slowDown(try.began, slowDownBy)
	default:
		p.slowDown(try.began, warySlowDownBy)
	}
	wait, stated := statedWait(a)
	if !stated {
		wait = min(limiterBackoff<<try.earlier, p.Patience-try.waited)
	}
	deadline, bounded := c.ctx.Deadline()
	why := fmt.Sprintf("it kept answering %s for %s", describe(a), try.waited.Round(time.Second))
	switch {
	case wait > maxStatedWait:
		why = fmt.Sprintf("it answered %s, and asked for a longer wait than the limit of %s", describe(a),
			maxStatedWait)
	case bounded && time.Until(deadline) < wait:
		why = fmt.Sprintf("it answered %s, and a wait of %s does not fit in "+string(evidence.SettingMaxTime),
			describe(a), wait)
	case try.waited >= p.Patience, try.earlier+1 >= limiterTries, ofItem && try.earlier+1 >= itemTries:
	default:
		return wait, true
	}
	switch {
	case ofItem:
		p.remember(func() { p.itemsLimited = true })
	case a.Kind() == disturbance.RateLimit && c.Transport != evidence.Fetch:
		p.Stop(fmt.Errorf("%w: %s", ErrRateLimited, why))
	case a.Kind() == disturbance.Blocked:
		p.Stop(ErrBlocked)
	case c.servedBefore(try):
		p.Stop(fmt.Errorf("the server stopped serving requests: %s", why))
	}
	return 0, false
}

// servedBefore reports whether the server has served a request like this one, so
// that a refusal is not about the request.
func (c *Conn) servedBefore(try *Pending) (served bool) {
	method := try.Request.Method
	c.pacer.remember(func() { served = c.pacer.served[method] })
	return served && method != "" && !try.out.Irregular && !disturbance.RunsItem(method)
}

// afterBlock tells a 403 for this one request, which stays, from that of a limiter,
// which passes, and from a firewall that has shut the client out.
func (c *Conn) afterBlock(try *Pending, a disturbance.Answer) (wait time.Duration, again bool) {
	p, out := c.pacer, try.out
	var pass, stay, justBlocked, burst bool
	p.remember(func() { pass, stay, justBlocked, burst = p.blocksPass, p.blocksStay, p.justBlocked, p.burst })
	switch provoked := out.Anonymous || out.Host != "" || len(out.Header) > 0; {
	case burst, provoked && !pass:
		return 0, false
	case !provoked && justBlocked && c.servedBefore(try):
		p.Stop(ErrBlocked) // The request before it is lost, so waiting would not make the run whole.
		return 0, false
	// A server may well refuse a second session.
	case !provoked && c.servedBefore(try) && try.Request.Method != "initialize":
		return c.afterLimiter(try, a)
	case !out.Changes && (pass || !stay) && try.earlier+1 < itemTries:
		return limiterBackoff << try.earlier, true
	case !provoked:
		p.remember(func() { p.blocksStay, p.justBlocked = true, true })
	}
	return 0, false
}

// afterDrop is sparing with what may have brought the server down, until drops are known to pass.
func (c *Conn) afterDrop(try *Pending) (wait time.Duration, again bool) {
	p := c.pacer
	var pass, hopeless bool
	p.remember(func() {
		p.dropsStay = p.dropsStay || try.earlier+1 >= itemTries
		pass, hopeless = p.dropsPass, p.dropsStay || p.burst
	})
	suspect := try.out.Irregular && try.earlier > 0 || disturbance.RunsItem(try.Request.Method)
	if hopeless || try.out.Changes || suspect && !pass || time.Since(try.began) > time.Second {
		return 0, false
	}
	if pass && try.earlier == 0 {
		p.slowDown(try.began, warySlowDownBy)
	}
	return limiterBackoff << try.earlier, true
}

func (c *Conn) afterUnknownSession(try *Pending, a disturbance.Answer) (again bool) {
	if try.earlier+1 < sessionTries {
		return true
	}
	if c.Transport == evidence.HTTP && !c.sessionServed.Load() && try.Request.IsRequest() && !try.out.Irregular &&
		a.LosesNewSession(try.out.Probe) {
		c.pacer.Stop(ErrNewSession)
	}
	return false
}

// afterGateway does not repeat what may have reached a tool that changes data,
// nor what kept the gateway waiting.
func afterGateway(try *Pending) (wait time.Duration, again bool) {
	tries := gatewayTries
	switch {
	case try.out.Changes, try.earlier > 0 && time.Since(try.began) > time.Second:
		tries = 1
	case try.out.Irregular:
		tries = irregularTries
	}
	return gatewayBackoff << min(try.earlier, gatewayTries), try.earlier+1 < tries
}

// afterUnauthorized renews the token. Failing that, it ends the run if the
// answer shows that the credential as a whole is no longer good.
func (c *Conn) afterUnauthorized(try *Pending, a disturbance.Answer) (again bool) {
	var err error
	if link, ok := c.link.(*httpLink); ok && try.follows != disturbance.Credential {
		if again, err = link.endpoint.renew(c.ctx, try.authorization); again {
			return true
		}
	}
	expired := c.servedBefore(try)
	c.pacer.remember(func() {
		served := c.pacer.served
		// Some servers let anybody shake hands and ping, and some guard single tools.
		expired = expired || !try.out.Irregular &&
			(served[spec.Tools.Method] && a.RefusesToken() || len(served) > 0 && a.SaysExpired())
	})
	switch {
	case expired && err != nil:
		c.pacer.Stop(fmt.Errorf("%w, and it could not be renewed: %w", ErrExpired, err))
	case expired:
		c.pacer.Stop(ErrExpired)
	}
	return false
}

func describe(a disturbance.Answer) string {
	if a.Failed {
		return "by closing the socket"
	}
	if !a.InReply() {
		return strings.TrimSpace(fmt.Sprintf("HTTP %d %s", a.Status, http.StatusText(a.Status)))
	}
	return fmt.Sprintf("the rate limit error %d", a.Reply.Code())
}

var waitInText = regexp.MustCompile(`(?i)(?:retry|again|wait)(?: after| in| for)? (\d+(?:\.\d+)?) ?(ms|milli|s|min)`)

// statedWait returns how long the server asks to be left alone.
func statedWait(a disturbance.Answer) (wait time.Duration, stated bool) {
	inUnit := func(number string, unit time.Duration) (time.Duration, bool) {
		n, err := strconv.ParseFloat(number, 64)
		return time.Duration(min(n*float64(unit), float64(2*maxStatedWait))), err == nil && n >= 0
	}
	if at, err := http.ParseTime(a.Header.Get("Retry-After")); err == nil {
		now, err := http.ParseTime(a.Header.Get("Date")) // The two clocks may differ.
		if err != nil {
			now = time.Now()
		}
		return max(0, at.Sub(now)), true
	}
	data := a.Reply.Error.Get("data")
	for _, seconds := range []string{a.Header.Get("Retry-After"), a.Header.Get("Ratelimit-Reset"),
		data.Get("retryAfter").Raw(), data.Get("retry_after").Raw()} {
		if wait, stated = inUnit(seconds, time.Second); stated {
			return wait, true
		}
	}
	if wait, stated = inUnit(data.Get("retryAfterMs").Raw(), time.Millisecond); stated {
		return wait, true
	}
	if m := waitInText.FindStringSubmatch(a.Reply.Error.Get("message").Str()); m != nil {
		units := map[string]time.Duration{"ms": time.Millisecond, "milli": time.Millisecond, "s": time.Second,
			"min": time.Minute}
		return inUnit(m[1], units[strings.ToLower(m[2])])
	}
	return 0, false
}

// inBurst reports whether the request is one of those that are meant to meet a limit.
func (o Out) inBurst() bool { return o.Probe == spec.ProbeBurst && o.Step == "" }

// awaitTurn keeps the run's pace. A reply to the server's request does not
// wait, since it is sent by the reader of the connection.
func (c *Conn) awaitTurn(ctx context.Context, out Out, request wire.Message) {
	switch {
	case out.inBurst():
		c.pacer.remember(func() { c.pacer.burst = true })
	case request.IsResponse() && out.Probe == "":
	default:
		c.pacer.awaitTurn(ctx)
	}
}
