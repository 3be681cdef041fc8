// Package spelling finds the name that a mistyped word stands for.
package spelling

import "strings"

// Nearest returns the choice that a mistyped word most likely stands for, or "".
func Nearest(word string, choices []string) string {
	word = Fold(word)
	best, least := "", 2+len(word)/4
	for _, choice := range choices {
		if folded := Fold(choice); len(word) < 2*len(folded) && len(folded) < len(word)+least {
			if d := Distance(word, folded); d < least {
				best, least = choice, d
			}
		}
	}
	return best
}

// Fold removes what differs between camelCase, snake_case and kebab-case.
func Fold(word string) string {
	return strings.ToLower(strings.ReplaceAll(strings.ReplaceAll(word, "_", ""), "-", ""))
}

// Distance counts the insertions, removals, changes and swaps between two words.
func Distance(a, b string) int {
	d := make([][]int, len(a)+1)
	for i := range d {
		d[i] = make([]int, len(b)+1)
		for j := range d[i] {
			if i == 0 || j == 0 {
				d[i][j] = i + j
				continue
			}
			d[i][j] = 1 + min(d[i-1][j], d[i][j-1], d[i-1][j-1])
			if a[i-1] == b[j-1] {
				d[i][j] = d[i-1][j-1]
			} else if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
				d[i][j] = min(d[i][j], d[i-2][j-2]+1)
			}
		}
	}
	return d[len(a)][len(b)]
}
