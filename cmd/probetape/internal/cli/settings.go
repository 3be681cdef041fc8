package cli

import (
	"errors"
	"strings"

	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/capture"
	"github.com/probetape/probetape/evidence"
)

// flagOf names each setting as the command line does.
var flagOf = map[evidence.Setting]string{
	evidence.SettingSamples:         "--tools-file",
	evidence.SettingCalls:           "--i-own-this-server --call-tools",
	evidence.SettingMutating:        "--i-own-this-server --allow-mutating",
	evidence.SettingFuzzing:         "--i-own-this-server --allow-fuzzing",
	evidence.SettingBurst:           "--i-own-this-server --allow-burst",
	evidence.SettingRegistration:    "--i-own-this-server --allow-registration",
	evidence.SettingNewProof:        "--new-proof",
	evidence.SettingCredential:      "--bearer-env, --header-env or `probetape login`",
	evidence.SettingAuthOrigin:      "--auth-origin",
	evidence.SettingForeignToken:    "--foreign-token-env",
	evidence.SettingOtherUserToken:  "--other-user-token-env",
	evidence.SettingTransportSSE:    "--transport sse",
	evidence.SettingDir:             "--cwd",
	evidence.SettingEnv:             "--env",
	evidence.SettingStart:           "--start",
	evidence.SettingTimeout:         "--timeout",
	evidence.SettingConnectTimeout:  "--connect-timeout",
	evidence.SettingMaxTime:         "--max-time",
	evidence.SettingRate:            "--rate",
	evidence.SettingCACert:          "--ca-cert",
	evidence.SettingClientCert:      "--client-cert and --client-key",
	evidence.SettingScope:           "`probetape login --scope`",
	evidence.SettingUpdateSnapshots: "`probetape test --update-snapshots`",
	evidence.SettingRevision:        "--require-revision",
}

// withFlags puts flags in place of the settings that a text refers to.
func withFlags(text string, settings []evidence.Setting) string {
	for _, s := range settings {
		text = strings.ReplaceAll(text, string(s), flagOf[s])
	}
	return text
}

// analyze is analyzers.Analyze, with each setting named by its flag.
func analyze(ev *evidence.ProbeEvidence, policy analyzers.Policy) (*analyzers.ServerReport, error) {
	report, err := analyzers.Analyze(ev, policy)
	if err != nil {
		return nil, err
	}
	if d := report.Diagnosis; d != nil {
		d.Reason, d.Hint = withFlags(d.Reason, d.Settings), withFlags(d.Hint, d.Settings)
	}
	for i := range report.Results {
		r := &report.Results[i]
		r.Reason = withFlags(r.Reason, r.Settings)
		for j, f := range r.Findings {
			r.Findings[j].Observed = withFlags(f.Observed, r.Settings)
		}
	}
	// Only a snapshot's assertion refers to a setting.
	ofSnapshot := func(text *string) { *text = withFlags(*text, []evidence.Setting{evidence.SettingUpdateSnapshots}) }
	eachAssertion(report, func(x *analyzers.Assertion) { ofSnapshot(&x.Observed) })
	for i := range report.Calls {
		ofSnapshot(&report.Calls[i].Reason)
	}
	for i, s := range report.Scenarios {
		ofSnapshot(&report.Scenarios[i].Reason)
		for j := range s.Steps {
			ofSnapshot(&s.Steps[j].Reason)
		}
	}
	return report, nil
}

// errorWithFlags names each setting in an error of capture by its flag.
func errorWithFlags(err error) error {
	if e, ok := errors.AsType[*capture.SettingError](err); ok {
		return errors.New(withFlags(err.Error(), e.Settings))
	}
	return err
}
