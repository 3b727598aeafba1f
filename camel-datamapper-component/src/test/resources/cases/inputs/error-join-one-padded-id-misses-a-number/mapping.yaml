inputs:
  plans: {resource: plans.json}
steps:
  - join: plans
    by: Id
  - map: {Id: Id, Plan: plans.Plan}
target: {format: csv}
