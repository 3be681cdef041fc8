package scenario

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/theory/jsonpath"

	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/noise"
	"github.com/probetape/probetape/internal/protocol/schema"
	"github.com/probetape/probetape/internal/protocol/toolname"
	"github.com/probetape/probetape/internal/protocol/wire"
)

// Masker puts placeholders in place of what differs between two runs of an unchanged server.
type Masker struct {
	noise      noise.Filter
	capturedAt time.Time
	ids        []ID
}

// MaskerOf returns the masker for the answers of one run.
func MaskerOf(ev *evidence.ProbeEvidence) Masker {
	return Masker{noise: noise.Of(ev), capturedAt: ev.CapturedAt}
}

var (
	standIn = pattern(evidence.Redacted + `[a-z]+(-[a-z]+)*-\d+`)
	// longWord matches what may be a ULID, a Nano ID or an id with a prefix such as cus_.
	longWord = pattern(`[\w-]{14,}`)
	// mixed matches letters and digits that take turns more often than in any name.
	mixed = pattern(`\d[A-Za-z]+\d+[A-Za-z]+\d|\d[a-z]*[A-Z][a-z]?[A-Z]+[a-z]{1,2}[A-Z]|^[0-7][0-9A-HJKMNP-TV-Z]{25}$`)
	day   = pattern(`\b\d{4}-\d\d-\d\d\b`)
	// timeOfDay matches what noise.Filter would call an id.
	timeOfDay = pattern(`\b\d\d?:\d\d:\d\d([.,]\d+)?( ?[AP]M)?\b`)
)

// Text masks the ids and times in a text.
func (m Masker) Text(text string) string {
	text = m.noise.Generated(timeOfDay().ReplaceAllString(m.noise.Text(text), "{time}"))
	// Redaction numbers its stand-ins in the order of the whole run.
	text = standIn().ReplaceAllStringFunc(text, func(s string) string { return s[:strings.LastIndex(s, "-")] })
	text = longWord().ReplaceAllStringFunc(text, func(word string) string {
		if mixed().MatchString(word) {
			return "{id}"
		}
		return word
	})
	text = day().ReplaceAllStringFunc(text, func(date string) string {
		if at, err := time.Parse(time.DateOnly, date); err == nil &&
			m.capturedAt.Sub(at.Add(12*time.Hour)).Abs() <= 26*time.Hour { // It is today in some time zone.
			return "{today}"
		}
		return date
	})
	return m.withoutIDs(text)
}

// lastWord returns the word that says what a key holds, such as "id" for userId.
func lastWord(key string) string {
	words := toolname.Words(key)
	if len(words) == 0 {
		return ""
	}
	return words[len(words)-1]
}

// Scalar returns the placeholder for a value under a key, or the value. A counter
// or a duration looks like any number, so there the key decides.
func (m Masker) Scalar(key string, v wire.Value) any {
	word, text := lastWord(key), plain(v)
	isID := slices.Contains([]string{"id", "ids", "uuid", "guid", "uid", "pid", "etag", "cursor"}, word)
	switch number, isNumber := v.Float(); {
	case v.Is(wire.String) && (m.knows(key, text) ||
		isID && (strings.ContainsAny(text, "0123456789") || len(text) >= 16)):
		return "{id}"
	case v.Is(wire.String):
		return m.Text(text)
	case !isNumber:
		return v
	case isID, m.knows(key, text):
		return "{numeric id}"
	case slices.ContainsFunc(toolname.Words(key), func(word string) bool {
		return slices.Contains([]string{"elapsed", "took", "latency", "uptime"}, word)
	}) || strings.HasPrefix(strings.ToLower(key), "duration") && word == "ms":
		return "{duration}"
	case m.noise.Generated(text) == "{time}",
		number >= 1e9 && slices.Contains([]string{"at", "time", "timestamp", "created", "updated", "mtime"}, word):
		return "{numeric time}"
	}
	return v
}

// Value masks every key and scalar of a value.
func (m Masker) Value(v wire.Value) wire.Value { return wire.JSON(wire.Encode(m.mask("", v))) }

func (m Masker) mask(key string, v wire.Value) any {
	switch v.Kind() {
	case wire.Array:
		items := []any{}
		for _, item := range v.Items() {
			items = append(items, m.mask(key, item))
		}
		return items
	case wire.Object:
		// Keys that are ids become the same, and are then told apart by the order of their values.
		byKey := map[string][]any{}
		for name, member := range v.Members() {
			byKey[m.Text(name)] = append(byKey[m.Text(name)], m.mask(name, member))
		}
		members := wire.Map{}
		for name, same := range byKey {
			slices.SortFunc(same, func(a, b any) int { return cmp.Compare(wire.Encode(a), wire.Encode(b)) })
			members[name] = same[0]
			for i, member := range same[1:] {
				members[fmt.Sprint(name, " ", i+2)] = member
			}
		}
		return members
	default:
		return m.Scalar(key, v)
	}
}

// Snapshot returns an answer as a snapshot holds it: its JSON under "data", the lines of
// any other text under "text", the kinds of other blocks under "other", and "error".
func (m Masker) Snapshot(a Answer) wire.Value {
	snapshot, data := wire.Map{}, a.Data()
	var lines, others []string
	for i, block := range a.Blocks() {
		text := TextOf(block)
		switch role := a.Result.Get("messages").Index(i).Get("role").Str(); {
		case jsonIn(block).Exists(), a.IsCopy(block):
		case text.Exists() && role != "":
			lines = append(lines, strings.Split(role+": "+text.Str(), "\n")...)
		case text.Exists():
			lines = append(lines, strings.Split(text.Str(), "\n")...)
		default:
			kind := cmp.Or(block.Get("mimeType").Str(), block.Get("resource", "mimeType").Str())
			others = append(others, strings.Join(strings.Fields(fmt.Sprint(cmp.Or(block.Get("type").Str(), "blob"),
				" ", kind, " ", block.Get("uri").Str())), " "))
		}
	}
	if a.structured().Exists() || len(a.jsonBlocks()) > 0 {
		snapshot["data"] = data
	}
	if lines != nil {
		snapshot["text"] = lines
	}
	if others != nil {
		snapshot["other"] = others
	}
	switch {
	case a.Error.Kind() > wire.Null:
		snapshot["error"] = wire.Map{"code": a.Error.Get("code"), "message": a.Error.Get("message")}
	case a.Trouble != "":
		snapshot["error"] = a.Describe()
	case a.Failed():
		snapshot["error"] = true
	}
	return m.Value(wire.JSON(wire.Encode(snapshot)))
}

// ignored stands for a list's item or a text that the user lets change.
const ignored = "{ignored}"

// Ignoring returns a snapshot without what the user lets change.
func Ignoring(snapshot wire.Value, s evidence.Snapshot) (wire.Value, error) {
	dropped := map[string]bool{}
	for _, text := range s.Ignore {
		path, err := jsonpath.Parse(text)
		if err != nil {
			return snapshot, err
		}
		for place := range path.SelectLocated(snapshot.Get("data").Decode()).Paths() {
			dropped["/data"+place.Pointer()] = true
		}
	}
	var patterns []*regexp.Regexp
	for _, source := range s.IgnoreText {
		pattern, err := schema.CompilePattern(source)
		if err != nil {
			return snapshot, err
		}
		patterns = append(patterns, pattern)
	}
	if len(dropped)+len(patterns) == 0 {
		return snapshot, nil
	}
	return wire.JSON(wire.Encode(without(snapshot, "", dropped, patterns))), nil
}

func without(v wire.Value, pointer string, dropped map[string]bool, patterns []*regexp.Regexp) any {
	switch {
	case dropped[pointer]:
		return ignored
	case v.Is(wire.Array):
		items := []any{}
		for i, item := range v.Items() {
			items = append(items, without(item, fmt.Sprint(pointer, "/", i), dropped, patterns))
		}
		return items
	case v.Is(wire.Object):
		members := wire.Map{}
		for key, member := range v.Members() {
			if inner := wire.Pointer(pointer, key); !dropped[inner] {
				members[key] = without(member, inner, dropped, patterns)
			}
		}
		return members
	case v.Is(wire.String):
		// A stored snapshot has its placeholders already, and they must stay as they are.
		pieces := strings.Split(v.Str(), ignored)
		for i := range pieces {
			for _, pattern := range patterns {
				pieces[i] = pattern.ReplaceAllLiteralString(pieces[i], ignored)
			}
		}
		return strings.Join(pieces, ignored)
	}
	return v
}

// Indented writes a value with sorted keys and one scalar to a line, so that a change is a short diff.
func Indented(v wire.Value) string {
	var out bytes.Buffer
	_ = json.Indent(&out, []byte(v.Canonical()), "", "  ") // It fails only on Missing, which is then empty.
	return out.String()
}
