package report

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/evidence"
)

// listing is a server whose faulty tool lies far past the part of an event that a timeline shows.
// Its traffic has 60 pings before the listing, whose answers mention tools/list.
func listing() Server {
	var events []evidence.Event
	exchange := func(method, result string) {
		id := len(events)/2 + 1
		events = append(events,
			evidence.Event{Seq: 2*id - 1, Conn: 1, Kind: evidence.Send, At: time.Duration(id) * time.Second,
				Data: fmt.Sprintf(`{"jsonrpc":"2.0","id":%d,"method":%q}`+"\n", id, method)},
			evidence.Event{Seq: 2 * id, Conn: 1, Kind: evidence.Receive,
				At:   time.Duration(id)*time.Second + 12500*time.Microsecond,
				Data: fmt.Sprintf(`{"jsonrpc":"2.0","id":%d,"result":%s}`+"\n", id, result)})
	}
	for i := range 60 {
		exchange("ping", fmt.Sprintf(`{"word":"Answer%03d, before tools/list"}`, i+1))
	}
	exchange("tools/list", `{"tools":[{"name":"big","description":"`+strings.Repeat("long ", eventBytes/2)+`"},`+
		`{"name":"search","description":"Finds ⚠`+"\ufe0f"+
		`","inputSchema":{"properties":{"tags":{"type":"array"}}}}]}`)
	found, accepted := finding(analyzers.Error), finding(analyzers.Warning)
	found.Subject, found.Events = "tool:search /properties/tags", []int{121, 122}
	accepted.Subject, accepted.Events, accepted.Accepted = "tool:big", []int{121, 122}, true
	s := server(result("a/error", analyzers.Failed, found), result("a/old", analyzers.Failed, accepted),
		result("a/calls", analyzers.NotMeasured))
	s.Results[2].Reason, s.Baseline = "needs --call-tools", &Baseline{Accepted: 1}
	s.Clients = []analyzers.ClientVerdict{client("Ash", analyzers.Measured, analyzers.Degraded, "loses 1 of 2 tools")}
	s.Commands = Commands{Target: "-- node a.js", Again: "probetape check",
		After: map[string]string{"needs --call-tools": "probetape check --call-tools"}}
	s.Evidence = &evidence.ProbeEvidence{Connections: []evidence.Connection{{ID: 1, Transport: evidence.Stdio}},
		Events: events}
	return s
}

func submatches(pattern, text string) (found []string) {
	for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1) {
		found = append(found, match[1])
	}
	return found
}

func wantWholeLinks(t *testing.T, page string) {
	t.Helper()
	ids := submatches(` id="([^"]*)"`, page)
	for _, link := range submatches(`href="#([^"]*)"`, page) {
		if !slices.Contains(ids, link) {
			t.Errorf("nothing has the id %s", link)
		}
	}
	if len(slices.Compact(slices.Sorted(slices.Values(ids)))) != len(ids) {
		t.Error("an id is used twice")
	}
}

func TestPageHoldsProofCatalogAndCommands(t *testing.T) {
	page := render(t, "html", Options{}, listing())
	wantWholeLinks(t, page)
	// Once in the finding's proof, and once in the traffic.
	mark := regexp.MustCompile(`<mark data-at="\d+">&#34;tags&#34;: \{\n +&#34;type&#34;: &#34;array&#34;\n +\}</mark>`)
	if got := len(mark.FindAllString(page, -1)); got != 2 {
		t.Errorf("the faulty part is marked %d times", got)
	}
	for _, want := range []string{
		"/result/tools/1/inputSchema/properties/tags", ">12.5 ms<", "Finds ⚠\ufe0f", ">82.0 KB<", ">1 finding<",
		"probetape check --call-tools -- node a.js", "probetape check --only a/error -- node a.js",
		"<code>a/old</code>", "loses 1 of 2 tools",
	} {
		if !strings.Contains(page, want) {
			t.Errorf("the page lacks %s", want)
		}
	}
}

func TestLinksToAFindingOutliveOtherChanges(t *testing.T) {
	const findingIDs = `class="finding" id="([^"]*)"`
	first := submatches(findingIDs, render(t, "html", Options{}, listing()))[0]
	later := listing()
	later.Results[0].Findings[0].Observed = "other words"
	later.Results = slices.Insert(later.Results, 0, harming("a/new", analyzers.Error))
	page := render(t, "html", Options{}, append(several(), later, later)...)
	if ids := submatches(findingIDs, page); !slices.Contains(ids, first) {
		t.Errorf("%s is not among %q", first, ids)
	}
}

func TestPageOpensWithTheOverview(t *testing.T) {
	overview, _, _ := strings.Cut(render(t, "html", Options{}, several()...), `<section class="server"`)
	if got := submatches(`<td><a href="[^"]*">([^<]*)`, overview); !slices.Equal(got,
		[]string{"files", "node a|b.js", "mail", "notes"}) {
		t.Errorf("the servers are %q", got)
	}
	if got := submatches(`<code class="dim">([^<]*)`, overview); !slices.Equal(got, []string{"a/warning"}) {
		t.Errorf("the shared faults are %q", got)
	}
	for _, want := range []string{"it exited", "Error: no module", "Build it."} {
		if !strings.Contains(overview, want) {
			t.Errorf("the overview lacks %s", want)
		}
	}
}

func TestLongTimelineKeepsWhatIsCited(t *testing.T) {
	const last = timelineRows + 50
	late := finding(analyzers.Error)
	late.Events = []int{last}
	s := server(result("a/error", analyzers.Failed, slices.Repeat([]analyzers.Finding{late}, maxProofs+1)...))
	s.Calls = []analyzers.Call{{Tool: "search", Attempts: []analyzers.Attempt{{Events: []int{last - 1}}}}}
	s.Evidence = &evidence.ProbeEvidence{Connections: []evidence.Connection{{ID: 1, Transport: evidence.Stdio}}}
	for seq := 1; seq <= last; seq++ {
		s.Evidence.Events = append(s.Evidence.Events,
			evidence.Event{Seq: seq, Conn: 1, Kind: evidence.Stderr, Data: "a line\n"})
	}
	s.Evidence.Events[0].Data = strings.Repeat("x", 2*eventBytes)

	page := render(t, "html", Options{}, s)
	wantWholeLinks(t, page)
	if !strings.Contains(page, "48 more events") || strings.Contains(page, strings.Repeat("x", eventBytes+1)) ||
		strings.Count(page, `class="proof"`) != maxProofs || strings.Count(page, `class="cite"`) != maxProofs+2 {
		t.Error("the limits do not hold")
	}
}
