//go:build linux

package clientlab

import (
	"fmt"
	"io"
	"net/http"

	"github.com/probetape/probetape/internal/protocol/wire"
)

const lastWord = "Done."

func writeJSON(w http.ResponseWriter, body wire.Map) {
	w.Header().Set("Content-Type", "application/json")
	_, _ = io.WriteString(w, wire.Encode(body))
}

// writeEvent sends one event of a stream, named by its type if it has one.
func writeEvent(w http.ResponseWriter, event wire.Map) {
	w.Header().Set("Content-Type", "text/event-stream")
	if name, named := event["type"]; named {
		fmt.Fprintf(w, "event: %s\n", name)
	}
	fmt.Fprintf(w, "data: %s\n\n", wire.Encode(event))
}

// answerMessages speaks Anthropic's Messages API.
func answerMessages(w http.ResponseWriter, calls []call) {
	usage, reason := wire.Map{"input_tokens": 1, "output_tokens": 1}, "tool_use"
	id := "msg_last"
	if calls != nil {
		id = "msg_" + calls[0].id
	}
	writeEvent(w, wire.Map{"type": "message_start", "message": wire.Map{"id": id, "type": "message",
		"role": "assistant", "model": "mock", "content": []string{}, "usage": usage}})
	block := func(index int, start, delta wire.Map) {
		writeEvent(w, wire.Map{"type": "content_block_start", "index": index, "content_block": start})
		writeEvent(w, wire.Map{"type": "content_block_delta", "index": index, "delta": delta})
		writeEvent(w, wire.Map{"type": "content_block_stop", "index": index})
	}
	for i, c := range calls {
		block(i, wire.Map{"type": "tool_use", "id": c.id, "name": c.name, "input": wire.Map{}},
			wire.Map{"type": "input_json_delta", "partial_json": c.arguments})
	}
	if calls == nil {
		reason = "end_turn"
		block(0, wire.Map{"type": "text", "text": ""}, wire.Map{"type": "text_delta", "text": lastWord})
	}
	writeEvent(w, wire.Map{"type": "message_delta", "delta": wire.Map{"stop_reason": reason}, "usage": usage})
	writeEvent(w, wire.Map{"type": "message_stop"})
}

// answerResponses speaks OpenAI's Responses API.
func answerResponses(w http.ResponseWriter, calls []call) {
	var items []wire.Map
	for _, c := range calls {
		item := wire.Map{"type": "function_call", "call_id": c.id, "name": c.name, "arguments": c.arguments}
		if c.namespace != "" {
			item["namespace"] = c.namespace
		}
		items = append(items, item)
	}
	if calls == nil {
		items = []wire.Map{{"type": "message", "role": "assistant",
			"content": []wire.Map{{"type": "output_text", "text": lastWord}}}}
	}
	writeEvent(w, wire.Map{"type": "response.created", "response": wire.Map{"id": "response"}})
	for i, item := range items {
		writeEvent(w, wire.Map{"type": "response.output_item.done", "output_index": i, "item": item})
	}
	writeEvent(w, wire.Map{"type": "response.completed", "response": wire.Map{"id": "response", "output": items,
		"usage": wire.Map{"input_tokens": 1, "output_tokens": 1, "total_tokens": 2}}})
}

// answerChat speaks OpenAI's Chat Completions API.
func answerChat(w http.ResponseWriter, calls []call) {
	delta, reason := wire.Map{"role": "assistant", "content": lastWord}, "stop"
	if calls != nil {
		var uses []wire.Map
		for i, c := range calls {
			uses = append(uses, wire.Map{"index": i, "id": c.id, "type": "function",
				"function": wire.Map{"name": c.name, "arguments": c.arguments}})
		}
		delta, reason = wire.Map{"role": "assistant", "tool_calls": uses}, "tool_calls"
	}
	for _, choice := range []wire.Map{{"index": 0, "delta": delta},
		{"index": 0, "delta": wire.Map{}, "finish_reason": reason}} {
		writeEvent(w, wire.Map{"id": "chat", "object": "chat.completion.chunk", "created": 1, "model": "mock",
			"choices": []wire.Map{choice},
			"usage":   wire.Map{"prompt_tokens": 1, "completion_tokens": 1, "total_tokens": 2}})
	}
	_, _ = io.WriteString(w, "data: [DONE]\n\n")
}

// answerGemini speaks Google's Gemini API.
func answerGemini(w http.ResponseWriter, stream bool, calls []call) {
	var parts []wire.Map
	for _, c := range calls {
		parts = append(parts,
			wire.Map{"functionCall": wire.Map{"id": c.id, "name": c.name, "args": wire.JSON(c.arguments)}})
	}
	if calls == nil {
		parts = []wire.Map{{"text": lastWord}}
	}
	answer := wire.Map{
		"candidates": []wire.Map{{"index": 0, "finishReason": "STOP",
			"content": wire.Map{"role": "model", "parts": parts}}},
		"usageMetadata": wire.Map{"promptTokenCount": 1, "candidatesTokenCount": 1, "totalTokenCount": 2},
	}
	if stream {
		writeEvent(w, answer)
	} else {
		writeJSON(w, answer)
	}
}
