package security

import (
	"fmt"
	"strings"

	"github.com/probetape/probetape/analyzers/internal/published"
	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/toolname"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

// destroys holds verbs that have no harmless sense at the head of a tool's name.
const destroys toolname.Vocabulary = " delete destroy erase kill overwrite purge revoke rm rmdir terminate " +
	"uninstall wipe write "

var misleadingHint = &rule.Rule{
	ID:      "security/misleading-hint",
	Title:   "A tool that is named for destroying or writing is not marked read-only",
	Problem: "A tool that destroys or writes is marked read-only",
	Why:     "Clients run a read-only tool without asking the user.",
	Fix: "Set readOnlyHint to false, and destructiveHint as it applies. If the tool changes nothing, give it " +
		"a name that says so.",
	Owner:    rule.Author,
	Severity: rule.Warning,
	Sources:  []string{"https://modelcontextprotocol.io/specification/2026-07-28/schema#toolannotations"},
	Scope:    rule.Scope{Capability: "tools"},
	Needs:    published.ToolList,
	Check: func(p *rule.Pass) {
		p.NotApplicable("no tool is marked read-only")
		for _, tool := range published.Tools(p) {
			name := toolname.Words(tool.Name)
			if len(name) == 0 || !tool.JSON.Get("annotations", "readOnlyHint").True() {
				continue
			}
			onlyPreviews := mentions(tool.Name, "preview", "dry", "plan", "check", "impact", "status", "stats", "info",
				"simulat")
			p.Expect(!destroys.Has(name[0]) || onlyPreviews, tool, rule.Finding{
				Subject: tool.Subject(), Observed: "the name begins with " + wire.Quote(name[0]) +
					", and readOnlyHint is true", Expected: "readOnlyHint false",
			})
		}
	},
}

var changedDefinition = &rule.Rule{
	ID:      "security/changed-definition",
	Title:   "A tool's description does not change unannounced while a client is connected",
	Problem: "A tool's description changed without notice",
	Why: "Users approve a tool by what it says at first, and the model obeys what it says later. " +
		"Only changes within one capture show here: probetape verify finds those between releases.",
	Fix: "Keep descriptions fixed, and put what changes in results. If one has to change, send " +
		"notifications/tools/list_changed.",
	Owner:    rule.Author,
	Severity: rule.Warning,
	Scope:    rule.Scope{Capability: "tools"},
	Needs:    rule.Method(spec.Tools.Method),
	Check: func(p *rule.Pass) {
		p.NeverSeen("second listing of a tool on one connection")
		type key struct {
			conn         *view.Conn
			client, name string
		}
		type description struct {
			page *view.Exchange
			text string
		}
		first, announced := map[key]description{}, map[*view.Conn]bool{}
		for _, m := range p.Traffic.Messages {
			announced[m.Conn] = announced[m.Conn] || m.Method == "notifications/tools/list_changed"
		}
		for _, l := range p.Listings(spec.Tools) {
			page := l.Pages[0]
			// Elsewhere an announcement goes only to a stream, which may not have been open.
			maybeMissed := page.Conn.Declares("tools", "listChanged") &&
				(page.Revision.IsModern() || page.Conn.Transport == evidence.HTTP)
			times := map[string]int{}
			for _, tool := range l.Items {
				times[tool.Name]++
			}
			for _, tool := range l.Items {
				k, now := key{page.Conn, capabilityNames(page), tool.Name},
					description{page, tool.JSON.Get("description").Str()}
				switch before, seen := first[k]; {
				case !seen:
					first[k] = now
				case before.page == page: // A name that is listed twice is another rule's.
				case before.text == now.text, announced[page.Conn],
					withoutDigits(before.text) == withoutDigits(now.text):
					p.OK(page)
				case maybeMissed:
					p.Undecided("a description changed, and no stream may have been open for the announcement")
				case times[tool.Name] == 1:
					p.Fail(view.Together(before.page, page), rule.Finding{
						Subject: tool.Subject(), Expected: "the same description",
						Observed: fmt.Sprintf("the description was %s, and later %s",
							wire.Quote(fromDifference(before.text, now.text)),
							wire.Quote(fromDifference(now.text, before.text))),
					})
				}
			}
		}
	},
}

// withoutDigits lets a description hold the time, or a count.
func withoutDigits(text string) string {
	return strings.Map(func(r rune) rune {
		if '0' <= r && r <= '9' {
			return -1
		}
		return r
	}, text)
}

// fromDifference returns a text from the sentence in which it leaves another.
func fromDifference(text, other string) string {
	same := 0
	for same < min(len(text), len(other)) && text[same] == other[same] {
		same++
	}
	return strings.TrimSpace(text[strings.LastIndexAny(text[:max(0, same-1)], ".\n")+1:])
}

var iconSource = &rule.Rule{
	ID:      "security/icon-source",
	Title:   "An icon's src is an https or data URI",
	Problem: "An icon's src is neither https nor data",
	Why: "Clients have to reject any other, since a javascript: or file: icon would run code or " +
		"read the user's disk.",
	Fix:      "Serve the icon over https from the server's own origin, or embed it as a data URI.",
	Owner:    rule.Author,
	Severity: rule.Warning,
	Sources:  []string{"https://modelcontextprotocol.io/specification/2026-07-28/basic#icons"},
	Check: func(p *rule.Pass) {
		p.NotApplicable("the server has no icons")
		judge := func(at view.Witness, subject string, owner wire.Value) {
			for _, icon := range owner.Get("icons").Items() {
				src := icon.Get("src").Str()
				scheme, _, isURI := strings.Cut(strings.ToLower(src), ":")
				f := rule.Finding{Subject: subject, Observed: "an icon's src is " + wire.Quote(src),
					Expected: "an https or data URI"}
				if scheme == "http" { // The schema's own words allow it, and a server on loopback has nothing else.
					f.Severity = rule.Info
				}
				if isURI {
					p.Expect(scheme == "https" || scheme == "data", at, f)
				}
			}
		}
		for _, list := range spec.Lists {
			for _, it := range p.Items(list) {
				judge(it, it.Subject(), it.JSON)
			}
		}
		for _, c := range p.Conns() {
			for _, info := range c.ServerInfos() {
				judge(c.Hello, "serverInfo", info)
			}
		}
	},
}

// capabilityNames tells kinds of client apart. It leaves out extensions, which a
// capture stops declaring once a listing has shown that the server has no use for them.
func capabilityNames(x *view.Exchange) (names string) {
	for name := range x.Client().Members() {
		if name != "extensions" {
			names += name + " "
		}
	}
	return names
}
