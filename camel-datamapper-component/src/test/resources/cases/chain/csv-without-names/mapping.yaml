steps:
  - map: {Amount: Amt}
target: {format: csv, columnNames: false}
