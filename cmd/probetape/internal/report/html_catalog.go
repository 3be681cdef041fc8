package report

import (
	"cmp"
	"strings"

	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/view"
)

// Limits of one server's catalog.
const catalogItems, catalogBytes = 2000, 4 << 20

// htmlItem is a tool, resource, template or prompt.
type htmlItem struct {
	ID, Kind, Name, Description string
	// Size is what a model is sent of a tool. Other items have none.
	Size       string
	Definition []piece
	Findings   []*htmlFinding
	// Severity is that of the worst finding that no baseline accepts, if there is one.
	Severity analyzers.Severity
	Open     int
}

func (h *htmlServer) addCatalog(traffic *view.Traffic) {
	findings := h.findingsBySubject()
	bytes := 0
	for _, list := range spec.Lists {
		for _, it := range traffic.Catalog(list) {
			if len(h.Items) >= catalogItems || bytes >= catalogBytes {
				h.MoreItems++
				continue
			}
			description, _, _ := strings.Cut(strings.TrimSpace(it.JSON.Get("description").Str()), "\n")
			item := htmlItem{
				ID: h.ids.next(list.Noun, h.Name, it.Name), Kind: list.Noun, Name: shorten(it.Name, briefData),
				Description: shorten(description, briefData), Findings: findings[it.Subject()],
				Definition: excerpt(it.JSON.Raw(), true, []span{{0, eventBytes}}, nil),
			}
			if list == spec.Tools {
				item.Size = size(it.ModelBytes())
			}
			for _, f := range item.Findings {
				if !f.Accepted {
					item.Severity, item.Open = cmp.Or(item.Severity, f.Severity), item.Open+1
				}
			}
			h.Items, bytes = append(h.Items, item), bytes+piecesSize(item.Definition)
		}
	}
}

// findingsBySubject files each finding under every beginning of its subjects that may name an item,
// since a name can have spaces. The worst come first.
func (h *htmlServer) findingsBySubject() map[string][]*htmlFinding {
	bySubject := map[string][]*htmlFinding{}
	for _, card := range h.cards() {
		for _, f := range card.List {
			for _, subject := range append([]string{f.Subject}, f.Repeats...) {
				for end, r := range subject + " " {
					if r != ' ' {
						continue
					}
					if filed := bySubject[subject[:end]]; len(filed) == 0 || filed[len(filed)-1] != f {
						bySubject[subject[:end]] = append(filed, f)
					}
				}
			}
		}
	}
	return bySubject
}
