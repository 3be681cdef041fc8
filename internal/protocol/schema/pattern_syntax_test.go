package schema

import (
	"strings"
	"testing"
)

// The verdicts are those of new RegExp(pattern, "u") in V8.
func TestPatternFaults(t *testing.T) {
	tenGroups := strings.Repeat("(a)", 10)
	for pattern, fault := range map[string]string{
		`\p{L}\P{Lu}\p{Letter}\p{LC}\p{punct}\p{gc=Nd}\p{General_Category=Mark}`: "",
		`[\p{Emoji}\p{ASCII}\p{space}]`:                                          "",
		`\p{Script=Han}\p{sc=Hani}\p{scx=Latn}\p{Script_Extensions=Greek}`:       "",
		`\p{Han}`:                  `JavaScript has no property \p{Han}: write \p{Script=Han}`,
		`[\P{IsAlpha}]`:            `JavaScript has no property \p{IsAlpha}`,
		`\p{alpha}`:                `JavaScript has no property \p{alpha}`,
		`\p{gc=Han}`:               `JavaScript has no property \p{gc=Han}`,
		`\p{Script=han}`:           `JavaScript has no property \p{Script=han}`,
		`\p{Block=Arabic}`:         `JavaScript has no property \p{Block=Arabic}`,
		`\p{L`:                     "a } is missing",
		`\pL`:                      `\p is no valid escape there`,
		tenGroups + `\10`:          "",
		tenGroups + `\11\1`:        `\11 refers to no group`,
		`\1(a)`:                    "",
		`(?:a)(?=b)\1`:             `\1 refers to no group`,
		`(?<x>a)\1\k<x>+`:          "",
		`(?<x>a)\k<y>`:             `\k<y> refers to no group`,
		`\k`:                       `\k is no valid escape there`,
		`[\1]`:                     `\1 is no valid escape there`,
		`\0[\0]`:                   "",
		`\01`:                      "an octal escape is not allowed",
		`\u{10FFFF}\cA\cZ\ca\cz`:   "",
		`\u{110000}`:               `\u{...} holds no code point`,
		`\u{x}`:                    `\u{...} holds no code point`,
		`\c1`:                      `\c lacks its letter`,
		`\c[`:                      `\c lacks its letter`,
		`(?P<x>a)`:                 "JavaScript has no group that begins (?P",
		`^[a-z\-]{1,2}?\.(?:a|b)$`: "",
	} {
		if got := SyntaxOf(pattern).Fault; got != fault {
			t.Errorf("%s: the fault is %q, want %q", pattern, got, fault)
		}
	}
}

func TestPatternsThatPythonLacks(t *testing.T) {
	for pattern, want := range map[string]string{
		`^(?=a)(?<!b)(a)\1\u00e9$`: "",
		`[\p{L}](?<x>a)`:           `\p{...}`,
		`(?<x>a)`:                  "a group that begins (?<",
		`\u{e9}`:                   `\u{...}`,
		`\cA`:                      `\c`,
	} {
		if got := SyntaxOf(pattern).NotPython; got != want {
			t.Errorf("%s: Python lacks %q, want %q", pattern, got, want)
		}
	}
}
