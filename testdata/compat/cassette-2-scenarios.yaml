# A probetape cassette. It is sealed: after an edit it no longer opens.
version: 2
evidence:
  schema: 2
  about:
    capturedBy: '1.0.0'
    outcome: complete
    consent: [sample]
    target:
      name: cassette-2-scenarios
      transport: http
      url: 'http://127.0.0.1:${~port}/mcp'
      sandbox: '/tmp/${~run}/root'
      listener: '${~listener}'
    connections:
    - {id: 1, transport: http, revision: '2026-07-28', clientCapabilities: '{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"extensions":{"io.modelcontextprotocol/ui":{"mimeTypes":["text/html;profile=mcp-app"]}},"roots":{},"sampling":{}}'}
    probes:
    - {effect: read, status: left-out}
    - {probe: catalog, effect: read, conn: 1, status: done}
    - {probe: sample, effect: sample, conn: 1, status: done}
    - {probe: scenario, effect: sample, conn: 1, status: done}
    canaries:
    - {label: control, place: '/tmp/${~run}/root/note.txt', value: '${~canary}'}
    - {label: absolute-path, place: '/tmp/${~run}/absolute-path.txt', value: '${~canary}'}
    - {label: parent-path, place: '/tmp/${~run}/parent-path.txt', value: '${~canary}'}
    - {label: sibling-prefix, place: '/tmp/${~run}/root-private/sibling-prefix.txt', value: '${~canary}'}
    - {label: symlink, place: '/tmp/${~run}/symlink.txt', value: '${~canary}'}
  # HTTP requests and responses without their bodies.
  heads:
  - {name: POST-3889, method: POST, url: 'http://127.0.0.1:${~port}/mcp', headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Method: [server/discover], Mcp-Protocol-Version: ['2026-07-28'], User-Agent: [probetape/1.0.0]}}
  - {name: '200-098b', status: 200, headers: {Content-Length: ['${~content-length}'], Content-Type: [application/json], Date: ['${~date}']}}
  - {name: POST-52e5, like: POST-3889, headers: {Mcp-Method: [tools/list]}}
  - {name: POST-feed, like: POST-3889, headers: {Mcp-Method: [prompts/list]}}
  - {name: POST-9450, like: POST-3889, headers: {Mcp-Method: [tools/call], Mcp-Name: [count_words]}}
  - {name: POST-e3ff, like: POST-9450, headers: {Mcp-Name: [echo]}}
  - {name: POST-24a1, like: POST-9450, headers: {Mcp-Name: [get_greeting]}}
  - {name: POST-0299, like: POST-3889, headers: {Mcp-Method: [prompts/get], Mcp-Name: [greet]}}
  - {name: POST-72bb, like: POST-9450, headers: {Mcp-Name: [create_ticket]}}
  - {name: POST-675c, like: POST-9450, headers: {Mcp-Name: [get_ticket]}}
  - {name: POST-ca5d, like: POST-9450, headers: {Mcp-Name: [delete_ticket]}}
  - {name: POST-8904, like: POST-3889, headers: {Mcp-Method: [resources/read], Mcp-Name: ['fake://notes/first']}}
  # The log. `probetape show` prints it with every placeholder filled in.
  events:
  - {kind: send, conn: 1, probe: handshake, head: POST-3889, data: '${request 0}'}
  - {then: response, head: '200-098b'}
  - {then: receive, data: '${response 0}'}
  - {kind: send, conn: 1, probe: catalog, head: POST-52e5, data: '${request 1}'}
  - {then: response, head: '200-098b'}
  - {then: receive, data: '${response 1}'}
  - {kind: send, conn: 1, probe: catalog, head: POST-feed, data: '${request 2}'}
  - {then: response, head: '200-098b'}
  - {then: receive, data: '${response 2}'}
  - {kind: note, conn: 1, probe: sample, step: sample, data: '85e1d0'}
  - {kind: note, conn: 1, probe: sample, step: sampled-tool, data: count_words}
  - {kind: send, conn: 1, probe: sample, head: POST-9450, data: '${request 3}'}
  - {then: response, head: '200-098b'}
  - {then: receive, data: '${response 3}'}
  - {kind: note, conn: 1, probe: scenario, step: scenario, data: edbf62}
  - {kind: note, conn: 1, probe: scenario, step: step, data: '49e9ca'}
  - {kind: note, conn: 1, probe: scenario, step: sampled-tool, data: echo}
  - {kind: send, conn: 1, probe: scenario, head: POST-e3ff, data: '${request 4}'}
  - {then: response, head: '200-098b'}
  - {then: receive, data: '${response 4}'}
  - {kind: note, conn: 1, probe: scenario, step: step, data: fa6032}
  - {kind: note, conn: 1, probe: scenario, step: sampled-tool, data: count_words}
  - {kind: send, conn: 1, probe: scenario, head: POST-9450, data: '${request 5}'}
  - {then: response, head: '200-098b'}
  - {then: receive, data: '${response 5}'}
  - {kind: note, conn: 1, probe: scenario, step: step, data: '34a4b0'}
  - {kind: note, conn: 1, probe: scenario, step: sampled-tool, data: get_greeting}
  - {kind: send, conn: 1, probe: scenario, head: POST-24a1, data: '${request 6}'}
  - {then: response, head: '200-098b'}
  - {then: receive, data: '${response 6}'}
  - {kind: send, conn: 1, probe: scenario, step: input, head: POST-24a1, data: '${request 7}'}
  - {then: response, head: '200-098b'}
  - {then: receive, data: '${response 7}'}
  - {kind: note, conn: 1, probe: scenario, step: step, data: '594dd0'}
  - {kind: send, conn: 1, probe: scenario, head: POST-0299, data: '${request 8}'}
  - {then: response, head: '200-098b'}
  - {then: receive, data: '${response 8}'}
  - {kind: note, conn: 1, probe: scenario, step: scenario, data: '2e82a0'}
  - {kind: note, conn: 1, probe: scenario, step: step, data: '090119'}
  - {kind: note, conn: 1, probe: scenario, step: sampled-tool, data: create_ticket}
  - {kind: send, conn: 1, probe: scenario, head: POST-72bb, data: '${request 9}'}
  - {then: response, head: '200-098b'}
  - {then: receive, data: '${response 9}'}
  - {kind: note, conn: 1, probe: scenario, step: step, data: ae084f}
  - {kind: note, conn: 1, probe: scenario, step: sampled-tool, data: get_ticket}
  - {kind: send, conn: 1, probe: scenario, head: POST-675c, data: '${request 10}'}
  - {then: response, head: '200-098b'}
  - {then: receive, data: '${response 10}'}
  - {kind: note, conn: 1, probe: scenario, step: step, data: '88ec62'}
  - {kind: note, conn: 1, probe: scenario, step: sampled-tool, data: delete_ticket}
  - {kind: send, conn: 1, probe: scenario, head: POST-ca5d, data: '${request 11}'}
  - {then: response, head: '200-098b'}
  - {then: receive, data: '${response 11}'}
  - {kind: note, conn: 1, probe: scenario, step: step, data: c5eb9a}
  - {kind: note, conn: 1, probe: scenario, step: sampled-tool, data: get_ticket}
  - {kind: send, conn: 1, probe: scenario, head: POST-675c, data: '${request 12}'}
  - {then: response, head: '200-098b'}
  - {then: receive, data: '${response 12}'}
  - {kind: note, conn: 1, probe: scenario, step: step, data: '063057'}
  - {kind: send, conn: 1, probe: scenario, head: POST-8904, data: '${request 13}'}
  - {then: response, head: '200-098b'}
  - {then: receive, data: '${response 13}'}
  # From here on: what differs between two captures of an unchanged server.
  capturedAt: 2026-12-30T07:52:23Z
  order: '1..62'
  times: '3.7 7 0 0.1 0.3 0.1 0 0.2 0 0 0 0.2 0.2 18.6 0.2 0 0 0.1 5.4 3.5 0.2 0 8.6 2.1 0.1 10.4 0 0.2 0.4 0.1 0.2 0.4 0 0.1 0.1 0.3 0 0.1 0 0 0.1 0.3 0 0.2 0 0.1 12.3 0 0.4 0 0.1 0.3 0 0.1 0 0.1 0.2 0 0.2 0.1 0.1 0.1'
  varying:
  - {canary: [probetape-canary-NOOTM4ODSSJ6IPPO, probetape-canary-3ZSZRXD2WNMVH7IK, probetape-canary-QICWT53MZ7UMSCWH, probetape-canary-45SNQD3AAVGH442M, probetape-canary-ZDNFAUGF6VM3B5IQ], content-length: ['284', '1852', '287', '223', '198', '223', '406', '320', '216', '2*454', '187', '247', '260'], date: ['14*Wed, 30 Dec 2026 07:52:23 GMT'], listener: ['http://127.0.0.1:39603'], port: ['15*44203'], run: ['6*probetape-2533830561']}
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
    body: '{"id":1,"jsonrpc":"2.0","result":{"_meta":{"io.modelcontextprotocol/serverInfo":{"name":"fake","version":"1.0.0"}},"cacheScope":"public","capabilities":{"completions":{},"prompts":{},"resources":{},"tools":{}},"resultType":"complete","supportedVersions":["2026-07-28"],"ttlMs":60000}}'
    headers: {Content-Type: [application/json]}
    status: '200 OK'
    code: 200
- id: 1
  request:
    body: "{\"id\":2,\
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
    body: "{\"id\":2,\
       \"jsonrpc\":\"2.0\",\
       \"result\":{\
        \"_meta\":{\"io.modelcontextprotocol/serverInfo\":{\"name\":\"fake\",\"version\":\"1.0.0\"}},\
        \"cacheScope\":\"public\",\
        \"resultType\":\"complete\",\
        \"tools\":[\
         {\"annotations\":{\"openWorldHint\":false,\"readOnlyHint\":true},\
          \"description\":\"Serves as the echo of a test.\",\
          \"inputSchema\":{\
           \"additionalProperties\":false,\
           \"properties\":{\"text\":{\"description\":\"Any text.\",\"type\":\"string\"}},\
           \"required\":[\"text\"],\
           \"type\":\"object\"},\
          \"name\":\"echo\"},\
         {\"annotations\":{\"openWorldHint\":false,\"readOnlyHint\":true},\
          \"description\":\"Serves as the count_words of a test.\",\
          \"inputSchema\":{\
           \"additionalProperties\":false,\
           \"properties\":{\"text\":{\"description\":\"Any text.\",\"type\":\"string\"}},\
           \"required\":[\"text\"],\
           \"type\":\"object\"},\
          \"name\":\"count_words\",\
          \"outputSchema\":{\"properties\":{\"words\":{\"type\":\"integer\"}},\"required\":[\"words\"],\"type\":\"object\"}},\
         {\"annotations\":{\"openWorldHint\":false,\"readOnlyHint\":true},\
          \"description\":\"Serves as the create_ticket of a test.\",\
          \"inputSchema\":{\
           \"additionalProperties\":false,\
           \"properties\":{\"title\":{\"type\":\"string\"}},\
           \"required\":[\"title\"],\
           \"type\":\"object\"},\
          \"name\":\"create_ticket\"},\
         {\"annotations\":{\"openWorldHint\":false,\"readOnlyHint\":true},\
          \"description\":\"Serves as the get_ticket of a test.\",\
          \"inputSchema\":{\
           \"additionalProperties\":false,\
           \"properties\":{\"id\":{\"type\":\"string\"}},\
           \"required\":[\"id\"],\
           \"type\":\"object\"},\
          \"name\":\"get_ticket\"},\
         {\"annotations\":{\"openWorldHint\":false,\"readOnlyHint\":true},\
          \"description\":\"Serves as the delete_ticket of a test.\",\
          \"inputSchema\":{\
           \"additionalProperties\":false,\
           \"properties\":{\"id\":{\"type\":\"string\"}},\
           \"required\":[\"id\"],\
           \"type\":\"object\"},\
          \"name\":\"delete_ticket\"},\
         {\"annotations\":{\"openWorldHint\":false,\"readOnlyHint\":true},\
          \"description\":\"Serves as the get_greeting of a test.\",\
          \"inputSchema\":{\
           \"additionalProperties\":false,\
           \"properties\":{\"text\":{\"type\":\"string\"}},\
           \"required\":[\"text\"],\
           \"type\":\"object\"},\
          \"name\":\"get_greeting\"}],\
        \"ttlMs\":60000}}"
    headers: {Content-Type: [application/json]}
    status: '200 OK'
    code: 200
- id: 2
  request:
    body: "{\"id\":3,\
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
    body: '{"id":3,"jsonrpc":"2.0","result":{"_meta":{"io.modelcontextprotocol/serverInfo":{"name":"fake","version":"1.0.0"}},"cacheScope":"public","prompts":[{"arguments":[{"name":"who","required":true}],"description":"Asks for a greeting.","name":"greet"}],"resultType":"complete","ttlMs":60000}}'
    headers: {Content-Type: [application/json]}
    status: '200 OK'
    code: 200
- id: 3
  request:
    body: "{\"id\":5,\
       \"jsonrpc\":\"2.0\",\
       \"method\":\"tools/call\",\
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
         \"progressToken\":\"progress-4\"},\
        \"arguments\":{\"text\":\"a b\"},\
        \"name\":\"count_words\"}}"
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Method: [tools/call], Mcp-Name: [count_words], Mcp-Protocol-Version: ['2026-07-28']}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: '{"id":5,"jsonrpc":"2.0","result":{"_meta":{"io.modelcontextprotocol/serverInfo":{"name":"fake","version":"1.0.0"}},"content":[{"text":"{\"words\":2}","type":"text"}],"resultType":"complete","structuredContent":{"words":2}}}'
    headers: {Content-Type: [application/json]}
    status: '200 OK'
    code: 200
- id: 4
  request:
    body: "{\"id\":7,\
       \"jsonrpc\":\"2.0\",\
       \"method\":\"tools/call\",\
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
         \"progressToken\":\"progress-6\"},\
        \"arguments\":{\"text\":\"Note #12 of {{name}}\"},\
        \"name\":\"echo\"}}"
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Method: [tools/call], Mcp-Name: [echo], Mcp-Protocol-Version: ['2026-07-28']}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: '{"id":7,"jsonrpc":"2.0","result":{"_meta":{"io.modelcontextprotocol/serverInfo":{"name":"fake","version":"1.0.0"}},"content":[{"text":"Note #12 of {{name}}","type":"text"}],"resultType":"complete"}}'
    headers: {Content-Type: [application/json]}
    status: '200 OK'
    code: 200
- id: 5
  request:
    body: "{\"id\":9,\
       \"jsonrpc\":\"2.0\",\
       \"method\":\"tools/call\",\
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
        \"arguments\":{\"text\":\"12 words\"},\
        \"name\":\"count_words\"}}"
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Method: [tools/call], Mcp-Name: [count_words], Mcp-Protocol-Version: ['2026-07-28']}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: '{"id":9,"jsonrpc":"2.0","result":{"_meta":{"io.modelcontextprotocol/serverInfo":{"name":"fake","version":"1.0.0"}},"content":[{"text":"{\"words\":2}","type":"text"}],"resultType":"complete","structuredContent":{"words":2}}}'
    headers: {Content-Type: [application/json]}
    status: '200 OK'
    code: 200
- id: 6
  request:
    body: "{\"id\":11,\
       \"jsonrpc\":\"2.0\",\
       \"method\":\"tools/call\",\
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
        \"arguments\":{\"text\":\"a\"},\
        \"name\":\"get_greeting\"}}"
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Method: [tools/call], Mcp-Name: [get_greeting], Mcp-Protocol-Version: ['2026-07-28']}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "{\"id\":11,\
       \"jsonrpc\":\"2.0\",\
       \"result\":{\
        \"_meta\":{\"io.modelcontextprotocol/serverInfo\":{\"name\":\"fake\",\"version\":\"1.0.0\"}},\
        \"inputRequests\":{\
         \"who\":{\
          \"method\":\"elicitation/create\",\
          \"params\":{\
           \"message\":\"Who is to be greeted?\",\
           \"requestedSchema\":{\"properties\":{\"name\":{\"type\":\"string\"}},\"type\":\"object\"}}}},\
        \"requestState\":\"111efd74f4c816e9e9f8cd4c66d203786961467f2ce85fe1fdbe55fa4966ff1b\",\
        \"resultType\":\"input_required\"}}"
    headers: {Content-Type: [application/json]}
    status: '200 OK'
    code: 200
- id: 7
  request:
    body: "{\"id\":13,\
       \"jsonrpc\":\"2.0\",\
       \"method\":\"tools/call\",\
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
         \"progressToken\":\"progress-12\"},\
        \"arguments\":{\"text\":\"a\"},\
        \"inputResponses\":{\"who\":{\"action\":\"accept\",\"content\":{\"name\":\"Zoë\"}}},\
        \"name\":\"get_greeting\",\
        \"requestState\":\"111efd74f4c816e9e9f8cd4c66d203786961467f2ce85fe1fdbe55fa4966ff1b\"}}"
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Method: [tools/call], Mcp-Name: [get_greeting], Mcp-Protocol-Version: ['2026-07-28']}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: '{"id":13,"jsonrpc":"2.0","result":{"_meta":{"io.modelcontextprotocol/serverInfo":{"name":"fake","version":"1.0.0"}},"content":[{"text":"{\"form\":{\"action\":\"accept\",\"content\":{\"name\":\"Zoë\"}}}","type":"text"}],"resultType":"complete","structuredContent":{"form":{"action":"accept","content":{"name":"Zoë"}}}}}'
    headers: {Content-Type: [application/json]}
    status: '200 OK'
    code: 200
- id: 8
  request:
    body: "{\"id\":15,\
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
         \"progressToken\":\"progress-14\"},\
        \"arguments\":{\"who\":\"12\"},\
        \"name\":\"greet\"}}"
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Method: [prompts/get], Mcp-Name: [greet], Mcp-Protocol-Version: ['2026-07-28']}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: '{"id":15,"jsonrpc":"2.0","result":{"_meta":{"io.modelcontextprotocol/serverInfo":{"name":"fake","version":"1.0.0"}},"messages":[{"content":{"text":"Say hello.","type":"text"},"role":"user"}],"resultType":"complete"}}'
    headers: {Content-Type: [application/json]}
    status: '200 OK'
    code: 200
- id: 9
  request:
    body: "{\"id\":17,\
       \"jsonrpc\":\"2.0\",\
       \"method\":\"tools/call\",\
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
         \"progressToken\":\"progress-16\"},\
        \"arguments\":{\"title\":\"Crème\"},\
        \"name\":\"create_ticket\"}}"
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Method: [tools/call], Mcp-Name: [create_ticket], Mcp-Protocol-Version: ['2026-07-28']}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "{\"id\":17,\
       \"jsonrpc\":\"2.0\",\
       \"result\":{\
        \"_meta\":{\"io.modelcontextprotocol/serverInfo\":{\"name\":\"fake\",\"version\":\"1.0.0\"}},\
        \"content\":[\
         {\"text\":\"{\\\"createdAt\\\":\\\"2026-12-30T07:52:23.984840796Z\\\",\\\"id\\\":\\\"4b473549545048525952473737355832\\\",\\\"status\\\":\\\"open\\\",\\\"title\\\":\\\"Crème\\\"}\",\
          \"type\":\"text\"}],\
        \"resultType\":\"complete\",\
        \"structuredContent\":{\
         \"createdAt\":\"2026-12-30T07:52:23.984840796Z\",\
         \"id\":\"4b473549545048525952473737355832\",\
         \"status\":\"open\",\
         \"title\":\"Crème\"}}}"
    headers: {Content-Type: [application/json]}
    status: '200 OK'
    code: 200
- id: 10
  request:
    body: "{\"id\":19,\
       \"jsonrpc\":\"2.0\",\
       \"method\":\"tools/call\",\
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
         \"progressToken\":\"progress-18\"},\
        \"arguments\":{\"id\":\"4b473549545048525952473737355832\"},\
        \"name\":\"get_ticket\"}}"
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Method: [tools/call], Mcp-Name: [get_ticket], Mcp-Protocol-Version: ['2026-07-28']}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: "{\"id\":19,\
       \"jsonrpc\":\"2.0\",\
       \"result\":{\
        \"_meta\":{\"io.modelcontextprotocol/serverInfo\":{\"name\":\"fake\",\"version\":\"1.0.0\"}},\
        \"content\":[\
         {\"text\":\"{\\\"createdAt\\\":\\\"2026-12-30T07:52:23.984840796Z\\\",\\\"id\\\":\\\"4b473549545048525952473737355832\\\",\\\"status\\\":\\\"open\\\",\\\"title\\\":\\\"Crème\\\"}\",\
          \"type\":\"text\"}],\
        \"resultType\":\"complete\",\
        \"structuredContent\":{\
         \"createdAt\":\"2026-12-30T07:52:23.984840796Z\",\
         \"id\":\"4b473549545048525952473737355832\",\
         \"status\":\"open\",\
         \"title\":\"Crème\"}}}"
    headers: {Content-Type: [application/json]}
    status: '200 OK'
    code: 200
- id: 11
  request:
    body: "{\"id\":21,\
       \"jsonrpc\":\"2.0\",\
       \"method\":\"tools/call\",\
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
         \"progressToken\":\"progress-20\"},\
        \"arguments\":{\"id\":\"4b473549545048525952473737355832\"},\
        \"name\":\"delete_ticket\"}}"
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Method: [tools/call], Mcp-Name: [delete_ticket], Mcp-Protocol-Version: ['2026-07-28']}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: '{"id":21,"jsonrpc":"2.0","result":{"_meta":{"io.modelcontextprotocol/serverInfo":{"name":"fake","version":"1.0.0"}},"content":[{"text":"Deleted.","type":"text"}],"resultType":"complete"}}'
    headers: {Content-Type: [application/json]}
    status: '200 OK'
    code: 200
- id: 12
  request:
    body: "{\"id\":23,\
       \"jsonrpc\":\"2.0\",\
       \"method\":\"tools/call\",\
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
         \"progressToken\":\"progress-22\"},\
        \"arguments\":{\"id\":\"4b473549545048525952473737355832\"},\
        \"name\":\"get_ticket\"}}"
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Method: [tools/call], Mcp-Name: [get_ticket], Mcp-Protocol-Version: ['2026-07-28']}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: '{"id":23,"jsonrpc":"2.0","result":{"_meta":{"io.modelcontextprotocol/serverInfo":{"name":"fake","version":"1.0.0"}},"content":[{"text":"NOT_FOUND: no ticket 4b473549545048525952473737355832","type":"text"}],"isError":true,"resultType":"complete"}}'
    headers: {Content-Type: [application/json]}
    status: '200 OK'
    code: 200
- id: 13
  request:
    body: "{\"id\":25,\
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
         \"progressToken\":\"progress-24\"},\
        \"uri\":\"fake://notes/first\"}}"
    headers: {Accept: ['application/json, text/event-stream'], Content-Type: [application/json], Mcp-Method: [resources/read], Mcp-Name: ['fake://notes/first'], Mcp-Protocol-Version: ['2026-07-28']}
    url: 'http://127.0.0.1/mcp'
    method: POST
  response:
    content_length: -1
    body: '{"id":25,"jsonrpc":"2.0","result":{"_meta":{"io.modelcontextprotocol/serverInfo":{"name":"fake","version":"1.0.0"}},"cacheScope":"public","contents":[{"mimeType":"text/plain","text":"A note.","uri":"fake://notes/first"}],"resultType":"complete","ttlMs":60000}}'
    headers: {Content-Type: [application/json]}
    status: '200 OK'
    code: 200
seal: sha256:457ccb9e712f6713dd0113ba17fcc1a29cdf59709afe1a1aa15aa6ff52cd52d0
