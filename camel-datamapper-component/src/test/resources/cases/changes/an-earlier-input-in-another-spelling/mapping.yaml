inputs:
  monday: {resource: monday.csv}
steps:
  - {changes: Id, since: monday, previous: Was}
target: {format: csv}
