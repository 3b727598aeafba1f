# input: employees-json
source: {format: json, records: Data, schema: shared/employees.schema.json, validate: true}
steps:
  - map:
      Employee: XRefCode
      Cost: sum(Elections.EmployeeCost)
