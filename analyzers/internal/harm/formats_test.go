package harm

import (
	"encoding/json"
	"testing"
)

func TestFitsFormat(t *testing.T) {
	for _, c := range []struct {
		format string
		value  any
		want   bool
	}{
		{"int32", json.Number("2147483647"), true},
		{"int32", json.Number("2147483648"), false},
		{"int32", json.Number("-2147483648"), true},
		{"int32", json.Number("-2147483649"), false},
		{"int32", json.Number("1.5"), false},
		{"int32", "text", true},
		{"date", json.Number("1.5"), true},
		{"ipv4", "192.0.2.1", true},
		{"ipv4", "2001:db8::1", false},
		{"ipv6", "2001:db8::1", true},
		{"ipv6", "192.0.2.1", false},
		{"ipv6", "text", false},
		{"date", "2028-02-29", true},
		{"date", "2027-02-29", false},
		{"date", "today", false},
		{"date-time", "2028-02-29 10:00:00Z", true},
		{"date-time", "2027-02-29T10:00:00Z", false},
		{"date-time", "2028-02-29T10:00:00", false},
		{"email", "a@mail.example", true},
		{"email", "a@mail", false},
		{"unknown", "text", true},
	} {
		if got := fitsFormat(c.format, c.value); got != c.want {
			t.Errorf("%#v fits %s: %t, want %t", c.value, c.format, got, c.want)
		}
	}
}
