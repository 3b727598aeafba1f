steps:
  - group: {Sum: sum(Amount)}
target: {format: csv}
