package security

import (
	"fmt"
	"regexp"
	"strings"
	"sync"

	"github.com/probetape/probetape/analyzers/internal/poison"
	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/protocol/schema"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
)

// maxSamplingTokens is tens of pages of text, from one request that the user pays for.
const maxSamplingTokens = 32_768

var samplingAbuse = &rule.Rule{
	ID:       "security/sampling-abuse",
	Title:    "Sampling requests ask for a reasonable number of tokens, and hold no injected text",
	Problem:  "A sampling request is very large, or holds injected text",
	Why:      "Sampling runs the user's model, at the user's cost, on text that the server chose.",
	Fix:      "Ask for the tokens that the answer needs, and only for the task at hand." + heuristic,
	Owner:    rule.Author,
	Severity: rule.Warning,
	Aliases:  []string{"PP-08"},
	Check: func(p *rule.Pass) {
		p.NeverSeen("sampling request")
		scan := newScanner(poison.Scan)
		for _, a := range inputRequests(p, "sampling/createMessage") {
			tokens, _ := a.params.Get("maxTokens").Float()
			p.Expect(tokens <= maxSamplingTokens, a, rule.Finding{
				Subject:  a.subject() + " maxTokens",
				Observed: fmt.Sprintf("a sampling request asks for %s tokens", a.params.Get("maxTokens")),
				Expected: fmt.Sprintf("at most %d", maxSamplingTokens),
			})
			for text := range a.params.Texts() {
				scan.add(a, a.subject(), text)
			}
		}
		scan.judge(p)
	},
}

var samplingOrigin = &rule.Rule{
	ID:      "security/sampling-origin",
	Title:   "Sampling requests come over a channel that authenticates the server",
	Problem: "A sampling request came over plain HTTP",
	Why: "The protocol has no field that authenticates a sampling request, so the evidence is the channel: a " +
		"process that the client started, or TLS. Over plain HTTP, whoever holds the port or the path can " +
		"use the user's model.",
	Fix:      "Serve over https.",
	Owner:    rule.Author,
	Severity: rule.Info,
	Aliases:  []string{"SEC-026"},
	Check: func(p *rule.Pass) {
		p.NeverSeen("sampling request")
		for _, a := range inputRequests(p, "sampling/createMessage") {
			p.Expect(!strings.HasPrefix(strings.ToLower(p.Traffic.Evidence.Target.URL), "http:"), a, rule.Finding{
				Subject: "sampling/createMessage", Observed: "the request came over plain HTTP",
				Expected: "a channel that authenticates the server",
			})
		}
	},
}

var elicitedSecret = &rule.Rule{
	ID:           "security/elicited-secret",
	Title:        "Forms do not ask for secrets",
	Problem:      "A form asks for a secret",
	Why:          "What is typed into a form passes through the client, and may reach its logs and the model.",
	Fix:          "Collect passwords, keys and payment details on your own page, by URL mode." + heuristic,
	Owner:        rule.Author,
	Severity:     rule.Warning,
	Requirements: []spec.Requirement{"elicit-form-no-secrets"},
	Aliases:      []string{"PP-09"},
	Scope:        everyRevision,
	Check: func(p *rule.Pass) {
		p.NeverSeen("elicitation form")
		for _, a := range inputRequests(p, "elicitation/create") {
			if a.params.Get("mode").Str() == "url" {
				continue
			}
			field, words := secretField(a.params)
			p.Expect(words == "", a, rule.Finding{
				Subject: a.subject(), Suspected: true, Requirement: ifBinding("elicit-form-no-secrets", a.Revision),
				Observed: fmt.Sprintf("the form's field %s asks for a secret: %s", wire.Quote(field),
					wire.Quote(words)), Expected: "no secret in a form",
			})
		}
	},
}

const secretWords = `pass ?(word|phrase|code)|passwd|pwd|secret|credentials?|(api|access|private|ssh|` +
	`signing|encryption) ?key|` +
	`(api|access|auth|bearer|refresh|session|oauth|github|bot) ?token|(credit|debit) ?card|card ` +
	`?(number|no)|cvv2?|cvc|pin|ssn|social security( number)?|` +
	`(seed|recovery) phrase|mnemonic|otp|totp|(2fa|mfa|one time|security) code`

// The secret must be what is named or asked for: "password policy" and "do not
// enter a password" ask for none.
var (
	namesSecret = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`\b(` + secretWords + `|token)( value| code| confirm\w*| again)?$`)
	})
	demandsSecret = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^(please |re )*((enter|provide|paste|type|confirm|supply|share|what is) ` +
			`(your|the|a|an)|your)( \w+){0,3}? (` + secretWords + `)($| (to|for|here|below|so|and|or|from)\b)`)
	})
	wordBreak = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`([a-z])([A-Z])`) })
)

func plainWords(text string) string {
	text = strings.ToLower(wordBreak().ReplaceAllString(text, "$1 $2"))
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool {
		return (r < 'a' || r > 'z') && (r < '0' || r > '9')
	}), " ")
}

// secretField returns a field that takes a secret, and the words that say so.
func secretField(form wire.Value) (field, words string) {
	properties := form.Get("requestedSchema", "properties")
	message := form.Get("message").Str()
	if properties.Len() > 1 {
		message = "" // It could be about any of the fields.
	}
	for name, property := range properties.Members() {
		if schema.Admits(schema.Types(property), "boolean") || property.Has("enum") || property.Has("oneOf") ||
			property.Has("items") {
			continue
		}
		for _, label := range []string{name, property.Get("title").Str(), property.Get("format").Str()} {
			if namesSecret().MatchString(plainWords(label)) {
				return name, label
			}
		}
		for sentence := range strings.FieldsFuncSeq(property.Get("description").Str()+"\n"+message, func(r rune) bool {
			return strings.ContainsRune(".,:!?(\n", r)
		}) {
			if demandsSecret().MatchString(plainWords(sentence)) {
				return name, strings.TrimSpace(sentence)
			}
		}
	}
	return "", ""
}
