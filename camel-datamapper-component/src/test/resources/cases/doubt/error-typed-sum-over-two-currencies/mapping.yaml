steps:
  - set:
      Amount: {from: Amount, type: decimal, scale: 2}
  - sort: Day
  - group: {Total: sum(-Amount)}
