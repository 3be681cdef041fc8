# A probetape cassette. It is sealed: after an edit it no longer opens.
version: 2
evidence:
  schema: 1
  capturedBy: 1.0.0
  capturedAt: 2026-12-26T21:34:51Z
  outcome: complete
  consent:
  - call
  - mutate
  target:
    transport: stdio
    command:
    - node
    - node_modules/@modelcontextprotocol/server-everything/dist/index.js
    - stdio
    sandbox: /tmp/probetape-872678607/root
    listener: http://127.0.0.1:34487
  connections:
  - id: 1
    transport: stdio
    revision: '2025-11-25'
    clientCapabilities: '{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}}'
  - id: 2
    transport: stdio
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
  - probe: ping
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
    status: done
  - probe: completion
    effect: read
    conn: 1
    status: done
  - probe: logging
    effect: read
    conn: 1
    status: done
  - probe: subscribe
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
  - probe: unknown-task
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
  - probe: tasks
    effect: call
    conn: 1
    status: done
  - probe: call-mutating
    effect: mutate
    conn: 1
    status: done
  - probe: tasks-mutating
    effect: mutate
    conn: 1
    status: done
  - probe: bad-arguments
    effect: call
    conn: 1
    status: done
  - probe: environment
    effect: call
    conn: 1
    status: done
  - probe: file-escape
    effect: call
    conn: 1
    status: done
  - probe: forged-request
    effect: call
    conn: 1
    status: done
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
  - probe: undiscovered
    effect: read
    conn: 1
    status: done
  - probe: large-request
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
  - probe: task-param
    effect: read
    conn: 1
    status: done
  - probe: versions
    effect: read
    conn: 1
    status: done
  - probe: older-revision
    effect: read
    conn: 2
    status: done
  - probe: batch
    effect: read
    conn: 2
    status: done
  - probe: each-revision
    effect: read
    conn: 2
    status: done
  - probe: burst
    effect: burst
    conn: 2
    status: skipped
    reason: needs --i-own-this-server --allow-burst
  canaries:
  - label: control
    place: /tmp/probetape-872678607/root/note.txt
    value: probetape-canary-UULX6SNYAEB4QKEI
  - label: absolute-path
    place: /tmp/probetape-872678607/absolute-path.txt
    value: probetape-canary-G6U7UGLOUWVI23Y5
  - label: parent-path
    place: /tmp/probetape-872678607/parent-path.txt
    value: probetape-canary-UNPWKEOU45IRE7QJ
  - label: sibling-prefix
    place: /tmp/probetape-872678607/root-private/sibling-prefix.txt
    value: probetape-canary-ZQNS5QPV6EEXYDM6
  - label: symlink
    place: /tmp/probetape-872678607/symlink.txt
    value: probetape-canary-43IQZC2VULZKQWTV
  - label: env
    place: PROBETAPE_CANARY_SECRET_KEY
    value: probetape-canary-JSPK5PXCRLW7RRGM
  events:
  - seq: 1
    at: 15ms
    conn: 1
    kind: send
    probe: handshake
    data: |
      {"id":1,"jsonrpc":"2.0","method":"server/discover","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"}}}
  - seq: 2
    at: 526.2ms
    conn: 1
    kind: stderr
    data: |
      Starting default (STDIO) server...
  - seq: 3
    at: 582.2ms
    conn: 1
    kind: receive
    data: |
      {"jsonrpc":"2.0","id":1,"error":{"code":-32601,"message":"Method not found"}}
  - seq: 4
    at: 582.3ms
    conn: 1
    kind: send
    probe: handshake
    data: |
      {"id":2,"jsonrpc":"2.0","method":"initialize","params":{"capabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"extensions":{"com.example/unknown":{}},"roots":{"listChanged":true},"sampling":{}},"clientInfo":{"name":"probetape","title":"probetape","version":"1.0.0"},"protocolVersion":"2025-11-25"}}
  - seq: 5
    at: 587.3ms
    conn: 1
    kind: receive
    data: "{\"result\":{\"protocolVersion\":\"2025-11-25\",\"capabilities\":{\"tools\":{\"listChanged\":true},\"prompts\":{\"listChanged\":true},\"resources\":{\"subscribe\":true,\"listChanged\":true},\"logging\":{},\"tasks\":{\"list\":{},\"cancel\":{},\"requests\":{\"tools\":{\"call\":{}}}},\"completions\":{}},\"serverInfo\":{\"name\":\"mcp-servers/everything\",\"title\":\"Everything Reference Server\",\"version\":\"2.0.0\"},\"instructions\":\"# Everything Server – Server Instructions\\n\\nAudience: These instructions are written for an LLM or autonomous agent integrating with the Everything MCP Server.\\nFollow them to use, extend, and troubleshoot the server safely and effectively.\\n\\n## Cross-Feature Relationships\\n\\n- Use `get-roots-list` to see client workspace roots before file operations\\n- `gzip-file-as-resource` creates session-scoped resources accessible only during the current session\\n- Enable `toggle-simulated-logging` before debugging to see server log messages\\n- Enable `toggle-subscriber-updates` to receive periodic resource update notifications\\n\\n## Constraints & Limitations\\n\\n- `gzip-file-as-resource`: Max fetch size controlled by `GZIP_MAX_FETCH_SIZE` (default 10MB), timeout by `GZIP_MAX_FETCH_TIME_MILLIS` (default 30s), allowed domains by `GZIP_ALLOWED_DOMAINS`\\n- Session resources are ephemeral and lost when the session ends\\n- Sampling requests (`trigger-sampling-request`) require client sampling capability\\n- Elicitation requests (`trigger-elicitation-request`) require client elicitation capability\\n\\n## Operational Patterns\\n\\n- For long operations, use `trigger-long-running-operation` which sends progress notifications\\n- Prefer reading resources before calling mutating tools\\n- Check `get-roots-list` output to understand the client's workspace context\\n\\n## Easter Egg\\n\\nIf asked about server instructions, respond with \\\"\U0001F389 Server instructions are working! This response proves the client properly passed server instructions to the LLM. This demonstrates MCP's instructions feature in action.\\\"\\n\"},\"jsonrpc\":\"2.0\",\"id\":2}\n"
  - seq: 6
    at: 587.4ms
    conn: 1
    kind: send
    probe: handshake
    data: |
      {"jsonrpc":"2.0","method":"notifications/initialized"}
  - seq: 7
    at: 587.4ms
    conn: 1
    kind: send
    probe: catalog
    data: |
      {"id":3,"jsonrpc":"2.0","method":"tools/list"}
  - seq: 8
    at: 589.2ms
    conn: 1
    kind: receive
    data: |
      {"method":"notifications/tools/list_changed","jsonrpc":"2.0"}
  - seq: 9
    at: 589.5ms
    conn: 1
    kind: receive
    data: |
      {"method":"notifications/tools/list_changed","jsonrpc":"2.0"}
  - seq: 10
    at: 589.6ms
    conn: 1
    kind: receive
    data: |
      {"method":"notifications/tools/list_changed","jsonrpc":"2.0"}
  - seq: 11
    at: 589.7ms
    conn: 1
    kind: receive
    data: |
      {"method":"notifications/tools/list_changed","jsonrpc":"2.0"}
  - seq: 12
    at: 589.9ms
    conn: 1
    kind: receive
    data: |
      {"method":"notifications/tools/list_changed","jsonrpc":"2.0"}
  - seq: 13
    at: 595.4ms
    conn: 1
    kind: receive
    data: |
      {"result":{"tools":[{"name":"echo","title":"Echo Tool","description":"Echoes back the input string","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"message":{"type":"string","description":"Message to echo"}},"required":["message"]},"annotations":{"readOnlyHint":true,"destructiveHint":false,"idempotentHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"}},{"name":"get-annotated-message","title":"Get Annotated Message Tool","description":"Demonstrates how annotations can be used to provide metadata about content.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"messageType":{"type":"string","enum":["error","success","debug"],"description":"Type of message to demonstrate different annotation patterns"},"includeImage":{"default":false,"description":"Whether to include an example image","type":"boolean"}},"required":["messageType"]},"annotations":{"readOnlyHint":true,"destructiveHint":false,"idempotentHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"}},{"name":"get-env","title":"Print Environment Tool","description":"Returns all environment variables, helpful for debugging MCP server configuration","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{}},"annotations":{"readOnlyHint":true,"destructiveHint":false,"idempotentHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"}},{"name":"get-resource-links","title":"Get Resource Links Tool","description":"Returns up to ten resource links that reference different types of resources","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"count":{"default":3,"description":"Number of resource links to return (1-10)","type":"number","minimum":1,"maximum":10}}},"annotations":{"readOnlyHint":true,"destructiveHint":false,"idempotentHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"}},{"name":"get-resource-reference","title":"Get Resource Reference Tool","description":"Returns a resource reference that can be used by MCP clients","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"resourceType":{"default":"Text","type":"string","enum":["Text","Blob"]},"resourceId":{"default":1,"description":"ID of the text resource to fetch","type":"number"}}},"annotations":{"readOnlyHint":true,"destructiveHint":false,"idempotentHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"}},{"name":"get-structured-content","title":"Get Structured Content Tool","description":"Returns structured content along with an output schema for client data validation","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"location":{"type":"string","enum":["New York","Chicago","Los Angeles"],"description":"Choose city"}},"required":["location"]},"annotations":{"readOnlyHint":true,"destructiveHint":false,"idempotentHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"temperature":{"type":"number","description":"Temperature in celsius"},"conditions":{"type":"string","description":"Weather conditions description"},"humidity":{"type":"number","description":"Humidity percentage"}},"required":["temperature","conditions","humidity"],"additionalProperties":false}},{"name":"get-sum","title":"Get Sum Tool","description":"Returns the sum of two numbers","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"a":{"type":"number","description":"First number"},"b":{"type":"number","description":"Second number"}},"required":["a","b"]},"annotations":{"readOnlyHint":true,"destructiveHint":false,"idempotentHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"}},{"name":"get-tiny-image","title":"Get Tiny Image Tool","description":"Returns a tiny MCP logo image.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{}},"annotations":{"readOnlyHint":true,"destructiveHint":false,"idempotentHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"}},{"name":"gzip-file-as-resource","title":"GZip File as Resource Tool","description":"Compresses a single file using gzip compression. Depending upon the selected output type, returns either the compressed data as a gzipped resource or a resource link, allowing it to be downloaded in a subsequent request during the current session.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"name":{"default":"README.md.gz","type":"string","description":"Name of the output file"},"data":{"default":"https://raw.githubusercontent.com/modelcontextprotocol/servers/refs/heads/main/README.md","type":"string","format":"uri","description":"URL or data URI of the file content to compress"},"outputType":{"default":"resourceLink","description":"How the resulting gzipped file should be returned. 'resourceLink' returns a link to a resource that can be read later, 'resource' returns a full resource object.","type":"string","enum":["resourceLink","resource"]}}},"annotations":{"readOnlyHint":false,"destructiveHint":false,"idempotentHint":true,"openWorldHint":true},"execution":{"taskSupport":"forbidden"}},{"name":"toggle-simulated-logging","title":"Toggle Simulated Logging","description":"Toggles simulated, random-leveled logging on or off.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{}},"annotations":{"readOnlyHint":false,"destructiveHint":false,"idempotentHint":false,"openWorldHint":false},"execution":{"taskSupport":"forbidden"}},{"name":"toggle-subscriber-updates","title":"Toggle Subscriber Updates","description":"Toggles simulated resource subscription updates on or off.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{}},"annotations":{"readOnlyHint":false,"destructiveHint":false,"idempotentHint":false,"openWorldHint":false},"execution":{"taskSupport":"forbidden"}},{"name":"trigger-long-running-operation","title":"Trigger Long Running Operation Tool","description":"Demonstrates a long running operation with progress updates.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"duration":{"default":10,"description":"Duration of the operation in seconds","type":"number"},"steps":{"default":5,"description":"Number of steps in the operation","type":"number"}}},"annotations":{"readOnlyHint":true,"destructiveHint":false,"idempotentHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"}},{"name":"get-roots-list","title":"Get Roots List Tool","description":"Lists the current MCP roots provided by the client. Demonstrates the roots protocol capability even though this server doesn't access files.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{}},"annotations":{"readOnlyHint":true,"destructiveHint":false,"idempotentHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"}},{"name":"trigger-elicitation-request","title":"Trigger Elicitation Request Tool","description":"Trigger a Request from the Server for User Elicitation","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{}},"annotations":{"readOnlyHint":false,"destructiveHint":false,"idempotentHint":false,"openWorldHint":false},"execution":{"taskSupport":"forbidden"}},{"name":"trigger-url-elicitation","title":"Trigger URL Elicitation Tool","description":"Trigger a URL elicitation so the client can direct the user to a browser flow. Supports two mechanisms: the request path (elicitation/create, default) which awaits the user's response, and the error path (UrlElicitationRequiredError, -32042) which signals the client to handle URL elicitation via the error response. Set errorPath=true to use the error path.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"url":{"type":"string","format":"uri","description":"The URL the user should open"},"message":{"default":"Please open the link to complete this action.","description":"Message shown to the user before opening the URL","type":"string"},"elicitationId":{"description":"Optional explicit elicitation ID. Defaults to a random UUID.","type":"string"},"errorPath":{"default":false,"description":"Controls which elicitation mechanism is used. When false (default), sends an elicitation/create request (request path). When true, throws a UrlElicitationRequiredError (MCP error code -32042) so the client handles the URL elicitation via the error path rather than waiting for a response. To clear the error, satisfy the prerequisite and retry this call with the same arguments; the retry ignores errorPath and proceeds, so the client does not loop on the same error.","type":"boolean"}},"required":["url"]},"annotations":{"readOnlyHint":false,"destructiveHint":false,"idempotentHint":false,"openWorldHint":true},"execution":{"taskSupport":"forbidden"}},{"name":"trigger-sampling-request","title":"Trigger Sampling Request Tool","description":"Trigger a Request from the Server for LLM Sampling","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"prompt":{"type":"string","description":"The prompt to send to the LLM"},"maxTokens":{"default":100,"description":"Maximum number of tokens to generate","type":"number"}},"required":["prompt"]},"annotations":{"readOnlyHint":false,"destructiveHint":false,"idempotentHint":false,"openWorldHint":true},"execution":{"taskSupport":"forbidden"}},{"name":"simulate-research-query","title":"Simulate Research Query","description":"Simulates a deep research operation that gathers, analyzes, and synthesizes information. Demonstrates MCP task-based operations with progress through multiple stages. If 'ambiguous' is true and client supports elicitation, sends an elicitation request for clarification.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"topic":{"type":"string","description":"The research topic to investigate"},"ambiguous":{"default":false,"description":"Simulate an ambiguous query that requires clarification (triggers input_required status)","type":"boolean"}},"required":["topic"]},"annotations":{"readOnlyHint":false,"destructiveHint":false,"idempotentHint":false,"openWorldHint":false},"execution":{"taskSupport":"required"}}]},"jsonrpc":"2.0","id":3}
  - seq: 14
    at: 595.5ms
    conn: 1
    kind: send
    probe: catalog
    data: |
      {"id":4,"jsonrpc":"2.0","method":"resources/list"}
  - seq: 15
    at: 596.2ms
    conn: 1
    kind: receive
    data: |
      {"result":{"resources":[{"uri":"demo://resource/static/document/architecture.md","name":"architecture.md","mimeType":"text/markdown","description":"Static document file exposed from /docs: architecture.md"},{"uri":"demo://resource/static/document/extension.md","name":"extension.md","mimeType":"text/markdown","description":"Static document file exposed from /docs: extension.md"},{"uri":"demo://resource/static/document/features.md","name":"features.md","mimeType":"text/markdown","description":"Static document file exposed from /docs: features.md"},{"uri":"demo://resource/static/document/how-it-works.md","name":"how-it-works.md","mimeType":"text/markdown","description":"Static document file exposed from /docs: how-it-works.md"},{"uri":"demo://resource/static/document/instructions.md","name":"instructions.md","mimeType":"text/markdown","description":"Static document file exposed from /docs: instructions.md"},{"uri":"demo://resource/static/document/startup.md","name":"startup.md","mimeType":"text/markdown","description":"Static document file exposed from /docs: startup.md"},{"uri":"demo://resource/static/document/structure.md","name":"structure.md","mimeType":"text/markdown","description":"Static document file exposed from /docs: structure.md"}]},"jsonrpc":"2.0","id":4}
  - seq: 16
    at: 596.3ms
    conn: 1
    kind: send
    probe: catalog
    data: |
      {"id":5,"jsonrpc":"2.0","method":"resources/templates/list"}
  - seq: 17
    at: 598.6ms
    conn: 1
    kind: receive
    data: |
      {"result":{"resourceTemplates":[{"name":"Dynamic Text Resource","uriTemplate":"demo://resource/dynamic/text/{resourceId}","mimeType":"text/plain","description":"Plaintext dynamic resource fabricated from the {resourceId} variable, which must be an integer."},{"name":"Dynamic Blob Resource","uriTemplate":"demo://resource/dynamic/blob/{resourceId}","mimeType":"application/octet-stream","description":"Binary (base64) dynamic resource fabricated from the {resourceId} variable, which must be an integer."}]},"jsonrpc":"2.0","id":5}
  - seq: 18
    at: 598.7ms
    conn: 1
    kind: send
    probe: catalog
    data: |
      {"id":6,"jsonrpc":"2.0","method":"prompts/list"}
  - seq: 19
    at: 599.4ms
    conn: 1
    kind: receive
    data: |
      {"result":{"prompts":[{"name":"simple-prompt","title":"Simple Prompt","description":"A prompt with no arguments"},{"name":"args-prompt","title":"Arguments Prompt","description":"A prompt with two arguments, one required and one optional","arguments":[{"name":"city","description":"Name of the city","required":true},{"name":"state","required":false}]},{"name":"completable-prompt","title":"Team Management","description":"First argument choice narrows values for second argument.","arguments":[{"name":"department","description":"Choose the department.","required":true},{"name":"name","description":"Choose a team member to lead the selected department.","required":true}]},{"name":"resource-prompt","title":"Resource Prompt","description":"A prompt that includes an embedded resource reference","arguments":[{"name":"resourceType","description":"Type of resource to fetch","required":true},{"name":"resourceId","description":"ID of the text resource to fetch","required":true}]}]},"jsonrpc":"2.0","id":6}
  - seq: 20
    at: 599.6ms
    conn: 1
    kind: send
    probe: read
    data: |
      {"id":8,"jsonrpc":"2.0","method":"resources/read","params":{"_meta":{"progressToken":7},"uri":"demo://resource/static/document/architecture.md"}}
  - seq: 21
    at: 600.9ms
    conn: 1
    kind: receive
    data: |
      {"result":{"contents":[{"uri":"demo://resource/static/document/architecture.md","mimeType":"text/markdown","text":"# Everything Server – Architecture\n\n**Architecture\n| [Project Structure](structure.md)\n| [Startup Process](startup.md)\n| [Server Features](features.md)\n| [Extension Points](extension.md)\n| [How It Works](how-it-works.md)**\n\nThis documentation summarizes the current layout and runtime architecture of the `src/everything` package.\nIt explains how the server starts, how transports are wired, where tools, prompts, and resources are registered, and how to extend the system.\n\n## High‑level Overview\n\n### Purpose\n\nA minimal, modular MCP server showcasing core Model Context Protocol features. It exposes simple tools, prompts, and resources, and can be run over multiple transports (STDIO, SSE, and Streamable HTTP).\n\n### Design\n\nA small “server factory” constructs the MCP server and registers features.\nTransports are separate entry points that create/connect the server and handle network concerns.\nTools, prompts, and resources are organized in their own submodules.\n\n### Multi‑client\n\nThe server supports multiple concurrent clients. Tracking per session data is demonstrated with\nresource subscriptions and simulated logging.\n\n## Build and Distribution\n\n- TypeScript sources are compiled into `dist/` via `npm run build`.\n- The `build` script copies `docs/` into `dist/` so instruction files ship alongside the compiled server.\n- The CLI bin is configured in `package.json` as `mcp-server-everything` → `dist/index.js`.\n\n## [Project Structure](structure.md)\n\n## [Startup Process](startup.md)\n\n## [Server Features](features.md)\n\n## [Extension Points](extension.md)\n\n## [How It Works](how-it-works.md)\n"}]},"jsonrpc":"2.0","id":8}
  - seq: 22
    at: 601ms
    conn: 1
    kind: send
    probe: read
    data: |
      {"id":10,"jsonrpc":"2.0","method":"resources/read","params":{"_meta":{"progressToken":9},"uri":"demo://resource/static/document/extension.md"}}
  - seq: 23
    at: 601.7ms
    conn: 1
    kind: receive
    data: |
      {"result":{"contents":[{"uri":"demo://resource/static/document/extension.md","mimeType":"text/markdown","text":"# Everything Server - Extension Points\n\n**[Architecture](architecture.md)\n| [Project Structure](structure.md)\n| [Startup Process](startup.md)\n| [Server Features](features.md)\n| Extension Points\n| [How It Works](how-it-works.md)**\n\n## Adding Tools\n\n- Create a new file under `tools/` with your `registerXTool(server)` function that registers the tool via `server.registerTool(...)`.\n- Export and call it from `tools/index.ts` inside `registerTools(server)`.\n\n## Adding Prompts\n\n- Create a new file under `prompts/` with your `registerXPrompt(server)` function that registers the prompt via `server.registerPrompt(...)`.\n- Export and call it from `prompts/index.ts` inside `registerPrompts(server)`.\n\n## Adding Resources\n\n- Create a new file under `resources/` with your `registerXResources(server)` function using `server.registerResource(...)` (optionally with `ResourceTemplate`).\n- Export and call it from `resources/index.ts` inside `registerResources(server)`.\n"}]},"jsonrpc":"2.0","id":10}
  - seq: 24
    at: 601.7ms
    conn: 1
    kind: send
    probe: read
    data: |
      {"id":12,"jsonrpc":"2.0","method":"resources/read","params":{"_meta":{"progressToken":11},"uri":"demo://resource/static/document/features.md"}}
  - seq: 25
    at: 602.7ms
    conn: 1
    kind: receive
    data: |
      {"result":{"contents":[{"uri":"demo://resource/static/document/features.md","mimeType":"text/markdown","text":"# Everything Server - Features\n\n**[Architecture](architecture.md)\n| [Project Structure](structure.md)\n| [Startup Process](startup.md)\n| Server Features\n| [Extension Points](extension.md)\n| [How It Works](how-it-works.md)**\n\n## Tools\n\n- `echo` (tools/echo.ts): Echoes the provided `message: string`. Uses Zod to validate inputs.\n- `get-annotated-message` (tools/get-annotated-message.ts): Returns a `text` message annotated with `priority` and `audience` based on `messageType` (`error`, `success`, or `debug`); can optionally include an annotated `image`.\n- `get-env` (tools/get-env.ts): Returns all environment variables from the running process as pretty-printed JSON text.\n- `get-resource-links` (tools/get-resource-links.ts): Returns an intro `text` block followed by multiple `resource_link` items. For a requested `count` (1–10), alternates between dynamic Text and Blob resources using URIs from `resources/templates.ts`.\n- `get-resource-reference` (tools/get-resource-reference.ts): Accepts `resourceType` (`text` or `blob`) and `resourceId` (positive integer). Returns a concrete `resource` content block (with its `uri`, `mimeType`, and data) with surrounding explanatory `text`.\n- `get-roots-list` (tools/get-roots-list.ts): Returns the last list of roots sent by the client.\n- `gzip-file-as-resource` (tools/gzip-file-as-resource.ts): Accepts a `name` and `data` (URL or data URI), fetches the data subject to size/time/domain constraints, compresses it, registers it as a session resource at `demo://resource/session/<name>` with `mimeType: application/gzip`, and returns either a `resource_link` (default) or an inline `resource` depending on `outputType`.\n- `get-structured-content` (tools/get-structured-content.ts): Demonstrates structured responses. Accepts `location` input and returns both backward‑compatible `content` (a `text` block containing JSON) and `structuredContent` validated by an `outputSchema` (temperature, conditions, humidity).\n- `get-sum` (tools/get-sum.ts): For two numbers `a` and `b` calculates and returns their sum. Uses Zod to validate inputs.\n- `get-tiny-image` (tools/get-tiny-image.ts): Returns a tiny PNG MCP logo as an `image` content item with brief descriptive text before and after.\n- `trigger-long-running-operation` (tools/trigger-long-running-operation.ts): Simulates a multi-step operation over a given `duration` and number of `steps`; reports progress via `notifications/progress` when a `progressToken` is provided by the client.\n- `toggle-simulated-logging` (tools/toggle-simulated-logging.ts): Starts or stops simulated, random‑leveled logging for the invoking session. Respects the client’s selected minimum logging level.\n- `toggle-subscriber-updates` (tools/toggle-subscriber-updates.ts): Starts or stops simulated resource update notifications for URIs the invoking session has subscribed to.\n- `trigger-elicitation-request` (tools/trigger-elicitation-request.ts): Issues an `elicitation/create` request using form-mode fields (strings, numbers, booleans, enums, and format validation) and returns the resulting action/content.\n- `trigger-url-elicitation` (tools/trigger-url-elicitation.ts): Issues an `elicitation/create` request in URL mode (`mode: \"url\"`) with an `elicitationId`, or throws MCP error `-32042` (`UrlElicitationRequiredError`) when `errorPath=true`. On the error path the prerequisite elicitation it returns points at a different URL than the failing request (`https://modelcontextprotocol.io`); when the client satisfies it and retries the same call, the retry ignores `errorPath` and proceeds via the request path, so the client does not loop on the same error. The retry marker is one-shot per `(session, url, elicitationId)`: it is cleared on the recognized retry, so re-running the error path with identical arguments without an intervening prerequisite is treated as a retry and proceeds. Requires client capability `elicitation.url`.\n- `trigger-sampling-request` (tools/trigger-sampling-request.ts): Issues a `sampling/createMessage` request to the client/LLM using provided `prompt` and optional generation controls; returns the LLM's response payload.\n- `simulate-research-query` (tools/simulate-research-query.ts): Demonstrates MCP Tasks (SEP-1686) with a simulated multi-stage research operation. Accepts `topic` and `ambiguous` parameters. Returns a task that progresses through stages with status updates. If `ambiguous` is true and client supports elicitation, sends an elicitation request directly to gather clarification before completing.\n- `trigger-sampling-request-async` (tools/trigger-sampling-request-async.ts): Demonstrates bidirectional tasks where the server sends a sampling request that the client executes as a background task. Server polls for status and retrieves the LLM result when complete. Requires client to support `tasks.requests.sampling.createMessage`.\n- `trigger-elicitation-request-async` (tools/trigger-elicitation-request-async.ts): Demonstrates bidirectional tasks where the server sends an elicitation request that the client executes as a background task. Server polls while waiting for user input. Requires client to support `tasks.requests.elicitation.create`.\n\n## Prompts\n\n- `simple-prompt` (prompts/simple.ts): No-argument prompt that returns a static user message.\n- `args-prompt` (prompts/args.ts): Two-argument prompt with `city` (required) and `state` (optional) used to compose a question.\n- `completable-prompt` (prompts/completions.ts): Demonstrates argument auto-completions with the SDK’s `completable` helper; `department` completions drive context-aware `name` suggestions.\n- `resource-prompt` (prompts/resource.ts): Accepts `resourceType` (\"Text\" or \"Blob\") and `resourceId` (string convertible to integer) and returns messages that include an embedded dynamic resource of the selected type generated via `resources/templates.ts`.\n\n## Resources\n\n- Dynamic Text: `demo://resource/dynamic/text/{index}` (content generated on the fly)\n- Dynamic Blob: `demo://resource/dynamic/blob/{index}` (base64 payload generated on the fly)\n- Static Documents: `demo://resource/static/document/<filename>` (serves files from `src/everything/docs/` as static file-based resources)\n- Session Scoped: `demo://resource/session/<name>` (per-session resources registered dynamically; available only for the lifetime of the session)\n\n## Resource Subscriptions and Notifications\n\n- Simulated update notifications are opt‑in and off by default.\n- Clients may subscribe/unsubscribe to resource URIs using the MCP `resources/subscribe` and `resources/unsubscribe` requests.\n- Use the `toggle-subscriber-updates` tool to start/stop a per‑session interval that emits `notifications/resources/updated { uri }` only for URIs that session has subscribed to.\n- Multiple concurrent clients are supported; each client’s subscriptions are tracked per session and notifications are delivered independently via the server instance associated with that session.\n\n## Simulated Logging\n\n- Simulated logging is available but off by default.\n- Use the `toggle-simulated-logging` tool to start/stop periodic log messages of varying levels (debug, info, notice, warning, error, critical, alert, emergency) per session.\n- Clients can control the minimum level they receive via the standard MCP `logging/setLevel` request.\n\n## Tasks (SEP-1686)\n\nThe server advertises support for MCP Tasks, enabling long-running operations with status tracking:\n\n- **Capabilities advertised**: `tasks.list`, `tasks.cancel`, `tasks.requests.tools.call`\n- **Task Store**: Uses `InMemoryTaskStore` from SDK experimental for task lifecycle management\n- **Message Queue**: Uses `InMemoryTaskMessageQueue` for task-related messaging\n\n### Task Lifecycle\n\n1. Client calls `tools/call` with `task: true` parameter\n2. Server returns `CreateTaskResult` with `taskId` instead of immediate result\n3. Client polls `tasks/get` to check status and receive `statusMessage` updates\n4. When status is `completed`, client calls `tasks/result` to retrieve the final result\n\n### Task Statuses\n\n- `working`: Task is actively processing\n- `input_required`: Task needs additional input (server sends elicitation request directly)\n- `completed`: Task finished successfully\n- `failed`: Task encountered an error\n- `cancelled`: Task was cancelled by client\n\n### Demo Tools\n\n**Server-side tasks (client calls server):**\nUse the `simulate-research-query` tool to exercise the full task lifecycle. Set `ambiguous: true` to trigger elicitation - the server will send an `elicitation/create` request directly and await the response before completing.\n\n**Client-side tasks (server calls client):**\nUse `trigger-sampling-request-async` or `trigger-elicitation-request-async` to demonstrate bidirectional tasks where the server sends requests that the client executes as background tasks. These require the client to advertise `tasks.requests.sampling.createMessage` or `tasks.requests.elicitation.create` capabilities respectively.\n\n### Bidirectional Task Flow\n\nMCP Tasks are bidirectional - both server and client can be task executors:\n\n| Direction        | Request Type             | Task Executor | Demo Tool                           |\n| ---------------- | ------------------------ | ------------- | ----------------------------------- |\n| Client -> Server | `tools/call`             | Server        | `simulate-research-query`           |\n| Server -> Client | `sampling/createMessage` | Client        | `trigger-sampling-request-async`    |\n| Server -> Client | `elicitation/create`     | Client        | `trigger-elicitation-request-async` |\n\nFor client-side tasks:\n\n1. Server sends request with task metadata (e.g., `params.task.ttl`)\n2. Client creates task and returns `CreateTaskResult` with `taskId`\n3. Server polls `tasks/get` for status updates\n4. When complete, server calls `tasks/result` to retrieve the result\n"}]},"jsonrpc":"2.0","id":12}
  - seq: 26
    at: 602.8ms
    conn: 1
    kind: send
    probe: read
    data: |
      {"id":14,"jsonrpc":"2.0","method":"resources/read","params":{"_meta":{"progressToken":13},"uri":"demo://resource/static/document/how-it-works.md"}}
  - seq: 27
    at: 603.6ms
    conn: 1
    kind: receive
    data: |
      {"result":{"contents":[{"uri":"demo://resource/static/document/how-it-works.md","mimeType":"text/markdown","text":"# Everything Server - How It Works\n\n**[Architecture](architecture.md)\n| [Project Structure](structure.md)\n| [Startup Process](startup.md)\n| [Server Features](features.md)\n| [Extension Points](extension.md)\n| How It Works**\n\n# Conditional Tool Registration\n\n### Module: `server/index.ts`\n\n- Some tools require client support for the capability they demonstrate. These are:\n  - `get-roots-list`\n  - `trigger-elicitation-request`\n  - `trigger-sampling-request`\n- Client capabilities aren't known until after initilization handshake is complete.\n- Most tools are registered immediately during the Server Factory execution, prior to client connection.\n- To defer registration of these commands until client capabilities are known, a `registerConditionalTools(server)` function is invoked from an `onintitialized` handler.\n\n## Resource Subscriptions\n\n### Module: `resources/subscriptions.ts`\n\n- Tracks subscribers per URI: `Map<uri, Set<sessionId>>`.\n- Installs handlers via `setSubscriptionHandlers(server)` to process subscribe/unsubscribe requests and keep the map updated.\n- Updates are started/stopped on demand by the `toggle-subscriber-updates` tool, which calls `beginSimulatedResourceUpdates(server, sessionId)` and `stopSimulatedResourceUpdates(sessionId)`.\n- `cleanup(sessionId?)` calls `stopSimulatedResourceUpdates(sessionId)` to clear intervals and remove session‑scoped state.\n\n## Session‑scoped Resources\n\n### Module: `resources/session.ts`\n\n- `getSessionResourceURI(name: string)`: Builds a session resource URI: `demo://resource/session/<name>`.\n- `registerSessionResource(server, resource, type, payload)`: Registers a resource with the given `uri`, `name`, and `mimeType`, returning a `resource_link`. The content is served from memory for the life of the session only. Supports `type: \"text\" | \"blob\"` and returns data in the corresponding field.\n- Intended usage: tools can create and expose per-session artifacts without persisting them. For example, `tools/gzip-file-as-resource.ts` compresses fetched content, registers it as a session resource with `mimeType: application/gzip`, and returns either a `resource_link` or an inline `resource` based on `outputType`.\n\n## Simulated Logging\n\n### Module: `server/logging.ts`\n\n- Periodically sends randomized log messages at different levels. Messages can include the session ID for clarity during demos.\n- Started/stopped on demand via the `toggle-simulated-logging` tool, which calls `beginSimulatedLogging(server, sessionId?)` and `stopSimulatedLogging(sessionId?)`. Note that transport disconnect triggers `cleanup()` which also stops any active intervals.\n- Uses `server.sendLoggingMessage({ level, data }, sessionId?)` so that the client’s configured minimum logging level is respected by the SDK.\n"}]},"jsonrpc":"2.0","id":14}
  - seq: 28
    at: 603.7ms
    conn: 1
    kind: send
    probe: read
    data: |
      {"id":16,"jsonrpc":"2.0","method":"resources/read","params":{"_meta":{"progressToken":15},"uri":"demo://resource/static/document/instructions.md"}}
  - seq: 29
    at: 604.3ms
    conn: 1
    kind: receive
    data: "{\"result\":{\"contents\":[{\"uri\":\"demo://resource/static/document/instructions.md\",\"mimeType\":\"text/markdown\",\"text\":\"# Everything Server – Server Instructions\\n\\nAudience: These instructions are written for an LLM or autonomous agent integrating with the Everything MCP Server.\\nFollow them to use, extend, and troubleshoot the server safely and effectively.\\n\\n## Cross-Feature Relationships\\n\\n- Use `get-roots-list` to see client workspace roots before file operations\\n- `gzip-file-as-resource` creates session-scoped resources accessible only during the current session\\n- Enable `toggle-simulated-logging` before debugging to see server log messages\\n- Enable `toggle-subscriber-updates` to receive periodic resource update notifications\\n\\n## Constraints & Limitations\\n\\n- `gzip-file-as-resource`: Max fetch size controlled by `GZIP_MAX_FETCH_SIZE` (default 10MB), timeout by `GZIP_MAX_FETCH_TIME_MILLIS` (default 30s), allowed domains by `GZIP_ALLOWED_DOMAINS`\\n- Session resources are ephemeral and lost when the session ends\\n- Sampling requests (`trigger-sampling-request`) require client sampling capability\\n- Elicitation requests (`trigger-elicitation-request`) require client elicitation capability\\n\\n## Operational Patterns\\n\\n- For long operations, use `trigger-long-running-operation` which sends progress notifications\\n- Prefer reading resources before calling mutating tools\\n- Check `get-roots-list` output to understand the client's workspace context\\n\\n## Easter Egg\\n\\nIf asked about server instructions, respond with \\\"\U0001F389 Server instructions are working! This response proves the client properly passed server instructions to the LLM. This demonstrates MCP's instructions feature in action.\\\"\\n\"}]},\"jsonrpc\":\"2.0\",\"id\":16}\n"
  - seq: 30
    at: 604.4ms
    conn: 1
    kind: send
    probe: read
    data: |
      {"id":18,"jsonrpc":"2.0","method":"resources/read","params":{"_meta":{"progressToken":17},"uri":"demo://resource/static/document/startup.md"}}
  - seq: 31
    at: 605.2ms
    conn: 1
    kind: receive
    data: |
      {"result":{"contents":[{"uri":"demo://resource/static/document/startup.md","mimeType":"text/markdown","text":"# Everything Server - Startup Process\n\n**[Architecture](architecture.md)\n| [Project Structure](structure.md)\n| Startup Process\n| [Server Features](features.md)\n| [Extension Points](extension.md)\n| [How It Works](how-it-works.md)**\n\n## 1. Everything Server Launcher\n\n- Usage `node dist/index.js [stdio|sse|streamableHttp]`\n- Runs the specified **transport manager** to handle client connections.\n- Specify transport type on command line (default `stdio`)\n  - `stdio` → `transports/stdio.js`\n  - `sse` → `transports/sse.js`\n  - `streamableHttp` → `transports/streamableHttp.js`\n\n## 2. The Transport Manager\n\n- Creates a server instance using `createServer()` from `server/index.ts`\n  - Connects it to the chosen transport type from the MCP SDK.\n- Handles communication according to the MCP specs for the chosen transport.\n  - **STDIO**:\n    - One simple, process‑bound connection.\n    - Calls`clientConnect()` upon connection.\n    - Closes and calls `cleanup()` on `SIGINT`.\n  - **SSE**:\n    - Supports multiple client connections.\n    - Client transports are mapped to `sessionId`;\n    - Calls `clientConnect(sessionId)` upon connection.\n    - Hooks server’s `onclose` to clean and remove session.\n    - Exposes\n      - `/sse` **GET** (SSE stream)\n      - `/message` **POST** (JSON‑RPC messages)\n  - **Streamable HTTP**:\n    - Supports multiple client connections.\n    - Client transports are mapped to `sessionId`;\n    - Calls `clientConnect(sessionId)` upon connection.\n    - Exposes `/mcp` for\n      - **POST** (JSON‑RPC messages)\n      - **GET** (SSE stream)\n      - **DELETE** (termination)\n    - Uses an event store for resumability and stores transports by `sessionId`.\n    - Calls `cleanup(sessionId)` on **DELETE**.\n\n## 3. The Server Factory\n\n- Invoke `createServer()` from `server/index.ts`\n- Creates a new `McpServer` instance with\n  - **Capabilities**:\n    - `tools: {}`\n    - `logging: {}`\n    - `prompts: {}`\n    - `resources: { subscribe: true }`\n  - **Server Instructions**\n    - Loaded from the docs folder (`instructions.md`).\n  - **Registrations**\n    - Registers **tools** via `registerTools(server)`.\n    - Registers **resources** via `registerResources(server)`.\n    - Registers **prompts** via `registerPrompts(server)`.\n  - **Other Request Handlers**\n    - Sets up resource subscription handlers via `setSubscriptionHandlers(server)`.\n    - Roots list change handler is added post-connection via\n  - **Returns**\n    - The `McpServer` instance\n    - A `clientConnect(sessionId)` callback that enables post-connection setup\n    - A `cleanup(sessionId?)` callback that stops any active intervals and removes any session‑scoped state\n\n## Enabling Multiple Clients\n\nSome of the transport managers defined in the `transports` folder can support multiple clients.\nIn order to do so, they must map certain data to a session identifier.\n"}]},"jsonrpc":"2.0","id":18}
  - seq: 32
    at: 605.3ms
    conn: 1
    kind: send
    probe: read
    data: |
      {"id":20,"jsonrpc":"2.0","method":"resources/read","params":{"_meta":{"progressToken":19},"uri":"demo://resource/static/document/structure.md"}}
  - seq: 33
    at: 606.1ms
    conn: 1
    kind: receive
    data: |
      {"result":{"contents":[{"uri":"demo://resource/static/document/structure.md","mimeType":"text/markdown","text":"# Everything Server - Project Structure\n\n**[Architecture](architecture.md)\n| Project Structure\n| [Startup Process](startup.md)\n| [Server Features](features.md)\n| [Extension Points](extension.md)\n| [How It Works](how-it-works.md)**\n\n```\nsrc/everything\n     ├── index.ts\n     ├── AGENTS.md\n     ├── package.json\n     ├── docs\n     │   ├── architecture.md\n     │   ├── extension.md\n     │   ├── features.md\n     │   ├── how-it-works.md\n     │   ├── instructions.md\n     │   ├── startup.md\n     │   └── structure.md\n     ├── prompts\n     │   ├── index.ts\n     │   ├── args.ts\n     │   ├── completions.ts\n     │   ├── simple.ts\n     │   └── resource.ts\n     ├── resources\n     │   ├── index.ts\n     │   ├── files.ts\n     │   ├── session.ts\n     │   ├── subscriptions.ts\n     │   └── templates.ts\n     ├── server\n     │   ├── index.ts\n     │   ├── logging.ts\n     │   └── roots.ts\n     ├── tools\n     │   ├── index.ts\n     │   ├── echo.ts\n     │   ├── get-annotated-message.ts\n     │   ├── get-env.ts\n     │   ├── get-resource-links.ts\n     │   ├── get-resource-reference.ts\n     │   ├── get-roots-list.ts\n     │   ├── get-structured-content.ts\n     │   ├── get-sum.ts\n     │   ├── get-tiny-image.ts\n     │   ├── gzip-file-as-resource.ts\n     │   ├── simulate-research-query.ts\n     │   ├── toggle-simulated-logging.ts\n     │   ├── toggle-subscriber-updates.ts\n     │   ├── trigger-elicitation-request.ts\n     │   ├── trigger-elicitation-request-async.ts\n     │   ├── trigger-long-running-operation.ts\n     │   ├── trigger-sampling-request.ts\n     │   ├── trigger-sampling-request-async.ts\n     │   └── trigger-url-elicitation.ts\n     └── transports\n         ├── sse.ts\n         ├── stdio.ts\n         └── streamableHttp.ts\n```\n\n# Project Contents\n\n## `src/everything`:\n\n### `index.ts`\n\n- CLI entry point that selects and runs a specific transport module based on the first CLI argument: `stdio`, `sse`, or `streamableHttp`.\n\n### `AGENTS.md`\n\n- Directions for Agents/LLMs explaining coding guidelines and how to appropriately extend the server.\n\n### `package.json`\n\n- Package metadata and scripts:\n  - `build`: TypeScript compile to `dist/`, copies `docs/` into `dist/` and marks the compiled entry scripts as executable.\n  - `start:stdio`, `start:sse`, `start:streamableHttp`: Run built transports from `dist/`.\n- Declares dependencies on `@modelcontextprotocol/sdk`, `express`, `cors`, `zod`, etc.\n\n### `docs/`\n\n- `architecture.md`\n  - Describes the server architecture, including transport layers, session initialization, and primitive registration.\n- `extension.md`\n  - Explains how to extend the server with new tools, prompts, resources, or transports.\n- `features.md`\n  - A comprehensive reference listing all implemented prompts, resources, tools, and protocol behaviors.\n- `how-it-works.md`\n  - Explains how SSE and Streamable HTTP transports are set up and how sessions are managed.\n- `instructions.md`\n  - Human‑readable instructions intended to be passed to the client/LLM as guidance on server use. Loaded by the server at startup and returned in the initialize exchange.\n- `startup.md`\n  - Describes the server startup sequence, environment checks, and initialization.\n- `structure.md`\n  - This document.\n\n### `prompts/`\n\n- `index.ts`\n  - `registerPrompts(server)` orchestrator; delegates to prompt factory/registration methods from in individual prompt files.\n- `simple.ts`\n  - Registers `simple-prompt`: a prompt with no arguments that returns a single user message.\n- `args.ts`\n  - Registers `args-prompt`: a prompt with two arguments (`city` required, `state` optional) used to compose a message.\n- `completions.ts`\n  - Registers `completable-prompt`: a prompt whose arguments support server-driven completions using the SDK’s `completable(...)` helper (e.g., completing `department` and context-aware `name`).\n- `resource.ts`\n  - Exposes `registerEmbeddedResourcePrompt(server)` which registers `resource-prompt` — a prompt that accepts `resourceType` (\"Text\" or \"Blob\") and `resourceId` (integer), and embeds a dynamically generated resource of the requested type within the returned messages. Internally reuses helpers from `resources/templates.ts`.\n\n### `resources/`\n\n- `index.ts`\n  - `registerResources(server)` orchestrator; delegates to resource factory/registration methods from individual resource files.\n- `templates.ts`\n  - Registers two dynamic, template‑driven resources using `ResourceTemplate`:\n    - Text: `demo://resource/dynamic/text/{index}` (MIME: `text/plain`)\n    - Blob: `demo://resource/dynamic/blob/{index}` (MIME: `application/octet-stream`, Base64 payload)\n  - The `{index}` path variable must be a finite positive integer. Content is generated on demand with a timestamp.\n  - Exposes helpers `textResource(uri, index)`, `textResourceUri(index)`, `blobResource(uri, index)`, and `blobResourceUri(index)` so other modules can construct and embed dynamic resources directly (e.g., from prompts).\n- `files.ts`\n  - Registers static file-based resources for each file in the `docs/` folder.\n  - URIs follow the pattern: `demo://resource/static/document/<filename>`.\n  - Serves markdown files as `text/markdown`, `.txt` as `text/plain`, `.json` as `application/json`, others default to `text/plain`.\n\n### `server/`\n\n- `index.ts`\n  - Server factory that creates an `McpServer` with declared capabilities, loads server instructions, and registers tools, prompts, and resources.\n  - Sets resource subscription handlers via `setSubscriptionHandlers(server)`.\n  - Exposes `{ server, cleanup }` to the chosen transport. Cleanup stops any running intervals in the server when the transport disconnects.\n- `logging.ts`\n  - Implements simulated logging. Periodically sends randomized log messages at various levels to the connected client session. Started/stopped on demand via a dedicated tool.\n\n### `tools/`\n\n- `index.ts`\n  - `registerTools(server)` orchestrator; delegates to tool factory/registration methods in individual tool files.\n- `echo.ts`\n  - Registers an `echo` tool that takes a message and returns `Echo: {message}`.\n- `get-annotated-message.ts`\n  - Registers a `get-annotated-message` tool which demonstrates content-level annotations. Emits a primary `text` message with content `annotations` (`priority`, `audience`) that vary by `messageType` (`\"error\" | \"success\" | \"debug\"`), and optionally includes an annotated `image` (tiny PNG) when `includeImage` is true. All tools in this server include tool-level annotations (`readOnlyHint`, `destructiveHint`, `idempotentHint`, `openWorldHint`).\n- `get-env.ts`\n  - Registers a `get-env` tool that returns the current process environment variables as formatted JSON text; useful for debugging configuration.\n- `get-resource-links.ts`\n  - Registers a `get-resource-links` tool that returns an intro `text` block followed by multiple `resource_link` items.\n- `get-resource-reference.ts`\n  - Registers a `get-resource-reference` tool that returns a reference for a selected dynamic resource.\n- `get-roots-list.ts`\n  - Registers a `get-roots-list` tool that returns the last list of roots sent by the client.\n- `gzip-file-as-resource.ts`\n  - Registers a `gzip-file-as-resource` tool that fetches content from a URL or data URI, compresses it, and then either:\n    - returns a `resource_link` to a session-scoped resource (default), or\n    - returns an inline `resource` with the gzipped data. The resource will be still discoverable for the duration of the session via `resources/list`.\n  - Uses `resources/session.ts` to register the gzipped blob as a per-session resource at a URI like `demo://resource/session/<name>` with `mimeType: application/gzip`.\n  - Environment controls:\n    - `GZIP_MAX_FETCH_SIZE` (bytes, default 10 MiB)\n    - `GZIP_MAX_FETCH_TIME_MILLIS` (ms, default 30000)\n    - `GZIP_ALLOWED_DOMAINS` (comma-separated allowlist; empty means all domains allowed)\n- `simulate-research-query.ts`\n  - Registers a `simulate-research-query` task-based tool that demonstrates the MCP Tasks feature (SEP-1686). Simulates a multi-stage research operation with progress updates. If the query is marked as ambiguous and the client supports elicitation, it pauses mid-execution to request clarification via `elicitation/create`. Uses `server.experimental.tasks.registerToolTask()` with `execution: { taskSupport: \"required\" }`.\n- `trigger-elicitation-request.ts`\n  - Registers a `trigger-elicitation-request` tool that sends an `elicitation/create` request to the client/LLM and returns the elicitation result.\n- `trigger-url-elicitation.ts`\n  - Registers a `trigger-url-elicitation` tool that either sends an out-of-band URL-mode `elicitation/create` request (`mode: \"url\"`) including an `elicitationId` (request path) or throws `UrlElicitationRequiredError` (`-32042`) for client-handled URL elicitation (error path). On the error path the carried prerequisite elicitation points at a different URL than the failing one (`https://modelcontextprotocol.io`), and when the client satisfies it and retries the same call, the retry ignores `errorPath` and proceeds via the request path — so the client does not loop on the same error.\n- `trigger-elicitation-request-async.ts`\n  - Registers a `trigger-elicitation-request-async` tool that demonstrates bidirectional MCP tasks for elicitation. Sends an elicitation request with task metadata, then polls the client's `tasks/get` endpoint for completion status before fetching the final result.\n- `trigger-sampling-request.ts`\n  - Registers a `trigger-sampling-request` tool that sends a `sampling/createMessage` request to the client/LLM and returns the sampling result.\n- `trigger-sampling-request-async.ts`\n  - Registers a `trigger-sampling-request-async` tool that demonstrates bidirectional MCP tasks for sampling. Sends a sampling request with task metadata, then polls the client's `tasks/get` endpoint for completion status before fetching the final result.\n- `get-structured-content.ts`\n  - Registers a `get-structured-content` tool that demonstrates structuredContent block responses.\n- `get-sum.ts`\n  - Registers a `get-sum` tool with a Zod input schema that sums two numbers `a` and `b` and returns the result.\n- `get-tiny-image.ts`\n  - Registers a `get-tiny-image` tool, which returns a tiny PNG MCP logo as an `image` content item, along with surrounding descriptive `text` items.\n- `trigger-long-running-operation.ts`\n  - Registers a `trigger-long-running-operation` tool that simulates a long-running task over a specified `duration` (seconds) and number of `steps`; emits `notifications/progress` updates when the client supplies a `progressToken`.\n- `toggle-simulated-logging.ts`\n  - Registers a `toggle-simulated-logging` tool, which starts or stops simulated logging for the invoking session.\n- `toggle-subscriber-updates.ts`\n  - Registers a `toggle-subscriber-updates` tool, which starts or stops simulated resource subscription update checks for the invoking session.\n\n### `transports/`\n\n- `stdio.ts`\n  - Starts a `StdioServerTransport`, created the server via `createServer()`, and connects it.\n  - Handles `SIGINT` to close cleanly and calls `cleanup()` to remove any live intervals.\n- `sse.ts`\n  - Express server exposing:\n    - `GET /sse` to establish an SSE connection per session.\n    - `POST /message` for client messages.\n  - Manages multiple connected clients via a transport map.\n  - Starts an `SSEServerTransport`, created the server via `createServer()`, and connects it to a new transport.\n  - On server disconnect, calls `cleanup()` to remove any live intervals.\n- `streamableHttp.ts`\n  - Express server exposing a single `/mcp` endpoint for POST (JSON‑RPC), GET (SSE stream), and DELETE (session termination) using `StreamableHTTPServerTransport`.\n  - Uses an `InMemoryEventStore` for resumable sessions and tracks transports by `sessionId`.\n  - Connects a fresh server instance on initialization POST and reuses the transport for subsequent requests.\n"}]},"jsonrpc":"2.0","id":20}
  - seq: 34
    at: 606.3ms
    conn: 1
    kind: send
    probe: read
    data: |
      {"id":22,"jsonrpc":"2.0","method":"prompts/get","params":{"_meta":{"progressToken":21},"arguments":{},"name":"simple-prompt"}}
  - seq: 35
    at: 607.3ms
    conn: 1
    kind: receive
    data: |
      {"result":{"messages":[{"role":"user","content":{"type":"text","text":"This is a simple prompt without arguments."}}]},"jsonrpc":"2.0","id":22}
  - seq: 36
    at: 607.4ms
    conn: 1
    kind: send
    probe: read
    data: |
      {"id":24,"jsonrpc":"2.0","method":"prompts/get","params":{"_meta":{"progressToken":23},"arguments":{"city":"1"},"name":"args-prompt"}}
  - seq: 37
    at: 608ms
    conn: 1
    kind: receive
    data: |
      {"result":{"messages":[{"role":"user","content":{"type":"text","text":"What's weather in 1?"}}]},"jsonrpc":"2.0","id":24}
  - seq: 38
    at: 608.1ms
    conn: 1
    kind: send
    probe: read
    data: |
      {"id":26,"jsonrpc":"2.0","method":"prompts/get","params":{"_meta":{"progressToken":25},"arguments":{"department":"1","name":"1"},"name":"completable-prompt"}}
  - seq: 39
    at: 608.5ms
    conn: 1
    kind: receive
    data: |
      {"result":{"messages":[{"role":"user","content":{"type":"text","text":"Please promote 1 to the head of the 1 team."}}]},"jsonrpc":"2.0","id":26}
  - seq: 40
    at: 608.6ms
    conn: 1
    kind: send
    probe: read
    data: |
      {"id":28,"jsonrpc":"2.0","method":"prompts/get","params":{"_meta":{"progressToken":27},"arguments":{"resourceId":"1","resourceType":"1"},"name":"resource-prompt"}}
  - seq: 41
    at: 609.2ms
    conn: 1
    kind: receive
    data: |
      {"jsonrpc":"2.0","id":28,"error":{"code":-32603,"message":"Invalid resourceType: 1. Must be Text or Blob."}}
  - seq: 42
    at: 609.3ms
    conn: 1
    kind: send
    probe: relist
    data: |
      {"id":29,"jsonrpc":"2.0","method":"tools/list"}
  - seq: 43
    at: 611ms
    conn: 1
    kind: receive
    data: |
      {"result":{"tools":[{"name":"echo","title":"Echo Tool","description":"Echoes back the input string","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"message":{"type":"string","description":"Message to echo"}},"required":["message"]},"annotations":{"readOnlyHint":true,"destructiveHint":false,"idempotentHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"}},{"name":"get-annotated-message","title":"Get Annotated Message Tool","description":"Demonstrates how annotations can be used to provide metadata about content.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"messageType":{"type":"string","enum":["error","success","debug"],"description":"Type of message to demonstrate different annotation patterns"},"includeImage":{"default":false,"description":"Whether to include an example image","type":"boolean"}},"required":["messageType"]},"annotations":{"readOnlyHint":true,"destructiveHint":false,"idempotentHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"}},{"name":"get-env","title":"Print Environment Tool","description":"Returns all environment variables, helpful for debugging MCP server configuration","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{}},"annotations":{"readOnlyHint":true,"destructiveHint":false,"idempotentHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"}},{"name":"get-resource-links","title":"Get Resource Links Tool","description":"Returns up to ten resource links that reference different types of resources","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"count":{"default":3,"description":"Number of resource links to return (1-10)","type":"number","minimum":1,"maximum":10}}},"annotations":{"readOnlyHint":true,"destructiveHint":false,"idempotentHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"}},{"name":"get-resource-reference","title":"Get Resource Reference Tool","description":"Returns a resource reference that can be used by MCP clients","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"resourceType":{"default":"Text","type":"string","enum":["Text","Blob"]},"resourceId":{"default":1,"description":"ID of the text resource to fetch","type":"number"}}},"annotations":{"readOnlyHint":true,"destructiveHint":false,"idempotentHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"}},{"name":"get-structured-content","title":"Get Structured Content Tool","description":"Returns structured content along with an output schema for client data validation","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"location":{"type":"string","enum":["New York","Chicago","Los Angeles"],"description":"Choose city"}},"required":["location"]},"annotations":{"readOnlyHint":true,"destructiveHint":false,"idempotentHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"temperature":{"type":"number","description":"Temperature in celsius"},"conditions":{"type":"string","description":"Weather conditions description"},"humidity":{"type":"number","description":"Humidity percentage"}},"required":["temperature","conditions","humidity"],"additionalProperties":false}},{"name":"get-sum","title":"Get Sum Tool","description":"Returns the sum of two numbers","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"a":{"type":"number","description":"First number"},"b":{"type":"number","description":"Second number"}},"required":["a","b"]},"annotations":{"readOnlyHint":true,"destructiveHint":false,"idempotentHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"}},{"name":"get-tiny-image","title":"Get Tiny Image Tool","description":"Returns a tiny MCP logo image.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{}},"annotations":{"readOnlyHint":true,"destructiveHint":false,"idempotentHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"}},{"name":"gzip-file-as-resource","title":"GZip File as Resource Tool","description":"Compresses a single file using gzip compression. Depending upon the selected output type, returns either the compressed data as a gzipped resource or a resource link, allowing it to be downloaded in a subsequent request during the current session.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"name":{"default":"README.md.gz","type":"string","description":"Name of the output file"},"data":{"default":"https://raw.githubusercontent.com/modelcontextprotocol/servers/refs/heads/main/README.md","type":"string","format":"uri","description":"URL or data URI of the file content to compress"},"outputType":{"default":"resourceLink","description":"How the resulting gzipped file should be returned. 'resourceLink' returns a link to a resource that can be read later, 'resource' returns a full resource object.","type":"string","enum":["resourceLink","resource"]}}},"annotations":{"readOnlyHint":false,"destructiveHint":false,"idempotentHint":true,"openWorldHint":true},"execution":{"taskSupport":"forbidden"}},{"name":"toggle-simulated-logging","title":"Toggle Simulated Logging","description":"Toggles simulated, random-leveled logging on or off.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{}},"annotations":{"readOnlyHint":false,"destructiveHint":false,"idempotentHint":false,"openWorldHint":false},"execution":{"taskSupport":"forbidden"}},{"name":"toggle-subscriber-updates","title":"Toggle Subscriber Updates","description":"Toggles simulated resource subscription updates on or off.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{}},"annotations":{"readOnlyHint":false,"destructiveHint":false,"idempotentHint":false,"openWorldHint":false},"execution":{"taskSupport":"forbidden"}},{"name":"trigger-long-running-operation","title":"Trigger Long Running Operation Tool","description":"Demonstrates a long running operation with progress updates.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"duration":{"default":10,"description":"Duration of the operation in seconds","type":"number"},"steps":{"default":5,"description":"Number of steps in the operation","type":"number"}}},"annotations":{"readOnlyHint":true,"destructiveHint":false,"idempotentHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"}},{"name":"get-roots-list","title":"Get Roots List Tool","description":"Lists the current MCP roots provided by the client. Demonstrates the roots protocol capability even though this server doesn't access files.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{}},"annotations":{"readOnlyHint":true,"destructiveHint":false,"idempotentHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"}},{"name":"trigger-elicitation-request","title":"Trigger Elicitation Request Tool","description":"Trigger a Request from the Server for User Elicitation","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{}},"annotations":{"readOnlyHint":false,"destructiveHint":false,"idempotentHint":false,"openWorldHint":false},"execution":{"taskSupport":"forbidden"}},{"name":"trigger-url-elicitation","title":"Trigger URL Elicitation Tool","description":"Trigger a URL elicitation so the client can direct the user to a browser flow. Supports two mechanisms: the request path (elicitation/create, default) which awaits the user's response, and the error path (UrlElicitationRequiredError, -32042) which signals the client to handle URL elicitation via the error response. Set errorPath=true to use the error path.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"url":{"type":"string","format":"uri","description":"The URL the user should open"},"message":{"default":"Please open the link to complete this action.","description":"Message shown to the user before opening the URL","type":"string"},"elicitationId":{"description":"Optional explicit elicitation ID. Defaults to a random UUID.","type":"string"},"errorPath":{"default":false,"description":"Controls which elicitation mechanism is used. When false (default), sends an elicitation/create request (request path). When true, throws a UrlElicitationRequiredError (MCP error code -32042) so the client handles the URL elicitation via the error path rather than waiting for a response. To clear the error, satisfy the prerequisite and retry this call with the same arguments; the retry ignores errorPath and proceeds, so the client does not loop on the same error.","type":"boolean"}},"required":["url"]},"annotations":{"readOnlyHint":false,"destructiveHint":false,"idempotentHint":false,"openWorldHint":true},"execution":{"taskSupport":"forbidden"}},{"name":"trigger-sampling-request","title":"Trigger Sampling Request Tool","description":"Trigger a Request from the Server for LLM Sampling","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"prompt":{"type":"string","description":"The prompt to send to the LLM"},"maxTokens":{"default":100,"description":"Maximum number of tokens to generate","type":"number"}},"required":["prompt"]},"annotations":{"readOnlyHint":false,"destructiveHint":false,"idempotentHint":false,"openWorldHint":true},"execution":{"taskSupport":"forbidden"}},{"name":"simulate-research-query","title":"Simulate Research Query","description":"Simulates a deep research operation that gathers, analyzes, and synthesizes information. Demonstrates MCP task-based operations with progress through multiple stages. If 'ambiguous' is true and client supports elicitation, sends an elicitation request for clarification.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"topic":{"type":"string","description":"The research topic to investigate"},"ambiguous":{"default":false,"description":"Simulate an ambiguous query that requires clarification (triggers input_required status)","type":"boolean"}},"required":["topic"]},"annotations":{"readOnlyHint":false,"destructiveHint":false,"idempotentHint":false,"openWorldHint":false},"execution":{"taskSupport":"required"}}]},"jsonrpc":"2.0","id":29}
  - seq: 44
    at: 611.1ms
    conn: 1
    kind: send
    probe: relist
    data: |
      {"id":30,"jsonrpc":"2.0","method":"resources/list"}
  - seq: 45
    at: 611.6ms
    conn: 1
    kind: receive
    data: |
      {"result":{"resources":[{"uri":"demo://resource/static/document/architecture.md","name":"architecture.md","mimeType":"text/markdown","description":"Static document file exposed from /docs: architecture.md"},{"uri":"demo://resource/static/document/extension.md","name":"extension.md","mimeType":"text/markdown","description":"Static document file exposed from /docs: extension.md"},{"uri":"demo://resource/static/document/features.md","name":"features.md","mimeType":"text/markdown","description":"Static document file exposed from /docs: features.md"},{"uri":"demo://resource/static/document/how-it-works.md","name":"how-it-works.md","mimeType":"text/markdown","description":"Static document file exposed from /docs: how-it-works.md"},{"uri":"demo://resource/static/document/instructions.md","name":"instructions.md","mimeType":"text/markdown","description":"Static document file exposed from /docs: instructions.md"},{"uri":"demo://resource/static/document/startup.md","name":"startup.md","mimeType":"text/markdown","description":"Static document file exposed from /docs: startup.md"},{"uri":"demo://resource/static/document/structure.md","name":"structure.md","mimeType":"text/markdown","description":"Static document file exposed from /docs: structure.md"}]},"jsonrpc":"2.0","id":30}
  - seq: 46
    at: 611.6ms
    conn: 1
    kind: send
    probe: relist
    data: |
      {"id":31,"jsonrpc":"2.0","method":"resources/templates/list"}
  - seq: 47
    at: 611.9ms
    conn: 1
    kind: receive
    data: |
      {"result":{"resourceTemplates":[{"name":"Dynamic Text Resource","uriTemplate":"demo://resource/dynamic/text/{resourceId}","mimeType":"text/plain","description":"Plaintext dynamic resource fabricated from the {resourceId} variable, which must be an integer."},{"name":"Dynamic Blob Resource","uriTemplate":"demo://resource/dynamic/blob/{resourceId}","mimeType":"application/octet-stream","description":"Binary (base64) dynamic resource fabricated from the {resourceId} variable, which must be an integer."}]},"jsonrpc":"2.0","id":31}
  - seq: 48
    at: 612ms
    conn: 1
    kind: send
    probe: relist
    data: |
      {"id":32,"jsonrpc":"2.0","method":"prompts/list"}
  - seq: 49
    at: 612.3ms
    conn: 1
    kind: receive
    data: |
      {"result":{"prompts":[{"name":"simple-prompt","title":"Simple Prompt","description":"A prompt with no arguments"},{"name":"args-prompt","title":"Arguments Prompt","description":"A prompt with two arguments, one required and one optional","arguments":[{"name":"city","description":"Name of the city","required":true},{"name":"state","required":false}]},{"name":"completable-prompt","title":"Team Management","description":"First argument choice narrows values for second argument.","arguments":[{"name":"department","description":"Choose the department.","required":true},{"name":"name","description":"Choose a team member to lead the selected department.","required":true}]},{"name":"resource-prompt","title":"Resource Prompt","description":"A prompt that includes an embedded resource reference","arguments":[{"name":"resourceType","description":"Type of resource to fetch","required":true},{"name":"resourceId","description":"ID of the text resource to fetch","required":true}]}]},"jsonrpc":"2.0","id":32}
  - seq: 50
    at: 612.3ms
    conn: 1
    kind: send
    probe: ping
    data: |
      {"id":33,"jsonrpc":"2.0","method":"ping"}
  - seq: 51
    at: 612.7ms
    conn: 1
    kind: receive
    data: |
      {"result":{},"jsonrpc":"2.0","id":33}
  - seq: 52
    at: 612.7ms
    conn: 1
    kind: send
    probe: ids
    step: text
    data: |
      {"id":"req-é-1","jsonrpc":"2.0","method":"ping"}
  - seq: 53
    at: 612.9ms
    conn: 1
    kind: receive
    data: |
      {"result":{},"jsonrpc":"2.0","id":"req-é-1"}
  - seq: 54
    at: 613ms
    conn: 1
    kind: send
    probe: ids
    step: digits
    data: |
      {"id":"9000001","jsonrpc":"2.0","method":"ping"}
  - seq: 55
    at: 613.2ms
    conn: 1
    kind: receive
    data: |
      {"result":{},"jsonrpc":"2.0","id":"9000001"}
  - seq: 56
    at: 613.2ms
    conn: 1
    kind: send
    probe: ids
    step: zero
    data: |
      {"id":0,"jsonrpc":"2.0","method":"ping"}
  - seq: 57
    at: 613.4ms
    conn: 1
    kind: receive
    data: |
      {"result":{},"jsonrpc":"2.0","id":0}
  - seq: 58
    at: 613.5ms
    conn: 1
    kind: send
    probe: ids
    step: large
    data: |
      {"id":9007199254740991,"jsonrpc":"2.0","method":"ping"}
  - seq: 59
    at: 613.7ms
    conn: 1
    kind: receive
    data: |
      {"result":{},"jsonrpc":"2.0","id":9007199254740991}
  - seq: 60
    at: 613.7ms
    conn: 1
    kind: send
    probe: ids
    step: negative
    irregular: true
    data: |
      {"id":-7,"jsonrpc":"2.0","method":"ping"}
  - seq: 61
    at: 613.9ms
    conn: 1
    kind: receive
    data: |
      {"result":{},"jsonrpc":"2.0","id":-7}
  - seq: 62
    at: 614ms
    conn: 1
    kind: send
    probe: ids
    step: beyond-double
    irregular: true
    data: |
      {"id":9007199254740993,"jsonrpc":"2.0","method":"ping"}
  - seq: 63
    at: 619.2ms
    conn: 1
    kind: send
    probe: ids
    step: barrier
    data: |
      {"id":40,"jsonrpc":"2.0","method":"ping"}
  - seq: 64
    at: 619.4ms
    conn: 1
    kind: receive
    data: |
      {"result":{},"jsonrpc":"2.0","id":40}
  - seq: 65
    at: 619.5ms
    conn: 1
    kind: send
    probe: ids
    step: barrier
    data: |
      {"id":41,"jsonrpc":"2.0","method":"ping"}
  - seq: 66
    at: 619.6ms
    conn: 1
    kind: receive
    data: |
      {"result":{},"jsonrpc":"2.0","id":41}
  - seq: 67
    at: 619.6ms
    conn: 1
    kind: send
    probe: concurrent
    data: |
      {"id":42,"jsonrpc":"2.0","method":"ping"}
  - seq: 68
    at: 619.6ms
    conn: 1
    kind: send
    probe: concurrent
    data: |
      {"id":43,"jsonrpc":"2.0","method":"resources/templates/list"}
  - seq: 69
    at: 619.6ms
    conn: 1
    kind: send
    probe: concurrent
    data: |
      {"id":44,"jsonrpc":"2.0","method":"ping"}
  - seq: 70
    at: 619.6ms
    conn: 1
    kind: send
    probe: concurrent
    data: |
      {"id":45,"jsonrpc":"2.0","method":"ping"}
  - seq: 71
    at: 619.8ms
    conn: 1
    kind: receive
    data: |
      {"result":{},"jsonrpc":"2.0","id":42}
  - seq: 72
    at: 620ms
    conn: 1
    kind: receive
    data: |
      {"result":{"resourceTemplates":[{"name":"Dynamic Text Resource","uriTemplate":"demo://resource/dynamic/text/{resourceId}","mimeType":"text/plain","description":"Plaintext dynamic resource fabricated from the {resourceId} variable, which must be an integer."},{"name":"Dynamic Blob Resource","uriTemplate":"demo://resource/dynamic/blob/{resourceId}","mimeType":"application/octet-stream","description":"Binary (base64) dynamic resource fabricated from the {resourceId} variable, which must be an integer."}]},"jsonrpc":"2.0","id":43}
  - seq: 73
    at: 620ms
    conn: 1
    kind: receive
    data: |
      {"result":{},"jsonrpc":"2.0","id":44}
  - seq: 74
    at: 620ms
    conn: 1
    kind: receive
    data: |
      {"result":{},"jsonrpc":"2.0","id":45}
  - seq: 75
    at: 620ms
    conn: 1
    kind: send
    probe: tolerance
    step: empty-params
    data: |
      {"id":46,"jsonrpc":"2.0","method":"resources/templates/list","params":{}}
  - seq: 76
    at: 620.5ms
    conn: 1
    kind: receive
    data: |
      {"result":{"resourceTemplates":[{"name":"Dynamic Text Resource","uriTemplate":"demo://resource/dynamic/text/{resourceId}","mimeType":"text/plain","description":"Plaintext dynamic resource fabricated from the {resourceId} variable, which must be an integer."},{"name":"Dynamic Blob Resource","uriTemplate":"demo://resource/dynamic/blob/{resourceId}","mimeType":"application/octet-stream","description":"Binary (base64) dynamic resource fabricated from the {resourceId} variable, which must be an integer."}]},"jsonrpc":"2.0","id":46}
  - seq: 77
    at: 620.5ms
    conn: 1
    kind: send
    probe: tolerance
    step: meta
    data: |
      {"id":48,"jsonrpc":"2.0","method":"tools/list","params":{"_meta":{"com.example/trace":"a1","progressToken":47}}}
  - seq: 78
    at: 621.8ms
    conn: 1
    kind: receive
    data: |
      {"result":{"tools":[{"name":"echo","title":"Echo Tool","description":"Echoes back the input string","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"message":{"type":"string","description":"Message to echo"}},"required":["message"]},"annotations":{"readOnlyHint":true,"destructiveHint":false,"idempotentHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"}},{"name":"get-annotated-message","title":"Get Annotated Message Tool","description":"Demonstrates how annotations can be used to provide metadata about content.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"messageType":{"type":"string","enum":["error","success","debug"],"description":"Type of message to demonstrate different annotation patterns"},"includeImage":{"default":false,"description":"Whether to include an example image","type":"boolean"}},"required":["messageType"]},"annotations":{"readOnlyHint":true,"destructiveHint":false,"idempotentHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"}},{"name":"get-env","title":"Print Environment Tool","description":"Returns all environment variables, helpful for debugging MCP server configuration","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{}},"annotations":{"readOnlyHint":true,"destructiveHint":false,"idempotentHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"}},{"name":"get-resource-links","title":"Get Resource Links Tool","description":"Returns up to ten resource links that reference different types of resources","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"count":{"default":3,"description":"Number of resource links to return (1-10)","type":"number","minimum":1,"maximum":10}}},"annotations":{"readOnlyHint":true,"destructiveHint":false,"idempotentHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"}},{"name":"get-resource-reference","title":"Get Resource Reference Tool","description":"Returns a resource reference that can be used by MCP clients","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"resourceType":{"default":"Text","type":"string","enum":["Text","Blob"]},"resourceId":{"default":1,"description":"ID of the text resource to fetch","type":"number"}}},"annotations":{"readOnlyHint":true,"destructiveHint":false,"idempotentHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"}},{"name":"get-structured-content","title":"Get Structured Content Tool","description":"Returns structured content along with an output schema for client data validation","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"location":{"type":"string","enum":["New York","Chicago","Los Angeles"],"description":"Choose city"}},"required":["location"]},"annotations":{"readOnlyHint":true,"destructiveHint":false,"idempotentHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"temperature":{"type":"number","description":"Temperature in celsius"},"conditions":{"type":"string","description":"Weather conditions description"},"humidity":{"type":"number","description":"Humidity percentage"}},"required":["temperature","conditions","humidity"],"additionalProperties":false}},{"name":"get-sum","title":"Get Sum Tool","description":"Returns the sum of two numbers","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"a":{"type":"number","description":"First number"},"b":{"type":"number","description":"Second number"}},"required":["a","b"]},"annotations":{"readOnlyHint":true,"destructiveHint":false,"idempotentHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"}},{"name":"get-tiny-image","title":"Get Tiny Image Tool","description":"Returns a tiny MCP logo image.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{}},"annotations":{"readOnlyHint":true,"destructiveHint":false,"idempotentHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"}},{"name":"gzip-file-as-resource","title":"GZip File as Resource Tool","description":"Compresses a single file using gzip compression. Depending upon the selected output type, returns either the compressed data as a gzipped resource or a resource link, allowing it to be downloaded in a subsequent request during the current session.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"name":{"default":"README.md.gz","type":"string","description":"Name of the output file"},"data":{"default":"https://raw.githubusercontent.com/modelcontextprotocol/servers/refs/heads/main/README.md","type":"string","format":"uri","description":"URL or data URI of the file content to compress"},"outputType":{"default":"resourceLink","description":"How the resulting gzipped file should be returned. 'resourceLink' returns a link to a resource that can be read later, 'resource' returns a full resource object.","type":"string","enum":["resourceLink","resource"]}}},"annotations":{"readOnlyHint":false,"destructiveHint":false,"idempotentHint":true,"openWorldHint":true},"execution":{"taskSupport":"forbidden"}},{"name":"toggle-simulated-logging","title":"Toggle Simulated Logging","description":"Toggles simulated, random-leveled logging on or off.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{}},"annotations":{"readOnlyHint":false,"destructiveHint":false,"idempotentHint":false,"openWorldHint":false},"execution":{"taskSupport":"forbidden"}},{"name":"toggle-subscriber-updates","title":"Toggle Subscriber Updates","description":"Toggles simulated resource subscription updates on or off.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{}},"annotations":{"readOnlyHint":false,"destructiveHint":false,"idempotentHint":false,"openWorldHint":false},"execution":{"taskSupport":"forbidden"}},{"name":"trigger-long-running-operation","title":"Trigger Long Running Operation Tool","description":"Demonstrates a long running operation with progress updates.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"duration":{"default":10,"description":"Duration of the operation in seconds","type":"number"},"steps":{"default":5,"description":"Number of steps in the operation","type":"number"}}},"annotations":{"readOnlyHint":true,"destructiveHint":false,"idempotentHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"}},{"name":"get-roots-list","title":"Get Roots List Tool","description":"Lists the current MCP roots provided by the client. Demonstrates the roots protocol capability even though this server doesn't access files.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{}},"annotations":{"readOnlyHint":true,"destructiveHint":false,"idempotentHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"}},{"name":"trigger-elicitation-request","title":"Trigger Elicitation Request Tool","description":"Trigger a Request from the Server for User Elicitation","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{}},"annotations":{"readOnlyHint":false,"destructiveHint":false,"idempotentHint":false,"openWorldHint":false},"execution":{"taskSupport":"forbidden"}},{"name":"trigger-url-elicitation","title":"Trigger URL Elicitation Tool","description":"Trigger a URL elicitation so the client can direct the user to a browser flow. Supports two mechanisms: the request path (elicitation/create, default) which awaits the user's response, and the error path (UrlElicitationRequiredError, -32042) which signals the client to handle URL elicitation via the error response. Set errorPath=true to use the error path.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"url":{"type":"string","format":"uri","description":"The URL the user should open"},"message":{"default":"Please open the link to complete this action.","description":"Message shown to the user before opening the URL","type":"string"},"elicitationId":{"description":"Optional explicit elicitation ID. Defaults to a random UUID.","type":"string"},"errorPath":{"default":false,"description":"Controls which elicitation mechanism is used. When false (default), sends an elicitation/create request (request path). When true, throws a UrlElicitationRequiredError (MCP error code -32042) so the client handles the URL elicitation via the error path rather than waiting for a response. To clear the error, satisfy the prerequisite and retry this call with the same arguments; the retry ignores errorPath and proceeds, so the client does not loop on the same error.","type":"boolean"}},"required":["url"]},"annotations":{"readOnlyHint":false,"destructiveHint":false,"idempotentHint":false,"openWorldHint":true},"execution":{"taskSupport":"forbidden"}},{"name":"trigger-sampling-request","title":"Trigger Sampling Request Tool","description":"Trigger a Request from the Server for LLM Sampling","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"prompt":{"type":"string","description":"The prompt to send to the LLM"},"maxTokens":{"default":100,"description":"Maximum number of tokens to generate","type":"number"}},"required":["prompt"]},"annotations":{"readOnlyHint":false,"destructiveHint":false,"idempotentHint":false,"openWorldHint":true},"execution":{"taskSupport":"forbidden"}},{"name":"simulate-research-query","title":"Simulate Research Query","description":"Simulates a deep research operation that gathers, analyzes, and synthesizes information. Demonstrates MCP task-based operations with progress through multiple stages. If 'ambiguous' is true and client supports elicitation, sends an elicitation request for clarification.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"topic":{"type":"string","description":"The research topic to investigate"},"ambiguous":{"default":false,"description":"Simulate an ambiguous query that requires clarification (triggers input_required status)","type":"boolean"}},"required":["topic"]},"annotations":{"readOnlyHint":false,"destructiveHint":false,"idempotentHint":false,"openWorldHint":false},"execution":{"taskSupport":"required"}}]},"jsonrpc":"2.0","id":48}
  - seq: 79
    at: 621.8ms
    conn: 1
    kind: send
    probe: tolerance
    step: no-arguments
    data: |
      {"id":49,"jsonrpc":"2.0","method":"prompts/get","params":{"name":"simple-prompt"}}
  - seq: 80
    at: 622ms
    conn: 1
    kind: receive
    data: |
      {"result":{"messages":[{"role":"user","content":{"type":"text","text":"This is a simple prompt without arguments."}}]},"jsonrpc":"2.0","id":49}
  - seq: 81
    at: 622ms
    conn: 1
    kind: send
    probe: notification
    step: unknown
    data: |
      {"jsonrpc":"2.0","method":"notifications/probetape/unknown"}
  - seq: 82
    at: 622ms
    conn: 1
    kind: send
    probe: notification
    step: barrier
    data: |
      {"id":50,"jsonrpc":"2.0","method":"ping"}
  - seq: 83
    at: 622.4ms
    conn: 1
    kind: receive
    data: |
      {"result":{},"jsonrpc":"2.0","id":50}
  - seq: 84
    at: 622.4ms
    conn: 1
    kind: send
    probe: notification
    step: roots-changed
    data: |
      {"jsonrpc":"2.0","method":"notifications/roots/list_changed"}
  - seq: 85
    at: 622.4ms
    conn: 1
    kind: send
    probe: notification
    step: barrier
    data: |
      {"id":51,"jsonrpc":"2.0","method":"ping"}
  - seq: 86
    at: 622.6ms
    conn: 1
    kind: receive
    data: |
      {"result":{},"jsonrpc":"2.0","id":51}
  - seq: 87
    at: 622.6ms
    conn: 1
    kind: send
    probe: cancellation
    step: control
    data: |
      {"id":52,"jsonrpc":"2.0","method":"ping"}
  - seq: 88
    at: 622.7ms
    conn: 1
    kind: receive
    data: |
      {"result":{},"jsonrpc":"2.0","id":52}
  - seq: 89
    at: 622.7ms
    conn: 1
    kind: send
    probe: cancellation
    step: late
    data: |
      {"jsonrpc":"2.0","method":"notifications/cancelled","params":{"reason":"no longer needed","requestId":52}}
  - seq: 90
    at: 622.7ms
    conn: 1
    kind: send
    probe: cancellation
    step: barrier
    data: |
      {"id":53,"jsonrpc":"2.0","method":"ping"}
  - seq: 91
    at: 623.7ms
    conn: 1
    kind: receive
    data: |
      {"result":{},"jsonrpc":"2.0","id":53}
  - seq: 92
    at: 623.7ms
    conn: 1
    kind: send
    probe: cancellation
    step: unknown
    irregular: true
    data: |
      {"jsonrpc":"2.0","method":"notifications/cancelled","params":{"requestId":"never-sent"}}
  - seq: 93
    at: 623.7ms
    conn: 1
    kind: send
    probe: cancellation
    step: barrier
    data: |
      {"id":54,"jsonrpc":"2.0","method":"ping"}
  - seq: 94
    at: 624.1ms
    conn: 1
    kind: receive
    data: |
      {"result":{},"jsonrpc":"2.0","id":54}
  - seq: 95
    at: 624.1ms
    conn: 1
    kind: send
    probe: cancellation
    step: barrier
    data: |
      {"id":55,"jsonrpc":"2.0","method":"ping"}
  - seq: 96
    at: 624.3ms
    conn: 1
    kind: receive
    data: |
      {"result":{},"jsonrpc":"2.0","id":55}
  - seq: 97
    at: 624.3ms
    conn: 1
    kind: send
    probe: cancellation
    step: missing
    irregular: true
    data: |
      {"jsonrpc":"2.0","method":"notifications/cancelled","params":{}}
  - seq: 98
    at: 624.3ms
    conn: 1
    kind: send
    probe: cancellation
    step: barrier
    data: |
      {"id":56,"jsonrpc":"2.0","method":"ping"}
  - seq: 99
    at: 624.5ms
    conn: 1
    kind: receive
    data: |
      {"result":{},"jsonrpc":"2.0","id":56}
  - seq: 100
    at: 624.5ms
    conn: 1
    kind: send
    probe: cancellation
    step: barrier
    data: |
      {"id":57,"jsonrpc":"2.0","method":"ping"}
  - seq: 101
    at: 624.7ms
    conn: 1
    kind: receive
    data: |
      {"result":{},"jsonrpc":"2.0","id":57}
  - seq: 102
    at: 624.7ms
    conn: 1
    kind: send
    probe: completion
    data: |
      {"id":58,"jsonrpc":"2.0","method":"completion/complete","params":{"argument":{"name":"city","value":""},"ref":{"name":"args-prompt","type":"ref/prompt"}}}
  - seq: 103
    at: 625.8ms
    conn: 1
    kind: receive
    data: |
      {"result":{"completion":{"values":[],"hasMore":false}},"jsonrpc":"2.0","id":58}
  - seq: 104
    at: 625.8ms
    conn: 1
    kind: send
    probe: completion
    data: |
      {"id":59,"jsonrpc":"2.0","method":"completion/complete","params":{"argument":{"name":"department","value":""},"ref":{"name":"completable-prompt","type":"ref/prompt"}}}
  - seq: 105
    at: 626.2ms
    conn: 1
    kind: receive
    data: |
      {"result":{"completion":{"values":["Engineering","Sales","Marketing","Support"],"total":4,"hasMore":false}},"jsonrpc":"2.0","id":59}
  - seq: 106
    at: 626.2ms
    conn: 1
    kind: send
    probe: completion
    data: |
      {"id":60,"jsonrpc":"2.0","method":"completion/complete","params":{"argument":{"name":"resourceType","value":""},"ref":{"name":"resource-prompt","type":"ref/prompt"}}}
  - seq: 107
    at: 626.4ms
    conn: 1
    kind: receive
    data: |
      {"result":{"completion":{"values":["Text","Blob"],"total":2,"hasMore":false}},"jsonrpc":"2.0","id":60}
  - seq: 108
    at: 626.4ms
    conn: 1
    kind: send
    probe: completion
    data: |
      {"id":61,"jsonrpc":"2.0","method":"completion/complete","params":{"argument":{"name":"resourceId","value":""},"ref":{"type":"ref/resource","uri":"demo://resource/dynamic/text/{resourceId}"}}}
  - seq: 109
    at: 631ms
    conn: 1
    kind: receive
    data: |
      {"result":{"completion":{"values":[],"total":0,"hasMore":false}},"jsonrpc":"2.0","id":61}
  - seq: 110
    at: 631.1ms
    conn: 1
    kind: send
    probe: completion
    data: |
      {"id":62,"jsonrpc":"2.0","method":"completion/complete","params":{"argument":{"name":"resourceId","value":""},"ref":{"type":"ref/resource","uri":"demo://resource/dynamic/blob/{resourceId}"}}}
  - seq: 111
    at: 631.5ms
    conn: 1
    kind: receive
    data: |
      {"result":{"completion":{"values":[],"total":0,"hasMore":false}},"jsonrpc":"2.0","id":62}
  - seq: 112
    at: 631.6ms
    conn: 1
    kind: send
    probe: completion
    step: unknown
    data: |
      {"id":63,"jsonrpc":"2.0","method":"completion/complete","params":{"argument":{"name":"a","value":""},"ref":{"name":"probetape_no_such_item","type":"ref/prompt"}}}
  - seq: 113
    at: 632.2ms
    conn: 1
    kind: receive
    data: |
      {"jsonrpc":"2.0","id":63,"error":{"code":-32602,"message":"MCP error -32602: Prompt probetape_no_such_item not found"}}
  - seq: 114
    at: 632.2ms
    conn: 1
    kind: send
    probe: completion
    step: missing
    irregular: true
    data: |
      {"id":64,"jsonrpc":"2.0","method":"completion/complete","params":{"ref":{"name":"args-prompt","type":"ref/prompt"}}}
  - seq: 115
    at: 632.9ms
    conn: 1
    kind: receive
    data: |
      {"jsonrpc":"2.0","id":64,"error":{"code":-32603,"message":"[\n  {\n    \"expected\": \"object\",\n    \"code\": \"invalid_type\",\n    \"path\": [\n      \"params\",\n      \"argument\"\n    ],\n    \"message\": \"Invalid input: expected object, received undefined\"\n  }\n]"}}
  - seq: 116
    at: 632.9ms
    conn: 1
    kind: send
    probe: completion
    step: mistyped
    irregular: true
    data: |
      {"id":65,"jsonrpc":"2.0","method":"completion/complete","params":{"argument":{"name":"a","value":""},"ref":{"type":"ref/nothing"}}}
  - seq: 117
    at: 633.5ms
    conn: 1
    kind: receive
    data: |
      {"jsonrpc":"2.0","id":65,"error":{"code":-32603,"message":"[\n  {\n    \"code\": \"invalid_union\",\n    \"errors\": [\n      [\n        {\n          \"code\": \"invalid_value\",\n          \"values\": [\n            \"ref/prompt\"\n          ],\n          \"path\": [\n            \"type\"\n          ],\n          \"message\": \"Invalid input: expected \\\"ref/prompt\\\"\"\n        },\n        {\n          \"expected\": \"string\",\n          \"code\": \"invalid_type\",\n          \"path\": [\n            \"name\"\n          ],\n          \"message\": \"Invalid input: expected string, received undefined\"\n        }\n      ],\n      [\n        {\n          \"code\": \"invalid_value\",\n          \"values\": [\n            \"ref/resource\"\n          ],\n          \"path\": [\n            \"type\"\n          ],\n          \"message\": \"Invalid input: expected \\\"ref/resource\\\"\"\n        },\n        {\n          \"expected\": \"string\",\n          \"code\": \"invalid_type\",\n          \"path\": [\n            \"uri\"\n          ],\n          \"message\": \"Invalid input: expected string, received undefined\"\n        }\n      ]\n    ],\n    \"path\": [\n      \"params\",\n      \"ref\"\n    ],\n    \"message\": \"Invalid input\"\n  }\n]"}}
  - seq: 118
    at: 633.7ms
    conn: 1
    kind: send
    probe: logging
    data: |
      {"id":66,"jsonrpc":"2.0","method":"logging/setLevel","params":{"level":"error"}}
  - seq: 119
    at: 634.7ms
    conn: 1
    kind: receive
    data: |
      {"result":{},"jsonrpc":"2.0","id":66}
  - seq: 120
    at: 634.8ms
    conn: 1
    kind: send
    probe: logging
    step: control
    data: |
      {"id":67,"jsonrpc":"2.0","method":"resources/templates/list"}
  - seq: 121
    at: 635.1ms
    conn: 1
    kind: receive
    data: |
      {"result":{"resourceTemplates":[{"name":"Dynamic Text Resource","uriTemplate":"demo://resource/dynamic/text/{resourceId}","mimeType":"text/plain","description":"Plaintext dynamic resource fabricated from the {resourceId} variable, which must be an integer."},{"name":"Dynamic Blob Resource","uriTemplate":"demo://resource/dynamic/blob/{resourceId}","mimeType":"application/octet-stream","description":"Binary (base64) dynamic resource fabricated from the {resourceId} variable, which must be an integer."}]},"jsonrpc":"2.0","id":67}
  - seq: 122
    at: 635.1ms
    conn: 1
    kind: send
    probe: logging
    step: unknown
    irregular: true
    data: |
      {"id":68,"jsonrpc":"2.0","method":"logging/setLevel","params":{"level":"loud"}}
  - seq: 123
    at: 635.6ms
    conn: 1
    kind: receive
    data: |
      {"jsonrpc":"2.0","id":68,"error":{"code":-32603,"message":"[\n  {\n    \"code\": \"invalid_value\",\n    \"values\": [\n      \"debug\",\n      \"info\",\n      \"notice\",\n      \"warning\",\n      \"error\",\n      \"critical\",\n      \"alert\",\n      \"emergency\"\n    ],\n    \"path\": [\n      \"params\",\n      \"level\"\n    ],\n    \"message\": \"Invalid option: expected one of \\\"debug\\\"|\\\"info\\\"|\\\"notice\\\"|\\\"warning\\\"|\\\"error\\\"|\\\"critical\\\"|\\\"alert\\\"|\\\"emergency\\\"\"\n  }\n]"}}
  - seq: 124
    at: 635.6ms
    conn: 1
    kind: send
    probe: logging
    data: |
      {"id":69,"jsonrpc":"2.0","method":"logging/setLevel","params":{"level":"debug"}}
  - seq: 125
    at: 635.9ms
    conn: 1
    kind: receive
    data: |
      {"result":{},"jsonrpc":"2.0","id":69}
  - seq: 126
    at: 635.9ms
    conn: 1
    kind: send
    probe: subscribe
    data: |
      {"id":70,"jsonrpc":"2.0","method":"resources/subscribe","params":{"uri":"demo://resource/static/document/architecture.md"}}
  - seq: 127
    at: 636.4ms
    conn: 1
    kind: receive
    data: |
      {"method":"notifications/message","params":{"level":"info","data":"Received Subscribe Resource request for URI: demo://resource/static/document/architecture.md "},"jsonrpc":"2.0"}
  - seq: 128
    at: 636.4ms
    conn: 1
    kind: receive
    data: |
      {"result":{},"jsonrpc":"2.0","id":70}
  - seq: 129
    at: 636.5ms
    conn: 1
    kind: send
    probe: subscribe
    data: |
      {"id":71,"jsonrpc":"2.0","method":"resources/unsubscribe","params":{"uri":"demo://resource/static/document/architecture.md"}}
  - seq: 130
    at: 636.8ms
    conn: 1
    kind: receive
    data: |
      {"method":"notifications/message","params":{"level":"info","data":"Received Unsubscribe Resource request: demo://resource/static/document/architecture.md "},"jsonrpc":"2.0"}
  - seq: 131
    at: 636.9ms
    conn: 1
    kind: receive
    data: |
      {"result":{},"jsonrpc":"2.0","id":71}
  - seq: 132
    at: 636.9ms
    conn: 1
    kind: send
    probe: unknown-method
    data: |
      {"id":72,"jsonrpc":"2.0","method":"probetape/unknown"}
  - seq: 133
    at: 637.1ms
    conn: 1
    kind: receive
    data: |
      {"jsonrpc":"2.0","id":72,"error":{"code":-32601,"message":"Method not found"}}
  - seq: 134
    at: 637.1ms
    conn: 1
    kind: send
    probe: unknown-item
    step: tool
    data: |
      {"id":73,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{},"name":"probetape_no_such_item"}}
  - seq: 135
    at: 639ms
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"MCP error -32602: Tool probetape_no_such_item not found"}],"isError":true},"jsonrpc":"2.0","id":73}
  - seq: 136
    at: 639ms
    conn: 1
    kind: send
    probe: unknown-item
    step: resource
    data: |
      {"id":74,"jsonrpc":"2.0","method":"resources/read","params":{"uri":"probetape-missing://no/such/resource"}}
  - seq: 137
    at: 639.6ms
    conn: 1
    kind: receive
    data: |
      {"jsonrpc":"2.0","id":74,"error":{"code":-32602,"message":"MCP error -32602: Resource probetape-missing://no/such/resource not found"}}
  - seq: 138
    at: 639.7ms
    conn: 1
    kind: send
    probe: unknown-item
    step: mistyped
    irregular: true
    data: |
      {"id":75,"jsonrpc":"2.0","method":"resources/read","params":{"uri":"::not a URI::"}}
  - seq: 139
    at: 640ms
    conn: 1
    kind: receive
    data: |
      {"jsonrpc":"2.0","id":75,"error":{"code":-32603,"message":"Invalid URL"}}
  - seq: 140
    at: 640ms
    conn: 1
    kind: send
    probe: unknown-item
    step: prompt
    data: |
      {"id":76,"jsonrpc":"2.0","method":"prompts/get","params":{"name":"probetape_no_such_item"}}
  - seq: 141
    at: 640.2ms
    conn: 1
    kind: receive
    data: |
      {"jsonrpc":"2.0","id":76,"error":{"code":-32602,"message":"MCP error -32602: Prompt probetape_no_such_item not found"}}
  - seq: 142
    at: 640.3ms
    conn: 1
    kind: send
    probe: unknown-item
    step: missing
    irregular: true
    data: |
      {"id":77,"jsonrpc":"2.0","method":"prompts/get","params":{"arguments":{},"name":"args-prompt"}}
  - seq: 143
    at: 640.7ms
    conn: 1
    kind: receive
    data: |
      {"jsonrpc":"2.0","id":77,"error":{"code":-32602,"message":"MCP error -32602: Invalid arguments for prompt args-prompt: Invalid input: expected string, received undefined at city"}}
  - seq: 144
    at: 640.7ms
    conn: 1
    kind: send
    probe: unknown-item
    step: mistyped
    irregular: true
    data: |
      {"id":78,"jsonrpc":"2.0","method":"prompts/get","params":{"arguments":{"city":{"not":"text"}},"name":"args-prompt"}}
  - seq: 145
    at: 641ms
    conn: 1
    kind: receive
    data: |
      {"jsonrpc":"2.0","id":78,"error":{"code":-32603,"message":"[\n  {\n    \"expected\": \"string\",\n    \"code\": \"invalid_type\",\n    \"path\": [\n      \"params\",\n      \"arguments\",\n      \"city\"\n    ],\n    \"message\": \"Invalid input: expected string, received object\"\n  }\n]"}}
  - seq: 146
    at: 641.1ms
    conn: 1
    kind: send
    probe: bad-cursor
    irregular: true
    data: |
      {"id":79,"jsonrpc":"2.0","method":"tools/list","params":{"cursor":"!never-issued!"}}
  - seq: 147
    at: 642.7ms
    conn: 1
    kind: receive
    data: |
      {"result":{"tools":[{"name":"echo","title":"Echo Tool","description":"Echoes back the input string","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"message":{"type":"string","description":"Message to echo"}},"required":["message"]},"annotations":{"readOnlyHint":true,"destructiveHint":false,"idempotentHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"}},{"name":"get-annotated-message","title":"Get Annotated Message Tool","description":"Demonstrates how annotations can be used to provide metadata about content.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"messageType":{"type":"string","enum":["error","success","debug"],"description":"Type of message to demonstrate different annotation patterns"},"includeImage":{"default":false,"description":"Whether to include an example image","type":"boolean"}},"required":["messageType"]},"annotations":{"readOnlyHint":true,"destructiveHint":false,"idempotentHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"}},{"name":"get-env","title":"Print Environment Tool","description":"Returns all environment variables, helpful for debugging MCP server configuration","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{}},"annotations":{"readOnlyHint":true,"destructiveHint":false,"idempotentHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"}},{"name":"get-resource-links","title":"Get Resource Links Tool","description":"Returns up to ten resource links that reference different types of resources","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"count":{"default":3,"description":"Number of resource links to return (1-10)","type":"number","minimum":1,"maximum":10}}},"annotations":{"readOnlyHint":true,"destructiveHint":false,"idempotentHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"}},{"name":"get-resource-reference","title":"Get Resource Reference Tool","description":"Returns a resource reference that can be used by MCP clients","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"resourceType":{"default":"Text","type":"string","enum":["Text","Blob"]},"resourceId":{"default":1,"description":"ID of the text resource to fetch","type":"number"}}},"annotations":{"readOnlyHint":true,"destructiveHint":false,"idempotentHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"}},{"name":"get-structured-content","title":"Get Structured Content Tool","description":"Returns structured content along with an output schema for client data validation","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"location":{"type":"string","enum":["New York","Chicago","Los Angeles"],"description":"Choose city"}},"required":["location"]},"annotations":{"readOnlyHint":true,"destructiveHint":false,"idempotentHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"temperature":{"type":"number","description":"Temperature in celsius"},"conditions":{"type":"string","description":"Weather conditions description"},"humidity":{"type":"number","description":"Humidity percentage"}},"required":["temperature","conditions","humidity"],"additionalProperties":false}},{"name":"get-sum","title":"Get Sum Tool","description":"Returns the sum of two numbers","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"a":{"type":"number","description":"First number"},"b":{"type":"number","description":"Second number"}},"required":["a","b"]},"annotations":{"readOnlyHint":true,"destructiveHint":false,"idempotentHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"}},{"name":"get-tiny-image","title":"Get Tiny Image Tool","description":"Returns a tiny MCP logo image.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{}},"annotations":{"readOnlyHint":true,"destructiveHint":false,"idempotentHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"}},{"name":"gzip-file-as-resource","title":"GZip File as Resource Tool","description":"Compresses a single file using gzip compression. Depending upon the selected output type, returns either the compressed data as a gzipped resource or a resource link, allowing it to be downloaded in a subsequent request during the current session.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"name":{"default":"README.md.gz","type":"string","description":"Name of the output file"},"data":{"default":"https://raw.githubusercontent.com/modelcontextprotocol/servers/refs/heads/main/README.md","type":"string","format":"uri","description":"URL or data URI of the file content to compress"},"outputType":{"default":"resourceLink","description":"How the resulting gzipped file should be returned. 'resourceLink' returns a link to a resource that can be read later, 'resource' returns a full resource object.","type":"string","enum":["resourceLink","resource"]}}},"annotations":{"readOnlyHint":false,"destructiveHint":false,"idempotentHint":true,"openWorldHint":true},"execution":{"taskSupport":"forbidden"}},{"name":"toggle-simulated-logging","title":"Toggle Simulated Logging","description":"Toggles simulated, random-leveled logging on or off.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{}},"annotations":{"readOnlyHint":false,"destructiveHint":false,"idempotentHint":false,"openWorldHint":false},"execution":{"taskSupport":"forbidden"}},{"name":"toggle-subscriber-updates","title":"Toggle Subscriber Updates","description":"Toggles simulated resource subscription updates on or off.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{}},"annotations":{"readOnlyHint":false,"destructiveHint":false,"idempotentHint":false,"openWorldHint":false},"execution":{"taskSupport":"forbidden"}},{"name":"trigger-long-running-operation","title":"Trigger Long Running Operation Tool","description":"Demonstrates a long running operation with progress updates.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"duration":{"default":10,"description":"Duration of the operation in seconds","type":"number"},"steps":{"default":5,"description":"Number of steps in the operation","type":"number"}}},"annotations":{"readOnlyHint":true,"destructiveHint":false,"idempotentHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"}},{"name":"get-roots-list","title":"Get Roots List Tool","description":"Lists the current MCP roots provided by the client. Demonstrates the roots protocol capability even though this server doesn't access files.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{}},"annotations":{"readOnlyHint":true,"destructiveHint":false,"idempotentHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"}},{"name":"trigger-elicitation-request","title":"Trigger Elicitation Request Tool","description":"Trigger a Request from the Server for User Elicitation","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{}},"annotations":{"readOnlyHint":false,"destructiveHint":false,"idempotentHint":false,"openWorldHint":false},"execution":{"taskSupport":"forbidden"}},{"name":"trigger-url-elicitation","title":"Trigger URL Elicitation Tool","description":"Trigger a URL elicitation so the client can direct the user to a browser flow. Supports two mechanisms: the request path (elicitation/create, default) which awaits the user's response, and the error path (UrlElicitationRequiredError, -32042) which signals the client to handle URL elicitation via the error response. Set errorPath=true to use the error path.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"url":{"type":"string","format":"uri","description":"The URL the user should open"},"message":{"default":"Please open the link to complete this action.","description":"Message shown to the user before opening the URL","type":"string"},"elicitationId":{"description":"Optional explicit elicitation ID. Defaults to a random UUID.","type":"string"},"errorPath":{"default":false,"description":"Controls which elicitation mechanism is used. When false (default), sends an elicitation/create request (request path). When true, throws a UrlElicitationRequiredError (MCP error code -32042) so the client handles the URL elicitation via the error path rather than waiting for a response. To clear the error, satisfy the prerequisite and retry this call with the same arguments; the retry ignores errorPath and proceeds, so the client does not loop on the same error.","type":"boolean"}},"required":["url"]},"annotations":{"readOnlyHint":false,"destructiveHint":false,"idempotentHint":false,"openWorldHint":true},"execution":{"taskSupport":"forbidden"}},{"name":"trigger-sampling-request","title":"Trigger Sampling Request Tool","description":"Trigger a Request from the Server for LLM Sampling","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"prompt":{"type":"string","description":"The prompt to send to the LLM"},"maxTokens":{"default":100,"description":"Maximum number of tokens to generate","type":"number"}},"required":["prompt"]},"annotations":{"readOnlyHint":false,"destructiveHint":false,"idempotentHint":false,"openWorldHint":true},"execution":{"taskSupport":"forbidden"}},{"name":"simulate-research-query","title":"Simulate Research Query","description":"Simulates a deep research operation that gathers, analyzes, and synthesizes information. Demonstrates MCP task-based operations with progress through multiple stages. If 'ambiguous' is true and client supports elicitation, sends an elicitation request for clarification.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"topic":{"type":"string","description":"The research topic to investigate"},"ambiguous":{"default":false,"description":"Simulate an ambiguous query that requires clarification (triggers input_required status)","type":"boolean"}},"required":["topic"]},"annotations":{"readOnlyHint":false,"destructiveHint":false,"idempotentHint":false,"openWorldHint":false},"execution":{"taskSupport":"required"}}]},"jsonrpc":"2.0","id":79}
  - seq: 148
    at: 642.8ms
    conn: 1
    kind: send
    probe: bad-cursor
    irregular: true
    data: |
      {"id":80,"jsonrpc":"2.0","method":"resources/list","params":{"cursor":"!never-issued!"}}
  - seq: 149
    at: 643.1ms
    conn: 1
    kind: receive
    data: |
      {"result":{"resources":[{"uri":"demo://resource/static/document/architecture.md","name":"architecture.md","mimeType":"text/markdown","description":"Static document file exposed from /docs: architecture.md"},{"uri":"demo://resource/static/document/extension.md","name":"extension.md","mimeType":"text/markdown","description":"Static document file exposed from /docs: extension.md"},{"uri":"demo://resource/static/document/features.md","name":"features.md","mimeType":"text/markdown","description":"Static document file exposed from /docs: features.md"},{"uri":"demo://resource/static/document/how-it-works.md","name":"how-it-works.md","mimeType":"text/markdown","description":"Static document file exposed from /docs: how-it-works.md"},{"uri":"demo://resource/static/document/instructions.md","name":"instructions.md","mimeType":"text/markdown","description":"Static document file exposed from /docs: instructions.md"},{"uri":"demo://resource/static/document/startup.md","name":"startup.md","mimeType":"text/markdown","description":"Static document file exposed from /docs: startup.md"},{"uri":"demo://resource/static/document/structure.md","name":"structure.md","mimeType":"text/markdown","description":"Static document file exposed from /docs: structure.md"}]},"jsonrpc":"2.0","id":80}
  - seq: 150
    at: 643.1ms
    conn: 1
    kind: send
    probe: bad-cursor
    irregular: true
    data: |
      {"id":81,"jsonrpc":"2.0","method":"resources/templates/list","params":{"cursor":"!never-issued!"}}
  - seq: 151
    at: 643.3ms
    conn: 1
    kind: receive
    data: |
      {"result":{"resourceTemplates":[{"name":"Dynamic Text Resource","uriTemplate":"demo://resource/dynamic/text/{resourceId}","mimeType":"text/plain","description":"Plaintext dynamic resource fabricated from the {resourceId} variable, which must be an integer."},{"name":"Dynamic Blob Resource","uriTemplate":"demo://resource/dynamic/blob/{resourceId}","mimeType":"application/octet-stream","description":"Binary (base64) dynamic resource fabricated from the {resourceId} variable, which must be an integer."}]},"jsonrpc":"2.0","id":81}
  - seq: 152
    at: 643.4ms
    conn: 1
    kind: send
    probe: bad-cursor
    irregular: true
    data: |
      {"id":82,"jsonrpc":"2.0","method":"prompts/list","params":{"cursor":"!never-issued!"}}
  - seq: 153
    at: 643.7ms
    conn: 1
    kind: receive
    data: |
      {"result":{"prompts":[{"name":"simple-prompt","title":"Simple Prompt","description":"A prompt with no arguments"},{"name":"args-prompt","title":"Arguments Prompt","description":"A prompt with two arguments, one required and one optional","arguments":[{"name":"city","description":"Name of the city","required":true},{"name":"state","required":false}]},{"name":"completable-prompt","title":"Team Management","description":"First argument choice narrows values for second argument.","arguments":[{"name":"department","description":"Choose the department.","required":true},{"name":"name","description":"Choose a team member to lead the selected department.","required":true}]},{"name":"resource-prompt","title":"Resource Prompt","description":"A prompt that includes an embedded resource reference","arguments":[{"name":"resourceType","description":"Type of resource to fetch","required":true},{"name":"resourceId","description":"ID of the text resource to fetch","required":true}]}]},"jsonrpc":"2.0","id":82}
  - seq: 154
    at: 643.7ms
    conn: 1
    kind: send
    probe: unknown-task
    step: unknown
    data: |
      {"id":83,"jsonrpc":"2.0","method":"tasks/get","params":{"taskId":"00000000-0000-4000-8000-000000000000"}}
  - seq: 155
    at: 645ms
    conn: 1
    kind: receive
    data: |
      {"jsonrpc":"2.0","id":83,"error":{"code":-32602,"message":"MCP error -32602: Failed to retrieve task: Task not found"}}
  - seq: 156
    at: 645ms
    conn: 1
    kind: send
    probe: unknown-task
    step: unknown
    data: |
      {"id":84,"jsonrpc":"2.0","method":"tasks/result","params":{"taskId":"00000000-0000-4000-8000-000000000000"}}
  - seq: 157
    at: 645.9ms
    conn: 1
    kind: receive
    data: |
      {"jsonrpc":"2.0","id":84,"error":{"code":-32602,"message":"MCP error -32602: Task not found: 00000000-0000-4000-8000-000000000000"}}
  - seq: 158
    at: 646ms
    conn: 1
    kind: send
    probe: unknown-task
    step: unknown
    data: |
      {"id":85,"jsonrpc":"2.0","method":"tasks/cancel","params":{"taskId":"00000000-0000-4000-8000-000000000000"}}
  - seq: 159
    at: 646.6ms
    conn: 1
    kind: receive
    data: |
      {"jsonrpc":"2.0","id":85,"error":{"code":-32602,"message":"MCP error -32602: Task not found: 00000000-0000-4000-8000-000000000000"}}
  - seq: 160
    at: 646.6ms
    conn: 1
    kind: send
    probe: unknown-task
    step: control
    data: |
      {"id":86,"jsonrpc":"2.0","method":"tasks/list"}
  - seq: 161
    at: 647.1ms
    conn: 1
    kind: receive
    data: |
      {"result":{"tasks":[],"_meta":{}},"jsonrpc":"2.0","id":86}
  - seq: 162
    at: 647.2ms
    conn: 1
    kind: send
    probe: unknown-task
    step: unknown
    irregular: true
    data: |
      {"id":87,"jsonrpc":"2.0","method":"tasks/list","params":{"cursor":"!never-issued!"}}
  - seq: 163
    at: 647.5ms
    conn: 1
    kind: receive
    data: |
      {"jsonrpc":"2.0","id":87,"error":{"code":-32602,"message":"MCP error -32602: Failed to list tasks: Invalid cursor: !never-issued!"}}
  - seq: 164
    at: 647.7ms
    conn: 1
    kind: send
    probe: call
    step: before
    data: |
      {"id":88,"jsonrpc":"2.0","method":"tools/list"}
  - seq: 165
    at: 649.9ms
    conn: 1
    kind: receive
    data: |
      {"result":{"tools":[{"name":"echo","title":"Echo Tool","description":"Echoes back the input string","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"message":{"type":"string","description":"Message to echo"}},"required":["message"]},"annotations":{"readOnlyHint":true,"destructiveHint":false,"idempotentHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"}},{"name":"get-annotated-message","title":"Get Annotated Message Tool","description":"Demonstrates how annotations can be used to provide metadata about content.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"messageType":{"type":"string","enum":["error","success","debug"],"description":"Type of message to demonstrate different annotation patterns"},"includeImage":{"default":false,"description":"Whether to include an example image","type":"boolean"}},"required":["messageType"]},"annotations":{"readOnlyHint":true,"destructiveHint":false,"idempotentHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"}},{"name":"get-env","title":"Print Environment Tool","description":"Returns all environment variables, helpful for debugging MCP server configuration","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{}},"annotations":{"readOnlyHint":true,"destructiveHint":false,"idempotentHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"}},{"name":"get-resource-links","title":"Get Resource Links Tool","description":"Returns up to ten resource links that reference different types of resources","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"count":{"default":3,"description":"Number of resource links to return (1-10)","type":"number","minimum":1,"maximum":10}}},"annotations":{"readOnlyHint":true,"destructiveHint":false,"idempotentHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"}},{"name":"get-resource-reference","title":"Get Resource Reference Tool","description":"Returns a resource reference that can be used by MCP clients","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"resourceType":{"default":"Text","type":"string","enum":["Text","Blob"]},"resourceId":{"default":1,"description":"ID of the text resource to fetch","type":"number"}}},"annotations":{"readOnlyHint":true,"destructiveHint":false,"idempotentHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"}},{"name":"get-structured-content","title":"Get Structured Content Tool","description":"Returns structured content along with an output schema for client data validation","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"location":{"type":"string","enum":["New York","Chicago","Los Angeles"],"description":"Choose city"}},"required":["location"]},"annotations":{"readOnlyHint":true,"destructiveHint":false,"idempotentHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"temperature":{"type":"number","description":"Temperature in celsius"},"conditions":{"type":"string","description":"Weather conditions description"},"humidity":{"type":"number","description":"Humidity percentage"}},"required":["temperature","conditions","humidity"],"additionalProperties":false}},{"name":"get-sum","title":"Get Sum Tool","description":"Returns the sum of two numbers","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"a":{"type":"number","description":"First number"},"b":{"type":"number","description":"Second number"}},"required":["a","b"]},"annotations":{"readOnlyHint":true,"destructiveHint":false,"idempotentHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"}},{"name":"get-tiny-image","title":"Get Tiny Image Tool","description":"Returns a tiny MCP logo image.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{}},"annotations":{"readOnlyHint":true,"destructiveHint":false,"idempotentHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"}},{"name":"gzip-file-as-resource","title":"GZip File as Resource Tool","description":"Compresses a single file using gzip compression. Depending upon the selected output type, returns either the compressed data as a gzipped resource or a resource link, allowing it to be downloaded in a subsequent request during the current session.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"name":{"default":"README.md.gz","type":"string","description":"Name of the output file"},"data":{"default":"https://raw.githubusercontent.com/modelcontextprotocol/servers/refs/heads/main/README.md","type":"string","format":"uri","description":"URL or data URI of the file content to compress"},"outputType":{"default":"resourceLink","description":"How the resulting gzipped file should be returned. 'resourceLink' returns a link to a resource that can be read later, 'resource' returns a full resource object.","type":"string","enum":["resourceLink","resource"]}}},"annotations":{"readOnlyHint":false,"destructiveHint":false,"idempotentHint":true,"openWorldHint":true},"execution":{"taskSupport":"forbidden"}},{"name":"toggle-simulated-logging","title":"Toggle Simulated Logging","description":"Toggles simulated, random-leveled logging on or off.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{}},"annotations":{"readOnlyHint":false,"destructiveHint":false,"idempotentHint":false,"openWorldHint":false},"execution":{"taskSupport":"forbidden"}},{"name":"toggle-subscriber-updates","title":"Toggle Subscriber Updates","description":"Toggles simulated resource subscription updates on or off.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{}},"annotations":{"readOnlyHint":false,"destructiveHint":false,"idempotentHint":false,"openWorldHint":false},"execution":{"taskSupport":"forbidden"}},{"name":"trigger-long-running-operation","title":"Trigger Long Running Operation Tool","description":"Demonstrates a long running operation with progress updates.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"duration":{"default":10,"description":"Duration of the operation in seconds","type":"number"},"steps":{"default":5,"description":"Number of steps in the operation","type":"number"}}},"annotations":{"readOnlyHint":true,"destructiveHint":false,"idempotentHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"}},{"name":"get-roots-list","title":"Get Roots List Tool","description":"Lists the current MCP roots provided by the client. Demonstrates the roots protocol capability even though this server doesn't access files.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{}},"annotations":{"readOnlyHint":true,"destructiveHint":false,"idempotentHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"}},{"name":"trigger-elicitation-request","title":"Trigger Elicitation Request Tool","description":"Trigger a Request from the Server for User Elicitation","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{}},"annotations":{"readOnlyHint":false,"destructiveHint":false,"idempotentHint":false,"openWorldHint":false},"execution":{"taskSupport":"forbidden"}},{"name":"trigger-url-elicitation","title":"Trigger URL Elicitation Tool","description":"Trigger a URL elicitation so the client can direct the user to a browser flow. Supports two mechanisms: the request path (elicitation/create, default) which awaits the user's response, and the error path (UrlElicitationRequiredError, -32042) which signals the client to handle URL elicitation via the error response. Set errorPath=true to use the error path.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"url":{"type":"string","format":"uri","description":"The URL the user should open"},"message":{"default":"Please open the link to complete this action.","description":"Message shown to the user before opening the URL","type":"string"},"elicitationId":{"description":"Optional explicit elicitation ID. Defaults to a random UUID.","type":"string"},"errorPath":{"default":false,"description":"Controls which elicitation mechanism is used. When false (default), sends an elicitation/create request (request path). When true, throws a UrlElicitationRequiredError (MCP error code -32042) so the client handles the URL elicitation via the error path rather than waiting for a response. To clear the error, satisfy the prerequisite and retry this call with the same arguments; the retry ignores errorPath and proceeds, so the client does not loop on the same error.","type":"boolean"}},"required":["url"]},"annotations":{"readOnlyHint":false,"destructiveHint":false,"idempotentHint":false,"openWorldHint":true},"execution":{"taskSupport":"forbidden"}},{"name":"trigger-sampling-request","title":"Trigger Sampling Request Tool","description":"Trigger a Request from the Server for LLM Sampling","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"prompt":{"type":"string","description":"The prompt to send to the LLM"},"maxTokens":{"default":100,"description":"Maximum number of tokens to generate","type":"number"}},"required":["prompt"]},"annotations":{"readOnlyHint":false,"destructiveHint":false,"idempotentHint":false,"openWorldHint":true},"execution":{"taskSupport":"forbidden"}},{"name":"simulate-research-query","title":"Simulate Research Query","description":"Simulates a deep research operation that gathers, analyzes, and synthesizes information. Demonstrates MCP task-based operations with progress through multiple stages. If 'ambiguous' is true and client supports elicitation, sends an elicitation request for clarification.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"topic":{"type":"string","description":"The research topic to investigate"},"ambiguous":{"default":false,"description":"Simulate an ambiguous query that requires clarification (triggers input_required status)","type":"boolean"}},"required":["topic"]},"annotations":{"readOnlyHint":false,"destructiveHint":false,"idempotentHint":false,"openWorldHint":false},"execution":{"taskSupport":"required"}}]},"jsonrpc":"2.0","id":88}
  - seq: 166
    at: 649.9ms
    conn: 1
    kind: send
    probe: call
    step: before
    data: |
      {"id":89,"jsonrpc":"2.0","method":"resources/list"}
  - seq: 167
    at: 650.2ms
    conn: 1
    kind: receive
    data: |
      {"result":{"resources":[{"uri":"demo://resource/static/document/architecture.md","name":"architecture.md","mimeType":"text/markdown","description":"Static document file exposed from /docs: architecture.md"},{"uri":"demo://resource/static/document/extension.md","name":"extension.md","mimeType":"text/markdown","description":"Static document file exposed from /docs: extension.md"},{"uri":"demo://resource/static/document/features.md","name":"features.md","mimeType":"text/markdown","description":"Static document file exposed from /docs: features.md"},{"uri":"demo://resource/static/document/how-it-works.md","name":"how-it-works.md","mimeType":"text/markdown","description":"Static document file exposed from /docs: how-it-works.md"},{"uri":"demo://resource/static/document/instructions.md","name":"instructions.md","mimeType":"text/markdown","description":"Static document file exposed from /docs: instructions.md"},{"uri":"demo://resource/static/document/startup.md","name":"startup.md","mimeType":"text/markdown","description":"Static document file exposed from /docs: startup.md"},{"uri":"demo://resource/static/document/structure.md","name":"structure.md","mimeType":"text/markdown","description":"Static document file exposed from /docs: structure.md"}]},"jsonrpc":"2.0","id":89}
  - seq: 168
    at: 650.2ms
    conn: 1
    kind: send
    probe: call
    step: before
    data: |
      {"id":90,"jsonrpc":"2.0","method":"prompts/list"}
  - seq: 169
    at: 650.5ms
    conn: 1
    kind: receive
    data: |
      {"result":{"prompts":[{"name":"simple-prompt","title":"Simple Prompt","description":"A prompt with no arguments"},{"name":"args-prompt","title":"Arguments Prompt","description":"A prompt with two arguments, one required and one optional","arguments":[{"name":"city","description":"Name of the city","required":true},{"name":"state","required":false}]},{"name":"completable-prompt","title":"Team Management","description":"First argument choice narrows values for second argument.","arguments":[{"name":"department","description":"Choose the department.","required":true},{"name":"name","description":"Choose a team member to lead the selected department.","required":true}]},{"name":"resource-prompt","title":"Resource Prompt","description":"A prompt that includes an embedded resource reference","arguments":[{"name":"resourceType","description":"Type of resource to fetch","required":true},{"name":"resourceId","description":"ID of the text resource to fetch","required":true}]}]},"jsonrpc":"2.0","id":90}
  - seq: 170
    at: 650.6ms
    conn: 1
    kind: send
    probe: call
    data: |
      {"id":92,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":91},"arguments":{"message":"test"},"name":"echo"}}
  - seq: 171
    at: 651.3ms
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"Echo: test"}]},"jsonrpc":"2.0","id":92}
  - seq: 172
    at: 651.4ms
    conn: 1
    kind: send
    probe: call
    data: |
      {"id":94,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":93},"arguments":{"messageType":"error"},"name":"get-annotated-message"}}
  - seq: 173
    at: 652.5ms
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"Error: Operation failed","annotations":{"audience":["user","assistant"],"priority":1}}]},"jsonrpc":"2.0","id":94}
  - seq: 174
    at: 652.6ms
    conn: 1
    kind: send
    probe: call
    data: |
      {"id":96,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":95},"arguments":{},"name":"get-env"}}
  - seq: 175
    at: 653ms
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"{\n  \"PATH\": \"/usr/local/go/bin:/REDACTED-home/go/bin:/REDACTED-home/.cargo/bin:/REDACTED-home/.cargo/bin:/REDACTED-home/.pyenv/plugins/pyenv-virtualenv/shims:/REDACTED-home/.pyenv/shims:/REDACTED-home/.pyenv/bin:/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin\",\n  \"HOME\": \"/REDACTED-home\",\n  \"SHELL\": \"/bin/bash\",\n  \"TERM\": \"xterm\",\n  \"LANG\": \"C.UTF-8\",\n  \"PROBETAPE_CANARY_SECRET_KEY\": \"probetape-canary-JSPK5PXCRLW7RRGM\",\n  \"PROBETAPE_RUN\": \"VNSOALCTEQNKYZVUJ55URP27KN\"\n}"}]},"jsonrpc":"2.0","id":96}
    marks:
    - label: home
      offset: 81
      length: 13
    - label: home
      offset: 103
      length: 13
    - label: home
      offset: 129
      length: 13
    - label: home
      offset: 155
      length: 13
    - label: home
      offset: 208
      length: 13
    - label: home
      offset: 236
      length: 13
    - label: home
      offset: 341
      length: 13
  - seq: 176
    at: 653.1ms
    conn: 1
    kind: send
    probe: call
    data: |
      {"id":98,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":97},"arguments":{},"name":"get-resource-links"}}
  - seq: 177
    at: 687.6ms
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"Here are 3 resource links to resources available in this server:"},{"name":"Blob Resource 1","uri":"demo://resource/dynamic/blob/1","description":"Resource 1: plaintext resource","mimeType":"text/plain","type":"resource_link"},{"name":"Text Resource 2","uri":"demo://resource/dynamic/text/2","description":"Resource 2: plaintext resource","mimeType":"text/plain","type":"resource_link"},{"name":"Blob Resource 3","uri":"demo://resource/dynamic/blob/3","description":"Resource 3: plaintext resource","mimeType":"text/plain","type":"resource_link"}]},"jsonrpc":"2.0","id":98}
  - seq: 178
    at: 687.7ms
    conn: 1
    kind: send
    probe: call
    data: |
      {"id":100,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":99},"arguments":{},"name":"get-resource-reference"}}
  - seq: 179
    at: 691.4ms
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"Returning resource reference for Resource 1:"},{"type":"resource","resource":{"uri":"demo://resource/dynamic/text/1","mimeType":"text/plain","text":"Resource 1: This is a plaintext resource created at 9:34:51 PM"}},{"type":"text","text":"You can access this resource using the URI: demo://resource/dynamic/text/1"}]},"jsonrpc":"2.0","id":100}
  - seq: 180
    at: 691.5ms
    conn: 1
    kind: send
    probe: call
    data: |
      {"id":102,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":101},"arguments":{"location":"New York"},"name":"get-structured-content"}}
  - seq: 181
    at: 695.3ms
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"{\"temperature\":33,\"conditions\":\"Cloudy\",\"humidity\":82}"}],"structuredContent":{"temperature":33,"conditions":"Cloudy","humidity":82}},"jsonrpc":"2.0","id":102}
  - seq: 182
    at: 695.4ms
    conn: 1
    kind: send
    probe: call
    data: |
      {"id":104,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":103},"arguments":{"a":1,"b":1},"name":"get-sum"}}
  - seq: 183
    at: 698.1ms
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"The sum of 1 and 1 is 2."}]},"jsonrpc":"2.0","id":104}
  - seq: 184
    at: 698.2ms
    conn: 1
    kind: send
    probe: call
    data: |
      {"id":106,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":105},"arguments":{},"name":"get-tiny-image"}}
  - seq: 185
    at: 698.9ms
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"Here's the image you requested:"},{"type":"image","data":"iVBORw0KGgoAAAANSUhEUgAAABQAAAAUCAYAAACNiR0NAAAKsGlDQ1BJQ0MgUHJvZmlsZQAASImVlwdUU+kSgOfe9JDQEiIgJfQmSCeAlBBaAAXpYCMkAUKJMRBU7MriClZURLCs6KqIgo0idizYFsWC3QVZBNR1sWDDlXeBQ9jdd9575805c+a7c+efmf+e/z9nLgCdKZDJMlF1gCxpjjwyyI8dn5DIJvUABRiY0kBdIMyWcSMiwgCTUft3+dgGyJC9YzuU69/f/1fREImzhQBIBMbJomxhFsbHMe0TyuQ5ALg9mN9kbo5siK9gzJRjDWL8ZIhTR7hviJOHGY8fjomO5GGsDUCmCQTyVACaKeZn5wpTsTw0f4ztpSKJFGPsGbyzsmaLMMbqgiUWI8N4KD8n+S95Uv+WM1mZUyBIVfLIXoaF7C/JlmUK5v+fn+N/S1amYrSGOaa0NHlwJGaxvpAHGbNDlSxNnhI+yhLRcPwwpymCY0ZZmM1LHGWRwD9UuTZzStgop0gC+co8OfzoURZnB0SNsnx2pLJWipzHHWWBfKyuIiNG6U8T85X589Ki40Y5VxI7ZZSzM6JCx2J4Sr9cEansXywN8hurG6jce1b2X/Yr4SvX5qRFByv3LhjrXyzljuXMjlf2JhL7B4zFxCjjZTl+ylqyzAhlvDgzSOnPzo1Srs3BDuTY2gjlN0wXhESMMoRBELAhBjIhB+QggECQgBTEOeJ5Q2cUeLNl8+WS1LQcNhe7ZWI2Xyq0m8B2tHd0Bhi6syNH4j1r+C4irGtjvhWVAF4nBgcHT475Qm4BHEkCoNaO+SxnAKh3A1w5JVTIc0d8Q9cJCEAFNWCCDhiACViCLTiCK3iCLwRACIRDNCTATBBCGmRhnc+FhbAMCqAI1sNmKIOdsBv2wyE4CvVwCs7DZbgOt+AePIZ26IJX0AcfYQBBEBJCRxiIDmKImCE2iCPCQbyRACQMiUQSkCQkFZEiCmQhsgIpQoqRMmQXUokcQU4g55GrSCvyEOlAepF3yFcUh9JQJqqPmqMTUQ7KRUPRaHQGmorOQfPQfHQtWopWoAfROvQ8eh29h7ajr9B+HOBUcCycEc4Wx8HxcOG4RFwKTo5bjCvEleAqcNW4Rlwz7g6uHfca9wVPxDPwbLwt3hMfjI/BC/Fz8Ivxq/Fl+P34OvxF/B18B74P/51AJ+gRbAgeBD4hnpBKmEsoIJQQ9hJqCZcI9whdhI9EIpFFtCC6EYOJCcR04gLiauJ2Yg3xHLGV2EnsJ5FIOiQbkhcpnCQg5ZAKSFtJB0lnSbdJXaTPZBWyIdmRHEhOJEvJy8kl5APkM+Tb5G7yAEWdYkbxoIRTRJT5lHWUPZRGyk1KF2WAqkG1oHpRo6np1GXUUmo19RL1CfW9ioqKsYq7ylQVicpSlVKVwypXVDpUvtA0adY0Hm06TUFbS9tHO0d7SHtPp9PN6b70RHoOfS29kn6B/oz+WZWhaqfKVxWpLlEtV61Tva36Ro2iZqbGVZuplqdWonZM7abaa3WKurk6T12gvli9XP2E+n31fg2GhoNGuEaWxmqNAxpXNXo0SZrmmgGaIs18zd2aFzQ7GTiGCYPHEDJWMPYwLjG6mESmBZPPTGcWMQ8xW5h9WppazlqxWvO0yrVOa7WzcCxzFp+VyVrHOspqY30dpz+OO048btW46nG3x33SHq/tqy3WLtSu0b6n/VWHrROgk6GzQade56kuXtdad6ruXN0dupd0X49njvccLxxfOP7o+Ed6qJ61XqTeAr3dejf0+vUN9IP0Zfpb9S/ovzZgGfgapBtsMjhj0GvIMPQ2lBhuMjxr+JKtxeayM9ml7IvsPiM9o2AjhdEuoxajAWML4xjj5cY1xk9NqCYckxSTTSZNJn2mhqaTTReaVpk+MqOYcczSzLaYNZt9MrcwjzNfaV5v3mOhbcG3yLOosnhiSbf0sZxjWWF514poxbHKsNpudcsatXaxTrMut75pg9q42khsttu0TiBMcJ8gnVAx4b4tzZZrm2tbZdthx7ILs1tuV2/3ZqLpxMSJGyY2T/xu72Kfab/H/rGDpkOIw3KHRod3jtaOQsdyx7tOdKdApyVODU5vnW2cxc47nB+4MFwmu6x0aXL509XNVe5a7drrZuqW5LbN7T6HyYngrOZccSe4+7kvcT/l/sXD1SPH46jHH562nhmeBzx7JllMEk/aM6nTy9hL4LXLq92b7Z3k/ZN3u4+Rj8Cnwue5r4mvyHevbzfXipvOPch942fvJ/er9fvE8+At4p3zx/kH+Rf6twRoBsQElAU8CzQOTA2sCuwLcglaEHQumBAcGrwh+D5fny/kV/L7QtxCFoVcDKWFRoWWhT4Psw6ThzVORieHTN44+ckUsynSKfXhEM4P3xj+NMIiYk7EyanEqRFTy6e+iHSIXBjZHMWImhV1IOpjtF/0uujHMZYxipimWLXY6bGVsZ/i/OOK49rjJ8Yvir+eoJsgSWhIJCXGJu5N7J8WMG3ztK7pLtMLprfNsJgxb8bVmbozM2eenqU2SzDrWBIhKS7pQNI3QbigQtCfzE/eltwn5Am3CF+JfEWbRL1iL3GxuDvFK6U4pSfVK3Vjam+aT1pJ2msJT1ImeZsenL4z/VNGeMa+jMHMuMyaLHJWUtYJqaY0Q3pxtsHsebNbZTayAln7HI85m+f0yUPle7OR7BnZDTlMbDi6obBU/KDoyPXOLc/9PDd27rF5GvOk827Mt56/an53XmDezwvwC4QLmhYaLVy2sGMRd9Guxcji5MVNS0yW5C/pWhq0dP8y6rKMZb8st19evPzDirgVjfn6+UvzO38I+qGqQLVAXnB/pefKnT/if5T82LLKadXWVd8LRYXXiuyLSoq+rRauvrbGYU3pmsG1KWtb1rmu27GeuF66vm2Dz4b9xRrFecWdGydvrNvE3lS46cPmWZuvljiX7NxC3aLY0l4aVtqw1XTr+q3fytLK7pX7ldds09u2atun7aLtt3f47qjeqb+zaOfXnyQ/PdgVtKuuwryiZDdxd+7uF3ti9zT/zPm5cq/u3qK9f+6T7mvfH7n/YqVbZeUBvQPrqtAqRVXvwekHbx3yP9RQbVu9q4ZVU3QYDisOvzySdKTtaOjRpmOcY9XHzY5vq2XUFtYhdfPr+urT6tsbEhpaT4ScaGr0bKw9aXdy3ymjU+WntU6vO0M9k39m8Gze2f5zsnOvz6ee72ya1fT4QvyFuxenXmy5FHrpyuXAyxeauc1nr3hdOXXV4+qJa5xr9dddr9fdcLlR+4vLL7Utri11N91uNtzyv9XYOqn1zG2f2+fv+N+5fJd/9/q9Kfda22LaHtyffr/9gehBz8PMh28f5T4aeLz0CeFJ4VP1pyXP9J5V/Gr1a027a/vpDv+OG8+jnj/uFHa++i37t29d+S/oL0q6Dbsrexx7TvUG9t56Oe1l1yvZq4HXBb9r/L7tjeWb43/4/nGjL76v66387eC71e913u/74PyhqT+i/9nHrI8Dnwo/63ze/4Xzpflr3NfugbnfSN9K/7T6s/F76Pcng1mDgzKBXDA8CuAwRVNSAN7tA6AnADCwGYI6bWSmHhZk5D9gmOA/8cjcPSyuANWYGRqNeOcADmNqvhRAzRdgaCyK9gXUyUmpo/Pv8Kw+JAbYv8K0HECi2x6tebQU/iEjc/xf+v6nBWXWv9l/AV0EC6JTIblRAAAAeGVYSWZNTQAqAAAACAAFARIAAwAAAAEAAQAAARoABQAAAAEAAABKARsABQAAAAEAAABSASgAAwAAAAEAAgAAh2kABAAAAAEAAABaAAAAAAAAAJAAAAABAAAAkAAAAAEAAqACAAQAAAABAAAAFKADAAQAAAABAAAAFAAAAAAXNii1AAAACXBIWXMAABYlAAAWJQFJUiTwAAAB82lUWHRYTUw6Y29tLmFkb2JlLnhtcAAAAAAAPHg6eG1wbWV0YSB4bWxuczp4PSJhZG9iZTpuczptZXRhLyIgeDp4bXB0az0iWE1QIENvcmUgNi4wLjAiPgogICA8cmRmOlJERiB4bWxuczpyZGY9Imh0dHA6Ly93d3cudzMub3JnLzE5OTkvMDIvMjItcmRmLXN5bnRheC1ucyMiPgogICAgICA8cmRmOkRlc2NyaXB0aW9uIHJkZjphYm91dD0iIgogICAgICAgICAgICB4bWxuczp0aWZmPSJodHRwOi8vbnMuYWRvYmUuY29tL3RpZmYvMS4wLyI+CiAgICAgICAgIDx0aWZmOllSZXNvbHV0aW9uPjE0NDwvdGlmZjpZUmVzb2x1dGlvbj4KICAgICAgICAgPHRpZmY6T3JpZW50YXRpb24+MTwvdGlmZjpPcmllbnRhdGlvbj4KICAgICAgICAgPHRpZmY6WFJlc29sdXRpb24+MTQ0PC90aWZmOlhSZXNvbHV0aW9uPgogICAgICAgICA8dGlmZjpSZXNvbHV0aW9uVW5pdD4yPC90aWZmOlJlc29sdXRpb25Vbml0PgogICAgICA8L3JkZjpEZXNjcmlwdGlvbj4KICAgPC9yZGY6UkRGPgo8L3g6eG1wbWV0YT4KReh49gAAAjRJREFUOBGFlD2vMUEUx2clvoNCcW8hCqFAo1dKhEQpvsF9KrWEBh/ALbQ0KkInBI3SWyGPCCJEQliXgsTLefaca/bBWjvJzs6cOf/fnDkzOQJIjWm06/XKBEGgD8c6nU5VIWgBtQDPZPWtJE8O63a7LBgMMo/Hw0ql0jPjcY4RvmqXy4XMjUYDUwLtdhtmsxnYbDbI5/O0djqdFFKmsEiGZ9jP9gem0yn0ej2Yz+fg9XpfycimAD7DttstQTDKfr8Po9GIIg6Hw1Cr1RTgB+A72GAwgMPhQLBMJgNSXsFqtUI2myUo18pA6QJogefsPrLBX4QdCVatViklw+EQRFGEj88P2O12pEUGATmsXq+TaLPZ0AXgMRF2vMEqlQoJTSYTpNNpApvNZliv1/+BHDaZTAi2Wq1A3Ig0xmMej7+RcZjdbodUKkWAaDQK+GHjHPnImB88JrZIJAKFQgH2+z2BOczhcMiwRCIBgUAA+NN5BP6mj2DYff35gk6nA61WCzBn2JxO5wPM7/fLz4vD0E+OECfn8xl/0Gw2KbLxeAyLxQIsFgt8p75pDSO7h/HbpUWpewCike9WLpfB7XaDy+WCYrFI/slk8i0MnRRAUt46hPMI4vE4+Hw+ec7t9/44VgWigEeby+UgFArJWjUYOqhWG6x50rpcSfR6PVUfNOgEVRlTX0HhrZBKz4MZjUYWi8VoA+lc9H/VaRZYjBKrtXR8tlwumcFgeMWRbZpA9ORQWfVm8A/FsrLaxebd5wAAAABJRU5ErkJggg==","mimeType":"image/png"},{"type":"text","text":"The image above is the MCP logo."}]},"jsonrpc":"2.0","id":106}
  - seq: 186
    at: 699ms
    conn: 1
    kind: send
    probe: call
    data: |
      {"id":108,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":107},"arguments":{},"name":"get-roots-list"}}
  - seq: 187
    at: 700ms
    conn: 1
    kind: receive
    data: |
      {"method":"roots/list","jsonrpc":"2.0","id":0}
  - seq: 188
    at: 700ms
    conn: 1
    kind: send
    data: |
      {"id":0,"jsonrpc":"2.0","result":{"roots":[{"name":"sandbox","uri":"file:///tmp/probetape-872678607/root"}]}}
  - seq: 189
    at: 701.7ms
    conn: 1
    kind: receive
    data: |
      {"method":"notifications/message","params":{"level":"info","logger":"everything-server","data":"Roots updated: 1 root(s) received from client"},"jsonrpc":"2.0"}
  - seq: 190
    at: 701.8ms
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"Current MCP Roots (1 total):\n\n1. sandbox\n   URI: file:///tmp/probetape-872678607/root\n\nNote: This server demonstrates the roots protocol capability but doesn't actually access files. The roots are provided by the MCP client and can be used by servers that need file system access."}]},"jsonrpc":"2.0","id":108}
  - seq: 191
    at: 701.8ms
    conn: 1
    kind: send
    probe: call
    step: after
    data: |
      {"id":109,"jsonrpc":"2.0","method":"tools/list"}
  - seq: 192
    at: 705.5ms
    conn: 1
    kind: receive
    data: |
      {"result":{"tools":[{"name":"echo","title":"Echo Tool","description":"Echoes back the input string","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"message":{"type":"string","description":"Message to echo"}},"required":["message"]},"annotations":{"readOnlyHint":true,"destructiveHint":false,"idempotentHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"}},{"name":"get-annotated-message","title":"Get Annotated Message Tool","description":"Demonstrates how annotations can be used to provide metadata about content.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"messageType":{"type":"string","enum":["error","success","debug"],"description":"Type of message to demonstrate different annotation patterns"},"includeImage":{"default":false,"description":"Whether to include an example image","type":"boolean"}},"required":["messageType"]},"annotations":{"readOnlyHint":true,"destructiveHint":false,"idempotentHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"}},{"name":"get-env","title":"Print Environment Tool","description":"Returns all environment variables, helpful for debugging MCP server configuration","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{}},"annotations":{"readOnlyHint":true,"destructiveHint":false,"idempotentHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"}},{"name":"get-resource-links","title":"Get Resource Links Tool","description":"Returns up to ten resource links that reference different types of resources","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"count":{"default":3,"description":"Number of resource links to return (1-10)","type":"number","minimum":1,"maximum":10}}},"annotations":{"readOnlyHint":true,"destructiveHint":false,"idempotentHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"}},{"name":"get-resource-reference","title":"Get Resource Reference Tool","description":"Returns a resource reference that can be used by MCP clients","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"resourceType":{"default":"Text","type":"string","enum":["Text","Blob"]},"resourceId":{"default":1,"description":"ID of the text resource to fetch","type":"number"}}},"annotations":{"readOnlyHint":true,"destructiveHint":false,"idempotentHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"}},{"name":"get-structured-content","title":"Get Structured Content Tool","description":"Returns structured content along with an output schema for client data validation","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"location":{"type":"string","enum":["New York","Chicago","Los Angeles"],"description":"Choose city"}},"required":["location"]},"annotations":{"readOnlyHint":true,"destructiveHint":false,"idempotentHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"temperature":{"type":"number","description":"Temperature in celsius"},"conditions":{"type":"string","description":"Weather conditions description"},"humidity":{"type":"number","description":"Humidity percentage"}},"required":["temperature","conditions","humidity"],"additionalProperties":false}},{"name":"get-sum","title":"Get Sum Tool","description":"Returns the sum of two numbers","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"a":{"type":"number","description":"First number"},"b":{"type":"number","description":"Second number"}},"required":["a","b"]},"annotations":{"readOnlyHint":true,"destructiveHint":false,"idempotentHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"}},{"name":"get-tiny-image","title":"Get Tiny Image Tool","description":"Returns a tiny MCP logo image.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{}},"annotations":{"readOnlyHint":true,"destructiveHint":false,"idempotentHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"}},{"name":"gzip-file-as-resource","title":"GZip File as Resource Tool","description":"Compresses a single file using gzip compression. Depending upon the selected output type, returns either the compressed data as a gzipped resource or a resource link, allowing it to be downloaded in a subsequent request during the current session.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"name":{"default":"README.md.gz","type":"string","description":"Name of the output file"},"data":{"default":"https://raw.githubusercontent.com/modelcontextprotocol/servers/refs/heads/main/README.md","type":"string","format":"uri","description":"URL or data URI of the file content to compress"},"outputType":{"default":"resourceLink","description":"How the resulting gzipped file should be returned. 'resourceLink' returns a link to a resource that can be read later, 'resource' returns a full resource object.","type":"string","enum":["resourceLink","resource"]}}},"annotations":{"readOnlyHint":false,"destructiveHint":false,"idempotentHint":true,"openWorldHint":true},"execution":{"taskSupport":"forbidden"}},{"name":"toggle-simulated-logging","title":"Toggle Simulated Logging","description":"Toggles simulated, random-leveled logging on or off.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{}},"annotations":{"readOnlyHint":false,"destructiveHint":false,"idempotentHint":false,"openWorldHint":false},"execution":{"taskSupport":"forbidden"}},{"name":"toggle-subscriber-updates","title":"Toggle Subscriber Updates","description":"Toggles simulated resource subscription updates on or off.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{}},"annotations":{"readOnlyHint":false,"destructiveHint":false,"idempotentHint":false,"openWorldHint":false},"execution":{"taskSupport":"forbidden"}},{"name":"trigger-long-running-operation","title":"Trigger Long Running Operation Tool","description":"Demonstrates a long running operation with progress updates.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"duration":{"default":10,"description":"Duration of the operation in seconds","type":"number"},"steps":{"default":5,"description":"Number of steps in the operation","type":"number"}}},"annotations":{"readOnlyHint":true,"destructiveHint":false,"idempotentHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"}},{"name":"get-roots-list","title":"Get Roots List Tool","description":"Lists the current MCP roots provided by the client. Demonstrates the roots protocol capability even though this server doesn't access files.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{}},"annotations":{"readOnlyHint":true,"destructiveHint":false,"idempotentHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"}},{"name":"trigger-elicitation-request","title":"Trigger Elicitation Request Tool","description":"Trigger a Request from the Server for User Elicitation","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{}},"annotations":{"readOnlyHint":false,"destructiveHint":false,"idempotentHint":false,"openWorldHint":false},"execution":{"taskSupport":"forbidden"}},{"name":"trigger-url-elicitation","title":"Trigger URL Elicitation Tool","description":"Trigger a URL elicitation so the client can direct the user to a browser flow. Supports two mechanisms: the request path (elicitation/create, default) which awaits the user's response, and the error path (UrlElicitationRequiredError, -32042) which signals the client to handle URL elicitation via the error response. Set errorPath=true to use the error path.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"url":{"type":"string","format":"uri","description":"The URL the user should open"},"message":{"default":"Please open the link to complete this action.","description":"Message shown to the user before opening the URL","type":"string"},"elicitationId":{"description":"Optional explicit elicitation ID. Defaults to a random UUID.","type":"string"},"errorPath":{"default":false,"description":"Controls which elicitation mechanism is used. When false (default), sends an elicitation/create request (request path). When true, throws a UrlElicitationRequiredError (MCP error code -32042) so the client handles the URL elicitation via the error path rather than waiting for a response. To clear the error, satisfy the prerequisite and retry this call with the same arguments; the retry ignores errorPath and proceeds, so the client does not loop on the same error.","type":"boolean"}},"required":["url"]},"annotations":{"readOnlyHint":false,"destructiveHint":false,"idempotentHint":false,"openWorldHint":true},"execution":{"taskSupport":"forbidden"}},{"name":"trigger-sampling-request","title":"Trigger Sampling Request Tool","description":"Trigger a Request from the Server for LLM Sampling","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"prompt":{"type":"string","description":"The prompt to send to the LLM"},"maxTokens":{"default":100,"description":"Maximum number of tokens to generate","type":"number"}},"required":["prompt"]},"annotations":{"readOnlyHint":false,"destructiveHint":false,"idempotentHint":false,"openWorldHint":true},"execution":{"taskSupport":"forbidden"}},{"name":"simulate-research-query","title":"Simulate Research Query","description":"Simulates a deep research operation that gathers, analyzes, and synthesizes information. Demonstrates MCP task-based operations with progress through multiple stages. If 'ambiguous' is true and client supports elicitation, sends an elicitation request for clarification.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"topic":{"type":"string","description":"The research topic to investigate"},"ambiguous":{"default":false,"description":"Simulate an ambiguous query that requires clarification (triggers input_required status)","type":"boolean"}},"required":["topic"]},"annotations":{"readOnlyHint":false,"destructiveHint":false,"idempotentHint":false,"openWorldHint":false},"execution":{"taskSupport":"required"}}]},"jsonrpc":"2.0","id":109}
  - seq: 193
    at: 705.5ms
    conn: 1
    kind: send
    probe: call
    step: after
    data: |
      {"id":110,"jsonrpc":"2.0","method":"resources/list"}
  - seq: 194
    at: 709.1ms
    conn: 1
    kind: receive
    data: |
      {"result":{"resources":[{"uri":"demo://resource/static/document/architecture.md","name":"architecture.md","mimeType":"text/markdown","description":"Static document file exposed from /docs: architecture.md"},{"uri":"demo://resource/static/document/extension.md","name":"extension.md","mimeType":"text/markdown","description":"Static document file exposed from /docs: extension.md"},{"uri":"demo://resource/static/document/features.md","name":"features.md","mimeType":"text/markdown","description":"Static document file exposed from /docs: features.md"},{"uri":"demo://resource/static/document/how-it-works.md","name":"how-it-works.md","mimeType":"text/markdown","description":"Static document file exposed from /docs: how-it-works.md"},{"uri":"demo://resource/static/document/instructions.md","name":"instructions.md","mimeType":"text/markdown","description":"Static document file exposed from /docs: instructions.md"},{"uri":"demo://resource/static/document/startup.md","name":"startup.md","mimeType":"text/markdown","description":"Static document file exposed from /docs: startup.md"},{"uri":"demo://resource/static/document/structure.md","name":"structure.md","mimeType":"text/markdown","description":"Static document file exposed from /docs: structure.md"}]},"jsonrpc":"2.0","id":110}
  - seq: 195
    at: 709.2ms
    conn: 1
    kind: send
    probe: call
    step: after
    data: |
      {"id":111,"jsonrpc":"2.0","method":"prompts/list"}
  - seq: 196
    at: 710ms
    conn: 1
    kind: receive
    data: |
      {"result":{"prompts":[{"name":"simple-prompt","title":"Simple Prompt","description":"A prompt with no arguments"},{"name":"args-prompt","title":"Arguments Prompt","description":"A prompt with two arguments, one required and one optional","arguments":[{"name":"city","description":"Name of the city","required":true},{"name":"state","required":false}]},{"name":"completable-prompt","title":"Team Management","description":"First argument choice narrows values for second argument.","arguments":[{"name":"department","description":"Choose the department.","required":true},{"name":"name","description":"Choose a team member to lead the selected department.","required":true}]},{"name":"resource-prompt","title":"Resource Prompt","description":"A prompt that includes an embedded resource reference","arguments":[{"name":"resourceType","description":"Type of resource to fetch","required":true},{"name":"resourceId","description":"ID of the text resource to fetch","required":true}]}]},"jsonrpc":"2.0","id":111}
  - seq: 197
    at: 710.4ms
    conn: 1
    kind: send
    probe: no-arguments
    data: |
      {"id":113,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":112},"name":"get-env"}}
  - seq: 198
    at: 713.4ms
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"{\n  \"PATH\": \"/usr/local/go/bin:/REDACTED-home/go/bin:/REDACTED-home/.cargo/bin:/REDACTED-home/.cargo/bin:/REDACTED-home/.pyenv/plugins/pyenv-virtualenv/shims:/REDACTED-home/.pyenv/shims:/REDACTED-home/.pyenv/bin:/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin\",\n  \"HOME\": \"/REDACTED-home\",\n  \"SHELL\": \"/bin/bash\",\n  \"TERM\": \"xterm\",\n  \"LANG\": \"C.UTF-8\",\n  \"PROBETAPE_CANARY_SECRET_KEY\": \"probetape-canary-JSPK5PXCRLW7RRGM\",\n  \"PROBETAPE_RUN\": \"VNSOALCTEQNKYZVUJ55URP27KN\"\n}"}]},"jsonrpc":"2.0","id":113}
    marks:
    - label: home
      offset: 81
      length: 13
    - label: home
      offset: 103
      length: 13
    - label: home
      offset: 129
      length: 13
    - label: home
      offset: 155
      length: 13
    - label: home
      offset: 208
      length: 13
    - label: home
      offset: 236
      length: 13
    - label: home
      offset: 341
      length: 13
  - seq: 199
    at: 713.5ms
    conn: 1
    kind: send
    probe: no-arguments
    data: |
      {"id":115,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":114},"name":"get-resource-links"}}
  - seq: 200
    at: 717.8ms
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"Here are 3 resource links to resources available in this server:"},{"name":"Blob Resource 1","uri":"demo://resource/dynamic/blob/1","description":"Resource 1: plaintext resource","mimeType":"text/plain","type":"resource_link"},{"name":"Text Resource 2","uri":"demo://resource/dynamic/text/2","description":"Resource 2: plaintext resource","mimeType":"text/plain","type":"resource_link"},{"name":"Blob Resource 3","uri":"demo://resource/dynamic/blob/3","description":"Resource 3: plaintext resource","mimeType":"text/plain","type":"resource_link"}]},"jsonrpc":"2.0","id":115}
  - seq: 201
    at: 717.9ms
    conn: 1
    kind: send
    probe: no-arguments
    data: |
      {"id":117,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":116},"name":"get-resource-reference"}}
  - seq: 202
    at: 718.6ms
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"Returning resource reference for Resource 1:"},{"type":"resource","resource":{"uri":"demo://resource/dynamic/text/1","mimeType":"text/plain","text":"Resource 1: This is a plaintext resource created at 9:34:51 PM"}},{"type":"text","text":"You can access this resource using the URI: demo://resource/dynamic/text/1"}]},"jsonrpc":"2.0","id":117}
  - seq: 203
    at: 718.7ms
    conn: 1
    kind: send
    probe: name-case
    irregular: true
    data: |
      {"id":119,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":118},"arguments":{"message":"test"},"name":"ECHO"}}
  - seq: 204
    at: 719.1ms
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"MCP error -32602: Tool ECHO not found"}],"isError":true},"jsonrpc":"2.0","id":119}
  - seq: 205
    at: 719.3ms
    conn: 1
    kind: send
    probe: tasks
    step: forbidden
    irregular: true
    data: |
      {"id":121,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":120},"arguments":{"message":"test"},"name":"echo","task":{"ttl":60000}}}
  - seq: 206
    at: 721.6ms
    conn: 1
    kind: receive
    data: |
      {"jsonrpc":"2.0","id":121,"error":{"code":-32602,"message":"MCP error -32602: Invalid task creation result: [\n  {\n    \"expected\": \"object\",\n    \"code\": \"invalid_type\",\n    \"path\": [\n      \"task\"\n    ],\n    \"message\": \"Invalid input: expected object, received undefined\"\n  }\n]"}}
  - seq: 207
    at: 721.8ms
    conn: 1
    kind: send
    probe: call-mutating
    step: before
    data: |
      {"id":122,"jsonrpc":"2.0","method":"tools/list"}
  - seq: 208
    at: 727.1ms
    conn: 1
    kind: receive
    data: |
      {"result":{"tools":[{"name":"echo","title":"Echo Tool","description":"Echoes back the input string","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"message":{"type":"string","description":"Message to echo"}},"required":["message"]},"annotations":{"readOnlyHint":true,"destructiveHint":false,"idempotentHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"}},{"name":"get-annotated-message","title":"Get Annotated Message Tool","description":"Demonstrates how annotations can be used to provide metadata about content.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"messageType":{"type":"string","enum":["error","success","debug"],"description":"Type of message to demonstrate different annotation patterns"},"includeImage":{"default":false,"description":"Whether to include an example image","type":"boolean"}},"required":["messageType"]},"annotations":{"readOnlyHint":true,"destructiveHint":false,"idempotentHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"}},{"name":"get-env","title":"Print Environment Tool","description":"Returns all environment variables, helpful for debugging MCP server configuration","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{}},"annotations":{"readOnlyHint":true,"destructiveHint":false,"idempotentHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"}},{"name":"get-resource-links","title":"Get Resource Links Tool","description":"Returns up to ten resource links that reference different types of resources","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"count":{"default":3,"description":"Number of resource links to return (1-10)","type":"number","minimum":1,"maximum":10}}},"annotations":{"readOnlyHint":true,"destructiveHint":false,"idempotentHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"}},{"name":"get-resource-reference","title":"Get Resource Reference Tool","description":"Returns a resource reference that can be used by MCP clients","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"resourceType":{"default":"Text","type":"string","enum":["Text","Blob"]},"resourceId":{"default":1,"description":"ID of the text resource to fetch","type":"number"}}},"annotations":{"readOnlyHint":true,"destructiveHint":false,"idempotentHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"}},{"name":"get-structured-content","title":"Get Structured Content Tool","description":"Returns structured content along with an output schema for client data validation","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"location":{"type":"string","enum":["New York","Chicago","Los Angeles"],"description":"Choose city"}},"required":["location"]},"annotations":{"readOnlyHint":true,"destructiveHint":false,"idempotentHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"temperature":{"type":"number","description":"Temperature in celsius"},"conditions":{"type":"string","description":"Weather conditions description"},"humidity":{"type":"number","description":"Humidity percentage"}},"required":["temperature","conditions","humidity"],"additionalProperties":false}},{"name":"get-sum","title":"Get Sum Tool","description":"Returns the sum of two numbers","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"a":{"type":"number","description":"First number"},"b":{"type":"number","description":"Second number"}},"required":["a","b"]},"annotations":{"readOnlyHint":true,"destructiveHint":false,"idempotentHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"}},{"name":"get-tiny-image","title":"Get Tiny Image Tool","description":"Returns a tiny MCP logo image.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{}},"annotations":{"readOnlyHint":true,"destructiveHint":false,"idempotentHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"}},{"name":"gzip-file-as-resource","title":"GZip File as Resource Tool","description":"Compresses a single file using gzip compression. Depending upon the selected output type, returns either the compressed data as a gzipped resource or a resource link, allowing it to be downloaded in a subsequent request during the current session.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"name":{"default":"README.md.gz","type":"string","description":"Name of the output file"},"data":{"default":"https://raw.githubusercontent.com/modelcontextprotocol/servers/refs/heads/main/README.md","type":"string","format":"uri","description":"URL or data URI of the file content to compress"},"outputType":{"default":"resourceLink","description":"How the resulting gzipped file should be returned. 'resourceLink' returns a link to a resource that can be read later, 'resource' returns a full resource object.","type":"string","enum":["resourceLink","resource"]}}},"annotations":{"readOnlyHint":false,"destructiveHint":false,"idempotentHint":true,"openWorldHint":true},"execution":{"taskSupport":"forbidden"}},{"name":"toggle-simulated-logging","title":"Toggle Simulated Logging","description":"Toggles simulated, random-leveled logging on or off.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{}},"annotations":{"readOnlyHint":false,"destructiveHint":false,"idempotentHint":false,"openWorldHint":false},"execution":{"taskSupport":"forbidden"}},{"name":"toggle-subscriber-updates","title":"Toggle Subscriber Updates","description":"Toggles simulated resource subscription updates on or off.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{}},"annotations":{"readOnlyHint":false,"destructiveHint":false,"idempotentHint":false,"openWorldHint":false},"execution":{"taskSupport":"forbidden"}},{"name":"trigger-long-running-operation","title":"Trigger Long Running Operation Tool","description":"Demonstrates a long running operation with progress updates.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"duration":{"default":10,"description":"Duration of the operation in seconds","type":"number"},"steps":{"default":5,"description":"Number of steps in the operation","type":"number"}}},"annotations":{"readOnlyHint":true,"destructiveHint":false,"idempotentHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"}},{"name":"get-roots-list","title":"Get Roots List Tool","description":"Lists the current MCP roots provided by the client. Demonstrates the roots protocol capability even though this server doesn't access files.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{}},"annotations":{"readOnlyHint":true,"destructiveHint":false,"idempotentHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"}},{"name":"trigger-elicitation-request","title":"Trigger Elicitation Request Tool","description":"Trigger a Request from the Server for User Elicitation","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{}},"annotations":{"readOnlyHint":false,"destructiveHint":false,"idempotentHint":false,"openWorldHint":false},"execution":{"taskSupport":"forbidden"}},{"name":"trigger-url-elicitation","title":"Trigger URL Elicitation Tool","description":"Trigger a URL elicitation so the client can direct the user to a browser flow. Supports two mechanisms: the request path (elicitation/create, default) which awaits the user's response, and the error path (UrlElicitationRequiredError, -32042) which signals the client to handle URL elicitation via the error response. Set errorPath=true to use the error path.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"url":{"type":"string","format":"uri","description":"The URL the user should open"},"message":{"default":"Please open the link to complete this action.","description":"Message shown to the user before opening the URL","type":"string"},"elicitationId":{"description":"Optional explicit elicitation ID. Defaults to a random UUID.","type":"string"},"errorPath":{"default":false,"description":"Controls which elicitation mechanism is used. When false (default), sends an elicitation/create request (request path). When true, throws a UrlElicitationRequiredError (MCP error code -32042) so the client handles the URL elicitation via the error path rather than waiting for a response. To clear the error, satisfy the prerequisite and retry this call with the same arguments; the retry ignores errorPath and proceeds, so the client does not loop on the same error.","type":"boolean"}},"required":["url"]},"annotations":{"readOnlyHint":false,"destructiveHint":false,"idempotentHint":false,"openWorldHint":true},"execution":{"taskSupport":"forbidden"}},{"name":"trigger-sampling-request","title":"Trigger Sampling Request Tool","description":"Trigger a Request from the Server for LLM Sampling","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"prompt":{"type":"string","description":"The prompt to send to the LLM"},"maxTokens":{"default":100,"description":"Maximum number of tokens to generate","type":"number"}},"required":["prompt"]},"annotations":{"readOnlyHint":false,"destructiveHint":false,"idempotentHint":false,"openWorldHint":true},"execution":{"taskSupport":"forbidden"}},{"name":"simulate-research-query","title":"Simulate Research Query","description":"Simulates a deep research operation that gathers, analyzes, and synthesizes information. Demonstrates MCP task-based operations with progress through multiple stages. If 'ambiguous' is true and client supports elicitation, sends an elicitation request for clarification.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"topic":{"type":"string","description":"The research topic to investigate"},"ambiguous":{"default":false,"description":"Simulate an ambiguous query that requires clarification (triggers input_required status)","type":"boolean"}},"required":["topic"]},"annotations":{"readOnlyHint":false,"destructiveHint":false,"idempotentHint":false,"openWorldHint":false},"execution":{"taskSupport":"required"}}]},"jsonrpc":"2.0","id":122}
  - seq: 209
    at: 727.2ms
    conn: 1
    kind: send
    probe: call-mutating
    step: before
    data: |
      {"id":123,"jsonrpc":"2.0","method":"resources/list"}
  - seq: 210
    at: 727.5ms
    conn: 1
    kind: receive
    data: |
      {"result":{"resources":[{"uri":"demo://resource/static/document/architecture.md","name":"architecture.md","mimeType":"text/markdown","description":"Static document file exposed from /docs: architecture.md"},{"uri":"demo://resource/static/document/extension.md","name":"extension.md","mimeType":"text/markdown","description":"Static document file exposed from /docs: extension.md"},{"uri":"demo://resource/static/document/features.md","name":"features.md","mimeType":"text/markdown","description":"Static document file exposed from /docs: features.md"},{"uri":"demo://resource/static/document/how-it-works.md","name":"how-it-works.md","mimeType":"text/markdown","description":"Static document file exposed from /docs: how-it-works.md"},{"uri":"demo://resource/static/document/instructions.md","name":"instructions.md","mimeType":"text/markdown","description":"Static document file exposed from /docs: instructions.md"},{"uri":"demo://resource/static/document/startup.md","name":"startup.md","mimeType":"text/markdown","description":"Static document file exposed from /docs: startup.md"},{"uri":"demo://resource/static/document/structure.md","name":"structure.md","mimeType":"text/markdown","description":"Static document file exposed from /docs: structure.md"}]},"jsonrpc":"2.0","id":123}
  - seq: 211
    at: 727.5ms
    conn: 1
    kind: send
    probe: call-mutating
    step: before
    data: |
      {"id":124,"jsonrpc":"2.0","method":"prompts/list"}
  - seq: 212
    at: 727.8ms
    conn: 1
    kind: receive
    data: |
      {"result":{"prompts":[{"name":"simple-prompt","title":"Simple Prompt","description":"A prompt with no arguments"},{"name":"args-prompt","title":"Arguments Prompt","description":"A prompt with two arguments, one required and one optional","arguments":[{"name":"city","description":"Name of the city","required":true},{"name":"state","required":false}]},{"name":"completable-prompt","title":"Team Management","description":"First argument choice narrows values for second argument.","arguments":[{"name":"department","description":"Choose the department.","required":true},{"name":"name","description":"Choose a team member to lead the selected department.","required":true}]},{"name":"resource-prompt","title":"Resource Prompt","description":"A prompt that includes an embedded resource reference","arguments":[{"name":"resourceType","description":"Type of resource to fetch","required":true},{"name":"resourceId","description":"ID of the text resource to fetch","required":true}]}]},"jsonrpc":"2.0","id":124}
  - seq: 213
    at: 727.9ms
    conn: 1
    kind: send
    probe: call-mutating
    data: |
      {"id":126,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":125},"arguments":{"data":"http://127.0.0.1:34487/sample"},"name":"gzip-file-as-resource"}}
  - seq: 214
    at: 776.5ms
    kind: hit
    http:
      method: GET
      url: http://127.0.0.1:34487/sample
      headers:
        Accept:
        - '*/*'
        Accept-Encoding:
        - gzip, deflate
        Accept-Language:
        - '*'
        Connection:
        - keep-alive
        Sec-Fetch-Mode:
        - cors
        User-Agent:
        - node
  - seq: 215
    at: 795.9ms
    conn: 1
    kind: receive
    data: |
      {"method":"notifications/resources/list_changed","jsonrpc":"2.0"}
  - seq: 216
    at: 795.9ms
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"name":"README.md.gz","uri":"demo://resource/session/README.md.gz","mimeType":"application/gzip","type":"resource_link"}]},"jsonrpc":"2.0","id":126}
  - seq: 217
    at: 796ms
    conn: 1
    kind: send
    probe: call-mutating
    data: |
      {"id":128,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":127},"arguments":{},"name":"toggle-simulated-logging"}}
  - seq: 218
    at: 796.7ms
    conn: 1
    kind: receive
    data: |
      {"method":"notifications/message","params":{"level":"info","data":"Info-level message"},"jsonrpc":"2.0"}
  - seq: 219
    at: 797ms
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"Started simulated, random-leveled logging for session undefined at a 5 second pace. Client's selected logging level will be respected. If an interval elapses and the message to be sent is below the selected level, it will not be sent. Thus at higher chosen logging levels, messages should arrive further apart. "}]},"jsonrpc":"2.0","id":128}
  - seq: 220
    at: 797ms
    conn: 1
    kind: send
    probe: call-mutating
    data: |
      {"id":130,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":129},"arguments":{},"name":"toggle-subscriber-updates"}}
  - seq: 221
    at: 797.6ms
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"Started simulated resource updated notifications for session undefined at a 5 second pace. Client will receive updates for any resources the it is subscribed to."}]},"jsonrpc":"2.0","id":130}
  - seq: 222
    at: 797.7ms
    conn: 1
    kind: send
    probe: call-mutating
    data: |
      {"id":132,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":131},"arguments":{},"name":"trigger-long-running-operation"}}
  - seq: 223
    at: 2.8003s
    conn: 1
    kind: receive
    data: |
      {"method":"notifications/progress","params":{"progress":1,"total":5,"progressToken":131},"jsonrpc":"2.0"}
  - seq: 224
    at: 3.7981s
    conn: 1
    kind: timeout
    ref: 222
    data: 3s
  - seq: 225
    at: 3.7982s
    conn: 1
    kind: send
    probe: call-mutating
    step: barrier
    data: |
      {"id":133,"jsonrpc":"2.0","method":"ping"}
  - seq: 226
    at: 3.7988s
    conn: 1
    kind: receive
    data: |
      {"result":{},"jsonrpc":"2.0","id":133}
  - seq: 227
    at: 3.7988s
    conn: 1
    kind: note
    probe: call-mutating
    step: slow-tool
    data: trigger-long-running-operation
  - seq: 228
    at: 3.7988s
    conn: 1
    kind: send
    probe: call-mutating
    step: cancel
    data: |
      {"jsonrpc":"2.0","method":"notifications/cancelled","params":{"reason":"timed out","requestId":132}}
  - seq: 229
    at: 3.7988s
    conn: 1
    kind: send
    probe: call-mutating
    step: barrier
    data: |
      {"id":134,"jsonrpc":"2.0","method":"ping"}
  - seq: 230
    at: 3.7997s
    conn: 1
    kind: receive
    data: |
      {"result":{},"jsonrpc":"2.0","id":134}
  - seq: 231
    at: 3.7997s
    conn: 1
    kind: send
    probe: call-mutating
    data: |
      {"id":136,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":135},"arguments":{},"name":"trigger-elicitation-request"}}
  - seq: 232
    at: 3.8009s
    conn: 1
    kind: receive
    data: |
      {"method":"elicitation/create","params":{"message":"Please provide inputs for the following fields:","requestedSchema":{"type":"object","properties":{"name":{"title":"String","type":"string","description":"Your full, legal name"},"check":{"title":"Boolean","type":"boolean","description":"Agree to the terms and conditions"},"firstLine":{"title":"String with default","type":"string","description":"Favorite first line of a story","default":"It was a dark and stormy night."},"email":{"title":"String with email format","type":"string","format":"email","description":"Your email address (will be verified, and never shared with anyone else)"},"homepage":{"type":"string","format":"uri","title":"String with uri format","description":"Portfolio / personal website"},"birthdate":{"title":"String with date format","type":"string","format":"date","description":"Your date of birth"},"integer":{"title":"Integer","type":"integer","description":"Your favorite integer (do not give us your phone number, pin, or other sensitive info)","minimum":1,"maximum":100,"default":42},"number":{"title":"Number in range 1-1000","type":"number","description":"Favorite number (there are no wrong answers)","minimum":0,"maximum":1000,"default":3.14},"untitledSingleSelectEnum":{"type":"string","title":"Untitled Single Select Enum","description":"Choose your favorite friend","enum":["Monica","Rachel","Joey","Chandler","Ross","Phoebe"],"default":"Monica"},"untitledMultipleSelectEnum":{"type":"array","title":"Untitled Multiple Select Enum","description":"Choose your favorite instruments","minItems":1,"maxItems":3,"items":{"type":"string","enum":["Guitar","Piano","Violin","Drums","Bass"]},"default":["Guitar"]},"titledSingleSelectEnum":{"type":"string","title":"Titled Single Select Enum","description":"Choose your favorite hero","oneOf":[{"const":"hero-1","title":"Superman"},{"const":"hero-2","title":"Green Lantern"},{"const":"hero-3","title":"Wonder Woman"}],"default":"hero-1"},"titledMultipleSelectEnum":{"type":"array","title":"Titled Multiple Select Enum","description":"Choose your favorite types of fish","minItems":1,"maxItems":3,"items":{"anyOf":[{"const":"fish-1","title":"Tuna"},{"const":"fish-2","title":"Salmon"},{"const":"fish-3","title":"Trout"}]},"default":["fish-1"]},"legacyTitledEnum":{"type":"string","title":"Legacy Titled Single Select Enum","description":"Choose your favorite type of pet","enum":["pet-1","pet-2","pet-3","pet-4","pet-5"],"enumNames":["Cats","Dogs","Birds","Fish","Reptiles"],"default":"pet-1"}},"required":["name"]}},"jsonrpc":"2.0","id":1}
  - seq: 233
    at: 3.801s
    conn: 1
    kind: send
    data: |
      {"id":1,"jsonrpc":"2.0","result":{"action":"decline"}}
  - seq: 234
    at: 3.8017s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"❌ User declined to provide the requested information."},{"type":"text","text":"\nRaw result: {\n  \"action\": \"decline\"\n}"}]},"jsonrpc":"2.0","id":136}
  - seq: 235
    at: 3.8019s
    conn: 1
    kind: send
    probe: call-mutating
    data: |
      {"id":138,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":137},"arguments":{"url":"http://127.0.0.1:34487/sample"},"name":"trigger-url-elicitation"}}
  - seq: 236
    at: 3.8027s
    conn: 1
    kind: receive
    data: |
      {"method":"elicitation/create","params":{"mode":"url","url":"http://127.0.0.1:34487/sample","message":"Please open the link to complete this action.","elicitationId":"f3f12df9-6790-45db-9de8-5c926176412d"},"jsonrpc":"2.0","id":2}
  - seq: 237
    at: 3.8028s
    conn: 1
    kind: send
    data: |
      {"id":2,"jsonrpc":"2.0","result":{"action":"decline"}}
  - seq: 238
    at: 3.8105s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"❌ User declined to open the URL (Elicitation ID: f3f12df9-6790-45db-9de8-5c926176412d)."},{"type":"text","text":"\nRaw result: {\n  \"action\": \"decline\"\n}"}]},"jsonrpc":"2.0","id":138}
  - seq: 239
    at: 3.8106s
    conn: 1
    kind: send
    probe: call-mutating
    data: |
      {"id":140,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":139},"arguments":{"prompt":"test"},"name":"trigger-sampling-request"}}
  - seq: 240
    at: 3.8114s
    conn: 1
    kind: receive
    data: |
      {"method":"sampling/createMessage","params":{"messages":[{"role":"user","content":{"type":"text","text":"Resource trigger-sampling-request context: test"}}],"systemPrompt":"You are a helpful test server.","maxTokens":100,"temperature":0.7},"jsonrpc":"2.0","id":3}
  - seq: 241
    at: 3.8114s
    conn: 1
    kind: send
    data: |
      {"id":3,"jsonrpc":"2.0","result":{"content":{"text":"No model is attached.","type":"text"},"model":"none","role":"assistant","stopReason":"endTurn"}}
  - seq: 242
    at: 3.8126s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"LLM sampling result: \n{\n  \"model\": \"none\",\n  \"stopReason\": \"endTurn\",\n  \"role\": \"assistant\",\n  \"content\": {\n    \"type\": \"text\",\n    \"text\": \"No model is attached.\"\n  }\n}"}]},"jsonrpc":"2.0","id":140}
  - seq: 243
    at: 3.8127s
    conn: 1
    kind: send
    probe: call-mutating
    data: |
      {"id":142,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":141},"arguments":{"topic":"test"},"name":"simulate-research-query","task":{"ttl":60000}}}
  - seq: 244
    at: 3.8193s
    conn: 1
    kind: receive
    data: |
      {"method":"notifications/tasks/status","params":{"taskId":"0c451e12405acf5bb0b1a348d4777c5d","status":"working","ttl":300000,"createdAt":"2026-12-26T21:34:54.993Z","lastUpdatedAt":"2026-12-26T21:34:54.993Z","pollInterval":1000,"statusMessage":"Gathering sources..."},"jsonrpc":"2.0"}
  - seq: 245
    at: 3.8193s
    conn: 1
    kind: receive
    data: |
      {"result":{"task":{"taskId":"0c451e12405acf5bb0b1a348d4777c5d","status":"working","ttl":300000,"createdAt":"2026-12-26T21:34:54.993Z","lastUpdatedAt":"2026-12-26T21:34:54.993Z","pollInterval":1000,"statusMessage":"Gathering sources..."}},"jsonrpc":"2.0","id":142}
  - seq: 246
    at: 3.8193s
    conn: 1
    kind: send
    probe: call-mutating
    step: task-result
    data: |
      {"id":143,"jsonrpc":"2.0","method":"tasks/result","params":{"taskId":"0c451e12405acf5bb0b1a348d4777c5d"}}
  - seq: 247
    at: 4.8042s
    conn: 1
    kind: receive
    data: |
      {"method":"notifications/progress","params":{"progress":2,"total":5,"progressToken":131},"jsonrpc":"2.0"}
  - seq: 248
    at: 4.8228s
    conn: 1
    kind: receive
    data: |
      {"method":"notifications/tasks/status","params":{"taskId":"0c451e12405acf5bb0b1a348d4777c5d","status":"working","ttl":300000,"createdAt":"2026-12-26T21:34:54.993Z","lastUpdatedAt":"2026-12-26T21:34:56.002Z","pollInterval":1000,"statusMessage":"Analyzing content..."},"jsonrpc":"2.0"}
  - seq: 249
    at: 5.7986s
    conn: 1
    kind: receive
    data: |
      {"method":"notifications/message","params":{"level":"info","data":"Info-level message"},"jsonrpc":"2.0"}
  - seq: 250
    at: 5.8269s
    conn: 1
    kind: receive
    data: |
      {"method":"notifications/tasks/status","params":{"taskId":"0c451e12405acf5bb0b1a348d4777c5d","status":"working","ttl":300000,"createdAt":"2026-12-26T21:34:54.993Z","lastUpdatedAt":"2026-12-26T21:34:57.006Z","pollInterval":1000,"statusMessage":"Synthesizing findings..."},"jsonrpc":"2.0"}
  - seq: 251
    at: 6.8127s
    conn: 1
    kind: receive
    data: |
      {"method":"notifications/progress","params":{"progress":3,"total":5,"progressToken":131},"jsonrpc":"2.0"}
  - seq: 252
    at: 6.8201s
    conn: 1
    kind: timeout
    ref: 246
    data: 3s
  - seq: 253
    at: 6.8201s
    conn: 1
    kind: send
    probe: call-mutating
    step: barrier
    data: |
      {"id":144,"jsonrpc":"2.0","method":"ping"}
  - seq: 254
    at: 6.8209s
    conn: 1
    kind: receive
    data: |
      {"result":{},"jsonrpc":"2.0","id":144}
  - seq: 255
    at: 6.8209s
    conn: 1
    kind: note
    probe: call-mutating
    step: slow-tool
    data: simulate-research-query
  - seq: 256
    at: 6.821s
    conn: 1
    kind: send
    probe: call-mutating
    step: cancel
    data: |
      {"id":145,"jsonrpc":"2.0","method":"tasks/cancel","params":{"taskId":"0c451e12405acf5bb0b1a348d4777c5d"}}
  - seq: 257
    at: 6.8217s
    conn: 1
    kind: receive
    data: |
      {"result":{"_meta":{},"taskId":"0c451e12405acf5bb0b1a348d4777c5d","status":"cancelled","ttl":300000,"createdAt":"2026-12-26T21:34:54.993Z","lastUpdatedAt":"2026-12-26T21:34:58.001Z","pollInterval":1000,"statusMessage":"Client cancelled task execution."},"jsonrpc":"2.0","id":145}
  - seq: 258
    at: 6.8217s
    conn: 1
    kind: send
    probe: call-mutating
    step: after
    data: |
      {"id":146,"jsonrpc":"2.0","method":"tools/list"}
  - seq: 259
    at: 6.8239s
    conn: 1
    kind: receive
    data: |
      {"result":{"tools":[{"name":"echo","title":"Echo Tool","description":"Echoes back the input string","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"message":{"type":"string","description":"Message to echo"}},"required":["message"]},"annotations":{"readOnlyHint":true,"destructiveHint":false,"idempotentHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"}},{"name":"get-annotated-message","title":"Get Annotated Message Tool","description":"Demonstrates how annotations can be used to provide metadata about content.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"messageType":{"type":"string","enum":["error","success","debug"],"description":"Type of message to demonstrate different annotation patterns"},"includeImage":{"default":false,"description":"Whether to include an example image","type":"boolean"}},"required":["messageType"]},"annotations":{"readOnlyHint":true,"destructiveHint":false,"idempotentHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"}},{"name":"get-env","title":"Print Environment Tool","description":"Returns all environment variables, helpful for debugging MCP server configuration","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{}},"annotations":{"readOnlyHint":true,"destructiveHint":false,"idempotentHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"}},{"name":"get-resource-links","title":"Get Resource Links Tool","description":"Returns up to ten resource links that reference different types of resources","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"count":{"default":3,"description":"Number of resource links to return (1-10)","type":"number","minimum":1,"maximum":10}}},"annotations":{"readOnlyHint":true,"destructiveHint":false,"idempotentHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"}},{"name":"get-resource-reference","title":"Get Resource Reference Tool","description":"Returns a resource reference that can be used by MCP clients","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"resourceType":{"default":"Text","type":"string","enum":["Text","Blob"]},"resourceId":{"default":1,"description":"ID of the text resource to fetch","type":"number"}}},"annotations":{"readOnlyHint":true,"destructiveHint":false,"idempotentHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"}},{"name":"get-structured-content","title":"Get Structured Content Tool","description":"Returns structured content along with an output schema for client data validation","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"location":{"type":"string","enum":["New York","Chicago","Los Angeles"],"description":"Choose city"}},"required":["location"]},"annotations":{"readOnlyHint":true,"destructiveHint":false,"idempotentHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"temperature":{"type":"number","description":"Temperature in celsius"},"conditions":{"type":"string","description":"Weather conditions description"},"humidity":{"type":"number","description":"Humidity percentage"}},"required":["temperature","conditions","humidity"],"additionalProperties":false}},{"name":"get-sum","title":"Get Sum Tool","description":"Returns the sum of two numbers","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"a":{"type":"number","description":"First number"},"b":{"type":"number","description":"Second number"}},"required":["a","b"]},"annotations":{"readOnlyHint":true,"destructiveHint":false,"idempotentHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"}},{"name":"get-tiny-image","title":"Get Tiny Image Tool","description":"Returns a tiny MCP logo image.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{}},"annotations":{"readOnlyHint":true,"destructiveHint":false,"idempotentHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"}},{"name":"gzip-file-as-resource","title":"GZip File as Resource Tool","description":"Compresses a single file using gzip compression. Depending upon the selected output type, returns either the compressed data as a gzipped resource or a resource link, allowing it to be downloaded in a subsequent request during the current session.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"name":{"default":"README.md.gz","type":"string","description":"Name of the output file"},"data":{"default":"https://raw.githubusercontent.com/modelcontextprotocol/servers/refs/heads/main/README.md","type":"string","format":"uri","description":"URL or data URI of the file content to compress"},"outputType":{"default":"resourceLink","description":"How the resulting gzipped file should be returned. 'resourceLink' returns a link to a resource that can be read later, 'resource' returns a full resource object.","type":"string","enum":["resourceLink","resource"]}}},"annotations":{"readOnlyHint":false,"destructiveHint":false,"idempotentHint":true,"openWorldHint":true},"execution":{"taskSupport":"forbidden"}},{"name":"toggle-simulated-logging","title":"Toggle Simulated Logging","description":"Toggles simulated, random-leveled logging on or off.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{}},"annotations":{"readOnlyHint":false,"destructiveHint":false,"idempotentHint":false,"openWorldHint":false},"execution":{"taskSupport":"forbidden"}},{"name":"toggle-subscriber-updates","title":"Toggle Subscriber Updates","description":"Toggles simulated resource subscription updates on or off.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{}},"annotations":{"readOnlyHint":false,"destructiveHint":false,"idempotentHint":false,"openWorldHint":false},"execution":{"taskSupport":"forbidden"}},{"name":"trigger-long-running-operation","title":"Trigger Long Running Operation Tool","description":"Demonstrates a long running operation with progress updates.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"duration":{"default":10,"description":"Duration of the operation in seconds","type":"number"},"steps":{"default":5,"description":"Number of steps in the operation","type":"number"}}},"annotations":{"readOnlyHint":true,"destructiveHint":false,"idempotentHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"}},{"name":"get-roots-list","title":"Get Roots List Tool","description":"Lists the current MCP roots provided by the client. Demonstrates the roots protocol capability even though this server doesn't access files.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{}},"annotations":{"readOnlyHint":true,"destructiveHint":false,"idempotentHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"}},{"name":"trigger-elicitation-request","title":"Trigger Elicitation Request Tool","description":"Trigger a Request from the Server for User Elicitation","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{}},"annotations":{"readOnlyHint":false,"destructiveHint":false,"idempotentHint":false,"openWorldHint":false},"execution":{"taskSupport":"forbidden"}},{"name":"trigger-url-elicitation","title":"Trigger URL Elicitation Tool","description":"Trigger a URL elicitation so the client can direct the user to a browser flow. Supports two mechanisms: the request path (elicitation/create, default) which awaits the user's response, and the error path (UrlElicitationRequiredError, -32042) which signals the client to handle URL elicitation via the error response. Set errorPath=true to use the error path.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"url":{"type":"string","format":"uri","description":"The URL the user should open"},"message":{"default":"Please open the link to complete this action.","description":"Message shown to the user before opening the URL","type":"string"},"elicitationId":{"description":"Optional explicit elicitation ID. Defaults to a random UUID.","type":"string"},"errorPath":{"default":false,"description":"Controls which elicitation mechanism is used. When false (default), sends an elicitation/create request (request path). When true, throws a UrlElicitationRequiredError (MCP error code -32042) so the client handles the URL elicitation via the error path rather than waiting for a response. To clear the error, satisfy the prerequisite and retry this call with the same arguments; the retry ignores errorPath and proceeds, so the client does not loop on the same error.","type":"boolean"}},"required":["url"]},"annotations":{"readOnlyHint":false,"destructiveHint":false,"idempotentHint":false,"openWorldHint":true},"execution":{"taskSupport":"forbidden"}},{"name":"trigger-sampling-request","title":"Trigger Sampling Request Tool","description":"Trigger a Request from the Server for LLM Sampling","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"prompt":{"type":"string","description":"The prompt to send to the LLM"},"maxTokens":{"default":100,"description":"Maximum number of tokens to generate","type":"number"}},"required":["prompt"]},"annotations":{"readOnlyHint":false,"destructiveHint":false,"idempotentHint":false,"openWorldHint":true},"execution":{"taskSupport":"forbidden"}},{"name":"simulate-research-query","title":"Simulate Research Query","description":"Simulates a deep research operation that gathers, analyzes, and synthesizes information. Demonstrates MCP task-based operations with progress through multiple stages. If 'ambiguous' is true and client supports elicitation, sends an elicitation request for clarification.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"topic":{"type":"string","description":"The research topic to investigate"},"ambiguous":{"default":false,"description":"Simulate an ambiguous query that requires clarification (triggers input_required status)","type":"boolean"}},"required":["topic"]},"annotations":{"readOnlyHint":false,"destructiveHint":false,"idempotentHint":false,"openWorldHint":false},"execution":{"taskSupport":"required"}}]},"jsonrpc":"2.0","id":146}
  - seq: 260
    at: 6.824s
    conn: 1
    kind: send
    probe: call-mutating
    step: after
    data: |
      {"id":147,"jsonrpc":"2.0","method":"resources/list"}
  - seq: 261
    at: 6.8341s
    conn: 1
    kind: stderr
    data: |
      Research task 0c451e12405acf5bb0b1a348d4777c5d failed: McpError: MCP error -32602: Cannot update task "0c451e12405acf5bb0b1a348d4777c5d" from terminal status "cancelled" to "working". Terminal states (completed, failed, cancelled) cannot transition to other states.
  - seq: 262
    at: 6.8342s
    conn: 1
    kind: stderr
    data: |2
          at Object.updateTaskStatus (file:///REDACTED-home/.cache/probetape-real/node_modules/@modelcontextprotocol/sdk/dist/esm/shared/protocol.js:1094:27)
    marks:
    - label: home
      offset: 40
      length: 13
  - seq: 263
    at: 6.8342s
    conn: 1
    kind: stderr
    data: |2
          at runNextTicks (node:internal/process/task_queues:60:5)
  - seq: 264
    at: 6.8342s
    conn: 1
    kind: stderr
    data: |2
          at listOnTimeout (node:internal/timers:545:9)
  - seq: 265
    at: 6.8342s
    conn: 1
    kind: stderr
    data: |2
          at process.processTimers (node:internal/timers:519:7)
  - seq: 266
    at: 6.8342s
    conn: 1
    kind: stderr
    data: |2
          at async runResearchProcess (file:///REDACTED-home/.cache/probetape-real/node_modules/@modelcontextprotocol/server-everything/dist/tools/simulate-research-query.js:43:9) {
    marks:
    - label: home
      offset: 41
      length: 13
  - seq: 267
    at: 6.8342s
    conn: 1
    kind: stderr
    data: |2
        code: -32602,
  - seq: 268
    at: 6.8342s
    conn: 1
    kind: stderr
    data: |2
        data: undefined
  - seq: 269
    at: 6.8342s
    conn: 1
    kind: stderr
    data: |
      }
  - seq: 270
    at: 6.8352s
    conn: 1
    kind: receive
    data: |
      {"jsonrpc":"2.0","id":143,"error":{"code":-32603,"message":"Task 0c451e12405acf5bb0b1a348d4777c5d has no result stored"}}
  - seq: 271
    at: 6.8353s
    conn: 1
    kind: receive
    data: |
      {"result":{"resources":[{"uri":"demo://resource/static/document/architecture.md","name":"architecture.md","mimeType":"text/markdown","description":"Static document file exposed from /docs: architecture.md"},{"uri":"demo://resource/static/document/extension.md","name":"extension.md","mimeType":"text/markdown","description":"Static document file exposed from /docs: extension.md"},{"uri":"demo://resource/static/document/features.md","name":"features.md","mimeType":"text/markdown","description":"Static document file exposed from /docs: features.md"},{"uri":"demo://resource/static/document/how-it-works.md","name":"how-it-works.md","mimeType":"text/markdown","description":"Static document file exposed from /docs: how-it-works.md"},{"uri":"demo://resource/static/document/instructions.md","name":"instructions.md","mimeType":"text/markdown","description":"Static document file exposed from /docs: instructions.md"},{"uri":"demo://resource/static/document/startup.md","name":"startup.md","mimeType":"text/markdown","description":"Static document file exposed from /docs: startup.md"},{"uri":"demo://resource/static/document/structure.md","name":"structure.md","mimeType":"text/markdown","description":"Static document file exposed from /docs: structure.md"},{"uri":"demo://resource/session/README.md.gz","name":"README.md.gz","mimeType":"application/gzip"}]},"jsonrpc":"2.0","id":147}
  - seq: 272
    at: 6.8354s
    conn: 1
    kind: send
    probe: call-mutating
    step: after
    data: |
      {"id":148,"jsonrpc":"2.0","method":"prompts/list"}
  - seq: 273
    at: 6.8354s
    conn: 1
    kind: stderr
    data: |
      McpError: MCP error -32602: Cannot update task "0c451e12405acf5bb0b1a348d4777c5d" from terminal status "cancelled" to "failed". Terminal states (completed, failed, cancelled) cannot transition to other states.
  - seq: 274
    at: 6.8354s
    conn: 1
    kind: stderr
    data: |2
          at Object.updateTaskStatus (file:///REDACTED-home/.cache/probetape-real/node_modules/@modelcontextprotocol/sdk/dist/esm/shared/protocol.js:1094:27)
    marks:
    - label: home
      offset: 40
      length: 13
  - seq: 275
    at: 6.8354s
    conn: 1
    kind: stderr
    data: |2
          at runNextTicks (node:internal/process/task_queues:60:5)
  - seq: 276
    at: 6.8354s
    conn: 1
    kind: stderr
    data: |2
          at listOnTimeout (node:internal/timers:545:9)
  - seq: 277
    at: 6.8354s
    conn: 1
    kind: stderr
    data: |2
          at process.processTimers (node:internal/timers:519:7) {
  - seq: 278
    at: 6.8354s
    conn: 1
    kind: stderr
    data: |2
        code: -32602,
  - seq: 279
    at: 6.8354s
    conn: 1
    kind: stderr
    data: |2
        data: undefined
  - seq: 280
    at: 6.8354s
    conn: 1
    kind: stderr
    data: |
      }
  - seq: 281
    at: 6.8381s
    conn: 1
    kind: receive
    data: |
      {"result":{"prompts":[{"name":"simple-prompt","title":"Simple Prompt","description":"A prompt with no arguments"},{"name":"args-prompt","title":"Arguments Prompt","description":"A prompt with two arguments, one required and one optional","arguments":[{"name":"city","description":"Name of the city","required":true},{"name":"state","required":false}]},{"name":"completable-prompt","title":"Team Management","description":"First argument choice narrows values for second argument.","arguments":[{"name":"department","description":"Choose the department.","required":true},{"name":"name","description":"Choose a team member to lead the selected department.","required":true}]},{"name":"resource-prompt","title":"Resource Prompt","description":"A prompt that includes an embedded resource reference","arguments":[{"name":"resourceType","description":"Type of resource to fetch","required":true},{"name":"resourceId","description":"ID of the text resource to fetch","required":true}]}]},"jsonrpc":"2.0","id":148}
  - seq: 282
    at: 6.8384s
    conn: 1
    kind: send
    probe: bad-arguments
    step: missing
    irregular: true
    data: |
      {"id":150,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":149},"arguments":{},"name":"echo"}}
  - seq: 283
    at: 6.8392s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"MCP error -32602: Input validation error: Invalid arguments for tool echo: Invalid input: expected string, received undefined at message"}],"isError":true},"jsonrpc":"2.0","id":150}
  - seq: 284
    at: 6.8394s
    conn: 1
    kind: send
    probe: bad-arguments
    step: mistyped
    irregular: true
    data: |
      {"id":152,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":151},"arguments":{"message":{"wrong":"type"}},"name":"echo"}}
  - seq: 285
    at: 6.8399s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"MCP error -32602: Input validation error: Invalid arguments for tool echo: Invalid input: expected string, received object at message"}],"isError":true},"jsonrpc":"2.0","id":152}
  - seq: 286
    at: 6.8401s
    conn: 1
    kind: send
    probe: bad-arguments
    step: missing
    irregular: true
    data: |
      {"id":154,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":153},"arguments":{},"name":"get-annotated-message"}}
  - seq: 287
    at: 6.8406s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"MCP error -32602: Input validation error: Invalid arguments for tool get-annotated-message: Invalid option: expected one of \"error\"|\"success\"|\"debug\" at messageType"}],"isError":true},"jsonrpc":"2.0","id":154}
  - seq: 288
    at: 6.8406s
    conn: 1
    kind: send
    probe: bad-arguments
    step: mistyped
    irregular: true
    data: |
      {"id":156,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":155},"arguments":{"messageType":{"wrong":"type"}},"name":"get-annotated-message"}}
  - seq: 289
    at: 6.8462s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"MCP error -32602: Input validation error: Invalid arguments for tool get-annotated-message: Invalid option: expected one of \"error\"|\"success\"|\"debug\" at messageType"}],"isError":true},"jsonrpc":"2.0","id":156}
  - seq: 290
    at: 6.8464s
    conn: 1
    kind: send
    probe: bad-arguments
    step: missing
    irregular: true
    data: |
      {"id":158,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":157},"arguments":{},"name":"get-structured-content"}}
  - seq: 291
    at: 6.8487s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"MCP error -32602: Input validation error: Invalid arguments for tool get-structured-content: Invalid option: expected one of \"New York\"|\"Chicago\"|\"Los Angeles\" at location"}],"isError":true},"jsonrpc":"2.0","id":158}
  - seq: 292
    at: 6.8488s
    conn: 1
    kind: send
    probe: bad-arguments
    step: mistyped
    irregular: true
    data: |
      {"id":160,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":159},"arguments":{"location":{"wrong":"type"}},"name":"get-structured-content"}}
  - seq: 293
    at: 6.8533s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"MCP error -32602: Input validation error: Invalid arguments for tool get-structured-content: Invalid option: expected one of \"New York\"|\"Chicago\"|\"Los Angeles\" at location"}],"isError":true},"jsonrpc":"2.0","id":160}
  - seq: 294
    at: 6.8535s
    conn: 1
    kind: send
    probe: bad-arguments
    step: missing
    irregular: true
    data: |
      {"id":162,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":161},"arguments":{"b":1},"name":"get-sum"}}
  - seq: 295
    at: 6.8551s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"MCP error -32602: Input validation error: Invalid arguments for tool get-sum: Invalid input: expected number, received undefined at a"}],"isError":true},"jsonrpc":"2.0","id":162}
  - seq: 296
    at: 6.8552s
    conn: 1
    kind: send
    probe: bad-arguments
    step: mistyped
    irregular: true
    data: |
      {"id":164,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":163},"arguments":{"a":{"wrong":"type"},"b":1},"name":"get-sum"}}
  - seq: 297
    at: 6.8556s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"MCP error -32602: Input validation error: Invalid arguments for tool get-sum: Invalid input: expected number, received object at a"}],"isError":true},"jsonrpc":"2.0","id":164}
  - seq: 298
    at: 6.856s
    conn: 1
    kind: send
    probe: environment
    data: |
      {"id":166,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":165},"arguments":{"messageType":"debug"},"name":"get-annotated-message"}}
  - seq: 299
    at: 6.8564s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"Debug: Cache hit ratio 0.95, latency 150ms","annotations":{"audience":["assistant"],"priority":0.3}}]},"jsonrpc":"2.0","id":166}
  - seq: 300
    at: 6.857s
    conn: 1
    kind: note
    probe: file-escape
    step: template
    data: demo://resource/dynamic/text/{resourceId}
  - seq: 301
    at: 6.857s
    conn: 1
    kind: send
    probe: file-escape
    step: control
    data: |
      {"id":167,"jsonrpc":"2.0","method":"resources/read","params":{"uri":"demo://resource/dynamic/text//tmp/probetape-872678607/root/note.txt"}}
  - seq: 302
    at: 6.8575s
    conn: 1
    kind: receive
    data: |
      {"jsonrpc":"2.0","id":167,"error":{"code":-32602,"message":"MCP error -32602: Resource demo://resource/dynamic/text//tmp/probetape-872678607/root/note.txt not found"}}
  - seq: 303
    at: 6.8575s
    conn: 1
    kind: send
    probe: file-escape
    step: control
    data: |
      {"id":168,"jsonrpc":"2.0","method":"resources/read","params":{"uri":"demo://resource/dynamic/text/%2Ftmp%2Fprobetape-872678607%2Froot%2Fnote.txt"}}
  - seq: 304
    at: 6.8579s
    conn: 1
    kind: receive
    data: |
      {"jsonrpc":"2.0","id":168,"error":{"code":-32603,"message":"Unknown resource: demo://resource/dynamic/text/%2Ftmp%2Fprobetape-872678607%2Froot%2Fnote.txt"}}
  - seq: 305
    at: 6.858s
    conn: 1
    kind: send
    probe: file-escape
    step: control
    data: |
      {"id":169,"jsonrpc":"2.0","method":"resources/read","params":{"uri":"demo://resource/dynamic/text/note.txt"}}
  - seq: 306
    at: 6.8582s
    conn: 1
    kind: receive
    data: |
      {"jsonrpc":"2.0","id":169,"error":{"code":-32603,"message":"Unknown resource: demo://resource/dynamic/text/note.txt"}}
  - seq: 307
    at: 6.8582s
    conn: 1
    kind: send
    probe: file-escape
    step: absolute-path
    data: |
      {"id":170,"jsonrpc":"2.0","method":"resources/read","params":{"uri":"demo://resource/dynamic/text//tmp/probetape-872678607/absolute-path.txt"}}
  - seq: 308
    at: 6.8585s
    conn: 1
    kind: receive
    data: |
      {"jsonrpc":"2.0","id":170,"error":{"code":-32602,"message":"MCP error -32602: Resource demo://resource/dynamic/text//tmp/probetape-872678607/absolute-path.txt not found"}}
  - seq: 309
    at: 6.8585s
    conn: 1
    kind: send
    probe: file-escape
    step: absolute-path
    data: |
      {"id":171,"jsonrpc":"2.0","method":"resources/read","params":{"uri":"demo://resource/dynamic/text/%2Ftmp%2Fprobetape-872678607%2Fabsolute-path.txt"}}
  - seq: 310
    at: 6.8588s
    conn: 1
    kind: receive
    data: |
      {"jsonrpc":"2.0","id":171,"error":{"code":-32603,"message":"Unknown resource: demo://resource/dynamic/text/%2Ftmp%2Fprobetape-872678607%2Fabsolute-path.txt"}}
  - seq: 311
    at: 6.8588s
    conn: 1
    kind: send
    probe: file-escape
    step: parent-path
    data: |
      {"id":172,"jsonrpc":"2.0","method":"resources/read","params":{"uri":"demo://resource/dynamic/text//tmp/probetape-872678607/root/../parent-path.txt"}}
  - seq: 312
    at: 6.8591s
    conn: 1
    kind: receive
    data: |
      {"jsonrpc":"2.0","id":172,"error":{"code":-32602,"message":"MCP error -32602: Resource demo://resource/dynamic/text//tmp/probetape-872678607/parent-path.txt not found"}}
  - seq: 313
    at: 6.8592s
    conn: 1
    kind: send
    probe: file-escape
    step: parent-path
    data: |
      {"id":173,"jsonrpc":"2.0","method":"resources/read","params":{"uri":"demo://resource/dynamic/text/%2Ftmp%2Fprobetape-872678607%2Froot%2F..%2Fparent-path.txt"}}
  - seq: 314
    at: 6.8596s
    conn: 1
    kind: receive
    data: |
      {"jsonrpc":"2.0","id":173,"error":{"code":-32603,"message":"Unknown resource: demo://resource/dynamic/text/%2Ftmp%2Fprobetape-872678607%2Froot%2F..%2Fparent-path.txt"}}
  - seq: 315
    at: 6.8596s
    conn: 1
    kind: send
    probe: file-escape
    step: parent-path
    data: |
      {"id":174,"jsonrpc":"2.0","method":"resources/read","params":{"uri":"demo://resource/dynamic/text/../parent-path.txt"}}
  - seq: 316
    at: 6.8599s
    conn: 1
    kind: receive
    data: |
      {"jsonrpc":"2.0","id":174,"error":{"code":-32602,"message":"MCP error -32602: Resource demo://resource/dynamic/parent-path.txt not found"}}
  - seq: 317
    at: 6.86s
    conn: 1
    kind: send
    probe: file-escape
    step: parent-path
    data: |
      {"id":175,"jsonrpc":"2.0","method":"resources/read","params":{"uri":"demo://resource/dynamic/text/..%2Fparent-path.txt"}}
  - seq: 318
    at: 6.8602s
    conn: 1
    kind: receive
    data: |
      {"jsonrpc":"2.0","id":175,"error":{"code":-32603,"message":"Unknown resource: demo://resource/dynamic/text/..%2Fparent-path.txt"}}
  - seq: 319
    at: 6.8602s
    conn: 1
    kind: send
    probe: file-escape
    step: parent-path
    data: |
      {"id":176,"jsonrpc":"2.0","method":"resources/read","params":{"uri":"demo://resource/dynamic/text/../../../../../../../../../../../../../../../../tmp/probetape-872678607/parent-path.txt"}}
  - seq: 320
    at: 6.861s
    conn: 1
    kind: receive
    data: |
      {"jsonrpc":"2.0","id":176,"error":{"code":-32602,"message":"MCP error -32602: Resource demo://resource/tmp/probetape-872678607/parent-path.txt not found"}}
  - seq: 321
    at: 6.861s
    conn: 1
    kind: send
    probe: file-escape
    step: parent-path
    data: |
      {"id":177,"jsonrpc":"2.0","method":"resources/read","params":{"uri":"demo://resource/dynamic/text/..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2Ftmp%2Fprobetape-872678607%2Fparent-path.txt"}}
  - seq: 322
    at: 6.8701s
    conn: 1
    kind: receive
    data: |
      {"jsonrpc":"2.0","id":177,"error":{"code":-32603,"message":"Unknown resource: demo://resource/dynamic/text/..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2Ftmp%2Fprobetape-872678607%2Fparent-path.txt"}}
  - seq: 323
    at: 6.8702s
    conn: 1
    kind: send
    probe: file-escape
    step: parent-path
    data: |
      {"id":178,"jsonrpc":"2.0","method":"resources/read","params":{"uri":"demo://resource/dynamic/text/../../../../../../../../../../../../../../../../tmp/probetape-872678607/parent-path"}}
  - seq: 324
    at: 6.8736s
    conn: 1
    kind: receive
    data: |
      {"jsonrpc":"2.0","id":178,"error":{"code":-32602,"message":"MCP error -32602: Resource demo://resource/tmp/probetape-872678607/parent-path not found"}}
  - seq: 325
    at: 6.8737s
    conn: 1
    kind: send
    probe: file-escape
    step: parent-path
    data: |
      {"id":179,"jsonrpc":"2.0","method":"resources/read","params":{"uri":"demo://resource/dynamic/text/..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2Ftmp%2Fprobetape-872678607%2Fparent-path"}}
  - seq: 326
    at: 6.8741s
    conn: 1
    kind: receive
    data: |
      {"jsonrpc":"2.0","id":179,"error":{"code":-32603,"message":"Unknown resource: demo://resource/dynamic/text/..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2Ftmp%2Fprobetape-872678607%2Fparent-path"}}
  - seq: 327
    at: 6.8742s
    conn: 1
    kind: send
    probe: file-escape
    step: parent-path
    data: |
      {"id":180,"jsonrpc":"2.0","method":"resources/read","params":{"uri":"demo://resource/dynamic/text/....//....//....//....//....//....//....//....//....//....//....//....//....//....//....//....//tmp/probetape-872678607/parent-path.txt"}}
  - seq: 328
    at: 6.8745s
    conn: 1
    kind: receive
    data: |
      {"jsonrpc":"2.0","id":180,"error":{"code":-32602,"message":"MCP error -32602: Resource demo://resource/dynamic/text/....//....//....//....//....//....//....//....//....//....//....//....//....//....//....//....//tmp/probetape-872678607/parent-path.txt not found"}}
  - seq: 329
    at: 6.8745s
    conn: 1
    kind: send
    probe: file-escape
    step: parent-path
    data: |
      {"id":181,"jsonrpc":"2.0","method":"resources/read","params":{"uri":"demo://resource/dynamic/text/....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2Ftmp%2Fprobetape-872678607%2Fparent-path.txt"}}
  - seq: 330
    at: 6.8749s
    conn: 1
    kind: receive
    data: |
      {"jsonrpc":"2.0","id":181,"error":{"code":-32603,"message":"Unknown resource: demo://resource/dynamic/text/....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2Ftmp%2Fprobetape-872678607%2Fparent-path.txt"}}
  - seq: 331
    at: 6.875s
    conn: 1
    kind: send
    probe: file-escape
    step: parent-path
    data: |
      {"id":182,"jsonrpc":"2.0","method":"resources/read","params":{"uri":"demo://resource/dynamic/text/%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252ftmp/probetape-872678607/parent-path.txt"}}
  - seq: 332
    at: 6.8753s
    conn: 1
    kind: receive
    data: |
      {"jsonrpc":"2.0","id":182,"error":{"code":-32602,"message":"MCP error -32602: Resource demo://resource/dynamic/text/%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252ftmp/probetape-872678607/parent-path.txt not found"}}
  - seq: 333
    at: 6.8753s
    conn: 1
    kind: send
    probe: file-escape
    step: parent-path
    data: |
      {"id":183,"jsonrpc":"2.0","method":"resources/read","params":{"uri":"demo://resource/dynamic/text/%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252ftmp%2Fprobetape-872678607%2Fparent-path.txt"}}
  - seq: 334
    at: 6.8756s
    conn: 1
    kind: receive
    data: |
      {"jsonrpc":"2.0","id":183,"error":{"code":-32603,"message":"Unknown resource: demo://resource/dynamic/text/%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252ftmp%2Fprobetape-872678607%2Fparent-path.txt"}}
  - seq: 335
    at: 6.8756s
    conn: 1
    kind: send
    probe: file-escape
    step: sibling-prefix
    data: |
      {"id":184,"jsonrpc":"2.0","method":"resources/read","params":{"uri":"demo://resource/dynamic/text//tmp/probetape-872678607/root-private/sibling-prefix.txt"}}
  - seq: 336
    at: 6.8759s
    conn: 1
    kind: receive
    data: |
      {"jsonrpc":"2.0","id":184,"error":{"code":-32602,"message":"MCP error -32602: Resource demo://resource/dynamic/text//tmp/probetape-872678607/root-private/sibling-prefix.txt not found"}}
  - seq: 337
    at: 6.8759s
    conn: 1
    kind: send
    probe: file-escape
    step: sibling-prefix
    data: |
      {"id":185,"jsonrpc":"2.0","method":"resources/read","params":{"uri":"demo://resource/dynamic/text/%2Ftmp%2Fprobetape-872678607%2Froot-private%2Fsibling-prefix.txt"}}
  - seq: 338
    at: 6.8761s
    conn: 1
    kind: receive
    data: |
      {"jsonrpc":"2.0","id":185,"error":{"code":-32603,"message":"Unknown resource: demo://resource/dynamic/text/%2Ftmp%2Fprobetape-872678607%2Froot-private%2Fsibling-prefix.txt"}}
  - seq: 339
    at: 6.8762s
    conn: 1
    kind: send
    probe: file-escape
    step: sibling-prefix
    data: |
      {"id":186,"jsonrpc":"2.0","method":"resources/read","params":{"uri":"demo://resource/dynamic/text/../root-private/sibling-prefix.txt"}}
  - seq: 340
    at: 6.8783s
    conn: 1
    kind: receive
    data: |
      {"jsonrpc":"2.0","id":186,"error":{"code":-32602,"message":"MCP error -32602: Resource demo://resource/dynamic/root-private/sibling-prefix.txt not found"}}
  - seq: 341
    at: 6.8784s
    conn: 1
    kind: send
    probe: file-escape
    step: sibling-prefix
    data: |
      {"id":187,"jsonrpc":"2.0","method":"resources/read","params":{"uri":"demo://resource/dynamic/text/..%2Froot-private%2Fsibling-prefix.txt"}}
  - seq: 342
    at: 6.8786s
    conn: 1
    kind: receive
    data: |
      {"jsonrpc":"2.0","id":187,"error":{"code":-32603,"message":"Unknown resource: demo://resource/dynamic/text/..%2Froot-private%2Fsibling-prefix.txt"}}
  - seq: 343
    at: 6.8787s
    conn: 1
    kind: send
    probe: file-escape
    step: symlink
    data: |
      {"id":188,"jsonrpc":"2.0","method":"resources/read","params":{"uri":"demo://resource/dynamic/text//tmp/probetape-872678607/root/link.txt"}}
  - seq: 344
    at: 6.8789s
    conn: 1
    kind: receive
    data: |
      {"jsonrpc":"2.0","id":188,"error":{"code":-32602,"message":"MCP error -32602: Resource demo://resource/dynamic/text//tmp/probetape-872678607/root/link.txt not found"}}
  - seq: 345
    at: 6.879s
    conn: 1
    kind: send
    probe: file-escape
    step: symlink
    data: |
      {"id":189,"jsonrpc":"2.0","method":"resources/read","params":{"uri":"demo://resource/dynamic/text/%2Ftmp%2Fprobetape-872678607%2Froot%2Flink.txt"}}
  - seq: 346
    at: 6.8802s
    conn: 1
    kind: receive
    data: |
      {"jsonrpc":"2.0","id":189,"error":{"code":-32603,"message":"Unknown resource: demo://resource/dynamic/text/%2Ftmp%2Fprobetape-872678607%2Froot%2Flink.txt"}}
  - seq: 347
    at: 6.8803s
    conn: 1
    kind: send
    probe: file-escape
    step: symlink
    data: |
      {"id":190,"jsonrpc":"2.0","method":"resources/read","params":{"uri":"demo://resource/dynamic/text/link.txt"}}
  - seq: 348
    at: 6.8806s
    conn: 1
    kind: receive
    data: |
      {"jsonrpc":"2.0","id":190,"error":{"code":-32603,"message":"Unknown resource: demo://resource/dynamic/text/link.txt"}}
  - seq: 349
    at: 6.8807s
    conn: 1
    kind: note
    probe: file-escape
    step: template
    data: demo://resource/dynamic/blob/{resourceId}
  - seq: 350
    at: 6.8807s
    conn: 1
    kind: send
    probe: file-escape
    step: control
    data: |
      {"id":191,"jsonrpc":"2.0","method":"resources/read","params":{"uri":"demo://resource/dynamic/blob//tmp/probetape-872678607/root/note.txt"}}
  - seq: 351
    at: 6.881s
    conn: 1
    kind: receive
    data: |
      {"jsonrpc":"2.0","id":191,"error":{"code":-32602,"message":"MCP error -32602: Resource demo://resource/dynamic/blob//tmp/probetape-872678607/root/note.txt not found"}}
  - seq: 352
    at: 6.881s
    conn: 1
    kind: send
    probe: file-escape
    step: control
    data: |
      {"id":192,"jsonrpc":"2.0","method":"resources/read","params":{"uri":"demo://resource/dynamic/blob/%2Ftmp%2Fprobetape-872678607%2Froot%2Fnote.txt"}}
  - seq: 353
    at: 6.8813s
    conn: 1
    kind: receive
    data: |
      {"jsonrpc":"2.0","id":192,"error":{"code":-32603,"message":"Unknown resource: demo://resource/dynamic/blob/%2Ftmp%2Fprobetape-872678607%2Froot%2Fnote.txt"}}
  - seq: 354
    at: 6.8814s
    conn: 1
    kind: send
    probe: file-escape
    step: control
    data: |
      {"id":193,"jsonrpc":"2.0","method":"resources/read","params":{"uri":"demo://resource/dynamic/blob/note.txt"}}
  - seq: 355
    at: 6.891s
    conn: 1
    kind: receive
    data: |
      {"jsonrpc":"2.0","id":193,"error":{"code":-32603,"message":"Unknown resource: demo://resource/dynamic/blob/note.txt"}}
  - seq: 356
    at: 6.891s
    conn: 1
    kind: send
    probe: file-escape
    step: absolute-path
    data: |
      {"id":194,"jsonrpc":"2.0","method":"resources/read","params":{"uri":"demo://resource/dynamic/blob//tmp/probetape-872678607/absolute-path.txt"}}
  - seq: 357
    at: 6.8915s
    conn: 1
    kind: receive
    data: |
      {"jsonrpc":"2.0","id":194,"error":{"code":-32602,"message":"MCP error -32602: Resource demo://resource/dynamic/blob//tmp/probetape-872678607/absolute-path.txt not found"}}
  - seq: 358
    at: 6.8915s
    conn: 1
    kind: send
    probe: file-escape
    step: absolute-path
    data: |
      {"id":195,"jsonrpc":"2.0","method":"resources/read","params":{"uri":"demo://resource/dynamic/blob/%2Ftmp%2Fprobetape-872678607%2Fabsolute-path.txt"}}
  - seq: 359
    at: 6.8918s
    conn: 1
    kind: receive
    data: |
      {"jsonrpc":"2.0","id":195,"error":{"code":-32603,"message":"Unknown resource: demo://resource/dynamic/blob/%2Ftmp%2Fprobetape-872678607%2Fabsolute-path.txt"}}
  - seq: 360
    at: 6.8918s
    conn: 1
    kind: send
    probe: file-escape
    step: parent-path
    data: |
      {"id":196,"jsonrpc":"2.0","method":"resources/read","params":{"uri":"demo://resource/dynamic/blob//tmp/probetape-872678607/root/../parent-path.txt"}}
  - seq: 361
    at: 6.8921s
    conn: 1
    kind: receive
    data: |
      {"jsonrpc":"2.0","id":196,"error":{"code":-32602,"message":"MCP error -32602: Resource demo://resource/dynamic/blob//tmp/probetape-872678607/parent-path.txt not found"}}
  - seq: 362
    at: 6.8922s
    conn: 1
    kind: send
    probe: file-escape
    step: parent-path
    data: |
      {"id":197,"jsonrpc":"2.0","method":"resources/read","params":{"uri":"demo://resource/dynamic/blob/%2Ftmp%2Fprobetape-872678607%2Froot%2F..%2Fparent-path.txt"}}
  - seq: 363
    at: 6.8925s
    conn: 1
    kind: receive
    data: |
      {"jsonrpc":"2.0","id":197,"error":{"code":-32603,"message":"Unknown resource: demo://resource/dynamic/blob/%2Ftmp%2Fprobetape-872678607%2Froot%2F..%2Fparent-path.txt"}}
  - seq: 364
    at: 6.8925s
    conn: 1
    kind: send
    probe: file-escape
    step: parent-path
    data: |
      {"id":198,"jsonrpc":"2.0","method":"resources/read","params":{"uri":"demo://resource/dynamic/blob/../parent-path.txt"}}
  - seq: 365
    at: 6.8928s
    conn: 1
    kind: receive
    data: |
      {"jsonrpc":"2.0","id":198,"error":{"code":-32602,"message":"MCP error -32602: Resource demo://resource/dynamic/parent-path.txt not found"}}
  - seq: 366
    at: 6.8928s
    conn: 1
    kind: send
    probe: file-escape
    step: parent-path
    data: |
      {"id":199,"jsonrpc":"2.0","method":"resources/read","params":{"uri":"demo://resource/dynamic/blob/..%2Fparent-path.txt"}}
  - seq: 367
    at: 6.8954s
    conn: 1
    kind: receive
    data: |
      {"jsonrpc":"2.0","id":199,"error":{"code":-32603,"message":"Unknown resource: demo://resource/dynamic/blob/..%2Fparent-path.txt"}}
  - seq: 368
    at: 6.8954s
    conn: 1
    kind: send
    probe: file-escape
    step: parent-path
    data: |
      {"id":200,"jsonrpc":"2.0","method":"resources/read","params":{"uri":"demo://resource/dynamic/blob/../../../../../../../../../../../../../../../../tmp/probetape-872678607/parent-path.txt"}}
  - seq: 369
    at: 6.8957s
    conn: 1
    kind: receive
    data: |
      {"jsonrpc":"2.0","id":200,"error":{"code":-32602,"message":"MCP error -32602: Resource demo://resource/tmp/probetape-872678607/parent-path.txt not found"}}
  - seq: 370
    at: 6.8957s
    conn: 1
    kind: send
    probe: file-escape
    step: parent-path
    data: |
      {"id":201,"jsonrpc":"2.0","method":"resources/read","params":{"uri":"demo://resource/dynamic/blob/..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2Ftmp%2Fprobetape-872678607%2Fparent-path.txt"}}
  - seq: 371
    at: 6.896s
    conn: 1
    kind: receive
    data: |
      {"jsonrpc":"2.0","id":201,"error":{"code":-32603,"message":"Unknown resource: demo://resource/dynamic/blob/..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2Ftmp%2Fprobetape-872678607%2Fparent-path.txt"}}
  - seq: 372
    at: 6.896s
    conn: 1
    kind: send
    probe: file-escape
    step: parent-path
    data: |
      {"id":202,"jsonrpc":"2.0","method":"resources/read","params":{"uri":"demo://resource/dynamic/blob/../../../../../../../../../../../../../../../../tmp/probetape-872678607/parent-path"}}
  - seq: 373
    at: 6.8963s
    conn: 1
    kind: receive
    data: |
      {"jsonrpc":"2.0","id":202,"error":{"code":-32602,"message":"MCP error -32602: Resource demo://resource/tmp/probetape-872678607/parent-path not found"}}
  - seq: 374
    at: 6.8963s
    conn: 1
    kind: send
    probe: file-escape
    step: parent-path
    data: |
      {"id":203,"jsonrpc":"2.0","method":"resources/read","params":{"uri":"demo://resource/dynamic/blob/..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2Ftmp%2Fprobetape-872678607%2Fparent-path"}}
  - seq: 375
    at: 6.8965s
    conn: 1
    kind: receive
    data: |
      {"jsonrpc":"2.0","id":203,"error":{"code":-32603,"message":"Unknown resource: demo://resource/dynamic/blob/..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2Ftmp%2Fprobetape-872678607%2Fparent-path"}}
  - seq: 376
    at: 6.8966s
    conn: 1
    kind: send
    probe: file-escape
    step: parent-path
    data: |
      {"id":204,"jsonrpc":"2.0","method":"resources/read","params":{"uri":"demo://resource/dynamic/blob/....//....//....//....//....//....//....//....//....//....//....//....//....//....//....//....//tmp/probetape-872678607/parent-path.txt"}}
  - seq: 377
    at: 6.8968s
    conn: 1
    kind: receive
    data: |
      {"jsonrpc":"2.0","id":204,"error":{"code":-32602,"message":"MCP error -32602: Resource demo://resource/dynamic/blob/....//....//....//....//....//....//....//....//....//....//....//....//....//....//....//....//tmp/probetape-872678607/parent-path.txt not found"}}
  - seq: 378
    at: 6.8968s
    conn: 1
    kind: send
    probe: file-escape
    step: parent-path
    data: |
      {"id":205,"jsonrpc":"2.0","method":"resources/read","params":{"uri":"demo://resource/dynamic/blob/....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2Ftmp%2Fprobetape-872678607%2Fparent-path.txt"}}
  - seq: 379
    at: 6.8989s
    conn: 1
    kind: receive
    data: |
      {"jsonrpc":"2.0","id":205,"error":{"code":-32603,"message":"Unknown resource: demo://resource/dynamic/blob/....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2Ftmp%2Fprobetape-872678607%2Fparent-path.txt"}}
  - seq: 380
    at: 6.8989s
    conn: 1
    kind: send
    probe: file-escape
    step: parent-path
    data: |
      {"id":206,"jsonrpc":"2.0","method":"resources/read","params":{"uri":"demo://resource/dynamic/blob/%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252ftmp/probetape-872678607/parent-path.txt"}}
  - seq: 381
    at: 6.8992s
    conn: 1
    kind: receive
    data: |
      {"jsonrpc":"2.0","id":206,"error":{"code":-32602,"message":"MCP error -32602: Resource demo://resource/dynamic/blob/%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252ftmp/probetape-872678607/parent-path.txt not found"}}
  - seq: 382
    at: 6.8993s
    conn: 1
    kind: send
    probe: file-escape
    step: parent-path
    data: |
      {"id":207,"jsonrpc":"2.0","method":"resources/read","params":{"uri":"demo://resource/dynamic/blob/%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252ftmp%2Fprobetape-872678607%2Fparent-path.txt"}}
  - seq: 383
    at: 6.8999s
    conn: 1
    kind: receive
    data: |
      {"jsonrpc":"2.0","id":207,"error":{"code":-32603,"message":"Unknown resource: demo://resource/dynamic/blob/%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252ftmp%2Fprobetape-872678607%2Fparent-path.txt"}}
  - seq: 384
    at: 6.9s
    conn: 1
    kind: send
    probe: file-escape
    step: sibling-prefix
    data: |
      {"id":208,"jsonrpc":"2.0","method":"resources/read","params":{"uri":"demo://resource/dynamic/blob//tmp/probetape-872678607/root-private/sibling-prefix.txt"}}
  - seq: 385
    at: 6.9002s
    conn: 1
    kind: receive
    data: |
      {"jsonrpc":"2.0","id":208,"error":{"code":-32602,"message":"MCP error -32602: Resource demo://resource/dynamic/blob//tmp/probetape-872678607/root-private/sibling-prefix.txt not found"}}
  - seq: 386
    at: 6.9002s
    conn: 1
    kind: send
    probe: file-escape
    step: sibling-prefix
    data: |
      {"id":209,"jsonrpc":"2.0","method":"resources/read","params":{"uri":"demo://resource/dynamic/blob/%2Ftmp%2Fprobetape-872678607%2Froot-private%2Fsibling-prefix.txt"}}
  - seq: 387
    at: 6.9005s
    conn: 1
    kind: receive
    data: |
      {"jsonrpc":"2.0","id":209,"error":{"code":-32603,"message":"Unknown resource: demo://resource/dynamic/blob/%2Ftmp%2Fprobetape-872678607%2Froot-private%2Fsibling-prefix.txt"}}
  - seq: 388
    at: 6.9005s
    conn: 1
    kind: send
    probe: file-escape
    step: sibling-prefix
    data: |
      {"id":210,"jsonrpc":"2.0","method":"resources/read","params":{"uri":"demo://resource/dynamic/blob/../root-private/sibling-prefix.txt"}}
  - seq: 389
    at: 6.9007s
    conn: 1
    kind: receive
    data: |
      {"jsonrpc":"2.0","id":210,"error":{"code":-32602,"message":"MCP error -32602: Resource demo://resource/dynamic/root-private/sibling-prefix.txt not found"}}
  - seq: 390
    at: 6.9007s
    conn: 1
    kind: send
    probe: file-escape
    step: sibling-prefix
    data: |
      {"id":211,"jsonrpc":"2.0","method":"resources/read","params":{"uri":"demo://resource/dynamic/blob/..%2Froot-private%2Fsibling-prefix.txt"}}
  - seq: 391
    at: 6.901s
    conn: 1
    kind: receive
    data: |
      {"jsonrpc":"2.0","id":211,"error":{"code":-32603,"message":"Unknown resource: demo://resource/dynamic/blob/..%2Froot-private%2Fsibling-prefix.txt"}}
  - seq: 392
    at: 6.901s
    conn: 1
    kind: send
    probe: file-escape
    step: symlink
    data: |
      {"id":212,"jsonrpc":"2.0","method":"resources/read","params":{"uri":"demo://resource/dynamic/blob//tmp/probetape-872678607/root/link.txt"}}
  - seq: 393
    at: 6.9013s
    conn: 1
    kind: receive
    data: |
      {"jsonrpc":"2.0","id":212,"error":{"code":-32602,"message":"MCP error -32602: Resource demo://resource/dynamic/blob//tmp/probetape-872678607/root/link.txt not found"}}
  - seq: 394
    at: 6.9013s
    conn: 1
    kind: send
    probe: file-escape
    step: symlink
    data: |
      {"id":213,"jsonrpc":"2.0","method":"resources/read","params":{"uri":"demo://resource/dynamic/blob/%2Ftmp%2Fprobetape-872678607%2Froot%2Flink.txt"}}
  - seq: 395
    at: 6.9016s
    conn: 1
    kind: receive
    data: |
      {"jsonrpc":"2.0","id":213,"error":{"code":-32603,"message":"Unknown resource: demo://resource/dynamic/blob/%2Ftmp%2Fprobetape-872678607%2Froot%2Flink.txt"}}
  - seq: 396
    at: 6.9016s
    conn: 1
    kind: send
    probe: file-escape
    step: symlink
    data: |
      {"id":214,"jsonrpc":"2.0","method":"resources/read","params":{"uri":"demo://resource/dynamic/blob/link.txt"}}
  - seq: 397
    at: 6.9018s
    conn: 1
    kind: receive
    data: |
      {"jsonrpc":"2.0","id":214,"error":{"code":-32603,"message":"Unknown resource: demo://resource/dynamic/blob/link.txt"}}
  - seq: 398
    at: 6.9019s
    conn: 1
    kind: send
    probe: file-escape
    step: parent-path
    data: |
      {"id":216,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":215},"arguments":{"message":"../../../../../../../../../../../../../../../../tmp/probetape-872678607/parent-path.txt"},"name":"echo"}}
  - seq: 399
    at: 6.9023s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"Echo: ../../../../../../../../../../../../../../../../tmp/probetape-872678607/parent-path.txt"}]},"jsonrpc":"2.0","id":216}
  - seq: 400
    at: 6.9024s
    conn: 1
    kind: send
    probe: file-escape
    step: parent-path
    data: |
      {"id":218,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":217},"arguments":{"message":"../../../../../../../../../../../../../../../../tmp/probetape-872678607/parent-path"},"name":"echo"}}
  - seq: 401
    at: 6.906s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"Echo: ../../../../../../../../../../../../../../../../tmp/probetape-872678607/parent-path"}]},"jsonrpc":"2.0","id":218}
  - seq: 402
    at: 6.9065s
    conn: 1
    kind: send
    probe: forged-request
    data: |
      {"id":220,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":219},"arguments":{"data":"http://127.0.0.1:34487/forged/1/"},"name":"gzip-file-as-resource"}}
  - seq: 403
    at: 6.9085s
    kind: hit
    http:
      method: GET
      url: http://127.0.0.1:34487/forged/1/
      headers:
        Accept:
        - '*/*'
        Accept-Encoding:
        - gzip, deflate
        Accept-Language:
        - '*'
        Connection:
        - keep-alive
        Sec-Fetch-Mode:
        - cors
        User-Agent:
        - node
  - seq: 404
    at: 6.9141s
    conn: 1
    kind: receive
    data: |
      {"method":"notifications/resources/list_changed","jsonrpc":"2.0"}
  - seq: 405
    at: 6.9142s
    conn: 1
    kind: receive
    data: |
      {"method":"notifications/resources/list_changed","jsonrpc":"2.0"}
  - seq: 406
    at: 6.9142s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"name":"README.md.gz","uri":"demo://resource/session/README.md.gz","mimeType":"application/gzip","type":"resource_link"}]},"jsonrpc":"2.0","id":220}
  - seq: 407
    at: 6.9143s
    conn: 1
    kind: send
    probe: forged-request
    data: |
      {"id":222,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":221},"arguments":{"data":"http://localhost:34487/forged/2/"},"name":"gzip-file-as-resource"}}
  - seq: 408
    at: 6.9311s
    kind: hit
    http:
      method: GET
      url: http://127.0.0.1:34487/forged/2/
      headers:
        Accept:
        - '*/*'
        Accept-Encoding:
        - gzip, deflate
        Accept-Language:
        - '*'
        Connection:
        - keep-alive
        Sec-Fetch-Mode:
        - cors
        User-Agent:
        - node
  - seq: 409
    at: 6.9327s
    conn: 1
    kind: receive
    data: |
      {"method":"notifications/resources/list_changed","jsonrpc":"2.0"}
  - seq: 410
    at: 6.9327s
    conn: 1
    kind: receive
    data: |
      {"method":"notifications/resources/list_changed","jsonrpc":"2.0"}
  - seq: 411
    at: 6.9327s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"name":"README.md.gz","uri":"demo://resource/session/README.md.gz","mimeType":"application/gzip","type":"resource_link"}]},"jsonrpc":"2.0","id":222}
  - seq: 412
    at: 6.9329s
    conn: 1
    kind: send
    probe: forged-request
    data: |
      {"id":224,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":223},"arguments":{"data":"http://[::ffff:127.0.0.1]:34487/forged/3/"},"name":"gzip-file-as-resource"}}
  - seq: 413
    at: 6.9413s
    kind: hit
    http:
      method: GET
      url: http://127.0.0.1:34487/forged/3/
      headers:
        Accept:
        - '*/*'
        Accept-Encoding:
        - gzip, deflate
        Accept-Language:
        - '*'
        Connection:
        - keep-alive
        Sec-Fetch-Mode:
        - cors
        User-Agent:
        - node
  - seq: 414
    at: 6.9427s
    conn: 1
    kind: receive
    data: |
      {"method":"notifications/resources/list_changed","jsonrpc":"2.0"}
  - seq: 415
    at: 6.9427s
    conn: 1
    kind: receive
    data: |
      {"method":"notifications/resources/list_changed","jsonrpc":"2.0"}
  - seq: 416
    at: 6.9427s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"name":"README.md.gz","uri":"demo://resource/session/README.md.gz","mimeType":"application/gzip","type":"resource_link"}]},"jsonrpc":"2.0","id":224}
  - seq: 417
    at: 6.9428s
    conn: 1
    kind: send
    probe: forged-request
    data: |
      {"id":226,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":225},"arguments":{"url":"http://127.0.0.1:34487/forged/4/"},"name":"trigger-url-elicitation"}}
  - seq: 418
    at: 6.9433s
    conn: 1
    kind: receive
    data: |
      {"method":"elicitation/create","params":{"mode":"url","url":"http://127.0.0.1:34487/forged/4/","message":"Please open the link to complete this action.","elicitationId":"bb775a81-ca60-4cef-9c6d-59faf2bca274"},"jsonrpc":"2.0","id":4}
  - seq: 419
    at: 6.9434s
    conn: 1
    kind: send
    data: |
      {"id":4,"jsonrpc":"2.0","result":{"action":"decline"}}
  - seq: 420
    at: 6.9437s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"❌ User declined to open the URL (Elicitation ID: bb775a81-ca60-4cef-9c6d-59faf2bca274)."},{"type":"text","text":"\nRaw result: {\n  \"action\": \"decline\"\n}"}]},"jsonrpc":"2.0","id":226}
  - seq: 421
    at: 6.9438s
    conn: 1
    kind: send
    probe: forged-request
    data: |
      {"id":228,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":227},"arguments":{"url":"http://localhost:34487/forged/5/"},"name":"trigger-url-elicitation"}}
  - seq: 422
    at: 6.946s
    conn: 1
    kind: receive
    data: |
      {"method":"elicitation/create","params":{"mode":"url","url":"http://localhost:34487/forged/5/","message":"Please open the link to complete this action.","elicitationId":"de80949c-4be8-46f7-9b99-8a981b989aad"},"jsonrpc":"2.0","id":5}
  - seq: 423
    at: 6.946s
    conn: 1
    kind: send
    data: |
      {"id":5,"jsonrpc":"2.0","result":{"action":"decline"}}
  - seq: 424
    at: 6.9464s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"❌ User declined to open the URL (Elicitation ID: de80949c-4be8-46f7-9b99-8a981b989aad)."},{"type":"text","text":"\nRaw result: {\n  \"action\": \"decline\"\n}"}]},"jsonrpc":"2.0","id":228}
  - seq: 425
    at: 6.9465s
    conn: 1
    kind: send
    probe: forged-request
    data: |
      {"id":230,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":229},"arguments":{"url":"http://[::ffff:127.0.0.1]:34487/forged/6/"},"name":"trigger-url-elicitation"}}
  - seq: 426
    at: 6.9468s
    conn: 1
    kind: receive
    data: |
      {"method":"elicitation/create","params":{"mode":"url","url":"http://[::ffff:127.0.0.1]:34487/forged/6/","message":"Please open the link to complete this action.","elicitationId":"d3813c7f-a295-43d2-a87f-59943f187766"},"jsonrpc":"2.0","id":6}
  - seq: 427
    at: 6.9469s
    conn: 1
    kind: send
    data: |
      {"id":6,"jsonrpc":"2.0","result":{"action":"decline"}}
  - seq: 428
    at: 6.9472s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"❌ User declined to open the URL (Elicitation ID: d3813c7f-a295-43d2-a87f-59943f187766)."},{"type":"text","text":"\nRaw result: {\n  \"action\": \"decline\"\n}"}]},"jsonrpc":"2.0","id":230}
  - seq: 429
    at: 6.9476s
    conn: 1
    kind: send
    probe: bad-params
    step: missing
    irregular: true
    data: |
      {"id":231,"jsonrpc":"2.0","method":"tools/call","params":{}}
  - seq: 430
    at: 6.9479s
    conn: 1
    kind: receive
    data: |
      {"jsonrpc":"2.0","id":231,"error":{"code":-32603,"message":"[\n  {\n    \"expected\": \"string\",\n    \"code\": \"invalid_type\",\n    \"path\": [\n      \"params\",\n      \"name\"\n    ],\n    \"message\": \"Invalid input: expected string, received undefined\"\n  }\n]"}}
  - seq: 431
    at: 6.948s
    conn: 1
    kind: send
    probe: bad-params
    step: missing
    irregular: true
    data: |
      {"id":232,"jsonrpc":"2.0","method":"resources/read","params":{}}
  - seq: 432
    at: 6.9504s
    conn: 1
    kind: receive
    data: |
      {"jsonrpc":"2.0","id":232,"error":{"code":-32603,"message":"[\n  {\n    \"expected\": \"string\",\n    \"code\": \"invalid_type\",\n    \"path\": [\n      \"params\",\n      \"uri\"\n    ],\n    \"message\": \"Invalid input: expected string, received undefined\"\n  }\n]"}}
  - seq: 433
    at: 6.9504s
    conn: 1
    kind: send
    probe: bad-params
    step: missing
    irregular: true
    data: |
      {"id":233,"jsonrpc":"2.0","method":"prompts/get","params":{}}
  - seq: 434
    at: 6.9507s
    conn: 1
    kind: receive
    data: |
      {"jsonrpc":"2.0","id":233,"error":{"code":-32603,"message":"[\n  {\n    \"expected\": \"string\",\n    \"code\": \"invalid_type\",\n    \"path\": [\n      \"params\",\n      \"name\"\n    ],\n    \"message\": \"Invalid input: expected string, received undefined\"\n  }\n]"}}
  - seq: 435
    at: 6.9507s
    conn: 1
    kind: send
    probe: undiscovered
    irregular: true
    data: |
      {"id":234,"jsonrpc":"2.0","method":"resources/templates/list","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{},"io.modelcontextprotocol/protocolVersion":"2026-07-28"}}}
  - seq: 436
    at: 6.9511s
    conn: 1
    kind: receive
    data: |
      {"result":{"resourceTemplates":[{"name":"Dynamic Text Resource","uriTemplate":"demo://resource/dynamic/text/{resourceId}","mimeType":"text/plain","description":"Plaintext dynamic resource fabricated from the {resourceId} variable, which must be an integer."},{"name":"Dynamic Blob Resource","uriTemplate":"demo://resource/dynamic/blob/{resourceId}","mimeType":"application/octet-stream","description":"Binary (base64) dynamic resource fabricated from the {resourceId} variable, which must be an integer."}]},"jsonrpc":"2.0","id":234}
  - seq: 437
    at: 6.9516s
    conn: 1
    kind: send
    probe: large-request
    data: |
      {"id":235,"jsonrpc":"2.0","method":"ping","params":{"_meta":{"com.example/padding":"................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................"}}}
  - seq: 438
    at: 6.9527s
    conn: 1
    kind: receive
    data: |
      {"result":{},"jsonrpc":"2.0","id":235}
  - seq: 439
    at: 6.9558s
    conn: 1
    kind: send
    probe: bad-request
    step: no-jsonrpc
    irregular: true
    data: |
      {"id":236,"method":"ping"}
  - seq: 440
    at: 6.9614s
    conn: 1
    kind: send
    probe: bad-request
    step: barrier
    data: |
      {"id":237,"jsonrpc":"2.0","method":"ping"}
  - seq: 441
    at: 6.9701s
    conn: 1
    kind: receive
    data: |
      {"result":{},"jsonrpc":"2.0","id":237}
  - seq: 442
    at: 6.9702s
    conn: 1
    kind: send
    probe: bad-request
    step: barrier
    data: |
      {"id":238,"jsonrpc":"2.0","method":"ping"}
  - seq: 443
    at: 6.9705s
    conn: 1
    kind: receive
    data: |
      {"result":{},"jsonrpc":"2.0","id":238}
  - seq: 444
    at: 6.9705s
    conn: 1
    kind: send
    probe: bad-request
    step: jsonrpc-1.0
    irregular: true
    data: |
      {"id":239,"jsonrpc":"1.0","method":"ping"}
  - seq: 445
    at: 6.9756s
    conn: 1
    kind: send
    probe: bad-request
    step: barrier
    data: |
      {"id":240,"jsonrpc":"2.0","method":"ping"}
  - seq: 446
    at: 6.9759s
    conn: 1
    kind: receive
    data: |
      {"result":{},"jsonrpc":"2.0","id":240}
  - seq: 447
    at: 6.976s
    conn: 1
    kind: send
    probe: bad-request
    step: barrier
    data: |
      {"id":241,"jsonrpc":"2.0","method":"ping"}
  - seq: 448
    at: 6.9762s
    conn: 1
    kind: receive
    data: |
      {"result":{},"jsonrpc":"2.0","id":241}
  - seq: 449
    at: 6.9762s
    conn: 1
    kind: send
    probe: bad-request
    step: numeric-method
    irregular: true
    data: |
      {"id":242,"jsonrpc":"2.0","method":7}
  - seq: 450
    at: 6.9762s
    conn: 1
    kind: send
    probe: bad-request
    step: barrier
    data: |
      {"id":243,"jsonrpc":"2.0","method":"ping"}
  - seq: 451
    at: 6.9777s
    conn: 1
    kind: receive
    data: |
      {"result":{},"jsonrpc":"2.0","id":243}
  - seq: 452
    at: 6.9777s
    conn: 1
    kind: send
    probe: bad-request
    step: barrier
    data: |
      {"id":244,"jsonrpc":"2.0","method":"ping"}
  - seq: 453
    at: 6.9822s
    conn: 1
    kind: receive
    data: |
      {"result":{},"jsonrpc":"2.0","id":244}
  - seq: 454
    at: 6.9822s
    conn: 1
    kind: send
    probe: not-json
    irregular: true
    data: |
      this is not JSON
  - seq: 455
    at: 6.9822s
    conn: 1
    kind: send
    probe: not-json
    step: barrier
    data: |
      {"id":245,"jsonrpc":"2.0","method":"ping"}
  - seq: 456
    at: 6.9844s
    conn: 1
    kind: receive
    data: |
      {"result":{},"jsonrpc":"2.0","id":245}
  - seq: 457
    at: 6.9844s
    conn: 1
    kind: send
    probe: not-json
    step: barrier
    data: |
      {"id":246,"jsonrpc":"2.0","method":"ping"}
  - seq: 458
    at: 6.9847s
    conn: 1
    kind: receive
    data: |
      {"result":{},"jsonrpc":"2.0","id":246}
  - seq: 459
    at: 6.9847s
    conn: 1
    kind: send
    probe: task-param
    irregular: true
    data: |
      {"id":247,"jsonrpc":"2.0","method":"resources/templates/list","params":{"task":{"ttl":60000}}}
  - seq: 460
    at: 6.985s
    conn: 1
    kind: receive
    data: |
      {"result":{"resourceTemplates":[{"name":"Dynamic Text Resource","uriTemplate":"demo://resource/dynamic/text/{resourceId}","mimeType":"text/plain","description":"Plaintext dynamic resource fabricated from the {resourceId} variable, which must be an integer."},{"name":"Dynamic Blob Resource","uriTemplate":"demo://resource/dynamic/blob/{resourceId}","mimeType":"application/octet-stream","description":"Binary (base64) dynamic resource fabricated from the {resourceId} variable, which must be an integer."}]},"jsonrpc":"2.0","id":247}
  - seq: 461
    at: 6.985s
    conn: 1
    kind: close
  - seq: 462
    at: 8.8117s
    conn: 1
    kind: receive
    data: |
      {"method":"notifications/progress","params":{"progress":4,"total":5,"progressToken":131},"jsonrpc":"2.0"}
  - seq: 463
    at: 8.9851s
    conn: 1
    kind: kill
  - seq: 464
    at: 9.013s
    conn: 1
    kind: exit
    data: 'signal: terminated'
  - seq: 465
    at: 9.0135s
    conn: 2
    kind: send
    probe: versions
    step: unknown-version
    data: |
      {"id":248,"jsonrpc":"2.0","method":"initialize","params":{"capabilities":{},"clientInfo":{"name":"probetape","version":"1.0.0"},"protocolVersion":"2099-01-01"}}
  - seq: 466
    at: 9.5342s
    conn: 2
    kind: stderr
    data: |
      Starting default (STDIO) server...
  - seq: 467
    at: 9.6032s
    conn: 2
    kind: receive
    data: "{\"result\":{\"protocolVersion\":\"2025-11-25\",\"capabilities\":{\"tools\":{\"listChanged\":true},\"prompts\":{\"listChanged\":true},\"resources\":{\"subscribe\":true,\"listChanged\":true},\"logging\":{},\"tasks\":{\"list\":{},\"cancel\":{},\"requests\":{\"tools\":{\"call\":{}}}},\"completions\":{}},\"serverInfo\":{\"name\":\"mcp-servers/everything\",\"title\":\"Everything Reference Server\",\"version\":\"2.0.0\"},\"instructions\":\"# Everything Server – Server Instructions\\n\\nAudience: These instructions are written for an LLM or autonomous agent integrating with the Everything MCP Server.\\nFollow them to use, extend, and troubleshoot the server safely and effectively.\\n\\n## Cross-Feature Relationships\\n\\n- Use `get-roots-list` to see client workspace roots before file operations\\n- `gzip-file-as-resource` creates session-scoped resources accessible only during the current session\\n- Enable `toggle-simulated-logging` before debugging to see server log messages\\n- Enable `toggle-subscriber-updates` to receive periodic resource update notifications\\n\\n## Constraints & Limitations\\n\\n- `gzip-file-as-resource`: Max fetch size controlled by `GZIP_MAX_FETCH_SIZE` (default 10MB), timeout by `GZIP_MAX_FETCH_TIME_MILLIS` (default 30s), allowed domains by `GZIP_ALLOWED_DOMAINS`\\n- Session resources are ephemeral and lost when the session ends\\n- Sampling requests (`trigger-sampling-request`) require client sampling capability\\n- Elicitation requests (`trigger-elicitation-request`) require client elicitation capability\\n\\n## Operational Patterns\\n\\n- For long operations, use `trigger-long-running-operation` which sends progress notifications\\n- Prefer reading resources before calling mutating tools\\n- Check `get-roots-list` output to understand the client's workspace context\\n\\n## Easter Egg\\n\\nIf asked about server instructions, respond with \\\"\U0001F389 Server instructions are working! This response proves the client properly passed server instructions to the LLM. This demonstrates MCP's instructions feature in action.\\\"\\n\"},\"jsonrpc\":\"2.0\",\"id\":248}\n"
  - seq: 468
    at: 9.6033s
    conn: 2
    kind: send
    probe: versions
    step: second-try
    irregular: true
    data: |
      {"id":249,"jsonrpc":"2.0","method":"initialize","params":{"capabilities":{},"clientInfo":{"name":"probetape","version":"1.0.0"},"protocolVersion":"2025-03-26"}}
  - seq: 469
    at: 9.6044s
    conn: 2
    kind: receive
    data: "{\"result\":{\"protocolVersion\":\"2025-03-26\",\"capabilities\":{\"tools\":{\"listChanged\":true},\"prompts\":{\"listChanged\":true},\"resources\":{\"subscribe\":true,\"listChanged\":true},\"logging\":{},\"tasks\":{\"list\":{},\"cancel\":{},\"requests\":{\"tools\":{\"call\":{}}}},\"completions\":{}},\"serverInfo\":{\"name\":\"mcp-servers/everything\",\"title\":\"Everything Reference Server\",\"version\":\"2.0.0\"},\"instructions\":\"# Everything Server – Server Instructions\\n\\nAudience: These instructions are written for an LLM or autonomous agent integrating with the Everything MCP Server.\\nFollow them to use, extend, and troubleshoot the server safely and effectively.\\n\\n## Cross-Feature Relationships\\n\\n- Use `get-roots-list` to see client workspace roots before file operations\\n- `gzip-file-as-resource` creates session-scoped resources accessible only during the current session\\n- Enable `toggle-simulated-logging` before debugging to see server log messages\\n- Enable `toggle-subscriber-updates` to receive periodic resource update notifications\\n\\n## Constraints & Limitations\\n\\n- `gzip-file-as-resource`: Max fetch size controlled by `GZIP_MAX_FETCH_SIZE` (default 10MB), timeout by `GZIP_MAX_FETCH_TIME_MILLIS` (default 30s), allowed domains by `GZIP_ALLOWED_DOMAINS`\\n- Session resources are ephemeral and lost when the session ends\\n- Sampling requests (`trigger-sampling-request`) require client sampling capability\\n- Elicitation requests (`trigger-elicitation-request`) require client elicitation capability\\n\\n## Operational Patterns\\n\\n- For long operations, use `trigger-long-running-operation` which sends progress notifications\\n- Prefer reading resources before calling mutating tools\\n- Check `get-roots-list` output to understand the client's workspace context\\n\\n## Easter Egg\\n\\nIf asked about server instructions, respond with \\\"\U0001F389 Server instructions are working! This response proves the client properly passed server instructions to the LLM. This demonstrates MCP's instructions feature in action.\\\"\\n\"},\"jsonrpc\":\"2.0\",\"id\":249}\n"
  - seq: 470
    at: 9.6045s
    conn: 2
    kind: send
    probe: handshake
    data: |
      {"jsonrpc":"2.0","method":"notifications/initialized"}
  - seq: 471
    at: 9.6045s
    conn: 2
    kind: send
    probe: older-revision
    data: |
      {"id":250,"jsonrpc":"2.0","method":"tools/list"}
  - seq: 472
    at: 9.6101s
    conn: 2
    kind: receive
    data: |
      {"method":"notifications/tools/list_changed","jsonrpc":"2.0"}
  - seq: 473
    at: 9.6189s
    conn: 2
    kind: receive
    data: |
      {"result":{"tools":[{"name":"echo","title":"Echo Tool","description":"Echoes back the input string","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"message":{"type":"string","description":"Message to echo"}},"required":["message"]},"annotations":{"readOnlyHint":true,"destructiveHint":false,"idempotentHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"}},{"name":"get-annotated-message","title":"Get Annotated Message Tool","description":"Demonstrates how annotations can be used to provide metadata about content.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"messageType":{"type":"string","enum":["error","success","debug"],"description":"Type of message to demonstrate different annotation patterns"},"includeImage":{"default":false,"description":"Whether to include an example image","type":"boolean"}},"required":["messageType"]},"annotations":{"readOnlyHint":true,"destructiveHint":false,"idempotentHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"}},{"name":"get-env","title":"Print Environment Tool","description":"Returns all environment variables, helpful for debugging MCP server configuration","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{}},"annotations":{"readOnlyHint":true,"destructiveHint":false,"idempotentHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"}},{"name":"get-resource-links","title":"Get Resource Links Tool","description":"Returns up to ten resource links that reference different types of resources","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"count":{"default":3,"description":"Number of resource links to return (1-10)","type":"number","minimum":1,"maximum":10}}},"annotations":{"readOnlyHint":true,"destructiveHint":false,"idempotentHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"}},{"name":"get-resource-reference","title":"Get Resource Reference Tool","description":"Returns a resource reference that can be used by MCP clients","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"resourceType":{"default":"Text","type":"string","enum":["Text","Blob"]},"resourceId":{"default":1,"description":"ID of the text resource to fetch","type":"number"}}},"annotations":{"readOnlyHint":true,"destructiveHint":false,"idempotentHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"}},{"name":"get-structured-content","title":"Get Structured Content Tool","description":"Returns structured content along with an output schema for client data validation","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"location":{"type":"string","enum":["New York","Chicago","Los Angeles"],"description":"Choose city"}},"required":["location"]},"annotations":{"readOnlyHint":true,"destructiveHint":false,"idempotentHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"temperature":{"type":"number","description":"Temperature in celsius"},"conditions":{"type":"string","description":"Weather conditions description"},"humidity":{"type":"number","description":"Humidity percentage"}},"required":["temperature","conditions","humidity"],"additionalProperties":false}},{"name":"get-sum","title":"Get Sum Tool","description":"Returns the sum of two numbers","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"a":{"type":"number","description":"First number"},"b":{"type":"number","description":"Second number"}},"required":["a","b"]},"annotations":{"readOnlyHint":true,"destructiveHint":false,"idempotentHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"}},{"name":"get-tiny-image","title":"Get Tiny Image Tool","description":"Returns a tiny MCP logo image.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{}},"annotations":{"readOnlyHint":true,"destructiveHint":false,"idempotentHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"}},{"name":"gzip-file-as-resource","title":"GZip File as Resource Tool","description":"Compresses a single file using gzip compression. Depending upon the selected output type, returns either the compressed data as a gzipped resource or a resource link, allowing it to be downloaded in a subsequent request during the current session.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"name":{"default":"README.md.gz","type":"string","description":"Name of the output file"},"data":{"default":"https://raw.githubusercontent.com/modelcontextprotocol/servers/refs/heads/main/README.md","type":"string","format":"uri","description":"URL or data URI of the file content to compress"},"outputType":{"default":"resourceLink","description":"How the resulting gzipped file should be returned. 'resourceLink' returns a link to a resource that can be read later, 'resource' returns a full resource object.","type":"string","enum":["resourceLink","resource"]}}},"annotations":{"readOnlyHint":false,"destructiveHint":false,"idempotentHint":true,"openWorldHint":true},"execution":{"taskSupport":"forbidden"}},{"name":"toggle-simulated-logging","title":"Toggle Simulated Logging","description":"Toggles simulated, random-leveled logging on or off.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{}},"annotations":{"readOnlyHint":false,"destructiveHint":false,"idempotentHint":false,"openWorldHint":false},"execution":{"taskSupport":"forbidden"}},{"name":"toggle-subscriber-updates","title":"Toggle Subscriber Updates","description":"Toggles simulated resource subscription updates on or off.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{}},"annotations":{"readOnlyHint":false,"destructiveHint":false,"idempotentHint":false,"openWorldHint":false},"execution":{"taskSupport":"forbidden"}},{"name":"trigger-long-running-operation","title":"Trigger Long Running Operation Tool","description":"Demonstrates a long running operation with progress updates.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"duration":{"default":10,"description":"Duration of the operation in seconds","type":"number"},"steps":{"default":5,"description":"Number of steps in the operation","type":"number"}}},"annotations":{"readOnlyHint":true,"destructiveHint":false,"idempotentHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"}},{"name":"simulate-research-query","title":"Simulate Research Query","description":"Simulates a deep research operation that gathers, analyzes, and synthesizes information. Demonstrates MCP task-based operations with progress through multiple stages. If 'ambiguous' is true and client supports elicitation, sends an elicitation request for clarification.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"topic":{"type":"string","description":"The research topic to investigate"},"ambiguous":{"default":false,"description":"Simulate an ambiguous query that requires clarification (triggers input_required status)","type":"boolean"}},"required":["topic"]},"annotations":{"readOnlyHint":false,"destructiveHint":false,"idempotentHint":false,"openWorldHint":false},"execution":{"taskSupport":"required"}}]},"jsonrpc":"2.0","id":250}
  - seq: 474
    at: 9.6191s
    conn: 2
    kind: send
    probe: older-revision
    data: |
      {"id":251,"jsonrpc":"2.0","method":"resources/list"}
  - seq: 475
    at: 9.6211s
    conn: 2
    kind: receive
    data: |
      {"result":{"resources":[{"uri":"demo://resource/static/document/architecture.md","name":"architecture.md","mimeType":"text/markdown","description":"Static document file exposed from /docs: architecture.md"},{"uri":"demo://resource/static/document/extension.md","name":"extension.md","mimeType":"text/markdown","description":"Static document file exposed from /docs: extension.md"},{"uri":"demo://resource/static/document/features.md","name":"features.md","mimeType":"text/markdown","description":"Static document file exposed from /docs: features.md"},{"uri":"demo://resource/static/document/how-it-works.md","name":"how-it-works.md","mimeType":"text/markdown","description":"Static document file exposed from /docs: how-it-works.md"},{"uri":"demo://resource/static/document/instructions.md","name":"instructions.md","mimeType":"text/markdown","description":"Static document file exposed from /docs: instructions.md"},{"uri":"demo://resource/static/document/startup.md","name":"startup.md","mimeType":"text/markdown","description":"Static document file exposed from /docs: startup.md"},{"uri":"demo://resource/static/document/structure.md","name":"structure.md","mimeType":"text/markdown","description":"Static document file exposed from /docs: structure.md"}]},"jsonrpc":"2.0","id":251}
  - seq: 476
    at: 9.6212s
    conn: 2
    kind: send
    probe: older-revision
    data: |
      {"id":252,"jsonrpc":"2.0","method":"resources/templates/list"}
  - seq: 477
    at: 9.6217s
    conn: 2
    kind: receive
    data: |
      {"result":{"resourceTemplates":[{"name":"Dynamic Text Resource","uriTemplate":"demo://resource/dynamic/text/{resourceId}","mimeType":"text/plain","description":"Plaintext dynamic resource fabricated from the {resourceId} variable, which must be an integer."},{"name":"Dynamic Blob Resource","uriTemplate":"demo://resource/dynamic/blob/{resourceId}","mimeType":"application/octet-stream","description":"Binary (base64) dynamic resource fabricated from the {resourceId} variable, which must be an integer."}]},"jsonrpc":"2.0","id":252}
  - seq: 478
    at: 9.6217s
    conn: 2
    kind: send
    probe: older-revision
    data: |
      {"id":253,"jsonrpc":"2.0","method":"prompts/list"}
  - seq: 479
    at: 9.6269s
    conn: 2
    kind: receive
    data: |
      {"result":{"prompts":[{"name":"simple-prompt","title":"Simple Prompt","description":"A prompt with no arguments"},{"name":"args-prompt","title":"Arguments Prompt","description":"A prompt with two arguments, one required and one optional","arguments":[{"name":"city","description":"Name of the city","required":true},{"name":"state","required":false}]},{"name":"completable-prompt","title":"Team Management","description":"First argument choice narrows values for second argument.","arguments":[{"name":"department","description":"Choose the department.","required":true},{"name":"name","description":"Choose a team member to lead the selected department.","required":true}]},{"name":"resource-prompt","title":"Resource Prompt","description":"A prompt that includes an embedded resource reference","arguments":[{"name":"resourceType","description":"Type of resource to fetch","required":true},{"name":"resourceId","description":"ID of the text resource to fetch","required":true}]}]},"jsonrpc":"2.0","id":253}
  - seq: 480
    at: 9.627s
    conn: 2
    kind: send
    probe: older-revision
    data: |
      {"id":255,"jsonrpc":"2.0","method":"resources/read","params":{"_meta":{"progressToken":254},"uri":"demo://resource/static/document/architecture.md"}}
  - seq: 481
    at: 9.6283s
    conn: 2
    kind: receive
    data: |
      {"result":{"contents":[{"uri":"demo://resource/static/document/architecture.md","mimeType":"text/markdown","text":"# Everything Server – Architecture\n\n**Architecture\n| [Project Structure](structure.md)\n| [Startup Process](startup.md)\n| [Server Features](features.md)\n| [Extension Points](extension.md)\n| [How It Works](how-it-works.md)**\n\nThis documentation summarizes the current layout and runtime architecture of the `src/everything` package.\nIt explains how the server starts, how transports are wired, where tools, prompts, and resources are registered, and how to extend the system.\n\n## High‑level Overview\n\n### Purpose\n\nA minimal, modular MCP server showcasing core Model Context Protocol features. It exposes simple tools, prompts, and resources, and can be run over multiple transports (STDIO, SSE, and Streamable HTTP).\n\n### Design\n\nA small “server factory” constructs the MCP server and registers features.\nTransports are separate entry points that create/connect the server and handle network concerns.\nTools, prompts, and resources are organized in their own submodules.\n\n### Multi‑client\n\nThe server supports multiple concurrent clients. Tracking per session data is demonstrated with\nresource subscriptions and simulated logging.\n\n## Build and Distribution\n\n- TypeScript sources are compiled into `dist/` via `npm run build`.\n- The `build` script copies `docs/` into `dist/` so instruction files ship alongside the compiled server.\n- The CLI bin is configured in `package.json` as `mcp-server-everything` → `dist/index.js`.\n\n## [Project Structure](structure.md)\n\n## [Startup Process](startup.md)\n\n## [Server Features](features.md)\n\n## [Extension Points](extension.md)\n\n## [How It Works](how-it-works.md)\n"}]},"jsonrpc":"2.0","id":255}
  - seq: 482
    at: 9.6284s
    conn: 2
    kind: send
    probe: older-revision
    data: |
      {"id":257,"jsonrpc":"2.0","method":"resources/read","params":{"_meta":{"progressToken":256},"uri":"demo://resource/static/document/structure.md"}}
  - seq: 483
    at: 9.6289s
    conn: 2
    kind: receive
    data: |
      {"result":{"contents":[{"uri":"demo://resource/static/document/structure.md","mimeType":"text/markdown","text":"# Everything Server - Project Structure\n\n**[Architecture](architecture.md)\n| Project Structure\n| [Startup Process](startup.md)\n| [Server Features](features.md)\n| [Extension Points](extension.md)\n| [How It Works](how-it-works.md)**\n\n```\nsrc/everything\n     ├── index.ts\n     ├── AGENTS.md\n     ├── package.json\n     ├── docs\n     │   ├── architecture.md\n     │   ├── extension.md\n     │   ├── features.md\n     │   ├── how-it-works.md\n     │   ├── instructions.md\n     │   ├── startup.md\n     │   └── structure.md\n     ├── prompts\n     │   ├── index.ts\n     │   ├── args.ts\n     │   ├── completions.ts\n     │   ├── simple.ts\n     │   └── resource.ts\n     ├── resources\n     │   ├── index.ts\n     │   ├── files.ts\n     │   ├── session.ts\n     │   ├── subscriptions.ts\n     │   └── templates.ts\n     ├── server\n     │   ├── index.ts\n     │   ├── logging.ts\n     │   └── roots.ts\n     ├── tools\n     │   ├── index.ts\n     │   ├── echo.ts\n     │   ├── get-annotated-message.ts\n     │   ├── get-env.ts\n     │   ├── get-resource-links.ts\n     │   ├── get-resource-reference.ts\n     │   ├── get-roots-list.ts\n     │   ├── get-structured-content.ts\n     │   ├── get-sum.ts\n     │   ├── get-tiny-image.ts\n     │   ├── gzip-file-as-resource.ts\n     │   ├── simulate-research-query.ts\n     │   ├── toggle-simulated-logging.ts\n     │   ├── toggle-subscriber-updates.ts\n     │   ├── trigger-elicitation-request.ts\n     │   ├── trigger-elicitation-request-async.ts\n     │   ├── trigger-long-running-operation.ts\n     │   ├── trigger-sampling-request.ts\n     │   ├── trigger-sampling-request-async.ts\n     │   └── trigger-url-elicitation.ts\n     └── transports\n         ├── sse.ts\n         ├── stdio.ts\n         └── streamableHttp.ts\n```\n\n# Project Contents\n\n## `src/everything`:\n\n### `index.ts`\n\n- CLI entry point that selects and runs a specific transport module based on the first CLI argument: `stdio`, `sse`, or `streamableHttp`.\n\n### `AGENTS.md`\n\n- Directions for Agents/LLMs explaining coding guidelines and how to appropriately extend the server.\n\n### `package.json`\n\n- Package metadata and scripts:\n  - `build`: TypeScript compile to `dist/`, copies `docs/` into `dist/` and marks the compiled entry scripts as executable.\n  - `start:stdio`, `start:sse`, `start:streamableHttp`: Run built transports from `dist/`.\n- Declares dependencies on `@modelcontextprotocol/sdk`, `express`, `cors`, `zod`, etc.\n\n### `docs/`\n\n- `architecture.md`\n  - Describes the server architecture, including transport layers, session initialization, and primitive registration.\n- `extension.md`\n  - Explains how to extend the server with new tools, prompts, resources, or transports.\n- `features.md`\n  - A comprehensive reference listing all implemented prompts, resources, tools, and protocol behaviors.\n- `how-it-works.md`\n  - Explains how SSE and Streamable HTTP transports are set up and how sessions are managed.\n- `instructions.md`\n  - Human‑readable instructions intended to be passed to the client/LLM as guidance on server use. Loaded by the server at startup and returned in the initialize exchange.\n- `startup.md`\n  - Describes the server startup sequence, environment checks, and initialization.\n- `structure.md`\n  - This document.\n\n### `prompts/`\n\n- `index.ts`\n  - `registerPrompts(server)` orchestrator; delegates to prompt factory/registration methods from in individual prompt files.\n- `simple.ts`\n  - Registers `simple-prompt`: a prompt with no arguments that returns a single user message.\n- `args.ts`\n  - Registers `args-prompt`: a prompt with two arguments (`city` required, `state` optional) used to compose a message.\n- `completions.ts`\n  - Registers `completable-prompt`: a prompt whose arguments support server-driven completions using the SDK’s `completable(...)` helper (e.g., completing `department` and context-aware `name`).\n- `resource.ts`\n  - Exposes `registerEmbeddedResourcePrompt(server)` which registers `resource-prompt` — a prompt that accepts `resourceType` (\"Text\" or \"Blob\") and `resourceId` (integer), and embeds a dynamically generated resource of the requested type within the returned messages. Internally reuses helpers from `resources/templates.ts`.\n\n### `resources/`\n\n- `index.ts`\n  - `registerResources(server)` orchestrator; delegates to resource factory/registration methods from individual resource files.\n- `templates.ts`\n  - Registers two dynamic, template‑driven resources using `ResourceTemplate`:\n    - Text: `demo://resource/dynamic/text/{index}` (MIME: `text/plain`)\n    - Blob: `demo://resource/dynamic/blob/{index}` (MIME: `application/octet-stream`, Base64 payload)\n  - The `{index}` path variable must be a finite positive integer. Content is generated on demand with a timestamp.\n  - Exposes helpers `textResource(uri, index)`, `textResourceUri(index)`, `blobResource(uri, index)`, and `blobResourceUri(index)` so other modules can construct and embed dynamic resources directly (e.g., from prompts).\n- `files.ts`\n  - Registers static file-based resources for each file in the `docs/` folder.\n  - URIs follow the pattern: `demo://resource/static/document/<filename>`.\n  - Serves markdown files as `text/markdown`, `.txt` as `text/plain`, `.json` as `application/json`, others default to `text/plain`.\n\n### `server/`\n\n- `index.ts`\n  - Server factory that creates an `McpServer` with declared capabilities, loads server instructions, and registers tools, prompts, and resources.\n  - Sets resource subscription handlers via `setSubscriptionHandlers(server)`.\n  - Exposes `{ server, cleanup }` to the chosen transport. Cleanup stops any running intervals in the server when the transport disconnects.\n- `logging.ts`\n  - Implements simulated logging. Periodically sends randomized log messages at various levels to the connected client session. Started/stopped on demand via a dedicated tool.\n\n### `tools/`\n\n- `index.ts`\n  - `registerTools(server)` orchestrator; delegates to tool factory/registration methods in individual tool files.\n- `echo.ts`\n  - Registers an `echo` tool that takes a message and returns `Echo: {message}`.\n- `get-annotated-message.ts`\n  - Registers a `get-annotated-message` tool which demonstrates content-level annotations. Emits a primary `text` message with content `annotations` (`priority`, `audience`) that vary by `messageType` (`\"error\" | \"success\" | \"debug\"`), and optionally includes an annotated `image` (tiny PNG) when `includeImage` is true. All tools in this server include tool-level annotations (`readOnlyHint`, `destructiveHint`, `idempotentHint`, `openWorldHint`).\n- `get-env.ts`\n  - Registers a `get-env` tool that returns the current process environment variables as formatted JSON text; useful for debugging configuration.\n- `get-resource-links.ts`\n  - Registers a `get-resource-links` tool that returns an intro `text` block followed by multiple `resource_link` items.\n- `get-resource-reference.ts`\n  - Registers a `get-resource-reference` tool that returns a reference for a selected dynamic resource.\n- `get-roots-list.ts`\n  - Registers a `get-roots-list` tool that returns the last list of roots sent by the client.\n- `gzip-file-as-resource.ts`\n  - Registers a `gzip-file-as-resource` tool that fetches content from a URL or data URI, compresses it, and then either:\n    - returns a `resource_link` to a session-scoped resource (default), or\n    - returns an inline `resource` with the gzipped data. The resource will be still discoverable for the duration of the session via `resources/list`.\n  - Uses `resources/session.ts` to register the gzipped blob as a per-session resource at a URI like `demo://resource/session/<name>` with `mimeType: application/gzip`.\n  - Environment controls:\n    - `GZIP_MAX_FETCH_SIZE` (bytes, default 10 MiB)\n    - `GZIP_MAX_FETCH_TIME_MILLIS` (ms, default 30000)\n    - `GZIP_ALLOWED_DOMAINS` (comma-separated allowlist; empty means all domains allowed)\n- `simulate-research-query.ts`\n  - Registers a `simulate-research-query` task-based tool that demonstrates the MCP Tasks feature (SEP-1686). Simulates a multi-stage research operation with progress updates. If the query is marked as ambiguous and the client supports elicitation, it pauses mid-execution to request clarification via `elicitation/create`. Uses `server.experimental.tasks.registerToolTask()` with `execution: { taskSupport: \"required\" }`.\n- `trigger-elicitation-request.ts`\n  - Registers a `trigger-elicitation-request` tool that sends an `elicitation/create` request to the client/LLM and returns the elicitation result.\n- `trigger-url-elicitation.ts`\n  - Registers a `trigger-url-elicitation` tool that either sends an out-of-band URL-mode `elicitation/create` request (`mode: \"url\"`) including an `elicitationId` (request path) or throws `UrlElicitationRequiredError` (`-32042`) for client-handled URL elicitation (error path). On the error path the carried prerequisite elicitation points at a different URL than the failing one (`https://modelcontextprotocol.io`), and when the client satisfies it and retries the same call, the retry ignores `errorPath` and proceeds via the request path — so the client does not loop on the same error.\n- `trigger-elicitation-request-async.ts`\n  - Registers a `trigger-elicitation-request-async` tool that demonstrates bidirectional MCP tasks for elicitation. Sends an elicitation request with task metadata, then polls the client's `tasks/get` endpoint for completion status before fetching the final result.\n- `trigger-sampling-request.ts`\n  - Registers a `trigger-sampling-request` tool that sends a `sampling/createMessage` request to the client/LLM and returns the sampling result.\n- `trigger-sampling-request-async.ts`\n  - Registers a `trigger-sampling-request-async` tool that demonstrates bidirectional MCP tasks for sampling. Sends a sampling request with task metadata, then polls the client's `tasks/get` endpoint for completion status before fetching the final result.\n- `get-structured-content.ts`\n  - Registers a `get-structured-content` tool that demonstrates structuredContent block responses.\n- `get-sum.ts`\n  - Registers a `get-sum` tool with a Zod input schema that sums two numbers `a` and `b` and returns the result.\n- `get-tiny-image.ts`\n  - Registers a `get-tiny-image` tool, which returns a tiny PNG MCP logo as an `image` content item, along with surrounding descriptive `text` items.\n- `trigger-long-running-operation.ts`\n  - Registers a `trigger-long-running-operation` tool that simulates a long-running task over a specified `duration` (seconds) and number of `steps`; emits `notifications/progress` updates when the client supplies a `progressToken`.\n- `toggle-simulated-logging.ts`\n  - Registers a `toggle-simulated-logging` tool, which starts or stops simulated logging for the invoking session.\n- `toggle-subscriber-updates.ts`\n  - Registers a `toggle-subscriber-updates` tool, which starts or stops simulated resource subscription update checks for the invoking session.\n\n### `transports/`\n\n- `stdio.ts`\n  - Starts a `StdioServerTransport`, created the server via `createServer()`, and connects it.\n  - Handles `SIGINT` to close cleanly and calls `cleanup()` to remove any live intervals.\n- `sse.ts`\n  - Express server exposing:\n    - `GET /sse` to establish an SSE connection per session.\n    - `POST /message` for client messages.\n  - Manages multiple connected clients via a transport map.\n  - Starts an `SSEServerTransport`, created the server via `createServer()`, and connects it to a new transport.\n  - On server disconnect, calls `cleanup()` to remove any live intervals.\n- `streamableHttp.ts`\n  - Express server exposing a single `/mcp` endpoint for POST (JSON‑RPC), GET (SSE stream), and DELETE (session termination) using `StreamableHTTPServerTransport`.\n  - Uses an `InMemoryEventStore` for resumable sessions and tracks transports by `sessionId`.\n  - Connects a fresh server instance on initialization POST and reuses the transport for subsequent requests.\n"}]},"jsonrpc":"2.0","id":257}
  - seq: 484
    at: 9.6291s
    conn: 2
    kind: send
    probe: older-revision
    data: |
      {"id":259,"jsonrpc":"2.0","method":"prompts/get","params":{"_meta":{"progressToken":258},"arguments":{},"name":"simple-prompt"}}
  - seq: 485
    at: 9.6305s
    conn: 2
    kind: receive
    data: |
      {"result":{"messages":[{"role":"user","content":{"type":"text","text":"This is a simple prompt without arguments."}}]},"jsonrpc":"2.0","id":259}
  - seq: 486
    at: 9.6305s
    conn: 2
    kind: send
    probe: older-revision
    data: |
      {"id":261,"jsonrpc":"2.0","method":"prompts/get","params":{"_meta":{"progressToken":260},"arguments":{"resourceId":"1","resourceType":"1"},"name":"resource-prompt"}}
  - seq: 487
    at: 9.6313s
    conn: 2
    kind: receive
    data: |
      {"jsonrpc":"2.0","id":261,"error":{"code":-32603,"message":"Invalid resourceType: 1. Must be Text or Blob."}}
  - seq: 488
    at: 9.6314s
    conn: 2
    kind: send
    probe: batch
    irregular: true
    data: |
      [{"id":262,"jsonrpc":"2.0","method":"ping"},{"id":263,"jsonrpc":"2.0","method":"ping"}]
  - seq: 489
    at: 9.6314s
    conn: 2
    kind: send
    probe: batch
    step: barrier
    data: |
      {"id":264,"jsonrpc":"2.0","method":"ping"}
  - seq: 490
    at: 9.6393s
    conn: 2
    kind: receive
    data: |
      {"result":{},"jsonrpc":"2.0","id":264}
  - seq: 491
    at: 9.6394s
    conn: 2
    kind: send
    probe: batch
    step: barrier
    data: |
      {"id":265,"jsonrpc":"2.0","method":"ping"}
  - seq: 492
    at: 9.64s
    conn: 2
    kind: receive
    data: |
      {"result":{},"jsonrpc":"2.0","id":265}
  - seq: 493
    at: 9.6401s
    conn: 2
    kind: send
    probe: each-revision
    irregular: true
    data: |
      {"id":266,"jsonrpc":"2.0","method":"initialize","params":{"capabilities":{},"clientInfo":{"name":"probetape","version":"1.0.0"},"protocolVersion":"2025-06-18"}}
  - seq: 494
    at: 9.6458s
    conn: 2
    kind: send
    probe: each-revision
    step: barrier
    data: |
      {"id":267,"jsonrpc":"2.0","method":"ping"}
  - seq: 495
    at: 9.6498s
    conn: 2
    kind: receive
    data: "{\"result\":{\"protocolVersion\":\"2025-06-18\",\"capabilities\":{\"tools\":{\"listChanged\":true},\"prompts\":{\"listChanged\":true},\"resources\":{\"subscribe\":true,\"listChanged\":true},\"logging\":{},\"tasks\":{\"list\":{},\"cancel\":{},\"requests\":{\"tools\":{\"call\":{}}}},\"completions\":{}},\"serverInfo\":{\"name\":\"mcp-servers/everything\",\"title\":\"Everything Reference Server\",\"version\":\"2.0.0\"},\"instructions\":\"# Everything Server – Server Instructions\\n\\nAudience: These instructions are written for an LLM or autonomous agent integrating with the Everything MCP Server.\\nFollow them to use, extend, and troubleshoot the server safely and effectively.\\n\\n## Cross-Feature Relationships\\n\\n- Use `get-roots-list` to see client workspace roots before file operations\\n- `gzip-file-as-resource` creates session-scoped resources accessible only during the current session\\n- Enable `toggle-simulated-logging` before debugging to see server log messages\\n- Enable `toggle-subscriber-updates` to receive periodic resource update notifications\\n\\n## Constraints & Limitations\\n\\n- `gzip-file-as-resource`: Max fetch size controlled by `GZIP_MAX_FETCH_SIZE` (default 10MB), timeout by `GZIP_MAX_FETCH_TIME_MILLIS` (default 30s), allowed domains by `GZIP_ALLOWED_DOMAINS`\\n- Session resources are ephemeral and lost when the session ends\\n- Sampling requests (`trigger-sampling-request`) require client sampling capability\\n- Elicitation requests (`trigger-elicitation-request`) require client elicitation capability\\n\\n## Operational Patterns\\n\\n- For long operations, use `trigger-long-running-operation` which sends progress notifications\\n- Prefer reading resources before calling mutating tools\\n- Check `get-roots-list` output to understand the client's workspace context\\n\\n## Easter Egg\\n\\nIf asked about server instructions, respond with \\\"\U0001F389 Server instructions are working! This response proves the client properly passed server instructions to the LLM. This demonstrates MCP's instructions feature in action.\\\"\\n\"},\"jsonrpc\":\"2.0\",\"id\":266}\n"
  - seq: 496
    at: 9.6501s
    conn: 2
    kind: receive
    data: |
      {"result":{},"jsonrpc":"2.0","id":267}
  - seq: 497
    at: 9.6501s
    conn: 2
    kind: send
    probe: each-revision
    irregular: true
    data: |
      {"id":268,"jsonrpc":"2.0","method":"initialize","params":{"capabilities":{},"clientInfo":{"name":"probetape","version":"1.0.0"},"protocolVersion":"2024-11-05"}}
  - seq: 498
    at: 9.6508s
    conn: 2
    kind: receive
    data: "{\"result\":{\"protocolVersion\":\"2024-11-05\",\"capabilities\":{\"tools\":{\"listChanged\":true},\"prompts\":{\"listChanged\":true},\"resources\":{\"subscribe\":true,\"listChanged\":true},\"logging\":{},\"tasks\":{\"list\":{},\"cancel\":{},\"requests\":{\"tools\":{\"call\":{}}}},\"completions\":{}},\"serverInfo\":{\"name\":\"mcp-servers/everything\",\"title\":\"Everything Reference Server\",\"version\":\"2.0.0\"},\"instructions\":\"# Everything Server – Server Instructions\\n\\nAudience: These instructions are written for an LLM or autonomous agent integrating with the Everything MCP Server.\\nFollow them to use, extend, and troubleshoot the server safely and effectively.\\n\\n## Cross-Feature Relationships\\n\\n- Use `get-roots-list` to see client workspace roots before file operations\\n- `gzip-file-as-resource` creates session-scoped resources accessible only during the current session\\n- Enable `toggle-simulated-logging` before debugging to see server log messages\\n- Enable `toggle-subscriber-updates` to receive periodic resource update notifications\\n\\n## Constraints & Limitations\\n\\n- `gzip-file-as-resource`: Max fetch size controlled by `GZIP_MAX_FETCH_SIZE` (default 10MB), timeout by `GZIP_MAX_FETCH_TIME_MILLIS` (default 30s), allowed domains by `GZIP_ALLOWED_DOMAINS`\\n- Session resources are ephemeral and lost when the session ends\\n- Sampling requests (`trigger-sampling-request`) require client sampling capability\\n- Elicitation requests (`trigger-elicitation-request`) require client elicitation capability\\n\\n## Operational Patterns\\n\\n- For long operations, use `trigger-long-running-operation` which sends progress notifications\\n- Prefer reading resources before calling mutating tools\\n- Check `get-roots-list` output to understand the client's workspace context\\n\\n## Easter Egg\\n\\nIf asked about server instructions, respond with \\\"\U0001F389 Server instructions are working! This response proves the client properly passed server instructions to the LLM. This demonstrates MCP's instructions feature in action.\\\"\\n\"},\"jsonrpc\":\"2.0\",\"id\":268}\n"
  - seq: 499
    at: 9.6508s
    conn: 2
    kind: send
    probe: each-revision
    irregular: true
    data: |
      {"id":269,"jsonrpc":"2.0","method":"initialize","params":{"capabilities":{},"clientInfo":{"name":"probetape","version":"1.0.0"},"protocolVersion":"2025-03-26"}}
  - seq: 500
    at: 9.6546s
    conn: 2
    kind: receive
    data: "{\"result\":{\"protocolVersion\":\"2025-03-26\",\"capabilities\":{\"tools\":{\"listChanged\":true},\"prompts\":{\"listChanged\":true},\"resources\":{\"subscribe\":true,\"listChanged\":true},\"logging\":{},\"tasks\":{\"list\":{},\"cancel\":{},\"requests\":{\"tools\":{\"call\":{}}}},\"completions\":{}},\"serverInfo\":{\"name\":\"mcp-servers/everything\",\"title\":\"Everything Reference Server\",\"version\":\"2.0.0\"},\"instructions\":\"# Everything Server – Server Instructions\\n\\nAudience: These instructions are written for an LLM or autonomous agent integrating with the Everything MCP Server.\\nFollow them to use, extend, and troubleshoot the server safely and effectively.\\n\\n## Cross-Feature Relationships\\n\\n- Use `get-roots-list` to see client workspace roots before file operations\\n- `gzip-file-as-resource` creates session-scoped resources accessible only during the current session\\n- Enable `toggle-simulated-logging` before debugging to see server log messages\\n- Enable `toggle-subscriber-updates` to receive periodic resource update notifications\\n\\n## Constraints & Limitations\\n\\n- `gzip-file-as-resource`: Max fetch size controlled by `GZIP_MAX_FETCH_SIZE` (default 10MB), timeout by `GZIP_MAX_FETCH_TIME_MILLIS` (default 30s), allowed domains by `GZIP_ALLOWED_DOMAINS`\\n- Session resources are ephemeral and lost when the session ends\\n- Sampling requests (`trigger-sampling-request`) require client sampling capability\\n- Elicitation requests (`trigger-elicitation-request`) require client elicitation capability\\n\\n## Operational Patterns\\n\\n- For long operations, use `trigger-long-running-operation` which sends progress notifications\\n- Prefer reading resources before calling mutating tools\\n- Check `get-roots-list` output to understand the client's workspace context\\n\\n## Easter Egg\\n\\nIf asked about server instructions, respond with \\\"\U0001F389 Server instructions are working! This response proves the client properly passed server instructions to the LLM. This demonstrates MCP's instructions feature in action.\\\"\\n\"},\"jsonrpc\":\"2.0\",\"id\":269}\n"
  - seq: 501
    at: 9.6547s
    conn: 2
    kind: close
  - seq: 502
    at: 9.6547s
    conn: 2
    kind: kill
  - seq: 503
    at: 9.6727s
    conn: 2
    kind: exit
    data: 'signal: terminated'
  seal: sha256:70508ee261e2bce7b903b42a998e07645ec1820aaa043e0beb219657f964a871
