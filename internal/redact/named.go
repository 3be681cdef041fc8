package redact

import (
	"encoding/base64"
	"strings"

	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
)

// author says who wrote a text, which decides how far a name in it is believed.
type author uint8

const (
	byServer author = iota
	byUser          // a real client, a sample call or a scenario
	byProbe         // which makes its values up, or copies the user's
)

func authorOf(e evidence.Event) author {
	switch {
	case e.Kind != evidence.Send:
		return byServer
	case e.Probe == "" || e.Probe == string(spec.ProbeSample) || strings.HasPrefix(e.Probe, "scenario"):
		return byUser
	}
	return byProbe
}

// namedValue is a value that a name, or the syntax around it, marks as secret.
type namedValue struct {
	span
	// text is the value without its escapes.
	text string
	// quote is set for a JSON number: it is the quote that a string needs in its place.
	quote string
}

// findNamed returns the edits for the named values of a text.
func (r *Redactor) findNamed(text string, by author) []edit {
	var edits []edit
	for _, v := range namedValues(text) {
		if isStandIn(v.text) || by == byProbe && r.secrets[v.text] == nil {
			continue
		}
		s := r.secret(LabelNamed, v.text, guessed)
		// A server also writes words under such names, which must not vanish from all of the traffic.
		if isTokenLike(v.text) || by == byUser && distinctive(v.text) && !lowers.all(v.text) &&
			isUnlikeProtocol(v.text) {
			r.seekLearned(v.text, s)
		}
		edits = append(edits, edit{span: v.span, secret: s, quote: v.quote})
	}
	return edits
}

// isUnlikeProtocol is false of what could be a method, a key or a revision of MCP.
func isUnlikeProtocol(value string) bool {
	return !looksLikeDate(value) && (!methodChars.all(value) || uppers.at(value, 0))
}

var methodChars = newCharset(letterList + "/")

// namedValues reads an event's data as JSON, as an SSE event that holds JSON, or else as text.
func namedValues(data string) []namedValue {
	if !mayNameSecret(data) {
		return nil
	}
	if message, err := wire.Parse(data); err == nil {
		return inMessage(message)
	}
	if event := wire.ReadSSE(data); event.Data != "" {
		offset := strings.Index(data, event.Data)
		if message, err := wire.Parse(event.Data); err == nil && offset >= 0 {
			return shifted(inMessage(message), offset)
		}
	}
	return inText(data)
}

// inMessage leaves a list of tools or prompts alone: it describes secrets, and
// rules must see all of its text. A value that looks random still goes, by matchField.
func inMessage(message wire.Value) []namedValue {
	if result := message.Get("result"); result.Get("tools").Is(wire.Array) || result.Get("prompts").Is(wire.Array) {
		return nil
	}
	return inJSON(message, harmless, 0)
}

func shifted(values []namedValue, by int) []namedValue {
	for i := range values {
		values[i].start += by
		values[i].end += by
	}
	return values
}

// secretPart returns what is secret in a value that has a name of this kind.
func secretPart(kind secrecy, value string) []namedValue {
	part := func(start, end int) []namedValue {
		return []namedValue{{span: span{start, end}, text: value[start:end]}}
	}
	switch {
	case kind == harmless || value == "":
		return nil
	case kind == secretIfRandom:
		if isTokenLike(value) && len(value) >= minRandom && !isPlaceholder(value) && !isPublicName(value) {
			return part(0, len(value))
		}
		return nil
	case (kind == cookies || kind == setCookie) && strings.Contains(strings.TrimRight(value, "="), "="):
		var found []namedValue
		for _, at := range cookieSpans(value, kind == setCookie) {
			if !isTemplate(at.of(value)) {
				found = append(found, part(at.start, at.end)...)
			}
		}
		return found
	}
	scheme, rest := cutScheme(value)
	if isTemplate(rest) || isStateWord(rest) || isScheme(rest) || kind == token && isPublicName(rest) ||
		describesSecret(rest) {
		return nil
	}
	found := part(len(value)-len(rest), len(value))
	if password, ok := basicPassword(rest); ok && strings.EqualFold(scheme, "basic") && password != "" {
		// It has no span of its own, and is only to be known when it turns up.
		found = append(found, namedValue{text: password})
	}
	return found
}

// basicPassword decodes the credential of HTTP's Basic scheme.
func basicPassword(encoded string) (password string, ok bool) {
	pair, err := base64.RawStdEncoding.DecodeString(strings.TrimRight(encoded, "="))
	if err != nil || strings.ContainsFunc(string(pair), func(c rune) bool { return c < ' ' || c == '\ufffd' }) {
		return "", false
	}
	_, password, ok = strings.Cut(string(pair), ":")
	return password, ok
}

// cookieSpans leaves names and attributes, which say how a cookie is guarded.
func cookieSpans(header string, firstOnly bool) []span {
	var spans []span
	end := -1
	for pair := range strings.SplitSeq(header, ";") {
		end += len(pair) + 1
		if value := pair[strings.IndexByte(pair, '=')+1:]; strings.TrimSpace(value) != "" && !isStandIn(value) {
			spans = append(spans, span{end - len(value), end})
		}
		if firstOnly {
			break
		}
	}
	return spans
}
