package format1

import (
	"bytes"
	"crypto/rand"
	"encoding/base64"
	"io"

	"go.yaml.in/yaml/v4"
	"gopkg.in/dnaeon/go-vcr.v4/pkg/cassette"

	"github.com/probetape/probetape/cassettes/internal/storage"
	"github.com/probetape/probetape/evidence"
)

// Write writes a sealed cassette. Only tests do so now, to try the reader on more than the released samples.
func Write(out io.Writer, ev *evidence.ProbeEvidence) error {
	d := pack(ev)
	seal, head, w := d.seal(), *d.Evidence, &writer{out: out}
	head.Events = nil
	if _, err := io.WriteString(out, storage.Preamble); err != nil {
		return err
	}
	w.part(document{Version: d.Version}, 0, 0)
	inBatches(d.Interactions, func(x cassette.Interaction) int {
		return len(x.Request.Body) + len(x.Response.Body)
	}, func(batch []cassette.Interaction, later, size int) {
		w.part(document{Interactions: batch}, later, size)
	})
	w.part(document{Evidence: &head}, 0, 0)
	inBatches(d.Evidence.Events, func(e event) int { return len(e.Data) }, func(batch []event, later, size int) {
		w.part(document{Evidence: &body{Events: batch}}, 1+later, size)
	})
	w.part(document{Evidence: &body{Seal: seal}}, 1, 0)
	return w.work.Wait()
}

// inBatches passes on a list in pieces. later is 0 for the first and 1 for the rest.
func inBatches[T any](all []T, size func(T) int, use func(batch []T, later, size int)) {
	const overhead = 200
	for start, end, bytes := 0, 1, 0; end <= len(all); end++ {
		if bytes += overhead + size(all[end-1]); bytes >= storage.BatchBytes || end == len(all) {
			use(all[start:end], min(start, 1), bytes)
			start, bytes = end, 0
		}
	}
}

// writer writes one YAML document in parts.
type writer struct {
	out  io.Writer
	work storage.Pipeline
}

// part writes a document without its first lines, whose keys an earlier part has written.
func (w *writer) part(d document, skip, size int) {
	_ = w.work.Add(size, func() func() error { // Wait returns the same error.
		text, err := encode(d)
		for range skip {
			_, text, _ = bytes.Cut(text, []byte("\n"))
		}
		return func() error {
			if err == nil {
				_, err = w.out.Write(text)
			}
			return err
		}
	})
}

func encode(d document) ([]byte, error) {
	bulk := setAside(d)
	layout := yaml.Options(yaml.WithV4Defaults(), yaml.WithIndent(2), yaml.WithLineWidth(-1))
	text, err := yaml.Dump(d, layout)
	// The library alone takes these for line ends, so they must be escaped.
	if bytes.ContainsAny(text, "\u0085\u2028\u2029") {
		text, err = yaml.Dump(d, layout, yaml.WithUnicode(false))
	}
	if bytes.HasSuffix(text, []byte("\n...\n")) {
		text = text[:len(text)-len("...\n")] // The document goes on.
	}
	for standIn, data := range bulk {
		text = bytes.Replace(text, []byte(standIn), base64.StdEncoding.AppendEncode([]byte("!!binary "), []byte(data)),
			1)
	}
	return text, err
}

// setAside takes out the texts that would put an entry past what Load accepts,
// and returns them by their stand-ins. They are written as base64.
func setAside(d document) map[string]string {
	bulk := map[string]string{}
	consider := func(text *string) {
		if most := storage.MaxPunctuation / 3; len(*text) > most && storage.Punctuation(*text) > most {
			standIn := "bulk" + rand.Text()
			bulk[standIn], *text = *text, standIn
		}
	}
	for i := range d.Interactions {
		consider(&d.Interactions[i].Request.Body)
		consider(&d.Interactions[i].Response.Body)
	}
	for i := 0; d.Evidence != nil && i < len(d.Evidence.Events); i++ {
		consider(&d.Evidence.Events[i].Data)
	}
	return bulk
}
