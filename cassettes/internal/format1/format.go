// Package format1 reads and writes the first format of cassettes, and its journal.
// The format is frozen: stored seals depend on every key of these types.
package format1

import (
	"time"

	"gopkg.in/dnaeon/go-vcr.v4/pkg/cassette"

	"github.com/probetape/probetape/evidence"
)

// schema is the version of everything under the key "evidence".
const schema = 1

type document struct {
	Version      int                    `yaml:"version,omitempty"`
	Interactions []cassette.Interaction `yaml:"interactions,omitempty"`
	Evidence     *body                  `yaml:"evidence,omitempty"`
}

type body struct {
	Schema      int               `yaml:"schema,omitempty"`
	CapturedBy  string            `yaml:"capturedBy,omitempty"`
	CapturedAt  time.Time         `yaml:"capturedAt,omitempty"`
	Commit      string            `yaml:"commit,omitempty"`
	Recorded    bool              `yaml:"recorded,omitempty"`
	Trimmed     bool              `yaml:"trimmed,omitempty"`
	Outcome     evidence.Outcome  `yaml:"outcome,omitempty"`
	Reason      string            `yaml:"reason,omitempty"`
	Consent     []evidence.Effect `yaml:"consent,omitempty"`
	Target      target            `yaml:"target,omitempty"`
	Connections []connection      `yaml:"connections,omitempty"`
	Probes      []probeRun        `yaml:"probes,omitempty"`
	Canaries    []canary          `yaml:"canaries,omitempty"`
	Events      []event           `yaml:"events,omitempty"`
	Seal        string            `yaml:"seal,omitempty"`
}

type target struct {
	Name        string             `yaml:"name,omitempty"`
	Transport   evidence.Transport `yaml:"transport,omitempty"`
	URL         string             `yaml:"url,omitempty"`
	Command     []string           `yaml:"command,omitempty"`
	Env         []string           `yaml:"env,omitempty"`
	Credentials []string           `yaml:"credentials,omitempty"`
	Elsewhere   string             `yaml:"elsewhere,omitempty"`
	Sandbox     string             `yaml:"sandbox,omitempty"`
	Listener    string             `yaml:"listener,omitempty"`
	Marks       []mark             `yaml:"marks,omitempty"`
}

type connection struct {
	ID                 int                `yaml:"id"`
	Transport          evidence.Transport `yaml:"transport,omitempty"`
	Revision           string             `yaml:"revision,omitempty"`
	ClientCapabilities string             `yaml:"clientCapabilities,omitempty"`
}

type probeRun struct {
	Probe  string               `yaml:"probe"`
	Effect evidence.Effect      `yaml:"effect,omitempty"`
	Conn   int                  `yaml:"conn,omitempty"`
	Status evidence.ProbeStatus `yaml:"status"`
	Reason string               `yaml:"reason,omitempty"`
}

type canary struct {
	Label string `yaml:"label"`
	Place string `yaml:"place,omitempty"`
	Value string `yaml:"value"`
}

type event struct {
	Seq       int           `yaml:"seq"`
	At        time.Duration `yaml:"at,omitempty"`
	Conn      int           `yaml:"conn,omitempty"`
	Kind      evidence.Kind `yaml:"kind"`
	Ref       int           `yaml:"ref,omitempty"`
	Probe     string        `yaml:"probe,omitempty"`
	Step      string        `yaml:"step,omitempty"`
	Irregular bool          `yaml:"irregular,omitempty"`
	// Interaction is the id of the interaction that holds a send's request or
	// a response's head. A receive owns the next Bytes of that response's body.
	Interaction *int      `yaml:"interaction,omitempty"`
	Bytes       int       `yaml:"bytes,omitempty"`
	HTTP        *httpHead `yaml:"http,omitempty"`
	Data        string    `yaml:"data,omitempty"`
	Marks       []mark    `yaml:"marks,omitempty"`
}

type httpHead struct {
	Method string              `yaml:"method,omitempty"`
	URL    string              `yaml:"url,omitempty"`
	Host   string              `yaml:"host,omitempty"`
	Status int                 `yaml:"status,omitempty"`
	Header map[string][]string `yaml:"headers,omitempty"`
}

type mark struct {
	Label    string        `yaml:"label"`
	Encoding string        `yaml:"encoding,omitempty"`
	Place    string        `yaml:"place,omitempty"`
	Offset   int           `yaml:"offset,omitempty"`
	Length   int           `yaml:"length,omitempty"`
	Session  *sessionFacts `yaml:"session,omitempty"`
}

type sessionFacts struct {
	Length   int    `yaml:"length"`
	Distinct int    `yaml:"distinct"`
	Alphabet string `yaml:"alphabet"`
	CountsUp bool   `yaml:"countsUp,omitempty"`
	Repeated bool   `yaml:"repeated,omitempty"`
}
