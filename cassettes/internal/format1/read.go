package format1

import (
	"fmt"
	"io"

	"gopkg.in/dnaeon/go-vcr.v4/pkg/cassette"

	"github.com/probetape/probetape/cassettes/internal/storage"
	"github.com/probetape/probetape/evidence"
)

// Read reads a sealed cassette. It refuses one that was cut short or edited.
func Read(r io.Reader) (*evidence.ProbeEvidence, error) {
	d, err := scan(r)
	switch {
	case err != nil:
		return nil, err
	case d.Evidence == nil || d.Version != cassette.CassetteFormatVersion || d.Evidence.Schema != schema:
		return nil, storage.ErrNumbers
	case d.seal() != d.Evidence.Seal:
		return nil, storage.ErrEdited
	}
	ev, err := unpack(d)
	if err != nil {
		return nil, fmt.Errorf("the cassette is damaged: %w", err)
	}
	return ev, nil
}

func scan(r io.Reader) (*document, error) {
	var interactions []cassette.Interaction
	var events []event
	d := &document{}
	_, err := storage.Read(r, map[string]storage.List{
		"interactions": storage.Into(&interactions), "events": storage.Into(&events)}, d)
	if d.Interactions = append(d.Interactions, interactions...); d.Evidence != nil {
		d.Evidence.Events = append(d.Evidence.Events, events...)
	}
	return d, err
}

func (d *document) seal() string {
	unsealed, content := *d, *d.Evidence
	unsealed.Evidence, content.Seal = &content, ""
	return storage.Seal(unsealed)
}
