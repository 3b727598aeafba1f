steps:
  - group: {Currency: currency(Amount), Total: sum(Amount)}
target: {format: csv}
