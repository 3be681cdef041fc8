package spec

// The probes of extensions.
const (
	// ProbeAppPages reads each page that a tool links to, as a client of MCP Apps.
	ProbeAppPages Probe = "app-pages"
)
