# A probetape cassette. It is sealed: after an edit it no longer opens.
version: 2
evidence:
  schema: 2
  about:
    capturedBy: '1.0.0'
    trimmed: true
    outcome: incomplete
    reason: '${~listener}'
    consent: [call]
    target:
      name: '${~listener}'
      transport: http
      url: '${~listener}'
      command: ['${~listener}', '${~listener}']
      env: ['${~listener}']
      credentials: [Authorization]
      elsewhere: '${~listener}'
      sandbox: '${~listener}'
      listener: '${~listener}'
      marks:
      - {label: target, place: 'arg:1', length: 2}
    connections:
    - {id: 1, transport: http, revision: '${~listener}', clientCapabilities: '${~listener}'}
    probes:
    - {probe: ping, effect: read, conn: 1, status: aborted, reason: '${~listener}'}
    canaries:
    - {label: env, place: '${~listener}', value: '${~listener}'}
  # What several events share. Line breaks and indentation inside a text are only layout.
  texts:
  - {name: ping.b, text: '${response 0 5 10}'}
  # HTTP requests and responses without their bodies.
  heads:
  - {name: POST-2244, method: POST, url: 'http://127.0.0.1:9/mcp', headers: {Accept: ['${~listener}', '${~listener}']}}
  - {name: '200-bd45', status: 200, headers: {Date: ['${~date}'], 'Xsome text': ['${~listener}']}, marks: [{label: session, encoding: base64, place: 'header:X', offset: 1, length: 3, session: {length: 4, distinct: '${~distinct}', alphabet: hex, countsUp: true, repeated: true}}]}
  - {name: POST-cee1, like: POST-2244, host: rebound.example}
  # The log. `probetape show` prints it with every placeholder filled in.
  events:
  - {kind: send, conn: 1, probe: ping, step: '${~listener}', head: POST-2244, data: '${~listener}'}
  - {then: response, head: '200-bd45'}
  - {then: receive, data: '${response 0 0 9}'}
  - {then: receive, data: '${~listener}'}
  - {kind: send, conn: 1, head: POST-cee1, data: '${~listener}'}
  - then: failure
    data: |-
      ${\x00}${300*.}A sentence. A sentence. A sentence.${ }
      A sentence. A sentence. A sentence. A sentence.${ }
      A sentence. A sentence. A sentence. A sentence.${ }
      A sentence. [
       0,
       1,
       2,
       3,
       4,
       5,
       6,
       7,
       8,
       9,
       10,
       11,
       12,
       13,
       14,
       15,
       16,
       17,
       18,
       19,
       20,
       21,
       22,
       23,
       24,
       25,
       26,
       27,
       28,
       29,
       30,
       31,
       32,
       33,
       34,
       35,
       36,
       37,
       38,
       39,
       40,
       41,
       42,
       43,
       44,
       45,
       46,
       47,
       48,
       49,
       50,
       51,
       52,
       53,
       54,
       55,
       56,
       57,
       58,
       59,
       60,
       61,
       62,
       63,
       64,
       65,
       66,
       67,
       68,
       69,
       0]
  - {kind: hit, head: POST-2244, data: '${base64 /2H/Yf9h/2H/Yf9h/2H/Yf9h/2H/Yf9h/2H/Yf9h/2H/Yf9h/2H/Yf9h/2H/Yf9h/2H/Yf9h/2H/Yf9h/2H/Yf9h/2H/Yf9h/2H/Yf9h/2H/Yf9h/2H/Yf9h/2H/Yf9h}${base64 /2H/Yf9h/2H/Yf9h/2H/Yf9h/2H/Yf9h}'}
  - {kind: stderr, conn: 1, line: '{"b":${ping.b}}'}
  # From here on: what differs between two captures of an unchanged server.
  capturedAt: 2026-08-01T12:00:00Z
  commit: '0123abc'
  order: '1 3..4 7 2 8..9 5'
  times: '1 -1 0 0 0 0 0 0'
  varying:
  - {date: [today], distinct: ['2'], listener: ['25*some text']}
# The exchanges that go-vcr plays.
interactions:
- id: 0
  request:
    body: 'some text'
    headers: {Accept: ['some text', 'some text']}
    url: 'http://127.0.0.1:9/mcp'
    method: POST
  response:
    content_length: -1
    body: '{"a":[0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50,51,52,53,54,55,56,57,58,59,60,61,62,63,64,65,66,67,68,69,70,71,72,73,74,75,76,77,78,79,80,81,82,83,84,85,86,87,88,89,90,91,92,93,94,95,96,97,98,99,100,101,102,103,104,105,106,107,108,109,110,111,112,113,114,115,116,117,118,119,0]}some text'
    headers: {'Xsome text': ['some text']}
    status: '200 OK'
    code: 200
seal: sha256:2072f55d3133bdb33a701d166919092aa335a4b12dbe9d63b8b9efa6c416308f
