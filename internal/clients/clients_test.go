package clients

import (
	"strings"
	"testing"
)

func find(t *testing.T, id string) Client {
	t.Helper()
	c, err := Find(id)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestToolName(t *testing.T) {
	x := func(n int) string { return strings.Repeat("x", n) }
	for _, c := range []struct {
		client, tool, want string
		dropped            bool
	}{
		{client: "claude-code", tool: "get.item", want: "mcp__lab__get_item"},
		{client: "claude-code", tool: x(118), want: "mcp__lab__" + x(118)},
		{client: "claude-code", tool: x(119), want: "mcp__lab__" + x(119), dropped: true},
		{client: "copilot-cli", tool: x(61), want: "lab-" + x(60)},
		{client: "gemini-cli", tool: "get.item", want: "mcp_lab_get.item"},
		{client: "gemini-cli", tool: x(55) + "z", want: "mcp_lab_" + x(22) + "..." + x(29) + "z"},
		{client: "python-sdk", tool: "get item", want: "get item"},
	} {
		if got, offered := find(t, c.client).Naming.ToolName("lab", c.tool); got != c.want || offered == c.dropped {
			t.Errorf("%s names %s %s, and offers it: %t", c.client, c.tool, got, offered)
		}
	}
}

func TestTheStoredTableIsAsTheLabWritesIt(t *testing.T) {
	if Measured().String() != strings.ReplaceAll(measured, "\r\n", "\n") {
		t.Error("measured.tsv changes when it is read and written")
	}
}

func TestOnlyClientsThatWereNotRunHaveReports(t *testing.T) {
	for id, claims := range reported() {
		for fault, claim := range claims {
			if find(t, id).IsMeasured() || fault.Description() == "" || !strings.HasPrefix(claim.Source, "https://") {
				t.Errorf("%s is measured, or %v is no fault, or its source is no URL", id, fault)
			}
		}
	}
}

func TestAClaimDependsOnTheEra(t *testing.T) {
	claude, fault := find(t, "claude-code"), FormatFault("date-time")
	modern, legacy := claude.Claim(fault, Stdio, true), claude.Claim(fault, Stdio, false)
	if _, only := claude.Worst(fault); modern.Effect != LosesResult || legacy.Effect != Unharmed ||
		only != "in 2026-07-28" {
		t.Errorf("it loses %v in the modern era and %v before, only %q", modern.Effect, legacy.Effect, only)
	}
}
