package auth

import (
	"cmp"
	"net/http"
	"slices"

	"github.com/probetape/probetape/capture/internal/conn"
	"github.com/probetape/probetape/capture/internal/probe"
	"github.com/probetape/probetape/internal/protocol/oauthspec"
	"github.com/probetape/probetape/internal/protocol/origin"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
)

// maxRedirects bounds those that one request for metadata follows.
const maxRedirects = 3

// fetcher makes plain requests, with no header of the user's. The server chose
// most of their URLs, so this is the one place that decides which are contacted.
type fetcher struct {
	*survey
	s     *probe.Session
	conn  *conn.Conn
	probe spec.Probe
}

func (v *survey) fetcher(s *probe.Session, id spec.Probe) fetcher {
	return fetcher{v, s, conn.OpenFetch(s.Ctx, s.Log, s.Endpoint), id}
}

func (f fetcher) close() { f.conn.Close(0) }

func (f fetcher) allows(url string) bool {
	to := origin.Of(url)
	if to == origin.Of(f.s.Endpoint.URL.String()) || slices.Contains(f.Origins, to) {
		return true
	}
	f.withheld = cmp.Or(f.withheld, to)
	return false
}

// do returns an empty reply for a URL that may not be contacted.
func (f fetcher) do(out conn.Out) conn.Reply {
	if !f.allows(out.URL) {
		return conn.Reply{}
	}
	out.Probe = f.probe
	return await(f.s, f.conn.Start(out))
}

// get follows redirects as clients do, as far as they stay on origins that may be contacted.
func (f fetcher) get(step, address string) conn.Reply {
	reply := f.do(conn.Out{Step: step, URL: address})
	for range maxRedirects {
		if address = oauthspec.Redirect(address, reply.Status, reply.Header.Get("Location")); address == "" {
			break
		}
		reply = f.do(conn.Out{Step: spec.StepFollowedRedirect, URL: address})
	}
	return reply
}

// document returns the first JSON object that is served at one of the URLs and
// has the member, or else the first object. Some servers answer any path with one.
func (f fetcher) document(step, member string, urls ...string) (found wire.Value) {
	for _, url := range urls {
		reply := f.get(step, url)
		switch doc := wire.JSON(reply.Body); {
		case reply.Status != http.StatusOK || !doc.Is(wire.Object):
		case doc.Has(member):
			return doc
		case !found.Exists():
			found = doc
		}
	}
	return found
}
