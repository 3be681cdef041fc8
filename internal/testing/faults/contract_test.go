package faults

import (
	"fmt"
	"os"
	"testing"
	"time"

	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/testing/fakemcp"
)

func underContract(c analyzers.Contract) func(*testing.T, *run) {
	return func(_ *testing.T, r *run) {
		r.opts.Samples, r.opts.Scenarios, r.policy.Contract = c.Samples, c.Scenarios, c
	}
}

func contractFaults() []fault {
	dropEcho := func(s *fakemcp.Server) { s.Tools = s.Tools[1:] }
	addShell := func(s *fakemcp.Server) {
		s.Tools = append(s.Tools, fakemcp.NewTool("uptime", nil, nil))
	}
	echoes := func(result wire.Map) func(*fakemcp.Server) {
		return func(s *fakemcp.Server) {
			s.Tools[0].Run = func(*fakemcp.Request, wire.Value) wire.Map { return result }
		}
	}
	echo := func(expect evidence.Expect) analyzers.Contract {
		return analyzers.Contract{Samples: []evidence.Sample{{Tool: "echo",
			Input: `{"text":"{\"rows\":[{\"id\":1}],\"code\":\"FINE\"}"}`, Expect: expect}}}
	}
	assertion := func(name string, expect evidence.Expect, answer string) fault {
		return fault{name: "contract " + name, rule: "contract/assertions", over: evidence.HTTP,
			inject: echoes(fakemcp.Text(answer)), tune: underContract(echo(expect))}
	}
	inScenario := func(name string, inject func(*fakemcp.Server), second evidence.Expect) fault {
		return fault{name: "contract " + name, rule: "contract/scenario", severity: analyzers.Error, inject: inject,
			tune: underContract(analyzers.Contract{Scenarios: []evidence.Scenario{{Name: "count",
				Steps: []evidence.Step{
					{Action: evidence.ActionCall, Target: "echo", Input: `{"text":"{\"name\":\"a b\"}"}`,
						Save: []evidence.Save{{Name: "name", Path: "$.name"}}},
					{Action: evidence.ActionCall, Target: "count_words", Input: `{"text":"{{name}}"}`, Expect: second,
						Place: "probetape.yaml:9"},
				}}}})}
	}
	twoWords := evidence.Expect{Checks: []evidence.Check{{Predicate: evidence.Equals, Path: "$.words", Value: "2"}}}
	refusal := evidence.Expect{Status: evidence.SampleFail}
	return []fault{
		inScenario("step's value", echoes(fakemcp.Text(`{"name":"a"}`)), twoWords),
		inScenario("nothing to save", echoes(fakemcp.Text(`{"title":"a b"}`)), twoWords),
		inScenario("step fails", echoes(fakemcp.Failure("the disk is full")), twoWords),
		inScenario("step is refused", echoes(fakemcp.Failure("Unauthorized")), twoWords),
		{
			name: "contract misspelt argument", rule: "contract/sample-call", severity: analyzers.Error,
			setup: func(s *fakemcp.Server) { s.Tools[0].Unchecked = true },
			tune: func(t *testing.T, r *run) {
				c := echo(evidence.Expect{})
				if r.injected {
					c.Samples[0].Input = `{"txet":"a"}`
				}
				underContract(c)(t, r)
			},
		},
		{
			name: "contract hang for a denial", rule: "contract/sample-call", severity: analyzers.Error,
			setup: echoes(fakemcp.Failure("read only")),
			inject: func(s *fakemcp.Server) {
				s.Tools[0].Run = func(r *fakemcp.Request, _ wire.Value) wire.Map { return fakemcp.Hang(r) }
			},
			tune: func(t *testing.T, r *run) {
				if underContract(echo(refusal))(t, r); r.injected {
					r.opts.Timeout = 2 * time.Second
				}
			},
		},

		{rule: "contract/expected-tools", inject: dropEcho,
			tune: underContract(analyzers.Contract{ExpectedTools: []string{"echo"}})},
		{rule: "contract/allowed-tools", inject: addShell,
			tune: underContract(analyzers.Contract{AllowedTools: []string{"echo", "count_words"}})},
		{rule: "contract/forbidden-tools", inject: addShell,
			tune: underContract(analyzers.Contract{ForbiddenTools: []string{"uptime"}})},
		{rule: "contract/sample-coverage", tune: func(t *testing.T, r *run) {
			c := echo(evidence.Expect{})
			if c.ExpectedTools = []string{"echo", "count_words"}; !r.injected {
				c.Unsampled = []string{"count_words"}
			}
			underContract(c)(t, r)
		}},
		{
			rule: "contract/stderr", tune: underContract(analyzers.Contract{StderrFatal: []string{`^error:\s`},
				StderrAllow: []string{"drill"}}),
			setup:  func(*fakemcp.Server) { fmt.Fprintln(os.Stderr, "error: this is a drill") },
			inject: func(*fakemcp.Server) { fmt.Fprintln(os.Stderr, "error: no database") },
		},

		{rule: "contract/sample-call", severity: analyzers.Error, inject: echoes(fakemcp.Failure("the disk is full")),
			tune: underContract(echo(evidence.Expect{}))},
		{name: "contract refused call", rule: "contract/sample-call", severity: analyzers.Warning,
			inject: echoes(fakemcp.Failure("Unauthorized")), tune: underContract(echo(evidence.Expect{}))},
		{
			name: "contract not_error_code", rule: "contract/sample-call", severity: analyzers.Warning,
			inject: echoes(fakemcp.Failure("upstream said 402")),
			tune:   underContract(echo(evidence.Expect{WarnCodes: []string{"402"}})),
		},
		{
			name: "contract denial is served", rule: "contract/sample-call", severity: analyzers.Error,
			setup: echoes(fakemcp.Failure("read only")), inject: echoes(fakemcp.Text("deleted")),
			tune: underContract(echo(evidence.Expect{Status: evidence.SampleFail})),
		},
		{
			name: "contract denial of a missing tool", rule: "contract/sample-call", severity: analyzers.Error,
			setup: echoes(fakemcp.Failure("read only")), inject: dropEcho,
			tune: underContract(echo(evidence.Expect{Status: evidence.SampleFail})),
		},
		{
			name: "contract call hangs", rule: "contract/sample-call", severity: analyzers.Error,
			inject: func(s *fakemcp.Server) {
				s.Tools[0].Run = func(r *fakemcp.Request, _ wire.Value) wire.Map { return fakemcp.Hang(r) }
			},
			tune: func(t *testing.T, r *run) {
				if underContract(echo(evidence.Expect{}))(t, r); r.injected {
					r.opts.Timeout = 2 * time.Second
				}
			},
		},

		assertion("requiredFields", evidence.Expect{RequiredFields: []string{"id"}}, `{"rows":[{"name":"id"}]}`),
		assertion("maxRows", evidence.Expect{MaxRows: new(1)}, `{"rowCount":1,"rows":[1,2]}`),
		assertion("maxRows with no rows", evidence.Expect{MaxRows: new(1)}, "nothing"),
		assertion("errorCode", evidence.Expect{ErrorCode: "fine"}, `{"code":"OTHER"}`),
		assertion("contains", evidence.Expect{Contains: []string{"ROWS"}}, "nothing"),
		assertion("notContains", evidence.Expect{NotContains: []string{"content", "salary"}}, "her Salary"),
		assertion("jsonSchema", evidence.Expect{Schema: `{"required":["rows"],` +
			`"properties":{"rows":{"items":{"oneOf":[{"type":"object"}]}}}}`}, `{"rows":[1]}`),
	}
}
