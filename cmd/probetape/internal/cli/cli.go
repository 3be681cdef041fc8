// Package cli is the command line. It alone joins capture and analysis.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/alecthomas/kong"
	"github.com/hashicorp/go-multierror"

	"github.com/probetape/probetape/cassettes"
	"github.com/probetape/probetape/cmd/probetape/internal/report"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/redact"
	"github.com/probetape/probetape/internal/release"
)

// Exit codes.
const (
	exitOK       = 0
	exitFindings = 1
	exitTrouble  = 2 // usage, an unreachable server, an incomplete capture, a damaged cassette, unwritable output
	exitProof    = 3 // an ownership proof was issued
	exitDenied   = 4 // the proof was not shown, or the credential was missing or refused
)

// commands is the grammar of the command line.
type commands struct {
	Demo    demoCmd       `cmd:"" help:"Check a built-in server that has deliberate faults."`
	Daily   dailyCommands `embed:""`
	Check   checkCmd      `cmd:"" help:"Capture a server, save the cassette and analyze it."`
	Capture captureCmd    `cmd:"" help:"Capture a server into a cassette."`
	Analyze analyzeCmd    `cmd:"" help:"Analyze cassettes, with no network and no server."`
	Show    showCmd       `cmd:"" help:"Print a cassette as a transcript."`
	Rules   rulesCmd      `cmd:"" help:"List the rules, or explain one."`
	Clients clientsCmd    `cmd:"" help:"List the clients that get a verdict, or what harms one."`

	Recordings recordingCommands `embed:""`
	Compare    compareCommands   `embed:""`
	Setup      setupCommands     `embed:""`
	Auth       authCommands      `embed:""`

	Completion completionCmd `cmd:"" help:"Print a completion script for a shell."`

	Version kong.VersionFlag `help:"Print the version."`
}

// app is what every command's Run method is given.
type app struct {
	ctx            context.Context
	stdin          io.Reader
	stdout, stderr io.Writer
	// rawStdout is stdout for a command that must learn that its reader has left.
	rawStdout io.Writer
	// command is what followed "--": a server's command line. It is nil when there was no "--".
	command []string
	// args is the whole command line.
	args []string
}

// exitError carries an exit code other than exitTrouble. With no cause it prints nothing.
type exitError struct {
	code  int
	cause error
}

func (e exitError) Error() string { return fmt.Sprint(e.cause) }

func (e exitError) Unwrap() error { return e.cause }

// exit turns a code into a command's result.
func exit(code int) error {
	if code == exitOK {
		return nil
	}
	return exitError{code: code}
}

// Run executes a command line and returns its exit code.
func Run(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	a := &app{ctx: ctx, stdin: stdin, stdout: stdout, rawStdout: stdout, stderr: stderr, args: args}
	if terminalWidth(stdout) == 0 {
		a.stdout = untilClosed{stdout}
	}
	if at := slices.Index(args, "--"); at >= 0 {
		args, a.command = args[:at], args[at+1:]
	}
	if len(args) == 0 {
		args = []string{"--help"}
	}
	finished := false
	parser := kong.Must(&commands{},
		kong.Name("probetape"),
		kong.Description("Call, test and check MCP servers. Their traffic is kept in cassettes."),
		kong.Vars{"version": "probetape " + release.Version},
		kong.ConfigureHelp(kong.HelpOptions{Compact: true, FlagsLast: true}),
		kong.Writers(stdout, stderr),
		kong.Exit(func(int) { finished = true }),
	)
	parsed, err := parser.Parse(args)
	switch {
	case finished:
		return exitOK
	case err != nil:
		command := "probetape"
		if bad, ok := errors.AsType[*kong.ParseError](err); ok && bad.Context != nil && bad.Context.Selected() != nil {
			command += " " + bad.Context.Selected().Name
		}
		a.notice("%v (see %s --help)", a.withoutSecrets(err), command)
		return exitTrouble
	}
	// parsed.Run would wrap a list of errors, which then prints as one.
	return a.conclude(parsed.RunNode(parsed.Selected(), a))
}

// conclude prints a command's errors, one to a line, and returns the exit code.
func (a *app) conclude(err error) int {
	if err == nil {
		return exitOK
	}
	code := exitTrouble
	if coded := (exitError{}); errors.As(err, &coded) {
		if code, err = coded.code, coded.cause; err == nil {
			return code
		}
	}
	for _, one := range eachError(multierror.Flatten(err)) {
		if errors.Is(one, cassettes.ErrEdited) {
			one = fmt.Errorf("%w (probetape trim --redact removes text and seals again)", one)
		}
		if code == exitProof { // Its message holds the proof to publish.
			a.notice("%v", one)
		} else {
			a.notice("%s", a.withoutSecrets(one))
		}
	}
	return code
}

// withoutSecrets returns the text of an error, which may quote an argument or a line of a config.
func (a *app) withoutSecrets(err error) string {
	r := redact.New()
	for _, arg := range a.args {
		// One at a time, because what follows a flag of ours is a name or a path.
		r.Target(evidence.Target{Command: []string{arg}})
	}
	return r.Text(err.Error())
}

// notice tells the user something on stderr. It may quote a server.
func (a *app) notice(format string, args ...any) {
	fmt.Fprintln(a.stderr, "probetape: "+report.PrintableLines(fmt.Sprintf(format, args...)))
}
