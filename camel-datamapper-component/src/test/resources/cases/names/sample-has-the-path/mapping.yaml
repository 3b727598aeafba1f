source: {sample: full.json}
steps:
  - group: {Dept: Dept, Total: sum(Bonus)}
