// Package lists converts slices.
package lists

// Map converts each element. For none it returns nil, as a file with no such key does.
func Map[A, B any](all []A, convert func(A) B) []B {
	if len(all) == 0 {
		return nil
	}
	converted := make([]B, len(all))
	for i, a := range all {
		converted[i] = convert(a)
	}
	return converted
}
