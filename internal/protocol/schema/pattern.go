package schema

import (
	"regexp"
	"regexp/syntax"
	"strings"
	"sync"
)

// Past these bounds a pattern is opaque. Size counts the instructions that it
// compiles to, which a counted repeat multiplies.
const (
	maxPatternLength = 4096
	maxPatternSize   = 20_000
)

// pattern is an ECMA-262 pattern, matched in linear time by Go's regexp.
type pattern struct {
	source string
	// tree is nil for an opaque pattern: one that is too large, or that needs
	// a backtracking engine, or that no engine accepts.
	tree     *syntax.Regexp
	size     int
	compiled func() (*regexp.Regexp, error)
}

func parsePattern(source string) *pattern {
	p := &pattern{source: source}
	if len(source) > maxPatternLength {
		return p
	}
	translated := translate(source)
	tree, err := syntax.Parse(translated, syntax.Perl)
	if err != nil || patternSize(tree) > maxPatternSize {
		return p
	}
	p.tree, p.size = tree, patternSize(tree)
	p.compiled = sync.OnceValues(func() (*regexp.Regexp, error) { return regexp.Compile(translated) })
	return p
}

func (p *pattern) String() string { return p.source }

// MatchString reports whether the text holds a match. An opaque pattern matches all.
func (p *pattern) MatchString(text string) bool {
	if p.tree == nil {
		return true
	}
	re, err := p.compiled()
	return err != nil || re.MatchString(text)
}

func patternSize(re *syntax.Regexp) int {
	size := 1
	if re.Op == syntax.OpLiteral {
		size = len(re.Rune)
	}
	for _, sub := range re.Sub {
		size += patternSize(sub)
	}
	if re.Op == syntax.OpRepeat {
		size *= max(re.Min, re.Max, 1)
	}
	return size
}

// What \s and \S mean in ECMA-262, as the insides of a class.
const (
	ecmaSpace    = `\t-\r \xa0\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}`
	ecmaNonSpace = `\x00-\x08\x0e-\x1f!-\x9f\xa1-\x{167f}\x{1681}-\x{1fff}\x{200b}-\x{2027}\x{202a}-\x{202e}` +
		`\x{2030}-\x{205e}\x{2060}-\x{2fff}\x{3001}-\x{fefe}\x{ff00}-\x{10ffff}`
)

// translate respells what ECMA-262 and Go write or read differently. What Go
// has no spelling for stays as it is, and fails to parse.
func translate(source string) string {
	var out strings.Builder
	inClass := false
	for rest := source; rest != ""; {
		text, length := rest[:1], 1
		switch {
		case rest[0] == '\\' && len(rest) > 1:
			text, length = translateEscape(rest, inClass)
		case inClass && rest[0] == '[':
			text = `\[`
		case inClass:
			inClass = rest[0] != ']'
		case strings.HasPrefix(rest, "[^]"):
			text, length = `(?s:.)`, 3
		case strings.HasPrefix(rest, "[]"):
			text, length = `[^\x00-\x{10ffff}]`, 2
		case rest[0] == '[':
			inClass = true
		case rest[0] == '.':
			text = `[^\n\r\x{2028}\x{2029}]`
		}
		out.WriteString(text)
		rest = rest[length:]
	}
	return out.String()
}

// translateEscape respells the escape that rest starts with, and says how long it was.
func translateEscape(rest string, inClass bool) (string, int) {
	switch {
	case rest[1] == 's' || rest[1] == 'S':
		class := ecmaSpace
		if rest[1] == 'S' {
			class = ecmaNonSpace
		}
		if !inClass {
			class = "[" + class + "]"
		}
		return class, 2
	case strings.HasPrefix(rest, `\u{`):
		return `\x`, 2
	case rest[1] == 'u' && len(rest) >= 6 && !isSurrogate(rest[2:6]):
		return `\x{` + rest[2:6] + `}`, 6
	}
	return rest[:2], 2
}

func isSurrogate(hex string) bool {
	hex = strings.ToLower(hex)
	return hex >= "d800" && hex <= "dfff"
}
