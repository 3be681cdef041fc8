package clients

import (
	"fmt"
	"strings"
)

// Formats are the values of "format" that the lab breaks in a result.
var Formats = strings.Fields(
	"date-time date time duration email hostname ipv4 ipv6 uri uri-reference url uuid json-pointer byte int32")

// FormatFault is a value in structuredContent that is not of one of the Formats.
func FormatFault(format string) Fault { return Fault{"compat/output-format", format} }

// ResultSizes are the lengths of text, in rising order, that the lab has a tool return.
var ResultSizes = []int{10_000, 22_000, 42_000, 52_000, 105_000, 1_100_000}

// SizeFault is a result with a length of text. It is named after the largest of the ResultSizes
// that the length reaches, or comes within a twentieth of: those lie just past the clients' limits.
func SizeFault(length int) Fault {
	measured := 0
	for _, size := range ResultSizes {
		if length >= size-size/20 {
			measured = size
		}
	}
	return Fault{"compat/result-size", fmt.Sprint(measured, "-characters")}
}
