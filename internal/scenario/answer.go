package scenario

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/httpspec"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
)

// Answer is what came of one attempt at a step.
type Answer struct {
	Action evidence.Action
	// Params are those of the request.
	Params wire.Value
	// Result and Error are the members of the response, if there was one.
	Result, Error wire.Value
	// HTTPStatus is 0 on stdio.
	HTTPStatus int
	// Trouble is TimedOut, NoAnswer, or an HTTP body that is no response.
	Trouble string
	// Detail says how long a timeout was, or how the server ended.
	Detail string
	Took   time.Duration
	// InTask says that a timeout is that of a task. Only capture sets it.
	InTask bool
	// Seen holds the server's notifications and requests since the step began.
	Seen []wire.Message

	// Redacted holds the labels of what capture removed from the answer, and
	// Noted is capture's note on what the answer had before that.
	Redacted []string
	Noted    wire.Value
}

// The troubles of an attempt that has no HTTP body to show for itself.
const (
	TimedOut = "timeout"
	NoAnswer = "no answer"
)

// Failed reports whether the request ended in anything but success.
func (a Answer) Failed() bool {
	return !a.Result.Is(wire.Object) || a.Error.Kind() > wire.Null || a.Result.Get("isError").True()
}

// Unanswered reports whether the server neither served the request nor refused it:
// it hung or crashed, its answer is empty, or HTTP says that it never got to the request.
func (a Answer) Unanswered() bool {
	const requestTimeout = 408
	refusedByHTTP := a.HTTPStatus/100 == 4 && !slices.Contains(
		[]int{httpspec.StatusNotFound, requestTimeout, httpspec.StatusTooManyRequests}, a.HTTPStatus)
	return !a.Result.Is(wire.Object) && a.Error.Kind() <= wire.Null && !refusedByHTTP
}

// Blocks returns the result's pieces of content, whichever action it answers.
func (a Answer) Blocks() []wire.Value {
	var blocks []wire.Value
	for _, item := range a.Result.Get(a.contentKey()).Items() {
		if a.Action != evidence.ActionPrompt {
			blocks = append(blocks, item)
		} else if content := item.Get("content"); content.Exists() {
			blocks = append(blocks, content)
		}
	}
	return blocks
}

func (a Answer) contentKey() string {
	return cmp.Or(map[evidence.Action]string{evidence.ActionRead: "contents",
		evidence.ActionPrompt: "messages"}[a.Action],
		"content")
}

// isEnvelope reports whether a member of the result is the protocol's own.
func (a Answer) isEnvelope(key string) bool {
	return key == a.contentKey() ||
		slices.Contains([]string{"structuredContent", "isError", "resultType", "_meta", "ttlMs", "cacheScope"}, key)
}

// TextOf returns the text of a block or of the resource in it, or Missing.
func TextOf(block wire.Value) wire.Value {
	for _, text := range []wire.Value{block.Get("text"), block.Get("resource", "text")} {
		if text.Is(wire.String) {
			return text
		}
	}
	return wire.Value{}
}

// Embedded returns the object or array that a string holds, or Missing.
func Embedded(v wire.Value) wire.Value {
	if text := strings.TrimSpace(v.Str()); text != "" && (text[0] == '{' || text[0] == '[') {
		return wire.JSON(text)
	}
	return wire.Value{}
}

// jsonIn returns the object or array that a block holds, or Missing.
func jsonIn(block wire.Value) wire.Value {
	for _, v := range []wire.Value{Embedded(TextOf(block)), block.Get("json"), block.Get("data")} {
		if v.Is(wire.Object) || v.Is(wire.Array) {
			return v
		}
	}
	return wire.Value{}
}

func (a Answer) jsonBlocks() []wire.Value {
	var all []wire.Value
	for _, block := range a.Blocks() {
		if v := jsonIn(block); v.Exists() {
			all = append(all, v)
		}
	}
	return all
}

// structured returns structuredContent, or the data of a JSON-RPC error. Null is none.
func (a Answer) structured() wire.Value {
	for _, v := range []wire.Value{a.Result.Get("structuredContent"), a.Error.Get("data")} {
		if v.Kind() > wire.Null {
			return v
		}
	}
	return wire.Value{}
}

// IsCopy reports whether a block's text and structuredContent say the same: the text
// is its JSON, or the SDK has wrapped the text in an object of one member.
func (a Answer) IsCopy(block wire.Value) bool {
	structured, text := a.Result.Get("structuredContent"), TextOf(block)
	same := func(v wire.Value) bool { return v.Equal(text) || v.Equal(wire.JSON(strings.TrimSpace(text.Str()))) }
	if !text.Exists() || !structured.Exists() {
		return false
	}
	for _, member := range structured.Members() {
		if structured.Len() == 1 && same(member) {
			return true
		}
	}
	return same(structured)
}

// Said returns the answer's text: that of its blocks, or the error's message.
func (a Answer) Said() []string {
	var texts []string
	for _, block := range a.Blocks() {
		if text := TextOf(block); text.Exists() {
			texts = append(texts, text.Str())
		}
	}
	if message := a.Error.Get("message"); message.Is(wire.String) {
		texts = append(texts, message.Str())
	}
	return texts
}

// Data returns what $ stands for: structuredContent, else the JSON in the text,
// else the text itself. JSON in several blocks is a list. It is never the envelope.
func (a Answer) Data() wire.Value {
	if structured := a.structured(); structured.Exists() {
		return structured
	}
	switch blocks, said := a.jsonBlocks(), a.Said(); {
	case len(blocks) == 1:
		return blocks[0]
	case len(blocks) > 1:
		return wire.JSON(wire.Encode(blocks))
	case len(said) == 0:
		return wire.Value{}
	case len(said) == 1 && wire.JSON(said[0]).Exists():
		return wire.JSON(said[0])
	default:
		return wire.JSON(wire.Encode(strings.Join(said, "\n")))
	}
}

// payloads returns all JSON that is the server's own, for assertions that name no path.
func (a Answer) payloads() []wire.Value {
	own := wire.Map{}
	for key, member := range a.Result.Members() {
		if !a.isEnvelope(key) {
			own[key] = member
		}
	}
	return append(a.jsonBlocks(), a.structured(), wire.JSON(wire.Encode(own)))
}

// Texts returns what the answer says, decoded: every key and scalar, also of JSON
// inside strings. The protocol's own framing is left out, or every answer would
// contain "text", "content" and "error", and every resource its own URI.
func (a Answer) Texts() []string {
	var texts []string
	if a.Trouble != "" {
		texts = append(texts, a.Trouble)
	}
	if a.HTTPStatus >= httpspec.StatusBadRequest {
		texts = append(texts, "HTTP "+strconv.Itoa(a.HTTPStatus))
	}
	if a.Error.Is(wire.Object) {
		for _, member := range a.Error.Members() {
			texts = appendTexts(texts, member, 0)
		}
	} else if !a.Error.Is(wire.Null) {
		texts = appendTexts(texts, a.Error, 0)
	}
	for key, member := range a.Result.Members() {
		switch {
		case key == "structuredContent", key == a.contentKey() && !member.Is(wire.Array):
			texts = appendTexts(texts, member, 0)
		case !a.isEnvelope(key):
			texts = appendTexts(append(texts, key), member, 0)
		}
	}
	for name, value := range a.Result.Get("_meta").Members() {
		if name != spec.MetaServerInfo && name != spec.MetaRelatedTask {
			texts = appendTexts(append(texts, name), value, 0)
		}
	}
	for _, block := range a.Blocks() {
		texts = a.appendBlock(texts, block)
	}
	return texts
}

func (a Answer) appendBlock(texts []string, block wire.Value) []string {
	if !block.Is(wire.Object) {
		return appendTexts(texts, block, 0)
	}
	for key, member := range block.Members() {
		switch {
		case key == "type", key == "annotations":
		case key == "uri" && member.Equal(a.Params.Get("uri")):
		case key == "mimeType" && block.Has("text"):
		case key == "resource":
			texts = a.appendBlock(texts, member)
		case (key == "blob" || key == "data") && member.Is(wire.String) && !block.Has("text"):
			// Long base64 holds every short word by chance.
		default:
			texts = appendTexts(texts, member, 0)
		}
	}
	return texts
}

// maxEncodings bounds how often JSON in a string in JSON is decoded.
const maxEncodings = 3

func appendTexts(texts []string, v wire.Value, encodings int) []string {
	switch v.Kind() {
	case wire.Missing:
	case wire.Object:
		for key, member := range v.Members() {
			texts = appendTexts(append(texts, key), member, encodings)
		}
	case wire.Array:
		for _, item := range v.Items() {
			texts = appendTexts(texts, item, encodings)
		}
	case wire.String:
		text := v.Str()
		texts = append(texts, text)
		// Without an escape, decoding would show nothing new.
		if encodings < maxEncodings && strings.Contains(text, `\`) {
			texts = appendTexts(texts, Embedded(v), encodings+1)
		}
	default:
		texts = append(texts, v.Raw())
	}
	return texts
}

// Describe puts the answer into a phrase.
func (a Answer) Describe() string {
	var prefix string
	if a.HTTPStatus >= httpspec.StatusBadRequest {
		prefix = "HTTP " + strconv.Itoa(a.HTTPStatus) + " with "
	}
	said := a.Said()
	if len(said) == 0 {
		said = a.Texts()
	}
	quoted := wire.Quote(strings.Join(said, " "))
	if len(said) == 1 && Embedded(wire.JSON(wire.Encode(said[0]))).Exists() {
		quoted = wire.Brief(wire.Encode(wire.JSON(said[0])))
	}
	switch {
	case a.Error.Kind() > wire.Null:
		return prefix + "the error " + a.Error.String()
	case a.Trouble == TimedOut:
		return "a timeout after " + wire.Brief(a.Detail)
	case a.Trouble == NoAnswer && a.Detail != "":
		return prefix + NoAnswer + ": " + wire.Brief(a.Detail)
	case a.Trouble == NoAnswer:
		return prefix + NoAnswer
	case a.Trouble != "":
		return prefix + "the body " + wire.Quote(a.Trouble)
	case !a.Result.Is(wire.Object):
		return "a response with neither a result object nor an error"
	case a.Failed():
		return prefix + "the error result " + quoted
	}
	return "the result " + quoted
}
