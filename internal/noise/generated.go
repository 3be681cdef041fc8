package noise

import (
	"regexp"
	"slices"
	"strconv"
	"sync"
	"time"

	"github.com/probetape/probetape/internal/protocol/spec"
)

// handles are the members that hold a name which one side made up for the other to repeat.
var handles = []string{
	"id", "requestId", "progressToken", "cursor", "nextCursor", "taskId", "requestState", "elicitationId",
	spec.MetaSubscription,
}

// IsHandle reports whether a member of a message holds such a name.
func IsHandle(key string) bool { return slices.Contains(handles, key) }

var (
	varyingHeader = pattern(`(?i)^(age|content-length|date|etag|expires|last-modified|server-timing|traceparent|` +
		`cf-ray)$|-id$|-time$|ratelimit-re`)
	// ids matches UUIDs, long hexadecimal numbers, and clock times.
	ids = pattern(`(?i)\b([0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}|[0-9]*[a-f][0-9a-f]{15,}|[0-9a-f]{24,}|` +
		`\d\d?:\d\d:\d\d([.,]\d+)?( ?[AP]M)?)\b`)
	// epochs matches what may be seconds since 1970, or fractions of them.
	epochs = pattern(`\b\d{10}(\d{3}){0,3}(\.\d+)?\b`)
	// logNoise matches process ids and durations, as logs write them.
	logNoise = pattern(`(?i)(\bpid\W{0,3}|\(node:|\bprocess \[?)\d+|\b\d+(\.\d+)? ?(ns|µs|us|ms|s)\b`)
)

func pattern(text string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(text) })
}

// VaryingHeader reports whether a header's value follows from the time, an id or the body's bytes.
func VaryingHeader(name string) bool { return varyingHeader().MatchString(name) }

// LogLine takes process ids and durations out of a line of a log.
func LogLine(line string) string { return logNoise().ReplaceAllString(line, "{n}") }

// Generated is Text, and also replaces what looks like a generated id or a time of the run.
func (n Filter) Generated(s string) string {
	return epochs().ReplaceAllStringFunc(ids().ReplaceAllString(n.Text(s), "{id}"), func(number string) string {
		// Only a number that is about the time of the capture is a time.
		seconds, _ := strconv.ParseInt(number[:10], 10, 64) // The pattern admits only digits there.
		if time.Unix(seconds, 0).Sub(n.capturedAt).Abs() < 24*time.Hour {
			return "{time}"
		}
		return number
	})
}
