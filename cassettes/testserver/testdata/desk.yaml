# A probetape cassette. It is sealed: after an edit it no longer opens.
version: 2
evidence:
  schema: 2
  about:
    capturedBy: '1.0.0'
    recorded: true
    outcome: complete
    target:
      transport: stdio
      command: ['./desk', serve, mcp-go]
    connections:
    - {id: 1, transport: stdio}
  # The log. `probetape show` prints it with every placeholder filled in.
  events:
  - {kind: send, conn: 1, line: '{"jsonrpc":"2.0","id":1,"method":"initialize","params":{"protocolVersion":"2025-11-25","capabilities":{},"clientInfo":{"name":"agent","version":"1"}}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":1,"result":{"protocolVersion":"2025-11-25","capabilities":{"resources":{},"tools":{"listChanged":true},"elicitation":{}},"serverInfo":{"name":"desk","version":"1.0.0"}}}'}
  - {kind: send, conn: 1, line: '{"jsonrpc":"2.0","method":"notifications/initialized"}'}
  - {kind: send, conn: 1, line: '{"jsonrpc":"2.0","id":2,"method":"tools/list"}'}
  - kind: receive
    conn: 1
    line: |-
      {"jsonrpc":"2.0",
       "id":2,
       "result":{
        "tools":[
         {"annotations":{"readOnlyHint":false,"destructiveHint":true,"idempotentHint":false,"openWorldHint":true},
          "description":"Greets the user.",
          "inputSchema":{"properties":{},"required":[],"type":"object"},
          "name":"greet"},
         {"annotations":{"readOnlyHint":false,"destructiveHint":true,"idempotentHint":false,"openWorldHint":true},
          "description":"Draws the next number.",
          "inputSchema":{"properties":{"queue":{"type":"string"}},"required":["queue"],"type":"object"},
          "name":"ticket"}]}}
  - {kind: send, conn: 1, line: '{"jsonrpc":"2.0","id":3,"method":"tools/call","params":{"name":"ticket","arguments":{"queue":"A","requestId":"r-81"}}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":3,"result":{"content":[{"type":"text","text":"A1"}]}}'}
  - {kind: send, conn: 1, line: '{"jsonrpc":"2.0","id":4,"method":"tools/call","params":{"name":"ticket","arguments":{"queue":"B","requestId":"r-82"}}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":4,"result":{"content":[{"type":"text","text":"B2"}]}}'}
  - {kind: close, conn: 1}
  - {kind: exit, conn: 1, data: 'exit status 0'}
  # From here on: what differs between two captures of an unchanged server.
  capturedAt: 2026-12-27T00:14:04Z
  order: '1..11'
  times: '19.4 36.4 195.4 300.9 0.7 306.2 2.1 300.8 4.7 297.5 3.6'
seal: sha256:7b9816cfb3cbff73705614c634e8c64e4f0bc1611e8f285a304056917b405856
