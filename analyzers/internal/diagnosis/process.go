package diagnosis

import (
	"strings"

	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

func stdout(t *view.Traffic) string {
	for _, f := range t.Frames {
		switch {
		case f.Via != nil:
		case strings.HasPrefix(f.Text, "Content-Length:"):
			return "MCP has no Content-Length framing. Write each message as one line of JSON."
		case strings.Contains(f.Text, `"jsonrpc"`) && !strings.HasSuffix(f.Event.Data, "\n"):
			return "The server writes no newline after a message, so clients wait for ever. End each " +
				"with one, and flush."
		case f.Flaw == wire.Garbled:
			return "The server's answer is not valid JSON: " + wire.Quote(f.Text)
		}
	}
	return ""
}

// knownErrors pairs what errors say with what helps. The first match wins.
var knownErrors = []struct {
	signs []string
	hint  string
}{
	{[]string{"executable file not found", "fork/exec", "command not found", "is not recognized as"},
		"The command was not found, or cannot be run. Check its name, PATH and permissions; it runs in " +
			string(evidence.SettingDir) + "."},
	{[]string{"cannot find module", "err_module_not_found", "cannot find package"},
		"A file or module is missing. Check the path, install the dependencies and build the server."},
	{[]string{"modulenotfounderror", "no module named", "importerror"}, "A Python module is missing or of the wrong " +
		"version. Start the server with its own environment, such as `uv run`."},
	{[]string{"e404", "not found in the package registry"}, "The package was not found. Check its name."},
	{[]string{"proxyconnect"}, "The proxy in HTTPS_PROXY or HTTP_PROXY could not be reached, or refused the request. " +
		"Check its address and password, or list the server's host in NO_PROXY."},
	{[]string{"http response to https client", "does not look like a tls handshake"},
		"TLS failed: the port speaks plain HTTP. Use http://."},
	{[]string{"tls:"}, "TLS failed. Check the port, and that the server offers TLS 1.2 or later."},
	{[]string{"certificate"}, "The server's process did not trust a certificate. It sees only a minimal environment: " +
		"pass NODE_EXTRA_CA_CERTS or SSL_CERT_FILE with " + string(evidence.SettingEnv) + "."},
	{[]string{"connection refused", "actively refused"},
		"Nothing listens there. Start the server, and check the port."},
	{[]string{"no such host"}, "The host name does not resolve."},
	{[]string{"environment variable", "keyerror", "is not set", "api key", "api_key"},
		"The server sees only a minimal environment. Pass what it needs with " + string(evidence.SettingEnv) +
			" NAME."},
}

// wrongPort reads the output of a process that did not answer where it was expected to.
func wrongPort(t *view.Traffic) string {
	ev := t.Evidence
	switch listens := mentions(strings.Join(FinalStderr(t), "\n"), "listening on", "running on http",
		"http://127.0.0.1:", "http://localhost:", "http://0.0.0.0:", "eaddrinuse"); {
	case listens && ev.Target.Transport == evidence.Stdio:
		return "The server seems to listen on a port, not on stdio. Give its URL as the target, and its command with " +
			string(evidence.SettingStart) + "."
	case strings.Contains(ev.Reason, "did not listen on"):
		return "Check that the URL has the port and the address that the server listens on. If it is slow to start, " +
			"raise " + string(evidence.SettingConnectTimeout) + "."
	case strings.Contains(ev.Reason, "already listens on"):
		return "Stop that process, choose another port, or leave out " + string(evidence.SettingStart) + "."
	}
	return ""
}

// errorText reads the reason and the server's stderr.
func errorText(t *view.Traffic) string {
	// What an HTTP server has written is no error of this machine.
	if t.Opening().HTTP.Status != 0 {
		return ""
	}
	text := t.Evidence.Reason + "\n" + strings.Join(FinalStderr(t), "\n")
	for _, known := range knownErrors {
		if mentions(text, known.signs...) {
			return known.hint
		}
	}
	return ""
}

func silence(t *view.Traffic) string {
	switch ev := t.Evidence; {
	case !strings.Contains(ev.Reason, "did not answer"):
		return ""
	case ev.Target.Transport == evidence.Stdio:
		return "A first download can be slow: run the command once by itself, or raise " +
			string(evidence.SettingConnectTimeout) + ". Otherwise check that the server reads stdin and flushes stdout."
	}
	return "If the server is slow to wake up, raise " + string(evidence.SettingConnectTimeout) + ". Otherwise check " +
		"that no firewall drops the connection, and that no proxy is buffering an event stream."
}
