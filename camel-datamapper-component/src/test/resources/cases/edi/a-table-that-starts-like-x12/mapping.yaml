steps:
  - map:
      A: ISA
target: {format: csv}
