package cli

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/internal/clients"
)

type completionCmd struct {
	Shell string `arg:"" enum:"bash,zsh,fish,powershell" help:"One of ${enum}."`
	Line  string `hidden:"" help:"Print the completions of this command line. The completion scripts use it."`
}

// completionScripts ask the program itself, and fall back on file names.
var completionScripts = map[string]string{
	"bash": `_probetape() {
  COMPREPLY=($(probetape completion bash --line="${COMP_LINE:0:COMP_POINT}" 2>/dev/null))
}
complete -o default -F _probetape probetape
`,
	"zsh": `_probetape() {
  local -a found=(${(f)"$(probetape completion zsh --line="${(j: :)words[1,CURRENT]}" 2>/dev/null)"})
  if (( $#found )); then compadd -- $found; else _files; fi
}
compdef _probetape probetape
`,
	"fish": `complete -c probetape -a '(probetape completion fish --line=(commandline -cp) 2>/dev/null)'
`,
	"powershell": `Register-ArgumentCompleter -Native -CommandName probetape -ScriptBlock {
  param([string] $word, $command, [int] $cursor)
  $length = $cursor - $command.Extent.StartOffset
  probetape completion powershell "--line=$("$command".PadRight($length).Substring(0, $length))"
}
`,
}

func (c *completionCmd) Run(a *app, parsed *kong.Context) error {
	if c.Line == "" {
		_, err := io.WriteString(a.stdout, completionScripts[c.Shell])
		return err
	}
	words := strings.Fields(c.Line)
	if strings.HasSuffix(c.Line, " ") {
		words = append(words, "")
	}
	if len(words) < 2 {
		return nil
	}
	begun := words[len(words)-1]
	for _, word := range candidates(parsed.Model.Node, words[1:len(words)-1], begun) {
		if word != "" && strings.HasPrefix(word, begun) {
			fmt.Fprintln(a.stdout, word)
		}
	}
	return nil
}

// candidates lists what may follow some finished words.
func candidates(root *kong.Node, done []string, begun string) (words []string) {
	if len(done) == 0 {
		for _, command := range root.Children {
			words = append(words, command.Name)
		}
		return words
	}
	at := slices.IndexFunc(root.Children, func(command *kong.Node) bool { return command.Name == done[0] })
	if at < 0 || slices.Contains(done, "--") {
		return nil
	}
	command := root.Children[at]
	for _, flag := range command.Flags {
		if "--"+flag.Name == done[len(done)-1] && !flag.IsBool() {
			return valuesOf(flag.Value, flag.PlaceHolder)
		}
		if !flag.Hidden {
			words = append(words, "--"+flag.Name)
		}
	}
	if strings.HasPrefix(begun, "-") {
		return words
	}
	if len(command.Positional) == 0 {
		return nil
	}
	return valuesOf(command.Positional[0], map[string]string{"rules": "RULE", "clients": "CLIENT"}[command.Name])
}

func valuesOf(value *kong.Value, placeholder string) (words []string) {
	switch placeholder {
	case "RULE":
		rules, _ := analyzers.Rules() // Only a name can be wrong.
		for _, r := range rules {
			words = append(words, r.ID)
		}
		return words
	case "CLIENT":
		return clients.IDs()
	}
	return value.EnumSlice()
}
