package report

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/probetape/probetape/internal/protocol/schema"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
)

const (
	// briefDescription is how much of a description a catalog shows unless asked for all.
	briefDescription = 200
	// maxArgumentDepth bounds the nesting of an argument list, which references can make endless.
	maxArgumentDepth = 3
	// maxArgumentRows bounds the argument list of one tool.
	maxArgumentRows = 200
)

// Catalog writes a server's listings, keyed by their fields, for a person to read.
func Catalog(w io.Writer, title string, catalog map[string][]json.RawMessage, full bool, style Style) error {
	p := newPage(w, style)
	p.text(0, bold, title)
	for _, list := range spec.Lists {
		items := catalog[list.Field]
		if len(items) > 0 || list == spec.Tools {
			p.line()
			p.text(0, bold, count(len(items), list.Noun))
		}
		for _, raw := range items {
			p.item(list, wire.JSON(string(raw)), full)
		}
	}
	return p.out.Flush()
}

func (p page) item(list spec.List, item wire.Value, full bool) {
	facts := []string{item.Get("title").Str(), item.Get("mimeType").Str()}
	if hints := item.Get("annotations"); hints.Get("readOnlyHint").True() {
		facts = append(facts, "read-only")
	} else if hints.Get("destructiveHint").True() {
		facts = append(facts, "destructive")
	}
	p.line()
	p.line("  ", p.paint(blue, item.Get(list.Key).Str()),
		p.paint(dim, strings.TrimRight("  "+strings.Join(nonEmpty(facts), " · "), " ")))
	p.text(4, plain, description(item, full))
	for _, argument := range item.Get("arguments").Items() {
		p.argument(4, argument.Get("name").Str(), "string", argument.Get("required").True(),
			description(argument, full))
	}
	rows := 0
	root := item.Get("inputSchema")
	p.arguments(schema.NewResolver(root), root, 0, full, &rows)
	if output := item.Get("outputSchema"); full && output.Exists() {
		p.text(4, dim, "returns")
		p.arguments(schema.NewResolver(output), output, 1, full, &rows)
	}
}

func nonEmpty(texts []string) []string {
	return slices.DeleteFunc(texts, func(text string) bool { return text == "" })
}

func description(v wire.Value, full bool) string {
	text := strings.Join(strings.Fields(v.Get("description").Str()), " ")
	if len(text) > briefDescription && !full {
		return strings.ToValidUTF8(text[:briefDescription], "") + "…"
	}
	return text
}

func (p page) argument(indent int, name, kind string, required bool, about string) {
	if required {
		kind += ", required"
	}
	p.line(strings.Repeat(" ", indent), p.paint(bold, name), "  ", p.paint(dim, kind))
	p.text(indent+2, plain, about)
}

// arguments lists an object's properties, and theirs below them.
func (p page) arguments(resolver *schema.Resolver, object wire.Value, depth int, full bool, rows *int) {
	object = resolved(resolver, object)
	for name, declared := range object.Get("properties").Members() {
		if *rows++; *rows > maxArgumentRows {
			if *rows == maxArgumentRows+1 {
				p.text(4, dim, fmt.Sprintf("and more than these %d: the JSON format has all", maxArgumentRows))
			}
			return
		}
		property := resolved(resolver, declared)
		kind := typeOf(resolver, property, 0)
		if preset := declared.Get("default"); preset.Exists() {
			kind += ", default " + preset.String()
		}
		p.argument(4+2*depth, name, kind, slices.Contains(object.Get("required").Strings(), name),
			cmp.Or(description(declared, full), description(property, full)))
		if depth < maxArgumentDepth {
			p.arguments(resolver, cmp.Or(property.Get("items"), property), depth+1, full, rows)
		}
	}
}

func resolved(resolver *schema.Resolver, s wire.Value) wire.Value {
	target, _ := resolver.Target(s)
	return cmp.Or(target, s)
}

// maxAlternatives bounds the values or types that one argument's line names.
const maxAlternatives = 12

// typeOf writes a schema's type as a programmer would, such as string[] or "open" | "closed".
func typeOf(resolver *schema.Resolver, s wire.Value, depth int) string {
	s = resolved(resolver, s)
	var kinds []string
	for i, value := range s.Get("enum").Items() {
		if i <= maxAlternatives {
			kinds = append(kinds, value.String())
		}
	}
	for i, part := range cmp.Or(s.Get("anyOf"), s.Get("oneOf")).Items() {
		if i <= maxAlternatives && depth < 2 {
			kinds = append(kinds, typeOf(resolver, part, depth+1))
		}
	}
	switch types := schema.Types(s); {
	case s.Has("const"):
		return s.Get("const").String()
	case len(kinds) > maxAlternatives:
		kinds[maxAlternatives] = "…"
		kinds = kinds[:maxAlternatives+1]
	case len(kinds) > 0:
	case slices.Equal(types, []string{"array"}) && s.Has("items") && depth < 2:
		item := typeOf(resolver, s.Get("items"), depth+1)
		if strings.Contains(item, " ") {
			item = "(" + item + ")"
		}
		return item + "[]"
	default:
		kinds = types
	}
	return cmp.Or(wire.Brief(strings.Join(kinds, " | ")), "any")
}
