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
	Jobs    int          `group:"Config" default:"4" placeholder:"N" help:"How many of a config's servers to ask at once (${default})."`
	Verbose bool         `group:"Output" short:"v" help:"Shorten no description, and show what tools return."`
}

func (c *listCmd) Run(a *app) error {
	flags := c.Request.serverFlags()
	p, err := flags.Files.load(a)
	if err != nil {
		return err
	}
	if servers, err := flags.servers(a, p); err == nil && len(servers) > 1 {
		return c.inventory(a, p)
	}
	response, ev, err := c.Request.send(a, p, capture.Request{})
	if err != nil {
		return err
	}
	traffic := view.New(ev)
	if c.Request.asText(a) {
		err = report.Catalog(a.stdout, titleOf(traffic), response.Catalog, c.Verbose,
			styleFor(a.stdout, c.Request.NoColor))
	} else {
		err = report.WriteJSON(a.stdout, catalogJSON(traffic, response.Catalog))
	}
	return multierror.Append(err, unfinishedListings(traffic)...).ErrorOrNil()
}

func revisionOf(t *view.Traffic) string {
	if len(t.Revisions) == 0 {
		return ""
	}
	return string(t.Revisions[0])
}

func titleOf(t *view.Traffic) string {
	name, version := t.ServerInfo()
	return strings.TrimSpace(name+" "+version) + " · " + string(t.Evidence.Target.Transport) + " · " + revisionOf(t)
}

func catalogJSON(t *view.Traffic, catalog capture.Catalog) wire.Map {
	name, version := t.ServerInfo()
	listed := wire.Map{"server": wire.Map{"name": name, "version": version, "revision": revisionOf(t)}}
	for _, list := range spec.Lists {
		listed[list.Field] = append([]json.RawMessage{}, catalog[list.Field]...)
	}
	return listed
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
