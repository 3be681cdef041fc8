package scaffold

import (
	"fmt"
	"strings"
)

// WorkflowPath is where the workflow goes, from the repository's root.
const WorkflowPath = ".github/workflows/probetape.yml"

// Workflow says what a generated GitHub workflow does.
type Workflow struct {
	// Action is what follows "uses": OWNER/REPO@REF, or ./FOLDER for a copy in the repository.
	Action string
	Config string
	// Secrets names the variables that the config reads.
	Secrets []string
	// NPM is set for a project with a package-lock.json.
	NPM bool
	// Cassettes is set when the config keeps cassettes, which a pull request is then compared with.
	Cassettes bool
}

const workflowHead = `name: probetape

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read
  security-events: write # for the SARIF upload
  actions: read # for the same, in a private repository

jobs:
  probetape:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
`

// Text returns the workflow's file.
func (w Workflow) Text() []byte {
	var b strings.Builder
	b.WriteString(workflowHead)
	if w.Cassettes {
		b.WriteString("          fetch-depth: 2 # a pull request's merge commit, and its base\n")
	}
	if strings.HasPrefix(w.Action, "./") {
		b.WriteString("          submodules: true\n")
	}
	if w.NPM {
		b.WriteString("      - run: npm ci\n      - run: npm run build --if-present\n")
	} else {
		b.WriteString("      # Install and build your server here.\n")
	}
	b.WriteString("      # The action writes the job summary, and uploads SARIF also when findings fail the job.\n")
	fmt.Fprintf(&b, "      - uses: %q\n        with:\n          config: %q\n", w.Action, w.Config)
	if w.Cassettes {
		b.WriteString("          # Runs `probetape verify --against` the base, so that a change for clients " +
			"fails a pull request.\n")
		b.WriteString("          against: ${{ github.event_name == 'pull_request' && 'HEAD^' || '' }}\n")
	}
	if len(w.Secrets) > 0 {
		b.WriteString("        env:\n")
	}
	for _, name := range w.Secrets {
		fmt.Fprintf(&b, "          %s: ${{ secrets.%[1]s }}\n", name)
	}
	return []byte(b.String())
}
