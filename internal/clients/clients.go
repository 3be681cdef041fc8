// Package clients holds all that probetape claims about particular MCP clients.
//
//	faults.tsv    the things that a server may do, and that clients treat differently
//	measured.tsv  what the lab saw each real client lose over each of them
//	reported.tsv  what the source or a public report says of a client that the lab cannot run
//	outdated.tsv  reports about older versions, or about clients that are not listed here
package clients

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// Client is a program that uses MCP servers, or a model provider's API.
type Client struct {
	ID, Name string
	// Provider is set for a model provider's API.
	Provider bool
	Naming   Naming
	// MaxTools bounds the tools of all servers together, and MaxDescription the characters
	// of a description that reach the model. Each is zero where no bound is known.
	MaxTools, MaxDescription int

	// source is the commit whose source was read, for a client that the lab cannot run.
	source string
}

// Naming is how a client names a server's tools for the model. The zero Naming
// is that of a library, which leaves it to its caller.
type Naming struct {
	// Format takes the server's name and the tool's.
	Format string
	// Keeps has the characters that stay, besides ASCII letters and digits. Any other becomes an underscore.
	Keeps string
	// MaxLength bounds the whole name, unless it is zero. Past it, TooLong applies.
	MaxLength int
	TooLong   Shortening
	// Disambiguates is set when tools that would get the same name are given different ones.
	Disambiguates bool
}

// Shortening is what a client does with a name that is too long.
type Shortening int

// The ways to shorten.
const (
	DropsTool  Shortening = iota
	CutsEnd               // and, if the client disambiguates, adds a hash
	CutsMiddle            // and puts three dots there
)

var all = []Client{
	{ID: "claude-code", Name: "Claude Code", MaxDescription: 4096,
		Naming: Naming{Format: "mcp__%s__%s", Keeps: "_-", MaxLength: 128}},
	{ID: "codex", Name: "Codex",
		Naming: Naming{Format: "mcp__%s__%s", Keeps: "_", MaxLength: 128, TooLong: CutsEnd, Disambiguates: true}},
	{ID: "copilot-cli", Name: "Copilot CLI",
		Naming: Naming{Format: "%s-%s", Keeps: "_-", MaxLength: 64, TooLong: CutsEnd, Disambiguates: true}},
	{ID: "gemini-cli", Name: "Gemini CLI",
		Naming: Naming{Format: "mcp_%s_%s", Keeps: "_-.:", MaxLength: 63, TooLong: CutsMiddle}},
	{ID: "opencode", Name: "OpenCode", Naming: Naming{Format: "%s_%s", Keeps: "_-"}},
	{ID: "typescript-sdk-1", Name: "TypeScript SDK 1"},
	{ID: "typescript-sdk-2", Name: "TypeScript SDK 2"},
	{ID: "python-sdk", Name: "Python SDK"},

	{ID: "vscode", Name: "VS Code", source: "0052d68", MaxTools: 128,
		Naming: Naming{Format: "mcp_%.13s_%s", Keeps: "_-", MaxLength: 64, TooLong: CutsEnd}},
	{ID: "cursor", Name: "Cursor", Naming: Naming{Format: "%s%s", Keeps: "_-", MaxLength: 60}},
	{ID: "claude-desktop", Name: "Claude Desktop"},

	{ID: "anthropic-api", Name: "Anthropic's API", Provider: true},
	{ID: "openai-api", Name: "OpenAI's API", Provider: true},
	{ID: "openai-strict", Name: "OpenAI's API in strict mode", Provider: true},
	{ID: "gemini-api", Name: "Gemini's API", Provider: true},
}

// All lists the clients, the measured ones first.
func All() []Client { return slices.Clone(all) }

// IDs lists their ids.
func IDs() (ids []string) {
	for _, c := range all {
		ids = append(ids, c.ID)
	}
	return ids
}

// Find returns the client with an id. Its error lists the ids.
func Find(id string) (Client, error) {
	for _, c := range all {
		if strings.EqualFold(c.ID, id) {
			return c, nil
		}
	}
	return Client{}, fmt.Errorf("unknown client %q: the known ones are %s", id, strings.Join(IDs(), ", "))
}

// IsMeasured reports whether the lab runs the client.
func (c Client) IsMeasured() bool { return Measured().Versions[c.ID] != "" }

// Version returns the one that was measured, or the commit whose source was read. It may be empty.
func (c Client) Version() string { return cmp.Or(Measured().Versions[c.ID], c.source) }

var notAlphanumeric = regexp.MustCompile(`[^a-zA-Z0-9]`)

// ToolName returns the name that the model sees, before any disambiguation. offered
// is false when the client drops the tool over its name.
func (n Naming) ToolName(server, tool string) (name string, offered bool) {
	if n.Format == "" {
		return tool, true
	}
	name = notAlphanumeric.ReplaceAllStringFunc(fmt.Sprintf(n.Format, server, tool), func(c string) string {
		if strings.Contains(n.Keeps, c) {
			return c
		}
		return "_"
	})
	switch half := (n.MaxLength - len("...")) / 2; {
	case n.MaxLength == 0 || len(name) <= n.MaxLength:
		return name, true
	case n.TooLong == CutsEnd:
		return name[:n.MaxLength], true
	case n.TooLong == CutsMiddle:
		return name[:half] + "..." + name[len(name)-half:], true
	}
	return name, false
}
