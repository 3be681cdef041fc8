package redact

import "strings"

const (
	// maxNamedValue bounds the search for the end of a value.
	maxNamedValue = 16 << 10
	// maxPhrase does so for one that has spaces and no quotes.
	maxPhrase = 256
)

var (
	nameChars = newCharset(letterList + digitList + "_-.")
	// nameClosers may stand between a name and its separator: "name": and **name**:
	nameClosers = newCharset("\"'`\\*] \t")
	lineLeaders = newCharset("\"'`*->#<| \t")
	valueEnds   = newCharset(" \t\r\n<`\\")
)

// inText finds the named values of a text that is not JSON: headers, YAML, XML,
// environment files, URLs, connection strings, command lines, and JSON among other text.
func inText(text string) []namedValue {
	found := scanNames(text)
	if strings.Contains(text, "%3D") || strings.Contains(text, "%3d") {
		percents := escapings[1]
		decoded, _ := percents.decode(text)
		found = append(found, percents.locateValues(text, scanNames(decoded))...)
	}
	return found
}

func scanNames(text string) []namedValue {
	var found []namedValue
	for at := 0; at < len(text); at++ {
		start := at
		if at = nameChars.skip(text, at); at-start > maxName || !mayNameSecret(text[start:at]) {
			continue
		}
		value, kind := valueOfName(text, span{start, at})
		// To read a long value again from each name in it would take quadratic time.
		if part := secretPart(kind, value.of(text)); len(part) > 0 || value.length() > maxPhrase {
			found, at = append(found, shifted(part, value.start)...), value.end-1
		}
	}
	return found
}

// valueOfName locates what is assigned to a name. The kind is harmless where nothing is.
func valueOfName(text string, name span) (span, secrecy) {
	word, before, after := name.of(text), text[:name.start], text[name.end:]
	kind := secrecyOf(word)
	switch {
	case word == "Basic" || word == "basic":
		value := span{name.end + 1, paddedBase64Chars.skip(text, name.end+1)}
		if strings.HasPrefix(after, " ") && value.length() >= minDistinctive {
			if _, ok := basicPassword(value.of(text)); ok {
				return span{name.start, value.end}, password
			}
		}
		return span{}, harmless
	case isUserFlag(word) && (strings.HasPrefix(after, " ") || strings.HasPrefix(after, "=")):
		pair, _ := assigned(text, name.end+1, wordEnd)
		return passwordOfPair(text, pair), password
	case word == "-b" && strings.HasPrefix(after, " ") && strings.Contains(lineTail(before), "curl "):
		value, _ := assigned(text, name.end+1, wordEnd)
		if !strings.Contains(value.of(text), "=") {
			return span{}, harmless // It names a file of cookies.
		}
		return value, cookies
	case followsAfterSpace(before, word, after):
		value, _ := assigned(text, name.end+1, wordEnd)
		return value, password
	case strings.HasPrefix(after, "=") && endsWithAny(before, "?", "&", "&amp;"):
		return span{name.end + 1, parameterEnd(text, name.end+1)}, secrecyInURL(word)
	case kind == harmless, strings.HasSuffix(before, "nexpected "): // a parser's token
		return span{}, harmless
	case strings.HasPrefix(word, "--") && strings.HasPrefix(after, " ") && !strings.HasPrefix(after, " -"):
		return assignedInLine(text, name.end+1, kind)
	}
	if at := valueMember(text, name); at > 0 {
		name = span{at - len("value"), at}
		before = text[:name.start]
	}
	if value, ok := elementText(text, name); ok {
		return value, kind
	}
	at := nameClosers.skip(text, name.end)
	switch rest := text[at:]; {
	case strings.HasPrefix(rest, "=>"), strings.HasPrefix(rest, ":="):
		return assignedInLine(text, at+2, kind)
	case strings.HasPrefix(rest, "is ") && at > name.end && kind == password:
		return assignedInLine(text, at+len("is "), token)
	case strings.HasPrefix(rest, "=="), strings.HasPrefix(rest, "::"), strings.HasPrefix(rest, "://"),
		!strings.HasPrefix(rest, "=") && !strings.HasPrefix(rest, ":"):
		return span{}, harmless
	case kind == cookies || kind == setCookie:
		value, _ := assigned(text, at+1, lineEnd)
		if !strings.Contains(value.of(text), "=") {
			kind = secretIfRandom
		}
		return value, kind
	case rest[0] == '=' && at == name.end && !spaces.at(text, at+1):
		return assignedByEquals(text, name, kind)
	case beginsLine(before) && (blanks.at(text, at+1) || rest[0] == '=' || strings.HasPrefix(rest, ":**")):
		return assignedForLine(text, name, at+1, kind)
	case strings.HasSuffix(before, "/"):
		return span{}, harmless // a path, or an image with its tag
	}
	return assignedInLine(text, at+1, kind)
}

// lineTail returns the end of a text's last line.
func lineTail(text string) string {
	text = text[max(0, len(text)-maxPhrase):]
	return text[strings.LastIndexByte(text, '\n')+1:]
}

// followsAfterSpace reports whether only a space stands between a word and a password, as in SQL and in .netrc.
func followsAfterSpace(before, word, after string) bool {
	switch {
	case word == "PASSWORD", word == "BY" && strings.HasSuffix(before, "IDENTIFIED "):
		return strings.HasPrefix(after, " '")
	case word == "password" && strings.HasPrefix(after, " "):
		const entry = 4 // machine HOST login NAME
		all := strings.Fields(before[max(0, len(before)-maxPhrase):])
		return len(all) >= entry && strings.HasSuffix(all[len(all)-entry], "machine") && all[len(all)-2] == "login"
	}
	return false
}

var paddedBase64Chars = newCharset(letterList + digitList + "+/=")

func endsWithAny(text string, endings ...string) bool {
	for _, ending := range endings {
		if strings.HasSuffix(text, ending) {
			return true
		}
	}
	return false
}

func beginsLine(before string) bool {
	at := len(before)
	for lineLeaders.at(before, at-1) && len(before)-at < maxName {
		at--
	}
	return at == 0 || before[at-1] == '\n' || endsWithAny(before, "export ", "    ")
}

var pairPunctuation = newCharset("\"'`\\,<>/ \t\r\n")

// valueMember returns the end of the word "value" where the name is itself the
// value of a "name" or a "key", as in <add key="ApiKey" value="…"/>. It is 0 otherwise.
func valueMember(text string, name span) int {
	const reach = 16
	lead := strings.ToLower(strings.TrimRight(text[max(0, name.start-reach):name.start], "\"'\\:=> \t"))
	if !endsWithAny(lead, "name", "key") {
		return 0
	}
	at := name.end
	for range 2 { // The first word may close an element.
		start := pairPunctuation.skip(text, at)
		if at = letters.skip(text, start); strings.EqualFold(text[start:at], "value") {
			return at
		}
	}
	return 0
}

// elementText locates the text of <name>…</name>, and of <item name="name">…</item>.
func elementText(text string, name span) (span, bool) {
	const longestTag = 256
	opened := strings.LastIndexAny(text[max(0, name.start-maxName):name.start], "<>\n") + max(0, name.start-maxName)
	tag := text[name.end:min(len(text), name.end+longestTag)]
	closed := strings.IndexAny(tag, "<>\n")
	if !strings.HasPrefix(text[max(opened, 0):], "<") || closed < 0 || tag[closed] != '>' || opened < 0 {
		return span{}, false
	}
	lead := text[opened+1 : name.start]
	if isTag := !strings.ContainsAny(lead, "/ "); !isTag && !endsWithAny(lead, `name="`, `key="`) {
		return span{}, false
	}
	start, closer := spaces.skip(text, name.end+closed+1), "<"
	if strings.HasPrefix(text[start:], "<![CDATA[") {
		start, closer = start+len("<![CDATA["), "]]>"
	}
	length := strings.Index(ahead(text, start), closer)
	if length < 0 || closer == "<" && !strings.HasPrefix(text[start+length:], "</") {
		return span{}, false
	}
	return trimmed(text, span{start, start + length}), true
}

func ahead(text string, at int) string { return text[at:min(len(text), at+maxNamedValue)] }

func trimmed(text string, s span) span {
	return span{s.start, s.start + len(strings.TrimRight(s.of(text), " \t\r\n"))}
}

// assigned locates the value after a separator: what is in quotes, or else what bareEnd allows.
func assigned(text string, at int, bareEnd func(text string, from int) int) (value span, quoted bool) {
	if strings.HasPrefix(text[at:], "** ") { // The separator is inside Markdown's bold text.
		at += len("**")
	}
	at = blanks.skip(text, at)
	opener := at
	for strings.HasPrefix(text[at:], `\`) && at-opener < maxLayers {
		at++
	}
	if at == len(text) || !strings.ContainsRune("\"'`", rune(text[at])) {
		return trimmed(text, span{opener, bareEnd(text, opener)}), false
	}
	quote, start := text[opener:at+1], at+1
	for i, rest := 0, ahead(text, start); i < len(rest) && rest[i] != '\n'; i++ {
		if strings.HasPrefix(rest[i:], quote) {
			// In `"password:", "next"` the first quote ends a string.
			if strings.ContainsAny(rest[:min(i, 1)], ",)]} +") {
				break
			}
			return span{start, start + i}, true
		} else if rest[i] == '\\' {
			i++
		}
	}
	return span{}, true
}

// assignedByEquals reads NAME=VALUE: a variable, a flag, or a part of a connection string.
func assignedByEquals(text string, name span, kind secrecy) (span, secrecy) {
	at := name.end + 1
	if length := strings.IndexByte(text[at:min(len(text), at+maxPhrase)], '}'); length > 0 && text[at] == '{' &&
		strings.HasSuffix(text[:name.start], ";") {
		return span{at + 1, at + length}, kind // ODBC quotes with braces.
	}
	value, quoted := assigned(text, at, bareWordEnd)
	if quoted {
		return value, kind
	}
	before := text[:name.start]
	if inList, first := endsWithAny(before, ";", "; "), beginsLine(before); inList ||
		first && !lowers.some(name.of(text)) || isScheme(value.of(text)) && blanks.at(text, value.end) {
		// There a value may have spaces, unless more assignments follow.
		rest := text[at:lineEnd(text[:min(len(text), at+maxPhrase)], at)]
		rest, _, _ = strings.Cut(rest, " #")
		if inList {
			rest, _, _ = strings.Cut(rest, ";")
		}
		if value.length() <= len(rest) && !strings.ContainsAny(rest[value.length():], "=/") &&
			!strings.Contains(rest, " -") {
			value = trimmed(text, span{at, at + len(rest)})
		}
	}
	if isCode(value.of(text), name.of(text)) {
		kind = harmless
	}
	return value, kind
}

// assignedForLine reads a line of YAML, of an INI file or of headers.
func assignedForLine(text string, name span, at int, kind secrecy) (span, secrecy) {
	value, quoted := assigned(text, at, lineEnd)
	if quoted {
		return value, kind
	}
	written, _, _ := strings.Cut(value.of(text), " #")
	value = trimmed(text, span{value.start, value.start + len(written)})
	switch {
	case isOneOf(value.of(text), "| |- |+ > >- >+"):
		return blockScalar(text, name.start, value.end), kind
	case isSentence(written) || isCode(written, name.of(text)):
		return assignedInLine(text, at, min(kind, token))
	}
	return value, kind
}

// blockScalar locates the lines that are indented further than a YAML key.
func blockScalar(text string, key, from int) span {
	indent := len(text[max(0, key-maxName):key]) - 1 - strings.LastIndexByte(text[max(0, key-maxName):key], '\n')
	from = lineEnd(text, from)
	block := span{spaces.skip(text, from), from}
	for block.end < len(text) && block.length() < maxNamedValue {
		next := spaces.skip(text, block.end)
		gap := text[block.end:next]
		if next == len(text) || len(gap)-1-strings.LastIndexByte(gap, '\n') <= indent || lineEnd(text, next) == next {
			break
		}
		block.end = lineEnd(text, next)
	}
	return span{min(block.start, block.end), block.end}
}

// assignedInLine reads one word in the middle of a line, where most names are words of a sentence.
func assignedInLine(text string, at int, kind secrecy) (span, secrecy) {
	value, quoted := assigned(text, at, bareWordEnd)
	if quoted {
		return value, kind
	}
	if isScheme(value.of(text)) && blanks.at(text, value.end) {
		value.end = bareWordEnd(text, value.end+1)
		if _, rest := cutScheme(value.of(text)); !lowers.all(rest) {
			return value, kind
		}
		return value, harmless
	}
	value.end = value.start + len(strings.TrimRight(value.of(text), ".:"))
	word := value.of(text)
	last := !blanks.at(text, value.end) && !strings.HasPrefix(text[value.end:], ".")
	switch {
	case isCode(word, "") || strings.HasPrefix(word, "/") && !isTokenLike(word):
	case len(word) >= minEncoded && (digits.some(word) || looksRandom(word)),
		kind == password && last && len(word) > 2:
		return value, kind
	}
	return value, harmless
}

// closesString tells a quote that ends a string from one inside a value.
func closesString(text string, at int) bool {
	return quotes.at(text, at) && !alphanumerics.at(text, at+1)
}

// bareWordEnd stops at punctuation only where no more of the value follows.
func bareWordEnd(text string, from int) int {
	at := from
	for ; at < len(text) && at-from < maxNamedValue && !valueEnds.at(text, at) && !closesString(text, at); at++ {
		switch text[at] {
		case ',', ')', '}', ']':
			if !alphanumerics.at(text, at+1) {
				return at
			}
		case ';', '&':
			if next := nameChars.skip(text, at+1); next == at+1 || blanks.at(text, next) ||
				strings.HasPrefix(text[next:], "=") {
				return at
			}
		}
	}
	return at
}

func lineEnd(text string, from int) int {
	at := from
	for at < len(text) && at-from < maxNamedValue && text[at] != '\n' && text[at] != '\r' &&
		!strings.HasPrefix(text[at:], `\n`) && !strings.HasPrefix(text[at:], `\r`) && !endsQuotedLine(text, from, at) {
		at++
	}
	return at
}

// endsQuotedLine is true at the closing quote of a line that stands in quotes, as in curl -H 'Cookie: a=b'.
func endsQuotedLine(text string, from, at int) bool {
	if text[at] == '\\' {
		return quotes.at(text, at+1)
	}
	return closesString(text, at) && strings.IndexByte(text[max(from, at-maxPhrase):at], text[at]) < 0
}

func parameterEnd(text string, from int) int {
	if length := strings.IndexAny(ahead(text, from), "&# \t\r\n\"'<>)\\`"); length >= 0 {
		return from + length
	}
	return from + len(ahead(text, from))
}

func isUserFlag(word string) bool {
	return len(word) <= len("--proxy-user") && isOneOf(strings.ToLower(word), "-u --user --proxy-user")
}

// passwordOfPair locates the password of user:password. Docker writes a user and a group like that.
func passwordOfPair(text string, pair span) span {
	user, rest, _ := strings.Cut(pair.of(text), ":")
	if user != "" && digits.all(user) || strings.HasPrefix(rest, "//") || strings.HasPrefix(rest, `\`) ||
		len(user) == 1 && strings.HasPrefix(rest, "/") || isOneOf(rest, "root node nobody nogroup nonroot users") {
		return span{}
	}
	return span{pair.end - len(rest), pair.end}
}
