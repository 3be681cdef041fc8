package credential

import (
	"net/http"
	"reflect"
	"strings"
	"testing"
)

func lookup(name string) (string, bool) {
	value, set := map[string]string{
		"TOKEN": "s3cret-value", "TEAM": "acme", "SHORT_KEY": "s3cret", "EMPTY": "",
		"CRLF": "s3cret-value\r", "TWO_LINES": "s3cret\nvalue", "PREFIXED": "Bearer s3cret-value",
	}[name]
	return value, set
}

func TestResolveTellsSecretsFromSettings(t *testing.T) {
	h, err := Resolve([]string{"x-team: ${TEAM}", "X-Mode:fast", "X-Sign: a ${TOKEN}", "X-Pin: ${SHORT_KEY}",
		"X-Auth-Token: written"}, "TOKEN", []string{"x-api-key=TOKEN"}, lookup)
	want := Headers{
		Public: http.Header{"X-Team": {"acme"}, "X-Mode": {"fast"}},
		Secret: http.Header{
			"Authorization": {"Bearer s3cret-value"}, "X-Api-Key": {"s3cret-value"}, "X-Sign": {"a s3cret-value"},
			"X-Pin": {"s3cret"}, "X-Auth-Token": {"written"},
		},
		Warnings: []string{"the header X-Auth-Token holds a credential as plain text: use ${VAR}, " +
			"--bearer-env or --header-env"},
	}
	if err != nil || !reflect.DeepEqual(h, want) {
		t.Errorf("got %+v, %v", h, err)
	}
}

func TestResolveRefusesWithoutQuoting(t *testing.T) {
	type refusal struct{ header, bearer, pair, want string }
	cases := []refusal{
		{bearer: "UNSET", want: "UNSET is not set"},
		{bearer: "EMPTY", want: "EMPTY is not set, or is empty"},
		{bearer: "SHORT_KEY", want: "SHORT_KEY has fewer than 8"},
		{bearer: "CRLF", want: "CRLF has a line break"},
		{bearer: "PREFIXED", want: "without the word Bearer"},
		{bearer: "s3cret-value", want: "not its value"},
		{bearer: "s3cretValue12345", want: "not shown"},
		{pair: "X-Key=TWO_LINES", want: "TWO_LINES has a line break"},
		{pair: "X-Key=SHORT_KEY", want: "fewer than 8"},
		{pair: "s3cret-value", want: "Name=VAR"},
		{pair: "s3cret-value==", want: "not its value"},
		{pair: "s3cret value=TOKEN", want: "a header's name"},
		{pair: "=TOKEN", want: "a header's name"},
		{pair: "authorization=TOKEN", bearer: "TOKEN", want: "Authorization is given twice"},
		{header: "Bearer s3cret-value", want: "'Name: value'"},
		{header: "X-Key: ${UNSET}", want: "UNSET is not set"},
		{header: "X-Key: s3cret\r\nHost: other", want: "line break"},
	}
	for name := range strings.FieldsSeq(
		`Host Content-Length Transfer-Encoding Expect Connection Keep-Alive Proxy-Connection TE Trailer Upgrade
		Proxy-Authenticate Proxy-Authorization Set-Cookie Content-Type Accept Mcp-Session-Id
		MCP-Protocol-Version Last-Event-ID`) {
		cases = append(cases, refusal{pair: name + "=TOKEN", want: "reserved"},
			refusal{header: name + ": s3cret", want: "reserved"})
	}
	given := func(flag string) []string {
		if flag == "" {
			return nil
		}
		return []string{flag}
	}
	for _, c := range cases {
		_, err := Resolve(given(c.header), c.bearer, given(c.pair), lookup)
		if err == nil || !strings.Contains(err.Error(), c.want) ||
			strings.Contains(strings.ToLower(err.Error()), "s3cret") {
			t.Errorf("%+v: %v", c, err)
		}
	}
}
