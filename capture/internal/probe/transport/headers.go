package transport

import (
	"encoding/base64"
	"net/http"
	"slices"
	"strings"

	"github.com/mark3labs/mcp-go/mcp"

	"github.com/probetape/probetape/capture/internal/conn"
	"github.com/probetape/probetape/capture/internal/probe"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
)

var headerSpelling = probe.Probe{
	ID: spec.ProbeHeaderSpelling, Phase: probe.Unusual, Transports: probe.OnHTTP,
	Run: func(s *probe.Session) {
		if !s.Request(spec.StepControl, s.Trivial(), nil).Succeeded() {
			s.Inapplicable("the server serves no trivial request to compare with")
			return
		}
		s.Do(respelled(s, spec.StepLowerCase, strings.ToLower))
		s.Do(respelled(s, spec.StepUpperCase, strings.ToUpper))
		s.Do(withHeader(s, spec.StepCharset, "Content-Type", "application/json; charset=utf-8"))
		s.Do(withHeader(s, spec.StepAcceptOrder, "Accept", "text/event-stream,application/json"))
	},
}

// respelled is a trivial request with the names of the protocol's headers in another case.
func respelled(s *probe.Session, step string, spell func(string) string) conn.Out {
	header := http.Header{}
	if id := s.Conn.SessionID(); id != "" {
		header[spell(spec.HeaderSession)] = []string{id}
	}
	if s.Revision >= spec.Rev20250618 {
		header[spell(spec.HeaderVersion)] = []string{string(s.Revision)}
	}
	if s.Revision.IsModern() {
		header[spell(spec.HeaderMethod)] = []string{s.Trivial()}
	}
	return conn.Out{Step: step, Body: s.Encode(s.Trivial(), nil), Header: header}
}

var versionHeader = probe.Probe{
	ID: spec.ProbeVersionHeader, Phase: probe.Hostile, Since: spec.Rev20250618, Until: spec.LastLegacy,
	Transports: probe.OnHTTP,
	Run: func(s *probe.Session) {
		for _, bad := range []struct {
			step    string
			version []string
		}{{spec.StepVersionMissing, nil}, {spec.StepUnknownVersion, []string{"1999-01-01"}}} {
			s.SendIrregular(conn.Out{Step: bad.step, Body: s.Encode(s.Cheapest(), nil),
				Header: http.Header{spec.HeaderVersion: bad.version}})
		}
	},
}

var routingHeaders = probe.Probe{
	ID: spec.ProbeRoutingHeaders, Phase: probe.Hostile, Since: spec.Modern, Transports: probe.OnHTTP,
	Run: func(s *probe.Session) {
		method, other := s.Cheapest(), "server/discover"
		if method == other {
			other = spec.Tools.Method
		}
		inject := func(step, name string, value ...string) {
			s.SendIrregular(conn.Out{Step: step, Body: s.Encode(method, nil), Header: http.Header{name: value}})
		}
		inject(spec.StepVersionMissing, spec.HeaderVersion)
		inject(spec.StepVersionMismatch, spec.HeaderVersion, string(spec.LastLegacy))
		inject(spec.StepMethodMissing, spec.HeaderMethod)
		inject(spec.StepMethodMismatch, spec.HeaderMethod, other)
		inject(spec.StepMethodCase, spec.HeaderMethod, strings.ToUpper(method))
		for i, item := range namedRequests(s) {
			item.varyName(s, i == 0)
		}
	},
}

// absentName is in no catalog, so a call to it runs no tool.
const absentName = "probetape_no_such_item"

// namedRequest is a request that has to carry Mcp-Name.
type namedRequest struct{ method, key, name string }

// namedRequests returns one for each method that the server offers, with a real
// item where asking for it is harmless.
func namedRequests(s *probe.Session) (all []namedRequest) {
	prompts := s.Catalog[spec.Prompts]
	if at := slices.IndexFunc(prompts, func(p wire.Value) bool { return p.Get("arguments").Len() == 0 }); at >= 0 {
		all = append(all, namedRequest{"prompts/get", "name", prompts[at].Get("name").Str()})
	} else if s.Offers("prompts") {
		all = append(all, namedRequest{"prompts/get", "name", absentName})
	}
	if s.Offers("resources") {
		all = append(all, namedRequest{"resources/read", "uri", "probetape-missing://" + absentName})
	}
	listed := slices.ContainsFunc(s.Catalog[spec.Tools], func(t wire.Value) bool {
		return strings.HasPrefix(t.Get("name").Str(), absentName)
	})
	if s.Offers("tools") && !listed {
		all = append(all, namedRequest{"tools/call", "name", absentName})
	}
	return all
}

func (r namedRequest) varyName(s *probe.Session, illegalToo bool) {
	out := func(step, name string, header ...string) conn.Out {
		return conn.Out{Step: step, Body: s.Encode(r.method, wire.Map{r.key: name}),
			Header: http.Header{spec.HeaderName: header}}
	}
	s.SendIrregular(out(spec.StepNameMissing, r.name))
	s.SendIrregular(out(spec.StepNameMismatch, r.name, absentName+"_other"))
	if plain, _ := mcp.EncodeHeaderValue(r.name); plain == r.name {
		s.SendIrregular(out(spec.StepControl, r.name, plain))
	}
	s.SendIrregular(out(spec.StepNameEncoded, r.name,
		"=?base64?"+base64.StdEncoding.EncodeToString([]byte(r.name))+"?="))
	if illegalToo {
		// Servers read header bytes as UTF-8 or as Latin-1, so one of these matches the body.
		s.SendIrregular(out(spec.StepNameIllegal, absentName+"é", absentName+"é"))
		s.SendIrregular(out(spec.StepNameIllegal, absentName+"Ã©", absentName+"é"))
	}
}
