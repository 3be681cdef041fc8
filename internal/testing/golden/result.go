package golden

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"github.com/probetape/probetape/analyzers"
)

// Result writes down what a rule said: its status, and the severity, subject,
// requirement and text of each finding, with its owner if that is not the rule's.
func Result(r analyzers.Result) string {
	var text strings.Builder
	if len(r.Findings) == 0 {
		text.WriteString(strings.TrimSuffix(fmt.Sprintf("%s: %s", r.Status, oneLine(r.Reason)), ": ") + "\n")
	}
	var usual analyzers.Owner
	if described, err := analyzers.Rules(r.Rule); err == nil {
		usual = described[0].Owner
	}
	const listed = 20
	for i, f := range r.Findings {
		if i >= listed && i < len(r.Findings)-1 {
			continue
		}
		fmt.Fprintf(&text, "%s %q [%s]\n", f.Severity, f.Subject, f.Requirement)
		if f.Owner != usual {
			fmt.Fprintf(&text, "  owner: %s\n", f.Owner)
		}
		if len(f.Repeats) > 0 {
			fmt.Fprintf(&text, "  repeats: %d, the last %q\n", len(f.Repeats), f.Repeats[len(f.Repeats)-1])
		}
		fmt.Fprintf(&text, "  observed: %s\n  expected: %s\n", oneLine(f.Observed), oneLine(f.Expected))
	}
	if len(r.Findings) > listed {
		fmt.Fprintf(&text, "%d findings in all\n", len(r.Findings))
	}
	return text.String()
}

func oneLine(text string) string {
	if strings.ContainsFunc(text, func(r rune) bool { return !unicode.IsPrint(r) || r == unicode.ReplacementChar }) {
		return strconv.Quote(text)
	}
	return text
}
