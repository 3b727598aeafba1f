steps:
  - flatten: Lines
  - group: {Id: Id, Total: sum(Lines.Amount)}
target: {format: csv}
