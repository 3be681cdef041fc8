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
      command: [bin/mcpgo, stdio]
    connections:
    - {id: 1, transport: stdio}
  # The log. `probetape show` prints it with every placeholder filled in.
  events:
  - {kind: send, conn: 1, line: '{"jsonrpc":"2.0","id":0,"method":"initialize","params":{"protocolVersion":"2025-11-25","capabilities":{},"clientInfo":{"name":"shell","version":"1"}}}${\r}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":0,"result":{"protocolVersion":"2025-11-25","capabilities":{"prompts":{},"resources":{},"tools":{"listChanged":true}},"serverInfo":{"name":"tiny-mcpgo","version":"1.0.0"}}}'}
  - {kind: send, conn: 1, line: '{"jsonrpc":"2.0","method":"notifications/initialized"}'}
  - {kind: send, conn: 1, line: '{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"echo","arguments":{"text":"caf${\xe9}"}}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":1,"result":{"content":[{"type":"text","text":"caf${\ufffd}"}]}}'}
  - {kind: close, conn: 1}
  - {kind: exit, conn: 1, data: 'exit status 0'}
  # From here on: what differs between two captures of an unchanged server.
  capturedAt: 2026-12-26T08:40:41Z
  order: '1..7'
  times: '2.1 8.9 274.2 0.1 0.8 300.7 1.9'
seal: sha256:899d5b3b06de8f682cd1aa4f2376f5a3cd38868ee5a4c61f7daa8bd66b3f43ef
