package tool

import (
	"slices"
	"strings"
	"unicode"

	"github.com/probetape/probetape/analyzers/internal/published"
	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

var described = &rule.Rule{
	ID:      "protocol/tool-described",
	Title:   "A tool's definition tells a model what the tool does and what to pass",
	Problem: "A model cannot tell what a tool does, or what to pass",
	Why: "The name, the description and the inputSchema are all that a model knows of a tool. Where they say " +
		"nothing, it does not call the tool, or guesses the arguments.",
	Fix: "Name the tool for what it does, and say in its description what it returns and when to use it. Give " +
		"each argument a type and a description.",
	Owner:    rule.Author,
	Severity: rule.Info,
	Sources:  []string{"https://modelcontextprotocol.io/specification/2026-07-28/server/tools#tool"},
	Scope:    ofTools,
	Needs:    published.ToolList,
	Check: func(p *rule.Pass) {
		for _, tool := range published.Tools(p) {
			judgePurpose(p, tool)
		}
		for _, s := range published.Schemas(p, published.Input) {
			for name, argument := range s.Root.Get("properties").Members() {
				if observed := unexplained(s.Tool, name, argument); observed != "" {
					p.Fail(s.Tool, rule.Finding{
						Subject: s.Subject(wire.Pointer("/properties", name)), Fold: observed,
						Observed: observed, Expected: "a type and a description",
					})
				}
			}
		}
	},
}

func judgePurpose(p *rule.Pass, tool *view.Item) {
	description := tool.JSON.Get("description")
	f := rule.Finding{Subject: tool.Subject(), Expected: "a description of what the tool does and when to use it"}
	switch {
	case informative(description.Str()):
	case description.Str() != "":
		f.Observed = "the description " + description.String() + " does not say what the tool does"
	// A missing description alone has a rule of its own.
	case !informative(tool.Name + " " + tool.JSON.Get("title").Str()):
		f.Observed = "there is no description, and the name " + wire.Quote(tool.Name) +
			" does not say what the tool does"
	}
	p.Expect(f.Observed == "", tool, f)
}

// typeKeywords are those that tell which values an argument takes.
var typeKeywords = []string{"type", "enum", "const", "$ref", "anyOf", "oneOf", "allOf", "properties", "items"}

// unexplained says why a model cannot know what to pass for an argument, or returns "".
func unexplained(tool *view.Item, name string, argument wire.Value) string {
	ofTool := tool.JSON.Get("description").Str()
	// A docstring often lists the arguments in the tool's description.
	mentioned := informative(ofTool) && strings.Contains(ofTool, name+":")
	switch {
	case !argument.Is(wire.Object) && !argument.True(), mentioned, informative(argument.Get("description").Str()):
		return ""
	case !slices.ContainsFunc(typeKeywords, func(keyword string) bool { return argument.Has(keyword) }):
		return "the argument " + wire.Quote(name) + " has neither a type nor a description"
	case !informative(name) && !informative(ofTool):
		return "neither its name nor any description says what the argument " + wire.Quote(name) + " is"
	}
	return ""
}

// fillers are the words that fit any tool or argument.
var fillers = strings.Fields(`an and any arg args argument arguments bar call calls data desc description do does
	doing exec execute executes fixme fn foo for func function goes handle handler handles here input is it its misc my
	new no none null of param parameter parameters params perform performs placeholder provided run runs some something
	stuff tbd test that the thing things this to todo tool undefined useful value various with work`)

// informative reports whether a text has a word that is not a filler or a single ASCII letter.
func informative(text string) bool {
	words := strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) })
	return slices.ContainsFunc(words, func(word string) bool {
		return len(word) > 1 && !slices.Contains(fillers, word)
	})
}
