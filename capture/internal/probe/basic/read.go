package basic

import (
	"slices"

	"github.com/probetape/probetape/capture/internal/probe"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
)

const (
	// sampleSize bounds how many resources, and how many prompts, are read.
	sampleSize = 10
	// maxResourceSize passes over a resource that is announced as larger.
	maxResourceSize = 1 << 20
)

var read = probe.Probe{
	ID: spec.ProbeRead,
	Run: func(s *probe.Session) {
		if len(s.Catalog[spec.Resources])+len(s.Catalog[spec.Prompts]) == 0 {
			s.Inapplicable("the server lists no resource and no prompt")
		} else if len(plainResources(s))+len(s.Catalog[spec.Prompts]) == 0 {
			s.Inapplicable("the server lists only the pages of MCP Apps, which have rules of their own")
		}
		readSample(s, sampleSize)
	},
}

// plainResources leaves out the pages that spec.ProbeAppPages reads.
func plainResources(s *probe.Session) []wire.Value {
	pages := spec.AppPages(s.Catalog[spec.Tools])
	return slices.DeleteFunc(slices.Clone(s.Catalog[spec.Resources]), func(resource wire.Value) bool {
		_, linked := slices.BinarySearch(pages, resource.Get("uri").Str())
		return linked
	})
}

func readSample(s *probe.Session, size int) {
	for _, resource := range spread(plainResources(s), size) {
		if bytes, _ := resource.Get("size").Float(); resource.Get("uri").Is(wire.String) && bytes <= maxResourceSize {
			if !s.Complete("", "resources/read", watched(s, wire.Map{"uri": resource.Get("uri")})).Answered {
				break
			}
		}
	}
	for _, prompt := range spread(s.Catalog[spec.Prompts], size) {
		if prompt.Get("name").Is(wire.String) && !s.Complete("", "prompts/get",
			watched(s, wire.Map{"name": prompt.Get("name"), "arguments": promptArguments(prompt)})).Answered {
			break
		}
	}
}

// watched asks for progress, so that the server's way of reporting it is seen.
func watched(s *probe.Session, params wire.Map) wire.Map {
	params["_meta"] = wire.Map{"progressToken": s.Token()}
	return params
}

// spread picks up to n items evenly, the first and last among them.
func spread(items []wire.Value, n int) []wire.Value {
	if len(items) <= n {
		return items
	}
	picked := make([]wire.Value, n)
	for i := range picked {
		picked[i] = items[i*(len(items)-1)/(n-1)]
	}
	return picked
}

// promptArguments fills the required arguments. "1" passes as text and as a number.
func promptArguments(prompt wire.Value) wire.Map {
	arguments := wire.Map{}
	for _, argument := range prompt.Get("arguments").Items() {
		if argument.Get("required").True() {
			arguments[argument.Get("name").Str()] = "1"
		}
	}
	return arguments
}
