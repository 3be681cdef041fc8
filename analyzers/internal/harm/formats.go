package harm

import (
	"encoding/json"
	"math"
	"net/netip"
	"regexp"
	"sync"
	"time"
)

const (
	datePattern  = `\d{4}-\d\d-\d\d`
	timePattern  = `([01]\d|2[0-3]):[0-5]\d:([0-5]\d|60)(\.\d+)?(z|[+-]([01]\d|2[0-3])(:?[0-5]\d)?)`
	labelPattern = `[a-z\d]([a-z\d-]*[a-z\d])?`
	wordPattern  = "[\\w!#$%&'*+/=?^`{|}~-]+"
	uriPattern   = `([\w.~:/?#\[\]@!$&'()*+,;=-]|%[\da-f]{2})`
)

// formatPatterns accept what ajv-formats accepts, which is the validator of every client
// that checks formats. It is more lenient than the RFCs in places, such as a space in a date-time.
var formatPatterns = sync.OnceValue(func() map[string]*regexp.Regexp {
	patterns := map[string]*regexp.Regexp{}
	for format, pattern := range map[string]string{
		"date":          datePattern,
		"time":          timePattern,
		"date-time":     datePattern + `[t\s]` + timePattern,
		"duration":      `(?-i)P(\d+W|(\d+[YMD])+|(\d+[YMD])*T(\d+[HMS])+)`,
		"email":         wordPattern + `(\.` + wordPattern + `)*@(` + labelPattern + `\.)+` + labelPattern,
		"hostname":      labelPattern + `(\.` + labelPattern + `)*\.?`,
		"uri":           `[a-z][a-z\d+.-]*:` + uriPattern + `+`,
		"uri-reference": `("|` + uriPattern + `)*`,
		"url":           `(https?|ftp)://[^\s/]+\.\S+`,
		"json-pointer":  `(/([^~]|~[01])*)?`,
		"byte":          `([a-z\d+/]{4})*([a-z\d+/]{2}==|[a-z\d+/]{3}=)?`,
		"uuid":          `(urn:uuid:)?[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}`,
	} {
		patterns[format] = regexp.MustCompile(`(?i)^(` + pattern + `)$`)
	}
	return patterns
})

// fitsFormat reports whether clients accept a decoded JSON value for a format.
func fitsFormat(format string, value any) bool {
	if number, isNumber := value.(json.Number); isNumber && format == "int32" {
		n, _ := number.Float64()
		return n == math.Trunc(n) && n >= math.MinInt32 && n <= math.MaxInt32
	}
	text, isText := value.(string)
	switch pattern := formatPatterns()[format]; {
	case !isText:
		return true
	case format == "ipv4" || format == "ipv6":
		address, err := netip.ParseAddr(text)
		return err == nil && address.Is4() == (format == "ipv4")
	case pattern != nil && !pattern.MatchString(text):
		return false
	case format == "date" || format == "date-time":
		_, err := time.Parse(time.DateOnly, text[:len(time.DateOnly)])
		return err == nil
	}
	return true
}
