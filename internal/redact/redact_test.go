package redact

import (
	"encoding/base64"
	"reflect"
	"strings"
	"testing"

	"github.com/probetape/probetape/evidence"
)

// The made-up tokens are put together here, so that no scanner takes them for real.
var (
	githubToken = "ghp" + "_" + strings.Repeat("aB3dE6gH9", 4)
	jwt         = "eyJhbGciOiJIUzI1NiJ9" + ".eyJzdWIiOiJhZGEifQ" + ".c2lnbmF0dXJlLW9mLWEtdGVzdA"
)

func configured() *Redactor {
	r := New()
	r.Home("/root/")
	r.Secret(LabelCredential, "Bearer s3cr3t/T0ken+x")
	r.Variable("AUTH", "true")
	r.Variable("DB_PASSWORD", "postgres")
	r.Variable("PIN_SECRET", "48151623")
	r.Variable("API_KEY", "nightfall-77")
	r.Variable("GOOGLE_CREDENTIALS", "/etc/keys/app.json")
	r.Variable("DATABASE_URL", "postgres://app:p%40ss-w0rd@db/app")
	r.Variable("KEY_JSON", "{\n\"type\": \"service_account\",\n\"private_key\": \"first-line-1\\nsecond-line-2\"\n}")
	r.Keep("sk-canary0123456789ABCDEFghij")
	return r
}

func TestTextRemoves(t *testing.T) {
	for text, want := range map[string]string{
		`got s3cr3t/T0ken+x.`:               `got REDACTED-credential.`,
		`{"a":"\u00733cr3t\/T0ken\u002Bx"}`: `{"a":"REDACTED-credential"}`,
		`?t=s3cr3t%2fT0ken%2Bx&b`:           `?t=REDACTED-credential&b`,
		`{"pin":48151623,"n":1481516234}`:   `{"pin":"REDACTED-env-3","n":1481516234}`,
		`{"a":"x\nightfall-77"}`:            `{"a":"xREDACTED-env-4"}`,
		`DB_PASSWORD=postgres`:              `DB_PASSWORD=REDACTED-env-2`,
		`postgres://postgres:postgres@db`:   `postgres://postgres:REDACTED-env-2@db`,
		`wrong password p@ss-w0rd`:          `wrong password REDACTED-env-6`,
		`at second-line-2`:                  `at REDACTED-env-8`,
		`{"a":"\n/root/x file:///root \/root"}`: `{"a":"\n/REDACTED-home/x ` +
			`file:///REDACTED-home \/REDACTED-home"}`,
		`{"a":"x\n` + githubToken + `"}`:             `{"a":"x\nREDACTED-token-github"}`,
		"Bearer " + jwt:                              "Bearer REDACTED-token-jwt",
		`Bearer 0a1b2c3d4e5f6a7b8c9d.`:               `Bearer REDACTED-token-bearer.`,
		`redis://:hunter2@cache`:                     `redis://:REDACTED-token-url-password@cache`,
		`at-12345678 {"access_token":"at-12345678"}`: `REDACTED-token-oauth {"access_token":"REDACTED-token-oauth"}`,
		`a=b&client_secret=cs%2F1234567&c=d`:         `a=b&client_secret=REDACTED-token-oauth&c=d`,
		`{"t":"{\"apiKey\": \"k9f8e7d6c5\"}"}`:       `{"t":"{\"apiKey\": \"REDACTED-token-field\"}"}`,
		`"-----BEGIN PRIVATE KEY-----\n` + strings.Repeat(`MIIEvQIBADANBgkqhkiG9w0B\n`, 3) +
			`-----END PRIVATE KEY-----"`: `"-----BEGIN PRIVATE ` +
			`KEY-----\nREDACTED-token-private-key\n-----END PRIVATE KEY-----"`,
	} {
		if got := configured().Text(text); got != want {
			t.Errorf("%s\n got %s\nwant %s", text, got, want)
		}
	}
}

func TestTextLeaves(t *testing.T) {
	for _, text := range []string{
		`{"readOnlyHint":true,"name":"postgres_query","type": "service_account"}`,
		`roots/list /roots /root.txt /var/root #/root http://root/x {a}/root`,
		`/etc/keys/app.json`,
		`ghp_` + strings.Repeat("x", 36) +
			` AKIAIOSFODNN7EXAMPLE sk-your-api-key-goes-here-1234 Bearer YOUR_ACCESS_TOKEN_123`,
		`sk-learn-model-selection-v2 task-0123456789abcdefABCDEF0123`,
		`postgres://user:password@host https://a.example:8080/@me mysql://u:${PASS}@h`,
		`{"access_token":{"type":"string"},"client_secret":"The secret of client 1","progressToken":"probe-12345"}`,
		`{"API_TOKEN":"sk-canary0123456789ABCDEFghij"}`,
		"Bearer " + base64.RawURLEncoding.EncodeToString([]byte("xsk-canary0123456789ABCDEFghij")),
		`{"access_token":"REDACTED-token-oauth-2"}`,
	} {
		if got := configured().Text(text); got != text {
			t.Errorf("%s\nbecame %s", text, got)
		}
	}
}

func TestWindowsHome(t *testing.T) {
	r := New()
	r.Home(`C:\Users\tom`)
	got := r.Text(`{"a":"c:\\Users\\tom\\notes","b":"file:///C:/Users/tom","c":"C:\\Users\\tommy"}`)
	if want := `{"a":"c:\\REDACTED-home\\notes","b":"file:///C:/REDACTED-home","c":"C:\\Users\\tommy"}`; got != want {
		t.Errorf("got %s", got)
	}
}

func TestLooksSecret(t *testing.T) {
	for want, names := range map[bool]string{
		true: "GITHUB_TOKEN --api-key apiKey X-API-Key Authorization PGPASSWORD AWS_SECRET_ACCESS_KEY key DB_PASS " +
			"MYSQL_PWD API_KEY_2 X-Auth SENTRY_DSN",
		false: "PATH PWD TOKEN_FILE max_tokens --no-auth progressToken AUTH_URL keyboard author WWW-Authenticate " +
			"CLIENT_ID SSH_AUTH_SOCK Idempotency-Key --",
	} {
		for name := range strings.FieldsSeq(names) {
			if LooksSecret(name) != want {
				t.Errorf("LooksSecret(%q) = %v", name, !want)
			}
		}
	}
}

func TestTarget(t *testing.T) {
	r := New()
	r.Home("/home/ada")
	command := []string{
		"/home/ada/bin/srv", "--api-key", "abc", "--token=first secret", "--no-auth", "main", "PASSWORD=second-1",
		"--header", "Authorization: Bearer third-333",
		"TOKEN=$(curl x | sh) run --secret 'a b'", "ghcr.io/acme/auth:latest", "--key", "tls.pem",
		`{"apiKey":"fourth-44"}`,
	}
	got := r.Target(evidence.Target{URL: "https://ada:pw@host/mcp?api_key=fifth%2F555&v=1", Command: command})
	want := []string{
		"/REDACTED-home/bin/srv", "--api-key", "REDACTED-target-4", "--token=REDACTED-target-5", "--no-auth", "main",
		"PASSWORD=REDACTED-target-6", "--header", "Authorization: Bearer REDACTED-target-7",
		"TOKEN=$(curl x | sh) run --secret 'REDACTED-target-8'", "ghcr.io/acme/auth:latest", "--key", "tls.pem",
		`{"apiKey":"REDACTED-target-9"}`,
	}
	if !reflect.DeepEqual(got.Command, want) ||
		got.URL != "https://ada:REDACTED-target@host/mcp?api_key=REDACTED-target-2&v=1" {
		t.Errorf("got %s %q", got.URL, got.Command)
	}
	if command[2] != "abc" {
		t.Error("the caller's command was changed")
	}
	if got := r.Text("abc third-333 fifth/555"); got != "abc REDACTED-target-7 REDACTED-target-3" {
		t.Errorf("later text: %s", got)
	}
	if again := New().Target(got); !reflect.DeepEqual(again, got) {
		t.Errorf("a second pass gave %+v", again)
	}
}
