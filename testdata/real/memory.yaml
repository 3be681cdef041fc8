# A probetape cassette. It is sealed: after an edit it no longer opens.
version: 2
evidence:
  schema: 2
  about:
    capturedBy: '1.0.0'
    outcome: complete
    target:
      transport: stdio
      command: [node, 'node_modules/@modelcontextprotocol/server-memory/dist/index.js']
      sandbox: '/tmp/${~run}/root'
    connections:
    - {id: 1, transport: stdio, revision: '2025-11-25', clientCapabilities: '{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"extensions":{"io.modelcontextprotocol/ui":{"mimeTypes":["text/html;profile=mcp-app"]}},"roots":{},"sampling":{}}'}
    - {id: 2, transport: stdio, revision: '2025-03-26', clientCapabilities: '{}'}
    probes:
    - {probe: catalog, effect: read, conn: 1, status: done}
    - {probe: read, effect: read, conn: 1, status: done}
    - {probe: app-pages, effect: read, conn: 1, status: inapplicable, reason: 'no tool links to a ui:// resource'}
    - {probe: undeclared, effect: read, conn: 1, status: done}
    - {probe: relist, effect: read, conn: 1, status: done}
    - {probe: ping, effect: read, conn: 1, status: done}
    - {probe: ids, effect: read, conn: 1, status: done}
    - {probe: concurrent, effect: read, conn: 1, status: done}
    - {probe: tolerance, effect: read, conn: 1, status: done}
    - {probe: notification, effect: read, conn: 1, status: done}
    - {probe: cancellation, effect: read, conn: 1, status: done}
    - {probe: completion, effect: read, conn: 1, status: done}
    - {probe: logging, effect: read, conn: 1, status: inapplicable, reason: 'the server does not offer logging'}
    - {probe: subscribe, effect: read, conn: 1, status: done}
    - {probe: unknown-method, effect: read, conn: 1, status: done}
    - {probe: unknown-item, effect: read, conn: 1, status: done}
    - {probe: bad-cursor, effect: read, conn: 1, status: done}
    - {probe: unknown-task, effect: read, conn: 1, status: inapplicable, reason: 'the server does not offer tasks'}
    - {probe: call, effect: call, conn: 1, status: skipped, reason: 'needs consent to call tools'}
    - {probe: no-arguments, effect: call, conn: 1, status: skipped, reason: 'needs consent to call tools'}
    - {probe: optional-input, effect: call, conn: 1, status: skipped, reason: 'needs consent to call tools'}
    - {probe: during-call, effect: call, conn: 1, status: skipped, reason: 'needs consent to call tools'}
    - {probe: name-case, effect: call, conn: 1, status: skipped, reason: 'needs consent to call tools'}
    - {probe: tasks, effect: call, conn: 1, status: skipped, reason: 'needs consent to call tools'}
    - {probe: call-mutating, effect: mutate, conn: 1, status: skipped, reason: 'needs consent to change data'}
    - {probe: tasks-mutating, effect: mutate, conn: 1, status: skipped, reason: 'needs consent to change data'}
    - {probe: bad-arguments, effect: call, conn: 1, status: skipped, reason: 'needs consent to call tools'}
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
    - {probe: undiscovered, effect: read, conn: 1, status: done}
    - {probe: large-request, effect: read, conn: 1, status: done}
    - {probe: bad-request, effect: read, conn: 1, status: done}
    - {probe: not-json, effect: read, conn: 1, status: done}
    - {probe: cancel-running, effect: call, conn: 1, status: skipped, reason: 'needs consent to call tools'}
    - {probe: task-param, effect: read, conn: 1, status: done}
    - {probe: versions, effect: read, conn: 1, status: done}
    - {probe: older-revision, effect: read, conn: 2, status: done}
    - {probe: batch, effect: read, conn: 2, status: done}
    - {probe: each-revision, effect: read, conn: 2, status: done}
    - {probe: bare-calls, effect: call, conn: 2, status: skipped, reason: 'needs consent to call tools'}
    - {probe: burst, effect: burst, conn: 2, status: skipped, reason: 'needs consent to a burst of requests'}
    canaries:
    - {label: env, place: PROBETAPE_CANARY_SECRET_KEY, value: '${~canary}'}
  # What several events share. Line breaks and indentation inside a text are only layout.
  texts:
  - {name: handshake.capabilities, text: '{"tools":{"listChanged":true},"resources":{"listChanged":true,"subscribe":true}}'}
  - name: handshake.result
    text: |-
      {"protocolVersion":"2025-11-25",
       "capabilities":${handshake.capabilities},
       "serverInfo":{"name":"memory-server","version":"0.6.3"}}
  - name: catalog.result
    text: |-
      {"tools":[
        {"name":"create_entities",
         "title":"Create Entities",
         "description":"Create multiple new entities in the knowledge graph",
         "inputSchema":{
          "$schema":"http://json-schema.org/draft-07/schema#",
          "type":"object",
          "properties":{
           "entities":{
            "type":"array",
            "items":{
             "type":"object",
             "properties":{
              "name":{"type":"string","description":"The name of the entity"},
              "entityType":{"type":"string","description":"The type of the entity"},
              "observations":{
               "type":"array",
               "items":{"type":"string"},
               "description":"An array of observation contents associated with the entity"}},
             "required":["name","entityType","observations"]}}},
          "required":["entities"]},
         "annotations":{"readOnlyHint":false,"destructiveHint":false,"idempotentHint":false,"openWorldHint":false},
         "execution":{"taskSupport":"forbidden"},
         "outputSchema":{
          "$schema":"http://json-schema.org/draft-07/schema#",
          "type":"object",
          "properties":{
           "entities":{
            "type":"array",
            "items":{
             "type":"object",
             "properties":{
              "name":{"type":"string","description":"The name of the entity"},
              "entityType":{"type":"string","description":"The type of the entity"},
              "observations":{
               "type":"array",
               "items":{"type":"string"},
               "description":"An array of observation contents associated with the entity"}},
             "required":["name","entityType","observations"],
             "additionalProperties":false}}},
          "required":["entities"],
          "additionalProperties":false}},
        {"name":"create_relations",
         "title":"Create Relations",
         "description":"Create multiple new relations between entities in the knowledge graph.${ }
          Relations should be in active voice",
         "inputSchema":{
          "$schema":"http://json-schema.org/draft-07/schema#",
          "type":"object",
          "properties":{
           "relations":{
            "type":"array",
            "items":{
             "type":"object",
             "properties":{
              "from":{"type":"string","description":"The name of the entity where the relation starts"},
              "to":{"type":"string","description":"The name of the entity where the relation ends"},
              "relationType":{"type":"string","description":"The type of the relation"}},
             "required":["from","to","relationType"]}}},
          "required":["relations"]},
         "annotations":{"readOnlyHint":false,"destructiveHint":false,"idempotentHint":false,"openWorldHint":false},
         "execution":{"taskSupport":"forbidden"},
         "outputSchema":{
          "$schema":"http://json-schema.org/draft-07/schema#",
          "type":"object",
          "properties":{
           "relations":{
            "type":"array",
            "items":{
             "type":"object",
             "properties":{
              "from":{"type":"string","description":"The name of the entity where the relation starts"},
              "to":{"type":"string","description":"The name of the entity where the relation ends"},
              "relationType":{"type":"string","description":"The type of the relation"}},
             "required":["from","to","relationType"],
             "additionalProperties":false}}},
          "required":["relations"],
          "additionalProperties":false}},
        {"name":"add_observations",
         "title":"Add Observations",
         "description":"Add new observations to existing entities in the knowledge graph",
         "inputSchema":{
          "$schema":"http://json-schema.org/draft-07/schema#",
          "type":"object",
          "properties":{
           "observations":{
            "type":"array",
            "items":{
             "type":"object",
             "properties":{
              "entityName":{"type":"string","description":"The name of the entity to add the observations to"},
              "contents":{"type":"array","items":{"type":"string"},"description":"An array of observation contents to add"}},
             "required":["entityName","contents"]}}},
          "required":["observations"]},
         "annotations":{"readOnlyHint":false,"destructiveHint":false,"idempotentHint":false,"openWorldHint":false},
         "execution":{"taskSupport":"forbidden"},
         "outputSchema":{
          "$schema":"http://json-schema.org/draft-07/schema#",
          "type":"object",
          "properties":{
           "results":{
            "type":"array",
            "items":{
             "type":"object",
             "properties":{"entityName":{"type":"string"},"addedObservations":{"type":"array","items":{"type":"string"}}},
             "required":["entityName","addedObservations"],
             "additionalProperties":false}}},
          "required":["results"],
          "additionalProperties":false}},
        {"name":"delete_entities",
         "title":"Delete Entities",
         "description":"Delete multiple entities and their associated relations from the knowledge graph",
         "inputSchema":{
          "$schema":"http://json-schema.org/draft-07/schema#",
          "type":"object",
          "properties":{
           "entityNames":{"type":"array","items":{"type":"string"},"description":"An array of entity names to delete"}},
          "required":["entityNames"]},
         "annotations":{"readOnlyHint":false,"destructiveHint":true,"idempotentHint":true,"openWorldHint":false},
         "execution":{"taskSupport":"forbidden"},
         "outputSchema":{
          "$schema":"http://json-schema.org/draft-07/schema#",
          "type":"object",
          "properties":{"success":{"type":"boolean"},"message":{"type":"string"}},
          "required":["success","message"],
          "additionalProperties":false}},
        {"name":"delete_observations",
         "title":"Delete Observations",
         "description":"Delete specific observations from entities in the knowledge graph",
         "inputSchema":{
          "$schema":"http://json-schema.org/draft-07/schema#",
          "type":"object",
          "properties":{
           "deletions":{
            "type":"array",
            "items":{
             "type":"object",
             "properties":{
              "entityName":{"type":"string","description":"The name of the entity containing the observations"},
              "observations":{"type":"array","items":{"type":"string"},"description":"An array of observations to delete"}},
             "required":["entityName","observations"]}}},
          "required":["deletions"]},
         "annotations":{"readOnlyHint":false,"destructiveHint":true,"idempotentHint":true,"openWorldHint":false},
         "execution":{"taskSupport":"forbidden"},
         "outputSchema":{
          "$schema":"http://json-schema.org/draft-07/schema#",
          "type":"object",
          "properties":{"success":{"type":"boolean"},"message":{"type":"string"}},
          "required":["success","message"],
          "additionalProperties":false}},
        {"name":"delete_relations",
         "title":"Delete Relations",
         "description":"Delete multiple relations from the knowledge graph",
         "inputSchema":{
          "$schema":"http://json-schema.org/draft-07/schema#",
          "type":"object",
          "properties":{
           "relations":{
            "type":"array",
            "items":{
             "type":"object",
             "properties":{
              "from":{"type":"string","description":"The name of the entity where the relation starts"},
              "to":{"type":"string","description":"The name of the entity where the relation ends"},
              "relationType":{"type":"string","description":"The type of the relation"}},
             "required":["from","to","relationType"]},
            "description":"An array of relations to delete"}},
          "required":["relations"]},
         "annotations":{"readOnlyHint":false,"destructiveHint":true,"idempotentHint":true,"openWorldHint":false},
         "execution":{"taskSupport":"forbidden"},
         "outputSchema":{
          "$schema":"http://json-schema.org/draft-07/schema#",
          "type":"object",
          "properties":{"success":{"type":"boolean"},"message":{"type":"string"}},
          "required":["success","message"],
          "additionalProperties":false}},
        {"name":"read_graph",
         "title":"Read Graph",
         "description":"Read the entire knowledge graph",
         "inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{}},
         "annotations":{"readOnlyHint":true,"destructiveHint":false,"idempotentHint":true,"openWorldHint":false},
         "execution":{"taskSupport":"forbidden"},
         "outputSchema":{
          "$schema":"http://json-schema.org/draft-07/schema#",
          "type":"object",
          "properties":{
           "entities":{
            "type":"array",
            "items":{
             "type":"object",
             "properties":{
              "name":{"type":"string","description":"The name of the entity"},
              "entityType":{"type":"string","description":"The type of the entity"},
              "observations":{
               "type":"array",
               "items":{"type":"string"},
               "description":"An array of observation contents associated with the entity"}},
             "required":["name","entityType","observations"],
             "additionalProperties":false}},
           "relations":{
            "type":"array",
            "items":{
             "type":"object",
             "properties":{
              "from":{"type":"string","description":"The name of the entity where the relation starts"},
              "to":{"type":"string","description":"The name of the entity where the relation ends"},
              "relationType":{"type":"string","description":"The type of the relation"}},
             "required":["from","to","relationType"],
             "additionalProperties":false}}},
          "required":["entities","relations"],
          "additionalProperties":false}},
        {"name":"search_nodes",
         "title":"Search Nodes",
         "description":"Search for nodes in the knowledge graph based on a query",
         "inputSchema":{
          "$schema":"http://json-schema.org/draft-07/schema#",
          "type":"object",
          "properties":{
           "query":{
            "type":"string",
            "description":"The search query to match against entity names, types, and observation content"}},
          "required":["query"]},
         "annotations":{"readOnlyHint":true,"destructiveHint":false,"idempotentHint":true,"openWorldHint":false},
         "execution":{"taskSupport":"forbidden"},
         "outputSchema":{
          "$schema":"http://json-schema.org/draft-07/schema#",
          "type":"object",
          "properties":{
           "entities":{
            "type":"array",
            "items":{
             "type":"object",
             "properties":{
              "name":{"type":"string","description":"The name of the entity"},
              "entityType":{"type":"string","description":"The type of the entity"},
              "observations":{
               "type":"array",
               "items":{"type":"string"},
               "description":"An array of observation contents associated with the entity"}},
             "required":["name","entityType","observations"],
             "additionalProperties":false}},
           "relations":{
            "type":"array",
            "items":{
             "type":"object",
             "properties":{
              "from":{"type":"string","description":"The name of the entity where the relation starts"},
              "to":{"type":"string","description":"The name of the entity where the relation ends"},
              "relationType":{"type":"string","description":"The type of the relation"}},
             "required":["from","to","relationType"],
             "additionalProperties":false}}},
          "required":["entities","relations"],
          "additionalProperties":false}},
        {"name":"open_nodes",
         "title":"Open Nodes",
         "description":"Open specific nodes in the knowledge graph by their names",
         "inputSchema":{
          "$schema":"http://json-schema.org/draft-07/schema#",
          "type":"object",
          "properties":{
           "names":{"type":"array","items":{"type":"string"},"description":"An array of entity names to retrieve"}},
          "required":["names"]},
         "annotations":{"readOnlyHint":true,"destructiveHint":false,"idempotentHint":true,"openWorldHint":false},
         "execution":{"taskSupport":"forbidden"},
         "outputSchema":{
          "$schema":"http://json-schema.org/draft-07/schema#",
          "type":"object",
          "properties":{
           "entities":{
            "type":"array",
            "items":{
             "type":"object",
             "properties":{
              "name":{"type":"string","description":"The name of the entity"},
              "entityType":{"type":"string","description":"The type of the entity"},
              "observations":{
               "type":"array",
               "items":{"type":"string"},
               "description":"An array of observation contents associated with the entity"}},
             "required":["name","entityType","observations"],
             "additionalProperties":false}},
           "relations":{
            "type":"array",
            "items":{
             "type":"object",
             "properties":{
              "from":{"type":"string","description":"The name of the entity where the relation starts"},
              "to":{"type":"string","description":"The name of the entity where the relation ends"},
              "relationType":{"type":"string","description":"The type of the relation"}},
             "required":["from","to","relationType"],
             "additionalProperties":false}}},
          "required":["entities","relations"],
          "additionalProperties":false}}]}
  - name: catalog.result/2
    text: |-
      {"resources":[
        {"uri":"memory://knowledge-graph",
         "name":"knowledge-graph",
         "title":"Knowledge Graph",
         "description":"The full knowledge graph with all entities and relations",
         "mimeType":"application/json"}]}
  - name: read.result
    text: |-
      {"contents":[
        {"uri":"memory://knowledge-graph",
         "mimeType":"application/json",
         "text":"{\n  \"entities\": [],\n  \"relations\": []\n}"}]}
  - name: renegotiate.params
    text: |-
      {"capabilities":{},
       "clientInfo":{"name":"probetape","version":"1.0.0"},
       "protocolVersion":"2025-06-18"}
  - name: renegotiate.result
    text: |-
      {"protocolVersion":"2025-06-18",
       "capabilities":${handshake.capabilities},
       "serverInfo":{"name":"memory-server","version":"0.6.3"}}
  - name: versions.params
    text: |-
      {"capabilities":{},
       "clientInfo":{"name":"probetape","version":"1.0.0"},
       "protocolVersion":"2025-03-26"}
  - name: versions.result
    text: |-
      {"protocolVersion":"2025-03-26",
       "capabilities":${handshake.capabilities},
       "serverInfo":{"name":"memory-server","version":"0.6.3"}}
  # The log. `probetape show` prints it with every placeholder filled in.
  events:
  - kind: send
    conn: 1
    probe: handshake
    line: |-
      {"id":1,
       "jsonrpc":"2.0",
       "method":"server/discover",
       "params":{
        "_meta":{
         "io.modelcontextprotocol/clientCapabilities":{
          "elicitation":{"form":{},"url":{}},
          "experimental":{"probetape/unknown":{}},
          "extensions":{"io.modelcontextprotocol/ui":{"mimeTypes":["text/html;profile=mcp-app"]}},
          "roots":{},
          "sampling":{}},
         "io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},
         "io.modelcontextprotocol/protocolVersion":"2026-07-28"}}}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":1,"error":{"code":-32601,"message":"Method not found"}}'}
  - kind: send
    conn: 1
    probe: handshake
    line: |-
      {"id":2,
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
  - {kind: receive, conn: 1, line: '{"result":${handshake.result},"jsonrpc":"2.0","id":2}'}
  - {kind: send, conn: 1, probe: handshake, line: '{"jsonrpc":"2.0","method":"notifications/initialized"}'}
  - {kind: send, conn: 1, probe: catalog, line: '{"id":3,"jsonrpc":"2.0","method":"tools/list"}'}
  - {kind: receive, conn: 1, line: '{"result":${catalog.result},"jsonrpc":"2.0","id":3}'}
  - {kind: send, conn: 1, probe: catalog, line: '{"id":4,"jsonrpc":"2.0","method":"resources/list"}'}
  - {kind: receive, conn: 1, line: '{"result":${catalog.result/2},"jsonrpc":"2.0","id":4}'}
  - {kind: send, conn: 1, probe: catalog, line: '{"id":5,"jsonrpc":"2.0","method":"resources/templates/list"}'}
  - {kind: receive, conn: 1, line: '{"result":{"resourceTemplates":[]},"jsonrpc":"2.0","id":5}'}
  - {kind: send, conn: 1, probe: read, line: '{"id":7,"jsonrpc":"2.0","method":"resources/read","params":{"_meta":{"progressToken":6},"uri":"memory://knowledge-graph"}}'}
  - {kind: receive, conn: 1, line: '{"result":${read.result},"jsonrpc":"2.0","id":7}'}
  - {kind: send, conn: 1, probe: undeclared, line: '{"id":8,"jsonrpc":"2.0","method":"prompts/list"}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":8,"error":{"code":-32601,"message":"Method not found"}}'}
  - {kind: send, conn: 1, probe: relist, line: '{"id":9,"jsonrpc":"2.0","method":"tools/list"}'}
  - {kind: receive, conn: 1, line: '{"result":${catalog.result},"jsonrpc":"2.0","id":9}'}
  - {kind: send, conn: 1, probe: relist, line: '{"id":10,"jsonrpc":"2.0","method":"resources/list"}'}
  - {kind: receive, conn: 1, line: '{"result":${catalog.result/2},"jsonrpc":"2.0","id":10}'}
  - {kind: send, conn: 1, probe: relist, line: '{"id":11,"jsonrpc":"2.0","method":"resources/templates/list"}'}
  - {kind: receive, conn: 1, line: '{"result":{"resourceTemplates":[]},"jsonrpc":"2.0","id":11}'}
  - {kind: send, conn: 1, probe: ping, line: '{"id":12,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":12}'}
  - {kind: send, conn: 1, probe: ids, step: text, line: '{"id":"req-é-1","jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":"req-é-1"}'}
  - {kind: send, conn: 1, probe: ids, step: digits, line: '{"id":"9000001","jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":"9000001"}'}
  - {kind: send, conn: 1, probe: ids, step: zero, line: '{"id":0,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":0}'}
  - {kind: send, conn: 1, probe: ids, step: large, line: '{"id":9007199254740991,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":9007199254740991}'}
  - {kind: send, conn: 1, probe: ids, step: negative, irregular: true, line: '{"id":-7,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":-7}'}
  - {kind: send, conn: 1, probe: ids, step: beyond-double, irregular: true, line: '{"id":9007199254740993,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: send, conn: 1, probe: ids, step: barrier, line: '{"id":21,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":21}'}
  - {kind: send, conn: 1, probe: ids, step: barrier, line: '{"id":22,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":22}'}
  - {kind: send, conn: 1, probe: concurrent, line: '{"id":23,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":23}'}
  - {kind: send, conn: 1, probe: concurrent, line: '{"id":24,"jsonrpc":"2.0","method":"resources/templates/list"}'}
  - {kind: receive, conn: 1, line: '{"result":{"resourceTemplates":[]},"jsonrpc":"2.0","id":24}'}
  - {kind: send, conn: 1, probe: concurrent, line: '{"id":25,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":25}'}
  - {kind: send, conn: 1, probe: concurrent, line: '{"id":26,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":26}'}
  - {kind: send, conn: 1, probe: tolerance, step: empty-params, line: '{"id":27,"jsonrpc":"2.0","method":"resources/templates/list","params":{}}'}
  - {kind: receive, conn: 1, line: '{"result":{"resourceTemplates":[]},"jsonrpc":"2.0","id":27}'}
  - {kind: send, conn: 1, probe: tolerance, step: meta, line: '{"id":29,"jsonrpc":"2.0","method":"tools/list","params":{"_meta":{"com.example/trace":"a1","progressToken":28}}}'}
  - {kind: receive, conn: 1, line: '{"result":${catalog.result},"jsonrpc":"2.0","id":29}'}
  - {kind: send, conn: 1, probe: notification, step: unknown, line: '{"jsonrpc":"2.0","method":"notifications/probetape/unknown"}'}
  - {kind: send, conn: 1, probe: notification, step: barrier, line: '{"id":30,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":30}'}
  - {kind: send, conn: 1, probe: notification, step: roots-changed, line: '{"jsonrpc":"2.0","method":"notifications/roots/list_changed"}'}
  - {kind: send, conn: 1, probe: notification, step: barrier, line: '{"id":31,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":31}'}
  - {kind: send, conn: 1, probe: cancellation, step: control, line: '{"id":32,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":32}'}
  - {kind: send, conn: 1, probe: cancellation, step: late, line: '{"jsonrpc":"2.0","method":"notifications/cancelled","params":{"reason":"no longer needed","requestId":32}}'}
  - {kind: send, conn: 1, probe: cancellation, step: barrier, line: '{"id":33,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":33}'}
  - {kind: send, conn: 1, probe: cancellation, step: unknown, irregular: true, line: '{"jsonrpc":"2.0","method":"notifications/cancelled","params":{"requestId":"never-sent"}}'}
  - {kind: send, conn: 1, probe: cancellation, step: barrier, line: '{"id":34,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":34}'}
  - {kind: send, conn: 1, probe: cancellation, step: barrier, line: '{"id":35,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":35}'}
  - {kind: send, conn: 1, probe: cancellation, step: missing, irregular: true, line: '{"jsonrpc":"2.0","method":"notifications/cancelled","params":{}}'}
  - {kind: send, conn: 1, probe: cancellation, step: barrier, line: '{"id":36,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":36}'}
  - {kind: send, conn: 1, probe: cancellation, step: barrier, line: '{"id":37,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":37}'}
  - {kind: send, conn: 1, probe: completion, step: undeclared, line: '{"id":38,"jsonrpc":"2.0","method":"completion/complete","params":{"argument":{"name":"a","value":""},"ref":{"name":"probetape_no_such_item","type":"ref/prompt"}}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":38,"error":{"code":-32601,"message":"Method not found"}}'}
  - {kind: send, conn: 1, probe: subscribe, line: '{"id":39,"jsonrpc":"2.0","method":"resources/subscribe","params":{"uri":"memory://knowledge-graph"}}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":39}'}
  - {kind: send, conn: 1, probe: subscribe, line: '{"id":40,"jsonrpc":"2.0","method":"resources/unsubscribe","params":{"uri":"memory://knowledge-graph"}}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":40}'}
  - {kind: send, conn: 1, probe: unknown-method, line: '{"id":41,"jsonrpc":"2.0","method":"probetape/unknown"}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":41,"error":{"code":-32601,"message":"Method not found"}}'}
  - {kind: send, conn: 1, probe: unknown-item, step: tool, line: '{"id":42,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{},"name":"probetape_no_such_item"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"MCP error -32602: Tool probetape_no_such_item not found"}],"isError":true},"jsonrpc":"2.0","id":42}'}
  - {kind: send, conn: 1, probe: unknown-item, step: resource, line: '{"id":43,"jsonrpc":"2.0","method":"resources/read","params":{"uri":"probetape-missing://no/such/resource"}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":43,"error":{"code":-32602,"message":"MCP error -32602: Resource probetape-missing://no/such/resource not found"}}'}
  - {kind: send, conn: 1, probe: unknown-item, step: mistyped, irregular: true, line: '{"id":44,"jsonrpc":"2.0","method":"resources/read","params":{"uri":"::not a URI::"}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":44,"error":{"code":-32603,"message":"Invalid URL"}}'}
  - {kind: send, conn: 1, probe: bad-cursor, irregular: true, line: '{"id":45,"jsonrpc":"2.0","method":"tools/list","params":{"cursor":"!never-issued!"}}'}
  - {kind: receive, conn: 1, line: '{"result":${catalog.result},"jsonrpc":"2.0","id":45}'}
  - {kind: send, conn: 1, probe: bad-cursor, irregular: true, line: '{"id":46,"jsonrpc":"2.0","method":"resources/list","params":{"cursor":"!never-issued!"}}'}
  - {kind: receive, conn: 1, line: '{"result":${catalog.result/2},"jsonrpc":"2.0","id":46}'}
  - {kind: send, conn: 1, probe: bad-cursor, irregular: true, line: '{"id":47,"jsonrpc":"2.0","method":"resources/templates/list","params":{"cursor":"!never-issued!"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"resourceTemplates":[]},"jsonrpc":"2.0","id":47}'}
  - {kind: send, conn: 1, probe: bad-params, step: missing, irregular: true, line: '{"id":48,"jsonrpc":"2.0","method":"tools/call","params":{}}'}
  - kind: receive
    conn: 1
    line: |-
      {"jsonrpc":"2.0",
       "id":48,
       "error":{
        "code":-32603,
        "message":"[\n  {\n    \"expected\": \"string\",\n
         ${ }   \"code\": \"invalid_type\",\n    \"path\": [\n
         ${ }     \"params\",\n      \"name\"\n    ],\n
         ${ }   \"message\": \"Invalid input: expected string, received undefined\"\n
         ${ } }\n]"}}
  - {kind: send, conn: 1, probe: bad-params, step: missing, irregular: true, line: '{"id":49,"jsonrpc":"2.0","method":"resources/read","params":{}}'}
  - kind: receive
    conn: 1
    line: |-
      {"jsonrpc":"2.0",
       "id":49,
       "error":{
        "code":-32603,
        "message":"[\n  {\n    \"expected\": \"string\",\n
         ${ }   \"code\": \"invalid_type\",\n    \"path\": [\n
         ${ }     \"params\",\n      \"uri\"\n    ],\n
         ${ }   \"message\": \"Invalid input: expected string, received undefined\"\n
         ${ } }\n]"}}
  - {kind: send, conn: 1, probe: undiscovered, irregular: true, line: '{"id":50,"jsonrpc":"2.0","method":"resources/templates/list","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{},"io.modelcontextprotocol/protocolVersion":"2026-07-28"}}}'}
  - {kind: receive, conn: 1, line: '{"result":{"resourceTemplates":[]},"jsonrpc":"2.0","id":50}'}
  - {kind: send, conn: 1, probe: large-request, line: '{"id":53,"jsonrpc":"2.0","method":"ping","params":{"_meta":{"com.example/padding":"${66000*.}"}}}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":53}'}
  - {kind: send, conn: 1, probe: bad-request, step: no-jsonrpc, irregular: true, line: '{"id":54,"method":"ping"}'}
  - {kind: send, conn: 1, probe: bad-request, step: barrier, line: '{"id":55,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":55}'}
  - {kind: send, conn: 1, probe: bad-request, step: barrier, line: '{"id":56,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":56}'}
  - {kind: send, conn: 1, probe: bad-request, step: jsonrpc-1.0, irregular: true, line: '{"id":57,"jsonrpc":"1.0","method":"ping"}'}
  - {kind: send, conn: 1, probe: bad-request, step: barrier, line: '{"id":58,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":58}'}
  - {kind: send, conn: 1, probe: bad-request, step: barrier, line: '{"id":59,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":59}'}
  - {kind: send, conn: 1, probe: bad-request, step: numeric-method, irregular: true, line: '{"id":60,"jsonrpc":"2.0","method":7}'}
  - {kind: send, conn: 1, probe: bad-request, step: barrier, line: '{"id":61,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":61}'}
  - {kind: send, conn: 1, probe: bad-request, step: barrier, line: '{"id":62,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":62}'}
  - {kind: send, conn: 1, probe: not-json, irregular: true, line: 'this is not JSON'}
  - {kind: send, conn: 1, probe: not-json, step: barrier, line: '{"id":63,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":63}'}
  - {kind: send, conn: 1, probe: not-json, step: barrier, line: '{"id":64,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":64}'}
  - {kind: send, conn: 1, probe: task-param, irregular: true, line: '{"id":65,"jsonrpc":"2.0","method":"resources/templates/list","params":{"task":{"ttl":60000}}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":65,"error":{"code":-32603,"message":"Server does not support task creation (required for resources/templates/list)"}}'}
  - {kind: send, conn: 1, probe: renegotiate, step: second-try, irregular: true, line: '{"id":66,"jsonrpc":"2.0","method":"initialize","params":${renegotiate.params}}'}
  - {kind: receive, conn: 1, line: '{"result":${renegotiate.result},"jsonrpc":"2.0","id":66}'}
  - {kind: send, conn: 1, probe: renegotiate, step: second-try, irregular: true, line: '{"jsonrpc":"2.0","method":"notifications/initialized"}'}
  - {kind: send, conn: 1, probe: renegotiate, step: second-try, irregular: true, line: '{"id":67,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":67}'}
  - {kind: send, conn: 1, probe: renegotiate, step: second-try, irregular: true, line: '{"id":68,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":68}'}
  - {kind: send, conn: 2, probe: versions, step: unknown-version, line: '{"id":69,"jsonrpc":"2.0","method":"initialize","params":{"capabilities":{},"clientInfo":{"name":"probetape","version":"1.0.0"},"protocolVersion":"2099-01-01"}}'}
  - {kind: receive, conn: 2, line: '{"result":${handshake.result},"jsonrpc":"2.0","id":69}'}
  - {kind: send, conn: 2, probe: versions, step: second-try, irregular: true, line: '{"id":70,"jsonrpc":"2.0","method":"initialize","params":${versions.params}}'}
  - {kind: receive, conn: 2, line: '{"result":${versions.result},"jsonrpc":"2.0","id":70}'}
  - {kind: send, conn: 2, probe: handshake, line: '{"jsonrpc":"2.0","method":"notifications/initialized"}'}
  - {kind: send, conn: 2, probe: older-revision, line: '{"id":71,"jsonrpc":"2.0","method":"tools/list"}'}
  - {kind: receive, conn: 2, line: '{"result":${catalog.result},"jsonrpc":"2.0","id":71}'}
  - {kind: send, conn: 2, probe: older-revision, line: '{"id":72,"jsonrpc":"2.0","method":"resources/list"}'}
  - {kind: receive, conn: 2, line: '{"result":${catalog.result/2},"jsonrpc":"2.0","id":72}'}
  - {kind: send, conn: 2, probe: older-revision, line: '{"id":73,"jsonrpc":"2.0","method":"resources/templates/list"}'}
  - {kind: receive, conn: 2, line: '{"result":{"resourceTemplates":[]},"jsonrpc":"2.0","id":73}'}
  - {kind: send, conn: 2, probe: older-revision, line: '{"id":75,"jsonrpc":"2.0","method":"resources/read","params":{"_meta":{"progressToken":74},"uri":"memory://knowledge-graph"}}'}
  - {kind: receive, conn: 2, line: '{"result":${read.result},"jsonrpc":"2.0","id":75}'}
  - {kind: send, conn: 2, probe: batch, irregular: true, line: '[{"id":76,"jsonrpc":"2.0","method":"ping"},{"id":77,"jsonrpc":"2.0","method":"ping"}]'}
  - {kind: send, conn: 2, probe: batch, step: barrier, line: '{"id":78,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 2, line: '{"result":{},"jsonrpc":"2.0","id":78}'}
  - {kind: send, conn: 2, probe: batch, step: barrier, line: '{"id":79,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 2, line: '{"result":{},"jsonrpc":"2.0","id":79}'}
  - {kind: send, conn: 2, probe: each-revision, irregular: true, line: '{"id":80,"jsonrpc":"2.0","method":"initialize","params":${renegotiate.params}}'}
  - {kind: receive, conn: 2, line: '{"result":${renegotiate.result},"jsonrpc":"2.0","id":80}'}
  - {kind: send, conn: 2, probe: each-revision, irregular: true, line: '{"id":83,"jsonrpc":"2.0","method":"initialize","params":{"capabilities":{},"clientInfo":{"name":"probetape","version":"1.0.0"},"protocolVersion":"2024-11-05"}}'}
  - {kind: receive, conn: 2, line: '{"result":{"protocolVersion":"2024-11-05","capabilities":${handshake.capabilities},"serverInfo":{"name":"memory-server","version":"0.6.3"}},"jsonrpc":"2.0","id":83}'}
  - {kind: send, conn: 2, probe: each-revision, irregular: true, line: '{"id":86,"jsonrpc":"2.0","method":"initialize","params":${versions.params}}'}
  - {kind: receive, conn: 2, line: '{"result":${versions.result},"jsonrpc":"2.0","id":86}'}
  - {kind: close, conn: 2}
  - {kind: exit, conn: 2, data: 'exit status 0'}
  - {kind: stderr, conn: 1, line: 'Knowledge Graph MCP Server running on stdio'}
  # From here on: what differs between two captures of an unchanged server.
  capturedAt: 2026-12-30T08:21:28Z
  order: '1 3..40 44 41 45 42 46 43 47..155 2'
  times: '13.4 946.8 63.1 0.3 66.6 0.1 0.1 50.9 0.2 2.2 0.1 3.8 0.2 8.2 2.9 0.8 0.2 8.9 0.1 4.2 0.2 0.9 0.1 3 0.1 0.8 0 1.6 0.1 1.4 0 2.9 0.1 0.5 0 5.3 7.2 0 4 0.1 0 0 0 4.5 0.6 0.1 0.1 0 3 0.1 7.3 0.2 0 2 0.1 0.1 2.4 0.1 0.4 0 0.1 2.2 0 0.1 3 0.1 1.8 0 0 1.6 0 1.7 0 0.6 0.1 1.1 0.1 1.5 0 1.2 0.1 11.2 0.1 1 0 1.4 0.1 8.6 0.2 1 0.1 0.9 0.1 2.1 0.1 4.7 0.1 3 0.5 6 0.1 5.2 1.3 0.1 1 0.1 6.7 0.7 0 2.5 0.1 0 1.2 0.1 1 0 0 1.7 0 0.9 0.1 7.6 0.2 1.1 0 0.1 2.5 0.1 2.3 0.1 0.6 0 1.1 0 0.1 10.5 0.1 1.1 0.1 2.6 0.1 2.1 0.1 0.1 3 0 1.2 0.1 1.5 0.1 1.9 0.1 1.3 0 37.7'
  varying:
  - {canary: [probetape-canary-U42L4VRNVXS2EKAN], run: [probetape-2407987048]}
seal: sha256:6dc168e3cf153249d3fb4d0f99d438815042f65939b188e6714039247c822f6a
