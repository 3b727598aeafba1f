inputs:
  other: {from: $variables.other}
steps:
  - join: other
    by: {number(Rate): Rate}
  - map: {Id: Id, Plan: other.Plan}
target: {format: csv}
