inputs:
  monday: {resource: monday.csv}
steps:
  - changes: Id
    since: monday
    previous: Was
  - map: {Id: Id, Plan: Plan, From: Was.Plan, Change: Change}
target: {format: csv}
