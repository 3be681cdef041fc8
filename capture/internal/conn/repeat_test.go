package conn

import (
	"testing"
	"time"

	"github.com/probetape/probetape/internal/protocol/disturbance"
	"github.com/probetape/probetape/internal/protocol/httpspec"
	"github.com/probetape/probetape/internal/protocol/wire"
)

func TestStatedWait(t *testing.T) {
	const unstated = -1
	for _, c := range []struct {
		header httpspec.Header
		error  string
		want   time.Duration
	}{
		{header: httpspec.Header{"Retry-After": {"30"}}, want: 30 * time.Second},
		{header: httpspec.Header{"Retry-After": {"0"}}, want: 0},
		{header: httpspec.Header{"Retry-After": {"1e99"}}, want: 2 * maxStatedWait},
		{header: httpspec.Header{"Retry-After": {"-1"}}, want: unstated},
		{header: httpspec.Header{"Retry-After": {"NaN"}}, want: unstated},
		{header: httpspec.Header{"Retry-After": {"Tue, 01 Jan 2030 00:00:07 GMT"},
			"Date": {"Tue, 01 Jan 2030 00:00:00 GMT"}}, want: 7 * time.Second},
		{header: httpspec.Header{"Retry-After": {"Mon, 01 Jan 2001 00:00:00 GMT"}}, want: 0},
		{header: httpspec.Header{"Ratelimit-Reset": {"4"}}, want: 4 * time.Second},
		{error: `{"data":{"retryAfter":1.5}}`, want: 1500 * time.Millisecond},
		{error: `{"data":{"retryAfterMs":20}}`, want: 20 * time.Millisecond},
		{error: `{"message":"Too many requests. Try again in 2 minutes"}`, want: 2 * time.Minute},
		{error: `{"message":"Rate limit: 5 requests per second"}`, want: unstated},
	} {
		got, stated := statedWait(disturbance.Answer{Header: c.header, Reply: wire.Message{Error: wire.JSON(c.error)}})
		if !stated {
			got = unstated
		}
		if got != c.want {
			t.Errorf("%v %s: %s, want %s", c.header, c.error, got, c.want)
		}
	}
}
