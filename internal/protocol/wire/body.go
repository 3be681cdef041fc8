package wire

import "strings"

// MediaType returns a Content-Type without its parameters, in lower case.
func MediaType(contentType string) string {
	mediaType, _, _ := strings.Cut(contentType, ";")
	return strings.ToLower(strings.TrimSpace(mediaType))
}

// ReadBody reads an HTTP body that is no stream. It reports false for a body
// that need not be JSON-RPC and is not, such as the text of a 202 or a 404. It
// recovers an answer that is written as an event; the frame's Text is then not the body.
func ReadBody(status int, body string) (Frame, bool) {
	f := ReadFrame(body)
	if f.Flaw == Noise {
		if inner := ReadFrame(ReadSSE(body).Data); inner.Flaw == Sound {
			f = inner
		}
	}
	return f, status == 200 || ReadMessages(f.JSON)[0].JSON.Has("jsonrpc")
}
