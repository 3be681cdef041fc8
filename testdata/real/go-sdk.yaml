# A probetape cassette. It is sealed: after an edit it no longer opens.
version: 2
evidence:
  schema: 2
  about:
    capturedBy: '1.0.0'
    outcome: complete
    target:
      transport: stdio
      command: [bin/gosdk, stdio]
      sandbox: '/tmp/${~run}/root'
    connections:
    - {id: 1, transport: stdio, revision: '2026-07-28', clientCapabilities: '{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"extensions":{"io.modelcontextprotocol/ui":{"mimeTypes":["text/html;profile=mcp-app"]}},"roots":{},"sampling":{}}'}
    - {id: 2, transport: stdio, revision: '2026-07-28', clientCapabilities: '{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}}'}
    - {id: 3, transport: stdio, revision: '2026-07-28', clientCapabilities: '{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}}'}
    - {id: 4, transport: stdio, revision: '2026-07-28', clientCapabilities: '{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}}'}
    - {id: 5, transport: stdio, revision: '2025-11-25', clientCapabilities: '{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"extensions":{"io.modelcontextprotocol/ui":{"mimeTypes":["text/html;profile=mcp-app"]}},"roots":{},"sampling":{}}'}
    - {id: 6, transport: stdio, revision: '2025-11-25', clientCapabilities: '{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"extensions":{"io.modelcontextprotocol/ui":{"mimeTypes":["text/html;profile=mcp-app"]}},"roots":{},"sampling":{}}'}
    - {id: 7, transport: stdio, revision: '2025-11-25', clientCapabilities: '{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"extensions":{"io.modelcontextprotocol/ui":{"mimeTypes":["text/html;profile=mcp-app"]}},"roots":{},"sampling":{}}'}
    - {id: 8, transport: stdio}
    - {id: 9, transport: stdio, revision: '2025-03-26', clientCapabilities: '{}'}
    probes:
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
    - {probe: cancellation, effect: read, conn: 1, status: done}
    - {probe: completion, effect: read, conn: 1, status: done}
    - {probe: logging, effect: read, conn: 1, status: done}
    - {probe: client-info, effect: read, conn: 1, status: done}
    - {probe: unknown-method, effect: read, conn: 1, status: done}
    - {probe: unknown-item, effect: read, conn: 1, status: done}
    - {probe: bad-cursor, effect: read, conn: 1, status: done}
    - {probe: listen, effect: read, conn: 1, status: done}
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
    - {probe: round-trips, effect: call, conn: 1, status: skipped, reason: 'needs consent to call tools'}
    - {probe: bad-form-answer, effect: fuzz, conn: 1, status: skipped, reason: 'needs consent to fuzzing'}
    - {probe: task-methods-mutating, effect: mutate, conn: 1, status: inapplicable, reason: 'the server does not declare io.modelcontextprotocol/tasks'}
    - {probe: environment, effect: call, conn: 1, status: skipped, reason: 'needs consent to call tools'}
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
    - {probe: large-request, effect: read, conn: 1, status: done}
    - {probe: bad-request, effect: read, conn: 1, status: aborted, reason: 'the server exited (exit status 1)'}
    - {probe: not-json, effect: read, conn: 2, status: done}
    - {probe: removed-methods, effect: read, conn: 3, status: done}
    - {probe: cancel-running, effect: call, conn: 3, status: skipped, reason: 'needs consent to call tools'}
    - {probe: fresh-catalog, effect: read, conn: 3, status: done}
    - {probe: bare-calls, effect: call, conn: 4, status: skipped, reason: 'needs consent to call tools'}
    - {probe: retry-elsewhere, effect: call, conn: 4, status: skipped, reason: 'needs consent to call tools'}
    - {probe: burst, effect: burst, conn: 4, status: skipped, reason: 'needs consent to a burst of requests'}
    - {probe: catalog, effect: read, conn: 5, status: done}
    - {probe: read, effect: read, conn: 5, status: done}
    - {probe: app-pages, effect: read, conn: 5, status: inapplicable, reason: 'no tool links to a ui:// resource'}
    - {probe: undeclared, effect: read, conn: 5, status: done}
    - {probe: relist, effect: read, conn: 5, status: done}
    - {probe: ping, effect: read, conn: 5, status: done}
    - {probe: ids, effect: read, conn: 5, status: done}
    - {probe: concurrent, effect: read, conn: 5, status: done}
    - {probe: tolerance, effect: read, conn: 5, status: done}
    - {probe: notification, effect: read, conn: 5, status: done}
    - {probe: cancellation, effect: read, conn: 5, status: done}
    - {probe: completion, effect: read, conn: 5, status: done}
    - {probe: logging, effect: read, conn: 5, status: done}
    - {probe: subscribe, effect: read, conn: 5, status: inapplicable, reason: 'the server lists no resource to subscribe to'}
    - {probe: unknown-method, effect: read, conn: 5, status: done}
    - {probe: unknown-item, effect: read, conn: 5, status: done}
    - {probe: bad-cursor, effect: read, conn: 5, status: done}
    - {probe: unknown-task, effect: read, conn: 5, status: inapplicable, reason: 'the server does not offer tasks'}
    - {probe: call, effect: call, conn: 5, status: skipped, reason: 'needs consent to call tools'}
    - {probe: no-arguments, effect: call, conn: 5, status: skipped, reason: 'needs consent to call tools'}
    - {probe: during-call, effect: call, conn: 5, status: skipped, reason: 'needs consent to call tools'}
    - {probe: name-case, effect: call, conn: 5, status: skipped, reason: 'needs consent to call tools'}
    - {probe: tasks, effect: call, conn: 5, status: skipped, reason: 'needs consent to call tools'}
    - {probe: call-mutating, effect: mutate, conn: 5, status: skipped, reason: 'needs consent to change data'}
    - {probe: tasks-mutating, effect: mutate, conn: 5, status: skipped, reason: 'needs consent to change data'}
    - {probe: bad-arguments, effect: call, conn: 5, status: skipped, reason: 'needs consent to call tools'}
    - {probe: bad-params, effect: read, conn: 5, status: done}
    - {probe: undiscovered, effect: read, conn: 5, status: inapplicable, reason: 'the server serves server/discover'}
    - {probe: bad-request, effect: read, conn: 5, status: aborted, reason: 'the server exited (exit status 1)'}
    - {probe: not-json, effect: read, conn: 6, status: done}
    - {probe: cancel-running, effect: call, conn: 6, status: skipped, reason: 'needs consent to call tools'}
    - {probe: task-param, effect: read, conn: 7, status: done}
    - {probe: versions, effect: read, conn: 7, status: done}
    - {probe: older-revision, effect: read, conn: 9, status: done}
    - {probe: batch, effect: read, conn: 9, status: done}
    - {probe: each-revision, effect: read, conn: 9, status: done}
    - {probe: bare-calls, effect: call, conn: 9, status: skipped, reason: 'needs consent to call tools'}
    canaries:
    - {label: env, place: PROBETAPE_CANARY_SECRET_KEY, value: '${~canary}'}
  # What several events share. Line breaks and indentation inside a text are only layout.
  texts:
  - name: handshake.clientCapabilities
    text: |-
      {"elicitation":{"form":{},"url":{}},
       "experimental":{"probetape/unknown":{}},
       "extensions":{"io.modelcontextprotocol/ui":{"mimeTypes":["text/html;profile=mcp-app"]}},
       "roots":{},
       "sampling":{}}
  - name: handshake.params
    text: |-
      {"_meta":{
        "io.modelcontextprotocol/clientCapabilities":${handshake.clientCapabilities},
        "io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},
        "io.modelcontextprotocol/protocolVersion":"2026-07-28"}}
  - name: handshake.capabilities
    text: |-
      {"logging":{},
       "prompts":{"listChanged":true},
       "resources":{"listChanged":true},
       "tools":{"listChanged":true}}
  - name: handshake.result
    text: |-
      {"resultType":"complete",
       "_meta":{"io.modelcontextprotocol/serverInfo":{"name":"tiny-gosdk","version":"1.0.0"}},
       "ttlMs":0,
       "cacheScope":"public",
       "supportedVersions":["2026-07-28","2025-11-25","2025-06-18","2025-03-26","2024-11-05"],
       "capabilities":${handshake.capabilities}}
  - name: catalog.tools
    text: |-
      [{
        "annotations":{"idempotentHint":false,"readOnlyHint":true},
        "description":"Echo text back",
        "inputSchema":{
         "type":"object",
         "properties":{"text":{"type":"string"}},
         "required":["text"],
         "additionalProperties":false},
        "name":"echo"}]
  - name: catalog.result
    text: |-
      {"resultType":"complete",
       "_meta":{"io.modelcontextprotocol/serverInfo":{"name":"tiny-gosdk","version":"1.0.0"}},
       "ttlMs":0,
       "cacheScope":"public",
       "tools":${catalog.tools}}
  - {name: catalog.resources, text: '[{"description":"A greeting","mimeType":"text/plain","name":"hello","uri":"tiny://hello"}]'}
  - name: catalog.result/2
    text: |-
      {"resultType":"complete",
       "_meta":{"io.modelcontextprotocol/serverInfo":{"name":"tiny-gosdk","version":"1.0.0"}},
       "ttlMs":0,
       "cacheScope":"public",
       "resources":${catalog.resources}}
  - name: catalog.result/3
    text: |-
      {"resultType":"complete",
       "_meta":{"io.modelcontextprotocol/serverInfo":{"name":"tiny-gosdk","version":"1.0.0"}},
       "ttlMs":0,
       "cacheScope":"public",
       "resourceTemplates":[{"description":"An item","name":"item","uriTemplate":"tiny://item/{id}"}]}
  - {name: catalog.prompts, text: '[{"arguments":[{"name":"name","required":true}],"description":"Greet someone","name":"greet"}]'}
  - name: catalog.result/4
    text: |-
      {"resultType":"complete",
       "_meta":{"io.modelcontextprotocol/serverInfo":{"name":"tiny-gosdk","version":"1.0.0"}},
       "ttlMs":0,
       "cacheScope":"public",
       "prompts":${catalog.prompts}}
  - name: relist.clientCapabilities
    text: |-
      {"elicitation":{"form":{},"url":{}},
       "experimental":{"probetape/unknown":{}},
       "roots":{},
       "sampling":{}}
  - name: relist._meta
    text: |-
      {"io.modelcontextprotocol/clientCapabilities":${relist.clientCapabilities},
       "io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},
       "io.modelcontextprotocol/protocolVersion":"2026-07-28"}
  - {name: relist.params, text: '{"_meta":${relist._meta}}'}
  - {name: cancellation.send, text: '{"jsonrpc":"2.0","method":"notifications/cancelled","params":{"requestId":"never-sent"}}'}
  - name: logging.params
    text: |-
      {"_meta":{
        "io.modelcontextprotocol/clientCapabilities":${relist.clientCapabilities},
        "io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},
        "io.modelcontextprotocol/logLevel":"debug",
        "io.modelcontextprotocol/protocolVersion":"2026-07-28"}}
  - {name: unknown-item.error, text: '{"code":-32602,"message":"Resource not found","data":{"uri":"probetape-missing://no/such/resource"}}'}
  - {name: unknown-item.error/2, text: '{"code":-32602,"message":"invalid params: missing required argument \"name\" for prompt \"greet\""}'}
  - {name: bad-cursor.params, text: '{"_meta":${relist._meta},"cursor":"!never-issued!"}'}
  - name: bad-version.params
    text: |-
      {"_meta":{
        "io.modelcontextprotocol/clientCapabilities":${relist.clientCapabilities},
        "io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},
        "io.modelcontextprotocol/protocolVersion":"2099-01-01"}}
  - name: bad-version.error
    text: |-
      {"code":-32022,
       "message":"unsupported protocol version",
       "data":{
        "supported":["2026-07-28","2025-11-25","2025-06-18","2025-03-26","2024-11-05"],
        "requested":"2099-01-01"}}
  - name: bad-envelope.result
    text: |-
      {"ttlMs":0,
       "cacheScope":"public",
       "resourceTemplates":[{"description":"An item","name":"item","uriTemplate":"tiny://item/{id}"}]}
  - name: handshake.params/2
    text: |-
      {"capabilities":{
        "elicitation":{"form":{},"url":{}},
        "experimental":{"probetape/unknown":{}},
        "extensions":{"com.example/unknown":{},"io.modelcontextprotocol/ui":{"mimeTypes":["text/html;profile=mcp-app"]}},
        "roots":{"listChanged":true},
        "sampling":{}},
       "clientInfo":{"name":"probetape","title":"probetape","version":"1.0.0"},
       "protocolVersion":"2025-11-25"}
  - name: handshake.result/2
    text: |-
      {"capabilities":${handshake.capabilities},
       "protocolVersion":"2025-11-25",
       "serverInfo":{"name":"tiny-gosdk","version":"1.0.0"}}
  - {name: catalog.result/5, text: '{"ttlMs":0,"cacheScope":"public","tools":${catalog.tools}}'}
  - {name: catalog.result/6, text: '{"ttlMs":0,"cacheScope":"public","resources":${catalog.resources}}'}
  - {name: catalog.result/7, text: '{"ttlMs":0,"cacheScope":"public","prompts":${catalog.prompts}}'}
  - name: read.result
    text: |-
      {"ttlMs":0,
       "cacheScope":"public",
       "contents":[{"uri":"tiny://hello","mimeType":"text/plain","text":"hello"}]}
  - name: renegotiate.params
    text: |-
      {"capabilities":{},
       "clientInfo":{"name":"probetape","version":"1.0.0"},
       "protocolVersion":"2025-06-18"}
  - name: versions.params
    text: |-
      {"capabilities":{},
       "clientInfo":{"name":"probetape","version":"1.0.0"},
       "protocolVersion":"2025-03-26"}
  # The log. `probetape show` prints it with every placeholder filled in.
  events:
  - {kind: send, conn: 1, probe: handshake, line: '{"id":1,"jsonrpc":"2.0","method":"server/discover","params":${handshake.params}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":1,"result":${handshake.result}}'}
  - {kind: send, conn: 1, probe: catalog, line: '{"id":2,"jsonrpc":"2.0","method":"tools/list","params":${handshake.params}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":2,"result":${catalog.result}}'}
  - {kind: send, conn: 1, probe: catalog, line: '{"id":3,"jsonrpc":"2.0","method":"resources/list","params":${handshake.params}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":3,"result":${catalog.result/2}}'}
  - {kind: send, conn: 1, probe: catalog, line: '{"id":4,"jsonrpc":"2.0","method":"resources/templates/list","params":${handshake.params}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":4,"result":${catalog.result/3}}'}
  - {kind: send, conn: 1, probe: catalog, line: '{"id":5,"jsonrpc":"2.0","method":"prompts/list","params":${handshake.params}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":5,"result":${catalog.result/4}}'}
  - kind: send
    conn: 1
    probe: read
    line: |-
      {"id":7,
       "jsonrpc":"2.0",
       "method":"resources/read",
       "params":{
        "_meta":{
         "io.modelcontextprotocol/clientCapabilities":${handshake.clientCapabilities},
         "io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},
         "io.modelcontextprotocol/protocolVersion":"2026-07-28",
         "progressToken":"progress-6"},
        "uri":"tiny://hello"}}
  - kind: receive
    conn: 1
    line: |-
      {"jsonrpc":"2.0",
       "id":7,
       "result":{
        "_meta":{"io.modelcontextprotocol/serverInfo":{"name":"tiny-gosdk","version":"1.0.0"}},
        "ttlMs":0,
        "cacheScope":"public",
        "contents":[{"uri":"tiny://hello","mimeType":"text/plain","text":"hello"}],
        "resultType":"complete"}}
  - kind: send
    conn: 1
    probe: read
    line: |-
      {"id":9,
       "jsonrpc":"2.0",
       "method":"prompts/get",
       "params":{
        "_meta":{
         "io.modelcontextprotocol/clientCapabilities":${handshake.clientCapabilities},
         "io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},
         "io.modelcontextprotocol/protocolVersion":"2026-07-28",
         "progressToken":"progress-8"},
        "arguments":{"name":"1"},
        "name":"greet"}}
  - kind: receive
    conn: 1
    line: |-
      {"jsonrpc":"2.0",
       "id":9,
       "result":{
        "_meta":{"io.modelcontextprotocol/serverInfo":{"name":"tiny-gosdk","version":"1.0.0"}},
        "messages":[{"content":{"type":"text","text":"Hi 1"},"role":"user"}],
        "resultType":"complete"}}
  - {kind: send, conn: 1, probe: relist, line: '{"id":10,"jsonrpc":"2.0","method":"tools/list","params":${relist.params}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":10,"result":${catalog.result}}'}
  - {kind: send, conn: 1, probe: relist, line: '{"id":11,"jsonrpc":"2.0","method":"resources/list","params":${relist.params}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":11,"result":${catalog.result/2}}'}
  - {kind: send, conn: 1, probe: relist, line: '{"id":12,"jsonrpc":"2.0","method":"resources/templates/list","params":${relist.params}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":12,"result":${catalog.result/3}}'}
  - {kind: send, conn: 1, probe: relist, line: '{"id":13,"jsonrpc":"2.0","method":"prompts/list","params":${relist.params}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":13,"result":${catalog.result/4}}'}
  - kind: send
    conn: 1
    probe: bare-listing
    line: |-
      {"id":14,
       "jsonrpc":"2.0",
       "method":"tools/list",
       "params":{
        "_meta":{
         "io.modelcontextprotocol/clientCapabilities":{},
         "io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},
         "io.modelcontextprotocol/protocolVersion":"2026-07-28"}}}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":14,"result":${catalog.result}}'}
  - {kind: send, conn: 1, probe: ids, step: text, line: '{"id":"req-é-1","jsonrpc":"2.0","method":"server/discover","params":${relist.params}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":"req-é-1","result":${handshake.result}}'}
  - {kind: send, conn: 1, probe: ids, step: digits, line: '{"id":"9000001","jsonrpc":"2.0","method":"server/discover","params":${relist.params}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":"9000001","result":${handshake.result}}'}
  - {kind: send, conn: 1, probe: ids, step: zero, line: '{"id":0,"jsonrpc":"2.0","method":"server/discover","params":${relist.params}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":0,"result":${handshake.result}}'}
  - {kind: send, conn: 1, probe: ids, step: large, line: '{"id":9007199254740991,"jsonrpc":"2.0","method":"server/discover","params":${relist.params}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":9007199254740991,"result":${handshake.result}}'}
  - {kind: send, conn: 1, probe: ids, step: negative, irregular: true, line: '{"id":-7,"jsonrpc":"2.0","method":"server/discover","params":${relist.params}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":-7,"result":${handshake.result}}'}
  - {kind: send, conn: 1, probe: ids, step: beyond-double, irregular: true, line: '{"id":9007199254740993,"jsonrpc":"2.0","method":"server/discover","params":${relist.params}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":9007199254740993,"result":${handshake.result}}'}
  - {kind: send, conn: 1, probe: concurrent, line: '{"id":25,"jsonrpc":"2.0","method":"server/discover","params":${relist.params}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":25,"result":${handshake.result}}'}
  - {kind: send, conn: 1, probe: concurrent, line: '{"id":26,"jsonrpc":"2.0","method":"resources/templates/list","params":${relist.params}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":26,"result":${catalog.result/3}}'}
  - {kind: send, conn: 1, probe: concurrent, line: '{"id":27,"jsonrpc":"2.0","method":"server/discover","params":${relist.params}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":27,"result":${handshake.result}}'}
  - {kind: send, conn: 1, probe: concurrent, line: '{"id":28,"jsonrpc":"2.0","method":"server/discover","params":${relist.params}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":28,"result":${handshake.result}}'}
  - kind: send
    conn: 1
    probe: tolerance
    step: meta
    line: |-
      {"id":30,
       "jsonrpc":"2.0",
       "method":"tools/list",
       "params":{
        "_meta":{
         "com.example/trace":"a1",
         "io.modelcontextprotocol/clientCapabilities":${relist.clientCapabilities},
         "io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},
         "io.modelcontextprotocol/protocolVersion":"2026-07-28",
         "progressToken":"progress-29"}}}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":30,"result":${catalog.result}}'}
  - {kind: send, conn: 1, probe: notification, step: unknown, line: '{"jsonrpc":"2.0","method":"notifications/probetape/unknown"}'}
  - {kind: send, conn: 1, probe: notification, step: barrier, line: '{"id":31,"jsonrpc":"2.0","method":"server/discover","params":${relist.params}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":31,"result":${handshake.result}}'}
  - {kind: send, conn: 1, probe: cancellation, step: control, line: '{"id":32,"jsonrpc":"2.0","method":"server/discover","params":${relist.params}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":32,"result":${handshake.result}}'}
  - {kind: send, conn: 1, probe: cancellation, step: late, line: '{"jsonrpc":"2.0","method":"notifications/cancelled","params":{"reason":"no longer needed","requestId":32}}'}
  - {kind: send, conn: 1, probe: cancellation, step: barrier, line: '{"id":33,"jsonrpc":"2.0","method":"server/discover","params":${relist.params}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":33,"result":${handshake.result}}'}
  - {kind: send, conn: 1, probe: cancellation, step: unknown, irregular: true, line: '${cancellation.send}'}
  - {kind: send, conn: 1, probe: cancellation, step: barrier, line: '{"id":34,"jsonrpc":"2.0","method":"server/discover","params":${relist.params}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":34,"result":${handshake.result}}'}
  - {kind: send, conn: 1, probe: cancellation, step: barrier, line: '{"id":35,"jsonrpc":"2.0","method":"server/discover","params":${relist.params}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":35,"result":${handshake.result}}'}
  - {kind: send, conn: 1, probe: cancellation, step: missing, irregular: true, line: '{"jsonrpc":"2.0","method":"notifications/cancelled","params":{}}'}
  - {kind: send, conn: 1, probe: cancellation, step: barrier, line: '{"id":36,"jsonrpc":"2.0","method":"server/discover","params":${relist.params}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":36,"result":${handshake.result}}'}
  - {kind: send, conn: 1, probe: cancellation, step: barrier, line: '{"id":37,"jsonrpc":"2.0","method":"server/discover","params":${relist.params}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":37,"result":${handshake.result}}'}
  - {kind: send, conn: 1, probe: completion, step: undeclared, line: '{"id":38,"jsonrpc":"2.0","method":"completion/complete","params":{"_meta":${relist._meta},"argument":{"name":"name","value":""},"ref":{"name":"greet","type":"ref/prompt"}}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":38,"error":{"code":-32601,"message":"method not found: \"completion/complete\""}}'}
  - kind: send
    conn: 1
    probe: logging
    line: |-
      {"id":39,
       "jsonrpc":"2.0",
       "method":"resources/templates/list",
       "params":{
        "_meta":{
         "io.modelcontextprotocol/clientCapabilities":${relist.clientCapabilities},
         "io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},
         "io.modelcontextprotocol/logLevel":"error",
         "io.modelcontextprotocol/protocolVersion":"2026-07-28"}}}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":39,"result":${catalog.result/3}}'}
  - kind: send
    conn: 1
    probe: logging
    step: unknown
    irregular: true
    line: |-
      {"id":40,
       "jsonrpc":"2.0",
       "method":"resources/templates/list",
       "params":{
        "_meta":{
         "io.modelcontextprotocol/clientCapabilities":${relist.clientCapabilities},
         "io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},
         "io.modelcontextprotocol/logLevel":"loud",
         "io.modelcontextprotocol/protocolVersion":"2026-07-28"}}}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":40,"result":${catalog.result/3}}'}
  - {kind: send, conn: 1, probe: logging, line: '{"id":41,"jsonrpc":"2.0","method":"resources/templates/list","params":${logging.params}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":41,"result":${catalog.result/3}}'}
  - kind: send
    conn: 1
    probe: client-info
    step: missing
    line: |-
      {"id":42,
       "jsonrpc":"2.0",
       "method":"resources/templates/list",
       "params":{
        "_meta":{
         "io.modelcontextprotocol/clientCapabilities":${relist.clientCapabilities},
         "io.modelcontextprotocol/protocolVersion":"2026-07-28"}}}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":42,"result":${catalog.result/3}}'}
  - kind: send
    conn: 1
    probe: client-info
    step: other
    line: |-
      {"id":43,
       "jsonrpc":"2.0",
       "method":"tools/list",
       "params":{
        "_meta":{
         "io.modelcontextprotocol/clientCapabilities":${relist.clientCapabilities},
         "io.modelcontextprotocol/clientInfo":{"name":"another-client","version":"0.0.1"},
         "io.modelcontextprotocol/protocolVersion":"2026-07-28"}}}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":43,"result":${catalog.result}}'}
  - {kind: send, conn: 1, probe: unknown-method, line: '{"id":44,"jsonrpc":"2.0","method":"probetape/unknown","params":${relist.params}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":44,"error":{"code":-32601,"message":"method not found: \"probetape/unknown\""}}'}
  - {kind: send, conn: 1, probe: unknown-item, step: tool, line: '{"id":45,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":${relist._meta},"arguments":{},"name":"probetape_no_such_item"}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":45,"error":{"code":-32602,"message":"unknown tool \"probetape_no_such_item\""}}'}
  - {kind: send, conn: 1, probe: unknown-item, step: resource, line: '{"id":46,"jsonrpc":"2.0","method":"resources/read","params":{"_meta":${relist._meta},"uri":"probetape-missing://no/such/resource"}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":46,"error":${unknown-item.error}}'}
  - {kind: send, conn: 1, probe: unknown-item, step: mistyped, irregular: true, line: '{"id":47,"jsonrpc":"2.0","method":"resources/read","params":{"_meta":${relist._meta},"uri":"::not a URI::"}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":47,"error":{"code":-32602,"message":"Resource not found","data":{"uri":"::not a URI::"}}}'}
  - {kind: send, conn: 1, probe: unknown-item, step: prompt, line: '{"id":48,"jsonrpc":"2.0","method":"prompts/get","params":{"_meta":${relist._meta},"name":"probetape_no_such_item"}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":48,"error":{"code":-32602,"message":"unknown prompt \"probetape_no_such_item\""}}'}
  - {kind: send, conn: 1, probe: unknown-item, step: missing, irregular: true, line: '{"id":49,"jsonrpc":"2.0","method":"prompts/get","params":{"_meta":${relist._meta},"arguments":{},"name":"greet"}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":49,"error":${unknown-item.error/2}}'}
  - {kind: send, conn: 1, probe: unknown-item, step: mistyped, irregular: true, line: '{"id":50,"jsonrpc":"2.0","method":"prompts/get","params":{"_meta":${relist._meta},"arguments":{"name":{"not":"text"}},"name":"greet"}}'}
  - kind: receive
    conn: 1
    line: |-
      {"jsonrpc":"2.0",
       "id":50,
       "error":{
        "code":-32602,
        "message":"handling 'prompts/get': invalid params: unmarshaling \"{\\\"_meta\\\":{\\\"io.modelcontextprotocol/clientCapabilities\\\":{\\\"elicitation\\\":{\\\"form\\\":{},\\\"url\\\":{}},\\\"experimental\\\":{\\\"probetape/unknown\\\":{}},\\\"roots\\\":{},\\\"sampling\\\":{}},\\\"io.modelcontextprotocol/clientInfo\\\":{\\\"name\\\":\\\"probetape\\\",\\\"version\\\":\\\"1.0.0\\\"},\\\"io.modelcontextprotocol/protocolVersion\\\":\\\"2026-07-28\\\"},\\\"arguments\\\":{\\\"name\\\":{\\\"not\\\":\\\"text\\\"}},\\\"name\\\":\\\"greet\\\"}\"${ }
         into a *mcp.GetPromptParams: json: cannot unmarshal \"{\\\"not\\\":\\\"text\\\"}},\\\"name\\\":\\\"greet\\\"}\" into Go struct field mcp.GetPromptParamsmap[string]string.arguments.name${ }
         of type string"}}
  - {kind: send, conn: 1, probe: bad-cursor, irregular: true, line: '{"id":51,"jsonrpc":"2.0","method":"tools/list","params":${bad-cursor.params}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":51,"error":{"code":-32602,"message":"invalid params"}}'}
  - {kind: send, conn: 1, probe: bad-cursor, irregular: true, line: '{"id":52,"jsonrpc":"2.0","method":"resources/list","params":${bad-cursor.params}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":52,"error":{"code":-32602,"message":"invalid params"}}'}
  - {kind: send, conn: 1, probe: bad-cursor, irregular: true, line: '{"id":53,"jsonrpc":"2.0","method":"resources/templates/list","params":${bad-cursor.params}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":53,"error":{"code":-32602,"message":"invalid params"}}'}
  - {kind: send, conn: 1, probe: bad-cursor, irregular: true, line: '{"id":54,"jsonrpc":"2.0","method":"prompts/list","params":${bad-cursor.params}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":54,"error":{"code":-32602,"message":"invalid params"}}'}
  - kind: send
    conn: 1
    probe: listen
    line: |-
      {"id":55,
       "jsonrpc":"2.0",
       "method":"subscriptions/listen",
       "params":{
        "_meta":${relist._meta},
        "notifications":{
         "promptsListChanged":true,
         "resourceSubscriptions":["tiny://hello"],
         "resourcesListChanged":true,
         "toolsListChanged":true}}}
  - kind: receive
    conn: 1
    line: |-
      {"jsonrpc":"2.0",
       "method":"notifications/subscriptions/acknowledged",
       "params":{
        "_meta":{"io.modelcontextprotocol/subscriptionId":55},
        "notifications":{"toolsListChanged":true,"promptsListChanged":true,"resourcesListChanged":true}}}
  - {kind: send, conn: 1, probe: listen, step: barrier, line: '{"id":56,"jsonrpc":"2.0","method":"server/discover","params":${relist.params}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":56,"result":${handshake.result}}'}
  - {kind: send, conn: 1, probe: listen, step: narrow, line: '{"id":"listen-57","jsonrpc":"2.0","method":"subscriptions/listen","params":{"_meta":${relist._meta},"notifications":{"toolsListChanged":true}}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","method":"notifications/subscriptions/acknowledged","params":{"_meta":{"io.modelcontextprotocol/subscriptionId":"listen-57"},"notifications":{"toolsListChanged":true}}}'}
  - {kind: send, conn: 1, probe: listen, step: beside, line: '{"id":58,"jsonrpc":"2.0","method":"resources/templates/list","params":${logging.params}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":58,"result":${catalog.result/3}}'}
  - {kind: send, conn: 1, probe: listen, step: barrier, line: '{"id":59,"jsonrpc":"2.0","method":"server/discover","params":${relist.params}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":59,"result":${handshake.result}}'}
  - {kind: send, conn: 1, probe: listen, step: end, line: '{"jsonrpc":"2.0","method":"notifications/cancelled","params":{"requestId":"listen-57"}}'}
  - {kind: send, conn: 1, probe: listen, step: end, line: '{"jsonrpc":"2.0","method":"notifications/cancelled","params":{"requestId":55}}'}
  - {kind: send, conn: 1, probe: listen, step: barrier, line: '{"id":60,"jsonrpc":"2.0","method":"server/discover","params":${relist.params}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":60,"result":${handshake.result}}'}
  - {kind: send, conn: 1, probe: bad-params, step: missing, irregular: true, line: '{"id":61,"jsonrpc":"2.0","method":"tools/call","params":${relist.params}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":61,"error":{"code":-32602,"message":"unknown tool \"\""}}'}
  - {kind: send, conn: 1, probe: bad-params, step: missing, irregular: true, line: '{"id":62,"jsonrpc":"2.0","method":"resources/read","params":${relist.params}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":62,"error":{"code":-32602,"message":"Resource not found","data":{"uri":""}}}'}
  - {kind: send, conn: 1, probe: bad-params, step: missing, irregular: true, line: '{"id":63,"jsonrpc":"2.0","method":"prompts/get","params":${relist.params}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":63,"error":{"code":-32602,"message":"unknown prompt \"\""}}'}
  - {kind: send, conn: 1, probe: bad-version, step: unknown-version, irregular: true, line: '{"id":64,"jsonrpc":"2.0","method":"resources/templates/list","params":${bad-version.params}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":64,"error":${bad-version.error}}'}
  - kind: send
    conn: 1
    probe: bad-envelope
    step: no-capabilities
    irregular: true
    line: |-
      {"id":65,
       "jsonrpc":"2.0",
       "method":"resources/templates/list",
       "params":{
        "_meta":{
         "io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},
         "io.modelcontextprotocol/protocolVersion":"2026-07-28"}}}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":65,"error":{"code":-32602,"message":"missing or invalid _meta field \"io.modelcontextprotocol/clientCapabilities\""}}'}
  - kind: send
    conn: 1
    probe: bad-envelope
    step: no-version
    irregular: true
    line: |-
      {"id":66,
       "jsonrpc":"2.0",
       "method":"resources/templates/list",
       "params":{
        "_meta":{
         "io.modelcontextprotocol/clientCapabilities":${relist.clientCapabilities},
         "io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"}}}}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":66,"result":${bad-envelope.result}}'}
  - kind: send
    conn: 1
    probe: large-request
    line: |-
      {"id":67,
       "jsonrpc":"2.0",
       "method":"server/discover",
       "params":{
        "_meta":{
         "com.example/padding":"${66000*.}",
         "io.modelcontextprotocol/clientCapabilities":${relist.clientCapabilities},
         "io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},
         "io.modelcontextprotocol/protocolVersion":"2026-07-28"}}}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":67,"result":${handshake.result}}'}
  - {kind: send, conn: 1, probe: bad-request, step: no-jsonrpc, irregular: true, line: '{"id":68,"method":"server/discover","params":${relist.params}}'}
  - {kind: exit, conn: 1, data: 'exit status 1'}
  - {kind: send, conn: 2, probe: handshake, line: '{"id":71,"jsonrpc":"2.0","method":"server/discover","params":${relist.params}}'}
  - {kind: receive, conn: 2, line: '{"jsonrpc":"2.0","id":71,"result":${handshake.result}}'}
  - {kind: send, conn: 2, probe: not-json, irregular: true, line: 'this is not JSON'}
  - {kind: send, conn: 2, probe: not-json, step: barrier, line: '{"id":72,"jsonrpc":"2.0","method":"server/discover","params":${relist.params}}'}
  - {kind: exit, conn: 2, data: 'exit status 1'}
  - {kind: send, conn: 3, probe: handshake, line: '{"id":74,"jsonrpc":"2.0","method":"server/discover","params":${relist.params}}'}
  - {kind: receive, conn: 3, line: '{"jsonrpc":"2.0","id":74,"result":${handshake.result}}'}
  - {kind: send, conn: 3, probe: removed-methods, irregular: true, line: '{"id":75,"jsonrpc":"2.0","method":"ping","params":${relist.params}}'}
  - {kind: receive, conn: 3, line: '{"jsonrpc":"2.0","id":75,"error":{"code":-32601,"message":"method not found: \"ping\""}}'}
  - {kind: send, conn: 3, probe: removed-methods, irregular: true, line: '{"id":78,"jsonrpc":"2.0","method":"logging/setLevel","params":{"_meta":${relist._meta},"level":"debug"}}'}
  - {kind: receive, conn: 3, line: '{"jsonrpc":"2.0","id":78,"error":{"code":-32601,"message":"method not found: \"logging/setLevel\""}}'}
  - {kind: send, conn: 3, probe: removed-methods, irregular: true, line: '{"id":81,"jsonrpc":"2.0","method":"resources/subscribe","params":{"_meta":${relist._meta},"uri":"tiny://hello"}}'}
  - {kind: receive, conn: 3, line: '{"jsonrpc":"2.0","id":81,"error":{"code":-32601,"message":"method not found: \"resources/subscribe\""}}'}
  - {kind: close, conn: 3}
  - {kind: exit, conn: 3, data: 'exit status 0'}
  - {kind: send, conn: 4, probe: fresh-catalog, step: first-request, irregular: true, line: '{"id":84,"jsonrpc":"2.0","method":"resources/templates/list","params":${bad-version.params}}'}
  - {kind: receive, conn: 4, line: '{"jsonrpc":"2.0","id":84,"error":${bad-version.error}}'}
  - {kind: send, conn: 4, probe: fresh-catalog, line: '{"id":85,"jsonrpc":"2.0","method":"tools/list","params":${relist.params}}'}
  - {kind: receive, conn: 4, line: '{"jsonrpc":"2.0","id":85,"result":${catalog.result}}'}
  - {kind: send, conn: 4, probe: fresh-catalog, line: '{"id":86,"jsonrpc":"2.0","method":"resources/list","params":${relist.params}}'}
  - {kind: receive, conn: 4, line: '{"jsonrpc":"2.0","id":86,"result":${catalog.result/2}}'}
  - {kind: send, conn: 4, probe: fresh-catalog, line: '{"id":87,"jsonrpc":"2.0","method":"resources/templates/list","params":${relist.params}}'}
  - {kind: receive, conn: 4, line: '{"jsonrpc":"2.0","id":87,"result":${catalog.result/3}}'}
  - {kind: send, conn: 4, probe: fresh-catalog, line: '{"id":88,"jsonrpc":"2.0","method":"prompts/list","params":${relist.params}}'}
  - {kind: receive, conn: 4, line: '{"jsonrpc":"2.0","id":88,"result":${catalog.result/4}}'}
  - {kind: close, conn: 4}
  - {kind: exit, conn: 4, data: 'exit status 0'}
  - {kind: send, conn: 5, probe: handshake, line: '{"id":89,"jsonrpc":"2.0","method":"initialize","params":${handshake.params/2}}'}
  - {kind: receive, conn: 5, line: '{"jsonrpc":"2.0","id":89,"result":${handshake.result/2}}'}
  - {kind: send, conn: 5, probe: handshake, line: '{"jsonrpc":"2.0","method":"notifications/initialized"}'}
  - {kind: send, conn: 5, probe: catalog, line: '{"id":90,"jsonrpc":"2.0","method":"tools/list"}'}
  - {kind: receive, conn: 5, line: '{"jsonrpc":"2.0","id":90,"result":${catalog.result/5}}'}
  - {kind: send, conn: 5, probe: catalog, line: '{"id":91,"jsonrpc":"2.0","method":"resources/list"}'}
  - {kind: receive, conn: 5, line: '{"jsonrpc":"2.0","id":91,"result":${catalog.result/6}}'}
  - {kind: send, conn: 5, probe: catalog, line: '{"id":92,"jsonrpc":"2.0","method":"resources/templates/list"}'}
  - {kind: receive, conn: 5, line: '{"jsonrpc":"2.0","id":92,"result":${bad-envelope.result}}'}
  - {kind: send, conn: 5, probe: catalog, line: '{"id":93,"jsonrpc":"2.0","method":"prompts/list"}'}
  - {kind: receive, conn: 5, line: '{"jsonrpc":"2.0","id":93,"result":${catalog.result/7}}'}
  - {kind: send, conn: 5, probe: read, line: '{"id":95,"jsonrpc":"2.0","method":"resources/read","params":{"_meta":{"progressToken":94},"uri":"tiny://hello"}}'}
  - {kind: receive, conn: 5, line: '{"jsonrpc":"2.0","id":95,"result":${read.result}}'}
  - {kind: send, conn: 5, probe: read, line: '{"id":97,"jsonrpc":"2.0","method":"prompts/get","params":{"_meta":{"progressToken":96},"arguments":{"name":"1"},"name":"greet"}}'}
  - {kind: receive, conn: 5, line: '{"jsonrpc":"2.0","id":97,"result":{"messages":[{"content":{"type":"text","text":"Hi 1"},"role":"user"}]}}'}
  - {kind: send, conn: 5, probe: relist, line: '{"id":98,"jsonrpc":"2.0","method":"tools/list"}'}
  - {kind: receive, conn: 5, line: '{"jsonrpc":"2.0","id":98,"result":${catalog.result/5}}'}
  - {kind: send, conn: 5, probe: relist, line: '{"id":99,"jsonrpc":"2.0","method":"resources/list"}'}
  - {kind: receive, conn: 5, line: '{"jsonrpc":"2.0","id":99,"result":${catalog.result/6}}'}
  - {kind: send, conn: 5, probe: relist, line: '{"id":100,"jsonrpc":"2.0","method":"resources/templates/list"}'}
  - {kind: receive, conn: 5, line: '{"jsonrpc":"2.0","id":100,"result":${bad-envelope.result}}'}
  - {kind: send, conn: 5, probe: relist, line: '{"id":101,"jsonrpc":"2.0","method":"prompts/list"}'}
  - {kind: receive, conn: 5, line: '{"jsonrpc":"2.0","id":101,"result":${catalog.result/7}}'}
  - {kind: send, conn: 5, probe: ping, line: '{"id":102,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 5, line: '{"jsonrpc":"2.0","id":102,"result":{}}'}
  - {kind: send, conn: 5, probe: ids, step: text, line: '{"id":"req-é-1","jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 5, line: '{"jsonrpc":"2.0","id":"req-é-1","result":{}}'}
  - {kind: send, conn: 5, probe: ids, step: digits, line: '{"id":"9000001","jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 5, line: '{"jsonrpc":"2.0","id":"9000001","result":{}}'}
  - {kind: send, conn: 5, probe: ids, step: zero, line: '{"id":0,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 5, line: '{"jsonrpc":"2.0","id":0,"result":{}}'}
  - {kind: send, conn: 5, probe: ids, step: large, line: '{"id":9007199254740991,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 5, line: '{"jsonrpc":"2.0","id":9007199254740991,"result":{}}'}
  - {kind: send, conn: 5, probe: ids, step: negative, irregular: true, line: '{"id":-7,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 5, line: '{"jsonrpc":"2.0","id":-7,"result":{}}'}
  - {kind: send, conn: 5, probe: ids, step: beyond-double, irregular: true, line: '{"id":9007199254740993,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 5, line: '{"jsonrpc":"2.0","id":9007199254740993,"result":{}}'}
  - {kind: send, conn: 5, probe: concurrent, line: '{"id":113,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 5, line: '{"jsonrpc":"2.0","id":113,"result":{}}'}
  - {kind: send, conn: 5, probe: concurrent, line: '{"id":114,"jsonrpc":"2.0","method":"resources/templates/list"}'}
  - {kind: receive, conn: 5, line: '{"jsonrpc":"2.0","id":114,"result":${bad-envelope.result}}'}
  - {kind: send, conn: 5, probe: concurrent, line: '{"id":115,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 5, line: '{"jsonrpc":"2.0","id":115,"result":{}}'}
  - {kind: send, conn: 5, probe: concurrent, line: '{"id":116,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 5, line: '{"jsonrpc":"2.0","id":116,"result":{}}'}
  - {kind: send, conn: 5, probe: tolerance, step: empty-params, line: '{"id":117,"jsonrpc":"2.0","method":"resources/templates/list","params":{}}'}
  - {kind: receive, conn: 5, line: '{"jsonrpc":"2.0","id":117,"result":${bad-envelope.result}}'}
  - {kind: send, conn: 5, probe: tolerance, step: meta, line: '{"id":119,"jsonrpc":"2.0","method":"tools/list","params":{"_meta":{"com.example/trace":"a1","progressToken":118}}}'}
  - {kind: receive, conn: 5, line: '{"jsonrpc":"2.0","id":119,"result":${catalog.result/5}}'}
  - {kind: send, conn: 5, probe: notification, step: unknown, line: '{"jsonrpc":"2.0","method":"notifications/probetape/unknown"}'}
  - {kind: send, conn: 5, probe: notification, step: barrier, line: '{"id":120,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 5, line: '{"jsonrpc":"2.0","id":120,"result":{}}'}
  - {kind: send, conn: 5, probe: notification, step: roots-changed, line: '{"jsonrpc":"2.0","method":"notifications/roots/list_changed"}'}
  - {kind: send, conn: 5, probe: notification, step: barrier, line: '{"id":121,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 5, line: '{"jsonrpc":"2.0","id":121,"result":{}}'}
  - {kind: send, conn: 5, probe: cancellation, step: control, line: '{"id":122,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 5, line: '{"jsonrpc":"2.0","id":122,"result":{}}'}
  - {kind: send, conn: 5, probe: cancellation, step: late, line: '{"jsonrpc":"2.0","method":"notifications/cancelled","params":{"reason":"no longer needed","requestId":122}}'}
  - {kind: send, conn: 5, probe: cancellation, step: barrier, line: '{"id":123,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 5, line: '{"jsonrpc":"2.0","id":123,"result":{}}'}
  - {kind: send, conn: 5, probe: cancellation, step: unknown, irregular: true, line: '${cancellation.send}'}
  - {kind: send, conn: 5, probe: cancellation, step: barrier, line: '{"id":124,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 5, line: '{"jsonrpc":"2.0","id":124,"result":{}}'}
  - {kind: send, conn: 5, probe: cancellation, step: barrier, line: '{"id":125,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 5, line: '{"jsonrpc":"2.0","id":125,"result":{}}'}
  - {kind: send, conn: 5, probe: cancellation, step: missing, irregular: true, line: '{"jsonrpc":"2.0","method":"notifications/cancelled","params":{}}'}
  - {kind: send, conn: 5, probe: cancellation, step: barrier, line: '{"id":126,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 5, line: '{"jsonrpc":"2.0","id":126,"result":{}}'}
  - {kind: send, conn: 5, probe: cancellation, step: barrier, line: '{"id":127,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 5, line: '{"jsonrpc":"2.0","id":127,"result":{}}'}
  - {kind: send, conn: 5, probe: completion, step: undeclared, line: '{"id":128,"jsonrpc":"2.0","method":"completion/complete","params":{"argument":{"name":"name","value":""},"ref":{"name":"greet","type":"ref/prompt"}}}'}
  - {kind: receive, conn: 5, line: '{"jsonrpc":"2.0","id":128,"error":{"code":-32601,"message":"method not found: \"completion/complete\""}}'}
  - {kind: send, conn: 5, probe: logging, line: '{"id":129,"jsonrpc":"2.0","method":"logging/setLevel","params":{"level":"error"}}'}
  - {kind: receive, conn: 5, line: '{"jsonrpc":"2.0","id":129,"result":{}}'}
  - {kind: send, conn: 5, probe: logging, step: control, line: '{"id":130,"jsonrpc":"2.0","method":"resources/templates/list"}'}
  - {kind: receive, conn: 5, line: '{"jsonrpc":"2.0","id":130,"result":${bad-envelope.result}}'}
  - {kind: send, conn: 5, probe: logging, step: unknown, irregular: true, line: '{"id":131,"jsonrpc":"2.0","method":"logging/setLevel","params":{"level":"loud"}}'}
  - {kind: receive, conn: 5, line: '{"jsonrpc":"2.0","id":131,"result":{}}'}
  - {kind: send, conn: 5, probe: logging, line: '{"id":132,"jsonrpc":"2.0","method":"logging/setLevel","params":{"level":"debug"}}'}
  - {kind: receive, conn: 5, line: '{"jsonrpc":"2.0","id":132,"result":{}}'}
  - {kind: send, conn: 5, probe: unknown-method, line: '{"id":133,"jsonrpc":"2.0","method":"probetape/unknown"}'}
  - {kind: receive, conn: 5, line: '{"jsonrpc":"2.0","id":133,"error":{"code":-32601,"message":"method not found: \"probetape/unknown\""}}'}
  - {kind: send, conn: 5, probe: unknown-item, step: tool, line: '{"id":134,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{},"name":"probetape_no_such_item"}}'}
  - {kind: receive, conn: 5, line: '{"jsonrpc":"2.0","id":134,"error":{"code":-32602,"message":"unknown tool \"probetape_no_such_item\""}}'}
  - {kind: send, conn: 5, probe: unknown-item, step: resource, line: '{"id":135,"jsonrpc":"2.0","method":"resources/read","params":{"uri":"probetape-missing://no/such/resource"}}'}
  - {kind: receive, conn: 5, line: '{"jsonrpc":"2.0","id":135,"error":${unknown-item.error}}'}
  - {kind: send, conn: 5, probe: unknown-item, step: mistyped, irregular: true, line: '{"id":136,"jsonrpc":"2.0","method":"resources/read","params":{"uri":"::not a URI::"}}'}
  - {kind: receive, conn: 5, line: '{"jsonrpc":"2.0","id":136,"error":{"code":-32602,"message":"Resource not found","data":{"uri":"::not a URI::"}}}'}
  - {kind: send, conn: 5, probe: unknown-item, step: prompt, line: '{"id":137,"jsonrpc":"2.0","method":"prompts/get","params":{"name":"probetape_no_such_item"}}'}
  - {kind: receive, conn: 5, line: '{"jsonrpc":"2.0","id":137,"error":{"code":-32602,"message":"unknown prompt \"probetape_no_such_item\""}}'}
  - {kind: send, conn: 5, probe: unknown-item, step: missing, irregular: true, line: '{"id":138,"jsonrpc":"2.0","method":"prompts/get","params":{"arguments":{},"name":"greet"}}'}
  - {kind: receive, conn: 5, line: '{"jsonrpc":"2.0","id":138,"error":${unknown-item.error/2}}'}
  - {kind: send, conn: 5, probe: unknown-item, step: mistyped, irregular: true, line: '{"id":139,"jsonrpc":"2.0","method":"prompts/get","params":{"arguments":{"name":{"not":"text"}},"name":"greet"}}'}
  - kind: receive
    conn: 5
    line: |-
      {"jsonrpc":"2.0",
       "id":139,
       "error":{
        "code":-32602,
        "message":"handling 'prompts/get': invalid params: unmarshaling \"{\\\"arguments\\\":{\\\"name\\\":{\\\"not\\\":\\\"text\\\"}},\\\"name\\\":\\\"greet\\\"}\"${ }
         into a *mcp.GetPromptParams: json: cannot unmarshal \"{\\\"not\\\":\\\"text\\\"}},\\\"name\\\":\\\"greet\\\"}\" into Go struct field mcp.GetPromptParamsmap[string]string.arguments.name${ }
         of type string"}}
  - {kind: send, conn: 5, probe: bad-cursor, irregular: true, line: '{"id":140,"jsonrpc":"2.0","method":"tools/list","params":{"cursor":"!never-issued!"}}'}
  - {kind: receive, conn: 5, line: '{"jsonrpc":"2.0","id":140,"error":{"code":-32602,"message":"invalid params"}}'}
  - {kind: send, conn: 5, probe: bad-cursor, irregular: true, line: '{"id":141,"jsonrpc":"2.0","method":"resources/list","params":{"cursor":"!never-issued!"}}'}
  - {kind: receive, conn: 5, line: '{"jsonrpc":"2.0","id":141,"error":{"code":-32602,"message":"invalid params"}}'}
  - {kind: send, conn: 5, probe: bad-cursor, irregular: true, line: '{"id":142,"jsonrpc":"2.0","method":"resources/templates/list","params":{"cursor":"!never-issued!"}}'}
  - {kind: receive, conn: 5, line: '{"jsonrpc":"2.0","id":142,"error":{"code":-32602,"message":"invalid params"}}'}
  - {kind: send, conn: 5, probe: bad-cursor, irregular: true, line: '{"id":143,"jsonrpc":"2.0","method":"prompts/list","params":{"cursor":"!never-issued!"}}'}
  - {kind: receive, conn: 5, line: '{"jsonrpc":"2.0","id":143,"error":{"code":-32602,"message":"invalid params"}}'}
  - {kind: send, conn: 5, probe: bad-params, step: missing, irregular: true, line: '{"id":144,"jsonrpc":"2.0","method":"tools/call","params":{}}'}
  - {kind: receive, conn: 5, line: '{"jsonrpc":"2.0","id":144,"error":{"code":-32602,"message":"unknown tool \"\""}}'}
  - {kind: send, conn: 5, probe: bad-params, step: missing, irregular: true, line: '{"id":145,"jsonrpc":"2.0","method":"resources/read","params":{}}'}
  - {kind: receive, conn: 5, line: '{"jsonrpc":"2.0","id":145,"error":{"code":-32602,"message":"Resource not found","data":{"uri":""}}}'}
  - {kind: send, conn: 5, probe: bad-params, step: missing, irregular: true, line: '{"id":146,"jsonrpc":"2.0","method":"prompts/get","params":{}}'}
  - {kind: receive, conn: 5, line: '{"jsonrpc":"2.0","id":146,"error":{"code":-32602,"message":"unknown prompt \"\""}}'}
  - {kind: send, conn: 5, probe: bad-request, step: no-jsonrpc, irregular: true, line: '{"id":147,"method":"ping"}'}
  - {kind: exit, conn: 5, data: 'exit status 1'}
  - {kind: send, conn: 6, probe: handshake, line: '{"id":150,"jsonrpc":"2.0","method":"initialize","params":${handshake.params/2}}'}
  - {kind: receive, conn: 6, line: '{"jsonrpc":"2.0","id":150,"result":${handshake.result/2}}'}
  - {kind: send, conn: 6, probe: handshake, line: '{"jsonrpc":"2.0","method":"notifications/initialized"}'}
  - {kind: send, conn: 6, probe: not-json, irregular: true, line: 'this is not JSON'}
  - {kind: send, conn: 6, probe: not-json, step: barrier, line: '{"id":151,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: exit, conn: 6, data: 'exit status 1'}
  - {kind: send, conn: 7, probe: handshake, line: '{"id":153,"jsonrpc":"2.0","method":"initialize","params":${handshake.params/2}}'}
  - {kind: receive, conn: 7, line: '{"jsonrpc":"2.0","id":153,"result":${handshake.result/2}}'}
  - {kind: send, conn: 7, probe: handshake, line: '{"jsonrpc":"2.0","method":"notifications/initialized"}'}
  - {kind: send, conn: 7, probe: task-param, irregular: true, line: '{"id":154,"jsonrpc":"2.0","method":"resources/templates/list","params":{"task":{"ttl":60000}}}'}
  - {kind: receive, conn: 7, line: '{"jsonrpc":"2.0","id":154,"result":${bad-envelope.result}}'}
  - {kind: send, conn: 7, probe: renegotiate, step: second-try, irregular: true, line: '{"id":155,"jsonrpc":"2.0","method":"initialize","params":${renegotiate.params}}'}
  - {kind: receive, conn: 7, line: '{"jsonrpc":"2.0","id":155,"error":{"code":-32603,"message":"duplicate \"initialize\" received"}}'}
  - {kind: close, conn: 7}
  - {kind: exit, conn: 7, data: 'exit status 0'}
  - {kind: send, conn: 8, probe: versions, step: unknown-version, line: '{"id":156,"jsonrpc":"2.0","method":"initialize","params":{"capabilities":{},"clientInfo":{"name":"probetape","version":"1.0.0"},"protocolVersion":"2099-01-01"}}'}
  - {kind: receive, conn: 8, line: '{"jsonrpc":"2.0","id":156,"result":${handshake.result/2}}'}
  - {kind: send, conn: 8, probe: versions, step: second-try, irregular: true, line: '{"id":157,"jsonrpc":"2.0","method":"initialize","params":${versions.params}}'}
  - {kind: receive, conn: 8, line: '{"jsonrpc":"2.0","id":157,"error":{"code":-32603,"message":"duplicate \"initialize\" received"}}'}
  - {kind: close, conn: 8}
  - {kind: exit, conn: 8, data: 'exit status 0'}
  - {kind: send, conn: 9, probe: versions, step: older, line: '{"id":158,"jsonrpc":"2.0","method":"initialize","params":${versions.params}}'}
  - {kind: receive, conn: 9, line: '{"jsonrpc":"2.0","id":158,"result":{"capabilities":${handshake.capabilities},"protocolVersion":"2025-03-26","serverInfo":{"name":"tiny-gosdk","version":"1.0.0"}}}'}
  - {kind: send, conn: 9, probe: handshake, line: '{"jsonrpc":"2.0","method":"notifications/initialized"}'}
  - {kind: send, conn: 9, probe: older-revision, line: '{"id":159,"jsonrpc":"2.0","method":"tools/list"}'}
  - {kind: receive, conn: 9, line: '{"jsonrpc":"2.0","id":159,"result":${catalog.result/5}}'}
  - {kind: send, conn: 9, probe: older-revision, line: '{"id":160,"jsonrpc":"2.0","method":"resources/list"}'}
  - {kind: receive, conn: 9, line: '{"jsonrpc":"2.0","id":160,"result":${catalog.result/6}}'}
  - {kind: send, conn: 9, probe: older-revision, line: '{"id":161,"jsonrpc":"2.0","method":"resources/templates/list"}'}
  - {kind: receive, conn: 9, line: '{"jsonrpc":"2.0","id":161,"result":${bad-envelope.result}}'}
  - {kind: send, conn: 9, probe: older-revision, line: '{"id":162,"jsonrpc":"2.0","method":"prompts/list"}'}
  - {kind: receive, conn: 9, line: '{"jsonrpc":"2.0","id":162,"result":${catalog.result/7}}'}
  - {kind: send, conn: 9, probe: older-revision, line: '{"id":164,"jsonrpc":"2.0","method":"resources/read","params":{"_meta":{"progressToken":163},"uri":"tiny://hello"}}'}
  - {kind: receive, conn: 9, line: '{"jsonrpc":"2.0","id":164,"result":${read.result}}'}
  - {kind: send, conn: 9, probe: older-revision, line: '{"id":166,"jsonrpc":"2.0","method":"prompts/get","params":{"_meta":{"progressToken":165},"arguments":{"name":"1"},"name":"greet"}}'}
  - {kind: receive, conn: 9, line: '{"jsonrpc":"2.0","id":166,"result":{"messages":[{"content":{"type":"text","text":"Hi 1"},"role":"user"}]}}'}
  - {kind: send, conn: 9, probe: batch, irregular: true, line: '[{"id":167,"jsonrpc":"2.0","method":"ping"},{"id":168,"jsonrpc":"2.0","method":"ping"}]'}
  - {kind: send, conn: 9, probe: batch, step: barrier, line: '{"id":169,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 9, line: '{"jsonrpc":"2.0","id":169,"result":{}}'}
  - {kind: receive, conn: 9, line: '[{"jsonrpc":"2.0","id":167,"result":{}},{"jsonrpc":"2.0","id":168,"result":{}}]'}
  - {kind: send, conn: 9, probe: each-revision, irregular: true, line: '{"id":171,"jsonrpc":"2.0","method":"initialize","params":${renegotiate.params}}'}
  - {kind: receive, conn: 9, line: '{"jsonrpc":"2.0","id":171,"error":{"code":-32603,"message":"duplicate \"initialize\" received"}}'}
  - {kind: close, conn: 9}
  - {kind: exit, conn: 9, data: 'exit status 0'}
  - {kind: stderr, conn: 1, line: '2026/12/30 ${~time} invalid message version tag ""; expected "2.0"'}
  - {kind: stderr, conn: 2, line: '2026/12/30 ${~time} invalid character ''h'' in literal true (expecting ''r'')'}
  - {kind: stderr, conn: 5, line: '2026/12/30 ${~time} invalid message version tag ""; expected "2.0"'}
  - {kind: stderr, conn: 6, line: '2026/12/30 ${~time} invalid character ''h'' in literal true (expecting ''r'')'}
  # From here on: what differs between two captures of an unchanged server.
  capturedAt: 2026-12-30T08:21:31Z
  order: '1..37 41 38 42 39 43 40 44..127 129..133 135..195 199 196 200 197 201 198 202..266 268..273 275..307 309 308 310..313 128 134 267 274'
  times: '5.9 23.1 0.4 1.6 0.1 0.8 0.1 0.9 0 7.7 0.2 4.4 0.2 1.1 0.3 0.6 0.1 0.2 0.1 0.3 0.1 0.2 0.1 0.3 0.1 0.3 0.1 0.2 0.1 0.3 0.1 0.1 0.1 0.3 0 0.4 0.1 0 0.1 0 1 0.1 0.3 0.5 0.1 0.9 0.1 0 0.6 0.1 2 0.1 0 0.6 0 0.1 0.3 0.1 0.3 0 0.1 0.3 0.1 0.4 0.1 0.6 0.4 0.6 0.1 0.6 0.2 0.6 0.1 3 0.1 0.4 0.1 0.3 0.1 0.4 0.1 0.4 0.1 0.4 0 0.3 0.2 0.2 0.1 1.1 0.4 0.6 0.1 0.6 0.1 0.3 0 0.4 1.6 2.1 0.3 1.3 0.1 3.1 0.1 0.4 0.2 1.3 0 0 0.1 0.4 0.2 0.6 0.2 0.8 0.1 0.5 1.7 0.3 0.1 1 0.1 0.2 0.7 8.4 0.2 0.5 1.4 2.9 13.5 0.2 0 0.3 2.8 5.2 9.3 0.2 0.8 0.2 1 0.1 0.5 0 3.9 6.2 9.2 0.2 2.7 0.2 1.8 0.2 1.2 0.5 2.4 0.1 3.8 2.4 12.2 0.2 0 2.1 0.5 1.5 0.1 2.1 0.1 0.4 0.1 0.8 0.1 1.4 0.2 1.1 0.1 0.4 0.1 2.1 0.1 0.2 0 0.2 0 0.1 0 0.2 0 0.6 0.1 0.2 0 0.1 0.1 0.1 0 0.1 0 0 0.3 0 0 0 0.1 0.3 0 1 0.1 0 1.3 0 0 0.2 0 0 0.1 0 0.3 0.1 0 0.5 0 0.4 1 0 0.3 0 0.2 0.1 0.5 0.1 0.5 0.1 0.2 0.1 1.4 0 0.3 0.1 0.2 0 0.2 0 0.5 0.1 0.2 0.1 0.1 0 0.2 0 0.4 0.1 0.1 0.1 1.4 0.1 0.3 0.1 0.2 0.1 0.1 0.1 0.7 0.2 0.2 0.1 2.2 1.2 0.6 13.8 0.2 0 0.1 1.8 3 2.5 16.8 0.1 0.1 2.2 0.2 0.2 0.1 2.1 1.2 13.3 0.2 0.2 0.2 2.1 1 13.5 0.1 0.1 0.5 0.1 0.3 0 0.2 0.1 0.2 0 0.4 0.1 0.2 0.1 0.1 0.1 0.1 0.1 2.2 0.1 1.4'
  varying:
  - {canary: [probetape-canary-IZHMOQNNRVSNEIAX], run: [probetape-2859496490], time: ['2*08:21:31', '2*08:21:32']}
seal: sha256:3cca9e9dbaa40b44ec07d567fb5fb896571ece65df588ec728bbff3c361b8c16
