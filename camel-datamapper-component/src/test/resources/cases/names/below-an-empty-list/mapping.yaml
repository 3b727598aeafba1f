steps:
  - group: {Dept: Dept, Total: sum(Lines.Price)}
