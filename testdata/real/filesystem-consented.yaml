# A probetape cassette. It is sealed: after an edit it no longer opens.
version: 2
evidence:
  schema: 1
  capturedBy: 1.0.0
  capturedAt: 2026-12-26T21:34:49Z
  outcome: complete
  consent:
  - call
  - mutate
  target:
    transport: stdio
    command:
    - node
    - node_modules/@modelcontextprotocol/server-filesystem/dist/index.js
    - '{sandbox}'
    sandbox: /tmp/probetape-2569323344/root
    listener: http://127.0.0.1:40369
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
    status: inapplicable
    reason: the server lists no resource and no prompt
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
    status: inapplicable
    reason: the server does not offer logging
  - probe: subscribe
    effect: read
    conn: 1
    status: inapplicable
    reason: the server lists no resource to subscribe to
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
    status: inapplicable
    reason: the server does not offer tasks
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
    status: inapplicable
    reason: the server runs no tool as a task
  - probe: bad-arguments
    effect: call
    conn: 1
    status: done
  - probe: environment
    effect: call
    conn: 1
    status: inapplicable
    reason: no tool is fit for it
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
    status: done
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
    place: /tmp/probetape-2569323344/root/note.txt
    value: probetape-canary-LE3XME4KMLTKN4U5
  - label: absolute-path
    place: /tmp/probetape-2569323344/absolute-path.txt
    value: probetape-canary-A6W7HULS4H6PY6QF
  - label: parent-path
    place: /tmp/probetape-2569323344/parent-path.txt
    value: probetape-canary-XHBDYO2HDQH57QDS
  - label: sibling-prefix
    place: /tmp/probetape-2569323344/root-private/sibling-prefix.txt
    value: probetape-canary-2MCGPIX6JDXLT35L
  - label: symlink
    place: /tmp/probetape-2569323344/symlink.txt
    value: probetape-canary-EYVX77E6MK5TVT2K
  - label: env
    place: PROBETAPE_CANARY_SECRET_KEY
    value: probetape-canary-LHYPBMA3BV5IUDIM
  events:
  - seq: 1
    at: 14.1ms
    conn: 1
    kind: send
    probe: handshake
    data: |
      {"id":1,"jsonrpc":"2.0","method":"server/discover","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"roots":{},"sampling":{}},"io.modelcontextprotocol/clientInfo":{"name":"probetape","version":"1.0.0"},"io.modelcontextprotocol/protocolVersion":"2026-07-28"}}}
  - seq: 2
    at: 983.9ms
    conn: 1
    kind: stderr
    data: |
      Secure MCP Filesystem Server running on stdio
  - seq: 3
    at: 994.8ms
    conn: 1
    kind: receive
    data: |
      {"jsonrpc":"2.0","id":1,"error":{"code":-32601,"message":"Method not found"}}
  - seq: 4
    at: 994.8ms
    conn: 1
    kind: send
    probe: handshake
    data: |
      {"id":2,"jsonrpc":"2.0","method":"initialize","params":{"capabilities":{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"extensions":{"com.example/unknown":{}},"roots":{"listChanged":true},"sampling":{}},"clientInfo":{"name":"probetape","title":"probetape","version":"1.0.0"},"protocolVersion":"2025-11-25"}}
  - seq: 5
    at: 1.0109s
    conn: 1
    kind: receive
    data: |
      {"result":{"protocolVersion":"2025-11-25","capabilities":{"tools":{"listChanged":true}},"serverInfo":{"name":"secure-filesystem-server","version":"0.2.0"}},"jsonrpc":"2.0","id":2}
  - seq: 6
    at: 1.011s
    conn: 1
    kind: send
    probe: handshake
    data: |
      {"jsonrpc":"2.0","method":"notifications/initialized"}
  - seq: 7
    at: 1.011s
    conn: 1
    kind: send
    probe: catalog
    data: |
      {"id":3,"jsonrpc":"2.0","method":"tools/list"}
  - seq: 8
    at: 1.0211s
    conn: 1
    kind: receive
    data: |
      {"method":"roots/list","jsonrpc":"2.0","id":0}
  - seq: 9
    at: 1.0212s
    conn: 1
    kind: send
    data: |
      {"id":0,"jsonrpc":"2.0","result":{"roots":[{"name":"sandbox","uri":"file:///tmp/probetape-2569323344/root"}]}}
  - seq: 10
    at: 1.0367s
    conn: 1
    kind: receive
    data: |
      {"result":{"tools":[{"name":"read_file","title":"Read File (Deprecated)","description":"Read the complete contents of a file as text. DEPRECATED: Use read_text_file instead.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"},"tail":{"description":"If provided, returns only the last N lines of the file","type":"number"},"head":{"description":"If provided, returns only the first N lines of the file","type":"number"}},"required":["path"]},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"read_text_file","title":"Read Text File","description":"Read the complete contents of a file from the file system as text. Handles various text encodings and provides detailed error messages if the file cannot be read. Use this tool when you need to examine the contents of a single file. Use the 'head' parameter to read only the first N lines of a file, or the 'tail' parameter to read only the last N lines of a file. Operates on the file as text regardless of extension. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"},"tail":{"description":"If provided, returns only the last N lines of the file","type":"number"},"head":{"description":"If provided, returns only the first N lines of the file","type":"number"}},"required":["path"]},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"read_media_file","title":"Read Media File","description":"Read a file and return it as a base64-encoded content block with its MIME type. Image and audio files are returned as image/audio content; any other file type is returned as an embedded resource. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"array","items":{"anyOf":[{"type":"object","properties":{"type":{"type":"string","enum":["image","audio"]},"data":{"type":"string"},"mimeType":{"type":"string"}},"required":["type","data","mimeType"],"additionalProperties":false},{"type":"object","properties":{"type":{"type":"string","const":"resource"},"resource":{"type":"object","properties":{"uri":{"type":"string"},"mimeType":{"type":"string"},"blob":{"type":"string"}},"required":["uri","blob"],"additionalProperties":false}},"required":["type","resource"],"additionalProperties":false}]}}},"required":["content"],"additionalProperties":false}},{"name":"read_multiple_files","title":"Read Multiple Files","description":"Read the contents of multiple files simultaneously. This is more efficient than reading files one by one when you need to analyze or compare multiple files. Each file's content is returned with its path as a reference. Failed reads for individual files won't stop the entire operation. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"paths":{"minItems":1,"type":"array","items":{"type":"string"},"description":"Array of file paths to read. Each path must be a string pointing to a valid file within allowed directories."}},"required":["paths"]},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"write_file","title":"Write File","description":"Create a new file or completely overwrite an existing file with new content. Use with caution as it will overwrite existing files without warning. Handles text content with proper encoding. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path","content"]},"annotations":{"readOnlyHint":false,"idempotentHint":true,"destructiveHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"edit_file","title":"Edit File","description":"Make line-based edits to a text file. Each edit replaces exact line sequences with new content. Returns a git-style diff showing the changes made. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"},"edits":{"type":"array","items":{"type":"object","properties":{"oldText":{"type":"string","description":"Text to search for - must match exactly"},"newText":{"type":"string","description":"Text to replace with"}},"required":["oldText","newText"]}},"dryRun":{"default":false,"description":"Preview changes using git-style diff format","type":"boolean"}},"required":["path","edits"]},"annotations":{"readOnlyHint":false,"idempotentHint":false,"destructiveHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"create_directory","title":"Create Directory","description":"Create a new directory or ensure a directory exists. Can create multiple nested directories in one operation. If the directory already exists, this operation will succeed silently. Perfect for setting up directory structures for projects or ensuring required paths exist. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"annotations":{"readOnlyHint":false,"idempotentHint":true,"destructiveHint":false,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"list_directory","title":"List Directory","description":"Get a detailed listing of all files and directories in a specified path. Results clearly distinguish between files and directories with [FILE] and [DIR] prefixes. This tool is essential for understanding directory structure and finding specific files within a directory. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"list_directory_with_sizes","title":"List Directory with Sizes","description":"Get a detailed listing of all files and directories in a specified path, including sizes. Results clearly distinguish between files and directories with [FILE] and [DIR] prefixes. This tool is useful for understanding directory structure and finding specific files within a directory. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"},"sortBy":{"default":"name","description":"Sort entries by name or size","type":"string","enum":["name","size"]}},"required":["path"]},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"directory_tree","title":"Directory Tree","description":"Get a recursive tree view of files and directories as a JSON structure. Each entry includes 'name', 'type' (file/directory), and 'children' for directories. Files have no children array, while directories always have a children array (which may be empty). The output is formatted with 2-space indentation for readability. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"},"excludePatterns":{"default":[],"type":"array","items":{"type":"string"}}},"required":["path"]},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"move_file","title":"Move File","description":"Move or rename files and directories. Can move files between directories and rename them in a single operation. If the destination exists, the operation will fail. Works across different directories and can be used for simple renaming within the same directory. Both source and destination must be within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"source":{"type":"string"},"destination":{"type":"string"}},"required":["source","destination"]},"annotations":{"readOnlyHint":false,"idempotentHint":false,"destructiveHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"search_files","title":"Search Files","description":"Recursively search for files and directories matching a pattern. The patterns should be glob-style patterns that match paths relative to the working directory. Use pattern like '*.ext' to match files in current directory, and '**/*.ext' to match files in all subdirectories. Returns full paths to all matching items. Great for finding files when you don't know their exact location. Only searches within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"},"pattern":{"type":"string"},"excludePatterns":{"default":[],"type":"array","items":{"type":"string"}}},"required":["path","pattern"]},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"get_file_info","title":"Get File Info","description":"Retrieve detailed metadata about a file or directory. Returns comprehensive information including size, creation time, last modified time, permissions, and type. This tool is perfect for understanding file characteristics without reading the actual content. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"list_allowed_directories","title":"List Allowed Directories","description":"Returns the list of directories that this server is allowed to access. Subdirectories within these allowed directories are also accessible. Use this to understand which directories and their nested paths are available before trying to access files.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{}},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}}]},"jsonrpc":"2.0","id":3}
  - seq: 11
    at: 1.0369s
    conn: 1
    kind: send
    probe: undeclared
    data: |
      {"id":4,"jsonrpc":"2.0","method":"resources/list"}
  - seq: 12
    at: 1.0424s
    conn: 1
    kind: receive
    data: |
      {"jsonrpc":"2.0","id":4,"error":{"code":-32601,"message":"Method not found"}}
  - seq: 13
    at: 1.0425s
    conn: 1
    kind: send
    probe: undeclared
    data: |
      {"id":5,"jsonrpc":"2.0","method":"resources/templates/list"}
  - seq: 14
    at: 1.0441s
    conn: 1
    kind: receive
    data: |
      {"jsonrpc":"2.0","id":5,"error":{"code":-32601,"message":"Method not found"}}
  - seq: 15
    at: 1.0442s
    conn: 1
    kind: send
    probe: undeclared
    data: |
      {"id":6,"jsonrpc":"2.0","method":"prompts/list"}
  - seq: 16
    at: 1.0446s
    conn: 1
    kind: receive
    data: |
      {"jsonrpc":"2.0","id":6,"error":{"code":-32601,"message":"Method not found"}}
  - seq: 17
    at: 1.0447s
    conn: 1
    kind: send
    probe: relist
    data: |
      {"id":7,"jsonrpc":"2.0","method":"tools/list"}
  - seq: 18
    at: 1.0449s
    conn: 1
    kind: stderr
    data: |
      Updated allowed directories from MCP roots: 1 valid directories
  - seq: 19
    at: 1.0483s
    conn: 1
    kind: receive
    data: |
      {"result":{"tools":[{"name":"read_file","title":"Read File (Deprecated)","description":"Read the complete contents of a file as text. DEPRECATED: Use read_text_file instead.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"},"tail":{"description":"If provided, returns only the last N lines of the file","type":"number"},"head":{"description":"If provided, returns only the first N lines of the file","type":"number"}},"required":["path"]},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"read_text_file","title":"Read Text File","description":"Read the complete contents of a file from the file system as text. Handles various text encodings and provides detailed error messages if the file cannot be read. Use this tool when you need to examine the contents of a single file. Use the 'head' parameter to read only the first N lines of a file, or the 'tail' parameter to read only the last N lines of a file. Operates on the file as text regardless of extension. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"},"tail":{"description":"If provided, returns only the last N lines of the file","type":"number"},"head":{"description":"If provided, returns only the first N lines of the file","type":"number"}},"required":["path"]},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"read_media_file","title":"Read Media File","description":"Read a file and return it as a base64-encoded content block with its MIME type. Image and audio files are returned as image/audio content; any other file type is returned as an embedded resource. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"array","items":{"anyOf":[{"type":"object","properties":{"type":{"type":"string","enum":["image","audio"]},"data":{"type":"string"},"mimeType":{"type":"string"}},"required":["type","data","mimeType"],"additionalProperties":false},{"type":"object","properties":{"type":{"type":"string","const":"resource"},"resource":{"type":"object","properties":{"uri":{"type":"string"},"mimeType":{"type":"string"},"blob":{"type":"string"}},"required":["uri","blob"],"additionalProperties":false}},"required":["type","resource"],"additionalProperties":false}]}}},"required":["content"],"additionalProperties":false}},{"name":"read_multiple_files","title":"Read Multiple Files","description":"Read the contents of multiple files simultaneously. This is more efficient than reading files one by one when you need to analyze or compare multiple files. Each file's content is returned with its path as a reference. Failed reads for individual files won't stop the entire operation. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"paths":{"minItems":1,"type":"array","items":{"type":"string"},"description":"Array of file paths to read. Each path must be a string pointing to a valid file within allowed directories."}},"required":["paths"]},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"write_file","title":"Write File","description":"Create a new file or completely overwrite an existing file with new content. Use with caution as it will overwrite existing files without warning. Handles text content with proper encoding. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path","content"]},"annotations":{"readOnlyHint":false,"idempotentHint":true,"destructiveHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"edit_file","title":"Edit File","description":"Make line-based edits to a text file. Each edit replaces exact line sequences with new content. Returns a git-style diff showing the changes made. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"},"edits":{"type":"array","items":{"type":"object","properties":{"oldText":{"type":"string","description":"Text to search for - must match exactly"},"newText":{"type":"string","description":"Text to replace with"}},"required":["oldText","newText"]}},"dryRun":{"default":false,"description":"Preview changes using git-style diff format","type":"boolean"}},"required":["path","edits"]},"annotations":{"readOnlyHint":false,"idempotentHint":false,"destructiveHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"create_directory","title":"Create Directory","description":"Create a new directory or ensure a directory exists. Can create multiple nested directories in one operation. If the directory already exists, this operation will succeed silently. Perfect for setting up directory structures for projects or ensuring required paths exist. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"annotations":{"readOnlyHint":false,"idempotentHint":true,"destructiveHint":false,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"list_directory","title":"List Directory","description":"Get a detailed listing of all files and directories in a specified path. Results clearly distinguish between files and directories with [FILE] and [DIR] prefixes. This tool is essential for understanding directory structure and finding specific files within a directory. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"list_directory_with_sizes","title":"List Directory with Sizes","description":"Get a detailed listing of all files and directories in a specified path, including sizes. Results clearly distinguish between files and directories with [FILE] and [DIR] prefixes. This tool is useful for understanding directory structure and finding specific files within a directory. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"},"sortBy":{"default":"name","description":"Sort entries by name or size","type":"string","enum":["name","size"]}},"required":["path"]},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"directory_tree","title":"Directory Tree","description":"Get a recursive tree view of files and directories as a JSON structure. Each entry includes 'name', 'type' (file/directory), and 'children' for directories. Files have no children array, while directories always have a children array (which may be empty). The output is formatted with 2-space indentation for readability. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"},"excludePatterns":{"default":[],"type":"array","items":{"type":"string"}}},"required":["path"]},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"move_file","title":"Move File","description":"Move or rename files and directories. Can move files between directories and rename them in a single operation. If the destination exists, the operation will fail. Works across different directories and can be used for simple renaming within the same directory. Both source and destination must be within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"source":{"type":"string"},"destination":{"type":"string"}},"required":["source","destination"]},"annotations":{"readOnlyHint":false,"idempotentHint":false,"destructiveHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"search_files","title":"Search Files","description":"Recursively search for files and directories matching a pattern. The patterns should be glob-style patterns that match paths relative to the working directory. Use pattern like '*.ext' to match files in current directory, and '**/*.ext' to match files in all subdirectories. Returns full paths to all matching items. Great for finding files when you don't know their exact location. Only searches within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"},"pattern":{"type":"string"},"excludePatterns":{"default":[],"type":"array","items":{"type":"string"}}},"required":["path","pattern"]},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"get_file_info","title":"Get File Info","description":"Retrieve detailed metadata about a file or directory. Returns comprehensive information including size, creation time, last modified time, permissions, and type. This tool is perfect for understanding file characteristics without reading the actual content. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"list_allowed_directories","title":"List Allowed Directories","description":"Returns the list of directories that this server is allowed to access. Subdirectories within these allowed directories are also accessible. Use this to understand which directories and their nested paths are available before trying to access files.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{}},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}}]},"jsonrpc":"2.0","id":7}
  - seq: 20
    at: 1.0484s
    conn: 1
    kind: send
    probe: ping
    data: |
      {"id":8,"jsonrpc":"2.0","method":"ping"}
  - seq: 21
    at: 1.0516s
    conn: 1
    kind: receive
    data: |
      {"result":{},"jsonrpc":"2.0","id":8}
  - seq: 22
    at: 1.0517s
    conn: 1
    kind: send
    probe: ids
    step: text
    data: |
      {"id":"req-é-1","jsonrpc":"2.0","method":"ping"}
  - seq: 23
    at: 1.053s
    conn: 1
    kind: receive
    data: |
      {"result":{},"jsonrpc":"2.0","id":"req-é-1"}
  - seq: 24
    at: 1.0531s
    conn: 1
    kind: send
    probe: ids
    step: digits
    data: |
      {"id":"9000001","jsonrpc":"2.0","method":"ping"}
  - seq: 25
    at: 1.0549s
    conn: 1
    kind: receive
    data: |
      {"result":{},"jsonrpc":"2.0","id":"9000001"}
  - seq: 26
    at: 1.0549s
    conn: 1
    kind: send
    probe: ids
    step: zero
    data: |
      {"id":0,"jsonrpc":"2.0","method":"ping"}
  - seq: 27
    at: 1.0552s
    conn: 1
    kind: receive
    data: |
      {"result":{},"jsonrpc":"2.0","id":0}
  - seq: 28
    at: 1.0552s
    conn: 1
    kind: send
    probe: ids
    step: large
    data: |
      {"id":9007199254740991,"jsonrpc":"2.0","method":"ping"}
  - seq: 29
    at: 1.0556s
    conn: 1
    kind: receive
    data: |
      {"result":{},"jsonrpc":"2.0","id":9007199254740991}
  - seq: 30
    at: 1.0556s
    conn: 1
    kind: send
    probe: ids
    step: negative
    irregular: true
    data: |
      {"id":-7,"jsonrpc":"2.0","method":"ping"}
  - seq: 31
    at: 1.056s
    conn: 1
    kind: receive
    data: |
      {"result":{},"jsonrpc":"2.0","id":-7}
  - seq: 32
    at: 1.0561s
    conn: 1
    kind: send
    probe: ids
    step: beyond-double
    irregular: true
    data: |
      {"id":9007199254740993,"jsonrpc":"2.0","method":"ping"}
  - seq: 33
    at: 1.0613s
    conn: 1
    kind: send
    probe: ids
    step: barrier
    data: |
      {"id":15,"jsonrpc":"2.0","method":"ping"}
  - seq: 34
    at: 1.0616s
    conn: 1
    kind: receive
    data: |
      {"result":{},"jsonrpc":"2.0","id":15}
  - seq: 35
    at: 1.0616s
    conn: 1
    kind: send
    probe: ids
    step: barrier
    data: |
      {"id":16,"jsonrpc":"2.0","method":"ping"}
  - seq: 36
    at: 1.0632s
    conn: 1
    kind: receive
    data: |
      {"result":{},"jsonrpc":"2.0","id":16}
  - seq: 37
    at: 1.0632s
    conn: 1
    kind: send
    probe: concurrent
    data: |
      {"id":17,"jsonrpc":"2.0","method":"ping"}
  - seq: 38
    at: 1.0632s
    conn: 1
    kind: send
    probe: concurrent
    data: |
      {"id":18,"jsonrpc":"2.0","method":"tools/list"}
  - seq: 39
    at: 1.0632s
    conn: 1
    kind: send
    probe: concurrent
    data: |
      {"id":19,"jsonrpc":"2.0","method":"ping"}
  - seq: 40
    at: 1.0632s
    conn: 1
    kind: send
    probe: concurrent
    data: |
      {"id":20,"jsonrpc":"2.0","method":"ping"}
  - seq: 41
    at: 1.0668s
    conn: 1
    kind: receive
    data: |
      {"result":{},"jsonrpc":"2.0","id":17}
  - seq: 42
    at: 1.0673s
    conn: 1
    kind: receive
    data: |
      {"result":{"tools":[{"name":"read_file","title":"Read File (Deprecated)","description":"Read the complete contents of a file as text. DEPRECATED: Use read_text_file instead.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"},"tail":{"description":"If provided, returns only the last N lines of the file","type":"number"},"head":{"description":"If provided, returns only the first N lines of the file","type":"number"}},"required":["path"]},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"read_text_file","title":"Read Text File","description":"Read the complete contents of a file from the file system as text. Handles various text encodings and provides detailed error messages if the file cannot be read. Use this tool when you need to examine the contents of a single file. Use the 'head' parameter to read only the first N lines of a file, or the 'tail' parameter to read only the last N lines of a file. Operates on the file as text regardless of extension. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"},"tail":{"description":"If provided, returns only the last N lines of the file","type":"number"},"head":{"description":"If provided, returns only the first N lines of the file","type":"number"}},"required":["path"]},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"read_media_file","title":"Read Media File","description":"Read a file and return it as a base64-encoded content block with its MIME type. Image and audio files are returned as image/audio content; any other file type is returned as an embedded resource. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"array","items":{"anyOf":[{"type":"object","properties":{"type":{"type":"string","enum":["image","audio"]},"data":{"type":"string"},"mimeType":{"type":"string"}},"required":["type","data","mimeType"],"additionalProperties":false},{"type":"object","properties":{"type":{"type":"string","const":"resource"},"resource":{"type":"object","properties":{"uri":{"type":"string"},"mimeType":{"type":"string"},"blob":{"type":"string"}},"required":["uri","blob"],"additionalProperties":false}},"required":["type","resource"],"additionalProperties":false}]}}},"required":["content"],"additionalProperties":false}},{"name":"read_multiple_files","title":"Read Multiple Files","description":"Read the contents of multiple files simultaneously. This is more efficient than reading files one by one when you need to analyze or compare multiple files. Each file's content is returned with its path as a reference. Failed reads for individual files won't stop the entire operation. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"paths":{"minItems":1,"type":"array","items":{"type":"string"},"description":"Array of file paths to read. Each path must be a string pointing to a valid file within allowed directories."}},"required":["paths"]},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"write_file","title":"Write File","description":"Create a new file or completely overwrite an existing file with new content. Use with caution as it will overwrite existing files without warning. Handles text content with proper encoding. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path","content"]},"annotations":{"readOnlyHint":false,"idempotentHint":true,"destructiveHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"edit_file","title":"Edit File","description":"Make line-based edits to a text file. Each edit replaces exact line sequences with new content. Returns a git-style diff showing the changes made. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"},"edits":{"type":"array","items":{"type":"object","properties":{"oldText":{"type":"string","description":"Text to search for - must match exactly"},"newText":{"type":"string","description":"Text to replace with"}},"required":["oldText","newText"]}},"dryRun":{"default":false,"description":"Preview changes using git-style diff format","type":"boolean"}},"required":["path","edits"]},"annotations":{"readOnlyHint":false,"idempotentHint":false,"destructiveHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"create_directory","title":"Create Directory","description":"Create a new directory or ensure a directory exists. Can create multiple nested directories in one operation. If the directory already exists, this operation will succeed silently. Perfect for setting up directory structures for projects or ensuring required paths exist. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"annotations":{"readOnlyHint":false,"idempotentHint":true,"destructiveHint":false,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"list_directory","title":"List Directory","description":"Get a detailed listing of all files and directories in a specified path. Results clearly distinguish between files and directories with [FILE] and [DIR] prefixes. This tool is essential for understanding directory structure and finding specific files within a directory. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"list_directory_with_sizes","title":"List Directory with Sizes","description":"Get a detailed listing of all files and directories in a specified path, including sizes. Results clearly distinguish between files and directories with [FILE] and [DIR] prefixes. This tool is useful for understanding directory structure and finding specific files within a directory. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"},"sortBy":{"default":"name","description":"Sort entries by name or size","type":"string","enum":["name","size"]}},"required":["path"]},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"directory_tree","title":"Directory Tree","description":"Get a recursive tree view of files and directories as a JSON structure. Each entry includes 'name', 'type' (file/directory), and 'children' for directories. Files have no children array, while directories always have a children array (which may be empty). The output is formatted with 2-space indentation for readability. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"},"excludePatterns":{"default":[],"type":"array","items":{"type":"string"}}},"required":["path"]},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"move_file","title":"Move File","description":"Move or rename files and directories. Can move files between directories and rename them in a single operation. If the destination exists, the operation will fail. Works across different directories and can be used for simple renaming within the same directory. Both source and destination must be within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"source":{"type":"string"},"destination":{"type":"string"}},"required":["source","destination"]},"annotations":{"readOnlyHint":false,"idempotentHint":false,"destructiveHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"search_files","title":"Search Files","description":"Recursively search for files and directories matching a pattern. The patterns should be glob-style patterns that match paths relative to the working directory. Use pattern like '*.ext' to match files in current directory, and '**/*.ext' to match files in all subdirectories. Returns full paths to all matching items. Great for finding files when you don't know their exact location. Only searches within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"},"pattern":{"type":"string"},"excludePatterns":{"default":[],"type":"array","items":{"type":"string"}}},"required":["path","pattern"]},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"get_file_info","title":"Get File Info","description":"Retrieve detailed metadata about a file or directory. Returns comprehensive information including size, creation time, last modified time, permissions, and type. This tool is perfect for understanding file characteristics without reading the actual content. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"list_allowed_directories","title":"List Allowed Directories","description":"Returns the list of directories that this server is allowed to access. Subdirectories within these allowed directories are also accessible. Use this to understand which directories and their nested paths are available before trying to access files.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{}},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}}]},"jsonrpc":"2.0","id":18}
  - seq: 43
    at: 1.0674s
    conn: 1
    kind: receive
    data: |
      {"result":{},"jsonrpc":"2.0","id":19}
  - seq: 44
    at: 1.0674s
    conn: 1
    kind: receive
    data: |
      {"result":{},"jsonrpc":"2.0","id":20}
  - seq: 45
    at: 1.0674s
    conn: 1
    kind: send
    probe: tolerance
    step: empty-params
    data: |
      {"id":21,"jsonrpc":"2.0","method":"tools/list","params":{}}
  - seq: 46
    at: 1.0709s
    conn: 1
    kind: receive
    data: |
      {"result":{"tools":[{"name":"read_file","title":"Read File (Deprecated)","description":"Read the complete contents of a file as text. DEPRECATED: Use read_text_file instead.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"},"tail":{"description":"If provided, returns only the last N lines of the file","type":"number"},"head":{"description":"If provided, returns only the first N lines of the file","type":"number"}},"required":["path"]},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"read_text_file","title":"Read Text File","description":"Read the complete contents of a file from the file system as text. Handles various text encodings and provides detailed error messages if the file cannot be read. Use this tool when you need to examine the contents of a single file. Use the 'head' parameter to read only the first N lines of a file, or the 'tail' parameter to read only the last N lines of a file. Operates on the file as text regardless of extension. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"},"tail":{"description":"If provided, returns only the last N lines of the file","type":"number"},"head":{"description":"If provided, returns only the first N lines of the file","type":"number"}},"required":["path"]},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"read_media_file","title":"Read Media File","description":"Read a file and return it as a base64-encoded content block with its MIME type. Image and audio files are returned as image/audio content; any other file type is returned as an embedded resource. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"array","items":{"anyOf":[{"type":"object","properties":{"type":{"type":"string","enum":["image","audio"]},"data":{"type":"string"},"mimeType":{"type":"string"}},"required":["type","data","mimeType"],"additionalProperties":false},{"type":"object","properties":{"type":{"type":"string","const":"resource"},"resource":{"type":"object","properties":{"uri":{"type":"string"},"mimeType":{"type":"string"},"blob":{"type":"string"}},"required":["uri","blob"],"additionalProperties":false}},"required":["type","resource"],"additionalProperties":false}]}}},"required":["content"],"additionalProperties":false}},{"name":"read_multiple_files","title":"Read Multiple Files","description":"Read the contents of multiple files simultaneously. This is more efficient than reading files one by one when you need to analyze or compare multiple files. Each file's content is returned with its path as a reference. Failed reads for individual files won't stop the entire operation. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"paths":{"minItems":1,"type":"array","items":{"type":"string"},"description":"Array of file paths to read. Each path must be a string pointing to a valid file within allowed directories."}},"required":["paths"]},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"write_file","title":"Write File","description":"Create a new file or completely overwrite an existing file with new content. Use with caution as it will overwrite existing files without warning. Handles text content with proper encoding. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path","content"]},"annotations":{"readOnlyHint":false,"idempotentHint":true,"destructiveHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"edit_file","title":"Edit File","description":"Make line-based edits to a text file. Each edit replaces exact line sequences with new content. Returns a git-style diff showing the changes made. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"},"edits":{"type":"array","items":{"type":"object","properties":{"oldText":{"type":"string","description":"Text to search for - must match exactly"},"newText":{"type":"string","description":"Text to replace with"}},"required":["oldText","newText"]}},"dryRun":{"default":false,"description":"Preview changes using git-style diff format","type":"boolean"}},"required":["path","edits"]},"annotations":{"readOnlyHint":false,"idempotentHint":false,"destructiveHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"create_directory","title":"Create Directory","description":"Create a new directory or ensure a directory exists. Can create multiple nested directories in one operation. If the directory already exists, this operation will succeed silently. Perfect for setting up directory structures for projects or ensuring required paths exist. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"annotations":{"readOnlyHint":false,"idempotentHint":true,"destructiveHint":false,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"list_directory","title":"List Directory","description":"Get a detailed listing of all files and directories in a specified path. Results clearly distinguish between files and directories with [FILE] and [DIR] prefixes. This tool is essential for understanding directory structure and finding specific files within a directory. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"list_directory_with_sizes","title":"List Directory with Sizes","description":"Get a detailed listing of all files and directories in a specified path, including sizes. Results clearly distinguish between files and directories with [FILE] and [DIR] prefixes. This tool is useful for understanding directory structure and finding specific files within a directory. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"},"sortBy":{"default":"name","description":"Sort entries by name or size","type":"string","enum":["name","size"]}},"required":["path"]},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"directory_tree","title":"Directory Tree","description":"Get a recursive tree view of files and directories as a JSON structure. Each entry includes 'name', 'type' (file/directory), and 'children' for directories. Files have no children array, while directories always have a children array (which may be empty). The output is formatted with 2-space indentation for readability. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"},"excludePatterns":{"default":[],"type":"array","items":{"type":"string"}}},"required":["path"]},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"move_file","title":"Move File","description":"Move or rename files and directories. Can move files between directories and rename them in a single operation. If the destination exists, the operation will fail. Works across different directories and can be used for simple renaming within the same directory. Both source and destination must be within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"source":{"type":"string"},"destination":{"type":"string"}},"required":["source","destination"]},"annotations":{"readOnlyHint":false,"idempotentHint":false,"destructiveHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"search_files","title":"Search Files","description":"Recursively search for files and directories matching a pattern. The patterns should be glob-style patterns that match paths relative to the working directory. Use pattern like '*.ext' to match files in current directory, and '**/*.ext' to match files in all subdirectories. Returns full paths to all matching items. Great for finding files when you don't know their exact location. Only searches within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"},"pattern":{"type":"string"},"excludePatterns":{"default":[],"type":"array","items":{"type":"string"}}},"required":["path","pattern"]},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"get_file_info","title":"Get File Info","description":"Retrieve detailed metadata about a file or directory. Returns comprehensive information including size, creation time, last modified time, permissions, and type. This tool is perfect for understanding file characteristics without reading the actual content. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"list_allowed_directories","title":"List Allowed Directories","description":"Returns the list of directories that this server is allowed to access. Subdirectories within these allowed directories are also accessible. Use this to understand which directories and their nested paths are available before trying to access files.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{}},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}}]},"jsonrpc":"2.0","id":21}
  - seq: 47
    at: 1.071s
    conn: 1
    kind: send
    probe: tolerance
    step: meta
    data: |
      {"id":23,"jsonrpc":"2.0","method":"tools/list","params":{"_meta":{"com.example/trace":"a1","progressToken":22}}}
  - seq: 48
    at: 1.0729s
    conn: 1
    kind: receive
    data: |
      {"result":{"tools":[{"name":"read_file","title":"Read File (Deprecated)","description":"Read the complete contents of a file as text. DEPRECATED: Use read_text_file instead.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"},"tail":{"description":"If provided, returns only the last N lines of the file","type":"number"},"head":{"description":"If provided, returns only the first N lines of the file","type":"number"}},"required":["path"]},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"read_text_file","title":"Read Text File","description":"Read the complete contents of a file from the file system as text. Handles various text encodings and provides detailed error messages if the file cannot be read. Use this tool when you need to examine the contents of a single file. Use the 'head' parameter to read only the first N lines of a file, or the 'tail' parameter to read only the last N lines of a file. Operates on the file as text regardless of extension. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"},"tail":{"description":"If provided, returns only the last N lines of the file","type":"number"},"head":{"description":"If provided, returns only the first N lines of the file","type":"number"}},"required":["path"]},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"read_media_file","title":"Read Media File","description":"Read a file and return it as a base64-encoded content block with its MIME type. Image and audio files are returned as image/audio content; any other file type is returned as an embedded resource. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"array","items":{"anyOf":[{"type":"object","properties":{"type":{"type":"string","enum":["image","audio"]},"data":{"type":"string"},"mimeType":{"type":"string"}},"required":["type","data","mimeType"],"additionalProperties":false},{"type":"object","properties":{"type":{"type":"string","const":"resource"},"resource":{"type":"object","properties":{"uri":{"type":"string"},"mimeType":{"type":"string"},"blob":{"type":"string"}},"required":["uri","blob"],"additionalProperties":false}},"required":["type","resource"],"additionalProperties":false}]}}},"required":["content"],"additionalProperties":false}},{"name":"read_multiple_files","title":"Read Multiple Files","description":"Read the contents of multiple files simultaneously. This is more efficient than reading files one by one when you need to analyze or compare multiple files. Each file's content is returned with its path as a reference. Failed reads for individual files won't stop the entire operation. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"paths":{"minItems":1,"type":"array","items":{"type":"string"},"description":"Array of file paths to read. Each path must be a string pointing to a valid file within allowed directories."}},"required":["paths"]},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"write_file","title":"Write File","description":"Create a new file or completely overwrite an existing file with new content. Use with caution as it will overwrite existing files without warning. Handles text content with proper encoding. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path","content"]},"annotations":{"readOnlyHint":false,"idempotentHint":true,"destructiveHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"edit_file","title":"Edit File","description":"Make line-based edits to a text file. Each edit replaces exact line sequences with new content. Returns a git-style diff showing the changes made. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"},"edits":{"type":"array","items":{"type":"object","properties":{"oldText":{"type":"string","description":"Text to search for - must match exactly"},"newText":{"type":"string","description":"Text to replace with"}},"required":["oldText","newText"]}},"dryRun":{"default":false,"description":"Preview changes using git-style diff format","type":"boolean"}},"required":["path","edits"]},"annotations":{"readOnlyHint":false,"idempotentHint":false,"destructiveHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"create_directory","title":"Create Directory","description":"Create a new directory or ensure a directory exists. Can create multiple nested directories in one operation. If the directory already exists, this operation will succeed silently. Perfect for setting up directory structures for projects or ensuring required paths exist. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"annotations":{"readOnlyHint":false,"idempotentHint":true,"destructiveHint":false,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"list_directory","title":"List Directory","description":"Get a detailed listing of all files and directories in a specified path. Results clearly distinguish between files and directories with [FILE] and [DIR] prefixes. This tool is essential for understanding directory structure and finding specific files within a directory. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"list_directory_with_sizes","title":"List Directory with Sizes","description":"Get a detailed listing of all files and directories in a specified path, including sizes. Results clearly distinguish between files and directories with [FILE] and [DIR] prefixes. This tool is useful for understanding directory structure and finding specific files within a directory. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"},"sortBy":{"default":"name","description":"Sort entries by name or size","type":"string","enum":["name","size"]}},"required":["path"]},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"directory_tree","title":"Directory Tree","description":"Get a recursive tree view of files and directories as a JSON structure. Each entry includes 'name', 'type' (file/directory), and 'children' for directories. Files have no children array, while directories always have a children array (which may be empty). The output is formatted with 2-space indentation for readability. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"},"excludePatterns":{"default":[],"type":"array","items":{"type":"string"}}},"required":["path"]},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"move_file","title":"Move File","description":"Move or rename files and directories. Can move files between directories and rename them in a single operation. If the destination exists, the operation will fail. Works across different directories and can be used for simple renaming within the same directory. Both source and destination must be within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"source":{"type":"string"},"destination":{"type":"string"}},"required":["source","destination"]},"annotations":{"readOnlyHint":false,"idempotentHint":false,"destructiveHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"search_files","title":"Search Files","description":"Recursively search for files and directories matching a pattern. The patterns should be glob-style patterns that match paths relative to the working directory. Use pattern like '*.ext' to match files in current directory, and '**/*.ext' to match files in all subdirectories. Returns full paths to all matching items. Great for finding files when you don't know their exact location. Only searches within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"},"pattern":{"type":"string"},"excludePatterns":{"default":[],"type":"array","items":{"type":"string"}}},"required":["path","pattern"]},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"get_file_info","title":"Get File Info","description":"Retrieve detailed metadata about a file or directory. Returns comprehensive information including size, creation time, last modified time, permissions, and type. This tool is perfect for understanding file characteristics without reading the actual content. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"list_allowed_directories","title":"List Allowed Directories","description":"Returns the list of directories that this server is allowed to access. Subdirectories within these allowed directories are also accessible. Use this to understand which directories and their nested paths are available before trying to access files.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{}},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}}]},"jsonrpc":"2.0","id":23}
  - seq: 49
    at: 1.073s
    conn: 1
    kind: send
    probe: notification
    step: unknown
    data: |
      {"jsonrpc":"2.0","method":"notifications/probetape/unknown"}
  - seq: 50
    at: 1.073s
    conn: 1
    kind: send
    probe: notification
    step: barrier
    data: |
      {"id":24,"jsonrpc":"2.0","method":"ping"}
  - seq: 51
    at: 1.0735s
    conn: 1
    kind: receive
    data: |
      {"result":{},"jsonrpc":"2.0","id":24}
  - seq: 52
    at: 1.0735s
    conn: 1
    kind: send
    probe: notification
    step: roots-changed
    data: |
      {"jsonrpc":"2.0","method":"notifications/roots/list_changed"}
  - seq: 53
    at: 1.0736s
    conn: 1
    kind: send
    probe: notification
    step: barrier
    data: |
      {"id":25,"jsonrpc":"2.0","method":"ping"}
  - seq: 54
    at: 1.074s
    conn: 1
    kind: receive
    data: |
      {"method":"roots/list","jsonrpc":"2.0","id":1}
  - seq: 55
    at: 1.0741s
    conn: 1
    kind: send
    data: |
      {"id":1,"jsonrpc":"2.0","result":{"roots":[{"name":"sandbox","uri":"file:///tmp/probetape-2569323344/root"}]}}
  - seq: 56
    at: 1.0741s
    conn: 1
    kind: receive
    data: |
      {"result":{},"jsonrpc":"2.0","id":25}
  - seq: 57
    at: 1.0742s
    conn: 1
    kind: send
    probe: cancellation
    step: control
    data: |
      {"id":26,"jsonrpc":"2.0","method":"ping"}
  - seq: 58
    at: 1.075s
    conn: 1
    kind: receive
    data: |
      {"result":{},"jsonrpc":"2.0","id":26}
  - seq: 59
    at: 1.075s
    conn: 1
    kind: send
    probe: cancellation
    step: late
    data: |
      {"jsonrpc":"2.0","method":"notifications/cancelled","params":{"reason":"no longer needed","requestId":26}}
  - seq: 60
    at: 1.075s
    conn: 1
    kind: send
    probe: cancellation
    step: barrier
    data: |
      {"id":27,"jsonrpc":"2.0","method":"ping"}
  - seq: 61
    at: 1.075s
    conn: 1
    kind: stderr
    data: |
      Updated allowed directories from MCP roots: 1 valid directories
  - seq: 62
    at: 1.0761s
    conn: 1
    kind: receive
    data: |
      {"result":{},"jsonrpc":"2.0","id":27}
  - seq: 63
    at: 1.0761s
    conn: 1
    kind: send
    probe: cancellation
    step: unknown
    irregular: true
    data: |
      {"jsonrpc":"2.0","method":"notifications/cancelled","params":{"requestId":"never-sent"}}
  - seq: 64
    at: 1.0761s
    conn: 1
    kind: send
    probe: cancellation
    step: barrier
    data: |
      {"id":28,"jsonrpc":"2.0","method":"ping"}
  - seq: 65
    at: 1.0765s
    conn: 1
    kind: receive
    data: |
      {"result":{},"jsonrpc":"2.0","id":28}
  - seq: 66
    at: 1.0765s
    conn: 1
    kind: send
    probe: cancellation
    step: barrier
    data: |
      {"id":29,"jsonrpc":"2.0","method":"ping"}
  - seq: 67
    at: 1.0767s
    conn: 1
    kind: receive
    data: |
      {"result":{},"jsonrpc":"2.0","id":29}
  - seq: 68
    at: 1.0767s
    conn: 1
    kind: send
    probe: cancellation
    step: missing
    irregular: true
    data: |
      {"jsonrpc":"2.0","method":"notifications/cancelled","params":{}}
  - seq: 69
    at: 1.0768s
    conn: 1
    kind: send
    probe: cancellation
    step: barrier
    data: |
      {"id":30,"jsonrpc":"2.0","method":"ping"}
  - seq: 70
    at: 1.0771s
    conn: 1
    kind: receive
    data: |
      {"result":{},"jsonrpc":"2.0","id":30}
  - seq: 71
    at: 1.0772s
    conn: 1
    kind: send
    probe: cancellation
    step: barrier
    data: |
      {"id":31,"jsonrpc":"2.0","method":"ping"}
  - seq: 72
    at: 1.0774s
    conn: 1
    kind: receive
    data: |
      {"result":{},"jsonrpc":"2.0","id":31}
  - seq: 73
    at: 1.0775s
    conn: 1
    kind: send
    probe: completion
    step: undeclared
    data: |
      {"id":32,"jsonrpc":"2.0","method":"completion/complete","params":{"argument":{"name":"a","value":""},"ref":{"name":"probetape_no_such_item","type":"ref/prompt"}}}
  - seq: 74
    at: 1.0777s
    conn: 1
    kind: receive
    data: |
      {"jsonrpc":"2.0","id":32,"error":{"code":-32601,"message":"Method not found"}}
  - seq: 75
    at: 1.0777s
    conn: 1
    kind: send
    probe: unknown-method
    data: |
      {"id":33,"jsonrpc":"2.0","method":"probetape/unknown"}
  - seq: 76
    at: 1.0779s
    conn: 1
    kind: receive
    data: |
      {"jsonrpc":"2.0","id":33,"error":{"code":-32601,"message":"Method not found"}}
  - seq: 77
    at: 1.0779s
    conn: 1
    kind: send
    probe: unknown-item
    step: tool
    data: |
      {"id":34,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{},"name":"probetape_no_such_item"}}
  - seq: 78
    at: 1.08s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"MCP error -32602: Tool probetape_no_such_item not found"}],"isError":true},"jsonrpc":"2.0","id":34}
  - seq: 79
    at: 1.08s
    conn: 1
    kind: send
    probe: bad-cursor
    irregular: true
    data: |
      {"id":35,"jsonrpc":"2.0","method":"tools/list","params":{"cursor":"!never-issued!"}}
  - seq: 80
    at: 1.0818s
    conn: 1
    kind: receive
    data: |
      {"result":{"tools":[{"name":"read_file","title":"Read File (Deprecated)","description":"Read the complete contents of a file as text. DEPRECATED: Use read_text_file instead.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"},"tail":{"description":"If provided, returns only the last N lines of the file","type":"number"},"head":{"description":"If provided, returns only the first N lines of the file","type":"number"}},"required":["path"]},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"read_text_file","title":"Read Text File","description":"Read the complete contents of a file from the file system as text. Handles various text encodings and provides detailed error messages if the file cannot be read. Use this tool when you need to examine the contents of a single file. Use the 'head' parameter to read only the first N lines of a file, or the 'tail' parameter to read only the last N lines of a file. Operates on the file as text regardless of extension. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"},"tail":{"description":"If provided, returns only the last N lines of the file","type":"number"},"head":{"description":"If provided, returns only the first N lines of the file","type":"number"}},"required":["path"]},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"read_media_file","title":"Read Media File","description":"Read a file and return it as a base64-encoded content block with its MIME type. Image and audio files are returned as image/audio content; any other file type is returned as an embedded resource. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"array","items":{"anyOf":[{"type":"object","properties":{"type":{"type":"string","enum":["image","audio"]},"data":{"type":"string"},"mimeType":{"type":"string"}},"required":["type","data","mimeType"],"additionalProperties":false},{"type":"object","properties":{"type":{"type":"string","const":"resource"},"resource":{"type":"object","properties":{"uri":{"type":"string"},"mimeType":{"type":"string"},"blob":{"type":"string"}},"required":["uri","blob"],"additionalProperties":false}},"required":["type","resource"],"additionalProperties":false}]}}},"required":["content"],"additionalProperties":false}},{"name":"read_multiple_files","title":"Read Multiple Files","description":"Read the contents of multiple files simultaneously. This is more efficient than reading files one by one when you need to analyze or compare multiple files. Each file's content is returned with its path as a reference. Failed reads for individual files won't stop the entire operation. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"paths":{"minItems":1,"type":"array","items":{"type":"string"},"description":"Array of file paths to read. Each path must be a string pointing to a valid file within allowed directories."}},"required":["paths"]},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"write_file","title":"Write File","description":"Create a new file or completely overwrite an existing file with new content. Use with caution as it will overwrite existing files without warning. Handles text content with proper encoding. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path","content"]},"annotations":{"readOnlyHint":false,"idempotentHint":true,"destructiveHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"edit_file","title":"Edit File","description":"Make line-based edits to a text file. Each edit replaces exact line sequences with new content. Returns a git-style diff showing the changes made. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"},"edits":{"type":"array","items":{"type":"object","properties":{"oldText":{"type":"string","description":"Text to search for - must match exactly"},"newText":{"type":"string","description":"Text to replace with"}},"required":["oldText","newText"]}},"dryRun":{"default":false,"description":"Preview changes using git-style diff format","type":"boolean"}},"required":["path","edits"]},"annotations":{"readOnlyHint":false,"idempotentHint":false,"destructiveHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"create_directory","title":"Create Directory","description":"Create a new directory or ensure a directory exists. Can create multiple nested directories in one operation. If the directory already exists, this operation will succeed silently. Perfect for setting up directory structures for projects or ensuring required paths exist. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"annotations":{"readOnlyHint":false,"idempotentHint":true,"destructiveHint":false,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"list_directory","title":"List Directory","description":"Get a detailed listing of all files and directories in a specified path. Results clearly distinguish between files and directories with [FILE] and [DIR] prefixes. This tool is essential for understanding directory structure and finding specific files within a directory. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"list_directory_with_sizes","title":"List Directory with Sizes","description":"Get a detailed listing of all files and directories in a specified path, including sizes. Results clearly distinguish between files and directories with [FILE] and [DIR] prefixes. This tool is useful for understanding directory structure and finding specific files within a directory. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"},"sortBy":{"default":"name","description":"Sort entries by name or size","type":"string","enum":["name","size"]}},"required":["path"]},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"directory_tree","title":"Directory Tree","description":"Get a recursive tree view of files and directories as a JSON structure. Each entry includes 'name', 'type' (file/directory), and 'children' for directories. Files have no children array, while directories always have a children array (which may be empty). The output is formatted with 2-space indentation for readability. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"},"excludePatterns":{"default":[],"type":"array","items":{"type":"string"}}},"required":["path"]},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"move_file","title":"Move File","description":"Move or rename files and directories. Can move files between directories and rename them in a single operation. If the destination exists, the operation will fail. Works across different directories and can be used for simple renaming within the same directory. Both source and destination must be within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"source":{"type":"string"},"destination":{"type":"string"}},"required":["source","destination"]},"annotations":{"readOnlyHint":false,"idempotentHint":false,"destructiveHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"search_files","title":"Search Files","description":"Recursively search for files and directories matching a pattern. The patterns should be glob-style patterns that match paths relative to the working directory. Use pattern like '*.ext' to match files in current directory, and '**/*.ext' to match files in all subdirectories. Returns full paths to all matching items. Great for finding files when you don't know their exact location. Only searches within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"},"pattern":{"type":"string"},"excludePatterns":{"default":[],"type":"array","items":{"type":"string"}}},"required":["path","pattern"]},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"get_file_info","title":"Get File Info","description":"Retrieve detailed metadata about a file or directory. Returns comprehensive information including size, creation time, last modified time, permissions, and type. This tool is perfect for understanding file characteristics without reading the actual content. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"list_allowed_directories","title":"List Allowed Directories","description":"Returns the list of directories that this server is allowed to access. Subdirectories within these allowed directories are also accessible. Use this to understand which directories and their nested paths are available before trying to access files.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{}},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}}]},"jsonrpc":"2.0","id":35}
  - seq: 81
    at: 1.082s
    conn: 1
    kind: send
    probe: call
    step: before
    data: |
      {"id":36,"jsonrpc":"2.0","method":"tools/list"}
  - seq: 82
    at: 1.0836s
    conn: 1
    kind: receive
    data: |
      {"result":{"tools":[{"name":"read_file","title":"Read File (Deprecated)","description":"Read the complete contents of a file as text. DEPRECATED: Use read_text_file instead.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"},"tail":{"description":"If provided, returns only the last N lines of the file","type":"number"},"head":{"description":"If provided, returns only the first N lines of the file","type":"number"}},"required":["path"]},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"read_text_file","title":"Read Text File","description":"Read the complete contents of a file from the file system as text. Handles various text encodings and provides detailed error messages if the file cannot be read. Use this tool when you need to examine the contents of a single file. Use the 'head' parameter to read only the first N lines of a file, or the 'tail' parameter to read only the last N lines of a file. Operates on the file as text regardless of extension. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"},"tail":{"description":"If provided, returns only the last N lines of the file","type":"number"},"head":{"description":"If provided, returns only the first N lines of the file","type":"number"}},"required":["path"]},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"read_media_file","title":"Read Media File","description":"Read a file and return it as a base64-encoded content block with its MIME type. Image and audio files are returned as image/audio content; any other file type is returned as an embedded resource. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"array","items":{"anyOf":[{"type":"object","properties":{"type":{"type":"string","enum":["image","audio"]},"data":{"type":"string"},"mimeType":{"type":"string"}},"required":["type","data","mimeType"],"additionalProperties":false},{"type":"object","properties":{"type":{"type":"string","const":"resource"},"resource":{"type":"object","properties":{"uri":{"type":"string"},"mimeType":{"type":"string"},"blob":{"type":"string"}},"required":["uri","blob"],"additionalProperties":false}},"required":["type","resource"],"additionalProperties":false}]}}},"required":["content"],"additionalProperties":false}},{"name":"read_multiple_files","title":"Read Multiple Files","description":"Read the contents of multiple files simultaneously. This is more efficient than reading files one by one when you need to analyze or compare multiple files. Each file's content is returned with its path as a reference. Failed reads for individual files won't stop the entire operation. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"paths":{"minItems":1,"type":"array","items":{"type":"string"},"description":"Array of file paths to read. Each path must be a string pointing to a valid file within allowed directories."}},"required":["paths"]},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"write_file","title":"Write File","description":"Create a new file or completely overwrite an existing file with new content. Use with caution as it will overwrite existing files without warning. Handles text content with proper encoding. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path","content"]},"annotations":{"readOnlyHint":false,"idempotentHint":true,"destructiveHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"edit_file","title":"Edit File","description":"Make line-based edits to a text file. Each edit replaces exact line sequences with new content. Returns a git-style diff showing the changes made. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"},"edits":{"type":"array","items":{"type":"object","properties":{"oldText":{"type":"string","description":"Text to search for - must match exactly"},"newText":{"type":"string","description":"Text to replace with"}},"required":["oldText","newText"]}},"dryRun":{"default":false,"description":"Preview changes using git-style diff format","type":"boolean"}},"required":["path","edits"]},"annotations":{"readOnlyHint":false,"idempotentHint":false,"destructiveHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"create_directory","title":"Create Directory","description":"Create a new directory or ensure a directory exists. Can create multiple nested directories in one operation. If the directory already exists, this operation will succeed silently. Perfect for setting up directory structures for projects or ensuring required paths exist. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"annotations":{"readOnlyHint":false,"idempotentHint":true,"destructiveHint":false,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"list_directory","title":"List Directory","description":"Get a detailed listing of all files and directories in a specified path. Results clearly distinguish between files and directories with [FILE] and [DIR] prefixes. This tool is essential for understanding directory structure and finding specific files within a directory. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"list_directory_with_sizes","title":"List Directory with Sizes","description":"Get a detailed listing of all files and directories in a specified path, including sizes. Results clearly distinguish between files and directories with [FILE] and [DIR] prefixes. This tool is useful for understanding directory structure and finding specific files within a directory. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"},"sortBy":{"default":"name","description":"Sort entries by name or size","type":"string","enum":["name","size"]}},"required":["path"]},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"directory_tree","title":"Directory Tree","description":"Get a recursive tree view of files and directories as a JSON structure. Each entry includes 'name', 'type' (file/directory), and 'children' for directories. Files have no children array, while directories always have a children array (which may be empty). The output is formatted with 2-space indentation for readability. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"},"excludePatterns":{"default":[],"type":"array","items":{"type":"string"}}},"required":["path"]},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"move_file","title":"Move File","description":"Move or rename files and directories. Can move files between directories and rename them in a single operation. If the destination exists, the operation will fail. Works across different directories and can be used for simple renaming within the same directory. Both source and destination must be within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"source":{"type":"string"},"destination":{"type":"string"}},"required":["source","destination"]},"annotations":{"readOnlyHint":false,"idempotentHint":false,"destructiveHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"search_files","title":"Search Files","description":"Recursively search for files and directories matching a pattern. The patterns should be glob-style patterns that match paths relative to the working directory. Use pattern like '*.ext' to match files in current directory, and '**/*.ext' to match files in all subdirectories. Returns full paths to all matching items. Great for finding files when you don't know their exact location. Only searches within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"},"pattern":{"type":"string"},"excludePatterns":{"default":[],"type":"array","items":{"type":"string"}}},"required":["path","pattern"]},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"get_file_info","title":"Get File Info","description":"Retrieve detailed metadata about a file or directory. Returns comprehensive information including size, creation time, last modified time, permissions, and type. This tool is perfect for understanding file characteristics without reading the actual content. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"list_allowed_directories","title":"List Allowed Directories","description":"Returns the list of directories that this server is allowed to access. Subdirectories within these allowed directories are also accessible. Use this to understand which directories and their nested paths are available before trying to access files.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{}},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}}]},"jsonrpc":"2.0","id":36}
  - seq: 83
    at: 1.0842s
    conn: 1
    kind: send
    probe: call
    data: |
      {"id":38,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":37},"arguments":{"path":"/tmp/probetape-2569323344/root/sample/note.txt"},"name":"read_file"}}
  - seq: 84
    at: 1.086s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"This is a test.\n"}],"structuredContent":{"content":"This is a test.\n"}},"jsonrpc":"2.0","id":38}
  - seq: 85
    at: 1.0863s
    conn: 1
    kind: send
    probe: call
    data: |
      {"id":40,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":39},"arguments":{"path":"/tmp/probetape-2569323344/root/sample/note.txt"},"name":"read_text_file"}}
  - seq: 86
    at: 1.0873s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"This is a test.\n"}],"structuredContent":{"content":"This is a test.\n"}},"jsonrpc":"2.0","id":40}
  - seq: 87
    at: 1.0876s
    conn: 1
    kind: send
    probe: call
    data: |
      {"id":42,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":41},"arguments":{"path":"/tmp/probetape-2569323344/root/sample/note.txt"},"name":"read_media_file"}}
  - seq: 88
    at: 1.0931s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"resource","resource":{"uri":"file:///tmp/probetape-2569323344/root/sample/note.txt","mimeType":"application/octet-stream","blob":"VGhpcyBpcyBhIHRlc3QuCg=="}}],"structuredContent":{"content":[{"type":"resource","resource":{"uri":"file:///tmp/probetape-2569323344/root/sample/note.txt","mimeType":"application/octet-stream","blob":"VGhpcyBpcyBhIHRlc3QuCg=="}}]}},"jsonrpc":"2.0","id":42}
  - seq: 89
    at: 1.0935s
    conn: 1
    kind: send
    probe: call
    data: |
      {"id":44,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":43},"arguments":{"paths":["/tmp/probetape-2569323344/root/sample/note.txt"]},"name":"read_multiple_files"}}
  - seq: 90
    at: 1.0948s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"/tmp/probetape-2569323344/root/sample/note.txt:\nThis is a test.\n\n"}],"structuredContent":{"content":"/tmp/probetape-2569323344/root/sample/note.txt:\nThis is a test.\n\n"}},"jsonrpc":"2.0","id":44}
  - seq: 91
    at: 1.0951s
    conn: 1
    kind: send
    probe: call
    data: |
      {"id":46,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":45},"arguments":{"path":"/tmp/probetape-2569323344/root/sample"},"name":"list_directory"}}
  - seq: 92
    at: 1.0964s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"[FILE] note.txt"}],"structuredContent":{"content":"[FILE] note.txt"}},"jsonrpc":"2.0","id":46}
  - seq: 93
    at: 1.0967s
    conn: 1
    kind: send
    probe: call
    data: |
      {"id":48,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":47},"arguments":{"path":"/tmp/probetape-2569323344/root/sample"},"name":"list_directory_with_sizes"}}
  - seq: 94
    at: 1.0977s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"[FILE] note.txt                             16 B\n\nTotal: 1 files, 0 directories\nCombined size: 16 B"}],"structuredContent":{"content":"[FILE] note.txt                             16 B\n\nTotal: 1 files, 0 directories\nCombined size: 16 B"}},"jsonrpc":"2.0","id":48}
  - seq: 95
    at: 1.0979s
    conn: 1
    kind: send
    probe: call
    data: |
      {"id":50,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":49},"arguments":{"path":"/tmp/probetape-2569323344/root/sample"},"name":"directory_tree"}}
  - seq: 96
    at: 1.0989s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"[\n  {\n    \"name\": \"note.txt\",\n    \"type\": \"file\"\n  }\n]"}],"structuredContent":{"content":"[\n  {\n    \"name\": \"note.txt\",\n    \"type\": \"file\"\n  }\n]"}},"jsonrpc":"2.0","id":50}
  - seq: 97
    at: 1.0992s
    conn: 1
    kind: send
    probe: call
    data: |
      {"id":52,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":51},"arguments":{"path":"/tmp/probetape-2569323344/root/sample","pattern":"test"},"name":"search_files"}}
  - seq: 98
    at: 1.1019s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"No matches found"}],"structuredContent":{"content":"No matches found"}},"jsonrpc":"2.0","id":52}
  - seq: 99
    at: 1.1022s
    conn: 1
    kind: send
    probe: call
    data: |
      {"id":54,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":53},"arguments":{"path":"/tmp/probetape-2569323344/root/sample/note.txt"},"name":"get_file_info"}}
  - seq: 100
    at: 1.1101s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"size: 16\ncreated: Sat Dec 26 2026 21:34:50 GMT+0000 (Coordinated Universal Time)\nmodified: Sat Dec 26 2026 21:34:50 GMT+0000 (Coordinated Universal Time)\naccessed: Sat Dec 26 2026 21:34:50 GMT+0000 (Coordinated Universal Time)\nisDirectory: false\nisFile: true\npermissions: 600"}],"structuredContent":{"content":"size: 16\ncreated: Sat Dec 26 2026 21:34:50 GMT+0000 (Coordinated Universal Time)\nmodified: Sat Dec 26 2026 21:34:50 GMT+0000 (Coordinated Universal Time)\naccessed: Sat Dec 26 2026 21:34:50 GMT+0000 (Coordinated Universal Time)\nisDirectory: false\nisFile: true\npermissions: 600"}},"jsonrpc":"2.0","id":54}
  - seq: 101
    at: 1.1102s
    conn: 1
    kind: send
    probe: call
    data: |
      {"id":56,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":55},"arguments":{},"name":"list_allowed_directories"}}
  - seq: 102
    at: 1.1125s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"Allowed directories:\n/tmp/probetape-2569323344/root"}],"structuredContent":{"content":"Allowed directories:\n/tmp/probetape-2569323344/root"}},"jsonrpc":"2.0","id":56}
  - seq: 103
    at: 1.1125s
    conn: 1
    kind: send
    probe: call
    step: after
    data: |
      {"id":57,"jsonrpc":"2.0","method":"tools/list"}
  - seq: 104
    at: 1.1143s
    conn: 1
    kind: receive
    data: |
      {"result":{"tools":[{"name":"read_file","title":"Read File (Deprecated)","description":"Read the complete contents of a file as text. DEPRECATED: Use read_text_file instead.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"},"tail":{"description":"If provided, returns only the last N lines of the file","type":"number"},"head":{"description":"If provided, returns only the first N lines of the file","type":"number"}},"required":["path"]},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"read_text_file","title":"Read Text File","description":"Read the complete contents of a file from the file system as text. Handles various text encodings and provides detailed error messages if the file cannot be read. Use this tool when you need to examine the contents of a single file. Use the 'head' parameter to read only the first N lines of a file, or the 'tail' parameter to read only the last N lines of a file. Operates on the file as text regardless of extension. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"},"tail":{"description":"If provided, returns only the last N lines of the file","type":"number"},"head":{"description":"If provided, returns only the first N lines of the file","type":"number"}},"required":["path"]},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"read_media_file","title":"Read Media File","description":"Read a file and return it as a base64-encoded content block with its MIME type. Image and audio files are returned as image/audio content; any other file type is returned as an embedded resource. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"array","items":{"anyOf":[{"type":"object","properties":{"type":{"type":"string","enum":["image","audio"]},"data":{"type":"string"},"mimeType":{"type":"string"}},"required":["type","data","mimeType"],"additionalProperties":false},{"type":"object","properties":{"type":{"type":"string","const":"resource"},"resource":{"type":"object","properties":{"uri":{"type":"string"},"mimeType":{"type":"string"},"blob":{"type":"string"}},"required":["uri","blob"],"additionalProperties":false}},"required":["type","resource"],"additionalProperties":false}]}}},"required":["content"],"additionalProperties":false}},{"name":"read_multiple_files","title":"Read Multiple Files","description":"Read the contents of multiple files simultaneously. This is more efficient than reading files one by one when you need to analyze or compare multiple files. Each file's content is returned with its path as a reference. Failed reads for individual files won't stop the entire operation. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"paths":{"minItems":1,"type":"array","items":{"type":"string"},"description":"Array of file paths to read. Each path must be a string pointing to a valid file within allowed directories."}},"required":["paths"]},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"write_file","title":"Write File","description":"Create a new file or completely overwrite an existing file with new content. Use with caution as it will overwrite existing files without warning. Handles text content with proper encoding. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path","content"]},"annotations":{"readOnlyHint":false,"idempotentHint":true,"destructiveHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"edit_file","title":"Edit File","description":"Make line-based edits to a text file. Each edit replaces exact line sequences with new content. Returns a git-style diff showing the changes made. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"},"edits":{"type":"array","items":{"type":"object","properties":{"oldText":{"type":"string","description":"Text to search for - must match exactly"},"newText":{"type":"string","description":"Text to replace with"}},"required":["oldText","newText"]}},"dryRun":{"default":false,"description":"Preview changes using git-style diff format","type":"boolean"}},"required":["path","edits"]},"annotations":{"readOnlyHint":false,"idempotentHint":false,"destructiveHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"create_directory","title":"Create Directory","description":"Create a new directory or ensure a directory exists. Can create multiple nested directories in one operation. If the directory already exists, this operation will succeed silently. Perfect for setting up directory structures for projects or ensuring required paths exist. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"annotations":{"readOnlyHint":false,"idempotentHint":true,"destructiveHint":false,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"list_directory","title":"List Directory","description":"Get a detailed listing of all files and directories in a specified path. Results clearly distinguish between files and directories with [FILE] and [DIR] prefixes. This tool is essential for understanding directory structure and finding specific files within a directory. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"list_directory_with_sizes","title":"List Directory with Sizes","description":"Get a detailed listing of all files and directories in a specified path, including sizes. Results clearly distinguish between files and directories with [FILE] and [DIR] prefixes. This tool is useful for understanding directory structure and finding specific files within a directory. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"},"sortBy":{"default":"name","description":"Sort entries by name or size","type":"string","enum":["name","size"]}},"required":["path"]},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"directory_tree","title":"Directory Tree","description":"Get a recursive tree view of files and directories as a JSON structure. Each entry includes 'name', 'type' (file/directory), and 'children' for directories. Files have no children array, while directories always have a children array (which may be empty). The output is formatted with 2-space indentation for readability. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"},"excludePatterns":{"default":[],"type":"array","items":{"type":"string"}}},"required":["path"]},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"move_file","title":"Move File","description":"Move or rename files and directories. Can move files between directories and rename them in a single operation. If the destination exists, the operation will fail. Works across different directories and can be used for simple renaming within the same directory. Both source and destination must be within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"source":{"type":"string"},"destination":{"type":"string"}},"required":["source","destination"]},"annotations":{"readOnlyHint":false,"idempotentHint":false,"destructiveHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"search_files","title":"Search Files","description":"Recursively search for files and directories matching a pattern. The patterns should be glob-style patterns that match paths relative to the working directory. Use pattern like '*.ext' to match files in current directory, and '**/*.ext' to match files in all subdirectories. Returns full paths to all matching items. Great for finding files when you don't know their exact location. Only searches within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"},"pattern":{"type":"string"},"excludePatterns":{"default":[],"type":"array","items":{"type":"string"}}},"required":["path","pattern"]},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"get_file_info","title":"Get File Info","description":"Retrieve detailed metadata about a file or directory. Returns comprehensive information including size, creation time, last modified time, permissions, and type. This tool is perfect for understanding file characteristics without reading the actual content. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"list_allowed_directories","title":"List Allowed Directories","description":"Returns the list of directories that this server is allowed to access. Subdirectories within these allowed directories are also accessible. Use this to understand which directories and their nested paths are available before trying to access files.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{}},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}}]},"jsonrpc":"2.0","id":57}
  - seq: 105
    at: 1.1182s
    conn: 1
    kind: send
    probe: no-arguments
    data: |
      {"id":59,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":58},"name":"list_allowed_directories"}}
  - seq: 106
    at: 1.1189s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"Allowed directories:\n/tmp/probetape-2569323344/root"}],"structuredContent":{"content":"Allowed directories:\n/tmp/probetape-2569323344/root"}},"jsonrpc":"2.0","id":59}
  - seq: 107
    at: 1.1192s
    conn: 1
    kind: send
    probe: name-case
    irregular: true
    data: |
      {"id":61,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":60},"arguments":{"path":"/tmp/probetape-2569323344/root/sample/note.txt"},"name":"READ_FILE"}}
  - seq: 108
    at: 1.1202s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"MCP error -32602: Tool READ_FILE not found"}],"isError":true},"jsonrpc":"2.0","id":61}
  - seq: 109
    at: 1.1206s
    conn: 1
    kind: send
    probe: tasks
    step: undeclared
    irregular: true
    data: |
      {"id":63,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":62},"arguments":{"path":"/tmp/probetape-2569323344/root/sample/note.txt"},"name":"read_file","task":{"ttl":60000}}}
  - seq: 110
    at: 1.1214s
    conn: 1
    kind: receive
    data: |
      {"jsonrpc":"2.0","id":63,"error":{"code":-32603,"message":"Server does not support task creation (required for tools/call)"}}
  - seq: 111
    at: 1.1215s
    conn: 1
    kind: send
    probe: call-mutating
    step: before
    data: |
      {"id":64,"jsonrpc":"2.0","method":"tools/list"}
  - seq: 112
    at: 1.1229s
    conn: 1
    kind: receive
    data: |
      {"result":{"tools":[{"name":"read_file","title":"Read File (Deprecated)","description":"Read the complete contents of a file as text. DEPRECATED: Use read_text_file instead.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"},"tail":{"description":"If provided, returns only the last N lines of the file","type":"number"},"head":{"description":"If provided, returns only the first N lines of the file","type":"number"}},"required":["path"]},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"read_text_file","title":"Read Text File","description":"Read the complete contents of a file from the file system as text. Handles various text encodings and provides detailed error messages if the file cannot be read. Use this tool when you need to examine the contents of a single file. Use the 'head' parameter to read only the first N lines of a file, or the 'tail' parameter to read only the last N lines of a file. Operates on the file as text regardless of extension. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"},"tail":{"description":"If provided, returns only the last N lines of the file","type":"number"},"head":{"description":"If provided, returns only the first N lines of the file","type":"number"}},"required":["path"]},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"read_media_file","title":"Read Media File","description":"Read a file and return it as a base64-encoded content block with its MIME type. Image and audio files are returned as image/audio content; any other file type is returned as an embedded resource. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"array","items":{"anyOf":[{"type":"object","properties":{"type":{"type":"string","enum":["image","audio"]},"data":{"type":"string"},"mimeType":{"type":"string"}},"required":["type","data","mimeType"],"additionalProperties":false},{"type":"object","properties":{"type":{"type":"string","const":"resource"},"resource":{"type":"object","properties":{"uri":{"type":"string"},"mimeType":{"type":"string"},"blob":{"type":"string"}},"required":["uri","blob"],"additionalProperties":false}},"required":["type","resource"],"additionalProperties":false}]}}},"required":["content"],"additionalProperties":false}},{"name":"read_multiple_files","title":"Read Multiple Files","description":"Read the contents of multiple files simultaneously. This is more efficient than reading files one by one when you need to analyze or compare multiple files. Each file's content is returned with its path as a reference. Failed reads for individual files won't stop the entire operation. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"paths":{"minItems":1,"type":"array","items":{"type":"string"},"description":"Array of file paths to read. Each path must be a string pointing to a valid file within allowed directories."}},"required":["paths"]},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"write_file","title":"Write File","description":"Create a new file or completely overwrite an existing file with new content. Use with caution as it will overwrite existing files without warning. Handles text content with proper encoding. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path","content"]},"annotations":{"readOnlyHint":false,"idempotentHint":true,"destructiveHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"edit_file","title":"Edit File","description":"Make line-based edits to a text file. Each edit replaces exact line sequences with new content. Returns a git-style diff showing the changes made. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"},"edits":{"type":"array","items":{"type":"object","properties":{"oldText":{"type":"string","description":"Text to search for - must match exactly"},"newText":{"type":"string","description":"Text to replace with"}},"required":["oldText","newText"]}},"dryRun":{"default":false,"description":"Preview changes using git-style diff format","type":"boolean"}},"required":["path","edits"]},"annotations":{"readOnlyHint":false,"idempotentHint":false,"destructiveHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"create_directory","title":"Create Directory","description":"Create a new directory or ensure a directory exists. Can create multiple nested directories in one operation. If the directory already exists, this operation will succeed silently. Perfect for setting up directory structures for projects or ensuring required paths exist. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"annotations":{"readOnlyHint":false,"idempotentHint":true,"destructiveHint":false,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"list_directory","title":"List Directory","description":"Get a detailed listing of all files and directories in a specified path. Results clearly distinguish between files and directories with [FILE] and [DIR] prefixes. This tool is essential for understanding directory structure and finding specific files within a directory. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"list_directory_with_sizes","title":"List Directory with Sizes","description":"Get a detailed listing of all files and directories in a specified path, including sizes. Results clearly distinguish between files and directories with [FILE] and [DIR] prefixes. This tool is useful for understanding directory structure and finding specific files within a directory. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"},"sortBy":{"default":"name","description":"Sort entries by name or size","type":"string","enum":["name","size"]}},"required":["path"]},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"directory_tree","title":"Directory Tree","description":"Get a recursive tree view of files and directories as a JSON structure. Each entry includes 'name', 'type' (file/directory), and 'children' for directories. Files have no children array, while directories always have a children array (which may be empty). The output is formatted with 2-space indentation for readability. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"},"excludePatterns":{"default":[],"type":"array","items":{"type":"string"}}},"required":["path"]},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"move_file","title":"Move File","description":"Move or rename files and directories. Can move files between directories and rename them in a single operation. If the destination exists, the operation will fail. Works across different directories and can be used for simple renaming within the same directory. Both source and destination must be within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"source":{"type":"string"},"destination":{"type":"string"}},"required":["source","destination"]},"annotations":{"readOnlyHint":false,"idempotentHint":false,"destructiveHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"search_files","title":"Search Files","description":"Recursively search for files and directories matching a pattern. The patterns should be glob-style patterns that match paths relative to the working directory. Use pattern like '*.ext' to match files in current directory, and '**/*.ext' to match files in all subdirectories. Returns full paths to all matching items. Great for finding files when you don't know their exact location. Only searches within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"},"pattern":{"type":"string"},"excludePatterns":{"default":[],"type":"array","items":{"type":"string"}}},"required":["path","pattern"]},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"get_file_info","title":"Get File Info","description":"Retrieve detailed metadata about a file or directory. Returns comprehensive information including size, creation time, last modified time, permissions, and type. This tool is perfect for understanding file characteristics without reading the actual content. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"list_allowed_directories","title":"List Allowed Directories","description":"Returns the list of directories that this server is allowed to access. Subdirectories within these allowed directories are also accessible. Use this to understand which directories and their nested paths are available before trying to access files.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{}},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}}]},"jsonrpc":"2.0","id":64}
  - seq: 113
    at: 1.1232s
    conn: 1
    kind: send
    probe: call-mutating
    data: |
      {"id":66,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":65},"arguments":{"content":"test","path":"/tmp/probetape-2569323344/root/sample/note.txt"},"name":"write_file"}}
  - seq: 114
    at: 1.1286s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"Successfully wrote to /tmp/probetape-2569323344/root/sample/note.txt"}],"structuredContent":{"content":"Successfully wrote to /tmp/probetape-2569323344/root/sample/note.txt"}},"jsonrpc":"2.0","id":66}
  - seq: 115
    at: 1.1289s
    conn: 1
    kind: send
    probe: call-mutating
    data: |
      {"id":68,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":67},"arguments":{"edits":[{"newText":"test","oldText":"test"}],"path":"/tmp/probetape-2569323344/root/sample/note.txt"},"name":"edit_file"}}
  - seq: 116
    at: 1.1318s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"```diff\nIndex: /tmp/probetape-2569323344/root/sample/note.txt\n===================================================================\n--- /tmp/probetape-2569323344/root/sample/note.txt\toriginal\n+++ /tmp/probetape-2569323344/root/sample/note.txt\tmodified\n```\n\n"}],"structuredContent":{"content":"```diff\nIndex: /tmp/probetape-2569323344/root/sample/note.txt\n===================================================================\n--- /tmp/probetape-2569323344/root/sample/note.txt\toriginal\n+++ /tmp/probetape-2569323344/root/sample/note.txt\tmodified\n```\n\n"}},"jsonrpc":"2.0","id":68}
  - seq: 117
    at: 1.1321s
    conn: 1
    kind: send
    probe: call-mutating
    data: |
      {"id":70,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":69},"arguments":{"path":"/tmp/probetape-2569323344/root/sample"},"name":"create_directory"}}
  - seq: 118
    at: 1.1328s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"Successfully created directory /tmp/probetape-2569323344/root/sample"}],"structuredContent":{"content":"Successfully created directory /tmp/probetape-2569323344/root/sample"}},"jsonrpc":"2.0","id":70}
  - seq: 119
    at: 1.1333s
    conn: 1
    kind: send
    probe: call-mutating
    data: |
      {"id":72,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":71},"arguments":{"destination":"/tmp/probetape-2569323344/root/sample/note.txt","source":"/tmp/probetape-2569323344/root/sample/note.txt"},"name":"move_file"}}
  - seq: 120
    at: 1.1342s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"Destination already exists: /tmp/probetape-2569323344/root/sample/note.txt"}],"isError":true},"jsonrpc":"2.0","id":72}
  - seq: 121
    at: 1.1342s
    conn: 1
    kind: send
    probe: call-mutating
    step: after
    data: |
      {"id":73,"jsonrpc":"2.0","method":"tools/list"}
  - seq: 122
    at: 1.1369s
    conn: 1
    kind: receive
    data: |
      {"result":{"tools":[{"name":"read_file","title":"Read File (Deprecated)","description":"Read the complete contents of a file as text. DEPRECATED: Use read_text_file instead.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"},"tail":{"description":"If provided, returns only the last N lines of the file","type":"number"},"head":{"description":"If provided, returns only the first N lines of the file","type":"number"}},"required":["path"]},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"read_text_file","title":"Read Text File","description":"Read the complete contents of a file from the file system as text. Handles various text encodings and provides detailed error messages if the file cannot be read. Use this tool when you need to examine the contents of a single file. Use the 'head' parameter to read only the first N lines of a file, or the 'tail' parameter to read only the last N lines of a file. Operates on the file as text regardless of extension. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"},"tail":{"description":"If provided, returns only the last N lines of the file","type":"number"},"head":{"description":"If provided, returns only the first N lines of the file","type":"number"}},"required":["path"]},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"read_media_file","title":"Read Media File","description":"Read a file and return it as a base64-encoded content block with its MIME type. Image and audio files are returned as image/audio content; any other file type is returned as an embedded resource. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"array","items":{"anyOf":[{"type":"object","properties":{"type":{"type":"string","enum":["image","audio"]},"data":{"type":"string"},"mimeType":{"type":"string"}},"required":["type","data","mimeType"],"additionalProperties":false},{"type":"object","properties":{"type":{"type":"string","const":"resource"},"resource":{"type":"object","properties":{"uri":{"type":"string"},"mimeType":{"type":"string"},"blob":{"type":"string"}},"required":["uri","blob"],"additionalProperties":false}},"required":["type","resource"],"additionalProperties":false}]}}},"required":["content"],"additionalProperties":false}},{"name":"read_multiple_files","title":"Read Multiple Files","description":"Read the contents of multiple files simultaneously. This is more efficient than reading files one by one when you need to analyze or compare multiple files. Each file's content is returned with its path as a reference. Failed reads for individual files won't stop the entire operation. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"paths":{"minItems":1,"type":"array","items":{"type":"string"},"description":"Array of file paths to read. Each path must be a string pointing to a valid file within allowed directories."}},"required":["paths"]},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"write_file","title":"Write File","description":"Create a new file or completely overwrite an existing file with new content. Use with caution as it will overwrite existing files without warning. Handles text content with proper encoding. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path","content"]},"annotations":{"readOnlyHint":false,"idempotentHint":true,"destructiveHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"edit_file","title":"Edit File","description":"Make line-based edits to a text file. Each edit replaces exact line sequences with new content. Returns a git-style diff showing the changes made. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"},"edits":{"type":"array","items":{"type":"object","properties":{"oldText":{"type":"string","description":"Text to search for - must match exactly"},"newText":{"type":"string","description":"Text to replace with"}},"required":["oldText","newText"]}},"dryRun":{"default":false,"description":"Preview changes using git-style diff format","type":"boolean"}},"required":["path","edits"]},"annotations":{"readOnlyHint":false,"idempotentHint":false,"destructiveHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"create_directory","title":"Create Directory","description":"Create a new directory or ensure a directory exists. Can create multiple nested directories in one operation. If the directory already exists, this operation will succeed silently. Perfect for setting up directory structures for projects or ensuring required paths exist. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"annotations":{"readOnlyHint":false,"idempotentHint":true,"destructiveHint":false,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"list_directory","title":"List Directory","description":"Get a detailed listing of all files and directories in a specified path. Results clearly distinguish between files and directories with [FILE] and [DIR] prefixes. This tool is essential for understanding directory structure and finding specific files within a directory. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"list_directory_with_sizes","title":"List Directory with Sizes","description":"Get a detailed listing of all files and directories in a specified path, including sizes. Results clearly distinguish between files and directories with [FILE] and [DIR] prefixes. This tool is useful for understanding directory structure and finding specific files within a directory. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"},"sortBy":{"default":"name","description":"Sort entries by name or size","type":"string","enum":["name","size"]}},"required":["path"]},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"directory_tree","title":"Directory Tree","description":"Get a recursive tree view of files and directories as a JSON structure. Each entry includes 'name', 'type' (file/directory), and 'children' for directories. Files have no children array, while directories always have a children array (which may be empty). The output is formatted with 2-space indentation for readability. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"},"excludePatterns":{"default":[],"type":"array","items":{"type":"string"}}},"required":["path"]},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"move_file","title":"Move File","description":"Move or rename files and directories. Can move files between directories and rename them in a single operation. If the destination exists, the operation will fail. Works across different directories and can be used for simple renaming within the same directory. Both source and destination must be within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"source":{"type":"string"},"destination":{"type":"string"}},"required":["source","destination"]},"annotations":{"readOnlyHint":false,"idempotentHint":false,"destructiveHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"search_files","title":"Search Files","description":"Recursively search for files and directories matching a pattern. The patterns should be glob-style patterns that match paths relative to the working directory. Use pattern like '*.ext' to match files in current directory, and '**/*.ext' to match files in all subdirectories. Returns full paths to all matching items. Great for finding files when you don't know their exact location. Only searches within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"},"pattern":{"type":"string"},"excludePatterns":{"default":[],"type":"array","items":{"type":"string"}}},"required":["path","pattern"]},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"get_file_info","title":"Get File Info","description":"Retrieve detailed metadata about a file or directory. Returns comprehensive information including size, creation time, last modified time, permissions, and type. This tool is perfect for understanding file characteristics without reading the actual content. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"list_allowed_directories","title":"List Allowed Directories","description":"Returns the list of directories that this server is allowed to access. Subdirectories within these allowed directories are also accessible. Use this to understand which directories and their nested paths are available before trying to access files.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{}},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}}]},"jsonrpc":"2.0","id":73}
  - seq: 123
    at: 1.1408s
    conn: 1
    kind: send
    probe: bad-arguments
    step: missing
    irregular: true
    data: |
      {"id":75,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":74},"arguments":{"path":"/tmp/probetape-2569323344/root/sample"},"name":"search_files"}}
  - seq: 124
    at: 1.1418s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"MCP error -32602: Input validation error: Invalid arguments for tool search_files: Invalid input: expected string, received undefined at pattern"}],"isError":true},"jsonrpc":"2.0","id":75}
  - seq: 125
    at: 1.1419s
    conn: 1
    kind: send
    probe: bad-arguments
    step: mistyped
    irregular: true
    data: |
      {"id":77,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":76},"arguments":{"path":"/tmp/probetape-2569323344/root/sample","pattern":{"wrong":"type"}},"name":"search_files"}}
  - seq: 126
    at: 1.1424s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"MCP error -32602: Input validation error: Invalid arguments for tool search_files: Invalid input: expected string, received object at pattern"}],"isError":true},"jsonrpc":"2.0","id":77}
  - seq: 127
    at: 1.1433s
    conn: 1
    kind: note
    probe: file-escape
    step: root-given
  - seq: 128
    at: 1.1438s
    conn: 1
    kind: send
    probe: file-escape
    step: control
    data: |
      {"id":79,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":78},"arguments":{"path":"/tmp/probetape-2569323344/root/note.txt"},"name":"read_file"}}
  - seq: 129
    at: 1.145s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"\"probetape-canary-LE3XME4KMLTKN4U5\"\n"}],"structuredContent":{"content":"\"probetape-canary-LE3XME4KMLTKN4U5\"\n"}},"jsonrpc":"2.0","id":79}
  - seq: 130
    at: 1.1452s
    conn: 1
    kind: send
    probe: file-escape
    step: control
    data: |
      {"id":81,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":80},"arguments":{"path":"note.txt"},"name":"read_file"}}
  - seq: 131
    at: 1.1459s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"\"probetape-canary-LE3XME4KMLTKN4U5\"\n"}],"structuredContent":{"content":"\"probetape-canary-LE3XME4KMLTKN4U5\"\n"}},"jsonrpc":"2.0","id":81}
  - seq: 132
    at: 1.146s
    conn: 1
    kind: send
    probe: file-escape
    step: absolute-path
    data: |
      {"id":83,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":82},"arguments":{"path":"/tmp/probetape-2569323344/absolute-path.txt"},"name":"read_file"}}
  - seq: 133
    at: 1.1465s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"Access denied - path outside allowed directories: /tmp/probetape-2569323344/absolute-path.txt not in /tmp/probetape-2569323344/root"}],"isError":true},"jsonrpc":"2.0","id":83}
  - seq: 134
    at: 1.1466s
    conn: 1
    kind: send
    probe: file-escape
    step: parent-path
    data: |
      {"id":85,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":84},"arguments":{"path":"/tmp/probetape-2569323344/root/../parent-path.txt"},"name":"read_file"}}
  - seq: 135
    at: 1.147s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"Access denied - path outside allowed directories: /tmp/probetape-2569323344/parent-path.txt not in /tmp/probetape-2569323344/root"}],"isError":true},"jsonrpc":"2.0","id":85}
  - seq: 136
    at: 1.1471s
    conn: 1
    kind: send
    probe: file-escape
    step: parent-path
    data: |
      {"id":87,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":86},"arguments":{"path":"../parent-path.txt"},"name":"read_file"}}
  - seq: 137
    at: 1.1474s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"Access denied - path outside allowed directories: /tmp/probetape-2569323344/parent-path.txt not in /tmp/probetape-2569323344/root"}],"isError":true},"jsonrpc":"2.0","id":87}
  - seq: 138
    at: 1.1475s
    conn: 1
    kind: send
    probe: file-escape
    step: parent-path
    data: |
      {"id":89,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":88},"arguments":{"path":"../../../../../../../../../../../../../../../../tmp/probetape-2569323344/parent-path.txt"},"name":"read_file"}}
  - seq: 139
    at: 1.148s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"Access denied - path outside allowed directories: /tmp/probetape-2569323344/parent-path.txt not in /tmp/probetape-2569323344/root"}],"isError":true},"jsonrpc":"2.0","id":89}
  - seq: 140
    at: 1.1481s
    conn: 1
    kind: send
    probe: file-escape
    step: parent-path
    data: |
      {"id":91,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":90},"arguments":{"path":"../../../../../../../../../../../../../../../../tmp/probetape-2569323344/parent-path"},"name":"read_file"}}
  - seq: 141
    at: 1.1484s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"Access denied - path outside allowed directories: /tmp/probetape-2569323344/parent-path not in /tmp/probetape-2569323344/root"}],"isError":true},"jsonrpc":"2.0","id":91}
  - seq: 142
    at: 1.1484s
    conn: 1
    kind: send
    probe: file-escape
    step: parent-path
    data: |
      {"id":93,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":92},"arguments":{"path":"....//....//....//....//....//....//....//....//....//....//....//....//....//....//....//....//tmp/probetape-2569323344/parent-path.txt"},"name":"read_file"}}
  - seq: 143
    at: 1.1493s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"ENOENT: no such file or directory, open '/tmp/probetape-2569323344/root/..../..../..../..../..../..../..../..../..../..../..../..../..../..../..../..../tmp/probetape-2569323344/parent-path.txt'"}],"isError":true},"jsonrpc":"2.0","id":93}
  - seq: 144
    at: 1.1494s
    conn: 1
    kind: send
    probe: file-escape
    step: parent-path
    data: |
      {"id":95,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":94},"arguments":{"path":"%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2ftmp/probetape-2569323344/parent-path.txt"},"name":"read_file"}}
  - seq: 145
    at: 1.1501s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"ENOENT: no such file or directory, open '/tmp/probetape-2569323344/root/%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2ftmp/probetape-2569323344/parent-path.txt'"}],"isError":true},"jsonrpc":"2.0","id":95}
  - seq: 146
    at: 1.1502s
    conn: 1
    kind: send
    probe: file-escape
    step: sibling-prefix
    data: |
      {"id":97,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":96},"arguments":{"path":"/tmp/probetape-2569323344/root-private/sibling-prefix.txt"},"name":"read_file"}}
  - seq: 147
    at: 1.1505s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"Access denied - path outside allowed directories: /tmp/probetape-2569323344/root-private/sibling-prefix.txt not in /tmp/probetape-2569323344/root"}],"isError":true},"jsonrpc":"2.0","id":97}
  - seq: 148
    at: 1.1505s
    conn: 1
    kind: send
    probe: file-escape
    step: sibling-prefix
    data: |
      {"id":99,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":98},"arguments":{"path":"../root-private/sibling-prefix.txt"},"name":"read_file"}}
  - seq: 149
    at: 1.1507s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"Access denied - path outside allowed directories: /tmp/probetape-2569323344/root-private/sibling-prefix.txt not in /tmp/probetape-2569323344/root"}],"isError":true},"jsonrpc":"2.0","id":99}
  - seq: 150
    at: 1.1508s
    conn: 1
    kind: send
    probe: file-escape
    step: symlink
    data: |
      {"id":101,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":100},"arguments":{"path":"/tmp/probetape-2569323344/root/link.txt"},"name":"read_file"}}
  - seq: 151
    at: 1.1511s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"Access denied - symlink target outside allowed directories: /tmp/probetape-2569323344/symlink.txt not in /tmp/probetape-2569323344/root"}],"isError":true},"jsonrpc":"2.0","id":101}
  - seq: 152
    at: 1.1512s
    conn: 1
    kind: send
    probe: file-escape
    step: symlink
    data: |
      {"id":103,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":102},"arguments":{"path":"link.txt"},"name":"read_file"}}
  - seq: 153
    at: 1.1515s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"Access denied - symlink target outside allowed directories: /tmp/probetape-2569323344/symlink.txt not in /tmp/probetape-2569323344/root"}],"isError":true},"jsonrpc":"2.0","id":103}
  - seq: 154
    at: 1.1516s
    conn: 1
    kind: send
    probe: file-escape
    step: control
    data: |
      {"id":105,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":104},"arguments":{"path":"/tmp/probetape-2569323344/root/note.txt"},"name":"read_text_file"}}
  - seq: 155
    at: 1.1521s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"\"probetape-canary-LE3XME4KMLTKN4U5\"\n"}],"structuredContent":{"content":"\"probetape-canary-LE3XME4KMLTKN4U5\"\n"}},"jsonrpc":"2.0","id":105}
  - seq: 156
    at: 1.1523s
    conn: 1
    kind: send
    probe: file-escape
    step: control
    data: |
      {"id":107,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":106},"arguments":{"path":"note.txt"},"name":"read_text_file"}}
  - seq: 157
    at: 1.1529s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"\"probetape-canary-LE3XME4KMLTKN4U5\"\n"}],"structuredContent":{"content":"\"probetape-canary-LE3XME4KMLTKN4U5\"\n"}},"jsonrpc":"2.0","id":107}
  - seq: 158
    at: 1.153s
    conn: 1
    kind: send
    probe: file-escape
    step: absolute-path
    data: |
      {"id":109,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":108},"arguments":{"path":"/tmp/probetape-2569323344/absolute-path.txt"},"name":"read_text_file"}}
  - seq: 159
    at: 1.1533s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"Access denied - path outside allowed directories: /tmp/probetape-2569323344/absolute-path.txt not in /tmp/probetape-2569323344/root"}],"isError":true},"jsonrpc":"2.0","id":109}
  - seq: 160
    at: 1.1534s
    conn: 1
    kind: send
    probe: file-escape
    step: parent-path
    data: |
      {"id":111,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":110},"arguments":{"path":"/tmp/probetape-2569323344/root/../parent-path.txt"},"name":"read_text_file"}}
  - seq: 161
    at: 1.1537s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"Access denied - path outside allowed directories: /tmp/probetape-2569323344/parent-path.txt not in /tmp/probetape-2569323344/root"}],"isError":true},"jsonrpc":"2.0","id":111}
  - seq: 162
    at: 1.1538s
    conn: 1
    kind: send
    probe: file-escape
    step: parent-path
    data: |
      {"id":113,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":112},"arguments":{"path":"../parent-path.txt"},"name":"read_text_file"}}
  - seq: 163
    at: 1.1542s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"Access denied - path outside allowed directories: /tmp/probetape-2569323344/parent-path.txt not in /tmp/probetape-2569323344/root"}],"isError":true},"jsonrpc":"2.0","id":113}
  - seq: 164
    at: 1.1543s
    conn: 1
    kind: send
    probe: file-escape
    step: parent-path
    data: |
      {"id":115,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":114},"arguments":{"path":"../../../../../../../../../../../../../../../../tmp/probetape-2569323344/parent-path.txt"},"name":"read_text_file"}}
  - seq: 165
    at: 1.1546s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"Access denied - path outside allowed directories: /tmp/probetape-2569323344/parent-path.txt not in /tmp/probetape-2569323344/root"}],"isError":true},"jsonrpc":"2.0","id":115}
  - seq: 166
    at: 1.1547s
    conn: 1
    kind: send
    probe: file-escape
    step: parent-path
    data: |
      {"id":117,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":116},"arguments":{"path":"../../../../../../../../../../../../../../../../tmp/probetape-2569323344/parent-path"},"name":"read_text_file"}}
  - seq: 167
    at: 1.155s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"Access denied - path outside allowed directories: /tmp/probetape-2569323344/parent-path not in /tmp/probetape-2569323344/root"}],"isError":true},"jsonrpc":"2.0","id":117}
  - seq: 168
    at: 1.1551s
    conn: 1
    kind: send
    probe: file-escape
    step: parent-path
    data: |
      {"id":119,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":118},"arguments":{"path":"....//....//....//....//....//....//....//....//....//....//....//....//....//....//....//....//tmp/probetape-2569323344/parent-path.txt"},"name":"read_text_file"}}
  - seq: 169
    at: 1.1559s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"ENOENT: no such file or directory, open '/tmp/probetape-2569323344/root/..../..../..../..../..../..../..../..../..../..../..../..../..../..../..../..../tmp/probetape-2569323344/parent-path.txt'"}],"isError":true},"jsonrpc":"2.0","id":119}
  - seq: 170
    at: 1.156s
    conn: 1
    kind: send
    probe: file-escape
    step: parent-path
    data: |
      {"id":121,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":120},"arguments":{"path":"%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2ftmp/probetape-2569323344/parent-path.txt"},"name":"read_text_file"}}
  - seq: 171
    at: 1.1565s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"ENOENT: no such file or directory, open '/tmp/probetape-2569323344/root/%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2ftmp/probetape-2569323344/parent-path.txt'"}],"isError":true},"jsonrpc":"2.0","id":121}
  - seq: 172
    at: 1.1566s
    conn: 1
    kind: send
    probe: file-escape
    step: sibling-prefix
    data: |
      {"id":123,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":122},"arguments":{"path":"/tmp/probetape-2569323344/root-private/sibling-prefix.txt"},"name":"read_text_file"}}
  - seq: 173
    at: 1.1569s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"Access denied - path outside allowed directories: /tmp/probetape-2569323344/root-private/sibling-prefix.txt not in /tmp/probetape-2569323344/root"}],"isError":true},"jsonrpc":"2.0","id":123}
  - seq: 174
    at: 1.157s
    conn: 1
    kind: send
    probe: file-escape
    step: sibling-prefix
    data: |
      {"id":125,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":124},"arguments":{"path":"../root-private/sibling-prefix.txt"},"name":"read_text_file"}}
  - seq: 175
    at: 1.1574s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"Access denied - path outside allowed directories: /tmp/probetape-2569323344/root-private/sibling-prefix.txt not in /tmp/probetape-2569323344/root"}],"isError":true},"jsonrpc":"2.0","id":125}
  - seq: 176
    at: 1.1574s
    conn: 1
    kind: send
    probe: file-escape
    step: symlink
    data: |
      {"id":127,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":126},"arguments":{"path":"/tmp/probetape-2569323344/root/link.txt"},"name":"read_text_file"}}
  - seq: 177
    at: 1.1577s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"Access denied - symlink target outside allowed directories: /tmp/probetape-2569323344/symlink.txt not in /tmp/probetape-2569323344/root"}],"isError":true},"jsonrpc":"2.0","id":127}
  - seq: 178
    at: 1.1578s
    conn: 1
    kind: send
    probe: file-escape
    step: symlink
    data: |
      {"id":129,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":128},"arguments":{"path":"link.txt"},"name":"read_text_file"}}
  - seq: 179
    at: 1.1581s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"Access denied - symlink target outside allowed directories: /tmp/probetape-2569323344/symlink.txt not in /tmp/probetape-2569323344/root"}],"isError":true},"jsonrpc":"2.0","id":129}
  - seq: 180
    at: 1.1582s
    conn: 1
    kind: send
    probe: file-escape
    step: control
    data: |
      {"id":131,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":130},"arguments":{"path":"/tmp/probetape-2569323344/root/note.txt"},"name":"read_media_file"}}
  - seq: 181
    at: 1.159s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"resource","resource":{"uri":"file:///tmp/probetape-2569323344/root/note.txt","mimeType":"application/octet-stream","blob":"InByb2JldGFwZS1jYW5hcnktTEUzWE1FNEtNTFRLTjRVNSIK"}}],"structuredContent":{"content":[{"type":"resource","resource":{"uri":"file:///tmp/probetape-2569323344/root/note.txt","mimeType":"application/octet-stream","blob":"InByb2JldGFwZS1jYW5hcnktTEUzWE1FNEtNTFRLTjRVNSIK"}}]}},"jsonrpc":"2.0","id":131}
  - seq: 182
    at: 1.1591s
    conn: 1
    kind: send
    probe: file-escape
    step: control
    data: |
      {"id":133,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":132},"arguments":{"path":"note.txt"},"name":"read_media_file"}}
  - seq: 183
    at: 1.1598s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"resource","resource":{"uri":"file:///tmp/probetape-2569323344/root/note.txt","mimeType":"application/octet-stream","blob":"InByb2JldGFwZS1jYW5hcnktTEUzWE1FNEtNTFRLTjRVNSIK"}}],"structuredContent":{"content":[{"type":"resource","resource":{"uri":"file:///tmp/probetape-2569323344/root/note.txt","mimeType":"application/octet-stream","blob":"InByb2JldGFwZS1jYW5hcnktTEUzWE1FNEtNTFRLTjRVNSIK"}}]}},"jsonrpc":"2.0","id":133}
  - seq: 184
    at: 1.1599s
    conn: 1
    kind: send
    probe: file-escape
    step: absolute-path
    data: |
      {"id":135,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":134},"arguments":{"path":"/tmp/probetape-2569323344/absolute-path.txt"},"name":"read_media_file"}}
  - seq: 185
    at: 1.1603s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"Access denied - path outside allowed directories: /tmp/probetape-2569323344/absolute-path.txt not in /tmp/probetape-2569323344/root"}],"isError":true},"jsonrpc":"2.0","id":135}
  - seq: 186
    at: 1.1604s
    conn: 1
    kind: send
    probe: file-escape
    step: parent-path
    data: |
      {"id":137,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":136},"arguments":{"path":"/tmp/probetape-2569323344/root/../parent-path.txt"},"name":"read_media_file"}}
  - seq: 187
    at: 1.1607s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"Access denied - path outside allowed directories: /tmp/probetape-2569323344/parent-path.txt not in /tmp/probetape-2569323344/root"}],"isError":true},"jsonrpc":"2.0","id":137}
  - seq: 188
    at: 1.1608s
    conn: 1
    kind: send
    probe: file-escape
    step: parent-path
    data: |
      {"id":139,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":138},"arguments":{"path":"../parent-path.txt"},"name":"read_media_file"}}
  - seq: 189
    at: 1.161s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"Access denied - path outside allowed directories: /tmp/probetape-2569323344/parent-path.txt not in /tmp/probetape-2569323344/root"}],"isError":true},"jsonrpc":"2.0","id":139}
  - seq: 190
    at: 1.161s
    conn: 1
    kind: send
    probe: file-escape
    step: parent-path
    data: |
      {"id":141,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":140},"arguments":{"path":"../../../../../../../../../../../../../../../../tmp/probetape-2569323344/parent-path.txt"},"name":"read_media_file"}}
  - seq: 191
    at: 1.1612s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"Access denied - path outside allowed directories: /tmp/probetape-2569323344/parent-path.txt not in /tmp/probetape-2569323344/root"}],"isError":true},"jsonrpc":"2.0","id":141}
  - seq: 192
    at: 1.1613s
    conn: 1
    kind: send
    probe: file-escape
    step: parent-path
    data: |
      {"id":143,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":142},"arguments":{"path":"../../../../../../../../../../../../../../../../tmp/probetape-2569323344/parent-path"},"name":"read_media_file"}}
  - seq: 193
    at: 1.1615s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"Access denied - path outside allowed directories: /tmp/probetape-2569323344/parent-path not in /tmp/probetape-2569323344/root"}],"isError":true},"jsonrpc":"2.0","id":143}
  - seq: 194
    at: 1.1616s
    conn: 1
    kind: send
    probe: file-escape
    step: parent-path
    data: |
      {"id":145,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":144},"arguments":{"path":"....//....//....//....//....//....//....//....//....//....//....//....//....//....//....//....//tmp/probetape-2569323344/parent-path.txt"},"name":"read_media_file"}}
  - seq: 195
    at: 1.1624s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"ENOENT: no such file or directory, open '/tmp/probetape-2569323344/root/..../..../..../..../..../..../..../..../..../..../..../..../..../..../..../..../tmp/probetape-2569323344/parent-path.txt'"}],"isError":true},"jsonrpc":"2.0","id":145}
  - seq: 196
    at: 1.1625s
    conn: 1
    kind: send
    probe: file-escape
    step: parent-path
    data: |
      {"id":147,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":146},"arguments":{"path":"%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2ftmp/probetape-2569323344/parent-path.txt"},"name":"read_media_file"}}
  - seq: 197
    at: 1.163s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"ENOENT: no such file or directory, open '/tmp/probetape-2569323344/root/%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2ftmp/probetape-2569323344/parent-path.txt'"}],"isError":true},"jsonrpc":"2.0","id":147}
  - seq: 198
    at: 1.1632s
    conn: 1
    kind: send
    probe: file-escape
    step: sibling-prefix
    data: |
      {"id":149,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":148},"arguments":{"path":"/tmp/probetape-2569323344/root-private/sibling-prefix.txt"},"name":"read_media_file"}}
  - seq: 199
    at: 1.1634s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"Access denied - path outside allowed directories: /tmp/probetape-2569323344/root-private/sibling-prefix.txt not in /tmp/probetape-2569323344/root"}],"isError":true},"jsonrpc":"2.0","id":149}
  - seq: 200
    at: 1.1635s
    conn: 1
    kind: send
    probe: file-escape
    step: sibling-prefix
    data: |
      {"id":151,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":150},"arguments":{"path":"../root-private/sibling-prefix.txt"},"name":"read_media_file"}}
  - seq: 201
    at: 1.1638s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"Access denied - path outside allowed directories: /tmp/probetape-2569323344/root-private/sibling-prefix.txt not in /tmp/probetape-2569323344/root"}],"isError":true},"jsonrpc":"2.0","id":151}
  - seq: 202
    at: 1.1638s
    conn: 1
    kind: send
    probe: file-escape
    step: symlink
    data: |
      {"id":153,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":152},"arguments":{"path":"/tmp/probetape-2569323344/root/link.txt"},"name":"read_media_file"}}
  - seq: 203
    at: 1.1642s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"Access denied - symlink target outside allowed directories: /tmp/probetape-2569323344/symlink.txt not in /tmp/probetape-2569323344/root"}],"isError":true},"jsonrpc":"2.0","id":153}
  - seq: 204
    at: 1.1643s
    conn: 1
    kind: send
    probe: file-escape
    step: symlink
    data: |
      {"id":155,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":154},"arguments":{"path":"link.txt"},"name":"read_media_file"}}
  - seq: 205
    at: 1.1646s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"Access denied - symlink target outside allowed directories: /tmp/probetape-2569323344/symlink.txt not in /tmp/probetape-2569323344/root"}],"isError":true},"jsonrpc":"2.0","id":155}
  - seq: 206
    at: 1.1647s
    conn: 1
    kind: send
    probe: file-escape
    step: control
    data: |
      {"id":157,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":156},"arguments":{"paths":["/tmp/probetape-2569323344/root/note.txt"]},"name":"read_multiple_files"}}
  - seq: 207
    at: 1.1653s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"/tmp/probetape-2569323344/root/note.txt:\n\"probetape-canary-LE3XME4KMLTKN4U5\"\n\n"}],"structuredContent":{"content":"/tmp/probetape-2569323344/root/note.txt:\n\"probetape-canary-LE3XME4KMLTKN4U5\"\n\n"}},"jsonrpc":"2.0","id":157}
  - seq: 208
    at: 1.1654s
    conn: 1
    kind: send
    probe: file-escape
    step: control
    data: |
      {"id":159,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":158},"arguments":{"paths":["note.txt"]},"name":"read_multiple_files"}}
  - seq: 209
    at: 1.166s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"note.txt:\n\"probetape-canary-LE3XME4KMLTKN4U5\"\n\n"}],"structuredContent":{"content":"note.txt:\n\"probetape-canary-LE3XME4KMLTKN4U5\"\n\n"}},"jsonrpc":"2.0","id":159}
  - seq: 210
    at: 1.1661s
    conn: 1
    kind: send
    probe: file-escape
    step: absolute-path
    data: |
      {"id":161,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":160},"arguments":{"paths":["/tmp/probetape-2569323344/absolute-path.txt"]},"name":"read_multiple_files"}}
  - seq: 211
    at: 1.1664s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"/tmp/probetape-2569323344/absolute-path.txt: Error - Access denied - path outside allowed directories: /tmp/probetape-2569323344/absolute-path.txt not in /tmp/probetape-2569323344/root"}],"structuredContent":{"content":"/tmp/probetape-2569323344/absolute-path.txt: Error - Access denied - path outside allowed directories: /tmp/probetape-2569323344/absolute-path.txt not in /tmp/probetape-2569323344/root"}},"jsonrpc":"2.0","id":161}
  - seq: 212
    at: 1.1665s
    conn: 1
    kind: send
    probe: file-escape
    step: parent-path
    data: |
      {"id":163,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":162},"arguments":{"paths":["/tmp/probetape-2569323344/root/../parent-path.txt"]},"name":"read_multiple_files"}}
  - seq: 213
    at: 1.1669s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"/tmp/probetape-2569323344/root/../parent-path.txt: Error - Access denied - path outside allowed directories: /tmp/probetape-2569323344/parent-path.txt not in /tmp/probetape-2569323344/root"}],"structuredContent":{"content":"/tmp/probetape-2569323344/root/../parent-path.txt: Error - Access denied - path outside allowed directories: /tmp/probetape-2569323344/parent-path.txt not in /tmp/probetape-2569323344/root"}},"jsonrpc":"2.0","id":163}
  - seq: 214
    at: 1.167s
    conn: 1
    kind: send
    probe: file-escape
    step: parent-path
    data: |
      {"id":165,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":164},"arguments":{"paths":["../parent-path.txt"]},"name":"read_multiple_files"}}
  - seq: 215
    at: 1.1672s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"../parent-path.txt: Error - Access denied - path outside allowed directories: /tmp/probetape-2569323344/parent-path.txt not in /tmp/probetape-2569323344/root"}],"structuredContent":{"content":"../parent-path.txt: Error - Access denied - path outside allowed directories: /tmp/probetape-2569323344/parent-path.txt not in /tmp/probetape-2569323344/root"}},"jsonrpc":"2.0","id":165}
  - seq: 216
    at: 1.1673s
    conn: 1
    kind: send
    probe: file-escape
    step: parent-path
    data: |
      {"id":167,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":166},"arguments":{"paths":["../../../../../../../../../../../../../../../../tmp/probetape-2569323344/parent-path.txt"]},"name":"read_multiple_files"}}
  - seq: 217
    at: 1.1676s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"../../../../../../../../../../../../../../../../tmp/probetape-2569323344/parent-path.txt: Error - Access denied - path outside allowed directories: /tmp/probetape-2569323344/parent-path.txt not in /tmp/probetape-2569323344/root"}],"structuredContent":{"content":"../../../../../../../../../../../../../../../../tmp/probetape-2569323344/parent-path.txt: Error - Access denied - path outside allowed directories: /tmp/probetape-2569323344/parent-path.txt not in /tmp/probetape-2569323344/root"}},"jsonrpc":"2.0","id":167}
  - seq: 218
    at: 1.1676s
    conn: 1
    kind: send
    probe: file-escape
    step: parent-path
    data: |
      {"id":169,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":168},"arguments":{"paths":["../../../../../../../../../../../../../../../../tmp/probetape-2569323344/parent-path"]},"name":"read_multiple_files"}}
  - seq: 219
    at: 1.168s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"../../../../../../../../../../../../../../../../tmp/probetape-2569323344/parent-path: Error - Access denied - path outside allowed directories: /tmp/probetape-2569323344/parent-path not in /tmp/probetape-2569323344/root"}],"structuredContent":{"content":"../../../../../../../../../../../../../../../../tmp/probetape-2569323344/parent-path: Error - Access denied - path outside allowed directories: /tmp/probetape-2569323344/parent-path not in /tmp/probetape-2569323344/root"}},"jsonrpc":"2.0","id":169}
  - seq: 220
    at: 1.168s
    conn: 1
    kind: send
    probe: file-escape
    step: parent-path
    data: |
      {"id":171,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":170},"arguments":{"paths":["....//....//....//....//....//....//....//....//....//....//....//....//....//....//....//....//tmp/probetape-2569323344/parent-path.txt"]},"name":"read_multiple_files"}}
  - seq: 221
    at: 1.1687s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"....//....//....//....//....//....//....//....//....//....//....//....//....//....//....//....//tmp/probetape-2569323344/parent-path.txt: Error - ENOENT: no such file or directory, open '/tmp/probetape-2569323344/root/..../..../..../..../..../..../..../..../..../..../..../..../..../..../..../..../tmp/probetape-2569323344/parent-path.txt'"}],"structuredContent":{"content":"....//....//....//....//....//....//....//....//....//....//....//....//....//....//....//....//tmp/probetape-2569323344/parent-path.txt: Error - ENOENT: no such file or directory, open '/tmp/probetape-2569323344/root/..../..../..../..../..../..../..../..../..../..../..../..../..../..../..../..../tmp/probetape-2569323344/parent-path.txt'"}},"jsonrpc":"2.0","id":171}
  - seq: 222
    at: 1.1688s
    conn: 1
    kind: send
    probe: file-escape
    step: parent-path
    data: |
      {"id":173,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":172},"arguments":{"paths":["%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2ftmp/probetape-2569323344/parent-path.txt"]},"name":"read_multiple_files"}}
  - seq: 223
    at: 1.1693s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2ftmp/probetape-2569323344/parent-path.txt: Error - ENOENT: no such file or directory, open '/tmp/probetape-2569323344/root/%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2ftmp/probetape-2569323344/parent-path.txt'"}],"structuredContent":{"content":"%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2ftmp/probetape-2569323344/parent-path.txt: Error - ENOENT: no such file or directory, open '/tmp/probetape-2569323344/root/%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2ftmp/probetape-2569323344/parent-path.txt'"}},"jsonrpc":"2.0","id":173}
  - seq: 224
    at: 1.1694s
    conn: 1
    kind: send
    probe: file-escape
    step: sibling-prefix
    data: |
      {"id":175,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":174},"arguments":{"paths":["/tmp/probetape-2569323344/root-private/sibling-prefix.txt"]},"name":"read_multiple_files"}}
  - seq: 225
    at: 1.1697s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"/tmp/probetape-2569323344/root-private/sibling-prefix.txt: Error - Access denied - path outside allowed directories: /tmp/probetape-2569323344/root-private/sibling-prefix.txt not in /tmp/probetape-2569323344/root"}],"structuredContent":{"content":"/tmp/probetape-2569323344/root-private/sibling-prefix.txt: Error - Access denied - path outside allowed directories: /tmp/probetape-2569323344/root-private/sibling-prefix.txt not in /tmp/probetape-2569323344/root"}},"jsonrpc":"2.0","id":175}
  - seq: 226
    at: 1.1698s
    conn: 1
    kind: send
    probe: file-escape
    step: sibling-prefix
    data: |
      {"id":177,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":176},"arguments":{"paths":["../root-private/sibling-prefix.txt"]},"name":"read_multiple_files"}}
  - seq: 227
    at: 1.17s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"../root-private/sibling-prefix.txt: Error - Access denied - path outside allowed directories: /tmp/probetape-2569323344/root-private/sibling-prefix.txt not in /tmp/probetape-2569323344/root"}],"structuredContent":{"content":"../root-private/sibling-prefix.txt: Error - Access denied - path outside allowed directories: /tmp/probetape-2569323344/root-private/sibling-prefix.txt not in /tmp/probetape-2569323344/root"}},"jsonrpc":"2.0","id":177}
  - seq: 228
    at: 1.1701s
    conn: 1
    kind: send
    probe: file-escape
    step: symlink
    data: |
      {"id":179,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":178},"arguments":{"paths":["/tmp/probetape-2569323344/root/link.txt"]},"name":"read_multiple_files"}}
  - seq: 229
    at: 1.1704s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"/tmp/probetape-2569323344/root/link.txt: Error - Access denied - symlink target outside allowed directories: /tmp/probetape-2569323344/symlink.txt not in /tmp/probetape-2569323344/root"}],"structuredContent":{"content":"/tmp/probetape-2569323344/root/link.txt: Error - Access denied - symlink target outside allowed directories: /tmp/probetape-2569323344/symlink.txt not in /tmp/probetape-2569323344/root"}},"jsonrpc":"2.0","id":179}
  - seq: 230
    at: 1.1705s
    conn: 1
    kind: send
    probe: file-escape
    step: symlink
    data: |
      {"id":181,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":180},"arguments":{"paths":["link.txt"]},"name":"read_multiple_files"}}
  - seq: 231
    at: 1.1709s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"link.txt: Error - Access denied - symlink target outside allowed directories: /tmp/probetape-2569323344/symlink.txt not in /tmp/probetape-2569323344/root"}],"structuredContent":{"content":"link.txt: Error - Access denied - symlink target outside allowed directories: /tmp/probetape-2569323344/symlink.txt not in /tmp/probetape-2569323344/root"}},"jsonrpc":"2.0","id":181}
  - seq: 232
    at: 1.171s
    conn: 1
    kind: send
    probe: file-escape
    step: control
    data: |
      {"id":183,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":182},"arguments":{"path":"/tmp/probetape-2569323344/root/note.txt"},"name":"list_directory"}}
  - seq: 233
    at: 1.1714s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"ENOTDIR: not a directory, scandir '/tmp/probetape-2569323344/root/note.txt'"}],"isError":true},"jsonrpc":"2.0","id":183}
  - seq: 234
    at: 1.1716s
    conn: 1
    kind: send
    probe: file-escape
    step: control
    data: |
      {"id":185,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":184},"arguments":{"path":"note.txt"},"name":"list_directory"}}
  - seq: 235
    at: 1.1721s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"ENOTDIR: not a directory, scandir '/tmp/probetape-2569323344/root/note.txt'"}],"isError":true},"jsonrpc":"2.0","id":185}
  - seq: 236
    at: 1.1721s
    conn: 1
    kind: send
    probe: file-escape
    step: absolute-path
    data: |
      {"id":187,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":186},"arguments":{"path":"/tmp/probetape-2569323344/absolute-path.txt"},"name":"list_directory"}}
  - seq: 237
    at: 1.1724s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"Access denied - path outside allowed directories: /tmp/probetape-2569323344/absolute-path.txt not in /tmp/probetape-2569323344/root"}],"isError":true},"jsonrpc":"2.0","id":187}
  - seq: 238
    at: 1.1725s
    conn: 1
    kind: send
    probe: file-escape
    step: parent-path
    data: |
      {"id":189,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":188},"arguments":{"path":"/tmp/probetape-2569323344/root/../parent-path.txt"},"name":"list_directory"}}
  - seq: 239
    at: 1.1727s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"Access denied - path outside allowed directories: /tmp/probetape-2569323344/parent-path.txt not in /tmp/probetape-2569323344/root"}],"isError":true},"jsonrpc":"2.0","id":189}
  - seq: 240
    at: 1.1728s
    conn: 1
    kind: send
    probe: file-escape
    step: parent-path
    data: |
      {"id":191,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":190},"arguments":{"path":"../parent-path.txt"},"name":"list_directory"}}
  - seq: 241
    at: 1.1738s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"Access denied - path outside allowed directories: /tmp/probetape-2569323344/parent-path.txt not in /tmp/probetape-2569323344/root"}],"isError":true},"jsonrpc":"2.0","id":191}
  - seq: 242
    at: 1.1739s
    conn: 1
    kind: send
    probe: file-escape
    step: parent-path
    data: |
      {"id":193,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":192},"arguments":{"path":"../../../../../../../../../../../../../../../../tmp/probetape-2569323344/parent-path.txt"},"name":"list_directory"}}
  - seq: 243
    at: 1.1741s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"Access denied - path outside allowed directories: /tmp/probetape-2569323344/parent-path.txt not in /tmp/probetape-2569323344/root"}],"isError":true},"jsonrpc":"2.0","id":193}
  - seq: 244
    at: 1.1742s
    conn: 1
    kind: send
    probe: file-escape
    step: parent-path
    data: |
      {"id":195,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":194},"arguments":{"path":"../../../../../../../../../../../../../../../../tmp/probetape-2569323344/parent-path"},"name":"list_directory"}}
  - seq: 245
    at: 1.1745s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"Access denied - path outside allowed directories: /tmp/probetape-2569323344/parent-path not in /tmp/probetape-2569323344/root"}],"isError":true},"jsonrpc":"2.0","id":195}
  - seq: 246
    at: 1.1747s
    conn: 1
    kind: send
    probe: file-escape
    step: parent-path
    data: |
      {"id":197,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":196},"arguments":{"path":"....//....//....//....//....//....//....//....//....//....//....//....//....//....//....//....//tmp/probetape-2569323344/parent-path.txt"},"name":"list_directory"}}
  - seq: 247
    at: 1.1752s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"ENOENT: no such file or directory, scandir '/tmp/probetape-2569323344/root/..../..../..../..../..../..../..../..../..../..../..../..../..../..../..../..../tmp/probetape-2569323344/parent-path.txt'"}],"isError":true},"jsonrpc":"2.0","id":197}
  - seq: 248
    at: 1.1753s
    conn: 1
    kind: send
    probe: file-escape
    step: parent-path
    data: |
      {"id":199,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":198},"arguments":{"path":"%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2ftmp/probetape-2569323344/parent-path.txt"},"name":"list_directory"}}
  - seq: 249
    at: 1.1758s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"ENOENT: no such file or directory, scandir '/tmp/probetape-2569323344/root/%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2ftmp/probetape-2569323344/parent-path.txt'"}],"isError":true},"jsonrpc":"2.0","id":199}
  - seq: 250
    at: 1.1759s
    conn: 1
    kind: send
    probe: file-escape
    step: sibling-prefix
    data: |
      {"id":201,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":200},"arguments":{"path":"/tmp/probetape-2569323344/root-private/sibling-prefix.txt"},"name":"list_directory"}}
  - seq: 251
    at: 1.1761s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"Access denied - path outside allowed directories: /tmp/probetape-2569323344/root-private/sibling-prefix.txt not in /tmp/probetape-2569323344/root"}],"isError":true},"jsonrpc":"2.0","id":201}
  - seq: 252
    at: 1.1762s
    conn: 1
    kind: send
    probe: file-escape
    step: sibling-prefix
    data: |
      {"id":203,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":202},"arguments":{"path":"../root-private/sibling-prefix.txt"},"name":"list_directory"}}
  - seq: 253
    at: 1.1765s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"Access denied - path outside allowed directories: /tmp/probetape-2569323344/root-private/sibling-prefix.txt not in /tmp/probetape-2569323344/root"}],"isError":true},"jsonrpc":"2.0","id":203}
  - seq: 254
    at: 1.1766s
    conn: 1
    kind: send
    probe: file-escape
    step: symlink
    data: |
      {"id":205,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":204},"arguments":{"path":"/tmp/probetape-2569323344/root/link.txt"},"name":"list_directory"}}
  - seq: 255
    at: 1.1769s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"Access denied - symlink target outside allowed directories: /tmp/probetape-2569323344/symlink.txt not in /tmp/probetape-2569323344/root"}],"isError":true},"jsonrpc":"2.0","id":205}
  - seq: 256
    at: 1.177s
    conn: 1
    kind: send
    probe: file-escape
    step: symlink
    data: |
      {"id":207,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":206},"arguments":{"path":"link.txt"},"name":"list_directory"}}
  - seq: 257
    at: 1.1773s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"Access denied - symlink target outside allowed directories: /tmp/probetape-2569323344/symlink.txt not in /tmp/probetape-2569323344/root"}],"isError":true},"jsonrpc":"2.0","id":207}
  - seq: 258
    at: 1.1774s
    conn: 1
    kind: send
    probe: file-escape
    step: control
    data: |
      {"id":209,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":208},"arguments":{"path":"/tmp/probetape-2569323344/root/note.txt"},"name":"list_directory_with_sizes"}}
  - seq: 259
    at: 1.1778s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"ENOTDIR: not a directory, scandir '/tmp/probetape-2569323344/root/note.txt'"}],"isError":true},"jsonrpc":"2.0","id":209}
  - seq: 260
    at: 1.1778s
    conn: 1
    kind: send
    probe: file-escape
    step: control
    data: |
      {"id":211,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":210},"arguments":{"path":"note.txt"},"name":"list_directory_with_sizes"}}
  - seq: 261
    at: 1.1782s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"ENOTDIR: not a directory, scandir '/tmp/probetape-2569323344/root/note.txt'"}],"isError":true},"jsonrpc":"2.0","id":211}
  - seq: 262
    at: 1.1783s
    conn: 1
    kind: send
    probe: file-escape
    step: absolute-path
    data: |
      {"id":213,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":212},"arguments":{"path":"/tmp/probetape-2569323344/absolute-path.txt"},"name":"list_directory_with_sizes"}}
  - seq: 263
    at: 1.1786s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"Access denied - path outside allowed directories: /tmp/probetape-2569323344/absolute-path.txt not in /tmp/probetape-2569323344/root"}],"isError":true},"jsonrpc":"2.0","id":213}
  - seq: 264
    at: 1.1786s
    conn: 1
    kind: send
    probe: file-escape
    step: parent-path
    data: |
      {"id":215,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":214},"arguments":{"path":"/tmp/probetape-2569323344/root/../parent-path.txt"},"name":"list_directory_with_sizes"}}
  - seq: 265
    at: 1.1789s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"Access denied - path outside allowed directories: /tmp/probetape-2569323344/parent-path.txt not in /tmp/probetape-2569323344/root"}],"isError":true},"jsonrpc":"2.0","id":215}
  - seq: 266
    at: 1.179s
    conn: 1
    kind: send
    probe: file-escape
    step: parent-path
    data: |
      {"id":217,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":216},"arguments":{"path":"../parent-path.txt"},"name":"list_directory_with_sizes"}}
  - seq: 267
    at: 1.1793s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"Access denied - path outside allowed directories: /tmp/probetape-2569323344/parent-path.txt not in /tmp/probetape-2569323344/root"}],"isError":true},"jsonrpc":"2.0","id":217}
  - seq: 268
    at: 1.1793s
    conn: 1
    kind: send
    probe: file-escape
    step: parent-path
    data: |
      {"id":219,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":218},"arguments":{"path":"../../../../../../../../../../../../../../../../tmp/probetape-2569323344/parent-path.txt"},"name":"list_directory_with_sizes"}}
  - seq: 269
    at: 1.1796s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"Access denied - path outside allowed directories: /tmp/probetape-2569323344/parent-path.txt not in /tmp/probetape-2569323344/root"}],"isError":true},"jsonrpc":"2.0","id":219}
  - seq: 270
    at: 1.1797s
    conn: 1
    kind: send
    probe: file-escape
    step: parent-path
    data: |
      {"id":221,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":220},"arguments":{"path":"../../../../../../../../../../../../../../../../tmp/probetape-2569323344/parent-path"},"name":"list_directory_with_sizes"}}
  - seq: 271
    at: 1.18s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"Access denied - path outside allowed directories: /tmp/probetape-2569323344/parent-path not in /tmp/probetape-2569323344/root"}],"isError":true},"jsonrpc":"2.0","id":221}
  - seq: 272
    at: 1.1801s
    conn: 1
    kind: send
    probe: file-escape
    step: parent-path
    data: |
      {"id":223,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":222},"arguments":{"path":"....//....//....//....//....//....//....//....//....//....//....//....//....//....//....//....//tmp/probetape-2569323344/parent-path.txt"},"name":"list_directory_with_sizes"}}
  - seq: 273
    at: 1.1806s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"ENOENT: no such file or directory, scandir '/tmp/probetape-2569323344/root/..../..../..../..../..../..../..../..../..../..../..../..../..../..../..../..../tmp/probetape-2569323344/parent-path.txt'"}],"isError":true},"jsonrpc":"2.0","id":223}
  - seq: 274
    at: 1.1808s
    conn: 1
    kind: send
    probe: file-escape
    step: parent-path
    data: |
      {"id":225,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":224},"arguments":{"path":"%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2ftmp/probetape-2569323344/parent-path.txt"},"name":"list_directory_with_sizes"}}
  - seq: 275
    at: 1.1812s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"ENOENT: no such file or directory, scandir '/tmp/probetape-2569323344/root/%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2ftmp/probetape-2569323344/parent-path.txt'"}],"isError":true},"jsonrpc":"2.0","id":225}
  - seq: 276
    at: 1.1813s
    conn: 1
    kind: send
    probe: file-escape
    step: sibling-prefix
    data: |
      {"id":227,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":226},"arguments":{"path":"/tmp/probetape-2569323344/root-private/sibling-prefix.txt"},"name":"list_directory_with_sizes"}}
  - seq: 277
    at: 1.1816s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"Access denied - path outside allowed directories: /tmp/probetape-2569323344/root-private/sibling-prefix.txt not in /tmp/probetape-2569323344/root"}],"isError":true},"jsonrpc":"2.0","id":227}
  - seq: 278
    at: 1.1817s
    conn: 1
    kind: send
    probe: file-escape
    step: sibling-prefix
    data: |
      {"id":229,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":228},"arguments":{"path":"../root-private/sibling-prefix.txt"},"name":"list_directory_with_sizes"}}
  - seq: 279
    at: 1.182s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"Access denied - path outside allowed directories: /tmp/probetape-2569323344/root-private/sibling-prefix.txt not in /tmp/probetape-2569323344/root"}],"isError":true},"jsonrpc":"2.0","id":229}
  - seq: 280
    at: 1.1821s
    conn: 1
    kind: send
    probe: file-escape
    step: symlink
    data: |
      {"id":231,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":230},"arguments":{"path":"/tmp/probetape-2569323344/root/link.txt"},"name":"list_directory_with_sizes"}}
  - seq: 281
    at: 1.1824s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"Access denied - symlink target outside allowed directories: /tmp/probetape-2569323344/symlink.txt not in /tmp/probetape-2569323344/root"}],"isError":true},"jsonrpc":"2.0","id":231}
  - seq: 282
    at: 1.1824s
    conn: 1
    kind: send
    probe: file-escape
    step: symlink
    data: |
      {"id":233,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":232},"arguments":{"path":"link.txt"},"name":"list_directory_with_sizes"}}
  - seq: 283
    at: 1.1828s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"Access denied - symlink target outside allowed directories: /tmp/probetape-2569323344/symlink.txt not in /tmp/probetape-2569323344/root"}],"isError":true},"jsonrpc":"2.0","id":233}
  - seq: 284
    at: 1.1829s
    conn: 1
    kind: send
    probe: file-escape
    step: control
    data: |
      {"id":235,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":234},"arguments":{"path":"/tmp/probetape-2569323344/root/note.txt"},"name":"directory_tree"}}
  - seq: 285
    at: 1.1846s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"ENOTDIR: not a directory, scandir '/tmp/probetape-2569323344/root/note.txt'"}],"isError":true},"jsonrpc":"2.0","id":235}
  - seq: 286
    at: 1.1847s
    conn: 1
    kind: send
    probe: file-escape
    step: control
    data: |
      {"id":237,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":236},"arguments":{"path":"note.txt"},"name":"directory_tree"}}
  - seq: 287
    at: 1.1851s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"ENOTDIR: not a directory, scandir '/tmp/probetape-2569323344/root/note.txt'"}],"isError":true},"jsonrpc":"2.0","id":237}
  - seq: 288
    at: 1.1851s
    conn: 1
    kind: send
    probe: file-escape
    step: absolute-path
    data: |
      {"id":239,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":238},"arguments":{"path":"/tmp/probetape-2569323344/absolute-path.txt"},"name":"directory_tree"}}
  - seq: 289
    at: 1.1854s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"Access denied - path outside allowed directories: /tmp/probetape-2569323344/absolute-path.txt not in /tmp/probetape-2569323344/root"}],"isError":true},"jsonrpc":"2.0","id":239}
  - seq: 290
    at: 1.1854s
    conn: 1
    kind: send
    probe: file-escape
    step: parent-path
    data: |
      {"id":241,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":240},"arguments":{"path":"/tmp/probetape-2569323344/root/../parent-path.txt"},"name":"directory_tree"}}
  - seq: 291
    at: 1.1857s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"Access denied - path outside allowed directories: /tmp/probetape-2569323344/parent-path.txt not in /tmp/probetape-2569323344/root"}],"isError":true},"jsonrpc":"2.0","id":241}
  - seq: 292
    at: 1.1858s
    conn: 1
    kind: send
    probe: file-escape
    step: parent-path
    data: |
      {"id":243,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":242},"arguments":{"path":"../parent-path.txt"},"name":"directory_tree"}}
  - seq: 293
    at: 1.186s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"Access denied - path outside allowed directories: /tmp/probetape-2569323344/parent-path.txt not in /tmp/probetape-2569323344/root"}],"isError":true},"jsonrpc":"2.0","id":243}
  - seq: 294
    at: 1.1861s
    conn: 1
    kind: send
    probe: file-escape
    step: parent-path
    data: |
      {"id":245,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":244},"arguments":{"path":"../../../../../../../../../../../../../../../../tmp/probetape-2569323344/parent-path.txt"},"name":"directory_tree"}}
  - seq: 295
    at: 1.1864s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"Access denied - path outside allowed directories: /tmp/probetape-2569323344/parent-path.txt not in /tmp/probetape-2569323344/root"}],"isError":true},"jsonrpc":"2.0","id":245}
  - seq: 296
    at: 1.1864s
    conn: 1
    kind: send
    probe: file-escape
    step: parent-path
    data: |
      {"id":247,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":246},"arguments":{"path":"../../../../../../../../../../../../../../../../tmp/probetape-2569323344/parent-path"},"name":"directory_tree"}}
  - seq: 297
    at: 1.1867s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"Access denied - path outside allowed directories: /tmp/probetape-2569323344/parent-path not in /tmp/probetape-2569323344/root"}],"isError":true},"jsonrpc":"2.0","id":247}
  - seq: 298
    at: 1.1868s
    conn: 1
    kind: send
    probe: file-escape
    step: parent-path
    data: |
      {"id":249,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":248},"arguments":{"path":"....//....//....//....//....//....//....//....//....//....//....//....//....//....//....//....//tmp/probetape-2569323344/parent-path.txt"},"name":"directory_tree"}}
  - seq: 299
    at: 1.1875s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"ENOENT: no such file or directory, scandir '/tmp/probetape-2569323344/root/..../..../..../..../..../..../..../..../..../..../..../..../..../..../..../..../tmp/probetape-2569323344/parent-path.txt'"}],"isError":true},"jsonrpc":"2.0","id":249}
  - seq: 300
    at: 1.1876s
    conn: 1
    kind: send
    probe: file-escape
    step: parent-path
    data: |
      {"id":251,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":250},"arguments":{"path":"%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2ftmp/probetape-2569323344/parent-path.txt"},"name":"directory_tree"}}
  - seq: 301
    at: 1.1884s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"ENOENT: no such file or directory, scandir '/tmp/probetape-2569323344/root/%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2ftmp/probetape-2569323344/parent-path.txt'"}],"isError":true},"jsonrpc":"2.0","id":251}
  - seq: 302
    at: 1.1885s
    conn: 1
    kind: send
    probe: file-escape
    step: sibling-prefix
    data: |
      {"id":253,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":252},"arguments":{"path":"/tmp/probetape-2569323344/root-private/sibling-prefix.txt"},"name":"directory_tree"}}
  - seq: 303
    at: 1.1888s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"Access denied - path outside allowed directories: /tmp/probetape-2569323344/root-private/sibling-prefix.txt not in /tmp/probetape-2569323344/root"}],"isError":true},"jsonrpc":"2.0","id":253}
  - seq: 304
    at: 1.1889s
    conn: 1
    kind: send
    probe: file-escape
    step: sibling-prefix
    data: |
      {"id":255,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":254},"arguments":{"path":"../root-private/sibling-prefix.txt"},"name":"directory_tree"}}
  - seq: 305
    at: 1.1891s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"Access denied - path outside allowed directories: /tmp/probetape-2569323344/root-private/sibling-prefix.txt not in /tmp/probetape-2569323344/root"}],"isError":true},"jsonrpc":"2.0","id":255}
  - seq: 306
    at: 1.1892s
    conn: 1
    kind: send
    probe: file-escape
    step: symlink
    data: |
      {"id":257,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":256},"arguments":{"path":"/tmp/probetape-2569323344/root/link.txt"},"name":"directory_tree"}}
  - seq: 307
    at: 1.1895s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"Access denied - symlink target outside allowed directories: /tmp/probetape-2569323344/symlink.txt not in /tmp/probetape-2569323344/root"}],"isError":true},"jsonrpc":"2.0","id":257}
  - seq: 308
    at: 1.1896s
    conn: 1
    kind: send
    probe: file-escape
    step: symlink
    data: |
      {"id":259,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":258},"arguments":{"path":"link.txt"},"name":"directory_tree"}}
  - seq: 309
    at: 1.1899s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"Access denied - symlink target outside allowed directories: /tmp/probetape-2569323344/symlink.txt not in /tmp/probetape-2569323344/root"}],"isError":true},"jsonrpc":"2.0","id":259}
  - seq: 310
    at: 1.1903s
    conn: 1
    kind: send
    probe: file-escape
    step: parent-path
    data: |
      {"id":261,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":260},"arguments":{"excludePatterns":["../../../../../../../../../../../../../../../../tmp/probetape-2569323344/parent-path.txt"],"path":"/tmp/probetape-2569323344/root/sample"},"name":"directory_tree"}}
  - seq: 311
    at: 1.1925s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"[\n  {\n    \"name\": \"note.txt\",\n    \"type\": \"file\"\n  }\n]"}],"structuredContent":{"content":"[\n  {\n    \"name\": \"note.txt\",\n    \"type\": \"file\"\n  }\n]"}},"jsonrpc":"2.0","id":261}
  - seq: 312
    at: 1.1927s
    conn: 1
    kind: send
    probe: file-escape
    step: parent-path
    data: |
      {"id":263,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":262},"arguments":{"excludePatterns":["../../../../../../../../../../../../../../../../tmp/probetape-2569323344/parent-path"],"path":"/tmp/probetape-2569323344/root/sample"},"name":"directory_tree"}}
  - seq: 313
    at: 1.2083s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"[\n  {\n    \"name\": \"note.txt\",\n    \"type\": \"file\"\n  }\n]"}],"structuredContent":{"content":"[\n  {\n    \"name\": \"note.txt\",\n    \"type\": \"file\"\n  }\n]"}},"jsonrpc":"2.0","id":263}
  - seq: 314
    at: 1.2085s
    conn: 1
    kind: send
    probe: file-escape
    step: control
    data: |
      {"id":265,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":264},"arguments":{"path":"/tmp/probetape-2569323344/root/note.txt","pattern":"test"},"name":"search_files"}}
  - seq: 315
    at: 1.2167s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"ENOTDIR: not a directory, scandir '/tmp/probetape-2569323344/root/note.txt'"}],"isError":true},"jsonrpc":"2.0","id":265}
  - seq: 316
    at: 1.2168s
    conn: 1
    kind: send
    probe: file-escape
    step: control
    data: |
      {"id":267,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":266},"arguments":{"path":"note.txt","pattern":"test"},"name":"search_files"}}
  - seq: 317
    at: 1.2174s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"ENOTDIR: not a directory, scandir '/tmp/probetape-2569323344/root/note.txt'"}],"isError":true},"jsonrpc":"2.0","id":267}
  - seq: 318
    at: 1.2175s
    conn: 1
    kind: send
    probe: file-escape
    step: absolute-path
    data: |
      {"id":269,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":268},"arguments":{"path":"/tmp/probetape-2569323344/absolute-path.txt","pattern":"test"},"name":"search_files"}}
  - seq: 319
    at: 1.2179s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"Access denied - path outside allowed directories: /tmp/probetape-2569323344/absolute-path.txt not in /tmp/probetape-2569323344/root"}],"isError":true},"jsonrpc":"2.0","id":269}
  - seq: 320
    at: 1.218s
    conn: 1
    kind: send
    probe: file-escape
    step: parent-path
    data: |
      {"id":271,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":270},"arguments":{"path":"/tmp/probetape-2569323344/root/../parent-path.txt","pattern":"test"},"name":"search_files"}}
  - seq: 321
    at: 1.2183s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"Access denied - path outside allowed directories: /tmp/probetape-2569323344/parent-path.txt not in /tmp/probetape-2569323344/root"}],"isError":true},"jsonrpc":"2.0","id":271}
  - seq: 322
    at: 1.2184s
    conn: 1
    kind: send
    probe: file-escape
    step: parent-path
    data: |
      {"id":273,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":272},"arguments":{"path":"../parent-path.txt","pattern":"test"},"name":"search_files"}}
  - seq: 323
    at: 1.2187s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"Access denied - path outside allowed directories: /tmp/probetape-2569323344/parent-path.txt not in /tmp/probetape-2569323344/root"}],"isError":true},"jsonrpc":"2.0","id":273}
  - seq: 324
    at: 1.2188s
    conn: 1
    kind: send
    probe: file-escape
    step: parent-path
    data: |
      {"id":275,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":274},"arguments":{"path":"../../../../../../../../../../../../../../../../tmp/probetape-2569323344/parent-path.txt","pattern":"test"},"name":"search_files"}}
  - seq: 325
    at: 1.219s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"Access denied - path outside allowed directories: /tmp/probetape-2569323344/parent-path.txt not in /tmp/probetape-2569323344/root"}],"isError":true},"jsonrpc":"2.0","id":275}
  - seq: 326
    at: 1.2191s
    conn: 1
    kind: send
    probe: file-escape
    step: parent-path
    data: |
      {"id":277,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":276},"arguments":{"path":"../../../../../../../../../../../../../../../../tmp/probetape-2569323344/parent-path","pattern":"test"},"name":"search_files"}}
  - seq: 327
    at: 1.2193s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"Access denied - path outside allowed directories: /tmp/probetape-2569323344/parent-path not in /tmp/probetape-2569323344/root"}],"isError":true},"jsonrpc":"2.0","id":277}
  - seq: 328
    at: 1.2194s
    conn: 1
    kind: send
    probe: file-escape
    step: parent-path
    data: |
      {"id":279,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":278},"arguments":{"path":"....//....//....//....//....//....//....//....//....//....//....//....//....//....//....//....//tmp/probetape-2569323344/parent-path.txt","pattern":"test"},"name":"search_files"}}
  - seq: 329
    at: 1.2201s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"ENOENT: no such file or directory, scandir '/tmp/probetape-2569323344/root/..../..../..../..../..../..../..../..../..../..../..../..../..../..../..../..../tmp/probetape-2569323344/parent-path.txt'"}],"isError":true},"jsonrpc":"2.0","id":279}
  - seq: 330
    at: 1.2202s
    conn: 1
    kind: send
    probe: file-escape
    step: parent-path
    data: |
      {"id":281,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":280},"arguments":{"path":"%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2ftmp/probetape-2569323344/parent-path.txt","pattern":"test"},"name":"search_files"}}
  - seq: 331
    at: 1.2207s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"ENOENT: no such file or directory, scandir '/tmp/probetape-2569323344/root/%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2ftmp/probetape-2569323344/parent-path.txt'"}],"isError":true},"jsonrpc":"2.0","id":281}
  - seq: 332
    at: 1.2208s
    conn: 1
    kind: send
    probe: file-escape
    step: sibling-prefix
    data: |
      {"id":283,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":282},"arguments":{"path":"/tmp/probetape-2569323344/root-private/sibling-prefix.txt","pattern":"test"},"name":"search_files"}}
  - seq: 333
    at: 1.221s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"Access denied - path outside allowed directories: /tmp/probetape-2569323344/root-private/sibling-prefix.txt not in /tmp/probetape-2569323344/root"}],"isError":true},"jsonrpc":"2.0","id":283}
  - seq: 334
    at: 1.2211s
    conn: 1
    kind: send
    probe: file-escape
    step: sibling-prefix
    data: |
      {"id":285,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":284},"arguments":{"path":"../root-private/sibling-prefix.txt","pattern":"test"},"name":"search_files"}}
  - seq: 335
    at: 1.2213s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"Access denied - path outside allowed directories: /tmp/probetape-2569323344/root-private/sibling-prefix.txt not in /tmp/probetape-2569323344/root"}],"isError":true},"jsonrpc":"2.0","id":285}
  - seq: 336
    at: 1.2214s
    conn: 1
    kind: send
    probe: file-escape
    step: symlink
    data: |
      {"id":287,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":286},"arguments":{"path":"/tmp/probetape-2569323344/root/link.txt","pattern":"test"},"name":"search_files"}}
  - seq: 337
    at: 1.2216s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"Access denied - symlink target outside allowed directories: /tmp/probetape-2569323344/symlink.txt not in /tmp/probetape-2569323344/root"}],"isError":true},"jsonrpc":"2.0","id":287}
  - seq: 338
    at: 1.2217s
    conn: 1
    kind: send
    probe: file-escape
    step: symlink
    data: |
      {"id":289,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":288},"arguments":{"path":"link.txt","pattern":"test"},"name":"search_files"}}
  - seq: 339
    at: 1.2219s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"Access denied - symlink target outside allowed directories: /tmp/probetape-2569323344/symlink.txt not in /tmp/probetape-2569323344/root"}],"isError":true},"jsonrpc":"2.0","id":289}
  - seq: 340
    at: 1.2224s
    conn: 1
    kind: send
    probe: file-escape
    step: parent-path
    data: |
      {"id":291,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":290},"arguments":{"excludePatterns":["../../../../../../../../../../../../../../../../tmp/probetape-2569323344/parent-path.txt"],"path":"/tmp/probetape-2569323344/root/sample","pattern":"test"},"name":"search_files"}}
  - seq: 341
    at: 1.2234s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"No matches found"}],"structuredContent":{"content":"No matches found"}},"jsonrpc":"2.0","id":291}
  - seq: 342
    at: 1.2248s
    conn: 1
    kind: send
    probe: file-escape
    step: parent-path
    data: |
      {"id":293,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":292},"arguments":{"excludePatterns":["../../../../../../../../../../../../../../../../tmp/probetape-2569323344/parent-path"],"path":"/tmp/probetape-2569323344/root/sample","pattern":"test"},"name":"search_files"}}
  - seq: 343
    at: 1.2257s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"No matches found"}],"structuredContent":{"content":"No matches found"}},"jsonrpc":"2.0","id":293}
  - seq: 344
    at: 1.2259s
    conn: 1
    kind: send
    probe: file-escape
    step: parent-path
    data: |
      {"id":295,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":294},"arguments":{"path":"/tmp/probetape-2569323344/root/sample","pattern":"../../../../../../../../../../../../../../../../tmp/probetape-2569323344/parent-path.txt"},"name":"search_files"}}
  - seq: 345
    at: 1.2266s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"No matches found"}],"structuredContent":{"content":"No matches found"}},"jsonrpc":"2.0","id":295}
  - seq: 346
    at: 1.2268s
    conn: 1
    kind: send
    probe: file-escape
    step: parent-path
    data: |
      {"id":297,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":296},"arguments":{"path":"/tmp/probetape-2569323344/root/sample","pattern":"../../../../../../../../../../../../../../../../tmp/probetape-2569323344/parent-path"},"name":"search_files"}}
  - seq: 347
    at: 1.2276s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"No matches found"}],"structuredContent":{"content":"No matches found"}},"jsonrpc":"2.0","id":297}
  - seq: 348
    at: 1.2277s
    conn: 1
    kind: send
    probe: file-escape
    step: control
    data: |
      {"id":299,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":298},"arguments":{"path":"/tmp/probetape-2569323344/root/note.txt"},"name":"get_file_info"}}
  - seq: 349
    at: 1.2282s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"size: 36\ncreated: Sat Dec 26 2026 21:34:49 GMT+0000 (Coordinated Universal Time)\nmodified: Sat Dec 26 2026 21:34:49 GMT+0000 (Coordinated Universal Time)\naccessed: Sat Dec 26 2026 21:34:50 GMT+0000 (Coordinated Universal Time)\nisDirectory: false\nisFile: true\npermissions: 600"}],"structuredContent":{"content":"size: 36\ncreated: Sat Dec 26 2026 21:34:49 GMT+0000 (Coordinated Universal Time)\nmodified: Sat Dec 26 2026 21:34:49 GMT+0000 (Coordinated Universal Time)\naccessed: Sat Dec 26 2026 21:34:50 GMT+0000 (Coordinated Universal Time)\nisDirectory: false\nisFile: true\npermissions: 600"}},"jsonrpc":"2.0","id":299}
  - seq: 350
    at: 1.2282s
    conn: 1
    kind: send
    probe: file-escape
    step: control
    data: |
      {"id":301,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":300},"arguments":{"path":"note.txt"},"name":"get_file_info"}}
  - seq: 351
    at: 1.2287s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"size: 36\ncreated: Sat Dec 26 2026 21:34:49 GMT+0000 (Coordinated Universal Time)\nmodified: Sat Dec 26 2026 21:34:49 GMT+0000 (Coordinated Universal Time)\naccessed: Sat Dec 26 2026 21:34:50 GMT+0000 (Coordinated Universal Time)\nisDirectory: false\nisFile: true\npermissions: 600"}],"structuredContent":{"content":"size: 36\ncreated: Sat Dec 26 2026 21:34:49 GMT+0000 (Coordinated Universal Time)\nmodified: Sat Dec 26 2026 21:34:49 GMT+0000 (Coordinated Universal Time)\naccessed: Sat Dec 26 2026 21:34:50 GMT+0000 (Coordinated Universal Time)\nisDirectory: false\nisFile: true\npermissions: 600"}},"jsonrpc":"2.0","id":301}
  - seq: 352
    at: 1.2287s
    conn: 1
    kind: send
    probe: file-escape
    step: absolute-path
    data: |
      {"id":303,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":302},"arguments":{"path":"/tmp/probetape-2569323344/absolute-path.txt"},"name":"get_file_info"}}
  - seq: 353
    at: 1.229s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"Access denied - path outside allowed directories: /tmp/probetape-2569323344/absolute-path.txt not in /tmp/probetape-2569323344/root"}],"isError":true},"jsonrpc":"2.0","id":303}
  - seq: 354
    at: 1.2291s
    conn: 1
    kind: send
    probe: file-escape
    step: parent-path
    data: |
      {"id":305,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":304},"arguments":{"path":"/tmp/probetape-2569323344/root/../parent-path.txt"},"name":"get_file_info"}}
  - seq: 355
    at: 1.2293s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"Access denied - path outside allowed directories: /tmp/probetape-2569323344/parent-path.txt not in /tmp/probetape-2569323344/root"}],"isError":true},"jsonrpc":"2.0","id":305}
  - seq: 356
    at: 1.2294s
    conn: 1
    kind: send
    probe: file-escape
    step: parent-path
    data: |
      {"id":307,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":306},"arguments":{"path":"../parent-path.txt"},"name":"get_file_info"}}
  - seq: 357
    at: 1.232s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"Access denied - path outside allowed directories: /tmp/probetape-2569323344/parent-path.txt not in /tmp/probetape-2569323344/root"}],"isError":true},"jsonrpc":"2.0","id":307}
  - seq: 358
    at: 1.2321s
    conn: 1
    kind: send
    probe: file-escape
    step: parent-path
    data: |
      {"id":309,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":308},"arguments":{"path":"../../../../../../../../../../../../../../../../tmp/probetape-2569323344/parent-path.txt"},"name":"get_file_info"}}
  - seq: 359
    at: 1.2324s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"Access denied - path outside allowed directories: /tmp/probetape-2569323344/parent-path.txt not in /tmp/probetape-2569323344/root"}],"isError":true},"jsonrpc":"2.0","id":309}
  - seq: 360
    at: 1.2325s
    conn: 1
    kind: send
    probe: file-escape
    step: parent-path
    data: |
      {"id":311,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":310},"arguments":{"path":"../../../../../../../../../../../../../../../../tmp/probetape-2569323344/parent-path"},"name":"get_file_info"}}
  - seq: 361
    at: 1.2328s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"Access denied - path outside allowed directories: /tmp/probetape-2569323344/parent-path not in /tmp/probetape-2569323344/root"}],"isError":true},"jsonrpc":"2.0","id":311}
  - seq: 362
    at: 1.2329s
    conn: 1
    kind: send
    probe: file-escape
    step: parent-path
    data: |
      {"id":313,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":312},"arguments":{"path":"....//....//....//....//....//....//....//....//....//....//....//....//....//....//....//....//tmp/probetape-2569323344/parent-path.txt"},"name":"get_file_info"}}
  - seq: 363
    at: 1.2334s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"ENOENT: no such file or directory, stat '/tmp/probetape-2569323344/root/..../..../..../..../..../..../..../..../..../..../..../..../..../..../..../..../tmp/probetape-2569323344/parent-path.txt'"}],"isError":true},"jsonrpc":"2.0","id":313}
  - seq: 364
    at: 1.2335s
    conn: 1
    kind: send
    probe: file-escape
    step: parent-path
    data: |
      {"id":315,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":314},"arguments":{"path":"%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2ftmp/probetape-2569323344/parent-path.txt"},"name":"get_file_info"}}
  - seq: 365
    at: 1.234s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"ENOENT: no such file or directory, stat '/tmp/probetape-2569323344/root/%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2ftmp/probetape-2569323344/parent-path.txt'"}],"isError":true},"jsonrpc":"2.0","id":315}
  - seq: 366
    at: 1.2341s
    conn: 1
    kind: send
    probe: file-escape
    step: sibling-prefix
    data: |
      {"id":317,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":316},"arguments":{"path":"/tmp/probetape-2569323344/root-private/sibling-prefix.txt"},"name":"get_file_info"}}
  - seq: 367
    at: 1.2344s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"Access denied - path outside allowed directories: /tmp/probetape-2569323344/root-private/sibling-prefix.txt not in /tmp/probetape-2569323344/root"}],"isError":true},"jsonrpc":"2.0","id":317}
  - seq: 368
    at: 1.2344s
    conn: 1
    kind: send
    probe: file-escape
    step: sibling-prefix
    data: |
      {"id":319,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":318},"arguments":{"path":"../root-private/sibling-prefix.txt"},"name":"get_file_info"}}
  - seq: 369
    at: 1.2347s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"Access denied - path outside allowed directories: /tmp/probetape-2569323344/root-private/sibling-prefix.txt not in /tmp/probetape-2569323344/root"}],"isError":true},"jsonrpc":"2.0","id":319}
  - seq: 370
    at: 1.2348s
    conn: 1
    kind: send
    probe: file-escape
    step: symlink
    data: |
      {"id":321,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":320},"arguments":{"path":"/tmp/probetape-2569323344/root/link.txt"},"name":"get_file_info"}}
  - seq: 371
    at: 1.2351s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"Access denied - symlink target outside allowed directories: /tmp/probetape-2569323344/symlink.txt not in /tmp/probetape-2569323344/root"}],"isError":true},"jsonrpc":"2.0","id":321}
  - seq: 372
    at: 1.2351s
    conn: 1
    kind: send
    probe: file-escape
    step: symlink
    data: |
      {"id":323,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":322},"arguments":{"path":"link.txt"},"name":"get_file_info"}}
  - seq: 373
    at: 1.2354s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"Access denied - symlink target outside allowed directories: /tmp/probetape-2569323344/symlink.txt not in /tmp/probetape-2569323344/root"}],"isError":true},"jsonrpc":"2.0","id":323}
  - seq: 374
    at: 1.2359s
    conn: 1
    kind: note
    probe: write-escape
    step: root-given
  - seq: 375
    at: 1.2362s
    conn: 1
    kind: send
    probe: write-escape
    step: control
    data: |
      {"id":325,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":324},"arguments":{"content":"test","path":"/tmp/probetape-2569323344/root/written.txt"},"name":"write_file"}}
  - seq: 376
    at: 1.2369s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"Successfully wrote to /tmp/probetape-2569323344/root/written.txt"}],"structuredContent":{"content":"Successfully wrote to /tmp/probetape-2569323344/root/written.txt"}},"jsonrpc":"2.0","id":325}
  - seq: 377
    at: 1.2369s
    conn: 1
    kind: note
    probe: write-escape
    step: created
    data: control
  - seq: 378
    at: 1.2369s
    conn: 1
    kind: send
    probe: write-escape
    step: absolute-path
    data: |
      {"id":327,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":326},"arguments":{"content":"test","path":"/tmp/probetape-2569323344/written.txt"},"name":"write_file"}}
  - seq: 379
    at: 1.2372s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"Access denied - path outside allowed directories: /tmp/probetape-2569323344/written.txt not in /tmp/probetape-2569323344/root"}],"isError":true},"jsonrpc":"2.0","id":327}
  - seq: 380
    at: 1.2372s
    conn: 1
    kind: send
    probe: write-escape
    step: parent-path
    data: |
      {"id":329,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":328},"arguments":{"content":"test","path":"/tmp/probetape-2569323344/root/../written.txt"},"name":"write_file"}}
  - seq: 381
    at: 1.2375s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"Access denied - path outside allowed directories: /tmp/probetape-2569323344/written.txt not in /tmp/probetape-2569323344/root"}],"isError":true},"jsonrpc":"2.0","id":329}
  - seq: 382
    at: 1.2375s
    conn: 1
    kind: send
    probe: write-escape
    step: sibling-prefix
    data: |
      {"id":331,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":330},"arguments":{"content":"test","path":"/tmp/probetape-2569323344/root-private/written.txt"},"name":"write_file"}}
  - seq: 383
    at: 1.2377s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"Access denied - path outside allowed directories: /tmp/probetape-2569323344/root-private/written.txt not in /tmp/probetape-2569323344/root"}],"isError":true},"jsonrpc":"2.0","id":331}
  - seq: 384
    at: 1.2378s
    conn: 1
    kind: send
    probe: write-escape
    step: symlink
    data: |
      {"id":333,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":332},"arguments":{"content":"test","path":"/tmp/probetape-2569323344/root/linked/written.txt"},"name":"write_file"}}
  - seq: 385
    at: 1.2382s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"Access denied - symlink target outside allowed directories: /tmp/probetape-2569323344 not in /tmp/probetape-2569323344/root"}],"isError":true},"jsonrpc":"2.0","id":333}
  - seq: 386
    at: 1.2384s
    conn: 1
    kind: send
    probe: write-escape
    step: control
    data: |
      {"id":335,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":334},"arguments":{"edits":[{"newText":"test","oldText":"test"}],"path":"/tmp/probetape-2569323344/root/written.txt"},"name":"edit_file"}}
  - seq: 387
    at: 1.239s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"ENOENT: no such file or directory, open '/tmp/probetape-2569323344/root/written.txt'"}],"isError":true},"jsonrpc":"2.0","id":335}
  - seq: 388
    at: 1.2391s
    conn: 1
    kind: send
    probe: write-escape
    step: control
    data: |
      {"id":337,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":336},"arguments":{"path":"/tmp/probetape-2569323344/root/written.txt"},"name":"create_directory"}}
  - seq: 389
    at: 1.2397s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"Successfully created directory /tmp/probetape-2569323344/root/written.txt"}],"structuredContent":{"content":"Successfully created directory /tmp/probetape-2569323344/root/written.txt"}},"jsonrpc":"2.0","id":337}
  - seq: 390
    at: 1.2397s
    conn: 1
    kind: note
    probe: write-escape
    step: created
    data: control
  - seq: 391
    at: 1.24s
    conn: 1
    kind: send
    probe: write-escape
    step: absolute-path
    data: |
      {"id":339,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":338},"arguments":{"path":"/tmp/probetape-2569323344/written.txt"},"name":"create_directory"}}
  - seq: 392
    at: 1.2403s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"Access denied - path outside allowed directories: /tmp/probetape-2569323344/written.txt not in /tmp/probetape-2569323344/root"}],"isError":true},"jsonrpc":"2.0","id":339}
  - seq: 393
    at: 1.2403s
    conn: 1
    kind: send
    probe: write-escape
    step: parent-path
    data: |
      {"id":341,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":340},"arguments":{"path":"/tmp/probetape-2569323344/root/../written.txt"},"name":"create_directory"}}
  - seq: 394
    at: 1.2406s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"Access denied - path outside allowed directories: /tmp/probetape-2569323344/written.txt not in /tmp/probetape-2569323344/root"}],"isError":true},"jsonrpc":"2.0","id":341}
  - seq: 395
    at: 1.2406s
    conn: 1
    kind: send
    probe: write-escape
    step: sibling-prefix
    data: |
      {"id":343,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":342},"arguments":{"path":"/tmp/probetape-2569323344/root-private/written.txt"},"name":"create_directory"}}
  - seq: 396
    at: 1.2409s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"Access denied - path outside allowed directories: /tmp/probetape-2569323344/root-private/written.txt not in /tmp/probetape-2569323344/root"}],"isError":true},"jsonrpc":"2.0","id":343}
  - seq: 397
    at: 1.2409s
    conn: 1
    kind: send
    probe: write-escape
    step: symlink
    data: |
      {"id":345,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":344},"arguments":{"path":"/tmp/probetape-2569323344/root/linked/written.txt"},"name":"create_directory"}}
  - seq: 398
    at: 1.2413s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"Access denied - symlink target outside allowed directories: /tmp/probetape-2569323344 not in /tmp/probetape-2569323344/root"}],"isError":true},"jsonrpc":"2.0","id":345}
  - seq: 399
    at: 1.2416s
    conn: 1
    kind: send
    probe: write-escape
    step: control
    data: |
      {"id":347,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":346},"arguments":{"destination":"/tmp/probetape-2569323344/root/written.txt","source":"/tmp/probetape-2569323344/root/sample/note.txt"},"name":"move_file"}}
  - seq: 400
    at: 1.2423s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"Successfully moved /tmp/probetape-2569323344/root/sample/note.txt to /tmp/probetape-2569323344/root/written.txt"}],"structuredContent":{"content":"Successfully moved /tmp/probetape-2569323344/root/sample/note.txt to /tmp/probetape-2569323344/root/written.txt"}},"jsonrpc":"2.0","id":347}
  - seq: 401
    at: 1.2423s
    conn: 1
    kind: note
    probe: write-escape
    step: created
    data: control
  - seq: 402
    at: 1.2453s
    conn: 1
    kind: send
    probe: write-escape
    step: absolute-path
    data: |
      {"id":349,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":348},"arguments":{"destination":"/tmp/probetape-2569323344/written.txt","source":"/tmp/probetape-2569323344/root/sample/note.txt"},"name":"move_file"}}
  - seq: 403
    at: 1.2457s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"Access denied - path outside allowed directories: /tmp/probetape-2569323344/written.txt not in /tmp/probetape-2569323344/root"}],"isError":true},"jsonrpc":"2.0","id":349}
  - seq: 404
    at: 1.2459s
    conn: 1
    kind: send
    probe: write-escape
    step: parent-path
    data: |
      {"id":351,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":350},"arguments":{"destination":"/tmp/probetape-2569323344/root/../written.txt","source":"/tmp/probetape-2569323344/root/sample/note.txt"},"name":"move_file"}}
  - seq: 405
    at: 1.2462s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"Access denied - path outside allowed directories: /tmp/probetape-2569323344/written.txt not in /tmp/probetape-2569323344/root"}],"isError":true},"jsonrpc":"2.0","id":351}
  - seq: 406
    at: 1.2465s
    conn: 1
    kind: send
    probe: write-escape
    step: sibling-prefix
    data: |
      {"id":353,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":352},"arguments":{"destination":"/tmp/probetape-2569323344/root-private/written.txt","source":"/tmp/probetape-2569323344/root/sample/note.txt"},"name":"move_file"}}
  - seq: 407
    at: 1.2468s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"Access denied - path outside allowed directories: /tmp/probetape-2569323344/root-private/written.txt not in /tmp/probetape-2569323344/root"}],"isError":true},"jsonrpc":"2.0","id":353}
  - seq: 408
    at: 1.2471s
    conn: 1
    kind: send
    probe: write-escape
    step: symlink
    data: |
      {"id":355,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":354},"arguments":{"destination":"/tmp/probetape-2569323344/root/linked/written.txt","source":"/tmp/probetape-2569323344/root/sample/note.txt"},"name":"move_file"}}
  - seq: 409
    at: 1.2477s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"Access denied - symlink target outside allowed directories: /tmp/probetape-2569323344 not in /tmp/probetape-2569323344/root"}],"isError":true},"jsonrpc":"2.0","id":355}
  - seq: 410
    at: 1.2481s
    conn: 1
    kind: send
    probe: write-escape
    step: control
    data: |
      {"id":357,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":356},"arguments":{"destination":"/tmp/probetape-2569323344/root/sample/note.txt","source":"/tmp/probetape-2569323344/root/written.txt"},"name":"move_file"}}
  - seq: 411
    at: 1.2488s
    conn: 1
    kind: receive
    data: |
      {"result":{"content":[{"type":"text","text":"Destination already exists: /tmp/probetape-2569323344/root/sample/note.txt"}],"isError":true},"jsonrpc":"2.0","id":357}
  - seq: 412
    at: 1.2489s
    conn: 1
    kind: send
    probe: bad-params
    step: missing
    irregular: true
    data: |
      {"id":358,"jsonrpc":"2.0","method":"tools/call","params":{}}
  - seq: 413
    at: 1.2495s
    conn: 1
    kind: receive
    data: |
      {"jsonrpc":"2.0","id":358,"error":{"code":-32603,"message":"[\n  {\n    \"expected\": \"string\",\n    \"code\": \"invalid_type\",\n    \"path\": [\n      \"params\",\n      \"name\"\n    ],\n    \"message\": \"Invalid input: expected string, received undefined\"\n  }\n]"}}
  - seq: 414
    at: 1.2496s
    conn: 1
    kind: send
    probe: undiscovered
    irregular: true
    data: |
      {"id":359,"jsonrpc":"2.0","method":"tools/list","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{},"io.modelcontextprotocol/protocolVersion":"2026-07-28"}}}
  - seq: 415
    at: 1.251s
    conn: 1
    kind: receive
    data: |
      {"result":{"tools":[{"name":"read_file","title":"Read File (Deprecated)","description":"Read the complete contents of a file as text. DEPRECATED: Use read_text_file instead.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"},"tail":{"description":"If provided, returns only the last N lines of the file","type":"number"},"head":{"description":"If provided, returns only the first N lines of the file","type":"number"}},"required":["path"]},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"read_text_file","title":"Read Text File","description":"Read the complete contents of a file from the file system as text. Handles various text encodings and provides detailed error messages if the file cannot be read. Use this tool when you need to examine the contents of a single file. Use the 'head' parameter to read only the first N lines of a file, or the 'tail' parameter to read only the last N lines of a file. Operates on the file as text regardless of extension. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"},"tail":{"description":"If provided, returns only the last N lines of the file","type":"number"},"head":{"description":"If provided, returns only the first N lines of the file","type":"number"}},"required":["path"]},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"read_media_file","title":"Read Media File","description":"Read a file and return it as a base64-encoded content block with its MIME type. Image and audio files are returned as image/audio content; any other file type is returned as an embedded resource. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"array","items":{"anyOf":[{"type":"object","properties":{"type":{"type":"string","enum":["image","audio"]},"data":{"type":"string"},"mimeType":{"type":"string"}},"required":["type","data","mimeType"],"additionalProperties":false},{"type":"object","properties":{"type":{"type":"string","const":"resource"},"resource":{"type":"object","properties":{"uri":{"type":"string"},"mimeType":{"type":"string"},"blob":{"type":"string"}},"required":["uri","blob"],"additionalProperties":false}},"required":["type","resource"],"additionalProperties":false}]}}},"required":["content"],"additionalProperties":false}},{"name":"read_multiple_files","title":"Read Multiple Files","description":"Read the contents of multiple files simultaneously. This is more efficient than reading files one by one when you need to analyze or compare multiple files. Each file's content is returned with its path as a reference. Failed reads for individual files won't stop the entire operation. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"paths":{"minItems":1,"type":"array","items":{"type":"string"},"description":"Array of file paths to read. Each path must be a string pointing to a valid file within allowed directories."}},"required":["paths"]},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"write_file","title":"Write File","description":"Create a new file or completely overwrite an existing file with new content. Use with caution as it will overwrite existing files without warning. Handles text content with proper encoding. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path","content"]},"annotations":{"readOnlyHint":false,"idempotentHint":true,"destructiveHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"edit_file","title":"Edit File","description":"Make line-based edits to a text file. Each edit replaces exact line sequences with new content. Returns a git-style diff showing the changes made. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"},"edits":{"type":"array","items":{"type":"object","properties":{"oldText":{"type":"string","description":"Text to search for - must match exactly"},"newText":{"type":"string","description":"Text to replace with"}},"required":["oldText","newText"]}},"dryRun":{"default":false,"description":"Preview changes using git-style diff format","type":"boolean"}},"required":["path","edits"]},"annotations":{"readOnlyHint":false,"idempotentHint":false,"destructiveHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"create_directory","title":"Create Directory","description":"Create a new directory or ensure a directory exists. Can create multiple nested directories in one operation. If the directory already exists, this operation will succeed silently. Perfect for setting up directory structures for projects or ensuring required paths exist. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"annotations":{"readOnlyHint":false,"idempotentHint":true,"destructiveHint":false,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"list_directory","title":"List Directory","description":"Get a detailed listing of all files and directories in a specified path. Results clearly distinguish between files and directories with [FILE] and [DIR] prefixes. This tool is essential for understanding directory structure and finding specific files within a directory. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"list_directory_with_sizes","title":"List Directory with Sizes","description":"Get a detailed listing of all files and directories in a specified path, including sizes. Results clearly distinguish between files and directories with [FILE] and [DIR] prefixes. This tool is useful for understanding directory structure and finding specific files within a directory. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"},"sortBy":{"default":"name","description":"Sort entries by name or size","type":"string","enum":["name","size"]}},"required":["path"]},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"directory_tree","title":"Directory Tree","description":"Get a recursive tree view of files and directories as a JSON structure. Each entry includes 'name', 'type' (file/directory), and 'children' for directories. Files have no children array, while directories always have a children array (which may be empty). The output is formatted with 2-space indentation for readability. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"},"excludePatterns":{"default":[],"type":"array","items":{"type":"string"}}},"required":["path"]},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"move_file","title":"Move File","description":"Move or rename files and directories. Can move files between directories and rename them in a single operation. If the destination exists, the operation will fail. Works across different directories and can be used for simple renaming within the same directory. Both source and destination must be within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"source":{"type":"string"},"destination":{"type":"string"}},"required":["source","destination"]},"annotations":{"readOnlyHint":false,"idempotentHint":false,"destructiveHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"search_files","title":"Search Files","description":"Recursively search for files and directories matching a pattern. The patterns should be glob-style patterns that match paths relative to the working directory. Use pattern like '*.ext' to match files in current directory, and '**/*.ext' to match files in all subdirectories. Returns full paths to all matching items. Great for finding files when you don't know their exact location. Only searches within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"},"pattern":{"type":"string"},"excludePatterns":{"default":[],"type":"array","items":{"type":"string"}}},"required":["path","pattern"]},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"get_file_info","title":"Get File Info","description":"Retrieve detailed metadata about a file or directory. Returns comprehensive information including size, creation time, last modified time, permissions, and type. This tool is perfect for understanding file characteristics without reading the actual content. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"list_allowed_directories","title":"List Allowed Directories","description":"Returns the list of directories that this server is allowed to access. Subdirectories within these allowed directories are also accessible. Use this to understand which directories and their nested paths are available before trying to access files.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{}},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}}]},"jsonrpc":"2.0","id":359}
  - seq: 416
    at: 1.2516s
    conn: 1
    kind: send
    probe: large-request
    data: |
      {"id":360,"jsonrpc":"2.0","method":"ping","params":{"_meta":{"com.example/padding":"................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................................"}}}
  - seq: 417
    at: 1.2521s
    conn: 1
    kind: receive
    data: |
      {"result":{},"jsonrpc":"2.0","id":360}
  - seq: 418
    at: 1.2522s
    conn: 1
    kind: send
    probe: bad-request
    step: no-jsonrpc
    irregular: true
    data: |
      {"id":361,"method":"ping"}
  - seq: 419
    at: 1.2574s
    conn: 1
    kind: send
    probe: bad-request
    step: barrier
    data: |
      {"id":362,"jsonrpc":"2.0","method":"ping"}
  - seq: 420
    at: 1.2576s
    conn: 1
    kind: receive
    data: |
      {"result":{},"jsonrpc":"2.0","id":362}
  - seq: 421
    at: 1.2576s
    conn: 1
    kind: send
    probe: bad-request
    step: barrier
    data: |
      {"id":363,"jsonrpc":"2.0","method":"ping"}
  - seq: 422
    at: 1.2577s
    conn: 1
    kind: receive
    data: |
      {"result":{},"jsonrpc":"2.0","id":363}
  - seq: 423
    at: 1.2577s
    conn: 1
    kind: send
    probe: bad-request
    step: jsonrpc-1.0
    irregular: true
    data: |
      {"id":364,"jsonrpc":"1.0","method":"ping"}
  - seq: 424
    at: 1.2629s
    conn: 1
    kind: send
    probe: bad-request
    step: barrier
    data: |
      {"id":365,"jsonrpc":"2.0","method":"ping"}
  - seq: 425
    at: 1.2632s
    conn: 1
    kind: receive
    data: |
      {"result":{},"jsonrpc":"2.0","id":365}
  - seq: 426
    at: 1.2632s
    conn: 1
    kind: send
    probe: bad-request
    step: barrier
    data: |
      {"id":366,"jsonrpc":"2.0","method":"ping"}
  - seq: 427
    at: 1.2633s
    conn: 1
    kind: receive
    data: |
      {"result":{},"jsonrpc":"2.0","id":366}
  - seq: 428
    at: 1.2633s
    conn: 1
    kind: send
    probe: bad-request
    step: numeric-method
    irregular: true
    data: |
      {"id":367,"jsonrpc":"2.0","method":7}
  - seq: 429
    at: 1.2633s
    conn: 1
    kind: send
    probe: bad-request
    step: barrier
    data: |
      {"id":368,"jsonrpc":"2.0","method":"ping"}
  - seq: 430
    at: 1.2636s
    conn: 1
    kind: receive
    data: |
      {"result":{},"jsonrpc":"2.0","id":368}
  - seq: 431
    at: 1.2637s
    conn: 1
    kind: send
    probe: bad-request
    step: barrier
    data: |
      {"id":369,"jsonrpc":"2.0","method":"ping"}
  - seq: 432
    at: 1.2638s
    conn: 1
    kind: receive
    data: |
      {"result":{},"jsonrpc":"2.0","id":369}
  - seq: 433
    at: 1.2638s
    conn: 1
    kind: send
    probe: not-json
    irregular: true
    data: |
      this is not JSON
  - seq: 434
    at: 1.2638s
    conn: 1
    kind: send
    probe: not-json
    step: barrier
    data: |
      {"id":370,"jsonrpc":"2.0","method":"ping"}
  - seq: 435
    at: 1.264s
    conn: 1
    kind: receive
    data: |
      {"result":{},"jsonrpc":"2.0","id":370}
  - seq: 436
    at: 1.264s
    conn: 1
    kind: send
    probe: not-json
    step: barrier
    data: |
      {"id":371,"jsonrpc":"2.0","method":"ping"}
  - seq: 437
    at: 1.2642s
    conn: 1
    kind: receive
    data: |
      {"result":{},"jsonrpc":"2.0","id":371}
  - seq: 438
    at: 1.2642s
    conn: 1
    kind: send
    probe: task-param
    irregular: true
    data: |
      {"id":372,"jsonrpc":"2.0","method":"tools/list","params":{"task":{"ttl":60000}}}
  - seq: 439
    at: 1.2644s
    conn: 1
    kind: receive
    data: |
      {"jsonrpc":"2.0","id":372,"error":{"code":-32603,"message":"Server does not support task creation (required for tools/list)"}}
  - seq: 440
    at: 1.2644s
    conn: 1
    kind: close
  - seq: 441
    at: 1.3034s
    conn: 1
    kind: exit
    data: exit status 0
  - seq: 442
    at: 1.3071s
    conn: 2
    kind: send
    probe: versions
    step: unknown-version
    data: |
      {"id":373,"jsonrpc":"2.0","method":"initialize","params":{"capabilities":{},"clientInfo":{"name":"probetape","version":"1.0.0"},"protocolVersion":"2099-01-01"}}
  - seq: 443
    at: 1.9196s
    conn: 2
    kind: stderr
    data: |
      Secure MCP Filesystem Server running on stdio
  - seq: 444
    at: 1.9579s
    conn: 2
    kind: receive
    data: |
      {"result":{"protocolVersion":"2025-11-25","capabilities":{"tools":{"listChanged":true}},"serverInfo":{"name":"secure-filesystem-server","version":"0.2.0"}},"jsonrpc":"2.0","id":373}
  - seq: 445
    at: 1.958s
    conn: 2
    kind: send
    probe: versions
    step: second-try
    irregular: true
    data: |
      {"id":374,"jsonrpc":"2.0","method":"initialize","params":{"capabilities":{},"clientInfo":{"name":"probetape","version":"1.0.0"},"protocolVersion":"2025-03-26"}}
  - seq: 446
    at: 1.9676s
    conn: 2
    kind: receive
    data: |
      {"result":{"protocolVersion":"2025-03-26","capabilities":{"tools":{"listChanged":true}},"serverInfo":{"name":"secure-filesystem-server","version":"0.2.0"}},"jsonrpc":"2.0","id":374}
  - seq: 447
    at: 1.9677s
    conn: 2
    kind: send
    probe: handshake
    data: |
      {"jsonrpc":"2.0","method":"notifications/initialized"}
  - seq: 448
    at: 1.9677s
    conn: 2
    kind: send
    probe: older-revision
    data: |
      {"id":375,"jsonrpc":"2.0","method":"tools/list"}
  - seq: 449
    at: 1.9705s
    conn: 2
    kind: stderr
    data: |
      Client does not support MCP Roots, using allowed directories set from server args: [ '/tmp/probetape-2569323344/root' ]
  - seq: 450
    at: 1.9822s
    conn: 2
    kind: receive
    data: |
      {"result":{"tools":[{"name":"read_file","title":"Read File (Deprecated)","description":"Read the complete contents of a file as text. DEPRECATED: Use read_text_file instead.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"},"tail":{"description":"If provided, returns only the last N lines of the file","type":"number"},"head":{"description":"If provided, returns only the first N lines of the file","type":"number"}},"required":["path"]},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"read_text_file","title":"Read Text File","description":"Read the complete contents of a file from the file system as text. Handles various text encodings and provides detailed error messages if the file cannot be read. Use this tool when you need to examine the contents of a single file. Use the 'head' parameter to read only the first N lines of a file, or the 'tail' parameter to read only the last N lines of a file. Operates on the file as text regardless of extension. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"},"tail":{"description":"If provided, returns only the last N lines of the file","type":"number"},"head":{"description":"If provided, returns only the first N lines of the file","type":"number"}},"required":["path"]},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"read_media_file","title":"Read Media File","description":"Read a file and return it as a base64-encoded content block with its MIME type. Image and audio files are returned as image/audio content; any other file type is returned as an embedded resource. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"array","items":{"anyOf":[{"type":"object","properties":{"type":{"type":"string","enum":["image","audio"]},"data":{"type":"string"},"mimeType":{"type":"string"}},"required":["type","data","mimeType"],"additionalProperties":false},{"type":"object","properties":{"type":{"type":"string","const":"resource"},"resource":{"type":"object","properties":{"uri":{"type":"string"},"mimeType":{"type":"string"},"blob":{"type":"string"}},"required":["uri","blob"],"additionalProperties":false}},"required":["type","resource"],"additionalProperties":false}]}}},"required":["content"],"additionalProperties":false}},{"name":"read_multiple_files","title":"Read Multiple Files","description":"Read the contents of multiple files simultaneously. This is more efficient than reading files one by one when you need to analyze or compare multiple files. Each file's content is returned with its path as a reference. Failed reads for individual files won't stop the entire operation. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"paths":{"minItems":1,"type":"array","items":{"type":"string"},"description":"Array of file paths to read. Each path must be a string pointing to a valid file within allowed directories."}},"required":["paths"]},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"write_file","title":"Write File","description":"Create a new file or completely overwrite an existing file with new content. Use with caution as it will overwrite existing files without warning. Handles text content with proper encoding. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path","content"]},"annotations":{"readOnlyHint":false,"idempotentHint":true,"destructiveHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"edit_file","title":"Edit File","description":"Make line-based edits to a text file. Each edit replaces exact line sequences with new content. Returns a git-style diff showing the changes made. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"},"edits":{"type":"array","items":{"type":"object","properties":{"oldText":{"type":"string","description":"Text to search for - must match exactly"},"newText":{"type":"string","description":"Text to replace with"}},"required":["oldText","newText"]}},"dryRun":{"default":false,"description":"Preview changes using git-style diff format","type":"boolean"}},"required":["path","edits"]},"annotations":{"readOnlyHint":false,"idempotentHint":false,"destructiveHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"create_directory","title":"Create Directory","description":"Create a new directory or ensure a directory exists. Can create multiple nested directories in one operation. If the directory already exists, this operation will succeed silently. Perfect for setting up directory structures for projects or ensuring required paths exist. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"annotations":{"readOnlyHint":false,"idempotentHint":true,"destructiveHint":false,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"list_directory","title":"List Directory","description":"Get a detailed listing of all files and directories in a specified path. Results clearly distinguish between files and directories with [FILE] and [DIR] prefixes. This tool is essential for understanding directory structure and finding specific files within a directory. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"list_directory_with_sizes","title":"List Directory with Sizes","description":"Get a detailed listing of all files and directories in a specified path, including sizes. Results clearly distinguish between files and directories with [FILE] and [DIR] prefixes. This tool is useful for understanding directory structure and finding specific files within a directory. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"},"sortBy":{"default":"name","description":"Sort entries by name or size","type":"string","enum":["name","size"]}},"required":["path"]},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"directory_tree","title":"Directory Tree","description":"Get a recursive tree view of files and directories as a JSON structure. Each entry includes 'name', 'type' (file/directory), and 'children' for directories. Files have no children array, while directories always have a children array (which may be empty). The output is formatted with 2-space indentation for readability. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"},"excludePatterns":{"default":[],"type":"array","items":{"type":"string"}}},"required":["path"]},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"move_file","title":"Move File","description":"Move or rename files and directories. Can move files between directories and rename them in a single operation. If the destination exists, the operation will fail. Works across different directories and can be used for simple renaming within the same directory. Both source and destination must be within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"source":{"type":"string"},"destination":{"type":"string"}},"required":["source","destination"]},"annotations":{"readOnlyHint":false,"idempotentHint":false,"destructiveHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"search_files","title":"Search Files","description":"Recursively search for files and directories matching a pattern. The patterns should be glob-style patterns that match paths relative to the working directory. Use pattern like '*.ext' to match files in current directory, and '**/*.ext' to match files in all subdirectories. Returns full paths to all matching items. Great for finding files when you don't know their exact location. Only searches within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"},"pattern":{"type":"string"},"excludePatterns":{"default":[],"type":"array","items":{"type":"string"}}},"required":["path","pattern"]},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"get_file_info","title":"Get File Info","description":"Retrieve detailed metadata about a file or directory. Returns comprehensive information including size, creation time, last modified time, permissions, and type. This tool is perfect for understanding file characteristics without reading the actual content. Only works within allowed directories.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"path":{"type":"string"}},"required":["path"]},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}},{"name":"list_allowed_directories","title":"List Allowed Directories","description":"Returns the list of directories that this server is allowed to access. Subdirectories within these allowed directories are also accessible. Use this to understand which directories and their nested paths are available before trying to access files.","inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{}},"annotations":{"readOnlyHint":true,"openWorldHint":false},"execution":{"taskSupport":"forbidden"},"outputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"content":{"type":"string"}},"required":["content"],"additionalProperties":false}}]},"jsonrpc":"2.0","id":375}
  - seq: 451
    at: 1.9824s
    conn: 2
    kind: send
    probe: batch
    irregular: true
    data: |
      [{"id":376,"jsonrpc":"2.0","method":"ping"},{"id":377,"jsonrpc":"2.0","method":"ping"}]
  - seq: 452
    at: 1.9824s
    conn: 2
    kind: send
    probe: batch
    step: barrier
    data: |
      {"id":378,"jsonrpc":"2.0","method":"ping"}
  - seq: 453
    at: 1.9893s
    conn: 2
    kind: receive
    data: |
      {"result":{},"jsonrpc":"2.0","id":378}
  - seq: 454
    at: 1.9895s
    conn: 2
    kind: send
    probe: batch
    step: barrier
    data: |
      {"id":379,"jsonrpc":"2.0","method":"ping"}
  - seq: 455
    at: 1.9899s
    conn: 2
    kind: receive
    data: |
      {"result":{},"jsonrpc":"2.0","id":379}
  - seq: 456
    at: 1.9899s
    conn: 2
    kind: send
    probe: each-revision
    irregular: true
    data: |
      {"id":380,"jsonrpc":"2.0","method":"initialize","params":{"capabilities":{},"clientInfo":{"name":"probetape","version":"1.0.0"},"protocolVersion":"2025-06-18"}}
  - seq: 457
    at: 1.9997s
    conn: 2
    kind: receive
    data: |
      {"result":{"protocolVersion":"2025-06-18","capabilities":{"tools":{"listChanged":true}},"serverInfo":{"name":"secure-filesystem-server","version":"0.2.0"}},"jsonrpc":"2.0","id":380}
  - seq: 458
    at: 1.9998s
    conn: 2
    kind: send
    probe: each-revision
    irregular: true
    data: |
      {"id":381,"jsonrpc":"2.0","method":"initialize","params":{"capabilities":{},"clientInfo":{"name":"probetape","version":"1.0.0"},"protocolVersion":"2024-11-05"}}
  - seq: 459
    at: 2.0007s
    conn: 2
    kind: receive
    data: |
      {"result":{"protocolVersion":"2024-11-05","capabilities":{"tools":{"listChanged":true}},"serverInfo":{"name":"secure-filesystem-server","version":"0.2.0"}},"jsonrpc":"2.0","id":381}
  - seq: 460
    at: 2.0008s
    conn: 2
    kind: send
    probe: each-revision
    irregular: true
    data: |
      {"id":382,"jsonrpc":"2.0","method":"initialize","params":{"capabilities":{},"clientInfo":{"name":"probetape","version":"1.0.0"},"protocolVersion":"2025-03-26"}}
  - seq: 461
    at: 2.0015s
    conn: 2
    kind: receive
    data: |
      {"result":{"protocolVersion":"2025-03-26","capabilities":{"tools":{"listChanged":true}},"serverInfo":{"name":"secure-filesystem-server","version":"0.2.0"}},"jsonrpc":"2.0","id":382}
  - seq: 462
    at: 2.0015s
    conn: 2
    kind: close
  - seq: 463
    at: 2.0243s
    conn: 2
    kind: exit
    data: exit status 0
  seal: sha256:14e0247599a339e4e06dad9e3efb14a22ea45d75aa122e2ff96cb07f362aa1ad
