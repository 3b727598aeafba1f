steps:
  - map: {Dept: Dept, Amount: Amount}
