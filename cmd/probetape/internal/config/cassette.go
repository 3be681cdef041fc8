package config

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// maxStem keeps a file name within what every file system takes.
const maxStem = 100

// CassetteName returns the file name of a server's cassette: NAME.yaml where
// that is safe. Any other name gets a digest, so that no two share a file, also
// on a file system that ignores case.
func (c *Config) CassetteName(server string) string {
	server = cmp.Or(server, "server")
	stem := strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune("-_.", r) {
			return r
		}
		return '-'
	}, server)
	stem = strings.ToValidUTF8(strings.TrimLeft(stem[:min(len(stem), maxStem)], "-."), "")
	twin := slices.ContainsFunc(c.Servers, func(s *Server) bool {
		return s.Name != server && strings.EqualFold(s.Name, server)
	})
	if stem != server || twin {
		sum := sha256.Sum256([]byte(server))
		stem = fmt.Sprintf("%s-%x", cmp.Or(stem, "server"), sum[:4])
	}
	return stem + ".yaml"
}
