inputs:
  other: {from: $variables.other}
steps:
  - join: other
    by: {Id: EmployeeNr}
    many: true
