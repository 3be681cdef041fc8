package webpage

import (
	"fmt"
	"net/url"
	"strings"
	"testing"
)

func loads(document string) string {
	var all []string
	for _, load := range Read(document).Loads {
		text := fmt.Sprint(load.Kind, " ", load.URL)
		if load.Partial {
			text += "…"
		}
		if load.Conditional {
			text += "?"
		}
		all = append(all, text)
	}
	return strings.Join(all, "; ")
}

func TestRead(t *testing.T) {
	for document, want := range map[string]string{
		`<IMG SRC=" a?x=1&amp;y=2 " src=b><img src=a?x=1&y=2 />`: "an image a?x=1&y=2",
		`<img srcset="https://a/1 1x, https://a/2,3 2x, b">`: "an image https://a/1?; " +
			"an image https://a/2,3?",
		`<video src=v poster=p><track src=t></video>`: "audio or video v; an image p; " +
			"audio or video t",
		`<link rel="Alternate StyleSheet" href=s><link rel=icon href=i>`: "a stylesheet s",
		`<base href=a><base href=b><embed src=e>`:                        "its base URL a; an embedded object e",
		`<!-- <img src=a> --><textarea><img src=b></textarea>`:           "",
		`<noscript><img src=a></noscript><img src=b>`:                    "an image b",
		`<template><template></template><img src=a></template>`:          "",
		`<script nomodule src=a></script><script type=text/plain src=b>`: "",
		`<script src=a>import "https://b/"</script>`:                     "a script a",
		`<script type=importmap>{"imports":{"a":"https://a/"}}</script>`: "a script https://a/…?",

		`<style>@import "a";@import URL( 'b' );p{content:"c"}</style>`:   "a stylesheet a; a stylesheet b",
		`<style>@namespace url(n);/* url(a) */p{mask:url(b)}</style>`:    "an image or font b?",
		`<p style="background:url(&quot;a&quot;)">url(b)`:                "an image or font a?",
		`<script></script>import "https://a/"<style></style>@import "b"`: "",
	} {
		if got := loads(document); got != want {
			t.Errorf("%s\n got %s\nwant %s", document, got, want)
		}
	}
}

func TestReadScript(t *testing.T) {
	for script, want := range map[string]string{
		`import a from "https://a/x"; import 'https://b'`:             "a script https://a/x; a script https://b",
		`import a from "./a.js"; import("https://b/x")`:               "a script https://b/x?",
		`new WebSocket( /* c */ "wss://a")`:                           "data wss://a?",
		"fetch(`https://a/x`); fetch(`https://b/${id}`)":              "data https://a/x?; data https://b/…?",
		"fetch(`https://${host}/`); fetch(`https://a.${b}`)":          "",
		`fetch("https://a/" + id); fetch("https://b." + tld)`:         "data https://a/…?",
		`stub.fetch("https://a/"); log("https://b/")`:                 "",
		`window.fetch("https://a/")`:                                  "data https://a/?",
		`// fetch("https://a/")` + "\n" + `x = 'fetch("https://b/")'`: "",
		`x = /"/.test(y) / 2; fetch("https://a/")`:                    "data https://a/?",
		`x = a / 2; fetch("https://a/"); y = b / 2`:                   "data https://a/?",
	} {
		if got := loads("<script>" + script + "</script>"); got != want {
			t.Errorf("%s\n got %s\nwant %s", script, got, want)
		}
	}
}

func TestSourceAllows(t *testing.T) {
	for _, c := range []struct {
		source, address string
		want            bool
	}{
		{"https://a.example", "https://A.example:443/x", true},
		{"https://a.example", "https://b.a.example/", false},
		{"https://a.example", "http://a.example/", false},
		{"https://a.example", "https://a.example:8443/", false},
		{"https://a.example", "wss://a.example/", false},
		{"http://a.example", "https://a.example/", true},
		{"ws://a.example", "wss://a.example/", true},
		{"a.example", "https://a.example/", true},
		{"a.example", "http://a.example/", false},
		{"https://*.a.example", "https://c.b.a.example/", true},
		{"https://*.a.example", "https://a.example/", false},
		{"https://*.a.example", "https://ba.example/", false},
		{"http://localhost:*", "http://localhost:5173/", true},
		{"https:", "https://a.example:1/", true},
		{"https:", "http://a.example/", false},
		{"*", "http://a.example:1/", true},
		{"https://a.example/", "https://a.example", true},
		{"https://a.example/x/", "https://a.example/x/y", true},
		{"https://a.example/x", "https://a.example/x/y", false},
		{"https://a.example/x%20y", "https://a.example/x y?z", true},
		{"https://a.example/x/y", "https://a.example/x/…", true},
		{"https://a.example/y/", "https://a.example/x/…", false},
		{"'self'", "https://self/", false},
	} {
		source, valid := ParseSource(c.source)
		text, partial := strings.CutSuffix(c.address, "…")
		if address, err := url.Parse(text); err != nil || !valid || source.Allows(address, partial) != c.want {
			t.Errorf("%s allows %s: want %v", c.source, c.address, c.want)
		}
	}
	for _, text := range []string{"", "https://", "https://a.*", "https://a b", "https://a,b", "https://a/x;y"} {
		if _, valid := ParseSource(text); valid {
			t.Errorf("%q is taken for a source", text)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, open := range []string{"<div>", "<svg>", "<script>`${", "<script>(/", "<style>url(", "<a b='", "<!--"} {
		f.Add(strings.Repeat(open, 1000) + "\x00\xff")
	}
	f.Fuzz(func(t *testing.T, document string) {
		for _, load := range Read(document).Loads {
			if load.URL == "" || load.Kind == "" {
				t.Errorf("an empty load: %+v", load)
			}
		}
	})
}
