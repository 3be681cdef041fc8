// Package redact removes secrets from evidence, and leaves a mark for each.
//
// It must never make a fault where there was none. So JSON stays JSON, a path
// stays absolute, distinct values get distinct stand-ins, and a value found in
// base64 or hex gives way to its stand-in written in that same encoding.
package redact

import (
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/wire"
)

// The labels of marks.
const (
	LabelCredential = "credential" // a header credential that the user gave
	LabelEnv        = "env"        // the value of a variable that the user passed on
	LabelText       = "text"       // what the user asked to have removed
	LabelTarget     = "target"     // a secret in the target's URL or command line
	LabelHeader     = "header"     // any other secret of a header or of a request's URL
	LabelSession    = "session"
	LabelCookie     = "cookie"
	LabelHome       = "home"
	// LabelNamed is any value under a secret's name, and LabelSetting one of the
	// user's that only might be secret. Neither is evidence of a leak.
	LabelNamed   = "field"
	LabelSetting = "setting"
	// LabelToken begins the label of a value known by its shape alone, as in
	// "token-github". Placeholders of documentation are left as they are.
	LabelToken = "token-"
	// LabelOAuth and LabelField are known only by the name before them: a token
	// field of OAuth, and any other name that looks secret.
	LabelOAuth = LabelToken + "oauth"
	LabelField = LabelToken + "field"
)

// Traffic can teach the redactor only so much, since a server chooses it. A
// value past these limits is still removed from the header or field that names it.
const (
	maxLearned       = 1024
	maxLearnedLength = 16 << 10
)

// Redactor knows the secrets of one run. It is safe for concurrent use.
type Redactor struct {
	mu       sync.Mutex
	index    index
	secrets  map[string]*secret
	counts   map[string]int // secrets so far, by label
	learned  int
	sessions sessions
	// lowered holds the given secrets that are no words, in lower case.
	lowered []struct{ value, standIn string }
}

// rank decides whose label a span gets when findings overlap.
type rank uint8

const (
	guessed rank = iota // by the name before it
	shaped
	home
	learned // from traffic
	kept    // a canary, which shields its span from every lower rank
	given   // by the user
)

type secret struct {
	label   string
	standIn string
	rank    rank
	sought  bool
}

// New returns a Redactor that knows only the shapes of well-known tokens.
func New() *Redactor {
	r := &Redactor{secrets: map[string]*secret{}, counts: map[string]int{}}
	r.addShapes()
	r.addFields()
	return r
}

// Secret has a value removed from now on, in any encoding. A value that could
// be an ordinary word or number goes only where a secret's name precedes it,
// unless the label is LabelText.
func (r *Redactor) Secret(label, value string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.give(label, value)
}

// Variable takes what is secret in an environment variable: all of the value
// when its name says so, and else any password or token inside it.
func (r *Redactor) Variable(name, value string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if LooksSecret(name) && !looksLikeFile(value) {
		r.give(LabelEnv, value)
		r.giveSpans(LabelEnv, value, slices.Concat(urlSecrets(value), secretsAfterName(name, value)))
		return
	}
	r.giveParts(LabelEnv, value)
	if isKeyOrPhrase(value) {
		r.give(LabelSetting, value)
	}
}

// Credential takes the value of a header that the user gave, and each cookie in it.
func (r *Redactor) Credential(header, value string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if !strings.EqualFold(header, "cookie") {
		r.give(LabelCredential, value)
		return
	}
	for _, at := range cookieSpans(value, false) {
		// Beside the session there may be a language or a theme, which a server is free to repeat.
		if cookie := at.of(value); looksRandom(cookie) || !strings.Contains(value, ";") {
			r.give(LabelCredential, cookie)
			r.give(LabelCredential, unescapeURL(cookie))
		}
	}
}

// Keep shields a canary, in any encoding.
func (r *Redactor) Keep(value string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if value != "" {
		r.secrets[value] = &secret{rank: kept}
		r.seek(value, r.secrets[value])
	}
}

// Text redacts a text that has no place for marks, such as an error message.
func (r *Redactor) Text(s string) string {
	r.mu.Lock()
	defer r.mu.Unlock()
	s, _ = rewrite(s, "", r.findInData(s, byServer), nil)
	return s
}

func (r *Redactor) give(label, value string) {
	if label == LabelText {
		r.seek(value, r.secret(label, value, given))
		return
	}
	value = strings.Trim(value, " \t\r\n\"'")
	if scheme, token := cutScheme(value); scheme != "" {
		value = token
		if password, ok := basicPassword(token); ok && strings.EqualFold(scheme, "basic") {
			r.give(label, password)
		}
	}
	if value == "" || isStandIn(value) {
		return
	}
	s := r.secret(label, value, given)
	if distinctive(value) {
		r.seek(value, s)
	}
	if looksRandom(value) {
		r.lowered = append(r.lowered, struct{ value, standIn string }{strings.ToLower(value), s.standIn})
	}
	if doc := objectIn(value); doc.Exists() {
		r.giveMembers(label, doc)
		return
	}
	for _, inner := range userInfoSpans(value) {
		r.give(label, unescapeURL(inner.of(value)))
	}
	if strings.Contains(value, "\n") {
		for line := range strings.Lines(value) {
			if line = strings.TrimSpace(line); distinctive(line) && !strings.HasPrefix(line, "-----") {
				r.seek(line, &secret{label: s.label, standIn: s.standIn, rank: given})
			}
		}
	}
}

// giveMembers takes the secrets of a JSON key file, whose lines are mostly
// ordinary JSON.
func (r *Redactor) giveMembers(label string, object wire.Value) {
	for name, member := range object.Members() {
		if LooksSecret(name) {
			r.give(label, member.Str())
		}
		r.giveMembers(label, member)
	}
	if object.Is(wire.String) {
		r.giveParts(label, object.Str())
	}
}

// secret returns the record of a value, which a higher rank takes over.
func (r *Redactor) secret(label, value string, rank rank) *secret {
	if s := r.secrets[value]; s != nil && s.rank >= rank {
		return s
	}
	r.counts[label]++
	s := &secret{label: label, standIn: evidence.Redacted + label, rank: rank}
	if n := r.counts[label]; n > 1 || label == LabelSession {
		s.standIn += "-" + strconv.Itoa(n)
	}
	r.secrets[strings.Clone(value)] = s
	return s
}

// learn returns the record of a value that traffic showed to be secret, and
// seeks it from now on if it is unlikely to turn up by chance.
func (r *Redactor) learn(label, value string) *secret {
	s := r.secret(label, value, learned)
	if looksRandom(value) {
		r.seekLearned(value, s)
	}
	return s
}

func (r *Redactor) seekLearned(value string, s *secret) {
	if !s.sought && len(value) <= maxLearnedLength && r.learned < maxLearned {
		r.learned++
		r.seek(strings.Clone(value), s)
	}
}

func isStandIn(value string) bool { return strings.Contains(value, evidence.Redacted) }
