// Package extension holds the probes of MCP Apps and of the tasks extension. They send
// nothing to a server that does not use the extension.
package extension

import "github.com/probetape/probetape/capture/internal/probe"

// Probes lists them.
func Probes() []probe.Probe {
	return []probe.Probe{appPages, taskRefusals, taskMethods, taskMethodsMutating}
}
