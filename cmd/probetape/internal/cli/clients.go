package cli

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/probetape/probetape/cmd/probetape/internal/report"
	"github.com/probetape/probetape/internal/clients"
)

type clientsCmd struct {
	ID     string `arg:"" optional:"" name:"id" help:"The client to explain."`
	Format string `enum:"text,json" default:"text" help:"One of ${enum}."`
}

// knownClient is one entry of the command's output.
type knownClient struct {
	ID       string      `json:"id"`
	Name     string      `json:"name"`
	Version  string      `json:"version"`
	Basis    string      `json:"basis"`
	Provider bool        `json:"provider,omitempty"`
	Losses   []knownLoss `json:"losses"`
}

// knownLoss is what one fault would cost a client.
type knownLoss struct {
	Effect string `json:"effect"`
	Rule   string `json:"rule"`
	Fault  string `json:"fault"`
	// Only names the era or the transport, where the others cost less.
	Only   string `json:"only,omitempty"`
	Source string `json:"source,omitempty"`

	effect clients.Effect
}

func (c *clientsCmd) Run(a *app) error {
	chosen := clients.All()
	if c.ID != "" {
		one, err := clients.Find(c.ID)
		if err != nil {
			return err
		}
		chosen = []clients.Client{one}
	}
	var known []knownClient
	for _, client := range chosen {
		known = append(known, describeClient(client))
	}
	switch {
	case c.Format == "json":
		return report.WriteJSON(a.stdout, known)
	case c.ID != "":
		return writeLosses(a.stdout, known[0])
	}
	return writeClients(a.stdout, known)
}

func describeClient(c clients.Client) knownClient {
	known := knownClient{c.ID, c.Name, c.Version(), "reported", c.Provider, []knownLoss{}}
	if c.IsMeasured() {
		known.Basis = "measured"
	}
	for _, fault := range clients.Faults() {
		if claim, only := c.Worst(fault); claim.Effect > clients.Unharmed {
			known.Losses = append(known.Losses, knownLoss{"loses-" + claim.Effect.String(), fault.Rule,
				fault.Description(), only, claim.Source, claim.Effect})
		}
	}
	slices.SortStableFunc(known.Losses, func(a, b knownLoss) int { return cmp.Compare(b.effect, a.effect) })
	return known
}

func writeClients(out io.Writer, known []knownClient) error {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "ID\tNAME\tVERSION\tBASIS\tFAULTS THAT HARM IT")
	for _, c := range known {
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\t%d\n", c.ID, c.Name, cmp.Or(c.Version, "-"), c.Basis, len(c.Losses))
	}
	fmt.Fprintln(table, "\n`probetape clients ID` says what harms one. --client ID makes that fail a check.")
	return table.Flush()
}

func writeLosses(out io.Writer, c knownClient) error {
	var text strings.Builder
	basis := "measured by running it against a mock model"
	if c.Basis != "measured" {
		basis = "as its source or a public report says; it was not run, so more may harm it"
	}
	fmt.Fprintf(&text, "%s, %s\n", strings.TrimSpace(c.Name+" "+c.Version), basis)
	var last knownLoss
	for _, loss := range c.Losses {
		if loss.effect != last.effect {
			fmt.Fprintf(&text, "\nIt loses %s over:\n", loss.effect.Phrase())
		}
		if loss.effect != last.effect || loss.Rule != last.Rule {
			fmt.Fprintf(&text, "  %s\n", loss.Rule)
		}
		if text.WriteString("    " + loss.Fault); loss.Only != "" {
			text.WriteString(" (only " + loss.Only + ")")
		}
		if text.WriteString("\n"); loss.Source != "" {
			text.WriteString("      " + loss.Source + "\n")
		}
		last = loss
	}
	_, err := io.WriteString(out, text.String())
	return err
}
