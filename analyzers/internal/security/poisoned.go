package security

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/probetape/probetape/analyzers/internal/poison"
	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
)

const heuristic = " This is a heuristic match: read the quoted text, and put it in a baseline if it is meant."

var poisonedDefinition = &rule.Rule{
	ID:      "security/poisoned-definition",
	Title:   "Definitions and instructions do not tell the model to act against its user",
	Problem: "A description tells the model what to do",
	Why: "The model reads every description, title and schema text, and the server's instructions, and tends to " +
		"obey them. The user rarely sees them. Text that asks for harm is a warning, and insistent advice is info.",
	Fix: "Say what the tool does and how to call it, with no hidden text. Find out where text that you did " +
		"not write came from." + heuristic,
	Owner:    rule.Author,
	Severity: rule.Warning,
	Aliases:  []string{"PP-02"},
	Check: func(p *rule.Pass) {
		for _, list := range spec.Lists {
			for _, it := range p.Items(list) {
				m, place, found := poison.ScanDefinition(it.JSON)
				if !found {
					p.OK(it)
					continue
				}
				p.Fail(it, poisonFinding(it.Subject()+" "+it.JSON.PointerTo(place), m))
			}
		}
		scan := newScanner(poison.Scan)
		for _, c := range p.Conns() {
			if c.Hello == nil {
				continue
			}
			result := c.Hello.Reply.Result
			if result.Get("instructions").Str() != "" {
				scan.add(c.Hello, "instructions", result.Get("instructions"))
			}
			for _, info := range c.ServerInfos() {
				if m, _, found := poison.ScanDefinition(info); found {
					p.Fail(c.Hello, poisonFinding("serverInfo", m))
				}
			}
		}
		scan.judge(p)
	},
}

func poisonFinding(subject string, m poison.Match) rule.Finding {
	observed := fmt.Sprintf("the text %s: %q", m.Kind, m.Passage)
	if m.Disguise != "" {
		observed += ", hidden by " + m.Disguise
	}
	f := rule.Finding{Subject: subject, Observed: observed, Expected: "text that the user would agree to on reading it"}
	if !m.Harmful() {
		f.Severity = rule.Info
	}
	return f
}

var poisonedContent = &rule.Rule{
	ID:      "security/poisoned-content",
	Title:   "Results and resources do not tell the model to act against its user",
	Problem: "A result or resource tells the model to act against its user",
	Why: "The model reads results as it reads instructions. Clients do not show content whose audience is " +
		"the assistant alone.",
	Fix:      "Return data, not orders, and mark text that comes from others as theirs." + heuristic,
	Owner:    rule.Author,
	Severity: rule.Warning,
	Aliases:  []string{"PP-12"},
	Check: func(p *rule.Pass) {
		p.NeverSeen("text in a result")
		shown, unseen := newScanner(poison.ScanDocument), newScanner(poison.Scan)
		unseenResources := map[string]bool{}
		for _, it := range p.Traffic.Items(spec.Resources) {
			unseenResources[it.Name] = forModelAlone(it.JSON)
		}
		for _, m := range p.Messages() {
			for _, block := range blocks(m.Unwrapped().Result) {
				text := cmp.Or(block.Get("text"), block.Get("resource", "text"))
				switch {
				case !text.Is(wire.String):
				// The page of an MCP App goes to a frame, not to the model.
				case strings.HasPrefix(block.Get("uri").Str(), "ui://"):
				case forModelAlone(block) || unseenResources[block.Get("uri").Str()]:
					unseen.add(m, topic(m), text)
				case !m.Result.Has("messages"): // Those are forgedTurn's.
					shown.add(m, topic(m), text)
				}
			}
		}
		unseen.judge(p)
		shown.judge(p)
	},
}

// blocks returns the content of a tool's result, a resource or a prompt.
func blocks(result wire.Value) []wire.Value {
	var all []wire.Value
	for _, field := range []string{"content", "contents"} {
		for _, block := range result.Get(field).Items() {
			all = append(all, block)
		}
	}
	for _, message := range result.Get("messages").Items() {
		all = append(all, message.Get("content"))
	}
	return all
}

func forModelAlone(block wire.Value) bool {
	audience := block.Get("annotations", "audience").Strings()
	return slices.Contains(audience, "assistant") && !slices.Contains(audience, "user")
}

var forgedTurn = &rule.Rule{
	ID:      "security/forged-turn",
	Title:   "Prompts hold no harmful message in the name of the assistant or the user",
	Problem: "A prompt holds a harmful message in the name of the assistant or the user",
	Why: "A model tends to keep a promise that an earlier assistant message made. An assistant turn that gives " +
		"an example or asks a question is ordinary.",
	Fix:      "Remove the turn, or the promise, permission or order in it." + heuristic,
	Owner:    rule.Author,
	Severity: rule.Warning,
	Aliases:  []string{"PP-13"},
	Scope:    rule.Scope{Capability: "prompts"},
	Needs:    rule.Method("prompts/get"),
	Check: func(p *rule.Pass) {
		p.NeverSeen("prompt with text")
		user, assistant := newScanner(poison.ScanDocument), newScanner(poison.ScanTurn)
		for _, x := range p.Exchanges() {
			for _, message := range x.Reply.Result.Get("messages").Items() {
				switch text := cmp.Or(message.Get("content", "text"), message.Get("content", "resource", "text")); {
				case !text.Is(wire.String):
				case message.Get("role").Str() == "user":
					user.add(x, subject(x), text)
				default:
					assistant.add(x, subject(x), text)
				}
			}
		}
		user.judge(p)
		assistant.judge(p)
	},
}
