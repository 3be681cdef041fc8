package config

import (
	"path/filepath"
	"strings"
	"testing"
)

func TestCassetteNames(t *testing.T) {
	c := &Config{}
	for _, name := range []string{"notes", "café_1.2", "Twin", "twin", "a/b", "a-b", "a b", "../up", ".", "-",
		strings.Repeat("é", 200)} {
		c.Servers = append(c.Servers, &Server{Name: name})
	}
	taken := map[string]bool{}
	for i, s := range c.Servers {
		file := c.CassetteName(s.Name)
		if taken[strings.ToLower(file)] || file != filepath.Base(file) || len(file) > 255 ||
			strings.ContainsAny(file[:1], ".-") || i < 2 && file != s.Name+".yaml" {
			t.Errorf("%s gets %s", s.Name, file)
		}
		taken[strings.ToLower(file)] = true
	}
}
