inputs:
  plans:
    resource: plans.csv
    steps:
      - validate: Plan != 'BAD'
steps:
  - {changes: Id, persist: carrier}
  - {join: plans, by: Id}
  - map: {Id: Id, Plan: plans.Plan, Change: Change}
target: {format: csv}
