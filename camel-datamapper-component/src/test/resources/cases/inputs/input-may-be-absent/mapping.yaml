inputs:
  other: {from: $variables.other, allowEmpty: true}
steps:
  - {join: other, by: Id, many: true}
  - map: {Id: Id, Rows: count(other)}
target: {format: csv}
