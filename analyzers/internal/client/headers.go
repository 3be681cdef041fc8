package client

import (
	"cmp"
	"encoding/base64"
	"fmt"
	"net/textproto"
	"slices"
	"strings"

	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/httpspec"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

const jsonType, streamType = "application/json", "text/event-stream"

// expectHeader judges one header of a request. want says what is right.
func (r *review) expectHeader(holds bool, x *view.Exchange, header, want string, context ...view.Witness) {
	has := "no " + header
	if values := x.HTTP.RequestHeader.Values(header); values != nil {
		has = header + " " + wire.Quote(strings.Join(values, ", "))
	}
	r.expect(holds, x, rule.Finding{Subject: header, Observed: name(x) + " has " + has, Expected: want}, context...)
}

var contentHeaders = clientRule{
	Rule: rule.Rule{
		ID:      "client/content-headers",
		Title:   "The client posts JSON, and accepts both JSON and an event stream",
		Problem: "The client sent a wrong Content-Type or Accept header",
		Why: "The server chooses the form of each answer, and the official SDKs refuse other " +
			"requests with 406 or 415.",
		Fix: "Send Content-Type: application/json and Accept: application/json, " +
			"text/event-stream with every POST.",
		Severity: rule.Error,
		Sources:  []string{modernSpec + "basic/transports/streamable-http#sending-messages"},
		Scope:    rule.Scope{Transports: rule.OnHTTP},
	},
	about: "POST",
	judge: func(r *review, c *view.Conn) {
		for _, x := range c.Exchanges {
			var accepted []string
			for entry := range strings.SplitSeq(strings.Join(x.HTTP.RequestHeader.Values("Accept"), ","), ",") {
				accepted = append(accepted, wire.MediaType(entry))
			}
			switch {
			case isPost(x):
				r.expectHeader(slices.Contains(accepted, jsonType) && slices.Contains(accepted, streamType),
					x, "Accept", jsonType+" and "+streamType)
				r.expectHeader(wire.MediaType(x.HTTP.RequestHeader.Get("Content-Type")) == jsonType, x, "Content-Type",
					jsonType)
			case x.HTTP.Method == httpspec.MethodGet && x.HTTP.RequestHeader.Get(spec.HeaderSession) != "":
				r.expectHeader(slices.Contains(accepted, streamType), x, "Accept", streamType)
			}
		}
	},
}

// ofSession reports whether an HTTP request is part of a legacy session. A bare
// GET or OPTIONS may be a browser's, or another client's look for HTTP+SSE.
func ofSession(x *view.Exchange) bool {
	header := x.HTTP.RequestHeader
	return x.Conn.Transport == evidence.HTTP && inLegacySession(x) &&
		(isPost(x) && !x.Malformed || header.Get(spec.HeaderSession)+header.Get(spec.HeaderVersion) != "")
}

var sessionHeader = clientRule{
	Rule: rule.Rule{
		ID:      "client/session-header",
		Title:   "The client sends its session id while the session lasts, and no longer",
		Problem: "The client sent no session id, or one that had ended",
		Why: "Without the id the server cannot find the session, and with an ended one every request fails " +
			"until the user reconnects.",
		Fix: "Copy Mcp-Session-Id from the response to initialize into every later request. After a " +
			"404, initialize again.",
		Severity: rule.Error,
		Sources:  []string{legacySpec + "basic/transports#session-management"},
		Scope:    rule.Scope{Transports: rule.OnHTTP},
	},
	about: "request in a session that has an id",
	judge: func(r *review, c *view.Conn) {
		if sessionOf(c) == "" {
			return
		}
		var ended *view.Exchange
		for _, x := range c.Exchanges {
			if !ofSession(x) {
				continue
			}
			named := x.HTTP.RequestHeader.Get(spec.HeaderSession) != ""
			if named && ended != nil && ended.HTTP.Response.Seq < x.Seq && isRequest(x) && x.Refused() {
				r.fail(x, rule.Finding{Subject: "ended session", Observed: name(x) +
					" names a session that the client knew to have ended", Expected: "a new initialize"}, ended)
				continue
			}
			r.expectHeader(named, x, spec.HeaderSession, "the id that the server issued", c.Hello)
			if named && (isRequest(x) && x.HTTP.Status == httpspec.StatusNotFound &&
				x.Reply.Code() != spec.CodeMethodNotFound ||
				x.HTTP.Method == httpspec.MethodDelete && x.HTTP.Status/100 == 2) {
				ended = cmp.Or(ended, x)
			}
		}
	},
}

var versionHeader = clientRule{
	Rule: rule.Rule{
		ID:      "client/version-header",
		Title:   "The client names the revision in MCP-Protocol-Version",
		Problem: "The client sent a missing or wrong MCP-Protocol-Version",
		Why: "A server treats a request without it as revision 2025-03-26 or refuses it, and refuses one that " +
			"names another revision.",
		Fix:      "Send the revision that the server agreed to, or in the modern era the one in the request's _meta.",
		Severity: rule.Error,
		Sources: []string{legacySpec + "basic/transports#protocol-version-header",
			modernSpec + "basic/transports/streamable-http#protocol-version-header"},
		Scope: rule.Scope{Transports: rule.OnHTTP},
	},
	about: "request in a revision from 2025-06-18",
	judge: func(r *review, c *view.Conn) {
		for _, x := range c.Exchanges {
			named, own := x.HTTP.RequestHeader.Get(spec.HeaderVersion), x.Request.Params.Get("_meta", spec.MetaVersion)
			switch {
			case isPost(x) && isRequest(x) && claimsModern(x) && own.Is(wire.String):
				r.expectHeader(named == own.Str(), x, spec.HeaderVersion, wire.Brief(own.Str()))
			case ofSession(x) && c.Revision >= spec.Rev20250618 && (oneClient(c) || !anothers(r.traffic, x)):
				r.expectHeader(named == string(c.Revision), x, spec.HeaderVersion, string(c.Revision), c.Hello)
			}
		}
	},
}

// anothers reports whether a request's version header is right for some other
// client, whose requests share the connection where there is no session id.
func anothers(traffic *view.Traffic, x *view.Exchange) bool {
	named := spec.Revision(x.HTTP.RequestHeader.Get(spec.HeaderVersion))
	return named != x.Conn.Revision && slices.ContainsFunc(traffic.Revisions, func(r spec.Revision) bool {
		return r == named || named == "" && r < spec.Rev20250618
	})
}

var routingHeaders = clientRule{
	Rule: rule.Rule{
		ID:      "client/routing-headers",
		Title:   "A modern request repeats its method, name and marked arguments in headers",
		Problem: "The client sent missing or wrong routing headers",
		Why: "Gateways route by these headers, so a server has to refuse a request in which they are missing or " +
			"differ from the body.",
		Fix: "Send Mcp-Method, Mcp-Name, and Mcp-Param-NAME for each argument marked x-mcp-header. Wrap what is " +
			"not plain ASCII as =?base64?...?=.",
		Severity: rule.Error,
		Sources:  []string{modernSpec + "basic/transports/streamable-http#standard-request-headers"},
		Scope:    rule.Scope{Transports: rule.OnHTTP},
	},
	about: "modern request",
	judge: func(r *review, c *view.Conn) {
		offers := offersOn(r.traffic, c)
		for _, x := range c.Exchanges {
			if !isPost(x) || !isRequest(x) || !x.Enveloped() || !claimsModern(x) {
				continue
			}
			params := x.Request.Params
			r.expectHeader(x.HTTP.RequestHeader.Get(spec.HeaderMethod) == x.Method, x, spec.HeaderMethod,
				wire.Quote(x.Method))
			if key := spec.NameParam(x.Method); key != "" {
				r.expectMirror(x, spec.HeaderName, params.Get(key))
			}
			if tool := offers.at(x.Seq).tools[params.Get("name").Str()]; tool != nil && x.Method == "tools/call" {
				r.expectMirrors(x, tool.JSON.Get("inputSchema"), params.Get("arguments"))
			}
		}
	},
}

func (r *review) expectMirrors(x *view.Exchange, schema, arguments wire.Value) {
	properties := map[string]wire.Value{}
	for key, property := range schema.Get("properties").Members() {
		properties[key] = property
	}
	for key, argument := range arguments.Members() {
		if suffix := properties[key].Get("x-mcp-header").Str(); suffix != "" {
			r.expectMirror(x, textproto.CanonicalMIMEHeaderKey(spec.HeaderParamPrefix+suffix), argument)
		} else if argument.Is(wire.Object) {
			r.expectMirrors(x, properties[key], argument)
		}
	}
}

// expectMirror judges a header that repeats a string, number or boolean of the body.
func (r *review) expectMirror(x *view.Exchange, header string, value wire.Value) {
	if !value.Is(wire.String) && !value.Is(wire.Number) && !value.Is(wire.Bool) {
		return
	}
	values := x.HTTP.RequestHeader.Values(header)
	text := strings.Join(values, ",")
	if encoded, wrapped := strings.CutPrefix(text, "=?base64?"); wrapped {
		if plain, err := base64.StdEncoding.DecodeString(strings.TrimSuffix(encoded, "?=")); err == nil {
			text = string(plain)
		}
	}
	same := value.Is(wire.String) && text == value.Str() || !value.Is(wire.String) && wire.JSON(text).Equal(value)
	if hidden := strings.Contains(text+value.Raw(), evidence.Redacted); values == nil || !hidden {
		r.expectHeader(values != nil && same, x, header, fmt.Sprint("the value ", value))
	}
}
