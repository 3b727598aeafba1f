steps:
  - group: {Day: Day, Total: sum(Amount)}
