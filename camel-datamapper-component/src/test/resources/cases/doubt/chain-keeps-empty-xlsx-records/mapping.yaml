steps:
  - map: {a: a}
target: {format: xlsx}
