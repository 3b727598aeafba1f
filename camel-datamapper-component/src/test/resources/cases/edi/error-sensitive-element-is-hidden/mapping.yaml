source:
  sensitive: [NM1.NM103]
steps:
  - map:
      N: number(NM1.NM103)
target: {format: csv}
