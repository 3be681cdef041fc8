package replay

import (
	"fmt"
	"slices"

	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
)

// miss returns the error for a request that is not on the cassette, and its text.
// It is empty for what needs no answer.
func (s *script) miss(req request) (answer, reason string) {
	var answers []wire.Map
	for _, m := range req.messages {
		code := spec.CodeInvalidParams
		switch {
		case !m.JSON.Exists():
			code, reason = spec.CodeParse, "what the client sent is not JSON"
		case m.IsNotification(), m.IsResponse():
			continue
		case !m.IsRequest():
			code, reason = spec.CodeInvalidRequest, "what the client sent is no JSON-RPC message"
		default:
			// By this code a client that tries the other era first knows to fall back.
			if !s.methods[m.Method+era(m)] {
				code = spec.CodeMethodNotFound
			}
			reason = "the cassette has no recording of " + describe(m)
			if near := s.nearest(messageIdentity(m)); near != nil {
				reason += fmt.Sprintf("; the nearest is event %d, %s", near.Seq, describe(near.Request))
			}
		}
		answers = append(answers, failure(m.ID, code, reason))
	}
	switch {
	case answers == nil:
		return "", ""
	case wire.JSON(req.text).Is(wire.Array) && req.owed():
		return wire.Encode(answers), reason
	}
	return wire.Encode(answers[0]), reason
}

func failure(id wire.Value, code int, reason string) wire.Map {
	return wire.Map{"jsonrpc": "2.0", "id": id,
		"error": wire.Map{"code": code, "message": "probetape replay: " + reason}}
}

// nearest returns the recording whose identity shares the longest beginning.
func (s *script) nearest(identity string) *recording {
	at, _ := slices.BinarySearch(s.identities, identity)
	if at == len(s.identities) ||
		(at > 0 && shared(s.identities[at-1], identity) >= shared(s.identities[at], identity)) {
		at--
	}
	if at < 0 {
		return nil
	}
	return s.queues[key{tier: sameIdentity, identity: s.identities[at]}].recordings[0]
}

func shared(a, b string) (n int) {
	for n < len(a) && n < len(b) && a[n] == b[n] {
		n++
	}
	return n
}
