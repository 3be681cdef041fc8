package clients

import (
	"cmp"
	_ "embed"
	"maps"
	"slices"
	"strings"
	"sync"
)

// Fault is one thing that a server may do. It is named after the lab's fixture that does it.
type Fault struct{ Rule, Name string }

func (f Fault) compare(g Fault) int {
	return cmp.Or(cmp.Compare(f.Rule, g.Rule), cmp.Compare(f.Name, g.Name))
}

// Effect is what a fault costs a client. A greater one is worse.
type Effect int

// The effects.
const (
	NotMeasured Effect = iota
	Unharmed
	LosesDetail
	LosesResult
	LosesTool
	LosesServer
)

var effectWords = []string{"?", ".", "detail", "result", "tool", "server"}

func (e Effect) String() string { return effectWords[e] }

// Setup is how a fixture was served.
type Setup string

// The setups. In all but Legacy, a server speaks both eras unless its fixture says otherwise.
const (
	Stdio  Setup = "stdio"
	HTTP   Setup = "http"
	SSE    Setup = "sse"
	Legacy Setup = "legacy" // on stdio, with no modern revision
)

// Trial is one fixture in one setup.
type Trial struct {
	Fault
	Setup Setup
}

// Table holds what the lab measured.
type Table struct {
	// Versions and the values of Effects are by client.
	Versions map[string]string
	Effects  map[Trial]map[string]Effect
}

//go:embed measured.tsv
var measured string

// Measured returns the table that this release was built with. It must not be changed.
var Measured = sync.OnceValue(func() Table { return ParseTable(measured) })

// keyColumns are the rule, the fixture and the setup. Each client has a column after them.
const keyColumns = 3

// ParseTable reads what Table.String wrote.
func ParseTable(text string) Table {
	t, rows := Table{map[string]string{}, map[Trial]map[string]Effect{}}, cells(text)
	var ids []string
	for _, heading := range rows[0][keyColumns:] {
		id, version, _ := strings.Cut(heading, "@")
		ids, t.Versions[id] = append(ids, id), version
	}
	for _, row := range rows[1:] {
		for i, word := range row[keyColumns:] {
			t.Set(Trial{Fault{row[0], row[1]}, Setup(row[2])}, ids[i], parseEffect(word))
		}
	}
	return t
}

func parseEffect(word string) Effect {
	at := slices.Index(effectWords, word)
	if at < 0 {
		panic("the client data has the unknown effect " + word)
	}
	return Effect(at)
}

// cells splits lines at their tabs, and leaves out comments.
func cells(text string) (rows [][]string) {
	for line := range strings.Lines(text) {
		if line = strings.TrimRight(line, "\r\n"); line != "" && line[0] != '#' {
			rows = append(rows, strings.Split(line, "\t"))
		}
	}
	return rows
}

// Set records one measurement.
func (t Table) Set(trial Trial, client string, e Effect) {
	if t.Effects[trial] == nil {
		t.Effects[trial] = map[string]Effect{}
	}
	t.Effects[trial][client] = e
}

// PrefersModern reports whether a client speaks the modern era with a server that has both.
func (t Table) PrefersModern(client string, setup Setup) bool {
	return t.Effects[Trial{Fault{"protocol/lists-served", "modern-list-fails"}, setup}][client] == LosesServer
}

// Trials returns the table's rows in order.
func (t Table) Trials() []Trial {
	return slices.SortedFunc(maps.Keys(t.Effects), func(a, b Trial) int {
		return cmp.Or(a.compare(b.Fault), cmp.Compare(b.Setup, a.Setup))
	})
}

func (t Table) String() string {
	var text strings.Builder
	text.WriteString("# Written by `make test-clients UPDATE=1`. A cell says what the client lost:\n" +
		"# a dot is nothing, and a question mark is not measured.\nrule\tfixture\tsetup")
	run := slices.DeleteFunc(All(), func(c Client) bool { return t.Versions[c.ID] == "" })
	for _, c := range run {
		text.WriteString("\t" + c.ID + "@" + t.Versions[c.ID])
	}
	for _, trial := range t.Trials() {
		text.WriteString("\n" + trial.Rule + "\t" + trial.Name + "\t" + string(trial.Setup))
		for _, c := range run {
			text.WriteString("\t" + t.Effects[trial][c.ID].String())
		}
	}
	return text.String() + "\n"
}
