// Package answers judges how a server answered a probe, and tells when another
// fault decided the answer, so that one cause gives one finding.
package answers

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/httpspec"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/view"
)

// Refusal describes how a server has to refuse a request.
type Refusal struct {
	// Of names the request in a sentence, such as "a cursor it never issued".
	Of string
	// Codes and Statuses list what is right. Where one is empty, any is.
	Codes, Statuses []int
	// Subject defaults to the exchange's method and step.
	Subject     string
	Requirement spec.Requirement
	// Served is the severity when the request succeeded, and defaults to the rule's.
	// Otherwise is that of any other wrong answer, and defaults to a warning at most.
	Served, Otherwise rule.Severity
	// Owner defaults to the rule's.
	Owner rule.Owner
}

// Decisive reports whether an exchange shows how the server treats its request,
// and otherwise says why the rule is undecided. Silence and death after a regular
// request, and answers of the wrong form, each have a rule of their own.
func Decisive(p *rule.Pass, x *view.Exchange) bool {
	status := x.HTTP.Status
	switch fault := maskedBy(p, x); {
	case fault != "":
		p.Undecided(fault)
	case x.Garbled != nil, x.Reply.Failed() && !x.Reply.Error.Get("code").IsInteger(),
		x.Answered() && x.Reply.Failed() == x.Reply.Result.Exists() && !x.Reply.Result.Exists():
		p.Undecided("the answer was malformed")
	case status == httpspec.StatusUnauthorized, status == httpspec.StatusTooManyRequests,
		status > httpspec.StatusNotImplemented:
		p.Undecided(Unrelated(status))
	case sessionGone(p, x):
		p.Undecided("the server had ended the session")
	case refusedLikeAll(p, x):
		p.Undecided("the server gives the same refusal to its own listings")
	case x.Answered() || status >= httpspec.StatusBadRequest:
		return true
	case !x.Outlived() && (status == 0 || x.Conn.Transport == evidence.SSE):
		p.Undecided("the server stopped answering")
	case !x.Irregular && x.Request.IsRequest():
		p.Undecided("the request was not answered")
	default:
		return true
	}
	return false
}

// Unrelated is the reason of a rule whose request got a status that is about
// credentials, load or a gateway, and not about the request.
func Unrelated(status int) string {
	cause := map[int]string{httpspec.StatusUnauthorized: "not authorized", httpspec.StatusTooManyRequests: "rate limit"}
	return fmt.Sprintf("the server answered HTTP %d (%s)", status, cmp.Or(cause[status], "unavailable"))
}

// sessionGone reports whether a 404 is about the session, which a server may end at any time.
func sessionGone(p *rule.Pass, x *view.Exchange) bool {
	aboutRequest := slices.Contains([]int{spec.CodeMethodNotFound, spec.CodeInvalidParams, spec.CodeResourceNotFound},
		x.Reply.Code())
	return x.HTTP.Status == httpspec.StatusNotFound && !aboutRequest && x.Conn.Hello != nil &&
		x.Conn.Hello.HTTP.Header.Get(spec.HeaderSession) != "" && x.Revision.IsLegacy() && lastServed(p)[x.Conn] < x.Seq
}

var lastServed = rule.Shared(func(t *view.Traffic) map[*view.Conn]int {
	last := map[*view.Conn]int{}
	for _, x := range t.Exchanges {
		if x.Succeeded() {
			last[x.Conn] = x.Seq
		}
	}
	return last
})

// refusedLikeAll reports whether a request got the refusal that the server gives
// to anything. The first listing stands for them all.
func refusedLikeAll(p *rule.Pass, x *view.Exchange) bool {
	first := blanketRefusals(p)[x.Revision]
	return first != nil && x != first && sameRefusal(x, first)
}

func sameRefusal(a, b *view.Exchange) bool {
	if a.HTTP.Status != b.HTTP.Status || a.Reply.Failed() != b.Reply.Failed() {
		return false
	}
	if a.Reply.Failed() {
		return a.Reply.Error.Equal(b.Reply.Error)
	}
	return a.Refused() && a.HTTP.Body == b.HTTP.Body
}

// blanketRefusals holds, for each revision in which no declared capability
// was ever served, the first declared listing that was refused.
var blanketRefusals = rule.Shared(func(t *view.Traffic) map[spec.Revision]*view.Exchange {
	first, works := map[spec.Revision]*view.Exchange{}, map[spec.Revision]bool{}
	for _, x := range t.Exchanges {
		capability, _, _ := strings.Cut(x.Method, "/")
		switch code := x.Reply.Code(); {
		case x.Irregular, !x.Conn.Declares(capability):
		case x.Succeeded():
			works[x.Revision] = true
		case x.Refused() && x.Probe == spec.ProbeCatalog && code != spec.CodeMethodNotFound &&
			code != spec.CodeInvalidParams:
			first[x.Revision] = cmp.Or(first[x.Revision], x)
		}
	}
	maps.DeleteFunc(first, func(r spec.Revision, _ *view.Exchange) bool { return works[r] })
	return first
})

// Controlled reports whether the server was serving correct requests in the
// exchange's revision, without which a refusal proves nothing.
func Controlled(p *rule.Pass, x *view.Exchange) bool {
	served := servedMethods(p)
	switch {
	case !served[servedMethod{x.Revision, ""}]:
		p.Undecided("no correct request succeeded, so a refusal shows nothing")
	case x.Reply.Code() == spec.CodeMethodNotFound && x.Probe != spec.ProbeUnknownMethod && !x.Malformed &&
		!served[servedMethod{x.Revision, x.Method}]:
		p.NotApplicable("the server does not serve " + x.Method)
	default:
		return true
	}
	return false
}

// servedMethod with an empty method stands for any.
type servedMethod struct {
	revision spec.Revision
	method   string
}

var servedMethods = rule.Shared(func(t *view.Traffic) map[servedMethod]bool {
	served := map[servedMethod]bool{}
	for _, x := range t.Exchanges {
		if x.Succeeded() && !x.Irregular && x.Method != "initialize" {
			served[servedMethod{x.Revision, x.Method}], served[servedMethod{x.Revision, ""}] = true, true
		}
	}
	return served
})

// ExpectRefusal judges the answer to a request that has to be refused. An
// HTTP error status with no JSON-RPC error in it does not meet Codes.
func ExpectRefusal(p *rule.Pass, x *view.Exchange, want Refusal) {
	if !Decisive(p, x) || (!slices.Contains(want.Codes, x.Reply.Code()) || x.Reply.Code() != spec.CodeMethodNotFound) &&
		!Controlled(p, x) {
		return
	}
	right := x.Refused() &&
		(want.Codes == nil || (x.Reply.Failed() && slices.Contains(want.Codes, x.Reply.Code()))) &&
		(want.Statuses == nil || slices.Contains(want.Statuses, x.HTTP.Status))
	if !right && (x.Succeeded() || want.Codes != nil && !slices.Contains(want.Codes, x.Reply.Code())) &&
		IsGeneric(p, x, want.Codes...) {
		return
	}
	if want.Codes == nil && want.Statuses == nil && x.HTTP.Status >= httpspec.StatusInternalServerError &&
		!x.Answered() {
		p.Undecided(fmt.Sprintf("the server answered HTTP %d, which is a failure and not a refusal", x.HTTP.Status))
		return
	}
	severity := want.Served
	if !x.Succeeded() {
		severity = cmp.Or(want.Otherwise, p.Severity().AtMost(rule.Warning))
	}
	p.Expect(right, x, rule.Finding{
		Severity: severity, Owner: want.Owner, Requirement: want.Requirement,
		Subject:  cmp.Or(want.Subject, rule.Subject(x)),
		Observed: fmt.Sprintf("%s got %s", want.Of, x.Outcome()), Expected: want.String(),
	})
}

// String says what is right, such as "HTTP 400 with error -32020".
func (r Refusal) String() string {
	var parts []string
	for i, numbers := range [][]int{r.Statuses, r.Codes} {
		var words []string
		for _, n := range numbers {
			words = append(words, strconv.Itoa(n))
		}
		if words != nil {
			parts = append(parts, []string{"HTTP ", "error "}[i]+strings.Join(words, " or "))
		}
	}
	return cmp.Or(strings.Join(parts, " with "), "a refusal")
}

// ExpectResult judges the answer to a request that has to be served. of names
// the request in a sentence.
func ExpectResult(p *rule.Pass, x *view.Exchange, requirement spec.Requirement, of string) {
	if Decisive(p, x) {
		p.Expect(x.Succeeded(), x, rule.Finding{
			Requirement: requirement, Subject: rule.Subject(x), Observed: fmt.Sprintf("%s got %s", of, x.Outcome()),
			Expected: "a result",
		})
	}
}
