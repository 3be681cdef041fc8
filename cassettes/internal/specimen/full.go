package specimen

import (
	"fmt"
	"reflect"
	"time"

	"github.com/probetape/probetape/evidence"
)

// Full returns evidence in which every field but the seal is set, also one that is added later.
// A format that gives it back unchanged stores them all.
func Full() *evidence.ProbeEvidence {
	ev, count := &evidence.ProbeEvidence{}, 0
	fill(reflect.ValueOf(ev).Elem(), &count)
	ev.Seal, ev.Outcome = "", evidence.Incomplete
	// A reader checks these references.
	second := &ev.Events[0]
	first := evidence.Event{Seq: second.Seq - 1, Kind: evidence.Send}
	second.Ref, second.Conn = first.Seq, ev.Connections[0].ID
	ev.Events = []evidence.Event{first, *second}
	return ev
}

func fill(v reflect.Value, count *int) {
	switch *count++; v.Kind() {
	case reflect.String:
		v.SetString(fmt.Sprint("text ", *count))
	case reflect.Bool:
		v.SetBool(true)
	case reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		fill(v.Elem(), count)
	case reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), 1, 1))
		fill(v.Index(0), count)
	case reflect.Map:
		key, value := reflect.New(v.Type().Key()).Elem(), reflect.New(v.Type().Elem()).Elem()
		fill(key, count)
		fill(value, count)
		v.Set(reflect.MakeMap(v.Type()))
		v.SetMapIndex(key, value)
	case reflect.Struct:
		if v.Type() == reflect.TypeFor[time.Time]() {
			v.Set(reflect.ValueOf(time.Unix(int64(*count), 0).UTC()))
			return
		}
		for i := range v.NumField() {
			fill(v.Field(i), count)
		}
	default:
		v.SetInt(int64(*count))
	}
}
