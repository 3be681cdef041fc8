package launch

import (
	"regexp"
	"slices"
	"strings"
	"sync"
)

// installer is a program that downloads what it runs.
type installer struct {
	// invocations are a program with its subcommands.
	invocations []string
	// naming flags take the source as their value; valued flags take some other.
	naming, valued string
	// switches, where given, are the only flags that take no value.
	switches string
	pinned   func(source string) bool
}

var installers = []installer{
	{
		invocations: []string{"npx", "pnpx", "bunx", "bun x", "npm exec", "npm x", "pnpm dlx", "yarn dlx"},
		naming:      "-p --package", valued: "--registry --prefix --cache -c --call -w --workspace --node-options",
		pinned: exactVersion,
	},
	{
		invocations: []string{"uvx", "uv tool run", "pipx run"},
		naming:      "--from --spec", valued: "--with -w --python -p --index --index-url --extra-index-url " +
			"--default-index --directory --env-file --pip-args", pinned: exactVersion,
	},
	{invocations: []string{"go run"}, valued: "-C -tags -ldflags", pinned: exactVersion},
	{invocations: []string{"deno run"}, valued: "--config -c", pinned: exactVersion},
	{
		invocations: []string{"docker run", "docker container run", "podman run", "nerdctl run"},
		switches:    "-i -t -it -ti -d -q --rm --init --interactive --tty --privileged --read-only --quiet",
		pinned:      taggedImage,
	},
}

// projectTools run the author's own source, and npx takes them from the project.
var projectTools = []string{"tsx", "ts-node", "vite-node", "nodemon", "tsc"}

// Source returns the package or image that the command may download, or "", and
// reports whether that names one version.
func (c Command) Source() (source string, pinned bool) {
	words := append([]string{c.Program}, c.Args...)
	for _, in := range installers {
		for _, invocation := range in.invocations {
			prefix := strings.Fields(invocation)
			if len(words) < len(prefix) || !slices.Equal(words[:len(prefix)], prefix) {
				continue
			}
			if source = in.source(words[len(prefix):]); isLocal(c.Program, source) {
				return "", false
			}
			return source, in.pinned(source)
		}
	}
	return "", false
}

func (in installer) source(args []string) string {
	among := func(list, flag string) bool { return slices.Contains(strings.Fields(list), flag) }
	for i := 0; i < len(args); i++ {
		flag, value, joined := strings.Cut(args[i], "=")
		switch {
		case !strings.HasPrefix(flag, "-"):
			return args[i]
		case among("--no-install --no --offline", flag):
			return ""
		case among(in.naming, flag) && joined:
			return value
		case among(in.naming, flag), joined, flag == "--":
		case among(in.valued, flag), in.switches != "" && !among(in.switches, flag):
			i++
		}
	}
	return ""
}

func isLocal(program, source string) bool {
	switch {
	case source == "" || strings.ContainsAny(source[:1], `./~\$`) || strings.HasPrefix(source, "file:") ||
		strings.HasPrefix(source[1:], `:\`):
		return true
	case program == "go":
		return !strings.Contains(source, "@") // Without one, go.mod decides.
	case program == "deno":
		return !strings.Contains(source, ":")
	}
	return slices.Contains(projectTools, source)
}

var versionPattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`==\d[^*]*$|.[@#]v?\d+\.\d+\.\d+|[@#][0-9a-f]{7,40}\b`)
})

// exactVersion takes a range, a branch or a tag such as latest for no pin.
func exactVersion(source string) bool { return versionPattern().MatchString(source) }

func taggedImage(image string) bool {
	_, tag, _ := strings.Cut(image[strings.LastIndexByte(image, '/')+1:], ":")
	return strings.ContainsAny(tag, "0123456789")
}
