package report

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/evidence"
)

func TestLongTimelineKeepsWhatIsCited(t *testing.T) {
	const last = timelineRows + 50
	late := finding(analyzers.Error)
	late.Events = []int{last}
	s := server(result("a/error", analyzers.Failed, late))
	s.Calls = []analyzers.Call{{Tool: "search", Attempts: []analyzers.Attempt{{Events: []int{last - 1}}}}}
	s.Evidence = &evidence.ProbeEvidence{Connections: []evidence.Connection{{ID: 1, Transport: evidence.Stdio}}}
	for seq := 1; seq <= last; seq++ {
		s.Evidence.Events = append(s.Evidence.Events,
			evidence.Event{Seq: seq, Conn: 1, Kind: evidence.Stderr, Data: "a line\n"})
	}
	s.Evidence.Events[0].Data = strings.Repeat("x", 2*eventBytes)

	page := render(t, "html", Options{}, s)
	links := regexp.MustCompile(`href="#([^"]*)"`).FindAllStringSubmatch(page, -1)
	for _, link := range links {
		if !strings.Contains(page, ` id="`+link[1]+`"`) {
			t.Errorf("nothing has the id %s", link[1])
		}
	}
	if !strings.Contains(page, fmt.Sprintf(`-e%d"><figcaption>`, last-1)) ||
		!strings.Contains(page, "48 more events") ||
		strings.Contains(page, strings.Repeat("x", eventBytes+1)) {
		t.Errorf("the links are %q, or the limits do not hold", links)
	}
}
