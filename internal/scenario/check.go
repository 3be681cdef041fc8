package scenario

import (
	"fmt"
	"math/big"
	"slices"
	"unicode/utf8"

	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/schema"
	"github.com/probetape/probetape/internal/protocol/wire"
)

// Predicates lists them, with the words that lead to the operand in a sentence.
var Predicates = map[evidence.Predicate]string{
	evidence.Equals: "is", evidence.NotEquals: "is not", evidence.Matches: "matches", evidence.Exists: "exists",
	evidence.HasType: "has the type", evidence.HasLength: "has the length",
	evidence.GreaterThan: "is greater than", evidence.LessThan: "is less than",
	evidence.AtLeast: "is at least", evidence.AtMost: "is at most",
}

// orders holds the results of a comparison that each predicate accepts.
var orders = map[evidence.Predicate][]int{
	evidence.GreaterThan: {1}, evidence.LessThan: {-1}, evidence.AtLeast: {0, 1}, evidence.AtMost: {-1, 0},
}

func check(a Answer, c evidence.Check, values Values) Assertion {
	operand := values.JSON(c.Value)
	x := Assertion{Name: string(c.Predicate), Value: c.Path, Verdict: Undecided,
		Expected: fmt.Sprint(c.Path, " ", Predicates[c.Predicate], " ", operand)}
	if name := values.Lacks(References(c.Path + "\x00" + c.Value)); name != "" {
		x.Observed = fmt.Sprintf("{{%s}} was not saved", name)
		return x
	}
	found, err := values.Select(c.Path, a.Data())
	if err != nil {
		x.Observed = err.Error()
		return x
	}
	x.Observed = found.describe()
	some := len(found.nodes) > 0
	all := func(holds func(wire.Value) bool) Verdict {
		return holdsIf(some && !slices.ContainsFunc(found.nodes, func(v wire.Value) bool { return !holds(v) }))
	}
	switch c.Predicate {
	case evidence.Exists:
		// An answer that is not JSON lacks every member, and shows nothing by that.
		isJSON := found.data.Is(wire.Object) || found.data.Is(wire.Array)
		if x.Verdict, x.Expected = holdsIf(some), c.Path+" exists"; !operand.True() {
			x.Verdict, x.Expected = holdsIf(!some && isJSON), "JSON without "+c.Path
		}
		return x
	case evidence.HasType:
		x.Verdict = all(func(v wire.Value) bool { return schema.Admits([]string{operand.Str()}, schema.TypeOf(v)) })
		return x
	case evidence.Equals:
		x.Verdict = holdsIf(found.value().Equal(operand))
	case evidence.NotEquals:
		x.Verdict = holdsIf(some && !found.value().Equal(operand))
	case evidence.Matches:
		pattern, err := values.Pattern(wire.JSON(c.Value).Str())
		if err != nil {
			x.Observed = err.Error()
			return x
		}
		x.Verdict = all(func(v wire.Value) bool { return v.Is(wire.String) && pattern.MatchString(v.Str()) })
	case evidence.HasLength:
		length, has := lengthOf(found.value())
		wanted, isNumber := operand.Int()
		if x.Verdict = holdsIf(has && isNumber && int64(length) == wanted); has {
			x.Observed += fmt.Sprint(", of length ", length)
		}
		if !found.value().Is(wire.String) {
			return x
		}
	case evidence.GreaterThan, evidence.LessThan, evidence.AtLeast, evidence.AtMost:
		x.Verdict = all(func(v wire.Value) bool {
			order, ordered := compareNumbers(v, operand)
			return ordered && slices.Contains(orders[c.Predicate], order)
		})
	default:
		x.Observed = "there is no predicate " + wire.Quote(string(c.Predicate))
		return x
	}
	return a.despiteRedaction(x, Key(x.Name, c.Path, c.Value), found.value().Raw(), operand.Raw(), values.Text(c.Path))
}

func lengthOf(v wire.Value) (length int, has bool) {
	if v.Is(wire.String) {
		return utf8.RuneCountInString(v.Str()), true
	}
	return v.Len(), v.Is(wire.Array) || v.Is(wire.Object)
}

// compareNumbers keeps the digits of 64-bit integers, which a float64 would round.
func compareNumbers(a, b wire.Value) (order int, ordered bool) {
	exact := func(v wire.Value) *big.Float {
		if n, whole := v.Int(); whole {
			return new(big.Float).SetInt64(n)
		}
		if f, ok := v.Float(); ok {
			return big.NewFloat(f)
		}
		return nil
	}
	x, y := exact(a), exact(b)
	if x == nil || y == nil {
		return 0, false
	}
	return x.Cmp(y), true
}
