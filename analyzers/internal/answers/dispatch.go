package answers

import (
	"slices"

	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

// dispatchFaults are faults of a server's dispatcher, which spoil the answers to many
// probes at once. Each is shown by one exchange, which one rule reports; the
// other rules cannot see past it.
type dispatchFaults struct {
	// unknownMethod and badParams are wrong answers to those probes.
	unknownMethod, badParams *view.Exchange
	// needsParams was refused for having no params.
	needsParams *view.Exchange
	// misread was a correct request, and was taken for broken JSON.
	misread *view.Exchange
}

var faultsByEra = rule.Shared(func(t *view.Traffic) map[bool]dispatchFaults {
	byEra := map[bool]dispatchFaults{}
	for _, modern := range []bool{false, true} {
		era := slices.DeleteFunc(slices.Clone(t.Exchanges), func(x *view.Exchange) bool {
			return x.Revision.IsModern() != modern || !x.Answered()
		})
		first := func(shows func(*view.Exchange) bool) *view.Exchange {
			if at := slices.IndexFunc(era, shows); at >= 0 {
				return era[at]
			}
			return nil
		}
		h := dispatchFaults{
			unknownMethod: first(func(x *view.Exchange) bool {
				return x.Probe == spec.ProbeUnknownMethod && x.Step == "" && x.Reply.Code() != spec.CodeMethodNotFound
			}),
			misread: first(Misread),
		}
		if first(func(x *view.Exchange) bool { return x.Reply.Code() == spec.CodeInvalidParams }) == nil {
			h.badParams = first(func(x *view.Exchange) bool {
				return x.Probe == spec.ProbeBadParams && x.Step == spec.StepMissing
			})
		}
		if with := first(func(x *view.Exchange) bool {
			return x.Step == spec.StepEmptyParams && x.Succeeded()
		}); with != nil {
			without := func(x *view.Exchange) bool {
				return x.Method == with.Method && !x.Request.Params.Exists() && !x.Irregular
			}
			if first(func(x *view.Exchange) bool { return without(x) && x.Succeeded() }) == nil {
				h.needsParams = first(without)
			}
		}
		byEra[modern] = h
	}
	return byEra
})

func faultsOf(p *rule.Pass, x *view.Exchange) dispatchFaults {
	return faultsByEra(p)[x.Revision.IsModern()]
}

// Misread reports whether a correct request on stdio got a parse error, as it
// does from a server that takes each chunk of its input for one message.
func Misread(x *view.Exchange) bool {
	ownRule := x.Probe == spec.ProbeIDs || x.Probe == spec.ProbeLargeRequest
	return x.Conn.Transport == evidence.Stdio && x.Reply.Code() == spec.CodeParse && !x.Reply.ID.Equal(x.Request.ID) &&
		!x.Irregular && !ownRule
}

// NeedsParams returns a request that was refused only because it had no params, or nil.
func NeedsParams(p *rule.Pass) *view.Exchange { return faultsByEra(p)[false].needsParams }

// maskedBy names the fault that decided an exchange before the server looked at its request, if any.
func maskedBy(p *rule.Pass, x *view.Exchange) string {
	switch h := faultsOf(p, x); {
	case WantsUnissuedSession(x):
		return NoSessionIssued
	case h.misread != nil &&
		(!x.Answered() || x.Reply.Code() == spec.CodeParse && !x.Malformed && x.Probe != spec.ProbeLargeRequest):
		return "the server loses messages that arrive together"
	case h.needsParams != nil && x.Request.IsRequest() && !x.Request.Params.Exists() &&
		x.Reply.Code() == h.needsParams.Reply.Code() && x.Refused():
		return "the server refuses every request without params"
	case x.Reply.Result.Has("error") && likeUnknownMethod(p, x):
		return "the server puts its errors inside results"
	}
	return ""
}

// likeUnknownMethod reports whether an answer is wrong in the same way as that to an unknown method.
func likeUnknownMethod(p *rule.Pass, x *view.Exchange) bool {
	model := faultsOf(p, x).unknownMethod
	return model != nil && x.Probe != spec.ProbeUnknownMethod && alike(x.Reply, model.Reply)
}

// IsGeneric reports whether an answer that should have had one of some codes is
// only what the server gives to everything, and then says why the rule is undecided.
func IsGeneric(p *rule.Pass, x *view.Exchange, wanted ...int) bool {
	switch model := faultsOf(p, x).badParams; {
	case likeUnknownMethod(p, x):
		p.Undecided("the server answers this as it does an unknown method: fix protocol/unknown-method first")
	case model != nil && x.Probe != spec.ProbeBadParams && slices.Contains(wanted, spec.CodeInvalidParams) &&
		x.Reply.Failed() && alike(x.Reply, model.Reply):
		p.Undecided("the server never uses error -32602: fix protocol/invalid-params first")
	default:
		return false
	}
	return true
}

// alike also takes two codes from a numbering of the server's own for one mistake.
func alike(a, b wire.Message) bool {
	own := func(code int) bool { return code > -32000 }
	switch {
	case a.Failed() && b.Failed():
		return a.Code() == b.Code() || own(a.Code()) && own(b.Code())
	case a.Succeeded() && b.Succeeded():
		return a.Result.Equal(b.Result) || a.Result.Has("error") && b.Result.Has("error")
	}
	return false
}
