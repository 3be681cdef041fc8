package client

import (
	"cmp"
	"slices"

	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/protocol/schema"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

var toolArguments = clientRule{
	Rule: rule.Rule{
		ID:      "client/tool-arguments",
		Title:   "The client calls listed tools, with arguments that fit their schemas",
		Problem: "The client called an unlisted tool, or sent arguments that do not fit",
		Why: "The call fails although the server is correct. Often a model wrote the arguments, or the client " +
			"sent them as a string.",
		Fix: "Check each call against the latest tools/list before sending it, and give the model " +
			"the schema unchanged.",
		Severity: rule.Warning,
		Sources:  []string{modernSpec + "server/tools#calling-tools"},
	},
	about: "call of a tool, or no listing of it",
	// Models send bad arguments every day, so a server that they crash is at fault too.
	serverStillBound: true,
	judge: func(r *review, c *view.Conn) {
		offers, validators := offersOn(r.traffic, c), map[*view.Item]*schema.Validator{}
		for _, x := range c.Exchanges {
			called, offer := x.Request.Params.Get("name"), offers.at(x.Seq)
			if x.Method != "tools/call" || !isRequest(x) || !called.Is(wire.String) || offer.tools == nil ||
				redacted(x) {
				continue
			}
			tool, subject := offer.tools[called.Str()], "tool:"+called.Str()
			if tool == nil {
				if offer.Complete && (x.Refused() || x.Reply.Result.Get("isError").True()) {
					r.fail(x, rule.Finding{Subject: subject, Observed: "the client called " + called.String() +
						", which the server had not listed", Expected: "a listed tool"}, offer.Pages[0])
				}
				continue
			}
			if validators[tool] == nil {
				validators[tool] = schema.Compile(tool.JSON.Get("inputSchema"))
			}
			arguments := cmp.Or(x.Request.Params.Get("arguments"), wire.JSON("{}"))
			if fit := validators[tool].Validate(arguments); fit.Outcome != schema.Undecided {
				r.expect(fit.Outcome == schema.Valid, x, rule.Finding{
					Subject: subject, Observed: "the arguments " + arguments.String() + " do not fit: " + fit.String(),
					Expected: "arguments that fit the inputSchema",
				}, offer.Pages[0])
			}
		}
	},
}

// offer is what a client knew of the tools from some event on. It has no tools
// after the server said that they had changed.
type offer struct {
	*view.Listing
	since int
	tools map[string]*view.Item
}

type offers []offer

func offersOn(traffic *view.Traffic, c *view.Conn) (all offers) {
	for _, l := range traffic.Listings(spec.Tools) {
		if last := l.Pages[len(l.Pages)-1]; last.Conn == c {
			o := offer{l, last.Answers[0].Seq, map[string]*view.Item{}}
			for _, tool := range l.Items {
				o.tools[tool.Name] = tool
			}
			all = append(all, o)
		}
	}
	for _, m := range c.Messages {
		if m.Method == "notifications/tools/list_changed" {
			all = append(all, offer{since: m.Seq})
		}
	}
	slices.SortStableFunc(all, func(a, b offer) int { return a.since - b.since })
	return all
}

// at returns the latest offer before an event, or else the first.
func (all offers) at(seq int) offer {
	if len(all) == 0 {
		return offer{}
	}
	next, _ := slices.BinarySearchFunc(all, seq, func(o offer, seq int) int { return o.since - seq })
	return all[max(next-1, 0)]
}
