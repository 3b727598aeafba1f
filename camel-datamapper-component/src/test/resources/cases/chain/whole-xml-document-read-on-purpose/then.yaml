steps:
  - map: {Total: sum(record.Amount)}
