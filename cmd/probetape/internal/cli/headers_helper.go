package cli

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"runtime"
	"time"

	"github.com/probetape/probetape/capture"
	"github.com/probetape/probetape/cmd/probetape/internal/credential"
)

const (
	helperTimeout   = 10 * time.Second
	maxHelperOutput = 1 << 20
)

// headersHelper is the shell command from which Claude Code gets a server's headers.
type headersHelper struct {
	command, dir string
	// fixed holds the headers that flags set, which win.
	fixed map[string]bool
}

// apply runs the helper. Its errors quote nothing that the helper wrote.
func (h *headersHelper) apply(a *app, t *capture.Target) error {
	a.notice("%s: running its headersHelper", t.Name)
	given, err := h.run(a.ctx, *t)
	if err != nil {
		return fmt.Errorf("headersHelper: %w", err)
	}
	headers, err := resolveHeaders(given, func(string) bool { return true })
	if err != nil {
		return errors.New("headersHelper: it printed a header that is empty, not valid, or reserved for the transport")
	}
	helped := capture.Target{Header: headers.Public, Credential: headers.Secret}
	for name := range h.fixed {
		helped.Header.Del(name)
		helped.Credential.Del(name)
	}
	if helped.Credential.Get("Authorization") != "" {
		t.RenewAuthorization = nil
	}
	inheritHeaders(&helped, *t)
	t.Header, t.Credential = helped.Header, helped.Credential
	return nil
}

func (h *headersHelper) run(ctx context.Context, t capture.Target) (headers map[string]string, _ error) {
	ctx, cancel := context.WithTimeout(ctx, helperTimeout)
	defer cancel()
	cmd := exec.CommandContext(ctx, "sh", "-c", h.command)
	if runtime.GOOS == "windows" {
		cmd = exec.CommandContext(ctx, "cmd", "/c", h.command)
	}
	output := &boundedBuffer{}
	cmd.Dir, cmd.Stdout, cmd.WaitDelay = h.dir, output, time.Second
	cmd.Env = append(os.Environ(), "CLAUDE_CODE_MCP_SERVER_NAME="+t.Name, "CLAUDE_CODE_MCP_SERVER_URL="+t.URL)
	switch err := cmd.Run(); {
	case errors.Is(ctx.Err(), context.DeadlineExceeded):
		return nil, fmt.Errorf("it did not end within %v", helperTimeout)
	case len(*output) > maxHelperOutput:
		return nil, fmt.Errorf("it printed more than the limit of %d MiB", maxHelperOutput>>20)
	case err != nil && !errors.Is(err, exec.ErrWaitDelay):
		return nil, fmt.Errorf("%w; run it yourself to see why", err)
	case json.Unmarshal(*output, &headers) != nil:
		return nil, errors.New("it must print a JSON object whose values are strings")
	}
	return headers, nil
}

// boundedBuffer refuses to grow once it is past maxHelperOutput.
type boundedBuffer []byte

func (b *boundedBuffer) Write(text []byte) (int, error) {
	if *b = append(*b, text...); len(*b) > maxHelperOutput {
		return 0, io.ErrShortWrite
	}
	return len(text), nil
}

// flagHeaders returns the names of the headers that the flags set.
func (f reachFlags) flagHeaders() map[string]bool {
	headers, _ := credential.Resolve(f.Header, f.BearerEnv, f.HeaderEnv, os.LookupEnv) // apply reports its errors.
	names := map[string]bool{}
	for _, set := range []http.Header{headers.Public, headers.Secret} {
		for name := range set {
			names[name] = true
		}
	}
	return names
}
