package cli

import (
	"context"
	"io"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/testing/fakemcp"
)

const lifeCycle = `
      - name: life cycle
        steps:
          - call: create_ticket
            input: {title: Printer}
            save: {id: $.id}
          - call: get_ticket
            input: {id: "{{id}}"}
            expect:
              equals: {$.title: Printer, $.id: "{{id}}"}
          - call: delete_ticket
            input: {id: "{{id}}"}
          - call: get_ticket
            input: {id: "{{id}}"}
            expect: {status: fail, contains: [not_found]}
          - read: fake://notes/first
          - prompt: greet
            input: {who: "{{id}}"}
            expect: {contains: [hello]}
        cleanup:
          - call: create_ticket
            input: {title: Done}
`

const lifeCycleCalls = "create_ticket get_ticket delete_ticket get_ticket create_ticket"

// withScenarios writes a config of one server. Its scenarios begin on line 6.
func (w *workspace) withScenarios(url string, scenarios ...string) {
	w.write("probetape.yaml", "cassettes: cassettes\nservers:\n  - name: desk\n    url: ", url, "\n    scenarios:",
		strings.Join(scenarios, ""))
}

// steps returns a scenario whose steps, each written on one line, begin on line 8 of a config.
func steps(name string, lines ...string) string {
	return "\n      - name: " + name + "\n        steps:\n          - {" + strings.Join(lines, "}\n          - {") + "}"
}

const (
	createStep = "call: create_ticket, input: {title: Printer}, save: {id: $.id}"
	getStep    = `call: get_ticket, input: {id: "{{id}}"}`
)

func wrongTitle(_ *fakemcp.Server, d *fakemcp.Desk) {
	d.Show = func(t wire.Map) { t["title"] = "Untitled" }
}

func lostStatus(_ *fakemcp.Server, d *fakemcp.Desk) {
	d.Show = func(t wire.Map) { delete(t, "status") }
}

func keepsDeleted(_ *fakemcp.Server, d *fakemcp.Desk) { d.KeepsDeleted = true }

func TestAScenarioOnEveryTransport(t *testing.T) {
	for _, by := range everyReach {
		t.Run(by.name, func(t *testing.T) {
			w := newWorkspace(t)
			url, desk := w.serveTickets(by)
			w.withScenarios(url, lifeCycle)
			w.run(0, "test").is("PASS  desk 1.0.0: 1 passed\n\npass  life cycle  scenario\n")
			w.wantCalls(desk, lifeCycleCalls)
			w.run(0, "check --only contract --format json").wantStatus("contract/scenario", analyzers.Passed)
			w.wantCalls(desk, lifeCycleCalls)

			url, _ = w.serveTickets(by, keepsDeleted)
			w.run(1, "test "+url).says("step 4: call get_ticket", "expected  an error from the server (status: fail)")
		})
	}
}

func TestAFailureShowsItsLineAndBothValues(t *testing.T) {
	w := newWorkspace(t)
	url, desk := w.serveTickets(modernHTTP, wrongTitle)
	w.withScenarios(url, lifeCycle, steps("other", createStep), "\n    tools: {echo: {input: {text: a}}}")
	w.run(1, "test").says("FAIL  desk 1.0.0: 1 failed, 2 passed\n", "fail  life cycle  scenario\n"+
		"      step 2: call get_ticket · events", "        at        probetape.yaml:14\n"+
		"        expected  $.title is \"Printer\"\n        actual    $.title is \"Untitled\"\n"+
		"pass  other  scenario\npass  echo  sample\n")
	w.wantCalls(desk, lifeCycleCalls+" create_ticket")
	w.run(1, "test --format tap").says("not ok 2 - desk: scenario: life cycle\n", "at: probetape.yaml:14\n",
		"ok 3 - desk: scenario: other\nok 4 - desk: sample: echo\n1..4\n")
	w.run(1, "test --format junit").says(`tests="4" failures="1"`, `<testcase name="scenario: other"`,
		`<testcase name="sample: echo"`, `<failure message="step 2 of &#34;life cycle&#34;: $.title is &#34;Untitled`)
}

func TestAnErrorEndsTheStepsAndNotTheCleanup(t *testing.T) {
	w := newWorkspace(t)
	url, desk := w.serveTickets(modernHTTP)
	cleanup := "\n        cleanup:\n          - {call: delete_ticket, input: {id: \"{{later}}\"}}" +
		"\n          - {call: delete_ticket, input: {id: \"{{id}}\"}}"
	for step, want := range map[string]string{
		`call: get_ticket, input: {id: x}`:    `actual    the error result "NOT_FOUND: no ticket x"`,
		getStep + ", save: {gone: $.nothing}": "expected  a value to save as {{gone}}",
	} {
		w.withScenarios(url, steps("s", createStep, step,
			"call: create_ticket, input: {title: b}, save: {later: $.id}"),
			cleanup)
		w.run(1, "test").says(want)
		w.wantCalls(desk, "create_ticket get_ticket delete_ticket")
	}
}

func TestAMisspellingIsNotTheExpectedError(t *testing.T) {
	w := newWorkspace(t)
	url, _ := w.serveTickets(modernHTTP)
	for step, want := range map[string]string{
		"call: get_tiket, input: {id: x}, expect: {status: fail}":        `did you mean "get_ticket"?`,
		"call: create_ticket, input: {titel: x}, expect: {status: fail}": `no argument "titel"; did you mean "title"?`,
		"prompt: greet, input: {who: a, mood: b}":                        `no argument "mood"; there are who`,
	} {
		w.withScenarios(url, steps("s", step))
		if out := strings.Join(strings.Fields(w.run(1, "test").stdout), " "); !strings.Contains(out, want) {
			t.Errorf("%s: %q is not in %s", step, want, out)
		}
	}
	w.withScenarios(url, steps("s",
		"call: create_ticket, input: {titel: x}, extraArguments: true, expect: {status: fail}",
		"call: create_ticket, input: {title: a, zzz: x}, expect: {status: fail}"))
	w.run(0, "test")
}

func TestExpectationsAreJudgedAgainOffline(t *testing.T) {
	w := newWorkspace(t)
	url, desk := w.serveTickets(modernHTTP)
	w.withScenarios(url, lifeCycle)
	w.run(0, "test --cassette run.yaml")
	desk.Calls()
	const analyze = "analyze run.yaml --format json"
	w.run(0, analyze).wantStatus("contract/scenario", analyzers.Passed)
	w.withScenarios(url, strings.Replace(lifeCycle, "$.title: Printer", "$.title: Scanner", 1))
	w.run(1, analyze).says(`$.title is \"Scanner\"`).wantStatus("contract/scenario", analyzers.Failed)
	w.withScenarios(url, strings.Replace(lifeCycle, "{title: Printer}", "{title: Scanner}", 1))
	w.run(0, analyze).says("capture again").wantStatus("contract/scenario", analyzers.NotMeasured)
	w.wantCalls(desk, "")
}

func TestTestLeavesTheCassetteOfACheck(t *testing.T) {
	w := newWorkspace(t)
	url, _ := w.serveTickets(modernHTTP)
	w.withScenarios(url, lifeCycle)
	w.run(0, "capture")
	before := w.read("cassettes/desk.yaml")
	w.run(0, "test").says(".test.yaml")
	w.run(2, "test --cassette cassettes").says("is the cassette of a check")
	w.withScenarios(url, lifeCycle, steps("new", createStep))
	w.run(0, "doctor").says(`step 1 of "new": the cassette does not have it`)
	if w.read("cassettes/desk.yaml") != before {
		t.Error("the check's cassette changed")
	}
}

func TestScenariosRunByNameAndFromFiles(t *testing.T) {
	w := newWorkspace(t)
	url, desk := w.serveTickets(modernHTTP)
	w.write("scenarios/open.yaml", "steps: [{", createStep, "}]")
	w.write("scenarios/more.yaml", "scenarios:", steps("find", createStep, getStep))
	w.withScenarios(url, lifeCycle, "    scenarioFiles: scenarios/*.yaml")
	w.run(0, "test").says("3 passed")
	desk.Calls()
	w.run(0, "test --scenario open --scenario find").says("2 passed")
	w.wantCalls(desk, "create_ticket get_ticket create_ticket")
	w.run(0, "test --scenario-file scenarios/open.yaml").says("1 passed", "pass  open  scenario")
	w.wantCalls(desk, "create_ticket")
	w.run(2, "test --scenario fnid").says(`there is no scenario "fnid"; did you mean "find"?`)
	w.withScenarios(url, " []")
	w.run(2, "test").says("there is nothing to test")
	w.wantCalls(desk, "")
}

func TestAToolOfATestThatIsLeftOutIsStillCovered(t *testing.T) {
	w := newWorkspace(t)
	url, _ := w.serveTickets(modernHTTP)
	rest := "\n    tools: {echo: {input: {text: a}}}\n    expectedTools: [echo, create_ticket"
	w.withScenarios(url, steps("s", createStep), rest, "]")
	w.run(0, "test --scenario echo").says("1 passed")
	w.run(0, "test --scenario s").says("1 passed")
	w.withScenarios(url, steps("s", createStep), rest, ", get_ticket]")
	w.run(1, "test").says("contract/sample-coverage", "get_ticket")
}

func TestRetryUntil(t *testing.T) {
	w := newWorkspace(t)
	var polls atomic.Int64
	url, _ := w.serveTickets(modernHTTP, withTool("poll", func(*fakemcp.Request, wire.Value) wire.Map {
		return fakemcp.Data(wire.Map{"done": polls.Add(1)})
	}))
	w.withScenarios(url, steps("s", "call: poll, retry: {attempts: 9, until: {atLeast: {$.done: 3}}}"))
	w.run(0, "test -v").says("after 3 attempts")
	w.withScenarios(url, steps("s", "call: poll, retry: {attempts: 2, until: {atLeast: {$.done: 6}}}"))
	w.run(1, "test").says("after 2 attempts", "expected  $.done is at least 6", "actual    $.done is 5")
}

func TestATimeLimitAboveTheTimeoutIsWaitedFor(t *testing.T) {
	w := newWorkspace(t)
	url, _ := w.serveTickets(modernHTTP, withTool("slow", func(*fakemcp.Request, wire.Value) wire.Map {
		time.Sleep(1200 * time.Millisecond)
		return fakemcp.Text("done")
	}))
	w.withScenarios(url, steps("waits", "call: slow, expect: {maxMs: 60000}"),
		steps("hangs", "call: slow, expect: {status: fail}"))
	w.run(1, "test --timeout 1s").says("pass  waits", "fail  hangs", "actual    a timeout after")
	w.withScenarios(url, steps("late", "call: slow, expect: {maxMs: 1000}"))
	w.run(1, "test").says("expected  at most 1s", "actual    the answer took")
}

func TestNotificationsAreSubscribedToAndSeen(t *testing.T) {
	for _, by := range everyReach {
		t.Run(by.name, func(t *testing.T) {
			w := newWorkspace(t)
			url, _ := w.serveTickets(by, func(s *fakemcp.Server, d *fakemcp.Desk) {
				listeners := fakemcp.Subscriptions(s)
				withTool("touch", func(r *fakemcp.Request, _ wire.Value) wire.Map {
					r.Notify("notifications/progress",
						wire.Map{"progressToken": r.Params.Get("_meta", "progressToken"), "progress": 1})
					listeners.Announce(r, "notifications/resources/updated", wire.Map{"uri": "fake://notes/first"})
					return fakemcp.Text("done")
				})(s, d)
			})
			w.withScenarios(url, steps("seen", "call: touch, expect: {notifications: [{method: progress, params: "+
				`{progress: 1}}, {method: resources/updated, params: {uri: "fake://notes/first"}}]}`),
				steps("earlier", "call: touch", "call: echo, input: {text: a}, expect: {notifications: [progress]}"))
			w.run(1, "test").says("pass  seen", "fail  earlier", "actual    no such notification")
		})
	}
}

func TestAStepScriptsItsAnswers(t *testing.T) {
	w := newWorkspace(t)
	const form = `elicitation: {content: {name: "{{id}}"}}`
	const echoed = `expect: {equals: {$.form.content.name: "{{id}}"`
	url, _ := w.serveTickets(everyReach[1], confirming)
	w.withScenarios(url, steps("s", createStep,
		"call: confirm, answers: {"+form+", sampling: Yes.}, "+echoed+", $.model: Yes.}}",
		"call: confirm, expect: {equals: {$.form.action: decline}}"))
	w.run(0, "test")
	url, _ = w.serveTickets(modernHTTP, greeting)
	w.withScenarios(url, steps("s", createStep,
		"call: get_greeting, input: {text: a}, answers: {"+form+"}, "+echoed+"}}"))
	w.run(0, "test")
	w.withScenarios(url, steps("s", createStep+", answers: {elicitation: accept}"))
	w.run(1, "test").says("expected  elicitation requests for all the answers (1)", "actual    the server sent 0")
}

func TestASavedSecretIsUsedAndNotKept(t *testing.T) {
	w := newWorkspace(t)
	secret := "ghp_" + strings.Repeat("a1B2c3", 6)
	url, _ := w.serveTickets(modernHTTP, withTool("login", func(*fakemcp.Request, wire.Value) wire.Map {
		return fakemcp.Data(wire.Map{"token": secret})
	}))
	w.withScenarios(url, steps("s",
		"call: login, save: {token: $.token}, expect: {matches: {$.token: ^ghp_}, snapshot: true}",
		`call: echo, input: {text: "{{token}}"}, expect: {length: {$: 40}, equals: {$: "{{token}}"}}`))
	out := w.run(0, "test -u -v --cassette run.yaml")
	if strings.Contains(out.stdout+w.read("run.yaml")+w.read("snapshots/desk/s/login.json"), secret[4:]) {
		t.Error("the secret was printed or saved")
	}
	w.withScenarios(url, steps("s", "call: login, expect: {matches: {$.token: ^REDACTED}}"))
	w.run(1, "test")
}

func TestSnapshots(t *testing.T) {
	w := newWorkspace(t)
	const file = "snapshots/desk/the-shape/get_ticket.json"
	url, _ := w.serveTickets(modernHTTP)
	w.withScenarios(url, steps("The shape", createStep, getStep+", expect: {snapshot: true}"))
	w.run(1, "test").says("there is no snapshot yet", "--update-snapshots")
	w.run(0, "test --update-snapshots").says("wrote " + file)
	const stored = "{\n  \"data\": {\n    \"createdAt\": \"{time}\",\n    \"id\": \"{id}\",\n" +
		"    \"status\": \"open\",\n    \"title\": \"Printer\"\n  }\n}\n"
	if got := w.read(file); got != stored {
		t.Errorf("the snapshot is\n%s", got)
	}
	w.write(file, "\ufeff", strings.ReplaceAll(stored, "\n", "\r\n"))
	w.run(0, "test")

	changed, _ := w.serveTickets(modernHTTP, lostStatus)
	w.run(1, "test "+changed).says("another answer: $.status is gone", "\n        -    \"status\": \"open\",\n")
	w.withScenarios(url, steps("The shape", createStep, getStep+", expect: {snapshot: {ignore: [$.status]}}"))
	w.run(0, "test "+changed)

	w.withScenarios(url, steps("The shape", "call: get_ticket, input: {id: x}, expect: {snapshot: true}"))
	if w.run(1, "test -u"); !strings.Contains(w.read(file), "Printer") {
		t.Error("an unexpected error became the snapshot")
	}
	w.write(file, "<<<<<<< HEAD\n")
	w.withScenarios(url, steps("The shape", createStep, getStep+", expect: {snapshot: true}"))
	w.run(1, "test").says("the snapshot is not JSON", "conflict")
	w.run(0, "test -u")
}

func TestASnapshotThatCouldNotBeReadIsNotWritten(t *testing.T) {
	w := newWorkspace(t)
	url, _ := w.serveTickets(modernHTTP, withTool("bulk", func(*fakemcp.Request, wire.Value) wire.Map {
		return fakemcp.Text(strings.Repeat("[", 100) + strings.Repeat("1,", 25_000) + "1" + strings.Repeat("]", 100))
	}))
	w.withScenarios(url, steps("s", "call: bulk, expect: {snapshot: true}"))
	if w.run(2, "test -u").says("larger than the limit of 4 MiB"); isFile("snapshots/desk/s/bulk.json") {
		t.Error("it was written")
	}
}

// lineWriter passes on what is written to it.
type lineWriter chan<- string

func (w lineWriter) Write(text []byte) (int, error) {
	w <- string(text)
	return len(text), nil
}

func TestWatchRunsAgainWithTheNewConfig(t *testing.T) {
	for _, command := range []string{"test", "check --only contract"} {
		t.Run(command, func(t *testing.T) {
			w := newWorkspace(t)
			url, desk := w.serveTickets(modernHTTP)
			w.withScenarios(url, steps("s", createStep))
			ctx, stop := context.WithCancel(t.Context())
			defer stop()
			notices, code := make(chan string, 100), make(chan int)
			go func() {
				code <- Run(ctx, strings.Fields(command+" --watch --emit tap:out.tap"), strings.NewReader(""),
					io.Discard,
					lineWriter(notices))
			}()
			untilWaiting := func() (all string) {
				for !strings.Contains(all, "waiting for a change") {
					all += <-notices
				}
				return all
			}
			untilWaiting()
			w.wantCalls(desk, "create_ticket")
			w.withScenarios(url, " 7")
			said := untilWaiting()
			if !strings.Contains(said, "probetape.yaml changed") || !strings.Contains(said, "a list") {
				t.Errorf("after a bad edit: %s", said)
			}
			w.withScenarios(url, steps("s", "call: get_ticket, input: {id: x}"))
			untilWaiting()
			w.wantCalls(desk, "get_ticket")
			if stop(); <-code != exitFindings {
				t.Error("the exit code is not that of the last run")
			}
		})
	}
}
