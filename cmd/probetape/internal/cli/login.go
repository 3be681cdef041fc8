package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"time"

	"github.com/probetape/probetape/cmd/probetape/internal/credential"
)

// loginTime bounds a login, most of which is the user's time in the browser.
const loginTime = 5 * time.Minute

type authCommands struct {
	Login loginCmd `cmd:"" help:"Get a token by OAuth, and keep it for later runs against that URL."`
}

type loginCmd struct {
	URL             string   `arg:"" name:"url" help:"The server's URL, exactly as later runs will give it."`
	Grant           string   `enum:"authorization-code,client-credentials" default:"authorization-code" placeholder:"authorization-code|client-credentials" help:"Log in with a browser, or as a machine with --client-id and --client-secret-env."`
	Scope           []string `placeholder:"SCOPE" help:"Ask for these scopes instead of those that the server names."`
	ClientID        string   `placeholder:"ID" help:"Use a client that is registered already."`
	ClientSecretEnv string   `placeholder:"VAR" help:"The variable that holds that client's secret."`
	Issuer          string   `placeholder:"URL" help:"Log in at this authorization server only, and fail if the server names another."`
	RedirectURI     string   `name:"redirect-uri" placeholder:"URI" help:"The redirect URI that the client is registered with, such as http://localhost:8765/callback."`
	Port            uint16   `placeholder:"N" help:"The port of the redirect URI http://127.0.0.1:N/callback. The default is any free one."`
	NoBrowser       bool     `help:"Only print the address to open."`
	Forget          bool     `help:"Delete the saved login."`

	Certificates certificateFlags `embed:""`
}

func (c *loginCmd) Run(a *app) error {
	if c.Forget {
		found, err := credential.Forget(c.URL)
		if found {
			a.notice("the login is deleted here; the authorization server was not told")
		} else if err == nil {
			a.notice("no login is saved for that exact URL")
		}
		return err
	}
	login := credential.Login{URL: c.URL, ClientID: c.ClientID, Scopes: c.Scope, Port: int(c.Port),
		Issuer: c.Issuer, RedirectURI: c.RedirectURI,
		Visit: func(page string) {
			a.notice("log in at this address:\n\n%s\n", page)
			if !c.NoBrowser && terminalWidth(a.stderr) > 0 {
				openBrowser(page)
			}
		}}
	asMachine := c.Grant == "client-credentials"
	if asMachine && (c.ClientID == "" || c.ClientSecretEnv == "") {
		return errors.New("--grant client-credentials needs --client-id and --client-secret-env")
	}
	var err error
	if login.TLS, err = c.Certificates.over(credential.TLS{}); err != nil {
		return err
	}
	if c.ClientSecretEnv != "" {
		if login.ClientSecret, err = credential.Environment(os.LookupEnv).Secret(c.ClientSecretEnv); err != nil {
			return fmt.Errorf("--client-secret-env: %w", err)
		}
	}
	ctx, cancel := context.WithTimeoutCause(a.ctx, loginTime,
		fmt.Errorf("a login may take %.0f minutes", loginTime.Minutes()))
	defer cancel()
	run := login.Run
	if asMachine {
		run = login.RunAsMachine
	}
	if err := run(ctx); err != nil {
		return err
	}
	a.notice("logged in. Runs against this exact URL now use the token")
	return nil
}

// openBrowser may fail quietly, since the address has been printed.
func openBrowser(page string) {
	command := exec.Command("xdg-open", page)
	switch runtime.GOOS {
	case "darwin":
		command = exec.Command("open", page)
	case "windows":
		command = exec.Command("rundll32", "url.dll,FileProtocolHandler", page)
	}
	go func() { _ = command.Run() }()
}
