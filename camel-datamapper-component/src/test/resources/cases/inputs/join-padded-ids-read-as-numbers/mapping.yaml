inputs:
  plans: {resource: plans.json}
steps:
  - join: plans
    by: {number(Id): Id}
  - map: {Id: Id, Plan: plans.Plan}
target: {format: csv}
