package shape_test

import (
	"testing"

	"github.com/probetape/probetape/analyzers/internal/shape"
	"github.com/probetape/probetape/internal/protocol/wire"
)

func TestInsideTaskChecksThePartOfItsStatus(t *testing.T) {
	for task, want := range map[string]int{
		`{"status":"completed","result":{"content":[]}}`:      0,
		`{"status":"completed","result":{"content":1}}`:       1,
		`{"status":"completed","result":1}`:                   0,
		`{"status":"working","result":{"content":1}}`:         0,
		`{"status":"input_required","inputRequests":{"q":1}}`: 1,
		`{"status":"input_required","inputRequests":1}`:       0,
		`{"status":"working","inputRequests":{"q":1}}`:        0,
	} {
		if got := shape.InsideTask(wire.JSON(task)).Problems; len(got) != want {
			t.Errorf("%s has the problems %+v, want %d", task, got, want)
		}
	}
}
