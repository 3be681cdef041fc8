package config

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"sort"
	"strings"
	"unicode/utf8"

	"github.com/tailscale/hujson"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/system/gitfile"
)

const (
	// maxBytes bounds a file, and what its YAML aliases expand to.
	maxBytes = 4 << 20
	// maxClaudeBytes is for the file in which Claude Code also keeps histories and caches.
	maxClaudeBytes = 64 << 20
	// maxBrackets bounds the recursion of the parser for JSON with comments, which has no limit of its own.
	maxBrackets = 100_000
)

func tooLarge(limit int) string { return fmt.Sprintf("larger than the limit of %d MiB", limit>>20) }

// document is a YAML, TOML or JSON file as plain JSON, with the way back to its lines.
type document struct {
	root wire.Value
	// lines is ordered by offset. An entry holds until the next.
	lines []lineStart
	// unclear holds the offsets of YAML scalars such as 01234 and +49, which are
	// numbers to YAML and often text to their author. They are kept as text.
	unclear []int
}

type lineStart struct{ offset, line int }

func (d *document) line(v wire.Value) int {
	start, _ := v.Span()
	i := sort.Search(len(d.lines), func(i int) bool { return d.lines[i].offset > start })
	if i == 0 {
		return 1
	}
	return d.lines[i-1].line
}

// readText returns a file as UTF-8 with Unix line ends.
func readText(path string) ([]byte, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	limit := maxBytes
	if filepath.Base(path) == claudeUserFile {
		limit = maxClaudeBytes
	}
	data, err := io.ReadAll(io.LimitReader(transform.NewReader(f, unicode.BOMOverride(transform.Nop)), int64(limit)+1))
	if err != nil {
		return nil, err
	}
	if len(data) > limit {
		return nil, &problem{file: path, text: tooLarge(limit)}
	}
	data = []byte(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(data)))
	if err := gitfile.Check(bytes.NewReader(data)); err != nil {
		return nil, &problem{file: path, text: err.Error()}
	}
	line := 0
	for text := range bytes.Lines(data) {
		if line++; !utf8.Valid(text) || bytes.IndexByte(text, 0) >= 0 {
			return nil, &problem{file: path, line: line, text: "not UTF-8: save the file with that encoding"}
		}
	}
	return data, nil
}

func readDocument(path string) (*document, error) {
	data, err := readText(path)
	if err != nil {
		return nil, err
	}
	parse := parseYAML
	text := bytes.TrimSpace(data)
	switch ext := strings.ToLower(filepath.Ext(path)); {
	case len(text) == 0:
		return nil, &problem{file: path, text: "the file is empty"}
	case isYAML(path):
	case ext == ".toml":
		parse = parseTOML
	case ext == ".json" || ext == ".jsonc" || text[0] == '{' || text[0] == '/':
		parse = parseJSON
	}
	doc, bad := parse(data)
	if bad != nil {
		bad.file, bad.text = path, bad.text+pasteHint(string(data), bad.line)
		return nil, bad
	}
	return doc, nil
}

func isYAML(path string) bool {
	ext := strings.ToLower(filepath.Ext(path))
	return ext == ".yaml" || ext == ".yml"
}

const noBreakSpace = "\u00a0"

// pasteHint names what a copy from a web page leaves in a file, at or just
// before the line where parsing failed.
func pasteHint(text string, line int) string {
	lines := strings.Split(text, "\n")
	for i := max(line-2, 0); i < min(line, len(lines)); i++ {
		switch {
		case strings.HasPrefix(lines[i], "```"):
			return fmt.Sprintf("; line %d is a Markdown fence: remove it", i+1)
		case strings.Contains(lines[i], noBreakSpace):
			return fmt.Sprintf("; line %d has a no-break space: type an ordinary one", i+1)
		}
	}
	return ""
}

func parseJSON(data []byte) (*document, *problem) {
	if root, err := wire.Parse(string(data)); err == nil {
		return jsonDocument(root, data), nil
	}
	if bytes.Count(data, []byte("["))+bytes.Count(data, []byte("{")) > maxBrackets {
		return nil, &problem{text: fmt.Sprintf("more than the limit of %d objects and lists", maxBrackets)}
	}
	// A last comment needs its line end. Standardizing keeps every offset.
	plain, err := hujson.Standardize(append(data, '\n'))
	if err != nil {
		bad := &problem{text: "not valid JSON: " + errors.Unwrap(err).Error()}
		_, _ = fmt.Sscanf(err.Error(), "hujson: line %d", &bad.line) // The error has no field for it.
		if strings.Contains(bad.text, "invalid literal") {
			// The literal itself may be a credential.
			bad.text = `not valid JSON: the value is no number, and text needs straight double quotes, and ` +
				`\\ for each backslash`
		}
		return nil, bad
	}
	root, err := wire.Parse(string(plain))
	if err != nil {
		return nil, &problem{text: err.Error()}
	}
	return jsonDocument(root, plain), nil
}

func jsonDocument(root wire.Value, data []byte) *document {
	doc, offset := &document{root: root}, 0
	for text := range bytes.Lines(data) {
		doc.lines = append(doc.lines, lineStart{offset, len(doc.lines) + 1})
		offset += len(text)
	}
	return doc
}
