package scenario

import (
	"slices"
	"strings"

	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/wire"
)

// ID is a value that the server made up and was then sent back. That shows it to be
// an id, even where it looks like any number or word.
type ID struct {
	// Key is the name that it had in the result. It may be empty.
	Key, Text string
}

const (
	maxIDs = 100
	// shortestInText keeps an id such as 2 from being masked wherever there is a 2.
	shortestInText = 3
)

// Knowing returns a masker that also masks those of the values that can be ids: one word with a digit in it.
func (m Masker) Knowing(values []ID) Masker {
	ids := slices.Clone(m.ids)
	for _, id := range values {
		id.Text = m.Text(id.Text)
		if strings.ContainsAny(id.Text, "0123456789") && !strings.ContainsAny(id.Text, " \n") && len(ids) < maxIDs {
			ids = append(ids, id)
		}
	}
	// An id may be a part of another.
	slices.SortStableFunc(ids, func(a, b ID) int { return len(b.Text) - len(a.Text) })
	m.ids = ids
	return m
}

func (m Masker) knows(key, text string) bool {
	return slices.ContainsFunc(m.ids, func(id ID) bool {
		return id.Text == text && (id.Key == key && key != "" || len(text) >= shortestInText)
	})
}

func (m Masker) withoutIDs(text string) string {
	for _, id := range m.ids {
		if len(id.Text) >= shortestInText {
			text = replaceWord(text, id.Text, "{id}", len(text))
		}
	}
	return text
}

var lastName = pattern(`\.(\w+)$`)

// IDs returns the values saved so far that some step sends, apart from those which the user wrote.
func (v Values) IDs(steps []evidence.Step) []ID {
	var needed, written []string
	for _, step := range steps {
		needed, written = append(needed, Needs(step)...), append(written, sent(step)...)
	}
	var ids []ID
	for _, step := range steps {
		for _, save := range step.Save {
			value := v.Saved[save.Name]
			id := ID{Text: plain(value)}
			if match := lastName().FindStringSubmatch(save.Path); match != nil && save.Pattern == "" {
				id.Key = match[1]
			}
			isUsers := strings.Contains(strings.Join(written, " "), wire.Encode(id.Text))
			if value.Exists() && slices.Contains(needed, save.Name) && !isUsers {
				ids = append(ids, id)
			}
		}
	}
	return ids
}
