package answers

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

// shortAnswer bounds a text that is taken for a message, and not for data that mentions a failure.
const shortAnswer = 300

var (
	opensAsFailure = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)^\W{0,8}(` + strings.Join([]string{
			`(\w+ ){0,2}\w*(error|exception)( ?[(\[]?-?\d+[)\]]?)?\W{0,2}(:| - )`, // "TypeError:", "API error 404:"
			`error (while |in |during |\w+ing )`,
			`an? (unexpected |unknown |internal )?error (has )?occurred`,
			`(failed|unable) to `,
			`(request|query|command|operation|authentication|connection|search|tool execution) failed\b`,
			`traceback \(most recent call last\)`,
			`(http |status )?(401 unauthorized|403 forbidden|404 not found|5\d\d (internal|bad gateway|service))`,
			`(internal server error|unauthorized)\W*$`,
		}, "|") + `)`)
	})
	deniesFailure = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)^\W*(no|0|last|latest|standard|mean|relative|absolute) ` +
			`|error\W*(none|null|0|false)\b`)
	})
	mentionsRefusal = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)\b(not (found|connected|configured|available|initiali[sz]ed|running|installed|` +
			`authenticated|authori[sz]ed|allowed|permitted|supported|logged in|set)|no such|no \w+( \w+)? (is )?` +
			`(found|connected|configured|available|selected|open)|(does not|doesn't) exist|cannot|can't|could not|` +
			`couldn't|unable|unknown|invalid|denied|missing|required|unavailable|failed|error|please \w+)\b`)
	})
)

// Texts returns the text blocks of a tool's result.
func Texts(result wire.Value) (all []string) {
	for _, block := range result.Get("content").Items() {
		if block.Get("text").Is(wire.String) {
			all = append(all, block.Get("text").Str())
		}
	}
	return all
}

// StatedFailure returns the words in which a result without isError plainly reports a failure, or "".
func StatedFailure(c *view.ToolCall) string {
	texts := Texts(c.Result())
	if !c.Worked() {
		return ""
	}
	if data := c.Result().Get("structuredContent"); isErrorObject(data) {
		return data.Raw()
	}
	if len(texts) != 1 {
		return ""
	}
	text := strings.TrimSpace(texts[0])
	if data := wire.JSON(text); data.Exists() {
		if isErrorObject(data) {
			return text
		}
		return ""
	}
	start := text[:min(len(text), shortAnswer)]
	if !opensAsFailure().MatchString(start) || deniesFailure().MatchString(start) || repeatsArgument(c, text) {
		return ""
	}
	return text
}

// isErrorObject reports whether data is a failure itself, and not a record that has one.
func isErrorObject(data wire.Value) bool {
	describesFailure := []string{"error", "errors", "message", "code", "status", "statusCode", "status_code", "success",
		"ok", "isError", "is_error", "details", "detail", "hint", "suggestion", "type", "reason", "timestamp"}
	for key, value := range data.Members() {
		if !slices.Contains(describesFailure, key) && !value.Is(wire.Null) {
			return false
		}
	}
	denied := data.Get("success").Raw() == "false" || data.Get("ok").Raw() == "false"
	return data.Get("error").Str() != "" || data.Get("error").Len() > 0 || data.Get("error").True() ||
		data.Get("isError").True() || data.Get("is_error").True() || data.Get("status").Str() == "error" ||
		denied && data.Len() > 1
}

func repeatsArgument(c *view.ToolCall, text string) bool {
	for argument := range c.Arguments().Texts() {
		if strings.TrimSpace(argument.Str()) == text {
			return true
		}
	}
	return false
}

// DidItsWork reports whether a call worked and says nothing of a refusal. Many
// tools refuse without isError, so this errs towards false.
func DidItsWork(c *view.ToolCall) bool {
	text := strings.Join(Texts(c.Result()), "\n")
	return c.Worked() && StatedFailure(c) == "" &&
		(len(text) > shortAnswer || wire.JSON(text).Exists() || !mentionsRefusal().MatchString(text))
}

// FailureText returns the message of an error, or the text of a result that reports a failure.
func FailureText(m wire.Message) string {
	if m.Result.Get("isError").True() {
		return strings.Join(Texts(m.Result), "\n")
	}
	return m.Error.Get("message").Str()
}

var programmingError = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`Cannot (read|destructure) propert|undefined is not|is not a function|'NoneType'|` +
		`KeyError|nil pointer|NullPointerException|NullReferenceException|Object reference not set|Received undefined`)
})

// IsProgrammingError reports whether an answer is a runtime's complaint about a value that is absent.
func IsProgrammingError(m wire.Message) bool { return programmingError().MatchString(FailureText(m)) }
