inputs:
  monday: {resource: monday.csv}
steps:
  - {changes: Id, since: monday}
target: {format: csv}
