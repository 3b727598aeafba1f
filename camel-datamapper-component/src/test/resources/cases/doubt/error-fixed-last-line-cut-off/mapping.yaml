source: {columns: {Id: 3, Name: 6, Amount: 5}}
steps:
  - group: {Total: sum(Amount)}
