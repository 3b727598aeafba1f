steps:
  - map: {Street: N3.N301}
target: {format: csv}
