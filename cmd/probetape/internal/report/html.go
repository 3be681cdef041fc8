package report

import (
	"bufio"
	"cmp"
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"fmt"
	"html/template"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/probetape/probetape/analyzers"
)

var (
	//go:embed html/*.html
	htmlTemplates embed.FS
	//go:embed html/page.css
	htmlStyle string
	//go:embed html/page.js
	htmlScript string
)

// htmlFrame is what stands before and after the servers.
type htmlFrame struct {
	Style      template.CSS
	Script     template.JS
	ScriptHash string
}

// htmlOverview opens a page with several servers.
type htmlOverview struct {
	Verdict Verdict
	Counts  string
	Rows    []htmlOverviewRow
	Shared  []*sharedFault
}

type htmlOverviewRow struct {
	overviewRow
	ID               string
	Errors, Warnings int
	// Hint and Stderr say more of a server that was not captured whole.
	Hint, Stderr string
}

// sharedFault is a rule with errors or warnings, and the servers that have them.
type sharedFault struct {
	Rule, Problem string
	Severity      analyzers.Severity
	Servers       []htmlLink
}

type htmlLink struct{ ID, Text string }

// htmlWriter keeps of each server only what the overview needs.
type htmlWriter struct {
	templates *template.Template
	frame     htmlFrame
	out       *bufio.Writer
	body      *heldBack
	ids       anchors
	servers   overview
	rows      []htmlOverviewRow
	faults    map[string]*sharedFault
	fleet     *htmlServer
}

func htmlLayout(out *bufio.Writer, _ Options) layout {
	hash := sha256.Sum256([]byte(htmlScript))
	w := &htmlWriter{
		templates: template.Must(template.New("").Funcs(template.FuncMap{
			"text": Printable, "join": strings.Join, "size": size, "count": count, "callFacts": callFacts,
			"verdict": Verdict.word, "severity": func(s analyzers.Severity) string { return severityNames[s] },
		}).ParseFS(htmlTemplates, "html/*.html")),
		frame: htmlFrame{template.CSS(htmlStyle), template.JS(htmlScript), base64.StdEncoding.EncodeToString(hash[:])},
		out:   out, body: &heldBack{out: out, limit: maxBehindOverview}, ids: anchors{},
		faults: map[string]*sharedFault{},
	}
	headErr := w.templates.ExecuteTemplate(out, "head", w.frame)
	return layout{add: w.add, end: func() error { return cmp.Or(headErr, w.end()) }}
}

func (w *htmlWriter) add(s Server) error {
	h := newHTMLServer(s, w.ids)
	w.servers.add(s)
	counts := tally(s)
	row := htmlOverviewRow{ID: h.ID, Errors: counts[analyzers.Error], Warnings: counts[analyzers.Warning]}
	if d := s.Diagnosis; d != nil {
		row.Hint, row.Stderr = d.Hint, shorten(mostTelling(d.Stderr), stderrWidth)
	}
	if w.rows = append(w.rows, row); s.Fleet != nil {
		w.fleet = h
		return nil
	}
	for _, card := range h.Problems {
		fault := cmp.Or(w.faults[card.Rule], &sharedFault{card.Rule, card.Problem, card.Severity, nil})
		if card.Severity == analyzers.Error {
			fault.Severity = card.Severity
		}
		fault.Servers, w.faults[card.Rule] = append(fault.Servers, htmlLink{card.ID, s.name()}), fault
	}
	return w.templates.ExecuteTemplate(w.body, "server", h)
}

var errorLine = regexp.MustCompile(`(?i)(error|exception|panic|fatal)\b[^:]{0,40}: `)

// mostTelling picks one line of stderr. The last is often only the end of a stack trace.
func mostTelling(stderr []string) (picked string) {
	for _, line := range slices.Backward(stderr) {
		if errorLine.MatchString(line) {
			return line
		}
		picked = cmp.Or(picked, strings.TrimSpace(line))
	}
	return picked
}

func (w *htmlWriter) end() error {
	var err error
	if len(w.servers) > 1 {
		err = w.templates.ExecuteTemplate(w.out, "overview", w.overview())
	}
	if w.fleet != nil {
		err = cmp.Or(err, w.templates.ExecuteTemplate(w.out, "server", w.fleet))
	}
	return cmp.Or(err, w.body.release(), w.templates.ExecuteTemplate(w.out, "foot", w.frame))
}

func (w *htmlWriter) overview() (o htmlOverview) {
	o.Verdict, o.Counts = w.servers.summary()
	for _, server := range w.servers.worstFirst() {
		row := w.rows[server.Position]
		row.overviewRow = server
		o.Rows = append(o.Rows, row)
	}
	o.Shared = slices.SortedFunc(maps.Values(w.faults), func(a, b *sharedFault) int {
		return cmp.Or(rank(a.Severity)-rank(b.Severity), len(b.Servers)-len(a.Servers), cmp.Compare(a.Rule, b.Rule))
	})
	o.Shared = slices.DeleteFunc(o.Shared, func(f *sharedFault) bool { return len(f.Servers) < 2 })
	return o
}

// anchors are the ids in use on a page. An id follows from names and not from positions, so that
// a link still leads to the same thing in the next report.
type anchors map[string]int

func (a anchors) next(kind string, names ...string) string {
	sum := sha256.Sum256(fmt.Appendf(nil, "%q", names))
	id := fmt.Sprintf("%s-%x", kind, sum[:4])
	if a[id]++; a[id] > 1 {
		return fmt.Sprintf("%s-%d", id, a[id])
	}
	return id
}
