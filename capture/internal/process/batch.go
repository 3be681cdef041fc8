package process

import (
	"fmt"
	"strings"
)

// batchLine builds the command line that runs a Windows batch file such as
// npx.cmd. cmd.exe reads it, by other rules than programs do: inside quotes
// its operators are plain text, but nothing protects a quote, a percent sign
// or a line break, so those are refused.
func batchLine(script string, args []string) (string, error) {
	var words []string
	for i, word := range append([]string{script}, args...) {
		if strings.ContainsAny(word, "\"%\r\n") {
			return "", fmt.Errorf("argument %d has a quote, %% or line break, which cmd.exe cannot pass to %s: start "+
				"the program that it wraps", i, script)
		}
		slashes := len(word) - len(strings.TrimRight(word, `\`))
		words = append(words, `"`+word+strings.Repeat(`\`, slashes)+`"`)
	}
	return `cmd.exe /d /v:off /s /c "` + strings.Join(words, " ") + `"`, nil
}
