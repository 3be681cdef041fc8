package schema

import (
	"errors"
	"regexp"
	"regexp/syntax"
)

// CompilePattern prepares an ECMA-262 pattern that stands by itself. It refuses
// one that cannot be matched in linear time.
func CompilePattern(source string) (*regexp.Regexp, error) {
	if p := parsePattern(source); p.tree != nil {
		return p.compiled()
	}
	_, err := syntax.Parse(translate(source), syntax.Perl)
	if bad, ok := errors.AsType[*syntax.Error](err); ok {
		return nil, errors.New(bad.Code.String() + " (look-around and back-references are not supported)")
	}
	return nil, errors.New("it is too large")
}
