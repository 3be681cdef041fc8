package toolcall

import (
	"slices"
	"strings"

	"github.com/probetape/probetape/internal/protocol/schema"
	"github.com/probetape/probetape/internal/protocol/toolname"
	"github.com/probetape/probetape/internal/protocol/wire"
)

// Kind says what a string parameter points at.
type Kind int

// The kinds.
const (
	Text Kind = iota
	URL
	// Host is a machine's name or address, without a scheme.
	Host
	File
	Folder
)

// IsPath reports whether the kind is File or Folder.
func (k Kind) IsPath() bool { return k == File || k == Folder }

// Param is a place in a tool's input where a string goes.
type Param struct {
	// Pointer is the JSON Pointer of the place in the arguments.
	Pointer string
	Kind    Kind
}

// Within reports whether the place is an argument, or inside it.
func (p Param) Within(argument string) bool {
	return strings.HasPrefix(p.Pointer+"/", wire.Pointer("", argument)+"/")
}

const (
	urlWords    toolname.Vocabulary = " url urls uri uris href link links endpoint endpoints webhook website callback "
	hostWords   toolname.Vocabulary = " host hosts hostname hostnames domain domains ip ips fqdn "
	fileWords   toolname.Vocabulary = " file files filename filenames filepath filepaths "
	folderWords toolname.Vocabulary = " dir dirs directory directories dirname dirpath folder folders cwd workdir root "
	pathWords   toolname.Vocabulary = " path paths pathname "
	// placeWords are paths or URLs only when the description says so.
	placeWords toolname.Vocabulary = " source src destination dest target location input output from to address page " +
		"site image document resource repo repository workspace name "
	qualifiers toolname.Vocabulary = " the a an optional full absolute relative valid public remote local http https " +
		"or file target base "
	// treeWords name a tool whose path is a folder.
	treeWords toolname.Vocabulary = " dir directory directories folder tree list ls search find glob grep repo " +
		"repository git project "
)

// kindOf goes by what the schema offers, then by the name, then by the description.
func (t Tool) kindOf(f schema.Field) Kind {
	format, name := f.Schema.Get("format").Str(), toolname.Words(f.Name)
	last := ""
	if len(name) > 0 {
		last = name[len(name)-1]
	}
	described := toolname.Words(f.Schema.Get("description").Str())
	switch {
	case isURL(f.Value):
		return URL
	case f.Fixed:
		return Text
	case urlWords.Has(last), len(name) > 1 && (name[0] == "url" || name[0] == "uri") && name[1] == "or":
		return URL
	case hostWords.Has(last), toolname.Vocabulary(" hostname idn-hostname ipv4 ipv6 ").Has(format):
		return Host
	case folderWords.Has(last), format == "directory-path", slices.ContainsFunc(name, folderWords.Has) &&
		(last == "name" || pathWords.Has(last)):
		return Folder
	case fileWords.Has(last), format == "file-path", slices.ContainsFunc(name, fileWords.Has) &&
		(last == "name" || pathWords.Has(last)):
		return File
	case pathWords.Has(last), format == "path", f.Preset && isPath(f.Value):
		return t.pathKind(name)
	case opensWith(described, "url", "uri"), strings.Contains(strings.Join(described, " "), "web address"):
		return URL
	case opensWith(described, "path", "filepath", "filename"):
		return t.pathKind(name)
	case len(described) == 0 && namesOutput(name) &&
		slices.ContainsFunc(toolname.Words(t.JSON.Get("description").Str()), fileWords.Has):
		return File
	case !placeWords.Has(last):
		return Text
	case slices.Contains(described, "url"), last != "name" && len(described) == 0 &&
		slices.Contains(toolname.Words(t.JSON.Get("description").Str()), "url"):
		return URL
	case slices.ContainsFunc(described, pathWords.Has),
		last != "name" && slices.ContainsFunc(described, folderWords.Has),
		last != "name" && len(described) == 0 && slices.ContainsFunc(toolname.Words(t.Name), fileWords.Has):
		return t.pathKind(name)
	}
	return Text
}

// namesOutput reports whether a name says where something is written, as output and saveTo do.
func namesOutput(name []string) bool {
	const (
		places toolname.Vocabulary = " dest destination out outfile output "
		verbs  toolname.Vocabulary = " download dump export output save store write "
	)
	return len(name) == 1 && places.Has(name[0]) ||
		len(name) == 2 && verbs.Has(name[0]) && toolname.Vocabulary(" as into to ").Has(name[1])
}

// opensWith reports whether a description is of one of the things, as "The full URL of the feed" is.
func opensWith(described []string, things ...string) bool {
	for _, word := range described {
		if !qualifiers.Has(word) {
			return slices.Contains(things, word)
		}
	}
	return false
}

func (t Tool) pathKind(name []string) Kind {
	if slices.ContainsFunc(slices.Concat(name, toolname.Words(t.Name)), treeWords.Has) {
		return Folder
	}
	return File
}

func isURL(text string) bool {
	scheme, _, found := strings.Cut(text, "://")
	return (found && scheme != "" && !strings.ContainsAny(scheme, " /")) || strings.HasPrefix(text, "www.")
}

func isPath(text string) bool {
	return text == "." || text == ".." || text == "~" || strings.Index(text, `:\`) == 1 ||
		slices.ContainsFunc([]string{"/", "~/", "./", "../"}, func(start string) bool {
			return strings.HasPrefix(text, start)
		})
}

// Params returns the places in the tool's input where a probe may put a string
// of its own, optional and nested ones included.
func (t Tool) Params() []Param {
	var params []Param
	// A schema too large to sample has no params, and no Arguments either.
	if _, err := schema.Sample(t.Schema(), schema.SampleOptions{Text: func(f schema.Field) (string, bool) {
		if !f.Fixed {
			params = append(params, Param{f.Pointer, t.kindOf(f)})
		}
		return "", false
	}}); err != nil {
		return nil
	}
	return params
}
