package cli

import (
	"regexp"
	"slices"
	"strings"

	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/cmd/probetape/internal/report"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/redact"
)

// maxSuggestedTarget is the longest target that a suggested command spells out.
const maxSuggestedTarget = 200

// consentSettings are the settings that a flag alone turns on, the least intrusive first.
var consentSettings = []struct {
	setting evidence.Setting
	effect  evidence.Effect
}{
	{evidence.SettingCalls, evidence.EffectCall}, {evidence.SettingBurst, evidence.EffectBurst},
	{evidence.SettingRegistration, evidence.EffectRegister}, {evidence.SettingFuzzing, evidence.EffectFuzz},
	{evidence.SettingMutating, evidence.EffectMutate},
}

// nextCheck suggests the run that measures most of what an analysis could not: the same run with one more consent.
func nextCheck(ev *evidence.ProbeEvidence, results []analyzers.Result) report.NextCheck {
	unmeasured := slices.DeleteFunc(slices.Clone(results), func(r analyzers.Result) bool {
		return r.Status != analyzers.NotMeasured
	})
	next := report.NextCheck{Command: "probetape check", Target: targetWords(ev.Target)}
	if ev.Recorded || ev.Trimmed {
		next.Rules = len(unmeasured)
		return next
	}
	var wanted evidence.Effect
	for _, c := range consentSettings {
		rules := 0
		for _, r := range unmeasured {
			if strings.Contains(r.Reason, flagOf[c.setting]) {
				rules++
			}
		}
		if rules > next.Rules && !slices.Contains(ev.Consent, c.effect) {
			next.Rules, wanted = rules, c.effect
		}
	}
	for _, c := range consentSettings {
		if c.effect != wanted && !slices.Contains(ev.Consent, c.effect) {
			continue
		}
		for flag := range strings.FieldsSeq(flagOf[c.setting]) {
			if !strings.Contains(next.Command, flag) {
				next.Command += " " + flag
			}
		}
	}
	return next
}

// targetWords names a target on a command line, or returns "" if it needs something that a cassette does not keep.
func targetWords(t evidence.Target) string {
	words := append([]string{"--"}, t.Command...)
	switch {
	case t.Name != "":
		words = []string{"--server", t.Name}
	case len(t.Env)+len(t.Credentials) > 0 || t.URL == "" && len(t.Command) == 0:
		return ""
	case t.URL != "":
		words = []string{t.URL}
	}
	for i, word := range words {
		if below, found := strings.CutPrefix(word, evidence.Redacted+redact.LabelHome+"/"); found {
			words[i] = "~/" + shellWord(below)
		} else {
			words[i] = shellWord(word)
		}
	}
	text := strings.Join(words, " ")
	if strings.Contains(text, evidence.Redacted) || len(text) > maxSuggestedTarget {
		return ""
	}
	return text
}

var needsNoQuotes = regexp.MustCompile(`^[\w@%+=:,./-]+$`)

func shellWord(word string) string {
	if needsNoQuotes.MatchString(word) {
		return word
	}
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
}
