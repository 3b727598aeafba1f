targets:
  full: {format: csv}
  delta:
    steps: [{changes: Id, persist: delta}]
    format: csv
    split: {by: Carrier, dropKey: true}
