package redact

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/wire"
)

// In each route, § stands for the secret.
var (
	// routesOfAnyValue also take a short word, and words with spaces.
	routesOfAnyValue = []string{
		`{"password":"§"}`, `{"token":"§"}`, `{"a":{"Authorization":"Bearer §"}}`, `{"authorization":"§"}`,
		`{"clientSecret":"§"}`, `{"PassWord":"§"}`, `{"x-api-key":["§"]}`, `{"password_confirmation":"§"}`,
		`{"mnemonic":"§"}`, `{"pin":"§"}`, `{"secret":{"value":"§"}}`, `{"Cookie":"sid=§"}`,
		`{"set-cookie":["a=§; Path=/"]}`, `{"cookies":[{"name":"a","value":"§"}]}`,
		`[{"name":"DB_PASSWORD","value":"§"}]`, `[{"Value":"§","Key":"apiKey"}]`,
		`{"ParameterKey":"DbPassword","ParameterValue":"§"}`, `["run","--password","§"]`,
		`[["Authorization","Bearer §"]]`,
		`Result: {"password": "§"} (1 row)`, `{'api_key': '§', 'n': 1}`, `Sent "{\"token\":\"§\"}" twice`,
		"db:\n  password: §\n  port: 5", "db:\n  password: § # old\r\n", "a:\n  secret: |\n    §\n  b: c",
		"- name: DB_PASSWORD\n  value: §\n", "[db]\npassword = §\n", "A=b\nDB_PASSWORD=§\nC=d", `export TOKEN="§"`,
		"**Password:** §\nnext", `<password>§</password>`, `<w:Password Type="t">§</w:Password>`,
		`<secret><![CDATA[§]]></secret>`, `<add key="ApiKey" value="§"/>`, `<p name="password">§</p>`,
		`<name>db.password</name><value>§</value>`, `<db user="a" password="§"/>`,
		`Server=db;User Id=a;Password=§;Pooling=no`, `Driver=x;PWD={§};A=b`, `host=db password='§' user=a`,
		"GET /\r\nAuthorization: Basic §\r\nHost: a", "> Cookie: sid=§\n", "Set-Cookie: a=§; HttpOnly",
		`CREATE USER a WITH PASSWORD '§';`, `ALTER USER a IDENTIFIED BY '§'`, `curl -s -b 'sid=§' a.test`,
	}
	routesOfOneWord = []string{
		`curl -u ada:§ https://a.test`, `curl -H 'Cookie: sid=§' a.test`, `curl -H "Authorization: Basic §" a.test`,
		`see https://a.test/f?X-Amz-Signature=§&X-Amz-Expires=5 now`, `<a href="/f?sv=1&amp;sig=§">`,
		`https://a.test/?next=%2Fa%3Ftoken%3D§`, `failed for user=a password=§ at db`, `run --token § --fast`,
		`User{name=a, password=§}`, `the password is § now`, `Invalid token: §.`, `at postgres://app:§@db/x?a=b@c`,
		`dial app:§@tcp(db:3306)/x`, `https://hooks.slack.com/services/T01/B02/§`, `{"credentials":{"a":"§"}}`,
		`{"auth":"§"}`, `sent JSESSIONID=§; twice`, "machine a.test\n  login ada\n  password §\n",
	}
	standIn = regexp.MustCompile(`REDACTED-(token-)?(field|oauth|bearer|url-password|webhook)(-\d+)?`)
)

func randomKey(rng *rand.Rand) string {
	key := []byte("k7Q")
	for range 15 + rng.IntN(20) {
		key = append(key, (letterList + digitList)[rng.IntN(62)])
	}
	return string(key)
}

// carriers put a text where an event may hold it.
var carriers = []func(string) string{
	func(text string) string { return text },
	func(text string) string {
		return `{"result":{"content":[{"text":` + wire.Encode(text) + `}]},"id":1}` + "\n"
	},
	func(text string) string { return "event: message\ndata: " + `{"a":` + wire.Encode(text) + "}\n\n" },
	func(text string) string { return wire.Encode([]string{wire.Encode(wire.Map{"a": text})}) },
}

func TestANamedValueGoesAndTheRestStays(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	try := func(route, value string) {
		for i, carry := range carriers {
			got := New().Event(evidence.Event{Data: carry(strings.ReplaceAll(route, "§", value))})
			if standIn.ReplaceAllString(got.Data, "§") != carry(route) {
				t.Errorf("%q with %q in carrier %d became %s", route, value, i, got.Data)
				return
			}
		}
	}
	for _, route := range routesOfAnyValue {
		for _, value := range []string{"abc", "hunter2", "correct horse", "p@$$/w+rd!é", randomKey(rng),
			randomKey(rng)} {
			try(route, value)
		}
	}
	for _, route := range routesOfOneWord {
		for range 5 {
			try(route, randomKey(rng))
		}
	}
}

func TestOrdinaryTextStays(t *testing.T) {
	for _, text := range []string{
		`{"nextPageToken":"abc123def456ghi789jk","progressToken":"p-1","max_tokens":5000,"token_type":"Bearer"}`,
		`{"token":"USDC","key":"PROJ-1234","signature":"f(x)","passwordPolicy":"strict","hasPassword":"yes"}`,
		`{"password":"","secret":null,"apiKey":"${API_KEY}","token":"<your token>","pass":true}`,
		`{"required":["password","user"],"name":"token","description":"Which one","tokens":["a","b"]}`,
		`{"a":"Enter your password:","b":"c"}`, `prompt("Password:", "x")`, "Basic understanding of basic functions",
		"Invalid token: expired", "Password: must be at least 8 characters", "Unexpected token: foo123bar",
		"The server wants a credential: use a flag", "Authorization: required", "Cookie: chocolate chip",
		"  token: string;\n  password = getpass()\n  secret: config.secret,\nf(token=token)", "if token == other {",
		"Give <token> and <password> to <b>me</b>", "docker run -u 1000:1000 ghcr.io/a/secret:v1.2.3",
		"https://a.test/s?q=token&key=name&page_token=abc123def456ghi789", "https://a.test:8443/u/@me?mail=a@b.test",
		"postgres://db:5432/x?user=a@b", "Use --token to log in. The password is wrong.",
		"curl -b jar.txt a.test", "git checkout -b fix=1", "ORDER BY 'name'", "the login and password fields",
	} {
		for _, carry := range carriers {
			if got := New().Text(carry(text)); got != carry(text) {
				t.Errorf("%s\nbecame %s", carry(text), got)
				break
			}
		}
	}
}

func TestWhoWroteAValueDecidesWhereItGoes(t *testing.T) {
	r := New()
	for _, step := range []struct {
		in   evidence.Event
		want string
	}{
		{evidence.Event{Kind: evidence.Send, Probe: "fuzz", Data: `{"token":"made up"}`}, `{"token":"made up"}`},
		{evidence.Event{Kind: evidence.Send, Data: `{"password":"correct horse","pin":4711}`},
			`{"password":"REDACTED-field","pin":"REDACTED-field-2"}`},
		{evidence.Event{Kind: evidence.Send, Probe: "fuzz", Data: `{"pin":"4711"}`}, `{"pin":"REDACTED-field-2"}`},
		{evidence.Event{Data: `["no correct horse","{\"pin\":4711}",{"secret":"two words"},"two words"]`},
			`["no REDACTED-field","{\"pin\":\"REDACTED-field-2\"}",{"secret":"REDACTED-field-3"},"two words"]`},
		{evidence.Event{Data: `{"result":{"tools":[{"description":"token: say nothing"}]}}`},
			`{"result":{"tools":[{"description":"token: say nothing"}]}}`},
		{evidence.Event{Kind: evidence.Send, Data: `{"secret":"tools/list","method":"tools/list"}`},
			`{"secret":"REDACTED-field-4","method":"tools/list"}`},
		{evidence.Event{Data: "sent Basic " + base64.StdEncoding.EncodeToString([]byte("a:open5esame")) +
			" open5esame"},
			"sent Basic REDACTED-field-5 REDACTED-field-6"},
	} {
		if got := r.Event(step.in).Data; got != step.want {
			t.Errorf("got %s, want %s", got, step.want)
		}
	}
	got := r.Event(evidence.Event{Kind: evidence.Send, Data: `{"token":"abc"}`,
		HTTP: &evidence.HTTPHead{Header: header{"Mcp-Param-Who": {"abc"}}}})
	if got := got.HTTP.Header["Mcp-Param-Who"][0]; got != "REDACTED-field-7" {
		t.Errorf("the header that repeats an argument is %s", got)
	}
}

func TestPiecesOfSyntaxNeverBreakJSON(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 6))
	pieces := strings.Split("password¦Cookie¦token¦ ¦ ¦:¦: "+
		"¦=¦\"¦'¦\\¦\n¦<¦>¦</¦|¦{¦}¦;¦&¦?¦-u¦--¦Basic¦name¦value¦ab1cd2ef3¦"+
		"a://¦@¦@tcp(¦%3D¦é¦**¦ is ¦/¦#¦12345", "¦")
	for range 3000 {
		text := ""
		for range 1 + rng.IntN(10) {
			text += pieces[rng.IntN(len(pieces))]
		}
		r := New()
		r.Text(text)
		New().Target(evidence.Target{URL: text, Command: []string{"a", "-u", text, text}})
		data := wire.Encode([]any{text, wire.Map{text: text}, wire.Encode([]string{text})})
		if got := r.Text(data); !json.Valid([]byte(got)) {
			t.Fatalf("%s became %s", data, got)
		}
	}
}

func TestSecretsOfTheTarget(t *testing.T) {
	rng := rand.New(rand.NewPCG(7, 8))
	config := func(key string) string {
		return base64.StdEncoding.EncodeToString(fmt.Appendf(nil, `{"region":"eu","serviceKey":%q}`, key))
	}
	// A "¦" separates arguments. The value after "~" is put in the middle of the secret.
	for _, route := range []string{
		"https://h.test/mcp?profile=§", "https://h.test/mcp?§", "https://h.test/s/§/mcp", "https://h.test/?config=¤",
		"--config=¤", "postgres://app:§@db/x~#", "mysql://app:§@db:3306/x~/", "mongodb://app:§@a,b/x?w=1~@?",
		"redis://:§@cache~/#", "app:§@tcp(db)/x~/", "app:§@db:5432/x", "jdbc:oracle:thin:app/§@db:1521:x",
		"jdbc:sqlserver://db;user=a;password=§;x=y", "Server=db;Pwd=§;~ ", "AccountName=a;AccountKey=§;X=y",
		"host=db password=§ user=a", "-u¦app:§", "--user=app:§", "-uapp:§", "-u¦app¦-p¦§", "-uapp¦-p§", "--ToKeN¦§",
		"--APITOKEN=§", "--db.Password¦§", "/Password:§", "-H¦Cookie: a=b; sid=§", "curl -u app:§ h.test",
	} {
		route, inner, _ := strings.Cut(route, "~")
		first, second := randomKey(rng), randomKey(rng)
		secret := first + inner + second
		args := strings.Split(strings.NewReplacer("§", secret, "¤", config(secret)).Replace(route), "¦")
		asVariable, asArguments := New(), New()
		asVariable.Variable("SOME", strings.Join(args, " "))
		kept := wire.Encode(asArguments.Target(evidence.Target{Command: append([]string{"server"}, args...)}))
		kept += asArguments.Text("logged " + secret)
		if len(args) == 1 && !strings.HasPrefix(route, "-u") {
			kept += asVariable.Text("logged " + args[0])
		}
		if strings.HasPrefix(route, "https:") {
			kept += New().Target(evidence.Target{URL: args[0]}).URL
		}
		if strings.Contains(kept, first) || strings.Contains(kept, second) ||
			strings.Contains(kept, config(secret)[40:60]) {
			t.Errorf("%s: the secret is in %s", route, kept)
		}
	}
}

func TestOrdinaryTargetsStay(t *testing.T) {
	for _, line := range []string{
		"docker run -i -u 1000:1000 -p 8080:80 ghcr.io/a/b:1.2@sha256:" + strings.Repeat("ab12", 16),
		"npx -y -p @a/b@1.2.3 npm:c@2 https://h.test/mcp?toolsets=repos,issues&v=2&since=2025-06-18&readOnly=true",
		"uvx --from git+https://h.test/a/b@" + strings.Repeat("ab12", 10) + " python -u server.py git@h.test:a/b.git",
	} {
		if got := strings.Join(New().Target(evidence.Target{Command: strings.Fields(line)}).Command, " "); got != line {
			t.Errorf("%s\nbecame %s", line, got)
		}
	}
}

func TestLoggedVariables(t *testing.T) {
	const phrase = "legal winner thank year wave sausage worth useful legal winner thank yellow"
	r := New()
	for name, value := range map[string]string{
		"ALERT_WEBHOOK_URL": "https://h.test/in/short", "NOTIFY": "https://h.test/hook/a1B2c3D4e5F6g7H8i9",
		"MNEMONIC": "three plain words", "WALLET": phrase, "LICENCE": "0a1b2c3d4e5f6a7b8c9d",
	} {
		if r.Variable(name, value); strings.Contains(r.Text("got "+value), value[len(value)-8:]) {
			t.Errorf("%s is kept", name)
		}
	}
	for _, value := range []string{"gpt-4o-mini-2024-07-18", "/srv/9z1b2c3d4e5f6a7b8c9d/x", "https://h.test/api/v2"} {
		if r.Variable("SOME", value); r.Text(value) != value {
			t.Errorf("%s became %s", value, r.Text(value))
		}
	}
}
