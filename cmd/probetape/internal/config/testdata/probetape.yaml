version: 1
cassettes: tapes
timeoutMs: 5000
connectTimeoutMs: 20000
maxTimeMs: 90000
policy:
  failOn: warning
  strict: true
  baseline: known.json
  profile: spec
  clients: [codex, gemini-cli]
  requireRevision: "2025-11-25"
  maxResponseBytes: 100000
  maxCatalogBytes: 50000
  severities:
    compat: info
  skip:
    SEC-017: the café's network ends TLS at the proxy
servers:
  - name: notes
    command: node
    args: [server.js, --port, 8080]
    cwd: app
    env:
      NOTES_TOKEN: ${TOKEN}
      LEVEL: ${LEVEL:-quiet}
    timeoutMs: 250
    expectedTools: [search, erase]
    allowedTools: [search, erase, count]
    forbiddenTools: [shell]
    stderr:
      fatal: ["^panic"]
      allow: ["panic drill"]
    policy:
      maxResponseBytes: 10
      skip:
        PP-02: reviewed
    tools:
      erase: []
      search:
        - name: found
          input: {query: crème, limit: 3}
          retry: {attempts: 2, delayMs: 5, retryOn: [503, timeout]}
          expect:
            status: pass
            requiredFields: [rows]
            maxRows: 3
            contains: [crème]
            notContains: [password]
            not_error_code: [429]
            jsonSchema: {type: object}
        - name: refused
          review: true
          expect: {status: fail, errorCode: -32602}
  - name: hosted
    disabled: true
    url: http://127.0.0.1:1/mcp
    transport: http
    headers:
      Authorization: Bearer ${TOKEN}
    rate: 2.5
    caCert: tls/ca.pem
    clientCert: tls/client.pem
    clientKey: tls/client.key
    login:
      grant: client-credentials
      clientId: ci
      clientSecret: ${TOKEN}
      issuer: https://login.example
      scopes: [read]
    toolsFile: hosted.tools.json
