package report

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
)

// Listed is one server of a config, and what it offers.
type Listed struct {
	// Name is the config's, and Title says what the server calls itself and how it was reached.
	Name, Title string
	// Launch is its redacted URL or command.
	Launch string
	// Catalog has the listings by their fields. It is nil for a server that gave none.
	Catalog   map[string][]json.RawMessage
	ToolBytes int
	// Trouble says why the catalog is missing, or not whole.
	Trouble string
	// Hidden names the tools that the client does not pass on to the model.
	Hidden []string
}

// Servers writes a line for each server, and then what each one offers: by name, or in full.
func Servers(w io.Writer, servers []Listed, full bool, style Style) error {
	p := newPage(w, style)
	width, tools, bytes := 0, 0, 0
	for _, s := range servers {
		width = max(width, columnWidth(s.Name))
		tools, bytes = tools+len(s.Catalog[spec.Tools.Field]), bytes+s.ToolBytes
	}
	p.text(0, bold, count(len(servers), "server")+" · "+count(tools, "tool")+" ("+size(bytes)+")")
	p.line()
	for _, s := range servers {
		amount, weight, about := "", "", s.Trouble
		if s.Catalog != nil {
			amount, weight = count(len(s.Catalog[spec.Tools.Field]), "tool"), size(s.ToolBytes)
			about = strings.TrimSuffix(s.Title+" · "+s.Trouble, " · ")
		}
		p.line(p.paint(bold, fmt.Sprintf("%-*s", width, Printable(s.Name))),
			p.paint(dim, fmt.Sprintf(" %9s %8s  ", amount, weight)), Printable(shorten(about, briefData)))
	}
	for _, s := range servers {
		if s.Catalog != nil {
			p.divider()
			p.listed(s, full)
		}
	}
	return p.out.Flush()
}

func (p page) listed(s Listed, full bool) {
	const labelWidth = 12
	p.text(0, bold, s.Name)
	p.field(2, labelWidth, "launch", plain, s.Launch)
	p.field(2, labelWidth, "hidden", plain, strings.Join(s.Hidden, ", "))
	for _, list := range spec.Lists {
		var names []string
		for _, raw := range s.Catalog[list.Field] {
			if item := wire.JSON(string(raw)); full {
				p.item(list, item, true)
			} else {
				names = append(names, item.Get(list.Key).Str())
			}
		}
		p.field(2, labelWidth, list.Noun+"s", plain, strings.Join(names, ", "))
	}
}
