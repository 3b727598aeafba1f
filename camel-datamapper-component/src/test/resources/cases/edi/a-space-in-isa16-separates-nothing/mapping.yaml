steps:
  - map:
      Name: NM1.NM103
target: {format: csv}
