source: {sensitive: [Ssn]}
inputs:
  monday: {resource: monday.csv}
steps:
  - changes: Id
    since: monday
    previous: Was
  - validate: Change = 'added'
target: {format: csv}
