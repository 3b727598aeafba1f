source: {sensitive: [Salary]}
steps:
  - group: {Total: sum(Salary)}
