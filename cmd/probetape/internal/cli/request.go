package cli

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/hashicorp/go-multierror"

	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/capture"
	"github.com/probetape/probetape/cmd/probetape/internal/report"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/scenario"
	"github.com/probetape/probetape/internal/spelling"
	"github.com/probetape/probetape/internal/view"
)

type dailyCommands struct {
	List   listCmd   `cmd:"" help:"Print a server's tools, resources and prompts."`
	Call   callCmd   `cmd:"" help:"Call one tool, and print its result."`
	Read   readCmd   `cmd:"" help:"Read one resource, and print it."`
	Prompt promptCmd `cmd:"" help:"Get one prompt, and print its messages."`
	Test   testCmd   `cmd:"" help:"Run the config's scenarios and sample calls, with one start and no probes."`
}

// requestFlags are shared by the commands that make one request.
type requestFlags struct {
	Target targetFlags `embed:""`
	Config string      `group:"Config" placeholder:"FILE" help:"The config that names the server. The default is probetape.yaml, if it is there."`
	Server string      `group:"Config" placeholder:"NAME" help:"Take this server of the config."`
	Reach  reachFlags  `embed:""`

	Format   string `group:"Output" enum:",text,json" default:"" placeholder:"text|json" help:"The default is text on a terminal, and JSON elsewhere."`
	Cassette string `group:"Output" placeholder:"FILE" help:"Also save the traffic as a cassette."`
	Stderr   bool   `group:"Output" help:"Also print what the server wrote to stderr."`
	NoColor  bool   `group:"Output" help:"Use no colour. NO_COLOR does the same."`
}

func (f requestFlags) asText(a *app) bool {
	return f.Format == "text" || f.Format == "" && isTerminal(a.rawStdout)
}

// requestTimeout is the default for a request that a person waits for, as in the official SDKs.
const requestTimeout = time.Minute

func (f requestFlags) serverFlags() serverFlags {
	flags := serverFlags{Target: f.Target, Reach: f.Reach, Files: configFlags{Config: f.Config}}
	if f.Server != "" {
		flags.Files.Server = []string{f.Server}
	}
	return flags
}

func (f requestFlags) job(a *app, p *project) (job, error) {
	j, err := f.serverFlags().job(a, p)
	if f.Cassette != "" {
		err = multierror.Append(err, checkNotOfCheck(f.Cassette)).ErrorOrNil()
	}
	j.opts.Timeout = cmp.Or(j.opts.Timeout, requestTimeout)
	return j, err
}

// send makes the request. It returns no error only when the server answered.
func (f requestFlags) send(a *app, p *project, r capture.Request) (response capture.Response,
	ev *evidence.ProbeEvidence, _ error) {
	j, err := f.job(a, p)
	if err != nil {
		return response, nil, err
	}
	j.drive = func(ctx context.Context, t capture.Target, opts capture.Options) (ev *evidence.ProbeEvidence,
		err error) {
		opts.Progress = nil // The server's own progress is what the user waits for.
		response, ev, err = capture.Send(ctx, t, opts, r)
		return ev, err
	}
	ev, err = j.run(a)
	if ev == nil {
		return response, nil, err
	}
	if f.Cassette != "" {
		if path, saveErr := saveCapture(a, f.Cassette, ev); saveErr != nil {
			a.notice("%v", saveErr) // The result is still worth printing.
		} else {
			a.notice("the cassette is %s", path)
		}
	}
	traffic := view.New(ev)
	died := slices.ContainsFunc(traffic.Conns, func(c *view.Conn) bool { return c.Ending.Died })
	switch answered := response.Result != nil || response.Error != nil; {
	case ev.Outcome != evidence.Complete && !answered:
		if server, err := judge(ev, analyzers.Policy{Only: []string{"contract"}}, false); err == nil {
			server.WriteDiagnosis(a.stderr, styleFor(a.stderr, f.NoColor))
		}
		err = cmp.Or(err, exit(exitTrouble))
	case f.Stderr, died && !answered:
		for _, e := range traffic.Events(evidence.Stderr) {
			fmt.Fprintln(a.stderr, "stderr │ "+report.Printable(strings.TrimRight(e.Data, "\r\n")))
		}
	}
	return response, ev, err
}

type callCmd struct {
	Tool      string        `arg:"" help:"The tool's name."`
	Arguments argumentFlags `embed:""`
	Step      stepFlags     `embed:""`
}

func (c *callCmd) Run(a *app) error {
	return c.Step.run(a, evidence.Step{Action: evidence.ActionCall, Target: c.Tool}, &c.Arguments, spec.Tools)
}

type promptCmd struct {
	Name      string        `arg:"" help:"The prompt's name."`
	Arguments argumentFlags `embed:""`
	Step      stepFlags     `embed:""`
}

func (c *promptCmd) Run(a *app) error {
	return c.Step.run(a, evidence.Step{Action: evidence.ActionPrompt, Target: c.Name}, &c.Arguments, spec.Prompts)
}

type readCmd struct {
	URI  string    `arg:"" help:"The resource's URI."`
	Step stepFlags `embed:""`
}

func (c *readCmd) Run(a *app) error {
	return c.Step.run(a, evidence.Step{Action: evidence.ActionRead, Target: c.URI}, nil, spec.Resources)
}

// stepFlags are shared by call, read and prompt.
type stepFlags struct {
	Request requestFlags `embed:""`
	Answers answerFlags  `embed:""`
	SaveDir string       `group:"Output" placeholder:"DIR" help:"Save images, audio and other binary content here. As text, they otherwise go to a temporary folder."`
}

// run makes a step, whose arguments are nil for a read, and prints its answer.
func (f stepFlags) run(a *app, step evidence.Step, arguments *argumentFlags, list spec.List) error {
	var answersErr, inputErr error
	step.Answers, answersErr = f.Answers.scripted()
	show, done := a.progress()
	r := capture.Request{Step: step, Ask: newAsker(a, done).ask, Notified: func(method string, params json.RawMessage) {
		notified(a, method, wire.JSON(string(params)), show)
	}}
	if arguments != nil {
		inputErr = cmp.Or(misplacedArgument(f.Request.Target.Target), arguments.load(a))
		// Without the schema this is a first guess, which shows whether {sandbox} is used.
		r.Step.Input, _ = arguments.build(a, list.Noun, wire.Value{})
		r.Prepare = func(catalog capture.Catalog, step *evidence.Step) error {
			definition, err := find(catalog, list, step.Target)
			if err == nil || arguments.Force {
				step.Input, err = arguments.build(a, list.Noun, scenario.SchemaOf(definition))
			}
			return err
		}
	}
	if err := multierror.Append(answersErr, inputErr).ErrorOrNil(); err != nil {
		return err
	}
	p, err := f.Request.serverFlags().Files.load(a)
	if err != nil {
		return err
	}
	response, _, err := f.Request.send(a, p, r)
	if done(); err != nil {
		return err
	}
	return f.print(a, scenario.Answer{Action: step.Action, Result: wire.JSON(string(response.Result)),
		Error: wire.JSON(string(response.Error))})
}

// find returns a definition. Of a server that serves no such listing, it returns Missing.
func find(catalog capture.Catalog, list spec.List, name string) (wire.Value, error) {
	var names []string
	items, served := catalog[list.Field]
	for _, raw := range items {
		item := wire.JSON(string(raw))
		if item.Get("name").Str() == name {
			return item, nil
		}
		names = append(names, item.Get("name").Str())
	}
	unknown := fmt.Sprintf("the server lists no %s %s", list.Noun, wire.Quote(name))
	switch meant := spelling.Nearest(name, names); {
	case !served:
		return wire.Value{}, nil
	case meant != "":
		return wire.Value{}, fmt.Errorf("%s; did you mean %s?", unknown, wire.Quote(meant))
	case len(names) == 0:
		return wire.Value{}, errors.New(unknown + ", and no other")
	}
	return wire.Value{}, fmt.Errorf("%s; it has %s", unknown, wire.Brief(strings.Join(names, ", ")))
}

func (f stepFlags) print(a *app, answer scenario.Answer) error {
	var saved map[int]string
	var saveErr, err error
	asText := f.Request.asText(a)
	if asText || f.SaveDir != "" {
		saved, saveErr = saveBinary(answer.Blocks(), f.SaveDir)
	}
	switch {
	case asText:
		err = report.Answer(a.stdout, answer, saved, styleFor(a.stdout, f.Request.NoColor))
	case answer.Error.Exists():
		err = report.WriteJSON(a.stdout, wire.Map{"error": answer.Error})
	default:
		err = report.WriteJSON(a.stdout, answer.Result)
		for i := range answer.Blocks() {
			if saved[i] != "" {
				a.notice("saved %s", saved[i])
			}
		}
	}
	if err := multierror.Append(saveErr, err).ErrorOrNil(); err != nil || !answer.Failed() {
		return err
	}
	return exit(exitFindings)
}

// notified shows progress on a terminal's changing line, and log messages on stderr.
func notified(a *app, method string, params wire.Value, show func(string)) {
	switch method {
	case "notifications/progress":
		amount := params.Get("progress").String()
		if params.Has("total") {
			amount += " of " + params.Get("total").String()
		}
		show(strings.TrimSpace("progress " + amount + " " + params.Get("message").Str()))
	case "notifications/message":
		show("")
		data := params.Get("data")
		a.notice("the server logs (%s): %s", params.Get("level").Str(), cmp.Or(data.Str(), data.Raw()))
	}
}
