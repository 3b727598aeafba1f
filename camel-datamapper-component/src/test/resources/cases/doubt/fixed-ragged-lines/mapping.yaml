source: {columns: {Id: 3, Name: 6, Amount: 5}, ragged: true}
steps:
  - group: {Total: sum(Amount), N: count()}
target: {format: csv}
