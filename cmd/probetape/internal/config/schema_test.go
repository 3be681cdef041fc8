package config

import (
	"maps"
	"slices"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/probetape/probetape/internal/protocol/wire"
)

const schemaPath = "../../../../docs/config.schema.json"

func TestSchemaHasTheLoadersKeys(t *testing.T) {
	root := wire.JSON(read(t, schemaPath))
	defs := root.Get("$defs")
	top := (&topLevel{Config: &Config{}}).fields()
	for _, clients := range []string{"mcpServers", "mcp", "inputs"} {
		delete(top, clients)
	}
	for described, known := range map[wire.Value]fields{
		root:                             top,
		root.Get("properties", "policy"): (&Gate{}).fields(),
		defs.Get("policy"):               (&Policy{}).fields(),
		defs.Get("server"):               (&Server{}).fields(),
		defs.Get("server", "properties", "stderr"): (&Server{}).stderrFields(),
		defs.Get("login"):                          (&login{}).fields(),
		defs.Get("sidecar"):                        sidecarFields(&Samples{}),
		defs.Get("call"):                           sampleFields(nil, nil),
		defs.Get("scenario"):                       scenarioFields(nil, nil, nil),
		defs.Get("step"):                           stepReader{}.stepFields(nil),
		defs.Get("save"):                           stepReader{}.saveFields(nil),
		defs.Get("retry"):                          stepReader{}.retryFields(nil),
		defs.Get("expect"):                         stepReader{}.expectFields(nil),
		defs.Get("snapshot"):                       snapshotFields(nil),
		defs.Get("notification"):                   notificationFields(nil),
		defs.Get("answers"):                        answerFields(nil),
		defs.Get("elicitation"):                    elicitationFields(nil),
	} {
		keys := maps.Collect(described.Get("properties").Members())
		same(t, slices.Sorted(maps.Keys(keys)), slices.Sorted(maps.Keys(known)))
	}
	same(t, slices.Sorted(slices.Values(defs.Get("transport", "enum").Strings())), slices.Sorted(maps.Keys(transports)))
}

// Every value of a full config is replaced in turn, and the schema must accept
// exactly what the loader does.
func TestSchemaAgreesWithTheLoader(t *testing.T) {
	published, err := jsonschema.NewCompiler().Compile(schemaPath)
	if err != nil {
		t.Fatal(err)
	}
	doc, err := readDocument("testdata/probetape.yaml")
	if err != nil {
		t.Fatal(err)
	}
	dir, text, accepted := t.TempDir(), doc.root.Raw(), 0
	var walk func(v wire.Value)
	walk = func(v wire.Value) {
		start, end := v.Span()
		for _, other := range []string{v.Raw(), `""`, `"x"`, "0", "11", "-1", "1.5", "86400001", "true", "[]", "[[]]",
			`{"x":[[]]}`} {
			changed := text[:start] + other + text[end:]
			_, loadErr := Load(write(t, dir, "p.json", changed), Options{AllowMissingFiles: true})
			schemaErr := published.Validate(wire.JSON(changed).Decode())
			if loadErr == nil {
				accepted++
			}
			// A map of servers is a client's file, which the schema does not describe.
			if pointer := doc.root.PointerTo(v); (loadErr == nil) != (schemaErr == nil) && pointer != "/servers" {
				t.Errorf("%s = %s: the loader says %v, the schema %v", pointer, wire.Brief(other), loadErr, schemaErr)
			}
		}
		for key, member := range v.Members() {
			if key != "jsonSchema" {
				walk(member)
			}
		}
		for _, item := range v.Items() {
			walk(item)
		}
	}
	walk(doc.root)
	if accepted == 0 {
		t.Error("the loader accepted nothing")
	}
}
