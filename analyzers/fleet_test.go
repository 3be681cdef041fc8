package analyzers_test

import (
	"fmt"
	"path/filepath"
	"reflect"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/testing/golden"
)

// TestCasesOfFleets runs testdata/fleets/RULE.txtar as TestCases does. Each line of a section is one of these:
//
//	server NAME [FLAW]                  cut (its list has a next page), unlisted, silent or toolless
//	instructions TEXT
//	tool NAME[(ARGUMENT)] [DESCRIPTION]
//	tools N NAME [DESCRIPTION]          N tools, with %d counting from 0
//	hide NAME                           the client does not offer this tool
//	client ID                           the servers have to work in this client
//
// <<N*text>> stands for the text N times, with %d counting from 0.
func TestCasesOfFleets(t *testing.T) {
	rules, err := analyzers.Rules("fleet")
	if err != nil {
		t.Fatal(err)
	}
	for _, r := range rules {
		t.Run(r.ID, func(t *testing.T) {
			path := filepath.Join("testdata", "fleets", filepath.Base(r.ID)+".txtar")
			archive := parse(t, path)
			for i, section := range archive.Files {
				archive.Files[i].Data = []byte(runFleetCase(t, r.ID, section))
			}
			golden.File(t, path, string(txtar.Format(archive)))
		})
	}
}

// listedServer is a server as far as its list of tools goes.
type listedServer struct {
	name, flaw, instructions, hidden string
	tools                            []wire.Map
}

func (s *listedServer) addTool(line string) {
	name, description, _ := strings.Cut(line, " ")
	name, argument, found := strings.Cut(strings.TrimSuffix(name, ")"), "(")
	tool := wire.Map{"name": name, "description": description}
	if found {
		tool["inputSchema"] = wire.Map{"properties": wire.Map{argument: wire.Map{}}}
	}
	s.tools = append(s.tools, tool)
}

func (s *listedServer) summary() *analyzers.Summary {
	ev := &evidence.ProbeEvidence{Target: evidence.Target{Name: s.name, Transport: evidence.Stdio},
		Connections: []evidence.Connection{{ID: 1, Transport: evidence.Stdio, Revision: "2025-11-25"}}}
	ask := func(method string, result wire.Map) {
		id := len(ev.Events) + 1
		ev.Events = append(ev.Events,
			evidence.Event{Seq: id, Conn: 1, Kind: evidence.Send,
				Data: wire.Encode(wire.Map{"jsonrpc": "2.0", "id": id, "method": method}) + "\n"},
			evidence.Event{Seq: id + 1, Conn: 1, Kind: evidence.Receive,
				Data: wire.Encode(wire.Map{"jsonrpc": "2.0", "id": id, "result": result}) + "\n"})
	}
	hello := wire.Map{"protocolVersion": "2025-11-25", "instructions": s.instructions,
		"capabilities": wire.Map{"tools": wire.Map{}}}
	switch list := (wire.Map{"tools": s.tools}); s.flaw {
	case "silent":
	case "toolless":
		delete(hello, "capabilities")
		ask("initialize", hello)
	case "unlisted":
		ask("initialize", hello)
	case "cut":
		list["nextCursor"] = "more"
		fallthrough
	default:
		ask("initialize", hello)
		ask("tools/list", list)
	}
	return analyzers.Summarize(ev, func(tool string) bool { return tool != s.hidden })
}

var repetition = regexp.MustCompile(`<<(\d+)\*(.*?)>>`)

func repeated(count, text string) (all []string) {
	n, _ := strconv.Atoi(count)
	for i := range n {
		all = append(all, strings.ReplaceAll(text, "%d", strconv.Itoa(i)))
	}
	return all
}

func runFleetCase(t *testing.T, id string, section txtar.File) string {
	var text strings.Builder
	var servers []*listedServer
	var current *listedServer
	policy := analyzers.Policy{Only: []string{id}}
	for line := range strings.Lines(string(section.Data)) {
		word, rest, _ := strings.Cut(repetition.ReplaceAllStringFunc(strings.TrimSpace(line), func(form string) string {
			m := repetition.FindStringSubmatch(form)
			return strings.Join(repeated(m[1], m[2]), "")
		}), " ")
		first, others, _ := strings.Cut(rest, " ")
		switch word {
		case "", "=":
			continue
		case "server":
			current = &listedServer{name: first, flaw: others}
			servers = append(servers, current)
		case "instructions":
			current.instructions = rest
		case "tool":
			current.addTool(rest)
		case "tools":
			for _, tool := range repeated(first, others) {
				current.addTool(tool)
			}
		case "hide":
			current.hidden = rest
		case "client":
			policy.Clients = append(policy.Clients, rest)
		default:
			t.Fatalf("%s: unknown line %q", section.Name, line)
		}
		text.WriteString(line)
	}
	var summaries []*analyzers.Summary
	for _, s := range servers {
		summaries = append(summaries, s.summary())
	}
	report, err := analyzers.AnalyzeFleet(summaries, policy)
	if err != nil {
		t.Fatalf("%s: %v", section.Name, err)
	}
	result := report.Results[0]
	said := golden.Result(result)
	if len(result.Findings) > 0 {
		said += fmt.Sprintf("  servers: %.80s; tools: %.80s\n", strings.Join(result.Findings[0].Servers, " "),
			strings.Join(result.Findings[0].Tools, " "))
	}
	if status, _, _ := strings.Cut(section.Name, ":"); status != string(result.Status) {
		t.Errorf("%s: the rule said\n%s", section.Name, said)
	}
	for line := range strings.Lines(said) {
		if result.Status != analyzers.Passed {
			text.WriteString("= " + line)
		}
	}
	return text.String() + "\n"
}

func TestDiffFleetTellsOnlyWhatIsNew(t *testing.T) {
	set := func(tools ...string) []*analyzers.Summary {
		mail, other := &listedServer{name: "mail"}, &listedServer{name: "other"}
		mail.addTool("send_email Sends.")
		mail.addTool("write_file Writes.")
		for _, tool := range tools {
			other.addTool(tool)
		}
		return []*analyzers.Summary{mail.summary(), other.summary()}
	}
	before := set("send_emai1")
	c, err := analyzers.DiffFleet(before, set("send_emai1", "write_file Saves."), analyzers.Policy{})
	want := analyzers.Change{Impact: analyzers.ImpactReview, Subject: "tool:write_file of mail and other",
		Summary: `new warning of fleet/same-name: mail, other each offer "write_file"`}
	if err != nil || !reflect.DeepEqual(c.Changes, []analyzers.Change{want}) {
		t.Errorf("got %+v, %v", c, err)
	}
	if c, _ := analyzers.DiffFleet(before, set("get_fact"), analyzers.Policy{}); len(c.Changes) > 0 {
		t.Errorf("a finding that is gone gives %+v", c.Changes)
	}
}
