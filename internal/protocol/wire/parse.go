package wire

import (
	"errors"
	"fmt"
	"strings"
	"sync"
)

// MaxDepth bounds nesting, so that code which recurses over a Value is safe.
const MaxDepth = 200

// Errors of Parse.
var (
	ErrNotJSON = errors.New("not JSON")
	ErrTooDeep = fmt.Errorf("nested deeper than the limit of %d levels", MaxDepth)
)

// document indexes a JSON text: one node for each value and each key, in
// written order. At twelve bytes a node, a large catalog stays small.
type document struct {
	text  string
	nodes []node

	mu sync.Mutex
	// unescaped holds the strings with escapes that have been read, by node.
	unescaped map[uint32]string
}

type node struct {
	start, end uint32
	next       uint32 // the first node that is not inside this one
}

// Parse indexes one JSON text. Invalid UTF-8 inside strings is kept.
//
// It checks the syntax in the same pass, since every stage parses all traffic
// and json.Valid would take twice as long as the rest.
func Parse(text string) (Value, error) {
	p := parser{text: text}
	if first := p.next(); first == '{' || first == '[' {
		p.nodes = make([]node, 0, 1+strings.Count(text, ",")+strings.Count(text, ":")*3/2)
	}
	switch ok := p.value(0); {
	case p.tooDeep:
		return Value{}, ErrTooDeep
	case !ok, p.next() != 0, p.at < len(text):
		return Value{}, ErrNotJSON
	}
	return Value{doc: &document{text: text, nodes: p.nodes}}, nil
}

// JSON is Parse for callers to whom a bad text is simply Missing.
func JSON(text string) Value {
	v, _ := Parse(text)
	return v
}

// parser reads RFC 8259. Each method moves past what it names, and reports whether that was there.
type parser struct {
	text    string
	at      int
	nodes   []node
	tooDeep bool
}

// next moves past white space, and returns the byte after it, or 0 at the end.
func (p *parser) next() byte {
	for ; p.at < len(p.text); p.at++ {
		if c := p.text[p.at]; c > ' ' || c != ' ' && c != '\n' && c != '\t' && c != '\r' {
			return c
		}
	}
	return 0
}

func (p *parser) value(depth int) (ok bool) {
	first, index := p.next(), len(p.nodes)
	p.nodes = append(p.nodes, node{start: uint32(p.at)})
	switch first {
	case '"':
		ok = p.string()
	case '{':
		ok = p.container('}', depth)
	case '[':
		ok = p.container(']', depth)
	case 't', 'f', 'n':
		ok = p.take("true") || p.take("false") || p.take("null")
	default:
		ok = p.number()
	}
	p.nodes[index].end, p.nodes[index].next = uint32(p.at), uint32(len(p.nodes))
	return ok
}

func (p *parser) container(closer byte, depth int) bool {
	if p.tooDeep = depth == MaxDepth; p.tooDeep {
		return false
	}
	if p.at++; p.punctuation(closer) {
		return true
	}
	for {
		if closer == '}' && (p.next() != '"' || !p.value(depth) || !p.punctuation(':')) || !p.value(depth+1) {
			return false
		}
		if !p.punctuation(',') {
			return p.punctuation(closer)
		}
	}
}

func (p *parser) punctuation(c byte) bool {
	if p.next() != c {
		return false
	}
	p.at++
	return true
}

func (p *parser) take(word string) bool {
	if !strings.HasPrefix(p.text[p.at:], word) {
		return false
	}
	p.at += len(word)
	return true
}

func (p *parser) string() bool {
	text := p.text
	for i := p.at + 1; i < len(text); i++ {
		switch c := text[i]; {
		case c > '"' && c != '\\':
		case c == '"':
			p.at = i + 1
			return true
		case c < ' ':
			return false
		case c != '\\':
		case i+1 < len(text) && strings.IndexByte(`"\/bfnrt`, text[i+1]) >= 0:
			i++
		case i+5 < len(text) && text[i+1] == 'u' && strings.Trim(text[i+2:i+6], "0123456789abcdefABCDEF") == "":
			i += 5
		default:
			return false
		}
	}
	return false
}

func (p *parser) number() bool {
	p.take("-")
	if !p.take("0") && !p.digits() || p.take(".") && !p.digits() {
		return false
	}
	if !p.take("e") && !p.take("E") {
		return true
	}
	if !p.take("+") {
		p.take("-")
	}
	return p.digits()
}

func (p *parser) digits() bool {
	start := p.at
	for p.at < len(p.text) && '0' <= p.text[p.at] && p.text[p.at] <= '9' {
		p.at++
	}
	return p.at > start
}
