//go:build linux

package clientlab

import (
	"cmp"
	"fmt"
	"io"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/probetape/probetape/internal/protocol/wire"
)

// model is a mock of the providers' APIs. It calls, once, each tool of the lab's servers that it is offered.
type model struct {
	servers int

	mu      sync.Mutex
	tools   map[string][]string
	text    strings.Builder
	calls   int
	control call
	// latest is when the last new tool was offered.
	latest time.Time
}

// call is one use of a tool. Only the Responses API has namespaces.
type call struct{ id, namespace, name, arguments string }

func newModel(servers int) *model { return &model{servers: servers, tools: map[string][]string{}} }

func (m *model) seen() Seen {
	m.mu.Lock()
	defer m.mu.Unlock()
	return Seen{Tools: m.tools, Text: m.text.String()}
}

func (m *model) ServeHTTP(w http.ResponseWriter, req *http.Request) {
	data, _ := io.ReadAll(req.Body)
	body, path := wire.JSON(string(data)), strings.ToLower(req.URL.Path)
	switch {
	case req.Method != http.MethodPost:
		writeJSON(w, wire.Map{"data": []string{}, "models": []string{}})
	case strings.HasSuffix(path, "tokens"):
		const bytesPerToken = 4
		writeJSON(w, wire.Map{"input_tokens": len(data) / bytesPerToken, "totalTokens": len(data) / bytesPerToken})
	case strings.HasSuffix(path, "/messages"):
		answerMessages(w, m.turn(body))
	case strings.HasSuffix(path, "/responses"):
		answerResponses(w, m.turn(body))
	case strings.HasSuffix(path, "/completions"):
		answerChat(w, m.turn(body))
	default:
		answerGemini(w, strings.Contains(path, "stream"), m.turn(body))
	}
}

var serverInName = regexp.MustCompile(`(?:^|[_-])(q\d\d)(?:$|[_-])`)

// turn returns the calls that answer one request. With none, the conversation ends.
func (m *model) turn(request wire.Value) (calls []call) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if request.Get("tools").Len() == 0 {
		return nil
	}
	m.text.WriteString(request.Raw())
	for _, c := range offered(request.Get("tools"), "") {
		name := strings.TrimPrefix(c.namespace+"_"+c.name, "_")
		found := serverInName.FindStringSubmatch(name)
		if found == nil || slices.Contains(m.tools[found[1]], name) {
			continue
		}
		m.tools[found[1]], m.latest = append(m.tools[found[1]], name), time.Now()
		if calls = append(calls, c); found[1] == ServerName(0) {
			m.control = c
		}
	}
	// Some clients begin before every server has connected, and offer the late ones in a later turn.
	// One that gets no answer to server/discover may take most of its patience to try initialize.
	if wait := patience - time.Since(m.latest); calls == nil && len(m.tools) < m.servers && wait > 0 {
		time.Sleep(wait)
		calls = []call{m.control}
	}
	for i := range calls {
		m.calls++
		calls[i].id = fmt.Sprint("call_", m.calls)
	}
	return calls
}

// offered reads a list of tools in the layout of any provider.
func offered(tools wire.Value, namespace string) (all []call) {
	for _, tool := range tools.Items() {
		if group := cmp.Or(tool.Get("functionDeclarations"), tool.Get("tools")); group.Exists() {
			all = append(all, offered(group, tool.Get("name").Str())...)
			continue
		}
		tool = cmp.Or(tool.Get("function"), tool)
		c := call{namespace: namespace, name: tool.Get("name").Str(), arguments: "{}"}
		schema := cmp.Or(tool.Get("input_schema"), tool.Get("parametersJsonSchema"), tool.Get("parameters"))
		if strings.Contains(schema.Raw(), `"text"`) {
			c.arguments = `{"text":"hi"}`
		}
		all = append(all, c)
	}
	return all
}
