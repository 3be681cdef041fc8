package diagnosis

import (
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/httpspec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

// eventStream explains a session of HTTP+SSE that never began.
func eventStream(t *view.Traffic) string {
	at := slices.IndexFunc(t.Exchanges, func(x *view.Exchange) bool {
		return x.Conn.Transport == evidence.SSE && x.HTTP.Method == httpspec.MethodGet
	})
	// A server that refused the POST in JSON-RPC has told more than its stream does.
	if at < 0 || len(t.Opening().HTTP.Messages) > 0 {
		return ""
	}
	stream := t.Exchanges[at]
	posts := slices.DeleteFunc(slices.Clone(stream.Conn.Exchanges), func(x *view.Exchange) bool {
		return x.HTTP.Method != httpspec.MethodPost
	})
	blocks := stream.HTTP.Stream
	switch {
	case len(blocks) == 0 && stream.Timeout != nil:
		return "The event stream opened, and its first event never came. A proxy or compression middleware is " +
			"probably buffering it: turn that off (nginx: proxy_buffering off), or send X-Accel-Buffering: no."
	case len(blocks) == 0:
		return ""
	case len(posts) > 0 && posts[0].HTTP.Status/100 == 2 && posts[0].Timeout != nil:
		return "The server accepted the POST, and no answer came on the event stream. Check that it writes the " +
			"answer there, and that no proxy is buffering the stream (nginx: proxy_buffering off)."
	case len(posts) > 0 && (posts[0].HTTP.Status == 0 || posts[0].HTTP.Status/100 == 5):
		return "The event stream opened, and the POST to the message URL " + wire.Quote(pathOf(posts[0].HTTP.URL)) +
			" got " + posts[0].Outcome() + ". Check the server's handler of that URL."
	case slices.ContainsFunc(posts, func(x *view.Exchange) bool {
		return x.HTTP.Status != httpspec.StatusNotFound && x.HTTP.Status != httpspec.StatusMethodNotAllowed
	}):
		return ""
	case len(posts) > 0 && lostPrefix(stream.HTTP.URL, posts[0].HTTP.URL) != "":
		return "The endpoint event names " + wire.Quote(pathOf(posts[0].HTTP.URL)) + ", which lacks the path prefix " +
			wire.Quote(lostPrefix(stream.HTTP.URL, posts[0].HTTP.URL)) + ". " + prefixRemedy
	}
	return "HTTP+SSE begins with an event named endpoint, whose data is the bare URL to post to, on the same " +
		"origin. This stream begins with " + wire.Quote(blocks[0].Event.Data)
}

const prefixRemedy = "A proxy strips the prefix, and the server does not know of it: configure the server's public " +
	"base path, or pass the path on unchanged."

func pathOf(rawURL string) string {
	u, err := url.Parse(rawURL)
	if err != nil {
		return ""
	}
	return u.Path
}

// lostPrefix returns the folder of the URL that the client used, if a URL that the server wrote is outside it.
func lostPrefix(used, written string) string {
	path := strings.TrimSuffix(pathOf(used), "/")
	folder := path[:max(0, strings.LastIndex(path, "/"))]
	if strings.HasPrefix(pathOf(written), folder+"/") {
		return ""
	}
	return folder
}

func redirect(t *view.Traffic) string {
	h := t.Opening().HTTP
	from, err := url.Parse(h.URL)
	if h.Status/100 != 3 || err != nil {
		return ""
	}
	location := h.Header.Get("Location")
	hint := "The URL is a redirect to " + wire.Quote(location)
	to, err := from.Parse(location)
	switch {
	case err != nil:
	case from.Scheme == "https" && to.Scheme == "http":
		return hint + ", a downgrade from https to plain http. The server does not know that a proxy ends TLS for " +
			"it: pass X-Forwarded-Proto and have the server trust it, or redirect with a relative Location."
	case lostPrefix(h.URL, to.String()) != "" &&
		strings.HasSuffix(strings.TrimSuffix(from.Path, "/"), strings.TrimSuffix(to.Path, "/")) && to.Path != "/":
		return hint + ", which lacks the path prefix " + wire.Quote(lostPrefix(h.URL, to.String())) + ". " +
			prefixRemedy
	case t.Opening().Answer().LeadsToLogin():
		return hint + ", a login page for browsers. MCP clients cannot use one: have the gateway answer 401 with a " +
			"Bearer challenge, or give it what it accepts from programs with " + string(evidence.SettingCredential) +
			"."
	}
	return hint + ". probetape follows none, and many clients lose the request on one: use the URL that answers."
}

const hostRemedy = "Add the public name to the server's allowed hosts, or have the proxy send a Host that it allows. " +
	"It must not require an Origin, which only browsers send."

// refusal explains a 401 or a 403, and any status for the Host header.
func refusal(t *view.Traffic) string {
	answer, hadCredential := t.Entry().Answer(), len(t.Evidence.Target.Credentials) > 0
	scopes, reason := strings.Join(answer.Challenge().Scopes(), " "), answer.Challenge()["error_description"]
	switch {
	case answer.RefusesHost():
		return "The server refused the request's Host or Origin header. " + hostRemedy
	case answer.Status != httpspec.StatusUnauthorized && answer.Status != httpspec.StatusForbidden:
		return ""
	case hadCredential && answer.AsksForScope() && scopes != "":
		return "The token is valid, and lacks the scope " + wire.Quote(scopes) + ". Get one that has it, such as " +
			"with " + string(evidence.SettingScope) + "."
	case hadCredential && answer.AsksForScope():
		return "The token has too little scope, and the server does not name the one it needs. It answered " +
			t.Entry().Outcome()
	case answer.AsksForCredential() && hadCredential && answer.SaysExpired():
		return "The server says that the credential has expired. Get a new one."
	case answer.AsksForCredential() && hadCredential && mentions(reason, "missing authorization", "no authorization",
		"no bearer", "missing bearer") && slices.Contains(t.Evidence.Target.Credentials, "Authorization"):
		return "The Authorization header was sent, and the server says " + wire.Quote(reason) + ". Check that no " +
			"proxy removes it."
	case answer.AsksForCredential() && hadCredential && reason != "":
		return "The server refused the credential with " + wire.Quote(reason) + ". Check that it is current and " +
			"was issued for this URL."
	case answer.AsksForCredential() && hadCredential:
		return "The server refused the credential. Check that it is current and was issued for this URL."
	case answer.AsksForCredential():
		return "The server wants a credential: use " + string(evidence.SettingCredential) +
			". Without one, only what a client meets before it logs in is judged."
	case answer.IsPage():
		return "The 403 is a web page, so a proxy or firewall blocked the request before it reached the server. " +
			"Check its address rules, its bot protection and the host names that it serves."
	}
	return "The 403 has no challenge and gives no reason. Servers answer so to a Host header that they do not " +
		"allow: add this name to the allowed hosts. Otherwise check the gateway's address rules, and any API key."
}

func lockedCatalog(t *view.Traffic) string {
	if t.CatalogRefusal() == nil {
		return ""
	}
	return refusal(t)
}

func wrongScheme(t *view.Traffic) string {
	h := t.Opening().HTTP
	switch {
	case !strings.HasPrefix(h.URL, "http://"):
	case h.Status >= httpspec.StatusBadRequest && strings.Contains(h.Body, "HTTPS"):
		return "The port speaks TLS: use https://."
	case h.Status == 0 && h.End != nil && h.End.Kind == evidence.Failure && !mentions(h.End.Data, "dial "):
		return "The server closed the socket without a response. If the port speaks TLS, use https://."
	}
	return ""
}

// pathInBody finds the path in the 404 of Express and of Fastify.
var pathInBody = regexp.MustCompile(`(?:Cannot POST |Route POST:)(/[^\s<"]*)`)

func wrongPath(t *view.Traffic) string {
	const usualPaths = "MCP endpoints are often at /mcp, or at /sse for the older transport."
	x := t.Opening()
	h, asked := x.HTTP, pathOf(x.HTTP.URL)
	seen := pathInBody.FindStringSubmatch(h.Body)
	switch {
	case h.Status == httpspec.StatusMethodNotAllowed && h.Method == httpspec.MethodGet:
		return "The URL offers no event stream. If it speaks Streamable HTTP, leave out " +
			string(evidence.SettingTransportSSE) + "."
	case h.Status != httpspec.StatusNotFound && h.Status != httpspec.StatusMethodNotAllowed &&
		(h.Status != httpspec.StatusOK || !x.Answer().IsPage()):
		return ""
	case seen != nil && seen[1] != asked && asked != "":
		return "The request for " + wire.Quote(asked) + " reached the server as " + wire.Quote(seen[1]) +
			": a proxy changes the path prefix. Check its rewrite (nginx: the slash at the end of proxy_pass)."
	case t.BehindProxy() && lostPrefix(h.URL, "") != "":
		return "The path is probably wrong, or the proxy passes the prefix " + wire.Quote(lostPrefix(h.URL, "")) +
			" on to a server that does not expect it. " + usualPaths
	}
	return "The path is probably wrong. " + usualPaths
}

// unexplainedBody passes on what an HTTP server said, where nothing explains it.
func unexplainedBody(t *view.Traffic) string {
	switch h := t.Opening().HTTP; {
	case h.Status >= httpspec.StatusBadRequest && strings.HasSuffix(h.URL, "/sse"):
		return "If the server speaks the older HTTP+SSE, use " + string(evidence.SettingTransportSSE) + "."
	case h.Body != "" && len(h.Messages) == 0:
		return "The body of its response is " + wire.Quote(h.Body)
	}
	return ""
}
