package cli

import (
	"bufio"
	"encoding/base64"
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/testing/fakemcp"
)

// reach is one way to serve a server over HTTP.
type reach struct {
	name string
	era  func(*fakemcp.Server)
	sse  bool
}

var (
	modernHTTP = reach{"modern", fakemcp.Modern, false}
	everyReach = []reach{modernHTTP, {"legacy", fakemcp.Legacy, false}, {"sse", fakemcp.Legacy, true}}
)

// serveTickets returns the URL of a server with tickets, which the functions may change.
func (w *workspace) serveTickets(by reach, inject ...func(*fakemcp.Server, *fakemcp.Desk)) (string, *fakemcp.Desk) {
	s := fakemcp.New()
	by.era(s)
	desk := fakemcp.Tickets(s)
	for _, change := range inject {
		change(s, desk)
	}
	handler, path := s.Handler(), "/mcp"
	if by.sse {
		handler, path = s.SSEHandler(), "/sse"
	}
	listening := httptest.NewServer(handler)
	w.Cleanup(listening.Close)
	return listening.URL + path, desk
}

func withTool(name string, run func(*fakemcp.Request, wire.Value) wire.Map) func(*fakemcp.Server, *fakemcp.Desk) {
	return func(s *fakemcp.Server, _ *fakemcp.Desk) { s.Tools = append(s.Tools, fakemcp.NewTool(name, nil, run)) }
}

func (w *workspace) wantCalls(desk *fakemcp.Desk, want string) {
	w.Helper()
	if got := strings.Join(desk.Calls(), " "); got != want {
		w.Errorf("the tools called are %q, want %q", got, want)
	}
}

func (p printed) is(want string) {
	p.Helper()
	if p.stdout != want {
		p.Errorf("stdout is\n%s\nwant\n%s", p.stdout, want)
	}
}

func (p printed) hasJSON(want string, path ...string) {
	p.Helper()
	if got := wire.JSON(strings.TrimSpace(p.stdout)).Get(path...); !got.Equal(wire.JSON(want)) {
		p.Errorf("%v is %s, want %s, in\n%s", path, got, want, p.stdout)
	}
}

func TestOneRequestOnEveryTransport(t *testing.T) {
	for _, by := range everyReach {
		t.Run(by.name, func(t *testing.T) {
			w := newWorkspace(t)
			url, desk := w.serveTickets(by, func(s *fakemcp.Server, _ *fakemcp.Desk) { s.PageSize = 2 })
			w.run(0, "list --format text "+url).says("5 tools", "  delete_ticket  read-only\n", "id  string, required",
				"fake://notes/{name}", "who  string, required")
			w.run(0, "list "+url).hasJSON(`[{"uriTemplate":"fake://notes/{name}","name":"note"}]`, "resourceTemplates")
			w.wantCalls(desk, "")

			w.run(0, "call create_ticket --arg title=a=b "+url).hasJSON(`"a=b"`, "structuredContent", "title")
			w.wantCalls(desk, "create_ticket")
			w.run(0, "call count_words --format text --arg text=a "+url).is("{\n  \"words\": 1\n}\n")
			w.run(1, "call get_ticket --format text --arg id=7 "+url).is("error\nNOT_FOUND: no ticket 7\n")
			w.run(0, "read fake://notes/first "+url).says(`"uri": "fake://notes/first"`)
			w.run(1, "read fake://nothing "+url).says(`"error": {`)
			w.run(0, "prompt greet --format text --arg who=Ada "+url).is("user:\nSay hello.\n")
		})
	}
}

func TestAMistakeInARequestSendsNothing(t *testing.T) {
	w := newWorkspace(t)
	url, desk := w.serveTickets(modernHTTP)
	for line, want := range map[string]string{
		"call get_tiket --arg id=1":             `the server lists no tool "get_tiket"; did you mean "get_ticket"?`,
		"call zzz":                              "it has echo, count_words, create_ticket",
		"prompt gret":                           `did you mean "greet"?`,
		"prompt greet --arg whom=Ada":           `the prompt has no argument "whom"; did you mean "who"?`,
		"call create_ticket --arg titel=a":      `no argument "titel"; did you mean "title"? (--force`,
		"call create_ticket --arg title":        "--arg takes NAME=VALUE",
		"call create_ticket --input [1]":        "--input takes a JSON object, not",
		"call create_ticket --input {title:1}":  "--input takes a JSON object such as",
		"call create_ticket --input @none.json": "none.json",
		"call get_ticket --arg id=1 --arg id=2": "it is given twice",
		"call create_ticket --answer yes":       "--answer takes a JSON object",
	} {
		w.run(2, line+" "+url).says(want).is("")
	}
	w.run(2, "call create_ticket title=a").says("each NAME=VALUE goes after --arg")
	w.run(2, `call create_ticket {"title":"a"}`).says("arguments as JSON go after --input")
	w.wantCalls(desk, "")
	w.run(1, "call create_ticket --force --arg titel=a "+url).says("warning: the tool has no argument", "mistyped")
}

func TestArgumentsTakeTheirTypesFromTheSchema(t *testing.T) {
	root := wire.JSON(`{"$defs": {"n": {"type": "integer"}}, "properties": {
		"text": {"type": "string"}, "count": {"$ref": "#/$defs/n"}, "on": {"type": "boolean"}, "free": {},
		"maybe": {"anyOf": [{"type": "number"}, {"type": "null"}]}, "level": {"enum": [1, 2]},
		"tags": {"type": "array", "items": {"type": "string"}}, "sizes": {"type": "array", "items": {"type": "number"}},
		"filter": {"type": "object"}}}`)
	for args, want := range map[string]string{
		"text=007":                   `{"text":"007"}`,
		"text=true":                  `{"text":"true"}`,
		"text=":                      `{"text":""}`,
		"count=12345678901234567890": `{"count":12345678901234567890}`,
		"on=false maybe=null":        `{"maybe":null,"on":false}`,
		"level=2 free=3":             `{"free":3,"level":2}`,
		"free=x":                     `{"free":"x"}`,
		"tags=1":                     `{"tags":["1"]}`,
		"sizes=1 sizes=2.5":          `{"sizes":[1,2.5]}`,
		`tags=["a","b"]`:             `{"tags":["a","b"]}`,
		`filter={"a":1}`:             `{"filter":{"a":1}}`,
		"count=1.5":                  "--arg count: the value must be of the type integer, written as in JSON",
		"sizes=x": "--arg sizes: as an item of the list, the value must be of the type number, written as in " +
			"JSON",
	} {
		got, err := (&argumentFlags{Arg: strings.Fields(args)}).build(&app{}, "tool", root)
		if err != nil {
			got = err.Error()
		}
		if got != want {
			t.Errorf("%s gives %s, want %s", args, got, want)
		}
	}
}

func TestInputFromAFileLiesUnderTheArguments(t *testing.T) {
	w := newWorkspace(t)
	url, _ := w.serveTickets(modernHTTP)
	w.write("in.json", "\ufeff{\r\n\"text\": \"crème\"\r\n}\r\n")
	w.run(0, "call echo --format text --input @in.json "+url).is("crème\n")
	w.run(0, "call echo --format text --input @in.json --arg text=b "+url).is("b\n")
}

func TestAServersTextCannotSteerTheTerminal(t *testing.T) {
	w := newWorkspace(t)
	url, _ := w.serveTickets(modernHTTP, withTool("paint", func(*fakemcp.Request, wire.Value) wire.Map {
		return fakemcp.Text("a\x1b[2J\tb\nc")
	}))
	if out := w.run(0, "call paint --format text "+url).says("\tb\nc\n").stdout; strings.Contains(out, "\x1b") {
		t.Errorf("the escape got through: %q", out)
	}
}

func TestAResultIsShownOnce(t *testing.T) {
	w := newWorkspace(t)
	beside := func(name, text string, structured wire.Map) func(*fakemcp.Server, *fakemcp.Desk) {
		return withTool(name, func(*fakemcp.Request, wire.Value) wire.Map {
			result := fakemcp.Text(text)
			result["structuredContent"] = structured
			return result
		})
	}
	url, _ := w.serveTickets(modernHTTP, beside("wrapped", "hi", wire.Map{"result": "hi"}),
		beside("summed", "One row.", wire.Map{"rows": 1}))
	w.run(0, "call wrapped --format text "+url).is("hi\n")
	w.run(0, "call summed --format text "+url).is("One row.\nstructuredContent:\n{\n  \"rows\": 1\n}\n")
}

func TestBinaryContentIsSaved(t *testing.T) {
	w := newWorkspace(t)
	data := base64.StdEncoding.EncodeToString([]byte("\x89PNG"))
	url, _ := w.serveTickets(modernHTTP, withTool("draw", func(*fakemcp.Request, wire.Value) wire.Map {
		return wire.Map{"content": []wire.Map{{"type": "image", "mimeType": "image/png", "data": data},
			{"type": "resource", "resource": wire.Map{"uri": "x://../a.sh", "mimeType": "text/x-sh", "blob": data}}}}
	}))
	out := w.run(0, "call draw --format text --save-dir out "+url)
	for _, extension := range []string{".png", ".bin"} {
		files, _ := filepath.Glob(filepath.Join("out", "*"+extension))
		if len(files) != 1 || w.read(files[0]) != "\x89PNG" {
			t.Fatalf("the %s files are %v", extension, files)
		}
		out.says("saved as " + files[0])
	}
}

// confirming is a tool that asks for a form and then for a model's text, in the legacy way.
var confirming = withTool("confirm", func(r *fakemcp.Request, _ wire.Value) wire.Map {
	r.Detach()
	form := r.Ask("elicitation/create", wire.Map{"message": "Sure?", "requestedSchema": wire.Map{"type": "object"}})
	model := r.Ask("sampling/createMessage", wire.Map{"messages": []wire.Map{}, "maxTokens": 9})
	return fakemcp.Data(wire.Map{"form": form.Result, "model": model.Result.Get("content", "text")})
})

// greeting is a tool that asks for a name in the modern way, and returns the answer.
func greeting(s *fakemcp.Server, _ *fakemcp.Desk) {
	fakemcp.RoundTrips(s)
	s.Tools[len(s.Tools)-1].Run = func(r *fakemcp.Request, _ wire.Value) wire.Map {
		return fakemcp.Data(wire.Map{"form": r.Params.Get("inputResponses", "who")})
	}
}

func TestFlagsAnswerTheServersQuestions(t *testing.T) {
	w := newWorkspace(t)
	const accepted = `{"action":"accept","content":{"name":"Ada"}}`
	for _, by := range everyReach[1:] {
		url, _ := w.serveTickets(by, confirming)
		w.run(0, `call confirm --answer {"name":"Ada"} --model-answer yes `+url).
			hasJSON(`{"form":`+accepted+`,"model":"yes"}`, "structuredContent")
		w.run(0, "call confirm "+url).says(`asked "Sure?", which was declined`, "--model-answer").
			hasJSON(`{"action":"decline"}`, "structuredContent", "form")
	}
	url, _ := w.serveTickets(modernHTTP, greeting)
	w.run(0, `call get_greeting --arg text=a --answer {"name":"Ada"} `+url).hasJSON(accepted, "structuredContent",
		"form")
	w.run(0, "call get_greeting --arg text=a --answer cancel "+url).
		hasJSON(`{"action":"cancel"}`, "structuredContent", "form")
}

func TestAFormIsAskedUntilItFits(t *testing.T) {
	form := json.RawMessage(`{"message": "Who?", "requestedSchema": {"required": ["name"], "properties": {
		"name": {"type": "string", "minLength": 1}, "sure": {"type": "boolean"},
		"age": {"type": "integer", "maximum": 150, "default": 30}, "team": {"type": "string", "enum": ["a", "b"]}}}}`)
	for typed, want := range map[string]string{
		"\nAda\nyes\n36\nb\n": `{"action":"accept",` +
			`"content":{"age":36,"name":"Ada","sure":true,"team":"b"}}`,
		"y\n\nAda\nmaybe\n\nx\n151\n\nc\n\n": `{"action":"accept","content":{"age":30,"name":"Ada"}}`,
		"n\n":                                `{"action":"decline"}`,
		"y\nAda\n":                           `{"action":"cancel"}`,
	} {
		var shown strings.Builder
		q := asker{&app{ctx: t.Context(), stderr: &shown}, bufio.NewScanner(strings.NewReader(typed)), func() {}}
		if got := string(q.ask("elicitation/create", form)); got != want {
			t.Errorf("%q gives %s, want %s, after\n%s", typed, got, want, &shown)
		}
	}
}

func TestARequestWithNoAnswerIsTrouble(t *testing.T) {
	w := newWorkspace(t)
	url, _ := w.serveTickets(modernHTTP, withTool("hang", func(r *fakemcp.Request, _ wire.Value) wire.Map {
		return fakemcp.Hang(r)
	}))
	w.run(2, "call hang --timeout 1s "+url).says("did not answer within 1s (--timeout)").is("")
}

func TestARequestTakesACredentialAndPrintsNone(t *testing.T) {
	w := newWorkspace(t)
	const token = "open-sesame-1234"
	t.Setenv("TOKEN", token)
	url := w.serve(func(next http.Handler) http.Handler {
		return http.HandlerFunc(func(out http.ResponseWriter, r *http.Request) {
			if r.Header.Get("Authorization") != "Bearer "+token {
				out.WriteHeader(http.StatusUnauthorized)
				return
			}
			next.ServeHTTP(out, r)
		})
	}, fakemcp.NewTool("whoami", nil, func(r *fakemcp.Request, _ wire.Value) wire.Map {
		return fakemcp.Text(r.Header.Get("Authorization"))
	}))
	w.run(4, "call whoami "+url).says("--bearer-env")
	out := w.run(0, "call whoami --bearer-env TOKEN --cassette c.yaml "+url).says("Bearer REDACTED")
	if strings.Contains(out.stdout+out.stderr+w.read("c.yaml"), token) {
		t.Error("the token was printed or saved")
	}
}

func TestACallsCassetteHoldsItAloneAndReplacesNoCheck(t *testing.T) {
	w := newWorkspace(t)
	url, _ := w.serveTickets(modernHTTP)
	w.run(0, "call echo --arg text=a --cassette call.yaml "+url)
	var methods []string
	shown := w.run(0, "show call.yaml --format json").stdout
	for _, e := range wire.JSON(strings.TrimSpace(shown)).Get("events").Items() {
		if method := e.Get("messages").Index(0).Get("method"); method.Exists() {
			methods = append(methods, method.Str())
		}
	}
	if want := []string{"server/discover", "tools/list", "tools/call"}; !slices.Equal(methods, want) {
		t.Errorf("the requests are %v, want %v", methods, want)
	}
	w.run(0, "show call.yaml --format json --method tools/call").says(`"text": "a"`, `"kind": "send"`)
	w.run(0, "capture --cassette check.yaml "+url)
	before := w.read("check.yaml")
	w.run(2, "call echo --arg text=a --cassette check.yaml "+url).says("is the cassette of a check")
	if w.read("check.yaml") != before {
		t.Error("the check's cassette changed")
	}
}

func TestRootsAreThoseThatTheUserNames(t *testing.T) {
	w := newWorkspace(t)
	w.write("data/a.txt", "a")
	url, _ := w.serveTickets(everyReach[1], func(s *fakemcp.Server, _ *fakemcp.Desk) {
		s.Tools[0].Run = func(r *fakemcp.Request, _ wire.Value) wire.Map {
			r.Detach()
			var names []string
			for _, root := range r.Ask("roots/list", wire.Map{}).Result.Get("roots").Items() {
				names = append(names, root.Get("name").Str())
			}
			return fakemcp.Text("[" + strings.Join(names, " ") + "]")
		}
	})
	const call = "call echo --format text --arg text="
	w.run(0, call+"a "+url).is("[]\n")
	w.run(0, call+"a --root data "+url).is("[data]\n")
	w.run(0, call+"{sandbox} --root data "+url).is("[data sandbox]\n")
	w.run(2, call+"a --root data/a.txt "+url).says("the root data/a.txt is no folder")

	w.withScenarios(url, steps("s", "call: echo, input: {text: a}, expect: {notContains: [sandbox]}"))
	w.run(0, "test")
	w.write("sub/p.yaml", "servers: [{name: s, url: '", url, "', roots: [../data]}]")
	w.run(0, call+"a --config sub/p.yaml").is("[data]\n")
	w.run(0, "check --only contract")
	w.run(1, "check --only contract --i-own-this-server --call-tools")
	w.run(2, "check --i-own-this-server --call-tools --root "+os.TempDir()).says("name a folder below it")
}
