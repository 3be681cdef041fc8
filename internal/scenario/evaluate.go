package scenario

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/redact"
)

// Verdict is what came of an assertion. Its values are those of a rule's status.
type Verdict string

// The verdicts.
const (
	Holds     Verdict = "passed"
	Broken    Verdict = "failed"
	Undecided Verdict = "inconclusive"
)

func holdsIf(ok bool) Verdict {
	if ok {
		return Holds
	}
	return Broken
}

// Assertion is one expectation, judged.
type Assertion struct {
	// Name is its key in the config, and Value the path or list entry that it is about, if any.
	Name, Value        string
	Verdict            Verdict
	Observed, Expected string
	// Place is where the user wrote it, if that is known.
	Place string

	// key and fact are for the note on an answer that redaction will change.
	key  string
	fact bool
}

// Evaluate judges an answer by all of an Expect but its snapshot.
func Evaluate(a Answer, e evidence.Expect, values Values) []Assertion {
	var all []Assertion
	if e.Status != "" {
		all = append(all, hasStatus(a, e))
	}
	// These codes soften an error and cannot break: the call's status tells of them.
	if len(e.WarnCodes) > 0 && (!a.Failed() || !carries(a.reason(), e.WarnCodes...)) {
		all = append(all, Assertion{Name: "not_error_code", Verdict: Holds, Observed: "no error with such a code",
			Expected: "none of " + strings.Join(e.WarnCodes, ", ")})
	}
	for _, x := range onContent(a, e, values) {
		if a.Unanswered() {
			x.Verdict, x.Observed = Undecided, "the request got no answer"
		}
		all = append(all, x)
	}
	for i, x := range all {
		place, known := e.Places[x.Name+" "+x.Value]
		if !known {
			place = e.Places[x.Name]
		}
		all[i].Place = place
	}
	return all
}

func hasStatus(a Answer, e evidence.Expect) Assertion {
	status := a.Status(e.WarnCodes)
	x := Assertion{Name: "status", Verdict: holdsIf(status == e.Status && !a.Unanswered()), Observed: a.Describe(),
		Expected: map[evidence.SampleStatus]string{
			evidence.SamplePass: "a result", evidence.SampleFail: "an error from the server (status: fail)",
			evidence.SampleWarn: "a refusal for want of a credential or a permission (status: warn)",
		}[e.Status]}
	if status == evidence.SampleWarn {
		x.Observed += ", which denies access (status: warn)"
	}
	return x
}

func onContent(a Answer, e evidence.Expect, values Values) []Assertion {
	var all []Assertion
	if e.ErrorCode != "" {
		code := values.Text(e.ErrorCode)
		said := stackFrame().ReplaceAllString(strings.ToLower(strings.Join(a.Texts(), "\n")), "")
		all = append(all, Assertion{Name: "errorCode", Verdict: holdsIf(carries(said, code)), Observed: a.Describe(),
			Expected: "the error code " + wire.Quote(code)})
	}
	all = append(all, requiredFields(a, e.RequiredFields, values)...)
	if e.MaxRows != nil {
		all = append(all, maxRows(a, *e.MaxRows))
	}
	if e.Schema != "" {
		all = append(all, fitsSchema(a, e.Schema, values))
	}
	all = append(all, snippets(a, e, values)...)
	for _, c := range e.Checks {
		all = append(all, check(a, c, values))
	}
	if e.MaxTime > 0 {
		all = append(all, Assertion{Name: "maxMs", Verdict: holdsIf(a.Took <= e.MaxTime),
			Observed: fmt.Sprint("the answer took ", a.Took.Round(100*time.Microsecond)),
			Expected: fmt.Sprint("at most ", e.MaxTime)})
	}
	for _, n := range e.Notifications {
		all = append(all, Notified(a.Seen, n, values))
	}
	return all
}

// Note returns what the assertions on an answer found, for those that could not
// find it again after redaction. A leak check looks for the very texts that are removed.
func Note(assertions []Assertion) wire.Map {
	facts := wire.Map{}
	for _, x := range assertions {
		if x.key != "" && x.Verdict != Undecided {
			facts[x.key] = x.fact
		}
	}
	return facts
}

// despiteRedaction settles an assertion on values that redaction may have changed.
// Capture's note decides it; without one it is undecided if they were changed.
func (a Answer) despiteRedaction(x Assertion, key string, involved ...string) Assertion {
	x.key, x.fact = key, x.Verdict == Holds
	if !strings.Contains(strings.Join(involved, "\x00"), evidence.Redacted) {
		return x
	}
	noted := a.Noted.Get(key)
	if x.Verdict = holdsIf(noted.True()); !noted.Exists() {
		x.Verdict, x.Observed = Undecided, "a value that it is about was redacted: capture again"
	}
	x.Expected = "what the config says of that value" // The operand may be the secret.
	return x
}

// finder returns a function that reports whether the answer has a text, in any case.
func (a Answer) finder() func(snippet string) bool {
	searchable := func(texts ...string) string {
		text := strings.Join(texts, "\x00")
		for _, label := range a.Redacted {
			text = strings.ReplaceAll(text, evidence.Redacted+label, "\x00")
		}
		return strings.ToLower(text)
	}
	said := sync.OnceValue(func() string { return searchable(a.Texts()...) })
	written := sync.OnceValue(func() string { return searchable(wire.Encode(a.payloads()), wire.Encode(a.Error)) })
	return func(snippet string) bool {
		needle := strings.ToLower(snippet)
		// A snippet with a quote in it may be written against the JSON itself.
		return strings.Contains(said(), needle) ||
			(strings.Contains(needle, `"`) && strings.Contains(written(), needle))
	}
}

// snippets judges contains and notContains.
func snippets(a Answer, e evidence.Expect, values Values) []Assertion {
	has := a.finder()
	var all []Assertion
	for i, written := range slices.Concat(e.Contains, e.NotContains) {
		snippet, key := values.Text(written), Key(strings.ToLower(written))
		found, wanted, before := has(snippet), i < len(e.Contains), a.Noted.Get(key)
		value, quoted, hidden := written, wire.Quote(snippet), !found && before.True()
		if hidden { // The user's text is then the secret, or part of it.
			found, value = true, "#"+strconv.Itoa(position(i, e))
			quoted = "text " + value + " of the list"
		}
		x := Assertion{Name: "contains", Value: value, Verdict: holdsIf(found == wanted),
			Observed: "the text is in the answer", Expected: "an answer with " + quoted, key: key, fact: found}
		if !wanted {
			x.Name, x.Expected = "notContains", "an answer without "+quoted
		}
		switch {
		case hidden:
			x.Observed = "the text was in a part of the answer that is redacted"
		case found:
		case !before.Exists() && a.mayHide(snippet):
			x.Verdict, x.Observed = Undecided,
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
func (a Answer) mayHide(snippet string) bool {
	return slices.ContainsFunc(a.Redacted, func(label string) bool {
		return label != redact.LabelHome || strings.ContainsAny(snippet, `/\`)
	})
}

// Notified judges whether a notification is among the messages.
func Notified(seen []wire.Message, n evidence.Notification, values Values) Assertion {
	wanted := values.JSON(n.Params)
	x := Assertion{Name: "notifications", Value: n.Method, Verdict: Broken, Observed: "no such notification",
		Expected: strings.TrimSpace(n.Method + " " + wire.Brief(wanted.Raw()))}
	for _, m := range seen {
		if m.Method != n.Method {
			continue
		}
		if x.Observed = strings.TrimSpace(m.Method + " " + wire.Brief(m.Params.Raw())); covers(m.Params, wanted) {
			x.Verdict = Holds
			break
		}
	}
	return x
}

// covers reports whether a value has all that is wanted. An object may have more members.
func covers(v, wanted wire.Value) bool {
	for key, member := range wanted.Members() {
		if inner := v.Get(key); !inner.Exists() || !covers(inner, member) {
			return false
		}
	}
	return !wanted.Exists() || wanted.Is(wire.Object) || v.Equal(wanted)
}
