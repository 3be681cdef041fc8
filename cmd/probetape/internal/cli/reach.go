package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"sync"
	"time"

	"github.com/hashicorp/go-multierror"

	"github.com/probetape/probetape/capture"
	"github.com/probetape/probetape/cmd/probetape/internal/config"
	"github.com/probetape/probetape/cmd/probetape/internal/credential"
	"github.com/probetape/probetape/evidence"
)

// reachFlags say how to reach a server.
type reachFlags struct {
	Start          string         `group:"Reach" placeholder:"LINE" help:"Run this command to serve the URL, wait until it listens, and end it afterwards."`
	Cwd            string         `group:"Reach" placeholder:"DIR" help:"The server's working folder."`
	Env            []string       `group:"Reach" sep:"none" placeholder:"NAME[=VALUE]" help:"Pass a variable to the server, which otherwise sees a minimal environment."`
	Root           []string       `group:"Reach" sep:"none" placeholder:"DIR" help:"Name this folder when the server asks for the client's roots. Repeatable."`
	Header         []string       `group:"Reach" sep:"none" placeholder:"'NAME: VALUE'" help:"Send a header. The value may use $${VAR}."`
	BearerEnv      string         `group:"Reach" placeholder:"VAR" help:"Send the variable's value as a bearer token."`
	HeaderEnv      []string       `group:"Reach" sep:"none" placeholder:"NAME=VAR" help:"Send the variable's value in a header, as a credential."`
	Transport      string         `group:"Reach" enum:",stdio,http,sse" default:"" placeholder:"stdio|http|sse" help:"Use this transport instead of detecting it."`
	Timeout        *time.Duration `group:"Reach" placeholder:"10s" help:"How long one request may take. For list, call, read and prompt, the default is 1m."`
	ConnectTimeout *time.Duration `group:"Reach" placeholder:"180s" help:"How long the server may take to start."`
	MaxTime        *time.Duration `group:"Reach" placeholder:"600s" help:"How long the whole capture may take."`
	Rate           *float64       `group:"Reach" placeholder:"N" help:"Send at most this many requests a second."`

	Certificates certificateFlags `embed:""`

	// login is that of the server's entry in the config.
	login *config.MachineLogin
	// anonymous keeps every login from being used.
	anonymous bool
}

// apply puts the flags on a target and its options, and reports all that is wrong.
func (f reachFlags) apply(a *app, target *capture.Target, opts *capture.Options) error {
	var errs *multierror.Error
	for _, d := range []struct {
		flag     string
		from, to *time.Duration
	}{{"--timeout", f.Timeout, &opts.Timeout}, {"--connect-timeout", f.ConnectTimeout, &opts.ConnectTimeout},
		{"--max-time", f.MaxTime, &opts.MaxTime}} {
		if d.from == nil {
			continue
		}
		if *d.to = *d.from; *d.to <= 0 {
			errs = multierror.Append(errs, fmt.Errorf("%s must be above zero", d.flag))
		}
	}
	if f.Rate != nil {
		if opts.Rate = *f.Rate; !(opts.Rate > 0) {
			errs = multierror.Append(errs, errors.New("--rate must be above zero"))
		}
	}
	if len(f.Root) > 0 {
		target.Roots = f.Root
	}
	opts.OnWait = a.waitNotice()
	if target.URL == "" {
		return multierror.Append(errs, f.applyToCommand(target)).ErrorOrNil()
	}
	return multierror.Append(errs, f.applyToURL(a, target)).ErrorOrNil()
}

// longWait is the least wait that is worth a line in a log.
const longWait = 2 * time.Second

// waitNotice returns what tells the user that the run waits to repeat a request.
func (a *app) waitNotice() func(time.Duration, string) {
	show, _ := a.progress()
	var mu sync.Mutex
	return func(wait time.Duration, answer string) {
		mu.Lock()
		defer mu.Unlock()
		text := fmt.Sprintf("the server answered %s: waiting %s", answer, wait.Round(10*time.Millisecond))
		if show(text); terminalWidth(a.stderr) == 0 && wait >= longWait {
			a.notice("%s", text)
		}
	}
}

var errStartNeedsURL = errors.New("--start runs an HTTP server, so the target must be its URL")

func (f reachFlags) applyToCommand(target *capture.Target) error {
	var errs *multierror.Error
	if f.anonymous {
		errs = multierror.Append(errs, errors.New("--before-login is for a URL: a command has no login"))
	}
	if len(f.Header)+len(f.HeaderEnv) > 0 || f.BearerEnv != "" || (f.Transport != "" && f.Transport != "stdio") {
		errs = multierror.Append(errs, errors.New("--header, --header-env, --bearer-env and --transport http or sse "+
			"are for a URL; a command gets credentials through --env"))
	}
	if f.Certificates != (certificateFlags{}) {
		errs = multierror.Append(errs, errors.New("--ca-cert, --client-cert and --client-key are for a URL"))
	}
	if f.Start != "" {
		errs = multierror.Append(errs, errStartNeedsURL)
	}
	return multierror.Append(errs, f.applyToProcess(target)).ErrorOrNil()
}

func (f reachFlags) applyToProcess(target *capture.Target) error {
	var errs *multierror.Error
	if f.Cwd != "" {
		target.Dir = f.Cwd
	}
	for _, entry := range f.Env {
		name, _, hasValue := strings.Cut(entry, "=")
		value, set := os.LookupEnv(name)
		switch {
		case name == "":
			errs = multierror.Append(errs, errors.New("--env takes NAME or NAME=VALUE"))
		case hasValue:
			target.Env = append(target.Env, entry)
		case set:
			target.Env = append(target.Env, name+"="+value)
		default:
			errs = multierror.Append(errs, fmt.Errorf("--env: the variable %s is not set", name))
		}
	}
	return errs.ErrorOrNil()
}

func (f reachFlags) applyToURL(a *app, target *capture.Target) error {
	var errs *multierror.Error
	if f.Start != "" {
		var err error
		target.Start, err = splitCommand("--start", f.Start)
		errs = multierror.Append(errs, err)
	}
	switch {
	case f.Transport == "stdio":
		errs = multierror.Append(errs, errors.New("--transport stdio is for a command, and the target is a URL"))
	case f.Start != "" || len(target.Start) > 0:
		errs = multierror.Append(errs, f.applyToProcess(target))
	case len(f.Env) > 0 || f.Cwd != "":
		errs = multierror.Append(errs,
			errors.New("--env and --cwd are for a command or for --start, and the target is a URL"))
	}
	if f.Transport != "" {
		target.Transport = evidence.Transport(f.Transport)
	}
	certificates, err := f.Certificates.over(tlsOf(*target))
	target.RootCAs, target.ClientCertificate = certificates.Authorities, certificates.Client
	errs = multierror.Append(errs, err)
	headers, err := credential.Resolve(f.Header, f.BearerEnv, f.HeaderEnv, os.LookupEnv)
	for _, warning := range headers.Warnings {
		a.notice("warning: %s", warning)
	}
	configured := target.Credential.Get("Authorization") != ""
	target.Header, target.Credential = headers.Public, headers.Secret
	// An Authorization header of the user's comes before any login.
	configured = configured || target.Credential.Get("Authorization") != ""
	if errs = multierror.Append(errs, err); errs.ErrorOrNil() == nil && !configured && !f.anonymous {
		useLogin(a, target, f.login)
	}
	return errs.ErrorOrNil()
}

func tlsOf(target capture.Target) credential.TLS {
	return credential.TLS{Authorities: target.RootCAs, Client: target.ClientCertificate}
}

// useLogin gives the target its token: by the config's login, or else the URL's saved
// one. Without a usable saved one the run goes on, and the server has the last word.
func useLogin(a *app, target *capture.Target, configured *config.MachineLogin) {
	url, certificates := target.URL, tlsOf(*target)
	if configured != nil {
		next := credential.Login{URL: url, TLS: certificates, ClientID: configured.ClientID, Issuer: configured.Issuer,
			ClientSecret: configured.ClientSecret, Scopes: configured.Scopes}.MachineTokens()
		target.RenewAuthorization = func(ctx context.Context, _ string) (string, error) {
			header, err := next(ctx)
			if errors.Is(err, credential.ErrRefused) {
				err = fmt.Errorf("%w: %w", capture.ErrDenied, err)
			}
			return header, err
		}
		return
	}
	switch header, err := credential.Saved(a.ctx, url, certificates, ""); {
	case err != nil:
		a.notice("warning: %v: run `probetape login` again", err)
	case header != "":
		a.notice("using the token of `probetape login`")
		target.Credential.Set("Authorization", header)
		target.RenewAuthorization = func(ctx context.Context, refused string) (string, error) {
			fresh, err := credential.Saved(ctx, url, certificates, refused)
			return cmp.Or(fresh, refused), err // The login may have been forgotten meanwhile.
		}
	}
}
