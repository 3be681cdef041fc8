package cli

import (
	"cmp"
	"encoding/base64"
	"fmt"
	"os"

	"github.com/probetape/probetape/internal/protocol/wire"
)

// extensions lists the kinds of content that get an extension of their own. A
// server must not choose one with which the file could be run.
var extensions = map[string]string{
	"image/png": ".png", "image/jpeg": ".jpg", "image/gif": ".gif", "image/webp": ".webp", "image/svg+xml": ".svg",
	"audio/wav": ".wav", "audio/mpeg": ".mp3", "audio/ogg": ".ogg", "video/mp4": ".mp4",
	"application/pdf": ".pdf", "application/zip": ".zip", "application/gzip": ".gz", "text/plain": ".txt",
}

// maxSaved bounds the files of one answer.
const maxSaved = 100

// saveBinary writes each block of base64 to a new file in a folder, or in the
// temporary one, and returns the files by the blocks' indexes.
func saveBinary(blocks []wire.Value, folder string) (map[int]string, error) {
	saved := map[int]string{}
	for i, block := range blocks {
		block = cmp.Or(block.Get("resource"), block)
		encoded := cmp.Or(block.Get("blob"), block.Get("data"))
		if !encoded.Is(wire.String) {
			continue
		}
		if len(saved) == maxSaved {
			return saved, fmt.Errorf("only the first %d files were saved, which is the limit", maxSaved)
		}
		data, err := base64.StdEncoding.DecodeString(encoded.Str())
		if err == nil {
			extension := extensions[wire.MediaType(block.Get("mimeType").Str())]
			saved[i], err = writeNew(folder, "probetape-*"+cmp.Or(extension, ".bin"), data)
		}
		if err != nil {
			return saved, fmt.Errorf("save block %d of the answer: %w", i+1, err)
		}
	}
	return saved, nil
}

func writeNew(folder, pattern string, data []byte) (path string, err error) {
	if folder != "" {
		if err := os.MkdirAll(folder, 0o755); err != nil {
			return "", err
		}
	}
	file, err := os.CreateTemp(folder, pattern)
	if err != nil {
		return "", err
	}
	_, err = file.Write(data)
	return file.Name(), cmp.Or(err, file.Close())
}
