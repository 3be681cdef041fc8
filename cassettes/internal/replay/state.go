package replay

import "net/http"

// sessionState is how far a session has come.
type sessionState struct {
	stage stage
	// scope names the sessions of the cassette that resemble it: for probes those
	// of one revision and client, and in a real client's traffic a single one.
	scope string
}

type stage string

const (
	fresh       stage = ""
	contacted   stage = "contacted"
	negotiated  stage = "negotiated"
	initialized stage = "initialized"
	ended       stage = "ended"
	// unknown is the stage of a session id that was never issued.
	unknown stage = "unknown"
)

func (s *sessionState) advance(r *recording) {
	switch {
	case s.stage == ended, s.stage == unknown:
	case r.HTTP.Method == http.MethodDelete && r.HTTP.Status/100 == 2:
		s.stage = ended
	case r.scope != "":
		s.stage, s.scope = negotiated, r.scope
	case r.Method == "notifications/initialized" && s.stage == negotiated:
		s.stage = initialized
	case s.stage == fresh:
		s.stage = contacted
	}
}
