package shape

import (
	"slices"
	"strings"

	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
)

// meta is the _meta member, with the reserved keys that the place may have.
func meta(reserved ...shape) shape {
	return may("_meta", object(
		since(spec.Rev20250618, under("meta-key-prefix", eachKey(prefixFlaw)),
			under("meta-key-name", eachKey(nameFlaw))),
		since(spec.Rev20251125, under("meta-key-reverse-dns", eachKey(forwardDNS))),
		modern(traceContext), all(reserved...),
	))
}

// itemMeta is _meta on anything that is not a whole result or params.
var itemMeta = added(spec.Rev20250618, meta())

// eachKey makes the key the subject, since a framework puts the same one on every item.
func eachKey(flawOf func(key string) (expected string)) shape {
	return func(w *walk, v wire.Value) {
		for key := range v.Members() {
			if expected := flawOf(key); expected != "" && !strings.Contains(key, evidence.Redacted) {
				w.report(Problem{Grade: Tolerated, Subject: "key:" + wire.Brief(key),
					Observed: "has the key " + wire.Quote(key), Expected: expected})
			}
		}
	}
}

func splitKey(key string) (labels []string, name string) {
	if prefix, name, found := strings.Cut(key, "/"); found {
		return strings.Split(prefix, "."), name
	}
	return nil, key
}

// spelled reports whether s begins with one of first, ends with a letter or
// digit, and has only those and inner between.
func spelled(s, first, inner string) bool {
	return s != "" && only(s[:1], first) && only(s[len(s)-1:], letters+digits) && only(s, letters+digits+inner)
}

func prefixFlaw(key string) string {
	if labels, _ := splitKey(key); slices.ContainsFunc(labels, func(label string) bool {
		return !spelled(label, letters, "-")
	}) {
		return "a prefix of labels that begin with a letter and hold letters, digits and hyphens, such as com.example/"
	}
	return ""
}

func nameFlaw(key string) string {
	if _, name := splitKey(key); name != "" && !spelled(name, letters+digits, "-_.") {
		return `a name with a letter or digit at both ends, and only those, "-", "_" and "." between`
	}
	return ""
}

// forwardDNS knows only top-level domains that hardly end a reversed name, as
// "dev" or "app" may. A short first label is taken for one itself.
func forwardDNS(key string) string {
	labels, _ := splitKey(key)
	if len(labels) < 2 || len(labels[0]) <= 3 ||
		!slices.Contains([]string{"com", "org", "net", "io", "edu", "gov"}, labels[len(labels)-1]) {
		return ""
	}
	slices.Reverse(labels)
	return "the prefix " + wire.Quote(strings.Join(labels, ".")+"/")
}

var extensionIDs = under("extension-id-format", eachKey(func(key string) string {
	if !strings.Contains(key, "/") || prefixFlaw(key) != "" || nameFlaw(key) != "" {
		return "a _meta key with a prefix, such as com.example/feature"
	}
	return ""
}))

var (
	isTraceParent = pattern(`00-[0-9a-f]{32}-[0-9a-f]{16}-[0-9a-f]{2}|(0[1-9a-f]|[1-9a-e][0-9a-f]|` +
		`f[0-9a-e])-[0-9a-f]{32}-[0-9a-f]{16}-[0-9a-f]{2}(-.*)?`)
	isTraceEntry  = pattern(`([a-z0-9][a-z0-9_*/@-]*=[ -+\--<>-~]+)?`)
	isBaggageItem = pattern("([\\w!#$%&'*+.^`|~-]+[ \t]*=[ \t]*[!#-+\\--:<-\\[\\]-~]*[ \t]*(;.*)?)?")

	traceContext = all(
		traced("traceparent", "a W3C traceparent: version, trace id, parent id and flags, in lower-case hex",
			func(s string) bool {
				return isTraceParent(s) && !only(s[3:35], "0") && !only(s[36:52], "0")
			}),
		traced("tracestate", "a W3C tracestate: key=value pairs, with commas between", commaList(isTraceEntry)),
		traced("baggage", "W3C baggage: percent-encoded key=value pairs, with commas between",
			commaList(isBaggageItem)),
	)
)

func traced(key, expected string, matches func(string) bool) shape {
	return may(key, under("meta-trace-context", atWorst(Tolerated, matching(expected, Tolerated, matches))))
}

func commaList(matches func(string) bool) func(string) bool {
	return func(s string) bool {
		return !slices.ContainsFunc(strings.Split(s, ","), func(entry string) bool {
			return !matches(strings.Trim(entry, " \t"))
		})
	}
}
