// Package fleet holds the rules about a set of servers that one client uses
// together. They read a small summary of each capture, never its traffic.
package fleet

import (
	"cmp"
	"crypto/sha256"
	"encoding/binary"
	"slices"
	"strings"

	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

// maxName bounds what is kept of a name. No client offers a longer one whole.
const maxName = 256

// Server is what the rules need of one capture. It holds none of the capture's memory.
type Server struct {
	Name  string
	Tools []Tool
	// whole is set when the capture shows all of the server's tools.
	whole    bool
	mentions []mention
	// texts has the digest of each tool's definition, and of the instructions.
	texts map[uint64]bool
	// unread is set when the texts have more mentions than are kept.
	unread bool
}

// Tool is one tool of a Server.
type Tool struct {
	Name string
	// Bytes is its size as a model receives it.
	Bytes int
	// key is the name without its case and separators.
	key         string
	description uint64
	roles       role
}

// Summarize reads a capture. offered says which tools the client passes on to the model.
func Summarize(t *view.Traffic, offered func(tool string) bool) *Server {
	ownName, _ := t.ServerInfo()
	s := &Server{Name: kept(cmp.Or(t.Evidence.Target.Name, ownName, "server")), whole: listsAllTools(t),
		texts: map[uint64]bool{}}
	reader := newMentionReader(s, t.Catalog(spec.Tools))
	for _, it := range t.Catalog(spec.Tools) {
		if it.Name == "" || !offered(it.Name) {
			continue
		}
		name := kept(it.Name)
		s.Tools = append(s.Tools,
			Tool{name, it.ModelBytes(), keyOf(name), digest(it.JSON.Get("description")), rolesOf(it.JSON)})
	}
	// A name may have another definition in each era.
	for _, it := range t.Items(spec.Tools) {
		if offered(it.Name) {
			reader.read(kept(it.Name), it.JSON)
		}
	}
	for _, c := range t.Conns {
		if c.Hello != nil {
			reader.read("", c.Hello.Reply.Result.Get("instructions"))
		}
	}
	return s
}

func digest(v wire.Value) uint64 {
	sum := sha256.Sum256([]byte(v.Raw()))
	return binary.BigEndian.Uint64(sum[:])
}

func listsAllTools(t *view.Traffic) bool {
	if listings := t.Listings(spec.Tools); len(listings) > 0 {
		return slices.ContainsFunc(listings, func(l *view.Listing) bool { return l.Complete })
	}
	greeted := slices.ContainsFunc(t.Conns, func(c *view.Conn) bool { return c.Hello != nil })
	return greeted && !slices.ContainsFunc(t.Conns, func(c *view.Conn) bool { return c.Declares("tools") })
}

// kept copies a name out of the capture.
func kept(name string) string { return strings.Clone(name[:min(len(name), maxName)]) }

// keyOf makes send_email, send-email and sendEmail one name.
func keyOf(name string) string {
	return strings.Map(func(r rune) rune {
		if strings.ContainsRune("_-. /:", r) {
			return -1
		}
		return r
	}, strings.ToLower(name))
}
