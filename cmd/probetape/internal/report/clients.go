package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/probetape/probetape/analyzers"
)

var effectNames = map[analyzers.Effect]string{
	analyzers.LosesServer: "loses the server", analyzers.LosesTool: "loses a tool",
	analyzers.LosesResult: "loses a result", analyzers.LosesDetail: "loses a detail",
}

// clientGroups collects the names of the clients of which the same is said, in order of first mention.
type clientGroups struct {
	claims []string
	names  map[string][]string
}

func (g *clientGroups) add(name, claim string) {
	if g.names == nil {
		g.names = map[string][]string{}
	}
	if g.names[claim] == nil {
		g.claims = append(g.claims, claim)
	}
	g.names[claim] = append(g.names[claim], name)
}

// hedged marks a loss that was not measured.
func hedged(basis analyzers.Basis, loss string) string {
	if basis == analyzers.Reported {
		return "reportedly " + loss
	}
	return loss
}

// sentences names at most so many clients for each claim.
func (g *clientGroups) sentences(most int) (all []string) {
	plural := strings.NewReplacer("loses ", "lose ", "is not ", "are not ", "has no ", "have no ")
	for _, claim := range g.claims {
		names := g.names[claim]
		if len(names) > 1 {
			claim = plural.Replace(claim)
		}
		all = append(all, nameList(names, most)+" "+claim)
	}
	return all
}

// nameList writes "A", "A and B", "A, B and C" or "A, B and 4 more".
func nameList(names []string, most int) string {
	if len(names) > most {
		names = append(slices.Clone(names[:most-1]), fmt.Sprintf("%d more", len(names)-most+1))
	}
	if last := len(names) - 1; last > 0 {
		return strings.Join(names[:last], ", ") + " and " + names[last]
	}
	return strings.Join(names, "")
}

// clientSummary says how the measured clients fare, and names the other clients only if they are
// harmed or required. The required ones come first.
func (s Server) clientSummary() string {
	var working []string
	var others clientGroups
	required := slices.DeleteFunc(slices.Clone(s.Clients), func(c analyzers.ClientVerdict) bool { return !c.Required })
	rest := slices.DeleteFunc(slices.Clone(s.Clients), func(c analyzers.ClientVerdict) bool { return c.Required })
	for _, verdict := range []analyzers.Support{analyzers.Works, analyzers.Broken, analyzers.Degraded,
		analyzers.Unknown} {
		for _, c := range slices.Concat(required, rest) {
			harmed := verdict == analyzers.Broken || verdict == analyzers.Degraded
			switch {
			case c.Verdict != verdict || !c.Required && (c.Provider || c.Basis != analyzers.Measured && !harmed):
			case verdict == analyzers.Works && c.Basis == analyzers.Measured:
				working = append(working, c.Name)
			case verdict == analyzers.Works:
				others.add(c.Name, "has no reported fault here")
			case verdict == analyzers.Unknown:
				others.add(c.Name, c.Summary)
			case len(c.Losses) > 0 && c.Losses[0].Rule != "":
				others.add(c.Name, hedged(c.Basis, c.Summary)+" ("+c.Losses[0].Rule+")")
			default:
				others.add(c.Name, hedged(c.Basis, c.Summary))
			}
		}
	}
	sentences := others.sentences(4)
	if working != nil {
		sentences = slices.Insert(sentences, 0, "Works in "+nameList(working, 3))
	}
	if sentences == nil {
		return ""
	}
	if s.ClientsCover != "" {
		sentences = append(sentences, "This covers "+s.ClientsCover)
	}
	return strings.Join(sentences, ". ") + "."
}

// harms says what a finding costs the clients, with at most so many names for each effect.
func (s Server) harms(f analyzers.Finding, most int) string {
	var groups clientGroups
	for _, h := range f.Harms {
		name := h.Client
		if at := slices.IndexFunc(s.Clients, func(c analyzers.ClientVerdict) bool { return c.ID == name }); at >= 0 {
			name = s.Clients[at].Name
		}
		groups.add(name, hedged(h.Basis, cmp.Or(effectNames[h.Effect], string(h.Effect))))
	}
	return strings.Join(groups.sentences(most), "; ")
}

// lossRules lists the rules behind a client's verdict.
func lossRules(c analyzers.ClientVerdict) (rules []string) {
	for _, loss := range c.Losses {
		if loss.Rule != "" && !slices.Contains(rules, loss.Rule) {
			rules = append(rules, loss.Rule)
		}
	}
	return rules
}

func clientTitle(c analyzers.ClientVerdict) string {
	return strings.TrimSpace(c.Name + " " + c.Version)
}

func (p page) clients(s Server) {
	if len(s.Clients) == 0 {
		return
	}
	p.line()
	p.text(0, bold, "Clients")
	for _, c := range s.Clients {
		p.field(2, labelWidth, string(c.Verdict), plain, clientTitle(c)+" "+c.Summary+" ("+string(c.Basis)+")")
		for _, loss := range c.Losses {
			p.text(2+labelWidth, dim, strings.TrimPrefix(loss.Rule+": "+loss.Fault, ": "))
		}
	}
}

func (m markdown) clients(s Server) {
	if len(s.Clients) == 0 {
		return
	}
	m.say("\n### Clients\n\n| Client | Verdict | What happens | Rules | Basis |\n|---|---|---|---|---|")
	for _, c := range s.Clients {
		m.say("| %s | **%s** | %s | %s | %s |", prose(clientTitle(c)), c.Verdict, cell(c.Summary),
			cell(strings.Join(lossRules(c), ", ")), c.Basis)
	}
	if s.ClientsCover != "" {
		m.say("\nThis covers %s.", prose(s.ClientsCover))
	}
}
