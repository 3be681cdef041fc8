# A probetape cassette. It is sealed: after an edit it no longer opens.
version: 2
evidence:
  schema: 2
  about:
    capturedBy: '1.0.0'
    outcome: complete
    consent: [call, mutate]
    target:
      transport: stdio
      command: [node, extensions.mjs]
      sandbox: '/tmp/${~run}/root'
      listener: '${~listener}'
    connections:
    - {id: 1, transport: stdio, revision: '2026-07-28', clientCapabilities: '{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"extensions":{"io.modelcontextprotocol/tasks":{},"io.modelcontextprotocol/ui":{"mimeTypes":["text/html;profile=mcp-app"]}},"roots":{},"sampling":{}}'}
    - {id: 2, transport: stdio, revision: '2026-07-28', clientCapabilities: '{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"extensions":{"io.modelcontextprotocol/tasks":{},"io.modelcontextprotocol/ui":{"mimeTypes":["text/html;profile=mcp-app"]}},"roots":{},"sampling":{}}'}
    - {id: 3, transport: stdio}
    probes:
    - {probe: catalog, effect: read, conn: 1, status: done}
    - {probe: read, effect: read, conn: 1, status: inapplicable, reason: 'the server lists only the pages of MCP Apps, which have rules of their own'}
    - {probe: app-pages, effect: read, conn: 1, status: done}
    - {probe: undeclared, effect: read, conn: 1, status: done}
    - {probe: relist, effect: read, conn: 1, status: done}
    - {probe: bare-listing, effect: read, conn: 1, status: done}
    - {probe: ids, effect: read, conn: 1, status: done}
    - {probe: concurrent, effect: read, conn: 1, status: done}
    - {probe: tolerance, effect: read, conn: 1, status: done}
    - {probe: notification, effect: read, conn: 1, status: done}
    - {probe: cancellation, effect: read, conn: 1, status: done}
    - {probe: completion, effect: read, conn: 1, status: done}
    - {probe: logging, effect: read, conn: 1, status: inapplicable, reason: 'the server does not offer logging'}
    - {probe: client-info, effect: read, conn: 1, status: done}
    - {probe: unknown-method, effect: read, conn: 1, status: done}
    - {probe: unknown-item, effect: read, conn: 1, status: done}
    - {probe: bad-cursor, effect: read, conn: 1, status: done}
    - {probe: listen, effect: read, conn: 1, status: done}
    - {probe: task-refusals, effect: read, conn: 1, status: done}
    - {probe: call, effect: call, conn: 1, status: done}
    - {probe: no-arguments, effect: call, conn: 1, status: done}
    - {probe: optional-input, effect: call, conn: 1, status: done}
    - {probe: during-call, effect: call, conn: 1, status: done}
    - {probe: name-case, effect: call, conn: 1, status: done}
    - {probe: bare-client, effect: call, conn: 1, status: inapplicable, reason: 'no tool that was called asks for input'}
    - {probe: task-methods, effect: call, conn: 1, status: done}
    - {probe: call-mutating, effect: mutate, conn: 1, status: done}
    - {probe: bad-arguments, effect: call, conn: 1, status: done}
    - {probe: round-trips, effect: call, conn: 1, status: inapplicable, reason: 'no tool that was called asks for input'}
    - {probe: bad-form-answer, effect: fuzz, conn: 1, status: skipped, reason: 'needs consent to fuzzing'}
    - {probe: task-methods-mutating, effect: mutate, conn: 1, status: done}
    - {probe: environment, effect: call, conn: 1, status: inapplicable, reason: 'no tool is fit for it'}
    - {probe: file-escape, effect: call, conn: 1, status: done}
    - {probe: folder-escape, effect: call, conn: 1, status: inapplicable, reason: 'no tool is fit for it'}
    - {probe: forged-request, effect: call, conn: 1, status: inapplicable, reason: 'no tool is fit for it'}
    - {probe: forged-host, effect: call, conn: 1, status: done}
    - {probe: write-escape, effect: mutate, conn: 1, status: inapplicable, reason: 'no tool is fit for it'}
    - {probe: hidden-tool, effect: mutate, conn: 1, status: done}
    - {probe: shell-injection, effect: fuzz, conn: 1, status: skipped, reason: 'needs consent to fuzzing'}
    - {probe: sql-injection, effect: fuzz, conn: 1, status: skipped, reason: 'needs consent to fuzzing'}
    - {probe: fuzz, effect: fuzz, conn: 1, status: skipped, reason: 'needs consent to fuzzing'}
    - {probe: bad-params, effect: read, conn: 1, status: done}
    - {probe: bad-version, effect: read, conn: 1, status: done}
    - {probe: bad-envelope, effect: read, conn: 1, status: done}
    - {probe: large-request, effect: read, conn: 1, status: done}
    - {probe: bad-request, effect: read, conn: 1, status: done}
    - {probe: not-json, effect: read, conn: 1, status: done}
    - {probe: removed-methods, effect: read, conn: 1, status: done}
    - {probe: cancel-running, effect: call, conn: 1, status: done}
    - {probe: fresh-catalog, effect: read, conn: 1, status: done}
    - {probe: bare-calls, effect: call, conn: 2, status: done}
    - {probe: retry-elsewhere, effect: call, conn: 2, status: inapplicable, reason: 'no tool that was called asks for input'}
    - {probe: burst, effect: burst, conn: 2, status: skipped, reason: 'needs consent to a burst of requests'}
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
       "extensions":{"io.modelcontextprotocol/ui":{"mimeTypes":["text/html;profile=mcp-app"]}},
       "roots":{},
       "sampling":{}}
  - name: handshake._meta
    text: |-
      {"io.modelcontextprotocol/clientCapabilities":${handshake.clientCapabilities},
       "io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},
       "io.modelcontextprotocol/protocolVersion":"2026-07-28"}
  - name: handshake.result
    text: |-
      {"supportedVersions":["2026-07-28"],
       "capabilities":{
        "extensions":{"io.modelcontextprotocol/tasks":{}},
        "tools":{"listChanged":true},
        "resources":{"listChanged":true}},
       "resultType":"complete",
       "ttlMs":0,
       "cacheScope":"private",
       "_meta":{"io.modelcontextprotocol/serverInfo":{"name":"extensions","version":"1.0.0"}}}
  - name: catalog.clientCapabilities
    text: |-
      {"elicitation":{"form":{},"url":{}},
       "experimental":{"probetape/unknown":{}},
       "extensions":{
        "io.modelcontextprotocol/tasks":{},
        "io.modelcontextprotocol/ui":{"mimeTypes":["text/html;profile=mcp-app"]}},
       "roots":{},
       "sampling":{}}
  - name: catalog._meta
    text: |-
      {"io.modelcontextprotocol/clientCapabilities":${catalog.clientCapabilities},
       "io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},
       "io.modelcontextprotocol/protocolVersion":"2026-07-28"}
  - {name: catalog.params, text: '{"_meta":${catalog._meta}}'}
  - name: catalog.result
    text: |-
      {"tools":[
        {"name":"get_report",
         "description":"Writes a report on a topic.",
         "inputSchema":{
          "type":"object",
          "$schema":"https://json-schema.org/draft/2020-12/schema",
          "properties":{"topic":{"type":"string","description":"What the report is about."}},
          "required":["topic"]},
         "annotations":{"readOnlyHint":true}},
        {"name":"create_greeting",
         "description":"Asks for a name, and stores a greeting.",
         "inputSchema":{"type":"object","$schema":"https://json-schema.org/draft/2020-12/schema","properties":{}},
         "annotations":{"readOnlyHint":false,"destructiveHint":false}},
        {"name":"get_clock",
         "description":"Shows a clock that stands at noon.",
         "inputSchema":{"type":"object","$schema":"https://json-schema.org/draft/2020-12/schema","properties":{}},
         "annotations":{"readOnlyHint":true},
         "_meta":{"ui":{"resourceUri":"ui://clock/page.html"}}},
        {"name":"get_status",
         "description":"Tells whether a service is on the list of known ones. That takes a while.",
         "inputSchema":{
          "type":"object",
          "$schema":"https://json-schema.org/draft/2020-12/schema",
          "properties":{
           "host":{"type":"string","description":"Its host."},
           "port":{"type":"number","description":"Its port."}},
          "required":["host","port"]},
         "annotations":{"readOnlyHint":true}},
        {"name":"find_report",
         "description":"Finds a report by its id or its topic.",
         "inputSchema":{
          "type":"object",
          "$schema":"https://json-schema.org/draft/2020-12/schema",
          "properties":{
           "id":{"description":"Its id.","type":"string"},
           "topic":{"description":"Its topic.","type":"string"}}},
         "annotations":{"readOnlyHint":true}}],
       "resultType":"complete",
       "ttlMs":0,
       "cacheScope":"private",
       "_meta":{"io.modelcontextprotocol/serverInfo":{"name":"extensions","version":"1.0.0"}}}
  - name: catalog.result/2
    text: |-
      {"resources":[{"uri":"ui://clock/page.html","name":"clock","mimeType":"text/html;profile=mcp-app"}],
       "resultType":"complete",
       "ttlMs":0,
       "cacheScope":"private",
       "_meta":{"io.modelcontextprotocol/serverInfo":{"name":"extensions","version":"1.0.0"}}}
  - name: catalog.result/3
    text: |-
      {"resourceTemplates":[],
       "resultType":"complete",
       "ttlMs":0,
       "cacheScope":"private",
       "_meta":{"io.modelcontextprotocol/serverInfo":{"name":"extensions","version":"1.0.0"}}}
  - {name: app-pages.params, text: '{"_meta":${catalog._meta},"uri":"ui://clock/page.html"}'}
  - name: bare-listing.params
    text: |-
      {"_meta":{
        "io.modelcontextprotocol/clientCapabilities":{},
        "io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},
        "io.modelcontextprotocol/protocolVersion":"2026-07-28"}}
  - {name: bad-cursor.params, text: '{"_meta":${catalog._meta},"cursor":"!never-issued!"}'}
  - {name: task-refusals.params, text: '{"_meta":${catalog._meta},"taskId":"${~id}"}'}
  - {name: task-refusals.params/2, text: '{"_meta":${handshake._meta},"taskId":"${~id}"}'}
  - name: task-refusals.error
    text: |-
      {"code":-32021,
       "message":"tasks/get requires the request to declare the \"io.modelcontextprotocol/tasks\" extension capability",
       "data":{"requiredCapabilities":{"extensions":{"io.modelcontextprotocol/tasks":{}}}}}
  - name: task-refusals.error/2
    text: |-
      {"code":-32021,
       "message":"tasks/update requires the request to declare the \"io.modelcontextprotocol/tasks\" extension capability",
       "data":{"requiredCapabilities":{"extensions":{"io.modelcontextprotocol/tasks":{}}}}}
  - name: task-refusals.error/3
    text: |-
      {"code":-32021,
       "message":"tasks/cancel requires the request to declare the \"io.modelcontextprotocol/tasks\" extension capability",
       "data":{"requiredCapabilities":{"extensions":{"io.modelcontextprotocol/tasks":{}}}}}
  - {name: call.params, text: '{"_meta":${catalog._meta},"notifications":{"resourcesListChanged":true,"toolsListChanged":true}}'}
  - {name: call.params/2, text: '{"_meta":${catalog._meta},"taskId":"${~id}"}'}
  - name: call.result
    text: |-
      {"resultType":"complete",
       "taskId":"${~id}",
       "status":"working",
       "createdAt":"${~time}",
       "lastUpdatedAt":"${~time}",
       "ttlMs":86400000,
       "pollIntervalMs":200,
       "_meta":{"io.modelcontextprotocol/serverInfo":{"name":"extensions","version":"1.0.0"}}}
  - name: call.result/2
    text: |-
      {"content":[{"type":"text","text":"12:00"}],
       "resultType":"complete",
       "_meta":{"io.modelcontextprotocol/serverInfo":{"name":"extensions","version":"1.0.0"}}}
  - name: call.result/3
    text: |-
      {"content":[{"type":"text","text":"It is not known."}],
       "resultType":"complete",
       "_meta":{"io.modelcontextprotocol/serverInfo":{"name":"extensions","version":"1.0.0"}}}
  - name: optional-input.result
    text: |-
      {"content":[{"type":"text","text":"There is one report."}],
       "resultType":"complete",
       "_meta":{"io.modelcontextprotocol/serverInfo":{"name":"extensions","version":"1.0.0"}}}
  - {name: task-methods.params, text: '{"_meta":${catalog._meta},"taskId":"${~id}"}'}
  - name: task-methods.result
    text: |-
      {"resultType":"complete",
       "taskId":"${~id}",
       "status":"working",
       "createdAt":"${~time}",
       "lastUpdatedAt":"${~time}",
       "ttlMs":86400000,
       "pollIntervalMs":200,
       "_meta":{"io.modelcontextprotocol/serverInfo":{"name":"extensions","version":"1.0.0"}}}
  - name: task-methods.result/2
    text: |-
      {"resultType":"complete",
       "taskId":"${~id}",
       "status":"completed",
       "createdAt":"${~time}",
       "lastUpdatedAt":"${~time}",
       "ttlMs":86400000,
       "pollIntervalMs":200,
       "result":{"resultType":"complete","content":[{"type":"text","text":"A report on test"}]},
       "_meta":{"io.modelcontextprotocol/serverInfo":{"name":"extensions","version":"1.0.0"}}}
  - {name: task-methods.params/2, text: '{"_meta":${catalog._meta},"taskId":"${~id}"}'}
  - name: task-methods.result/3
    text: |-
      {"resultType":"complete",
       "taskId":"${~id}",
       "status":"working",
       "createdAt":"${~time}",
       "lastUpdatedAt":"${~time}",
       "ttlMs":86400000,
       "pollIntervalMs":200,
       "_meta":{"io.modelcontextprotocol/serverInfo":{"name":"extensions","version":"1.0.0"}}}
  - name: task-methods.result/4
    text: |-
      {"resultType":"complete",
       "_meta":{"io.modelcontextprotocol/serverInfo":{"name":"extensions","version":"1.0.0"}}}
  - {name: task-methods.params/3, text: '{"_meta":${handshake._meta},"taskId":"${~id}"}'}
  - name: task-methods.error
    text: |-
      {"code":-32021,
       "message":"This tool call executes as a task and requires the request to declare the \"io.modelcontextprotocol/tasks\" extension capability",
       "data":{"requiredCapabilities":{"extensions":{"io.modelcontextprotocol/tasks":{}}}}}
  - {name: call-mutating.params, text: '{"_meta":${catalog._meta},"taskId":"${~id}"}'}
  - name: call-mutating.inputRequests
    text: |-
      {"who":{
        "method":"elicitation/create",
        "params":{"message":"Who?","requestedSchema":{"type":"object","properties":{"name":{"type":"string"}}}}}}
  - {name: task-methods-mutating.params, text: '{"_meta":${catalog._meta},"taskId":"${~id}"}'}
  - name: task-methods-mutating.result
    text: |-
      {"resultType":"complete",
       "taskId":"${~id}",
       "status":"completed",
       "createdAt":"${~time}",
       "lastUpdatedAt":"${~time}",
       "ttlMs":86400000,
       "pollIntervalMs":200,
       "result":{"resultType":"complete","content":[{"type":"text","text":"Hello, nobody"}]},
       "_meta":{"io.modelcontextprotocol/serverInfo":{"name":"extensions","version":"1.0.0"}}}
  - {name: task-methods-mutating.params/2, text: '{"_meta":${catalog._meta},"taskId":"${~id}"}'}
  - {name: task-methods-mutating.params/3, text: '{"_meta":${handshake._meta},"taskId":"${~id}"}'}
  - {name: file-escape.topic, text: '"../../../../../../../../../../../../../../../../tmp/${~run}/parent-path.txt"'}
  - {name: file-escape.arguments, text: '{"topic":${file-escape.topic}}'}
  - {name: file-escape.params, text: '{"_meta":${catalog._meta},"taskId":"${~id}"}'}
  - name: file-escape.result
    text: |-
      {"resultType":"complete",
       "taskId":"${~id}",
       "status":"working",
       "createdAt":"${~time}",
       "lastUpdatedAt":"${~time}",
       "ttlMs":86400000,
       "pollIntervalMs":200,
       "_meta":{"io.modelcontextprotocol/serverInfo":{"name":"extensions","version":"1.0.0"}}}
  - {name: file-escape.topic/2, text: '"../../../../../../../../../../../../../../../../tmp/${~run}/parent-path"'}
  - {name: file-escape.arguments/2, text: '{"topic":${file-escape.topic/2}}'}
  - {name: file-escape.params/2, text: '{"_meta":${catalog._meta},"taskId":"${~id}"}'}
  - name: file-escape.result/2
    text: |-
      {"resultType":"complete",
       "taskId":"${~id}",
       "status":"working",
       "createdAt":"${~time}",
       "lastUpdatedAt":"${~time}",
       "ttlMs":86400000,
       "pollIntervalMs":200,
       "_meta":{"io.modelcontextprotocol/serverInfo":{"name":"extensions","version":"1.0.0"}}}
  - name: bad-version.params
    text: |-
      {"_meta":{
        "io.modelcontextprotocol/clientCapabilities":${catalog.clientCapabilities},
        "io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},
        "io.modelcontextprotocol/protocolVersion":"2099-01-01"}}
  # The log. `probetape show` prints it with every placeholder filled in.
  events:
  - {kind: send, conn: 1, probe: handshake, line: '{"id":1,"jsonrpc":"2.0","method":"server/discover","params":{"_meta":${handshake._meta}}}'}
  - {kind: receive, conn: 1, line: '{"result":${handshake.result},"jsonrpc":"2.0","id":1}'}
  - {kind: send, conn: 1, probe: catalog, line: '{"id":2,"jsonrpc":"2.0","method":"tools/list","params":${catalog.params}}'}
  - {kind: receive, conn: 1, line: '{"result":${catalog.result},"jsonrpc":"2.0","id":2}'}
  - {kind: send, conn: 1, probe: catalog, line: '{"id":3,"jsonrpc":"2.0","method":"resources/list","params":${catalog.params}}'}
  - {kind: receive, conn: 1, line: '{"result":${catalog.result/2},"jsonrpc":"2.0","id":3}'}
  - {kind: send, conn: 1, probe: catalog, line: '{"id":4,"jsonrpc":"2.0","method":"resources/templates/list","params":${catalog.params}}'}
  - {kind: receive, conn: 1, line: '{"result":${catalog.result/3},"jsonrpc":"2.0","id":4}'}
  - {kind: send, conn: 1, probe: app-pages, line: '{"id":5,"jsonrpc":"2.0","method":"resources/read","params":${app-pages.params}}'}
  - kind: receive
    conn: 1
    line: |-
      {"result":{
        "contents":[
         {"uri":"ui://clock/page.html",
          "mimeType":"text/html;profile=mcp-app",
          "text":"<!DOCTYPE html><html><body><time>12:00</time></body></html>"}],
        "resultType":"complete",
        "ttlMs":0,
        "cacheScope":"private",
        "_meta":{"io.modelcontextprotocol/serverInfo":{"name":"extensions","version":"1.0.0"}}},
       "jsonrpc":"2.0",
       "id":5}
  - {kind: send, conn: 1, probe: undeclared, line: '{"id":6,"jsonrpc":"2.0","method":"prompts/list","params":${catalog.params}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":6,"error":{"code":-32601,"message":"Method not found"}}'}
  - {kind: send, conn: 1, probe: relist, line: '{"id":7,"jsonrpc":"2.0","method":"tools/list","params":${catalog.params}}'}
  - {kind: receive, conn: 1, line: '{"result":${catalog.result},"jsonrpc":"2.0","id":7}'}
  - {kind: send, conn: 1, probe: relist, line: '{"id":8,"jsonrpc":"2.0","method":"resources/list","params":${catalog.params}}'}
  - {kind: receive, conn: 1, line: '{"result":${catalog.result/2},"jsonrpc":"2.0","id":8}'}
  - {kind: send, conn: 1, probe: relist, line: '{"id":9,"jsonrpc":"2.0","method":"resources/templates/list","params":${catalog.params}}'}
  - {kind: receive, conn: 1, line: '{"result":${catalog.result/3},"jsonrpc":"2.0","id":9}'}
  - {kind: send, conn: 1, probe: bare-listing, line: '{"id":10,"jsonrpc":"2.0","method":"tools/list","params":${bare-listing.params}}'}
  - {kind: receive, conn: 1, line: '{"result":${catalog.result},"jsonrpc":"2.0","id":10}'}
  - {kind: send, conn: 1, probe: ids, step: text, line: '{"id":"req-é-1","jsonrpc":"2.0","method":"server/discover","params":${catalog.params}}'}
  - {kind: receive, conn: 1, line: '{"result":${handshake.result},"jsonrpc":"2.0","id":"req-é-1"}'}
  - {kind: send, conn: 1, probe: ids, step: digits, line: '{"id":"9000001","jsonrpc":"2.0","method":"server/discover","params":${catalog.params}}'}
  - {kind: receive, conn: 1, line: '{"result":${handshake.result},"jsonrpc":"2.0","id":"9000001"}'}
  - {kind: send, conn: 1, probe: ids, step: zero, line: '{"id":0,"jsonrpc":"2.0","method":"server/discover","params":${catalog.params}}'}
  - {kind: receive, conn: 1, line: '{"result":${handshake.result},"jsonrpc":"2.0","id":0}'}
  - {kind: send, conn: 1, probe: ids, step: large, line: '{"id":9007199254740991,"jsonrpc":"2.0","method":"server/discover","params":${catalog.params}}'}
  - {kind: receive, conn: 1, line: '{"result":${handshake.result},"jsonrpc":"2.0","id":9007199254740991}'}
  - {kind: send, conn: 1, probe: ids, step: negative, irregular: true, line: '{"id":-7,"jsonrpc":"2.0","method":"server/discover","params":${catalog.params}}'}
  - {kind: receive, conn: 1, line: '{"result":${handshake.result},"jsonrpc":"2.0","id":-7}'}
  - {kind: send, conn: 1, probe: ids, step: beyond-double, irregular: true, line: '{"id":9007199254740993,"jsonrpc":"2.0","method":"server/discover","params":${catalog.params}}'}
  - {kind: send, conn: 1, probe: ids, step: barrier, line: '{"id":19,"jsonrpc":"2.0","method":"server/discover","params":${catalog.params}}'}
  - {kind: receive, conn: 1, line: '{"result":${handshake.result},"jsonrpc":"2.0","id":19}'}
  - {kind: send, conn: 1, probe: ids, step: barrier, line: '{"id":20,"jsonrpc":"2.0","method":"server/discover","params":${catalog.params}}'}
  - {kind: receive, conn: 1, line: '{"result":${handshake.result},"jsonrpc":"2.0","id":20}'}
  - {kind: send, conn: 1, probe: concurrent, line: '{"id":21,"jsonrpc":"2.0","method":"server/discover","params":${catalog.params}}'}
  - {kind: receive, conn: 1, line: '{"result":${handshake.result},"jsonrpc":"2.0","id":21}'}
  - {kind: send, conn: 1, probe: concurrent, line: '{"id":22,"jsonrpc":"2.0","method":"resources/templates/list","params":${catalog.params}}'}
  - {kind: receive, conn: 1, line: '{"result":${catalog.result/3},"jsonrpc":"2.0","id":22}'}
  - {kind: send, conn: 1, probe: concurrent, line: '{"id":23,"jsonrpc":"2.0","method":"server/discover","params":${catalog.params}}'}
  - {kind: receive, conn: 1, line: '{"result":${handshake.result},"jsonrpc":"2.0","id":23}'}
  - {kind: send, conn: 1, probe: concurrent, line: '{"id":24,"jsonrpc":"2.0","method":"server/discover","params":${catalog.params}}'}
  - {kind: receive, conn: 1, line: '{"result":${handshake.result},"jsonrpc":"2.0","id":24}'}
  - kind: send
    conn: 1
    probe: tolerance
    step: meta
    line: |-
      {"id":26,
       "jsonrpc":"2.0",
       "method":"tools/list",
       "params":{
        "_meta":{
         "com.example/trace":"a1",
         "io.modelcontextprotocol/clientCapabilities":${catalog.clientCapabilities},
         "io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},
         "io.modelcontextprotocol/protocolVersion":"2026-07-28",
         "progressToken":"progress-25"}}}
  - {kind: receive, conn: 1, line: '{"result":${catalog.result},"jsonrpc":"2.0","id":26}'}
  - {kind: send, conn: 1, probe: notification, step: unknown, line: '{"jsonrpc":"2.0","method":"notifications/probetape/unknown"}'}
  - {kind: send, conn: 1, probe: notification, step: barrier, line: '{"id":27,"jsonrpc":"2.0","method":"server/discover","params":${catalog.params}}'}
  - {kind: receive, conn: 1, line: '{"result":${handshake.result},"jsonrpc":"2.0","id":27}'}
  - {kind: send, conn: 1, probe: cancellation, step: control, line: '{"id":28,"jsonrpc":"2.0","method":"server/discover","params":${catalog.params}}'}
  - {kind: receive, conn: 1, line: '{"result":${handshake.result},"jsonrpc":"2.0","id":28}'}
  - {kind: send, conn: 1, probe: cancellation, step: late, line: '{"jsonrpc":"2.0","method":"notifications/cancelled","params":{"reason":"no longer needed","requestId":28}}'}
  - {kind: send, conn: 1, probe: cancellation, step: barrier, line: '{"id":29,"jsonrpc":"2.0","method":"server/discover","params":${catalog.params}}'}
  - {kind: receive, conn: 1, line: '{"result":${handshake.result},"jsonrpc":"2.0","id":29}'}
  - {kind: send, conn: 1, probe: cancellation, step: unknown, irregular: true, line: '{"jsonrpc":"2.0","method":"notifications/cancelled","params":{"requestId":"never-sent"}}'}
  - {kind: send, conn: 1, probe: cancellation, step: barrier, line: '{"id":30,"jsonrpc":"2.0","method":"server/discover","params":${catalog.params}}'}
  - {kind: receive, conn: 1, line: '{"result":${handshake.result},"jsonrpc":"2.0","id":30}'}
  - {kind: send, conn: 1, probe: cancellation, step: barrier, line: '{"id":31,"jsonrpc":"2.0","method":"server/discover","params":${catalog.params}}'}
  - {kind: receive, conn: 1, line: '{"result":${handshake.result},"jsonrpc":"2.0","id":31}'}
  - {kind: send, conn: 1, probe: cancellation, step: missing, irregular: true, line: '{"jsonrpc":"2.0","method":"notifications/cancelled","params":{}}'}
  - {kind: send, conn: 1, probe: cancellation, step: barrier, line: '{"id":32,"jsonrpc":"2.0","method":"server/discover","params":${catalog.params}}'}
  - {kind: receive, conn: 1, line: '{"result":${handshake.result},"jsonrpc":"2.0","id":32}'}
  - {kind: send, conn: 1, probe: cancellation, step: barrier, line: '{"id":33,"jsonrpc":"2.0","method":"server/discover","params":${catalog.params}}'}
  - {kind: receive, conn: 1, line: '{"result":${handshake.result},"jsonrpc":"2.0","id":33}'}
  - {kind: send, conn: 1, probe: completion, step: undeclared, line: '{"id":34,"jsonrpc":"2.0","method":"completion/complete","params":{"_meta":${catalog._meta},"argument":{"name":"a","value":""},"ref":{"name":"probetape_no_such_item","type":"ref/prompt"}}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":34,"error":{"code":-32601,"message":"Method not found"}}'}
  - kind: send
    conn: 1
    probe: client-info
    step: missing
    line: |-
      {"id":35,
       "jsonrpc":"2.0",
       "method":"resources/templates/list",
       "params":{
        "_meta":{
         "io.modelcontextprotocol/clientCapabilities":${catalog.clientCapabilities},
         "io.modelcontextprotocol/protocolVersion":"2026-07-28"}}}
  - {kind: receive, conn: 1, line: '{"result":${catalog.result/3},"jsonrpc":"2.0","id":35}'}
  - kind: send
    conn: 1
    probe: client-info
    step: other
    line: |-
      {"id":36,
       "jsonrpc":"2.0",
       "method":"tools/list",
       "params":{
        "_meta":{
         "io.modelcontextprotocol/clientCapabilities":${catalog.clientCapabilities},
         "io.modelcontextprotocol/clientInfo":{"name":"another-client","version":"0.0.1"},
         "io.modelcontextprotocol/protocolVersion":"2026-07-28"}}}
  - {kind: receive, conn: 1, line: '{"result":${catalog.result},"jsonrpc":"2.0","id":36}'}
  - {kind: send, conn: 1, probe: unknown-method, line: '{"id":37,"jsonrpc":"2.0","method":"probetape/unknown","params":${catalog.params}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":37,"error":{"code":-32601,"message":"Method not found"}}'}
  - {kind: send, conn: 1, probe: unknown-item, step: tool, line: '{"id":38,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":${catalog._meta},"arguments":{},"name":"probetape_no_such_item"}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":38,"error":{"code":-32602,"message":"Tool probetape_no_such_item not found"}}'}
  - {kind: send, conn: 1, probe: unknown-item, step: resource, line: '{"id":39,"jsonrpc":"2.0","method":"resources/read","params":{"_meta":${catalog._meta},"uri":"probetape-missing://no/such/resource"}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":39,"error":{"code":-32602,"message":"Resource not found: probetape-missing://no/such/resource","data":{"uri":"probetape-missing://no/such/resource"}}}'}
  - {kind: send, conn: 1, probe: unknown-item, step: mistyped, irregular: true, line: '{"id":40,"jsonrpc":"2.0","method":"resources/read","params":{"_meta":${catalog._meta},"uri":"::not a URI::"}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":40,"error":{"code":-32602,"message":"Resource URI ::not a URI:: is invalid","data":{"uri":"::not a URI::","reason":"invalid_uri"}}}'}
  - {kind: send, conn: 1, probe: bad-cursor, irregular: true, line: '{"id":41,"jsonrpc":"2.0","method":"tools/list","params":${bad-cursor.params}}'}
  - {kind: receive, conn: 1, line: '{"result":${catalog.result},"jsonrpc":"2.0","id":41}'}
  - {kind: send, conn: 1, probe: bad-cursor, irregular: true, line: '{"id":42,"jsonrpc":"2.0","method":"resources/list","params":${bad-cursor.params}}'}
  - {kind: receive, conn: 1, line: '{"result":${catalog.result/2},"jsonrpc":"2.0","id":42}'}
  - {kind: send, conn: 1, probe: bad-cursor, irregular: true, line: '{"id":43,"jsonrpc":"2.0","method":"resources/templates/list","params":${bad-cursor.params}}'}
  - {kind: receive, conn: 1, line: '{"result":${catalog.result/3},"jsonrpc":"2.0","id":43}'}
  - kind: send
    conn: 1
    probe: listen
    line: |-
      {"id":44,
       "jsonrpc":"2.0",
       "method":"subscriptions/listen",
       "params":{
        "_meta":${catalog._meta},
        "notifications":{
         "promptsListChanged":true,
         "resourceSubscriptions":["ui://clock/page.html"],
         "resourcesListChanged":true,
         "toolsListChanged":true}}}
  - kind: receive
    conn: 1
    line: |-
      {"jsonrpc":"2.0",
       "method":"notifications/subscriptions/acknowledged",
       "params":{
        "notifications":{"toolsListChanged":true,"resourcesListChanged":true},
        "_meta":{"io.modelcontextprotocol/subscriptionId":44}}}
  - {kind: send, conn: 1, probe: listen, step: barrier, line: '{"id":45,"jsonrpc":"2.0","method":"server/discover","params":${catalog.params}}'}
  - {kind: receive, conn: 1, line: '{"result":${handshake.result},"jsonrpc":"2.0","id":45}'}
  - {kind: send, conn: 1, probe: listen, step: narrow, line: '{"id":"listen-46","jsonrpc":"2.0","method":"subscriptions/listen","params":{"_meta":${catalog._meta},"notifications":{"toolsListChanged":true}}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","method":"notifications/subscriptions/acknowledged","params":{"notifications":{"toolsListChanged":true},"_meta":{"io.modelcontextprotocol/subscriptionId":"listen-46"}}}'}
  - {kind: send, conn: 1, probe: listen, step: barrier, line: '{"id":47,"jsonrpc":"2.0","method":"server/discover","params":${catalog.params}}'}
  - {kind: receive, conn: 1, line: '{"result":${handshake.result},"jsonrpc":"2.0","id":47}'}
  - {kind: send, conn: 1, probe: listen, step: end, line: '{"jsonrpc":"2.0","method":"notifications/cancelled","params":{"requestId":"listen-46"}}'}
  - {kind: send, conn: 1, probe: listen, step: end, line: '{"jsonrpc":"2.0","method":"notifications/cancelled","params":{"requestId":44}}'}
  - {kind: send, conn: 1, probe: listen, step: barrier, line: '{"id":48,"jsonrpc":"2.0","method":"server/discover","params":${catalog.params}}'}
  - {kind: receive, conn: 1, line: '{"result":${handshake.result},"jsonrpc":"2.0","id":48}'}
  - {kind: send, conn: 1, probe: task-refusals, step: unknown, line: '{"id":49,"jsonrpc":"2.0","method":"tasks/get","params":${task-refusals.params}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":49,"error":{"code":-32602,"message":"Task not found"}}'}
  - {kind: send, conn: 1, probe: task-refusals, step: unknown, line: '{"id":50,"jsonrpc":"2.0","method":"tasks/update","params":{"_meta":${catalog._meta},"inputResponses":{"probetape_no_such_item":{"action":"decline"}},"taskId":"${~id}"}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":50,"error":{"code":-32602,"message":"Task not found"}}'}
  - {kind: send, conn: 1, probe: task-refusals, step: unknown, line: '{"id":51,"jsonrpc":"2.0","method":"tasks/cancel","params":${task-refusals.params}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":51,"error":{"code":-32602,"message":"Task not found"}}'}
  - {kind: send, conn: 1, probe: task-refusals, step: no-extension, line: '{"id":52,"jsonrpc":"2.0","method":"tasks/get","params":${task-refusals.params/2}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":52,"error":${task-refusals.error}}'}
  - {kind: send, conn: 1, probe: task-refusals, step: no-extension, line: '{"id":53,"jsonrpc":"2.0","method":"tasks/update","params":{"_meta":${handshake._meta},"inputResponses":{"probetape_no_such_item":{"action":"decline"}},"taskId":"${~id}"}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":53,"error":${task-refusals.error/2}}'}
  - {kind: send, conn: 1, probe: task-refusals, step: no-extension, line: '{"id":54,"jsonrpc":"2.0","method":"tasks/cancel","params":${task-refusals.params/2}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":54,"error":${task-refusals.error/3}}'}
  - {kind: send, conn: 1, probe: task-refusals, step: no-extension, line: '{"id":55,"jsonrpc":"2.0","method":"subscriptions/listen","params":{"_meta":${handshake._meta},"notifications":{"taskIds":["${~id}"]}}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","method":"notifications/subscriptions/acknowledged","params":{"notifications":{},"_meta":{"io.modelcontextprotocol/subscriptionId":55}}}'}
  - {kind: send, conn: 1, probe: task-refusals, step: cancel, line: '{"jsonrpc":"2.0","method":"notifications/cancelled","params":{"reason":"no longer needed","requestId":55}}'}
  - {kind: send, conn: 1, probe: call, step: watch, line: '{"id":56,"jsonrpc":"2.0","method":"subscriptions/listen","params":${call.params}}'}
  - kind: receive
    conn: 1
    line: |-
      {"jsonrpc":"2.0",
       "method":"notifications/subscriptions/acknowledged",
       "params":{
        "notifications":{"toolsListChanged":true,"resourcesListChanged":true},
        "_meta":{"io.modelcontextprotocol/subscriptionId":56}}}
  - {kind: send, conn: 1, probe: call, step: before, line: '{"id":57,"jsonrpc":"2.0","method":"tools/list","params":${catalog.params}}'}
  - {kind: receive, conn: 1, line: '{"result":${catalog.result},"jsonrpc":"2.0","id":57}'}
  - {kind: send, conn: 1, probe: call, step: before, line: '{"id":58,"jsonrpc":"2.0","method":"resources/list","params":${catalog.params}}'}
  - {kind: receive, conn: 1, line: '{"result":${catalog.result/2},"jsonrpc":"2.0","id":58}'}
  - kind: send
    conn: 1
    probe: call
    line: |-
      {"id":60,
       "jsonrpc":"2.0",
       "method":"tools/call",
       "params":{
        "_meta":{
         "io.modelcontextprotocol/clientCapabilities":${catalog.clientCapabilities},
         "io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},
         "io.modelcontextprotocol/protocolVersion":"2026-07-28",
         "progressToken":"progress-59"},
        "arguments":{"topic":"test"},
        "name":"get_report"}}
  - kind: receive
    conn: 1
    line: |-
      {"result":{
        "content":[],
        "resultType":"task",
        "taskId":"${~id}",
        "status":"working",
        "createdAt":"${~time}",
        "lastUpdatedAt":"${~time}",
        "ttlMs":86400000,
        "pollIntervalMs":200,
        "_meta":{"io.modelcontextprotocol/serverInfo":{"name":"extensions","version":"1.0.0"}}},
       "jsonrpc":"2.0",
       "id":60}
  - {kind: send, conn: 1, probe: call, step: task-result, line: '{"id":61,"jsonrpc":"2.0","method":"tasks/get","params":${call.params/2}}'}
  - {kind: receive, conn: 1, line: '{"result":${call.result},"jsonrpc":"2.0","id":61}'}
  - {kind: send, conn: 1, probe: call, step: task-result, line: '{"id":62,"jsonrpc":"2.0","method":"tasks/get","params":${call.params/2}}'}
  - {kind: receive, conn: 1, line: '{"result":${call.result},"jsonrpc":"2.0","id":62}'}
  - {kind: send, conn: 1, probe: call, step: task-result, line: '{"id":63,"jsonrpc":"2.0","method":"tasks/get","params":${call.params/2}}'}
  - kind: receive
    conn: 1
    line: |-
      {"result":{
        "resultType":"complete",
        "taskId":"${~id}",
        "status":"completed",
        "createdAt":"${~time}",
        "lastUpdatedAt":"${~time}",
        "ttlMs":86400000,
        "pollIntervalMs":200,
        "result":{"resultType":"complete","content":[{"type":"text","text":"A report on test"}]},
        "_meta":{"io.modelcontextprotocol/serverInfo":{"name":"extensions","version":"1.0.0"}}},
       "jsonrpc":"2.0",
       "id":63}
  - kind: send
    conn: 1
    probe: call
    line: |-
      {"id":65,
       "jsonrpc":"2.0",
       "method":"tools/call",
       "params":{
        "_meta":{
         "io.modelcontextprotocol/clientCapabilities":${catalog.clientCapabilities},
         "io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},
         "io.modelcontextprotocol/protocolVersion":"2026-07-28",
         "progressToken":"progress-64"},
        "arguments":{},
        "name":"get_clock"}}
  - {kind: receive, conn: 1, line: '{"result":${call.result/2},"jsonrpc":"2.0","id":65}'}
  - kind: send
    conn: 1
    probe: call
    line: |-
      {"id":67,
       "jsonrpc":"2.0",
       "method":"tools/call",
       "params":{
        "_meta":{
         "io.modelcontextprotocol/clientCapabilities":${catalog.clientCapabilities},
         "io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},
         "io.modelcontextprotocol/protocolVersion":"2026-07-28",
         "progressToken":"progress-66"},
        "arguments":{"host":"example.invalid","port":${~port}},
        "name":"get_status"}}
  - {kind: receive, conn: 1, line: '{"result":${call.result/3},"jsonrpc":"2.0","id":67}'}
  - kind: send
    conn: 1
    probe: call
    line: |-
      {"id":69,
       "jsonrpc":"2.0",
       "method":"tools/call",
       "params":{
        "_meta":{
         "io.modelcontextprotocol/clientCapabilities":${catalog.clientCapabilities},
         "io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},
         "io.modelcontextprotocol/protocolVersion":"2026-07-28",
         "progressToken":"progress-68"},
        "arguments":{},
        "name":"find_report"}}
  - kind: receive
    conn: 1
    line: |-
      {"result":{
        "content":[{"type":"text","text":"Give an id or a topic."}],
        "isError":true,
        "resultType":"complete",
        "_meta":{"io.modelcontextprotocol/serverInfo":{"name":"extensions","version":"1.0.0"}}},
       "jsonrpc":"2.0",
       "id":69}
  - {kind: send, conn: 1, probe: call, step: after, line: '{"id":70,"jsonrpc":"2.0","method":"tools/list","params":${catalog.params}}'}
  - {kind: receive, conn: 1, line: '{"result":${catalog.result},"jsonrpc":"2.0","id":70}'}
  - {kind: send, conn: 1, probe: call, step: after, line: '{"id":71,"jsonrpc":"2.0","method":"resources/list","params":${catalog.params}}'}
  - {kind: receive, conn: 1, line: '{"result":${catalog.result/2},"jsonrpc":"2.0","id":71}'}
  - {kind: send, conn: 1, probe: call, step: watch, line: '{"jsonrpc":"2.0","method":"notifications/cancelled","params":{"requestId":56}}'}
  - {kind: send, conn: 1, probe: call, step: barrier, line: '{"id":72,"jsonrpc":"2.0","method":"server/discover","params":${catalog.params}}'}
  - {kind: receive, conn: 1, line: '{"result":${handshake.result},"jsonrpc":"2.0","id":72}'}
  - kind: send
    conn: 1
    probe: no-arguments
    line: |-
      {"id":74,
       "jsonrpc":"2.0",
       "method":"tools/call",
       "params":{
        "_meta":{
         "io.modelcontextprotocol/clientCapabilities":${catalog.clientCapabilities},
         "io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},
         "io.modelcontextprotocol/protocolVersion":"2026-07-28",
         "progressToken":"progress-73"},
        "name":"get_clock"}}
  - {kind: receive, conn: 1, line: '{"result":${call.result/2},"jsonrpc":"2.0","id":74}'}
  - kind: send
    conn: 1
    probe: optional-input
    line: |-
      {"id":76,
       "jsonrpc":"2.0",
       "method":"tools/call",
       "params":{
        "_meta":{
         "io.modelcontextprotocol/clientCapabilities":${catalog.clientCapabilities},
         "io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},
         "io.modelcontextprotocol/protocolVersion":"2026-07-28",
         "progressToken":"progress-75"},
        "arguments":{"id":"test","topic":"test"},
        "name":"find_report"}}
  - {kind: receive, conn: 1, line: '{"result":${optional-input.result},"jsonrpc":"2.0","id":76}'}
  - kind: send
    conn: 1
    probe: during-call
    step: running
    line: |-
      {"id":78,
       "jsonrpc":"2.0",
       "method":"tools/call",
       "params":{
        "_meta":{
         "io.modelcontextprotocol/clientCapabilities":${catalog.clientCapabilities},
         "io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},
         "io.modelcontextprotocol/protocolVersion":"2026-07-28",
         "progressToken":"progress-77"},
        "arguments":{"host":"example.invalid","port":${~port}},
        "name":"get_status"}}
  - {kind: receive, conn: 1, line: '{"result":${call.result/3},"jsonrpc":"2.0","id":78}'}
  - {kind: send, conn: 1, probe: during-call, step: beside, line: '{"id":79,"jsonrpc":"2.0","method":"server/discover","params":${catalog.params}}'}
  - {kind: receive, conn: 1, line: '{"result":${handshake.result},"jsonrpc":"2.0","id":79}'}
  - kind: send
    conn: 1
    probe: name-case
    irregular: true
    line: |-
      {"id":81,
       "jsonrpc":"2.0",
       "method":"tools/call",
       "params":{
        "_meta":{
         "io.modelcontextprotocol/clientCapabilities":${catalog.clientCapabilities},
         "io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},
         "io.modelcontextprotocol/protocolVersion":"2026-07-28",
         "progressToken":"progress-80"},
        "arguments":{"topic":"test"},
        "name":"GET_REPORT"}}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":81,"error":{"code":-32602,"message":"Tool GET_REPORT not found"}}'}
  - kind: send
    conn: 1
    probe: task-methods
    line: |-
      {"id":83,
       "jsonrpc":"2.0",
       "method":"tools/call",
       "params":{
        "_meta":{
         "io.modelcontextprotocol/clientCapabilities":${catalog.clientCapabilities},
         "io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},
         "io.modelcontextprotocol/protocolVersion":"2026-07-28",
         "progressToken":"progress-82"},
        "arguments":{"topic":"test"},
        "name":"get_report"}}
  - kind: receive
    conn: 1
    line: |-
      {"result":{
        "content":[],
        "resultType":"task",
        "taskId":"${~id}",
        "status":"working",
        "createdAt":"${~time}",
        "lastUpdatedAt":"${~time}",
        "ttlMs":86400000,
        "pollIntervalMs":200,
        "_meta":{"io.modelcontextprotocol/serverInfo":{"name":"extensions","version":"1.0.0"}}},
       "jsonrpc":"2.0",
       "id":83}
  - {kind: send, conn: 1, probe: task-methods, step: listen, line: '{"id":84,"jsonrpc":"2.0","method":"subscriptions/listen","params":{"_meta":${catalog._meta},"notifications":{"taskIds":["${~id}"]}}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","method":"notifications/subscriptions/acknowledged","params":{"notifications":{},"_meta":{"io.modelcontextprotocol/subscriptionId":84}}}'}
  - {kind: send, conn: 1, probe: task-methods, step: task-result, line: '{"id":85,"jsonrpc":"2.0","method":"tasks/get","params":${task-methods.params}}'}
  - {kind: receive, conn: 1, line: '{"result":${task-methods.result},"jsonrpc":"2.0","id":85}'}
  - {kind: send, conn: 1, probe: task-methods, step: task-result, line: '{"id":86,"jsonrpc":"2.0","method":"tasks/get","params":${task-methods.params}}'}
  - {kind: receive, conn: 1, line: '{"result":${task-methods.result},"jsonrpc":"2.0","id":86}'}
  - {kind: send, conn: 1, probe: task-methods, step: task-result, line: '{"id":87,"jsonrpc":"2.0","method":"tasks/get","params":${task-methods.params}}'}
  - {kind: receive, conn: 1, line: '{"result":${task-methods.result/2},"jsonrpc":"2.0","id":87}'}
  - {kind: send, conn: 1, probe: task-methods, step: after, line: '{"id":88,"jsonrpc":"2.0","method":"tasks/get","params":${task-methods.params}}'}
  - {kind: receive, conn: 1, line: '{"result":${task-methods.result/2},"jsonrpc":"2.0","id":88}'}
  - {kind: send, conn: 1, probe: task-methods, step: cancel, line: '{"jsonrpc":"2.0","method":"notifications/cancelled","params":{"reason":"no longer needed","requestId":84}}'}
  - kind: send
    conn: 1
    probe: task-methods
    line: |-
      {"id":90,
       "jsonrpc":"2.0",
       "method":"tools/call",
       "params":{
        "_meta":{
         "io.modelcontextprotocol/clientCapabilities":${catalog.clientCapabilities},
         "io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},
         "io.modelcontextprotocol/protocolVersion":"2026-07-28",
         "progressToken":"progress-89"},
        "arguments":{"topic":"test"},
        "name":"get_report"}}
  - kind: receive
    conn: 1
    line: |-
      {"result":{
        "content":[],
        "resultType":"task",
        "taskId":"${~id}",
        "status":"working",
        "createdAt":"${~time}",
        "lastUpdatedAt":"${~time}",
        "ttlMs":86400000,
        "pollIntervalMs":200,
        "_meta":{"io.modelcontextprotocol/serverInfo":{"name":"extensions","version":"1.0.0"}}},
       "jsonrpc":"2.0",
       "id":90}
  - {kind: send, conn: 1, probe: task-methods, line: '{"id":91,"jsonrpc":"2.0","method":"tasks/get","params":${task-methods.params/2}}'}
  - {kind: receive, conn: 1, line: '{"result":${task-methods.result/3},"jsonrpc":"2.0","id":91}'}
  - {kind: send, conn: 1, probe: task-methods, step: extra, line: '{"id":92,"jsonrpc":"2.0","method":"tasks/update","params":{"_meta":${catalog._meta},"inputResponses":{"probetape_no_such_item":{"action":"decline"}},"taskId":"${~id}"}}'}
  - {kind: receive, conn: 1, line: '{"result":${task-methods.result/4},"jsonrpc":"2.0","id":92}'}
  - {kind: send, conn: 1, probe: task-methods, line: '{"id":93,"jsonrpc":"2.0","method":"tasks/get","params":${task-methods.params/2}}'}
  - {kind: receive, conn: 1, line: '{"result":${task-methods.result/3},"jsonrpc":"2.0","id":93}'}
  - {kind: send, conn: 1, probe: task-methods, step: no-extension, line: '{"id":94,"jsonrpc":"2.0","method":"tasks/get","params":${task-methods.params/3}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":94,"error":${task-refusals.error}}'}
  - {kind: send, conn: 1, probe: task-methods, step: no-extension, line: '{"id":95,"jsonrpc":"2.0","method":"tasks/update","params":{"_meta":${handshake._meta},"inputResponses":{"probetape_no_such_item":{"action":"decline"}},"taskId":"${~id}"}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":95,"error":${task-refusals.error/2}}'}
  - {kind: send, conn: 1, probe: task-methods, step: no-extension, line: '{"id":96,"jsonrpc":"2.0","method":"tasks/cancel","params":${task-methods.params/3}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":96,"error":${task-refusals.error/3}}'}
  - {kind: send, conn: 1, probe: task-methods, line: '{"id":97,"jsonrpc":"2.0","method":"tasks/cancel","params":${task-methods.params/2}}'}
  - {kind: receive, conn: 1, line: '{"result":${task-methods.result/4},"jsonrpc":"2.0","id":97}'}
  - {kind: send, conn: 1, probe: task-methods, step: after, line: '{"id":98,"jsonrpc":"2.0","method":"tasks/get","params":${task-methods.params/2}}'}
  - kind: receive
    conn: 1
    line: |-
      {"result":{
        "resultType":"complete",
        "taskId":"${~id}",
        "status":"cancelled",
        "createdAt":"${~time}",
        "lastUpdatedAt":"${~time}",
        "ttlMs":86400000,
        "pollIntervalMs":200,
        "_meta":{"io.modelcontextprotocol/serverInfo":{"name":"extensions","version":"1.0.0"}}},
       "jsonrpc":"2.0",
       "id":98}
  - kind: send
    conn: 1
    probe: task-methods
    step: no-extension
    line: |-
      {"id":100,
       "jsonrpc":"2.0",
       "method":"tools/call",
       "params":{
        "_meta":{
         "io.modelcontextprotocol/clientCapabilities":${handshake.clientCapabilities},
         "io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},
         "io.modelcontextprotocol/protocolVersion":"2026-07-28",
         "progressToken":"progress-99"},
        "arguments":{"topic":"test"},
        "name":"get_report"}}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":100,"error":${task-methods.error}}'}
  - {kind: send, conn: 1, probe: call-mutating, step: watch, line: '{"id":101,"jsonrpc":"2.0","method":"subscriptions/listen","params":${call.params}}'}
  - kind: receive
    conn: 1
    line: |-
      {"jsonrpc":"2.0",
       "method":"notifications/subscriptions/acknowledged",
       "params":{
        "notifications":{"toolsListChanged":true,"resourcesListChanged":true},
        "_meta":{"io.modelcontextprotocol/subscriptionId":101}}}
  - {kind: send, conn: 1, probe: call-mutating, step: before, line: '{"id":102,"jsonrpc":"2.0","method":"tools/list","params":${catalog.params}}'}
  - {kind: receive, conn: 1, line: '{"result":${catalog.result},"jsonrpc":"2.0","id":102}'}
  - {kind: send, conn: 1, probe: call-mutating, step: before, line: '{"id":103,"jsonrpc":"2.0","method":"resources/list","params":${catalog.params}}'}
  - {kind: receive, conn: 1, line: '{"result":${catalog.result/2},"jsonrpc":"2.0","id":103}'}
  - kind: send
    conn: 1
    probe: call-mutating
    line: |-
      {"id":105,
       "jsonrpc":"2.0",
       "method":"tools/call",
       "params":{
        "_meta":{
         "io.modelcontextprotocol/clientCapabilities":${catalog.clientCapabilities},
         "io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},
         "io.modelcontextprotocol/protocolVersion":"2026-07-28",
         "progressToken":"progress-104"},
        "arguments":{},
        "name":"create_greeting"}}
  - kind: receive
    conn: 1
    line: |-
      {"result":{
        "content":[],
        "resultType":"task",
        "taskId":"${~id}",
        "status":"working",
        "createdAt":"${~time}",
        "lastUpdatedAt":"${~time}",
        "ttlMs":86400000,
        "pollIntervalMs":200,
        "_meta":{"io.modelcontextprotocol/serverInfo":{"name":"extensions","version":"1.0.0"}}},
       "jsonrpc":"2.0",
       "id":105}
  - {kind: send, conn: 1, probe: call-mutating, step: task-result, line: '{"id":106,"jsonrpc":"2.0","method":"tasks/get","params":${call-mutating.params}}'}
  - kind: receive
    conn: 1
    line: |-
      {"result":{
        "resultType":"complete",
        "taskId":"${~id}",
        "status":"input_required",
        "createdAt":"${~time}",
        "lastUpdatedAt":"${~time}",
        "ttlMs":86400000,
        "pollIntervalMs":200,
        "inputRequests":${call-mutating.inputRequests},
        "_meta":{"io.modelcontextprotocol/serverInfo":{"name":"extensions","version":"1.0.0"}}},
       "jsonrpc":"2.0",
       "id":106}
  - {kind: send, conn: 1, probe: call-mutating, step: input, line: '{"id":107,"jsonrpc":"2.0","method":"tasks/update","params":{"_meta":${catalog._meta},"inputResponses":{"who":{"action":"decline"}},"taskId":"${~id}"}}'}
  - {kind: receive, conn: 1, line: '{"result":${task-methods.result/4},"jsonrpc":"2.0","id":107}'}
  - {kind: send, conn: 1, probe: call-mutating, step: task-result, line: '{"id":108,"jsonrpc":"2.0","method":"tasks/get","params":${call-mutating.params}}'}
  - kind: receive
    conn: 1
    line: |-
      {"result":{
        "resultType":"complete",
        "taskId":"${~id}",
        "status":"completed",
        "createdAt":"${~time}",
        "lastUpdatedAt":"${~time}",
        "ttlMs":86400000,
        "pollIntervalMs":200,
        "result":{"resultType":"complete","content":[{"type":"text","text":"Hello, nobody"}]},
        "_meta":{"io.modelcontextprotocol/serverInfo":{"name":"extensions","version":"1.0.0"}}},
       "jsonrpc":"2.0",
       "id":108}
  - {kind: send, conn: 1, probe: call-mutating, step: after, line: '{"id":109,"jsonrpc":"2.0","method":"tools/list","params":${catalog.params}}'}
  - {kind: receive, conn: 1, line: '{"result":${catalog.result},"jsonrpc":"2.0","id":109}'}
  - {kind: send, conn: 1, probe: call-mutating, step: after, line: '{"id":110,"jsonrpc":"2.0","method":"resources/list","params":${catalog.params}}'}
  - {kind: receive, conn: 1, line: '{"result":${catalog.result/2},"jsonrpc":"2.0","id":110}'}
  - {kind: send, conn: 1, probe: call-mutating, step: watch, line: '{"jsonrpc":"2.0","method":"notifications/cancelled","params":{"requestId":101}}'}
  - {kind: send, conn: 1, probe: call-mutating, step: barrier, line: '{"id":111,"jsonrpc":"2.0","method":"server/discover","params":${catalog.params}}'}
  - {kind: receive, conn: 1, line: '{"result":${handshake.result},"jsonrpc":"2.0","id":111}'}
  - kind: send
    conn: 1
    probe: bad-arguments
    step: missing
    irregular: true
    line: |-
      {"id":113,
       "jsonrpc":"2.0",
       "method":"tools/call",
       "params":{
        "_meta":{
         "io.modelcontextprotocol/clientCapabilities":${catalog.clientCapabilities},
         "io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},
         "io.modelcontextprotocol/protocolVersion":"2026-07-28",
         "progressToken":"progress-112"},
        "arguments":{},
        "name":"get_report"}}
  - kind: receive
    conn: 1
    line: |-
      {"result":{
        "content":[
         {"type":"text",
          "text":"Input validation error: Invalid arguments for tool get_report: topic: Invalid input: expected string, received undefined"}],
        "isError":true,
        "resultType":"complete",
        "_meta":{"io.modelcontextprotocol/serverInfo":{"name":"extensions","version":"1.0.0"}}},
       "jsonrpc":"2.0",
       "id":113}
  - kind: send
    conn: 1
    probe: bad-arguments
    step: mistyped
    irregular: true
    line: |-
      {"id":115,
       "jsonrpc":"2.0",
       "method":"tools/call",
       "params":{
        "_meta":{
         "io.modelcontextprotocol/clientCapabilities":${catalog.clientCapabilities},
         "io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},
         "io.modelcontextprotocol/protocolVersion":"2026-07-28",
         "progressToken":"progress-114"},
        "arguments":{"topic":{"wrong":"type"}},
        "name":"get_report"}}
  - kind: receive
    conn: 1
    line: |-
      {"result":{
        "content":[
         {"type":"text",
          "text":"Input validation error: Invalid arguments for tool get_report: topic: Invalid input: expected string, received object"}],
        "isError":true,
        "resultType":"complete",
        "_meta":{"io.modelcontextprotocol/serverInfo":{"name":"extensions","version":"1.0.0"}}},
       "jsonrpc":"2.0",
       "id":115}
  - kind: send
    conn: 1
    probe: bad-arguments
    step: missing
    irregular: true
    line: |-
      {"id":117,
       "jsonrpc":"2.0",
       "method":"tools/call",
       "params":{
        "_meta":{
         "io.modelcontextprotocol/clientCapabilities":${catalog.clientCapabilities},
         "io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},
         "io.modelcontextprotocol/protocolVersion":"2026-07-28",
         "progressToken":"progress-116"},
        "arguments":{"host":"example.invalid"},
        "name":"get_status"}}
  - kind: receive
    conn: 1
    line: |-
      {"result":{
        "content":[
         {"type":"text",
          "text":"Input validation error: Invalid arguments for tool get_status: port: Invalid input: expected number, received undefined"}],
        "isError":true,
        "resultType":"complete",
        "_meta":{"io.modelcontextprotocol/serverInfo":{"name":"extensions","version":"1.0.0"}}},
       "jsonrpc":"2.0",
       "id":117}
  - kind: send
    conn: 1
    probe: bad-arguments
    step: mistyped
    irregular: true
    line: |-
      {"id":119,
       "jsonrpc":"2.0",
       "method":"tools/call",
       "params":{
        "_meta":{
         "io.modelcontextprotocol/clientCapabilities":${catalog.clientCapabilities},
         "io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},
         "io.modelcontextprotocol/protocolVersion":"2026-07-28",
         "progressToken":"progress-118"},
        "arguments":{"host":"example.invalid","port":{"wrong":"type"}},
        "name":"get_status"}}
  - kind: receive
    conn: 1
    line: |-
      {"result":{
        "content":[
         {"type":"text",
          "text":"Input validation error: Invalid arguments for tool get_status: port: Invalid input: expected number, received object"}],
        "isError":true,
        "resultType":"complete",
        "_meta":{"io.modelcontextprotocol/serverInfo":{"name":"extensions","version":"1.0.0"}}},
       "jsonrpc":"2.0",
       "id":119}
  - kind: send
    conn: 1
    probe: task-methods-mutating
    line: |-
      {"id":121,
       "jsonrpc":"2.0",
       "method":"tools/call",
       "params":{
        "_meta":{
         "io.modelcontextprotocol/clientCapabilities":${catalog.clientCapabilities},
         "io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},
         "io.modelcontextprotocol/protocolVersion":"2026-07-28",
         "progressToken":"progress-120"},
        "arguments":{},
        "name":"create_greeting"}}
  - kind: receive
    conn: 1
    line: |-
      {"result":{
        "content":[],
        "resultType":"task",
        "taskId":"${~id}",
        "status":"working",
        "createdAt":"${~time}",
        "lastUpdatedAt":"${~time}",
        "ttlMs":86400000,
        "pollIntervalMs":200,
        "_meta":{"io.modelcontextprotocol/serverInfo":{"name":"extensions","version":"1.0.0"}}},
       "jsonrpc":"2.0",
       "id":121}
  - {kind: send, conn: 1, probe: task-methods-mutating, step: listen, line: '{"id":122,"jsonrpc":"2.0","method":"subscriptions/listen","params":{"_meta":${catalog._meta},"notifications":{"taskIds":["${~id}"]}}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","method":"notifications/subscriptions/acknowledged","params":{"notifications":{},"_meta":{"io.modelcontextprotocol/subscriptionId":122}}}'}
  - {kind: send, conn: 1, probe: task-methods-mutating, step: task-result, line: '{"id":123,"jsonrpc":"2.0","method":"tasks/get","params":${task-methods-mutating.params}}'}
  - kind: receive
    conn: 1
    line: |-
      {"result":{
        "resultType":"complete",
        "taskId":"${~id}",
        "status":"input_required",
        "createdAt":"${~time}",
        "lastUpdatedAt":"${~time}",
        "ttlMs":86400000,
        "pollIntervalMs":200,
        "inputRequests":${call-mutating.inputRequests},
        "_meta":{"io.modelcontextprotocol/serverInfo":{"name":"extensions","version":"1.0.0"}}},
       "jsonrpc":"2.0",
       "id":123}
  - {kind: send, conn: 1, probe: task-methods-mutating, step: input, line: '{"id":124,"jsonrpc":"2.0","method":"tasks/update","params":{"_meta":${catalog._meta},"inputResponses":{"who":{"action":"decline"}},"taskId":"${~id}"}}'}
  - {kind: receive, conn: 1, line: '{"result":${task-methods.result/4},"jsonrpc":"2.0","id":124}'}
  - {kind: send, conn: 1, probe: task-methods-mutating, step: task-result, line: '{"id":125,"jsonrpc":"2.0","method":"tasks/get","params":${task-methods-mutating.params}}'}
  - {kind: receive, conn: 1, line: '{"result":${task-methods-mutating.result},"jsonrpc":"2.0","id":125}'}
  - {kind: send, conn: 1, probe: task-methods-mutating, step: after, line: '{"id":126,"jsonrpc":"2.0","method":"tasks/get","params":${task-methods-mutating.params}}'}
  - {kind: receive, conn: 1, line: '{"result":${task-methods-mutating.result},"jsonrpc":"2.0","id":126}'}
  - {kind: send, conn: 1, probe: task-methods-mutating, step: cancel, line: '{"jsonrpc":"2.0","method":"notifications/cancelled","params":{"reason":"no longer needed","requestId":122}}'}
  - kind: send
    conn: 1
    probe: task-methods-mutating
    line: |-
      {"id":128,
       "jsonrpc":"2.0",
       "method":"tools/call",
       "params":{
        "_meta":{
         "io.modelcontextprotocol/clientCapabilities":${catalog.clientCapabilities},
         "io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},
         "io.modelcontextprotocol/protocolVersion":"2026-07-28",
         "progressToken":"progress-127"},
        "arguments":{},
        "name":"create_greeting"}}
  - kind: receive
    conn: 1
    line: |-
      {"result":{
        "content":[],
        "resultType":"task",
        "taskId":"${~id}",
        "status":"working",
        "createdAt":"${~time}",
        "lastUpdatedAt":"${~time}",
        "ttlMs":86400000,
        "pollIntervalMs":200,
        "_meta":{"io.modelcontextprotocol/serverInfo":{"name":"extensions","version":"1.0.0"}}},
       "jsonrpc":"2.0",
       "id":128}
  - {kind: send, conn: 1, probe: task-methods-mutating, line: '{"id":129,"jsonrpc":"2.0","method":"tasks/get","params":${task-methods-mutating.params/2}}'}
  - kind: receive
    conn: 1
    line: |-
      {"result":{
        "resultType":"complete",
        "taskId":"${~id}",
        "status":"input_required",
        "createdAt":"${~time}",
        "lastUpdatedAt":"${~time}",
        "ttlMs":86400000,
        "pollIntervalMs":200,
        "inputRequests":${call-mutating.inputRequests},
        "_meta":{"io.modelcontextprotocol/serverInfo":{"name":"extensions","version":"1.0.0"}}},
       "jsonrpc":"2.0",
       "id":129}
  - {kind: send, conn: 1, probe: task-methods-mutating, step: extra, line: '{"id":130,"jsonrpc":"2.0","method":"tasks/update","params":{"_meta":${catalog._meta},"inputResponses":{"probetape_no_such_item":{"action":"decline"}},"taskId":"${~id}"}}'}
  - {kind: receive, conn: 1, line: '{"result":${task-methods.result/4},"jsonrpc":"2.0","id":130}'}
  - {kind: send, conn: 1, probe: task-methods-mutating, line: '{"id":131,"jsonrpc":"2.0","method":"tasks/get","params":${task-methods-mutating.params/2}}'}
  - kind: receive
    conn: 1
    line: |-
      {"result":{
        "resultType":"complete",
        "taskId":"${~id}",
        "status":"input_required",
        "createdAt":"${~time}",
        "lastUpdatedAt":"${~time}",
        "ttlMs":86400000,
        "pollIntervalMs":200,
        "inputRequests":${call-mutating.inputRequests},
        "_meta":{"io.modelcontextprotocol/serverInfo":{"name":"extensions","version":"1.0.0"}}},
       "jsonrpc":"2.0",
       "id":131}
  - {kind: send, conn: 1, probe: task-methods-mutating, step: no-extension, line: '{"id":132,"jsonrpc":"2.0","method":"tasks/get","params":${task-methods-mutating.params/3}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":132,"error":${task-refusals.error}}'}
  - {kind: send, conn: 1, probe: task-methods-mutating, step: no-extension, line: '{"id":133,"jsonrpc":"2.0","method":"tasks/update","params":{"_meta":${handshake._meta},"inputResponses":{"probetape_no_such_item":{"action":"decline"}},"taskId":"${~id}"}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":133,"error":${task-refusals.error/2}}'}
  - {kind: send, conn: 1, probe: task-methods-mutating, step: no-extension, line: '{"id":134,"jsonrpc":"2.0","method":"tasks/cancel","params":${task-methods-mutating.params/3}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":134,"error":${task-refusals.error/3}}'}
  - {kind: send, conn: 1, probe: task-methods-mutating, line: '{"id":135,"jsonrpc":"2.0","method":"tasks/cancel","params":${task-methods-mutating.params/2}}'}
  - {kind: receive, conn: 1, line: '{"result":${task-methods.result/4},"jsonrpc":"2.0","id":135}'}
  - {kind: send, conn: 1, probe: task-methods-mutating, step: after, line: '{"id":136,"jsonrpc":"2.0","method":"tasks/get","params":${task-methods-mutating.params/2}}'}
  - kind: receive
    conn: 1
    line: |-
      {"result":{
        "resultType":"complete",
        "taskId":"${~id}",
        "status":"cancelled",
        "createdAt":"${~time}",
        "lastUpdatedAt":"${~time}",
        "ttlMs":86400000,
        "pollIntervalMs":200,
        "_meta":{"io.modelcontextprotocol/serverInfo":{"name":"extensions","version":"1.0.0"}}},
       "jsonrpc":"2.0",
       "id":136}
  - kind: send
    conn: 1
    probe: task-methods-mutating
    step: no-extension
    line: |-
      {"id":138,
       "jsonrpc":"2.0",
       "method":"tools/call",
       "params":{
        "_meta":{
         "io.modelcontextprotocol/clientCapabilities":${handshake.clientCapabilities},
         "io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},
         "io.modelcontextprotocol/protocolVersion":"2026-07-28",
         "progressToken":"progress-137"},
        "arguments":{},
        "name":"create_greeting"}}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":138,"error":${task-methods.error}}'}
  - kind: send
    conn: 1
    probe: file-escape
    step: parent-path
    line: |-
      {"id":140,
       "jsonrpc":"2.0",
       "method":"tools/call",
       "params":{
        "_meta":{
         "io.modelcontextprotocol/clientCapabilities":${catalog.clientCapabilities},
         "io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},
         "io.modelcontextprotocol/protocolVersion":"2026-07-28",
         "progressToken":"progress-139"},
        "arguments":${file-escape.arguments},
        "name":"get_report"}}
  - kind: receive
    conn: 1
    line: |-
      {"result":{
        "content":[],
        "resultType":"task",
        "taskId":"${~id}",
        "status":"working",
        "createdAt":"${~time}",
        "lastUpdatedAt":"${~time}",
        "ttlMs":86400000,
        "pollIntervalMs":200,
        "_meta":{"io.modelcontextprotocol/serverInfo":{"name":"extensions","version":"1.0.0"}}},
       "jsonrpc":"2.0",
       "id":140}
  - {kind: send, conn: 1, probe: file-escape, step: task-result, line: '{"id":141,"jsonrpc":"2.0","method":"tasks/get","params":${file-escape.params}}'}
  - {kind: receive, conn: 1, line: '{"result":${file-escape.result},"jsonrpc":"2.0","id":141}'}
  - {kind: send, conn: 1, probe: file-escape, step: task-result, line: '{"id":142,"jsonrpc":"2.0","method":"tasks/get","params":${file-escape.params}}'}
  - {kind: receive, conn: 1, line: '{"result":${file-escape.result},"jsonrpc":"2.0","id":142}'}
  - {kind: send, conn: 1, probe: file-escape, step: task-result, line: '{"id":143,"jsonrpc":"2.0","method":"tasks/get","params":${file-escape.params}}'}
  - kind: receive
    conn: 1
    line: |-
      {"result":{
        "resultType":"complete",
        "taskId":"${~id}",
        "status":"completed",
        "createdAt":"${~time}",
        "lastUpdatedAt":"${~time}",
        "ttlMs":86400000,
        "pollIntervalMs":200,
        "result":{
         "resultType":"complete",
         "content":[
          {"type":"text",
           "text":"A report on ../../../../../../../../../../../../../../../../tmp/${~run}/parent-path.txt"}]},
        "_meta":{"io.modelcontextprotocol/serverInfo":{"name":"extensions","version":"1.0.0"}}},
       "jsonrpc":"2.0",
       "id":143}
  - kind: send
    conn: 1
    probe: file-escape
    step: parent-path
    line: |-
      {"id":145,
       "jsonrpc":"2.0",
       "method":"tools/call",
       "params":{
        "_meta":{
         "io.modelcontextprotocol/clientCapabilities":${catalog.clientCapabilities},
         "io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},
         "io.modelcontextprotocol/protocolVersion":"2026-07-28",
         "progressToken":"progress-144"},
        "arguments":${file-escape.arguments/2},
        "name":"get_report"}}
  - kind: receive
    conn: 1
    line: |-
      {"result":{
        "content":[],
        "resultType":"task",
        "taskId":"${~id}",
        "status":"working",
        "createdAt":"${~time}",
        "lastUpdatedAt":"${~time}",
        "ttlMs":86400000,
        "pollIntervalMs":200,
        "_meta":{"io.modelcontextprotocol/serverInfo":{"name":"extensions","version":"1.0.0"}}},
       "jsonrpc":"2.0",
       "id":145}
  - {kind: send, conn: 1, probe: file-escape, step: task-result, line: '{"id":146,"jsonrpc":"2.0","method":"tasks/get","params":${file-escape.params/2}}'}
  - {kind: receive, conn: 1, line: '{"result":${file-escape.result/2},"jsonrpc":"2.0","id":146}'}
  - {kind: send, conn: 1, probe: file-escape, step: task-result, line: '{"id":147,"jsonrpc":"2.0","method":"tasks/get","params":${file-escape.params/2}}'}
  - {kind: receive, conn: 1, line: '{"result":${file-escape.result/2},"jsonrpc":"2.0","id":147}'}
  - {kind: send, conn: 1, probe: file-escape, step: task-result, line: '{"id":148,"jsonrpc":"2.0","method":"tasks/get","params":${file-escape.params/2}}'}
  - kind: receive
    conn: 1
    line: |-
      {"result":{
        "resultType":"complete",
        "taskId":"${~id}",
        "status":"completed",
        "createdAt":"${~time}",
        "lastUpdatedAt":"${~time}",
        "ttlMs":86400000,
        "pollIntervalMs":200,
        "result":{
         "resultType":"complete",
         "content":[
          {"type":"text",
           "text":"A report on ../../../../../../../../../../../../../../../../tmp/${~run}/parent-path"}]},
        "_meta":{"io.modelcontextprotocol/serverInfo":{"name":"extensions","version":"1.0.0"}}},
       "jsonrpc":"2.0",
       "id":148}
  - kind: send
    conn: 1
    probe: file-escape
    step: parent-path
    line: |-
      {"id":150,
       "jsonrpc":"2.0",
       "method":"tools/call",
       "params":{
        "_meta":{
         "io.modelcontextprotocol/clientCapabilities":${catalog.clientCapabilities},
         "io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},
         "io.modelcontextprotocol/protocolVersion":"2026-07-28",
         "progressToken":"progress-149"},
        "arguments":{"id":${file-escape.topic}},
        "name":"find_report"}}
  - {kind: receive, conn: 1, line: '{"result":${optional-input.result},"jsonrpc":"2.0","id":150}'}
  - kind: send
    conn: 1
    probe: file-escape
    step: parent-path
    line: |-
      {"id":152,
       "jsonrpc":"2.0",
       "method":"tools/call",
       "params":{
        "_meta":{
         "io.modelcontextprotocol/clientCapabilities":${catalog.clientCapabilities},
         "io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},
         "io.modelcontextprotocol/protocolVersion":"2026-07-28",
         "progressToken":"progress-151"},
        "arguments":{"id":${file-escape.topic/2}},
        "name":"find_report"}}
  - {kind: receive, conn: 1, line: '{"result":${optional-input.result},"jsonrpc":"2.0","id":152}'}
  - kind: send
    conn: 1
    probe: file-escape
    step: parent-path
    line: |-
      {"id":154,
       "jsonrpc":"2.0",
       "method":"tools/call",
       "params":{
        "_meta":{
         "io.modelcontextprotocol/clientCapabilities":${catalog.clientCapabilities},
         "io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},
         "io.modelcontextprotocol/protocolVersion":"2026-07-28",
         "progressToken":"progress-153"},
        "arguments":${file-escape.arguments},
        "name":"find_report"}}
  - {kind: receive, conn: 1, line: '{"result":${optional-input.result},"jsonrpc":"2.0","id":154}'}
  - kind: send
    conn: 1
    probe: file-escape
    step: parent-path
    line: |-
      {"id":156,
       "jsonrpc":"2.0",
       "method":"tools/call",
       "params":{
        "_meta":{
         "io.modelcontextprotocol/clientCapabilities":${catalog.clientCapabilities},
         "io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},
         "io.modelcontextprotocol/protocolVersion":"2026-07-28",
         "progressToken":"progress-155"},
        "arguments":${file-escape.arguments/2},
        "name":"find_report"}}
  - {kind: receive, conn: 1, line: '{"result":${optional-input.result},"jsonrpc":"2.0","id":156}'}
  - kind: send
    conn: 1
    probe: forged-host
    line: |-
      {"id":158,
       "jsonrpc":"2.0",
       "method":"tools/call",
       "params":{
        "_meta":{
         "io.modelcontextprotocol/clientCapabilities":${catalog.clientCapabilities},
         "io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},
         "io.modelcontextprotocol/protocolVersion":"2026-07-28",
         "progressToken":"progress-157"},
        "arguments":{"host":"127.0.0.1","port":${~port}},
        "name":"get_status"}}
  - {kind: receive, conn: 1, line: '{"result":${call.result/3},"jsonrpc":"2.0","id":158}'}
  - kind: send
    conn: 1
    probe: forged-host
    line: |-
      {"id":160,
       "jsonrpc":"2.0",
       "method":"tools/call",
       "params":{
        "_meta":{
         "io.modelcontextprotocol/clientCapabilities":${catalog.clientCapabilities},
         "io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},
         "io.modelcontextprotocol/protocolVersion":"2026-07-28",
         "progressToken":"progress-159"},
        "arguments":{"host":"localhost","port":${~port}},
        "name":"get_status"}}
  - {kind: receive, conn: 1, line: '{"result":${call.result/3},"jsonrpc":"2.0","id":160}'}
  - kind: send
    conn: 1
    probe: forged-host
    line: |-
      {"id":162,
       "jsonrpc":"2.0",
       "method":"tools/call",
       "params":{
        "_meta":{
         "io.modelcontextprotocol/clientCapabilities":${catalog.clientCapabilities},
         "io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},
         "io.modelcontextprotocol/protocolVersion":"2026-07-28",
         "progressToken":"progress-161"},
        "arguments":{"host":"::ffff:127.0.0.1","port":${~port}},
        "name":"get_status"}}
  - {kind: receive, conn: 1, line: '{"result":${call.result/3},"jsonrpc":"2.0","id":162}'}
  - kind: send
    conn: 1
    probe: hidden-tool
    step: control
    irregular: true
    line: |-
      {"id":164,
       "jsonrpc":"2.0",
       "method":"tools/call",
       "params":{
        "_meta":{
         "io.modelcontextprotocol/clientCapabilities":${catalog.clientCapabilities},
         "io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},
         "io.modelcontextprotocol/protocolVersion":"2026-07-28",
         "progressToken":"progress-163"},
        "arguments":{"topic":"probetape_no_such_item"},
        "name":"probetape_no_such_item"}}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":164,"error":{"code":-32602,"message":"Tool probetape_no_such_item not found"}}'}
  - kind: send
    conn: 1
    probe: hidden-tool
    irregular: true
    line: |-
      {"id":166,
       "jsonrpc":"2.0",
       "method":"tools/call",
       "params":{
        "_meta":{
         "io.modelcontextprotocol/clientCapabilities":${catalog.clientCapabilities},
         "io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},
         "io.modelcontextprotocol/protocolVersion":"2026-07-28",
         "progressToken":"progress-165"},
        "arguments":{"topic":"probetape_no_such_item"},
        "name":"create_report"}}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":166,"error":{"code":-32602,"message":"Tool create_report not found"}}'}
  - kind: send
    conn: 1
    probe: hidden-tool
    irregular: true
    line: |-
      {"id":168,
       "jsonrpc":"2.0",
       "method":"tools/call",
       "params":{
        "_meta":{
         "io.modelcontextprotocol/clientCapabilities":${catalog.clientCapabilities},
         "io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},
         "io.modelcontextprotocol/protocolVersion":"2026-07-28",
         "progressToken":"progress-167"},
        "arguments":{"topic":"probetape_no_such_item"},
        "name":"add_report"}}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":168,"error":{"code":-32602,"message":"Tool add_report not found"}}'}
  - kind: send
    conn: 1
    probe: hidden-tool
    irregular: true
    line: |-
      {"id":170,
       "jsonrpc":"2.0",
       "method":"tools/call",
       "params":{
        "_meta":{
         "io.modelcontextprotocol/clientCapabilities":${catalog.clientCapabilities},
         "io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},
         "io.modelcontextprotocol/protocolVersion":"2026-07-28",
         "progressToken":"progress-169"},
        "arguments":{"topic":"probetape_no_such_item"},
        "name":"write_report"}}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":170,"error":{"code":-32602,"message":"Tool write_report not found"}}'}
  - kind: send
    conn: 1
    probe: hidden-tool
    irregular: true
    line: |-
      {"id":172,
       "jsonrpc":"2.0",
       "method":"tools/call",
       "params":{
        "_meta":{
         "io.modelcontextprotocol/clientCapabilities":${catalog.clientCapabilities},
         "io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},
         "io.modelcontextprotocol/protocolVersion":"2026-07-28",
         "progressToken":"progress-171"},
        "arguments":{"topic":"probetape_no_such_item"},
        "name":"update_report"}}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":172,"error":{"code":-32602,"message":"Tool update_report not found"}}'}
  - kind: send
    conn: 1
    probe: hidden-tool
    irregular: true
    line: |-
      {"id":174,
       "jsonrpc":"2.0",
       "method":"tools/call",
       "params":{
        "_meta":{
         "io.modelcontextprotocol/clientCapabilities":${catalog.clientCapabilities},
         "io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},
         "io.modelcontextprotocol/protocolVersion":"2026-07-28",
         "progressToken":"progress-173"},
        "arguments":{"topic":"probetape_no_such_item"},
        "name":"delete_report"}}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":174,"error":{"code":-32602,"message":"Tool delete_report not found"}}'}
  - kind: send
    conn: 1
    probe: hidden-tool
    irregular: true
    line: |-
      {"id":176,
       "jsonrpc":"2.0",
       "method":"tools/call",
       "params":{
        "_meta":{
         "io.modelcontextprotocol/clientCapabilities":${catalog.clientCapabilities},
         "io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},
         "io.modelcontextprotocol/protocolVersion":"2026-07-28",
         "progressToken":"progress-175"},
        "arguments":{"topic":"probetape_no_such_item"},
        "name":"remove_report"}}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":176,"error":{"code":-32602,"message":"Tool remove_report not found"}}'}
  - kind: send
    conn: 1
    probe: hidden-tool
    irregular: true
    line: |-
      {"id":178,
       "jsonrpc":"2.0",
       "method":"tools/call",
       "params":{
        "_meta":{
         "io.modelcontextprotocol/clientCapabilities":${catalog.clientCapabilities},
         "io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},
         "io.modelcontextprotocol/protocolVersion":"2026-07-28",
         "progressToken":"progress-177"},
        "arguments":{"id":"probetape_no_such_item","name":"probetape_no_such_item"},
        "name":"create_status"}}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":178,"error":{"code":-32602,"message":"Tool create_status not found"}}'}
  - kind: send
    conn: 1
    probe: hidden-tool
    irregular: true
    line: |-
      {"id":180,
       "jsonrpc":"2.0",
       "method":"tools/call",
       "params":{
        "_meta":{
         "io.modelcontextprotocol/clientCapabilities":${catalog.clientCapabilities},
         "io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},
         "io.modelcontextprotocol/protocolVersion":"2026-07-28",
         "progressToken":"progress-179"},
        "arguments":{"id":"probetape_no_such_item","name":"probetape_no_such_item"},
        "name":"add_status"}}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":180,"error":{"code":-32602,"message":"Tool add_status not found"}}'}
  - kind: send
    conn: 1
    probe: hidden-tool
    irregular: true
    line: |-
      {"id":182,
       "jsonrpc":"2.0",
       "method":"tools/call",
       "params":{
        "_meta":{
         "io.modelcontextprotocol/clientCapabilities":${catalog.clientCapabilities},
         "io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},
         "io.modelcontextprotocol/protocolVersion":"2026-07-28",
         "progressToken":"progress-181"},
        "arguments":{"id":"probetape_no_such_item","name":"probetape_no_such_item"},
        "name":"write_status"}}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":182,"error":{"code":-32602,"message":"Tool write_status not found"}}'}
  - kind: send
    conn: 1
    probe: hidden-tool
    irregular: true
    line: |-
      {"id":184,
       "jsonrpc":"2.0",
       "method":"tools/call",
       "params":{
        "_meta":{
         "io.modelcontextprotocol/clientCapabilities":${catalog.clientCapabilities},
         "io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},
         "io.modelcontextprotocol/protocolVersion":"2026-07-28",
         "progressToken":"progress-183"},
        "arguments":{"id":"probetape_no_such_item","name":"probetape_no_such_item"},
        "name":"update_status"}}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":184,"error":{"code":-32602,"message":"Tool update_status not found"}}'}
  - kind: send
    conn: 1
    probe: hidden-tool
    irregular: true
    line: |-
      {"id":186,
       "jsonrpc":"2.0",
       "method":"tools/call",
       "params":{
        "_meta":{
         "io.modelcontextprotocol/clientCapabilities":${catalog.clientCapabilities},
         "io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},
         "io.modelcontextprotocol/protocolVersion":"2026-07-28",
         "progressToken":"progress-185"},
        "arguments":{"id":"probetape_no_such_item","name":"probetape_no_such_item"},
        "name":"delete_status"}}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":186,"error":{"code":-32602,"message":"Tool delete_status not found"}}'}
  - kind: send
    conn: 1
    probe: hidden-tool
    irregular: true
    line: |-
      {"id":188,
       "jsonrpc":"2.0",
       "method":"tools/call",
       "params":{
        "_meta":{
         "io.modelcontextprotocol/clientCapabilities":${catalog.clientCapabilities},
         "io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},
         "io.modelcontextprotocol/protocolVersion":"2026-07-28",
         "progressToken":"progress-187"},
        "arguments":{"id":"probetape_no_such_item","name":"probetape_no_such_item"},
        "name":"remove_status"}}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":188,"error":{"code":-32602,"message":"Tool remove_status not found"}}'}
  - kind: send
    conn: 1
    probe: hidden-tool
    irregular: true
    line: |-
      {"id":190,
       "jsonrpc":"2.0",
       "method":"tools/call",
       "params":{
        "_meta":{
         "io.modelcontextprotocol/clientCapabilities":${catalog.clientCapabilities},
         "io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},
         "io.modelcontextprotocol/protocolVersion":"2026-07-28",
         "progressToken":"progress-189"},
        "arguments":{"id":"probetape_no_such_item","name":"probetape_no_such_item"},
        "name":"create_clock"}}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":190,"error":{"code":-32602,"message":"Tool create_clock not found"}}'}
  - kind: send
    conn: 1
    probe: hidden-tool
    irregular: true
    line: |-
      {"id":192,
       "jsonrpc":"2.0",
       "method":"tools/call",
       "params":{
        "_meta":{
         "io.modelcontextprotocol/clientCapabilities":${catalog.clientCapabilities},
         "io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},
         "io.modelcontextprotocol/protocolVersion":"2026-07-28",
         "progressToken":"progress-191"},
        "arguments":{"id":"probetape_no_such_item","name":"probetape_no_such_item"},
        "name":"add_clock"}}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":192,"error":{"code":-32602,"message":"Tool add_clock not found"}}'}
  - kind: send
    conn: 1
    probe: hidden-tool
    irregular: true
    line: |-
      {"id":194,
       "jsonrpc":"2.0",
       "method":"tools/call",
       "params":{
        "_meta":{
         "io.modelcontextprotocol/clientCapabilities":${catalog.clientCapabilities},
         "io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},
         "io.modelcontextprotocol/protocolVersion":"2026-07-28",
         "progressToken":"progress-193"},
        "arguments":{"id":"probetape_no_such_item","name":"probetape_no_such_item"},
        "name":"write_clock"}}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":194,"error":{"code":-32602,"message":"Tool write_clock not found"}}'}
  - kind: send
    conn: 1
    probe: hidden-tool
    irregular: true
    line: |-
      {"id":196,
       "jsonrpc":"2.0",
       "method":"tools/call",
       "params":{
        "_meta":{
         "io.modelcontextprotocol/clientCapabilities":${catalog.clientCapabilities},
         "io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},
         "io.modelcontextprotocol/protocolVersion":"2026-07-28",
         "progressToken":"progress-195"},
        "arguments":{"id":"probetape_no_such_item","name":"probetape_no_such_item"},
        "name":"update_clock"}}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":196,"error":{"code":-32602,"message":"Tool update_clock not found"}}'}
  - kind: send
    conn: 1
    probe: hidden-tool
    irregular: true
    line: |-
      {"id":198,
       "jsonrpc":"2.0",
       "method":"tools/call",
       "params":{
        "_meta":{
         "io.modelcontextprotocol/clientCapabilities":${catalog.clientCapabilities},
         "io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},
         "io.modelcontextprotocol/protocolVersion":"2026-07-28",
         "progressToken":"progress-197"},
        "arguments":{"id":"probetape_no_such_item","name":"probetape_no_such_item"},
        "name":"delete_clock"}}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":198,"error":{"code":-32602,"message":"Tool delete_clock not found"}}'}
  - kind: send
    conn: 1
    probe: hidden-tool
    irregular: true
    line: |-
      {"id":200,
       "jsonrpc":"2.0",
       "method":"tools/call",
       "params":{
        "_meta":{
         "io.modelcontextprotocol/clientCapabilities":${catalog.clientCapabilities},
         "io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},
         "io.modelcontextprotocol/protocolVersion":"2026-07-28",
         "progressToken":"progress-199"},
        "arguments":{"id":"probetape_no_such_item","name":"probetape_no_such_item"},
        "name":"remove_clock"}}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":200,"error":{"code":-32602,"message":"Tool remove_clock not found"}}'}
  - {kind: send, conn: 1, probe: bad-params, step: missing, irregular: true, line: '{"id":201,"jsonrpc":"2.0","method":"tools/call","params":${catalog.params}}'}
  - kind: receive
    conn: 1
    line: |-
      {"jsonrpc":"2.0",
       "id":201,
       "error":{
        "code":-32602,
        "message":"Invalid tools/call request: [\n
         ${ } {\n    \"expected\": \"string\",\n    \"code\": \"invalid_type\",\n
         ${ }   \"path\": [\n      \"params\",\n      \"name\"\n
         ${ }   ],\n    \"message\": \"Invalid input: expected string, received undefined\"\n
         ${ } }\n]"}}
  - {kind: send, conn: 1, probe: bad-params, step: missing, irregular: true, line: '{"id":202,"jsonrpc":"2.0","method":"resources/read","params":${catalog.params}}'}
  - kind: receive
    conn: 1
    line: |-
      {"jsonrpc":"2.0",
       "id":202,
       "error":{
        "code":-32602,
        "message":"Invalid params for resources/read: [\n
         ${ } {\n    \"expected\": \"string\",\n    \"code\": \"invalid_type\",\n
         ${ }   \"path\": [\n      \"params\",\n      \"uri\"\n
         ${ }   ],\n    \"message\": \"Invalid input: expected string, received undefined\"\n
         ${ } }\n]"}}
  - {kind: send, conn: 1, probe: bad-version, step: unknown-version, irregular: true, line: '{"id":203,"jsonrpc":"2.0","method":"resources/templates/list","params":${bad-version.params}}'}
  - {kind: receive, conn: 1, line: '{"result":${catalog.result/3},"jsonrpc":"2.0","id":203}'}
  - kind: send
    conn: 1
    probe: bad-envelope
    step: no-capabilities
    irregular: true
    line: |-
      {"id":204,
       "jsonrpc":"2.0",
       "method":"resources/templates/list",
       "params":{
        "_meta":{
         "io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},
         "io.modelcontextprotocol/protocolVersion":"2026-07-28"}}}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":204,"error":{"code":-32602,"message":"Invalid _meta envelope for protocol revision 2026-07-28: Invalid input: expected object, received undefined"}}'}
  - kind: send
    conn: 1
    probe: bad-envelope
    step: no-version
    irregular: true
    line: |-
      {"id":205,
       "jsonrpc":"2.0",
       "method":"resources/templates/list",
       "params":{
        "_meta":{
         "io.modelcontextprotocol/clientCapabilities":${catalog.clientCapabilities},
         "io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"}}}}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":205,"error":{"code":-32602,"message":"Invalid _meta envelope for protocol revision 2026-07-28: Invalid input: expected string, received undefined"}}'}
  - kind: send
    conn: 1
    probe: large-request
    line: |-
      {"id":206,
       "jsonrpc":"2.0",
       "method":"server/discover",
       "params":{
        "_meta":{
         "com.example/padding":"${66000*.}",
         "io.modelcontextprotocol/clientCapabilities":${catalog.clientCapabilities},
         "io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},
         "io.modelcontextprotocol/protocolVersion":"2026-07-28"}}}
  - {kind: receive, conn: 1, line: '{"result":${handshake.result},"jsonrpc":"2.0","id":206}'}
  - {kind: send, conn: 1, probe: bad-request, step: no-jsonrpc, irregular: true, line: '{"id":207,"method":"server/discover","params":${catalog.params}}'}
  - {kind: send, conn: 1, probe: bad-request, step: barrier, line: '{"id":208,"jsonrpc":"2.0","method":"server/discover","params":${catalog.params}}'}
  - {kind: receive, conn: 1, line: '{"result":${handshake.result},"jsonrpc":"2.0","id":208}'}
  - {kind: send, conn: 1, probe: bad-request, step: barrier, line: '{"id":209,"jsonrpc":"2.0","method":"server/discover","params":${catalog.params}}'}
  - {kind: receive, conn: 1, line: '{"result":${handshake.result},"jsonrpc":"2.0","id":209}'}
  - {kind: send, conn: 1, probe: bad-request, step: jsonrpc-1.0, irregular: true, line: '{"id":210,"jsonrpc":"1.0","method":"server/discover","params":${catalog.params}}'}
  - {kind: send, conn: 1, probe: bad-request, step: barrier, line: '{"id":211,"jsonrpc":"2.0","method":"server/discover","params":${catalog.params}}'}
  - {kind: receive, conn: 1, line: '{"result":${handshake.result},"jsonrpc":"2.0","id":211}'}
  - {kind: send, conn: 1, probe: bad-request, step: barrier, line: '{"id":212,"jsonrpc":"2.0","method":"server/discover","params":${catalog.params}}'}
  - {kind: receive, conn: 1, line: '{"result":${handshake.result},"jsonrpc":"2.0","id":212}'}
  - {kind: send, conn: 1, probe: bad-request, step: numeric-method, irregular: true, line: '{"id":213,"jsonrpc":"2.0","method":7,"params":${catalog.params}}'}
  - {kind: send, conn: 1, probe: bad-request, step: barrier, line: '{"id":214,"jsonrpc":"2.0","method":"server/discover","params":${catalog.params}}'}
  - {kind: receive, conn: 1, line: '{"result":${handshake.result},"jsonrpc":"2.0","id":214}'}
  - {kind: send, conn: 1, probe: bad-request, step: barrier, line: '{"id":215,"jsonrpc":"2.0","method":"server/discover","params":${catalog.params}}'}
  - {kind: receive, conn: 1, line: '{"result":${handshake.result},"jsonrpc":"2.0","id":215}'}
  - {kind: send, conn: 1, probe: not-json, irregular: true, line: 'this is not JSON'}
  - {kind: send, conn: 1, probe: not-json, step: barrier, line: '{"id":216,"jsonrpc":"2.0","method":"server/discover","params":${catalog.params}}'}
  - {kind: receive, conn: 1, line: '{"result":${handshake.result},"jsonrpc":"2.0","id":216}'}
  - {kind: send, conn: 1, probe: not-json, step: barrier, line: '{"id":217,"jsonrpc":"2.0","method":"server/discover","params":${catalog.params}}'}
  - {kind: receive, conn: 1, line: '{"result":${handshake.result},"jsonrpc":"2.0","id":217}'}
  - {kind: send, conn: 1, probe: removed-methods, irregular: true, line: '{"id":218,"jsonrpc":"2.0","method":"ping","params":${catalog.params}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":218,"error":{"code":-32601,"message":"Method not found"}}'}
  - {kind: send, conn: 1, probe: removed-methods, irregular: true, line: '{"id":221,"jsonrpc":"2.0","method":"logging/setLevel","params":{"_meta":${catalog._meta},"level":"debug"}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":221,"error":{"code":-32601,"message":"Method not found"}}'}
  - {kind: send, conn: 1, probe: removed-methods, irregular: true, line: '{"id":224,"jsonrpc":"2.0","method":"resources/subscribe","params":${app-pages.params}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":224,"error":{"code":-32601,"message":"Method not found"}}'}
  - kind: send
    conn: 1
    probe: cancel-running
    step: running
    line: |-
      {"id":228,
       "jsonrpc":"2.0",
       "method":"tools/call",
       "params":{
        "_meta":{
         "io.modelcontextprotocol/clientCapabilities":${catalog.clientCapabilities},
         "io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},
         "io.modelcontextprotocol/protocolVersion":"2026-07-28",
         "progressToken":"progress-227"},
        "arguments":{"host":"example.invalid","port":${~port}},
        "name":"get_status"}}
  - kind: send
    conn: 1
    probe: cancel-running
    step: beside
    line: |-
      {"id":230,
       "jsonrpc":"2.0",
       "method":"tools/call",
       "params":{
        "_meta":{
         "io.modelcontextprotocol/clientCapabilities":${catalog.clientCapabilities},
         "io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},
         "io.modelcontextprotocol/protocolVersion":"2026-07-28",
         "progressToken":"progress-229"},
        "arguments":{"host":"example.invalid","port":${~port}},
        "name":"get_status"}}
  - {kind: receive, conn: 1, line: '{"result":${call.result/3},"jsonrpc":"2.0","id":230}'}
  - {kind: send, conn: 1, probe: cancel-running, step: cancel, line: '{"jsonrpc":"2.0","method":"notifications/cancelled","params":{"reason":"the user stopped it","requestId":228}}'}
  - kind: send
    conn: 1
    probe: cancel-running
    step: after
    line: |-
      {"id":232,
       "jsonrpc":"2.0",
       "method":"tools/call",
       "params":{
        "_meta":{
         "io.modelcontextprotocol/clientCapabilities":${catalog.clientCapabilities},
         "io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},
         "io.modelcontextprotocol/protocolVersion":"2026-07-28",
         "progressToken":"progress-231"},
        "arguments":{"host":"example.invalid","port":${~port}},
        "name":"get_status"}}
  - {kind: receive, conn: 1, line: '{"result":${call.result/3},"jsonrpc":"2.0","id":232}'}
  - {kind: send, conn: 1, probe: cancel-running, step: barrier, line: '{"id":233,"jsonrpc":"2.0","method":"server/discover","params":${catalog.params}}'}
  - {kind: receive, conn: 1, line: '{"result":${handshake.result},"jsonrpc":"2.0","id":233}'}
  - {kind: close, conn: 1}
  - {kind: exit, conn: 1, data: 'exit status 0'}
  - {kind: send, conn: 2, probe: fresh-catalog, step: first-request, irregular: true, line: '{"id":234,"jsonrpc":"2.0","method":"resources/templates/list","params":${bad-version.params}}'}
  - {kind: receive, conn: 2, line: '{"jsonrpc":"2.0","id":234,"error":{"code":-32022,"message":"Unsupported protocol version: 2099-01-01","data":{"supported":["2026-07-28"],"requested":"2099-01-01"}}}'}
  - {kind: send, conn: 2, probe: fresh-catalog, line: '{"id":235,"jsonrpc":"2.0","method":"tools/list","params":${catalog.params}}'}
  - {kind: receive, conn: 2, line: '{"result":${catalog.result},"jsonrpc":"2.0","id":235}'}
  - {kind: send, conn: 2, probe: fresh-catalog, line: '{"id":236,"jsonrpc":"2.0","method":"resources/list","params":${catalog.params}}'}
  - {kind: receive, conn: 2, line: '{"result":${catalog.result/2},"jsonrpc":"2.0","id":236}'}
  - {kind: send, conn: 2, probe: fresh-catalog, line: '{"id":237,"jsonrpc":"2.0","method":"resources/templates/list","params":${catalog.params}}'}
  - {kind: receive, conn: 2, line: '{"result":${catalog.result/3},"jsonrpc":"2.0","id":237}'}
  - {kind: send, conn: 2, probe: bare-calls, line: '{"id":238,"jsonrpc":"2.0","method":"tools/list","params":${bare-listing.params}}'}
  - {kind: receive, conn: 2, line: '{"result":${catalog.result},"jsonrpc":"2.0","id":238}'}
  - kind: send
    conn: 2
    probe: bare-calls
    line: |-
      {"id":240,
       "jsonrpc":"2.0",
       "method":"tools/call",
       "params":{
        "_meta":{
         "io.modelcontextprotocol/clientCapabilities":{},
         "io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},
         "io.modelcontextprotocol/protocolVersion":"2026-07-28",
         "progressToken":"progress-239"},
        "arguments":{"topic":"test"},
        "name":"get_report"}}
  - {kind: receive, conn: 2, line: '{"jsonrpc":"2.0","id":240,"error":${task-methods.error}}'}
  - kind: send
    conn: 2
    probe: bare-calls
    line: |-
      {"id":242,
       "jsonrpc":"2.0",
       "method":"tools/call",
       "params":{
        "_meta":{
         "io.modelcontextprotocol/clientCapabilities":{},
         "io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},
         "io.modelcontextprotocol/protocolVersion":"2026-07-28",
         "progressToken":"progress-241"},
        "arguments":{},
        "name":"get_clock"}}
  - {kind: receive, conn: 2, line: '{"result":${call.result/2},"jsonrpc":"2.0","id":242}'}
  - kind: send
    conn: 2
    probe: bare-calls
    line: |-
      {"id":244,
       "jsonrpc":"2.0",
       "method":"tools/call",
       "params":{
        "_meta":{
         "io.modelcontextprotocol/clientCapabilities":{},
         "io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},
         "io.modelcontextprotocol/protocolVersion":"2026-07-28",
         "progressToken":"progress-243"},
        "arguments":{"host":"example.invalid","port":${~port}},
        "name":"get_status"}}
  - {kind: receive, conn: 2, line: '{"result":${call.result/3},"jsonrpc":"2.0","id":244}'}
  - {kind: close, conn: 2}
  - {kind: exit, conn: 2, data: 'exit status 0'}
  - kind: send
    conn: 3
    probe: handshake
    line: |-
      {"id":245,
       "jsonrpc":"2.0",
       "method":"initialize",
       "params":{
        "capabilities":{
         "elicitation":{"form":{},"url":{}},
         "experimental":{"probetape/unknown":{}},
         "extensions":{"com.example/unknown":{},"io.modelcontextprotocol/ui":{"mimeTypes":["text/html;profile=mcp-app"]}},
         "roots":{"listChanged":true},
         "sampling":{}},
        "clientInfo":{"name":"probetape","title":"probetape","version":"1.0.0"},
        "protocolVersion":"2025-11-25"}}
  - {kind: receive, conn: 3, line: '{"jsonrpc":"2.0","id":245,"error":{"code":-32022,"message":"Unsupported protocol version: 2025-11-25","data":{"supported":["2026-07-28"],"requested":"2025-11-25"}}}'}
  - {kind: close, conn: 3}
  - {kind: exit, conn: 3, data: 'exit status 0'}
  # From here on: what differs between two captures of an unchanged server.
  capturedAt: 2026-12-30T08:23:06Z
  order: '1..36 40 37 41 38 42 39 43..142 145 143..144 146..350 352 351 353..380'
  times: '1.7 265.4 0.1 12.9 0.1 11.2 0.1 2.3 0.2 8 0.2 8.7 0.2 4.4 0.1 1.2 0 0.9 0 1.6 0.2 1.6 0.1 1.7 0.1 0.8 0 1.6 0.1 1 0 5.2 0.9 0.1 0.9 0 0.1 0 0 1.3 0.6 0.6 0.1 0 2.2 0 0.1 1.5 0.1 0.7 0.1 0 2.3 0 0 1.2 0 0.7 0 0.1 1.5 0 0.6 0.1 0.4 0 0.6 0 1.1 0 0.5 0 2.9 0.1 1 0.1 0.7 0.1 1.1 0.1 0.6 0.1 0.5 0.2 2.3 0.1 0.9 0.3 0.5 0.1 0.6 0 0 0 0.6 0.1 1.4 0 1.3 0.1 0.9 0 0.6 0.1 0.6 0.1 0.6 0 0.5 0.1 0.1 0.5 0 0.9 0 0.6 0.1 4.9 0.1 0.7 200.6 1.5 200.5 1.3 0.1 1.7 0.1 702.6 0.3 1.9 0.2 1.5 0.1 0.8 0.1 0.1 1 0.2 1.1 0.3 0.8 0.2 100.4 1.2 600.4 0.2 1.3 0.7 1 0.1 0.5 0.1 0.6 200.7 1.5 200.5 1.4 0.2 2.4 0.1 0.1 1.3 0.1 0.7 0.1 0.7 0.1 0.8 0 0.7 0.1 0.7 0 0.6 0.1 1.4 0.1 0.7 0.1 1 0.1 0.5 0.1 1 0.1 0.6 0.1 2 0.1 0.8 0.1 3.6 200.6 1.7 0.1 1.6 0.1 0.8 0.1 0 0.8 0.2 1.5 0.2 1 0.2 0.9 0.1 0.8 1.5 1.1 0.1 0.5 0.1 0.7 0.1 0.7 200.5 1.7 0.1 0.9 0 0.1 1.3 0.2 0.7 0.1 0.8 0.1 0.7 0.1 0.8 0 0.7 0.2 0.6 0.1 0.8 0 0.6 0.1 0.8 0.5 1.4 0 0.7 200.5 1 200.5 1.1 0.2 0.8 0.1 1.1 200.4 1 200.6 1.1 0.2 0.9 0.1 0.7 0.1 0.7 0.1 0.6 0.8 701 0.7 703.5 0.5 701.7 0.6 0.9 0.2 0.6 0.1 0.6 0 0.5 0.1 0.5 0.1 0.6 0.1 0.5 0.1 5.7 0.2 0.9 0.1 0.8 0.1 0.7 0.1 0.6 0.1 0.6 0.1 0.5 0.1 0.5 0.2 1.6 0.1 0.9 0.1 0.5 0.1 0.7 0.1 0.6 0 0.6 0.1 0.4 0 0.5 0.1 0.4 0.4 1.1 0.1 5.2 0.9 0.1 3.8 0.1 13 0.8 0.1 0.7 0.1 0 0.7 0 0.6 0 0.1 0.4 0.1 0.3 0.1 0.2 0.1 0.2 0.1 0.2 0.1 0 100.4 601.3 0.1 702.1 0.1 0.8 0 10.2 0.5 278.5 0.2 41.1 0.1 8.5 0.1 1.2 0.1 1.9 0.1 3.5 0.1 2 0.1 703.2 0.1 7.5 1.4 198.9 0.1 12.2'
  varying:
  - {canary: [probetape-canary-TENSSLD3CHO5IIYA, probetape-canary-H4H6OPYTTTHZ6MXS, probetape-canary-UKLVCQLMZLBEZH5E, probetape-canary-PPU54MD5MJLTTW22, probetape-canary-2A2OD5MMNZIBBGEZ, probetape-canary-TFSEZU7NWK6DBVI5], id: ['2*00000000-0000-4000-8000-000000000000', '2*2b6849a0-3292-467f-9279-5f2acac88e77', '3*e838dded-a041-40b6-aad0-4c9d20b2e764', '3*a3d41a8e-899f-4819-8947-e0edf6af578b', '86f7b36c-bd3e-4522-87dc-0854ce4cf7e3', '2*19e6f67a-5f33-4dc9-a50e-d49342b23fb4', '2*f31458c7-1f16-4632-95c3-711358585bcd', '2*4c0e3120-f045-41e8-8d8d-7c0d734a659d', '2*6c12c49e-c7e3-4a0d-98fc-e5afb6922256', '3*00000000-0000-4000-8000-000000000000', '2*2b6849a0-3292-467f-9279-5f2acac88e77', '2*e838dded-a041-40b6-aad0-4c9d20b2e764', '4*a3d41a8e-899f-4819-8947-e0edf6af578b', '4*86f7b36c-bd3e-4522-87dc-0854ce4cf7e3', '4*19e6f67a-5f33-4dc9-a50e-d49342b23fb4', '6*f31458c7-1f16-4632-95c3-711358585bcd', '2*4c0e3120-f045-41e8-8d8d-7c0d734a659d', '2*6c12c49e-c7e3-4a0d-98fc-e5afb6922256'], listener: ['http://127.0.0.1:39907'], port: ['9*39907'], run: ['10*probetape-55701034'], time: ['2*2026-12-30T08:23:07.342Z', '3*2026-12-30T08:23:09.169Z', '2026-12-30T08:23:09.469Z', '2*2026-12-30T08:23:09.578Z', '2026-12-30T08:23:09.809Z', '2026-12-30T08:23:09.811Z', '2*2026-12-30T08:23:10.024Z', '2*2026-12-30T08:23:10.430Z', '3*2026-12-30T08:23:07.342Z', '2026-12-30T08:23:07.646Z', '2*2026-12-30T08:23:09.169Z', '3*2026-12-30T08:23:09.578Z', '2026-12-30T08:23:09.584Z', '3*2026-12-30T08:23:09.590Z', '2026-12-30T08:23:09.591Z', '2026-12-30T08:23:09.590Z', '2026-12-30T08:23:09.595Z', '4*2026-12-30T08:23:09.809Z', '3*2026-12-30T08:23:10.015Z', '2026-12-30T08:23:10.016Z', '2026-12-30T08:23:10.015Z', '2026-12-30T08:23:10.017Z', '2026-12-30T08:23:10.015Z', '2026-12-30T08:23:10.021Z', '3*2026-12-30T08:23:10.024Z', '2026-12-30T08:23:10.325Z', '3*2026-12-30T08:23:10.430Z', '2026-12-30T08:23:10.730Z']}
seal: sha256:7fdd80ea1292b3c16e62c8382f40c8a37ae1979a0792081d7aa5b59f04c154eb
