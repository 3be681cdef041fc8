package oauthspec

import (
	"reflect"
	"slices"
	"strings"
	"testing"
)

func TestBearer(t *testing.T) {
	for header, want := range map[string]Challenge{
		``:                                     nil,
		`Basic realm="Bearer scope=x"`:         nil,
		`bearer`:                               {},
		`Bearer Scope = "a b", realm="\"x\","`: {"scope": "a b", "realm": `"x",`},
		`Negotiate abc==, Bearer scope=a, DPoP scope="b"`: {"scope": "a"},
		"Basic realm=x\nBearer a=\"1\" b=https://h/p?q=1": {"a": "1", "b": "https://h/p?q=1"},
		`Bearer a="unfinished\`:                           {"a": `unfinished\`},
		`= = ,=`:                                          nil,
	} {
		if got := Bearer(strings.Split(header, "\n")); !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %#v, want %#v", header, got, want)
		}
	}
}

func TestWellKnownURLs(t *testing.T) {
	for _, c := range [][2][]string{
		{ResourceMetadataURLs("https://h/a/mcp/?key=1"),
			{"https://h" + ResourcePath + "/a/mcp", "https://h" + ResourcePath}},
		{ResourceMetadataURLs("https://h/"), {"https://h" + ResourcePath}},
		{IssuerMetadataURLs("https://h/"), {"https://h" + IssuerPath, "https://h" + OpenIDPath}},
		{IssuerMetadataURLs("https://h/t"),
			{"https://h" + IssuerPath + "/t", "https://h" + OpenIDPath + "/t", "https://h/t" + OpenIDPath}},
	} {
		if !slices.Equal(c[0], c[1]) {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}

func TestCovers(t *testing.T) {
	for resource, want := range map[string]bool{
		"https://H:443/a/mcp/": true, "https://h/a": true, "https://h": true,
		"https://h/a/m": false, "https://h/a/mcp/x": false, "http://h/a/mcp": false, "h/a/mcp": false,
	} {
		if Covers(resource, "https://h/a/mcp?x=1") != want {
			t.Errorf("%s: want %v", resource, want)
		}
	}
}
