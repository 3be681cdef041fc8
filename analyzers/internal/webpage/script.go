package webpage

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/tdewolff/parse/v2"
	"github.com/tdewolff/parse/v2/js"
)

// remoteLiteral matches the start of a literal whose whole host is written out.
var remoteLiteral = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile("^[\"'`]((?:https?|wss?)://[^/\"'`$\\\\]+)(/[^\"'`$\\\\]*|[\"'`]$)")
})

// readScript finds imports, and calls of fetch, WebSocket and EventSource, whose address is a
// literal. It stops at the first token that it cannot read.
func (p *Page) readScript(text string) {
	lexer := js.NewLexer(parse.NewInputString(text))
	var before [4]string // the latest tokens, the newest last
	var previous js.TokenType
	var found Load
	for {
		token, data := lexer.Next()
		if (token == js.DivToken || token == js.DivEqToken) && !endsOperand(previous) {
			token, data = lexer.RegExp()
		}
		switch token {
		case js.WhitespaceToken, js.LineTerminatorToken, js.CommentToken, js.CommentLineTerminatorToken:
			continue
		case js.AddToken: // The rest of the address follows, and perhaps of its host.
			if strings.Count(found.URL, "/") > 2 {
				found.Partial = true
				p.add(found)
			}
		default:
			p.add(found)
		}
		if found = (Load{}); token == js.ErrorToken {
			return
		}
		if token == js.StringToken || token == js.TemplateToken || token == js.TemplateStartToken {
			found = loadAfter(before, data)
		}
		previous, before = token, [4]string{before[1], before[2], before[3], string(data[:min(len(data), longestName)])}
	}
}

// longestName is more than the length of any token that loadAfter looks for.
const longestName = 16

// loadAfter returns what a literal makes the script load, given the tokens before it.
func loadAfter(before [4]string, literal []byte) Load {
	var load Load
	owner, dot, name, last := before[0], before[1], before[2], before[3]
	global := dot != "." || slices.Contains([]string{"window", "globalThis", "self"}, owner)
	switch called := last == "(" && global; {
	case last == "import" || last == "from":
		load = Load{Kind: Script}
	case called && name == "import":
		load = Load{Kind: Script, Conditional: true}
	case called && slices.Contains([]string{"fetch", "WebSocket", "EventSource"}, name):
		load = Load{Kind: Connection, Conditional: true}
	default:
		return load
	}
	if match := remoteLiteral().FindSubmatch(literal); match != nil {
		load.URL = string(match[1]) + strings.Trim(string(match[2]), "\"'`")
		load.Partial = len(load.URL) < len(literal)-len(`""`) || literal[len(literal)-1] == '{'
	}
	return load
}

// endsOperand reports whether a slash after the token divides, and begins no regular expression.
func endsOperand(token js.TokenType) bool {
	return js.IsIdentifier(token) || js.IsNumeric(token) || slices.Contains([]js.TokenType{
		js.CloseParenToken, js.CloseBracketToken, js.StringToken, js.TemplateToken, js.TemplateEndToken, js.RegExpToken,
		js.PrivateIdentifierToken, js.ThisToken, js.IncrToken, js.DecrToken,
	}, token)
}
