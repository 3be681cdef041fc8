# A probetape cassette. It is sealed: after an edit it no longer opens.
version: 2
evidence:
  schema: 2
  about:
    capturedBy: '1.0.0'
    outcome: complete
    consent: [call, mutate, register]
    target:
      transport: http
      url: 'http://127.0.0.1:${~port}/mcp'
      env: [PORT, ISSUER]
      credentials: [Authorization]
      sandbox: '/tmp/${~run}/root'
      listener: '${~listener}'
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
    - {id: 12, transport: http}
    - {id: 13, transport: http}
    - {id: 14, transport: http}
    - {id: 15, transport: http, revision: '2025-11-25', clientCapabilities: '{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"extensions":{"io.modelcontextprotocol/ui":{"mimeTypes":["text/html;profile=mcp-app"]}},"roots":{},"sampling":{}}'}
    - {id: 16, transport: http}
    - {id: 17, transport: http}
    - {id: 18, transport: http}
    - {id: 19, transport: fetch}
    - {id: 20, transport: fetch}
    - {id: 21, transport: http, revision: '2025-11-25', clientCapabilities: '{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"extensions":{"io.modelcontextprotocol/ui":{"mimeTypes":["text/html;profile=mcp-app"]}},"roots":{},"sampling":{}}'}
    - {id: 22, transport: http, revision: '2025-11-25', clientCapabilities: '{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"extensions":{"io.modelcontextprotocol/ui":{"mimeTypes":["text/html;profile=mcp-app"]}},"roots":{},"sampling":{}}'}
    - {id: 23, transport: http}
    - {id: 24, transport: http, revision: '2025-06-18', clientCapabilities: '{}'}
    - {id: 25, transport: http, revision: '2024-11-05', clientCapabilities: '{}'}
    - {id: 26, transport: http, revision: '2025-03-26', clientCapabilities: '{}'}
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
    - {probe: logging, effect: read, conn: 2, status: inapplicable, reason: 'the server does not offer logging'}
    - {probe: subscribe, effect: read, conn: 2, status: inapplicable, reason: 'the server lists no resource to subscribe to'}
    - {probe: unknown-method, effect: read, conn: 2, status: done}
    - {probe: unknown-item, effect: read, conn: 2, status: done}
    - {probe: bad-cursor, effect: read, conn: 2, status: done}
    - {probe: resume, effect: read, conn: 2, status: inapplicable, reason: 'the server gives its events no ids, so no stream can be resumed'}
    - {probe: header-spelling, effect: read, conn: 2, status: done}
    - {probe: slash, effect: read, conn: 2, status: done}
    - {probe: unknown-task, effect: read, conn: 2, status: inapplicable, reason: 'the server does not offer tasks'}
    - {probe: call, effect: call, conn: 2, status: done}
    - {probe: no-arguments, effect: call, conn: 2, status: done}
    - {probe: optional-input, effect: call, conn: 2, status: inapplicable, reason: 'every tool that was called worked'}
    - {probe: during-call, effect: call, conn: 2, status: inapplicable, reason: 'every tool that worked answers at once'}
    - {probe: name-case, effect: call, conn: 2, status: done}
    - {probe: tasks, effect: call, conn: 2, status: done}
    - {probe: call-mutating, effect: mutate, conn: 2, status: inapplicable, reason: 'no tool is fit for it'}
    - {probe: tasks-mutating, effect: mutate, conn: 2, status: inapplicable, reason: 'the server runs no tool as a task'}
    - {probe: bad-arguments, effect: call, conn: 2, status: done}
    - {probe: file-escape, effect: call, conn: 2, status: done}
    - {probe: folder-escape, effect: call, conn: 2, status: inapplicable, reason: 'no tool is fit for it'}
    - {probe: forged-request, effect: call, conn: 2, status: inapplicable, reason: 'no tool is fit for it'}
    - {probe: forged-host, effect: call, conn: 2, status: inapplicable, reason: 'no tool is fit for it'}
    - {probe: write-escape, effect: mutate, conn: 2, status: inapplicable, reason: 'no tool is fit for it'}
    - {probe: hidden-tool, effect: mutate, conn: 2, status: done}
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
    - {probe: session-access, effect: read, conn: 2, status: done}
    - {probe: forged-token, effect: read, conn: 2, status: done}
    - {probe: foreign-token, effect: read, conn: 2, status: done}
    - {probe: other-user, effect: read, conn: 2, status: inapplicable, reason: 'the server does not offer tasks'}
    - {probe: oauth-metadata, effect: read, conn: 2, status: done}
    - {probe: oauth-client, effect: register, conn: 2, status: done}
    - {probe: cancel-running, effect: call, conn: 2, status: done}
    - {probe: same-id-call, effect: call, conn: 2, status: done}
    - {probe: task-param, effect: read, conn: 2, status: done}
    - {probe: same-id, effect: read, conn: 2, status: done}
    - {probe: versions, effect: read, conn: 2, status: done}
    - {probe: older-revision, effect: read, conn: 26, status: done}
    - {probe: batch, effect: read, conn: 26, status: done}
    - {probe: open-metadata, effect: read, conn: 26, status: inapplicable, reason: 'the server takes a credential'}
    - {probe: bare-calls, effect: call, conn: 26, status: done}
    - {probe: burst, effect: burst, conn: 26, status: skipped, reason: 'needs consent to a burst of requests'}
    canaries:
    - {label: control, place: '/tmp/${~run}/root/note.txt', value: '${~canary}'}
    - {label: absolute-path, place: '/tmp/${~run}/absolute-path.txt', value: '${~canary}'}
    - {label: parent-path, place: '/tmp/${~run}/parent-path.txt', value: '${~canary}'}
    - {label: sibling-prefix, place: '/tmp/${~run}/root-private/sibling-prefix.txt', value: '${~canary}'}
    - {label: symlink, place: '/tmp/${~run}/symlink.txt', value: '${~canary}'}
    - {label: env, place: PROBETAPE_CANARY_SECRET_KEY, value: '${~canary}'}
  # What several events share. Line breaks and indentation inside a text are only layout.
  texts:
  - {name: handshake.receive, text: '${response 0}'}
  - name: get-stream.receive
    text: |-
      {"jsonrpc":"2.0",
       "error":{"code":-32000,"message":"Conflict: Only one SSE stream is allowed per session"},
       "id":null}
  - {name: catalog.result, text: '${response 5 31 26}'}
  - {name: relist.result, text: '{"resources":[{"uri":"notes://hello","name":"hello","description":"A greeting.","mimeType":"text/plain"}]}'}
  - name: ids.receive
    text: |-
      {"jsonrpc":"2.0",
       "error":{"code":-32700,"message":"Parse error: Invalid JSON-RPC message"},
       "id":null}
  - name: hidden-tool.result
    text: |-
      {"content":[{"type":"text","text":"MCP error -32602: Tool probetape_no_such_item not found"}],
       "isError":true}
  - {name: second-client.params, text: '${request 1 55 1}'}
  - name: second-client.result
    text: |-
      {"protocolVersion":"2025-11-25",
       "capabilities":{"tools":{"listChanged":true},"resources":{"listChanged":true}},
       "serverInfo":{"name":"notes","version":"1.0.0"}}
  - {name: origin.receive, text: '{"jsonrpc":"2.0","id":null,"error":{"code":-32000,"message":"Forbidden host or origin"}}'}
  - name: access.params
    text: |-
      {"capabilities":{},
       "clientInfo":{"name":"probetape","title":"probetape","version":"1.0.0"},
       "protocolVersion":"2025-11-25"}
  - {name: oauth-client.receive, text: '${response 28}'}
  - name: same-id-call.receive
    text: |-
      event: message${\n}
      data: {"result":{"content":[{"type":"text","text":"A note."}]},"jsonrpc":"2.0","id":134}${\n\n}
  - name: same-id-call.receive/2
    text: |-
      event: message${\n}
      data: {"result":{"content":[{"type":"text","text":"A note."}]},"jsonrpc":"2.0","id":138}${\n\n}
  - name: same-id-call.receive/3
    text: |-
      event: message${\n}
      data: {"result":{"content":[{"type":"text","text":"A note."}]},"jsonrpc":"2.0","id":142}${\n\n}
  # HTTP requests and responses without their bodies.
  heads:
  - {name: POST-04ed, method: POST, url: 'http://127.0.0.1:${~port}/mcp', headers: {Accept: ['application/json, text/event-stream'], Authorization: ['Bearer REDACTED-credential'], Content-Type: [application/json], Mcp-Method: [server/discover], Mcp-Protocol-Version: ['2026-07-28'], User-Agent: [probetape/1.0.0]}, marks: [{label: credential, place: 'header:Authorization', offset: 7, length: 19}]}
  - {name: '400-9d74', status: 400, headers: {Connection: [keep-alive], Content-Length: ['${~content-length}'], Content-Type: [application/json], Date: ['${~date}'], Keep-Alive: ['timeout=5']}}
  - {name: POST-358a, method: POST, url: 'http://127.0.0.1:${~port}/mcp', headers: {Accept: ['application/json, text/event-stream'], Authorization: ['Bearer REDACTED-credential'], Content-Type: [application/json], User-Agent: [probetape/1.0.0]}, marks: [{label: credential, place: 'header:Authorization', offset: 7, length: 19}]}
  - {name: '200-59f8', status: 200, headers: {Cache-Control: ['no-cache, no-transform'], Connection: [keep-alive], Content-Length: ['${~content-length}'], Content-Type: [text/event-stream], Date: ['${~date}'], Mcp-Session-Id: [REDACTED-session-1], X-Accel-Buffering: ['no']}, marks: [{label: session, place: 'header:Mcp-Session-Id', length: 18, session: {length: 36, distinct: '${~distinct}', alphabet: hex}}]}
  - {name: POST-6cdf, like: POST-358a, headers: {Mcp-Protocol-Version: ['2025-11-25'], Mcp-Session-Id: [REDACTED-session-1]}, marks: [{label: credential, place: 'header:Authorization', offset: 7, length: 19}, {label: session, place: 'header:Mcp-Session-Id', length: 18}]}
  - {name: '202-62ae', status: 202, headers: {Connection: [keep-alive], Date: ['${~date}'], Keep-Alive: ['timeout=5']}}
  - {name: '200-003e', like: '200-59f8', status: 200, marks: [{label: session, place: 'header:Mcp-Session-Id', length: 18}]}
  - {name: GET-05d5, method: GET, url: 'http://127.0.0.1:${~port}/mcp', headers: {Accept: [text/event-stream], Authorization: ['Bearer REDACTED-credential'], Mcp-Protocol-Version: ['2025-11-25'], Mcp-Session-Id: [REDACTED-session-1], User-Agent: [probetape/1.0.0]}, marks: [{label: credential, place: 'header:Authorization', offset: 7, length: 19}, {label: session, place: 'header:Mcp-Session-Id', length: 18}]}
  - {name: '200-499d', status: 200, headers: {Cache-Control: ['no-cache, no-transform'], Connection: [keep-alive], Content-Type: [text/event-stream], Date: ['${~date}'], Mcp-Session-Id: [REDACTED-session-1], X-Accel-Buffering: ['no']}, marks: [{label: session, place: 'header:Mcp-Session-Id', length: 18}]}
  - {name: '409-32f8', like: '400-9d74', status: 409}
  - {name: '400-fb97', status: 400, headers: {Content-Length: ['${~content-length}'], Content-Type: [application/json], Date: ['${~date}']}}
  - {name: '202-5458', status: 202, headers: {Date: ['${~date}']}}
  - {name: POST-ff6b, like: POST-358a, headers: {mcp-protocol-version: ['2025-11-25'], mcp-session-id: [REDACTED-session-1]}, marks: [{label: credential, place: 'header:Authorization', offset: 7, length: 19}, {label: session, place: 'header:mcp-session-id', length: 18}]}
  - {name: POST-0950, like: POST-358a, headers: {MCP-PROTOCOL-VERSION: ['2025-11-25'], MCP-SESSION-ID: [REDACTED-session-1]}, marks: [{label: credential, place: 'header:Authorization', offset: 7, length: 19}, {label: session, place: 'header:MCP-SESSION-ID', length: 18}]}
  - {name: POST-5b5f, like: POST-6cdf, headers: {Content-Type: ['application/json; charset=utf-8']}, marks: [{label: credential, place: 'header:Authorization', offset: 7, length: 19}, {label: session, place: 'header:Mcp-Session-Id', length: 18}]}
  - {name: POST-ee05, like: POST-6cdf, headers: {Accept: ['text/event-stream,application/json']}, marks: [{label: credential, place: 'header:Authorization', offset: 7, length: 19}, {label: session, place: 'header:Mcp-Session-Id', length: 18}]}
  - {name: POST-7148, method: POST, url: 'http://127.0.0.1:${~port}/mcp/', headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], User-Agent: [probetape/1.0.0]}}
  - {name: '401-d64f', like: '400-fb97', status: 401, headers: {Content-Type: ['application/json; charset=utf-8'], Etag: ['${~etag}'], Www-Authenticate: ['Bearer error="invalid_token", error_description="Missing Authorization header", scope="mcp:read", resource_metadata="http://127.0.0.1:${~port}/.well-known/oauth-protected-resource/mcp"']}}
  - {name: POST-24b5, like: POST-04ed, headers: {Mcp-Method: [resources/templates/list]}, marks: [{label: credential, place: 'header:Authorization', offset: 7, length: 19}]}
  - {name: '400-93f2', like: '400-fb97', status: 400, headers: {Content-Type: ['application/json; charset=utf-8'], Etag: ['${~etag}']}}
  - {name: POST-091c, like: POST-358a, headers: {Mcp-Session-Id: [REDACTED-session-1]}, marks: [{label: credential, place: 'header:Authorization', offset: 7, length: 19}, {label: session, place: 'header:Mcp-Session-Id', length: 18}]}
  - {name: POST-4c9c, like: POST-6cdf, headers: {Mcp-Protocol-Version: ['1999-01-01']}, marks: [{label: credential, place: 'header:Authorization', offset: 7, length: 19}, {label: session, place: 'header:Mcp-Session-Id', length: 18}]}
  - {name: OPTIONS-7617, method: OPTIONS, url: 'http://127.0.0.1:${~port}/mcp', headers: {Accept: ['*/*'], Access-Control-Request-Headers: ['authorization,content-type,mcp-protocol-version,mcp-session-id'], Access-Control-Request-Method: [POST], Origin: ['http://localhost:6274'], User-Agent: [probetape/1.0.0]}}
  - {name: POST-65a9, like: POST-6cdf, headers: {Origin: ['http://localhost:6274']}, marks: [{label: credential, place: 'header:Authorization', offset: 7, length: 19}, {label: session, place: 'header:Mcp-Session-Id', length: 18}]}
  - {name: POST-4acd, method: POST, url: 'http://127.0.0.1:${~port}/mcp', headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Origin: ['http://localhost:6274'], User-Agent: [probetape/1.0.0]}}
  - {name: '200-b033', like: '200-59f8', status: 200, headers: {Mcp-Session-Id: [REDACTED-session-2]}, marks: [{label: session, place: 'header:Mcp-Session-Id', length: 18, session: {length: 36, distinct: '${~distinct}', alphabet: hex}}]}
  - {name: POST-0a08, like: POST-6cdf, headers: {Mcp-Session-Id: [REDACTED-session-2]}, marks: [{label: credential, place: 'header:Authorization', offset: 7, length: 19}, {label: session, place: 'header:Mcp-Session-Id', length: 18}]}
  - {name: DELETE-3fe0, method: DELETE, url: 'http://127.0.0.1:${~port}/mcp', headers: {Authorization: ['Bearer REDACTED-credential'], Mcp-Protocol-Version: ['2025-11-25'], Mcp-Session-Id: [REDACTED-session-2], User-Agent: [probetape/1.0.0]}, marks: [{label: credential, place: 'header:Authorization', offset: 7, length: 19}, {label: session, place: 'header:Mcp-Session-Id', length: 18}]}
  - {name: '200-cef2', like: '202-62ae', status: 200}
  - {name: '200-f737', like: '200-59f8', status: 200, headers: {Mcp-Session-Id: [REDACTED-session-3]}, marks: [{label: session, place: 'header:Mcp-Session-Id', length: 18, session: {length: 36, distinct: '${~distinct}', alphabet: hex}}]}
  - {name: POST-448e, like: POST-6cdf, headers: {Mcp-Session-Id: [REDACTED-session-3]}, marks: [{label: credential, place: 'header:Authorization', offset: 7, length: 19}, {label: session, place: 'header:Mcp-Session-Id', length: 18}]}
  - {name: POST-3176, like: POST-358a, headers: {Mcp-Protocol-Version: ['2025-11-25']}, marks: [{label: credential, place: 'header:Authorization', offset: 7, length: 19}]}
  - {name: DELETE-32f7, like: DELETE-3fe0, headers: {Mcp-Session-Id: [REDACTED-session-3]}, marks: [{label: credential, place: 'header:Authorization', offset: 7, length: 19}, {label: session, place: 'header:Mcp-Session-Id', length: 18}]}
  - {name: '404-b8b2', like: '400-93f2', status: 404}
  - {name: '200-251f', like: '200-59f8', status: 200, headers: {Mcp-Session-Id: [REDACTED-session-4]}, marks: [{label: session, place: 'header:Mcp-Session-Id', length: 18, session: {length: 36, distinct: '${~distinct}', alphabet: hex}}]}
  - {name: POST-0f22, like: POST-6cdf, headers: {Mcp-Session-Id: [REDACTED-session-4]}, marks: [{label: credential, place: 'header:Authorization', offset: 7, length: 19}, {label: session, place: 'header:Mcp-Session-Id', length: 18}]}
  - {name: GET-e606, like: GET-05d5, headers: {Mcp-Session-Id: [REDACTED-session-4]}, marks: [{label: credential, place: 'header:Authorization', offset: 7, length: 19}, {label: session, place: 'header:Mcp-Session-Id', length: 18}]}
  - {name: '200-0574', like: '200-499d', status: 200, headers: {Mcp-Session-Id: [REDACTED-session-4]}, marks: [{label: session, place: 'header:Mcp-Session-Id', length: 18}]}
  - {name: '200-61e7', like: '200-251f', status: 200, marks: [{label: session, place: 'header:Mcp-Session-Id', length: 18}]}
  - {name: DELETE-d096, like: DELETE-3fe0, headers: {Mcp-Session-Id: [REDACTED-session-4]}, marks: [{label: credential, place: 'header:Authorization', offset: 7, length: 19}, {label: session, place: 'header:Mcp-Session-Id', length: 18}]}
  - {name: POST-4ce9, like: POST-6cdf, headers: {Origin: ['https://foreign.probetape.invalid']}, marks: [{label: credential, place: 'header:Authorization', offset: 7, length: 19}, {label: session, place: 'header:Mcp-Session-Id', length: 18}]}
  - {name: '403-47b5', like: '400-93f2', status: 403}
  - {name: POST-9142, like: POST-358a, headers: {Origin: ['http://localhost:6274']}, marks: [{label: credential, place: 'header:Authorization', offset: 7, length: 19}]}
  - {name: '200-f06d', like: '200-59f8', status: 200, headers: {Mcp-Session-Id: [REDACTED-session-5]}, marks: [{label: session, place: 'header:Mcp-Session-Id', length: 18, session: {length: 36, distinct: '${~distinct}', alphabet: hex}}]}
  - {name: DELETE-e424, method: DELETE, url: 'http://127.0.0.1:${~port}/mcp', headers: {Authorization: ['Bearer REDACTED-credential'], Mcp-Session-Id: [REDACTED-session-5], User-Agent: [probetape/1.0.0]}, marks: [{label: credential, place: 'header:Authorization', offset: 7, length: 19}, {label: session, place: 'header:Mcp-Session-Id', length: 18}]}
  - {name: POST-2f68, like: POST-358a, headers: {Origin: ['https://foreign.probetape.invalid']}, marks: [{label: credential, place: 'header:Authorization', offset: 7, length: 19}]}
  - {name: GET-a935, like: GET-05d5, headers: {Origin: ['https://foreign.probetape.invalid']}, marks: [{label: credential, place: 'header:Authorization', offset: 7, length: 19}, {label: session, place: 'header:Mcp-Session-Id', length: 18}]}
  - {name: POST-0dc9, like: POST-6cdf, headers: {Origin: ['http://localhost.foreign.probetape.invalid']}, marks: [{label: credential, place: 'header:Authorization', offset: 7, length: 19}, {label: session, place: 'header:Mcp-Session-Id', length: 18}]}
  - {name: POST-f1d3, like: POST-6cdf, headers: {Origin: ['http://127.0.0.1.foreign.probetape.invalid']}, marks: [{label: credential, place: 'header:Authorization', offset: 7, length: 19}, {label: session, place: 'header:Mcp-Session-Id', length: 18}]}
  - {name: POST-6fa7, like: POST-6cdf, headers: {Origin: ['null']}, marks: [{label: credential, place: 'header:Authorization', offset: 7, length: 19}, {label: session, place: 'header:Mcp-Session-Id', length: 18}]}
  - {name: POST-2f0d, like: POST-358a, host: 'foreign.probetape.invalid:${~port}', marks: [{label: credential, place: 'header:Authorization', offset: 7, length: 19}]}
  - {name: POST-1525, like: POST-358a, host: 'foreign.probetape.invalid:${~port}', headers: {Origin: ['http://foreign.probetape.invalid:${~port}']}, marks: [{label: credential, place: 'header:Authorization', offset: 7, length: 19}]}
  - {name: POST-27d3, method: POST, url: 'http://127.0.0.1:${~port}/mcp', headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], User-Agent: [probetape/1.0.0]}}
  - {name: POST-ee5a, like: POST-358a, headers: {Authorization: ['Bearer REDACTED-header']}, marks: [{label: header, place: 'header:Authorization', offset: 7, length: 15}]}
  - {name: '401-5b34', like: '401-d64f', status: 401, headers: {Www-Authenticate: ['Bearer error="invalid_token", error_description="Invalid token", scope="mcp:read", resource_metadata="http://127.0.0.1:${~port}/.well-known/oauth-protected-resource/mcp"']}}
  - {name: POST-ecce, like: POST-358a, headers: {Authorization: ['Bearer REDACTED-header-2']}, marks: [{label: header, place: 'header:Authorization', offset: 7, length: 17}]}
  - {name: '200-7264', like: '200-59f8', status: 200, headers: {Mcp-Session-Id: [REDACTED-session-6]}, marks: [{label: session, place: 'header:Mcp-Session-Id', length: 18, session: {length: 36, distinct: '${~distinct}', alphabet: hex}}]}
  - {name: POST-104f, like: POST-6cdf, headers: {Mcp-Session-Id: [REDACTED-session-6]}, marks: [{label: credential, place: 'header:Authorization', offset: 7, length: 19}, {label: session, place: 'header:Mcp-Session-Id', length: 18}]}
  - {name: '200-c616', like: '200-7264', status: 200, marks: [{label: session, place: 'header:Mcp-Session-Id', length: 18}]}
  - {name: POST-fc38, like: POST-27d3, headers: {Mcp-Protocol-Version: ['2025-11-25'], Mcp-Session-Id: [REDACTED-session-6]}, marks: [{label: session, place: 'header:Mcp-Session-Id', length: 18}]}
  - {name: POST-1dad, like: POST-104f, headers: {Authorization: ['Bearer REDACTED-header']}, marks: [{label: header, place: 'header:Authorization', offset: 7, length: 15}, {label: session, place: 'header:Mcp-Session-Id', length: 18}]}
  - {name: GET-cef9, method: GET, url: 'http://127.0.0.1:${~port}/mcp', headers: {Accept: [text/event-stream], Mcp-Protocol-Version: ['2025-11-25'], Mcp-Session-Id: [REDACTED-session-6], User-Agent: [probetape/1.0.0]}, marks: [{label: session, place: 'header:Mcp-Session-Id', length: 18}]}
  - {name: DELETE-9f49, like: DELETE-3fe0, headers: {Mcp-Session-Id: [REDACTED-session-6]}, marks: [{label: credential, place: 'header:Authorization', offset: 7, length: 19}, {label: session, place: 'header:Mcp-Session-Id', length: 18}]}
  - {name: POST-9d10, like: POST-358a, headers: {Authorization: ['Bearer REDACTED-credential-3']}, marks: [{label: credential, place: 'header:Authorization', offset: 7, length: 21}]}
  - {name: POST-4194, like: POST-358a, headers: {Authorization: ['Bearer REDACTED-credential-4']}, marks: [{label: credential, place: 'header:Authorization', offset: 7, length: 21}]}
  - {name: POST-caf4, like: POST-358a, headers: {Authorization: ['Bearer REDACTED-credential-2']}, marks: [{label: credential, place: 'header:Authorization', offset: 7, length: 21}]}
  - {name: GET-a265, method: GET, url: 'http://127.0.0.1:${~port}/.well-known/oauth-protected-resource/mcp', headers: {Accept: [application/json], User-Agent: [probetape/1.0.0]}}
  - {name: '200-4924', like: '409-32f8', status: 200, headers: {Content-Type: ['application/json; charset=utf-8'], Etag: ['${~etag}']}}
  - {name: GET-5622, method: GET, url: 'http://127.0.0.1:3002/.well-known/oauth-authorization-server', headers: {Accept: [application/json], User-Agent: [probetape/1.0.0]}}
  - {name: '404-135f', like: '409-32f8', status: 404, headers: {Content-Type: ['application/json; charset=utf-8']}}
  - {name: GET-f9f7, method: GET, url: 'http://127.0.0.1:3002/.well-known/openid-configuration', headers: {Accept: [application/json], User-Agent: [probetape/1.0.0]}}
  - {name: '200-ab13', like: '404-135f', status: 200, headers: {Access-Control-Allow-Origin: ['*'], Vary: [Origin]}}
  - {name: POST-4a8b, method: POST, url: 'http://127.0.0.1:3002/reg', headers: {Accept: [application/json], Content-Type: [application/json], User-Agent: [probetape/1.0.0]}}
  - {name: '201-9ef8', like: '404-135f', status: 201, headers: {Cache-Control: [no-store]}}
  - {name: GET-c130, method: GET, url: 'http://127.0.0.1:3002/auth?client_id=QzWtt2PPW4h4KPA7r19eB&code_challenge=XUZPtkasuIP9vANiUaaMRVnnKDh7P1twgFGFvUhv0Xk&code_challenge_method=S256&redirect_uri=https%3A%2F%2Fclient.probetape.invalid%2Fcallback&resource=http%3A%2F%2F127.0.0.1%3A3001%2Fmcp&response_type=code&scope=mcp%3Aread&state=probetape-state', headers: {Accept: [text/html], User-Agent: [probetape/1.0.0]}}
  - {name: '303-29e6', like: '201-9ef8', status: 303, headers: {Content-Type: ['text/html; charset=utf-8'], Location: ['/interaction/REDACTED-cookie'], Set-Cookie: ['_interaction=REDACTED-cookie; path=/interaction/REDACTED-cookie; expires=Wed, 30 Dec 2026 ${~time} GMT; samesite=lax; httponly', '_interaction.sig=REDACTED-cookie-2; path=/interaction/REDACTED-cookie; expires=Wed, 30 Dec 2026 ${~time} GMT; samesite=lax; httponly', '_interaction_resume=REDACTED-cookie; path=/auth/REDACTED-cookie; expires=Wed, 30 Dec 2026 ${~time} GMT; samesite=lax; httponly', '_interaction_resume.sig=REDACTED-cookie-3; path=/auth/REDACTED-cookie; expires=Wed, 30 Dec 2026 ${~time} GMT; samesite=lax; httponly']}, marks: [{label: cookie, place: 'header:Location', offset: 13, length: 15}, {label: cookie, place: 'header:Set-Cookie', offset: 13, length: 15}, {label: cookie, place: 'header:Set-Cookie', offset: 48, length: 15}, {label: cookie, place: 'header:Set-Cookie', offset: 144, length: 17}, {label: cookie, place: 'header:Set-Cookie', offset: 181, length: 15}, {label: cookie, place: 'header:Set-Cookie', offset: 280, length: 15}, {label: cookie, place: 'header:Set-Cookie', offset: 308, length: 15}, {label: cookie, place: 'header:Set-Cookie', offset: 411, length: 17}, {label: cookie, place: 'header:Set-Cookie', offset: 441, length: 15}]}
  - {name: GET-009c, method: GET, url: 'http://127.0.0.1:3002/auth?client_id=QzWtt2PPW4h4KPA7r19eB&code_challenge=XUZPtkasuIP9vANiUaaMRVnnKDh7P1twgFGFvUhv0Xk&code_challenge_method=S256&redirect_uri=https%3A%2F%2Fother.probetape.invalid%2Fcallback&resource=http%3A%2F%2F127.0.0.1%3A3001%2Fmcp&response_type=code&scope=mcp%3Aread&state=probetape-state', headers: {Accept: [text/html], User-Agent: [probetape/1.0.0]}}
  - {name: '400-31fa', like: '201-9ef8', status: 400, headers: {Content-Type: ['text/html; charset=utf-8']}}
  - {name: GET-ce97, method: GET, url: 'http://127.0.0.1:3002/auth?client_id=QzWtt2PPW4h4KPA7r19eB&code_challenge=XUZPtkasuIP9vANiUaaMRVnnKDh7P1twgFGFvUhv0Xk&code_challenge_method=S256&redirect_uri=https%3A%2F%2Fother.probetape.invalid%2Fcallback&resource=http%3A%2F%2F127.0.0.1%3A3001%2Fmcp&response_type=none-such&scope=mcp%3Aread&state=probetape-state', headers: {Accept: [text/html], User-Agent: [probetape/1.0.0]}}
  - {name: GET-9340, method: GET, url: 'http://127.0.0.1:3002/auth?client_id=QzWtt2PPW4h4KPA7r19eB&code_challenge=XUZPtkasuIP9vANiUaaMRVnnKDh7P1twgFGFvUhv0Xk&code_challenge_method=S256&redirect_uri=https%3A%2F%2Fclient.probetape.invalid%2Fcallback%2Fother&resource=http%3A%2F%2F127.0.0.1%3A3001%2Fmcp&response_type=code&scope=mcp%3Aread&state=probetape-state', headers: {Accept: [text/html], User-Agent: [probetape/1.0.0]}}
  - {name: GET-0c53, method: GET, url: 'http://127.0.0.1:3002/auth?client_id=QzWtt2PPW4h4KPA7r19eB&code_challenge=XUZPtkasuIP9vANiUaaMRVnnKDh7P1twgFGFvUhv0Xk&code_challenge_method=S256&redirect_uri=https%3A%2F%2Fclient.probetape.invalid%2Fcallback%2Fother&resource=http%3A%2F%2F127.0.0.1%3A3001%2Fmcp&response_type=none-such&scope=mcp%3Aread&state=probetape-state', headers: {Accept: [text/html], User-Agent: [probetape/1.0.0]}}
  - {name: GET-f394, method: GET, url: 'http://127.0.0.1:3002/auth?client_id=QzWtt2PPW4h4KPA7r19eB&code_challenge=XUZPtkasuIP9vANiUaaMRVnnKDh7P1twgFGFvUhv0Xk&code_challenge_method=S256&redirect_uri=https%3A%2F%2Fclient.probetape.invalid%2Fcallback%3Fnext%3Dother&resource=http%3A%2F%2F127.0.0.1%3A3001%2Fmcp&response_type=code&scope=mcp%3Aread&state=probetape-state', headers: {Accept: [text/html], User-Agent: [probetape/1.0.0]}}
  - {name: GET-137a, method: GET, url: 'http://127.0.0.1:3002/auth?client_id=QzWtt2PPW4h4KPA7r19eB&code_challenge=XUZPtkasuIP9vANiUaaMRVnnKDh7P1twgFGFvUhv0Xk&code_challenge_method=S256&redirect_uri=https%3A%2F%2Fclient.probetape.invalid%2Fcallback%3Fnext%3Dother&resource=http%3A%2F%2F127.0.0.1%3A3001%2Fmcp&response_type=none-such&scope=mcp%3Aread&state=probetape-state', headers: {Accept: [text/html], User-Agent: [probetape/1.0.0]}}
  - {name: GET-5c46, method: GET, url: 'http://127.0.0.1:3002/auth?client_id=QzWtt2PPW4h4KPA7r19eB&code_challenge=XUZPtkasuIP9vANiUaaMRVnnKDh7P1twgFGFvUhv0Xk&code_challenge_method=S256&redirect_uri=https%3A%2F%2Fclient.probetape.invalid.other.invalid%2Fcallback&resource=http%3A%2F%2F127.0.0.1%3A3001%2Fmcp&response_type=code&scope=mcp%3Aread&state=probetape-state', headers: {Accept: [text/html], User-Agent: [probetape/1.0.0]}}
  - {name: GET-7b12, method: GET, url: 'http://127.0.0.1:3002/auth?client_id=QzWtt2PPW4h4KPA7r19eB&code_challenge=XUZPtkasuIP9vANiUaaMRVnnKDh7P1twgFGFvUhv0Xk&code_challenge_method=S256&redirect_uri=https%3A%2F%2Fclient.probetape.invalid.other.invalid%2Fcallback&resource=http%3A%2F%2F127.0.0.1%3A3001%2Fmcp&response_type=none-such&scope=mcp%3Aread&state=probetape-state', headers: {Accept: [text/html], User-Agent: [probetape/1.0.0]}}
  - {name: GET-be47, method: GET, url: 'http://127.0.0.1:3002/auth?client_id=QzWtt2PPW4h4KPA7r19eB&code_challenge=XUZPtkasuIP9vANiUaaMRVnnKDh7P1twgFGFvUhv0Xk&code_challenge_method=S256&redirect_uri=https%3A%2F%2Fclient.probetape.invalid%2Fcallback&resource=HTTP%3A%2F%2F127.0.0.1%3A3001%2Fmcp&response_type=code&scope=mcp%3Aread&state=probetape-state', headers: {Accept: [text/html], User-Agent: [probetape/1.0.0]}}
  - {name: '303-6ec6', like: '303-29e6', status: 303, headers: {Location: ['/interaction/REDACTED-cookie-4'], Set-Cookie: ['_interaction=REDACTED-cookie-4; path=/interaction/REDACTED-cookie-4; expires=Wed, 30 Dec 2026 ${~time} GMT; samesite=lax; httponly', '_interaction.sig=REDACTED-cookie-5; path=/interaction/REDACTED-cookie-4; expires=Wed, 30 Dec 2026 ${~time} GMT; samesite=lax; httponly', '_interaction_resume=REDACTED-cookie-4; path=/auth/REDACTED-cookie-4; expires=Wed, 30 Dec 2026 ${~time} GMT; samesite=lax; httponly', '_interaction_resume.sig=REDACTED-cookie-6; path=/auth/REDACTED-cookie-4; expires=Wed, 30 Dec 2026 ${~time} GMT; samesite=lax; httponly']}, marks: [{label: cookie, place: 'header:Location', offset: 13, length: 17}, {label: cookie, place: 'header:Set-Cookie', offset: 13, length: 17}, {label: cookie, place: 'header:Set-Cookie', offset: 50, length: 17}, {label: cookie, place: 'header:Set-Cookie', offset: 148, length: 17}, {label: cookie, place: 'header:Set-Cookie', offset: 185, length: 17}, {label: cookie, place: 'header:Set-Cookie', offset: 286, length: 17}, {label: cookie, place: 'header:Set-Cookie', offset: 316, length: 17}, {label: cookie, place: 'header:Set-Cookie', offset: 421, length: 17}, {label: cookie, place: 'header:Set-Cookie', offset: 451, length: 17}]}
  - {name: DELETE-7c7a, method: DELETE, url: 'http://127.0.0.1:3002/reg/QzWtt2PPW4h4KPA7r19eB', headers: {Accept: [application/json], Authorization: ['Bearer REDACTED-token-oauth'], User-Agent: [probetape/1.0.0]}, marks: [{label: token-oauth, place: 'header:Authorization', offset: 7, length: 20}]}
  - {name: DELETE-18c4, method: DELETE, url: 'http://127.0.0.1:3002/reg/pxNncZwUkOdb0xEqhGdnw', headers: {Accept: [application/json], Authorization: ['Bearer REDACTED-token-oauth-2'], User-Agent: [probetape/1.0.0]}, marks: [{label: token-oauth, place: 'header:Authorization', offset: 7, length: 22}]}
  - {name: '200-d6fe', like: '200-b033', status: 200, headers: {Mcp-Session-Id: [REDACTED-session-7]}, marks: [{label: session, place: 'header:Mcp-Session-Id', length: 18, session: {length: 36, distinct: '${~distinct}', alphabet: hex}}]}
  - {name: POST-8ce0, like: POST-0a08, headers: {Mcp-Session-Id: [REDACTED-session-7]}, marks: [{label: credential, place: 'header:Authorization', offset: 7, length: 19}, {label: session, place: 'header:Mcp-Session-Id', length: 18}]}
  - {name: '200-739a', like: '200-0574', status: 200, headers: {Mcp-Session-Id: [REDACTED-session-7]}, marks: [{label: session, place: 'header:Mcp-Session-Id', length: 18}]}
  - {name: DELETE-f7b5, like: DELETE-32f7, headers: {Mcp-Session-Id: [REDACTED-session-7]}, marks: [{label: credential, place: 'header:Authorization', offset: 7, length: 19}, {label: session, place: 'header:Mcp-Session-Id', length: 18}]}
  - {name: '200-03de', like: '200-f737', status: 200, headers: {Mcp-Session-Id: [REDACTED-session-8]}, marks: [{label: session, place: 'header:Mcp-Session-Id', length: 18, session: {length: 36, distinct: '${~distinct}', alphabet: hex}}]}
  - {name: POST-687f, like: POST-448e, headers: {Mcp-Session-Id: [REDACTED-session-8]}, marks: [{label: credential, place: 'header:Authorization', offset: 7, length: 19}, {label: session, place: 'header:Mcp-Session-Id', length: 18}]}
  - {name: '200-af08', like: '200-03de', status: 200, marks: [{label: session, place: 'header:Mcp-Session-Id', length: 18}]}
  - {name: DELETE-21ca, like: DELETE-32f7, headers: {Mcp-Session-Id: [REDACTED-session-8]}, marks: [{label: credential, place: 'header:Authorization', offset: 7, length: 19}, {label: session, place: 'header:Mcp-Session-Id', length: 18}]}
  - {name: DELETE-4de1, like: DELETE-d096, headers: {Mcp-Session-Id: [REDACTED-session-1]}, marks: [{label: credential, place: 'header:Authorization', offset: 7, length: 19}, {label: session, place: 'header:Mcp-Session-Id', length: 18}]}
  - {name: '200-7efe', like: '200-251f', status: 200, headers: {Mcp-Session-Id: [REDACTED-session-9]}, marks: [{label: session, place: 'header:Mcp-Session-Id', length: 18, session: {length: 36, distinct: '${~distinct}', alphabet: hex}}]}
  - {name: DELETE-93bc, like: DELETE-e424, headers: {Mcp-Session-Id: [REDACTED-session-9]}, marks: [{label: credential, place: 'header:Authorization', offset: 7, length: 19}, {label: session, place: 'header:Mcp-Session-Id', length: 18}]}
  - {name: '200-c90d', like: '200-61e7', status: 200, headers: {Mcp-Session-Id: [REDACTED-session-10]}, marks: [{label: session, place: 'header:Mcp-Session-Id', length: 19, session: {length: 36, distinct: '${~distinct}', alphabet: hex}}]}
  - {name: POST-b36b, like: POST-2f0d, headers: {Mcp-Protocol-Version: ['2025-06-18'], Mcp-Session-Id: [REDACTED-session-10]}, marks: [{label: credential, place: 'header:Authorization', offset: 7, length: 19}, {label: session, place: 'header:Mcp-Session-Id', length: 19}]}
  - {name: DELETE-d07e, like: DELETE-d096, headers: {Mcp-Protocol-Version: ['2025-06-18'], Mcp-Session-Id: [REDACTED-session-10]}, marks: [{label: credential, place: 'header:Authorization', offset: 7, length: 19}, {label: session, place: 'header:Mcp-Session-Id', length: 19}]}
  - {name: '200-63bb', like: '200-f06d', status: 200, headers: {Mcp-Session-Id: [REDACTED-session-11]}, marks: [{label: session, place: 'header:Mcp-Session-Id', length: 19, session: {length: 36, distinct: '${~distinct}', alphabet: hex}}]}
  - {name: POST-ea54, like: POST-2f0d, headers: {Mcp-Session-Id: [REDACTED-session-11]}, marks: [{label: credential, place: 'header:Authorization', offset: 7, length: 19}, {label: session, place: 'header:Mcp-Session-Id', length: 19}]}
  - {name: DELETE-5369, like: DELETE-e424, headers: {Mcp-Session-Id: [REDACTED-session-11]}, marks: [{label: credential, place: 'header:Authorization', offset: 7, length: 19}, {label: session, place: 'header:Mcp-Session-Id', length: 19}]}
  - {name: '200-5069', like: '200-f06d', status: 200, headers: {Mcp-Session-Id: [REDACTED-session-12]}, marks: [{label: session, place: 'header:Mcp-Session-Id', length: 19, session: {length: 36, distinct: '${~distinct}', alphabet: hex}}]}
  - {name: POST-a4b7, like: POST-2f0d, headers: {Mcp-Session-Id: [REDACTED-session-12]}, marks: [{label: credential, place: 'header:Authorization', offset: 7, length: 19}, {label: session, place: 'header:Mcp-Session-Id', length: 19}]}
  - {name: '200-1065', like: '200-5069', status: 200, marks: [{label: session, place: 'header:Mcp-Session-Id', length: 19}]}
  - {name: '200-5ff6', like: '200-739a', status: 200, headers: {Mcp-Session-Id: [REDACTED-session-12]}, marks: [{label: session, place: 'header:Mcp-Session-Id', length: 19}]}
  - {name: DELETE-5cf6, like: DELETE-93bc, headers: {Mcp-Session-Id: [REDACTED-session-12]}, marks: [{label: credential, place: 'header:Authorization', offset: 7, length: 19}, {label: session, place: 'header:Mcp-Session-Id', length: 19}]}
  # The log. `probetape show` prints it with every placeholder filled in.
  events:
  - {kind: send, conn: 1, probe: handshake, head: POST-04ed, data: '${request 0}'}
  - {then: response, head: '400-9d74'}
  - {then: receive, data: '${handshake.receive}'}
  - {kind: send, conn: 2, probe: handshake, head: POST-358a, data: '${request 1}'}
  - {then: response, head: '200-59f8'}
  - {then: receive, data: '${response 1}'}
  - {then: end}
  - {kind: send, conn: 2, probe: handshake, head: POST-6cdf, data: '{"jsonrpc":"2.0","method":"notifications/initialized"}'}
  - {then: response, head: '202-62ae'}
  - {kind: send, conn: 2, probe: second-socket, step: control, head: POST-6cdf, data: '{"id":3,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-003e'}
  - {then: receive, data: 'event: message${\n}data: {"result":{},"jsonrpc":"2.0","id":3}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 2, probe: second-socket, step: beside, head: POST-6cdf, data: '{"id":4,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-003e'}
  - {then: receive, data: 'event: message${\n}data: {"result":{},"jsonrpc":"2.0","id":4}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 2, probe: get-stream, head: GET-05d5}
  - {then: response, head: '200-499d'}
  - {then: end}
  - {kind: send, conn: 2, probe: get-stream, step: beside, head: POST-6cdf, data: '{"id":5,"jsonrpc":"2.0","method":"tools/list"}'}
  - {then: response, head: '200-003e'}
  - {then: receive, data: '${response 5}'}
  - {then: end}
  - {kind: send, conn: 2, probe: get-stream, step: second-stream, head: GET-05d5}
  - {then: response, head: '409-32f8'}
  - {then: receive, data: '${get-stream.receive}'}
  - {kind: send, conn: 2, probe: catalog, head: POST-6cdf, data: '{"id":6,"jsonrpc":"2.0","method":"tools/list"}'}
  - {then: response, head: '200-003e'}
  - {then: receive, data: 'event: message${\n}data: {"result":${catalog.result},"jsonrpc":"2.0","id":6}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 2, probe: catalog, head: POST-6cdf, data: '{"id":7,"jsonrpc":"2.0","method":"resources/list"}'}
  - {then: response, head: '200-003e'}
  - {then: receive, data: '${response 6}'}
  - {then: end}
  - {kind: send, conn: 2, probe: catalog, head: POST-6cdf, data: '{"id":8,"jsonrpc":"2.0","method":"resources/templates/list"}'}
  - {then: response, head: '200-003e'}
  - {then: receive, data: '${response 7}'}
  - {then: end}
  - {kind: send, conn: 2, probe: read, head: POST-6cdf, data: '${request 8}'}
  - {then: response, head: '200-003e'}
  - {then: receive, data: '${response 8}'}
  - {then: end}
  - {kind: send, conn: 2, probe: undeclared, head: POST-6cdf, data: '{"id":11,"jsonrpc":"2.0","method":"prompts/list"}'}
  - {then: response, head: '200-003e'}
  - {then: receive, data: '${response 9}'}
  - {then: end}
  - {kind: send, conn: 2, probe: relist, head: POST-6cdf, data: '{"id":12,"jsonrpc":"2.0","method":"tools/list"}'}
  - {then: response, head: '200-003e'}
  - {then: receive, data: 'event: message${\n}data: {"result":${catalog.result},"jsonrpc":"2.0","id":12}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 2, probe: relist, head: POST-6cdf, data: '{"id":13,"jsonrpc":"2.0","method":"resources/list"}'}
  - {then: response, head: '200-003e'}
  - {then: receive, data: 'event: message${\n}data: {"result":${relist.result},"jsonrpc":"2.0","id":13}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 2, probe: relist, head: POST-6cdf, data: '{"id":14,"jsonrpc":"2.0","method":"resources/templates/list"}'}
  - {then: response, head: '200-003e'}
  - {then: receive, data: 'event: message${\n}data: {"result":{"resourceTemplates":[]},"jsonrpc":"2.0","id":14}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 2, probe: ping, head: POST-6cdf, data: '{"id":15,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-003e'}
  - {then: receive, data: 'event: message${\n}data: {"result":{},"jsonrpc":"2.0","id":15}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 2, probe: ids, step: text, head: POST-6cdf, data: '{"id":"req-é-1","jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-003e'}
  - {then: receive, data: 'event: message${\n}data: {"result":{},"jsonrpc":"2.0","id":"req-é-1"}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 2, probe: ids, step: digits, head: POST-6cdf, data: '{"id":"9000001","jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-003e'}
  - {then: receive, data: 'event: message${\n}data: {"result":{},"jsonrpc":"2.0","id":"9000001"}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 2, probe: ids, step: zero, head: POST-6cdf, data: '{"id":0,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-003e'}
  - {then: receive, data: 'event: message${\n}data: {"result":{},"jsonrpc":"2.0","id":0}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 2, probe: ids, step: large, head: POST-6cdf, data: '{"id":9007199254740991,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-003e'}
  - {then: receive, data: 'event: message${\n}data: {"result":{},"jsonrpc":"2.0","id":9007199254740991}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 2, probe: ids, step: negative, irregular: true, head: POST-6cdf, data: '{"id":-7,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-003e'}
  - {then: receive, data: 'event: message${\n}data: {"result":{},"jsonrpc":"2.0","id":-7}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 2, probe: ids, step: beyond-double, irregular: true, head: POST-6cdf, data: '{"id":9007199254740993,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '400-fb97'}
  - {then: receive, data: '${ids.receive}'}
  - {kind: send, conn: 2, probe: concurrent, head: POST-6cdf, data: '{"id":22,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-003e'}
  - {then: receive, data: 'event: message${\n}data: {"result":{},"jsonrpc":"2.0","id":22}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 2, probe: concurrent, head: POST-6cdf, data: '{"id":23,"jsonrpc":"2.0","method":"resources/templates/list"}'}
  - {then: response, head: '200-003e'}
  - {then: receive, data: 'event: message${\n}data: {"result":{"resourceTemplates":[]},"jsonrpc":"2.0","id":23}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 2, probe: concurrent, head: POST-6cdf, data: '{"id":24,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-003e'}
  - {then: receive, data: 'event: message${\n}data: {"result":{},"jsonrpc":"2.0","id":24}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 2, probe: concurrent, head: POST-6cdf, data: '{"id":25,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-003e'}
  - {then: receive, data: 'event: message${\n}data: {"result":{},"jsonrpc":"2.0","id":25}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 2, probe: tolerance, step: empty-params, head: POST-6cdf, data: '{"id":26,"jsonrpc":"2.0","method":"resources/templates/list","params":{}}'}
  - {then: response, head: '200-003e'}
  - {then: receive, data: 'event: message${\n}data: {"result":{"resourceTemplates":[]},"jsonrpc":"2.0","id":26}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 2, probe: tolerance, step: meta, head: POST-6cdf, data: '{"id":28,"jsonrpc":"2.0","method":"tools/list","params":{"_meta":{"com.example/trace":"a1","progressToken":27}}}'}
  - {then: response, head: '200-003e'}
  - {then: receive, data: 'event: message${\n}data: {"result":${catalog.result},"jsonrpc":"2.0","id":28}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 2, probe: notification, step: unknown, head: POST-6cdf, data: '{"jsonrpc":"2.0","method":"notifications/probetape/unknown"}'}
  - {then: response, head: '202-62ae'}
  - {kind: send, conn: 2, probe: notification, step: barrier, head: POST-6cdf, data: '{"id":29,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-003e'}
  - {then: receive, data: 'event: message${\n}data: {"result":{},"jsonrpc":"2.0","id":29}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 2, probe: notification, step: roots-changed, head: POST-6cdf, data: '{"jsonrpc":"2.0","method":"notifications/roots/list_changed"}'}
  - {then: response, head: '202-62ae'}
  - {kind: send, conn: 2, probe: notification, step: barrier, head: POST-6cdf, data: '{"id":30,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-003e'}
  - {then: receive, data: 'event: message${\n}data: {"result":{},"jsonrpc":"2.0","id":30}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 2, probe: cancellation, step: control, head: POST-6cdf, data: '{"id":31,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-003e'}
  - {then: receive, data: 'event: message${\n}data: {"result":{},"jsonrpc":"2.0","id":31}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 2, probe: cancellation, step: late, head: POST-6cdf, data: '${request 12}'}
  - {then: response, head: '202-62ae'}
  - {kind: send, conn: 2, probe: cancellation, step: barrier, head: POST-6cdf, data: '{"id":32,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-003e'}
  - {then: receive, data: 'event: message${\n}data: {"result":{},"jsonrpc":"2.0","id":32}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 2, probe: cancellation, step: unknown, irregular: true, head: POST-6cdf, data: '{"jsonrpc":"2.0","method":"notifications/cancelled","params":{"requestId":"never-sent"}}'}
  - {then: response, head: '202-5458'}
  - {kind: send, conn: 2, probe: cancellation, step: barrier, head: POST-6cdf, data: '{"id":33,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-003e'}
  - {then: receive, data: 'event: message${\n}data: {"result":{},"jsonrpc":"2.0","id":33}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 2, probe: cancellation, step: missing, irregular: true, head: POST-6cdf, data: '{"jsonrpc":"2.0","method":"notifications/cancelled","params":{}}'}
  - {then: response, head: '202-5458'}
  - {kind: send, conn: 2, probe: cancellation, step: barrier, head: POST-6cdf, data: '{"id":34,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-003e'}
  - {then: receive, data: 'event: message${\n}data: {"result":{},"jsonrpc":"2.0","id":34}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 2, probe: completion, step: undeclared, head: POST-6cdf, data: '${request 13}'}
  - {then: response, head: '200-003e'}
  - {then: receive, data: '${response 13}'}
  - {then: end}
  - {kind: send, conn: 2, probe: unknown-method, head: POST-6cdf, data: '{"id":36,"jsonrpc":"2.0","method":"probetape/unknown"}'}
  - {then: response, head: '200-003e'}
  - {then: receive, data: '${response 14}'}
  - {then: end}
  - {kind: send, conn: 2, probe: unknown-item, step: tool, head: POST-6cdf, data: '${request 15}'}
  - {then: response, head: '200-003e'}
  - {then: receive, data: '${response 15}'}
  - {then: end}
  - {kind: send, conn: 2, probe: unknown-item, step: resource, head: POST-6cdf, data: '${request 16}'}
  - {then: response, head: '200-003e'}
  - {then: receive, data: '${response 16}'}
  - {then: end}
  - {kind: send, conn: 2, probe: unknown-item, step: mistyped, irregular: true, head: POST-6cdf, data: '{"id":39,"jsonrpc":"2.0","method":"resources/read","params":{"uri":"::not a URI::"}}'}
  - {then: response, head: '200-003e'}
  - {then: receive, data: 'event: message${\n}data: {"jsonrpc":"2.0","id":39,"error":{"code":-32603,"message":"Invalid URL"}}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 2, probe: bad-cursor, irregular: true, head: POST-6cdf, data: '{"id":40,"jsonrpc":"2.0","method":"tools/list","params":{"cursor":"!never-issued!"}}'}
  - {then: response, head: '200-003e'}
  - {then: receive, data: 'event: message${\n}data: {"result":${catalog.result},"jsonrpc":"2.0","id":40}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 2, probe: bad-cursor, irregular: true, head: POST-6cdf, data: '{"id":41,"jsonrpc":"2.0","method":"resources/list","params":{"cursor":"!never-issued!"}}'}
  - {then: response, head: '200-003e'}
  - {then: receive, data: 'event: message${\n}data: {"result":${relist.result},"jsonrpc":"2.0","id":41}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 2, probe: bad-cursor, irregular: true, head: POST-6cdf, data: '{"id":42,"jsonrpc":"2.0","method":"resources/templates/list","params":{"cursor":"!never-issued!"}}'}
  - {then: response, head: '200-003e'}
  - {then: receive, data: 'event: message${\n}data: {"result":{"resourceTemplates":[]},"jsonrpc":"2.0","id":42}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 2, probe: resume, step: control, head: POST-6cdf, data: '{"id":43,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-003e'}
  - {then: receive, data: 'event: message${\n}data: {"result":{},"jsonrpc":"2.0","id":43}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 2, probe: resume, step: control, head: POST-6cdf, data: '{"id":44,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-003e'}
  - {then: receive, data: 'event: message${\n}data: {"result":{},"jsonrpc":"2.0","id":44}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 2, probe: header-spelling, step: control, head: POST-6cdf, data: '{"id":45,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-003e'}
  - {then: receive, data: 'event: message${\n}data: {"result":{},"jsonrpc":"2.0","id":45}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 2, probe: header-spelling, step: lower-case, head: POST-ff6b, data: '{"id":46,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-003e'}
  - {then: receive, data: 'event: message${\n}data: {"result":{},"jsonrpc":"2.0","id":46}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 2, probe: header-spelling, step: upper-case, head: POST-0950, data: '{"id":47,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-003e'}
  - {then: receive, data: 'event: message${\n}data: {"result":{},"jsonrpc":"2.0","id":47}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 2, probe: header-spelling, step: charset, head: POST-5b5f, data: '{"id":48,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-003e'}
  - {then: receive, data: 'event: message${\n}data: {"result":{},"jsonrpc":"2.0","id":48}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 2, probe: header-spelling, step: accept-order, head: POST-ee05, data: '{"id":49,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-003e'}
  - {then: receive, data: 'event: message${\n}data: {"result":{},"jsonrpc":"2.0","id":49}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 3, probe: slash, irregular: true, head: POST-7148, data: '{"jsonrpc":"2.0","id":1,"method":"ping"}'}
  - {then: response, head: '401-d64f'}
  - {then: receive, data: '{"error":"invalid_token","error_description":"Missing Authorization header"}'}
  - {kind: send, conn: 2, probe: call, step: watch, head: GET-05d5}
  - {then: response, head: '409-32f8'}
  - {then: receive, data: '${get-stream.receive}'}
  - {kind: send, conn: 2, probe: call, step: before, head: POST-6cdf, data: '{"id":50,"jsonrpc":"2.0","method":"tools/list"}'}
  - {then: response, head: '200-003e'}
  - {then: receive, data: 'event: message${\n}data: {"result":${catalog.result},"jsonrpc":"2.0","id":50}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 2, probe: call, step: before, head: POST-6cdf, data: '{"id":51,"jsonrpc":"2.0","method":"resources/list"}'}
  - {then: response, head: '200-003e'}
  - {then: receive, data: 'event: message${\n}data: {"result":${relist.result},"jsonrpc":"2.0","id":51}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 2, probe: call, head: POST-6cdf, data: '${request 18}'}
  - {then: response, head: '200-499d'}
  - {then: receive, data: '${response 18}'}
  - {then: end}
  - {kind: send, conn: 2, probe: call, step: after, head: POST-6cdf, data: '{"id":54,"jsonrpc":"2.0","method":"tools/list"}'}
  - {then: response, head: '200-003e'}
  - {then: receive, data: 'event: message${\n}data: {"result":${catalog.result},"jsonrpc":"2.0","id":54}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 2, probe: call, step: after, head: POST-6cdf, data: '{"id":55,"jsonrpc":"2.0","method":"resources/list"}'}
  - {then: response, head: '200-003e'}
  - {then: receive, data: 'event: message${\n}data: {"result":${relist.result},"jsonrpc":"2.0","id":55}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 2, probe: name-case, irregular: true, head: POST-6cdf, data: '{"id":57,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":56},"arguments":{"id":"test"},"name":"GET_NOTE"}}'}
  - {then: response, head: '200-003e'}
  - {then: receive, data: 'event: message${\n}data: {"result":{"content":[{"type":"text","text":"MCP error -32602: Tool GET_NOTE not found"}],"isError":true},"jsonrpc":"2.0","id":57}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 2, probe: tasks, step: undeclared, irregular: true, head: POST-6cdf, data: '{"id":59,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":58},"arguments":{"id":"test"},"name":"get_note","task":{"ttl":60000}}}'}
  - {then: response, head: '200-003e'}
  - {then: receive, data: 'event: message${\n}data: {"jsonrpc":"2.0","id":59,"error":{"code":-32603,"message":"Server does not support task creation (required for tools/call)"}}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 2, probe: bad-arguments, step: missing, irregular: true, head: POST-6cdf, data: '{"id":61,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":60},"arguments":{},"name":"get_note"}}'}
  - {then: response, head: '200-499d'}
  - then: receive
    data: |-
      event: message${\n}
      data: {
       "result":{
        "content":[
         {"type":"text",
          "text":"MCP error -32602: Input validation error: Invalid arguments for tool get_note: Invalid input: expected string, received undefined at${ }
           id"}],
        "isError":true},
       "jsonrpc":"2.0",
       "id":61}${\n\n}
  - {then: end}
  - {kind: send, conn: 2, probe: bad-arguments, step: mistyped, irregular: true, head: POST-6cdf, data: '{"id":63,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":62},"arguments":{"id":{"wrong":"type"}},"name":"get_note"}}'}
  - {then: response, head: '200-499d'}
  - then: receive
    data: |-
      event: message${\n}
      data: {
       "result":{
        "content":[
         {"type":"text",
          "text":"MCP error -32602: Input validation error: Invalid arguments for tool get_note: Invalid input: expected string, received object at id"}],
        "isError":true},
       "jsonrpc":"2.0",
       "id":63}${\n\n}
  - {then: end}
  - {kind: send, conn: 2, probe: file-escape, step: parent-path, head: POST-6cdf, data: '${request 19}'}
  - {then: response, head: '200-499d'}
  - {then: receive, data: '${response 19}'}
  - {then: end}
  - {kind: send, conn: 2, probe: file-escape, step: parent-path, head: POST-6cdf, data: '${request 20}'}
  - {then: response, head: '200-499d'}
  - {then: receive, data: '${response 20}'}
  - {then: end}
  - {kind: send, conn: 2, probe: hidden-tool, step: control, irregular: true, head: POST-6cdf, data: '{"id":69,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":68},"arguments":{"id":"probetape_no_such_item"},"name":"probetape_no_such_item"}}'}
  - {then: response, head: '200-003e'}
  - {then: receive, data: 'event: message${\n}data: {"result":${hidden-tool.result},"jsonrpc":"2.0","id":69}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 2, probe: hidden-tool, irregular: true, head: POST-6cdf, data: '{"id":71,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":70},"arguments":{"id":"probetape_no_such_item"},"name":"create_note"}}'}
  - {then: response, head: '200-003e'}
  - {then: receive, data: 'event: message${\n}data: {"result":{"content":[{"type":"text","text":"MCP error -32602: Tool create_note not found"}],"isError":true},"jsonrpc":"2.0","id":71}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 2, probe: hidden-tool, irregular: true, head: POST-6cdf, data: '{"id":73,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":72},"arguments":{"id":"probetape_no_such_item"},"name":"add_note"}}'}
  - {then: response, head: '200-003e'}
  - {then: receive, data: 'event: message${\n}data: {"result":{"content":[{"type":"text","text":"MCP error -32602: Tool add_note not found"}],"isError":true},"jsonrpc":"2.0","id":73}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 2, probe: hidden-tool, irregular: true, head: POST-6cdf, data: '{"id":75,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":74},"arguments":{"id":"probetape_no_such_item"},"name":"write_note"}}'}
  - {then: response, head: '200-003e'}
  - {then: receive, data: 'event: message${\n}data: {"result":{"content":[{"type":"text","text":"MCP error -32602: Tool write_note not found"}],"isError":true},"jsonrpc":"2.0","id":75}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 2, probe: hidden-tool, irregular: true, head: POST-6cdf, data: '{"id":77,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":76},"arguments":{"id":"probetape_no_such_item"},"name":"update_note"}}'}
  - {then: response, head: '200-003e'}
  - {then: receive, data: 'event: message${\n}data: {"result":{"content":[{"type":"text","text":"MCP error -32602: Tool update_note not found"}],"isError":true},"jsonrpc":"2.0","id":77}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 2, probe: hidden-tool, irregular: true, head: POST-6cdf, data: '{"id":79,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":78},"arguments":{"id":"probetape_no_such_item"},"name":"delete_note"}}'}
  - {then: response, head: '200-003e'}
  - {then: receive, data: 'event: message${\n}data: {"result":{"content":[{"type":"text","text":"MCP error -32602: Tool delete_note not found"}],"isError":true},"jsonrpc":"2.0","id":79}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 2, probe: hidden-tool, irregular: true, head: POST-6cdf, data: '{"id":81,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":80},"arguments":{"id":"probetape_no_such_item"},"name":"remove_note"}}'}
  - {then: response, head: '200-003e'}
  - {then: receive, data: 'event: message${\n}data: {"result":{"content":[{"type":"text","text":"MCP error -32602: Tool remove_note not found"}],"isError":true},"jsonrpc":"2.0","id":81}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 2, probe: bad-params, step: missing, irregular: true, head: POST-6cdf, data: '{"id":82,"jsonrpc":"2.0","method":"tools/call","params":{}}'}
  - {then: response, head: '200-003e'}
  - then: receive
    data: |-
      event: message${\n}
      data: {
       "jsonrpc":"2.0",
       "id":82,
       "error":{
        "code":-32603,
        "message":"[\n  {\n    \"expected\": \"string\",\n
         ${ }   \"code\": \"invalid_type\",\n    \"path\": [\n
         ${ }     \"params\",\n      \"name\"\n    ],\n
         ${ }   \"message\": \"Invalid input: expected string, received undefined\"\n
         ${ } }\n]"}}${\n\n}
  - {then: end}
  - {kind: send, conn: 2, probe: bad-params, step: missing, irregular: true, head: POST-6cdf, data: '{"id":83,"jsonrpc":"2.0","method":"resources/read","params":{}}'}
  - {then: response, head: '200-003e'}
  - then: receive
    data: |-
      event: message${\n}
      data: {
       "jsonrpc":"2.0",
       "id":83,
       "error":{
        "code":-32603,
        "message":"[\n  {\n    \"expected\": \"string\",\n
         ${ }   \"code\": \"invalid_type\",\n    \"path\": [\n
         ${ }     \"params\",\n      \"uri\"\n    ],\n
         ${ }   \"message\": \"Invalid input: expected string, received undefined\"\n
         ${ } }\n]"}}${\n\n}
  - {then: end}
  - {kind: send, conn: 2, probe: undiscovered, irregular: true, head: POST-24b5, data: '{"id":84,"jsonrpc":"2.0","method":"resources/templates/list","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{},"io.modelcontextprotocol/protocolVersion":"2026-07-28"}}}'}
  - {then: response, head: '400-fb97'}
  - {then: receive, data: '${handshake.receive}'}
  - {kind: send, conn: 2, probe: bad-request, step: no-jsonrpc, irregular: true, head: POST-6cdf, data: '{"id":85,"method":"ping"}'}
  - {then: response, head: '400-fb97'}
  - {then: receive, data: '${ids.receive}'}
  - {kind: send, conn: 2, probe: bad-request, step: jsonrpc-1.0, irregular: true, head: POST-6cdf, data: '{"id":86,"jsonrpc":"1.0","method":"ping"}'}
  - {then: response, head: '400-fb97'}
  - {then: receive, data: '${ids.receive}'}
  - {kind: send, conn: 2, probe: bad-request, step: numeric-method, irregular: true, head: POST-6cdf, data: '{"id":87,"jsonrpc":"2.0","method":7}'}
  - {then: response, head: '400-fb97'}
  - {then: receive, data: '${ids.receive}'}
  - {kind: send, conn: 2, probe: not-json, irregular: true, head: POST-6cdf, data: 'this is not JSON'}
  - {then: response, head: '400-93f2'}
  - {then: receive, data: '{"jsonrpc":"2.0","id":null,"error":{"code":-32700,"message":"Parse error"}}'}
  - {kind: send, conn: 2, probe: version-header, step: version-missing, irregular: true, head: POST-091c, data: '{"id":88,"jsonrpc":"2.0","method":"resources/templates/list"}'}
  - {then: response, head: '200-003e'}
  - {then: receive, data: 'event: message${\n}data: {"result":{"resourceTemplates":[]},"jsonrpc":"2.0","id":88}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 2, probe: version-header, step: unknown-version, irregular: true, head: POST-4c9c, data: '{"id":89,"jsonrpc":"2.0","method":"resources/templates/list"}'}
  - {then: response, head: '400-fb97'}
  - {then: receive, data: '{"jsonrpc":"2.0","error":{"code":-32000,"message":"Bad Request: Unsupported protocol version: 1999-01-01 (supported versions: 2025-11-25, 2025-06-18, 2025-03-26, 2024-11-05, 2024-10-07)"},"id":null}'}
  - {kind: send, conn: 4, probe: preflight, step: preflight, irregular: true, head: OPTIONS-7617}
  - {then: response, head: '401-d64f'}
  - {then: receive, data: '{"error":"invalid_token","error_description":"Missing Authorization header"}'}
  - {kind: send, conn: 2, probe: preflight, step: local-page, irregular: true, head: POST-65a9, data: '{"id":90,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-003e'}
  - {then: receive, data: 'event: message${\n}data: {"result":{},"jsonrpc":"2.0","id":90}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 4, probe: preflight, step: no-credential, irregular: true, head: POST-4acd, data: '{"jsonrpc":"2.0","id":1,"method":"ping"}'}
  - {then: response, head: '401-d64f'}
  - {then: receive, data: '{"error":"invalid_token","error_description":"Missing Authorization header"}'}
  - {kind: send, conn: 2, probe: second-client, step: control, head: POST-6cdf, data: '{"id":91,"jsonrpc":"2.0","method":"resources/templates/list"}'}
  - {then: response, head: '200-003e'}
  - {then: receive, data: 'event: message${\n}data: {"result":{"resourceTemplates":[]},"jsonrpc":"2.0","id":91}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 5, probe: second-client, step: opening, head: POST-358a, data: '{"id":92,"jsonrpc":"2.0","method":"initialize","params":${second-client.params}}'}
  - {then: response, head: '200-b033'}
  - {then: receive, data: 'event: message${\n}data: {"result":${second-client.result},"jsonrpc":"2.0","id":92}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 5, probe: handshake, head: POST-0a08, data: '{"jsonrpc":"2.0","method":"notifications/initialized"}'}
  - {then: response, head: '202-62ae'}
  - {kind: send, conn: 2, probe: second-client, step: beside, head: POST-6cdf, data: '{"id":93,"jsonrpc":"2.0","method":"resources/templates/list"}'}
  - {then: response, head: '200-003e'}
  - {then: receive, data: 'event: message${\n}data: {"result":{"resourceTemplates":[]},"jsonrpc":"2.0","id":93}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 5, probe: shutdown, head: DELETE-3fe0}
  - {then: response, head: '200-cef2'}
  - {kind: send, conn: 2, probe: second-client, step: barrier, head: POST-6cdf, data: '{"id":94,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-003e'}
  - {then: receive, data: 'event: message${\n}data: {"result":{},"jsonrpc":"2.0","id":94}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 6, probe: sessions, step: opening, head: POST-358a, data: '{"id":95,"jsonrpc":"2.0","method":"initialize","params":${second-client.params}}'}
  - {then: response, head: '200-f737'}
  - {then: receive, data: 'event: message${\n}data: {"result":${second-client.result},"jsonrpc":"2.0","id":95}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 6, probe: handshake, head: POST-448e, data: '{"jsonrpc":"2.0","method":"notifications/initialized"}'}
  - {then: response, head: '202-62ae'}
  - {kind: send, conn: 6, probe: sessions, step: missing, irregular: true, head: POST-3176, data: '{"id":96,"jsonrpc":"2.0","method":"resources/templates/list"}'}
  - {then: response, head: '400-fb97'}
  - {then: receive, data: '${handshake.receive}'}
  - {kind: send, conn: 6, probe: sessions, step: end, head: DELETE-32f7}
  - {then: response, head: '200-cef2'}
  - {kind: send, conn: 6, probe: sessions, step: ended, irregular: true, head: POST-448e, data: '{"id":97,"jsonrpc":"2.0","method":"resources/templates/list"}'}
  - {then: response, head: '404-b8b2'}
  - {then: receive, data: '{"jsonrpc":"2.0","id":null,"error":{"code":-32001,"message":"Session not found"}}'}
  - {kind: send, conn: 2, probe: sessions, step: barrier, head: POST-6cdf, data: '{"id":98,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-003e'}
  - {then: receive, data: 'event: message${\n}data: {"result":{},"jsonrpc":"2.0","id":98}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 7, probe: reopen-stream, step: opening, head: POST-358a, data: '{"id":99,"jsonrpc":"2.0","method":"initialize","params":${second-client.params}}'}
  - {then: response, head: '200-251f'}
  - {then: receive, data: 'event: message${\n}data: {"result":${second-client.result},"jsonrpc":"2.0","id":99}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 7, probe: handshake, head: POST-0f22, data: '{"jsonrpc":"2.0","method":"notifications/initialized"}'}
  - {then: response, head: '202-62ae'}
  - {kind: send, conn: 7, probe: reopen-stream, step: control, head: GET-e606}
  - {then: response, head: '200-0574'}
  - {then: close}
  - {kind: send, conn: 7, probe: reopen-stream, step: beside, irregular: true, head: POST-0f22, data: '{"id":100,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-61e7'}
  - {then: receive, data: 'event: message${\n}data: {"result":{},"jsonrpc":"2.0","id":100}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 7, probe: reopen-stream, step: reopened, head: GET-e606}
  - {then: response, head: '200-0574'}
  - {then: close}
  - {kind: send, conn: 7, probe: reopen-stream, step: beside, irregular: true, head: POST-0f22, data: '{"id":101,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-61e7'}
  - {then: receive, data: 'event: message${\n}data: {"result":{},"jsonrpc":"2.0","id":101}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 7, probe: shutdown, head: DELETE-d096}
  - {then: response, head: '200-cef2'}
  - {kind: send, conn: 2, probe: reopen-stream, step: barrier, head: POST-6cdf, data: '{"id":102,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-003e'}
  - {then: receive, data: 'event: message${\n}data: {"result":{},"jsonrpc":"2.0","id":102}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 2, probe: origin, step: in-session, irregular: true, head: POST-4ce9, data: '{"id":103,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '403-47b5'}
  - {then: receive, data: '${origin.receive}'}
  - {kind: send, conn: 8, probe: origin, step: local-page, irregular: true, head: POST-9142, data: '{"id":104,"jsonrpc":"2.0","method":"initialize","params":${second-client.params}}'}
  - {then: response, head: '200-f06d'}
  - {then: receive, data: 'event: message${\n}data: {"result":${second-client.result},"jsonrpc":"2.0","id":104}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 8, probe: shutdown, head: DELETE-e424}
  - {then: response, head: '200-cef2'}
  - {kind: send, conn: 9, probe: origin, step: opening, irregular: true, head: POST-2f68, data: '{"id":105,"jsonrpc":"2.0","method":"initialize","params":${second-client.params}}'}
  - {then: response, head: '403-47b5'}
  - {then: receive, data: '${origin.receive}'}
  - {kind: send, conn: 2, probe: origin, step: other-way, irregular: true, head: GET-a935}
  - {then: response, head: '403-47b5'}
  - {then: receive, data: '${origin.receive}'}
  - {kind: send, conn: 2, probe: origin, step: other-way, irregular: true, head: POST-0dc9, data: '{"id":106,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '403-47b5'}
  - {then: receive, data: '${origin.receive}'}
  - {kind: send, conn: 2, probe: origin, step: other-way, irregular: true, head: POST-f1d3, data: '{"id":107,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '403-47b5'}
  - {then: receive, data: '${origin.receive}'}
  - {kind: send, conn: 2, probe: origin, step: other-way, irregular: true, head: POST-6fa7, data: '{"id":108,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '403-47b5'}
  - {then: receive, data: '${origin.receive}'}
  - {kind: send, conn: 10, probe: host, step: opening, irregular: true, head: POST-2f0d, data: '{"id":109,"jsonrpc":"2.0","method":"initialize","params":${second-client.params}}'}
  - {then: response, head: '403-47b5'}
  - {then: receive, data: '${origin.receive}'}
  - {kind: send, conn: 11, probe: host, step: rebound, irregular: true, head: POST-1525, data: '{"id":110,"jsonrpc":"2.0","method":"initialize","params":${second-client.params}}'}
  - {then: response, head: '403-47b5'}
  - {then: receive, data: '${origin.receive}'}
  - {kind: send, conn: 12, probe: access, step: no-credential, irregular: true, head: POST-27d3, data: '{"id":111,"jsonrpc":"2.0","method":"initialize","params":${access.params}}'}
  - {then: response, head: '401-d64f'}
  - {then: receive, data: '{"error":"invalid_token","error_description":"Missing Authorization header"}'}
  - {kind: send, conn: 13, probe: access, step: invented-credential, irregular: true, head: POST-ee5a, data: '{"id":112,"jsonrpc":"2.0","method":"initialize","params":${access.params}}'}
  - {then: response, head: '401-5b34'}
  - {then: receive, data: '{"error":"invalid_token","error_description":"Invalid token"}'}
  - {kind: send, conn: 14, probe: access, step: malformed-credential, irregular: true, head: POST-ecce, data: '{"id":113,"jsonrpc":"2.0","method":"initialize","params":${access.params}}'}
  - {then: response, head: '401-5b34'}
  - {then: receive, data: '{"error":"invalid_token","error_description":"Invalid token"}'}
  - {kind: send, conn: 15, probe: handshake, head: POST-358a, data: '{"id":114,"jsonrpc":"2.0","method":"initialize","params":${second-client.params}}'}
  - {then: response, head: '200-7264'}
  - {then: receive, data: 'event: message${\n}data: {"result":${second-client.result},"jsonrpc":"2.0","id":114}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 15, probe: handshake, head: POST-104f, data: '{"jsonrpc":"2.0","method":"notifications/initialized"}'}
  - {then: response, head: '202-62ae'}
  - {kind: send, conn: 15, probe: session-access, step: control, head: POST-104f, data: '{"id":115,"jsonrpc":"2.0","method":"tools/list"}'}
  - {then: response, head: '200-c616'}
  - {then: receive, data: 'event: message${\n}data: {"result":${catalog.result},"jsonrpc":"2.0","id":115}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 15, probe: session-access, step: no-credential, irregular: true, head: POST-fc38, data: '{"id":116,"jsonrpc":"2.0","method":"tools/list"}'}
  - {then: response, head: '401-d64f'}
  - {then: receive, data: '{"error":"invalid_token","error_description":"Missing Authorization header"}'}
  - {kind: send, conn: 15, probe: session-access, step: invented-credential, irregular: true, head: POST-1dad, data: '{"id":117,"jsonrpc":"2.0","method":"tools/list"}'}
  - {then: response, head: '401-5b34'}
  - {then: receive, data: '{"error":"invalid_token","error_description":"Invalid token"}'}
  - {kind: send, conn: 15, probe: session-access, step: no-credential, irregular: true, head: GET-cef9}
  - {then: response, head: '401-d64f'}
  - {then: receive, data: '{"error":"invalid_token","error_description":"Missing Authorization header"}'}
  - {kind: send, conn: 15, probe: shutdown, head: DELETE-9f49}
  - {then: response, head: '200-cef2'}
  - {kind: send, conn: 16, probe: forged-token, step: wrong-signature, irregular: true, head: POST-9d10, data: '{"id":118,"jsonrpc":"2.0","method":"initialize","params":${access.params}}'}
  - {then: response, head: '401-5b34'}
  - {then: receive, data: '{"error":"invalid_token","error_description":"Invalid token"}'}
  - {kind: send, conn: 17, probe: forged-token, step: alg-none, irregular: true, head: POST-4194, data: '{"id":119,"jsonrpc":"2.0","method":"initialize","params":${access.params}}'}
  - {then: response, head: '401-5b34'}
  - {then: receive, data: '{"error":"invalid_token","error_description":"Invalid token"}'}
  - {kind: send, conn: 18, probe: foreign-token, step: foreign-token, irregular: true, head: POST-caf4, data: '{"id":120,"jsonrpc":"2.0","method":"initialize","params":${access.params}}'}
  - {then: response, head: '401-5b34'}
  - {then: receive, data: '{"error":"invalid_token","error_description":"Invalid token"}'}
  - {kind: send, conn: 19, probe: oauth-metadata, step: named-metadata, head: GET-a265}
  - {then: response, head: '200-4924'}
  - {then: receive, data: '${response 23}'}
  - {kind: send, conn: 19, probe: oauth-metadata, step: issuer-metadata, head: GET-5622}
  - {then: response, head: '404-135f'}
  - {then: receive, data: '${response 24}'}
  - {kind: send, conn: 19, probe: oauth-metadata, step: issuer-metadata, head: GET-f9f7}
  - {then: response, head: '200-ab13'}
  - {then: receive, data: '${response 25}'}
  - {kind: send, conn: 20, probe: oauth-client, step: register, head: POST-4a8b, data: '${request 26}'}
  - {then: response, head: '201-9ef8'}
  - {then: receive, marks: [{label: token-oauth, offset: 581, length: 20}], data: '${response 26}'}
  - {kind: send, conn: 20, probe: oauth-client, step: control, head: GET-c130}
  - {then: response, head: '303-29e6'}
  - {then: receive, marks: [{label: cookie, offset: 28, length: 15}], data: 'Redirecting to /interaction/REDACTED-cookie.'}
  - {kind: send, conn: 20, probe: oauth-client, step: other-redirect, head: GET-009c}
  - {then: response, head: '400-31fa'}
  - {then: receive, data: '${oauth-client.receive}'}
  - {kind: send, conn: 20, probe: oauth-client, step: redirected-error, head: GET-ce97}
  - {then: response, head: '400-31fa'}
  - {then: receive, data: '${oauth-client.receive}'}
  - {kind: send, conn: 20, probe: oauth-client, step: other-redirect, head: GET-9340}
  - {then: response, head: '400-31fa'}
  - {then: receive, data: '${oauth-client.receive}'}
  - {kind: send, conn: 20, probe: oauth-client, step: redirected-error, head: GET-0c53}
  - {then: response, head: '400-31fa'}
  - {then: receive, data: '${oauth-client.receive}'}
  - {kind: send, conn: 20, probe: oauth-client, step: other-redirect, head: GET-f394}
  - {then: response, head: '400-31fa'}
  - {then: receive, data: '${oauth-client.receive}'}
  - {kind: send, conn: 20, probe: oauth-client, step: redirected-error, head: GET-137a}
  - {then: response, head: '400-31fa'}
  - {then: receive, data: '${oauth-client.receive}'}
  - {kind: send, conn: 20, probe: oauth-client, step: other-redirect, head: GET-5c46}
  - {then: response, head: '400-31fa'}
  - {then: receive, data: '${oauth-client.receive}'}
  - {kind: send, conn: 20, probe: oauth-client, step: redirected-error, head: GET-7b12}
  - {then: response, head: '400-31fa'}
  - {then: receive, data: '${oauth-client.receive}'}
  - {kind: send, conn: 20, probe: oauth-client, step: upper-case-resource, head: GET-be47}
  - {then: response, head: '303-6ec6'}
  - {then: receive, marks: [{label: cookie, offset: 28, length: 17}], data: 'Redirecting to /interaction/REDACTED-cookie-4.'}
  - {kind: send, conn: 20, probe: oauth-client, step: tidy, head: DELETE-7c7a}
  - {then: response, head: '404-135f'}
  - {then: receive, data: '${response 37}'}
  - kind: send
    conn: 20
    probe: oauth-client
    step: register-plain
    head: POST-4a8b
    data: |-
      {"application_type":"web",
       "client_name":"probetape test client",
       "grant_types":["authorization_code","refresh_token"],
       "redirect_uris":["http://client.probetape.invalid/callback"],
       "response_types":["code"],
       "token_endpoint_auth_method":"none"}
  - {then: response, head: '201-9ef8'}
  - then: receive
    marks:
    - {label: token-oauth, offset: 580, length: 22}
    data: |-
      {"application_type":"web",
       "grant_types":["authorization_code","refresh_token"],
       "id_token_signed_response_alg":"RS256",
       "require_auth_time":false,
       "response_types":["code"],
       "subject_type":"public",
       "token_endpoint_auth_method":"none",
       "post_logout_redirect_uris":[],
       "require_pushed_authorization_requests":false,
       "client_id_issued_at":${~time},
       "client_id":"pxNncZwUkOdb0xEqhGdnw",
       "client_name":"probetape test client",
       "redirect_uris":["http://client.probetape.invalid/callback"],
       "registration_client_uri":"http://127.0.0.1:3002/reg/pxNncZwUkOdb0xEqhGdnw",
       "registration_access_token":"REDACTED-token-oauth-2"}
  - {kind: send, conn: 20, probe: oauth-client, step: tidy, head: DELETE-18c4}
  - {then: response, head: '404-135f'}
  - {then: receive, data: '${response 38}'}
  - {kind: send, conn: 2, probe: cancel-running, step: running, head: POST-6cdf, data: '{"id":122,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":121},"arguments":{"id":"test"},"name":"get_note"}}'}
  - {then: response, head: '200-499d'}
  - {then: receive, data: 'event: message${\n}data: {"result":{"content":[{"type":"text","text":"A note."}]},"jsonrpc":"2.0","id":122}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 2, probe: cancel-running, step: beside, head: POST-6cdf, data: '{"id":124,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":123},"arguments":{"id":"test"},"name":"get_note"}}'}
  - {then: response, head: '200-499d'}
  - {then: receive, data: 'event: message${\n}data: {"result":{"content":[{"type":"text","text":"A note."}]},"jsonrpc":"2.0","id":124}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 2, probe: cancel-running, step: cancel, head: POST-6cdf, data: '{"jsonrpc":"2.0","method":"notifications/cancelled","params":{"reason":"the user stopped it","requestId":122}}'}
  - {then: response, head: '202-62ae'}
  - {kind: send, conn: 2, probe: cancel-running, step: after, head: POST-6cdf, data: '{"id":126,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":125},"arguments":{"id":"test"},"name":"get_note"}}'}
  - {then: response, head: '200-499d'}
  - {then: receive, data: 'event: message${\n}data: {"result":{"content":[{"type":"text","text":"A note."}]},"jsonrpc":"2.0","id":126}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 2, probe: cancel-running, step: barrier, head: POST-6cdf, data: '{"id":127,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-003e'}
  - {then: receive, data: 'event: message${\n}data: {"result":{},"jsonrpc":"2.0","id":127}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 21, probe: same-id-call, step: opening, head: POST-358a, data: '{"id":128,"jsonrpc":"2.0","method":"initialize","params":${second-client.params}}'}
  - {then: response, head: '200-d6fe'}
  - {then: receive, data: 'event: message${\n}data: {"result":${second-client.result},"jsonrpc":"2.0","id":128}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 21, probe: handshake, head: POST-8ce0, data: '{"jsonrpc":"2.0","method":"notifications/initialized"}'}
  - {then: response, head: '202-62ae'}
  - {kind: send, conn: 2, probe: same-id-call, step: control, irregular: true, head: POST-6cdf, data: '{"id":130,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":129},"arguments":{"id":"test"},"name":"get_note"}}'}
  - {then: response, head: '200-499d'}
  - {then: receive, data: 'event: message${\n}data: {"result":{"content":[{"type":"text","text":"A note."}]},"jsonrpc":"2.0","id":130}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 21, probe: same-id-call, step: control, irregular: true, head: POST-8ce0, data: '{"id":132,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":131},"arguments":{"id":"other"},"name":"get_note"}}'}
  - {then: response, head: '200-739a'}
  - {then: receive, data: 'event: message${\n}data: {"result":{"content":[{"type":"text","text":"A note."}]},"jsonrpc":"2.0","id":132}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 2, probe: same-id-call, step: same-id, irregular: true, head: POST-6cdf, data: '{"id":134,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":133},"arguments":{"id":"test"},"name":"get_note"}}'}
  - {then: response, head: '200-499d'}
  - {then: receive, data: '${same-id-call.receive}'}
  - {then: end}
  - {kind: send, conn: 21, probe: same-id-call, step: same-id, irregular: true, head: POST-8ce0, data: '{"id":134,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":135},"arguments":{"id":"other"},"name":"get_note"}}'}
  - {then: response, head: '200-739a'}
  - {then: receive, data: '${same-id-call.receive}'}
  - {then: end}
  - {kind: send, conn: 2, probe: same-id-call, step: same-id, irregular: true, head: POST-6cdf, data: '{"id":138,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":137},"arguments":{"id":"test"},"name":"get_note"}}'}
  - {then: response, head: '200-499d'}
  - {then: receive, data: '${same-id-call.receive/2}'}
  - {then: end}
  - {kind: send, conn: 21, probe: same-id-call, step: same-id, irregular: true, head: POST-8ce0, data: '{"id":138,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":139},"arguments":{"id":"other"},"name":"get_note"}}'}
  - {then: response, head: '200-739a'}
  - {then: receive, data: '${same-id-call.receive/2}'}
  - {then: end}
  - {kind: send, conn: 2, probe: same-id-call, step: same-id, irregular: true, head: POST-6cdf, data: '{"id":142,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":141},"arguments":{"id":"test"},"name":"get_note"}}'}
  - {then: response, head: '200-499d'}
  - {then: receive, data: '${same-id-call.receive/3}'}
  - {then: end}
  - {kind: send, conn: 21, probe: same-id-call, step: same-id, irregular: true, head: POST-8ce0, data: '{"id":142,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":143},"arguments":{"id":"other"},"name":"get_note"}}'}
  - {then: response, head: '200-739a'}
  - {then: receive, data: '${same-id-call.receive/3}'}
  - {then: end}
  - {kind: send, conn: 21, probe: shutdown, head: DELETE-f7b5}
  - {then: response, head: '200-cef2'}
  - {kind: send, conn: 2, probe: same-id-call, step: barrier, head: POST-6cdf, data: '{"id":145,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-003e'}
  - {then: receive, data: 'event: message${\n}data: {"result":{},"jsonrpc":"2.0","id":145}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 2, probe: task-param, irregular: true, head: POST-6cdf, data: '{"id":146,"jsonrpc":"2.0","method":"resources/templates/list","params":{"task":{"ttl":60000}}}'}
  - {then: response, head: '200-003e'}
  - {then: receive, data: 'event: message${\n}data: {"jsonrpc":"2.0","id":146,"error":{"code":-32603,"message":"Server does not support task creation (required for resources/templates/list)"}}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 22, probe: same-id, step: opening, head: POST-358a, data: '{"id":147,"jsonrpc":"2.0","method":"initialize","params":${second-client.params}}'}
  - {then: response, head: '200-03de'}
  - {then: receive, data: 'event: message${\n}data: {"result":${second-client.result},"jsonrpc":"2.0","id":147}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 22, probe: handshake, head: POST-687f, data: '{"jsonrpc":"2.0","method":"notifications/initialized"}'}
  - {then: response, head: '202-62ae'}
  - {kind: send, conn: 2, probe: same-id, step: control, irregular: true, head: POST-6cdf, data: '{"id":148,"jsonrpc":"2.0","method":"resources/templates/list"}'}
  - {then: response, head: '200-003e'}
  - {then: receive, data: 'event: message${\n}data: {"result":{"resourceTemplates":[]},"jsonrpc":"2.0","id":148}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 22, probe: same-id, step: control, irregular: true, head: POST-687f, data: '{"id":149,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-af08'}
  - {then: receive, data: 'event: message${\n}data: {"result":{},"jsonrpc":"2.0","id":149}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 2, probe: same-id, step: same-id, irregular: true, head: POST-6cdf, data: '{"id":150,"jsonrpc":"2.0","method":"resources/templates/list"}'}
  - {then: response, head: '200-003e'}
  - {then: receive, data: 'event: message${\n}data: {"result":{"resourceTemplates":[]},"jsonrpc":"2.0","id":150}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 22, probe: same-id, step: same-id, irregular: true, head: POST-687f, data: '{"id":150,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-af08'}
  - {then: receive, data: 'event: message${\n}data: {"result":{},"jsonrpc":"2.0","id":150}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 2, probe: same-id, step: same-id, irregular: true, head: POST-6cdf, data: '{"id":152,"jsonrpc":"2.0","method":"resources/templates/list"}'}
  - {then: response, head: '200-003e'}
  - {then: receive, data: 'event: message${\n}data: {"result":{"resourceTemplates":[]},"jsonrpc":"2.0","id":152}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 22, probe: same-id, step: same-id, irregular: true, head: POST-687f, data: '{"id":152,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-af08'}
  - {then: receive, data: 'event: message${\n}data: {"result":{},"jsonrpc":"2.0","id":152}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 2, probe: same-id, step: same-id, irregular: true, head: POST-6cdf, data: '{"id":154,"jsonrpc":"2.0","method":"resources/templates/list"}'}
  - {then: response, head: '200-003e'}
  - {then: receive, data: 'event: message${\n}data: {"result":{"resourceTemplates":[]},"jsonrpc":"2.0","id":154}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 22, probe: same-id, step: same-id, irregular: true, head: POST-687f, data: '{"id":154,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-af08'}
  - {then: receive, data: 'event: message${\n}data: {"result":{},"jsonrpc":"2.0","id":154}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 22, probe: shutdown, head: DELETE-21ca}
  - {then: response, head: '200-cef2'}
  - {kind: send, conn: 2, probe: same-id, step: barrier, head: POST-6cdf, data: '{"id":156,"jsonrpc":"2.0","method":"ping"}'}
  - {then: response, head: '200-003e'}
  - {then: receive, data: 'event: message${\n}data: {"result":{},"jsonrpc":"2.0","id":156}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 2, probe: shutdown, head: DELETE-4de1}
  - {then: response, head: '200-cef2'}
  - {kind: send, conn: 23, probe: versions, step: unknown-version, head: POST-358a, data: '${request 39}'}
  - {then: response, head: '200-7efe'}
  - {then: receive, data: '${response 39}'}
  - {then: end}
  - {kind: send, conn: 23, probe: shutdown, head: DELETE-93bc}
  - {then: response, head: '200-cef2'}
  - {kind: send, conn: 24, probe: versions, step: older, head: POST-358a, data: '${request 40}'}
  - {then: response, head: '200-c90d'}
  - {then: receive, data: '${response 40}'}
  - {then: end}
  - {kind: send, conn: 24, probe: handshake, head: POST-b36b, data: '{"jsonrpc":"2.0","method":"notifications/initialized"}'}
  - {then: response, head: '202-62ae'}
  - {kind: send, conn: 24, probe: shutdown, head: DELETE-d07e}
  - {then: response, head: '200-cef2'}
  - {kind: send, conn: 25, probe: versions, step: older, head: POST-358a, data: '${request 43}'}
  - {then: response, head: '200-63bb'}
  - {then: receive, data: '${response 43}'}
  - {then: end}
  - {kind: send, conn: 25, probe: handshake, head: POST-ea54, data: '{"jsonrpc":"2.0","method":"notifications/initialized"}'}
  - {then: response, head: '202-62ae'}
  - {kind: send, conn: 25, probe: shutdown, head: DELETE-5369}
  - {then: response, head: '200-cef2'}
  - {kind: send, conn: 26, probe: versions, step: older, head: POST-358a, data: '${request 45}'}
  - {then: response, head: '200-5069'}
  - {then: receive, data: '${response 45}'}
  - {then: end}
  - {kind: send, conn: 26, probe: handshake, head: POST-a4b7, data: '{"jsonrpc":"2.0","method":"notifications/initialized"}'}
  - {then: response, head: '202-62ae'}
  - {kind: send, conn: 26, probe: older-revision, head: POST-a4b7, data: '{"id":161,"jsonrpc":"2.0","method":"tools/list"}'}
  - {then: response, head: '200-1065'}
  - {then: receive, data: '${response 46}'}
  - {then: end}
  - {kind: send, conn: 26, probe: older-revision, head: POST-a4b7, data: '{"id":162,"jsonrpc":"2.0","method":"resources/list"}'}
  - {then: response, head: '200-1065'}
  - {then: receive, data: '${response 47}'}
  - {then: end}
  - {kind: send, conn: 26, probe: older-revision, head: POST-a4b7, data: '{"id":163,"jsonrpc":"2.0","method":"resources/templates/list"}'}
  - {then: response, head: '200-1065'}
  - {then: receive, data: '${response 48}'}
  - {then: end}
  - {kind: send, conn: 26, probe: older-revision, head: POST-a4b7, data: '${request 49}'}
  - {then: response, head: '200-1065'}
  - {then: receive, data: '${response 49}'}
  - {then: end}
  - {kind: send, conn: 26, probe: batch, irregular: true, head: POST-a4b7, data: '[{"id":166,"jsonrpc":"2.0","method":"ping"},{"id":167,"jsonrpc":"2.0","method":"ping"}]'}
  - {then: response, head: '200-5ff6'}
  - {then: receive, data: 'event: message${\n}data: {"result":{},"jsonrpc":"2.0","id":166}${\n\n}'}
  - {then: receive, data: 'event: message${\n}data: {"result":{},"jsonrpc":"2.0","id":167}${\n\n}'}
  - {then: end}
  - {kind: send, conn: 26, probe: bare-calls, head: POST-a4b7, data: '${request 50}'}
  - {then: response, head: '200-5ff6'}
  - {then: receive, data: '${response 50}'}
  - {then: end}
  - {kind: send, conn: 26, probe: shutdown, head: DELETE-5cf6}
  - {then: response, head: '200-cef2'}
  # From here on: what differs between two captures of an unchanged server.
  capturedAt: 2026-12-30T08:22:03Z
  order: '1..18 20 617 19 21..86 90..92 87 93..95 88 96..98 89 99..367 372 368..371 373..374 379 375..378 380..506 510..512 507 513..515 508..509 516..530 535..537 531..534 538 540..542 539 543..546 549 552..553 547..548 550..551 554 559..561 555..558 562..578 583..585 579..582 586 591..593 587..590 594 599..601 595..598 602 607..609 603..606 610..616 618..673'
  times: '2224.5 506.2 0.1 0.2 114.7 0.2 0 0.1 35.6 0.2 63.1 0.2 0 0.1 29.3 0.2 0.1 0 29.7 3.1 44.6 0.1 0 0.1 18.4 0.2 0.1 30.9 0.1 0 0.1 29.7 0.1 0 0.1 49.9 1.6 0 0.1 22.2 0.1 0.1 0.1 24 0.1 0.1 0 19.1 0.1 0.1 0 14.6 0.2 0 0.2 17.1 0.2 0 0.1 43.4 0.1 0.1 0.1 16.8 0.3 0.1 0 15 0.1 0.1 0 18.2 0.1 0 0.1 20.1 0.2 0 0.1 16.3 0.2 0 0 11.8 0.2 0.3 0.1 1.1 3.9 19.5 0.1 0.1 18.4 0.1 0 1.8 0.1 0 10.1 0.2 0 0 20.1 0.1 0.1 0 20.7 0.1 0 0.1 13.1 0.3 15.5 0.1 0 0 5.7 0.2 13.4 0.1 0.1 0 16.5 0.2 0 0.1 19 0.2 19.8 0.2 0 0.1 8.9 0.2 10.7 0.2 0 0 11.1 0.1 13.5 0.2 0.1 0.1 14.7 0.2 0 0.1 10.2 0.2 0.1 0.1 31.5 0.1 0.1 0 17.4 0.1 0.1 0 13.7 0.3 0 0.1 15.7 0.2 0.1 0 12.5 0.2 0 0.1 22.4 0.3 0 0.2 17.4 0.2 0.1 0 9.4 0.2 0 0.1 21.7 0.3 0 0.1 10.8 0.2 0 0.1 11 0.2 0 0.1 11.7 0.1 0.1 0 18.6 0.1 0.1 0 15.6 0.2 0.1 15.6 0.1 0.1 12.9 2 0 0.1 9.4 0.2 0.1 0.1 18.9 1 0 0.1 10.1 0.2 0 0 10 0.1 0 0.3 12.5 0.3 0 0.3 18.8 0.1 0.1 0.2 17.5 0.6 0.1 0.1 7.2 1.2 0 0.4 13.4 1.3 0 0.2 12.3 2.4 0.1 0.4 15.2 5.8 0.1 0.1 13.1 0.2 0.1 0.2 19.8 0.6 0 0.2 13.2 0.3 0 0.1 16.6 0.4 0 0.1 15.6 0.2 0 0.1 16.7 0.1 0.1 0.1 15.3 0.6 0.1 0.1 13.6 0.2 0.1 0.1 15.9 0.1 0.1 15.4 0.7 0.2 10.1 0.2 0.1 16.7 0.2 0.1 15.8 0.7 0.1 16.5 0.2 0 0.1 11.8 0.1 0.1 4.5 0.2 0.1 18.4 0.6 0.1 0.1 7.4 0.1 0.1 42.7 0.2 0 0.1 15.4 0.1 0 2.6 13.6 0.2 8.1 0.2 0.4 1 9.4 0.2 18.2 0.1 0 0.1 16.3 0.5 0.1 0.1 9.1 0.2 14.9 1.3 0.1 39.3 0.1 14.8 0.1 0.1 16.2 1.6 0 0.1 23.3 0.5 0 0.1 10.3 0.2 5.9 0.2 18.2 0.2 0 0.1 0 14.2 1.2 15.2 0.2 0 0.1 0 16 0.2 9.6 0.1 0.1 0 6.1 0.2 0.1 16.9 0.7 0 0.1 10.4 0.3 5.7 0.1 0.1 3.7 0.7 0.2 4.1 0.1 0.1 6 3.8 0.1 8.9 0.2 0.1 8.3 0.1 0.2 6.5 0.1 0.1 7.5 0.2 3.7 7.9 0.2 0.1 16.9 0.2 0.2 21.8 0.2 0.1 0 9.2 11.3 11 0.1 0.1 0 18 0.2 0.1 9 0.2 0.1 9.8 1.7 0.8 12.5 0.3 10.8 0.2 0.2 10.7 0.3 0.1 18.6 0.1 0.2 6.3 0.1 0.1 15 0.1 0 10.1 0.2 0.2 22.8 0.1 0.3 34.8 0.2 0.1 13.9 0.1 0.2 11.2 0.1 0.2 10.6 0.5 0.1 8.9 0.2 0.2 7.3 0.1 0.1 10.6 0.2 0.1 4.2 0.1 0.2 8.8 0.1 0.2 7.5 0.2 0.1 3 0.1 0.1 11.8 0.1 0.2 3.9 0.1 0.2 0.1 0.1 14 19.9 0.3 0 19.4 0.3 0 0.1 21.3 0.3 0 0 16 0.1 0 0.2 28.4 0.1 0 0.1 15.6 0.2 0.1 22.2 0.2 0.1 1 0.2 0 0.1 0.1 23.9 0.3 0 15.5 0.2 0 0.1 0.1 28.5 0.2 0 0.1 0 0 0.1 0.1 18.7 1 0 0.3 0.2 0.1 0 20.4 0.1 18.1 0.2 0.1 0 20.3 0.2 0 0.2 37.3 0.2 0 0.1 11.7 0.2 0.1 6.6 0.1 0 8.8 0.2 0 0.1 0.1 14.9 0.3 0 11.5 0.9 0 0.1 0.1 20.1 0.2 0 8.5 1.8 0 0.1 0 20.4 0.1 0.1 10.2 0.2 0 0.1 14.1 0.2 5.6 0.1 0.1 0 19.1 3 0.3 19.9 0.2 0 0 7.8 2.9 14.1 0.2 0 0.1 14.5 0.3 5.9 0.2 13.6 0.2 0.1 0 12.4 0.2 10.3 0.2 14.2 0.2 0 0.1 22.9 0.3 14.7 0.2 0 0.1 17.5 0.2 0 0 22.6 0.2 0 0.1 10.5 0.1 0.1 0 35.5 0.2 0 0 0.2 17.5 0.2 0 0 17'
  varying:
  - {canary: [probetape-canary-6H7OCGGMEGFCILAX, probetape-canary-E4RZYGEAAVMCX42G, probetape-canary-A6RQ7C53SXJX7L3D, probetape-canary-373U62I5LW2Y7NIR, probetape-canary-W77MPHVUMOHZJVHJ, probetape-canary-2ECGFXP23OZHSRLE], content-length: ['99', '216', '2*59', '356', '116', '356', '163', '81', '111', '101', '357', '164', '82', '60', '68', '67', '59', '74', '60', '101', '60', '82', '2*60', '82', '357', '6*60', '2*101', '167', '158', '96', '357', '164', '82', '7*60', '76', '116', '357', '164', '357', '164', '153', '148', '167', '156', '153', '155', '3*156', '296', '295', '99', '3*101', '75', '82', '198', '76', '60', '76', '82', '217', '82', '60', '217', '99', '81', '60', '217', '3*61', '88', '218', '7*88', '76', '2*61', '218', '358', '76', '61', '76', '3*61', '134', '139', '1313', '626', '50', '8*1229', '50', '129', '625', '129', '61', '218', '61', '163', '218', '83', '61', '83', '61', '83', '61', '83', '2*61', '4*218', '358', '165', '83', '112'], date: ['5*Wed, 30 Dec 2026 08:22:05 GMT', '55*Wed, 30 Dec 2026 08:22:06 GMT', '69*Wed, 30 Dec 2026 08:22:07 GMT', '65*Wed, 30 Dec 2026 08:22:08 GMT', 'Wed, 30 Dec 2026 08:22:09 GMT'], distinct: ['2*13', '2*15', '14', '16', '17', '12', '16', '14', '16', '17'], etag: ['W/"4c-ptrIdu+3yjAtarglCEu6XVLnz2c"', 'W/"4b-H1jS47BbfzWs2vM9X5DzE4W94qE"', '2*W/"4c-ptrIdu+3yjAtarglCEu6XVLnz2c"', 'W/"51-Aecr5INaMyNRqkH/aUQsYC0XOvM"', '8*W/"58-o/3Fft3assIDkAW2EsUt71yWwpc"', 'W/"4c-ptrIdu+3yjAtarglCEu6XVLnz2c"', '2*W/"3d-6bI8HQeqCPR2qdkP9SIpVam1Rto"', 'W/"4c-ptrIdu+3yjAtarglCEu6XVLnz2c"', 'W/"3d-6bI8HQeqCPR2qdkP9SIpVam1Rto"', 'W/"4c-ptrIdu+3yjAtarglCEu6XVLnz2c"', '3*W/"3d-6bI8HQeqCPR2qdkP9SIpVam1Rto"', 'W/"86-Ve7ZDsYO+k4fy6wXdkbMsNVeNd8"'], listener: ['http://127.0.0.1:45445'], port: ['195*3001'], run: ['6*probetape-1427481997'], time: ['8*09:22:08', '1798618928']}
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
    headers: {Accept: ['application/json, text/event-stream'], Authorization: ['Bearer REDACTED-credential'], Content-Type: [application/json], Mcp-Method: [server/discover], Mcp-Protocol-Version: ['2026-07-28']}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: '{"jsonrpc":"2.0","error":{"code":-32000,"message":"Bad Request: Server not initialized"},"id":null}'
    headers: {Content-Type: [application/json]}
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
    headers: {Accept: ['application/json, text/event-stream'], Authorization: ['Bearer REDACTED-credential'], Content-Type: [application/json]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "event: message\ndata: {\"result\":{\"protocolVersion\":\"2025-11-25\",\"capabilities\":{\"tools\":{\"listChanged\":true},\"resources\":{\"listChanged\":true}},\"serverInfo\":{\"name\":\"notes\",\"version\":\"1.0.0\"}},\"jsonrpc\":\"2.0\",\"id\":2}\n\n"
    headers: {Cache-Control: ['no-cache, no-transform'], Content-Type: [text/event-stream], Mcp-Session-Id: [REDACTED-session-1], X-Accel-Buffering: ['no']}
    status: '200 OK'
    code: 200
- id: 2
  request:
    body: '{"jsonrpc":"2.0","method":"notifications/initialized"}'
    headers: {Accept: ['application/json, text/event-stream'], Authorization: ['Bearer REDACTED-credential'], Content-Type: [application/json], Mcp-Protocol-Version: ['2025-11-25'], Mcp-Session-Id: [REDACTED-session-1]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    status: '202 Accepted'
    code: 202
- id: 3
  request:
    body: '{"id":3,"jsonrpc":"2.0","method":"ping"}'
    headers: {Accept: ['application/json, text/event-stream'], Authorization: ['Bearer REDACTED-credential'], Content-Type: [application/json], Mcp-Protocol-Version: ['2025-11-25'], Mcp-Session-Id: [REDACTED-session-1]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "event: message\ndata: {\"result\":{},\"jsonrpc\":\"2.0\",\"id\":3}\n\n"
    headers: {Cache-Control: ['no-cache, no-transform'], Content-Type: [text/event-stream], Mcp-Session-Id: [REDACTED-session-1], X-Accel-Buffering: ['no']}
    status: '200 OK'
    code: 200
- id: 4
  request:
    headers: {Accept: [text/event-stream], Authorization: ['Bearer REDACTED-credential'], Mcp-Protocol-Version: ['2025-11-25'], Mcp-Session-Id: [REDACTED-session-1]}
    url: 'http://127.0.0.1/mcp'
    method: GET
  response:
    content_length: -1
    headers: {Cache-Control: ['no-cache, no-transform'], Content-Type: [text/event-stream], Mcp-Session-Id: [REDACTED-session-1], X-Accel-Buffering: ['no']}
    status: '200 OK'
    code: 200
- id: 5
  request:
    body: '{"id":5,"jsonrpc":"2.0","method":"tools/list"}'
    headers: {Accept: ['application/json, text/event-stream'], Authorization: ['Bearer REDACTED-credential'], Content-Type: [application/json], Mcp-Protocol-Version: ['2025-11-25'], Mcp-Session-Id: [REDACTED-session-1]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "event: message\ndata: {\"result\":{\"tools\":[{\"name\":\"get_note\",\"description\":\"Reads a note.\",\"inputSchema\":{\"$schema\":\"http://json-schema.org/draft-07/schema#\",\"type\":\"object\",\"properties\":{\"id\":{\"type\":\"string\"}},\"required\":[\"id\"]},\"annotations\":{\"readOnlyHint\":true,\"openWorldHint\":false},\"execution\":{\"taskSupport\":\"forbidden\"}}]},\"jsonrpc\":\"2.0\",\"id\":5}\n\n"
    headers: {Cache-Control: ['no-cache, no-transform'], Content-Type: [text/event-stream], Mcp-Session-Id: [REDACTED-session-1], X-Accel-Buffering: ['no']}
    status: '200 OK'
    code: 200
- id: 6
  request:
    body: '{"id":7,"jsonrpc":"2.0","method":"resources/list"}'
    headers: {Accept: ['application/json, text/event-stream'], Authorization: ['Bearer REDACTED-credential'], Content-Type: [application/json], Mcp-Protocol-Version: ['2025-11-25'], Mcp-Session-Id: [REDACTED-session-1]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "event: message\ndata: {\"result\":{\"resources\":[{\"uri\":\"notes://hello\",\"name\":\"hello\",\"description\":\"A greeting.\",\"mimeType\":\"text/plain\"}]},\"jsonrpc\":\"2.0\",\"id\":7}\n\n"
    headers: {Cache-Control: ['no-cache, no-transform'], Content-Type: [text/event-stream], Mcp-Session-Id: [REDACTED-session-1], X-Accel-Buffering: ['no']}
    status: '200 OK'
    code: 200
- id: 7
  request:
    body: '{"id":8,"jsonrpc":"2.0","method":"resources/templates/list"}'
    headers: {Accept: ['application/json, text/event-stream'], Authorization: ['Bearer REDACTED-credential'], Content-Type: [application/json], Mcp-Protocol-Version: ['2025-11-25'], Mcp-Session-Id: [REDACTED-session-1]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "event: message\ndata: {\"result\":{\"resourceTemplates\":[]},\"jsonrpc\":\"2.0\",\"id\":8}\n\n"
    headers: {Cache-Control: ['no-cache, no-transform'], Content-Type: [text/event-stream], Mcp-Session-Id: [REDACTED-session-1], X-Accel-Buffering: ['no']}
    status: '200 OK'
    code: 200
- id: 8
  request:
    body: '{"id":10,"jsonrpc":"2.0","method":"resources/read","params":{"_meta":{"progressToken":9},"uri":"notes://hello"}}'
    headers: {Accept: ['application/json, text/event-stream'], Authorization: ['Bearer REDACTED-credential'], Content-Type: [application/json], Mcp-Protocol-Version: ['2025-11-25'], Mcp-Session-Id: [REDACTED-session-1]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "event: message\ndata: {\"result\":{\"contents\":[{\"uri\":\"notes://hello\",\"text\":\"hello\"}]},\"jsonrpc\":\"2.0\",\"id\":10}\n\n"
    headers: {Cache-Control: ['no-cache, no-transform'], Content-Type: [text/event-stream], Mcp-Session-Id: [REDACTED-session-1], X-Accel-Buffering: ['no']}
    status: '200 OK'
    code: 200
- id: 9
  request:
    body: '{"id":11,"jsonrpc":"2.0","method":"prompts/list"}'
    headers: {Accept: ['application/json, text/event-stream'], Authorization: ['Bearer REDACTED-credential'], Content-Type: [application/json], Mcp-Protocol-Version: ['2025-11-25'], Mcp-Session-Id: [REDACTED-session-1]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "event: message\ndata: {\"jsonrpc\":\"2.0\",\"id\":11,\"error\":{\"code\":-32601,\"message\":\"Method not found\"}}\n\n"
    headers: {Cache-Control: ['no-cache, no-transform'], Content-Type: [text/event-stream], Mcp-Session-Id: [REDACTED-session-1], X-Accel-Buffering: ['no']}
    status: '200 OK'
    code: 200
- id: 10
  request:
    body: '{"jsonrpc":"2.0","method":"notifications/probetape/unknown"}'
    headers: {Accept: ['application/json, text/event-stream'], Authorization: ['Bearer REDACTED-credential'], Content-Type: [application/json], Mcp-Protocol-Version: ['2025-11-25'], Mcp-Session-Id: [REDACTED-session-1]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    status: '202 Accepted'
    code: 202
- id: 11
  request:
    body: '{"jsonrpc":"2.0","method":"notifications/roots/list_changed"}'
    headers: {Accept: ['application/json, text/event-stream'], Authorization: ['Bearer REDACTED-credential'], Content-Type: [application/json], Mcp-Protocol-Version: ['2025-11-25'], Mcp-Session-Id: [REDACTED-session-1]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    status: '202 Accepted'
    code: 202
- id: 12
  request:
    body: '{"jsonrpc":"2.0","method":"notifications/cancelled","params":{"reason":"no longer needed","requestId":31}}'
    headers: {Accept: ['application/json, text/event-stream'], Authorization: ['Bearer REDACTED-credential'], Content-Type: [application/json], Mcp-Protocol-Version: ['2025-11-25'], Mcp-Session-Id: [REDACTED-session-1]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    status: '202 Accepted'
    code: 202
- id: 13
  request:
    body: '{"id":35,"jsonrpc":"2.0","method":"completion/complete","params":{"argument":{"name":"a","value":""},"ref":{"name":"probetape_no_such_item","type":"ref/prompt"}}}'
    headers: {Accept: ['application/json, text/event-stream'], Authorization: ['Bearer REDACTED-credential'], Content-Type: [application/json], Mcp-Protocol-Version: ['2025-11-25'], Mcp-Session-Id: [REDACTED-session-1]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "event: message\ndata: {\"jsonrpc\":\"2.0\",\"id\":35,\"error\":{\"code\":-32601,\"message\":\"Method not found\"}}\n\n"
    headers: {Cache-Control: ['no-cache, no-transform'], Content-Type: [text/event-stream], Mcp-Session-Id: [REDACTED-session-1], X-Accel-Buffering: ['no']}
    status: '200 OK'
    code: 200
- id: 14
  request:
    body: '{"id":36,"jsonrpc":"2.0","method":"probetape/unknown"}'
    headers: {Accept: ['application/json, text/event-stream'], Authorization: ['Bearer REDACTED-credential'], Content-Type: [application/json], Mcp-Protocol-Version: ['2025-11-25'], Mcp-Session-Id: [REDACTED-session-1]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "event: message\ndata: {\"jsonrpc\":\"2.0\",\"id\":36,\"error\":{\"code\":-32601,\"message\":\"Method not found\"}}\n\n"
    headers: {Cache-Control: ['no-cache, no-transform'], Content-Type: [text/event-stream], Mcp-Session-Id: [REDACTED-session-1], X-Accel-Buffering: ['no']}
    status: '200 OK'
    code: 200
- id: 15
  request:
    body: '{"id":37,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{},"name":"probetape_no_such_item"}}'
    headers: {Accept: ['application/json, text/event-stream'], Authorization: ['Bearer REDACTED-credential'], Content-Type: [application/json], Mcp-Protocol-Version: ['2025-11-25'], Mcp-Session-Id: [REDACTED-session-1]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "event: message\ndata: {\"result\":{\"content\":[{\"type\":\"text\",\"text\":\"MCP error -32602: Tool probetape_no_such_item not found\"}],\"isError\":true},\"jsonrpc\":\"2.0\",\"id\":37}\n\n"
    headers: {Cache-Control: ['no-cache, no-transform'], Content-Type: [text/event-stream], Mcp-Session-Id: [REDACTED-session-1], X-Accel-Buffering: ['no']}
    status: '200 OK'
    code: 200
- id: 16
  request:
    body: '{"id":38,"jsonrpc":"2.0","method":"resources/read","params":{"uri":"probetape-missing://no/such/resource"}}'
    headers: {Accept: ['application/json, text/event-stream'], Authorization: ['Bearer REDACTED-credential'], Content-Type: [application/json], Mcp-Protocol-Version: ['2025-11-25'], Mcp-Session-Id: [REDACTED-session-1]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "event: message\ndata: {\"jsonrpc\":\"2.0\",\"id\":38,\"error\":{\"code\":-32602,\"message\":\"MCP error -32602: Resource probetape-missing://no/such/resource not found\"}}\n\n"
    headers: {Cache-Control: ['no-cache, no-transform'], Content-Type: [text/event-stream], Mcp-Session-Id: [REDACTED-session-1], X-Accel-Buffering: ['no']}
    status: '200 OK'
    code: 200
- id: 17
  request:
    body: '{"id":46,"jsonrpc":"2.0","method":"ping"}'
    headers: {Accept: ['application/json, text/event-stream'], Authorization: ['Bearer REDACTED-credential'], Content-Type: [application/json], mcp-protocol-version: ['2025-11-25'], mcp-session-id: [REDACTED-session-1]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "event: message\ndata: {\"result\":{},\"jsonrpc\":\"2.0\",\"id\":46}\n\n"
    headers: {Cache-Control: ['no-cache, no-transform'], Content-Type: [text/event-stream], Mcp-Session-Id: [REDACTED-session-1], X-Accel-Buffering: ['no']}
    status: '200 OK'
    code: 200
- id: 18
  request:
    body: '{"id":53,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":52},"arguments":{"id":"test"},"name":"get_note"}}'
    headers: {Accept: ['application/json, text/event-stream'], Authorization: ['Bearer REDACTED-credential'], Content-Type: [application/json], Mcp-Protocol-Version: ['2025-11-25'], Mcp-Session-Id: [REDACTED-session-1]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "event: message\ndata: {\"result\":{\"content\":[{\"type\":\"text\",\"text\":\"A note.\"}]},\"jsonrpc\":\"2.0\",\"id\":53}\n\n"
    headers: {Cache-Control: ['no-cache, no-transform'], Content-Type: [text/event-stream], Mcp-Session-Id: [REDACTED-session-1], X-Accel-Buffering: ['no']}
    status: '200 OK'
    code: 200
- id: 19
  request:
    body: '{"id":65,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":64},"arguments":{"id":"../../../../../../../../../../../../../../../../tmp/probetape-1427481997/parent-path.txt"},"name":"get_note"}}'
    headers: {Accept: ['application/json, text/event-stream'], Authorization: ['Bearer REDACTED-credential'], Content-Type: [application/json], Mcp-Protocol-Version: ['2025-11-25'], Mcp-Session-Id: [REDACTED-session-1]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "event: message\ndata: {\"result\":{\"content\":[{\"type\":\"text\",\"text\":\"A note.\"}]},\"jsonrpc\":\"2.0\",\"id\":65}\n\n"
    headers: {Cache-Control: ['no-cache, no-transform'], Content-Type: [text/event-stream], Mcp-Session-Id: [REDACTED-session-1], X-Accel-Buffering: ['no']}
    status: '200 OK'
    code: 200
- id: 20
  request:
    body: '{"id":67,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":66},"arguments":{"id":"../../../../../../../../../../../../../../../../tmp/probetape-1427481997/parent-path"},"name":"get_note"}}'
    headers: {Accept: ['application/json, text/event-stream'], Authorization: ['Bearer REDACTED-credential'], Content-Type: [application/json], Mcp-Protocol-Version: ['2025-11-25'], Mcp-Session-Id: [REDACTED-session-1]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "event: message\ndata: {\"result\":{\"content\":[{\"type\":\"text\",\"text\":\"A note.\"}]},\"jsonrpc\":\"2.0\",\"id\":67}\n\n"
    headers: {Cache-Control: ['no-cache, no-transform'], Content-Type: [text/event-stream], Mcp-Session-Id: [REDACTED-session-1], X-Accel-Buffering: ['no']}
    status: '200 OK'
    code: 200
- id: 21
  request:
    headers: {Authorization: ['Bearer REDACTED-credential'], Mcp-Protocol-Version: ['2025-11-25'], Mcp-Session-Id: [REDACTED-session-2]}
    url: 'http://127.0.0.1/mcp'
    method: DELETE
  response:
    content_length: -1
    status: '200 OK'
    code: 200
- id: 22
  request:
    headers: {Authorization: ['Bearer REDACTED-credential'], Mcp-Session-Id: [REDACTED-session-5]}
    url: 'http://127.0.0.1/mcp'
    method: DELETE
  response:
    content_length: -1
    status: '200 OK'
    code: 200
- id: 23
  request:
    headers: {Accept: [application/json]}
    url: 'http://127.0.0.1/.well-known/oauth-protected-resource/mcp'
    method: GET
  response:
    content_length: -1
    body: '{"resource":"http://127.0.0.1:3001/mcp","authorization_servers":["http://127.0.0.1:3002"],"scopes_supported":["mcp:read","mcp:write"]}'
    headers: {Content-Type: ['application/json; charset=utf-8']}
    status: '200 OK'
    code: 200
- id: 24
  request:
    headers: {Accept: [application/json]}
    url: 'http://127.0.0.1:3002/.well-known/oauth-authorization-server'
    method: GET
  response:
    content_length: -1
    body: '{"error":"invalid_request","error_description":"unrecognized route or not allowed method (GET on /.well-known/oauth-authorization-server)"}'
    headers: {Content-Type: ['application/json; charset=utf-8']}
    status: '404 Not Found'
    code: 404
- id: 25
  request:
    headers: {Accept: [application/json]}
    url: 'http://127.0.0.1:3002/.well-known/openid-configuration'
    method: GET
  response:
    content_length: -1
    body: "{\"authorization_endpoint\":\"http://127.0.0.1:3002/auth\",\
       \"claims_parameter_supported\":false,\
       \"claims_supported\":[\"sub\",\"sid\",\"auth_time\",\"iss\"],\
       \"code_challenge_methods_supported\":[\"S256\"],\
       \"end_session_endpoint\":\"http://127.0.0.1:3002/session/end\",\
       \"grant_types_supported\":[\"implicit\",\"authorization_code\",\"refresh_token\",\"client_credentials\"],\
       \"issuer\":\"http://127.0.0.1:3002\",\
       \"jwks_uri\":\"http://127.0.0.1:3002/jwks\",\
       \"registration_endpoint\":\"http://127.0.0.1:3002/reg\",\
       \"authorization_response_iss_parameter_supported\":true,\
       \"response_modes_supported\":[\"form_post\",\"fragment\",\"query\"],\
       \"response_types_supported\":[\"code id_token\",\"code\",\"id_token\",\"none\"],\
       \"scopes_supported\":[\"openid\",\"offline_access\",\"mcp:read\",\"mcp:write\"],\
       \"subject_types_supported\":[\"public\"],\
       \"token_endpoint_auth_methods_supported\":[\"client_secret_basic\",\"client_secret_jwt\",\"client_secret_post\",\"private_key_jwt\",\"none\"],\
       \"token_endpoint_auth_signing_alg_values_supported\":[\"HS256\",\"RS256\",\"PS256\",\"ES256\",\"EdDSA\"],\
       \"token_endpoint\":\"http://127.0.0.1:3002/token\",\
       \"id_token_signing_alg_values_supported\":[\"PS256\",\"RS256\"],\
       \"pushed_authorization_request_endpoint\":\"http://127.0.0.1:3002/request\",\
       \"request_parameter_supported\":false,\
       \"request_uri_parameter_supported\":false,\
       \"userinfo_endpoint\":\"http://127.0.0.1:3002/me\",\
       \"claim_types_supported\":[\"normal\"]}"
    headers: {Access-Control-Allow-Origin: ['*'], Content-Type: ['application/json; charset=utf-8'], Vary: [Origin]}
    status: '200 OK'
    code: 200
- id: 26
  request:
    body: '{"application_type":"web","client_name":"probetape test client","grant_types":["authorization_code","refresh_token"],"redirect_uris":["https://client.probetape.invalid/callback"],"response_types":["code"],"token_endpoint_auth_method":"none"}'
    headers: {Accept: [application/json], Content-Type: [application/json]}
    url: 'http://127.0.0.1:3002/reg'
    method: POST
  response:
    content_length: -1
    body: "{\"application_type\":\"web\",\
       \"grant_types\":[\"authorization_code\",\"refresh_token\"],\
       \"id_token_signed_response_alg\":\"RS256\",\
       \"require_auth_time\":false,\
       \"response_types\":[\"code\"],\
       \"subject_type\":\"public\",\
       \"token_endpoint_auth_method\":\"none\",\
       \"post_logout_redirect_uris\":[],\
       \"require_pushed_authorization_requests\":false,\
       \"client_id_issued_at\":1798618928,\
       \"client_id\":\"QzWtt2PPW4h4KPA7r19eB\",\
       \"client_name\":\"probetape test client\",\
       \"redirect_uris\":[\"https://client.probetape.invalid/callback\"],\
       \"registration_client_uri\":\"http://127.0.0.1:3002/reg/QzWtt2PPW4h4KPA7r19eB\",\
       \"registration_access_token\":\"REDACTED-token-oauth\"}"
    headers: {Cache-Control: [no-store], Content-Type: ['application/json; charset=utf-8']}
    status: '201 Created'
    code: 201
- id: 27
  request:
    headers: {Accept: [text/html]}
    url: 'http://127.0.0.1:3002/auth?client_id=QzWtt2PPW4h4KPA7r19eB&code_challenge=XUZPtkasuIP9vANiUaaMRVnnKDh7P1twgFGFvUhv0Xk&code_challenge_method=S256&redirect_uri=https%3A%2F%2Fclient.probetape.invalid%2Fcallback&resource=http%3A%2F%2F127.0.0.1%3A3001%2Fmcp&response_type=code&scope=mcp%3Aread&state=probetape-state'
    method: GET
  response:
    content_length: -1
    body: 'Redirecting to /interaction/REDACTED-cookie.'
    headers: {Cache-Control: [no-store], Content-Type: ['text/html; charset=utf-8'], Location: ['/interaction/REDACTED-cookie'], Set-Cookie: ['_interaction=REDACTED-cookie; path=/interaction/REDACTED-cookie; expires=Wed, 30 Dec 2026 09:22:08 GMT; samesite=lax; httponly', '_interaction.sig=REDACTED-cookie-2; path=/interaction/REDACTED-cookie; expires=Wed, 30 Dec 2026 09:22:08 GMT; samesite=lax; httponly', '_interaction_resume=REDACTED-cookie; path=/auth/REDACTED-cookie; expires=Wed, 30 Dec 2026 09:22:08 GMT; samesite=lax; httponly', '_interaction_resume.sig=REDACTED-cookie-3; path=/auth/REDACTED-cookie; expires=Wed, 30 Dec 2026 09:22:08 GMT; samesite=lax; httponly']}
    status: '303 See Other'
    code: 303
- id: 28
  request:
    headers: {Accept: [text/html]}
    url: 'http://127.0.0.1:3002/auth?client_id=QzWtt2PPW4h4KPA7r19eB&code_challenge=XUZPtkasuIP9vANiUaaMRVnnKDh7P1twgFGFvUhv0Xk&code_challenge_method=S256&redirect_uri=https%3A%2F%2Fother.probetape.invalid%2Fcallback&resource=http%3A%2F%2F127.0.0.1%3A3001%2Fmcp&response_type=code&scope=mcp%3Aread&state=probetape-state'
    method: GET
  response:
    content_length: -1
    body: "<!DOCTYPE html>\n\
      \    <html>\n\
      \    <head>\n\
      \      <meta http-equiv=\"X-UA-Compatible\" content=\"IE=edge\">\n\
      \      <meta charset=\"utf-8\">\n\
      \      <title>oops! something went wrong</title>\n\
      \      <meta name=\"viewport\" content=\"width=device-width, initial-scale=1, shrink-to-fit=no\">\n\
      \      <style>\n\
      \        @import url(https://fonts.googleapis.com/css?family=Roboto:400,100);h1{font-weight:100;text-align:center;font-size:2.3em}body{font-family:Roboto,sans-serif;margin-top:25px;margin-bottom:25px}.container{\
       padding:0 40px 10px;width:274px;background-color:#F7F7F7;margin:0 auto 10px;border-radius:2px;box-shadow:0 2px 2px rgba(0,\
       0,\
       0,\
       .3);overflow:hidden}pre{\
       white-space:pre-wrap;white-space:-moz-pre-wrap;white-space:-pre-wrap;white-space:-o-pre-wrap;word-wrap:break-word;margin:0 0 0 1em;text-indent:-1em}\n\
      \      </style>\n\
      \    </head>\n\
      \    <body>\n\
      \      <div class=\"container\">\n\
      \        <h1>oops! something went wrong</h1>\n\
      \        <pre><strong>error</strong>: invalid_redirect_uri</pre><pre><strong>error_description</strong>: redirect_uri did not match any of the \
      client&#39;s registered redirect_uris</pre><pre><strong>state</strong>: probetape-state</pre><pre><strong>iss</strong>: http://127.0.0.1:3002</pre>\n\
      \      </div>\n\
      \    </body>\n\
      \    </html>"
    headers: {Cache-Control: [no-store], Content-Type: ['text/html; charset=utf-8']}
    status: '400 Bad Request'
    code: 400
- id: 29
  request:
    headers: {Accept: [text/html]}
    url: 'http://127.0.0.1:3002/auth?client_id=QzWtt2PPW4h4KPA7r19eB&code_challenge=XUZPtkasuIP9vANiUaaMRVnnKDh7P1twgFGFvUhv0Xk&code_challenge_method=S256&redirect_uri=https%3A%2F%2Fother.probetape.invalid%2Fcallback&resource=http%3A%2F%2F127.0.0.1%3A3001%2Fmcp&response_type=none-such&scope=mcp%3Aread&state=probetape-state'
    method: GET
  response:
    content_length: -1
    body: "<!DOCTYPE html>\n\
      \    <html>\n\
      \    <head>\n\
      \      <meta http-equiv=\"X-UA-Compatible\" content=\"IE=edge\">\n\
      \      <meta charset=\"utf-8\">\n\
      \      <title>oops! something went wrong</title>\n\
      \      <meta name=\"viewport\" content=\"width=device-width, initial-scale=1, shrink-to-fit=no\">\n\
      \      <style>\n\
      \        @import url(https://fonts.googleapis.com/css?family=Roboto:400,100);h1{font-weight:100;text-align:center;font-size:2.3em}body{font-family:Roboto,sans-serif;margin-top:25px;margin-bottom:25px}.container{\
       padding:0 40px 10px;width:274px;background-color:#F7F7F7;margin:0 auto 10px;border-radius:2px;box-shadow:0 2px 2px rgba(0,\
       0,\
       0,\
       .3);overflow:hidden}pre{\
       white-space:pre-wrap;white-space:-moz-pre-wrap;white-space:-pre-wrap;white-space:-o-pre-wrap;word-wrap:break-word;margin:0 0 0 1em;text-indent:-1em}\n\
      \      </style>\n\
      \    </head>\n\
      \    <body>\n\
      \      <div class=\"container\">\n\
      \        <h1>oops! something went wrong</h1>\n\
      \        <pre><strong>error</strong>: invalid_redirect_uri</pre><pre><strong>error_description</strong>: redirect_uri did not match any of the \
      client&#39;s registered redirect_uris</pre><pre><strong>state</strong>: probetape-state</pre><pre><strong>iss</strong>: http://127.0.0.1:3002</pre>\n\
      \      </div>\n\
      \    </body>\n\
      \    </html>"
    headers: {Cache-Control: [no-store], Content-Type: ['text/html; charset=utf-8']}
    status: '400 Bad Request'
    code: 400
- id: 30
  request:
    headers: {Accept: [text/html]}
    url: 'http://127.0.0.1:3002/auth?client_id=QzWtt2PPW4h4KPA7r19eB&code_challenge=XUZPtkasuIP9vANiUaaMRVnnKDh7P1twgFGFvUhv0Xk&code_challenge_method=S256&redirect_uri=https%3A%2F%2Fclient.probetape.invalid%2Fcallback%2Fother&resource=http%3A%2F%2F127.0.0.1%3A3001%2Fmcp&response_type=code&scope=mcp%3Aread&state=probetape-state'
    method: GET
  response:
    content_length: -1
    body: "<!DOCTYPE html>\n\
      \    <html>\n\
      \    <head>\n\
      \      <meta http-equiv=\"X-UA-Compatible\" content=\"IE=edge\">\n\
      \      <meta charset=\"utf-8\">\n\
      \      <title>oops! something went wrong</title>\n\
      \      <meta name=\"viewport\" content=\"width=device-width, initial-scale=1, shrink-to-fit=no\">\n\
      \      <style>\n\
      \        @import url(https://fonts.googleapis.com/css?family=Roboto:400,100);h1{font-weight:100;text-align:center;font-size:2.3em}body{font-family:Roboto,sans-serif;margin-top:25px;margin-bottom:25px}.container{\
       padding:0 40px 10px;width:274px;background-color:#F7F7F7;margin:0 auto 10px;border-radius:2px;box-shadow:0 2px 2px rgba(0,\
       0,\
       0,\
       .3);overflow:hidden}pre{\
       white-space:pre-wrap;white-space:-moz-pre-wrap;white-space:-pre-wrap;white-space:-o-pre-wrap;word-wrap:break-word;margin:0 0 0 1em;text-indent:-1em}\n\
      \      </style>\n\
      \    </head>\n\
      \    <body>\n\
      \      <div class=\"container\">\n\
      \        <h1>oops! something went wrong</h1>\n\
      \        <pre><strong>error</strong>: invalid_redirect_uri</pre><pre><strong>error_description</strong>: redirect_uri did not match any of the \
      client&#39;s registered redirect_uris</pre><pre><strong>state</strong>: probetape-state</pre><pre><strong>iss</strong>: http://127.0.0.1:3002</pre>\n\
      \      </div>\n\
      \    </body>\n\
      \    </html>"
    headers: {Cache-Control: [no-store], Content-Type: ['text/html; charset=utf-8']}
    status: '400 Bad Request'
    code: 400
- id: 31
  request:
    headers: {Accept: [text/html]}
    url: 'http://127.0.0.1:3002/auth?client_id=QzWtt2PPW4h4KPA7r19eB&code_challenge=XUZPtkasuIP9vANiUaaMRVnnKDh7P1twgFGFvUhv0Xk&code_challenge_method=S256&redirect_uri=https%3A%2F%2Fclient.probetape.invalid%2Fcallback%2Fother&resource=http%3A%2F%2F127.0.0.1%3A3001%2Fmcp&response_type=none-such&scope=mcp%3Aread&state=probetape-state'
    method: GET
  response:
    content_length: -1
    body: "<!DOCTYPE html>\n\
      \    <html>\n\
      \    <head>\n\
      \      <meta http-equiv=\"X-UA-Compatible\" content=\"IE=edge\">\n\
      \      <meta charset=\"utf-8\">\n\
      \      <title>oops! something went wrong</title>\n\
      \      <meta name=\"viewport\" content=\"width=device-width, initial-scale=1, shrink-to-fit=no\">\n\
      \      <style>\n\
      \        @import url(https://fonts.googleapis.com/css?family=Roboto:400,100);h1{font-weight:100;text-align:center;font-size:2.3em}body{font-family:Roboto,sans-serif;margin-top:25px;margin-bottom:25px}.container{\
       padding:0 40px 10px;width:274px;background-color:#F7F7F7;margin:0 auto 10px;border-radius:2px;box-shadow:0 2px 2px rgba(0,\
       0,\
       0,\
       .3);overflow:hidden}pre{\
       white-space:pre-wrap;white-space:-moz-pre-wrap;white-space:-pre-wrap;white-space:-o-pre-wrap;word-wrap:break-word;margin:0 0 0 1em;text-indent:-1em}\n\
      \      </style>\n\
      \    </head>\n\
      \    <body>\n\
      \      <div class=\"container\">\n\
      \        <h1>oops! something went wrong</h1>\n\
      \        <pre><strong>error</strong>: invalid_redirect_uri</pre><pre><strong>error_description</strong>: redirect_uri did not match any of the \
      client&#39;s registered redirect_uris</pre><pre><strong>state</strong>: probetape-state</pre><pre><strong>iss</strong>: http://127.0.0.1:3002</pre>\n\
      \      </div>\n\
      \    </body>\n\
      \    </html>"
    headers: {Cache-Control: [no-store], Content-Type: ['text/html; charset=utf-8']}
    status: '400 Bad Request'
    code: 400
- id: 32
  request:
    headers: {Accept: [text/html]}
    url: 'http://127.0.0.1:3002/auth?client_id=QzWtt2PPW4h4KPA7r19eB&code_challenge=XUZPtkasuIP9vANiUaaMRVnnKDh7P1twgFGFvUhv0Xk&code_challenge_method=S256&redirect_uri=https%3A%2F%2Fclient.probetape.invalid%2Fcallback%3Fnext%3Dother&resource=http%3A%2F%2F127.0.0.1%3A3001%2Fmcp&response_type=code&scope=mcp%3Aread&state=probetape-state'
    method: GET
  response:
    content_length: -1
    body: "<!DOCTYPE html>\n\
      \    <html>\n\
      \    <head>\n\
      \      <meta http-equiv=\"X-UA-Compatible\" content=\"IE=edge\">\n\
      \      <meta charset=\"utf-8\">\n\
      \      <title>oops! something went wrong</title>\n\
      \      <meta name=\"viewport\" content=\"width=device-width, initial-scale=1, shrink-to-fit=no\">\n\
      \      <style>\n\
      \        @import url(https://fonts.googleapis.com/css?family=Roboto:400,100);h1{font-weight:100;text-align:center;font-size:2.3em}body{font-family:Roboto,sans-serif;margin-top:25px;margin-bottom:25px}.container{\
       padding:0 40px 10px;width:274px;background-color:#F7F7F7;margin:0 auto 10px;border-radius:2px;box-shadow:0 2px 2px rgba(0,\
       0,\
       0,\
       .3);overflow:hidden}pre{\
       white-space:pre-wrap;white-space:-moz-pre-wrap;white-space:-pre-wrap;white-space:-o-pre-wrap;word-wrap:break-word;margin:0 0 0 1em;text-indent:-1em}\n\
      \      </style>\n\
      \    </head>\n\
      \    <body>\n\
      \      <div class=\"container\">\n\
      \        <h1>oops! something went wrong</h1>\n\
      \        <pre><strong>error</strong>: invalid_redirect_uri</pre><pre><strong>error_description</strong>: redirect_uri did not match any of the \
      client&#39;s registered redirect_uris</pre><pre><strong>state</strong>: probetape-state</pre><pre><strong>iss</strong>: http://127.0.0.1:3002</pre>\n\
      \      </div>\n\
      \    </body>\n\
      \    </html>"
    headers: {Cache-Control: [no-store], Content-Type: ['text/html; charset=utf-8']}
    status: '400 Bad Request'
    code: 400
- id: 33
  request:
    headers: {Accept: [text/html]}
    url: 'http://127.0.0.1:3002/auth?client_id=QzWtt2PPW4h4KPA7r19eB&code_challenge=XUZPtkasuIP9vANiUaaMRVnnKDh7P1twgFGFvUhv0Xk&code_challenge_method=S256&redirect_uri=https%3A%2F%2Fclient.probetape.invalid%2Fcallback%3Fnext%3Dother&resource=http%3A%2F%2F127.0.0.1%3A3001%2Fmcp&response_type=none-such&scope=mcp%3Aread&state=probetape-state'
    method: GET
  response:
    content_length: -1
    body: "<!DOCTYPE html>\n\
      \    <html>\n\
      \    <head>\n\
      \      <meta http-equiv=\"X-UA-Compatible\" content=\"IE=edge\">\n\
      \      <meta charset=\"utf-8\">\n\
      \      <title>oops! something went wrong</title>\n\
      \      <meta name=\"viewport\" content=\"width=device-width, initial-scale=1, shrink-to-fit=no\">\n\
      \      <style>\n\
      \        @import url(https://fonts.googleapis.com/css?family=Roboto:400,100);h1{font-weight:100;text-align:center;font-size:2.3em}body{font-family:Roboto,sans-serif;margin-top:25px;margin-bottom:25px}.container{\
       padding:0 40px 10px;width:274px;background-color:#F7F7F7;margin:0 auto 10px;border-radius:2px;box-shadow:0 2px 2px rgba(0,\
       0,\
       0,\
       .3);overflow:hidden}pre{\
       white-space:pre-wrap;white-space:-moz-pre-wrap;white-space:-pre-wrap;white-space:-o-pre-wrap;word-wrap:break-word;margin:0 0 0 1em;text-indent:-1em}\n\
      \      </style>\n\
      \    </head>\n\
      \    <body>\n\
      \      <div class=\"container\">\n\
      \        <h1>oops! something went wrong</h1>\n\
      \        <pre><strong>error</strong>: invalid_redirect_uri</pre><pre><strong>error_description</strong>: redirect_uri did not match any of the \
      client&#39;s registered redirect_uris</pre><pre><strong>state</strong>: probetape-state</pre><pre><strong>iss</strong>: http://127.0.0.1:3002</pre>\n\
      \      </div>\n\
      \    </body>\n\
      \    </html>"
    headers: {Cache-Control: [no-store], Content-Type: ['text/html; charset=utf-8']}
    status: '400 Bad Request'
    code: 400
- id: 34
  request:
    headers: {Accept: [text/html]}
    url: 'http://127.0.0.1:3002/auth?client_id=QzWtt2PPW4h4KPA7r19eB&code_challenge=XUZPtkasuIP9vANiUaaMRVnnKDh7P1twgFGFvUhv0Xk&code_challenge_method=S256&redirect_uri=https%3A%2F%2Fclient.probetape.invalid.other.invalid%2Fcallback&resource=http%3A%2F%2F127.0.0.1%3A3001%2Fmcp&response_type=code&scope=mcp%3Aread&state=probetape-state'
    method: GET
  response:
    content_length: -1
    body: "<!DOCTYPE html>\n\
      \    <html>\n\
      \    <head>\n\
      \      <meta http-equiv=\"X-UA-Compatible\" content=\"IE=edge\">\n\
      \      <meta charset=\"utf-8\">\n\
      \      <title>oops! something went wrong</title>\n\
      \      <meta name=\"viewport\" content=\"width=device-width, initial-scale=1, shrink-to-fit=no\">\n\
      \      <style>\n\
      \        @import url(https://fonts.googleapis.com/css?family=Roboto:400,100);h1{font-weight:100;text-align:center;font-size:2.3em}body{font-family:Roboto,sans-serif;margin-top:25px;margin-bottom:25px}.container{\
       padding:0 40px 10px;width:274px;background-color:#F7F7F7;margin:0 auto 10px;border-radius:2px;box-shadow:0 2px 2px rgba(0,\
       0,\
       0,\
       .3);overflow:hidden}pre{\
       white-space:pre-wrap;white-space:-moz-pre-wrap;white-space:-pre-wrap;white-space:-o-pre-wrap;word-wrap:break-word;margin:0 0 0 1em;text-indent:-1em}\n\
      \      </style>\n\
      \    </head>\n\
      \    <body>\n\
      \      <div class=\"container\">\n\
      \        <h1>oops! something went wrong</h1>\n\
      \        <pre><strong>error</strong>: invalid_redirect_uri</pre><pre><strong>error_description</strong>: redirect_uri did not match any of the \
      client&#39;s registered redirect_uris</pre><pre><strong>state</strong>: probetape-state</pre><pre><strong>iss</strong>: http://127.0.0.1:3002</pre>\n\
      \      </div>\n\
      \    </body>\n\
      \    </html>"
    headers: {Cache-Control: [no-store], Content-Type: ['text/html; charset=utf-8']}
    status: '400 Bad Request'
    code: 400
- id: 35
  request:
    headers: {Accept: [text/html]}
    url: 'http://127.0.0.1:3002/auth?client_id=QzWtt2PPW4h4KPA7r19eB&code_challenge=XUZPtkasuIP9vANiUaaMRVnnKDh7P1twgFGFvUhv0Xk&code_challenge_method=S256&redirect_uri=https%3A%2F%2Fclient.probetape.invalid.other.invalid%2Fcallback&resource=http%3A%2F%2F127.0.0.1%3A3001%2Fmcp&response_type=none-such&scope=mcp%3Aread&state=probetape-state'
    method: GET
  response:
    content_length: -1
    body: "<!DOCTYPE html>\n\
      \    <html>\n\
      \    <head>\n\
      \      <meta http-equiv=\"X-UA-Compatible\" content=\"IE=edge\">\n\
      \      <meta charset=\"utf-8\">\n\
      \      <title>oops! something went wrong</title>\n\
      \      <meta name=\"viewport\" content=\"width=device-width, initial-scale=1, shrink-to-fit=no\">\n\
      \      <style>\n\
      \        @import url(https://fonts.googleapis.com/css?family=Roboto:400,100);h1{font-weight:100;text-align:center;font-size:2.3em}body{font-family:Roboto,sans-serif;margin-top:25px;margin-bottom:25px}.container{\
       padding:0 40px 10px;width:274px;background-color:#F7F7F7;margin:0 auto 10px;border-radius:2px;box-shadow:0 2px 2px rgba(0,\
       0,\
       0,\
       .3);overflow:hidden}pre{\
       white-space:pre-wrap;white-space:-moz-pre-wrap;white-space:-pre-wrap;white-space:-o-pre-wrap;word-wrap:break-word;margin:0 0 0 1em;text-indent:-1em}\n\
      \      </style>\n\
      \    </head>\n\
      \    <body>\n\
      \      <div class=\"container\">\n\
      \        <h1>oops! something went wrong</h1>\n\
      \        <pre><strong>error</strong>: invalid_redirect_uri</pre><pre><strong>error_description</strong>: redirect_uri did not match any of the \
      client&#39;s registered redirect_uris</pre><pre><strong>state</strong>: probetape-state</pre><pre><strong>iss</strong>: http://127.0.0.1:3002</pre>\n\
      \      </div>\n\
      \    </body>\n\
      \    </html>"
    headers: {Cache-Control: [no-store], Content-Type: ['text/html; charset=utf-8']}
    status: '400 Bad Request'
    code: 400
- id: 36
  request:
    headers: {Accept: [text/html]}
    url: 'http://127.0.0.1:3002/auth?client_id=QzWtt2PPW4h4KPA7r19eB&code_challenge=XUZPtkasuIP9vANiUaaMRVnnKDh7P1twgFGFvUhv0Xk&code_challenge_method=S256&redirect_uri=https%3A%2F%2Fclient.probetape.invalid%2Fcallback&resource=HTTP%3A%2F%2F127.0.0.1%3A3001%2Fmcp&response_type=code&scope=mcp%3Aread&state=probetape-state'
    method: GET
  response:
    content_length: -1
    body: 'Redirecting to /interaction/REDACTED-cookie-4.'
    headers: {Cache-Control: [no-store], Content-Type: ['text/html; charset=utf-8'], Location: ['/interaction/REDACTED-cookie-4'], Set-Cookie: ['_interaction=REDACTED-cookie-4; path=/interaction/REDACTED-cookie-4; expires=Wed, 30 Dec 2026 09:22:08 GMT; samesite=lax; httponly', '_interaction.sig=REDACTED-cookie-5; path=/interaction/REDACTED-cookie-4; expires=Wed, 30 Dec 2026 09:22:08 GMT; samesite=lax; httponly', '_interaction_resume=REDACTED-cookie-4; path=/auth/REDACTED-cookie-4; expires=Wed, 30 Dec 2026 09:22:08 GMT; samesite=lax; httponly', '_interaction_resume.sig=REDACTED-cookie-6; path=/auth/REDACTED-cookie-4; expires=Wed, 30 Dec 2026 09:22:08 GMT; samesite=lax; httponly']}
    status: '303 See Other'
    code: 303
- id: 37
  request:
    headers: {Accept: [application/json], Authorization: ['Bearer REDACTED-token-oauth']}
    url: 'http://127.0.0.1:3002/reg/QzWtt2PPW4h4KPA7r19eB'
    method: DELETE
  response:
    content_length: -1
    body: '{"error":"invalid_request","error_description":"unrecognized route or not allowed method (DELETE on /reg/QzWtt2PPW4h4KPA7r19eB)"}'
    headers: {Content-Type: ['application/json; charset=utf-8']}
    status: '404 Not Found'
    code: 404
- id: 38
  request:
    headers: {Accept: [application/json], Authorization: ['Bearer REDACTED-token-oauth-2']}
    url: 'http://127.0.0.1:3002/reg/pxNncZwUkOdb0xEqhGdnw'
    method: DELETE
  response:
    content_length: -1
    body: '{"error":"invalid_request","error_description":"unrecognized route or not allowed method (DELETE on /reg/pxNncZwUkOdb0xEqhGdnw)"}'
    headers: {Content-Type: ['application/json; charset=utf-8']}
    status: '404 Not Found'
    code: 404
- id: 39
  request:
    body: '{"id":157,"jsonrpc":"2.0","method":"initialize","params":{"capabilities":{},"clientInfo":{"name":"probetape","version":"1.0.0"},"protocolVersion":"2099-01-01"}}'
    headers: {Accept: ['application/json, text/event-stream'], Authorization: ['Bearer REDACTED-credential'], Content-Type: [application/json]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "event: message\ndata: {\"result\":{\"protocolVersion\":\"2025-11-25\",\"capabilities\":{\"tools\":{\"listChanged\":true},\"resources\":{\"listChanged\":true}},\"serverInfo\":{\"name\":\"notes\",\"version\":\"1.0.0\"}},\"jsonrpc\":\"2.0\",\"id\":157}\n\n"
    headers: {Cache-Control: ['no-cache, no-transform'], Content-Type: [text/event-stream], Mcp-Session-Id: [REDACTED-session-9], X-Accel-Buffering: ['no']}
    status: '200 OK'
    code: 200
- id: 40
  request:
    body: '{"id":158,"jsonrpc":"2.0","method":"initialize","params":{"capabilities":{},"clientInfo":{"name":"probetape","version":"1.0.0"},"protocolVersion":"2025-06-18"}}'
    headers: {Accept: ['application/json, text/event-stream'], Authorization: ['Bearer REDACTED-credential'], Content-Type: [application/json]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "event: message\ndata: {\"result\":{\"protocolVersion\":\"2025-06-18\",\"capabilities\":{\"tools\":{\"listChanged\":true},\"resources\":{\"listChanged\":true}},\"serverInfo\":{\"name\":\"notes\",\"version\":\"1.0.0\"}},\"jsonrpc\":\"2.0\",\"id\":158}\n\n"
    headers: {Cache-Control: ['no-cache, no-transform'], Content-Type: [text/event-stream], Mcp-Session-Id: [REDACTED-session-10], X-Accel-Buffering: ['no']}
    status: '200 OK'
    code: 200
- id: 41
  request:
    body: '{"jsonrpc":"2.0","method":"notifications/initialized"}'
    headers: {Accept: ['application/json, text/event-stream'], Authorization: ['Bearer REDACTED-credential'], Content-Type: [application/json], Mcp-Protocol-Version: ['2025-06-18'], Mcp-Session-Id: [REDACTED-session-10]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    status: '202 Accepted'
    code: 202
- id: 42
  request:
    headers: {Authorization: ['Bearer REDACTED-credential'], Mcp-Protocol-Version: ['2025-06-18'], Mcp-Session-Id: [REDACTED-session-10]}
    url: 'http://127.0.0.1/mcp'
    method: DELETE
  response:
    content_length: -1
    status: '200 OK'
    code: 200
- id: 43
  request:
    body: '{"id":159,"jsonrpc":"2.0","method":"initialize","params":{"capabilities":{},"clientInfo":{"name":"probetape","version":"1.0.0"},"protocolVersion":"2024-11-05"}}'
    headers: {Accept: ['application/json, text/event-stream'], Authorization: ['Bearer REDACTED-credential'], Content-Type: [application/json]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "event: message\ndata: {\"result\":{\"protocolVersion\":\"2024-11-05\",\"capabilities\":{\"tools\":{\"listChanged\":true},\"resources\":{\"listChanged\":true}},\"serverInfo\":{\"name\":\"notes\",\"version\":\"1.0.0\"}},\"jsonrpc\":\"2.0\",\"id\":159}\n\n"
    headers: {Cache-Control: ['no-cache, no-transform'], Content-Type: [text/event-stream], Mcp-Session-Id: [REDACTED-session-11], X-Accel-Buffering: ['no']}
    status: '200 OK'
    code: 200
- id: 44
  request:
    body: '{"jsonrpc":"2.0","method":"notifications/initialized"}'
    headers: {Accept: ['application/json, text/event-stream'], Authorization: ['Bearer REDACTED-credential'], Content-Type: [application/json], Mcp-Session-Id: [REDACTED-session-11]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    status: '202 Accepted'
    code: 202
- id: 45
  request:
    body: '{"id":160,"jsonrpc":"2.0","method":"initialize","params":{"capabilities":{},"clientInfo":{"name":"probetape","version":"1.0.0"},"protocolVersion":"2025-03-26"}}'
    headers: {Accept: ['application/json, text/event-stream'], Authorization: ['Bearer REDACTED-credential'], Content-Type: [application/json]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "event: message\ndata: {\"result\":{\"protocolVersion\":\"2025-03-26\",\"capabilities\":{\"tools\":{\"listChanged\":true},\"resources\":{\"listChanged\":true}},\"serverInfo\":{\"name\":\"notes\",\"version\":\"1.0.0\"}},\"jsonrpc\":\"2.0\",\"id\":160}\n\n"
    headers: {Cache-Control: ['no-cache, no-transform'], Content-Type: [text/event-stream], Mcp-Session-Id: [REDACTED-session-12], X-Accel-Buffering: ['no']}
    status: '200 OK'
    code: 200
- id: 46
  request:
    body: '{"id":161,"jsonrpc":"2.0","method":"tools/list"}'
    headers: {Accept: ['application/json, text/event-stream'], Authorization: ['Bearer REDACTED-credential'], Content-Type: [application/json], Mcp-Session-Id: [REDACTED-session-12]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "event: message\ndata: {\"result\":{\"tools\":[{\"name\":\"get_note\",\"description\":\"Reads a note.\",\"inputSchema\":{\"$schema\":\"http://json-schema.org/draft-07/schema#\",\"type\":\"object\",\"properties\":{\"id\":{\"type\":\"string\"}},\"required\":[\"id\"]},\"annotations\":{\"readOnlyHint\":true,\"openWorldHint\":false},\"execution\":{\"taskSupport\":\"forbidden\"}}]},\"jsonrpc\":\"2.0\",\"id\":161}\n\n"
    headers: {Cache-Control: ['no-cache, no-transform'], Content-Type: [text/event-stream], Mcp-Session-Id: [REDACTED-session-12], X-Accel-Buffering: ['no']}
    status: '200 OK'
    code: 200
- id: 47
  request:
    body: '{"id":162,"jsonrpc":"2.0","method":"resources/list"}'
    headers: {Accept: ['application/json, text/event-stream'], Authorization: ['Bearer REDACTED-credential'], Content-Type: [application/json], Mcp-Session-Id: [REDACTED-session-12]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "event: message\ndata: {\"result\":{\"resources\":[{\"uri\":\"notes://hello\",\"name\":\"hello\",\"description\":\"A greeting.\",\"mimeType\":\"text/plain\"}]},\"jsonrpc\":\"2.0\",\"id\":162}\n\n"
    headers: {Cache-Control: ['no-cache, no-transform'], Content-Type: [text/event-stream], Mcp-Session-Id: [REDACTED-session-12], X-Accel-Buffering: ['no']}
    status: '200 OK'
    code: 200
- id: 48
  request:
    body: '{"id":163,"jsonrpc":"2.0","method":"resources/templates/list"}'
    headers: {Accept: ['application/json, text/event-stream'], Authorization: ['Bearer REDACTED-credential'], Content-Type: [application/json], Mcp-Session-Id: [REDACTED-session-12]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "event: message\ndata: {\"result\":{\"resourceTemplates\":[]},\"jsonrpc\":\"2.0\",\"id\":163}\n\n"
    headers: {Cache-Control: ['no-cache, no-transform'], Content-Type: [text/event-stream], Mcp-Session-Id: [REDACTED-session-12], X-Accel-Buffering: ['no']}
    status: '200 OK'
    code: 200
- id: 49
  request:
    body: '{"id":165,"jsonrpc":"2.0","method":"resources/read","params":{"_meta":{"progressToken":164},"uri":"notes://hello"}}'
    headers: {Accept: ['application/json, text/event-stream'], Authorization: ['Bearer REDACTED-credential'], Content-Type: [application/json], Mcp-Session-Id: [REDACTED-session-12]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "event: message\ndata: {\"result\":{\"contents\":[{\"uri\":\"notes://hello\",\"text\":\"hello\"}]},\"jsonrpc\":\"2.0\",\"id\":165}\n\n"
    headers: {Cache-Control: ['no-cache, no-transform'], Content-Type: [text/event-stream], Mcp-Session-Id: [REDACTED-session-12], X-Accel-Buffering: ['no']}
    status: '200 OK'
    code: 200
- id: 50
  request:
    body: '{"id":169,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":168},"arguments":{"id":"test"},"name":"get_note"}}'
    headers: {Accept: ['application/json, text/event-stream'], Authorization: ['Bearer REDACTED-credential'], Content-Type: [application/json], Mcp-Session-Id: [REDACTED-session-12]}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "event: message\ndata: {\"result\":{\"content\":[{\"type\":\"text\",\"text\":\"A note.\"}]},\"jsonrpc\":\"2.0\",\"id\":169}\n\n"
    headers: {Cache-Control: ['no-cache, no-transform'], Content-Type: [text/event-stream], Mcp-Session-Id: [REDACTED-session-12], X-Accel-Buffering: ['no']}
    status: '200 OK'
    code: 200
seal: sha256:42f97d9ca9a69bffccf4de64e94342f255d4664e3d933b260b5b3cea8269ceee
