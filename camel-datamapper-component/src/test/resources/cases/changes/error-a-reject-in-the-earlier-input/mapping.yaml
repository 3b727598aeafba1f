inputs:
  monday:
    resource: monday.csv
    steps:
      - validate: Plan != 'BAD'
steps:
  - changes: Id
    since: monday
target: {format: csv}
