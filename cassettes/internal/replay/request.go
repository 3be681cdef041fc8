package replay

import (
	"cmp"
	"maps"
	"net/http"
	"slices"
	"strings"

	"github.com/probetape/probetape/internal/protocol/origin"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
)

// request is one thing that a client sent, now or on the cassette.
type request struct {
	text     string
	messages []wire.Message
	// The rest is empty unless both the cassette and the client use Streamable HTTP.
	method, host string
	header       http.Header
}

func readRequest(text string) request {
	return request{text: text, messages: wire.ReadMessages(wire.JSON(text))}
}

// MatchedHeaders are the HTTP headers that tell two requests with the same body apart.
var MatchedHeaders = []string{spec.HeaderVersion, spec.HeaderMethod, spec.HeaderName, spec.HeaderLastEvent}

// Identity returns a text that is the same for two bodies that ask the same of
// a server, whatever their ids, key order, _meta and client.
func Identity(body string) string { return readRequest(body).identity() }

// isSingle reports whether it is one request, and no batch.
func (r request) isSingle() bool { return len(r.messages) == 1 && r.messages[0].IsRequest() }

// nameOf returns the tool, prompt or resource that a request is for.
func nameOf(m wire.Message) string {
	return cmp.Or(m.Params.Get("name").Str(), m.Params.Get("uri").Str())
}

// identity begins with what tells requests apart most, so that in sorted order
// similar ones are neighbours.
func (r request) identity() string {
	if r.method != "" && r.method != http.MethodPost {
		return r.method + " " + r.header.Get(spec.HeaderLastEvent)
	}
	if !r.messages[0].JSON.Exists() {
		return "text " + strings.TrimSpace(r.text)
	}
	var parts []string
	for _, m := range r.messages {
		parts = append(parts, messageIdentity(m))
	}
	return strings.Join(parts, "\n")
}

func messageIdentity(m wire.Message) string {
	switch {
	case m.IsResponse():
		return "response"
	case m.Method == "" || m.JSON.Get("jsonrpc").Str() != "2.0" ||
		(m.Params.Exists() && !m.Params.Is(wire.Object) && !m.Params.Is(wire.Null)):
		return "malformed " + m.JSON.Get("method").Raw() + m.JSON.Get("jsonrpc").Raw() + without(m.Params, "_meta")
	case m.Method == "initialize":
		return "initialize " + m.Params.Get("protocolVersion").Str()
	case m.IsNotification():
		return m.Method + " notification " + without(m.Params, "_meta", "requestId", "reason")
	}
	return requestIdentity(m, m.Params.Get("arguments").Canonical())
}

func requestIdentity(m wire.Message, arguments string) string {
	if arguments == "{}" || arguments == "null" {
		arguments = ""
	}
	return strings.Join([]string{
		m.Method, m.Params.Get("name").Canonical() + m.Params.Get("uri").Canonical(), arguments,
		without(m.Params, "_meta", "name", "uri", "arguments"), era(m),
	}, " ")
}

// era is the one part of _meta that counts: each era answers in its own form.
func era(m wire.Message) string {
	if meta := m.Params.Get("_meta"); meta.Has(spec.MetaVersion) || meta.Has(spec.MetaCapabilities) {
		return "@" + meta.Get(spec.MetaVersion).Str()
	}
	return ""
}

// without writes an object in a canonical form, without some members and those that are null.
func without(object wire.Value, names ...string) string {
	if !object.Is(wire.Object) {
		return strings.TrimPrefix(object.Canonical(), "null")
	}
	var members []string
	for name, value := range object.Members() {
		if !slices.Contains(names, name) && !value.Is(wire.Null) {
			members = append(members, wire.Encode(name)+":"+value.Canonical())
		}
	}
	slices.Sort(members)
	return strings.Join(members, ",")
}

// variant writes out what identity ignores and probes vary, so that a probe gets
// the answer to its own stimulus and no ordinary request does.
func (r request) variant() string {
	var b strings.Builder
	for _, m := range r.messages {
		meta := m.Params.Get("_meta")
		for _, part := range []string{
			m.Params.Kind().String(), meta.Get("progressToken").Kind().String(),
			meta.Get(spec.MetaClientInfo, "name").Raw(),
			without(meta, "progressToken", spec.MetaClientInfo), m.Params.Get("capabilities").Canonical(),
			m.Params.Get("clientInfo", "name").Raw(), m.Params.Get("reason").Raw(),
			m.Params.Get("requestId").Kind().String(),
		} {
			b.WriteString(part + "|")
		}
		if m.ID.Exists() && !m.ID.Is(wire.String) && !m.ID.IsInteger() {
			b.WriteString(m.ID.Raw())
		}
	}
	header := http.Header{}
	for name, values := range r.header {
		header[http.CanonicalHeaderKey(name)] = values
	}
	for _, name := range slices.Sorted(maps.Keys(header)) {
		switch value := strings.TrimSpace(strings.Join(header[name], ",")); {
		case name == spec.HeaderSession:
		case name == "Origin":
			b.WriteString(name + foreign(value) + "|")
		case name == "Accept", name == "Content-Type", strings.HasPrefix(name, "Mcp-"),
			strings.HasPrefix(name, "Access-Control-"):
			b.WriteString(name + value + "|")
		}
	}
	return b.String() + foreign("//"+r.host)
}

// foreign returns a URL without its port, or "" where it names this machine.
func foreign(rawURL string) string {
	if origin.Loopback(rawURL) {
		return ""
	}
	return strings.TrimRight(rawURL, ":/0123456789")
}

// expectsAnswer reports whether the client waits for a JSON-RPC answer.
func (r request) expectsAnswer() bool { return slices.ContainsFunc(r.messages, wire.Message.IsRequest) }

// describe names a request in a sentence.
func describe(m wire.Message) string {
	text := m.Method
	if params := without(m.Params, "_meta", "clientInfo", "capabilities"); params != "" {
		text += " {" + wire.Brief(params) + "}"
	}
	if version := m.Params.Get("_meta", spec.MetaVersion).Str(); version != "" {
		text += " in revision " + wire.Brief(version)
	}
	return text
}
