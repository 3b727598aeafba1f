source:
  sensitive: [NM103]
steps:
  - map:
      Name: number(NM1.NM103_2)
target: {format: csv}
