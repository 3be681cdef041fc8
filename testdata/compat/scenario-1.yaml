version: 1
name: greeting
steps:
  - call: echo
    input: {text: "Note #12 of {{{{name}}"}
    save:
      n: {pattern: '#(\d+)', number: true}
  - call: count_words
    input: {text: "{{n}} words"}
    expect:
      greaterThan: {$.words: 1}
      lessThan: {$.words: "{{n}}"}
      atLeast: {$.words: 2}
      atMost: {$.words: 2}
  - call: get_greeting
    input: {text: a}
    answers:
      elicitation: {content: {name: Zoë}}
    expect: {equals: {$.form.content.name: Zoë}}
  - prompt: greet
    input: {who: "{{n}}"}
    expect: {snapshot: true}
