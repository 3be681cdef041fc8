package probe

import (
	"context"
	"errors"
	"net/http"
	"slices"
	"sync/atomic"
	"time"

	"github.com/probetape/probetape/capture/internal/conn"
	"github.com/probetape/probetape/capture/internal/eventlog"
	"github.com/probetape/probetape/capture/internal/process"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
)

// How often a run bears the loss of its server before it stops.
const (
	maxOrdinaryLosses = 2
	maxLosses         = 20
)

// Run is one capture: its settings, and what its sessions share.
type Run struct {
	Ctx context.Context
	Log *eventlog.Log
	// Version is probetape's own.
	Version string

	// Transport may be empty for a URL, and is then detected.
	Transport evidence.Transport
	Process   process.Spec
	Endpoint  *conn.Endpoint
	Pacer     *conn.Pacer

	Timeout, ConnectTimeout time.Duration
	Consent                 []evidence.Effect
	// Sandbox, Listener and Elsewhere are as in evidence.Target, unredacted.
	Sandbox, Listener, Elsewhere string
	// Roots are the folders that the server is told of when it asks.
	Roots []string
	// Contacts counts the connections and requests that have reached the listener. It is nil without one.
	Contacts func() int64

	// Admit, if set, sees each era's session before any probe does. An error
	// ends the run.
	Admit func(*Session) error
	// Progress, if set, is told what the run is doing.
	Progress func(activity string)

	// Endless holds the listings that went on past the limit of pages or items.
	Endless map[spec.List]bool

	answers                atomic.Pointer[Answers]
	otherEra               opener
	lastID                 atomic.Int64
	ran                    map[spec.Probe]bool
	losses, ordinaryLosses int
	firstLoss              error
	startup                time.Duration // from dialing to the answer to the latest handshake
	connectBy              time.Time     // the end of the connect timeout, while the server has not yet answered
	outlivesStdin          bool
	listingHangs           bool // a first listing got no answer, even with more time
	modern                 bool
}

// SawModern reports whether a session of the run has been opened in the modern era.
func (r *Run) SawModern() bool { return r.modern }

// Allows reports whether the user consented to an effect.
func (r *Run) Allows(effect evidence.Effect) bool {
	return effect == evidence.EffectRead || slices.Contains(r.Consent, effect)
}

// Refused reports whether an error of Connect is the server asking for a
// credential, or turning one down.
func Refused(err error) bool {
	return errors.Is(err, conn.StatusError(http.StatusUnauthorized)) ||
		errors.Is(err, conn.StatusError(http.StatusForbidden))
}

func (r *Run) progress(activity string) {
	if r.Progress != nil {
		r.Progress(activity)
	}
}
