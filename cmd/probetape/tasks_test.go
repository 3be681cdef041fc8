//go:build unix

package main

import (
	"os"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"

	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/testing/fakemcp"
)

// taskServer serves the tasks extension, and counts what the client sends.
type taskServer struct {
	url                     string
	polls, updates, cancels atomic.Int64
}

func (b *bench) taskServer(advance func(*fakemcp.Job)) *taskServer {
	s, ts := fakemcp.New(), &taskServer{}
	if jobs := fakemcp.TaskExtension(s); advance != nil {
		jobs.Advance = advance
	}
	return b.counting(s, ts, "tasks/get")
}

func (b *bench) counting(s *fakemcp.Server, ts *taskServer, poll string) *taskServer {
	s.Before(poll, func(*fakemcp.Request) { ts.polls.Add(1) })
	s.Before("tasks/update", func(*fakemcp.Request) { ts.updates.Add(1) })
	s.Before("tasks/cancel", func(*fakemcp.Request) { ts.cancels.Add(1) })
	ts.url = b.listen(s.Handler()).URL + "/mcp"
	return ts
}

func neverEnds(job *fakemcp.Job) { job.Task["pollIntervalMs"] = 3_600_000 }

func ending(status string, members wire.Map) func(*fakemcp.Job) {
	return func(job *fakemcp.Job) { job.Set(status, members) }
}

// greets asks for a name, and goes on asking for two polls after it has one.
func greets(job *fakemcp.Job) {
	job.Set(spec.InputRequired, wire.Map{"inputRequests": wire.Map{"who": wire.Map{"method": "elicitation/create",
		"params": wire.Map{"message": "Who?"}}}})
	if job.Polls > 3 {
		name := job.Input.Get("content", "name").Str()
		job.Set(spec.TaskCompleted, wire.Map{"result": fakemcp.Text("Hello, " + name)})
	}
}

func TestCallGivesATasksOutcome(t *testing.T) {
	for _, c := range []struct {
		name             string
		advance          func(*fakemcp.Job)
		code             int
		says             string
		updates, cancels int64
	}{
		{"input", greets, 0, "Hello, Ada", 1, 0},
		{"tool failure", ending(spec.TaskCompleted, wire.Map{"result": fakemcp.Failure("No data")}), 1, "No data",
			0, 0},
		{"error", ending(spec.TaskFailed, wire.Map{"error": wire.Map{"code": 7, "message": "No disk"}}), 1, "No disk",
			0, 0},
		{"cancelled", ending(spec.TaskCancelled, wire.Map{"statusMessage": "Shutting down"}), 2,
			"the task was cancelled (Shutting down)", 0, 0},
		{"no result", ending(spec.TaskCompleted, nil), 2, "the task completed without a result", 0, 0},
		{"unknown status", ending("done", nil), 2, "the task is malformed", 0, 0},
		{"slow", neverEnds, 2, "the task had not ended after 3s (--timeout)", 0, 1},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			b := newBench(t)
			server := b.taskServer(c.advance)
			run := b.run("call", fakemcp.TaskTool, "--answer", `{"name":"Ada"}`, "--timeout", "3s", server.url)
			said := run.stdout.String() + run.stderr.String()
			if run.code() != c.code || !strings.Contains(said, c.says) {
				t.Errorf("exit %d: %s", run.code(), said)
			}
			if server.updates.Load() != c.updates || server.cancels.Load() != c.cancels {
				t.Errorf("%d updates and %d cancellations", server.updates.Load(), server.cancels.Load())
			}
		})
	}
}

const taskScenario = `servers:
  - name: tasks
    url: URL
    scenarios:
      - name: report
        steps:
          - call: get_report
            expect: {contains: [All is well]}
`

func (b *bench) writeTaskScenario(url string) {
	if err := os.WriteFile(b.path("probetape.yaml"), []byte(strings.Replace(taskScenario, "URL", url, 1)),
		0o600); err != nil {
		b.Fatal(err)
	}
}

func TestAScenarioJudgesATasksOutcome(t *testing.T) {
	for _, c := range []struct {
		name    string
		advance func(*fakemcp.Job)
		code    int
		says    string
	}{
		{"expected", nil, 0, "1 passed"},
		{"another result", ending(spec.TaskCompleted, wire.Map{"result": fakemcp.Text("All is lost")}), 1,
			"All is lost"},
		{"cancelled", ending(spec.TaskCancelled, wire.Map{"statusMessage": "All is well"}), 1, "was cancelled"},
		{"slow", neverEnds, 1, "a timeout after"},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			b := newBench(t)
			b.writeTaskScenario(b.taskServer(c.advance).url)
			run := b.run("test", "--timeout", "3s")
			if said := strings.Join(strings.Fields(run.stdout.String()), " "); run.code() != c.code ||
				!strings.Contains(said, c.says) {
				t.Errorf("exit %d: %s%s", run.code(), &run.stdout, &run.stderr)
			}
		})
	}
}

func TestAnInterruptCancelsATask(t *testing.T) {
	extension := func(b *bench) *taskServer { return b.taskServer(neverEnds) }
	core := func(b *bench) *taskServer {
		s := fakemcp.New()
		fakemcp.Tasks(s)
		s.Methods["tasks/result"] = fakemcp.Hang
		return b.counting(s, &taskServer{}, "tasks/result")
	}
	for name, serve := range map[string]func(*bench) *taskServer{"extension": extension, "2025-11-25": core} {
		for _, command := range [][]string{{"call", fakemcp.TaskTool}, {"test"}} {
			t.Run(name+" "+command[0], func(t *testing.T) {
				t.Parallel()
				b := newBench(t)
				server := serve(b)
				b.writeTaskScenario(server.url)
				run := b.command(append(command, "--timeout", "1h")...).start()
				b.eventually("the task was polled", func() bool { return server.polls.Load() > 0 })
				_ = run.Process.Signal(syscall.SIGINT)
				if run.finish().code() != 2 || server.cancels.Load() != 1 {
					t.Errorf("exit %d after %d cancellations: %s", run.code(), server.cancels.Load(), &run.stderr)
				}
			})
		}
	}
}
