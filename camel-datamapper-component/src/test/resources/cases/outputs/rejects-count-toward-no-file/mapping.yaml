target:
  format: csv
  split: {by: Company, maxRecords: 2, dropKey: true}
  trailer: {Total: sum(Amount)}
