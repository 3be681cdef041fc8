package view

import (
	"slices"

	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
)

// Listing is one walk through a list, from its first page.
type Listing struct {
	Pages []*Exchange
	Items []*Item
	// Complete is set when the last page has no cursor.
	Complete bool
	// Overfull is set when items were left out for spec.MaxItems.
	Overfull bool
}

// Item is one definition of a tool, resource, template or prompt. Listings that
// hold the very same text share one Item; a name whose text differs has several.
type Item struct {
	List spec.List
	// Name is the name or URI that identifies it, and is empty if it has none.
	Name string
	JSON wire.Value
	// Pages holds the first page that listed it in each revision.
	Pages []*Exchange
}

// Subject names the item as findings do: "tool:NAME".
func (it *Item) Subject() string { return it.List.Noun + ":" + it.Name }

// Listings returns every walk through a list.
func (t *Traffic) Listings(list spec.List) []*Listing { return t.listings[list] }

// Items returns each distinct definition in a list.
func (t *Traffic) Items(list spec.List) []*Item { return t.items[list] }

// Catalog returns one definition for each name in a list: the first seen.
func (t *Traffic) Catalog(list spec.List) []*Item {
	seen := map[string]bool{}
	return slices.DeleteFunc(slices.Clone(t.items[list]), func(it *Item) bool {
		repeated := seen[it.Name]
		seen[it.Name] = true
		return repeated
	})
}

func (t *Traffic) readCatalog() {
	t.listings, t.items = map[spec.List][]*Listing{}, map[spec.List][]*Item{}
	for _, list := range spec.Lists {
		t.readList(list)
	}
}

func (t *Traffic) readList(list spec.List) {
	type place struct {
		conn   *Conn
		cursor string
	}
	byText, waiting := map[string]*Item{}, map[place]*Listing{}
	for _, x := range t.Exchanges {
		if x.Method != list.Method || x.Irregular || !x.Succeeded() {
			continue
		}
		l := &Listing{}
		if cursor := x.Request.Params.Get("cursor"); cursor.Is(wire.String) {
			at := place{x.Conn, cursor.Str()}
			if l = waiting[at]; l == nil {
				continue
			}
			delete(waiting, at)
		} else {
			t.listings[list] = append(t.listings[list], l)
		}
		l.Pages = append(l.Pages, x)
		for _, v := range x.Reply.Result.Get(list.Field).Items() {
			it := byText[v.Raw()]
			// Each era may have its own.
			if len(l.Items) == spec.MaxItems || it == nil && len(byText) == 2*spec.MaxItems {
				l.Overfull = true
				break
			}
			if it == nil {
				it = &Item{List: list, Name: v.Get(list.Key).Str(), JSON: v}
				byText[v.Raw()], t.items[list] = it, append(t.items[list], it)
			}
			if !slices.ContainsFunc(it.Pages, func(p *Exchange) bool { return p.Revision == x.Revision }) {
				it.Pages = append(it.Pages, x)
			}
			l.Items = append(l.Items, it)
		}
		if l.Overfull {
			continue
		}
		next := x.Reply.Result.Get("nextCursor")
		if l.Complete = !next.Is(wire.String) || (next.Str() == "" && !x.Revision.IsModern()); !l.Complete {
			waiting[place{x.Conn, next.Str()}] = l
		}
	}
}
