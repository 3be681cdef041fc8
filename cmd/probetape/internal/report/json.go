package report

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"

	"github.com/probetape/probetape/analyzers"
)

// jsonSchema is the version of the JSON report's layout, which docs/report.schema.json describes.
const jsonSchema = 1

func jsonLayout(out *bufio.Writer, _ Options) layout {
	const margin = "    "
	fmt.Fprintf(out, "{\n  \"schema\": %d,\n  \"servers\": [", jsonSchema)
	comma, fleet := "", ""
	return layout{
		add: func(s Server) error {
			if s.Fleet != nil {
				text, err := indented("  ", newFleetJSON(s))
				fleet = ",\n  \"fleet\": " + string(text)
				return err
			}
			text, err := indented(margin, s)
			fmt.Fprintf(out, "%s\n%s%s", comma, margin, text)
			comma = ","
			return err
		},
		end: func() error {
			_, err := out.WriteString("\n  ]" + fleet + "\n}\n")
			return err
		},
	}
}

// Omitted counts the rules that a report leaves out, so that their absence is not read as a pass.
type Omitted struct {
	Passed        int `json:"passed"`
	NotMeasured   int `json:"notMeasured"`
	NotApplicable int `json:"notApplicable"`
	Skipped       int `json:"skipped"`
}

// jsonFindingsLayout is the JSON report with only the rules that failed, crashed or were inconclusive.
func jsonFindingsLayout(out *bufio.Writer, opts Options) layout {
	short := jsonLayout(out, opts)
	add := short.add
	short.add = func(s Server) error {
		analysis := *s.ServerReport
		analysis.Results = s.withStatus(analyzers.Failed, analyzers.Crashed, analyzers.Inconclusive)
		analysis.Skipped = nil
		s.Omitted = &Omitted{
			Passed: len(s.withStatus(analyzers.Passed)), NotMeasured: len(s.withStatus(analyzers.NotMeasured)),
			NotApplicable: len(s.withStatus(analyzers.NotApplicable)), Skipped: len(s.Skipped),
		}
		s.ServerReport = &analysis
		return add(s)
	}
	return short
}

// WriteJSON writes indented JSON.
func WriteJSON[T any](w io.Writer, value T) error { return writeIndented(w, "", value) }

// indented returns a value as it is written inside a larger text, after the margin.
func indented[T any](margin string, value T) ([]byte, error) {
	var text bytes.Buffer
	err := writeIndented(&text, margin, value)
	return bytes.TrimSpace(text.Bytes()), err
}

func writeIndented[T any](w io.Writer, margin string, value T) error {
	enc := json.NewEncoder(inertJSON{w})
	enc.SetIndent(margin, "  ")
	enc.SetEscapeHTML(false)
	return enc.Encode(value)
}
