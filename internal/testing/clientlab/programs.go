//go:build linux

package clientlab

import (
	_ "embed"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/probetape/probetape/internal/protocol/wire"
)

// program says how to install and start one client.
type program struct {
	// npm is its package, and folder where that goes. The Python SDK has neither.
	npm, folder string
	// sdk is set for a library, which a driver uses in place of a model.
	sdk   bool
	start func(setting) launch
}

var programs = map[string]program{
	"claude-code":      {npm: "@anthropic-ai/claude-code", folder: "claude", start: claudeCode},
	"codex":            {npm: "@openai/codex", folder: "codex", start: codex},
	"copilot-cli":      {npm: "@github/copilot", folder: "copilot", start: copilot},
	"gemini-cli":       {npm: "@google/gemini-cli", folder: "gemini", start: gemini},
	"opencode":         {npm: "opencode-ai", folder: "opencode", start: openCode},
	"typescript-sdk-1": {npm: "@modelcontextprotocol/sdk", folder: "sdks", sdk: true, start: typeScript("1")},
	"typescript-sdk-2": {npm: "@modelcontextprotocol/client", folder: "sdks", sdk: true, start: typeScript("2")},
	"python-sdk":       {sdk: true, start: python},
}

// setting is what one run gives its client.
type setting struct {
	Lab
	home, modelURL string
	servers        []Server
}

// launch is a command line, with its environment and the files in its home folder.
type launch struct {
	command, env []string
	files        map[string]string
}

const (
	workFolder = "work"
	prompt     = "Call every tool."
	dummyKey   = "dummy"
)

var platform = "linux-" + strings.Replace(runtime.GOARCH, "amd64", "x64", 1)

func (l launch) writeFiles(home string) error {
	for name, text := range l.files {
		path := filepath.Join(home, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			return err
		}
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			return err
		}
	}
	return os.MkdirAll(filepath.Join(home, workFolder), 0o700)
}

func (s setting) node() string { return filepath.Join(s.Dir, "conda/bin/node") }

// entries returns the servers in the layout that most clients share, each with the members of more.
func (s setting) entries(more wire.Map) wire.Map {
	all := wire.Map{}
	for _, server := range s.servers {
		entry := wire.Map{"type": "http", "url": server.URL}
		if server.SSE {
			entry["type"] = "sse"
		} else if server.URL == "" {
			entry = wire.Map{"command": server.Command[0], "args": server.Command[1:]}
		}
		for key, value := range more {
			entry[key] = value
		}
		all[server.Name] = entry
	}
	return all
}

func claudeCode(s setting) launch {
	var allowed []string
	for _, server := range s.servers {
		allowed = append(allowed, "mcp__"+server.Name)
	}
	return launch{
		command: []string{s.module("claude", "@anthropic-ai/claude-code-"+platform+"/claude"), "-p", prompt,
			"--model", "claude-sonnet-4-5", "--permission-mode", "default", "--allowedTools",
			strings.Join(allowed, ","), "--strict-mcp-config", "--mcp-config", filepath.Join(s.home, "mcp.json")},
		env: []string{"ANTHROPIC_BASE_URL=" + s.modelURL, "ANTHROPIC_API_KEY=" + dummyKey, "ENABLE_TOOL_SEARCH=false",
			"CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC=1", fmt.Sprint("MCP_TIMEOUT=", patience.Milliseconds()),
			fmt.Sprint("MCP_TOOL_TIMEOUT=", patience.Milliseconds()), "MCP_SERVER_CONNECTION_BATCH_SIZE=100",
			"MCP_REMOTE_SERVER_CONNECTION_BATCH_SIZE=100"},
		files: map[string]string{"mcp.json": wire.Encode(wire.Map{"mcpServers": s.entries(nil)})},
	}
}

func codex(s setting) launch {
	config := fmt.Sprintf(`model = "mock"
model_provider = "mock"
check_for_update_on_startup = false
analytics.enabled = false
features.plugins = false
model_providers.mock = {name = "mock", base_url = "%s/v1", env_key = "MOCK_KEY", wire_api = "responses"}
`, s.modelURL)
	for i, server := range s.servers {
		// Codex waits for a required server, and gives up the whole run when one fails.
		config += fmt.Sprintf("[mcp_servers.%s]\nrequired = %t\n"+
			"startup_timeout_sec = %[3]v\ntool_timeout_sec = %[3]v\n",
			server.Name, i == 0, patience.Seconds())
		config += "default_tools_approval_mode = \"approve\"\n"
		if server.URL != "" {
			config += fmt.Sprintf("url = %q\n", server.URL)
		} else {
			config += fmt.Sprintf("command = %q\nargs = %s\n", server.Command[0], wire.Encode(server.Command[1:]))
		}
	}
	return launch{
		command: []string{s.node(), s.module("codex", "@openai/codex/bin/codex.js"), "exec", "--skip-git-repo-check",
			prompt},
		env:   []string{"MOCK_KEY=" + dummyKey},
		files: map[string]string{".codex/config.toml": config},
	}
}

func copilot(s setting) launch {
	command := []string{s.module("copilot", "@github/copilot-"+platform+"/copilot"), "-p", prompt,
		"--disable-builtin-mcps", "--no-auto-update"}
	for _, server := range s.servers {
		command = append(command, "--allow-tool", server.Name)
	}
	return launch{
		command: command,
		// It unpacks itself into the cache folder, which is slow.
		env: []string{"COPILOT_OFFLINE=true", "COPILOT_PROVIDER_BASE_URL=" + s.modelURL + "/v1",
			"COPILOT_PROVIDER_API_KEY=" + dummyKey, "COPILOT_MODEL=gpt-4.1",
			"XDG_CACHE_HOME=" + filepath.Join(s.Dir, "cache")},
		files: map[string]string{".copilot/mcp-config.json": wire.Encode(wire.Map{
			"mcpServers": s.entries(wire.Map{"tools": []string{"*"}, "timeout": patience.Milliseconds()})})},
	}
}

func gemini(s setting) launch {
	return launch{
		command: []string{s.node(), s.module("gemini", ".bin/gemini"), "-m", "gemini-2.5-flash", "-p", prompt},
		env: []string{"GEMINI_API_KEY=" + dummyKey, "GOOGLE_GEMINI_BASE_URL=" + s.modelURL,
			"GEMINI_CLI_NO_RELAUNCH=true"},
		files: map[string]string{".gemini/settings.json": wire.Encode(wire.Map{
			"security":   wire.JSON(`{"auth":{"selectedType":"gemini-api-key"},"folderTrust":{"enabled":false}}`),
			"privacy":    wire.Map{"usageStatisticsEnabled": false},
			"general":    wire.Map{"enableAutoUpdate": false},
			"mcpServers": s.entries(wire.Map{"trust": true, "timeout": patience.Milliseconds()}),
		})},
	}
}

func openCode(s setting) launch {
	entries := wire.Map{}
	for _, server := range s.servers {
		entry := wire.Map{"type": "local", "command": server.Command}
		if server.URL != "" {
			entry = wire.Map{"type": "remote", "url": server.URL}
		}
		entry["timeout"], entries[server.Name] = patience.Milliseconds(), entry
	}
	provider := wire.Map{"npm": "@ai-sdk/openai-compatible", "models": wire.Map{"mock": wire.Map{"tool_call": true}},
		"options": wire.Map{"baseURL": s.modelURL + "/v1", "apiKey": dummyKey}}
	return launch{
		command: []string{s.module("opencode", "opencode-"+platform+"/bin/opencode"), "run", "--title", "lab", prompt},
		env: []string{"OPENCODE_DISABLE_MODELS_FETCH=1", "OPENCODE_DISABLE_AUTOUPDATE=1",
			"OPENCODE_DISABLE_DEFAULT_PLUGINS=1", "npm_config_offline=true"},
		files: map[string]string{workFolder + "/opencode.json": wire.Encode(wire.Map{
			"model": "mock/mock", "mcp": entries, "provider": wire.Map{"mock": provider}})},
	}
}

var (
	//go:embed driver.cjs
	typeScriptDriver string
	//go:embed driver.py
	pythonDriver string
)

func typeScript(major string) func(setting) launch {
	return func(s setting) launch {
		return launch{
			command: []string{s.node(), "driver.cjs", major, fmt.Sprint(patience.Seconds()), wire.Encode(s.servers)},
			env:     []string{"NODE_PATH=" + s.module("sdks", "")},
			files:   map[string]string{workFolder + "/driver.cjs": typeScriptDriver},
		}
	}
}

func python(s setting) launch {
	return launch{
		command: []string{filepath.Join(s.Dir, "conda/bin/python"), "driver.py", fmt.Sprint(patience.Seconds()),
			wire.Encode(s.servers)},
		files: map[string]string{workFolder + "/driver.py": pythonDriver},
	}
}

// readDriver reads a driver's output: lines of JSON, of which some name a server's tool.
func readDriver(output string) Seen {
	seen := Seen{Tools: map[string][]string{}, Text: output}
	for line := range strings.Lines(output) {
		if v := wire.JSON(line); v.Has("server") {
			server := v.Get("server").Str()
			seen.Tools[server] = append(seen.Tools[server], v.Get("tool", "name").Str())
		}
	}
	return seen
}
