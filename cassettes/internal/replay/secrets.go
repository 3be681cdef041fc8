package replay

import (
	"regexp"
	"strings"
	"sync"

	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/wire"
)

var standInPattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(evidence.Redacted + `[a-z]+(-[a-z]+)*(-\d+)?`)
})

// redactedRequest is a recorded request from which secrets were removed. A live
// client sends the real values, so each stand-in matches any text.
type redactedRequest struct {
	recorded request
	// literals is the identity around the stand-ins.
	literals []string
	standIns []string
}

// redactedRequests lists each such request once, in the order of the cassette.
func redactedRequests(recordings []*recording) (all []redactedRequest) {
	seen := map[string]bool{}
	for _, r := range recordings {
		if !strings.Contains(r.Send.Data, evidence.Redacted) {
			continue
		}
		recorded := readRequest(r.Send.Data)
		identity := recorded.identity()
		standIns := standInPattern().FindAllString(identity, -1)
		if len(standIns) > 0 && !seen[identity] {
			seen[identity] = true
			all = append(all, redactedRequest{recorded, standInPattern().Split(identity, -1), standIns})
		}
	}
	return all
}

// values returns what a live identity has in place of each stand-in, or nil if it differs elsewhere.
func (r redactedRequest) values(identity string) (values []string) {
	// A number that was redacted became a string.
	rest, ok := strings.CutPrefix(identity, strings.TrimSuffix(r.literals[0], `"`))
	for i, next := range r.literals[1:] {
		if !ok {
			return nil
		}
		if strings.HasSuffix(r.literals[i], `"`) {
			var quoted bool
			if rest, quoted = strings.CutPrefix(rest, `"`); !quoted {
				next = strings.TrimPrefix(next, `"`)
			}
		}
		end := len(rest) - len(next)
		if i < len(r.standIns)-1 {
			next = strings.TrimSuffix(next, `"`)
			end = strings.Index(rest, next)
		}
		if end <= 0 || !wire.JSON(`"`+rest[:end]+`"`).Exists() {
			return nil
		}
		values = append(values, rest[:end])
		rest, ok = strings.CutPrefix(rest[end:], next)
	}
	if !ok {
		return nil
	}
	return values
}

// nextRedacted is next for a request that holds secrets. A stand-in keeps the
// value that it first matched, so a wrong password and the right one stay apart.
func (s *session) nextRedacted(req request, loosest tier) *recording {
	var best redactedRequest
	var bestValues []string
	identity, bestKnown := req.identity(), -1
	for _, candidate := range s.redacted {
		values := candidate.values(identity)
		if known, fits := s.knownSecrets(candidate.standIns, values); fits && known > bestKnown {
			best, bestValues, bestKnown = candidate, values, known
		}
	}
	if bestValues == nil {
		return nil
	}
	req.text, req.messages = best.recorded.text, best.recorded.messages
	r := s.next(req, loosest)
	if r != nil {
		for i, standIn := range best.standIns {
			s.secrets[standIn] = bestValues[i]
		}
	}
	return r
}

// knownSecrets counts the stand-ins that had these values before. They fit if none had another.
func (s *session) knownSecrets(standIns, values []string) (known int, fits bool) {
	for i, value := range values {
		earlier, seen := s.secrets[standIns[i]]
		if seen && earlier != value || strings.Contains(value, evidence.Redacted) && value != standIns[i] {
			return 0, false
		}
		if seen {
			known++
		}
	}
	return known, values != nil
}
