package redact

import (
	"maps"
	"slices"
	"strings"

	"github.com/probetape/probetape/evidence"
)

// Event returns a redacted copy of an event. Events must come in the order of
// the log, with Seq and Ref set, since each may teach a secret that later ones
// repeat. The marks of a repeated header count through its values, joined by
// one byte.
func (r *Redactor) Event(e evidence.Event) evidence.Event {
	r.mu.Lock()
	defer r.mu.Unlock()
	if e.HTTP != nil && slices.ContainsFunc(slices.Collect(maps.Keys(e.HTTP.Header)), repeatsArgument) {
		r.findNamed(e.Data, authorOf(e)) // to know the value when it comes to the header
	}
	if e.HTTP != nil {
		head := *e.HTTP
		head.Header = maps.Clone(head.Header)
		names := slices.Sorted(maps.Keys(head.Header))
		// All of the head is learned from before any of it is searched.
		named := make([][]edit, len(names))
		for i, name := range names {
			named[i] = r.findByHeaderName(e, strings.ToLower(name), head.Header[name])
		}
		head.URL, e.Marks = rewrite(head.URL, "url", r.findInURL(head.URL), e.Marks)
		head.Host, _ = rewrite(head.Host, "", r.find(head.Host), nil)
		for i, name := range names {
			joined := strings.Join(head.Header[name], "\n")
			if edits := slices.Concat(named[i], r.findInHeader(name, head.Header[name])); len(edits) > 0 {
				joined, e.Marks = rewrite(joined, "header:"+name, edits, e.Marks)
				head.Header[name] = strings.Split(joined, "\n")
			}
		}
		r.redactNames(head.Header, names)
		e.HTTP = &head
	}
	if e.Kind == evidence.Response {
		delete(r.sessions.sent, e.Ref)
	}
	e.Data, e.Marks = rewrite(e.Data, "", append(r.findInEndpoint(e), r.findInData(e.Data, authorOf(e))...), e.Marks)
	return e
}

func repeatsArgument(header string) bool {
	return strings.HasPrefix(strings.ToLower(header), "mcp-param-")
}

// redactNames renames the headers that have a given secret in their name, which
// HTTP libraries hand over in a case of their own.
func (r *Redactor) redactNames(header map[string][]string, names []string) {
	for _, name := range names {
		lower := strings.ToLower(name)
		renamed := lower
		for _, g := range r.lowered {
			renamed = strings.ReplaceAll(renamed, g.value, g.standIn)
		}
		if renamed != lower {
			header[renamed] = slices.Concat(header[renamed], header[name])
			delete(header, name)
		}
	}
}

// inEach gathers the edits of a header's values, as offsets in their join.
func inEach(values []string, find func(value string) []edit) []edit {
	var edits []edit
	offset := 0
	for _, value := range values {
		for _, e := range find(value) {
			e.span = span{e.start + offset, e.end + offset}
			edits = append(edits, e)
		}
		offset += len(value) + 1
	}
	return edits
}

func (r *Redactor) findInHeader(name string, values []string) []edit {
	switch strings.ToLower(name) {
	case "location", "referer":
		return inEach(values, r.findInURL)
	case "www-authenticate":
		// A challenge is evidence, so no guess may touch it.
		return slices.DeleteFunc(inEach(values, r.find), func(e edit) bool { return e.secret.rank == guessed })
	}
	return inEach(values, r.find)
}

func (r *Redactor) findByHeaderName(e evidence.Event, name string, values []string) []edit {
	return inEach(values, func(value string) []edit {
		if name == "cookie" || name == "set-cookie" {
			return r.findCookies(value, name == "set-cookie")
		}
		if value == "" || isStandIn(value) {
			return nil
		}
		if name == sessionHeader {
			return []edit{{span: span{0, len(value)}, secret: r.learn(LabelSession, value),
				session: r.sessions.observe(e, value)}}
		}
		_, token := cutScheme(value)
		if isScheme(value) || token == "" {
			return nil
		}
		known := r.secrets[token]
		if repeatsArgument(name) && known != nil && known.label == LabelNamed {
			return []edit{{span: span{len(value) - len(token), len(value)}, secret: known}}
		}
		protocol := strings.HasPrefix(name, "mcp-") || strings.HasPrefix(name, "access-control-") ||
			strings.HasPrefix(name, "content-")
		if protocol || !LooksSecret(name) && (known == nil || known.label != LabelCredential) {
			return nil
		}
		return []edit{{span: span{len(value) - len(token), len(value)}, secret: r.learn(LabelHeader, token)}}
	})
}

func (r *Redactor) findCookies(header string, firstOnly bool) []edit {
	var edits []edit
	for _, at := range cookieSpans(header, firstOnly) {
		edits = append(edits, edit{span: at, secret: r.learn(LabelCookie, strings.Trim(at.of(header), `" `))})
	}
	return edits
}
