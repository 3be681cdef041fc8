package cli

import (
	"fmt"
	"maps"
	"net/url"
	"path"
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

// exampleFlags are the settings that take a value, each with one to start from.
var exampleFlags = map[evidence.Setting]string{
	evidence.SettingCredential: "--bearer-env TOKEN_VARIABLE", evidence.SettingEnv: "--env VARIABLE",
	evidence.SettingTimeout: "--timeout 1m", evidence.SettingConnectTimeout: "--connect-timeout 3m",
	evidence.SettingMaxTime: "--max-time 30m", evidence.SettingForeignToken: "--foreign-token-env VARIABLE",
	evidence.SettingOtherUserToken: "--other-user-token-env VARIABLE",
	evidence.SettingAuthOrigin:     "--auth-origin ORIGIN",
}

// suggestCommands returns the command lines that a report offers its reader.
func suggestCommands(ev *evidence.ProbeEvidence, analysis *analyzers.ServerReport) report.Commands {
	commands := report.Commands{Target: targetWords(ev.Target), Again: "probetape check", After: map[string]string{}}
	for _, c := range consentSettings {
		if slices.Contains(ev.Consent, c.effect) {
			commands.Again = withMoreFlags(commands.Again, flagOf[c.setting])
		}
	}
	if d := analysis.Diagnosis; d != nil {
		commands.After[d.Hint] = commandFor(commands.Again, d.Hint)
	}
	rules := map[string]int{}
	for _, r := range analysis.Results {
		if r.Status != analyzers.NotMeasured && r.Status != analyzers.Inconclusive {
			continue
		}
		command := commandFor(commands.Again, r.Reason)
		if ev.Recorded || ev.Trimmed || strings.HasSuffix(r.Reason, "run probetape check") {
			command = commands.Again
		}
		if command == "" {
			continue
		}
		commands.After[r.Reason] = command
		if rules[command]++; rules[command] > commands.NextRules {
			commands.Next, commands.NextRules = command, rules[command]
		}
	}
	if ev.Recorded {
		commands.Again = "" // No check repeats what the recorded client did.
	}
	return commands
}

// commandFor adds to a command the first flag that a text asks for, or returns "" if there is none to add.
func commandFor(command, text string) string {
	var wanted []string
	for _, c := range consentSettings {
		if strings.Contains(text, flagOf[c.setting]) {
			wanted = append(wanted, flagOf[c.setting])
		}
	}
	for _, setting := range slices.Sorted(maps.Keys(exampleFlags)) {
		if strings.Contains(text, flagOf[setting]) {
			wanted = append(wanted, exampleFlags[setting])
		}
	}
	for _, flags := range wanted {
		if longer := withMoreFlags(command, flags); longer != command {
			return longer
		}
	}
	return ""
}

func withMoreFlags(command, flags string) string {
	for word := range strings.FieldsSeq(flags) {
		if !slices.Contains(strings.Fields(command), word) {
			command += " " + word
		}
	}
	return command
}

// targetLabel names a server that gave no name, by its host or by its program and script. It leaves
// out all else, since that may be a credential.
func targetLabel(t evidence.Target) string {
	if address, err := url.Parse(t.URL); err == nil && address.Host != "" {
		return address.Host
	}
	var words []string
	for i, word := range t.Command {
		if (i == 0 || looksLikeProgram.MatchString(word)) && len(words) < 2 {
			words = append(words, path.Base(strings.ReplaceAll(word, `\`, "/")))
		}
	}
	return strings.Join(words, " ")
}

var looksLikeProgram = regexp.MustCompile(`^[^-=][^=\s]*\.([cm]?[jt]s|py|jar|dll|sh)$|^@[\w.-]+/[\w.@-]+$|` +
	`^(mcp[_-][a-z_-]+|[a-z][a-z_-]*[_-]mcp([_-][a-z_-]+)?)(@[\w.]+)?$`)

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
		words[i] = redactedWord(word)
	}
	text := strings.Join(words, " ")
	if strings.Contains(text, evidence.Redacted) || len(text) > maxSuggestedTarget {
		return ""
	}
	return text
}

// suggestedTarget names a capture's server as this run did, with the flags that a cassette
// does not keep. It returns "" if that would take a credential or a variable.
func (f serverFlags) suggestedTarget(a *app, t evidence.Target) string {
	r := f.Reach
	if len(r.Env)+len(r.Header)+len(r.HeaderEnv) > 0 || r.BearerEnv != "" {
		return ""
	}
	var words []string
	add := func(flag string, values ...string) {
		for _, value := range values {
			if value != "" {
				words = append(words, flag, value)
			}
		}
	}
	add("--config", f.Files.Config)
	add("--tools-file", f.Files.ToolsFile)
	add("--scenario-file", f.Files.ScenarioFile...)
	add("--start", r.Start)
	add("--cwd", r.Cwd)
	add("--root", r.Root...)
	add("--transport", r.Transport)
	add("--ca-cert", r.Certificates.CACert)
	add("--client-cert", r.Certificates.ClientCert)
	add("--client-key", r.Certificates.ClientKey)
	if r.Rate != nil {
		add("--rate", fmt.Sprint(*r.Rate))
	}
	if f.Target.named(a) { // The entry gave its contract, and not its server.
		add("--server", t.Name)
		t.Name = ""
	}
	for i, word := range words {
		// One at a time, because what follows a flag of ours is no secret for that reason.
		words[i] = redactedWord(redact.New().Target(evidence.Target{Command: []string{"sh", "-c", word}}).Command[2])
	}
	target := targetWords(t)
	if text := strings.Join(append(words, target), " "); target != "" && !strings.Contains(text, evidence.Redacted) {
		return text
	}
	return ""
}

// redactedWord quotes a word in which the home folder may have been redacted.
func redactedWord(word string) string {
	if below, found := strings.CutPrefix(word, evidence.Redacted+redact.LabelHome+"/"); found {
		return "~/" + shellWord(below)
	}
	return shellWord(word)
}

var needsNoQuotes = regexp.MustCompile(`^[\w@%+=:,./-]+$`)

func shellWord(word string) string {
	if needsNoQuotes.MatchString(word) {
		return word
	}
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
}
