package project

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/probetape/probetape/analyzers"
)

// TestDocsNameWhatExists checks each page's links, rule ids and command lines.
func TestDocsNameWhatExists(t *testing.T) {
	var (
		link    = regexp.MustCompile(`\]\(([^):#]*)(?:#([^)]*))?\)`)
		ruleID  = regexp.MustCompile("`((?:protocol|readiness|compat|security|contract|client|fleet)/[a-z0-9-]+)`")
		command = regexp.MustCompile("(?m)(?:^ *|`|run: )probetape ([a-z]+)([^`\n#|]*)")
		words   = commandsAndFlags(t)
	)
	for _, page := range append(glob(t, "docs/*.md"), filepath.Join(root, "README.md")) {
		text := string(must(os.ReadFile(page)))
		for _, m := range link.FindAllStringSubmatch(text, -1) {
			target := page
			if m[1] != "" {
				target = filepath.Join(filepath.Dir(page), m[1])
			}
			if _, err := os.Stat(target); err != nil || m[2] != "" && !slices.Contains(anchors(target), m[2]) {
				t.Errorf("%s: the link %s leads nowhere", page, m[0])
			}
		}
		for _, m := range ruleID.FindAllStringSubmatch(text, -1) {
			if _, err := analyzers.Rules(m[1]); err != nil {
				t.Errorf("%s: %v", page, err)
			}
		}
		for _, m := range command.FindAllStringSubmatch(text, -1) {
			own, _, _ := strings.Cut(m[2], " -- ")
			for _, word := range strings.Fields(own) {
				if flag, _, _ := strings.Cut(word, "="); len(flag) > 2 && strings.HasPrefix(flag, "--") &&
					!slices.Contains(words, m[1]+" "+flag) {
					t.Errorf("%s: probetape %s has no %s", page, m[1], flag)
				}
			}
		}
	}
}

var (
	heading     = regexp.MustCompile(`(?m)^#+ (.*)$`)
	notInAnchor = regexp.MustCompile(`[^a-z0-9 _-]`)
)

func anchors(page string) (all []string) {
	for _, m := range heading.FindAllStringSubmatch(string(must(os.ReadFile(page))), -1) {
		all = append(all, strings.ReplaceAll(notInAnchor.ReplaceAllString(strings.ToLower(m[1]), ""), " ", "-"))
	}
	return all
}
