package view

import (
	"cmp"
	"slices"

	"github.com/probetape/probetape/internal/protocol/spec"
)

// settleRevisions decides which revision each connection, exchange and message
// is judged by, and which revisions the server was seen to serve.
func (t *Traffic) settleRevisions() {
	served := map[spec.Revision]bool{}
	var modernHello *Exchange
	for _, c := range t.Conns {
		if t.Evidence.Recorded && c.Revision == "" {
			c.inferRevision()
		}
		for _, x := range c.Exchanges {
			x.Revision = c.Revision
			switch agreed := x.agreed(); {
			case agreed.IsLegacy():
				x.Revision, served[agreed] = agreed, true
				if agreed == c.Revision {
					c.Hello = x
				}
			case x.Method == "initialize" && x.Succeeded() && !c.Revision.IsModern():
				c.Hello = cmp.Or(c.Hello, x)
			case x.Method == "server/discover" && x.Succeeded() && c.Revision.IsModern():
				c.Hello, modernHello = cmp.Or(c.Hello, x), cmp.Or(modernHello, x)
			case t.Evidence.Recorded && x.servedAsModern():
				x.Revision = spec.Modern
			}
			served[x.Revision] = served[x.Revision] || x.Succeeded()
		}
		for _, m := range c.Messages {
			if m.Revision = c.Revision; m.To != nil {
				m.Revision = m.To.Revision
			}
		}
	}
	for _, c := range t.Conns {
		if c.Revision.IsModern() {
			c.Hello = cmp.Or(c.Hello, modernHello)
		}
	}
	t.Revisions = slices.DeleteFunc(slices.Clone(spec.Revisions), func(r spec.Revision) bool { return !served[r] })
}

// agreed returns the revision that a successful initialize names.
func (x *Exchange) agreed() spec.Revision {
	if x.Method != "initialize" {
		return ""
	}
	return spec.Revision(x.Reply.Result.Get("protocolVersion").Str())
}

// Enveloped reports whether the request names its revision in _meta, as modern ones do.
func (x *Exchange) Enveloped() bool { return x.Request.Params.Has("_meta", spec.MetaVersion) }

func (x *Exchange) servedAsModern() bool {
	if versions := x.Reply.Result.Get("supportedVersions"); versions.Exists() &&
		!slices.Contains(versions.Strings(), string(spec.Modern)) {
		return false
	}
	return x.Request.Params.Get("_meta", spec.MetaVersion).Str() == string(spec.Modern) &&
		x.Reply.Result.Has("resultType")
}

// inferRevision reads a real client's handshake.
func (c *Conn) inferRevision() {
	for _, x := range c.Exchanges {
		if agreed := x.agreed(); agreed.IsLegacy() {
			c.Revision, c.Client = agreed, x.Request.Params.Get("capabilities")
			return
		}
	}
	if at := slices.IndexFunc(c.Exchanges, (*Exchange).servedAsModern); at >= 0 {
		c.Revision, c.Client = spec.Modern, c.Exchanges[at].Client()
	}
}
