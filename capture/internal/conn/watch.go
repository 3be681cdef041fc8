package conn

import (
	"time"

	"github.com/probetape/probetape/internal/protocol/wire"
)

// Watch waits until the server's other messages since the send meet a condition,
// or time is up. Unlike Until, it goes on after the send's own exchange has ended.
func (call *Pending) Watch(limit time.Duration, holds func(seen []wire.Message) bool) {
	call.conn.await(limit, func() bool { return call.conn.broken != nil || holds(call.snapshot().Seen) })
}
