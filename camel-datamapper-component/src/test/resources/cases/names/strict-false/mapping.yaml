source: {strict: false}
steps:
  - group: {Dept: Dept, Total: sum(Amount)}
