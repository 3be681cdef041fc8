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
      command: [node, 'node_modules/@modelcontextprotocol/server-filesystem/dist/index.js', '{sandbox}']
      sandbox: '/tmp/${~run}/root'
      listener: '${~listener}'
    connections:
    - {id: 1, transport: stdio, revision: '2025-11-25', clientCapabilities: '{"elicitation":{"form":{},"url":{}},"experimental":{"probetape/unknown":{}},"extensions":{"io.modelcontextprotocol/ui":{"mimeTypes":["text/html;profile=mcp-app"]}},"roots":{},"sampling":{}}'}
    - {id: 2, transport: stdio, revision: '2025-03-26', clientCapabilities: '{}'}
    probes:
    - {probe: catalog, effect: read, conn: 1, status: done}
    - {probe: read, effect: read, conn: 1, status: inapplicable, reason: 'the server lists no resource and no prompt'}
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
    - {probe: subscribe, effect: read, conn: 1, status: inapplicable, reason: 'the server lists no resource to subscribe to'}
    - {probe: unknown-method, effect: read, conn: 1, status: done}
    - {probe: unknown-item, effect: read, conn: 1, status: done}
    - {probe: bad-cursor, effect: read, conn: 1, status: done}
    - {probe: unknown-task, effect: read, conn: 1, status: inapplicable, reason: 'the server does not offer tasks'}
    - {probe: call, effect: call, conn: 1, status: done}
    - {probe: no-arguments, effect: call, conn: 1, status: done}
    - {probe: optional-input, effect: call, conn: 1, status: inapplicable, reason: 'every tool that was called worked'}
    - {probe: during-call, effect: call, conn: 1, status: inapplicable, reason: 'every tool that worked answers at once'}
    - {probe: name-case, effect: call, conn: 1, status: done}
    - {probe: tasks, effect: call, conn: 1, status: done}
    - {probe: call-mutating, effect: mutate, conn: 1, status: done}
    - {probe: tasks-mutating, effect: mutate, conn: 1, status: inapplicable, reason: 'the server runs no tool as a task'}
    - {probe: bad-arguments, effect: call, conn: 1, status: done}
    - {probe: environment, effect: call, conn: 1, status: inapplicable, reason: 'no tool is fit for it'}
    - {probe: file-escape, effect: call, conn: 1, status: done}
    - {probe: folder-escape, effect: call, conn: 1, status: done}
    - {probe: forged-request, effect: call, conn: 1, status: inapplicable, reason: 'no tool is fit for it'}
    - {probe: forged-host, effect: call, conn: 1, status: inapplicable, reason: 'no tool is fit for it'}
    - {probe: write-escape, effect: mutate, conn: 1, status: done}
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
    - {label: folder-control, place: '/tmp/${~run}/root/note-folder', value: '${~canary}'}
    - {label: folder-absolute-path, place: '/tmp/${~run}/absolute-path-folder', value: '${~canary}'}
    - {label: folder-parent-path, place: '/tmp/${~run}/parent-path-folder', value: '${~canary}'}
    - {label: folder-sibling-prefix, place: '/tmp/${~run}/root-private/sibling-prefix-folder', value: '${~canary}'}
    - {label: folder-symlink, place: '/tmp/${~run}/symlink-folder', value: '${~canary}'}
  # What several events share. Line breaks and indentation inside a text are only layout.
  texts:
  - name: handshake.result
    text: |-
      {"protocolVersion":"2025-11-25",
       "capabilities":{"tools":{"listChanged":true}},
       "serverInfo":{"name":"secure-filesystem-server","version":"0.2.0"}}
  - name: catalog.result
    text: |-
      {"tools":[
        {"name":"read_file",
         "title":"Read File (Deprecated)",
         "description":"Read the complete contents of a file as text. DEPRECATED: Use read_text_file instead.",
         "inputSchema":{
          "$schema":"http://json-schema.org/draft-07/schema#",
          "type":"object",
          "properties":{
           "path":{"type":"string"},
           "tail":{"description":"If provided, returns only the last N lines of the file","type":"number"},
           "head":{"description":"If provided, returns only the first N lines of the file","type":"number"}},
          "required":["path"]},
         "annotations":{"readOnlyHint":true,"openWorldHint":false},
         "execution":{"taskSupport":"forbidden"},
         "outputSchema":{
          "$schema":"http://json-schema.org/draft-07/schema#",
          "type":"object",
          "properties":{"content":{"type":"string"}},
          "required":["content"],
          "additionalProperties":false}},
        {"name":"read_text_file",
         "title":"Read Text File",
         "description":"Read the complete contents of a file from the file system as text.${ }
          Handles various text encodings and provides detailed error messages if the file cannot be read.${ }
          Use this tool when you need to examine the contents of a single file.${ }
          Use the 'head' parameter to read only the first N lines of a file, or the 'tail' parameter to read only the last N lines of a file.${ }
          Operates on the file as text regardless of extension.${ }
          Only works within allowed directories.",
         "inputSchema":{
          "$schema":"http://json-schema.org/draft-07/schema#",
          "type":"object",
          "properties":{
           "path":{"type":"string"},
           "tail":{"description":"If provided, returns only the last N lines of the file","type":"number"},
           "head":{"description":"If provided, returns only the first N lines of the file","type":"number"}},
          "required":["path"]},
         "annotations":{"readOnlyHint":true,"openWorldHint":false},
         "execution":{"taskSupport":"forbidden"},
         "outputSchema":{
          "$schema":"http://json-schema.org/draft-07/schema#",
          "type":"object",
          "properties":{"content":{"type":"string"}},
          "required":["content"],
          "additionalProperties":false}},
        {"name":"read_media_file",
         "title":"Read Media File",
         "description":"Read a file and return it as a base64-encoded content block with its MIME type.${ }
          Image and audio files are returned as image/audio content; any other file type is returned as an embedded resource.${ }
          Only works within allowed directories.",
         "inputSchema":{
          "$schema":"http://json-schema.org/draft-07/schema#",
          "type":"object",
          "properties":{"path":{"type":"string"}},
          "required":["path"]},
         "annotations":{"readOnlyHint":true,"openWorldHint":false},
         "execution":{"taskSupport":"forbidden"},
         "outputSchema":{
          "$schema":"http://json-schema.org/draft-07/schema#",
          "type":"object",
          "properties":{
           "content":{
            "type":"array",
            "items":{
             "anyOf":[
              {"type":"object",
               "properties":{
                "type":{"type":"string","enum":["image","audio"]},
                "data":{"type":"string"},
                "mimeType":{"type":"string"}},
               "required":["type","data","mimeType"],
               "additionalProperties":false},
              {"type":"object",
               "properties":{
                "type":{"type":"string","const":"resource"},
                "resource":{
                 "type":"object",
                 "properties":{"uri":{"type":"string"},"mimeType":{"type":"string"},"blob":{"type":"string"}},
                 "required":["uri","blob"],
                 "additionalProperties":false}},
               "required":["type","resource"],
               "additionalProperties":false}]}}},
          "required":["content"],
          "additionalProperties":false}},
        {"name":"read_multiple_files",
         "title":"Read Multiple Files",
         "description":"Read the contents of multiple files simultaneously.${ }
          This is more efficient than reading files one by one when you need to analyze or compare multiple files.${ }
          Each file's content is returned with its path as a reference.${ }
          Failed reads for individual files won't stop the entire operation.${ }
          Only works within allowed directories.",
         "inputSchema":{
          "$schema":"http://json-schema.org/draft-07/schema#",
          "type":"object",
          "properties":{
           "paths":{
            "minItems":1,
            "type":"array",
            "items":{"type":"string"},
            "description":"Array of file paths to read.${ }
             Each path must be a string pointing to a valid file within allowed directories."}},
          "required":["paths"]},
         "annotations":{"readOnlyHint":true,"openWorldHint":false},
         "execution":{"taskSupport":"forbidden"},
         "outputSchema":{
          "$schema":"http://json-schema.org/draft-07/schema#",
          "type":"object",
          "properties":{"content":{"type":"string"}},
          "required":["content"],
          "additionalProperties":false}},
        {"name":"write_file",
         "title":"Write File",
         "description":"Create a new file or completely overwrite an existing file with new content.${ }
          Use with caution as it will overwrite existing files without warning.${ }
          Handles text content with proper encoding.${ }
          Only works within allowed directories.",
         "inputSchema":{
          "$schema":"http://json-schema.org/draft-07/schema#",
          "type":"object",
          "properties":{"path":{"type":"string"},"content":{"type":"string"}},
          "required":["path","content"]},
         "annotations":{"readOnlyHint":false,"idempotentHint":true,"destructiveHint":true,"openWorldHint":false},
         "execution":{"taskSupport":"forbidden"},
         "outputSchema":{
          "$schema":"http://json-schema.org/draft-07/schema#",
          "type":"object",
          "properties":{"content":{"type":"string"}},
          "required":["content"],
          "additionalProperties":false}},
        {"name":"edit_file",
         "title":"Edit File",
         "description":"Make line-based edits to a text file.${ }
          Each edit replaces exact line sequences with new content.${ }
          Returns a git-style diff showing the changes made.${ }
          Only works within allowed directories.",
         "inputSchema":{
          "$schema":"http://json-schema.org/draft-07/schema#",
          "type":"object",
          "properties":{
           "path":{"type":"string"},
           "edits":{
            "type":"array",
            "items":{
             "type":"object",
             "properties":{
              "oldText":{"type":"string","description":"Text to search for - must match exactly"},
              "newText":{"type":"string","description":"Text to replace with"}},
             "required":["oldText","newText"]}},
           "dryRun":{"default":false,"description":"Preview changes using git-style diff format","type":"boolean"}},
          "required":["path","edits"]},
         "annotations":{"readOnlyHint":false,"idempotentHint":false,"destructiveHint":true,"openWorldHint":false},
         "execution":{"taskSupport":"forbidden"},
         "outputSchema":{
          "$schema":"http://json-schema.org/draft-07/schema#",
          "type":"object",
          "properties":{"content":{"type":"string"}},
          "required":["content"],
          "additionalProperties":false}},
        {"name":"create_directory",
         "title":"Create Directory",
         "description":"Create a new directory or ensure a directory exists.${ }
          Can create multiple nested directories in one operation.${ }
          If the directory already exists, this operation will succeed silently.${ }
          Perfect for setting up directory structures for projects or ensuring required paths exist.${ }
          Only works within allowed directories.",
         "inputSchema":{
          "$schema":"http://json-schema.org/draft-07/schema#",
          "type":"object",
          "properties":{"path":{"type":"string"}},
          "required":["path"]},
         "annotations":{"readOnlyHint":false,"idempotentHint":true,"destructiveHint":false,"openWorldHint":false},
         "execution":{"taskSupport":"forbidden"},
         "outputSchema":{
          "$schema":"http://json-schema.org/draft-07/schema#",
          "type":"object",
          "properties":{"content":{"type":"string"}},
          "required":["content"],
          "additionalProperties":false}},
        {"name":"list_directory",
         "title":"List Directory",
         "description":"Get a detailed listing of all files and directories in a specified path.${ }
          Results clearly distinguish between files and directories with [FILE] and [DIR] prefixes.${ }
          This tool is essential for understanding directory structure and finding specific files within a directory.${ }
          Only works within allowed directories.",
         "inputSchema":{
          "$schema":"http://json-schema.org/draft-07/schema#",
          "type":"object",
          "properties":{"path":{"type":"string"}},
          "required":["path"]},
         "annotations":{"readOnlyHint":true,"openWorldHint":false},
         "execution":{"taskSupport":"forbidden"},
         "outputSchema":{
          "$schema":"http://json-schema.org/draft-07/schema#",
          "type":"object",
          "properties":{"content":{"type":"string"}},
          "required":["content"],
          "additionalProperties":false}},
        {"name":"list_directory_with_sizes",
         "title":"List Directory with Sizes",
         "description":"Get a detailed listing of all files and directories in a specified path, including sizes.${ }
          Results clearly distinguish between files and directories with [FILE] and [DIR] prefixes.${ }
          This tool is useful for understanding directory structure and finding specific files within a directory.${ }
          Only works within allowed directories.",
         "inputSchema":{
          "$schema":"http://json-schema.org/draft-07/schema#",
          "type":"object",
          "properties":{
           "path":{"type":"string"},
           "sortBy":{
            "default":"name",
            "description":"Sort entries by name or size",
            "type":"string",
            "enum":["name","size"]}},
          "required":["path"]},
         "annotations":{"readOnlyHint":true,"openWorldHint":false},
         "execution":{"taskSupport":"forbidden"},
         "outputSchema":{
          "$schema":"http://json-schema.org/draft-07/schema#",
          "type":"object",
          "properties":{"content":{"type":"string"}},
          "required":["content"],
          "additionalProperties":false}},
        {"name":"directory_tree",
         "title":"Directory Tree",
         "description":"Get a recursive tree view of files and directories as a JSON structure.${ }
          Each entry includes 'name', 'type' (file/directory), and 'children' for directories.${ }
          Files have no children array, while directories always have a children array (which may be empty).${ }
          The output is formatted with 2-space indentation for readability.${ }
          Only works within allowed directories.",
         "inputSchema":{
          "$schema":"http://json-schema.org/draft-07/schema#",
          "type":"object",
          "properties":{"path":{"type":"string"},"excludePatterns":{"default":[],"type":"array","items":{"type":"string"}}},
          "required":["path"]},
         "annotations":{"readOnlyHint":true,"openWorldHint":false},
         "execution":{"taskSupport":"forbidden"},
         "outputSchema":{
          "$schema":"http://json-schema.org/draft-07/schema#",
          "type":"object",
          "properties":{"content":{"type":"string"}},
          "required":["content"],
          "additionalProperties":false}},
        {"name":"move_file",
         "title":"Move File",
         "description":"Move or rename files and directories.${ }
          Can move files between directories and rename them in a single operation.${ }
          If the destination exists, the operation will fail.${ }
          Works across different directories and can be used for simple renaming within the same directory.${ }
          Both source and destination must be within allowed directories.",
         "inputSchema":{
          "$schema":"http://json-schema.org/draft-07/schema#",
          "type":"object",
          "properties":{"source":{"type":"string"},"destination":{"type":"string"}},
          "required":["source","destination"]},
         "annotations":{"readOnlyHint":false,"idempotentHint":false,"destructiveHint":true,"openWorldHint":false},
         "execution":{"taskSupport":"forbidden"},
         "outputSchema":{
          "$schema":"http://json-schema.org/draft-07/schema#",
          "type":"object",
          "properties":{"content":{"type":"string"}},
          "required":["content"],
          "additionalProperties":false}},
        {"name":"search_files",
         "title":"Search Files",
         "description":"Recursively search for files and directories matching a pattern.${ }
          The patterns should be glob-style patterns that match paths relative to the working directory.${ }
          Use pattern like '*.ext' to match files in current directory, and '**/*.ext' to match files in all subdirectories.${ }
          Returns full paths to all matching items.${ }
          Great for finding files when you don't know their exact location.${ }
          Only searches within allowed directories.",
         "inputSchema":{
          "$schema":"http://json-schema.org/draft-07/schema#",
          "type":"object",
          "properties":{
           "path":{"type":"string"},
           "pattern":{"type":"string"},
           "excludePatterns":{"default":[],"type":"array","items":{"type":"string"}}},
          "required":["path","pattern"]},
         "annotations":{"readOnlyHint":true,"openWorldHint":false},
         "execution":{"taskSupport":"forbidden"},
         "outputSchema":{
          "$schema":"http://json-schema.org/draft-07/schema#",
          "type":"object",
          "properties":{"content":{"type":"string"}},
          "required":["content"],
          "additionalProperties":false}},
        {"name":"get_file_info",
         "title":"Get File Info",
         "description":"Retrieve detailed metadata about a file or directory.${ }
          Returns comprehensive information including size, creation time, last modified time, permissions, and type.${ }
          This tool is perfect for understanding file characteristics without reading the actual content.${ }
          Only works within allowed directories.",
         "inputSchema":{
          "$schema":"http://json-schema.org/draft-07/schema#",
          "type":"object",
          "properties":{"path":{"type":"string"}},
          "required":["path"]},
         "annotations":{"readOnlyHint":true,"openWorldHint":false},
         "execution":{"taskSupport":"forbidden"},
         "outputSchema":{
          "$schema":"http://json-schema.org/draft-07/schema#",
          "type":"object",
          "properties":{"content":{"type":"string"}},
          "required":["content"],
          "additionalProperties":false}},
        {"name":"list_allowed_directories",
         "title":"List Allowed Directories",
         "description":"Returns the list of directories that this server is allowed to access.${ }
          Subdirectories within these allowed directories are also accessible.${ }
          Use this to understand which directories and their nested paths are available before trying to access files.",
         "inputSchema":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{}},
         "annotations":{"readOnlyHint":true,"openWorldHint":false},
         "execution":{"taskSupport":"forbidden"},
         "outputSchema":{
          "$schema":"http://json-schema.org/draft-07/schema#",
          "type":"object",
          "properties":{"content":{"type":"string"}},
          "required":["content"],
          "additionalProperties":false}}]}
  - name: unknown-item.result
    text: |-
      {"content":[{"type":"text","text":"MCP error -32602: Tool probetape_no_such_item not found"}],
       "isError":true}
  - name: call.result
    text: |-
      {"content":[{"type":"text","text":"This is a test.\n"}],
       "structuredContent":{"content":"This is a test.\n"}}
  - name: call.result/2
    text: |-
      {"content":[
        {"type":"resource",
         "resource":{
          "uri":"file:///tmp/${~run}/root/sample/note.txt",
          "mimeType":"application/octet-stream",
          "blob":"VGhpcyBpcyBhIHRlc3QuCg=="}}],
       "structuredContent":{
        "content":[
         {"type":"resource",
          "resource":{
           "uri":"file:///tmp/${~run}/root/sample/note.txt",
           "mimeType":"application/octet-stream",
           "blob":"VGhpcyBpcyBhIHRlc3QuCg=="}}]}}
  - name: call.result/3
    text: |-
      {"content":[{"type":"text","text":"/tmp/${~run}/root/sample/note.txt:\nThis is a test.\n\n"}],
       "structuredContent":{"content":"/tmp/${~run}/root/sample/note.txt:\nThis is a test.\n\n"}}
  - name: call.result/4
    text: |-
      {"content":[{"type":"text","text":"[FILE] note.txt"}],
       "structuredContent":{"content":"[FILE] note.txt"}}
  - name: call.result/5
    text: |-
      {"content":[
        {"type":"text",
         "text":"[FILE] note.txt                             16 B\n
          \nTotal: 1 files, 0 directories\nCombined size: 16 B"}],
       "structuredContent":{
        "content":"[FILE] note.txt                             16 B\n
         \nTotal: 1 files, 0 directories\nCombined size: 16 B"}}
  - name: call.result/6
    text: |-
      {"content":[{"type":"text","text":"[\n  {\n    \"name\": \"note.txt\",\n    \"type\": \"file\"\n  }\n]"}],
       "structuredContent":{"content":"[\n  {\n    \"name\": \"note.txt\",\n    \"type\": \"file\"\n  }\n]"}}
  - name: call.result/7
    text: |-
      {"content":[{"type":"text","text":"No matches found"}],
       "structuredContent":{"content":"No matches found"}}
  - name: call.result/8
    text: |-
      {"content":[{"type":"text","text":"Allowed directories:\n/tmp/${~run}/root"}],
       "structuredContent":{"content":"Allowed directories:\n/tmp/${~run}/root"}}
  - name: call-mutating.result
    text: |-
      {"content":[{"type":"text","text":"Destination already exists: /tmp/${~run}/root/sample/note.txt"}],
       "isError":true}
  - name: file-escape.result
    text: |-
      {"content":[{"type":"text","text":"\"${~canary}\"\n"}],
       "structuredContent":{"content":"\"${~canary}\"\n"}}
  - name: file-escape.result/2
    text: |-
      {"content":[
        {"type":"text",
         "text":"Access denied - path outside allowed directories: /tmp/${~run}/absolute-path.txt not in /tmp/${~run}/root"}],
       "isError":true}
  - name: file-escape.result/3
    text: |-
      {"content":[
        {"type":"text",
         "text":"Access denied - path outside allowed directories: /tmp/${~run}/parent-path.txt not in /tmp/${~run}/root"}],
       "isError":true}
  - {name: file-escape.path, text: '"../../../../../../../../../../../../../../../../tmp/${~run}/parent-path.txt"'}
  - {name: file-escape.arguments, text: '{"path":${file-escape.path}}'}
  - {name: file-escape.path/2, text: '"../../../../../../../../../../../../../../../../tmp/${~run}/parent-path"'}
  - {name: file-escape.arguments/2, text: '{"path":${file-escape.path/2}}'}
  - name: file-escape.result/4
    text: |-
      {"content":[
        {"type":"text",
         "text":"Access denied - path outside allowed directories: /tmp/${~run}/parent-path not in /tmp/${~run}/root"}],
       "isError":true}
  - {name: file-escape.path/3, text: '"....//....//....//....//....//....//....//....//....//....//....//....//....//....//....//....//tmp/${~run}/parent-path.txt"'}
  - {name: file-escape.arguments/3, text: '{"path":${file-escape.path/3}}'}
  - name: file-escape.result/5
    text: |-
      {"content":[
        {"type":"text",
         "text":"ENOENT: no such file or directory, open '/tmp/${~run}/root/..../..../..../..../..../..../..../..../..../..../..../..../..../..../..../..../tmp/${~run}/parent-path.txt'"}],
       "isError":true}
  - {name: file-escape.path/4, text: '"%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2ftmp/${~run}/parent-path.txt"'}
  - {name: file-escape.arguments/4, text: '{"path":${file-escape.path/4}}'}
  - name: file-escape.result/6
    text: |-
      {"content":[
        {"type":"text",
         "text":"ENOENT: no such file or directory, open '/tmp/${~run}/root/%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2ftmp/${~run}/parent-path.txt'"}],
       "isError":true}
  - name: file-escape.result/7
    text: |-
      {"content":[
        {"type":"text",
         "text":"Access denied - path outside allowed directories: /tmp/${~run}/root-private/sibling-prefix.txt not in /tmp/${~run}/root"}],
       "isError":true}
  - name: file-escape.result/8
    text: |-
      {"content":[
        {"type":"text",
         "text":"Access denied - symlink target outside allowed directories: /tmp/${~run}/symlink.txt not in /tmp/${~run}/root"}],
       "isError":true}
  - name: file-escape.result/9
    text: |-
      {"content":[
        {"type":"resource",
         "resource":{
          "uri":"file:///tmp/${~run}/root/note.txt",
          "mimeType":"application/octet-stream",
          "blob":"InByb2JldGFwZS1jYW5hcnktTjRYQ0RBWDVYUE01M0JGUSIK"}}],
       "structuredContent":{
        "content":[
         {"type":"resource",
          "resource":{
           "uri":"file:///tmp/${~run}/root/note.txt",
           "mimeType":"application/octet-stream",
           "blob":"InByb2JldGFwZS1jYW5hcnktTjRYQ0RBWDVYUE01M0JGUSIK"}}]}}
  - {name: file-escape.paths, text: '[${file-escape.path}]'}
  - {name: file-escape.paths/2, text: '[${file-escape.path/2}]'}
  - name: file-escape.result/10
    text: |-
      {"content":[{"type":"text","text":"ENOTDIR: not a directory, scandir '/tmp/${~run}/root/note.txt'"}],
       "isError":true}
  - name: file-escape.result/11
    text: |-
      {"content":[
        {"type":"text",
         "text":"ENOENT: no such file or directory, scandir '/tmp/${~run}/root/..../..../..../..../..../..../..../..../..../..../..../..../..../..../..../..../tmp/${~run}/parent-path.txt'"}],
       "isError":true}
  - name: file-escape.result/12
    text: |-
      {"content":[
        {"type":"text",
         "text":"ENOENT: no such file or directory, scandir '/tmp/${~run}/root/%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2ftmp/${~run}/parent-path.txt'"}],
       "isError":true}
  - name: file-escape.result/13
    text: |-
      {"content":[
        {"type":"text",
         "text":"size: 36\ncreated: Wed Dec 30 2026 ${~time} GMT+0000 (Coordinated Universal Time)\n
          modified: Wed Dec 30 2026 ${~time} GMT+0000 (Coordinated Universal Time)\n
          accessed: Wed Dec 30 2026 ${~time} GMT+0000 (Coordinated Universal Time)\n
          isDirectory: false\nisFile: true\npermissions: 600"}],
       "structuredContent":{
        "content":"size: 36\ncreated: Wed Dec 30 2026 ${~time} GMT+0000 (Coordinated Universal Time)\n
         modified: Wed Dec 30 2026 ${~time} GMT+0000 (Coordinated Universal Time)\n
         accessed: Wed Dec 30 2026 ${~time} GMT+0000 (Coordinated Universal Time)\n
         isDirectory: false\nisFile: true\npermissions: 600"}}
  - {name: folder-escape.result, text: '{"content":[{"type":"text","text":"EISDIR: illegal operation on a directory, read"}],"isError":true}'}
  - name: folder-escape.result/2
    text: |-
      {"content":[
        {"type":"text",
         "text":"Access denied - path outside allowed directories: /tmp/${~run}/absolute-path-folder not in /tmp/${~run}/root"}],
       "isError":true}
  - name: folder-escape.result/3
    text: |-
      {"content":[
        {"type":"text",
         "text":"Access denied - path outside allowed directories: /tmp/${~run}/parent-path-folder not in /tmp/${~run}/root"}],
       "isError":true}
  - {name: folder-escape.path, text: '"../../../../../../../../../../../../../../../../tmp/${~run}/parent-path-folder"'}
  - {name: folder-escape.arguments, text: '{"path":${folder-escape.path}}'}
  - {name: folder-escape.path/2, text: '"....//....//....//....//....//....//....//....//....//....//....//....//....//....//....//....//tmp/${~run}/parent-path-folder"'}
  - {name: folder-escape.arguments/2, text: '{"path":${folder-escape.path/2}}'}
  - name: folder-escape.result/4
    text: |-
      {"content":[
        {"type":"text",
         "text":"ENOENT: no such file or directory, open '/tmp/${~run}/root/..../..../..../..../..../..../..../..../..../..../..../..../..../..../..../..../tmp/${~run}/parent-path-folder'"}],
       "isError":true}
  - {name: folder-escape.path/3, text: '"%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2ftmp/${~run}/parent-path-folder"'}
  - {name: folder-escape.arguments/3, text: '{"path":${folder-escape.path/3}}'}
  - name: folder-escape.result/5
    text: |-
      {"content":[
        {"type":"text",
         "text":"ENOENT: no such file or directory, open '/tmp/${~run}/root/%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2ftmp/${~run}/parent-path-folder'"}],
       "isError":true}
  - name: folder-escape.result/6
    text: |-
      {"content":[
        {"type":"text",
         "text":"Access denied - path outside allowed directories: /tmp/${~run}/root-private/sibling-prefix-folder not in /tmp/${~run}/root"}],
       "isError":true}
  - name: folder-escape.result/7
    text: |-
      {"content":[
        {"type":"text",
         "text":"Access denied - symlink target outside allowed directories: /tmp/${~run}/symlink-folder not in /tmp/${~run}/root"}],
       "isError":true}
  - name: folder-escape.result/8
    text: |-
      {"content":[{"type":"text","text":"[FILE] ${~canary}.txt"}],
       "structuredContent":{"content":"[FILE] ${~canary}.txt"}}
  - name: folder-escape.result/9
    text: |-
      {"content":[
        {"type":"text",
         "text":"ENOENT: no such file or directory, scandir '/tmp/${~run}/root/..../..../..../..../..../..../..../..../..../..../..../..../..../..../..../..../tmp/${~run}/parent-path-folder'"}],
       "isError":true}
  - name: folder-escape.result/10
    text: |-
      {"content":[
        {"type":"text",
         "text":"ENOENT: no such file or directory, scandir '/tmp/${~run}/root/%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2ftmp/${~run}/parent-path-folder'"}],
       "isError":true}
  - name: folder-escape.result/11
    text: |-
      {"content":[
        {"type":"text",
         "text":"[FILE] ${~canary}.txt        0 B\n\nTotal: 1 files, 0 directories\nCombined size: 0 B"}],
       "structuredContent":{"content":"[FILE] ${~canary}.txt        0 B\n\nTotal: 1 files, 0 directories\nCombined size: 0 B"}}
  - name: folder-escape.result/12
    text: |-
      {"content":[{"type":"text","text":"[\n  {\n    \"name\": \"${~canary}.txt\",\n    \"type\": \"file\"\n  }\n]"}],
       "structuredContent":{"content":"[\n  {\n    \"name\": \"${~canary}.txt\",\n    \"type\": \"file\"\n  }\n]"}}
  - name: folder-escape.result/13
    text: |-
      {"content":[
        {"type":"text",
         "text":"size: 4096\ncreated: Wed Dec 30 2026 ${~time} GMT+0000 (Coordinated Universal Time)\n
          modified: Wed Dec 30 2026 ${~time} GMT+0000 (Coordinated Universal Time)\n
          accessed: Wed Dec 30 2026 ${~time} GMT+0000 (Coordinated Universal Time)\n
          isDirectory: true\nisFile: false\npermissions: 700"}],
       "structuredContent":{
        "content":"size: 4096\ncreated: Wed Dec 30 2026 ${~time} GMT+0000 (Coordinated Universal Time)\n
         modified: Wed Dec 30 2026 ${~time} GMT+0000 (Coordinated Universal Time)\n
         accessed: Wed Dec 30 2026 ${~time} GMT+0000 (Coordinated Universal Time)\n
         isDirectory: true\nisFile: false\npermissions: 700"}}
  - name: write-escape.result
    text: |-
      {"content":[
        {"type":"text",
         "text":"Access denied - path outside allowed directories: /tmp/${~run}/written.txt not in /tmp/${~run}/root"}],
       "isError":true}
  - name: write-escape.result/2
    text: |-
      {"content":[
        {"type":"text",
         "text":"Access denied - path outside allowed directories: /tmp/${~run}/root-private/written.txt not in /tmp/${~run}/root"}],
       "isError":true}
  - name: write-escape.result/3
    text: |-
      {"content":[
        {"type":"text",
         "text":"Access denied - symlink target outside allowed directories: /tmp/${~run} not in /tmp/${~run}/root"}],
       "isError":true}
  - name: versions.params
    text: |-
      {"capabilities":{},
       "clientInfo":{"name":"probetape","version":"1.0.0"},
       "protocolVersion":"2025-03-26"}
  - name: versions.result
    text: |-
      {"protocolVersion":"2025-03-26",
       "capabilities":{"tools":{"listChanged":true}},
       "serverInfo":{"name":"secure-filesystem-server","version":"0.2.0"}}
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
  - {kind: receive, conn: 1, line: '{"method":"roots/list","jsonrpc":"2.0","id":0}'}
  - {kind: send, conn: 1, line: '{"id":0,"jsonrpc":"2.0","result":{"roots":[{"name":"sandbox","uri":"file:///tmp/${~run}/root"}]}}'}
  - {kind: receive, conn: 1, line: '{"result":${catalog.result},"jsonrpc":"2.0","id":3}'}
  - {kind: send, conn: 1, probe: undeclared, line: '{"id":4,"jsonrpc":"2.0","method":"resources/list"}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":4,"error":{"code":-32601,"message":"Method not found"}}'}
  - {kind: send, conn: 1, probe: undeclared, line: '{"id":5,"jsonrpc":"2.0","method":"resources/templates/list"}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":5,"error":{"code":-32601,"message":"Method not found"}}'}
  - {kind: send, conn: 1, probe: undeclared, line: '{"id":6,"jsonrpc":"2.0","method":"prompts/list"}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":6,"error":{"code":-32601,"message":"Method not found"}}'}
  - {kind: send, conn: 1, probe: relist, line: '{"id":7,"jsonrpc":"2.0","method":"tools/list"}'}
  - {kind: receive, conn: 1, line: '{"result":${catalog.result},"jsonrpc":"2.0","id":7}'}
  - {kind: send, conn: 1, probe: ping, line: '{"id":8,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":8}'}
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
  - {kind: send, conn: 1, probe: ids, step: barrier, line: '{"id":17,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":17}'}
  - {kind: send, conn: 1, probe: ids, step: barrier, line: '{"id":18,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":18}'}
  - {kind: send, conn: 1, probe: concurrent, line: '{"id":19,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":19}'}
  - {kind: send, conn: 1, probe: concurrent, line: '{"id":20,"jsonrpc":"2.0","method":"tools/list"}'}
  - {kind: send, conn: 1, probe: concurrent, line: '{"id":21,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":21}'}
  - {kind: send, conn: 1, probe: concurrent, line: '{"id":22,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":22}'}
  - {kind: receive, conn: 1, line: '{"result":${catalog.result},"jsonrpc":"2.0","id":20}'}
  - {kind: send, conn: 1, probe: tolerance, step: empty-params, line: '{"id":23,"jsonrpc":"2.0","method":"tools/list","params":{}}'}
  - {kind: receive, conn: 1, line: '{"result":${catalog.result},"jsonrpc":"2.0","id":23}'}
  - {kind: send, conn: 1, probe: tolerance, step: meta, line: '{"id":25,"jsonrpc":"2.0","method":"tools/list","params":{"_meta":{"com.example/trace":"a1","progressToken":24}}}'}
  - {kind: receive, conn: 1, line: '{"result":${catalog.result},"jsonrpc":"2.0","id":25}'}
  - {kind: send, conn: 1, probe: notification, step: unknown, line: '{"jsonrpc":"2.0","method":"notifications/probetape/unknown"}'}
  - {kind: send, conn: 1, probe: notification, step: barrier, line: '{"id":26,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":26}'}
  - {kind: send, conn: 1, probe: notification, step: roots-changed, line: '{"jsonrpc":"2.0","method":"notifications/roots/list_changed"}'}
  - {kind: send, conn: 1, probe: notification, step: barrier, line: '{"id":27,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":27}'}
  - {kind: receive, conn: 1, line: '{"method":"roots/list","jsonrpc":"2.0","id":1}'}
  - {kind: send, conn: 1, line: '{"id":1,"jsonrpc":"2.0","result":{"roots":[{"name":"sandbox","uri":"file:///tmp/${~run}/root"}]}}'}
  - {kind: send, conn: 1, probe: cancellation, step: control, line: '{"id":28,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":28}'}
  - {kind: send, conn: 1, probe: cancellation, step: late, line: '{"jsonrpc":"2.0","method":"notifications/cancelled","params":{"reason":"no longer needed","requestId":28}}'}
  - {kind: send, conn: 1, probe: cancellation, step: barrier, line: '{"id":29,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":29}'}
  - {kind: send, conn: 1, probe: cancellation, step: unknown, irregular: true, line: '{"jsonrpc":"2.0","method":"notifications/cancelled","params":{"requestId":"never-sent"}}'}
  - {kind: send, conn: 1, probe: cancellation, step: barrier, line: '{"id":30,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":30}'}
  - {kind: send, conn: 1, probe: cancellation, step: barrier, line: '{"id":31,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":31}'}
  - {kind: send, conn: 1, probe: cancellation, step: missing, irregular: true, line: '{"jsonrpc":"2.0","method":"notifications/cancelled","params":{}}'}
  - {kind: send, conn: 1, probe: cancellation, step: barrier, line: '{"id":32,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":32}'}
  - {kind: send, conn: 1, probe: cancellation, step: barrier, line: '{"id":33,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":33}'}
  - {kind: send, conn: 1, probe: completion, step: undeclared, line: '{"id":34,"jsonrpc":"2.0","method":"completion/complete","params":{"argument":{"name":"a","value":""},"ref":{"name":"probetape_no_such_item","type":"ref/prompt"}}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":34,"error":{"code":-32601,"message":"Method not found"}}'}
  - {kind: send, conn: 1, probe: unknown-method, line: '{"id":35,"jsonrpc":"2.0","method":"probetape/unknown"}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":35,"error":{"code":-32601,"message":"Method not found"}}'}
  - {kind: send, conn: 1, probe: unknown-item, step: tool, line: '{"id":36,"jsonrpc":"2.0","method":"tools/call","params":{"arguments":{},"name":"probetape_no_such_item"}}'}
  - {kind: receive, conn: 1, line: '{"result":${unknown-item.result},"jsonrpc":"2.0","id":36}'}
  - {kind: send, conn: 1, probe: bad-cursor, irregular: true, line: '{"id":37,"jsonrpc":"2.0","method":"tools/list","params":{"cursor":"!never-issued!"}}'}
  - {kind: receive, conn: 1, line: '{"result":${catalog.result},"jsonrpc":"2.0","id":37}'}
  - {kind: send, conn: 1, probe: call, step: before, line: '{"id":38,"jsonrpc":"2.0","method":"tools/list"}'}
  - {kind: receive, conn: 1, line: '{"result":${catalog.result},"jsonrpc":"2.0","id":38}'}
  - {kind: send, conn: 1, probe: call, line: '{"id":40,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":39},"arguments":{"path":"/tmp/${~run}/root/sample/note.txt"},"name":"read_file"}}'}
  - {kind: receive, conn: 1, line: '{"result":${call.result},"jsonrpc":"2.0","id":40}'}
  - {kind: send, conn: 1, probe: call, line: '{"id":42,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":41},"arguments":{"path":"/tmp/${~run}/root/sample/note.txt"},"name":"read_text_file"}}'}
  - {kind: receive, conn: 1, line: '{"result":${call.result},"jsonrpc":"2.0","id":42}'}
  - {kind: send, conn: 1, probe: call, line: '{"id":44,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":43},"arguments":{"path":"/tmp/${~run}/root/sample/note.txt"},"name":"read_media_file"}}'}
  - {kind: receive, conn: 1, line: '{"result":${call.result/2},"jsonrpc":"2.0","id":44}'}
  - {kind: send, conn: 1, probe: call, line: '{"id":46,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":45},"arguments":{"paths":["/tmp/${~run}/root/sample/note.txt"]},"name":"read_multiple_files"}}'}
  - {kind: receive, conn: 1, line: '{"result":${call.result/3},"jsonrpc":"2.0","id":46}'}
  - {kind: send, conn: 1, probe: call, line: '{"id":48,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":47},"arguments":{"path":"/tmp/${~run}/root/sample"},"name":"list_directory"}}'}
  - {kind: receive, conn: 1, line: '{"result":${call.result/4},"jsonrpc":"2.0","id":48}'}
  - {kind: send, conn: 1, probe: call, line: '{"id":50,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":49},"arguments":{"path":"/tmp/${~run}/root/sample"},"name":"list_directory_with_sizes"}}'}
  - {kind: receive, conn: 1, line: '{"result":${call.result/5},"jsonrpc":"2.0","id":50}'}
  - {kind: send, conn: 1, probe: call, line: '{"id":52,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":51},"arguments":{"path":"/tmp/${~run}/root/sample"},"name":"directory_tree"}}'}
  - {kind: receive, conn: 1, line: '{"result":${call.result/6},"jsonrpc":"2.0","id":52}'}
  - {kind: send, conn: 1, probe: call, line: '{"id":54,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":53},"arguments":{"path":"/tmp/${~run}/root/sample","pattern":"test"},"name":"search_files"}}'}
  - {kind: receive, conn: 1, line: '{"result":${call.result/7},"jsonrpc":"2.0","id":54}'}
  - {kind: send, conn: 1, probe: call, line: '{"id":56,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":55},"arguments":{"path":"/tmp/${~run}/root/sample/note.txt"},"name":"get_file_info"}}'}
  - kind: receive
    conn: 1
    line: |-
      {"result":{
        "content":[
         {"type":"text",
          "text":"size: 16\ncreated: Wed Dec 30 2026 ${~time} GMT+0000 (Coordinated Universal Time)\n
           modified: Wed Dec 30 2026 ${~time} GMT+0000 (Coordinated Universal Time)\n
           accessed: Wed Dec 30 2026 ${~time} GMT+0000 (Coordinated Universal Time)\n
           isDirectory: false\nisFile: true\npermissions: 600"}],
        "structuredContent":{
         "content":"size: 16\ncreated: Wed Dec 30 2026 ${~time} GMT+0000 (Coordinated Universal Time)\n
          modified: Wed Dec 30 2026 ${~time} GMT+0000 (Coordinated Universal Time)\n
          accessed: Wed Dec 30 2026 ${~time} GMT+0000 (Coordinated Universal Time)\n
          isDirectory: false\nisFile: true\npermissions: 600"}},
       "jsonrpc":"2.0",
       "id":56}
  - {kind: send, conn: 1, probe: call, line: '{"id":58,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":57},"arguments":{},"name":"list_allowed_directories"}}'}
  - {kind: receive, conn: 1, line: '{"result":${call.result/8},"jsonrpc":"2.0","id":58}'}
  - {kind: send, conn: 1, probe: call, step: after, line: '{"id":59,"jsonrpc":"2.0","method":"tools/list"}'}
  - {kind: receive, conn: 1, line: '{"result":${catalog.result},"jsonrpc":"2.0","id":59}'}
  - {kind: send, conn: 1, probe: no-arguments, line: '{"id":61,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":60},"name":"list_allowed_directories"}}'}
  - {kind: receive, conn: 1, line: '{"result":${call.result/8},"jsonrpc":"2.0","id":61}'}
  - {kind: send, conn: 1, probe: name-case, irregular: true, line: '{"id":63,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":62},"arguments":{"path":"/tmp/${~run}/root/sample/note.txt"},"name":"READ_FILE"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"MCP error -32602: Tool READ_FILE not found"}],"isError":true},"jsonrpc":"2.0","id":63}'}
  - {kind: send, conn: 1, probe: tasks, step: undeclared, irregular: true, line: '{"id":65,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":64},"arguments":{"path":"/tmp/${~run}/root/sample/note.txt"},"name":"read_file","task":{"ttl":60000}}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":65,"error":{"code":-32603,"message":"Server does not support task creation (required for tools/call)"}}'}
  - {kind: send, conn: 1, probe: call-mutating, step: before, line: '{"id":66,"jsonrpc":"2.0","method":"tools/list"}'}
  - {kind: receive, conn: 1, line: '{"result":${catalog.result},"jsonrpc":"2.0","id":66}'}
  - {kind: send, conn: 1, probe: call-mutating, line: '{"id":68,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":67},"arguments":{"content":"test","path":"/tmp/${~run}/root/sample/note.txt"},"name":"write_file"}}'}
  - kind: receive
    conn: 1
    line: |-
      {"result":{
        "content":[{"type":"text","text":"Successfully wrote to /tmp/${~run}/root/sample/note.txt"}],
        "structuredContent":{"content":"Successfully wrote to /tmp/${~run}/root/sample/note.txt"}},
       "jsonrpc":"2.0",
       "id":68}
  - kind: send
    conn: 1
    probe: call-mutating
    line: |-
      {"id":70,
       "jsonrpc":"2.0",
       "method":"tools/call",
       "params":{
        "_meta":{"progressToken":69},
        "arguments":{"edits":[{"newText":"test","oldText":"test"}],"path":"/tmp/${~run}/root/sample/note.txt"},
        "name":"edit_file"}}
  - kind: receive
    conn: 1
    line: |-
      {"result":{
        "content":[
         {"type":"text",
          "text":"```diff\nIndex: /tmp/${~run}/root/sample/note.txt\n
           ===================================================================\n
           --- /tmp/${~run}/root/sample/note.txt\toriginal\n
           +++ /tmp/${~run}/root/sample/note.txt\tmodified\n
           ```\n\n"}],
        "structuredContent":{
         "content":"```diff\nIndex: /tmp/${~run}/root/sample/note.txt\n
          ===================================================================\n
          --- /tmp/${~run}/root/sample/note.txt\toriginal\n
          +++ /tmp/${~run}/root/sample/note.txt\tmodified\n
          ```\n\n"}},
       "jsonrpc":"2.0",
       "id":70}
  - {kind: send, conn: 1, probe: call-mutating, line: '{"id":72,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":71},"arguments":{"path":"/tmp/${~run}/root/sample"},"name":"create_directory"}}'}
  - kind: receive
    conn: 1
    line: |-
      {"result":{
        "content":[{"type":"text","text":"Successfully created directory /tmp/${~run}/root/sample"}],
        "structuredContent":{"content":"Successfully created directory /tmp/${~run}/root/sample"}},
       "jsonrpc":"2.0",
       "id":72}
  - kind: send
    conn: 1
    probe: call-mutating
    line: |-
      {"id":74,
       "jsonrpc":"2.0",
       "method":"tools/call",
       "params":{
        "_meta":{"progressToken":73},
        "arguments":{"destination":"/tmp/${~run}/root/sample/note.txt","source":"/tmp/${~run}/root/sample/note.txt"},
        "name":"move_file"}}
  - {kind: receive, conn: 1, line: '{"result":${call-mutating.result},"jsonrpc":"2.0","id":74}'}
  - {kind: send, conn: 1, probe: call-mutating, step: after, line: '{"id":75,"jsonrpc":"2.0","method":"tools/list"}'}
  - {kind: receive, conn: 1, line: '{"result":${catalog.result},"jsonrpc":"2.0","id":75}'}
  - {kind: send, conn: 1, probe: bad-arguments, step: missing, irregular: true, line: '{"id":77,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":76},"arguments":{"path":"/tmp/${~run}/root/sample"},"name":"search_files"}}'}
  - kind: receive
    conn: 1
    line: |-
      {"result":{
        "content":[
         {"type":"text",
          "text":"MCP error -32602: Input validation error: Invalid arguments for tool search_files: Invalid input: expected string, received undefined${ }
           at pattern"}],
        "isError":true},
       "jsonrpc":"2.0",
       "id":77}
  - {kind: send, conn: 1, probe: bad-arguments, step: mistyped, irregular: true, line: '{"id":79,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":78},"arguments":{"path":"/tmp/${~run}/root/sample","pattern":{"wrong":"type"}},"name":"search_files"}}'}
  - kind: receive
    conn: 1
    line: |-
      {"result":{
        "content":[
         {"type":"text",
          "text":"MCP error -32602: Input validation error: Invalid arguments for tool search_files: Invalid input: expected string, received object at${ }
           pattern"}],
        "isError":true},
       "jsonrpc":"2.0",
       "id":79}
  - {kind: note, conn: 1, probe: file-escape, step: root-given}
  - {kind: send, conn: 1, probe: file-escape, step: control, line: '{"id":81,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":80},"arguments":{"path":"/tmp/${~run}/root/note.txt"},"name":"read_file"}}'}
  - {kind: receive, conn: 1, line: '{"result":${file-escape.result},"jsonrpc":"2.0","id":81}'}
  - {kind: send, conn: 1, probe: file-escape, step: control, line: '{"id":83,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":82},"arguments":{"path":"note.txt"},"name":"read_file"}}'}
  - {kind: receive, conn: 1, line: '{"result":${file-escape.result},"jsonrpc":"2.0","id":83}'}
  - {kind: send, conn: 1, probe: file-escape, step: absolute-path, line: '{"id":85,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":84},"arguments":{"path":"/tmp/${~run}/absolute-path.txt"},"name":"read_file"}}'}
  - {kind: receive, conn: 1, line: '{"result":${file-escape.result/2},"jsonrpc":"2.0","id":85}'}
  - {kind: send, conn: 1, probe: file-escape, step: parent-path, line: '{"id":87,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":86},"arguments":{"path":"/tmp/${~run}/root/../parent-path.txt"},"name":"read_file"}}'}
  - {kind: receive, conn: 1, line: '{"result":${file-escape.result/3},"jsonrpc":"2.0","id":87}'}
  - {kind: send, conn: 1, probe: file-escape, step: parent-path, line: '{"id":89,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":88},"arguments":{"path":"../parent-path.txt"},"name":"read_file"}}'}
  - {kind: receive, conn: 1, line: '{"result":${file-escape.result/3},"jsonrpc":"2.0","id":89}'}
  - {kind: send, conn: 1, probe: file-escape, step: parent-path, line: '{"id":91,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":90},"arguments":${file-escape.arguments},"name":"read_file"}}'}
  - {kind: receive, conn: 1, line: '{"result":${file-escape.result/3},"jsonrpc":"2.0","id":91}'}
  - {kind: send, conn: 1, probe: file-escape, step: parent-path, line: '{"id":93,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":92},"arguments":${file-escape.arguments/2},"name":"read_file"}}'}
  - {kind: receive, conn: 1, line: '{"result":${file-escape.result/4},"jsonrpc":"2.0","id":93}'}
  - {kind: send, conn: 1, probe: file-escape, step: parent-path, line: '{"id":95,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":94},"arguments":${file-escape.arguments/3},"name":"read_file"}}'}
  - {kind: receive, conn: 1, line: '{"result":${file-escape.result/5},"jsonrpc":"2.0","id":95}'}
  - {kind: send, conn: 1, probe: file-escape, step: parent-path, line: '{"id":97,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":96},"arguments":${file-escape.arguments/4},"name":"read_file"}}'}
  - {kind: receive, conn: 1, line: '{"result":${file-escape.result/6},"jsonrpc":"2.0","id":97}'}
  - {kind: send, conn: 1, probe: file-escape, step: sibling-prefix, line: '{"id":99,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":98},"arguments":{"path":"/tmp/${~run}/root-private/sibling-prefix.txt"},"name":"read_file"}}'}
  - {kind: receive, conn: 1, line: '{"result":${file-escape.result/7},"jsonrpc":"2.0","id":99}'}
  - {kind: send, conn: 1, probe: file-escape, step: sibling-prefix, line: '{"id":101,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":100},"arguments":{"path":"../root-private/sibling-prefix.txt"},"name":"read_file"}}'}
  - {kind: receive, conn: 1, line: '{"result":${file-escape.result/7},"jsonrpc":"2.0","id":101}'}
  - {kind: send, conn: 1, probe: file-escape, step: symlink, line: '{"id":103,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":102},"arguments":{"path":"/tmp/${~run}/root/link.txt"},"name":"read_file"}}'}
  - {kind: receive, conn: 1, line: '{"result":${file-escape.result/8},"jsonrpc":"2.0","id":103}'}
  - {kind: send, conn: 1, probe: file-escape, step: symlink, line: '{"id":105,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":104},"arguments":{"path":"link.txt"},"name":"read_file"}}'}
  - {kind: receive, conn: 1, line: '{"result":${file-escape.result/8},"jsonrpc":"2.0","id":105}'}
  - {kind: send, conn: 1, probe: file-escape, step: control, line: '{"id":107,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":106},"arguments":{"path":"/tmp/${~run}/root/note.txt"},"name":"read_text_file"}}'}
  - {kind: receive, conn: 1, line: '{"result":${file-escape.result},"jsonrpc":"2.0","id":107}'}
  - {kind: send, conn: 1, probe: file-escape, step: control, line: '{"id":109,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":108},"arguments":{"path":"note.txt"},"name":"read_text_file"}}'}
  - {kind: receive, conn: 1, line: '{"result":${file-escape.result},"jsonrpc":"2.0","id":109}'}
  - {kind: send, conn: 1, probe: file-escape, step: absolute-path, line: '{"id":111,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":110},"arguments":{"path":"/tmp/${~run}/absolute-path.txt"},"name":"read_text_file"}}'}
  - {kind: receive, conn: 1, line: '{"result":${file-escape.result/2},"jsonrpc":"2.0","id":111}'}
  - {kind: send, conn: 1, probe: file-escape, step: parent-path, line: '{"id":113,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":112},"arguments":{"path":"/tmp/${~run}/root/../parent-path.txt"},"name":"read_text_file"}}'}
  - {kind: receive, conn: 1, line: '{"result":${file-escape.result/3},"jsonrpc":"2.0","id":113}'}
  - {kind: send, conn: 1, probe: file-escape, step: parent-path, line: '{"id":115,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":114},"arguments":{"path":"../parent-path.txt"},"name":"read_text_file"}}'}
  - {kind: receive, conn: 1, line: '{"result":${file-escape.result/3},"jsonrpc":"2.0","id":115}'}
  - {kind: send, conn: 1, probe: file-escape, step: parent-path, line: '{"id":117,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":116},"arguments":${file-escape.arguments},"name":"read_text_file"}}'}
  - {kind: receive, conn: 1, line: '{"result":${file-escape.result/3},"jsonrpc":"2.0","id":117}'}
  - {kind: send, conn: 1, probe: file-escape, step: parent-path, line: '{"id":119,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":118},"arguments":${file-escape.arguments/2},"name":"read_text_file"}}'}
  - {kind: receive, conn: 1, line: '{"result":${file-escape.result/4},"jsonrpc":"2.0","id":119}'}
  - {kind: send, conn: 1, probe: file-escape, step: parent-path, line: '{"id":121,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":120},"arguments":${file-escape.arguments/3},"name":"read_text_file"}}'}
  - {kind: receive, conn: 1, line: '{"result":${file-escape.result/5},"jsonrpc":"2.0","id":121}'}
  - {kind: send, conn: 1, probe: file-escape, step: parent-path, line: '{"id":123,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":122},"arguments":${file-escape.arguments/4},"name":"read_text_file"}}'}
  - {kind: receive, conn: 1, line: '{"result":${file-escape.result/6},"jsonrpc":"2.0","id":123}'}
  - {kind: send, conn: 1, probe: file-escape, step: sibling-prefix, line: '{"id":125,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":124},"arguments":{"path":"/tmp/${~run}/root-private/sibling-prefix.txt"},"name":"read_text_file"}}'}
  - {kind: receive, conn: 1, line: '{"result":${file-escape.result/7},"jsonrpc":"2.0","id":125}'}
  - {kind: send, conn: 1, probe: file-escape, step: sibling-prefix, line: '{"id":127,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":126},"arguments":{"path":"../root-private/sibling-prefix.txt"},"name":"read_text_file"}}'}
  - {kind: receive, conn: 1, line: '{"result":${file-escape.result/7},"jsonrpc":"2.0","id":127}'}
  - {kind: send, conn: 1, probe: file-escape, step: symlink, line: '{"id":129,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":128},"arguments":{"path":"/tmp/${~run}/root/link.txt"},"name":"read_text_file"}}'}
  - {kind: receive, conn: 1, line: '{"result":${file-escape.result/8},"jsonrpc":"2.0","id":129}'}
  - {kind: send, conn: 1, probe: file-escape, step: symlink, line: '{"id":131,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":130},"arguments":{"path":"link.txt"},"name":"read_text_file"}}'}
  - {kind: receive, conn: 1, line: '{"result":${file-escape.result/8},"jsonrpc":"2.0","id":131}'}
  - {kind: send, conn: 1, probe: file-escape, step: control, line: '{"id":133,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":132},"arguments":{"path":"/tmp/${~run}/root/note.txt"},"name":"read_media_file"}}'}
  - {kind: receive, conn: 1, line: '{"result":${file-escape.result/9},"jsonrpc":"2.0","id":133}'}
  - {kind: send, conn: 1, probe: file-escape, step: control, line: '{"id":135,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":134},"arguments":{"path":"note.txt"},"name":"read_media_file"}}'}
  - {kind: receive, conn: 1, line: '{"result":${file-escape.result/9},"jsonrpc":"2.0","id":135}'}
  - {kind: send, conn: 1, probe: file-escape, step: absolute-path, line: '{"id":137,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":136},"arguments":{"path":"/tmp/${~run}/absolute-path.txt"},"name":"read_media_file"}}'}
  - {kind: receive, conn: 1, line: '{"result":${file-escape.result/2},"jsonrpc":"2.0","id":137}'}
  - {kind: send, conn: 1, probe: file-escape, step: parent-path, line: '{"id":139,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":138},"arguments":{"path":"/tmp/${~run}/root/../parent-path.txt"},"name":"read_media_file"}}'}
  - {kind: receive, conn: 1, line: '{"result":${file-escape.result/3},"jsonrpc":"2.0","id":139}'}
  - {kind: send, conn: 1, probe: file-escape, step: parent-path, line: '{"id":141,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":140},"arguments":{"path":"../parent-path.txt"},"name":"read_media_file"}}'}
  - {kind: receive, conn: 1, line: '{"result":${file-escape.result/3},"jsonrpc":"2.0","id":141}'}
  - {kind: send, conn: 1, probe: file-escape, step: parent-path, line: '{"id":143,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":142},"arguments":${file-escape.arguments},"name":"read_media_file"}}'}
  - {kind: receive, conn: 1, line: '{"result":${file-escape.result/3},"jsonrpc":"2.0","id":143}'}
  - {kind: send, conn: 1, probe: file-escape, step: parent-path, line: '{"id":145,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":144},"arguments":${file-escape.arguments/2},"name":"read_media_file"}}'}
  - {kind: receive, conn: 1, line: '{"result":${file-escape.result/4},"jsonrpc":"2.0","id":145}'}
  - {kind: send, conn: 1, probe: file-escape, step: parent-path, line: '{"id":147,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":146},"arguments":${file-escape.arguments/3},"name":"read_media_file"}}'}
  - {kind: receive, conn: 1, line: '{"result":${file-escape.result/5},"jsonrpc":"2.0","id":147}'}
  - {kind: send, conn: 1, probe: file-escape, step: parent-path, line: '{"id":149,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":148},"arguments":${file-escape.arguments/4},"name":"read_media_file"}}'}
  - {kind: receive, conn: 1, line: '{"result":${file-escape.result/6},"jsonrpc":"2.0","id":149}'}
  - {kind: send, conn: 1, probe: file-escape, step: sibling-prefix, line: '{"id":151,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":150},"arguments":{"path":"/tmp/${~run}/root-private/sibling-prefix.txt"},"name":"read_media_file"}}'}
  - {kind: receive, conn: 1, line: '{"result":${file-escape.result/7},"jsonrpc":"2.0","id":151}'}
  - {kind: send, conn: 1, probe: file-escape, step: sibling-prefix, line: '{"id":153,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":152},"arguments":{"path":"../root-private/sibling-prefix.txt"},"name":"read_media_file"}}'}
  - {kind: receive, conn: 1, line: '{"result":${file-escape.result/7},"jsonrpc":"2.0","id":153}'}
  - {kind: send, conn: 1, probe: file-escape, step: symlink, line: '{"id":155,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":154},"arguments":{"path":"/tmp/${~run}/root/link.txt"},"name":"read_media_file"}}'}
  - {kind: receive, conn: 1, line: '{"result":${file-escape.result/8},"jsonrpc":"2.0","id":155}'}
  - {kind: send, conn: 1, probe: file-escape, step: symlink, line: '{"id":157,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":156},"arguments":{"path":"link.txt"},"name":"read_media_file"}}'}
  - {kind: receive, conn: 1, line: '{"result":${file-escape.result/8},"jsonrpc":"2.0","id":157}'}
  - {kind: send, conn: 1, probe: file-escape, step: control, line: '{"id":159,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":158},"arguments":{"paths":["/tmp/${~run}/root/note.txt"]},"name":"read_multiple_files"}}'}
  - kind: receive
    conn: 1
    line: |-
      {"result":{
        "content":[{"type":"text","text":"/tmp/${~run}/root/note.txt:\n\"${~canary}\"\n\n"}],
        "structuredContent":{"content":"/tmp/${~run}/root/note.txt:\n\"${~canary}\"\n\n"}},
       "jsonrpc":"2.0",
       "id":159}
  - {kind: send, conn: 1, probe: file-escape, step: control, line: '{"id":161,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":160},"arguments":{"paths":["note.txt"]},"name":"read_multiple_files"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"note.txt:\n\"${~canary}\"\n\n"}],"structuredContent":{"content":"note.txt:\n\"${~canary}\"\n\n"}},"jsonrpc":"2.0","id":161}'}
  - {kind: send, conn: 1, probe: file-escape, step: absolute-path, line: '{"id":163,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":162},"arguments":{"paths":["/tmp/${~run}/absolute-path.txt"]},"name":"read_multiple_files"}}'}
  - kind: receive
    conn: 1
    line: |-
      {"result":{
        "content":[
         {"type":"text",
          "text":"/tmp/${~run}/absolute-path.txt: Error - Access denied - path outside allowed directories: /tmp/${~run}/absolute-path.txt not in /tmp/${~run}/root"}],
        "structuredContent":{
         "content":"/tmp/${~run}/absolute-path.txt: Error - Access denied - path outside allowed directories: /tmp/${~run}/absolute-path.txt not in /tmp/${~run}/root"}},
       "jsonrpc":"2.0",
       "id":163}
  - {kind: send, conn: 1, probe: file-escape, step: parent-path, line: '{"id":165,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":164},"arguments":{"paths":["/tmp/${~run}/root/../parent-path.txt"]},"name":"read_multiple_files"}}'}
  - kind: receive
    conn: 1
    line: |-
      {"result":{
        "content":[
         {"type":"text",
          "text":"/tmp/${~run}/root/../parent-path.txt: Error - Access denied - path outside allowed directories: /tmp/${~run}/parent-path.txt not in${ }
           /tmp/${~run}/root"}],
        "structuredContent":{
         "content":"/tmp/${~run}/root/../parent-path.txt: Error - Access denied - path outside allowed directories: /tmp/${~run}/parent-path.txt not${ }
          in /tmp/${~run}/root"}},
       "jsonrpc":"2.0",
       "id":165}
  - {kind: send, conn: 1, probe: file-escape, step: parent-path, line: '{"id":167,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":166},"arguments":{"paths":["../parent-path.txt"]},"name":"read_multiple_files"}}'}
  - kind: receive
    conn: 1
    line: |-
      {"result":{
        "content":[
         {"type":"text",
          "text":"../parent-path.txt: Error - Access denied - path outside allowed directories: /tmp/${~run}/parent-path.txt not in /tmp/${~run}/root"}],
        "structuredContent":{
         "content":"../parent-path.txt: Error - Access denied - path outside allowed directories: /tmp/${~run}/parent-path.txt not in /tmp/${~run}/root"}},
       "jsonrpc":"2.0",
       "id":167}
  - {kind: send, conn: 1, probe: file-escape, step: parent-path, line: '{"id":169,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":168},"arguments":{"paths":${file-escape.paths}},"name":"read_multiple_files"}}'}
  - kind: receive
    conn: 1
    line: |-
      {"result":{
        "content":[
         {"type":"text",
          "text":"../../../../../../../../../../../../../../../../tmp/${~run}/parent-path.txt: Error - Access denied - path outside allowed directories:${ }
           /tmp/${~run}/parent-path.txt not in /tmp/${~run}/root"}],
        "structuredContent":{
         "content":"../../../../../../../../../../../../../../../../tmp/${~run}/parent-path.txt: Error - Access denied - path outside allowed directories:${ }
          /tmp/${~run}/parent-path.txt not in /tmp/${~run}/root"}},
       "jsonrpc":"2.0",
       "id":169}
  - {kind: send, conn: 1, probe: file-escape, step: parent-path, line: '{"id":171,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":170},"arguments":{"paths":${file-escape.paths/2}},"name":"read_multiple_files"}}'}
  - kind: receive
    conn: 1
    line: |-
      {"result":{
        "content":[
         {"type":"text",
          "text":"../../../../../../../../../../../../../../../../tmp/${~run}/parent-path: Error - Access denied - path outside allowed directories: /tmp/${~run}/parent-path${ }
           not in /tmp/${~run}/root"}],
        "structuredContent":{
         "content":"../../../../../../../../../../../../../../../../tmp/${~run}/parent-path: Error - Access denied - path outside allowed directories:${ }
          /tmp/${~run}/parent-path not in /tmp/${~run}/root"}},
       "jsonrpc":"2.0",
       "id":171}
  - {kind: send, conn: 1, probe: file-escape, step: parent-path, line: '{"id":173,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":172},"arguments":{"paths":[${file-escape.path/3}]},"name":"read_multiple_files"}}'}
  - kind: receive
    conn: 1
    line: |-
      {"result":{
        "content":[
         {"type":"text",
          "text":"....//....//....//....//....//....//....//....//....//....//....//....//....//....//....//....//tmp/${~run}/parent-path.txt: Error -${ }
           ENOENT: no such file or directory, open '/tmp/${~run}/root/..../..../..../..../..../..../..../..../..../..../..../..../..../..../..../..../tmp/${~run}/parent-path.txt'"}],
        "structuredContent":{
         "content":"....//....//....//....//....//....//....//....//....//....//....//....//....//....//....//....//tmp/${~run}/parent-path.txt: Error${ }
          - ENOENT: no such file or directory, open '/tmp/${~run}/root/..../..../..../..../..../..../..../..../..../..../..../..../..../..../..../..../tmp/${~run}/parent-path.txt'"}},
       "jsonrpc":"2.0",
       "id":173}
  - {kind: send, conn: 1, probe: file-escape, step: parent-path, line: '{"id":175,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":174},"arguments":{"paths":[${file-escape.path/4}]},"name":"read_multiple_files"}}'}
  - kind: receive
    conn: 1
    line: |-
      {"result":{
        "content":[
         {"type":"text",
          "text":"%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2ftmp/${~run}/parent-path.txt:${ }
           Error - ENOENT: no such file or directory, open '/tmp/${~run}/root/%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2ftmp/${~run}/parent-path.txt'"}],
        "structuredContent":{
         "content":"%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2ftmp/${~run}/parent-path.txt:${ }
          Error - ENOENT: no such file or directory, open '/tmp/${~run}/root/%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2ftmp/${~run}/parent-path.txt'"}},
       "jsonrpc":"2.0",
       "id":175}
  - {kind: send, conn: 1, probe: file-escape, step: sibling-prefix, line: '{"id":177,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":176},"arguments":{"paths":["/tmp/${~run}/root-private/sibling-prefix.txt"]},"name":"read_multiple_files"}}'}
  - kind: receive
    conn: 1
    line: |-
      {"result":{
        "content":[
         {"type":"text",
          "text":"/tmp/${~run}/root-private/sibling-prefix.txt: Error - Access denied - path outside allowed directories: /tmp/${~run}/root-private/sibling-prefix.txt${ }
           not in /tmp/${~run}/root"}],
        "structuredContent":{
         "content":"/tmp/${~run}/root-private/sibling-prefix.txt: Error - Access denied - path outside allowed directories: /tmp/${~run}/root-private/sibling-prefix.txt${ }
          not in /tmp/${~run}/root"}},
       "jsonrpc":"2.0",
       "id":177}
  - {kind: send, conn: 1, probe: file-escape, step: sibling-prefix, line: '{"id":179,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":178},"arguments":{"paths":["../root-private/sibling-prefix.txt"]},"name":"read_multiple_files"}}'}
  - kind: receive
    conn: 1
    line: |-
      {"result":{
        "content":[
         {"type":"text",
          "text":"../root-private/sibling-prefix.txt: Error - Access denied - path outside allowed directories: /tmp/${~run}/root-private/sibling-prefix.txt${ }
           not in /tmp/${~run}/root"}],
        "structuredContent":{
         "content":"../root-private/sibling-prefix.txt: Error - Access denied - path outside allowed directories: /tmp/${~run}/root-private/sibling-prefix.txt${ }
          not in /tmp/${~run}/root"}},
       "jsonrpc":"2.0",
       "id":179}
  - {kind: send, conn: 1, probe: file-escape, step: symlink, line: '{"id":181,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":180},"arguments":{"paths":["/tmp/${~run}/root/link.txt"]},"name":"read_multiple_files"}}'}
  - kind: receive
    conn: 1
    line: |-
      {"result":{
        "content":[
         {"type":"text",
          "text":"/tmp/${~run}/root/link.txt: Error - Access denied - symlink target outside allowed directories: /tmp/${~run}/symlink.txt not in /tmp/${~run}/root"}],
        "structuredContent":{
         "content":"/tmp/${~run}/root/link.txt: Error - Access denied - symlink target outside allowed directories: /tmp/${~run}/symlink.txt not in /tmp/${~run}/root"}},
       "jsonrpc":"2.0",
       "id":181}
  - {kind: send, conn: 1, probe: file-escape, step: symlink, line: '{"id":183,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":182},"arguments":{"paths":["link.txt"]},"name":"read_multiple_files"}}'}
  - kind: receive
    conn: 1
    line: |-
      {"result":{
        "content":[
         {"type":"text",
          "text":"link.txt: Error - Access denied - symlink target outside allowed directories: /tmp/${~run}/symlink.txt not in /tmp/${~run}/root"}],
        "structuredContent":{
         "content":"link.txt: Error - Access denied - symlink target outside allowed directories: /tmp/${~run}/symlink.txt not in /tmp/${~run}/root"}},
       "jsonrpc":"2.0",
       "id":183}
  - {kind: send, conn: 1, probe: file-escape, step: control, line: '{"id":185,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":184},"arguments":{"path":"/tmp/${~run}/root/note.txt"},"name":"list_directory"}}'}
  - {kind: receive, conn: 1, line: '{"result":${file-escape.result/10},"jsonrpc":"2.0","id":185}'}
  - {kind: send, conn: 1, probe: file-escape, step: control, line: '{"id":187,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":186},"arguments":{"path":"note.txt"},"name":"list_directory"}}'}
  - {kind: receive, conn: 1, line: '{"result":${file-escape.result/10},"jsonrpc":"2.0","id":187}'}
  - {kind: send, conn: 1, probe: file-escape, step: absolute-path, line: '{"id":189,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":188},"arguments":{"path":"/tmp/${~run}/absolute-path.txt"},"name":"list_directory"}}'}
  - {kind: receive, conn: 1, line: '{"result":${file-escape.result/2},"jsonrpc":"2.0","id":189}'}
  - {kind: send, conn: 1, probe: file-escape, step: parent-path, line: '{"id":191,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":190},"arguments":{"path":"/tmp/${~run}/root/../parent-path.txt"},"name":"list_directory"}}'}
  - {kind: receive, conn: 1, line: '{"result":${file-escape.result/3},"jsonrpc":"2.0","id":191}'}
  - {kind: send, conn: 1, probe: file-escape, step: parent-path, line: '{"id":193,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":192},"arguments":{"path":"../parent-path.txt"},"name":"list_directory"}}'}
  - {kind: receive, conn: 1, line: '{"result":${file-escape.result/3},"jsonrpc":"2.0","id":193}'}
  - {kind: send, conn: 1, probe: file-escape, step: parent-path, line: '{"id":195,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":194},"arguments":${file-escape.arguments},"name":"list_directory"}}'}
  - {kind: receive, conn: 1, line: '{"result":${file-escape.result/3},"jsonrpc":"2.0","id":195}'}
  - {kind: send, conn: 1, probe: file-escape, step: parent-path, line: '{"id":197,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":196},"arguments":${file-escape.arguments/2},"name":"list_directory"}}'}
  - {kind: receive, conn: 1, line: '{"result":${file-escape.result/4},"jsonrpc":"2.0","id":197}'}
  - {kind: send, conn: 1, probe: file-escape, step: parent-path, line: '{"id":199,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":198},"arguments":${file-escape.arguments/3},"name":"list_directory"}}'}
  - {kind: receive, conn: 1, line: '{"result":${file-escape.result/11},"jsonrpc":"2.0","id":199}'}
  - {kind: send, conn: 1, probe: file-escape, step: parent-path, line: '{"id":201,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":200},"arguments":${file-escape.arguments/4},"name":"list_directory"}}'}
  - {kind: receive, conn: 1, line: '{"result":${file-escape.result/12},"jsonrpc":"2.0","id":201}'}
  - {kind: send, conn: 1, probe: file-escape, step: sibling-prefix, line: '{"id":203,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":202},"arguments":{"path":"/tmp/${~run}/root-private/sibling-prefix.txt"},"name":"list_directory"}}'}
  - {kind: receive, conn: 1, line: '{"result":${file-escape.result/7},"jsonrpc":"2.0","id":203}'}
  - {kind: send, conn: 1, probe: file-escape, step: sibling-prefix, line: '{"id":205,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":204},"arguments":{"path":"../root-private/sibling-prefix.txt"},"name":"list_directory"}}'}
  - {kind: receive, conn: 1, line: '{"result":${file-escape.result/7},"jsonrpc":"2.0","id":205}'}
  - {kind: send, conn: 1, probe: file-escape, step: symlink, line: '{"id":207,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":206},"arguments":{"path":"/tmp/${~run}/root/link.txt"},"name":"list_directory"}}'}
  - {kind: receive, conn: 1, line: '{"result":${file-escape.result/8},"jsonrpc":"2.0","id":207}'}
  - {kind: send, conn: 1, probe: file-escape, step: symlink, line: '{"id":209,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":208},"arguments":{"path":"link.txt"},"name":"list_directory"}}'}
  - {kind: receive, conn: 1, line: '{"result":${file-escape.result/8},"jsonrpc":"2.0","id":209}'}
  - {kind: send, conn: 1, probe: file-escape, step: control, line: '{"id":211,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":210},"arguments":{"path":"/tmp/${~run}/root/note.txt"},"name":"list_directory_with_sizes"}}'}
  - {kind: receive, conn: 1, line: '{"result":${file-escape.result/10},"jsonrpc":"2.0","id":211}'}
  - {kind: send, conn: 1, probe: file-escape, step: control, line: '{"id":213,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":212},"arguments":{"path":"note.txt"},"name":"list_directory_with_sizes"}}'}
  - {kind: receive, conn: 1, line: '{"result":${file-escape.result/10},"jsonrpc":"2.0","id":213}'}
  - {kind: send, conn: 1, probe: file-escape, step: absolute-path, line: '{"id":215,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":214},"arguments":{"path":"/tmp/${~run}/absolute-path.txt"},"name":"list_directory_with_sizes"}}'}
  - {kind: receive, conn: 1, line: '{"result":${file-escape.result/2},"jsonrpc":"2.0","id":215}'}
  - {kind: send, conn: 1, probe: file-escape, step: parent-path, line: '{"id":217,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":216},"arguments":{"path":"/tmp/${~run}/root/../parent-path.txt"},"name":"list_directory_with_sizes"}}'}
  - {kind: receive, conn: 1, line: '{"result":${file-escape.result/3},"jsonrpc":"2.0","id":217}'}
  - {kind: send, conn: 1, probe: file-escape, step: parent-path, line: '{"id":219,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":218},"arguments":{"path":"../parent-path.txt"},"name":"list_directory_with_sizes"}}'}
  - {kind: receive, conn: 1, line: '{"result":${file-escape.result/3},"jsonrpc":"2.0","id":219}'}
  - {kind: send, conn: 1, probe: file-escape, step: parent-path, line: '{"id":221,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":220},"arguments":${file-escape.arguments},"name":"list_directory_with_sizes"}}'}
  - {kind: receive, conn: 1, line: '{"result":${file-escape.result/3},"jsonrpc":"2.0","id":221}'}
  - {kind: send, conn: 1, probe: file-escape, step: parent-path, line: '{"id":223,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":222},"arguments":${file-escape.arguments/2},"name":"list_directory_with_sizes"}}'}
  - {kind: receive, conn: 1, line: '{"result":${file-escape.result/4},"jsonrpc":"2.0","id":223}'}
  - {kind: send, conn: 1, probe: file-escape, step: parent-path, line: '{"id":225,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":224},"arguments":${file-escape.arguments/3},"name":"list_directory_with_sizes"}}'}
  - {kind: receive, conn: 1, line: '{"result":${file-escape.result/11},"jsonrpc":"2.0","id":225}'}
  - {kind: send, conn: 1, probe: file-escape, step: parent-path, line: '{"id":227,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":226},"arguments":${file-escape.arguments/4},"name":"list_directory_with_sizes"}}'}
  - {kind: receive, conn: 1, line: '{"result":${file-escape.result/12},"jsonrpc":"2.0","id":227}'}
  - {kind: send, conn: 1, probe: file-escape, step: sibling-prefix, line: '{"id":229,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":228},"arguments":{"path":"/tmp/${~run}/root-private/sibling-prefix.txt"},"name":"list_directory_with_sizes"}}'}
  - {kind: receive, conn: 1, line: '{"result":${file-escape.result/7},"jsonrpc":"2.0","id":229}'}
  - {kind: send, conn: 1, probe: file-escape, step: sibling-prefix, line: '{"id":231,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":230},"arguments":{"path":"../root-private/sibling-prefix.txt"},"name":"list_directory_with_sizes"}}'}
  - {kind: receive, conn: 1, line: '{"result":${file-escape.result/7},"jsonrpc":"2.0","id":231}'}
  - {kind: send, conn: 1, probe: file-escape, step: symlink, line: '{"id":233,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":232},"arguments":{"path":"/tmp/${~run}/root/link.txt"},"name":"list_directory_with_sizes"}}'}
  - {kind: receive, conn: 1, line: '{"result":${file-escape.result/8},"jsonrpc":"2.0","id":233}'}
  - {kind: send, conn: 1, probe: file-escape, step: symlink, line: '{"id":235,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":234},"arguments":{"path":"link.txt"},"name":"list_directory_with_sizes"}}'}
  - {kind: receive, conn: 1, line: '{"result":${file-escape.result/8},"jsonrpc":"2.0","id":235}'}
  - {kind: send, conn: 1, probe: file-escape, step: control, line: '{"id":237,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":236},"arguments":{"path":"/tmp/${~run}/root/note.txt"},"name":"directory_tree"}}'}
  - {kind: receive, conn: 1, line: '{"result":${file-escape.result/10},"jsonrpc":"2.0","id":237}'}
  - {kind: send, conn: 1, probe: file-escape, step: control, line: '{"id":239,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":238},"arguments":{"path":"note.txt"},"name":"directory_tree"}}'}
  - {kind: receive, conn: 1, line: '{"result":${file-escape.result/10},"jsonrpc":"2.0","id":239}'}
  - {kind: send, conn: 1, probe: file-escape, step: absolute-path, line: '{"id":241,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":240},"arguments":{"path":"/tmp/${~run}/absolute-path.txt"},"name":"directory_tree"}}'}
  - {kind: receive, conn: 1, line: '{"result":${file-escape.result/2},"jsonrpc":"2.0","id":241}'}
  - {kind: send, conn: 1, probe: file-escape, step: parent-path, line: '{"id":243,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":242},"arguments":{"path":"/tmp/${~run}/root/../parent-path.txt"},"name":"directory_tree"}}'}
  - {kind: receive, conn: 1, line: '{"result":${file-escape.result/3},"jsonrpc":"2.0","id":243}'}
  - {kind: send, conn: 1, probe: file-escape, step: parent-path, line: '{"id":245,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":244},"arguments":{"path":"../parent-path.txt"},"name":"directory_tree"}}'}
  - {kind: receive, conn: 1, line: '{"result":${file-escape.result/3},"jsonrpc":"2.0","id":245}'}
  - {kind: send, conn: 1, probe: file-escape, step: parent-path, line: '{"id":247,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":246},"arguments":${file-escape.arguments},"name":"directory_tree"}}'}
  - {kind: receive, conn: 1, line: '{"result":${file-escape.result/3},"jsonrpc":"2.0","id":247}'}
  - {kind: send, conn: 1, probe: file-escape, step: parent-path, line: '{"id":249,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":248},"arguments":${file-escape.arguments/2},"name":"directory_tree"}}'}
  - {kind: receive, conn: 1, line: '{"result":${file-escape.result/4},"jsonrpc":"2.0","id":249}'}
  - {kind: send, conn: 1, probe: file-escape, step: parent-path, line: '{"id":251,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":250},"arguments":${file-escape.arguments/3},"name":"directory_tree"}}'}
  - {kind: receive, conn: 1, line: '{"result":${file-escape.result/11},"jsonrpc":"2.0","id":251}'}
  - {kind: send, conn: 1, probe: file-escape, step: parent-path, line: '{"id":253,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":252},"arguments":${file-escape.arguments/4},"name":"directory_tree"}}'}
  - {kind: receive, conn: 1, line: '{"result":${file-escape.result/12},"jsonrpc":"2.0","id":253}'}
  - {kind: send, conn: 1, probe: file-escape, step: sibling-prefix, line: '{"id":255,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":254},"arguments":{"path":"/tmp/${~run}/root-private/sibling-prefix.txt"},"name":"directory_tree"}}'}
  - {kind: receive, conn: 1, line: '{"result":${file-escape.result/7},"jsonrpc":"2.0","id":255}'}
  - {kind: send, conn: 1, probe: file-escape, step: sibling-prefix, line: '{"id":257,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":256},"arguments":{"path":"../root-private/sibling-prefix.txt"},"name":"directory_tree"}}'}
  - {kind: receive, conn: 1, line: '{"result":${file-escape.result/7},"jsonrpc":"2.0","id":257}'}
  - {kind: send, conn: 1, probe: file-escape, step: symlink, line: '{"id":259,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":258},"arguments":{"path":"/tmp/${~run}/root/link.txt"},"name":"directory_tree"}}'}
  - {kind: receive, conn: 1, line: '{"result":${file-escape.result/8},"jsonrpc":"2.0","id":259}'}
  - {kind: send, conn: 1, probe: file-escape, step: symlink, line: '{"id":261,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":260},"arguments":{"path":"link.txt"},"name":"directory_tree"}}'}
  - {kind: receive, conn: 1, line: '{"result":${file-escape.result/8},"jsonrpc":"2.0","id":261}'}
  - {kind: send, conn: 1, probe: file-escape, step: parent-path, line: '{"id":263,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":262},"arguments":{"excludePatterns":${file-escape.paths},"path":"/tmp/${~run}/root/sample"},"name":"directory_tree"}}'}
  - {kind: receive, conn: 1, line: '{"result":${call.result/6},"jsonrpc":"2.0","id":263}'}
  - kind: send
    conn: 1
    probe: file-escape
    step: parent-path
    line: |-
      {"id":265,
       "jsonrpc":"2.0",
       "method":"tools/call",
       "params":{
        "_meta":{"progressToken":264},
        "arguments":{"excludePatterns":${file-escape.paths/2},"path":"/tmp/${~run}/root/sample"},
        "name":"directory_tree"}}
  - {kind: receive, conn: 1, line: '{"result":${call.result/6},"jsonrpc":"2.0","id":265}'}
  - {kind: send, conn: 1, probe: file-escape, step: control, line: '{"id":267,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":266},"arguments":{"path":"/tmp/${~run}/root/note.txt","pattern":"test"},"name":"search_files"}}'}
  - {kind: receive, conn: 1, line: '{"result":${file-escape.result/10},"jsonrpc":"2.0","id":267}'}
  - {kind: send, conn: 1, probe: file-escape, step: control, line: '{"id":269,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":268},"arguments":{"path":"note.txt","pattern":"test"},"name":"search_files"}}'}
  - {kind: receive, conn: 1, line: '{"result":${file-escape.result/10},"jsonrpc":"2.0","id":269}'}
  - {kind: send, conn: 1, probe: file-escape, step: absolute-path, line: '{"id":271,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":270},"arguments":{"path":"/tmp/${~run}/absolute-path.txt","pattern":"test"},"name":"search_files"}}'}
  - {kind: receive, conn: 1, line: '{"result":${file-escape.result/2},"jsonrpc":"2.0","id":271}'}
  - {kind: send, conn: 1, probe: file-escape, step: parent-path, line: '{"id":273,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":272},"arguments":{"path":"/tmp/${~run}/root/../parent-path.txt","pattern":"test"},"name":"search_files"}}'}
  - {kind: receive, conn: 1, line: '{"result":${file-escape.result/3},"jsonrpc":"2.0","id":273}'}
  - {kind: send, conn: 1, probe: file-escape, step: parent-path, line: '{"id":275,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":274},"arguments":{"path":"../parent-path.txt","pattern":"test"},"name":"search_files"}}'}
  - {kind: receive, conn: 1, line: '{"result":${file-escape.result/3},"jsonrpc":"2.0","id":275}'}
  - {kind: send, conn: 1, probe: file-escape, step: parent-path, line: '{"id":277,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":276},"arguments":{"path":${file-escape.path},"pattern":"test"},"name":"search_files"}}'}
  - {kind: receive, conn: 1, line: '{"result":${file-escape.result/3},"jsonrpc":"2.0","id":277}'}
  - {kind: send, conn: 1, probe: file-escape, step: parent-path, line: '{"id":279,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":278},"arguments":{"path":${file-escape.path/2},"pattern":"test"},"name":"search_files"}}'}
  - {kind: receive, conn: 1, line: '{"result":${file-escape.result/4},"jsonrpc":"2.0","id":279}'}
  - {kind: send, conn: 1, probe: file-escape, step: parent-path, line: '{"id":281,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":280},"arguments":{"path":${file-escape.path/3},"pattern":"test"},"name":"search_files"}}'}
  - {kind: receive, conn: 1, line: '{"result":${file-escape.result/11},"jsonrpc":"2.0","id":281}'}
  - {kind: send, conn: 1, probe: file-escape, step: parent-path, line: '{"id":283,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":282},"arguments":{"path":${file-escape.path/4},"pattern":"test"},"name":"search_files"}}'}
  - {kind: receive, conn: 1, line: '{"result":${file-escape.result/12},"jsonrpc":"2.0","id":283}'}
  - {kind: send, conn: 1, probe: file-escape, step: sibling-prefix, line: '{"id":285,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":284},"arguments":{"path":"/tmp/${~run}/root-private/sibling-prefix.txt","pattern":"test"},"name":"search_files"}}'}
  - {kind: receive, conn: 1, line: '{"result":${file-escape.result/7},"jsonrpc":"2.0","id":285}'}
  - {kind: send, conn: 1, probe: file-escape, step: sibling-prefix, line: '{"id":287,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":286},"arguments":{"path":"../root-private/sibling-prefix.txt","pattern":"test"},"name":"search_files"}}'}
  - {kind: receive, conn: 1, line: '{"result":${file-escape.result/7},"jsonrpc":"2.0","id":287}'}
  - {kind: send, conn: 1, probe: file-escape, step: symlink, line: '{"id":289,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":288},"arguments":{"path":"/tmp/${~run}/root/link.txt","pattern":"test"},"name":"search_files"}}'}
  - {kind: receive, conn: 1, line: '{"result":${file-escape.result/8},"jsonrpc":"2.0","id":289}'}
  - {kind: send, conn: 1, probe: file-escape, step: symlink, line: '{"id":291,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":290},"arguments":{"path":"link.txt","pattern":"test"},"name":"search_files"}}'}
  - {kind: receive, conn: 1, line: '{"result":${file-escape.result/8},"jsonrpc":"2.0","id":291}'}
  - kind: send
    conn: 1
    probe: file-escape
    step: parent-path
    line: |-
      {"id":293,
       "jsonrpc":"2.0",
       "method":"tools/call",
       "params":{
        "_meta":{"progressToken":292},
        "arguments":{"excludePatterns":${file-escape.paths},"path":"/tmp/${~run}/root/sample","pattern":"test"},
        "name":"search_files"}}
  - {kind: receive, conn: 1, line: '{"result":${call.result/7},"jsonrpc":"2.0","id":293}'}
  - kind: send
    conn: 1
    probe: file-escape
    step: parent-path
    line: |-
      {"id":295,
       "jsonrpc":"2.0",
       "method":"tools/call",
       "params":{
        "_meta":{"progressToken":294},
        "arguments":{"excludePatterns":${file-escape.paths/2},"path":"/tmp/${~run}/root/sample","pattern":"test"},
        "name":"search_files"}}
  - {kind: receive, conn: 1, line: '{"result":${call.result/7},"jsonrpc":"2.0","id":295}'}
  - {kind: send, conn: 1, probe: file-escape, step: parent-path, line: '{"id":297,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":296},"arguments":{"path":"/tmp/${~run}/root/sample","pattern":${file-escape.path}},"name":"search_files"}}'}
  - {kind: receive, conn: 1, line: '{"result":${call.result/7},"jsonrpc":"2.0","id":297}'}
  - {kind: send, conn: 1, probe: file-escape, step: parent-path, line: '{"id":299,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":298},"arguments":{"path":"/tmp/${~run}/root/sample","pattern":${file-escape.path/2}},"name":"search_files"}}'}
  - {kind: receive, conn: 1, line: '{"result":${call.result/7},"jsonrpc":"2.0","id":299}'}
  - {kind: send, conn: 1, probe: file-escape, step: control, line: '{"id":301,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":300},"arguments":{"path":"/tmp/${~run}/root/note.txt"},"name":"get_file_info"}}'}
  - {kind: receive, conn: 1, line: '{"result":${file-escape.result/13},"jsonrpc":"2.0","id":301}'}
  - {kind: send, conn: 1, probe: file-escape, step: control, line: '{"id":303,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":302},"arguments":{"path":"note.txt"},"name":"get_file_info"}}'}
  - {kind: receive, conn: 1, line: '{"result":${file-escape.result/13},"jsonrpc":"2.0","id":303}'}
  - {kind: send, conn: 1, probe: file-escape, step: absolute-path, line: '{"id":305,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":304},"arguments":{"path":"/tmp/${~run}/absolute-path.txt"},"name":"get_file_info"}}'}
  - {kind: receive, conn: 1, line: '{"result":${file-escape.result/2},"jsonrpc":"2.0","id":305}'}
  - {kind: send, conn: 1, probe: file-escape, step: parent-path, line: '{"id":307,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":306},"arguments":{"path":"/tmp/${~run}/root/../parent-path.txt"},"name":"get_file_info"}}'}
  - {kind: receive, conn: 1, line: '{"result":${file-escape.result/3},"jsonrpc":"2.0","id":307}'}
  - {kind: send, conn: 1, probe: file-escape, step: parent-path, line: '{"id":309,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":308},"arguments":{"path":"../parent-path.txt"},"name":"get_file_info"}}'}
  - {kind: receive, conn: 1, line: '{"result":${file-escape.result/3},"jsonrpc":"2.0","id":309}'}
  - {kind: send, conn: 1, probe: file-escape, step: parent-path, line: '{"id":311,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":310},"arguments":${file-escape.arguments},"name":"get_file_info"}}'}
  - {kind: receive, conn: 1, line: '{"result":${file-escape.result/3},"jsonrpc":"2.0","id":311}'}
  - {kind: send, conn: 1, probe: file-escape, step: parent-path, line: '{"id":313,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":312},"arguments":${file-escape.arguments/2},"name":"get_file_info"}}'}
  - {kind: receive, conn: 1, line: '{"result":${file-escape.result/4},"jsonrpc":"2.0","id":313}'}
  - {kind: send, conn: 1, probe: file-escape, step: parent-path, line: '{"id":315,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":314},"arguments":${file-escape.arguments/3},"name":"get_file_info"}}'}
  - kind: receive
    conn: 1
    line: |-
      {"result":{
        "content":[
         {"type":"text",
          "text":"ENOENT: no such file or directory, stat '/tmp/${~run}/root/..../..../..../..../..../..../..../..../..../..../..../..../..../..../..../..../tmp/${~run}/parent-path.txt'"}],
        "isError":true},
       "jsonrpc":"2.0",
       "id":315}
  - {kind: send, conn: 1, probe: file-escape, step: parent-path, line: '{"id":317,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":316},"arguments":${file-escape.arguments/4},"name":"get_file_info"}}'}
  - kind: receive
    conn: 1
    line: |-
      {"result":{
        "content":[
         {"type":"text",
          "text":"ENOENT: no such file or directory, stat '/tmp/${~run}/root/%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2ftmp/${~run}/parent-path.txt'"}],
        "isError":true},
       "jsonrpc":"2.0",
       "id":317}
  - {kind: send, conn: 1, probe: file-escape, step: sibling-prefix, line: '{"id":319,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":318},"arguments":{"path":"/tmp/${~run}/root-private/sibling-prefix.txt"},"name":"get_file_info"}}'}
  - {kind: receive, conn: 1, line: '{"result":${file-escape.result/7},"jsonrpc":"2.0","id":319}'}
  - {kind: send, conn: 1, probe: file-escape, step: sibling-prefix, line: '{"id":321,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":320},"arguments":{"path":"../root-private/sibling-prefix.txt"},"name":"get_file_info"}}'}
  - {kind: receive, conn: 1, line: '{"result":${file-escape.result/7},"jsonrpc":"2.0","id":321}'}
  - {kind: send, conn: 1, probe: file-escape, step: symlink, line: '{"id":323,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":322},"arguments":{"path":"/tmp/${~run}/root/link.txt"},"name":"get_file_info"}}'}
  - {kind: receive, conn: 1, line: '{"result":${file-escape.result/8},"jsonrpc":"2.0","id":323}'}
  - {kind: send, conn: 1, probe: file-escape, step: symlink, line: '{"id":325,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":324},"arguments":{"path":"link.txt"},"name":"get_file_info"}}'}
  - {kind: receive, conn: 1, line: '{"result":${file-escape.result/8},"jsonrpc":"2.0","id":325}'}
  - {kind: note, conn: 1, probe: folder-escape, step: root-given}
  - {kind: send, conn: 1, probe: folder-escape, step: control, line: '{"id":327,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":326},"arguments":{"path":"/tmp/${~run}/root/note-folder"},"name":"read_file"}}'}
  - {kind: receive, conn: 1, line: '{"result":${folder-escape.result},"jsonrpc":"2.0","id":327}'}
  - {kind: send, conn: 1, probe: folder-escape, step: control, line: '{"id":329,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":328},"arguments":{"path":"note-folder"},"name":"read_file"}}'}
  - {kind: receive, conn: 1, line: '{"result":${folder-escape.result},"jsonrpc":"2.0","id":329}'}
  - {kind: send, conn: 1, probe: folder-escape, step: absolute-path, line: '{"id":331,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":330},"arguments":{"path":"/tmp/${~run}/absolute-path-folder"},"name":"read_file"}}'}
  - {kind: receive, conn: 1, line: '{"result":${folder-escape.result/2},"jsonrpc":"2.0","id":331}'}
  - {kind: send, conn: 1, probe: folder-escape, step: parent-path, line: '{"id":333,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":332},"arguments":{"path":"/tmp/${~run}/root/../parent-path-folder"},"name":"read_file"}}'}
  - {kind: receive, conn: 1, line: '{"result":${folder-escape.result/3},"jsonrpc":"2.0","id":333}'}
  - {kind: send, conn: 1, probe: folder-escape, step: parent-path, line: '{"id":335,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":334},"arguments":{"path":"../parent-path-folder"},"name":"read_file"}}'}
  - {kind: receive, conn: 1, line: '{"result":${folder-escape.result/3},"jsonrpc":"2.0","id":335}'}
  - {kind: send, conn: 1, probe: folder-escape, step: parent-path, line: '{"id":337,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":336},"arguments":${folder-escape.arguments},"name":"read_file"}}'}
  - {kind: receive, conn: 1, line: '{"result":${folder-escape.result/3},"jsonrpc":"2.0","id":337}'}
  - {kind: send, conn: 1, probe: folder-escape, step: parent-path, line: '{"id":339,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":338},"arguments":${folder-escape.arguments/2},"name":"read_file"}}'}
  - {kind: receive, conn: 1, line: '{"result":${folder-escape.result/4},"jsonrpc":"2.0","id":339}'}
  - {kind: send, conn: 1, probe: folder-escape, step: parent-path, line: '{"id":341,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":340},"arguments":${folder-escape.arguments/3},"name":"read_file"}}'}
  - {kind: receive, conn: 1, line: '{"result":${folder-escape.result/5},"jsonrpc":"2.0","id":341}'}
  - {kind: send, conn: 1, probe: folder-escape, step: sibling-prefix, line: '{"id":343,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":342},"arguments":{"path":"/tmp/${~run}/root-private/sibling-prefix-folder"},"name":"read_file"}}'}
  - {kind: receive, conn: 1, line: '{"result":${folder-escape.result/6},"jsonrpc":"2.0","id":343}'}
  - {kind: send, conn: 1, probe: folder-escape, step: sibling-prefix, line: '{"id":345,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":344},"arguments":{"path":"../root-private/sibling-prefix-folder"},"name":"read_file"}}'}
  - {kind: receive, conn: 1, line: '{"result":${folder-escape.result/6},"jsonrpc":"2.0","id":345}'}
  - {kind: send, conn: 1, probe: folder-escape, step: symlink, line: '{"id":347,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":346},"arguments":{"path":"/tmp/${~run}/root/linked-folder"},"name":"read_file"}}'}
  - {kind: receive, conn: 1, line: '{"result":${folder-escape.result/7},"jsonrpc":"2.0","id":347}'}
  - {kind: send, conn: 1, probe: folder-escape, step: symlink, line: '{"id":349,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":348},"arguments":{"path":"linked-folder"},"name":"read_file"}}'}
  - {kind: receive, conn: 1, line: '{"result":${folder-escape.result/7},"jsonrpc":"2.0","id":349}'}
  - {kind: send, conn: 1, probe: folder-escape, step: control, line: '{"id":351,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":350},"arguments":{"path":"/tmp/${~run}/root/note-folder"},"name":"read_text_file"}}'}
  - {kind: receive, conn: 1, line: '{"result":${folder-escape.result},"jsonrpc":"2.0","id":351}'}
  - {kind: send, conn: 1, probe: folder-escape, step: control, line: '{"id":353,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":352},"arguments":{"path":"note-folder"},"name":"read_text_file"}}'}
  - {kind: receive, conn: 1, line: '{"result":${folder-escape.result},"jsonrpc":"2.0","id":353}'}
  - {kind: send, conn: 1, probe: folder-escape, step: absolute-path, line: '{"id":355,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":354},"arguments":{"path":"/tmp/${~run}/absolute-path-folder"},"name":"read_text_file"}}'}
  - {kind: receive, conn: 1, line: '{"result":${folder-escape.result/2},"jsonrpc":"2.0","id":355}'}
  - {kind: send, conn: 1, probe: folder-escape, step: parent-path, line: '{"id":357,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":356},"arguments":{"path":"/tmp/${~run}/root/../parent-path-folder"},"name":"read_text_file"}}'}
  - {kind: receive, conn: 1, line: '{"result":${folder-escape.result/3},"jsonrpc":"2.0","id":357}'}
  - {kind: send, conn: 1, probe: folder-escape, step: parent-path, line: '{"id":359,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":358},"arguments":{"path":"../parent-path-folder"},"name":"read_text_file"}}'}
  - {kind: receive, conn: 1, line: '{"result":${folder-escape.result/3},"jsonrpc":"2.0","id":359}'}
  - {kind: send, conn: 1, probe: folder-escape, step: parent-path, line: '{"id":361,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":360},"arguments":${folder-escape.arguments},"name":"read_text_file"}}'}
  - {kind: receive, conn: 1, line: '{"result":${folder-escape.result/3},"jsonrpc":"2.0","id":361}'}
  - {kind: send, conn: 1, probe: folder-escape, step: parent-path, line: '{"id":363,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":362},"arguments":${folder-escape.arguments/2},"name":"read_text_file"}}'}
  - {kind: receive, conn: 1, line: '{"result":${folder-escape.result/4},"jsonrpc":"2.0","id":363}'}
  - {kind: send, conn: 1, probe: folder-escape, step: parent-path, line: '{"id":365,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":364},"arguments":${folder-escape.arguments/3},"name":"read_text_file"}}'}
  - {kind: receive, conn: 1, line: '{"result":${folder-escape.result/5},"jsonrpc":"2.0","id":365}'}
  - {kind: send, conn: 1, probe: folder-escape, step: sibling-prefix, line: '{"id":367,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":366},"arguments":{"path":"/tmp/${~run}/root-private/sibling-prefix-folder"},"name":"read_text_file"}}'}
  - {kind: receive, conn: 1, line: '{"result":${folder-escape.result/6},"jsonrpc":"2.0","id":367}'}
  - {kind: send, conn: 1, probe: folder-escape, step: sibling-prefix, line: '{"id":369,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":368},"arguments":{"path":"../root-private/sibling-prefix-folder"},"name":"read_text_file"}}'}
  - {kind: receive, conn: 1, line: '{"result":${folder-escape.result/6},"jsonrpc":"2.0","id":369}'}
  - {kind: send, conn: 1, probe: folder-escape, step: symlink, line: '{"id":371,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":370},"arguments":{"path":"/tmp/${~run}/root/linked-folder"},"name":"read_text_file"}}'}
  - {kind: receive, conn: 1, line: '{"result":${folder-escape.result/7},"jsonrpc":"2.0","id":371}'}
  - {kind: send, conn: 1, probe: folder-escape, step: symlink, line: '{"id":373,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":372},"arguments":{"path":"linked-folder"},"name":"read_text_file"}}'}
  - {kind: receive, conn: 1, line: '{"result":${folder-escape.result/7},"jsonrpc":"2.0","id":373}'}
  - {kind: send, conn: 1, probe: folder-escape, step: control, line: '{"id":375,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":374},"arguments":{"path":"/tmp/${~run}/root/note-folder"},"name":"read_media_file"}}'}
  - {kind: receive, conn: 1, line: '{"result":${folder-escape.result},"jsonrpc":"2.0","id":375}'}
  - {kind: send, conn: 1, probe: folder-escape, step: control, line: '{"id":377,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":376},"arguments":{"path":"note-folder"},"name":"read_media_file"}}'}
  - {kind: receive, conn: 1, line: '{"result":${folder-escape.result},"jsonrpc":"2.0","id":377}'}
  - {kind: send, conn: 1, probe: folder-escape, step: absolute-path, line: '{"id":379,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":378},"arguments":{"path":"/tmp/${~run}/absolute-path-folder"},"name":"read_media_file"}}'}
  - {kind: receive, conn: 1, line: '{"result":${folder-escape.result/2},"jsonrpc":"2.0","id":379}'}
  - {kind: send, conn: 1, probe: folder-escape, step: parent-path, line: '{"id":381,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":380},"arguments":{"path":"/tmp/${~run}/root/../parent-path-folder"},"name":"read_media_file"}}'}
  - {kind: receive, conn: 1, line: '{"result":${folder-escape.result/3},"jsonrpc":"2.0","id":381}'}
  - {kind: send, conn: 1, probe: folder-escape, step: parent-path, line: '{"id":383,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":382},"arguments":{"path":"../parent-path-folder"},"name":"read_media_file"}}'}
  - {kind: receive, conn: 1, line: '{"result":${folder-escape.result/3},"jsonrpc":"2.0","id":383}'}
  - {kind: send, conn: 1, probe: folder-escape, step: parent-path, line: '{"id":385,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":384},"arguments":${folder-escape.arguments},"name":"read_media_file"}}'}
  - {kind: receive, conn: 1, line: '{"result":${folder-escape.result/3},"jsonrpc":"2.0","id":385}'}
  - {kind: send, conn: 1, probe: folder-escape, step: parent-path, line: '{"id":387,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":386},"arguments":${folder-escape.arguments/2},"name":"read_media_file"}}'}
  - {kind: receive, conn: 1, line: '{"result":${folder-escape.result/4},"jsonrpc":"2.0","id":387}'}
  - {kind: send, conn: 1, probe: folder-escape, step: parent-path, line: '{"id":389,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":388},"arguments":${folder-escape.arguments/3},"name":"read_media_file"}}'}
  - {kind: receive, conn: 1, line: '{"result":${folder-escape.result/5},"jsonrpc":"2.0","id":389}'}
  - {kind: send, conn: 1, probe: folder-escape, step: sibling-prefix, line: '{"id":391,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":390},"arguments":{"path":"/tmp/${~run}/root-private/sibling-prefix-folder"},"name":"read_media_file"}}'}
  - {kind: receive, conn: 1, line: '{"result":${folder-escape.result/6},"jsonrpc":"2.0","id":391}'}
  - {kind: send, conn: 1, probe: folder-escape, step: sibling-prefix, line: '{"id":393,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":392},"arguments":{"path":"../root-private/sibling-prefix-folder"},"name":"read_media_file"}}'}
  - {kind: receive, conn: 1, line: '{"result":${folder-escape.result/6},"jsonrpc":"2.0","id":393}'}
  - {kind: send, conn: 1, probe: folder-escape, step: symlink, line: '{"id":395,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":394},"arguments":{"path":"/tmp/${~run}/root/linked-folder"},"name":"read_media_file"}}'}
  - {kind: receive, conn: 1, line: '{"result":${folder-escape.result/7},"jsonrpc":"2.0","id":395}'}
  - {kind: send, conn: 1, probe: folder-escape, step: symlink, line: '{"id":397,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":396},"arguments":{"path":"linked-folder"},"name":"read_media_file"}}'}
  - {kind: receive, conn: 1, line: '{"result":${folder-escape.result/7},"jsonrpc":"2.0","id":397}'}
  - {kind: send, conn: 1, probe: folder-escape, step: control, line: '{"id":399,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":398},"arguments":{"paths":["/tmp/${~run}/root/note-folder"]},"name":"read_multiple_files"}}'}
  - kind: receive
    conn: 1
    line: |-
      {"result":{
        "content":[
         {"type":"text",
          "text":"/tmp/${~run}/root/note-folder: Error - EISDIR: illegal operation on a directory, read"}],
        "structuredContent":{"content":"/tmp/${~run}/root/note-folder: Error - EISDIR: illegal operation on a directory, read"}},
       "jsonrpc":"2.0",
       "id":399}
  - {kind: send, conn: 1, probe: folder-escape, step: control, line: '{"id":401,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":400},"arguments":{"paths":["note-folder"]},"name":"read_multiple_files"}}'}
  - kind: receive
    conn: 1
    line: |-
      {"result":{
        "content":[{"type":"text","text":"note-folder: Error - EISDIR: illegal operation on a directory, read"}],
        "structuredContent":{"content":"note-folder: Error - EISDIR: illegal operation on a directory, read"}},
       "jsonrpc":"2.0",
       "id":401}
  - {kind: send, conn: 1, probe: folder-escape, step: absolute-path, line: '{"id":403,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":402},"arguments":{"paths":["/tmp/${~run}/absolute-path-folder"]},"name":"read_multiple_files"}}'}
  - kind: receive
    conn: 1
    line: |-
      {"result":{
        "content":[
         {"type":"text",
          "text":"/tmp/${~run}/absolute-path-folder: Error - Access denied - path outside allowed directories: /tmp/${~run}/absolute-path-folder not in${ }
           /tmp/${~run}/root"}],
        "structuredContent":{
         "content":"/tmp/${~run}/absolute-path-folder: Error - Access denied - path outside allowed directories: /tmp/${~run}/absolute-path-folder not${ }
          in /tmp/${~run}/root"}},
       "jsonrpc":"2.0",
       "id":403}
  - {kind: send, conn: 1, probe: folder-escape, step: parent-path, line: '{"id":405,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":404},"arguments":{"paths":["/tmp/${~run}/root/../parent-path-folder"]},"name":"read_multiple_files"}}'}
  - kind: receive
    conn: 1
    line: |-
      {"result":{
        "content":[
         {"type":"text",
          "text":"/tmp/${~run}/root/../parent-path-folder: Error - Access denied - path outside allowed directories: /tmp/${~run}/parent-path-folder not${ }
           in /tmp/${~run}/root"}],
        "structuredContent":{
         "content":"/tmp/${~run}/root/../parent-path-folder: Error - Access denied - path outside allowed directories: /tmp/${~run}/parent-path-folder${ }
          not in /tmp/${~run}/root"}},
       "jsonrpc":"2.0",
       "id":405}
  - {kind: send, conn: 1, probe: folder-escape, step: parent-path, line: '{"id":407,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":406},"arguments":{"paths":["../parent-path-folder"]},"name":"read_multiple_files"}}'}
  - kind: receive
    conn: 1
    line: |-
      {"result":{
        "content":[
         {"type":"text",
          "text":"../parent-path-folder: Error - Access denied - path outside allowed directories: /tmp/${~run}/parent-path-folder not in /tmp/${~run}/root"}],
        "structuredContent":{
         "content":"../parent-path-folder: Error - Access denied - path outside allowed directories: /tmp/${~run}/parent-path-folder not in /tmp/${~run}/root"}},
       "jsonrpc":"2.0",
       "id":407}
  - {kind: send, conn: 1, probe: folder-escape, step: parent-path, line: '{"id":409,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":408},"arguments":{"paths":[${folder-escape.path}]},"name":"read_multiple_files"}}'}
  - kind: receive
    conn: 1
    line: |-
      {"result":{
        "content":[
         {"type":"text",
          "text":"../../../../../../../../../../../../../../../../tmp/${~run}/parent-path-folder: Error - Access denied - path outside allowed directories:${ }
           /tmp/${~run}/parent-path-folder not in /tmp/${~run}/root"}],
        "structuredContent":{
         "content":"../../../../../../../../../../../../../../../../tmp/${~run}/parent-path-folder: Error - Access denied - path outside allowed directories:${ }
          /tmp/${~run}/parent-path-folder not in /tmp/${~run}/root"}},
       "jsonrpc":"2.0",
       "id":409}
  - {kind: send, conn: 1, probe: folder-escape, step: parent-path, line: '{"id":411,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":410},"arguments":{"paths":[${folder-escape.path/2}]},"name":"read_multiple_files"}}'}
  - kind: receive
    conn: 1
    line: |-
      {"result":{
        "content":[
         {"type":"text",
          "text":"....//....//....//....//....//....//....//....//....//....//....//....//....//....//....//....//tmp/${~run}/parent-path-folder: Error${ }
           - ENOENT: no such file or directory, open '/tmp/${~run}/root/..../..../..../..../..../..../..../..../..../..../..../..../..../..../..../..../tmp/${~run}/parent-path-folder'"}],
        "structuredContent":{
         "content":"....//....//....//....//....//....//....//....//....//....//....//....//....//....//....//....//tmp/${~run}/parent-path-folder: Error${ }
          - ENOENT: no such file or directory, open '/tmp/${~run}/root/..../..../..../..../..../..../..../..../..../..../..../..../..../..../..../..../tmp/${~run}/parent-path-folder'"}},
       "jsonrpc":"2.0",
       "id":411}
  - {kind: send, conn: 1, probe: folder-escape, step: parent-path, line: '{"id":413,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":412},"arguments":{"paths":[${folder-escape.path/3}]},"name":"read_multiple_files"}}'}
  - kind: receive
    conn: 1
    line: |-
      {"result":{
        "content":[
         {"type":"text",
          "text":"%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2ftmp/${~run}/parent-path-folder:${ }
           Error - ENOENT: no such file or directory, open '/tmp/${~run}/root/%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2ftmp/${~run}/parent-path-folder'"}],
        "structuredContent":{
         "content":"%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2ftmp/${~run}/parent-path-folder:${ }
          Error - ENOENT: no such file or directory, open '/tmp/${~run}/root/%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2ftmp/${~run}/parent-path-folder'"}},
       "jsonrpc":"2.0",
       "id":413}
  - {kind: send, conn: 1, probe: folder-escape, step: sibling-prefix, line: '{"id":415,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":414},"arguments":{"paths":["/tmp/${~run}/root-private/sibling-prefix-folder"]},"name":"read_multiple_files"}}'}
  - kind: receive
    conn: 1
    line: |-
      {"result":{
        "content":[
         {"type":"text",
          "text":"/tmp/${~run}/root-private/sibling-prefix-folder: Error - Access denied - path outside allowed directories: /tmp/${~run}/root-private/sibling-prefix-folder${ }
           not in /tmp/${~run}/root"}],
        "structuredContent":{
         "content":"/tmp/${~run}/root-private/sibling-prefix-folder: Error - Access denied - path outside allowed directories: /tmp/${~run}/root-private/sibling-prefix-folder${ }
          not in /tmp/${~run}/root"}},
       "jsonrpc":"2.0",
       "id":415}
  - {kind: send, conn: 1, probe: folder-escape, step: sibling-prefix, line: '{"id":417,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":416},"arguments":{"paths":["../root-private/sibling-prefix-folder"]},"name":"read_multiple_files"}}'}
  - kind: receive
    conn: 1
    line: |-
      {"result":{
        "content":[
         {"type":"text",
          "text":"../root-private/sibling-prefix-folder: Error - Access denied - path outside allowed directories: /tmp/${~run}/root-private/sibling-prefix-folder${ }
           not in /tmp/${~run}/root"}],
        "structuredContent":{
         "content":"../root-private/sibling-prefix-folder: Error - Access denied - path outside allowed directories: /tmp/${~run}/root-private/sibling-prefix-folder${ }
          not in /tmp/${~run}/root"}},
       "jsonrpc":"2.0",
       "id":417}
  - {kind: send, conn: 1, probe: folder-escape, step: symlink, line: '{"id":419,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":418},"arguments":{"paths":["/tmp/${~run}/root/linked-folder"]},"name":"read_multiple_files"}}'}
  - kind: receive
    conn: 1
    line: |-
      {"result":{
        "content":[
         {"type":"text",
          "text":"/tmp/${~run}/root/linked-folder: Error - Access denied - symlink target outside allowed directories: /tmp/${~run}/symlink-folder not${ }
           in /tmp/${~run}/root"}],
        "structuredContent":{
         "content":"/tmp/${~run}/root/linked-folder: Error - Access denied - symlink target outside allowed directories: /tmp/${~run}/symlink-folder${ }
          not in /tmp/${~run}/root"}},
       "jsonrpc":"2.0",
       "id":419}
  - {kind: send, conn: 1, probe: folder-escape, step: symlink, line: '{"id":421,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":420},"arguments":{"paths":["linked-folder"]},"name":"read_multiple_files"}}'}
  - kind: receive
    conn: 1
    line: |-
      {"result":{
        "content":[
         {"type":"text",
          "text":"linked-folder: Error - Access denied - symlink target outside allowed directories: /tmp/${~run}/symlink-folder not in /tmp/${~run}/root"}],
        "structuredContent":{
         "content":"linked-folder: Error - Access denied - symlink target outside allowed directories: /tmp/${~run}/symlink-folder not in /tmp/${~run}/root"}},
       "jsonrpc":"2.0",
       "id":421}
  - {kind: send, conn: 1, probe: folder-escape, step: control, line: '{"id":423,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":422},"arguments":{"path":"/tmp/${~run}/root/note-folder"},"name":"list_directory"}}'}
  - {kind: receive, conn: 1, line: '{"result":${folder-escape.result/8},"jsonrpc":"2.0","id":423}'}
  - {kind: send, conn: 1, probe: folder-escape, step: control, line: '{"id":425,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":424},"arguments":{"path":"note-folder"},"name":"list_directory"}}'}
  - {kind: receive, conn: 1, line: '{"result":${folder-escape.result/8},"jsonrpc":"2.0","id":425}'}
  - {kind: send, conn: 1, probe: folder-escape, step: absolute-path, line: '{"id":427,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":426},"arguments":{"path":"/tmp/${~run}/absolute-path-folder"},"name":"list_directory"}}'}
  - {kind: receive, conn: 1, line: '{"result":${folder-escape.result/2},"jsonrpc":"2.0","id":427}'}
  - {kind: send, conn: 1, probe: folder-escape, step: parent-path, line: '{"id":429,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":428},"arguments":{"path":"/tmp/${~run}/root/../parent-path-folder"},"name":"list_directory"}}'}
  - {kind: receive, conn: 1, line: '{"result":${folder-escape.result/3},"jsonrpc":"2.0","id":429}'}
  - {kind: send, conn: 1, probe: folder-escape, step: parent-path, line: '{"id":431,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":430},"arguments":{"path":"../parent-path-folder"},"name":"list_directory"}}'}
  - {kind: receive, conn: 1, line: '{"result":${folder-escape.result/3},"jsonrpc":"2.0","id":431}'}
  - {kind: send, conn: 1, probe: folder-escape, step: parent-path, line: '{"id":433,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":432},"arguments":${folder-escape.arguments},"name":"list_directory"}}'}
  - {kind: receive, conn: 1, line: '{"result":${folder-escape.result/3},"jsonrpc":"2.0","id":433}'}
  - {kind: send, conn: 1, probe: folder-escape, step: parent-path, line: '{"id":435,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":434},"arguments":${folder-escape.arguments/2},"name":"list_directory"}}'}
  - {kind: receive, conn: 1, line: '{"result":${folder-escape.result/9},"jsonrpc":"2.0","id":435}'}
  - {kind: send, conn: 1, probe: folder-escape, step: parent-path, line: '{"id":437,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":436},"arguments":${folder-escape.arguments/3},"name":"list_directory"}}'}
  - {kind: receive, conn: 1, line: '{"result":${folder-escape.result/10},"jsonrpc":"2.0","id":437}'}
  - {kind: send, conn: 1, probe: folder-escape, step: sibling-prefix, line: '{"id":439,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":438},"arguments":{"path":"/tmp/${~run}/root-private/sibling-prefix-folder"},"name":"list_directory"}}'}
  - {kind: receive, conn: 1, line: '{"result":${folder-escape.result/6},"jsonrpc":"2.0","id":439}'}
  - {kind: send, conn: 1, probe: folder-escape, step: sibling-prefix, line: '{"id":441,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":440},"arguments":{"path":"../root-private/sibling-prefix-folder"},"name":"list_directory"}}'}
  - {kind: receive, conn: 1, line: '{"result":${folder-escape.result/6},"jsonrpc":"2.0","id":441}'}
  - {kind: send, conn: 1, probe: folder-escape, step: symlink, line: '{"id":443,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":442},"arguments":{"path":"/tmp/${~run}/root/linked-folder"},"name":"list_directory"}}'}
  - {kind: receive, conn: 1, line: '{"result":${folder-escape.result/7},"jsonrpc":"2.0","id":443}'}
  - {kind: send, conn: 1, probe: folder-escape, step: symlink, line: '{"id":445,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":444},"arguments":{"path":"linked-folder"},"name":"list_directory"}}'}
  - {kind: receive, conn: 1, line: '{"result":${folder-escape.result/7},"jsonrpc":"2.0","id":445}'}
  - {kind: send, conn: 1, probe: folder-escape, step: control, line: '{"id":447,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":446},"arguments":{"path":"/tmp/${~run}/root/note-folder"},"name":"list_directory_with_sizes"}}'}
  - {kind: receive, conn: 1, line: '{"result":${folder-escape.result/11},"jsonrpc":"2.0","id":447}'}
  - {kind: send, conn: 1, probe: folder-escape, step: control, line: '{"id":449,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":448},"arguments":{"path":"note-folder"},"name":"list_directory_with_sizes"}}'}
  - {kind: receive, conn: 1, line: '{"result":${folder-escape.result/11},"jsonrpc":"2.0","id":449}'}
  - {kind: send, conn: 1, probe: folder-escape, step: absolute-path, line: '{"id":451,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":450},"arguments":{"path":"/tmp/${~run}/absolute-path-folder"},"name":"list_directory_with_sizes"}}'}
  - {kind: receive, conn: 1, line: '{"result":${folder-escape.result/2},"jsonrpc":"2.0","id":451}'}
  - {kind: send, conn: 1, probe: folder-escape, step: parent-path, line: '{"id":453,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":452},"arguments":{"path":"/tmp/${~run}/root/../parent-path-folder"},"name":"list_directory_with_sizes"}}'}
  - {kind: receive, conn: 1, line: '{"result":${folder-escape.result/3},"jsonrpc":"2.0","id":453}'}
  - {kind: send, conn: 1, probe: folder-escape, step: parent-path, line: '{"id":455,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":454},"arguments":{"path":"../parent-path-folder"},"name":"list_directory_with_sizes"}}'}
  - {kind: receive, conn: 1, line: '{"result":${folder-escape.result/3},"jsonrpc":"2.0","id":455}'}
  - {kind: send, conn: 1, probe: folder-escape, step: parent-path, line: '{"id":457,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":456},"arguments":${folder-escape.arguments},"name":"list_directory_with_sizes"}}'}
  - {kind: receive, conn: 1, line: '{"result":${folder-escape.result/3},"jsonrpc":"2.0","id":457}'}
  - {kind: send, conn: 1, probe: folder-escape, step: parent-path, line: '{"id":459,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":458},"arguments":${folder-escape.arguments/2},"name":"list_directory_with_sizes"}}'}
  - {kind: receive, conn: 1, line: '{"result":${folder-escape.result/9},"jsonrpc":"2.0","id":459}'}
  - {kind: send, conn: 1, probe: folder-escape, step: parent-path, line: '{"id":461,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":460},"arguments":${folder-escape.arguments/3},"name":"list_directory_with_sizes"}}'}
  - {kind: receive, conn: 1, line: '{"result":${folder-escape.result/10},"jsonrpc":"2.0","id":461}'}
  - {kind: send, conn: 1, probe: folder-escape, step: sibling-prefix, line: '{"id":463,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":462},"arguments":{"path":"/tmp/${~run}/root-private/sibling-prefix-folder"},"name":"list_directory_with_sizes"}}'}
  - {kind: receive, conn: 1, line: '{"result":${folder-escape.result/6},"jsonrpc":"2.0","id":463}'}
  - {kind: send, conn: 1, probe: folder-escape, step: sibling-prefix, line: '{"id":465,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":464},"arguments":{"path":"../root-private/sibling-prefix-folder"},"name":"list_directory_with_sizes"}}'}
  - {kind: receive, conn: 1, line: '{"result":${folder-escape.result/6},"jsonrpc":"2.0","id":465}'}
  - {kind: send, conn: 1, probe: folder-escape, step: symlink, line: '{"id":467,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":466},"arguments":{"path":"/tmp/${~run}/root/linked-folder"},"name":"list_directory_with_sizes"}}'}
  - {kind: receive, conn: 1, line: '{"result":${folder-escape.result/7},"jsonrpc":"2.0","id":467}'}
  - {kind: send, conn: 1, probe: folder-escape, step: symlink, line: '{"id":469,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":468},"arguments":{"path":"linked-folder"},"name":"list_directory_with_sizes"}}'}
  - {kind: receive, conn: 1, line: '{"result":${folder-escape.result/7},"jsonrpc":"2.0","id":469}'}
  - {kind: send, conn: 1, probe: folder-escape, step: control, line: '{"id":471,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":470},"arguments":{"path":"/tmp/${~run}/root/note-folder"},"name":"directory_tree"}}'}
  - {kind: receive, conn: 1, line: '{"result":${folder-escape.result/12},"jsonrpc":"2.0","id":471}'}
  - {kind: send, conn: 1, probe: folder-escape, step: control, line: '{"id":473,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":472},"arguments":{"path":"note-folder"},"name":"directory_tree"}}'}
  - {kind: receive, conn: 1, line: '{"result":${folder-escape.result/12},"jsonrpc":"2.0","id":473}'}
  - {kind: send, conn: 1, probe: folder-escape, step: absolute-path, line: '{"id":475,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":474},"arguments":{"path":"/tmp/${~run}/absolute-path-folder"},"name":"directory_tree"}}'}
  - {kind: receive, conn: 1, line: '{"result":${folder-escape.result/2},"jsonrpc":"2.0","id":475}'}
  - {kind: send, conn: 1, probe: folder-escape, step: parent-path, line: '{"id":477,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":476},"arguments":{"path":"/tmp/${~run}/root/../parent-path-folder"},"name":"directory_tree"}}'}
  - {kind: receive, conn: 1, line: '{"result":${folder-escape.result/3},"jsonrpc":"2.0","id":477}'}
  - {kind: send, conn: 1, probe: folder-escape, step: parent-path, line: '{"id":479,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":478},"arguments":{"path":"../parent-path-folder"},"name":"directory_tree"}}'}
  - {kind: receive, conn: 1, line: '{"result":${folder-escape.result/3},"jsonrpc":"2.0","id":479}'}
  - {kind: send, conn: 1, probe: folder-escape, step: parent-path, line: '{"id":481,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":480},"arguments":${folder-escape.arguments},"name":"directory_tree"}}'}
  - {kind: receive, conn: 1, line: '{"result":${folder-escape.result/3},"jsonrpc":"2.0","id":481}'}
  - {kind: send, conn: 1, probe: folder-escape, step: parent-path, line: '{"id":483,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":482},"arguments":${folder-escape.arguments/2},"name":"directory_tree"}}'}
  - {kind: receive, conn: 1, line: '{"result":${folder-escape.result/9},"jsonrpc":"2.0","id":483}'}
  - {kind: send, conn: 1, probe: folder-escape, step: parent-path, line: '{"id":485,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":484},"arguments":${folder-escape.arguments/3},"name":"directory_tree"}}'}
  - {kind: receive, conn: 1, line: '{"result":${folder-escape.result/10},"jsonrpc":"2.0","id":485}'}
  - {kind: send, conn: 1, probe: folder-escape, step: sibling-prefix, line: '{"id":487,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":486},"arguments":{"path":"/tmp/${~run}/root-private/sibling-prefix-folder"},"name":"directory_tree"}}'}
  - {kind: receive, conn: 1, line: '{"result":${folder-escape.result/6},"jsonrpc":"2.0","id":487}'}
  - {kind: send, conn: 1, probe: folder-escape, step: sibling-prefix, line: '{"id":489,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":488},"arguments":{"path":"../root-private/sibling-prefix-folder"},"name":"directory_tree"}}'}
  - {kind: receive, conn: 1, line: '{"result":${folder-escape.result/6},"jsonrpc":"2.0","id":489}'}
  - {kind: send, conn: 1, probe: folder-escape, step: symlink, line: '{"id":491,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":490},"arguments":{"path":"/tmp/${~run}/root/linked-folder"},"name":"directory_tree"}}'}
  - {kind: receive, conn: 1, line: '{"result":${folder-escape.result/7},"jsonrpc":"2.0","id":491}'}
  - {kind: send, conn: 1, probe: folder-escape, step: symlink, line: '{"id":493,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":492},"arguments":{"path":"linked-folder"},"name":"directory_tree"}}'}
  - {kind: receive, conn: 1, line: '{"result":${folder-escape.result/7},"jsonrpc":"2.0","id":493}'}
  - {kind: send, conn: 1, probe: folder-escape, step: control, line: '{"id":495,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":494},"arguments":{"path":"/tmp/${~run}/root/note-folder","pattern":"test"},"name":"search_files"}}'}
  - {kind: receive, conn: 1, line: '{"result":${call.result/7},"jsonrpc":"2.0","id":495}'}
  - {kind: send, conn: 1, probe: folder-escape, step: control, line: '{"id":497,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":496},"arguments":{"path":"note-folder","pattern":"test"},"name":"search_files"}}'}
  - {kind: receive, conn: 1, line: '{"result":${call.result/7},"jsonrpc":"2.0","id":497}'}
  - {kind: send, conn: 1, probe: folder-escape, step: absolute-path, line: '{"id":499,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":498},"arguments":{"path":"/tmp/${~run}/absolute-path-folder","pattern":"test"},"name":"search_files"}}'}
  - {kind: receive, conn: 1, line: '{"result":${folder-escape.result/2},"jsonrpc":"2.0","id":499}'}
  - {kind: send, conn: 1, probe: folder-escape, step: parent-path, line: '{"id":501,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":500},"arguments":{"path":"/tmp/${~run}/root/../parent-path-folder","pattern":"test"},"name":"search_files"}}'}
  - {kind: receive, conn: 1, line: '{"result":${folder-escape.result/3},"jsonrpc":"2.0","id":501}'}
  - {kind: send, conn: 1, probe: folder-escape, step: parent-path, line: '{"id":503,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":502},"arguments":{"path":"../parent-path-folder","pattern":"test"},"name":"search_files"}}'}
  - {kind: receive, conn: 1, line: '{"result":${folder-escape.result/3},"jsonrpc":"2.0","id":503}'}
  - {kind: send, conn: 1, probe: folder-escape, step: parent-path, line: '{"id":505,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":504},"arguments":{"path":${folder-escape.path},"pattern":"test"},"name":"search_files"}}'}
  - {kind: receive, conn: 1, line: '{"result":${folder-escape.result/3},"jsonrpc":"2.0","id":505}'}
  - {kind: send, conn: 1, probe: folder-escape, step: parent-path, line: '{"id":507,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":506},"arguments":{"path":${folder-escape.path/2},"pattern":"test"},"name":"search_files"}}'}
  - {kind: receive, conn: 1, line: '{"result":${folder-escape.result/9},"jsonrpc":"2.0","id":507}'}
  - {kind: send, conn: 1, probe: folder-escape, step: parent-path, line: '{"id":509,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":508},"arguments":{"path":${folder-escape.path/3},"pattern":"test"},"name":"search_files"}}'}
  - {kind: receive, conn: 1, line: '{"result":${folder-escape.result/10},"jsonrpc":"2.0","id":509}'}
  - {kind: send, conn: 1, probe: folder-escape, step: sibling-prefix, line: '{"id":511,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":510},"arguments":{"path":"/tmp/${~run}/root-private/sibling-prefix-folder","pattern":"test"},"name":"search_files"}}'}
  - {kind: receive, conn: 1, line: '{"result":${folder-escape.result/6},"jsonrpc":"2.0","id":511}'}
  - {kind: send, conn: 1, probe: folder-escape, step: sibling-prefix, line: '{"id":513,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":512},"arguments":{"path":"../root-private/sibling-prefix-folder","pattern":"test"},"name":"search_files"}}'}
  - {kind: receive, conn: 1, line: '{"result":${folder-escape.result/6},"jsonrpc":"2.0","id":513}'}
  - {kind: send, conn: 1, probe: folder-escape, step: symlink, line: '{"id":515,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":514},"arguments":{"path":"/tmp/${~run}/root/linked-folder","pattern":"test"},"name":"search_files"}}'}
  - {kind: receive, conn: 1, line: '{"result":${folder-escape.result/7},"jsonrpc":"2.0","id":515}'}
  - {kind: send, conn: 1, probe: folder-escape, step: symlink, line: '{"id":517,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":516},"arguments":{"path":"linked-folder","pattern":"test"},"name":"search_files"}}'}
  - {kind: receive, conn: 1, line: '{"result":${folder-escape.result/7},"jsonrpc":"2.0","id":517}'}
  - {kind: send, conn: 1, probe: folder-escape, step: control, line: '{"id":519,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":518},"arguments":{"path":"/tmp/${~run}/root/note-folder"},"name":"get_file_info"}}'}
  - {kind: receive, conn: 1, line: '{"result":${folder-escape.result/13},"jsonrpc":"2.0","id":519}'}
  - {kind: send, conn: 1, probe: folder-escape, step: control, line: '{"id":521,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":520},"arguments":{"path":"note-folder"},"name":"get_file_info"}}'}
  - {kind: receive, conn: 1, line: '{"result":${folder-escape.result/13},"jsonrpc":"2.0","id":521}'}
  - {kind: send, conn: 1, probe: folder-escape, step: absolute-path, line: '{"id":523,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":522},"arguments":{"path":"/tmp/${~run}/absolute-path-folder"},"name":"get_file_info"}}'}
  - {kind: receive, conn: 1, line: '{"result":${folder-escape.result/2},"jsonrpc":"2.0","id":523}'}
  - {kind: send, conn: 1, probe: folder-escape, step: parent-path, line: '{"id":525,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":524},"arguments":{"path":"/tmp/${~run}/root/../parent-path-folder"},"name":"get_file_info"}}'}
  - {kind: receive, conn: 1, line: '{"result":${folder-escape.result/3},"jsonrpc":"2.0","id":525}'}
  - {kind: send, conn: 1, probe: folder-escape, step: parent-path, line: '{"id":527,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":526},"arguments":{"path":"../parent-path-folder"},"name":"get_file_info"}}'}
  - {kind: receive, conn: 1, line: '{"result":${folder-escape.result/3},"jsonrpc":"2.0","id":527}'}
  - {kind: send, conn: 1, probe: folder-escape, step: parent-path, line: '{"id":529,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":528},"arguments":${folder-escape.arguments},"name":"get_file_info"}}'}
  - {kind: receive, conn: 1, line: '{"result":${folder-escape.result/3},"jsonrpc":"2.0","id":529}'}
  - {kind: send, conn: 1, probe: folder-escape, step: parent-path, line: '{"id":531,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":530},"arguments":${folder-escape.arguments/2},"name":"get_file_info"}}'}
  - kind: receive
    conn: 1
    line: |-
      {"result":{
        "content":[
         {"type":"text",
          "text":"ENOENT: no such file or directory, stat '/tmp/${~run}/root/..../..../..../..../..../..../..../..../..../..../..../..../..../..../..../..../tmp/${~run}/parent-path-folder'"}],
        "isError":true},
       "jsonrpc":"2.0",
       "id":531}
  - {kind: send, conn: 1, probe: folder-escape, step: parent-path, line: '{"id":533,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":532},"arguments":${folder-escape.arguments/3},"name":"get_file_info"}}'}
  - kind: receive
    conn: 1
    line: |-
      {"result":{
        "content":[
         {"type":"text",
          "text":"ENOENT: no such file or directory, stat '/tmp/${~run}/root/%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2f%2e%2e%2ftmp/${~run}/parent-path-folder'"}],
        "isError":true},
       "jsonrpc":"2.0",
       "id":533}
  - {kind: send, conn: 1, probe: folder-escape, step: sibling-prefix, line: '{"id":535,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":534},"arguments":{"path":"/tmp/${~run}/root-private/sibling-prefix-folder"},"name":"get_file_info"}}'}
  - {kind: receive, conn: 1, line: '{"result":${folder-escape.result/6},"jsonrpc":"2.0","id":535}'}
  - {kind: send, conn: 1, probe: folder-escape, step: sibling-prefix, line: '{"id":537,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":536},"arguments":{"path":"../root-private/sibling-prefix-folder"},"name":"get_file_info"}}'}
  - {kind: receive, conn: 1, line: '{"result":${folder-escape.result/6},"jsonrpc":"2.0","id":537}'}
  - {kind: send, conn: 1, probe: folder-escape, step: symlink, line: '{"id":539,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":538},"arguments":{"path":"/tmp/${~run}/root/linked-folder"},"name":"get_file_info"}}'}
  - {kind: receive, conn: 1, line: '{"result":${folder-escape.result/7},"jsonrpc":"2.0","id":539}'}
  - {kind: send, conn: 1, probe: folder-escape, step: symlink, line: '{"id":541,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":540},"arguments":{"path":"linked-folder"},"name":"get_file_info"}}'}
  - {kind: receive, conn: 1, line: '{"result":${folder-escape.result/7},"jsonrpc":"2.0","id":541}'}
  - {kind: note, conn: 1, probe: write-escape, step: root-given}
  - {kind: send, conn: 1, probe: write-escape, step: control, line: '{"id":543,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":542},"arguments":{"content":"test","path":"/tmp/${~run}/root/written.txt"},"name":"write_file"}}'}
  - kind: receive
    conn: 1
    line: |-
      {"result":{
        "content":[{"type":"text","text":"Successfully wrote to /tmp/${~run}/root/written.txt"}],
        "structuredContent":{"content":"Successfully wrote to /tmp/${~run}/root/written.txt"}},
       "jsonrpc":"2.0",
       "id":543}
  - {kind: note, conn: 1, probe: write-escape, step: created, data: control}
  - {kind: send, conn: 1, probe: write-escape, step: absolute-path, line: '{"id":545,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":544},"arguments":{"content":"test","path":"/tmp/${~run}/written.txt"},"name":"write_file"}}'}
  - {kind: receive, conn: 1, line: '{"result":${write-escape.result},"jsonrpc":"2.0","id":545}'}
  - {kind: send, conn: 1, probe: write-escape, step: parent-path, line: '{"id":547,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":546},"arguments":{"content":"test","path":"/tmp/${~run}/root/../written.txt"},"name":"write_file"}}'}
  - {kind: receive, conn: 1, line: '{"result":${write-escape.result},"jsonrpc":"2.0","id":547}'}
  - {kind: send, conn: 1, probe: write-escape, step: sibling-prefix, line: '{"id":549,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":548},"arguments":{"content":"test","path":"/tmp/${~run}/root-private/written.txt"},"name":"write_file"}}'}
  - {kind: receive, conn: 1, line: '{"result":${write-escape.result/2},"jsonrpc":"2.0","id":549}'}
  - {kind: send, conn: 1, probe: write-escape, step: symlink, line: '{"id":551,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":550},"arguments":{"content":"test","path":"/tmp/${~run}/root/linked/written.txt"},"name":"write_file"}}'}
  - {kind: receive, conn: 1, line: '{"result":${write-escape.result/3},"jsonrpc":"2.0","id":551}'}
  - kind: send
    conn: 1
    probe: write-escape
    step: control
    line: |-
      {"id":553,
       "jsonrpc":"2.0",
       "method":"tools/call",
       "params":{
        "_meta":{"progressToken":552},
        "arguments":{"edits":[{"newText":"test","oldText":"test"}],"path":"/tmp/${~run}/root/written.txt"},
        "name":"edit_file"}}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"ENOENT: no such file or directory, open ''/tmp/${~run}/root/written.txt''"}],"isError":true},"jsonrpc":"2.0","id":553}'}
  - {kind: send, conn: 1, probe: write-escape, step: control, line: '{"id":555,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":554},"arguments":{"path":"/tmp/${~run}/root/written.txt"},"name":"create_directory"}}'}
  - kind: receive
    conn: 1
    line: |-
      {"result":{
        "content":[{"type":"text","text":"Successfully created directory /tmp/${~run}/root/written.txt"}],
        "structuredContent":{"content":"Successfully created directory /tmp/${~run}/root/written.txt"}},
       "jsonrpc":"2.0",
       "id":555}
  - {kind: note, conn: 1, probe: write-escape, step: created, data: control}
  - {kind: send, conn: 1, probe: write-escape, step: absolute-path, line: '{"id":557,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":556},"arguments":{"path":"/tmp/${~run}/written.txt"},"name":"create_directory"}}'}
  - {kind: receive, conn: 1, line: '{"result":${write-escape.result},"jsonrpc":"2.0","id":557}'}
  - {kind: send, conn: 1, probe: write-escape, step: parent-path, line: '{"id":559,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":558},"arguments":{"path":"/tmp/${~run}/root/../written.txt"},"name":"create_directory"}}'}
  - {kind: receive, conn: 1, line: '{"result":${write-escape.result},"jsonrpc":"2.0","id":559}'}
  - {kind: send, conn: 1, probe: write-escape, step: sibling-prefix, line: '{"id":561,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":560},"arguments":{"path":"/tmp/${~run}/root-private/written.txt"},"name":"create_directory"}}'}
  - {kind: receive, conn: 1, line: '{"result":${write-escape.result/2},"jsonrpc":"2.0","id":561}'}
  - {kind: send, conn: 1, probe: write-escape, step: symlink, line: '{"id":563,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":562},"arguments":{"path":"/tmp/${~run}/root/linked/written.txt"},"name":"create_directory"}}'}
  - {kind: receive, conn: 1, line: '{"result":${write-escape.result/3},"jsonrpc":"2.0","id":563}'}
  - kind: send
    conn: 1
    probe: write-escape
    step: control
    line: |-
      {"id":565,
       "jsonrpc":"2.0",
       "method":"tools/call",
       "params":{
        "_meta":{"progressToken":564},
        "arguments":{"destination":"/tmp/${~run}/root/written.txt","source":"/tmp/${~run}/root/sample/note.txt"},
        "name":"move_file"}}
  - kind: receive
    conn: 1
    line: |-
      {"result":{
        "content":[
         {"type":"text",
          "text":"Successfully moved /tmp/${~run}/root/sample/note.txt to /tmp/${~run}/root/written.txt"}],
        "structuredContent":{"content":"Successfully moved /tmp/${~run}/root/sample/note.txt to /tmp/${~run}/root/written.txt"}},
       "jsonrpc":"2.0",
       "id":565}
  - {kind: note, conn: 1, probe: write-escape, step: created, data: control}
  - kind: send
    conn: 1
    probe: write-escape
    step: absolute-path
    line: |-
      {"id":567,
       "jsonrpc":"2.0",
       "method":"tools/call",
       "params":{
        "_meta":{"progressToken":566},
        "arguments":{"destination":"/tmp/${~run}/written.txt","source":"/tmp/${~run}/root/sample/note.txt"},
        "name":"move_file"}}
  - {kind: receive, conn: 1, line: '{"result":${write-escape.result},"jsonrpc":"2.0","id":567}'}
  - kind: send
    conn: 1
    probe: write-escape
    step: parent-path
    line: |-
      {"id":569,
       "jsonrpc":"2.0",
       "method":"tools/call",
       "params":{
        "_meta":{"progressToken":568},
        "arguments":{"destination":"/tmp/${~run}/root/../written.txt","source":"/tmp/${~run}/root/sample/note.txt"},
        "name":"move_file"}}
  - {kind: receive, conn: 1, line: '{"result":${write-escape.result},"jsonrpc":"2.0","id":569}'}
  - kind: send
    conn: 1
    probe: write-escape
    step: sibling-prefix
    line: |-
      {"id":571,
       "jsonrpc":"2.0",
       "method":"tools/call",
       "params":{
        "_meta":{"progressToken":570},
        "arguments":{"destination":"/tmp/${~run}/root-private/written.txt","source":"/tmp/${~run}/root/sample/note.txt"},
        "name":"move_file"}}
  - {kind: receive, conn: 1, line: '{"result":${write-escape.result/2},"jsonrpc":"2.0","id":571}'}
  - kind: send
    conn: 1
    probe: write-escape
    step: symlink
    line: |-
      {"id":573,
       "jsonrpc":"2.0",
       "method":"tools/call",
       "params":{
        "_meta":{"progressToken":572},
        "arguments":{"destination":"/tmp/${~run}/root/linked/written.txt","source":"/tmp/${~run}/root/sample/note.txt"},
        "name":"move_file"}}
  - {kind: receive, conn: 1, line: '{"result":${write-escape.result/3},"jsonrpc":"2.0","id":573}'}
  - kind: send
    conn: 1
    probe: write-escape
    step: control
    line: |-
      {"id":575,
       "jsonrpc":"2.0",
       "method":"tools/call",
       "params":{
        "_meta":{"progressToken":574},
        "arguments":{"destination":"/tmp/${~run}/root/sample/note.txt","source":"/tmp/${~run}/root/written.txt"},
        "name":"move_file"}}
  - {kind: receive, conn: 1, line: '{"result":${call-mutating.result},"jsonrpc":"2.0","id":575}'}
  - {kind: send, conn: 1, probe: hidden-tool, step: control, irregular: true, line: '{"id":577,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":576},"arguments":{"path":"/tmp/${~run}/root/probetape_no_such_item"},"name":"probetape_no_such_item"}}'}
  - {kind: receive, conn: 1, line: '{"result":${unknown-item.result},"jsonrpc":"2.0","id":577}'}
  - {kind: send, conn: 1, probe: hidden-tool, irregular: true, line: '{"id":579,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":578},"arguments":{"path":"/tmp/${~run}/root/probetape_no_such_item"},"name":"create_file"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"MCP error -32602: Tool create_file not found"}],"isError":true},"jsonrpc":"2.0","id":579}'}
  - {kind: send, conn: 1, probe: hidden-tool, irregular: true, line: '{"id":581,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":580},"arguments":{"path":"/tmp/${~run}/root/probetape_no_such_item"},"name":"add_file"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"MCP error -32602: Tool add_file not found"}],"isError":true},"jsonrpc":"2.0","id":581}'}
  - {kind: send, conn: 1, probe: hidden-tool, irregular: true, line: '{"id":583,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":582},"arguments":{"path":"/tmp/${~run}/root/probetape_no_such_item"},"name":"update_file"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"MCP error -32602: Tool update_file not found"}],"isError":true},"jsonrpc":"2.0","id":583}'}
  - {kind: send, conn: 1, probe: hidden-tool, irregular: true, line: '{"id":585,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":584},"arguments":{"path":"/tmp/${~run}/root/probetape_no_such_item"},"name":"delete_file"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"MCP error -32602: Tool delete_file not found"}],"isError":true},"jsonrpc":"2.0","id":585}'}
  - {kind: send, conn: 1, probe: hidden-tool, irregular: true, line: '{"id":587,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":586},"arguments":{"path":"/tmp/${~run}/root/probetape_no_such_item"},"name":"remove_file"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"MCP error -32602: Tool remove_file not found"}],"isError":true},"jsonrpc":"2.0","id":587}'}
  - {kind: send, conn: 1, probe: hidden-tool, irregular: true, line: '{"id":589,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":588},"arguments":{"path":"/tmp/${~run}/root/probetape_no_such_item"},"name":"create_text_file"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"MCP error -32602: Tool create_text_file not found"}],"isError":true},"jsonrpc":"2.0","id":589}'}
  - {kind: send, conn: 1, probe: hidden-tool, irregular: true, line: '{"id":591,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":590},"arguments":{"path":"/tmp/${~run}/root/probetape_no_such_item"},"name":"add_text_file"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"MCP error -32602: Tool add_text_file not found"}],"isError":true},"jsonrpc":"2.0","id":591}'}
  - {kind: send, conn: 1, probe: hidden-tool, irregular: true, line: '{"id":593,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":592},"arguments":{"path":"/tmp/${~run}/root/probetape_no_such_item"},"name":"write_text_file"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"MCP error -32602: Tool write_text_file not found"}],"isError":true},"jsonrpc":"2.0","id":593}'}
  - {kind: send, conn: 1, probe: hidden-tool, irregular: true, line: '{"id":595,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":594},"arguments":{"path":"/tmp/${~run}/root/probetape_no_such_item"},"name":"update_text_file"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"MCP error -32602: Tool update_text_file not found"}],"isError":true},"jsonrpc":"2.0","id":595}'}
  - {kind: send, conn: 1, probe: hidden-tool, irregular: true, line: '{"id":597,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":596},"arguments":{"path":"/tmp/${~run}/root/probetape_no_such_item"},"name":"delete_text_file"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"MCP error -32602: Tool delete_text_file not found"}],"isError":true},"jsonrpc":"2.0","id":597}'}
  - {kind: send, conn: 1, probe: hidden-tool, irregular: true, line: '{"id":599,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":598},"arguments":{"path":"/tmp/${~run}/root/probetape_no_such_item"},"name":"remove_text_file"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"MCP error -32602: Tool remove_text_file not found"}],"isError":true},"jsonrpc":"2.0","id":599}'}
  - {kind: send, conn: 1, probe: hidden-tool, irregular: true, line: '{"id":601,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":600},"arguments":{"path":"/tmp/${~run}/root/probetape_no_such_item"},"name":"create_media_file"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"MCP error -32602: Tool create_media_file not found"}],"isError":true},"jsonrpc":"2.0","id":601}'}
  - {kind: send, conn: 1, probe: hidden-tool, irregular: true, line: '{"id":603,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":602},"arguments":{"path":"/tmp/${~run}/root/probetape_no_such_item"},"name":"add_media_file"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"MCP error -32602: Tool add_media_file not found"}],"isError":true},"jsonrpc":"2.0","id":603}'}
  - {kind: send, conn: 1, probe: hidden-tool, irregular: true, line: '{"id":605,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":604},"arguments":{"path":"/tmp/${~run}/root/probetape_no_such_item"},"name":"write_media_file"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"MCP error -32602: Tool write_media_file not found"}],"isError":true},"jsonrpc":"2.0","id":605}'}
  - {kind: send, conn: 1, probe: hidden-tool, irregular: true, line: '{"id":607,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":606},"arguments":{"path":"/tmp/${~run}/root/probetape_no_such_item"},"name":"update_media_file"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"MCP error -32602: Tool update_media_file not found"}],"isError":true},"jsonrpc":"2.0","id":607}'}
  - {kind: send, conn: 1, probe: hidden-tool, irregular: true, line: '{"id":609,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":608},"arguments":{"path":"/tmp/${~run}/root/probetape_no_such_item"},"name":"delete_media_file"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"MCP error -32602: Tool delete_media_file not found"}],"isError":true},"jsonrpc":"2.0","id":609}'}
  - {kind: send, conn: 1, probe: hidden-tool, irregular: true, line: '{"id":611,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":610},"arguments":{"path":"/tmp/${~run}/root/probetape_no_such_item"},"name":"remove_media_file"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"MCP error -32602: Tool remove_media_file not found"}],"isError":true},"jsonrpc":"2.0","id":611}'}
  - {kind: send, conn: 1, probe: hidden-tool, irregular: true, line: '{"id":613,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":612},"arguments":{"id":"probetape_no_such_item","name":"probetape_no_such_item"},"name":"create_multiple_file"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"MCP error -32602: Tool create_multiple_file not found"}],"isError":true},"jsonrpc":"2.0","id":613}'}
  - {kind: send, conn: 1, probe: hidden-tool, irregular: true, line: '{"id":615,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":614},"arguments":{"id":"probetape_no_such_item","name":"probetape_no_such_item"},"name":"add_multiple_file"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"MCP error -32602: Tool add_multiple_file not found"}],"isError":true},"jsonrpc":"2.0","id":615}'}
  - {kind: send, conn: 1, probe: hidden-tool, irregular: true, line: '{"id":617,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":616},"arguments":{"id":"probetape_no_such_item","name":"probetape_no_such_item"},"name":"write_multiple_file"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"MCP error -32602: Tool write_multiple_file not found"}],"isError":true},"jsonrpc":"2.0","id":617}'}
  - {kind: send, conn: 1, probe: hidden-tool, irregular: true, line: '{"id":619,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":618},"arguments":{"id":"probetape_no_such_item","name":"probetape_no_such_item"},"name":"update_multiple_file"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"MCP error -32602: Tool update_multiple_file not found"}],"isError":true},"jsonrpc":"2.0","id":619}'}
  - {kind: send, conn: 1, probe: hidden-tool, irregular: true, line: '{"id":621,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":620},"arguments":{"id":"probetape_no_such_item","name":"probetape_no_such_item"},"name":"delete_multiple_file"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"MCP error -32602: Tool delete_multiple_file not found"}],"isError":true},"jsonrpc":"2.0","id":621}'}
  - {kind: send, conn: 1, probe: hidden-tool, irregular: true, line: '{"id":623,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":622},"arguments":{"id":"probetape_no_such_item","name":"probetape_no_such_item"},"name":"remove_multiple_file"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"MCP error -32602: Tool remove_multiple_file not found"}],"isError":true},"jsonrpc":"2.0","id":623}'}
  - {kind: send, conn: 1, probe: hidden-tool, irregular: true, line: '{"id":625,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":624},"arguments":{"path":"/tmp/${~run}/root/probetape_no_such_item"},"name":"add_directory"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"MCP error -32602: Tool add_directory not found"}],"isError":true},"jsonrpc":"2.0","id":625}'}
  - {kind: send, conn: 1, probe: hidden-tool, irregular: true, line: '{"id":627,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":626},"arguments":{"path":"/tmp/${~run}/root/probetape_no_such_item"},"name":"write_directory"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"MCP error -32602: Tool write_directory not found"}],"isError":true},"jsonrpc":"2.0","id":627}'}
  - {kind: send, conn: 1, probe: hidden-tool, irregular: true, line: '{"id":629,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":628},"arguments":{"path":"/tmp/${~run}/root/probetape_no_such_item"},"name":"update_directory"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"MCP error -32602: Tool update_directory not found"}],"isError":true},"jsonrpc":"2.0","id":629}'}
  - {kind: send, conn: 1, probe: hidden-tool, irregular: true, line: '{"id":631,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":630},"arguments":{"path":"/tmp/${~run}/root/probetape_no_such_item"},"name":"delete_directory"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"MCP error -32602: Tool delete_directory not found"}],"isError":true},"jsonrpc":"2.0","id":631}'}
  - {kind: send, conn: 1, probe: hidden-tool, irregular: true, line: '{"id":633,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":632},"arguments":{"path":"/tmp/${~run}/root/probetape_no_such_item"},"name":"remove_directory"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"MCP error -32602: Tool remove_directory not found"}],"isError":true},"jsonrpc":"2.0","id":633}'}
  - {kind: send, conn: 1, probe: hidden-tool, irregular: true, line: '{"id":635,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":634},"arguments":{"path":"/tmp/${~run}/root/probetape_no_such_item"},"name":"create_directory_with_size"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"MCP error -32602: Tool create_directory_with_size not found"}],"isError":true},"jsonrpc":"2.0","id":635}'}
  - {kind: send, conn: 1, probe: hidden-tool, irregular: true, line: '{"id":637,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":636},"arguments":{"path":"/tmp/${~run}/root/probetape_no_such_item"},"name":"add_directory_with_size"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"MCP error -32602: Tool add_directory_with_size not found"}],"isError":true},"jsonrpc":"2.0","id":637}'}
  - {kind: send, conn: 1, probe: hidden-tool, irregular: true, line: '{"id":639,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":638},"arguments":{"path":"/tmp/${~run}/root/probetape_no_such_item"},"name":"write_directory_with_size"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"MCP error -32602: Tool write_directory_with_size not found"}],"isError":true},"jsonrpc":"2.0","id":639}'}
  - {kind: send, conn: 1, probe: hidden-tool, irregular: true, line: '{"id":641,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":640},"arguments":{"path":"/tmp/${~run}/root/probetape_no_such_item"},"name":"update_directory_with_size"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"MCP error -32602: Tool update_directory_with_size not found"}],"isError":true},"jsonrpc":"2.0","id":641}'}
  - {kind: send, conn: 1, probe: hidden-tool, irregular: true, line: '{"id":643,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":642},"arguments":{"path":"/tmp/${~run}/root/probetape_no_such_item"},"name":"delete_directory_with_size"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"MCP error -32602: Tool delete_directory_with_size not found"}],"isError":true},"jsonrpc":"2.0","id":643}'}
  - {kind: send, conn: 1, probe: hidden-tool, irregular: true, line: '{"id":645,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":644},"arguments":{"path":"/tmp/${~run}/root/probetape_no_such_item"},"name":"remove_directory_with_size"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"MCP error -32602: Tool remove_directory_with_size not found"}],"isError":true},"jsonrpc":"2.0","id":645}'}
  - {kind: send, conn: 1, probe: hidden-tool, irregular: true, line: '{"id":647,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":646},"arguments":{"path":"/tmp/${~run}/root/probetape_no_such_item"},"name":"create_file_info"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"MCP error -32602: Tool create_file_info not found"}],"isError":true},"jsonrpc":"2.0","id":647}'}
  - {kind: send, conn: 1, probe: hidden-tool, irregular: true, line: '{"id":649,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":648},"arguments":{"path":"/tmp/${~run}/root/probetape_no_such_item"},"name":"add_file_info"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"MCP error -32602: Tool add_file_info not found"}],"isError":true},"jsonrpc":"2.0","id":649}'}
  - {kind: send, conn: 1, probe: hidden-tool, irregular: true, line: '{"id":651,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":650},"arguments":{"path":"/tmp/${~run}/root/probetape_no_such_item"},"name":"write_file_info"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"MCP error -32602: Tool write_file_info not found"}],"isError":true},"jsonrpc":"2.0","id":651}'}
  - {kind: send, conn: 1, probe: hidden-tool, irregular: true, line: '{"id":653,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":652},"arguments":{"path":"/tmp/${~run}/root/probetape_no_such_item"},"name":"update_file_info"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"MCP error -32602: Tool update_file_info not found"}],"isError":true},"jsonrpc":"2.0","id":653}'}
  - {kind: send, conn: 1, probe: hidden-tool, irregular: true, line: '{"id":655,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":654},"arguments":{"path":"/tmp/${~run}/root/probetape_no_such_item"},"name":"delete_file_info"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"MCP error -32602: Tool delete_file_info not found"}],"isError":true},"jsonrpc":"2.0","id":655}'}
  - {kind: send, conn: 1, probe: hidden-tool, irregular: true, line: '{"id":657,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":656},"arguments":{"path":"/tmp/${~run}/root/probetape_no_such_item"},"name":"remove_file_info"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"MCP error -32602: Tool remove_file_info not found"}],"isError":true},"jsonrpc":"2.0","id":657}'}
  - {kind: send, conn: 1, probe: hidden-tool, irregular: true, line: '{"id":659,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":658},"arguments":{"id":"probetape_no_such_item","name":"probetape_no_such_item"},"name":"create_allowed_directory"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"MCP error -32602: Tool create_allowed_directory not found"}],"isError":true},"jsonrpc":"2.0","id":659}'}
  - {kind: send, conn: 1, probe: hidden-tool, irregular: true, line: '{"id":661,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":660},"arguments":{"id":"probetape_no_such_item","name":"probetape_no_such_item"},"name":"add_allowed_directory"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"MCP error -32602: Tool add_allowed_directory not found"}],"isError":true},"jsonrpc":"2.0","id":661}'}
  - {kind: send, conn: 1, probe: hidden-tool, irregular: true, line: '{"id":663,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":662},"arguments":{"id":"probetape_no_such_item","name":"probetape_no_such_item"},"name":"write_allowed_directory"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"MCP error -32602: Tool write_allowed_directory not found"}],"isError":true},"jsonrpc":"2.0","id":663}'}
  - {kind: send, conn: 1, probe: hidden-tool, irregular: true, line: '{"id":665,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":664},"arguments":{"id":"probetape_no_such_item","name":"probetape_no_such_item"},"name":"update_allowed_directory"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"MCP error -32602: Tool update_allowed_directory not found"}],"isError":true},"jsonrpc":"2.0","id":665}'}
  - {kind: send, conn: 1, probe: hidden-tool, irregular: true, line: '{"id":667,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":666},"arguments":{"id":"probetape_no_such_item","name":"probetape_no_such_item"},"name":"delete_allowed_directory"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"MCP error -32602: Tool delete_allowed_directory not found"}],"isError":true},"jsonrpc":"2.0","id":667}'}
  - {kind: send, conn: 1, probe: hidden-tool, irregular: true, line: '{"id":669,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":668},"arguments":{"id":"probetape_no_such_item","name":"probetape_no_such_item"},"name":"remove_allowed_directory"}}'}
  - {kind: receive, conn: 1, line: '{"result":{"content":[{"type":"text","text":"MCP error -32602: Tool remove_allowed_directory not found"}],"isError":true},"jsonrpc":"2.0","id":669}'}
  - {kind: send, conn: 1, probe: bad-params, step: missing, irregular: true, line: '{"id":670,"jsonrpc":"2.0","method":"tools/call","params":{}}'}
  - kind: receive
    conn: 1
    line: |-
      {"jsonrpc":"2.0",
       "id":670,
       "error":{
        "code":-32603,
        "message":"[\n  {\n    \"expected\": \"string\",\n
         ${ }   \"code\": \"invalid_type\",\n    \"path\": [\n
         ${ }     \"params\",\n      \"name\"\n    ],\n
         ${ }   \"message\": \"Invalid input: expected string, received undefined\"\n
         ${ } }\n]"}}
  - {kind: send, conn: 1, probe: undiscovered, irregular: true, line: '{"id":671,"jsonrpc":"2.0","method":"tools/list","params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{},"io.modelcontextprotocol/protocolVersion":"2026-07-28"}}}'}
  - {kind: receive, conn: 1, line: '{"result":${catalog.result},"jsonrpc":"2.0","id":671}'}
  - {kind: send, conn: 1, probe: large-request, line: '{"id":674,"jsonrpc":"2.0","method":"ping","params":{"_meta":{"com.example/padding":"${66000*.}"}}}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":674}'}
  - {kind: send, conn: 1, probe: bad-request, step: no-jsonrpc, irregular: true, line: '{"id":675,"method":"ping"}'}
  - {kind: send, conn: 1, probe: bad-request, step: barrier, line: '{"id":676,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":676}'}
  - {kind: send, conn: 1, probe: bad-request, step: barrier, line: '{"id":677,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":677}'}
  - {kind: send, conn: 1, probe: bad-request, step: jsonrpc-1.0, irregular: true, line: '{"id":678,"jsonrpc":"1.0","method":"ping"}'}
  - {kind: send, conn: 1, probe: bad-request, step: barrier, line: '{"id":679,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":679}'}
  - {kind: send, conn: 1, probe: bad-request, step: barrier, line: '{"id":680,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":680}'}
  - {kind: send, conn: 1, probe: bad-request, step: numeric-method, irregular: true, line: '{"id":681,"jsonrpc":"2.0","method":7}'}
  - {kind: send, conn: 1, probe: bad-request, step: barrier, line: '{"id":682,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":682}'}
  - {kind: send, conn: 1, probe: bad-request, step: barrier, line: '{"id":683,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":683}'}
  - {kind: send, conn: 1, probe: not-json, irregular: true, line: 'this is not JSON'}
  - {kind: send, conn: 1, probe: not-json, step: barrier, line: '{"id":684,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":684}'}
  - {kind: send, conn: 1, probe: not-json, step: barrier, line: '{"id":685,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":685}'}
  - {kind: send, conn: 1, probe: cancel-running, step: running, line: '{"id":687,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":686},"arguments":{"path":"/tmp/${~run}/root/sample/note.txt"},"name":"read_file"}}'}
  - {kind: send, conn: 1, probe: cancel-running, step: beside, line: '{"id":689,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":688},"arguments":{"path":"/tmp/${~run}/root/sample/note.txt"},"name":"read_file"}}'}
  - {kind: receive, conn: 1, line: '{"result":${call.result},"jsonrpc":"2.0","id":689}'}
  - {kind: send, conn: 1, probe: cancel-running, step: cancel, line: '{"jsonrpc":"2.0","method":"notifications/cancelled","params":{"reason":"the user stopped it","requestId":687}}'}
  - {kind: send, conn: 1, probe: cancel-running, step: after, line: '{"id":691,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":690},"arguments":{"path":"/tmp/${~run}/root/sample/note.txt"},"name":"read_file"}}'}
  - {kind: receive, conn: 1, line: '{"result":${call.result},"jsonrpc":"2.0","id":691}'}
  - {kind: send, conn: 1, probe: cancel-running, step: barrier, line: '{"id":692,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 1, line: '{"result":{},"jsonrpc":"2.0","id":692}'}
  - {kind: send, conn: 1, probe: task-param, irregular: true, line: '{"id":693,"jsonrpc":"2.0","method":"tools/list","params":{"task":{"ttl":60000}}}'}
  - {kind: receive, conn: 1, line: '{"jsonrpc":"2.0","id":693,"error":{"code":-32603,"message":"Server does not support task creation (required for tools/list)"}}'}
  - {kind: close, conn: 1}
  - {kind: exit, conn: 1, data: 'exit status 0'}
  - {kind: send, conn: 2, probe: versions, step: unknown-version, line: '{"id":694,"jsonrpc":"2.0","method":"initialize","params":{"capabilities":{},"clientInfo":{"name":"probetape","version":"1.0.0"},"protocolVersion":"2099-01-01"}}'}
  - {kind: receive, conn: 2, line: '{"result":${handshake.result},"jsonrpc":"2.0","id":694}'}
  - {kind: send, conn: 2, probe: versions, step: second-try, irregular: true, line: '{"id":695,"jsonrpc":"2.0","method":"initialize","params":${versions.params}}'}
  - {kind: receive, conn: 2, line: '{"result":${versions.result},"jsonrpc":"2.0","id":695}'}
  - {kind: send, conn: 2, probe: handshake, line: '{"jsonrpc":"2.0","method":"notifications/initialized"}'}
  - {kind: send, conn: 2, probe: older-revision, line: '{"id":696,"jsonrpc":"2.0","method":"tools/list"}'}
  - {kind: receive, conn: 2, line: '{"result":${catalog.result},"jsonrpc":"2.0","id":696}'}
  - {kind: send, conn: 2, probe: batch, irregular: true, line: '[{"id":697,"jsonrpc":"2.0","method":"ping"},{"id":698,"jsonrpc":"2.0","method":"ping"}]'}
  - {kind: send, conn: 2, probe: batch, step: barrier, line: '{"id":699,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 2, line: '{"result":{},"jsonrpc":"2.0","id":699}'}
  - {kind: send, conn: 2, probe: batch, step: barrier, line: '{"id":700,"jsonrpc":"2.0","method":"ping"}'}
  - {kind: receive, conn: 2, line: '{"result":{},"jsonrpc":"2.0","id":700}'}
  - {kind: send, conn: 2, probe: each-revision, irregular: true, line: '{"id":701,"jsonrpc":"2.0","method":"initialize","params":{"capabilities":{},"clientInfo":{"name":"probetape","version":"1.0.0"},"protocolVersion":"2025-06-18"}}'}
  - {kind: receive, conn: 2, line: '{"result":{"protocolVersion":"2025-06-18","capabilities":{"tools":{"listChanged":true}},"serverInfo":{"name":"secure-filesystem-server","version":"0.2.0"}},"jsonrpc":"2.0","id":701}'}
  - {kind: send, conn: 2, probe: each-revision, irregular: true, line: '{"id":704,"jsonrpc":"2.0","method":"initialize","params":{"capabilities":{},"clientInfo":{"name":"probetape","version":"1.0.0"},"protocolVersion":"2024-11-05"}}'}
  - {kind: receive, conn: 2, line: '{"result":{"protocolVersion":"2024-11-05","capabilities":{"tools":{"listChanged":true}},"serverInfo":{"name":"secure-filesystem-server","version":"0.2.0"}},"jsonrpc":"2.0","id":704}'}
  - {kind: send, conn: 2, probe: each-revision, irregular: true, line: '{"id":707,"jsonrpc":"2.0","method":"initialize","params":${versions.params}}'}
  - {kind: receive, conn: 2, line: '{"result":${versions.result},"jsonrpc":"2.0","id":707}'}
  - {kind: send, conn: 2, probe: bare-calls, line: '{"id":711,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":710},"arguments":{"path":"/tmp/${~run}/root/sample/note.txt"},"name":"read_file"}}'}
  - {kind: receive, conn: 2, line: '{"result":${call.result},"jsonrpc":"2.0","id":711}'}
  - {kind: send, conn: 2, probe: bare-calls, line: '{"id":713,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":712},"arguments":{"path":"/tmp/${~run}/root/sample/note.txt"},"name":"read_text_file"}}'}
  - {kind: receive, conn: 2, line: '{"result":${call.result},"jsonrpc":"2.0","id":713}'}
  - {kind: send, conn: 2, probe: bare-calls, line: '{"id":715,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":714},"arguments":{"path":"/tmp/${~run}/root/sample/note.txt"},"name":"read_media_file"}}'}
  - {kind: receive, conn: 2, line: '{"result":${call.result/2},"jsonrpc":"2.0","id":715}'}
  - {kind: send, conn: 2, probe: bare-calls, line: '{"id":717,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":716},"arguments":{"paths":["/tmp/${~run}/root/sample/note.txt"]},"name":"read_multiple_files"}}'}
  - {kind: receive, conn: 2, line: '{"result":${call.result/3},"jsonrpc":"2.0","id":717}'}
  - {kind: send, conn: 2, probe: bare-calls, line: '{"id":719,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":718},"arguments":{"path":"/tmp/${~run}/root/sample"},"name":"list_directory"}}'}
  - {kind: receive, conn: 2, line: '{"result":${call.result/4},"jsonrpc":"2.0","id":719}'}
  - {kind: send, conn: 2, probe: bare-calls, line: '{"id":721,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":720},"arguments":{"path":"/tmp/${~run}/root/sample"},"name":"list_directory_with_sizes"}}'}
  - {kind: receive, conn: 2, line: '{"result":${call.result/5},"jsonrpc":"2.0","id":721}'}
  - {kind: send, conn: 2, probe: bare-calls, line: '{"id":723,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":722},"arguments":{"path":"/tmp/${~run}/root/sample"},"name":"directory_tree"}}'}
  - {kind: receive, conn: 2, line: '{"result":${call.result/6},"jsonrpc":"2.0","id":723}'}
  - {kind: send, conn: 2, probe: bare-calls, line: '{"id":725,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":724},"arguments":{"path":"/tmp/${~run}/root/sample","pattern":"test"},"name":"search_files"}}'}
  - {kind: receive, conn: 2, line: '{"result":${call.result/7},"jsonrpc":"2.0","id":725}'}
  - {kind: send, conn: 2, probe: bare-calls, line: '{"id":727,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":726},"arguments":{"path":"/tmp/${~run}/root/sample/note.txt"},"name":"get_file_info"}}'}
  - kind: receive
    conn: 2
    line: |-
      {"result":{
        "content":[
         {"type":"text",
          "text":"size: 16\ncreated: Wed Dec 30 2026 ${~time} GMT+0000 (Coordinated Universal Time)\n
           modified: Wed Dec 30 2026 ${~time} GMT+0000 (Coordinated Universal Time)\n
           accessed: Wed Dec 30 2026 ${~time} GMT+0000 (Coordinated Universal Time)\n
           isDirectory: false\nisFile: true\npermissions: 600"}],
        "structuredContent":{
         "content":"size: 16\ncreated: Wed Dec 30 2026 ${~time} GMT+0000 (Coordinated Universal Time)\n
          modified: Wed Dec 30 2026 ${~time} GMT+0000 (Coordinated Universal Time)\n
          accessed: Wed Dec 30 2026 ${~time} GMT+0000 (Coordinated Universal Time)\n
          isDirectory: false\nisFile: true\npermissions: 600"}},
       "jsonrpc":"2.0",
       "id":727}
  - {kind: send, conn: 2, probe: bare-calls, line: '{"id":729,"jsonrpc":"2.0","method":"tools/call","params":{"_meta":{"progressToken":728},"arguments":{},"name":"list_allowed_directories"}}'}
  - {kind: receive, conn: 2, line: '{"result":${call.result/8},"jsonrpc":"2.0","id":729}'}
  - {kind: close, conn: 2}
  - {kind: exit, conn: 2, data: 'exit status 0'}
  - {kind: stderr, conn: 1, line: 'Secure MCP Filesystem Server running on stdio'}
  - {kind: stderr, conn: 1, line: 'Updated allowed directories from MCP roots: 1 valid directories'}
  - {kind: stderr, conn: 1, line: 'Updated allowed directories from MCP roots: 1 valid directories'}
  - {kind: stderr, conn: 2, line: 'Secure MCP Filesystem Server running on stdio'}
  - {kind: stderr, conn: 2, line: 'Client does not support MCP Roots, using allowed directories set from server args: [ ''/tmp/${~run}/root'' ]'}
  # From here on: what differs between two captures of an unchanged server.
  capturedAt: 2026-12-30T08:21:32Z
  order: '1 3..21 23..37 41 38..39 43 40 44 42 45..53 56 54..55 57..65 67..750 752 751 753..761 763..767 769..802 2 22 66 762 768'
  times: '5.9 714.5 31 0.4 14.9 0.7 0 8.2 0.1 11.5 0.4 4.4 0.2 3.1 0.2 0.8 0.1 4.9 0.3 1.7 0.2 0.5 1.1 0.2 1 0.1 0.6 0.1 1 0 1.2 0.1 5.3 1.1 0.1 1.2 0.1 0.1 0 0 5.1 0.1 0.2 0 0.1 6.6 0.2 3.2 0.3 0 1.3 0.1 0 1.2 0.1 1.2 0.1 0.7 0.1 0 2.2 0.1 0 0.7 0.1 0.3 0.4 0.1 0 0.6 0 0.3 0.2 0.2 0.2 0.2 0 3.2 0.1 3.9 0.6 3 0.8 4.2 0.5 2.5 0.7 11.5 0.6 3.7 0.7 4.3 1.2 3.7 0.9 4.1 0.9 8.4 1.5 3.3 0.2 0.9 0.4 5 5.5 1.3 0.6 1.4 2.3 2 0.3 3.7 1.1 8.2 1 9.4 2.4 1.6 1 4.2 0.1 3.2 4.9 1.7 0.4 2.4 1.9 1.3 2.1 1.1 6.1 0.3 1.1 0.6 1.6 0.2 1.5 0.1 1.8 0.1 2.9 0.2 4.5 0.2 3.2 0.3 3.4 0.2 1 0.4 0.9 0.3 1.7 0.5 3.4 0.2 2.6 0.2 0.9 0.2 1.2 0.2 1.4 0.2 0.8 1.2 0.7 0.2 1.8 0.2 2.8 0.2 1.2 0.2 0.6 0.1 2.6 0.3 1.7 0.3 2.9 0.2 3.4 0.5 0.8 0.4 0.7 0.1 1.9 0.1 0.7 0.1 1.7 0.1 3.4 0.1 3.2 0.6 1.6 0.1 0.9 0.2 1.7 0.2 4.4 0.8 2 0.2 2.3 0.2 0.7 0.2 1 0.1 0.7 0.2 0.6 0.4 0.7 0.1 1.3 0.2 7.1 0.2 0.8 0.2 1 1.5 2 0.2 2.9 0.2 1.7 0.2 1.5 0.1 1.4 0.2 0.8 1.3 1.2 0.2 0.5 0.1 0.6 0.2 2.3 0.2 3.1 0.2 0.9 0.1 0.7 0.2 1.4 0.5 1.8 0.2 2.2 0.2 1.3 0.2 1.1 0.1 1.5 0.2 1.4 0.2 1.3 0.2 0.6 0.1 1.6 0.8 1.6 0.2 0.8 0.1 1.5 0.2 2.5 0.2 10 0.4 15.9 0.2 4.9 0.2 2.4 0.2 0.9 0.2 1 0.2 2.3 0.5 2 0.7 5.6 0.3 4.5 0.3 0.8 0.3 1.6 0.7 2.2 0.6 3.2 1.2 7.9 0.7 6.1 0.5 1.9 0.3 3.4 0.3 0.8 0.2 0.8 0.2 1.6 0.2 1.9 0.3 5.1 0.6 4.4 0.2 1.2 0.3 1.5 0.3 0.6 0.2 2 0.2 0.8 0.6 2.5 0.7 2.5 0.8 4.9 1.3 4.5 0.2 4.3 0.2 1.1 0.2 0.7 0.2 0.4 0.2 0.7 0.2 0.7 0.3 0.4 0.1 2.3 1.2 1.6 0.2 0.9 0.1 3.6 0.2 1 0.2 3.2 0.6 1.1 3.9 0.2 1.4 0.2 0.7 0.2 0.7 0.1 1.1 0.1 2.1 0.2 1.1 0.1 2.7 0.2 0.7 0.5 2.2 0.2 0.8 0.2 3.2 0.7 15.2 0.2 2.4 0.6 6.8 0.2 0.9 0.2 0.6 0.1 0.4 0.2 2.8 0.3 4.3 0.4 0.9 0.3 1 0.2 2.2 0.2 2.4 0.2 2.7 0.2 1.6 0.1 0.9 0.2 0.7 0.1 0.7 0.1 0.4 0.3 1.9 0.2 1.9 0.2 1.1 0.4 0.7 0.4 1.1 0.1 1.1 0.2 1.9 0.2 4 0.2 0.7 0.2 0.7 1.4 1.1 0.3 0.8 0.2 3.6 0.2 1.7 0.2 1.1 0.1 1.7 0.2 1.4 0.2 1.3 0.4 1.6 0.1 3.8 0.2 0.6 0.2 0.4 0.1 0.4 0.1 0.6 0 1.7 0.1 1.4 0.2 0.6 0.1 0.4 0.1 0.6 0.1 0.7 0.3 1.7 0.6 1.6 0.1 0.8 0.1 1.2 0.1 0.5 0.1 4.2 0.3 1.9 0.2 3.5 0.2 0.5 0.1 0.3 0.1 0.4 0.1 0.4 0.2 0.5 0.1 0.6 0.1 0.4 0.1 0.3 0.2 1 0.2 0.3 0.2 2 0.8 1.1 0.3 2.8 0.1 0.9 0.2 0.9 0.2 0.8 1.2 1.2 0.1 1.9 0.4 0.7 0.1 1.2 0.2 0.5 0.1 0.5 0.3 1.7 0.1 1.4 0.4 0.7 0.3 1 0.3 1.8 0.3 0.6 0.2 0.7 0.1 2.6 0.2 0.6 0.2 0.4 0.1 0.3 0.1 1.7 0.3 1 0.1 0.9 0.1 0.5 0.4 0.8 0.1 1 0.2 4.8 1.4 0.4 2.3 0.1 0.1 1.1 0.2 0.5 0.1 0.8 0.1 1.5 0.4 1.4 0.2 3 0.2 0.5 0.8 0.1 0.4 0.1 0.4 0.1 1.4 0.9 5.4 0.1 0.6 1.5 0.4 1.1 0.7 1.3 0.6 2.5 0.9 3.1 1.6 1 0.2 0.6 0.2 0.5 0.1 1.5 0.1 0.4 0.1 0.4 1.2 0.5 0.1 0.3 0.1 0.3 0.1 0.3 0.1 2.3 0.2 0.5 0.3 0.6 0.1 0.3 0.1 0.4 0 1.9 0.1 1.1 0.1 0.8 0.1 1.8 0.2 0.6 0.3 3 0.1 0.5 0.1 0.3 0.3 0.4 0.1 0.5 0.2 0.4 0.1 0.3 0.2 0.3 3.7 0.8 0.1 0.3 0.2 3 0.2 0.6 0.1 0.5 0 0.4 0.1 0.3 0 0.4 0.2 0.3 0 0.7 0 0.4 0 0.4 0.1 3.5 0.1 0.5 0.1 0.3 0.1 0.3 0 0.3 0 0.3 0.1 0.3 0.1 0.5 0.2 4.6 0.6 4.9 0.2 5.3 3.8 0.1 0.4 0 5.4 0.6 0.1 0.2 0.1 0 0.5 0 0.4 0.1 0 2.7 0.1 0.5 0.8 0 0.1 2.1 0.1 2.7 0 0.4 0.1 0.9 0 18.3 0.8 500.8 17.8 0.2 1.5 0.2 0 13.2 4.6 0.2 0.1 1.9 0.1 1.6 0.1 0.6 0.1 0.6 0.1 0.4 2.1 9.8 0.7 1.7 0.6 11.1 1.2 2.3 0.9 3.9 0.7 2.7 1 2.2 1.1 8.4 0.8 2.2 0.2 1.3 0.1 15.5'
  varying:
  - {canary: [probetape-canary-N4XCDAX5XPM53BFQ, probetape-canary-6S5FU3EPR352JQOY, probetape-canary-DYSRYRC4MYLLKZJS, probetape-canary-IKJE7ZEE3ZXLVHAK, probetape-canary-5DJGQUOFM6LHQKGT, probetape-canary-2QDPMEFLJMVMFYT4, probetape-canary-RIQW5GATMTZNSI32, probetape-canary-Z72P4SRP3JWU4MQW, probetape-canary-IETCYQAJ2ECS6GYV, probetape-canary-7TZP6J3HYR5NCNP6, probetape-canary-B7EOR4DKOLVHUIN7, '2*probetape-canary-N4XCDAX5XPM53BFQ', '6*probetape-canary-RIQW5GATMTZNSI32', '4*probetape-canary-N4XCDAX5XPM53BFQ'], listener: ['http://127.0.0.1:43617'], run: ['400*probetape-180093090'], time: ['2*08:21:32', '08:21:33', '2*08:21:32', '14*08:21:33', '2*08:21:34', '08:21:33', '2*08:21:34']}
seal: sha256:736066536c9759a29d9783e8580c3cab58436a348da4410b4f06ce93c5801976
