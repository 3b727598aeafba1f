# input: employees-json
source: {format: json, records: Data}
steps:
  - map:
      Employee: XRefCode
      Costs:
        from: pivot(Elections, Plan, EmployeeCost)
        spread: true
target: {format: csv}
