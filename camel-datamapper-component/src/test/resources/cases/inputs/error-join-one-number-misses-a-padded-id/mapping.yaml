inputs:
  plans: {resource: plans.csv}
steps:
  - join: plans
    by: Id
  - map: {Id: Id, Plan: plans.Plan}
target: {format: csv}
