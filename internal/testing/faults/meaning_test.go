package faults

import (
	"os"
	"sync/atomic"

	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/testing/fakemcp"
)

func answersWith(name string, result wire.Map) func(*fakemcp.Server) {
	return addsTool(name, func(*fakemcp.Request, wire.Value) wire.Map { return result }, "project")
}

// withOptionalName adds a tool that gives an answer of its own when its optional argument is left out.
func withOptionalName(tool string, without wire.Map) func(*fakemcp.Server) {
	return func(s *fakemcp.Server) {
		addsTool(tool, func(_ *fakemcp.Request, arguments wire.Value) wire.Map {
			if !arguments.Has("name") {
				return without
			}
			return fakemcp.Text("Hello.")
		}, "name")(s)
		delete(fakemcp.At(lastTool(s).Definition, "inputSchema"), "required")
	}
}

func meaningFaults() []fault {
	const required, notFound = "protocol/required-declared", "Error: the API answered 404 Not Found"
	defaulted := withOptionalName("get_welcome", fakemcp.Text("Hello, world."))
	return []fault{
		{rule: "protocol/failure-flagged", consent: mayCall, setup: answersWith("get_owner", fakemcp.Failure(notFound)),
			inject: answersWith("get_project", fakemcp.Text(notFound))},
		{name: "argument-asked-for", rule: required, severity: analyzers.Warning, consent: mayCall, setup: defaulted,
			inject: withOptionalName("get_greeting", fakemcp.Failure("Missing required argument: name"))},
		{name: "argument-taken-for-granted", rule: required, severity: analyzers.Warning, consent: mayCall,
			setup:  defaulted,
			inject: withOptionalName("get_greeting", fakemcp.Failure("'NoneType' object has no attribute 'strip'"))},
		{name: "id-past-doubles-in-text", rule: "compat/json-text", severity: analyzers.Warning, consent: mayCall,
			inject: answersWith("get_project", fakemcp.Text(`{"id": 1915883588174806058}`))},
		{name: "nan-in-text", rule: "compat/json-text", severity: analyzers.Warning, consent: mayCall,
			inject: answersWith("get_project", fakemcp.Text(`{"mean": NaN}`))},
	}
}

// oneCauseFaults each spoil the answers to many probes, and must set off one rule.
func oneCauseFaults() []fault {
	return []fault{
		{rule: "protocol/utf8-input", breaks: "utf8-messages", severity: analyzers.Error,
			inject: func(s *fakemcp.Server) {
				s.Edit("", func(r *fakemcp.Request, response wire.Map) {
					if r.ID.Is(wire.String) {
						var latin1 []rune
						for _, b := range []byte(r.ID.Str()) {
							latin1 = append(latin1, rune(b))
						}
						response["id"] = string(latin1)
					}
				})
			}},
		{name: "keeps-dying", rule: "protocol/server-survives", severity: analyzers.Error,
			inject: func(s *fakemcp.Server) {
				var served atomic.Int64
				s.Around(func(r *fakemcp.Request, next fakemcp.Handler) wire.Map {
					if r.IsRequest() && served.Add(1) > 14 {
						os.Exit(1)
					}
					return next(r)
				})
			}},
	}
}
