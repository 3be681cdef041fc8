package cli

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/hashicorp/go-multierror"

	"github.com/probetape/probetape/capture"
	"github.com/probetape/probetape/cmd/probetape/internal/report"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

type listCmd struct {
	Request requestFlags `embed:""`
	Verbose bool         `group:"Output" short:"v" help:"Shorten no description, and show what tools return."`
}

func (c *listCmd) Run(a *app) error {
	response, ev, err := c.Request.send(a, capture.Request{})
	if err != nil {
		return err
	}
	traffic := view.New(ev)
	name, version := traffic.ServerInfo()
	revision := ""
	if len(traffic.Revisions) > 0 {
		revision = string(traffic.Revisions[0])
	}
	if c.Request.asText(a) {
		title := strings.TrimSpace(name+" "+version) + " · " + string(ev.Target.Transport) + " · " + revision
		err = report.Catalog(a.stdout, title, response.Catalog, c.Verbose, styleFor(a.stdout, c.Request.NoColor))
	} else {
		listed := wire.Map{"server": wire.Map{"name": name, "version": version, "revision": revision}}
		for _, list := range spec.Lists {
			listed[list.Field] = append([]json.RawMessage{}, response.Catalog[list.Field]...)
		}
		err = report.WriteJSON(a.stdout, listed)
	}
	return multierror.Append(err, unfinishedListings(traffic)...).ErrorOrNil()
}

// unfinishedListings returns an error for each listing that is not whole, so that
// part of a catalog does not pass for all of it.
func unfinishedListings(t *view.Traffic) (errs []error) {
	for _, list := range spec.Lists {
		var last *view.Exchange
		for _, x := range t.Exchanges {
			if x.Probe == spec.ProbeCatalog && x.Method == list.Method {
				last = x
			}
		}
		listings := t.Listings(list)
		switch {
		case last == nil, list == spec.Templates && last.Reply.Code() == spec.CodeMethodNotFound:
		case !last.Succeeded():
			errs = append(errs, fmt.Errorf("the list is not whole: %s got %s", list.Method, last.Outcome()))
		case len(listings) > 0 && !listings[len(listings)-1].Complete:
			errs = append(errs, fmt.Errorf("the list is not whole: the pages of %s do not end", list.Method))
		}
	}
	return errs
}
