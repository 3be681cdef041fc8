package cli

import (
	"errors"
	"slices"

	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/cassettes"
	"github.com/probetape/probetape/cmd/probetape/internal/report"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/view"
)

type showCmd struct {
	Cassette string   `arg:"" help:"The cassette file."`
	Event    []int    `placeholder:"N" help:"Show these events, each with the rest of its exchange."`
	Probe    []string `placeholder:"ID" help:"Show the exchanges of these probes."`
	Method   []string `placeholder:"NAME" help:"Show the exchanges and messages with these JSON-RPC methods."`
	Rule     []string `placeholder:"RULE" help:"Show the traffic behind these rules' findings, or behind their passing."`
	Full     bool     `help:"Show whole messages and all headers. --event and --rule imply it."`
	Format   string   `enum:"text,json" default:"text" placeholder:"text|json" help:"As JSON, every event is whole."`
	NoColor  bool     `help:"Turn off colour."`
}

func (c *showCmd) Run(a *app) error {
	ev, err := cassettes.Load(c.Cassette)
	if err != nil {
		return err
	}
	events := ev.Events
	if len(c.Event)+len(c.Probe)+len(c.Method)+len(c.Rule) > 0 {
		wanted, err := c.choose(ev)
		if err != nil {
			return err
		}
		events = slices.DeleteFunc(slices.Clone(events), func(e evidence.Event) bool {
			return !wanted[e.Seq] && !wanted[e.Ref]
		})
		if len(events) == 0 {
			return errors.New("no event matches")
		}
	}
	if c.Format == "json" {
		return report.TranscriptJSON(a.stdout, ev, events)
	}
	return report.Transcript(a.stdout, ev, events, c.Full || len(c.Event)+len(c.Rule) > 0,
		styleFor(a.stdout, c.NoColor))
}

// choose returns the Seq of each event that any filter asks for.
func (c *showCmd) choose(ev *evidence.ProbeEvidence) (map[int]bool, error) {
	wanted := map[int]bool{}
	seqs := c.Event
	if len(c.Rule) > 0 {
		verdict, err := analyzers.Analyze(ev, analyzers.Policy{Only: c.Rule})
		if err != nil {
			return nil, err
		}
		for _, result := range verdict.Results {
			seqs = append(seqs, result.Events...)
			for _, f := range result.Findings {
				seqs = append(seqs, f.Events...)
			}
		}
	}
	for _, seq := range seqs {
		wanted[seq] = true
	}
	for _, e := range ev.Events {
		wanted[e.Ref] = wanted[e.Ref] || wanted[e.Seq]
		wanted[e.Seq] = wanted[e.Seq] || slices.Contains(c.Probe, e.Probe)
	}
	delete(wanted, 0)
	traffic := view.Unfiltered(ev)
	for _, m := range traffic.Messages {
		if slices.Contains(c.Method, m.Method) {
			wanted[m.Seq] = true
		}
	}
	for _, x := range traffic.Exchanges {
		cited := x.Cite().Events
		if slices.Contains(c.Method, x.Method) || slices.ContainsFunc(cited, func(seq int) bool {
			return wanted[seq]
		}) {
			for _, seq := range cited {
				wanted[seq] = true
			}
		}
	}
	return wanted, nil
}
