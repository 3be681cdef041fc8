package project

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/internal/clients"
)

func TestClientDataNamesWhatExists(t *testing.T) {
	named := func(rule string) {
		if found, err := analyzers.Rules(rule); err != nil || found[0].ID != rule {
			t.Errorf("the client data names %s, which is no rule", rule)
		}
	}
	for _, f := range clients.Faults() {
		named(f.Rule)
		if !slices.ContainsFunc(clients.All(), func(c clients.Client) bool {
			claim, _ := c.Worst(f)
			return claim.Effect != clients.NotMeasured
		}) {
			t.Errorf("%v is neither measured nor reported", f)
		}
	}
	for _, report := range clients.Outdated() {
		named(report.Rule)
	}
	schema := string(must(os.ReadFile(filepath.Join(root, "docs/config.schema.json"))))
	if ids := `["` + strings.Join(clients.IDs(), `", "`) + `"]`; !strings.Contains(schema, ids) {
		t.Errorf("the config's schema does not list the clients %s", ids)
	}
}

// TestClientsPage fills the tables into testdata/clients.md.
func TestClientsPage(t *testing.T) {
	measured := slices.DeleteFunc(clients.All(), func(c clients.Client) bool { return !c.IsMeasured() })
	page := strings.NewReplacer("$CLIENTS\n", clientsTable(), "$MEASURED\n", measuredTables(measured),
		"$REPORTED\n", reportedTable(), "$OUTDATED\n", outdatedTable(),
		"$TRIALS", fmt.Sprint(len(clients.Measured().Effects)))
	generated(t, "docs/clients.md", page.Replace(string(must(os.ReadFile("testdata/clients.md")))))
}

func row(cells ...string) string { return "| " + strings.Join(cells, " | ") + " |\n" }

func tableHead(cells ...string) string {
	return row(cells...) + strings.Repeat("|---", len(cells)) + "|\n"
}

// described keeps Markdown from reading a fault's description as markup.
func described(f clients.Fault) string {
	return strings.NewReplacer(`\`, `\\`, "$", `\$`, "[", `\[`, "_", `\_`).Replace(f.Description())
}

func clientsTable() string {
	text := tableHead("Id", "Client", "Version", "Basis")
	for _, c := range clients.All() {
		basis := analyzers.Reported
		if c.IsMeasured() {
			basis = analyzers.Measured
		}
		text += row("`"+c.ID+"`", c.Name, cmp.Or(c.Version(), "-"), string(basis))
	}
	return text
}

var onlyMarks = map[string]string{"over HTTP": " ¹", "in 2026-07-28": " ²", "before 2026-07-28": " ³"}

// measuredTables has a table for each family, of the faults that cost some client something.
func measuredTables(measured []clients.Client) (text string) {
	head, family := []string{"Rule", "The server has"}, ""
	for _, c := range measured {
		head = append(head, c.Name)
	}
	for _, f := range clients.Faults() {
		own, _, _ := strings.Cut(f.Rule, "/")
		cells, harmful := []string{"`" + f.Rule + "`", described(f)}, false
		for _, c := range measured {
			claim, only := c.Worst(f)
			harmful = harmful || claim.Effect > clients.Unharmed
			cells = append(cells, strings.TrimPrefix(claim.Effect.String(), ".")+onlyMarks[only])
		}
		if harmful && own != family {
			family, text = own, text+"\n### "+own+"\n\n"+tableHead(head...)
		}
		if harmful {
			text += row(cells...)
		}
	}
	var harmless []string
	for _, r := range must(analyzers.Rules()) {
		if clients.Measured().Harmless(r.ID) {
			harmless = append(harmless, "`"+r.ID+"`")
		}
	}
	return text[1:] + "\n### No loss\n\nNo fixture of these rules cost any measured client anything: " +
		strings.Join(harmless, ", ") + ".\n"
}

func reportedTable() string {
	text := tableHead("Client", "Loses", "Rule", "The server has", "Source")
	for _, c := range clients.All() {
		for _, f := range clients.Faults() {
			if claim, _ := c.Worst(f); claim.Source != "" {
				text += row(c.Name, claim.Effect.String(), "`"+f.Rule+"`", described(f), "[link]("+claim.Source+")")
			}
		}
	}
	return text
}

func outdatedTable() string {
	text := tableHead("Rule", "Last reported of", "Source")
	for _, report := range clients.Outdated() {
		text += row("`"+report.Rule+"`", report.Affected, "[link]("+report.Source+")")
	}
	return text
}
