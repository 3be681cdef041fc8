package clients

import (
	_ "embed"
	"fmt"
	"slices"
	"strings"
	"sync"
)

var (
	//go:embed faults.tsv
	faultsFile string
	//go:embed reported.tsv
	reportedFile string
	//go:embed outdated.tsv
	outdatedFile string
)

// descriptions says of each fault what the server does.
var descriptions = sync.OnceValue(func() map[Fault]string {
	texts := map[Fault]string{}
	for _, row := range cells(faultsFile) {
		texts[Fault{row[0], row[1]}] = row[2]
	}
	for _, m := range Members {
		for _, d := range m.Deviations() {
			texts[m.Fault(d)] = m.describe(d)
		}
	}
	for _, format := range Formats {
		texts[FormatFault(format)] = "a value in structuredContent that is not of its format " + format
	}
	for _, size := range ResultSizes {
		texts[SizeFault(size)] = fmt.Sprintf("a result with %d,000 characters of text", size/1000)
	}
	return texts
})

// Faults lists those that analyzers can tell, in order.
func Faults() (faults []Fault) {
	for f := range descriptions() {
		faults = append(faults, f)
	}
	slices.SortFunc(faults, Fault.compare)
	return faults
}

// Description says what the server does, as a phrase such as "tools on a second page
// of tools/list". It is empty for a fault that is not listed.
func (f Fault) Description() string { return descriptions()[f] }

// Claim is what one fault costs one client.
type Claim struct {
	Fault  Fault
	Effect Effect
	// Source is empty for a claim that was measured.
	Source string
}

var reported = sync.OnceValue(func() map[string]map[Fault]Claim {
	byClient := map[string]map[Fault]Claim{}
	for _, row := range cells(reportedFile) {
		if byClient[row[2]] == nil {
			byClient[row[2]] = map[Fault]Claim{}
		}
		fault := Fault{row[0], row[1]}
		byClient[row[2]][fault] = Claim{fault, parseEffect(row[3]), row[4]}
	}
	return byClient
})

// Claim says what a fault costs the client on a transport, in a session of the modern era or the legacy one.
func (c Client) Claim(f Fault, transport Setup, modern bool) Claim {
	if claim, found := reported()[c.ID][f]; found {
		return claim
	}
	// A client parses a message the same way on each transport, so most faults are measured on stdio alone.
	setups := []Setup{Legacy, transport, Stdio}
	if modern {
		setups = setups[1:]
	}
	for _, setup := range setups {
		if e := Measured().Effects[Trial{f, setup}][c.ID]; e != NotMeasured {
			return Claim{Fault: f, Effect: e}
		}
	}
	return Claim{Fault: f}
}

// Worst returns the most that a fault can cost the client. only says when
// it does, if in another era or on another transport it costs less.
func (c Client) Worst(f Fault) (worst Claim, only string) {
	modern, legacy, http := c.Claim(f, Stdio, true), c.Claim(f, Stdio, false), c.Claim(f, HTTP, true)
	switch sse := c.Claim(f, SSE, true); {
	case modern.Effect == NotMeasured && http.Effect == NotMeasured:
		return sse, ""
	case modern.Effect == NotMeasured:
		return http, ""
	case http.Effect > max(modern.Effect, legacy.Effect):
		return http, "over HTTP"
	case modern.Effect > legacy.Effect:
		return modern, "in 2026-07-28"
	case legacy.Effect > modern.Effect:
		return legacy, "before 2026-07-28"
	}
	return modern, ""
}

// Report is a public report that no listed client bears out today.
type Report struct {
	Rule string
	// Affected names the client, with the last version that is known to be affected.
	Affected, Source string
}

// Outdated lists those reports.
func Outdated() (reports []Report) {
	for _, row := range cells(outdatedFile) {
		reports = append(reports, Report{row[0], row[1], row[2]})
	}
	return reports
}

// Phrase says what a client loses, in words that follow "loses".
func (e Effect) Phrase() string {
	return map[Effect]string{LosesDetail: "a detail", LosesResult: "a result", LosesTool: "a tool",
		LosesServer: "the server"}[e]
}

// Summary says in a few sentences which clients a rule's faults harm. It is empty when nothing is known.
func Summary(rule string) string {
	var sentences []string
	faults := slices.DeleteFunc(Faults(), func(f Fault) bool { return f.Rule != rule })
	if measured := worstLosses(faults, true); measured != "" {
		sentences = append(sentences, "Measured, at worst: "+measured+".")
	} else if Measured().Harmless(rule) {
		sentences = append(sentences, "No measured client loses a tool or a result over it.")
	}
	if reports := worstLosses(faults, false); reports != "" {
		sentences = append(sentences, "Reported: "+reports+".")
	}
	var affected []string
	for _, report := range Outdated() {
		if report.Rule == rule {
			affected = append(affected, report.Affected)
		}
	}
	if affected != nil {
		sentences = append(sentences, "Last reported of "+strings.Join(affected, "; ")+".")
	}
	return strings.Join(sentences, " ")
}

// worstLosses groups the measured clients, or the others, by the most that the faults cost them.
func worstLosses(faults []Fault, measured bool) string {
	names := map[Effect][]string{}
	for _, c := range all {
		worst := NotMeasured
		for _, f := range faults {
			claim, _ := c.Worst(f)
			worst = max(worst, claim.Effect)
		}
		if c.IsMeasured() == measured {
			names[worst] = append(names[worst], c.Name)
		}
	}
	var parts []string
	for e := LosesServer; e > Unharmed; e-- {
		if names[e] != nil {
			parts = append(parts, e.Phrase()+" is lost in "+strings.Join(names[e], ", "))
		}
	}
	return strings.Join(parts, "; ")
}

// Harmless reports whether the lab ran fixtures of a rule, and no client lost anything.
func (t Table) Harmless(rule string) (ran bool) {
	for trial, effects := range t.Effects {
		if trial.Rule != rule {
			continue
		}
		for _, e := range effects {
			if ran = true; e > Unharmed {
				return false
			}
		}
	}
	return ran
}
