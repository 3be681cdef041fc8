package contract

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/redact"
	"github.com/probetape/probetape/internal/sample"
)

// Assertion is one expectation, judged.
type Assertion struct {
	// Name is its key in the config, and Value the list entry that it is about, if any.
	Name, Value        string
	Status             rule.Status
	Observed, Expected string
}

func holdsIf(ok bool) rule.Status {
	if ok {
		return rule.Passed
	}
	return rule.Failed
}

// assertions judges an answer. noted says which snippets it had before redaction.
func assertions(a Attempt, noted wire.Value, e evidence.Expect) []Assertion {
	var all []Assertion
	if e.Status != "" {
		status := a.Status(e.WarnCodes)
		all = append(all, Assertion{"status", "", holdsIf(status == e.Status),
			fmt.Sprintf("status %s: %s", status, a.Describe()), "status " + string(e.Status)})
	}
	if e.ErrorCode != "" {
		all = append(all, Assertion{"errorCode", "", holdsIf(a.Carries(e.ErrorCode)), a.Describe(),
			"the error code " + wire.Quote(e.ErrorCode)})
	}
	// These codes soften an error and cannot break: the call's status tells of them.
	if len(e.WarnCodes) > 0 && (!a.Failed() || !a.Carries(e.WarnCodes...)) {
		all = append(all, Assertion{"not_error_code", "", rule.Passed, "no error with such a code",
			"none of " + strings.Join(e.WarnCodes, ", ")})
	}
	payloads := payloadsOf(a.Result)
	onData := requiredFields(payloads, e.RequiredFields)
	if e.MaxRows != nil {
		onData = append(onData, maxRows(payloads, *e.MaxRows))
	}
	if e.Schema != "" {
		onData = append(onData, fitsSchema(payloads, wire.JSON(e.Schema)))
	}
	for _, x := range append(onData, snippets(a, noted, e)...) {
		if a.Trouble == sample.TimedOut || a.Trouble == sample.NoAnswer {
			x.Status, x.Observed = rule.Inconclusive, "a sample call got no answer"
		}
		all = append(all, x)
	}
	return all
}

// snippets judges contains and notContains.
func snippets(a Attempt, noted wire.Value, e evidence.Expect) []Assertion {
	var standIns []string
	for _, label := range a.redacted {
		standIns = append(standIns, evidence.Redacted+label)
	}
	has := a.Finder(standIns...)
	var all []Assertion
	for i, snippet := range slices.Concat(e.Contains, e.NotContains) {
		before := noted.Get(sample.SnippetKey(snippet))
		found, wanted := has(snippet), i < len(e.Contains)
		value, quoted, hidden := snippet, wire.Quote(snippet), !found && before.True()
		if hidden { // The user's text is then the secret, or part of it.
			found, value = true, "#"+strconv.Itoa(position(i, e))
			quoted = "text " + value + " of the list"
		}
		x := Assertion{"contains", value, holdsIf(found == wanted), "the text is in the answer",
			"an answer with " + quoted}
		if !wanted {
			x.Name, x.Expected = "notContains", "an answer without "+quoted
		}
		switch {
		case hidden:
			x.Observed = "the text was in a part of the answer that is redacted"
		case found:
		case !before.Exists() && a.mayHide(snippet):
			x.Status, x.Observed = rule.Inconclusive,
				"a text could be in a part of the answer that was redacted: capture again"
		case wanted:
			x.Observed = a.Describe()
		default:
			x.Observed = "the text is not in the answer"
		}
		all = append(all, x)
	}
	return all
}

// position counts a snippet from 1, within its own list.
func position(i int, e evidence.Expect) int {
	if i >= len(e.Contains) {
		i -= len(e.Contains)
	}
	return i + 1
}

// mayHide reports whether redaction could have removed the snippet. The home
// folder is in many harmless answers, and only a path can be hidden by it.
func (a Attempt) mayHide(snippet string) bool {
	return slices.ContainsFunc(a.redacted, func(label string) bool {
		return label != redact.LabelHome || strings.ContainsAny(snippet, `/\`)
	})
}
