package report

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/scenario"
)

// Answer writes the answer to a call, a read or a prompt for a person to read.
// saved holds the file of each block that was saved, by its index.
func Answer(w io.Writer, a scenario.Answer, saved map[int]string, style Style) error {
	p := newPage(w, style)
	switch {
	case a.Error.Exists():
		p.line(p.paint(red, fmt.Sprintf("error %s: ", a.Error.Get("code"))), Printable(a.Error.Get("message").Str()))
		p.value(a.Error.Get("data"))
	case a.Failed():
		p.line(p.paint(red, "error"))
	}
	structured := a.Result.Get("structuredContent")
	if slices.ContainsFunc(a.Blocks(), a.IsCopy) {
		structured = wire.Value{}
	}
	for i, block := range a.Blocks() {
		if role := a.Result.Get("messages").Index(i).Get("role"); role.Exists() {
			p.line(p.paint(dim, role.Str()+":"))
		}
		text := scenario.TextOf(block)
		switch embedded := scenario.Embedded(text); {
		case embedded.Exists():
			p.value(embedded)
		case text.Exists():
			p.lines(text.Str())
		default:
			p.line(p.paint(dim, describeBlock(block, saved[i])))
		}
	}
	if structured.Exists() && len(a.Blocks()) > 0 {
		p.line(p.paint(dim, "structuredContent:"))
	}
	p.value(structured)
	if len(a.Blocks()) == 0 && !structured.Exists() {
		p.value(a.Result)
	}
	return p.out.Flush()
}

func describeBlock(block wire.Value, file string) string {
	inner := cmp.Or(block.Get("resource"), block)
	facts := nonEmpty([]string{cmp.Or(block.Get("type").Str(), "blob"), inner.Get("mimeType").Str(),
		inner.Get("uri").Str()})
	if file != "" {
		facts = append(facts, "saved as "+file)
	}
	return "[" + strings.Join(facts, ", ") + "]"
}

// lines writes a server's text with its own line breaks and tabs.
func (p page) lines(text string) {
	for line := range strings.Lines(text) {
		cells := strings.Split(strings.TrimRight(line, "\r\n"), "\t")
		for i, cell := range cells {
			cells[i] = Printable(cell)
		}
		p.line(strings.Join(cells, "\t"))
	}
}

func (p page) value(v wire.Value) {
	var indented bytes.Buffer
	if json.Indent(&indented, []byte(v.Raw()), "", "  ") == nil {
		p.lines(indented.String())
	}
}
