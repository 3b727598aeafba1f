steps:
  - distinct: [Dept, Team]
