package report

import (
	"encoding/json"
	"encoding/xml"
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"pgregory.net/rapid"
)

// planted is in every hostile text, so that a test can see where one went.
const planted = "planted"

var hostile = []string{
	`</pre></title></script><script>document.title="planted"</script><img src=x onerror=document.title="planted">`,
	`planted" onclick="x" 'y' &amp; &#0; ]]> <![CDATA[ <!-- </failure></testcase><testcase name="x"/> </text><script/>`,
	"planted` [link](https://example.com) ``` @someone #1 <b> | *x* $y$\n\n# planted\n```",
	"`planted", "``planted`` `", `planted\`,
	"planted\nok 99 - forged\nBail out!\n1..1\n  ...\n", `planted # SKIP \# TODO`, `planted": [x, {y: *z}] &a`,
	"::error::planted", "planted\n::add-mask::x\r  ::stop-commands::x", strings.Repeat("planted ::warning::x ", 30),
	"\u00a0::error::planted",
	"planted ##[error]x ###[group] ##vso[task.complete]",
	"planted\x1b[2J\x1b]8;;https://example.com\a\x9b31m\u009b\x00\b\x7f\u0085",
	"planted\u202egnp.exe\u2066\u200b\u200f\u2028\u2029\ufeff\U000e0041\ufe0f\uffff",
	"planted\xff\xc0\xed\xa0\x80", "planted {0} [x](1) {{.}} %s%!",
}

// skeletons reduce a report to its structure, which no text may change.
var skeletons = map[string]func(*testing.T, string) []string{
	"html":  func(_ *testing.T, text string) []string { return tags(text) },
	"junit": xmlElements, "badge": xmlElements,
	"markdown": func(_ *testing.T, text string) []string { return strings.Split(outsideCode(text), "\n") },
	"tap": func(t *testing.T, text string) (verdicts []string) {
		for _, point := range readTAP(t, text) {
			verdicts = append(verdicts, point.verdict)
		}
		return verdicts
	},
}

var workflowCommand = regexp.MustCompile(`(?m)^[\s\pZ]*::|##\[|##vso\[`)

func wantInert(t *testing.T, text string) {
	t.Helper()
	for _, format := range Formats() {
		for _, opts := range []Options{{}, {Verbose: true}} {
			got := render(t, format, opts, quoting(text), quoting(text))
			if at := strings.IndexFunc(got, func(r rune) bool {
				return r != '\n' && unicode.In(r, unicode.C, unicode.Zl, unicode.Zp, unicode.Variation_Selector)
			}); at >= 0 || !utf8.ValidString(got) {
				t.Errorf("%s passes on %.20q from %q", format, got[max(at, 0):], text)
			}
			if command := workflowCommand.FindString(got); command != "" {
				t.Errorf("%s has the workflow command %q from %q", format, command, text)
			}
			if strings.Contains(got, planted) == (format == "badge") {
				t.Errorf("%s shows %q where it should not, or hides it", format, text)
			}
			if (strings.HasPrefix(format, "json") || format == "sarif") && !json.Valid([]byte(got)) {
				t.Errorf("%s is no JSON with %q", format, text)
			}
			if skeleton := skeletons[format]; skeleton != nil {
				if !slices.Equal(skeleton(t, got),
					skeleton(t, render(t, format, opts, quoting(planted), quoting(planted)))) {
					t.Errorf("%q changes the structure of %s:\n%s", text, format, got)
				}
			}
		}
	}
}

func TestHostileTextStaysText(t *testing.T) {
	for _, text := range hostile {
		wantInert(t, text)
	}
}

func TestMixedMarkupStaysText(t *testing.T) {
	marks := rapid.SliceOf(
		rapid.SampledFrom(strings.Split("`,``,\\,#,##,[,::,:,\n,\r, ,<,>,&,\",',-,\x1b,\xe2,\u202e,vso[,...", ",")))
	for seed := range 25 {
		wantInert(t, strings.Join(marks.Example(seed), "")+" "+planted+" "+strings.Join(marks.Example(seed+100), ""))
	}
}

func TestColorIsOnlyOurOwn(t *testing.T) {
	ours := regexp.MustCompile("\x1b\\[[0-9;]+m")
	for _, text := range hostile {
		painted := render(t, "text", Options{Style: Style{Color: true}}, quoting(text))
		if bare := ours.ReplaceAllString(painted, ""); bare == painted || strings.Contains(bare, "\x1b") ||
			workflowCommand.MatchString(painted) {
			t.Errorf("from %q:\n%q", text, painted)
		}
	}
}

func TestJSONKeepsTheText(t *testing.T) {
	for _, text := range hostile {
		var report struct{ Servers []Server }
		if err := json.Unmarshal([]byte(render(t, "json", Options{}, quoting(text))), &report); err != nil {
			t.Fatal(err)
		}
		if got := report.Servers[0].Results[0].Findings[0].Observed; got != string([]rune(text)) {
			t.Errorf("%q became %q", text, got)
		}
	}
}

func TestOrdinaryTextIsLeftAlone(t *testing.T) {
	const text = "Zürich 東京 שלום 🙂 a::b"
	for _, format := range Formats() {
		if format != "badge" && !strings.Contains(render(t, format, Options{}, quoting(text)), text) {
			t.Errorf("%s does not show %s", format, text)
		}
	}
}

var tag = regexp.MustCompile(`<[^>]*>?`)

// followsText matches what rightly depends on a server's text: ids that are digests of names, marks and folds.
var followsText = regexp.MustCompile(`-[0-9a-f]{8}\b|</mark>|<mark data-at="\d+">| data-at="\d+"| open\b`)

func tags(html string) []string { return tag.FindAllString(followsText.ReplaceAllString(html, ""), -1) }

func xmlElements(t *testing.T, text string) (names []string) {
	t.Helper()
	for decoder := xml.NewDecoder(strings.NewReader(text)); ; {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return names
		} else if err != nil {
			t.Fatalf("%v in\n%s", err, text)
		}
		if element, ok := token.(xml.StartElement); ok {
			names = append(names, element.Name.Local)
			for _, attribute := range element.Attr {
				names = append(names, attribute.Name.Local)
			}
		}
	}
}

// outsideCode drops the code spans of each line. As in CommonMark, one ends at
// the next run of just as many backticks.
func outsideCode(markdown string) string {
	var rest strings.Builder
	pieces := regexp.MustCompile("`+|[^`]+")
	for line := range strings.Lines(markdown) {
		for parts := pieces.FindAllString(line, -1); len(parts) > 0; parts = parts[1:] {
			if end := slices.Index(parts[1:], parts[0]); parts[0][0] == '`' && end >= 0 {
				parts = parts[end+1:]
			} else {
				rest.WriteString(parts[0])
			}
		}
	}
	return rest.String()
}
