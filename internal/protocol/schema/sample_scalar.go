package schema

import (
	"encoding/json"
	"math"
	"regexp/syntax"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/probetape/probetape/internal/protocol/wire"
)

// sampleNumber returns the allowed number nearest to 1, or for a later index the next ones up.
func sampleNumber(keywords map[string]wire.Value, integer bool, index int) json.Number {
	low, high := lowerBound(keywords), upperBound(keywords)
	step, ok := keywords["multipleOf"].Float()
	if !ok || step <= 0 || integer && step < 1 {
		step = 1
	}
	least, most := math.Ceil(low.at/step), math.Floor(high.at/step)
	if low.open && least*step <= low.at {
		least++
	}
	if high.open && most*step >= high.at {
		most--
	}
	n := min(max(math.Ceil(1/step), least)+float64(index), most) * step
	if least > most {
		n = low.at/2 + high.at/2
	}
	if math.IsInf(n, 0) || math.IsNaN(n) {
		return "1"
	}
	if n == math.Trunc(n) && math.Abs(n) < 1e18 {
		return json.Number(strconv.FormatInt(int64(n), 10))
	}
	// Fifteen digits round off what multiplying in binary has added.
	return json.Number(strconv.FormatFloat(n, 'g', 15, 64))
}

// bound is one end of a range of numbers. An open one excludes the end itself.
type bound struct {
	at   float64
	open bool
}

func lowerBound(keywords map[string]wire.Value) bound {
	return tighter(keywords["minimum"], keywords["exclusiveMinimum"], -1)
}

func upperBound(keywords map[string]wire.Value) bound {
	return tighter(keywords["maximum"], keywords["exclusiveMaximum"], 1)
}

// tighter joins the two keywords that bound one side. In draft-04 the
// exclusive one is a flag on the other.
func tighter(inclusive, exclusive wire.Value, side int) bound {
	b := bound{at: math.Inf(side)}
	if at, ok := inclusive.Float(); ok {
		b = bound{at, exclusive.True()}
	}
	if at, ok := exclusive.Float(); ok && at*float64(side) <= b.at*float64(side) {
		b = bound{at, true}
	}
	return b
}

// formatSample returns a text in a format. Hosts and addresses are loopback or
// reserved, so that a server which acts on one reaches nobody.
func formatSample(format string) string {
	switch format {
	case "date-time":
		return "2024-01-15T12:00:00Z"
	case "date":
		return "2024-01-15"
	case "time":
		return "12:00:00Z"
	case "duration":
		return "PT1S"
	case "email", "idn-email":
		return "test@example.invalid"
	case "hostname", "idn-hostname":
		return "example.invalid"
	case "ipv4":
		return "127.0.0.1"
	case "ipv6":
		return "::1"
	case "uri", "url", "iri", "uri-reference", "iri-reference", "uri-template":
		return "https://example.invalid/"
	case "uuid":
		return "00000000-0000-4000-8000-000000000000"
	case "json-pointer":
		return "/test"
	case "relative-json-pointer", "int32", "int64":
		return "1"
	case "byte", "base64":
		return "dGVzdA=="
	}
	return ""
}

func sampleText(keywords map[string]wire.Value, index int) string {
	least, most := count(keywords["minLength"], 0), count(keywords["maxLength"], maxSampleSteps+1)
	text := formatSample(keywords["format"].Str())
	if text == "" {
		text = "test"
		if index > 0 {
			text = strconv.Itoa(index) + text
		}
		text += strings.Repeat("x", max(least-len(text), 0))
		text = text[:min(len(text), most)]
	}
	p := parsePattern(keywords["pattern"].Str())
	if p.source == "" || p.MatchString(text) {
		return text
	}
	// Each round repeats more, until the text is long enough.
	for _, extra := range []int{1, 0, least / 2, least - 1, least} {
		w := patternWriter{extra: extra}
		w.write(p.tree)
		if n := utf8.RuneCountInString(w.String()); n >= least && n <= most && n <= maxPatternSize &&
			p.MatchString(w.String()) {
			return w.String()
		}
	}
	return text
}

// patternWriter writes a text that a pattern is likely to match.
type patternWriter struct {
	strings.Builder
	// extra is how often an open-ended repeat is taken.
	extra, steps int
}

func (w *patternWriter) write(re *syntax.Regexp) {
	times := 1
	switch re.Op {
	case syntax.OpLiteral:
		w.WriteString(string(re.Rune))
	case syntax.OpCharClass:
		w.WriteRune(plainRune(re.Rune))
	case syntax.OpAnyChar, syntax.OpAnyCharNotNL:
		w.WriteByte('a')
	case syntax.OpAlternate:
		w.write(re.Sub[0])
		return
	case syntax.OpQuest:
		times = 0
	case syntax.OpStar:
		times = w.extra
	case syntax.OpPlus:
		times = max(w.extra, 1)
	case syntax.OpRepeat:
		if times = max(re.Min, w.extra); re.Max >= 0 {
			times = min(times, re.Max)
		}
	default:
	}
	for ; times > 0 && w.steps < maxPatternSize; times-- {
		w.steps++
		for _, sub := range re.Sub {
			w.write(sub)
		}
	}
}

// plainRune picks a letter or digit from a class's ranges, if it has one.
func plainRune(ranges []rune) rune {
	for _, r := range "a1A0" {
		for i := 0; i < len(ranges); i += 2 {
			if ranges[i] <= r && r <= ranges[i+1] {
				return r
			}
		}
	}
	if len(ranges) == 0 {
		return 'a'
	}
	return min(max(ranges[0], '!'), ranges[1])
}
