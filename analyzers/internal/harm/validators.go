package harm

import (
	"slices"
	"strings"
	"sync"

	"github.com/probetape/probetape/internal/protocol/schema"
	"github.com/probetape/probetape/internal/protocol/wire"
)

// Validators reads one outputSchema in each of the ways that clients do. What cannot be decided fits.
type Validators struct {
	own, draft7, nullable, formats func() *schema.Validator
	// broken collects the formats that the latest validation found broken.
	broken []string
}

// NewValidators compiles each reading when it is first needed.
func NewValidators(root wire.Value) *Validators {
	v := &Validators{}
	v.own = sync.OnceValue(func() *schema.Validator { return schema.Compile(root) })
	v.draft7 = sync.OnceValue(func() *schema.Validator {
		members := wire.Map{}
		for key, value := range root.Members() {
			members[key] = value
		}
		members["$schema"] = schema.Draft7.URL()
		return schema.Compile(wire.JSON(wire.Encode(members)))
	})
	v.nullable = sync.OnceValue(func() *schema.Validator {
		if !strings.Contains(root.Raw(), `"nullable"`) {
			return v.own()
		}
		return schema.Compile(wire.JSON(wire.Encode(allowingNull(root.Decode()))))
	})
	v.formats = sync.OnceValue(func() *schema.Validator {
		return schema.CompileChecking(root, func(format string, value any) bool {
			fits := fitsFormat(format, value)
			if !fits {
				v.broken = append(v.broken, format)
			}
			return fits
		})
	})
	return v
}

// allowingNull adds null to the type of each schema that has OpenAPI's "nullable": true.
func allowingNull(decoded any) any {
	switch node := decoded.(type) {
	case []any:
		for _, item := range node {
			allowingNull(item)
		}
	case wire.Map:
		for _, member := range node {
			allowingNull(member)
		}
		if kind, isName := node["type"].(string); isName && kind != "null" && node["nullable"] == true {
			node["type"] = []string{kind, "null"}
		}
	}
	return decoded
}

// FitsWithNullable is Fits for a client that knows OpenAPI's nullable, as Ajv does.
func (v *Validators) FitsWithNullable(value wire.Value) bool {
	return v.nullable().Validate(value).Outcome == schema.Valid
}

// Fits reports whether a value fits the schema in its own dialect, with no regard for formats.
func (v *Validators) Fits(value wire.Value) bool {
	return v.own().Validate(value).Outcome != schema.Invalid
}

// FitsDraft7 is Fits for a client that reads every schema as draft-07.
func (v *Validators) FitsDraft7(value wire.Value) bool {
	if outcome := v.draft7().Validate(value).Outcome; outcome != schema.Undecided {
		return outcome == schema.Valid
	}
	return v.Fits(value)
}

// BrokenFormat returns a format that keeps an otherwise fitting value from fitting, and the result that says where.
func (v *Validators) BrokenFormat(value wire.Value) (format string, result schema.Result) {
	v.broken = nil
	if result = v.formats().Validate(value); result.Outcome == schema.Invalid && v.broken != nil && v.Fits(value) {
		format = slices.Min(v.broken)
	}
	return format, result
}
