package cli

import (
	"strings"
	"testing"

	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/cmd/probetape/internal/report"
	"github.com/probetape/probetape/evidence"
)

func TestSuggestedCommandAddsOneFlagToTheRun(t *testing.T) {
	needs := func(settings ...evidence.Setting) (analysis analyzers.ServerReport) {
		for _, s := range settings {
			analysis.Results = append(analysis.Results,
				analyzers.Result{Status: analyzers.NotMeasured, Reason: "needs " + flagOf[s]})
		}
		return analysis
	}
	calls, fuzzing := evidence.SettingCalls, evidence.SettingFuzzing
	for _, c := range []struct {
		ev       evidence.ProbeEvidence
		analysis analyzers.ServerReport
		want     string
		rules    int
	}{
		{evidence.ProbeEvidence{}, needs(fuzzing, calls, calls), "--i-own-this-server --call-tools", 2},
		{evidence.ProbeEvidence{Consent: []evidence.Effect{evidence.EffectCall}}, needs(calls, calls, fuzzing),
			"--i-own-this-server --call-tools --allow-fuzzing", 1},
		{evidence.ProbeEvidence{}, needs(evidence.SettingTimeout), "--timeout 1m", 1},
		{evidence.ProbeEvidence{}, needs(evidence.SettingDir), "", 0},
		{evidence.ProbeEvidence{Recorded: true}, needs(evidence.SettingDir, calls), "probetape check", 2},
	} {
		got := suggestCommands(&c.ev, &c.analysis)
		if strings.TrimPrefix(got.Next, "probetape check ") != c.want || got.NextRules != c.rules {
			t.Errorf("got %q for %d rules, want %q", got.Next, got.NextRules, c.want)
		}
	}
}

func TestTargetWordsAndLabel(t *testing.T) {
	for _, c := range []struct {
		target       evidence.Target
		words, label string
	}{
		{evidence.Target{Name: "my notes", Command: []string{"node"}}, "--server 'my notes'", "node"},
		{evidence.Target{URL: "https://a.test:8/mcp?x=1&y"}, "'https://a.test:8/mcp?x=1&y'", "a.test:8"},
		{evidence.Target{URL: "https://a.test/mcp", Credentials: []string{"Authorization"}}, "", "a.test"},
		{evidence.Target{Command: []string{"/bin/node", "REDACTED-home/it's/s.js", "$(x)"}},
			`-- /bin/node ~/'it'\''s/s.js' '$(x)'`, "node s.js"},
		{evidence.Target{Command: []string{"npx", "-y", "--key", "REDACTED-target", "@a/server-b"}}, "",
			"npx server-b"},
		{evidence.Target{Command: []string{"uvx", "hunter2", "mcp-time"}, Env: []string{"KEY"}}, "", "uvx mcp-time"},
		{evidence.Target{}, "", ""},
	} {
		if words, label := targetWords(c.target), targetLabel(c.target); words != c.words || label != c.label {
			t.Errorf("%+v: got %q and %q", c.target, words, label)
		}
	}
}

func TestVerdictAgreesWithTheExitCode(t *testing.T) {
	w := newWorkspace(t)
	w.forbid(w.serve(nil), "echo")
	w.run(1, "check --only contract").says("FAIL  a ", ": 1 error")
	w.run(0, "analyze --only contract --fail-on never").says("PASS  a ", "with --fail-on never")
	w.run(1, "analyze --skip contract --strict --format brief").says("FAIL a:", "with --strict")
	w.run(2, "check --cassette dead.yaml -o dead.json --format json-findings -- ./no-such-server")
	printed{t, w.read("dead.json"), ""}.says(`"verdict": "unknown"`)
}

func TestSuggestedCommandReachesTheSameServer(t *testing.T) {
	w := newWorkspace(t)
	url := w.serve(nil)
	w.write("other.yaml", "cassettes: tapes\nservers: [{name: a, url: '", url, "'}]")
	const consent = "probetape check --i-own-this-server --call-tools "
	for _, c := range [][2]string{
		{"check --config other.yaml", "--config other.yaml --server a"},
		{"analyze --config other.yaml", "--config other.yaml --server a"},
		{"analyze tapes", url},
		{"check --config other.yaml " + url, "--config other.yaml --server a " + url},
		{"check --config other.yaml --header X-Team:red", "TARGET"},
	} {
		w.run(0, c[0]).says("Measure up to ", consent+c[1]+"\n")
	}
	w.run(0, "list --cassette listing.yaml "+url)
	w.run(0, "analyze listing.yaml").says("with: probetape check " + url + "\n")
}

func TestSuggestedCommandKeepsFlagsButNoSecret(t *testing.T) {
	target := evidence.Target{URL: "http://localhost:1/mcp"}
	for start, want := range map[string]string{
		"npm start":                          "--start 'npm start' --cwd web --client-key a.pem " + target.URL,
		"node a.js --token q8Zr41Lk0vNw77Xc": "",
	} {
		flags := serverFlags{Reach: reachFlags{Start: start, Cwd: "web",
			Certificates: certificateFlags{ClientKey: "a.pem"}}}
		if got := flags.suggestedTarget(&app{}, target); got != want {
			t.Errorf("%s: got %q, want %q", start, got, want)
		}
	}
}

func TestUsageErrorNamesTheCommandsHelp(t *testing.T) {
	w := newWorkspace(t)
	w.run(2, "test --only compat").says("(see probetape test --help)")
	w.run(2, "nonsense").says("(see probetape --help)")
}

func TestShowRuleThatPassed(t *testing.T) {
	w := newWorkspace(t)
	w.run(0, "capture --cassette c.yaml "+w.serve(nil))
	w.run(0, "show c.yaml --rule protocol/unknown-tool").says(`"method":"tools/call"`)
}

func TestPassSaysThatARequiredClientIsHarmed(t *testing.T) {
	for support, want := range map[analyzers.Support]bool{analyzers.Works: false, analyzers.Broken: true,
		analyzers.Degraded: true} {
		for _, required := range []bool{false, true} {
			verdict, reason := new(verdictFlags).verdict(report.Server{ServerReport: &analyzers.ServerReport{
				Outcome: evidence.Complete,
				Clients: []analyzers.ClientVerdict{{Verdict: support, Required: required}}}})
			if verdict != report.Pass || strings.Contains(reason, "required client") != (want && required) {
				t.Errorf("%s, required %v: got %s, %q", support, required, verdict, reason)
			}
		}
	}
}
