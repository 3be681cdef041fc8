package sample

import (
	"fmt"
	"hash/fnv"
	"strings"

	"github.com/probetape/probetape/evidence"
)

// Key finds a call again in a cassette, where redaction and {sandbox} have
// changed its arguments. It depends on the tool and the input alone.
func Key(c evidence.Sample) string { return key(c.Tool + "\x00" + Arguments(c).Canonical()) }

// SnippetKey stands for a text of Contains or NotContains, which may itself be a secret.
func SnippetKey(snippet string) string { return key(strings.ToLower(snippet)) }

// key is long enough to notice an edit, and too short to identify a secret.
func key(text string) string {
	h := fnv.New32a()
	h.Write([]byte(text))
	return fmt.Sprintf("%06x", (h.Sum32()>>24^h.Sum32())&0xffffff)
}
