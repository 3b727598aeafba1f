source: {records: Employees}
inputs:
  departments: {from: $body, records: Departments}
steps:
  - join: departments
    by: {Dept: Code}
    as: Department
  - map: {Name: Name, Department: Department.Name}
target: {format: csv}
