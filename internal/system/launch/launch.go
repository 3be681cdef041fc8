// Package launch reads what a command line says about the server that it
// starts. It runs nothing and opens no file, so a wrapper script hides from it
// whatever the script does.
package launch

import (
	"path"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

// Limits of reading. What lies past them is taken for plain words.
const (
	maxNesting = 4
	maxScript  = 16 << 10
)

// Command is one program that a command line runs.
type Command struct {
	// Program is the base name in lower case, without a Windows extension.
	Program string
	Args    []string
	// Into is the program that runs or reads this one's output, through a pipe
	// or a substitution.
	Into string
}

// Line holds every program that a command line runs, outermost first. It sees
// through shells and wrappers such as env and sudo.
type Line []Command

var (
	shells   = []string{"sh", "bash", "zsh", "dash", "ksh", "ash", "fish", "cmd", "powershell", "pwsh"}
	wrappers = []string{"env", "sudo", "doas", "exec", "nohup", "nice", "time", "timeout", "command", "stdbuf",
		"cross-env"}
)

// Read takes a command line apart.
func Read(words []string) Line { return read(words, "", 0) }

func read(words []string, into string, depth int) Line {
	if len(words) == 0 {
		return nil
	}
	c := Command{Program: program(words[0]), Args: words[1:], Into: into}
	switch {
	case depth == maxNesting:
	case slices.Contains(wrappers, c.Program):
		return append(Line{c}, read(wrapped(c.Args), into, depth+1)...)
	case slices.Contains(shells, c.Program):
		return append(Line{c}, readScript(c.script(), depth+1)...)
	}
	return Line{c}
}

func program(word string) string {
	name := strings.ToLower(path.Base(strings.ReplaceAll(word, `\`, "/")))
	if ext := path.Ext(name); ext == ".exe" || ext == ".cmd" || ext == ".bat" {
		return strings.TrimSuffix(name, ext)
	}
	return name
}

// wrapped passes over a wrapper's flags, assignments and durations.
func wrapped(args []string) []string {
	for i := 0; i < len(args); i++ {
		switch arg := args[i]; {
		case arg == "-u" || arg == "-g":
			i++
		case arg != "" && arg[0] != '-' && (arg[0] < '0' || arg[0] > '9') && !strings.Contains(arg, "="):
			return args[i:]
		}
	}
	return nil
}

// script returns the text that a shell was given to run.
func (c Command) script() string {
	for i, arg := range c.Args[:max(0, len(c.Args)-1)] {
		switch flag := strings.ToLower(arg); {
		case flag == "/c" || flag == "/k" || flag == "-command":
			return strings.Join(c.Args[i+1:], " ")
		case strings.HasPrefix(flag, "-") && len(flag) <= 4 && strings.HasSuffix(flag, "c"):
			return c.Args[i+1]
		}
	}
	return ""
}

func readScript(script string, depth int) Line {
	if len(script) > maxScript {
		return read(strings.Fields(script), "", depth)
	}
	file, err := syntax.NewParser().Parse(strings.NewReader(script), "")
	if err != nil {
		return read(strings.Fields(script), "", depth)
	}
	var line Line
	into := map[*syntax.CallExpr]string{}
	syntax.Walk(file, func(n syntax.Node) bool {
		switch n := n.(type) {
		case *syntax.BinaryCmd:
			if sink, ok := n.Y.Cmd.(*syntax.CallExpr); ok && (n.Op == syntax.Pipe || n.Op == syntax.PipeAll) {
				feed(into, n.X, sink, script)
			}
		case *syntax.CallExpr:
			// A substitution is run only when it stands where a script would.
			if at := slices.IndexFunc(n.Args, isSubstitution); at == 1 || (at == 2 && n.Args[1].Lit() == "-c") {
				feed(into, n.Args[at], n, script)
			}
			line = append(line, read(texts(n.Args, script), into[n], depth)...)
		}
		return true
	})
	return line
}

// feed notes that the output of every call in source goes to sink.
func feed(into map[*syntax.CallExpr]string, source syntax.Node, sink *syntax.CallExpr, script string) {
	receivers := read(texts(sink.Args, script), "", maxNesting-1)
	// What a shell goes on to run is no receiver.
	if at := slices.IndexFunc(receivers, func(c Command) bool {
		return slices.Contains(interpreters, c.Program)
	}); at >= 0 {
		receivers = receivers[:at+1]
	}
	syntax.Walk(source, func(n syntax.Node) bool {
		if call, ok := n.(*syntax.CallExpr); ok && len(receivers) > 0 && !slices.Contains(interpreters, into[call]) {
			into[call] = receivers[len(receivers)-1].Program
		}
		return true
	})
}

func isSubstitution(word *syntax.Word) bool {
	parts := word.Parts
	if quoted, ok := parts[0].(*syntax.DblQuoted); ok && len(quoted.Parts) > 0 {
		parts = quoted.Parts
	}
	switch parts[0].(type) {
	case *syntax.CmdSubst, *syntax.ProcSubst:
		return true
	}
	return false
}

// texts returns words as they are written, without their outer quotes.
func texts(words []*syntax.Word, script string) []string {
	all := make([]string, len(words))
	for i, w := range words {
		all[i] = script[w.Pos().Offset():w.End().Offset()]
		if n := len(all[i]); n >= 2 && all[i][0] == all[i][n-1] && (all[i][0] == '"' || all[i][0] == '\'') {
			all[i] = all[i][1 : n-1]
		}
	}
	return all
}

var interpreters = slices.Concat(shells, []string{"node", "python", "python3", "perl", "ruby", "php", "deno", "bun",
	"eval", "source", ".", "iex", "invoke-expression"})
