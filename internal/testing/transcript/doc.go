// Package transcript builds evidence from a few lines of text, so that a rule's
// branches can be tested without a server. Each line is one of these:
//
//	> TEXT                  the client sends it; over HTTP as a POST with the right headers
//	>! TEXT                 the same, marked as irregular
//	< TEXT                  the server sends it; over HTTP as a JSON body, or as an event of an open stream
//	POST HEADERS | BODY     an HTTP request with just these headers; any method, with ! if irregular.
//	                        HEADERS is "Name: value; Name: value", and may begin with a URL and ";"
//	200 HEADERS | BODY      an HTTP response
//	bytes TEXT              output with no framing added
//	for N                   the next lines belong to the Nth send from the end
//	probe ID [STEP]         the next sends belong to this probe, which is noted as done
//	step [STEP]             the next sends have this step
//	run ID STATUS [REASON]  a probe run with this status
//	conn TRANSPORT [REVISION [CAPABILITIES]]   a new connection, on stdio, http, sse or fetch
//	on N                    the next lines are on the Nth connection again
//	note NAME [TEXT]        a note of the current probe
//	sample JSON             an evidence.Sample of the policy, with its note and its request, whose id is 9
//	scenario JSON           an evidence.Scenario of the policy, with its note
//	take N                  the note and request of that scenario's Nth step; its clean-up counts on from the steps
//	hit METHOD URL [BODY]   a request to the run's listener
//	stderr, exit, timeout, failure, limit, tls, end, close, kill [TEXT]   an event of that kind
//	+ DURATION              time passes
//	mark JSON               an evidence.Mark on the latest event
//	evidence JSON           fields of the evidence.ProbeEvidence, such as {"Recorded": true}
//	policy JSON             fields of the analyzers.Policy
//	use PIECE [TEXT]        the lines of a piece, with TEXT in place of $ARG
//	# TEXT                  a comment
//
// TEXT that begins with `raw "` is a Go string, and gets no line end. `{@` stands
// for `{"jsonrpc":"2.0",`, and `<<3*text>>` for the text three times, with %d
// counting from 0; `<<3,text>>` puts commas between them.
//
// The outcome is complete if the server sent anything. Without a conn line there
// is one connection, on HTTP if the first request is, with no agreed revision.
package transcript
