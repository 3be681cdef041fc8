package format2

import (
	"cmp"
	"fmt"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/origin"
)

const (
	// shortestVarying is the size below which a value is more likely an ordinary word.
	shortestVarying = 8
	// maxVaryingEntry is how many values go on one line.
	maxVaryingEntry = 1000
	maxKnownValues  = 32
	maxWord         = 200
)

// knownValue is a value of one run, which may follow a fixed prefix.
type knownValue struct{ kind, prefix, value string }

// varyingFinder finds what is likely to differ in the next capture. A wrong guess costs only readability.
type varyingFinder struct {
	known      []knownValue
	capturedAt time.Time
}

func newVaryingFinder(ev *evidence.ProbeEvidence) *varyingFinder {
	f := &varyingFinder{capturedAt: ev.CapturedAt}
	add := func(kind, value string) {
		if len(value) >= shortestVarying && len(f.known) < maxKnownValues {
			f.known = append(f.known, knownValue{kind: kind, value: value})
		}
	}
	add("run", path.Base(path.Dir(strings.ReplaceAll(ev.Target.Sandbox, `\`, "/"))))
	add("listener", ev.Target.Listener)
	for _, c := range ev.Canaries {
		add("canary", c.Value)
	}
	for _, address := range []string{ev.Target.URL, ev.Target.Listener} {
		if port := loopbackPort(address); port != "" {
			f.known = append(f.known, knownValue{"port", ":", port})
		}
	}
	return f
}

// loopbackPort returns the port of a URL on this machine, unless it is short enough to be any number.
func loopbackPort(address string) string {
	if u, err := url.Parse(address); err == nil && origin.Loopback(address) && len(u.Port()) >= 4 {
		return u.Port()
	}
	return ""
}

// generated matches, inside one word, a UUID, a long hexadecimal number, a time or what may be one.
var generated = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)\b(?:(?P<id>[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}|[0-9a-f]{24,})|` +
		`(?P<time>(?:\d{4}-\d\d-\d\dT)?\d\d:\d\d:\d\d(?:\.\d+)?Z?|\d{10}(?:\d{3}){0,3})|node:(?P<pid>\d+))\b`)
})

// find returns the varying values of a text in order, each with its kind.
func (f *varyingFinder) find(s string) []span {
	var all []span
	for _, k := range f.known {
		for at := 0; ; {
			skipped := strings.Index(s[at:], k.prefix+k.value)
			if skipped < 0 {
				break
			}
			at += skipped + len(k.prefix) + len(k.value)
			all = append(all, span{at - len(k.value), at, k.kind})
		}
	}
	// The pattern is slow, so it sees only the words that have several digits.
	for start, end, digits := 0, 0, 0; end <= len(s); end++ {
		if end < len(s) && inWord(s[end]) {
			if s[end] >= '0' && s[end] <= '9' {
				digits++
			}
			continue
		}
		if digits >= 4 && end-start >= shortestVarying && end-start <= maxWord {
			all = append(all, f.inWord(s, start, end)...)
		}
		start, digits = end+1, 0
	}
	slices.SortStableFunc(all, func(a, b span) int { return cmp.Compare(a.start, b.start) })
	done := 0
	return slices.DeleteFunc(all, func(sp span) bool {
		overlaps := sp.start < done
		if !overlaps {
			done = sp.end
		}
		return overlaps
	})
}

func inWord(c byte) bool {
	return c >= '0' && c <= ':' || c|0x20 >= 'a' && c|0x20 <= 'z' || c == '-' || c == '.'
}

func (f *varyingFinder) inWord(s string, start, end int) (found []span) {
	for _, m := range generated().FindAllStringSubmatchIndex(s[start:end], -1) {
		for group, kind := range generated().SubexpNames() {
			if from, to := start+m[2*group], start+m[2*group+1]; kind != "" && m[2*group] >= 0 &&
				(kind != "time" || f.duringRun(s[from:to])) {
				found = append(found, span{from, to, kind})
			}
		}
	}
	return found
}

// duringRun tells the time of the capture from a date or a number that the server always sends.
func (f *varyingFinder) duringRun(text string) bool {
	const dateSize = len(time.DateOnly)
	day := text[:min(len(text), dateSize)]
	at, err := time.Parse(time.DateOnly, day)
	if seconds, numberErr := strconv.ParseInt(day, 10, 64); numberErr == nil {
		at = time.Unix(seconds, 0)
	} else if err != nil {
		return true // A time of day with no date is most likely a log's.
	}
	return at.Sub(f.capturedAt).Abs() < 48*time.Hour
}

// repeatedValue is a value that is used several times in a row.
type repeatedValue struct {
	count int
	value string
}

// varyingValues holds the values of each kind, in the order of their use.
type varyingValues map[string][]repeatedValue

// add notes a value, and returns its placeholder.
func (v varyingValues) add(kind, value string) string {
	if all := v[kind]; len(all) > 0 && all[len(all)-1].value == value {
		all[len(all)-1].count++
	} else {
		v[kind] = append(all, repeatedValue{1, value})
	}
	return placeholder(varyingSign + kind)
}

func (v varyingValues) pack(kinds []string) (entries []varying) {
	stored, bytes := 0, 0
	for _, kind := range kinds {
		for _, r := range v[kind] {
			if len(entries) == 0 || stored == maxVaryingEntry || bytes > maxEntryBytes {
				entries, stored, bytes = append(entries, varying{}), 0, 0
			}
			item, last := escape(r.value), entries[len(entries)-1]
			if _, _, counted := cutCount(item); counted || r.count > 1 {
				item = fmt.Sprint(r.count, "*", item)
			}
			last[kind], stored, bytes = append(last[kind], item), stored+1, bytes+len(item)
		}
	}
	return entries
}

// cutCount reads COUNT*REST.
func cutCount(s string) (count int, rest string, ok bool) {
	digits, rest, found := strings.Cut(s, "*")
	if n, err := strconv.ParseUint(digits, 10, 31); found && err == nil && n > 0 {
		return int(n), rest, true
	}
	return 1, s, false
}
