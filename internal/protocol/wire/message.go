package wire

import "math"

// Message is a JSON value read as JSON-RPC, with nothing assumed to be right.
type Message struct {
	// JSON is the whole message. It is Missing when the bytes were not JSON.
	JSON Value
	ID   Value
	// Method is empty unless the method member is a string.
	Method string
	Params Value
	Result Value
	Error  Value
}

// ReadMessage picks the JSON-RPC members out of a value.
func ReadMessage(v Value) Message {
	m := Message{JSON: v}
	for key, member := range v.Members() {
		switch key {
		case "id":
			m.ID = member
		case "method":
			m.Method = member.Str()
		case "params":
			m.Params = member
		case "result":
			m.Result = member
		case "error":
			m.Error = member
		}
	}
	return m
}

// ReadMessages reads one message, or each message of a batch.
func ReadMessages(v Value) []Message {
	if !v.Is(Array) || v.Len() == 0 {
		return []Message{ReadMessage(v)}
	}
	var all []Message
	for _, item := range v.Items() {
		all = append(all, ReadMessage(item))
	}
	return all
}

// IsResponse reports whether the message is meant as an answer, well formed or not.
func (m Message) IsResponse() bool {
	return m.Result.Exists() || m.Error.Exists() || (m.ID.Exists() && !m.JSON.Has("method"))
}

// IsRequest reports whether the message has a method and an id.
func (m Message) IsRequest() bool { return m.Method != "" && m.ID.Exists() && !m.IsResponse() }

// IsNotification reports whether the message has a method and no id.
func (m Message) IsNotification() bool { return m.Method != "" && !m.ID.Exists() && !m.IsResponse() }

// Failed reports whether the message carries an error. A null error is none.
func (m Message) Failed() bool { return m.Error.Exists() && !m.Error.Is(Null) }

// Succeeded reports whether the message carries a result and no error.
func (m Message) Succeeded() bool { return m.Result.Exists() && !m.Failed() }

// Code returns the error's code, or 0 when it has no whole number for one.
func (m Message) Code() int {
	code, _ := m.Error.Get("code").Int()
	return int(code)
}

// meantAsMessage tells a JSON-RPC message, even a faulty one, from other JSON
// such as a structured log line, which may well have an id, a method or an error.
func meantAsMessage(v Value) bool {
	if v.Is(Array) {
		return v.Index(0).Is(Object) && meantAsMessage(v.Index(0))
	}
	if v.Has("jsonrpc") {
		return true
	}
	for key := range v.Members() {
		switch key {
		case "id", "method", "params", "result", "error":
		default:
			return false
		}
	}
	return v.Has("method") || v.Has("error", "code") || (v.Has("id") && (v.Has("result") || v.Has("error")))
}

// IsCountedID reports whether an id is one that a client gets by counting from 1.
func IsCountedID(id Value) bool {
	n, whole := id.Int()
	return whole && n >= 1 && n <= math.MaxInt32
}

// IDKey returns a text that is the same for ids of equal type and value.
func IDKey(id Value) string { return id.Canonical() }

// LooseIDKey is also the same for an id that lost its type or its precision on
// the way back, so that such an answer is paired and its id then judged.
func LooseIDKey(id Value) string {
	if id.Is(String) {
		if n := JSON(id.Str()); n.Is(Number) {
			id = n
		}
	}
	if f, ok := id.Float(); ok {
		return Encode(f)
	}
	return id.Canonical()
}
