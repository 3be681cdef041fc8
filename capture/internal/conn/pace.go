package conn

import (
	"context"
	"sync"
	"time"
)

// How the pace follows a limiter: much slower at a refusal, a little faster at each request after it.
const (
	firstInterval = 50 * time.Millisecond
	maxInterval   = 5 * time.Second
	slowDownBy    = 1.5
	// warySlowDownBy is for a status that may have other causes than the pace.
	warySlowDownBy = 1.25
	speedUpBy      = 0.99
)

// Pacer spaces the requests of a run, on all its connections, and says how long
// a request that is turned away is tried again.
type Pacer struct {
	// Interval is the least time between two requests that the user has asked for.
	Interval time.Duration
	// Patience bounds the waits for one request, beyond the first that the server asks for.
	Patience time.Duration
	// OnWait, if set, is told of each wait before a request is repeated.
	OnWait func(wait time.Duration, why string)
	// Stop ends the run, when no later request would fare better.
	Stop func(why error)

	mu           sync.Mutex
	learned      time.Duration // the interval that a limiter has made necessary
	slowedAt     time.Time
	next         time.Time // the first time that no request has taken
	heldUntil    time.Time
	served       map[string]bool // methods
	limited      bool            // the server itself has a limiter, and not only a service behind a tool
	itemsLimited bool            // waiting did not get a tool, resource or prompt past a limit
	dropsPass    bool            // a request whose socket was closed was served later
	dropsStay    bool            // waiting did not get such a request through
	blocksPass   bool            // a request that got a bare 403 was served later
	blocksStay   bool            // waiting did not get a request past a bare 403
	justBlocked  bool            // the latest answer is a bare 403, and its request was given up
	burst        bool
}

// awaitTurn waits until the next request may leave, or the context ends.
func (p *Pacer) awaitTurn(ctx context.Context) {
	for held := true; held && ctx.Err() == nil; {
		p.mu.Lock()
		turn := later(time.Now(), later(p.next, p.heldUntil))
		p.next = turn.Add(max(p.Interval, p.learned))
		p.learned = time.Duration(float64(p.learned) * speedUpBy)
		p.mu.Unlock()
		if wait := time.Until(turn); wait > 0 {
			select {
			case <-time.After(wait):
			case <-ctx.Done():
			}
		}
		p.mu.Lock()
		held = p.heldUntil.After(time.Now())
		p.mu.Unlock()
	}
}

func later(a, b time.Time) time.Time {
	if a.After(b) {
		return a
	}
	return b
}

// hold keeps every request back for a while.
func (p *Pacer) hold(wait time.Duration) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.heldUntil = later(p.heldUntil, time.Now().Add(wait))
}

// slowDown follows the refusal of a request. Those that were sent at the old
// pace count as one.
func (p *Pacer) slowDown(sent time.Time, by float64) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if sent.After(p.slowedAt) {
		slower := time.Duration(float64(max(p.learned, p.Interval)) * by)
		p.learned, p.slowedAt = min(max(slower, firstInterval), maxInterval), time.Now()
	}
}

// remember changes what the pacer knows of the server.
func (p *Pacer) remember(change func()) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.served == nil {
		p.served = map[string]bool{}
	}
	change()
}
