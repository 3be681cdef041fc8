package redact

import (
	"strings"

	"github.com/probetape/probetape/internal/protocol/wire"
)

// maxLayers bounds JSON that is written inside a string of JSON.
const maxLayers = 4

// inJSON finds the named values at and below a value, whose own name is of a kind.
func inJSON(v wire.Value, kind secrecy, layer int) []namedValue {
	switch v.Kind() {
	case wire.Object:
		return inObject(v, kind, layer)
	case wire.Array:
		return inArray(v, kind, layer)
	case wire.String:
		return inString(v, kind, layer)
	case wire.Number:
		const shortestPIN = 4
		if start, end := v.Span(); kind == password && end-start >= shortestPIN && digits.all(v.Raw()) {
			return []namedValue{{span{start, end}, v.Raw(), `"`}}
		}
	}
	return nil
}

func inObject(object wire.Value, own secrecy, layer int) []namedValue {
	// The member "value" goes by the name beside it, as in {"name": "DB_PASSWORD", "value": "…"}.
	ofValue := own
	for name, member := range object.Members() {
		if len(name) <= maxName && member.Is(wire.String) && mayNameSecret(member.Str()) && holdsName(name) {
			ofValue = max(ofValue, secrecyOf(member.Str()))
		}
	}
	var found []namedValue
	for name, member := range object.Members() {
		kind := secrecyOf(name)
		switch {
		case strings.HasSuffix(name, "Schema"):
			continue
		case holdsValue(name):
			kind = ofValue
		case kind == harmless && own > secretIfRandom && !namesAttribute(name):
			kind = secretIfRandom
		}
		found = append(found, inJSON(member, kind, layer)...)
	}
	return found
}

func holdsName(key string) bool {
	all := words(key)
	return len(all) > 0 && isOneOf(all[len(all)-1], "name key field header variable param parameter label element")
}

func holdsValue(key string) bool {
	return strings.HasSuffix(key, "Value") || strings.HasSuffix(key, "_value") ||
		len(key) <= len("values") && isOneOf(strings.ToLower(key), "value values val")
}

func inArray(array wire.Value, own secrecy, layer int) []namedValue {
	var found []namedValue
	before := ""
	for _, item := range array.Items() {
		kind, text := own, item.Str()
		switch {
		case own == token && item.Is(wire.String):
			kind = secretIfRandom // A list of tokens is more often one of words.
		case takesSecret(before) && !strings.HasPrefix(text, "-"):
			kind = password
		case secrecyOf(before) > secretIfRandom && !nameChars.all(text) || secrecyOf(before) > secretIfRandom &&
			looksRandom(text):
			// A pair such as ["Authorization", "Bearer …"], and no list of names such as ["password", "user"].
			if array.Index(1) == item && !array.Index(2).Exists() {
				kind = secrecyOf(before)
			}
		}
		found, before = append(found, inJSON(item, kind, layer)...), text
	}
	return found
}

func inString(v wire.Value, kind secrecy, layer int) []namedValue {
	raw := v.Raw()
	raw = raw[1 : len(raw)-1]
	if kind == harmless && !mayNameSecret(raw) {
		return nil
	}
	backslashes := escapings[0]
	text, _ := backslashes.decode(raw)
	var found []namedValue
	if inner := parseContainer(text); inner.Exists() && layer < maxLayers {
		found = inJSON(inner, kind, layer+1)
	} else if found = secretPart(kind, text); len(found) == 0 {
		found = inText(text)
	}
	for i := range found {
		found[i].quote = strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace(found[i].quote)
	}
	start, _ := v.Span()
	return shifted(backslashes.locateValues(raw, found), start+1)
}

// parseContainer returns the JSON object or array that a text is, if it is one.
func parseContainer(text string) wire.Value {
	if at := spaces.skip(text, 0); at == len(text) || text[at] != '{' && text[at] != '[' {
		return wire.Value{}
	}
	return wire.JSON(text)
}

// locateValues is locate for named values.
func (how escaping) locateValues(text string, values []namedValue) []namedValue {
	if len(values) == 0 {
		return nil
	}
	edits := make([]edit, len(values))
	for i, v := range values {
		edits[i].span = v.span
	}
	for i, e := range how.locate(text, edits) {
		values[i].span = e.span
	}
	return values
}
