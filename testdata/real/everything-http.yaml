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
      env: [PORT]
      sandbox: '/tmp/${~run}/root'
    connections:
    - {id: 1, transport: http}
    - {id: 2, transport: http, revision: '2025-11-25', clientCapabilities: '{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"extensions":{"io.modelcontextprotocol/ui":{"mimeTypes":["text/html;profile=mcp-app"]}},"roots":{},"sampling":{}}'}
    - {id: 3, transport: fetch}
    - {id: 4, transport: fetch}
    - {id: 5, transport: http, revision: '2025-11-25', clientCapabilities: '{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"extensions":{"io.modelcontextprotocol/ui":{"mimeTypes":["text/html;profile=mcp-app"]}},"roots":{},"sampling":{}}'}
    - {id: 6, transport: http, revision: '2025-11-25', clientCapabilities: '{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"extensions":{"io.modelcontextprotocol/ui":{"mimeTypes":["text/html;profile=mcp-app"]}},"roots":{},"sampling":{}}'}
    - {id: 7, transport: http, revision: '2025-11-25', clientCapabilities: '{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"extensions":{"io.modelcontextprotocol/ui":{"mimeTypes":["text/html;profile=mcp-app"]}},"roots":{},"sampling":{}}'}
    - {id: 8, transport: http}
    - {id: 9, transport: http}
    - {id: 10, transport: http}
    - {id: 11, transport: http}
    - {id: 12, transport: http, revision: '2025-11-25', clientCapabilities: '{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"extensions":{"io.modelcontextprotocol/ui":{"mimeTypes":["text/html;profile=mcp-app"]}},"roots":{},"sampling":{}}'}
    - {id: 13, transport: http}
    - {id: 14, transport: http, revision: '2025-06-18', clientCapabilities: '{}'}
    - {id: 15, transport: http, revision: '2024-11-05', clientCapabilities: '{}'}
    - {id: 16, transport: http, revision: '2025-03-26', clientCapabilities: '{}'}
    - {id: 17, transport: fetch}
    probes:
    - {probe: second-socket, effect: read, conn: 2, status: done}
    - {probe: get-stream, effect: read, conn: 2, status: done}
    - {probe: catalog, effect: read, conn: 2, status: done}
    - {probe: read, effect: read, conn: 2, status: done}
    - {probe: app-pages, effect: read, conn: 2, status: inapplicable, reason: 'no tool links to a ui:// resource'}
    - {probe: undeclared, effect: read, conn: 2, status: done}
    - {probe: relist, effect: read, conn: 2, status: done}
    - {probe: ping, effect: read, conn: 2, status: done}
    - {probe: ids, effect: read, conn: 2, status: done}
    - {probe: concurrent, effect: read, conn: 2, status: done}
    - {probe: tolerance, effect: read, conn: 2, status: done}
    - {probe: notification, effect: read, conn: 2, status: done}
    - {probe: cancellation, effect: read, conn: 2, status: done}
    - {probe: completion, effect: read, conn: 2, status: done}
    - {probe: logging, effect: read, conn: 2, status: done}
    - {probe: subscribe, effect: read, conn: 2, status: done}
    - {probe: unknown-method, effect: read, conn: 2, status: done}
    - {probe: unknown-item, effect: read, conn: 2, status: done}
    - {probe: bad-cursor, effect: read, conn: 2, status: done}
    - {probe: resume, effect: read, conn: 2, status: done}
    - {probe: header-spelling, effect: read, conn: 2, status: done}
    - {probe: slash, effect: read, conn: 2, status: done}
    - {probe: unknown-task, effect: read, conn: 2, status: done}
    - {probe: call, effect: call, conn: 2, status: skipped, reason: 'needs consent to call tools'}
    - {probe: no-arguments, effect: call, conn: 2, status: skipped, reason: 'needs consent to call tools'}
    - {probe: optional-input, effect: call, conn: 2, status: skipped, reason: 'needs consent to call tools'}
    - {probe: during-call, effect: call, conn: 2, status: skipped, reason: 'needs consent to call tools'}
    - {probe: name-case, effect: call, conn: 2, status: skipped, reason: 'needs consent to call tools'}
    - {probe: tasks, effect: call, conn: 2, status: skipped, reason: 'needs consent to call tools'}
    - {probe: call-mutating, effect: mutate, conn: 2, status: skipped, reason: 'needs consent to change data'}
    - {probe: tasks-mutating, effect: mutate, conn: 2, status: skipped, reason: 'needs consent to change data'}
    - {probe: bad-arguments, effect: call, conn: 2, status: skipped, reason: 'needs consent to call tools'}
    - {probe: file-escape, effect: call, conn: 2, status: skipped, reason: 'needs consent to call tools'}
    - {probe: folder-escape, effect: call, conn: 2, status: skipped, reason: 'needs consent to call tools'}
    - {probe: forged-request, effect: call, conn: 2, status: skipped, reason: 'needs consent to call tools'}
    - {probe: forged-host, effect: call, conn: 2, status: skipped, reason: 'needs consent to call tools'}
    - {probe: write-escape, effect: mutate, conn: 2, status: skipped, reason: 'needs consent to change data'}
    - {probe: hidden-tool, effect: mutate, conn: 2, status: skipped, reason: 'needs consent to change data'}
    - {probe: shell-injection, effect: fuzz, conn: 2, status: skipped, reason: 'needs consent to fuzzing'}
    - {probe: sql-injection, effect: fuzz, conn: 2, status: skipped, reason: 'needs consent to fuzzing'}
    - {probe: fuzz, effect: fuzz, conn: 2, status: skipped, reason: 'needs consent to fuzzing'}
    - {probe: bad-params, effect: read, conn: 2, status: done}
    - {probe: undiscovered, effect: read, conn: 2, status: done}
    - {probe: bad-request, effect: read, conn: 2, status: done}
    - {probe: not-json, effect: read, conn: 2, status: done}
    - {probe: version-header, effect: read, conn: 2, status: done}
    - {probe: preflight, effect: read, conn: 2, status: done}
    - {probe: second-client, effect: read, conn: 2, status: done}
    - {probe: sessions, effect: read, conn: 2, status: done}
    - {probe: reopen-stream, effect: read, conn: 2, status: done}
    - {probe: origin, effect: read, conn: 2, status: done}
    - {probe: host, effect: read, conn: 2, status: done}
    - {probe: access, effect: read, conn: 2, status: done}
    - {probe: session-access, effect: read, conn: 2, status: inapplicable, reason: 'no credential opened the session'}
    - {probe: forged-token, effect: read, conn: 2, status: inapplicable, reason: 'no single credential opened the session'}
    - {probe: foreign-token, effect: read, conn: 2, status: inapplicable, reason: 'the server asks for no credential'}
    - {probe: other-user, effect: read, conn: 2, status: inapplicable, reason: 'the server asks for no credential'}
    - {probe: oauth-metadata, effect: read, conn: 2, status: inapplicable, reason: 'the server asks for no credential'}
    - {probe: oauth-client, effect: register, conn: 2, status: skipped, reason: 'needs consent to register a client'}
    - {probe: cancel-running, effect: call, conn: 2, status: skipped, reason: 'needs consent to call tools'}
    - {probe: same-id-call, effect: call, conn: 2, status: skipped, reason: 'needs consent to call tools'}
    - {probe: task-param, effect: read, conn: 2, status: done}
    - {probe: same-id, effect: read, conn: 2, status: done}
    - {probe: versions, effect: read, conn: 2, status: done}
    - {probe: older-revision, effect: read, conn: 16, status: done}
    - {probe: batch, effect: read, conn: 16, status: done}
    - {probe: open-metadata, effect: read, conn: 16, status: done}
    - {probe: bare-calls, effect: call, conn: 16, status: skipped, reason: 'needs consent to call tools'}
    - {probe: burst, effect: burst, conn: 16, status: skipped, reason: 'needs consent to a burst of requests'}
    canaries:
    - {label: env, place: PROBETAPE_CANARY_SECRET_KEY, value: '${~canary}'}
  # What several events share. Line breaks and indentation inside a text are only layout.
  texts:
  - {name: handshake.receive, text: '${response 0}'}
  - {name: catalog.result, text: '${response 5 121 26}'}
  - {name: relist.result, text: '${response 6 121 26}'}
  - {name: relist.result/2, text: '${response 7 121 26}'}
  - {name: relist.result/3, text: '${response 8 121 26}'}
  - name: ids.receive
    text: |-
      {"jsonrpc":"2.0",
       "error":{"code":-32700,"message":"Parse error: Invalid JSON-RPC message"},
       "id":null}
  - {name: tolerance.result, text: '{"messages":[{"role":"user","content":{"type":"text","text":"This is a simple prompt without arguments."}}]}'}
  - name: bad-params.error
    text: |-
      {"code":-32603,
       "message":"[\n  {\n    \"expected\": \"string\",\n
        ${ }   \"code\": \"invalid_type\",\n    \"path\": [\n
        ${ }     \"params\",\n      \"name\"\n    ],\n
        ${ }   \"message\": \"Invalid input: expected string, received undefined\"\n
        ${ } }\n]"}
  - {name: second-client.params, text: '${request 1 55 1}'}
  - {name: second-client.result, text: '${response 1 121 26}'}
  # HTTP requests and responses without their bodies.
  heads:
  - {name: POST-3889, method: POST, url: 'http://127.0.0.1:${~port}/mcp', headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Method: [server/discover], Mcp-Protocol-Version: ['2026-07-28'], User-Agent: [probetape/1.0.0]}}
  - {name: '400-20c2', status: 400, headers: {Access-Control-Allow-Origin: ['*'], Access-Control-Expose-Headers: ['mcp-session-id,last-event-id,mcp-protocol-version'], Connection: [keep-alive], Content-Length: ['${~content-length}'], Content-Type: [application/json], Date: ['${~date}'], Keep-Alive: ['timeout=5'], X-Powered-By: [Express]}}
  - {name: POST-27d3, method: POST, url: 'http://127.0.0.1:${~port}/mcp', headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], User-Agent: [probetape/1.0.0]}}
  - {name: '200-0a62', status: 200, headers: {Access-Control-Allow-Origin: ['*'], Access-Control-Expose-Headers: ['mcp-session-id,last-event-id,mcp-protocol-version'], Cache-Control: ['no-cache, no-transform'], Connection: [keep-alive], Content-Type: [text/event-stream], Date: ['${~date}'], Mcp-Session-Id: [REDACTED-session-1], X-Accel-Buffering: ['no'], X-Powered-By: [Express]}, marks: [{label: session, place: 'header:Mcp-Session-Id', length: 18, session: {length: 36, distinct: '${~distinct}', alphabet: hex}}]}
  - {name: POST-c75b, like: POST-27d3, headers: {Mcp-Protocol-Version: ['2025-11-25'], Mcp-Session-Id: [REDACTED-session-1]}, marks: [{label: session, place: 'header:Mcp-Session-Id', length: 18}]}
  - {name: '202-12a5', status: 202, headers: {Access-Control-Allow-Origin: ['*'], Access-Control-Expose-Headers: ['mcp-session-id,last-event-id,mcp-protocol-version'], Connection: [keep-alive], Date: ['${~date}'], Keep-Alive: ['timeout=5'], X-Powered-By: [Express]}}
  - {name: '200-b17b', like: '200-0a62', status: 200, marks: [{label: session, place: 'header:Mcp-Session-Id', length: 18}]}
  - {name: GET-c5e9, method: GET, url: 'http://127.0.0.1:${~port}/mcp', headers: {Accept: [text/event-stream], Mcp-Protocol-Version: ['2025-11-25'], Mcp-Session-Id: [REDACTED-session-1], User-Agent: [probetape/1.0.0]}, marks: [{label: session, place: 'header:Mcp-Session-Id', length: 18}]}
  - {name: '409-89d7', like: '400-20c2', status: 409}
  - {name: '400-9cfe', status: 400, headers: {Access-Control-Allow-Origin: ['*'], Access-Control-Expose-Headers: ['mcp-session-id,last-event-id,mcp-protocol-version'], Content-Length: ['${~content-length}'], Content-Type: [application/json], Date: ['${~date}'], X-Powered-By: [Express]}}
  - {name: '202-0f33', status: 202, headers: {Access-Control-Allow-Origin: ['*'], Access-Control-Expose-Headers: ['mcp-session-id,last-event-id,mcp-protocol-version'], Date: ['${~date}'], X-Powered-By: [Express]}}
  - {name: GET-3f9e, like: GET-c5e9, headers: {Last-Event-Id: ['${~id}']}, marks: [{label: session, place: 'header:Mcp-Session-Id', length: 18}]}
  - {name: POST-3dee, like: POST-27d3, headers: {mcp-protocol-version: ['2025-11-25'], mcp-session-id: [REDACTED-session-1]}, marks: [{label: session, place: 'header:mcp-session-id', length: 18}]}
  - {name: POST-5155, like: POST-27d3, headers: {MCP-PROTOCOL-VERSION: ['2025-11-25'], MCP-SESSION-ID: [REDACTED-session-1]}, marks: [{label: session, place: 'header:MCP-SESSION-ID', length: 18}]}
  - {name: POST-3d77, like: POST-c75b, headers: {Content-Type: ['application/json; charset=utf-8']}, marks: [{label: session, place: 'header:Mcp-Session-Id', length: 18}]}
  - {name: POST-4007, like: POST-c75b, headers: {Accept: ['text/event-stream,application/json']}, marks: [{label: session, place: 'header:Mcp-Session-Id', length: 18}]}
  - {name: POST-7148, method: POST, url: 'http://127.0.0.1:${~port}/mcp/', headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], User-Agent: [probetape/1.0.0]}}
  - {name: POST-0af8, like: POST-3889, headers: {Mcp-Method: [resources/templates/list]}}
  - {name: POST-ede5, like: POST-27d3, headers: {Mcp-Session-Id: [REDACTED-session-1]}, marks: [{label: session, place: 'header:Mcp-Session-Id', length: 18}]}
  - {name: POST-6e21, like: POST-c75b, headers: {Mcp-Protocol-Version: ['1999-01-01']}, marks: [{label: session, place: 'header:Mcp-Session-Id', length: 18}]}
  - {name: OPTIONS-89d3, method: OPTIONS, url: 'http://127.0.0.1:${~port}/mcp', headers: {Accept: ['*/*'], Access-Control-Request-Headers: ['content-type,mcp-protocol-version,mcp-session-id'], Access-Control-Request-Method: [POST], Origin: ['http://localhost:6274'], User-Agent: [probetape/1.0.0]}}
  - {name: '204-f47c', like: '202-0f33', status: 204, headers: {Access-Control-Allow-Headers: ['content-type,mcp-protocol-version,mcp-session-id'], Access-Control-Allow-Methods: ['GET,POST,DELETE'], Content-Length: ['${~content-length}'], Vary: [Access-Control-Request-Headers]}}
  - {name: POST-ffb0, like: POST-c75b, headers: {Origin: ['http://localhost:6274']}, marks: [{label: session, place: 'header:Mcp-Session-Id', length: 18}]}
  - {name: '200-f8b9', like: '200-0a62', status: 200, headers: {Mcp-Session-Id: [REDACTED-session-2]}, marks: [{label: session, place: 'header:Mcp-Session-Id', length: 18, session: {length: 36, distinct: '${~distinct}', alphabet: hex}}]}
  - {name: POST-6f47, like: POST-c75b, headers: {Mcp-Session-Id: [REDACTED-session-2]}, marks: [{label: session, place: 'header:Mcp-Session-Id', length: 18}]}
  - {name: DELETE-a223, method: DELETE, url: 'http://127.0.0.1:${~port}/mcp', headers: {Mcp-Protocol-Version: ['2025-11-25'], Mcp-Session-Id: [REDACTED-session-2], User-Agent: [probetape/1.0.0]}, marks: [{label: session, place: 'header:Mcp-Session-Id', length: 18}]}
  - {name: '200-5ae5', like: '202-12a5', status: 200}
  - {name: '200-dd5d', like: '200-0a62', status: 200, headers: {Mcp-Session-Id: [REDACTED-session-3]}, marks: [{label: session, place: 'header:Mcp-Session-Id', length: 18, session: {length: 36, distinct: '${~distinct}', alphabet: hex}}]}
  - {name: POST-244f, like: POST-c75b, headers: {Mcp-Session-Id: [REDACTED-session-3]}, marks: [{label: session, place: 'header:Mcp-Session-Id', length: 18}]}
  - {name: POST-029a, like: POST-27d3, headers: {Mcp-Protocol-Version: ['2025-11-25']}}
  - {name: DELETE-b9a5, like: DELETE-a223, headers: {Mcp-Session-Id: [REDACTED-session-3]}, marks: [{label: session, place: 'header:Mcp-Session-Id', length: 18}]}
  - {name: '400-b6ac', like: '400-9cfe', status: 400, headers: {Content-Type: ['application/json; charset=utf-8'], Etag: ['${~etag}']}}
  - {name: '200-50c7', like: '200-0a62', status: 200, headers: {Mcp-Session-Id: [REDACTED-session-4]}, marks: [{label: session, place: 'header:Mcp-Session-Id', length: 18, session: {length: 36, distinct: '${~distinct}', alphabet: hex}}]}
  - {name: POST-1c28, like: POST-c75b, headers: {Mcp-Session-Id: [REDACTED-session-4]}, marks: [{label: session, place: 'header:Mcp-Session-Id', length: 18}]}
  - {name: GET-b79b, like: GET-c5e9, headers: {Mcp-Session-Id: [REDACTED-session-4]}, marks: [{label: session, place: 'header:Mcp-Session-Id', length: 18}]}
  - {name: '200-4626', like: '200-50c7', status: 200, marks: [{label: session, place: 'header:Mcp-Session-Id', length: 18}]}
  - {name: DELETE-f91d, like: DELETE-a223, headers: {Mcp-Session-Id: [REDACTED-session-4]}, marks: [{label: session, place: 'header:Mcp-Session-Id', length: 18}]}
  - {name: POST-5334, like: POST-c75b, headers: {Origin: ['https://foreign.probetape.invalid']}, marks: [{label: session, place: 'header:Mcp-Session-Id', length: 18}]}
  - {name: POST-4acd, like: POST-27d3, headers: {Origin: ['http://localhost:6274']}}
  - {name: '200-794b', like: '200-0a62', status: 200, headers: {Mcp-Session-Id: [REDACTED-session-5]}, marks: [{label: session, place: 'header:Mcp-Session-Id', length: 18, session: {length: 36, distinct: '${~distinct}', alphabet: hex}}]}
  - {name: DELETE-7fb9, method: DELETE, url: 'http://127.0.0.1:${~port}/mcp', headers: {Mcp-Session-Id: [REDACTED-session-5], User-Agent: [probetape/1.0.0]}, marks: [{label: session, place: 'header:Mcp-Session-Id', length: 18}]}
  - {name: POST-fb3e, like: POST-27d3, headers: {Origin: ['https://foreign.probetape.invalid']}}
  - {name: '200-1796', like: '200-0a62', status: 200, headers: {Mcp-Session-Id: [REDACTED-session-6]}, marks: [{label: session, place: 'header:Mcp-Session-Id', length: 18, session: {length: 36, distinct: '${~distinct}', alphabet: hex}}]}
  - {name: DELETE-184e, like: DELETE-7fb9, headers: {Mcp-Session-Id: [REDACTED-session-6]}, marks: [{label: session, place: 'header:Mcp-Session-Id', length: 18}]}
  - {name: OPTIONS-e826, method: OPTIONS, url: 'http://127.0.0.1:${~port}/mcp', headers: {Access-Control-Request-Headers: [content-type], Access-Control-Request-Method: [POST], Origin: ['https://foreign.probetape.invalid'], User-Agent: [probetape/1.0.0]}}
  - {name: '204-59f7', like: '204-f47c', status: 204, headers: {Access-Control-Allow-Headers: [content-type]}}
  - {name: POST-28aa, like: POST-27d3, host: 'foreign.probetape.invalid:${~port}'}
  - {name: '200-d985', like: '200-0a62', status: 200, headers: {Mcp-Session-Id: [REDACTED-session-7]}, marks: [{label: session, place: 'header:Mcp-Session-Id', length: 18, session: {length: 36, distinct: '${~distinct}', alphabet: hex}}]}
  - {name: DELETE-0e5f, like: DELETE-7fb9, headers: {Mcp-Session-Id: [REDACTED-session-7]}, marks: [{label: session, place: 'header:Mcp-Session-Id', length: 18}]}
  - {name: POST-2ae3, like: POST-27d3, host: 'foreign.probetape.invalid:${~port}', headers: {Origin: ['http://foreign.probetape.invalid:${~port}']}}
  - {name: '200-65ae', like: '200-0a62', status: 200, headers: {Mcp-Session-Id: [REDACTED-session-8]}, marks: [{label: session, place: 'header:Mcp-Session-Id', length: 18, session: {length: 36, distinct: '${~distinct}', alphabet: hex}}]}
  - {name: DELETE-5108, like: DELETE-7fb9, headers: {Mcp-Session-Id: [REDACTED-session-8]}, marks: [{label: session, place: 'header:Mcp-Session-Id', length: 18}]}
  - {name: '200-8394', like: '200-0a62', status: 200, headers: {Mcp-Session-Id: [REDACTED-session-9]}, marks: [{label: session, place: 'header:Mcp-Session-Id', length: 18, session: {length: 36, distinct: '${~distinct}', alphabet: hex}}]}
  - {name: POST-542e, like: POST-c75b, headers: {Mcp-Session-Id: [REDACTED-session-9]}, marks: [{label: session, place: 'header:Mcp-Session-Id', length: 18}]}
  - {name: '200-729c', like: '200-8394', status: 200, marks: [{label: session, place: 'header:Mcp-Session-Id', length: 18}]}
  - {name: DELETE-8bec, like: DELETE-a223, headers: {Mcp-Session-Id: [REDACTED-session-9]}, marks: [{label: session, place: 'header:Mcp-Session-Id', length: 18}]}
  - {name: DELETE-1f0a, like: DELETE-a223, headers: {Mcp-Session-Id: [REDACTED-session-1]}, marks: [{label: session, place: 'header:Mcp-Session-Id', length: 18}]}
  - {name: '200-a9ee', like: '200-0a62', status: 200, headers: {Mcp-Session-Id: [REDACTED-session-10]}, marks: [{label: session, place: 'header:Mcp-Session-Id', length: 19, session: {length: 36, distinct: '${~distinct}', alphabet: hex}}]}
  - {name: DELETE-0540, like: DELETE-7fb9, headers: {Mcp-Session-Id: [REDACTED-session-10]}, marks: [{label: session, place: 'header:Mcp-Session-Id', length: 19}]}
  - {name: '200-dce0', like: '200-0a62', status: 200, headers: {Mcp-Session-Id: [REDACTED-session-11]}, marks: [{label: session, place: 'header:Mcp-Session-Id', length: 19, session: {length: 36, distinct: '${~distinct}', alphabet: hex}}]}
  - {name: POST-19fe, like: POST-27d3, headers: {Mcp-Protocol-Version: ['2025-06-18'], Mcp-Session-Id: [REDACTED-session-11]}, marks: [{label: session, place: 'header:Mcp-Session-Id', length: 19}]}
  - {name: DELETE-c19f, like: DELETE-a223, headers: {Mcp-Protocol-Version: ['2025-06-18'], Mcp-Session-Id: [REDACTED-session-11]}, marks: [{label: session, place: 'header:Mcp-Session-Id', length: 19}]}
  - {name: '200-ca1d', like: '200-0a62', status: 200, headers: {Mcp-Session-Id: [REDACTED-session-12]}, marks: [{label: session, place: 'header:Mcp-Session-Id', length: 19, session: {length: 36, distinct: '${~distinct}', alphabet: hex}}]}
  - {name: POST-d70d, like: POST-27d3, headers: {Mcp-Session-Id: [REDACTED-session-12]}, marks: [{label: session, place: 'header:Mcp-Session-Id', length: 19}]}
  - {name: DELETE-b66f, like: DELETE-7fb9, headers: {Mcp-Session-Id: [REDACTED-session-12]}, marks: [{label: session, place: 'header:Mcp-Session-Id', length: 19}]}
  - {name: '200-fdbc', like: '200-0a62', status: 200, headers: {Mcp-Session-Id: [REDACTED-session-13]}, marks: [{label: session, place: 'header:Mcp-Session-Id', length: 19, session: {length: 36, distinct: '${~distinct}', alphabet: hex}}]}
  - {name: POST-6a96, like: POST-27d3, headers: {Mcp-Session-Id: [REDACTED-session-13]}, marks: [{label: session, place: 'header:Mcp-Session-Id', length: 19}]}
  - {name: '200-c823', like: '200-fdbc', status: 200, marks: [{label: session, place: 'header:Mcp-Session-Id', length: 19}]}
  - {name: GET-a265, method: GET, url: 'http://127.0.0.1:${~port}/.well-known/oauth-protected-resource/mcp', headers: {Accept: [application/json], User-Agent: [probetape/1.0.0]}}
  - {name: '404-492d', like: '409-89d7', status: 404, headers: {Content-Security-Policy: ['default-src ''none'''], Content-Type: ['text/html; charset=utf-8'], X-Content-Type-Options: [nosniff]}}
  - {name: GET-0d9e, method: GET, url: 'http://127.0.0.1:${~port}/.well-known/oauth-protected-resource', headers: {Accept: [application/json], User-Agent: [probetape/1.0.0]}}
  - {name: GET-45f1, method: GET, url: 'http://127.0.0.1:${~port}/.well-known/oauth-authorization-server', headers: {Accept: [application/json], User-Agent: [probetape/1.0.0]}}
  - {name: DELETE-d5d2, like: DELETE-7fb9, headers: {Mcp-Session-Id: [REDACTED-session-13]}, marks: [{label: session, place: 'header:Mcp-Session-Id', length: 19}]}
  # The log. `probetape show` prints it with every placeholder filled in.
  events:
  - {kind: send, conn: 1, probe: handshake, head: POST-3889, data: '${request 0}'}
  - {then: response, head: '400-20c2'}
  - {then: receive, data: '${handshake.receive}'}
  - {kind: send, conn: 2, probe: handshake, head: POST-27d3, data: '${request 1}'}
  - {then: response, head: '200-0a62'}
  - {then: receive, data: 'id: ${~id}${\n}data: ${\n\n}'}
  - {then: receive, data: '${response 1 49 0}'}
  - {then: end}
  - {kind: send, conn: 2, probe: handshake, head: POST-c75b, data: '{"jsonrpc":"2.0","method":"notifications/initialized"}'}
  - {then: response, head: '202-12a5'}
  - {kind: send, conn: 2, probe: second-socket, step: control, head: POST-c75b, data: '{"id":3,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-b17b'}
  - {then: receive, data: 'id: ${~id}${\n}data: ${\n\n}'}
  - {then: receive, data: '${response 3 49 0}'}
  - {then: end}
  - {kind: send, conn: 2, probe: second-socket, step: beside, head: POST-c75b, data: '{"id":4,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-b17b'}
  - {then: receive, data: 'id: ${~id}${\n}data: ${\n\n}'}
  - {then: receive, data: 'event: message${\n}id: ${~id}${\n}data: {"result":{},"jsonrpc":"2.0","id":4}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 2, probe: get-stream, head: GET-c5e9}
  - {then: response, head: '200-b17b'}
  - {then: receive, data: '${response 4 0 1100}'}
  - {then: receive, data: '${response 4 110 876}'}
  - {then: receive, data: '${response 4 334 766}'}
  - {then: receive, data: '${response 4 444 542}'}
  - {then: receive, marks: [{label: session, offset: 235, length: 18}], data: '${response 4 668 268}'}
  - {then: receive, marks: [{label: session, offset: 229, length: 18}], data: '${response 4 942 0}'}
  - {then: end}
  - {kind: send, conn: 2, probe: get-stream, step: beside, head: POST-c75b, data: '{"id":5,"jsonrpc":"2.0","method":"tools/list"}'}
  - {then: response, head: '200-b17b'}
  - {then: receive, data: 'id: ${~id}${\n}data: ${\n\n}'}
  - {then: receive, data: '${response 5 49 0}'}
  - {then: end}
  - {kind: send, conn: 2, probe: get-stream, step: second-stream, head: GET-c5e9}
  - {then: response, head: '409-89d7'}
  - {then: receive, data: '{"jsonrpc":"2.0","error":{"code":-32000,"message":"Conflict: Only one SSE stream is allowed per session"},"id":null}'}
  - {kind: send, conn: 2, probe: catalog, head: POST-c75b, data: '{"id":6,"jsonrpc":"2.0","method":"tools/list"}'}
  - {then: response, head: '200-b17b'}
  - {then: receive, data: 'id: ${~id}${\n}data: ${\n\n}'}
  - {then: receive, data: 'event: message${\n}id: ${~id}${\n}data: {"result":${catalog.result},"jsonrpc":"2.0","id":6}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 2, probe: catalog, head: POST-c75b, data: '{"id":7,"jsonrpc":"2.0","method":"resources/list"}'}
  - {then: response, head: '200-b17b'}
  - {then: receive, data: 'id: ${~id}${\n}data: ${\n\n}'}
  - {then: receive, data: '${response 6 49 0}'}
  - {then: end}
  - {kind: send, conn: 2, probe: catalog, head: POST-c75b, data: '{"id":8,"jsonrpc":"2.0","method":"resources/templates/list"}'}
  - {then: response, head: '200-b17b'}
  - {then: receive, data: 'id: ${~id}${\n}data: ${\n\n}'}
  - {then: receive, data: '${response 7 49 0}'}
  - {then: end}
  - {kind: send, conn: 2, probe: catalog, head: POST-c75b, data: '{"id":9,"jsonrpc":"2.0","method":"prompts/list"}'}
  - {then: response, head: '200-b17b'}
  - {then: receive, data: 'id: ${~id}${\n}data: ${\n\n}'}
  - {then: receive, data: '${response 8 49 0}'}
  - {then: end}
  - {kind: send, conn: 2, probe: read, head: POST-c75b, data: '${request 9}'}
  - {then: response, head: '200-b17b'}
  - {then: receive, data: 'id: ${~id}${\n}data: ${\n\n}'}
  - {then: receive, data: '${response 9 49 0}'}
  - {then: end}
  - {kind: send, conn: 2, probe: read, head: POST-c75b, data: '${request 10}'}
  - {then: response, head: '200-b17b'}
  - {then: receive, data: 'id: ${~id}${\n}data: ${\n\n}'}
  - {then: receive, data: '${response 10 49 0}'}
  - {then: end}
  - {kind: send, conn: 2, probe: read, head: POST-c75b, data: '${request 11}'}
  - {then: response, head: '200-b17b'}
  - {then: receive, data: 'id: ${~id}${\n}data: ${\n\n}'}
  - {then: receive, data: '${response 11 49 0}'}
  - {then: end}
  - {kind: send, conn: 2, probe: read, head: POST-c75b, data: '${request 12}'}
  - {then: response, head: '200-b17b'}
  - {then: receive, data: 'id: ${~id}${\n}data: ${\n\n}'}
  - {then: receive, data: '${response 12 49 0}'}
  - {then: end}
  - {kind: send, conn: 2, probe: read, head: POST-c75b, data: '${request 13}'}
  - {then: response, head: '200-b17b'}
  - {then: receive, data: 'id: ${~id}${\n}data: ${\n\n}'}
  - {then: receive, data: '${response 13 49 0}'}
  - {then: end}
  - {kind: send, conn: 2, probe: read, head: POST-c75b, data: '${request 14}'}
  - {then: response, head: '200-b17b'}
  - {then: receive, data: 'id: ${~id}${\n}data: ${\n\n}'}
  - {then: receive, data: '${response 14 49 0}'}
  - {then: end}
  - {kind: send, conn: 2, probe: read, head: POST-c75b, data: '${request 15}'}
  - {then: response, head: '200-b17b'}
  - {then: receive, data: 'id: ${~id}${\n}data: ${\n\n}'}
  - {then: receive, data: '${response 15 49 0}'}
  - {then: end}
  - {kind: send, conn: 2, probe: read, head: POST-c75b, data: '${request 16}'}
  - {then: response, head: '200-b17b'}
  - {then: receive, data: 'id: ${~id}${\n}data: ${\n\n}'}
  - {then: receive, data: '${response 16 49 0}'}
  - {then: end}
  - {kind: send, conn: 2, probe: read, head: POST-c75b, data: '${request 17}'}
  - {then: response, head: '200-b17b'}
  - {then: receive, data: 'id: ${~id}${\n}data: ${\n\n}'}
  - {then: receive, data: '${response 17 49 0}'}
  - {then: end}
  - {kind: send, conn: 2, probe: read, head: POST-c75b, data: '${request 18}'}
  - {then: response, head: '200-b17b'}
  - {then: receive, data: 'id: ${~id}${\n}data: ${\n\n}'}
  - {then: receive, data: '${response 18 49 0}'}
  - {then: end}
  - {kind: send, conn: 2, probe: read, head: POST-c75b, data: '${request 19}'}
  - {then: response, head: '200-b17b'}
  - {then: receive, data: 'id: ${~id}${\n}data: ${\n\n}'}
  - {then: receive, data: '${response 19 49 0}'}
  - {then: end}
  - {kind: send, conn: 2, probe: relist, head: POST-c75b, data: '{"id":32,"jsonrpc":"2.0","method":"tools/list"}'}
  - {then: response, head: '200-b17b'}
  - {then: receive, data: 'id: ${~id}${\n}data: ${\n\n}'}
  - {then: receive, data: 'event: message${\n}id: ${~id}${\n}data: {"result":${catalog.result},"jsonrpc":"2.0","id":32}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 2, head: POST-c75b, data: '${request 20}'}
  - {then: response, head: '202-12a5'}
  - {kind: send, conn: 2, probe: relist, head: POST-c75b, data: '{"id":33,"jsonrpc":"2.0","method":"resources/list"}'}
  - {then: response, head: '200-b17b'}
  - {then: receive, data: 'id: ${~id}${\n}data: ${\n\n}'}
  - {then: receive, data: 'event: message${\n}id: ${~id}${\n}data: {"result":${relist.result},"jsonrpc":"2.0","id":33}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 2, probe: relist, head: POST-c75b, data: '{"id":34,"jsonrpc":"2.0","method":"resources/templates/list"}'}
  - {then: response, head: '200-b17b'}
  - {then: receive, data: 'id: ${~id}${\n}data: ${\n\n}'}
  - {then: receive, data: 'event: message${\n}id: ${~id}${\n}data: {"result":${relist.result/2},"jsonrpc":"2.0","id":34}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 2, probe: relist, head: POST-c75b, data: '{"id":35,"jsonrpc":"2.0","method":"prompts/list"}'}
  - {then: response, head: '200-b17b'}
  - {then: receive, data: 'id: ${~id}${\n}data: ${\n\n}'}
  - {then: receive, data: 'event: message${\n}id: ${~id}${\n}data: {"result":${relist.result/3},"jsonrpc":"2.0","id":35}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 2, probe: ping, head: POST-c75b, data: '{"id":36,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-b17b'}
  - {then: receive, data: 'id: ${~id}${\n}data: ${\n\n}'}
  - {then: receive, data: 'event: message${\n}id: ${~id}${\n}data: {"result":{},"jsonrpc":"2.0","id":36}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 2, probe: ids, step: text, head: POST-c75b, data: '{"id":"req-é-1","jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-b17b'}
  - {then: receive, data: 'id: ${~id}${\n}data: ${\n\n}'}
  - {then: receive, data: 'event: message${\n}id: ${~id}${\n}data: {"result":{},"jsonrpc":"2.0","id":"req-é-1"}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 2, probe: ids, step: digits, head: POST-c75b, data: '{"id":"9000001","jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-b17b'}
  - {then: receive, data: 'id: ${~id}${\n}data: ${\n\n}'}
  - {then: receive, data: 'event: message${\n}id: ${~id}${\n}data: {"result":{},"jsonrpc":"2.0","id":"9000001"}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 2, probe: ids, step: zero, head: POST-c75b, data: '{"id":0,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-b17b'}
  - {then: receive, data: 'id: ${~id}${\n}data: ${\n\n}'}
  - {then: receive, data: 'event: message${\n}id: ${~id}${\n}data: {"result":{},"jsonrpc":"2.0","id":0}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 2, probe: ids, step: large, head: POST-c75b, data: '{"id":9007199254740991,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-b17b'}
  - {then: receive, data: 'id: ${~id}${\n}data: ${\n\n}'}
  - {then: receive, data: 'event: message${\n}id: ${~id}${\n}data: {"result":{},"jsonrpc":"2.0","id":9007199254740991}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 2, probe: ids, step: negative, irregular: true, head: POST-c75b, data: '{"id":-7,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-b17b'}
  - {then: receive, data: 'id: ${~id}${\n}data: ${\n\n}'}
  - {then: receive, data: 'event: message${\n}id: ${~id}${\n}data: {"result":{},"jsonrpc":"2.0","id":-7}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 2, probe: ids, step: beyond-double, irregular: true, head: POST-c75b, data: '{"id":9007199254740993,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '400-9cfe'}
  - {then: receive, data: '${ids.receive}'}
  - {kind: send, conn: 2, probe: concurrent, head: POST-c75b, data: '{"id":43,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-b17b'}
  - {then: receive, data: 'id: ${~id}${\n}data: ${\n\n}'}
  - {then: receive, data: 'event: message${\n}id: ${~id}${\n}data: {"result":{},"jsonrpc":"2.0","id":43}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 2, probe: concurrent, head: POST-c75b, data: '{"id":44,"jsonrpc":"2.0","method":"resources/templates/list"}'}
  - {then: response, head: '200-b17b'}
  - {then: receive, data: 'id: ${~id}${\n}data: ${\n\n}'}
  - {then: receive, data: 'event: message${\n}id: ${~id}${\n}data: {"result":${relist.result/2},"jsonrpc":"2.0","id":44}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 2, probe: concurrent, head: POST-c75b, data: '{"id":45,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-b17b'}
  - {then: receive, data: 'id: ${~id}${\n}data: ${\n\n}'}
  - {then: receive, data: 'event: message${\n}id: ${~id}${\n}data: {"result":{},"jsonrpc":"2.0","id":45}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 2, probe: concurrent, head: POST-c75b, data: '{"id":46,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-b17b'}
  - {then: receive, data: 'id: ${~id}${\n}data: ${\n\n}'}
  - {then: receive, data: 'event: message${\n}id: ${~id}${\n}data: {"result":{},"jsonrpc":"2.0","id":46}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 2, probe: tolerance, step: empty-params, head: POST-c75b, data: '{"id":47,"jsonrpc":"2.0","method":"resources/templates/list","params":{}}'}
  - {then: response, head: '200-b17b'}
  - {then: receive, data: 'id: ${~id}${\n}data: ${\n\n}'}
  - {then: receive, data: 'event: message${\n}id: ${~id}${\n}data: {"result":${relist.result/2},"jsonrpc":"2.0","id":47}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 2, probe: tolerance, step: meta, head: POST-c75b, data: '{"id":49,"jsonrpc":"2.0","method":"tools/list","params":{"_meta":{"com.example/trace":"a1","progressToken":48}}}'}
  - {then: response, head: '200-b17b'}
  - {then: receive, data: 'id: ${~id}${\n}data: ${\n\n}'}
  - {then: receive, data: 'event: message${\n}id: ${~id}${\n}data: {"result":${catalog.result},"jsonrpc":"2.0","id":49}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 2, probe: tolerance, step: no-arguments, head: POST-c75b, data: '{"id":50,"jsonrpc":"2.0","method":"prompts/get","params":{"name":"simple-prompt"}}'}
  - {then: response, head: '200-b17b'}
  - {then: receive, data: 'id: ${~id}${\n}data: ${\n\n}'}
  - {then: receive, data: 'event: message${\n}id: ${~id}${\n}data: {"result":${tolerance.result},"jsonrpc":"2.0","id":50}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 2, probe: notification, step: unknown, head: POST-c75b, data: '{"jsonrpc":"2.0","method":"notifications/probetape/unknown"}'}
  - {then: response, head: '202-12a5'}
  - {kind: send, conn: 2, probe: notification, step: barrier, head: POST-c75b, data: '{"id":51,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-b17b'}
  - {then: receive, data: 'id: ${~id}${\n}data: ${\n\n}'}
  - {then: receive, data: 'event: message${\n}id: ${~id}${\n}data: {"result":{},"jsonrpc":"2.0","id":51}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 2, probe: notification, step: roots-changed, head: POST-c75b, data: '{"jsonrpc":"2.0","method":"notifications/roots/list_changed"}'}
  - {then: response, head: '202-12a5'}
  - {kind: send, conn: 2, head: POST-c75b, data: '${request 23}'}
  - {then: response, head: '202-12a5'}
  - {kind: send, conn: 2, probe: notification, step: barrier, head: POST-c75b, data: '{"id":52,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-b17b'}
  - {then: receive, data: 'id: ${~id}${\n}data: ${\n\n}'}
  - {then: receive, data: 'event: message${\n}id: ${~id}${\n}data: {"result":{},"jsonrpc":"2.0","id":52}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 2, probe: cancellation, step: control, head: POST-c75b, data: '{"id":53,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-b17b'}
  - {then: receive, data: 'id: ${~id}${\n}data: ${\n\n}'}
  - {then: receive, data: 'event: message${\n}id: ${~id}${\n}data: {"result":{},"jsonrpc":"2.0","id":53}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 2, probe: cancellation, step: late, head: POST-c75b, data: '${request 24}'}
  - {then: response, head: '202-12a5'}
  - {kind: send, conn: 2, probe: cancellation, step: barrier, head: POST-c75b, data: '{"id":54,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-b17b'}
  - {then: receive, data: 'id: ${~id}${\n}data: ${\n\n}'}
  - {then: receive, data: 'event: message${\n}id: ${~id}${\n}data: {"result":{},"jsonrpc":"2.0","id":54}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 2, probe: cancellation, step: unknown, irregular: true, head: POST-c75b, data: '{"jsonrpc":"2.0","method":"notifications/cancelled","params":{"requestId":"never-sent"}}'}
  - {then: response, head: '202-0f33'}
  - {kind: send, conn: 2, probe: cancellation, step: barrier, head: POST-c75b, data: '{"id":55,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-b17b'}
  - {then: receive, data: 'id: ${~id}${\n}data: ${\n\n}'}
  - {then: receive, data: 'event: message${\n}id: ${~id}${\n}data: {"result":{},"jsonrpc":"2.0","id":55}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 2, probe: cancellation, step: missing, irregular: true, head: POST-c75b, data: '{"jsonrpc":"2.0","method":"notifications/cancelled","params":{}}'}
  - {then: response, head: '202-0f33'}
  - {kind: send, conn: 2, probe: cancellation, step: barrier, head: POST-c75b, data: '{"id":56,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-b17b'}
  - {then: receive, data: 'id: ${~id}${\n}data: ${\n\n}'}
  - {then: receive, data: 'event: message${\n}id: ${~id}${\n}data: {"result":{},"jsonrpc":"2.0","id":56}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 2, probe: completion, head: POST-c75b, data: '${request 25}'}
  - {then: response, head: '200-b17b'}
  - {then: receive, data: 'id: ${~id}${\n}data: ${\n\n}'}
  - {then: receive, data: '${response 25 49 0}'}
  - {then: end}
  - {kind: send, conn: 2, probe: completion, head: POST-c75b, data: '${request 26}'}
  - {then: response, head: '200-b17b'}
  - {then: receive, data: 'id: ${~id}${\n}data: ${\n\n}'}
  - {then: receive, data: '${response 26 49 0}'}
  - {then: end}
  - {kind: send, conn: 2, probe: completion, head: POST-c75b, data: '${request 27}'}
  - {then: response, head: '200-b17b'}
  - {then: receive, data: 'id: ${~id}${\n}data: ${\n\n}'}
  - {then: receive, data: '${response 27 49 0}'}
  - {then: end}
  - {kind: send, conn: 2, probe: completion, head: POST-c75b, data: '${request 28}'}
  - {then: response, head: '200-b17b'}
  - {then: receive, data: 'id: ${~id}${\n}data: ${\n\n}'}
  - {then: receive, data: '${response 28 49 0}'}
  - {then: end}
  - {kind: send, conn: 2, probe: completion, head: POST-c75b, data: '${request 29}'}
  - {then: response, head: '200-b17b'}
  - {then: receive, data: 'id: ${~id}${\n}data: ${\n\n}'}
  - {then: receive, data: '${response 29 49 0}'}
  - {then: end}
  - {kind: send, conn: 2, probe: completion, step: unknown, head: POST-c75b, data: '${request 30}'}
  - {then: response, head: '200-b17b'}
  - {then: receive, data: 'id: ${~id}${\n}data: ${\n\n}'}
  - {then: receive, data: '${response 30 49 0}'}
  - {then: end}
  - {kind: send, conn: 2, probe: completion, step: missing, irregular: true, head: POST-c75b, data: '{"id":63,"jsonrpc":"2.0","method":"completion/complete","params":{"ref":{"name":"args-prompt","type":"ref/prompt"}}}'}
  - {then: response, head: '200-b17b'}
  - {then: receive, data: 'id: ${~id}${\n}data: ${\n\n}'}
  - then: receive
    data: |-
      event: message${\n}
      id: ${~id}${\n}
      data: {
       "jsonrpc":"2.0",
       "id":63,
       "error":{
        "code":-32603,
        "message":"[\n  {\n    \"expected\": \"object\",\n
         ${ }   \"code\": \"invalid_type\",\n    \"path\": [\n
         ${ }     \"params\",\n      \"argument\"\n    ],\n
         ${ }   \"message\": \"Invalid input: expected object, received undefined\"\n
         ${ } }\n]"}}${\n\n}
  - {then: end}
  - {kind: send, conn: 2, probe: completion, step: mistyped, irregular: true, head: POST-c75b, data: '{"id":64,"jsonrpc":"2.0","method":"completion/complete","params":{"argument":{"name":"a","value":""},"ref":{"type":"ref/nothing"}}}'}
  - {then: response, head: '200-b17b'}
  - {then: receive, data: 'id: ${~id}${\n}data: ${\n\n}'}
  - then: receive
    data: |-
      event: message${\n}
      id: ${~id}${\n}
      data: {
       "jsonrpc":"2.0",
       "id":64,
       "error":{
        "code":-32603,
        "message":"[\n  {\n    \"code\": \"invalid_union\",\n
         ${ }   \"errors\": [\n      [\n        {\n          \"code\": \"invalid_value\",\n
         ${ }         \"values\": [\n            \"ref/prompt\"\n
         ${ }         ],\n          \"path\": [\n            \"type\"\n
         ${ }         ],\n          \"message\": \"Invalid input: expected \\\"ref/prompt\\\"\"\n
         ${ }       },\n        {\n          \"expected\": \"string\",\n
         ${ }         \"code\": \"invalid_type\",\n          \"path\": [\n
         ${ }           \"name\"\n          ],\n          \"message\": \"Invalid input: expected string, received undefined\"\n
         ${ }       }\n      ],\n      [\n        {\n
         ${ }         \"code\": \"invalid_value\",\n
         ${ }         \"values\": [\n            \"ref/resource\"\n
         ${ }         ],\n          \"path\": [\n            \"type\"\n
         ${ }         ],\n          \"message\": \"Invalid input: expected \\\"ref/resource\\\"\"\n
         ${ }       },\n        {\n          \"expected\": \"string\",\n
         ${ }         \"code\": \"invalid_type\",\n          \"path\": [\n
         ${ }           \"uri\"\n          ],\n          \"message\": \"Invalid input: expected string, received undefined\"\n
         ${ }       }\n      ]\n    ],\n    \"path\": [\n
         ${ }     \"params\",\n      \"ref\"\n    ],\n
         ${ }   \"message\": \"Invalid input\"\n  }\n
         ]"}}${\n\n}
  - {then: end}
  - {kind: send, conn: 2, probe: logging, head: POST-c75b, data: '${request 31}'}
  - {then: response, head: '200-b17b'}
  - {then: receive, data: 'id: ${~id}${\n}data: ${\n\n}'}
  - {then: receive, data: '${response 31 49 0}'}
  - {then: end}
  - {kind: send, conn: 2, probe: logging, step: control, head: POST-c75b, data: '{"id":66,"jsonrpc":"2.0","method":"resources/templates/list"}'}
  - {then: response, head: '200-b17b'}
  - {then: receive, data: 'id: ${~id}${\n}data: ${\n\n}'}
  - {then: receive, data: 'event: message${\n}id: ${~id}${\n}data: {"result":${relist.result/2},"jsonrpc":"2.0","id":66}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 2, probe: logging, step: unknown, irregular: true, head: POST-c75b, data: '{"id":67,"jsonrpc":"2.0","method":"logging/setLevel","params":{"level":"loud"}}'}
  - {then: response, head: '200-b17b'}
  - {then: receive, data: 'id: ${~id}${\n}data: ${\n\n}'}
  - then: receive
    data: |-
      event: message${\n}
      id: ${~id}${\n}
      data: {
       "jsonrpc":"2.0",
       "id":67,
       "error":{
        "code":-32603,
        "message":"[\n  {\n    \"code\": \"invalid_value\",\n
         ${ }   \"values\": [\n      \"debug\",\n      \"info\",\n
         ${ }     \"notice\",\n      \"warning\",\n      \"error\",\n
         ${ }     \"critical\",\n      \"alert\",\n      \"emergency\"\n
         ${ }   ],\n    \"path\": [\n      \"params\",\n
         ${ }     \"level\"\n    ],\n    \"message\": \"Invalid option: expected one of \\\"debug\\\"|\\\"info\\\"|\\\"notice\\\"|\\\"warning\\\"|\\\"error\\\"|\\\"critical\\\"|\\\"alert\\\"|\\\"emergency\\\"\"\n
         ${ } }\n]"}}${\n\n}
  - {then: end}
  - {kind: send, conn: 2, probe: logging, head: POST-c75b, data: '${request 32}'}
  - {then: response, head: '200-b17b'}
  - {then: receive, data: 'id: ${~id}${\n}data: ${\n\n}'}
  - {then: receive, data: '${response 32 49 0}'}
  - {then: end}
  - {kind: send, conn: 2, probe: subscribe, head: POST-c75b, data: '${request 33}'}
  - {then: response, head: '200-b17b'}
  - {then: receive, data: 'id: ${~id}${\n}data: ${\n\n}'}
  - {then: receive, data: '${response 33 49 0}'}
  - {then: end}
  - {kind: send, conn: 2, probe: subscribe, head: POST-c75b, data: '${request 34}'}
  - {then: response, head: '200-b17b'}
  - {then: receive, data: 'id: ${~id}${\n}data: ${\n\n}'}
  - {then: receive, data: '${response 34 49 0}'}
  - {then: end}
  - {kind: send, conn: 2, probe: unknown-method, head: POST-c75b, data: '{"id":71,"jsonrpc":"2.0","method":"probetape/unknown"}'}
  - {then: response, head: '200-b17b'}
  - {then: receive, data: 'id: ${~id}${\n}data: ${\n\n}'}
  - {then: receive, data: '${response 35 49 0}'}
  - {then: end}
  - {kind: send, conn: 2, probe: unknown-item, step: tool, head: POST-c75b, data: '${request 36}'}
  - {then: response, head: '200-b17b'}
  - {then: receive, data: 'id: ${~id}${\n}data: ${\n\n}'}
  - {then: receive, data: '${response 36 49 0}'}
  - {then: end}
  - {kind: send, conn: 2, probe: unknown-item, step: resource, head: POST-c75b, data: '${request 37}'}
  - {then: response, head: '200-b17b'}
  - {then: receive, data: 'id: ${~id}${\n}data: ${\n\n}'}
  - {then: receive, data: '${response 37 49 0}'}
  - {then: end}
  - {kind: send, conn: 2, probe: unknown-item, step: mistyped, irregular: true, head: POST-c75b, data: '{"id":74,"jsonrpc":"2.0","method":"resources/read","params":{"uri":"::not a URI::"}}'}
  - {then: response, head: '200-b17b'}
  - {then: receive, data: 'id: ${~id}${\n}data: ${\n\n}'}
  - {then: receive, data: 'event: message${\n}id: ${~id}${\n}data: {"jsonrpc":"2.0","id":74,"error":{"code":-32603,"message":"Invalid URL"}}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 2, probe: unknown-item, step: prompt, head: POST-c75b, data: '${request 38}'}
  - {then: response, head: '200-b17b'}
  - {then: receive, data: 'id: ${~id}${\n}data: ${\n\n}'}
  - {then: receive, data: '${response 38 49 0}'}
  - {then: end}
  - {kind: send, conn: 2, probe: unknown-item, step: missing, irregular: true, head: POST-c75b, data: '{"id":76,"jsonrpc":"2.0","method":"prompts/get","params":{"arguments":{},"name":"args-prompt"}}'}
  - {then: response, head: '200-b17b'}
  - {then: receive, data: 'id: ${~id}${\n}data: ${\n\n}'}
  - then: receive
    data: |-
      event: message${\n}
      id: ${~id}${\n}
      data: {
       "jsonrpc":"2.0",
       "id":76,
       "error":{
        "code":-32602,
        "message":"MCP error -32602: Invalid arguments for prompt args-prompt: Invalid input: expected string, received undefined at city"}}${\n\n}
  - {then: end}
  - {kind: send, conn: 2, probe: unknown-item, step: mistyped, irregular: true, head: POST-c75b, data: '{"id":77,"jsonrpc":"2.0","method":"prompts/get","params":{"arguments":{"city":{"not":"text"}},"name":"args-prompt"}}'}
  - {then: response, head: '200-b17b'}
  - {then: receive, data: 'id: ${~id}${\n}data: ${\n\n}'}
  - then: receive
    data: |-
      event: message${\n}
      id: ${~id}${\n}
      data: {
       "jsonrpc":"2.0",
       "id":77,
       "error":{
        "code":-32603,
        "message":"[\n  {\n    \"expected\": \"string\",\n
         ${ }   \"code\": \"invalid_type\",\n    \"path\": [\n
         ${ }     \"params\",\n      \"arguments\",\n
         ${ }     \"city\"\n    ],\n    \"message\": \"Invalid input: expected string, received object\"\n
         ${ } }\n]"}}${\n\n}
  - {then: end}
  - {kind: send, conn: 2, probe: bad-cursor, irregular: true, head: POST-c75b, data: '{"id":78,"jsonrpc":"2.0","method":"tools/list","params":{"cursor":"!never-issued!"}}'}
  - {then: response, head: '200-b17b'}
  - {then: receive, data: 'id: ${~id}${\n}data: ${\n\n}'}
  - {then: receive, data: 'event: message${\n}id: ${~id}${\n}data: {"result":${catalog.result},"jsonrpc":"2.0","id":78}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 2, probe: bad-cursor, irregular: true, head: POST-c75b, data: '{"id":79,"jsonrpc":"2.0","method":"resources/list","params":{"cursor":"!never-issued!"}}'}
  - {then: response, head: '200-b17b'}
  - {then: receive, data: 'id: ${~id}${\n}data: ${\n\n}'}
  - {then: receive, data: 'event: message${\n}id: ${~id}${\n}data: {"result":${relist.result},"jsonrpc":"2.0","id":79}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 2, probe: bad-cursor, irregular: true, head: POST-c75b, data: '{"id":80,"jsonrpc":"2.0","method":"resources/templates/list","params":{"cursor":"!never-issued!"}}'}
  - {then: response, head: '200-b17b'}
  - {then: receive, data: 'id: ${~id}${\n}data: ${\n\n}'}
  - {then: receive, data: 'event: message${\n}id: ${~id}${\n}data: {"result":${relist.result/2},"jsonrpc":"2.0","id":80}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 2, probe: bad-cursor, irregular: true, head: POST-c75b, data: '{"id":81,"jsonrpc":"2.0","method":"prompts/list","params":{"cursor":"!never-issued!"}}'}
  - {then: response, head: '200-b17b'}
  - {then: receive, data: 'id: ${~id}${\n}data: ${\n\n}'}
  - {then: receive, data: 'event: message${\n}id: ${~id}${\n}data: {"result":${relist.result/3},"jsonrpc":"2.0","id":81}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 2, probe: resume, step: control, head: POST-c75b, data: '{"id":82,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-b17b'}
  - {then: receive, data: 'id: ${~id}${\n}data: ${\n\n}'}
  - {then: receive, data: 'event: message${\n}id: ${~id}${\n}data: {"result":{},"jsonrpc":"2.0","id":82}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 2, probe: resume, step: control, head: POST-c75b, data: '{"id":83,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-b17b'}
  - {then: receive, data: 'id: ${~id}${\n}data: ${\n\n}'}
  - {then: receive, data: 'event: message${\n}id: ${~id}${\n}data: {"result":{},"jsonrpc":"2.0","id":83}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 2, probe: resume, step: resumption, head: GET-3f9e}
  - {then: response, head: '400-20c2'}
  - {then: receive, data: '${response 39}'}
  - {kind: send, conn: 2, probe: resume, step: barrier, head: POST-c75b, data: '{"id":84,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-b17b'}
  - {then: receive, data: 'id: ${~id}${\n}data: ${\n\n}'}
  - {then: receive, data: 'event: message${\n}id: ${~id}${\n}data: {"result":{},"jsonrpc":"2.0","id":84}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 2, probe: resume, step: barrier, head: POST-c75b, data: '{"id":85,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-b17b'}
  - {then: receive, data: 'id: ${~id}${\n}data: ${\n\n}'}
  - {then: receive, data: 'event: message${\n}id: ${~id}${\n}data: {"result":{},"jsonrpc":"2.0","id":85}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 2, probe: header-spelling, step: control, head: POST-c75b, data: '{"id":86,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-b17b'}
  - {then: receive, data: 'id: ${~id}${\n}data: ${\n\n}'}
  - {then: receive, data: 'event: message${\n}id: ${~id}${\n}data: {"result":{},"jsonrpc":"2.0","id":86}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 2, probe: header-spelling, step: lower-case, head: POST-3dee, data: '{"id":87,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-b17b'}
  - {then: receive, data: 'id: ${~id}${\n}data: ${\n\n}'}
  - {then: receive, data: '${response 40 49 0}'}
  - {then: end}
  - {kind: send, conn: 2, probe: header-spelling, step: upper-case, head: POST-5155, data: '{"id":88,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-b17b'}
  - {then: receive, data: 'id: ${~id}${\n}data: ${\n\n}'}
  - {then: receive, data: 'event: message${\n}id: ${~id}${\n}data: {"result":{},"jsonrpc":"2.0","id":88}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 2, probe: header-spelling, step: charset, head: POST-3d77, data: '{"id":89,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-b17b'}
  - {then: receive, data: 'id: ${~id}${\n}data: ${\n\n}'}
  - {then: receive, data: 'event: message${\n}id: ${~id}${\n}data: {"result":{},"jsonrpc":"2.0","id":89}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 2, probe: header-spelling, step: accept-order, head: POST-4007, data: '{"id":90,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-b17b'}
  - {then: receive, data: 'id: ${~id}${\n}data: ${\n\n}'}
  - {then: receive, data: 'event: message${\n}id: ${~id}${\n}data: {"result":{},"jsonrpc":"2.0","id":90}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 3, probe: slash, irregular: true, head: POST-7148, data: '{"jsonrpc":"2.0","id":1,"method":"ping"}'}
  - {then: response, head: '400-9cfe'}
  - {then: receive, data: '${handshake.receive}'}
  - {kind: send, conn: 2, probe: unknown-task, step: unknown, head: POST-c75b, data: '${request 41}'}
  - {then: response, head: '200-b17b'}
  - {then: receive, data: 'id: ${~id}${\n}data: ${\n\n}'}
  - {then: receive, data: '${response 41 49 0}'}
  - {then: end}
  - {kind: send, conn: 2, probe: unknown-task, step: unknown, head: POST-c75b, data: '${request 42}'}
  - {then: response, head: '200-b17b'}
  - {then: receive, data: 'id: ${~id}${\n}data: ${\n\n}'}
  - {then: receive, data: '${response 42 49 0}'}
  - {then: end}
  - {kind: send, conn: 2, probe: unknown-task, step: unknown, head: POST-c75b, data: '${request 43}'}
  - {then: response, head: '200-b17b'}
  - {then: receive, data: 'id: ${~id}${\n}data: ${\n\n}'}
  - {then: receive, data: '${response 43 49 0}'}
  - {then: end}
  - {kind: send, conn: 2, probe: unknown-task, step: control, head: POST-c75b, data: '{"id":94,"jsonrpc":"2.0","method":"tasks/list"}'}
  - {then: response, head: '200-b17b'}
  - {then: receive, data: 'id: ${~id}${\n}data: ${\n\n}'}
  - {then: receive, data: '${response 44 49 0}'}
  - {then: end}
  - {kind: send, conn: 2, probe: unknown-task, step: unknown, irregular: true, head: POST-c75b, data: '{"id":95,"jsonrpc":"2.0","method":"tasks/list","params":{"cursor":"!never-issued!"}}'}
  - {then: response, head: '200-b17b'}
  - {then: receive, data: 'id: ${~id}${\n}data: ${\n\n}'}
  - {then: receive, data: 'event: message${\n}id: ${~id}${\n}data: {"jsonrpc":"2.0","id":95,"error":{"code":-32602,"message":"MCP error -32602: Failed to list tasks: Invalid cursor: !never-issued!"}}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 2, probe: bad-params, step: missing, irregular: true, head: POST-c75b, data: '{"id":96,"jsonrpc":"2.0","method":"tools/call","params":{}}'}
  - {then: response, head: '200-b17b'}
  - {then: receive, data: 'id: ${~id}${\n}data: ${\n\n}'}
  - {then: receive, data: 'event: message${\n}id: ${~id}${\n}data: {"jsonrpc":"2.0","id":96,"error":${bad-params.error}}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 2, probe: bad-params, step: missing, irregular: true, head: POST-c75b, data: '{"id":97,"jsonrpc":"2.0","method":"resources/read","params":{}}'}
  - {then: response, head: '200-b17b'}
  - {then: receive, data: 'id: ${~id}${\n}data: ${\n\n}'}
  - then: receive
    data: |-
      event: message${\n}
      id: ${~id}${\n}
      data: {
       "jsonrpc":"2.0",
       "id":97,
       "error":{
        "code":-32603,
        "message":"[\n  {\n    \"expected\": \"string\",\n
         ${ }   \"code\": \"invalid_type\",\n    \"path\": [\n
         ${ }     \"params\",\n      \"uri\"\n    ],\n
         ${ }   \"message\": \"Invalid input: expected string, received undefined\"\n
         ${ } }\n]"}}${\n\n}
  - {then: end}
  - {kind: send, conn: 2, probe: bad-params, step: missing, irregular: true, head: POST-c75b, data: '{"id":98,"jsonrpc":"2.0","method":"prompts/get","params":{}}'}
  - {then: response, head: '200-b17b'}
  - {then: receive, data: 'id: ${~id}${\n}data: ${\n\n}'}
  - {then: receive, data: 'event: message${\n}id: ${~id}${\n}data: {"jsonrpc":"2.0","id":98,"error":${bad-params.error}}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 2, probe: undiscovered, irregular: true, head: POST-0af8, data: '{"id":99,"jsonrpc":"2.0","method":"resources/templates/list","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{},"io.modelcontextprotocol/protocolVersion":"2026-07-28"}}}'}
  - {then: response, head: '400-9cfe'}
  - {then: receive, data: '${handshake.receive}'}
  - {kind: send, conn: 2, probe: bad-request, step: no-jsonrpc, irregular: true, head: POST-c75b, data: '{"id":100,"method":"ping"}'}
  - {then: response, head: '400-9cfe'}
  - {then: receive, data: '${ids.receive}'}
  - {kind: send, conn: 2, probe: bad-request, step: jsonrpc-1.0, irregular: true, head: POST-c75b, data: '{"id":101,"jsonrpc":"1.0","method":"ping"}'}
  - {then: response, head: '400-9cfe'}
  - {then: receive, data: '${ids.receive}'}
  - {kind: send, conn: 2, probe: bad-request, step: numeric-method, irregular: true, head: POST-c75b, data: '{"id":102,"jsonrpc":"2.0","method":7}'}
  - {then: response, head: '400-9cfe'}
  - {then: receive, data: '${ids.receive}'}
  - {kind: send, conn: 2, probe: not-json, irregular: true, head: POST-c75b, data: 'this is not JSON'}
  - {then: response, head: '400-9cfe'}
  - {then: receive, data: '{"jsonrpc":"2.0","error":{"code":-32700,"message":"Parse error: Invalid JSON"},"id":null}'}
  - {kind: send, conn: 2, probe: version-header, step: version-missing, irregular: true, head: POST-ede5, data: '{"id":103,"jsonrpc":"2.0","method":"resources/templates/list"}'}
  - {then: response, head: '200-b17b'}
  - {then: receive, data: 'event: message${\n}id: ${~id}${\n}data: {"result":${relist.result/2},"jsonrpc":"2.0","id":103}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 2, probe: version-header, step: unknown-version, irregular: true, head: POST-6e21, data: '{"id":104,"jsonrpc":"2.0","method":"resources/templates/list"}'}
  - {then: response, head: '400-9cfe'}
  - {then: receive, data: '{"jsonrpc":"2.0","error":{"code":-32000,"message":"Bad Request: Unsupported protocol version: 1999-01-01 (supported versions: 2025-11-25, 2025-06-18, 2025-03-26, 2024-11-05, 2024-10-07)"},"id":null}'}
  - {kind: send, conn: 4, probe: preflight, step: preflight, irregular: true, head: OPTIONS-89d3}
  - {then: response, head: '204-f47c'}
  - {kind: send, conn: 2, probe: preflight, step: local-page, irregular: true, head: POST-ffb0, data: '{"id":105,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-b17b'}
  - {then: receive, data: 'id: ${~id}${\n}data: ${\n\n}'}
  - {then: receive, data: 'event: message${\n}id: ${~id}${\n}data: {"result":{},"jsonrpc":"2.0","id":105}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 2, probe: second-client, step: control, head: POST-c75b, data: '{"id":106,"jsonrpc":"2.0","method":"resources/templates/list"}'}
  - {then: response, head: '200-b17b'}
  - {then: receive, data: 'id: ${~id}${\n}data: ${\n\n}'}
  - {then: receive, data: 'event: message${\n}id: ${~id}${\n}data: {"result":${relist.result/2},"jsonrpc":"2.0","id":106}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 5, probe: second-client, step: opening, head: POST-27d3, data: '{"id":107,"jsonrpc":"2.0","method":"initialize","params":${second-client.params}}'}
  - {then: response, head: '200-f8b9'}
  - {then: receive, data: 'id: ${~id}${\n}data: ${\n\n}'}
  - {then: receive, data: 'event: message${\n}id: ${~id}${\n}data: {"result":${second-client.result},"jsonrpc":"2.0","id":107}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 5, probe: handshake, head: POST-6f47, data: '{"jsonrpc":"2.0","method":"notifications/initialized"}'}
  - {then: response, head: '202-12a5'}
  - {kind: send, conn: 2, probe: second-client, step: beside, head: POST-c75b, data: '{"id":108,"jsonrpc":"2.0","method":"resources/templates/list"}'}
  - {then: response, head: '200-b17b'}
  - {then: receive, data: 'id: ${~id}${\n}data: ${\n\n}'}
  - {then: receive, data: 'event: message${\n}id: ${~id}${\n}data: {"result":${relist.result/2},"jsonrpc":"2.0","id":108}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 5, probe: shutdown, head: DELETE-a223}
  - {then: response, head: '200-5ae5'}
  - {kind: send, conn: 2, probe: second-client, step: barrier, head: POST-c75b, data: '{"id":109,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-b17b'}
  - {then: receive, data: 'id: ${~id}${\n}data: ${\n\n}'}
  - {then: receive, data: 'event: message${\n}id: ${~id}${\n}data: {"result":{},"jsonrpc":"2.0","id":109}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 6, probe: sessions, step: opening, head: POST-27d3, data: '{"id":110,"jsonrpc":"2.0","method":"initialize","params":${second-client.params}}'}
  - {then: response, head: '200-dd5d'}
  - {then: receive, data: 'id: ${~id}${\n}data: ${\n\n}'}
  - {then: receive, data: 'event: message${\n}id: ${~id}${\n}data: {"result":${second-client.result},"jsonrpc":"2.0","id":110}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 6, probe: handshake, head: POST-244f, data: '{"jsonrpc":"2.0","method":"notifications/initialized"}'}
  - {then: response, head: '202-12a5'}
  - {kind: send, conn: 6, probe: sessions, step: missing, irregular: true, head: POST-029a, data: '{"id":111,"jsonrpc":"2.0","method":"resources/templates/list"}'}
  - {then: response, head: '400-9cfe'}
  - {then: receive, data: '${handshake.receive}'}
  - {kind: send, conn: 6, probe: sessions, step: end, head: DELETE-b9a5}
  - {then: response, head: '200-5ae5'}
  - {kind: send, conn: 6, probe: sessions, step: ended, irregular: true, head: POST-244f, data: '{"id":112,"jsonrpc":"2.0","method":"resources/templates/list"}'}
  - {then: response, head: '400-b6ac'}
  - {then: receive, data: '{"jsonrpc":"2.0","error":{"code":-32000,"message":"Bad Request: No valid session ID provided"}}'}
  - {kind: send, conn: 2, probe: sessions, step: barrier, head: POST-c75b, data: '{"id":113,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-b17b'}
  - {then: receive, data: 'id: ${~id}${\n}data: ${\n\n}'}
  - {then: receive, data: 'event: message${\n}id: ${~id}${\n}data: {"result":{},"jsonrpc":"2.0","id":113}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 7, probe: reopen-stream, step: opening, head: POST-27d3, data: '{"id":114,"jsonrpc":"2.0","method":"initialize","params":${second-client.params}}'}
  - {then: response, head: '200-50c7'}
  - {then: receive, data: 'id: ${~id}${\n}data: ${\n\n}'}
  - {then: receive, data: 'event: message${\n}id: ${~id}${\n}data: {"result":${second-client.result},"jsonrpc":"2.0","id":114}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 7, probe: handshake, head: POST-1c28, data: '{"jsonrpc":"2.0","method":"notifications/initialized"}'}
  - {then: response, head: '202-12a5'}
  - {kind: send, conn: 7, probe: reopen-stream, step: control, head: GET-b79b}
  - {then: response, head: '200-4626'}
  - {then: close}
  - {kind: send, conn: 7, probe: reopen-stream, step: beside, irregular: true, head: POST-1c28, data: '{"id":115,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-4626'}
  - {then: receive, data: 'id: ${~id}${\n}data: ${\n\n}'}
  - {then: receive, data: 'event: message${\n}id: ${~id}${\n}data: {"result":{},"jsonrpc":"2.0","id":115}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 7, probe: reopen-stream, step: reopened, head: GET-b79b}
  - {then: response, head: '200-4626'}
  - {then: close}
  - {kind: send, conn: 7, probe: reopen-stream, step: beside, irregular: true, head: POST-1c28, data: '{"id":116,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-4626'}
  - {then: receive, data: 'id: ${~id}${\n}data: ${\n\n}'}
  - {then: receive, data: 'event: message${\n}id: ${~id}${\n}data: {"result":{},"jsonrpc":"2.0","id":116}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 7, probe: shutdown, head: DELETE-f91d}
  - {then: response, head: '200-5ae5'}
  - {kind: send, conn: 2, probe: reopen-stream, step: barrier, head: POST-c75b, data: '{"id":117,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-b17b'}
  - {then: receive, data: 'id: ${~id}${\n}data: ${\n\n}'}
  - {then: receive, data: 'event: message${\n}id: ${~id}${\n}data: {"result":{},"jsonrpc":"2.0","id":117}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 2, probe: origin, step: in-session, irregular: true, head: POST-5334, data: '{"id":118,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-b17b'}
  - {then: receive, data: 'id: ${~id}${\n}data: ${\n\n}'}
  - {then: receive, data: 'event: message${\n}id: ${~id}${\n}data: {"result":{},"jsonrpc":"2.0","id":118}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 8, probe: origin, step: local-page, irregular: true, head: POST-4acd, data: '{"id":119,"jsonrpc":"2.0","method":"initialize","params":${second-client.params}}'}
  - {then: response, head: '200-794b'}
  - {then: receive, data: 'id: ${~id}${\n}data: ${\n\n}'}
  - {then: receive, data: 'event: message${\n}id: ${~id}${\n}data: {"result":${second-client.result},"jsonrpc":"2.0","id":119}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 8, probe: shutdown, head: DELETE-7fb9}
  - {then: response, head: '200-5ae5'}
  - {kind: send, conn: 9, probe: origin, step: opening, irregular: true, head: POST-fb3e, data: '{"id":120,"jsonrpc":"2.0","method":"initialize","params":${second-client.params}}'}
  - {then: response, head: '200-1796'}
  - {then: receive, data: 'id: ${~id}${\n}data: ${\n\n}'}
  - {then: receive, data: 'event: message${\n}id: ${~id}${\n}data: {"result":${second-client.result},"jsonrpc":"2.0","id":120}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 9, probe: shutdown, head: DELETE-184e}
  - {then: response, head: '200-5ae5'}
  - {kind: send, conn: 2, probe: origin, step: preflight, irregular: true, head: OPTIONS-e826}
  - {then: response, head: '204-59f7'}
  - {kind: send, conn: 10, probe: host, step: opening, irregular: true, head: POST-28aa, data: '{"id":121,"jsonrpc":"2.0","method":"initialize","params":${second-client.params}}'}
  - {then: response, head: '200-d985'}
  - {then: receive, data: 'id: ${~id}${\n}data: ${\n\n}'}
  - {then: receive, data: 'event: message${\n}id: ${~id}${\n}data: {"result":${second-client.result},"jsonrpc":"2.0","id":121}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 10, probe: shutdown, head: DELETE-0e5f}
  - {then: response, head: '200-5ae5'}
  - {kind: send, conn: 11, probe: host, step: rebound, irregular: true, head: POST-2ae3, data: '{"id":122,"jsonrpc":"2.0","method":"initialize","params":${second-client.params}}'}
  - {then: response, head: '200-65ae'}
  - {then: receive, data: 'id: ${~id}${\n}data: ${\n\n}'}
  - {then: receive, data: 'event: message${\n}id: ${~id}${\n}data: {"result":${second-client.result},"jsonrpc":"2.0","id":122}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 11, probe: shutdown, head: DELETE-5108}
  - {then: response, head: '200-5ae5'}
  - {kind: send, conn: 2, probe: task-param, irregular: true, head: POST-c75b, data: '{"id":123,"jsonrpc":"2.0","method":"resources/templates/list","params":{"task":{"ttl":60000}}}'}
  - {then: response, head: '200-b17b'}
  - {then: receive, data: 'id: ${~id}${\n}data: ${\n\n}'}
  - {then: receive, data: 'event: message${\n}id: ${~id}${\n}data: {"result":${relist.result/2},"jsonrpc":"2.0","id":123}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 12, probe: same-id, step: opening, head: POST-27d3, data: '{"id":124,"jsonrpc":"2.0","method":"initialize","params":${second-client.params}}'}
  - {then: response, head: '200-8394'}
  - {then: receive, data: 'id: ${~id}${\n}data: ${\n\n}'}
  - {then: receive, data: 'event: message${\n}id: ${~id}${\n}data: {"result":${second-client.result},"jsonrpc":"2.0","id":124}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 12, probe: handshake, head: POST-542e, data: '{"jsonrpc":"2.0","method":"notifications/initialized"}'}
  - {then: response, head: '202-12a5'}
  - {kind: send, conn: 2, probe: same-id, step: control, irregular: true, head: POST-c75b, data: '{"id":125,"jsonrpc":"2.0","method":"resources/templates/list"}'}
  - {then: response, head: '200-b17b'}
  - {then: receive, data: 'id: ${~id}${\n}data: ${\n\n}'}
  - {then: receive, data: 'event: message${\n}id: ${~id}${\n}data: {"result":${relist.result/2},"jsonrpc":"2.0","id":125}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 12, probe: same-id, step: control, irregular: true, head: POST-542e, data: '{"id":126,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-729c'}
  - {then: receive, data: 'id: ${~id}${\n}data: ${\n\n}'}
  - {then: receive, data: 'event: message${\n}id: ${~id}${\n}data: {"result":{},"jsonrpc":"2.0","id":126}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 2, probe: same-id, step: same-id, irregular: true, head: POST-c75b, data: '{"id":127,"jsonrpc":"2.0","method":"resources/templates/list"}'}
  - {then: response, head: '200-b17b'}
  - {then: receive, data: 'id: ${~id}${\n}data: ${\n\n}'}
  - {then: receive, data: 'event: message${\n}id: ${~id}${\n}data: {"result":${relist.result/2},"jsonrpc":"2.0","id":127}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 12, probe: same-id, step: same-id, irregular: true, head: POST-542e, data: '{"id":127,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-729c'}
  - {then: receive, data: 'id: ${~id}${\n}data: ${\n\n}'}
  - {then: receive, data: 'event: message${\n}id: ${~id}${\n}data: {"result":{},"jsonrpc":"2.0","id":127}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 2, probe: same-id, step: same-id, irregular: true, head: POST-c75b, data: '{"id":129,"jsonrpc":"2.0","method":"resources/templates/list"}'}
  - {then: response, head: '200-b17b'}
  - {then: receive, data: 'id: ${~id}${\n}data: ${\n\n}'}
  - {then: receive, data: 'event: message${\n}id: ${~id}${\n}data: {"result":${relist.result/2},"jsonrpc":"2.0","id":129}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 12, probe: same-id, step: same-id, irregular: true, head: POST-542e, data: '{"id":129,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-729c'}
  - {then: receive, data: 'id: ${~id}${\n}data: ${\n\n}'}
  - {then: receive, data: 'event: message${\n}id: ${~id}${\n}data: {"result":{},"jsonrpc":"2.0","id":129}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 2, probe: same-id, step: same-id, irregular: true, head: POST-c75b, data: '{"id":131,"jsonrpc":"2.0","method":"resources/templates/list"}'}
  - {then: response, head: '200-b17b'}
  - {then: receive, data: 'id: ${~id}${\n}data: ${\n\n}'}
  - {then: receive, data: 'event: message${\n}id: ${~id}${\n}data: {"result":${relist.result/2},"jsonrpc":"2.0","id":131}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 12, probe: same-id, step: same-id, irregular: true, head: POST-542e, data: '{"id":131,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-729c'}
  - {then: receive, data: 'id: ${~id}${\n}data: ${\n\n}'}
  - {then: receive, data: 'event: message${\n}id: ${~id}${\n}data: {"result":{},"jsonrpc":"2.0","id":131}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 12, probe: shutdown, head: DELETE-8bec}
  - {then: response, head: '200-5ae5'}
  - {kind: send, conn: 2, probe: same-id, step: barrier, head: POST-c75b, data: '{"id":133,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-b17b'}
  - {then: receive, data: 'id: ${~id}${\n}data: ${\n\n}'}
  - {then: receive, data: 'event: message${\n}id: ${~id}${\n}data: {"result":{},"jsonrpc":"2.0","id":133}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 2, probe: shutdown, head: DELETE-1f0a}
  - {then: response, head: '200-5ae5'}
  - {kind: send, conn: 13, probe: versions, step: unknown-version, head: POST-27d3, data: '${request 47}'}
  - {then: response, head: '200-a9ee'}
  - {then: receive, data: 'id: ${~id}${\n}data: ${\n\n}'}
  - {then: receive, data: '${response 47 49 0}'}
  - {then: end}
  - {kind: send, conn: 13, probe: shutdown, head: DELETE-0540}
  - {then: response, head: '200-5ae5'}
  - {kind: send, conn: 14, probe: versions, step: older, head: POST-27d3, data: '${request 48}'}
  - {then: response, head: '200-dce0'}
  - {then: receive, data: '${response 48}'}
  - {then: end}
  - {kind: send, conn: 14, probe: handshake, head: POST-19fe, data: '{"jsonrpc":"2.0","method":"notifications/initialized"}'}
  - {then: response, head: '202-12a5'}
  - {kind: send, conn: 14, probe: shutdown, head: DELETE-c19f}
  - {then: response, head: '200-5ae5'}
  - {kind: send, conn: 15, probe: versions, step: older, head: POST-27d3, data: '${request 51}'}
  - {then: response, head: '200-ca1d'}
  - {then: receive, data: '${response 51}'}
  - {then: end}
  - {kind: send, conn: 15, probe: handshake, head: POST-d70d, data: '{"jsonrpc":"2.0","method":"notifications/initialized"}'}
  - {then: response, head: '202-12a5'}
  - {kind: send, conn: 15, probe: shutdown, head: DELETE-b66f}
  - {then: response, head: '200-5ae5'}
  - {kind: send, conn: 16, probe: versions, step: older, head: POST-27d3, data: '${request 53}'}
  - {then: response, head: '200-fdbc'}
  - {then: receive, data: '${response 53}'}
  - {then: end}
  - {kind: send, conn: 16, probe: handshake, head: POST-6a96, data: '{"jsonrpc":"2.0","method":"notifications/initialized"}'}
  - {then: response, head: '202-12a5'}
  - {kind: send, conn: 16, probe: older-revision, head: POST-6a96, data: '{"id":138,"jsonrpc":"2.0","method":"tools/list"}'}
  - {then: response, head: '200-c823'}
  - {then: receive, data: '${response 54}'}
  - {then: end}
  - {kind: send, conn: 16, probe: older-revision, head: POST-6a96, data: '{"id":139,"jsonrpc":"2.0","method":"resources/list"}'}
  - {then: response, head: '200-c823'}
  - {then: receive, data: '${response 55}'}
  - {then: end}
  - {kind: send, conn: 16, probe: older-revision, head: POST-6a96, data: '{"id":140,"jsonrpc":"2.0","method":"resources/templates/list"}'}
  - {then: response, head: '200-c823'}
  - {then: receive, data: '${response 56}'}
  - {then: end}
  - {kind: send, conn: 16, probe: older-revision, head: POST-6a96, data: '{"id":141,"jsonrpc":"2.0","method":"prompts/list"}'}
  - {then: response, head: '200-c823'}
  - {then: receive, data: '${response 57}'}
  - {then: end}
  - {kind: send, conn: 16, probe: older-revision, head: POST-6a96, data: '${request 58}'}
  - {then: response, head: '200-c823'}
  - {then: receive, data: '${response 58}'}
  - {then: end}
  - {kind: send, conn: 16, probe: older-revision, head: POST-6a96, data: '${request 59}'}
  - {then: response, head: '200-c823'}
  - {then: receive, data: '${response 59}'}
  - {then: end}
  - {kind: send, conn: 16, probe: older-revision, head: POST-6a96, data: '${request 60}'}
  - {then: response, head: '200-c823'}
  - {then: receive, data: '${response 60}'}
  - {then: end}
  - {kind: send, conn: 16, probe: older-revision, head: POST-6a96, data: '${request 61}'}
  - {then: response, head: '200-c823'}
  - {then: receive, data: '${response 61}'}
  - {then: end}
  - {kind: send, conn: 16, probe: batch, irregular: true, head: POST-6a96, data: '[{"id":150,"jsonrpc":"2.0","method":"ping"},{"id":151,"jsonrpc":"2.0","method":"ping"}]'}
  - {then: response, head: '200-c823'}
  - {then: receive, data: 'event: message${\n}id: ${~id}${\n}data: {"result":{},"jsonrpc":"2.0","id":150}${\n\n}'}
  - {then: receive, data: 'event: message${\n}id: ${~id}${\n}data: {"result":{},"jsonrpc":"2.0","id":151}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 17, probe: open-metadata, head: GET-a265}
  - {then: response, head: '404-492d'}
  - {then: receive, data: '${response 62}'}
  - {kind: send, conn: 17, probe: open-metadata, head: GET-0d9e}
  - {then: response, head: '404-492d'}
  - {then: receive, data: '${response 63}'}
  - {kind: send, conn: 17, probe: open-metadata, head: GET-45f1}
  - {then: response, head: '404-492d'}
  - {then: receive, data: '${response 64}'}
  - {kind: send, conn: 16, probe: shutdown, head: DELETE-d5d2}
  - {then: response, head: '200-5ae5'}
  # From here on: what differs between two captures of an unchanged server.
  capturedAt: 2026-12-30T08:21:49Z
  order: '1..22 107 115 206 211 303 309 658 23..106 109..112 108 114 113 116..163 171..174 164 175..178 165 179..182 166..170 183..205 208 207 210 209 212..302 304..308 310..541 547 542..546 548..549 555 550..554 556..610 616..619 611..615 620 626..629 621..625 630 636..639 631..635 640 646..649 641..645 650..657 659..736'
  times: '1073.4 105.8 0.3 0.1 67.6 0.1 0.1 0.2 0 36.5 0.2 19.3 0.2 0 0 0.1 15.9 0.2 0 0 0.1 10.5 0.2 47.2 0.1 0.1 0.2 0 8 0.2 0.1 26.1 0.1 0.2 0.2 0.1 30.2 0.1 0 0.1 0 11.5 0.2 0 0.1 0.1 13.3 0.2 0 0 0.2 22.2 0.2 0 0.2 0.1 9.8 0.2 0 0.2 0.1 14 0.3 0.1 0.7 0.1 19.2 0.2 0 0.2 0.1 7.9 0.2 0 0.2 0 14 0.2 0 0.4 0 15.4 0.2 0.2 0.9 0.1 17.1 0.2 0 0 0.1 17.9 0.2 0 0.1 0.1 7.4 0.2 0 0 0.1 10.5 0.2 0 0 0.1 8.3 0.2 7.9 0.1 0.3 0.1 0 15.5 0.1 2 0.1 0 0.1 0 3.8 0.2 0 0 0.1 9.7 0.1 0 0.1 0 5.5 0.1 0 0 0.1 11.4 0.1 0 0.1 0 8.8 0.1 0 0 0.1 2.3 0.1 0 0 0.1 6.1 0.1 0 0 0.1 8.5 0.3 0 0 0 7.1 0.1 0.1 0.1 0 0 30 0.2 0 0.1 7.5 0.1 0 0 3.5 0.1 0 0.1 10.8 0.1 0 0 0.1 6 0.2 0 0.1 0 9.5 0.1 0.1 0.2 0 8.7 0.1 0.1 0 0.1 2.6 0.2 9.3 0.1 0 0.1 0 6.5 0.1 0.2 0 5.1 2.7 2.3 0.2 0 0 0 7.7 0.2 0 0 0 17.3 0.1 8.8 0.2 0 0 0.1 1.7 0.2 12.4 0.1 0 0 0.1 7.2 0.2 5.6 0.1 0 0 0.1 7.4 0.1 0.1 0 0 7.8 0.1 0 0 0.1 11.8 0.1 0.1 0 0.1 7.6 0.2 0 0 0.1 5.3 0.2 0 0 0 6 0.1 0 0.1 0 8.3 0.2 0 0.1 0 9.3 0.2 0 0.2 0.1 5.3 0.1 0 0 0.1 7.9 0.1 0 0 0.1 6.2 0.2 0 0.1 0 8.1 0.1 0.1 0 0 10.9 2.3 0.2 0 0 0.1 6.9 15.7 0.1 0 0 0.1 7.2 0.2 0 0 0.1 5.3 0.1 0 0.1 0 7.9 0.1 0 0 0.1 6.1 0.2 0 0 0.1 8.6 0.2 0 0 0.1 27.7 0.2 0.1 0 0 16.3 0.2 0 0.1 0.1 14.6 0.1 0.2 0.1 0 7.2 0.2 0 0 0.1 11 0.2 0 0.1 0 6.9 0.3 0 0 0.1 2.4 0.2 0 0 0.1 13 0.2 0 0 0 5.1 0.1 0 4.4 0.2 0 0 0.1 8.1 0.1 0 0 0.1 3.6 0.1 0 0 0.1 8.6 0.1 0 0 0.1 7.8 0.1 0 0.1 0 6.9 0.1 0 0 0.1 12.7 0.1 0 0.1 0 12.6 0.2 0.1 10.9 0.1 0 0.1 0 11.8 0.1 0 0 0.1 6.7 0.1 0 0 0.1 18.1 0.2 0 0 0 13.2 0.2 0 0 0.1 5.9 0.2 0 0 0.1 25.3 0.2 0 0.1 0 7.6 0.2 0 0.1 0 4.6 0.2 0.1 13.3 0.2 0.1 8.8 0.1 0.1 7.3 0.2 0.1 5.2 0.2 0.1 14.6 0.2 0.1 0 13.9 0.1 0.1 10.8 0.1 12.4 0.2 0 0.1 0.1 12.4 0.2 0 0 0.1 20 0.1 0 0.2 0 7.4 0.1 10.5 0.1 0 0.1 0 5.4 0.1 8 0.1 0 0.1 0.1 33.1 0.1 0.1 0.1 0.1 8 0.1 10 0.1 0.1 3.2 0.2 7.9 0.1 0.1 11.2 0.2 0 0 0.1 10.2 0.1 0.1 0.1 0.1 9.6 0.2 11.3 0.1 12.5 0.2 0 0 0.1 0 7.2 0.1 12.5 0.1 0 0.1 0 0 2.5 0.1 4.8 0.1 0 0 0.1 2.6 0.2 0 0 0 23.6 0.2 0.1 0.1 0 2.8 0.2 13.2 0.2 0 0.2 0 6.3 0.2 1 0.2 18.7 0.2 0 0.2 0 9.8 0.2 15.2 0.2 0 0.2 0 7.2 0.3 10.3 0.2 0 0.1 0.1 23.6 0.1 0.1 0.1 0.1 8.2 0.2 0 3.5 0.2 0 0 10.6 0.2 0 0.1 0 0.1 3 0.1 0 0 10.3 0.1 0 0.1 0.1 0 6.3 0.1 0 0.1 5.9 0.2 0 0.1 0.1 0 8.5 0.2 0 0 4.9 0.2 0 0.1 0 1.2 0.2 9.2 0.1 0 0 0.1 4.9 0.2 0.2 15.9 0.1 0 0.2 0 5.7 0.2 19.7 17.2 0.2 0 13.7 0.1 7.1 0.2 22.2 0.8 0.2 0.1 2.1 0.1 5.1 0.2 22.4 4 0.2 0.1 2.3 0.2 10.1 0.5 0.1 0.1 8.1 2.2 0 0.1 7 0.3 0.1 0.1 13.9 0.1 0.1 0 7.4 0.6 0.3 0.2 5.5 0.6 3.5 0.1 9.3 0.7 0 0.1 2.4 0.1 0.1 0 9 0.2 0.1 0 0.1 5.9 0.1 0.1 1.3 0.1 0.1 0.8 0.1 0.1 7.8'
  varying:
  - {canary: [probetape-canary-ZU242JBSB4OZIF6L], content-length: ['99', '116', '101', '91', '2*99', '3*101', '89', '198', '0', '99', '95', '0', '179', '175', '177'], date: ['15*Wed, 30 Dec 2026 08:21:50 GMT', '98*Wed, 30 Dec 2026 08:21:51 GMT', '61*Wed, 30 Dec 2026 08:21:52 GMT'], distinct: ['2*15', '13', '17', '13', '16', '14', '12', '15', '14', '15', '16', '14'], etag: ['W/"5f-yGKrXbkLhApmVYswnToQyaFrApg"'], id: [e61884dc-e0f7-4563-b31a-7876ca86f172, '526db03a-a7cd-4530-a4ca-8d29b7944c54', '497a7005-c21b-468c-aa03-a9941ee51552', fb89ab0a-34aa-43ff-902f-705cad5a9a8c, fabc358f-1118-4258-b78f-1eded6e09f29, '92b83620-ebe6-415b-b78d-9b7ef795b7f0', '1da99303-cbe5-4764-a740-0ba61b235e7c', dfe1a987-c1f6-4287-ad6d-882ea9ecf38a, bd287951-94f2-49cb-91bc-cca958417fbf, '8d5da797-427e-4894-9659-8e5d9effc345', ce72cc72-3d17-4583-a77f-06e2a25fb3c3, e7ccebb4-d8a1-4d71-bf56-d8c586ff48df, be8cc5de-4376-4f7c-977a-3cb62e88f9c8, '2022bab6-e724-46ea-a444-b3517bf8c286', '5c5d8440-3455-46fd-abe8-5679b02fcd7e', '18aa3052-3b55-44d7-a822-4d4356257d12', '42eaf1b7-8666-419c-bb46-368e77dfef35', '7e1f0d88-02d6-4410-a672-3d1c7fc5f450', b613684f-f5e2-4616-a824-47c27294163e, '084db381-9b94-4853-a8d9-7b8eb8f1bd1c', '783b96ed-2cfe-471a-b782-a6786581b31d', '9d95fc38-d951-4d07-963d-0000305d9fa7', '40301e37-27b2-46f3-915d-2e62b3c47d9f', '8912ead8-8331-469f-ad2e-a9831244e825', a7c2e7d1-6ace-4f74-9bc7-b63c1f404dc0, aa68353e-6ee8-4f58-be28-f16695a50c4e, '7ca0fe86-5d85-435e-bf0c-45d98a6f0990', '47d2062b-d157-4197-bca4-c8e4ada26750', f55cb5c3-2166-4050-8b0f-075283176f4e, c4b4b55c-3c23-48d1-82ce-c6987d150d0d, fb6d2e65-a701-4c98-9ddf-e10a79001d91, '9e40d4ac-0e12-4da0-969a-8873ff5fa320', '581c173e-a9e8-4e0d-b46a-3c408fe6374e', b89c5aed-582b-4e68-ac75-52c210cdf5fe, '87e33ff5-68d7-4e2a-b5b0-8df2c2f0e3ee', '8aa11b99-efb4-41d0-958c-83a8835ce563', '3b154c6e-897b-4bf0-9715-555ae2af2e01', '1f2afde6-aeba-40fe-939c-580bc22b5186', '4d53a3b6-fc5a-40da-9df5-bb3ca9110ae8', f4d15964-155d-4878-855f-ee900f6ce78b, be40e4a9-0ef2-479a-b817-8798a7464619, d4858cc8-f888-4233-835e-5fa0a57ca349, e73e293d-bf24-4282-a148-208726a8e89e, '5999d7bc-6ec0-48d9-933d-a02cfc153b58', '38be83f4-9c46-43b2-a7d6-01e0238b253e', '80d6d5c9-d9c3-4c46-a667-47dc5bd96693', aaa69c1f-9354-4588-8163-626f77dc7585, '171e7848-5c41-4dfd-ac2f-b2a16d8580b3', b4381716-b598-4cb6-b4ca-114e5cb705e7, '54f79347-eceb-4730-9fb9-98644b775689', '96da58a8-192f-494e-beea-2d889994d65b', '0079b63d-8abb-4242-9ec8-179f60574feb', '9b1da0d6-d988-4338-b0b4-c6afc0a0e3b3', '41e9dccb-35af-46a4-a899-a5bb86cc8b30', '921a7297-86be-42cf-9714-0564d3de455b', '7639de8a-a939-4d18-becc-78cfc92e08bf', f91bd02f-8d2e-4d25-b1bf-3d9dc846d0c5, '8201fa5b-84b7-4a3f-a8d6-4a5eb7e1f56a', '53758938-7dc5-4820-91e8-eecf3c937bcc', '6b3bb52a-47ab-42f7-9c49-39797e780903', f544ecf9-28cc-40cc-9d22-e4fafc0b1f86, '1b850e18-1ff9-46cf-a923-f009525eebe0', c71f8bd1-79c8-4bb1-bbb4-af40d7d63c2b, '035b841f-2a44-47bb-b7b8-0c53d214994e', '7cf87423-f6fd-4149-9f48-0e6062d604f6', '600dbefc-5bd4-475f-8610-0f2cca52f762', '1fd9093c-2176-433b-8c6c-351f8497213c', ceda612c-913d-47b5-a7cd-2128ff6271b9, ef69bc56-1bfa-4cfa-a981-8b5e00e24e70, b2dccfad-84f1-4961-b8d3-b3056225a95c, ad346bea-90d7-4c1d-a3eb-e7942d5493b4, '927f5c4e-dcd6-4ce0-972d-41ab6e22706b', dfc91287-18b3-4971-96a9-bb1f53c82e09, f4fc2efd-60fa-4d26-a208-9b9bb8536e9a, d497c1c2-c621-4caa-930e-16be3945478f, '2d4b9d3b-a84c-48f8-849b-0d60f0fe4082', '638024bd-af3d-4417-bd59-389c9fc5a994', bd2b6d84-dd07-43c6-8cf4-016a4ca30038, '24d5574c-bc6d-494f-8eb5-b47c79174efd', a377ad31-5e79-4ac6-8b5d-011d2760fdae, '6557067e-54d7-433f-a82f-731387678a93', '4a5b0b05-7890-4847-9478-c24796194367', '0cc08d3c-a9f3-43fe-b87c-64b245ef94ea', '47ed23be-4eef-4f44-8fb3-188e7bcf1d0e', '8ddae48d-e7c8-44f0-b194-824e40462ef8', '606a8d92-ad16-48a7-8cbf-bbc001bdfc68', '98d6e7a0-4c74-46fc-9e0a-c2fccb218c6e', '48e727fb-c86e-420e-9da2-5bd79dcb465a', aa64c12e-234d-466b-a3b6-e0343c868a8d, f69aeb2d-ea6f-4b27-a31a-6642ba003a72, '197b6d16-ca80-42f2-953f-495385384267', '06c0131d-f4cb-4e24-a1df-c2dbdc08e64e', '548748e3-dd9a-4ff1-a89e-681b69724607', '2601f174-0416-4f93-a1ae-bedb2d9945ad', a3776d10-8157-4899-8eca-72ffac63507e, e3b6c47e-a14f-4eb1-9820-e8b209f91017, e26af8e4-12fc-4f93-bf7c-2c0be8af494c, c60c3244-018d-4262-b7c7-798115ce498b, '70e81fc3-d4d3-4c5c-94bc-d7cd859df013', ca6d27b1-a34e-43ef-b339-5865e2fdfaf1, '59f09f45-9c32-4de5-b16c-130020d6c05f', '9e43e15c-49f7-412c-b7bc-8ca3488b495f', be03fbdd-0377-406c-ab80-0e854b0388cc, '74b7de87-e22a-4b9c-9e42-1685e5dd22d2', '0c49c600-cd92-43e9-a8b5-afb1dc5d1069', '2749e0e4-c702-48ee-9bce-9eb886a1d1ab', b43de1cd-a826-4427-88d0-35819a41cb91, '74b7de87-e22a-4b9c-9e42-1685e5dd22d2', bc954e7f-4321-4d94-bbc7-13b585b62fbe, '7a45f6e3-f741-4e58-9b31-c55c99533ce0', '7c2e4c81-1b52-42e3-a454-894264d62b20', '2f21be63-c6d3-4022-87d4-0090ea59d5ec', '895a5b1a-27dc-4d33-bccd-b1de90954735', a2ba97e1-475d-46c4-8c26-1a736d9c3dbf, f582daf3-8263-4da5-a822-a327a53ce3e2, '62ed5b72-273c-49f0-b491-accd00ec7af3', '1a5af045-d9c1-41cd-b84a-55004ea45d78', '4a2b6b7a-bf44-4b3d-90e7-b54bbae3c95f', '8066942e-c3b9-4125-944d-9160dae926f0', '25219f97-0e40-403e-b857-16d858125467', af9df9b1-6ca5-466a-9558-464b7b2e1dca, '3faf3098-84fb-411a-9552-1e90f3292a03', '09f2ecdf-63ee-4b31-9b8e-ed88233feec6', '4cd634f3-617e-411a-95c9-167fdb3d431b', '956bb142-b0d2-4c54-a132-f625c2d98cc7', f6b8ad23-65a4-4df1-8880-53945f29ade6, '3c78c646-26f3-49f6-ba08-829e3780a5b0', '2a58ad0d-055d-4e21-a0b2-92ec29ad9769', '5c3e832a-5cd3-4595-b025-f5ca1be731b7', ce94e1ad-ccd5-408c-89ce-e64f29e59464, '0929838d-4cfa-4193-856e-5e8bcd50b604', '7912161c-9a1f-4722-aa5d-bb0b7edba35e', ae8863d0-2c13-48a4-9524-58d3ba0e3782, a8a0709c-3e3d-431b-96ca-441dc80c6362, d1acee06-c748-486b-9f27-d12ccedc303c, '3a52d565-71c1-4a2d-bd50-f2d727f2e4f2', '951477e7-5c3e-4c77-8485-754dff84264a', bb689057-ccc6-4d18-b60d-37053575db61, '94d7598a-7d10-4539-8c3e-11a88ba6e3b6', b360082c-b342-4cd3-a83a-a329c9dcd268, cfc44c5b-12af-41cc-9ed1-b80debbbc24b, '2c199410-896a-4c18-b2fa-7f64a78eaf16', a6554b7c-f8b6-4f26-bf30-b36714cdc4eb, db5cdb87-8a67-4762-a27d-bd76243add81, '35551d94-fc1f-4c56-9d95-dc4ed519018e', '07aafa70-a71e-4811-aafb-381ff2e29792', f16bc894-494d-42e1-9df4-fa4009c5a5da, '2cef3f73-d17a-4339-8aa6-eb8a43d87103', d0828edf-b9f7-4e4e-917a-5f674237434a, b97ed733-38b4-468b-922d-9573ba32ecea, d37d4df3-4620-4b80-822f-4546fee9a92a, '329e40d3-8650-4ce2-9ead-6570f66809f3', '7e9023b6-597c-4d32-b50b-01ea61d0a753', '7c6a9330-561f-4ce6-b5c0-4388b280f6ba', '6133e220-7500-4af4-a5ad-bd4172b1fbd3', '0565d622-a080-4cb0-9d12-1252e3beec2f', '9486f066-692a-465b-847d-75b8abd75286', cfe52080-d79d-40a3-8330-519752bc6441, '824afac0-aa96-46db-b032-06a24e5df584', f4967b02-3c85-42f8-bd15-613198a653b1, f9ac2ae7-caab-4f93-94c5-b287853b814c, '15ebecf5-5a82-4aad-ac72-9da84944d7b4', '0ed9de5c-e214-4c9f-aa6f-75f6f6ef07da', '3f78cf28-dee4-463a-99dd-fc5dc0d4b9b6', f3bb274b-78f7-4cd8-9cb8-20771e8d1209, '236c12d8-2607-4b1d-882f-01621cf886ed', f6073e8c-0b5c-4f89-906c-93aeef519a32, '0d1ba328-d248-4224-9e3f-f291a7959285', '816bb3cf-816f-4892-979e-fb18faf7ebf1', f71be5e7-9984-4a71-a990-b449b97ba544, c67ebdbf-ddac-40f9-ba46-baae0084d72e, '44843261-73e5-492a-b6b7-f16e4d4f1128', '308d1be1-077a-4191-91a3-842d19bbc22b', '2ff52982-df24-4055-91cc-1a086a8023f9', f8d2182f-fb4c-44c8-8618-8d4304479bf8, '114b16fe-befa-4ed5-b0d2-edc1ddb7353c', '55b65c85-605e-4217-af1a-47f6fbe440e6', dd07b8a9-c434-479c-bd37-769a7a0898ad, d9418fec-1f18-4f6a-a400-1ff761d63cd5, '80756fee-5f76-473c-99e7-f93be608d47e', '7a1532ad-f577-4f78-8c8b-e91d0282ddff', f9f0846d-362f-4a49-8fec-c06afab02d15, '19922358-0951-402c-a9a9-08dd7a3374dc', '626e1cf3-0f1f-4396-b2ff-909b79c29b59', '83b44c46-de78-4ba4-97f0-2af6e16bc845', '4e27e9af-08b4-4d44-af2e-ac9fc604159d', '7e31a2a1-76c1-4046-ad0a-2a0919688463', '93d83361-355c-4df5-a28f-2ba8f4e670aa', b62ac36d-2c05-4b09-972b-e87381fa2ab3, '9071abd6-925a-4798-835e-a303e84ab143', '1a9f79a7-10bb-4ae4-9910-a5423e051ce5'], port: ['178*3001'], run: [probetape-3670573223]}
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
    body: '{"jsonrpc":"2.0","error":{"code":-32000,"message":"Bad Request: Server not initialized"},"id":null}'
    headers: {Access-Control-Allow-Origin: ['*'], Access-Control-Expose-Headers: ['mcp-session-id,last-event-id,mcp-protocol-version'], Content-Type: [application/json], X-Powered-By: [Express]}
    status: '400 Bad Request'
    code: 400
- id: 1
  request:
    body: "{\"id\":2,\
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
    body: "id: e61884dc-e0f7-4563-b31a-7876ca86f172\n\
      data: \n\
      \n\
      event: message\n\
      id: 50185f41-994d-4099-abb7-f730a2622c5d\n\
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
       \"id\":2}\n\
      \n"
    headers: {Access-Control-Allow-Origin: ['*'], Access-Control-Expose-Headers: ['mcp-session-id,last-event-id,mcp-protocol-version'], Cache-Control: ['no-cache, no-transform'], Content-Type: [text/event-stream], Mcp-Session-Id: [REDACTED-session-1], X-Accel-Buffering: ['no'], X-Powered-By: [Express]}
    status: '200 OK'
    code: 200
- id: 2
  request:
    body: '{"jsonrpc":"2.0","method":"notifications/initialized"}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Protocol-Version: ['2025-11-25'], Mcp-Session-Id: [REDACTED-session-1]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    headers: {Access-Control-Allow-Origin: ['*'], Access-Control-Expose-Headers: ['mcp-session-id,last-event-id,mcp-protocol-version'], X-Powered-By: [Express]}
    status: '202 Accepted'
    code: 202
- id: 3
  request:
    body: '{"id":3,"jsonrpc":"2.0","method":"ping"}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Protocol-Version: ['2025-11-25'], Mcp-Session-Id: [REDACTED-session-1]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "id: 526db03a-a7cd-4530-a4ca-8d29b7944c54\ndata: \n\nevent: message\nid: 4a2d9a6a-6628-4638-b585-0b37fafa3822\ndata: {\"result\":{},\"jsonrpc\":\"2.0\",\"id\":3}\n\n"
    headers: {Access-Control-Allow-Origin: ['*'], Access-Control-Expose-Headers: ['mcp-session-id,last-event-id,mcp-protocol-version'], Cache-Control: ['no-cache, no-transform'], Content-Type: [text/event-stream], Mcp-Session-Id: [REDACTED-session-1], X-Accel-Buffering: ['no'], X-Powered-By: [Express]}
    status: '200 OK'
    code: 200
- id: 4
  request:
    headers: {Accept: [text/event-stream], Mcp-Protocol-Version: ['2025-11-25'], Mcp-Session-Id: [REDACTED-session-1]}
    url: 'http://127.0.0.1/mcp'
    method: GET
  response:
    content_length: -1
    body: "event: message\n\
      id: 2c5d2ab4-f715-41a6-b35d-7702029e36fc\n\
      data: {\"method\":\"roots/list\",\"jsonrpc\":\"2.0\",\"id\":0}\n\
      \n\
      event: message\n\
      id: 10622d4d-c61b-4c8c-9690-c29ab65a560e\n\
      data: {\
       \"method\":\"notifications/message\",\
       \"params\":{\"level\":\"info\",\"logger\":\"everything-server\",\"data\":\"Roots updated: 1 root(s) received from client\"},\
       \"jsonrpc\":\"2.0\"}\n\
      \n\
      event: message\n\
      id: c5d82d5e-ec0f-446a-b38a-217bcda72c39\n\
      data: {\"method\":\"roots/list\",\"jsonrpc\":\"2.0\",\"id\":1}\n\
      \n\
      event: message\n\
      id: 61035b6b-bee7-4fa0-b0be-497a85f3e127\n\
      data: {\
       \"method\":\"notifications/message\",\
       \"params\":{\"level\":\"info\",\"logger\":\"everything-server\",\"data\":\"Roots updated: 1 root(s) received from client\"},\
       \"jsonrpc\":\"2.0\"}\n\
      \n\
      event: message\n\
      id: e978321a-d45f-4cd1-98c7-771c8205ae40\n\
      data: {\
       \"method\":\"notifications/message\",\
       \"params\":{\
        \"level\":\"info\",\
        \"data\":\"Received Subscribe Resource request for URI: demo://resource/static/document/architecture.md from session REDACTED-session-1\"},\
       \"jsonrpc\":\"2.0\"}\n\
      \n\
      event: message\n\
      id: ff755e5c-4328-480d-a8c5-891226856937\n\
      data: {\
       \"method\":\"notifications/message\",\
       \"params\":{\
        \"level\":\"info\",\
        \"data\":\"Received Unsubscribe Resource request: demo://resource/static/document/architecture.md from session REDACTED-session-1\"},\
       \"jsonrpc\":\"2.0\"}\n\
      \n"
    headers: {Access-Control-Allow-Origin: ['*'], Access-Control-Expose-Headers: ['mcp-session-id,last-event-id,mcp-protocol-version'], Cache-Control: ['no-cache, no-transform'], Content-Type: [text/event-stream], Mcp-Session-Id: [REDACTED-session-1], X-Accel-Buffering: ['no'], X-Powered-By: [Express]}
    status: '200 OK'
    code: 200
- id: 5
  request:
    body: '{"id":5,"jsonrpc":"2.0","method":"tools/list"}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Protocol-Version: ['2025-11-25'], Mcp-Session-Id: [REDACTED-session-1]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "id: fabc358f-1118-4258-b78f-1eded6e09f29\n\
      data: \n\
      \n\
      event: message\n\
      id: 0769510d-4026-4a71-b3b9-e9d08dc78066\n\
      data: {\
       \"result\":{\
        \"tools\":[\
         {\"name\":\"echo\",\
          \"title\":\"Echo Tool\",\
          \"description\":\"Echoes back the input string\",\
          \"inputSchema\":{\
           \"$schema\":\"http://json-schema.org/draft-07/schema#\",\
           \"type\":\"object\",\
           \"properties\":{\"message\":{\"type\":\"string\",\"description\":\"Message to echo\"}},\
           \"required\":[\"message\"]},\
          \"annotations\":{\"readOnlyHint\":true,\"destructiveHint\":false,\"idempotentHint\":true,\"openWorldHint\":false},\
          \"execution\":{\"taskSupport\":\"forbidden\"}},\
         {\"name\":\"get-annotated-message\",\
          \"title\":\"Get Annotated Message Tool\",\
          \"description\":\"Demonstrates how annotations can be used to provide metadata about content.\",\
          \"inputSchema\":{\
           \"$schema\":\"http://json-schema.org/draft-07/schema#\",\
           \"type\":\"object\",\
           \"properties\":{\
            \"messageType\":{\
             \"type\":\"string\",\
             \"enum\":[\"error\",\"success\",\"debug\"],\
             \"description\":\"Type of message to demonstrate different annotation patterns\"},\
            \"includeImage\":{\"default\":false,\"description\":\"Whether to include an example image\",\"type\":\"boolean\"}},\
           \"required\":[\"messageType\"]},\
          \"annotations\":{\"readOnlyHint\":true,\"destructiveHint\":false,\"idempotentHint\":true,\"openWorldHint\":false},\
          \"execution\":{\"taskSupport\":\"forbidden\"}},\
         {\"name\":\"get-env\",\
          \"title\":\"Print Environment Tool\",\
          \"description\":\"Returns all environment variables, helpful for debugging MCP server configuration\",\
          \"inputSchema\":{\"$schema\":\"http://json-schema.org/draft-07/schema#\",\"type\":\"object\",\"properties\":{}},\
          \"annotations\":{\"readOnlyHint\":true,\"destructiveHint\":false,\"idempotentHint\":true,\"openWorldHint\":false},\
          \"execution\":{\"taskSupport\":\"forbidden\"}},\
         {\"name\":\"get-resource-links\",\
          \"title\":\"Get Resource Links Tool\",\
          \"description\":\"Returns up to ten resource links that reference different types of resources\",\
          \"inputSchema\":{\
           \"$schema\":\"http://json-schema.org/draft-07/schema#\",\
           \"type\":\"object\",\
           \"properties\":{\
            \"count\":{\
             \"default\":3,\
             \"description\":\"Number of resource links to return (1-10)\",\
             \"type\":\"number\",\
             \"minimum\":1,\
             \"maximum\":10}}},\
          \"annotations\":{\"readOnlyHint\":true,\"destructiveHint\":false,\"idempotentHint\":true,\"openWorldHint\":false},\
          \"execution\":{\"taskSupport\":\"forbidden\"}},\
         {\"name\":\"get-resource-reference\",\
          \"title\":\"Get Resource Reference Tool\",\
          \"description\":\"Returns a resource reference that can be used by MCP clients\",\
          \"inputSchema\":{\
           \"$schema\":\"http://json-schema.org/draft-07/schema#\",\
           \"type\":\"object\",\
           \"properties\":{\
            \"resourceType\":{\"default\":\"Text\",\"type\":\"string\",\"enum\":[\"Text\",\"Blob\"]},\
            \"resourceId\":{\"default\":1,\"description\":\"ID of the text resource to fetch\",\"type\":\"number\"}}},\
          \"annotations\":{\"readOnlyHint\":true,\"destructiveHint\":false,\"idempotentHint\":true,\"openWorldHint\":false},\
          \"execution\":{\"taskSupport\":\"forbidden\"}},\
         {\"name\":\"get-structured-content\",\
          \"title\":\"Get Structured Content Tool\",\
          \"description\":\"Returns structured content along with an output schema for client data validation\",\
          \"inputSchema\":{\
           \"$schema\":\"http://json-schema.org/draft-07/schema#\",\
           \"type\":\"object\",\
           \"properties\":{\
            \"location\":{\"type\":\"string\",\"enum\":[\"New York\",\"Chicago\",\"Los Angeles\"],\"description\":\"Choose city\"}},\
           \"required\":[\"location\"]},\
          \"annotations\":{\"readOnlyHint\":true,\"destructiveHint\":false,\"idempotentHint\":true,\"openWorldHint\":false},\
          \"execution\":{\"taskSupport\":\"forbidden\"},\
          \"outputSchema\":{\
           \"$schema\":\"http://json-schema.org/draft-07/schema#\",\
           \"type\":\"object\",\
           \"properties\":{\
            \"temperature\":{\"type\":\"number\",\"description\":\"Temperature in celsius\"},\
            \"conditions\":{\"type\":\"string\",\"description\":\"Weather conditions description\"},\
            \"humidity\":{\"type\":\"number\",\"description\":\"Humidity percentage\"}},\
           \"required\":[\"temperature\",\"conditions\",\"humidity\"],\
           \"additionalProperties\":false}},\
         {\"name\":\"get-sum\",\
          \"title\":\"Get Sum Tool\",\
          \"description\":\"Returns the sum of two numbers\",\
          \"inputSchema\":{\
           \"$schema\":\"http://json-schema.org/draft-07/schema#\",\
           \"type\":\"object\",\
           \"properties\":{\
            \"a\":{\"type\":\"number\",\"description\":\"First number\"},\
            \"b\":{\"type\":\"number\",\"description\":\"Second number\"}},\
           \"required\":[\"a\",\"b\"]},\
          \"annotations\":{\"readOnlyHint\":true,\"destructiveHint\":false,\"idempotentHint\":true,\"openWorldHint\":false},\
          \"execution\":{\"taskSupport\":\"forbidden\"}},\
         {\"name\":\"get-tiny-image\",\
          \"title\":\"Get Tiny Image Tool\",\
          \"description\":\"Returns a tiny MCP logo image.\",\
          \"inputSchema\":{\"$schema\":\"http://json-schema.org/draft-07/schema#\",\"type\":\"object\",\"properties\":{}},\
          \"annotations\":{\"readOnlyHint\":true,\"destructiveHint\":false,\"idempotentHint\":true,\"openWorldHint\":false},\
          \"execution\":{\"taskSupport\":\"forbidden\"}},\
         {\"name\":\"gzip-file-as-resource\",\
          \"title\":\"GZip File as Resource Tool\",\
          \"description\":\"Compresses a single file using gzip compression. \
           Depending upon the selected output type, returns either the compressed data as a gzipped resource or a resource link, allowing it to be downloaded \
           in a subsequent request during the current session.\",\
          \"inputSchema\":{\
           \"$schema\":\"http://json-schema.org/draft-07/schema#\",\
           \"type\":\"object\",\
           \"properties\":{\
            \"name\":{\"default\":\"README.md.gz\",\"type\":\"string\",\"description\":\"Name of the output file\"},\
            \"data\":{\
             \"default\":\"https://raw.githubusercontent.com/modelcontextprotocol/servers/refs/heads/main/README.md\",\
             \"type\":\"string\",\
             \"format\":\"uri\",\
             \"description\":\"URL or data URI of the file content to compress\"},\
            \"outputType\":{\
             \"default\":\"resourceLink\",\
             \"description\":\"How the resulting gzipped file should be returned. \
              'resourceLink' returns a link to a resource that can be read later, 'resource' returns a full resource object.\",\
             \"type\":\"string\",\
             \"enum\":[\"resourceLink\",\"resource\"]}}},\
          \"annotations\":{\"readOnlyHint\":false,\"destructiveHint\":false,\"idempotentHint\":true,\"openWorldHint\":true},\
          \"execution\":{\"taskSupport\":\"forbidden\"}},\
         {\"name\":\"toggle-simulated-logging\",\
          \"title\":\"Toggle Simulated Logging\",\
          \"description\":\"Toggles simulated, random-leveled logging on or off.\",\
          \"inputSchema\":{\"$schema\":\"http://json-schema.org/draft-07/schema#\",\"type\":\"object\",\"properties\":{}},\
          \"annotations\":{\"readOnlyHint\":false,\"destructiveHint\":false,\"idempotentHint\":false,\"openWorldHint\":false},\
          \"execution\":{\"taskSupport\":\"forbidden\"}},\
         {\"name\":\"toggle-subscriber-updates\",\
          \"title\":\"Toggle Subscriber Updates\",\
          \"description\":\"Toggles simulated resource subscription updates on or off.\",\
          \"inputSchema\":{\"$schema\":\"http://json-schema.org/draft-07/schema#\",\"type\":\"object\",\"properties\":{}},\
          \"annotations\":{\"readOnlyHint\":false,\"destructiveHint\":false,\"idempotentHint\":false,\"openWorldHint\":false},\
          \"execution\":{\"taskSupport\":\"forbidden\"}},\
         {\"name\":\"trigger-long-running-operation\",\
          \"title\":\"Trigger Long Running Operation Tool\",\
          \"description\":\"Demonstrates a long running operation with progress updates.\",\
          \"inputSchema\":{\
           \"$schema\":\"http://json-schema.org/draft-07/schema#\",\
           \"type\":\"object\",\
           \"properties\":{\
            \"duration\":{\"default\":10,\"description\":\"Duration of the operation in seconds\",\"type\":\"number\"},\
            \"steps\":{\"default\":5,\"description\":\"Number of steps in the operation\",\"type\":\"number\"}}},\
          \"annotations\":{\"readOnlyHint\":true,\"destructiveHint\":false,\"idempotentHint\":true,\"openWorldHint\":false},\
          \"execution\":{\"taskSupport\":\"forbidden\"}},\
         {\"name\":\"get-roots-list\",\
          \"title\":\"Get Roots List Tool\",\
          \"description\":\"Lists the current MCP roots provided by the client. \
           Demonstrates the roots protocol capability even though this server doesn't access files.\",\
          \"inputSchema\":{\"$schema\":\"http://json-schema.org/draft-07/schema#\",\"type\":\"object\",\"properties\":{}},\
          \"annotations\":{\"readOnlyHint\":true,\"destructiveHint\":false,\"idempotentHint\":true,\"openWorldHint\":false},\
          \"execution\":{\"taskSupport\":\"forbidden\"}},\
         {\"name\":\"trigger-elicitation-request\",\
          \"title\":\"Trigger Elicitation Request Tool\",\
          \"description\":\"Trigger a Request from the Server for User Elicitation\",\
          \"inputSchema\":{\"$schema\":\"http://json-schema.org/draft-07/schema#\",\"type\":\"object\",\"properties\":{}},\
          \"annotations\":{\"readOnlyHint\":false,\"destructiveHint\":false,\"idempotentHint\":false,\"openWorldHint\":false},\
          \"execution\":{\"taskSupport\":\"forbidden\"}},\
         {\"name\":\"trigger-url-elicitation\",\
          \"title\":\"Trigger URL Elicitation Tool\",\
          \"description\":\"Trigger a URL elicitation so the client can direct the user to a browser flow. \
           Supports two mechanisms: the request path (elicitation/create, default) which awaits the user's response, and the error path (UrlElicitationRequiredError, \
           -32042) which signals the client to handle URL elicitation via the error response. \
           Set errorPath=true to use the error path.\",\
          \"inputSchema\":{\
           \"$schema\":\"http://json-schema.org/draft-07/schema#\",\
           \"type\":\"object\",\
           \"properties\":{\
            \"url\":{\"type\":\"string\",\"format\":\"uri\",\"description\":\"The URL the user should open\"},\
            \"message\":{\
             \"default\":\"Please open the link to complete this action.\",\
             \"description\":\"Message shown to the user before opening the URL\",\
             \"type\":\"string\"},\
            \"elicitationId\":{\"description\":\"Optional explicit elicitation ID. Defaults to a random UUID.\",\"type\":\"string\"},\
            \"errorPath\":{\
             \"default\":false,\
             \"description\":\"Controls which elicitation mechanism is used. \
              When false (default), sends an elicitation/create request (request path). \
              When true, throws a UrlElicitationRequiredError (MCP error code -32042) so the client handles the URL elicitation via the error path rather \
              than waiting for a response. To clear the error, satisfy the prerequisite and retry this call with the same arguments; the retry ignores errorPath \
              and proceeds, so the client does not loop on the same error.\",\
             \"type\":\"boolean\"}},\
           \"required\":[\"url\"]},\
          \"annotations\":{\"readOnlyHint\":false,\"destructiveHint\":false,\"idempotentHint\":false,\"openWorldHint\":true},\
          \"execution\":{\"taskSupport\":\"forbidden\"}},\
         {\"name\":\"trigger-sampling-request\",\
          \"title\":\"Trigger Sampling Request Tool\",\
          \"description\":\"Trigger a Request from the Server for LLM Sampling\",\
          \"inputSchema\":{\
           \"$schema\":\"http://json-schema.org/draft-07/schema#\",\
           \"type\":\"object\",\
           \"properties\":{\
            \"prompt\":{\"type\":\"string\",\"description\":\"The prompt to send to the LLM\"},\
            \"maxTokens\":{\"default\":100,\"description\":\"Maximum number of tokens to generate\",\"type\":\"number\"}},\
           \"required\":[\"prompt\"]},\
          \"annotations\":{\"readOnlyHint\":false,\"destructiveHint\":false,\"idempotentHint\":false,\"openWorldHint\":true},\
          \"execution\":{\"taskSupport\":\"forbidden\"}},\
         {\"name\":\"simulate-research-query\",\
          \"title\":\"Simulate Research Query\",\
          \"description\":\"Simulates a deep research operation that gathers, analyzes, and synthesizes information. \
           Demonstrates MCP task-based operations with progress through multiple stages. \
           If 'ambiguous' is true and client supports elicitation, sends an elicitation request for clarification.\",\
          \"inputSchema\":{\
           \"$schema\":\"http://json-schema.org/draft-07/schema#\",\
           \"type\":\"object\",\
           \"properties\":{\
            \"topic\":{\"type\":\"string\",\"description\":\"The research topic to investigate\"},\
            \"ambiguous\":{\
             \"default\":false,\
             \"description\":\"Simulate an ambiguous query that requires clarification (triggers input_required status)\",\
             \"type\":\"boolean\"}},\
           \"required\":[\"topic\"]},\
          \"annotations\":{\"readOnlyHint\":false,\"destructiveHint\":false,\"idempotentHint\":false,\"openWorldHint\":false},\
          \"execution\":{\"taskSupport\":\"required\"}}]},\
       \"jsonrpc\":\"2.0\",\
       \"id\":5}\n\
      \n"
    headers: {Access-Control-Allow-Origin: ['*'], Access-Control-Expose-Headers: ['mcp-session-id,last-event-id,mcp-protocol-version'], Cache-Control: ['no-cache, no-transform'], Content-Type: [text/event-stream], Mcp-Session-Id: [REDACTED-session-1], X-Accel-Buffering: ['no'], X-Powered-By: [Express]}
    status: '200 OK'
    code: 200
- id: 6
  request:
    body: '{"id":7,"jsonrpc":"2.0","method":"resources/list"}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Protocol-Version: ['2025-11-25'], Mcp-Session-Id: [REDACTED-session-1]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "id: dfe1a987-c1f6-4287-ad6d-882ea9ecf38a\n\
      data: \n\
      \n\
      event: message\n\
      id: 751298a3-3bd1-4ec8-9bf5-a95f124ef310\n\
      data: {\
       \"result\":{\
        \"resources\":[\
         {\"uri\":\"demo://resource/static/document/architecture.md\",\
          \"name\":\"architecture.md\",\
          \"mimeType\":\"text/markdown\",\
          \"description\":\"Static document file exposed from /docs: architecture.md\"},\
         {\"uri\":\"demo://resource/static/document/extension.md\",\
          \"name\":\"extension.md\",\
          \"mimeType\":\"text/markdown\",\
          \"description\":\"Static document file exposed from /docs: extension.md\"},\
         {\"uri\":\"demo://resource/static/document/features.md\",\
          \"name\":\"features.md\",\
          \"mimeType\":\"text/markdown\",\
          \"description\":\"Static document file exposed from /docs: features.md\"},\
         {\"uri\":\"demo://resource/static/document/how-it-works.md\",\
          \"name\":\"how-it-works.md\",\
          \"mimeType\":\"text/markdown\",\
          \"description\":\"Static document file exposed from /docs: how-it-works.md\"},\
         {\"uri\":\"demo://resource/static/document/instructions.md\",\
          \"name\":\"instructions.md\",\
          \"mimeType\":\"text/markdown\",\
          \"description\":\"Static document file exposed from /docs: instructions.md\"},\
         {\"uri\":\"demo://resource/static/document/startup.md\",\
          \"name\":\"startup.md\",\
          \"mimeType\":\"text/markdown\",\
          \"description\":\"Static document file exposed from /docs: startup.md\"},\
         {\"uri\":\"demo://resource/static/document/structure.md\",\
          \"name\":\"structure.md\",\
          \"mimeType\":\"text/markdown\",\
          \"description\":\"Static document file exposed from /docs: structure.md\"}]},\
       \"jsonrpc\":\"2.0\",\
       \"id\":7}\n\
      \n"
    headers: {Access-Control-Allow-Origin: ['*'], Access-Control-Expose-Headers: ['mcp-session-id,last-event-id,mcp-protocol-version'], Cache-Control: ['no-cache, no-transform'], Content-Type: [text/event-stream], Mcp-Session-Id: [REDACTED-session-1], X-Accel-Buffering: ['no'], X-Powered-By: [Express]}
    status: '200 OK'
    code: 200
- id: 7
  request:
    body: '{"id":8,"jsonrpc":"2.0","method":"resources/templates/list"}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Protocol-Version: ['2025-11-25'], Mcp-Session-Id: [REDACTED-session-1]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "id: bd287951-94f2-49cb-91bc-cca958417fbf\n\
      data: \n\
      \n\
      event: message\n\
      id: 2f58204d-caa7-48a9-b520-df7588d990f9\n\
      data: {\
       \"result\":{\
        \"resourceTemplates\":[\
         {\"name\":\"Dynamic Text Resource\",\
          \"uriTemplate\":\"demo://resource/dynamic/text/{resourceId}\",\
          \"mimeType\":\"text/plain\",\
          \"description\":\"Plaintext dynamic resource fabricated from the {resourceId} variable, which must be an integer.\"},\
         {\"name\":\"Dynamic Blob Resource\",\
          \"uriTemplate\":\"demo://resource/dynamic/blob/{resourceId}\",\
          \"mimeType\":\"application/octet-stream\",\
          \"description\":\"Binary (base64) dynamic resource fabricated from the {resourceId} variable, which must be an integer.\"}]},\
       \"jsonrpc\":\"2.0\",\
       \"id\":8}\n\
      \n"
    headers: {Access-Control-Allow-Origin: ['*'], Access-Control-Expose-Headers: ['mcp-session-id,last-event-id,mcp-protocol-version'], Cache-Control: ['no-cache, no-transform'], Content-Type: [text/event-stream], Mcp-Session-Id: [REDACTED-session-1], X-Accel-Buffering: ['no'], X-Powered-By: [Express]}
    status: '200 OK'
    code: 200
- id: 8
  request:
    body: '{"id":9,"jsonrpc":"2.0","method":"prompts/list"}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Protocol-Version: ['2025-11-25'], Mcp-Session-Id: [REDACTED-session-1]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "id: 8d5da797-427e-4894-9659-8e5d9effc345\n\
      data: \n\
      \n\
      event: message\n\
      id: e1746329-0d73-4dab-9a97-06a7ac029578\n\
      data: {\
       \"result\":{\
        \"prompts\":[\
         {\"name\":\"simple-prompt\",\"title\":\"Simple Prompt\",\"description\":\"A prompt with no arguments\"},\
         {\"name\":\"args-prompt\",\
          \"title\":\"Arguments Prompt\",\
          \"description\":\"A prompt with two arguments, one required and one optional\",\
          \"arguments\":[{\"name\":\"city\",\"description\":\"Name of the city\",\"required\":true},{\"name\":\"state\",\"required\":false}]},\
         {\"name\":\"completable-prompt\",\
          \"title\":\"Team Management\",\
          \"description\":\"First argument choice narrows values for second argument.\",\
          \"arguments\":[\
           {\"name\":\"department\",\"description\":\"Choose the department.\",\"required\":true},\
           {\"name\":\"name\",\
            \"description\":\"Choose a team member to lead the selected department.\",\
            \"required\":true}]},\
         {\"name\":\"resource-prompt\",\
          \"title\":\"Resource Prompt\",\
          \"description\":\"A prompt that includes an embedded resource reference\",\
          \"arguments\":[\
           {\"name\":\"resourceType\",\"description\":\"Type of resource to fetch\",\"required\":true},\
           {\"name\":\"resourceId\",\"description\":\"ID of the text resource to fetch\",\"required\":true}]}]},\
       \"jsonrpc\":\"2.0\",\
       \"id\":9}\n\
      \n"
    headers: {Access-Control-Allow-Origin: ['*'], Access-Control-Expose-Headers: ['mcp-session-id,last-event-id,mcp-protocol-version'], Cache-Control: ['no-cache, no-transform'], Content-Type: [text/event-stream], Mcp-Session-Id: [REDACTED-session-1], X-Accel-Buffering: ['no'], X-Powered-By: [Express]}
    status: '200 OK'
    code: 200
- id: 9
  request:
    body: '{"id":11,"jsonrpc":"2.0","method":"resources/read","params":{"_meta":{"progressToken":10},"uri":"demo://resource/static/document/architecture.md"}}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Protocol-Version: ['2025-11-25'], Mcp-Session-Id: [REDACTED-session-1]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "id: ce72cc72-3d17-4583-a77f-06e2a25fb3c3\n\
      data: \n\
      \n\
      event: message\n\
      id: 8c19132d-085e-44db-ac94-ade43a24229c\n\
      data: {\
       \"result\":{\
        \"contents\":[\
         {\"uri\":\"demo://resource/static/document/architecture.md\",\
          \"mimeType\":\"text/markdown\",\
          \"text\":\"# Everything Server – Architecture\\n\
           \\n**Architecture\\n| [Project Structure](structure.md)\\n\
           | [Startup Process](startup.md)\\n| [Server Features](features.md)\\n\
           | [Extension Points](extension.md)\\n| [How It Works](how-it-works.md)**\\n\
           \\nThis documentation summarizes the current layout and runtime architecture of the `src/everything` package.\\n\
           It explains how the server starts, how transports are wired, where tools, prompts, and resources are registered, and how to extend the system.\\n\
           \\n## High‑level Overview\\n\\n### Purpose\\n\
           \\nA minimal, modular MCP server showcasing core Model Context Protocol features. \
           It exposes simple tools, prompts, and resources, and can be run over multiple transports (STDIO, SSE, and Streamable HTTP).\\n\
           \\n### Design\\n\\nA small “server factory” constructs the MCP server and registers features.\\n\
           Transports are separate entry points that create/connect the server and handle network concerns.\\n\
           Tools, prompts, and resources are organized in their own submodules.\\n\
           \\n### Multi‑client\\n\\nThe server supports multiple concurrent clients. \
           Tracking per session data is demonstrated with\\n\
           resource subscriptions and simulated logging.\\n\
           \\n## Build and Distribution\\n\\n- TypeScript sources are compiled into `dist/` via `npm run build`.\\n\
           - The `build` script copies `docs/` into `dist/` so instruction files ship alongside the compiled server.\\n\
           - The CLI bin is configured in `package.json` as `mcp-server-everything` → `dist/index.js`.\\n\
           \\n## [Project Structure](structure.md)\\n\
           \\n## [Startup Process](startup.md)\\n\\n## [Server Features](features.md)\\n\
           \\n## [Extension Points](extension.md)\\n\\n\
           ## [How It Works](how-it-works.md)\\n\"}]},\
       \"jsonrpc\":\"2.0\",\
       \"id\":11}\n\
      \n"
    headers: {Access-Control-Allow-Origin: ['*'], Access-Control-Expose-Headers: ['mcp-session-id,last-event-id,mcp-protocol-version'], Cache-Control: ['no-cache, no-transform'], Content-Type: [text/event-stream], Mcp-Session-Id: [REDACTED-session-1], X-Accel-Buffering: ['no'], X-Powered-By: [Express]}
    status: '200 OK'
    code: 200
- id: 10
  request:
    body: '{"id":13,"jsonrpc":"2.0","method":"resources/read","params":{"_meta":{"progressToken":12},"uri":"demo://resource/static/document/extension.md"}}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Protocol-Version: ['2025-11-25'], Mcp-Session-Id: [REDACTED-session-1]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "id: e7ccebb4-d8a1-4d71-bf56-d8c586ff48df\n\
      data: \n\
      \n\
      event: message\n\
      id: cf25e6c1-8864-4fa2-b90f-45bb5dbdade6\n\
      data: {\
       \"result\":{\
        \"contents\":[\
         {\"uri\":\"demo://resource/static/document/extension.md\",\
          \"mimeType\":\"text/markdown\",\
          \"text\":\"# Everything Server - Extension Points\\n\
           \\n**[Architecture](architecture.md)\\n| [Project Structure](structure.md)\\n\
           | [Startup Process](startup.md)\\n| [Server Features](features.md)\\n\
           | Extension Points\\n| [How It Works](how-it-works.md)**\\n\
           \\n## Adding Tools\\n\\n- Create a new file under `tools/` with your `registerXTool(server)` function that registers the tool via `server.registerTool(...)`.\\n\
           - Export and call it from `tools/index.ts` inside `registerTools(server)`.\\n\
           \\n## Adding Prompts\\n\\n- Create a new file under `prompts/` with your `registerXPrompt(server)` function that registers the prompt via `server.registerPrompt(...)`.\\n\
           - Export and call it from `prompts/index.ts` inside `registerPrompts(server)`.\\n\
           \\n## Adding Resources\\n\\n- Create a new file under `resources/` with your `registerXResources(server)` function using `server.registerResource(...)` \
           (optionally with `ResourceTemplate`).\\n- Export and call it from `resources/index.ts` inside `registerResources(server)`.\\n\
           \"}]},\
       \"jsonrpc\":\"2.0\",\
       \"id\":13}\n\
      \n"
    headers: {Access-Control-Allow-Origin: ['*'], Access-Control-Expose-Headers: ['mcp-session-id,last-event-id,mcp-protocol-version'], Cache-Control: ['no-cache, no-transform'], Content-Type: [text/event-stream], Mcp-Session-Id: [REDACTED-session-1], X-Accel-Buffering: ['no'], X-Powered-By: [Express]}
    status: '200 OK'
    code: 200
- id: 11
  request:
    body: '{"id":15,"jsonrpc":"2.0","method":"resources/read","params":{"_meta":{"progressToken":14},"uri":"demo://resource/static/document/features.md"}}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Protocol-Version: ['2025-11-25'], Mcp-Session-Id: [REDACTED-session-1]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "id: be8cc5de-4376-4f7c-977a-3cb62e88f9c8\n\
      data: \n\
      \n\
      event: message\n\
      id: f9a2de3d-dc60-4a7e-9059-f0956e008393\n\
      data: {\
       \"result\":{\
        \"contents\":[\
         {\"uri\":\"demo://resource/static/document/features.md\",\
          \"mimeType\":\"text/markdown\",\
          \"text\":\"# Everything Server - Features\\n\
           \\n**[Architecture](architecture.md)\\n| [Project Structure](structure.md)\\n\
           | [Startup Process](startup.md)\\n| Server Features\\n\
           | [Extension Points](extension.md)\\n| [How It Works](how-it-works.md)**\\n\
           \\n## Tools\\n\\n- `echo` (tools/echo.ts): Echoes the provided `message: string`. \
           Uses Zod to validate inputs.\\n- `get-annotated-message` (tools/get-annotated-message.ts): Returns a `text` message annotated with `priority` \
           and `audience` based on `messageType` (`error`, `success`, or `debug`); can optionally include an annotated `image`.\\n\
           - `get-env` (tools/get-env.ts): Returns all environment variables from the running process as pretty-printed JSON text.\\n\
           - `get-resource-links` (tools/get-resource-links.ts): Returns an intro `text` block followed by multiple `resource_link` items. \
           For a requested `count` (1–10), alternates between dynamic Text and Blob resources using URIs from `resources/templates.ts`.\\n\
           - `get-resource-reference` (tools/get-resource-reference.ts): Accepts `resourceType` (`text` or `blob`) and `resourceId` (positive integer). \
           Returns a concrete `resource` content block (with its `uri`, `mimeType`, and data) with surrounding explanatory `text`.\\n\
           - `get-roots-list` (tools/get-roots-list.ts): Returns the last list of roots sent by the client.\\n\
           - `gzip-file-as-resource` (tools/gzip-file-as-resource.ts): Accepts a `name` and `data` (URL or data URI), fetches the data subject to size/time/domain \
           constraints, compresses it, registers it as a session resource at `demo://resource/session/<name>` with `mimeType: application/gzip`, and returns \
           either a `resource_link` (default) or an inline `resource` depending on `outputType`.\\n\
           - `get-structured-content` (tools/get-structured-content.ts): Demonstrates structured responses. \
           Accepts `location` input and returns both backward‑compatible `content` (a `text` block containing JSON) and `structuredContent` validated \
           by an `outputSchema` (temperature, conditions, humidity).\\n\
           - `get-sum` (tools/get-sum.ts): For two numbers `a` and `b` calculates and returns their sum. \
           Uses Zod to validate inputs.\\n- `get-tiny-image` (tools/get-tiny-image.ts): Returns a tiny PNG MCP logo as an `image` content item with brief \
           descriptive text before and after.\\n- `trigger-long-running-operation` (tools/trigger-long-running-operation.ts): Simulates a multi-step operation \
           over a given `duration` and number of `steps`; reports progress via `notifications/progress` when a `progressToken` is provided by the client.\\n\
           - `toggle-simulated-logging` (tools/toggle-simulated-logging.ts): Starts or stops simulated, random‑leveled logging for the invoking session. \
           Respects the client’s selected minimum logging level.\\n\
           - `toggle-subscriber-updates` (tools/toggle-subscriber-updates.ts): Starts or stops simulated resource update notifications for URIs the invoking \
           session has subscribed to.\\n- `trigger-elicitation-request` (tools/trigger-elicitation-request.ts): Issues an `elicitation/create` request using \
           form-mode fields (strings, numbers, booleans, enums, and format validation) and returns the resulting action/content.\\n\
           - `trigger-url-elicitation` (tools/trigger-url-elicitation.ts): Issues an `elicitation/create` request in URL mode (`mode: \\\"url\\\"`) with an \
           `elicitationId`, or throws MCP error `-32042` (`UrlElicitationRequiredError`) when `errorPath=true`. \
           On the error path the prerequisite elicitation it returns points at a different URL than the failing request (`https://modelcontextprotocol.io`); \
           when the client satisfies it and retries the same call, the retry ignores `errorPath` and proceeds via the request path, so the client does \
           not loop on the same error. The retry marker is one-shot per `(session, url, elicitationId)`: it is cleared on the recognized retry, so re-running \
           the error path with identical arguments without an intervening prerequisite is treated as a retry and proceeds. \
           Requires client capability `elicitation.url`.\\n\
           - `trigger-sampling-request` (tools/trigger-sampling-request.ts): Issues a `sampling/createMessage` request to the client/LLM using provided \
           `prompt` and optional generation controls; returns the LLM's response payload.\\n\
           - `simulate-research-query` (tools/simulate-research-query.ts): Demonstrates MCP Tasks (SEP-1686) with a simulated multi-stage research operation. \
           Accepts `topic` and `ambiguous` parameters. \
           Returns a task that progresses through stages with status updates. \
           If `ambiguous` is true and client supports elicitation, sends an elicitation request directly to gather clarification before completing.\\n\
           - `trigger-sampling-request-async` (tools/trigger-sampling-request-async.ts): Demonstrates bidirectional tasks where the server sends a sampling \
           request that the client executes as a background task. \
           Server polls for status and retrieves the LLM result when complete. \
           Requires client to support `tasks.requests.sampling.createMessage`.\\n\
           - `trigger-elicitation-request-async` (tools/trigger-elicitation-request-async.ts): Demonstrates bidirectional tasks where the server sends \
           an elicitation request that the client executes as a background task. \
           Server polls while waiting for user input. \
           Requires client to support `tasks.requests.elicitation.create`.\\n\
           \\n## Prompts\\n\\n- `simple-prompt` (prompts/simple.ts): No-argument prompt that returns a static user message.\\n\
           - `args-prompt` (prompts/args.ts): Two-argument prompt with `city` (required) and `state` (optional) used to compose a question.\\n\
           - `completable-prompt` (prompts/completions.ts): Demonstrates argument auto-completions with the SDK’s `completable` helper; `department` \
           completions drive context-aware `name` suggestions.\\n\
           - `resource-prompt` (prompts/resource.ts): Accepts `resourceType` (\\\"Text\\\" or \\\"Blob\\\") and `resourceId` (string convertible to integer) and \
           returns messages that include an embedded dynamic resource of the selected type generated via `resources/templates.ts`.\\n\
           \\n## Resources\\n\\n- Dynamic Text: `demo://resource/dynamic/text/{index}` (content generated on the fly)\\n\
           - Dynamic Blob: `demo://resource/dynamic/blob/{index}` (base64 payload generated on the fly)\\n\
           - Static Documents: `demo://resource/static/document/<filename>` (serves files from `src/everything/docs/` as static file-based resources)\\n\
           - Session Scoped: `demo://resource/session/<name>` (per-session resources registered dynamically; available only for the lifetime of the session)\\n\
           \\n## Resource Subscriptions and Notifications\\n\
           \\n- Simulated update notifications are opt‑in and off by default.\\n\
           - Clients may subscribe/unsubscribe to resource URIs using the MCP `resources/subscribe` and `resources/unsubscribe` requests.\\n\
           - Use the `toggle-subscriber-updates` tool to start/stop a per‑session interval that emits `notifications/resources/updated { uri }` only \
           for URIs that session has subscribed to.\\n\
           - Multiple concurrent clients are supported; each client’s subscriptions are tracked per session and notifications are delivered independently \
           via the server instance associated with that session.\\n\
           \\n## Simulated Logging\\n\\n- Simulated logging is available but off by default.\\n\
           - Use the `toggle-simulated-logging` tool to start/stop periodic log messages of varying levels (debug, info, notice, warning, error, critical, \
           alert, emergency) per session.\\n- Clients can control the minimum level they receive via the standard MCP `logging/setLevel` request.\\n\
           \\n## Tasks (SEP-1686)\\n\\nThe server advertises support for MCP Tasks, enabling long-running operations with status tracking:\\n\
           \\n- **Capabilities advertised**: `tasks.list`, `tasks.cancel`, `tasks.requests.tools.call`\\n\
           - **Task Store**: Uses `InMemoryTaskStore` from SDK experimental for task lifecycle management\\n\
           - **Message Queue**: Uses `InMemoryTaskMessageQueue` for task-related messaging\\n\
           \\n### Task Lifecycle\\n\\n1. Client calls `tools/call` with `task: true` parameter\\n\
           2. Server returns `CreateTaskResult` with `taskId` instead of immediate result\\n\
           3. Client polls `tasks/get` to check status and receive `statusMessage` updates\\n\
           4. When status is `completed`, client calls `tasks/result` to retrieve the final result\\n\
           \\n### Task Statuses\\n\\n- `working`: Task is actively processing\\n\
           - `input_required`: Task needs additional input (server sends elicitation request directly)\\n\
           - `completed`: Task finished successfully\\n\
           - `failed`: Task encountered an error\\n- `cancelled`: Task was cancelled by client\\n\
           \\n### Demo Tools\\n\\n**Server-side tasks (client calls server):**\\n\
           Use the `simulate-research-query` tool to exercise the full task lifecycle. \
           Set `ambiguous: true` to trigger elicitation - the server will send an `elicitation/create` request directly and await the response before completing.\\n\
           \\n**Client-side tasks (server calls client):**\\n\
           Use `trigger-sampling-request-async` or `trigger-elicitation-request-async` to demonstrate bidirectional tasks where the server sends requests \
           that the client executes as background tasks. \
           These require the client to advertise `tasks.requests.sampling.createMessage` or `tasks.requests.elicitation.create` capabilities respectively.\\n\
           \\n### Bidirectional Task Flow\\n\\nMCP Tasks are bidirectional - both server and client can be task executors:\\n\
           \\n| Direction        | Request Type             | Task Executor | Demo Tool                           |\\n\
           | ---------------- | ------------------------ | ------------- | ----------------------------------- |\\n\
           | Client -> Server | `tools/call`             | Server        | `simulate-research-query`           |\\n\
           | Server -> Client | `sampling/createMessage` | Client        | `trigger-sampling-request-async`    |\\n\
           | Server -> Client | `elicitation/create`     | Client        | `trigger-elicitation-request-async` |\\n\
           \\nFor client-side tasks:\\n\\n1. Server sends request with task metadata (e.g., `params.task.ttl`)\\n\
           2. Client creates task and returns `CreateTaskResult` with `taskId`\\n\
           3. Server polls `tasks/get` for status updates\\n\
           4. When complete, server calls `tasks/result` to retrieve the result\\n\
           \"}]},\
       \"jsonrpc\":\"2.0\",\
       \"id\":15}\n\
      \n"
    headers: {Access-Control-Allow-Origin: ['*'], Access-Control-Expose-Headers: ['mcp-session-id,last-event-id,mcp-protocol-version'], Cache-Control: ['no-cache, no-transform'], Content-Type: [text/event-stream], Mcp-Session-Id: [REDACTED-session-1], X-Accel-Buffering: ['no'], X-Powered-By: [Express]}
    status: '200 OK'
    code: 200
- id: 12
  request:
    body: '{"id":17,"jsonrpc":"2.0","method":"resources/read","params":{"_meta":{"progressToken":16},"uri":"demo://resource/static/document/how-it-works.md"}}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Protocol-Version: ['2025-11-25'], Mcp-Session-Id: [REDACTED-session-1]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "id: 2022bab6-e724-46ea-a444-b3517bf8c286\n\
      data: \n\
      \n\
      event: message\n\
      id: 832818c9-f704-434c-81b6-69a5bd93adce\n\
      data: {\
       \"result\":{\
        \"contents\":[\
         {\"uri\":\"demo://resource/static/document/how-it-works.md\",\
          \"mimeType\":\"text/markdown\",\
          \"text\":\"# Everything Server - How It Works\\n\
           \\n**[Architecture](architecture.md)\\n| [Project Structure](structure.md)\\n\
           | [Startup Process](startup.md)\\n| [Server Features](features.md)\\n\
           | [Extension Points](extension.md)\\n| How It Works**\\n\
           \\n# Conditional Tool Registration\\n\\n### Module: `server/index.ts`\\n\
           \\n- Some tools require client support for the capability they demonstrate. \
           These are:\\n  - `get-roots-list`\\n  - `trigger-elicitation-request`\\n\
           \  - `trigger-sampling-request`\\n- Client capabilities aren't known until after initilization handshake is complete.\\n\
           - Most tools are registered immediately during the Server Factory execution, prior to client connection.\\n\
           - To defer registration of these commands until client capabilities are known, a `registerConditionalTools(server)` function is invoked from \
           an `onintitialized` handler.\\n\\n## Resource Subscriptions\\n\
           \\n### Module: `resources/subscriptions.ts`\\n\
           \\n- Tracks subscribers per URI: `Map<uri, Set<sessionId>>`.\\n\
           - Installs handlers via `setSubscriptionHandlers(server)` to process subscribe/unsubscribe requests and keep the map updated.\\n\
           - Updates are started/stopped on demand by the `toggle-subscriber-updates` tool, which calls `beginSimulatedResourceUpdates(server, sessionId)` \
           and `stopSimulatedResourceUpdates(sessionId)`.\\n\
           - `cleanup(sessionId?)` calls `stopSimulatedResourceUpdates(sessionId)` to clear intervals and remove session‑scoped state.\\n\
           \\n## Session‑scoped Resources\\n\\n### Module: `resources/session.ts`\\n\
           \\n- `getSessionResourceURI(name: string)`: Builds a session resource URI: `demo://resource/session/<name>`.\\n\
           - `registerSessionResource(server, resource, type, payload)`: Registers a resource with the given `uri`, `name`, and `mimeType`, returning a \
           `resource_link`. The content is served from memory for the life of the session only. \
           Supports `type: \\\"text\\\" | \\\"blob\\\"` and returns data in the corresponding field.\\n\
           - Intended usage: tools can create and expose per-session artifacts without persisting them. \
           For example, `tools/gzip-file-as-resource.ts` compresses fetched content, registers it as a session resource with `mimeType: application/gzip`, \
           and returns either a `resource_link` or an inline `resource` based on `outputType`.\\n\
           \\n## Simulated Logging\\n\\n### Module: `server/logging.ts`\\n\
           \\n- Periodically sends randomized log messages at different levels. \
           Messages can include the session ID for clarity during demos.\\n\
           - Started/stopped on demand via the `toggle-simulated-logging` tool, which calls `beginSimulatedLogging(server, sessionId?)` and `stopSimulatedLogging(sessionId?)`. \
           Note that transport disconnect triggers `cleanup()` which also stops any active intervals.\\n\
           - Uses `server.sendLoggingMessage({ level, data }, sessionId?)` so that the client’s configured minimum logging level is respected by the \
           SDK.\\n\"}]},\
       \"jsonrpc\":\"2.0\",\
       \"id\":17}\n\
      \n"
    headers: {Access-Control-Allow-Origin: ['*'], Access-Control-Expose-Headers: ['mcp-session-id,last-event-id,mcp-protocol-version'], Cache-Control: ['no-cache, no-transform'], Content-Type: [text/event-stream], Mcp-Session-Id: [REDACTED-session-1], X-Accel-Buffering: ['no'], X-Powered-By: [Express]}
    status: '200 OK'
    code: 200
- id: 13
  request:
    body: '{"id":19,"jsonrpc":"2.0","method":"resources/read","params":{"_meta":{"progressToken":18},"uri":"demo://resource/static/document/instructions.md"}}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Protocol-Version: ['2025-11-25'], Mcp-Session-Id: [REDACTED-session-1]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "id: 5c5d8440-3455-46fd-abe8-5679b02fcd7e\n\
      data: \n\
      \n\
      event: message\n\
      id: e497ccf6-c86a-429f-9bd5-bca88ba432f8\n\
      data: {\
       \"result\":{\
        \"contents\":[\
         {\"uri\":\"demo://resource/static/document/instructions.md\",\
          \"mimeType\":\"text/markdown\",\
          \"text\":\"# Everything Server – Server Instructions\\n\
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
           \"}]},\
       \"jsonrpc\":\"2.0\",\
       \"id\":19}\n\
      \n"
    headers: {Access-Control-Allow-Origin: ['*'], Access-Control-Expose-Headers: ['mcp-session-id,last-event-id,mcp-protocol-version'], Cache-Control: ['no-cache, no-transform'], Content-Type: [text/event-stream], Mcp-Session-Id: [REDACTED-session-1], X-Accel-Buffering: ['no'], X-Powered-By: [Express]}
    status: '200 OK'
    code: 200
- id: 14
  request:
    body: '{"id":21,"jsonrpc":"2.0","method":"resources/read","params":{"_meta":{"progressToken":20},"uri":"demo://resource/static/document/startup.md"}}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Protocol-Version: ['2025-11-25'], Mcp-Session-Id: [REDACTED-session-1]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "id: 18aa3052-3b55-44d7-a822-4d4356257d12\n\
      data: \n\
      \n\
      event: message\n\
      id: 761cf563-1c98-4175-b676-be386f16ce13\n\
      data: {\
       \"result\":{\
        \"contents\":[\
         {\"uri\":\"demo://resource/static/document/startup.md\",\
          \"mimeType\":\"text/markdown\",\
          \"text\":\"# Everything Server - Startup Process\\n\
           \\n**[Architecture](architecture.md)\\n| [Project Structure](structure.md)\\n\
           | Startup Process\\n| [Server Features](features.md)\\n\
           | [Extension Points](extension.md)\\n| [How It Works](how-it-works.md)**\\n\
           \\n## 1. Everything Server Launcher\\n\\n- Usage `node dist/index.js [stdio|sse|streamableHttp]`\\n\
           - Runs the specified **transport manager** to handle client connections.\\n\
           - Specify transport type on command line (default `stdio`)\\n\
           \  - `stdio` → `transports/stdio.js`\\n  - `sse` → `transports/sse.js`\\n\
           \  - `streamableHttp` → `transports/streamableHttp.js`\\n\
           \\n## 2. The Transport Manager\\n\\n- Creates a server instance using `createServer()` from `server/index.ts`\\n\
           \  - Connects it to the chosen transport type from the MCP SDK.\\n\
           - Handles communication according to the MCP specs for the chosen transport.\\n\
           \  - **STDIO**:\\n    - One simple, process‑bound connection.\\n\
           \    - Calls`clientConnect()` upon connection.\\n\
           \    - Closes and calls `cleanup()` on `SIGINT`.\\n\
           \  - **SSE**:\\n    - Supports multiple client connections.\\n\
           \    - Client transports are mapped to `sessionId`;\\n\
           \    - Calls `clientConnect(sessionId)` upon connection.\\n\
           \    - Hooks server’s `onclose` to clean and remove session.\\n\
           \    - Exposes\\n      - `/sse` **GET** (SSE stream)\\n\
           \      - `/message` **POST** (JSON‑RPC messages)\\n\
           \  - **Streamable HTTP**:\\n    - Supports multiple client connections.\\n\
           \    - Client transports are mapped to `sessionId`;\\n\
           \    - Calls `clientConnect(sessionId)` upon connection.\\n\
           \    - Exposes `/mcp` for\\n      - **POST** (JSON‑RPC messages)\\n\
           \      - **GET** (SSE stream)\\n      - **DELETE** (termination)\\n\
           \    - Uses an event store for resumability and stores transports by `sessionId`.\\n\
           \    - Calls `cleanup(sessionId)` on **DELETE**.\\n\
           \\n## 3. The Server Factory\\n\\n- Invoke `createServer()` from `server/index.ts`\\n\
           - Creates a new `McpServer` instance with\\n\
           \  - **Capabilities**:\\n    - `tools: {}`\\n\
           \    - `logging: {}`\\n    - `prompts: {}`\\n\
           \    - `resources: { subscribe: true }`\\n\
           \  - **Server Instructions**\\n    - Loaded from the docs folder (`instructions.md`).\\n\
           \  - **Registrations**\\n    - Registers **tools** via `registerTools(server)`.\\n\
           \    - Registers **resources** via `registerResources(server)`.\\n\
           \    - Registers **prompts** via `registerPrompts(server)`.\\n\
           \  - **Other Request Handlers**\\n    - Sets up resource subscription handlers via `setSubscriptionHandlers(server)`.\\n\
           \    - Roots list change handler is added post-connection via\\n\
           \  - **Returns**\\n    - The `McpServer` instance\\n\
           \    - A `clientConnect(sessionId)` callback that enables post-connection setup\\n\
           \    - A `cleanup(sessionId?)` callback that stops any active intervals and removes any session‑scoped state\\n\
           \\n## Enabling Multiple Clients\\n\\nSome of the transport managers defined in the `transports` folder can support multiple clients.\\n\
           In order to do so, they must map certain data to a session identifier.\\n\
           \"}]},\
       \"jsonrpc\":\"2.0\",\
       \"id\":21}\n\
      \n"
    headers: {Access-Control-Allow-Origin: ['*'], Access-Control-Expose-Headers: ['mcp-session-id,last-event-id,mcp-protocol-version'], Cache-Control: ['no-cache, no-transform'], Content-Type: [text/event-stream], Mcp-Session-Id: [REDACTED-session-1], X-Accel-Buffering: ['no'], X-Powered-By: [Express]}
    status: '200 OK'
    code: 200
- id: 15
  request:
    body: '{"id":23,"jsonrpc":"2.0","method":"resources/read","params":{"_meta":{"progressToken":22},"uri":"demo://resource/static/document/structure.md"}}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Protocol-Version: ['2025-11-25'], Mcp-Session-Id: [REDACTED-session-1]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "id: 42eaf1b7-8666-419c-bb46-368e77dfef35\n\
      data: \n\
      \n\
      event: message\n\
      id: 0928b981-376e-44c7-8e36-73bea1fd6860\n\
      data: {\
       \"result\":{\
        \"contents\":[\
         {\"uri\":\"demo://resource/static/document/structure.md\",\
          \"mimeType\":\"text/markdown\",\
          \"text\":\"# Everything Server - Project Structure\\n\
           \\n**[Architecture](architecture.md)\\n| Project Structure\\n\
           | [Startup Process](startup.md)\\n| [Server Features](features.md)\\n\
           | [Extension Points](extension.md)\\n| [How It Works](how-it-works.md)**\\n\
           \\n```\\nsrc/everything\\n     ├── index.ts\\n\
           \     ├── AGENTS.md\\n     ├── package.json\\n\
           \     ├── docs\\n     │   ├── architecture.md\\n\
           \     │   ├── extension.md\\n     │   ├── features.md\\n\
           \     │   ├── how-it-works.md\\n     │   ├── instructions.md\\n\
           \     │   ├── startup.md\\n     │   └── structure.md\\n\
           \     ├── prompts\\n     │   ├── index.ts\\n\
           \     │   ├── args.ts\\n     │   ├── completions.ts\\n\
           \     │   ├── simple.ts\\n     │   └── resource.ts\\n\
           \     ├── resources\\n     │   ├── index.ts\\n\
           \     │   ├── files.ts\\n     │   ├── session.ts\\n\
           \     │   ├── subscriptions.ts\\n     │   └── templates.ts\\n\
           \     ├── server\\n     │   ├── index.ts\\n\
           \     │   ├── logging.ts\\n     │   └── roots.ts\\n\
           \     ├── tools\\n     │   ├── index.ts\\n\
           \     │   ├── echo.ts\\n     │   ├── get-annotated-message.ts\\n\
           \     │   ├── get-env.ts\\n     │   ├── get-resource-links.ts\\n\
           \     │   ├── get-resource-reference.ts\\n\
           \     │   ├── get-roots-list.ts\\n\
           \     │   ├── get-structured-content.ts\\n\
           \     │   ├── get-sum.ts\\n     │   ├── get-tiny-image.ts\\n\
           \     │   ├── gzip-file-as-resource.ts\\n\
           \     │   ├── simulate-research-query.ts\\n\
           \     │   ├── toggle-simulated-logging.ts\\n\
           \     │   ├── toggle-subscriber-updates.ts\\n\
           \     │   ├── trigger-elicitation-request.ts\\n\
           \     │   ├── trigger-elicitation-request-async.ts\\n\
           \     │   ├── trigger-long-running-operation.ts\\n\
           \     │   ├── trigger-sampling-request.ts\\n\
           \     │   ├── trigger-sampling-request-async.ts\\n\
           \     │   └── trigger-url-elicitation.ts\\n\
           \     └── transports\\n         ├── sse.ts\\n\
           \         ├── stdio.ts\\n         └── streamableHttp.ts\\n\
           ```\\n\\n# Project Contents\\n\\n## `src/everything`:\\n\
           \\n### `index.ts`\\n\\n- CLI entry point that selects and runs a specific transport module based on the first CLI argument: `stdio`, `sse`, or \
           `streamableHttp`.\\n\\n### `AGENTS.md`\\n\\n\
           - Directions for Agents/LLMs explaining coding guidelines and how to appropriately extend the server.\\n\
           \\n### `package.json`\\n\\n- Package metadata and scripts:\\n\
           \  - `build`: TypeScript compile to `dist/`, copies `docs/` into `dist/` and marks the compiled entry scripts as executable.\\n\
           \  - `start:stdio`, `start:sse`, `start:streamableHttp`: Run built transports from `dist/`.\\n\
           - Declares dependencies on `@modelcontextprotocol/sdk`, `express`, `cors`, `zod`, etc.\\n\
           \\n### `docs/`\\n\\n- `architecture.md`\\n  - Describes the server architecture, including transport layers, session initialization, and primitive \
           registration.\\n- `extension.md`\\n  - Explains how to extend the server with new tools, prompts, resources, or transports.\\n\
           - `features.md`\\n  - A comprehensive reference listing all implemented prompts, resources, tools, and protocol behaviors.\\n\
           - `how-it-works.md`\\n  - Explains how SSE and Streamable HTTP transports are set up and how sessions are managed.\\n\
           - `instructions.md`\\n  - Human‑readable instructions intended to be passed to the client/LLM as guidance on server use. \
           Loaded by the server at startup and returned in the initialize exchange.\\n\
           - `startup.md`\\n  - Describes the server startup sequence, environment checks, and initialization.\\n\
           - `structure.md`\\n  - This document.\\n\\n\
           ### `prompts/`\\n\\n- `index.ts`\\n  - `registerPrompts(server)` orchestrator; delegates to prompt factory/registration methods from in individual \
           prompt files.\\n- `simple.ts`\\n  - Registers `simple-prompt`: a prompt with no arguments that returns a single user message.\\n\
           - `args.ts`\\n  - Registers `args-prompt`: a prompt with two arguments (`city` required, `state` optional) used to compose a message.\\n\
           - `completions.ts`\\n  - Registers `completable-prompt`: a prompt whose arguments support server-driven completions using the SDK’s `completable(...)` \
           helper (e.g., completing `department` and context-aware `name`).\\n\
           - `resource.ts`\\n  - Exposes `registerEmbeddedResourcePrompt(server)` which registers `resource-prompt` — a prompt that accepts `resourceType` \
           (\\\"Text\\\" or \\\"Blob\\\") and `resourceId` (integer), and embeds a dynamically generated resource of the requested type within the returned messages. \
           Internally reuses helpers from `resources/templates.ts`.\\n\
           \\n### `resources/`\\n\\n- `index.ts`\\n  - `registerResources(server)` orchestrator; delegates to resource factory/registration methods from individual \
           resource files.\\n- `templates.ts`\\n  - Registers two dynamic, template‑driven resources using `ResourceTemplate`:\\n\
           \    - Text: `demo://resource/dynamic/text/{index}` (MIME: `text/plain`)\\n\
           \    - Blob: `demo://resource/dynamic/blob/{index}` (MIME: `application/octet-stream`, Base64 payload)\\n\
           \  - The `{index}` path variable must be a finite positive integer. \
           Content is generated on demand with a timestamp.\\n\
           \  - Exposes helpers `textResource(uri, index)`, `textResourceUri(index)`, `blobResource(uri, index)`, and `blobResourceUri(index)` so other \
           modules can construct and embed dynamic resources directly (e.g., from prompts).\\n\
           - `files.ts`\\n  - Registers static file-based resources for each file in the `docs/` folder.\\n\
           \  - URIs follow the pattern: `demo://resource/static/document/<filename>`.\\n\
           \  - Serves markdown files as `text/markdown`, `.txt` as `text/plain`, `.json` as `application/json`, others default to `text/plain`.\\n\
           \\n### `server/`\\n\\n- `index.ts`\\n  - Server factory that creates an `McpServer` with declared capabilities, loads server instructions, and registers \
           tools, prompts, and resources.\\n  - Sets resource subscription handlers via `setSubscriptionHandlers(server)`.\\n\
           \  - Exposes `{ server, cleanup }` to the chosen transport. \
           Cleanup stops any running intervals in the server when the transport disconnects.\\n\
           - `logging.ts`\\n  - Implements simulated logging. \
           Periodically sends randomized log messages at various levels to the connected client session. \
           Started/stopped on demand via a dedicated tool.\\n\
           \\n### `tools/`\\n\\n- `index.ts`\\n  - `registerTools(server)` orchestrator; delegates to tool factory/registration methods in individual tool \
           files.\\n- `echo.ts`\\n  - Registers an `echo` tool that takes a message and returns `Echo: {message}`.\\n\
           - `get-annotated-message.ts`\\n  - Registers a `get-annotated-message` tool which demonstrates content-level annotations. \
           Emits a primary `text` message with content `annotations` (`priority`, `audience`) that vary by `messageType` (`\\\"error\\\" | \\\"success\\\" | \\\"debug\\\"`), \
           and optionally includes an annotated `image` (tiny PNG) when `includeImage` is true. \
           All tools in this server include tool-level annotations (`readOnlyHint`, `destructiveHint`, `idempotentHint`, `openWorldHint`).\\n\
           - `get-env.ts`\\n  - Registers a `get-env` tool that returns the current process environment variables as formatted JSON text; useful for debugging \
           configuration.\\n- `get-resource-links.ts`\\n\
           \  - Registers a `get-resource-links` tool that returns an intro `text` block followed by multiple `resource_link` items.\\n\
           - `get-resource-reference.ts`\\n  - Registers a `get-resource-reference` tool that returns a reference for a selected dynamic resource.\\n\
           - `get-roots-list.ts`\\n  - Registers a `get-roots-list` tool that returns the last list of roots sent by the client.\\n\
           - `gzip-file-as-resource.ts`\\n  - Registers a `gzip-file-as-resource` tool that fetches content from a URL or data URI, compresses it, and then \
           either:\\n    - returns a `resource_link` to a session-scoped resource (default), or\\n\
           \    - returns an inline `resource` with the gzipped data. \
           The resource will be still discoverable for the duration of the session via `resources/list`.\\n\
           \  - Uses `resources/session.ts` to register the gzipped blob as a per-session resource at a URI like `demo://resource/session/<name>` with `mimeType: \
           application/gzip`.\\n  - Environment controls:\\n\
           \    - `GZIP_MAX_FETCH_SIZE` (bytes, default 10 MiB)\\n\
           \    - `GZIP_MAX_FETCH_TIME_MILLIS` (ms, default 30000)\\n\
           \    - `GZIP_ALLOWED_DOMAINS` (comma-separated allowlist; empty means all domains allowed)\\n\
           - `simulate-research-query.ts`\\n  - Registers a `simulate-research-query` task-based tool that demonstrates the MCP Tasks feature (SEP-1686). \
           Simulates a multi-stage research operation with progress updates. \
           If the query is marked as ambiguous and the client supports elicitation, it pauses mid-execution to request clarification via `elicitation/create`. \
           Uses `server.experimental.tasks.registerToolTask()` with `execution: { taskSupport: \\\"required\\\" }`.\\n\
           - `trigger-elicitation-request.ts`\\n  - Registers a `trigger-elicitation-request` tool that sends an `elicitation/create` request to the client/LLM \
           and returns the elicitation result.\\n- `trigger-url-elicitation.ts`\\n\
           \  - Registers a `trigger-url-elicitation` tool that either sends an out-of-band URL-mode `elicitation/create` request (`mode: \\\"url\\\"`) including \
           an `elicitationId` (request path) or throws `UrlElicitationRequiredError` (`-32042`) for client-handled URL elicitation (error path). \
           On the error path the carried prerequisite elicitation points at a different URL than the failing one (`https://modelcontextprotocol.io`), and \
           when the client satisfies it and retries the same call, the retry ignores `errorPath` and proceeds via the request path — so the client does \
           not loop on the same error.\\n- `trigger-elicitation-request-async.ts`\\n\
           \  - Registers a `trigger-elicitation-request-async` tool that demonstrates bidirectional MCP tasks for elicitation. \
           Sends an elicitation request with task metadata, then polls the client's `tasks/get` endpoint for completion status before fetching the final \
           result.\\n- `trigger-sampling-request.ts`\\n\
           \  - Registers a `trigger-sampling-request` tool that sends a `sampling/createMessage` request to the client/LLM and returns the sampling result.\\n\
           - `trigger-sampling-request-async.ts`\\n  - Registers a `trigger-sampling-request-async` tool that demonstrates bidirectional MCP tasks for sampling. \
           Sends a sampling request with task metadata, then polls the client's `tasks/get` endpoint for completion status before fetching the final result.\\n\
           - `get-structured-content.ts`\\n  - Registers a `get-structured-content` tool that demonstrates structuredContent block responses.\\n\
           - `get-sum.ts`\\n  - Registers a `get-sum` tool with a Zod input schema that sums two numbers `a` and `b` and returns the result.\\n\
           - `get-tiny-image.ts`\\n  - Registers a `get-tiny-image` tool, which returns a tiny PNG MCP logo as an `image` content item, along with surrounding \
           descriptive `text` items.\\n- `trigger-long-running-operation.ts`\\n\
           \  - Registers a `trigger-long-running-operation` tool that simulates a long-running task over a specified `duration` (seconds) and number of \
           `steps`; emits `notifications/progress` updates when the client supplies a `progressToken`.\\n\
           - `toggle-simulated-logging.ts`\\n  - Registers a `toggle-simulated-logging` tool, which starts or stops simulated logging for the invoking session.\\n\
           - `toggle-subscriber-updates.ts`\\n  - Registers a `toggle-subscriber-updates` tool, which starts or stops simulated resource subscription update \
           checks for the invoking session.\\n\\n### `transports/`\\n\
           \\n- `stdio.ts`\\n  - Starts a `StdioServerTransport`, created the server via `createServer()`, and connects it.\\n\
           \  - Handles `SIGINT` to close cleanly and calls `cleanup()` to remove any live intervals.\\n\
           - `sse.ts`\\n  - Express server exposing:\\n\
           \    - `GET /sse` to establish an SSE connection per session.\\n\
           \    - `POST /message` for client messages.\\n\
           \  - Manages multiple connected clients via a transport map.\\n\
           \  - Starts an `SSEServerTransport`, created the server via `createServer()`, and connects it to a new transport.\\n\
           \  - On server disconnect, calls `cleanup()` to remove any live intervals.\\n\
           - `streamableHttp.ts`\\n  - Express server exposing a single `/mcp` endpoint for POST (JSON‑RPC), GET (SSE stream), and DELETE (session termination) \
           using `StreamableHTTPServerTransport`.\\n\
           \  - Uses an `InMemoryEventStore` for resumable sessions and tracks transports by `sessionId`.\\n\
           \  - Connects a fresh server instance on initialization POST and reuses the transport for subsequent requests.\\n\
           \"}]},\
       \"jsonrpc\":\"2.0\",\
       \"id\":23}\n\
      \n"
    headers: {Access-Control-Allow-Origin: ['*'], Access-Control-Expose-Headers: ['mcp-session-id,last-event-id,mcp-protocol-version'], Cache-Control: ['no-cache, no-transform'], Content-Type: [text/event-stream], Mcp-Session-Id: [REDACTED-session-1], X-Accel-Buffering: ['no'], X-Powered-By: [Express]}
    status: '200 OK'
    code: 200
- id: 16
  request:
    body: '{"id":25,"jsonrpc":"2.0","method":"prompts/get","params":{"_meta":{"progressToken":24},"arguments":{},"name":"simple-prompt"}}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Protocol-Version: ['2025-11-25'], Mcp-Session-Id: [REDACTED-session-1]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "id: 7e1f0d88-02d6-4410-a672-3d1c7fc5f450\ndata: \n\nevent: message\nid: d46a1363-29b6-4dca-902b-eae72fc1cee5\ndata: {\"result\":{\"messages\":[{\"role\":\"user\",\"content\":{\"type\":\"text\",\"text\":\"This is a simple prompt without arguments.\"}}]},\"jsonrpc\":\"2.0\",\"id\":25}\n\n"
    headers: {Access-Control-Allow-Origin: ['*'], Access-Control-Expose-Headers: ['mcp-session-id,last-event-id,mcp-protocol-version'], Cache-Control: ['no-cache, no-transform'], Content-Type: [text/event-stream], Mcp-Session-Id: [REDACTED-session-1], X-Accel-Buffering: ['no'], X-Powered-By: [Express]}
    status: '200 OK'
    code: 200
- id: 17
  request:
    body: '{"id":27,"jsonrpc":"2.0","method":"prompts/get","params":{"_meta":{"progressToken":26},"arguments":{"city":"1"},"name":"args-prompt"}}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Protocol-Version: ['2025-11-25'], Mcp-Session-Id: [REDACTED-session-1]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "id: b613684f-f5e2-4616-a824-47c27294163e\ndata: \n\nevent: message\nid: 7c988bad-4b52-414e-9acb-3687b7b9b8cb\ndata: {\"result\":{\"messages\":[{\"role\":\"user\",\"content\":{\"type\":\"text\",\"text\":\"What's weather in 1?\"}}]},\"jsonrpc\":\"2.0\",\"id\":27}\n\n"
    headers: {Access-Control-Allow-Origin: ['*'], Access-Control-Expose-Headers: ['mcp-session-id,last-event-id,mcp-protocol-version'], Cache-Control: ['no-cache, no-transform'], Content-Type: [text/event-stream], Mcp-Session-Id: [REDACTED-session-1], X-Accel-Buffering: ['no'], X-Powered-By: [Express]}
    status: '200 OK'
    code: 200
- id: 18
  request:
    body: '{"id":29,"jsonrpc":"2.0","method":"prompts/get","params":{"_meta":{"progressToken":28},"arguments":{"department":"1","name":"1"},"name":"completable-prompt"}}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Protocol-Version: ['2025-11-25'], Mcp-Session-Id: [REDACTED-session-1]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "id: 084db381-9b94-4853-a8d9-7b8eb8f1bd1c\ndata: \n\nevent: message\nid: d49dc2dd-43d7-40ff-b3f8-a3707d08857d\ndata: {\"result\":{\"messages\":[{\"role\":\"user\",\"content\":{\"type\":\"text\",\"text\":\"Please promote 1 to the head of the 1 team.\"}}]},\"jsonrpc\":\"2.0\",\"id\":29}\n\n"
    headers: {Access-Control-Allow-Origin: ['*'], Access-Control-Expose-Headers: ['mcp-session-id,last-event-id,mcp-protocol-version'], Cache-Control: ['no-cache, no-transform'], Content-Type: [text/event-stream], Mcp-Session-Id: [REDACTED-session-1], X-Accel-Buffering: ['no'], X-Powered-By: [Express]}
    status: '200 OK'
    code: 200
- id: 19
  request:
    body: '{"id":31,"jsonrpc":"2.0","method":"prompts/get","params":{"_meta":{"progressToken":30},"arguments":{"resourceId":"1","resourceType":"1"},"name":"resource-prompt"}}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Protocol-Version: ['2025-11-25'], Mcp-Session-Id: [REDACTED-session-1]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "id: 783b96ed-2cfe-471a-b782-a6786581b31d\ndata: \n\nevent: message\nid: 85aa7253-2203-46a1-9c11-88a4cebdfa59\ndata: {\"jsonrpc\":\"2.0\",\"id\":31,\"error\":{\"code\":-32603,\"message\":\"Invalid resourceType: 1. Must be Text or Blob.\"}}\n\n"
    headers: {Access-Control-Allow-Origin: ['*'], Access-Control-Expose-Headers: ['mcp-session-id,last-event-id,mcp-protocol-version'], Cache-Control: ['no-cache, no-transform'], Content-Type: [text/event-stream], Mcp-Session-Id: [REDACTED-session-1], X-Accel-Buffering: ['no'], X-Powered-By: [Express]}
    status: '200 OK'
    code: 200
- id: 20
  request:
    body: '{"id":0,"jsonrpc":"2.0","result":{"roots":[{"name":"sandbox","uri":"file:///tmp/probetape-3670573223/root"}]}}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Protocol-Version: ['2025-11-25'], Mcp-Session-Id: [REDACTED-session-1]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    headers: {Access-Control-Allow-Origin: ['*'], Access-Control-Expose-Headers: ['mcp-session-id,last-event-id,mcp-protocol-version'], X-Powered-By: [Express]}
    status: '202 Accepted'
    code: 202
- id: 21
  request:
    body: '{"jsonrpc":"2.0","method":"notifications/probetape/unknown"}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Protocol-Version: ['2025-11-25'], Mcp-Session-Id: [REDACTED-session-1]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    headers: {Access-Control-Allow-Origin: ['*'], Access-Control-Expose-Headers: ['mcp-session-id,last-event-id,mcp-protocol-version'], X-Powered-By: [Express]}
    status: '202 Accepted'
    code: 202
- id: 22
  request:
    body: '{"jsonrpc":"2.0","method":"notifications/roots/list_changed"}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Protocol-Version: ['2025-11-25'], Mcp-Session-Id: [REDACTED-session-1]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    headers: {Access-Control-Allow-Origin: ['*'], Access-Control-Expose-Headers: ['mcp-session-id,last-event-id,mcp-protocol-version'], X-Powered-By: [Express]}
    status: '202 Accepted'
    code: 202
- id: 23
  request:
    body: '{"id":1,"jsonrpc":"2.0","result":{"roots":[{"name":"sandbox","uri":"file:///tmp/probetape-3670573223/root"}]}}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Protocol-Version: ['2025-11-25'], Mcp-Session-Id: [REDACTED-session-1]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    headers: {Access-Control-Allow-Origin: ['*'], Access-Control-Expose-Headers: ['mcp-session-id,last-event-id,mcp-protocol-version'], X-Powered-By: [Express]}
    status: '202 Accepted'
    code: 202
- id: 24
  request:
    body: '{"jsonrpc":"2.0","method":"notifications/cancelled","params":{"reason":"no longer needed","requestId":53}}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Protocol-Version: ['2025-11-25'], Mcp-Session-Id: [REDACTED-session-1]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    headers: {Access-Control-Allow-Origin: ['*'], Access-Control-Expose-Headers: ['mcp-session-id,last-event-id,mcp-protocol-version'], X-Powered-By: [Express]}
    status: '202 Accepted'
    code: 202
- id: 25
  request:
    body: '{"id":57,"jsonrpc":"2.0","method":"completion/complete","params":{"argument":{"name":"city","value":""},"ref":{"name":"args-prompt","type":"ref/prompt"}}}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Protocol-Version: ['2025-11-25'], Mcp-Session-Id: [REDACTED-session-1]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "id: ceda612c-913d-47b5-a7cd-2128ff6271b9\ndata: \n\nevent: message\nid: b30c98fe-81db-4e09-a19d-626a948e843f\ndata: {\"result\":{\"completion\":{\"values\":[],\"hasMore\":false}},\"jsonrpc\":\"2.0\",\"id\":57}\n\n"
    headers: {Access-Control-Allow-Origin: ['*'], Access-Control-Expose-Headers: ['mcp-session-id,last-event-id,mcp-protocol-version'], Cache-Control: ['no-cache, no-transform'], Content-Type: [text/event-stream], Mcp-Session-Id: [REDACTED-session-1], X-Accel-Buffering: ['no'], X-Powered-By: [Express]}
    status: '200 OK'
    code: 200
- id: 26
  request:
    body: '{"id":58,"jsonrpc":"2.0","method":"completion/complete","params":{"argument":{"name":"department","value":""},"ref":{"name":"completable-prompt","type":"ref/prompt"}}}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Protocol-Version: ['2025-11-25'], Mcp-Session-Id: [REDACTED-session-1]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "id: ef69bc56-1bfa-4cfa-a981-8b5e00e24e70\ndata: \n\nevent: message\nid: 845b338c-3079-4a0f-ae25-17904d677121\ndata: {\"result\":{\"completion\":{\"values\":[\"Engineering\",\"Sales\",\"Marketing\",\"Support\"],\"total\":4,\"hasMore\":false}},\"jsonrpc\":\"2.0\",\"id\":58}\n\n"
    headers: {Access-Control-Allow-Origin: ['*'], Access-Control-Expose-Headers: ['mcp-session-id,last-event-id,mcp-protocol-version'], Cache-Control: ['no-cache, no-transform'], Content-Type: [text/event-stream], Mcp-Session-Id: [REDACTED-session-1], X-Accel-Buffering: ['no'], X-Powered-By: [Express]}
    status: '200 OK'
    code: 200
- id: 27
  request:
    body: '{"id":59,"jsonrpc":"2.0","method":"completion/complete","params":{"argument":{"name":"resourceType","value":""},"ref":{"name":"resource-prompt","type":"ref/prompt"}}}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Protocol-Version: ['2025-11-25'], Mcp-Session-Id: [REDACTED-session-1]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "id: b2dccfad-84f1-4961-b8d3-b3056225a95c\ndata: \n\nevent: message\nid: 15a8d1c3-b1de-4542-b04d-3ea347ec1c8d\ndata: {\"result\":{\"completion\":{\"values\":[\"Text\",\"Blob\"],\"total\":2,\"hasMore\":false}},\"jsonrpc\":\"2.0\",\"id\":59}\n\n"
    headers: {Access-Control-Allow-Origin: ['*'], Access-Control-Expose-Headers: ['mcp-session-id,last-event-id,mcp-protocol-version'], Cache-Control: ['no-cache, no-transform'], Content-Type: [text/event-stream], Mcp-Session-Id: [REDACTED-session-1], X-Accel-Buffering: ['no'], X-Powered-By: [Express]}
    status: '200 OK'
    code: 200
- id: 28
  request:
    body: '{"id":60,"jsonrpc":"2.0","method":"completion/complete","params":{"argument":{"name":"resourceId","value":""},"ref":{"type":"ref/resource","uri":"demo://resource/dynamic/text/{resourceId}"}}}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Protocol-Version: ['2025-11-25'], Mcp-Session-Id: [REDACTED-session-1]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "id: ad346bea-90d7-4c1d-a3eb-e7942d5493b4\ndata: \n\nevent: message\nid: 6ad2f649-6298-4695-9634-697233c91398\ndata: {\"result\":{\"completion\":{\"values\":[],\"total\":0,\"hasMore\":false}},\"jsonrpc\":\"2.0\",\"id\":60}\n\n"
    headers: {Access-Control-Allow-Origin: ['*'], Access-Control-Expose-Headers: ['mcp-session-id,last-event-id,mcp-protocol-version'], Cache-Control: ['no-cache, no-transform'], Content-Type: [text/event-stream], Mcp-Session-Id: [REDACTED-session-1], X-Accel-Buffering: ['no'], X-Powered-By: [Express]}
    status: '200 OK'
    code: 200
- id: 29
  request:
    body: '{"id":61,"jsonrpc":"2.0","method":"completion/complete","params":{"argument":{"name":"resourceId","value":""},"ref":{"type":"ref/resource","uri":"demo://resource/dynamic/blob/{resourceId}"}}}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Protocol-Version: ['2025-11-25'], Mcp-Session-Id: [REDACTED-session-1]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "id: 927f5c4e-dcd6-4ce0-972d-41ab6e22706b\ndata: \n\nevent: message\nid: a640ffc8-fe0a-4a85-9019-e2128328a57a\ndata: {\"result\":{\"completion\":{\"values\":[],\"total\":0,\"hasMore\":false}},\"jsonrpc\":\"2.0\",\"id\":61}\n\n"
    headers: {Access-Control-Allow-Origin: ['*'], Access-Control-Expose-Headers: ['mcp-session-id,last-event-id,mcp-protocol-version'], Cache-Control: ['no-cache, no-transform'], Content-Type: [text/event-stream], Mcp-Session-Id: [REDACTED-session-1], X-Accel-Buffering: ['no'], X-Powered-By: [Express]}
    status: '200 OK'
    code: 200
- id: 30
  request:
    body: '{"id":62,"jsonrpc":"2.0","method":"completion/complete","params":{"argument":{"name":"a","value":""},"ref":{"name":"probetape_no_such_item","type":"ref/prompt"}}}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Protocol-Version: ['2025-11-25'], Mcp-Session-Id: [REDACTED-session-1]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "id: dfc91287-18b3-4971-96a9-bb1f53c82e09\ndata: \n\nevent: message\nid: e10547af-93d8-4d3b-a855-0209ce892a41\ndata: {\"jsonrpc\":\"2.0\",\"id\":62,\"error\":{\"code\":-32602,\"message\":\"MCP error -32602: Prompt probetape_no_such_item not found\"}}\n\n"
    headers: {Access-Control-Allow-Origin: ['*'], Access-Control-Expose-Headers: ['mcp-session-id,last-event-id,mcp-protocol-version'], Cache-Control: ['no-cache, no-transform'], Content-Type: [text/event-stream], Mcp-Session-Id: [REDACTED-session-1], X-Accel-Buffering: ['no'], X-Powered-By: [Express]}
    status: '200 OK'
    code: 200
- id: 31
  request:
    body: '{"id":65,"jsonrpc":"2.0","method":"logging/setLevel","params":{"level":"error"}}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Protocol-Version: ['2025-11-25'], Mcp-Session-Id: [REDACTED-session-1]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "id: bd2b6d84-dd07-43c6-8cf4-016a4ca30038\ndata: \n\nevent: message\nid: b9e7e390-475a-48e4-a438-f907037a7f11\ndata: {\"result\":{},\"jsonrpc\":\"2.0\",\"id\":65}\n\n"
    headers: {Access-Control-Allow-Origin: ['*'], Access-Control-Expose-Headers: ['mcp-session-id,last-event-id,mcp-protocol-version'], Cache-Control: ['no-cache, no-transform'], Content-Type: [text/event-stream], Mcp-Session-Id: [REDACTED-session-1], X-Accel-Buffering: ['no'], X-Powered-By: [Express]}
    status: '200 OK'
    code: 200
- id: 32
  request:
    body: '{"id":68,"jsonrpc":"2.0","method":"logging/setLevel","params":{"level":"debug"}}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Protocol-Version: ['2025-11-25'], Mcp-Session-Id: [REDACTED-session-1]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "id: 0cc08d3c-a9f3-43fe-b87c-64b245ef94ea\ndata: \n\nevent: message\nid: 183e7068-1ab6-465e-aa7f-135861e45b35\ndata: {\"result\":{},\"jsonrpc\":\"2.0\",\"id\":68}\n\n"
    headers: {Access-Control-Allow-Origin: ['*'], Access-Control-Expose-Headers: ['mcp-session-id,last-event-id,mcp-protocol-version'], Cache-Control: ['no-cache, no-transform'], Content-Type: [text/event-stream], Mcp-Session-Id: [REDACTED-session-1], X-Accel-Buffering: ['no'], X-Powered-By: [Express]}
    status: '200 OK'
    code: 200
- id: 33
  request:
    body: '{"id":69,"jsonrpc":"2.0","method":"resources/subscribe","params":{"uri":"demo://resource/static/document/architecture.md"}}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Protocol-Version: ['2025-11-25'], Mcp-Session-Id: [REDACTED-session-1]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "id: 47ed23be-4eef-4f44-8fb3-188e7bcf1d0e\ndata: \n\nevent: message\nid: b333a899-b435-4194-a16b-d55fb0fb3432\ndata: {\"result\":{},\"jsonrpc\":\"2.0\",\"id\":69}\n\n"
    headers: {Access-Control-Allow-Origin: ['*'], Access-Control-Expose-Headers: ['mcp-session-id,last-event-id,mcp-protocol-version'], Cache-Control: ['no-cache, no-transform'], Content-Type: [text/event-stream], Mcp-Session-Id: [REDACTED-session-1], X-Accel-Buffering: ['no'], X-Powered-By: [Express]}
    status: '200 OK'
    code: 200
- id: 34
  request:
    body: '{"id":70,"jsonrpc":"2.0","method":"resources/unsubscribe","params":{"uri":"demo://resource/static/document/architecture.md"}}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Protocol-Version: ['2025-11-25'], Mcp-Session-Id: [REDACTED-session-1]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "id: 8ddae48d-e7c8-44f0-b194-824e40462ef8\ndata: \n\nevent: message\nid: 0f6bbd9e-13ff-4460-978b-64085dfe11c4\ndata: {\"result\":{},\"jsonrpc\":\"2.0\",\"id\":70}\n\n"
    headers: {Access-Control-Allow-Origin: ['*'], Access-Control-Expose-Headers: ['mcp-session-id,last-event-id,mcp-protocol-version'], Cache-Control: ['no-cache, no-transform'], Content-Type: [text/event-stream], Mcp-Session-Id: [REDACTED-session-1], X-Accel-Buffering: ['no'], X-Powered-By: [Express]}
    status: '200 OK'
    code: 200
- id: 35
  request:
    body: '{"id":71,"jsonrpc":"2.0","method":"probetape/unknown"}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Protocol-Version: ['2025-11-25'], Mcp-Session-Id: [REDACTED-session-1]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "id: 606a8d92-ad16-48a7-8cbf-bbc001bdfc68\ndata: \n\nevent: message\nid: f5e5ccc1-3bd1-4d86-8bce-a25d0b4d068b\ndata: {\"jsonrpc\":\"2.0\",\"id\":71,\"error\":{\"code\":-32601,\"message\":\"Method not found\"}}\n\n"
    headers: {Access-Control-Allow-Origin: ['*'], Access-Control-Expose-Headers: ['mcp-session-id,last-event-id,mcp-protocol-version'], Cache-Control: ['no-cache, no-transform'], Content-Type: [text/event-stream], Mcp-Session-Id: [REDACTED-session-1], X-Accel-Buffering: ['no'], X-Powered-By: [Express]}
    status: '200 OK'
    code: 200
- id: 36
  request:
    body: '{"id":72,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{},"name":"probetape_no_such_item"}}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Protocol-Version: ['2025-11-25'], Mcp-Session-Id: [REDACTED-session-1]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "id: 98d6e7a0-4c74-46fc-9e0a-c2fccb218c6e\ndata: \n\nevent: message\nid: a304b975-c4c1-48fc-8795-249b60fdbf26\ndata: {\"result\":{\"content\":[{\"type\":\"text\",\"text\":\"MCP error -32602: Tool probetape_no_such_item not found\"}],\"isError\":true},\"jsonrpc\":\"2.0\",\"id\":72}\n\n"
    headers: {Access-Control-Allow-Origin: ['*'], Access-Control-Expose-Headers: ['mcp-session-id,last-event-id,mcp-protocol-version'], Cache-Control: ['no-cache, no-transform'], Content-Type: [text/event-stream], Mcp-Session-Id: [REDACTED-session-1], X-Accel-Buffering: ['no'], X-Powered-By: [Express]}
    status: '200 OK'
    code: 200
- id: 37
  request:
    body: '{"id":73,"jsonrpc":"2.0","method":"resources/read","params":{"uri":"probetape-missing://no/such/resource"}}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Protocol-Version: ['2025-11-25'], Mcp-Session-Id: [REDACTED-session-1]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "id: 48e727fb-c86e-420e-9da2-5bd79dcb465a\ndata: \n\nevent: message\nid: 44a75346-e6f4-4d28-8aa8-7e0591e5a63b\ndata: {\"jsonrpc\":\"2.0\",\"id\":73,\"error\":{\"code\":-32602,\"message\":\"MCP error -32602: Resource probetape-missing://no/such/resource not found\"}}\n\n"
    headers: {Access-Control-Allow-Origin: ['*'], Access-Control-Expose-Headers: ['mcp-session-id,last-event-id,mcp-protocol-version'], Cache-Control: ['no-cache, no-transform'], Content-Type: [text/event-stream], Mcp-Session-Id: [REDACTED-session-1], X-Accel-Buffering: ['no'], X-Powered-By: [Express]}
    status: '200 OK'
    code: 200
- id: 38
  request:
    body: '{"id":75,"jsonrpc":"2.0","method":"prompts/get","params":{"name":"probetape_no_such_item"}}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Protocol-Version: ['2025-11-25'], Mcp-Session-Id: [REDACTED-session-1]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "id: 197b6d16-ca80-42f2-953f-495385384267\ndata: \n\nevent: message\nid: 10ebc8b9-10e3-4179-ab1a-94e6ccace425\ndata: {\"jsonrpc\":\"2.0\",\"id\":75,\"error\":{\"code\":-32602,\"message\":\"MCP error -32602: Prompt probetape_no_such_item not found\"}}\n\n"
    headers: {Access-Control-Allow-Origin: ['*'], Access-Control-Expose-Headers: ['mcp-session-id,last-event-id,mcp-protocol-version'], Cache-Control: ['no-cache, no-transform'], Content-Type: [text/event-stream], Mcp-Session-Id: [REDACTED-session-1], X-Accel-Buffering: ['no'], X-Powered-By: [Express]}
    status: '200 OK'
    code: 200
- id: 39
  request:
    headers: {Accept: [text/event-stream], Last-Event-Id: ['74b7de87-e22a-4b9c-9e42-1685e5dd22d2'], Mcp-Protocol-Version: ['2025-11-25'], Mcp-Session-Id: [REDACTED-session-1]}
    url: 'http://127.0.0.1/mcp'
    method: GET
  response:
    content_length: -1
    body: '{"jsonrpc":"2.0","error":{"code":-32000,"message":"Unknown stream for event ID"},"id":null}'
    headers: {Access-Control-Allow-Origin: ['*'], Access-Control-Expose-Headers: ['mcp-session-id,last-event-id,mcp-protocol-version'], Content-Type: [application/json], X-Powered-By: [Express]}
    status: '400 Bad Request'
    code: 400
- id: 40
  request:
    body: '{"id":87,"jsonrpc":"2.0","method":"ping"}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], mcp-protocol-version: ['2025-11-25'], mcp-session-id: [REDACTED-session-1]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "id: f582daf3-8263-4da5-a822-a327a53ce3e2\ndata: \n\nevent: message\nid: e4bfcbaf-e646-4e8c-b19d-e410137b990b\ndata: {\"result\":{},\"jsonrpc\":\"2.0\",\"id\":87}\n\n"
    headers: {Access-Control-Allow-Origin: ['*'], Access-Control-Expose-Headers: ['mcp-session-id,last-event-id,mcp-protocol-version'], Cache-Control: ['no-cache, no-transform'], Content-Type: [text/event-stream], Mcp-Session-Id: [REDACTED-session-1], X-Accel-Buffering: ['no'], X-Powered-By: [Express]}
    status: '200 OK'
    code: 200
- id: 41
  request:
    body: '{"id":91,"jsonrpc":"2.0","method":"tasks/get","params":{"taskId":"00000000-0000-4000-8000-000000000000"}}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Protocol-Version: ['2025-11-25'], Mcp-Session-Id: [REDACTED-session-1]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "id: 3faf3098-84fb-411a-9552-1e90f3292a03\ndata: \n\nevent: message\nid: c4cac6a8-6ec1-4361-882a-2765187202f7\ndata: {\"jsonrpc\":\"2.0\",\"id\":91,\"error\":{\"code\":-32602,\"message\":\"MCP error -32602: Failed to retrieve task: Task not found\"}}\n\n"
    headers: {Access-Control-Allow-Origin: ['*'], Access-Control-Expose-Headers: ['mcp-session-id,last-event-id,mcp-protocol-version'], Cache-Control: ['no-cache, no-transform'], Content-Type: [text/event-stream], Mcp-Session-Id: [REDACTED-session-1], X-Accel-Buffering: ['no'], X-Powered-By: [Express]}
    status: '200 OK'
    code: 200
- id: 42
  request:
    body: '{"id":92,"jsonrpc":"2.0","method":"tasks/result","params":{"taskId":"00000000-0000-4000-8000-000000000000"}}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Protocol-Version: ['2025-11-25'], Mcp-Session-Id: [REDACTED-session-1]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "id: 09f2ecdf-63ee-4b31-9b8e-ed88233feec6\ndata: \n\nevent: message\nid: bf58b33c-ae92-40ce-9c34-ce6505a0ee45\ndata: {\"jsonrpc\":\"2.0\",\"id\":92,\"error\":{\"code\":-32602,\"message\":\"MCP error -32602: Task not found: 00000000-0000-4000-8000-000000000000\"}}\n\n"
    headers: {Access-Control-Allow-Origin: ['*'], Access-Control-Expose-Headers: ['mcp-session-id,last-event-id,mcp-protocol-version'], Cache-Control: ['no-cache, no-transform'], Content-Type: [text/event-stream], Mcp-Session-Id: [REDACTED-session-1], X-Accel-Buffering: ['no'], X-Powered-By: [Express]}
    status: '200 OK'
    code: 200
- id: 43
  request:
    body: '{"id":93,"jsonrpc":"2.0","method":"tasks/cancel","params":{"taskId":"00000000-0000-4000-8000-000000000000"}}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Protocol-Version: ['2025-11-25'], Mcp-Session-Id: [REDACTED-session-1]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "id: 4cd634f3-617e-411a-95c9-167fdb3d431b\ndata: \n\nevent: message\nid: b7c78868-0ae0-4742-ae3f-b6ba3f4ec1e2\ndata: {\"jsonrpc\":\"2.0\",\"id\":93,\"error\":{\"code\":-32602,\"message\":\"MCP error -32602: Task not found: 00000000-0000-4000-8000-000000000000\"}}\n\n"
    headers: {Access-Control-Allow-Origin: ['*'], Access-Control-Expose-Headers: ['mcp-session-id,last-event-id,mcp-protocol-version'], Cache-Control: ['no-cache, no-transform'], Content-Type: [text/event-stream], Mcp-Session-Id: [REDACTED-session-1], X-Accel-Buffering: ['no'], X-Powered-By: [Express]}
    status: '200 OK'
    code: 200
- id: 44
  request:
    body: '{"id":94,"jsonrpc":"2.0","method":"tasks/list"}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Protocol-Version: ['2025-11-25'], Mcp-Session-Id: [REDACTED-session-1]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "id: 956bb142-b0d2-4c54-a132-f625c2d98cc7\ndata: \n\nevent: message\nid: 75e76a23-efc5-4243-b9c2-e25beffd1596\ndata: {\"result\":{\"tasks\":[],\"_meta\":{}},\"jsonrpc\":\"2.0\",\"id\":94}\n\n"
    headers: {Access-Control-Allow-Origin: ['*'], Access-Control-Expose-Headers: ['mcp-session-id,last-event-id,mcp-protocol-version'], Cache-Control: ['no-cache, no-transform'], Content-Type: [text/event-stream], Mcp-Session-Id: [REDACTED-session-1], X-Accel-Buffering: ['no'], X-Powered-By: [Express]}
    status: '200 OK'
    code: 200
- id: 45
  request:
    headers: {Mcp-Protocol-Version: ['2025-11-25'], Mcp-Session-Id: [REDACTED-session-2]}
    url: 'http://127.0.0.1/mcp'
    method: DELETE
  response:
    content_length: -1
    headers: {Access-Control-Allow-Origin: ['*'], Access-Control-Expose-Headers: ['mcp-session-id,last-event-id,mcp-protocol-version'], X-Powered-By: [Express]}
    status: '200 OK'
    code: 200
- id: 46
  request:
    headers: {Mcp-Session-Id: [REDACTED-session-5]}
    url: 'http://127.0.0.1/mcp'
    method: DELETE
  response:
    content_length: -1
    headers: {Access-Control-Allow-Origin: ['*'], Access-Control-Expose-Headers: ['mcp-session-id,last-event-id,mcp-protocol-version'], X-Powered-By: [Express]}
    status: '200 OK'
    code: 200
- id: 47
  request:
    body: '{"id":134,"jsonrpc":"2.0","method":"initialize","params":{"capabilities":{},"clientInfo":{"name":"probetape","version":"1.0.0"},"protocolVersion":"2099-01-01"}}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "id: b62ac36d-2c05-4b09-972b-e87381fa2ab3\n\
      data: \n\
      \n\
      event: message\n\
      id: bd48480a-81e8-4412-ae51-3d19d68fd90b\n\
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
       \"id\":134}\n\
      \n"
    headers: {Access-Control-Allow-Origin: ['*'], Access-Control-Expose-Headers: ['mcp-session-id,last-event-id,mcp-protocol-version'], Cache-Control: ['no-cache, no-transform'], Content-Type: [text/event-stream], Mcp-Session-Id: [REDACTED-session-10], X-Accel-Buffering: ['no'], X-Powered-By: [Express]}
    status: '200 OK'
    code: 200
- id: 48
  request:
    body: '{"id":135,"jsonrpc":"2.0","method":"initialize","params":{"capabilities":{},"clientInfo":{"name":"probetape","version":"1.0.0"},"protocolVersion":"2025-06-18"}}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "event: message\n\
      id: b5509030-a6de-4576-ac35-ba7e0e8bbcc8\n\
      data: {\
       \"result\":{\
        \"protocolVersion\":\"2025-06-18\",\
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
       \"id\":135}\n\
      \n"
    headers: {Access-Control-Allow-Origin: ['*'], Access-Control-Expose-Headers: ['mcp-session-id,last-event-id,mcp-protocol-version'], Cache-Control: ['no-cache, no-transform'], Content-Type: [text/event-stream], Mcp-Session-Id: [REDACTED-session-11], X-Accel-Buffering: ['no'], X-Powered-By: [Express]}
    status: '200 OK'
    code: 200
- id: 49
  request:
    body: '{"jsonrpc":"2.0","method":"notifications/initialized"}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Protocol-Version: ['2025-06-18'], Mcp-Session-Id: [REDACTED-session-11]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    headers: {Access-Control-Allow-Origin: ['*'], Access-Control-Expose-Headers: ['mcp-session-id,last-event-id,mcp-protocol-version'], X-Powered-By: [Express]}
    status: '202 Accepted'
    code: 202
- id: 50
  request:
    headers: {Mcp-Protocol-Version: ['2025-06-18'], Mcp-Session-Id: [REDACTED-session-11]}
    url: 'http://127.0.0.1/mcp'
    method: DELETE
  response:
    content_length: -1
    headers: {Access-Control-Allow-Origin: ['*'], Access-Control-Expose-Headers: ['mcp-session-id,last-event-id,mcp-protocol-version'], X-Powered-By: [Express]}
    status: '200 OK'
    code: 200
- id: 51
  request:
    body: '{"id":136,"jsonrpc":"2.0","method":"initialize","params":{"capabilities":{},"clientInfo":{"name":"probetape","version":"1.0.0"},"protocolVersion":"2024-11-05"}}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "event: message\n\
      id: 66122e39-6dcd-4618-acbd-854bcd3431b7\n\
      data: {\
       \"result\":{\
        \"protocolVersion\":\"2024-11-05\",\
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
       \"id\":136}\n\
      \n"
    headers: {Access-Control-Allow-Origin: ['*'], Access-Control-Expose-Headers: ['mcp-session-id,last-event-id,mcp-protocol-version'], Cache-Control: ['no-cache, no-transform'], Content-Type: [text/event-stream], Mcp-Session-Id: [REDACTED-session-12], X-Accel-Buffering: ['no'], X-Powered-By: [Express]}
    status: '200 OK'
    code: 200
- id: 52
  request:
    body: '{"jsonrpc":"2.0","method":"notifications/initialized"}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Session-Id: [REDACTED-session-12]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    headers: {Access-Control-Allow-Origin: ['*'], Access-Control-Expose-Headers: ['mcp-session-id,last-event-id,mcp-protocol-version'], X-Powered-By: [Express]}
    status: '202 Accepted'
    code: 202
- id: 53
  request:
    body: '{"id":137,"jsonrpc":"2.0","method":"initialize","params":{"capabilities":{},"clientInfo":{"name":"probetape","version":"1.0.0"},"protocolVersion":"2025-03-26"}}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "event: message\n\
      id: f093fcbb-a867-4c4a-a785-9cea048c8fa1\n\
      data: {\
       \"result\":{\
        \"protocolVersion\":\"2025-03-26\",\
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
       \"id\":137}\n\
      \n"
    headers: {Access-Control-Allow-Origin: ['*'], Access-Control-Expose-Headers: ['mcp-session-id,last-event-id,mcp-protocol-version'], Cache-Control: ['no-cache, no-transform'], Content-Type: [text/event-stream], Mcp-Session-Id: [REDACTED-session-13], X-Accel-Buffering: ['no'], X-Powered-By: [Express]}
    status: '200 OK'
    code: 200
- id: 54
  request:
    body: '{"id":138,"jsonrpc":"2.0","method":"tools/list"}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Session-Id: [REDACTED-session-13]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "event: message\n\
      id: c8b00db2-b9ee-4710-8455-010e23279dc4\n\
      data: {\
       \"result\":{\
        \"tools\":[\
         {\"name\":\"echo\",\
          \"title\":\"Echo Tool\",\
          \"description\":\"Echoes back the input string\",\
          \"inputSchema\":{\
           \"$schema\":\"http://json-schema.org/draft-07/schema#\",\
           \"type\":\"object\",\
           \"properties\":{\"message\":{\"type\":\"string\",\"description\":\"Message to echo\"}},\
           \"required\":[\"message\"]},\
          \"annotations\":{\"readOnlyHint\":true,\"destructiveHint\":false,\"idempotentHint\":true,\"openWorldHint\":false},\
          \"execution\":{\"taskSupport\":\"forbidden\"}},\
         {\"name\":\"get-annotated-message\",\
          \"title\":\"Get Annotated Message Tool\",\
          \"description\":\"Demonstrates how annotations can be used to provide metadata about content.\",\
          \"inputSchema\":{\
           \"$schema\":\"http://json-schema.org/draft-07/schema#\",\
           \"type\":\"object\",\
           \"properties\":{\
            \"messageType\":{\
             \"type\":\"string\",\
             \"enum\":[\"error\",\"success\",\"debug\"],\
             \"description\":\"Type of message to demonstrate different annotation patterns\"},\
            \"includeImage\":{\"default\":false,\"description\":\"Whether to include an example image\",\"type\":\"boolean\"}},\
           \"required\":[\"messageType\"]},\
          \"annotations\":{\"readOnlyHint\":true,\"destructiveHint\":false,\"idempotentHint\":true,\"openWorldHint\":false},\
          \"execution\":{\"taskSupport\":\"forbidden\"}},\
         {\"name\":\"get-env\",\
          \"title\":\"Print Environment Tool\",\
          \"description\":\"Returns all environment variables, helpful for debugging MCP server configuration\",\
          \"inputSchema\":{\"$schema\":\"http://json-schema.org/draft-07/schema#\",\"type\":\"object\",\"properties\":{}},\
          \"annotations\":{\"readOnlyHint\":true,\"destructiveHint\":false,\"idempotentHint\":true,\"openWorldHint\":false},\
          \"execution\":{\"taskSupport\":\"forbidden\"}},\
         {\"name\":\"get-resource-links\",\
          \"title\":\"Get Resource Links Tool\",\
          \"description\":\"Returns up to ten resource links that reference different types of resources\",\
          \"inputSchema\":{\
           \"$schema\":\"http://json-schema.org/draft-07/schema#\",\
           \"type\":\"object\",\
           \"properties\":{\
            \"count\":{\
             \"default\":3,\
             \"description\":\"Number of resource links to return (1-10)\",\
             \"type\":\"number\",\
             \"minimum\":1,\
             \"maximum\":10}}},\
          \"annotations\":{\"readOnlyHint\":true,\"destructiveHint\":false,\"idempotentHint\":true,\"openWorldHint\":false},\
          \"execution\":{\"taskSupport\":\"forbidden\"}},\
         {\"name\":\"get-resource-reference\",\
          \"title\":\"Get Resource Reference Tool\",\
          \"description\":\"Returns a resource reference that can be used by MCP clients\",\
          \"inputSchema\":{\
           \"$schema\":\"http://json-schema.org/draft-07/schema#\",\
           \"type\":\"object\",\
           \"properties\":{\
            \"resourceType\":{\"default\":\"Text\",\"type\":\"string\",\"enum\":[\"Text\",\"Blob\"]},\
            \"resourceId\":{\"default\":1,\"description\":\"ID of the text resource to fetch\",\"type\":\"number\"}}},\
          \"annotations\":{\"readOnlyHint\":true,\"destructiveHint\":false,\"idempotentHint\":true,\"openWorldHint\":false},\
          \"execution\":{\"taskSupport\":\"forbidden\"}},\
         {\"name\":\"get-structured-content\",\
          \"title\":\"Get Structured Content Tool\",\
          \"description\":\"Returns structured content along with an output schema for client data validation\",\
          \"inputSchema\":{\
           \"$schema\":\"http://json-schema.org/draft-07/schema#\",\
           \"type\":\"object\",\
           \"properties\":{\
            \"location\":{\"type\":\"string\",\"enum\":[\"New York\",\"Chicago\",\"Los Angeles\"],\"description\":\"Choose city\"}},\
           \"required\":[\"location\"]},\
          \"annotations\":{\"readOnlyHint\":true,\"destructiveHint\":false,\"idempotentHint\":true,\"openWorldHint\":false},\
          \"execution\":{\"taskSupport\":\"forbidden\"},\
          \"outputSchema\":{\
           \"$schema\":\"http://json-schema.org/draft-07/schema#\",\
           \"type\":\"object\",\
           \"properties\":{\
            \"temperature\":{\"type\":\"number\",\"description\":\"Temperature in celsius\"},\
            \"conditions\":{\"type\":\"string\",\"description\":\"Weather conditions description\"},\
            \"humidity\":{\"type\":\"number\",\"description\":\"Humidity percentage\"}},\
           \"required\":[\"temperature\",\"conditions\",\"humidity\"],\
           \"additionalProperties\":false}},\
         {\"name\":\"get-sum\",\
          \"title\":\"Get Sum Tool\",\
          \"description\":\"Returns the sum of two numbers\",\
          \"inputSchema\":{\
           \"$schema\":\"http://json-schema.org/draft-07/schema#\",\
           \"type\":\"object\",\
           \"properties\":{\
            \"a\":{\"type\":\"number\",\"description\":\"First number\"},\
            \"b\":{\"type\":\"number\",\"description\":\"Second number\"}},\
           \"required\":[\"a\",\"b\"]},\
          \"annotations\":{\"readOnlyHint\":true,\"destructiveHint\":false,\"idempotentHint\":true,\"openWorldHint\":false},\
          \"execution\":{\"taskSupport\":\"forbidden\"}},\
         {\"name\":\"get-tiny-image\",\
          \"title\":\"Get Tiny Image Tool\",\
          \"description\":\"Returns a tiny MCP logo image.\",\
          \"inputSchema\":{\"$schema\":\"http://json-schema.org/draft-07/schema#\",\"type\":\"object\",\"properties\":{}},\
          \"annotations\":{\"readOnlyHint\":true,\"destructiveHint\":false,\"idempotentHint\":true,\"openWorldHint\":false},\
          \"execution\":{\"taskSupport\":\"forbidden\"}},\
         {\"name\":\"gzip-file-as-resource\",\
          \"title\":\"GZip File as Resource Tool\",\
          \"description\":\"Compresses a single file using gzip compression. \
           Depending upon the selected output type, returns either the compressed data as a gzipped resource or a resource link, allowing it to be downloaded \
           in a subsequent request during the current session.\",\
          \"inputSchema\":{\
           \"$schema\":\"http://json-schema.org/draft-07/schema#\",\
           \"type\":\"object\",\
           \"properties\":{\
            \"name\":{\"default\":\"README.md.gz\",\"type\":\"string\",\"description\":\"Name of the output file\"},\
            \"data\":{\
             \"default\":\"https://raw.githubusercontent.com/modelcontextprotocol/servers/refs/heads/main/README.md\",\
             \"type\":\"string\",\
             \"format\":\"uri\",\
             \"description\":\"URL or data URI of the file content to compress\"},\
            \"outputType\":{\
             \"default\":\"resourceLink\",\
             \"description\":\"How the resulting gzipped file should be returned. \
              'resourceLink' returns a link to a resource that can be read later, 'resource' returns a full resource object.\",\
             \"type\":\"string\",\
             \"enum\":[\"resourceLink\",\"resource\"]}}},\
          \"annotations\":{\"readOnlyHint\":false,\"destructiveHint\":false,\"idempotentHint\":true,\"openWorldHint\":true},\
          \"execution\":{\"taskSupport\":\"forbidden\"}},\
         {\"name\":\"toggle-simulated-logging\",\
          \"title\":\"Toggle Simulated Logging\",\
          \"description\":\"Toggles simulated, random-leveled logging on or off.\",\
          \"inputSchema\":{\"$schema\":\"http://json-schema.org/draft-07/schema#\",\"type\":\"object\",\"properties\":{}},\
          \"annotations\":{\"readOnlyHint\":false,\"destructiveHint\":false,\"idempotentHint\":false,\"openWorldHint\":false},\
          \"execution\":{\"taskSupport\":\"forbidden\"}},\
         {\"name\":\"toggle-subscriber-updates\",\
          \"title\":\"Toggle Subscriber Updates\",\
          \"description\":\"Toggles simulated resource subscription updates on or off.\",\
          \"inputSchema\":{\"$schema\":\"http://json-schema.org/draft-07/schema#\",\"type\":\"object\",\"properties\":{}},\
          \"annotations\":{\"readOnlyHint\":false,\"destructiveHint\":false,\"idempotentHint\":false,\"openWorldHint\":false},\
          \"execution\":{\"taskSupport\":\"forbidden\"}},\
         {\"name\":\"trigger-long-running-operation\",\
          \"title\":\"Trigger Long Running Operation Tool\",\
          \"description\":\"Demonstrates a long running operation with progress updates.\",\
          \"inputSchema\":{\
           \"$schema\":\"http://json-schema.org/draft-07/schema#\",\
           \"type\":\"object\",\
           \"properties\":{\
            \"duration\":{\"default\":10,\"description\":\"Duration of the operation in seconds\",\"type\":\"number\"},\
            \"steps\":{\"default\":5,\"description\":\"Number of steps in the operation\",\"type\":\"number\"}}},\
          \"annotations\":{\"readOnlyHint\":true,\"destructiveHint\":false,\"idempotentHint\":true,\"openWorldHint\":false},\
          \"execution\":{\"taskSupport\":\"forbidden\"}},\
         {\"name\":\"simulate-research-query\",\
          \"title\":\"Simulate Research Query\",\
          \"description\":\"Simulates a deep research operation that gathers, analyzes, and synthesizes information. \
           Demonstrates MCP task-based operations with progress through multiple stages. \
           If 'ambiguous' is true and client supports elicitation, sends an elicitation request for clarification.\",\
          \"inputSchema\":{\
           \"$schema\":\"http://json-schema.org/draft-07/schema#\",\
           \"type\":\"object\",\
           \"properties\":{\
            \"topic\":{\"type\":\"string\",\"description\":\"The research topic to investigate\"},\
            \"ambiguous\":{\
             \"default\":false,\
             \"description\":\"Simulate an ambiguous query that requires clarification (triggers input_required status)\",\
             \"type\":\"boolean\"}},\
           \"required\":[\"topic\"]},\
          \"annotations\":{\"readOnlyHint\":false,\"destructiveHint\":false,\"idempotentHint\":false,\"openWorldHint\":false},\
          \"execution\":{\"taskSupport\":\"required\"}}]},\
       \"jsonrpc\":\"2.0\",\
       \"id\":138}\n\
      \n"
    headers: {Access-Control-Allow-Origin: ['*'], Access-Control-Expose-Headers: ['mcp-session-id,last-event-id,mcp-protocol-version'], Cache-Control: ['no-cache, no-transform'], Content-Type: [text/event-stream], Mcp-Session-Id: [REDACTED-session-13], X-Accel-Buffering: ['no'], X-Powered-By: [Express]}
    status: '200 OK'
    code: 200
- id: 55
  request:
    body: '{"id":139,"jsonrpc":"2.0","method":"resources/list"}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Session-Id: [REDACTED-session-13]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "event: message\n\
      id: 0f90f570-0a11-41be-a05e-8d9e839d4e83\n\
      data: {\
       \"result\":{\
        \"resources\":[\
         {\"uri\":\"demo://resource/static/document/architecture.md\",\
          \"name\":\"architecture.md\",\
          \"mimeType\":\"text/markdown\",\
          \"description\":\"Static document file exposed from /docs: architecture.md\"},\
         {\"uri\":\"demo://resource/static/document/extension.md\",\
          \"name\":\"extension.md\",\
          \"mimeType\":\"text/markdown\",\
          \"description\":\"Static document file exposed from /docs: extension.md\"},\
         {\"uri\":\"demo://resource/static/document/features.md\",\
          \"name\":\"features.md\",\
          \"mimeType\":\"text/markdown\",\
          \"description\":\"Static document file exposed from /docs: features.md\"},\
         {\"uri\":\"demo://resource/static/document/how-it-works.md\",\
          \"name\":\"how-it-works.md\",\
          \"mimeType\":\"text/markdown\",\
          \"description\":\"Static document file exposed from /docs: how-it-works.md\"},\
         {\"uri\":\"demo://resource/static/document/instructions.md\",\
          \"name\":\"instructions.md\",\
          \"mimeType\":\"text/markdown\",\
          \"description\":\"Static document file exposed from /docs: instructions.md\"},\
         {\"uri\":\"demo://resource/static/document/startup.md\",\
          \"name\":\"startup.md\",\
          \"mimeType\":\"text/markdown\",\
          \"description\":\"Static document file exposed from /docs: startup.md\"},\
         {\"uri\":\"demo://resource/static/document/structure.md\",\
          \"name\":\"structure.md\",\
          \"mimeType\":\"text/markdown\",\
          \"description\":\"Static document file exposed from /docs: structure.md\"}]},\
       \"jsonrpc\":\"2.0\",\
       \"id\":139}\n\
      \n"
    headers: {Access-Control-Allow-Origin: ['*'], Access-Control-Expose-Headers: ['mcp-session-id,last-event-id,mcp-protocol-version'], Cache-Control: ['no-cache, no-transform'], Content-Type: [text/event-stream], Mcp-Session-Id: [REDACTED-session-13], X-Accel-Buffering: ['no'], X-Powered-By: [Express]}
    status: '200 OK'
    code: 200
- id: 56
  request:
    body: '{"id":140,"jsonrpc":"2.0","method":"resources/templates/list"}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Session-Id: [REDACTED-session-13]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "event: message\n\
      id: 462452f4-e3bd-4bfd-b3d8-cf5bd7a124ed\n\
      data: {\
       \"result\":{\
        \"resourceTemplates\":[\
         {\"name\":\"Dynamic Text Resource\",\
          \"uriTemplate\":\"demo://resource/dynamic/text/{resourceId}\",\
          \"mimeType\":\"text/plain\",\
          \"description\":\"Plaintext dynamic resource fabricated from the {resourceId} variable, which must be an integer.\"},\
         {\"name\":\"Dynamic Blob Resource\",\
          \"uriTemplate\":\"demo://resource/dynamic/blob/{resourceId}\",\
          \"mimeType\":\"application/octet-stream\",\
          \"description\":\"Binary (base64) dynamic resource fabricated from the {resourceId} variable, which must be an integer.\"}]},\
       \"jsonrpc\":\"2.0\",\
       \"id\":140}\n\
      \n"
    headers: {Access-Control-Allow-Origin: ['*'], Access-Control-Expose-Headers: ['mcp-session-id,last-event-id,mcp-protocol-version'], Cache-Control: ['no-cache, no-transform'], Content-Type: [text/event-stream], Mcp-Session-Id: [REDACTED-session-13], X-Accel-Buffering: ['no'], X-Powered-By: [Express]}
    status: '200 OK'
    code: 200
- id: 57
  request:
    body: '{"id":141,"jsonrpc":"2.0","method":"prompts/list"}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Session-Id: [REDACTED-session-13]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "event: message\n\
      id: bf13d815-28b4-4f48-b834-f72221d4a887\n\
      data: {\
       \"result\":{\
        \"prompts\":[\
         {\"name\":\"simple-prompt\",\"title\":\"Simple Prompt\",\"description\":\"A prompt with no arguments\"},\
         {\"name\":\"args-prompt\",\
          \"title\":\"Arguments Prompt\",\
          \"description\":\"A prompt with two arguments, one required and one optional\",\
          \"arguments\":[{\"name\":\"city\",\"description\":\"Name of the city\",\"required\":true},{\"name\":\"state\",\"required\":false}]},\
         {\"name\":\"completable-prompt\",\
          \"title\":\"Team Management\",\
          \"description\":\"First argument choice narrows values for second argument.\",\
          \"arguments\":[\
           {\"name\":\"department\",\"description\":\"Choose the department.\",\"required\":true},\
           {\"name\":\"name\",\
            \"description\":\"Choose a team member to lead the selected department.\",\
            \"required\":true}]},\
         {\"name\":\"resource-prompt\",\
          \"title\":\"Resource Prompt\",\
          \"description\":\"A prompt that includes an embedded resource reference\",\
          \"arguments\":[\
           {\"name\":\"resourceType\",\"description\":\"Type of resource to fetch\",\"required\":true},\
           {\"name\":\"resourceId\",\"description\":\"ID of the text resource to fetch\",\"required\":true}]}]},\
       \"jsonrpc\":\"2.0\",\
       \"id\":141}\n\
      \n"
    headers: {Access-Control-Allow-Origin: ['*'], Access-Control-Expose-Headers: ['mcp-session-id,last-event-id,mcp-protocol-version'], Cache-Control: ['no-cache, no-transform'], Content-Type: [text/event-stream], Mcp-Session-Id: [REDACTED-session-13], X-Accel-Buffering: ['no'], X-Powered-By: [Express]}
    status: '200 OK'
    code: 200
- id: 58
  request:
    body: '{"id":143,"jsonrpc":"2.0","method":"resources/read","params":{"_meta":{"progressToken":142},"uri":"demo://resource/static/document/architecture.md"}}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Session-Id: [REDACTED-session-13]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "event: message\n\
      id: 14023c19-c025-4c47-a5af-59cffbdccdb8\n\
      data: {\
       \"result\":{\
        \"contents\":[\
         {\"uri\":\"demo://resource/static/document/architecture.md\",\
          \"mimeType\":\"text/markdown\",\
          \"text\":\"# Everything Server – Architecture\\n\
           \\n**Architecture\\n| [Project Structure](structure.md)\\n\
           | [Startup Process](startup.md)\\n| [Server Features](features.md)\\n\
           | [Extension Points](extension.md)\\n| [How It Works](how-it-works.md)**\\n\
           \\nThis documentation summarizes the current layout and runtime architecture of the `src/everything` package.\\n\
           It explains how the server starts, how transports are wired, where tools, prompts, and resources are registered, and how to extend the system.\\n\
           \\n## High‑level Overview\\n\\n### Purpose\\n\
           \\nA minimal, modular MCP server showcasing core Model Context Protocol features. \
           It exposes simple tools, prompts, and resources, and can be run over multiple transports (STDIO, SSE, and Streamable HTTP).\\n\
           \\n### Design\\n\\nA small “server factory” constructs the MCP server and registers features.\\n\
           Transports are separate entry points that create/connect the server and handle network concerns.\\n\
           Tools, prompts, and resources are organized in their own submodules.\\n\
           \\n### Multi‑client\\n\\nThe server supports multiple concurrent clients. \
           Tracking per session data is demonstrated with\\n\
           resource subscriptions and simulated logging.\\n\
           \\n## Build and Distribution\\n\\n- TypeScript sources are compiled into `dist/` via `npm run build`.\\n\
           - The `build` script copies `docs/` into `dist/` so instruction files ship alongside the compiled server.\\n\
           - The CLI bin is configured in `package.json` as `mcp-server-everything` → `dist/index.js`.\\n\
           \\n## [Project Structure](structure.md)\\n\
           \\n## [Startup Process](startup.md)\\n\\n## [Server Features](features.md)\\n\
           \\n## [Extension Points](extension.md)\\n\\n\
           ## [How It Works](how-it-works.md)\\n\"}]},\
       \"jsonrpc\":\"2.0\",\
       \"id\":143}\n\
      \n"
    headers: {Access-Control-Allow-Origin: ['*'], Access-Control-Expose-Headers: ['mcp-session-id,last-event-id,mcp-protocol-version'], Cache-Control: ['no-cache, no-transform'], Content-Type: [text/event-stream], Mcp-Session-Id: [REDACTED-session-13], X-Accel-Buffering: ['no'], X-Powered-By: [Express]}
    status: '200 OK'
    code: 200
- id: 59
  request:
    body: '{"id":145,"jsonrpc":"2.0","method":"resources/read","params":{"_meta":{"progressToken":144},"uri":"demo://resource/static/document/structure.md"}}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Session-Id: [REDACTED-session-13]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "event: message\n\
      id: 6ccdfb80-eb93-4c19-9269-b908b34a71ad\n\
      data: {\
       \"result\":{\
        \"contents\":[\
         {\"uri\":\"demo://resource/static/document/structure.md\",\
          \"mimeType\":\"text/markdown\",\
          \"text\":\"# Everything Server - Project Structure\\n\
           \\n**[Architecture](architecture.md)\\n| Project Structure\\n\
           | [Startup Process](startup.md)\\n| [Server Features](features.md)\\n\
           | [Extension Points](extension.md)\\n| [How It Works](how-it-works.md)**\\n\
           \\n```\\nsrc/everything\\n     ├── index.ts\\n\
           \     ├── AGENTS.md\\n     ├── package.json\\n\
           \     ├── docs\\n     │   ├── architecture.md\\n\
           \     │   ├── extension.md\\n     │   ├── features.md\\n\
           \     │   ├── how-it-works.md\\n     │   ├── instructions.md\\n\
           \     │   ├── startup.md\\n     │   └── structure.md\\n\
           \     ├── prompts\\n     │   ├── index.ts\\n\
           \     │   ├── args.ts\\n     │   ├── completions.ts\\n\
           \     │   ├── simple.ts\\n     │   └── resource.ts\\n\
           \     ├── resources\\n     │   ├── index.ts\\n\
           \     │   ├── files.ts\\n     │   ├── session.ts\\n\
           \     │   ├── subscriptions.ts\\n     │   └── templates.ts\\n\
           \     ├── server\\n     │   ├── index.ts\\n\
           \     │   ├── logging.ts\\n     │   └── roots.ts\\n\
           \     ├── tools\\n     │   ├── index.ts\\n\
           \     │   ├── echo.ts\\n     │   ├── get-annotated-message.ts\\n\
           \     │   ├── get-env.ts\\n     │   ├── get-resource-links.ts\\n\
           \     │   ├── get-resource-reference.ts\\n\
           \     │   ├── get-roots-list.ts\\n\
           \     │   ├── get-structured-content.ts\\n\
           \     │   ├── get-sum.ts\\n     │   ├── get-tiny-image.ts\\n\
           \     │   ├── gzip-file-as-resource.ts\\n\
           \     │   ├── simulate-research-query.ts\\n\
           \     │   ├── toggle-simulated-logging.ts\\n\
           \     │   ├── toggle-subscriber-updates.ts\\n\
           \     │   ├── trigger-elicitation-request.ts\\n\
           \     │   ├── trigger-elicitation-request-async.ts\\n\
           \     │   ├── trigger-long-running-operation.ts\\n\
           \     │   ├── trigger-sampling-request.ts\\n\
           \     │   ├── trigger-sampling-request-async.ts\\n\
           \     │   └── trigger-url-elicitation.ts\\n\
           \     └── transports\\n         ├── sse.ts\\n\
           \         ├── stdio.ts\\n         └── streamableHttp.ts\\n\
           ```\\n\\n# Project Contents\\n\\n## `src/everything`:\\n\
           \\n### `index.ts`\\n\\n- CLI entry point that selects and runs a specific transport module based on the first CLI argument: `stdio`, `sse`, or \
           `streamableHttp`.\\n\\n### `AGENTS.md`\\n\\n\
           - Directions for Agents/LLMs explaining coding guidelines and how to appropriately extend the server.\\n\
           \\n### `package.json`\\n\\n- Package metadata and scripts:\\n\
           \  - `build`: TypeScript compile to `dist/`, copies `docs/` into `dist/` and marks the compiled entry scripts as executable.\\n\
           \  - `start:stdio`, `start:sse`, `start:streamableHttp`: Run built transports from `dist/`.\\n\
           - Declares dependencies on `@modelcontextprotocol/sdk`, `express`, `cors`, `zod`, etc.\\n\
           \\n### `docs/`\\n\\n- `architecture.md`\\n  - Describes the server architecture, including transport layers, session initialization, and primitive \
           registration.\\n- `extension.md`\\n  - Explains how to extend the server with new tools, prompts, resources, or transports.\\n\
           - `features.md`\\n  - A comprehensive reference listing all implemented prompts, resources, tools, and protocol behaviors.\\n\
           - `how-it-works.md`\\n  - Explains how SSE and Streamable HTTP transports are set up and how sessions are managed.\\n\
           - `instructions.md`\\n  - Human‑readable instructions intended to be passed to the client/LLM as guidance on server use. \
           Loaded by the server at startup and returned in the initialize exchange.\\n\
           - `startup.md`\\n  - Describes the server startup sequence, environment checks, and initialization.\\n\
           - `structure.md`\\n  - This document.\\n\\n\
           ### `prompts/`\\n\\n- `index.ts`\\n  - `registerPrompts(server)` orchestrator; delegates to prompt factory/registration methods from in individual \
           prompt files.\\n- `simple.ts`\\n  - Registers `simple-prompt`: a prompt with no arguments that returns a single user message.\\n\
           - `args.ts`\\n  - Registers `args-prompt`: a prompt with two arguments (`city` required, `state` optional) used to compose a message.\\n\
           - `completions.ts`\\n  - Registers `completable-prompt`: a prompt whose arguments support server-driven completions using the SDK’s `completable(...)` \
           helper (e.g., completing `department` and context-aware `name`).\\n\
           - `resource.ts`\\n  - Exposes `registerEmbeddedResourcePrompt(server)` which registers `resource-prompt` — a prompt that accepts `resourceType` \
           (\\\"Text\\\" or \\\"Blob\\\") and `resourceId` (integer), and embeds a dynamically generated resource of the requested type within the returned messages. \
           Internally reuses helpers from `resources/templates.ts`.\\n\
           \\n### `resources/`\\n\\n- `index.ts`\\n  - `registerResources(server)` orchestrator; delegates to resource factory/registration methods from individual \
           resource files.\\n- `templates.ts`\\n  - Registers two dynamic, template‑driven resources using `ResourceTemplate`:\\n\
           \    - Text: `demo://resource/dynamic/text/{index}` (MIME: `text/plain`)\\n\
           \    - Blob: `demo://resource/dynamic/blob/{index}` (MIME: `application/octet-stream`, Base64 payload)\\n\
           \  - The `{index}` path variable must be a finite positive integer. \
           Content is generated on demand with a timestamp.\\n\
           \  - Exposes helpers `textResource(uri, index)`, `textResourceUri(index)`, `blobResource(uri, index)`, and `blobResourceUri(index)` so other \
           modules can construct and embed dynamic resources directly (e.g., from prompts).\\n\
           - `files.ts`\\n  - Registers static file-based resources for each file in the `docs/` folder.\\n\
           \  - URIs follow the pattern: `demo://resource/static/document/<filename>`.\\n\
           \  - Serves markdown files as `text/markdown`, `.txt` as `text/plain`, `.json` as `application/json`, others default to `text/plain`.\\n\
           \\n### `server/`\\n\\n- `index.ts`\\n  - Server factory that creates an `McpServer` with declared capabilities, loads server instructions, and registers \
           tools, prompts, and resources.\\n  - Sets resource subscription handlers via `setSubscriptionHandlers(server)`.\\n\
           \  - Exposes `{ server, cleanup }` to the chosen transport. \
           Cleanup stops any running intervals in the server when the transport disconnects.\\n\
           - `logging.ts`\\n  - Implements simulated logging. \
           Periodically sends randomized log messages at various levels to the connected client session. \
           Started/stopped on demand via a dedicated tool.\\n\
           \\n### `tools/`\\n\\n- `index.ts`\\n  - `registerTools(server)` orchestrator; delegates to tool factory/registration methods in individual tool \
           files.\\n- `echo.ts`\\n  - Registers an `echo` tool that takes a message and returns `Echo: {message}`.\\n\
           - `get-annotated-message.ts`\\n  - Registers a `get-annotated-message` tool which demonstrates content-level annotations. \
           Emits a primary `text` message with content `annotations` (`priority`, `audience`) that vary by `messageType` (`\\\"error\\\" | \\\"success\\\" | \\\"debug\\\"`), \
           and optionally includes an annotated `image` (tiny PNG) when `includeImage` is true. \
           All tools in this server include tool-level annotations (`readOnlyHint`, `destructiveHint`, `idempotentHint`, `openWorldHint`).\\n\
           - `get-env.ts`\\n  - Registers a `get-env` tool that returns the current process environment variables as formatted JSON text; useful for debugging \
           configuration.\\n- `get-resource-links.ts`\\n\
           \  - Registers a `get-resource-links` tool that returns an intro `text` block followed by multiple `resource_link` items.\\n\
           - `get-resource-reference.ts`\\n  - Registers a `get-resource-reference` tool that returns a reference for a selected dynamic resource.\\n\
           - `get-roots-list.ts`\\n  - Registers a `get-roots-list` tool that returns the last list of roots sent by the client.\\n\
           - `gzip-file-as-resource.ts`\\n  - Registers a `gzip-file-as-resource` tool that fetches content from a URL or data URI, compresses it, and then \
           either:\\n    - returns a `resource_link` to a session-scoped resource (default), or\\n\
           \    - returns an inline `resource` with the gzipped data. \
           The resource will be still discoverable for the duration of the session via `resources/list`.\\n\
           \  - Uses `resources/session.ts` to register the gzipped blob as a per-session resource at a URI like `demo://resource/session/<name>` with `mimeType: \
           application/gzip`.\\n  - Environment controls:\\n\
           \    - `GZIP_MAX_FETCH_SIZE` (bytes, default 10 MiB)\\n\
           \    - `GZIP_MAX_FETCH_TIME_MILLIS` (ms, default 30000)\\n\
           \    - `GZIP_ALLOWED_DOMAINS` (comma-separated allowlist; empty means all domains allowed)\\n\
           - `simulate-research-query.ts`\\n  - Registers a `simulate-research-query` task-based tool that demonstrates the MCP Tasks feature (SEP-1686). \
           Simulates a multi-stage research operation with progress updates. \
           If the query is marked as ambiguous and the client supports elicitation, it pauses mid-execution to request clarification via `elicitation/create`. \
           Uses `server.experimental.tasks.registerToolTask()` with `execution: { taskSupport: \\\"required\\\" }`.\\n\
           - `trigger-elicitation-request.ts`\\n  - Registers a `trigger-elicitation-request` tool that sends an `elicitation/create` request to the client/LLM \
           and returns the elicitation result.\\n- `trigger-url-elicitation.ts`\\n\
           \  - Registers a `trigger-url-elicitation` tool that either sends an out-of-band URL-mode `elicitation/create` request (`mode: \\\"url\\\"`) including \
           an `elicitationId` (request path) or throws `UrlElicitationRequiredError` (`-32042`) for client-handled URL elicitation (error path). \
           On the error path the carried prerequisite elicitation points at a different URL than the failing one (`https://modelcontextprotocol.io`), and \
           when the client satisfies it and retries the same call, the retry ignores `errorPath` and proceeds via the request path — so the client does \
           not loop on the same error.\\n- `trigger-elicitation-request-async.ts`\\n\
           \  - Registers a `trigger-elicitation-request-async` tool that demonstrates bidirectional MCP tasks for elicitation. \
           Sends an elicitation request with task metadata, then polls the client's `tasks/get` endpoint for completion status before fetching the final \
           result.\\n- `trigger-sampling-request.ts`\\n\
           \  - Registers a `trigger-sampling-request` tool that sends a `sampling/createMessage` request to the client/LLM and returns the sampling result.\\n\
           - `trigger-sampling-request-async.ts`\\n  - Registers a `trigger-sampling-request-async` tool that demonstrates bidirectional MCP tasks for sampling. \
           Sends a sampling request with task metadata, then polls the client's `tasks/get` endpoint for completion status before fetching the final result.\\n\
           - `get-structured-content.ts`\\n  - Registers a `get-structured-content` tool that demonstrates structuredContent block responses.\\n\
           - `get-sum.ts`\\n  - Registers a `get-sum` tool with a Zod input schema that sums two numbers `a` and `b` and returns the result.\\n\
           - `get-tiny-image.ts`\\n  - Registers a `get-tiny-image` tool, which returns a tiny PNG MCP logo as an `image` content item, along with surrounding \
           descriptive `text` items.\\n- `trigger-long-running-operation.ts`\\n\
           \  - Registers a `trigger-long-running-operation` tool that simulates a long-running task over a specified `duration` (seconds) and number of \
           `steps`; emits `notifications/progress` updates when the client supplies a `progressToken`.\\n\
           - `toggle-simulated-logging.ts`\\n  - Registers a `toggle-simulated-logging` tool, which starts or stops simulated logging for the invoking session.\\n\
           - `toggle-subscriber-updates.ts`\\n  - Registers a `toggle-subscriber-updates` tool, which starts or stops simulated resource subscription update \
           checks for the invoking session.\\n\\n### `transports/`\\n\
           \\n- `stdio.ts`\\n  - Starts a `StdioServerTransport`, created the server via `createServer()`, and connects it.\\n\
           \  - Handles `SIGINT` to close cleanly and calls `cleanup()` to remove any live intervals.\\n\
           - `sse.ts`\\n  - Express server exposing:\\n\
           \    - `GET /sse` to establish an SSE connection per session.\\n\
           \    - `POST /message` for client messages.\\n\
           \  - Manages multiple connected clients via a transport map.\\n\
           \  - Starts an `SSEServerTransport`, created the server via `createServer()`, and connects it to a new transport.\\n\
           \  - On server disconnect, calls `cleanup()` to remove any live intervals.\\n\
           - `streamableHttp.ts`\\n  - Express server exposing a single `/mcp` endpoint for POST (JSON‑RPC), GET (SSE stream), and DELETE (session termination) \
           using `StreamableHTTPServerTransport`.\\n\
           \  - Uses an `InMemoryEventStore` for resumable sessions and tracks transports by `sessionId`.\\n\
           \  - Connects a fresh server instance on initialization POST and reuses the transport for subsequent requests.\\n\
           \"}]},\
       \"jsonrpc\":\"2.0\",\
       \"id\":145}\n\
      \n"
    headers: {Access-Control-Allow-Origin: ['*'], Access-Control-Expose-Headers: ['mcp-session-id,last-event-id,mcp-protocol-version'], Cache-Control: ['no-cache, no-transform'], Content-Type: [text/event-stream], Mcp-Session-Id: [REDACTED-session-13], X-Accel-Buffering: ['no'], X-Powered-By: [Express]}
    status: '200 OK'
    code: 200
- id: 60
  request:
    body: '{"id":147,"jsonrpc":"2.0","method":"prompts/get","params":{"_meta":{"progressToken":146},"arguments":{},"name":"simple-prompt"}}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Session-Id: [REDACTED-session-13]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "event: message\nid: 55185150-d48e-4004-a08e-e4bf1cd760d1\ndata: {\"result\":{\"messages\":[{\"role\":\"user\",\"content\":{\"type\":\"text\",\"text\":\"This is a simple prompt without arguments.\"}}]},\"jsonrpc\":\"2.0\",\"id\":147}\n\n"
    headers: {Access-Control-Allow-Origin: ['*'], Access-Control-Expose-Headers: ['mcp-session-id,last-event-id,mcp-protocol-version'], Cache-Control: ['no-cache, no-transform'], Content-Type: [text/event-stream], Mcp-Session-Id: [REDACTED-session-13], X-Accel-Buffering: ['no'], X-Powered-By: [Express]}
    status: '200 OK'
    code: 200
- id: 61
  request:
    body: '{"id":149,"jsonrpc":"2.0","method":"prompts/get","params":{"_meta":{"progressToken":148},"arguments":{"resourceId":"1","resourceType":"1"},"name":"resource-prompt"}}'
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Session-Id: [REDACTED-session-13]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "event: message\nid: 77c94f36-159a-40e0-bc20-636776eb3da9\ndata: {\"jsonrpc\":\"2.0\",\"id\":149,\"error\":{\"code\":-32603,\"message\":\"Invalid resourceType: 1. Must be Text or Blob.\"}}\n\n"
    headers: {Access-Control-Allow-Origin: ['*'], Access-Control-Expose-Headers: ['mcp-session-id,last-event-id,mcp-protocol-version'], Cache-Control: ['no-cache, no-transform'], Content-Type: [text/event-stream], Mcp-Session-Id: [REDACTED-session-13], X-Accel-Buffering: ['no'], X-Powered-By: [Express]}
    status: '200 OK'
    code: 200
- id: 62
  request:
    headers: {Accept: [application/json]}
    url: 'http://127.0.0.1/.well-known/oauth-protected-resource/mcp'
    method: GET
  response:
    content_length: -1
    body: "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n<title>Error</title>\n</head>\n<body>\n<pre>Cannot GET /.well-known/oauth-protected-resource/mcp</pre>\n</body>\n</html>\n"
    headers: {Access-Control-Allow-Origin: ['*'], Access-Control-Expose-Headers: ['mcp-session-id,last-event-id,mcp-protocol-version'], Content-Security-Policy: ['default-src ''none'''], Content-Type: ['text/html; charset=utf-8'], X-Content-Type-Options: [nosniff], X-Powered-By: [Express]}
    status: '404 Not Found'
    code: 404
- id: 63
  request:
    headers: {Accept: [application/json]}
    url: 'http://127.0.0.1/.well-known/oauth-protected-resource'
    method: GET
  response:
    content_length: -1
    body: "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n<title>Error</title>\n</head>\n<body>\n<pre>Cannot GET /.well-known/oauth-protected-resource</pre>\n</body>\n</html>\n"
    headers: {Access-Control-Allow-Origin: ['*'], Access-Control-Expose-Headers: ['mcp-session-id,last-event-id,mcp-protocol-version'], Content-Security-Policy: ['default-src ''none'''], Content-Type: ['text/html; charset=utf-8'], X-Content-Type-Options: [nosniff], X-Powered-By: [Express]}
    status: '404 Not Found'
    code: 404
- id: 64
  request:
    headers: {Accept: [application/json]}
    url: 'http://127.0.0.1/.well-known/oauth-authorization-server'
    method: GET
  response:
    content_length: -1
    body: "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n<title>Error</title>\n</head>\n<body>\n<pre>Cannot GET /.well-known/oauth-authorization-server</pre>\n</body>\n</html>\n"
    headers: {Access-Control-Allow-Origin: ['*'], Access-Control-Expose-Headers: ['mcp-session-id,last-event-id,mcp-protocol-version'], Content-Security-Policy: ['default-src ''none'''], Content-Type: ['text/html; charset=utf-8'], X-Content-Type-Options: [nosniff], X-Powered-By: [Express]}
    status: '404 Not Found'
    code: 404
seal: sha256:74a0774413218492ce6dbd1eb738658cca999340ddda54de821e49a0a3c2f331
