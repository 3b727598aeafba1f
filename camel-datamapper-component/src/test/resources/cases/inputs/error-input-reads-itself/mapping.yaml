inputs:
  a: {from: $body, steps: [append: b]}
  b: {from: $body, steps: [append: a]}
steps:
  - append: a
