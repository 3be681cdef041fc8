// Package noise knows what differs between two runs of an unchanged server.
package noise

import (
	"encoding/base64"
	"path"
	"strings"
	"time"

	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/wire"
)

// Filter takes out of a text what differs from run to run: the run's own
// folder, listener and canaries, loopback ports, and times of day.
type Filter struct {
	own        *strings.Replacer
	capturedAt time.Time
}

// shortestOwn keeps a cassette from declaring ordinary words to be noise.
const shortestOwn = 8

// Of returns the filter for one run.
func Of(ev *evidence.ProbeEvidence) Filter {
	var pairs []string
	hide := func(value, standIn string) {
		if len(value) >= shortestOwn {
			pairs = append(pairs, value, standIn)
		}
	}
	// A Windows path also appears with slashes, in file URIs.
	slashed := strings.ReplaceAll(ev.Target.Sandbox, `\`, "/")
	hide(ev.Target.Sandbox, "{sandbox}")
	hide(slashed, "{sandbox}")
	hide(path.Base(path.Dir(slashed)), "{run}")
	hide(ev.Target.Listener, "{listener}")
	for _, canary := range ev.Canaries {
		hide(canary.Value, "{canary}")
		// A canary's file ends in a newline, and a server may return it as a blob.
		hide(base64.StdEncoding.EncodeToString([]byte(canary.Value+"\n")), "{canary}")
	}
	return Filter{strings.NewReplacer(pairs...), ev.CapturedAt}
}

var (
	ports = pattern(`(localhost|127\.0\.0\.1|\[::1\]|probetape\.invalid):\d+`)
	times = pattern(`(\d{1,4}[-/]\d\d?[-/]\d{1,4},?[T ]|\w{3}, \d\d \w{3} \d{4} )\d\d?:\d\d:\d\d([.,]\d+)?( ` +
		`?[AP]M|Z|[+-]\d\d:?\d\d)?`)
)

// Text puts placeholders in place of what is certain to be noise.
func (n Filter) Text(s string) string {
	if s = n.own.Replace(s); !strings.Contains(s, ":") {
		return s
	}
	return times().ReplaceAllString(ports().ReplaceAllString(s, "$1:{port}"), "{time}")
}

// Value cleans every string in a JSON value. A time that a schema demands is
// no noise, so enums and constants keep theirs.
func (n Filter) Value(v wire.Value) wire.Value {
	if !v.Exists() {
		return v
	}
	return wire.JSON(wire.Encode(n.decode(v, n.Text)))
}

func (n Filter) decode(v wire.Value, clean func(string) string) any {
	switch v.Kind() {
	case wire.String:
		return clean(v.Str())
	case wire.Array:
		items := []any{}
		for _, item := range v.Items() {
			items = append(items, n.decode(item, clean))
		}
		return items
	case wire.Object:
		members := wire.Map{}
		for key, member := range v.Members() {
			if key == "enum" || key == "const" {
				members[key] = n.decode(member, n.own.Replace)
			} else {
				members[key] = n.decode(member, clean)
			}
		}
		return members
	default:
		return v
	}
}
