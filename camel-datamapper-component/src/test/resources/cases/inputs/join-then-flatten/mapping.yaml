inputs:
  other: {from: $variables.other}
steps:
  - {join: other, by: Id, many: true, as: Line}
  - flatten: Line
  - map: {Name: Name, Code: Line.Code}
target: {format: csv}
