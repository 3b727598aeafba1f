source: {format: csv}
steps:
  - filter: Salary > avg(Salary)
