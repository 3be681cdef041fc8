package client

import (
	"cmp"
	"strings"

	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/httpspec"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

// clientRule is a rule about the client, in a form that Read can run as well.
type clientRule struct {
	rule.Rule
	// about names what the traffic must hold for the rule to be measured.
	about string
	// serverStillBound is set where a server has to cope with the violation.
	serverStillBound bool
	judge            func(*review, *view.Conn)
}

// review is what one client rule found on a cassette.
type review struct {
	traffic    *view.Traffic
	right      []view.Witness
	violations []violation
}

type violation struct {
	at      view.Witness
	finding rule.Finding
	// excused are the exchanges whose outcome the violation explains.
	excused []*view.Exchange
}

func (d clientRule) review(traffic *view.Traffic) *review {
	r := &review{traffic: traffic}
	for _, c := range traffic.Conns {
		if c.Transport != evidence.Fetch {
			d.judge(r, c)
		}
	}
	return r
}

func (d clientRule) asRule() *rule.Rule {
	r := d.Rule
	r.Owner, r.Check = rule.Client, func(p *rule.Pass) {
		p.NotMeasured("the traffic holds no " + d.about)
		found := d.review(p.Traffic)
		for _, at := range found.right {
			p.OK(at)
		}
		for _, l := range found.violations {
			p.Fail(l.at, l.finding)
		}
	}
	return &r
}

func (r *review) ok(at view.Witness) { r.right = append(r.right, at) }

// fail notes a wrong send. Its finding also tells what the server made of it.
func (r *review) fail(x *view.Exchange, f rule.Finding, context ...view.Witness) {
	l := violation{at: view.Together(x, context...), finding: f}
	if served(x) {
		l.finding.Severity = rule.Warning
	} else {
		l.excused = []*view.Exchange{x}
	}
	if x.Refused() {
		l.finding.Observed += "; it got " + x.Outcome()
	}
	r.violations = append(r.violations, l)
}

func (r *review) expect(holds bool, x *view.Exchange, f rule.Finding, context ...view.Witness) {
	if holds {
		r.ok(x)
	} else {
		r.fail(x, f, context...)
	}
}

func served(x *view.Exchange) bool {
	return x.Succeeded() || !x.Request.IsRequest() && !x.Answered() && x.HTTP.Status/100 == 2
}

// isRequest leaves out what is malformed, which has a rule of its own.
func isRequest(x *view.Exchange) bool { return x.Request.IsRequest() && !x.Malformed }

// claimsModern reports whether the client meant a send for the modern era.
func claimsModern(x *view.Exchange) bool {
	return x.Method != "initialize" && (x.Enveloped() || x.Request.Params.Has("_meta", spec.MetaCapabilities) ||
		spec.Revision(x.HTTP.RequestHeader.Get(spec.HeaderVersion)).IsModern())
}

// inLegacySession reports whether a send came after the answer to initialize, and in its era.
func inLegacySession(x *view.Exchange) bool {
	hello := x.Conn.Hello
	return x.Conn.Revision.IsLegacy() && hello != nil && hello.Answers[0].Seq < x.Seq && !claimsModern(x) &&
		x.Method != "initialize" && x.Method != "server/discover"
}

// oneClient reports whether all of a connection is known to be one client's.
// Without a session id, a proxy cannot tell HTTP clients apart.
func oneClient(c *view.Conn) bool { return c.Transport != evidence.HTTP || sessionOf(c) != "" }

func sessionOf(c *view.Conn) string {
	if c.Hello == nil || !c.Revision.IsLegacy() {
		return ""
	}
	return c.Hello.HTTP.Header.Get(spec.HeaderSession)
}

// redacted reports whether a send's body is no longer what the client wrote.
func redacted(x *view.Exchange) bool { return strings.Contains(x.Send.Data, evidence.Redacted) }

// name names a send in a sentence.
func name(x *view.Exchange) string {
	if x.Request.IsResponse() {
		return "a response"
	}
	return wire.Brief(cmp.Or(x.Method, x.HTTP.Method))
}

func isPost(x *view.Exchange) bool {
	return x.Conn.Transport == evidence.HTTP && x.HTTP.Method == httpspec.MethodPost
}
