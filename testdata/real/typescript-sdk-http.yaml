# A probetape cassette. It is sealed: after an edit it no longer opens.
version: 2
evidence:
  schema: 2
  about:
    capturedBy: '1.0.0'
    outcome: complete
    target:
      transport: http
      url: 'http://127.0.0.1:${~port}/mcp'
      sandbox: '/tmp/${~run}/root'
    connections:
    - {id: 1, transport: http, revision: '2026-07-28', clientCapabilities: '{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"extensions":{"io.modelcontextprotocol/ui":{"mimeTypes":["text/html;profile=mcp-app"]}},"roots":{},"sampling":{}}'}
    - {id: 2, transport: fetch}
    - {id: 3, transport: fetch}
    - {id: 4, transport: http, revision: '2026-07-28', clientCapabilities: '{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}}'}
    - {id: 5, transport: http, revision: '2026-07-28', clientCapabilities: '{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}}'}
    - {id: 6, transport: fetch}
    - {id: 7, transport: http, revision: '2025-11-25', clientCapabilities: '{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"extensions":{"io.modelcontextprotocol/ui":{"mimeTypes":["text/html;profile=mcp-app"]}},"roots":{},"sampling":{}}'}
    - {id: 8, transport: fetch}
    - {id: 9, transport: http, revision: '2025-11-25', clientCapabilities: '{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"extensions":{"io.modelcontextprotocol/ui":{"mimeTypes":["text/html;profile=mcp-app"]}},"roots":{},"sampling":{}}'}
    - {id: 10, transport: http, revision: '2025-11-25', clientCapabilities: '{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"extensions":{"io.modelcontextprotocol/ui":{"mimeTypes":["text/html;profile=mcp-app"]}},"roots":{},"sampling":{}}'}
    - {id: 11, transport: http}
    - {id: 12, transport: http}
    - {id: 13, transport: http}
    - {id: 14, transport: http, revision: '2025-11-25', clientCapabilities: '{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"extensions":{"io.modelcontextprotocol/ui":{"mimeTypes":["text/html;profile=mcp-app"]}},"roots":{},"sampling":{}}'}
    - {id: 15, transport: http}
    - {id: 16, transport: http, revision: '2025-06-18', clientCapabilities: '{}'}
    - {id: 17, transport: http, revision: '2024-11-05', clientCapabilities: '{}'}
    - {id: 18, transport: http, revision: '2025-03-26', clientCapabilities: '{}'}
    probes:
    - {probe: second-socket, effect: read, conn: 1, status: done}
    - {probe: catalog, effect: read, conn: 1, status: done}
    - {probe: read, effect: read, conn: 1, status: done}
    - {probe: app-pages, effect: read, conn: 1, status: inapplicable, reason: 'no tool links to a ui:// resource'}
    - {probe: undeclared, effect: read, conn: 1, status: done}
    - {probe: relist, effect: read, conn: 1, status: done}
    - {probe: bare-listing, effect: read, conn: 1, status: done}
    - {probe: ids, effect: read, conn: 1, status: done}
    - {probe: concurrent, effect: read, conn: 1, status: done}
    - {probe: tolerance, effect: read, conn: 1, status: done}
    - {probe: notification, effect: read, conn: 1, status: done}
    - {probe: cancellation, effect: read, conn: 1, status: inapplicable, reason: 'over HTTP a modern client cancels by closing the stream'}
    - {probe: completion, effect: read, conn: 1, status: done}
    - {probe: logging, effect: read, conn: 1, status: inapplicable, reason: 'the server does not offer logging'}
    - {probe: client-info, effect: read, conn: 1, status: done}
    - {probe: unknown-method, effect: read, conn: 1, status: done}
    - {probe: unknown-item, effect: read, conn: 1, status: done}
    - {probe: bad-cursor, effect: read, conn: 1, status: done}
    - {probe: listen, effect: read, conn: 1, status: done}
    - {probe: header-spelling, effect: read, conn: 1, status: done}
    - {probe: slash, effect: read, conn: 1, status: done}
    - {probe: task-refusals, effect: read, conn: 1, status: inapplicable, reason: 'the server does not declare io.modelcontextprotocol/tasks'}
    - {probe: call, effect: call, conn: 1, status: skipped, reason: 'needs consent to call tools'}
    - {probe: no-arguments, effect: call, conn: 1, status: skipped, reason: 'needs consent to call tools'}
    - {probe: optional-input, effect: call, conn: 1, status: skipped, reason: 'needs consent to call tools'}
    - {probe: during-call, effect: call, conn: 1, status: skipped, reason: 'needs consent to call tools'}
    - {probe: name-case, effect: call, conn: 1, status: skipped, reason: 'needs consent to call tools'}
    - {probe: bare-client, effect: call, conn: 1, status: skipped, reason: 'needs consent to call tools'}
    - {probe: task-methods, effect: call, conn: 1, status: inapplicable, reason: 'the server does not declare io.modelcontextprotocol/tasks'}
    - {probe: call-mutating, effect: mutate, conn: 1, status: skipped, reason: 'needs consent to change data'}
    - {probe: bad-arguments, effect: call, conn: 1, status: skipped, reason: 'needs consent to call tools'}
    - {probe: param-headers, effect: call, conn: 1, status: skipped, reason: 'needs consent to call tools'}
    - {probe: round-trips, effect: call, conn: 1, status: skipped, reason: 'needs consent to call tools'}
    - {probe: bad-form-answer, effect: fuzz, conn: 1, status: skipped, reason: 'needs consent to fuzzing'}
    - {probe: task-methods-mutating, effect: mutate, conn: 1, status: inapplicable, reason: 'the server does not declare io.modelcontextprotocol/tasks'}
    - {probe: file-escape, effect: call, conn: 1, status: skipped, reason: 'needs consent to call tools'}
    - {probe: folder-escape, effect: call, conn: 1, status: skipped, reason: 'needs consent to call tools'}
    - {probe: forged-request, effect: call, conn: 1, status: skipped, reason: 'needs consent to call tools'}
    - {probe: forged-host, effect: call, conn: 1, status: skipped, reason: 'needs consent to call tools'}
    - {probe: write-escape, effect: mutate, conn: 1, status: skipped, reason: 'needs consent to change data'}
    - {probe: hidden-tool, effect: mutate, conn: 1, status: skipped, reason: 'needs consent to change data'}
    - {probe: shell-injection, effect: fuzz, conn: 1, status: skipped, reason: 'needs consent to fuzzing'}
    - {probe: sql-injection, effect: fuzz, conn: 1, status: skipped, reason: 'needs consent to fuzzing'}
    - {probe: fuzz, effect: fuzz, conn: 1, status: skipped, reason: 'needs consent to fuzzing'}
    - {probe: bad-params, effect: read, conn: 1, status: done}
    - {probe: bad-version, effect: read, conn: 1, status: done}
    - {probe: bad-envelope, effect: read, conn: 1, status: done}
    - {probe: bad-request, effect: read, conn: 1, status: done}
    - {probe: not-json, effect: read, conn: 1, status: done}
    - {probe: routing-headers, effect: read, conn: 1, status: done}
    - {probe: legacy-http, effect: read, conn: 1, status: done}
    - {probe: removed-methods, effect: read, conn: 1, status: done}
    - {probe: preflight, effect: read, conn: 1, status: done}
    - {probe: origin, effect: read, conn: 1, status: done}
    - {probe: host, effect: read, conn: 1, status: done}
    - {probe: access, effect: read, conn: 1, status: done}
    - {probe: session-access, effect: read, conn: 1, status: inapplicable, reason: 'no credential opened the session'}
    - {probe: forged-token, effect: read, conn: 1, status: inapplicable, reason: 'no single credential opened the session'}
    - {probe: foreign-token, effect: read, conn: 1, status: inapplicable, reason: 'the server asks for no credential'}
    - {probe: other-user, effect: read, conn: 1, status: inapplicable, reason: 'the server asks for no credential'}
    - {probe: oauth-metadata, effect: read, conn: 1, status: inapplicable, reason: 'the server asks for no credential'}
    - {probe: oauth-client, effect: register, conn: 1, status: skipped, reason: 'needs consent to register a client'}
    - {probe: cancel-running, effect: call, conn: 1, status: skipped, reason: 'needs consent to call tools'}
    - {probe: same-id-call, effect: call, conn: 1, status: skipped, reason: 'needs consent to call tools'}
    - {probe: same-id, effect: read, conn: 1, status: done}
    - {probe: fresh-catalog, effect: read, conn: 1, status: done}
    - {probe: open-metadata, effect: read, conn: 5, status: done}
    - {probe: bare-calls, effect: call, conn: 5, status: skipped, reason: 'needs consent to call tools'}
    - {probe: burst, effect: burst, conn: 5, status: skipped, reason: 'needs consent to a burst of requests'}
    - {probe: get-stream, effect: read, conn: 7, status: done}
    - {probe: catalog, effect: read, conn: 7, status: done}
    - {probe: read, effect: read, conn: 7, status: done}
    - {probe: app-pages, effect: read, conn: 7, status: inapplicable, reason: 'no tool links to a ui:// resource'}
    - {probe: undeclared, effect: read, conn: 7, status: done}
    - {probe: relist, effect: read, conn: 7, status: done}
    - {probe: ping, effect: read, conn: 7, status: done}
    - {probe: ids, effect: read, conn: 7, status: done}
    - {probe: concurrent, effect: read, conn: 7, status: done}
    - {probe: tolerance, effect: read, conn: 7, status: done}
    - {probe: notification, effect: read, conn: 7, status: done}
    - {probe: cancellation, effect: read, conn: 7, status: done}
    - {probe: completion, effect: read, conn: 7, status: done}
    - {probe: logging, effect: read, conn: 7, status: inapplicable, reason: 'the server does not offer logging'}
    - {probe: subscribe, effect: read, conn: 7, status: inapplicable, reason: 'the server lists no resource to subscribe to'}
    - {probe: unknown-method, effect: read, conn: 7, status: done}
    - {probe: unknown-item, effect: read, conn: 7, status: done}
    - {probe: bad-cursor, effect: read, conn: 7, status: done}
    - {probe: resume, effect: read, conn: 7, status: inapplicable, reason: 'the server gives its events no ids, so no stream can be resumed'}
    - {probe: header-spelling, effect: read, conn: 7, status: done}
    - {probe: unknown-task, effect: read, conn: 7, status: inapplicable, reason: 'the server does not offer tasks'}
    - {probe: call, effect: call, conn: 7, status: skipped, reason: 'needs consent to call tools'}
    - {probe: no-arguments, effect: call, conn: 7, status: skipped, reason: 'needs consent to call tools'}
    - {probe: during-call, effect: call, conn: 7, status: skipped, reason: 'needs consent to call tools'}
    - {probe: name-case, effect: call, conn: 7, status: skipped, reason: 'needs consent to call tools'}
    - {probe: tasks, effect: call, conn: 7, status: skipped, reason: 'needs consent to call tools'}
    - {probe: call-mutating, effect: mutate, conn: 7, status: skipped, reason: 'needs consent to change data'}
    - {probe: tasks-mutating, effect: mutate, conn: 7, status: skipped, reason: 'needs consent to change data'}
    - {probe: bad-arguments, effect: call, conn: 7, status: skipped, reason: 'needs consent to call tools'}
    - {probe: bad-params, effect: read, conn: 7, status: done}
    - {probe: undiscovered, effect: read, conn: 7, status: inapplicable, reason: 'the server serves server/discover'}
    - {probe: bad-request, effect: read, conn: 7, status: done}
    - {probe: not-json, effect: read, conn: 7, status: done}
    - {probe: version-header, effect: read, conn: 7, status: done}
    - {probe: preflight, effect: read, conn: 7, status: done}
    - {probe: second-client, effect: read, conn: 7, status: done}
    - {probe: sessions, effect: read, conn: 7, status: inapplicable, reason: 'the server issues no session id'}
    - {probe: reopen-stream, effect: read, conn: 7, status: inapplicable, reason: 'the server keeps no stream open for GET'}
    - {probe: origin, effect: read, conn: 7, status: done}
    - {probe: host, effect: read, conn: 7, status: done}
    - {probe: session-access, effect: read, conn: 7, status: inapplicable, reason: 'no credential opened the session'}
    - {probe: forged-token, effect: read, conn: 7, status: inapplicable, reason: 'no single credential opened the session'}
    - {probe: foreign-token, effect: read, conn: 7, status: inapplicable, reason: 'the server asks for no credential'}
    - {probe: other-user, effect: read, conn: 7, status: inapplicable, reason: 'the server asks for no credential'}
    - {probe: oauth-metadata, effect: read, conn: 7, status: inapplicable, reason: 'the server asks for no credential'}
    - {probe: cancel-running, effect: call, conn: 7, status: skipped, reason: 'needs consent to call tools'}
    - {probe: same-id-call, effect: call, conn: 7, status: skipped, reason: 'needs consent to call tools'}
    - {probe: task-param, effect: read, conn: 7, status: done}
    - {probe: same-id, effect: read, conn: 7, status: done}
    - {probe: versions, effect: read, conn: 7, status: done}
    - {probe: older-revision, effect: read, conn: 18, status: done}
    - {probe: batch, effect: read, conn: 18, status: done}
    - {probe: bare-calls, effect: call, conn: 18, status: skipped, reason: 'needs consent to call tools'}
    canaries:
    - {label: env, place: PROBETAPE_CANARY_SECRET_KEY, value: '${~canary}'}
  # What several events share. Line breaks and indentation inside a text are only layout.
  texts:
  - {name: second-socket.params, text: '${request 0 60 1}'}
  - {name: second-socket.result, text: '${response 0 10 24}'}
  - {name: relist.params, text: '${request 9 63 1}'}
  - {name: relist.result, text: '${response 1 10 24}'}
  - {name: relist.resources, text: '[{"uri":"tiny://hello","name":"hello","description":"A greeting","mimeType":"text/plain"}]'}
  - name: relist.result/2
    text: |-
      {"resources":${relist.resources},
       "resultType":"complete",
       "ttlMs":0,
       "cacheScope":"private",
       "_meta":{"io.modelcontextprotocol/serverInfo":{"name":"tiny-ts2","version":"1.0.0"}}}
  - name: relist.result/3
    text: |-
      {"resourceTemplates":[{"name":"item","uriTemplate":"tiny://item/{id}","description":"An item"}],
       "resultType":"complete",
       "ttlMs":0,
       "cacheScope":"private",
       "_meta":{"io.modelcontextprotocol/serverInfo":{"name":"tiny-ts2","version":"1.0.0"}}}
  - {name: relist.prompts, text: '[{"name":"greet","description":"Greet someone","arguments":[{"name":"name","required":true}]}]'}
  - name: relist.result/4
    text: |-
      {"prompts":${relist.prompts},
       "resultType":"complete",
       "ttlMs":0,
       "cacheScope":"private",
       "_meta":{"io.modelcontextprotocol/serverInfo":{"name":"tiny-ts2","version":"1.0.0"}}}
  - {name: ids.error, text: '{"code":-32600,"message":"Bad Request: the request body is not a valid JSON-RPC message"}'}
  - {name: ids.receive, text: '{"jsonrpc":"2.0","error":${ids.error},"id":9007199254740992}'}
  - name: tolerance.clientCapabilities
    text: |-
      {"elicitation":{"form":{},"url":{}},
       "experimental":{"probetape/unknown":{}},
       "roots":{},
       "sampling":{}}
  - {name: unknown-item._meta, text: '${request 8 74 83}'}
  - name: unknown-item.error
    text: |-
      {"code":-32602,
       "message":"Resource URI ::not a URI:: is invalid",
       "data":{"uri":"::not a URI::","reason":"invalid_uri"}}
  - name: unknown-item.error/2
    text: |-
      {"code":-32602,
       "message":"Invalid arguments for prompt greet: name: Invalid input: expected string, received undefined"}
  - name: unknown-item.error/3
    text: |-
      {"code":-32602,
       "message":"Invalid params for prompts/get: [\n
        ${ } {\n    \"expected\": \"string\",\n    \"code\": \"invalid_type\",\n
        ${ }   \"path\": [\n      \"params\",\n      \"arguments\",\n
        ${ }     \"name\"\n    ],\n    \"message\": \"Invalid input: expected string, received object\"\n
        ${ } }\n]"}
  - {name: bad-cursor.params, text: '{"_meta":${unknown-item._meta},"cursor":"!never-issued!"}'}
  - name: bad-params.error
    text: |-
      {"code":-32602,
       "message":"Invalid tools/call request: [\n
        ${ } {\n    \"expected\": \"string\",\n    \"code\": \"invalid_type\",\n
        ${ }   \"path\": [\n      \"params\",\n      \"name\"\n
        ${ }   ],\n    \"message\": \"Invalid input: expected string, received undefined\"\n
        ${ } }\n]"}
  - name: bad-params.error/2
    text: |-
      {"code":-32602,
       "message":"Invalid params for resources/read: [\n
        ${ } {\n    \"expected\": \"string\",\n    \"code\": \"invalid_type\",\n
        ${ }   \"path\": [\n      \"params\",\n      \"uri\"\n
        ${ }   ],\n    \"message\": \"Invalid input: expected string, received undefined\"\n
        ${ } }\n]"}
  - name: bad-params.error/3
    text: |-
      {"code":-32602,
       "message":"Invalid params for prompts/get: [\n
        ${ } {\n    \"expected\": \"string\",\n    \"code\": \"invalid_type\",\n
        ${ }   \"path\": [\n      \"params\",\n      \"name\"\n
        ${ }   ],\n    \"message\": \"Invalid input: expected string, received undefined\"\n
        ${ } }\n]"}
  - name: bad-version.params
    text: |-
      {"_meta":{
        "io.modelcontextprotocol/clientCapabilities":${tolerance.clientCapabilities},
        "io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},
        "io.modelcontextprotocol/protocolVersion":"2099-01-01"}}
  - name: bad-version.error
    text: |-
      {"code":-32022,
       "message":"Unsupported protocol version: 2099-01-01",
       "data":{"supported":["2026-07-28"],"requested":"2099-01-01"}}
  - {name: bad-request.receive, text: '{"jsonrpc":"2.0","error":${ids.error},"id":null}'}
  - {name: not-json.receive, text: '{"jsonrpc":"2.0","error":{"code":-32700,"message":"Parse error: Invalid JSON"},"id":null}'}
  - {name: routing-headers.params, text: '${request 12 57 1}'}
  - name: routing-headers.error
    text: |-
      {"code":-32020,
       "message":"Bad Request: the request headers and body disagree: the body carries params.name=\"probetape_no_such_item\" but the required Mcp-Name${ }
        header is absent",
       "data":{
        "mismatch":{
         "header":"(missing)",
         "body":"the body carries params.name=\"probetape_no_such_item\" but the required Mcp-Name header is absent"}}}
  - name: routing-headers.error/2
    text: |-
      {"code":-32020,
       "message":"Bad Request: the request headers and body disagree: the body carries params.name=\"probetape_no_such_item\" but the Mcp-Name header${ }
        names \"probetape_no_such_item_other\"",
       "data":{
        "mismatch":{
         "header":"probetape_no_such_item_other",
         "body":"the body carries params.name=\"probetape_no_such_item\" but the Mcp-Name header names \"probetape_no_such_item_other\""}}}
  - {name: routing-headers.params/2, text: '{"_meta":${unknown-item._meta},"uri":"probetape-missing://probetape_no_such_item"}'}
  - name: routing-headers.error/3
    text: |-
      {"code":-32602,
       "message":"Resource not found: probetape-missing://probetape_no_such_item",
       "data":{"uri":"probetape-missing://probetape_no_such_item"}}
  - {name: legacy-http.receive, text: '${response 16}'}
  - name: origin.receive
    text: |-
      {"jsonrpc":"2.0",
       "error":{"code":-32000,"message":"Invalid Origin: foreign.probetape.invalid"},
       "id":null}
  - name: origin.receive/2
    text: |-
      {"jsonrpc":"2.0",
       "error":{"code":-32000,"message":"Invalid Origin: localhost.foreign.probetape.invalid"},
       "id":null}
  - name: origin.receive/3
    text: |-
      {"jsonrpc":"2.0",
       "error":{"code":-32000,"message":"Invalid Origin: 127.0.0.1.foreign.probetape.invalid"},
       "id":null}
  - {name: origin.receive/4, text: '{"jsonrpc":"2.0","error":{"code":-32000,"message":"Invalid Origin header: null"},"id":null}'}
  - name: host.receive
    text: |-
      {"jsonrpc":"2.0",
       "error":{"code":-32000,"message":"Invalid Host: foreign.probetape.invalid"},
       "id":null}
  - name: relist.tools
    text: |-
      [{
        "name":"echo",
        "description":"Echo text back",
        "inputSchema":{
         "type":"object",
         "$schema":"https://json-schema.org/draft/2020-12/schema",
         "properties":{"text":{"type":"string"}},
         "required":["text"]},
        "annotations":{"readOnlyHint":true}}]
  - {name: relist.result/5, text: '{"tools":${relist.tools}}'}
  - {name: relist.result/6, text: '{"resources":${relist.resources}}'}
  - {name: relist.result/7, text: '{"resourceTemplates":[{"name":"item","uriTemplate":"tiny://item/{id}","description":"An item"}]}'}
  - {name: relist.result/8, text: '{"prompts":${relist.prompts}}'}
  - {name: second-client.params, text: '${request 19 57 1}'}
  - {name: second-client.capabilities, text: '{"tools":{"listChanged":true},"resources":{"listChanged":true},"prompts":{"listChanged":true}}'}
  - name: second-client.result
    text: |-
      {"protocolVersion":"2025-11-25",
       "capabilities":${second-client.capabilities},
       "serverInfo":{"name":"tiny-ts2","version":"1.0.0"}}
  # HTTP requests and responses without their bodies.
  heads:
  - {name: POST-3889, method: POST, url: 'http://127.0.0.1:${~port}/mcp', headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Method: [server/discover], Mcp-Protocol-Version: ['2026-07-28'], User-Agent: [probetape/1.0.0]}}
  - {name: '200-c0dd', status: 200, headers: {Connection: [keep-alive], Content-Type: [application/json], Date: ['${~date}'], Keep-Alive: ['timeout=5']}}
  - {name: '200-76a9', status: 200, headers: {Content-Type: [application/json], Date: ['${~date}']}}
  - {name: POST-52e5, like: POST-3889, headers: {Mcp-Method: [tools/list]}}
  - {name: POST-6705, like: POST-3889, headers: {Mcp-Method: [resources/list]}}
  - {name: POST-0af8, like: POST-3889, headers: {Mcp-Method: [resources/templates/list]}}
  - {name: POST-feed, like: POST-3889, headers: {Mcp-Method: [prompts/list]}}
  - {name: POST-54f0, like: POST-3889, headers: {Mcp-Method: [resources/read], Mcp-Name: ['tiny://hello']}}
  - {name: POST-0299, like: POST-3889, headers: {Mcp-Method: [prompts/get], Mcp-Name: [greet]}}
  - {name: '400-a7de', like: '200-76a9', status: 400}
  - {name: POST-01c1, like: POST-3889, headers: {Mcp-Method: [notifications/probetape/unknown]}}
  - {name: '202-62ae', status: 202, headers: {Connection: [keep-alive], Date: ['${~date}'], Keep-Alive: ['timeout=5']}}
  - {name: POST-2c98, like: POST-3889, headers: {Mcp-Method: [completion/complete]}}
  - {name: '404-2fbc', like: '200-c0dd', status: 404}
  - {name: POST-e868, like: POST-3889, headers: {Mcp-Method: [probetape/unknown]}}
  - {name: POST-e4ee, like: POST-3889, headers: {Mcp-Method: [tools/call], Mcp-Name: [probetape_no_such_item]}}
  - {name: POST-d401, like: POST-54f0, headers: {Mcp-Name: ['probetape-missing://no/such/resource']}}
  - {name: POST-11c9, like: POST-54f0, headers: {Mcp-Name: ['::not a URI::']}}
  - {name: POST-5876, like: POST-0299, headers: {Mcp-Name: [probetape_no_such_item]}}
  - {name: POST-39e8, like: POST-3889, headers: {Mcp-Method: [subscriptions/listen]}}
  - {name: '200-5ef7', like: '200-76a9', status: 200, headers: {Cache-Control: ['no-cache, no-transform'], Connection: [keep-alive], Content-Type: [text/event-stream], X-Accel-Buffering: ['no']}}
  - {name: POST-0877, method: POST, url: 'http://127.0.0.1:${~port}/mcp', headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], User-Agent: [probetape/1.0.0], mcp-method: [server/discover], mcp-protocol-version: ['2026-07-28']}}
  - {name: POST-5cb6, method: POST, url: 'http://127.0.0.1:${~port}/mcp', headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], MCP-METHOD: [server/discover], MCP-PROTOCOL-VERSION: ['2026-07-28'], User-Agent: [probetape/1.0.0]}}
  - {name: POST-f4be, like: POST-3889, headers: {Content-Type: ['application/json; charset=utf-8']}}
  - {name: POST-9025, like: POST-3889, headers: {Accept: ['text/event-stream,application/json']}}
  - {name: POST-7148, method: POST, url: 'http://127.0.0.1:${~port}/mcp/', headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], User-Agent: [probetape/1.0.0]}}
  - {name: POST-d85a, like: POST-e4ee, headers: {Mcp-Name: ['']}}
  - {name: POST-d282, like: POST-54f0, headers: {Mcp-Name: ['']}}
  - {name: POST-6461, like: POST-0299, headers: {Mcp-Name: ['']}}
  - {name: POST-e5e4, like: POST-0af8, headers: {Mcp-Protocol-Version: ['2099-01-01']}}
  - {name: POST-d2c8, method: POST, url: 'http://127.0.0.1:${~port}/mcp', headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Protocol-Version: ['2026-07-28'], User-Agent: [probetape/1.0.0]}}
  - {name: POST-bf65, method: POST, url: 'http://127.0.0.1:${~port}/mcp', headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Method: [resources/templates/list], User-Agent: [probetape/1.0.0]}}
  - {name: POST-63f4, like: POST-0af8, headers: {Mcp-Protocol-Version: ['2025-11-25']}}
  - {name: POST-bbcc, like: POST-3889, headers: {Mcp-Method: [RESOURCES/TEMPLATES/LIST]}}
  - {name: POST-42fc, like: POST-3889, headers: {Mcp-Method: [prompts/get]}}
  - {name: POST-7830, like: POST-0299, headers: {Mcp-Name: [probetape_no_such_item_other]}}
  - {name: POST-ac5b, like: POST-0299, headers: {Mcp-Name: ['=?base64?cHJvYmV0YXBlX25vX3N1Y2hfaXRlbQ==?=']}}
  - {name: POST-7619, like: POST-0299, headers: {Mcp-Name: ['probetape_no_such_itemé']}}
  - {name: POST-ef31, like: POST-3889, headers: {Mcp-Method: [resources/read]}}
  - {name: POST-8948, like: POST-54f0, headers: {Mcp-Name: [probetape_no_such_item_other]}}
  - {name: POST-baca, like: POST-54f0, headers: {Mcp-Name: ['probetape-missing://probetape_no_such_item']}}
  - {name: POST-e555, like: POST-54f0, headers: {Mcp-Name: ['=?base64?cHJvYmV0YXBlLW1pc3Npbmc6Ly9wcm9iZXRhcGVfbm9fc3VjaF9pdGVt?=']}}
  - {name: POST-22ed, like: POST-3889, headers: {Mcp-Method: [tools/call]}}
  - {name: POST-2521, like: POST-e4ee, headers: {Mcp-Name: [probetape_no_such_item_other]}}
  - {name: POST-3f13, like: POST-e4ee, headers: {Mcp-Name: ['=?base64?cHJvYmV0YXBlX25vX3N1Y2hfaXRlbQ==?=']}}
  - {name: POST-3856, like: POST-3889, headers: {Mcp-Session-Id: [REDACTED-session-1]}, marks: [{label: session, place: 'header:Mcp-Session-Id', length: 18}]}
  - {name: POST-fa38, like: POST-3889, headers: {Last-Event-Id: ['1']}}
  - {name: DELETE-e7dc, method: DELETE, url: 'http://127.0.0.1:${~port}/mcp', headers: {Mcp-Protocol-Version: ['2026-07-28'], User-Agent: [probetape/1.0.0]}}
  - {name: '405-a846', like: '200-76a9', status: 405, headers: {Allow: [POST]}}
  - {name: GET-78af, method: GET, url: 'http://127.0.0.1:${~port}/mcp', headers: {Accept: [text/event-stream], Mcp-Protocol-Version: ['2026-07-28'], User-Agent: [probetape/1.0.0]}}
  - {name: POST-7e83, like: POST-3889, headers: {Mcp-Method: [ping]}}
  - {name: '404-6062', like: '200-76a9', status: 404}
  - {name: POST-b2f3, like: POST-3889, headers: {Mcp-Method: [logging/setLevel]}}
  - {name: POST-600d, like: POST-3889, headers: {Mcp-Method: [resources/subscribe]}}
  - {name: OPTIONS-7a16, method: OPTIONS, url: 'http://127.0.0.1:${~port}/mcp', headers: {Accept: ['*/*'], Access-Control-Request-Headers: ['content-type,mcp-method,mcp-name,mcp-protocol-version'], Access-Control-Request-Method: [POST], Origin: ['http://localhost:6274'], User-Agent: [probetape/1.0.0]}}
  - {name: POST-cfa0, like: POST-3889, headers: {Origin: ['http://localhost:6274']}}
  - {name: POST-f075, like: POST-3889, headers: {Origin: ['https://foreign.probetape.invalid']}}
  - {name: '403-186b', like: '200-76a9', status: 403}
  - {name: POST-d446, like: POST-3889, headers: {Origin: ['http://localhost.foreign.probetape.invalid']}}
  - {name: POST-7b7b, like: POST-3889, headers: {Origin: ['http://127.0.0.1.foreign.probetape.invalid']}}
  - {name: POST-5498, like: POST-3889, headers: {Origin: ['null']}}
  - {name: POST-3df5, like: POST-3889, host: 'foreign.probetape.invalid:${~port}'}
  - {name: POST-6a6e, like: POST-3889, host: 'foreign.probetape.invalid:${~port}', headers: {Origin: ['http://foreign.probetape.invalid:${~port}']}}
  - {name: GET-a265, method: GET, url: 'http://127.0.0.1:${~port}/.well-known/oauth-protected-resource/mcp', headers: {Accept: [application/json], User-Agent: [probetape/1.0.0]}}
  - {name: '405-2b38', like: '200-c0dd', status: 405, headers: {Allow: [POST]}}
  - {name: GET-0d9e, method: GET, url: 'http://127.0.0.1:${~port}/.well-known/oauth-protected-resource', headers: {Accept: [application/json], User-Agent: [probetape/1.0.0]}}
  - {name: GET-45f1, method: GET, url: 'http://127.0.0.1:${~port}/.well-known/oauth-authorization-server', headers: {Accept: [application/json], User-Agent: [probetape/1.0.0]}}
  - {name: POST-27d3, method: POST, url: 'http://127.0.0.1:${~port}/mcp', headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], User-Agent: [probetape/1.0.0]}}
  - {name: POST-029a, like: POST-d2c8, headers: {Mcp-Protocol-Version: ['2025-11-25']}}
  - {name: GET-33ce, like: GET-78af, headers: {Mcp-Protocol-Version: ['2025-11-25']}}
  - {name: '202-5458', status: 202, headers: {Date: ['${~date}']}}
  - {name: POST-7490, like: POST-27d3, headers: {mcp-protocol-version: ['2025-11-25']}}
  - {name: POST-638d, like: POST-27d3, headers: {MCP-PROTOCOL-VERSION: ['2025-11-25']}}
  - {name: POST-496c, like: POST-029a, headers: {Content-Type: ['application/json; charset=utf-8']}}
  - {name: POST-1172, like: POST-029a, headers: {Accept: ['text/event-stream,application/json']}}
  - {name: POST-e0a7, like: POST-d2c8, headers: {Mcp-Protocol-Version: ['1999-01-01']}}
  - {name: OPTIONS-aeea, like: OPTIONS-7a16, headers: {Access-Control-Request-Headers: ['content-type,mcp-protocol-version']}}
  - {name: POST-c7e6, like: POST-029a, headers: {Origin: ['http://localhost:6274']}}
  - {name: POST-0a4a, like: POST-029a, headers: {Origin: ['https://foreign.probetape.invalid']}}
  - {name: POST-fb3e, like: POST-27d3, headers: {Origin: ['https://foreign.probetape.invalid']}}
  - {name: GET-6322, like: GET-33ce, headers: {Origin: ['https://foreign.probetape.invalid']}}
  - {name: POST-2939, like: POST-029a, headers: {Origin: ['http://localhost.foreign.probetape.invalid']}}
  - {name: POST-5121, like: POST-029a, headers: {Origin: ['http://127.0.0.1.foreign.probetape.invalid']}}
  - {name: POST-9ec3, like: POST-029a, headers: {Origin: ['null']}}
  - {name: POST-28aa, like: POST-27d3, host: 'foreign.probetape.invalid:${~port}'}
  - {name: POST-2ae3, like: POST-27d3, host: 'foreign.probetape.invalid:${~port}', headers: {Origin: ['http://foreign.probetape.invalid:${~port}']}}
  - {name: POST-926e, like: POST-d2c8, headers: {Mcp-Protocol-Version: ['2025-06-18']}}
  # The log. `probetape show` prints it with every placeholder filled in.
  events:
  - {kind: send, conn: 1, probe: handshake, head: POST-3889, data: '${request 0}'}
  - {then: response, head: '200-c0dd'}
  - {then: receive, data: '${response 0}'}
  - {kind: send, conn: 1, probe: second-socket, step: control, head: POST-3889, data: '{"id":2,"jsonrpc":"2.0","method":"server/discover","params":${second-socket.params}}'}
  - {then: response, head: '200-c0dd'}
  - {then: receive, data: '{"result":${second-socket.result},"jsonrpc":"2.0","id":2}'}
  - {kind: send, conn: 1, probe: second-socket, step: beside, head: POST-3889, data: '{"id":3,"jsonrpc":"2.0","method":"server/discover","params":${second-socket.params}}'}
  - {then: response, head: '200-76a9'}
  - {then: receive, data: '{"result":${second-socket.result},"jsonrpc":"2.0","id":3}'}
  - {kind: send, conn: 1, probe: catalog, head: POST-52e5, data: '${request 1}'}
  - {then: response, head: '200-c0dd'}
  - {then: receive, data: '${response 1}'}
  - {kind: send, conn: 1, probe: catalog, head: POST-6705, data: '${request 2}'}
  - {then: response, head: '200-c0dd'}
  - {then: receive, data: '${response 2}'}
  - {kind: send, conn: 1, probe: catalog, head: POST-0af8, data: '${request 3}'}
  - {then: response, head: '200-c0dd'}
  - {then: receive, data: '${response 3}'}
  - {kind: send, conn: 1, probe: catalog, head: POST-feed, data: '${request 4}'}
  - {then: response, head: '200-c0dd'}
  - {then: receive, data: '${response 4}'}
  - {kind: send, conn: 1, probe: read, head: POST-54f0, data: '${request 5}'}
  - {then: response, head: '200-c0dd'}
  - {then: receive, data: '${response 5}'}
  - {kind: send, conn: 1, probe: read, head: POST-0299, data: '${request 6}'}
  - {then: response, head: '200-c0dd'}
  - {then: receive, data: '${response 6}'}
  - {kind: send, conn: 1, probe: relist, head: POST-52e5, data: '{"id":12,"jsonrpc":"2.0","method":"tools/list","params":${relist.params}}'}
  - {then: response, head: '200-c0dd'}
  - {then: receive, data: '{"result":${relist.result},"jsonrpc":"2.0","id":12}'}
  - {kind: send, conn: 1, probe: relist, head: POST-6705, data: '{"id":13,"jsonrpc":"2.0","method":"resources/list","params":${relist.params}}'}
  - {then: response, head: '200-c0dd'}
  - {then: receive, data: '{"result":${relist.result/2},"jsonrpc":"2.0","id":13}'}
  - {kind: send, conn: 1, probe: relist, head: POST-0af8, data: '{"id":14,"jsonrpc":"2.0","method":"resources/templates/list","params":${relist.params}}'}
  - {then: response, head: '200-c0dd'}
  - {then: receive, data: '{"result":${relist.result/3},"jsonrpc":"2.0","id":14}'}
  - {kind: send, conn: 1, probe: relist, head: POST-feed, data: '{"id":15,"jsonrpc":"2.0","method":"prompts/list","params":${relist.params}}'}
  - {then: response, head: '200-c0dd'}
  - {then: receive, data: '{"result":${relist.result/4},"jsonrpc":"2.0","id":15}'}
  - kind: send
    conn: 1
    probe: bare-listing
    head: POST-52e5
    data: |-
      {"id":16,
       "jsonrpc":"2.0",
       "method":"tools/list",
       "params":{
        "_meta":{
         "io.modelcontextprotocol/clientCapabilities":{},
         "io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},
         "io.modelcontextprotocol/protocolVersion":"2026-07-28"}}}
  - {then: response, head: '200-c0dd'}
  - {then: receive, data: '{"result":${relist.result},"jsonrpc":"2.0","id":16}'}
  - {kind: send, conn: 1, probe: ids, step: text, head: POST-3889, data: '{"id":"req-é-1","jsonrpc":"2.0","method":"server/discover","params":${relist.params}}'}
  - {then: response, head: '200-c0dd'}
  - {then: receive, data: '{"result":${second-socket.result},"jsonrpc":"2.0","id":"req-é-1"}'}
  - {kind: send, conn: 1, probe: ids, step: digits, head: POST-3889, data: '{"id":"9000001","jsonrpc":"2.0","method":"server/discover","params":${relist.params}}'}
  - {then: response, head: '200-c0dd'}
  - {then: receive, data: '{"result":${second-socket.result},"jsonrpc":"2.0","id":"9000001"}'}
  - {kind: send, conn: 1, probe: ids, step: zero, head: POST-3889, data: '{"id":0,"jsonrpc":"2.0","method":"server/discover","params":${relist.params}}'}
  - {then: response, head: '200-c0dd'}
  - {then: receive, data: '{"result":${second-socket.result},"jsonrpc":"2.0","id":0}'}
  - {kind: send, conn: 1, probe: ids, step: large, head: POST-3889, data: '{"id":9007199254740991,"jsonrpc":"2.0","method":"server/discover","params":${relist.params}}'}
  - {then: response, head: '200-c0dd'}
  - {then: receive, data: '{"result":${second-socket.result},"jsonrpc":"2.0","id":9007199254740991}'}
  - {kind: send, conn: 1, probe: ids, step: negative, irregular: true, head: POST-3889, data: '{"id":-7,"jsonrpc":"2.0","method":"server/discover","params":${relist.params}}'}
  - {then: response, head: '200-76a9'}
  - {then: receive, data: '{"result":${second-socket.result},"jsonrpc":"2.0","id":-7}'}
  - {kind: send, conn: 1, probe: ids, step: beyond-double, irregular: true, head: POST-3889, data: '{"id":9007199254740993,"jsonrpc":"2.0","method":"server/discover","params":${relist.params}}'}
  - {then: response, head: '400-a7de'}
  - {then: receive, data: '${ids.receive}'}
  - {kind: send, conn: 1, probe: concurrent, head: POST-3889, data: '{"id":23,"jsonrpc":"2.0","method":"server/discover","params":${relist.params}}'}
  - {then: response, head: '200-c0dd'}
  - {then: receive, data: '{"result":${second-socket.result},"jsonrpc":"2.0","id":23}'}
  - {kind: send, conn: 1, probe: concurrent, head: POST-0af8, data: '{"id":24,"jsonrpc":"2.0","method":"resources/templates/list","params":${relist.params}}'}
  - {then: response, head: '200-c0dd'}
  - {then: receive, data: '{"result":${relist.result/3},"jsonrpc":"2.0","id":24}'}
  - {kind: send, conn: 1, probe: concurrent, head: POST-3889, data: '{"id":25,"jsonrpc":"2.0","method":"server/discover","params":${relist.params}}'}
  - {then: response, head: '200-c0dd'}
  - {then: receive, data: '{"result":${second-socket.result},"jsonrpc":"2.0","id":25}'}
  - {kind: send, conn: 1, probe: concurrent, head: POST-3889, data: '{"id":26,"jsonrpc":"2.0","method":"server/discover","params":${relist.params}}'}
  - {then: response, head: '200-c0dd'}
  - {then: receive, data: '{"result":${second-socket.result},"jsonrpc":"2.0","id":26}'}
  - kind: send
    conn: 1
    probe: tolerance
    step: meta
    head: POST-52e5
    data: |-
      {"id":28,
       "jsonrpc":"2.0",
       "method":"tools/list",
       "params":{
        "_meta":{
         "com.example/trace":"a1",
         "io.modelcontextprotocol/clientCapabilities":${tolerance.clientCapabilities},
         "io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},
         "io.modelcontextprotocol/protocolVersion":"2026-07-28",
         "progressToken":"progress-27"}}}
  - {then: response, head: '200-c0dd'}
  - {then: receive, data: '{"result":${relist.result},"jsonrpc":"2.0","id":28}'}
  - {kind: send, conn: 1, probe: notification, step: unknown, head: POST-01c1, data: '{"jsonrpc":"2.0","method":"notifications/probetape/unknown"}'}
  - {then: response, head: '202-62ae'}
  - {kind: send, conn: 1, probe: notification, step: barrier, head: POST-3889, data: '{"id":29,"jsonrpc":"2.0","method":"server/discover","params":${relist.params}}'}
  - {then: response, head: '200-c0dd'}
  - {then: receive, data: '{"result":${second-socket.result},"jsonrpc":"2.0","id":29}'}
  - {kind: send, conn: 1, probe: completion, step: undeclared, head: POST-2c98, data: '${request 8}'}
  - {then: response, head: '404-2fbc'}
  - {then: receive, data: '{"jsonrpc":"2.0","id":30,"error":{"code":-32601,"message":"Method not found"}}'}
  - kind: send
    conn: 1
    probe: client-info
    step: missing
    head: POST-0af8
    data: |-
      {"id":31,
       "jsonrpc":"2.0",
       "method":"resources/templates/list",
       "params":{
        "_meta":{
         "io.modelcontextprotocol/clientCapabilities":${tolerance.clientCapabilities},
         "io.modelcontextprotocol/protocolVersion":"2026-07-28"}}}
  - {then: response, head: '200-c0dd'}
  - {then: receive, data: '{"result":${relist.result/3},"jsonrpc":"2.0","id":31}'}
  - kind: send
    conn: 1
    probe: client-info
    step: other
    head: POST-52e5
    data: |-
      {"id":32,
       "jsonrpc":"2.0",
       "method":"tools/list",
       "params":{
        "_meta":{
         "io.modelcontextprotocol/clientCapabilities":${tolerance.clientCapabilities},
         "io.modelcontextprotocol/clientInfo":{"name":"another-client","version":"0.0.1"},
         "io.modelcontextprotocol/protocolVersion":"2026-07-28"}}}
  - {then: response, head: '200-c0dd'}
  - {then: receive, data: '{"result":${relist.result},"jsonrpc":"2.0","id":32}'}
  - {kind: send, conn: 1, probe: unknown-method, head: POST-e868, data: '${request 9}'}
  - {then: response, head: '404-2fbc'}
  - {then: receive, data: '{"jsonrpc":"2.0","id":33,"error":{"code":-32601,"message":"Method not found"}}'}
  - {kind: send, conn: 1, probe: unknown-item, step: tool, head: POST-e4ee, data: '${request 10}'}
  - {then: response, head: '200-c0dd'}
  - {then: receive, data: '${response 10}'}
  - {kind: send, conn: 1, probe: unknown-item, step: resource, head: POST-d401, data: '${request 11}'}
  - {then: response, head: '200-c0dd'}
  - {then: receive, data: '${response 11}'}
  - {kind: send, conn: 1, probe: unknown-item, step: mistyped, irregular: true, head: POST-11c9, data: '{"id":36,"jsonrpc":"2.0","method":"resources/read","params":{"_meta":${unknown-item._meta},"uri":"::not a URI::"}}'}
  - {then: response, head: '200-76a9'}
  - {then: receive, data: '{"jsonrpc":"2.0","id":36,"error":${unknown-item.error}}'}
  - {kind: send, conn: 1, probe: unknown-item, step: prompt, head: POST-5876, data: '${request 12}'}
  - {then: response, head: '200-c0dd'}
  - {then: receive, data: '${response 12}'}
  - {kind: send, conn: 1, probe: unknown-item, step: missing, irregular: true, head: POST-0299, data: '{"id":38,"jsonrpc":"2.0","method":"prompts/get","params":{"_meta":${unknown-item._meta},"arguments":{},"name":"greet"}}'}
  - {then: response, head: '200-76a9'}
  - {then: receive, data: '{"jsonrpc":"2.0","id":38,"error":${unknown-item.error/2}}'}
  - {kind: send, conn: 1, probe: unknown-item, step: mistyped, irregular: true, head: POST-0299, data: '{"id":39,"jsonrpc":"2.0","method":"prompts/get","params":{"_meta":${unknown-item._meta},"arguments":{"name":{"not":"text"}},"name":"greet"}}'}
  - {then: response, head: '200-76a9'}
  - {then: receive, data: '{"jsonrpc":"2.0","id":39,"error":${unknown-item.error/3}}'}
  - {kind: send, conn: 1, probe: bad-cursor, irregular: true, head: POST-52e5, data: '{"id":40,"jsonrpc":"2.0","method":"tools/list","params":${bad-cursor.params}}'}
  - {then: response, head: '200-76a9'}
  - {then: receive, data: '{"result":${relist.result},"jsonrpc":"2.0","id":40}'}
  - {kind: send, conn: 1, probe: bad-cursor, irregular: true, head: POST-6705, data: '{"id":41,"jsonrpc":"2.0","method":"resources/list","params":${bad-cursor.params}}'}
  - {then: response, head: '200-76a9'}
  - {then: receive, data: '{"result":${relist.result/2},"jsonrpc":"2.0","id":41}'}
  - {kind: send, conn: 1, probe: bad-cursor, irregular: true, head: POST-0af8, data: '{"id":42,"jsonrpc":"2.0","method":"resources/templates/list","params":${bad-cursor.params}}'}
  - {then: response, head: '200-76a9'}
  - {then: receive, data: '{"result":${relist.result/3},"jsonrpc":"2.0","id":42}'}
  - {kind: send, conn: 1, probe: bad-cursor, irregular: true, head: POST-feed, data: '{"id":43,"jsonrpc":"2.0","method":"prompts/list","params":${bad-cursor.params}}'}
  - {then: response, head: '200-76a9'}
  - {then: receive, data: '{"result":${relist.result/4},"jsonrpc":"2.0","id":43}'}
  - {kind: send, conn: 1, probe: listen, head: POST-39e8, data: '${request 13}'}
  - {then: response, head: '200-5ef7'}
  - {then: receive, data: '${response 13}'}
  - {then: close}
  - {kind: send, conn: 1, probe: listen, step: barrier, head: POST-3889, data: '{"id":45,"jsonrpc":"2.0","method":"server/discover","params":${relist.params}}'}
  - {then: response, head: '200-c0dd'}
  - {then: receive, data: '{"result":${second-socket.result},"jsonrpc":"2.0","id":45}'}
  - {kind: send, conn: 1, probe: listen, step: narrow, head: POST-39e8, data: '${request 14}'}
  - {then: response, head: '200-5ef7'}
  - {then: receive, data: '${response 14}'}
  - {then: close}
  - {kind: send, conn: 1, probe: listen, step: barrier, head: POST-3889, data: '{"id":47,"jsonrpc":"2.0","method":"server/discover","params":${relist.params}}'}
  - {then: response, head: '200-c0dd'}
  - {then: receive, data: '{"result":${second-socket.result},"jsonrpc":"2.0","id":47}'}
  - {kind: send, conn: 1, probe: header-spelling, step: control, head: POST-3889, data: '{"id":48,"jsonrpc":"2.0","method":"server/discover","params":${relist.params}}'}
  - {then: response, head: '200-c0dd'}
  - {then: receive, data: '{"result":${second-socket.result},"jsonrpc":"2.0","id":48}'}
  - {kind: send, conn: 1, probe: header-spelling, step: lower-case, head: POST-0877, data: '${request 15}'}
  - {then: response, head: '200-c0dd'}
  - {then: receive, data: '${response 15}'}
  - {kind: send, conn: 1, probe: header-spelling, step: upper-case, head: POST-5cb6, data: '{"id":50,"jsonrpc":"2.0","method":"server/discover","params":${relist.params}}'}
  - {then: response, head: '200-c0dd'}
  - {then: receive, data: '{"result":${second-socket.result},"jsonrpc":"2.0","id":50}'}
  - {kind: send, conn: 1, probe: header-spelling, step: charset, head: POST-f4be, data: '{"id":51,"jsonrpc":"2.0","method":"server/discover","params":${relist.params}}'}
  - {then: response, head: '200-c0dd'}
  - {then: receive, data: '{"result":${second-socket.result},"jsonrpc":"2.0","id":51}'}
  - {kind: send, conn: 1, probe: header-spelling, step: accept-order, head: POST-9025, data: '{"id":52,"jsonrpc":"2.0","method":"server/discover","params":${relist.params}}'}
  - {then: response, head: '200-c0dd'}
  - {then: receive, data: '{"result":${second-socket.result},"jsonrpc":"2.0","id":52}'}
  - {kind: send, conn: 2, probe: slash, irregular: true, head: POST-7148, data: '{"jsonrpc":"2.0","id":1,"method":"ping"}'}
  - {then: response, head: '200-5ef7'}
  - {then: receive, data: 'event: message${\n}data: {"result":{},"jsonrpc":"2.0","id":1}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 1, probe: bad-params, step: missing, irregular: true, head: POST-d85a, data: '{"id":53,"jsonrpc":"2.0","method":"tools/call","params":${relist.params}}'}
  - {then: response, head: '200-76a9'}
  - {then: receive, data: '{"jsonrpc":"2.0","id":53,"error":${bad-params.error}}'}
  - {kind: send, conn: 1, probe: bad-params, step: missing, irregular: true, head: POST-d282, data: '{"id":54,"jsonrpc":"2.0","method":"resources/read","params":${relist.params}}'}
  - {then: response, head: '200-76a9'}
  - {then: receive, data: '{"jsonrpc":"2.0","id":54,"error":${bad-params.error/2}}'}
  - {kind: send, conn: 1, probe: bad-params, step: missing, irregular: true, head: POST-6461, data: '{"id":55,"jsonrpc":"2.0","method":"prompts/get","params":${relist.params}}'}
  - {then: response, head: '200-76a9'}
  - {then: receive, data: '{"jsonrpc":"2.0","id":55,"error":${bad-params.error/3}}'}
  - {kind: send, conn: 1, probe: bad-version, step: unknown-version, irregular: true, head: POST-e5e4, data: '{"id":56,"jsonrpc":"2.0","method":"resources/templates/list","params":${bad-version.params}}'}
  - {then: response, head: '400-a7de'}
  - {then: receive, data: '{"jsonrpc":"2.0","error":${bad-version.error},"id":56}'}
  - kind: send
    conn: 1
    probe: bad-envelope
    step: no-capabilities
    irregular: true
    head: POST-0af8
    data: |-
      {"id":57,
       "jsonrpc":"2.0",
       "method":"resources/templates/list",
       "params":{
        "_meta":{
         "io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},
         "io.modelcontextprotocol/protocolVersion":"2026-07-28"}}}
  - {then: response, head: '400-a7de'}
  - then: receive
    data: |-
      {"jsonrpc":"2.0",
       "error":{
        "code":-32602,
        "message":"Invalid _meta envelope for protocol revision 2026-07-28: io.modelcontextprotocol/clientCapabilities: missing",
        "data":{"envelope":{"key":"io.modelcontextprotocol/clientCapabilities","problem":"missing"}}},
       "id":57}
  - kind: send
    conn: 1
    probe: bad-envelope
    step: no-version
    irregular: true
    head: POST-0af8
    data: |-
      {"id":58,
       "jsonrpc":"2.0",
       "method":"resources/templates/list",
       "params":{
        "_meta":{
         "io.modelcontextprotocol/clientCapabilities":${tolerance.clientCapabilities},
         "io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"}}}}
  - {then: response, head: '400-a7de'}
  - then: receive
    data: |-
      {"jsonrpc":"2.0",
       "error":{
        "code":-32602,
        "message":"Invalid params: the MCP-Protocol-Version header names protocol revision 2026-07-28, but the request is missing the required per-request${ }
         envelope key(s): io.modelcontextprotocol/protocolVersion",
        "data":{"envelope":{"missing":["io.modelcontextprotocol/protocolVersion"]}}},
       "id":58}
  - {kind: send, conn: 1, probe: bad-request, step: no-jsonrpc, irregular: true, head: POST-3889, data: '{"id":59,"method":"server/discover","params":${relist.params}}'}
  - {then: response, head: '400-a7de'}
  - {then: receive, data: '{"jsonrpc":"2.0","error":${ids.error},"id":59}'}
  - {kind: send, conn: 1, probe: bad-request, step: jsonrpc-1.0, irregular: true, head: POST-3889, data: '{"id":60,"jsonrpc":"1.0","method":"server/discover","params":${relist.params}}'}
  - {then: response, head: '400-a7de'}
  - {then: receive, data: '{"jsonrpc":"2.0","error":${ids.error},"id":60}'}
  - {kind: send, conn: 1, probe: bad-request, step: numeric-method, irregular: true, head: POST-d2c8, data: '{"id":61,"jsonrpc":"2.0","method":7,"params":${relist.params}}'}
  - {then: response, head: '400-a7de'}
  - {then: receive, data: '${bad-request.receive}'}
  - {kind: send, conn: 1, probe: not-json, irregular: true, head: POST-d2c8, data: 'this is not JSON'}
  - {then: response, head: '400-a7de'}
  - {then: receive, data: '${not-json.receive}'}
  - {kind: send, conn: 1, probe: routing-headers, step: version-missing, irregular: true, head: POST-bf65, data: '{"id":62,"jsonrpc":"2.0","method":"resources/templates/list","params":${relist.params}}'}
  - {then: response, head: '400-a7de'}
  - then: receive
    data: |-
      {"jsonrpc":"2.0",
       "error":{
        "code":-32020,
        "message":"Bad Request: the request headers and body disagree: the body envelope names protocol version 2026-07-28 but the required MCP-Protocol-Version${ }
         header is absent",
        "data":{
         "mismatch":{
          "header":"(missing)",
          "body":"the body envelope names protocol version 2026-07-28 but the required MCP-Protocol-Version header is absent"}}},
       "id":62}
  - {kind: send, conn: 1, probe: routing-headers, step: version-mismatch, irregular: true, head: POST-63f4, data: '{"id":63,"jsonrpc":"2.0","method":"resources/templates/list","params":${relist.params}}'}
  - {then: response, head: '400-a7de'}
  - then: receive
    data: |-
      {"jsonrpc":"2.0",
       "error":{
        "code":-32020,
        "message":"Bad Request: the request headers and body disagree: the body envelope names protocol version 2026-07-28 but the MCP-Protocol-Version${ }
         header names 2025-11-25",
        "data":{
         "mismatch":{
          "header":"2025-11-25",
          "body":"the body envelope names protocol version 2026-07-28 but the MCP-Protocol-Version header names 2025-11-25"}}},
       "id":63}
  - {kind: send, conn: 1, probe: routing-headers, step: method-missing, irregular: true, head: POST-d2c8, data: '{"id":64,"jsonrpc":"2.0","method":"resources/templates/list","params":${relist.params}}'}
  - {then: response, head: '400-a7de'}
  - then: receive
    data: |-
      {"jsonrpc":"2.0",
       "error":{
        "code":-32020,
        "message":"Bad Request: the request headers and body disagree: the body names method resources/templates/list but the required Mcp-Method header${ }
         is absent",
        "data":{
         "mismatch":{
          "header":"(missing)",
          "body":"the body names method resources/templates/list but the required Mcp-Method header is absent"}}},
       "id":64}
  - {kind: send, conn: 1, probe: routing-headers, step: method-mismatch, irregular: true, head: POST-3889, data: '{"id":65,"jsonrpc":"2.0","method":"resources/templates/list","params":${relist.params}}'}
  - {then: response, head: '400-a7de'}
  - then: receive
    data: |-
      {"jsonrpc":"2.0",
       "error":{
        "code":-32020,
        "message":"Bad Request: the request headers and body disagree: the body names method resources/templates/list but the Mcp-Method header names${ }
         server/discover",
        "data":{
         "mismatch":{
          "header":"server/discover",
          "body":"the body names method resources/templates/list but the Mcp-Method header names server/discover"}}},
       "id":65}
  - {kind: send, conn: 1, probe: routing-headers, step: method-case, irregular: true, head: POST-bbcc, data: '{"id":66,"jsonrpc":"2.0","method":"resources/templates/list","params":${relist.params}}'}
  - {then: response, head: '400-a7de'}
  - then: receive
    data: |-
      {"jsonrpc":"2.0",
       "error":{
        "code":-32020,
        "message":"Bad Request: the request headers and body disagree: the body names method resources/templates/list but the Mcp-Method header names${ }
         RESOURCES/TEMPLATES/LIST",
        "data":{
         "mismatch":{
          "header":"RESOURCES/TEMPLATES/LIST",
          "body":"the body names method resources/templates/list but the Mcp-Method header names RESOURCES/TEMPLATES/LIST"}}},
       "id":66}
  - {kind: send, conn: 1, probe: routing-headers, step: name-missing, irregular: true, head: POST-42fc, data: '{"id":67,"jsonrpc":"2.0","method":"prompts/get","params":${routing-headers.params}}'}
  - {then: response, head: '400-a7de'}
  - {then: receive, data: '{"jsonrpc":"2.0","error":${routing-headers.error},"id":67}'}
  - {kind: send, conn: 1, probe: routing-headers, step: name-mismatch, irregular: true, head: POST-7830, data: '{"id":68,"jsonrpc":"2.0","method":"prompts/get","params":${routing-headers.params}}'}
  - {then: response, head: '400-a7de'}
  - {then: receive, data: '{"jsonrpc":"2.0","error":${routing-headers.error/2},"id":68}'}
  - {kind: send, conn: 1, probe: routing-headers, step: control, irregular: true, head: POST-5876, data: '{"id":69,"jsonrpc":"2.0","method":"prompts/get","params":${routing-headers.params}}'}
  - {then: response, head: '200-76a9'}
  - {then: receive, data: '{"jsonrpc":"2.0","id":69,"error":{"code":-32602,"message":"Prompt probetape_no_such_item not found"}}'}
  - {kind: send, conn: 1, probe: routing-headers, step: name-encoded, irregular: true, head: POST-ac5b, data: '{"id":70,"jsonrpc":"2.0","method":"prompts/get","params":${routing-headers.params}}'}
  - {then: response, head: '200-76a9'}
  - {then: receive, data: '{"jsonrpc":"2.0","id":70,"error":{"code":-32602,"message":"Prompt probetape_no_such_item not found"}}'}
  - {kind: send, conn: 1, probe: routing-headers, step: name-illegal, irregular: true, head: POST-7619, data: '{"id":71,"jsonrpc":"2.0","method":"prompts/get","params":{"_meta":${unknown-item._meta},"name":"probetape_no_such_itemé"}}'}
  - {then: response, head: '400-a7de'}
  - then: receive
    data: |-
      {"jsonrpc":"2.0",
       "error":{
        "code":-32020,
        "message":"Bad Request: the request headers and body disagree: the body carries params.name=\"probetape_no_such_itemé\" but the Mcp-Name header${ }
         names \"probetape_no_such_itemÃ©\"",
        "data":{
         "mismatch":{
          "header":"probetape_no_such_itemÃ©",
          "body":"the body carries params.name=\"probetape_no_such_itemé\" but the Mcp-Name header names \"probetape_no_such_itemÃ©\""}}},
       "id":71}
  - {kind: send, conn: 1, probe: routing-headers, step: name-illegal, irregular: true, head: POST-7619, data: '{"id":72,"jsonrpc":"2.0","method":"prompts/get","params":{"_meta":${unknown-item._meta},"name":"probetape_no_such_itemÃ©"}}'}
  - {then: response, head: '200-76a9'}
  - {then: receive, data: '{"jsonrpc":"2.0","id":72,"error":{"code":-32602,"message":"Prompt probetape_no_such_itemÃ© not found"}}'}
  - {kind: send, conn: 1, probe: routing-headers, step: name-missing, irregular: true, head: POST-ef31, data: '{"id":73,"jsonrpc":"2.0","method":"resources/read","params":${routing-headers.params/2}}'}
  - {then: response, head: '400-a7de'}
  - then: receive
    data: |-
      {"jsonrpc":"2.0",
       "error":{
        "code":-32020,
        "message":"Bad Request: the request headers and body disagree: the body carries params.uri=\"probetape-missing://probetape_no_such_item\" but${ }
         the required Mcp-Name header is absent",
        "data":{
         "mismatch":{
          "header":"(missing)",
          "body":"the body carries params.uri=\"probetape-missing://probetape_no_such_item\" but the required Mcp-Name header is absent"}}},
       "id":73}
  - {kind: send, conn: 1, probe: routing-headers, step: name-mismatch, irregular: true, head: POST-8948, data: '{"id":74,"jsonrpc":"2.0","method":"resources/read","params":${routing-headers.params/2}}'}
  - {then: response, head: '400-a7de'}
  - then: receive
    data: |-
      {"jsonrpc":"2.0",
       "error":{
        "code":-32020,
        "message":"Bad Request: the request headers and body disagree: the body carries params.uri=\"probetape-missing://probetape_no_such_item\" but${ }
         the Mcp-Name header names \"probetape_no_such_item_other\"",
        "data":{
         "mismatch":{
          "header":"probetape_no_such_item_other",
          "body":"the body carries params.uri=\"probetape-missing://probetape_no_such_item\" but the Mcp-Name header names \"probetape_no_such_item_other\""}}},
       "id":74}
  - {kind: send, conn: 1, probe: routing-headers, step: control, irregular: true, head: POST-baca, data: '{"id":75,"jsonrpc":"2.0","method":"resources/read","params":${routing-headers.params/2}}'}
  - {then: response, head: '200-76a9'}
  - {then: receive, data: '{"jsonrpc":"2.0","id":75,"error":${routing-headers.error/3}}'}
  - {kind: send, conn: 1, probe: routing-headers, step: name-encoded, irregular: true, head: POST-e555, data: '{"id":76,"jsonrpc":"2.0","method":"resources/read","params":${routing-headers.params/2}}'}
  - {then: response, head: '200-76a9'}
  - {then: receive, data: '{"jsonrpc":"2.0","id":76,"error":${routing-headers.error/3}}'}
  - {kind: send, conn: 1, probe: routing-headers, step: name-missing, irregular: true, head: POST-22ed, data: '{"id":77,"jsonrpc":"2.0","method":"tools/call","params":${routing-headers.params}}'}
  - {then: response, head: '400-a7de'}
  - {then: receive, data: '{"jsonrpc":"2.0","error":${routing-headers.error},"id":77}'}
  - {kind: send, conn: 1, probe: routing-headers, step: name-mismatch, irregular: true, head: POST-2521, data: '{"id":78,"jsonrpc":"2.0","method":"tools/call","params":${routing-headers.params}}'}
  - {then: response, head: '400-a7de'}
  - {then: receive, data: '{"jsonrpc":"2.0","error":${routing-headers.error/2},"id":78}'}
  - {kind: send, conn: 1, probe: routing-headers, step: control, irregular: true, head: POST-e4ee, data: '{"id":79,"jsonrpc":"2.0","method":"tools/call","params":${routing-headers.params}}'}
  - {then: response, head: '200-76a9'}
  - {then: receive, data: '{"jsonrpc":"2.0","id":79,"error":{"code":-32602,"message":"Tool probetape_no_such_item not found"}}'}
  - {kind: send, conn: 1, probe: routing-headers, step: name-encoded, irregular: true, head: POST-3f13, data: '{"id":80,"jsonrpc":"2.0","method":"tools/call","params":${routing-headers.params}}'}
  - {then: response, head: '200-76a9'}
  - {then: receive, data: '{"jsonrpc":"2.0","id":80,"error":{"code":-32602,"message":"Tool probetape_no_such_item not found"}}'}
  - {kind: send, conn: 1, probe: legacy-http, step: in-session, irregular: true, head: POST-3856, data: '{"id":81,"jsonrpc":"2.0","method":"server/discover","params":${relist.params}}'}
  - {then: response, head: '200-76a9'}
  - {then: receive, data: '{"result":${second-socket.result},"jsonrpc":"2.0","id":81}'}
  - {kind: send, conn: 1, probe: legacy-http, step: resumption, irregular: true, head: POST-fa38, data: '{"id":82,"jsonrpc":"2.0","method":"server/discover","params":${relist.params}}'}
  - {then: response, head: '200-76a9'}
  - {then: receive, data: '{"result":${second-socket.result},"jsonrpc":"2.0","id":82}'}
  - {kind: send, conn: 1, probe: legacy-http, step: end, irregular: true, head: DELETE-e7dc}
  - {then: response, head: '405-a846'}
  - {then: receive, data: '${legacy-http.receive}'}
  - {kind: send, conn: 1, probe: legacy-http, irregular: true, head: GET-78af}
  - {then: response, head: '405-a846'}
  - {then: receive, data: '${legacy-http.receive}'}
  - {kind: send, conn: 1, probe: removed-methods, irregular: true, head: POST-7e83, data: '{"id":83,"jsonrpc":"2.0","method":"ping","params":${relist.params}}'}
  - {then: response, head: '404-6062'}
  - {then: receive, data: '{"jsonrpc":"2.0","id":83,"error":{"code":-32601,"message":"Method not found"}}'}
  - {kind: send, conn: 1, probe: removed-methods, irregular: true, head: POST-b2f3, data: '{"id":84,"jsonrpc":"2.0","method":"logging/setLevel","params":{"_meta":${unknown-item._meta},"level":"debug"}}'}
  - {then: response, head: '404-6062'}
  - {then: receive, data: '{"jsonrpc":"2.0","id":84,"error":{"code":-32601,"message":"Method not found"}}'}
  - {kind: send, conn: 1, probe: removed-methods, irregular: true, head: POST-600d, data: '{"id":85,"jsonrpc":"2.0","method":"resources/subscribe","params":{"_meta":${unknown-item._meta},"uri":"tiny://hello"}}'}
  - {then: response, head: '404-6062'}
  - {then: receive, data: '{"jsonrpc":"2.0","id":85,"error":{"code":-32601,"message":"Method not found"}}'}
  - {kind: send, conn: 3, probe: preflight, step: preflight, irregular: true, head: OPTIONS-7a16}
  - {then: response, head: '405-a846'}
  - {then: receive, data: '${legacy-http.receive}'}
  - {kind: send, conn: 1, probe: preflight, step: local-page, irregular: true, head: POST-cfa0, data: '{"id":86,"jsonrpc":"2.0","method":"server/discover","params":${relist.params}}'}
  - {then: response, head: '200-76a9'}
  - {then: receive, data: '{"result":${second-socket.result},"jsonrpc":"2.0","id":86}'}
  - {kind: send, conn: 1, probe: origin, step: opening, irregular: true, head: POST-f075, data: '{"id":87,"jsonrpc":"2.0","method":"server/discover","params":${relist.params}}'}
  - {then: response, head: '403-186b'}
  - {then: receive, data: '${origin.receive}'}
  - {kind: send, conn: 1, probe: origin, step: other-way, irregular: true, head: POST-d446, data: '{"id":88,"jsonrpc":"2.0","method":"server/discover","params":${relist.params}}'}
  - {then: response, head: '403-186b'}
  - {then: receive, data: '${origin.receive/2}'}
  - {kind: send, conn: 1, probe: origin, step: other-way, irregular: true, head: POST-7b7b, data: '{"id":89,"jsonrpc":"2.0","method":"server/discover","params":${relist.params}}'}
  - {then: response, head: '403-186b'}
  - {then: receive, data: '${origin.receive/3}'}
  - {kind: send, conn: 1, probe: origin, step: other-way, irregular: true, head: POST-5498, data: '{"id":90,"jsonrpc":"2.0","method":"server/discover","params":${relist.params}}'}
  - {then: response, head: '403-186b'}
  - {then: receive, data: '${origin.receive/4}'}
  - {kind: send, conn: 1, probe: host, step: opening, irregular: true, head: POST-3df5, data: '{"id":91,"jsonrpc":"2.0","method":"server/discover","params":${relist.params}}'}
  - {then: response, head: '403-186b'}
  - {then: receive, data: '${host.receive}'}
  - {kind: send, conn: 1, probe: host, step: rebound, irregular: true, head: POST-6a6e, data: '{"id":92,"jsonrpc":"2.0","method":"server/discover","params":${relist.params}}'}
  - {then: response, head: '403-186b'}
  - {then: receive, data: '${host.receive}'}
  - {kind: send, conn: 1, probe: same-id, step: control, irregular: true, head: POST-0af8, data: '{"id":93,"jsonrpc":"2.0","method":"resources/templates/list","params":${relist.params}}'}
  - {then: response, head: '200-76a9'}
  - {then: receive, data: '{"result":${relist.result/3},"jsonrpc":"2.0","id":93}'}
  - {kind: send, conn: 4, probe: same-id, step: control, irregular: true, head: POST-3889, data: '{"id":94,"jsonrpc":"2.0","method":"server/discover","params":${relist.params}}'}
  - {then: response, head: '200-76a9'}
  - {then: receive, data: '{"result":${second-socket.result},"jsonrpc":"2.0","id":94}'}
  - {kind: send, conn: 1, probe: same-id, step: same-id, irregular: true, head: POST-0af8, data: '{"id":95,"jsonrpc":"2.0","method":"resources/templates/list","params":${relist.params}}'}
  - {then: response, head: '200-76a9'}
  - {then: receive, data: '{"result":${relist.result/3},"jsonrpc":"2.0","id":95}'}
  - {kind: send, conn: 4, probe: same-id, step: same-id, irregular: true, head: POST-3889, data: '{"id":95,"jsonrpc":"2.0","method":"server/discover","params":${relist.params}}'}
  - {then: response, head: '200-76a9'}
  - {then: receive, data: '{"result":${second-socket.result},"jsonrpc":"2.0","id":95}'}
  - {kind: send, conn: 1, probe: same-id, step: same-id, irregular: true, head: POST-0af8, data: '{"id":97,"jsonrpc":"2.0","method":"resources/templates/list","params":${relist.params}}'}
  - {then: response, head: '200-76a9'}
  - {then: receive, data: '{"result":${relist.result/3},"jsonrpc":"2.0","id":97}'}
  - {kind: send, conn: 4, probe: same-id, step: same-id, irregular: true, head: POST-3889, data: '{"id":97,"jsonrpc":"2.0","method":"server/discover","params":${relist.params}}'}
  - {then: response, head: '200-76a9'}
  - {then: receive, data: '{"result":${second-socket.result},"jsonrpc":"2.0","id":97}'}
  - {kind: send, conn: 1, probe: same-id, step: same-id, irregular: true, head: POST-0af8, data: '{"id":99,"jsonrpc":"2.0","method":"resources/templates/list","params":${relist.params}}'}
  - {then: response, head: '200-76a9'}
  - {then: receive, data: '{"result":${relist.result/3},"jsonrpc":"2.0","id":99}'}
  - {kind: send, conn: 4, probe: same-id, step: same-id, irregular: true, head: POST-3889, data: '{"id":99,"jsonrpc":"2.0","method":"server/discover","params":${relist.params}}'}
  - {then: response, head: '200-76a9'}
  - {then: receive, data: '{"result":${second-socket.result},"jsonrpc":"2.0","id":99}'}
  - {kind: send, conn: 1, probe: same-id, step: barrier, head: POST-3889, data: '{"id":101,"jsonrpc":"2.0","method":"server/discover","params":${relist.params}}'}
  - {then: response, head: '200-c0dd'}
  - {then: receive, data: '{"result":${second-socket.result},"jsonrpc":"2.0","id":101}'}
  - {kind: send, conn: 5, probe: fresh-catalog, step: first-request, irregular: true, head: POST-e5e4, data: '{"id":102,"jsonrpc":"2.0","method":"resources/templates/list","params":${bad-version.params}}'}
  - {then: response, head: '400-a7de'}
  - {then: receive, data: '{"jsonrpc":"2.0","error":${bad-version.error},"id":102}'}
  - {kind: send, conn: 5, probe: fresh-catalog, head: POST-52e5, data: '{"id":103,"jsonrpc":"2.0","method":"tools/list","params":${relist.params}}'}
  - {then: response, head: '200-c0dd'}
  - {then: receive, data: '{"result":${relist.result},"jsonrpc":"2.0","id":103}'}
  - {kind: send, conn: 5, probe: fresh-catalog, head: POST-6705, data: '{"id":104,"jsonrpc":"2.0","method":"resources/list","params":${relist.params}}'}
  - {then: response, head: '200-c0dd'}
  - {then: receive, data: '{"result":${relist.result/2},"jsonrpc":"2.0","id":104}'}
  - {kind: send, conn: 5, probe: fresh-catalog, head: POST-0af8, data: '{"id":105,"jsonrpc":"2.0","method":"resources/templates/list","params":${relist.params}}'}
  - {then: response, head: '200-c0dd'}
  - {then: receive, data: '{"result":${relist.result/3},"jsonrpc":"2.0","id":105}'}
  - {kind: send, conn: 5, probe: fresh-catalog, head: POST-feed, data: '{"id":106,"jsonrpc":"2.0","method":"prompts/list","params":${relist.params}}'}
  - {then: response, head: '200-c0dd'}
  - {then: receive, data: '{"result":${relist.result/4},"jsonrpc":"2.0","id":106}'}
  - {kind: send, conn: 6, probe: open-metadata, head: GET-a265}
  - {then: response, head: '405-2b38'}
  - {then: receive, data: '${legacy-http.receive}'}
  - {kind: send, conn: 6, probe: open-metadata, head: GET-0d9e}
  - {then: response, head: '405-2b38'}
  - {then: receive, data: '${legacy-http.receive}'}
  - {kind: send, conn: 6, probe: open-metadata, head: GET-45f1}
  - {then: response, head: '405-2b38'}
  - {then: receive, data: '${legacy-http.receive}'}
  - {kind: send, conn: 7, probe: handshake, head: POST-27d3, data: '${request 19}'}
  - {then: response, head: '200-5ef7'}
  - {then: receive, data: '${response 19}'}
  - {then: end}
  - {kind: send, conn: 7, probe: handshake, head: POST-029a, data: '{"jsonrpc":"2.0","method":"notifications/initialized"}'}
  - {then: response, head: '202-62ae'}
  - {kind: send, conn: 7, probe: get-stream, head: GET-33ce}
  - {then: response, head: '405-2b38'}
  - {then: receive, data: '${legacy-http.receive}'}
  - {kind: send, conn: 7, probe: catalog, head: POST-029a, data: '{"id":108,"jsonrpc":"2.0","method":"tools/list"}'}
  - {then: response, head: '200-5ef7'}
  - {then: receive, data: '${response 22}'}
  - {then: end}
  - {kind: send, conn: 7, probe: catalog, head: POST-029a, data: '{"id":109,"jsonrpc":"2.0","method":"resources/list"}'}
  - {then: response, head: '200-5ef7'}
  - {then: receive, data: '${response 23}'}
  - {then: end}
  - {kind: send, conn: 7, probe: catalog, head: POST-029a, data: '{"id":110,"jsonrpc":"2.0","method":"resources/templates/list"}'}
  - {then: response, head: '200-5ef7'}
  - {then: receive, data: '${response 24}'}
  - {then: end}
  - {kind: send, conn: 7, probe: catalog, head: POST-029a, data: '{"id":111,"jsonrpc":"2.0","method":"prompts/list"}'}
  - {then: response, head: '200-5ef7'}
  - {then: receive, data: '${response 25}'}
  - {then: end}
  - {kind: send, conn: 7, probe: read, head: POST-029a, data: '${request 26}'}
  - {then: response, head: '200-5ef7'}
  - {then: receive, data: '${response 26}'}
  - {then: end}
  - {kind: send, conn: 7, probe: read, head: POST-029a, data: '${request 27}'}
  - {then: response, head: '200-5ef7'}
  - {then: receive, data: '${response 27}'}
  - {then: end}
  - {kind: send, conn: 7, probe: relist, head: POST-029a, data: '{"id":116,"jsonrpc":"2.0","method":"tools/list"}'}
  - {then: response, head: '200-5ef7'}
  - {then: receive, data: 'event: message${\n}data: {"result":${relist.result/5},"jsonrpc":"2.0","id":116}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 7, probe: relist, head: POST-029a, data: '{"id":117,"jsonrpc":"2.0","method":"resources/list"}'}
  - {then: response, head: '200-5ef7'}
  - {then: receive, data: 'event: message${\n}data: {"result":${relist.result/6},"jsonrpc":"2.0","id":117}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 7, probe: relist, head: POST-029a, data: '{"id":118,"jsonrpc":"2.0","method":"resources/templates/list"}'}
  - {then: response, head: '200-5ef7'}
  - {then: receive, data: 'event: message${\n}data: {"result":${relist.result/7},"jsonrpc":"2.0","id":118}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 7, probe: relist, head: POST-029a, data: '{"id":119,"jsonrpc":"2.0","method":"prompts/list"}'}
  - {then: response, head: '200-5ef7'}
  - {then: receive, data: 'event: message${\n}data: {"result":${relist.result/8},"jsonrpc":"2.0","id":119}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 7, probe: ping, head: POST-029a, data: '{"id":120,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-5ef7'}
  - {then: receive, data: 'event: message${\n}data: {"result":{},"jsonrpc":"2.0","id":120}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 7, probe: ids, step: text, head: POST-029a, data: '{"id":"req-é-1","jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-5ef7'}
  - {then: receive, data: 'event: message${\n}data: {"result":{},"jsonrpc":"2.0","id":"req-é-1"}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 7, probe: ids, step: digits, head: POST-029a, data: '{"id":"9000001","jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-5ef7'}
  - {then: receive, data: 'event: message${\n}data: {"result":{},"jsonrpc":"2.0","id":"9000001"}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 7, probe: ids, step: zero, head: POST-029a, data: '{"id":0,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-5ef7'}
  - {then: receive, data: 'event: message${\n}data: {"result":{},"jsonrpc":"2.0","id":0}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 7, probe: ids, step: large, head: POST-029a, data: '{"id":9007199254740991,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-5ef7'}
  - {then: receive, data: 'event: message${\n}data: {"result":{},"jsonrpc":"2.0","id":9007199254740991}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 7, probe: ids, step: negative, irregular: true, head: POST-029a, data: '{"id":-7,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-5ef7'}
  - {then: receive, data: 'event: message${\n}data: {"result":{},"jsonrpc":"2.0","id":-7}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 7, probe: ids, step: beyond-double, irregular: true, head: POST-029a, data: '{"id":9007199254740993,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '400-a7de'}
  - {then: receive, data: '${ids.receive}'}
  - {kind: send, conn: 7, probe: concurrent, head: POST-029a, data: '{"id":127,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-5ef7'}
  - {then: receive, data: 'event: message${\n}data: {"result":{},"jsonrpc":"2.0","id":127}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 7, probe: concurrent, head: POST-029a, data: '{"id":128,"jsonrpc":"2.0","method":"resources/templates/list"}'}
  - {then: response, head: '200-5ef7'}
  - {then: receive, data: 'event: message${\n}data: {"result":${relist.result/7},"jsonrpc":"2.0","id":128}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 7, probe: concurrent, head: POST-029a, data: '{"id":129,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-5ef7'}
  - {then: receive, data: 'event: message${\n}data: {"result":{},"jsonrpc":"2.0","id":129}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 7, probe: concurrent, head: POST-029a, data: '{"id":130,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-5ef7'}
  - {then: receive, data: 'event: message${\n}data: {"result":{},"jsonrpc":"2.0","id":130}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 7, probe: tolerance, step: empty-params, head: POST-029a, data: '{"id":131,"jsonrpc":"2.0","method":"resources/templates/list","params":{}}'}
  - {then: response, head: '200-5ef7'}
  - {then: receive, data: 'event: message${\n}data: {"result":${relist.result/7},"jsonrpc":"2.0","id":131}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 7, probe: tolerance, step: meta, head: POST-029a, data: '{"id":133,"jsonrpc":"2.0","method":"tools/list","params":{"_meta":{"com.example/trace":"a1","progressToken":132}}}'}
  - {then: response, head: '200-5ef7'}
  - {then: receive, data: 'event: message${\n}data: {"result":${relist.result/5},"jsonrpc":"2.0","id":133}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 7, probe: notification, step: unknown, head: POST-029a, data: '{"jsonrpc":"2.0","method":"notifications/probetape/unknown"}'}
  - {then: response, head: '202-62ae'}
  - {kind: send, conn: 7, probe: notification, step: barrier, head: POST-029a, data: '{"id":134,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-5ef7'}
  - {then: receive, data: 'event: message${\n}data: {"result":{},"jsonrpc":"2.0","id":134}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 7, probe: notification, step: roots-changed, head: POST-029a, data: '{"jsonrpc":"2.0","method":"notifications/roots/list_changed"}'}
  - {then: response, head: '202-62ae'}
  - {kind: send, conn: 7, probe: notification, step: barrier, head: POST-029a, data: '{"id":135,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-5ef7'}
  - {then: receive, data: 'event: message${\n}data: {"result":{},"jsonrpc":"2.0","id":135}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 7, probe: cancellation, step: control, head: POST-029a, data: '{"id":136,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-5ef7'}
  - {then: receive, data: 'event: message${\n}data: {"result":{},"jsonrpc":"2.0","id":136}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 7, probe: cancellation, step: late, head: POST-029a, data: '${request 31}'}
  - {then: response, head: '202-62ae'}
  - {kind: send, conn: 7, probe: cancellation, step: barrier, head: POST-029a, data: '{"id":137,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-5ef7'}
  - {then: receive, data: 'event: message${\n}data: {"result":{},"jsonrpc":"2.0","id":137}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 7, probe: cancellation, step: unknown, irregular: true, head: POST-029a, data: '{"jsonrpc":"2.0","method":"notifications/cancelled","params":{"requestId":"never-sent"}}'}
  - {then: response, head: '202-5458'}
  - {kind: send, conn: 7, probe: cancellation, step: barrier, head: POST-029a, data: '{"id":138,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-5ef7'}
  - {then: receive, data: 'event: message${\n}data: {"result":{},"jsonrpc":"2.0","id":138}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 7, probe: cancellation, step: missing, irregular: true, head: POST-029a, data: '{"jsonrpc":"2.0","method":"notifications/cancelled","params":{}}'}
  - {then: response, head: '202-5458'}
  - {kind: send, conn: 7, probe: cancellation, step: barrier, head: POST-029a, data: '{"id":139,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-5ef7'}
  - {then: receive, data: 'event: message${\n}data: {"result":{},"jsonrpc":"2.0","id":139}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 7, probe: completion, step: undeclared, head: POST-029a, data: '${request 32}'}
  - {then: response, head: '200-5ef7'}
  - {then: receive, data: '${response 32}'}
  - {then: end}
  - {kind: send, conn: 7, probe: unknown-method, head: POST-029a, data: '{"id":141,"jsonrpc":"2.0","method":"probetape/unknown"}'}
  - {then: response, head: '200-5ef7'}
  - {then: receive, data: '${response 33}'}
  - {then: end}
  - {kind: send, conn: 7, probe: unknown-item, step: tool, head: POST-029a, data: '${request 34}'}
  - {then: response, head: '200-5ef7'}
  - {then: receive, data: '${response 34}'}
  - {then: end}
  - {kind: send, conn: 7, probe: unknown-item, step: resource, head: POST-029a, data: '${request 35}'}
  - {then: response, head: '200-5ef7'}
  - {then: receive, data: '${response 35}'}
  - {then: end}
  - {kind: send, conn: 7, probe: unknown-item, step: mistyped, irregular: true, head: POST-029a, data: '{"id":144,"jsonrpc":"2.0","method":"resources/read","params":{"uri":"::not a URI::"}}'}
  - {then: response, head: '200-5ef7'}
  - {then: receive, data: 'event: message${\n}data: {"jsonrpc":"2.0","id":144,"error":${unknown-item.error}}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 7, probe: unknown-item, step: prompt, head: POST-029a, data: '${request 36}'}
  - {then: response, head: '200-5ef7'}
  - {then: receive, data: '${response 36}'}
  - {then: end}
  - {kind: send, conn: 7, probe: unknown-item, step: missing, irregular: true, head: POST-029a, data: '{"id":146,"jsonrpc":"2.0","method":"prompts/get","params":{"arguments":{},"name":"greet"}}'}
  - {then: response, head: '200-5ef7'}
  - {then: receive, data: 'event: message${\n}data: {"jsonrpc":"2.0","id":146,"error":${unknown-item.error/2}}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 7, probe: unknown-item, step: mistyped, irregular: true, head: POST-029a, data: '{"id":147,"jsonrpc":"2.0","method":"prompts/get","params":{"arguments":{"name":{"not":"text"}},"name":"greet"}}'}
  - {then: response, head: '200-5ef7'}
  - {then: receive, data: 'event: message${\n}data: {"jsonrpc":"2.0","id":147,"error":${unknown-item.error/3}}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 7, probe: bad-cursor, irregular: true, head: POST-029a, data: '{"id":148,"jsonrpc":"2.0","method":"tools/list","params":{"cursor":"!never-issued!"}}'}
  - {then: response, head: '200-5ef7'}
  - {then: receive, data: 'event: message${\n}data: {"result":${relist.result/5},"jsonrpc":"2.0","id":148}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 7, probe: bad-cursor, irregular: true, head: POST-029a, data: '{"id":149,"jsonrpc":"2.0","method":"resources/list","params":{"cursor":"!never-issued!"}}'}
  - {then: response, head: '200-5ef7'}
  - {then: receive, data: 'event: message${\n}data: {"result":${relist.result/6},"jsonrpc":"2.0","id":149}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 7, probe: bad-cursor, irregular: true, head: POST-029a, data: '{"id":150,"jsonrpc":"2.0","method":"resources/templates/list","params":{"cursor":"!never-issued!"}}'}
  - {then: response, head: '200-5ef7'}
  - {then: receive, data: 'event: message${\n}data: {"result":${relist.result/7},"jsonrpc":"2.0","id":150}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 7, probe: bad-cursor, irregular: true, head: POST-029a, data: '{"id":151,"jsonrpc":"2.0","method":"prompts/list","params":{"cursor":"!never-issued!"}}'}
  - {then: response, head: '200-5ef7'}
  - {then: receive, data: 'event: message${\n}data: {"result":${relist.result/8},"jsonrpc":"2.0","id":151}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 7, probe: resume, step: control, head: POST-029a, data: '{"id":152,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-5ef7'}
  - {then: receive, data: 'event: message${\n}data: {"result":{},"jsonrpc":"2.0","id":152}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 7, probe: resume, step: control, head: POST-029a, data: '{"id":153,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-5ef7'}
  - {then: receive, data: 'event: message${\n}data: {"result":{},"jsonrpc":"2.0","id":153}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 7, probe: header-spelling, step: control, head: POST-029a, data: '{"id":154,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-5ef7'}
  - {then: receive, data: 'event: message${\n}data: {"result":{},"jsonrpc":"2.0","id":154}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 7, probe: header-spelling, step: lower-case, head: POST-7490, data: '{"id":155,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-5ef7'}
  - {then: receive, data: 'event: message${\n}data: {"result":{},"jsonrpc":"2.0","id":155}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 7, probe: header-spelling, step: upper-case, head: POST-638d, data: '{"id":156,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-5ef7'}
  - {then: receive, data: 'event: message${\n}data: {"result":{},"jsonrpc":"2.0","id":156}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 7, probe: header-spelling, step: charset, head: POST-496c, data: '{"id":157,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-5ef7'}
  - {then: receive, data: 'event: message${\n}data: {"result":{},"jsonrpc":"2.0","id":157}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 7, probe: header-spelling, step: accept-order, head: POST-1172, data: '{"id":158,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-5ef7'}
  - {then: receive, data: 'event: message${\n}data: {"result":{},"jsonrpc":"2.0","id":158}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 7, probe: bad-params, step: missing, irregular: true, head: POST-029a, data: '{"id":159,"jsonrpc":"2.0","method":"tools/call","params":{}}'}
  - {then: response, head: '200-5ef7'}
  - {then: receive, data: 'event: message${\n}data: {"jsonrpc":"2.0","id":159,"error":${bad-params.error}}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 7, probe: bad-params, step: missing, irregular: true, head: POST-029a, data: '{"id":160,"jsonrpc":"2.0","method":"resources/read","params":{}}'}
  - {then: response, head: '200-5ef7'}
  - {then: receive, data: 'event: message${\n}data: {"jsonrpc":"2.0","id":160,"error":${bad-params.error/2}}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 7, probe: bad-params, step: missing, irregular: true, head: POST-029a, data: '{"id":161,"jsonrpc":"2.0","method":"prompts/get","params":{}}'}
  - {then: response, head: '200-5ef7'}
  - {then: receive, data: 'event: message${\n}data: {"jsonrpc":"2.0","id":161,"error":${bad-params.error/3}}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 7, probe: bad-request, step: no-jsonrpc, irregular: true, head: POST-029a, data: '{"id":162,"method":"ping"}'}
  - {then: response, head: '400-a7de'}
  - {then: receive, data: '{"jsonrpc":"2.0","error":${ids.error},"id":162}'}
  - {kind: send, conn: 7, probe: bad-request, step: jsonrpc-1.0, irregular: true, head: POST-029a, data: '{"id":163,"jsonrpc":"1.0","method":"ping"}'}
  - {then: response, head: '400-a7de'}
  - {then: receive, data: '{"jsonrpc":"2.0","error":${ids.error},"id":163}'}
  - {kind: send, conn: 7, probe: bad-request, step: numeric-method, irregular: true, head: POST-029a, data: '{"id":164,"jsonrpc":"2.0","method":7}'}
  - {then: response, head: '400-a7de'}
  - {then: receive, data: '${bad-request.receive}'}
  - {kind: send, conn: 7, probe: not-json, irregular: true, head: POST-029a, data: 'this is not JSON'}
  - {then: response, head: '400-a7de'}
  - {then: receive, data: '${not-json.receive}'}
  - {kind: send, conn: 7, probe: version-header, step: version-missing, irregular: true, head: POST-27d3, data: '{"id":165,"jsonrpc":"2.0","method":"resources/templates/list"}'}
  - {then: response, head: '200-5ef7'}
  - {then: receive, data: 'event: message${\n}data: {"result":${relist.result/7},"jsonrpc":"2.0","id":165}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 7, probe: version-header, step: unknown-version, irregular: true, head: POST-e0a7, data: '{"id":166,"jsonrpc":"2.0","method":"resources/templates/list"}'}
  - {then: response, head: '400-a7de'}
  - {then: receive, data: '{"jsonrpc":"2.0","error":{"code":-32000,"message":"Bad Request: Unsupported protocol version: 1999-01-01 (supported versions: 2025-11-25, 2025-06-18, 2025-03-26, 2024-11-05, 2024-10-07)"},"id":null}'}
  - {kind: send, conn: 8, probe: preflight, step: preflight, irregular: true, head: OPTIONS-aeea}
  - {then: response, head: '405-a846'}
  - {then: receive, data: '${legacy-http.receive}'}
  - {kind: send, conn: 7, probe: preflight, step: local-page, irregular: true, head: POST-c7e6, data: '{"id":167,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-5ef7'}
  - {then: receive, data: 'event: message${\n}data: {"result":{},"jsonrpc":"2.0","id":167}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 7, probe: second-client, step: control, head: POST-029a, data: '{"id":168,"jsonrpc":"2.0","method":"resources/templates/list"}'}
  - {then: response, head: '200-5ef7'}
  - {then: receive, data: 'event: message${\n}data: {"result":${relist.result/7},"jsonrpc":"2.0","id":168}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 9, probe: second-client, step: opening, head: POST-27d3, data: '{"id":169,"jsonrpc":"2.0","method":"initialize","params":${second-client.params}}'}
  - {then: response, head: '200-5ef7'}
  - {then: receive, data: 'event: message${\n}data: {"result":${second-client.result},"jsonrpc":"2.0","id":169}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 9, probe: handshake, head: POST-029a, data: '{"jsonrpc":"2.0","method":"notifications/initialized"}'}
  - {then: response, head: '202-62ae'}
  - {kind: send, conn: 7, probe: second-client, step: beside, head: POST-029a, data: '{"id":170,"jsonrpc":"2.0","method":"resources/templates/list"}'}
  - {then: response, head: '200-5ef7'}
  - {then: receive, data: 'event: message${\n}data: {"result":${relist.result/7},"jsonrpc":"2.0","id":170}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 7, probe: second-client, step: barrier, head: POST-029a, data: '{"id":171,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-5ef7'}
  - {then: receive, data: 'event: message${\n}data: {"result":{},"jsonrpc":"2.0","id":171}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 10, probe: reopen-stream, step: opening, head: POST-27d3, data: '{"id":172,"jsonrpc":"2.0","method":"initialize","params":${second-client.params}}'}
  - {then: response, head: '200-5ef7'}
  - {then: receive, data: 'event: message${\n}data: {"result":${second-client.result},"jsonrpc":"2.0","id":172}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 10, probe: handshake, head: POST-029a, data: '{"jsonrpc":"2.0","method":"notifications/initialized"}'}
  - {then: response, head: '202-62ae'}
  - {kind: send, conn: 10, probe: reopen-stream, step: control, head: GET-33ce}
  - {then: response, head: '405-2b38'}
  - {then: receive, data: '${legacy-http.receive}'}
  - {kind: send, conn: 7, probe: reopen-stream, step: barrier, head: POST-029a, data: '{"id":173,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-5ef7'}
  - {then: receive, data: 'event: message${\n}data: {"result":{},"jsonrpc":"2.0","id":173}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 7, probe: origin, step: in-session, irregular: true, head: POST-0a4a, data: '{"id":174,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '403-186b'}
  - {then: receive, data: '${origin.receive}'}
  - {kind: send, conn: 11, probe: origin, step: opening, irregular: true, head: POST-fb3e, data: '{"id":175,"jsonrpc":"2.0","method":"initialize","params":${second-client.params}}'}
  - {then: response, head: '403-186b'}
  - {then: receive, data: '${origin.receive}'}
  - {kind: send, conn: 7, probe: origin, step: other-way, irregular: true, head: GET-6322}
  - {then: response, head: '403-186b'}
  - {then: receive, data: '${origin.receive}'}
  - {kind: send, conn: 7, probe: origin, step: other-way, irregular: true, head: POST-2939, data: '{"id":176,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '403-186b'}
  - {then: receive, data: '${origin.receive/2}'}
  - {kind: send, conn: 7, probe: origin, step: other-way, irregular: true, head: POST-5121, data: '{"id":177,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '403-186b'}
  - {then: receive, data: '${origin.receive/3}'}
  - {kind: send, conn: 7, probe: origin, step: other-way, irregular: true, head: POST-9ec3, data: '{"id":178,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '403-186b'}
  - {then: receive, data: '${origin.receive/4}'}
  - {kind: send, conn: 12, probe: host, step: opening, irregular: true, head: POST-28aa, data: '{"id":179,"jsonrpc":"2.0","method":"initialize","params":${second-client.params}}'}
  - {then: response, head: '403-186b'}
  - {then: receive, data: '${host.receive}'}
  - {kind: send, conn: 13, probe: host, step: rebound, irregular: true, head: POST-2ae3, data: '{"id":180,"jsonrpc":"2.0","method":"initialize","params":${second-client.params}}'}
  - {then: response, head: '403-186b'}
  - {then: receive, data: '${host.receive}'}
  - {kind: send, conn: 7, probe: task-param, irregular: true, head: POST-029a, data: '{"id":181,"jsonrpc":"2.0","method":"resources/templates/list","params":{"task":{"ttl":60000}}}'}
  - {then: response, head: '200-5ef7'}
  - {then: receive, data: 'event: message${\n}data: {"result":${relist.result/7},"jsonrpc":"2.0","id":181}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 14, probe: same-id, step: opening, head: POST-27d3, data: '{"id":182,"jsonrpc":"2.0","method":"initialize","params":${second-client.params}}'}
  - {then: response, head: '200-5ef7'}
  - {then: receive, data: 'event: message${\n}data: {"result":${second-client.result},"jsonrpc":"2.0","id":182}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 14, probe: handshake, head: POST-029a, data: '{"jsonrpc":"2.0","method":"notifications/initialized"}'}
  - {then: response, head: '202-62ae'}
  - {kind: send, conn: 7, probe: same-id, step: control, irregular: true, head: POST-029a, data: '{"id":183,"jsonrpc":"2.0","method":"resources/templates/list"}'}
  - {then: response, head: '200-5ef7'}
  - {then: receive, data: 'event: message${\n}data: {"result":${relist.result/7},"jsonrpc":"2.0","id":183}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 14, probe: same-id, step: control, irregular: true, head: POST-029a, data: '{"id":184,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-5ef7'}
  - {then: receive, data: 'event: message${\n}data: {"result":{},"jsonrpc":"2.0","id":184}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 7, probe: same-id, step: same-id, irregular: true, head: POST-029a, data: '{"id":185,"jsonrpc":"2.0","method":"resources/templates/list"}'}
  - {then: response, head: '200-5ef7'}
  - {then: receive, data: 'event: message${\n}data: {"result":${relist.result/7},"jsonrpc":"2.0","id":185}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 14, probe: same-id, step: same-id, irregular: true, head: POST-029a, data: '{"id":185,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-5ef7'}
  - {then: receive, data: 'event: message${\n}data: {"result":{},"jsonrpc":"2.0","id":185}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 7, probe: same-id, step: same-id, irregular: true, head: POST-029a, data: '{"id":187,"jsonrpc":"2.0","method":"resources/templates/list"}'}
  - {then: response, head: '200-5ef7'}
  - {then: receive, data: 'event: message${\n}data: {"result":${relist.result/7},"jsonrpc":"2.0","id":187}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 14, probe: same-id, step: same-id, irregular: true, head: POST-029a, data: '{"id":187,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-5ef7'}
  - {then: receive, data: 'event: message${\n}data: {"result":{},"jsonrpc":"2.0","id":187}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 7, probe: same-id, step: same-id, irregular: true, head: POST-029a, data: '{"id":189,"jsonrpc":"2.0","method":"resources/templates/list"}'}
  - {then: response, head: '200-5ef7'}
  - {then: receive, data: 'event: message${\n}data: {"result":${relist.result/7},"jsonrpc":"2.0","id":189}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 14, probe: same-id, step: same-id, irregular: true, head: POST-029a, data: '{"id":189,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-5ef7'}
  - {then: receive, data: 'event: message${\n}data: {"result":{},"jsonrpc":"2.0","id":189}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 7, probe: same-id, step: barrier, head: POST-029a, data: '{"id":191,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-5ef7'}
  - {then: receive, data: 'event: message${\n}data: {"result":{},"jsonrpc":"2.0","id":191}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 15, probe: versions, step: unknown-version, head: POST-27d3, data: '${request 38}'}
  - {then: response, head: '200-5ef7'}
  - {then: receive, data: '${response 38}'}
  - {then: end}
  - {kind: send, conn: 16, probe: versions, step: older, head: POST-27d3, data: '${request 39}'}
  - {then: response, head: '200-5ef7'}
  - {then: receive, data: '${response 39}'}
  - {then: end}
  - {kind: send, conn: 16, probe: handshake, head: POST-926e, data: '{"jsonrpc":"2.0","method":"notifications/initialized"}'}
  - {then: response, head: '202-62ae'}
  - {kind: send, conn: 17, probe: versions, step: older, head: POST-27d3, data: '${request 41}'}
  - {then: response, head: '200-5ef7'}
  - {then: receive, data: '${response 41}'}
  - {then: end}
  - {kind: send, conn: 17, probe: handshake, head: POST-27d3, data: '{"jsonrpc":"2.0","method":"notifications/initialized"}'}
  - {then: response, head: '202-62ae'}
  - {kind: send, conn: 18, probe: versions, step: older, head: POST-27d3, data: '${request 43}'}
  - {then: response, head: '200-5ef7'}
  - {then: receive, data: '${response 43}'}
  - {then: end}
  - {kind: send, conn: 18, probe: handshake, head: POST-27d3, data: '{"jsonrpc":"2.0","method":"notifications/initialized"}'}
  - {then: response, head: '202-62ae'}
  - {kind: send, conn: 18, probe: older-revision, head: POST-27d3, data: '{"id":196,"jsonrpc":"2.0","method":"tools/list"}'}
  - {then: response, head: '200-5ef7'}
  - {then: receive, data: '${response 44}'}
  - {then: end}
  - {kind: send, conn: 18, probe: older-revision, head: POST-27d3, data: '{"id":197,"jsonrpc":"2.0","method":"resources/list"}'}
  - {then: response, head: '200-5ef7'}
  - {then: receive, data: '${response 45}'}
  - {then: end}
  - {kind: send, conn: 18, probe: older-revision, head: POST-27d3, data: '{"id":198,"jsonrpc":"2.0","method":"resources/templates/list"}'}
  - {then: response, head: '200-5ef7'}
  - {then: receive, data: '${response 46}'}
  - {then: end}
  - {kind: send, conn: 18, probe: older-revision, head: POST-27d3, data: '{"id":199,"jsonrpc":"2.0","method":"prompts/list"}'}
  - {then: response, head: '200-5ef7'}
  - {then: receive, data: '${response 47}'}
  - {then: end}
  - {kind: send, conn: 18, probe: older-revision, head: POST-27d3, data: '${request 48}'}
  - {then: response, head: '200-5ef7'}
  - {then: receive, data: '${response 48}'}
  - {then: end}
  - {kind: send, conn: 18, probe: older-revision, head: POST-27d3, data: '${request 49}'}
  - {then: response, head: '200-5ef7'}
  - {then: receive, data: '${response 49}'}
  - {then: end}
  - {kind: send, conn: 18, probe: batch, irregular: true, head: POST-27d3, data: '[{"id":204,"jsonrpc":"2.0","method":"ping"},{"id":205,"jsonrpc":"2.0","method":"ping"}]'}
  - {then: response, head: '200-5ef7'}
  - {then: receive, data: 'event: message${\n}data: {"result":{},"jsonrpc":"2.0","id":204}${\n\n}'}
  - {then: receive, data: 'event: message${\n}data: {"result":{},"jsonrpc":"2.0","id":205}${\n\n}'}
  - {then: end}
  # From here on: what differs between two captures of an unchanged server.
  capturedAt: 2026-12-30T08:21:52Z
  order: '1..61 65..66 62 69..70 63 71..72 64 67..68 73..125 314 126..131 135 132..134 136..287 291..292 288..290 293 297..298 294..296 299 303..304 300..302 305 309..310 306..308 311..313 315..415 422..424 416 425..427 417 428..430 418..421 431..652 655..657 653..654 658..660 665..667 661..664 668 673..675 669..672 676 681..683 677..680 684..738'
  times: '691.1 260.6 0.1 0.1 18 0.2 0 16 0.2 0.5 29.9 0.1 0.1 18.1 0.1 0.1 11.6 0.1 0.1 14.1 0.3 0.2 18.4 0.2 0.1 17 0.1 0.1 13.8 0.1 0.1 12.4 0.1 0.1 10 0.1 0.1 9.7 0.1 0.1 9.1 0.1 0.1 7.4 0.1 0.1 8.7 0.2 0.1 13.2 0.1 0.1 15.2 0.1 0.1 5.3 0.1 0.1 17.2 0.1 0.1 0.4 0.1 0 13.8 0 7.1 0.1 5 0.1 7.1 0.1 0.1 11.6 0.1 0.1 3.1 0.3 11.1 0.1 0.1 3.6 0.2 0.2 5 0.1 0.1 7.6 0.1 0.3 6.6 0.1 0.1 7.8 0.1 0.1 8.3 0.1 3.4 5.1 0.2 0.1 11.8 0.1 0.1 6.2 0.1 0.1 8.6 0.1 0.1 8.2 0.3 0.1 11.1 0.1 0.1 7.5 0.1 0.1 8.7 0.1 0.2 13.3 0.2 0.1 9.3 0.1 0.1 11 0.1 0.1 17.2 7.2 1.5 0.1 2.5 1.4 0.1 10.1 0.1 0.1 3.9 0.1 0.1 12 0.1 0.1 2.5 4.3 0.1 41 0.1 0 0.1 7.8 1.9 0.2 13.9 0.1 0.1 12.4 0.1 0.1 4 0.2 0.1 8.4 0.1 0.1 10.8 0.1 0.1 4.3 0.2 0.1 6.7 0.1 0.1 9.3 0.1 0.1 6.9 0.1 0.1 7.9 0.1 0.2 9 0.2 0.1 2.5 0.1 0.1 7.1 0.5 0.1 8.1 0.2 0.1 7.1 0.2 0.1 8.4 0.1 0.5 7 0.1 0.1 9.3 0.2 0.1 9.1 0.1 0.2 12.3 0.2 0.1 2.6 0.1 0.2 8.8 0.4 0.2 7.8 0.2 0 31.5 0.4 0.1 7.4 0.1 0.2 10.5 0.4 0.1 12.7 0.2 0.1 7.7 0.1 0.2 5.2 0.2 0 12.1 0.1 0.1 9.3 0.1 0 1.9 0.1 0.1 11 0.2 0.1 10.4 0.1 0.1 12.6 0.1 0.1 3.9 0.3 0.1 11.5 0.1 0.1 1.6 0.2 0.1 4 0.1 0.1 4.1 0.6 0.1 4.8 0.2 0.1 7.8 0.1 0.1 3.1 0.1 0.2 0 7.7 0.1 12.6 0.1 0.1 0 7.8 0.2 4.3 0.1 0.2 0 9.2 0.1 9.6 0.1 0.2 0 3.4 0.1 9.3 0.1 0.1 7.2 0.1 1.1 0.1 6.1 0.2 0.2 5 0 0.1 6.7 0.1 0.1 6 0.1 0.1 7.3 0 0.2 4.3 0.1 0.1 2.6 0.1 0 1.5 0.1 0.1 25.4 9.4 0 0.1 13.3 0.1 2.7 0.1 1.1 10.6 0.1 0 0.1 14.4 0.2 0 0 7.8 0.1 0 0.1 12.4 0.1 0 0.1 16.1 0.1 0 0.1 14.9 0.1 0.1 0.1 4.9 0.1 0 0.1 12.2 0.2 0.1 0 2.3 0 0.1 0 10.8 0.2 0 0.1 2.5 0.1 0 0.1 9.9 0.1 0 0.1 6.1 0.1 0 0.1 5.5 0.1 0 0.1 7.8 0.1 0 0.1 7.7 0.2 0 0.1 2.2 0.1 0.1 0.1 0 0 9.4 7.9 0 0.1 0 0 2.7 0.2 0 1.9 3.2 0 0.1 2.9 0.1 0.1 0 6.4 0.2 0.1 0 8.1 0.2 5.1 0.5 0 0.1 6.9 0.1 11.8 0.2 0 0 2.2 0.1 0 0.1 18.1 0.1 2.3 0.1 0 0.1 7.4 0.2 4.8 0.1 0 0 4 0.2 5.2 0.1 0 0.1 2.5 0.1 0 0.1 2.6 0.1 0 0.1 11.4 0.1 0.1 0 5.4 0.1 0 0 9.2 0.1 0.1 0 7.8 0.1 0 0.1 3.6 0.1 0.1 0 8.8 0.2 0 0.1 5.8 0.2 0 0 8.1 0.1 0.1 0 4.6 0.1 0 0.1 6.8 0.2 0 0.1 8.4 0.1 0 0.1 8.5 0.1 0.1 0 2.5 0.1 0.1 0 2.7 0.1 0 0 27.3 0.1 0.1 0 5.8 0.1 0.1 0 3.3 0.1 0 0.1 4.9 0.1 0.1 0 10.7 0.2 0.1 0 12.8 0.1 0.1 0.1 3.6 0.1 0.1 3.5 0.1 0.1 2.7 0.1 0.1 9.1 0.2 0.1 3.6 0.2 0 0 3.4 0.1 0.1 5.9 0.2 0 4.8 0.2 0 0.1 12.6 0.1 0 0.1 3.4 0.1 0 0.1 6.7 0.2 6 0.2 0 0 6.2 0.1 0.1 0.1 6.3 0.1 0 0.1 4.7 0.2 5 0.1 0 7.1 0.1 0.1 0 8 0.1 0.2 2.3 0.1 0.1 0.7 0 0.1 5.1 0.1 0.1 17.4 0.2 0.1 1.3 0.1 0.1 4 0.2 0 6.2 0.2 0.1 8.6 0.2 0 0.1 13.8 0.1 0 0 6.6 0.1 0.1 17 0.2 0.1 0 2.3 0 0.1 0 21.4 0.2 0 5 0.2 0 0 0.1 8 0.1 0.1 1.7 0.1 0.1 0 0.1 7.3 0.2 0 25.1 0.2 0 0.1 2.4 0.1 0 0.1 15.4 0.2 0.1 0.1 3.4 0.2 0 0 9.3 0.3 5.5 0.2 0 0.1 4.6 0.2 10.8 0.2 0 0.1 6.1 0.3 13.8 0.1 0.1 0 3.7 0.2 0 0.1 3.6 0.2 0 0.1 9.1 0.2 0 0.2 3.1 0.1 0 0.1 7.5 0.1 0.1 0.1 5.2 0.2 0.1 0'
  varying:
  - {canary: [probetape-canary-VZMHZZP7AHZ7GBAZ], date: ['10*Wed, 30 Dec 2026 08:21:53 GMT', '109*Wed, 30 Dec 2026 08:21:54 GMT', '103*Wed, 30 Dec 2026 08:21:55 GMT'], port: ['229*3001'], run: [probetape-2624353706]}
# The exchanges that go-vcr plays.
interactions:
- id: 0
  request:
    body: "{\"id\":1,\
       \"jsonrpc\":\"2.0\",\
       \"method\":\"server/discover\",\
       \"params\":{\
        \"_meta\":{\
         \"io.modelcontextprotocol/clientCapabilities\":{\
          \"elicitation\":{\"form\":{},\"url\":{}},\
          \"experimental\":{\"probetape/unknown\":{}},\
          \"extensions\":{\"io.modelcontextprotocol/ui\":{\"mimeTypes\":[\"text/html;profile=mcp-app\"]}},\
          \"roots\":{},\
          \"sampling\":{}},\
         \"io.modelcontextprotocol/clientInfo\":{\"name\":\"probetape\",\"version\":\"1.0.0\"},\
         \"io.modelcontextprotocol/protocolVersion\":\"2026-07-28\"}}}"
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Method: [server/discover], Mcp-Protocol-Version: ['2026-07-28']}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: '{"result":{"supportedVersions":["2026-07-28"],"capabilities":{"tools":{"listChanged":true},"resources":{"listChanged":true},"prompts":{"listChanged":true}},"resultType":"complete","ttlMs":0,"cacheScope":"private","_meta":{"io.modelcontextprotocol/serverInfo":{"name":"tiny-ts2","version":"1.0.0"}}},"jsonrpc":"2.0","id":1}'
    headers: {Content-Type: [application/json]}
    status: '200 OK'
    code: 200
- id: 1
  request:
    body: "{\"id\":4,\
       \"jsonrpc\":\"2.0\",\
       \"method\":\"tools/list\",\
       \"params\":{\
        \"_meta\":{\
         \"io.modelcontextprotocol/clientCapabilities\":{\
          \"elicitation\":{\"form\":{},\"url\":{}},\
          \"experimental\":{\"probetape/unknown\":{}},\
          \"extensions\":{\"io.modelcontextprotocol/ui\":{\"mimeTypes\":[\"text/html;profile=mcp-app\"]}},\
          \"roots\":{},\
          \"sampling\":{}},\
         \"io.modelcontextprotocol/clientInfo\":{\"name\":\"probetape\",\"version\":\"1.0.0\"},\
         \"io.modelcontextprotocol/protocolVersion\":\"2026-07-28\"}}}"
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Method: [tools/list], Mcp-Protocol-Version: ['2026-07-28']}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "{\"result\":{\
        \"tools\":[\
         {\"name\":\"echo\",\
          \"description\":\"Echo text back\",\
          \"inputSchema\":{\
           \"type\":\"object\",\
           \"$schema\":\"https://json-schema.org/draft/2020-12/schema\",\
           \"properties\":{\"text\":{\"type\":\"string\"}},\
           \"required\":[\"text\"]},\
          \"annotations\":{\"readOnlyHint\":true}}],\
        \"resultType\":\"complete\",\
        \"ttlMs\":0,\
        \"cacheScope\":\"private\",\
        \"_meta\":{\"io.modelcontextprotocol/serverInfo\":{\"name\":\"tiny-ts2\",\"version\":\"1.0.0\"}}},\
       \"jsonrpc\":\"2.0\",\
       \"id\":4}"
    headers: {Content-Type: [application/json]}
    status: '200 OK'
    code: 200
- id: 2
  request:
    body: "{\"id\":5,\
       \"jsonrpc\":\"2.0\",\
       \"method\":\"resources/list\",\
       \"params\":{\
        \"_meta\":{\
         \"io.modelcontextprotocol/clientCapabilities\":{\
          \"elicitation\":{\"form\":{},\"url\":{}},\
          \"experimental\":{\"probetape/unknown\":{}},\
          \"extensions\":{\"io.modelcontextprotocol/ui\":{\"mimeTypes\":[\"text/html;profile=mcp-app\"]}},\
          \"roots\":{},\
          \"sampling\":{}},\
         \"io.modelcontextprotocol/clientInfo\":{\"name\":\"probetape\",\"version\":\"1.0.0\"},\
         \"io.modelcontextprotocol/protocolVersion\":\"2026-07-28\"}}}"
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Method: [resources/list], Mcp-Protocol-Version: ['2026-07-28']}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: '{"result":{"resources":[{"uri":"tiny://hello","name":"hello","description":"A greeting","mimeType":"text/plain"}],"resultType":"complete","ttlMs":0,"cacheScope":"private","_meta":{"io.modelcontextprotocol/serverInfo":{"name":"tiny-ts2","version":"1.0.0"}}},"jsonrpc":"2.0","id":5}'
    headers: {Content-Type: [application/json]}
    status: '200 OK'
    code: 200
- id: 3
  request:
    body: "{\"id\":6,\
       \"jsonrpc\":\"2.0\",\
       \"method\":\"resources/templates/list\",\
       \"params\":{\
        \"_meta\":{\
         \"io.modelcontextprotocol/clientCapabilities\":{\
          \"elicitation\":{\"form\":{},\"url\":{}},\
          \"experimental\":{\"probetape/unknown\":{}},\
          \"extensions\":{\"io.modelcontextprotocol/ui\":{\"mimeTypes\":[\"text/html;profile=mcp-app\"]}},\
          \"roots\":{},\
          \"sampling\":{}},\
         \"io.modelcontextprotocol/clientInfo\":{\"name\":\"probetape\",\"version\":\"1.0.0\"},\
         \"io.modelcontextprotocol/protocolVersion\":\"2026-07-28\"}}}"
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Method: [resources/templates/list], Mcp-Protocol-Version: ['2026-07-28']}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: '{"result":{"resourceTemplates":[{"name":"item","uriTemplate":"tiny://item/{id}","description":"An item"}],"resultType":"complete","ttlMs":0,"cacheScope":"private","_meta":{"io.modelcontextprotocol/serverInfo":{"name":"tiny-ts2","version":"1.0.0"}}},"jsonrpc":"2.0","id":6}'
    headers: {Content-Type: [application/json]}
    status: '200 OK'
    code: 200
- id: 4
  request:
    body: "{\"id\":7,\
       \"jsonrpc\":\"2.0\",\
       \"method\":\"prompts/list\",\
       \"params\":{\
        \"_meta\":{\
         \"io.modelcontextprotocol/clientCapabilities\":{\
          \"elicitation\":{\"form\":{},\"url\":{}},\
          \"experimental\":{\"probetape/unknown\":{}},\
          \"extensions\":{\"io.modelcontextprotocol/ui\":{\"mimeTypes\":[\"text/html;profile=mcp-app\"]}},\
          \"roots\":{},\
          \"sampling\":{}},\
         \"io.modelcontextprotocol/clientInfo\":{\"name\":\"probetape\",\"version\":\"1.0.0\"},\
         \"io.modelcontextprotocol/protocolVersion\":\"2026-07-28\"}}}"
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Method: [prompts/list], Mcp-Protocol-Version: ['2026-07-28']}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: '{"result":{"prompts":[{"name":"greet","description":"Greet someone","arguments":[{"name":"name","required":true}]}],"resultType":"complete","ttlMs":0,"cacheScope":"private","_meta":{"io.modelcontextprotocol/serverInfo":{"name":"tiny-ts2","version":"1.0.0"}}},"jsonrpc":"2.0","id":7}'
    headers: {Content-Type: [application/json]}
    status: '200 OK'
    code: 200
- id: 5
  request:
    body: "{\"id\":9,\
       \"jsonrpc\":\"2.0\",\
       \"method\":\"resources/read\",\
       \"params\":{\
        \"_meta\":{\
         \"io.modelcontextprotocol/clientCapabilities\":{\
          \"elicitation\":{\"form\":{},\"url\":{}},\
          \"experimental\":{\"probetape/unknown\":{}},\
          \"extensions\":{\"io.modelcontextprotocol/ui\":{\"mimeTypes\":[\"text/html;profile=mcp-app\"]}},\
          \"roots\":{},\
          \"sampling\":{}},\
         \"io.modelcontextprotocol/clientInfo\":{\"name\":\"probetape\",\"version\":\"1.0.0\"},\
         \"io.modelcontextprotocol/protocolVersion\":\"2026-07-28\",\
         \"progressToken\":\"progress-8\"},\
        \"uri\":\"tiny://hello\"}}"
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Method: [resources/read], Mcp-Name: ['tiny://hello'], Mcp-Protocol-Version: ['2026-07-28']}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: '{"result":{"contents":[{"uri":"tiny://hello","text":"hello"}],"resultType":"complete","ttlMs":0,"cacheScope":"private","_meta":{"io.modelcontextprotocol/serverInfo":{"name":"tiny-ts2","version":"1.0.0"}}},"jsonrpc":"2.0","id":9}'
    headers: {Content-Type: [application/json]}
    status: '200 OK'
    code: 200
- id: 6
  request:
    body: "{\"id\":11,\
       \"jsonrpc\":\"2.0\",\
       \"method\":\"prompts/get\",\
       \"params\":{\
        \"_meta\":{\
         \"io.modelcontextprotocol/clientCapabilities\":{\
          \"elicitation\":{\"form\":{},\"url\":{}},\
          \"experimental\":{\"probetape/unknown\":{}},\
          \"extensions\":{\"io.modelcontextprotocol/ui\":{\"mimeTypes\":[\"text/html;profile=mcp-app\"]}},\
          \"roots\":{},\
          \"sampling\":{}},\
         \"io.modelcontextprotocol/clientInfo\":{\"name\":\"probetape\",\"version\":\"1.0.0\"},\
         \"io.modelcontextprotocol/protocolVersion\":\"2026-07-28\",\
         \"progressToken\":\"progress-10\"},\
        \"arguments\":{\"name\":\"1\"},\
        \"name\":\"greet\"}}"
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Method: [prompts/get], Mcp-Name: [greet], Mcp-Protocol-Version: ['2026-07-28']}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: '{"result":{"messages":[{"role":"user","content":{"type":"text","text":"Hi 1"}}],"resultType":"complete","_meta":{"io.modelcontextprotocol/serverInfo":{"name":"tiny-ts2","version":"1.0.0"}}},"jsonrpc":"2.0","id":11}'
    headers: {Content-Type: [application/json]}
    status: '200 OK'
    code: 200
- id: 7
  request:
    body: '{"jsonrpc":"2.0","method":"notifications/probetape/unknown"}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Method: [notifications/probetape/unknown], Mcp-Protocol-Version: ['2026-07-28']}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    status: '202 Accepted'
    code: 202
- id: 8
  request:
    body: "{\"id\":30,\
       \"jsonrpc\":\"2.0\",\
       \"method\":\"completion/complete\",\
       \"params\":{\
        \"_meta\":{\
         \"io.modelcontextprotocol/clientCapabilities\":{\
          \"elicitation\":{\"form\":{},\"url\":{}},\
          \"experimental\":{\"probetape/unknown\":{}},\
          \"roots\":{},\
          \"sampling\":{}},\
         \"io.modelcontextprotocol/clientInfo\":{\"name\":\"probetape\",\"version\":\"1.0.0\"},\
         \"io.modelcontextprotocol/protocolVersion\":\"2026-07-28\"},\
        \"argument\":{\"name\":\"name\",\"value\":\"\"},\
        \"ref\":{\"name\":\"greet\",\"type\":\"ref/prompt\"}}}"
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Method: [completion/complete], Mcp-Protocol-Version: ['2026-07-28']}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: '{"jsonrpc":"2.0","id":30,"error":{"code":-32601,"message":"Method not found"}}'
    headers: {Content-Type: [application/json]}
    status: '404 Not Found'
    code: 404
- id: 9
  request:
    body: '{"id":33,"jsonrpc":"2.0","method":"probetape/unknown","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"}}}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Method: [probetape/unknown], Mcp-Protocol-Version: ['2026-07-28']}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: '{"jsonrpc":"2.0","id":33,"error":{"code":-32601,"message":"Method not found"}}'
    headers: {Content-Type: [application/json]}
    status: '404 Not Found'
    code: 404
- id: 10
  request:
    body: '{"id":34,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"},"arguments":{},"name":"probetape_no_such_item"}}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Method: [tools/call], Mcp-Name: [probetape_no_such_item], Mcp-Protocol-Version: ['2026-07-28']}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: '{"jsonrpc":"2.0","id":34,"error":{"code":-32602,"message":"Tool probetape_no_such_item not found"}}'
    headers: {Content-Type: [application/json]}
    status: '200 OK'
    code: 200
- id: 11
  request:
    body: '{"id":35,"jsonrpc":"2.0","method":"resources/read","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"},"uri":"probetape-missing://no/such/resource"}}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Method: [resources/read], Mcp-Name: ['probetape-missing://no/such/resource'], Mcp-Protocol-Version: ['2026-07-28']}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: '{"jsonrpc":"2.0","id":35,"error":{"code":-32602,"message":"Resource not found: probetape-missing://no/such/resource","data":{"uri":"probetape-missing://no/such/resource"}}}'
    headers: {Content-Type: [application/json]}
    status: '200 OK'
    code: 200
- id: 12
  request:
    body: '{"id":37,"jsonrpc":"2.0","method":"prompts/get","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"},"name":"probetape_no_such_item"}}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Method: [prompts/get], Mcp-Name: [probetape_no_such_item], Mcp-Protocol-Version: ['2026-07-28']}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: '{"jsonrpc":"2.0","id":37,"error":{"code":-32602,"message":"Prompt probetape_no_such_item not found"}}'
    headers: {Content-Type: [application/json]}
    status: '200 OK'
    code: 200
- id: 13
  request:
    body: "{\"id\":44,\
       \"jsonrpc\":\"2.0\",\
       \"method\":\"subscriptions/listen\",\
       \"params\":{\
        \"_meta\":{\
         \"io.modelcontextprotocol/clientCapabilities\":{\
          \"elicitation\":{\"form\":{},\"url\":{}},\
          \"experimental\":{\"probetape/unknown\":{}},\
          \"roots\":{},\
          \"sampling\":{}},\
         \"io.modelcontextprotocol/clientInfo\":{\"name\":\"probetape\",\"version\":\"1.0.0\"},\
         \"io.modelcontextprotocol/protocolVersion\":\"2026-07-28\"},\
        \"notifications\":{\
         \"promptsListChanged\":true,\
         \"resourceSubscriptions\":[\"tiny://hello\"],\
         \"resourcesListChanged\":true,\
         \"toolsListChanged\":true}}}"
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Method: [subscriptions/listen], Mcp-Protocol-Version: ['2026-07-28']}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "event: message\ndata: {\"jsonrpc\":\"2.0\",\"method\":\"notifications/subscriptions/acknowledged\",\"params\":{\"notifications\":{\"toolsListChanged\":true,\"promptsListChanged\":true,\"resourcesListChanged\":true},\"_meta\":{\"io.modelcontextprotocol/subscriptionId\":44}}}\n\n"
    headers: {Cache-Control: ['no-cache, no-transform'], Content-Type: [text/event-stream], X-Accel-Buffering: ['no']}
    status: '200 OK'
    code: 200
- id: 14
  request:
    body: "{\"id\":\"listen-46\",\
       \"jsonrpc\":\"2.0\",\
       \"method\":\"subscriptions/listen\",\
       \"params\":{\
        \"_meta\":{\
         \"io.modelcontextprotocol/clientCapabilities\":{\
          \"elicitation\":{\"form\":{},\"url\":{}},\
          \"experimental\":{\"probetape/unknown\":{}},\
          \"roots\":{},\
          \"sampling\":{}},\
         \"io.modelcontextprotocol/clientInfo\":{\"name\":\"probetape\",\"version\":\"1.0.0\"},\
         \"io.modelcontextprotocol/protocolVersion\":\"2026-07-28\"},\
        \"notifications\":{\"toolsListChanged\":true}}}"
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Method: [subscriptions/listen], Mcp-Protocol-Version: ['2026-07-28']}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "event: message\ndata: {\"jsonrpc\":\"2.0\",\"method\":\"notifications/subscriptions/acknowledged\",\"params\":{\"notifications\":{\"toolsListChanged\":true},\"_meta\":{\"io.modelcontextprotocol/subscriptionId\":\"listen-46\"}}}\n\n"
    headers: {Cache-Control: ['no-cache, no-transform'], Content-Type: [text/event-stream], X-Accel-Buffering: ['no']}
    status: '200 OK'
    code: 200
- id: 15
  request:
    body: '{"id":49,"jsonrpc":"2.0","method":"server/discover","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"}}}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], mcp-method: [server/discover], mcp-protocol-version: ['2026-07-28']}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: '{"result":{"supportedVersions":["2026-07-28"],"capabilities":{"tools":{"listChanged":true},"resources":{"listChanged":true},"prompts":{"listChanged":true}},"resultType":"complete","ttlMs":0,"cacheScope":"private","_meta":{"io.modelcontextprotocol/serverInfo":{"name":"tiny-ts2","version":"1.0.0"}}},"jsonrpc":"2.0","id":49}'
    headers: {Content-Type: [application/json]}
    status: '200 OK'
    code: 200
- id: 16
  request:
    headers: {Accept: [application/json]}
    url: 'http://127.0.0.1/.well-known/oauth-protected-resource/mcp'
    method: GET
  response:
    content_length: -1
    body: '{"jsonrpc":"2.0","error":{"code":-32000,"message":"Method not allowed."},"id":null}'
    headers: {Allow: [POST], Content-Type: [application/json]}
    status: '405 Method Not Allowed'
    code: 405
- id: 17
  request:
    headers: {Accept: [application/json]}
    url: 'http://127.0.0.1/.well-known/oauth-protected-resource'
    method: GET
  response:
    content_length: -1
    body: '{"jsonrpc":"2.0","error":{"code":-32000,"message":"Method not allowed."},"id":null}'
    headers: {Allow: [POST], Content-Type: [application/json]}
    status: '405 Method Not Allowed'
    code: 405
- id: 18
  request:
    headers: {Accept: [application/json]}
    url: 'http://127.0.0.1/.well-known/oauth-authorization-server'
    method: GET
  response:
    content_length: -1
    body: '{"jsonrpc":"2.0","error":{"code":-32000,"message":"Method not allowed."},"id":null}'
    headers: {Allow: [POST], Content-Type: [application/json]}
    status: '405 Method Not Allowed'
    code: 405
- id: 19
  request:
    body: "{\"id\":107,\
       \"jsonrpc\":\"2.0\",\
       \"method\":\"initialize\",\
       \"params\":{\
        \"capabilities\":{\
         \"elicitation\":{\"form\":{},\"url\":{}},\
         \"experimental\":{\"probetape/unknown\":{}},\
         \"extensions\":{\"com.example/unknown\":{},\"io.modelcontextprotocol/ui\":{\"mimeTypes\":[\"text/html;profile=mcp-app\"]}},\
         \"roots\":{\"listChanged\":true},\
         \"sampling\":{}},\
        \"clientInfo\":{\"name\":\"probetape\",\"title\":\"probetape\",\"version\":\"1.0.0\"},\
        \"protocolVersion\":\"2025-11-25\"}}"
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "event: message\ndata: {\"result\":{\"protocolVersion\":\"2025-11-25\",\"capabilities\":{\"tools\":{\"listChanged\":true},\"resources\":{\"listChanged\":true},\"prompts\":{\"listChanged\":true}},\"serverInfo\":{\"name\":\"tiny-ts2\",\"version\":\"1.0.0\"}},\"jsonrpc\":\"2.0\",\"id\":107}\n\n"
    headers: {Cache-Control: ['no-cache, no-transform'], Content-Type: [text/event-stream], X-Accel-Buffering: ['no']}
    status: '200 OK'
    code: 200
- id: 20
  request:
    body: '{"jsonrpc":"2.0","method":"notifications/initialized"}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Protocol-Version: ['2025-11-25']}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    status: '202 Accepted'
    code: 202
- id: 21
  request:
    headers: {Accept: [text/event-stream], Mcp-Protocol-Version: ['2025-11-25']}
    url: 'http://127.0.0.1/mcp'
    method: GET
  response:
    content_length: -1
    body: '{"jsonrpc":"2.0","error":{"code":-32000,"message":"Method not allowed."},"id":null}'
    headers: {Allow: [POST], Content-Type: [application/json]}
    status: '405 Method Not Allowed'
    code: 405
- id: 22
  request:
    body: '{"id":108,"jsonrpc":"2.0","method":"tools/list"}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Protocol-Version: ['2025-11-25']}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "event: message\ndata: {\"result\":{\"tools\":[{\"name\":\"echo\",\"description\":\"Echo text back\",\"inputSchema\":{\"type\":\"object\",\"$schema\":\"https://json-schema.org/draft/2020-12/schema\",\"properties\":{\"text\":{\"type\":\"string\"}},\"required\":[\"text\"]},\"annotations\":{\"readOnlyHint\":true}}]},\"jsonrpc\":\"2.0\",\"id\":108}\n\n"
    headers: {Cache-Control: ['no-cache, no-transform'], Content-Type: [text/event-stream], X-Accel-Buffering: ['no']}
    status: '200 OK'
    code: 200
- id: 23
  request:
    body: '{"id":109,"jsonrpc":"2.0","method":"resources/list"}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Protocol-Version: ['2025-11-25']}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "event: message\ndata: {\"result\":{\"resources\":[{\"uri\":\"tiny://hello\",\"name\":\"hello\",\"description\":\"A greeting\",\"mimeType\":\"text/plain\"}]},\"jsonrpc\":\"2.0\",\"id\":109}\n\n"
    headers: {Cache-Control: ['no-cache, no-transform'], Content-Type: [text/event-stream], X-Accel-Buffering: ['no']}
    status: '200 OK'
    code: 200
- id: 24
  request:
    body: '{"id":110,"jsonrpc":"2.0","method":"resources/templates/list"}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Protocol-Version: ['2025-11-25']}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "event: message\ndata: {\"result\":{\"resourceTemplates\":[{\"name\":\"item\",\"uriTemplate\":\"tiny://item/{id}\",\"description\":\"An item\"}]},\"jsonrpc\":\"2.0\",\"id\":110}\n\n"
    headers: {Cache-Control: ['no-cache, no-transform'], Content-Type: [text/event-stream], X-Accel-Buffering: ['no']}
    status: '200 OK'
    code: 200
- id: 25
  request:
    body: '{"id":111,"jsonrpc":"2.0","method":"prompts/list"}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Protocol-Version: ['2025-11-25']}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "event: message\ndata: {\"result\":{\"prompts\":[{\"name\":\"greet\",\"description\":\"Greet someone\",\"arguments\":[{\"name\":\"name\",\"required\":true}]}]},\"jsonrpc\":\"2.0\",\"id\":111}\n\n"
    headers: {Cache-Control: ['no-cache, no-transform'], Content-Type: [text/event-stream], X-Accel-Buffering: ['no']}
    status: '200 OK'
    code: 200
- id: 26
  request:
    body: '{"id":113,"jsonrpc":"2.0","method":"resources/read","params":{"_meta":{"progressToken":112},"uri":"tiny://hello"}}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Protocol-Version: ['2025-11-25']}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "event: message\ndata: {\"result\":{\"contents\":[{\"uri\":\"tiny://hello\",\"text\":\"hello\"}]},\"jsonrpc\":\"2.0\",\"id\":113}\n\n"
    headers: {Cache-Control: ['no-cache, no-transform'], Content-Type: [text/event-stream], X-Accel-Buffering: ['no']}
    status: '200 OK'
    code: 200
- id: 27
  request:
    body: '{"id":115,"jsonrpc":"2.0","method":"prompts/get","params":{"_meta":{"progressToken":114},"arguments":{"name":"1"},"name":"greet"}}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Protocol-Version: ['2025-11-25']}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "event: message\ndata: {\"result\":{\"messages\":[{\"role\":\"user\",\"content\":{\"type\":\"text\",\"text\":\"Hi 1\"}}]},\"jsonrpc\":\"2.0\",\"id\":115}\n\n"
    headers: {Cache-Control: ['no-cache, no-transform'], Content-Type: [text/event-stream], X-Accel-Buffering: ['no']}
    status: '200 OK'
    code: 200
- id: 28
  request:
    body: '{"id":120,"jsonrpc":"2.0","method":"ping"}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Protocol-Version: ['2025-11-25']}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "event: message\ndata: {\"result\":{},\"jsonrpc\":\"2.0\",\"id\":120}\n\n"
    headers: {Cache-Control: ['no-cache, no-transform'], Content-Type: [text/event-stream], X-Accel-Buffering: ['no']}
    status: '200 OK'
    code: 200
- id: 29
  request:
    body: '{"jsonrpc":"2.0","method":"notifications/probetape/unknown"}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Protocol-Version: ['2025-11-25']}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    status: '202 Accepted'
    code: 202
- id: 30
  request:
    body: '{"jsonrpc":"2.0","method":"notifications/roots/list_changed"}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Protocol-Version: ['2025-11-25']}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    status: '202 Accepted'
    code: 202
- id: 31
  request:
    body: '{"jsonrpc":"2.0","method":"notifications/cancelled","params":{"reason":"no longer needed","requestId":136}}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Protocol-Version: ['2025-11-25']}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    status: '202 Accepted'
    code: 202
- id: 32
  request:
    body: '{"id":140,"jsonrpc":"2.0","method":"completion/complete","params":{"argument":{"name":"name","value":""},"ref":{"name":"greet","type":"ref/prompt"}}}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Protocol-Version: ['2025-11-25']}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "event: message\ndata: {\"jsonrpc\":\"2.0\",\"id\":140,\"error\":{\"code\":-32601,\"message\":\"Method not found\"}}\n\n"
    headers: {Cache-Control: ['no-cache, no-transform'], Content-Type: [text/event-stream], X-Accel-Buffering: ['no']}
    status: '200 OK'
    code: 200
- id: 33
  request:
    body: '{"id":141,"jsonrpc":"2.0","method":"probetape/unknown"}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Protocol-Version: ['2025-11-25']}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "event: message\ndata: {\"jsonrpc\":\"2.0\",\"id\":141,\"error\":{\"code\":-32601,\"message\":\"Method not found\"}}\n\n"
    headers: {Cache-Control: ['no-cache, no-transform'], Content-Type: [text/event-stream], X-Accel-Buffering: ['no']}
    status: '200 OK'
    code: 200
- id: 34
  request:
    body: '{"id":142,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{},"name":"probetape_no_such_item"}}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Protocol-Version: ['2025-11-25']}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "event: message\ndata: {\"jsonrpc\":\"2.0\",\"id\":142,\"error\":{\"code\":-32602,\"message\":\"Tool probetape_no_such_item not found\"}}\n\n"
    headers: {Cache-Control: ['no-cache, no-transform'], Content-Type: [text/event-stream], X-Accel-Buffering: ['no']}
    status: '200 OK'
    code: 200
- id: 35
  request:
    body: '{"id":143,"jsonrpc":"2.0","method":"resources/read","params":{"uri":"probetape-missing://no/such/resource"}}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Protocol-Version: ['2025-11-25']}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "event: message\ndata: {\"jsonrpc\":\"2.0\",\"id\":143,\"error\":{\"code\":-32602,\"message\":\"Resource not found: probetape-missing://no/such/resource\",\"data\":{\"uri\":\"probetape-missing://no/such/resource\"}}}\n\n"
    headers: {Cache-Control: ['no-cache, no-transform'], Content-Type: [text/event-stream], X-Accel-Buffering: ['no']}
    status: '200 OK'
    code: 200
- id: 36
  request:
    body: '{"id":145,"jsonrpc":"2.0","method":"prompts/get","params":{"name":"probetape_no_such_item"}}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Protocol-Version: ['2025-11-25']}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "event: message\ndata: {\"jsonrpc\":\"2.0\",\"id\":145,\"error\":{\"code\":-32602,\"message\":\"Prompt probetape_no_such_item not found\"}}\n\n"
    headers: {Cache-Control: ['no-cache, no-transform'], Content-Type: [text/event-stream], X-Accel-Buffering: ['no']}
    status: '200 OK'
    code: 200
- id: 37
  request:
    body: '{"id":155,"jsonrpc":"2.0","method":"ping"}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], mcp-protocol-version: ['2025-11-25']}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "event: message\ndata: {\"result\":{},\"jsonrpc\":\"2.0\",\"id\":155}\n\n"
    headers: {Cache-Control: ['no-cache, no-transform'], Content-Type: [text/event-stream], X-Accel-Buffering: ['no']}
    status: '200 OK'
    code: 200
- id: 38
  request:
    body: '{"id":192,"jsonrpc":"2.0","method":"initialize","params":{"capabilities":{},"clientInfo":{"name":"probetape","version":"1.0.0"},"protocolVersion":"2099-01-01"}}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "event: message\ndata: {\"result\":{\"protocolVersion\":\"2025-11-25\",\"capabilities\":{\"tools\":{\"listChanged\":true},\"resources\":{\"listChanged\":true},\"prompts\":{\"listChanged\":true}},\"serverInfo\":{\"name\":\"tiny-ts2\",\"version\":\"1.0.0\"}},\"jsonrpc\":\"2.0\",\"id\":192}\n\n"
    headers: {Cache-Control: ['no-cache, no-transform'], Content-Type: [text/event-stream], X-Accel-Buffering: ['no']}
    status: '200 OK'
    code: 200
- id: 39
  request:
    body: '{"id":193,"jsonrpc":"2.0","method":"initialize","params":{"capabilities":{},"clientInfo":{"name":"probetape","version":"1.0.0"},"protocolVersion":"2025-06-18"}}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "event: message\ndata: {\"result\":{\"protocolVersion\":\"2025-06-18\",\"capabilities\":{\"tools\":{\"listChanged\":true},\"resources\":{\"listChanged\":true},\"prompts\":{\"listChanged\":true}},\"serverInfo\":{\"name\":\"tiny-ts2\",\"version\":\"1.0.0\"}},\"jsonrpc\":\"2.0\",\"id\":193}\n\n"
    headers: {Cache-Control: ['no-cache, no-transform'], Content-Type: [text/event-stream], X-Accel-Buffering: ['no']}
    status: '200 OK'
    code: 200
- id: 40
  request:
    body: '{"jsonrpc":"2.0","method":"notifications/initialized"}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Protocol-Version: ['2025-06-18']}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    status: '202 Accepted'
    code: 202
- id: 41
  request:
    body: '{"id":194,"jsonrpc":"2.0","method":"initialize","params":{"capabilities":{},"clientInfo":{"name":"probetape","version":"1.0.0"},"protocolVersion":"2024-11-05"}}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "event: message\ndata: {\"result\":{\"protocolVersion\":\"2024-11-05\",\"capabilities\":{\"tools\":{\"listChanged\":true},\"resources\":{\"listChanged\":true},\"prompts\":{\"listChanged\":true}},\"serverInfo\":{\"name\":\"tiny-ts2\",\"version\":\"1.0.0\"}},\"jsonrpc\":\"2.0\",\"id\":194}\n\n"
    headers: {Cache-Control: ['no-cache, no-transform'], Content-Type: [text/event-stream], X-Accel-Buffering: ['no']}
    status: '200 OK'
    code: 200
- id: 42
  request:
    body: '{"jsonrpc":"2.0","method":"notifications/initialized"}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    status: '202 Accepted'
    code: 202
- id: 43
  request:
    body: '{"id":195,"jsonrpc":"2.0","method":"initialize","params":{"capabilities":{},"clientInfo":{"name":"probetape","version":"1.0.0"},"protocolVersion":"2025-03-26"}}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "event: message\ndata: {\"result\":{\"protocolVersion\":\"2025-03-26\",\"capabilities\":{\"tools\":{\"listChanged\":true},\"resources\":{\"listChanged\":true},\"prompts\":{\"listChanged\":true}},\"serverInfo\":{\"name\":\"tiny-ts2\",\"version\":\"1.0.0\"}},\"jsonrpc\":\"2.0\",\"id\":195}\n\n"
    headers: {Cache-Control: ['no-cache, no-transform'], Content-Type: [text/event-stream], X-Accel-Buffering: ['no']}
    status: '200 OK'
    code: 200
- id: 44
  request:
    body: '{"id":196,"jsonrpc":"2.0","method":"tools/list"}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "event: message\ndata: {\"result\":{\"tools\":[{\"name\":\"echo\",\"description\":\"Echo text back\",\"inputSchema\":{\"type\":\"object\",\"$schema\":\"https://json-schema.org/draft/2020-12/schema\",\"properties\":{\"text\":{\"type\":\"string\"}},\"required\":[\"text\"]},\"annotations\":{\"readOnlyHint\":true}}]},\"jsonrpc\":\"2.0\",\"id\":196}\n\n"
    headers: {Cache-Control: ['no-cache, no-transform'], Content-Type: [text/event-stream], X-Accel-Buffering: ['no']}
    status: '200 OK'
    code: 200
- id: 45
  request:
    body: '{"id":197,"jsonrpc":"2.0","method":"resources/list"}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "event: message\ndata: {\"result\":{\"resources\":[{\"uri\":\"tiny://hello\",\"name\":\"hello\",\"description\":\"A greeting\",\"mimeType\":\"text/plain\"}]},\"jsonrpc\":\"2.0\",\"id\":197}\n\n"
    headers: {Cache-Control: ['no-cache, no-transform'], Content-Type: [text/event-stream], X-Accel-Buffering: ['no']}
    status: '200 OK'
    code: 200
- id: 46
  request:
    body: '{"id":198,"jsonrpc":"2.0","method":"resources/templates/list"}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "event: message\ndata: {\"result\":{\"resourceTemplates\":[{\"name\":\"item\",\"uriTemplate\":\"tiny://item/{id}\",\"description\":\"An item\"}]},\"jsonrpc\":\"2.0\",\"id\":198}\n\n"
    headers: {Cache-Control: ['no-cache, no-transform'], Content-Type: [text/event-stream], X-Accel-Buffering: ['no']}
    status: '200 OK'
    code: 200
- id: 47
  request:
    body: '{"id":199,"jsonrpc":"2.0","method":"prompts/list"}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "event: message\ndata: {\"result\":{\"prompts\":[{\"name\":\"greet\",\"description\":\"Greet someone\",\"arguments\":[{\"name\":\"name\",\"required\":true}]}]},\"jsonrpc\":\"2.0\",\"id\":199}\n\n"
    headers: {Cache-Control: ['no-cache, no-transform'], Content-Type: [text/event-stream], X-Accel-Buffering: ['no']}
    status: '200 OK'
    code: 200
- id: 48
  request:
    body: '{"id":201,"jsonrpc":"2.0","method":"resources/read","params":{"_meta":{"progressToken":200},"uri":"tiny://hello"}}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "event: message\ndata: {\"result\":{\"contents\":[{\"uri\":\"tiny://hello\",\"text\":\"hello\"}]},\"jsonrpc\":\"2.0\",\"id\":201}\n\n"
    headers: {Cache-Control: ['no-cache, no-transform'], Content-Type: [text/event-stream], X-Accel-Buffering: ['no']}
    status: '200 OK'
    code: 200
- id: 49
  request:
    body: '{"id":203,"jsonrpc":"2.0","method":"prompts/get","params":{"_meta":{"progressToken":202},"arguments":{"name":"1"},"name":"greet"}}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "event: message\ndata: {\"result\":{\"messages\":[{\"role\":\"user\",\"content\":{\"type\":\"text\",\"text\":\"Hi 1\"}}]},\"jsonrpc\":\"2.0\",\"id\":203}\n\n"
    headers: {Cache-Control: ['no-cache, no-transform'], Content-Type: [text/event-stream], X-Accel-Buffering: ['no']}
    status: '200 OK'
    code: 200
seal: sha256:e4a427111a56041f480ec5efc5f86bac07e8c485cc86e809db986af1ceb465d7
