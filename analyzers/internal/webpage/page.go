// Package webpage finds what an HTML page loads, without running it. It reads
// tokens and builds no tree, so its work grows only with the page's length.
package webpage

import (
	"cmp"
	stdhtml "html"
	"slices"
	"strings"

	"github.com/tdewolff/parse/v2"
	"github.com/tdewolff/parse/v2/html"

	"github.com/probetape/probetape/internal/protocol/wire"
)

// MaxLoads is how many distinct loads of one page are kept.
const MaxLoads = 2000

// Kind is what a page loads something as.
type Kind string

// The kinds, as they read in a sentence.
const (
	Script     Kind = "a script"
	Stylesheet Kind = "a stylesheet"
	Image      Kind = "an image"
	Media      Kind = "audio or video"
	// Asset is an image or a font that CSS names, which a browser loads once a rule is used.
	Asset      Kind = "an image or font"
	Frame      Kind = "a frame"
	Plugin     Kind = "an embedded object"
	Base       Kind = "its base URL"
	Connection Kind = "data"
)

// Load is one address that a page names.
type Load struct {
	Kind Kind
	// URL is as the page has it, and may be relative.
	URL string
	// Conditional is set when only running the page would show whether it is loaded.
	Conditional bool
	// Partial is set when a script may add to the URL's path.
	Partial bool
}

// Page is what was found in a document.
type Page struct {
	HasDoctype, HasElements bool
	// Base is the href of the first base element, or "".
	Base  string
	Loads []Load
	// Overfull is set when loads were left out for MaxLoads.
	Overfull bool

	seen map[Load]bool
}

// element is a start tag.
type element struct {
	name       string
	attributes map[string]string
}

// Read reads a document.
func Read(document string) *Page {
	p := &Page{seen: map[Load]bool{}}
	lexer := html.NewLexer(parse.NewInputString(document))
	var open element
	inert := 0 // how many noscript and template elements are open
	isInert := func(name string) bool { return name == "noscript" || name == "template" }
	for {
		token, _ := lexer.Next()
		switch token {
		case html.ErrorToken:
			return p
		case html.DoctypeToken:
			p.HasDoctype = p.HasDoctype || !p.HasElements
		case html.SVGToken, html.MathToken:
			p.HasElements = true
		case html.StartTagToken:
			p.HasElements, open = true, element{strings.ToLower(string(lexer.Text())), map[string]string{}}
			if isInert(open.name) {
				inert++
			}
		case html.AttributeToken:
			key := strings.ToLower(string(lexer.AttrKey()))
			if _, repeated := open.attributes[key]; !repeated {
				open.attributes[key] = strings.TrimSpace(stdhtml.UnescapeString(unquote(string(lexer.AttrVal()))))
			}
		case html.StartTagCloseToken, html.StartTagVoidToken:
			if inert == 0 {
				p.readElement(open)
			}
		case html.TextToken:
			if inert == 0 {
				p.readText(open, string(lexer.Text()))
			}
		case html.EndTagToken:
			if open = (element{}); inert > 0 && isInert(strings.ToLower(string(lexer.Text()))) {
				inert--
			}
		default:
		}
	}
}

func (p *Page) add(load Load) {
	switch {
	case load.URL == "" || p.seen[load]:
	case len(p.Loads) == MaxLoads:
		p.Overfull = true
	default:
		p.seen[load], p.Loads = true, append(p.Loads, load)
	}
}

// sources has, for each element, the attribute that it loads and as what.
var sources = map[string]struct {
	attribute string
	kind      Kind
}{
	"img": {"src", Image}, "audio": {"src", Media}, "video": {"src", Media}, "source": {"src", Media},
	"track": {"src", Media}, "iframe": {"src", Frame}, "embed": {"src", Plugin}, "object": {"data", Plugin},
}

func (p *Page) readElement(e element) {
	at := e.attributes
	if source, loads := sources[e.name]; loads {
		p.add(Load{Kind: source.kind, URL: at[source.attribute]})
	}
	switch rel := strings.Fields(strings.ToLower(at["rel"])); {
	case e.name == "script" && isJavaScript(e):
		p.add(Load{Kind: Script, URL: at["src"]})
	case e.name == "link" && slices.Contains(rel, "stylesheet"):
		p.add(Load{Kind: Stylesheet, URL: at["href"]})
	case e.name == "video":
		p.add(Load{Kind: Image, URL: at["poster"]})
	case e.name == "img" || e.name == "source":
		for candidate := range strings.FieldsSeq(at["srcset"]) {
			// The other fields are sizes, and relative URLs that cannot be told from them.
			if strings.HasPrefix(candidate, "http") {
				p.add(Load{Kind: Image, URL: strings.TrimSuffix(candidate, ","), Conditional: true})
			}
		}
	case e.name == "base" && p.Base == "":
		p.Base = at["href"]
		p.add(Load{Kind: Base, URL: p.Base})
	}
	p.readCSS(at["style"])
}

func (p *Page) readText(in element, text string) {
	switch _, external := in.attributes["src"]; {
	case in.name == "style":
		p.readCSS(text)
	case in.name != "script" || external:
	case in.attributes["type"] == "importmap":
		for _, url := range wire.JSON(text).Get("imports").Members() {
			p.add(Load{Kind: Script, URL: url.Str(), Conditional: true, Partial: strings.HasSuffix(url.Str(), "/")})
		}
	case isJavaScript(in):
		p.readScript(text)
	}
}

func isJavaScript(script element) bool {
	kind := cmp.Or(strings.ToLower(script.attributes["type"]), "module")
	_, forOldBrowsers := script.attributes["nomodule"]
	return !forOldBrowsers && (kind == "module" || strings.HasSuffix(kind, "/javascript"))
}

// unquote takes off a pair of quotes, if there is one.
func unquote(text string) string {
	if n := len(text); n >= 2 && text[0] == text[n-1] && strings.ContainsAny(text[:1], `"'`) {
		return text[1 : n-1]
	}
	return text
}
