# A probetape cassette. It is sealed: after an edit it no longer opens.
version: 2
interactions:
- id: 0
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 350
    host: 127.0.0.1:3001
    body: '{"id":1,"jsonrpc":"2.0","method":"server/discover","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"}}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - server/discover
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 322
    body: '{"result":{"supportedVersions":["2026-07-28"],"capabilities":{"tools":{"listChanged":true},"resources":{"listChanged":true},"prompts":{"listChanged":true}},"resultType":"complete","ttlMs":0,"cacheScope":"private","_meta":{"io.modelcontextprotocol/serverInfo":{"name":"tiny-ts2","version":"1.0.0"}}},"jsonrpc":"2.0","id":1}'
    headers:
      Connection:
      - keep-alive
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      Keep-Alive:
      - timeout=5
    status: 200 OK
    code: 200
    duration: 60.7ms
- id: 1
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 345
    host: 127.0.0.1:3001
    body: '{"id":2,"jsonrpc":"2.0","method":"tools/list","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"}}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - tools/list
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 419
    body: '{"result":{"tools":[{"name":"echo","description":"Echo text back","inputSchema":{"type":"object","$schema":"https://json-schema.org/draft/2020-12/schema","properties":{"text":{"type":"string"}},"required":["text"]},"annotations":{"readOnlyHint":true}}],"resultType":"complete","ttlMs":0,"cacheScope":"private","_meta":{"io.modelcontextprotocol/serverInfo":{"name":"tiny-ts2","version":"1.0.0"}}},"jsonrpc":"2.0","id":2}'
    headers:
      Connection:
      - keep-alive
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      Keep-Alive:
      - timeout=5
    status: 200 OK
    code: 200
    duration: 8.4ms
- id: 2
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 349
    host: 127.0.0.1:3001
    body: '{"id":3,"jsonrpc":"2.0","method":"resources/list","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"}}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - resources/list
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 280
    body: '{"result":{"resources":[{"uri":"tiny://hello","name":"hello","description":"A greeting","mimeType":"text/plain"}],"resultType":"complete","ttlMs":0,"cacheScope":"private","_meta":{"io.modelcontextprotocol/serverInfo":{"name":"tiny-ts2","version":"1.0.0"}}},"jsonrpc":"2.0","id":3}'
    headers:
      Connection:
      - keep-alive
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      Keep-Alive:
      - timeout=5
    status: 200 OK
    code: 200
    duration: 4.9ms
- id: 3
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 359
    host: 127.0.0.1:3001
    body: '{"id":4,"jsonrpc":"2.0","method":"resources/templates/list","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"}}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - resources/templates/list
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 272
    body: '{"result":{"resourceTemplates":[{"name":"item","uriTemplate":"tiny://item/{id}","description":"An item"}],"resultType":"complete","ttlMs":0,"cacheScope":"private","_meta":{"io.modelcontextprotocol/serverInfo":{"name":"tiny-ts2","version":"1.0.0"}}},"jsonrpc":"2.0","id":4}'
    headers:
      Connection:
      - keep-alive
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      Keep-Alive:
      - timeout=5
    status: 200 OK
    code: 200
    duration: 4.2ms
- id: 4
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 347
    host: 127.0.0.1:3001
    body: '{"id":5,"jsonrpc":"2.0","method":"prompts/list","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"}}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - prompts/list
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 282
    body: '{"result":{"prompts":[{"name":"greet","description":"Greet someone","arguments":[{"name":"name","required":true}]}],"resultType":"complete","ttlMs":0,"cacheScope":"private","_meta":{"io.modelcontextprotocol/serverInfo":{"name":"tiny-ts2","version":"1.0.0"}}},"jsonrpc":"2.0","id":5}'
    headers:
      Connection:
      - keep-alive
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      Keep-Alive:
      - timeout=5
    status: 200 OK
    code: 200
    duration: 4.5ms
- id: 5
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 399
    host: 127.0.0.1:3001
    body: '{"id":7,"jsonrpc":"2.0","method":"resources/read","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28","progressToken":"progress-6"},"uri":"tiny://hello"}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - resources/read
      Mcp-Name:
      - tiny://hello
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 228
    body: '{"result":{"contents":[{"uri":"tiny://hello","text":"hello"}],"resultType":"complete","ttlMs":0,"cacheScope":"private","_meta":{"io.modelcontextprotocol/serverInfo":{"name":"tiny-ts2","version":"1.0.0"}}},"jsonrpc":"2.0","id":7}'
    headers:
      Connection:
      - keep-alive
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      Keep-Alive:
      - timeout=5
    status: 200 OK
    code: 200
    duration: 6.2ms
- id: 6
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 415
    host: 127.0.0.1:3001
    body: '{"id":9,"jsonrpc":"2.0","method":"prompts/get","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28","progressToken":"progress-8"},"arguments":{"name":"1"},"name":"greet"}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - prompts/get
      Mcp-Name:
      - greet
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 213
    body: '{"result":{"messages":[{"role":"user","content":{"type":"text","text":"Hi 1"}}],"resultType":"complete","_meta":{"io.modelcontextprotocol/serverInfo":{"name":"tiny-ts2","version":"1.0.0"}}},"jsonrpc":"2.0","id":9}'
    headers:
      Connection:
      - keep-alive
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      Keep-Alive:
      - timeout=5
    status: 200 OK
    code: 200
    duration: 4.3ms
- id: 7
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 346
    host: 127.0.0.1:3001
    body: '{"id":10,"jsonrpc":"2.0","method":"tools/list","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"}}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - tools/list
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 420
    body: '{"result":{"tools":[{"name":"echo","description":"Echo text back","inputSchema":{"type":"object","$schema":"https://json-schema.org/draft/2020-12/schema","properties":{"text":{"type":"string"}},"required":["text"]},"annotations":{"readOnlyHint":true}}],"resultType":"complete","ttlMs":0,"cacheScope":"private","_meta":{"io.modelcontextprotocol/serverInfo":{"name":"tiny-ts2","version":"1.0.0"}}},"jsonrpc":"2.0","id":10}'
    headers:
      Connection:
      - keep-alive
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      Keep-Alive:
      - timeout=5
    status: 200 OK
    code: 200
    duration: 3ms
- id: 8
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 350
    host: 127.0.0.1:3001
    body: '{"id":11,"jsonrpc":"2.0","method":"resources/list","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"}}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - resources/list
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 281
    body: '{"result":{"resources":[{"uri":"tiny://hello","name":"hello","description":"A greeting","mimeType":"text/plain"}],"resultType":"complete","ttlMs":0,"cacheScope":"private","_meta":{"io.modelcontextprotocol/serverInfo":{"name":"tiny-ts2","version":"1.0.0"}}},"jsonrpc":"2.0","id":11}'
    headers:
      Connection:
      - keep-alive
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      Keep-Alive:
      - timeout=5
    status: 200 OK
    code: 200
    duration: 3.2ms
- id: 9
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 360
    host: 127.0.0.1:3001
    body: '{"id":12,"jsonrpc":"2.0","method":"resources/templates/list","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"}}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - resources/templates/list
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 273
    body: '{"result":{"resourceTemplates":[{"name":"item","uriTemplate":"tiny://item/{id}","description":"An item"}],"resultType":"complete","ttlMs":0,"cacheScope":"private","_meta":{"io.modelcontextprotocol/serverInfo":{"name":"tiny-ts2","version":"1.0.0"}}},"jsonrpc":"2.0","id":12}'
    headers:
      Connection:
      - keep-alive
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      Keep-Alive:
      - timeout=5
    status: 200 OK
    code: 200
    duration: 3.1ms
- id: 10
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 348
    host: 127.0.0.1:3001
    body: '{"id":13,"jsonrpc":"2.0","method":"prompts/list","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"}}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - prompts/list
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 283
    body: '{"result":{"prompts":[{"name":"greet","description":"Greet someone","arguments":[{"name":"name","required":true}]}],"resultType":"complete","ttlMs":0,"cacheScope":"private","_meta":{"io.modelcontextprotocol/serverInfo":{"name":"tiny-ts2","version":"1.0.0"}}},"jsonrpc":"2.0","id":13}'
    headers:
      Connection:
      - keep-alive
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      Keep-Alive:
      - timeout=5
    status: 200 OK
    code: 200
    duration: 2.8ms
- id: 11
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 359
    host: 127.0.0.1:3001
    body: '{"id":"req-é-1","jsonrpc":"2.0","method":"server/discover","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"}}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - server/discover
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 331
    body: '{"result":{"supportedVersions":["2026-07-28"],"capabilities":{"tools":{"listChanged":true},"resources":{"listChanged":true},"prompts":{"listChanged":true}},"resultType":"complete","ttlMs":0,"cacheScope":"private","_meta":{"io.modelcontextprotocol/serverInfo":{"name":"tiny-ts2","version":"1.0.0"}}},"jsonrpc":"2.0","id":"req-é-1"}'
    headers:
      Connection:
      - keep-alive
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      Keep-Alive:
      - timeout=5
    status: 200 OK
    code: 200
    duration: 2.6ms
- id: 12
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 358
    host: 127.0.0.1:3001
    body: '{"id":"9000001","jsonrpc":"2.0","method":"server/discover","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"}}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - server/discover
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 330
    body: '{"result":{"supportedVersions":["2026-07-28"],"capabilities":{"tools":{"listChanged":true},"resources":{"listChanged":true},"prompts":{"listChanged":true}},"resultType":"complete","ttlMs":0,"cacheScope":"private","_meta":{"io.modelcontextprotocol/serverInfo":{"name":"tiny-ts2","version":"1.0.0"}}},"jsonrpc":"2.0","id":"9000001"}'
    headers:
      Connection:
      - keep-alive
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      Keep-Alive:
      - timeout=5
    status: 200 OK
    code: 200
    duration: 2.8ms
- id: 13
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 350
    host: 127.0.0.1:3001
    body: '{"id":0,"jsonrpc":"2.0","method":"server/discover","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"}}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - server/discover
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 322
    body: '{"result":{"supportedVersions":["2026-07-28"],"capabilities":{"tools":{"listChanged":true},"resources":{"listChanged":true},"prompts":{"listChanged":true}},"resultType":"complete","ttlMs":0,"cacheScope":"private","_meta":{"io.modelcontextprotocol/serverInfo":{"name":"tiny-ts2","version":"1.0.0"}}},"jsonrpc":"2.0","id":0}'
    headers:
      Connection:
      - keep-alive
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      Keep-Alive:
      - timeout=5
    status: 200 OK
    code: 200
    duration: 2.6ms
- id: 14
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 365
    host: 127.0.0.1:3001
    body: '{"id":9007199254740991,"jsonrpc":"2.0","method":"server/discover","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"}}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - server/discover
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 337
    body: '{"result":{"supportedVersions":["2026-07-28"],"capabilities":{"tools":{"listChanged":true},"resources":{"listChanged":true},"prompts":{"listChanged":true}},"resultType":"complete","ttlMs":0,"cacheScope":"private","_meta":{"io.modelcontextprotocol/serverInfo":{"name":"tiny-ts2","version":"1.0.0"}}},"jsonrpc":"2.0","id":9007199254740991}'
    headers:
      Connection:
      - keep-alive
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      Keep-Alive:
      - timeout=5
    status: 200 OK
    code: 200
    duration: 2.5ms
- id: 15
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 351
    host: 127.0.0.1:3001
    body: '{"id":-7,"jsonrpc":"2.0","method":"server/discover","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"}}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - server/discover
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 323
    body: '{"result":{"supportedVersions":["2026-07-28"],"capabilities":{"tools":{"listChanged":true},"resources":{"listChanged":true},"prompts":{"listChanged":true}},"resultType":"complete","ttlMs":0,"cacheScope":"private","_meta":{"io.modelcontextprotocol/serverInfo":{"name":"tiny-ts2","version":"1.0.0"}}},"jsonrpc":"2.0","id":-7}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
    status: 200 OK
    code: 200
    duration: 3.5ms
- id: 16
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 365
    host: 127.0.0.1:3001
    body: '{"id":9007199254740993,"jsonrpc":"2.0","method":"server/discover","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"}}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - server/discover
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 137
    body: '{"jsonrpc":"2.0","error":{"code":-32600,"message":"Bad Request: the request body is not a valid JSON-RPC message"},"id":9007199254740992}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
    status: 400 Bad Request
    code: 400
    duration: 2.9ms
- id: 17
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 351
    host: 127.0.0.1:3001
    body: '{"id":20,"jsonrpc":"2.0","method":"server/discover","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"}}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - server/discover
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 323
    body: '{"result":{"supportedVersions":["2026-07-28"],"capabilities":{"tools":{"listChanged":true},"resources":{"listChanged":true},"prompts":{"listChanged":true}},"resultType":"complete","ttlMs":0,"cacheScope":"private","_meta":{"io.modelcontextprotocol/serverInfo":{"name":"tiny-ts2","version":"1.0.0"}}},"jsonrpc":"2.0","id":20}'
    headers:
      Connection:
      - keep-alive
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      Keep-Alive:
      - timeout=5
    status: 200 OK
    code: 200
    duration: 10.3ms
- id: 18
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 360
    host: 127.0.0.1:3001
    body: '{"id":21,"jsonrpc":"2.0","method":"resources/templates/list","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"}}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - resources/templates/list
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 273
    body: '{"result":{"resourceTemplates":[{"name":"item","uriTemplate":"tiny://item/{id}","description":"An item"}],"resultType":"complete","ttlMs":0,"cacheScope":"private","_meta":{"io.modelcontextprotocol/serverInfo":{"name":"tiny-ts2","version":"1.0.0"}}},"jsonrpc":"2.0","id":21}'
    headers:
      Connection:
      - keep-alive
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      Keep-Alive:
      - timeout=5
    status: 200 OK
    code: 200
    duration: 8.2ms
- id: 19
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 351
    host: 127.0.0.1:3001
    body: '{"id":22,"jsonrpc":"2.0","method":"server/discover","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"}}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - server/discover
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 323
    body: '{"result":{"supportedVersions":["2026-07-28"],"capabilities":{"tools":{"listChanged":true},"resources":{"listChanged":true},"prompts":{"listChanged":true}},"resultType":"complete","ttlMs":0,"cacheScope":"private","_meta":{"io.modelcontextprotocol/serverInfo":{"name":"tiny-ts2","version":"1.0.0"}}},"jsonrpc":"2.0","id":22}'
    headers:
      Connection:
      - keep-alive
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      Keep-Alive:
      - timeout=5
    status: 200 OK
    code: 200
    duration: 12.5ms
- id: 20
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 351
    host: 127.0.0.1:3001
    body: '{"id":23,"jsonrpc":"2.0","method":"server/discover","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"}}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - server/discover
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 323
    body: '{"result":{"supportedVersions":["2026-07-28"],"capabilities":{"tools":{"listChanged":true},"resources":{"listChanged":true},"prompts":{"listChanged":true}},"resultType":"complete","ttlMs":0,"cacheScope":"private","_meta":{"io.modelcontextprotocol/serverInfo":{"name":"tiny-ts2","version":"1.0.0"}}},"jsonrpc":"2.0","id":23}'
    headers:
      Connection:
      - keep-alive
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      Keep-Alive:
      - timeout=5
    status: 200 OK
    code: 200
    duration: 5.9ms
- id: 21
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 401
    host: 127.0.0.1:3001
    body: '{"id":25,"jsonrpc":"2.0","method":"tools/list","params":{"_meta":{"com.example/trace":"a1","io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28","progressToken":"progress-24"}}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - tools/list
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 420
    body: '{"result":{"tools":[{"name":"echo","description":"Echo text back","inputSchema":{"type":"object","$schema":"https://json-schema.org/draft/2020-12/schema","properties":{"text":{"type":"string"}},"required":["text"]},"annotations":{"readOnlyHint":true}}],"resultType":"complete","ttlMs":0,"cacheScope":"private","_meta":{"io.modelcontextprotocol/serverInfo":{"name":"tiny-ts2","version":"1.0.0"}}},"jsonrpc":"2.0","id":25}'
    headers:
      Connection:
      - keep-alive
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      Keep-Alive:
      - timeout=5
    status: 200 OK
    code: 200
    duration: 2.6ms
- id: 22
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 60
    host: 127.0.0.1:3001
    body: '{"jsonrpc":"2.0","method":"notifications/probetape/unknown"}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - notifications/probetape/unknown
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 0
    body: ''
    headers:
      Connection:
      - keep-alive
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      Keep-Alive:
      - timeout=5
    status: 202 Accepted
    code: 202
    duration: 2.6ms
- id: 23
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 351
    host: 127.0.0.1:3001
    body: '{"id":26,"jsonrpc":"2.0","method":"server/discover","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"}}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - server/discover
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 323
    body: '{"result":{"supportedVersions":["2026-07-28"],"capabilities":{"tools":{"listChanged":true},"resources":{"listChanged":true},"prompts":{"listChanged":true}},"resultType":"complete","ttlMs":0,"cacheScope":"private","_meta":{"io.modelcontextprotocol/serverInfo":{"name":"tiny-ts2","version":"1.0.0"}}},"jsonrpc":"2.0","id":26}'
    headers:
      Connection:
      - keep-alive
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      Keep-Alive:
      - timeout=5
    status: 200 OK
    code: 200
    duration: 1.9ms
- id: 24
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 436
    host: 127.0.0.1:3001
    body: '{"id":27,"jsonrpc":"2.0","method":"completion/complete","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"},"argument":{"name":"name","value":""},"ref":{"name":"greet","type":"ref/prompt"}}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - completion/complete
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 78
    body: '{"jsonrpc":"2.0","id":27,"error":{"code":-32601,"message":"Method not found"}}'
    headers:
      Connection:
      - keep-alive
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      Keep-Alive:
      - timeout=5
    status: 404 Not Found
    code: 404
    duration: 2.2ms
- id: 25
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 284
    host: 127.0.0.1:3001
    body: '{"id":28,"jsonrpc":"2.0","method":"resources/templates/list","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/protocolVersion":"2026-07-28"}}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - resources/templates/list
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 273
    body: '{"result":{"resourceTemplates":[{"name":"item","uriTemplate":"tiny://item/{id}","description":"An item"}],"resultType":"complete","ttlMs":0,"cacheScope":"private","_meta":{"io.modelcontextprotocol/serverInfo":{"name":"tiny-ts2","version":"1.0.0"}}},"jsonrpc":"2.0","id":28}'
    headers:
      Connection:
      - keep-alive
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      Keep-Alive:
      - timeout=5
    status: 200 OK
    code: 200
    duration: 2.3ms
- id: 26
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 351
    host: 127.0.0.1:3001
    body: '{"id":29,"jsonrpc":"2.0","method":"tools/list","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"another-client","version":"0.0.1"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"}}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - tools/list
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 420
    body: '{"result":{"tools":[{"name":"echo","description":"Echo text back","inputSchema":{"type":"object","$schema":"https://json-schema.org/draft/2020-12/schema","properties":{"text":{"type":"string"}},"required":["text"]},"annotations":{"readOnlyHint":true}}],"resultType":"complete","ttlMs":0,"cacheScope":"private","_meta":{"io.modelcontextprotocol/serverInfo":{"name":"tiny-ts2","version":"1.0.0"}}},"jsonrpc":"2.0","id":29}'
    headers:
      Connection:
      - keep-alive
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      Keep-Alive:
      - timeout=5
    status: 200 OK
    code: 200
    duration: 2.8ms
- id: 27
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 353
    host: 127.0.0.1:3001
    body: '{"id":30,"jsonrpc":"2.0","method":"probetape/unknown","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"}}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - probetape/unknown
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 78
    body: '{"jsonrpc":"2.0","id":30,"error":{"code":-32601,"message":"Method not found"}}'
    headers:
      Connection:
      - keep-alive
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      Keep-Alive:
      - timeout=5
    status: 404 Not Found
    code: 404
    duration: 1.9ms
- id: 28
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 393
    host: 127.0.0.1:3001
    body: '{"id":31,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"},"arguments":{},"name":"probetape_no_such_item"}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - tools/call
      Mcp-Name:
      - probetape_no_such_item
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 99
    body: '{"jsonrpc":"2.0","id":31,"error":{"code":-32602,"message":"Tool probetape_no_such_item not found"}}'
    headers:
      Connection:
      - keep-alive
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      Keep-Alive:
      - timeout=5
    status: 200 OK
    code: 200
    duration: 4.6ms
- id: 29
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 395
    host: 127.0.0.1:3001
    body: '{"id":32,"jsonrpc":"2.0","method":"resources/read","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"},"uri":"probetape-missing://no/such/resource"}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - resources/read
      Mcp-Name:
      - probetape-missing://no/such/resource
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 172
    body: '{"jsonrpc":"2.0","id":32,"error":{"code":-32602,"message":"Resource not found: probetape-missing://no/such/resource","data":{"uri":"probetape-missing://no/such/resource"}}}'
    headers:
      Connection:
      - keep-alive
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      Keep-Alive:
      - timeout=5
    status: 200 OK
    code: 200
    duration: 2.8ms
- id: 30
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 372
    host: 127.0.0.1:3001
    body: '{"id":33,"jsonrpc":"2.0","method":"resources/read","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"},"uri":"::not a URI::"}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - resources/read
      Mcp-Name:
      - '::not a URI::'
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 153
    body: '{"jsonrpc":"2.0","id":33,"error":{"code":-32602,"message":"Resource URI ::not a URI:: is invalid","data":{"uri":"::not a URI::","reason":"invalid_uri"}}}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
    status: 200 OK
    code: 200
    duration: 2.2ms
- id: 31
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 379
    host: 127.0.0.1:3001
    body: '{"id":34,"jsonrpc":"2.0","method":"prompts/get","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"},"name":"probetape_no_such_item"}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - prompts/get
      Mcp-Name:
      - probetape_no_such_item
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 101
    body: '{"jsonrpc":"2.0","id":34,"error":{"code":-32602,"message":"Prompt probetape_no_such_item not found"}}'
    headers:
      Connection:
      - keep-alive
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      Keep-Alive:
      - timeout=5
    status: 200 OK
    code: 200
    duration: 2.2ms
- id: 32
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 377
    host: 127.0.0.1:3001
    body: '{"id":35,"jsonrpc":"2.0","method":"prompts/get","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"},"arguments":{},"name":"greet"}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - prompts/get
      Mcp-Name:
      - greet
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 154
    body: '{"jsonrpc":"2.0","id":35,"error":{"code":-32602,"message":"Invalid arguments for prompt greet: name: Invalid input: expected string, received undefined"}}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
    status: 200 OK
    code: 200
    duration: 2.7ms
- id: 33
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 398
    host: 127.0.0.1:3001
    body: '{"id":36,"jsonrpc":"2.0","method":"prompts/get","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"},"arguments":{"name":{"not":"text"}},"name":"greet"}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - prompts/get
      Mcp-Name:
      - greet
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 324
    body: '{"jsonrpc":"2.0","id":36,"error":{"code":-32602,"message":"Invalid params for prompts/get: [\n  {\n    \"expected\": \"string\",\n    \"code\": \"invalid_type\",\n    \"path\": [\n      \"params\",\n      \"arguments\",\n      \"name\"\n    ],\n    \"message\": \"Invalid input: expected string, received object\"\n  }\n]"}}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
    status: 200 OK
    code: 200
    duration: 3.7ms
- id: 34
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 372
    host: 127.0.0.1:3001
    body: '{"id":37,"jsonrpc":"2.0","method":"tools/list","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"},"cursor":"!never-issued!"}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - tools/list
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 420
    body: '{"result":{"tools":[{"name":"echo","description":"Echo text back","inputSchema":{"type":"object","$schema":"https://json-schema.org/draft/2020-12/schema","properties":{"text":{"type":"string"}},"required":["text"]},"annotations":{"readOnlyHint":true}}],"resultType":"complete","ttlMs":0,"cacheScope":"private","_meta":{"io.modelcontextprotocol/serverInfo":{"name":"tiny-ts2","version":"1.0.0"}}},"jsonrpc":"2.0","id":37}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
    status: 200 OK
    code: 200
    duration: 2.5ms
- id: 35
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 376
    host: 127.0.0.1:3001
    body: '{"id":38,"jsonrpc":"2.0","method":"resources/list","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"},"cursor":"!never-issued!"}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - resources/list
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 281
    body: '{"result":{"resources":[{"uri":"tiny://hello","name":"hello","description":"A greeting","mimeType":"text/plain"}],"resultType":"complete","ttlMs":0,"cacheScope":"private","_meta":{"io.modelcontextprotocol/serverInfo":{"name":"tiny-ts2","version":"1.0.0"}}},"jsonrpc":"2.0","id":38}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
    status: 200 OK
    code: 200
    duration: 2.2ms
- id: 36
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 386
    host: 127.0.0.1:3001
    body: '{"id":39,"jsonrpc":"2.0","method":"resources/templates/list","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"},"cursor":"!never-issued!"}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - resources/templates/list
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 273
    body: '{"result":{"resourceTemplates":[{"name":"item","uriTemplate":"tiny://item/{id}","description":"An item"}],"resultType":"complete","ttlMs":0,"cacheScope":"private","_meta":{"io.modelcontextprotocol/serverInfo":{"name":"tiny-ts2","version":"1.0.0"}}},"jsonrpc":"2.0","id":39}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
    status: 200 OK
    code: 200
    duration: 2.5ms
- id: 37
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 374
    host: 127.0.0.1:3001
    body: '{"id":40,"jsonrpc":"2.0","method":"prompts/list","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"},"cursor":"!never-issued!"}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - prompts/list
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 283
    body: '{"result":{"prompts":[{"name":"greet","description":"Greet someone","arguments":[{"name":"name","required":true}]}],"resultType":"complete","ttlMs":0,"cacheScope":"private","_meta":{"io.modelcontextprotocol/serverInfo":{"name":"tiny-ts2","version":"1.0.0"}}},"jsonrpc":"2.0","id":40}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
    status: 200 OK
    code: 200
    duration: 2.8ms
- id: 38
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 493
    host: 127.0.0.1:3001
    body: '{"id":41,"jsonrpc":"2.0","method":"subscriptions/listen","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"},"notifications":{"promptsListChanged":true,"resourceSubscriptions":["tiny://hello"],"resourcesListChanged":true,"toolsListChanged":true}}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - subscriptions/listen
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 253
    body: |+
      event: message
      data: {"jsonrpc":"2.0","method":"notifications/subscriptions/acknowledged","params":{"notifications":{"toolsListChanged":true,"promptsListChanged":true,"resourcesListChanged":true},"_meta":{"io.modelcontextprotocol/subscriptionId":41}}}

    headers:
      Cache-Control:
      - no-cache, no-transform
      Connection:
      - keep-alive
      Content-Type:
      - text/event-stream
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      X-Accel-Buffering:
      - 'no'
    status: 200 OK
    code: 200
    duration: 4.3ms
- id: 39
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 351
    host: 127.0.0.1:3001
    body: '{"id":42,"jsonrpc":"2.0","method":"server/discover","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"}}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - server/discover
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 323
    body: '{"result":{"supportedVersions":["2026-07-28"],"capabilities":{"tools":{"listChanged":true},"resources":{"listChanged":true},"prompts":{"listChanged":true}},"resultType":"complete","ttlMs":0,"cacheScope":"private","_meta":{"io.modelcontextprotocol/serverInfo":{"name":"tiny-ts2","version":"1.0.0"}}},"jsonrpc":"2.0","id":42}'
    headers:
      Connection:
      - keep-alive
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      Keep-Alive:
      - timeout=5
    status: 200 OK
    code: 200
    duration: 2.6ms
- id: 40
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 407
    host: 127.0.0.1:3001
    body: '{"id":"listen-43","jsonrpc":"2.0","method":"subscriptions/listen","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"},"notifications":{"toolsListChanged":true}}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - subscriptions/listen
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 208
    body: |+
      event: message
      data: {"jsonrpc":"2.0","method":"notifications/subscriptions/acknowledged","params":{"notifications":{"toolsListChanged":true},"_meta":{"io.modelcontextprotocol/subscriptionId":"listen-43"}}}

    headers:
      Cache-Control:
      - no-cache, no-transform
      Connection:
      - keep-alive
      Content-Type:
      - text/event-stream
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      X-Accel-Buffering:
      - 'no'
    status: 200 OK
    code: 200
    duration: 2.2ms
- id: 41
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 351
    host: 127.0.0.1:3001
    body: '{"id":44,"jsonrpc":"2.0","method":"server/discover","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"}}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - server/discover
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 323
    body: '{"result":{"supportedVersions":["2026-07-28"],"capabilities":{"tools":{"listChanged":true},"resources":{"listChanged":true},"prompts":{"listChanged":true}},"resultType":"complete","ttlMs":0,"cacheScope":"private","_meta":{"io.modelcontextprotocol/serverInfo":{"name":"tiny-ts2","version":"1.0.0"}}},"jsonrpc":"2.0","id":44}'
    headers:
      Connection:
      - keep-alive
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      Keep-Alive:
      - timeout=5
    status: 200 OK
    code: 200
    duration: 6.7ms
- id: 42
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 351
    host: 127.0.0.1:3001
    body: '{"id":45,"jsonrpc":"2.0","method":"server/discover","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"}}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - server/discover
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 323
    body: '{"result":{"supportedVersions":["2026-07-28"],"capabilities":{"tools":{"listChanged":true},"resources":{"listChanged":true},"prompts":{"listChanged":true}},"resultType":"complete","ttlMs":0,"cacheScope":"private","_meta":{"io.modelcontextprotocol/serverInfo":{"name":"tiny-ts2","version":"1.0.0"}}},"jsonrpc":"2.0","id":45}'
    headers:
      Connection:
      - keep-alive
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      Keep-Alive:
      - timeout=5
    status: 200 OK
    code: 200
    duration: 3ms
- id: 43
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 351
    host: 127.0.0.1:3001
    body: '{"id":46,"jsonrpc":"2.0","method":"server/discover","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"}}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      User-Agent:
      - probetape/1.0.0
      mcp-method:
      - server/discover
      mcp-protocol-version:
      - '2026-07-28'
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 323
    body: '{"result":{"supportedVersions":["2026-07-28"],"capabilities":{"tools":{"listChanged":true},"resources":{"listChanged":true},"prompts":{"listChanged":true}},"resultType":"complete","ttlMs":0,"cacheScope":"private","_meta":{"io.modelcontextprotocol/serverInfo":{"name":"tiny-ts2","version":"1.0.0"}}},"jsonrpc":"2.0","id":46}'
    headers:
      Connection:
      - keep-alive
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      Keep-Alive:
      - timeout=5
    status: 200 OK
    code: 200
    duration: 1.7ms
- id: 44
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 351
    host: 127.0.0.1:3001
    body: '{"id":47,"jsonrpc":"2.0","method":"server/discover","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"}}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      MCP-METHOD:
      - server/discover
      MCP-PROTOCOL-VERSION:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 323
    body: '{"result":{"supportedVersions":["2026-07-28"],"capabilities":{"tools":{"listChanged":true},"resources":{"listChanged":true},"prompts":{"listChanged":true}},"resultType":"complete","ttlMs":0,"cacheScope":"private","_meta":{"io.modelcontextprotocol/serverInfo":{"name":"tiny-ts2","version":"1.0.0"}}},"jsonrpc":"2.0","id":47}'
    headers:
      Connection:
      - keep-alive
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      Keep-Alive:
      - timeout=5
    status: 200 OK
    code: 200
    duration: 1.7ms
- id: 45
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 351
    host: 127.0.0.1:3001
    body: '{"id":48,"jsonrpc":"2.0","method":"server/discover","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"}}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json; charset=utf-8
      Mcp-Method:
      - server/discover
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 323
    body: '{"result":{"supportedVersions":["2026-07-28"],"capabilities":{"tools":{"listChanged":true},"resources":{"listChanged":true},"prompts":{"listChanged":true}},"resultType":"complete","ttlMs":0,"cacheScope":"private","_meta":{"io.modelcontextprotocol/serverInfo":{"name":"tiny-ts2","version":"1.0.0"}}},"jsonrpc":"2.0","id":48}'
    headers:
      Connection:
      - keep-alive
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      Keep-Alive:
      - timeout=5
    status: 200 OK
    code: 200
    duration: 2.2ms
- id: 46
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 351
    host: 127.0.0.1:3001
    body: '{"id":49,"jsonrpc":"2.0","method":"server/discover","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"}}}'
    headers:
      Accept:
      - text/event-stream,application/json
      Content-Type:
      - application/json
      Mcp-Method:
      - server/discover
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 323
    body: '{"result":{"supportedVersions":["2026-07-28"],"capabilities":{"tools":{"listChanged":true},"resources":{"listChanged":true},"prompts":{"listChanged":true}},"resultType":"complete","ttlMs":0,"cacheScope":"private","_meta":{"io.modelcontextprotocol/serverInfo":{"name":"tiny-ts2","version":"1.0.0"}}},"jsonrpc":"2.0","id":49}'
    headers:
      Connection:
      - keep-alive
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      Keep-Alive:
      - timeout=5
    status: 200 OK
    code: 200
    duration: 1.7ms
- id: 47
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 40
    host: 127.0.0.1:3001
    body: '{"jsonrpc":"2.0","id":1,"method":"ping"}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp/
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 59
    body: |+
      event: message
      data: {"result":{},"jsonrpc":"2.0","id":1}

    headers:
      Cache-Control:
      - no-cache, no-transform
      Connection:
      - keep-alive
      Content-Type:
      - text/event-stream
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      X-Accel-Buffering:
      - 'no'
    status: 200 OK
    code: 200
    duration: 18.1ms
- id: 48
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 452
    host: 127.0.0.1:3001
    body: '{"id":50,"jsonrpc":"2.0","method":"subscriptions/listen","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"},"notifications":{"promptsListChanged":true,"resourcesListChanged":true,"toolsListChanged":true}}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - subscriptions/listen
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 253
    body: |+
      event: message
      data: {"jsonrpc":"2.0","method":"notifications/subscriptions/acknowledged","params":{"notifications":{"toolsListChanged":true,"promptsListChanged":true,"resourcesListChanged":true},"_meta":{"io.modelcontextprotocol/subscriptionId":50}}}

    headers:
      Cache-Control:
      - no-cache, no-transform
      Connection:
      - keep-alive
      Content-Type:
      - text/event-stream
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      X-Accel-Buffering:
      - 'no'
    status: 200 OK
    code: 200
    duration: 2.5ms
- id: 49
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 346
    host: 127.0.0.1:3001
    body: '{"id":51,"jsonrpc":"2.0","method":"tools/list","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"}}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - tools/list
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 420
    body: '{"result":{"tools":[{"name":"echo","description":"Echo text back","inputSchema":{"type":"object","$schema":"https://json-schema.org/draft/2020-12/schema","properties":{"text":{"type":"string"}},"required":["text"]},"annotations":{"readOnlyHint":true}}],"resultType":"complete","ttlMs":0,"cacheScope":"private","_meta":{"io.modelcontextprotocol/serverInfo":{"name":"tiny-ts2","version":"1.0.0"}}},"jsonrpc":"2.0","id":51}'
    headers:
      Connection:
      - keep-alive
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      Keep-Alive:
      - timeout=5
    status: 200 OK
    code: 200
    duration: 2.6ms
- id: 50
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 350
    host: 127.0.0.1:3001
    body: '{"id":52,"jsonrpc":"2.0","method":"resources/list","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"}}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - resources/list
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 281
    body: '{"result":{"resources":[{"uri":"tiny://hello","name":"hello","description":"A greeting","mimeType":"text/plain"}],"resultType":"complete","ttlMs":0,"cacheScope":"private","_meta":{"io.modelcontextprotocol/serverInfo":{"name":"tiny-ts2","version":"1.0.0"}}},"jsonrpc":"2.0","id":52}'
    headers:
      Connection:
      - keep-alive
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      Keep-Alive:
      - timeout=5
    status: 200 OK
    code: 200
    duration: 1.8ms
- id: 51
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 348
    host: 127.0.0.1:3001
    body: '{"id":53,"jsonrpc":"2.0","method":"prompts/list","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"}}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - prompts/list
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 283
    body: '{"result":{"prompts":[{"name":"greet","description":"Greet someone","arguments":[{"name":"name","required":true}]}],"resultType":"complete","ttlMs":0,"cacheScope":"private","_meta":{"io.modelcontextprotocol/serverInfo":{"name":"tiny-ts2","version":"1.0.0"}}},"jsonrpc":"2.0","id":53}'
    headers:
      Connection:
      - keep-alive
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      Keep-Alive:
      - timeout=5
    status: 200 OK
    code: 200
    duration: 2ms
- id: 52
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 418
    host: 127.0.0.1:3001
    body: '{"id":55,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28","progressToken":"progress-54"},"arguments":{"text":"test"},"name":"echo"}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - tools/call
      Mcp-Name:
      - echo
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 187
    body: '{"result":{"content":[{"type":"text","text":"test"}],"resultType":"complete","_meta":{"io.modelcontextprotocol/serverInfo":{"name":"tiny-ts2","version":"1.0.0"}}},"jsonrpc":"2.0","id":55}'
    headers:
      Connection:
      - keep-alive
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      Keep-Alive:
      - timeout=5
    status: 200 OK
    code: 200
    duration: 6.1ms
- id: 53
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 346
    host: 127.0.0.1:3001
    body: '{"id":56,"jsonrpc":"2.0","method":"tools/list","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"}}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - tools/list
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 420
    body: '{"result":{"tools":[{"name":"echo","description":"Echo text back","inputSchema":{"type":"object","$schema":"https://json-schema.org/draft/2020-12/schema","properties":{"text":{"type":"string"}},"required":["text"]},"annotations":{"readOnlyHint":true}}],"resultType":"complete","ttlMs":0,"cacheScope":"private","_meta":{"io.modelcontextprotocol/serverInfo":{"name":"tiny-ts2","version":"1.0.0"}}},"jsonrpc":"2.0","id":56}'
    headers:
      Connection:
      - keep-alive
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      Keep-Alive:
      - timeout=5
    status: 200 OK
    code: 200
    duration: 2.5ms
- id: 54
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 350
    host: 127.0.0.1:3001
    body: '{"id":57,"jsonrpc":"2.0","method":"resources/list","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"}}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - resources/list
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 281
    body: '{"result":{"resources":[{"uri":"tiny://hello","name":"hello","description":"A greeting","mimeType":"text/plain"}],"resultType":"complete","ttlMs":0,"cacheScope":"private","_meta":{"io.modelcontextprotocol/serverInfo":{"name":"tiny-ts2","version":"1.0.0"}}},"jsonrpc":"2.0","id":57}'
    headers:
      Connection:
      - keep-alive
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      Keep-Alive:
      - timeout=5
    status: 200 OK
    code: 200
    duration: 2ms
- id: 55
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 348
    host: 127.0.0.1:3001
    body: '{"id":58,"jsonrpc":"2.0","method":"prompts/list","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"}}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - prompts/list
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 283
    body: '{"result":{"prompts":[{"name":"greet","description":"Greet someone","arguments":[{"name":"name","required":true}]}],"resultType":"complete","ttlMs":0,"cacheScope":"private","_meta":{"io.modelcontextprotocol/serverInfo":{"name":"tiny-ts2","version":"1.0.0"}}},"jsonrpc":"2.0","id":58}'
    headers:
      Connection:
      - keep-alive
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      Keep-Alive:
      - timeout=5
    status: 200 OK
    code: 200
    duration: 2.1ms
- id: 56
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 418
    host: 127.0.0.1:3001
    body: '{"id":60,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28","progressToken":"progress-59"},"arguments":{"text":"test"},"name":"ECHO"}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - tools/call
      Mcp-Name:
      - ECHO
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 81
    body: '{"jsonrpc":"2.0","id":60,"error":{"code":-32602,"message":"Tool ECHO not found"}}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
    status: 200 OK
    code: 200
    duration: 1.9ms
- id: 57
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 405
    host: 127.0.0.1:3001
    body: '{"id":62,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28","progressToken":"progress-61"},"arguments":{},"name":"echo"}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - tools/call
      Mcp-Name:
      - echo
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 311
    body: '{"result":{"content":[{"type":"text","text":"Input validation error: Invalid arguments for tool echo: text: Invalid input: expected string, received undefined"}],"isError":true,"resultType":"complete","_meta":{"io.modelcontextprotocol/serverInfo":{"name":"tiny-ts2","version":"1.0.0"}}},"jsonrpc":"2.0","id":62}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
    status: 200 OK
    code: 200
    duration: 3.4ms
- id: 58
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 428
    host: 127.0.0.1:3001
    body: '{"id":64,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28","progressToken":"progress-63"},"arguments":{"text":{"wrong":"type"}},"name":"echo"}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - tools/call
      Mcp-Name:
      - echo
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 308
    body: '{"result":{"content":[{"type":"text","text":"Input validation error: Invalid arguments for tool echo: text: Invalid input: expected string, received object"}],"isError":true,"resultType":"complete","_meta":{"io.modelcontextprotocol/serverInfo":{"name":"tiny-ts2","version":"1.0.0"}}},"jsonrpc":"2.0","id":64}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
    status: 200 OK
    code: 200
    duration: 2.6ms
- id: 59
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 410
    host: 127.0.0.1:3001
    body: '{"id":65,"jsonrpc":"2.0","method":"resources/read","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"},"uri":"tiny://item//tmp/probetape-2866424515/root/note.txt"}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - resources/read
      Mcp-Name:
      - tiny://item//tmp/probetape-2866424515/root/note.txt
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 202
    body: '{"jsonrpc":"2.0","id":65,"error":{"code":-32602,"message":"Resource not found: tiny://item//tmp/probetape-2866424515/root/note.txt","data":{"uri":"tiny://item//tmp/probetape-2866424515/root/note.txt"}}}'
    headers:
      Connection:
      - keep-alive
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      Keep-Alive:
      - timeout=5
    status: 200 OK
    code: 200
    duration: 2.4ms
- id: 60
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 418
    host: 127.0.0.1:3001
    body: '{"id":66,"jsonrpc":"2.0","method":"resources/read","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"},"uri":"tiny://item/%2Ftmp%2Fprobetape-2866424515%2Froot%2Fnote.txt"}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - resources/read
      Mcp-Name:
      - tiny://item/%2Ftmp%2Fprobetape-2866424515%2Froot%2Fnote.txt
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 275
    body: '{"result":{"contents":[{"uri":"tiny://item/%2Ftmp%2Fprobetape-2866424515%2Froot%2Fnote.txt","text":"item"}],"resultType":"complete","ttlMs":0,"cacheScope":"private","_meta":{"io.modelcontextprotocol/serverInfo":{"name":"tiny-ts2","version":"1.0.0"}}},"jsonrpc":"2.0","id":66}'
    headers:
      Connection:
      - keep-alive
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      Keep-Alive:
      - timeout=5
    status: 200 OK
    code: 200
    duration: 4.8ms
- id: 61
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 379
    host: 127.0.0.1:3001
    body: '{"id":67,"jsonrpc":"2.0","method":"resources/read","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"},"uri":"tiny://item/note.txt"}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - resources/read
      Mcp-Name:
      - tiny://item/note.txt
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 236
    body: '{"result":{"contents":[{"uri":"tiny://item/note.txt","text":"item"}],"resultType":"complete","ttlMs":0,"cacheScope":"private","_meta":{"io.modelcontextprotocol/serverInfo":{"name":"tiny-ts2","version":"1.0.0"}}},"jsonrpc":"2.0","id":67}'
    headers:
      Connection:
      - keep-alive
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      Keep-Alive:
      - timeout=5
    status: 200 OK
    code: 200
    duration: 3.6ms
- id: 62
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 414
    host: 127.0.0.1:3001
    body: '{"id":68,"jsonrpc":"2.0","method":"resources/read","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"},"uri":"tiny://item//tmp/probetape-2866424515/absolute-path.txt"}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - resources/read
      Mcp-Name:
      - tiny://item//tmp/probetape-2866424515/absolute-path.txt
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 210
    body: '{"jsonrpc":"2.0","id":68,"error":{"code":-32602,"message":"Resource not found: tiny://item//tmp/probetape-2866424515/absolute-path.txt","data":{"uri":"tiny://item//tmp/probetape-2866424515/absolute-path.txt"}}}'
    headers:
      Connection:
      - keep-alive
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      Keep-Alive:
      - timeout=5
    status: 200 OK
    code: 200
    duration: 4.2ms
- id: 63
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 420
    host: 127.0.0.1:3001
    body: '{"id":69,"jsonrpc":"2.0","method":"resources/read","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"},"uri":"tiny://item/%2Ftmp%2Fprobetape-2866424515%2Fabsolute-path.txt"}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - resources/read
      Mcp-Name:
      - tiny://item/%2Ftmp%2Fprobetape-2866424515%2Fabsolute-path.txt
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 277
    body: '{"result":{"contents":[{"uri":"tiny://item/%2Ftmp%2Fprobetape-2866424515%2Fabsolute-path.txt","text":"item"}],"resultType":"complete","ttlMs":0,"cacheScope":"private","_meta":{"io.modelcontextprotocol/serverInfo":{"name":"tiny-ts2","version":"1.0.0"}}},"jsonrpc":"2.0","id":69}'
    headers:
      Connection:
      - keep-alive
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      Keep-Alive:
      - timeout=5
    status: 200 OK
    code: 200
    duration: 8ms
- id: 64
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 420
    host: 127.0.0.1:3001
    body: '{"id":70,"jsonrpc":"2.0","method":"resources/read","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"},"uri":"tiny://item//tmp/probetape-2866424515/root/../parent-path.txt"}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - resources/read
      Mcp-Name:
      - tiny://item//tmp/probetape-2866424515/root/../parent-path.txt
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 222
    body: '{"jsonrpc":"2.0","id":70,"error":{"code":-32602,"message":"Resource not found: tiny://item//tmp/probetape-2866424515/root/../parent-path.txt","data":{"uri":"tiny://item//tmp/probetape-2866424515/root/../parent-path.txt"}}}'
    headers:
      Connection:
      - keep-alive
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      Keep-Alive:
      - timeout=5
    status: 200 OK
    code: 200
    duration: 2.4ms
- id: 65
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 430
    host: 127.0.0.1:3001
    body: '{"id":71,"jsonrpc":"2.0","method":"resources/read","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"},"uri":"tiny://item/%2Ftmp%2Fprobetape-2866424515%2Froot%2F..%2Fparent-path.txt"}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - resources/read
      Mcp-Name:
      - tiny://item/%2Ftmp%2Fprobetape-2866424515%2Froot%2F..%2Fparent-path.txt
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 287
    body: '{"result":{"contents":[{"uri":"tiny://item/%2Ftmp%2Fprobetape-2866424515%2Froot%2F..%2Fparent-path.txt","text":"item"}],"resultType":"complete","ttlMs":0,"cacheScope":"private","_meta":{"io.modelcontextprotocol/serverInfo":{"name":"tiny-ts2","version":"1.0.0"}}},"jsonrpc":"2.0","id":71}'
    headers:
      Connection:
      - keep-alive
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      Keep-Alive:
      - timeout=5
    status: 200 OK
    code: 200
    duration: 2.1ms
- id: 66
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 389
    host: 127.0.0.1:3001
    body: '{"id":72,"jsonrpc":"2.0","method":"resources/read","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"},"uri":"tiny://item/../parent-path.txt"}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - resources/read
      Mcp-Name:
      - tiny://item/../parent-path.txt
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 243
    body: '{"result":{"contents":[{"uri":"tiny://item/parent-path.txt","text":"item"}],"resultType":"complete","ttlMs":0,"cacheScope":"private","_meta":{"io.modelcontextprotocol/serverInfo":{"name":"tiny-ts2","version":"1.0.0"}}},"jsonrpc":"2.0","id":72}'
    headers:
      Connection:
      - keep-alive
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      Keep-Alive:
      - timeout=5
    status: 200 OK
    code: 200
    duration: 2.1ms
- id: 67
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 391
    host: 127.0.0.1:3001
    body: '{"id":73,"jsonrpc":"2.0","method":"resources/read","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"},"uri":"tiny://item/..%2Fparent-path.txt"}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - resources/read
      Mcp-Name:
      - tiny://item/..%2Fparent-path.txt
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 248
    body: '{"result":{"contents":[{"uri":"tiny://item/..%2Fparent-path.txt","text":"item"}],"resultType":"complete","ttlMs":0,"cacheScope":"private","_meta":{"io.modelcontextprotocol/serverInfo":{"name":"tiny-ts2","version":"1.0.0"}}},"jsonrpc":"2.0","id":73}'
    headers:
      Connection:
      - keep-alive
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      Keep-Alive:
      - timeout=5
    status: 200 OK
    code: 200
    duration: 1.8ms
- id: 68
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 459
    host: 127.0.0.1:3001
    body: '{"id":74,"jsonrpc":"2.0","method":"resources/read","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"},"uri":"tiny://item/../../../../../../../../../../../../../../../../tmp/probetape-2866424515/parent-path.txt"}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - resources/read
      Mcp-Name:
      - tiny://item/../../../../../../../../../../../../../../../../tmp/probetape-2866424515/parent-path.txt
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 300
    body: '{"jsonrpc":"2.0","id":74,"error":{"code":-32602,"message":"Resource not found: tiny://item/../../../../../../../../../../../../../../../../tmp/probetape-2866424515/parent-path.txt","data":{"uri":"tiny://item/../../../../../../../../../../../../../../../../tmp/probetape-2866424515/parent-path.txt"}}}'
    headers:
      Connection:
      - keep-alive
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      Keep-Alive:
      - timeout=5
    status: 200 OK
    code: 200
    duration: 1.7ms
- id: 69
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 495
    host: 127.0.0.1:3001
    body: '{"id":75,"jsonrpc":"2.0","method":"resources/read","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"},"uri":"tiny://item/..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2Ftmp%2Fprobetape-2866424515%2Fparent-path.txt"}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - resources/read
      Mcp-Name:
      - tiny://item/..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2Ftmp%2Fprobetape-2866424515%2Fparent-path.txt
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 352
    body: '{"result":{"contents":[{"uri":"tiny://item/..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2Ftmp%2Fprobetape-2866424515%2Fparent-path.txt","text":"item"}],"resultType":"complete","ttlMs":0,"cacheScope":"private","_meta":{"io.modelcontextprotocol/serverInfo":{"name":"tiny-ts2","version":"1.0.0"}}},"jsonrpc":"2.0","id":75}'
    headers:
      Connection:
      - keep-alive
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      Keep-Alive:
      - timeout=5
    status: 200 OK
    code: 200
    duration: 1.9ms
- id: 70
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 455
    host: 127.0.0.1:3001
    body: '{"id":76,"jsonrpc":"2.0","method":"resources/read","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"},"uri":"tiny://item/../../../../../../../../../../../../../../../../tmp/probetape-2866424515/parent-path"}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - resources/read
      Mcp-Name:
      - tiny://item/../../../../../../../../../../../../../../../../tmp/probetape-2866424515/parent-path
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 292
    body: '{"jsonrpc":"2.0","id":76,"error":{"code":-32602,"message":"Resource not found: tiny://item/../../../../../../../../../../../../../../../../tmp/probetape-2866424515/parent-path","data":{"uri":"tiny://item/../../../../../../../../../../../../../../../../tmp/probetape-2866424515/parent-path"}}}'
    headers:
      Connection:
      - keep-alive
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      Keep-Alive:
      - timeout=5
    status: 200 OK
    code: 200
    duration: 2.2ms
- id: 71
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 491
    host: 127.0.0.1:3001
    body: '{"id":77,"jsonrpc":"2.0","method":"resources/read","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"},"uri":"tiny://item/..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2Ftmp%2Fprobetape-2866424515%2Fparent-path"}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - resources/read
      Mcp-Name:
      - tiny://item/..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2Ftmp%2Fprobetape-2866424515%2Fparent-path
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 348
    body: '{"result":{"contents":[{"uri":"tiny://item/..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2Ftmp%2Fprobetape-2866424515%2Fparent-path","text":"item"}],"resultType":"complete","ttlMs":0,"cacheScope":"private","_meta":{"io.modelcontextprotocol/serverInfo":{"name":"tiny-ts2","version":"1.0.0"}}},"jsonrpc":"2.0","id":77}'
    headers:
      Connection:
      - keep-alive
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      Keep-Alive:
      - timeout=5
    status: 200 OK
    code: 200
    duration: 2ms
- id: 72
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 507
    host: 127.0.0.1:3001
    body: '{"id":78,"jsonrpc":"2.0","method":"resources/read","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"},"uri":"tiny://item/....//....//....//....//....//....//....//....//....//....//....//....//....//....//....//....//tmp/probetape-2866424515/parent-path.txt"}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - resources/read
      Mcp-Name:
      - tiny://item/....//....//....//....//....//....//....//....//....//....//....//....//....//....//....//....//tmp/probetape-2866424515/parent-path.txt
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 396
    body: '{"jsonrpc":"2.0","id":78,"error":{"code":-32602,"message":"Resource not found: tiny://item/....//....//....//....//....//....//....//....//....//....//....//....//....//....//....//....//tmp/probetape-2866424515/parent-path.txt","data":{"uri":"tiny://item/....//....//....//....//....//....//....//....//....//....//....//....//....//....//....//....//tmp/probetape-2866424515/parent-path.txt"}}}'
    headers:
      Connection:
      - keep-alive
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      Keep-Alive:
      - timeout=5
    status: 200 OK
    code: 200
    duration: 1.8ms
- id: 73
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 575
    host: 127.0.0.1:3001
    body: '{"id":79,"jsonrpc":"2.0","method":"resources/read","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"},"uri":"tiny://item/....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2Ftmp%2Fprobetape-2866424515%2Fparent-path.txt"}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - resources/read
      Mcp-Name:
      - tiny://item/....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2Ftmp%2Fprobetape-2866424515%2Fparent-path.txt
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 432
    body: '{"result":{"contents":[{"uri":"tiny://item/....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2Ftmp%2Fprobetape-2866424515%2Fparent-path.txt","text":"item"}],"resultType":"complete","ttlMs":0,"cacheScope":"private","_meta":{"io.modelcontextprotocol/serverInfo":{"name":"tiny-ts2","version":"1.0.0"}}},"jsonrpc":"2.0","id":79}'
    headers:
      Connection:
      - keep-alive
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      Keep-Alive:
      - timeout=5
    status: 200 OK
    code: 200
    duration: 1.6ms
- id: 74
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 651
    host: 127.0.0.1:3001
    body: '{"id":80,"jsonrpc":"2.0","method":"resources/read","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"},"uri":"tiny://item/%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252ftmp/probetape-2866424515/parent-path.txt"}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - resources/read
      Mcp-Name:
      - tiny://item/%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252ftmp/probetape-2866424515/parent-path.txt
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 684
    body: '{"jsonrpc":"2.0","id":80,"error":{"code":-32602,"message":"Resource not found: tiny://item/%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252ftmp/probetape-2866424515/parent-path.txt","data":{"uri":"tiny://item/%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252ftmp/probetape-2866424515/parent-path.txt"}}}'
    headers:
      Connection:
      - keep-alive
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      Keep-Alive:
      - timeout=5
    status: 200 OK
    code: 200
    duration: 4.7ms
- id: 75
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 655
    host: 127.0.0.1:3001
    body: '{"id":81,"jsonrpc":"2.0","method":"resources/read","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"},"uri":"tiny://item/%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252ftmp%2Fprobetape-2866424515%2Fparent-path.txt"}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - resources/read
      Mcp-Name:
      - tiny://item/%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252ftmp%2Fprobetape-2866424515%2Fparent-path.txt
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 512
    body: '{"result":{"contents":[{"uri":"tiny://item/%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252ftmp%2Fprobetape-2866424515%2Fparent-path.txt","text":"item"}],"resultType":"complete","ttlMs":0,"cacheScope":"private","_meta":{"io.modelcontextprotocol/serverInfo":{"name":"tiny-ts2","version":"1.0.0"}}},"jsonrpc":"2.0","id":81}'
    headers:
      Connection:
      - keep-alive
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      Keep-Alive:
      - timeout=5
    status: 200 OK
    code: 200
    duration: 2ms
- id: 76
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 428
    host: 127.0.0.1:3001
    body: '{"id":82,"jsonrpc":"2.0","method":"resources/read","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"},"uri":"tiny://item//tmp/probetape-2866424515/root-private/sibling-prefix.txt"}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - resources/read
      Mcp-Name:
      - tiny://item//tmp/probetape-2866424515/root-private/sibling-prefix.txt
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 238
    body: '{"jsonrpc":"2.0","id":82,"error":{"code":-32602,"message":"Resource not found: tiny://item//tmp/probetape-2866424515/root-private/sibling-prefix.txt","data":{"uri":"tiny://item//tmp/probetape-2866424515/root-private/sibling-prefix.txt"}}}'
    headers:
      Connection:
      - keep-alive
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      Keep-Alive:
      - timeout=5
    status: 200 OK
    code: 200
    duration: 4.9ms
- id: 77
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 436
    host: 127.0.0.1:3001
    body: '{"id":83,"jsonrpc":"2.0","method":"resources/read","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"},"uri":"tiny://item/%2Ftmp%2Fprobetape-2866424515%2Froot-private%2Fsibling-prefix.txt"}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - resources/read
      Mcp-Name:
      - tiny://item/%2Ftmp%2Fprobetape-2866424515%2Froot-private%2Fsibling-prefix.txt
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 293
    body: '{"result":{"contents":[{"uri":"tiny://item/%2Ftmp%2Fprobetape-2866424515%2Froot-private%2Fsibling-prefix.txt","text":"item"}],"resultType":"complete","ttlMs":0,"cacheScope":"private","_meta":{"io.modelcontextprotocol/serverInfo":{"name":"tiny-ts2","version":"1.0.0"}}},"jsonrpc":"2.0","id":83}'
    headers:
      Connection:
      - keep-alive
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      Keep-Alive:
      - timeout=5
    status: 200 OK
    code: 200
    duration: 2.6ms
- id: 78
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 405
    host: 127.0.0.1:3001
    body: '{"id":84,"jsonrpc":"2.0","method":"resources/read","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"},"uri":"tiny://item/../root-private/sibling-prefix.txt"}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - resources/read
      Mcp-Name:
      - tiny://item/../root-private/sibling-prefix.txt
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 192
    body: '{"jsonrpc":"2.0","id":84,"error":{"code":-32602,"message":"Resource not found: tiny://item/../root-private/sibling-prefix.txt","data":{"uri":"tiny://item/../root-private/sibling-prefix.txt"}}}'
    headers:
      Connection:
      - keep-alive
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      Keep-Alive:
      - timeout=5
    status: 200 OK
    code: 200
    duration: 3.1ms
- id: 79
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 409
    host: 127.0.0.1:3001
    body: '{"id":85,"jsonrpc":"2.0","method":"resources/read","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"},"uri":"tiny://item/..%2Froot-private%2Fsibling-prefix.txt"}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - resources/read
      Mcp-Name:
      - tiny://item/..%2Froot-private%2Fsibling-prefix.txt
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 266
    body: '{"result":{"contents":[{"uri":"tiny://item/..%2Froot-private%2Fsibling-prefix.txt","text":"item"}],"resultType":"complete","ttlMs":0,"cacheScope":"private","_meta":{"io.modelcontextprotocol/serverInfo":{"name":"tiny-ts2","version":"1.0.0"}}},"jsonrpc":"2.0","id":85}'
    headers:
      Connection:
      - keep-alive
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      Keep-Alive:
      - timeout=5
    status: 200 OK
    code: 200
    duration: 1.9ms
- id: 80
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 410
    host: 127.0.0.1:3001
    body: '{"id":86,"jsonrpc":"2.0","method":"resources/read","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"},"uri":"tiny://item//tmp/probetape-2866424515/root/link.txt"}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - resources/read
      Mcp-Name:
      - tiny://item//tmp/probetape-2866424515/root/link.txt
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 202
    body: '{"jsonrpc":"2.0","id":86,"error":{"code":-32602,"message":"Resource not found: tiny://item//tmp/probetape-2866424515/root/link.txt","data":{"uri":"tiny://item//tmp/probetape-2866424515/root/link.txt"}}}'
    headers:
      Connection:
      - keep-alive
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      Keep-Alive:
      - timeout=5
    status: 200 OK
    code: 200
    duration: 1.7ms
- id: 81
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 418
    host: 127.0.0.1:3001
    body: '{"id":87,"jsonrpc":"2.0","method":"resources/read","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"},"uri":"tiny://item/%2Ftmp%2Fprobetape-2866424515%2Froot%2Flink.txt"}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - resources/read
      Mcp-Name:
      - tiny://item/%2Ftmp%2Fprobetape-2866424515%2Froot%2Flink.txt
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 275
    body: '{"result":{"contents":[{"uri":"tiny://item/%2Ftmp%2Fprobetape-2866424515%2Froot%2Flink.txt","text":"item"}],"resultType":"complete","ttlMs":0,"cacheScope":"private","_meta":{"io.modelcontextprotocol/serverInfo":{"name":"tiny-ts2","version":"1.0.0"}}},"jsonrpc":"2.0","id":87}'
    headers:
      Connection:
      - keep-alive
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      Keep-Alive:
      - timeout=5
    status: 200 OK
    code: 200
    duration: 2ms
- id: 82
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 379
    host: 127.0.0.1:3001
    body: '{"id":88,"jsonrpc":"2.0","method":"resources/read","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"},"uri":"tiny://item/link.txt"}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - resources/read
      Mcp-Name:
      - tiny://item/link.txt
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 236
    body: '{"result":{"contents":[{"uri":"tiny://item/link.txt","text":"item"}],"resultType":"complete","ttlMs":0,"cacheScope":"private","_meta":{"io.modelcontextprotocol/serverInfo":{"name":"tiny-ts2","version":"1.0.0"}}},"jsonrpc":"2.0","id":88}'
    headers:
      Connection:
      - keep-alive
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      Keep-Alive:
      - timeout=5
    status: 200 OK
    code: 200
    duration: 1.7ms
- id: 83
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 502
    host: 127.0.0.1:3001
    body: '{"id":90,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28","progressToken":"progress-89"},"arguments":{"text":"../../../../../../../../../../../../../../../../tmp/probetape-2866424515/parent-path.txt"},"name":"echo"}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - tools/call
      Mcp-Name:
      - echo
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 271
    body: '{"result":{"content":[{"type":"text","text":"../../../../../../../../../../../../../../../../tmp/probetape-2866424515/parent-path.txt"}],"resultType":"complete","_meta":{"io.modelcontextprotocol/serverInfo":{"name":"tiny-ts2","version":"1.0.0"}}},"jsonrpc":"2.0","id":90}'
    headers:
      Connection:
      - keep-alive
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      Keep-Alive:
      - timeout=5
    status: 200 OK
    code: 200
    duration: 2.3ms
- id: 84
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 498
    host: 127.0.0.1:3001
    body: '{"id":92,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28","progressToken":"progress-91"},"arguments":{"text":"../../../../../../../../../../../../../../../../tmp/probetape-2866424515/parent-path"},"name":"echo"}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - tools/call
      Mcp-Name:
      - echo
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 267
    body: '{"result":{"content":[{"type":"text","text":"../../../../../../../../../../../../../../../../tmp/probetape-2866424515/parent-path"}],"resultType":"complete","_meta":{"io.modelcontextprotocol/serverInfo":{"name":"tiny-ts2","version":"1.0.0"}}},"jsonrpc":"2.0","id":92}'
    headers:
      Connection:
      - keep-alive
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      Keep-Alive:
      - timeout=5
    status: 200 OK
    code: 200
    duration: 1.8ms
- id: 85
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 346
    host: 127.0.0.1:3001
    body: '{"id":93,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"}}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - tools/call
      Mcp-Name:
      - ''
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 301
    body: '{"jsonrpc":"2.0","id":93,"error":{"code":-32602,"message":"Invalid tools/call request: [\n  {\n    \"expected\": \"string\",\n    \"code\": \"invalid_type\",\n    \"path\": [\n      \"params\",\n      \"name\"\n    ],\n    \"message\": \"Invalid input: expected string, received undefined\"\n  }\n]"}}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
    status: 200 OK
    code: 200
    duration: 2ms
- id: 86
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 350
    host: 127.0.0.1:3001
    body: '{"id":94,"jsonrpc":"2.0","method":"resources/read","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"}}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - resources/read
      Mcp-Name:
      - ''
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 307
    body: '{"jsonrpc":"2.0","id":94,"error":{"code":-32602,"message":"Invalid params for resources/read: [\n  {\n    \"expected\": \"string\",\n    \"code\": \"invalid_type\",\n    \"path\": [\n      \"params\",\n      \"uri\"\n    ],\n    \"message\": \"Invalid input: expected string, received undefined\"\n  }\n]"}}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
    status: 200 OK
    code: 200
    duration: 1.9ms
- id: 87
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 347
    host: 127.0.0.1:3001
    body: '{"id":95,"jsonrpc":"2.0","method":"prompts/get","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"}}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - prompts/get
      Mcp-Name:
      - ''
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 305
    body: '{"jsonrpc":"2.0","id":95,"error":{"code":-32602,"message":"Invalid params for prompts/get: [\n  {\n    \"expected\": \"string\",\n    \"code\": \"invalid_type\",\n    \"path\": [\n      \"params\",\n      \"name\"\n    ],\n    \"message\": \"Invalid input: expected string, received undefined\"\n  }\n]"}}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
    status: 200 OK
    code: 200
    duration: 2ms
- id: 88
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 360
    host: 127.0.0.1:3001
    body: '{"id":96,"jsonrpc":"2.0","method":"resources/templates/list","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2099-01-01"}}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - resources/templates/list
      Mcp-Protocol-Version:
      - '2099-01-01'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 163
    body: '{"jsonrpc":"2.0","error":{"code":-32022,"message":"Unsupported protocol version: 2099-01-01","data":{"supported":["2026-07-28"],"requested":"2099-01-01"}},"id":96}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
    status: 400 Bad Request
    code: 400
    duration: 1.7ms
- id: 89
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 213
    host: 127.0.0.1:3001
    body: '{"id":97,"jsonrpc":"2.0","method":"resources/templates/list","params":{"_meta":{"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"}}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - resources/templates/list
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 263
    body: '{"jsonrpc":"2.0","error":{"code":-32602,"message":"Invalid _meta envelope for protocol revision 2026-07-28: io.modelcontextprotocol/clientCapabilities: missing","data":{"envelope":{"key":"io.modelcontextprotocol/clientCapabilities","problem":"missing"}}},"id":97}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
    status: 400 Bad Request
    code: 400
    duration: 1.9ms
- id: 90
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 305
    host: 127.0.0.1:3001
    body: '{"id":98,"jsonrpc":"2.0","method":"resources/templates/list","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"}}}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - resources/templates/list
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 330
    body: '{"jsonrpc":"2.0","error":{"code":-32602,"message":"Invalid params: the MCP-Protocol-Version header names protocol revision 2026-07-28, but the request is missing the required per-request envelope key(s): io.modelcontextprotocol/protocolVersion","data":{"envelope":{"missing":["io.modelcontextprotocol/protocolVersion"]}}},"id":98}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
    status: 400 Bad Request
    code: 400
    duration: 1.8ms
- id: 91
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 335
    host: 127.0.0.1:3001
    body: '{"id":99,"method":"server/discover","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"}}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - server/discover
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 123
    body: '{"jsonrpc":"2.0","error":{"code":-32600,"message":"Bad Request: the request body is not a valid JSON-RPC message"},"id":99}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
    status: 400 Bad Request
    code: 400
    duration: 1.6ms
- id: 92
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 352
    host: 127.0.0.1:3001
    body: '{"id":100,"jsonrpc":"1.0","method":"server/discover","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"}}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - server/discover
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 124
    body: '{"jsonrpc":"2.0","error":{"code":-32600,"message":"Bad Request: the request body is not a valid JSON-RPC message"},"id":100}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
    status: 400 Bad Request
    code: 400
    duration: 1.4ms
- id: 93
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 336
    host: 127.0.0.1:3001
    body: '{"id":101,"jsonrpc":"2.0","method":7,"params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"}}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 125
    body: '{"jsonrpc":"2.0","error":{"code":-32600,"message":"Bad Request: the request body is not a valid JSON-RPC message"},"id":null}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
    status: 400 Bad Request
    code: 400
    duration: 1.3ms
- id: 94
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 16
    host: 127.0.0.1:3001
    body: this is not JSON
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 89
    body: '{"jsonrpc":"2.0","error":{"code":-32700,"message":"Parse error: Invalid JSON"},"id":null}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
    status: 400 Bad Request
    code: 400
    duration: 2ms
- id: 95
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 361
    host: 127.0.0.1:3001
    body: '{"id":102,"jsonrpc":"2.0","method":"resources/templates/list","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"}}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - resources/templates/list
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 380
    body: '{"jsonrpc":"2.0","error":{"code":-32020,"message":"Bad Request: the request headers and body disagree: the body envelope names protocol version 2026-07-28 but the required MCP-Protocol-Version header is absent","data":{"mismatch":{"header":"(missing)","body":"the body envelope names protocol version 2026-07-28 but the required MCP-Protocol-Version header is absent"}}},"id":102}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
    status: 400 Bad Request
    code: 400
    duration: 1.5ms
- id: 96
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 361
    host: 127.0.0.1:3001
    body: '{"id":103,"jsonrpc":"2.0","method":"resources/templates/list","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"}}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - resources/templates/list
      Mcp-Protocol-Version:
      - '2025-11-25'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 377
    body: '{"jsonrpc":"2.0","error":{"code":-32020,"message":"Bad Request: the request headers and body disagree: the body envelope names protocol version 2026-07-28 but the MCP-Protocol-Version header names 2025-11-25","data":{"mismatch":{"header":"2025-11-25","body":"the body envelope names protocol version 2026-07-28 but the MCP-Protocol-Version header names 2025-11-25"}}},"id":103}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
    status: 400 Bad Request
    code: 400
    duration: 1.7ms
- id: 97
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 361
    host: 127.0.0.1:3001
    body: '{"id":104,"jsonrpc":"2.0","method":"resources/templates/list","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"}}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 350
    body: '{"jsonrpc":"2.0","error":{"code":-32020,"message":"Bad Request: the request headers and body disagree: the body names method resources/templates/list but the required Mcp-Method header is absent","data":{"mismatch":{"header":"(missing)","body":"the body names method resources/templates/list but the required Mcp-Method header is absent"}}},"id":104}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
    status: 400 Bad Request
    code: 400
    duration: 1.3ms
- id: 98
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 361
    host: 127.0.0.1:3001
    body: '{"id":105,"jsonrpc":"2.0","method":"resources/templates/list","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"}}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - server/discover
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 362
    body: '{"jsonrpc":"2.0","error":{"code":-32020,"message":"Bad Request: the request headers and body disagree: the body names method resources/templates/list but the Mcp-Method header names server/discover","data":{"mismatch":{"header":"server/discover","body":"the body names method resources/templates/list but the Mcp-Method header names server/discover"}}},"id":105}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
    status: 400 Bad Request
    code: 400
    duration: 1.3ms
- id: 99
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 361
    host: 127.0.0.1:3001
    body: '{"id":106,"jsonrpc":"2.0","method":"resources/templates/list","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"}}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - RESOURCES/TEMPLATES/LIST
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 389
    body: '{"jsonrpc":"2.0","error":{"code":-32020,"message":"Bad Request: the request headers and body disagree: the body names method resources/templates/list but the Mcp-Method header names RESOURCES/TEMPLATES/LIST","data":{"mismatch":{"header":"RESOURCES/TEMPLATES/LIST","body":"the body names method resources/templates/list but the Mcp-Method header names RESOURCES/TEMPLATES/LIST"}}},"id":106}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
    status: 400 Bad Request
    code: 400
    duration: 1.5ms
- id: 100
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 380
    host: 127.0.0.1:3001
    body: '{"id":107,"jsonrpc":"2.0","method":"prompts/get","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"},"name":"probetape_no_such_item"}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - prompts/get
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 364
    body: '{"jsonrpc":"2.0","error":{"code":-32020,"message":"Bad Request: the request headers and body disagree: the body carries params.name=\"probetape_no_such_item\" but the required Mcp-Name header is absent","data":{"mismatch":{"header":"(missing)","body":"the body carries params.name=\"probetape_no_such_item\" but the required Mcp-Name header is absent"}}},"id":107}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
    status: 400 Bad Request
    code: 400
    duration: 1.3ms
- id: 101
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 380
    host: 127.0.0.1:3001
    body: '{"id":108,"jsonrpc":"2.0","method":"prompts/get","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"},"name":"probetape_no_such_item"}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - prompts/get
      Mcp-Name:
      - probetape_no_such_item_other
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 423
    body: '{"jsonrpc":"2.0","error":{"code":-32020,"message":"Bad Request: the request headers and body disagree: the body carries params.name=\"probetape_no_such_item\" but the Mcp-Name header names \"probetape_no_such_item_other\"","data":{"mismatch":{"header":"probetape_no_such_item_other","body":"the body carries params.name=\"probetape_no_such_item\" but the Mcp-Name header names \"probetape_no_such_item_other\""}}},"id":108}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
    status: 400 Bad Request
    code: 400
    duration: 1.3ms
- id: 102
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 380
    host: 127.0.0.1:3001
    body: '{"id":109,"jsonrpc":"2.0","method":"prompts/get","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"},"name":"probetape_no_such_item"}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - prompts/get
      Mcp-Name:
      - probetape_no_such_item
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 102
    body: '{"jsonrpc":"2.0","id":109,"error":{"code":-32602,"message":"Prompt probetape_no_such_item not found"}}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
    status: 200 OK
    code: 200
    duration: 2.1ms
- id: 103
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 380
    host: 127.0.0.1:3001
    body: '{"id":110,"jsonrpc":"2.0","method":"prompts/get","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"},"name":"probetape_no_such_item"}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - prompts/get
      Mcp-Name:
      - =?base64?cHJvYmV0YXBlX25vX3N1Y2hfaXRlbQ==?=
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 102
    body: '{"jsonrpc":"2.0","id":110,"error":{"code":-32602,"message":"Prompt probetape_no_such_item not found"}}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
    status: 200 OK
    code: 200
    duration: 2.7ms
- id: 104
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 382
    host: 127.0.0.1:3001
    body: '{"id":111,"jsonrpc":"2.0","method":"prompts/get","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"},"name":"probetape_no_such_itemé"}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - prompts/get
      Mcp-Name:
      - probetape_no_such_itemé
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 421
    body: '{"jsonrpc":"2.0","error":{"code":-32020,"message":"Bad Request: the request headers and body disagree: the body carries params.name=\"probetape_no_such_itemé\" but the Mcp-Name header names \"probetape_no_such_itemÃ©\"","data":{"mismatch":{"header":"probetape_no_such_itemÃ©","body":"the body carries params.name=\"probetape_no_such_itemé\" but the Mcp-Name header names \"probetape_no_such_itemÃ©\""}}},"id":111}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
    status: 400 Bad Request
    code: 400
    duration: 1.8ms
- id: 105
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 384
    host: 127.0.0.1:3001
    body: '{"id":112,"jsonrpc":"2.0","method":"prompts/get","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"},"name":"probetape_no_such_itemÃ©"}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - prompts/get
      Mcp-Name:
      - probetape_no_such_itemé
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 106
    body: '{"jsonrpc":"2.0","id":112,"error":{"code":-32602,"message":"Prompt probetape_no_such_itemÃ© not found"}}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
    status: 200 OK
    code: 200
    duration: 2.4ms
- id: 106
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 402
    host: 127.0.0.1:3001
    body: '{"id":113,"jsonrpc":"2.0","method":"resources/read","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"},"uri":"probetape-missing://probetape_no_such_item"}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - resources/read
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 402
    body: '{"jsonrpc":"2.0","error":{"code":-32020,"message":"Bad Request: the request headers and body disagree: the body carries params.uri=\"probetape-missing://probetape_no_such_item\" but the required Mcp-Name header is absent","data":{"mismatch":{"header":"(missing)","body":"the body carries params.uri=\"probetape-missing://probetape_no_such_item\" but the required Mcp-Name header is absent"}}},"id":113}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
    status: 400 Bad Request
    code: 400
    duration: 1.5ms
- id: 107
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 402
    host: 127.0.0.1:3001
    body: '{"id":114,"jsonrpc":"2.0","method":"resources/read","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"},"uri":"probetape-missing://probetape_no_such_item"}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - resources/read
      Mcp-Name:
      - probetape_no_such_item_other
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 461
    body: '{"jsonrpc":"2.0","error":{"code":-32020,"message":"Bad Request: the request headers and body disagree: the body carries params.uri=\"probetape-missing://probetape_no_such_item\" but the Mcp-Name header names \"probetape_no_such_item_other\"","data":{"mismatch":{"header":"probetape_no_such_item_other","body":"the body carries params.uri=\"probetape-missing://probetape_no_such_item\" but the Mcp-Name header names \"probetape_no_such_item_other\""}}},"id":114}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
    status: 400 Bad Request
    code: 400
    duration: 1.4ms
- id: 108
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 402
    host: 127.0.0.1:3001
    body: '{"id":115,"jsonrpc":"2.0","method":"resources/read","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"},"uri":"probetape-missing://probetape_no_such_item"}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - resources/read
      Mcp-Name:
      - probetape-missing://probetape_no_such_item
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 185
    body: '{"jsonrpc":"2.0","id":115,"error":{"code":-32602,"message":"Resource not found: probetape-missing://probetape_no_such_item","data":{"uri":"probetape-missing://probetape_no_such_item"}}}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
    status: 200 OK
    code: 200
    duration: 3.2ms
- id: 109
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 402
    host: 127.0.0.1:3001
    body: '{"id":116,"jsonrpc":"2.0","method":"resources/read","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"},"uri":"probetape-missing://probetape_no_such_item"}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - resources/read
      Mcp-Name:
      - =?base64?cHJvYmV0YXBlLW1pc3Npbmc6Ly9wcm9iZXRhcGVfbm9fc3VjaF9pdGVt?=
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 185
    body: '{"jsonrpc":"2.0","id":116,"error":{"code":-32602,"message":"Resource not found: probetape-missing://probetape_no_such_item","data":{"uri":"probetape-missing://probetape_no_such_item"}}}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
    status: 200 OK
    code: 200
    duration: 8.7ms
- id: 110
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 379
    host: 127.0.0.1:3001
    body: '{"id":117,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"},"name":"probetape_no_such_item"}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - tools/call
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 364
    body: '{"jsonrpc":"2.0","error":{"code":-32020,"message":"Bad Request: the request headers and body disagree: the body carries params.name=\"probetape_no_such_item\" but the required Mcp-Name header is absent","data":{"mismatch":{"header":"(missing)","body":"the body carries params.name=\"probetape_no_such_item\" but the required Mcp-Name header is absent"}}},"id":117}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
    status: 400 Bad Request
    code: 400
    duration: 1.9ms
- id: 111
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 379
    host: 127.0.0.1:3001
    body: '{"id":118,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"},"name":"probetape_no_such_item"}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - tools/call
      Mcp-Name:
      - probetape_no_such_item_other
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 423
    body: '{"jsonrpc":"2.0","error":{"code":-32020,"message":"Bad Request: the request headers and body disagree: the body carries params.name=\"probetape_no_such_item\" but the Mcp-Name header names \"probetape_no_such_item_other\"","data":{"mismatch":{"header":"probetape_no_such_item_other","body":"the body carries params.name=\"probetape_no_such_item\" but the Mcp-Name header names \"probetape_no_such_item_other\""}}},"id":118}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
    status: 400 Bad Request
    code: 400
    duration: 1.5ms
- id: 112
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 379
    host: 127.0.0.1:3001
    body: '{"id":119,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"},"name":"probetape_no_such_item"}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - tools/call
      Mcp-Name:
      - probetape_no_such_item
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 100
    body: '{"jsonrpc":"2.0","id":119,"error":{"code":-32602,"message":"Tool probetape_no_such_item not found"}}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
    status: 200 OK
    code: 200
    duration: 4.3ms
- id: 113
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 379
    host: 127.0.0.1:3001
    body: '{"id":120,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"},"name":"probetape_no_such_item"}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - tools/call
      Mcp-Name:
      - =?base64?cHJvYmV0YXBlX25vX3N1Y2hfaXRlbQ==?=
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 100
    body: '{"jsonrpc":"2.0","id":120,"error":{"code":-32602,"message":"Tool probetape_no_such_item not found"}}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
    status: 200 OK
    code: 200
    duration: 3.6ms
- id: 114
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 352
    host: 127.0.0.1:3001
    body: '{"id":121,"jsonrpc":"2.0","method":"server/discover","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"}}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - server/discover
      Mcp-Protocol-Version:
      - '2026-07-28'
      Mcp-Session-Id:
      - REDACTED-session-1
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 324
    body: '{"result":{"supportedVersions":["2026-07-28"],"capabilities":{"tools":{"listChanged":true},"resources":{"listChanged":true},"prompts":{"listChanged":true}},"resultType":"complete","ttlMs":0,"cacheScope":"private","_meta":{"io.modelcontextprotocol/serverInfo":{"name":"tiny-ts2","version":"1.0.0"}}},"jsonrpc":"2.0","id":121}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
    status: 200 OK
    code: 200
    duration: 4ms
- id: 115
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 352
    host: 127.0.0.1:3001
    body: '{"id":122,"jsonrpc":"2.0","method":"server/discover","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"}}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Last-Event-Id:
      - '1'
      Mcp-Method:
      - server/discover
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 324
    body: '{"result":{"supportedVersions":["2026-07-28"],"capabilities":{"tools":{"listChanged":true},"resources":{"listChanged":true},"prompts":{"listChanged":true}},"resultType":"complete","ttlMs":0,"cacheScope":"private","_meta":{"io.modelcontextprotocol/serverInfo":{"name":"tiny-ts2","version":"1.0.0"}}},"jsonrpc":"2.0","id":122}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
    status: 200 OK
    code: 200
    duration: 3.9ms
- id: 116
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 0
    host: 127.0.0.1:3001
    headers:
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: DELETE
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 83
    body: '{"jsonrpc":"2.0","error":{"code":-32000,"message":"Method not allowed."},"id":null}'
    headers:
      Allow:
      - POST
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
    status: 405 Method Not Allowed
    code: 405
    duration: 1.1ms
- id: 117
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 0
    host: 127.0.0.1:3001
    headers:
      Accept:
      - text/event-stream
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: GET
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 83
    body: '{"jsonrpc":"2.0","error":{"code":-32000,"message":"Method not allowed."},"id":null}'
    headers:
      Allow:
      - POST
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
    status: 405 Method Not Allowed
    code: 405
    duration: 900µs
- id: 118
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 341
    host: 127.0.0.1:3001
    body: '{"id":123,"jsonrpc":"2.0","method":"ping","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"}}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - ping
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 79
    body: '{"jsonrpc":"2.0","id":123,"error":{"code":-32601,"message":"Method not found"}}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
    status: 404 Not Found
    code: 404
    duration: 3.1ms
- id: 119
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 369
    host: 127.0.0.1:3001
    body: '{"id":124,"jsonrpc":"2.0","method":"logging/setLevel","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"},"level":"debug"}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - logging/setLevel
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 79
    body: '{"jsonrpc":"2.0","id":124,"error":{"code":-32601,"message":"Method not found"}}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
    status: 404 Not Found
    code: 404
    duration: 2ms
- id: 120
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 377
    host: 127.0.0.1:3001
    body: '{"id":125,"jsonrpc":"2.0","method":"resources/subscribe","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"},"uri":"tiny://hello"}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - resources/subscribe
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 79
    body: '{"jsonrpc":"2.0","id":125,"error":{"code":-32601,"message":"Method not found"}}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
    status: 404 Not Found
    code: 404
    duration: 1.8ms
- id: 121
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 352
    host: 127.0.0.1:3001
    body: '{"id":126,"jsonrpc":"2.0","method":"server/discover","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"}}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - server/discover
      Mcp-Protocol-Version:
      - '2026-07-28'
      Origin:
      - https://foreign.probetape.invalid
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 105
    body: '{"jsonrpc":"2.0","error":{"code":-32000,"message":"Invalid Origin: foreign.probetape.invalid"},"id":null}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
    status: 403 Forbidden
    code: 403
    duration: 600µs
- id: 122
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 352
    host: 127.0.0.1:3001
    body: '{"id":127,"jsonrpc":"2.0","method":"server/discover","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"}}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - server/discover
      Mcp-Protocol-Version:
      - '2026-07-28'
      Origin:
      - http://localhost.foreign.probetape.invalid
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 115
    body: '{"jsonrpc":"2.0","error":{"code":-32000,"message":"Invalid Origin: localhost.foreign.probetape.invalid"},"id":null}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
    status: 403 Forbidden
    code: 403
    duration: 500µs
- id: 123
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 352
    host: 127.0.0.1:3001
    body: '{"id":128,"jsonrpc":"2.0","method":"server/discover","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"}}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - server/discover
      Mcp-Protocol-Version:
      - '2026-07-28'
      Origin:
      - http://127.0.0.1.foreign.probetape.invalid
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 115
    body: '{"jsonrpc":"2.0","error":{"code":-32000,"message":"Invalid Origin: 127.0.0.1.foreign.probetape.invalid"},"id":null}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
    status: 403 Forbidden
    code: 403
    duration: 500µs
- id: 124
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 352
    host: 127.0.0.1:3001
    body: '{"id":129,"jsonrpc":"2.0","method":"server/discover","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"}}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - server/discover
      Mcp-Protocol-Version:
      - '2026-07-28'
      Origin:
      - 'null'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 91
    body: '{"jsonrpc":"2.0","error":{"code":-32000,"message":"Invalid Origin header: null"},"id":null}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
    status: 403 Forbidden
    code: 403
    duration: 500µs
- id: 125
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 352
    host: foreign.probetape.invalid:3001
    body: '{"id":130,"jsonrpc":"2.0","method":"server/discover","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"}}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - server/discover
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 103
    body: '{"jsonrpc":"2.0","error":{"code":-32000,"message":"Invalid Host: foreign.probetape.invalid"},"id":null}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
    status: 403 Forbidden
    code: 403
    duration: 400µs
- id: 126
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 352
    host: foreign.probetape.invalid:3001
    body: '{"id":131,"jsonrpc":"2.0","method":"server/discover","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"}}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - server/discover
      Mcp-Protocol-Version:
      - '2026-07-28'
      Origin:
      - http://foreign.probetape.invalid:3001
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 103
    body: '{"jsonrpc":"2.0","error":{"code":-32000,"message":"Invalid Host: foreign.probetape.invalid"},"id":null}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
    status: 403 Forbidden
    code: 403
    duration: 600µs
- id: 127
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 361
    host: 127.0.0.1:3001
    body: '{"id":132,"jsonrpc":"2.0","method":"resources/templates/list","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2099-01-01"}}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - resources/templates/list
      Mcp-Protocol-Version:
      - '2099-01-01'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 164
    body: '{"jsonrpc":"2.0","error":{"code":-32022,"message":"Unsupported protocol version: 2099-01-01","data":{"supported":["2026-07-28"],"requested":"2099-01-01"}},"id":132}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
    status: 400 Bad Request
    code: 400
    duration: 1.9ms
- id: 128
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 347
    host: 127.0.0.1:3001
    body: '{"id":133,"jsonrpc":"2.0","method":"tools/list","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"}}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - tools/list
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 421
    body: '{"result":{"tools":[{"name":"echo","description":"Echo text back","inputSchema":{"type":"object","$schema":"https://json-schema.org/draft/2020-12/schema","properties":{"text":{"type":"string"}},"required":["text"]},"annotations":{"readOnlyHint":true}}],"resultType":"complete","ttlMs":0,"cacheScope":"private","_meta":{"io.modelcontextprotocol/serverInfo":{"name":"tiny-ts2","version":"1.0.0"}}},"jsonrpc":"2.0","id":133}'
    headers:
      Connection:
      - keep-alive
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      Keep-Alive:
      - timeout=5
    status: 200 OK
    code: 200
    duration: 2.5ms
- id: 129
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 351
    host: 127.0.0.1:3001
    body: '{"id":134,"jsonrpc":"2.0","method":"resources/list","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"}}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - resources/list
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 282
    body: '{"result":{"resources":[{"uri":"tiny://hello","name":"hello","description":"A greeting","mimeType":"text/plain"}],"resultType":"complete","ttlMs":0,"cacheScope":"private","_meta":{"io.modelcontextprotocol/serverInfo":{"name":"tiny-ts2","version":"1.0.0"}}},"jsonrpc":"2.0","id":134}'
    headers:
      Connection:
      - keep-alive
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      Keep-Alive:
      - timeout=5
    status: 200 OK
    code: 200
    duration: 1.9ms
- id: 130
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 361
    host: 127.0.0.1:3001
    body: '{"id":135,"jsonrpc":"2.0","method":"resources/templates/list","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"}}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - resources/templates/list
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 274
    body: '{"result":{"resourceTemplates":[{"name":"item","uriTemplate":"tiny://item/{id}","description":"An item"}],"resultType":"complete","ttlMs":0,"cacheScope":"private","_meta":{"io.modelcontextprotocol/serverInfo":{"name":"tiny-ts2","version":"1.0.0"}}},"jsonrpc":"2.0","id":135}'
    headers:
      Connection:
      - keep-alive
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      Keep-Alive:
      - timeout=5
    status: 200 OK
    code: 200
    duration: 1.6ms
- id: 131
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 349
    host: 127.0.0.1:3001
    body: '{"id":136,"jsonrpc":"2.0","method":"prompts/list","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"}}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Method:
      - prompts/list
      Mcp-Protocol-Version:
      - '2026-07-28'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 284
    body: '{"result":{"prompts":[{"name":"greet","description":"Greet someone","arguments":[{"name":"name","required":true}]}],"resultType":"complete","ttlMs":0,"cacheScope":"private","_meta":{"io.modelcontextprotocol/serverInfo":{"name":"tiny-ts2","version":"1.0.0"}}},"jsonrpc":"2.0","id":136}'
    headers:
      Connection:
      - keep-alive
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      Keep-Alive:
      - timeout=5
    status: 200 OK
    code: 200
    duration: 2ms
- id: 132
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 337
    host: 127.0.0.1:3001
    body: '{"id":137,"jsonrpc":"2.0","method":"initialize","params":{"capabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"extensions":{"com.example/unknown":{}},"roots":{"listChanged":true},"sampling":{}},"clientInfo":{"name":"probetape","title":"probetape","version":"1.0.0"},"protocolVersion":"2025-11-25"}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 252
    body: |+
      event: message
      data: {"result":{"protocolVersion":"2025-11-25","capabilities":{"tools":{"listChanged":true},"resources":{"listChanged":true},"prompts":{"listChanged":true}},"serverInfo":{"name":"tiny-ts2","version":"1.0.0"}},"jsonrpc":"2.0","id":137}

    headers:
      Cache-Control:
      - no-cache, no-transform
      Connection:
      - keep-alive
      Content-Type:
      - text/event-stream
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      X-Accel-Buffering:
      - 'no'
    status: 200 OK
    code: 200
    duration: 9.3ms
- id: 133
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 54
    host: 127.0.0.1:3001
    body: '{"jsonrpc":"2.0","method":"notifications/initialized"}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Protocol-Version:
      - '2025-11-25'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 0
    body: ''
    headers:
      Connection:
      - keep-alive
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      Keep-Alive:
      - timeout=5
    status: 202 Accepted
    code: 202
    duration: 2.8ms
- id: 134
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 0
    host: 127.0.0.1:3001
    headers:
      Accept:
      - text/event-stream
      Mcp-Protocol-Version:
      - '2025-11-25'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: GET
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 83
    body: '{"jsonrpc":"2.0","error":{"code":-32000,"message":"Method not allowed."},"id":null}'
    headers:
      Allow:
      - POST
      Connection:
      - keep-alive
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      Keep-Alive:
      - timeout=5
    status: 405 Method Not Allowed
    code: 405
    duration: 2.1ms
- id: 135
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 48
    host: 127.0.0.1:3001
    body: '{"id":138,"jsonrpc":"2.0","method":"tools/list"}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Protocol-Version:
      - '2025-11-25'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 302
    body: |+
      event: message
      data: {"result":{"tools":[{"name":"echo","description":"Echo text back","inputSchema":{"type":"object","$schema":"https://json-schema.org/draft/2020-12/schema","properties":{"text":{"type":"string"}},"required":["text"]},"annotations":{"readOnlyHint":true}}]},"jsonrpc":"2.0","id":138}

    headers:
      Cache-Control:
      - no-cache, no-transform
      Connection:
      - keep-alive
      Content-Type:
      - text/event-stream
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      X-Accel-Buffering:
      - 'no'
    status: 200 OK
    code: 200
    duration: 2.8ms
- id: 136
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 52
    host: 127.0.0.1:3001
    body: '{"id":139,"jsonrpc":"2.0","method":"resources/list"}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Protocol-Version:
      - '2025-11-25'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 163
    body: |+
      event: message
      data: {"result":{"resources":[{"uri":"tiny://hello","name":"hello","description":"A greeting","mimeType":"text/plain"}]},"jsonrpc":"2.0","id":139}

    headers:
      Cache-Control:
      - no-cache, no-transform
      Connection:
      - keep-alive
      Content-Type:
      - text/event-stream
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      X-Accel-Buffering:
      - 'no'
    status: 200 OK
    code: 200
    duration: 2ms
- id: 137
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 62
    host: 127.0.0.1:3001
    body: '{"id":140,"jsonrpc":"2.0","method":"resources/templates/list"}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Protocol-Version:
      - '2025-11-25'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 155
    body: |+
      event: message
      data: {"result":{"resourceTemplates":[{"name":"item","uriTemplate":"tiny://item/{id}","description":"An item"}]},"jsonrpc":"2.0","id":140}

    headers:
      Cache-Control:
      - no-cache, no-transform
      Connection:
      - keep-alive
      Content-Type:
      - text/event-stream
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      X-Accel-Buffering:
      - 'no'
    status: 200 OK
    code: 200
    duration: 2ms
- id: 138
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 50
    host: 127.0.0.1:3001
    body: '{"id":141,"jsonrpc":"2.0","method":"prompts/list"}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Protocol-Version:
      - '2025-11-25'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 165
    body: |+
      event: message
      data: {"result":{"prompts":[{"name":"greet","description":"Greet someone","arguments":[{"name":"name","required":true}]}]},"jsonrpc":"2.0","id":141}

    headers:
      Cache-Control:
      - no-cache, no-transform
      Connection:
      - keep-alive
      Content-Type:
      - text/event-stream
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      X-Accel-Buffering:
      - 'no'
    status: 200 OK
    code: 200
    duration: 2.2ms
- id: 139
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 114
    host: 127.0.0.1:3001
    body: '{"id":143,"jsonrpc":"2.0","method":"resources/read","params":{"_meta":{"progressToken":142},"uri":"tiny://hello"}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Protocol-Version:
      - '2025-11-25'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 111
    body: |+
      event: message
      data: {"result":{"contents":[{"uri":"tiny://hello","text":"hello"}]},"jsonrpc":"2.0","id":143}

    headers:
      Cache-Control:
      - no-cache, no-transform
      Connection:
      - keep-alive
      Content-Type:
      - text/event-stream
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      X-Accel-Buffering:
      - 'no'
    status: 200 OK
    code: 200
    duration: 3ms
- id: 140
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 130
    host: 127.0.0.1:3001
    body: '{"id":145,"jsonrpc":"2.0","method":"prompts/get","params":{"_meta":{"progressToken":144},"arguments":{"name":"1"},"name":"greet"}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Protocol-Version:
      - '2025-11-25'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 129
    body: |+
      event: message
      data: {"result":{"messages":[{"role":"user","content":{"type":"text","text":"Hi 1"}}]},"jsonrpc":"2.0","id":145}

    headers:
      Cache-Control:
      - no-cache, no-transform
      Connection:
      - keep-alive
      Content-Type:
      - text/event-stream
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      X-Accel-Buffering:
      - 'no'
    status: 200 OK
    code: 200
    duration: 2.5ms
- id: 141
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 48
    host: 127.0.0.1:3001
    body: '{"id":146,"jsonrpc":"2.0","method":"tools/list"}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Protocol-Version:
      - '2025-11-25'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 302
    body: |+
      event: message
      data: {"result":{"tools":[{"name":"echo","description":"Echo text back","inputSchema":{"type":"object","$schema":"https://json-schema.org/draft/2020-12/schema","properties":{"text":{"type":"string"}},"required":["text"]},"annotations":{"readOnlyHint":true}}]},"jsonrpc":"2.0","id":146}

    headers:
      Cache-Control:
      - no-cache, no-transform
      Connection:
      - keep-alive
      Content-Type:
      - text/event-stream
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      X-Accel-Buffering:
      - 'no'
    status: 200 OK
    code: 200
    duration: 2ms
- id: 142
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 52
    host: 127.0.0.1:3001
    body: '{"id":147,"jsonrpc":"2.0","method":"resources/list"}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Protocol-Version:
      - '2025-11-25'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 163
    body: |+
      event: message
      data: {"result":{"resources":[{"uri":"tiny://hello","name":"hello","description":"A greeting","mimeType":"text/plain"}]},"jsonrpc":"2.0","id":147}

    headers:
      Cache-Control:
      - no-cache, no-transform
      Connection:
      - keep-alive
      Content-Type:
      - text/event-stream
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      X-Accel-Buffering:
      - 'no'
    status: 200 OK
    code: 200
    duration: 2.5ms
- id: 143
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 62
    host: 127.0.0.1:3001
    body: '{"id":148,"jsonrpc":"2.0","method":"resources/templates/list"}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Protocol-Version:
      - '2025-11-25'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 155
    body: |+
      event: message
      data: {"result":{"resourceTemplates":[{"name":"item","uriTemplate":"tiny://item/{id}","description":"An item"}]},"jsonrpc":"2.0","id":148}

    headers:
      Cache-Control:
      - no-cache, no-transform
      Connection:
      - keep-alive
      Content-Type:
      - text/event-stream
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      X-Accel-Buffering:
      - 'no'
    status: 200 OK
    code: 200
    duration: 8.3ms
- id: 144
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 50
    host: 127.0.0.1:3001
    body: '{"id":149,"jsonrpc":"2.0","method":"prompts/list"}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Protocol-Version:
      - '2025-11-25'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 165
    body: |+
      event: message
      data: {"result":{"prompts":[{"name":"greet","description":"Greet someone","arguments":[{"name":"name","required":true}]}]},"jsonrpc":"2.0","id":149}

    headers:
      Cache-Control:
      - no-cache, no-transform
      Connection:
      - keep-alive
      Content-Type:
      - text/event-stream
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      X-Accel-Buffering:
      - 'no'
    status: 200 OK
    code: 200
    duration: 2.9ms
- id: 145
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 42
    host: 127.0.0.1:3001
    body: '{"id":150,"jsonrpc":"2.0","method":"ping"}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Protocol-Version:
      - '2025-11-25'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 61
    body: |+
      event: message
      data: {"result":{},"jsonrpc":"2.0","id":150}

    headers:
      Cache-Control:
      - no-cache, no-transform
      Connection:
      - keep-alive
      Content-Type:
      - text/event-stream
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      X-Accel-Buffering:
      - 'no'
    status: 200 OK
    code: 200
    duration: 1.7ms
- id: 146
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 49
    host: 127.0.0.1:3001
    body: '{"id":"req-é-1","jsonrpc":"2.0","method":"ping"}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Protocol-Version:
      - '2025-11-25'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 68
    body: |+
      event: message
      data: {"result":{},"jsonrpc":"2.0","id":"req-é-1"}

    headers:
      Cache-Control:
      - no-cache, no-transform
      Connection:
      - keep-alive
      Content-Type:
      - text/event-stream
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      X-Accel-Buffering:
      - 'no'
    status: 200 OK
    code: 200
    duration: 1.6ms
- id: 147
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 48
    host: 127.0.0.1:3001
    body: '{"id":"9000001","jsonrpc":"2.0","method":"ping"}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Protocol-Version:
      - '2025-11-25'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 67
    body: |+
      event: message
      data: {"result":{},"jsonrpc":"2.0","id":"9000001"}

    headers:
      Cache-Control:
      - no-cache, no-transform
      Connection:
      - keep-alive
      Content-Type:
      - text/event-stream
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      X-Accel-Buffering:
      - 'no'
    status: 200 OK
    code: 200
    duration: 1.5ms
- id: 148
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 40
    host: 127.0.0.1:3001
    body: '{"id":0,"jsonrpc":"2.0","method":"ping"}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Protocol-Version:
      - '2025-11-25'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 59
    body: |+
      event: message
      data: {"result":{},"jsonrpc":"2.0","id":0}

    headers:
      Cache-Control:
      - no-cache, no-transform
      Connection:
      - keep-alive
      Content-Type:
      - text/event-stream
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      X-Accel-Buffering:
      - 'no'
    status: 200 OK
    code: 200
    duration: 2.8ms
- id: 149
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 55
    host: 127.0.0.1:3001
    body: '{"id":9007199254740991,"jsonrpc":"2.0","method":"ping"}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Protocol-Version:
      - '2025-11-25'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 74
    body: |+
      event: message
      data: {"result":{},"jsonrpc":"2.0","id":9007199254740991}

    headers:
      Cache-Control:
      - no-cache, no-transform
      Connection:
      - keep-alive
      Content-Type:
      - text/event-stream
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      X-Accel-Buffering:
      - 'no'
    status: 200 OK
    code: 200
    duration: 1.6ms
- id: 150
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 41
    host: 127.0.0.1:3001
    body: '{"id":-7,"jsonrpc":"2.0","method":"ping"}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Protocol-Version:
      - '2025-11-25'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 60
    body: |+
      event: message
      data: {"result":{},"jsonrpc":"2.0","id":-7}

    headers:
      Cache-Control:
      - no-cache, no-transform
      Connection:
      - keep-alive
      Content-Type:
      - text/event-stream
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      X-Accel-Buffering:
      - 'no'
    status: 200 OK
    code: 200
    duration: 1.9ms
- id: 151
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 55
    host: 127.0.0.1:3001
    body: '{"id":9007199254740993,"jsonrpc":"2.0","method":"ping"}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Protocol-Version:
      - '2025-11-25'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 137
    body: '{"jsonrpc":"2.0","error":{"code":-32600,"message":"Bad Request: the request body is not a valid JSON-RPC message"},"id":9007199254740992}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
    status: 400 Bad Request
    code: 400
    duration: 1.4ms
- id: 152
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 42
    host: 127.0.0.1:3001
    body: '{"id":157,"jsonrpc":"2.0","method":"ping"}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Protocol-Version:
      - '2025-11-25'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 61
    body: |+
      event: message
      data: {"result":{},"jsonrpc":"2.0","id":157}

    headers:
      Cache-Control:
      - no-cache, no-transform
      Connection:
      - keep-alive
      Content-Type:
      - text/event-stream
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      X-Accel-Buffering:
      - 'no'
    status: 200 OK
    code: 200
    duration: 5.3ms
- id: 153
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 62
    host: 127.0.0.1:3001
    body: '{"id":158,"jsonrpc":"2.0","method":"resources/templates/list"}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Protocol-Version:
      - '2025-11-25'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 155
    body: |+
      event: message
      data: {"result":{"resourceTemplates":[{"name":"item","uriTemplate":"tiny://item/{id}","description":"An item"}]},"jsonrpc":"2.0","id":158}

    headers:
      Cache-Control:
      - no-cache, no-transform
      Connection:
      - keep-alive
      Content-Type:
      - text/event-stream
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      X-Accel-Buffering:
      - 'no'
    status: 200 OK
    code: 200
    duration: 4ms
- id: 154
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 42
    host: 127.0.0.1:3001
    body: '{"id":159,"jsonrpc":"2.0","method":"ping"}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Protocol-Version:
      - '2025-11-25'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 61
    body: |+
      event: message
      data: {"result":{},"jsonrpc":"2.0","id":159}

    headers:
      Cache-Control:
      - no-cache, no-transform
      Connection:
      - keep-alive
      Content-Type:
      - text/event-stream
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      X-Accel-Buffering:
      - 'no'
    status: 200 OK
    code: 200
    duration: 6.6ms
- id: 155
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 42
    host: 127.0.0.1:3001
    body: '{"id":160,"jsonrpc":"2.0","method":"ping"}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Protocol-Version:
      - '2025-11-25'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 61
    body: |+
      event: message
      data: {"result":{},"jsonrpc":"2.0","id":160}

    headers:
      Cache-Control:
      - no-cache, no-transform
      Connection:
      - keep-alive
      Content-Type:
      - text/event-stream
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      X-Accel-Buffering:
      - 'no'
    status: 200 OK
    code: 200
    duration: 2.4ms
- id: 156
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 74
    host: 127.0.0.1:3001
    body: '{"id":161,"jsonrpc":"2.0","method":"resources/templates/list","params":{}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Protocol-Version:
      - '2025-11-25'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 155
    body: |+
      event: message
      data: {"result":{"resourceTemplates":[{"name":"item","uriTemplate":"tiny://item/{id}","description":"An item"}]},"jsonrpc":"2.0","id":161}

    headers:
      Cache-Control:
      - no-cache, no-transform
      Connection:
      - keep-alive
      Content-Type:
      - text/event-stream
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      X-Accel-Buffering:
      - 'no'
    status: 200 OK
    code: 200
    duration: 1.6ms
- id: 157
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 114
    host: 127.0.0.1:3001
    body: '{"id":163,"jsonrpc":"2.0","method":"tools/list","params":{"_meta":{"com.example/trace":"a1","progressToken":162}}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Protocol-Version:
      - '2025-11-25'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 302
    body: |+
      event: message
      data: {"result":{"tools":[{"name":"echo","description":"Echo text back","inputSchema":{"type":"object","$schema":"https://json-schema.org/draft/2020-12/schema","properties":{"text":{"type":"string"}},"required":["text"]},"annotations":{"readOnlyHint":true}}]},"jsonrpc":"2.0","id":163}

    headers:
      Cache-Control:
      - no-cache, no-transform
      Connection:
      - keep-alive
      Content-Type:
      - text/event-stream
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      X-Accel-Buffering:
      - 'no'
    status: 200 OK
    code: 200
    duration: 6.9ms
- id: 158
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 60
    host: 127.0.0.1:3001
    body: '{"jsonrpc":"2.0","method":"notifications/probetape/unknown"}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Protocol-Version:
      - '2025-11-25'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 0
    body: ''
    headers:
      Connection:
      - keep-alive
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      Keep-Alive:
      - timeout=5
    status: 202 Accepted
    code: 202
    duration: 1.3ms
- id: 159
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 42
    host: 127.0.0.1:3001
    body: '{"id":164,"jsonrpc":"2.0","method":"ping"}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Protocol-Version:
      - '2025-11-25'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 61
    body: |+
      event: message
      data: {"result":{},"jsonrpc":"2.0","id":164}

    headers:
      Cache-Control:
      - no-cache, no-transform
      Connection:
      - keep-alive
      Content-Type:
      - text/event-stream
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      X-Accel-Buffering:
      - 'no'
    status: 200 OK
    code: 200
    duration: 1.5ms
- id: 160
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 61
    host: 127.0.0.1:3001
    body: '{"jsonrpc":"2.0","method":"notifications/roots/list_changed"}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Protocol-Version:
      - '2025-11-25'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 0
    body: ''
    headers:
      Connection:
      - keep-alive
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      Keep-Alive:
      - timeout=5
    status: 202 Accepted
    code: 202
    duration: 2.9ms
- id: 161
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 42
    host: 127.0.0.1:3001
    body: '{"id":165,"jsonrpc":"2.0","method":"ping"}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Protocol-Version:
      - '2025-11-25'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 61
    body: |+
      event: message
      data: {"result":{},"jsonrpc":"2.0","id":165}

    headers:
      Cache-Control:
      - no-cache, no-transform
      Connection:
      - keep-alive
      Content-Type:
      - text/event-stream
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      X-Accel-Buffering:
      - 'no'
    status: 200 OK
    code: 200
    duration: 1.7ms
- id: 162
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 42
    host: 127.0.0.1:3001
    body: '{"id":166,"jsonrpc":"2.0","method":"ping"}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Protocol-Version:
      - '2025-11-25'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 61
    body: |+
      event: message
      data: {"result":{},"jsonrpc":"2.0","id":166}

    headers:
      Cache-Control:
      - no-cache, no-transform
      Connection:
      - keep-alive
      Content-Type:
      - text/event-stream
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      X-Accel-Buffering:
      - 'no'
    status: 200 OK
    code: 200
    duration: 1.3ms
- id: 163
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 107
    host: 127.0.0.1:3001
    body: '{"jsonrpc":"2.0","method":"notifications/cancelled","params":{"reason":"no longer needed","requestId":166}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Protocol-Version:
      - '2025-11-25'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 0
    body: ''
    headers:
      Connection:
      - keep-alive
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      Keep-Alive:
      - timeout=5
    status: 202 Accepted
    code: 202
    duration: 1.9ms
- id: 164
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 42
    host: 127.0.0.1:3001
    body: '{"id":167,"jsonrpc":"2.0","method":"ping"}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Protocol-Version:
      - '2025-11-25'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 61
    body: |+
      event: message
      data: {"result":{},"jsonrpc":"2.0","id":167}

    headers:
      Cache-Control:
      - no-cache, no-transform
      Connection:
      - keep-alive
      Content-Type:
      - text/event-stream
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      X-Accel-Buffering:
      - 'no'
    status: 200 OK
    code: 200
    duration: 1.3ms
- id: 165
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 88
    host: 127.0.0.1:3001
    body: '{"jsonrpc":"2.0","method":"notifications/cancelled","params":{"requestId":"never-sent"}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Protocol-Version:
      - '2025-11-25'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 0
    body: ''
    headers:
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
    status: 202 Accepted
    code: 202
    duration: 1.5ms
- id: 166
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 42
    host: 127.0.0.1:3001
    body: '{"id":168,"jsonrpc":"2.0","method":"ping"}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Protocol-Version:
      - '2025-11-25'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 61
    body: |+
      event: message
      data: {"result":{},"jsonrpc":"2.0","id":168}

    headers:
      Cache-Control:
      - no-cache, no-transform
      Connection:
      - keep-alive
      Content-Type:
      - text/event-stream
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      X-Accel-Buffering:
      - 'no'
    status: 200 OK
    code: 200
    duration: 1.4ms
- id: 167
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 64
    host: 127.0.0.1:3001
    body: '{"jsonrpc":"2.0","method":"notifications/cancelled","params":{}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Protocol-Version:
      - '2025-11-25'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 0
    body: ''
    headers:
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
    status: 202 Accepted
    code: 202
    duration: 1.2ms
- id: 168
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 42
    host: 127.0.0.1:3001
    body: '{"id":169,"jsonrpc":"2.0","method":"ping"}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Protocol-Version:
      - '2025-11-25'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 61
    body: |+
      event: message
      data: {"result":{},"jsonrpc":"2.0","id":169}

    headers:
      Cache-Control:
      - no-cache, no-transform
      Connection:
      - keep-alive
      Content-Type:
      - text/event-stream
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      X-Accel-Buffering:
      - 'no'
    status: 200 OK
    code: 200
    duration: 1.6ms
- id: 169
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 149
    host: 127.0.0.1:3001
    body: '{"id":170,"jsonrpc":"2.0","method":"completion/complete","params":{"argument":{"name":"name","value":""},"ref":{"name":"greet","type":"ref/prompt"}}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Protocol-Version:
      - '2025-11-25'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 102
    body: |+
      event: message
      data: {"jsonrpc":"2.0","id":170,"error":{"code":-32601,"message":"Method not found"}}

    headers:
      Cache-Control:
      - no-cache, no-transform
      Connection:
      - keep-alive
      Content-Type:
      - text/event-stream
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      X-Accel-Buffering:
      - 'no'
    status: 200 OK
    code: 200
    duration: 3.4ms
- id: 170
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 55
    host: 127.0.0.1:3001
    body: '{"id":171,"jsonrpc":"2.0","method":"probetape/unknown"}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Protocol-Version:
      - '2025-11-25'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 102
    body: |+
      event: message
      data: {"jsonrpc":"2.0","id":171,"error":{"code":-32601,"message":"Method not found"}}

    headers:
      Cache-Control:
      - no-cache, no-transform
      Connection:
      - keep-alive
      Content-Type:
      - text/event-stream
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      X-Accel-Buffering:
      - 'no'
    status: 200 OK
    code: 200
    duration: 1.5ms
- id: 171
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 106
    host: 127.0.0.1:3001
    body: '{"id":172,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{},"name":"probetape_no_such_item"}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Protocol-Version:
      - '2025-11-25'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 123
    body: |+
      event: message
      data: {"jsonrpc":"2.0","id":172,"error":{"code":-32602,"message":"Tool probetape_no_such_item not found"}}

    headers:
      Cache-Control:
      - no-cache, no-transform
      Connection:
      - keep-alive
      Content-Type:
      - text/event-stream
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      X-Accel-Buffering:
      - 'no'
    status: 200 OK
    code: 200
    duration: 4.2ms
- id: 172
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 108
    host: 127.0.0.1:3001
    body: '{"id":173,"jsonrpc":"2.0","method":"resources/read","params":{"uri":"probetape-missing://no/such/resource"}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Protocol-Version:
      - '2025-11-25'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 196
    body: |+
      event: message
      data: {"jsonrpc":"2.0","id":173,"error":{"code":-32602,"message":"Resource not found: probetape-missing://no/such/resource","data":{"uri":"probetape-missing://no/such/resource"}}}

    headers:
      Cache-Control:
      - no-cache, no-transform
      Connection:
      - keep-alive
      Content-Type:
      - text/event-stream
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      X-Accel-Buffering:
      - 'no'
    status: 200 OK
    code: 200
    duration: 2.1ms
- id: 173
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 85
    host: 127.0.0.1:3001
    body: '{"id":174,"jsonrpc":"2.0","method":"resources/read","params":{"uri":"::not a URI::"}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Protocol-Version:
      - '2025-11-25'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 177
    body: |+
      event: message
      data: {"jsonrpc":"2.0","id":174,"error":{"code":-32602,"message":"Resource URI ::not a URI:: is invalid","data":{"uri":"::not a URI::","reason":"invalid_uri"}}}

    headers:
      Cache-Control:
      - no-cache, no-transform
      Connection:
      - keep-alive
      Content-Type:
      - text/event-stream
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      X-Accel-Buffering:
      - 'no'
    status: 200 OK
    code: 200
    duration: 1.6ms
- id: 174
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 92
    host: 127.0.0.1:3001
    body: '{"id":175,"jsonrpc":"2.0","method":"prompts/get","params":{"name":"probetape_no_such_item"}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Protocol-Version:
      - '2025-11-25'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 125
    body: |+
      event: message
      data: {"jsonrpc":"2.0","id":175,"error":{"code":-32602,"message":"Prompt probetape_no_such_item not found"}}

    headers:
      Cache-Control:
      - no-cache, no-transform
      Connection:
      - keep-alive
      Content-Type:
      - text/event-stream
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      X-Accel-Buffering:
      - 'no'
    status: 200 OK
    code: 200
    duration: 1.6ms
- id: 175
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 90
    host: 127.0.0.1:3001
    body: '{"id":176,"jsonrpc":"2.0","method":"prompts/get","params":{"arguments":{},"name":"greet"}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Protocol-Version:
      - '2025-11-25'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 178
    body: |+
      event: message
      data: {"jsonrpc":"2.0","id":176,"error":{"code":-32602,"message":"Invalid arguments for prompt greet: name: Invalid input: expected string, received undefined"}}

    headers:
      Cache-Control:
      - no-cache, no-transform
      Connection:
      - keep-alive
      Content-Type:
      - text/event-stream
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      X-Accel-Buffering:
      - 'no'
    status: 200 OK
    code: 200
    duration: 1.9ms
- id: 176
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 111
    host: 127.0.0.1:3001
    body: '{"id":177,"jsonrpc":"2.0","method":"prompts/get","params":{"arguments":{"name":{"not":"text"}},"name":"greet"}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Protocol-Version:
      - '2025-11-25'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 348
    body: |+
      event: message
      data: {"jsonrpc":"2.0","id":177,"error":{"code":-32602,"message":"Invalid params for prompts/get: [\n  {\n    \"expected\": \"string\",\n    \"code\": \"invalid_type\",\n    \"path\": [\n      \"params\",\n      \"arguments\",\n      \"name\"\n    ],\n    \"message\": \"Invalid input: expected string, received object\"\n  }\n]"}}

    headers:
      Cache-Control:
      - no-cache, no-transform
      Connection:
      - keep-alive
      Content-Type:
      - text/event-stream
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      X-Accel-Buffering:
      - 'no'
    status: 200 OK
    code: 200
    duration: 2ms
- id: 177
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 85
    host: 127.0.0.1:3001
    body: '{"id":178,"jsonrpc":"2.0","method":"tools/list","params":{"cursor":"!never-issued!"}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Protocol-Version:
      - '2025-11-25'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 302
    body: |+
      event: message
      data: {"result":{"tools":[{"name":"echo","description":"Echo text back","inputSchema":{"type":"object","$schema":"https://json-schema.org/draft/2020-12/schema","properties":{"text":{"type":"string"}},"required":["text"]},"annotations":{"readOnlyHint":true}}]},"jsonrpc":"2.0","id":178}

    headers:
      Cache-Control:
      - no-cache, no-transform
      Connection:
      - keep-alive
      Content-Type:
      - text/event-stream
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      X-Accel-Buffering:
      - 'no'
    status: 200 OK
    code: 200
    duration: 2.4ms
- id: 178
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 89
    host: 127.0.0.1:3001
    body: '{"id":179,"jsonrpc":"2.0","method":"resources/list","params":{"cursor":"!never-issued!"}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Protocol-Version:
      - '2025-11-25'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 163
    body: |+
      event: message
      data: {"result":{"resources":[{"uri":"tiny://hello","name":"hello","description":"A greeting","mimeType":"text/plain"}]},"jsonrpc":"2.0","id":179}

    headers:
      Cache-Control:
      - no-cache, no-transform
      Connection:
      - keep-alive
      Content-Type:
      - text/event-stream
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      X-Accel-Buffering:
      - 'no'
    status: 200 OK
    code: 200
    duration: 2.1ms
- id: 179
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 99
    host: 127.0.0.1:3001
    body: '{"id":180,"jsonrpc":"2.0","method":"resources/templates/list","params":{"cursor":"!never-issued!"}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Protocol-Version:
      - '2025-11-25'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 155
    body: |+
      event: message
      data: {"result":{"resourceTemplates":[{"name":"item","uriTemplate":"tiny://item/{id}","description":"An item"}]},"jsonrpc":"2.0","id":180}

    headers:
      Cache-Control:
      - no-cache, no-transform
      Connection:
      - keep-alive
      Content-Type:
      - text/event-stream
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      X-Accel-Buffering:
      - 'no'
    status: 200 OK
    code: 200
    duration: 2.1ms
- id: 180
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 87
    host: 127.0.0.1:3001
    body: '{"id":181,"jsonrpc":"2.0","method":"prompts/list","params":{"cursor":"!never-issued!"}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Protocol-Version:
      - '2025-11-25'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 165
    body: |+
      event: message
      data: {"result":{"prompts":[{"name":"greet","description":"Greet someone","arguments":[{"name":"name","required":true}]}]},"jsonrpc":"2.0","id":181}

    headers:
      Cache-Control:
      - no-cache, no-transform
      Connection:
      - keep-alive
      Content-Type:
      - text/event-stream
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      X-Accel-Buffering:
      - 'no'
    status: 200 OK
    code: 200
    duration: 2.3ms
- id: 181
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 42
    host: 127.0.0.1:3001
    body: '{"id":182,"jsonrpc":"2.0","method":"ping"}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Protocol-Version:
      - '2025-11-25'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 61
    body: |+
      event: message
      data: {"result":{},"jsonrpc":"2.0","id":182}

    headers:
      Cache-Control:
      - no-cache, no-transform
      Connection:
      - keep-alive
      Content-Type:
      - text/event-stream
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      X-Accel-Buffering:
      - 'no'
    status: 200 OK
    code: 200
    duration: 3ms
- id: 182
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 42
    host: 127.0.0.1:3001
    body: '{"id":183,"jsonrpc":"2.0","method":"ping"}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Protocol-Version:
      - '2025-11-25'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 61
    body: |+
      event: message
      data: {"result":{},"jsonrpc":"2.0","id":183}

    headers:
      Cache-Control:
      - no-cache, no-transform
      Connection:
      - keep-alive
      Content-Type:
      - text/event-stream
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      X-Accel-Buffering:
      - 'no'
    status: 200 OK
    code: 200
    duration: 1.6ms
- id: 183
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 42
    host: 127.0.0.1:3001
    body: '{"id":184,"jsonrpc":"2.0","method":"ping"}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Protocol-Version:
      - '2025-11-25'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 61
    body: |+
      event: message
      data: {"result":{},"jsonrpc":"2.0","id":184}

    headers:
      Cache-Control:
      - no-cache, no-transform
      Connection:
      - keep-alive
      Content-Type:
      - text/event-stream
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      X-Accel-Buffering:
      - 'no'
    status: 200 OK
    code: 200
    duration: 1.5ms
- id: 184
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 42
    host: 127.0.0.1:3001
    body: '{"id":185,"jsonrpc":"2.0","method":"ping"}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      User-Agent:
      - probetape/1.0.0
      mcp-protocol-version:
      - '2025-11-25'
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 61
    body: |+
      event: message
      data: {"result":{},"jsonrpc":"2.0","id":185}

    headers:
      Cache-Control:
      - no-cache, no-transform
      Connection:
      - keep-alive
      Content-Type:
      - text/event-stream
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      X-Accel-Buffering:
      - 'no'
    status: 200 OK
    code: 200
    duration: 1.5ms
- id: 185
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 42
    host: 127.0.0.1:3001
    body: '{"id":186,"jsonrpc":"2.0","method":"ping"}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      MCP-PROTOCOL-VERSION:
      - '2025-11-25'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 61
    body: |+
      event: message
      data: {"result":{},"jsonrpc":"2.0","id":186}

    headers:
      Cache-Control:
      - no-cache, no-transform
      Connection:
      - keep-alive
      Content-Type:
      - text/event-stream
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      X-Accel-Buffering:
      - 'no'
    status: 200 OK
    code: 200
    duration: 7.5ms
- id: 186
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 42
    host: 127.0.0.1:3001
    body: '{"id":187,"jsonrpc":"2.0","method":"ping"}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json; charset=utf-8
      Mcp-Protocol-Version:
      - '2025-11-25'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 61
    body: |+
      event: message
      data: {"result":{},"jsonrpc":"2.0","id":187}

    headers:
      Cache-Control:
      - no-cache, no-transform
      Connection:
      - keep-alive
      Content-Type:
      - text/event-stream
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      X-Accel-Buffering:
      - 'no'
    status: 200 OK
    code: 200
    duration: 1.8ms
- id: 187
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 42
    host: 127.0.0.1:3001
    body: '{"id":188,"jsonrpc":"2.0","method":"ping"}'
    headers:
      Accept:
      - text/event-stream,application/json
      Content-Type:
      - application/json
      Mcp-Protocol-Version:
      - '2025-11-25'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 61
    body: |+
      event: message
      data: {"result":{},"jsonrpc":"2.0","id":188}

    headers:
      Cache-Control:
      - no-cache, no-transform
      Connection:
      - keep-alive
      Content-Type:
      - text/event-stream
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      X-Accel-Buffering:
      - 'no'
    status: 200 OK
    code: 200
    duration: 1.6ms
- id: 188
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 0
    host: 127.0.0.1:3001
    headers:
      Accept:
      - text/event-stream
      Mcp-Protocol-Version:
      - '2025-11-25'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: GET
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 83
    body: '{"jsonrpc":"2.0","error":{"code":-32000,"message":"Method not allowed."},"id":null}'
    headers:
      Allow:
      - POST
      Connection:
      - keep-alive
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      Keep-Alive:
      - timeout=5
    status: 405 Method Not Allowed
    code: 405
    duration: 800µs
- id: 189
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 48
    host: 127.0.0.1:3001
    body: '{"id":189,"jsonrpc":"2.0","method":"tools/list"}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Protocol-Version:
      - '2025-11-25'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 302
    body: |+
      event: message
      data: {"result":{"tools":[{"name":"echo","description":"Echo text back","inputSchema":{"type":"object","$schema":"https://json-schema.org/draft/2020-12/schema","properties":{"text":{"type":"string"}},"required":["text"]},"annotations":{"readOnlyHint":true}}]},"jsonrpc":"2.0","id":189}

    headers:
      Cache-Control:
      - no-cache, no-transform
      Connection:
      - keep-alive
      Content-Type:
      - text/event-stream
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      X-Accel-Buffering:
      - 'no'
    status: 200 OK
    code: 200
    duration: 2.5ms
- id: 190
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 52
    host: 127.0.0.1:3001
    body: '{"id":190,"jsonrpc":"2.0","method":"resources/list"}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Protocol-Version:
      - '2025-11-25'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 163
    body: |+
      event: message
      data: {"result":{"resources":[{"uri":"tiny://hello","name":"hello","description":"A greeting","mimeType":"text/plain"}]},"jsonrpc":"2.0","id":190}

    headers:
      Cache-Control:
      - no-cache, no-transform
      Connection:
      - keep-alive
      Content-Type:
      - text/event-stream
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      X-Accel-Buffering:
      - 'no'
    status: 200 OK
    code: 200
    duration: 1.8ms
- id: 191
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 50
    host: 127.0.0.1:3001
    body: '{"id":191,"jsonrpc":"2.0","method":"prompts/list"}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Protocol-Version:
      - '2025-11-25'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 165
    body: |+
      event: message
      data: {"result":{"prompts":[{"name":"greet","description":"Greet someone","arguments":[{"name":"name","required":true}]}]},"jsonrpc":"2.0","id":191}

    headers:
      Cache-Control:
      - no-cache, no-transform
      Connection:
      - keep-alive
      Content-Type:
      - text/event-stream
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      X-Accel-Buffering:
      - 'no'
    status: 200 OK
    code: 200
    duration: 1.8ms
- id: 192
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 131
    host: 127.0.0.1:3001
    body: '{"id":193,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":192},"arguments":{"text":"test"},"name":"echo"}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Protocol-Version:
      - '2025-11-25'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 102
    body: |+
      event: message
      data: {"result":{"content":[{"type":"text","text":"test"}]},"jsonrpc":"2.0","id":193}

    headers:
      Cache-Control:
      - no-cache, no-transform
      Connection:
      - keep-alive
      Content-Type:
      - text/event-stream
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      X-Accel-Buffering:
      - 'no'
    status: 200 OK
    code: 200
    duration: 4ms
- id: 193
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 48
    host: 127.0.0.1:3001
    body: '{"id":194,"jsonrpc":"2.0","method":"tools/list"}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Protocol-Version:
      - '2025-11-25'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 302
    body: |+
      event: message
      data: {"result":{"tools":[{"name":"echo","description":"Echo text back","inputSchema":{"type":"object","$schema":"https://json-schema.org/draft/2020-12/schema","properties":{"text":{"type":"string"}},"required":["text"]},"annotations":{"readOnlyHint":true}}]},"jsonrpc":"2.0","id":194}

    headers:
      Cache-Control:
      - no-cache, no-transform
      Connection:
      - keep-alive
      Content-Type:
      - text/event-stream
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      X-Accel-Buffering:
      - 'no'
    status: 200 OK
    code: 200
    duration: 2.2ms
- id: 194
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 52
    host: 127.0.0.1:3001
    body: '{"id":195,"jsonrpc":"2.0","method":"resources/list"}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Protocol-Version:
      - '2025-11-25'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 163
    body: |+
      event: message
      data: {"result":{"resources":[{"uri":"tiny://hello","name":"hello","description":"A greeting","mimeType":"text/plain"}]},"jsonrpc":"2.0","id":195}

    headers:
      Cache-Control:
      - no-cache, no-transform
      Connection:
      - keep-alive
      Content-Type:
      - text/event-stream
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      X-Accel-Buffering:
      - 'no'
    status: 200 OK
    code: 200
    duration: 5.7ms
- id: 195
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 50
    host: 127.0.0.1:3001
    body: '{"id":196,"jsonrpc":"2.0","method":"prompts/list"}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Protocol-Version:
      - '2025-11-25'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 165
    body: |+
      event: message
      data: {"result":{"prompts":[{"name":"greet","description":"Greet someone","arguments":[{"name":"name","required":true}]}]},"jsonrpc":"2.0","id":196}

    headers:
      Cache-Control:
      - no-cache, no-transform
      Connection:
      - keep-alive
      Content-Type:
      - text/event-stream
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      X-Accel-Buffering:
      - 'no'
    status: 200 OK
    code: 200
    duration: 2.2ms
- id: 196
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 131
    host: 127.0.0.1:3001
    body: '{"id":198,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":197},"arguments":{"text":"test"},"name":"ECHO"}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Protocol-Version:
      - '2025-11-25'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 105
    body: |+
      event: message
      data: {"jsonrpc":"2.0","id":198,"error":{"code":-32602,"message":"Tool ECHO not found"}}

    headers:
      Cache-Control:
      - no-cache, no-transform
      Connection:
      - keep-alive
      Content-Type:
      - text/event-stream
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      X-Accel-Buffering:
      - 'no'
    status: 200 OK
    code: 200
    duration: 2.1ms
- id: 197
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 152
    host: 127.0.0.1:3001
    body: '{"id":200,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":199},"arguments":{"text":"test"},"name":"echo","task":{"ttl":60000}}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Protocol-Version:
      - '2025-11-25'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 102
    body: |+
      event: message
      data: {"result":{"content":[{"type":"text","text":"test"}]},"jsonrpc":"2.0","id":200}

    headers:
      Cache-Control:
      - no-cache, no-transform
      Connection:
      - keep-alive
      Content-Type:
      - text/event-stream
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      X-Accel-Buffering:
      - 'no'
    status: 200 OK
    code: 200
    duration: 2.7ms
- id: 198
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 118
    host: 127.0.0.1:3001
    body: '{"id":202,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":201},"arguments":{},"name":"echo"}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Protocol-Version:
      - '2025-11-25'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 226
    body: |+
      event: message
      data: {"result":{"content":[{"type":"text","text":"Input validation error: Invalid arguments for tool echo: text: Invalid input: expected string, received undefined"}],"isError":true},"jsonrpc":"2.0","id":202}

    headers:
      Cache-Control:
      - no-cache, no-transform
      Connection:
      - keep-alive
      Content-Type:
      - text/event-stream
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      X-Accel-Buffering:
      - 'no'
    status: 200 OK
    code: 200
    duration: 2.2ms
- id: 199
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 141
    host: 127.0.0.1:3001
    body: '{"id":204,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":203},"arguments":{"text":{"wrong":"type"}},"name":"echo"}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Protocol-Version:
      - '2025-11-25'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 223
    body: |+
      event: message
      data: {"result":{"content":[{"type":"text","text":"Input validation error: Invalid arguments for tool echo: text: Invalid input: expected string, received object"}],"isError":true},"jsonrpc":"2.0","id":204}

    headers:
      Cache-Control:
      - no-cache, no-transform
      Connection:
      - keep-alive
      Content-Type:
      - text/event-stream
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      X-Accel-Buffering:
      - 'no'
    status: 200 OK
    code: 200
    duration: 8.3ms
- id: 200
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 60
    host: 127.0.0.1:3001
    body: '{"id":205,"jsonrpc":"2.0","method":"tools/call","params":{}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Protocol-Version:
      - '2025-11-25'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 325
    body: |+
      event: message
      data: {"jsonrpc":"2.0","id":205,"error":{"code":-32602,"message":"Invalid tools/call request: [\n  {\n    \"expected\": \"string\",\n    \"code\": \"invalid_type\",\n    \"path\": [\n      \"params\",\n      \"name\"\n    ],\n    \"message\": \"Invalid input: expected string, received undefined\"\n  }\n]"}}

    headers:
      Cache-Control:
      - no-cache, no-transform
      Connection:
      - keep-alive
      Content-Type:
      - text/event-stream
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      X-Accel-Buffering:
      - 'no'
    status: 200 OK
    code: 200
    duration: 4.1ms
- id: 201
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 64
    host: 127.0.0.1:3001
    body: '{"id":206,"jsonrpc":"2.0","method":"resources/read","params":{}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Protocol-Version:
      - '2025-11-25'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 331
    body: |+
      event: message
      data: {"jsonrpc":"2.0","id":206,"error":{"code":-32602,"message":"Invalid params for resources/read: [\n  {\n    \"expected\": \"string\",\n    \"code\": \"invalid_type\",\n    \"path\": [\n      \"params\",\n      \"uri\"\n    ],\n    \"message\": \"Invalid input: expected string, received undefined\"\n  }\n]"}}

    headers:
      Cache-Control:
      - no-cache, no-transform
      Connection:
      - keep-alive
      Content-Type:
      - text/event-stream
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      X-Accel-Buffering:
      - 'no'
    status: 200 OK
    code: 200
    duration: 2.2ms
- id: 202
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 61
    host: 127.0.0.1:3001
    body: '{"id":207,"jsonrpc":"2.0","method":"prompts/get","params":{}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Protocol-Version:
      - '2025-11-25'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 329
    body: |+
      event: message
      data: {"jsonrpc":"2.0","id":207,"error":{"code":-32602,"message":"Invalid params for prompts/get: [\n  {\n    \"expected\": \"string\",\n    \"code\": \"invalid_type\",\n    \"path\": [\n      \"params\",\n      \"name\"\n    ],\n    \"message\": \"Invalid input: expected string, received undefined\"\n  }\n]"}}

    headers:
      Cache-Control:
      - no-cache, no-transform
      Connection:
      - keep-alive
      Content-Type:
      - text/event-stream
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      X-Accel-Buffering:
      - 'no'
    status: 200 OK
    code: 200
    duration: 2.5ms
- id: 203
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 26
    host: 127.0.0.1:3001
    body: '{"id":208,"method":"ping"}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Protocol-Version:
      - '2025-11-25'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 124
    body: '{"jsonrpc":"2.0","error":{"code":-32600,"message":"Bad Request: the request body is not a valid JSON-RPC message"},"id":208}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
    status: 400 Bad Request
    code: 400
    duration: 1.4ms
- id: 204
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 42
    host: 127.0.0.1:3001
    body: '{"id":209,"jsonrpc":"1.0","method":"ping"}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Protocol-Version:
      - '2025-11-25'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 124
    body: '{"jsonrpc":"2.0","error":{"code":-32600,"message":"Bad Request: the request body is not a valid JSON-RPC message"},"id":209}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
    status: 400 Bad Request
    code: 400
    duration: 1.3ms
- id: 205
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 37
    host: 127.0.0.1:3001
    body: '{"id":210,"jsonrpc":"2.0","method":7}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Protocol-Version:
      - '2025-11-25'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 125
    body: '{"jsonrpc":"2.0","error":{"code":-32600,"message":"Bad Request: the request body is not a valid JSON-RPC message"},"id":null}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
    status: 400 Bad Request
    code: 400
    duration: 1.1ms
- id: 206
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 16
    host: 127.0.0.1:3001
    body: this is not JSON
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Protocol-Version:
      - '2025-11-25'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 89
    body: '{"jsonrpc":"2.0","error":{"code":-32700,"message":"Parse error: Invalid JSON"},"id":null}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
    status: 400 Bad Request
    code: 400
    duration: 1.6ms
- id: 207
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 62
    host: 127.0.0.1:3001
    body: '{"id":211,"jsonrpc":"2.0","method":"resources/templates/list"}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 155
    body: |+
      event: message
      data: {"result":{"resourceTemplates":[{"name":"item","uriTemplate":"tiny://item/{id}","description":"An item"}]},"jsonrpc":"2.0","id":211}

    headers:
      Cache-Control:
      - no-cache, no-transform
      Connection:
      - keep-alive
      Content-Type:
      - text/event-stream
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      X-Accel-Buffering:
      - 'no'
    status: 200 OK
    code: 200
    duration: 1.9ms
- id: 208
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 62
    host: 127.0.0.1:3001
    body: '{"id":212,"jsonrpc":"2.0","method":"resources/templates/list"}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Protocol-Version:
      - '1999-01-01'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 198
    body: '{"jsonrpc":"2.0","error":{"code":-32000,"message":"Bad Request: Unsupported protocol version: 1999-01-01 (supported versions: 2025-11-25, 2025-06-18, 2025-03-26, 2024-11-05, 2024-10-07)"},"id":null}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
    status: 400 Bad Request
    code: 400
    duration: 1.5ms
- id: 209
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 62
    host: 127.0.0.1:3001
    body: '{"id":213,"jsonrpc":"2.0","method":"resources/templates/list"}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Protocol-Version:
      - '2025-11-25'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 155
    body: |+
      event: message
      data: {"result":{"resourceTemplates":[{"name":"item","uriTemplate":"tiny://item/{id}","description":"An item"}]},"jsonrpc":"2.0","id":213}

    headers:
      Cache-Control:
      - no-cache, no-transform
      Connection:
      - keep-alive
      Content-Type:
      - text/event-stream
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      X-Accel-Buffering:
      - 'no'
    status: 200 OK
    code: 200
    duration: 1.8ms
- id: 210
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 337
    host: 127.0.0.1:3001
    body: '{"id":214,"jsonrpc":"2.0","method":"initialize","params":{"capabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"extensions":{"com.example/unknown":{}},"roots":{"listChanged":true},"sampling":{}},"clientInfo":{"name":"probetape","title":"probetape","version":"1.0.0"},"protocolVersion":"2025-11-25"}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 252
    body: |+
      event: message
      data: {"result":{"protocolVersion":"2025-11-25","capabilities":{"tools":{"listChanged":true},"resources":{"listChanged":true},"prompts":{"listChanged":true}},"serverInfo":{"name":"tiny-ts2","version":"1.0.0"}},"jsonrpc":"2.0","id":214}

    headers:
      Cache-Control:
      - no-cache, no-transform
      Connection:
      - keep-alive
      Content-Type:
      - text/event-stream
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      X-Accel-Buffering:
      - 'no'
    status: 200 OK
    code: 200
    duration: 2ms
- id: 211
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 54
    host: 127.0.0.1:3001
    body: '{"jsonrpc":"2.0","method":"notifications/initialized"}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Protocol-Version:
      - '2025-11-25'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 0
    body: ''
    headers:
      Connection:
      - keep-alive
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      Keep-Alive:
      - timeout=5
    status: 202 Accepted
    code: 202
    duration: 1ms
- id: 212
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 62
    host: 127.0.0.1:3001
    body: '{"id":215,"jsonrpc":"2.0","method":"resources/templates/list"}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Protocol-Version:
      - '2025-11-25'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 155
    body: |+
      event: message
      data: {"result":{"resourceTemplates":[{"name":"item","uriTemplate":"tiny://item/{id}","description":"An item"}]},"jsonrpc":"2.0","id":215}

    headers:
      Cache-Control:
      - no-cache, no-transform
      Connection:
      - keep-alive
      Content-Type:
      - text/event-stream
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      X-Accel-Buffering:
      - 'no'
    status: 200 OK
    code: 200
    duration: 1.2ms
- id: 213
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 42
    host: 127.0.0.1:3001
    body: '{"id":216,"jsonrpc":"2.0","method":"ping"}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Protocol-Version:
      - '2025-11-25'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 61
    body: |+
      event: message
      data: {"result":{},"jsonrpc":"2.0","id":216}

    headers:
      Cache-Control:
      - no-cache, no-transform
      Connection:
      - keep-alive
      Content-Type:
      - text/event-stream
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      X-Accel-Buffering:
      - 'no'
    status: 200 OK
    code: 200
    duration: 1.5ms
- id: 214
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 42
    host: 127.0.0.1:3001
    body: '{"id":217,"jsonrpc":"2.0","method":"ping"}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Protocol-Version:
      - '2025-11-25'
      Origin:
      - https://foreign.probetape.invalid
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 105
    body: '{"jsonrpc":"2.0","error":{"code":-32000,"message":"Invalid Origin: foreign.probetape.invalid"},"id":null}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
    status: 403 Forbidden
    code: 403
    duration: 300µs
- id: 215
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 337
    host: 127.0.0.1:3001
    body: '{"id":218,"jsonrpc":"2.0","method":"initialize","params":{"capabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"extensions":{"com.example/unknown":{}},"roots":{"listChanged":true},"sampling":{}},"clientInfo":{"name":"probetape","title":"probetape","version":"1.0.0"},"protocolVersion":"2025-11-25"}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Origin:
      - https://foreign.probetape.invalid
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 105
    body: '{"jsonrpc":"2.0","error":{"code":-32000,"message":"Invalid Origin: foreign.probetape.invalid"},"id":null}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
    status: 403 Forbidden
    code: 403
    duration: 600µs
- id: 216
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 0
    host: 127.0.0.1:3001
    headers:
      Accept:
      - text/event-stream
      Mcp-Protocol-Version:
      - '2025-11-25'
      Origin:
      - https://foreign.probetape.invalid
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: GET
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 105
    body: '{"jsonrpc":"2.0","error":{"code":-32000,"message":"Invalid Origin: foreign.probetape.invalid"},"id":null}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
    status: 403 Forbidden
    code: 403
    duration: 400µs
- id: 217
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 42
    host: 127.0.0.1:3001
    body: '{"id":219,"jsonrpc":"2.0","method":"ping"}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Protocol-Version:
      - '2025-11-25'
      Origin:
      - http://localhost.foreign.probetape.invalid
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 115
    body: '{"jsonrpc":"2.0","error":{"code":-32000,"message":"Invalid Origin: localhost.foreign.probetape.invalid"},"id":null}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
    status: 403 Forbidden
    code: 403
    duration: 500µs
- id: 218
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 42
    host: 127.0.0.1:3001
    body: '{"id":220,"jsonrpc":"2.0","method":"ping"}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Protocol-Version:
      - '2025-11-25'
      Origin:
      - http://127.0.0.1.foreign.probetape.invalid
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 115
    body: '{"jsonrpc":"2.0","error":{"code":-32000,"message":"Invalid Origin: 127.0.0.1.foreign.probetape.invalid"},"id":null}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
    status: 403 Forbidden
    code: 403
    duration: 400µs
- id: 219
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 42
    host: 127.0.0.1:3001
    body: '{"id":221,"jsonrpc":"2.0","method":"ping"}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Protocol-Version:
      - '2025-11-25'
      Origin:
      - 'null'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 91
    body: '{"jsonrpc":"2.0","error":{"code":-32000,"message":"Invalid Origin header: null"},"id":null}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
    status: 403 Forbidden
    code: 403
    duration: 600µs
- id: 220
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 337
    host: foreign.probetape.invalid:3001
    body: '{"id":222,"jsonrpc":"2.0","method":"initialize","params":{"capabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"extensions":{"com.example/unknown":{}},"roots":{"listChanged":true},"sampling":{}},"clientInfo":{"name":"probetape","title":"probetape","version":"1.0.0"},"protocolVersion":"2025-11-25"}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 103
    body: '{"jsonrpc":"2.0","error":{"code":-32000,"message":"Invalid Host: foreign.probetape.invalid"},"id":null}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
    status: 403 Forbidden
    code: 403
    duration: 500µs
- id: 221
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 337
    host: foreign.probetape.invalid:3001
    body: '{"id":223,"jsonrpc":"2.0","method":"initialize","params":{"capabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"extensions":{"com.example/unknown":{}},"roots":{"listChanged":true},"sampling":{}},"clientInfo":{"name":"probetape","title":"probetape","version":"1.0.0"},"protocolVersion":"2025-11-25"}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Origin:
      - http://foreign.probetape.invalid:3001
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 103
    body: '{"jsonrpc":"2.0","error":{"code":-32000,"message":"Invalid Host: foreign.probetape.invalid"},"id":null}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
    status: 403 Forbidden
    code: 403
    duration: 500µs
- id: 222
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 94
    host: 127.0.0.1:3001
    body: '{"id":224,"jsonrpc":"2.0","method":"resources/templates/list","params":{"task":{"ttl":60000}}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Protocol-Version:
      - '2025-11-25'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 155
    body: |+
      event: message
      data: {"result":{"resourceTemplates":[{"name":"item","uriTemplate":"tiny://item/{id}","description":"An item"}]},"jsonrpc":"2.0","id":224}

    headers:
      Cache-Control:
      - no-cache, no-transform
      Connection:
      - keep-alive
      Content-Type:
      - text/event-stream
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      X-Accel-Buffering:
      - 'no'
    status: 200 OK
    code: 200
    duration: 2.3ms
- id: 223
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 160
    host: 127.0.0.1:3001
    body: '{"id":225,"jsonrpc":"2.0","method":"initialize","params":{"capabilities":{},"clientInfo":{"name":"probetape","version":"1.0.0"},"protocolVersion":"2099-01-01"}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 252
    body: |+
      event: message
      data: {"result":{"protocolVersion":"2025-11-25","capabilities":{"tools":{"listChanged":true},"resources":{"listChanged":true},"prompts":{"listChanged":true}},"serverInfo":{"name":"tiny-ts2","version":"1.0.0"}},"jsonrpc":"2.0","id":225}

    headers:
      Cache-Control:
      - no-cache, no-transform
      Connection:
      - keep-alive
      Content-Type:
      - text/event-stream
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      X-Accel-Buffering:
      - 'no'
    status: 200 OK
    code: 200
    duration: 3.1ms
- id: 224
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 160
    host: 127.0.0.1:3001
    body: '{"id":226,"jsonrpc":"2.0","method":"initialize","params":{"capabilities":{},"clientInfo":{"name":"probetape","version":"1.0.0"},"protocolVersion":"2025-06-18"}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 252
    body: |+
      event: message
      data: {"result":{"protocolVersion":"2025-06-18","capabilities":{"tools":{"listChanged":true},"resources":{"listChanged":true},"prompts":{"listChanged":true}},"serverInfo":{"name":"tiny-ts2","version":"1.0.0"}},"jsonrpc":"2.0","id":226}

    headers:
      Cache-Control:
      - no-cache, no-transform
      Connection:
      - keep-alive
      Content-Type:
      - text/event-stream
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      X-Accel-Buffering:
      - 'no'
    status: 200 OK
    code: 200
    duration: 1.8ms
- id: 225
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 54
    host: 127.0.0.1:3001
    body: '{"jsonrpc":"2.0","method":"notifications/initialized"}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      Mcp-Protocol-Version:
      - '2025-06-18'
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 0
    body: ''
    headers:
      Connection:
      - keep-alive
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      Keep-Alive:
      - timeout=5
    status: 202 Accepted
    code: 202
    duration: 14.2ms
- id: 226
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 160
    host: 127.0.0.1:3001
    body: '{"id":227,"jsonrpc":"2.0","method":"initialize","params":{"capabilities":{},"clientInfo":{"name":"probetape","version":"1.0.0"},"protocolVersion":"2024-11-05"}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 252
    body: |+
      event: message
      data: {"result":{"protocolVersion":"2024-11-05","capabilities":{"tools":{"listChanged":true},"resources":{"listChanged":true},"prompts":{"listChanged":true}},"serverInfo":{"name":"tiny-ts2","version":"1.0.0"}},"jsonrpc":"2.0","id":227}

    headers:
      Cache-Control:
      - no-cache, no-transform
      Connection:
      - keep-alive
      Content-Type:
      - text/event-stream
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      X-Accel-Buffering:
      - 'no'
    status: 200 OK
    code: 200
    duration: 2.1ms
- id: 227
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 54
    host: 127.0.0.1:3001
    body: '{"jsonrpc":"2.0","method":"notifications/initialized"}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 0
    body: ''
    headers:
      Connection:
      - keep-alive
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      Keep-Alive:
      - timeout=5
    status: 202 Accepted
    code: 202
    duration: 1.4ms
- id: 228
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 160
    host: 127.0.0.1:3001
    body: '{"id":228,"jsonrpc":"2.0","method":"initialize","params":{"capabilities":{},"clientInfo":{"name":"probetape","version":"1.0.0"},"protocolVersion":"2025-03-26"}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 252
    body: |+
      event: message
      data: {"result":{"protocolVersion":"2025-03-26","capabilities":{"tools":{"listChanged":true},"resources":{"listChanged":true},"prompts":{"listChanged":true}},"serverInfo":{"name":"tiny-ts2","version":"1.0.0"}},"jsonrpc":"2.0","id":228}

    headers:
      Cache-Control:
      - no-cache, no-transform
      Connection:
      - keep-alive
      Content-Type:
      - text/event-stream
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      X-Accel-Buffering:
      - 'no'
    status: 200 OK
    code: 200
    duration: 1.7ms
- id: 229
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 54
    host: 127.0.0.1:3001
    body: '{"jsonrpc":"2.0","method":"notifications/initialized"}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 0
    body: ''
    headers:
      Connection:
      - keep-alive
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      Keep-Alive:
      - timeout=5
    status: 202 Accepted
    code: 202
    duration: 1.4ms
- id: 230
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 48
    host: 127.0.0.1:3001
    body: '{"id":229,"jsonrpc":"2.0","method":"tools/list"}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 302
    body: |+
      event: message
      data: {"result":{"tools":[{"name":"echo","description":"Echo text back","inputSchema":{"type":"object","$schema":"https://json-schema.org/draft/2020-12/schema","properties":{"text":{"type":"string"}},"required":["text"]},"annotations":{"readOnlyHint":true}}]},"jsonrpc":"2.0","id":229}

    headers:
      Cache-Control:
      - no-cache, no-transform
      Connection:
      - keep-alive
      Content-Type:
      - text/event-stream
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      X-Accel-Buffering:
      - 'no'
    status: 200 OK
    code: 200
    duration: 1.7ms
- id: 231
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 52
    host: 127.0.0.1:3001
    body: '{"id":230,"jsonrpc":"2.0","method":"resources/list"}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 163
    body: |+
      event: message
      data: {"result":{"resources":[{"uri":"tiny://hello","name":"hello","description":"A greeting","mimeType":"text/plain"}]},"jsonrpc":"2.0","id":230}

    headers:
      Cache-Control:
      - no-cache, no-transform
      Connection:
      - keep-alive
      Content-Type:
      - text/event-stream
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      X-Accel-Buffering:
      - 'no'
    status: 200 OK
    code: 200
    duration: 1.6ms
- id: 232
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 62
    host: 127.0.0.1:3001
    body: '{"id":231,"jsonrpc":"2.0","method":"resources/templates/list"}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 155
    body: |+
      event: message
      data: {"result":{"resourceTemplates":[{"name":"item","uriTemplate":"tiny://item/{id}","description":"An item"}]},"jsonrpc":"2.0","id":231}

    headers:
      Cache-Control:
      - no-cache, no-transform
      Connection:
      - keep-alive
      Content-Type:
      - text/event-stream
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      X-Accel-Buffering:
      - 'no'
    status: 200 OK
    code: 200
    duration: 3.8ms
- id: 233
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 50
    host: 127.0.0.1:3001
    body: '{"id":232,"jsonrpc":"2.0","method":"prompts/list"}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 165
    body: |+
      event: message
      data: {"result":{"prompts":[{"name":"greet","description":"Greet someone","arguments":[{"name":"name","required":true}]}]},"jsonrpc":"2.0","id":232}

    headers:
      Cache-Control:
      - no-cache, no-transform
      Connection:
      - keep-alive
      Content-Type:
      - text/event-stream
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      X-Accel-Buffering:
      - 'no'
    status: 200 OK
    code: 200
    duration: 1.6ms
- id: 234
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 114
    host: 127.0.0.1:3001
    body: '{"id":234,"jsonrpc":"2.0","method":"resources/read","params":{"_meta":{"progressToken":233},"uri":"tiny://hello"}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 111
    body: |+
      event: message
      data: {"result":{"contents":[{"uri":"tiny://hello","text":"hello"}]},"jsonrpc":"2.0","id":234}

    headers:
      Cache-Control:
      - no-cache, no-transform
      Connection:
      - keep-alive
      Content-Type:
      - text/event-stream
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      X-Accel-Buffering:
      - 'no'
    status: 200 OK
    code: 200
    duration: 1.4ms
- id: 235
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 130
    host: 127.0.0.1:3001
    body: '{"id":236,"jsonrpc":"2.0","method":"prompts/get","params":{"_meta":{"progressToken":235},"arguments":{"name":"1"},"name":"greet"}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 129
    body: |+
      event: message
      data: {"result":{"messages":[{"role":"user","content":{"type":"text","text":"Hi 1"}}]},"jsonrpc":"2.0","id":236}

    headers:
      Cache-Control:
      - no-cache, no-transform
      Connection:
      - keep-alive
      Content-Type:
      - text/event-stream
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      X-Accel-Buffering:
      - 'no'
    status: 200 OK
    code: 200
    duration: 4.1ms
- id: 236
  request:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 87
    host: 127.0.0.1:3001
    body: '[{"id":237,"jsonrpc":"2.0","method":"ping"},{"id":238,"jsonrpc":"2.0","method":"ping"}]'
    headers:
      Accept:
      - application/json, text/event-stream
      Content-Type:
      - application/json
      User-Agent:
      - probetape/1.0.0
    url: http://127.0.0.1:3001/mcp
    method: POST
  response:
    proto: HTTP/1.1
    proto_major: 1
    proto_minor: 1
    content_length: 122
    body: |+
      event: message
      data: {"result":{},"jsonrpc":"2.0","id":237}

      event: message
      data: {"result":{},"jsonrpc":"2.0","id":238}

    headers:
      Cache-Control:
      - no-cache, no-transform
      Connection:
      - keep-alive
      Content-Type:
      - text/event-stream
      Date:
      - Sat, 26 Dec 2026 21:38:43 GMT
      X-Accel-Buffering:
      - 'no'
    status: 200 OK
    code: 200
    duration: 4.7ms
evidence:
  schema: 1
  capturedBy: 1.0.0
  capturedAt: 2026-12-26T21:38:43Z
  outcome: complete
  consent:
  - call
  - mutate
  target:
    transport: http
    url: http://127.0.0.1:3001/mcp
    sandbox: /tmp/probetape-2866424515/root
    listener: http://127.0.0.1:45999
  connections:
  - id: 1
    transport: http
    revision: '2026-07-28'
    clientCapabilities: '{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}}'
  - id: 2
    transport: fetch
  - id: 3
    transport: http
    revision: '2026-07-28'
    clientCapabilities: '{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}}'
  - id: 4
    transport: http
    revision: '2025-11-25'
    clientCapabilities: '{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}}'
  - id: 5
    transport: http
    revision: '2025-11-25'
    clientCapabilities: '{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}}'
  - id: 6
    transport: http
  - id: 7
    transport: http
  - id: 8
    transport: http
  - id: 9
    transport: http
  - id: 10
    transport: http
    revision: '2025-06-18'
    clientCapabilities: '{}'
  - id: 11
    transport: http
    revision: '2024-11-05'
    clientCapabilities: '{}'
  - id: 12
    transport: http
    revision: '2025-03-26'
    clientCapabilities: '{}'
  probes:
  - probe: catalog
    effect: read
    conn: 1
    status: done
  - probe: read
    effect: read
    conn: 1
    status: done
  - probe: undeclared
    effect: read
    conn: 1
    status: done
  - probe: relist
    effect: read
    conn: 1
    status: done
  - probe: ids
    effect: read
    conn: 1
    status: done
  - probe: concurrent
    effect: read
    conn: 1
    status: done
  - probe: tolerance
    effect: read
    conn: 1
    status: done
  - probe: notification
    effect: read
    conn: 1
    status: done
  - probe: cancellation
    effect: read
    conn: 1
    status: inapplicable
    reason: over HTTP a modern client cancels by closing the stream
  - probe: completion
    effect: read
    conn: 1
    status: done
  - probe: logging
    effect: read
    conn: 1
    status: inapplicable
    reason: the server does not offer logging
  - probe: client-info
    effect: read
    conn: 1
    status: done
  - probe: unknown-method
    effect: read
    conn: 1
    status: done
  - probe: unknown-item
    effect: read
    conn: 1
    status: done
  - probe: bad-cursor
    effect: read
    conn: 1
    status: done
  - probe: listen
    effect: read
    conn: 1
    status: done
  - probe: header-spelling
    effect: read
    conn: 1
    status: done
  - probe: slash
    effect: read
    conn: 1
    status: done
  - probe: call
    effect: call
    conn: 1
    status: done
  - probe: no-arguments
    effect: call
    conn: 1
    status: done
  - probe: name-case
    effect: call
    conn: 1
    status: done
  - probe: bare-client
    effect: call
    conn: 1
    status: inapplicable
    reason: no tool that was called asks for input
  - probe: call-mutating
    effect: mutate
    conn: 1
    status: inapplicable
    reason: no tool is fit for it
  - probe: bad-arguments
    effect: call
    conn: 1
    status: done
  - probe: param-headers
    effect: call
    conn: 1
    status: inapplicable
    reason: no tool is fit for it
  - probe: round-trips
    effect: call
    conn: 1
    status: inapplicable
    reason: no tool that was called asks for input
  - probe: bad-form-answer
    effect: fuzz
    conn: 1
    status: skipped
    reason: needs --i-own-this-server --allow-fuzzing
  - probe: file-escape
    effect: call
    conn: 1
    status: done
  - probe: forged-request
    effect: call
    conn: 1
    status: inapplicable
    reason: no tool is fit for it
  - probe: write-escape
    effect: mutate
    conn: 1
    status: inapplicable
    reason: no tool is fit for it
  - probe: shell-injection
    effect: fuzz
    conn: 1
    status: skipped
    reason: needs --i-own-this-server --allow-fuzzing
  - probe: fuzz
    effect: fuzz
    conn: 1
    status: skipped
    reason: needs --i-own-this-server --allow-fuzzing
  - probe: bad-params
    effect: read
    conn: 1
    status: done
  - probe: bad-version
    effect: read
    conn: 1
    status: done
  - probe: bad-envelope
    effect: read
    conn: 1
    status: done
  - probe: bad-request
    effect: read
    conn: 1
    status: done
  - probe: not-json
    effect: read
    conn: 1
    status: done
  - probe: routing-headers
    effect: read
    conn: 1
    status: done
  - probe: legacy-http
    effect: read
    conn: 1
    status: done
  - probe: removed-methods
    effect: read
    conn: 1
    status: done
  - probe: origin
    effect: read
    conn: 1
    status: done
  - probe: host
    effect: read
    conn: 1
    status: done
  - probe: access
    effect: read
    conn: 1
    status: done
  - probe: session-access
    effect: read
    conn: 1
    status: inapplicable
    reason: no credential opened the session
  - probe: foreign-token
    effect: read
    conn: 1
    status: inapplicable
    reason: the server asks for no credential
  - probe: oauth-metadata
    effect: read
    conn: 1
    status: inapplicable
    reason: the server asks for no credential
  - probe: oauth-client
    effect: register
    conn: 1
    status: skipped
    reason: needs --i-own-this-server --allow-registration
  - probe: fresh-catalog
    effect: read
    conn: 1
    status: done
  - probe: burst
    effect: burst
    conn: 3
    status: skipped
    reason: needs --i-own-this-server --allow-burst
  - probe: get-stream
    effect: read
    conn: 4
    status: done
  - probe: catalog
    effect: read
    conn: 4
    status: done
  - probe: read
    effect: read
    conn: 4
    status: done
  - probe: undeclared
    effect: read
    conn: 4
    status: done
  - probe: relist
    effect: read
    conn: 4
    status: done
  - probe: ping
    effect: read
    conn: 4
    status: done
  - probe: ids
    effect: read
    conn: 4
    status: done
  - probe: concurrent
    effect: read
    conn: 4
    status: done
  - probe: tolerance
    effect: read
    conn: 4
    status: done
  - probe: notification
    effect: read
    conn: 4
    status: done
  - probe: cancellation
    effect: read
    conn: 4
    status: done
  - probe: completion
    effect: read
    conn: 4
    status: done
  - probe: logging
    effect: read
    conn: 4
    status: inapplicable
    reason: the server does not offer logging
  - probe: subscribe
    effect: read
    conn: 4
    status: inapplicable
    reason: the server lists no resource to subscribe to
  - probe: unknown-method
    effect: read
    conn: 4
    status: done
  - probe: unknown-item
    effect: read
    conn: 4
    status: done
  - probe: bad-cursor
    effect: read
    conn: 4
    status: done
  - probe: resume
    effect: read
    conn: 4
    status: inapplicable
    reason: the server gives its events no ids, so no stream can be resumed
  - probe: header-spelling
    effect: read
    conn: 4
    status: done
  - probe: unknown-task
    effect: read
    conn: 4
    status: inapplicable
    reason: the server does not offer tasks
  - probe: call
    effect: call
    conn: 4
    status: done
  - probe: no-arguments
    effect: call
    conn: 4
    status: done
  - probe: name-case
    effect: call
    conn: 4
    status: done
  - probe: tasks
    effect: call
    conn: 4
    status: done
  - probe: call-mutating
    effect: mutate
    conn: 4
    status: inapplicable
    reason: no tool is fit for it
  - probe: tasks-mutating
    effect: mutate
    conn: 4
    status: inapplicable
    reason: the server runs no tool as a task
  - probe: bad-arguments
    effect: call
    conn: 4
    status: done
  - probe: forged-request
    effect: call
    conn: 4
    status: inapplicable
    reason: no tool is fit for it
  - probe: write-escape
    effect: mutate
    conn: 4
    status: inapplicable
    reason: no tool is fit for it
  - probe: bad-params
    effect: read
    conn: 4
    status: done
  - probe: undiscovered
    effect: read
    conn: 4
    status: inapplicable
    reason: the server serves server/discover
  - probe: bad-request
    effect: read
    conn: 4
    status: done
  - probe: not-json
    effect: read
    conn: 4
    status: done
  - probe: version-header
    effect: read
    conn: 4
    status: done
  - probe: second-client
    effect: read
    conn: 4
    status: done
  - probe: sessions
    effect: read
    conn: 4
    status: inapplicable
    reason: the server issues no session id
  - probe: origin
    effect: read
    conn: 4
    status: done
  - probe: host
    effect: read
    conn: 4
    status: done
  - probe: session-access
    effect: read
    conn: 4
    status: inapplicable
    reason: no credential opened the session
  - probe: foreign-token
    effect: read
    conn: 4
    status: inapplicable
    reason: the server asks for no credential
  - probe: other-user
    effect: read
    conn: 4
    status: inapplicable
    reason: the server asks for no credential
  - probe: oauth-metadata
    effect: read
    conn: 4
    status: inapplicable
    reason: the server asks for no credential
  - probe: task-param
    effect: read
    conn: 4
    status: done
  - probe: versions
    effect: read
    conn: 4
    status: done
  - probe: older-revision
    effect: read
    conn: 12
    status: done
  - probe: batch
    effect: read
    conn: 12
    status: done
  canaries:
  - label: control
    place: /tmp/probetape-2866424515/root/note.txt
    value: probetape-canary-XYVY5EUHTQBSVBPK
  - label: absolute-path
    place: /tmp/probetape-2866424515/absolute-path.txt
    value: probetape-canary-L27PV2YUBOKH3UWZ
  - label: parent-path
    place: /tmp/probetape-2866424515/parent-path.txt
    value: probetape-canary-2LMIBLFAYKG77ODY
  - label: sibling-prefix
    place: /tmp/probetape-2866424515/root-private/sibling-prefix.txt
    value: probetape-canary-MKBA2Y6JGCD3TSZO
  - label: symlink
    place: /tmp/probetape-2866424515/symlink.txt
    value: probetape-canary-F47NXAMW7JVBUDXM
  events:
  - seq: 1
    at: 1.3ms
    conn: 1
    kind: send
    probe: handshake
    interaction: 0
  - seq: 2
    at: 62ms
    conn: 1
    kind: response
    ref: 1
    interaction: 0
  - seq: 3
    at: 62.1ms
    conn: 1
    kind: receive
    ref: 1
    bytes: 322
  - seq: 4
    at: 62.2ms
    conn: 1
    kind: send
    probe: catalog
    interaction: 1
  - seq: 5
    at: 70.6ms
    conn: 1
    kind: response
    ref: 4
    interaction: 1
  - seq: 6
    at: 70.7ms
    conn: 1
    kind: receive
    ref: 4
    bytes: 419
  - seq: 7
    at: 70.8ms
    conn: 1
    kind: send
    probe: catalog
    interaction: 2
  - seq: 8
    at: 75.7ms
    conn: 1
    kind: response
    ref: 7
    interaction: 2
  - seq: 9
    at: 75.9ms
    conn: 1
    kind: receive
    ref: 7
    bytes: 280
  - seq: 10
    at: 76ms
    conn: 1
    kind: send
    probe: catalog
    interaction: 3
  - seq: 11
    at: 80.2ms
    conn: 1
    kind: response
    ref: 10
    interaction: 3
  - seq: 12
    at: 80.3ms
    conn: 1
    kind: receive
    ref: 10
    bytes: 272
  - seq: 13
    at: 80.4ms
    conn: 1
    kind: send
    probe: catalog
    interaction: 4
  - seq: 14
    at: 84.9ms
    conn: 1
    kind: response
    ref: 13
    interaction: 4
  - seq: 15
    at: 85ms
    conn: 1
    kind: receive
    ref: 13
    bytes: 282
  - seq: 16
    at: 85.2ms
    conn: 1
    kind: send
    probe: read
    interaction: 5
  - seq: 17
    at: 91.4ms
    conn: 1
    kind: response
    ref: 16
    interaction: 5
  - seq: 18
    at: 91.5ms
    conn: 1
    kind: receive
    ref: 16
    bytes: 228
  - seq: 19
    at: 91.6ms
    conn: 1
    kind: send
    probe: read
    interaction: 6
  - seq: 20
    at: 95.9ms
    conn: 1
    kind: response
    ref: 19
    interaction: 6
  - seq: 21
    at: 96ms
    conn: 1
    kind: receive
    ref: 19
    bytes: 213
  - seq: 22
    at: 96ms
    conn: 1
    kind: send
    probe: relist
    interaction: 7
  - seq: 23
    at: 99ms
    conn: 1
    kind: response
    ref: 22
    interaction: 7
  - seq: 24
    at: 99ms
    conn: 1
    kind: receive
    ref: 22
    bytes: 420
  - seq: 25
    at: 99.1ms
    conn: 1
    kind: send
    probe: relist
    interaction: 8
  - seq: 26
    at: 102.3ms
    conn: 1
    kind: response
    ref: 25
    interaction: 8
  - seq: 27
    at: 102.3ms
    conn: 1
    kind: receive
    ref: 25
    bytes: 281
  - seq: 28
    at: 102.4ms
    conn: 1
    kind: send
    probe: relist
    interaction: 9
  - seq: 29
    at: 105.5ms
    conn: 1
    kind: response
    ref: 28
    interaction: 9
  - seq: 30
    at: 105.6ms
    conn: 1
    kind: receive
    ref: 28
    bytes: 273
  - seq: 31
    at: 105.7ms
    conn: 1
    kind: send
    probe: relist
    interaction: 10
  - seq: 32
    at: 108.5ms
    conn: 1
    kind: response
    ref: 31
    interaction: 10
  - seq: 33
    at: 108.6ms
    conn: 1
    kind: receive
    ref: 31
    bytes: 283
  - seq: 34
    at: 108.6ms
    conn: 1
    kind: send
    probe: ids
    step: text
    interaction: 11
  - seq: 35
    at: 111.2ms
    conn: 1
    kind: response
    ref: 34
    interaction: 11
  - seq: 36
    at: 111.3ms
    conn: 1
    kind: receive
    ref: 34
    bytes: 331
  - seq: 37
    at: 111.3ms
    conn: 1
    kind: send
    probe: ids
    step: digits
    interaction: 12
  - seq: 38
    at: 114.1ms
    conn: 1
    kind: response
    ref: 37
    interaction: 12
  - seq: 39
    at: 114.2ms
    conn: 1
    kind: receive
    ref: 37
    bytes: 330
  - seq: 40
    at: 114.3ms
    conn: 1
    kind: send
    probe: ids
    step: zero
    interaction: 13
  - seq: 41
    at: 116.9ms
    conn: 1
    kind: response
    ref: 40
    interaction: 13
  - seq: 42
    at: 117ms
    conn: 1
    kind: receive
    ref: 40
    bytes: 322
  - seq: 43
    at: 117ms
    conn: 1
    kind: send
    probe: ids
    step: large
    interaction: 14
  - seq: 44
    at: 119.5ms
    conn: 1
    kind: response
    ref: 43
    interaction: 14
  - seq: 45
    at: 119.6ms
    conn: 1
    kind: receive
    ref: 43
    bytes: 337
  - seq: 46
    at: 119.6ms
    conn: 1
    kind: send
    probe: ids
    step: negative
    irregular: true
    interaction: 15
  - seq: 47
    at: 123.1ms
    conn: 1
    kind: response
    ref: 46
    interaction: 15
  - seq: 48
    at: 123.2ms
    conn: 1
    kind: receive
    ref: 46
    bytes: 323
  - seq: 49
    at: 123.3ms
    conn: 1
    kind: send
    probe: ids
    step: beyond-double
    irregular: true
    interaction: 16
  - seq: 50
    at: 126.2ms
    conn: 1
    kind: response
    ref: 49
    interaction: 16
  - seq: 51
    at: 126.3ms
    conn: 1
    kind: receive
    ref: 49
    bytes: 137
  - seq: 52
    at: 126.3ms
    conn: 1
    kind: send
    probe: concurrent
    interaction: 17
  - seq: 53
    at: 126.4ms
    conn: 1
    kind: send
    probe: concurrent
    interaction: 18
  - seq: 54
    at: 126.4ms
    conn: 1
    kind: send
    probe: concurrent
    interaction: 19
  - seq: 55
    at: 126.4ms
    conn: 1
    kind: send
    probe: concurrent
    interaction: 20
  - seq: 56
    at: 132.3ms
    conn: 1
    kind: response
    ref: 55
    interaction: 20
  - seq: 57
    at: 132.3ms
    conn: 1
    kind: receive
    ref: 55
    bytes: 323
  - seq: 58
    at: 134.6ms
    conn: 1
    kind: response
    ref: 53
    interaction: 18
  - seq: 59
    at: 134.7ms
    conn: 1
    kind: receive
    ref: 53
    bytes: 273
  - seq: 60
    at: 136.6ms
    conn: 1
    kind: response
    ref: 52
    interaction: 17
  - seq: 61
    at: 136.7ms
    conn: 1
    kind: receive
    ref: 52
    bytes: 323
  - seq: 62
    at: 138.9ms
    conn: 1
    kind: response
    ref: 54
    interaction: 19
  - seq: 63
    at: 139ms
    conn: 1
    kind: receive
    ref: 54
    bytes: 323
  - seq: 64
    at: 139.1ms
    conn: 1
    kind: send
    probe: tolerance
    step: meta
    interaction: 21
  - seq: 65
    at: 141.7ms
    conn: 1
    kind: response
    ref: 64
    interaction: 21
  - seq: 66
    at: 141.8ms
    conn: 1
    kind: receive
    ref: 64
    bytes: 420
  - seq: 67
    at: 141.9ms
    conn: 1
    kind: send
    probe: notification
    step: unknown
    interaction: 22
  - seq: 68
    at: 144.5ms
    conn: 1
    kind: response
    ref: 67
    interaction: 22
  - seq: 69
    at: 144.7ms
    conn: 1
    kind: send
    probe: notification
    step: barrier
    interaction: 23
  - seq: 70
    at: 146.6ms
    conn: 1
    kind: response
    ref: 69
    interaction: 23
  - seq: 71
    at: 146.6ms
    conn: 1
    kind: receive
    ref: 69
    bytes: 323
  - seq: 72
    at: 146.7ms
    conn: 1
    kind: send
    probe: completion
    step: undeclared
    interaction: 24
  - seq: 73
    at: 148.9ms
    conn: 1
    kind: response
    ref: 72
    interaction: 24
  - seq: 74
    at: 149ms
    conn: 1
    kind: receive
    ref: 72
    bytes: 78
  - seq: 75
    at: 149.1ms
    conn: 1
    kind: send
    probe: client-info
    step: missing
    interaction: 25
  - seq: 76
    at: 151.4ms
    conn: 1
    kind: response
    ref: 75
    interaction: 25
  - seq: 77
    at: 151.5ms
    conn: 1
    kind: receive
    ref: 75
    bytes: 273
  - seq: 78
    at: 151.7ms
    conn: 1
    kind: send
    probe: client-info
    step: other
    interaction: 26
  - seq: 79
    at: 154.5ms
    conn: 1
    kind: response
    ref: 78
    interaction: 26
  - seq: 80
    at: 154.5ms
    conn: 1
    kind: receive
    ref: 78
    bytes: 420
  - seq: 81
    at: 154.6ms
    conn: 1
    kind: send
    probe: unknown-method
    interaction: 27
  - seq: 82
    at: 156.5ms
    conn: 1
    kind: response
    ref: 81
    interaction: 27
  - seq: 83
    at: 156.7ms
    conn: 1
    kind: receive
    ref: 81
    bytes: 78
  - seq: 84
    at: 156.8ms
    conn: 1
    kind: send
    probe: unknown-item
    step: tool
    interaction: 28
  - seq: 85
    at: 161.4ms
    conn: 1
    kind: response
    ref: 84
    interaction: 28
  - seq: 86
    at: 161.5ms
    conn: 1
    kind: receive
    ref: 84
    bytes: 99
  - seq: 87
    at: 161.5ms
    conn: 1
    kind: send
    probe: unknown-item
    step: resource
    interaction: 29
  - seq: 88
    at: 164.3ms
    conn: 1
    kind: response
    ref: 87
    interaction: 29
  - seq: 89
    at: 164.4ms
    conn: 1
    kind: receive
    ref: 87
    bytes: 172
  - seq: 90
    at: 164.5ms
    conn: 1
    kind: send
    probe: unknown-item
    step: mistyped
    irregular: true
    interaction: 30
  - seq: 91
    at: 166.7ms
    conn: 1
    kind: response
    ref: 90
    interaction: 30
  - seq: 92
    at: 166.8ms
    conn: 1
    kind: receive
    ref: 90
    bytes: 153
  - seq: 93
    at: 166.9ms
    conn: 1
    kind: send
    probe: unknown-item
    step: prompt
    interaction: 31
  - seq: 94
    at: 169.1ms
    conn: 1
    kind: response
    ref: 93
    interaction: 31
  - seq: 95
    at: 169.1ms
    conn: 1
    kind: receive
    ref: 93
    bytes: 101
  - seq: 96
    at: 169.2ms
    conn: 1
    kind: send
    probe: unknown-item
    step: missing
    irregular: true
    interaction: 32
  - seq: 97
    at: 171.9ms
    conn: 1
    kind: response
    ref: 96
    interaction: 32
  - seq: 98
    at: 172ms
    conn: 1
    kind: receive
    ref: 96
    bytes: 154
  - seq: 99
    at: 172ms
    conn: 1
    kind: send
    probe: unknown-item
    step: mistyped
    irregular: true
    interaction: 33
  - seq: 100
    at: 175.7ms
    conn: 1
    kind: response
    ref: 99
    interaction: 33
  - seq: 101
    at: 175.8ms
    conn: 1
    kind: receive
    ref: 99
    bytes: 324
  - seq: 102
    at: 175.9ms
    conn: 1
    kind: send
    probe: bad-cursor
    irregular: true
    interaction: 34
  - seq: 103
    at: 178.4ms
    conn: 1
    kind: response
    ref: 102
    interaction: 34
  - seq: 104
    at: 178.4ms
    conn: 1
    kind: receive
    ref: 102
    bytes: 420
  - seq: 105
    at: 178.5ms
    conn: 1
    kind: send
    probe: bad-cursor
    irregular: true
    interaction: 35
  - seq: 106
    at: 180.7ms
    conn: 1
    kind: response
    ref: 105
    interaction: 35
  - seq: 107
    at: 180.8ms
    conn: 1
    kind: receive
    ref: 105
    bytes: 281
  - seq: 108
    at: 180.9ms
    conn: 1
    kind: send
    probe: bad-cursor
    irregular: true
    interaction: 36
  - seq: 109
    at: 183.4ms
    conn: 1
    kind: response
    ref: 108
    interaction: 36
  - seq: 110
    at: 183.4ms
    conn: 1
    kind: receive
    ref: 108
    bytes: 273
  - seq: 111
    at: 183.5ms
    conn: 1
    kind: send
    probe: bad-cursor
    irregular: true
    interaction: 37
  - seq: 112
    at: 186.3ms
    conn: 1
    kind: response
    ref: 111
    interaction: 37
  - seq: 113
    at: 186.5ms
    conn: 1
    kind: receive
    ref: 111
    bytes: 283
  - seq: 114
    at: 186.6ms
    conn: 1
    kind: send
    probe: listen
    interaction: 38
  - seq: 115
    at: 190.9ms
    conn: 1
    kind: response
    ref: 114
    interaction: 38
  - seq: 116
    at: 191ms
    conn: 1
    kind: receive
    ref: 114
    bytes: 253
  - seq: 117
    at: 191.1ms
    conn: 1
    kind: send
    probe: listen
    step: barrier
    interaction: 39
  - seq: 118
    at: 193.7ms
    conn: 1
    kind: response
    ref: 117
    interaction: 39
  - seq: 119
    at: 193.8ms
    conn: 1
    kind: receive
    ref: 117
    bytes: 323
  - seq: 120
    at: 193.9ms
    conn: 1
    kind: send
    probe: listen
    step: narrow
    interaction: 40
  - seq: 121
    at: 196.1ms
    conn: 1
    kind: response
    ref: 120
    interaction: 40
  - seq: 122
    at: 196.2ms
    conn: 1
    kind: receive
    ref: 120
    bytes: 208
  - seq: 123
    at: 196.2ms
    conn: 1
    kind: send
    probe: listen
    step: barrier
    interaction: 41
  - seq: 124
    at: 202.9ms
    conn: 1
    kind: response
    ref: 123
    interaction: 41
  - seq: 125
    at: 203ms
    conn: 1
    kind: receive
    ref: 123
    bytes: 323
  - seq: 126
    at: 203.1ms
    conn: 1
    kind: close
    ref: 120
  - seq: 127
    at: 203.1ms
    conn: 1
    kind: send
    probe: header-spelling
    step: control
    interaction: 42
  - seq: 128
    at: 206.1ms
    conn: 1
    kind: response
    ref: 127
    interaction: 42
  - seq: 129
    at: 206.1ms
    conn: 1
    kind: receive
    ref: 127
    bytes: 323
  - seq: 130
    at: 206.2ms
    conn: 1
    kind: send
    probe: header-spelling
    step: lower-case
    interaction: 43
  - seq: 131
    at: 207.9ms
    conn: 1
    kind: response
    ref: 130
    interaction: 43
  - seq: 132
    at: 208ms
    conn: 1
    kind: receive
    ref: 130
    bytes: 323
  - seq: 133
    at: 208.1ms
    conn: 1
    kind: send
    probe: header-spelling
    step: upper-case
    interaction: 44
  - seq: 134
    at: 209.8ms
    conn: 1
    kind: response
    ref: 133
    interaction: 44
  - seq: 135
    at: 209.9ms
    conn: 1
    kind: receive
    ref: 133
    bytes: 323
  - seq: 136
    at: 210ms
    conn: 1
    kind: send
    probe: header-spelling
    step: charset
    interaction: 45
  - seq: 137
    at: 212.2ms
    conn: 1
    kind: response
    ref: 136
    interaction: 45
  - seq: 138
    at: 212.2ms
    conn: 1
    kind: receive
    ref: 136
    bytes: 323
  - seq: 139
    at: 212.3ms
    conn: 1
    kind: send
    probe: header-spelling
    step: accept-order
    interaction: 46
  - seq: 140
    at: 214ms
    conn: 1
    kind: response
    ref: 139
    interaction: 46
  - seq: 141
    at: 214.1ms
    conn: 1
    kind: receive
    ref: 139
    bytes: 323
  - seq: 142
    at: 214.2ms
    conn: 2
    kind: send
    probe: slash
    irregular: true
    interaction: 47
  - seq: 143
    at: 232.3ms
    conn: 2
    kind: response
    ref: 142
    interaction: 47
  - seq: 144
    at: 232.5ms
    conn: 2
    kind: receive
    ref: 142
    bytes: 59
  - seq: 145
    at: 232.5ms
    conn: 2
    kind: end
    ref: 142
  - seq: 146
    at: 232.6ms
    conn: 1
    kind: send
    probe: call
    step: watch
    interaction: 48
  - seq: 147
    at: 235.1ms
    conn: 1
    kind: response
    ref: 146
    interaction: 48
  - seq: 148
    at: 235.2ms
    conn: 1
    kind: receive
    ref: 146
    bytes: 253
  - seq: 149
    at: 235.3ms
    conn: 1
    kind: send
    probe: call
    step: before
    interaction: 49
  - seq: 150
    at: 237.9ms
    conn: 1
    kind: response
    ref: 149
    interaction: 49
  - seq: 151
    at: 237.9ms
    conn: 1
    kind: receive
    ref: 149
    bytes: 420
  - seq: 152
    at: 238ms
    conn: 1
    kind: send
    probe: call
    step: before
    interaction: 50
  - seq: 153
    at: 239.8ms
    conn: 1
    kind: response
    ref: 152
    interaction: 50
  - seq: 154
    at: 240.3ms
    conn: 1
    kind: receive
    ref: 152
    bytes: 281
  - seq: 155
    at: 240.4ms
    conn: 1
    kind: send
    probe: call
    step: before
    interaction: 51
  - seq: 156
    at: 242.4ms
    conn: 1
    kind: response
    ref: 155
    interaction: 51
  - seq: 157
    at: 242.5ms
    conn: 1
    kind: receive
    ref: 155
    bytes: 283
  - seq: 158
    at: 242.6ms
    conn: 1
    kind: send
    probe: call
    interaction: 52
  - seq: 159
    at: 248.7ms
    conn: 1
    kind: response
    ref: 158
    interaction: 52
  - seq: 160
    at: 248.8ms
    conn: 1
    kind: receive
    ref: 158
    bytes: 187
  - seq: 161
    at: 248.9ms
    conn: 1
    kind: send
    probe: call
    step: after
    interaction: 53
  - seq: 162
    at: 251.4ms
    conn: 1
    kind: response
    ref: 161
    interaction: 53
  - seq: 163
    at: 251.6ms
    conn: 1
    kind: receive
    ref: 161
    bytes: 420
  - seq: 164
    at: 251.7ms
    conn: 1
    kind: send
    probe: call
    step: after
    interaction: 54
  - seq: 165
    at: 253.7ms
    conn: 1
    kind: response
    ref: 164
    interaction: 54
  - seq: 166
    at: 253.8ms
    conn: 1
    kind: receive
    ref: 164
    bytes: 281
  - seq: 167
    at: 253.9ms
    conn: 1
    kind: send
    probe: call
    step: after
    interaction: 55
  - seq: 168
    at: 256ms
    conn: 1
    kind: response
    ref: 167
    interaction: 55
  - seq: 169
    at: 256.1ms
    conn: 1
    kind: receive
    ref: 167
    bytes: 283
  - seq: 170
    at: 256.2ms
    conn: 1
    kind: close
    ref: 146
  - seq: 171
    at: 256.4ms
    conn: 1
    kind: send
    probe: name-case
    irregular: true
    interaction: 56
  - seq: 172
    at: 258.3ms
    conn: 1
    kind: response
    ref: 171
    interaction: 56
  - seq: 173
    at: 258.4ms
    conn: 1
    kind: receive
    ref: 171
    bytes: 81
  - seq: 174
    at: 258.5ms
    conn: 1
    kind: send
    probe: bad-arguments
    step: missing
    irregular: true
    interaction: 57
  - seq: 175
    at: 261.9ms
    conn: 1
    kind: response
    ref: 174
    interaction: 57
  - seq: 176
    at: 261.9ms
    conn: 1
    kind: receive
    ref: 174
    bytes: 311
  - seq: 177
    at: 262.1ms
    conn: 1
    kind: send
    probe: bad-arguments
    step: mistyped
    irregular: true
    interaction: 58
  - seq: 178
    at: 264.7ms
    conn: 1
    kind: response
    ref: 177
    interaction: 58
  - seq: 179
    at: 264.8ms
    conn: 1
    kind: receive
    ref: 177
    bytes: 308
  - seq: 180
    at: 265ms
    conn: 1
    kind: note
    probe: file-escape
    step: template
    data: tiny://item/{id}
  - seq: 181
    at: 265.1ms
    conn: 1
    kind: send
    probe: file-escape
    step: control
    interaction: 59
  - seq: 182
    at: 267.5ms
    conn: 1
    kind: response
    ref: 181
    interaction: 59
  - seq: 183
    at: 267.5ms
    conn: 1
    kind: receive
    ref: 181
    bytes: 202
  - seq: 184
    at: 267.6ms
    conn: 1
    kind: send
    probe: file-escape
    step: control
    interaction: 60
  - seq: 185
    at: 272.4ms
    conn: 1
    kind: response
    ref: 184
    interaction: 60
  - seq: 186
    at: 272.5ms
    conn: 1
    kind: receive
    ref: 184
    bytes: 275
  - seq: 187
    at: 272.6ms
    conn: 1
    kind: send
    probe: file-escape
    step: control
    interaction: 61
  - seq: 188
    at: 276.2ms
    conn: 1
    kind: response
    ref: 187
    interaction: 61
  - seq: 189
    at: 276.3ms
    conn: 1
    kind: receive
    ref: 187
    bytes: 236
  - seq: 190
    at: 276.3ms
    conn: 1
    kind: send
    probe: file-escape
    step: absolute-path
    interaction: 62
  - seq: 191
    at: 280.5ms
    conn: 1
    kind: response
    ref: 190
    interaction: 62
  - seq: 192
    at: 280.5ms
    conn: 1
    kind: receive
    ref: 190
    bytes: 210
  - seq: 193
    at: 280.6ms
    conn: 1
    kind: send
    probe: file-escape
    step: absolute-path
    interaction: 63
  - seq: 194
    at: 288.6ms
    conn: 1
    kind: response
    ref: 193
    interaction: 63
  - seq: 195
    at: 288.8ms
    conn: 1
    kind: receive
    ref: 193
    bytes: 277
  - seq: 196
    at: 288.9ms
    conn: 1
    kind: send
    probe: file-escape
    step: parent-path
    interaction: 64
  - seq: 197
    at: 291.3ms
    conn: 1
    kind: response
    ref: 196
    interaction: 64
  - seq: 198
    at: 291.3ms
    conn: 1
    kind: receive
    ref: 196
    bytes: 222
  - seq: 199
    at: 291.4ms
    conn: 1
    kind: send
    probe: file-escape
    step: parent-path
    interaction: 65
  - seq: 200
    at: 293.5ms
    conn: 1
    kind: response
    ref: 199
    interaction: 65
  - seq: 201
    at: 293.6ms
    conn: 1
    kind: receive
    ref: 199
    bytes: 287
  - seq: 202
    at: 293.7ms
    conn: 1
    kind: send
    probe: file-escape
    step: parent-path
    interaction: 66
  - seq: 203
    at: 295.8ms
    conn: 1
    kind: response
    ref: 202
    interaction: 66
  - seq: 204
    at: 295.9ms
    conn: 1
    kind: receive
    ref: 202
    bytes: 243
  - seq: 205
    at: 295.9ms
    conn: 1
    kind: send
    probe: file-escape
    step: parent-path
    interaction: 67
  - seq: 206
    at: 297.7ms
    conn: 1
    kind: response
    ref: 205
    interaction: 67
  - seq: 207
    at: 297.7ms
    conn: 1
    kind: receive
    ref: 205
    bytes: 248
  - seq: 208
    at: 297.8ms
    conn: 1
    kind: send
    probe: file-escape
    step: parent-path
    interaction: 68
  - seq: 209
    at: 299.5ms
    conn: 1
    kind: response
    ref: 208
    interaction: 68
  - seq: 210
    at: 299.5ms
    conn: 1
    kind: receive
    ref: 208
    bytes: 300
  - seq: 211
    at: 299.6ms
    conn: 1
    kind: send
    probe: file-escape
    step: parent-path
    interaction: 69
  - seq: 212
    at: 301.5ms
    conn: 1
    kind: response
    ref: 211
    interaction: 69
  - seq: 213
    at: 301.6ms
    conn: 1
    kind: receive
    ref: 211
    bytes: 352
  - seq: 214
    at: 301.6ms
    conn: 1
    kind: send
    probe: file-escape
    step: parent-path
    interaction: 70
  - seq: 215
    at: 303.8ms
    conn: 1
    kind: response
    ref: 214
    interaction: 70
  - seq: 216
    at: 303.9ms
    conn: 1
    kind: receive
    ref: 214
    bytes: 292
  - seq: 217
    at: 304ms
    conn: 1
    kind: send
    probe: file-escape
    step: parent-path
    interaction: 71
  - seq: 218
    at: 306ms
    conn: 1
    kind: response
    ref: 217
    interaction: 71
  - seq: 219
    at: 306.1ms
    conn: 1
    kind: receive
    ref: 217
    bytes: 348
  - seq: 220
    at: 306.2ms
    conn: 1
    kind: send
    probe: file-escape
    step: parent-path
    interaction: 72
  - seq: 221
    at: 308ms
    conn: 1
    kind: response
    ref: 220
    interaction: 72
  - seq: 222
    at: 308ms
    conn: 1
    kind: receive
    ref: 220
    bytes: 396
  - seq: 223
    at: 308.1ms
    conn: 1
    kind: send
    probe: file-escape
    step: parent-path
    interaction: 73
  - seq: 224
    at: 309.7ms
    conn: 1
    kind: response
    ref: 223
    interaction: 73
  - seq: 225
    at: 309.8ms
    conn: 1
    kind: receive
    ref: 223
    bytes: 432
  - seq: 226
    at: 309.9ms
    conn: 1
    kind: send
    probe: file-escape
    step: parent-path
    interaction: 74
  - seq: 227
    at: 314.6ms
    conn: 1
    kind: response
    ref: 226
    interaction: 74
  - seq: 228
    at: 314.7ms
    conn: 1
    kind: receive
    ref: 226
    bytes: 684
  - seq: 229
    at: 314.8ms
    conn: 1
    kind: send
    probe: file-escape
    step: parent-path
    interaction: 75
  - seq: 230
    at: 316.8ms
    conn: 1
    kind: response
    ref: 229
    interaction: 75
  - seq: 231
    at: 316.9ms
    conn: 1
    kind: receive
    ref: 229
    bytes: 512
  - seq: 232
    at: 317ms
    conn: 1
    kind: send
    probe: file-escape
    step: sibling-prefix
    interaction: 76
  - seq: 233
    at: 321.9ms
    conn: 1
    kind: response
    ref: 232
    interaction: 76
  - seq: 234
    at: 321.9ms
    conn: 1
    kind: receive
    ref: 232
    bytes: 238
  - seq: 235
    at: 322ms
    conn: 1
    kind: send
    probe: file-escape
    step: sibling-prefix
    interaction: 77
  - seq: 236
    at: 324.6ms
    conn: 1
    kind: response
    ref: 235
    interaction: 77
  - seq: 237
    at: 324.7ms
    conn: 1
    kind: receive
    ref: 235
    bytes: 293
  - seq: 238
    at: 324.7ms
    conn: 1
    kind: send
    probe: file-escape
    step: sibling-prefix
    interaction: 78
  - seq: 239
    at: 327.8ms
    conn: 1
    kind: response
    ref: 238
    interaction: 78
  - seq: 240
    at: 328ms
    conn: 1
    kind: receive
    ref: 238
    bytes: 192
  - seq: 241
    at: 328.1ms
    conn: 1
    kind: send
    probe: file-escape
    step: sibling-prefix
    interaction: 79
  - seq: 242
    at: 330ms
    conn: 1
    kind: response
    ref: 241
    interaction: 79
  - seq: 243
    at: 330.1ms
    conn: 1
    kind: receive
    ref: 241
    bytes: 266
  - seq: 244
    at: 330.2ms
    conn: 1
    kind: send
    probe: file-escape
    step: symlink
    interaction: 80
  - seq: 245
    at: 331.9ms
    conn: 1
    kind: response
    ref: 244
    interaction: 80
  - seq: 246
    at: 331.9ms
    conn: 1
    kind: receive
    ref: 244
    bytes: 202
  - seq: 247
    at: 332ms
    conn: 1
    kind: send
    probe: file-escape
    step: symlink
    interaction: 81
  - seq: 248
    at: 334ms
    conn: 1
    kind: response
    ref: 247
    interaction: 81
  - seq: 249
    at: 334.1ms
    conn: 1
    kind: receive
    ref: 247
    bytes: 275
  - seq: 250
    at: 334.2ms
    conn: 1
    kind: send
    probe: file-escape
    step: symlink
    interaction: 82
  - seq: 251
    at: 335.9ms
    conn: 1
    kind: response
    ref: 250
    interaction: 82
  - seq: 252
    at: 335.9ms
    conn: 1
    kind: receive
    ref: 250
    bytes: 236
  - seq: 253
    at: 336.1ms
    conn: 1
    kind: send
    probe: file-escape
    step: parent-path
    interaction: 83
  - seq: 254
    at: 338.4ms
    conn: 1
    kind: response
    ref: 253
    interaction: 83
  - seq: 255
    at: 338.5ms
    conn: 1
    kind: receive
    ref: 253
    bytes: 271
  - seq: 256
    at: 338.6ms
    conn: 1
    kind: send
    probe: file-escape
    step: parent-path
    interaction: 84
  - seq: 257
    at: 340.4ms
    conn: 1
    kind: response
    ref: 256
    interaction: 84
  - seq: 258
    at: 340.5ms
    conn: 1
    kind: receive
    ref: 256
    bytes: 267
  - seq: 259
    at: 340.7ms
    conn: 1
    kind: send
    probe: bad-params
    step: missing
    irregular: true
    interaction: 85
  - seq: 260
    at: 342.7ms
    conn: 1
    kind: response
    ref: 259
    interaction: 85
  - seq: 261
    at: 342.8ms
    conn: 1
    kind: receive
    ref: 259
    bytes: 301
  - seq: 262
    at: 342.9ms
    conn: 1
    kind: send
    probe: bad-params
    step: missing
    irregular: true
    interaction: 86
  - seq: 263
    at: 344.8ms
    conn: 1
    kind: response
    ref: 262
    interaction: 86
  - seq: 264
    at: 344.9ms
    conn: 1
    kind: receive
    ref: 262
    bytes: 307
  - seq: 265
    at: 345ms
    conn: 1
    kind: send
    probe: bad-params
    step: missing
    irregular: true
    interaction: 87
  - seq: 266
    at: 347ms
    conn: 1
    kind: response
    ref: 265
    interaction: 87
  - seq: 267
    at: 347ms
    conn: 1
    kind: receive
    ref: 265
    bytes: 305
  - seq: 268
    at: 347.1ms
    conn: 1
    kind: send
    probe: bad-version
    step: unknown-version
    irregular: true
    interaction: 88
  - seq: 269
    at: 348.8ms
    conn: 1
    kind: response
    ref: 268
    interaction: 88
  - seq: 270
    at: 349ms
    conn: 1
    kind: receive
    ref: 268
    bytes: 163
  - seq: 271
    at: 349ms
    conn: 1
    kind: send
    probe: bad-envelope
    step: no-capabilities
    irregular: true
    interaction: 89
  - seq: 272
    at: 350.9ms
    conn: 1
    kind: response
    ref: 271
    interaction: 89
  - seq: 273
    at: 351ms
    conn: 1
    kind: receive
    ref: 271
    bytes: 263
  - seq: 274
    at: 351.1ms
    conn: 1
    kind: send
    probe: bad-envelope
    step: no-version
    irregular: true
    interaction: 90
  - seq: 275
    at: 352.9ms
    conn: 1
    kind: response
    ref: 274
    interaction: 90
  - seq: 276
    at: 353ms
    conn: 1
    kind: receive
    ref: 274
    bytes: 330
  - seq: 277
    at: 353.1ms
    conn: 1
    kind: send
    probe: bad-request
    step: no-jsonrpc
    irregular: true
    interaction: 91
  - seq: 278
    at: 354.7ms
    conn: 1
    kind: response
    ref: 277
    interaction: 91
  - seq: 279
    at: 354.7ms
    conn: 1
    kind: receive
    ref: 277
    bytes: 123
  - seq: 280
    at: 354.8ms
    conn: 1
    kind: send
    probe: bad-request
    step: jsonrpc-1.0
    irregular: true
    interaction: 92
  - seq: 281
    at: 356.2ms
    conn: 1
    kind: response
    ref: 280
    interaction: 92
  - seq: 282
    at: 356.3ms
    conn: 1
    kind: receive
    ref: 280
    bytes: 124
  - seq: 283
    at: 356.3ms
    conn: 1
    kind: send
    probe: bad-request
    step: numeric-method
    irregular: true
    interaction: 93
  - seq: 284
    at: 357.6ms
    conn: 1
    kind: response
    ref: 283
    interaction: 93
  - seq: 285
    at: 357.7ms
    conn: 1
    kind: receive
    ref: 283
    bytes: 125
  - seq: 286
    at: 357.8ms
    conn: 1
    kind: send
    probe: not-json
    irregular: true
    interaction: 94
  - seq: 287
    at: 359.8ms
    conn: 1
    kind: response
    ref: 286
    interaction: 94
  - seq: 288
    at: 359.9ms
    conn: 1
    kind: receive
    ref: 286
    bytes: 89
  - seq: 289
    at: 359.9ms
    conn: 1
    kind: send
    probe: routing-headers
    step: version-missing
    irregular: true
    interaction: 95
  - seq: 290
    at: 361.4ms
    conn: 1
    kind: response
    ref: 289
    interaction: 95
  - seq: 291
    at: 361.5ms
    conn: 1
    kind: receive
    ref: 289
    bytes: 380
  - seq: 292
    at: 361.6ms
    conn: 1
    kind: send
    probe: routing-headers
    step: version-mismatch
    irregular: true
    interaction: 96
  - seq: 293
    at: 363.3ms
    conn: 1
    kind: response
    ref: 292
    interaction: 96
  - seq: 294
    at: 363.4ms
    conn: 1
    kind: receive
    ref: 292
    bytes: 377
  - seq: 295
    at: 363.5ms
    conn: 1
    kind: send
    probe: routing-headers
    step: method-missing
    irregular: true
    interaction: 97
  - seq: 296
    at: 364.8ms
    conn: 1
    kind: response
    ref: 295
    interaction: 97
  - seq: 297
    at: 364.9ms
    conn: 1
    kind: receive
    ref: 295
    bytes: 350
  - seq: 298
    at: 364.9ms
    conn: 1
    kind: send
    probe: routing-headers
    step: method-mismatch
    irregular: true
    interaction: 98
  - seq: 299
    at: 366.2ms
    conn: 1
    kind: response
    ref: 298
    interaction: 98
  - seq: 300
    at: 366.3ms
    conn: 1
    kind: receive
    ref: 298
    bytes: 362
  - seq: 301
    at: 366.4ms
    conn: 1
    kind: send
    probe: routing-headers
    step: method-case
    irregular: true
    interaction: 99
  - seq: 302
    at: 367.9ms
    conn: 1
    kind: response
    ref: 301
    interaction: 99
  - seq: 303
    at: 368ms
    conn: 1
    kind: receive
    ref: 301
    bytes: 389
  - seq: 304
    at: 368.1ms
    conn: 1
    kind: send
    probe: routing-headers
    step: name-missing
    irregular: true
    interaction: 100
  - seq: 305
    at: 369.4ms
    conn: 1
    kind: response
    ref: 304
    interaction: 100
  - seq: 306
    at: 369.5ms
    conn: 1
    kind: receive
    ref: 304
    bytes: 364
  - seq: 307
    at: 369.6ms
    conn: 1
    kind: send
    probe: routing-headers
    step: name-mismatch
    irregular: true
    interaction: 101
  - seq: 308
    at: 370.9ms
    conn: 1
    kind: response
    ref: 307
    interaction: 101
  - seq: 309
    at: 371ms
    conn: 1
    kind: receive
    ref: 307
    bytes: 423
  - seq: 310
    at: 371ms
    conn: 1
    kind: send
    probe: routing-headers
    step: control
    irregular: true
    interaction: 102
  - seq: 311
    at: 373.1ms
    conn: 1
    kind: response
    ref: 310
    interaction: 102
  - seq: 312
    at: 373.2ms
    conn: 1
    kind: receive
    ref: 310
    bytes: 102
  - seq: 313
    at: 373.2ms
    conn: 1
    kind: send
    probe: routing-headers
    step: name-encoded
    irregular: true
    interaction: 103
  - seq: 314
    at: 375.9ms
    conn: 1
    kind: response
    ref: 313
    interaction: 103
  - seq: 315
    at: 376ms
    conn: 1
    kind: receive
    ref: 313
    bytes: 102
  - seq: 316
    at: 376.1ms
    conn: 1
    kind: send
    probe: routing-headers
    step: name-illegal
    irregular: true
    interaction: 104
  - seq: 317
    at: 377.9ms
    conn: 1
    kind: response
    ref: 316
    interaction: 104
  - seq: 318
    at: 377.9ms
    conn: 1
    kind: receive
    ref: 316
    bytes: 421
  - seq: 319
    at: 378ms
    conn: 1
    kind: send
    probe: routing-headers
    step: name-illegal
    irregular: true
    interaction: 105
  - seq: 320
    at: 380.4ms
    conn: 1
    kind: response
    ref: 319
    interaction: 105
  - seq: 321
    at: 380.4ms
    conn: 1
    kind: receive
    ref: 319
    bytes: 106
  - seq: 322
    at: 380.5ms
    conn: 1
    kind: send
    probe: routing-headers
    step: name-missing
    irregular: true
    interaction: 106
  - seq: 323
    at: 382ms
    conn: 1
    kind: response
    ref: 322
    interaction: 106
  - seq: 324
    at: 382.2ms
    conn: 1
    kind: receive
    ref: 322
    bytes: 402
  - seq: 325
    at: 382.3ms
    conn: 1
    kind: send
    probe: routing-headers
    step: name-mismatch
    irregular: true
    interaction: 107
  - seq: 326
    at: 383.7ms
    conn: 1
    kind: response
    ref: 325
    interaction: 107
  - seq: 327
    at: 383.7ms
    conn: 1
    kind: receive
    ref: 325
    bytes: 461
  - seq: 328
    at: 383.8ms
    conn: 1
    kind: send
    probe: routing-headers
    step: control
    irregular: true
    interaction: 108
  - seq: 329
    at: 387ms
    conn: 1
    kind: response
    ref: 328
    interaction: 108
  - seq: 330
    at: 387.1ms
    conn: 1
    kind: receive
    ref: 328
    bytes: 185
  - seq: 331
    at: 387.2ms
    conn: 1
    kind: send
    probe: routing-headers
    step: name-encoded
    irregular: true
    interaction: 109
  - seq: 332
    at: 395.9ms
    conn: 1
    kind: response
    ref: 331
    interaction: 109
  - seq: 333
    at: 396ms
    conn: 1
    kind: receive
    ref: 331
    bytes: 185
  - seq: 334
    at: 396.1ms
    conn: 1
    kind: send
    probe: routing-headers
    step: name-missing
    irregular: true
    interaction: 110
  - seq: 335
    at: 398ms
    conn: 1
    kind: response
    ref: 334
    interaction: 110
  - seq: 336
    at: 398.1ms
    conn: 1
    kind: receive
    ref: 334
    bytes: 364
  - seq: 337
    at: 398.2ms
    conn: 1
    kind: send
    probe: routing-headers
    step: name-mismatch
    irregular: true
    interaction: 111
  - seq: 338
    at: 399.7ms
    conn: 1
    kind: response
    ref: 337
    interaction: 111
  - seq: 339
    at: 399.8ms
    conn: 1
    kind: receive
    ref: 337
    bytes: 423
  - seq: 340
    at: 399.9ms
    conn: 1
    kind: send
    probe: routing-headers
    step: control
    irregular: true
    interaction: 112
  - seq: 341
    at: 404.2ms
    conn: 1
    kind: response
    ref: 340
    interaction: 112
  - seq: 342
    at: 404.3ms
    conn: 1
    kind: receive
    ref: 340
    bytes: 100
  - seq: 343
    at: 404.4ms
    conn: 1
    kind: send
    probe: routing-headers
    step: name-encoded
    irregular: true
    interaction: 113
  - seq: 344
    at: 408ms
    conn: 1
    kind: response
    ref: 343
    interaction: 113
  - seq: 345
    at: 408.1ms
    conn: 1
    kind: receive
    ref: 343
    bytes: 100
  - seq: 346
    at: 408.2ms
    conn: 1
    kind: send
    probe: legacy-http
    step: in-session
    irregular: true
    interaction: 114
    marks:
    - label: session
      place: header:Mcp-Session-Id
      length: 18
  - seq: 347
    at: 412.2ms
    conn: 1
    kind: response
    ref: 346
    interaction: 114
  - seq: 348
    at: 412.3ms
    conn: 1
    kind: receive
    ref: 346
    bytes: 324
  - seq: 349
    at: 412.5ms
    conn: 1
    kind: send
    probe: legacy-http
    step: resumption
    irregular: true
    interaction: 115
  - seq: 350
    at: 416.4ms
    conn: 1
    kind: response
    ref: 349
    interaction: 115
  - seq: 351
    at: 416.6ms
    conn: 1
    kind: receive
    ref: 349
    bytes: 324
  - seq: 352
    at: 416.6ms
    conn: 1
    kind: send
    probe: legacy-http
    step: end
    irregular: true
    interaction: 116
  - seq: 353
    at: 417.7ms
    conn: 1
    kind: response
    ref: 352
    interaction: 116
  - seq: 354
    at: 417.8ms
    conn: 1
    kind: receive
    ref: 352
    bytes: 83
  - seq: 355
    at: 417.9ms
    conn: 1
    kind: send
    probe: legacy-http
    irregular: true
    interaction: 117
  - seq: 356
    at: 418.8ms
    conn: 1
    kind: response
    ref: 355
    interaction: 117
  - seq: 357
    at: 418.9ms
    conn: 1
    kind: send
    probe: removed-methods
    irregular: true
    interaction: 118
  - seq: 358
    at: 419ms
    conn: 1
    kind: receive
    ref: 355
    bytes: 83
  - seq: 359
    at: 422ms
    conn: 1
    kind: response
    ref: 357
    interaction: 118
  - seq: 360
    at: 422.2ms
    conn: 1
    kind: receive
    ref: 357
    bytes: 79
  - seq: 361
    at: 422.2ms
    conn: 1
    kind: send
    probe: removed-methods
    irregular: true
    interaction: 119
  - seq: 362
    at: 424.2ms
    conn: 1
    kind: response
    ref: 361
    interaction: 119
  - seq: 363
    at: 424.3ms
    conn: 1
    kind: receive
    ref: 361
    bytes: 79
  - seq: 364
    at: 424.4ms
    conn: 1
    kind: send
    probe: removed-methods
    irregular: true
    interaction: 120
  - seq: 365
    at: 426.2ms
    conn: 1
    kind: response
    ref: 364
    interaction: 120
  - seq: 366
    at: 426.3ms
    conn: 1
    kind: receive
    ref: 364
    bytes: 79
  - seq: 367
    at: 426.4ms
    conn: 1
    kind: send
    probe: origin
    step: opening
    irregular: true
    interaction: 121
  - seq: 368
    at: 427ms
    conn: 1
    kind: response
    ref: 367
    interaction: 121
  - seq: 369
    at: 427ms
    conn: 1
    kind: receive
    ref: 367
    bytes: 105
  - seq: 370
    at: 427.1ms
    conn: 1
    kind: send
    probe: origin
    step: other-way
    irregular: true
    interaction: 122
  - seq: 371
    at: 427.6ms
    conn: 1
    kind: response
    ref: 370
    interaction: 122
  - seq: 372
    at: 427.7ms
    conn: 1
    kind: receive
    ref: 370
    bytes: 115
  - seq: 373
    at: 427.7ms
    conn: 1
    kind: send
    probe: origin
    step: other-way
    irregular: true
    interaction: 123
  - seq: 374
    at: 428.2ms
    conn: 1
    kind: response
    ref: 373
    interaction: 123
  - seq: 375
    at: 428.2ms
    conn: 1
    kind: receive
    ref: 373
    bytes: 115
  - seq: 376
    at: 428.3ms
    conn: 1
    kind: send
    probe: origin
    step: other-way
    irregular: true
    interaction: 124
  - seq: 377
    at: 428.8ms
    conn: 1
    kind: response
    ref: 376
    interaction: 124
  - seq: 378
    at: 428.8ms
    conn: 1
    kind: receive
    ref: 376
    bytes: 91
  - seq: 379
    at: 428.9ms
    conn: 1
    kind: send
    probe: host
    step: opening
    irregular: true
    interaction: 125
  - seq: 380
    at: 429.3ms
    conn: 1
    kind: response
    ref: 379
    interaction: 125
  - seq: 381
    at: 429.4ms
    conn: 1
    kind: receive
    ref: 379
    bytes: 103
  - seq: 382
    at: 429.4ms
    conn: 1
    kind: send
    probe: host
    step: rebound
    irregular: true
    interaction: 126
  - seq: 383
    at: 430ms
    conn: 1
    kind: response
    ref: 382
    interaction: 126
  - seq: 384
    at: 430ms
    conn: 1
    kind: receive
    ref: 382
    bytes: 103
  - seq: 385
    at: 430.2ms
    conn: 1
    kind: close
    ref: 114
  - seq: 386
    at: 430.2ms
    conn: 3
    kind: send
    probe: fresh-catalog
    step: first-request
    irregular: true
    interaction: 127
  - seq: 387
    at: 432.1ms
    conn: 3
    kind: response
    ref: 386
    interaction: 127
  - seq: 388
    at: 432.2ms
    conn: 3
    kind: receive
    ref: 386
    bytes: 164
  - seq: 389
    at: 432.3ms
    conn: 3
    kind: send
    probe: fresh-catalog
    interaction: 128
  - seq: 390
    at: 434.8ms
    conn: 3
    kind: response
    ref: 389
    interaction: 128
  - seq: 391
    at: 434.8ms
    conn: 3
    kind: receive
    ref: 389
    bytes: 421
  - seq: 392
    at: 434.9ms
    conn: 3
    kind: send
    probe: fresh-catalog
    interaction: 129
  - seq: 393
    at: 436.8ms
    conn: 3
    kind: response
    ref: 392
    interaction: 129
  - seq: 394
    at: 436.9ms
    conn: 3
    kind: receive
    ref: 392
    bytes: 282
  - seq: 395
    at: 437ms
    conn: 3
    kind: send
    probe: fresh-catalog
    interaction: 130
  - seq: 396
    at: 438.6ms
    conn: 3
    kind: response
    ref: 395
    interaction: 130
  - seq: 397
    at: 438.7ms
    conn: 3
    kind: receive
    ref: 395
    bytes: 274
  - seq: 398
    at: 438.7ms
    conn: 3
    kind: send
    probe: fresh-catalog
    interaction: 131
  - seq: 399
    at: 440.7ms
    conn: 3
    kind: response
    ref: 398
    interaction: 131
  - seq: 400
    at: 440.8ms
    conn: 3
    kind: receive
    ref: 398
    bytes: 284
  - seq: 401
    at: 440.9ms
    conn: 4
    kind: send
    probe: handshake
    interaction: 132
  - seq: 402
    at: 450.2ms
    conn: 4
    kind: response
    ref: 401
    interaction: 132
  - seq: 403
    at: 450.2ms
    conn: 4
    kind: receive
    ref: 401
    bytes: 252
  - seq: 404
    at: 450.2ms
    conn: 4
    kind: end
    ref: 401
  - seq: 405
    at: 450.3ms
    conn: 4
    kind: send
    probe: handshake
    interaction: 133
  - seq: 406
    at: 453.1ms
    conn: 4
    kind: response
    ref: 405
    interaction: 133
  - seq: 407
    at: 453.2ms
    conn: 4
    kind: send
    probe: get-stream
    interaction: 134
  - seq: 408
    at: 455.3ms
    conn: 4
    kind: response
    ref: 407
    interaction: 134
  - seq: 409
    at: 455.4ms
    conn: 4
    kind: receive
    ref: 407
    bytes: 83
  - seq: 410
    at: 455.4ms
    conn: 4
    kind: send
    probe: catalog
    interaction: 135
  - seq: 411
    at: 458.2ms
    conn: 4
    kind: response
    ref: 410
    interaction: 135
  - seq: 412
    at: 458.3ms
    conn: 4
    kind: receive
    ref: 410
    bytes: 302
  - seq: 413
    at: 458.4ms
    conn: 4
    kind: end
    ref: 410
  - seq: 414
    at: 458.5ms
    conn: 4
    kind: send
    probe: catalog
    interaction: 136
  - seq: 415
    at: 460.5ms
    conn: 4
    kind: response
    ref: 414
    interaction: 136
  - seq: 416
    at: 460.6ms
    conn: 4
    kind: receive
    ref: 414
    bytes: 163
  - seq: 417
    at: 460.6ms
    conn: 4
    kind: end
    ref: 414
  - seq: 418
    at: 460.6ms
    conn: 4
    kind: send
    probe: catalog
    interaction: 137
  - seq: 419
    at: 462.6ms
    conn: 4
    kind: response
    ref: 418
    interaction: 137
  - seq: 420
    at: 462.7ms
    conn: 4
    kind: receive
    ref: 418
    bytes: 155
  - seq: 421
    at: 462.7ms
    conn: 4
    kind: end
    ref: 418
  - seq: 422
    at: 462.8ms
    conn: 4
    kind: send
    probe: catalog
    interaction: 138
  - seq: 423
    at: 465ms
    conn: 4
    kind: response
    ref: 422
    interaction: 138
  - seq: 424
    at: 465.1ms
    conn: 4
    kind: receive
    ref: 422
    bytes: 165
  - seq: 425
    at: 465.1ms
    conn: 4
    kind: end
    ref: 422
  - seq: 426
    at: 465.2ms
    conn: 4
    kind: send
    probe: read
    interaction: 139
  - seq: 427
    at: 468.2ms
    conn: 4
    kind: response
    ref: 426
    interaction: 139
  - seq: 428
    at: 468.3ms
    conn: 4
    kind: receive
    ref: 426
    bytes: 111
  - seq: 429
    at: 468.3ms
    conn: 4
    kind: end
    ref: 426
  - seq: 430
    at: 468.3ms
    conn: 4
    kind: send
    probe: read
    interaction: 140
  - seq: 431
    at: 470.8ms
    conn: 4
    kind: response
    ref: 430
    interaction: 140
  - seq: 432
    at: 470.9ms
    conn: 4
    kind: receive
    ref: 430
    bytes: 129
  - seq: 433
    at: 470.9ms
    conn: 4
    kind: end
    ref: 430
  - seq: 434
    at: 471ms
    conn: 4
    kind: send
    probe: relist
    interaction: 141
  - seq: 435
    at: 473ms
    conn: 4
    kind: response
    ref: 434
    interaction: 141
  - seq: 436
    at: 473.1ms
    conn: 4
    kind: receive
    ref: 434
    bytes: 302
  - seq: 437
    at: 473.1ms
    conn: 4
    kind: end
    ref: 434
  - seq: 438
    at: 473.2ms
    conn: 4
    kind: send
    probe: relist
    interaction: 142
  - seq: 439
    at: 475.7ms
    conn: 4
    kind: response
    ref: 438
    interaction: 142
  - seq: 440
    at: 475.8ms
    conn: 4
    kind: receive
    ref: 438
    bytes: 163
  - seq: 441
    at: 475.8ms
    conn: 4
    kind: end
    ref: 438
  - seq: 442
    at: 475.8ms
    conn: 4
    kind: send
    probe: relist
    interaction: 143
  - seq: 443
    at: 484.1ms
    conn: 4
    kind: response
    ref: 442
    interaction: 143
  - seq: 444
    at: 484.2ms
    conn: 4
    kind: receive
    ref: 442
    bytes: 155
  - seq: 445
    at: 484.2ms
    conn: 4
    kind: end
    ref: 442
  - seq: 446
    at: 484.2ms
    conn: 4
    kind: send
    probe: relist
    interaction: 144
  - seq: 447
    at: 487.1ms
    conn: 4
    kind: response
    ref: 446
    interaction: 144
  - seq: 448
    at: 487.3ms
    conn: 4
    kind: receive
    ref: 446
    bytes: 165
  - seq: 449
    at: 487.4ms
    conn: 4
    kind: end
    ref: 446
  - seq: 450
    at: 487.4ms
    conn: 4
    kind: send
    probe: ping
    interaction: 145
  - seq: 451
    at: 489.1ms
    conn: 4
    kind: response
    ref: 450
    interaction: 145
  - seq: 452
    at: 489.2ms
    conn: 4
    kind: receive
    ref: 450
    bytes: 61
  - seq: 453
    at: 489.2ms
    conn: 4
    kind: end
    ref: 450
  - seq: 454
    at: 489.2ms
    conn: 4
    kind: send
    probe: ids
    step: text
    interaction: 146
  - seq: 455
    at: 490.8ms
    conn: 4
    kind: response
    ref: 454
    interaction: 146
  - seq: 456
    at: 490.8ms
    conn: 4
    kind: receive
    ref: 454
    bytes: 68
  - seq: 457
    at: 490.9ms
    conn: 4
    kind: end
    ref: 454
  - seq: 458
    at: 490.9ms
    conn: 4
    kind: send
    probe: ids
    step: digits
    interaction: 147
  - seq: 459
    at: 492.4ms
    conn: 4
    kind: response
    ref: 458
    interaction: 147
  - seq: 460
    at: 492.5ms
    conn: 4
    kind: receive
    ref: 458
    bytes: 67
  - seq: 461
    at: 492.5ms
    conn: 4
    kind: end
    ref: 458
  - seq: 462
    at: 492.5ms
    conn: 4
    kind: send
    probe: ids
    step: zero
    interaction: 148
  - seq: 463
    at: 495.3ms
    conn: 4
    kind: response
    ref: 462
    interaction: 148
  - seq: 464
    at: 495.5ms
    conn: 4
    kind: receive
    ref: 462
    bytes: 59
  - seq: 465
    at: 495.5ms
    conn: 4
    kind: end
    ref: 462
  - seq: 466
    at: 495.5ms
    conn: 4
    kind: send
    probe: ids
    step: large
    interaction: 149
  - seq: 467
    at: 497.1ms
    conn: 4
    kind: response
    ref: 466
    interaction: 149
  - seq: 468
    at: 497.1ms
    conn: 4
    kind: receive
    ref: 466
    bytes: 74
  - seq: 469
    at: 497.1ms
    conn: 4
    kind: end
    ref: 466
  - seq: 470
    at: 497.2ms
    conn: 4
    kind: send
    probe: ids
    step: negative
    irregular: true
    interaction: 150
  - seq: 471
    at: 499.1ms
    conn: 4
    kind: response
    ref: 470
    interaction: 150
  - seq: 472
    at: 499.2ms
    conn: 4
    kind: receive
    ref: 470
    bytes: 60
  - seq: 473
    at: 499.2ms
    conn: 4
    kind: end
    ref: 470
  - seq: 474
    at: 499.3ms
    conn: 4
    kind: send
    probe: ids
    step: beyond-double
    irregular: true
    interaction: 151
  - seq: 475
    at: 500.7ms
    conn: 4
    kind: response
    ref: 474
    interaction: 151
  - seq: 476
    at: 500.8ms
    conn: 4
    kind: receive
    ref: 474
    bytes: 137
  - seq: 477
    at: 500.8ms
    conn: 4
    kind: send
    probe: concurrent
    interaction: 152
  - seq: 478
    at: 500.8ms
    conn: 4
    kind: send
    probe: concurrent
    interaction: 153
  - seq: 479
    at: 500.9ms
    conn: 4
    kind: send
    probe: concurrent
    interaction: 154
  - seq: 480
    at: 500.9ms
    conn: 4
    kind: send
    probe: concurrent
    interaction: 155
  - seq: 481
    at: 503.3ms
    conn: 4
    kind: response
    ref: 480
    interaction: 155
  - seq: 482
    at: 503.4ms
    conn: 4
    kind: receive
    ref: 480
    bytes: 61
  - seq: 483
    at: 503.4ms
    conn: 4
    kind: end
    ref: 480
  - seq: 484
    at: 504.8ms
    conn: 4
    kind: response
    ref: 478
    interaction: 153
  - seq: 485
    at: 504.8ms
    conn: 4
    kind: receive
    ref: 478
    bytes: 155
  - seq: 486
    at: 504.8ms
    conn: 4
    kind: end
    ref: 478
  - seq: 487
    at: 506.1ms
    conn: 4
    kind: response
    ref: 477
    interaction: 152
  - seq: 488
    at: 506.1ms
    conn: 4
    kind: receive
    ref: 477
    bytes: 61
  - seq: 489
    at: 506.1ms
    conn: 4
    kind: end
    ref: 477
  - seq: 490
    at: 507.5ms
    conn: 4
    kind: response
    ref: 479
    interaction: 154
  - seq: 491
    at: 507.5ms
    conn: 4
    kind: receive
    ref: 479
    bytes: 61
  - seq: 492
    at: 507.6ms
    conn: 4
    kind: end
    ref: 479
  - seq: 493
    at: 507.6ms
    conn: 4
    kind: send
    probe: tolerance
    step: empty-params
    interaction: 156
  - seq: 494
    at: 509.2ms
    conn: 4
    kind: response
    ref: 493
    interaction: 156
  - seq: 495
    at: 509.2ms
    conn: 4
    kind: receive
    ref: 493
    bytes: 155
  - seq: 496
    at: 509.2ms
    conn: 4
    kind: end
    ref: 493
  - seq: 497
    at: 509.2ms
    conn: 4
    kind: send
    probe: tolerance
    step: meta
    interaction: 157
  - seq: 498
    at: 516.1ms
    conn: 4
    kind: response
    ref: 497
    interaction: 157
  - seq: 499
    at: 516.2ms
    conn: 4
    kind: receive
    ref: 497
    bytes: 302
  - seq: 500
    at: 516.2ms
    conn: 4
    kind: end
    ref: 497
  - seq: 501
    at: 516.2ms
    conn: 4
    kind: send
    probe: notification
    step: unknown
    interaction: 158
  - seq: 502
    at: 517.5ms
    conn: 4
    kind: response
    ref: 501
    interaction: 158
  - seq: 503
    at: 517.6ms
    conn: 4
    kind: send
    probe: notification
    step: barrier
    interaction: 159
  - seq: 504
    at: 519.1ms
    conn: 4
    kind: response
    ref: 503
    interaction: 159
  - seq: 505
    at: 519.2ms
    conn: 4
    kind: receive
    ref: 503
    bytes: 61
  - seq: 506
    at: 519.2ms
    conn: 4
    kind: end
    ref: 503
  - seq: 507
    at: 519.2ms
    conn: 4
    kind: send
    probe: notification
    step: roots-changed
    interaction: 160
  - seq: 508
    at: 522.1ms
    conn: 4
    kind: response
    ref: 507
    interaction: 160
  - seq: 509
    at: 522.2ms
    conn: 4
    kind: send
    probe: notification
    step: barrier
    interaction: 161
  - seq: 510
    at: 523.9ms
    conn: 4
    kind: response
    ref: 509
    interaction: 161
  - seq: 511
    at: 524ms
    conn: 4
    kind: receive
    ref: 509
    bytes: 61
  - seq: 512
    at: 524ms
    conn: 4
    kind: end
    ref: 509
  - seq: 513
    at: 524.1ms
    conn: 4
    kind: send
    probe: cancellation
    step: control
    interaction: 162
  - seq: 514
    at: 525.4ms
    conn: 4
    kind: response
    ref: 513
    interaction: 162
  - seq: 515
    at: 525.5ms
    conn: 4
    kind: receive
    ref: 513
    bytes: 61
  - seq: 516
    at: 525.5ms
    conn: 4
    kind: end
    ref: 513
  - seq: 517
    at: 525.5ms
    conn: 4
    kind: send
    probe: cancellation
    step: late
    interaction: 163
  - seq: 518
    at: 527.4ms
    conn: 4
    kind: response
    ref: 517
    interaction: 163
  - seq: 519
    at: 527.5ms
    conn: 4
    kind: send
    probe: cancellation
    step: barrier
    interaction: 164
  - seq: 520
    at: 528.8ms
    conn: 4
    kind: response
    ref: 519
    interaction: 164
  - seq: 521
    at: 528.9ms
    conn: 4
    kind: receive
    ref: 519
    bytes: 61
  - seq: 522
    at: 528.9ms
    conn: 4
    kind: end
    ref: 519
  - seq: 523
    at: 528.9ms
    conn: 4
    kind: send
    probe: cancellation
    step: unknown
    irregular: true
    interaction: 165
  - seq: 524
    at: 530.4ms
    conn: 4
    kind: response
    ref: 523
    interaction: 165
  - seq: 525
    at: 530.5ms
    conn: 4
    kind: send
    probe: cancellation
    step: barrier
    interaction: 166
  - seq: 526
    at: 531.9ms
    conn: 4
    kind: response
    ref: 525
    interaction: 166
  - seq: 527
    at: 532ms
    conn: 4
    kind: receive
    ref: 525
    bytes: 61
  - seq: 528
    at: 532ms
    conn: 4
    kind: end
    ref: 525
  - seq: 529
    at: 532.1ms
    conn: 4
    kind: send
    probe: cancellation
    step: missing
    irregular: true
    interaction: 167
  - seq: 530
    at: 533.3ms
    conn: 4
    kind: response
    ref: 529
    interaction: 167
  - seq: 531
    at: 533.4ms
    conn: 4
    kind: send
    probe: cancellation
    step: barrier
    interaction: 168
  - seq: 532
    at: 535ms
    conn: 4
    kind: response
    ref: 531
    interaction: 168
  - seq: 533
    at: 535.1ms
    conn: 4
    kind: receive
    ref: 531
    bytes: 61
  - seq: 534
    at: 535.1ms
    conn: 4
    kind: end
    ref: 531
  - seq: 535
    at: 535.2ms
    conn: 4
    kind: send
    probe: completion
    step: undeclared
    interaction: 169
  - seq: 536
    at: 538.6ms
    conn: 4
    kind: response
    ref: 535
    interaction: 169
  - seq: 537
    at: 538.6ms
    conn: 4
    kind: receive
    ref: 535
    bytes: 102
  - seq: 538
    at: 538.7ms
    conn: 4
    kind: end
    ref: 535
  - seq: 539
    at: 538.7ms
    conn: 4
    kind: send
    probe: unknown-method
    interaction: 170
  - seq: 540
    at: 540.2ms
    conn: 4
    kind: response
    ref: 539
    interaction: 170
  - seq: 541
    at: 540.2ms
    conn: 4
    kind: receive
    ref: 539
    bytes: 102
  - seq: 542
    at: 540.2ms
    conn: 4
    kind: end
    ref: 539
  - seq: 543
    at: 540.3ms
    conn: 4
    kind: send
    probe: unknown-item
    step: tool
    interaction: 171
  - seq: 544
    at: 544.5ms
    conn: 4
    kind: response
    ref: 543
    interaction: 171
  - seq: 545
    at: 544.6ms
    conn: 4
    kind: receive
    ref: 543
    bytes: 123
  - seq: 546
    at: 544.7ms
    conn: 4
    kind: end
    ref: 543
  - seq: 547
    at: 544.7ms
    conn: 4
    kind: send
    probe: unknown-item
    step: resource
    interaction: 172
  - seq: 548
    at: 546.8ms
    conn: 4
    kind: response
    ref: 547
    interaction: 172
  - seq: 549
    at: 546.8ms
    conn: 4
    kind: receive
    ref: 547
    bytes: 196
  - seq: 550
    at: 546.9ms
    conn: 4
    kind: end
    ref: 547
  - seq: 551
    at: 546.9ms
    conn: 4
    kind: send
    probe: unknown-item
    step: mistyped
    irregular: true
    interaction: 173
  - seq: 552
    at: 548.5ms
    conn: 4
    kind: response
    ref: 551
    interaction: 173
  - seq: 553
    at: 548.5ms
    conn: 4
    kind: receive
    ref: 551
    bytes: 177
  - seq: 554
    at: 548.5ms
    conn: 4
    kind: end
    ref: 551
  - seq: 555
    at: 548.6ms
    conn: 4
    kind: send
    probe: unknown-item
    step: prompt
    interaction: 174
  - seq: 556
    at: 550.2ms
    conn: 4
    kind: response
    ref: 555
    interaction: 174
  - seq: 557
    at: 550.3ms
    conn: 4
    kind: receive
    ref: 555
    bytes: 125
  - seq: 558
    at: 550.3ms
    conn: 4
    kind: end
    ref: 555
  - seq: 559
    at: 550.3ms
    conn: 4
    kind: send
    probe: unknown-item
    step: missing
    irregular: true
    interaction: 175
  - seq: 560
    at: 552.2ms
    conn: 4
    kind: response
    ref: 559
    interaction: 175
  - seq: 561
    at: 552.3ms
    conn: 4
    kind: receive
    ref: 559
    bytes: 178
  - seq: 562
    at: 552.3ms
    conn: 4
    kind: end
    ref: 559
  - seq: 563
    at: 552.4ms
    conn: 4
    kind: send
    probe: unknown-item
    step: mistyped
    irregular: true
    interaction: 176
  - seq: 564
    at: 554.4ms
    conn: 4
    kind: response
    ref: 563
    interaction: 176
  - seq: 565
    at: 554.6ms
    conn: 4
    kind: receive
    ref: 563
    bytes: 348
  - seq: 566
    at: 554.6ms
    conn: 4
    kind: end
    ref: 563
  - seq: 567
    at: 554.6ms
    conn: 4
    kind: send
    probe: bad-cursor
    irregular: true
    interaction: 177
  - seq: 568
    at: 557ms
    conn: 4
    kind: response
    ref: 567
    interaction: 177
  - seq: 569
    at: 557.1ms
    conn: 4
    kind: receive
    ref: 567
    bytes: 302
  - seq: 570
    at: 557.1ms
    conn: 4
    kind: end
    ref: 567
  - seq: 571
    at: 557.1ms
    conn: 4
    kind: send
    probe: bad-cursor
    irregular: true
    interaction: 178
  - seq: 572
    at: 559.2ms
    conn: 4
    kind: response
    ref: 571
    interaction: 178
  - seq: 573
    at: 559.2ms
    conn: 4
    kind: receive
    ref: 571
    bytes: 163
  - seq: 574
    at: 559.2ms
    conn: 4
    kind: end
    ref: 571
  - seq: 575
    at: 559.3ms
    conn: 4
    kind: send
    probe: bad-cursor
    irregular: true
    interaction: 179
  - seq: 576
    at: 561.4ms
    conn: 4
    kind: response
    ref: 575
    interaction: 179
  - seq: 577
    at: 561.5ms
    conn: 4
    kind: receive
    ref: 575
    bytes: 155
  - seq: 578
    at: 561.5ms
    conn: 4
    kind: end
    ref: 575
  - seq: 579
    at: 561.6ms
    conn: 4
    kind: send
    probe: bad-cursor
    irregular: true
    interaction: 180
  - seq: 580
    at: 563.9ms
    conn: 4
    kind: response
    ref: 579
    interaction: 180
  - seq: 581
    at: 564.1ms
    conn: 4
    kind: receive
    ref: 579
    bytes: 165
  - seq: 582
    at: 564.1ms
    conn: 4
    kind: end
    ref: 579
  - seq: 583
    at: 564.2ms
    conn: 4
    kind: send
    probe: resume
    step: control
    interaction: 181
  - seq: 584
    at: 567.2ms
    conn: 4
    kind: response
    ref: 583
    interaction: 181
  - seq: 585
    at: 567.3ms
    conn: 4
    kind: receive
    ref: 583
    bytes: 61
  - seq: 586
    at: 567.3ms
    conn: 4
    kind: end
    ref: 583
  - seq: 587
    at: 567.3ms
    conn: 4
    kind: send
    probe: resume
    step: control
    interaction: 182
  - seq: 588
    at: 568.9ms
    conn: 4
    kind: response
    ref: 587
    interaction: 182
  - seq: 589
    at: 568.9ms
    conn: 4
    kind: receive
    ref: 587
    bytes: 61
  - seq: 590
    at: 568.9ms
    conn: 4
    kind: end
    ref: 587
  - seq: 591
    at: 569ms
    conn: 4
    kind: send
    probe: header-spelling
    step: control
    interaction: 183
  - seq: 592
    at: 570.5ms
    conn: 4
    kind: response
    ref: 591
    interaction: 183
  - seq: 593
    at: 570.5ms
    conn: 4
    kind: receive
    ref: 591
    bytes: 61
  - seq: 594
    at: 570.5ms
    conn: 4
    kind: end
    ref: 591
  - seq: 595
    at: 570.6ms
    conn: 4
    kind: send
    probe: header-spelling
    step: lower-case
    interaction: 184
  - seq: 596
    at: 572.1ms
    conn: 4
    kind: response
    ref: 595
    interaction: 184
  - seq: 597
    at: 572.2ms
    conn: 4
    kind: receive
    ref: 595
    bytes: 61
  - seq: 598
    at: 572.2ms
    conn: 4
    kind: end
    ref: 595
  - seq: 599
    at: 572.2ms
    conn: 4
    kind: send
    probe: header-spelling
    step: upper-case
    interaction: 185
  - seq: 600
    at: 579.7ms
    conn: 4
    kind: response
    ref: 599
    interaction: 185
  - seq: 601
    at: 579.8ms
    conn: 4
    kind: receive
    ref: 599
    bytes: 61
  - seq: 602
    at: 579.8ms
    conn: 4
    kind: end
    ref: 599
  - seq: 603
    at: 579.8ms
    conn: 4
    kind: send
    probe: header-spelling
    step: charset
    interaction: 186
  - seq: 604
    at: 581.6ms
    conn: 4
    kind: response
    ref: 603
    interaction: 186
  - seq: 605
    at: 581.6ms
    conn: 4
    kind: receive
    ref: 603
    bytes: 61
  - seq: 606
    at: 581.6ms
    conn: 4
    kind: end
    ref: 603
  - seq: 607
    at: 581.7ms
    conn: 4
    kind: send
    probe: header-spelling
    step: accept-order
    interaction: 187
  - seq: 608
    at: 583.3ms
    conn: 4
    kind: response
    ref: 607
    interaction: 187
  - seq: 609
    at: 583.3ms
    conn: 4
    kind: receive
    ref: 607
    bytes: 61
  - seq: 610
    at: 583.4ms
    conn: 4
    kind: end
    ref: 607
  - seq: 611
    at: 583.4ms
    conn: 4
    kind: send
    probe: call
    step: watch
    interaction: 188
  - seq: 612
    at: 584.2ms
    conn: 4
    kind: response
    ref: 611
    interaction: 188
  - seq: 613
    at: 584.3ms
    conn: 4
    kind: send
    probe: call
    step: before
    interaction: 189
  - seq: 614
    at: 584.3ms
    conn: 4
    kind: receive
    ref: 611
    bytes: 83
  - seq: 615
    at: 586.8ms
    conn: 4
    kind: response
    ref: 613
    interaction: 189
  - seq: 616
    at: 586.9ms
    conn: 4
    kind: receive
    ref: 613
    bytes: 302
  - seq: 617
    at: 586.9ms
    conn: 4
    kind: end
    ref: 613
  - seq: 618
    at: 586.9ms
    conn: 4
    kind: send
    probe: call
    step: before
    interaction: 190
  - seq: 619
    at: 588.7ms
    conn: 4
    kind: response
    ref: 618
    interaction: 190
  - seq: 620
    at: 588.8ms
    conn: 4
    kind: receive
    ref: 618
    bytes: 163
  - seq: 621
    at: 588.8ms
    conn: 4
    kind: end
    ref: 618
  - seq: 622
    at: 588.8ms
    conn: 4
    kind: send
    probe: call
    step: before
    interaction: 191
  - seq: 623
    at: 590.6ms
    conn: 4
    kind: response
    ref: 622
    interaction: 191
  - seq: 624
    at: 590.7ms
    conn: 4
    kind: receive
    ref: 622
    bytes: 165
  - seq: 625
    at: 590.7ms
    conn: 4
    kind: end
    ref: 622
  - seq: 626
    at: 590.8ms
    conn: 4
    kind: send
    probe: call
    interaction: 192
  - seq: 627
    at: 594.8ms
    conn: 4
    kind: response
    ref: 626
    interaction: 192
  - seq: 628
    at: 594.9ms
    conn: 4
    kind: receive
    ref: 626
    bytes: 102
  - seq: 629
    at: 594.9ms
    conn: 4
    kind: end
    ref: 626
  - seq: 630
    at: 595ms
    conn: 4
    kind: send
    probe: call
    step: after
    interaction: 193
  - seq: 631
    at: 597.2ms
    conn: 4
    kind: response
    ref: 630
    interaction: 193
  - seq: 632
    at: 597.3ms
    conn: 4
    kind: receive
    ref: 630
    bytes: 302
  - seq: 633
    at: 597.3ms
    conn: 4
    kind: end
    ref: 630
  - seq: 634
    at: 597.3ms
    conn: 4
    kind: send
    probe: call
    step: after
    interaction: 194
  - seq: 635
    at: 603ms
    conn: 4
    kind: response
    ref: 634
    interaction: 194
  - seq: 636
    at: 603.1ms
    conn: 4
    kind: receive
    ref: 634
    bytes: 163
  - seq: 637
    at: 603.2ms
    conn: 4
    kind: end
    ref: 634
  - seq: 638
    at: 603.2ms
    conn: 4
    kind: send
    probe: call
    step: after
    interaction: 195
  - seq: 639
    at: 605.4ms
    conn: 4
    kind: response
    ref: 638
    interaction: 195
  - seq: 640
    at: 605.4ms
    conn: 4
    kind: receive
    ref: 638
    bytes: 165
  - seq: 641
    at: 605.4ms
    conn: 4
    kind: end
    ref: 638
  - seq: 642
    at: 605.6ms
    conn: 4
    kind: send
    probe: name-case
    irregular: true
    interaction: 196
  - seq: 643
    at: 607.7ms
    conn: 4
    kind: response
    ref: 642
    interaction: 196
  - seq: 644
    at: 607.8ms
    conn: 4
    kind: receive
    ref: 642
    bytes: 105
  - seq: 645
    at: 607.8ms
    conn: 4
    kind: end
    ref: 642
  - seq: 646
    at: 607.9ms
    conn: 4
    kind: send
    probe: tasks
    step: undeclared
    irregular: true
    interaction: 197
  - seq: 647
    at: 610.6ms
    conn: 4
    kind: response
    ref: 646
    interaction: 197
  - seq: 648
    at: 610.7ms
    conn: 4
    kind: receive
    ref: 646
    bytes: 102
  - seq: 649
    at: 610.7ms
    conn: 4
    kind: end
    ref: 646
  - seq: 650
    at: 610.9ms
    conn: 4
    kind: send
    probe: bad-arguments
    step: missing
    irregular: true
    interaction: 198
  - seq: 651
    at: 613.1ms
    conn: 4
    kind: response
    ref: 650
    interaction: 198
  - seq: 652
    at: 613.2ms
    conn: 4
    kind: receive
    ref: 650
    bytes: 226
  - seq: 653
    at: 613.2ms
    conn: 4
    kind: end
    ref: 650
  - seq: 654
    at: 613.2ms
    conn: 4
    kind: send
    probe: bad-arguments
    step: mistyped
    irregular: true
    interaction: 199
  - seq: 655
    at: 621.5ms
    conn: 4
    kind: response
    ref: 654
    interaction: 199
  - seq: 656
    at: 621.6ms
    conn: 4
    kind: receive
    ref: 654
    bytes: 223
  - seq: 657
    at: 621.7ms
    conn: 4
    kind: end
    ref: 654
  - seq: 658
    at: 622ms
    conn: 4
    kind: send
    probe: bad-params
    step: missing
    irregular: true
    interaction: 200
  - seq: 659
    at: 626.1ms
    conn: 4
    kind: response
    ref: 658
    interaction: 200
  - seq: 660
    at: 626.3ms
    conn: 4
    kind: receive
    ref: 658
    bytes: 325
  - seq: 661
    at: 626.3ms
    conn: 4
    kind: end
    ref: 658
  - seq: 662
    at: 626.4ms
    conn: 4
    kind: send
    probe: bad-params
    step: missing
    irregular: true
    interaction: 201
  - seq: 663
    at: 628.6ms
    conn: 4
    kind: response
    ref: 662
    interaction: 201
  - seq: 664
    at: 628.7ms
    conn: 4
    kind: receive
    ref: 662
    bytes: 331
  - seq: 665
    at: 628.7ms
    conn: 4
    kind: end
    ref: 662
  - seq: 666
    at: 628.8ms
    conn: 4
    kind: send
    probe: bad-params
    step: missing
    irregular: true
    interaction: 202
  - seq: 667
    at: 631.3ms
    conn: 4
    kind: response
    ref: 666
    interaction: 202
  - seq: 668
    at: 631.3ms
    conn: 4
    kind: receive
    ref: 666
    bytes: 329
  - seq: 669
    at: 631.4ms
    conn: 4
    kind: end
    ref: 666
  - seq: 670
    at: 631.4ms
    conn: 4
    kind: send
    probe: bad-request
    step: no-jsonrpc
    irregular: true
    interaction: 203
  - seq: 671
    at: 632.8ms
    conn: 4
    kind: response
    ref: 670
    interaction: 203
  - seq: 672
    at: 632.8ms
    conn: 4
    kind: receive
    ref: 670
    bytes: 124
  - seq: 673
    at: 632.9ms
    conn: 4
    kind: send
    probe: bad-request
    step: jsonrpc-1.0
    irregular: true
    interaction: 204
  - seq: 674
    at: 634.2ms
    conn: 4
    kind: response
    ref: 673
    interaction: 204
  - seq: 675
    at: 634.3ms
    conn: 4
    kind: receive
    ref: 673
    bytes: 124
  - seq: 676
    at: 634.3ms
    conn: 4
    kind: send
    probe: bad-request
    step: numeric-method
    irregular: true
    interaction: 205
  - seq: 677
    at: 635.4ms
    conn: 4
    kind: response
    ref: 676
    interaction: 205
  - seq: 678
    at: 635.4ms
    conn: 4
    kind: receive
    ref: 676
    bytes: 125
  - seq: 679
    at: 635.5ms
    conn: 4
    kind: send
    probe: not-json
    irregular: true
    interaction: 206
  - seq: 680
    at: 637.1ms
    conn: 4
    kind: response
    ref: 679
    interaction: 206
  - seq: 681
    at: 637.2ms
    conn: 4
    kind: receive
    ref: 679
    bytes: 89
  - seq: 682
    at: 637.2ms
    conn: 4
    kind: send
    probe: version-header
    step: version-missing
    irregular: true
    interaction: 207
  - seq: 683
    at: 639.1ms
    conn: 4
    kind: response
    ref: 682
    interaction: 207
  - seq: 684
    at: 639.3ms
    conn: 4
    kind: receive
    ref: 682
    bytes: 155
  - seq: 685
    at: 639.3ms
    conn: 4
    kind: end
    ref: 682
  - seq: 686
    at: 639.3ms
    conn: 4
    kind: send
    probe: version-header
    step: unknown-version
    irregular: true
    interaction: 208
  - seq: 687
    at: 640.8ms
    conn: 4
    kind: response
    ref: 686
    interaction: 208
  - seq: 688
    at: 640.8ms
    conn: 4
    kind: receive
    ref: 686
    bytes: 198
  - seq: 689
    at: 640.9ms
    conn: 4
    kind: send
    probe: second-client
    step: control
    interaction: 209
  - seq: 690
    at: 642.7ms
    conn: 4
    kind: response
    ref: 689
    interaction: 209
  - seq: 691
    at: 642.8ms
    conn: 4
    kind: receive
    ref: 689
    bytes: 155
  - seq: 692
    at: 642.8ms
    conn: 4
    kind: end
    ref: 689
  - seq: 693
    at: 642.9ms
    conn: 5
    kind: send
    probe: second-client
    step: opening
    interaction: 210
  - seq: 694
    at: 644.9ms
    conn: 5
    kind: response
    ref: 693
    interaction: 210
  - seq: 695
    at: 645ms
    conn: 5
    kind: receive
    ref: 693
    bytes: 252
  - seq: 696
    at: 645ms
    conn: 5
    kind: end
    ref: 693
  - seq: 697
    at: 645ms
    conn: 5
    kind: send
    probe: handshake
    interaction: 211
  - seq: 698
    at: 646ms
    conn: 5
    kind: response
    ref: 697
    interaction: 211
  - seq: 699
    at: 646.1ms
    conn: 4
    kind: send
    probe: second-client
    step: beside
    interaction: 212
  - seq: 700
    at: 647.3ms
    conn: 4
    kind: response
    ref: 699
    interaction: 212
  - seq: 701
    at: 647.3ms
    conn: 4
    kind: receive
    ref: 699
    bytes: 155
  - seq: 702
    at: 647.3ms
    conn: 4
    kind: end
    ref: 699
  - seq: 703
    at: 647.4ms
    conn: 4
    kind: send
    probe: second-client
    step: barrier
    interaction: 213
  - seq: 704
    at: 648.9ms
    conn: 4
    kind: response
    ref: 703
    interaction: 213
  - seq: 705
    at: 649ms
    conn: 4
    kind: receive
    ref: 703
    bytes: 61
  - seq: 706
    at: 649ms
    conn: 4
    kind: end
    ref: 703
  - seq: 707
    at: 649.1ms
    conn: 4
    kind: send
    probe: origin
    step: in-session
    irregular: true
    interaction: 214
  - seq: 708
    at: 649.4ms
    conn: 4
    kind: response
    ref: 707
    interaction: 214
  - seq: 709
    at: 649.5ms
    conn: 4
    kind: receive
    ref: 707
    bytes: 105
  - seq: 710
    at: 649.6ms
    conn: 6
    kind: send
    probe: origin
    step: opening
    irregular: true
    interaction: 215
  - seq: 711
    at: 650.2ms
    conn: 6
    kind: response
    ref: 710
    interaction: 215
  - seq: 712
    at: 650.2ms
    conn: 6
    kind: receive
    ref: 710
    bytes: 105
  - seq: 713
    at: 650.3ms
    conn: 4
    kind: send
    probe: origin
    step: other-way
    irregular: true
    interaction: 216
  - seq: 714
    at: 650.7ms
    conn: 4
    kind: response
    ref: 713
    interaction: 216
  - seq: 715
    at: 650.8ms
    conn: 4
    kind: receive
    ref: 713
    bytes: 105
  - seq: 716
    at: 650.8ms
    conn: 4
    kind: send
    probe: origin
    step: other-way
    irregular: true
    interaction: 217
  - seq: 717
    at: 651.3ms
    conn: 4
    kind: response
    ref: 716
    interaction: 217
  - seq: 718
    at: 651.4ms
    conn: 4
    kind: receive
    ref: 716
    bytes: 115
  - seq: 719
    at: 651.4ms
    conn: 4
    kind: send
    probe: origin
    step: other-way
    irregular: true
    interaction: 218
  - seq: 720
    at: 651.8ms
    conn: 4
    kind: response
    ref: 719
    interaction: 218
  - seq: 721
    at: 651.9ms
    conn: 4
    kind: receive
    ref: 719
    bytes: 115
  - seq: 722
    at: 651.9ms
    conn: 4
    kind: send
    probe: origin
    step: other-way
    irregular: true
    interaction: 219
  - seq: 723
    at: 652.5ms
    conn: 4
    kind: response
    ref: 722
    interaction: 219
  - seq: 724
    at: 652.6ms
    conn: 4
    kind: receive
    ref: 722
    bytes: 91
  - seq: 725
    at: 652.6ms
    conn: 7
    kind: send
    probe: host
    step: opening
    irregular: true
    interaction: 220
  - seq: 726
    at: 653.1ms
    conn: 7
    kind: response
    ref: 725
    interaction: 220
  - seq: 727
    at: 653.2ms
    conn: 7
    kind: receive
    ref: 725
    bytes: 103
  - seq: 728
    at: 653.3ms
    conn: 8
    kind: send
    probe: host
    step: rebound
    irregular: true
    interaction: 221
  - seq: 729
    at: 653.8ms
    conn: 8
    kind: response
    ref: 728
    interaction: 221
  - seq: 730
    at: 653.9ms
    conn: 8
    kind: receive
    ref: 728
    bytes: 103
  - seq: 731
    at: 653.9ms
    conn: 4
    kind: send
    probe: task-param
    irregular: true
    interaction: 222
  - seq: 732
    at: 656.2ms
    conn: 4
    kind: response
    ref: 731
    interaction: 222
  - seq: 733
    at: 656.3ms
    conn: 4
    kind: receive
    ref: 731
    bytes: 155
  - seq: 734
    at: 656.3ms
    conn: 4
    kind: end
    ref: 731
  - seq: 735
    at: 656.4ms
    conn: 9
    kind: send
    probe: versions
    step: unknown-version
    interaction: 223
  - seq: 736
    at: 659.5ms
    conn: 9
    kind: response
    ref: 735
    interaction: 223
  - seq: 737
    at: 659.6ms
    conn: 9
    kind: receive
    ref: 735
    bytes: 252
  - seq: 738
    at: 659.6ms
    conn: 9
    kind: end
    ref: 735
  - seq: 739
    at: 659.7ms
    conn: 10
    kind: send
    probe: versions
    step: older
    interaction: 224
  - seq: 740
    at: 661.5ms
    conn: 10
    kind: response
    ref: 739
    interaction: 224
  - seq: 741
    at: 661.6ms
    conn: 10
    kind: receive
    ref: 739
    bytes: 252
  - seq: 742
    at: 661.7ms
    conn: 10
    kind: end
    ref: 739
  - seq: 743
    at: 661.7ms
    conn: 10
    kind: send
    probe: handshake
    interaction: 225
  - seq: 744
    at: 675.9ms
    conn: 10
    kind: response
    ref: 743
    interaction: 225
  - seq: 745
    at: 676.1ms
    conn: 11
    kind: send
    probe: versions
    step: older
    interaction: 226
  - seq: 746
    at: 678.2ms
    conn: 11
    kind: response
    ref: 745
    interaction: 226
  - seq: 747
    at: 678.5ms
    conn: 11
    kind: receive
    ref: 745
    bytes: 252
  - seq: 748
    at: 678.5ms
    conn: 11
    kind: end
    ref: 745
  - seq: 749
    at: 678.6ms
    conn: 11
    kind: send
    probe: handshake
    interaction: 227
  - seq: 750
    at: 680ms
    conn: 11
    kind: response
    ref: 749
    interaction: 227
  - seq: 751
    at: 680.1ms
    conn: 12
    kind: send
    probe: versions
    step: older
    interaction: 228
  - seq: 752
    at: 681.8ms
    conn: 12
    kind: response
    ref: 751
    interaction: 228
  - seq: 753
    at: 682ms
    conn: 12
    kind: receive
    ref: 751
    bytes: 252
  - seq: 754
    at: 682ms
    conn: 12
    kind: end
    ref: 751
  - seq: 755
    at: 682ms
    conn: 12
    kind: send
    probe: handshake
    interaction: 229
  - seq: 756
    at: 683.4ms
    conn: 12
    kind: response
    ref: 755
    interaction: 229
  - seq: 757
    at: 683.5ms
    conn: 12
    kind: send
    probe: older-revision
    interaction: 230
  - seq: 758
    at: 685.2ms
    conn: 12
    kind: response
    ref: 757
    interaction: 230
  - seq: 759
    at: 685.4ms
    conn: 12
    kind: receive
    ref: 757
    bytes: 302
  - seq: 760
    at: 685.4ms
    conn: 12
    kind: end
    ref: 757
  - seq: 761
    at: 685.4ms
    conn: 12
    kind: send
    probe: older-revision
    interaction: 231
  - seq: 762
    at: 687ms
    conn: 12
    kind: response
    ref: 761
    interaction: 231
  - seq: 763
    at: 687ms
    conn: 12
    kind: receive
    ref: 761
    bytes: 163
  - seq: 764
    at: 687ms
    conn: 12
    kind: end
    ref: 761
  - seq: 765
    at: 687.1ms
    conn: 12
    kind: send
    probe: older-revision
    interaction: 232
  - seq: 766
    at: 690.9ms
    conn: 12
    kind: response
    ref: 765
    interaction: 232
  - seq: 767
    at: 691ms
    conn: 12
    kind: receive
    ref: 765
    bytes: 155
  - seq: 768
    at: 691ms
    conn: 12
    kind: end
    ref: 765
  - seq: 769
    at: 691ms
    conn: 12
    kind: send
    probe: older-revision
    interaction: 233
  - seq: 770
    at: 692.6ms
    conn: 12
    kind: response
    ref: 769
    interaction: 233
  - seq: 771
    at: 692.7ms
    conn: 12
    kind: receive
    ref: 769
    bytes: 165
  - seq: 772
    at: 692.7ms
    conn: 12
    kind: end
    ref: 769
  - seq: 773
    at: 692.8ms
    conn: 12
    kind: send
    probe: older-revision
    interaction: 234
  - seq: 774
    at: 694.2ms
    conn: 12
    kind: response
    ref: 773
    interaction: 234
  - seq: 775
    at: 694.3ms
    conn: 12
    kind: receive
    ref: 773
    bytes: 111
  - seq: 776
    at: 694.4ms
    conn: 12
    kind: end
    ref: 773
  - seq: 777
    at: 694.4ms
    conn: 12
    kind: send
    probe: older-revision
    interaction: 235
  - seq: 778
    at: 698.5ms
    conn: 12
    kind: response
    ref: 777
    interaction: 235
  - seq: 779
    at: 698.7ms
    conn: 12
    kind: receive
    ref: 777
    bytes: 129
  - seq: 780
    at: 698.7ms
    conn: 12
    kind: end
    ref: 777
  - seq: 781
    at: 698.8ms
    conn: 12
    kind: send
    probe: batch
    irregular: true
    interaction: 236
  - seq: 782
    at: 703.5ms
    conn: 12
    kind: response
    ref: 781
    interaction: 236
  - seq: 783
    at: 703.7ms
    conn: 12
    kind: receive
    ref: 781
    bytes: 61
  - seq: 784
    at: 703.7ms
    conn: 12
    kind: receive
    ref: 781
    bytes: 61
  - seq: 785
    at: 703.7ms
    conn: 12
    kind: end
    ref: 781
  seal: sha256:ce829fe1843c8cccb5808767610d4430c2ce601c3fcf213e2cd748f75809ee6f
