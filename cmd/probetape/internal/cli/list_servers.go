package cli

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"strings"

	"github.com/hashicorp/go-multierror"

	"github.com/probetape/probetape/capture"
	"github.com/probetape/probetape/cmd/probetape/internal/report"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

// listedServer is one server of an inventory, in both formats.
type listedServer struct {
	report.Listed
	json wire.Map
	err  error
}

// inventory lists what each server of a config offers. One that fails does not stop the others.
func (c *listCmd) inventory(a *app, p *project) error {
	if c.Request.Cassette != "" || c.Request.Stderr {
		return errors.New("--cassette and --stderr are for one server: name it with --server")
	}
	members, err := fleetFlags{Jobs: c.Jobs}.members(a, c.Request.serverFlags(), p, "", true)
	if err != nil {
		return err
	}
	all := eachServer(a, c.Jobs, members, func(m member) listedServer { return listServer(a, p, m) })
	var rows []report.Listed
	var objects []wire.Map
	for _, s := range all {
		rows, objects = append(rows, s.Listed), append(objects, s.json)
	}
	for _, s := range p.Servers {
		if s.Disabled {
			rows = append(rows, report.Listed{Name: s.Name, Trouble: "disabled, and not started"})
			objects = append(objects, wire.Map{"name": s.Name, "disabled": true})
		}
	}
	if c.Request.asText(a) {
		err = report.Servers(a.stdout, rows, c.Verbose, styleFor(a.stdout, c.Request.NoColor))
	} else {
		err = report.WriteJSON(a.stdout, wire.Map{"servers": objects})
	}
	code := a.conclude(err)
	for i, s := range all {
		code = max(code, members[i].conclude(a, s.err))
	}
	return exit(code)
}

func listServer(a *app, p *project, m member) listedServer {
	var response capture.Response
	m.opts.Timeout = cmp.Or(m.opts.Timeout, requestTimeout)
	m.drive = func(ctx context.Context, t capture.Target, opts capture.Options) (ev *evidence.ProbeEvidence,
		err error) {
		response, ev, err = capture.Send(ctx, t, opts, capture.Request{})
		return ev, err
	}
	s := listedServer{Listed: report.Listed{Name: m.name()}, json: wire.Map{}}
	ev, err := m.run(a)
	switch {
	case ev == nil:
		s.err = err
	case ev.Outcome != evidence.Complete:
		s.err, s.Launch = cmp.Or(err, errors.New(ev.Reason)), launchLine(ev.Target)
	default:
		traffic := view.New(ev)
		entry, _ := p.entry(m.name())
		for _, tool := range traffic.Catalog(spec.Tools) {
			if s.ToolBytes += tool.ModelBytes(); !entry.Offers(tool.Name) {
				s.Hidden = append(s.Hidden, tool.Name)
			}
		}
		s.Title, s.Launch, s.Catalog = titleOf(traffic), launchLine(ev.Target), capture.Catalog{}
		maps.Copy(s.Catalog, response.Catalog)
		s.json = catalogJSON(traffic, response.Catalog)
		s.json["toolBytes"], s.json["hiddenTools"] = s.ToolBytes, append([]string{}, s.Hidden...)
		s.err = multierror.Append(err, unfinishedListings(traffic)...).ErrorOrNil()
	}
	if s.json["name"], s.json["launch"] = s.Name, s.Launch; s.err != nil {
		s.Trouble = a.oneLine(s.err)
		s.json["error"] = s.Trouble
	}
	return s
}

// launchLine is a cassette's URL or command, which is redacted, for a person to read.
func launchLine(t evidence.Target) string { return cmp.Or(t.URL, strings.Join(t.Command, " ")) }
