package contract

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/schema"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/sample"
)

// payloadsOf returns the places where a tool's data can be, the likeliest first
// and the whole result last.
func payloadsOf(result wire.Value) []wire.Value {
	var all []wire.Value
	add := func(values ...wire.Value) {
		for _, v := range values {
			if v.Exists() {
				all = append(all, v)
			}
		}
	}
	add(result.Get("structuredContent"))
	for _, block := range result.Get("content").Items() {
		resource := block.Get("resource")
		add(wire.JSON(block.Get("text").Str()), block.Get("json"), block.Get("data"),
			sample.Embedded(resource.Get("text")), resource)
	}
	add(result)
	return all
}

// children returns the objects and arrays directly inside the values.
func children(values []wire.Value) []wire.Value {
	var all []wire.Value
	add := func(v wire.Value) {
		if v.Is(wire.Object) || v.Is(wire.Array) {
			all = append(all, v)
		}
	}
	for _, v := range values {
		for _, member := range v.Members() {
			add(member)
		}
		for _, item := range v.Items() {
			add(item)
		}
	}
	return all
}

func requiredFields(payloads []wire.Value, names []string) []Assertion {
	found := map[string]bool{}
	for _, name := range names {
		found[name] = false
	}
	for level := payloads; len(level) > 0; level = children(level) {
		for _, v := range level {
			for key := range v.Members() {
				if _, wanted := found[key]; wanted {
					found[key] = true
				}
			}
		}
	}
	var all []Assertion
	for _, name := range names {
		x := Assertion{"requiredFields", name, holdsIf(found[name]), "the field is there",
			"a field " + wire.Quote(name)}
		if !found[name] {
			x.Observed = "no such field in the result"
		}
		all = append(all, x)
	}
	return all
}

func maxRows(payloads []wire.Value, most int) Assertion {
	x := Assertion{"maxRows", "", rule.Failed, "no rowCount or rowsReturned, and no list named rows, " +
		"data, items or records", fmt.Sprintf("at most %d rows", most)}
	rows := -1.0
	for _, payload := range payloads {
		if n, key := countRows(payload); n > rows {
			rows = n
			x.Status, x.Observed = holdsIf(n <= float64(most)), fmt.Sprintf("%.0f rows by %s", n, key)
		}
	}
	return x
}

// countRows returns the largest count at the outermost level that has one, or -1.
// Deeper lists belong to a row; and a server may return more than it admits to.
func countRows(payload wire.Value) (rows float64, by string) {
	rows = -1
	for level := []wire.Value{payload}; len(level) > 0 && rows < 0; level = children(level) {
		for _, v := range level {
			for key, member := range v.Members() {
				n := -1.0
				switch key {
				case "rowCount", "rowsReturned":
					if f, ok := member.Float(); ok {
						n = f
					}
				case "rows", "data", "items", "records":
					if member.Is(wire.Array) {
						n = float64(member.Len())
					}
				}
				if n > rows {
					rows, by = n, key
				}
			}
		}
	}
	return rows, by
}

// fitsSchema holds when any payload fits. Otherwise it tells of the likeliest.
func fitsSchema(payloads []wire.Value, root wire.Value) Assertion {
	x := Assertion{"jsonSchema", "", rule.Failed, "no result", "data that fits the schema"}
	validator := schema.Compile(root)
	for i, payload := range payloads {
		switch fit := validator.Validate(payload); {
		case fit.Outcome == schema.Valid:
			x.Status, x.Observed = rule.Passed, "the data fits"
			return x
		case fit.Outcome == schema.Undecided:
			x.Status, x.Observed = rule.Inconclusive, fit.Reason
		case onStandIn(payload, fit.Problem):
			x.Status, x.Observed = rule.Inconclusive, "the value that does not fit the schema was redacted"
		case i == 0:
			x.Observed = fit.String()
		}
	}
	return x
}

// onStandIn reports whether a problem is with a text that redaction changed.
func onStandIn(payload wire.Value, problem schema.Problem) bool {
	v := payload
	unescape := strings.NewReplacer("~1", "/", "~0", "~")
	for _, token := range strings.Split(problem.Pointer, "/")[1:] {
		if i, err := strconv.Atoi(token); err == nil && v.Is(wire.Array) {
			v = v.Index(i)
		} else {
			v = v.Get(unescape.Replace(token))
		}
	}
	return strings.Contains(v.Str(), evidence.Redacted)
}
