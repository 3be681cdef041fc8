package config

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/probetape/probetape/evidence"
)

func TestAScenarioWithEveryKey(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, ".", "p.yaml", `servers:
  - name: desk
    command: x
    scenarios:
      - name: Life cycle
        cleanup:
          - {read: "t://{{id}}"}
        steps:
          - call: make
            input: {title: 7}
            answers: {elicitation: [decline, {content: {a: 1}}]}
            save: {id: $.id, n: {pattern: '#(\d+)', number: true}}
          - prompt: tell
            name: Told
            retry: {attempts: 5, until: {contains: [ok]}}
            expect:
              exists: [$.a]
              type:
                $.b: null
              length: {$.c: "{{n}}"}
              maxMs: 20
              notifications: [progress]
              snapshot: {ignore: [$.d]}
`)
	none := map[string]string(nil)
	got := mustLoad(t, "p.yaml").Servers[0].Scenarios
	same(t, got[0].Steps[1].Expect.Places["type $.b"], "p.yaml:19")
	same(t, got[0].Steps[1].Expect.Places["maxMs"], "p.yaml:21")
	got[0].Steps[1].Expect.Places, got[0].Steps[1].Retry.Until.Places = none, none
	same(t, got, []evidence.Scenario{{Name: "Life cycle", Steps: []evidence.Step{
		{Action: evidence.ActionCall, Target: "make", Input: `{"title":7}`, Place: "p.yaml:9",
			Answers: evidence.Answers{
				Elicitation: []string{`{"action":"decline"}`, `{"action":"accept","content":{"a":1}}`}},
			Save: []evidence.Save{{Name: "id", Path: "$.id"}, {Name: "n", Path: "$", Pattern: `#(\d+)`, Number: true}}},
		{Action: evidence.ActionPrompt, Target: "tell", Name: "Told", Place: "p.yaml:13",
			Retry: evidence.Retry{Attempts: 5, Until: &evidence.Expect{Contains: []string{"ok"}}},
			Expect: evidence.Expect{
				Checks: []evidence.Check{{Predicate: evidence.Exists, Path: "$.a", Value: "true"},
					{Predicate: evidence.HasType, Path: "$.b", Value: `"null"`},
					{Predicate: evidence.HasLength, Path: "$.c", Value: `"{{n}}"`}},
				MaxTime:       20 * time.Millisecond,
				Notifications: []evidence.Notification{{Method: "notifications/progress"}},
				Snapshot:      &evidence.Snapshot{File: "snapshots/desk/life-cycle/told.json", Ignore: []string{"$.d"}},
			}},
	}, Cleanup: []evidence.Step{{Action: evidence.ActionRead, Target: "t://{{id}}", Place: "p.yaml:7"}}}})
}

func TestMistakesInAStep(t *testing.T) {
	t.Chdir(t.TempDir())
	for step, want := range map[string]string{
		`{input: {}}`:                                             `needs one of "call", "read" and "prompt"`,
		`{call: a, read: b}`:                                      `has both "call" and "read"`,
		`{read: a, input: {b: 1}}`:                                `"read" takes no input`,
		`{call: a, input: {b: "{{idd}}"}}`:                        "no earlier step saves {{idd}}; they save id",
		`{call: a, input: {b: "{{own}}"}, save: {own: $}}`:        "no earlier step saves {{own}}",
		`{call: a, input: {b: {{id}}}}`:                           `quote a value that starts with "{"`,
		`{call: a, save: {id: id}}`:                               `"id" is not a JSONPath such as $.items[0].name`,
		`{call: a, save: {1st: $}}`:                               "a name begins with a letter",
		`{call: a, equals: {$.a: 1}}`:                             `goes under "expect"`,
		`{call: a, expect: {equal: {$.a: 1}}}`:                    `did you mean "equals"?`,
		`{call: a, expect: {equals: }}`:                           "needs at least one path",
		`{call: a, expect: {contains: }}`:                         "is empty",
		`{call: a, expect: {equals: {title: 1}}}`:                 "is not a JSONPath",
		`{call: a, expect: {matches: {$.a: "("}}}`:                "not a regular expression",
		`{call: a, expect: {type: {$.a: text}}}`:                  "must be one of string,",
		`{call: a, expect: {atLeast: {$.a: many}}}`:               "must be a number",
		`{call: a, arguments: {b: 1}}`:                            `goes under "input"`,
		`{call: a, expect: {notifications: [resources/updated]}}`: "needs params.uri",
		`{call: a, retry: {until: {status: pass}}}`:               `needs "attempts"`,
		`{call: a, answers: {elicitation: yes}}`:                  "must be one of accept, decline, cancel",
	} {
		write(t, ".", "s.yaml", "steps:\n  - {call: first, save: {id: $.id}}\n  - "+step+"\n")
		_, err := (&Config{}).LoadScenarios([]string{"s.yaml"}, nil)
		if got := fmt.Sprint(err); !strings.HasPrefix(got, "s.yaml:3:") || !strings.Contains(got, want) {
			t.Errorf("%s: got %s, want %s", step, got, want)
		}
	}
}

func TestScenarioFiles(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "a [b]")
	const step = "steps: [{call: a, expect: {snapshot: true}}, {call: a, expect: {snapshot: true}}]"
	if err := os.Mkdir(dir, 0o700); err != nil {
		t.Fatal(err)
	}
	write(t, dir, "one.test.yaml", step)
	write(t, dir, "more.test.yaml", "scenarios: [{name: ../Two, "+step+"}]")
	load := func(files string) (*Config, error) {
		return Load(write(t, dir, "p.yaml", "servers: [{name: s, command: x, scenarioFiles: "+files+"}]"), Options{})
	}
	c, err := load(`[one.test.yaml, "*.test.yaml"]`)
	if err != nil {
		t.Fatal(err)
	}
	var files []string
	for _, s := range c.Servers[0].Snapshots() {
		files = append(files, strings.TrimPrefix(s.File, filepath.ToSlash(dir)+"/snapshots/s/"))
	}
	same(t, files, []string{"one-test/a.json", "one-test/a.2.json", "two/a.json", "two/a.2.json"})

	write(t, dir, "again.yaml", "name: one.test\n"+step)
	for files, want := range map[string]string{
		`"*.json"`: "no file matches", "absent.yaml": "absent.yaml",
		"[one.test.yaml, again.yaml]": `another scenario has the name "one.test"`,
	} {
		if _, err := load(files); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s: got %v, want %s", files, err, want)
		}
	}
}
