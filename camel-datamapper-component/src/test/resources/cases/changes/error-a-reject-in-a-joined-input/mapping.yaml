inputs:
  plans:
    resource: plans.csv
    steps:
      - validate: Plan != 'BAD'
steps:
  - join: plans
    by: Id
  - changes: Id
    persist: carrier
target: {format: csv}
