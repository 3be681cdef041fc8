package report

import (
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
	// longString is the size past which only the quoted part of a string is marked.
	longString = 400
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
	quotes := quotations(f.Observed)
	if !m.json.Exists() {
		return findQuote(m.text, span{0, len(m.text)}, quotes), ""
	}
	part := m.faultyValue(f, quotes)
	at.start, at.end = part.Span()
	if part.Is(wire.String) && at.end-at.start > longString {
		if quoted := findQuote(m.text, at, quotes); !quoted.empty() {
			at = quoted
		}
	}
	if part.Exists() {
		pointer = m.json.PointerTo(part)
	}
	return at, pointer
}

func (m message) faultyValue(f analyzers.Finding, quotes []string) wire.Value {
	result, params, failure := m.json.Get("result"), m.json.Get("params"), m.json.Get("error")
	item, name := listedItem(result, f.Subject, quotes)
	scope, roots := m.json, []wire.Value{result, params, failure, m.json, result.Get("structuredContent"),
		params.Get("arguments")}
	if item.Exists() {
		input, output := item.Get("inputSchema"), item.Get("outputSchema")
		scope, roots = item, []wire.Value{item, input, output}
		if output.Exists() && strings.Contains(f.Subject+f.Observed, "outputSchema") {
			scope, roots = output, []wire.Value{output, item}
		}
	}
	if _, pointer, found := strings.Cut(" "+f.Subject, " /"); found {
		if value, depth := deepest(roots, strings.Split(pointer, "/")); depth > 0 {
			return value
		}
	}
	if failure.Exists() && strings.Contains(f.Observed, "error "+failure.Get("code").Raw()) {
		return failure
	}
	if result.Exists() && strings.Contains(f.Observed, "the result "+wire.Brief(result.Raw())) {
		return result
	}
	for _, quote := range quotes {
		for text := range scope.Texts() {
			if quote != name && !strings.HasSuffix(f.Subject, ":"+quote) && strings.Contains(text.Str(), quote) {
				return text
			}
		}
	}
	for _, word := range slices.Backward(strings.Fields(f.Subject)) {
		if value, depth := deepest(roots, []string{word}); depth > 0 {
			return value
		}
	}
	if item.Exists() {
		return scope
	}
	return wire.Value{}
}

// listedItem returns the tool, resource or prompt that the subject names, or else that the first quotation does.
func listedItem(result wire.Value, subject string, quotes []string) (item wire.Value, name string) {
	for _, list := range spec.Lists {
		for _, candidate := range result.Get(list.Field).Items() {
			key := candidate.Get(list.Key).Str()
			if isAbout(subject, list.Noun+":"+key) {
				return candidate, key
			}
			if len(quotes) > 0 && quotes[0] == key && !item.Exists() {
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
	for _, quoted := range quotation.FindAllString(text, -1) {
		quote, _ := strconv.Unquote(quoted)
		if quote = strings.Trim(quote, "…"); len(quote) >= minQuote {
			quotes = append(quotes, quote)
		}
	}
	return quotes
}

func findQuote(text string, within span, quotes []string) span {
	for _, quote := range quotes {
		for _, spelled := range []string{quote, strings.Trim(wire.Encode(quote), `"`)} {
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
