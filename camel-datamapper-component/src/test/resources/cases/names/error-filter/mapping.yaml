steps:
  - filter: Amount > 1
