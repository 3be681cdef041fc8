package redact

import (
	"encoding/base64"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"net/url"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/wire"
)

// coding is a way in which a server may write a text, with its inverse.
type coding struct {
	name   string
	encode func(string) string
	decode func(string) (string, error)
}

func bytesCoding(name string, encode func([]byte) string, decode func(string) ([]byte, error)) coding {
	return coding{name, func(s string) string { return encode([]byte(s)) }, func(s string) (string, error) {
		plain, err := decode(s)
		return string(plain), err
	}}
}

func fromJSON(s string) (plain string, err error) {
	err = json.Unmarshal([]byte(s), &plain)
	return plain, err
}

var (
	jsonCodings = []coding{
		{"json", func(s string) string { return wire.Encode(s) }, fromJSON},
		{"php", func(s string) string { return strings.ReplaceAll(wire.Encode(s), "/", `\/`) }, fromJSON},
		{"unicode", func(s string) string {
			var b strings.Builder
			for _, unit := range utf16.Encode([]rune(s)) {
				fmt.Fprintf(&b, `\u%04X`, unit)
			}
			return `"` + b.String() + `"`
		}, fromJSON},
	}
	urlCodings = []coding{
		{"query", url.QueryEscape, url.QueryUnescape},
		{"path", url.PathEscape, url.PathUnescape},
	}
	binaryCodings = []coding{
		bytesCoding("hex", hex.EncodeToString, hex.DecodeString),
		bytesCoding("base64", base64.StdEncoding.EncodeToString, base64.StdEncoding.DecodeString),
		bytesCoding("base64url", base64.RawURLEncoding.EncodeToString, base64.RawURLEncoding.DecodeString),
	}
)

func randomText(rng *rand.Rand, length int) string {
	alphabet := []rune(letterList + digitList + `+/=-_.~ "\%&<>?é😀`)
	text := make([]rune, length)
	for i := range text {
		text[i] = alphabet[rng.IntN(len(alphabet))]
	}
	return string(text)
}

// Whatever the layers, decoding the redacted text works as before, and gives
// the same neighbours around a stand-in.
func TestSecretGoesAndTheRestStays(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for range 3000 {
		secret := "k" + randomText(rng, 6+rng.IntN(40)) + "7"
		before, after := randomText(rng, rng.IntN(9))+"(", ")"+randomText(rng, rng.IntN(9))
		var layers []coding
		for _, choices := range [][]coding{binaryCodings, urlCodings, jsonCodings, jsonCodings} {
			if rng.IntN(2) == 0 {
				layers = append(layers, choices[rng.IntN(len(choices))])
			}
		}
		text, names := before+secret+after, ""
		for _, layer := range layers {
			text, names = layer.encode(text), names+" "+layer.name
		}
		r := New()
		r.Secret(LabelCredential, secret)
		got := r.Event(evidence.Event{Data: text})
		plain := got.Data
		for i := len(layers) - 1; i >= 0; i-- {
			var err error
			if plain, err = layers[i].decode(plain); err != nil {
				t.Fatalf("%q in%s: %s became %s: %v", secret, names, text, got.Data, err)
			}
		}
		middle := strings.TrimSuffix(strings.TrimPrefix(plain, before), after)
		if strings.TrimRight(middle, "_") != "REDACTED-credential" || len(got.Marks) != 1 {
			t.Fatalf("%q in%s: %s became %q with %+v", secret, names, text, plain, got.Marks)
		}
	}
}

func TestFoldedBase64(t *testing.T) {
	const secret = "folded-secret-0123456789"
	r := New()
	r.Secret(LabelEnv, secret)
	encoded := base64.StdEncoding.EncodeToString([]byte(strings.Repeat(".", 50) + secret + "."))
	folded, err := fromJSON(r.Text(wire.Encode(encoded[:76] + "\n" + encoded[76:])))
	plain, _ := base64.StdEncoding.DecodeString(folded)
	if err != nil || string(plain) != strings.Repeat(".", 50)+"REDACTED-env." {
		t.Errorf("got %q, %v", plain, err)
	}
}

func FuzzJSONStaysJSON(f *testing.F) {
	f.Add(`{"a":"x\nightfall-77","b":[48151623.5,"\\\u00733cr3t/T0ken+x"]}`)
	f.Add(`["/root","password=\"abc12345x\"",{"id_token":"a1b2c3d4e5"},"a://b:c%22@d"]`)
	f.Fuzz(func(t *testing.T, text string) {
		got := configured().Event(evidence.Event{Data: text})
		if strings.IndexAny(text, "{[") == 0 && json.Valid([]byte(text)) && !json.Valid([]byte(got.Data)) {
			t.Errorf("%s became %s", text, got.Data)
		}
		for _, m := range got.Marks {
			if m.Encoding == "" && !strings.HasPrefix(got.Data[m.Offset:m.Offset+m.Length], evidence.Redacted) {
				t.Errorf("%+v is misplaced in %s", m, got.Data)
			}
		}
	})
}

func BenchmarkEvent(b *testing.B) {
	tool := `{"name":"search_%d","description":"Finds \"pages\" at https://example.org/a%%20b.\nNeeds a ` +
		`token.","inputSchema":{"type":"object"}},`
	for name, text := range map[string]string{
		"catalog": strings.Repeat(tool, 8000),
		"plain":   strings.Repeat("the quick brown fox ", 50_000),
		"hits":    strings.Repeat(`"\/root\/a",`, 80_000),
		"hostile": strings.Repeat(`eyJ-sk-a://oken=`, 60_000),
	} {
		b.Run(name, func(b *testing.B) {
			r := configured()
			b.SetBytes(int64(len(text)))
			for b.Loop() {
				r.Event(evidence.Event{Data: "[" + text})
			}
		})
	}
}
