package webpage

import (
	"strings"

	"github.com/tdewolff/parse/v2"
	"github.com/tdewolff/parse/v2/css"
)

// readCSS finds @import and url().
func (p *Page) readCSS(text string) {
	if text == "" {
		return
	}
	lexer := css.NewLexer(parse.NewInputString(text))
	atRule := "" // the one that the next token belongs to
	for {
		token, data := lexer.Next()
		switch url := string(data); {
		case token == css.ErrorToken:
			return
		case token == css.AtKeywordToken:
			atRule = strings.ToLower(url)
		case token == css.SemicolonToken || token == css.LeftBraceToken:
			atRule = ""
		case token == css.URLToken && atRule != "@namespace", token == css.StringToken && atRule == "@import":
			if token == css.URLToken {
				_, url, _ = strings.Cut(strings.TrimSuffix(url, ")"), "(")
			}
			load := Load{Kind: Asset, URL: unquote(strings.TrimSpace(url)), Conditional: true}
			if atRule == "@import" {
				load.Kind, load.Conditional = Stylesheet, false
			}
			p.add(load)
		}
	}
}
