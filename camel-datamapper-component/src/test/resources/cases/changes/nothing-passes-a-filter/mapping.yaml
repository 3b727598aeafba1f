steps:
  - filter: Id = 7
target: {format: csv}
