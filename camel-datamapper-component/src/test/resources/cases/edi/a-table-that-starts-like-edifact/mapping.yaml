steps:
  - map:
      A: UNA
target: {format: csv}
