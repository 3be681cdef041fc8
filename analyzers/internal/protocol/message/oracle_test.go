//go:build external

package message

import (
	"encoding/base64"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

// formRules judge one message by itself, as a schema does.
var formRules = []*rule.Rule{
	jsonrpcVersion, responseShape, errorShape, outboundEnvelope, serverRequestID, ownTokens, negotiatedRevision,
	initializeResult, discoverResult, toolsList, resourcesList, templatesList, promptsList, cursorString, callResult,
	readResult,
	promptResult, completionResult, outboundParams, binaryContent, contentAnnotations, resourceURIs, iconShape,
	resultType, cacheHints, serverInfo, inputRequiredShape, elicitationShape, samplingShape,
}

// resultDefinitions gives the method that each of the schemas' results answers.
var resultDefinitions = map[string]string{
	"InitializeResult": "initialize", "DiscoverResult": "server/discover", "EmptyResult": "logging/setLevel",
	"ListToolsResult": "tools/list", "ListResourcesResult": "resources/list",
	"ListResourceTemplatesResult": "resources/templates/list",
	"ListPromptsResult":           "prompts/list", "CallToolResult": "tools/call",
	"ReadResourceResult": "resources/read",
	"GetPromptResult":    "prompts/get", "CompleteResult": "completion/complete", "InputRequiredResult": "tools/call",
}

// oracleCase is one kind of message in one revision.
type oracleCase struct {
	definition string
	// answers is the method of the client's request, if the message is a response.
	answers string
	// schema is for the whole message, and may refer to the official definitions.
	schema wire.Map
}

// oracleCases lists every message of a server that a revision defines, apart from
// those of tasks and the end of a subscription, which have rules of their own.
func oracleCases(definitions wire.Value, prefix string) (all []oracleCase) {
	ref := func(names ...string) wire.Map {
		return wire.Map{"$ref": prefix + names[slices.IndexFunc(names, func(name string) bool {
			return definitions.Has(name)
		})]}
	}
	all = append(all, oracleCase{"Error", "tools/list", ref("JSONRPCErrorResponse", "JSONRPCError")})
	for name, definition := range definitions.Members() {
		if method := resultDefinitions[name]; method != "" {
			result := wire.Map{"type": "object", "properties": wire.Map{"result": ref(name)}}
			all = append(all, oracleCase{name, method,
				wire.Map{"allOf": []any{ref("JSONRPCResultResponse", "JSONRPCResponse"), result}}})
		}
		if name == "URLElicitationRequiredError" {
			all = append(all, oracleCase{name, "tools/call", ref(name)})
		}
		if kind, sent := strings.CutPrefix(name, "Server"); sent && (kind == "Request" || kind == "Notification") {
			for _, branch := range definition.Get("anyOf").Items() {
				if own := filepath.Base(branch.Get("$ref").Str()); !strings.Contains(own, "Task") {
					all = append(all, oracleCase{own, "", wire.Map{"allOf": []any{ref("JSONRPC" + kind), ref(own)}}})
				}
			}
		}
	}
	return all
}

// valid returns whole messages, built from the official definition.
func (c oracleCase) valid(s sampler) (all []wire.Map) {
	for _, sample := range s.samples("", s.definitions.Get(c.definition)) {
		m, _ := sample.(wire.Map)
		switch {
		case c.definition == "Error":
			m = wire.Map{"error": wire.Map{"code": 1, "message": "a", "data": "a"}}
		case c.definition == "InputRequiredResult":
			m = wire.Map{"result": with(m, "resultType", spec.InputRequired)}
		case strings.HasSuffix(c.definition, "Result"):
			m = wire.Map{"result": m}
		}
		if m = with(m, "jsonrpc", "2.0"); !strings.HasSuffix(c.definition, "Notification") {
			m["id"] = 1
		}
		all = append(all, m)
	}
	return all
}

// findings returns what our rules make of a message.
func (c oracleCase) findings(t *testing.T, revision spec.Revision, message string) (all []rule.Finding) {
	ev := &evidence.ProbeEvidence{Outcome: evidence.Complete,
		Connections: []evidence.Connection{{ID: 1, Transport: evidence.Stdio, Revision: string(revision)}}}
	request := func(id int, method string) string {
		return wire.Encode(wire.Map{"jsonrpc": "2.0", "id": id, "method": method,
			"params": wire.Map{"_meta": wire.Map{spec.MetaVersion: revision}}})
	}
	add := func(kind evidence.Kind, data string) {
		ev.Events = append(ev.Events, evidence.Event{Seq: len(ev.Events) + 1, Conn: 1, Kind: kind, Data: data + "\n"})
	}
	// One success shows that the revision is served.
	add(evidence.Send, request(0, "com.example/own"))
	add(evidence.Receive, `{"jsonrpc":"2.0","id":0,"result":{"resultType":"complete","_meta":{"`+spec.MetaServerInfo+
		`":{"name":"a","version":"1"}}}}`)
	if c.answers != "" {
		add(evidence.Send, request(1, c.answers))
	}
	add(evidence.Receive, message)
	runner := rule.NewRunner(view.New(ev), rule.Policy{})
	for _, r := range formRules {
		verdict := runner.Run(r)
		if all = append(all, verdict.Findings...); verdict.Status == rule.Crashed {
			t.Fatalf("%s crashed on %s: %s", r.ID, message, verdict.Reason)
		}
	}
	// These are about a conversation, or about advice, and no schema has them.
	return slices.DeleteFunc(all, func(f rule.Finding) bool {
		return slices.Contains([]spec.Requirement{"sampling-tool-results-match", "sampling-context-avoided"},
			f.Requirement)
	})
}

func compileOfficial(t *testing.T, official wire.Value, schema wire.Map) *jsonschema.Schema {
	compiler := jsonschema.NewCompiler()
	compiler.AssertFormat()
	compiler.RegisterFormat(&jsonschema.Format{Name: "byte", Validate: func(v any) error {
		text, _ := v.(string)
		_, err := base64.StdEncoding.DecodeString(text)
		return err
	}})
	for name, document := range map[string]any{"official": official.Decode(), "message": schema} {
		if err := compiler.AddResource("oracle:///"+name, document); err != nil {
			t.Fatal(err)
		}
	}
	compiled, err := compiler.Compile("oracle:///message")
	if err != nil {
		t.Fatal(err)
	}
	return compiled
}

// TestExternalSchemasAgree mutates valid messages, and requires our rules to
// find fault with exactly those that the official schema rejects.
func TestExternalSchemasAgree(t *testing.T) {
	used := map[*difference]int{}
	for _, revision := range spec.Revisions {
		text, err := os.ReadFile(filepath.Join(os.Getenv("PROBETAPE_SHARED"), "spec", "schema",
			string(revision)+".json"))
		if err != nil {
			t.Fatalf("set PROBETAPE_SHARED to the folder that holds spec/schema: %v", err)
		}
		official, section := wire.JSON(string(text)), "$defs"
		if !official.Has(section) {
			section = "definitions"
		}
		tried := 0
		for _, c := range oracleCases(official.Get(section), "oracle:///official#/"+section+"/") {
			tried += c.compare(t, revision, sampler{official.Get(section)}, compileOfficial(t, official, c.schema),
				used)
		}
		t.Logf("%s: %d mutants", revision, tried)
	}
	for _, d := range differences {
		if t.Logf("%d mutants differ on purpose: %s", used[d], d.why); used[d] == 0 {
			t.Errorf("no mutant shows the difference at %s", d.at)
		}
	}
}

func (c oracleCase) compare(t *testing.T, revision spec.Revision, s sampler, oracle *jsonschema.Schema,
	used map[*difference]int) int {
	tried, reported := map[mutation]bool{}, map[string]bool{}
	for _, message := range c.valid(s) {
		text := wire.Encode(message)
		if err, found := oracle.Validate(wire.JSON(text).Decode()), c.findings(t, revision, text); err != nil ||
			len(found) > 0 {
			t.Errorf("%s %s: the sample %s is not valid: %v %+v", revision, c.definition, text, err, found)
			continue
		}
		for m, mutant := range mutants("", message) {
			// Another method is another case, and another id answers another request.
			if tried[m] || m.place == "/method" || m.place == "/id" && c.answers != "" {
				continue
			}
			tried[m], text = true, wire.Encode(mutant)
			rejection, found := oracle.Validate(wire.JSON(text).Decode()), c.findings(t, revision, text)
			if (rejection != nil) == (len(found) > 0) {
				continue
			}
			if d := explain(revision, c.definition, m, found); d != nil {
				used[d]++
			} else if !reported[m.place] {
				reported[m.place] = true
				t.Errorf("%s %s: %s = %.40s: rejected by the schema: %t; our findings: %+v", revision, c.definition,
					m.place, m.to, rejection != nil, found)
			}
		}
	}
	return len(tried)
}
