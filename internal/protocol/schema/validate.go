package schema

import (
	"errors"
	"fmt"
	"strings"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/probetape/probetape/internal/protocol/wire"
)

// maxSubschemas bounds a schema that is compiled, which takes quadratic time.
const maxSubschemas = 5000

// Outcome is the answer to whether an instance fits a schema.
type Outcome int

// The outcomes.
const (
	Undecided Outcome = iota
	Valid
	Invalid
)

// Result is an Outcome with its cause: for Invalid, the first place in the
// instance that does not fit; for Undecided, a reason alone.
type Result struct {
	Outcome Outcome
	Problem
}

func undecided(reason string) Result { return Result{Undecided, Problem{Reason: reason}} }

// Validator holds a compiled schema. It is safe for concurrent use.
type Validator struct {
	compiled *jsonschema.Schema
	// unusable says why there is no compiled schema.
	unusable string
	size     int
	// monotone is set when a pattern that matches more can only make more valid.
	monotone bool
}

// Validate is Compile and Validator.Validate, for a schema that is used once.
func Validate(root, instance wire.Value) Result { return Compile(root).Validate(instance) }

// Compile prepares a schema in its declared dialect, with "format" as a mere
// annotation. A schema that cannot be used leaves every instance undecided.
func Compile(root wire.Value) *Validator { return compile(root, false) }

// CompileChecking is Compile for a reader that has its own idea of each format. fits gets decoded JSON.
func CompileChecking(root wire.Value, fits func(format string, value any) bool) *Validator {
	var formats []*jsonschema.Format
	for n := range Walk(root) {
		if name := n.Schema.Get("format").Str(); name != "" {
			formats = append(formats, &jsonschema.Format{Name: name, Validate: func(value any) error {
				if fits(name, value) {
					return nil
				}
				return errors.New("it is of another form")
			}})
		}
	}
	return compile(root, true, formats...)
}

func compile(root wire.Value, formats bool, own ...*jsonschema.Format) *Validator {
	v := &Validator{size: len(root.Raw()), monotone: true}
	count := 0
	for n := range Walk(root) {
		count++
		switch n.Keyword {
		case "not", "if", "oneOf", "contains", "patternProperties":
			v.monotone = false
		}
	}
	switch {
	case count == 0:
		v.unusable = "the schema is " + root.Kind().String()
	case count > maxSubschemas:
		v.unusable = fmt.Sprintf("the schema has more than the limit of %d subschemas", maxSubschemas)
	case DialectOf(root) == UnknownDialect:
		v.unusable = "the schema's dialect " + root.Get("$schema").String() + " is unknown"
	case hasExtremeNumber(root):
		v.unusable = "the schema " + extremeNumber
	default:
		c := newCompiler(formats)
		for _, format := range own {
			c.RegisterFormat(format)
		}
		err := c.AddResource(rootURL, root.Decode())
		if err == nil {
			v.compiled, err = c.Compile(rootURL)
		}
		// The error's own text is left out, because it varies from run to run.
		if invalid := new(jsonschema.SchemaValidationError); errors.As(err, &invalid) {
			v.unusable = "the schema is not valid " + DialectOf(root).String()
		} else if err != nil {
			v.unusable = "the schema has a reference or an identifier that cannot be resolved"
		}
	}
	return v
}

// Validate says whether the instance fits the schema.
func (v *Validator) Validate(instance wire.Value) Result {
	switch {
	case v.unusable != "":
		return undecided(v.unusable)
	case !instance.Exists():
		return undecided("there is no value")
	case hasExtremeNumber(instance):
		return undecided("the value " + extremeNumber)
	}
	decoded := instance.Decode()
	plan := estimateCost(v.compiled, decoded, v.size+len(instance.Raw()))
	if plan.refusal != "" {
		return undecided(plan.refusal)
	}
	found := problems(v.compiled.Validate(decoded))
	switch {
	case plan.opaque != "" && (found == nil || !v.monotone):
		return undecided("the pattern " + wire.Quote(plan.opaque) + " cannot be matched in linear time")
	case found == nil:
		return Result{Outcome: Valid}
	}
	return Result{Invalid, found[0]}
}

// newCompiler returns a compiler that loads nothing and accepts every pattern.
func newCompiler(formats bool) *jsonschema.Compiler {
	c := jsonschema.NewCompiler()
	c.DefaultDraft(jsonschema.Draft2020)
	c.UseLoader(jsonschema.SchemeURLLoader{})
	c.UseRegexpEngine(func(source string) (jsonschema.Regexp, error) { return parsePattern(source), nil })
	// The library enforces these up to draft-07 whether it is asked to or not.
	ignored := "period semver iri iri-reference"
	if formats {
		c.AssertFormat()
	} else {
		ignored += " json-pointer relative-json-pointer uuid duration ipv4 ipv6 hostname email date time date-time " +
			"uri uri-reference uri-template"
	}
	for name := range strings.FieldsSeq(ignored) {
		c.RegisterFormat(&jsonschema.Format{Name: name, Validate: func(any) error { return nil }})
	}
	return c
}

const extremeNumber = "has a number with more than 400 digits, or an exponent of more than 3"

// hasExtremeNumber finds numbers such as 1e999999, which the library would
// write out in full to compare them.
func hasExtremeNumber(v wire.Value) bool {
	if v.Is(wire.Number) {
		raw := v.Raw()
		e := strings.IndexAny(raw, "eE")
		return len(raw) > 400 || e >= 0 && len(strings.TrimLeft(raw[e+1:], "+-0")) > 3
	}
	for _, member := range v.Members() {
		if hasExtremeNumber(member) {
			return true
		}
	}
	for _, item := range v.Items() {
		if hasExtremeNumber(item) {
			return true
		}
	}
	return false
}
