//go:build external

package report

import (
	"fmt"
	"testing"

	"github.com/probetape/probetape/internal/protocol/wire"
)

const shownRows = `[...document.querySelectorAll(".row:not([hidden]) .seq")].map(e => e.textContent)`

// onScreen is a script that tells whether the start of an element can be seen, with nothing on top of it.
func onScreen(selector string) string {
	return `(e => (r => e.contains(document.elementFromPoint(r.left + 3, r.top + 3)))(e.getClientRects()[0]))` +
		`(document.querySelector(` + wire.Encode(selector) + `))`
}

func (b *browser) resize(width, height int) {
	b.call("Emulation.setDeviceMetricsOverride",
		wire.Map{"width": width, "height": height, "deviceScaleFactor": 1, "mobile": false})
}

func TestExternalHTMLProofAndTheWayBack(t *testing.T) {
	for _, width := range []int{1200, 360} {
		t.Run(fmt.Sprint(width), func(t *testing.T) {
			b := newBrowser(t)
			b.resize(width, 700)
			b.open(render(t, "html", Options{}, listing()))
			b.click(".proof > summary")
			b.want(`document.querySelector(".proof mark").checkVisibility()`, "true")

			b.click(".proof .event:last-child a.cite")
			b.want(`location.hash.endsWith("-e122")`, "true")
			b.want(onScreen(":target figcaption"), "true")
			b.want(onScreen(":target mark:last-of-type"), "true")
			b.click("#return")
			b.want(`document.querySelector(":target .subject").textContent`, "tool:search /properties/tags")
			b.want(onScreen(":target"), "true")

			// The link of an accepted finding opens the fold that holds it.
			b.click(".row.cited li:last-child a.back")
			b.want(`document.querySelector(":target .subject").textContent`, "tool:big")
			b.want(onScreen(":target"), "true")

			b.eval(`document.querySelectorAll("details").forEach(e => e.open = true)`)
			b.want(`document.documentElement.scrollWidth <= innerWidth`, "true")
			b.want(`[...document.querySelectorAll(".label, .outcome, .name, .description")]`+
				`.every(e => e.getBoundingClientRect().width > 100)`, "true")
		})
	}
}

func TestExternalHTMLFilter(t *testing.T) {
	b := newBrowser(t)
	b.open(render(t, "html", Options{}, listing()))
	b.click(`nav a[href$="-traffic"]`)
	b.want(`document.querySelector("output").value`, "61 of 61")
	b.click("input[type=checkbox]")
	b.want(shownRows, "121")
	b.click("input[type=checkbox]")
	search := func(text string) {
		b.eval(`(e => { e.focus(); e.select() })(document.querySelector("input[type=search]"))`)
		b.call("Input.insertText", wire.Map{"text": text})
	}
	search("tools/list")
	b.want(shownRows, "121")
	search("PING answer007")
	b.want(shownRows, "13")

	// Back fills the box again.
	b.eval(`addEventListener("unload", () => {})`) // This keeps the page out of the browser's cache of live pages.
	history := b.call("Page.getNavigationHistory", wire.Map{})
	current, _ := history.Get("currentIndex").Int()
	entry, _ := history.Get("entries").Index(int(current)).Get("id").Int()
	b.call("Page.navigate", wire.Map{"url": "about:blank"})
	b.waitFor(`location.protocol == "about:"`)
	b.call("Page.navigateToHistoryEntry", wire.Map{"entryId": entry})
	b.waitFor(`document.querySelector("input[type=search]")?.value == "PING answer007"`)
	b.waitFor(`String(` + shownRows + `) == "13"`)

	search(" ")
	b.eval(`(e => { e.value = "tools/list"; e.dispatchEvent(new Event("input", {bubbles: true})) })` +
		`(document.querySelector("select"))`)
	b.want(shownRows, "121")
}

func TestExternalHTMLKeyboardAndCopy(t *testing.T) {
	b := newBrowser(t)
	b.open(render(t, "html", Options{}, append(several(), listing())...))
	b.call("Input.dispatchKeyEvent", wire.Map{"type": "keyDown", "key": "Tab", "windowsVirtualKeyCode": 9})
	b.want(`document.activeElement.closest("nav")?.ariaLabel`, "Servers")

	b.eval(`navigator.clipboard.writeText = async text => { window.copied = text }`)
	b.click(".advice button")
	b.want(`copied`, "probetape check --only a/error -- node a.js")
}

// The page's policy is switched off, so that the escaping has to hold alone.
func TestExternalHTMLRunsNoServerText(t *testing.T) {
	var servers []Server
	for _, text := range hostile {
		servers = append(servers, quoting(text))
	}
	b := newBrowser(t)
	b.call("Page.setBypassCSP", wire.Map{"enabled": true})
	b.open(render(t, "html", Options{}, servers...))
	b.click(".proof > summary")
	b.click("a.cite")
	b.want(`document.title.endsWith("· probetape")`, "true")
	b.want(`[document.scripts.length, document.images.length, document.querySelectorAll("[onclick], `+
		`[onerror]").length]`, "1,0,0")
	b.want(`document.querySelectorAll("section.server").length`, fmt.Sprint(len(hostile)))
	b.want(`document.querySelector(".subject").textContent`, hostile[0])
}
