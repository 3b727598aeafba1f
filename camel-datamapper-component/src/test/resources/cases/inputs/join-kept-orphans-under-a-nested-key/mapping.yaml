source: {records: Lines}
inputs:
  other: {from: $variables.other}
steps:
  - {join: other, by: {Employee.Id: Id}, orphans: keep}
  - map: {Id: Employee.Id, Plan: other.Plan, Batch: $parent.Batch}
target: {format: csv}
