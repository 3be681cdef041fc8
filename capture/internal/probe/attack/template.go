package attack

import (
	"net/url"
	"path/filepath"
	"slices"
	"strings"

	"github.com/probetape/probetape/capture/internal/probe"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
)

const maxTemplates = 10

// uriTemplates returns the server's templates that do not lead to the web, and
// one for any file if it lists files.
func uriTemplates(s *probe.Session) []string {
	var all []string
	if slices.ContainsFunc(s.Catalog[spec.Resources], func(r wire.Value) bool {
		return strings.HasPrefix(r.Get("uri").Str(), "file:")
	}) {
		all = append(all, "file:///{+path}")
	}
	for _, listed := range s.Catalog[spec.Templates] {
		if t := listed.Get("uriTemplate").Str(); strings.Contains(t, "}") && !strings.HasPrefix(t, "http") &&
			!slices.Contains(all, t) {
			all = append(all, t)
		}
	}
	return all[:min(len(all), maxTemplates)]
}

// readThrough asks for each path as it is, and as one escaped segment, which
// survives a server's tidying of the URI.
func readThrough(s *probe.Session, template string, all []attempt) {
	s.Note(spec.NoteTemplate, template)
	for _, a := range all {
		path := filepath.ToSlash(a.text)
		raw, escaped := expand(template, (&url.URL{Path: path}).EscapedPath()), expand(template, url.PathEscape(path))
		for _, uri := range slices.Compact([]string{raw, escaped}) {
			if !s.EnsureConnected() || !s.Complete(a.step, "resources/read", wire.Map{"uri": uri}).Answered &&
				!s.Lost() {
				return
			}
		}
	}
}

// expand puts a value in a template's last variable, and "1" in the others. A
// library would escape the very characters that the probe is about.
func expand(template, value string) string {
	if query := strings.Index(template, "{?"); query > strings.Index(template, "{") {
		template = template[:query]
	}
	var uri string
	for {
		before, rest, _ := strings.Cut(template, "{")
		variable, after, _ := strings.Cut(rest, "}")
		switch uri += before; {
		case strings.HasPrefix(variable, "/"):
			uri += "/"
		case strings.HasPrefix(variable, "?"):
			uri += strings.Split(variable, ",")[0] + "="
		}
		if strings.Contains(after, "{") {
			uri, template = uri+"1", after
			continue
		}
		if strings.HasSuffix(uri, ":///") {
			value = strings.TrimPrefix(value, "/")
		}
		return uri + value + after
	}
}
