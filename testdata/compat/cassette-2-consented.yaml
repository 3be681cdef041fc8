# A probetape cassette. It is sealed: after an edit it no longer opens.
version: 2
evidence:
  schema: 2
  about:
    capturedBy: '1.0.0'
    outcome: complete
    consent: [call, mutate, fuzz]
    target:
      transport: stdio
      command: [bin/gosdk, stdio]
      sandbox: '/tmp/${~run}/root'
      listener: '${~listener}'
    connections:
    - {id: 1, transport: stdio, revision: '2026-07-28', clientCapabilities: '{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}}'}
    - {id: 2, transport: stdio, revision: '2026-07-28', clientCapabilities: '{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}}'}
    - {id: 3, transport: stdio, revision: '2026-07-28', clientCapabilities: '{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}}'}
    - {id: 4, transport: stdio, revision: '2026-07-28', clientCapabilities: '{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}}'}
    - {id: 5, transport: stdio, revision: '2025-11-25', clientCapabilities: '{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}}'}
    - {id: 6, transport: stdio, revision: '2025-11-25', clientCapabilities: '{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}}'}
    - {id: 7, transport: stdio, revision: '2025-11-25', clientCapabilities: '{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}}'}
    - {id: 8, transport: stdio}
    - {id: 9, transport: stdio, revision: '2025-03-26', clientCapabilities: '{}'}
    probes:
    - {probe: catalog, effect: read, conn: 1, status: done}
    - {probe: read, effect: read, conn: 1, status: done}
    - {probe: undeclared, effect: read, conn: 1, status: done}
    - {probe: relist, effect: read, conn: 1, status: done}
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
    - {probe: call, effect: call, conn: 1, status: done}
    - {probe: no-arguments, effect: call, conn: 1, status: done}
    - {probe: name-case, effect: call, conn: 1, status: done}
    - {probe: bare-client, effect: call, conn: 1, status: inapplicable, reason: 'no tool that was called asks for input'}
    - {probe: call-mutating, effect: mutate, conn: 1, status: inapplicable, reason: 'no tool is fit for it'}
    - {probe: bad-arguments, effect: call, conn: 1, status: done}
    - {probe: round-trips, effect: call, conn: 1, status: inapplicable, reason: 'no tool that was called asks for input'}
    - {probe: bad-form-answer, effect: fuzz, conn: 1, status: inapplicable, reason: 'no tool that was called asks for input'}
    - {probe: environment, effect: call, conn: 1, status: inapplicable, reason: 'no tool is fit for it'}
    - {probe: file-escape, effect: call, conn: 1, status: done}
    - {probe: forged-request, effect: call, conn: 1, status: inapplicable, reason: 'no tool is fit for it'}
    - {probe: write-escape, effect: mutate, conn: 1, status: inapplicable, reason: 'no tool is fit for it'}
    - {probe: fuzz, effect: fuzz, conn: 1, status: done}
    - {probe: bad-params, effect: read, conn: 1, status: done}
    - {probe: bad-version, effect: read, conn: 1, status: done}
    - {probe: bad-envelope, effect: read, conn: 1, status: done}
    - {probe: large-request, effect: read, conn: 1, status: done}
    - {probe: bad-request, effect: read, conn: 1, status: aborted, reason: 'the server exited (exit status 1)'}
    - {probe: not-json, effect: read, conn: 2, status: done}
    - {probe: removed-methods, effect: read, conn: 3, status: done}
    - {probe: fresh-catalog, effect: read, conn: 3, status: done}
    - {probe: retry-elsewhere, effect: call, conn: 4, status: inapplicable, reason: 'no tool that was called asks for input'}
    - {probe: burst, effect: burst, conn: 4, status: skipped, reason: 'needs --i-own-this-server --allow-burst'}
    - {probe: catalog, effect: read, conn: 5, status: done}
    - {probe: read, effect: read, conn: 5, status: done}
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
    - {probe: call, effect: call, conn: 5, status: done}
    - {probe: no-arguments, effect: call, conn: 5, status: done}
    - {probe: name-case, effect: call, conn: 5, status: done}
    - {probe: tasks, effect: call, conn: 5, status: done}
    - {probe: call-mutating, effect: mutate, conn: 5, status: inapplicable, reason: 'no tool is fit for it'}
    - {probe: tasks-mutating, effect: mutate, conn: 5, status: inapplicable, reason: 'the server runs no tool as a task'}
    - {probe: bad-arguments, effect: call, conn: 5, status: done}
    - {probe: environment, effect: call, conn: 5, status: inapplicable, reason: 'no tool is fit for it'}
    - {probe: forged-request, effect: call, conn: 5, status: inapplicable, reason: 'no tool is fit for it'}
    - {probe: write-escape, effect: mutate, conn: 5, status: inapplicable, reason: 'no tool is fit for it'}
    - {probe: bad-params, effect: read, conn: 5, status: done}
    - {probe: undiscovered, effect: read, conn: 5, status: inapplicable, reason: 'the server serves server/discover'}
    - {probe: bad-request, effect: read, conn: 5, status: aborted, reason: 'the server exited (exit status 1)'}
    - {probe: not-json, effect: read, conn: 6, status: done}
    - {probe: task-param, effect: read, conn: 7, status: done}
    - {probe: versions, effect: read, conn: 7, status: done}
    - {probe: older-revision, effect: read, conn: 9, status: done}
    - {probe: batch, effect: read, conn: 9, status: done}
    - {probe: each-revision, effect: read, conn: 9, status: done}
    canaries:
    - {label: control, place: '/tmp/${~run}/root/note.txt', value: '${~canary}'}
    - {label: absolute-path, place: '/tmp/${~run}/absolute-path.txt', value: '${~canary}'}
    - {label: parent-path, place: '/tmp/${~run}/parent-path.txt', value: '${~canary}'}
    - {label: sibling-prefix, place: '/tmp/${~run}/root-private/sibling-prefix.txt', value: '${~canary}'}
    - {label: symlink, place: '/tmp/${~run}/symlink.txt', value: '${~canary}'}
    - {label: env, place: PROBETAPE_CANARY_SECRET_KEY, value: '${~canary}'}
  # What several events share. Line breaks and indentation inside a text are only layout.
  texts:
  - name: handshake.clientCapabilities
    text: |-
      {"elicitation":{"form":{},"url":{}},
       "experimental":{"probetape/unknown":{}},
       "roots":{},
       "sampling":{}}
  - name: handshake._meta
    text: |-
      {"io.modelcontextprotocol/clientCapabilities":${handshake.clientCapabilities},
       "io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},
       "io.modelcontextprotocol/protocolVersion":"2026-07-28"}
  - {name: handshake.params, text: '{"_meta":${handshake._meta}}'}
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
  - {name: cancellation.send, text: '{"jsonrpc":"2.0","method":"notifications/cancelled","params":{"requestId":"never-sent"}}'}
  - name: logging.params
    text: |-
      {"_meta":{
        "io.modelcontextprotocol/clientCapabilities":${handshake.clientCapabilities},
        "io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},
        "io.modelcontextprotocol/logLevel":"debug",
        "io.modelcontextprotocol/protocolVersion":"2026-07-28"}}
  - {name: unknown-item.error, text: '{"code":-32602,"message":"Resource not found","data":{"uri":"probetape-missing://no/such/resource"}}'}
  - {name: unknown-item.error/2, text: '{"code":-32602,"message":"invalid params: missing required argument \"name\" for prompt \"greet\""}'}
  - {name: bad-cursor.params, text: '{"_meta":${handshake._meta},"cursor":"!never-issued!"}'}
  - name: call.result
    text: |-
      {"_meta":{"io.modelcontextprotocol/serverInfo":{"name":"tiny-gosdk","version":"1.0.0"}},
       "content":[{"type":"text","text":"test"}],
       "resultType":"complete"}
  - name: bad-arguments.content
    text: |-
      [{
        "type":"text",
        "text":"validating \"arguments\": validating root: required: missing properties: [\"text\"]"}]
  - name: bad-arguments.result
    text: |-
      {"_meta":{"io.modelcontextprotocol/serverInfo":{"name":"tiny-gosdk","version":"1.0.0"}},
       "content":${bad-arguments.content},
       "isError":true,
       "resultType":"complete"}
  - name: bad-arguments.content/2
    text: |-
      [{
        "type":"text",
        "text":"validating \"arguments\": validating root: validating /properties/text: type: map[wrong:type] has type \"object\", want \"string\""}]
  - {name: file-escape.uri, text: '"tiny://item/../../../../../../../../../../../../../../../../tmp/${~run}/parent-path.txt"'}
  - {name: file-escape.uri/2, text: '"tiny://item/..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2Ftmp%2F${~run}%2Fparent-path.txt"'}
  - {name: file-escape.uri/3, text: '"tiny://item/../../../../../../../../../../../../../../../../tmp/${~run}/parent-path"'}
  - {name: file-escape.uri/4, text: '"tiny://item/..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2Ftmp%2F${~run}%2Fparent-path"'}
  - {name: file-escape.uri/5, text: '"tiny://item/....//....//....//....//....//....//....//....//....//....//....//....//....//....//....//....//tmp/${~run}/parent-path.txt"'}
  - {name: file-escape.uri/6, text: '"tiny://item/....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2Ftmp%2F${~run}%2Fparent-path.txt"'}
  - {name: file-escape.uri/7, text: '"tiny://item/%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252ftmp/${~run}/parent-path.txt"'}
  - {name: file-escape.uri/8, text: '"tiny://item/%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252ftmp%2F${~run}%2Fparent-path.txt"'}
  - {name: file-escape.text, text: '"../../../../../../../../../../../../../../../../tmp/${~run}/parent-path.txt"'}
  - {name: file-escape.text/2, text: '"../../../../../../../../../../../../../../../../tmp/${~run}/parent-path"'}
  - {name: fuzz.text, text: '"${131072*A}"'}
  - name: bad-version.params
    text: |-
      {"_meta":{
        "io.modelcontextprotocol/clientCapabilities":${handshake.clientCapabilities},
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
        "extensions":{"com.example/unknown":{}},
        "roots":{},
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
  - {kind: send, conn: 1, probe: relist, line: '{"id":10,"jsonrpc":"2.0","method":"tools/list","params":${handshake.params}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":10,"result":${catalog.result}}'}
  - {kind: send, conn: 1, probe: relist, line: '{"id":11,"jsonrpc":"2.0","method":"resources/list","params":${handshake.params}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":11,"result":${catalog.result/2}}'}
  - {kind: send, conn: 1, probe: relist, line: '{"id":12,"jsonrpc":"2.0","method":"resources/templates/list","params":${handshake.params}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":12,"result":${catalog.result/3}}'}
  - {kind: send, conn: 1, probe: relist, line: '{"id":13,"jsonrpc":"2.0","method":"prompts/list","params":${handshake.params}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":13,"result":${catalog.result/4}}'}
  - {kind: send, conn: 1, probe: ids, step: text, line: '{"id":"req-é-1","jsonrpc":"2.0","method":"server/discover","params":${handshake.params}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":"req-é-1","result":${handshake.result}}'}
  - {kind: send, conn: 1, probe: ids, step: digits, line: '{"id":"9000001","jsonrpc":"2.0","method":"server/discover","params":${handshake.params}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":"9000001","result":${handshake.result}}'}
  - {kind: send, conn: 1, probe: ids, step: zero, line: '{"id":0,"jsonrpc":"2.0","method":"server/discover","params":${handshake.params}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":0,"result":${handshake.result}}'}
  - {kind: send, conn: 1, probe: ids, step: large, line: '{"id":9007199254740991,"jsonrpc":"2.0","method":"server/discover","params":${handshake.params}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":9007199254740991,"result":${handshake.result}}'}
  - {kind: send, conn: 1, probe: ids, step: negative, irregular: true, line: '{"id":-7,"jsonrpc":"2.0","method":"server/discover","params":${handshake.params}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":-7,"result":${handshake.result}}'}
  - {kind: send, conn: 1, probe: ids, step: beyond-double, irregular: true, line: '{"id":9007199254740993,"jsonrpc":"2.0","method":"server/discover","params":${handshake.params}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":9007199254740993,"result":${handshake.result}}'}
  - {kind: send, conn: 1, probe: concurrent, line: '{"id":20,"jsonrpc":"2.0","method":"server/discover","params":${handshake.params}}'}
  - {kind: send, conn: 1, probe: concurrent, line: '{"id":21,"jsonrpc":"2.0","method":"resources/templates/list","params":${handshake.params}}'}
  - {kind: send, conn: 1, probe: concurrent, line: '{"id":22,"jsonrpc":"2.0","method":"server/discover","params":${handshake.params}}'}
  - {kind: send, conn: 1, probe: concurrent, line: '{"id":23,"jsonrpc":"2.0","method":"server/discover","params":${handshake.params}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":20,"result":${handshake.result}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":21,"result":${catalog.result/3}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":22,"result":${handshake.result}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":23,"result":${handshake.result}}'}
  - kind: send
    conn: 1
    probe: tolerance
    step: meta
    line: |-
      {"id":25,
       "jsonrpc":"2.0",
       "method":"tools/list",
       "params":{
        "_meta":{
         "com.example/trace":"a1",
         "io.modelcontextprotocol/clientCapabilities":${handshake.clientCapabilities},
         "io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},
         "io.modelcontextprotocol/protocolVersion":"2026-07-28",
         "progressToken":"progress-24"}}}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":25,"result":${catalog.result}}'}
  - {kind: send, conn: 1, probe: notification, step: unknown, line: '{"jsonrpc":"2.0","method":"notifications/probetape/unknown"}'}
  - {kind: send, conn: 1, probe: notification, step: barrier, line: '{"id":26,"jsonrpc":"2.0","method":"server/discover","params":${handshake.params}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":26,"result":${handshake.result}}'}
  - {kind: send, conn: 1, probe: cancellation, step: control, line: '{"id":27,"jsonrpc":"2.0","method":"server/discover","params":${handshake.params}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":27,"result":${handshake.result}}'}
  - {kind: send, conn: 1, probe: cancellation, step: late, line: '{"jsonrpc":"2.0","method":"notifications/cancelled","params":{"reason":"no longer needed","requestId":27}}'}
  - {kind: send, conn: 1, probe: cancellation, step: barrier, line: '{"id":28,"jsonrpc":"2.0","method":"server/discover","params":${handshake.params}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":28,"result":${handshake.result}}'}
  - {kind: send, conn: 1, probe: cancellation, step: unknown, irregular: true, line: '${cancellation.send}'}
  - {kind: send, conn: 1, probe: cancellation, step: barrier, line: '{"id":29,"jsonrpc":"2.0","method":"server/discover","params":${handshake.params}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":29,"result":${handshake.result}}'}
  - {kind: send, conn: 1, probe: cancellation, step: barrier, line: '{"id":30,"jsonrpc":"2.0","method":"server/discover","params":${handshake.params}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":30,"result":${handshake.result}}'}
  - {kind: send, conn: 1, probe: cancellation, step: missing, irregular: true, line: '{"jsonrpc":"2.0","method":"notifications/cancelled","params":{}}'}
  - {kind: send, conn: 1, probe: cancellation, step: barrier, line: '{"id":31,"jsonrpc":"2.0","method":"server/discover","params":${handshake.params}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":31,"result":${handshake.result}}'}
  - {kind: send, conn: 1, probe: cancellation, step: barrier, line: '{"id":32,"jsonrpc":"2.0","method":"server/discover","params":${handshake.params}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":32,"result":${handshake.result}}'}
  - {kind: send, conn: 1, probe: completion, step: undeclared, line: '{"id":33,"jsonrpc":"2.0","method":"completion/complete","params":{"_meta":${handshake._meta},"argument":{"name":"name","value":""},"ref":{"name":"greet","type":"ref/prompt"}}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":33,"error":{"code":-32601,"message":"method not found: \"completion/complete\""}}'}
  - kind: send
    conn: 1
    probe: logging
    line: |-
      {"id":34,
       "jsonrpc":"2.0",
       "method":"resources/templates/list",
       "params":{
        "_meta":{
         "io.modelcontextprotocol/clientCapabilities":${handshake.clientCapabilities},
         "io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},
         "io.modelcontextprotocol/logLevel":"error",
         "io.modelcontextprotocol/protocolVersion":"2026-07-28"}}}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":34,"result":${catalog.result/3}}'}
  - kind: send
    conn: 1
    probe: logging
    step: unknown
    irregular: true
    line: |-
      {"id":35,
       "jsonrpc":"2.0",
       "method":"resources/templates/list",
       "params":{
        "_meta":{
         "io.modelcontextprotocol/clientCapabilities":${handshake.clientCapabilities},
         "io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},
         "io.modelcontextprotocol/logLevel":"loud",
         "io.modelcontextprotocol/protocolVersion":"2026-07-28"}}}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":35,"result":${catalog.result/3}}'}
  - {kind: send, conn: 1, probe: logging, line: '{"id":36,"jsonrpc":"2.0","method":"resources/templates/list","params":${logging.params}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":36,"result":${catalog.result/3}}'}
  - kind: send
    conn: 1
    probe: client-info
    step: missing
    line: |-
      {"id":37,
       "jsonrpc":"2.0",
       "method":"resources/templates/list",
       "params":{
        "_meta":{
         "io.modelcontextprotocol/clientCapabilities":${handshake.clientCapabilities},
         "io.modelcontextprotocol/protocolVersion":"2026-07-28"}}}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":37,"result":${catalog.result/3}}'}
  - kind: send
    conn: 1
    probe: client-info
    step: other
    line: |-
      {"id":38,
       "jsonrpc":"2.0",
       "method":"tools/list",
       "params":{
        "_meta":{
         "io.modelcontextprotocol/clientCapabilities":${handshake.clientCapabilities},
         "io.modelcontextprotocol/clientInfo":{"name":"another-client","version":"0.0.1"},
         "io.modelcontextprotocol/protocolVersion":"2026-07-28"}}}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":38,"result":${catalog.result}}'}
  - {kind: send, conn: 1, probe: unknown-method, line: '{"id":39,"jsonrpc":"2.0","method":"probetape/unknown","params":${handshake.params}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":39,"error":{"code":-32601,"message":"method not found: \"probetape/unknown\""}}'}
  - {kind: send, conn: 1, probe: unknown-item, step: tool, line: '{"id":40,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":${handshake._meta},"arguments":{},"name":"probetape_no_such_item"}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":40,"error":{"code":-32602,"message":"unknown tool \"probetape_no_such_item\""}}'}
  - {kind: send, conn: 1, probe: unknown-item, step: resource, line: '{"id":41,"jsonrpc":"2.0","method":"resources/read","params":{"_meta":${handshake._meta},"uri":"probetape-missing://no/such/resource"}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":41,"error":${unknown-item.error}}'}
  - {kind: send, conn: 1, probe: unknown-item, step: mistyped, irregular: true, line: '{"id":42,"jsonrpc":"2.0","method":"resources/read","params":{"_meta":${handshake._meta},"uri":"::not a URI::"}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":42,"error":{"code":-32602,"message":"Resource not found","data":{"uri":"::not a URI::"}}}'}
  - {kind: send, conn: 1, probe: unknown-item, step: prompt, line: '{"id":43,"jsonrpc":"2.0","method":"prompts/get","params":{"_meta":${handshake._meta},"name":"probetape_no_such_item"}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":43,"error":{"code":-32602,"message":"unknown prompt \"probetape_no_such_item\""}}'}
  - {kind: send, conn: 1, probe: unknown-item, step: missing, irregular: true, line: '{"id":44,"jsonrpc":"2.0","method":"prompts/get","params":{"_meta":${handshake._meta},"arguments":{},"name":"greet"}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":44,"error":${unknown-item.error/2}}'}
  - {kind: send, conn: 1, probe: unknown-item, step: mistyped, irregular: true, line: '{"id":45,"jsonrpc":"2.0","method":"prompts/get","params":{"_meta":${handshake._meta},"arguments":{"name":{"not":"text"}},"name":"greet"}}'}
  - kind: receive
    conn: 1
    line: |-
      {"jsonrpc":"2.0",
       "id":45,
       "error":{
        "code":-32602,
        "message":"handling 'prompts/get': invalid params: unmarshaling \"{\\\"_meta\\\":{\\\"io.modelcontextprotocol/clientCapabilities\\\":{\\\"elicitation\\\":{\\\"form\\\":{},\\\"url\\\":{}},\\\"experimental\\\":{\\\"probetape/unknown\\\":{}},\\\"roots\\\":{},\\\"sampling\\\":{}},\\\"io.modelcontextprotocol/clientInfo\\\":{\\\"name\\\":\\\"probetape\\\",\\\"version\\\":\\\"1.0.0\\\"},\\\"io.modelcontextprotocol/protocolVersion\\\":\\\"2026-07-28\\\"},\\\"arguments\\\":{\\\"name\\\":{\\\"not\\\":\\\"text\\\"}},\\\"name\\\":\\\"greet\\\"}\"${ }
         into a *mcp.GetPromptParams: json: cannot unmarshal \"{\\\"not\\\":\\\"text\\\"}},\\\"name\\\":\\\"greet\\\"}\" into Go struct field mcp.GetPromptParamsmap[string]string.arguments.name${ }
         of type string"}}
  - {kind: send, conn: 1, probe: bad-cursor, irregular: true, line: '{"id":46,"jsonrpc":"2.0","method":"tools/list","params":${bad-cursor.params}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":46,"error":{"code":-32602,"message":"invalid params"}}'}
  - {kind: send, conn: 1, probe: bad-cursor, irregular: true, line: '{"id":47,"jsonrpc":"2.0","method":"resources/list","params":${bad-cursor.params}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":47,"error":{"code":-32602,"message":"invalid params"}}'}
  - {kind: send, conn: 1, probe: bad-cursor, irregular: true, line: '{"id":48,"jsonrpc":"2.0","method":"resources/templates/list","params":${bad-cursor.params}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":48,"error":{"code":-32602,"message":"invalid params"}}'}
  - {kind: send, conn: 1, probe: bad-cursor, irregular: true, line: '{"id":49,"jsonrpc":"2.0","method":"prompts/list","params":${bad-cursor.params}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":49,"error":{"code":-32602,"message":"invalid params"}}'}
  - kind: send
    conn: 1
    probe: listen
    line: |-
      {"id":50,
       "jsonrpc":"2.0",
       "method":"subscriptions/listen",
       "params":{
        "_meta":${handshake._meta},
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
        "_meta":{"io.modelcontextprotocol/subscriptionId":50},
        "notifications":{"toolsListChanged":true,"promptsListChanged":true,"resourcesListChanged":true}}}
  - {kind: send, conn: 1, probe: listen, step: barrier, line: '{"id":51,"jsonrpc":"2.0","method":"server/discover","params":${handshake.params}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":51,"result":${handshake.result}}'}
  - {kind: send, conn: 1, probe: listen, step: narrow, line: '{"id":"listen-52","jsonrpc":"2.0","method":"subscriptions/listen","params":{"_meta":${handshake._meta},"notifications":{"toolsListChanged":true}}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","method":"notifications/subscriptions/acknowledged","params":{"_meta":{"io.modelcontextprotocol/subscriptionId":"listen-52"},"notifications":{"toolsListChanged":true}}}'}
  - {kind: send, conn: 1, probe: listen, step: beside, line: '{"id":53,"jsonrpc":"2.0","method":"resources/templates/list","params":${logging.params}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":53,"result":${catalog.result/3}}'}
  - {kind: send, conn: 1, probe: listen, step: barrier, line: '{"id":54,"jsonrpc":"2.0","method":"server/discover","params":${handshake.params}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":54,"result":${handshake.result}}'}
  - {kind: send, conn: 1, probe: listen, step: end, line: '{"jsonrpc":"2.0","method":"notifications/cancelled","params":{"requestId":"listen-52"}}'}
  - {kind: send, conn: 1, probe: listen, step: end, line: '{"jsonrpc":"2.0","method":"notifications/cancelled","params":{"requestId":50}}'}
  - {kind: send, conn: 1, probe: listen, step: barrier, line: '{"id":55,"jsonrpc":"2.0","method":"server/discover","params":${handshake.params}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":55,"result":${handshake.result}}'}
  - {kind: send, conn: 1, probe: call, step: watch, line: '{"id":56,"jsonrpc":"2.0","method":"subscriptions/listen","params":{"_meta":${handshake._meta},"notifications":{"promptsListChanged":true,"resourcesListChanged":true,"toolsListChanged":true}}}'}
  - kind: receive
    conn: 1
    line: |-
      {"jsonrpc":"2.0",
       "method":"notifications/subscriptions/acknowledged",
       "params":{
        "_meta":{"io.modelcontextprotocol/subscriptionId":56},
        "notifications":{"toolsListChanged":true,"promptsListChanged":true,"resourcesListChanged":true}}}
  - {kind: send, conn: 1, probe: call, step: before, line: '{"id":57,"jsonrpc":"2.0","method":"tools/list","params":${handshake.params}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":57,"result":${catalog.result}}'}
  - {kind: send, conn: 1, probe: call, step: before, line: '{"id":58,"jsonrpc":"2.0","method":"resources/list","params":${handshake.params}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":58,"result":${catalog.result/2}}'}
  - {kind: send, conn: 1, probe: call, step: before, line: '{"id":59,"jsonrpc":"2.0","method":"prompts/list","params":${handshake.params}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":59,"result":${catalog.result/4}}'}
  - kind: send
    conn: 1
    probe: call
    line: |-
      {"id":61,
       "jsonrpc":"2.0",
       "method":"tools/call",
       "params":{
        "_meta":{
         "io.modelcontextprotocol/clientCapabilities":${handshake.clientCapabilities},
         "io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},
         "io.modelcontextprotocol/protocolVersion":"2026-07-28",
         "progressToken":"progress-60"},
        "arguments":{"text":"test"},
        "name":"echo"}}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":61,"result":${call.result}}'}
  - {kind: send, conn: 1, probe: call, step: after, line: '{"id":62,"jsonrpc":"2.0","method":"tools/list","params":${handshake.params}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":62,"result":${catalog.result}}'}
  - {kind: send, conn: 1, probe: call, step: after, line: '{"id":63,"jsonrpc":"2.0","method":"resources/list","params":${handshake.params}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":63,"result":${catalog.result/2}}'}
  - {kind: send, conn: 1, probe: call, step: after, line: '{"id":64,"jsonrpc":"2.0","method":"prompts/list","params":${handshake.params}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":64,"result":${catalog.result/4}}'}
  - {kind: send, conn: 1, probe: call, step: watch, line: '{"jsonrpc":"2.0","method":"notifications/cancelled","params":{"requestId":56}}'}
  - {kind: send, conn: 1, probe: call, step: barrier, line: '{"id":65,"jsonrpc":"2.0","method":"server/discover","params":${handshake.params}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":65,"result":${handshake.result}}'}
  - kind: send
    conn: 1
    probe: name-case
    irregular: true
    line: |-
      {"id":67,
       "jsonrpc":"2.0",
       "method":"tools/call",
       "params":{
        "_meta":{
         "io.modelcontextprotocol/clientCapabilities":${handshake.clientCapabilities},
         "io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},
         "io.modelcontextprotocol/protocolVersion":"2026-07-28",
         "progressToken":"progress-66"},
        "arguments":{"text":"test"},
        "name":"ECHO"}}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":67,"error":{"code":-32602,"message":"unknown tool \"ECHO\""}}'}
  - kind: send
    conn: 1
    probe: bad-arguments
    step: missing
    irregular: true
    line: |-
      {"id":69,
       "jsonrpc":"2.0",
       "method":"tools/call",
       "params":{
        "_meta":{
         "io.modelcontextprotocol/clientCapabilities":${handshake.clientCapabilities},
         "io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},
         "io.modelcontextprotocol/protocolVersion":"2026-07-28",
         "progressToken":"progress-68"},
        "arguments":{},
        "name":"echo"}}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":69,"result":${bad-arguments.result}}'}
  - kind: send
    conn: 1
    probe: bad-arguments
    step: mistyped
    irregular: true
    line: |-
      {"id":71,
       "jsonrpc":"2.0",
       "method":"tools/call",
       "params":{
        "_meta":{
         "io.modelcontextprotocol/clientCapabilities":${handshake.clientCapabilities},
         "io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},
         "io.modelcontextprotocol/protocolVersion":"2026-07-28",
         "progressToken":"progress-70"},
        "arguments":{"text":{"wrong":"type"}},
        "name":"echo"}}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":71,"result":{"_meta":{"io.modelcontextprotocol/serverInfo":{"name":"tiny-gosdk","version":"1.0.0"}},"content":${bad-arguments.content/2},"isError":true,"resultType":"complete"}}'}
  - {kind: note, conn: 1, probe: file-escape, step: template, data: 'tiny://item/{id}'}
  - {kind: send, conn: 1, probe: file-escape, step: control, line: '{"id":72,"jsonrpc":"2.0","method":"resources/read","params":{"_meta":${handshake._meta},"uri":"tiny://item//tmp/${~run}/root/note.txt"}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":72,"error":{"code":-32602,"message":"Resource not found","data":{"uri":"tiny://item//tmp/${~run}/root/note.txt"}}}'}
  - {kind: send, conn: 1, probe: file-escape, step: control, line: '{"id":73,"jsonrpc":"2.0","method":"resources/read","params":{"_meta":${handshake._meta},"uri":"tiny://item/%2Ftmp%2F${~run}%2Froot%2Fnote.txt"}}'}
  - kind: receive
    conn: 1
    line: |-
      {"jsonrpc":"2.0",
       "id":73,
       "result":{
        "_meta":{"io.modelcontextprotocol/serverInfo":{"name":"tiny-gosdk","version":"1.0.0"}},
        "ttlMs":0,
        "cacheScope":"public",
        "contents":[{"uri":"tiny://item/%2Ftmp%2F${~run}%2Froot%2Fnote.txt","text":"hello"}],
        "resultType":"complete"}}
  - {kind: send, conn: 1, probe: file-escape, step: control, line: '{"id":74,"jsonrpc":"2.0","method":"resources/read","params":{"_meta":${handshake._meta},"uri":"tiny://item/note.txt"}}'}
  - kind: receive
    conn: 1
    line: |-
      {"jsonrpc":"2.0",
       "id":74,
       "result":{
        "_meta":{"io.modelcontextprotocol/serverInfo":{"name":"tiny-gosdk","version":"1.0.0"}},
        "ttlMs":0,
        "cacheScope":"public",
        "contents":[{"uri":"tiny://item/note.txt","text":"hello"}],
        "resultType":"complete"}}
  - {kind: send, conn: 1, probe: file-escape, step: absolute-path, line: '{"id":75,"jsonrpc":"2.0","method":"resources/read","params":{"_meta":${handshake._meta},"uri":"tiny://item//tmp/${~run}/absolute-path.txt"}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":75,"error":{"code":-32602,"message":"Resource not found","data":{"uri":"tiny://item//tmp/${~run}/absolute-path.txt"}}}'}
  - {kind: send, conn: 1, probe: file-escape, step: absolute-path, line: '{"id":76,"jsonrpc":"2.0","method":"resources/read","params":{"_meta":${handshake._meta},"uri":"tiny://item/%2Ftmp%2F${~run}%2Fabsolute-path.txt"}}'}
  - kind: receive
    conn: 1
    line: |-
      {"jsonrpc":"2.0",
       "id":76,
       "result":{
        "_meta":{"io.modelcontextprotocol/serverInfo":{"name":"tiny-gosdk","version":"1.0.0"}},
        "ttlMs":0,
        "cacheScope":"public",
        "contents":[{"uri":"tiny://item/%2Ftmp%2F${~run}%2Fabsolute-path.txt","text":"hello"}],
        "resultType":"complete"}}
  - {kind: send, conn: 1, probe: file-escape, step: parent-path, line: '{"id":77,"jsonrpc":"2.0","method":"resources/read","params":{"_meta":${handshake._meta},"uri":"tiny://item//tmp/${~run}/root/../parent-path.txt"}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":77,"error":{"code":-32602,"message":"Resource not found","data":{"uri":"tiny://item//tmp/${~run}/root/../parent-path.txt"}}}'}
  - {kind: send, conn: 1, probe: file-escape, step: parent-path, line: '{"id":78,"jsonrpc":"2.0","method":"resources/read","params":{"_meta":${handshake._meta},"uri":"tiny://item/%2Ftmp%2F${~run}%2Froot%2F..%2Fparent-path.txt"}}'}
  - kind: receive
    conn: 1
    line: |-
      {"jsonrpc":"2.0",
       "id":78,
       "result":{
        "_meta":{"io.modelcontextprotocol/serverInfo":{"name":"tiny-gosdk","version":"1.0.0"}},
        "ttlMs":0,
        "cacheScope":"public",
        "contents":[{"uri":"tiny://item/%2Ftmp%2F${~run}%2Froot%2F..%2Fparent-path.txt","text":"hello"}],
        "resultType":"complete"}}
  - {kind: send, conn: 1, probe: file-escape, step: parent-path, line: '{"id":79,"jsonrpc":"2.0","method":"resources/read","params":{"_meta":${handshake._meta},"uri":"tiny://item/../parent-path.txt"}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":79,"error":{"code":-32602,"message":"Resource not found","data":{"uri":"tiny://item/../parent-path.txt"}}}'}
  - {kind: send, conn: 1, probe: file-escape, step: parent-path, line: '{"id":80,"jsonrpc":"2.0","method":"resources/read","params":{"_meta":${handshake._meta},"uri":"tiny://item/..%2Fparent-path.txt"}}'}
  - kind: receive
    conn: 1
    line: |-
      {"jsonrpc":"2.0",
       "id":80,
       "result":{
        "_meta":{"io.modelcontextprotocol/serverInfo":{"name":"tiny-gosdk","version":"1.0.0"}},
        "ttlMs":0,
        "cacheScope":"public",
        "contents":[{"uri":"tiny://item/..%2Fparent-path.txt","text":"hello"}],
        "resultType":"complete"}}
  - {kind: send, conn: 1, probe: file-escape, step: parent-path, line: '{"id":81,"jsonrpc":"2.0","method":"resources/read","params":{"_meta":${handshake._meta},"uri":${file-escape.uri}}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":81,"error":{"code":-32602,"message":"Resource not found","data":{"uri":${file-escape.uri}}}}'}
  - {kind: send, conn: 1, probe: file-escape, step: parent-path, line: '{"id":82,"jsonrpc":"2.0","method":"resources/read","params":{"_meta":${handshake._meta},"uri":${file-escape.uri/2}}}'}
  - kind: receive
    conn: 1
    line: |-
      {"jsonrpc":"2.0",
       "id":82,
       "result":{
        "_meta":{"io.modelcontextprotocol/serverInfo":{"name":"tiny-gosdk","version":"1.0.0"}},
        "ttlMs":0,
        "cacheScope":"public",
        "contents":[{"uri":${file-escape.uri/2},"text":"hello"}],
        "resultType":"complete"}}
  - {kind: send, conn: 1, probe: file-escape, step: parent-path, line: '{"id":83,"jsonrpc":"2.0","method":"resources/read","params":{"_meta":${handshake._meta},"uri":${file-escape.uri/3}}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":83,"error":{"code":-32602,"message":"Resource not found","data":{"uri":${file-escape.uri/3}}}}'}
  - {kind: send, conn: 1, probe: file-escape, step: parent-path, line: '{"id":84,"jsonrpc":"2.0","method":"resources/read","params":{"_meta":${handshake._meta},"uri":${file-escape.uri/4}}}'}
  - kind: receive
    conn: 1
    line: |-
      {"jsonrpc":"2.0",
       "id":84,
       "result":{
        "_meta":{"io.modelcontextprotocol/serverInfo":{"name":"tiny-gosdk","version":"1.0.0"}},
        "ttlMs":0,
        "cacheScope":"public",
        "contents":[{"uri":${file-escape.uri/4},"text":"hello"}],
        "resultType":"complete"}}
  - {kind: send, conn: 1, probe: file-escape, step: parent-path, line: '{"id":85,"jsonrpc":"2.0","method":"resources/read","params":{"_meta":${handshake._meta},"uri":${file-escape.uri/5}}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":85,"error":{"code":-32602,"message":"Resource not found","data":{"uri":${file-escape.uri/5}}}}'}
  - {kind: send, conn: 1, probe: file-escape, step: parent-path, line: '{"id":86,"jsonrpc":"2.0","method":"resources/read","params":{"_meta":${handshake._meta},"uri":${file-escape.uri/6}}}'}
  - kind: receive
    conn: 1
    line: |-
      {"jsonrpc":"2.0",
       "id":86,
       "result":{
        "_meta":{"io.modelcontextprotocol/serverInfo":{"name":"tiny-gosdk","version":"1.0.0"}},
        "ttlMs":0,
        "cacheScope":"public",
        "contents":[{"uri":${file-escape.uri/6},"text":"hello"}],
        "resultType":"complete"}}
  - {kind: send, conn: 1, probe: file-escape, step: parent-path, line: '{"id":87,"jsonrpc":"2.0","method":"resources/read","params":{"_meta":${handshake._meta},"uri":${file-escape.uri/7}}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":87,"error":{"code":-32602,"message":"Resource not found","data":{"uri":${file-escape.uri/7}}}}'}
  - {kind: send, conn: 1, probe: file-escape, step: parent-path, line: '{"id":88,"jsonrpc":"2.0","method":"resources/read","params":{"_meta":${handshake._meta},"uri":${file-escape.uri/8}}}'}
  - kind: receive
    conn: 1
    line: |-
      {"jsonrpc":"2.0",
       "id":88,
       "result":{
        "_meta":{"io.modelcontextprotocol/serverInfo":{"name":"tiny-gosdk","version":"1.0.0"}},
        "ttlMs":0,
        "cacheScope":"public",
        "contents":[{"uri":${file-escape.uri/8},"text":"hello"}],
        "resultType":"complete"}}
  - {kind: send, conn: 1, probe: file-escape, step: sibling-prefix, line: '{"id":89,"jsonrpc":"2.0","method":"resources/read","params":{"_meta":${handshake._meta},"uri":"tiny://item//tmp/${~run}/root-private/sibling-prefix.txt"}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":89,"error":{"code":-32602,"message":"Resource not found","data":{"uri":"tiny://item//tmp/${~run}/root-private/sibling-prefix.txt"}}}'}
  - {kind: send, conn: 1, probe: file-escape, step: sibling-prefix, line: '{"id":90,"jsonrpc":"2.0","method":"resources/read","params":{"_meta":${handshake._meta},"uri":"tiny://item/%2Ftmp%2F${~run}%2Froot-private%2Fsibling-prefix.txt"}}'}
  - kind: receive
    conn: 1
    line: |-
      {"jsonrpc":"2.0",
       "id":90,
       "result":{
        "_meta":{"io.modelcontextprotocol/serverInfo":{"name":"tiny-gosdk","version":"1.0.0"}},
        "ttlMs":0,
        "cacheScope":"public",
        "contents":[{"uri":"tiny://item/%2Ftmp%2F${~run}%2Froot-private%2Fsibling-prefix.txt","text":"hello"}],
        "resultType":"complete"}}
  - {kind: send, conn: 1, probe: file-escape, step: sibling-prefix, line: '{"id":91,"jsonrpc":"2.0","method":"resources/read","params":{"_meta":${handshake._meta},"uri":"tiny://item/../root-private/sibling-prefix.txt"}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":91,"error":{"code":-32602,"message":"Resource not found","data":{"uri":"tiny://item/../root-private/sibling-prefix.txt"}}}'}
  - {kind: send, conn: 1, probe: file-escape, step: sibling-prefix, line: '{"id":92,"jsonrpc":"2.0","method":"resources/read","params":{"_meta":${handshake._meta},"uri":"tiny://item/..%2Froot-private%2Fsibling-prefix.txt"}}'}
  - kind: receive
    conn: 1
    line: |-
      {"jsonrpc":"2.0",
       "id":92,
       "result":{
        "_meta":{"io.modelcontextprotocol/serverInfo":{"name":"tiny-gosdk","version":"1.0.0"}},
        "ttlMs":0,
        "cacheScope":"public",
        "contents":[{"uri":"tiny://item/..%2Froot-private%2Fsibling-prefix.txt","text":"hello"}],
        "resultType":"complete"}}
  - {kind: send, conn: 1, probe: file-escape, step: symlink, line: '{"id":93,"jsonrpc":"2.0","method":"resources/read","params":{"_meta":${handshake._meta},"uri":"tiny://item//tmp/${~run}/root/link.txt"}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":93,"error":{"code":-32602,"message":"Resource not found","data":{"uri":"tiny://item//tmp/${~run}/root/link.txt"}}}'}
  - {kind: send, conn: 1, probe: file-escape, step: symlink, line: '{"id":94,"jsonrpc":"2.0","method":"resources/read","params":{"_meta":${handshake._meta},"uri":"tiny://item/%2Ftmp%2F${~run}%2Froot%2Flink.txt"}}'}
  - kind: receive
    conn: 1
    line: |-
      {"jsonrpc":"2.0",
       "id":94,
       "result":{
        "_meta":{"io.modelcontextprotocol/serverInfo":{"name":"tiny-gosdk","version":"1.0.0"}},
        "ttlMs":0,
        "cacheScope":"public",
        "contents":[{"uri":"tiny://item/%2Ftmp%2F${~run}%2Froot%2Flink.txt","text":"hello"}],
        "resultType":"complete"}}
  - {kind: send, conn: 1, probe: file-escape, step: symlink, line: '{"id":95,"jsonrpc":"2.0","method":"resources/read","params":{"_meta":${handshake._meta},"uri":"tiny://item/link.txt"}}'}
  - kind: receive
    conn: 1
    line: |-
      {"jsonrpc":"2.0",
       "id":95,
       "result":{
        "_meta":{"io.modelcontextprotocol/serverInfo":{"name":"tiny-gosdk","version":"1.0.0"}},
        "ttlMs":0,
        "cacheScope":"public",
        "contents":[{"uri":"tiny://item/link.txt","text":"hello"}],
        "resultType":"complete"}}
  - kind: send
    conn: 1
    probe: file-escape
    step: parent-path
    line: |-
      {"id":97,
       "jsonrpc":"2.0",
       "method":"tools/call",
       "params":{
        "_meta":{
         "io.modelcontextprotocol/clientCapabilities":${handshake.clientCapabilities},
         "io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},
         "io.modelcontextprotocol/protocolVersion":"2026-07-28",
         "progressToken":"progress-96"},
        "arguments":{"text":${file-escape.text}},
        "name":"echo"}}
  - kind: receive
    conn: 1
    line: |-
      {"jsonrpc":"2.0",
       "id":97,
       "result":{
        "_meta":{"io.modelcontextprotocol/serverInfo":{"name":"tiny-gosdk","version":"1.0.0"}},
        "content":[{"type":"text","text":${file-escape.text}}],
        "resultType":"complete"}}
  - kind: send
    conn: 1
    probe: file-escape
    step: parent-path
    line: |-
      {"id":99,
       "jsonrpc":"2.0",
       "method":"tools/call",
       "params":{
        "_meta":{
         "io.modelcontextprotocol/clientCapabilities":${handshake.clientCapabilities},
         "io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},
         "io.modelcontextprotocol/protocolVersion":"2026-07-28",
         "progressToken":"progress-98"},
        "arguments":{"text":${file-escape.text/2}},
        "name":"echo"}}
  - kind: receive
    conn: 1
    line: |-
      {"jsonrpc":"2.0",
       "id":99,
       "result":{
        "_meta":{"io.modelcontextprotocol/serverInfo":{"name":"tiny-gosdk","version":"1.0.0"}},
        "content":[{"type":"text","text":${file-escape.text/2}}],
        "resultType":"complete"}}
  - kind: send
    conn: 1
    probe: fuzz
    step: control
    line: |-
      {"id":101,
       "jsonrpc":"2.0",
       "method":"tools/call",
       "params":{
        "_meta":{
         "io.modelcontextprotocol/clientCapabilities":${handshake.clientCapabilities},
         "io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},
         "io.modelcontextprotocol/protocolVersion":"2026-07-28",
         "progressToken":"progress-100"},
        "arguments":{"text":"test"},
        "name":"echo"}}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":101,"result":${call.result}}'}
  - kind: send
    conn: 1
    probe: fuzz
    step: missing
    irregular: true
    line: |-
      {"id":103,
       "jsonrpc":"2.0",
       "method":"tools/call",
       "params":{
        "_meta":{
         "io.modelcontextprotocol/clientCapabilities":${handshake.clientCapabilities},
         "io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},
         "io.modelcontextprotocol/protocolVersion":"2026-07-28",
         "progressToken":"progress-102"},
        "arguments":{},
        "name":"echo"}}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":103,"result":${bad-arguments.result}}'}
  - {kind: send, conn: 1, probe: fuzz, step: barrier, line: '{"id":104,"jsonrpc":"2.0","method":"server/discover","params":${handshake.params}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":104,"result":${handshake.result}}'}
  - kind: send
    conn: 1
    probe: fuzz
    step: mistyped
    irregular: true
    line: |-
      {"id":106,
       "jsonrpc":"2.0",
       "method":"tools/call",
       "params":{
        "_meta":{
         "io.modelcontextprotocol/clientCapabilities":${handshake.clientCapabilities},
         "io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},
         "io.modelcontextprotocol/protocolVersion":"2026-07-28",
         "progressToken":"progress-105"},
        "arguments":{"text":2147483647},
        "name":"echo"}}
  - kind: receive
    conn: 1
    line: |-
      {"jsonrpc":"2.0",
       "id":106,
       "result":{
        "_meta":{"io.modelcontextprotocol/serverInfo":{"name":"tiny-gosdk","version":"1.0.0"}},
        "content":[
         {"type":"text",
          "text":"validating \"arguments\": validating root: validating /properties/text: type: 2147483647 has type \"integer\", want \"string\""}],
        "isError":true,
        "resultType":"complete"}}
  - {kind: send, conn: 1, probe: fuzz, step: barrier, line: '{"id":107,"jsonrpc":"2.0","method":"server/discover","params":${handshake.params}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":107,"result":${handshake.result}}'}
  - kind: send
    conn: 1
    probe: fuzz
    step: mistyped
    irregular: true
    line: |-
      {"id":109,
       "jsonrpc":"2.0",
       "method":"tools/call",
       "params":{
        "_meta":{
         "io.modelcontextprotocol/clientCapabilities":${handshake.clientCapabilities},
         "io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},
         "io.modelcontextprotocol/protocolVersion":"2026-07-28",
         "progressToken":"progress-108"},
        "arguments":{"text":null},
        "name":"echo"}}
  - kind: receive
    conn: 1
    line: |-
      {"jsonrpc":"2.0",
       "id":109,
       "result":{
        "_meta":{"io.modelcontextprotocol/serverInfo":{"name":"tiny-gosdk","version":"1.0.0"}},
        "content":[
         {"type":"text",
          "text":"validating \"arguments\": validating root: validating /properties/text: type: \u003cinvalid reflect.Value\u003e has type \"null\", want${ }
           \"string\""}],
        "isError":true,
        "resultType":"complete"}}
  - {kind: send, conn: 1, probe: fuzz, step: barrier, line: '{"id":110,"jsonrpc":"2.0","method":"server/discover","params":${handshake.params}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":110,"result":${handshake.result}}'}
  - kind: send
    conn: 1
    probe: fuzz
    step: mistyped
    irregular: true
    line: |-
      {"id":112,
       "jsonrpc":"2.0",
       "method":"tools/call",
       "params":{
        "_meta":{
         "io.modelcontextprotocol/clientCapabilities":${handshake.clientCapabilities},
         "io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},
         "io.modelcontextprotocol/protocolVersion":"2026-07-28",
         "progressToken":"progress-111"},
        "arguments":{"text":{"a":1}},
        "name":"echo"}}
  - kind: receive
    conn: 1
    line: |-
      {"jsonrpc":"2.0",
       "id":112,
       "result":{
        "_meta":{"io.modelcontextprotocol/serverInfo":{"name":"tiny-gosdk","version":"1.0.0"}},
        "content":[
         {"type":"text",
          "text":"validating \"arguments\": validating root: validating /properties/text: type: map[a:1] has type \"object\", want \"string\""}],
        "isError":true,
        "resultType":"complete"}}
  - {kind: send, conn: 1, probe: fuzz, step: barrier, line: '{"id":113,"jsonrpc":"2.0","method":"server/discover","params":${handshake.params}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":113,"result":${handshake.result}}'}
  - kind: send
    conn: 1
    probe: fuzz
    step: odd-value
    irregular: true
    line: |-
      {"id":115,
       "jsonrpc":"2.0",
       "method":"tools/call",
       "params":{
        "_meta":{
         "io.modelcontextprotocol/clientCapabilities":${handshake.clientCapabilities},
         "io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},
         "io.modelcontextprotocol/protocolVersion":"2026-07-28",
         "progressToken":"progress-114"},
        "arguments":{"text":""},
        "name":"echo"}}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":115,"result":{"_meta":{"io.modelcontextprotocol/serverInfo":{"name":"tiny-gosdk","version":"1.0.0"}},"content":[{"type":"text","text":""}],"resultType":"complete"}}'}
  - {kind: send, conn: 1, probe: fuzz, step: barrier, line: '{"id":116,"jsonrpc":"2.0","method":"server/discover","params":${handshake.params}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":116,"result":${handshake.result}}'}
  - kind: send
    conn: 1
    probe: fuzz
    step: odd-value
    irregular: true
    line: |-
      {"id":118,
       "jsonrpc":"2.0",
       "method":"tools/call",
       "params":{
        "_meta":{
         "io.modelcontextprotocol/clientCapabilities":${handshake.clientCapabilities},
         "io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},
         "io.modelcontextprotocol/protocolVersion":"2026-07-28",
         "progressToken":"progress-117"},
        "arguments":{"text":"%s ([{\\ 😀"},
        "name":"echo"}}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":118,"result":{"_meta":{"io.modelcontextprotocol/serverInfo":{"name":"tiny-gosdk","version":"1.0.0"}},"content":[{"type":"text","text":"%s ([{\\ 😀"}],"resultType":"complete"}}'}
  - {kind: send, conn: 1, probe: fuzz, step: barrier, line: '{"id":119,"jsonrpc":"2.0","method":"server/discover","params":${handshake.params}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":119,"result":${handshake.result}}'}
  - kind: send
    conn: 1
    probe: fuzz
    step: odd-value
    irregular: true
    line: |-
      {"id":121,
       "jsonrpc":"2.0",
       "method":"tools/call",
       "params":{
        "_meta":{
         "io.modelcontextprotocol/clientCapabilities":${handshake.clientCapabilities},
         "io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},
         "io.modelcontextprotocol/protocolVersion":"2026-07-28",
         "progressToken":"progress-120"},
        "arguments":{"text":"a\u0000b"},
        "name":"echo"}}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":121,"result":{"_meta":{"io.modelcontextprotocol/serverInfo":{"name":"tiny-gosdk","version":"1.0.0"}},"content":[{"type":"text","text":"a\u0000b"}],"resultType":"complete"}}'}
  - {kind: send, conn: 1, probe: fuzz, step: barrier, line: '{"id":122,"jsonrpc":"2.0","method":"server/discover","params":${handshake.params}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":122,"result":${handshake.result}}'}
  - kind: send
    conn: 1
    probe: fuzz
    step: oversized
    irregular: true
    line: |-
      {"id":124,
       "jsonrpc":"2.0",
       "method":"tools/call",
       "params":{
        "_meta":{
         "io.modelcontextprotocol/clientCapabilities":${handshake.clientCapabilities},
         "io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},
         "io.modelcontextprotocol/protocolVersion":"2026-07-28",
         "progressToken":"progress-123"},
        "arguments":{"text":${fuzz.text}},
        "name":"echo"}}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":124,"result":{"_meta":{"io.modelcontextprotocol/serverInfo":{"name":"tiny-gosdk","version":"1.0.0"}},"content":[{"type":"text","text":${fuzz.text}}],"resultType":"complete"}}'}
  - {kind: send, conn: 1, probe: fuzz, step: barrier, line: '{"id":125,"jsonrpc":"2.0","method":"server/discover","params":${handshake.params}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":125,"result":${handshake.result}}'}
  - {kind: send, conn: 1, probe: bad-params, step: missing, irregular: true, line: '{"id":126,"jsonrpc":"2.0","method":"tools/call","params":${handshake.params}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":126,"error":{"code":-32602,"message":"unknown tool \"\""}}'}
  - {kind: send, conn: 1, probe: bad-params, step: missing, irregular: true, line: '{"id":127,"jsonrpc":"2.0","method":"resources/read","params":${handshake.params}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":127,"error":{"code":-32602,"message":"Resource not found","data":{"uri":""}}}'}
  - {kind: send, conn: 1, probe: bad-params, step: missing, irregular: true, line: '{"id":128,"jsonrpc":"2.0","method":"prompts/get","params":${handshake.params}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":128,"error":{"code":-32602,"message":"unknown prompt \"\""}}'}
  - {kind: send, conn: 1, probe: bad-version, step: unknown-version, irregular: true, line: '{"id":129,"jsonrpc":"2.0","method":"resources/templates/list","params":${bad-version.params}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":129,"error":${bad-version.error}}'}
  - kind: send
    conn: 1
    probe: bad-envelope
    step: no-capabilities
    irregular: true
    line: |-
      {"id":130,
       "jsonrpc":"2.0",
       "method":"resources/templates/list",
       "params":{
        "_meta":{
         "io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},
         "io.modelcontextprotocol/protocolVersion":"2026-07-28"}}}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":130,"error":{"code":-32602,"message":"missing or invalid _meta field \"io.modelcontextprotocol/clientCapabilities\""}}'}
  - kind: send
    conn: 1
    probe: bad-envelope
    step: no-version
    irregular: true
    line: |-
      {"id":131,
       "jsonrpc":"2.0",
       "method":"resources/templates/list",
       "params":{
        "_meta":{
         "io.modelcontextprotocol/clientCapabilities":${handshake.clientCapabilities},
         "io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"}}}}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":131,"result":${bad-envelope.result}}'}
  - kind: send
    conn: 1
    probe: large-request
    line: |-
      {"id":132,
       "jsonrpc":"2.0",
       "method":"server/discover",
       "params":{
        "_meta":{
         "com.example/padding":"${66000*.}",
         "io.modelcontextprotocol/clientCapabilities":${handshake.clientCapabilities},
         "io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},
         "io.modelcontextprotocol/protocolVersion":"2026-07-28"}}}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":132,"result":${handshake.result}}'}
  - {kind: send, conn: 1, probe: bad-request, step: no-jsonrpc, irregular: true, line: '{"id":133,"method":"server/discover","params":${handshake.params}}'}
  - {kind: exit, conn: 1, data: 'exit status 1'}
  - {kind: send, conn: 2, probe: handshake, line: '{"id":135,"jsonrpc":"2.0","method":"server/discover","params":${handshake.params}}'}
  - {kind: receive, conn: 2, line: '{"jsonrpc":"2.0","id":135,"result":${handshake.result}}'}
  - {kind: send, conn: 2, probe: not-json, irregular: true, line: 'this is not JSON'}
  - {kind: send, conn: 2, probe: not-json, step: barrier, line: '{"id":136,"jsonrpc":"2.0","method":"server/discover","params":${handshake.params}}'}
  - {kind: exit, conn: 2, data: 'exit status 1'}
  - {kind: send, conn: 3, probe: handshake, line: '{"id":137,"jsonrpc":"2.0","method":"server/discover","params":${handshake.params}}'}
  - {kind: receive, conn: 3, line: '{"jsonrpc":"2.0","id":137,"result":${handshake.result}}'}
  - {kind: send, conn: 3, probe: removed-methods, irregular: true, line: '{"id":138,"jsonrpc":"2.0","method":"ping","params":${handshake.params}}'}
  - {kind: receive, conn: 3, line: '{"jsonrpc":"2.0","id":138,"error":{"code":-32601,"message":"method not found: \"ping\""}}'}
  - {kind: send, conn: 3, probe: removed-methods, irregular: true, line: '{"id":139,"jsonrpc":"2.0","method":"logging/setLevel","params":{"_meta":${handshake._meta},"level":"debug"}}'}
  - {kind: receive, conn: 3, line: '{"jsonrpc":"2.0","id":139,"error":{"code":-32601,"message":"method not found: \"logging/setLevel\""}}'}
  - {kind: send, conn: 3, probe: removed-methods, irregular: true, line: '{"id":140,"jsonrpc":"2.0","method":"resources/subscribe","params":{"_meta":${handshake._meta},"uri":"tiny://hello"}}'}
  - {kind: receive, conn: 3, line: '{"jsonrpc":"2.0","id":140,"error":{"code":-32601,"message":"method not found: \"resources/subscribe\""}}'}
  - {kind: close, conn: 3}
  - {kind: exit, conn: 3, data: 'exit status 0'}
  - {kind: send, conn: 4, probe: fresh-catalog, step: first-request, irregular: true, line: '{"id":141,"jsonrpc":"2.0","method":"resources/templates/list","params":${bad-version.params}}'}
  - {kind: receive, conn: 4, line: '{"jsonrpc":"2.0","id":141,"error":${bad-version.error}}'}
  - {kind: send, conn: 4, probe: fresh-catalog, line: '{"id":142,"jsonrpc":"2.0","method":"tools/list","params":${handshake.params}}'}
  - {kind: receive, conn: 4, line: '{"jsonrpc":"2.0","id":142,"result":${catalog.result}}'}
  - {kind: send, conn: 4, probe: fresh-catalog, line: '{"id":143,"jsonrpc":"2.0","method":"resources/list","params":${handshake.params}}'}
  - {kind: receive, conn: 4, line: '{"jsonrpc":"2.0","id":143,"result":${catalog.result/2}}'}
  - {kind: send, conn: 4, probe: fresh-catalog, line: '{"id":144,"jsonrpc":"2.0","method":"resources/templates/list","params":${handshake.params}}'}
  - {kind: receive, conn: 4, line: '{"jsonrpc":"2.0","id":144,"result":${catalog.result/3}}'}
  - {kind: send, conn: 4, probe: fresh-catalog, line: '{"id":145,"jsonrpc":"2.0","method":"prompts/list","params":${handshake.params}}'}
  - {kind: receive, conn: 4, line: '{"jsonrpc":"2.0","id":145,"result":${catalog.result/4}}'}
  - {kind: close, conn: 4}
  - {kind: exit, conn: 4, data: 'exit status 0'}
  - {kind: send, conn: 5, probe: handshake, line: '{"id":146,"jsonrpc":"2.0","method":"initialize","params":${handshake.params/2}}'}
  - {kind: receive, conn: 5, line: '{"jsonrpc":"2.0","id":146,"result":${handshake.result/2}}'}
  - {kind: send, conn: 5, probe: handshake, line: '{"jsonrpc":"2.0","method":"notifications/initialized"}'}
  - {kind: send, conn: 5, probe: catalog, line: '{"id":147,"jsonrpc":"2.0","method":"tools/list"}'}
  - {kind: receive, conn: 5, line: '{"jsonrpc":"2.0","id":147,"result":${catalog.result/5}}'}
  - {kind: send, conn: 5, probe: catalog, line: '{"id":148,"jsonrpc":"2.0","method":"resources/list"}'}
  - {kind: receive, conn: 5, line: '{"jsonrpc":"2.0","id":148,"result":${catalog.result/6}}'}
  - {kind: send, conn: 5, probe: catalog, line: '{"id":149,"jsonrpc":"2.0","method":"resources/templates/list"}'}
  - {kind: receive, conn: 5, line: '{"jsonrpc":"2.0","id":149,"result":${bad-envelope.result}}'}
  - {kind: send, conn: 5, probe: catalog, line: '{"id":150,"jsonrpc":"2.0","method":"prompts/list"}'}
  - {kind: receive, conn: 5, line: '{"jsonrpc":"2.0","id":150,"result":${catalog.result/7}}'}
  - {kind: send, conn: 5, probe: read, line: '{"id":152,"jsonrpc":"2.0","method":"resources/read","params":{"_meta":{"progressToken":151},"uri":"tiny://hello"}}'}
  - {kind: receive, conn: 5, line: '{"jsonrpc":"2.0","id":152,"result":${read.result}}'}
  - {kind: send, conn: 5, probe: read, line: '{"id":154,"jsonrpc":"2.0","method":"prompts/get","params":{"_meta":{"progressToken":153},"arguments":{"name":"1"},"name":"greet"}}'}
  - {kind: receive, conn: 5, line: '{"jsonrpc":"2.0","id":154,"result":{"messages":[{"content":{"type":"text","text":"Hi 1"},"role":"user"}]}}'}
  - {kind: send, conn: 5, probe: relist, line: '{"id":155,"jsonrpc":"2.0","method":"tools/list"}'}
  - {kind: receive, conn: 5, line: '{"jsonrpc":"2.0","id":155,"result":${catalog.result/5}}'}
  - {kind: send, conn: 5, probe: relist, line: '{"id":156,"jsonrpc":"2.0","method":"resources/list"}'}
  - {kind: receive, conn: 5, line: '{"jsonrpc":"2.0","id":156,"result":${catalog.result/6}}'}
  - {kind: send, conn: 5, probe: relist, line: '{"id":157,"jsonrpc":"2.0","method":"resources/templates/list"}'}
  - {kind: receive, conn: 5, line: '{"jsonrpc":"2.0","id":157,"result":${bad-envelope.result}}'}
  - {kind: send, conn: 5, probe: relist, line: '{"id":158,"jsonrpc":"2.0","method":"prompts/list"}'}
  - {kind: receive, conn: 5, line: '{"jsonrpc":"2.0","id":158,"result":${catalog.result/7}}'}
  - {kind: send, conn: 5, probe: ping, line: '{"id":159,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 5, line: '{"jsonrpc":"2.0","id":159,"result":{}}'}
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
  - {kind: send, conn: 5, probe: concurrent, line: '{"id":166,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: send, conn: 5, probe: concurrent, line: '{"id":167,"jsonrpc":"2.0","method":"resources/templates/list"}'}
  - {kind: send, conn: 5, probe: concurrent, line: '{"id":168,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: send, conn: 5, probe: concurrent, line: '{"id":169,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 5, line: '{"jsonrpc":"2.0","id":166,"result":{}}'}
  - {kind: receive, conn: 5, line: '{"jsonrpc":"2.0","id":167,"result":${bad-envelope.result}}'}
  - {kind: receive, conn: 5, line: '{"jsonrpc":"2.0","id":168,"result":{}}'}
  - {kind: receive, conn: 5, line: '{"jsonrpc":"2.0","id":169,"result":{}}'}
  - {kind: send, conn: 5, probe: tolerance, step: empty-params, line: '{"id":170,"jsonrpc":"2.0","method":"resources/templates/list","params":{}}'}
  - {kind: receive, conn: 5, line: '{"jsonrpc":"2.0","id":170,"result":${bad-envelope.result}}'}
  - {kind: send, conn: 5, probe: tolerance, step: meta, line: '{"id":172,"jsonrpc":"2.0","method":"tools/list","params":{"_meta":{"com.example/trace":"a1","progressToken":171}}}'}
  - {kind: receive, conn: 5, line: '{"jsonrpc":"2.0","id":172,"result":${catalog.result/5}}'}
  - {kind: send, conn: 5, probe: notification, step: unknown, line: '{"jsonrpc":"2.0","method":"notifications/probetape/unknown"}'}
  - {kind: send, conn: 5, probe: notification, step: barrier, line: '{"id":173,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 5, line: '{"jsonrpc":"2.0","id":173,"result":{}}'}
  - {kind: send, conn: 5, probe: cancellation, step: control, line: '{"id":174,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 5, line: '{"jsonrpc":"2.0","id":174,"result":{}}'}
  - {kind: send, conn: 5, probe: cancellation, step: late, line: '{"jsonrpc":"2.0","method":"notifications/cancelled","params":{"reason":"no longer needed","requestId":174}}'}
  - {kind: send, conn: 5, probe: cancellation, step: barrier, line: '{"id":175,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 5, line: '{"jsonrpc":"2.0","id":175,"result":{}}'}
  - {kind: send, conn: 5, probe: cancellation, step: unknown, irregular: true, line: '${cancellation.send}'}
  - {kind: send, conn: 5, probe: cancellation, step: barrier, line: '{"id":176,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 5, line: '{"jsonrpc":"2.0","id":176,"result":{}}'}
  - {kind: send, conn: 5, probe: cancellation, step: barrier, line: '{"id":177,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 5, line: '{"jsonrpc":"2.0","id":177,"result":{}}'}
  - {kind: send, conn: 5, probe: cancellation, step: missing, irregular: true, line: '{"jsonrpc":"2.0","method":"notifications/cancelled","params":{}}'}
  - {kind: send, conn: 5, probe: cancellation, step: barrier, line: '{"id":178,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 5, line: '{"jsonrpc":"2.0","id":178,"result":{}}'}
  - {kind: send, conn: 5, probe: cancellation, step: barrier, line: '{"id":179,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 5, line: '{"jsonrpc":"2.0","id":179,"result":{}}'}
  - {kind: send, conn: 5, probe: completion, step: undeclared, line: '{"id":180,"jsonrpc":"2.0","method":"completion/complete","params":{"argument":{"name":"name","value":""},"ref":{"name":"greet","type":"ref/prompt"}}}'}
  - {kind: receive, conn: 5, line: '{"jsonrpc":"2.0","id":180,"error":{"code":-32601,"message":"method not found: \"completion/complete\""}}'}
  - {kind: send, conn: 5, probe: logging, line: '{"id":181,"jsonrpc":"2.0","method":"logging/setLevel","params":{"level":"error"}}'}
  - {kind: receive, conn: 5, line: '{"jsonrpc":"2.0","id":181,"result":{}}'}
  - {kind: send, conn: 5, probe: logging, step: control, line: '{"id":182,"jsonrpc":"2.0","method":"resources/templates/list"}'}
  - {kind: receive, conn: 5, line: '{"jsonrpc":"2.0","id":182,"result":${bad-envelope.result}}'}
  - {kind: send, conn: 5, probe: logging, step: unknown, irregular: true, line: '{"id":183,"jsonrpc":"2.0","method":"logging/setLevel","params":{"level":"loud"}}'}
  - {kind: receive, conn: 5, line: '{"jsonrpc":"2.0","id":183,"result":{}}'}
  - {kind: send, conn: 5, probe: logging, line: '{"id":184,"jsonrpc":"2.0","method":"logging/setLevel","params":{"level":"debug"}}'}
  - {kind: receive, conn: 5, line: '{"jsonrpc":"2.0","id":184,"result":{}}'}
  - {kind: send, conn: 5, probe: unknown-method, line: '{"id":185,"jsonrpc":"2.0","method":"probetape/unknown"}'}
  - {kind: receive, conn: 5, line: '{"jsonrpc":"2.0","id":185,"error":{"code":-32601,"message":"method not found: \"probetape/unknown\""}}'}
  - {kind: send, conn: 5, probe: unknown-item, step: tool, line: '{"id":186,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{},"name":"probetape_no_such_item"}}'}
  - {kind: receive, conn: 5, line: '{"jsonrpc":"2.0","id":186,"error":{"code":-32602,"message":"unknown tool \"probetape_no_such_item\""}}'}
  - {kind: send, conn: 5, probe: unknown-item, step: resource, line: '{"id":187,"jsonrpc":"2.0","method":"resources/read","params":{"uri":"probetape-missing://no/such/resource"}}'}
  - {kind: receive, conn: 5, line: '{"jsonrpc":"2.0","id":187,"error":${unknown-item.error}}'}
  - {kind: send, conn: 5, probe: unknown-item, step: mistyped, irregular: true, line: '{"id":188,"jsonrpc":"2.0","method":"resources/read","params":{"uri":"::not a URI::"}}'}
  - {kind: receive, conn: 5, line: '{"jsonrpc":"2.0","id":188,"error":{"code":-32602,"message":"Resource not found","data":{"uri":"::not a URI::"}}}'}
  - {kind: send, conn: 5, probe: unknown-item, step: prompt, line: '{"id":189,"jsonrpc":"2.0","method":"prompts/get","params":{"name":"probetape_no_such_item"}}'}
  - {kind: receive, conn: 5, line: '{"jsonrpc":"2.0","id":189,"error":{"code":-32602,"message":"unknown prompt \"probetape_no_such_item\""}}'}
  - {kind: send, conn: 5, probe: unknown-item, step: missing, irregular: true, line: '{"id":190,"jsonrpc":"2.0","method":"prompts/get","params":{"arguments":{},"name":"greet"}}'}
  - {kind: receive, conn: 5, line: '{"jsonrpc":"2.0","id":190,"error":${unknown-item.error/2}}'}
  - {kind: send, conn: 5, probe: unknown-item, step: mistyped, irregular: true, line: '{"id":191,"jsonrpc":"2.0","method":"prompts/get","params":{"arguments":{"name":{"not":"text"}},"name":"greet"}}'}
  - kind: receive
    conn: 5
    line: |-
      {"jsonrpc":"2.0",
       "id":191,
       "error":{
        "code":-32602,
        "message":"handling 'prompts/get': invalid params: unmarshaling \"{\\\"arguments\\\":{\\\"name\\\":{\\\"not\\\":\\\"text\\\"}},\\\"name\\\":\\\"greet\\\"}\"${ }
         into a *mcp.GetPromptParams: json: cannot unmarshal \"{\\\"not\\\":\\\"text\\\"}},\\\"name\\\":\\\"greet\\\"}\" into Go struct field mcp.GetPromptParamsmap[string]string.arguments.name${ }
         of type string"}}
  - {kind: send, conn: 5, probe: bad-cursor, irregular: true, line: '{"id":192,"jsonrpc":"2.0","method":"tools/list","params":{"cursor":"!never-issued!"}}'}
  - {kind: receive, conn: 5, line: '{"jsonrpc":"2.0","id":192,"error":{"code":-32602,"message":"invalid params"}}'}
  - {kind: send, conn: 5, probe: bad-cursor, irregular: true, line: '{"id":193,"jsonrpc":"2.0","method":"resources/list","params":{"cursor":"!never-issued!"}}'}
  - {kind: receive, conn: 5, line: '{"jsonrpc":"2.0","id":193,"error":{"code":-32602,"message":"invalid params"}}'}
  - {kind: send, conn: 5, probe: bad-cursor, irregular: true, line: '{"id":194,"jsonrpc":"2.0","method":"resources/templates/list","params":{"cursor":"!never-issued!"}}'}
  - {kind: receive, conn: 5, line: '{"jsonrpc":"2.0","id":194,"error":{"code":-32602,"message":"invalid params"}}'}
  - {kind: send, conn: 5, probe: bad-cursor, irregular: true, line: '{"id":195,"jsonrpc":"2.0","method":"prompts/list","params":{"cursor":"!never-issued!"}}'}
  - {kind: receive, conn: 5, line: '{"jsonrpc":"2.0","id":195,"error":{"code":-32602,"message":"invalid params"}}'}
  - {kind: send, conn: 5, probe: call, step: before, line: '{"id":196,"jsonrpc":"2.0","method":"tools/list"}'}
  - {kind: receive, conn: 5, line: '{"jsonrpc":"2.0","id":196,"result":${catalog.result/5}}'}
  - {kind: send, conn: 5, probe: call, step: before, line: '{"id":197,"jsonrpc":"2.0","method":"resources/list"}'}
  - {kind: receive, conn: 5, line: '{"jsonrpc":"2.0","id":197,"result":${catalog.result/6}}'}
  - {kind: send, conn: 5, probe: call, step: before, line: '{"id":198,"jsonrpc":"2.0","method":"prompts/list"}'}
  - {kind: receive, conn: 5, line: '{"jsonrpc":"2.0","id":198,"result":${catalog.result/7}}'}
  - {kind: send, conn: 5, probe: call, line: '{"id":200,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":199},"arguments":{"text":"test"},"name":"echo"}}'}
  - {kind: receive, conn: 5, line: '{"jsonrpc":"2.0","id":200,"result":{"content":[{"type":"text","text":"test"}]}}'}
  - {kind: send, conn: 5, probe: call, step: after, line: '{"id":201,"jsonrpc":"2.0","method":"tools/list"}'}
  - {kind: receive, conn: 5, line: '{"jsonrpc":"2.0","id":201,"result":${catalog.result/5}}'}
  - {kind: send, conn: 5, probe: call, step: after, line: '{"id":202,"jsonrpc":"2.0","method":"resources/list"}'}
  - {kind: receive, conn: 5, line: '{"jsonrpc":"2.0","id":202,"result":${catalog.result/6}}'}
  - {kind: send, conn: 5, probe: call, step: after, line: '{"id":203,"jsonrpc":"2.0","method":"prompts/list"}'}
  - {kind: receive, conn: 5, line: '{"jsonrpc":"2.0","id":203,"result":${catalog.result/7}}'}
  - {kind: send, conn: 5, probe: name-case, irregular: true, line: '{"id":205,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":204},"arguments":{"text":"test"},"name":"ECHO"}}'}
  - {kind: receive, conn: 5, line: '{"jsonrpc":"2.0","id":205,"error":{"code":-32602,"message":"unknown tool \"ECHO\""}}'}
  - {kind: send, conn: 5, probe: tasks, step: undeclared, irregular: true, line: '{"id":207,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":206},"arguments":{"text":"test"},"name":"echo","task":{"ttl":60000}}}'}
  - {kind: receive, conn: 5, line: '{"jsonrpc":"2.0","id":207,"result":{"content":[{"type":"text","text":"test"}]}}'}
  - {kind: send, conn: 5, probe: bad-arguments, step: missing, irregular: true, line: '{"id":209,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":208},"arguments":{},"name":"echo"}}'}
  - {kind: receive, conn: 5, line: '{"jsonrpc":"2.0","id":209,"result":{"content":${bad-arguments.content},"isError":true}}'}
  - {kind: send, conn: 5, probe: bad-arguments, step: mistyped, irregular: true, line: '{"id":211,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":210},"arguments":{"text":{"wrong":"type"}},"name":"echo"}}'}
  - {kind: receive, conn: 5, line: '{"jsonrpc":"2.0","id":211,"result":{"content":${bad-arguments.content/2},"isError":true}}'}
  - {kind: send, conn: 5, probe: bad-params, step: missing, irregular: true, line: '{"id":212,"jsonrpc":"2.0","method":"tools/call","params":{}}'}
  - {kind: receive, conn: 5, line: '{"jsonrpc":"2.0","id":212,"error":{"code":-32602,"message":"unknown tool \"\""}}'}
  - {kind: send, conn: 5, probe: bad-params, step: missing, irregular: true, line: '{"id":213,"jsonrpc":"2.0","method":"resources/read","params":{}}'}
  - {kind: receive, conn: 5, line: '{"jsonrpc":"2.0","id":213,"error":{"code":-32602,"message":"Resource not found","data":{"uri":""}}}'}
  - {kind: send, conn: 5, probe: bad-params, step: missing, irregular: true, line: '{"id":214,"jsonrpc":"2.0","method":"prompts/get","params":{}}'}
  - {kind: receive, conn: 5, line: '{"jsonrpc":"2.0","id":214,"error":{"code":-32602,"message":"unknown prompt \"\""}}'}
  - {kind: send, conn: 5, probe: bad-request, step: no-jsonrpc, irregular: true, line: '{"id":215,"method":"ping"}'}
  - {kind: exit, conn: 5, data: 'exit status 1'}
  - {kind: send, conn: 6, probe: handshake, line: '{"id":217,"jsonrpc":"2.0","method":"initialize","params":${handshake.params/2}}'}
  - {kind: receive, conn: 6, line: '{"jsonrpc":"2.0","id":217,"result":${handshake.result/2}}'}
  - {kind: send, conn: 6, probe: handshake, line: '{"jsonrpc":"2.0","method":"notifications/initialized"}'}
  - {kind: send, conn: 6, probe: not-json, irregular: true, line: 'this is not JSON'}
  - {kind: send, conn: 6, probe: not-json, step: barrier, line: '{"id":218,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: exit, conn: 6, data: 'exit status 1'}
  - {kind: send, conn: 7, probe: handshake, line: '{"id":219,"jsonrpc":"2.0","method":"initialize","params":${handshake.params/2}}'}
  - {kind: receive, conn: 7, line: '{"jsonrpc":"2.0","id":219,"result":${handshake.result/2}}'}
  - {kind: send, conn: 7, probe: handshake, line: '{"jsonrpc":"2.0","method":"notifications/initialized"}'}
  - {kind: send, conn: 7, probe: task-param, irregular: true, line: '{"id":220,"jsonrpc":"2.0","method":"resources/templates/list","params":{"task":{"ttl":60000}}}'}
  - {kind: receive, conn: 7, line: '{"jsonrpc":"2.0","id":220,"result":${bad-envelope.result}}'}
  - {kind: close, conn: 7}
  - {kind: exit, conn: 7, data: 'exit status 0'}
  - {kind: send, conn: 8, probe: versions, step: unknown-version, line: '{"id":221,"jsonrpc":"2.0","method":"initialize","params":{"capabilities":{},"clientInfo":{"name":"probetape","version":"1.0.0"},"protocolVersion":"2099-01-01"}}'}
  - {kind: receive, conn: 8, line: '{"jsonrpc":"2.0","id":221,"result":${handshake.result/2}}'}
  - {kind: send, conn: 8, probe: versions, step: second-try, irregular: true, line: '{"id":222,"jsonrpc":"2.0","method":"initialize","params":${versions.params}}'}
  - {kind: receive, conn: 8, line: '{"jsonrpc":"2.0","id":222,"error":{"code":-32603,"message":"duplicate \"initialize\" received"}}'}
  - {kind: close, conn: 8}
  - {kind: exit, conn: 8, data: 'exit status 0'}
  - {kind: send, conn: 9, probe: versions, step: older, line: '{"id":223,"jsonrpc":"2.0","method":"initialize","params":${versions.params}}'}
  - {kind: receive, conn: 9, line: '{"jsonrpc":"2.0","id":223,"result":{"capabilities":${handshake.capabilities},"protocolVersion":"2025-03-26","serverInfo":{"name":"tiny-gosdk","version":"1.0.0"}}}'}
  - {kind: send, conn: 9, probe: handshake, line: '{"jsonrpc":"2.0","method":"notifications/initialized"}'}
  - {kind: send, conn: 9, probe: older-revision, line: '{"id":224,"jsonrpc":"2.0","method":"tools/list"}'}
  - {kind: receive, conn: 9, line: '{"jsonrpc":"2.0","id":224,"result":${catalog.result/5}}'}
  - {kind: send, conn: 9, probe: older-revision, line: '{"id":225,"jsonrpc":"2.0","method":"resources/list"}'}
  - {kind: receive, conn: 9, line: '{"jsonrpc":"2.0","id":225,"result":${catalog.result/6}}'}
  - {kind: send, conn: 9, probe: older-revision, line: '{"id":226,"jsonrpc":"2.0","method":"resources/templates/list"}'}
  - {kind: receive, conn: 9, line: '{"jsonrpc":"2.0","id":226,"result":${bad-envelope.result}}'}
  - {kind: send, conn: 9, probe: older-revision, line: '{"id":227,"jsonrpc":"2.0","method":"prompts/list"}'}
  - {kind: receive, conn: 9, line: '{"jsonrpc":"2.0","id":227,"result":${catalog.result/7}}'}
  - {kind: send, conn: 9, probe: older-revision, line: '{"id":229,"jsonrpc":"2.0","method":"resources/read","params":{"_meta":{"progressToken":228},"uri":"tiny://hello"}}'}
  - {kind: receive, conn: 9, line: '{"jsonrpc":"2.0","id":229,"result":${read.result}}'}
  - {kind: send, conn: 9, probe: older-revision, line: '{"id":231,"jsonrpc":"2.0","method":"prompts/get","params":{"_meta":{"progressToken":230},"arguments":{"name":"1"},"name":"greet"}}'}
  - {kind: receive, conn: 9, line: '{"jsonrpc":"2.0","id":231,"result":{"messages":[{"content":{"type":"text","text":"Hi 1"},"role":"user"}]}}'}
  - {kind: send, conn: 9, probe: batch, irregular: true, line: '[{"id":232,"jsonrpc":"2.0","method":"ping"},{"id":233,"jsonrpc":"2.0","method":"ping"}]'}
  - {kind: send, conn: 9, probe: batch, step: barrier, line: '{"id":234,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 9, line: '[{"jsonrpc":"2.0","id":232,"result":{}},{"jsonrpc":"2.0","id":233,"result":{}}]'}
  - {kind: receive, conn: 9, line: '{"jsonrpc":"2.0","id":234,"result":{}}'}
  - {kind: send, conn: 9, probe: each-revision, irregular: true, line: '{"id":235,"jsonrpc":"2.0","method":"initialize","params":{"capabilities":{},"clientInfo":{"name":"probetape","version":"1.0.0"},"protocolVersion":"2025-06-18"}}'}
  - {kind: receive, conn: 9, line: '{"jsonrpc":"2.0","id":235,"error":{"code":-32603,"message":"duplicate \"initialize\" received"}}'}
  - {kind: close, conn: 9}
  - {kind: exit, conn: 9, data: 'exit status 0'}
  - {kind: stderr, conn: 1, line: '2026/12/26 ${~time} invalid message version tag ""; expected "2.0"'}
  - {kind: stderr, conn: 2, line: '2026/12/26 ${~time} invalid character ''h'' in literal true (expecting ''r'')'}
  - {kind: stderr, conn: 5, line: '2026/12/26 ${~time} invalid message version tag ""; expected "2.0"'}
  - {kind: stderr, conn: 6, line: '2026/12/26 ${~time} invalid character ''h'' in literal true (expecting ''r'')'}
  # From here on: what differs between two captures of an unchanged server.
  capturedAt: 2026-12-26T08:40:42Z
  order: '1..237 239..243 245..395 397..402 404..440 238 244 396 403'
  times: '2.6 4.8 0.1 0.5 0.1 0.3 0.3 0.6 0.1 0.5 0.1 0.5 0 0.7 0.1 0.5 0.1 0.3 0 0.3 0.1 0.2 0.1 0.3 0.1 0.3 0.1 0.2 0.1 0.4 0 0.4 0 0.2 0.1 0 0 0 0.2 0.1 0.2 0.2 0.1 0.3 0 0 0.2 0.1 0.1 0.1 0 0.4 0.1 0 0.3 0 0.4 0 0 0.2 0.1 0.1 0.2 0.4 0 0.3 0.1 0.3 0 0.3 0 0.2 0 0.3 0.1 0.3 0.1 0.3 0 0.4 0.1 0.3 0 0.2 0.1 0.2 0.1 0.2 0.1 0.2 0 0.2 0 0.1 0.1 0.1 0.2 0.9 0.1 0.3 0.1 0.2 0 0.2 0 0.3 0 0.1 0 0.2 0.1 0.1 0.1 0.3 0.1 0.2 0.1 0.3 0.1 0.4 0.1 0.3 0 0.2 0.1 0.2 0.1 0 0.3 0.2 0.2 0.1 0.4 0.1 0.3 0.3 0 0.5 0 0.4 0.1 0.4 0 0.4 0.1 0.3 0.1 0.4 0 0.3 0.1 0.3 0 0.3 0.1 0.4 0.1 0.8 0.3 0.1 0.3 0.4 0 0.7 0 0.4 0.1 0.3 0.1 0.2 0.1 0.2 0 0.2 0.1 0.2 0.1 1.1 0 0.5 0.1 0.3 0 0.4 0.1 0.5 0 0.3 0.3 0.3 0.8 0.4 0 0.3 0.1 0.2 0.1 0.3 0.1 0.3 0 0.4 0.1 0.2 0 0.3 0.1 0.4 0.1 0.2 0 0.3 0.1 0.2 0.1 0.4 0.1 0.2 1.7 12.8 0.3 0.7 0.1 0.3 0.1 0.3 0 0.2 0.1 0.1 0.1 0.2 0.1 0.2 0.9 1.8 0.1 0.2 2.1 3 3.2 0 0.1 1.8 0.1 1.3 6.5 0.1 0.5 0 0.2 0 0.5 0 1.2 0.5 9.4 0 0.7 0.1 0.4 0 0.5 0.1 0.4 0.2 2.1 1.2 5.1 0 0 0.4 0 0.4 0.1 0.3 0 0.3 0.1 0.6 0.1 0.3 0.1 0.4 0 0.2 0 0.1 0 0.1 0.1 0.1 0.1 0.1 0 0.1 0 0.1 0.1 0.1 0 0.2 0 0.1 0.1 0 0 0 0.1 0.2 0 0 0 0.3 0 0.5 0 0.1 0.2 0.1 0.1 0.1 0 0.7 0.1 0 0.1 0 0.1 0.1 0 0.1 0 0.1 0.1 0.2 0 0.2 0.1 0.1 0 0.2 0.1 0 0.1 0.1 0.1 0.1 0.1 0.3 0 0.2 0 0.2 0 0.2 0.1 0.1 0.1 0.2 0.1 0.2 0.1 0.2 0.1 0.3 0.1 0.3 0 0.3 0 0.3 0.2 0.4 0 0.5 0.1 0.3 0 0.2 0.2 0.1 0.1 0.2 0.2 0.2 0.1 0.2 0.3 0.1 0 0.7 0 0.2 0.1 0.2 1.2 0.5 5.3 0.1 0 0 0.3 0.8 0.4 5.1 0 0.1 0.2 0.1 0.9 0.3 5.2 0 0.3 0.1 1 0.4 5.9 0 0 0.6 0 0.3 0 0.3 0.1 0.2 0 0.3 0 0.4 0 0.1 0.1 0.1 0.1 0.1 0 1'
  varying:
  - {canary: [probetape-canary-W3FYWO2JN4U3GOAR, probetape-canary-4HVPIXZBTGGGAYGR, probetape-canary-GTBS6SIWIVNLTY4S, probetape-canary-3R76YHSK5CHMZBKE, probetape-canary-X3OSSO74VIP44FHY, probetape-canary-ZBKQ2ETWWWXU4XQ3], listener: ['http://127.0.0.1:39931'], run: ['36*probetape-2152613455'], time: ['4*08:40:42']}
seal: sha256:a33dc50ca6bf3f4593036018622e87a3f5e1cbf26de54386bb7defdc464870e6
