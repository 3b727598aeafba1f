steps:
  - set: {Net: Amount * 2}
  - group: {Dept: Dept, Net: sum(Net)}
