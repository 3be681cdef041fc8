// Package setting finds the settings that a reason refers to. Cassettes store
// reasons as text, so the text is what carries them.
package setting

import (
	"slices"
	"strings"

	"github.com/probetape/probetape/evidence"
)

// All lists the settings.
var All = []evidence.Setting{
	evidence.SettingSamples,
	evidence.SettingCalls,
	evidence.SettingMutating,
	evidence.SettingFuzzing,
	evidence.SettingBurst,
	evidence.SettingRegistration,
	evidence.SettingNewProof,
	evidence.SettingCredential,
	evidence.SettingAuthOrigin,
	evidence.SettingForeignToken,
	evidence.SettingOtherUserToken,
	evidence.SettingTransportSSE,
	evidence.SettingDir,
	evidence.SettingEnv,
	evidence.SettingStart,
	evidence.SettingTimeout,
	evidence.SettingConnectTimeout,
	evidence.SettingMaxTime,
	evidence.SettingRate,
	evidence.SettingCACert,
	evidence.SettingClientCert,
	evidence.SettingScope,
	evidence.SettingUpdateSnapshots,
	evidence.SettingRevision,
}

// ForEffect holds the setting that gives consent to each effect.
var ForEffect = map[evidence.Effect]evidence.Setting{
	evidence.EffectSample:   evidence.SettingSamples,
	evidence.EffectCall:     evidence.SettingCalls,
	evidence.EffectMutate:   evidence.SettingMutating,
	evidence.EffectFuzz:     evidence.SettingFuzzing,
	evidence.EffectBurst:    evidence.SettingBurst,
	evidence.EffectRegister: evidence.SettingRegistration,
}

// In returns the settings that some texts refer to.
func In(texts ...string) (found []evidence.Setting) {
	for _, s := range All {
		if slices.ContainsFunc(texts, func(text string) bool { return strings.Contains(text, string(s)) }) {
			found = append(found, s)
		}
	}
	return found
}
