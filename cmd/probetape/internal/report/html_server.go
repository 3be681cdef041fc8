package report

import (
	"cmp"
	"slices"
	"strings"

	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/view"
)

const (
	// A server's findings show their proof until there are so many, or so much traffic was searched
	// for them. Later ones only link to it.
	maxProofs, maxProofSearch = 500, 64 << 20
	// unmarkedBytes is how much a proof shows of a message in which nothing is marked.
	unmarkedBytes = 1200
)

// htmlServer is a server as the templates read it.
type htmlServer struct {
	Server
	ID, Title, Facts, Headline, ScoreLine, ClientSummary string
	// Retry is the command that a diagnosis suggests.
	Retry string
	// Unmeasured counts the rules with no verdict, and Measure is the command for most of them.
	Unmeasured, Measure string
	// Problems are the errors and warnings.
	Problems, Notes, SDKNotes, Accepted []*htmlCard

	ClientRows []htmlClient
	Items      []htmlItem
	// MoreItems counts those that the catalog has no room for.
	MoreItems int
	Groups    []htmlGroup
	Timeline  htmlTimeline

	ids anchors
	// cited has, for each event, the findings that cite it. For a sample call's it has none.
	cited            map[int][]*htmlFinding
	bodies           map[int]int
	messages         map[int]message
	proofs, searched int
}

// htmlCard is a failed rule.
type htmlCard struct {
	analyzers.Result
	ID, Where, Link string
	Severity        analyzers.Severity
	// Recheck is the command that runs the rule again.
	Recheck string
	List    []*htmlFinding
}

type htmlFinding struct {
	analyzers.Finding
	ID, ServerID, Problem, Clients string
	Proof                          []htmlEvent
	// marks has the faulty part of each cited event in which that is known.
	marks map[int]span
}

type htmlClient struct {
	analyzers.ClientVerdict
	Title string
	// Causes have no ID where the page has no finding of the rule.
	Causes []htmlLink
}

type htmlGroup struct {
	group
	// First is set where the title changes, and Command where one would measure the rules.
	First   bool
	Command string
}

func newHTMLServer(s Server, ids anchors) *htmlServer {
	h := &htmlServer{
		Server: s, ID: ids.next("server", s.Name), Title: s.title(), Facts: s.facts(), Headline: s.headline(),
		ids: ids, cited: map[int][]*htmlFinding{}, messages: map[int]message{},
	}
	if s.Diagnosis != nil {
		h.Retry = s.Commands.complete(s.Commands.After[s.Diagnosis.Hint])
	}
	for _, c := range s.Calls {
		for _, attempt := range c.Attempts {
			for _, seq := range attempt.Events {
				h.cited[seq] = []*htmlFinding{}
			}
		}
	}
	var traffic *view.Traffic
	if s.Evidence != nil {
		traffic = view.Unfiltered(s.Evidence)
		h.bodies = bodiesOf(traffic)
	}
	h.addCards()
	if s.Outcome != evidence.Unreachable {
		h.ScoreLine, h.ClientSummary = s.score(), s.clientSummary()
		h.Unmeasured, h.Measure = s.unmeasured()
		h.addClients()
		h.addGroups()
	}
	if traffic != nil {
		h.addCatalog(traffic)
		h.addTimeline(traffic)
	}
	return h
}

func (h *htmlServer) addCards() {
	for _, f := range failuresOf(h.Server, true) {
		for _, r := range f.results {
			switch card := h.newCard(r); {
			case card.Severity != analyzers.Info:
				h.Problems = append(h.Problems, card)
			case isSDKNote(r.Findings[0]):
				h.SDKNotes = append(h.SDKNotes, card)
			default:
				h.Notes = append(h.Notes, card)
			}
		}
	}
	for _, r := range h.Results {
		r.Findings = slices.DeleteFunc(slices.Clone(r.Findings), func(f analyzers.Finding) bool { return !f.Accepted })
		if len(r.Findings) > 0 {
			h.Accepted = append(h.Accepted, h.newCard(r))
		}
	}
}

func (h *htmlServer) cards() []*htmlCard {
	return slices.Concat(h.Problems, h.Notes, h.SDKNotes, h.Accepted)
}

func (h *htmlServer) newCard(r analyzers.Result) *htmlCard {
	first := r.Findings[0]
	r.Problem = cmp.Or(r.Problem, r.Title)
	card := &htmlCard{Result: r, ID: h.ids.next("rule", h.Name, r.Rule), Where: ownerNames[first.Owner],
		Link: first.Link, Severity: first.Severity}
	if h.Commands.Again != "" {
		card.Recheck = h.Commands.complete(h.Commands.Again + " --only " + r.Rule)
	}
	for _, f := range r.Findings {
		found := &htmlFinding{Finding: f, ID: h.ids.next("finding", fingerprint(h.Server, r.Rule, f)), ServerID: h.ID,
			Problem: r.Problem, Clients: h.harms(f, len(f.Harms)), marks: map[int]span{}}
		found.Events = h.withBodies(f.Events)
		for _, seq := range found.Events {
			h.cited[seq] = append(h.cited[seq], found)
		}
		h.addProof(found)
		card.List = append(card.List, found)
	}
	return card
}

// withBodies adds to each cited HTTP response its body, unless that is a stream.
func (h *htmlServer) withBodies(cited []int) []int {
	all := slices.Clone(cited)
	for _, seq := range cited {
		if body := h.bodies[seq]; body != 0 {
			all = append(all, body)
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(all)))
}

// bodiesOf maps each HTTP response that is no stream to the event with its body.
func bodiesOf(traffic *view.Traffic) map[int]int {
	responses, bodies := map[int]int{}, map[int]int{}
	for _, x := range traffic.Exchanges {
		if x.HTTP.Body != "" && x.HTTP.Response != nil {
			responses[x.Seq] = x.HTTP.Response.Seq
		}
	}
	for _, e := range traffic.Events(evidence.Receive) {
		if response := responses[e.Ref]; response != 0 {
			bodies[response] = e.Seq
		}
	}
	return bodies
}

// addProof shows the part of each cited event that a finding is about.
func (h *htmlServer) addProof(f *htmlFinding) {
	if h.proofs++; h.Evidence == nil || h.proofs > maxProofs || h.searched > maxProofSearch {
		return
	}
	for _, seq := range f.Events {
		e := eventAt(h.Evidence, seq)
		if e == nil {
			continue
		}
		m := h.message(e)
		h.searched += len(m.text)
		part := span{0, unmarkedBytes}
		mark, pointer := m.locate(f.Finding)
		if !mark.empty() {
			f.marks[seq], part = mark, mark.surroundings()
		}
		shown := m.show([]span{part}, []span{mark}, []*htmlFinding{f})
		shown.Pointer, shown.MarkAt = pointer, mark.start
		f.Proof = append(f.Proof, shown)
	}
	for i, shown := range f.Proof {
		_, hasMark := f.marks[shown.Seq]
		f.Proof[i].Folded = len(f.marks) > 0 && !hasMark && piecesSize(shown.Head)+piecesSize(shown.Body) > briefData
	}
}

// message reads a cited event once, however many findings cite it.
func (h *htmlServer) message(e *evidence.Event) message {
	m, read := h.messages[e.Seq]
	if !read {
		m = readMessage(e)
	}
	if h.cited[e.Seq] != nil {
		h.messages[e.Seq] = m
	}
	return m
}

func (h *htmlServer) addClients() {
	cardOf := map[string]string{}
	for _, card := range slices.Backward(h.cards()) {
		cardOf[card.Rule] = card.ID
	}
	for _, c := range h.Clients {
		row := htmlClient{ClientVerdict: c, Title: clientTitle(c)}
		for _, loss := range c.Losses {
			cause := loss.Fault
			if len(loss.Tools) > 0 {
				cause += ": " + some(loss.Tools, namedFindings, ", ")
			}
			row.Causes = append(row.Causes, htmlLink{cardOf[loss.Rule], strings.TrimSpace(cause)})
		}
		h.ClientRows = append(h.ClientRows, row)
	}
}

func (h *htmlServer) addGroups() {
	title := ""
	for _, g := range h.groups() {
		h.Groups = append(h.Groups, htmlGroup{g, g.Title != title, h.Commands.complete(h.Commands.After[g.Reason])})
		title = g.Title
	}
}
