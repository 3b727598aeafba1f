steps:
  - group: {Dept: Dept, Total: sum(Amt)}
  - set: {Share: Total / sum(Total)}
