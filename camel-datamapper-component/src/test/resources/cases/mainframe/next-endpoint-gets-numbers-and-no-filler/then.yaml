steps:
  - map: {Amount: Amount * 1, Units: Units + 0}
target: {format: csv}
