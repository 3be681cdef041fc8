// Package format2 reads and writes the second format of cassettes, which docs/cassette.md describes.
// Stored seals depend on every key of these types: add a key that may be empty, and change none.
package format2

import (
	"time"

	"gopkg.in/dnaeon/go-vcr.v4/pkg/cassette"

	"github.com/probetape/probetape/cassettes/internal/storage"
	"github.com/probetape/probetape/evidence"
)

// schema is the version of everything under the key "evidence".
const schema = 2

// document is the file. Every string under Evidence is in the notation of notation.go.
type document struct {
	Version      int                    `yaml:"version"`
	Evidence     body                   `yaml:"evidence"`
	Interactions []cassette.Interaction `yaml:"interactions"`
	Seal         string                 `yaml:"seal"`
}

func (d *document) seal() string {
	unsealed := *d
	unsealed.Seal = ""
	return storage.Seal(unsealed)
}

type body struct {
	Schema int     `yaml:"schema"`
	About  about   `yaml:"about"`
	Texts  []text  `yaml:"texts"`
	Heads  []head  `yaml:"heads"`
	Events []event `yaml:"events"`

	// The rest is what differs between two captures of an unchanged server.
	CapturedAt time.Time `yaml:"capturedAt"`
	Commit     string    `yaml:"commit"`
	// Order holds the Seq of each of Events, and Times the milliseconds from each event of the log to the next.
	Order   string    `yaml:"order"`
	Times   string    `yaml:"times"`
	Varying []varying `yaml:"varying"`
}

// about is all of the evidence that is not an event.
type about struct {
	CapturedBy  string            `yaml:"capturedBy"`
	Recorded    bool              `yaml:"recorded"`
	Trimmed     bool              `yaml:"trimmed"`
	Outcome     evidence.Outcome  `yaml:"outcome"`
	Reason      string            `yaml:"reason"`
	Consent     []evidence.Effect `yaml:"consent"`
	Target      target            `yaml:"target"`
	Connections []connection      `yaml:"connections"`
	Probes      []probeRun        `yaml:"probes"`
	Canaries    []canary          `yaml:"canaries"`
}

type target struct {
	Name        string             `yaml:"name"`
	Transport   evidence.Transport `yaml:"transport"`
	URL         string             `yaml:"url"`
	Command     []string           `yaml:"command"`
	Env         []string           `yaml:"env"`
	Credentials []string           `yaml:"credentials"`
	Elsewhere   string             `yaml:"elsewhere"`
	Sandbox     string             `yaml:"sandbox"`
	Listener    string             `yaml:"listener"`
	Marks       []mark             `yaml:"marks"`
}

type connection struct {
	ID                 int                `yaml:"id"`
	Transport          evidence.Transport `yaml:"transport"`
	Revision           string             `yaml:"revision"`
	ClientCapabilities string             `yaml:"clientCapabilities"`
}

type probeRun struct {
	Probe  string               `yaml:"probe"`
	Effect evidence.Effect      `yaml:"effect"`
	Conn   int                  `yaml:"conn"`
	Status evidence.ProbeStatus `yaml:"status"`
	Reason string               `yaml:"reason"`
}

type canary struct {
	Label string `yaml:"label"`
	Place string `yaml:"place"`
	Value string `yaml:"value"`
}

// text is a part that several events share. An entry with no name continues the one above it.
type text struct {
	Name string `yaml:"name"`
	Text string `yaml:"text"`
}

// head is an HTTP request or response without its body.
type head struct {
	Name string `yaml:"name"`
	// Like names an earlier head, whose method, URL and headers this one has unless it gives its own.
	Like    string              `yaml:"like"`
	Method  string              `yaml:"method"`
	URL     string              `yaml:"url"`
	Host    string              `yaml:"host"`
	Status  int                 `yaml:"status"`
	Headers map[string][]string `yaml:"headers"`
	// Marks are those of each event with this head, unless the event has some in its data.
	Marks []mark `yaml:"marks"`
}

type event struct {
	Kind evidence.Kind `yaml:"kind"`
	// Then is the kind of an event that belongs to the nearest send above it, and has that one's connection.
	Then      evidence.Kind `yaml:"then"`
	Conn      int           `yaml:"conn"`
	Ref       int           `yaml:"ref"`
	Probe     string        `yaml:"probe"`
	Step      string        `yaml:"step"`
	Irregular bool          `yaml:"irregular"`
	Head      string        `yaml:"head"`
	Marks     []mark        `yaml:"marks"`
	// Line is data that ends in a line feed, without it.
	Line string `yaml:"line"`
	Data string `yaml:"data"`
}

type mark struct {
	Label    string        `yaml:"label"`
	Encoding string        `yaml:"encoding"`
	Place    string        `yaml:"place"`
	Offset   int           `yaml:"offset"`
	Length   int           `yaml:"length"`
	Session  *sessionFacts `yaml:"session"`
}

type sessionFacts struct {
	Length int `yaml:"length"`
	// Distinct is a number. It is stored as text, since it varies with a random id.
	Distinct string `yaml:"distinct"`
	Alphabet string `yaml:"alphabet"`
	CountsUp bool   `yaml:"countsUp"`
	Repeated bool   `yaml:"repeated"`
}

// varying holds the next values of each kind, in the order of their use. COUNT*VALUE is used that many times.
type varying map[string][]string
