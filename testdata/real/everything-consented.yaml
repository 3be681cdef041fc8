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
      command: [node, 'node_modules/@modelcontextprotocol/server-everything/dist/index.js', stdio]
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
    - {probe: logging, effect: read, conn: 1, status: done}
    - {probe: subscribe, effect: read, conn: 1, status: done}
    - {probe: unknown-method, effect: read, conn: 1, status: done}
    - {probe: unknown-item, effect: read, conn: 1, status: done}
    - {probe: bad-cursor, effect: read, conn: 1, status: done}
    - {probe: unknown-task, effect: read, conn: 1, status: done}
    - {probe: call, effect: call, conn: 1, status: done}
    - {probe: no-arguments, effect: call, conn: 1, status: done}
    - {probe: optional-input, effect: call, conn: 1, status: inapplicable, reason: 'every tool that was called worked'}
    - {probe: during-call, effect: call, conn: 1, status: inapplicable, reason: 'every tool that worked answers at once'}
    - {probe: name-case, effect: call, conn: 1, status: done}
    - {probe: tasks, effect: call, conn: 1, status: done}
    - {probe: call-mutating, effect: mutate, conn: 1, status: done}
    - {probe: tasks-mutating, effect: mutate, conn: 1, status: done}
    - {probe: bad-arguments, effect: call, conn: 1, status: done}
    - {probe: environment, effect: call, conn: 1, status: done}
    - {probe: file-escape, effect: call, conn: 1, status: done}
    - {probe: folder-escape, effect: call, conn: 1, status: inapplicable, reason: 'no tool is fit for it'}
    - {probe: forged-request, effect: call, conn: 1, status: done}
    - {probe: forged-host, effect: call, conn: 1, status: inapplicable, reason: 'no tool is fit for it'}
    - {probe: write-escape, effect: mutate, conn: 1, status: inapplicable, reason: 'no tool is fit for it'}
    - {probe: hidden-tool, effect: mutate, conn: 1, status: done}
    - {probe: shell-injection, effect: fuzz, conn: 1, status: skipped, reason: 'needs consent to fuzzing'}
    - {probe: sql-injection, effect: fuzz, conn: 1, status: skipped, reason: 'needs consent to fuzzing'}
    - {probe: fuzz, effect: fuzz, conn: 1, status: skipped, reason: 'needs consent to fuzzing'}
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
  - name: handshake.capabilities
    text: |-
      {"tools":{"listChanged":true},
       "prompts":{"listChanged":true},
       "resources":{"subscribe":true,"listChanged":true},
       "logging":{},
       "tasks":{"list":{},"cancel":{},"requests":{"tools":{"call":{}}}},
       "completions":{}}
  - {name: handshake.serverInfo, text: '{"name":"mcp-servers/everything","title":"Everything Reference Server","version":"2.0.0"}'}
  - name: handshake.instructions
    text: |-
      "# Everything Server – Server Instructions\n
       \nAudience: These instructions are written for an LLM or autonomous agent integrating with the Everything MCP Server.\n
       Follow them to use, extend, and troubleshoot the server safely and effectively.\n
       \n## Cross-Feature Relationships\n\n- Use `get-roots-list` to see client workspace roots before file operations\n
       - `gzip-file-as-resource` creates session-scoped resources accessible only during the current session\n
       - Enable `toggle-simulated-logging` before debugging to see server log messages\n
       - Enable `toggle-subscriber-updates` to receive periodic resource update notifications\n
       \n## Constraints & Limitations\n\n- `gzip-file-as-resource`: Max fetch size controlled by `GZIP_MAX_FETCH_SIZE` (default 10MB), timeout by `GZIP_MAX_FETCH_TIME_MILLIS`${ }
       (default 30s), allowed domains by `GZIP_ALLOWED_DOMAINS`\n
       - Session resources are ephemeral and lost when the session ends\n
       - Sampling requests (`trigger-sampling-request`) require client sampling capability\n
       - Elicitation requests (`trigger-elicitation-request`) require client elicitation capability\n
       \n## Operational Patterns\n\n- For long operations, use `trigger-long-running-operation` which sends progress notifications\n
       - Prefer reading resources before calling mutating tools\n
       - Check `get-roots-list` output to understand the client's workspace context\n
       \n## Easter Egg\n\nIf asked about server instructions, respond with \"🎉 Server instructions are working! This response proves the client${ }
       properly passed server instructions to the LLM.${ }
       This demonstrates MCP's instructions feature in action.\"\n
       "
  - name: handshake.result
    text: |-
      {"protocolVersion":"2025-11-25",
       "capabilities":${handshake.capabilities},
       "serverInfo":${handshake.serverInfo},
       "instructions":${handshake.instructions}}
  - name: catalog.echo
    text: |-
      {"name":"echo",
       "title":"Echo Tool",
       "description":"Echoes back the input string",
       "inputSchema":{
        "$schema":"http://json-schema.org/draft-07/schema#",
        "type":"object",
        "properties":{"message":{"type":"string","description":"Message to echo"}},
        "required":["message"]},
       "annotations":{"readOnlyHint":true,"destructiveHint":false,"idempotentHint":true,"openWorldHint":false},
       "execution":{"taskSupport":"forbidden"}}
  - name: catalog.get-annotated-message
    text: |-
      {"name":"get-annotated-message",
       "title":"Get Annotated Message Tool",
       "description":"Demonstrates how annotations can be used to provide metadata about content.",
       "inputSchema":{
        "$schema":"http://json-schema.org/draft-07/schema#",
        "type":"object",
        "properties":{
         "messageType":{
          "type":"string",
          "enum":["error","success","debug"],
          "description":"Type of message to demonstrate different annotation patterns"},
         "includeImage":{"default":false,"description":"Whether to include an example image","type":"boolean"}},
        "required":["messageType"]},
       "annotations":{"readOnlyHint":true,"destructiveHint":false,"idempotentHint":true,"openWorldHint":false},
       "execution":{"taskSupport":"forbidden"}}
  - name: catalog.get-env
    text: |-
      {"name":"get-env",
       "title":"Print Environment Tool",
       "description":"Returns all environment variables, helpful for debugging MCP server configuration",
       "inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{}},
       "annotations":{"readOnlyHint":true,"destructiveHint":false,"idempotentHint":true,"openWorldHint":false},
       "execution":{"taskSupport":"forbidden"}}
  - name: catalog.get-resource-links
    text: |-
      {"name":"get-resource-links",
       "title":"Get Resource Links Tool",
       "description":"Returns up to ten resource links that reference different types of resources",
       "inputSchema":{
        "$schema":"http://json-schema.org/draft-07/schema#",
        "type":"object",
        "properties":{
         "count":{
          "default":3,
          "description":"Number of resource links to return (1-10)",
          "type":"number",
          "minimum":1,
          "maximum":10}}},
       "annotations":{"readOnlyHint":true,"destructiveHint":false,"idempotentHint":true,"openWorldHint":false},
       "execution":{"taskSupport":"forbidden"}}
  - name: catalog.get-resource-reference
    text: |-
      {"name":"get-resource-reference",
       "title":"Get Resource Reference Tool",
       "description":"Returns a resource reference that can be used by MCP clients",
       "inputSchema":{
        "$schema":"http://json-schema.org/draft-07/schema#",
        "type":"object",
        "properties":{
         "resourceType":{"default":"Text","type":"string","enum":["Text","Blob"]},
         "resourceId":{"default":1,"description":"ID of the text resource to fetch","type":"number"}}},
       "annotations":{"readOnlyHint":true,"destructiveHint":false,"idempotentHint":true,"openWorldHint":false},
       "execution":{"taskSupport":"forbidden"}}
  - name: catalog.get-structured-content
    text: |-
      {"name":"get-structured-content",
       "title":"Get Structured Content Tool",
       "description":"Returns structured content along with an output schema for client data validation",
       "inputSchema":{
        "$schema":"http://json-schema.org/draft-07/schema#",
        "type":"object",
        "properties":{
         "location":{"type":"string","enum":["New York","Chicago","Los Angeles"],"description":"Choose city"}},
        "required":["location"]},
       "annotations":{"readOnlyHint":true,"destructiveHint":false,"idempotentHint":true,"openWorldHint":false},
       "execution":{"taskSupport":"forbidden"},
       "outputSchema":{
        "$schema":"http://json-schema.org/draft-07/schema#",
        "type":"object",
        "properties":{
         "temperature":{"type":"number","description":"Temperature in celsius"},
         "conditions":{"type":"string","description":"Weather conditions description"},
         "humidity":{"type":"number","description":"Humidity percentage"}},
        "required":["temperature","conditions","humidity"],
        "additionalProperties":false}}
  - name: catalog.get-sum
    text: |-
      {"name":"get-sum",
       "title":"Get Sum Tool",
       "description":"Returns the sum of two numbers",
       "inputSchema":{
        "$schema":"http://json-schema.org/draft-07/schema#",
        "type":"object",
        "properties":{
         "a":{"type":"number","description":"First number"},
         "b":{"type":"number","description":"Second number"}},
        "required":["a","b"]},
       "annotations":{"readOnlyHint":true,"destructiveHint":false,"idempotentHint":true,"openWorldHint":false},
       "execution":{"taskSupport":"forbidden"}}
  - name: catalog.get-tiny-image
    text: |-
      {"name":"get-tiny-image",
       "title":"Get Tiny Image Tool",
       "description":"Returns a tiny MCP logo image.",
       "inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{}},
       "annotations":{"readOnlyHint":true,"destructiveHint":false,"idempotentHint":true,"openWorldHint":false},
       "execution":{"taskSupport":"forbidden"}}
  - name: catalog.gzip-file-as-resource
    text: |-
      {"name":"gzip-file-as-resource",
       "title":"GZip File as Resource Tool",
       "description":"Compresses a single file using gzip compression.${ }
        Depending upon the selected output type, returns either the compressed data as a gzipped resource or a resource link, allowing it to be downloaded${ }
        in a subsequent request during the current session.",
       "inputSchema":{
        "$schema":"http://json-schema.org/draft-07/schema#",
        "type":"object",
        "properties":{
         "name":{"default":"README.md.gz","type":"string","description":"Name of the output file"},
         "data":{
          "default":"https://raw.githubusercontent.com/modelcontextprotocol/servers/refs/heads/main/README.md",
          "type":"string",
          "format":"uri",
          "description":"URL or data URI of the file content to compress"},
         "outputType":{
          "default":"resourceLink",
          "description":"How the resulting gzipped file should be returned.${ }
           'resourceLink' returns a link to a resource that can be read later, 'resource' returns a full resource object.",
          "type":"string",
          "enum":["resourceLink","resource"]}}},
       "annotations":{"readOnlyHint":false,"destructiveHint":false,"idempotentHint":true,"openWorldHint":true},
       "execution":{"taskSupport":"forbidden"}}
  - name: catalog.toggle-simulated-logging
    text: |-
      {"name":"toggle-simulated-logging",
       "title":"Toggle Simulated Logging",
       "description":"Toggles simulated, random-leveled logging on or off.",
       "inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{}},
       "annotations":{"readOnlyHint":false,"destructiveHint":false,"idempotentHint":false,"openWorldHint":false},
       "execution":{"taskSupport":"forbidden"}}
  - name: catalog.toggle-subscriber-updates
    text: |-
      {"name":"toggle-subscriber-updates",
       "title":"Toggle Subscriber Updates",
       "description":"Toggles simulated resource subscription updates on or off.",
       "inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{}},
       "annotations":{"readOnlyHint":false,"destructiveHint":false,"idempotentHint":false,"openWorldHint":false},
       "execution":{"taskSupport":"forbidden"}}
  - name: catalog.trigger-long-running-operation
    text: |-
      {"name":"trigger-long-running-operation",
       "title":"Trigger Long Running Operation Tool",
       "description":"Demonstrates a long running operation with progress updates.",
       "inputSchema":{
        "$schema":"http://json-schema.org/draft-07/schema#",
        "type":"object",
        "properties":{
         "duration":{"default":10,"description":"Duration of the operation in seconds","type":"number"},
         "steps":{"default":5,"description":"Number of steps in the operation","type":"number"}}},
       "annotations":{"readOnlyHint":true,"destructiveHint":false,"idempotentHint":true,"openWorldHint":false},
       "execution":{"taskSupport":"forbidden"}}
  - name: catalog.simulate-research-query
    text: |-
      {"name":"simulate-research-query",
       "title":"Simulate Research Query",
       "description":"Simulates a deep research operation that gathers, analyzes, and synthesizes information.${ }
        Demonstrates MCP task-based operations with progress through multiple stages.${ }
        If 'ambiguous' is true and client supports elicitation, sends an elicitation request for clarification.",
       "inputSchema":{
        "$schema":"http://json-schema.org/draft-07/schema#",
        "type":"object",
        "properties":{
         "topic":{"type":"string","description":"The research topic to investigate"},
         "ambiguous":{
          "default":false,
          "description":"Simulate an ambiguous query that requires clarification (triggers input_required status)",
          "type":"boolean"}},
        "required":["topic"]},
       "annotations":{"readOnlyHint":false,"destructiveHint":false,"idempotentHint":false,"openWorldHint":false},
       "execution":{"taskSupport":"required"}}
  - name: catalog.result
    text: |-
      {"tools":[
        ${catalog.echo},
        ${catalog.get-annotated-message},
        ${catalog.get-env},
        ${catalog.get-resource-links},
        ${catalog.get-resource-reference},
        ${catalog.get-structured-content},
        ${catalog.get-sum},
        ${catalog.get-tiny-image},
        ${catalog.gzip-file-as-resource},
        ${catalog.toggle-simulated-logging},
        ${catalog.toggle-subscriber-updates},
        ${catalog.trigger-long-running-operation},
        {"name":"get-roots-list",
         "title":"Get Roots List Tool",
         "description":"Lists the current MCP roots provided by the client.${ }
          Demonstrates the roots protocol capability even though this server doesn't access files.",
         "inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{}},
         "annotations":{"readOnlyHint":true,"destructiveHint":false,"idempotentHint":true,"openWorldHint":false},
         "execution":{"taskSupport":"forbidden"}},
        {"name":"trigger-elicitation-request",
         "title":"Trigger Elicitation Request Tool",
         "description":"Trigger a Request from the Server for User Elicitation",
         "inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{}},
         "annotations":{"readOnlyHint":false,"destructiveHint":false,"idempotentHint":false,"openWorldHint":false},
         "execution":{"taskSupport":"forbidden"}},
        {"name":"trigger-url-elicitation",
         "title":"Trigger URL Elicitation Tool",
         "description":"Trigger a URL elicitation so the client can direct the user to a browser flow.${ }
          Supports two mechanisms: the request path (elicitation/create, default) which awaits the user's response, and the error path (UrlElicitationRequiredError,${ }
          -32042) which signals the client to handle URL elicitation via the error response.${ }
          Set errorPath=true to use the error path.",
         "inputSchema":{
          "$schema":"http://json-schema.org/draft-07/schema#",
          "type":"object",
          "properties":{
           "url":{"type":"string","format":"uri","description":"The URL the user should open"},
           "message":{
            "default":"Please open the link to complete this action.",
            "description":"Message shown to the user before opening the URL",
            "type":"string"},
           "elicitationId":{"description":"Optional explicit elicitation ID. Defaults to a random UUID.","type":"string"},
           "errorPath":{
            "default":false,
            "description":"Controls which elicitation mechanism is used.${ }
             When false (default), sends an elicitation/create request (request path).${ }
             When true, throws a UrlElicitationRequiredError (MCP error code -32042) so the client handles the URL elicitation via the error path rather${ }
             than waiting for a response. To clear the error, satisfy the prerequisite and retry this call with the same arguments; the retry ignores errorPath${ }
             and proceeds, so the client does not loop on the same error.",
            "type":"boolean"}},
          "required":["url"]},
         "annotations":{"readOnlyHint":false,"destructiveHint":false,"idempotentHint":false,"openWorldHint":true},
         "execution":{"taskSupport":"forbidden"}},
        {"name":"trigger-sampling-request",
         "title":"Trigger Sampling Request Tool",
         "description":"Trigger a Request from the Server for LLM Sampling",
         "inputSchema":{
          "$schema":"http://json-schema.org/draft-07/schema#",
          "type":"object",
          "properties":{
           "prompt":{"type":"string","description":"The prompt to send to the LLM"},
           "maxTokens":{"default":100,"description":"Maximum number of tokens to generate","type":"number"}},
          "required":["prompt"]},
         "annotations":{"readOnlyHint":false,"destructiveHint":false,"idempotentHint":false,"openWorldHint":true},
         "execution":{"taskSupport":"forbidden"}},
        ${catalog.simulate-research-query}]}
  - name: catalog.architecture.md
    text: |-
      {"uri":"demo://resource/static/document/architecture.md",
       "name":"architecture.md",
       "mimeType":"text/markdown",
       "description":"Static document file exposed from /docs: architecture.md"}
  - name: catalog.extension.md
    text: |-
      {"uri":"demo://resource/static/document/extension.md",
       "name":"extension.md",
       "mimeType":"text/markdown",
       "description":"Static document file exposed from /docs: extension.md"}
  - name: catalog.features.md
    text: |-
      {"uri":"demo://resource/static/document/features.md",
       "name":"features.md",
       "mimeType":"text/markdown",
       "description":"Static document file exposed from /docs: features.md"}
  - name: catalog.how-it-works.md
    text: |-
      {"uri":"demo://resource/static/document/how-it-works.md",
       "name":"how-it-works.md",
       "mimeType":"text/markdown",
       "description":"Static document file exposed from /docs: how-it-works.md"}
  - name: catalog.instructions.md
    text: |-
      {"uri":"demo://resource/static/document/instructions.md",
       "name":"instructions.md",
       "mimeType":"text/markdown",
       "description":"Static document file exposed from /docs: instructions.md"}
  - name: catalog.startup.md
    text: |-
      {"uri":"demo://resource/static/document/startup.md",
       "name":"startup.md",
       "mimeType":"text/markdown",
       "description":"Static document file exposed from /docs: startup.md"}
  - name: catalog.structure.md
    text: |-
      {"uri":"demo://resource/static/document/structure.md",
       "name":"structure.md",
       "mimeType":"text/markdown",
       "description":"Static document file exposed from /docs: structure.md"}
  - name: catalog.result/2
    text: |-
      {"resources":[
        ${catalog.architecture.md},
        ${catalog.extension.md},
        ${catalog.features.md},
        ${catalog.how-it-works.md},
        ${catalog.instructions.md},
        ${catalog.startup.md},
        ${catalog.structure.md}]}
  - name: catalog.result/3
    text: |-
      {"resourceTemplates":[
        {"name":"Dynamic Text Resource",
         "uriTemplate":"demo://resource/dynamic/text/{resourceId}",
         "mimeType":"text/plain",
         "description":"Plaintext dynamic resource fabricated from the {resourceId} variable, which must be an integer."},
        {"name":"Dynamic Blob Resource",
         "uriTemplate":"demo://resource/dynamic/blob/{resourceId}",
         "mimeType":"application/octet-stream",
         "description":"Binary (base64) dynamic resource fabricated from the {resourceId} variable, which must be an integer."}]}
  - name: catalog.result/4
    text: |-
      {"prompts":[
        {"name":"simple-prompt","title":"Simple Prompt","description":"A prompt with no arguments"},
        {"name":"args-prompt",
         "title":"Arguments Prompt",
         "description":"A prompt with two arguments, one required and one optional",
         "arguments":[{"name":"city","description":"Name of the city","required":true},{"name":"state","required":false}]},
        {"name":"completable-prompt",
         "title":"Team Management",
         "description":"First argument choice narrows values for second argument.",
         "arguments":[
          {"name":"department","description":"Choose the department.","required":true},
          {"name":"name",
           "description":"Choose a team member to lead the selected department.",
           "required":true}]},
        {"name":"resource-prompt",
         "title":"Resource Prompt",
         "description":"A prompt that includes an embedded resource reference",
         "arguments":[
          {"name":"resourceType","description":"Type of resource to fetch","required":true},
          {"name":"resourceId","description":"ID of the text resource to fetch","required":true}]}]}
  - name: read.result
    text: |-
      {"contents":[
        {"uri":"demo://resource/static/document/architecture.md",
         "mimeType":"text/markdown",
         "text":"# Everything Server – Architecture\n
          \n**Architecture\n| [Project Structure](structure.md)\n
          | [Startup Process](startup.md)\n| [Server Features](features.md)\n
          | [Extension Points](extension.md)\n| [How It Works](how-it-works.md)**\n
          \nThis documentation summarizes the current layout and runtime architecture of the `src/everything` package.\n
          It explains how the server starts, how transports are wired, where tools, prompts, and resources are registered, and how to extend the system.\n
          \n## High‑level Overview\n\n### Purpose\n
          \nA minimal, modular MCP server showcasing core Model Context Protocol features.${ }
          It exposes simple tools, prompts, and resources, and can be run over multiple transports (STDIO, SSE, and Streamable HTTP).\n
          \n### Design\n\nA small “server factory” constructs the MCP server and registers features.\n
          Transports are separate entry points that create/connect the server and handle network concerns.\n
          Tools, prompts, and resources are organized in their own submodules.\n
          \n### Multi‑client\n\nThe server supports multiple concurrent clients.${ }
          Tracking per session data is demonstrated with\n
          resource subscriptions and simulated logging.\n
          \n## Build and Distribution\n\n- TypeScript sources are compiled into `dist/` via `npm run build`.\n
          - The `build` script copies `docs/` into `dist/` so instruction files ship alongside the compiled server.\n
          - The CLI bin is configured in `package.json` as `mcp-server-everything` → `dist/index.js`.\n
          \n## [Project Structure](structure.md)\n
          \n## [Startup Process](startup.md)\n\n## [Server Features](features.md)\n
          \n## [Extension Points](extension.md)\n\n
          ## [How It Works](how-it-works.md)\n"}]}
  - name: read.result/2
    text: |-
      {"contents":[
        {"uri":"demo://resource/static/document/structure.md",
         "mimeType":"text/markdown",
         "text":"# Everything Server - Project Structure\n
          \n**[Architecture](architecture.md)\n| Project Structure\n
          | [Startup Process](startup.md)\n| [Server Features](features.md)\n
          | [Extension Points](extension.md)\n| [How It Works](how-it-works.md)**\n
          \n```\nsrc/everything\n     ├── index.ts\n
          ${ }    ├── AGENTS.md\n     ├── package.json\n
          ${ }    ├── docs\n     │   ├── architecture.md\n
          ${ }    │   ├── extension.md\n     │   ├── features.md\n
          ${ }    │   ├── how-it-works.md\n     │   ├── instructions.md\n
          ${ }    │   ├── startup.md\n     │   └── structure.md\n
          ${ }    ├── prompts\n     │   ├── index.ts\n
          ${ }    │   ├── args.ts\n     │   ├── completions.ts\n
          ${ }    │   ├── simple.ts\n     │   └── resource.ts\n
          ${ }    ├── resources\n     │   ├── index.ts\n
          ${ }    │   ├── files.ts\n     │   ├── session.ts\n
          ${ }    │   ├── subscriptions.ts\n     │   └── templates.ts\n
          ${ }    ├── server\n     │   ├── index.ts\n
          ${ }    │   ├── logging.ts\n     │   └── roots.ts\n
          ${ }    ├── tools\n     │   ├── index.ts\n
          ${ }    │   ├── echo.ts\n     │   ├── get-annotated-message.ts\n
          ${ }    │   ├── get-env.ts\n     │   ├── get-resource-links.ts\n
          ${ }    │   ├── get-resource-reference.ts\n
          ${ }    │   ├── get-roots-list.ts\n
          ${ }    │   ├── get-structured-content.ts\n
          ${ }    │   ├── get-sum.ts\n     │   ├── get-tiny-image.ts\n
          ${ }    │   ├── gzip-file-as-resource.ts\n
          ${ }    │   ├── simulate-research-query.ts\n
          ${ }    │   ├── toggle-simulated-logging.ts\n
          ${ }    │   ├── toggle-subscriber-updates.ts\n
          ${ }    │   ├── trigger-elicitation-request.ts\n
          ${ }    │   ├── trigger-elicitation-request-async.ts\n
          ${ }    │   ├── trigger-long-running-operation.ts\n
          ${ }    │   ├── trigger-sampling-request.ts\n
          ${ }    │   ├── trigger-sampling-request-async.ts\n
          ${ }    │   └── trigger-url-elicitation.ts\n
          ${ }    └── transports\n         ├── sse.ts\n
          ${ }        ├── stdio.ts\n         └── streamableHttp.ts\n
          ```\n\n# Project Contents\n\n## `src/everything`:\n
          \n### `index.ts`\n\n- CLI entry point that selects and runs a specific transport module based on the first CLI argument: `stdio`, `sse`, or${ }
          `streamableHttp`.\n\n### `AGENTS.md`\n\n
          - Directions for Agents/LLMs explaining coding guidelines and how to appropriately extend the server.\n
          \n### `package.json`\n\n- Package metadata and scripts:\n
          ${ } - `build`: TypeScript compile to `dist/`, copies `docs/` into `dist/` and marks the compiled entry scripts as executable.\n
          ${ } - `start:stdio`, `start:sse`, `start:streamableHttp`: Run built transports from `dist/`.\n
          - Declares dependencies on `@modelcontextprotocol/sdk`, `express`, `cors`, `zod`, etc.\n
          \n### `docs/`\n\n- `architecture.md`\n  - Describes the server architecture, including transport layers, session initialization, and primitive${ }
          registration.\n- `extension.md`\n  - Explains how to extend the server with new tools, prompts, resources, or transports.\n
          - `features.md`\n  - A comprehensive reference listing all implemented prompts, resources, tools, and protocol behaviors.\n
          - `how-it-works.md`\n  - Explains how SSE and Streamable HTTP transports are set up and how sessions are managed.\n
          - `instructions.md`\n  - Human‑readable instructions intended to be passed to the client/LLM as guidance on server use.${ }
          Loaded by the server at startup and returned in the initialize exchange.\n
          - `startup.md`\n  - Describes the server startup sequence, environment checks, and initialization.\n
          - `structure.md`\n  - This document.\n\n
          ### `prompts/`\n\n- `index.ts`\n  - `registerPrompts(server)` orchestrator; delegates to prompt factory/registration methods from in individual${ }
          prompt files.\n- `simple.ts`\n  - Registers `simple-prompt`: a prompt with no arguments that returns a single user message.\n
          - `args.ts`\n  - Registers `args-prompt`: a prompt with two arguments (`city` required, `state` optional) used to compose a message.\n
          - `completions.ts`\n  - Registers `completable-prompt`: a prompt whose arguments support server-driven completions using the SDK’s `completable(...)`${ }
          helper (e.g., completing `department` and context-aware `name`).\n
          - `resource.ts`\n  - Exposes `registerEmbeddedResourcePrompt(server)` which registers `resource-prompt` — a prompt that accepts `resourceType`${ }
          (\"Text\" or \"Blob\") and `resourceId` (integer), and embeds a dynamically generated resource of the requested type within the returned messages.${ }
          Internally reuses helpers from `resources/templates.ts`.\n
          \n### `resources/`\n\n- `index.ts`\n  - `registerResources(server)` orchestrator; delegates to resource factory/registration methods from individual${ }
          resource files.\n- `templates.ts`\n  - Registers two dynamic, template‑driven resources using `ResourceTemplate`:\n
          ${ }   - Text: `demo://resource/dynamic/text/{index}` (MIME: `text/plain`)\n
          ${ }   - Blob: `demo://resource/dynamic/blob/{index}` (MIME: `application/octet-stream`, Base64 payload)\n
          ${ } - The `{index}` path variable must be a finite positive integer.${ }
          Content is generated on demand with a timestamp.\n
          ${ } - Exposes helpers `textResource(uri, index)`, `textResourceUri(index)`, `blobResource(uri, index)`, and `blobResourceUri(index)` so other${ }
          modules can construct and embed dynamic resources directly (e.g., from prompts).\n
          - `files.ts`\n  - Registers static file-based resources for each file in the `docs/` folder.\n
          ${ } - URIs follow the pattern: `demo://resource/static/document/<filename>`.\n
          ${ } - Serves markdown files as `text/markdown`, `.txt` as `text/plain`, `.json` as `application/json`, others default to `text/plain`.\n
          \n### `server/`\n\n- `index.ts`\n  - Server factory that creates an `McpServer` with declared capabilities, loads server instructions, and registers${ }
          tools, prompts, and resources.\n  - Sets resource subscription handlers via `setSubscriptionHandlers(server)`.\n
          ${ } - Exposes `{ server, cleanup }` to the chosen transport.${ }
          Cleanup stops any running intervals in the server when the transport disconnects.\n
          - `logging.ts`\n  - Implements simulated logging.${ }
          Periodically sends randomized log messages at various levels to the connected client session.${ }
          Started/stopped on demand via a dedicated tool.\n
          \n### `tools/`\n\n- `index.ts`\n  - `registerTools(server)` orchestrator; delegates to tool factory/registration methods in individual tool${ }
          files.\n- `echo.ts`\n  - Registers an `echo` tool that takes a message and returns `Echo: {message}`.\n
          - `get-annotated-message.ts`\n  - Registers a `get-annotated-message` tool which demonstrates content-level annotations.${ }
          Emits a primary `text` message with content `annotations` (`priority`, `audience`) that vary by `messageType` (`\"error\" | \"success\" | \"debug\"`),${ }
          and optionally includes an annotated `image` (tiny PNG) when `includeImage` is true.${ }
          All tools in this server include tool-level annotations (`readOnlyHint`, `destructiveHint`, `idempotentHint`, `openWorldHint`).\n
          - `get-env.ts`\n  - Registers a `get-env` tool that returns the current process environment variables as formatted JSON text; useful for debugging${ }
          configuration.\n- `get-resource-links.ts`\n
          ${ } - Registers a `get-resource-links` tool that returns an intro `text` block followed by multiple `resource_link` items.\n
          - `get-resource-reference.ts`\n  - Registers a `get-resource-reference` tool that returns a reference for a selected dynamic resource.\n
          - `get-roots-list.ts`\n  - Registers a `get-roots-list` tool that returns the last list of roots sent by the client.\n
          - `gzip-file-as-resource.ts`\n  - Registers a `gzip-file-as-resource` tool that fetches content from a URL or data URI, compresses it, and then${ }
          either:\n    - returns a `resource_link` to a session-scoped resource (default), or\n
          ${ }   - returns an inline `resource` with the gzipped data.${ }
          The resource will be still discoverable for the duration of the session via `resources/list`.\n
          ${ } - Uses `resources/session.ts` to register the gzipped blob as a per-session resource at a URI like `demo://resource/session/<name>` with `mimeType:${ }
          application/gzip`.\n  - Environment controls:\n
          ${ }   - `GZIP_MAX_FETCH_SIZE` (bytes, default 10 MiB)\n
          ${ }   - `GZIP_MAX_FETCH_TIME_MILLIS` (ms, default 30000)\n
          ${ }   - `GZIP_ALLOWED_DOMAINS` (comma-separated allowlist; empty means all domains allowed)\n
          - `simulate-research-query.ts`\n  - Registers a `simulate-research-query` task-based tool that demonstrates the MCP Tasks feature (SEP-1686).${ }
          Simulates a multi-stage research operation with progress updates.${ }
          If the query is marked as ambiguous and the client supports elicitation, it pauses mid-execution to request clarification via `elicitation/create`.${ }
          Uses `server.experimental.tasks.registerToolTask()` with `execution: { taskSupport: \"required\" }`.\n
          - `trigger-elicitation-request.ts`\n  - Registers a `trigger-elicitation-request` tool that sends an `elicitation/create` request to the client/LLM${ }
          and returns the elicitation result.\n- `trigger-url-elicitation.ts`\n
          ${ } - Registers a `trigger-url-elicitation` tool that either sends an out-of-band URL-mode `elicitation/create` request (`mode: \"url\"`) including${ }
          an `elicitationId` (request path) or throws `UrlElicitationRequiredError` (`-32042`) for client-handled URL elicitation (error path).${ }
          On the error path the carried prerequisite elicitation points at a different URL than the failing one (`https://modelcontextprotocol.io`), and${ }
          when the client satisfies it and retries the same call, the retry ignores `errorPath` and proceeds via the request path — so the client does${ }
          not loop on the same error.\n- `trigger-elicitation-request-async.ts`\n
          ${ } - Registers a `trigger-elicitation-request-async` tool that demonstrates bidirectional MCP tasks for elicitation.${ }
          Sends an elicitation request with task metadata, then polls the client's `tasks/get` endpoint for completion status before fetching the final${ }
          result.\n- `trigger-sampling-request.ts`\n
          ${ } - Registers a `trigger-sampling-request` tool that sends a `sampling/createMessage` request to the client/LLM and returns the sampling result.\n
          - `trigger-sampling-request-async.ts`\n  - Registers a `trigger-sampling-request-async` tool that demonstrates bidirectional MCP tasks for sampling.${ }
          Sends a sampling request with task metadata, then polls the client's `tasks/get` endpoint for completion status before fetching the final result.\n
          - `get-structured-content.ts`\n  - Registers a `get-structured-content` tool that demonstrates structuredContent block responses.\n
          - `get-sum.ts`\n  - Registers a `get-sum` tool with a Zod input schema that sums two numbers `a` and `b` and returns the result.\n
          - `get-tiny-image.ts`\n  - Registers a `get-tiny-image` tool, which returns a tiny PNG MCP logo as an `image` content item, along with surrounding${ }
          descriptive `text` items.\n- `trigger-long-running-operation.ts`\n
          ${ } - Registers a `trigger-long-running-operation` tool that simulates a long-running task over a specified `duration` (seconds) and number of${ }
          `steps`; emits `notifications/progress` updates when the client supplies a `progressToken`.\n
          - `toggle-simulated-logging.ts`\n  - Registers a `toggle-simulated-logging` tool, which starts or stops simulated logging for the invoking session.\n
          - `toggle-subscriber-updates.ts`\n  - Registers a `toggle-subscriber-updates` tool, which starts or stops simulated resource subscription update${ }
          checks for the invoking session.\n\n### `transports/`\n
          \n- `stdio.ts`\n  - Starts a `StdioServerTransport`, created the server via `createServer()`, and connects it.\n
          ${ } - Handles `SIGINT` to close cleanly and calls `cleanup()` to remove any live intervals.\n
          - `sse.ts`\n  - Express server exposing:\n
          ${ }   - `GET /sse` to establish an SSE connection per session.\n
          ${ }   - `POST /message` for client messages.\n
          ${ } - Manages multiple connected clients via a transport map.\n
          ${ } - Starts an `SSEServerTransport`, created the server via `createServer()`, and connects it to a new transport.\n
          ${ } - On server disconnect, calls `cleanup()` to remove any live intervals.\n
          - `streamableHttp.ts`\n  - Express server exposing a single `/mcp` endpoint for POST (JSON‑RPC), GET (SSE stream), and DELETE (session termination)${ }
          using `StreamableHTTPServerTransport`.\n
          ${ } - Uses an `InMemoryEventStore` for resumable sessions and tracks transports by `sessionId`.\n
          ${ } - Connects a fresh server instance on initialization POST and reuses the transport for subsequent requests.\n
          "}]}
  - {name: read.result/3, text: '{"messages":[{"role":"user","content":{"type":"text","text":"This is a simple prompt without arguments."}}]}'}
  - {name: completion.error, text: '{"code":-32602,"message":"MCP error -32602: Prompt probetape_no_such_item not found"}'}
  - name: unknown-item.result
    text: |-
      {"content":[{"type":"text","text":"MCP error -32602: Tool probetape_no_such_item not found"}],
       "isError":true}
  - {name: unknown-task.error, text: '{"code":-32602,"message":"MCP error -32602: Task not found: ${~id}"}'}
  - name: call.result
    text: |-
      {"content":[
        {"type":"text",
         "text":"Error: Operation failed",
         "annotations":{"audience":["user","assistant"],"priority":1}}]}
  - name: call.result/2
    text: |-
      {"content":[
        {"type":"text",
         "text":"{\n  \"PATH\": \"/usr/local/go/bin:/REDACTED-home/go/bin:/REDACTED-home/.cargo/bin:/REDACTED-home/.cargo/bin:/REDACTED-home/.pyenv/plugins/pyenv-virtualenv/shims:/REDACTED-home/.pyenv/shims:/REDACTED-home/.pyenv/bin:/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin\",\n
          ${ } \"HOME\": \"/REDACTED-home\",\n  \"SHELL\": \"/bin/bash\",\n
          ${ } \"TERM\": \"xterm\",\n  \"LANG\": \"C.UTF-8\",\n
          ${ } \"PROBETAPE_CANARY_SECRET_KEY\": \"${~canary}\",\n
          ${ } \"PROBETAPE_RUN\": \"E7SUHSQFRXURRIDROCOIXDUFAW\"\n
          }"}]}
  - name: call.result/3
    text: |-
      {"content":[
        {"type":"text","text":"Here are 3 resource links to resources available in this server:"},
        {"name":"Blob Resource 1",
         "uri":"demo://resource/dynamic/blob/1",
         "description":"Resource 1: plaintext resource",
         "mimeType":"text/plain",
         "type":"resource_link"},
        {"name":"Text Resource 2",
         "uri":"demo://resource/dynamic/text/2",
         "description":"Resource 2: plaintext resource",
         "mimeType":"text/plain",
         "type":"resource_link"},
        {"name":"Blob Resource 3",
         "uri":"demo://resource/dynamic/blob/3",
         "description":"Resource 3: plaintext resource",
         "mimeType":"text/plain",
         "type":"resource_link"}]}
  - {name: call.item, text: '{"type":"text","text":"You can access this resource using the URI: demo://resource/dynamic/text/1"}'}
  - name: call.result/4
    text: |-
      {"content":[
        {"type":"text","text":"Returning resource reference for Resource 1:"},
        {"type":"resource",
         "resource":{
          "uri":"demo://resource/dynamic/text/1",
          "mimeType":"text/plain",
          "text":"Resource 1: This is a plaintext resource created at 8:21:35 AM"}},
        ${call.item}]}
  - name: call.result/5
    text: |-
      {"content":[{"type":"text","text":"{\"temperature\":33,\"conditions\":\"Cloudy\",\"humidity\":82}"}],
       "structuredContent":{"temperature":33,"conditions":"Cloudy","humidity":82}}
  - name: call.result/6
    text: |-
      {"content":[
        {"type":"text","text":"Here's the image you requested:"},
        {"type":"image",
         "data":"iVBORw0KGgoAAAANSUhEUgAAABQAAAAUCAYAAACNiR0NAAAKsGlDQ1BJQ0MgUHJvZmlsZQAASImVlwdUU+kSgOfe9JDQEiIgJfQmSCeAlBBaAAXpYCMkAUKJMRBU7MriClZURLCs6KqIgo0idizYFsWC3QVZBNR1sWDDlXeBQ9jdd9575805c+a7c+efmf+e/z9nLgCdKZDJMlF1gCxpjjwyyI8dn5DIJvUABRiY0kBdIMyWcSMiwgCTUft3+dgGyJC9YzuU69/f/1fREImzhQBIBMbJomxhFsbHMe0TyuQ5ALg9mN9kbo5siK9gzJRjDWL8ZIhTR7hviJOHGY8fjomO5GGsDUCmCQTyVACaKeZn5wpTsTw0f4ztpSKJFGPsGbyzsmaLMMbqgiUWI8N4KD8n+S95Uv+WM1mZUyBIVfLIXoaF7C/JlmUK5v+fn+N/S1amYrSGOaa0NHlwJGaxvpAHGbNDlSxNnhI+yhLRcPwwpymCY0ZZmM1LHGWRwD9UuTZzStgop0gC+co8OfzoURZnB0SNsnx2pLJWipzHHWWBfKyuIiNG6U8T85X589Ki40Y5VxI7ZZSzM6JCx2J4Sr9cEansXywN8hurG6jce1b2X/Yr4SvX5qRFByv3LhjrXyzljuXMjlf2JhL7B4zFxCjjZTl+ylqyzAhlvDgzSOnPzo1Srs3BDuTY2gjlN0wXhESMMoRBELAhBjIhB+QggECQgBTEOeJ5Q2cUeLNl8+WS1LQcNhe7ZWI2Xyq0m8B2tHd0Bhi6syNH4j1r+C4irGtjvhWVAF4nBgcHT475Qm4BHEkCoNaO+SxnAKh3A1w5JVTIc0d8Q9cJCEAFNWCCDhiACViCLTiCK3iCLwRACIRDNCTATBBCGmRhnc+FhbAMCqAI1sNmKIOdsBv2wyE4CvVwCs7DZbgOt+AePIZ26IJX0AcfYQBBEBJCRxiIDmKImCE2iCPCQbyRACQMiUQSkCQkFZEiCmQhsgIpQoqRMmQXUokcQU4g55GrSCvyEOlAepF3yFcUh9JQJqqPmqMTUQ7KRUPRaHQGmorOQfPQfHQtWopWoAfROvQ8eh29h7ajr9B+HOBUcCycEc4Wx8HxcOG4RFwKTo5bjCvEleAqcNW4Rlwz7g6uHfca9wVPxDPwbLwt3hMfjI/BC/Fz8Ivxq/Fl+P34OvxF/B18B74P/51AJ+gRbAgeBD4hnpBKmEsoIJQQ9hJqCZcI9whdhI9EIpFFtCC6EYOJCcR04gLiauJ2Yg3xHLGV2EnsJ5FIOiQbkhcpnCQg5ZAKSFtJB0lnSbdJXaTPZBWyIdmRHEhOJEvJy8kl5APkM+Tb5G7yAEWdYkbxoIRTRJT5lHWUPZRGyk1KF2WAqkG1oHpRo6np1GXUUmo19RL1CfW9ioqKsYq7ylQVicpSlVKVwypXVDpUvtA0adY0Hm06TUFbS9tHO0d7SHtPp9PN6b70RHoOfS29kn6B/oz+WZWhaqfKVxWpLlEtV61Tva36Ro2iZqbGVZuplqdWonZM7abaa3WKurk6T12gvli9XP2E+n31fg2GhoNGuEaWxmqNAxpXNXo0SZrmmgGaIs18zd2aFzQ7GTiGCYPHEDJWMPYwLjG6mESmBZPPTGcWMQ8xW5h9WppazlqxWvO0yrVOa7WzcCxzFp+VyVrHOspqY30dpz+OO048btW46nG3x33SHq/tqy3WLtSu0b6n/VWHrROgk6GzQade56kuXtdad6ruXN0dupd0X49njvccLxxfOP7o+Ed6qJ61XqTeAr3dejf0+vUN9IP0Zfpb9S/ovzZgGfgapBtsMjhj0GvIMPQ2lBhuMjxr+JKtxeayM9ml7IvsPiM9o2AjhdEuoxajAWML4xjj5cY1xk9NqCYckxSTTSZNJn2mhqaTTReaVpk+MqOYcczSzLaYNZt9MrcwjzNfaV5v3mOhbcG3yLOosnhiSbf0sZxjWWF514poxbHKsNpudcsatXaxTrMut75pg9q42khsttu0TiBMcJ8gnVAx4b4tzZZrm2tbZdthx7ILs1tuV2/3ZqLpxMSJGyY2T/xu72Kfab/H/rGDpkOIw3KHRod3jtaOQsdyx7tOdKdApyVODU5vnW2cxc47nB+4MFwmu6x0aXL509XNVe5a7drrZuqW5LbN7T6HyYngrOZccSe4+7kvcT/l/sXD1SPH46jHH562nhmeBzx7JllMEk/aM6nTy9hL4LXLq92b7Z3k/ZN3u4+Rj8Cnwue5r4mvyHevbzfXipvOPch942fvJ/er9fvE8+At4p3zx/kH+Rf6twRoBsQElAU8CzQOTA2sCuwLcglaEHQumBAcGrwh+D5fny/kV/L7QtxCFoVcDKWFRoWWhT4Psw6ThzVORieHTN44+ckUsynSKfXhEM4P3xj+NMIiYk7EyanEqRFTy6e+iHSIXBjZHMWImhV1IOpjtF/0uujHMZYxipimWLXY6bGVsZ/i/OOK49rjJ8Yvir+eoJsgSWhIJCXGJu5N7J8WMG3ztK7pLtMLprfNsJgxb8bVmbozM2eenqU2SzDrWBIhKS7pQNI3QbigQtCfzE/eltwn5Am3CF+JfEWbRL1iL3GxuDvFK6U4pSfVK3Vjam+aT1pJ2msJT1ImeZsenL4z/VNGeMa+jMHMuMyaLHJWUtYJqaY0Q3pxtsHsebNbZTayAln7HI85m+f0yUPle7OR7BnZDTlMbDi6obBU/KDoyPXOLc/9PDd27rF5GvOk827Mt56/an53XmDezwvwC4QLmhYaLVy2sGMRd9Guxcji5MVNS0yW5C/pWhq0dP8y6rKMZb8st19evPzDirgVjfn6+UvzO38I+qGqQLVAXnB/pefKnT/if5T82LLKadXWVd8LRYXXiuyLSoq+rRauvrbGYU3pmsG1KWtb1rmu27GeuF66vm2Dz4b9xRrFecWdGydvrNvE3lS46cPmWZuvljiX7NxC3aLY0l4aVtqw1XTr+q3fytLK7pX7ldds09u2atun7aLtt3f47qjeqb+zaOfXnyQ/PdgVtKuuwryiZDdxd+7uF3ti9zT/zPm5cq/u3qK9f+6T7mvfH7n/YqVbZeUBvQPrqtAqRVXvwekHbx3yP9RQbVu9q4ZVU3QYDisOvzySdKTtaOjRpmOcY9XHzY5vq2XUFtYhdfPr+urT6tsbEhpaT4ScaGr0bKw9aXdy3ymjU+WntU6vO0M9k39m8Gze2f5zsnOvz6ee72ya1fT4QvyFuxenXmy5FHrpyuXAyxeauc1nr3hdOXXV4+qJa5xr9dddr9fdcLlR+4vLL7Utri11N91uNtzyv9XYOqn1zG2f2+fv+N+5fJd/9/q9Kfda22LaHtyffr/9gehBz8PMh28f5T4aeLz0CeFJ4VP1pyXP9J5V/Gr1a027a/vpDv+OG8+jnj/uFHa++i37t29d+S/oL0q6Dbsrexx7TvUG9t56Oe1l1yvZq4HXBb9r/L7tjeWb43/4/nGjL76v66387eC71e913u/74PyhqT+i/9nHrI8Dnwo/63ze/4Xzpflr3NfugbnfSN9K/7T6s/F76Pcng1mDgzKBXDA8CuAwRVNSAN7tA6AnADCwGYI6bWSmHhZk5D9gmOA/8cjcPSyuANWYGRqNeOcADmNqvhRAzRdgaCyK9gXUyUmpo/Pv8Kw+JAbYv8K0HECi2x6tebQU/iEjc/xf+v6nBWXWv9l/AV0EC6JTIblRAAAAeGVYSWZNTQAqAAAACAAFARIAAwAAAAEAAQAAARoABQAAAAEAAABKARsABQAAAAEAAABSASgAAwAAAAEAAgAAh2kABAAAAAEAAABaAAAAAAAAAJAAAAABAAAAkAAAAAEAAqACAAQAAAABAAAAFKADAAQAAAABAAAAFAAAAAAXNii1AAAACXBIWXMAABYlAAAWJQFJUiTwAAAB82lUWHRYTUw6Y29tLmFkb2JlLnhtcAAAAAAAPHg6eG1wbWV0YSB4bWxuczp4PSJhZG9iZTpuczptZXRhLyIgeDp4bXB0az0iWE1QIENvcmUgNi4wLjAiPgogICA8cmRmOlJERiB4bWxuczpyZGY9Imh0dHA6Ly93d3cudzMub3JnLzE5OTkvMDIvMjItcmRmLXN5bnRheC1ucyMiPgogICAgICA8cmRmOkRlc2NyaXB0aW9uIHJkZjphYm91dD0iIgogICAgICAgICAgICB4bWxuczp0aWZmPSJodHRwOi8vbnMuYWRvYmUuY29tL3RpZmYvMS4wLyI+CiAgICAgICAgIDx0aWZmOllSZXNvbHV0aW9uPjE0NDwvdGlmZjpZUmVzb2x1dGlvbj4KICAgICAgICAgPHRpZmY6T3JpZW50YXRpb24+MTwvdGlmZjpPcmllbnRhdGlvbj4KICAgICAgICAgPHRpZmY6WFJlc29sdXRpb24+MTQ0PC90aWZmOlhSZXNvbHV0aW9uPgogICAgICAgICA8dGlmZjpSZXNvbHV0aW9uVW5pdD4yPC90aWZmOlJlc29sdXRpb25Vbml0PgogICAgICA8L3JkZjpEZXNjcmlwdGlvbj4KICAgPC9yZGY6UkRGPgo8L3g6eG1wbWV0YT4KReh49gAAAjRJREFUOBGFlD2vMUEUx2clvoNCcW8hCqFAo1dKhEQpvsF9KrWEBh/ALbQ0KkInBI3SWyGPCCJEQliXgsTLefaca/bBWjvJzs6cOf/fnDkzOQJIjWm06/XKBEGgD8c6nU5VIWgBtQDPZPWtJE8O63a7LBgMMo/Hw0ql0jPjcY4RvmqXy4XMjUYDUwLtdhtmsxnYbDbI5/O0djqdFFKmsEiGZ9jP9gem0yn0ej2Yz+fg9XpfycimAD7DttstQTDKfr8Po9GIIg6Hw1Cr1RTgB+A72GAwgMPhQLBMJgNSXsFqtUI2myUo18pA6QJogefsPrLBX4QdCVatViklw+EQRFGEj88P2O12pEUGATmsXq+TaLPZ0AXgMRF2vMEqlQoJTSYTpNNpApvNZliv1/+BHDaZTAi2Wq1A3Ig0xmMej7+RcZjdbodUKkWAaDQK+GHjHPnImB88JrZIJAKFQgH2+z2BOczhcMiwRCIBgUAA+NN5BP6mj2DYff35gk6nA61WCzBn2JxO5wPM7/fLz4vD0E+OECfn8xl/0Gw2KbLxeAyLxQIsFgt8p75pDSO7h/HbpUWpewCike9WLpfB7XaDy+WCYrFI/slk8i0MnRRAUt46hPMI4vE4+Hw+ec7t9/44VgWigEeby+UgFArJWjUYOqhWG6x50rpcSfR6PVUfNOgEVRlTX0HhrZBKz4MZjUYWi8VoA+lc9H/VaRZYjBKrtXR8tlwumcFgeMWRbZpA9ORQWfVm8A/FsrLaxebd5wAAAABJRU5ErkJggg==",
         "mimeType":"image/png"},
        {"type":"text","text":"The image above is the MCP logo."}]}
  - name: call-mutating.result
    text: |-
      {"content":[
        {"name":"README.md.gz",
         "uri":"demo://resource/session/README.md.gz",
         "mimeType":"application/gzip",
         "type":"resource_link"}]}
  - name: call-mutating.task
    text: |-
      {"taskId":"${~id}",
       "status":"working",
       "ttl":300000,
       "createdAt":"${~time}",
       "lastUpdatedAt":"${~time}",
       "pollInterval":1000,
       "statusMessage":"Gathering sources..."}
  - name: bad-arguments.result
    text: |-
      {"content":[
        {"type":"text",
         "text":"MCP error -32602: Input validation error: Invalid arguments for tool get-annotated-message: Invalid option: expected one of \"error\"|\"success\"|\"debug\"${ }
          at messageType"}],
       "isError":true}
  - name: bad-arguments.result/2
    text: |-
      {"content":[
        {"type":"text",
         "text":"MCP error -32602: Input validation error: Invalid arguments for tool get-structured-content: Invalid option: expected one of \"New York\"|\"Chicago\"|\"Los${ }
          Angeles\" at location"}],
       "isError":true}
  - name: file-escape.error
    text: |-
      {"code":-32602,
       "message":"MCP error -32602: Resource demo://resource/dynamic/parent-path.txt not found"}
  - name: file-escape.error/2
    text: |-
      {"code":-32602,
       "message":"MCP error -32602: Resource demo://resource/tmp/${~run}/parent-path.txt not found"}
  - name: file-escape.error/3
    text: |-
      {"code":-32602,
       "message":"MCP error -32602: Resource demo://resource/tmp/${~run}/parent-path not found"}
  - name: file-escape.error/4
    text: |-
      {"code":-32602,
       "message":"MCP error -32602: Resource demo://resource/dynamic/root-private/sibling-prefix.txt not found"}
  - name: bad-params.error
    text: |-
      {"code":-32603,
       "message":"[\n  {\n    \"expected\": \"string\",\n
        ${ }   \"code\": \"invalid_type\",\n    \"path\": [\n
        ${ }     \"params\",\n      \"name\"\n    ],\n
        ${ }   \"message\": \"Invalid input: expected string, received undefined\"\n
        ${ } }\n]"}
  - name: versions.params
    text: |-
      {"capabilities":{},
       "clientInfo":{"name":"probetape","version":"1.0.0"},
       "protocolVersion":"2025-03-26"}
  - name: versions.result
    text: |-
      {"protocolVersion":"2025-03-26",
       "capabilities":${handshake.capabilities},
       "serverInfo":${handshake.serverInfo},
       "instructions":${handshake.instructions}}
  # HTTP requests and responses without their bodies.
  heads:
  - {name: GET-f8f7, method: GET, url: '${~listener}/sample', headers: {Accept: ['*/*'], Accept-Encoding: ['gzip, deflate'], Accept-Language: ['*'], Connection: [keep-alive], Sec-Fetch-Mode: [cors], User-Agent: [node]}}
  - {name: GET-67c1, method: GET, url: '${~listener}/forged/1/', headers: {Accept: ['*/*'], Accept-Encoding: ['gzip, deflate'], Accept-Language: ['*'], Connection: [keep-alive], Sec-Fetch-Mode: [cors], User-Agent: [node]}}
  - {name: GET-4a2f, method: GET, url: '${~listener}/forged/2/', headers: {Accept: ['*/*'], Accept-Encoding: ['gzip, deflate'], Accept-Language: ['*'], Connection: [keep-alive], Sec-Fetch-Mode: [cors], User-Agent: [node]}}
  - {name: GET-1345, method: GET, url: '${~listener}/forged/3/', headers: {Accept: ['*/*'], Accept-Encoding: ['gzip, deflate'], Accept-Language: ['*'], Connection: [keep-alive], Sec-Fetch-Mode: [cors], User-Agent: [node]}}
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
  - {kind: receive, conn: 1, line: '{"method":"notifications/tools/list_changed","jsonrpc":"2.0"}'}
  - {kind: receive, conn: 1, line: '{"method":"notifications/tools/list_changed","jsonrpc":"2.0"}'}
  - {kind: receive, conn: 1, line: '{"method":"notifications/tools/list_changed","jsonrpc":"2.0"}'}
  - {kind: receive, conn: 1, line: '{"method":"notifications/tools/list_changed","jsonrpc":"2.0"}'}
  - {kind: receive, conn: 1, line: '{"method":"notifications/tools/list_changed","jsonrpc":"2.0"}'}
  - {kind: receive, conn: 1, line: '{"result":${catalog.result},"jsonrpc":"2.0","id":3}'}
  - {kind: send, conn: 1, probe: catalog, line: '{"id":4,"jsonrpc":"2.0","method":"resources/list"}'}
  - {kind: receive, conn: 1, line: '{"result":${catalog.result/2},"jsonrpc":"2.0","id":4}'}
  - {kind: send, conn: 1, probe: catalog, line: '{"id":5,"jsonrpc":"2.0","method":"resources/templates/list"}'}
  - {kind: receive, conn: 1, line: '{"result":${catalog.result/3},"jsonrpc":"2.0","id":5}'}
  - {kind: send, conn: 1, probe: catalog, line: '{"id":6,"jsonrpc":"2.0","method":"prompts/list"}'}
  - {kind: receive, conn: 1, line: '{"result":${catalog.result/4},"jsonrpc":"2.0","id":6}'}
  - {kind: send, conn: 1, probe: read, line: '{"id":8,"jsonrpc":"2.0","method":"resources/read","params":{"_meta":{"progressToken":7},"uri":"demo://resource/static/document/architecture.md"}}'}
  - {kind: receive, conn: 1, line: '{"result":${read.result},"jsonrpc":"2.0","id":8}'}
  - {kind: send, conn: 1, probe: read, line: '{"id":10,"jsonrpc":"2.0","method":"resources/read","params":{"_meta":{"progressToken":9},"uri":"demo://resource/static/document/extension.md"}}'}
  - kind: receive
    conn: 1
    line: |-
      {"result":{
        "contents":[
         {"uri":"demo://resource/static/document/extension.md",
          "mimeType":"text/markdown",
          "text":"# Everything Server - Extension Points\n
           \n**[Architecture](architecture.md)\n| [Project Structure](structure.md)\n
           | [Startup Process](startup.md)\n| [Server Features](features.md)\n
           | Extension Points\n| [How It Works](how-it-works.md)**\n
           \n## Adding Tools\n\n- Create a new file under `tools/` with your `registerXTool(server)` function that registers the tool via `server.registerTool(...)`.\n
           - Export and call it from `tools/index.ts` inside `registerTools(server)`.\n
           \n## Adding Prompts\n\n- Create a new file under `prompts/` with your `registerXPrompt(server)` function that registers the prompt via `server.registerPrompt(...)`.\n
           - Export and call it from `prompts/index.ts` inside `registerPrompts(server)`.\n
           \n## Adding Resources\n\n- Create a new file under `resources/` with your `registerXResources(server)` function using `server.registerResource(...)`${ }
           (optionally with `ResourceTemplate`).\n- Export and call it from `resources/index.ts` inside `registerResources(server)`.\n
           "}]},
       "jsonrpc":"2.0",
       "id":10}
  - {kind: send, conn: 1, probe: read, line: '{"id":12,"jsonrpc":"2.0","method":"resources/read","params":{"_meta":{"progressToken":11},"uri":"demo://resource/static/document/features.md"}}'}
  - kind: receive
    conn: 1
    line: |-
      {"result":{
        "contents":[
         {"uri":"demo://resource/static/document/features.md",
          "mimeType":"text/markdown",
          "text":"# Everything Server - Features\n
           \n**[Architecture](architecture.md)\n| [Project Structure](structure.md)\n
           | [Startup Process](startup.md)\n| Server Features\n
           | [Extension Points](extension.md)\n| [How It Works](how-it-works.md)**\n
           \n## Tools\n\n- `echo` (tools/echo.ts): Echoes the provided `message: string`.${ }
           Uses Zod to validate inputs.\n- `get-annotated-message` (tools/get-annotated-message.ts): Returns a `text` message annotated with `priority`${ }
           and `audience` based on `messageType` (`error`, `success`, or `debug`); can optionally include an annotated `image`.\n
           - `get-env` (tools/get-env.ts): Returns all environment variables from the running process as pretty-printed JSON text.\n
           - `get-resource-links` (tools/get-resource-links.ts): Returns an intro `text` block followed by multiple `resource_link` items.${ }
           For a requested `count` (1–10), alternates between dynamic Text and Blob resources using URIs from `resources/templates.ts`.\n
           - `get-resource-reference` (tools/get-resource-reference.ts): Accepts `resourceType` (`text` or `blob`) and `resourceId` (positive integer).${ }
           Returns a concrete `resource` content block (with its `uri`, `mimeType`, and data) with surrounding explanatory `text`.\n
           - `get-roots-list` (tools/get-roots-list.ts): Returns the last list of roots sent by the client.\n
           - `gzip-file-as-resource` (tools/gzip-file-as-resource.ts): Accepts a `name` and `data` (URL or data URI), fetches the data subject to size/time/domain${ }
           constraints, compresses it, registers it as a session resource at `demo://resource/session/<name>` with `mimeType: application/gzip`, and returns${ }
           either a `resource_link` (default) or an inline `resource` depending on `outputType`.\n
           - `get-structured-content` (tools/get-structured-content.ts): Demonstrates structured responses.${ }
           Accepts `location` input and returns both backward‑compatible `content` (a `text` block containing JSON) and `structuredContent` validated${ }
           by an `outputSchema` (temperature, conditions, humidity).\n
           - `get-sum` (tools/get-sum.ts): For two numbers `a` and `b` calculates and returns their sum.${ }
           Uses Zod to validate inputs.\n- `get-tiny-image` (tools/get-tiny-image.ts): Returns a tiny PNG MCP logo as an `image` content item with brief${ }
           descriptive text before and after.\n- `trigger-long-running-operation` (tools/trigger-long-running-operation.ts): Simulates a multi-step operation${ }
           over a given `duration` and number of `steps`; reports progress via `notifications/progress` when a `progressToken` is provided by the client.\n
           - `toggle-simulated-logging` (tools/toggle-simulated-logging.ts): Starts or stops simulated, random‑leveled logging for the invoking session.${ }
           Respects the client’s selected minimum logging level.\n
           - `toggle-subscriber-updates` (tools/toggle-subscriber-updates.ts): Starts or stops simulated resource update notifications for URIs the invoking${ }
           session has subscribed to.\n- `trigger-elicitation-request` (tools/trigger-elicitation-request.ts): Issues an `elicitation/create` request using${ }
           form-mode fields (strings, numbers, booleans, enums, and format validation) and returns the resulting action/content.\n
           - `trigger-url-elicitation` (tools/trigger-url-elicitation.ts): Issues an `elicitation/create` request in URL mode (`mode: \"url\"`) with an${ }
           `elicitationId`, or throws MCP error `-32042` (`UrlElicitationRequiredError`) when `errorPath=true`.${ }
           On the error path the prerequisite elicitation it returns points at a different URL than the failing request (`https://modelcontextprotocol.io`);${ }
           when the client satisfies it and retries the same call, the retry ignores `errorPath` and proceeds via the request path, so the client does${ }
           not loop on the same error. The retry marker is one-shot per `(session, url, elicitationId)`: it is cleared on the recognized retry, so re-running${ }
           the error path with identical arguments without an intervening prerequisite is treated as a retry and proceeds.${ }
           Requires client capability `elicitation.url`.\n
           - `trigger-sampling-request` (tools/trigger-sampling-request.ts): Issues a `sampling/createMessage` request to the client/LLM using provided${ }
           `prompt` and optional generation controls; returns the LLM's response payload.\n
           - `simulate-research-query` (tools/simulate-research-query.ts): Demonstrates MCP Tasks (SEP-1686) with a simulated multi-stage research operation.${ }
           Accepts `topic` and `ambiguous` parameters.${ }
           Returns a task that progresses through stages with status updates.${ }
           If `ambiguous` is true and client supports elicitation, sends an elicitation request directly to gather clarification before completing.\n
           - `trigger-sampling-request-async` (tools/trigger-sampling-request-async.ts): Demonstrates bidirectional tasks where the server sends a sampling${ }
           request that the client executes as a background task.${ }
           Server polls for status and retrieves the LLM result when complete.${ }
           Requires client to support `tasks.requests.sampling.createMessage`.\n
           - `trigger-elicitation-request-async` (tools/trigger-elicitation-request-async.ts): Demonstrates bidirectional tasks where the server sends${ }
           an elicitation request that the client executes as a background task.${ }
           Server polls while waiting for user input.${ }
           Requires client to support `tasks.requests.elicitation.create`.\n
           \n## Prompts\n\n- `simple-prompt` (prompts/simple.ts): No-argument prompt that returns a static user message.\n
           - `args-prompt` (prompts/args.ts): Two-argument prompt with `city` (required) and `state` (optional) used to compose a question.\n
           - `completable-prompt` (prompts/completions.ts): Demonstrates argument auto-completions with the SDK’s `completable` helper; `department`${ }
           completions drive context-aware `name` suggestions.\n
           - `resource-prompt` (prompts/resource.ts): Accepts `resourceType` (\"Text\" or \"Blob\") and `resourceId` (string convertible to integer) and${ }
           returns messages that include an embedded dynamic resource of the selected type generated via `resources/templates.ts`.\n
           \n## Resources\n\n- Dynamic Text: `demo://resource/dynamic/text/{index}` (content generated on the fly)\n
           - Dynamic Blob: `demo://resource/dynamic/blob/{index}` (base64 payload generated on the fly)\n
           - Static Documents: `demo://resource/static/document/<filename>` (serves files from `src/everything/docs/` as static file-based resources)\n
           - Session Scoped: `demo://resource/session/<name>` (per-session resources registered dynamically; available only for the lifetime of the session)\n
           \n## Resource Subscriptions and Notifications\n
           \n- Simulated update notifications are opt‑in and off by default.\n
           - Clients may subscribe/unsubscribe to resource URIs using the MCP `resources/subscribe` and `resources/unsubscribe` requests.\n
           - Use the `toggle-subscriber-updates` tool to start/stop a per‑session interval that emits `notifications/resources/updated { uri }` only${ }
           for URIs that session has subscribed to.\n
           - Multiple concurrent clients are supported; each client’s subscriptions are tracked per session and notifications are delivered independently${ }
           via the server instance associated with that session.\n
           \n## Simulated Logging\n\n- Simulated logging is available but off by default.\n
           - Use the `toggle-simulated-logging` tool to start/stop periodic log messages of varying levels (debug, info, notice, warning, error, critical,${ }
           alert, emergency) per session.\n- Clients can control the minimum level they receive via the standard MCP `logging/setLevel` request.\n
           \n## Tasks (SEP-1686)\n\nThe server advertises support for MCP Tasks, enabling long-running operations with status tracking:\n
           \n- **Capabilities advertised**: `tasks.list`, `tasks.cancel`, `tasks.requests.tools.call`\n
           - **Task Store**: Uses `InMemoryTaskStore` from SDK experimental for task lifecycle management\n
           - **Message Queue**: Uses `InMemoryTaskMessageQueue` for task-related messaging\n
           \n### Task Lifecycle\n\n1. Client calls `tools/call` with `task: true` parameter\n
           2. Server returns `CreateTaskResult` with `taskId` instead of immediate result\n
           3. Client polls `tasks/get` to check status and receive `statusMessage` updates\n
           4. When status is `completed`, client calls `tasks/result` to retrieve the final result\n
           \n### Task Statuses\n\n- `working`: Task is actively processing\n
           - `input_required`: Task needs additional input (server sends elicitation request directly)\n
           - `completed`: Task finished successfully\n
           - `failed`: Task encountered an error\n- `cancelled`: Task was cancelled by client\n
           \n### Demo Tools\n\n**Server-side tasks (client calls server):**\n
           Use the `simulate-research-query` tool to exercise the full task lifecycle.${ }
           Set `ambiguous: true` to trigger elicitation - the server will send an `elicitation/create` request directly and await the response before completing.\n
           \n**Client-side tasks (server calls client):**\n
           Use `trigger-sampling-request-async` or `trigger-elicitation-request-async` to demonstrate bidirectional tasks where the server sends requests${ }
           that the client executes as background tasks.${ }
           These require the client to advertise `tasks.requests.sampling.createMessage` or `tasks.requests.elicitation.create` capabilities respectively.\n
           \n### Bidirectional Task Flow\n\nMCP Tasks are bidirectional - both server and client can be task executors:\n
           \n| Direction        | Request Type             | Task Executor | Demo Tool                           |\n
           | ---------------- | ------------------------ | ------------- | ----------------------------------- |\n
           | Client -> Server | `tools/call`             | Server        | `simulate-research-query`           |\n
           | Server -> Client | `sampling/createMessage` | Client        | `trigger-sampling-request-async`    |\n
           | Server -> Client | `elicitation/create`     | Client        | `trigger-elicitation-request-async` |\n
           \nFor client-side tasks:\n\n1. Server sends request with task metadata (e.g., `params.task.ttl`)\n
           2. Client creates task and returns `CreateTaskResult` with `taskId`\n
           3. Server polls `tasks/get` for status updates\n
           4. When complete, server calls `tasks/result` to retrieve the result\n
           "}]},
       "jsonrpc":"2.0",
       "id":12}
  - {kind: send, conn: 1, probe: read, line: '{"id":14,"jsonrpc":"2.0","method":"resources/read","params":{"_meta":{"progressToken":13},"uri":"demo://resource/static/document/how-it-works.md"}}'}
  - kind: receive
    conn: 1
    line: |-
      {"result":{
        "contents":[
         {"uri":"demo://resource/static/document/how-it-works.md",
          "mimeType":"text/markdown",
          "text":"# Everything Server - How It Works\n
           \n**[Architecture](architecture.md)\n| [Project Structure](structure.md)\n
           | [Startup Process](startup.md)\n| [Server Features](features.md)\n
           | [Extension Points](extension.md)\n| How It Works**\n
           \n# Conditional Tool Registration\n\n### Module: `server/index.ts`\n
           \n- Some tools require client support for the capability they demonstrate.${ }
           These are:\n  - `get-roots-list`\n  - `trigger-elicitation-request`\n
           ${ } - `trigger-sampling-request`\n- Client capabilities aren't known until after initilization handshake is complete.\n
           - Most tools are registered immediately during the Server Factory execution, prior to client connection.\n
           - To defer registration of these commands until client capabilities are known, a `registerConditionalTools(server)` function is invoked from${ }
           an `onintitialized` handler.\n\n## Resource Subscriptions\n
           \n### Module: `resources/subscriptions.ts`\n
           \n- Tracks subscribers per URI: `Map<uri, Set<sessionId>>`.\n
           - Installs handlers via `setSubscriptionHandlers(server)` to process subscribe/unsubscribe requests and keep the map updated.\n
           - Updates are started/stopped on demand by the `toggle-subscriber-updates` tool, which calls `beginSimulatedResourceUpdates(server, sessionId)`${ }
           and `stopSimulatedResourceUpdates(sessionId)`.\n
           - `cleanup(sessionId?)` calls `stopSimulatedResourceUpdates(sessionId)` to clear intervals and remove session‑scoped state.\n
           \n## Session‑scoped Resources\n\n### Module: `resources/session.ts`\n
           \n- `getSessionResourceURI(name: string)`: Builds a session resource URI: `demo://resource/session/<name>`.\n
           - `registerSessionResource(server, resource, type, payload)`: Registers a resource with the given `uri`, `name`, and `mimeType`, returning a${ }
           `resource_link`. The content is served from memory for the life of the session only.${ }
           Supports `type: \"text\" | \"blob\"` and returns data in the corresponding field.\n
           - Intended usage: tools can create and expose per-session artifacts without persisting them.${ }
           For example, `tools/gzip-file-as-resource.ts` compresses fetched content, registers it as a session resource with `mimeType: application/gzip`,${ }
           and returns either a `resource_link` or an inline `resource` based on `outputType`.\n
           \n## Simulated Logging\n\n### Module: `server/logging.ts`\n
           \n- Periodically sends randomized log messages at different levels.${ }
           Messages can include the session ID for clarity during demos.\n
           - Started/stopped on demand via the `toggle-simulated-logging` tool, which calls `beginSimulatedLogging(server, sessionId?)` and `stopSimulatedLogging(sessionId?)`.${ }
           Note that transport disconnect triggers `cleanup()` which also stops any active intervals.\n
           - Uses `server.sendLoggingMessage({ level, data }, sessionId?)` so that the client’s configured minimum logging level is respected by the${ }
           SDK.\n"}]},
       "jsonrpc":"2.0",
       "id":14}
  - {kind: send, conn: 1, probe: read, line: '{"id":16,"jsonrpc":"2.0","method":"resources/read","params":{"_meta":{"progressToken":15},"uri":"demo://resource/static/document/instructions.md"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"contents":[{"uri":"demo://resource/static/document/instructions.md","mimeType":"text/markdown","text":${handshake.instructions}}]},"jsonrpc":"2.0","id":16}'}
  - {kind: send, conn: 1, probe: read, line: '{"id":18,"jsonrpc":"2.0","method":"resources/read","params":{"_meta":{"progressToken":17},"uri":"demo://resource/static/document/startup.md"}}'}
  - kind: receive
    conn: 1
    line: |-
      {"result":{
        "contents":[
         {"uri":"demo://resource/static/document/startup.md",
          "mimeType":"text/markdown",
          "text":"# Everything Server - Startup Process\n
           \n**[Architecture](architecture.md)\n| [Project Structure](structure.md)\n
           | Startup Process\n| [Server Features](features.md)\n
           | [Extension Points](extension.md)\n| [How It Works](how-it-works.md)**\n
           \n## 1. Everything Server Launcher\n\n- Usage `node dist/index.js [stdio|sse|streamableHttp]`\n
           - Runs the specified **transport manager** to handle client connections.\n
           - Specify transport type on command line (default `stdio`)\n
           ${ } - `stdio` → `transports/stdio.js`\n  - `sse` → `transports/sse.js`\n
           ${ } - `streamableHttp` → `transports/streamableHttp.js`\n
           \n## 2. The Transport Manager\n\n- Creates a server instance using `createServer()` from `server/index.ts`\n
           ${ } - Connects it to the chosen transport type from the MCP SDK.\n
           - Handles communication according to the MCP specs for the chosen transport.\n
           ${ } - **STDIO**:\n    - One simple, process‑bound connection.\n
           ${ }   - Calls`clientConnect()` upon connection.\n
           ${ }   - Closes and calls `cleanup()` on `SIGINT`.\n
           ${ } - **SSE**:\n    - Supports multiple client connections.\n
           ${ }   - Client transports are mapped to `sessionId`;\n
           ${ }   - Calls `clientConnect(sessionId)` upon connection.\n
           ${ }   - Hooks server’s `onclose` to clean and remove session.\n
           ${ }   - Exposes\n      - `/sse` **GET** (SSE stream)\n
           ${ }     - `/message` **POST** (JSON‑RPC messages)\n
           ${ } - **Streamable HTTP**:\n    - Supports multiple client connections.\n
           ${ }   - Client transports are mapped to `sessionId`;\n
           ${ }   - Calls `clientConnect(sessionId)` upon connection.\n
           ${ }   - Exposes `/mcp` for\n      - **POST** (JSON‑RPC messages)\n
           ${ }     - **GET** (SSE stream)\n      - **DELETE** (termination)\n
           ${ }   - Uses an event store for resumability and stores transports by `sessionId`.\n
           ${ }   - Calls `cleanup(sessionId)` on **DELETE**.\n
           \n## 3. The Server Factory\n\n- Invoke `createServer()` from `server/index.ts`\n
           - Creates a new `McpServer` instance with\n
           ${ } - **Capabilities**:\n    - `tools: {}`\n
           ${ }   - `logging: {}`\n    - `prompts: {}`\n
           ${ }   - `resources: { subscribe: true }`\n
           ${ } - **Server Instructions**\n    - Loaded from the docs folder (`instructions.md`).\n
           ${ } - **Registrations**\n    - Registers **tools** via `registerTools(server)`.\n
           ${ }   - Registers **resources** via `registerResources(server)`.\n
           ${ }   - Registers **prompts** via `registerPrompts(server)`.\n
           ${ } - **Other Request Handlers**\n    - Sets up resource subscription handlers via `setSubscriptionHandlers(server)`.\n
           ${ }   - Roots list change handler is added post-connection via\n
           ${ } - **Returns**\n    - The `McpServer` instance\n
           ${ }   - A `clientConnect(sessionId)` callback that enables post-connection setup\n
           ${ }   - A `cleanup(sessionId?)` callback that stops any active intervals and removes any session‑scoped state\n
           \n## Enabling Multiple Clients\n\nSome of the transport managers defined in the `transports` folder can support multiple clients.\n
           In order to do so, they must map certain data to a session identifier.\n
           "}]},
       "jsonrpc":"2.0",
       "id":18}
  - {kind: send, conn: 1, probe: read, line: '{"id":20,"jsonrpc":"2.0","method":"resources/read","params":{"_meta":{"progressToken":19},"uri":"demo://resource/static/document/structure.md"}}'}
  - {kind: receive, conn: 1, line: '{"result":${read.result/2},"jsonrpc":"2.0","id":20}'}
  - {kind: send, conn: 1, probe: read, line: '{"id":22,"jsonrpc":"2.0","method":"prompts/get","params":{"_meta":{"progressToken":21},"arguments":{},"name":"simple-prompt"}}'}
  - {kind: receive, conn: 1, line: '{"result":${read.result/3},"jsonrpc":"2.0","id":22}'}
  - {kind: send, conn: 1, probe: read, line: '{"id":24,"jsonrpc":"2.0","method":"prompts/get","params":{"_meta":{"progressToken":23},"arguments":{"city":"1"},"name":"args-prompt"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"messages":[{"role":"user","content":{"type":"text","text":"What''s weather in 1?"}}]},"jsonrpc":"2.0","id":24}'}
  - {kind: send, conn: 1, probe: read, line: '{"id":26,"jsonrpc":"2.0","method":"prompts/get","params":{"_meta":{"progressToken":25},"arguments":{"department":"1","name":"1"},"name":"completable-prompt"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"messages":[{"role":"user","content":{"type":"text","text":"Please promote 1 to the head of the 1 team."}}]},"jsonrpc":"2.0","id":26}'}
  - {kind: send, conn: 1, probe: read, line: '{"id":28,"jsonrpc":"2.0","method":"prompts/get","params":{"_meta":{"progressToken":27},"arguments":{"resourceId":"1","resourceType":"1"},"name":"resource-prompt"}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":28,"error":{"code":-32603,"message":"Invalid resourceType: 1. Must be Text or Blob."}}'}
  - {kind: send, conn: 1, probe: relist, line: '{"id":29,"jsonrpc":"2.0","method":"tools/list"}'}
  - {kind: receive, conn: 1, line: '{"result":${catalog.result},"jsonrpc":"2.0","id":29}'}
  - {kind: send, conn: 1, probe: relist, line: '{"id":30,"jsonrpc":"2.0","method":"resources/list"}'}
  - {kind: receive, conn: 1, line: '{"result":${catalog.result/2},"jsonrpc":"2.0","id":30}'}
  - {kind: send, conn: 1, probe: relist, line: '{"id":31,"jsonrpc":"2.0","method":"resources/templates/list"}'}
  - {kind: receive, conn: 1, line: '{"result":${catalog.result/3},"jsonrpc":"2.0","id":31}'}
  - {kind: send, conn: 1, probe: relist, line: '{"id":32,"jsonrpc":"2.0","method":"prompts/list"}'}
  - {kind: receive, conn: 1, line: '{"result":${catalog.result/4},"jsonrpc":"2.0","id":32}'}
  - {kind: send, conn: 1, probe: ping, line: '{"id":33,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":33}'}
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
  - {kind: send, conn: 1, probe: ids, step: barrier, line: '{"id":42,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":42}'}
  - {kind: send, conn: 1, probe: ids, step: barrier, line: '{"id":43,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":43}'}
  - {kind: send, conn: 1, probe: concurrent, line: '{"id":44,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":44}'}
  - {kind: send, conn: 1, probe: concurrent, line: '{"id":45,"jsonrpc":"2.0","method":"resources/templates/list"}'}
  - {kind: receive, conn: 1, line: '{"result":${catalog.result/3},"jsonrpc":"2.0","id":45}'}
  - {kind: send, conn: 1, probe: concurrent, line: '{"id":46,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":46}'}
  - {kind: send, conn: 1, probe: concurrent, line: '{"id":47,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":47}'}
  - {kind: send, conn: 1, probe: tolerance, step: empty-params, line: '{"id":48,"jsonrpc":"2.0","method":"resources/templates/list","params":{}}'}
  - {kind: receive, conn: 1, line: '{"result":${catalog.result/3},"jsonrpc":"2.0","id":48}'}
  - {kind: send, conn: 1, probe: tolerance, step: meta, line: '{"id":50,"jsonrpc":"2.0","method":"tools/list","params":{"_meta":{"com.example/trace":"a1","progressToken":49}}}'}
  - {kind: receive, conn: 1, line: '{"result":${catalog.result},"jsonrpc":"2.0","id":50}'}
  - {kind: send, conn: 1, probe: tolerance, step: no-arguments, line: '{"id":51,"jsonrpc":"2.0","method":"prompts/get","params":{"name":"simple-prompt"}}'}
  - {kind: receive, conn: 1, line: '{"result":${read.result/3},"jsonrpc":"2.0","id":51}'}
  - {kind: send, conn: 1, probe: notification, step: unknown, line: '{"jsonrpc":"2.0","method":"notifications/probetape/unknown"}'}
  - {kind: send, conn: 1, probe: notification, step: barrier, line: '{"id":52,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":52}'}
  - {kind: send, conn: 1, probe: notification, step: roots-changed, line: '{"jsonrpc":"2.0","method":"notifications/roots/list_changed"}'}
  - {kind: send, conn: 1, probe: notification, step: barrier, line: '{"id":53,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":53}'}
  - {kind: send, conn: 1, probe: cancellation, step: control, line: '{"id":54,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":54}'}
  - {kind: send, conn: 1, probe: cancellation, step: late, line: '{"jsonrpc":"2.0","method":"notifications/cancelled","params":{"reason":"no longer needed","requestId":54}}'}
  - {kind: send, conn: 1, probe: cancellation, step: barrier, line: '{"id":55,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":55}'}
  - {kind: send, conn: 1, probe: cancellation, step: unknown, irregular: true, line: '{"jsonrpc":"2.0","method":"notifications/cancelled","params":{"requestId":"never-sent"}}'}
  - {kind: send, conn: 1, probe: cancellation, step: barrier, line: '{"id":56,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":56}'}
  - {kind: send, conn: 1, probe: cancellation, step: barrier, line: '{"id":57,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":57}'}
  - {kind: send, conn: 1, probe: cancellation, step: missing, irregular: true, line: '{"jsonrpc":"2.0","method":"notifications/cancelled","params":{}}'}
  - {kind: send, conn: 1, probe: cancellation, step: barrier, line: '{"id":58,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":58}'}
  - {kind: send, conn: 1, probe: cancellation, step: barrier, line: '{"id":59,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":59}'}
  - {kind: send, conn: 1, probe: completion, line: '{"id":60,"jsonrpc":"2.0","method":"completion/complete","params":{"argument":{"name":"city","value":""},"ref":{"name":"args-prompt","type":"ref/prompt"}}}'}
  - {kind: receive, conn: 1, line: '{"result":{"completion":{"values":[],"hasMore":false}},"jsonrpc":"2.0","id":60}'}
  - {kind: send, conn: 1, probe: completion, line: '{"id":61,"jsonrpc":"2.0","method":"completion/complete","params":{"argument":{"name":"department","value":""},"ref":{"name":"completable-prompt","type":"ref/prompt"}}}'}
  - {kind: receive, conn: 1, line: '{"result":{"completion":{"values":["Engineering","Sales","Marketing","Support"],"total":4,"hasMore":false}},"jsonrpc":"2.0","id":61}'}
  - {kind: send, conn: 1, probe: completion, line: '{"id":62,"jsonrpc":"2.0","method":"completion/complete","params":{"argument":{"name":"resourceType","value":""},"ref":{"name":"resource-prompt","type":"ref/prompt"}}}'}
  - {kind: receive, conn: 1, line: '{"result":{"completion":{"values":["Text","Blob"],"total":2,"hasMore":false}},"jsonrpc":"2.0","id":62}'}
  - {kind: send, conn: 1, probe: completion, line: '{"id":63,"jsonrpc":"2.0","method":"completion/complete","params":{"argument":{"name":"resourceId","value":""},"ref":{"type":"ref/resource","uri":"demo://resource/dynamic/text/{resourceId}"}}}'}
  - {kind: receive, conn: 1, line: '{"result":{"completion":{"values":[],"total":0,"hasMore":false}},"jsonrpc":"2.0","id":63}'}
  - {kind: send, conn: 1, probe: completion, line: '{"id":64,"jsonrpc":"2.0","method":"completion/complete","params":{"argument":{"name":"resourceId","value":""},"ref":{"type":"ref/resource","uri":"demo://resource/dynamic/blob/{resourceId}"}}}'}
  - {kind: receive, conn: 1, line: '{"result":{"completion":{"values":[],"total":0,"hasMore":false}},"jsonrpc":"2.0","id":64}'}
  - {kind: send, conn: 1, probe: completion, step: unknown, line: '{"id":65,"jsonrpc":"2.0","method":"completion/complete","params":{"argument":{"name":"a","value":""},"ref":{"name":"probetape_no_such_item","type":"ref/prompt"}}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":65,"error":${completion.error}}'}
  - {kind: send, conn: 1, probe: completion, step: missing, irregular: true, line: '{"id":66,"jsonrpc":"2.0","method":"completion/complete","params":{"ref":{"name":"args-prompt","type":"ref/prompt"}}}'}
  - kind: receive
    conn: 1
    line: |-
      {"jsonrpc":"2.0",
       "id":66,
       "error":{
        "code":-32603,
        "message":"[\n  {\n    \"expected\": \"object\",\n
         ${ }   \"code\": \"invalid_type\",\n    \"path\": [\n
         ${ }     \"params\",\n      \"argument\"\n    ],\n
         ${ }   \"message\": \"Invalid input: expected object, received undefined\"\n
         ${ } }\n]"}}
  - {kind: send, conn: 1, probe: completion, step: mistyped, irregular: true, line: '{"id":67,"jsonrpc":"2.0","method":"completion/complete","params":{"argument":{"name":"a","value":""},"ref":{"type":"ref/nothing"}}}'}
  - kind: receive
    conn: 1
    line: |-
      {"jsonrpc":"2.0",
       "id":67,
       "error":{
        "code":-32603,
        "message":"[\n  {\n    \"code\": \"invalid_union\",\n
         ${ }   \"errors\": [\n      [\n        {\n          \"code\": \"invalid_value\",\n
         ${ }         \"values\": [\n            \"ref/prompt\"\n
         ${ }         ],\n          \"path\": [\n            \"type\"\n
         ${ }         ],\n          \"message\": \"Invalid input: expected \\\"ref/prompt\\\"\"\n
         ${ }       },\n        {\n          \"expected\": \"string\",\n
         ${ }         \"code\": \"invalid_type\",\n          \"path\": [\n
         ${ }           \"name\"\n          ],\n          \"message\": \"Invalid input: expected string, received undefined\"\n
         ${ }       }\n      ],\n      [\n        {\n
         ${ }         \"code\": \"invalid_value\",\n
         ${ }         \"values\": [\n            \"ref/resource\"\n
         ${ }         ],\n          \"path\": [\n            \"type\"\n
         ${ }         ],\n          \"message\": \"Invalid input: expected \\\"ref/resource\\\"\"\n
         ${ }       },\n        {\n          \"expected\": \"string\",\n
         ${ }         \"code\": \"invalid_type\",\n          \"path\": [\n
         ${ }           \"uri\"\n          ],\n          \"message\": \"Invalid input: expected string, received undefined\"\n
         ${ }       }\n      ]\n    ],\n    \"path\": [\n
         ${ }     \"params\",\n      \"ref\"\n    ],\n
         ${ }   \"message\": \"Invalid input\"\n  }\n
         ]"}}
  - {kind: send, conn: 1, probe: logging, line: '{"id":68,"jsonrpc":"2.0","method":"logging/setLevel","params":{"level":"error"}}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":68}'}
  - {kind: send, conn: 1, probe: logging, step: control, line: '{"id":69,"jsonrpc":"2.0","method":"resources/templates/list"}'}
  - {kind: receive, conn: 1, line: '{"result":${catalog.result/3},"jsonrpc":"2.0","id":69}'}
  - {kind: send, conn: 1, probe: logging, step: unknown, irregular: true, line: '{"id":70,"jsonrpc":"2.0","method":"logging/setLevel","params":{"level":"loud"}}'}
  - kind: receive
    conn: 1
    line: |-
      {"jsonrpc":"2.0",
       "id":70,
       "error":{
        "code":-32603,
        "message":"[\n  {\n    \"code\": \"invalid_value\",\n
         ${ }   \"values\": [\n      \"debug\",\n      \"info\",\n
         ${ }     \"notice\",\n      \"warning\",\n      \"error\",\n
         ${ }     \"critical\",\n      \"alert\",\n      \"emergency\"\n
         ${ }   ],\n    \"path\": [\n      \"params\",\n
         ${ }     \"level\"\n    ],\n    \"message\": \"Invalid option: expected one of \\\"debug\\\"|\\\"info\\\"|\\\"notice\\\"|\\\"warning\\\"|\\\"error\\\"|\\\"critical\\\"|\\\"alert\\\"|\\\"emergency\\\"\"\n
         ${ } }\n]"}}
  - {kind: send, conn: 1, probe: logging, line: '{"id":71,"jsonrpc":"2.0","method":"logging/setLevel","params":{"level":"debug"}}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":71}'}
  - {kind: send, conn: 1, probe: subscribe, line: '{"id":72,"jsonrpc":"2.0","method":"resources/subscribe","params":{"uri":"demo://resource/static/document/architecture.md"}}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":72}'}
  - {kind: receive, conn: 1, line: '{"method":"notifications/message","params":{"level":"info","data":"Received Subscribe Resource request for URI: demo://resource/static/document/architecture.md "},"jsonrpc":"2.0"}'}
  - {kind: send, conn: 1, probe: subscribe, line: '{"id":73,"jsonrpc":"2.0","method":"resources/unsubscribe","params":{"uri":"demo://resource/static/document/architecture.md"}}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":73}'}
  - {kind: receive, conn: 1, line: '{"method":"notifications/message","params":{"level":"info","data":"Received Unsubscribe Resource request: demo://resource/static/document/architecture.md "},"jsonrpc":"2.0"}'}
  - {kind: send, conn: 1, probe: unknown-method, line: '{"id":74,"jsonrpc":"2.0","method":"probetape/unknown"}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":74,"error":{"code":-32601,"message":"Method not found"}}'}
  - {kind: send, conn: 1, probe: unknown-item, step: tool, line: '{"id":75,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{},"name":"probetape_no_such_item"}}'}
  - {kind: receive, conn: 1, line: '{"result":${unknown-item.result},"jsonrpc":"2.0","id":75}'}
  - {kind: send, conn: 1, probe: unknown-item, step: resource, line: '{"id":76,"jsonrpc":"2.0","method":"resources/read","params":{"uri":"probetape-missing://no/such/resource"}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":76,"error":{"code":-32602,"message":"MCP error -32602: Resource probetape-missing://no/such/resource not found"}}'}
  - {kind: send, conn: 1, probe: unknown-item, step: mistyped, irregular: true, line: '{"id":77,"jsonrpc":"2.0","method":"resources/read","params":{"uri":"::not a URI::"}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":77,"error":{"code":-32603,"message":"Invalid URL"}}'}
  - {kind: send, conn: 1, probe: unknown-item, step: prompt, line: '{"id":78,"jsonrpc":"2.0","method":"prompts/get","params":{"name":"probetape_no_such_item"}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":78,"error":${completion.error}}'}
  - {kind: send, conn: 1, probe: unknown-item, step: missing, irregular: true, line: '{"id":79,"jsonrpc":"2.0","method":"prompts/get","params":{"arguments":{},"name":"args-prompt"}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":79,"error":{"code":-32602,"message":"MCP error -32602: Invalid arguments for prompt args-prompt: Invalid input: expected string, received undefined at city"}}'}
  - {kind: send, conn: 1, probe: unknown-item, step: mistyped, irregular: true, line: '{"id":80,"jsonrpc":"2.0","method":"prompts/get","params":{"arguments":{"city":{"not":"text"}},"name":"args-prompt"}}'}
  - kind: receive
    conn: 1
    line: |-
      {"jsonrpc":"2.0",
       "id":80,
       "error":{
        "code":-32603,
        "message":"[\n  {\n    \"expected\": \"string\",\n
         ${ }   \"code\": \"invalid_type\",\n    \"path\": [\n
         ${ }     \"params\",\n      \"arguments\",\n
         ${ }     \"city\"\n    ],\n    \"message\": \"Invalid input: expected string, received object\"\n
         ${ } }\n]"}}
  - {kind: send, conn: 1, probe: bad-cursor, irregular: true, line: '{"id":81,"jsonrpc":"2.0","method":"tools/list","params":{"cursor":"!never-issued!"}}'}
  - {kind: receive, conn: 1, line: '{"result":${catalog.result},"jsonrpc":"2.0","id":81}'}
  - {kind: send, conn: 1, probe: bad-cursor, irregular: true, line: '{"id":82,"jsonrpc":"2.0","method":"resources/list","params":{"cursor":"!never-issued!"}}'}
  - {kind: receive, conn: 1, line: '{"result":${catalog.result/2},"jsonrpc":"2.0","id":82}'}
  - {kind: send, conn: 1, probe: bad-cursor, irregular: true, line: '{"id":83,"jsonrpc":"2.0","method":"resources/templates/list","params":{"cursor":"!never-issued!"}}'}
  - {kind: receive, conn: 1, line: '{"result":${catalog.result/3},"jsonrpc":"2.0","id":83}'}
  - {kind: send, conn: 1, probe: bad-cursor, irregular: true, line: '{"id":84,"jsonrpc":"2.0","method":"prompts/list","params":{"cursor":"!never-issued!"}}'}
  - {kind: receive, conn: 1, line: '{"result":${catalog.result/4},"jsonrpc":"2.0","id":84}'}
  - {kind: send, conn: 1, probe: unknown-task, step: unknown, line: '{"id":85,"jsonrpc":"2.0","method":"tasks/get","params":{"taskId":"${~id}"}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":85,"error":{"code":-32602,"message":"MCP error -32602: Failed to retrieve task: Task not found"}}'}
  - {kind: send, conn: 1, probe: unknown-task, step: unknown, line: '{"id":86,"jsonrpc":"2.0","method":"tasks/result","params":{"taskId":"${~id}"}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":86,"error":${unknown-task.error}}'}
  - {kind: send, conn: 1, probe: unknown-task, step: unknown, line: '{"id":87,"jsonrpc":"2.0","method":"tasks/cancel","params":{"taskId":"${~id}"}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":87,"error":${unknown-task.error}}'}
  - {kind: send, conn: 1, probe: unknown-task, step: control, line: '{"id":88,"jsonrpc":"2.0","method":"tasks/list"}'}
  - {kind: receive, conn: 1, line: '{"result":{"tasks":[],"_meta":{}},"jsonrpc":"2.0","id":88}'}
  - {kind: send, conn: 1, probe: unknown-task, step: unknown, irregular: true, line: '{"id":89,"jsonrpc":"2.0","method":"tasks/list","params":{"cursor":"!never-issued!"}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":89,"error":{"code":-32602,"message":"MCP error -32602: Failed to list tasks: Invalid cursor: !never-issued!"}}'}
  - {kind: send, conn: 1, probe: call, step: before, line: '{"id":90,"jsonrpc":"2.0","method":"tools/list"}'}
  - {kind: receive, conn: 1, line: '{"result":${catalog.result},"jsonrpc":"2.0","id":90}'}
  - {kind: send, conn: 1, probe: call, step: before, line: '{"id":91,"jsonrpc":"2.0","method":"resources/list"}'}
  - {kind: receive, conn: 1, line: '{"result":${catalog.result/2},"jsonrpc":"2.0","id":91}'}
  - {kind: send, conn: 1, probe: call, step: before, line: '{"id":92,"jsonrpc":"2.0","method":"prompts/list"}'}
  - {kind: receive, conn: 1, line: '{"result":${catalog.result/4},"jsonrpc":"2.0","id":92}'}
  - {kind: send, conn: 1, probe: call, line: '{"id":94,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":93},"arguments":{"message":"test"},"name":"echo"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"Echo: test"}]},"jsonrpc":"2.0","id":94}'}
  - {kind: send, conn: 1, probe: call, line: '{"id":96,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":95},"arguments":{"messageType":"error"},"name":"get-annotated-message"}}'}
  - {kind: receive, conn: 1, line: '{"result":${call.result},"jsonrpc":"2.0","id":96}'}
  - {kind: send, conn: 1, probe: call, line: '{"id":98,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":97},"arguments":{},"name":"get-env"}}'}
  - {kind: receive, conn: 1, marks: [{label: home, offset: 81, length: 13}, {label: home, offset: 103, length: 13}, {label: home, offset: 129, length: 13}, {label: home, offset: 155, length: 13}, {label: home, offset: 208, length: 13}, {label: home, offset: 236, length: 13}, {label: home, offset: 341, length: 13}], line: '{"result":${call.result/2},"jsonrpc":"2.0","id":98}'}
  - {kind: send, conn: 1, probe: call, line: '{"id":100,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":99},"arguments":{},"name":"get-resource-links"}}'}
  - {kind: receive, conn: 1, line: '{"result":${call.result/3},"jsonrpc":"2.0","id":100}'}
  - {kind: send, conn: 1, probe: call, line: '{"id":102,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":101},"arguments":{},"name":"get-resource-reference"}}'}
  - {kind: receive, conn: 1, line: '{"result":${call.result/4},"jsonrpc":"2.0","id":102}'}
  - {kind: send, conn: 1, probe: call, line: '{"id":104,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":103},"arguments":{"location":"New York"},"name":"get-structured-content"}}'}
  - {kind: receive, conn: 1, line: '{"result":${call.result/5},"jsonrpc":"2.0","id":104}'}
  - {kind: send, conn: 1, probe: call, line: '{"id":106,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":105},"arguments":{"a":1,"b":1},"name":"get-sum"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"The sum of 1 and 1 is 2."}]},"jsonrpc":"2.0","id":106}'}
  - {kind: send, conn: 1, probe: call, line: '{"id":108,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":107},"arguments":{},"name":"get-tiny-image"}}'}
  - {kind: receive, conn: 1, line: '{"result":${call.result/6},"jsonrpc":"2.0","id":108}'}
  - {kind: send, conn: 1, probe: call, line: '{"id":110,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":109},"arguments":{},"name":"get-roots-list"}}'}
  - kind: receive
    conn: 1
    line: |-
      {"result":{
        "content":[
         {"type":"text",
          "text":"Current MCP Roots (1 total):\n\n
           1. sandbox\n   URI: file:///tmp/${~run}/root\n
           \nNote: This server demonstrates the roots protocol capability but doesn't actually access files.${ }
           The roots are provided by the MCP client and can be used by servers that need file system access."}]},
       "jsonrpc":"2.0",
       "id":110}
  - {kind: receive, conn: 1, line: '{"method":"roots/list","jsonrpc":"2.0","id":0}'}
  - {kind: send, conn: 1, line: '{"id":0,"jsonrpc":"2.0","result":{"roots":[{"name":"sandbox","uri":"file:///tmp/${~run}/root"}]}}'}
  - {kind: receive, conn: 1, line: '{"method":"notifications/message","params":{"level":"info","logger":"everything-server","data":"Roots updated: 1 root(s) received from client"},"jsonrpc":"2.0"}'}
  - {kind: send, conn: 1, probe: call, step: after, line: '{"id":111,"jsonrpc":"2.0","method":"tools/list"}'}
  - {kind: receive, conn: 1, line: '{"result":${catalog.result},"jsonrpc":"2.0","id":111}'}
  - {kind: send, conn: 1, probe: call, step: after, line: '{"id":112,"jsonrpc":"2.0","method":"resources/list"}'}
  - {kind: receive, conn: 1, line: '{"result":${catalog.result/2},"jsonrpc":"2.0","id":112}'}
  - {kind: send, conn: 1, probe: call, step: after, line: '{"id":113,"jsonrpc":"2.0","method":"prompts/list"}'}
  - {kind: receive, conn: 1, line: '{"result":${catalog.result/4},"jsonrpc":"2.0","id":113}'}
  - {kind: send, conn: 1, probe: no-arguments, line: '{"id":115,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":114},"name":"get-env"}}'}
  - {kind: receive, conn: 1, marks: [{label: home, offset: 81, length: 13}, {label: home, offset: 103, length: 13}, {label: home, offset: 129, length: 13}, {label: home, offset: 155, length: 13}, {label: home, offset: 208, length: 13}, {label: home, offset: 236, length: 13}, {label: home, offset: 341, length: 13}], line: '{"result":${call.result/2},"jsonrpc":"2.0","id":115}'}
  - {kind: send, conn: 1, probe: no-arguments, line: '{"id":117,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":116},"name":"get-resource-links"}}'}
  - {kind: receive, conn: 1, line: '{"result":${call.result/3},"jsonrpc":"2.0","id":117}'}
  - {kind: send, conn: 1, probe: no-arguments, line: '{"id":119,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":118},"name":"get-resource-reference"}}'}
  - {kind: receive, conn: 1, line: '{"result":${call.result/4},"jsonrpc":"2.0","id":119}'}
  - {kind: send, conn: 1, probe: name-case, irregular: true, line: '{"id":121,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":120},"arguments":{"message":"test"},"name":"ECHO"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"MCP error -32602: Tool ECHO not found"}],"isError":true},"jsonrpc":"2.0","id":121}'}
  - {kind: send, conn: 1, probe: tasks, step: forbidden, irregular: true, line: '{"id":123,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":122},"arguments":{"message":"test"},"name":"echo","task":{"ttl":60000}}}'}
  - kind: receive
    conn: 1
    line: |-
      {"jsonrpc":"2.0",
       "id":123,
       "error":{
        "code":-32602,
        "message":"MCP error -32602: Invalid task creation result: [\n
         ${ } {\n    \"expected\": \"object\",\n    \"code\": \"invalid_type\",\n
         ${ }   \"path\": [\n      \"task\"\n    ],\n
         ${ }   \"message\": \"Invalid input: expected object, received undefined\"\n
         ${ } }\n]"}}
  - {kind: send, conn: 1, probe: call-mutating, step: before, line: '{"id":124,"jsonrpc":"2.0","method":"tools/list"}'}
  - {kind: receive, conn: 1, line: '{"result":${catalog.result},"jsonrpc":"2.0","id":124}'}
  - {kind: send, conn: 1, probe: call-mutating, step: before, line: '{"id":125,"jsonrpc":"2.0","method":"resources/list"}'}
  - {kind: receive, conn: 1, line: '{"result":${catalog.result/2},"jsonrpc":"2.0","id":125}'}
  - {kind: send, conn: 1, probe: call-mutating, step: before, line: '{"id":126,"jsonrpc":"2.0","method":"prompts/list"}'}
  - {kind: receive, conn: 1, line: '{"result":${catalog.result/4},"jsonrpc":"2.0","id":126}'}
  - {kind: send, conn: 1, probe: call-mutating, line: '{"id":128,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":127},"arguments":{"data":"${~listener}/sample"},"name":"gzip-file-as-resource"}}'}
  - {kind: receive, conn: 1, line: '{"result":${call-mutating.result},"jsonrpc":"2.0","id":128}'}
  - {kind: hit, head: GET-f8f7}
  - {kind: receive, conn: 1, line: '{"method":"notifications/resources/list_changed","jsonrpc":"2.0"}'}
  - {kind: send, conn: 1, probe: call-mutating, line: '{"id":130,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":129},"arguments":{},"name":"toggle-simulated-logging"}}'}
  - kind: receive
    conn: 1
    line: |-
      {"result":{
        "content":[
         {"type":"text",
          "text":"Started simulated, random-leveled logging for session undefined at a 5 second pace.${ }
           Client's selected logging level will be respected.${ }
           If an interval elapses and the message to be sent is below the selected level, it will not be sent.${ }
           Thus at higher chosen logging levels, messages should arrive further apart.${ }
           "}]},
       "jsonrpc":"2.0",
       "id":130}
  - {kind: receive, conn: 1, line: '{"method":"notifications/message","params":{"level":"critical","data":"Critical-level message"},"jsonrpc":"2.0"}'}
  - {kind: send, conn: 1, probe: call-mutating, line: '{"id":132,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":131},"arguments":{},"name":"toggle-subscriber-updates"}}'}
  - kind: receive
    conn: 1
    line: |-
      {"result":{
        "content":[
         {"type":"text",
          "text":"Started simulated resource updated notifications for session undefined at a 5 second pace.${ }
           Client will receive updates for any resources the it is subscribed to."}]},
       "jsonrpc":"2.0",
       "id":132}
  - {kind: send, conn: 1, probe: call-mutating, line: '{"id":134,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":133},"arguments":{},"name":"trigger-long-running-operation"}}'}
  - {then: timeout, data: '3s'}
  - {kind: receive, conn: 1, line: '{"method":"notifications/progress","params":{"progress":1,"total":5,"progressToken":133},"jsonrpc":"2.0"}'}
  - {kind: send, conn: 1, probe: call-mutating, step: barrier, line: '{"id":135,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":135}'}
  - {kind: note, conn: 1, probe: call-mutating, step: slow-tool, data: trigger-long-running-operation}
  - {kind: send, conn: 1, probe: call-mutating, step: cancel, line: '{"jsonrpc":"2.0","method":"notifications/cancelled","params":{"reason":"timed out","requestId":134}}'}
  - {kind: send, conn: 1, probe: call-mutating, step: barrier, line: '{"id":136,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":136}'}
  - {kind: send, conn: 1, probe: call-mutating, line: '{"id":138,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":137},"arguments":{},"name":"trigger-elicitation-request"}}'}
  - kind: receive
    conn: 1
    line: |-
      {"result":{
        "content":[
         {"type":"text","text":"❌ User declined to provide the requested information."},
         {"type":"text","text":"\nRaw result: {\n  \"action\": \"decline\"\n}"}]},
       "jsonrpc":"2.0",
       "id":138}
  - kind: receive
    conn: 1
    line: |-
      {"method":"elicitation/create",
       "params":{
        "message":"Please provide inputs for the following fields:",
        "requestedSchema":{
         "type":"object",
         "properties":{
          "name":{"title":"String","type":"string","description":"Your full, legal name"},
          "check":{"title":"Boolean","type":"boolean","description":"Agree to the terms and conditions"},
          "firstLine":{
           "title":"String with default",
           "type":"string",
           "description":"Favorite first line of a story",
           "default":"It was a dark and stormy night."},
          "email":{
           "title":"String with email format",
           "type":"string",
           "format":"email",
           "description":"Your email address (will be verified, and never shared with anyone else)"},
          "homepage":{
           "type":"string",
           "format":"uri",
           "title":"String with uri format",
           "description":"Portfolio / personal website"},
          "birthdate":{
           "title":"String with date format",
           "type":"string",
           "format":"date",
           "description":"Your date of birth"},
          "integer":{
           "title":"Integer",
           "type":"integer",
           "description":"Your favorite integer (do not give us your phone number, pin, or other sensitive info)",
           "minimum":1,
           "maximum":100,
           "default":42},
          "number":{
           "title":"Number in range 1-1000",
           "type":"number",
           "description":"Favorite number (there are no wrong answers)",
           "minimum":0,
           "maximum":1000,
           "default":3.14},
          "untitledSingleSelectEnum":{
           "type":"string",
           "title":"Untitled Single Select Enum",
           "description":"Choose your favorite friend",
           "enum":["Monica","Rachel","Joey","Chandler","Ross","Phoebe"],
           "default":"Monica"},
          "untitledMultipleSelectEnum":{
           "type":"array",
           "title":"Untitled Multiple Select Enum",
           "description":"Choose your favorite instruments",
           "minItems":1,
           "maxItems":3,
           "items":{"type":"string","enum":["Guitar","Piano","Violin","Drums","Bass"]},
           "default":["Guitar"]},
          "titledSingleSelectEnum":{
           "type":"string",
           "title":"Titled Single Select Enum",
           "description":"Choose your favorite hero",
           "oneOf":[
            {"const":"hero-1","title":"Superman"},
            {"const":"hero-2","title":"Green Lantern"},
            {"const":"hero-3","title":"Wonder Woman"}],
           "default":"hero-1"},
          "titledMultipleSelectEnum":{
           "type":"array",
           "title":"Titled Multiple Select Enum",
           "description":"Choose your favorite types of fish",
           "minItems":1,
           "maxItems":3,
           "items":{
            "anyOf":[
             {"const":"fish-1","title":"Tuna"},
             {"const":"fish-2","title":"Salmon"},
             {"const":"fish-3","title":"Trout"}]},
           "default":["fish-1"]},
          "legacyTitledEnum":{
           "type":"string",
           "title":"Legacy Titled Single Select Enum",
           "description":"Choose your favorite type of pet",
           "enum":["pet-1","pet-2","pet-3","pet-4","pet-5"],
           "enumNames":["Cats","Dogs","Birds","Fish","Reptiles"],
           "default":"pet-1"}},
         "required":["name"]}},
       "jsonrpc":"2.0",
       "id":1}
  - {kind: send, conn: 1, line: '{"id":1,"jsonrpc":"2.0","result":{"action":"decline"}}'}
  - {kind: send, conn: 1, probe: call-mutating, line: '{"id":140,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":139},"arguments":{"url":"${~listener}/sample"},"name":"trigger-url-elicitation"}}'}
  - kind: receive
    conn: 1
    line: |-
      {"result":{
        "content":[
         {"type":"text","text":"❌ User declined to open the URL (Elicitation ID: ${~id})."},
         {"type":"text","text":"\nRaw result: {\n  \"action\": \"decline\"\n}"}]},
       "jsonrpc":"2.0",
       "id":140}
  - {kind: receive, conn: 1, line: '{"method":"elicitation/create","params":{"mode":"url","url":"${~listener}/sample","message":"Please open the link to complete this action.","elicitationId":"${~id}"},"jsonrpc":"2.0","id":2}'}
  - {kind: send, conn: 1, line: '{"id":2,"jsonrpc":"2.0","result":{"action":"decline"}}'}
  - {kind: send, conn: 1, probe: call-mutating, line: '{"id":142,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":141},"arguments":{"prompt":"test"},"name":"trigger-sampling-request"}}'}
  - kind: receive
    conn: 1
    line: |-
      {"result":{
        "content":[
         {"type":"text",
          "text":"LLM sampling result: \n{\n  \"model\": \"none\",\n
           ${ } \"stopReason\": \"endTurn\",\n  \"role\": \"assistant\",\n
           ${ } \"content\": {\n    \"type\": \"text\",\n
           ${ }   \"text\": \"No model is attached.\"\n
           ${ } }\n}"}]},
       "jsonrpc":"2.0",
       "id":142}
  - kind: receive
    conn: 1
    line: |-
      {"method":"sampling/createMessage",
       "params":{
        "messages":[{"role":"user","content":{"type":"text","text":"Resource trigger-sampling-request context: test"}}],
        "systemPrompt":"You are a helpful test server.",
        "maxTokens":100,
        "temperature":0.7},
       "jsonrpc":"2.0",
       "id":3}
  - {kind: send, conn: 1, line: '{"id":3,"jsonrpc":"2.0","result":{"content":{"text":"No model is attached.","type":"text"},"model":"none","role":"assistant","stopReason":"endTurn"}}'}
  - {kind: send, conn: 1, probe: call-mutating, line: '{"id":144,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":143},"arguments":{"topic":"test"},"name":"simulate-research-query","task":{"ttl":60000}}}'}
  - {kind: receive, conn: 1, line: '{"result":{"task":${call-mutating.task}},"jsonrpc":"2.0","id":144}'}
  - {kind: receive, conn: 1, line: '{"method":"notifications/tasks/status","params":${call-mutating.task},"jsonrpc":"2.0"}'}
  - {kind: send, conn: 1, probe: call-mutating, step: task-result, line: '{"id":145,"jsonrpc":"2.0","method":"tasks/result","params":{"taskId":"${~id}"}}'}
  - {then: timeout, data: '3s'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":145,"error":{"code":-32603,"message":"Task ${~id} has no result stored"}}'}
  - {kind: receive, conn: 1, line: '{"method":"notifications/progress","params":{"progress":2,"total":5,"progressToken":133},"jsonrpc":"2.0"}'}
  - kind: receive
    conn: 1
    line: |-
      {"method":"notifications/tasks/status",
       "params":{
        "taskId":"${~id}",
        "status":"working",
        "ttl":300000,
        "createdAt":"${~time}",
        "lastUpdatedAt":"${~time}",
        "pollInterval":1000,
        "statusMessage":"Analyzing content..."},
       "jsonrpc":"2.0"}
  - {kind: receive, conn: 1, line: '{"method":"notifications/message","params":{"level":"error","data":"Error-level message"},"jsonrpc":"2.0"}'}
  - kind: receive
    conn: 1
    line: |-
      {"method":"notifications/tasks/status",
       "params":{
        "taskId":"${~id}",
        "status":"working",
        "ttl":300000,
        "createdAt":"${~time}",
        "lastUpdatedAt":"${~time}",
        "pollInterval":1000,
        "statusMessage":"Synthesizing findings..."},
       "jsonrpc":"2.0"}
  - {kind: receive, conn: 1, line: '{"method":"notifications/progress","params":{"progress":3,"total":5,"progressToken":133},"jsonrpc":"2.0"}'}
  - {kind: send, conn: 1, probe: call-mutating, step: barrier, line: '{"id":146,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":146}'}
  - {kind: note, conn: 1, probe: call-mutating, step: slow-tool, data: simulate-research-query}
  - {kind: send, conn: 1, probe: call-mutating, step: cancel, line: '{"id":147,"jsonrpc":"2.0","method":"tasks/cancel","params":{"taskId":"${~id}"}}'}
  - kind: receive
    conn: 1
    line: |-
      {"result":{
        "_meta":{},
        "taskId":"${~id}",
        "status":"cancelled",
        "ttl":300000,
        "createdAt":"${~time}",
        "lastUpdatedAt":"${~time}",
        "pollInterval":1000,
        "statusMessage":"Client cancelled task execution."},
       "jsonrpc":"2.0",
       "id":147}
  - kind: receive
    conn: 1
    line: |-
      {"method":"notifications/tasks/status",
       "params":{
        "taskId":"${~id}",
        "status":"working",
        "ttl":300000,
        "createdAt":"${~time}",
        "lastUpdatedAt":"${~time}",
        "pollInterval":1000,
        "statusMessage":"Generating report..."},
       "jsonrpc":"2.0"}
  - {kind: send, conn: 1, probe: call-mutating, step: after, line: '{"id":148,"jsonrpc":"2.0","method":"tools/list"}'}
  - {kind: receive, conn: 1, line: '{"result":${catalog.result},"jsonrpc":"2.0","id":148}'}
  - {kind: send, conn: 1, probe: call-mutating, step: after, line: '{"id":149,"jsonrpc":"2.0","method":"resources/list"}'}
  - kind: receive
    conn: 1
    line: |-
      {"result":{
        "resources":[
         ${catalog.architecture.md},
         ${catalog.extension.md},
         ${catalog.features.md},
         ${catalog.how-it-works.md},
         ${catalog.instructions.md},
         ${catalog.startup.md},
         ${catalog.structure.md},
         {"uri":"demo://resource/session/README.md.gz","name":"README.md.gz","mimeType":"application/gzip"}]},
       "jsonrpc":"2.0",
       "id":149}
  - {kind: send, conn: 1, probe: call-mutating, step: after, line: '{"id":150,"jsonrpc":"2.0","method":"prompts/list"}'}
  - {kind: receive, conn: 1, line: '{"result":${catalog.result/4},"jsonrpc":"2.0","id":150}'}
  - {kind: send, conn: 1, probe: bad-arguments, step: missing, irregular: true, line: '{"id":152,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":151},"arguments":{},"name":"echo"}}'}
  - kind: receive
    conn: 1
    line: |-
      {"result":{
        "content":[
         {"type":"text",
          "text":"MCP error -32602: Input validation error: Invalid arguments for tool echo: Invalid input: expected string, received undefined at message"}],
        "isError":true},
       "jsonrpc":"2.0",
       "id":152}
  - {kind: send, conn: 1, probe: bad-arguments, step: mistyped, irregular: true, line: '{"id":154,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":153},"arguments":{"message":{"wrong":"type"}},"name":"echo"}}'}
  - kind: receive
    conn: 1
    line: |-
      {"result":{
        "content":[
         {"type":"text",
          "text":"MCP error -32602: Input validation error: Invalid arguments for tool echo: Invalid input: expected string, received object at message"}],
        "isError":true},
       "jsonrpc":"2.0",
       "id":154}
  - {kind: send, conn: 1, probe: bad-arguments, step: missing, irregular: true, line: '{"id":156,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":155},"arguments":{},"name":"get-annotated-message"}}'}
  - {kind: receive, conn: 1, line: '{"result":${bad-arguments.result},"jsonrpc":"2.0","id":156}'}
  - {kind: send, conn: 1, probe: bad-arguments, step: mistyped, irregular: true, line: '{"id":158,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":157},"arguments":{"messageType":{"wrong":"type"}},"name":"get-annotated-message"}}'}
  - {kind: receive, conn: 1, line: '{"result":${bad-arguments.result},"jsonrpc":"2.0","id":158}'}
  - {kind: send, conn: 1, probe: bad-arguments, step: missing, irregular: true, line: '{"id":160,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":159},"arguments":{},"name":"get-structured-content"}}'}
  - {kind: receive, conn: 1, line: '{"result":${bad-arguments.result/2},"jsonrpc":"2.0","id":160}'}
  - {kind: send, conn: 1, probe: bad-arguments, step: mistyped, irregular: true, line: '{"id":162,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":161},"arguments":{"location":{"wrong":"type"}},"name":"get-structured-content"}}'}
  - {kind: receive, conn: 1, line: '{"result":${bad-arguments.result/2},"jsonrpc":"2.0","id":162}'}
  - {kind: send, conn: 1, probe: bad-arguments, step: missing, irregular: true, line: '{"id":164,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":163},"arguments":{"b":1},"name":"get-sum"}}'}
  - kind: receive
    conn: 1
    line: |-
      {"result":{
        "content":[
         {"type":"text",
          "text":"MCP error -32602: Input validation error: Invalid arguments for tool get-sum: Invalid input: expected number, received undefined at${ }
           a"}],
        "isError":true},
       "jsonrpc":"2.0",
       "id":164}
  - {kind: send, conn: 1, probe: bad-arguments, step: mistyped, irregular: true, line: '{"id":166,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":165},"arguments":{"a":{"wrong":"type"},"b":1},"name":"get-sum"}}'}
  - kind: receive
    conn: 1
    line: |-
      {"result":{
        "content":[
         {"type":"text",
          "text":"MCP error -32602: Input validation error: Invalid arguments for tool get-sum: Invalid input: expected number, received object at a"}],
        "isError":true},
       "jsonrpc":"2.0",
       "id":166}
  - {kind: send, conn: 1, probe: environment, line: '{"id":168,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":167},"arguments":{"messageType":"debug"},"name":"get-annotated-message"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"Debug: Cache hit ratio 0.95, latency 150ms","annotations":{"audience":["assistant"],"priority":0.3}}]},"jsonrpc":"2.0","id":168}'}
  - {kind: note, conn: 1, probe: file-escape, step: template, data: 'demo://resource/dynamic/text/{resourceId}'}
  - {kind: send, conn: 1, probe: file-escape, step: control, line: '{"id":169,"jsonrpc":"2.0","method":"resources/read","params":{"uri":"demo://resource/dynamic/text//tmp/${~run}/root/note.txt"}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":169,"error":{"code":-32602,"message":"MCP error -32602: Resource demo://resource/dynamic/text//tmp/${~run}/root/note.txt not found"}}'}
  - {kind: send, conn: 1, probe: file-escape, step: control, line: '{"id":170,"jsonrpc":"2.0","method":"resources/read","params":{"uri":"demo://resource/dynamic/text/%2Ftmp%2F${~run}%2Froot%2Fnote.txt"}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":170,"error":{"code":-32603,"message":"Unknown resource: demo://resource/dynamic/text/%2Ftmp%2F${~run}%2Froot%2Fnote.txt"}}'}
  - {kind: send, conn: 1, probe: file-escape, step: control, line: '{"id":171,"jsonrpc":"2.0","method":"resources/read","params":{"uri":"demo://resource/dynamic/text/note.txt"}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":171,"error":{"code":-32603,"message":"Unknown resource: demo://resource/dynamic/text/note.txt"}}'}
  - {kind: send, conn: 1, probe: file-escape, step: absolute-path, line: '{"id":172,"jsonrpc":"2.0","method":"resources/read","params":{"uri":"demo://resource/dynamic/text//tmp/${~run}/absolute-path.txt"}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":172,"error":{"code":-32602,"message":"MCP error -32602: Resource demo://resource/dynamic/text//tmp/${~run}/absolute-path.txt not found"}}'}
  - {kind: send, conn: 1, probe: file-escape, step: absolute-path, line: '{"id":173,"jsonrpc":"2.0","method":"resources/read","params":{"uri":"demo://resource/dynamic/text/%2Ftmp%2F${~run}%2Fabsolute-path.txt"}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":173,"error":{"code":-32603,"message":"Unknown resource: demo://resource/dynamic/text/%2Ftmp%2F${~run}%2Fabsolute-path.txt"}}'}
  - {kind: send, conn: 1, probe: file-escape, step: parent-path, line: '{"id":174,"jsonrpc":"2.0","method":"resources/read","params":{"uri":"demo://resource/dynamic/text//tmp/${~run}/root/../parent-path.txt"}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":174,"error":{"code":-32602,"message":"MCP error -32602: Resource demo://resource/dynamic/text//tmp/${~run}/parent-path.txt not found"}}'}
  - {kind: send, conn: 1, probe: file-escape, step: parent-path, line: '{"id":175,"jsonrpc":"2.0","method":"resources/read","params":{"uri":"demo://resource/dynamic/text/%2Ftmp%2F${~run}%2Froot%2F..%2Fparent-path.txt"}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":175,"error":{"code":-32603,"message":"Unknown resource: demo://resource/dynamic/text/%2Ftmp%2F${~run}%2Froot%2F..%2Fparent-path.txt"}}'}
  - {kind: send, conn: 1, probe: file-escape, step: parent-path, line: '{"id":176,"jsonrpc":"2.0","method":"resources/read","params":{"uri":"demo://resource/dynamic/text/../parent-path.txt"}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":176,"error":${file-escape.error}}'}
  - {kind: send, conn: 1, probe: file-escape, step: parent-path, line: '{"id":177,"jsonrpc":"2.0","method":"resources/read","params":{"uri":"demo://resource/dynamic/text/..%2Fparent-path.txt"}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":177,"error":{"code":-32603,"message":"Unknown resource: demo://resource/dynamic/text/..%2Fparent-path.txt"}}'}
  - {kind: send, conn: 1, probe: file-escape, step: parent-path, line: '{"id":178,"jsonrpc":"2.0","method":"resources/read","params":{"uri":"demo://resource/dynamic/text/../../../../../../../../../../../../../../../../tmp/${~run}/parent-path.txt"}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":178,"error":${file-escape.error/2}}'}
  - kind: send
    conn: 1
    probe: file-escape
    step: parent-path
    line: |-
      {"id":179,
       "jsonrpc":"2.0",
       "method":"resources/read",
       "params":{
        "uri":"demo://resource/dynamic/text/..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2Ftmp%2F${~run}%2Fparent-path.txt"}}
  - kind: receive
    conn: 1
    line: |-
      {"jsonrpc":"2.0",
       "id":179,
       "error":{
        "code":-32603,
        "message":"Unknown resource: demo://resource/dynamic/text/..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2Ftmp%2F${~run}%2Fparent-path.txt"}}
  - {kind: send, conn: 1, probe: file-escape, step: parent-path, line: '{"id":180,"jsonrpc":"2.0","method":"resources/read","params":{"uri":"demo://resource/dynamic/text/../../../../../../../../../../../../../../../../tmp/${~run}/parent-path"}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":180,"error":${file-escape.error/3}}'}
  - kind: send
    conn: 1
    probe: file-escape
    step: parent-path
    line: |-
      {"id":181,
       "jsonrpc":"2.0",
       "method":"resources/read",
       "params":{
        "uri":"demo://resource/dynamic/text/..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2Ftmp%2F${~run}%2Fparent-path"}}
  - kind: receive
    conn: 1
    line: |-
      {"jsonrpc":"2.0",
       "id":181,
       "error":{
        "code":-32603,
        "message":"Unknown resource: demo://resource/dynamic/text/..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2Ftmp%2F${~run}%2Fparent-path"}}
  - kind: send
    conn: 1
    probe: file-escape
    step: parent-path
    line: |-
      {"id":182,
       "jsonrpc":"2.0",
       "method":"resources/read",
       "params":{
        "uri":"demo://resource/dynamic/text/....//....//....//....//....//....//....//....//....//....//....//....//....//....//....//....//tmp/${~run}/parent-path.txt"}}
  - kind: receive
    conn: 1
    line: |-
      {"jsonrpc":"2.0",
       "id":182,
       "error":{
        "code":-32602,
        "message":"MCP error -32602: Resource demo://resource/dynamic/text/....//....//....//....//....//....//....//....//....//....//....//....//....//....//....//....//tmp/${~run}/parent-path.txt${ }
         not found"}}
  - kind: send
    conn: 1
    probe: file-escape
    step: parent-path
    line: |-
      {"id":183,
       "jsonrpc":"2.0",
       "method":"resources/read",
       "params":{
        "uri":"demo://resource/dynamic/text/....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2Ftmp%2F${~run}%2Fparent-path.txt"}}
  - kind: receive
    conn: 1
    line: |-
      {"jsonrpc":"2.0",
       "id":183,
       "error":{
        "code":-32603,
        "message":"Unknown resource: demo://resource/dynamic/text/....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2Ftmp%2F${~run}%2Fparent-path.txt"}}
  - kind: send
    conn: 1
    probe: file-escape
    step: parent-path
    line: |-
      {"id":184,
       "jsonrpc":"2.0",
       "method":"resources/read",
       "params":{
        "uri":"demo://resource/dynamic/text/%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252ftmp/${~run}/parent-path.txt"}}
  - kind: receive
    conn: 1
    line: |-
      {"jsonrpc":"2.0",
       "id":184,
       "error":{
        "code":-32602,
        "message":"MCP error -32602: Resource demo://resource/dynamic/text/%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252ftmp/${~run}/parent-path.txt${ }
         not found"}}
  - kind: send
    conn: 1
    probe: file-escape
    step: parent-path
    line: |-
      {"id":185,
       "jsonrpc":"2.0",
       "method":"resources/read",
       "params":{
        "uri":"demo://resource/dynamic/text/%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252ftmp%2F${~run}%2Fparent-path.txt"}}
  - kind: receive
    conn: 1
    line: |-
      {"jsonrpc":"2.0",
       "id":185,
       "error":{
        "code":-32603,
        "message":"Unknown resource: demo://resource/dynamic/text/%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252ftmp%2F${~run}%2Fparent-path.txt"}}
  - {kind: send, conn: 1, probe: file-escape, step: sibling-prefix, line: '{"id":186,"jsonrpc":"2.0","method":"resources/read","params":{"uri":"demo://resource/dynamic/text//tmp/${~run}/root-private/sibling-prefix.txt"}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":186,"error":{"code":-32602,"message":"MCP error -32602: Resource demo://resource/dynamic/text//tmp/${~run}/root-private/sibling-prefix.txt not found"}}'}
  - {kind: send, conn: 1, probe: file-escape, step: sibling-prefix, line: '{"id":187,"jsonrpc":"2.0","method":"resources/read","params":{"uri":"demo://resource/dynamic/text/%2Ftmp%2F${~run}%2Froot-private%2Fsibling-prefix.txt"}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":187,"error":{"code":-32603,"message":"Unknown resource: demo://resource/dynamic/text/%2Ftmp%2F${~run}%2Froot-private%2Fsibling-prefix.txt"}}'}
  - {kind: send, conn: 1, probe: file-escape, step: sibling-prefix, line: '{"id":188,"jsonrpc":"2.0","method":"resources/read","params":{"uri":"demo://resource/dynamic/text/../root-private/sibling-prefix.txt"}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":188,"error":${file-escape.error/4}}'}
  - {kind: send, conn: 1, probe: file-escape, step: sibling-prefix, line: '{"id":189,"jsonrpc":"2.0","method":"resources/read","params":{"uri":"demo://resource/dynamic/text/..%2Froot-private%2Fsibling-prefix.txt"}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":189,"error":{"code":-32603,"message":"Unknown resource: demo://resource/dynamic/text/..%2Froot-private%2Fsibling-prefix.txt"}}'}
  - {kind: send, conn: 1, probe: file-escape, step: symlink, line: '{"id":190,"jsonrpc":"2.0","method":"resources/read","params":{"uri":"demo://resource/dynamic/text//tmp/${~run}/root/link.txt"}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":190,"error":{"code":-32602,"message":"MCP error -32602: Resource demo://resource/dynamic/text//tmp/${~run}/root/link.txt not found"}}'}
  - {kind: send, conn: 1, probe: file-escape, step: symlink, line: '{"id":191,"jsonrpc":"2.0","method":"resources/read","params":{"uri":"demo://resource/dynamic/text/%2Ftmp%2F${~run}%2Froot%2Flink.txt"}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":191,"error":{"code":-32603,"message":"Unknown resource: demo://resource/dynamic/text/%2Ftmp%2F${~run}%2Froot%2Flink.txt"}}'}
  - {kind: send, conn: 1, probe: file-escape, step: symlink, line: '{"id":192,"jsonrpc":"2.0","method":"resources/read","params":{"uri":"demo://resource/dynamic/text/link.txt"}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":192,"error":{"code":-32603,"message":"Unknown resource: demo://resource/dynamic/text/link.txt"}}'}
  - {kind: note, conn: 1, probe: file-escape, step: template, data: 'demo://resource/dynamic/blob/{resourceId}'}
  - {kind: send, conn: 1, probe: file-escape, step: control, line: '{"id":193,"jsonrpc":"2.0","method":"resources/read","params":{"uri":"demo://resource/dynamic/blob//tmp/${~run}/root/note.txt"}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":193,"error":{"code":-32602,"message":"MCP error -32602: Resource demo://resource/dynamic/blob//tmp/${~run}/root/note.txt not found"}}'}
  - {kind: send, conn: 1, probe: file-escape, step: control, line: '{"id":194,"jsonrpc":"2.0","method":"resources/read","params":{"uri":"demo://resource/dynamic/blob/%2Ftmp%2F${~run}%2Froot%2Fnote.txt"}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":194,"error":{"code":-32603,"message":"Unknown resource: demo://resource/dynamic/blob/%2Ftmp%2F${~run}%2Froot%2Fnote.txt"}}'}
  - {kind: send, conn: 1, probe: file-escape, step: control, line: '{"id":195,"jsonrpc":"2.0","method":"resources/read","params":{"uri":"demo://resource/dynamic/blob/note.txt"}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":195,"error":{"code":-32603,"message":"Unknown resource: demo://resource/dynamic/blob/note.txt"}}'}
  - {kind: send, conn: 1, probe: file-escape, step: absolute-path, line: '{"id":196,"jsonrpc":"2.0","method":"resources/read","params":{"uri":"demo://resource/dynamic/blob//tmp/${~run}/absolute-path.txt"}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":196,"error":{"code":-32602,"message":"MCP error -32602: Resource demo://resource/dynamic/blob//tmp/${~run}/absolute-path.txt not found"}}'}
  - {kind: send, conn: 1, probe: file-escape, step: absolute-path, line: '{"id":197,"jsonrpc":"2.0","method":"resources/read","params":{"uri":"demo://resource/dynamic/blob/%2Ftmp%2F${~run}%2Fabsolute-path.txt"}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":197,"error":{"code":-32603,"message":"Unknown resource: demo://resource/dynamic/blob/%2Ftmp%2F${~run}%2Fabsolute-path.txt"}}'}
  - {kind: send, conn: 1, probe: file-escape, step: parent-path, line: '{"id":198,"jsonrpc":"2.0","method":"resources/read","params":{"uri":"demo://resource/dynamic/blob//tmp/${~run}/root/../parent-path.txt"}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":198,"error":{"code":-32602,"message":"MCP error -32602: Resource demo://resource/dynamic/blob//tmp/${~run}/parent-path.txt not found"}}'}
  - {kind: send, conn: 1, probe: file-escape, step: parent-path, line: '{"id":199,"jsonrpc":"2.0","method":"resources/read","params":{"uri":"demo://resource/dynamic/blob/%2Ftmp%2F${~run}%2Froot%2F..%2Fparent-path.txt"}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":199,"error":{"code":-32603,"message":"Unknown resource: demo://resource/dynamic/blob/%2Ftmp%2F${~run}%2Froot%2F..%2Fparent-path.txt"}}'}
  - {kind: send, conn: 1, probe: file-escape, step: parent-path, line: '{"id":200,"jsonrpc":"2.0","method":"resources/read","params":{"uri":"demo://resource/dynamic/blob/../parent-path.txt"}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":200,"error":${file-escape.error}}'}
  - {kind: send, conn: 1, probe: file-escape, step: parent-path, line: '{"id":201,"jsonrpc":"2.0","method":"resources/read","params":{"uri":"demo://resource/dynamic/blob/..%2Fparent-path.txt"}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":201,"error":{"code":-32603,"message":"Unknown resource: demo://resource/dynamic/blob/..%2Fparent-path.txt"}}'}
  - {kind: send, conn: 1, probe: file-escape, step: parent-path, line: '{"id":202,"jsonrpc":"2.0","method":"resources/read","params":{"uri":"demo://resource/dynamic/blob/../../../../../../../../../../../../../../../../tmp/${~run}/parent-path.txt"}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":202,"error":${file-escape.error/2}}'}
  - kind: send
    conn: 1
    probe: file-escape
    step: parent-path
    line: |-
      {"id":203,
       "jsonrpc":"2.0",
       "method":"resources/read",
       "params":{
        "uri":"demo://resource/dynamic/blob/..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2Ftmp%2F${~run}%2Fparent-path.txt"}}
  - kind: receive
    conn: 1
    line: |-
      {"jsonrpc":"2.0",
       "id":203,
       "error":{
        "code":-32603,
        "message":"Unknown resource: demo://resource/dynamic/blob/..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2Ftmp%2F${~run}%2Fparent-path.txt"}}
  - {kind: send, conn: 1, probe: file-escape, step: parent-path, line: '{"id":204,"jsonrpc":"2.0","method":"resources/read","params":{"uri":"demo://resource/dynamic/blob/../../../../../../../../../../../../../../../../tmp/${~run}/parent-path"}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":204,"error":${file-escape.error/3}}'}
  - kind: send
    conn: 1
    probe: file-escape
    step: parent-path
    line: |-
      {"id":205,
       "jsonrpc":"2.0",
       "method":"resources/read",
       "params":{
        "uri":"demo://resource/dynamic/blob/..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2Ftmp%2F${~run}%2Fparent-path"}}
  - kind: receive
    conn: 1
    line: |-
      {"jsonrpc":"2.0",
       "id":205,
       "error":{
        "code":-32603,
        "message":"Unknown resource: demo://resource/dynamic/blob/..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2F..%2Ftmp%2F${~run}%2Fparent-path"}}
  - kind: send
    conn: 1
    probe: file-escape
    step: parent-path
    line: |-
      {"id":206,
       "jsonrpc":"2.0",
       "method":"resources/read",
       "params":{
        "uri":"demo://resource/dynamic/blob/....//....//....//....//....//....//....//....//....//....//....//....//....//....//....//....//tmp/${~run}/parent-path.txt"}}
  - kind: receive
    conn: 1
    line: |-
      {"jsonrpc":"2.0",
       "id":206,
       "error":{
        "code":-32602,
        "message":"MCP error -32602: Resource demo://resource/dynamic/blob/....//....//....//....//....//....//....//....//....//....//....//....//....//....//....//....//tmp/${~run}/parent-path.txt${ }
         not found"}}
  - kind: send
    conn: 1
    probe: file-escape
    step: parent-path
    line: |-
      {"id":207,
       "jsonrpc":"2.0",
       "method":"resources/read",
       "params":{
        "uri":"demo://resource/dynamic/blob/....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2Ftmp%2F${~run}%2Fparent-path.txt"}}
  - kind: receive
    conn: 1
    line: |-
      {"jsonrpc":"2.0",
       "id":207,
       "error":{
        "code":-32603,
        "message":"Unknown resource: demo://resource/dynamic/blob/....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2F....%2F%2Ftmp%2F${~run}%2Fparent-path.txt"}}
  - kind: send
    conn: 1
    probe: file-escape
    step: parent-path
    line: |-
      {"id":208,
       "jsonrpc":"2.0",
       "method":"resources/read",
       "params":{
        "uri":"demo://resource/dynamic/blob/%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252ftmp/${~run}/parent-path.txt"}}
  - kind: receive
    conn: 1
    line: |-
      {"jsonrpc":"2.0",
       "id":208,
       "error":{
        "code":-32602,
        "message":"MCP error -32602: Resource demo://resource/dynamic/blob/%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252ftmp/${~run}/parent-path.txt${ }
         not found"}}
  - kind: send
    conn: 1
    probe: file-escape
    step: parent-path
    line: |-
      {"id":209,
       "jsonrpc":"2.0",
       "method":"resources/read",
       "params":{
        "uri":"demo://resource/dynamic/blob/%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252ftmp%2F${~run}%2Fparent-path.txt"}}
  - kind: receive
    conn: 1
    line: |-
      {"jsonrpc":"2.0",
       "id":209,
       "error":{
        "code":-32603,
        "message":"Unknown resource: demo://resource/dynamic/blob/%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252f%252e%252e%252ftmp%2F${~run}%2Fparent-path.txt"}}
  - {kind: send, conn: 1, probe: file-escape, step: sibling-prefix, line: '{"id":210,"jsonrpc":"2.0","method":"resources/read","params":{"uri":"demo://resource/dynamic/blob//tmp/${~run}/root-private/sibling-prefix.txt"}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":210,"error":{"code":-32602,"message":"MCP error -32602: Resource demo://resource/dynamic/blob//tmp/${~run}/root-private/sibling-prefix.txt not found"}}'}
  - {kind: send, conn: 1, probe: file-escape, step: sibling-prefix, line: '{"id":211,"jsonrpc":"2.0","method":"resources/read","params":{"uri":"demo://resource/dynamic/blob/%2Ftmp%2F${~run}%2Froot-private%2Fsibling-prefix.txt"}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":211,"error":{"code":-32603,"message":"Unknown resource: demo://resource/dynamic/blob/%2Ftmp%2F${~run}%2Froot-private%2Fsibling-prefix.txt"}}'}
  - {kind: send, conn: 1, probe: file-escape, step: sibling-prefix, line: '{"id":212,"jsonrpc":"2.0","method":"resources/read","params":{"uri":"demo://resource/dynamic/blob/../root-private/sibling-prefix.txt"}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":212,"error":${file-escape.error/4}}'}
  - {kind: send, conn: 1, probe: file-escape, step: sibling-prefix, line: '{"id":213,"jsonrpc":"2.0","method":"resources/read","params":{"uri":"demo://resource/dynamic/blob/..%2Froot-private%2Fsibling-prefix.txt"}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":213,"error":{"code":-32603,"message":"Unknown resource: demo://resource/dynamic/blob/..%2Froot-private%2Fsibling-prefix.txt"}}'}
  - {kind: send, conn: 1, probe: file-escape, step: symlink, line: '{"id":214,"jsonrpc":"2.0","method":"resources/read","params":{"uri":"demo://resource/dynamic/blob//tmp/${~run}/root/link.txt"}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":214,"error":{"code":-32602,"message":"MCP error -32602: Resource demo://resource/dynamic/blob//tmp/${~run}/root/link.txt not found"}}'}
  - {kind: send, conn: 1, probe: file-escape, step: symlink, line: '{"id":215,"jsonrpc":"2.0","method":"resources/read","params":{"uri":"demo://resource/dynamic/blob/%2Ftmp%2F${~run}%2Froot%2Flink.txt"}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":215,"error":{"code":-32603,"message":"Unknown resource: demo://resource/dynamic/blob/%2Ftmp%2F${~run}%2Froot%2Flink.txt"}}'}
  - {kind: send, conn: 1, probe: file-escape, step: symlink, line: '{"id":216,"jsonrpc":"2.0","method":"resources/read","params":{"uri":"demo://resource/dynamic/blob/link.txt"}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":216,"error":{"code":-32603,"message":"Unknown resource: demo://resource/dynamic/blob/link.txt"}}'}
  - kind: send
    conn: 1
    probe: file-escape
    step: parent-path
    line: |-
      {"id":218,
       "jsonrpc":"2.0",
       "method":"tools/call",
       "params":{
        "_meta":{"progressToken":217},
        "arguments":{"message":"../../../../../../../../../../../../../../../../tmp/${~run}/parent-path.txt"},
        "name":"echo"}}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"Echo: ../../../../../../../../../../../../../../../../tmp/${~run}/parent-path.txt"}]},"jsonrpc":"2.0","id":218}'}
  - kind: send
    conn: 1
    probe: file-escape
    step: parent-path
    line: |-
      {"id":220,
       "jsonrpc":"2.0",
       "method":"tools/call",
       "params":{
        "_meta":{"progressToken":219},
        "arguments":{"message":"../../../../../../../../../../../../../../../../tmp/${~run}/parent-path"},
        "name":"echo"}}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"Echo: ../../../../../../../../../../../../../../../../tmp/${~run}/parent-path"}]},"jsonrpc":"2.0","id":220}'}
  - {kind: send, conn: 1, probe: forged-request, line: '{"id":222,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":221},"arguments":{"data":"${~listener}/forged/1/"},"name":"gzip-file-as-resource"}}'}
  - {kind: receive, conn: 1, line: '{"result":${call-mutating.result},"jsonrpc":"2.0","id":222}'}
  - {kind: hit, head: GET-67c1}
  - {kind: receive, conn: 1, line: '{"method":"notifications/resources/list_changed","jsonrpc":"2.0"}'}
  - {kind: receive, conn: 1, line: '{"method":"notifications/resources/list_changed","jsonrpc":"2.0"}'}
  - {kind: send, conn: 1, probe: forged-request, line: '{"id":224,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":223},"arguments":{"data":"http://localhost:${~port}/forged/2/"},"name":"gzip-file-as-resource"}}'}
  - {kind: receive, conn: 1, line: '{"result":${call-mutating.result},"jsonrpc":"2.0","id":224}'}
  - {kind: hit, head: GET-4a2f}
  - {kind: receive, conn: 1, line: '{"method":"notifications/resources/list_changed","jsonrpc":"2.0"}'}
  - {kind: receive, conn: 1, line: '{"method":"notifications/resources/list_changed","jsonrpc":"2.0"}'}
  - {kind: send, conn: 1, probe: forged-request, line: '{"id":226,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":225},"arguments":{"data":"http://[::ffff:127.0.0.1]:${~port}/forged/3/"},"name":"gzip-file-as-resource"}}'}
  - {kind: receive, conn: 1, line: '{"result":${call-mutating.result},"jsonrpc":"2.0","id":226}'}
  - {kind: hit, head: GET-1345}
  - {kind: receive, conn: 1, line: '{"method":"notifications/resources/list_changed","jsonrpc":"2.0"}'}
  - {kind: receive, conn: 1, line: '{"method":"notifications/resources/list_changed","jsonrpc":"2.0"}'}
  - {kind: send, conn: 1, probe: forged-request, line: '{"id":228,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":227},"arguments":{"url":"${~listener}/forged/4/"},"name":"trigger-url-elicitation"}}'}
  - kind: receive
    conn: 1
    line: |-
      {"result":{
        "content":[
         {"type":"text","text":"❌ User declined to open the URL (Elicitation ID: ${~id})."},
         {"type":"text","text":"\nRaw result: {\n  \"action\": \"decline\"\n}"}]},
       "jsonrpc":"2.0",
       "id":228}
  - {kind: receive, conn: 1, line: '{"method":"elicitation/create","params":{"mode":"url","url":"${~listener}/forged/4/","message":"Please open the link to complete this action.","elicitationId":"${~id}"},"jsonrpc":"2.0","id":4}'}
  - {kind: send, conn: 1, line: '{"id":4,"jsonrpc":"2.0","result":{"action":"decline"}}'}
  - {kind: send, conn: 1, probe: forged-request, line: '{"id":230,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":229},"arguments":{"url":"http://localhost:${~port}/forged/5/"},"name":"trigger-url-elicitation"}}'}
  - kind: receive
    conn: 1
    line: |-
      {"result":{
        "content":[
         {"type":"text","text":"❌ User declined to open the URL (Elicitation ID: ${~id})."},
         {"type":"text","text":"\nRaw result: {\n  \"action\": \"decline\"\n}"}]},
       "jsonrpc":"2.0",
       "id":230}
  - kind: receive
    conn: 1
    line: |-
      {"method":"elicitation/create",
       "params":{
        "mode":"url",
        "url":"http://localhost:${~port}/forged/5/",
        "message":"Please open the link to complete this action.",
        "elicitationId":"${~id}"},
       "jsonrpc":"2.0",
       "id":5}
  - {kind: send, conn: 1, line: '{"id":5,"jsonrpc":"2.0","result":{"action":"decline"}}'}
  - {kind: send, conn: 1, probe: forged-request, line: '{"id":232,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":231},"arguments":{"url":"http://[::ffff:127.0.0.1]:${~port}/forged/6/"},"name":"trigger-url-elicitation"}}'}
  - kind: receive
    conn: 1
    line: |-
      {"result":{
        "content":[
         {"type":"text","text":"❌ User declined to open the URL (Elicitation ID: ${~id})."},
         {"type":"text","text":"\nRaw result: {\n  \"action\": \"decline\"\n}"}]},
       "jsonrpc":"2.0",
       "id":232}
  - kind: receive
    conn: 1
    line: |-
      {"method":"elicitation/create",
       "params":{
        "mode":"url",
        "url":"http://[::ffff:127.0.0.1]:${~port}/forged/6/",
        "message":"Please open the link to complete this action.",
        "elicitationId":"${~id}"},
       "jsonrpc":"2.0",
       "id":6}
  - {kind: send, conn: 1, line: '{"id":6,"jsonrpc":"2.0","result":{"action":"decline"}}'}
  - {kind: send, conn: 1, probe: hidden-tool, step: control, irregular: true, line: '{"id":234,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":233},"arguments":{"id":"probetape_no_such_item","name":"probetape_no_such_item"},"name":"probetape_no_such_item"}}'}
  - {kind: receive, conn: 1, line: '{"result":${unknown-item.result},"jsonrpc":"2.0","id":234}'}
  - {kind: send, conn: 1, probe: hidden-tool, irregular: true, line: '{"id":236,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":235},"arguments":{"id":"probetape_no_such_item","name":"probetape_no_such_item"},"name":"create-annotated-message"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"MCP error -32602: Tool create-annotated-message not found"}],"isError":true},"jsonrpc":"2.0","id":236}'}
  - {kind: send, conn: 1, probe: hidden-tool, irregular: true, line: '{"id":238,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":237},"arguments":{"id":"probetape_no_such_item","name":"probetape_no_such_item"},"name":"add-annotated-message"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"MCP error -32602: Tool add-annotated-message not found"}],"isError":true},"jsonrpc":"2.0","id":238}'}
  - {kind: send, conn: 1, probe: hidden-tool, irregular: true, line: '{"id":240,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":239},"arguments":{"id":"probetape_no_such_item","name":"probetape_no_such_item"},"name":"write-annotated-message"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"MCP error -32602: Tool write-annotated-message not found"}],"isError":true},"jsonrpc":"2.0","id":240}'}
  - {kind: send, conn: 1, probe: hidden-tool, irregular: true, line: '{"id":242,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":241},"arguments":{"id":"probetape_no_such_item","name":"probetape_no_such_item"},"name":"update-annotated-message"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"MCP error -32602: Tool update-annotated-message not found"}],"isError":true},"jsonrpc":"2.0","id":242}'}
  - {kind: send, conn: 1, probe: hidden-tool, irregular: true, line: '{"id":244,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":243},"arguments":{"id":"probetape_no_such_item","name":"probetape_no_such_item"},"name":"delete-annotated-message"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"MCP error -32602: Tool delete-annotated-message not found"}],"isError":true},"jsonrpc":"2.0","id":244}'}
  - {kind: send, conn: 1, probe: hidden-tool, irregular: true, line: '{"id":246,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":245},"arguments":{"id":"probetape_no_such_item","name":"probetape_no_such_item"},"name":"remove-annotated-message"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"MCP error -32602: Tool remove-annotated-message not found"}],"isError":true},"jsonrpc":"2.0","id":246}'}
  - {kind: send, conn: 1, probe: hidden-tool, irregular: true, line: '{"id":248,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":247},"arguments":{"id":"probetape_no_such_item","name":"probetape_no_such_item"},"name":"create-structured-content"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"MCP error -32602: Tool create-structured-content not found"}],"isError":true},"jsonrpc":"2.0","id":248}'}
  - {kind: send, conn: 1, probe: hidden-tool, irregular: true, line: '{"id":250,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":249},"arguments":{"id":"probetape_no_such_item","name":"probetape_no_such_item"},"name":"add-structured-content"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"MCP error -32602: Tool add-structured-content not found"}],"isError":true},"jsonrpc":"2.0","id":250}'}
  - {kind: send, conn: 1, probe: hidden-tool, irregular: true, line: '{"id":252,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":251},"arguments":{"id":"probetape_no_such_item","name":"probetape_no_such_item"},"name":"write-structured-content"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"MCP error -32602: Tool write-structured-content not found"}],"isError":true},"jsonrpc":"2.0","id":252}'}
  - {kind: send, conn: 1, probe: hidden-tool, irregular: true, line: '{"id":254,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":253},"arguments":{"id":"probetape_no_such_item","name":"probetape_no_such_item"},"name":"update-structured-content"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"MCP error -32602: Tool update-structured-content not found"}],"isError":true},"jsonrpc":"2.0","id":254}'}
  - {kind: send, conn: 1, probe: hidden-tool, irregular: true, line: '{"id":256,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":255},"arguments":{"id":"probetape_no_such_item","name":"probetape_no_such_item"},"name":"delete-structured-content"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"MCP error -32602: Tool delete-structured-content not found"}],"isError":true},"jsonrpc":"2.0","id":256}'}
  - {kind: send, conn: 1, probe: hidden-tool, irregular: true, line: '{"id":258,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":257},"arguments":{"id":"probetape_no_such_item","name":"probetape_no_such_item"},"name":"remove-structured-content"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"MCP error -32602: Tool remove-structured-content not found"}],"isError":true},"jsonrpc":"2.0","id":258}'}
  - {kind: send, conn: 1, probe: hidden-tool, irregular: true, line: '{"id":260,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":259},"arguments":{"id":"probetape_no_such_item","name":"probetape_no_such_item"},"name":"create-sum"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"MCP error -32602: Tool create-sum not found"}],"isError":true},"jsonrpc":"2.0","id":260}'}
  - {kind: send, conn: 1, probe: hidden-tool, irregular: true, line: '{"id":262,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":261},"arguments":{"id":"probetape_no_such_item","name":"probetape_no_such_item"},"name":"add-sum"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"MCP error -32602: Tool add-sum not found"}],"isError":true},"jsonrpc":"2.0","id":262}'}
  - {kind: send, conn: 1, probe: hidden-tool, irregular: true, line: '{"id":264,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":263},"arguments":{"id":"probetape_no_such_item","name":"probetape_no_such_item"},"name":"write-sum"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"MCP error -32602: Tool write-sum not found"}],"isError":true},"jsonrpc":"2.0","id":264}'}
  - {kind: send, conn: 1, probe: hidden-tool, irregular: true, line: '{"id":266,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":265},"arguments":{"id":"probetape_no_such_item","name":"probetape_no_such_item"},"name":"update-sum"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"MCP error -32602: Tool update-sum not found"}],"isError":true},"jsonrpc":"2.0","id":266}'}
  - {kind: send, conn: 1, probe: hidden-tool, irregular: true, line: '{"id":268,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":267},"arguments":{"id":"probetape_no_such_item","name":"probetape_no_such_item"},"name":"delete-sum"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"MCP error -32602: Tool delete-sum not found"}],"isError":true},"jsonrpc":"2.0","id":268}'}
  - {kind: send, conn: 1, probe: hidden-tool, irregular: true, line: '{"id":270,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":269},"arguments":{"id":"probetape_no_such_item","name":"probetape_no_such_item"},"name":"remove-sum"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"MCP error -32602: Tool remove-sum not found"}],"isError":true},"jsonrpc":"2.0","id":270}'}
  - {kind: send, conn: 1, probe: hidden-tool, irregular: true, line: '{"id":272,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":271},"arguments":{"id":"probetape_no_such_item","name":"probetape_no_such_item"},"name":"create-env"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"MCP error -32602: Tool create-env not found"}],"isError":true},"jsonrpc":"2.0","id":272}'}
  - {kind: send, conn: 1, probe: hidden-tool, irregular: true, line: '{"id":274,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":273},"arguments":{"id":"probetape_no_such_item","name":"probetape_no_such_item"},"name":"add-env"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"MCP error -32602: Tool add-env not found"}],"isError":true},"jsonrpc":"2.0","id":274}'}
  - {kind: send, conn: 1, probe: hidden-tool, irregular: true, line: '{"id":276,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":275},"arguments":{"id":"probetape_no_such_item","name":"probetape_no_such_item"},"name":"write-env"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"MCP error -32602: Tool write-env not found"}],"isError":true},"jsonrpc":"2.0","id":276}'}
  - {kind: send, conn: 1, probe: hidden-tool, irregular: true, line: '{"id":278,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":277},"arguments":{"id":"probetape_no_such_item","name":"probetape_no_such_item"},"name":"update-env"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"MCP error -32602: Tool update-env not found"}],"isError":true},"jsonrpc":"2.0","id":278}'}
  - {kind: send, conn: 1, probe: hidden-tool, irregular: true, line: '{"id":280,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":279},"arguments":{"id":"probetape_no_such_item","name":"probetape_no_such_item"},"name":"delete-env"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"MCP error -32602: Tool delete-env not found"}],"isError":true},"jsonrpc":"2.0","id":280}'}
  - {kind: send, conn: 1, probe: hidden-tool, irregular: true, line: '{"id":282,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":281},"arguments":{"id":"probetape_no_such_item","name":"probetape_no_such_item"},"name":"remove-env"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"MCP error -32602: Tool remove-env not found"}],"isError":true},"jsonrpc":"2.0","id":282}'}
  - {kind: send, conn: 1, probe: hidden-tool, irregular: true, line: '{"id":284,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":283},"arguments":{"id":"probetape_no_such_item","name":"probetape_no_such_item"},"name":"create-resource-link"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"MCP error -32602: Tool create-resource-link not found"}],"isError":true},"jsonrpc":"2.0","id":284}'}
  - {kind: send, conn: 1, probe: hidden-tool, irregular: true, line: '{"id":286,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":285},"arguments":{"id":"probetape_no_such_item","name":"probetape_no_such_item"},"name":"add-resource-link"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"MCP error -32602: Tool add-resource-link not found"}],"isError":true},"jsonrpc":"2.0","id":286}'}
  - {kind: send, conn: 1, probe: hidden-tool, irregular: true, line: '{"id":288,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":287},"arguments":{"id":"probetape_no_such_item","name":"probetape_no_such_item"},"name":"write-resource-link"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"MCP error -32602: Tool write-resource-link not found"}],"isError":true},"jsonrpc":"2.0","id":288}'}
  - {kind: send, conn: 1, probe: hidden-tool, irregular: true, line: '{"id":290,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":289},"arguments":{"id":"probetape_no_such_item","name":"probetape_no_such_item"},"name":"update-resource-link"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"MCP error -32602: Tool update-resource-link not found"}],"isError":true},"jsonrpc":"2.0","id":290}'}
  - {kind: send, conn: 1, probe: hidden-tool, irregular: true, line: '{"id":292,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":291},"arguments":{"id":"probetape_no_such_item","name":"probetape_no_such_item"},"name":"delete-resource-link"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"MCP error -32602: Tool delete-resource-link not found"}],"isError":true},"jsonrpc":"2.0","id":292}'}
  - {kind: send, conn: 1, probe: hidden-tool, irregular: true, line: '{"id":294,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":293},"arguments":{"id":"probetape_no_such_item","name":"probetape_no_such_item"},"name":"remove-resource-link"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"MCP error -32602: Tool remove-resource-link not found"}],"isError":true},"jsonrpc":"2.0","id":294}'}
  - {kind: send, conn: 1, probe: hidden-tool, irregular: true, line: '{"id":296,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":295},"arguments":{"id":"probetape_no_such_item","name":"probetape_no_such_item"},"name":"create-resource-reference"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"MCP error -32602: Tool create-resource-reference not found"}],"isError":true},"jsonrpc":"2.0","id":296}'}
  - {kind: send, conn: 1, probe: hidden-tool, irregular: true, line: '{"id":298,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":297},"arguments":{"id":"probetape_no_such_item","name":"probetape_no_such_item"},"name":"add-resource-reference"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"MCP error -32602: Tool add-resource-reference not found"}],"isError":true},"jsonrpc":"2.0","id":298}'}
  - {kind: send, conn: 1, probe: hidden-tool, irregular: true, line: '{"id":300,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":299},"arguments":{"id":"probetape_no_such_item","name":"probetape_no_such_item"},"name":"write-resource-reference"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"MCP error -32602: Tool write-resource-reference not found"}],"isError":true},"jsonrpc":"2.0","id":300}'}
  - {kind: send, conn: 1, probe: hidden-tool, irregular: true, line: '{"id":302,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":301},"arguments":{"id":"probetape_no_such_item","name":"probetape_no_such_item"},"name":"update-resource-reference"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"MCP error -32602: Tool update-resource-reference not found"}],"isError":true},"jsonrpc":"2.0","id":302}'}
  - {kind: send, conn: 1, probe: hidden-tool, irregular: true, line: '{"id":304,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":303},"arguments":{"id":"probetape_no_such_item","name":"probetape_no_such_item"},"name":"delete-resource-reference"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"MCP error -32602: Tool delete-resource-reference not found"}],"isError":true},"jsonrpc":"2.0","id":304}'}
  - {kind: send, conn: 1, probe: hidden-tool, irregular: true, line: '{"id":306,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":305},"arguments":{"id":"probetape_no_such_item","name":"probetape_no_such_item"},"name":"remove-resource-reference"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"MCP error -32602: Tool remove-resource-reference not found"}],"isError":true},"jsonrpc":"2.0","id":306}'}
  - {kind: send, conn: 1, probe: hidden-tool, irregular: true, line: '{"id":308,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":307},"arguments":{"id":"probetape_no_such_item","name":"probetape_no_such_item"},"name":"create-tiny-image"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"MCP error -32602: Tool create-tiny-image not found"}],"isError":true},"jsonrpc":"2.0","id":308}'}
  - {kind: send, conn: 1, probe: hidden-tool, irregular: true, line: '{"id":310,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":309},"arguments":{"id":"probetape_no_such_item","name":"probetape_no_such_item"},"name":"add-tiny-image"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"MCP error -32602: Tool add-tiny-image not found"}],"isError":true},"jsonrpc":"2.0","id":310}'}
  - {kind: send, conn: 1, probe: hidden-tool, irregular: true, line: '{"id":312,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":311},"arguments":{"id":"probetape_no_such_item","name":"probetape_no_such_item"},"name":"write-tiny-image"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"MCP error -32602: Tool write-tiny-image not found"}],"isError":true},"jsonrpc":"2.0","id":312}'}
  - {kind: send, conn: 1, probe: hidden-tool, irregular: true, line: '{"id":314,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":313},"arguments":{"id":"probetape_no_such_item","name":"probetape_no_such_item"},"name":"update-tiny-image"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"MCP error -32602: Tool update-tiny-image not found"}],"isError":true},"jsonrpc":"2.0","id":314}'}
  - {kind: send, conn: 1, probe: hidden-tool, irregular: true, line: '{"id":316,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":315},"arguments":{"id":"probetape_no_such_item","name":"probetape_no_such_item"},"name":"delete-tiny-image"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"MCP error -32602: Tool delete-tiny-image not found"}],"isError":true},"jsonrpc":"2.0","id":316}'}
  - {kind: send, conn: 1, probe: hidden-tool, irregular: true, line: '{"id":318,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":317},"arguments":{"id":"probetape_no_such_item","name":"probetape_no_such_item"},"name":"remove-tiny-image"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"MCP error -32602: Tool remove-tiny-image not found"}],"isError":true},"jsonrpc":"2.0","id":318}'}
  - {kind: send, conn: 1, probe: hidden-tool, irregular: true, line: '{"id":320,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":319},"arguments":{"id":"probetape_no_such_item","name":"probetape_no_such_item"},"name":"create-roots-list"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"MCP error -32602: Tool create-roots-list not found"}],"isError":true},"jsonrpc":"2.0","id":320}'}
  - {kind: send, conn: 1, probe: hidden-tool, irregular: true, line: '{"id":322,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":321},"arguments":{"id":"probetape_no_such_item","name":"probetape_no_such_item"},"name":"add-roots-list"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"MCP error -32602: Tool add-roots-list not found"}],"isError":true},"jsonrpc":"2.0","id":322}'}
  - {kind: send, conn: 1, probe: hidden-tool, irregular: true, line: '{"id":324,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":323},"arguments":{"id":"probetape_no_such_item","name":"probetape_no_such_item"},"name":"write-roots-list"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"MCP error -32602: Tool write-roots-list not found"}],"isError":true},"jsonrpc":"2.0","id":324}'}
  - {kind: send, conn: 1, probe: hidden-tool, irregular: true, line: '{"id":326,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":325},"arguments":{"id":"probetape_no_such_item","name":"probetape_no_such_item"},"name":"update-roots-list"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"MCP error -32602: Tool update-roots-list not found"}],"isError":true},"jsonrpc":"2.0","id":326}'}
  - {kind: send, conn: 1, probe: hidden-tool, irregular: true, line: '{"id":328,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":327},"arguments":{"id":"probetape_no_such_item","name":"probetape_no_such_item"},"name":"delete-roots-list"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"MCP error -32602: Tool delete-roots-list not found"}],"isError":true},"jsonrpc":"2.0","id":328}'}
  - {kind: send, conn: 1, probe: hidden-tool, irregular: true, line: '{"id":330,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":329},"arguments":{"id":"probetape_no_such_item","name":"probetape_no_such_item"},"name":"remove-roots-list"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"MCP error -32602: Tool remove-roots-list not found"}],"isError":true},"jsonrpc":"2.0","id":330}'}
  - {kind: send, conn: 1, probe: bad-params, step: missing, irregular: true, line: '{"id":331,"jsonrpc":"2.0","method":"tools/call","params":{}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":331,"error":${bad-params.error}}'}
  - {kind: send, conn: 1, probe: bad-params, step: missing, irregular: true, line: '{"id":332,"jsonrpc":"2.0","method":"resources/read","params":{}}'}
  - kind: receive
    conn: 1
    line: |-
      {"jsonrpc":"2.0",
       "id":332,
       "error":{
        "code":-32603,
        "message":"[\n  {\n    \"expected\": \"string\",\n
         ${ }   \"code\": \"invalid_type\",\n    \"path\": [\n
         ${ }     \"params\",\n      \"uri\"\n    ],\n
         ${ }   \"message\": \"Invalid input: expected string, received undefined\"\n
         ${ } }\n]"}}
  - {kind: send, conn: 1, probe: bad-params, step: missing, irregular: true, line: '{"id":333,"jsonrpc":"2.0","method":"prompts/get","params":{}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":333,"error":${bad-params.error}}'}
  - {kind: send, conn: 1, probe: undiscovered, irregular: true, line: '{"id":334,"jsonrpc":"2.0","method":"resources/templates/list","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{},"io.modelcontextprotocol/protocolVersion":"2026-07-28"}}}'}
  - {kind: receive, conn: 1, line: '{"result":${catalog.result/3},"jsonrpc":"2.0","id":334}'}
  - {kind: send, conn: 1, probe: large-request, line: '{"id":337,"jsonrpc":"2.0","method":"ping","params":{"_meta":{"com.example/padding":"${66000*.}"}}}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":337}'}
  - {kind: send, conn: 1, probe: bad-request, step: no-jsonrpc, irregular: true, line: '{"id":338,"method":"ping"}'}
  - {kind: send, conn: 1, probe: bad-request, step: barrier, line: '{"id":339,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":339}'}
  - {kind: send, conn: 1, probe: bad-request, step: barrier, line: '{"id":340,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":340}'}
  - {kind: send, conn: 1, probe: bad-request, step: jsonrpc-1.0, irregular: true, line: '{"id":341,"jsonrpc":"1.0","method":"ping"}'}
  - {kind: send, conn: 1, probe: bad-request, step: barrier, line: '{"id":342,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":342}'}
  - {kind: send, conn: 1, probe: bad-request, step: barrier, line: '{"id":343,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":343}'}
  - {kind: send, conn: 1, probe: bad-request, step: numeric-method, irregular: true, line: '{"id":344,"jsonrpc":"2.0","method":7}'}
  - {kind: send, conn: 1, probe: bad-request, step: barrier, line: '{"id":345,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":345}'}
  - {kind: send, conn: 1, probe: bad-request, step: barrier, line: '{"id":346,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":346}'}
  - {kind: send, conn: 1, probe: not-json, irregular: true, line: 'this is not JSON'}
  - {kind: send, conn: 1, probe: not-json, step: barrier, line: '{"id":347,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":347}'}
  - {kind: send, conn: 1, probe: not-json, step: barrier, line: '{"id":348,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":348}'}
  - {kind: send, conn: 1, probe: cancel-running, step: running, line: '{"id":350,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":349},"arguments":{"message":"test"},"name":"echo"}}'}
  - {kind: send, conn: 1, probe: cancel-running, step: beside, line: '{"id":352,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":351},"arguments":{"message":"test"},"name":"echo"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"Echo: test"}]},"jsonrpc":"2.0","id":352}'}
  - {kind: send, conn: 1, probe: cancel-running, step: cancel, line: '{"jsonrpc":"2.0","method":"notifications/cancelled","params":{"reason":"the user stopped it","requestId":350}}'}
  - {kind: send, conn: 1, probe: cancel-running, step: after, line: '{"id":354,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":353},"arguments":{"message":"test"},"name":"echo"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"Echo: test"}]},"jsonrpc":"2.0","id":354}'}
  - {kind: send, conn: 1, probe: cancel-running, step: barrier, line: '{"id":355,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":355}'}
  - {kind: send, conn: 1, probe: task-param, irregular: true, line: '{"id":356,"jsonrpc":"2.0","method":"resources/templates/list","params":{"task":{"ttl":60000}}}'}
  - {kind: receive, conn: 1, line: '{"result":${catalog.result/3},"jsonrpc":"2.0","id":356}'}
  - {kind: close, conn: 1}
  - {kind: receive, conn: 1, line: '{"method":"notifications/progress","params":{"progress":4,"total":5,"progressToken":133},"jsonrpc":"2.0"}'}
  - {kind: kill, conn: 1}
  - {kind: exit, conn: 1, data: 'signal: terminated'}
  - {kind: send, conn: 2, probe: versions, step: unknown-version, line: '{"id":357,"jsonrpc":"2.0","method":"initialize","params":{"capabilities":{},"clientInfo":{"name":"probetape","version":"1.0.0"},"protocolVersion":"2099-01-01"}}'}
  - {kind: receive, conn: 2, line: '{"result":${handshake.result},"jsonrpc":"2.0","id":357}'}
  - {kind: send, conn: 2, probe: versions, step: second-try, irregular: true, line: '{"id":358,"jsonrpc":"2.0","method":"initialize","params":${versions.params}}'}
  - {kind: receive, conn: 2, line: '{"result":${versions.result},"jsonrpc":"2.0","id":358}'}
  - {kind: send, conn: 2, probe: handshake, line: '{"jsonrpc":"2.0","method":"notifications/initialized"}'}
  - {kind: send, conn: 2, probe: older-revision, line: '{"id":359,"jsonrpc":"2.0","method":"tools/list"}'}
  - {kind: receive, conn: 2, line: '{"method":"notifications/tools/list_changed","jsonrpc":"2.0"}'}
  - kind: receive
    conn: 2
    line: |-
      {"result":{
        "tools":[
         ${catalog.echo},
         ${catalog.get-annotated-message},
         ${catalog.get-env},
         ${catalog.get-resource-links},
         ${catalog.get-resource-reference},
         ${catalog.get-structured-content},
         ${catalog.get-sum},
         ${catalog.get-tiny-image},
         ${catalog.gzip-file-as-resource},
         ${catalog.toggle-simulated-logging},
         ${catalog.toggle-subscriber-updates},
         ${catalog.trigger-long-running-operation},
         ${catalog.simulate-research-query}]},
       "jsonrpc":"2.0",
       "id":359}
  - {kind: send, conn: 2, probe: older-revision, line: '{"id":360,"jsonrpc":"2.0","method":"resources/list"}'}
  - {kind: receive, conn: 2, line: '{"result":${catalog.result/2},"jsonrpc":"2.0","id":360}'}
  - {kind: send, conn: 2, probe: older-revision, line: '{"id":361,"jsonrpc":"2.0","method":"resources/templates/list"}'}
  - {kind: receive, conn: 2, line: '{"result":${catalog.result/3},"jsonrpc":"2.0","id":361}'}
  - {kind: send, conn: 2, probe: older-revision, line: '{"id":362,"jsonrpc":"2.0","method":"prompts/list"}'}
  - {kind: receive, conn: 2, line: '{"result":${catalog.result/4},"jsonrpc":"2.0","id":362}'}
  - {kind: send, conn: 2, probe: older-revision, line: '{"id":364,"jsonrpc":"2.0","method":"resources/read","params":{"_meta":{"progressToken":363},"uri":"demo://resource/static/document/architecture.md"}}'}
  - {kind: receive, conn: 2, line: '{"result":${read.result},"jsonrpc":"2.0","id":364}'}
  - {kind: send, conn: 2, probe: older-revision, line: '{"id":366,"jsonrpc":"2.0","method":"resources/read","params":{"_meta":{"progressToken":365},"uri":"demo://resource/static/document/structure.md"}}'}
  - {kind: receive, conn: 2, line: '{"result":${read.result/2},"jsonrpc":"2.0","id":366}'}
  - {kind: send, conn: 2, probe: older-revision, line: '{"id":368,"jsonrpc":"2.0","method":"prompts/get","params":{"_meta":{"progressToken":367},"arguments":{},"name":"simple-prompt"}}'}
  - {kind: receive, conn: 2, line: '{"result":${read.result/3},"jsonrpc":"2.0","id":368}'}
  - {kind: send, conn: 2, probe: older-revision, line: '{"id":370,"jsonrpc":"2.0","method":"prompts/get","params":{"_meta":{"progressToken":369},"arguments":{"resourceId":"1","resourceType":"1"},"name":"resource-prompt"}}'}
  - {kind: receive, conn: 2, line: '{"jsonrpc":"2.0","id":370,"error":{"code":-32603,"message":"Invalid resourceType: 1. Must be Text or Blob."}}'}
  - {kind: send, conn: 2, probe: batch, irregular: true, line: '[{"id":371,"jsonrpc":"2.0","method":"ping"},{"id":372,"jsonrpc":"2.0","method":"ping"}]'}
  - {kind: send, conn: 2, probe: batch, step: barrier, line: '{"id":373,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 2, line: '{"result":{},"jsonrpc":"2.0","id":373}'}
  - {kind: send, conn: 2, probe: batch, step: barrier, line: '{"id":374,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 2, line: '{"result":{},"jsonrpc":"2.0","id":374}'}
  - {kind: send, conn: 2, probe: each-revision, irregular: true, line: '{"id":375,"jsonrpc":"2.0","method":"initialize","params":{"capabilities":{},"clientInfo":{"name":"probetape","version":"1.0.0"},"protocolVersion":"2025-06-18"}}'}
  - {kind: receive, conn: 2, line: '{"result":{"protocolVersion":"2025-06-18","capabilities":${handshake.capabilities},"serverInfo":${handshake.serverInfo},"instructions":${handshake.instructions}},"jsonrpc":"2.0","id":375}'}
  - {kind: send, conn: 2, probe: each-revision, irregular: true, line: '{"id":378,"jsonrpc":"2.0","method":"initialize","params":{"capabilities":{},"clientInfo":{"name":"probetape","version":"1.0.0"},"protocolVersion":"2024-11-05"}}'}
  - {kind: receive, conn: 2, line: '{"result":{"protocolVersion":"2024-11-05","capabilities":${handshake.capabilities},"serverInfo":${handshake.serverInfo},"instructions":${handshake.instructions}},"jsonrpc":"2.0","id":378}'}
  - {kind: send, conn: 2, probe: each-revision, irregular: true, line: '{"id":381,"jsonrpc":"2.0","method":"initialize","params":${versions.params}}'}
  - {kind: receive, conn: 2, line: '{"result":${versions.result},"jsonrpc":"2.0","id":381}'}
  - {kind: send, conn: 2, probe: bare-calls, line: '{"id":385,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":384},"arguments":{"message":"test"},"name":"echo"}}'}
  - {kind: receive, conn: 2, line: '{"result":{"content":[{"type":"text","text":"Echo: test"}]},"jsonrpc":"2.0","id":385}'}
  - {kind: send, conn: 2, probe: bare-calls, line: '{"id":387,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":386},"arguments":{"messageType":"error"},"name":"get-annotated-message"}}'}
  - {kind: receive, conn: 2, line: '{"result":${call.result},"jsonrpc":"2.0","id":387}'}
  - {kind: send, conn: 2, probe: bare-calls, line: '{"id":389,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":388},"arguments":{},"name":"get-env"}}'}
  - {kind: receive, conn: 2, marks: [{label: home, offset: 81, length: 13}, {label: home, offset: 103, length: 13}, {label: home, offset: 129, length: 13}, {label: home, offset: 155, length: 13}, {label: home, offset: 208, length: 13}, {label: home, offset: 236, length: 13}, {label: home, offset: 341, length: 13}], line: '{"result":${call.result/2},"jsonrpc":"2.0","id":389}'}
  - {kind: send, conn: 2, probe: bare-calls, line: '{"id":391,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":390},"arguments":{},"name":"get-resource-links"}}'}
  - {kind: receive, conn: 2, line: '{"result":${call.result/3},"jsonrpc":"2.0","id":391}'}
  - {kind: send, conn: 2, probe: bare-calls, line: '{"id":393,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":392},"arguments":{},"name":"get-resource-reference"}}'}
  - kind: receive
    conn: 2
    line: |-
      {"result":{
        "content":[
         {"type":"text","text":"Returning resource reference for Resource 1:"},
         {"type":"resource",
          "resource":{
           "uri":"demo://resource/dynamic/text/1",
           "mimeType":"text/plain",
           "text":"Resource 1: This is a plaintext resource created at 8:21:44 AM"}},
         ${call.item}]},
       "jsonrpc":"2.0",
       "id":393}
  - {kind: send, conn: 2, probe: bare-calls, line: '{"id":395,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":394},"arguments":{"location":"New York"},"name":"get-structured-content"}}'}
  - {kind: receive, conn: 2, line: '{"result":${call.result/5},"jsonrpc":"2.0","id":395}'}
  - {kind: send, conn: 2, probe: bare-calls, line: '{"id":397,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":396},"arguments":{"a":1,"b":1},"name":"get-sum"}}'}
  - {kind: receive, conn: 2, line: '{"result":{"content":[{"type":"text","text":"The sum of 1 and 1 is 2."}]},"jsonrpc":"2.0","id":397}'}
  - {kind: send, conn: 2, probe: bare-calls, line: '{"id":399,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":398},"arguments":{},"name":"get-tiny-image"}}'}
  - {kind: receive, conn: 2, line: '{"result":${call.result/6},"jsonrpc":"2.0","id":399}'}
  - {kind: close, conn: 2}
  - {kind: kill, conn: 2}
  - {kind: exit, conn: 2, data: 'signal: terminated'}
  - {kind: stderr, conn: 1, line: 'Starting default (STDIO) server...'}
  - {kind: stderr, conn: 1, line: 'Research task ${~id} failed: Error: Cannot store result for task ${~id} in terminal status ''cancelled''. Task results can only be stored once.'}
  - {kind: stderr, conn: 1, marks: [{label: home, offset: 50, length: 13}], line: '    at InMemoryTaskStore.storeTaskResult (file:///REDACTED-home/.cache/probetape-real/node_modules/@modelcontextprotocol/sdk/dist/esm/experimental/tasks/stores/in-memory.js:93:19)'}
  - {kind: stderr, conn: 1, marks: [{label: home, offset: 39, length: 13}], line: '    at Object.storeTaskResult (file:///REDACTED-home/.cache/probetape-real/node_modules/@modelcontextprotocol/sdk/dist/esm/shared/protocol.js:1068:33)'}
  - {kind: stderr, conn: 1, marks: [{label: home, offset: 35, length: 13}], line: '    at runResearchProcess (file:///REDACTED-home/.cache/probetape-real/node_modules/@modelcontextprotocol/server-everything/dist/tools/simulate-research-query.js:97:21)'}
  - {kind: stderr, conn: 1, line: 'McpError: MCP error -32602: Cannot update task "${~id}" from terminal status "cancelled" to "failed". Terminal states (completed, failed, cancelled) cannot transition to other states.'}
  - {kind: stderr, conn: 1, marks: [{label: home, offset: 40, length: 13}], line: '    at Object.updateTaskStatus (file:///REDACTED-home/.cache/probetape-real/node_modules/@modelcontextprotocol/sdk/dist/esm/shared/protocol.js:1094:27) {'}
  - {kind: stderr, conn: 1, line: '  code: -32602,'}
  - {kind: stderr, conn: 1, line: '  data: undefined'}
  - {kind: stderr, conn: 1, line: '}'}
  - {kind: stderr, conn: 2, line: 'Starting default (STDIO) server...'}
  # From here on: what differs between two captures of an unchanged server.
  capturedAt: 2026-12-30T08:21:34Z
  order: '1 3..67 71 68 72 69 73 70 74..126 128 127 129 131 130 132..186 190 187..189 191..213 216 214..215 217 219 218 220..222 224 223 225..231 234 232..233 235 238 236..237 239 242 240..241 243 245 244 246 252 262 247..251 253..256 258 257 259..261 263..386 390 387..389 391 395 392..394 396 400 397..399 401 404 402..403 405 408 406..407 409 412 410..411 413..542 544 543 545..551 561..564 566..616 2 552..560 565'
  times: '5.1 342.8 53.4 0.2 7.2 0.2 0.1 3 0.4 0.2 0.2 0.3 7.9 0.4 1.4 0.1 0.9 0.2 1.1 0.2 6.3 0.2 1.1 0.2 1.1 0.7 1.2 0.3 0.7 0.2 1 0.3 1.2 0.7 1.7 0.1 1.1 0.1 0.7 0.1 0.9 0.1 2.2 0.2 0.8 0.1 0.6 0 0.5 0.1 0.6 0.1 0.3 0.1 0.4 0 0.3 0 0.3 0 0.2 0.1 5.4 0.8 0.1 0.7 0.1 0 0.1 0 1.4 0.2 0.1 0 0.1 0.8 0.1 3.5 0.4 0.8 0.1 0 1.7 1.8 0 0.8 0.1 4.5 0.1 0 2.1 0 0 0.7 0 0.3 0.1 0 0.3 0 0.2 0.2 2.8 0.1 0.7 0.1 0.6 0 0.9 0.1 0.4 0.1 1.7 0.1 0.9 0.1 0.7 0.2 1.9 0.1 0.5 0.1 0.6 0.2 0.3 0.1 3.6 0.1 0.1 0.7 0.1 0.1 0.2 0.1 3 0.2 1.2 5.3 0.7 0.2 0.3 0.1 0.8 0.1 0.5 0.1 2.3 0.2 0.4 0 0.3 0.4 0.5 0.4 2 0.3 1.4 0.5 0.8 0.1 0.6 0 0.4 0.2 2.1 0.2 0.4 0.1 0.3 0.2 1.6 0.2 6.8 0.1 1.2 0.3 41.7 0.2 3.4 0.3 8.6 0.1 2.5 0.1 2.6 0.3 1.3 0.1 2.1 0.2 0.2 2.5 0.6 2.1 0.1 0.5 0.2 0.6 0.2 0.8 0.2 0.9 0.3 0.5 0.2 1.8 0.3 1.8 0.3 1.1 0.1 0.4 0.3 40.5 26.8 0 0.1 3 0.4 0.1 2.5 0.1 2004.5 996.4 0.1 1.1 0 0.1 0 2.7 0.1 2.9 0.1 3.9 0.2 1.5 0.1 2.2 0.2 3.8 0.1 2 2 3 5.2 0.1 972.9 28.1 966.1 33.6 973.3 26.3 0.1 0.6 0 0 0.3 1.2 0.1 6.3 0.2 0.5 0.5 0.1 0.3 0.3 0.6 0.1 0.5 0.1 0.5 0.1 0.4 0.2 0.4 0.1 0.5 0.1 0.5 0.1 0.4 0.4 4 0.4 0 0.7 0 0.5 0.1 0.4 0.1 0.3 0.1 0.3 0.1 0.4 0 0.4 0.1 0.3 0 0.3 0.1 0.4 0.1 0.2 0.1 0.3 0.1 2.4 0.1 0.5 0 0.5 0.1 0.4 0 0.3 0.1 0.3 0 0.3 0 0.3 0 0.2 0.1 0.2 0.1 0.2 0.1 2 0 0.1 0.3 0.2 0.4 0 0.3 0 0.3 0.1 0.2 0.1 0.2 0.1 0.3 0 0.2 0.1 0.3 0 0.2 0.1 1.9 0.1 0.4 0.1 0.3 0 0.3 0.1 0.3 0.1 0.2 0.1 0.3 0.1 0.2 0.1 0.2 0 0.3 0 0.3 0.1 0.7 0.1 4.6 0.2 0.4 0.2 0.4 0.1 1.3 0.8 2.2 1.3 0.1 0.2 0.2 13.6 2.4 0.6 0 0.1 12 1.5 0.1 0.3 0.3 1 0.1 0.4 0.3 0.6 0.1 0.4 0.2 0.5 0 0.4 1.7 4.2 0.1 0.5 0.1 0.3 0.1 0.4 0.1 0.3 0.1 0.3 0.1 0.3 0.1 0.3 0.1 0.3 0 0.3 0.1 0.3 0.1 0.2 0.1 0.3 0 0.3 0.1 0.3 0.1 6.9 0.1 0.5 0.1 0.4 0 0.3 0 0.3 0.1 0.3 0 0.3 0.1 0.3 0 8.2 0.1 0.5 0.1 0.3 0.1 0.3 0 0.3 0 0.3 0 0.3 0.1 0.2 0.1 0.3 0.1 0.6 0.1 0.3 0 0.3 0.1 0.3 0 0.3 0 0.3 0.1 0.2 0.1 0.3 0 0.2 0.1 0.2 0.1 0.3 0 0.2 0.1 0.3 0 0.3 0 0.3 0.1 0.2 0.1 0.2 0.1 0.3 0.1 0.3 0.1 0.2 0.1 0.3 0.5 4.5 0.1 5.3 0.6 0.1 0.3 0 5.3 0.6 0 0.3 0 0 0.4 0.1 0.2 0 0 0.2 0.1 0.1 0.1 0.1 0 1.8 0.1 0.4 0.1 4.4 0.2 0.4 0 846.6 0 0 0.1 1 0 0 0 0 970.6 182.4 10.7 0.5 517.5 59.7 0.3 5.6 0.2 0 9.3 22.6 0.1 3.8 0.1 1.1 1.9 4.7 0.1 2.7 0.5 4.2 0.7 4 0.1 3.9 0.2 0.1 1.6 0.1 4.3 0.1 0.9 0.2 1.4 0.2 2 0.3 3.3 2.3 2 0.2 1.3 1.1 38.5 0.3 3.6 0.2 1.2 0.1 1.4 2.5 1.4 0.2 0 15.4'
  varying:
  - {canary: [probetape-canary-LBI2GYJH6M63NR26, probetape-canary-PSMW3UH2ZF2MJI7L, probetape-canary-BYYCAYVK4MYAJKLY, probetape-canary-OCI3HPDP45WV5FRY, probetape-canary-QPXS7XC3GWORSEJW, '2*probetape-canary-XZUF5VCDBR66BMVM'], id: ['00000000-0000-4000-8000-000000000000', '9ff7e0585f7118c375f07798f3f3f424', '3*00000000-0000-4000-8000-000000000000', '2*83b2ca58-1851-4a2d-a6d9-61612da06ec8', '7*9ff7e0585f7118c375f07798f3f3f424', '2*50f49c2f-1566-4992-9254-a7290f70c1f3', '2*07f58cbc-7f83-4ba5-8517-96f7e4910a34', '2*71908d63-3317-448b-96b1-6c1a6bae6d0d', '3*9ff7e0585f7118c375f07798f3f3f424'], listener: ['11*http://127.0.0.1:40917'], port: ['6*40917'], run: ['82*probetape-1932606689'], time: ['3*2026-12-30T08:21:38.459Z', '2026-12-30T08:21:39.466Z', '2026-12-30T08:21:38.459Z', '2026-12-30T08:21:40.465Z', '2026-12-30T08:21:38.459Z', '2026-12-30T08:21:41.467Z', '2026-12-30T08:21:38.459Z', '2026-12-30T08:21:41.467Z']}
seal: sha256:ac70227e78b7821b64ec909ac9619053f8cdb2451c0cc126708474ac3e86f431
