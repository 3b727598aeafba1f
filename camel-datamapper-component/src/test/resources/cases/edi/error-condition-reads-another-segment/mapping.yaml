source:
  structure: ["HL[REF01 = 'O']"]
steps:
  - map:
      A: HL.HL01
target: {format: csv}
