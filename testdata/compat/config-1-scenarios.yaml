cassettes: .
servers:
  - name: cassette-2-scenarios
    url: http://127.0.0.1:3000/mcp
    roots: [.]
    tools:
      count_words:
        input: {text: a b}
        expect: {equals: {$.words: 2}, snapshot: true}
    scenarioFiles: scenario-1.yaml
    scenarios:
      - name: life cycle
        description: A ticket is gone once it is deleted.
        steps:
          - call: create_ticket
            input: {title: Crème}
            save: {id: $.id}
          - call: get_ticket
            name: found
            input: {id: "{{id}}"}
            expect:
              equals: {$.title: Crème, $.id: "{{id}}"}
              notEquals: {$.status: closed}
              matches: {$.id: '^[0-9a-f]+$'}
              exists: {$.createdAt: true, $.owner: false}
              type: {$.title: string}
              length: {$.title: 5}
              maxMs: 5000
              snapshot: {ignore: [$.status], ignoreText: [Cr]}
          - call: delete_ticket
            input: {id: "{{id}}"}
          - call: get_ticket
            input: {id: "{{id}}"}
            retry: {attempts: 3, until: {status: fail}}
        cleanup:
          - read: fake://notes/first
