steps:
  - map:
      N: number(NM1.NM103)
target: {format: csv}
