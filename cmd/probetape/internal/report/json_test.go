package report

import (
	"maps"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/probetape/probetape/internal/protocol/wire"
)

func TestSchemaHasEveryField(t *testing.T) {
	text, err := os.ReadFile("../../../../docs/report.schema.json")
	if err != nil {
		t.Fatal(err)
	}
	defs := wire.JSON(string(text)).Get("$defs")
	var compare func(path string, described wire.Value, goType reflect.Type)
	compare = func(path string, described wire.Value, goType reflect.Type) {
		if ref := described.Get("$ref").Str(); ref != "" {
			described = defs.Get(strings.TrimPrefix(ref, "#/$defs/"))
		}
		switch {
		case goType.Kind() == reflect.Pointer:
			compare(path, described, goType.Elem())
		case goType.Kind() == reflect.Slice:
			compare(path, described.Get("items"), goType.Elem())
		case goType.Kind() == reflect.Struct && goType != reflect.TypeFor[time.Time]():
			var all, always []string
			for _, field := range reflect.VisibleFields(goType) {
				if name, option, _ := strings.Cut(field.Tag.Get("json"), ","); name != "-" && !field.Anonymous {
					if all = append(all, name); option == "" {
						always = append(always, name)
					}
					compare(path+"."+name, described.Get("properties", name), field.Type)
				}
			}
			if got := slices.Sorted(maps.Keys(maps.Collect(described.Get("properties").Members()))); !slices.Equal(got,
				slices.Sorted(slices.Values(all))) {
				t.Errorf("%s: the schema has %v, and a report %v", path, got, all)
			}
			if got := described.Get("required").Strings(); !slices.Equal(got, always) {
				t.Errorf("%s: the schema requires %v, and a report always has %v", path, got, always)
			}
		default:
			want := map[reflect.Kind]string{reflect.String: "string", reflect.Struct: "string", reflect.Int: "integer",
				reflect.Bool: "boolean"}[goType.Kind()]
			if got := described.Get("type").Str(); got != want && (want != "string" || !described.Has("enum")) {
				t.Errorf("%s: the schema says %q, and a report has %s", path, got, goType)
			}
		}
	}
	compare("server", defs.Get("server"), reflect.TypeFor[Server]())
	compare("fleet", defs.Get("fleet"), reflect.TypeFor[fleetJSON]())
}
