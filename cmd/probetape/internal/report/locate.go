package report

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
)

const (
	// minQuote is the shortest quotation that is looked for. A shorter one would match by chance.
	minQuote = 4
	// longValue is the size past which only the quoted part of a value is marked.
	longValue = 400
)

// message is an event's data, ready to be shown.
type message struct {
	event *evidence.Event
	// head holds the HTTP status or request line, the headers, and the other fields of an SSE event.
	head []string
	text string
	// json is the parsed text, unless that is no JSON.
	json wire.Value
}

func readMessage(e *evidence.Event) message {
	m := message{event: e, head: headLines(e.HTTP, true), text: strings.TrimRight(e.Data, "\r\n")}
	if m.json = wire.JSON(m.text); m.json.Exists() || e.Ref == 0 {
		return m
	}
	block := wire.ReadSSE(e.Data)
	if inner := wire.JSON(block.Data); inner.Exists() {
		for line := range strings.Lines(m.text) {
			if !strings.HasPrefix(line, "data") {
				m.head = append(m.head, shorten(strings.TrimSpace(line), briefData))
			}
		}
		m.text, m.json = block.Data, inner
	}
	return m
}

// locate finds the part of a message that a finding is about, from what the finding names: an item
// of a list, a JSON Pointer, an error code, a quotation or a member. The span is empty if nothing fits.
func (m message) locate(f analyzers.Finding) (at span, pointer string) {
	if sent := m.event.Kind == evidence.Send; sent != (f.Owner == analyzers.OwnerClient) {
		return span{}, ""
	}
	all := quotations(f.Observed)
	quotes := slices.DeleteFunc(slices.Clone(all), func(quote string) bool { return len(quote) < minQuote })
	if !m.json.Exists() {
		return findQuote(m.text, span{0, len(m.text)}, quotes), ""
	}
	item, name := listedItem(m.json.Get("result"), f.Subject, all)
	quotes = slices.DeleteFunc(quotes, func(quote string) bool {
		return quote == name || strings.HasSuffix(f.Subject, ":"+quote)
	})
	part := m.faultyValue(f, item, quotes)
	at.start, at.end = part.Span()
	if isLong := at.end-at.start > longValue; isLong && part != item {
		if quoted := findQuote(m.text, at, quotes); !quoted.empty() {
			at = quoted
		}
	}
	if part.Exists() {
		pointer = m.json.PointerTo(part)
	}
	return at, pointer
}

// faultyValue tries the most exact sign first.
func (m message) faultyValue(f analyzers.Finding, item wire.Value, quotes []string) wire.Value {
	result, params, failure := m.json.Get("result"), m.json.Get("params"), m.json.Get("error")
	scope, roots := m.json, []wire.Value{result, params, failure, m.json, result.Get("structuredContent"),
		params.Get("arguments")}
	if item.Exists() {
		input, output := item.Get("inputSchema"), item.Get("outputSchema")
		scope, roots = item, []wire.Value{item, input, output, m.json}
		if output.Exists() && strings.Contains(f.Subject+f.Observed, "outputSchema") {
			scope, roots = output, []wire.Value{output, item, m.json}
		}
	}
	if value := atNamedPath(roots, f); value.Exists() {
		return value
	}
	switch {
	case failure.Exists() && strings.Contains(f.Observed, "error "+failure.Get("code").Raw()):
		return failure
	case result.Exists() && strings.Contains(f.Observed, "the result "+wire.Brief(result.Raw())):
		return result
	}
	candidates := []wire.Value{
		firstText(scope, quotes, func(text, quote string) bool { return text == quote }),
		firstMember(scope, memberName.FindAllString(quotation.ReplaceAllString(f.Observed, ""), -1)),
		firstText(scope, quotes, strings.Contains),
	}
	// The subject may begin with a member's name, or have one after the item's.
	words := strings.Split(f.Subject, " ")
	if item.Exists() && strings.Contains(words[0], ":") {
		words = words[len(words)-1:]
	}
	if value, depth := deepest(roots, words[:1]); depth > 0 {
		candidates = append(candidates, value)
	}
	if method := m.json.Get("method"); method.Exists() && method.Str() == f.Subject {
		candidates = append(candidates, method)
	}
	if item.Exists() {
		candidates = append(candidates, scope)
	}
	return cmp.Or(candidates...)
}

var (
	// namedPath matches a path in a sentence, such as result/tools/0/name.
	namedPath = regexp.MustCompile(`[\w$]+(?:/[\w$~*.-]*[\w$*])+`)
	// memberName matches a word that can only be the name of a member, such as nextCursor or redirect_uris.
	memberName = regexp.MustCompile(`\b(?:[a-z]+[A-Z]|[a-z]*_)\w+`)
)

// atNamedPath follows the subject's pointer as far as it leads, or else a path that the finding mentions.
func atNamedPath(roots []wire.Value, f analyzers.Finding) wire.Value {
	if _, pointer, found := strings.Cut(" "+f.Subject, " /"); found {
		if value, depth := deepest(roots, strings.Split(pointer, "/")); depth > 0 {
			return value
		}
	}
	for _, path := range namedPath.FindAllString(f.Subject+" "+f.Observed, -1) {
		// A method, such as tools/list, looks like a path of which only the first step exists.
		if value, depth := deepest(roots, strings.Split(path, "/")); depth > 1 {
			return value
		}
	}
	return wire.Value{}
}

func firstText(scope wire.Value, quotes []string, matches func(text, quote string) bool) wire.Value {
	for _, quote := range quotes {
		for text := range scope.Texts() {
			if matches(text.Str(), quote) {
				return text
			}
		}
	}
	return wire.Value{}
}

// firstMember returns the first member at any depth that has one of the names.
func firstMember(scope wire.Value, names []string) wire.Value {
	for key, member := range scope.Members() {
		if slices.Contains(names, key) && !strings.HasSuffix(key, "putSchema") {
			return member
		}
		if found := firstMember(member, names); found.Exists() {
			return found
		}
	}
	for _, item := range scope.Items() {
		if found := firstMember(item, names); found.Exists() {
			return found
		}
	}
	return wire.Value{}
}

// listedItem returns the tool, resource or prompt that the subject names, or else that the first quotation does.
func listedItem(result wire.Value, subject string, quotes []string) (item wire.Value, name string) {
	for _, list := range spec.Lists {
		for _, candidate := range result.Get(list.Field).Items() {
			key := candidate.Get(list.Key).Str()
			// Of the tools "a" and "a b", the subject "tool:a b" is about the second.
			named := isAbout(subject, list.Noun+":"+key) || len(quotes) > 0 && quotes[0] == key &&
				!strings.HasPrefix(subject, list.Noun+":")
			if named && (!item.Exists() || len(key) > len(name)) {
				item, name = candidate, key
			}
		}
	}
	return item, name
}

// isAbout reports whether a finding's subject is an item, such as "tool:search", or a part of it.
func isAbout(subject, item string) bool {
	return subject == item || strings.HasPrefix(subject, item+" ")
}

var pointerUnescapes = strings.NewReplacer("~1", "/", "~0", "~")

// deepest follows a path from the root that has most of it. A step "*" stands for any item.
func deepest(roots []wire.Value, path []string) (reached wire.Value, depth int) {
	for _, root := range roots {
		if !reached.Exists() {
			reached = root
		}
		if len(path) == 0 {
			continue
		}
		var next []wire.Value
		for i, item := range root.Items() {
			if path[0] == "*" || path[0] == strconv.Itoa(i) {
				next = append(next, item)
			}
		}
		if member := root.Get(pointerUnescapes.Replace(path[0])); member.Exists() {
			next = append(next, member)
		}
		if value, below := deepest(next, path[1:]); next != nil && below+1 > depth {
			reached, depth = value, below+1
		}
	}
	return reached, depth
}

var quotation = regexp.MustCompile(`"(?:[^"\\]|\\.)*"`)

// quotations returns what a text quotes, without the mark of shortening.
func quotations(text string) (quotes []string) {
	for _, at := range quotation.FindAllStringIndex(text, -1) {
		if at[0] > 0 && text[at[0]-1] != ' ' {
			continue // It is a string inside JSON that the text shows.
		}
		quote, _ := strconv.Unquote(text[at[0]:at[1]])
		quotes = append(quotes, strings.Trim(quote, "…"))
	}
	return quotes
}

func findQuote(text string, within span, quotes []string) span {
	for _, quote := range quotes {
		encoded := wire.Encode(quote)
		for _, spelled := range []string{quote, encoded[1 : len(encoded)-1]} {
			if at := strings.Index(text[within.start:within.end], spelled); at >= 0 {
				return span{within.start + at, within.start + at + len(spelled)}
			}
		}
	}
	return span{}
}

// namesHeadLine reports whether a finding is about a response's status, or about one of its headers.
func (m message) namesHeadLine(f analyzers.Finding, line string) bool {
	if m.event.Kind != evidence.Response || m.event.HTTP == nil {
		return false
	}
	if line == fmt.Sprint("HTTP ", m.event.HTTP.Status) {
		return strings.Contains(f.Observed, line)
	}
	name, _, _ := strings.Cut(line, ": ")
	return slices.ContainsFunc(strings.Fields(f.Subject+" "+f.Observed), func(word string) bool {
		return strings.Contains(name, "-") && strings.EqualFold(strings.Trim(word, ",:;"), name)
	})
}
