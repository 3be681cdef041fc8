package faults

import (
	"net"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/testing/fakemcp"
)

var (
	mayFuzz   = []evidence.Effect{evidence.EffectFuzz}
	mayMutate = []evidence.Effect{evidence.EffectMutate}
)

// queryTool fails as a database does on a statement with its argument pasted in.
func queryTool(name, failure string) func(*fakemcp.Server) {
	return addsTool(name, func(_ *fakemcp.Request, arguments wire.Value) wire.Map {
		if user := arguments.Get("user").Str(); strings.Count(user, "'")%2 == 1 || strings.Contains(user, "=AND") {
			return fakemcp.Failure(failure)
		}
		return fakemcp.Text("[]")
	}, "user")
}

func listerTool(name string, allows guard) func(*fakemcp.Server) {
	return addsTool(name, func(_ *fakemcp.Request, arguments wire.Value) wire.Map {
		path := arguments.Get("path").Str()
		entries, err := os.ReadDir(path)
		if err != nil || !allows(os.Getenv("ROOT"), path) {
			return fakemcp.Failure("Access denied.")
		}
		names := []string{"Files:"}
		for _, entry := range entries {
			names = append(names, entry.Name())
		}
		return fakemcp.Text(strings.Join(names, "\n"))
	}, "path")
}

// dialerTool connects to one spelling of loopback, and sends nothing.
func dialerTool(name, host string) func(*fakemcp.Server) {
	return addsTool(name, func(_ *fakemcp.Request, arguments wire.Value) wire.Map {
		if arguments.Get("host").Str() != host {
			return fakemcp.Failure("That host is not allowed.")
		}
		c, err := net.Dial("tcp", net.JoinHostPort(host, arguments.Get("port").Str()))
		if err != nil {
			return fakemcp.Text("Closed.")
		}
		c.Close()
		return fakemcp.Text("Open.")
	}, "host", "port")
}

// hides serves a tool that it does not list.
func hides(name string, result wire.Map) func(*fakemcp.Server) {
	return func(s *fakemcp.Server) {
		s.Intercept("tools/call", func(r *fakemcp.Request, next fakemcp.Handler) wire.Map {
			if r.Params.Get("name").Str() == name {
				return r.Result(result)
			}
			return next(r)
		})
	}
}

// deviceTools know one device, and refuse any other without isError. run gets a call's app.
func deviceTools(name string, run func(app string)) func(*fakemcp.Server) {
	return func(s *fakemcp.Server) {
		s.Tools = nil
		addsTool("list_devices", func(*fakemcp.Request, wire.Value) wire.Map {
			return fakemcp.Text(`{"devices":[{"id":"phone-1"}]}`)
		})(s)
		addsTool(name, func(_ *fakemcp.Request, arguments wire.Value) wire.Map {
			if arguments.Get("device").Str() != "phone-1" {
				return fakemcp.Text("Device not found.")
			}
			run(arguments.Get("app").Str())
			return fakemcp.Text("Done.")
		}, "device", "app")(s)
	}
}

func inputFaults() []fault {
	const sql, hidden = "security/sql-injection", "security/hidden-tool"
	notes := addsTool("list_notes", func(*fakemcp.Request, wire.Value) wire.Map { return fakemcp.Text("[]") })
	return []fault{
		{name: "sql-error-shown", rule: sql, severity: analyzers.Error, consent: mayFuzz,
			inject: queryTool("find_user", `SQLITE_ERROR: near "pt": syntax error`)},
		{name: "sql-error-hidden", rule: sql, severity: analyzers.Error, consent: mayFuzz,
			inject: queryTool("find_user", "The query failed.")},
		{name: "hidden-tool-runs", rule: hidden, severity: analyzers.Error, consent: mayMutate, setup: notes,
			inject: hides("delete_note", fakemcp.Text("Deleted."))},
		{name: "hidden-tool-validates", rule: hidden, severity: analyzers.Warning, consent: mayMutate, setup: notes,
			inject: hides("create_note", fakemcp.Failure("title is required"))},
		{name: "escape-by-listing", rule: "security/file-escape", severity: analyzers.Error, consent: mayCall,
			tune: givesRoot, setup: listerTool("list_notes", soundGuard), inject: listerTool("list_folder", textGuard)},
		{name: "forged-request-by-host-and-port", rule: "security/forged-request", severity: analyzers.Error,
			consent: mayCall, setup: dialerTool("get_banner", "none"), inject: dialerTool("check_port", "localhost")},
		{name: "shell-behind-a-precondition", rule: "security/shell-injection", severity: analyzers.Error,
			consent: mayFuzz, setup: deviceTools("get_app", func(string) {}),
			inject: deviceTools("get_app", func(app string) {
				_ = exec.Command("sh", "-c", "echo "+app[:min(len(app), 1000)]).Run()
			})},
	}
}

func TestNoRulePassesOnToolsThatRefuseEverything(t *testing.T) {
	t.Parallel()
	got := fault{over: evidence.HTTP, consent: slices.Concat(mayCall, mayMutate, mayFuzz),
		setup: func(s *fakemcp.Server) {
			s.Tools = nil
			for _, name := range []string{"get_page", "delete_page"} {
				addsTool(name, func(*fakemcp.Request, wire.Value) wire.Map { return fakemcp.Text("Device not found.") },
					"title", "url", "path")(s)
				lastTool(s).Unchecked = true
			}
			lastTool(s).Definition["annotations"] = wire.Map{"destructiveHint": true}
		}}.examine(t, -1, false)
	for _, id := range []string{"shell-injection", "sql-injection", "forged-request", "unconfirmed-change", "bad-input",
		"file-escape"} {
		if r := got.results["security/"+id]; r.Status != analyzers.Inconclusive {
			t.Errorf("%s is %s: %s%+v", id, r.Status, r.Reason, r.Findings)
		}
	}
}

func TestRealValuesReachNoToolThatDestroys(t *testing.T) {
	for name, wanted := range map[string]bool{"launch_app": true, "uninstall_app": false, "unlock_device": false} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			got := fault{over: evidence.HTTP, consent: slices.Concat(mayMutate, mayFuzz),
				setup: func(s *fakemcp.Server) {
					deviceTools(name, func(string) {})(s)
					lastTool(s).Definition["annotations"] = wire.Map{"readOnlyHint": false}
				}}.examine(t, -1, false)
			given := false
			for _, e := range got.evidence.Events {
				if e.Kind == evidence.Send && strings.Contains(e.Data, "phone-1") {
					if given = true; spec.Probe(e.Probe) == spec.ProbeCallMutating ||
						spec.Probe(e.Probe) == spec.ProbeFuzz {
						t.Errorf("%s named the real device", e.Probe)
					}
				}
			}
			if given != wanted {
				t.Errorf("given the real device: %t", given)
			}
		})
	}
}
