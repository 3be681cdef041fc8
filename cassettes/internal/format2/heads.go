package format2

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/probetape/probetape/cassettes/internal/lists"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/wire"
)

// maxModels is how many of the latest heads a new one is compared with.
const maxModels = 64

// head returns the name of an entry of heads, which follows from its content and so outlasts other changes.
func (p *packer) head(h *evidence.HTTPHead, marks []evidence.Mark) string {
	before := p.stored
	whole := head{Method: p.string(h.Method), URL: p.string(h.URL), Host: p.string(h.Host), Status: h.Status,
		Headers: map[string][]string{}}
	names := map[string]string{}
	for name := range h.Header {
		names[escape(name)] = name
	}
	for _, key := range slices.Sorted(maps.Keys(names)) {
		p.account(names[key], key)
		varies := p.compact && p.varyingHeaders.has(key)
		whole.Headers[key] = lists.Map(h.Header[names[key]], func(value string) string {
			if varies && len(value) <= maxWord {
				return p.account(value, p.values.add(nameFrom(strings.ToLower(key)), value))
			}
			return p.string(value)
		})
	}
	whole.Marks = p.marks(marks)
	if p.compact {
		p.stored = before // Much of it may be stored elsewhere.
	}
	identity, _ := json.Marshal(whole) // It holds only valid text and numbers.
	if name := p.headsBy[string(identity)]; name != "" && p.compact {
		return name
	}
	sum := sha256.Sum256(identity)
	whole.Name = p.unique(fmt.Sprintf("%s-%x", nameFrom(cmp.Or(h.Method, fmt.Sprint(h.Status))), sum[:2]))
	p.headsBy[string(identity)] = whole.Name
	p.heads, p.wholeHeads = append(p.heads, p.shortened(whole)), append(p.wholeHeads, whole)
	return whole.Name
}

// shortened leaves out of a head what it has in common with the most similar earlier one.
func (p *packer) shortened(whole head) head {
	best := whole
	for _, model := range p.wholeHeads[max(0, len(p.wholeHeads)-maxModels):] {
		if !p.compact || model.Method != whole.Method || model.URL != whole.URL {
			continue
		}
		own, covers := maps.Clone(whole.Headers), true
		for name, values := range model.Headers {
			if mine, has := own[name]; !has {
				covers = false
			} else if slices.Equal(mine, values) {
				delete(own, name)
			}
		}
		if covers && len(own) < len(best.Headers) {
			best.Like, best.Method, best.URL, best.Headers = model.Name, "", "", own
		}
	}
	p.expanded += int64(len(whole.Headers)) * stringCost
	return best
}

// wholeHead is an entry of heads with all that it takes from others, and its header
// names in the order in which their values were encoded.
type wholeHead struct {
	head
	names []string
}

func (x *expander) heads(stored []head) map[string]wholeHead {
	heads := map[string]wholeHead{}
	for _, h := range stored {
		if h.Like != "" {
			model, found := heads[h.Like]
			if !found {
				x.fail("the head %s is like %s, which is no earlier head", wire.Quote(h.Name), wire.Quote(h.Like))
			}
			if !x.spend(int64(len(model.Headers)) * stringCost) {
				break
			}
			headers := map[string][]string{}
			maps.Copy(headers, model.Headers)
			maps.Copy(headers, h.Headers)
			h.Method, h.URL, h.Headers = cmp.Or(h.Method, model.Method), cmp.Or(h.URL, model.URL), headers
		}
		heads[h.Name] = wholeHead{h, slices.Sorted(maps.Keys(h.Headers))}
	}
	return heads
}

func (x *expander) head(h wholeHead) *evidence.HTTPHead {
	own := &evidence.HTTPHead{Method: x.string(h.Method), URL: x.string(h.URL), Host: x.string(h.Host),
		Status: h.Status}
	if len(h.names) > 0 {
		own.Header = make(map[string][]string, len(h.names))
	}
	for _, name := range h.names {
		key := x.string(name)
		own.Header[key] = lists.Map(h.Headers[name], x.string)
	}
	return own
}
