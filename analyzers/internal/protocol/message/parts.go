package message

import (
	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/protocol/spec"
)

var binaryContent = shapeRule("image, audio or blob", rule.Rule{
	ID:      "protocol/binary-content",
	Title:   "Images, audio and blobs are plain base64, and media have a media type",
	Problem: "An image, audio or blob is not plain base64, or lacks its media type",
	Why: "A client that validates results rejects the whole result when the data does not decode, and cannot show " +
		"media of an unknown type.",
	Fix:          `Send standard base64 with no "data:" prefix, and a mimeType such as image/png.`,
	Owner:        rule.Author,
	Severity:     rule.Error,
	Requirements: []spec.Requirement{"content-image-encoding", "content-audio-encoding", "resources-blob-base64"},
})

var contentAnnotations = shapeRule("annotated content or resource", rule.Rule{
	ID:      "protocol/content-annotations",
	Title:   "Annotations name a known audience, and a priority from 0 to 1",
	Problem: "An annotation has an invalid value",
	Why:     "A client that validates results rejects the whole result or page that holds it.",
	Fix: `Send audience as an array of "user" and "assistant", priority from 0 to 1, and ` +
		`lastModified with a time zone.` + omitNull,
	Owner:        rule.Author,
	Severity:     rule.Error,
	Requirements: []spec.Requirement{"content-annotations-valid"},
})

var resourceURIs = shapeRule("resource URI", rule.Rule{
	ID:      "protocol/resource-uri",
	Title:   "Resource URIs are valid",
	Problem: "A resource's URI is not valid",
	Why: "A client that parses URIs rejects the whole result when one has no scheme. It also escapes stray " +
		"characters, and then asks for a URI that the server does not know.",
	Fix: "Give each URI a scheme, such as file:///, and percent-encode spaces and other characters " +
		"that a URI cannot hold.",
	Owner:        rule.Author,
	Severity:     rule.Error,
	Requirements: []spec.Requirement{"resources-uri-syntax"},
	Scope:        everyRevision,
})

var iconShape = shapeRule("icon", rule.Rule{
	ID:      "protocol/icon-shape",
	Title:   "Icons are well-formed",
	Problem: "An icon is malformed",
	Why:     "A client that validates results rejects the listing or the handshake that has it.",
	Fix: `Send icons as an array of {"src": URI}, with sizes as an array such as ["48x48"], and theme ` +
		`as "light" or "dark".` + omitNull,
	Owner:        rule.Author,
	Severity:     rule.Error,
	Requirements: []spec.Requirement{"icon-shape"},
	Scope:        everyRevision,
})

var metaKeys = shapeRule("_meta", rule.Rule{
	ID:      "protocol/meta-keys",
	Title:   "Keys and trace context in _meta have the prescribed syntax",
	Problem: "A key or the trace context in _meta has the wrong syntax",
	Why:     "The syntax keeps vendors' keys apart, and tracing drops context that it cannot parse.",
	Fix: "Name keys as in com.example/my-key, and let an OpenTelemetry propagator write traceparent, " +
		"tracestate and baggage.",
	Owner:        rule.Author,
	Severity:     rule.Info,
	Requirements: []spec.Requirement{"meta-key-prefix", "meta-key-name", "meta-key-reverse-dns", "meta-trace-context"},
})

var outboundParams = shapeRule("notification or request", rule.Rule{
	ID:      "protocol/outbound-params",
	Title:   "The params of the server's notifications fit their method",
	Problem: "A notification's params do not fit its method",
	Why:     "A client that validates messages drops the notification, so progress, logs and updates are lost.",
	Fix: `Give a log message data and one of the eight syslog levels ("warning", not "warn"), and progress ` +
		`a token and a number.` + omitNull,
	Owner:        rule.Author,
	Severity:     rule.Error,
	Requirements: []spec.Requirement{"jsonrpc-outbound-shape", "logging-message-shape"},
})
