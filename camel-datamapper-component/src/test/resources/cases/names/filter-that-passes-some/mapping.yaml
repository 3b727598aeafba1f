steps:
  - filter: Dept = 'A' or Team = 'A'
  - map: {Dept: Dept}
