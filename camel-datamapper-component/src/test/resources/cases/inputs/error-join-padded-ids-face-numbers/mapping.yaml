inputs:
  other: {from: $variables.other}
steps:
  - {join: other, by: Id}
  - map: {Id: Id, Plan: other.Plan}
target: {format: csv}
