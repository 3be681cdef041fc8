package spec

// The probes of extensions.
const (
	// ProbeAppPages reads each page that a tool links to, as a client of MCP Apps.
	ProbeAppPages Probe = "app-pages"
	// ProbeTaskRefusals names a task that does not exist, with the tasks extension declared and without.
	ProbeTaskRefusals Probe = "task-refusals"
	// ProbeTaskMethods calls a read-only tool that answered with a task again, and tries each method on its tasks.
	ProbeTaskMethods Probe = "task-methods"
	// ProbeTaskMethodsMutating does the same with one of the other tools.
	ProbeTaskMethodsMutating Probe = "task-methods-mutating"
)

// StepNoExtension is a request that leaves out the extension which the others of its probe declare.
const StepNoExtension = "no-extension"
