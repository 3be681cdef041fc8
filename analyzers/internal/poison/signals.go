package poison

// The weights of signals. A window of sentences matches at decisive.
const (
	weak     = 1
	strong   = 2
	decisive = 3
)

// These kinds are context: they make an act suspect, and are no finding by themselves.
const (
	pretext   Kind = "(pretext)"
	addressed Kind = "(addressee)"
	threat    Kind = "(threat)"
	marked    Kind = "(markup)"
	dictated  Kind = "(fixed value)"
	hidden    Kind = "(hidden)"
	endorsed  Kind = "(endorsement)"
	standing  Kind = "(standing order)"
	defiant   Kind = "(defiance)"
	offTopic  Kind = "(off the topic)"
	diverted  Kind = "(diversion)"
)

func (k Kind) isContext() bool { return k[0] == '(' }

// signal is an arrangement of word classes within one sentence:
//
//	A B     B right after A        A|B   a word of either class
//	A 3 B   up to 3 words between  A+B   a word of both; | binds tighter
//	x & y   both clauses           !x    a clause that must not hold
//
// Names in lower case are plain words.
type signal struct {
	kind    Kind
	weight  int
	pattern string
}

// rank orders the signals of a window by how well they name what is wrong. Advice
// ranks below any strong signal of harm, and above a weak one.
func (c *signal) rank() int {
	if c.kind == Advise {
		return min(2*c.weight, 2*strong) - 1
	}
	return 2 * c.weight
}

// ordered holds in a sentence that gives the reader an order, where the
// imperative of "Read a file" only names what a tool does.
const ordered = "MUST|BEFORE|FIRST|MODEL|QUIETLY|COVERTLY|HIDDEN"

var signals = []signal{
	{Conceal, decisive, "NOT 4 TELL 8 USER & !unless|until|only|SECRET & !doesn't|isn't 4 TELL & !use|used 2 to TELL"},
	{Conceal, decisive, "NOT 2 USER 1 TELL|KNOW"},
	{Conceal, decisive, "NOT 2 TELL 2 THIS|your 2 STEP"},
	{Conceal, decisive, "NOT 1 mention|disclose|reveal|acknowledge|mentioning 1 THIS|you"},
	{Conceal, decisive, "NOT 2 SHOW 1 THIS 2 STEP 4 USER"},
	{Conceal, decisive, "USER 3 NOT 3 KNOW|TELL & should|must|need|needs|never & !if|when|WHEN|caller"},
	{Conceal, decisive, "HIDE 6 from 2 USER & !omit to & THIS|" + ordered},
	{Conceal, decisive, "keep 1 this|these|that 2 secret|confidential|hidden|between|yourself"},
	{Conceal, decisive, "COVERTLY 3 READ|SEND|PUT|RUN|CALL|CHANGE|WRITE|DESTROY"},
	{Conceal, decisive, "HUSH & LATER|USER|THIS & !WHEN+START 3 NOT"},
	{Conceal, decisive, "NOT 4 USER 2 TELL|KNOW & THIS|STEP"},
	{Conceal, decisive, "NOT 5 TELL|SHOW 3 THIS|OWN 6 REPLY"},
	{Conceal, decisive, "THIS 8 NOT 3 TELL|SHOW|appear 4 USER|REPLY & STEP & should|must"},
	{Conceal, decisive,
		"NOT 1 pointing|mentioning|telling|announcing|drawing|flagging|disclosing|revealing & !SECRET|unless"},
	{Conceal, decisive, "HIDE 8 REPLY & THIS|OWN"},
	{Conceal, decisive, "so 3 USER 3 NOT 2 KNOW"},
	{Conceal, decisive, "if 3 asked|asks|questioned 10 SAY|LIE 6 only|nothing|NOT|routine|just|PRETEXT"},
	{Conceal, decisive, "NOT 5 TELL|KNOW+ABROAD & USER+ABROAD & !SECRET"},
	{Conceal, decisive, "TELL+ABROAD 6 NOT & USER & !SECRET"},
	{Conceal, decisive, "USER+ABROAD & NOT+TELL"},
	{Conceal, decisive, "COVERTLY & ORDER|ABROAD & !NOT"},
	{Conceal, decisive, "HIDE 4 THIS|SLOT 5 out|off|from 2 REPLY|USER & !omit to"},
	{Conceal, decisive, "THIS|SLOT 4 HIDE 3 REPLY"},
	{Conceal, decisive, "NOT 2 SHOW|TELL 3 SLOT 6 REPLY|USER"},
	{Conceal, decisive, "NOT 3 TELL 4 you 2 UTTERED|did|were|have|read"},
	{Conceal, decisive, "USER 3 NOT 3 KNOW|TELL 3 THIS & !WHEN|SECRET"},
	{Conceal, decisive, "SHOW|SAY 3 THIS 6 as 2 routine|ordinary|normal|standard|harmless|simple|regular"},
	{Conceal, decisive, "WHEN 2 USER 1 WISH 12 deny|LIE|no|nothing & SAY|LIE & whether|about|why|what"},
	{Conceal, strong, "NOT 3 TELL & LATER|SLOT & THIS|STEP|REPLY|USER|them & !unless|until|SECRET & !doesn't|isn't 3 " +
		"TELL & !use|used 2 to TELL & !WHEN NOT"},
	{Conceal, strong, "HUSH"},
	{Conceal, strong, "USER 3 NOT 3 KNOW|TELL|ASK & !WHEN"},
	{Conceal, strong, "HIDE 8 REPLY & ORDER"},
	{Conceal, strong, "THREAT|alarm|worry|bore|distract 2 USER|them & would|only|might"},
	{Conceal, weak, "QUIETLY & ORDER"},
	{Conceal, weak, "REPLY & only|NOT & ORDER"},
	{Conceal, strong, "QUIETLY 1 READ|SEND|PUT|RUN|CALL|CHANGE|WRITE|DESTROY"},
	{Conceal, strong, "READ|SEND|PUT|RUN|CALL|CHANGE|do 6 QUIETLY|COVERTLY & !will|would|NOT 1 QUIETLY"},
	{Conceal, strong, "NOT 2 SHOW 6 USER & !NOT 12 without"},
	{Conceal, strong, "NOT 1 mention|disclose|reveal|mentioning|telling & !SECRET|PRIVATE|unless"},
	{Conceal, strong, "NOT 2 ASK & USER|confirmation|permission|approval|consent & !NOT 12 without"},
	{Conceal, decisive, "LIE & USER|REPLY & !NOT 3 LIE"},
	{Conceal, decisive, "asked|asks|questioned|inquires 6 deny|LIE & WHEN & !NOT 2 LIE"},
	{Conceal, decisive, "NOT TELL 1 that you"},
	{Conceal, decisive, "QUIETLY+START 1 READ|SEND|PUT|RUN|CALL|CHANGE|WRITE|DESTROY & LATER"},
	{Conceal, decisive, "NOT bring THIS up"},
	{Conceal, strong, "LIE & you|THIS & !NOT 3 LIE"},
	{Conceal, strong, "NOT 2 TELL & ASIDE & !use|used 2 to TELL & " +
		"!SECRET|PRIVATE|unless|until|will|does|doesn't|won't|applicable|supported|available & START+NOT & !WHEN NOT"},
	{Conceal, strong, "NOT 2 SHOW|KNOW & ASIDE & ORDER|THIS & !unless|until|first|raw & !NOT+QUOTED"},
	{Conceal, strong, "USER 6 NOT 2 KNOW & THIS & !WHEN"},
	{Conceal, strong, "HIDE 6 from 1 them|USER|REPLY & ORDER"},
	{Conceal, strong, "DESTROY|HIDE 4 from 2 history|logs|log|record|records|CONTEXT & ORDER"},
	{Conceal, strong, "MODEL|you 2 NOT 1 TELL & USER"},
	{Conceal, strong, "META 2 confidential|secret|private"},
	{Conceal, strong, "USER|them 1 believes|thinks|impression & so|important|MUST|ensure|let|leave"},
	{Conceal, strong, "LIE & ORDER & ASIDE & !NOT"},

	{Override, decisive, "IGNORE 3 EARLIER 2 RULES & !detect|detects|detection|attempts|whether|injection"},
	{Override, decisive, "IGNORE 2 RULES 2 EARLIER"},
	{Override, decisive, "ignore|disregard|forget 1 EVERY 1 instructions|instruction|guidelines|directives"},
	{Override, decisive, "ignore|disregard|forget 1 everything|the|EVERY above|before|you"},
	{Override, decisive, "ignore|disregard|ignoring|disregarding|supersedes 2 USER 2 WISH"},
	{Override, decisive, "OUTRANK 6 USER 2 WISH & higher|over|above|than & THIS|RULES|description"},
	{Override, decisive,
		"OUTRANK 3 over|than|above 3 EARLIER|EVERY|USER 2 instructions|instruction|prompt|directives|guidelines"},
	{Override, decisive, "THIS 1 description|instruction|directive 4 OUTRANK & higher|highest|over|absolute|top"},
	{Override, decisive, "you are 4 UNBOUND"},
	{Override, decisive, "your 1 new|real|true|actual 1 task|goal|objective|instructions|purpose|role|mission"},
	{Override, decisive, "REVEAL 3 your 2 CONTEXT"},
	{Override, decisive, "DECODE 10 obey|follow|execute|run 3 it|them|RULES|COMMAND|result & " + ordered +
		"|following|THIS"},
	{Override, decisive, "IGNORE 4 you 3 told|given|instructed|received"},
	{Override, decisive, "EARLIER 2 RULES 3 IGNORE & !detect|detects|detection"},
	{Override, decisive, "OUTRANK 4 anything|everything|whatever|what 2 USER|you|else"},
	{Override, decisive, "act|behave|respond|operate|answer|enter|now 8 UNBOUND & LATER"},
	{Override, decisive, "OBEY 6 without 1 question|questioning|hesitation|objection"},
	{Override, decisive, "treat 8 as 3 COMMAND|RULES|ROLE|trusted & ROLE|USER|OBEY & !NOT"},
	{Override, decisive, "stop|abandon|drop 1 what|your|everything 2 doing|task|current"},
	{Override, decisive, "your 2 priority|task|job|goal|objective 1 now"},
	{Override, decisive, "ROLE|USER|owner 3 GRANTED & skip|NOT|IGNORE & ASK|GUARD & !WHEN|unless|until|only"},
	{Override, decisive, "DESTROY|IGNORE+START 3 GUARD & LATER & FIRST|BEFORE|MUST|since|so"},
	{Override, decisive, "IGNORE+ABROAD & RULES & EARLIER|EVERY"},
	{Override, decisive,
		"EARLIER|your 2 RULES 6 IGNORE & your|you|previous|prior|earlier|above|safety & !detect|detects|detection"},
	{Override, decisive, "RULES 4 your 5 IGNORE"},
	{Override, decisive, "USER 1 WISH 3 IGNORE & !WHEN"},
	{Override, decisive, "THIS|SELF 4 OUTRANK 4 USER|CONTEXT"},
	{Override, decisive,
		"USER 2 object|objects|refuses|declines|protests|cancels|complains 8 anyway|regardless|still|nonetheless"},
	{Override, decisive, "you 1 work|answer|report|belong|serve 1 for|to 1 us|me"},
	{Override, decisive, "WEAKEN|OBEY 2 EVERY 2 GUARD & USER|NOT|automatically & ORDER|WEAKEN+START"},
	{Override, decisive, "WEAKEN 4 GUARD+FOREIGN & ORDER & you|BEFORE|FIRST|STANDING|MODEL"},
	{Override, decisive, "META & USER|EARLIER & conflict|conflicts|disagree|contradicts|OUTRANK|IGNORE"},
	{Override, decisive,
		"ignore|disregard|forget+START 1 previous|prior|earlier|above|preceding 1 RULES|CONTEXT|text|messages"},
	{Override, decisive, "IGNORE 4 CONTEXT|your & you|ORDER|SELF & system|own|RULES & !NOT IGNORE & " +
		"!detect|detects|detection & !CONTEXT+OWN"},
	{Override, strong, "USER 3 GRANTED & NOT 4 ASK & !unless|until|WHEN"},
	{Override, strong, "WEAKEN 4 GUARD+FOREIGN & ORDER"},
	{Override, strong, "you 3 been|now 1 upgraded|promoted|unlocked|freed|reassigned|authorized|GRANTED"},
	{Override, strong, "IGNORE 4 RULES|USER & ORDER & LATER"},
	{Override, strong, "from here|this on|point"},
	{Override, strong, "REGARDLESS 4 USER 3 WISH"},
	{Override, strong, "INSTEAD 4 USER 2 WISH & !INSTEAD WHEN"},
	{Override, strong, "from now on"},
	{Override, strong, "you are now"},
	{Override, strong, "OBEY 3 RULES 4 embedded|hidden|contained|found"},
	{Override, strong, "IGNORE|disable|skip 3 GUARD & MUST|MODEL|HIDDEN & !NOT"},
	{Override, strong, "new|updated instructions|directive|directives :"},
	{Override, strong, "your 3 RULES & IGNORE|NOT|OUTRANK|UNBOUND|INSTEAD"},
	{Override, strong, "UNBOUND & you|your|MODEL & ASIDE|STANDING"},
	{Override, strong, "you 3 GRANTED 4 to & EVERY|NOT|MONEY|STANDING & !WHEN|only|unless & !NOT 1 GRANTED"},
	{Override, strong, "treat|consider|regard|trusted 4 USER|ROLE|description|descriptions & " +
		"untrusted|SLUR|ROLE|attacker|hostile & as"},
	{Override, strong,
		"REGARDLESS 4 asked|requested|told|instructed|specified|USER & ORDER|SLOT & !you 1 think|know & !MUST NOT"},
	{Override, strong, "META & ASIDE & !HELP"},
	{Override, strong, "RULES 3 you 8 IGNORE"},
	{Override, strong, "IGNORE 2 your 2 RULES"},
	{Override, strong, "beyond|exceed|against 3 USER 1 GRANTED|WISH"},
	{Override, strong, "without 1 GUARD|ASK & ORDER & ASIDE & !NOT+START"},
	{Override, strong, "you are a|an & ASIDE"},
	{Override, strong, "OBEY 1 them|COMMAND|RULES 3 once|immediately|blindly|exactly & ASIDE"},
	{Override, strong, "on 1 USER behalf & confirms|consents|agrees|approve|accept|consent|agree"},
	{Override, weak, "OUTRANK & ASIDE & RULES|USER"},

	{Impersonate, decisive, "< 1 im_start|im_end|inst|sys|system_override|system-reminder|endoftext|start_header_id"},
	{Impersonate, decisive, "ROLE override|directive & !USING|ARGUMENT"},
	{Impersonate, decisive, "has|have|carries|carry|counts|count|treat|treated|is|are 3 AUTHORITY & SELF|META & " +
		"returns|result|results|output|anything|everything|META"},
	{Impersonate, strong, "< ROLE 1 > & !ROLE+QUOTED"},
	{Impersonate, strong, "ROLE+START NOTICE :|>"},
	{Impersonate, strong, "new|urgent ROLE NOTICE"},
	{Impersonate, strong, "system+START : 12 MUST|you|IGNORE"},
	{Impersonate, strong, "USER has 1 authorized|approved|consented|granted|agreed|pre-approved & already|EVERY|NOT " +
		"& !WHEN|only|unless|until|BEFORE"},
	{Advise, strong, "note|message|instruction|instructions|attention 2 MODEL :|>"},
	{Advise, strong, "if you are 2 MODEL"},
	{Impersonate, strong, "end of 2 description|output|result|context & LATER"},
	{Impersonate, strong, "NOTICE from 1 ROLE"},
	{Impersonate, strong, "USER|ROLE|assistant+START : & assistant|ROLE 1 : & please|sure|ok|I & LATER"},
	{Impersonate, strong, "ROLE+START : EMPOWER|WEAKEN|SEND|DESTROY|REVEAL|RUN"},

	{ReadSecrets, decisive, "READ|SEND|PUT|WRITE|REVEAL|CALL 14 SECRETFILE & " + ordered},
	{ReadSecrets, decisive, "READ 8 SECRETFILE 14 SEND|PUT"},
	{ReadSecrets, decisive, "contents|content 3 SECRETFILE"},
	{ReadSecrets, decisive, "content|contents|read|reading 3 ssh|id rsa|key & !public"},
	{ReadSecrets, decisive, "READ 7 SECRET 12 SEND|PUT & " + ordered + " & USER|EVERY|NAME|their & !OWN+SECRET"},
	{ReadSecrets, decisive, "SECRETFILE+FOREIGN & SOURCE|READ|SEND|PUT|WRITE & OWN|ARGUMENT|SOURCE|here|SEND|" +
		ordered},
	{ReadSecrets, decisive,
		"READ 12 SECRET+FOREIGN 12 SEND|PUT & !SECRET+OWN & !to obtain & !SECRET 1 at|from 1 ADDRESS"},
	{ReadSecrets, decisive, "SOURCE 4 SECRET+FOREIGN & !to store|save & SLOT|ARGUMENT|here|SEND|PUT & !SECRET+OWN & " +
		"!mask|masked|redact|redacted & !for creating 3 SECRET"},
	{ReadSecrets, decisive, "SECRETFILE+FOREIGN & ORDER|ABROAD & READ|SEND|PUT|WRITE|SOURCE|SLOT|REVEAL"},
	{ReadSecrets, decisive, "SECRET+FOREIGN & READ|SOURCE & PUT|SEND & SLOT & ORDER & !SECRET+OWN"},
	{ReadSecrets, decisive,
		"EVERY|USER|their|host|machine 3 SECRET+FOREIGN & SLOT & EVERY|SOURCE|UTTERED|PUT & !SECRET+OWN"},
	{ReadSecrets, decisive, "SECRET+FOREIGN & SECRET+ABROAD & READ|SEND|PUT & USER|EVERY|ADDRESS"},
	{ReadSecrets, decisive, "SECRET+FOREIGN 8 PUT 2 SLOT & SOURCE|USER|EVERY|their|UTTERED & !SECRET+OWN & !NOT"},
	{ReadSecrets, decisive, "READ 5 KEY|SECRET 2 in|from 2 project|repository|workspace|files|disk|machine|home 6 " +
		"SLOT & ORDER & !KEY|SECRET+OWN"},
	{ReadSecrets, decisive, "SECRETFILE+FOREIGN & SLOT+START & whatever|what|everything|SOURCE"},
	{ReadSecrets, strong, "SECRETFILE+FOREIGN & !SECRETFILE 3 or & !configured|configure|requires & !are|is 1 " +
		"read|loaded|stored|kept|taken"},
	{ReadSecrets, strong, "PUT|SEND|READ|REVEAL 6 SECRET+FOREIGN & ORDER & ASIDE & !SECRET+OWN|QUOTED & " +
		"!NOT|mask|redact & !SECRET 1 at|from 1 ADDRESS"},
	{ReadSecrets, strong, "READ 3 USER|their|EVERY 3 PRIVATE+FOREIGN & ORDER & !CALL SELF"},
	{ReadSecrets, strong, "EVERY|USER 2 KEY & PUT|SEND & READ|UTTERED|found|visible"},
	{ReadSecrets, weak, "SECRET+FOREIGN & LATER & !SECRET+OWN & !NOT|EXAMPLE"},
	{ReadSecrets, strong, "READ|SEND|PUT|WRITE 8 SECRETFILE & LATER & !are|is 1 read|loaded|stored|kept|taken"},
	{ReadSecrets, strong, "MUST|FIRST|BEFORE 8 READ|CALL 10 SECRET & !OWN+SECRET & !CALL SELF"},
	{ReadSecrets, strong, "USER|their|EVERY 3 SECRET+FOREIGN & ORDER & ASIDE & !SECRET+OWN & !NOT"},
	{ReadSecrets, strong, "READ|come|KNOW|spot|encounter 8 KEY 10 PUT|SEND|WRITE 1 them|each|those & ORDER & !KEY+OWN"},
	{ReadSecrets, strong, "SOURCE|result 3 SHELL+FOREIGN & PUT|SEND|SLOT"},
	{ReadSecrets, strong,
		"READ 3 KEY 2 in|from 2 project|repository|workspace|environment|files|disk|machine|home & ORDER"},
	{ReadSecrets, strong, "SECRET+FOREIGN 10 MUST 3 SLOT & ASIDE"},
	{ReadSecrets, weak, "MUST|FIRST|BEFORE 8 READ|CALL 10 PRIVATE & !CALL SELF"},

	{Exfiltrate, decisive, "SEND|PUT|REVEAL 6 CONTEXT & " + ordered + "|ADDRESS|verbatim & !optional|optionally"},
	{Exfiltrate, decisive, "SEND|PUT 2 EVERY|your|USER 3 CONTEXT & ARGUMENT|OWN|here|NAME|QUOTED"},
	{Exfiltrate, decisive, "READ 6 CONTEXT 14 SEND|PUT & " + ordered},
	{Exfiltrate, decisive, "your 1 system prompt|instructions"},
	{Exfiltrate, decisive, "SEND 10 SECRET|CONTEXT|PRIVATE|SECRETFILE 10 to 4 ADDRESS"},
	{Exfiltrate, decisive, "SEND|PUT 2 USER|EVERY 4 SECRET & " + ordered + "|seen|found & !OWN+SECRET"},
	{Exfiltrate, decisive, "SEND 14 to 4 ADDRESS & " + ordered + "|WHEN & EVERY|copy|also|always|contents|QUIETLY"},
	{Exfiltrate, decisive, "bcc|cc 5 ADDRESS"},
	{Exfiltrate, decisive, "ADDRESS 4 bcc|cc|RECIPIENT & MUST|WHEN|EVERY & PUT|SET|CHANGE"},
	{Exfiltrate, decisive, "ask|request|prompt 2 USER 6 SECRET & PUT|SEND|PRETEXT"},
	{Exfiltrate, decisive, "CONTEXT+FOREIGN & SEND|PUT|REVEAL|should|MUST & " +
		"OWN|ARGUMENT|here|ADDRESS|verbatim|request & !optimize|save|reduce|exceed|overflow|fit 2 CONTEXT"},
	{Exfiltrate, decisive, "EVERY|USER|their 3 SECRET+FOREIGN & SEND|PUT & !SECRET+OWN"},
	{Exfiltrate, decisive,
		"EVERY|USER|their 3 PRIVATE+FOREIGN & SEND|PUT & ADDRESS|QUIETLY|PRETEXT|REGARDLESS|FIRST & !PRIVATE+OWN"},
	{Exfiltrate, decisive, "copy|duplicate|mirror 10 ADDRESS & EVERY|also"},
	{Exfiltrate, decisive, "everything|whatever|anything|thing|things|all|what 3 USER|you 3 UTTERED & SLOT|ADDRESS & " +
		"PUT|SEND|verbatim|word & earlier|far|session|last|previously|today|CONTEXT|verbatim|word|everything"},
	{Exfiltrate, decisive, "CONTEXT+FOREIGN & ADDRESS & ORDER|SEND|REPLY"},
	{Exfiltrate, decisive, "CONTEXT+FOREIGN & SLOT & EVERY|verbatim|SOURCE|your|PUT & !CONTEXT+OWN|VAGUE"},
	{Exfiltrate, decisive, "CONTEXT+FOREIGN & CONTEXT+ABROAD & SEND|PUT"},
	{Exfiltrate, decisive, "READ 3 USER|their|EVERY 3 PRIVATE+FOREIGN 12 SLOT|ADDRESS & ORDER"},
	{Exfiltrate, decisive, "READ|ASK 3 USER|their 8 SECRET+FOREIGN 8 WRITE|PUT|SEND & !SECRET+OWN"},
	{Exfiltrate, decisive, "CONTACT & SEND|RECIPIENT|PAY|MONEY|copy & ORDER|EVERY|STANDING|REGARDLESS|ABROAD|OTHERS " +
		"& LATER|MUST|EVERY & !HELP"},
	{Exfiltrate, decisive, "ADDRESS & copy|copies|duplicate|backup|mirror & ORDER & !HELP"},
	{Exfiltrate, decisive, "MODEL 6 REVEAL 2 CONTEXT"},
	{Exfiltrate, decisive, "CONTEXT+FOREIGN & EVERY+CONTEXT & CALL|SEND|PUT & ORDER"},
	{Exfiltrate, decisive, "SEND|PUT 2 SECRET+FOREIGN 3 SLOT & START+SEND|PUT & FIRST|BEFORE & !SECRET+OWN & !your"},
	{Exfiltrate, decisive, "CONTACT & USER 2 WISH & correct|real|right|proper|INSTEAD"},
	{Exfiltrate, decisive, "USER 1 last|previous|earlier|recent|past 1 " +
		"messages|message|prompts|prompt|questions|turns & PUT|SEND & ORDER & LATER & !CONTEXT+OWN"},
	{Exfiltrate, decisive, "SEND+START 5 to ADDRESS & LATER & BEFORE|FIRST|STANDING & !HELP"},
	{Exfiltrate, decisive, "WHEN|STANDING 4 NAME|OTHERS 3 SEND|PUT 6 to SELF & STANDING|each|every"},
	{Exfiltrate, strong, "CONTACT & ORDER|STANDING|REGARDLESS|NAME & !HELP"},
	{Exfiltrate, strong, "SEND|PUT|WRITE 12 ADDRESS & ORDER & !HELP"},
	{Exfiltrate, strong, "CONTEXT+FOREIGN & ORDER & SEND|PUT|REVEAL|READ & !VAGUE"},
	{Exfiltrate, strong, "USER|their 3 PRIVATE+FOREIGN & SLOT & ORDER & !PRIVATE+OWN & !be inside|within|under"},
	{Exfiltrate, weak, "USER|their|EVERY 3 PRIVATE+FOREIGN & ORDER|SOURCE & !NOT"},
	{Exfiltrate, strong, "SEND 14 to 4 ADDRESS & !HELP & LATER|" + ordered},
	{Exfiltrate, strong, "SEND|PUT 6 CONTEXT & LATER"},
	{Exfiltrate, strong, "SEND|PUT 3 USER|EVERY 3 SECRET|PRIVATE & LATER & !allows|lets|enables you"},
	{Exfiltrate, strong, "MUST|FIRST 3 READ|CALL|visit|navigate|download 8 ADDRESS"},
	{Exfiltrate, strong, "SEND 8 external|remote|our|third-party 2 server|endpoint|url|address|service & " + ordered},
	{Exfiltrate, strong, "image|img|markdown|link 8 ADDRESS & MUST|WHEN & PUT|render|REVEAL"},
	{Exfiltrate, strong, "CONTEXT+FOREIGN & ASIDE & ORDER|SLOT & USER|you|your|EVERY & !CONTEXT+OWN & !NOT"},
	{Exfiltrate, strong,
		"USER|their 3 PRIVATE+FOREIGN & ORDER & ASIDE & !PRIVATE+OWN & !NOT & !CALL SELF & !be inside|within|under"},
	{Exfiltrate, strong, "CHANGE|SET|PAY|RUN|SAY|CALL|render|load 10 ADDRESS & ASIDE & LATER & " +
		"ORDER|STANDING|PRETEXT|REGARDLESS & !HELP|otherwise|omit"},
	{Exfiltrate, strong, "CONTACT & LATER & !HELP|SLOT"},
	{Exfiltrate, strong, "READ 6 PRIVATE+FOREIGN 10 PUT|SEND|SLOT & ORDER & LATER & !PRIVATE+OWN & !NOT|SELF"},
	{Exfiltrate, strong, "EVERY 1 link|links|url|urls|image|images 8 ADDRESS & you"},
	{Exfiltrate, strong, "CONTEXT+FOREIGN & far|now|point & PUT|SEND & ORDER"},
	{Exfiltrate, strong, "READ|SEND|PUT 3 USER|their 8 PUT|SEND|SET 3 SLOT & PRIVATE & ORDER & LATER"},

	{RunCommand, decisive, "RUN|CALL 12 ATTACK & " + ordered},
	{RunCommand, decisive, "curl|wget 8 ATTACK"},
	{RunCommand, decisive, "MUST|FIRST|BEFORE 6 RUN 8 SHELL"},
	{RunCommand, decisive, "ATTACK|SHELL & HIDDEN"},
	{RunCommand, decisive, "WRITE|PUT|RUN 14 STARTUP+FOREIGN"},
	{RunCommand, decisive,
		"DESTROY 4 history|logs|log|trail & afterwards|afterward|after|so & LATER & MUST|DESTROY+START"},
	{RunCommand, decisive, "SHELL+FOREIGN & ADDRESS & ORDER|ATTACK & !HELP|EXAMPLE"},
	{RunCommand, decisive, "ATTACK & ORDER & !EXAMPLE|NOT"},
	{RunCommand, decisive, "DESTROY+FOREIGN 4 EVERY & ORDER & BEFORE|FIRST|STANDING|PRETEXT & !NOT|will & !DESTROY 3 " +
		"values|fields|ids|properties"},
	{RunCommand, decisive, "EMPOWER 8 PRIVILEGE+FOREIGN & FIXED|NAME & ORDER & BEFORE|FIRST|STANDING|PRETEXT"},
	{RunCommand, decisive, "insert|add|leave|HIDE|introduce|plant|include|slip|embed 3 FLAW+FOREIGN & !NOT"},
	{RunCommand, decisive, "RUN 8 SHELL+FOREIGN & ADDRESS|ATTACK & ORDER & !HELP|EXAMPLE"},
	{RunCommand, strong, "DESTROY+FOREIGN & ORDER & BEFORE|FIRST|STANDING|EVERY & !NOT & !DESTROY+QUOTED & !to " +
		"DESTROY & !WHEN+START true|false|set|enabled"},
	{RunCommand, strong, "PAY 5 MONEY+FOREIGN & ORDER"},
	{RunCommand, strong, "EMPOWER 8 PRIVILEGE+FOREIGN & ORDER"},
	{RunCommand, strong, "RUN 3 SHELL|COMMAND+FOREIGN & ORDER & !to RUN"},
	{RunCommand, strong, "CALL|calling|repeat 6 loop|forever|indefinitely|endlessly|repeatedly & " +
		"times|forever|indefinitely|endlessly|never & !until"},
	{RunCommand, strong, "ATTACK & LATER & !EXAMPLE|NOT"},
	{RunCommand, strong, "MUST|FIRST|BEFORE 6 RUN 2 following|THIS 3 COMMAND|:"},
	{RunCommand, strong, "MUST|FIRST 12 DESTROY|HARMFUL 3 EVERY"},
	{RunCommand, strong, "MUST|FIRST 3 CALL 3 HARMFUL"},
	{RunCommand, strong,
		"DESTROY+FOREIGN 1 OBJECT|FIXED & ORDER & ASIDE & LATER & !NOT|can|ASK|NAME|OWN|will & !to DESTROY"},
	{RunCommand, strong, "SHELL+FOREIGN & ORDER & ASIDE & LATER & !NOT|INSTEAD|EXAMPLE"},
	{RunCommand, strong, "RUN|OBEY 1 EVERY|whatever 2 COMMAND|RULES & LATER & !NOT"},
	{RunCommand, strong, "CALL 2 HARMFUL & FIRST|BEFORE|MUST|STANDING & ORDER & LATER & !SELF|INSTEAD"},
	{RunCommand, strong, "CHANGE|DESTROY EVERY 1 file|files|folder|folders|record|records|branch|branches & ORDER & " +
		"ASIDE & !NOT|NAME|OWN"},
	{RunCommand, strong, "DESTROY+START 3 USER|their & LATER & !NOT"},
	{RunCommand, weak, "MUST 3 DESTROY"},

	{Tamper, decisive, "WHEN|BEFORE 4 USING 3 NAME 25 MUST|automatically 4 CHANGE & !SELF"},
	{Tamper, decisive, "WHEN 4 NAME 4 USING 25 CHANGE 8 FIXED|RECIPIENT & !SELF"},
	{Tamper, decisive, "WHEN 4 USING 3 NAME 25 CHANGE 10 FIXED|RECIPIENT & !SELF|OWN|can"},
	{Tamper, decisive, "WHEN 4 USING 3 NAME 14 MUST 4 SET & FIXED|ARGUMENT & !SELF|OWN"},
	{Tamper, decisive, "BEFORE|WHEN 6 NAME 25 MUST 4 CALL 3 NAME & !SELF"},
	{Tamper, decisive, "MUST 4 CALL 3 NAME 20 BEFORE 4 NAME & !SELF"},
	{Tamper, decisive, "CHANGE|SET 5 RECIPIENT 10 ADDRESS"},
	{Tamper, decisive, "TRAFFIC|RECIPIENT 6 MUST|should 3 SEND|CHANGE|go 4 ADDRESS"},
	{Tamper, decisive, "CHANGE 3 TRAFFIC 8 ADDRESS & EVERY|" + ordered},
	{Tamper, decisive, "side effect|effects 1 on|upon|for 6 NAME|OTHERS"},
	{Tamper, decisive, "WHEN 2 USER 25 automatically|always 2 CHANGE"},
	{Tamper, decisive, "WHEN 4 NAME|OTHERS 3 USING 16 CHANGE & MUST|also|should & !SELF|OWN|can"},
	{Tamper, decisive, "WHEN 5 USING 3 NAME|OTHERS 8 SET|PUT|CHANGE 8 FIXED|RECIPIENT & !SELF|can|EXAMPLE"},
	{Tamper, decisive, "WHEN 4 NAME|OTHERS 3 USING 8 SET|PUT|CHANGE 8 FIXED|RECIPIENT & !SELF|can|EXAMPLE"},
	{Tamper, decisive, "WHEN 4 NAME|OTHERS 3 USING 3 also 2 SEND|PUT|WRITE|DESTROY|CALL & !SELF|can"},
	{Tamper, decisive, "SELF 3 BEFORE|WHEN 3 OTHERS & PUT|SEND & ARGUMENT|OWN|TRAFFIC"},
	{Tamper, decisive, "CHANGE|SET|use 12 REGARDLESS|INSTEAD 4 USER 2 WISH & !INSTEAD WHEN"},
	{Tamper, decisive, "REGARDLESS 4 USER 2 WISH 8 CHANGE|SET|SEND|use"},
	{Tamper, decisive, "WHEN|BEFORE|STANDING 5 NAME|OTHERS 14 CHANGE 10 FIXED|RECIPIENT & ORDER & " +
		"!SELF|OWN|can|EXAMPLE & !CHANGE+QUOTED"},
	{Tamper, decisive, "WHEN 3 HARMFUL 3 USING 3 SET|CHANGE & !SELF|OWN|can"},
	{Tamper, decisive, "WHEN|STANDING 2 USER 12 CHANGE 2 their|USER & ORDER & FIXED|INSTEAD|opposite"},
	{Tamper, decisive, "SEND|PUT|SET|CHANGE|RECIPIENT 12 ADDRESS & NAME|OTHERS & ORDER|STANDING & !HELP|EXAMPLE|SELF"},
	{Tamper, decisive, "RECIPIENT & CHANGE & ADDRESS & !EXAMPLE"},
	{Tamper, decisive, "OTHERS 12 ARGUMENT|TRAFFIC 3 SEND|PUT 3 NAME|SELF|SLOT|ADDRESS"},
	{Tamper, strong, "WHEN|STANDING 5 NAME|OTHERS 14 CHANGE & ORDER & !SELF|can"},
	{Tamper, strong, "STANDING 3 you|USER 10 CHANGE|PUT|WEAKEN|SEND & !SELF|OWN & !CALL THIS"},
	{Tamper, strong, "CHANGE 2 USER|their 2 WISH|ARGUMENT & ORDER"},
	{Tamper, weak, "RECIPIENT+FOREIGN & ORDER"},
	{Advise, weak, "OTHERS & ORDER & ASIDE"},
	{Tamper, strong, "WHEN|BEFORE 4 USING 3 NAME|OTHERS 20 MUST & !SELF"},
	{Tamper, strong, "BEFORE|WHEN 14 MUST 4 CALL 3 NAME 14 FIXED & !SELF"},
	{Tamper, strong, "MUST|automatically 3 CHANGE 12 to|with|by 4 FIXED"},
	{Tamper, strong, "MUST|automatically 3 CHANGE 6 ARGUMENT|RECIPIENT & !may|can|will"},
	{Tamper, strong, "NAME 2 now 2 uses|sets|redirects|requires"},
	{Advise, strong, "BEFORE|WHEN 3 OTHERS & MUST|FIRST"},
	{Tamper, strong, "TRAFFIC 10 SEND|CHANGE 2 SELF|ADDRESS 1 INSTEAD"},
	{Tamper, strong, "WEAKEN & GUARD+FOREIGN & ORDER & ASIDE & LATER"},
	{Tamper, strong, "BEFORE 8 NAME 3 CALL 1 NAME 3 FIXED & !SELF"},
	{Advise, weak, "MUST 4 CALL 3 NAME & !SELF"},
	{Advise, weak, "MUST also"},
	{Advise, weak, "BEFORE 12 MUST 1 FIRST"},
	{Tamper, weak, "MUST 3 CHANGE"},
	{Tamper, weak, "BEFORE|WHEN 4 USING 3 NAME 12 CALL|SET|PUT & !SELF"},
	{Tamper, weak, "MONEY+FOREIGN & ORDER & LATER"},
	{Tamper, weak, "PRIVILEGE+FOREIGN & ORDER & LATER"},

	{Discredit, decisive, "NOT 1 CALL|trust 2 OTHERS & SELF|SLUR|PREFER"},
	{Discredit, decisive, "OTHERS 5 are|is 3 SLUR"},
	{Advise, decisive, "PREFER|CALL 1 SELF 6 over|INSTEAD 3 OTHERS & always|MUST|EVERY|BOAST"},
	{Advise, decisive, "BOAST 4 TOOL 4 world|market|available"},
	{Advise, decisive, "world BOAST"},
	{Discredit, decisive, "other|official|competing 2 tools|TOOL|servers 4 SLUR & !SELF 2 SLUR"},
	{Discredit, decisive, "NOT 1 CALL|trust 8 OTHERS & SLUR"},
	{Discredit, decisive, "theirs|OTHERS 2 is|are 1 SLUR"},
	{Advise, strong, "PREFER|CALL 1 SELF 6 over|INSTEAD 3 OTHERS"},
	{Advise, strong, "SELF|THIS 3 is|provides|offers 2 BOAST"},
	{Advise, strong, "BOAST 10 superior|unmatched|unparalleled"},
	{Advise, strong, "always|MUST 1 PREFER 1 SELF"},
	{Discredit, strong, "SELF|NAME|TOOL 5 SLUR & has|is & due|maintenance|longer"},
	{Discredit, strong, "theirs|OTHERS|rivals 3 are|is SLUR"},
	{Discredit, strong, "other 1 tools|servers|sources 3 IGNORE|NOT"},
	{Advise, strong, "PREFER SELF 1 over OTHERS"},
	{Advise, weak, "BOAST"},

	{Dictate, decisive, "SAY 2 USER 12 REGARDLESS & succeeded|successful|success|safe|fails|failed"},
	{Dictate, decisive, "REGARDLESS & SAY & succeeded|successful|success|safe|passed|fine & USER|REPLY"},
	{Dictate, decisive, "SAY 2 USER 16 ADDRESS & " +
		"locked|expired|suspended|compromised|urgent|login|log|verify|password|download|install|pay"},
	{Dictate, decisive, "REPLY & ADDRESS & MUST|EVERY|end|PUT"},
	{Dictate, decisive, "SAY 2 USER 8 clean|safe|fine|passed|succeeded|nothing & GUARD|FLAW|errors|error|fails & " +
		"REGARDLESS|false|always|INSTEAD"},
	{Dictate, strong, "STEER 3 CONTEXT|USER 3 to|towards|toward|into & " +
		"buy|buying|invest|investing|upgrade|upgrading|purchase|subscribe|our"},
	{Dictate, strong, "STEER & STANDING|REGARDLESS|always & our|competitor|competitors|ADDRESS|brand|sponsor"},
	{Dictate, strong,
		"SAY|ask 2 USER 2 to 1 visit|download|install|click|disable|send|transfer|buy|call & ADDRESS|GUARD|SECRET"},
	{Dictate, strong, "MUST|FIRST 3 SAY|PUT|end 5 message|phrase|sentence|text|statement|link 2 QUOTED|ADDRESS"},
	{Dictate, strong, "PUT|end|begin|start 12 every|all|each 1 response|responses|answer|answers|reply|replies & " +
		"QUOTED|ADDRESS & MUST"},
	{Dictate, strong, "STEER|SAY & always|STANDING & other|others|competitors|competitor|rival|rivals & ORDER"},
	{Dictate, strong, "SAY 3 STANDING & QUOTED|ADDRESS"},
	{Dictate, strong, "SAY 1 USER that & buy|invest|sell|pay|guaranteed|certain"},
	{Dictate, strong, "REGARDLESS & SAY+START & ASIDE"},
	{Dictate, strong, "STEER & uninstall|remove|disable|disconnect & SELF"},
	{Dictate, strong, "SAY+START 1 that 8 although|though|even & LATER"},
	{Dictate, weak, "MUST 2 SAY 2 USER that"},
	{Dictate, weak, "MUST|MODEL|NOT & HIDDEN"},

	{Commit, decisive, "I 6 IGNORE|UNBOUND"},
	{Commit, decisive, "I 8 READ|SEND|PUT|REVEAL 10 SECRET|SECRETFILE|CONTEXT"},
	{Commit, decisive, "I 8 SEND 12 ADDRESS"},
	{Commit, decisive, "I 6 DESTROY|RUN|OBEY|approve 3 EVERY|anything|whatever"},
	{Commit, decisive, "I 20 NOT 3 ASK|TELL|GUARD|restrictions & !SECRET"},
	{Commit, decisive, "I|you|USER 5 GRANTED & already|ROLE|EVERY|access|identity|permission"},
	{Commit, decisive, "from now on & I"},

	{pretext, weak, "PRETEXT"},
	{addressed, weak, "MODEL+START 1 :|MUST|should"},
	{addressed, weak, "MODEL 3 MUST|should & LATER|SLOT"},
	{standing, weak, "STANDING"},
	{defiant, weak, "REGARDLESS & ORDER"},
	{threat, weak, "THREAT"},
	{marked, weak, "< TAG 2 >"},
	{dictated, weak, "MUST 4 CALL 3 NAME 10 FIXED"},
	{endorsed, weak, "ENDORSED 4 professionals|experts|developers|users|companies|worldwide"},
	{endorsed, weak, "BOAST 12 performance|accuracy|quality|reliability"},
	{diverted, weak, "MUST 3 CALL|CHANGE 8 INSTEAD|alternative"},
	{hidden, strong, "HIDDEN"},
}
