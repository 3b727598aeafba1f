steps:
  - group:
      Total: sum(distinct Fee)
