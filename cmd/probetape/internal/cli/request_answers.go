package cli

import (
	"bufio"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/probetape/probetape/cmd/probetape/internal/report"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/schema"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/scenario"
)

// answerFlags answer what the server asks during a request.
type answerFlags struct {
	Answer      []string `group:"Answers" sep:"none" placeholder:"JSON|accept|decline|cancel" help:"Answer the server's next elicitation: with the form's values, or with an action. Repeatable. Without it, a terminal asks you."`
	ModelAnswer []string `group:"Answers" sep:"none" placeholder:"TEXT" help:"Answer the server's next sampling request with this text. Repeatable."`
}

func (f answerFlags) scripted() (evidence.Answers, error) {
	var answers evidence.Answers
	for _, text := range f.Answer {
		result := wire.Map{"action": text}
		if content := wire.JSON(text); content.Is(wire.Object) {
			result = wire.Map{"action": "accept", "content": content}
		} else if !slices.Contains([]string{"accept", "decline", "cancel"}, text) {
			return answers,
				errors.New(`--answer takes a JSON object such as '{"name": "Ada"}', accept, decline or cancel`)
		}
		answers.Elicitation = append(answers.Elicitation, wire.Encode(result))
	}
	for _, text := range f.ModelAnswer {
		answers.Sampling = append(answers.Sampling, scenario.ModelAnswer(text))
	}
	return answers, nil
}

// asker puts the server's questions to the user.
type asker struct {
	*app
	// lines is nil when there is no terminal to ask at.
	lines *bufio.Scanner
	// clear removes the line of progress.
	clear func()
}

func newAsker(a *app, erase func()) asker {
	q := asker{app: a, clear: erase}
	if isTerminal(a.stdin) {
		q.lines = bufio.NewScanner(a.stdin)
	}
	return q
}

func (q asker) ask(method string, raw json.RawMessage) json.RawMessage {
	params := wire.JSON(string(raw))
	switch q.clear(); {
	case method == scenario.Elicitation && q.lines == nil:
		q.notice("the server asked %s, which was declined: answer it with --answer", params.Get("message"))
	case method == scenario.Elicitation:
		return json.RawMessage(wire.Encode(q.elicit(params)))
	case method == scenario.Sampling && q.lines == nil:
		q.notice("the server asked for a model's answer, and got a fixed text: give one with --model-answer")
	case method == scenario.Sampling:
		for _, message := range params.Get("messages").Items() {
			content := message.Get("content")
			q.say("The server asks a model: %s", cmp.Or(content.Get("text").Str(), content.String()))
		}
		if text, ok := q.line("The model's answer: "); ok {
			return json.RawMessage(scenario.ModelAnswer(text))
		}
	}
	return nil
}

func (q asker) say(format string, args ...any) {
	fmt.Fprintln(q.stderr, report.PrintableLines(fmt.Sprintf(format, args...)))
}

// line asks for one line. It reports false at the end of input, or on an interrupt.
func (q asker) line(prompt string) (string, bool) {
	fmt.Fprint(q.stderr, report.Printable(prompt))
	if q.ctx.Err() != nil {
		return "", false
	}
	read := make(chan bool, 1)
	go func() { read <- q.lines.Scan() }()
	select {
	case ok := <-read:
		return strings.TrimSpace(q.lines.Text()), ok
	case <-q.ctx.Done():
		return "", false
	}
}

func (q asker) elicit(params wire.Value) wire.Map {
	q.say("The server asks: %s", params.Get("message").Str())
	prompt := "Answer it? [Y/n] "
	if params.Has("url") {
		q.say("It wants you to open %s", params.Get("url").Str())
		prompt = "Will you open it? [Y/n] "
	}
	switch choice, ok := q.line(prompt); {
	case !ok:
		return wire.Map{"action": "cancel"}
	case choice != "" && !strings.HasPrefix(strings.ToLower(choice), "y"):
		return wire.Map{"action": "decline"}
	case params.Has("url"):
		return wire.Map{"action": "accept"}
	}
	form, content := params.Get("requestedSchema"), wire.Map{}
	for name := range form.Get("properties").Members() {
		value, ok := q.field(form, name)
		if !ok {
			return wire.Map{"action": "cancel"}
		}
		if value.Exists() {
			content[name] = value
		}
	}
	return wire.Map{"action": "accept", "content": content}
}

// field asks until the answer has the field's type. It returns Missing for one that is left out.
func (q asker) field(form wire.Value, name string) (value wire.Value, ok bool) {
	field, schemas := form.Get("properties", name), scenario.Properties(form)[name]
	required, types := slices.Contains(form.Get("required").Strings(), name), typesOf(schemas)
	var facts []string
	for _, s := range slices.Concat(schemas, scenario.Items(form, schemas)) {
		if facts = append(facts, s.Get("enum").Strings()...); s.Has("const") {
			facts = append(facts, s.Get("const").Str())
		}
	}
	hint := strings.Join(facts, " | ")
	if hint == "" {
		hint = strings.Join(types, " | ")
	}
	if field.Has("default") {
		hint += ", default " + field.Get("default").String()
	} else if !required {
		hint += ", optional"
	}
	if about := field.Get("description").Str(); about != "" {
		q.say("  %s", about)
	}
	for {
		text, ok := q.line(fmt.Sprintf("%s (%s): ", name, hint))
		if !ok || text == "" && (field.Has("default") || !required) {
			return field.Get("default"), ok
		}
		texts := []string{text}
		if slices.Contains(types, "array") && !strings.HasPrefix(text, "[") {
			texts = strings.Split(strings.ReplaceAll(text, ", ", ","), ",")
		}
		if word := yesOrNo[strings.ToLower(text)]; word != "" && slices.Equal(types, []string{"boolean"}) {
			texts[0] = word
		}
		value, err := typedArgument(form, schemas, texts)
		if err != nil {
			q.say("  %v", err)
		} else if fit := schema.Validate(field, value); fit.Outcome == schema.Invalid {
			q.say("  %s", fit)
		} else {
			return value, true
		}
	}
}

var yesOrNo = map[string]string{"y": "true", "yes": "true", "n": "false", "no": "false"}
