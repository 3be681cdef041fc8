package recorded

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/toolname"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/scenario"
)

// Bounds on what is remembered of one result.
const (
	maxLeaves = 2000
	maxText   = 64 << 10
)

const digits = "0123456789"

// tokenSyntax matches what may be an id inside a text.
const tokenSyntax = `[\w-]+`

var (
	token       = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(tokenSyntax) })
	placeholder = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\{[a-z]+\}`) })
)

// leaf is a value in a result's data.
type leaf struct {
	path, key string
	value     wire.Value
}

// origin is a place in an earlier result that a later argument may come from.
type origin struct {
	leaf
	step int
	// text is the whole text, for a value that is a word of it at the offset at.
	text string
	at   int
}

// variable is an origin that a later step does use.
type variable struct {
	evidence.Save
	*origin
}

// flows finds the values that go from one step's result into a later step's request.
type flows struct {
	masker scenario.Masker
	// origins holds the values that the server made up, by their text.
	origins map[string][]*origin
	// sent holds the texts that the client sent of its own accord.
	sent  map[string]bool
	saved []*variable
}

func newFlows(masker scenario.Masker) *flows {
	return &flows{masker: masker, origins: map[string][]*origin{}, sent: map[string]bool{}}
}

func lastWord(key string) string {
	words := append([]string{""}, toolname.Words(key)...)
	return strings.TrimSuffix(words[len(words)-1], "s")
}

// identifies reports whether a key names something by which a thing is found again.
func identifies(key string) bool {
	return slices.Contains([]string{"id", "uuid", "guid", "uid", "pid", "number", "key", "uri", "url", "cursor",
		"token", "handle", "ref", "sha", "slug", "etag", "revision", "version"}, lastWord(key))
}

// generated reports whether a text could not have come to stand in two places by chance.
func (f *flows) generated(text string) bool {
	const shortest = 8
	return len(text) >= shortest && !strings.ContainsAny(text, " \n") &&
		(f.masker.Text(text) != text || strings.Contains(text, evidence.Redacted) ||
			strings.ContainsAny(text, digits) && strings.Trim(text, digits+".") != "")
}

// learn remembers the values of a result that the client did not send first.
func (f *flows) learn(step int, data wire.Value) {
	count := 0
	add := func(o origin) {
		if text := plain(o.value); text != "" && !f.sent[text] && count < maxLeaves {
			count, f.origins[text] = count+1, append(f.origins[text], &o)
		}
	}
	var visit func(l leaf)
	visit = func(l leaf) {
		if count == maxLeaves {
			return
		}
		for key, member := range l.value.Members() {
			visit(leaf{scenario.Member(l.path, key), key, member})
		}
		for i, item := range l.value.Items() {
			visit(leaf{l.path + f.selector(l.value, i, item), l.key, item})
		}
		if l.value.Is(wire.Number) || l.value.Is(wire.String) {
			add(origin{leaf: l, step: step})
		}
		text := l.value.Str()
		for _, span := range token().FindAllStringIndex(text[:min(len(text), maxText)], maxLeaves) {
			if word := text[span[0]:span[1]]; word != text && strings.ContainsAny(word, digits) {
				add(origin{leaf{l.path, "", wire.JSON(wire.Encode(word))}, step, text, span[0]})
			}
		}
	}
	visit(leaf{"$", "", data})
}

// selector picks a list's item by a text that the client gave it, if it has one,
// since other items may come before it in the next run.
func (f *flows) selector(list wire.Value, i int, item wire.Value) string {
	for key, member := range item.Members() {
		if !member.Is(wire.String) || !f.sent[member.Str()] || strings.Contains(member.Str(), "{") {
			continue
		}
		same := 0
		for _, other := range list.Items() {
			if other.Get(key).Raw() == member.Raw() {
				if same++; same > 1 {
					break
				}
			}
		}
		if same == 1 {
			return fmt.Sprintf("[?%s==%s]", scenario.Member("@", key), wire.Encode(member.Str()))
		}
	}
	return fmt.Sprintf("[%d]", i)
}

// originOf returns where an argument's value most likely came from, or nil. A short
// value such as 7 stands in many places by chance, so the keys must agree too.
func (f *flows) originOf(key, text string) (best *origin) {
	generated := f.generated(text)
	rank := func(o *origin) int {
		switch {
		case generated && o.text == "":
			return 2
		case generated:
			return 1
		case !identifies(key):
			return 0
		case lastWord(o.key) == lastWord(key):
			return 3
		case identifies(o.key):
			return 2
		case o.text != "" || o.path == "$":
			return 1
		}
		return 0
	}
	for _, o := range f.origins[text] {
		// The first result with a value is that of the call which made it.
		if rank(o) > 0 && (best == nil || rank(o) > rank(best)) {
			best = o
		}
	}
	return best
}

// reference returns {{name}} for a value that came from a result, or "".
func (f *flows) reference(key string, value wire.Value) string {
	o := f.originOf(key, plain(value))
	if o == nil {
		return ""
	}
	save := evidence.Save{Path: literal(o.path), Number: value.Is(wire.Number) && !o.value.Is(wire.Number)}
	if o.text != "" {
		if save.Pattern = o.pattern(); save.Pattern == "" {
			return ""
		}
	} else if value.Is(wire.String) && o.value.Is(wire.Number) {
		save.Pattern = ".+" // What a pattern finds is text.
	}
	for _, v := range f.saved {
		if save.Name = v.Name; v.origin == o && v.Save == save {
			return "{{" + v.Name + "}}"
		}
	}
	stem := strings.Join(toolname.Words(cmp.Or(o.key, key)), "_")
	if !slices.Equal(scenario.References("{{"+stem+"}}"), []string{stem}) {
		stem = "value"
	}
	save.Name = stem
	for n := 2; slices.ContainsFunc(f.saved, func(v *variable) bool { return v.Name == save.Name }); n++ {
		save.Name = fmt.Sprint(stem, n)
	}
	f.saved = append(f.saved, &variable{save, o})
	return "{{" + save.Name + "}}"
}

// pattern finds a word again by the words before it on its line, or returns "".
func (o *origin) pattern() string {
	const longest = 30
	before := o.text[:o.at]
	before = strings.ToValidUTF8(before[max(len(before)-longest, strings.LastIndexAny(before, digits+"\n{")+1):], "")
	source := regexp.QuoteMeta(before) + "(" + tokenSyntax + ")"
	pattern, err := scenario.Values{}.Pattern(source)
	if err != nil {
		return ""
	}
	if match := pattern.FindStringSubmatch(o.text); match == nil || match[1] != o.value.Str() {
		return ""
	}
	return source
}

// input returns a value as JSON, with references in place of what came from results.
func (f *flows) input(key string, v wire.Value) string {
	var parts []string
	switch v.Kind() {
	case wire.Object:
		for name, member := range v.Members() {
			parts = append(parts, wire.Encode(literal(name))+":"+f.input(name, member))
		}
		return "{" + strings.Join(parts, ",") + "}"
	case wire.Array:
		for _, item := range v.Items() {
			parts = append(parts, f.input(key, item))
		}
		return "[" + strings.Join(parts, ",") + "]"
	case wire.String, wire.Number:
		if reference := f.reference(key, v); reference != "" {
			return wire.Encode(reference)
		}
		if v.Is(wire.String) {
			return wire.Encode(f.text(v.Str()))
		}
		f.sent[v.Raw()] = f.sent[v.Raw()] || identifies(key)
	default:
	}
	return v.Raw()
}

// text returns a text with references in place of the generated ids inside it.
func (f *flows) text(text string) string {
	written := token().ReplaceAllStringFunc(literal(text), func(word string) string {
		return cmp.Or(f.reference("", wire.JSON(wire.Encode(word))), word)
	})
	f.sent[text] = f.sent[text] || written == literal(text)
	return written
}

// uri is text for a resource's URI, whose last part is often a short id.
func (f *flows) uri(uri string) string {
	if reference := f.reference("uri", wire.JSON(wire.Encode(uri))); reference != "" {
		return reference
	}
	last := strings.LastIndexAny(uri, "/:=") + 1
	if reference := f.reference("id", wire.JSON(wire.Encode(uri[last:]))); reference != "" {
		return f.text(uri[:last]) + reference
	}
	return f.text(uri)
}

// savedBefore returns the variable of an earlier step that a value of a result repeats, or nil.
func (f *flows) savedBefore(step int, l leaf) *variable {
	for _, v := range f.saved {
		isNumber := v.Number || v.value.Is(wire.Number) && v.Pattern == ""
		if text := plain(l.value); v.step < step && plain(v.value) == text && isNumber == l.value.Is(wire.Number) &&
			(f.generated(text) || v.key != "" && v.key == l.key) {
			return v
		}
	}
	return nil
}
