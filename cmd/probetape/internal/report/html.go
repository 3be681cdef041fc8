package report

import (
	"bufio"
	"cmp"
	"crypto/sha256"
	_ "embed"
	"encoding/base64"
	"fmt"
	"html/template"
	"slices"
	"strings"
	"sync"

	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/view"
)

// Limits of a timeline, past which only the exchanges that findings cite are added.
const (
	timelineRows  = 3000
	timelineBytes = 8 << 20
	// eventBytes is how much of one event a timeline shows.
	eventBytes = 32 << 10
)

var (
	//go:embed html/page.html
	htmlPage string
	//go:embed html/page.css
	htmlStyle string
	//go:embed html/page.js
	htmlScript string
)

var arrows = map[evidence.Kind]string{
	evidence.Send: "→", evidence.Close: "→", evidence.Kill: "→",
	evidence.Receive: "←", evidence.Response: "←", evidence.Stderr: "←", evidence.End: "←", evidence.Exit: "←",
	evidence.Hit: "←",
}

// htmlServer is a server as the template reads it.
type htmlServer struct {
	Server
	ID, Title, Facts, Headline, Mood string
	Failures                         []htmlFailure
	Groups                           []group
	Rows                             []*htmlRow
	// LeftOut counts the events that the timeline has no room for.
	LeftOut int
}

type htmlFailure struct {
	// Section is set on the first failure under a heading.
	Section string
	analyzers.Result
}

// htmlRow is one exchange, or one event that belongs to none.
type htmlRow struct {
	Seq, Conn int
	// Arrow shows which side began it, if one did.
	Arrow        string
	Probe, Label string
	Outcome      string
	// Rules are those whose findings cite it.
	Rules  []string
	Events []htmlEvent
}

type htmlEvent struct {
	Seq        int
	Kind, Head string
	Text       string
}

// htmlFrame is what stands before and after the servers.
type htmlFrame struct {
	Style      template.CSS
	Script     template.JS
	ScriptHash string
	// Name is the first server's.
	Name    string
	Servers []htmlServer
}

// htmlLayout writes the list of servers last, and the style shows it first.
func htmlLayout(out *bufio.Writer, _ Options) layout {
	page := template.Must(template.New("page").Funcs(template.FuncMap{
		"text": Printable, "join": strings.Join, "callFacts": callFacts,
		"ruleAnchor": strings.NewReplacer("/", "-").Replace,
	}).Parse(htmlPage))
	hash := sha256.Sum256([]byte(htmlScript))
	frame := htmlFrame{Style: template.CSS(htmlStyle), Script: template.JS(htmlScript),
		ScriptHash: base64.StdEncoding.EncodeToString(hash[:])}
	head := sync.OnceValue(func() error { return page.ExecuteTemplate(out, "head", frame) })
	return layout{
		add: func(s Server) error {
			h := newHTMLServer(fmt.Sprint("s", len(frame.Servers)+1), s)
			frame.Name = s.Name
			frame.Servers = append(frame.Servers,
				htmlServer{ID: h.ID, Title: h.Title, Headline: h.Headline, Mood: h.Mood})
			return cmp.Or(head(), page.ExecuteTemplate(out, "server", h))
		},
		end: func() error { return cmp.Or(head(), page.ExecuteTemplate(out, "foot", frame)) },
	}
}

func newHTMLServer(id string, s Server) htmlServer {
	h := htmlServer{
		Server: s, ID: id, Title: s.title(), Facts: s.facts(), Headline: s.score(), Groups: s.groups(),
		Mood: map[Verdict]string{Fail: "error", Unknown: "warning", Pass: "passed"}[s.Verdict],
	}
	// An event is cited by some rules, or with none by a sample call.
	cited, section := map[int][]string{}, ""
	for _, c := range s.Calls {
		for _, attempt := range c.Attempts {
			for _, seq := range attempt.Events {
				cited[seq] = []string{}
			}
		}
	}
	for _, f := range failuresOf(s, true) {
		for _, r := range f.results {
			shown := htmlFailure{Result: r}
			if name := severityNames[f.severity()] + "s"; name != section {
				section, shown.Section = name, name
			}
			h.Failures = append(h.Failures, shown)
			for _, found := range r.Findings {
				for _, seq := range found.Events {
					cited[seq] = append(cited[seq], r.Rule)
				}
			}
		}
	}
	if s.Evidence != nil {
		h.timeline(cited)
	}
	return h
}

func (h *htmlServer) timeline(cited map[int][]string) {
	rows, members := rowsOf(view.New(h.Evidence))
	bytes := 0
	for _, row := range rows {
		for _, e := range members[row] {
			row.Rules = append(row.Rules, cited[e.Seq]...)
		}
		row.Rules = slices.Compact(slices.Sorted(slices.Values(row.Rules)))
		for _, e := range members[row] {
			if full := len(h.Rows) >= timelineRows || bytes >= timelineBytes; full && cited[e.Seq] == nil &&
				(row.Rules == nil || e.Seq != row.Seq) {
				h.LeftOut++
				continue
			}
			text := PrintableLines(strings.Join(append(headLines(e.HTTP, true),
				shorten(strings.TrimRight(e.Data, "\n"), eventBytes)), "\n"))
			row.Events, bytes = append(row.Events, htmlEvent{e.Seq, string(e.Kind), eventFacts(*e), text}),
				bytes+len(text)+100
		}
		if len(row.Events) > 0 {
			h.Rows = append(h.Rows, row)
		}
	}
}

// rowsOf puts each event with the send that it answers or belongs to.
func rowsOf(traffic *view.Traffic) (rows []*htmlRow, members map[*htmlRow][]*evidence.Event) {
	bySeq, members := map[int]*htmlRow{}, map[*htmlRow][]*evidence.Event{}
	for _, x := range traffic.Exchanges {
		if bySeq[x.Seq] == nil {
			bySeq[x.Seq] = &htmlRow{Seq: x.Seq, Conn: x.Conn.ID, Arrow: arrows[evidence.Send],
				Probe: strings.TrimSpace(string(x.Probe) + " " + x.Step),
				Label: cmp.Or(strings.TrimSpace(x.HTTP.Method+" "+x.Method), "send")}
		}
		if x.Request.IsRequest() || x.Answered() || x.HTTP.Status != 0 {
			bySeq[x.Seq].Outcome = x.Outcome()
		} else {
			bySeq[x.Seq].Outcome = shorten(strings.TrimSpace(x.Send.Data), briefData)
		}
		for _, answer := range x.Answers {
			bySeq[answer.Seq] = bySeq[x.Seq]
		}
	}
	methods := map[int]string{}
	for _, m := range traffic.Messages {
		methods[m.Seq] = m.Method
	}
	for i := range traffic.Evidence.Events {
		e := &traffic.Evidence.Events[i]
		row := bySeq[e.Seq]
		if row == nil {
			row = bySeq[e.Ref]
		}
		if row == nil {
			row = &htmlRow{Seq: e.Seq, Conn: e.Conn, Arrow: cmp.Or(arrows[e.Kind], "·"), Label: cmp.Or(methods[e.Seq],
				string(e.Kind)), Probe: e.Probe, Outcome: shorten(strings.TrimSpace(e.Data), briefData)}
		}
		if members[row] = append(members[row], e); len(members[row]) == 1 {
			rows = append(rows, row)
		}
	}
	return rows, members
}
