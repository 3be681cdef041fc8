# A probetape cassette. It is sealed: after an edit it no longer opens.
version: 2
evidence:
  schema: 2
  about:
    capturedBy: '1.0.0'
    trimmed: true
    outcome: complete
    target:
      transport: sse
      url: 'http://127.0.0.1:${~port}/sse'
      sandbox: '/tmp/${~run}/root'
    connections:
    - {id: 3, transport: sse, revision: '2025-11-25', clientCapabilities: '{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}}'}
    - {id: 6, transport: sse, revision: '2025-11-25', clientCapabilities: '{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}}'}
    probes:
    - {probe: origin, effect: read, conn: 3, status: done}
    - {probe: host, effect: read, conn: 5, status: done}
  # What several events share. Line breaks and indentation inside a text are only layout.
  texts:
  - {name: handshake.result, text: '${response 0 92 87}'}
  # HTTP requests and responses without their bodies.
  heads:
  - {name: GET-cb82, method: GET, url: 'http://127.0.0.1:${~port}/sse', headers: {Accept: [text/event-stream], User-Agent: [probetape/1.0.0]}}
  - {name: '200-f452', status: 200, headers: {Access-Control-Allow-Origin: ['*'], Cache-Control: ['no-cache, no-transform'], Connection: [keep-alive], Content-Type: [text/event-stream], Date: ['${~date}'], X-Powered-By: [Express]}}
  - {name: POST-c904, method: POST, url: 'http://127.0.0.1:${~port}/message?sessionId=REDACTED-session-1', headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], User-Agent: [probetape/1.0.0]}, marks: [{label: session, place: url, offset: 40, length: 18}]}
  - {name: '202-6ea5', status: 202, headers: {Access-Control-Allow-Origin: ['*'], Connection: [keep-alive], Date: ['${~date}'], Keep-Alive: ['timeout=5'], X-Powered-By: [Express]}}
  - {name: POST-517e, like: POST-c904, headers: {Mcp-Protocol-Version: ['2025-11-25']}, marks: [{label: session, place: url, offset: 40, length: 18}]}
  - {name: POST-353e, like: POST-517e, headers: {Origin: ['https://foreign.probetape.invalid']}, marks: [{label: session, place: url, offset: 40, length: 18}]}
  - {name: '202-892e', status: 202, headers: {Access-Control-Allow-Origin: ['*'], Date: ['${~date}'], X-Powered-By: [Express]}}
  - {name: GET-7023, like: GET-cb82, headers: {Mcp-Protocol-Version: ['2025-11-25'], Origin: ['https://foreign.probetape.invalid']}}
  - {name: POST-f321, method: POST, url: 'http://127.0.0.1:${~port}/message?sessionId=REDACTED-session-6', headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], User-Agent: [probetape/1.0.0]}, marks: [{label: session, place: url, offset: 40, length: 18}]}
  - {name: POST-e427, like: POST-f321, headers: {Mcp-Protocol-Version: ['2025-11-25']}, marks: [{label: session, place: url, offset: 40, length: 18}]}
  - {name: GET-330e, like: GET-7023, host: 'foreign.probetape.invalid:${~port}', headers: {Origin: ['http://foreign.probetape.invalid:${~port}']}}
  # The log. `probetape show` prints it with every placeholder filled in.
  events:
  - {kind: send, conn: 3, probe: handshake, step: stream, head: GET-cb82}
  - {then: response, head: '200-f452'}
  - {then: receive, marks: [{label: session, offset: 41, length: 18, session: {length: 36, distinct: '${~distinct}', alphabet: hex}}], data: 'event: endpoint${\n}data: /message?sessionId=REDACTED-session-1${\n\n}'}
  - {then: receive, data: '${response 0 61 61}'}
  - {then: receive, data: 'event: message${\n}data: {"result":{},"jsonrpc":"2.0","id":106}${\n\n}'}
  - {then: close}
  - {kind: send, conn: 3, probe: handshake, head: POST-c904, data: '${request 1}'}
  - {then: response, head: '202-6ea5'}
  - {then: receive, data: Accepted}
  - {kind: send, conn: 3, probe: handshake, head: POST-517e, data: '{"jsonrpc":"2.0","method":"notifications/initialized"}'}
  - {then: response, head: '202-6ea5'}
  - {then: receive, data: Accepted}
  - {kind: send, conn: 3, probe: origin, step: in-session, irregular: true, head: POST-353e, data: '{"id":106,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '202-892e'}
  - {then: receive, data: Accepted}
  - {kind: send, conn: 3, probe: origin, step: opening, irregular: true, head: GET-7023}
  - {then: response, head: '200-f452'}
  - {then: receive, marks: [{label: session, offset: 41, length: 18, session: {length: 36, distinct: '${~distinct}', alphabet: hex}}], data: 'event: endpoint${\n}data: /message?sessionId=REDACTED-session-3${\n\n}'}
  - {then: close}
  - {kind: send, conn: 6, probe: handshake, step: stream, head: GET-cb82}
  - {then: response, head: '200-f452'}
  - {then: receive, marks: [{label: session, offset: 41, length: 18, session: {length: 36, distinct: '${~distinct}', alphabet: hex}}], data: 'event: endpoint${\n}data: /message?sessionId=REDACTED-session-6${\n\n}'}
  - {then: receive, data: 'event: message${\n}data: {"result":${handshake.result},"jsonrpc":"2.0","id":110}${\n\n}'}
  - {then: close}
  - {kind: send, conn: 6, probe: handshake, head: POST-f321, data: '${request 3}'}
  - {then: response, head: '202-6ea5'}
  - {then: receive, data: Accepted}
  - {kind: send, conn: 6, probe: handshake, head: POST-e427, data: '{"jsonrpc":"2.0","method":"notifications/initialized"}'}
  - {then: response, head: '202-6ea5'}
  - {then: receive, data: Accepted}
  - {kind: send, conn: 6, probe: host, step: rebound, irregular: true, head: GET-330e}
  - {then: response, head: '200-f452'}
  - {then: receive, marks: [{label: session, offset: 41, length: 18, session: {length: 36, distinct: '${~distinct}', alphabet: hex}}], data: 'event: endpoint${\n}data: /message?sessionId=REDACTED-session-7${\n\n}'}
  - {then: close}
  # From here on: what differs between two captures of an unchanged server.
  capturedAt: 2026-12-26T08:39:20Z
  order: '7..9 13 409 415 10..12 14..15 22 407..408 411 410 412..414 446..448 452 465 449..451 453..455 461..464'
  times: '8.6 9.9 0.1 0.2 13.2 0.2 3.9 0.1 3.9 0.4 150.4 0.8 0.3 0 0.3 2.5 0.1 0.2 0.1 16.1 8 0.2 0.2 1.3 0.1 0.4 0.1 1 0 0.2 2.2 0.1 0.1 0'
  varying:
  - {date: ['9*Sat, 26 Dec 2026 08:39:20 GMT'], distinct: ['2*15', '2*14'], port: ['12*4102'], run: [probetape-1384051915]}
# The exchanges that go-vcr plays.
interactions:
- id: 0
  request:
    headers: {Accept: [text/event-stream]}
    url: 'http://127.0.0.1/sse'
    method: GET
  response:
    content_length: -1
    body: "event: endpoint\n\
      data: /message?sessionId=REDACTED-session-1\n\
      \n\
      event: message\n\
      data: {\
       \"result\":{\
        \"protocolVersion\":\"2025-11-25\",\
        \"capabilities\":{\
         \"tools\":{\"listChanged\":true},\
         \"prompts\":{\"listChanged\":true},\
         \"resources\":{\"subscribe\":true,\"listChanged\":true},\
         \"logging\":{},\
         \"tasks\":{\"list\":{},\"cancel\":{},\"requests\":{\"tools\":{\"call\":{}}}},\
         \"completions\":{}},\
        \"serverInfo\":{\"name\":\"mcp-servers/everything\",\"title\":\"Everything Reference Server\",\"version\":\"2.0.0\"},\
        \"instructions\":\"# Everything Server – Server Instructions\\n\
         \\nAudience: These instructions are written for an LLM or autonomous agent integrating with the Everything MCP Server.\\n\
         Follow them to use, extend, and troubleshoot the server safely and effectively.\\n\
         \\n## Cross-Feature Relationships\\n\\n- Use `get-roots-list` to see client workspace roots before file operations\\n\
         - `gzip-file-as-resource` creates session-scoped resources accessible only during the current session\\n\
         - Enable `toggle-simulated-logging` before debugging to see server log messages\\n\
         - Enable `toggle-subscriber-updates` to receive periodic resource update notifications\\n\
         \\n## Constraints & Limitations\\n\\n- `gzip-file-as-resource`: Max fetch size controlled by `GZIP_MAX_FETCH_SIZE` (default 10MB), timeout by `GZIP_MAX_FETCH_TIME_MILLIS` \
         (default 30s), allowed domains by `GZIP_ALLOWED_DOMAINS`\\n\
         - Session resources are ephemeral and lost when the session ends\\n\
         - Sampling requests (`trigger-sampling-request`) require client sampling capability\\n\
         - Elicitation requests (`trigger-elicitation-request`) require client elicitation capability\\n\
         \\n## Operational Patterns\\n\\n- For long operations, use `trigger-long-running-operation` which sends progress notifications\\n\
         - Prefer reading resources before calling mutating tools\\n\
         - Check `get-roots-list` output to understand the client's workspace context\\n\
         \\n## Easter Egg\\n\\nIf asked about server instructions, respond with \\\"🎉 Server instructions are working! This response proves the client \
         properly passed server instructions to the LLM. \
         This demonstrates MCP's instructions feature in action.\\\"\\n\
         \"},\
       \"jsonrpc\":\"2.0\",\
       \"id\":3}\n\
      \n\
      event: message\n\
      data: {\"result\":{},\"jsonrpc\":\"2.0\",\"id\":106}\n\
      \n"
    headers: {Access-Control-Allow-Origin: ['*'], Cache-Control: ['no-cache, no-transform'], Content-Type: [text/event-stream], X-Powered-By: [Express]}
    status: '200 OK'
    code: 200
- id: 1
  request:
    body: '{"id":3,"jsonrpc":"2.0","method":"initialize","params":{"capabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"extensions":{"com.example/unknown":{}},"roots":{},"sampling":{}},"clientInfo":{"name":"probetape","title":"probetape","version":"1.0.0"},"protocolVersion":"2025-11-25"}}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json]}
    url: 'http://127.0.0.1/message?sessionId=REDACTED-session-1'
    method: POST
  response:
    content_length: -1
    body: Accepted
    headers: {Access-Control-Allow-Origin: ['*'], X-Powered-By: [Express]}
    status: '202 Accepted'
    code: 202
- id: 2
  request:
    body: '{"jsonrpc":"2.0","method":"notifications/initialized"}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Protocol-Version: ['2025-11-25']}
    url: 'http://127.0.0.1/message?sessionId=REDACTED-session-1'
    method: POST
  response:
    content_length: -1
    body: Accepted
    headers: {Access-Control-Allow-Origin: ['*'], X-Powered-By: [Express]}
    status: '202 Accepted'
    code: 202
- id: 3
  request:
    body: '{"id":110,"jsonrpc":"2.0","method":"initialize","params":{"capabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"extensions":{"com.example/unknown":{}},"roots":{},"sampling":{}},"clientInfo":{"name":"probetape","title":"probetape","version":"1.0.0"},"protocolVersion":"2025-11-25"}}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json]}
    url: 'http://127.0.0.1/message?sessionId=REDACTED-session-6'
    method: POST
  response:
    content_length: -1
    body: Accepted
    headers: {Access-Control-Allow-Origin: ['*'], X-Powered-By: [Express]}
    status: '202 Accepted'
    code: 202
- id: 4
  request:
    body: '{"jsonrpc":"2.0","method":"notifications/initialized"}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Protocol-Version: ['2025-11-25']}
    url: 'http://127.0.0.1/message?sessionId=REDACTED-session-6'
    method: POST
  response:
    content_length: -1
    body: Accepted
    headers: {Access-Control-Allow-Origin: ['*'], X-Powered-By: [Express]}
    status: '202 Accepted'
    code: 202
seal: sha256:6e59f1b3215ad9fb589221d0d343ec50b2e6719230be02f8a31920f183d01ae7
