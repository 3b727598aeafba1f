description: The group reads a field that set gave a default, so no column is missing.
steps:
  - set:
      Dept: {from: Department, default: none}
  - group:
      Dept: Dept
      People: count()
