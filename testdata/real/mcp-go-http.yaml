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
    - {id: 11, transport: http, revision: '2025-11-25', clientCapabilities: '{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"extensions":{"io.modelcontextprotocol/ui":{"mimeTypes":["text/html;profile=mcp-app"]}},"roots":{},"sampling":{}}'}
    - {id: 12, transport: http}
    - {id: 13, transport: http}
    - {id: 14, transport: http}
    - {id: 15, transport: http}
    - {id: 16, transport: http, revision: '2025-11-25', clientCapabilities: '{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"extensions":{"io.modelcontextprotocol/ui":{"mimeTypes":["text/html;profile=mcp-app"]}},"roots":{},"sampling":{}}'}
    - {id: 17, transport: http}
    - {id: 18, transport: http, revision: '2025-06-18', clientCapabilities: '{}'}
    - {id: 19, transport: http, revision: '2024-11-05', clientCapabilities: '{}'}
    - {id: 20, transport: http, revision: '2025-03-26', clientCapabilities: '{}'}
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
    - {probe: sessions, effect: read, conn: 7, status: done}
    - {probe: reopen-stream, effect: read, conn: 7, status: done}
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
    - {probe: older-revision, effect: read, conn: 20, status: done}
    - {probe: batch, effect: read, conn: 20, status: done}
    - {probe: bare-calls, effect: call, conn: 20, status: skipped, reason: 'needs consent to call tools'}
    canaries:
    - {label: env, place: PROBETAPE_CANARY_SECRET_KEY, value: '${~canary}'}
  # What several events share. Line breaks and indentation inside a text are only layout.
  texts:
  - {name: second-socket.params, text: '${request 0 60 1}'}
  - {name: second-socket.result, text: '${response 0 33 2}'}
  - {name: relist.params, text: '${request 9 63 1}'}
  - {name: relist.result, text: '${response 1 33 2}'}
  - {name: relist.resources, text: '[{"uri":"tiny://hello","name":"hello","description":"A greeting","mimeType":"text/plain"}]'}
  - name: relist.result/2
    text: |-
      {"_meta":{"io.modelcontextprotocol/serverInfo":{"name":"tiny-mcpgo","version":"1.0.0"}},
       "resultType":"complete",
       "ttlMs":0,
       "cacheScope":"private",
       "resources":${relist.resources}}
  - name: relist.result/3
    text: |-
      {"_meta":{"io.modelcontextprotocol/serverInfo":{"name":"tiny-mcpgo","version":"1.0.0"}},
       "resultType":"complete",
       "ttlMs":0,
       "cacheScope":"private",
       "resourceTemplates":[{"uriTemplate":"tiny://item/{id}","name":"item","description":"An item"}]}
  - {name: relist.prompts, text: '[{"name":"greet","description":"Greet someone","arguments":[{"name":"name","required":true}]}]'}
  - name: relist.result/4
    text: |-
      {"_meta":{"io.modelcontextprotocol/serverInfo":{"name":"tiny-mcpgo","version":"1.0.0"}},
       "resultType":"complete",
       "ttlMs":0,
       "cacheScope":"private",
       "prompts":${relist.prompts}}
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
       "message":"unparsable prompts/get request: json: cannot unmarshal object into Go struct field GetPromptParams.params.arguments of type string"}
  - {name: bad-cursor.params, text: '{"_meta":${unknown-item._meta},"cursor":"!never-issued!"}'}
  - name: bad-params.error
    text: |-
      {"code":-32020,
       "message":"header mismatch: Mcp-Name: missing required header for method \"tools/call\""}
  - name: bad-params.error/2
    text: |-
      {"code":-32020,
       "message":"header mismatch: Mcp-Name: missing required header for method \"resources/read\""}
  - name: bad-params.error/3
    text: |-
      {"code":-32020,
       "message":"header mismatch: Mcp-Name: missing required header for method \"prompts/get\""}
  - name: bad-version.params
    text: |-
      {"_meta":{
        "io.modelcontextprotocol/clientCapabilities":${tolerance.clientCapabilities},
        "io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},
        "io.modelcontextprotocol/protocolVersion":"2099-01-01"}}
  - name: bad-version.error
    text: |-
      {"code":-32022,
       "message":"unsupported protocol version: \"2099-01-01\" (supported: [2026-07-28 2025-11-25 2025-06-18 2025-03-26 2024-11-05])",
       "data":{
        "supported":["2026-07-28","2025-11-25","2025-06-18","2025-03-26","2024-11-05"],
        "requested":"2099-01-01"}}
  - {name: bad-envelope.error, text: '{"code":-32602,"message":"missing or invalid _meta field io.modelcontextprotocol/protocolVersion"}'}
  - {name: bad-request.receive, text: '{"jsonrpc":"2.0","id":null,"error":{"code":-32700,"message":"request body is not valid json"}}'}
  - {name: routing-headers.params, text: '${request 12 57 1}'}
  - name: routing-headers.error
    text: |-
      {"code":-32020,
       "message":"header mismatch: Mcp-Name: header value \"probetape_no_such_item_other\" does not match body value \"probetape_no_such_item\""}
  - {name: routing-headers.error/2, text: '{"code":-32602,"message":"prompt ''probetape_no_such_item'' not found: prompt not found"}'}
  - {name: routing-headers.params/2, text: '{"_meta":${unknown-item._meta},"uri":"probetape-missing://probetape_no_such_item"}'}
  - name: routing-headers.error/3
    text: |-
      {"code":-32602,
       "message":"handler not found for resource URI 'probetape-missing://probetape_no_such_item': resource not found"}
  - {name: routing-headers.error/4, text: '{"code":-32602,"message":"tool ''probetape_no_such_item'' not found: tool not found"}'}
  - name: catalog.tools
    text: |-
      [{
        "annotations":{"readOnlyHint":true,"destructiveHint":true,"idempotentHint":false,"openWorldHint":true},
        "description":"Echo text back",
        "inputSchema":{"properties":{"text":{"type":"string"}},"required":["text"],"type":"object"},
        "name":"echo"}]
  - {name: catalog.result, text: '{"tools":${catalog.tools}}'}
  - {name: relist.result/5, text: '{"resources":${relist.resources}}'}
  - {name: relist.result/6, text: '{"resourceTemplates":[{"uriTemplate":"tiny://item/{id}","name":"item","description":"An item"}]}'}
  - {name: relist.result/7, text: '{"prompts":${relist.prompts}}'}
  - {name: second-client.params, text: '${request 19 57 1}'}
  - name: second-client.result
    text: |-
      {"protocolVersion":"2025-11-25",
       "capabilities":{"prompts":{},"resources":{},"tools":{"listChanged":true}},
       "serverInfo":{"name":"tiny-mcpgo","version":"1.0.0"}}
  # HTTP requests and responses without their bodies.
  heads:
  - {name: POST-3889, method: POST, url: 'http://127.0.0.1:${~port}/mcp', headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Method: [server/discover], Mcp-Protocol-Version: ['2026-07-28'], User-Agent: [probetape/1.0.0]}}
  - {name: '200-098b', status: 200, headers: {Content-Length: ['${~content-length}'], Content-Type: [application/json], Date: ['${~date}']}}
  - {name: POST-52e5, like: POST-3889, headers: {Mcp-Method: [tools/list]}}
  - {name: POST-6705, like: POST-3889, headers: {Mcp-Method: [resources/list]}}
  - {name: POST-0af8, like: POST-3889, headers: {Mcp-Method: [resources/templates/list]}}
  - {name: POST-feed, like: POST-3889, headers: {Mcp-Method: [prompts/list]}}
  - {name: POST-54f0, like: POST-3889, headers: {Mcp-Method: [resources/read], Mcp-Name: ['tiny://hello']}}
  - {name: POST-0299, like: POST-3889, headers: {Mcp-Method: [prompts/get], Mcp-Name: [greet]}}
  - {name: POST-01c1, like: POST-3889, headers: {Mcp-Method: [notifications/probetape/unknown]}}
  - {name: '400-fb97', like: '200-098b', status: 400}
  - {name: POST-2c98, like: POST-3889, headers: {Mcp-Method: [completion/complete]}}
  - {name: '404-be03', like: '200-098b', status: 404}
  - {name: POST-e868, like: POST-3889, headers: {Mcp-Method: [probetape/unknown]}}
  - {name: POST-e4ee, like: POST-3889, headers: {Mcp-Method: [tools/call], Mcp-Name: [probetape_no_such_item]}}
  - {name: POST-d401, like: POST-54f0, headers: {Mcp-Name: ['probetape-missing://no/such/resource']}}
  - {name: POST-11c9, like: POST-54f0, headers: {Mcp-Name: ['::not a URI::']}}
  - {name: POST-5876, like: POST-0299, headers: {Mcp-Name: [probetape_no_such_item]}}
  - {name: POST-39e8, like: POST-3889, headers: {Mcp-Method: [subscriptions/listen]}}
  - {name: '200-9d0e', status: 200, headers: {Cache-Control: [no-cache], Connection: [keep-alive], Content-Type: [text/event-stream], Date: ['${~date}']}}
  - {name: POST-0877, method: POST, url: 'http://127.0.0.1:${~port}/mcp', headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], User-Agent: [probetape/1.0.0], mcp-method: [server/discover], mcp-protocol-version: ['2026-07-28']}}
  - {name: POST-5cb6, method: POST, url: 'http://127.0.0.1:${~port}/mcp', headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], MCP-METHOD: [server/discover], MCP-PROTOCOL-VERSION: ['2026-07-28'], User-Agent: [probetape/1.0.0]}}
  - {name: POST-f4be, like: POST-3889, headers: {Content-Type: ['application/json; charset=utf-8']}}
  - {name: POST-9025, like: POST-3889, headers: {Accept: ['text/event-stream,application/json']}}
  - {name: POST-7148, method: POST, url: 'http://127.0.0.1:${~port}/mcp/', headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], User-Agent: [probetape/1.0.0]}}
  - {name: '404-b988', like: '200-098b', status: 404, headers: {Content-Type: ['text/plain; charset=utf-8'], X-Content-Type-Options: [nosniff]}}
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
  - {name: '405-ea01', like: '404-b988', status: 405, headers: {Allow: [POST]}}
  - {name: GET-78af, method: GET, url: 'http://127.0.0.1:${~port}/mcp', headers: {Accept: [text/event-stream], Mcp-Protocol-Version: ['2026-07-28'], User-Agent: [probetape/1.0.0]}}
  - {name: POST-7e83, like: POST-3889, headers: {Mcp-Method: [ping]}}
  - {name: POST-b2f3, like: POST-3889, headers: {Mcp-Method: [logging/setLevel]}}
  - {name: POST-600d, like: POST-3889, headers: {Mcp-Method: [resources/subscribe]}}
  - {name: OPTIONS-7a16, method: OPTIONS, url: 'http://127.0.0.1:${~port}/mcp', headers: {Accept: ['*/*'], Access-Control-Request-Headers: ['content-type,mcp-method,mcp-name,mcp-protocol-version'], Access-Control-Request-Method: [POST], Origin: ['http://localhost:6274'], User-Agent: [probetape/1.0.0]}}
  - {name: POST-cfa0, like: POST-3889, headers: {Origin: ['http://localhost:6274']}}
  - {name: POST-f075, like: POST-3889, headers: {Origin: ['https://foreign.probetape.invalid']}}
  - {name: OPTIONS-e826, method: OPTIONS, url: 'http://127.0.0.1:${~port}/mcp', headers: {Access-Control-Request-Headers: [content-type], Access-Control-Request-Method: [POST], Origin: ['https://foreign.probetape.invalid'], User-Agent: [probetape/1.0.0]}}
  - {name: POST-3df5, like: POST-3889, host: 'foreign.probetape.invalid:${~port}'}
  - {name: '403-eab7', like: '404-b988', status: 403}
  - {name: POST-6a6e, like: POST-3889, host: 'foreign.probetape.invalid:${~port}', headers: {Origin: ['http://foreign.probetape.invalid:${~port}']}}
  - {name: GET-a265, method: GET, url: 'http://127.0.0.1:${~port}/.well-known/oauth-protected-resource/mcp', headers: {Accept: [application/json], User-Agent: [probetape/1.0.0]}}
  - {name: GET-0d9e, method: GET, url: 'http://127.0.0.1:${~port}/.well-known/oauth-protected-resource', headers: {Accept: [application/json], User-Agent: [probetape/1.0.0]}}
  - {name: GET-45f1, method: GET, url: 'http://127.0.0.1:${~port}/.well-known/oauth-authorization-server', headers: {Accept: [application/json], User-Agent: [probetape/1.0.0]}}
  - {name: POST-27d3, method: POST, url: 'http://127.0.0.1:${~port}/mcp', headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], User-Agent: [probetape/1.0.0]}}
  - {name: '200-f988', like: '200-098b', status: 200, headers: {Mcp-Session-Id: [REDACTED-session-2]}, marks: [{label: session, place: 'header:Mcp-Session-Id', length: 18, session: {length: 48, distinct: '${~distinct}', alphabet: visible}}]}
  - {name: POST-6f47, like: POST-d2c8, headers: {Mcp-Protocol-Version: ['2025-11-25'], Mcp-Session-Id: [REDACTED-session-2]}, marks: [{label: session, place: 'header:Mcp-Session-Id', length: 18}]}
  - {name: '202-9bfa', status: 202, headers: {Content-Length: ['${~content-length}'], Date: ['${~date}']}}
  - {name: GET-d43f, like: GET-78af, headers: {Mcp-Protocol-Version: ['2025-11-25'], Mcp-Session-Id: [REDACTED-session-2]}, marks: [{label: session, place: 'header:Mcp-Session-Id', length: 18}]}
  - {name: POST-2d45, like: POST-27d3, headers: {mcp-protocol-version: ['2025-11-25'], mcp-session-id: [REDACTED-session-2]}, marks: [{label: session, place: 'header:mcp-session-id', length: 18}]}
  - {name: POST-b9bd, like: POST-27d3, headers: {MCP-PROTOCOL-VERSION: ['2025-11-25'], MCP-SESSION-ID: [REDACTED-session-2]}, marks: [{label: session, place: 'header:MCP-SESSION-ID', length: 18}]}
  - {name: POST-d1d4, like: POST-6f47, headers: {Content-Type: ['application/json; charset=utf-8']}, marks: [{label: session, place: 'header:Mcp-Session-Id', length: 18}]}
  - {name: POST-15db, like: POST-6f47, headers: {Accept: ['text/event-stream,application/json']}, marks: [{label: session, place: 'header:Mcp-Session-Id', length: 18}]}
  - {name: POST-a9fc, like: POST-27d3, headers: {Mcp-Session-Id: [REDACTED-session-2]}, marks: [{label: session, place: 'header:Mcp-Session-Id', length: 18}]}
  - {name: POST-0249, like: POST-6f47, headers: {Mcp-Protocol-Version: ['1999-01-01']}, marks: [{label: session, place: 'header:Mcp-Session-Id', length: 18}]}
  - {name: '400-2af1', like: '404-b988', status: 400}
  - {name: OPTIONS-89d3, like: OPTIONS-7a16, headers: {Access-Control-Request-Headers: ['content-type,mcp-protocol-version,mcp-session-id']}}
  - {name: POST-f9e6, like: POST-6f47, headers: {Origin: ['http://localhost:6274']}, marks: [{label: session, place: 'header:Mcp-Session-Id', length: 18}]}
  - {name: '200-7ce9', like: '200-f988', status: 200, headers: {Mcp-Session-Id: [REDACTED-session-3]}, marks: [{label: session, place: 'header:Mcp-Session-Id', length: 18, session: {length: 48, distinct: '${~distinct}', alphabet: visible}}]}
  - {name: POST-244f, like: POST-6f47, headers: {Mcp-Session-Id: [REDACTED-session-3]}, marks: [{label: session, place: 'header:Mcp-Session-Id', length: 18}]}
  - {name: DELETE-b9a5, like: DELETE-e7dc, headers: {Mcp-Protocol-Version: ['2025-11-25'], Mcp-Session-Id: [REDACTED-session-3]}, marks: [{label: session, place: 'header:Mcp-Session-Id', length: 18}]}
  - {name: '200-328b', like: '202-9bfa', status: 200}
  - {name: '200-4ed5', like: '200-f988', status: 200, headers: {Mcp-Session-Id: [REDACTED-session-4]}, marks: [{label: session, place: 'header:Mcp-Session-Id', length: 18, session: {length: 48, distinct: '${~distinct}', alphabet: visible}}]}
  - {name: POST-1c28, like: POST-6f47, headers: {Mcp-Session-Id: [REDACTED-session-4]}, marks: [{label: session, place: 'header:Mcp-Session-Id', length: 18}]}
  - {name: POST-029a, like: POST-d2c8, headers: {Mcp-Protocol-Version: ['2025-11-25']}}
  - {name: DELETE-f91d, like: DELETE-b9a5, headers: {Mcp-Session-Id: [REDACTED-session-4]}, marks: [{label: session, place: 'header:Mcp-Session-Id', length: 18}]}
  - {name: '200-ecd9', like: '200-f988', status: 200, headers: {Mcp-Session-Id: [REDACTED-session-5]}, marks: [{label: session, place: 'header:Mcp-Session-Id', length: 18, session: {length: 48, distinct: '${~distinct}', alphabet: visible}}]}
  - {name: POST-3899, like: POST-6f47, headers: {Mcp-Session-Id: [REDACTED-session-5]}, marks: [{label: session, place: 'header:Mcp-Session-Id', length: 18}]}
  - {name: GET-9256, like: GET-d43f, headers: {Mcp-Session-Id: [REDACTED-session-5]}, marks: [{label: session, place: 'header:Mcp-Session-Id', length: 18}]}
  - {name: DELETE-f8e6, like: DELETE-b9a5, headers: {Mcp-Session-Id: [REDACTED-session-5]}, marks: [{label: session, place: 'header:Mcp-Session-Id', length: 18}]}
  - {name: POST-1b0d, like: POST-6f47, headers: {Origin: ['https://foreign.probetape.invalid']}, marks: [{label: session, place: 'header:Mcp-Session-Id', length: 18}]}
  - {name: POST-4acd, like: POST-27d3, headers: {Origin: ['http://localhost:6274']}}
  - {name: '200-b55e', like: '200-f988', status: 200, headers: {Mcp-Session-Id: [REDACTED-session-6]}, marks: [{label: session, place: 'header:Mcp-Session-Id', length: 18, session: {length: 48, distinct: '${~distinct}', alphabet: visible}}]}
  - {name: DELETE-184e, method: DELETE, url: 'http://127.0.0.1:${~port}/mcp', headers: {Mcp-Session-Id: [REDACTED-session-6], User-Agent: [probetape/1.0.0]}, marks: [{label: session, place: 'header:Mcp-Session-Id', length: 18}]}
  - {name: POST-fb3e, like: POST-27d3, headers: {Origin: ['https://foreign.probetape.invalid']}}
  - {name: '200-0594', like: '200-f988', status: 200, headers: {Mcp-Session-Id: [REDACTED-session-7]}, marks: [{label: session, place: 'header:Mcp-Session-Id', length: 18, session: {length: 48, distinct: '${~distinct}', alphabet: visible}}]}
  - {name: DELETE-0e5f, like: DELETE-184e, headers: {Mcp-Session-Id: [REDACTED-session-7]}, marks: [{label: session, place: 'header:Mcp-Session-Id', length: 18}]}
  - {name: POST-28aa, like: POST-27d3, host: 'foreign.probetape.invalid:${~port}'}
  - {name: POST-2ae3, like: POST-27d3, host: 'foreign.probetape.invalid:${~port}', headers: {Origin: ['http://foreign.probetape.invalid:${~port}']}}
  - {name: '200-74d0', like: '200-f988', status: 200, headers: {Mcp-Session-Id: [REDACTED-session-8]}, marks: [{label: session, place: 'header:Mcp-Session-Id', length: 18, session: {length: 48, distinct: '${~distinct}', alphabet: visible}}]}
  - {name: POST-7fd8, like: POST-6f47, headers: {Mcp-Session-Id: [REDACTED-session-8]}, marks: [{label: session, place: 'header:Mcp-Session-Id', length: 18}]}
  - {name: DELETE-91c7, like: DELETE-b9a5, headers: {Mcp-Session-Id: [REDACTED-session-8]}, marks: [{label: session, place: 'header:Mcp-Session-Id', length: 18}]}
  - {name: DELETE-a223, like: DELETE-b9a5, headers: {Mcp-Session-Id: [REDACTED-session-2]}, marks: [{label: session, place: 'header:Mcp-Session-Id', length: 18}]}
  - {name: '200-bcbc', like: '200-f988', status: 200, headers: {Mcp-Session-Id: [REDACTED-session-9]}, marks: [{label: session, place: 'header:Mcp-Session-Id', length: 18, session: {length: 48, distinct: '${~distinct}', alphabet: visible}}]}
  - {name: DELETE-510a, like: DELETE-184e, headers: {Mcp-Session-Id: [REDACTED-session-9]}, marks: [{label: session, place: 'header:Mcp-Session-Id', length: 18}]}
  - {name: '200-7ee3', like: '200-f988', status: 200, headers: {Mcp-Session-Id: [REDACTED-session-10]}, marks: [{label: session, place: 'header:Mcp-Session-Id', length: 19, session: {length: 48, distinct: '${~distinct}', alphabet: visible}}]}
  - {name: POST-f5be, like: POST-27d3, headers: {Mcp-Protocol-Version: ['2025-06-18'], Mcp-Session-Id: [REDACTED-session-10]}, marks: [{label: session, place: 'header:Mcp-Session-Id', length: 19}]}
  - {name: DELETE-4da3, like: DELETE-e7dc, headers: {Mcp-Protocol-Version: ['2025-06-18'], Mcp-Session-Id: [REDACTED-session-10]}, marks: [{label: session, place: 'header:Mcp-Session-Id', length: 19}]}
  - {name: '200-b802', like: '200-f988', status: 200, headers: {Mcp-Session-Id: [REDACTED-session-11]}, marks: [{label: session, place: 'header:Mcp-Session-Id', length: 19, session: {length: 48, distinct: '${~distinct}', alphabet: visible}}]}
  - {name: POST-83e8, like: POST-27d3, headers: {Mcp-Session-Id: [REDACTED-session-11]}, marks: [{label: session, place: 'header:Mcp-Session-Id', length: 19}]}
  - {name: DELETE-5f3b, like: DELETE-184e, headers: {Mcp-Session-Id: [REDACTED-session-11]}, marks: [{label: session, place: 'header:Mcp-Session-Id', length: 19}]}
  - {name: '200-1ae5', like: '200-f988', status: 200, headers: {Mcp-Session-Id: [REDACTED-session-12]}, marks: [{label: session, place: 'header:Mcp-Session-Id', length: 19, session: {length: 48, distinct: '${~distinct}', alphabet: visible}}]}
  - {name: POST-d70d, like: POST-27d3, headers: {Mcp-Session-Id: [REDACTED-session-12]}, marks: [{label: session, place: 'header:Mcp-Session-Id', length: 19}]}
  - {name: DELETE-b66f, like: DELETE-184e, headers: {Mcp-Session-Id: [REDACTED-session-12]}, marks: [{label: session, place: 'header:Mcp-Session-Id', length: 19}]}
  # The log. `probetape show` prints it with every placeholder filled in.
  events:
  - {kind: send, conn: 1, probe: handshake, head: POST-3889, data: '${request 0}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '${response 0 0 1}'}
  - {kind: send, conn: 1, probe: second-socket, step: control, head: POST-3889, data: '{"id":2,"jsonrpc":"2.0","method":"server/discover","params":${second-socket.params}}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":2,"result":${second-socket.result}}'}
  - {kind: send, conn: 1, probe: second-socket, step: beside, head: POST-3889, data: '{"id":3,"jsonrpc":"2.0","method":"server/discover","params":${second-socket.params}}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":3,"result":${second-socket.result}}'}
  - {kind: send, conn: 1, probe: catalog, head: POST-52e5, data: '${request 1}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '${response 1 0 1}'}
  - {kind: send, conn: 1, probe: catalog, head: POST-6705, data: '${request 2}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '${response 2 0 1}'}
  - {kind: send, conn: 1, probe: catalog, head: POST-0af8, data: '${request 3}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '${response 3 0 1}'}
  - {kind: send, conn: 1, probe: catalog, head: POST-feed, data: '${request 4}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '${response 4 0 1}'}
  - {kind: send, conn: 1, probe: read, head: POST-54f0, data: '${request 5}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '${response 5 0 1}'}
  - {kind: send, conn: 1, probe: read, head: POST-0299, data: '${request 6}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '${response 6 0 1}'}
  - {kind: send, conn: 1, probe: relist, head: POST-52e5, data: '{"id":12,"jsonrpc":"2.0","method":"tools/list","params":${relist.params}}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":12,"result":${relist.result}}'}
  - {kind: send, conn: 1, probe: relist, head: POST-6705, data: '{"id":13,"jsonrpc":"2.0","method":"resources/list","params":${relist.params}}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":13,"result":${relist.result/2}}'}
  - {kind: send, conn: 1, probe: relist, head: POST-0af8, data: '{"id":14,"jsonrpc":"2.0","method":"resources/templates/list","params":${relist.params}}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":14,"result":${relist.result/3}}'}
  - {kind: send, conn: 1, probe: relist, head: POST-feed, data: '{"id":15,"jsonrpc":"2.0","method":"prompts/list","params":${relist.params}}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":15,"result":${relist.result/4}}'}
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
  - {then: response, head: '200-098b'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":16,"result":${relist.result}}'}
  - {kind: send, conn: 1, probe: ids, step: text, head: POST-3889, data: '{"id":"req-é-1","jsonrpc":"2.0","method":"server/discover","params":${relist.params}}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":"req-é-1","result":${second-socket.result}}'}
  - {kind: send, conn: 1, probe: ids, step: digits, head: POST-3889, data: '{"id":"9000001","jsonrpc":"2.0","method":"server/discover","params":${relist.params}}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":"9000001","result":${second-socket.result}}'}
  - {kind: send, conn: 1, probe: ids, step: zero, head: POST-3889, data: '{"id":0,"jsonrpc":"2.0","method":"server/discover","params":${relist.params}}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":0,"result":${second-socket.result}}'}
  - {kind: send, conn: 1, probe: ids, step: large, head: POST-3889, data: '{"id":9007199254740991,"jsonrpc":"2.0","method":"server/discover","params":${relist.params}}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":9007199254740991,"result":${second-socket.result}}'}
  - {kind: send, conn: 1, probe: ids, step: negative, irregular: true, head: POST-3889, data: '{"id":-7,"jsonrpc":"2.0","method":"server/discover","params":${relist.params}}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":-7,"result":${second-socket.result}}'}
  - {kind: send, conn: 1, probe: ids, step: beyond-double, irregular: true, head: POST-3889, data: '{"id":9007199254740993,"jsonrpc":"2.0","method":"server/discover","params":${relist.params}}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":9007199254740993,"result":${second-socket.result}}'}
  - {kind: send, conn: 1, probe: concurrent, head: POST-3889, data: '{"id":23,"jsonrpc":"2.0","method":"server/discover","params":${relist.params}}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":23,"result":${second-socket.result}}'}
  - {kind: send, conn: 1, probe: concurrent, head: POST-0af8, data: '{"id":24,"jsonrpc":"2.0","method":"resources/templates/list","params":${relist.params}}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":24,"result":${relist.result/3}}'}
  - {kind: send, conn: 1, probe: concurrent, head: POST-3889, data: '{"id":25,"jsonrpc":"2.0","method":"server/discover","params":${relist.params}}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":25,"result":${second-socket.result}}'}
  - {kind: send, conn: 1, probe: concurrent, head: POST-3889, data: '{"id":26,"jsonrpc":"2.0","method":"server/discover","params":${relist.params}}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":26,"result":${second-socket.result}}'}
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
  - {then: response, head: '200-098b'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":28,"result":${relist.result}}'}
  - {kind: send, conn: 1, probe: notification, step: unknown, head: POST-01c1, data: '{"jsonrpc":"2.0","method":"notifications/probetape/unknown"}'}
  - {then: response, head: '400-fb97'}
  - {then: receive, line: '${response 7 0 1}'}
  - {kind: send, conn: 1, probe: notification, step: barrier, head: POST-3889, data: '{"id":29,"jsonrpc":"2.0","method":"server/discover","params":${relist.params}}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":29,"result":${second-socket.result}}'}
  - {kind: send, conn: 1, probe: completion, step: undeclared, head: POST-2c98, data: '${request 8}'}
  - {then: response, head: '404-be03'}
  - {then: receive, line: '${response 8 0 1}'}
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
  - {then: response, head: '200-098b'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":31,"result":${relist.result/3}}'}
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
  - {then: response, head: '200-098b'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":32,"result":${relist.result}}'}
  - {kind: send, conn: 1, probe: unknown-method, head: POST-e868, data: '${request 9}'}
  - {then: response, head: '404-be03'}
  - {then: receive, line: '${response 9 0 1}'}
  - {kind: send, conn: 1, probe: unknown-item, step: tool, head: POST-e4ee, data: '${request 10}'}
  - {then: response, head: '400-fb97'}
  - {then: receive, line: '${response 10 0 1}'}
  - {kind: send, conn: 1, probe: unknown-item, step: resource, head: POST-d401, data: '${request 11}'}
  - {then: response, head: '400-fb97'}
  - {then: receive, line: '${response 11 0 1}'}
  - {kind: send, conn: 1, probe: unknown-item, step: mistyped, irregular: true, head: POST-11c9, data: '{"id":36,"jsonrpc":"2.0","method":"resources/read","params":{"_meta":${unknown-item._meta},"uri":"::not a URI::"}}'}
  - {then: response, head: '400-fb97'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":36,"error":{"code":-32602,"message":"handler not found for resource URI ''::not a URI::'': resource not found"}}'}
  - {kind: send, conn: 1, probe: unknown-item, step: prompt, head: POST-5876, data: '${request 12}'}
  - {then: response, head: '400-fb97'}
  - {then: receive, line: '${response 12 0 1}'}
  - {kind: send, conn: 1, probe: unknown-item, step: missing, irregular: true, head: POST-0299, data: '{"id":38,"jsonrpc":"2.0","method":"prompts/get","params":{"_meta":${unknown-item._meta},"arguments":{},"name":"greet"}}'}
  - {then: response, head: '200-098b'}
  - then: receive
    line: |-
      {"jsonrpc":"2.0",
       "id":38,
       "result":{
        "_meta":{"io.modelcontextprotocol/serverInfo":{"name":"tiny-mcpgo","version":"1.0.0"}},
        "resultType":"complete",
        "messages":[{"role":"user","content":{"type":"text","text":"Hi "}}]}}
  - {kind: send, conn: 1, probe: unknown-item, step: mistyped, irregular: true, head: POST-0299, data: '{"id":39,"jsonrpc":"2.0","method":"prompts/get","params":{"_meta":${unknown-item._meta},"arguments":{"name":{"not":"text"}},"name":"greet"}}'}
  - {then: response, head: '400-fb97'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":39,"error":${unknown-item.error}}'}
  - {kind: send, conn: 1, probe: bad-cursor, irregular: true, head: POST-52e5, data: '{"id":40,"jsonrpc":"2.0","method":"tools/list","params":${bad-cursor.params}}'}
  - {then: response, head: '400-fb97'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":40,"error":{"code":-32602,"message":"illegal base64 data at input byte 0"}}'}
  - {kind: send, conn: 1, probe: bad-cursor, irregular: true, head: POST-6705, data: '{"id":41,"jsonrpc":"2.0","method":"resources/list","params":${bad-cursor.params}}'}
  - {then: response, head: '400-fb97'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":41,"error":{"code":-32602,"message":"illegal base64 data at input byte 0"}}'}
  - {kind: send, conn: 1, probe: bad-cursor, irregular: true, head: POST-0af8, data: '{"id":42,"jsonrpc":"2.0","method":"resources/templates/list","params":${bad-cursor.params}}'}
  - {then: response, head: '400-fb97'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":42,"error":{"code":-32602,"message":"illegal base64 data at input byte 0"}}'}
  - {kind: send, conn: 1, probe: bad-cursor, irregular: true, head: POST-feed, data: '{"id":43,"jsonrpc":"2.0","method":"prompts/list","params":${bad-cursor.params}}'}
  - {then: response, head: '400-fb97'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":43,"error":{"code":-32602,"message":"illegal base64 data at input byte 0"}}'}
  - {kind: send, conn: 1, probe: listen, head: POST-39e8, data: '${request 13}'}
  - {then: response, head: '200-9d0e'}
  - {then: receive, data: '${response 13}'}
  - {then: close}
  - {kind: send, conn: 1, probe: listen, step: barrier, head: POST-3889, data: '{"id":45,"jsonrpc":"2.0","method":"server/discover","params":${relist.params}}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":45,"result":${second-socket.result}}'}
  - {kind: send, conn: 1, probe: listen, step: narrow, head: POST-39e8, data: '${request 14}'}
  - {then: response, head: '200-9d0e'}
  - {then: receive, data: '${response 14}'}
  - {then: close}
  - {kind: send, conn: 1, probe: listen, step: barrier, head: POST-3889, data: '{"id":47,"jsonrpc":"2.0","method":"server/discover","params":${relist.params}}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":47,"result":${second-socket.result}}'}
  - {kind: send, conn: 1, probe: header-spelling, step: control, head: POST-3889, data: '{"id":48,"jsonrpc":"2.0","method":"server/discover","params":${relist.params}}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":48,"result":${second-socket.result}}'}
  - {kind: send, conn: 1, probe: header-spelling, step: lower-case, head: POST-0877, data: '${request 15}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '${response 15 0 1}'}
  - {kind: send, conn: 1, probe: header-spelling, step: upper-case, head: POST-5cb6, data: '{"id":50,"jsonrpc":"2.0","method":"server/discover","params":${relist.params}}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":50,"result":${second-socket.result}}'}
  - {kind: send, conn: 1, probe: header-spelling, step: charset, head: POST-f4be, data: '{"id":51,"jsonrpc":"2.0","method":"server/discover","params":${relist.params}}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":51,"result":${second-socket.result}}'}
  - {kind: send, conn: 1, probe: header-spelling, step: accept-order, head: POST-9025, data: '{"id":52,"jsonrpc":"2.0","method":"server/discover","params":${relist.params}}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":52,"result":${second-socket.result}}'}
  - {kind: send, conn: 2, probe: slash, irregular: true, head: POST-7148, data: '{"jsonrpc":"2.0","id":1,"method":"ping"}'}
  - {then: response, head: '404-b988'}
  - {then: receive, line: '404 page not found'}
  - {kind: send, conn: 1, probe: bad-params, step: missing, irregular: true, head: POST-d85a, data: '{"id":53,"jsonrpc":"2.0","method":"tools/call","params":${relist.params}}'}
  - {then: response, head: '400-fb97'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":53,"error":${bad-params.error}}'}
  - {kind: send, conn: 1, probe: bad-params, step: missing, irregular: true, head: POST-d282, data: '{"id":54,"jsonrpc":"2.0","method":"resources/read","params":${relist.params}}'}
  - {then: response, head: '400-fb97'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":54,"error":${bad-params.error/2}}'}
  - {kind: send, conn: 1, probe: bad-params, step: missing, irregular: true, head: POST-6461, data: '{"id":55,"jsonrpc":"2.0","method":"prompts/get","params":${relist.params}}'}
  - {then: response, head: '400-fb97'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":55,"error":${bad-params.error/3}}'}
  - {kind: send, conn: 1, probe: bad-version, step: unknown-version, irregular: true, head: POST-e5e4, data: '{"id":56,"jsonrpc":"2.0","method":"resources/templates/list","params":${bad-version.params}}'}
  - {then: response, head: '400-fb97'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":56,"error":${bad-version.error}}'}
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
  - {then: response, head: '400-fb97'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":57,"error":{"code":-32602,"message":"missing or invalid _meta field io.modelcontextprotocol/clientCapabilities"}}'}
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
  - {then: response, head: '400-fb97'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":58,"error":${bad-envelope.error}}'}
  - {kind: send, conn: 1, probe: bad-request, step: no-jsonrpc, irregular: true, head: POST-3889, data: '{"id":59,"method":"server/discover","params":${relist.params}}'}
  - {then: response, head: '400-fb97'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":59,"error":{"code":-32600,"message":"Invalid JSON-RPC version"}}'}
  - {kind: send, conn: 1, probe: bad-request, step: jsonrpc-1.0, irregular: true, head: POST-3889, data: '{"id":60,"jsonrpc":"1.0","method":"server/discover","params":${relist.params}}'}
  - {then: response, head: '400-fb97'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":60,"error":{"code":-32600,"message":"Invalid JSON-RPC version"}}'}
  - {kind: send, conn: 1, probe: bad-request, step: numeric-method, irregular: true, head: POST-d2c8, data: '{"id":61,"jsonrpc":"2.0","method":7,"params":${relist.params}}'}
  - {then: response, head: '400-fb97'}
  - {then: receive, line: '${bad-request.receive}'}
  - {kind: send, conn: 1, probe: not-json, irregular: true, head: POST-d2c8, data: 'this is not JSON'}
  - {then: response, head: '400-fb97'}
  - {then: receive, line: '${bad-request.receive}'}
  - {kind: send, conn: 1, probe: routing-headers, step: version-missing, irregular: true, head: POST-bf65, data: '{"id":62,"jsonrpc":"2.0","method":"resources/templates/list","params":${relist.params}}'}
  - {then: response, head: '400-fb97'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":62,"error":{"code":-32020,"message":"Mcp-Protocol-Version header is required for requests carrying io.modelcontextprotocol/protocolVersion"}}'}
  - {kind: send, conn: 1, probe: routing-headers, step: version-mismatch, irregular: true, head: POST-63f4, data: '{"id":63,"jsonrpc":"2.0","method":"resources/templates/list","params":${relist.params}}'}
  - {then: response, head: '400-fb97'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":63,"error":{"code":-32020,"message":"Mcp-Protocol-Version header 2025-11-25 does not match request io.modelcontextprotocol/protocolVersion 2026-07-28"}}'}
  - {kind: send, conn: 1, probe: routing-headers, step: method-missing, irregular: true, head: POST-d2c8, data: '{"id":64,"jsonrpc":"2.0","method":"resources/templates/list","params":${relist.params}}'}
  - {then: response, head: '400-fb97'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":64,"error":{"code":-32020,"message":"header mismatch: Mcp-Method: missing required header"}}'}
  - {kind: send, conn: 1, probe: routing-headers, step: method-mismatch, irregular: true, head: POST-3889, data: '{"id":65,"jsonrpc":"2.0","method":"resources/templates/list","params":${relist.params}}'}
  - {then: response, head: '400-fb97'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":65,"error":{"code":-32020,"message":"header mismatch: Mcp-Method: header value \"server/discover\" does not match body value \"resources/templates/list\""}}'}
  - {kind: send, conn: 1, probe: routing-headers, step: method-case, irregular: true, head: POST-bbcc, data: '{"id":66,"jsonrpc":"2.0","method":"resources/templates/list","params":${relist.params}}'}
  - {then: response, head: '400-fb97'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":66,"error":{"code":-32020,"message":"header mismatch: Mcp-Method: header value \"RESOURCES/TEMPLATES/LIST\" does not match body value \"resources/templates/list\""}}'}
  - {kind: send, conn: 1, probe: routing-headers, step: name-missing, irregular: true, head: POST-42fc, data: '{"id":67,"jsonrpc":"2.0","method":"prompts/get","params":${routing-headers.params}}'}
  - {then: response, head: '400-fb97'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":67,"error":${bad-params.error/3}}'}
  - {kind: send, conn: 1, probe: routing-headers, step: name-mismatch, irregular: true, head: POST-7830, data: '{"id":68,"jsonrpc":"2.0","method":"prompts/get","params":${routing-headers.params}}'}
  - {then: response, head: '400-fb97'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":68,"error":${routing-headers.error}}'}
  - {kind: send, conn: 1, probe: routing-headers, step: control, irregular: true, head: POST-5876, data: '{"id":69,"jsonrpc":"2.0","method":"prompts/get","params":${routing-headers.params}}'}
  - {then: response, head: '400-fb97'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":69,"error":${routing-headers.error/2}}'}
  - {kind: send, conn: 1, probe: routing-headers, step: name-encoded, irregular: true, head: POST-ac5b, data: '{"id":70,"jsonrpc":"2.0","method":"prompts/get","params":${routing-headers.params}}'}
  - {then: response, head: '400-fb97'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":70,"error":${routing-headers.error/2}}'}
  - {kind: send, conn: 1, probe: routing-headers, step: name-illegal, irregular: true, head: POST-7619, data: '{"id":71,"jsonrpc":"2.0","method":"prompts/get","params":{"_meta":${unknown-item._meta},"name":"probetape_no_such_itemé"}}'}
  - {then: response, head: '400-fb97'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":71,"error":{"code":-32602,"message":"prompt ''probetape_no_such_itemé'' not found: prompt not found"}}'}
  - {kind: send, conn: 1, probe: routing-headers, step: name-illegal, irregular: true, head: POST-7619, data: '{"id":72,"jsonrpc":"2.0","method":"prompts/get","params":{"_meta":${unknown-item._meta},"name":"probetape_no_such_itemÃ©"}}'}
  - {then: response, head: '400-fb97'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":72,"error":{"code":-32020,"message":"header mismatch: Mcp-Name: header value \"probetape_no_such_itemé\" does not match body value \"probetape_no_such_itemÃ©\""}}'}
  - {kind: send, conn: 1, probe: routing-headers, step: name-missing, irregular: true, head: POST-ef31, data: '{"id":73,"jsonrpc":"2.0","method":"resources/read","params":${routing-headers.params/2}}'}
  - {then: response, head: '400-fb97'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":73,"error":${bad-params.error/2}}'}
  - {kind: send, conn: 1, probe: routing-headers, step: name-mismatch, irregular: true, head: POST-8948, data: '{"id":74,"jsonrpc":"2.0","method":"resources/read","params":${routing-headers.params/2}}'}
  - {then: response, head: '400-fb97'}
  - then: receive
    line: |-
      {"jsonrpc":"2.0",
       "id":74,
       "error":{
        "code":-32020,
        "message":"header mismatch: Mcp-Name: header value \"probetape_no_such_item_other\" does not match body value \"probetape-missing://probetape_no_such_item\""}}
  - {kind: send, conn: 1, probe: routing-headers, step: control, irregular: true, head: POST-baca, data: '{"id":75,"jsonrpc":"2.0","method":"resources/read","params":${routing-headers.params/2}}'}
  - {then: response, head: '400-fb97'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":75,"error":${routing-headers.error/3}}'}
  - {kind: send, conn: 1, probe: routing-headers, step: name-encoded, irregular: true, head: POST-e555, data: '{"id":76,"jsonrpc":"2.0","method":"resources/read","params":${routing-headers.params/2}}'}
  - {then: response, head: '400-fb97'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":76,"error":${routing-headers.error/3}}'}
  - {kind: send, conn: 1, probe: routing-headers, step: name-missing, irregular: true, head: POST-22ed, data: '{"id":77,"jsonrpc":"2.0","method":"tools/call","params":${routing-headers.params}}'}
  - {then: response, head: '400-fb97'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":77,"error":${bad-params.error}}'}
  - {kind: send, conn: 1, probe: routing-headers, step: name-mismatch, irregular: true, head: POST-2521, data: '{"id":78,"jsonrpc":"2.0","method":"tools/call","params":${routing-headers.params}}'}
  - {then: response, head: '400-fb97'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":78,"error":${routing-headers.error}}'}
  - {kind: send, conn: 1, probe: routing-headers, step: control, irregular: true, head: POST-e4ee, data: '{"id":79,"jsonrpc":"2.0","method":"tools/call","params":${routing-headers.params}}'}
  - {then: response, head: '400-fb97'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":79,"error":${routing-headers.error/4}}'}
  - {kind: send, conn: 1, probe: routing-headers, step: name-encoded, irregular: true, head: POST-3f13, data: '{"id":80,"jsonrpc":"2.0","method":"tools/call","params":${routing-headers.params}}'}
  - {then: response, head: '400-fb97'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":80,"error":${routing-headers.error/4}}'}
  - {kind: send, conn: 1, probe: legacy-http, step: in-session, irregular: true, head: POST-3856, data: '{"id":81,"jsonrpc":"2.0","method":"server/discover","params":${relist.params}}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":81,"result":${second-socket.result}}'}
  - {kind: send, conn: 1, probe: legacy-http, step: resumption, irregular: true, head: POST-fa38, data: '{"id":82,"jsonrpc":"2.0","method":"server/discover","params":${relist.params}}'}
  - {then: response, head: '400-fb97'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":82,"error":{"code":-32020,"message":"Last-Event-ID is not supported in protocol version 2026-07-28: streams are not resumable, re-issue the request with a new ID"}}'}
  - {kind: send, conn: 1, probe: legacy-http, step: end, irregular: true, head: DELETE-e7dc}
  - {then: response, head: '405-ea01'}
  - {then: receive, line: 'DELETE is not supported in protocol version 2026-07-28: server-to-client messages use subscriptions/listen'}
  - {kind: send, conn: 1, probe: legacy-http, irregular: true, head: GET-78af}
  - {then: response, head: '405-ea01'}
  - {then: receive, line: 'GET is not supported in protocol version 2026-07-28: server-to-client messages use subscriptions/listen'}
  - {kind: send, conn: 1, probe: removed-methods, irregular: true, head: POST-7e83, data: '{"id":83,"jsonrpc":"2.0","method":"ping","params":${relist.params}}'}
  - {then: response, head: '404-be03'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":83,"error":{"code":-32601,"message":"\"ping\" was removed in protocol version 2026-07-28"}}'}
  - {kind: send, conn: 1, probe: removed-methods, irregular: true, head: POST-b2f3, data: '{"id":84,"jsonrpc":"2.0","method":"logging/setLevel","params":{"_meta":${unknown-item._meta},"level":"debug"}}'}
  - {then: response, head: '404-be03'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":84,"error":{"code":-32601,"message":"\"logging/setLevel\" was removed in protocol version 2026-07-28"}}'}
  - {kind: send, conn: 1, probe: removed-methods, irregular: true, head: POST-600d, data: '{"id":85,"jsonrpc":"2.0","method":"resources/subscribe","params":{"_meta":${unknown-item._meta},"uri":"tiny://hello"}}'}
  - {then: response, head: '404-be03'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":85,"error":{"code":-32601,"message":"\"resources/subscribe\" was removed in protocol version 2026-07-28"}}'}
  - {kind: send, conn: 3, probe: preflight, step: preflight, irregular: true, head: OPTIONS-7a16}
  - {then: response, head: '404-b988'}
  - {then: receive, line: '404 page not found'}
  - {kind: send, conn: 1, probe: preflight, step: local-page, irregular: true, head: POST-cfa0, data: '{"id":86,"jsonrpc":"2.0","method":"server/discover","params":${relist.params}}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":86,"result":${second-socket.result}}'}
  - {kind: send, conn: 1, probe: origin, step: opening, irregular: true, head: POST-f075, data: '{"id":87,"jsonrpc":"2.0","method":"server/discover","params":${relist.params}}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":87,"result":${second-socket.result}}'}
  - {kind: send, conn: 1, probe: origin, step: preflight, irregular: true, head: OPTIONS-e826}
  - {then: response, head: '404-b988'}
  - {then: receive, line: '404 page not found'}
  - {kind: send, conn: 1, probe: host, step: opening, irregular: true, head: POST-3df5, data: '{"id":88,"jsonrpc":"2.0","method":"server/discover","params":${relist.params}}'}
  - {then: response, head: '403-eab7'}
  - {then: receive, line: 'Forbidden: invalid Host header "foreign.probetape.invalid:${~port}"'}
  - {kind: send, conn: 1, probe: host, step: rebound, irregular: true, head: POST-6a6e, data: '{"id":89,"jsonrpc":"2.0","method":"server/discover","params":${relist.params}}'}
  - {then: response, head: '403-eab7'}
  - {then: receive, line: 'Forbidden: invalid Host header "foreign.probetape.invalid:${~port}"'}
  - {kind: send, conn: 1, probe: same-id, step: control, irregular: true, head: POST-0af8, data: '{"id":90,"jsonrpc":"2.0","method":"resources/templates/list","params":${relist.params}}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":90,"result":${relist.result/3}}'}
  - {kind: send, conn: 4, probe: same-id, step: control, irregular: true, head: POST-3889, data: '{"id":91,"jsonrpc":"2.0","method":"server/discover","params":${relist.params}}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":91,"result":${second-socket.result}}'}
  - {kind: send, conn: 1, probe: same-id, step: same-id, irregular: true, head: POST-0af8, data: '{"id":92,"jsonrpc":"2.0","method":"resources/templates/list","params":${relist.params}}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":92,"result":${relist.result/3}}'}
  - {kind: send, conn: 4, probe: same-id, step: same-id, irregular: true, head: POST-3889, data: '{"id":92,"jsonrpc":"2.0","method":"server/discover","params":${relist.params}}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":92,"result":${second-socket.result}}'}
  - {kind: send, conn: 1, probe: same-id, step: same-id, irregular: true, head: POST-0af8, data: '{"id":94,"jsonrpc":"2.0","method":"resources/templates/list","params":${relist.params}}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":94,"result":${relist.result/3}}'}
  - {kind: send, conn: 4, probe: same-id, step: same-id, irregular: true, head: POST-3889, data: '{"id":94,"jsonrpc":"2.0","method":"server/discover","params":${relist.params}}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":94,"result":${second-socket.result}}'}
  - {kind: send, conn: 1, probe: same-id, step: same-id, irregular: true, head: POST-0af8, data: '{"id":96,"jsonrpc":"2.0","method":"resources/templates/list","params":${relist.params}}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":96,"result":${relist.result/3}}'}
  - {kind: send, conn: 4, probe: same-id, step: same-id, irregular: true, head: POST-3889, data: '{"id":96,"jsonrpc":"2.0","method":"server/discover","params":${relist.params}}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":96,"result":${second-socket.result}}'}
  - {kind: send, conn: 1, probe: same-id, step: barrier, head: POST-3889, data: '{"id":98,"jsonrpc":"2.0","method":"server/discover","params":${relist.params}}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":98,"result":${second-socket.result}}'}
  - {kind: send, conn: 5, probe: fresh-catalog, step: first-request, irregular: true, head: POST-e5e4, data: '{"id":99,"jsonrpc":"2.0","method":"resources/templates/list","params":${bad-version.params}}'}
  - {then: response, head: '400-fb97'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":99,"error":${bad-version.error}}'}
  - {kind: send, conn: 5, probe: fresh-catalog, head: POST-52e5, data: '{"id":100,"jsonrpc":"2.0","method":"tools/list","params":${relist.params}}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":100,"result":${relist.result}}'}
  - {kind: send, conn: 5, probe: fresh-catalog, head: POST-6705, data: '{"id":101,"jsonrpc":"2.0","method":"resources/list","params":${relist.params}}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":101,"result":${relist.result/2}}'}
  - {kind: send, conn: 5, probe: fresh-catalog, head: POST-0af8, data: '{"id":102,"jsonrpc":"2.0","method":"resources/templates/list","params":${relist.params}}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":102,"result":${relist.result/3}}'}
  - {kind: send, conn: 5, probe: fresh-catalog, head: POST-feed, data: '{"id":103,"jsonrpc":"2.0","method":"prompts/list","params":${relist.params}}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":103,"result":${relist.result/4}}'}
  - {kind: send, conn: 6, probe: open-metadata, head: GET-a265}
  - {then: response, head: '404-b988'}
  - {then: receive, line: '404 page not found'}
  - {kind: send, conn: 6, probe: open-metadata, head: GET-0d9e}
  - {then: response, head: '404-b988'}
  - {then: receive, line: '404 page not found'}
  - {kind: send, conn: 6, probe: open-metadata, head: GET-45f1}
  - {then: response, head: '404-b988'}
  - {then: receive, line: '404 page not found'}
  - {kind: send, conn: 7, probe: handshake, head: POST-27d3, data: '${request 19}'}
  - {then: response, head: '200-f988'}
  - {then: receive, line: '${response 19 0 1}'}
  - {kind: send, conn: 7, probe: handshake, head: POST-6f47, data: '{"jsonrpc":"2.0","method":"notifications/initialized"}'}
  - {then: response, head: '202-9bfa'}
  - {kind: send, conn: 7, probe: get-stream, head: GET-d43f}
  - {then: response, head: '200-9d0e'}
  - {then: end}
  - {kind: send, conn: 7, probe: get-stream, step: beside, head: POST-6f47, data: '{"id":105,"jsonrpc":"2.0","method":"tools/list"}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '${response 22 0 1}'}
  - {kind: send, conn: 7, probe: get-stream, step: second-stream, head: GET-d43f}
  - {then: response, head: '200-9d0e'}
  - {then: end}
  - {kind: send, conn: 7, probe: catalog, head: POST-6f47, data: '{"id":106,"jsonrpc":"2.0","method":"tools/list"}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":106,"result":${catalog.result}}'}
  - {kind: send, conn: 7, probe: catalog, head: POST-6f47, data: '{"id":107,"jsonrpc":"2.0","method":"resources/list"}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '${response 23 0 1}'}
  - {kind: send, conn: 7, probe: catalog, head: POST-6f47, data: '{"id":108,"jsonrpc":"2.0","method":"resources/templates/list"}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '${response 24 0 1}'}
  - {kind: send, conn: 7, probe: catalog, head: POST-6f47, data: '{"id":109,"jsonrpc":"2.0","method":"prompts/list"}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '${response 25 0 1}'}
  - {kind: send, conn: 7, probe: read, head: POST-6f47, data: '${request 26}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '${response 26 0 1}'}
  - {kind: send, conn: 7, probe: read, head: POST-6f47, data: '${request 27}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '${response 27 0 1}'}
  - {kind: send, conn: 7, probe: relist, head: POST-6f47, data: '{"id":114,"jsonrpc":"2.0","method":"tools/list"}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":114,"result":${catalog.result}}'}
  - {kind: send, conn: 7, probe: relist, head: POST-6f47, data: '{"id":115,"jsonrpc":"2.0","method":"resources/list"}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":115,"result":${relist.result/5}}'}
  - {kind: send, conn: 7, probe: relist, head: POST-6f47, data: '{"id":116,"jsonrpc":"2.0","method":"resources/templates/list"}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":116,"result":${relist.result/6}}'}
  - {kind: send, conn: 7, probe: relist, head: POST-6f47, data: '{"id":117,"jsonrpc":"2.0","method":"prompts/list"}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":117,"result":${relist.result/7}}'}
  - {kind: send, conn: 7, probe: ping, head: POST-6f47, data: '{"id":118,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":118,"result":{}}'}
  - {kind: send, conn: 7, probe: ids, step: text, head: POST-6f47, data: '{"id":"req-é-1","jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":"req-é-1","result":{}}'}
  - {kind: send, conn: 7, probe: ids, step: digits, head: POST-6f47, data: '{"id":"9000001","jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":"9000001","result":{}}'}
  - {kind: send, conn: 7, probe: ids, step: zero, head: POST-6f47, data: '{"id":0,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":0,"result":{}}'}
  - {kind: send, conn: 7, probe: ids, step: large, head: POST-6f47, data: '{"id":9007199254740991,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":9007199254740991,"result":{}}'}
  - {kind: send, conn: 7, probe: ids, step: negative, irregular: true, head: POST-6f47, data: '{"id":-7,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":-7,"result":{}}'}
  - {kind: send, conn: 7, probe: ids, step: beyond-double, irregular: true, head: POST-6f47, data: '{"id":9007199254740993,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":9007199254740993,"result":{}}'}
  - {kind: send, conn: 7, probe: concurrent, head: POST-6f47, data: '{"id":125,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":125,"result":{}}'}
  - {kind: send, conn: 7, probe: concurrent, head: POST-6f47, data: '{"id":126,"jsonrpc":"2.0","method":"resources/templates/list"}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":126,"result":${relist.result/6}}'}
  - {kind: send, conn: 7, probe: concurrent, head: POST-6f47, data: '{"id":127,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":127,"result":{}}'}
  - {kind: send, conn: 7, probe: concurrent, head: POST-6f47, data: '{"id":128,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":128,"result":{}}'}
  - {kind: send, conn: 7, probe: tolerance, step: empty-params, head: POST-6f47, data: '{"id":129,"jsonrpc":"2.0","method":"resources/templates/list","params":{}}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":129,"result":${relist.result/6}}'}
  - {kind: send, conn: 7, probe: tolerance, step: meta, head: POST-6f47, data: '{"id":131,"jsonrpc":"2.0","method":"tools/list","params":{"_meta":{"com.example/trace":"a1","progressToken":130}}}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":131,"result":${catalog.result}}'}
  - {kind: send, conn: 7, probe: notification, step: unknown, head: POST-6f47, data: '{"jsonrpc":"2.0","method":"notifications/probetape/unknown"}'}
  - {then: response, head: '202-9bfa'}
  - {kind: send, conn: 7, probe: notification, step: barrier, head: POST-6f47, data: '{"id":132,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":132,"result":{}}'}
  - {kind: send, conn: 7, probe: notification, step: roots-changed, head: POST-6f47, data: '{"jsonrpc":"2.0","method":"notifications/roots/list_changed"}'}
  - {then: response, head: '202-9bfa'}
  - {kind: send, conn: 7, probe: notification, step: barrier, head: POST-6f47, data: '{"id":133,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":133,"result":{}}'}
  - {kind: send, conn: 7, probe: cancellation, step: control, head: POST-6f47, data: '{"id":134,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":134,"result":{}}'}
  - {kind: send, conn: 7, probe: cancellation, step: late, head: POST-6f47, data: '${request 31}'}
  - {then: response, head: '202-9bfa'}
  - {kind: send, conn: 7, probe: cancellation, step: barrier, head: POST-6f47, data: '{"id":135,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":135,"result":{}}'}
  - {kind: send, conn: 7, probe: cancellation, step: unknown, irregular: true, head: POST-6f47, data: '{"jsonrpc":"2.0","method":"notifications/cancelled","params":{"requestId":"never-sent"}}'}
  - {then: response, head: '202-9bfa'}
  - {kind: send, conn: 7, probe: cancellation, step: barrier, head: POST-6f47, data: '{"id":136,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":136,"result":{}}'}
  - {kind: send, conn: 7, probe: cancellation, step: missing, irregular: true, head: POST-6f47, data: '{"jsonrpc":"2.0","method":"notifications/cancelled","params":{}}'}
  - {then: response, head: '202-9bfa'}
  - {kind: send, conn: 7, probe: cancellation, step: barrier, head: POST-6f47, data: '{"id":137,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":137,"result":{}}'}
  - {kind: send, conn: 7, probe: completion, step: undeclared, head: POST-6f47, data: '${request 32}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '${response 32 0 1}'}
  - {kind: send, conn: 7, probe: unknown-method, head: POST-6f47, data: '{"id":139,"jsonrpc":"2.0","method":"probetape/unknown"}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '${response 33 0 1}'}
  - {kind: send, conn: 7, probe: unknown-item, step: tool, head: POST-6f47, data: '${request 34}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '${response 34 0 1}'}
  - {kind: send, conn: 7, probe: unknown-item, step: resource, head: POST-6f47, data: '${request 35}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '${response 35 0 1}'}
  - {kind: send, conn: 7, probe: unknown-item, step: mistyped, irregular: true, head: POST-6f47, data: '{"id":142,"jsonrpc":"2.0","method":"resources/read","params":{"uri":"::not a URI::"}}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":142,"error":{"code":-32002,"message":"handler not found for resource URI ''::not a URI::'': resource not found"}}'}
  - {kind: send, conn: 7, probe: unknown-item, step: prompt, head: POST-6f47, data: '${request 36}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '${response 36 0 1}'}
  - {kind: send, conn: 7, probe: unknown-item, step: missing, irregular: true, head: POST-6f47, data: '{"id":144,"jsonrpc":"2.0","method":"prompts/get","params":{"arguments":{},"name":"greet"}}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":144,"result":{"messages":[{"role":"user","content":{"type":"text","text":"Hi "}}]}}'}
  - {kind: send, conn: 7, probe: unknown-item, step: mistyped, irregular: true, head: POST-6f47, data: '{"id":145,"jsonrpc":"2.0","method":"prompts/get","params":{"arguments":{"name":{"not":"text"}},"name":"greet"}}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":145,"error":${unknown-item.error}}'}
  - {kind: send, conn: 7, probe: bad-cursor, irregular: true, head: POST-6f47, data: '{"id":146,"jsonrpc":"2.0","method":"tools/list","params":{"cursor":"!never-issued!"}}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":146,"error":{"code":-32602,"message":"illegal base64 data at input byte 0"}}'}
  - {kind: send, conn: 7, probe: bad-cursor, irregular: true, head: POST-6f47, data: '{"id":147,"jsonrpc":"2.0","method":"resources/list","params":{"cursor":"!never-issued!"}}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":147,"error":{"code":-32602,"message":"illegal base64 data at input byte 0"}}'}
  - {kind: send, conn: 7, probe: bad-cursor, irregular: true, head: POST-6f47, data: '{"id":148,"jsonrpc":"2.0","method":"resources/templates/list","params":{"cursor":"!never-issued!"}}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":148,"error":{"code":-32602,"message":"illegal base64 data at input byte 0"}}'}
  - {kind: send, conn: 7, probe: bad-cursor, irregular: true, head: POST-6f47, data: '{"id":149,"jsonrpc":"2.0","method":"prompts/list","params":{"cursor":"!never-issued!"}}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":149,"error":{"code":-32602,"message":"illegal base64 data at input byte 0"}}'}
  - {kind: send, conn: 7, probe: resume, step: control, head: POST-6f47, data: '{"id":150,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":150,"result":{}}'}
  - {kind: send, conn: 7, probe: resume, step: control, head: POST-6f47, data: '{"id":151,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":151,"result":{}}'}
  - {kind: send, conn: 7, probe: header-spelling, step: control, head: POST-6f47, data: '{"id":152,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":152,"result":{}}'}
  - {kind: send, conn: 7, probe: header-spelling, step: lower-case, head: POST-2d45, data: '{"id":153,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":153,"result":{}}'}
  - {kind: send, conn: 7, probe: header-spelling, step: upper-case, head: POST-b9bd, data: '{"id":154,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":154,"result":{}}'}
  - {kind: send, conn: 7, probe: header-spelling, step: charset, head: POST-d1d4, data: '{"id":155,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":155,"result":{}}'}
  - {kind: send, conn: 7, probe: header-spelling, step: accept-order, head: POST-15db, data: '{"id":156,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":156,"result":{}}'}
  - {kind: send, conn: 7, probe: bad-params, step: missing, irregular: true, head: POST-6f47, data: '{"id":157,"jsonrpc":"2.0","method":"tools/call","params":{}}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":157,"error":{"code":-32602,"message":"tool '''' not found: tool not found"}}'}
  - {kind: send, conn: 7, probe: bad-params, step: missing, irregular: true, head: POST-6f47, data: '{"id":158,"jsonrpc":"2.0","method":"resources/read","params":{}}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":158,"error":{"code":-32002,"message":"handler not found for resource URI '''': resource not found"}}'}
  - {kind: send, conn: 7, probe: bad-params, step: missing, irregular: true, head: POST-6f47, data: '{"id":159,"jsonrpc":"2.0","method":"prompts/get","params":{}}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":159,"error":{"code":-32602,"message":"prompt '''' not found: prompt not found"}}'}
  - {kind: send, conn: 7, probe: bad-request, step: no-jsonrpc, irregular: true, head: POST-6f47, data: '{"id":160,"method":"ping"}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":160,"error":{"code":-32600,"message":"Invalid JSON-RPC version"}}'}
  - {kind: send, conn: 7, probe: bad-request, step: jsonrpc-1.0, irregular: true, head: POST-6f47, data: '{"id":161,"jsonrpc":"1.0","method":"ping"}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":161,"error":{"code":-32600,"message":"Invalid JSON-RPC version"}}'}
  - {kind: send, conn: 7, probe: bad-request, step: numeric-method, irregular: true, head: POST-6f47, data: '{"id":162,"jsonrpc":"2.0","method":7}'}
  - {then: response, head: '400-fb97'}
  - {then: receive, line: '${bad-request.receive}'}
  - {kind: send, conn: 7, probe: not-json, irregular: true, head: POST-6f47, data: 'this is not JSON'}
  - {then: response, head: '400-fb97'}
  - {then: receive, line: '${bad-request.receive}'}
  - {kind: send, conn: 7, probe: version-header, step: version-missing, irregular: true, head: POST-a9fc, data: '{"id":163,"jsonrpc":"2.0","method":"resources/templates/list"}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":163,"result":${relist.result/6}}'}
  - {kind: send, conn: 7, probe: version-header, step: unknown-version, irregular: true, head: POST-0249, data: '{"id":164,"jsonrpc":"2.0","method":"resources/templates/list"}'}
  - {then: response, head: '400-2af1'}
  - {then: receive, line: 'Unsupported protocol version: 1999-01-01'}
  - {kind: send, conn: 8, probe: preflight, step: preflight, irregular: true, head: OPTIONS-89d3}
  - {then: response, head: '404-b988'}
  - {then: receive, line: '404 page not found'}
  - {kind: send, conn: 7, probe: preflight, step: local-page, irregular: true, head: POST-f9e6, data: '{"id":165,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":165,"result":{}}'}
  - {kind: send, conn: 7, probe: second-client, step: control, head: POST-6f47, data: '{"id":166,"jsonrpc":"2.0","method":"resources/templates/list"}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":166,"result":${relist.result/6}}'}
  - {kind: send, conn: 9, probe: second-client, step: opening, head: POST-27d3, data: '{"id":167,"jsonrpc":"2.0","method":"initialize","params":${second-client.params}}'}
  - {then: response, head: '200-7ce9'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":167,"result":${second-client.result}}'}
  - {kind: send, conn: 9, probe: handshake, head: POST-244f, data: '{"jsonrpc":"2.0","method":"notifications/initialized"}'}
  - {then: response, head: '202-9bfa'}
  - {kind: send, conn: 7, probe: second-client, step: beside, head: POST-6f47, data: '{"id":168,"jsonrpc":"2.0","method":"resources/templates/list"}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":168,"result":${relist.result/6}}'}
  - {kind: send, conn: 9, probe: shutdown, head: DELETE-b9a5}
  - {then: response, head: '200-328b'}
  - {kind: send, conn: 7, probe: second-client, step: barrier, head: POST-6f47, data: '{"id":169,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":169,"result":{}}'}
  - {kind: send, conn: 10, probe: sessions, step: opening, head: POST-27d3, data: '{"id":170,"jsonrpc":"2.0","method":"initialize","params":${second-client.params}}'}
  - {then: response, head: '200-4ed5'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":170,"result":${second-client.result}}'}
  - {kind: send, conn: 10, probe: handshake, head: POST-1c28, data: '{"jsonrpc":"2.0","method":"notifications/initialized"}'}
  - {then: response, head: '202-9bfa'}
  - {kind: send, conn: 10, probe: sessions, step: missing, irregular: true, head: POST-029a, data: '{"id":171,"jsonrpc":"2.0","method":"resources/templates/list"}'}
  - {then: response, head: '400-2af1'}
  - {then: receive, line: 'Missing session ID'}
  - {kind: send, conn: 10, probe: sessions, step: end, head: DELETE-f91d}
  - {then: response, head: '200-328b'}
  - {kind: send, conn: 10, probe: sessions, step: ended, irregular: true, head: POST-1c28, data: '{"id":172,"jsonrpc":"2.0","method":"resources/templates/list"}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":172,"result":${relist.result/6}}'}
  - {kind: send, conn: 7, probe: sessions, step: barrier, head: POST-6f47, data: '{"id":173,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":173,"result":{}}'}
  - {kind: send, conn: 11, probe: reopen-stream, step: opening, head: POST-27d3, data: '{"id":174,"jsonrpc":"2.0","method":"initialize","params":${second-client.params}}'}
  - {then: response, head: '200-ecd9'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":174,"result":${second-client.result}}'}
  - {kind: send, conn: 11, probe: handshake, head: POST-3899, data: '{"jsonrpc":"2.0","method":"notifications/initialized"}'}
  - {then: response, head: '202-9bfa'}
  - {kind: send, conn: 11, probe: reopen-stream, step: control, head: GET-9256}
  - {then: response, head: '200-9d0e'}
  - {then: close}
  - {kind: send, conn: 11, probe: reopen-stream, step: beside, irregular: true, head: POST-3899, data: '{"id":175,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":175,"result":{}}'}
  - {kind: send, conn: 11, probe: reopen-stream, step: reopened, head: GET-9256}
  - {then: response, head: '200-9d0e'}
  - {then: close}
  - {kind: send, conn: 11, probe: reopen-stream, step: beside, irregular: true, head: POST-3899, data: '{"id":176,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":176,"result":{}}'}
  - {kind: send, conn: 11, probe: shutdown, head: DELETE-f8e6}
  - {then: response, head: '200-328b'}
  - {kind: send, conn: 7, probe: reopen-stream, step: barrier, head: POST-6f47, data: '{"id":177,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":177,"result":{}}'}
  - {kind: send, conn: 7, probe: origin, step: in-session, irregular: true, head: POST-1b0d, data: '{"id":178,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":178,"result":{}}'}
  - {kind: send, conn: 12, probe: origin, step: local-page, irregular: true, head: POST-4acd, data: '{"id":179,"jsonrpc":"2.0","method":"initialize","params":${second-client.params}}'}
  - {then: response, head: '200-b55e'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":179,"result":${second-client.result}}'}
  - {kind: send, conn: 12, probe: shutdown, head: DELETE-184e}
  - {then: response, head: '200-328b'}
  - {kind: send, conn: 13, probe: origin, step: opening, irregular: true, head: POST-fb3e, data: '{"id":180,"jsonrpc":"2.0","method":"initialize","params":${second-client.params}}'}
  - {then: response, head: '200-0594'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":180,"result":${second-client.result}}'}
  - {kind: send, conn: 13, probe: shutdown, head: DELETE-0e5f}
  - {then: response, head: '200-328b'}
  - {kind: send, conn: 7, probe: origin, step: preflight, irregular: true, head: OPTIONS-e826}
  - {then: response, head: '404-b988'}
  - {then: receive, line: '404 page not found'}
  - {kind: send, conn: 14, probe: host, step: opening, irregular: true, head: POST-28aa, data: '{"id":181,"jsonrpc":"2.0","method":"initialize","params":${second-client.params}}'}
  - {then: response, head: '403-eab7'}
  - {then: receive, line: 'Forbidden: invalid Host header "foreign.probetape.invalid:${~port}"'}
  - {kind: send, conn: 15, probe: host, step: rebound, irregular: true, head: POST-2ae3, data: '{"id":182,"jsonrpc":"2.0","method":"initialize","params":${second-client.params}}'}
  - {then: response, head: '403-eab7'}
  - {then: receive, line: 'Forbidden: invalid Host header "foreign.probetape.invalid:${~port}"'}
  - {kind: send, conn: 7, probe: task-param, irregular: true, head: POST-6f47, data: '{"id":183,"jsonrpc":"2.0","method":"resources/templates/list","params":{"task":{"ttl":60000}}}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":183,"result":${relist.result/6}}'}
  - {kind: send, conn: 16, probe: same-id, step: opening, head: POST-27d3, data: '{"id":184,"jsonrpc":"2.0","method":"initialize","params":${second-client.params}}'}
  - {then: response, head: '200-74d0'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":184,"result":${second-client.result}}'}
  - {kind: send, conn: 16, probe: handshake, head: POST-7fd8, data: '{"jsonrpc":"2.0","method":"notifications/initialized"}'}
  - {then: response, head: '202-9bfa'}
  - {kind: send, conn: 7, probe: same-id, step: control, irregular: true, head: POST-6f47, data: '{"id":185,"jsonrpc":"2.0","method":"resources/templates/list"}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":185,"result":${relist.result/6}}'}
  - {kind: send, conn: 16, probe: same-id, step: control, irregular: true, head: POST-7fd8, data: '{"id":186,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":186,"result":{}}'}
  - {kind: send, conn: 7, probe: same-id, step: same-id, irregular: true, head: POST-6f47, data: '{"id":187,"jsonrpc":"2.0","method":"resources/templates/list"}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":187,"result":${relist.result/6}}'}
  - {kind: send, conn: 16, probe: same-id, step: same-id, irregular: true, head: POST-7fd8, data: '{"id":187,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":187,"result":{}}'}
  - {kind: send, conn: 7, probe: same-id, step: same-id, irregular: true, head: POST-6f47, data: '{"id":189,"jsonrpc":"2.0","method":"resources/templates/list"}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":189,"result":${relist.result/6}}'}
  - {kind: send, conn: 16, probe: same-id, step: same-id, irregular: true, head: POST-7fd8, data: '{"id":189,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":189,"result":{}}'}
  - {kind: send, conn: 7, probe: same-id, step: same-id, irregular: true, head: POST-6f47, data: '{"id":191,"jsonrpc":"2.0","method":"resources/templates/list"}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":191,"result":${relist.result/6}}'}
  - {kind: send, conn: 16, probe: same-id, step: same-id, irregular: true, head: POST-7fd8, data: '{"id":191,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":191,"result":{}}'}
  - {kind: send, conn: 16, probe: shutdown, head: DELETE-91c7}
  - {then: response, head: '200-328b'}
  - {kind: send, conn: 7, probe: same-id, step: barrier, head: POST-6f47, data: '{"id":193,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '{"jsonrpc":"2.0","id":193,"result":{}}'}
  - {kind: send, conn: 7, probe: shutdown, head: DELETE-a223}
  - {then: response, head: '200-328b'}
  - {kind: send, conn: 17, probe: versions, step: unknown-version, head: POST-27d3, data: '${request 40}'}
  - {then: response, head: '200-bcbc'}
  - {then: receive, line: '${response 40 0 1}'}
  - {kind: send, conn: 17, probe: shutdown, head: DELETE-510a}
  - {then: response, head: '200-328b'}
  - {kind: send, conn: 18, probe: versions, step: older, head: POST-27d3, data: '${request 41}'}
  - {then: response, head: '200-7ee3'}
  - {then: receive, line: '${response 41 0 1}'}
  - {kind: send, conn: 18, probe: handshake, head: POST-f5be, data: '{"jsonrpc":"2.0","method":"notifications/initialized"}'}
  - {then: response, head: '202-9bfa'}
  - {kind: send, conn: 18, probe: shutdown, head: DELETE-4da3}
  - {then: response, head: '200-328b'}
  - {kind: send, conn: 19, probe: versions, step: older, head: POST-27d3, data: '${request 44}'}
  - {then: response, head: '200-b802'}
  - {then: receive, line: '${response 44 0 1}'}
  - {kind: send, conn: 19, probe: handshake, head: POST-83e8, data: '{"jsonrpc":"2.0","method":"notifications/initialized"}'}
  - {then: response, head: '202-9bfa'}
  - {kind: send, conn: 19, probe: shutdown, head: DELETE-5f3b}
  - {then: response, head: '200-328b'}
  - {kind: send, conn: 20, probe: versions, step: older, head: POST-27d3, data: '${request 46}'}
  - {then: response, head: '200-1ae5'}
  - {then: receive, line: '${response 46 0 1}'}
  - {kind: send, conn: 20, probe: handshake, head: POST-d70d, data: '{"jsonrpc":"2.0","method":"notifications/initialized"}'}
  - {then: response, head: '202-9bfa'}
  - {kind: send, conn: 20, probe: older-revision, head: POST-d70d, data: '{"id":198,"jsonrpc":"2.0","method":"tools/list"}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '${response 47 0 1}'}
  - {kind: send, conn: 20, probe: older-revision, head: POST-d70d, data: '{"id":199,"jsonrpc":"2.0","method":"resources/list"}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '${response 48 0 1}'}
  - {kind: send, conn: 20, probe: older-revision, head: POST-d70d, data: '{"id":200,"jsonrpc":"2.0","method":"resources/templates/list"}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '${response 49 0 1}'}
  - {kind: send, conn: 20, probe: older-revision, head: POST-d70d, data: '{"id":201,"jsonrpc":"2.0","method":"prompts/list"}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '${response 50 0 1}'}
  - {kind: send, conn: 20, probe: older-revision, head: POST-d70d, data: '${request 51}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '${response 51 0 1}'}
  - {kind: send, conn: 20, probe: older-revision, head: POST-d70d, data: '${request 52}'}
  - {then: response, head: '200-098b'}
  - {then: receive, line: '${response 52 0 1}'}
  - {kind: send, conn: 20, probe: batch, irregular: true, head: POST-d70d, data: '[{"id":206,"jsonrpc":"2.0","method":"ping"},{"id":207,"jsonrpc":"2.0","method":"ping"}]'}
  - {then: response, head: '400-fb97'}
  - {then: receive, line: '${bad-request.receive}'}
  - {kind: send, conn: 20, probe: shutdown, head: DELETE-b66f}
  - {then: response, head: '200-328b'}
  # From here on: what differs between two captures of an unchanged server.
  capturedAt: 2026-12-30T08:21:58Z
  order: '1..61 69..70 62 65..66 63 67..68 64 71..126 308 127..132 136 133..135 137..281 283..284 282 285..287 289..290 288 291..293 297..298 294..296 299 303..304 300..302 305..307 309..339 648 340..344 646 345..396 404..405 397 400..401 398 402..403 399 406..570 574 571..573 575..576 580 577..579 581..616 620..621 617..619 622 624..625 623 626..628 630 633 629 631..632 634 636..637 635 638..645 647 649..695'
  times: '76.7 6.8 0.1 0.1 4.8 0.1 0.1 2.6 0.2 0.1 0.6 0.1 0 0.5 0 0.1 0.4 0 0.1 0.3 0.1 0 0.5 0.1 0 0.5 0 0.1 0.4 0 0.1 0.3 0 0 0.3 0 0.1 0.2 0 0 3 0.1 0.1 0.4 0 0.1 0.3 0 0.1 0.3 0 0 0.3 0 0.1 0.3 0 0.1 2.4 0 0.2 0 0.1 0 5 0.1 0 0.1 0 0 0 0.1 0 5.4 0.1 0.1 0.3 0.1 3 0.5 0.1 0.2 0.4 0 0.2 0.4 0 0.1 0.4 0 0 2.5 0 0.2 0.4 0.1 0 0.5 0 0.1 0.3 0.1 0 2.6 0.1 0.1 0.5 0.1 0.1 0.4 0 0.1 2.6 0.1 0.1 0.6 0.1 0.1 0.5 0 0.1 2.7 0 0.2 0.5 0.1 0 2.6 0.1 0 0.4 0 0.1 0.5 0.1 0.2 0.1 1 0 0.1 0.8 0 0.1 3.9 0 0.1 1 0 0.1 0.3 0 0.1 0.2 0 0.1 0.6 0.1 0.1 2.1 0.1 0.1 0.7 0 0.1 1.6 0.1 0.1 1.1 0.1 0 3.6 0 0.2 4.1 0.1 0.1 0.6 0 0.1 0.3 0.1 0 0.4 0 0.1 2.1 0.1 0 0.4 0.1 0 2.5 0 0.1 0.5 0.1 0 0.6 0 0.1 1.4 0.1 0.6 1.2 0.5 3.7 1.1 0.1 0 0.6 0.1 0.1 0.6 0.1 0 0.5 0 0.1 3.1 0.1 0.1 0.6 0.2 0.1 0.7 0.1 0 4.1 0.1 0.1 0.8 0 0.1 3 0.1 0.1 4.1 0.1 0.1 7 0.2 0.1 0.9 0.1 0 3.1 0.1 0.1 0.5 0.1 0 0.3 0.1 0.1 2.8 0.1 0.1 3.6 0.1 0.1 4.3 0.1 0.3 0.4 0.1 0.2 2.8 0.1 0.2 3.6 0.1 0 0.6 0.1 0.1 2.8 0 0.1 0.5 0 0.2 0 2.9 0.1 0.6 0.1 0.1 0.1 2.4 0.1 0.6 0.1 0.1 0.1 2.9 0.1 0.3 0.1 0.2 0.1 2.3 0 0.1 0 0.1 1.9 0 0.2 0 2 0.1 0.1 0.8 0 0.1 2 0 0.1 0.4 0 0.1 0.3 0.5 0.1 0.1 0.2 0 1.6 0.1 0 0.1 0 0.1 1.7 0.3 0 4.8 0.1 5.2 0.1 2.3 0.1 0 0.3 0.1 3.5 0.1 0.1 0.4 0 0.1 0.2 0 0.1 0.2 0 0.1 0.3 0 0.1 0.2 0 0.1 2 0.1 0 0.3 0 0.1 0.2 0 0.1 0.2 0.1 0 0.4 2.5 0.1 0.4 0 0.1 0.2 0 0.1 0.2 0 0 0.3 0 0.1 0.2 0.1 0 0.5 0.1 1.6 0.1 0 0.3 1.6 0 0.1 0 0 0 0 0.1 0 1.5 0 0.1 0.5 0 0.1 3.6 0.1 0.6 0 0.1 0.2 0.1 0.3 0 0 0.2 0.1 0 0.2 0 0.3 0 0.1 0.2 0.1 0.2 0 0.1 0.4 0.1 0.4 0 0.4 0.6 0.2 0.2 0.6 0.2 0.1 0.6 0 0.1 0.7 0 0.1 0.7 0.1 0.1 0.6 0.1 0 0.7 0.1 0.1 1.9 0.1 0 1.8 0 0.1 0.5 0.1 1.4 0.7 0 0.1 0.4 0.1 0.1 3.3 0.1 0.1 0.3 0.1 0 0.3 0 0 0.2 0.1 0 0.2 0 0.1 0.2 0 0 0.2 0 0.1 1.3 0.1 0 0.6 0 0.1 0.4 0 0.1 3.1 0 0.1 0.5 0.1 0 0.4 0 0.1 0.3 0.1 0 0.5 0 0.1 0.3 0 0 0.3 0.1 0 0.9 0.1 0.1 0.7 0 0.1 0.9 0.1 0.1 0.2 0.7 0.3 0.1 0 0.2 0 1.5 0.1 0.1 0.2 0.1 0 0.2 0.1 0.1 0.1 0 0.4 0.1 1.4 0 0.1 0.4 0.1 0.1 0.6 0.1 0 0.2 0 0.3 0.1 1.6 0 0.1 0 0.4 0.1 2.9 0.1 0.1 0 0.4 0.1 0.3 0.1 0.1 0.2 0.1 0 0.6 0.1 0 0.4 0 0.3 0.1 0 1.9 0 0.2 0.1 0 0.3 0.2 0.1 0.2 0.1 0.1 0.5 0 0.1 2.4 0.1 0 0.2 0.1 0 0.3 0 0.5 0.1 0 0.1 0.5 0 1.8 0.1 0 0.2 0.9 0 0.1 0 0.1 0 1 0.1 1 0 0 0.8 0.2 0.7 0.2 0.1 0.6 0 0.1 0 0.9 0.1 0 0.4 0.1 0.7 0.2 0.1 0.6 0 0.3 0.1 0.6 0 0.1 0.5 0.1 0.5 0.1 0.7 0.4 0 0.3 0.1 1.4 0.1 0 0.3 0 0.1 0.3 0 0 4.9 0.1 0 0.4 0.1 0 0.3 0 0.1 0.2 0.1 0.1 0.1'
  varying:
  - {canary: [probetape-canary-35L3KJXQBQIAULRR], content-length: ['3*341', '432', '283', '275', '285', '231', '217', '433', '284', '276', '286', '433', '350', '349', '341', '356', '342', '356', '342', '276', '2*342', '433', '135', '342', '88', '276', '433', '97', '118', '156', '133', '122', '216', '193', '4*98', '7*342', '19', '139', '143', '140', '290', '136', '133', '2*87', '2*95', '164', '175', '115', '179', '188', '140', '188', '2*122', '124', '188', '143', '208', '2*162', '139', '188', '2*118', '342', '187', '107', '104', '114', '126', '129', '19', '2*342', '19', '2*64', '276', '342', '276', '342', '276', '342', '276', '2*342', '290', '434', '285', '277', '287', '3*19', '196', '0', '2*290', '141', '133', '143', '89', '107', '290', '141', '133', '143', '39', '46', '45', '37', '52', '38', '52', '39', '133', '2*39', '133', '290', '0', '39', '0', '2*39', '0', '39', '0', '39', '0', '39', '89', '98', '119', '157', '134', '123', '106', '194', '4*99', '7*39', '97', '121', '101', '2*88', '2*95', '133', '41', '19', '39', '133', '196', '0', '133', '0', '39', '196', '0', '19', '0', '133', '39', '196', '0', '2*39', '0', '2*39', '196', '0', '196', '0', '19', '2*64', '133', '196', '0', '133', '39', '133', '39', '133', '39', '133', '39', '0', '39', '0', '196', '0', '196', '2*0', '196', '2*0', '196', '0', '290', '141', '133', '143', '89', '107', '95', '0'], date: ['239*Wed, 30 Dec 2026 08:21:58 GMT'], distinct: ['23', '21', '19', '22', '21', '22', '2*21', '20', '21', '23'], port: ['250*3001'], run: [probetape-4092304700]}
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
    body: "{\"jsonrpc\":\"2.0\",\"id\":1,\"result\":{\"_meta\":{\"io.modelcontextprotocol/serverInfo\":{\"name\":\"tiny-mcpgo\",\"version\":\"1.0.0\"}},\"resultType\":\"complete\",\"ttlMs\":0,\"cacheScope\":\"private\",\"supportedVersions\":[\"2026-07-28\",\"2025-11-25\",\"2025-06-18\",\"2025-03-26\",\"2024-11-05\"],\"capabilities\":{\"prompts\":{},\"resources\":{},\"tools\":{\"listChanged\":true}}}}\n"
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
    body: "{\"jsonrpc\":\"2.0\",\
       \"id\":4,\
       \"result\":{\
        \"_meta\":{\"io.modelcontextprotocol/serverInfo\":{\"name\":\"tiny-mcpgo\",\"version\":\"1.0.0\"}},\
        \"resultType\":\"complete\",\
        \"ttlMs\":0,\
        \"cacheScope\":\"private\",\
        \"tools\":[\
         {\"annotations\":{\"readOnlyHint\":true,\"destructiveHint\":true,\"idempotentHint\":false,\"openWorldHint\":true},\
          \"description\":\"Echo text back\",\
          \"inputSchema\":{\"properties\":{\"text\":{\"type\":\"string\"}},\"required\":[\"text\"],\"type\":\"object\"},\
          \"name\":\"echo\"}]}}\n"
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
    body: "{\"jsonrpc\":\"2.0\",\"id\":5,\"result\":{\"_meta\":{\"io.modelcontextprotocol/serverInfo\":{\"name\":\"tiny-mcpgo\",\"version\":\"1.0.0\"}},\"resultType\":\"complete\",\"ttlMs\":0,\"cacheScope\":\"private\",\"resources\":[{\"uri\":\"tiny://hello\",\"name\":\"hello\",\"description\":\"A greeting\",\"mimeType\":\"text/plain\"}]}}\n"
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
    body: "{\"jsonrpc\":\"2.0\",\"id\":6,\"result\":{\"_meta\":{\"io.modelcontextprotocol/serverInfo\":{\"name\":\"tiny-mcpgo\",\"version\":\"1.0.0\"}},\"resultType\":\"complete\",\"ttlMs\":0,\"cacheScope\":\"private\",\"resourceTemplates\":[{\"uriTemplate\":\"tiny://item/{id}\",\"name\":\"item\",\"description\":\"An item\"}]}}\n"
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
    body: "{\"jsonrpc\":\"2.0\",\"id\":7,\"result\":{\"_meta\":{\"io.modelcontextprotocol/serverInfo\":{\"name\":\"tiny-mcpgo\",\"version\":\"1.0.0\"}},\"resultType\":\"complete\",\"ttlMs\":0,\"cacheScope\":\"private\",\"prompts\":[{\"name\":\"greet\",\"description\":\"Greet someone\",\"arguments\":[{\"name\":\"name\",\"required\":true}]}]}}\n"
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
    body: "{\"jsonrpc\":\"2.0\",\"id\":9,\"result\":{\"_meta\":{\"io.modelcontextprotocol/serverInfo\":{\"name\":\"tiny-mcpgo\",\"version\":\"1.0.0\"}},\"resultType\":\"complete\",\"ttlMs\":0,\"cacheScope\":\"private\",\"contents\":[{\"uri\":\"tiny://hello\",\"text\":\"hello\"}]}}\n"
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
    body: "{\"jsonrpc\":\"2.0\",\"id\":11,\"result\":{\"_meta\":{\"io.modelcontextprotocol/serverInfo\":{\"name\":\"tiny-mcpgo\",\"version\":\"1.0.0\"}},\"resultType\":\"complete\",\"messages\":[{\"role\":\"user\",\"content\":{\"type\":\"text\",\"text\":\"Hi 1\"}}]}}\n"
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
    body: "{\"jsonrpc\":\"2.0\",\"id\":null,\"error\":{\"code\":-32602,\"message\":\"missing or invalid _meta field io.modelcontextprotocol/protocolVersion\"}}\n"
    headers: {Content-Type: [application/json]}
    status: '400 Bad Request'
    code: 400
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
    body: "{\"jsonrpc\":\"2.0\",\"id\":30,\"error\":{\"code\":-32601,\"message\":\"completions not supported\"}}\n"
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
    body: "{\"jsonrpc\":\"2.0\",\"id\":33,\"error\":{\"code\":-32601,\"message\":\"Method probetape/unknown not found\"}}\n"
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
    body: "{\"jsonrpc\":\"2.0\",\"id\":34,\"error\":{\"code\":-32602,\"message\":\"tool 'probetape_no_such_item' not found: tool not found\"}}\n"
    headers: {Content-Type: [application/json]}
    status: '400 Bad Request'
    code: 400
- id: 11
  request:
    body: '{"id":35,"jsonrpc":"2.0","method":"resources/read","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"},"uri":"probetape-missing://no/such/resource"}}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Method: [resources/read], Mcp-Name: ['probetape-missing://no/such/resource'], Mcp-Protocol-Version: ['2026-07-28']}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "{\"jsonrpc\":\"2.0\",\"id\":35,\"error\":{\"code\":-32602,\"message\":\"handler not found for resource URI 'probetape-missing://no/such/resource': resource not found\"}}\n"
    headers: {Content-Type: [application/json]}
    status: '400 Bad Request'
    code: 400
- id: 12
  request:
    body: '{"id":37,"jsonrpc":"2.0","method":"prompts/get","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"},"name":"probetape_no_such_item"}}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Method: [prompts/get], Mcp-Name: [probetape_no_such_item], Mcp-Protocol-Version: ['2026-07-28']}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "{\"jsonrpc\":\"2.0\",\"id\":37,\"error\":{\"code\":-32602,\"message\":\"prompt 'probetape_no_such_item' not found: prompt not found\"}}\n"
    headers: {Content-Type: [application/json]}
    status: '400 Bad Request'
    code: 400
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
    body: "event: message\ndata: {\"jsonrpc\":\"2.0\",\"method\":\"notifications/subscriptions/acknowledged\",\"params\":{\"_meta\":{\"io.modelcontextprotocol/subscriptionId\":44},\"notifications\":{\"toolsListChanged\":true}}}\n\n"
    headers: {Cache-Control: [no-cache], Content-Type: [text/event-stream]}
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
    body: "event: message\ndata: {\"jsonrpc\":\"2.0\",\"method\":\"notifications/subscriptions/acknowledged\",\"params\":{\"_meta\":{\"io.modelcontextprotocol/subscriptionId\":\"listen-46\"},\"notifications\":{\"toolsListChanged\":true}}}\n\n"
    headers: {Cache-Control: [no-cache], Content-Type: [text/event-stream]}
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
    body: "{\"jsonrpc\":\"2.0\",\"id\":49,\"result\":{\"_meta\":{\"io.modelcontextprotocol/serverInfo\":{\"name\":\"tiny-mcpgo\",\"version\":\"1.0.0\"}},\"resultType\":\"complete\",\"ttlMs\":0,\"cacheScope\":\"private\",\"supportedVersions\":[\"2026-07-28\",\"2025-11-25\",\"2025-06-18\",\"2025-03-26\",\"2024-11-05\"],\"capabilities\":{\"prompts\":{},\"resources\":{},\"tools\":{\"listChanged\":true}}}}\n"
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
    body: "404 page not found\n"
    headers: {Content-Type: ['text/plain; charset=utf-8'], X-Content-Type-Options: [nosniff]}
    status: '404 Not Found'
    code: 404
- id: 17
  request:
    headers: {Accept: [application/json]}
    url: 'http://127.0.0.1/.well-known/oauth-protected-resource'
    method: GET
  response:
    content_length: -1
    body: "404 page not found\n"
    headers: {Content-Type: ['text/plain; charset=utf-8'], X-Content-Type-Options: [nosniff]}
    status: '404 Not Found'
    code: 404
- id: 18
  request:
    headers: {Accept: [application/json]}
    url: 'http://127.0.0.1/.well-known/oauth-authorization-server'
    method: GET
  response:
    content_length: -1
    body: "404 page not found\n"
    headers: {Content-Type: ['text/plain; charset=utf-8'], X-Content-Type-Options: [nosniff]}
    status: '404 Not Found'
    code: 404
- id: 19
  request:
    body: "{\"id\":104,\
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
    body: "{\"jsonrpc\":\"2.0\",\"id\":104,\"result\":{\"protocolVersion\":\"2025-11-25\",\"capabilities\":{\"prompts\":{},\"resources\":{},\"tools\":{\"listChanged\":true}},\"serverInfo\":{\"name\":\"tiny-mcpgo\",\"version\":\"1.0.0\"}}}\n"
    headers: {Content-Type: [application/json], Mcp-Session-Id: [REDACTED-session-2]}
    status: '200 OK'
    code: 200
- id: 20
  request:
    body: '{"jsonrpc":"2.0","method":"notifications/initialized"}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Protocol-Version: ['2025-11-25'], Mcp-Session-Id: [REDACTED-session-2]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    status: '202 Accepted'
    code: 202
- id: 21
  request:
    headers: {Accept: [text/event-stream], Mcp-Protocol-Version: ['2025-11-25'], Mcp-Session-Id: [REDACTED-session-2]}
    url: 'http://127.0.0.1/mcp'
    method: GET
  response:
    content_length: -1
    headers: {Cache-Control: [no-cache], Content-Type: [text/event-stream]}
    status: '200 OK'
    code: 200
- id: 22
  request:
    body: '{"id":105,"jsonrpc":"2.0","method":"tools/list"}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Protocol-Version: ['2025-11-25'], Mcp-Session-Id: [REDACTED-session-2]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "{\"jsonrpc\":\"2.0\",\"id\":105,\"result\":{\"tools\":[{\"annotations\":{\"readOnlyHint\":true,\"destructiveHint\":true,\"idempotentHint\":false,\"openWorldHint\":true},\"description\":\"Echo text back\",\"inputSchema\":{\"properties\":{\"text\":{\"type\":\"string\"}},\"required\":[\"text\"],\"type\":\"object\"},\"name\":\"echo\"}]}}\n"
    headers: {Content-Type: [application/json]}
    status: '200 OK'
    code: 200
- id: 23
  request:
    body: '{"id":107,"jsonrpc":"2.0","method":"resources/list"}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Protocol-Version: ['2025-11-25'], Mcp-Session-Id: [REDACTED-session-2]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "{\"jsonrpc\":\"2.0\",\"id\":107,\"result\":{\"resources\":[{\"uri\":\"tiny://hello\",\"name\":\"hello\",\"description\":\"A greeting\",\"mimeType\":\"text/plain\"}]}}\n"
    headers: {Content-Type: [application/json]}
    status: '200 OK'
    code: 200
- id: 24
  request:
    body: '{"id":108,"jsonrpc":"2.0","method":"resources/templates/list"}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Protocol-Version: ['2025-11-25'], Mcp-Session-Id: [REDACTED-session-2]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "{\"jsonrpc\":\"2.0\",\"id\":108,\"result\":{\"resourceTemplates\":[{\"uriTemplate\":\"tiny://item/{id}\",\"name\":\"item\",\"description\":\"An item\"}]}}\n"
    headers: {Content-Type: [application/json]}
    status: '200 OK'
    code: 200
- id: 25
  request:
    body: '{"id":109,"jsonrpc":"2.0","method":"prompts/list"}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Protocol-Version: ['2025-11-25'], Mcp-Session-Id: [REDACTED-session-2]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "{\"jsonrpc\":\"2.0\",\"id\":109,\"result\":{\"prompts\":[{\"name\":\"greet\",\"description\":\"Greet someone\",\"arguments\":[{\"name\":\"name\",\"required\":true}]}]}}\n"
    headers: {Content-Type: [application/json]}
    status: '200 OK'
    code: 200
- id: 26
  request:
    body: '{"id":111,"jsonrpc":"2.0","method":"resources/read","params":{"_meta":{"progressToken":110},"uri":"tiny://hello"}}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Protocol-Version: ['2025-11-25'], Mcp-Session-Id: [REDACTED-session-2]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "{\"jsonrpc\":\"2.0\",\"id\":111,\"result\":{\"contents\":[{\"uri\":\"tiny://hello\",\"text\":\"hello\"}]}}\n"
    headers: {Content-Type: [application/json]}
    status: '200 OK'
    code: 200
- id: 27
  request:
    body: '{"id":113,"jsonrpc":"2.0","method":"prompts/get","params":{"_meta":{"progressToken":112},"arguments":{"name":"1"},"name":"greet"}}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Protocol-Version: ['2025-11-25'], Mcp-Session-Id: [REDACTED-session-2]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "{\"jsonrpc\":\"2.0\",\"id\":113,\"result\":{\"messages\":[{\"role\":\"user\",\"content\":{\"type\":\"text\",\"text\":\"Hi 1\"}}]}}\n"
    headers: {Content-Type: [application/json]}
    status: '200 OK'
    code: 200
- id: 28
  request:
    body: '{"id":118,"jsonrpc":"2.0","method":"ping"}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Protocol-Version: ['2025-11-25'], Mcp-Session-Id: [REDACTED-session-2]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "{\"jsonrpc\":\"2.0\",\"id\":118,\"result\":{}}\n"
    headers: {Content-Type: [application/json]}
    status: '200 OK'
    code: 200
- id: 29
  request:
    body: '{"jsonrpc":"2.0","method":"notifications/probetape/unknown"}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Protocol-Version: ['2025-11-25'], Mcp-Session-Id: [REDACTED-session-2]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    status: '202 Accepted'
    code: 202
- id: 30
  request:
    body: '{"jsonrpc":"2.0","method":"notifications/roots/list_changed"}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Protocol-Version: ['2025-11-25'], Mcp-Session-Id: [REDACTED-session-2]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    status: '202 Accepted'
    code: 202
- id: 31
  request:
    body: '{"jsonrpc":"2.0","method":"notifications/cancelled","params":{"reason":"no longer needed","requestId":134}}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Protocol-Version: ['2025-11-25'], Mcp-Session-Id: [REDACTED-session-2]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    status: '202 Accepted'
    code: 202
- id: 32
  request:
    body: '{"id":138,"jsonrpc":"2.0","method":"completion/complete","params":{"argument":{"name":"name","value":""},"ref":{"name":"greet","type":"ref/prompt"}}}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Protocol-Version: ['2025-11-25'], Mcp-Session-Id: [REDACTED-session-2]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "{\"jsonrpc\":\"2.0\",\"id\":138,\"error\":{\"code\":-32601,\"message\":\"completions not supported\"}}\n"
    headers: {Content-Type: [application/json]}
    status: '200 OK'
    code: 200
- id: 33
  request:
    body: '{"id":139,"jsonrpc":"2.0","method":"probetape/unknown"}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Protocol-Version: ['2025-11-25'], Mcp-Session-Id: [REDACTED-session-2]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "{\"jsonrpc\":\"2.0\",\"id\":139,\"error\":{\"code\":-32601,\"message\":\"Method probetape/unknown not found\"}}\n"
    headers: {Content-Type: [application/json]}
    status: '200 OK'
    code: 200
- id: 34
  request:
    body: '{"id":140,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{},"name":"probetape_no_such_item"}}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Protocol-Version: ['2025-11-25'], Mcp-Session-Id: [REDACTED-session-2]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "{\"jsonrpc\":\"2.0\",\"id\":140,\"error\":{\"code\":-32602,\"message\":\"tool 'probetape_no_such_item' not found: tool not found\"}}\n"
    headers: {Content-Type: [application/json]}
    status: '200 OK'
    code: 200
- id: 35
  request:
    body: '{"id":141,"jsonrpc":"2.0","method":"resources/read","params":{"uri":"probetape-missing://no/such/resource"}}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Protocol-Version: ['2025-11-25'], Mcp-Session-Id: [REDACTED-session-2]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "{\"jsonrpc\":\"2.0\",\"id\":141,\"error\":{\"code\":-32002,\"message\":\"handler not found for resource URI 'probetape-missing://no/such/resource': resource not found\"}}\n"
    headers: {Content-Type: [application/json]}
    status: '200 OK'
    code: 200
- id: 36
  request:
    body: '{"id":143,"jsonrpc":"2.0","method":"prompts/get","params":{"name":"probetape_no_such_item"}}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Protocol-Version: ['2025-11-25'], Mcp-Session-Id: [REDACTED-session-2]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "{\"jsonrpc\":\"2.0\",\"id\":143,\"error\":{\"code\":-32602,\"message\":\"prompt 'probetape_no_such_item' not found: prompt not found\"}}\n"
    headers: {Content-Type: [application/json]}
    status: '200 OK'
    code: 200
- id: 37
  request:
    body: '{"id":153,"jsonrpc":"2.0","method":"ping"}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], mcp-protocol-version: ['2025-11-25'], mcp-session-id: [REDACTED-session-2]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "{\"jsonrpc\":\"2.0\",\"id\":153,\"result\":{}}\n"
    headers: {Content-Type: [application/json]}
    status: '200 OK'
    code: 200
- id: 38
  request:
    headers: {Mcp-Protocol-Version: ['2025-11-25'], Mcp-Session-Id: [REDACTED-session-3]}
    url: 'http://127.0.0.1/mcp'
    method: DELETE
  response:
    content_length: -1
    status: '200 OK'
    code: 200
- id: 39
  request:
    headers: {Mcp-Session-Id: [REDACTED-session-6]}
    url: 'http://127.0.0.1/mcp'
    method: DELETE
  response:
    content_length: -1
    status: '200 OK'
    code: 200
- id: 40
  request:
    body: '{"id":194,"jsonrpc":"2.0","method":"initialize","params":{"capabilities":{},"clientInfo":{"name":"probetape","version":"1.0.0"},"protocolVersion":"2099-01-01"}}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "{\"jsonrpc\":\"2.0\",\"id\":194,\"result\":{\"protocolVersion\":\"2025-11-25\",\"capabilities\":{\"prompts\":{},\"resources\":{},\"tools\":{\"listChanged\":true}},\"serverInfo\":{\"name\":\"tiny-mcpgo\",\"version\":\"1.0.0\"}}}\n"
    headers: {Content-Type: [application/json], Mcp-Session-Id: [REDACTED-session-9]}
    status: '200 OK'
    code: 200
- id: 41
  request:
    body: '{"id":195,"jsonrpc":"2.0","method":"initialize","params":{"capabilities":{},"clientInfo":{"name":"probetape","version":"1.0.0"},"protocolVersion":"2025-06-18"}}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "{\"jsonrpc\":\"2.0\",\"id\":195,\"result\":{\"protocolVersion\":\"2025-06-18\",\"capabilities\":{\"prompts\":{},\"resources\":{},\"tools\":{\"listChanged\":true}},\"serverInfo\":{\"name\":\"tiny-mcpgo\",\"version\":\"1.0.0\"}}}\n"
    headers: {Content-Type: [application/json], Mcp-Session-Id: [REDACTED-session-10]}
    status: '200 OK'
    code: 200
- id: 42
  request:
    body: '{"jsonrpc":"2.0","method":"notifications/initialized"}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Protocol-Version: ['2025-06-18'], Mcp-Session-Id: [REDACTED-session-10]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    status: '202 Accepted'
    code: 202
- id: 43
  request:
    headers: {Mcp-Protocol-Version: ['2025-06-18'], Mcp-Session-Id: [REDACTED-session-10]}
    url: 'http://127.0.0.1/mcp'
    method: DELETE
  response:
    content_length: -1
    status: '200 OK'
    code: 200
- id: 44
  request:
    body: '{"id":196,"jsonrpc":"2.0","method":"initialize","params":{"capabilities":{},"clientInfo":{"name":"probetape","version":"1.0.0"},"protocolVersion":"2024-11-05"}}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "{\"jsonrpc\":\"2.0\",\"id\":196,\"result\":{\"protocolVersion\":\"2024-11-05\",\"capabilities\":{\"prompts\":{},\"resources\":{},\"tools\":{\"listChanged\":true}},\"serverInfo\":{\"name\":\"tiny-mcpgo\",\"version\":\"1.0.0\"}}}\n"
    headers: {Content-Type: [application/json], Mcp-Session-Id: [REDACTED-session-11]}
    status: '200 OK'
    code: 200
- id: 45
  request:
    body: '{"jsonrpc":"2.0","method":"notifications/initialized"}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Session-Id: [REDACTED-session-11]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    status: '202 Accepted'
    code: 202
- id: 46
  request:
    body: '{"id":197,"jsonrpc":"2.0","method":"initialize","params":{"capabilities":{},"clientInfo":{"name":"probetape","version":"1.0.0"},"protocolVersion":"2025-03-26"}}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "{\"jsonrpc\":\"2.0\",\"id\":197,\"result\":{\"protocolVersion\":\"2025-03-26\",\"capabilities\":{\"prompts\":{},\"resources\":{},\"tools\":{\"listChanged\":true}},\"serverInfo\":{\"name\":\"tiny-mcpgo\",\"version\":\"1.0.0\"}}}\n"
    headers: {Content-Type: [application/json], Mcp-Session-Id: [REDACTED-session-12]}
    status: '200 OK'
    code: 200
- id: 47
  request:
    body: '{"id":198,"jsonrpc":"2.0","method":"tools/list"}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Session-Id: [REDACTED-session-12]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "{\"jsonrpc\":\"2.0\",\"id\":198,\"result\":{\"tools\":[{\"annotations\":{\"readOnlyHint\":true,\"destructiveHint\":true,\"idempotentHint\":false,\"openWorldHint\":true},\"description\":\"Echo text back\",\"inputSchema\":{\"properties\":{\"text\":{\"type\":\"string\"}},\"required\":[\"text\"],\"type\":\"object\"},\"name\":\"echo\"}]}}\n"
    headers: {Content-Type: [application/json]}
    status: '200 OK'
    code: 200
- id: 48
  request:
    body: '{"id":199,"jsonrpc":"2.0","method":"resources/list"}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Session-Id: [REDACTED-session-12]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "{\"jsonrpc\":\"2.0\",\"id\":199,\"result\":{\"resources\":[{\"uri\":\"tiny://hello\",\"name\":\"hello\",\"description\":\"A greeting\",\"mimeType\":\"text/plain\"}]}}\n"
    headers: {Content-Type: [application/json]}
    status: '200 OK'
    code: 200
- id: 49
  request:
    body: '{"id":200,"jsonrpc":"2.0","method":"resources/templates/list"}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Session-Id: [REDACTED-session-12]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "{\"jsonrpc\":\"2.0\",\"id\":200,\"result\":{\"resourceTemplates\":[{\"uriTemplate\":\"tiny://item/{id}\",\"name\":\"item\",\"description\":\"An item\"}]}}\n"
    headers: {Content-Type: [application/json]}
    status: '200 OK'
    code: 200
- id: 50
  request:
    body: '{"id":201,"jsonrpc":"2.0","method":"prompts/list"}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Session-Id: [REDACTED-session-12]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "{\"jsonrpc\":\"2.0\",\"id\":201,\"result\":{\"prompts\":[{\"name\":\"greet\",\"description\":\"Greet someone\",\"arguments\":[{\"name\":\"name\",\"required\":true}]}]}}\n"
    headers: {Content-Type: [application/json]}
    status: '200 OK'
    code: 200
- id: 51
  request:
    body: '{"id":203,"jsonrpc":"2.0","method":"resources/read","params":{"_meta":{"progressToken":202},"uri":"tiny://hello"}}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Session-Id: [REDACTED-session-12]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "{\"jsonrpc\":\"2.0\",\"id\":203,\"result\":{\"contents\":[{\"uri\":\"tiny://hello\",\"text\":\"hello\"}]}}\n"
    headers: {Content-Type: [application/json]}
    status: '200 OK'
    code: 200
- id: 52
  request:
    body: '{"id":205,"jsonrpc":"2.0","method":"prompts/get","params":{"_meta":{"progressToken":204},"arguments":{"name":"1"},"name":"greet"}}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Session-Id: [REDACTED-session-12]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "{\"jsonrpc\":\"2.0\",\"id\":205,\"result\":{\"messages\":[{\"role\":\"user\",\"content\":{\"type\":\"text\",\"text\":\"Hi 1\"}}]}}\n"
    headers: {Content-Type: [application/json]}
    status: '200 OK'
    code: 200
seal: sha256:9e2cda2ee345223601d5d54f531999c0c9295d3ce9d652b89ea335a872b0be4a
