description: Lists that are all empty give no records, and no error.
source:
  records: Employee
steps:
  - flatten: Elections.Election
    as: E
  - map: {Plan: E.Plan}
target: {format: csv}
