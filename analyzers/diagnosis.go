package analyzers

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/httpspec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/setting"
	"github.com/probetape/probetape/internal/view"
)

// stderrLines is how much of a server's last words a diagnosis quotes.
const stderrLines = 20

// Diagnosis says why a capture is not complete.
type Diagnosis struct {
	Reason string `json:"reason"`
	// Hint is the likely remedy, where the evidence suggests one.
	Hint string `json:"hint,omitempty"`
	// Settings are those that Reason and Hint refer to.
	Settings []evidence.Setting `json:"-"`
	// Stderr holds the last lines that the server wrote there.
	Stderr []string `json:"stderr,omitempty"`
}

func diagnose(traffic *view.Traffic) *Diagnosis {
	ev := traffic.Evidence
	if ev.Outcome == evidence.Complete {
		return nil
	}
	d := &Diagnosis{Reason: cmp.Or(ev.Reason, "the capture did not finish"), Stderr: finalStderr(traffic)}
	if ev.Outcome == evidence.Unreachable {
		d.Hint = cmp.Or(statusHint(traffic), stdoutHint(traffic), textHint(d.Reason+"\n"+strings.Join(d.Stderr, "\n")),
			silenceHint(ev), bodyHint(traffic))
	}
	d.Settings = setting.In(d.Reason, d.Hint)
	return d
}

// finalStderr returns the stderr of the latest process that ended unasked, or
// else of the latest that wrote any.
func finalStderr(traffic *view.Traffic) (lines []string) {
	for _, c := range slices.Backward(traffic.Conns) {
		var own []string
		for _, e := range c.Events {
			if e.Kind == evidence.Stderr {
				own = append(own, strings.TrimRight(e.Data, "\r\n"))
			}
		}
		own = own[max(0, len(own)-stderrLines):]
		if len(own) > 0 && c.Ending.Close == nil {
			return own
		}
		if lines == nil {
			lines = own
		}
	}
	return lines
}

// opening returns the HTTP side of the first initialize, or else of the first exchange.
func opening(traffic *view.Traffic) *view.HTTP {
	if len(traffic.Exchanges) == 0 {
		return &view.HTTP{}
	}
	return traffic.Exchanges[max(0, slices.IndexFunc(traffic.Exchanges, func(x *view.Exchange) bool {
		return x.Method == "initialize"
	}))].HTTP
}

func statusHint(traffic *view.Traffic) string {
	stream := slices.IndexFunc(traffic.Exchanges, func(x *view.Exchange) bool {
		return x.Conn.Transport == evidence.SSE && len(x.HTTP.Stream) > 0
	})
	switch h := opening(traffic); {
	case stream >= 0 && len(h.Messages) == 0 && !slices.ContainsFunc(traffic.Exchanges[stream].Conn.Exchanges,
		func(x *view.Exchange) bool { return x.HTTP.Method == httpspec.MethodPost && x.HTTP.Status != 404 }):
		return "HTTP+SSE begins with an event named endpoint, whose data is the bare URL to post to, on the same " +
			"origin. This stream begins with " + wire.Quote(traffic.Exchanges[stream].HTTP.Stream[0].Event.Data)
	case h.Status/100 == 3:
		return fmt.Sprintf("The URL is a redirect to %s. probetape follows none, and many clients lose the request "+
			"on one: use the URL that answers.", wire.Quote(h.Header.Get("Location")))
	case h.Status == 421 || h.Status == 403 && (strings.Contains(h.Body, "Host") || strings.Contains(h.Body, "Origin")):
		return "The server refused the request's Host or Origin. Use a host name that it allows. It must not require " +
			"an Origin, which only browsers send."
	case (h.Status == 401 || h.Status == 403) && len(traffic.Evidence.Target.Credentials) > 0:
		return "The server refused the credential. Check that it is current and was issued for this URL."
	case h.Status == 401 || h.Status == 403:
		return "The server wants a credential: use " + string(evidence.SettingCredential) + "."
	case strings.Contains(h.Body, "HTTPS"):
		return "The port speaks TLS: use https://."
	case h.Status == 0 && strings.HasPrefix(h.URL, "http://") && hungUp(h):
		return "The server closed the socket without a response. If the port speaks TLS, use https://."
	case h.Status == 405 && h.Method == httpspec.MethodGet:
		return "The URL offers no event stream. If it speaks Streamable HTTP, leave out " +
			string(evidence.SettingTransportSSE) + "."
	case h.Status == 404 || h.Status == 405 || wire.MediaType(h.Header.Get("Content-Type")) == "text/html":
		return "The path is probably wrong. MCP endpoints are often at /mcp, or at /sse for the older transport."
	}
	return ""
}

func hungUp(h *view.HTTP) bool {
	return h.End != nil && h.End.Kind == evidence.Failure && !strings.HasPrefix(h.End.Data, "dial ")
}

// bodyHint passes on what an HTTP server said, where nothing explains it.
func bodyHint(traffic *view.Traffic) string {
	switch h := opening(traffic); {
	case h.Status >= 400 && strings.HasSuffix(h.URL, "/sse"):
		return "If the server speaks the older HTTP+SSE, use " + string(evidence.SettingTransportSSE) + "."
	case h.Body != "" && len(h.Messages) == 0:
		return "The body of its response is " + wire.Quote(h.Body)
	case h.Status >= 502 && h.Status <= 504:
		return "A gateway answered for the server. Check that the server behind it is running."
	}
	return ""
}

func stdoutHint(traffic *view.Traffic) string {
	for _, f := range traffic.Frames {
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

// causes pairs what errors say with what helps. The first match wins.
var causes = []struct {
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
	{[]string{"x509:", "certificate"}, "TLS failed: the certificate is not trusted or not for this host. " +
		"SSL_CERT_FILE can name a private authority."},
	{[]string{"http response to https client", "does not look like a tls handshake"},
		"TLS failed: the port speaks plain HTTP. Use http://."},
	{[]string{"tls:"}, "TLS failed. Check the port, and that the server offers TLS 1.2 or later."},
	{[]string{"connection refused", "actively refused"},
		"Nothing listens there. Start the server, and check the port."},
	{[]string{"no such host"}, "The host name does not resolve."},
	{[]string{"environment variable", "keyerror", "is not set", "api key", "api_key"},
		"The server sees only a minimal environment. Pass what it needs with " + string(evidence.SettingEnv) +
			" NAME."},
	{[]string{"listening on", "running on http", "http://127.0.0.1:", "http://localhost:", "http://0.0.0.0:",
		"eaddrinuse"},
		"The server seems to listen on a port, not on stdio. Start it yourself and give probetape its URL."},
}

func textHint(text string) string {
	text = strings.ToLower(text)
	for _, cause := range causes {
		if slices.ContainsFunc(cause.signs, func(sign string) bool { return strings.Contains(text, sign) }) {
			return cause.hint
		}
	}
	return ""
}

func silenceHint(ev *evidence.ProbeEvidence) string {
	if ev.Target.Transport != evidence.Stdio || !strings.Contains(ev.Reason, "did not answer") {
		return ""
	}
	return "A first download can be slow: run the command once by itself, or raise " +
		string(evidence.SettingConnectTimeout) + ". Otherwise check that the server reads stdin and flushes stdout."
}
