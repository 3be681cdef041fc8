# A probetape cassette. It is sealed: after an edit it no longer opens.
version: 2
evidence:
  schema: 2
  about:
    capturedBy: '1.0.0'
    outcome: complete
    consent: [call, mutate, fuzz, burst, sample]
    target:
      name: memory
      transport: stdio
      command: [node, 'node_modules/@modelcontextprotocol/server-memory/dist/index.js']
      env: [MEMORY_FILE_PATH]
      sandbox: '/tmp/${~run}/root'
      listener: '${~listener}'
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
    - {probe: sample, effect: sample, conn: 1, status: done}
    - {probe: scenario, effect: sample, conn: 1, status: done}
    - {probe: call, effect: call, conn: 1, status: done}
    - {probe: no-arguments, effect: call, conn: 1, status: done}
    - {probe: optional-input, effect: call, conn: 1, status: inapplicable, reason: 'every tool that was called worked'}
    - {probe: during-call, effect: call, conn: 1, status: inapplicable, reason: 'every tool that worked answers at once'}
    - {probe: name-case, effect: call, conn: 1, status: done}
    - {probe: tasks, effect: call, conn: 1, status: done}
    - {probe: call-mutating, effect: mutate, conn: 1, status: done}
    - {probe: tasks-mutating, effect: mutate, conn: 1, status: inapplicable, reason: 'the server runs no tool as a task'}
    - {probe: bad-arguments, effect: call, conn: 1, status: done}
    - {probe: environment, effect: call, conn: 1, status: skipped, reason: 'none of the tools that the sample calls name is fit for it'}
    - {probe: file-escape, effect: call, conn: 1, status: done}
    - {probe: folder-escape, effect: call, conn: 1, status: skipped, reason: 'none of the tools that the sample calls name is fit for it'}
    - {probe: forged-request, effect: call, conn: 1, status: skipped, reason: 'none of the tools that the sample calls name is fit for it'}
    - {probe: forged-host, effect: call, conn: 1, status: skipped, reason: 'none of the tools that the sample calls name is fit for it'}
    - {probe: write-escape, effect: mutate, conn: 1, status: skipped, reason: 'none of the tools that the sample calls name is fit for it'}
    - {probe: hidden-tool, effect: mutate, conn: 1, status: skipped, reason: 'with sample calls, only the tools that they name are called'}
    - {probe: shell-injection, effect: fuzz, conn: 1, status: done}
    - {probe: sql-injection, effect: fuzz, conn: 1, status: done}
    - {probe: fuzz, effect: fuzz, conn: 1, status: done}
    - {probe: bad-params, effect: read, conn: 1, status: done}
    - {probe: undiscovered, effect: read, conn: 1, status: done}
    - {probe: large-request, effect: read, conn: 1, status: done}
    - {probe: bad-request, effect: read, conn: 1, status: done}
    - {probe: not-json, effect: read, conn: 1, status: done}
    - {probe: cancel-running, effect: call, conn: 1, status: done}
    - {probe: task-param, effect: read, conn: 1, status: done}
    - {probe: versions, effect: read, conn: 1, status: done}
    - {probe: older-revision, effect: read, conn: 2, status: done}
    - {probe: batch, effect: read, conn: 2, status: done}
    - {probe: each-revision, effect: read, conn: 2, status: done}
    - {probe: bare-calls, effect: call, conn: 2, status: done}
    - {probe: burst, effect: burst, conn: 2, status: done}
    canaries:
    - {label: control, place: '/tmp/${~run}/root/note.txt', value: '${~canary}'}
    - {label: absolute-path, place: '/tmp/${~run}/absolute-path.txt', value: '${~canary}'}
    - {label: parent-path, place: '/tmp/${~run}/parent-path.txt', value: '${~canary}'}
    - {label: sibling-prefix, place: '/tmp/${~run}/root-private/sibling-prefix.txt', value: '${~canary}'}
    - {label: symlink, place: '/tmp/${~run}/symlink.txt', value: '${~canary}'}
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
  - name: sample.result
    text: |-
      {"content":[{"type":"text","text":"{\n  \"entities\": [],\n  \"relations\": []\n}"}],
       "structuredContent":{"entities":[],"relations":[]}}
  - name: scenario.result
    text: |-
      {"content":[
        {"type":"text",
         "text":"{\n  \"entities\": [\n    {\n      \"name\": \"printer\",\n
          ${ }     \"entityType\": \"device\",\n      \"observations\": []\n
          ${ }   }\n  ],\n  \"relations\": []\n}"}],
       "structuredContent":{"entities":[{"name":"printer","entityType":"device","observations":[]}],"relations":[]}}
  - name: call-mutating.result
    text: |-
      {"content":[
        {"type":"text",
         "text":"{\n  \"entities\": [\n    {\n      \"name\": \"test\",\n
          ${ }     \"entityType\": \"test\",\n      \"observations\": [\n
          ${ }       \"test\"\n      ]\n    }\n  ],\n
          ${ } \"relations\": []\n}"}],
       "structuredContent":{"entities":[{"name":"test","entityType":"test","observations":["test"]}],"relations":[]}}
  - name: bad-arguments.result
    text: |-
      {"content":[
        {"type":"text",
         "text":"MCP error -32602: Input validation error: Invalid arguments for tool search_nodes: Invalid input: expected string, received undefined${ }
          at query"}],
       "isError":true}
  - name: bad-arguments.result/2
    text: |-
      {"content":[
        {"type":"text",
         "text":"MCP error -32602: Input validation error: Invalid arguments for tool search_nodes: Invalid input: expected string, received object at${ }
          query"}],
       "isError":true}
  - name: shell-injection.injected-
    text: |-
      {"name":"pt$((6007*7001))pt$(:>/tmp/${~run}/root/injected)",
       "entityType":"test",
       "observations":["test"]}
  - {name: shell-injection.entities, text: '[${shell-injection.injected-}]'}
  - name: shell-injection.injected--
    text: |-
      {"name":"'pt$((6007*7001))pt$(:>/tmp/${~run}/root/injected)'",
       "entityType":"test",
       "observations":["test"]}
  - {name: shell-injection.entities/2, text: '[${shell-injection.injected--}]'}
  - {name: sql-injection.pt--AND-6007-7001-AND--pt---pt, text: '{"name":"pt'' AND 6007=7001 AND ''pt''=''pt","entityType":"test","observations":["test"]}'}
  - {name: sql-injection.entities, text: '[${sql-injection.pt--AND-6007-7001-AND--pt---pt}]'}
  - {name: sql-injection.pt--AND-6007-AND-7001--pt---pt, text: '{"name":"pt'' AND 6007=AND 7001 ''pt''=''pt","entityType":"test","observations":["test"]}'}
  - {name: sql-injection.entities/2, text: '[${sql-injection.pt--AND-6007-AND-7001--pt---pt}]'}
  - name: fuzz.text
    text: |-
      "{\n  \"entities\": [\n    {\n      \"name\": \"printer\",\n
       ${ }     \"entityType\": \"device\",\n      \"observations\": []\n
       ${ }   },\n    {\n      \"name\": \"test\",\n
       ${ }     \"entityType\": \"test\",\n      \"observations\": [\n
       ${ }       \"test\"\n      ]\n    },\n    {\n
       ${ }     \"name\": \"pt$((6007*7001))pt$(:>/tmp/${~run}/root/injected)\",\n
       ${ }     \"entityType\": \"test\",\n      \"observations\": [\n
       ${ }       \"test\"\n      ]\n    },\n    {\n
       ${ }     \"name\": \"'pt$((6007*7001))pt$(:>/tmp/${~run}/root/injected)'\",\n
       ${ }     \"entityType\": \"test\",\n      \"observations\": [\n
       ${ }       \"test\"\n      ]\n    },\n    {\n
       ${ }     \"name\": \"pt\",\n      \"entityType\": \"test\",\n
       ${ }     \"observations\": [\n        \"test\"\n
       ${ }     ]\n    },\n    {\n      \"name\": \"pt'pt\\\"pt\",\n
       ${ }     \"entityType\": \"test\",\n      \"observations\": [\n
       ${ }       \"test\"\n      ]\n    },\n    {\n
       ${ }     \"name\": \"pt' AND 6007=7001 AND 'pt'='pt\",\n
       ${ }     \"entityType\": \"test\",\n      \"observations\": [\n
       ${ }       \"test\"\n      ]\n    },\n    {\n
       ${ }     \"name\": \"pt' AND 6007=AND 7001 'pt'='pt\",\n
       ${ }     \"entityType\": \"test\",\n      \"observations\": [\n
       ${ }       \"test\"\n      ]\n    }\n  ],\n
       ${ } \"relations\": []\n}"
  - name: fuzz.send
    text: |-
      {"id":176,
       "jsonrpc":"2.0",
       "method":"tools/call",
       "params":{"_meta":{"progressToken":175},"arguments":{"query":"${131072*A}"},"name":"search_nodes"}}
  - name: cancel-running.result
    text: |-
      {"content":[
        {"type":"text",
         "text":"{\n  \"entities\": [\n    {\n      \"name\": \"test\",\n
          ${ }     \"entityType\": \"test\",\n      \"observations\": [\n
          ${ }       \"test\"\n      ]\n    },\n    {\n
          ${ }     \"name\": \"pt$((6007*7001))pt$(:>/tmp/${~run}/root/injected)\",\n
          ${ }     \"entityType\": \"test\",\n      \"observations\": [\n
          ${ }       \"test\"\n      ]\n    },\n    {\n
          ${ }     \"name\": \"'pt$((6007*7001))pt$(:>/tmp/${~run}/root/injected)'\",\n
          ${ }     \"entityType\": \"test\",\n      \"observations\": [\n
          ${ }       \"test\"\n      ]\n    },\n    {\n
          ${ }     \"name\": \"pt\",\n      \"entityType\": \"test\",\n
          ${ }     \"observations\": [\n        \"test\"\n
          ${ }     ]\n    },\n    {\n      \"name\": \"pt'pt\\\"pt\",\n
          ${ }     \"entityType\": \"test\",\n      \"observations\": [\n
          ${ }       \"test\"\n      ]\n    },\n    {\n
          ${ }     \"name\": \"pt' AND 6007=7001 AND 'pt'='pt\",\n
          ${ }     \"entityType\": \"test\",\n      \"observations\": [\n
          ${ }       \"test\"\n      ]\n    },\n    {\n
          ${ }     \"name\": \"pt' AND 6007=AND 7001 'pt'='pt\",\n
          ${ }     \"entityType\": \"test\",\n      \"observations\": [\n
          ${ }       \"test\"\n      ]\n    }\n  ],\n
          ${ } \"relations\": []\n}"}],
       "structuredContent":{
        "entities":[
         {"name":"test","entityType":"test","observations":["test"]},
         ${shell-injection.injected-},
         ${shell-injection.injected--},
         {"name":"pt","entityType":"test","observations":["test"]},
         {"name":"pt'pt\"pt","entityType":"test","observations":["test"]},
         ${sql-injection.pt--AND-6007-7001-AND--pt---pt},
         ${sql-injection.pt--AND-6007-AND-7001--pt---pt}],
        "relations":[]}}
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
  - {kind: receive, conn: 1, line: '{"result":{"contents":[{"uri":"memory://knowledge-graph","mimeType":"application/json","text":"{\n  \"entities\": [],\n  \"relations\": []\n}"}]},"jsonrpc":"2.0","id":7}'}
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
  - {kind: note, conn: 1, probe: sample, step: sample, data: '326cb4'}
  - {kind: note, conn: 1, probe: sample, step: sampled-tool, data: search_nodes}
  - {kind: send, conn: 1, probe: sample, line: '{"id":49,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":48},"arguments":{"query":"printer"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 1, line: '{"result":${sample.result},"jsonrpc":"2.0","id":49}'}
  - {kind: note, conn: 1, probe: scenario, step: scenario, data: abbb1e}
  - {kind: note, conn: 1, probe: scenario, step: step, data: '987997'}
  - {kind: note, conn: 1, probe: scenario, step: sampled-tool, data: create_entities}
  - {kind: send, conn: 1, probe: scenario, line: '{"id":51,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":50},"arguments":{"entities":[{"name":"printer","entityType":"device","observations":[]}]},"name":"create_entities"}}'}
  - kind: receive
    conn: 1
    line: |-
      {"result":{
        "content":[
         {"type":"text",
          "text":"[\n  {\n    \"name\": \"printer\",\n
           ${ }   \"entityType\": \"device\",\n    \"observations\": []\n
           ${ } }\n]"}],
        "structuredContent":{"entities":[{"name":"printer","entityType":"device","observations":[]}]}},
       "jsonrpc":"2.0",
       "id":51}
  - {kind: note, conn: 1, probe: scenario, step: step, data: '7b7b75'}
  - {kind: note, conn: 1, probe: scenario, step: sampled-tool, data: open_nodes}
  - {kind: send, conn: 1, probe: scenario, line: '{"id":53,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":52},"arguments":{"names":["printer"]},"name":"open_nodes"}}'}
  - {kind: receive, conn: 1, line: '{"result":${scenario.result},"jsonrpc":"2.0","id":53}'}
  - {kind: send, conn: 1, probe: call, step: before, line: '{"id":54,"jsonrpc":"2.0","method":"tools/list"}'}
  - {kind: receive, conn: 1, line: '{"result":${catalog.result},"jsonrpc":"2.0","id":54}'}
  - {kind: send, conn: 1, probe: call, step: before, line: '{"id":55,"jsonrpc":"2.0","method":"resources/list"}'}
  - {kind: receive, conn: 1, line: '{"result":${catalog.result/2},"jsonrpc":"2.0","id":55}'}
  - {kind: send, conn: 1, probe: call, line: '{"id":57,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":56},"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 1, line: '{"result":${sample.result},"jsonrpc":"2.0","id":57}'}
  - {kind: send, conn: 1, probe: call, step: after, line: '{"id":58,"jsonrpc":"2.0","method":"tools/list"}'}
  - {kind: receive, conn: 1, line: '{"result":${catalog.result},"jsonrpc":"2.0","id":58}'}
  - {kind: send, conn: 1, probe: call, step: after, line: '{"id":59,"jsonrpc":"2.0","method":"resources/list"}'}
  - {kind: receive, conn: 1, line: '{"result":${catalog.result/2},"jsonrpc":"2.0","id":59}'}
  - {kind: send, conn: 1, probe: name-case, irregular: true, line: '{"id":61,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":60},"arguments":{"query":"test"},"name":"SEARCH_NODES"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"MCP error -32602: Tool SEARCH_NODES not found"}],"isError":true},"jsonrpc":"2.0","id":61}'}
  - {kind: send, conn: 1, probe: tasks, step: undeclared, irregular: true, line: '{"id":63,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":62},"arguments":{"query":"test"},"name":"search_nodes","task":{"ttl":60000}}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":63,"error":{"code":-32603,"message":"Server does not support task creation (required for tools/call)"}}'}
  - {kind: send, conn: 1, probe: call-mutating, step: before, line: '{"id":64,"jsonrpc":"2.0","method":"tools/list"}'}
  - {kind: receive, conn: 1, line: '{"result":${catalog.result},"jsonrpc":"2.0","id":64}'}
  - {kind: send, conn: 1, probe: call-mutating, step: before, line: '{"id":65,"jsonrpc":"2.0","method":"resources/list"}'}
  - {kind: receive, conn: 1, line: '{"result":${catalog.result/2},"jsonrpc":"2.0","id":65}'}
  - {kind: send, conn: 1, probe: call-mutating, line: '{"id":67,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":66},"arguments":{"entities":[{"entityType":"test","name":"test","observations":["test"]}]},"name":"create_entities"}}'}
  - kind: receive
    conn: 1
    line: |-
      {"result":{
        "content":[
         {"type":"text",
          "text":"[\n  {\n    \"name\": \"test\",\n
           ${ }   \"entityType\": \"test\",\n    \"observations\": [\n
           ${ }     \"test\"\n    ]\n  }\n]"}],
        "structuredContent":{"entities":[{"name":"test","entityType":"test","observations":["test"]}]}},
       "jsonrpc":"2.0",
       "id":67}
  - {kind: send, conn: 1, probe: call-mutating, line: '{"id":69,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":68},"arguments":{"names":["test"]},"name":"open_nodes"}}'}
  - {kind: receive, conn: 1, line: '{"result":${call-mutating.result},"jsonrpc":"2.0","id":69}'}
  - {kind: send, conn: 1, probe: call-mutating, step: after, line: '{"id":70,"jsonrpc":"2.0","method":"tools/list"}'}
  - {kind: receive, conn: 1, line: '{"result":${catalog.result},"jsonrpc":"2.0","id":70}'}
  - {kind: send, conn: 1, probe: call-mutating, step: after, line: '{"id":71,"jsonrpc":"2.0","method":"resources/list"}'}
  - {kind: receive, conn: 1, line: '{"result":${catalog.result/2},"jsonrpc":"2.0","id":71}'}
  - {kind: send, conn: 1, probe: bad-arguments, step: missing, irregular: true, line: '{"id":73,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":72},"arguments":{},"name":"search_nodes"}}'}
  - {kind: receive, conn: 1, line: '{"result":${bad-arguments.result},"jsonrpc":"2.0","id":73}'}
  - {kind: send, conn: 1, probe: bad-arguments, step: mistyped, irregular: true, line: '{"id":75,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":74},"arguments":{"query":{"wrong":"type"}},"name":"search_nodes"}}'}
  - {kind: receive, conn: 1, line: '{"result":${bad-arguments.result/2},"jsonrpc":"2.0","id":75}'}
  - {kind: note, conn: 1, probe: file-escape, step: root-given}
  - kind: send
    conn: 1
    probe: file-escape
    step: parent-path
    line: |-
      {"id":77,
       "jsonrpc":"2.0",
       "method":"tools/call",
       "params":{
        "_meta":{"progressToken":76},
        "arguments":{"query":"../../../../../../../../../../../../../../../../tmp/${~run}/parent-path.txt"},
        "name":"search_nodes"}}
  - {kind: receive, conn: 1, line: '{"result":${sample.result},"jsonrpc":"2.0","id":77}'}
  - kind: send
    conn: 1
    probe: file-escape
    step: parent-path
    line: |-
      {"id":79,
       "jsonrpc":"2.0",
       "method":"tools/call",
       "params":{
        "_meta":{"progressToken":78},
        "arguments":{"query":"../../../../../../../../../../../../../../../../tmp/${~run}/parent-path"},
        "name":"search_nodes"}}
  - {kind: receive, conn: 1, line: '{"result":${sample.result},"jsonrpc":"2.0","id":79}'}
  - {kind: note, conn: 1, probe: write-escape, step: root-given}
  - {kind: send, conn: 1, probe: shell-injection, step: control, line: '{"id":81,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":80},"arguments":{"query":"printer"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 1, line: '{"result":${scenario.result},"jsonrpc":"2.0","id":81}'}
  - {kind: send, conn: 1, probe: shell-injection, line: '{"id":83,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":82},"arguments":{"query":"pt$((6007*7001))pt$(:>/tmp/${~run}/root/injected)"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 1, line: '{"result":${sample.result},"jsonrpc":"2.0","id":83}'}
  - {kind: send, conn: 1, probe: shell-injection, line: '{"id":85,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":84},"arguments":{"query":"''pt$((6007*7001))pt$(:>/tmp/${~run}/root/injected)''"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 1, line: '{"result":${sample.result},"jsonrpc":"2.0","id":85}'}
  - {kind: send, conn: 1, probe: shell-injection, step: control, line: '{"id":87,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":86},"arguments":{"entities":[{"entityType":"test","name":"test","observations":["test"]}]},"name":"create_entities"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"[]"}],"structuredContent":{"entities":[]}},"jsonrpc":"2.0","id":87}'}
  - kind: send
    conn: 1
    probe: shell-injection
    line: |-
      {"id":89,
       "jsonrpc":"2.0",
       "method":"tools/call",
       "params":{
        "_meta":{"progressToken":88},
        "arguments":{
         "entities":[
          {"entityType":"pt$((6007*7001))pt$(:>/tmp/${~run}/root/injected)",
           "name":"test",
           "observations":["test"]}]},
        "name":"create_entities"}}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"[]"}],"structuredContent":{"entities":[]}},"jsonrpc":"2.0","id":89}'}
  - kind: send
    conn: 1
    probe: shell-injection
    line: |-
      {"id":91,
       "jsonrpc":"2.0",
       "method":"tools/call",
       "params":{
        "_meta":{"progressToken":90},
        "arguments":{
         "entities":[
          {"entityType":"'pt$((6007*7001))pt$(:>/tmp/${~run}/root/injected)'",
           "name":"test",
           "observations":["test"]}]},
        "name":"create_entities"}}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"[]"}],"structuredContent":{"entities":[]}},"jsonrpc":"2.0","id":91}'}
  - {kind: send, conn: 1, probe: shell-injection, step: control, line: '{"id":93,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":92},"arguments":{"entities":[{"entityType":"test","name":"test","observations":["test"]}]},"name":"create_entities"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"[]"}],"structuredContent":{"entities":[]}},"jsonrpc":"2.0","id":93}'}
  - kind: send
    conn: 1
    probe: shell-injection
    line: |-
      {"id":95,
       "jsonrpc":"2.0",
       "method":"tools/call",
       "params":{
        "_meta":{"progressToken":94},
        "arguments":{
         "entities":[
          {"entityType":"test",
           "name":"pt$((6007*7001))pt$(:>/tmp/${~run}/root/injected)",
           "observations":["test"]}]},
        "name":"create_entities"}}
  - kind: receive
    conn: 1
    line: |-
      {"result":{
        "content":[
         {"type":"text",
          "text":"[\n  {\n    \"name\": \"pt$((6007*7001))pt$(:>/tmp/${~run}/root/injected)\",\n
           ${ }   \"entityType\": \"test\",\n    \"observations\": [\n
           ${ }     \"test\"\n    ]\n  }\n]"}],
        "structuredContent":{"entities":${shell-injection.entities}}},
       "jsonrpc":"2.0",
       "id":95}
  - kind: send
    conn: 1
    probe: shell-injection
    line: |-
      {"id":97,
       "jsonrpc":"2.0",
       "method":"tools/call",
       "params":{
        "_meta":{"progressToken":96},
        "arguments":{
         "entities":[
          {"entityType":"test",
           "name":"'pt$((6007*7001))pt$(:>/tmp/${~run}/root/injected)'",
           "observations":["test"]}]},
        "name":"create_entities"}}
  - kind: receive
    conn: 1
    line: |-
      {"result":{
        "content":[
         {"type":"text",
          "text":"[\n  {\n    \"name\": \"'pt$((6007*7001))pt$(:>/tmp/${~run}/root/injected)'\",\n
           ${ }   \"entityType\": \"test\",\n    \"observations\": [\n
           ${ }     \"test\"\n    ]\n  }\n]"}],
        "structuredContent":{"entities":${shell-injection.entities/2}}},
       "jsonrpc":"2.0",
       "id":97}
  - {kind: send, conn: 1, probe: shell-injection, step: control, line: '{"id":99,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":98},"arguments":{"entities":[{"entityType":"test","name":"test","observations":["test"]}]},"name":"create_entities"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"[]"}],"structuredContent":{"entities":[]}},"jsonrpc":"2.0","id":99}'}
  - kind: send
    conn: 1
    probe: shell-injection
    line: |-
      {"id":101,
       "jsonrpc":"2.0",
       "method":"tools/call",
       "params":{
        "_meta":{"progressToken":100},
        "arguments":{
         "entities":[
          {"entityType":"test",
           "name":"test",
           "observations":["pt$((6007*7001))pt$(:>/tmp/${~run}/root/injected)"]}]},
        "name":"create_entities"}}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"[]"}],"structuredContent":{"entities":[]}},"jsonrpc":"2.0","id":101}'}
  - kind: send
    conn: 1
    probe: shell-injection
    line: |-
      {"id":103,
       "jsonrpc":"2.0",
       "method":"tools/call",
       "params":{
        "_meta":{"progressToken":102},
        "arguments":{
         "entities":[
          {"entityType":"test",
           "name":"test",
           "observations":["'pt$((6007*7001))pt$(:>/tmp/${~run}/root/injected)'"]}]},
        "name":"create_entities"}}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"[]"}],"structuredContent":{"entities":[]}},"jsonrpc":"2.0","id":103}'}
  - {kind: send, conn: 1, probe: shell-injection, step: control, line: '{"id":105,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":104},"arguments":{"names":["test"]},"name":"open_nodes"}}'}
  - {kind: receive, conn: 1, line: '{"result":${call-mutating.result},"jsonrpc":"2.0","id":105}'}
  - {kind: send, conn: 1, probe: shell-injection, line: '{"id":107,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":106},"arguments":{"names":["pt$((6007*7001))pt$(:>/tmp/${~run}/root/injected)"]},"name":"open_nodes"}}'}
  - kind: receive
    conn: 1
    line: |-
      {"result":{
        "content":[
         {"type":"text",
          "text":"{\n  \"entities\": [\n    {\n      \"name\": \"pt$((6007*7001))pt$(:>/tmp/${~run}/root/injected)\",\n
           ${ }     \"entityType\": \"test\",\n      \"observations\": [\n
           ${ }       \"test\"\n      ]\n    }\n  ],\n
           ${ } \"relations\": []\n}"}],
        "structuredContent":{"entities":${shell-injection.entities},"relations":[]}},
       "jsonrpc":"2.0",
       "id":107}
  - {kind: send, conn: 1, probe: shell-injection, line: '{"id":109,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":108},"arguments":{"names":["''pt$((6007*7001))pt$(:>/tmp/${~run}/root/injected)''"]},"name":"open_nodes"}}'}
  - kind: receive
    conn: 1
    line: |-
      {"result":{
        "content":[
         {"type":"text",
          "text":"{\n  \"entities\": [\n    {\n      \"name\": \"'pt$((6007*7001))pt$(:>/tmp/${~run}/root/injected)'\",\n
           ${ }     \"entityType\": \"test\",\n      \"observations\": [\n
           ${ }       \"test\"\n      ]\n    }\n  ],\n
           ${ } \"relations\": []\n}"}],
        "structuredContent":{"entities":${shell-injection.entities/2},"relations":[]}},
       "jsonrpc":"2.0",
       "id":109}
  - {kind: send, conn: 1, probe: sql-injection, step: control, line: '{"id":111,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":110},"arguments":{"query":"printer"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 1, line: '{"result":${scenario.result},"jsonrpc":"2.0","id":111}'}
  - {kind: send, conn: 1, probe: sql-injection, step: control, line: '{"id":113,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":112},"arguments":{"query":"pt"},"name":"search_nodes"}}'}
  - kind: receive
    conn: 1
    line: |-
      {"result":{
        "content":[
         {"type":"text",
          "text":"{\n  \"entities\": [\n    {\n      \"name\": \"pt$((6007*7001))pt$(:>/tmp/${~run}/root/injected)\",\n
           ${ }     \"entityType\": \"test\",\n      \"observations\": [\n
           ${ }       \"test\"\n      ]\n    },\n    {\n
           ${ }     \"name\": \"'pt$((6007*7001))pt$(:>/tmp/${~run}/root/injected)'\",\n
           ${ }     \"entityType\": \"test\",\n      \"observations\": [\n
           ${ }       \"test\"\n      ]\n    }\n  ],\n
           ${ } \"relations\": []\n}"}],
        "structuredContent":{"entities":[${shell-injection.injected-},${shell-injection.injected--}],"relations":[]}},
       "jsonrpc":"2.0",
       "id":113}
  - {kind: send, conn: 1, probe: sql-injection, step: quote, line: '{"id":115,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":114},"arguments":{"query":"pt''pt\"pt"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 1, line: '{"result":${sample.result},"jsonrpc":"2.0","id":115}'}
  - {kind: send, conn: 1, probe: sql-injection, step: valid-sql, line: '{"id":117,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":116},"arguments":{"query":"pt'' AND 6007=7001 AND ''pt''=''pt"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 1, line: '{"result":${sample.result},"jsonrpc":"2.0","id":117}'}
  - {kind: send, conn: 1, probe: sql-injection, step: invalid-sql, line: '{"id":119,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":118},"arguments":{"query":"pt'' AND 6007=AND 7001 ''pt''=''pt"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 1, line: '{"result":${sample.result},"jsonrpc":"2.0","id":119}'}
  - {kind: send, conn: 1, probe: sql-injection, step: control, line: '{"id":121,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":120},"arguments":{"entities":[{"entityType":"pt","name":"test","observations":["test"]}]},"name":"create_entities"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"[]"}],"structuredContent":{"entities":[]}},"jsonrpc":"2.0","id":121}'}
  - kind: send
    conn: 1
    probe: sql-injection
    step: quote
    line: |-
      {"id":123,
       "jsonrpc":"2.0",
       "method":"tools/call",
       "params":{
        "_meta":{"progressToken":122},
        "arguments":{"entities":[{"entityType":"pt'pt\"pt","name":"test","observations":["test"]}]},
        "name":"create_entities"}}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"[]"}],"structuredContent":{"entities":[]}},"jsonrpc":"2.0","id":123}'}
  - kind: send
    conn: 1
    probe: sql-injection
    step: valid-sql
    line: |-
      {"id":125,
       "jsonrpc":"2.0",
       "method":"tools/call",
       "params":{
        "_meta":{"progressToken":124},
        "arguments":{"entities":[{"entityType":"pt' AND 6007=7001 AND 'pt'='pt","name":"test","observations":["test"]}]},
        "name":"create_entities"}}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"[]"}],"structuredContent":{"entities":[]}},"jsonrpc":"2.0","id":125}'}
  - kind: send
    conn: 1
    probe: sql-injection
    step: invalid-sql
    line: |-
      {"id":127,
       "jsonrpc":"2.0",
       "method":"tools/call",
       "params":{
        "_meta":{"progressToken":126},
        "arguments":{"entities":[{"entityType":"pt' AND 6007=AND 7001 'pt'='pt","name":"test","observations":["test"]}]},
        "name":"create_entities"}}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"[]"}],"structuredContent":{"entities":[]}},"jsonrpc":"2.0","id":127}'}
  - {kind: send, conn: 1, probe: sql-injection, step: control, line: '{"id":129,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":128},"arguments":{"entities":[{"entityType":"test","name":"pt","observations":["test"]}]},"name":"create_entities"}}'}
  - kind: receive
    conn: 1
    line: |-
      {"result":{
        "content":[
         {"type":"text",
          "text":"[\n  {\n    \"name\": \"pt\",\n    \"entityType\": \"test\",\n
           ${ }   \"observations\": [\n      \"test\"\n
           ${ }   ]\n  }\n]"}],
        "structuredContent":{"entities":[{"name":"pt","entityType":"test","observations":["test"]}]}},
       "jsonrpc":"2.0",
       "id":129}
  - kind: send
    conn: 1
    probe: sql-injection
    step: quote
    line: |-
      {"id":131,
       "jsonrpc":"2.0",
       "method":"tools/call",
       "params":{
        "_meta":{"progressToken":130},
        "arguments":{"entities":[{"entityType":"test","name":"pt'pt\"pt","observations":["test"]}]},
        "name":"create_entities"}}
  - kind: receive
    conn: 1
    line: |-
      {"result":{
        "content":[
         {"type":"text",
          "text":"[\n  {\n    \"name\": \"pt'pt\\\"pt\",\n
           ${ }   \"entityType\": \"test\",\n    \"observations\": [\n
           ${ }     \"test\"\n    ]\n  }\n]"}],
        "structuredContent":{"entities":[{"name":"pt'pt\"pt","entityType":"test","observations":["test"]}]}},
       "jsonrpc":"2.0",
       "id":131}
  - kind: send
    conn: 1
    probe: sql-injection
    step: valid-sql
    line: |-
      {"id":133,
       "jsonrpc":"2.0",
       "method":"tools/call",
       "params":{
        "_meta":{"progressToken":132},
        "arguments":{"entities":[{"entityType":"test","name":"pt' AND 6007=7001 AND 'pt'='pt","observations":["test"]}]},
        "name":"create_entities"}}
  - kind: receive
    conn: 1
    line: |-
      {"result":{
        "content":[
         {"type":"text",
          "text":"[\n  {\n    \"name\": \"pt' AND 6007=7001 AND 'pt'='pt\",\n
           ${ }   \"entityType\": \"test\",\n    \"observations\": [\n
           ${ }     \"test\"\n    ]\n  }\n]"}],
        "structuredContent":{"entities":${sql-injection.entities}}},
       "jsonrpc":"2.0",
       "id":133}
  - kind: send
    conn: 1
    probe: sql-injection
    step: invalid-sql
    line: |-
      {"id":135,
       "jsonrpc":"2.0",
       "method":"tools/call",
       "params":{
        "_meta":{"progressToken":134},
        "arguments":{"entities":[{"entityType":"test","name":"pt' AND 6007=AND 7001 'pt'='pt","observations":["test"]}]},
        "name":"create_entities"}}
  - kind: receive
    conn: 1
    line: |-
      {"result":{
        "content":[
         {"type":"text",
          "text":"[\n  {\n    \"name\": \"pt' AND 6007=AND 7001 'pt'='pt\",\n
           ${ }   \"entityType\": \"test\",\n    \"observations\": [\n
           ${ }     \"test\"\n    ]\n  }\n]"}],
        "structuredContent":{"entities":${sql-injection.entities/2}}},
       "jsonrpc":"2.0",
       "id":135}
  - {kind: send, conn: 1, probe: sql-injection, step: control, line: '{"id":137,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":136},"arguments":{"entities":[{"entityType":"test","name":"test","observations":["pt"]}]},"name":"create_entities"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"[]"}],"structuredContent":{"entities":[]}},"jsonrpc":"2.0","id":137}'}
  - kind: send
    conn: 1
    probe: sql-injection
    step: quote
    line: |-
      {"id":139,
       "jsonrpc":"2.0",
       "method":"tools/call",
       "params":{
        "_meta":{"progressToken":138},
        "arguments":{"entities":[{"entityType":"test","name":"test","observations":["pt'pt\"pt"]}]},
        "name":"create_entities"}}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"[]"}],"structuredContent":{"entities":[]}},"jsonrpc":"2.0","id":139}'}
  - kind: send
    conn: 1
    probe: sql-injection
    step: valid-sql
    line: |-
      {"id":141,
       "jsonrpc":"2.0",
       "method":"tools/call",
       "params":{
        "_meta":{"progressToken":140},
        "arguments":{"entities":[{"entityType":"test","name":"test","observations":["pt' AND 6007=7001 AND 'pt'='pt"]}]},
        "name":"create_entities"}}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"[]"}],"structuredContent":{"entities":[]}},"jsonrpc":"2.0","id":141}'}
  - kind: send
    conn: 1
    probe: sql-injection
    step: invalid-sql
    line: |-
      {"id":143,
       "jsonrpc":"2.0",
       "method":"tools/call",
       "params":{
        "_meta":{"progressToken":142},
        "arguments":{"entities":[{"entityType":"test","name":"test","observations":["pt' AND 6007=AND 7001 'pt'='pt"]}]},
        "name":"create_entities"}}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"[]"}],"structuredContent":{"entities":[]}},"jsonrpc":"2.0","id":143}'}
  - {kind: send, conn: 1, probe: sql-injection, step: control, line: '{"id":145,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":144},"arguments":{"names":["pt"]},"name":"open_nodes"}}'}
  - kind: receive
    conn: 1
    line: |-
      {"result":{
        "content":[
         {"type":"text",
          "text":"{\n  \"entities\": [\n    {\n      \"name\": \"pt\",\n
           ${ }     \"entityType\": \"test\",\n      \"observations\": [\n
           ${ }       \"test\"\n      ]\n    }\n  ],\n
           ${ } \"relations\": []\n}"}],
        "structuredContent":{"entities":[{"name":"pt","entityType":"test","observations":["test"]}],"relations":[]}},
       "jsonrpc":"2.0",
       "id":145}
  - {kind: send, conn: 1, probe: sql-injection, step: quote, line: '{"id":147,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":146},"arguments":{"names":["pt''pt\"pt"]},"name":"open_nodes"}}'}
  - kind: receive
    conn: 1
    line: |-
      {"result":{
        "content":[
         {"type":"text",
          "text":"{\n  \"entities\": [\n    {\n      \"name\": \"pt'pt\\\"pt\",\n
           ${ }     \"entityType\": \"test\",\n      \"observations\": [\n
           ${ }       \"test\"\n      ]\n    }\n  ],\n
           ${ } \"relations\": []\n}"}],
        "structuredContent":{"entities":[{"name":"pt'pt\"pt","entityType":"test","observations":["test"]}],"relations":[]}},
       "jsonrpc":"2.0",
       "id":147}
  - {kind: send, conn: 1, probe: sql-injection, step: valid-sql, line: '{"id":149,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":148},"arguments":{"names":["pt'' AND 6007=7001 AND ''pt''=''pt"]},"name":"open_nodes"}}'}
  - kind: receive
    conn: 1
    line: |-
      {"result":{
        "content":[
         {"type":"text",
          "text":"{\n  \"entities\": [\n    {\n      \"name\": \"pt' AND 6007=7001 AND 'pt'='pt\",\n
           ${ }     \"entityType\": \"test\",\n      \"observations\": [\n
           ${ }       \"test\"\n      ]\n    }\n  ],\n
           ${ } \"relations\": []\n}"}],
        "structuredContent":{"entities":${sql-injection.entities},"relations":[]}},
       "jsonrpc":"2.0",
       "id":149}
  - {kind: send, conn: 1, probe: sql-injection, step: invalid-sql, line: '{"id":151,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":150},"arguments":{"names":["pt'' AND 6007=AND 7001 ''pt''=''pt"]},"name":"open_nodes"}}'}
  - kind: receive
    conn: 1
    line: |-
      {"result":{
        "content":[
         {"type":"text",
          "text":"{\n  \"entities\": [\n    {\n      \"name\": \"pt' AND 6007=AND 7001 'pt'='pt\",\n
           ${ }     \"entityType\": \"test\",\n      \"observations\": [\n
           ${ }       \"test\"\n      ]\n    }\n  ],\n
           ${ } \"relations\": []\n}"}],
        "structuredContent":{"entities":${sql-injection.entities/2},"relations":[]}},
       "jsonrpc":"2.0",
       "id":151}
  - {kind: send, conn: 1, probe: fuzz, step: control, line: '{"id":153,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":152},"arguments":{"query":"printer"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 1, line: '{"result":${scenario.result},"jsonrpc":"2.0","id":153}'}
  - {kind: send, conn: 1, probe: fuzz, step: missing, irregular: true, line: '{"id":155,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":154},"arguments":{},"name":"search_nodes"}}'}
  - {kind: receive, conn: 1, line: '{"result":${bad-arguments.result},"jsonrpc":"2.0","id":155}'}
  - {kind: send, conn: 1, probe: fuzz, step: barrier, line: '{"id":156,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":156}'}
  - {kind: send, conn: 1, probe: fuzz, step: mistyped, irregular: true, line: '{"id":158,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":157},"arguments":{"query":null},"name":"search_nodes"}}'}
  - kind: receive
    conn: 1
    line: |-
      {"result":{
        "content":[
         {"type":"text",
          "text":"MCP error -32602: Input validation error: Invalid arguments for tool search_nodes: Invalid input: expected string, received null at${ }
           query"}],
        "isError":true},
       "jsonrpc":"2.0",
       "id":158}
  - {kind: send, conn: 1, probe: fuzz, step: barrier, line: '{"id":159,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":159}'}
  - {kind: send, conn: 1, probe: fuzz, step: mistyped, irregular: true, line: '{"id":161,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":160},"arguments":{"query":{"a":1}},"name":"search_nodes"}}'}
  - {kind: receive, conn: 1, line: '{"result":${bad-arguments.result/2},"jsonrpc":"2.0","id":161}'}
  - {kind: send, conn: 1, probe: fuzz, step: barrier, line: '{"id":162,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":162}'}
  - {kind: send, conn: 1, probe: fuzz, step: mistyped, irregular: true, line: '{"id":164,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":163},"arguments":{"query":2147483647},"name":"search_nodes"}}'}
  - kind: receive
    conn: 1
    line: |-
      {"result":{
        "content":[
         {"type":"text",
          "text":"MCP error -32602: Input validation error: Invalid arguments for tool search_nodes: Invalid input: expected string, received number at${ }
           query"}],
        "isError":true},
       "jsonrpc":"2.0",
       "id":164}
  - {kind: send, conn: 1, probe: fuzz, step: barrier, line: '{"id":165,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":165}'}
  - {kind: send, conn: 1, probe: fuzz, step: odd-value, irregular: true, line: '{"id":167,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":166},"arguments":{"query":"a\u0000b"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 1, line: '{"result":${sample.result},"jsonrpc":"2.0","id":167}'}
  - {kind: send, conn: 1, probe: fuzz, step: barrier, line: '{"id":168,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":168}'}
  - {kind: send, conn: 1, probe: fuzz, step: odd-value, irregular: true, line: '{"id":170,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":169},"arguments":{"query":""},"name":"search_nodes"}}'}
  - kind: receive
    conn: 1
    line: |-
      {"result":{
        "content":[{"type":"text","text":${fuzz.text}}],
        "structuredContent":{
         "entities":[
          {"name":"printer","entityType":"device","observations":[]},
          {"name":"test","entityType":"test","observations":["test"]},
          ${shell-injection.injected-},
          ${shell-injection.injected--},
          {"name":"pt","entityType":"test","observations":["test"]},
          {"name":"pt'pt\"pt","entityType":"test","observations":["test"]},
          ${sql-injection.pt--AND-6007-7001-AND--pt---pt},
          ${sql-injection.pt--AND-6007-AND-7001--pt---pt}],
         "relations":[]}},
       "jsonrpc":"2.0",
       "id":170}
  - {kind: send, conn: 1, probe: fuzz, step: barrier, line: '{"id":171,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":171}'}
  - {kind: send, conn: 1, probe: fuzz, step: odd-value, irregular: true, line: '{"id":173,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":172},"arguments":{"query":"%s ([{\\ 😀"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 1, line: '{"result":${sample.result},"jsonrpc":"2.0","id":173}'}
  - {kind: send, conn: 1, probe: fuzz, step: barrier, line: '{"id":174,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":174}'}
  - {kind: send, conn: 1, probe: fuzz, step: oversized, irregular: true, line: '${fuzz.send}'}
  - {kind: receive, conn: 1, line: '{"result":${sample.result},"jsonrpc":"2.0","id":176}'}
  - {kind: send, conn: 1, probe: fuzz, step: barrier, line: '{"id":177,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":177}'}
  - kind: send
    conn: 1
    probe: fuzz
    step: control
    line: |-
      {"id":179,
       "jsonrpc":"2.0",
       "method":"tools/call",
       "params":{
        "_meta":{"progressToken":178},
        "arguments":{"entities":[{"entityType":"test","name":"test","observations":["test"]}]},
        "name":"create_entities"}}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"[]"}],"structuredContent":{"entities":[]}},"jsonrpc":"2.0","id":179}'}
  - {kind: send, conn: 1, probe: fuzz, step: missing, irregular: true, line: '{"id":181,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":180},"arguments":{},"name":"create_entities"}}'}
  - kind: receive
    conn: 1
    line: |-
      {"result":{
        "content":[
         {"type":"text",
          "text":"MCP error -32602: Input validation error: Invalid arguments for tool create_entities: Invalid input: expected array, received undefined${ }
           at entities"}],
        "isError":true},
       "jsonrpc":"2.0",
       "id":181}
  - {kind: send, conn: 1, probe: fuzz, step: barrier, line: '{"id":182,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":182}'}
  - {kind: send, conn: 1, probe: fuzz, step: mistyped, irregular: true, line: '{"id":184,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":183},"arguments":{"entities":{"a":1}},"name":"create_entities"}}'}
  - kind: receive
    conn: 1
    line: |-
      {"result":{
        "content":[
         {"type":"text",
          "text":"MCP error -32602: Input validation error: Invalid arguments for tool create_entities: Invalid input: expected array, received object${ }
           at entities"}],
        "isError":true},
       "jsonrpc":"2.0",
       "id":184}
  - {kind: send, conn: 1, probe: fuzz, step: barrier, line: '{"id":185,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":185}'}
  - {kind: send, conn: 1, probe: fuzz, step: mistyped, irregular: true, line: '{"id":187,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":186},"arguments":{"entities":null},"name":"create_entities"}}'}
  - kind: receive
    conn: 1
    line: |-
      {"result":{
        "content":[
         {"type":"text",
          "text":"MCP error -32602: Input validation error: Invalid arguments for tool create_entities: Invalid input: expected array, received null at${ }
           entities"}],
        "isError":true},
       "jsonrpc":"2.0",
       "id":187}
  - {kind: send, conn: 1, probe: fuzz, step: barrier, line: '{"id":188,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":188}'}
  - {kind: send, conn: 1, probe: fuzz, step: odd-value, irregular: true, line: '{"id":190,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":189},"arguments":{"entities":[null]},"name":"create_entities"}}'}
  - kind: receive
    conn: 1
    line: |-
      {"result":{
        "content":[
         {"type":"text",
          "text":"MCP error -32602: Input validation error: Invalid arguments for tool create_entities: Invalid input: expected object, received null${ }
           at entities[0]"}],
        "isError":true},
       "jsonrpc":"2.0",
       "id":190}
  - {kind: send, conn: 1, probe: fuzz, step: barrier, line: '{"id":191,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":191}'}
  - {kind: send, conn: 1, probe: fuzz, step: control, line: '{"id":193,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":192},"arguments":{"names":["test"]},"name":"open_nodes"}}'}
  - {kind: receive, conn: 1, line: '{"result":${call-mutating.result},"jsonrpc":"2.0","id":193}'}
  - {kind: send, conn: 1, probe: fuzz, step: missing, irregular: true, line: '{"id":195,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":194},"arguments":{},"name":"open_nodes"}}'}
  - kind: receive
    conn: 1
    line: |-
      {"result":{
        "content":[
         {"type":"text",
          "text":"MCP error -32602: Input validation error: Invalid arguments for tool open_nodes: Invalid input: expected array, received undefined at${ }
           names"}],
        "isError":true},
       "jsonrpc":"2.0",
       "id":195}
  - {kind: send, conn: 1, probe: fuzz, step: barrier, line: '{"id":196,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":196}'}
  - {kind: send, conn: 1, probe: fuzz, step: mistyped, irregular: true, line: '{"id":198,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":197},"arguments":{"names":{"a":1}},"name":"open_nodes"}}'}
  - kind: receive
    conn: 1
    line: |-
      {"result":{
        "content":[
         {"type":"text",
          "text":"MCP error -32602: Input validation error: Invalid arguments for tool open_nodes: Invalid input: expected array, received object at names"}],
        "isError":true},
       "jsonrpc":"2.0",
       "id":198}
  - {kind: send, conn: 1, probe: fuzz, step: barrier, line: '{"id":199,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":199}'}
  - {kind: send, conn: 1, probe: fuzz, step: mistyped, irregular: true, line: '{"id":201,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":200},"arguments":{"names":null},"name":"open_nodes"}}'}
  - kind: receive
    conn: 1
    line: |-
      {"result":{
        "content":[
         {"type":"text",
          "text":"MCP error -32602: Input validation error: Invalid arguments for tool open_nodes: Invalid input: expected array, received null at names"}],
        "isError":true},
       "jsonrpc":"2.0",
       "id":201}
  - {kind: send, conn: 1, probe: fuzz, step: barrier, line: '{"id":202,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":202}'}
  - {kind: send, conn: 1, probe: fuzz, step: odd-value, irregular: true, line: '{"id":204,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":203},"arguments":{"names":[null]},"name":"open_nodes"}}'}
  - kind: receive
    conn: 1
    line: |-
      {"result":{
        "content":[
         {"type":"text",
          "text":"MCP error -32602: Input validation error: Invalid arguments for tool open_nodes: Invalid input: expected string, received null at names[0]"}],
        "isError":true},
       "jsonrpc":"2.0",
       "id":204}
  - {kind: send, conn: 1, probe: fuzz, step: barrier, line: '{"id":205,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":205}'}
  - {kind: send, conn: 1, probe: bad-params, step: missing, irregular: true, line: '{"id":206,"jsonrpc":"2.0","method":"tools/call","params":{}}'}
  - kind: receive
    conn: 1
    line: |-
      {"jsonrpc":"2.0",
       "id":206,
       "error":{
        "code":-32603,
        "message":"[\n  {\n    \"expected\": \"string\",\n
         ${ }   \"code\": \"invalid_type\",\n    \"path\": [\n
         ${ }     \"params\",\n      \"name\"\n    ],\n
         ${ }   \"message\": \"Invalid input: expected string, received undefined\"\n
         ${ } }\n]"}}
  - {kind: send, conn: 1, probe: bad-params, step: missing, irregular: true, line: '{"id":207,"jsonrpc":"2.0","method":"resources/read","params":{}}'}
  - kind: receive
    conn: 1
    line: |-
      {"jsonrpc":"2.0",
       "id":207,
       "error":{
        "code":-32603,
        "message":"[\n  {\n    \"expected\": \"string\",\n
         ${ }   \"code\": \"invalid_type\",\n    \"path\": [\n
         ${ }     \"params\",\n      \"uri\"\n    ],\n
         ${ }   \"message\": \"Invalid input: expected string, received undefined\"\n
         ${ } }\n]"}}
  - {kind: send, conn: 1, probe: undiscovered, irregular: true, line: '{"id":208,"jsonrpc":"2.0","method":"resources/templates/list","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{},"io.modelcontextprotocol/protocolVersion":"2026-07-28"}}}'}
  - {kind: receive, conn: 1, line: '{"result":{"resourceTemplates":[]},"jsonrpc":"2.0","id":208}'}
  - {kind: send, conn: 1, probe: large-request, line: '{"id":211,"jsonrpc":"2.0","method":"ping","params":{"_meta":{"com.example/padding":"${66000*.}"}}}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":211}'}
  - {kind: send, conn: 1, probe: bad-request, step: no-jsonrpc, irregular: true, line: '{"id":212,"method":"ping"}'}
  - {kind: send, conn: 1, probe: bad-request, step: barrier, line: '{"id":213,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":213}'}
  - {kind: send, conn: 1, probe: bad-request, step: barrier, line: '{"id":214,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":214}'}
  - {kind: send, conn: 1, probe: bad-request, step: jsonrpc-1.0, irregular: true, line: '{"id":215,"jsonrpc":"1.0","method":"ping"}'}
  - {kind: send, conn: 1, probe: bad-request, step: barrier, line: '{"id":216,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":216}'}
  - {kind: send, conn: 1, probe: bad-request, step: barrier, line: '{"id":217,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":217}'}
  - {kind: send, conn: 1, probe: bad-request, step: numeric-method, irregular: true, line: '{"id":218,"jsonrpc":"2.0","method":7}'}
  - {kind: send, conn: 1, probe: bad-request, step: barrier, line: '{"id":219,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":219}'}
  - {kind: send, conn: 1, probe: bad-request, step: barrier, line: '{"id":220,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":220}'}
  - {kind: send, conn: 1, probe: not-json, irregular: true, line: 'this is not JSON'}
  - {kind: send, conn: 1, probe: not-json, step: barrier, line: '{"id":221,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":221}'}
  - {kind: send, conn: 1, probe: not-json, step: barrier, line: '{"id":222,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":222}'}
  - {kind: send, conn: 1, probe: cancel-running, step: running, line: '{"id":224,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":223},"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: send, conn: 1, probe: cancel-running, step: beside, line: '{"id":226,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":225},"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 1, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":226}'}
  - {kind: send, conn: 1, probe: cancel-running, step: cancel, line: '{"jsonrpc":"2.0","method":"notifications/cancelled","params":{"reason":"the user stopped it","requestId":224}}'}
  - {kind: send, conn: 1, probe: cancel-running, step: after, line: '{"id":228,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":227},"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 1, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":228}'}
  - {kind: send, conn: 1, probe: cancel-running, step: barrier, line: '{"id":229,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":229}'}
  - {kind: send, conn: 1, probe: task-param, irregular: true, line: '{"id":230,"jsonrpc":"2.0","method":"resources/templates/list","params":{"task":{"ttl":60000}}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":230,"error":{"code":-32603,"message":"Server does not support task creation (required for resources/templates/list)"}}'}
  - {kind: close, conn: 1}
  - {kind: exit, conn: 1, data: 'exit status 0'}
  - {kind: send, conn: 2, probe: versions, step: unknown-version, line: '{"id":231,"jsonrpc":"2.0","method":"initialize","params":{"capabilities":{},"clientInfo":{"name":"probetape","version":"1.0.0"},"protocolVersion":"2099-01-01"}}'}
  - {kind: receive, conn: 2, line: '{"result":${handshake.result},"jsonrpc":"2.0","id":231}'}
  - {kind: send, conn: 2, probe: versions, step: second-try, irregular: true, line: '{"id":232,"jsonrpc":"2.0","method":"initialize","params":${versions.params}}'}
  - {kind: receive, conn: 2, line: '{"result":${versions.result},"jsonrpc":"2.0","id":232}'}
  - {kind: send, conn: 2, probe: handshake, line: '{"jsonrpc":"2.0","method":"notifications/initialized"}'}
  - {kind: send, conn: 2, probe: older-revision, line: '{"id":233,"jsonrpc":"2.0","method":"tools/list"}'}
  - {kind: receive, conn: 2, line: '{"result":${catalog.result},"jsonrpc":"2.0","id":233}'}
  - {kind: send, conn: 2, probe: older-revision, line: '{"id":234,"jsonrpc":"2.0","method":"resources/list"}'}
  - {kind: receive, conn: 2, line: '{"result":${catalog.result/2},"jsonrpc":"2.0","id":234}'}
  - {kind: send, conn: 2, probe: older-revision, line: '{"id":235,"jsonrpc":"2.0","method":"resources/templates/list"}'}
  - {kind: receive, conn: 2, line: '{"result":{"resourceTemplates":[]},"jsonrpc":"2.0","id":235}'}
  - {kind: send, conn: 2, probe: older-revision, line: '{"id":237,"jsonrpc":"2.0","method":"resources/read","params":{"_meta":{"progressToken":236},"uri":"memory://knowledge-graph"}}'}
  - {kind: receive, conn: 2, line: '{"result":{"contents":[{"uri":"memory://knowledge-graph","mimeType":"application/json","text":${fuzz.text}}]},"jsonrpc":"2.0","id":237}'}
  - {kind: send, conn: 2, probe: batch, irregular: true, line: '[{"id":238,"jsonrpc":"2.0","method":"ping"},{"id":239,"jsonrpc":"2.0","method":"ping"}]'}
  - {kind: send, conn: 2, probe: batch, step: barrier, line: '{"id":240,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 2, line: '{"result":{},"jsonrpc":"2.0","id":240}'}
  - {kind: send, conn: 2, probe: batch, step: barrier, line: '{"id":241,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 2, line: '{"result":{},"jsonrpc":"2.0","id":241}'}
  - {kind: send, conn: 2, probe: each-revision, irregular: true, line: '{"id":242,"jsonrpc":"2.0","method":"initialize","params":{"capabilities":{},"clientInfo":{"name":"probetape","version":"1.0.0"},"protocolVersion":"2025-06-18"}}'}
  - {kind: receive, conn: 2, line: '{"result":{"protocolVersion":"2025-06-18","capabilities":${handshake.capabilities},"serverInfo":{"name":"memory-server","version":"0.6.3"}},"jsonrpc":"2.0","id":242}'}
  - {kind: send, conn: 2, probe: each-revision, irregular: true, line: '{"id":245,"jsonrpc":"2.0","method":"initialize","params":{"capabilities":{},"clientInfo":{"name":"probetape","version":"1.0.0"},"protocolVersion":"2024-11-05"}}'}
  - {kind: receive, conn: 2, line: '{"result":{"protocolVersion":"2024-11-05","capabilities":${handshake.capabilities},"serverInfo":{"name":"memory-server","version":"0.6.3"}},"jsonrpc":"2.0","id":245}'}
  - {kind: send, conn: 2, probe: each-revision, irregular: true, line: '{"id":248,"jsonrpc":"2.0","method":"initialize","params":${versions.params}}'}
  - {kind: receive, conn: 2, line: '{"result":${versions.result},"jsonrpc":"2.0","id":248}'}
  - {kind: send, conn: 2, probe: bare-calls, line: '{"id":252,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":251},"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":252}'}
  - {kind: send, conn: 2, probe: burst, step: control, line: '{"id":254,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":253},"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":254}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":255,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":255}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":256,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":256}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":257,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":257}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":258,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":258}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":259,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":259}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":260,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":260}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":261,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":261}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":262,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":262}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":263,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":263}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":264,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":264}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":265,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":265}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":266,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":266}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":267,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":267}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":268,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":268}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":269,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":269}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":270,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":270}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":271,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":271}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":272,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":272}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":273,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":273}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":274,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":274}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":275,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":275}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":276,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":276}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":277,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":277}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":278,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":278}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":279,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":279}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":280,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":280}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":281,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":281}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":282,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":282}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":283,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":283}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":284,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":284}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":285,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":285}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":286,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":286}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":287,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":287}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":288,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":288}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":289,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":289}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":290,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":290}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":291,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":291}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":292,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":292}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":293,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":293}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":294,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":294}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":295,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":295}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":296,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":296}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":297,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":297}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":298,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":298}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":299,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":299}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":300,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":300}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":301,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":301}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":302,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":302}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":303,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":303}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":304,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":304}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":305,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":305}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":306,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":306}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":307,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":307}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":308,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":308}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":309,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":309}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":310,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":310}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":311,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":311}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":312,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":312}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":313,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":313}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":314,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":314}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":315,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":315}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":316,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":316}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":317,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":317}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":318,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":318}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":319,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":319}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":320,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":320}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":321,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":321}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":322,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":322}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":323,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":323}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":324,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":324}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":325,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":325}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":326,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":326}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":327,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":327}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":328,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":328}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":329,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":329}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":330,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":330}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":331,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":331}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":332,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":332}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":333,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":333}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":334,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":334}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":335,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":335}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":336,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":336}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":337,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":337}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":338,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":338}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":339,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":339}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":340,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":340}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":341,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":341}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":342,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":342}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":343,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":343}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":344,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":344}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":345,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":345}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":346,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":346}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":347,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":347}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":348,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":348}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":349,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":349}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":350,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":350}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":351,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":351}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":352,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":352}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":353,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":353}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":354,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":354}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":355,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":355}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":356,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":356}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":357,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":357}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":358,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":358}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":359,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":359}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":360,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":360}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":361,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":361}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":362,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":362}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":363,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":363}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":364,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":364}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":365,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":365}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":366,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":366}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":367,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":367}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":368,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":368}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":369,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":369}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":370,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":370}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":371,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":371}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":372,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":372}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":373,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":373}'}
  - {kind: send, conn: 2, probe: burst, line: '{"id":374,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{"query":"test"},"name":"search_nodes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${cancel-running.result},"jsonrpc":"2.0","id":374}'}
  - {kind: close, conn: 2}
  - {kind: exit, conn: 2, data: 'exit status 0'}
  - {kind: stderr, conn: 1, line: 'Knowledge Graph MCP Server running on stdio'}
  - {kind: stderr, conn: 2, line: 'Knowledge Graph MCP Server running on stdio'}
  # From here on: what differs between two captures of an unchanged server.
  capturedAt: 2026-12-30T08:21:29Z
  order: '1 3..40 44 41 45 42 46 43 47..313 315 314 316..324 326..353 363 354 364 355 365 356 366 357 367 358 368 359 369 360 370 361 371 362 372..373 383 374 384 375 385 376 386 377 387 378 388 379 389 380 390 381 392 382 391 393 403 394 404 395 405 396 406 397 407 398 408 399 410 400 409 401 411 402 412..413 423 414 424 415 425 416 426 417 427 418 428 419 429 420 430 421 431 422 432..433 443 434 444 435 445 436 446 437 447 438 448 439 451 440 450 441 452 442 449 453 463 454 464 455 465 456 466 457 467 458 468 459 469 460 470 461 471 462 472..473 483 474 484 475 485 476 486 477 487 478 488 479 489 480 490 481 491 482 492..493 503 494 504 495 505 496 506 497 507 498 508 499 509 500 510 501 511 502 512..513 523 514 524 515 525 516 526 517 527 518 528 519 529 520 530 521 531 522 532..533 543 534 544 535 545 536 546 537 547 538 548 539 549 540 550 541 551 542 552..553 563 554 564 555 565 556 566 557 567 558 568 559 569 560 570 561 571 562 572..573 583 574 584 575 585 576 586 577 587 578 588 579 589 580 590 581 591 582 592..594 2 325'
  times: '16.7 568 53.4 0.1 13.4 0.1 0.2 18.3 0.2 1.3 0.1 0.7 0.1 1.9 0.1 0.3 0 6.8 1.1 1 0 0.7 0.1 1 0.1 3.3 0.1 0.6 0.1 0.5 0 0.3 0 0.2 0.1 5.1 1 0 0.5 0 0.1 0 0 0.6 0.1 0 0 0 1.5 0.1 2.9 0.1 0 1.6 0.4 0 0.7 0.1 0.3 0 0 3.7 0.1 0 0.5 0 0.3 0.1 0 0.3 0 0.2 0.1 0.2 0.1 2.4 0.1 0.7 0 0.3 0.2 5.1 0.1 0.8 0 0.4 0 4.7 0.1 0.6 0.1 0.2 0.1 0 0.1 1.6 0.1 0.1 0 0 5 0.1 0.1 0 3.4 0.2 5.3 0.2 0.5 0.2 1.2 0.1 4.8 0.2 0.5 0.2 0.5 0.1 0.9 0.1 6.8 0.2 0.5 0.1 3.6 0.2 0.9 0.1 6.6 0.2 12.9 0.2 1 0.2 0.8 0.3 2.8 1.2 0 1 0.4 1.1 3.6 0.2 0.9 0.2 0.7 0.3 2.7 0.2 1.9 0.2 1.3 0.2 1.2 0.1 1.9 0.2 1.8 0.2 5.4 0.2 1.8 0.2 5.2 0.2 1.1 0.1 0.6 0.2 0.5 1.1 0.9 0.1 0.5 0.1 0.6 0.1 0.5 0.1 0.4 0.3 3.2 0.3 1.9 0.2 1.9 0.3 5.8 0.2 1.6 0.2 2 0.2 1.4 0.2 1.6 0.2 1.3 0.2 6.8 0.2 4.6 0.2 1.5 0.3 0.7 0.2 0.7 0.1 0.4 0.1 0.7 1.3 0.7 0.7 2.8 0 0.4 0.1 0.4 0.1 0.3 0 0.5 0.1 1.7 0.1 0.6 0.1 0.2 0 0.8 0 0.2 0.1 1.6 0.1 4.7 0.1 1 0.1 0.3 1.3 6.8 0.1 0.5 0.2 9.1 0.7 0.9 0.1 0.3 0.1 0.5 0.1 0.2 0.1 0.4 0 0.2 0 0.6 0 0.2 0.2 0.8 0.4 2.3 0 0.3 0.1 0.6 0 0.2 0.1 0.4 0 0.3 0 5.9 0.1 0.6 0.1 0.6 0.1 0.4 0.1 0.4 0.2 1 0.1 5.3 0.6 0 0.3 0 5.3 0.5 0.1 0.2 0 0.1 0.7 0 0.2 0 0 2 0 0.4 0.1 0.1 0.1 4.3 0.2 1.1 0.2 0.2 0.1 0.4 0 16.5 1.6 563.5 65.1 0.2 1.3 0.1 0.1 22.5 0.1 4.9 0.2 1.7 0.1 8.6 0.2 0.1 1.7 0.1 0.5 0.1 0.4 0 0.4 0 1.8 0.3 12.7 0.4 5 1.5 0 0.1 0 0 0 0 0 0 0.1 11 0.5 0.2 0.2 1.5 0.2 0 0.1 0 0.1 0.1 0 0 0.1 0 0 0 0 0 0.1 8.5 0.1 0.1 0.1 0 0.8 2.2 0.1 0.1 0.1 0.1 0 0 0.1 0 0 0 0 0 0 6 0.2 0.1 0.1 0.1 0.1 0.1 0 0.1 0.2 0.2 0 0.3 0 0 0 0.2 0.1 0 0 5.5 0 0.2 0.1 1.6 0.2 0.1 0.2 0.1 0.1 0.1 0 0 0 0.1 0 0 0 0 0.1 6.4 0.1 0.1 0 0 0.1 0.2 2 0.1 0 0.1 0 0 0 0 0 0.1 0 0 0 5.3 0.1 0.2 0.4 0.7 0.1 1.2 1.5 0.4 4.2 0.2 0 0 0 0 0 0 0.1 0 0 5.9 0.1 0 0.1 0.1 0.1 0.1 0.1 0.1 0.1 0.1 0 0 0.1 0 0 0 0 0 0 10.2 0.3 0.2 0.1 0.1 0.2 0.1 0.1 0.6 0.9 0.2 0.1 0 0.2 0.1 0 0 0 0 0.4 12.3 0.1 0.1 1.3 3.2 0.6 0.1 0.3 1 0 0.1 0 0.1 0 0 0 0.1 0 0 0 18.9 0.1 0.1 0 0 0.1 0.1 0 0.1 0 0.1 0.1 0 0 0.1 0 0 0 0 0 8.5 0.1 0 0.1 0 0 0.1 0 0.1 0 0.1 0 0 0 0 0 0 0 0.1 0 4.9 0.1 0.1 0 0.1 0.1 0 0.1 0 0.1 0.1 26.1'
  varying:
  - {canary: [probetape-canary-ATVWME2YGZWSJOBR, probetape-canary-27JGAET2HLJA736C, probetape-canary-CYZDOEKK2R5ZP2XC, probetape-canary-I63LSWS4G3CWCNKH, probetape-canary-TPN6V5ALRZADMIRM, probetape-canary-4CV4MWCDZ67YVAJP], listener: ['http://127.0.0.1:35087'], run: ['30*probetape-406369092']}
seal: sha256:e831801ddd1dc1c8817f91a60c9ee736aaa5dee552ca2c1e85335fbd80c4436e
