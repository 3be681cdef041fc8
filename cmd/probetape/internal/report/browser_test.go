//go:build external

package report

import (
	"bufio"
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/probetape/probetape/internal/protocol/wire"
)

// browser is one tab of a headless Chromium, driven over its DevTools pipe.
type browser struct {
	*testing.T
	to      *os.File
	from    *bufio.Reader
	session string
	lastID  int64
	// events holds what Chromium told of by itself.
	events []wire.Value
}

func newBrowser(t *testing.T) *browser {
	theirIn, to, inErr := os.Pipe()
	from, theirOut, outErr := os.Pipe()
	if inErr != nil || outErr != nil {
		t.Fatal(inErr, outErr)
	}
	ctx, cancel := context.WithTimeout(context.Background(), 3*time.Minute)
	chromium := exec.CommandContext(ctx, "chromium", "--headless", "--no-sandbox", "--disable-gpu",
		"--remote-debugging-pipe", "--window-size=1200,500",
		"--disable-background-networking", "--no-proxy-server",
		"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--user-data-dir="+t.TempDir())
	// Waiting for the end of its output is waiting for all of its processes.
	var log strings.Builder
	chromium.ExtraFiles, chromium.Stderr, chromium.WaitDelay = []*os.File{theirIn, theirOut}, &log, time.Minute
	err := chromium.Start()
	theirIn.Close()
	theirOut.Close()
	t.Cleanup(func() {
		defer cancel()
		to.Close() // Chromium ends with its pipe.
		if err := chromium.Wait(); t.Failed() {
			t.Log(err, &log)
		}
		from.Close()
	})
	if err != nil {
		t.Fatal(err)
	}
	b := &browser{T: t, to: to, from: bufio.NewReader(from)}
	tab := b.call("Target.createTarget", wire.Map{"url": "about:blank"}).Get("targetId").Str()
	b.session = b.call("Target.attachToTarget", wire.Map{"targetId": tab, "flatten": true}).Get("sessionId").Str()
	for _, domain := range []string{"Page", "Network", "Runtime", "Log"} {
		b.call(domain+".enable", wire.Map{})
	}
	return b
}

func (b *browser) next() wire.Value {
	b.Helper()
	text, err := b.from.ReadString(0)
	if err != nil {
		b.Fatal(err)
	}
	message := wire.JSON(strings.TrimSuffix(text, "\x00"))
	if message.Has("method") {
		b.events = append(b.events, message)
	}
	return message
}

func (b *browser) call(method string, params wire.Map) wire.Value {
	b.Helper()
	b.lastID++
	request := wire.Map{"id": b.lastID, "method": method, "params": params}
	if b.session != "" {
		request["sessionId"] = b.session
	}
	if _, err := b.to.WriteString(wire.Encode(request) + "\x00"); err != nil {
		b.Fatal(err)
	}
	for {
		answer := b.next()
		if answer.Has("error") || answer.Has("result", "exceptionDetails") {
			b.Fatal(method, params, answer.Raw())
		}
		if id, _ := answer.Get("id").Int(); id == b.lastID {
			return answer.Get("result")
		}
	}
}

func (b *browser) eval(script string) wire.Value {
	b.Helper()
	return b.call("Runtime.evaluate",
		wire.Map{"expression": script, "returnByValue": true, "awaitPromise": true}).Get("result", "value")
}

func (b *browser) want(script, want string) {
	b.Helper()
	if got := b.eval("String(" + script + ")").Str(); got != want {
		b.Errorf("%s is %q, want %q", script, got, want)
	}
}

// waitFor returns once a script gives true. If it never does, the browser's deadline ends the test.
func (b *browser) waitFor(script string) {
	b.Helper()
	for !b.eval(script).True() {
		time.Sleep(20 * time.Millisecond)
	}
}

// open shows a report, and fails the test if that loads anything else or logs a problem.
func (b *browser) open(page string) {
	site := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, page) }))
	b.Cleanup(site.Close)
	b.call("Page.navigate", wire.Map{"url": site.URL})
	b.waitFor(`location.protocol == "http:" && document.readyState == "complete"`)
	b.Cleanup(func() {
		var loaded []string
		for _, event := range b.events {
			switch event.Get("method").Str() {
			case "Network.requestWillBeSent":
				loaded = append(loaded, event.Get("params", "request", "url").Str())
			case "Runtime.exceptionThrown", "Log.entryAdded":
				b.Error(event.Raw())
			}
		}
		// The browser asks every site for its icon.
		if loaded = slices.DeleteFunc(loaded, func(url string) bool {
			return url == site.URL+"/favicon.ico"
		}); !slices.Equal(slices.Compact(loaded), []string{site.URL + "/"}) {
			b.Errorf("the page loaded %q", loaded)
		}
	})
}

// click presses the mouse on an element, so one that is hidden or covered gets no click.
func (b *browser) click(selector string) {
	b.Helper()
	const frame = "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"
	element := "document.querySelector(" + wire.Encode(selector) + ")"
	b.eval(element + `.scrollIntoView({block: "center"});` + frame)
	box := b.eval(element + ".getClientRects()[0].toJSON()")
	x, _ := b.eval(fmt.Sprintf("Math.round(%s + 5)", box.Get("x").Raw())).Int()
	y, _ := b.eval(fmt.Sprintf("Math.round(%s + 5)", box.Get("y").Raw())).Int()
	for _, kind := range []string{"mousePressed", "mouseReleased"} {
		b.call("Input.dispatchMouseEvent", wire.Map{"type": kind, "x": x, "y": y, "button": "left", "clickCount": 1})
	}
	b.eval(frame)
}
