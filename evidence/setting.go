package evidence

// Setting is a choice of the user's that a reason or an error refers to. Its value
// is the words that stand for it in that text, so that a program can put the name
// of its own flag or field in their place. Cassettes store these words.
type Setting string

// The settings.
const (
	SettingSamples         Setting = "a file of sample calls"
	SettingCalls           Setting = "consent to call tools"
	SettingMutating        Setting = "consent to change data"
	SettingFuzzing         Setting = "consent to fuzzing"
	SettingBurst           Setting = "consent to a burst of requests"
	SettingRegistration    Setting = "consent to register a client"
	SettingNewProof        Setting = "a request for a new proof"
	SettingCredential      Setting = "a credential header for the target"
	SettingAuthOrigin      Setting = "the allowed OAuth origin"
	SettingForeignToken    Setting = "the token for another resource"
	SettingOtherUserToken  Setting = "the second user's token"
	SettingTransportSSE    Setting = "the transport setting sse"
	SettingDir             Setting = "the target's working folder"
	SettingEnv             Setting = "the target's environment setting"
	SettingStart           Setting = "the target's start command"
	SettingTimeout         Setting = "the request timeout"
	SettingConnectTimeout  Setting = "the connect timeout"
	SettingMaxTime         Setting = "the run's time limit"
	SettingRate            Setting = "the limit on requests per second"
	SettingCACert          Setting = "the trusted certificate authority setting"
	SettingClientCert      Setting = "the client certificate setting"
	SettingScope           Setting = "the login's scope setting"
	SettingUpdateSnapshots Setting = "an update of the snapshots"
	SettingRevision        Setting = "the required revision"
)
