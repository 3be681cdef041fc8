package rule

// Fold keeps the first of the findings that share a Fold and weigh the same.
// repeats has, for each kept finding, the subjects of the others.
func Fold(findings []Finding) (kept []Finding, repeats [][]string) {
	places := map[[4]string]int{}
	for _, f := range findings {
		key := [4]string{f.Fold, string(f.Severity), string(f.Requirement), string(f.Owner)}
		if place, seen := places[key]; seen && f.Fold != "" {
			repeats[place] = append(repeats[place], f.Subject)
			continue
		}
		places[key] = len(kept)
		kept, repeats = append(kept, f), append(repeats, nil)
	}
	return kept, repeats
}

// Worst returns the first finding of the highest severity. There has to be one.
func Worst(findings []Finding) Finding {
	worst := findings[0]
	for _, f := range findings {
		if f.Severity.Above(worst.Severity) {
			worst = f
		}
	}
	return worst
}
