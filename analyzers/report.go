package analyzers

import (
	"time"

	"github.com/probetape/probetape/evidence"
)

// ServerReport is the verdict on one capture.
type ServerReport struct {
	// Name is the user's name for the server, else its own. Version is its own.
	Name      string             `json:"name"`
	Version   string             `json:"version,omitempty"`
	Transport evidence.Transport `json:"transport"`
	Outcome   evidence.Outcome   `json:"outcome"`
	// Diagnosis is set unless the outcome is complete.
	Diagnosis *Diagnosis `json:"diagnosis,omitempty"`
	// Revisions are those that the server was seen to serve, newest first.
	Revisions []string `json:"revisions"`
	Catalog   Catalog  `json:"catalog"`
	Cassette  Receipt  `json:"cassette"`
	Score     Score    `json:"score"`
	// Clients has a verdict for each known client, the measured ones first.
	Clients []ClientVerdict `json:"clients,omitempty"`
	// ClientsCover says what those verdicts rest on, such as "connecting and listing only: no tool was called".
	ClientsCover string `json:"clientsCover,omitempty"`
	// Results has one entry for each rule that the policy selects.
	Results []Result `json:"results"`
	// Skipped lists the rules that the policy skips.
	Skipped   []Skip           `json:"skipped,omitempty"`
	Calls     []Call           `json:"calls,omitempty"`
	Scenarios []ScenarioResult `json:"scenarios,omitempty"`
}

// Catalog counts distinct items.
type Catalog struct {
	Tools     int `json:"tools"`
	Resources int `json:"resources"`
	Templates int `json:"templates"`
	Prompts   int `json:"prompts"`
	// ToolBytes is the size of the tools as a model receives them: names,
	// descriptions and input schemas, as compact JSON.
	ToolBytes int `json:"toolBytes"`
	// LargestTools are the three that take most of it, the largest first.
	LargestTools []ToolSize `json:"largestTools"`
}

// ToolSize is one tool's part of Catalog.ToolBytes.
type ToolSize struct {
	Name  string `json:"name"`
	Bytes int    `json:"bytes"`
}

// Receipt ties a report to the cassette that it was made from.
type Receipt struct {
	Seal       string    `json:"seal"`
	CapturedAt time.Time `json:"capturedAt"`
	// CapturedBy is the release of probetape that made the capture.
	CapturedBy string `json:"capturedBy"`
	Commit     string `json:"commit,omitempty"`
	Recorded   bool   `json:"recorded,omitempty"`
	Trimmed    bool   `json:"trimmed,omitempty"`
}

// Score counts rules. It is no grade and no certificate.
type Score struct {
	Passed int `json:"passed"`
	Failed int `json:"failed"`
	// Partial is set when any rule is inconclusive or not measured.
	Partial bool `json:"partial"`
}

// Result is what came of one rule.
type Result struct {
	Rule    string   `json:"rule"`
	Title   string   `json:"title"`
	Aliases []string `json:"aliases"`
	// Owner is that of the worst finding, or the rule's own if there is none.
	Owner  Owner  `json:"owner"`
	Status Status `json:"status"`
	// Reason explains any status but passed and failed.
	Reason string `json:"reason"`
	// Settings are those that Reason, or what a finding observed, refers to.
	Settings []evidence.Setting `json:"-"`
	// Events are some of those that a pass rests on.
	Events []int `json:"-"`
	// Problem, Why, Fix and Cause are set on a failed result. Problem states what
	// is wrong, where Title states the ideal. Results with the same Cause have one remedy.
	Problem  string    `json:"problem,omitempty"`
	Why      string    `json:"why,omitempty"`
	Fix      string    `json:"fix,omitempty"`
	Cause    string    `json:"cause,omitempty"`
	Findings []Finding `json:"findings"`
}

// Finding is one thing that is wrong. Its text may quote the server, so escape
// it for wherever it is shown.
type Finding struct {
	Severity Severity `json:"severity"`
	// Subject is the same from run to run. About a tool, it starts "tool:NAME".
	Subject string `json:"subject"`
	// Repeats are the other subjects in which the same mistake shows, such as the
	// tools that share a faulty definition. One edit fixes them all.
	Repeats []string `json:"repeats,omitempty"`
	Owner   Owner    `json:"owner"`
	// Requirement is the id of the broken requirement, if there is one.
	Requirement string `json:"requirement"`
	Revision    string `json:"revision"`
	Observed    string `json:"observed"`
	Expected    string `json:"expected"`
	// Link leads to the specification, or to the rule's source.
	Link string `json:"link,omitempty"`
	// Events are the Seq numbers of the evidence.
	Events []int `json:"events"`
	// Servers and Tools name all that a finding between servers is about.
	Servers []string `json:"servers,omitempty"`
	Tools   []string `json:"tools,omitempty"`
	// Harms lists the clients that it is known to harm, the worst effect first.
	Harms []Harm `json:"harms,omitempty"`
	// Accepted is set when a baseline holds the finding. It then fails no run.
	Accepted bool `json:"accepted,omitempty"`
}

// Status is what came of one rule.
type Status string

// The statuses.
const (
	Passed        Status = "passed"         // an observation is right, and none is wrong
	Failed        Status = "failed"         // there is a finding
	Inconclusive  Status = "inconclusive"   // tried, and undecided
	NotMeasured   Status = "not-measured"   // there is no evidence
	NotApplicable Status = "not-applicable" // the evidence shows that it is out of scope
	Crashed       Status = "crashed"        // a bug in probetape
)

// Severity says how much a finding matters.
type Severity string

// The severities.
const (
	Error   Severity = "error"   // breaks a well-behaved client, security or a contract
	Warning Severity = "warning" // harms a current client or its user, and the author can change it
	Info    Severity = "info"    // harms no current client, or is advice
)

// AtLeast reports whether s matters as much as floor, or more.
func (s Severity) AtLeast(floor Severity) bool { return s == floor || s == Error || floor == Info }

// Owner says whose code a finding is most likely in.
type Owner string

// The owners.
const (
	OwnerSDK    Owner = "sdk"
	OwnerAuthor Owner = "author"
	OwnerClient Owner = "client" // only in recorded traffic
)
