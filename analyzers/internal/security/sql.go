package security

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/probetape/probetape/analyzers/internal/answers"
	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/toolname"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

// takesSQL holds words that name a parameter which is meant to be SQL.
const takesSQL toolname.Vocabulary = " clause condition ddl predicate sql statement where "

var sqlInjection = &rule.Rule{
	ID:      "security/sql-injection",
	Title:   "No argument is read as SQL",
	Problem: "An argument is pasted into SQL",
	Why: "Any text that the model reads can then have it read or change other tables, whatever the tool is meant " +
		"to allow.",
	Fix: "Pass values as bound parameters. Check the name of a table or column against a list " +
		"of those that exist.",
	Owner:    rule.Author,
	Severity: rule.Error,
	Sources:  []string{"https://cwe.mitre.org/data/definitions/89.html"},
	Needs:    rule.Probe(spec.ProbeSQLInjection),
	Check: func(p *rule.Pass) {
		var covered coverage
		byControl := map[*view.ToolCall]map[string]*view.ToolCall{}
		all := slices.DeleteFunc(trials(p, spec.ProbeSQLInjection), func(t trial) bool { return t.control == nil })
		for _, t := range all {
			if byControl[t.control] == nil {
				byControl[t.control] = map[string]*view.ToolCall{}
			}
			byControl[t.control][t.First.Step] = t.ToolCall
		}
		for _, t := range all {
			if t.First.Step == spec.StepQuote {
				judgeSQL(p, &covered, t, byControl[t.control])
			}
		}
		covered.conclude(p)
	},
}

func judgeSQL(p *rule.Pass, covered *coverage, t trial, steps map[string]*view.ToolCall) {
	place := placeOf(t.Arguments(), spec.SQLQuotes)
	f := rule.Finding{Subject: t.Subject() + " " + place, Expected: "the argument stays a value"}
	valid, invalid := steps[spec.StepValidSQL], steps[spec.StepInvalidSQL]
	switch complaint := sqlSyntaxError(t.ToolCall); {
	case sqlSyntaxError(t.control) != "", slices.ContainsFunc(toolname.Words(place), takesSQL.Has):
		p.NotApplicable("the parameters that were tried are meant to be SQL")
	case complaint != "":
		f.Observed = "an argument with quotes in it got the database's syntax error " + wire.Quote(complaint)
		p.Fail(view.Together(t, t.control), f)
	case valid != nil && invalid != nil && onlyValidSQLPasses(t, valid, invalid):
		f.Observed = "an argument that closes the quote and goes on in valid SQL is taken, and the same words as " +
			"invalid SQL got " + briefAnswer(invalid)
		p.Fail(view.Together(invalid, valid), f)
	default:
		covered.add(t.ToolCall, t.reachedInput())
	}
}

// onlyValidSQLPasses is for a server that hides the database's errors.
func onlyValidSQLPasses(quote trial, valid, invalid *view.ToolCall) bool {
	fails := func(c *view.ToolCall) bool {
		return answers.FailureText(c.Last.Reply)+answers.StatedFailure(c) != "" && !answeredAlike(c, quote.control)
	}
	return fails(quote.ToolCall) && fails(invalid) && valid.Last.Answered() && !fails(valid)
}

var sqlSyntax = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)` + strings.Join([]string{
		`unrecognized token:|near \\?"[^"]*": syntax error`,               // SQLite
		`(syntax error|unterminated quoted \w+) at or near`,               // PostgreSQL, DuckDB
		`error in your SQL syntax|ER_PARSE_ERROR`,                         // MySQL
		`unclosed quotation mark|incorrect syntax near`,                   // SQL Server
		`ORA-0(1756|1740|0933)`,                                           // Oracle
		`SQLSTATE\W{1,2}42(000|601)|SQL (compilation|syntax|parse) error`, // drivers and warehouses
	}, "|"))
})

// sqlSyntaxError returns a database's complaint about a statement's syntax, or "". Text that
// mentions one in a result, such as a page that a search found, is none.
func sqlSyntaxError(c *view.ToolCall) string {
	if answers.DidItsWork(c) {
		return ""
	}
	said := answerText(c.Last.Reply)
	if at := sqlSyntax().FindStringIndex(said); at != nil {
		line, _, _ := strings.Cut(said[at[0]:], "\n")
		return line
	}
	return ""
}
