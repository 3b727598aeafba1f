inputs:
  other: {from: $variables.other}
steps:
  - {join: other, by: {date(Id): Id}}
  - map: {Id: Id, Plan: other.Plan}
target: {format: csv}
