package redact

import (
	"slices"
	"strconv"
	"strings"

	"github.com/probetape/probetape/evidence"
)

// Target returns a redacted copy of a target, and learns the secrets of its
// URL and command line. Call it before the first Event.
func (r *Redactor) Target(t evidence.Target) evidence.Target {
	r.mu.Lock()
	defer r.mu.Unlock()
	inURL := r.giveURL(LabelTarget, t.URL)
	inArgs := make([][]edit, len(t.Command))
	for i, arg := range t.Command {
		if value, found := flagValue(t.Command, i); found {
			inArgs[i] = r.giveSpans(LabelTarget, arg, []span{value})
		} else {
			inArgs[i] = r.giveParts(LabelTarget, arg)
		}
	}
	t.URL, t.Marks = rewrite(t.URL, "url", append(inURL, r.find(t.URL)...), t.Marks)
	t.Command = slices.Clone(t.Command)
	for i, arg := range t.Command {
		t.Command[i], t.Marks = rewrite(arg, "arg:"+strconv.Itoa(i), append(inArgs[i], r.find(arg)...), t.Marks)
	}
	for _, text := range []*string{&t.Name, &t.Elsewhere, &t.Sandbox} {
		*text, _ = rewrite(*text, "", r.find(*text), nil)
	}
	return t
}

// flagValue locates a secret in an argument that is known as one by the other arguments.
func flagValue(command []string, i int) (span, bool) {
	arg, flag := command[i], command[max(i-1, 0)]
	whole := span{0, len(arg)}
	hasUser := slices.ContainsFunc(command, func(a string) bool {
		return isUserFlag(a) || a == "--username" || strings.HasPrefix(a, "-u") && len(a) > len("-u")
	})
	switch {
	case i == 0 || !isLiteral(arg):
		return span{}, false
	case takesSecret(flag):
		return whole, true
	case isUserFlag(flag):
		password := passwordOfPair(arg, whole)
		return password, password.length() > 0 && isLiteral(password.of(arg))
	case strings.HasPrefix(arg, "-u") && strings.Contains(arg, ":") && !strings.Contains(arg, "://"):
		password := passwordOfPair(arg, span{len("-u"), len(arg)})
		return password, password.length() > 0
	case !hasUser:
		return span{}, false
	case strings.EqualFold(flag, "-p"): // Beside a user it is the password, unless it is a port.
		return whole, strings.Trim(arg, digitList+":.") != "" && arg[0] != '-'
	}
	return span{len("-p"), len(arg)}, strings.HasPrefix(arg, "-p") && !lowers.all(arg[1:]) &&
		strings.Trim(arg[len("-p"):], digitList+":.") != ""
}

// giveParts takes the secrets inside one argument, which may be a flag with its
// value, a header, a URL, a connection string, some JSON or a whole shell command.
func (r *Redactor) giveParts(label, arg string) []edit {
	spans := slices.Concat(partSecrets(arg), driverPasswords(arg))
	for _, v := range inText(arg) {
		if isLiteral(v.text) && v.length() > 0 {
			spans = append(spans, v.span)
		}
	}
	slices.SortFunc(spans, func(a, b span) int { return byPosition(edit{span: a}, edit{span: b}) })
	spans = slices.CompactFunc(spans, func(a, b span) bool { return a.start == b.start })
	edits := r.giveSpans(label, arg, spans)
	for at := 0; at < len(arg); at++ {
		start := at
		if at = tokenChars.skip(arg, at); strings.HasPrefix(arg[at:], "://") {
			at = wordEnd(arg, at)
			for _, e := range r.giveURL(label, arg[start:at]) {
				e.span = span{start + e.start, start + e.end}
				edits = append(edits, e)
			}
		} else if strings.HasPrefix(arg[start:], "eyJ") {
			at = paddedKeyChars.skip(arg, at)
			edits = append(edits, r.giveEncodedJSON(label, arg, span{start, at})...)
		}
	}
	return edits
}

var paddedKeyChars = newCharset(letterList + digitList + "_-+/=%")

func (r *Redactor) giveSpans(label, text string, spans []span) []edit {
	var edits []edit
	for _, at := range spans {
		if value := at.of(text); value != "" && !isStandIn(value) {
			r.give(label, value)
			r.give(label, unescapeURL(value))
			edits = append(edits, edit{span: at, secret: r.secret(label, value, given)})
		}
	}
	return edits
}

func takesSecret(flag string) bool {
	return strings.HasPrefix(flag, "-") && nameChars.all(flag) && (LooksSecret(flag) || secrecyOf(flag) == password)
}

// isLiteral tells a secret from the next flag, a file, and the shell's
// substitutions, which rules on the launch command need to see.
func isLiteral(value string) bool {
	return value != "" && !strings.HasPrefix(value, "--") && !strings.HasPrefix(value, "${") &&
		!strings.HasPrefix(value, "$(") &&
		value[0] != '`' && (value[0] != '$' || lowers.some(value)) && !looksLikeFile(value)
}

// partSecrets locates what follows a secret's name. It believes more names than inText does.
func partSecrets(arg string) []span {
	var spans []span
	for at := 0; at < len(arg); at++ {
		start := at
		at = tokenChars.skip(arg, at)
		switch name := arg[start:at]; {
		case strings.HasPrefix(arg[at:], "://"):
			at = wordEnd(arg, at)
		case secrecyOf(name) == cookies:
		case LooksSecret(name) && (start == 1 || !strings.HasSuffix(arg[:start], "/")):
			if value := valueAfter(arg, start, at); isLiteral(value.of(arg)) {
				spans, at = append(spans, value), value.end
			}
		}
	}
	return spans
}

// secretsAfterName locates the parts of a secret value, such as each cookie.
func secretsAfterName(name, value string) (spans []span) {
	for _, v := range secretPart(secrecyOf(name), value) {
		if looksRandom(v.text) {
			spans = append(spans, v.span)
		}
	}
	return spans
}

// driverPasswords locates the password of a connection string that is no URL:
// user:password@tcp(host), Oracle's user/password@host, and user:password@host:port.
func driverPasswords(arg string) []span {
	at := strings.LastIndexByte(arg, '@')
	if at < 0 || strings.Contains(arg, "://") {
		return nil
	}
	_, afterHost, _ := strings.Cut(arg[at:], ":")
	var password span
	switch address := arg[at+1:]; {
	case strings.HasPrefix(address, "sha256:"):
	case strings.Contains(arg, "jdbc:oracle:"), strings.HasPrefix(address, "//"):
		password = passwordBefore(arg, at, "/")
	case strings.HasPrefix(address, "tcp("), strings.HasPrefix(address, "unix("), strings.HasPrefix(address, "/"),
		strings.HasPrefix(address, "("), digits.at(afterHost, 0),
		strings.Contains(address, "/") && !strings.HasPrefix(arg, "npm:") && !strings.HasPrefix(arg, "github:"):
		if password = passwordBefore(arg, at, ":"); password.length() == 0 && digits.at(afterHost, 0) {
			password = passwordBefore(arg, at, "/")
		}
	}
	if !isLiteral(password.of(arg)) {
		return nil
	}
	return []span{password}
}

// passwordBefore locates what lies between the separator after a user's name and an @.
func passwordBefore(text string, at int, separator string) span {
	const longest = 256
	start := max(0, at-longest)
	start += 1 + strings.LastIndexAny(text[start:at], " \t\r\n\"'\\`")
	word := text[start:at]
	if _, rest, isURL := strings.Cut(word, "://"); isURL {
		word = rest
	}
	_, password, _ := strings.Cut(word, separator)
	return span{at - len(password), at}
}

func valueAfter(arg string, nameStart, at int) span {
	flag := arg[nameStart] == '-'
	if quotes.at(arg, at) {
		at++
	}
	if at == len(arg) || arg[at] != '=' && arg[at] != ':' && (arg[at] != ' ' || !flag) {
		return span{}
	}
	assigned := arg[at] == '='
	at = blanks.skip(arg, at+1)
	closer := ""
	if quotes.at(arg, at) {
		closer, at = arg[at:at+1], at+1
	}
	_, token := cutScheme(arg[at:])
	at = len(arg) - len(token)
	switch length := strings.Index(token, closer); {
	case closer != "" && length >= 0:
		return span{at, at + length}
	case nameStart == 0 && assigned && (flag || !strings.Contains(token, " ")):
		return span{at, len(arg)}
	}
	return span{at, wordEnd(arg, at)}
}

func wordEnd(text string, from int) int {
	if length := strings.IndexAny(text[from:], " \t\r\n\"';"); length >= 0 {
		return from + length
	}
	return len(text)
}
