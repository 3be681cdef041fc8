package auth

import (
	"bytes"
	"encoding/base64"
	"net/http"
	"strings"

	"github.com/probetape/probetape/capture/internal/probe"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/redact"
)

// forgedToken sends the claims of the user's own JWT without its signature, to the
// server that already has the token and to no other.
func (v *survey) forgedToken(s *probe.Session) {
	credential := s.Endpoint.CurrentCredential()
	// Beside another credential the JWT may be mere data, and a refusal may be for the other.
	if !v.guarded || len(credential) != 1 {
		s.Inapplicable("no single credential opened the session")
		return
	}
	for name := range credential {
		value := credential.Get(name)
		at := strings.LastIndexByte(value, ' ') + 1
		wrongSignature, unsigned, isJWT := forge(value[at:])
		if !isJWT {
			s.Inapplicable("the credential is no signed JWT")
			return
		}
		send := func(step, token string) {
			s.Log.Redactor.Secret(redact.LabelCredential, token)
			visit(s, spec.ProbeForgedToken, step, http.Header{name: {value[:at] + token}})
		}
		send(spec.StepWrongSignature, wrongSignature)
		send(spec.StepUnsigned, unsigned)
	}
}

// forge returns a JWT with another signature of the same length, and with the algorithm none.
func forge(token string) (wrongSignature, unsigned string, isJWT bool) {
	parts := strings.Split(token, ".")
	if len(parts) != 3 {
		return "", "", false
	}
	encoding := base64.RawURLEncoding
	head, headErr := encoding.DecodeString(strings.TrimRight(parts[0], "="))
	signature, signatureErr := encoding.DecodeString(strings.TrimRight(parts[2], "="))
	if headErr != nil || signatureErr != nil || len(signature) == 0 || wire.JSON(string(head)).Get("alg").Str() == "" {
		return "", "", false
	}
	// A server may look at typ and kid first.
	members := wire.Map{}
	for key, member := range wire.JSON(string(head)).Members() {
		members[key] = member
	}
	members["alg"] = "none"
	// Nothing of the true signature is kept, so these tokens are of no use where it is checked.
	return parts[0] + "." + parts[1] + "." + encoding.EncodeToString(bytes.Repeat([]byte{'*'}, len(signature))),
		encoding.EncodeToString([]byte(wire.Encode(members))) + "." + parts[1] + ".", true
}
