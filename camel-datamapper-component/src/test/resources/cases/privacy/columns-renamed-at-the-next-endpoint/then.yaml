source:
  format: fixed
  columns: {Who: 6, Amount: 3}
steps:
  - set: {Amount: number(Amount)}
