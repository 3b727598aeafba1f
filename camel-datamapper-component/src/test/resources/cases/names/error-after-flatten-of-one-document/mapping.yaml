steps:
  - flatten: Line
  - group: {Id: Id, Total: sum(Line.Amount)}
