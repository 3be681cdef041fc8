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
	inURL := r.giveSpans(LabelTarget, t.URL, urlSecrets(t.URL))
	inArgs := make([][]edit, len(t.Command))
	for i, arg := range t.Command {
		spans := partSecrets(arg)
		if i > 0 && takesSecret(t.Command[i-1]) && isLiteral(arg) {
			spans = []span{{0, len(arg)}}
		}
		inArgs[i] = r.giveSpans(LabelTarget, arg, spans)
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

func (r *Redactor) giveParts(label, text string) { r.giveSpans(label, text, partSecrets(text)) }

func (r *Redactor) giveSpans(label, text string, spans []span) []edit {
	var edits []edit
	for _, at := range spans {
		if value := at.of(text); !isStandIn(value) {
			r.give(label, value)
			r.give(label, unescapeURL(value))
			edits = append(edits, edit{span: at, secret: r.secret(label, value, given)})
		}
	}
	return edits
}

// urlSecrets locates user info, secret parameters, and the long random path
// segment with which some hosts authenticate.
func urlSecrets(rawURL string) []span {
	const shortestInPath = 32
	scheme := strings.Index(rawURL, "://")
	if scheme < 0 {
		return nil
	}
	spans := userInfoSpans(rawURL)
	if user, password := userInfo(rawURL, scheme+len("://")); user.length() > 0 && password.length() == 0 &&
		strings.HasPrefix(rawURL, "http") {
		spans = append(spans, user)
	}
	for name, at := range parameters(rawURL) {
		if LooksSecret(name) {
			spans = append(spans, at)
		}
	}
	path, _, _ := strings.Cut(rawURL, "?")
	end := -1
	for segment := range strings.SplitSeq(path, "/") {
		end += len(segment) + 1
		if len(segment) >= shortestInPath && tokenChars.all(strings.TrimRight(segment, "=")) && digits.some(segment) &&
			uppers.some(segment) && lowers.some(segment) {
			spans = append(spans, span{end - len(segment), end})
		}
	}
	return spans
}

func takesSecret(flag string) bool {
	return strings.HasPrefix(flag, "-") && tokenChars.all(flag) && LooksSecret(flag)
}

// isLiteral tells a secret from the next flag, a file, and the shell's
// substitutions, which rules on the launch command need to see.
func isLiteral(value string) bool {
	return value != "" && !strings.HasPrefix(value, "--") && !strings.HasPrefix(value, "${") &&
		!strings.HasPrefix(value, "$(") &&
		value[0] != '`' && (value[0] != '$' || lowers.some(value)) && !looksLikeFile(value)
}

// partSecrets locates the secrets inside one argument, which may be a flag
// with its value, a header, a URL, some JSON or a whole shell command.
func partSecrets(arg string) []span {
	var spans []span
	for at := 0; at < len(arg); at++ {
		start := at
		at = tokenChars.skip(arg, at)
		var found []span
		switch name := arg[start:at]; {
		case strings.HasPrefix(arg[at:], "://"):
			at = wordEnd(arg, at)
			for _, s := range urlSecrets(arg[start:at]) {
				found = append(found, span{start + s.start, start + s.end})
			}
		case LooksSecret(name) && !strings.HasSuffix(arg[:start], "/"):
			if value := valueAfter(arg, start, at); isLiteral(value.of(arg)) {
				found, at = []span{value}, value.end
			}
		}
		spans = append(spans, found...)
	}
	return spans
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
