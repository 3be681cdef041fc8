package gitfile

import (
	"fmt"
	"strings"
	"testing"
)

func TestCheck(t *testing.T) {
	long := strings.Repeat("x", 4096)
	for text, want := range map[string]string{
		"":                                "<nil>",
		"a: |\n  <<<<<<< HEAD\n=======\n": "<nil>",
		long + "<<<<<<< HEAD\n":           "<nil>",
		"a\n/annex/objects/x\n":           "<nil>",
		"\ufeff<<<<<<< HEAD\r\n":          "line 1 is a marker of a merge conflict",
		long + long + "\n>>>>>>> topic":   "line 2 is a marker of a merge conflict",
		"a\nb\n|||||||\r\n":               "line 3 is a marker of a merge conflict",
		"version https://git-lfs.github.com/spec/v1\noid sha256:00\n": "git lfs pull",
		"/annex/objects/SHA256E-s1--00.yaml\n":                        "git annex get",
		"\x00GITCRYPT\x00\x91\x02":                                    "git-crypt unlock",
	} {
		if got := fmt.Sprint(Check(strings.NewReader(text))); !strings.Contains(got, want) {
			t.Errorf("%.50q: got %s, want %s", text, got, want)
		}
	}
}
