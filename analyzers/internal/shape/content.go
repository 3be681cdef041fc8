package shape

import (
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
)

var (
	role = word("user", "assistant")

	annotations = may("annotations", under("content-annotations-valid", object(
		may("audience", arrayOf(role)), may("priority", fraction),
		added(spec.Rev20250618, may("lastModified", timestamp)),
	)))

	icons = added(spec.Rev20251125, may("icons", under("icon-shape", arrayOf(object(
		must("src", link), may("mimeType", text), may("sizes", texts), may("theme", word("light", "dark")),
	)))))

	// link is a URI that clients only show or fetch, so a bad one costs no more than itself.
	link = textThen(atWorst(Tolerated, uri))

	resourceURI = textThen(under("resources-uri-syntax", uri))

	// named is what every listed thing has.
	named = all(must("name", text), added(spec.Rev20250618, may("title", text)), may("description", text))

	resource = object(must("uri", resourceURI), named, may("mimeType", text), may("size", integer), annotations, icons,
		itemMeta)

	resourceContents = object(must("uri", resourceURI), may("mimeType", text), itemMeta, textOrBlob)

	textBlock  = variant{"text", "", all(must("text", text), annotations, itemMeta)}
	imageBlock = variant{"image", "", media("content-image-encoding")}
	audioBlock = variant{"audio", spec.Rev20250326, media("content-audio-encoding")}

	toolContent = arrayOf(contentBlock(must("resource", resourceContents)))

	// The schema leaves the media type optional, and the page on prompts does not.
	promptContent = contentBlock(under("prompts-embedded-resource",
		must("resource", all(resourceContents, func(w *walk, v wire.Value) {
			if v.Is(wire.Object) && !v.Has("mimeType") {
				atWorst(Tolerated, must("mimeType", mediaType))(w, v)
			}
		}))))
)

// textThen is a string, whose syntax another shape judges.
func textThen(syntax shape) shape {
	return func(w *walk, v wire.Value) {
		if v.Is(wire.String) {
			syntax(w, v)
		} else {
			text(w, v)
		}
	}
}

// textOrBlob lets one of the two be anything when the other is right, as the
// union of two open types does.
func textOrBlob(w *walk, v wire.Value) {
	switch {
	case v.Get("text").Is(wire.String):
	case v.Get("blob").Is(wire.String), v.Has("blob") && !v.Has("text"):
		must("blob", under("resources-blob-base64", base64Data))(w, v)
	default:
		w.into(step{key: "text"}, func(w *walk, v wire.Value) {
			w.wrong(v, "a string under text or blob")
		}, v.Get("text"))
	}
}

func media(requirement spec.Requirement) shape {
	return all(under(requirement, all(must("data", base64Data), must("mimeType", mediaType))), annotations, itemMeta)
}

func contentBlock(embedded shape) shape {
	return tagged("type", textBlock, imageBlock, audioBlock,
		variant{"resource_link", spec.Rev20250618, resource},
		variant{"resource", "", all(embedded, annotations, itemMeta)},
	)
}
