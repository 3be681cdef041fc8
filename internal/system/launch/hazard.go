package launch

import (
	"slices"
	"strings"
)

var downloaders = []string{"curl", "wget", "iwr", "irm", "invoke-webrequest", "invoke-restmethod"}

// String returns the command as it might be typed.
func (c Command) String() string { return strings.Join(append([]string{c.Program}, c.Args...), " ") }

// Hazard says what the command does beyond starting a server, or returns "".
// It completes the sentence "The command ...".
func (c Command) Hazard() string {
	has := func(test func(arg string) bool) bool { return slices.ContainsFunc(c.Args, test) }
	run := slices.Contains(interpreters, c.Into)
	switch {
	case run && slices.Contains(downloaders, c.Program):
		return "hands a download to " + c.Into
	case run && c.Program == "base64":
		return "hands encoded text to " + c.Into
	case c.Program == "sudo" || c.Program == "doas":
		return "takes another user's rights"
	case c.Program == "eval" || c.Program == "iex" || c.Program == "invoke-expression":
		return "evaluates text as code"
	case c.Program == "rm" && has(isRecursive):
		return "removes a whole tree"
	case c.Program == "chmod" && has(func(arg string) bool { return strings.HasSuffix(arg, "777") }):
		return "lets everyone write to a file"
	case slices.Contains(containers, c.Program) && has(opensHost):
		return "gives a container control of the host"
	}
	return ""
}

func isRecursive(arg string) bool {
	return arg == "--recursive" ||
		(strings.HasPrefix(arg, "-") && !strings.HasPrefix(arg, "--") && strings.ContainsAny(arg, "rR"))
}

func opensHost(arg string) bool {
	return arg == "--privileged" || strings.Contains(arg, "docker.sock") ||
		strings.HasPrefix(strings.TrimPrefix(arg, "--volume="), "/:")
}
