package report

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/probetape/probetape/analyzers"
)

var (
	severities = []analyzers.Severity{analyzers.Error, analyzers.Warning, analyzers.Info}
	// severityNames are the words of reports for people, in which an info is a note.
	severityNames = map[analyzers.Severity]string{analyzers.Error: "error", analyzers.Warning: "warning",
		analyzers.Info: "note"}
	owners     = []analyzers.Owner{analyzers.OwnerAuthor, analyzers.OwnerSDK, analyzers.OwnerClient}
	ownerNames = map[analyzers.Owner]string{
		analyzers.OwnerAuthor: "in the server's own code",
		analyzers.OwnerSDK:    "in the SDK or transport layer",
		analyzers.OwnerClient: "in the client",
	}
)

// harm ranks a failure, by its fields in order. In each, less is worse, so clients are counted below zero.
type harm struct {
	severity int
	// broken are the measured clients that lose the server, and degraded those that lose a tool or a result.
	broken, security, degraded int
	// otherClients lose a detail, or are only reported to be harmed.
	otherClients, owner int
}

var noHarm = harm{severity: len(severities)}

func (h harm) compare(other harm) int {
	return cmp.Or(h.severity-other.severity, h.broken-other.broken, h.security-other.security,
		h.degraded-other.degraded, h.otherClients-other.otherClients, h.owner-other.owner)
}

func harmOfFinding(f analyzers.Finding) harm {
	h := harm{severity: rank(f.Severity), owner: slices.Index(owners, f.Owner)}
	for _, client := range f.Harms {
		switch {
		case client.Basis != analyzers.Measured || client.Effect == analyzers.LosesDetail:
			h.otherClients--
		case client.Effect == analyzers.LosesServer:
			h.broken--
		default:
			h.degraded--
		}
	}
	return h
}

// harmOf ranks a rule by its worst finding, which is its first.
func harmOf(r analyzers.Result) harm {
	h := harmOfFinding(r.Findings[0])
	if strings.HasPrefix(r.Rule, "security/") {
		h.security--
	}
	return h
}

// failure is one cause: a failed rule, or several with one remedy. The worst is first.
type failure struct {
	harm    harm
	results []analyzers.Result
}

func (f *failure) severity() analyzers.Severity { return severities[f.harm.severity] }

// problem states what is wrong. It has no text of the server's in it.
func (f *failure) problem() string {
	first := f.results[0]
	return cmp.Or(first.Cause, first.Problem, first.Title)
}

func (f *failure) heading() string { return f.problem() + " (" + f.results[0].Rule + ")" }

// failuresOf groups the findings that no baseline accepts by cause, the most harmful first.
func failuresOf(s Server, notes bool) []*failure {
	var open []analyzers.Result
	for _, r := range s.Results {
		r.Findings = slices.DeleteFunc(openFindings(r), func(f analyzers.Finding) bool {
			return f.Severity == analyzers.Info && !notes
		})
		if len(r.Findings) > 0 {
			open = append(open, r)
		}
	}
	slices.SortStableFunc(open, func(a, b analyzers.Result) int { return harmOf(a).compare(harmOf(b)) })
	var all []*failure
	byCause := map[string]*failure{}
	for _, r := range open {
		cause := cmp.Or(r.Cause, r.Rule)
		if byCause[cause] == nil {
			byCause[cause] = &failure{harm: harmOf(r)}
			all = append(all, byCause[cause])
		}
		byCause[cause].results = append(byCause[cause].results, r)
	}
	return all
}

// openFindings returns those that no baseline accepts, the worst first.
func openFindings(r analyzers.Result) []analyzers.Finding {
	open := slices.DeleteFunc(slices.Clone(r.Findings), func(f analyzers.Finding) bool { return f.Accepted })
	slices.SortStableFunc(open, func(a, b analyzers.Finding) int {
		return harmOfFinding(a).compare(harmOfFinding(b))
	})
	return open
}

// isSDKNote is true of behaviour that harms no current client and that the server's author seldom chose.
func isSDKNote(f analyzers.Finding) bool {
	return f.Severity == analyzers.Info && f.Owner == analyzers.OwnerSDK
}

func rank(s analyzers.Severity) int { return slices.Index(severities, s) }

// sentence states a finding on one line.
func sentence(f analyzers.Finding) string {
	return strings.TrimPrefix(f.Subject+": "+f.Observed+"; expected "+f.Expected+repeats(f, "; "), ": ")
}

// repeats says after a separator where else a finding shows, if it does.
func repeats(f analyzers.Finding, separator string) string {
	if len(f.Repeats) == 0 {
		return ""
	}
	return separator + "the same in " + count(len(f.Repeats), "more place") + ": " + some(f.Repeats, 2, ", ")
}

func eventList(events []int) string {
	var numbers []string
	for _, seq := range events {
		numbers = append(numbers, strconv.Itoa(seq))
	}
	switch len(numbers) {
	case 0:
		return ""
	case 1:
		return " · event " + numbers[0]
	}
	return " · events " + strings.Join(numbers, ",")
}
